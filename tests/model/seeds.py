"""From text and bytes to a 64-bit seed."""

import re
import unicodedata

from . import keys
from .notation import MASK64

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


def of_bytes(data: bytes) -> int:
    return keys.of_bytes(data)[0]


def of_text(text: str) -> int:
    text = unicodedata.normalize("NFC", text.strip(SPACES))
    if re.fullmatch("[+-]?[0-9]+", text) and -(2**63) <= int(text) < 2**64:
        return int(text) & MASK64
    return of_bytes(text.encode())


def key_of_untouched(text: str) -> keys.Key:
    if re.fullmatch("0|-?[1-9][0-9]*", text) and -(2**63) <= int(text) < 2**63:
        return keys.of_seed(int(text) & MASK64)
    return keys.of_bytes(text.encode())
