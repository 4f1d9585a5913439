"""Dice notation."""

import re
from typing import NamedTuple

from .integers import below
from .rng import Rng
from .seeds import SPACES

TERM = re.compile(
    r"""(?P<sign>[+-]?)
        (?: (?P<count>\d*) d (?P<sides>\d+|%) (?: (?P<keep>k[hl]?) (?P<kept>\d*) )?
          | (?P<constant>\d+) )""",
    re.VERBOSE,
)


class Term(NamedTuple):
    sign: int
    dice: int
    sides: int
    kept: slice
    """Which of the dice count, once they are in rising order."""


class Dice:
    def __init__(self, text: str) -> None:
        self.constant = 0
        self.terms: list[Term] = []
        for term in TERM.finditer("".join(c for c in text.lower() if c not in SPACES)):
            sign = -1 if term["sign"] == "-" else 1
            if term["constant"]:
                self.constant += sign * int(term["constant"])
                continue
            dice = int(term["count"] or 1)
            sides = 100 if term["sides"] == "%" else int(term["sides"])
            kept = int(term["kept"] or 1) if term["keep"] else dice
            which = slice(kept) if term["keep"] == "kl" else slice(dice - kept, dice)
            self.terms.append(Term(sign, dice, sides, which))

    def roll(self, rng: Rng) -> int:
        total = self.constant
        for sign, dice, sides, kept in self.terms:
            faces = sorted([1 + below(rng, sides) for _ in range(dice)])
            total += sign * sum(faces[kept])
        return total
