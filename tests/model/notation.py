"""The specification's notation.

Python divides and compares integers exactly, so formulas call `float` wherever the specification
converts one first.
"""

import math
import struct
import sys

# Seeds and names may have any number of leading zeros.
sys.set_int_max_str_digits(0)

MASK32 = 2**32 - 1
MASK64 = 2**64 - 1
TRIES = range(128)
SPACES = "".join(
    map(
        chr,
        [
            *range(0x0009, 0x000E),
            *(0x0020, 0x0085, 0x00A0, 0x1680),
            *range(0x2000, 0x200B),
            *(0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF),
        ],
    )
)


def rotl32(x: int, r: int) -> int:
    return (x << r | x >> (32 - r)) & MASK32


def rotl64(x: int, r: int) -> int:
    return (x << r | x >> (64 - r)) & MASK64


def bits(x: float) -> int:
    pattern: int = struct.unpack("<Q", struct.pack("<d", x))[0]
    return pattern


def from_bits(bits: int) -> float:
    x: float = struct.unpack("<d", struct.pack("<Q", bits))[0]
    return x


def down(x: float) -> float:
    return math.nextafter(x, -math.inf)


def up(x: float) -> float:
    return math.nextafter(x, math.inf)


def single(x: float) -> float:
    """Rounds to single precision."""
    rounded: float = struct.unpack("<f", struct.pack("<f", x))[0]
    return rounded


def down_single(x: float) -> float:
    """The next single-precision float below x."""
    (bits,) = struct.unpack("<I", struct.pack("<f", x))
    bits = bits - 1 if x > 0 else (bits | 1 << 31) + 1
    below: float = struct.unpack("<f", struct.pack("<I", bits))[0]
    return below


def at_most(x: float, top: float) -> float:
    return min(top, x)


def within(x: float, a: float, b: float) -> float:
    return at_most(max(a, x), b)


def open_unit(b: int) -> float:
    return (b + 0.5) / 2.0**52
