"""Recipes: every operation, source and call."""

import itertools
from math import inf, nan

from model.notation import up
from model.recipe_arithmetic import FUNCTIONS
from model.recipe_sources import PARTS

from ..script import Case, Script

NUMBERS = [0.0, 0.3, -0.5, 1.0, -1.0, 2.0, 2.5, -3.0, 710.0, -1e30]
PLACES = [(0.0, 0.0, 0.0), (3.0, -4.0, 5.0), (-0.25, 17.5, -80.0), (1e9 + 0.5, -1e9, 12.0)]

SIGNS = ["+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "and", "or"]
FORMULAS = [
    *(f"x {sign} y" for sign in SIGNS),
    *(f"{name}({', '.join('xyz'[:count])})" for name, (count, _) in FUNCTIONS.items()),
    *("-x", "+x", "not x", "x if y else z", "x < y <= z", "x ** y", "x ** 2", "x ** 0.5", "pi * x"),
    *("min(x, y)", "max(x, y)", "min(x, y, z, 1)", "max(x, y, z, 1)"),
    "curve(x, (-1, y), (0, 3), (2, z), (1e3, -7))",
    "gradient(x, (-1, 0xff8000), (0.3, y * 99999), (3, 0x1234ab))",
    *("-x ** 2", "2 ** -x ** 2", "x - y - z", "x / y / z", "x + y * z % 2", "not x == y"),
    *("x or y and z", "1 if x else 2 if y else 3", "x * 0.1 + y - x * 0.1"),
    # Each overflows, which gives the largest double, and is then brought back into sight.
    *("x * 1e308 * y / 1e300", "(x * 1e308 + y * 1e308) / 1e300", "x / 1e-280 / 1e-280 / 1e300"),
    *("exp(x) / 1e300", "x ** 1001 / 1e300", "hypot(x * 1e308, y * 1e308) / 1e300"),
    *("lerp(x * 1e308, y * 1e308, z) / 1e300", "x * 1e308 % 1e-9 / 1e300"),
]

SOURCES = [
    'noise("a", x, y, size=10)',
    'noise("a", x, y, z, size=10, kind=" Perlin ", octaves=3, gain=0.6, lacunarity=1 + 2)',
    'noise("a", z, x, y * 2, size=7, kind="simplex", fold="ridged", warp=3)',
    'noise("a", x + y, 4, size=9, fold="billow", period_x=40, period_y=50)',
    'noise("a", x * 1e300, y, -1e300, size=10, period_z=20)',
    'noise("e\u0301", x, y, size=10) - noise("\u00e9", y, x, size=10, octaves=1)',
    *(f'cells("a", x, y, size=5).{part}' for part in PARTS[:-1]),
    *(f'cells("a", y, z, x, size=5, warp=2, period_x=20).{part}' for part in PARTS),
    'cells("a", x * 1e300, y, size=5).value',
    *('random("a", x, y)', 'random("a", x / 2, z, y)', 'random("a", x * 1e30, -1e300, z)'),
]

WORLD = """
sea = -0.1  # a plain number
ramp(v, lo, hi) = clamp((v - lo) / (hi - lo), 0, 1)
height = 20 * (land - sea)
land = noise("land", x, y, size=10, octaves=2)
steep = slope(height) + slope(land, 0.5)
rise = land(x=x + 1) - land
realm = cells("realms", x, y, size=6)
beside = realm(x=y, y=x)
owner = realm.value + land(x=beside.x, y=beside.y)
block = (0 if z > height else
         300 * ramp(height - z, 0, 9) - 3)
upright = block(y=z, z=y)
trees = scatter("trees", radius=4, keep=ramp(land, -0.3, 0.3))
stones = scatter("stones", radius=3, period_x=12)
"""

# Each means the same as the first, and has its fingerprint.
SPELLINGS = [
    'a = 16\nv = a - noise("n", x, y, size=0.5)',
    "\ufeff  a = +0x1_0 # \u00e9\r\n\r\n\tv = a \u2212 noise(\u201cn\u201d,\rx, y, size=.5)\r",
    "a=1.6e1\nv=a\u00a0\u2013noise('n',x,y,size=5_0.E-2)",
]

HIDING = "min = 3\nnoise(pi, sea) = pi - sea\nsea = 9\nv = noise(min, x) + pi"

# Brackets only group, a move can make a constant, and a function that is never called may be wrong.
ALLOWED = """
three = (3)
next = x + 1
unused(a) = abs(a, a)
t = (scatter("t", radius=next(x=three)))
v = slope((next)) + 007.5 + 0_0
"""

NOISE = 'n = noise("n", x, y, size=9)\n'
WRONG = {
    "Text": [
        *("v = 007", "v = 0b1", "v = 1.5f", "v = 1_", "v = 1e999", "v = 0x20000000000001"),
        *("v = 1if x else 2", "v = x ^ 2", "v = x // 2", "v = x && y", "v = x ? 1 : 2", "v = 1;"),
        *("\u00e9 = 1", 'v = random("a, x, y)', 'v = random("a\\b", x, y)'),
    ],
    "Grammar": [
        *("v", "v =", "v = 1 +\n2", "v = (1", "v = 1)", "v = 1 2", "v = 1 if x", "v = -not x"),
        *("if = 1", "f() = 1", "v = (1, 2)", 'v = "a"', "v = abs(x)(y)", 'v = abs("a")'),
        *('v = noise("a", size=2, x, y)', "a = x\nv = a(x=1, x=2)"),
    ],
    "Definitions": [
        *("v = hills", "f(a) = hills", "twice = 1\ntwice = 2", "x = 1", "f(y) = 1", "f(a, a) = 1"),
        *("v = v", "a = b\nb = a(x=1)", "f(a) = f(a)", "f(a) = a\nv = f", "f(a) = a\nv = f(1, 2)"),
        *("f(a) = a\nv = f(a=1)", "a = x\nv = a()", "a = x\nv = a(1)", "a = x\nv = a(w=1)"),
        *("f(a) = a(x=1)\nv = f(1)", "v = pi(x=1)", "v = abs", "v = x.value"),
    ],
    "Functions": [
        *("v = abs(1, 2)", "v = min(1)", "v = clamp(1, lo=2, hi=3)", "v = curve(x, (0, 1))"),
        *("v = curve(x, (0, 1), (0, 2))", "v = curve(x, (0, 1), (y, 2))", "v = curve(x, 0, 1)"),
        *("v = gradient(x, (1, 1), (0, 2))", "v = slope(x)", "f(a) = slope(a)\nv = f(1)"),
        *(NOISE + "v = quantile(n, 2)", NOISE + "v = quantile(n, x)"),
        *(NOISE + "v = quantile(n + 0, 1)", NOISE + "v = quantile(n(x=1), 1)"),
    ],
    "Sources": [
        *('v = noise("a", x, y)', "v = noise(x, y, size=1)", 'v = noise("a", x, size=1)'),
        *(f'v = noise("a", x, y, size={rest})' for rest in ("0", "0 * x", '"2"', "1, octave=2")),
        *(f'v = noise("a", x, y, size=1, {rest})' for rest in ("octaves=1.5", 'kind="value"')),
        NOISE + 'v = noise("n", x, y, size=8)',
        *(f'v = {kind}("a", x, z, size=1, period_z=4)' for kind in ("noise", "cells")),
        *(f'v = cells("a", x, y, size=1){rest}' for rest in (".z", ".border", " + 1")),
        *('v = random("a", x, y, size=1)', 'v = 1 + scatter("a", radius=1)', 't = scatter("a")'),
        't = scatter("a", radius=1)\nv = t',
        'f(a) = cells("a", x, y, size=1)\nv = f(1).value',
    ],
}

# Each would load if a part of it were overlooked. Only the grammar applies to a function never called.
NEARLY_RIGHT = [
    *("v = 1._5", "v = 1e_5", 'v = 1 "+" 2', 'v = random("a\\, x, y)', 'v = random(("a"), x, y)'),
    *('f(a) = abs("a" + 1)', "f(a) = abs((1, 2) + 1)", "f(a) = abs(a=1, 2)", "f(a) = a.b.c"),
    *("f(a) = a.+ + 1", "v = abs(x, a=1)", "a = x\nv = slope(f=a)", "a = x\nv = slope(a, d=1)"),
    *(NOISE + "v = quantile(n, 0.5, a=1)", 'v = cells("a", x, size=1)', 'v = random("a", x)'),
]


def load(s: Script, text: str, *values: object) -> None:
    s.new("sfc32", 12345)
    s.step("Recipe.new", text, values)


def formulas(s: Script) -> None:
    xs, ys = zip(*itertools.product(NUMBERS, repeat=2), strict=True)
    zs = (NUMBERS * 11)[3:103]
    load(s, "\n".join(f"v{index} = {formula}" for index, formula in enumerate(FORMULAS)))
    s.digest_of("Recipe.points_3d", s.step("Recipe.names"), xs, ys, zs)
    for index in range(len(FORMULAS)):
        s.step("Recipe.at", f"v{index}", 0.3, -2.5, 0.75)
        s.digest_of("Recipe.volume", f"v{index}", -4, -3, -1, 9, 7, 3, 0.5)


def source(s: Script, formula: str) -> None:
    load(s, f"v = {formula}")
    for place in PLACES:
        s.step("Recipe.at", "v", *place)
    s.digest_of("Recipe.volume", "v", -4, -1, 7, 9, 3, 2, 1.5)


def quantiles(s: Script) -> None:
    text = 'a = n\nv = quantile(a, 0.3)\nw = quantile(noise("n", x, y, z, size=9), 1 - 0.25)'
    load(s, NOISE + text)
    s.step("Recipe.points", ["v", "w"], [0.0], [0.0])


def calls(s: Script, *values: object) -> None:
    load(s, WORLD, *values)
    s.step("Recipe.fingerprint")
    names = s.step("Recipe.names")
    for name in ["sea", *names]:
        s.step("Recipe.at", name, 3.0, -4.0, -2.0)
    xs, ys, zs = zip(*PLACES, strict=True)
    for some in ("steep", ["owner", "sea", "upright", "owner"], names):
        for call, args in [
            ("points", (xs, ys)),
            ("points_3d", (xs, ys, zs)),
            ("grid", (-5, 10**9, 11, 3, 0.5)),
            ("volume", (-2, -1, -9, 3, 2, 5, 2.0)),
        ]:
            s.digest_of(f"Recipe.{call}", some, *args)
            s.fill_grid(f"Recipe.{call}", some, *args)
    for call, box in [
        ("grid_bytes", (-9, -9, 6, 7, 3.0)),
        ("volume_bytes", (0, -9, 0, 3, 7, 2, 3.0)),
    ]:
        s.step(f"Recipe.{call}", "upright", *box)
        s.fill_grid(f"Recipe.{call}", "upright", *box)
    s.step("Recipe.grid", "height", 0, 0, 0, 5, 1.0)
    for name in ("trees", "stones"):
        s.step("Recipe.within", name, -10.0, -8.0, 14.0, 9.0)


def small_calls(s: Script) -> None:
    load(s, WORLD)
    s.step("Recipe.points_3d", ["height", "block"], [3.0, 9.5], [-4.0, 0.0], [-2.0, 70.0])
    s.step("Recipe.volume", "block", -1, 2, -3, 2, 1, 3, 2.0)


def spellings(s: Script) -> None:
    for text in [*SPELLINGS, HIDING, ALLOWED, "v = -0.0", "v = -1e300 * x"]:
        load(s, text)
        s.step("Recipe.fingerprint")
        s.step("Recipe.at", "v", 3.0, -4.0, 0.0)


def copies(s: Script) -> None:
    load(s, WORLD)
    s.step("Recipe.clone")
    s.step("Recipe.equals")
    s.step("Recipe.at", "height", 3.0, -4.0, 0.0)
    s.step("Recipe.new", WORLD, ["sea", 0.5])
    s.step("Recipe.equals")


def wrong_texts(s: Script, texts: list[str]) -> None:
    s.new("sfc32", 1)
    for text in texts:
        s.refused("Recipe.new", text, [])


def not_plain(s: Script) -> None:
    text = "f(a) = -3\nv = not 3\nw = f(x)"
    load(s, text)
    s.step("Recipe.fingerprint")
    s.step("Recipe.points", s.step("Recipe.names"), [0.0], [0.0])
    for name in "fv":
        s.refused("Recipe.new", text, [name, 1.0])


def tied_scatter(s: Script) -> None:
    text, box = 'level = 1\nt = scatter("t", radius=4, keep=level)', (0.0, 0.0, 9.0, 9.0)
    load(s, text)
    values = s.step("Recipe.within", "t", *box)[2::3]
    s.step("Recipe.new", text, ["level", max(values)])
    s.step("Recipe.within", "t", *box)


def long_names(s: Script) -> None:
    for extra, run in (("", s.step), ("a", s.refused)):
        s.new("sfc32", 1)
        name, text = "n" * 256 + extra, "\u00e9" * 128 + extra
        run("Recipe.new", f"{name} = x", [])
        run("Recipe.new", f"v = random('{text}', x, y)", [])


def wrong_calls(s: Script) -> None:
    load(s, WORLD)
    s.refused("Recipe.new", "# nothing", [])
    for values in (["height", 1.0], ["lake", 1.0], ["sea", inf], ["sea", nan]):
        s.refused("Recipe.new", WORLD, values)
    for name in ("lake", "ramp", "realm", "trees"):
        s.refused("Recipe.at", name, 0.0, 0.0, 0.0)
    s.refused("Recipe.at", "land", up(1e30), 0.0, 0.0)
    s.refused("Recipe.at", "land", 0.0, 0.0, nan)
    s.refused("Recipe.points", ["land", "lake"], [], [])
    s.refused("Recipe.points", "land", [1.0], [1.0, 2.0])
    s.refused("Recipe.points_3d", "land", [1.0], [inf], [1.0])
    s.refused("Recipe.grid", [], 0, 0, 1, 1, 1.0)
    s.refused("Recipe.grid", "land", 0, 0, 1, 1, 0.0)
    s.refused("Recipe.volume", "land", 0, 0, 2, 1, 1, 1, 1e30)
    s.refused("Recipe.grid_bytes", "trees", 0, 0, 1, 1, 1.0)
    s.refused("Recipe.volume_bytes", "land", 0, 0, 0, 1, 1, 1, nan)
    s.refused("Recipe.within", "land", 0.0, 0.0, 1.0, 1.0)
    s.refused("Recipe.within", "trees", 0.0, 2.0, 1.0, 1.0)


CASES = [
    Case("The operations of recipes", formulas),
    *(Case(f"The source {formula!a}", source, (formula,)) for formula in SOURCES),
    Case("Quantiles in a recipe", quantiles),
    Case("The calls of a recipe", calls),
    Case("A recipe with a value replaced", calls, ("sea", 0.25)),
    Case("Small lists and volumes of a recipe", small_calls),
    Case("Spellings of recipes", spellings),
    Case("Copies of a recipe", copies),
    *(Case(f"Wrong recipes: {kind.lower()}", wrong_texts, (it,)) for kind, it in WRONG.items()),
    Case("Refusals of a recipe's calls", wrong_calls),
    Case("The longest names in a recipe", long_names),
    Case("Recipes that are nearly right", wrong_texts, (NEARLY_RIGHT,)),
    Case("Definitions that are not plain numbers", not_plain),
    Case("A scatter that keeps up to a point's own value", tied_scatter),
    Case("An underscore after 0x", source, ("0x_1f * x",)),
]
