"""Saved state, as tokens."""

import base64
import struct
import zlib

from . import engines, keys
from .bag import Bag
from .rng import Rng

GENERATOR = bytes.fromhex("B1E79D")
BAG = bytes.fromhex("B1A724")
VERSION = b"\x01"
FIELDS = struct.Struct("<?4Q")


def seal(magic: bytes, body: bytes) -> str:
    data = magic + VERSION + body
    data += zlib.crc32(data).to_bytes(4, "little")
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def unseal(magic: bytes, token: str) -> bytes:
    body = base64.urlsafe_b64decode(token + "==")[4:-4]
    assert seal(magic, body) == token, "the token is damaged"
    return body


def pack(words: list[int], width: int) -> bytes:
    return b"".join(word.to_bytes(width, "little") for word in words)


def unpack(data: bytes, width: int) -> list[int]:
    return [int.from_bytes(data[i : i + width], "little") for i in range(0, len(data), width)]


def body(rng: Rng) -> bytes:
    name = rng.engine.full_name().encode()
    fields = FIELDS.pack(rng.seed is not None, rng.seed or 0, *rng.key, rng.position)
    return pack([len(name)], 2) + name + fields + pack(rng.engine.words(), rng.engine.word_bytes)


def token(rng: Rng) -> str:
    return seal(GENERATOR, body(rng))


def fingerprint(rng: Rng) -> int:
    return keys.fingerprint(body(rng))


def restore(token: str) -> Rng:
    data = unseal(GENERATOR, token)
    name_end = 2 + int.from_bytes(data[:2], "little")
    engine = engines.named(data[2:name_end].decode())
    seeded, seed, k0, k1, position = FIELDS.unpack_from(data, name_end)
    engine.load(unpack(data[name_end + FIELDS.size :], engine.word_bytes))
    return Rng(engine, (k0, k1), seed if seeded else None, position)


def bag_token(bag: Bag) -> str:
    return seal(BAG, pack([n for item in zip(bag.counts, bag.left, strict=True) for n in item], 8))


def restore_bag(token: str) -> Bag:
    numbers = unpack(unseal(BAG, token), 8)
    bag = Bag(numbers[0::2])
    bag.left = numbers[1::2]
    return bag
