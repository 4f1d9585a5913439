"""A pool of like dice, with its modifiers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .integers import below
from .refusal import require
from .rng import Rng

MOST_ROLLS = 128
FUDGE = range(-1, 2)
NO_FACES = range(0)


def overlap(a: range, b: range) -> range:
    return range(max(a.start, b.start), min(a.stop, b.stop))


class Keep(NamedTuple):
    n: int
    drops: bool
    """Whether n values go, rather than stay."""
    highest: bool
    """Which end stays."""

    def how_many(self, values: int) -> int:
        return values - self.n if self.drops else self.n

    def indices(self, values: Sequence[int]) -> list[int]:
        # The sort is stable, even in reverse, so the earlier of equal values stay.
        ranked = sorted(range(len(values)), key=values.__getitem__, reverse=self.highest)
        return ranked[: self.how_many(len(values))]


ALL = Keep(0, drops=True, highest=True)


@dataclass(slots=True)
class Row:
    sides: int
    face: int
    counted: bool = False


@dataclass(frozen=True)
class Pool:
    count: int
    faces: range
    rerolled: range = NO_FACES
    """The faces that pass the reroll's test."""
    once: bool = False
    explode: str = ""
    keep: Keep = ALL
    test: range | None = None
    """The values that pass."""

    def __post_init__(self) -> None:
        require(self.keep.n <= self.count, "drop" if self.keep.drops else "keep")
        require(self.standing > 0, "never")
        if self.explode:
            require(self.faces != FUDGE, "explode")
            require(self.stands_at(0) != self.faces[-1], "never")

    @cached_property
    def sides(self) -> int:
        return 0 if self.faces == FUDGE else len(self.faces)

    @property
    def barred(self) -> range:
        """The faces that cannot stand."""
        return NO_FACES if self.once else self.rerolled

    @property
    def standing(self) -> int:
        return len(self.faces) - len(self.barred)

    def stands_at(self, index: int) -> int:
        face = self.faces[index]
        return face + len(self.barred) if face >= self.barred.start else face

    @property
    def e(self) -> int:
        return MOST_ROLLS if self.explode and self.faces[-1] not in self.barred else 1

    @property
    def most_kept(self) -> int:
        """K."""
        return self.keep.how_many(self.count * (self.e if self.explode == "!" else 1))

    def test_decides_nothing(self, test: range) -> bool:
        values, barred = self.faces, self.barred
        if self.explode == "!!" and self.e == MOST_ROLLS:
            values, barred = range(self.stands_at(0), self.faces[-1] * self.e + 1), NO_FACES
        passing = len(overlap(test, values)) - len(overlap(test, barred))
        return passing in (0, len(values) - len(barred))

    def bounds(self) -> tuple[int, int]:
        a, b = self.stands_at(0), self.stands_at(self.standing - 1)
        e, k, most_kept = self.e, self.keep.how_many(self.count), self.most_kept
        if self.test is None:
            return k * a, most_kept * b * (e if self.explode == "!!" else 1)
        if e == MOST_ROLLS:
            return 0, most_kept
        passing = len(overlap(self.test, self.faces)) - len(overlap(self.test, self.barred))
        return k if passing == self.standing else 0, k if passing else 0

    def score(self, value: int) -> int:
        """What a kept value adds to the result."""
        return value if self.test is None else int(value in self.test)

    def roll(self, rng: Rng, rows: list[Row]) -> int:
        groups: list[list[Row]] = []
        for _ in range(self.count):
            rolls = [self.one_roll(rng, rows)]
            while self.explode and rolls[-1].face == self.faces[-1] and len(rolls) < MOST_ROLLS:
                rolls.append(self.one_roll(rng, rows))
            groups += [[row] for row in rolls] if self.explode == "!" else [rolls]
        values = [sum([row.face for row in group]) for group in groups]
        total = 0
        for i in range(len(values)) if self.keep is ALL else self.keep.indices(values):
            total += self.score(values[i])
            for row in groups[i]:
                row.counted = self.test is None or values[i] in self.test
        return total

    def one_roll(self, rng: Rng, rows: list[Row]) -> Row:
        face = self.faces[below(rng, len(self.faces))]
        if face in self.rerolled:
            rows.append(Row(self.sides, face))
            # After `ro` every face can stand, so this serves both kinds.
            face = self.stands_at(below(rng, self.standing))
        rows.append(Row(self.sides, face))
        return rows[-1]
