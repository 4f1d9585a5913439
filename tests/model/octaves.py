"""One octave of each kind of noise."""

from collections.abc import Sequence

from .lattice import FittedLattice, Lattice, Single, signed, total

HALF, ONE = Single(0.5), Single(1)

TABLES = {
    2: [
        [125, 106, 71, 25, -25, -71, -106, -125, -125, -106, -71, -25, 25, 71, 106, 125],
        [25, 71, 106, 125, 125, 106, 71, 25, -25, -71, -106, -125, -125, -106, -71, -25],
    ],
    3: [
        [124, 20, 20, 23, 88, 88, 99, 56, 56, 112, 19, 58, 112, 58, 19, 73],
        [20, 124, 20, 88, 23, 88, 56, 99, 56, 58, 112, 19, 19, 112, 58, 73],
        [20, 20, 124, 88, 88, 23, 56, 56, 99, 19, 58, 112, 58, 19, 112, 73],
    ],
}


def blend(v: Sequence[Single], w: Sequence[Single]) -> Single:
    return (v[0] * w[0] + v[1] * w[1]) + (v[2] * w[2] + v[3] * w[3])


def smooth(lattice: FittedLattice, point: Sequence[float], scale: Single) -> Single:
    def weights(r: Single, s: Single) -> list[Single]:
        f, g = r + 0.5, HALF - r
        inner = [(t * t * (t * 3 - 6) + 4) * s for t in (f, g)]
        return [g * g * g * s, *inner, f * f * f * s]

    n, places = lattice.split(point)
    w = [weights(r, scale if a == 1 else ONE) for a, r in enumerate(places)]

    def along_x(*rest: int) -> Single:
        return blend([Single(signed(lattice.word([n[0] + i, *rest]))) for i in range(4)], w[0])

    def row(y: int) -> Single:
        return along_x(y) if len(n) == 2 else blend([along_x(y, n[2] + k) for k in range(4)], w[2])

    return blend([row(n[1] + j) for j in range(4)], w[1])


def gradient(lattice: Lattice, node: Sequence[int]) -> list[Single]:
    word = lattice.word(node)
    signs = [-1 if len(node) == 3 and word >> bit & 1 else 1 for bit in (27, 26, 25)]
    return [Single(row[word >> 28] * signs[a] * 2**24) for a, row in enumerate(TABLES[len(node)])]


def perlin(lattice: FittedLattice, point: Sequence[float], scale: Single) -> Single:
    def weights(r: Single, s: Single) -> list[Single]:
        q = r * r
        e = ((q * 6 - 5) * q + 1.875) * r
        w0, w2 = (HALF - e) * s, (e + 0.5) * s
        return [w0, w0 * (r + 0.5), w2, w2 * (r - 0.5)]

    n, places = lattice.split(point)
    w = [weights(r, scale if a == 1 else ONE) for a, r in enumerate(places)]

    def along_x(*rest: int) -> list[Single]:
        g0, g1 = (gradient(lattice, [n[0] + i, *rest]) for i in range(2))
        slopes = [g0[a] * w[0][0] + g1[a] * w[0][2] for a in range(1, len(n))]
        return [g0[0] * w[0][1] + g1[0] * w[0][3], *slopes]

    def row(y: int) -> list[Single]:
        if len(n) == 2:
            return along_x(y)
        (v0, gy0, gz0), (v1, gy1, gz1) = along_x(y, n[2]), along_x(y, n[2] + 1)
        return [blend([v0, gz0, v1, gz1], w[2]), gy0 * w[2][0] + gy1 * w[2][2]]

    return blend(row(n[1]) + row(n[1] + 1), w[1])


def simplex(lattice: FittedLattice, point: Sequence[float], scale: Single) -> Single:
    axes = range(len(point))
    if len(point) == 2:
        skew, g = (point[0] + point[1]) * 0.3660254037844386, Single(0.21132487)
    else:
        skew, g = (point[0] + point[1] + point[2]) * (1 / 3), Single(1 / 6)
    n, r = lattice.split([x + skew for x in point])
    order = sorted(axes, key=lambda a: -r[a])

    def term(k: int) -> Single:
        moved = [a in order[:k] for a in axes]
        centre = Single(k - len(point) / 2) * g
        d = [(r[a] - total(r) * g) + (centre + (-0.5 if moved[a] else 0.5)) for a in axes]
        m = max(HALF - total(x * x for x in d), Single(0))
        slope = gradient(lattice, [n[a] + moved[a] for a in axes])
        return (m * m) * (m * m) * total(slope[a] * d[a] for a in axes)

    return total(term(k) for k in range(len(point) + 1)) * scale


# For each kind: its octave, C, N * 2^31 in two and three dimensions, and K.
KINDS = {
    "smooth": (smooth, 2.5, {2: 0.0277, 3: 0.00462}, 1.0),
    "perlin": (perlin, 1.0, {2: 1.41, 3: 1.15}, 1.0),
    "simplex": (simplex, 0.65, {2: 99.0, 3: 107.0}, 0.5),
}


def norm(kind: str, dimensions: int) -> Single:
    return Single(KINDS[kind][2][dimensions] / 2.0**31)
