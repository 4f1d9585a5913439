"""Reads and replays the golden file, whose format is in its README."""

import math
import struct
import zlib
from itertools import takewhile
from urllib.parse import unquote

import numpy as np
import pytest
from generated.dispatch import CALLS, FILLS, GRID_FILLS, LIST_FILLS, OBJECTS, ROW_FILLS
from support import ROOT


def values(fields, end=None):
    """Reads an iterator of fields, up to `end`."""
    return [value(field, fields) for field in takewhile(lambda field: field != end, fields)]


def value(field, rest):
    if field == "[":
        return values(rest, "]")
    if field == "{":
        return {name: value(next(rest), rest) for name in iter(rest.__next__, "}")}
    if field.startswith('"'):
        return unquote(field[1:-1], errors="surrogateescape")
    if field.startswith("0x"):
        return struct.unpack(">d", bytes.fromhex(field[2:]))[0]
    return int(field)


def laid_flat(results):
    """8 bytes for each number: a double's bits, or an integer's two's complement."""
    match results:
        case None:
            return b""
        case str():
            return results.encode() + b"\xff"
        case float():
            return struct.pack("<d", results)
        case int() | np.integer():
            return (int(results) % 2**64).to_bytes(8, "little")
        case np.ndarray():
            return results.astype("<f8" if results.dtype.kind == "f" else "<u8").tobytes()
    return b"".join(map(laid_flat, results))


class Objects:
    """The current object of each class, and the one that it replaced."""

    def __init__(self, *objects):
        self.current = {type(made): made for made in objects}
        self.previous = dict(self.current)

    def keep(self, made):
        kind = type(made)
        self.previous[kind], self.current[kind] = self.current.get(kind), made


class Step:
    def __init__(self, line):
        self.line = line
        self.name, *fields = line.split(" ")
        arguments = list(takewhile(lambda field: field not in "*=#~!", fields))
        self.arguments, rest = values(iter(arguments)), fields[len(arguments) :]
        self.times, rest = (int(rest[1]), rest[2:]) if rest[:1] == ["*"] else (1, rest)
        self.sign, *self.expected = rest or [""]

    def call(self, the):
        if self.name in FILLS:
            *arguments, size = self.arguments
            return CALLS[FILLS[self.name]](the, *arguments)(size=size)
        if self.name in ROW_FILLS:
            *arguments, numbers = self.arguments
            draw = CALLS[ROW_FILLS[self.name]](the, *arguments)
            return draw(size=numbers // draw(size=0).shape[-1])
        if self.name in LIST_FILLS:
            *lists, size = self.arguments
            return CALLS[LIST_FILLS[self.name]](the, *lists)(out=np.full(size, np.nan))
        if self.name in GRID_FILLS:
            (name, each), (*arguments, size) = GRID_FILLS[self.name], self.arguments
            grid = CALLS[name](the, *arguments)
            like = grid()
            shape = like.shape if like.size == size * math.prod(each) else (size, *each)
            return grid(out=np.full(shape, 77 if like.dtype == np.uint8 else np.nan, like.dtype))
        result = CALLS[self.name](the, *self.arguments)()
        return the.keep(result) if type(result) in OBJECTS else result

    def check(self, the):
        if self.sign == "!":
            return self.check_refusal(the)
        results = [self.call(the) for _ in range(self.times)]
        expected = values(iter(self.expected))
        match self.sign:
            case "=":
                assert laid_flat(results) == laid_flat(expected), results
            case "#":
                assert [zlib.crc32(laid_flat(results))] == expected
            case "~":
                assert results == pytest.approx(expected, rel=1e-9, abs=0)

    def check_refusal(self, the):
        before = {kind: current.clone() for kind, current in the.current.items()}
        try:
            self.call(the)
        except ValueError as error:
            assert self.expected[0] in str(error), error
        else:
            raise AssertionError("it must be refused")
        assert the.current == before


def steps(file):
    lines = (ROOT / "tests/golden" / file).read_text(encoding="ascii").splitlines()
    return [Step(line) for line in lines if line and not line.startswith("#")]


STEPS = steps("golden.txt")
