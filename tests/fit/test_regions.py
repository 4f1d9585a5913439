"""The regions of `Cells`, against SciPy's Delaunay triangles, Voronoi diagram and k-d tree."""

import ctypes
import itertools
from collections import defaultdict
from ctypes import byref, c_double, c_int32, c_size_t, c_uint64, c_void_p
from typing import Any

import numpy as np
import pytest
from scipy.spatial import Delaunay, KDTree, Voronoi

from .library import LIBRARY, Array, Rng, call, numbers

SIZE = 10.0
PERIODS = [(0.0, 0.0), (640.0, 0.0), (333.3, 1004.0), (20.0, 0.0), (20.0, 24.9), (26.0, 44.0)]

Name = tuple[int, int]


class Options(ctypes.Structure):
    _fields_ = (("struct_size", c_uint64), ("warp", c_double), ("periods", c_double * 3))


class List(ctypes.Structure):
    _fields_ = (("items", c_void_p), ("len", c_size_t), ("reserved", c_size_t * 2))


class Cells:
    def __init__(self, seed: str, periods: tuple[float, float]) -> None:
        self.handle, self.periods, rng = c_void_p(), periods, Rng(seed)
        options = Options(ctypes.sizeof(Options), 0.0, (*periods, 0.0))
        call("cells_new", rng.handle, c_double(SIZE), byref(options), byref(self.handle))
        # Distances are measured in cells, which a period stretches.
        self.cell = np.array([each / round(each / SIZE) if each else SIZE for each in periods])

    def __del__(self) -> None:
        LIBRARY.sameseed_cells_free(self.handle)

    def listed(self, name: str, row: np.dtype[Any], *args: Any) -> Array:
        out = List()
        call(f"cells_{name}", self.handle, *args, byref(out))
        rows = np.frombuffer(ctypes.string_at(out.items, out.len * row.itemsize), row)
        LIBRARY.sameseed_list_free(byref(out))
        return rows

    def sites(self, *rectangle: float) -> Array:
        return self.listed("sites", np.dtype(("f8", 5)), *numbers(rectangle))

    def neighbours(self, name: Name) -> list[Name]:
        return names(self.listed("neighbours", np.dtype(("i4", 2)), *map(c_int32, name)))

    def region(self, x: float, y: float) -> Name:
        out = (c_int32 * 2)()
        call("cells_region", self.handle, *numbers([x, y]), out)
        return out[0], out[1]

    def tiled(self, reach: float) -> Array:
        """The sites within reach. Only those of the first period come from the library."""
        (x0, x1), (y0, y1) = ((0.0, each) if each else (-reach, reach) for each in self.periods)
        first = self.sites(x0, y0, x1, y1)
        turns = [int(reach / each) + 1 if each else 0 for each in self.periods]
        moves = itertools.product(*(range(-most, most + 1) for most in turns))
        sites = np.concatenate(
            [first + np.r_[0, 0, np.multiply(move, self.periods), 0] for move in moves]
        )
        return np.array(sites[(abs(sites[:, 2:4]) < reach).all(axis=1)])


def names(rows: Array) -> list[Name]:
    return [(int(row[0]), int(row[1])) for row in rows]


def triangle_sides(points: Array) -> Array:
    triangles = Delaunay(points).simplices
    return np.concatenate([triangles[:, :2], triangles[:, 1:], triangles[:, ::2]])


def ridges(points: Array) -> Array:
    return np.array(Voronoi(points).ridge_points)


def mistakes(cells: Cells, sites: Array, pairs: Array, reach: float) -> list[bool]:
    """For each site that is well inside, whether its neighbours differ from the pairs, in order."""
    around, named, points = defaultdict(set), names(sites), sites[:, 2:4]
    for a, b in pairs.tolist():
        around[a].add(b)
        around[b].add(a)

    def differs(own: int) -> bool:
        others = np.array(list(around[own]))
        x, y = (points[others] - points[own]).T
        ordered = dict.fromkeys(
            named[it] for it in others[np.argsort(np.arctan2(y, x) % (2 * np.pi))]
        )
        return cells.neighbours(named[own]) != [name for name in ordered if name != named[own]]

    is_inside = (abs(points) < reach - 8 * SIZE).all(axis=1)
    return [differs(own) for own in np.flatnonzero(is_inside).tolist()]


@pytest.mark.parametrize("pairs_of", [triangle_sides, ridges])
@pytest.mark.parametrize("periods", PERIODS)
def test_neighbours(periods: tuple[float, float], pairs_of: Any) -> None:
    # A short period has few regions, so it takes more worlds.
    reach, worlds = (110.0, 40) if 0 < periods[0] < 100 else (900.0, 1)
    wrong = []
    for world in range(worlds):
        cells = Cells(f"{periods} {pairs_of.__name__} {world}", periods)
        sites = cells.tiled(reach)
        points = sites[:, 2:4] / cells.cell
        found = mistakes(cells, sites, pairs_of(points), reach)
        assert len(found) > 20 and not any(found)
        wrong += mistakes(cells, sites, pairs_of(points * [1, 1.05]), reach)
    assert any(wrong), "the check is too weak"


def test_no_neighbour_is_more_than_three_cells_away() -> None:
    cells = Cells("far apart", (0.0, 0.0))
    sites = cells.tiled(2500.0)
    pairs = triangle_sides(sites[:, 2:4])
    pairs = pairs[(abs(sites[pairs, 2:4]) < 2400).all(axis=(1, 2))]
    apart = abs(sites[pairs[:, 0], :2] - sites[pairs[:, 1], :2]).max(axis=1)
    assert apart.max() == 3
    for pair in pairs[apart == 3]:
        own, other = names(sites[pair])
        assert other in cells.neighbours(own) and own in cells.neighbours(other)


@pytest.mark.parametrize("periods", PERIODS)
def test_a_point_is_in_the_region_of_the_nearest_site(periods: tuple[float, float]) -> None:
    cells = Cells(f"nearest {periods}", periods)
    sites = cells.tiled(750.0)
    points = Rng("points").fill(40_000, "uniform", -700.0, 700.0).reshape(-1, 2)
    distances, nearest = KDTree(sites[:, 2:4] / cells.cell).query(points / cells.cell, k=2)
    # The field works in 32-bit floats, so it may differ within their rounding of a border.
    is_clear = distances[:, 1] - distances[:, 0] > 1e-5
    assert is_clear.mean() > 0.999
    assert [cells.region(*point) for point in points[is_clear]] == names(
        sites[nearest[is_clear, 0]]
    )


@pytest.mark.parametrize("periods", PERIODS[1:])
def test_every_copy_is_listed(periods: tuple[float, float]) -> None:
    cells = Cells(f"copies {periods}", periods)
    listed = cells.sites(-750.0, -750.0, 750.0, 750.0)
    assert sorted(listed.tolist()) == sorted(cells.tiled(750.0).tolist())
