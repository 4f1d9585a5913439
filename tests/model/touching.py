"""Which sites touch a site, by trying every circle through each pair."""

from collections.abc import Sequence
from fractions import Fraction

Point = tuple[int, int]


def touches_origin(site: Point, others: Sequence[Point]) -> bool:
    """The circles through the origin and (x, y) have the centres ((x, y) + t * (-y, x)) / 2.

    Each other site is strictly outside those whose t * side is below its room.
    """
    x, y = site
    bounds = [(a * (a - x) + b * (b - y), x * b - y * a) for a, b in others if (a, b) != site]
    least = max(Fraction(room, side) for room, side in bounds if side < 0)
    most = min(Fraction(room, side) for room, side in bounds if side > 0)
    return least < most and all(room > 0 for room, side in bounds if side == 0)


def bearing(site: Point) -> Fraction:
    """It rises with the angle, from 0 to 4."""
    x, y = site
    along = Fraction(x, abs(x) + abs(y))
    return 1 - along if y >= 0 else 3 + along


def by_angle(own: Point, others: Sequence[Point]) -> list[Point]:
    moved = [(x - own[0], y - own[1]) for x, y in others]
    touching = sorted((site for site in moved if touches_origin(site, moved)), key=bearing)
    return [(x + own[0], y + own[1]) for x, y in touching]
