"""Lattices of hashed nodes, and single-precision arithmetic."""

from collections.abc import Iterable, Sequence
from typing import Self

from .keys import Key, hashed, quarters
from .notation import MASK32, single
from .periods import fit
from .refusal import require


class Single(float):
    """A float whose every operation rounds to single precision, constants included.

    A double holds more than twice the digits, so rounding its result again is exact rounding.
    """

    def __new__(cls, x: float) -> Self:
        return super().__new__(cls, single(x))

    def __add__(self, other: float) -> "Single":
        return Single(float(self) + single(other))

    def __sub__(self, other: float) -> "Single":
        return Single(float(self) - single(other))

    def __mul__(self, other: float) -> "Single":
        return Single(float(self) * single(other))


def total(terms: Iterable[Single]) -> Single:
    """Adds from first to last, which `sum` does not promise."""
    result, *rest = terms
    for term in rest:
        result += term
    return result


def mix(w: int) -> int:
    h = w * 0x735A2D97 & MASK32
    return (h ^ h >> 15) * 0x21F0AAAD & MASK32


def signed(w: int) -> int:
    return w - (w >> 31 << 32)


def require_within(word: str, x: float, least: float, most: float) -> None:
    require(least <= x <= most, word)


def require_length(name: str, value: float) -> None:
    require_within(name, value, 1e-30, 1e30)


def require_rectangle(
    lo: Sequence[float], hi: Sequence[float], limit: float, length: float, margin: int, most: float
) -> None:
    for name, start, end in zip("xy", lo, hi, strict=True):
        require_within(f"{name}0", start, -limit, limit)
        require_within(f"{name}1", end, start, limit)
    width, height = ((end - start) / length + margin for start, end in zip(lo, hi, strict=True))
    require_within("rectangle", width * height, 0, most)


class Lattice:
    """`counts` has the N of each axis, or 0 where it has no period."""

    def __init__(self, key: Key, domain: int, index: int, counts: Sequence[int]) -> None:
        self.axes = [quarters(hashed(key, domain, [index, a])) for a in range(3)]
        self.offsets = [(q[2] >> 8 | 1) / 2.0**24 for q in self.axes]
        self.counts = counts

    def name(self, node: Sequence[int]) -> tuple[int, ...]:
        pairs = zip(node, self.counts, strict=False)
        return tuple(i % count if count else signed(i & MASK32) for i, count in pairs)

    def word(self, node: Sequence[int]) -> int:
        lines = 0
        for i, q in zip(self.name(node), self.axes, strict=False):
            h = (i * 0x9E3779B1 + q[0]) & MASK32
            lines ^= (h ^ h >> 16 ^ q[1]) * 0x21F0AAAD & MASK32
        return mix(lines)


class FittedLattice(Lattice):
    """A lattice of `Noise` or `Cells`, which has a frequency on each axis."""

    def __init__(
        self, key: Key, domain: int, index: int, frequency: float, periods: Sequence[float]
    ) -> None:
        self.fits = [fit(frequency, period) for period in periods]
        super().__init__(key, domain, index, [each.cells for each in self.fits])

    def split(self, point: Sequence[float]) -> tuple[list[int], list[Single]]:
        axes = zip(point, self.fits, self.offsets, strict=False)
        ts = [x * each.frequency + offset for x, each, offset in axes]
        return [round(t) for t in ts], [Single(t - round(t)) for t in ts]
