"""`java.util.Random`."""

import math
import struct
from typing import Self

from ..elementary import LN2H, LN2L, G
from ..engines.base import join, split
from ..notation import from_bits
from ..refusal import finite, require
from .base import Runtime, backward_shuffle, code_units, signed

A = 0x5DEECE66D
G1, G2, G3, G4, G5, G6, G7 = map(from_bits, G)


def to_bits(x: float) -> int:
    return int.from_bytes(struct.pack("<d", x), "little")


def top_of_fraction(q: float) -> int:
    return to_bits(q) >> 32 & 0xFFFFF


def log(q: float) -> float:
    half, exponent = math.frexp(q)
    h = top_of_fraction(q)
    y, k = (half, exponent) if h >= 0x6A09C else (2 * half, exponent - 1)
    f = y - 1
    s = f / (2 + f)
    z = s * s
    v = z * z
    r = z * (G1 + v * (G3 + v * (G5 + v * G7))) + v * (G2 + v * (G4 + v * G6))
    if (h + 2) % 2**20 < 3:
        c = (f * f) * (0.5 - (1 / 3) * f)
    elif 0x6147A <= h <= 0x6B851:
        d = 0.5 * f * f
        return k * LN2H - ((d - (s * (d + r) + k * LN2L)) - f)
    else:
        c = s * (f - r)
    return k * LN2H - ((c - k * LN2L) - f)


class Java(Runtime):
    number = 3

    def __init__(self, seed: int) -> None:
        self.x = (seed ^ A) % 2**48
        self.spare: float | None = None

    @classmethod
    def from_text(cls, text: str) -> Self:
        h = 0
        for unit in code_units(text):
            h = 31 * h + unit
        return cls(signed(h, 32))

    def words(self) -> list[int]:
        spare = [0, 0, 0] if self.spare is None else [1, *split(to_bits(self.spare), 2)]
        return [*split(self.x, 2), *spare]

    def load(self, words: list[int]) -> None:
        require(len(words) == 5, "impossible")
        spare = from_bits(join(words[3:]))
        finite(spare, "impossible")
        self.x = join(words[:2]) % 2**48
        self.spare = spare if words[2] else None

    def bits(self, k: int) -> int:
        self.x = (A * self.x + 11) % 2**48
        return self.x >> 48 - k

    def fair(self, m: int, k: int) -> int:
        while True:
            u = self.bits(31) if k == 31 else self.next_long() % 2**64 >> 1
            if u - u % m + m - 1 < 2**k:
                return u % m

    def next_int(self) -> int:
        return signed(self.bits(32), 32)

    def next_int_below(self, bound: int) -> int:
        require(bound >= 1, "bound")
        return bound * self.bits(31) >> 31 if bound.bit_count() == 1 else self.fair(bound, 31)

    def next_int_from(self, origin: int, bound: int) -> int:
        require(origin < bound, "bound")
        m = bound - origin
        if m.bit_count() == 1:
            return origin + self.bits(32) % m
        if m < 2**31:
            return origin + self.fair(m, 31)
        while not origin <= (r := self.next_int()) < bound:
            pass
        return r

    def next_long(self) -> int:
        return signed(2**32 * self.next_int() + self.next_int(), 64)

    def next_long_below(self, bound: int) -> int:
        return self.next_long_from(0, bound)

    def next_long_from(self, origin: int, bound: int) -> int:
        require(origin < bound, "bound")
        m = bound - origin
        if m.bit_count() == 1:
            return origin + self.next_long() % m
        if m < 2**63:
            return origin + self.fair(m, 63)
        while not origin <= (r := self.next_long()) < bound:
            pass
        return r

    def next_bytes(self, n: int) -> list[int]:
        words = [self.bits(32) for _ in range((n + 3) // 4)]
        return [byte for word in words for byte in word.to_bytes(4, "little")][:n]

    def next_float(self) -> float:
        return self.bits(24) / 2**24

    def next_double(self) -> float:
        return (2**27 * self.bits(26) + self.bits(27)) / 2**53

    def next_boolean(self) -> bool:
        return self.bits(1) == 1

    def point(self) -> tuple[float, float, float]:
        """A point in the disc, and its q."""
        while True:
            a, b = 2 * self.next_double() - 1, 2 * self.next_double() - 1
            if 0 < (q := a * a + b * b) < 1:
                return a, b, q

    def next_gaussian(self) -> float:
        if self.spare is not None:
            spare, self.spare = self.spare, None
            return spare
        a, b, q = self.point()
        m = math.sqrt(-2 * log(q) / q)
        self.spare = b * m
        return a * m

    def shuffle(self, n: int) -> list[int]:
        return backward_shuffle(n, self.next_int_below)
