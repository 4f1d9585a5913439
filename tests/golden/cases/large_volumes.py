"""Volumes of more than 1024 points, which the library makes in pieces."""

from ..script import Case, Script


def deep(s: Script) -> None:
    s.new("sfc32", 12345)
    s.step("Noise.new", 10.0, {"kind": "simplex"})
    s.fill_grid("Noise.volume", -5, 3, -2, 16, 8, 9, 1.0)


def narrow(s: Script) -> None:
    """The second piece starts in the middle of a row."""
    s.new("sfc32", 12345)
    s.step("Recipe.new", 'v = noise("a", x, y, z, size=10, kind="simplex")', [])
    s.digest_of("Recipe.volume", "v", -1, 4, -7, 3, 19, 20, 1.0)


def most_sites(s: Script) -> None:
    """Four cells on each axis are the most whose sites go in one list."""
    s.new("sfc32", 12345)
    s.step("Cells.new", 1.0, {})
    s.fill_grid("Cells.volume", -3, -4, -2, 13, 13, 13, 0.25)


CASES = [
    Case("A deep volume of simplex noise", deep),
    Case("A narrow volume of a recipe", narrow),
    Case("A volume of cells with the longest list of sites", most_sites),
]
