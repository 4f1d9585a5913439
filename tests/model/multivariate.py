"""The multivariate normal law."""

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
            if largest <= 0 or all(c[i][i] > 0 for i in range(d)):
                raise
            s = math.sqrt(largest)
            self.sds, diagonal = [s] * d, [c[i][i] / s / s for i in range(d)]
            try:
                self.columns = factor(correlations(c, self.sds, diagonal, 1e-10), 1e-10)
            except Refused:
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


def correlations(c: Matrix, s: list[float], diagonal: list[float], t: float) -> Matrix:
    """R."""
    d = len(s)
    pairs = [(i, j) for i in range(d) for j in range(i)]
    require(all(abs(c[i][j] - c[j][i]) <= t * s[i] * s[j] for i, j in pairs), "symmetric")
    require(all(abs(c[i][j]) <= 2 * s[i] * s[j] for i, j in pairs), "semidefinite")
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
