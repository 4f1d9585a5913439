"""Grids and volumes of each shape that a bulk call has a path for: narrow, long, sparse or bent."""

from ..script import Args, Case, Script
from .worlds import Options

# The sizes at which a cell of the first octave is one unit wide, so that steps count cells.
SIZES = {"smooth": 2.5, "perlin": 1.0, "simplex": 0.65}


def fills(s: Script, kind: str, options: Options, regions: list[Args]) -> None:
    """A region is the arguments of a grid, or those of a volume."""
    s.new("sfc32", 12345)
    s.step("Noise.new", SIZES[kind], {"kind": kind, **options})
    for region in regions:
        s.fill_grid("Noise.grid" if len(region) == 5 else "Noise.volume", *region)


def chunks_of_cells(s: Script) -> None:
    s.new("sfc32", 12345)
    s.step("Cells.new", 1.0, {"warp": 0.8})
    s.fill_grid("Cells.grid", -9, -7, 18, 15, 0.3)
    s.fill_grid("Cells.volume", -3, -4, -2, 7, 8, 5, 0.3)


PILLARS: list[Args] = [
    *((-1, -9, 2, 37, step) for step in (0.1, 0.27, 0.5)),
    (3, -9, -1, 2, 19, 3, 0.3),
    (3, -1, -9, 2, 2, 37, 0.3),
]

# At 1.25 cells, one of four origins keeps each four rows within four cells.
SPARSE_PILLARS: list[Args] = [(0, y0, 4, 80, 1.25) for y0 in range(4)]

# Neighbouring columns share most of their nodes, a few of them, or none.
ROWS: list[Args] = [(-40, 7, 80, 4, step) for step in (0.5, 1.0, 3.0)]

# Their nodes fill the memory of a pass exactly, or need more than it has.
SPARSE_ROWS: list[Args] = [(-2, -40, 5, 80, 4.03), (-8, -40, 17, 70, 4.03)]

SLABS: list[Args] = [(-9, -2, -3, 19, 5, 4, 0.4), (-2, -2, -9, 5, 3, 20, 0.9)]

# Widths that leave one, two and three columns after the last four.
CHUNKS: list[Args] = [
    (-9, -7, 17, 16, 0.1),
    (-9, -7, 18, 15, 0.3),
    (-3, -4, -2, 7, 8, 5, 0.1),
    (-3, -4, -2, 9, 8, 4, 0.3),
]

SWEPT = ("smooth", "perlin")

CASES = [
    *(Case(f"Pillars of {kind} noise", fills, (kind, {"octaves": 2}, PILLARS)) for kind in SWEPT),
    Case("Pillars with over a cell between rows", fills, ("smooth", {}, SPARSE_PILLARS)),
    Case("Long rows of noise", fills, ("smooth", {}, ROWS)),
    *(Case(f"Slabs of {kind} noise", fills, (kind, {"octaves": 2}, SLABS)) for kind in SWEPT),
    Case(
        "Many octaves on rows that share no nodes",
        fills,
        ("smooth", {"octaves": 6}, SPARSE_ROWS),
    ),
    Case(
        "The most octaves on a ragged grid",
        fills,
        ("perlin", {"octaves": 16, "lacunarity": 1.1, "gain": 0.9}, [(-9, 0, 37, 3, 0.05)]),
    ),
    *(
        Case(f"Warped chunks of {kind} noise", fills, (kind, {"warp": 0.8}, CHUNKS))
        for kind in SIZES
    ),
    Case("Warped chunks of cells", chunks_of_cells),
]
