"""Derives the constants of `math`, and prints them as src/math/kernel/constants.rs.

Each polynomial has the least possible worst error in the result of its function, by Remez's
exchange. Its coefficients are rounded to doubles one by one, and those that are left are fitted
again, so that they make up for the rounding.
"""

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple

from mpmath import mp

Real = Any
Curve = Callable[[Real], Real]

GRID = 600
EXCHANGES = 8


class Fit(NamedTuple):
    """`whole(t)` is to be `head(t) + factor(t) * polynomial(t)`, for t from `lo` to `hi`."""

    doc: str
    terms: int
    lo: float
    hi: float
    whole: Curve
    head: Curve
    factor: Curve


def over_root(function: Curve) -> Curve:
    """An odd function over its argument, as a function of that argument's square."""
    return lambda z: function(mp.sqrt(z)) / mp.sqrt(z)


def odd(name: str, terms: int, most: float) -> Fit:
    doc = f"{name}(r) = r + r³·P(r²), for r² up to {most}."
    return Fit(doc, terms, 0, most, over_root(getattr(mp, name)), lambda z: 1, lambda z: z)


# A little more than (π/4)².
OCTANT = 0.617

FITS = {
    "SIN": odd("sin", 6, OCTANT),
    "COS": Fit(
        f"cos(r) = 1 − r²/2 + r⁴·P(r²), for r² up to {OCTANT}.",
        *(6, 0, OCTANT),
        whole=lambda z: mp.cos(mp.sqrt(z)),
        head=lambda z: 1 - z / 2,
        factor=lambda z: z**2,
    ),
    "COT": Fit(
        f"3r·cot(r) = 3 − r² + r⁴·P(r²), for r² up to {OCTANT}.",
        *(8, 0, OCTANT),
        whole=lambda z: 3 / over_root(mp.tan)(z),
        head=lambda z: 3 - z,
        factor=lambda z: z**2,
    ),
    "ASIN": odd("asin", 13, 0.25),
    "ATAN": odd("atan", 10, 0.141),
    "EXP": Fit(
        "exp(r) = 1 + r + r²·P(r), for r from −0.351 to 0.351.",
        *(10, -0.351, 0.351),
        whole=mp.exp,
        head=lambda r: 1 + r,
        factor=lambda r: r**2,
    ),
    "LOG": Fit(
        "2·atanh(s) = 2s + s³·P(s²), for s² up to 0.0295.",
        *(7, 0, 0.0295),
        whole=over_root(lambda s: 2 * mp.atanh(s)),
        head=lambda z: 2,
        factor=lambda z: z,
    ),
    "LOG1P": Fit(
        "ln(1 + r) = r − r²/2 + r³·P(r), for r from −0.0056 to 0.0056.",
        *(6, -0.0056, 0.0056),
        whole=mp.log1p,
        head=lambda r: r - r**2 / 2,
        factor=lambda r: r**3,
    ),
}


def peaks(errors: list[Real], count: int) -> list[int]:
    """So many places where the error is largest, with signs that alternate."""
    found = list(range(len(errors)))
    while True:
        runs = itertools.groupby(found, lambda at: errors[at] > 0)
        found = [max(run, key=lambda at: abs(errors[at])) for _, run in runs]
        if len(found) <= count:
            return found
        # Dropping an inner one joins its neighbours, and so takes two away.
        spare = found if len(found) > count + 1 else [found[0], found[-1]]
        found.remove(min(spare, key=lambda at: abs(errors[at])))


def minimax(ts: list[Real], values: list[Real], weights: list[Real], terms: int) -> list[Real]:
    """The polynomial whose largest weighted distance from the values is least."""
    places = [(2 * i + 1) * len(ts) // (2 * terms + 2) for i in range(terms + 1)]
    for _ in range(EXCHANGES):
        rows = [
            [*(ts[at] ** power for power in range(terms)), (-1) ** i / weights[at]]
            for i, at in enumerate(places)
        ]
        found: list[Real] = list(mp.lu_solve(rows, [values[at] for at in places]))[:terms]
        points = zip(ts, values, weights, strict=True)
        places = peaks([w * (mp.polyval(found, t, asc=True) - v) for t, v, w in points], terms + 1)
    return found


def polynomial(fit: Fit) -> list[float]:
    # These crowd towards the ends, as the peaks of the error do, and none is 0.
    shares = [(1 - mp.cospi(mp.mpf(2 * i + 1) / (2 * GRID))) / 2 for i in range(GRID)]
    ts = [fit.lo + (fit.hi - fit.lo) * share for share in shares]
    values = [(fit.whole(t) - fit.head(t)) / fit.factor(t) for t in ts]
    weights = [abs(fit.factor(t) / fit.whole(t)) for t in ts]
    rounded: list[float] = []
    for left in range(fit.terms, 0, -1):
        rounded.append(float(minimax(ts, values, weights, left)[0]))
        values = [(value - rounded[-1]) / t for t, value in zip(ts, values, strict=True)]
        weights = [abs(weight * t) for t, weight in zip(ts, weights, strict=True)]
    return rounded


def pieces(value: Real, *places: int) -> list[float]:
    """Doubles that add up to a value. Each but the last has so many binary places."""
    found: list[float] = []
    for place in places:
        found.append(float(mp.nint((value - mp.fsum(found)) * 2**place) / 2**place))
    return [*found, float(value - mp.fsum(found))]


def derived() -> dict[str, tuple[str, list[Any]]]:
    """The doc and the value of each constant."""
    with mp.workprec(300):
        return {name: (fit.doc, polynomial(fit)) for name, fit in FITS.items()} | {
            "HALF_PI": (
                "π/2. All but the last have 23 bits, so their multiples up to 2^30 are exact.",
                pieces(mp.pi / 2, 22, 46, 70, 94),
            ),
            "QUARTER_PI": ("π/4. Small multiples of the first are exact.", pieces(mp.pi / 4, 48)),
            "ATAN_HALF": ("atan(1/2), likewise.", pieces(mp.atan(0.5), 48)),
            "LOGS": (
                "ln(128/c) for c from 64 to 191. The first of each pair has 32 binary places.",
                [pieces(mp.log(mp.mpf(128) / c), 32) for c in range(64, 192)],
            ),
        }


def as_rust(constants: dict[str, tuple[str, list[Any]]], script: str = "constants") -> str:
    lines = [f"//! Printed by `tests/fit/{script}.py`, which derives them. Do not edit."]
    for name, (doc, items) in constants.items():
        item = "[f64; 2]" if isinstance(items[0], list) else "f64"
        lines += ["", f"/// {doc}", f"pub const {name}: [{item}; {len(items)}] = ["]
        lines += [*(f"    {item!r}," for item in items), "];"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(as_rust(derived()), end="")
