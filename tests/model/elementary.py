"""ln, ln1p, exp and sincos, from the operations that IEEE 754 rounds correctly."""

import math
from collections.abc import Callable, Sequence

from .notation import from_bits, within

LN2H = from_bits(0x3FE62E42FEE00000)
LN2L = from_bits(0x3DEA39EF35793C76)
LOG2E = 1.4426950408889634
SQRT_HALF = math.sqrt(0.5)


def poly(coefficients: Sequence[float]) -> Callable[[float], float]:
    last_even, *evens = reversed(coefficients[0::2])
    last_odd, *odds = reversed(coefficients[1::2])

    def evaluate(x: float) -> float:
        square, even, odd = x * x, last_even, last_odd
        for c in evens:
            even = even * square + c
        for c in odds:
            odd = odd * square + c
        return even + x * odd

    return evaluate


G = [
    0x3FE5555555555593,
    0x3FD999999997FA04,
    0x3FD2492494229359,
    0x3FCC71C51D8E78AF,
    0x3FC7466496CB03DE,
    0x3FC39A09D078C69F,
    0x3FC2F112DF3E5244,
]
ln_series = poly([from_bits(bits) for bits in G])
exp_series = poly([1 / math.factorial(n) for n in range(2, 14)])
sin_series = poly([(-1) ** n / math.factorial(2 * n + 1) for n in range(1, 9)])
cos_series = poly([(-1) ** n / math.factorial(2 * n) for n in range(1, 9)])


def ln(x: float) -> float:
    m, k = math.frexp(x)
    if m < SQRT_HALF:
        m, k = 2.0 * m, k - 1
    f = m - 1.0
    s = f / (2.0 + f)
    z = s * s
    c = s * (f - z * ln_series(z))
    return k * LN2H + (f - (c - k * LN2L))


def ln1p(x: float) -> float:
    s = 1.0 + x
    return ln(s) + (x - (s - 1.0)) / s


def exp(x: float) -> float:
    x = within(x, -746.0, 710.0)
    k = round(x * LOG2E)
    r = (x - k * LN2H) - k * LN2L
    h = k // 2
    return (1.0 + (r + (r * r) * exp_series(r))) * math.ldexp(1.0, h) * math.ldexp(1.0, k - h)


def sincos(turns: float) -> tuple[float, float]:
    q = round(4.0 * turns)
    x = (4.0 * turns - q) * (math.pi / 2)
    z = x * x
    s = x + (x * z) * sin_series(z)
    c = 1.0 + z * cos_series(z)
    return ((s, c), (c, -s), (-s, -c), (-c, s))[q % 4]
