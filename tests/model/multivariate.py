"""The multivariate normal law."""

import contextlib
import itertools
import math
from collections.abc import Sequence

from .refusal import Refused, require
from .rng import Rng
from .ziggurat import NORMAL

Matrix = list[list[float]]


class MultivariateNormal:
    def __init__(self, mean: Sequence[float], covariance: Sequence[float]) -> None:
        d = len(mean)
        require(1 <= d <= 4096 and all(abs(x) <= 1e300 for x in mean), "mean")
        require(len(covariance) == d * d, "covariance")
        require(all(abs(x) <= 1e300 for x in covariance), "covariance")
        c = [list(covariance[i * d : (i + 1) * d]) for i in range(d)]
        self.mean = list(mean)
        largest = max(c[i][i] for i in range(d))
        constants = {
            i
            for i in range(d)
            if largest > 0 >= c[i][i]
            and all(max(abs(c[i][j]), abs(c[j][i])) <= 1e-10 * largest for j in range(d))
        }
        cleared = [[0.0 if {i, j} & constants else c[i][j] for j in range(d)] for i in range(d)]
        try:
            require(all(cleared[i][i] >= 0 for i in range(d)), "semidefinite")
            self.sds = [math.sqrt(cleared[i][i]) for i in range(d)]
            diagonal = [float(s != 0) for s in self.sds]
            self.columns = factor(correlations(cleared, self.sds, diagonal, 1e-6), 1e-6)
        except Refused as first:
            if largest <= 0:
                raise
            for another_try in (second_try, third_try):
                with contextlib.suppress(Refused):
                    self.sds, self.columns = another_try(c, largest)
                    return
            raise first from None

    def len(self) -> int:
        return len(self.mean)

    def sample(self, rng: Rng) -> list[float]:
        xs = list(self.mean)
        zs = [NORMAL.sample(rng) for _ in xs]
        # Draws beyond the last column are dropped.
        for column, z in zip(self.columns, zs, strict=False):
            xs = [x + (v * s) * z for x, v, s in zip(xs, column, self.sds, strict=True)]
        return xs


def second_try(c: Matrix, largest: float) -> tuple[list[float], Matrix]:
    d, s = len(c), math.sqrt(largest)
    constants = [i for i in range(d) if c[i][i] <= 0]
    require(bool(constants), "semidefinite")
    columns = factor(correlations(c, [s] * d, [c[i][i] / s / s for i in range(d)], 1e-10), 1e-10)
    shown = max(max(abs(c[i][j]), abs(c[j][i])) for i in constants for j in range(d))
    more = []
    for i in range(d):
        w = 0.0
        for v in columns:
            w += (v[i] * s) * (v[i] * s)
        moved = abs(c[i][i] - w)
        link = max(max(abs(c[i][k]), abs(c[k][i])) for k in range(d) if c[k][k] >= 1e-6 * largest)
        if moved > 1e-3 * c[i][i]:
            is_odd = link / 1e4 <= moved or link / s > math.sqrt(abs(c[i][i]))
            require(moved / 1e4 <= shown or (link > 0 and is_odd), "semidefinite")
            if c[i][i] - w > 1e-8:
                more.append([math.sqrt(moved) / s if j == i else 0.0 for j in range(d)])
    return [s] * d, columns + more


def third_try(c: Matrix, largest: float) -> tuple[list[float], Matrix]:
    d = len(c)
    variances = [c[i][i] for i in range(d)]
    slack = min(0.01 * largest, 1e-8 if min(variances) > 0 else 1e-10)
    require(not any(0 < variance < 1e-20 * largest for variance in variances), "semidefinite")
    require(all(abs(c[i][j] - c[j][i]) <= slack for i in range(d) for j in range(d)), "symmetric")

    def attempt(e: float) -> Matrix:
        require(all(variance + e > 0 for variance in variances), "semidefinite")
        r = correlations(c, [math.sqrt(variance + e) for variance in variances], [1.0] * d, 4)
        unused, columns = list(range(d)), []
        while unused:
            require(all(r[i][i] > 1e-20 for i in unused), "semidefinite")
            columns.append(use(r, unused, unused[0]))
        return columns

    sds, columns = [math.sqrt(max(variance, 0.0)) for variance in variances], attempt(slack)
    for share in (1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1):
        with contextlib.suppress(Refused):
            return sds, attempt(slack * share)
    return sds, columns


def correlations(c: Matrix, s: list[float], diagonal: list[float], t: float) -> Matrix:
    """R."""
    d = len(s)
    pairs = [(i, j) for i in range(d) for j in range(i)]
    require(all(abs(c[i][j] - c[j][i]) <= t * s[i] * s[j] for i, j in pairs), "symmetric")
    sizes = ((max(abs(c[i][j]), abs(c[j][i])), 2 * s[i] * s[j]) for i, j in pairs)
    require(all(size <= most for size, most in sizes), "semidefinite")
    r = [[diagonal[i] if i == j else 0.0 for j in range(d)] for i in range(d)]
    for i, j in pairs:
        if s[i] and s[j]:
            r[i][j] = r[j][i] = (c[i][j] / s[i] / s[j] + c[j][i] / s[i] / s[j]) / 2
    return r


def use(r: Matrix, unused: list[int], p: int) -> list[float]:
    """The next column. It leaves in `r` what that does not account for."""
    d = len(r)
    v = [r[i][p] / math.sqrt(r[p][p]) if i in unused else 0.0 for i in range(d)]
    unused.remove(p)
    for i, j in itertools.product(range(d), repeat=2):
        r[i][j] -= v[i] * v[j]
    return v


def factor(made: Matrix, t: float) -> Matrix:
    """The columns."""
    r, unused, columns = [list(row) for row in made], list(range(len(made))), []
    while unused and all(r[i][i] > 1e-6 for i in unused):
        columns.append(use(r, unused, unused[0]))
    if not unused:
        return columns

    r, unused, columns = made, list(range(len(made))), []
    while unused and (m := max(r[i][i] for i in unused)) > 1e-12:
        p = next(i for i in unused if r[i][i] >= 0.999 * m)
        if r[p][p] <= 1e-12 or any(abs(r[i][p]) > 2 * r[p][p] for i in unused):
            break
        columns.append(use(r, unused, p))
    require(all(abs(r[i][j]) <= t for i in unused for j in unused), "semidefinite")
    return columns
