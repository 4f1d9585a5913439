"""`math`: each function, from the operations that IEEE 754 rounds correctly."""

import functools
import math
from collections.abc import Callable, Sequence
from decimal import Context, Decimal
from fractions import Fraction

from .elementary import LN2H, LN2L, LOG2E, SQRT_HALF, poly
from .notation import at_most, bits, from_bits, within
from .refusal import finite, require

Pair = tuple[float, float]

SIN = [
    -0.1666666666666663,
    0.00833333333332184,
    -0.00019841269829358533,
    2.755731353852002e-06,
    -2.5050734390973532e-08,
    1.5895433443699583e-10,
]
COS = [
    0.041666666666666595,
    -0.0013888888888873338,
    2.480158728899748e-05,
    -2.755731421529927e-07,
    2.087570511505315e-09,
    -1.1358732781613622e-11,
]
COT = [
    -0.06666666666658809,
    -0.006349206351910607,
    -0.0006349205989834177,
    -6.413364532943714e-05,
    -6.4922244352185685e-06,
    -6.60138671819187e-07,
    -6.333342878775165e-08,
    -9.220975448388128e-09,
]
ASIN = [
    0.1666666666666676,
    0.07499999999970866,
    0.044642857174563615,
    0.03038194270952666,
    0.022372214953955256,
    0.017351612343805948,
    0.013980819841185496,
    0.01139889208460149,
    0.010780505841868156,
    0.0037049453351371163,
    0.021712187306633796,
    -0.021007363202778653,
    0.03263476507920836,
]
ATAN = [
    -0.33333333333332815,
    0.19999999999819895,
    -0.14285714264006158,
    0.11111109813024991,
    -0.09090864358432657,
    0.07691349847662472,
    -0.06653454929239747,
    0.05764021375129396,
    -0.04587984886136045,
    0.024371234611350708,
]
EXP = [
    0.5000000000000012,
    0.166666666666664,
    0.041666666666515174,
    0.008333333333499381,
    0.0013888888947928583,
    0.0001984126950290032,
    2.480148831025892e-05,
    2.755758310879198e-06,
    2.763206455976365e-07,
    2.5003297778920968e-08,
]
LOG = [
    0.6666666666666735,
    0.3999999999940901,
    0.28571428743828886,
    0.2222219840824645,
    0.18183573734398564,
    0.15313789398500147,
    0.14798759371266362,
]
LOG1P = [
    0.333333333333334,
    -0.2500000000000004,
    0.19999999987590308,
    -0.1666666665797551,
    0.14286390247243144,
    -0.12500540892523673,
]
HALF_PI = [
    1.570796251296997,
    7.549789415861596e-08,
    5.390302529957765e-15,
    3.2820036682434026e-22,
    -1.2536990206932499e-29,
]
QUARTER_PI = [0.7853981633974492, -8.575622497214414e-16]
ATAN_HALF = [0.46364760900080526, 8.553660459218291e-16]


def sign(x: float) -> float:
    return math.copysign(1.0, x)


def top(x: float, cleared: int = 27) -> float:
    return from_bits(bits(x) >> cleared << cleared)


def two_sum(a: float, b: float) -> Pair:
    s = a + b
    return s, (a - s) + b


def split(x: float) -> tuple[int, float]:
    m, k = math.frexp(x)
    return (k - 1, 2.0 * m) if m < SQRT_HALF else (k, m)


def estrin(x: float, cs: Sequence[float]) -> float:
    if len(cs) == 1:
        return cs[0]
    joined = [a + x * b for a, b in zip(cs[::2], cs[1::2], strict=False)]
    return estrin(x * x, [*joined, *cs[2 * len(joined) :]])


def quotient(a: float, b: float, c: float, d: float) -> Pair:
    i, t = 1 / (c + d), top(c + d)
    q = top((a + b) * i)
    return q, (((a - q * t) + b) - q * ((c - t) + d)) * i


def reduced(x: float) -> tuple[int, float, float]:
    a, (p0, p1, p2, p3, p4) = abs(x), HALF_PI
    require(a <= 1e9, "x")
    k = round(a * 0.6366197723675814)
    b, e = two_sum((a - k * p0) - k * p1, k * -p2)
    h, f = two_sum(b, e - k * p3)
    return k, h, f - k * p4


def sine_and_cosine(x: float) -> Pair:
    k, h, low = reduced(x)
    z = h * h
    w, g = two_sum(1.0, z * -0.5)
    s = h + ((h * z) * poly(SIN)(z) + low * w)
    c = w + ((z * z) * poly(COS)(z) + (g - h * low))
    return sign(x) * (s, c, -s, -c)[k % 4], (c, -s, -c, s)[k % 4]


def sin(x: float) -> float:
    return sine_and_cosine(x)[0]


def cos(x: float) -> float:
    return sine_and_cosine(x)[1]


def tan(x: float) -> float:
    k, h, low = reduced(x)
    t, z = top(h, 29), h * h
    r = (h - t) + low
    d, g = two_sum(3.0, -(t * t))
    n = (z * z) * poly(COT)(z) + (g - r * (t + h))
    q, e = quotient(d, n, 3 * t, 3 * r) if k % 2 else quotient(3 * t, 3 * r, d, n)
    return (-sign(x) if k % 2 else sign(x)) * (q + e)


def arcsine(a: float, extra: float) -> Pair:
    require(a <= 1, "x")
    (n, b), (q0, q1) = (2.0, 0.0) if a > 0.5 else (0.0, a), QUARTER_PI
    z, v = at_most(a * a, 0.5 * (1 - a)), n * (1 - a)
    r = math.sqrt(v)
    t = top(r)
    e = (v - t * t) / (r + t) if r else 0.0
    return n * q0 - t, ((((b - r) * z) * estrin(z, ASIN) + (n * q1 + extra)) - e) + b


def asin(x: float) -> float:
    h, low = arcsine(abs(x), 0.0)
    return sign(x) * (h + low)


def acos(x: float) -> float:
    s, (q0, q1) = sign(x), QUARTER_PI
    h, low = arcsine(abs(x), s * (-2 * q1))
    return (2 * q0 - s * h) - s * low


def angle(height: float, width: float, side: float, is_atan2: bool) -> float:
    (a, b), (q0, q1), (a0, a1) = sorted([height, width]), QUARTER_PI, ATAN_HALF
    c, w = (1.0, 1.0) if a > 0.6875 * b else (0.5, 0.0) if a > 0.375 * b else (0.0, 0.0)
    s = side * sign(width - height)
    n = s * a - c * (s * b)
    d, f = two_sum(b, c * a)
    q, e = quotient(n, 0.0, d, f) if is_atan2 else (n / d, 0.0)
    u = q + e
    z = u * u
    i, j = (2 - side) - s * (1 - w), 2 * s * (c - w)
    h, g = two_sum(i * q0 + j * a0, q)
    return h + ((g + ((i * q1 + j * a1) + e)) + (u * z) * estrin(z, ATAN))


def atan(x: float) -> float:
    finite(x, "x")
    return math.copysign(angle(abs(x), 1.0, 1.0, is_atan2=False), x)


def atan2(y: float, x: float) -> float:
    finite(y, "y")
    finite(x, "x")
    p = 2.0**-100 if max(abs(x), abs(y)) > 2.0**500 else 2.0**400
    return math.copysign(angle(abs(y) * p, max(abs(x) * p, 2.0**-900), sign(x), is_atan2=True), y)


def raised(a: float, b: float) -> float:
    k = round(a * LOG2E)
    h, low = a - k * LN2H, b - k * LN2L
    r, j = h + low, k // 2
    w, g = two_sum(1.0, h)
    return (w + ((r * r) * estrin(r, EXP) + (g + low))) * math.ldexp(1, j) * math.ldexp(1, k - j)


def exp(x: float) -> float:
    require(-math.inf < x <= 709.782712893384, "x")
    return raised(within(x, -746.0, 710.0), 0.0)


def log(x: float) -> float:
    require(0 < x < math.inf, "x")
    k, m = split(x)
    f = m - 1
    s, h = f / (m + 1), (0.5 * f) * f
    z = s * s
    r = (s * z) * estrin(z, LOG) + (s * h + k * LN2L)
    return k * LN2H + (f + (r - h))


@functools.cache
def tabled_log(c: int) -> Pair:
    context = Context(prec=60)
    true = Fraction(context.ln(context.divide(Decimal(128), c)))
    high = Fraction(round(true * 2**32), 2**32)
    return float(high), float(true - high)


def size_of_power(x: float, y: float) -> float:
    if y in (2, 0.5, 0):
        return {2: x * x, 0.5: math.sqrt(x), 0: 1.0}[y]
    if x == 0:
        return 0.0
    k, m = split(x)
    c = round(128 * (1 / m))
    i, (big_h, big_l) = c / 128, tabled_log(c)
    r = (top(m) * i - 1) + (m - top(m)) * i
    t = top(r)
    a, g = two_sum(k * LN2H + big_h, r)
    q = (-0.5 * t) * t
    h = top(a + q)
    f = ((k * LN2L + big_l) + (0.5 * (t - r)) * (t + r)) + g
    low = (((a - h) + q) + f) + (r * (r * r)) * estrin(r, LOG1P)
    v = within(y, -(2.0**64), 2.0**64)
    u = top(v)
    return raised(within(u * h, -746.0, 710.0), within((v - u) * h + v * low, -1 / 256, 1 / 256))


def pow(x: float, y: float) -> float:
    finite(x, "x")
    finite(y, "y")
    require((x > 0) or (x == 0 and y >= 0) or (x < 0 and y.is_integer()), "y")
    size = size_of_power(abs(x), y)
    finite(size, "overflows")
    return sign(x) * size if y.is_integer() and int(y) % 2 == 1 else size


def hypot(x: float, y: float) -> float:
    finite(x, "x")
    finite(y, "y")
    u = math.ldexp(0.5, math.frexp(within(max(abs(x), abs(y)), 2.0**-1022, 2.0**1022))[1])
    a, b = abs(x) / u, abs(y) / u
    p, q = (a + 2.0**28) - 2.0**28, (b + 2.0**28) - 2.0**28
    length = math.sqrt((p * p + q * q) + ((a - p) * (a + p) + (b - q) * (b + q))) * u
    finite(length, "overflows")
    return length


def fill(function: Callable[..., float], lists: Sequence[Sequence[float]], n: int) -> list[float]:
    require(all(len(items) in (1, n) for items in lists), "length")
    return [function(*(items[i % len(items)] for items in lists)) for i in range(n)]


FUNCTIONS: list[Callable[..., float]] = [
    sin,
    cos,
    tan,
    asin,
    acos,
    atan,
    atan2,
    exp,
    log,
    pow,
    hypot,
]
