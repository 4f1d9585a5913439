"""The parts of cells that only recipes read, against SciPy's Voronoi diagram and k-d tree."""

import numpy as np
import pytest
import sameseed
from scipy.spatial import KDTree, Voronoi

SIZE = 10


@pytest.mark.parametrize("axes", ["xy", "xyz"])
def test_edge_and_second_value(axes: str) -> None:
    parts = [*axes, "value", "edge", "second_value"]
    lines = [f'c = cells("c", {", ".join(axes)}, size={SIZE})', *(f"c_{p} = c.{p}" for p in parts)]
    recipe = sameseed.Recipe(sameseed.Rng(3), "\n".join(lines))

    # So fine a grid meets every region in the middle of it.
    depth = 100 if "z" in axes else 1
    found = recipe.volume([f"c_{p}" for p in [*axes, "value"]], 0, 0, 0, 100, 100, depth)
    rows = np.unique(found.reshape(len(axes) + 1, -1).T, axis=0).astype("f8")
    sites, values = rows[:, :-1], rows[:, -1]
    points = np.random.default_rng(1).uniform(30, 70, (5000, len(axes)))
    _, nearest = KDTree(sites).query(points, k=2)

    # A region is convex, so its border is as far as the nearest plane of one of its faces.
    expected = np.full(len(points), np.inf)
    for pair in Voronoi(sites).ridge_points:
        for own, other in (pair, pair[::-1]):
            inside, normal = nearest[:, 0] == own, sites[other] - sites[own]
            to_face = ((sites[own] + sites[other]) / 2 - points[inside]) @ normal
            expected[inside] = np.minimum(expected[inside], to_face / np.linalg.norm(normal))

    edge, second_value = recipe.points(["c_edge", "c_second_value"], *points.T.copy())
    assert np.abs(edge - expected / SIZE).max() < 2e-5
    assert np.array_equal(second_value, values[nearest[:, 1]])
