"""Writes random recipes that use the whole language."""

import random
from collections.abc import Callable

from model.recipe_arithmetic import FUNCTIONS
from model.recipe_sources import PARTS

SIGNS = [*"++--**/%<>", "**", "<=", ">=", "==", "!=", "and", "or"]
ORDINARY = ["0", "0", "1", "1", "2", "3", "0.5", "0.1", "7.25", "255", "0x3f8fb5", "pi"]
EXTREME = ["1e308", "1.7976931348623157e308", "1e154", "3.5e38", "1e30", "1e16", "1e-300", "5e-324"]

# A source has the same options wherever it is used.
NOISES = {
    "smooth": "size=5",
    "perlin": 'size=3, kind="perlin", octaves=2, fold="ridged"',
    "simplex": 'size=8, kind="simplex", fold="billow"',
    "warped": 'size=40, kind="perlin", warp=9',
    "wrapped": "size=2, period_x=6, period_y=7.5, period_z=4",
}
CELLS = {"plain": "size=3", "bent": "size=4, warp=2, period_y=12"}


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.fields = ["knob"]
        self.cells: list[str] = []
        self.functions: list[str] = []
        self.parameters: list[str] = []

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def number(self) -> str:
        return self.pick(["", "", "-"]) + self.pick(EXTREME if self.chance(0.15) else ORDINARY)

    def leaf(self) -> str:
        return self.pick([self.number(), *"xyz", *self.fields[-3:], *self.parameters])

    def coordinate(self, axis: str, depth: int) -> str:
        """Mostly the forms that have a fast path of their own."""
        shifted = f"{axis} {self.pick('+-')} {self.pick(['1', '2', '0.5', '0.1'])}"
        scaled = f"{axis} {self.pick('*/')} {self.number()}"
        forms = [axis, axis, axis, shifted, shifted, scaled, f"floor({axis})", "x + y"]
        return self.expression(depth) if self.chance(0.15) else self.pick(forms)

    def point(self, depth: int, count: int) -> str:
        axes = list("xyz") if self.chance(0.5) else self.random.sample("xyz", 3)
        return ", ".join(self.coordinate(axis, depth) for axis in axes[:count])

    def move(self, name: str, depth: int) -> str:
        axes = self.random.sample("xyz", self.pick([1, 1, 2, 3]))
        sources = self.random.sample(axes, len(axes))
        moves = (f"{a}={self.coordinate(b, depth)}" for a, b in zip(axes, sources, strict=True))
        return f"{name}({', '.join(moves)})"

    def source(self, kind: str, options: dict[str, str], depth: int, count: int) -> str:
        name = self.pick(list(options))
        count = 3 if "period_z" in options[name] else count
        return f'{kind}("{name}", {self.point(depth, count)}, {options[name]})'

    def part(self, depth: int) -> str:
        if self.cells and self.chance(0.7):
            name = self.pick(self.cells)
            return f"{self.pick([name, self.move(name, depth)])}.{self.pick(PARTS[:-1])}"
        count = self.pick([2, 2, 3])
        return f"{self.source('cells', CELLS, depth, count)}.{self.pick(PARTS[: 5 + count])}"

    def knots(self, depth: int) -> str:
        firsts = [-1e308, -3, -0.5, 0, 0.25, 1, 2, 40, 1.5e308]
        chosen = sorted(self.random.sample(firsts, self.pick([2, 3, 5])))
        values = (self.expression(depth) if self.chance(0.3) else self.number() for _ in chosen)
        return ", ".join(f"({a}, {p})" for a, p in zip(chosen, values, strict=True))

    def expression(self, depth: int) -> str:
        if depth == 0:
            return self.leaf()
        depth, pick = self.random.randrange(depth), self.pick

        def inner() -> str:
            return self.expression(depth)

        def call(name: str, count: int) -> str:
            return f"{name}({', '.join(inner() for _ in range(count))})"

        def chain() -> str:
            # With no brackets between the signs, so that precedence is tested too.
            rest = "".join(f" {pick(SIGNS)} {inner()}" for _ in range(pick([1, 1, 2, 3])))
            return f"({inner()}{rest})"

        name, field = pick(list(FUNCTIONS)), pick(self.fields)
        forms: list[Callable[[], str]] = [
            *[chain] * 6,
            *[lambda: call(name, FUNCTIONS[name][0])] * 4,
            *[lambda: f"({inner()} if {inner()} {pick('<>*')} {inner()} else {inner()})"] * 2,
            *[lambda: self.source("noise", NOISES, depth, pick([2, 3]))] * 3,
            *[lambda: self.move(field, depth)] * 2,
            lambda: f"({pick(['-', '+', 'not '])}{inner()})",
            lambda: f"(smoothstep(0, 2, {inner()}) * {inner()})",
            lambda: call(pick(["min", "max"]), pick([2, 3])),
            lambda: f"{pick(['curve', 'gradient'])}({inner()}, {self.knots(depth)})",
            lambda: f"slope({field}{pick(['', ', 2', ', 0.5', f', {inner()}'])})",
            lambda: f'random("dice", {self.point(depth, pick([2, 3]))})',
            lambda: self.part(depth),
            lambda: call(pick(self.functions), 2) if self.functions else inner(),
        ]
        return pick(forms)()

    def recipe(self) -> str:
        lines = [f"knob = {self.pick(['0', '1', '-2.5'])}"]
        for index in range(self.pick([2, 3, 4])):
            if self.chance(0.3):
                self.parameters = ["a", "knob"]
                fields, self.fields = self.fields, ["base"]
                lines.append(f"f{index}(a, knob) = {self.expression(3)}")
                self.parameters, self.fields = [], fields
                self.functions.append(f"f{index}")
            if self.chance(0.1):
                lines.append(f"c{index} = {self.source('cells', CELLS, 0, 2)}")
                self.cells.append(f"c{index}")
            lines.append(f"v{index} = {self.expression(4)}")
            self.fields.append(f"v{index}")
        lines.append(f'base = noise("smooth", x, y, {NOISES["smooth"]})')
        if self.chance(0.02):
            lines.append("level = base > quantile(base, 0.4 + knob / 100)")
        lines.append(f'dots = scatter("dots", radius=2, keep={self.fields[-1]})')
        self.random.shuffle(lines)
        return "\n".join(lines)
