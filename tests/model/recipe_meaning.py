"""What the definitions of a recipe mean: each is expanded to a formula of the caller's place."""

import functools
import graphlib
import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .cells import Cells
from .noise import Noise
from .recipe_arithmetic import FUNCTIONS, OPERATIONS
from .recipe_sources import PARTS, Options, Sources, noise_at, part_at, random_at, with_key
from .recipe_text import Definition, Tree, well_formed
from .refusal import Refused, require
from .scatter import Scatter

SOURCES = ["noise", "cells", "random", "scatter"]
BUILT_IN = {"pi", "min", "max", "curve", "gradient", "slope", "quantile", *SOURCES, *FUNCTIONS}


@dataclass(eq=False)
class Formula:
    """A value that is not constant."""

    function: Callable[..., float]
    operands: tuple["Value", ...] = ()


Value = float | Formula

# The caller's coordinates have no formula: their values are given.
PLACE: dict[str, Value] = {axis: Formula(float) for axis in "xyz"}


class CellsAt(NamedTuple):
    cells: Cells
    point: list[Value]


# The coordinates, and the parameters of a function.
Scope = dict[str, Value]


def worked_out(value: Value, known: dict[Value, float]) -> float:
    if isinstance(value, float):
        return value
    if value not in known:
        known[value] = float(value.function(*(worked_out(each, known) for each in value.operands)))
    return known[value]


def apply(name: str, *operands: Value) -> Value:
    if all(isinstance(each, float) for each in operands):
        return float(OPERATIONS[name](*operands))
    return Formula(OPERATIONS[name], operands)


def check_names(definitions: dict[str, Definition]) -> None:
    uses = {}
    for name, parameters, tree, _ in definitions.values():
        well_formed(not {name, *parameters} & set(PLACE))
        well_formed(len(set(parameters)) == len(parameters))
        used = [each.text for each in tree.walk() if each.kind in ("name", "call")]
        uses[name] = [each for each in used if each not in parameters]
        for each in uses[name]:
            require(each in definitions or each in BUILT_IN or each in PLACE, each)
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as cycle:
        raise Refused("itself") from cycle


class Meaning:
    def __init__(self, definitions: dict[str, Definition], sources: Sources) -> None:
        check_names(definitions)
        self.definitions, self.sources = definitions, sources
        self.expanded: dict[tuple[object, ...], Value | CellsAt] = {}
        self.quantiles: set[tuple[Noise, int, float]] = set()

    def is_built_in(self, tree: Tree, name: str, scope: Scope) -> bool:
        hidden = name in scope or name in self.definitions
        return tree.kind == "call" and tree.text == name and not hidden

    def number(self, tree: Tree, scope: Scope) -> Value:
        value = self.expression(tree, scope)
        if isinstance(value, CellsAt):
            raise Refused("line")
        return value

    def constant(self, tree: Tree, scope: Scope) -> float:
        value = self.number(tree, scope)
        if isinstance(value, Formula):
            raise Refused("line")
        return value

    def expression(self, tree: Tree, scope: Scope) -> Value | CellsAt:
        name = tree.text
        match tree.kind:
            case "number":
                return tree.number
            case "operation":
                return apply(name, *(self.number(each, scope) for each in tree.operands))
            case "part":
                return self.part(self.expression(tree.operands[0], scope), name)
            case "name" if name in scope:
                return scope[name]
            case "name" | "call" if name in self.definitions and name not in scope:
                return self.use(tree, scope)
            case "name" if name == "pi":
                return math.pi
            case "call" if name not in scope:
                return self.built_in(tree, scope)
        raise Refused("line")

    def use(self, tree: Tree, scope: Scope) -> Value | CellsAt:
        parameters = self.definitions[tree.text].parameters
        require(len(tree.operands) == len(parameters), tree.text)
        well_formed(set(tree.named) <= set(() if parameters else PLACE))
        well_formed(tree.kind == "name" or bool(tree.operands or tree.named))
        given = dict(zip(parameters, tree.operands, strict=True)) | tree.named
        changes = {name: self.number(each, scope) for name, each in given.items()}
        value = self.expand(tree.text, scope, changes)
        well_formed(not (parameters and isinstance(value, CellsAt)))
        return value

    def expand(self, name: str, scope: Scope, changes: Scope) -> Value | CellsAt:
        inner = {axis: scope[axis] for axis in PLACE} | changes
        key = (name, *inner.values())
        if key not in self.expanded:
            self.expanded[key] = self.expression(self.definitions[name].tree, inner)
        return self.expanded[key]

    def part(self, of: Value | CellsAt, name: str) -> Value:
        if not isinstance(of, CellsAt):
            raise Refused("line")
        require(name in PARTS and (name != "z" or len(of.point) == 3), name)
        return Formula(functools.partial(part_at, of.cells, name), tuple(of.point))

    def built_in(self, call: Tree, scope: Scope) -> Value | CellsAt:
        name, count = call.text, len(call.operands)
        if name in ("noise", "cells", "random"):
            return self.source(call, scope)
        well_formed(not call.named)
        if name in ("curve", "gradient"):
            return self.curve(call, scope)
        if name == "slope" and count in (1, 2):
            return self.slope(call, scope)
        if name == "quantile" and count == 2:
            return self.quantile(call, scope)
        takes_any = name in ("min", "max") and count >= 2
        require(takes_any or (name in FUNCTIONS and count == FUNCTIONS[name][0]), name)
        return apply(name, *(self.number(each, scope) for each in call.operands))

    def curve(self, call: Tree, scope: Scope) -> Value:
        well_formed(len(call.operands) >= 3)
        v, *knots = call.operands
        well_formed(all(knot.kind == "knot" for knot in knots))
        firsts = [self.constant(knot.operands[0], scope) for knot in knots]
        well_formed(all(a < b for a, b in itertools.pairwise(firsts)))
        seconds = [self.number(knot.operands[1], scope) for knot in knots]
        members = [member for pair in zip(firsts, seconds, strict=True) for member in pair]
        return apply(call.text, self.number(v, scope), *members)

    def slope(self, call: Tree, scope: Scope) -> Value:
        f, *rest = call.operands
        require(f.kind == "name" and f.text in self.definitions and f.text not in scope, "slope")
        d = self.number(rest[0], scope) if rest else 1.0

        def squared_rise(axis: str) -> Value:
            ends = (self.number(f, scope | {axis: apply(sign, scope[axis], d)}) for sign in "+-")
            rise = apply("-", *ends)
            return apply("*", rise, rise)

        length = apply("sqrt", apply("+", squared_rise("x"), squared_rise("y")))
        return apply("/", length, apply("*", 2.0, d))

    def quantile(self, call: Tree, scope: Scope) -> float:
        n, share = call.operands[0], self.constant(call.operands[1], scope)
        self.number(n, scope)
        while n.kind == "name" and n.text in self.definitions and n.text not in scope:
            n, scope = self.definitions[n.text].tree, {axis: scope[axis] for axis in PLACE}
        require(self.is_built_in(n, "noise", scope), "noise")
        noise: Noise = self.sources.make("noise", n.operands[0].text, self.options(n.named, scope))
        dimensions = len(n.operands) - 1
        self.quantiles.add((noise, dimensions, share))
        require(len(self.quantiles) <= 64, "quantiles")
        return noise.quantile(share, dimensions)

    def options(self, named: dict[str, Tree], scope: Scope) -> Options:
        return {
            name: tree.text if tree.kind == "text" else self.constant(tree, scope)
            for name, tree in named.items()
        }

    def source(self, call: Tree, scope: Scope) -> Value | CellsAt:
        well_formed(len(call.operands) in (3, 4) and call.operands[0].kind == "text")
        name, point = call.operands[0].text, [self.number(it, scope) for it in call.operands[1:]]
        if call.text == "random":
            well_formed(not call.named)
            rng = with_key(self.sources.derived(name))
            return Formula(functools.partial(random_at, rng), tuple(point))
        options = self.options(call.named, scope)
        well_formed(len(point) == 3 or options.get("period_z", 0) == 0)
        made = self.sources.make(call.text, name, options)
        if call.text == "cells":
            return CellsAt(made, point)
        return Formula(functools.partial(noise_at, made), tuple(point))

    def scatter(self, call: Tree) -> tuple[Scatter, Value]:
        well_formed([each.kind for each in call.operands] == ["text"])
        named = dict(call.named)
        keep = self.number(named.pop("keep"), PLACE) if "keep" in named else 1.0
        return self.sources.make("scatter", call.operands[0].text, self.options(named, PLACE)), keep
