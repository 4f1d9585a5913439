"""Rectangles of scatter whose sides are awkward."""

from ..script import Case, Script


def last_units(s: Script) -> None:
    """At this radius a unit is 1. One point is at x = 4095 in its cell, and one at y = 4095."""
    s.new("sfc32", 1)
    s.step("Scatter.new", 5792.0)
    for x, y in [(364543.0, 425999.0), (833957.0, 8191.0)]:
        assert s.step("Scatter.within", x, y, x + 1, y + 1)


def flat(s: Script) -> None:
    s.new("sfc32", 1)
    s.step("Scatter.new", 1.0)
    for height in (0.0, 1e-17):
        s.step("Scatter.within", 0.0, 0.0, 5.0, height)


CASES = [
    Case("Scattered points at the very end of their cells", last_units),
    Case("Flat rectangles of scatter", flat),
]
