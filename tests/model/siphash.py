"""SipHash with 128-bit output, by Aumasson and Bernstein."""

import struct

from .notation import MASK64, rotl64

Key = tuple[int, int]


def siphash128(key: Key, message: bytes, rounds: int = 1, final_rounds: int = 3) -> Key:
    k0, k1 = key
    v = [
        k0 ^ int.from_bytes(b"somepseu"),
        k1 ^ int.from_bytes(b"dorandom") ^ 0xEE,
        k0 ^ int.from_bytes(b"lygenera"),
        k1 ^ int.from_bytes(b"tedbytes"),
    ]
    padded = message + bytes(7 - len(message) % 8) + bytes([len(message) % 256])
    for (word,) in struct.iter_unpack("<Q", padded):
        v[3] ^= word
        mix(v, rounds)
        v[0] ^= word
    v[2] ^= 0xEE
    mix(v, final_rounds)
    first = v[0] ^ v[1] ^ v[2] ^ v[3]
    v[1] ^= 0xDD
    mix(v, final_rounds)
    return first, v[0] ^ v[1] ^ v[2] ^ v[3]


def mix(v: list[int], rounds: int) -> None:
    a, b, c, d = v
    for _ in range(rounds):
        a, c = (a + b) & MASK64, (c + d) & MASK64
        a, b, d = rotl64(a, 32), rotl64(b, 13) ^ a, rotl64(d, 16) ^ c
        a, c = (a + d) & MASK64, (c + b) & MASK64
        b, c, d = rotl64(b, 17) ^ c, rotl64(c, 32), rotl64(d, 21) ^ a
    v[:] = a, b, c, d
