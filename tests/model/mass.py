"""S and T, the parts of the logarithm of a count's probability."""

import math

from .elementary import ln, poly

stirling_series = poly([1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188])
deviance_series = poly([1 / n for n in range(3, 18, 2)])


def stirling(k: int) -> float:
    """S."""
    if k == 0:
        return 0.0
    if k < 16:
        return ln(float(math.factorial(k)) / float(k**k)) + k
    r = 1 / float(k)
    return 0.5 * ln(math.tau * k) + r * stirling_series(r * r)


def log_term(k: int, m: float, d: float) -> float:
    """T, without the case of m < 1e-200, which no draw reaches."""
    if k == 0:
        return -m
    v = d / (k + m)
    if abs(v) < 0.1:
        deviance = d * v + (2.0 * k) * (v * (v * v)) * deviance_series(v * v)
    else:
        deviance = k * ln(k / m) - d
    return -deviance - stirling(k)
