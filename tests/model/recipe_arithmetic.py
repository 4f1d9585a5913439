"""The operations and built-in functions of recipes. Each gives a finite double for any others."""

import itertools
import math
import operator
import sys
from collections.abc import Callable

from . import portable
from .refusal import Refused

LARGEST = sys.float_info.max


def clamp(v: float, lo: float, hi: float) -> float:
    return min(max(v, lo), hi)


def within(v: float, limit: float) -> float:
    return clamp(v, -limit, limit)


def add(a: float, b: float) -> float:
    return within(a + b, LARGEST)


def subtract(a: float, b: float) -> float:
    return within(a - b, LARGEST)


def multiply(a: float, b: float) -> float:
    return within(a * b, LARGEST)


def divide(a: float, b: float) -> float:
    return within(a / b, LARGEST) if b else 0.0


def floor(v: float) -> float:
    return float(math.floor(v))


def rounded(v: float) -> float:
    return floor(add(v, 0.5))


def remainder(a: float, b: float) -> float:
    return subtract(a, multiply(b, floor(divide(a, b))))


def lerp(a: float, b: float, t: float) -> float:
    return add(a, multiply(subtract(b, a), t))


def share(v: float, lo: float, hi: float) -> float:
    return divide(subtract(v, lo), subtract(hi, lo))


def smoothstep(lo: float, hi: float, v: float) -> float:
    t = clamp(share(v, lo, hi), 0.0, 1.0)
    return t * t * (3 - 2 * t)


def or_largest(function: Callable[..., float], *operands: float) -> float:
    """For operands that `math` refuses only if the result overflows."""
    try:
        return function(*operands)
    except Refused:
        return LARGEST


def power(a: float, b: float) -> float:
    if (a == 0 and b < 0) or (a < 0 and not b.is_integer()):
        return 0.0
    size = or_largest(portable.pow, abs(a), b)
    return -size if a < 0 and b % 2 == 1 else size


def curve(v: float, *members: float) -> float:
    knots = list(zip(members[::2], members[1::2], strict=True))
    for (a, p), (b, q) in itertools.pairwise(knots):
        if a <= v < b:
            return lerp(p, q, share(v, a, b))
    return knots[0][1] if v < knots[0][0] else knots[-1][1]


def gradient(v: float, *members: float) -> float:
    def channel(unit: float) -> float:
        own = list(members)
        own[1::2] = [remainder(floor(p / unit), 256.0) for p in members[1::2]]
        return multiply(unit, rounded(curve(v, *own)))

    return add(add(channel(65536.0), channel(256.0)), channel(1.0))


# The built-in functions that take so many numbers.
FUNCTIONS: dict[str, tuple[int, Callable[..., float]]] = {
    "abs": (1, abs),
    "floor": (1, floor),
    "ceil": (1, math.ceil),
    "round": (1, rounded),
    "clamp": (3, clamp),
    "lerp": (3, lerp),
    "smoothstep": (3, smoothstep),
    "sqrt": (1, lambda v: math.sqrt(v) if v > 0 else 0.0),
    "log": (1, lambda v: portable.log(v) if v > 0 else 0.0),
    "sin": (1, lambda v: portable.sin(within(v, 1e9))),
    "cos": (1, lambda v: portable.cos(within(v, 1e9))),
    "tan": (1, lambda v: portable.tan(within(v, 1e9))),
    "asin": (1, lambda v: portable.asin(within(v, 1.0))),
    "acos": (1, lambda v: portable.acos(within(v, 1.0))),
    "atan": (1, portable.atan),
    "exp": (1, lambda v: or_largest(portable.exp, v)),
    "hypot": (2, lambda a, b: or_largest(portable.hypot, a, b)),
    "atan2": (2, lambda a, b: portable.atan2(a + 0.0, b + 0.0)),
    "pow": (2, power),
}

OPERATIONS: dict[str, Callable[..., float]] = {
    **{name: function for name, (_, function) in FUNCTIONS.items()},
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "%": remainder,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "not": operator.not_,
    "sign +": operator.pos,
    "sign -": operator.neg,
    "min": min,
    "max": max,
    "curve": curve,
    "gradient": gradient,
    "and": lambda a, b: a != 0 and b != 0,
    "or": lambda a, b: a != 0 or b != 0,
    "if": lambda test, a, b: a if test != 0 else b,
}
