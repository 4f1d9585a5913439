"""`island.py RECIPE SEED X0 Y0 WIDTH HEIGHT` prints a part of `examples/island.recipe`."""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sameseed import Recipe, Rng


def rows(island: Recipe, x0: int, y0: int, width: int, height: int) -> list[str]:
    def spots(name: str) -> NDArray[np.int64]:
        """The x of each point's tile, and then the y of each."""
        points = island.within(name, x0, y0, x0 + width, y0 + height)
        return np.floor(points[:, :2]).astype(np.int64).T

    tiles = island.grid_bytes("ground", x0, y0, width, height)
    xs, ys = spots("trees")
    tiles[ys - y0, xs - x0] = ord("T")
    xs, ys = spots("villages")
    tiles[ys - y0, xs - x0] = island.points("letter", xs, ys)
    return [row.tobytes().decode() for row in tiles]


if __name__ == "__main__":
    recipe = Recipe(Rng(sys.argv[2]), Path(sys.argv[1]).read_text("utf-8"))
    print(*rows(recipe, *map(int, sys.argv[3:])), sep="\n")
