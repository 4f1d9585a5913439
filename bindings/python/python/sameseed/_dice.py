"""What `Dice.faces` gives."""

from typing import NamedTuple


class Die(NamedTuple):
    """A face that came up."""

    sides: int
    """0 for a Fudge die."""
    face: int
    counted: bool
    """False if it was rerolled or dropped, or if the dice count successes and it is not one."""


class Roll(NamedTuple):
    """A total, and each face that came up, in order."""

    total: int
    dice: list[Die]
