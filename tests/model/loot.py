"""Loot tables, in which each name runs its own race."""

import unicodedata
from collections.abc import Sequence

from . import keys
from .elementary import ln
from .notation import MASK64, open_unit
from .refusal import require
from .rng import Rng

FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9
SECOND_MULTIPLIER = 0x94D049BB133111EB


def time(r: int, key: keys.Key, weight: float) -> float:
    k0, k1 = key
    w = (r + k0) & MASK64
    w = (w ^ w >> 30) * FIRST_MULTIPLIER & MASK64
    w = (w ^ w >> 27 ^ k1) * SECOND_MULTIPLIER & MASK64
    return -ln(1 - open_unit((w ^ w >> 31) >> 12)) * (1 / weight)


class Loot:
    def __init__(self, entries: Sequence[tuple[str, float]]) -> None:
        given = {unicodedata.normalize("NFC", name): weight for name, weight in entries}
        require(len(given) == len(entries), "twice")
        require(all(w == 0 or 1e-250 <= w <= 1e250 for w in given.values()), "weight")
        require(any(given.values()), "entries")
        spellings = {unicodedata.normalize("NFC", name): name for name, _ in entries}
        order = sorted(given, key=str.encode)
        self.names = [spellings[name] for name in order]
        self.weights = {name: abs(given[name]) for name in order}
        self.runners = {
            spellings[name]: (keys.of_item(name), given[name]) for name in order if given[name] > 0
        }

    def pick(self, rng: Rng) -> str:
        return self.sample(rng, 1)[0]

    def sample(self, rng: Rng, k: int) -> list[str]:
        require(k <= len(self.runners), "k")
        r = rng.u64()
        # The sort is stable, so a tie goes to the earlier name.
        return sorted(self.runners, key=lambda name: time(r, *self.runners[name]))[:k]

    def chance(self, name: str) -> float:
        name = unicodedata.normalize("NFC", name)
        require(name in self.weights, "name")
        # From Python 3.12, `sum` does not round each addition.
        total = 0.0
        for weight in self.weights.values():
            total += weight
        return self.weights[name] / total
