"""Reads the golden file, whose format is in its README."""

import struct
from functools import partial

from sameseed import Bag, Weighted
from support import PARAMETERS, ROOT

_LINES = (ROOT / "tests/golden/golden.txt").read_text(encoding="ascii").splitlines()
STEPS = [line.split(" ") for line in _LINES if line and not line.startswith("#")]


def binary(field):
    assert field.startswith("x")
    return bytes.fromhex(field[1:])


def text(field):
    return binary(field).decode()


def real(field):
    return struct.unpack(">d", bytes.fromhex(field))[0]


def spell(value):
    return struct.pack(">d", value).hex() if isinstance(value, float) else str(int(value))


def split_at_equals(fields):
    equals = fields.index("=")
    return fields[:equals], fields[equals + 1 :]


def drawer(rng, name, *fields):
    """A function that makes the named draw, and takes `size` and `out`."""
    match name:
        case "weighted":
            return partial(rng.weighted, [real(field) for field in fields])
        case "weighted_table":
            return partial(Weighted(map(real, fields)).sample, rng)
        case "bag":
            return partial(Bag(map(int, fields)).deal, rng)
    readers = {"SupportsFloat": real, "SupportsIndex": int, "str": text}
    pairs = zip(PARAMETERS[name].items(), fields, strict=True)
    return partial(
        getattr(rng, name), **{key: readers[kind](field) for (key, kind), field in pairs}
    )


def _one_call_of_each_draw():
    calls = {}
    for step in STEPS:
        if step[0] == "draw":
            call, _ = split_at_equals(step[1:])
            calls.setdefault(call[0], call)
    return calls


# The name and valid arguments of every draw of a number.
CALLS = _one_call_of_each_draw()
