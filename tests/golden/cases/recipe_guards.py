"""Recipes that need their guards against overflow and division by zero.

The library drops a guard where the range of an operation shows that none is needed, so a range that
is too narrow lets an infinity out.
"""

from ..script import Case, Script
from .recipes import load

# Each is finite only with its guard. They are worked out at every one of `SIGNED`.
OVERFLOWS = [
    *("abs(x) * 1e308", "-abs(x) * 1e308", "abs(x) * 1e308 + 1e308", "-1e308 - abs(x) * 1e308"),
    *("exp(x * 500) * 2", "exp(min(x * 500, 699)) * 1e9", "x * 1e300 / -1e-100"),
    # These come to exactly 2^1024 where x is 2.
    *("x * 2 ** 511 * 2 ** 512", "x * 2 ** 1022 / 0.5"),
    "curve(x, (0, -1e299), (1, 1e299)) * 1e10",
    "curve(x, (-1, -1.7e308), (3, 1.7e308))",
    "curve(x * 1e307, (-1.7e308, 0), (1.7e308, 1e299)) * 1e7",
]
SIGNED = [-3.0, -0.5, 0.0, 0.25, 2.0, 3.0]

# A formula, and an x at which it is near one end of its range.
ENDS = [
    *(("abs(x)", 0), ("abs(min(x, 5))", 0), ("abs(min(x, -1))", -1), ("x * y", -1)),
    *(("min(x, 0)", 0), ("max(x, 0)", 0), ("max(min(x, 2), -1) * clamp(y, 1, 3)", -1)),
    *(("sin(x)", -1), ("atan2(x, -1)", -0.01), ("log(x)", 1e-30)),
    *(("exp(min(x, -2))", -2), ("exp(min(x, 9))", 9), ("smoothstep(2, 6, x)", 7)),
    *((f"curve(x, (0, {p}), (1, {q}))", x) for p, q in ((-1, 9), (-9, -4), (3, 4)) for x in (0, 1)),
]

CURVES = [
    "curve(x, (-2, 7), (0.1, -3), (0.25, 0.7), (2.5, 40))",
    "curve(x + y, (-2, 7), (0.1, -3), (0.25, 0.7), (2.5, 40)) + curve(1, (0.5, 3), (7, 5))",
    "gradient(x, (-1, 0xff8000), (0.3, 0x00ff7f), (3, 0x1234ab))",
    *("smoothstep(-1, 2.5, x)", "smoothstep(3, -0.7, x * y)", "smoothstep(0, x, 1)"),
    # The width of its one piece is 0 where subnormals are flushed.
    "curve(x, (3e-308, 1), (4e-308, 2))",
]

# Each has a part that is only ever 0 or 1, but is not so itself.
TRUTHS = ["(x > 0) * y and 1", "(1 if x > 0 else y) and 1", "(y if x > 0 else 0) and 1"]


def load_fields(s: Script, formulas: list[str]) -> list[str]:
    load(s, "\n".join(f"v{index} = {formula}" for index, formula in enumerate(formulas)))
    return [f"v{index}" for index in range(len(formulas))]


def fields(s: Script, formulas: list[str]) -> None:
    names = load_fields(s, formulas)
    s.digest_of("Recipe.points", names, SIGNED, SIGNED[::-1])
    s.digest_of("Recipe.grid", names, -9, -2, 21, 5, 0.375)
    for name in names:
        s.step("Recipe.at", name, 2.0, -0.5, 0.0)


def ends(s: Script) -> None:
    """Divides by a difference that is 0 at the place, which gives 0."""
    lines = [
        f"f{index} = {formula}\nv{index} = 1 / (f{index} - f{index}(x={x}, y=3))"
        for index, (formula, x) in enumerate(ENDS)
    ]
    load(s, "\n".join(lines))
    xs = sorted({float(x) for _, x in ENDS})
    s.digest_of("Recipe.points", [f"v{index}" for index in range(len(ENDS))], xs, [3.0] * len(xs))


def ends_of_sources(s: Script) -> None:
    # A site has more than 32 bits, so only its floor can be read exactly.
    for formula in ('noise("a", x, y, size=9)', 'floor(cells("a", x, y, size=9).x)'):
        load(s, f"v = {formula}")
        [value] = s.step("Recipe.at", "v", -40.0, 3.0, 0.0)
        s.step("Recipe.new", f"v = 1 / ({formula} - {value!r})", [])
        s.step("Recipe.at", "v", -40.0, 3.0, 0.0)


def signed_zeros(s: Script) -> None:
    load(s, "sea = 1\nv = atan2(x, y)", "sea", -0.0)
    s.step("Recipe.fingerprint")
    xs, ys = [-0.0, 0.0, -0.0, 1.0], [-1.0, -0.0, -0.0, 2.0]
    s.step("Recipe.points", "v", xs, ys)
    for x, y in zip(xs, ys, strict=True):
        s.step("Recipe.at", "v", x, y, 0.0)


CASES = [
    Case("Overflows in a recipe", fields, ([f"({it}) / 1e300" for it in OVERFLOWS],)),
    Case("Division by zero at the ends of a formula's range", ends),
    Case("Division by zero within a source's range", ends_of_sources),
    Case("Curves and steps with constant knots", fields, (CURVES,)),
    Case("Numbers that are partly truths", fields, (TRUTHS,)),
    Case("Negative zeros in a recipe", signed_zeros),
]
