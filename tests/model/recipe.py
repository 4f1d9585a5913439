"""The calls of `Recipe`."""

import math
import sys
from collections.abc import Iterable, Sequence

from .field import box_points
from .keys import hashed, quarters
from .lattice import require_within
from .notation import single
from .recipe_arithmetic import clamp, within
from .recipe_meaning import PLACE, CellsAt, Meaning, Value, worked_out
from .recipe_sources import Sources
from .recipe_text import Definition, Token, Tree, definitions
from .refusal import finite, require
from .rng import Rng
from .scatter import Scatter

# A chain of definitions is expanded and worked out by recursion.
sys.setrecursionlimit(100_000)

LIMIT = 1e30
LARGEST_SINGLE = 3.4028234663852886e38

Names = str | Sequence[str]


def plain(name: str, value: float) -> Definition:
    tokens = [Token("name", name), Token("=", "="), Token("number", number=value + 0.0)]
    return Definition(name, [], Tree("number", number=value), tokens)


def by_name(text: str, values: Iterable[tuple[str, float]]) -> dict[str, Definition]:
    found: dict[str, Definition] = {}
    for each in definitions(text):
        require(each.name not in found, each.name)
        found[each.name] = each if each.plain is None else plain(each.name, each.plain)
    require(len(found) > 0, "empty")
    replaced = set()
    for name, value in values:
        require(name in found and found[name].plain is not None and name not in replaced, name)
        finite(value, name)
        replaced.add(name)
        found[name] = plain(name, float(value))
    return found


def at_place(value: Value, *point: float) -> float:
    return worked_out(value, dict(zip(PLACE.values(), [*map(float, point), 0.0], strict=False)))


class Recipe:
    def __init__(self, rng: Rng, text: str, values: Iterable[tuple[str, float]] = ()) -> None:
        self.key, self.definitions = rng.key, by_name(text, values)
        meaning = Meaning(self.definitions, Sources(rng.key))
        self.formulas: dict[str, Value] = {}
        self.scatters: dict[str, tuple[Scatter, Value]] = {}
        for name, parameters, tree, _ in self.definitions.values():
            if parameters:
                continue
            if meaning.is_built_in(tree, "scatter", PLACE):
                self.scatters[name] = meaning.scatter(tree)
            elif not isinstance(value := meaning.expand(name, PLACE, {}), CellsAt):
                self.formulas[name] = value

    def __deepcopy__(self, _: object) -> "Recipe":
        """It never changes, and its formulas must keep the one `PLACE`."""
        return self

    @property
    def names(self) -> list[str]:
        return [name for name in self.formulas if self.definitions[name].plain is None]

    def fingerprint(self) -> int:
        lines = (map(Token.fingerprinted, each.tokens) for each in self.definitions.values())
        return quarters(hashed(self.key, 15, [], b"".join(b"".join(it) + b"\n" for it in lines)))[0]

    def at(self, name: str, *point: float) -> float:
        require(name in self.formulas, name)
        for axis, x in zip("xyz", point, strict=False):
            require_within(axis, x, -LIMIT, LIMIT)
        return single(within(at_place(self.formulas[name], *point), LARGEST_SINGLE)) + 0.0

    def listed(self, names: Names) -> Sequence[str]:
        names = [names] if isinstance(names, str) else names
        require(len(names) > 0, "name")
        for name in names:
            require(name in self.formulas, name)
        return names

    def points(self, names: Names, *axes: Sequence[float]) -> list[float]:
        names = self.listed(names)
        require(all(len(axis) == len(axes[0]) for axis in axes), "long")
        return [self.at(name, *point) for name in names for point in zip(*axes, strict=True)]

    def box(
        self, names: Names, origin: Sequence[int], extent: Sequence[int], step: float
    ) -> list[float]:
        names = self.listed(names)
        points = box_points(origin, extent, step, LIMIT, 4 * len(names))
        return [self.at(name, *point) for name in names for point in points]

    def grid(
        self, names: Names, x0: int, y0: int, width: int, height: int, step: float = 1.0
    ) -> list[float]:
        return self.box(names, [x0, y0], [width, height], step)

    def volume(
        self,
        names: Names,
        x0: int,
        y0: int,
        z0: int,
        width: int,
        height: int,
        depth: int,
        step: float = 1.0,
    ) -> list[float]:
        return self.box(names, [x0, y0, z0], [width, height, depth], step)

    def grid_bytes(self, name: str, *box: int) -> list[int]:
        return as_bytes(self.grid(name, *box))

    def volume_bytes(self, name: str, *box: int) -> list[int]:
        return as_bytes(self.volume(name, *box))

    def within(
        self, name: str, x0: float, y0: float, x1: float, y1: float
    ) -> list[tuple[float, float, float]]:
        require(name in self.scatters, name)
        scatter, keep = self.scatters[name]
        for corner, value in zip(("x0", "y0", "x1", "y1"), (x0, y0, x1, y1), strict=True):
            require_within(corner, value, -LIMIT, LIMIT)
        points = scatter.within(x0, y0, x1, y1)
        return [(x, y, value) for x, y, value in points if value < at_place(keep, x, y)]


def as_bytes(results: list[float]) -> list[int]:
    return [math.floor(clamp(result, 0, 255)) for result in results]
