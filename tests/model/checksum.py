"""The running checksum."""

import functools
import math
import unicodedata
from collections.abc import Sequence

from . import keys
from .notation import MASK64, bits
from .refusal import require

G = 0x9E3779B97F4A7C15


def mix(x: int, t: int) -> int:
    x = (x + G) & MASK64
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 & MASK64
    x = (x ^ x >> 27 ^ t) * 0x94D049BB133111EB & MASK64
    return x ^ x >> 31


def hashed(value: float | str) -> int:
    if isinstance(value, str):
        return keys.of_bytes(unicodedata.normalize("NFC", value).encode())[0]
    if value == 0:
        return mix(0, 0)
    if math.isnan(value):
        return mix(0x7FF8000000000000, 0)
    require(isinstance(value, float) or -(2**63) <= value < 2**64, "value")
    if float(value) == value:
        return mix(bits(float(value)), 0)
    return mix(int(value) & MASK64, 1 if value > 0 else 2)


def checksum(running: int, value: float | str | Sequence[float]) -> int:
    require(0 <= running < 2**53, "running")
    if not isinstance(value, int | float | str):
        return functools.reduce(checksum, value, running)
    p = (running ^ hashed(value) >> 11) * G % 2**53
    return p ^ p >> 26
