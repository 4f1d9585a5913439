"""Runs steps on the model, and spells each as a line of the golden file."""

import math
import struct
import zlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from model import state
from model.rng import Rng

from . import calls

# Below this, a process that flushes subnormals to zero may get other results.
SMALLEST = 1e-290

Field = float | str | bytes


def check_portable(values: Sequence[float]) -> None:
    assert not any(0 < abs(x) < SMALLEST or math.isnan(x) for x in values), "not portable"


def spell(field: Field) -> str:
    if isinstance(field, bytes):
        return "x" + field.hex()
    if isinstance(field, float):
        check_portable([field])
        return struct.pack(">d", field).hex()
    return str(field)


def crc(values: list[float]) -> int:
    if isinstance(values[0], float):
        check_portable(values)
        return zlib.crc32(struct.pack(f"<{len(values)}d", *values))
    return zlib.crc32(struct.pack(f"<{len(values)}Q", *(x % 2**64 for x in values)))


class Script:
    rng: Rng

    def __init__(self) -> None:
        self.lines: list[str] = []

    def write(self, *fields: Field) -> None:
        self.lines.append(" ".join(map(spell, fields)))

    def new(self, engine: str, seed: int) -> None:
        self.rng = Rng.new(engine, seed)
        self.write("new", engine, seed)

    def text(self, engine: str, text: str) -> None:
        self.rng = Rng.from_text(engine, text)
        self.write("text", engine, text.encode())

    def from_bytes(self, engine: str, data: bytes) -> None:
        self.rng = Rng.from_bytes(engine, data)
        self.write("bytes", engine, data)

    def words(self, engine: str, words: Sequence[int]) -> None:
        self.rng = Rng.from_words(engine, words)
        self.write("words", engine, *words)

    def restore(self, token: str) -> None:
        self.rng = state.restore(token)
        self.write("restore", token)

    def derive(self, key: int | str) -> None:
        self.rng = self.rng.derive(key)
        if isinstance(key, str):
            self.write("derive_text", key.encode())
        else:
            self.write("derive", key)

    def discard(self, n: int) -> None:
        self.rng.discard(n)
        self.write("discard", n)

    def jump(self, long: bool) -> None:
        self.rng.jump(long)
        self.write("long_jump" if long else "jump")

    def token(self) -> str:
        token = state.token(self.rng)
        self.write("token", "=", token)
        return token

    def position(self) -> None:
        self.write("position", "=", self.rng.position)

    def fingerprint(self) -> None:
        self.write("fingerprint", "=", state.fingerprint(self.rng))

    def seed(self) -> None:
        self.write("seed", "=", "none" if self.rng.seed is None else self.rng.seed)

    def draw(self, count: int, name: str, *args: float | str) -> None:
        self.write("draw", name, *encoded(args), "=", *calls.draws(self.rng, count, name, args))

    def digest(self, count: int, name: str, *args: float | str) -> None:
        values = calls.draws(self.rng, count, name, args)
        self.write("digest", count, name, *encoded(args), "=", crc(values))

    def call(self, name: str, *args: float | str) -> list[Any]:
        values = calls.LISTS[name](self.rng, *args)
        self.write("call", name, *args, "=", *values)
        return values


def encoded(args: Sequence[float | str]) -> list[Field]:
    return [arg.encode() if isinstance(arg, str) else arg for arg in args]


class Case(NamedTuple):
    """Steps that start their own generator, so that no case depends on another."""

    title: str
    steps: Callable[..., None]
    args: tuple[Any, ...] = ()

    def run(self) -> str:
        script = Script()
        self.steps(script, *self.args)
        return "\n".join([f"# {self.title}", *script.lines, ""])
