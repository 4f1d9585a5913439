"""Noise, cells and scatter that repeat."""

from math import inf, nan
from typing import Any

from model.notation import down, up

from ..script import Case, Script
from .worlds import Options, everywhere, quantiles

ALL = {"period_x": 64.0, "period_y": 37.3, "period_z": 20.0}

FIELDS: list[tuple[str, Options]] = [
    ("Noise", ALL),
    ("Noise", {"kind": "perlin"} | ALL),
    ("Noise", {"period_x": 45.0, "octaves": 5, "lacunarity": 1.87, "fold": "ridged"}),
    ("Noise", {"kind": "perlin", "period_y": 1000.0, "octaves": 3, "warp": 7.5}),
    ("Noise", {"period_z": 33.0, "octaves": 2, "fold": "billow", "warp": 7.5}),
    # The warp carries a point across many periods, and then past 2^32 cells.
    ("Noise", {"warp": 1e4} | ALL),
    ("Noise", {"kind": "perlin", "warp": 1e14} | ALL),
    # Only the finer octaves halve the period.
    ("Noise", {"period_x": 3e9, "period_y": 7e12, "octaves": 3, "lacunarity": 3.0}),
    ("Cells", ALL),
    ("Cells", {"period_y": 20.0}),
    ("Cells", {"warp": 4.0} | ALL),
    ("Cells", {"warp": 1e14} | ALL),
    ("Cells", {"period_x": 3e11, "period_y": 7.1e12, "period_z": 10 * 2.0**48}),
]


def seam(s: Script, kind: str, options: Options) -> None:
    s.new("sfc32", 5)
    s.step(f"{kind}.new", 10.0, options | ALL)
    for x in (0.0, -0.0, 64.0, -64.0, down(64.0), -1e-20, 3.25, 3.25 - 64 * 2.0**40):
        s.step(f"{kind}.at", x, 37.3)
    s.fill_grid(f"{kind}.grid", -70, -40, 150, 6, 1.0)
    s.fill_grid(f"{kind}.grid", -3, -40, 6, 90, 1.0)
    s.fill_grid(f"{kind}.grid", -9, -9, 18, 18, 23.7)
    s.fill_grid(f"{kind}.volume", 60, 35, -3, 7, 4, 25, 1.0)


def fits(s: Script, kind: str, options: Options) -> None:
    """Ties in the count of cells, both sides of the first halving, and the limits."""
    s.new("sfc32", 6)
    for period in (2.0, 2.5, 3.5, 2.0**30, up(2.0**30), 2.0**30 + 3, 2.0**48):
        s.step(f"{kind}.new", 1.0, options | {"period_x": period})
        s.step(f"{kind}.grid", -2, 0, 4, 1, 0.375)
        s.step(f"{kind}.at", -(2.0**48), 2.0**48)
    for size in (1e-30, 1e30):
        s.step(f"{kind}.new", size, options | {"period_y": 3.3 * size})
        s.step(f"{kind}.grid", 1, -2, 1, 3, size)


def last_site(s: Script) -> None:
    """A site whose position would round up to the period."""
    s.new("sfc32", 7)
    s.step("Cells.new", 1.0, {"period_x": 2.0**48})
    s.step("Cells.site", 0.0, 0.0)


def scatter(s: Script, radius: float, options: Options, x: float, y: float) -> None:
    s.new("sfc32", 12345)
    s.step("Scatter.with_options", radius, options)
    s.step("Scatter.within", x, y, x + 5 * radius, y + 4 * radius)
    s.digest_of("Scatter.within", x, y, x + 110 * radius, y + 9 * radius)
    s.position()


def equality(s: Script, kind: str, make: str, *plain: Any) -> None:
    s.new("sfc32", 1)
    s.step(f"{kind}.new", 10.0, *plain)
    for period in (-0.0, 40.0, 40.0, 41.0):
        s.step(f"{kind}.{make}", 10.0, {"period_y": period})
        s.step(f"{kind}.equals")


def refusals(s: Script, make: str, axes: str, most: float) -> None:
    s.new("sfc32", 1)
    for axis in axes:
        for period in (-40.0, 1e-9, down(20.0), up(most), inf, nan):
            s.refused(make, 10.0, {f"period_{axis}": period})


def other_refusals(s: Script) -> None:
    s.new("sfc32", 1)
    for axis in "xyz":
        s.refused("Noise.new", 10.0, {"kind": "simplex", f"period_{axis}": 40.0})
    s.refused("Noise.new", 10.0, {"octaves": 2, "period_x": up(10 * 2.0**47)})
    s.step("Noise.new", 10.0, ALL)
    s.refused("Noise.at", up(10 * 2.0**48), 0.0)
    s.refused("Scatter.with_options", 0.0, {})
    s.step("Scatter.with_options", 10.0, {"period_x": 40.0})
    far = up(10 * 2.0**36)
    s.refused("Scatter.within", -far, 0.0, 1 - far, 1.0)
    s.refused("Scatter.within", 0.0, far - 1, 1.0, far)


SCATTERS = [
    (4.0, {"period_x": 64.0, "period_y": 37.0}, -10.0, -9.0),
    (4.0, {"period_x": 8.0, "period_y": 8.0}, -10.0, -9.0),
    (0.3, {"period_x": 7.7}, 1e9, -1e9),
    (1e-30, {"period_y": 2.9e-30}, -1e-30 * 2.0**36, -1e-30 * 2.0**36),
    (3.0, {"period_x": 3 * 2.0**36, "period_y": 1e11 + 0.1}, -9.0, -1e11 - 5),
    (4.0, {}, -10.0, -9.0),
]

CASES = [
    *(Case(f"{kind} with {each}", everywhere, (kind, 10.0, each)) for kind, each in FIELDS),
    Case("The seam of smooth noise", seam, ("Noise", {"octaves": 2})),
    Case("The seam of warped Perlin noise", seam, ("Noise", {"kind": "perlin", "warp": 6.0})),
    Case("The seam of cells", seam, ("Cells", {})),
    Case("Periods that noise is fitted to", fits, ("Noise", {"kind": "perlin"})),
    Case("Periods that cells are fitted to", fits, ("Cells", {})),
    Case("Quantiles with periods", quantiles, (2, {"period_x": 120.0, "period_y": 170.5})),
    Case("The last site of a period", last_site),
    *(Case(f"Scatter of radius {each[0]} with {each[1]}", scatter, each) for each in SCATTERS),
    *(Case(f"Equal periods of {kind}", equality, (kind, "new", {})) for kind in ("Noise", "Cells")),
    Case("Equal periods of Scatter", equality, ("Scatter", "with_options")),
    Case("Refused periods of Noise", refusals, ("Noise.new", "xyz", 10 * 2.0**48)),
    Case("Refused periods of Cells", refusals, ("Cells.new", "xyz", 10 * 2.0**48)),
    Case("Refused periods of Scatter", refusals, ("Scatter.with_options", "xy", 10 * 2.0**36)),
    Case("Other refusals with periods", other_refusals),
]
