"""The names, sites and neighbours of regions."""

from math import inf, nan

from model.notation import up

from ..script import Case, Script
from .worlds import BEYOND, POINTS, Options


def everywhere(s: Script, options: Options) -> None:
    s.new("sfc32", 12345)
    s.step("Cells.new", 10.0, options)
    for x, y, _ in POINTS:
        s.step("Cells.neighbours", *s.step("Cells.region", x, y))
        s.step("Cells.sites", x - 12, y - 9, x + 12, y + 9)
    s.digest_of("Cells.sites", -205.0, -101.0, 333.0, 99.5)
    s.step("Cells.sites", 1.0, 1.0, 1.0, 50.0)
    for i in (-(2**31), -7, -1, 0, 1, 2, 6, 2**31 - 1):
        s.step("Cells.neighbours", i, ~i)


def far(s: Script, size: float, options: Options) -> None:
    """Where names wrap, and at the limit of coordinates."""
    s.new("sfc32", 2)
    s.step("Cells.new", size, options)
    for x in (2.0**31 * size, (2.0**48 - 2) * size):
        s.step("Cells.region", x, -x)
        s.step("Cells.sites", x - 2 * size, -x - size, x + 2 * size, -x + size)


def edges(s: Script, options: Options) -> None:
    """A rectangle holds a site on its near sides, and not one on its far sides."""
    s.new("sfc32", 1)
    s.step("Cells.new", 3.0, options)
    x, y = s.step("Cells.site", 0.0, 0.0)
    s.step("Cells.sites", x, y, up(x), up(y))
    s.step("Cells.sites", x - 0.5, y - 0.5, x, y + 0.5)
    s.step("Cells.sites", x - 0.5, y - 0.5, x + 0.5, y)


def one_row(s: Script) -> None:
    """Half a cell above and half a cell below this y both round into the same row."""
    s.new("sfc32", 2)
    s.step("Cells.new", 1.0, {})
    y = -(2.0**43) - s.objects.current["Cells"].lattice.offsets[1]
    s.step("Cells.sites", 0.0, y, 3.0, y)


def close_calls(s: Script, options: Options, nodes: list[tuple[int, int]]) -> None:
    s.new("sfc32", 12345)
    s.step("Cells.new", 1.0, options)
    for node in nodes:
        s.step("Cells.neighbours", *node)


def refusals(s: Script) -> None:
    s.new("sfc32", 1)
    s.step("Cells.new", 10.0, {"period_x": 40.0})
    s.refused("Cells.region", BEYOND, 0.0)
    s.refused("Cells.region", 0.0, nan)
    s.refused("Cells.sites", nan, 0.0, 1.0, 1.0)
    s.refused("Cells.sites", 0.0, -BEYOND, 1.0, 1.0)
    s.refused("Cells.sites", 0.0, 0.0, inf, 1.0)
    s.refused("Cells.sites", 0.0, 2.0, 1.0, 1.0)
    s.refused("Cells.sites", 0.0, 0.0, 9980.0, 99981.0)
    s.refused("Cells.sites", 0.0, 0.0, 0.0, 5e7)


OPTIONS: list[Options] = [
    {},
    {"warp": 4.0},
    {"period_x": 64.0, "period_y": 37.3},
    {"period_x": 20.0, "period_y": 20.0, "warp": 30.0},
    {"period_y": 31.0},
    {"period_x": 3e11, "period_y": 7.1e12},
]

THREE_AWAY = [(51, 260), (48, 259), (152, 330), (152, 333)]
LEVEL = [(39110, 0), (39111, 0)]
# Two sites with the same x, and their copies, are the corners of a rectangle.
ON_A_CIRCLE = [(0, j + step) for j in (11290902, 15699169) for step in (0, 1)]

CASES = [
    *(Case(f"Regions with {each}", everywhere, (each,)) for each in OPTIONS),
    *(Case(f"Far regions of size {size}", far, (size, {})) for size in (1.0, 1e-30, 1e30)),
    Case("Far regions with periods", far, (0.7, {"period_x": 7.7, "period_y": 1e13})),
    Case("The sides of a rectangle of sites", edges, ({},)),
    Case("The sides of a rectangle of copies", edges, ({"period_x": 10.0, "period_y": 7.1},)),
    Case("Neighbours that are three cells away", close_calls, ({}, THREE_AWAY)),
    Case("Neighbours that are exactly along x", close_calls, ({}, LEVEL)),
    Case("Regions that share only a corner", close_calls, ({"period_x": 2.0}, ON_A_CIRCLE)),
    Case("Refusals of regions", refusals),
    Case("A flat rectangle of sites, far away", one_row),
]
