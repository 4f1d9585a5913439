"""Replays the golden file."""

import zlib

import numpy as np
import pytest
from golden import CALLS, STEPS, binary, drawer, real, spell, split_at_equals, text
from sameseed import Bag, Rng
from support import PARAMETERS


def call(rng, fields):
    match fields:
        case ["bytes", n]:
            return rng.bytes(int(n))
        case ["pick", n]:
            return [rng.pick(range(int(n)))]
        case ["shuffle", n]:
            items = list(range(int(n)))
            rng.shuffle(items)
            return items
        case ["sample", n, k]:
            return rng.sample(range(int(n)), int(k))
        case ["sample_weighted", k, *weights]:
            return rng.sample(range(len(weights)), int(k), map(real, weights))
        case ["poisson_process", rate, duration]:
            return rng.poisson_process(real(rate), real(duration))
        case ["at", *place]:
            return [rng.at(*map(int, place))]
        case ["grid", *rectangle]:
            return rng.grid(*map(int, rectangle)).ravel()
        case ["bag_restore", token, deals]:
            return Bag.restore(token).deal(rng, size=int(deals))
    raise LookupError(f"unknown call {fields[0]}")


def digest(values):
    widened = values.astype("<f8" if values.dtype.kind == "f" else "<u8")
    return zlib.crc32(widened.tobytes())


def replay(rng, step):
    """Takes one step, and returns the generator that is then current."""
    match step:
        case ["new", engine, seed]:
            return Rng(int(seed), engine)
        case ["text", engine, seed]:
            return Rng(text(seed), engine)
        case ["bytes", engine, seed]:
            return Rng(binary(seed), engine)
        case ["words", engine, *words]:
            return Rng.from_words(engine, map(int, words))
        case ["restore", token]:
            return Rng.restore(token)
        case ["derive", key]:
            return rng.derive(int(key))
        case ["derive_text", key]:
            return rng.derive(text(key))
        case ["discard", n]:
            rng.discard(int(n))
        case ["jump" | "long_jump" as name]:
            getattr(rng, name)()
        case ["token" | "fingerprint" as name, "=", expected]:
            assert str(getattr(rng, name)()) == expected
        case ["position" | "seed" as name, "=", expected]:
            assert str(getattr(rng, name)).lower() == expected
        case ["draw", *fields]:
            arguments, expected = split_at_equals(fields)
            draw, values = drawer(rng, *arguments), []
            while len(values) < len(expected):
                value = draw()
                values += value if isinstance(value, tuple) else [value]
            assert list(map(spell, values)) == expected
        case ["digest", count, *arguments, "=", expected]:
            assert digest(drawer(rng, *arguments)(size=int(count))) == int(expected)
        case ["call", "bag_token", deals, *counts, "=", expected]:
            bag = Bag(map(int, counts))
            bag.deal(rng, size=int(deals))
            assert bag.token() == expected
        case ["call", *fields]:
            arguments, expected = split_at_equals(fields)
            assert list(map(spell, call(rng, arguments))) == expected
        case _:
            raise LookupError(f"unknown step {step[0]}")
    return rng


def test_every_step():
    rng = None
    for step in STEPS:
        try:
            rng = replay(rng, step)
        except Exception as error:
            error.add_note(f"at the step: {' '.join(step)[:200]}")
            raise


def test_every_draw_has_a_step():
    assert {"u32", "normal", "between"} <= PARAMETERS.keys() <= CALLS.keys()


@pytest.mark.parametrize("line", ["teleport 3", "call teleport = 1", "draw teleport = 1"])
def test_an_unknown_step_fails(line):
    with pytest.raises(LookupError):
        replay(Rng(1), line.split())


@pytest.mark.parametrize("line", ["draw u32 = 1", "digest 9 f64 = 1", "call bytes 1 = 256"])
def test_a_wrong_value_fails(line):
    with pytest.raises(AssertionError):
        replay(Rng(1), line.split())


def test_a_digest_takes_negative_integers_as_twos_complement():
    assert digest(np.array([-1])) == zlib.crc32(b"\xff" * 8)
