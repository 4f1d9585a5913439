"""Noise, cells and scatter."""

import itertools
from math import inf, nan
from typing import Any

from model.notation import up

from ..script import Args, Case, Script
from .objects import copies

Options = dict[str, Any]

POINTS = [(0.0, 0.0, 0.0), (3.0, -4.0, 5.0), (-1234.56, 0.1, 77.7), (1e9 + 0.25, -1e12, 3e10)]
XS, YS, ZS = ([step * i * i - 40.5 for i in range(19)] for step in (0.37, -1.9, 11.0))


def everywhere(s: Script, kind: str, size: float, options: Options) -> None:
    s.new("sfc32", 12345)
    s.step(f"{kind}.new", size, options)
    for x, y, z in POINTS:
        s.step(f"{kind}.at", x, y)
        s.step(f"{kind}.at_3d", x, y, z)
        if kind == "Cells":
            s.step("Cells.site", x, y)
            s.step("Cells.site_3d", x, y, z)
    s.fill_grid(f"{kind}.points", XS, YS)
    s.fill_grid(f"{kind}.points_3d", XS, YS, ZS)
    s.fill_grid(f"{kind}.grid", -9, -3, 19, 7, 1.0)
    s.fill_grid(f"{kind}.grid", 10**9, -(10**9), 5, 4, 0.1)
    s.fill_grid(f"{kind}.volume", -2, 5, -1, 17, 3, 3, 2.5)
    s.position()


def shapes(s: Script, kind: str) -> None:
    s.new("minstd", 1)
    s.step(f"{kind}.new", 6.0, {})
    s.step(f"{kind}.points", XS[:3], YS[:3])
    s.step(f"{kind}.points_3d", XS[:3], YS[:3], ZS[:3])
    s.step(f"{kind}.grid", -1, 2, 3, 2, 1.5)
    s.step(f"{kind}.volume", -1, 2, 7, 4, 3, 2, 0.5)
    s.step(f"{kind}.points", [], [])
    s.step(f"{kind}.grid", 0, 0, 0, 3, 1.0)
    s.step(f"{kind}.volume", 0, 0, 0, 2, 3, 0, 1.0)
    s.fill_grid(f"{kind}.grid", -35, 0, 70, 5, 1.0)


def far(s: Script, kind: str, options: Options) -> None:
    """Across the lattice's wrap, and at the limits of coordinates, indices and sizes."""
    s.new("sfc32", 2)
    s.step(f"{kind}.new", 1.0, options)
    for cells_to_a_feature in (1, 2.5):
        s.fill_grid(f"{kind}.grid", int(2**33 / cells_to_a_feature) - 8, -8, 17, 3, 0.5)
    s.step(f"{kind}.at_3d", 2.0**48, -(2.0**48), 2.0**48)
    s.step(f"{kind}.grid", 2**53 - 2, -(2**53), 2, 1, 1 / 64)
    for size in (1e-30, 1e30):
        s.step(f"{kind}.new", size, options)
        s.step(f"{kind}.grid", 1, 2, 2, 1, size)


def quantiles(s: Script, dimensions: int, options: Options) -> None:
    s.new("sfc32", 3)
    s.step("Noise.new", 50.0, options)
    for share in (0.0, 1e-6, 0.3, 0.5, 0.999, 1.0):
        s.step("Noise.quantile", share, dimensions)


def scatter(s: Script, radius: float, x: float, y: float, side: float) -> None:
    s.new("sfc32", 12345)
    s.step("Scatter.new", radius)
    s.step("Scatter.within", x, y, x + side * radius, y + 4 * radius)
    s.step("Scatter.within", x, y, x, y + radius)
    s.position()


def close_calls(s: Script) -> None:
    """Points that a nearness of one unit less, or a narrow margin of cells, would change."""
    s.new("sfc32", 12345)
    s.step("Scatter.new", 1.0)
    s.digest_of("Scatter.within", 0.0, 0.0, 100.0, 100.0)
    s.step("Scatter.within", 312.0, 0.0, 320.0, 8.0)


def tied_split(s: Script) -> None:
    """Half way between two cells, where a tie must go to the even one."""
    s.new("sfc32", 12345)
    s.step("Noise.new", 1.0, {})
    s.step("Noise.at", 140737488355332.94, 140737488355407.0)


def edges(s: Script) -> None:
    """A rectangle holds a point on its near sides, and not one on its far sides."""
    s.new("sfc32", 1)
    s.step("Scatter.new", 3.0)
    x, y, *_ = s.step("Scatter.within", 0.0, 0.0, 6.0, 6.0)
    s.step("Scatter.within", x, y, up(x), up(y))
    s.step("Scatter.within", x - 1, y - 1, x, y + 1)
    s.step("Scatter.within", x - 1, y - 1, x + 1, y)


def keys(s: Script, kind: str, draw: Args, *args: Any) -> None:
    """An object depends on its generator's key, and not on its engine or position."""
    s.new("sfc32", 4)
    s.step(f"{kind}.new", *args)
    copies(s, kind, *draw)
    s.new("pcg32", 4)
    s.discard(5)
    s.step(f"{kind}.new", *args)
    s.step(f"{kind}.equals")
    s.derive("layer")
    s.step(f"{kind}.new", *args)
    s.step(f"{kind}.equals")
    s.step(*draw)


BEYOND = up(10 * 2.0**48)

FIELD_REFUSALS: list[Args] = [
    *(("new", size, {}) for size in (0.0, -1.0, nan, inf, up(1e30))),
    *(("new", 10.0, {"warp": warp}) for warp in (-1.0, nan, BEYOND)),
    *(("at", nan, 0.0), ("at", 0.0, BEYOND), ("at_3d", 0.0, 0.0, -inf)),
    *(("points", [1.0, 2.0], [1.0]), ("points", [1.0, nan], [1.0, 2.0])),
    *(("points_3d", [1.0], [1.0], []), ("points_3d", [1.0], [1.0], [-BEYOND])),
    *(("grid", 0, 0, 2, 2, 0.0), ("grid", 0, 0, 2, 2, nan), ("grid", 2**53 - 1, 0, 3, 1, 1e-9)),
    *(("grid", 0, 10 * 2**48, 1, 2, 1.0), ("volume", 0, 0, -(2**53) - 1, 1, 1, 1, 1e-9)),
    ("volume", 0, 0, 0, 2**31 - 1, 2**31 - 1, 2**31 - 1, 1.0),
]

REFUSALS: dict[str, list[Args]] = {
    "Noise": [
        *FIELD_REFUSALS,
        *(("new", 10.0, {"octaves": octaves}) for octaves in (0, 17)),
        *(("new", 10.0, {"gain": gain}) for gain in (-0.5, nan, up(4.0))),
        *(("new", 10.0, {"lacunarity": ratio}) for ratio in (0.5, nan, up(1024.0))),
        ("new", 10.0, {"octaves": 16, "lacunarity": up(4.0)}),
        *(("quantile", nan, 2), ("quantile", up(1.0), 2), ("quantile", 0.5, 1)),
    ],
    "Cells": [*FIELD_REFUSALS, ("site", BEYOND, 0.0), ("site_3d", 0.0, 0.0, nan)],
    "Scatter": [
        *(("new", radius) for radius in (0.0, nan, inf)),
        *(("within", nan, 0.0, 1.0, 1.0), ("within", 0.0, 2.0, 1.0, 1.0)),
        *(("within", 0.0, 0.0, up(10 * 2.0**38), 1.0), ("within", 0.0, 0.0, 1e5, 1e5)),
    ],
}


def refusals(s: Script, kind: str) -> None:
    s.new("sfc32", 1)
    s.step(f"{kind}.new", 10.0, *([] if kind == "Scatter" else [{}]))
    for name, *args in REFUSALS[kind]:
        s.refused(f"{kind}.{name}", *args)


KINDS = ("smooth", "perlin", "simplex")

NOISES: list[Options] = [
    *({"kind": kind} for kind in KINDS),
    *(
        {"kind": kind, "octaves": 3, "fold": fold}
        for kind, fold in itertools.product(KINDS, ("none", "ridged", "billow"))
    ),
    *({"kind": kind, "octaves": 2, "warp": 7.5} for kind in KINDS),
    {"octaves": 5, "gain": 0.63, "lacunarity": 1.87},
    {"kind": "perlin", "octaves": 16, "gain": 4.0, "lacunarity": 1.0},
    {"octaves": 2, "gain": 0.0, "lacunarity": 1000.0, "fold": "ridged", "warp": 1e4},
]

CASES = [
    *(Case(f"Noise with {each}", everywhere, ("Noise", 10.0, each)) for each in NOISES),
    *(
        Case(f"Cells with {each}", everywhere, ("Cells", 10.0, each))
        for each in ({}, {"warp": 4.0})
    ),
    *(Case(f"The shapes of {kind}", shapes, (kind,)) for kind in ("Noise", "Cells")),
    *(Case(f"Far {kind} noise", far, ("Noise", {"kind": kind})) for kind in KINDS),
    Case("Far cells", far, ("Cells", {})),
    Case("Quantiles in two dimensions", quantiles, (2, {"kind": "perlin", "warp": 9.0})),
    Case("Quantiles in three dimensions", quantiles, (3, {"kind": "simplex", "fold": "ridged"})),
    Case("Scatter at the origin", scatter, (4.0, -10.0, -9.0, 8.0)),
    Case("A long strip of scatter", scatter, (0.3, 1e9, -1e9, 100.0)),
    Case("Scatter at its limit", scatter, (1e-30, -1e-30 * 2.0**38, -1e-30 * 2.0**38, 3.0)),
    Case("The sides of a rectangle of scatter", edges),
    Case("Close calls of scatter", close_calls),
    Case("A tie in the split of a coordinate", tied_split),
    Case("The key of noise", keys, ("Noise", ("Noise.at", 1.0, 2.0), 10.0, {})),
    Case("The key of cells", keys, ("Cells", ("Cells.at", 1.0, 2.0), 10.0, {})),
    Case("The key of scatter", keys, ("Scatter", ("Scatter.within", 0.0, 0.0, 3.0, 3.0), 2.0)),
    *(Case(f"Refusals of {kind}", refusals, (kind,)) for kind in REFUSALS),
]
