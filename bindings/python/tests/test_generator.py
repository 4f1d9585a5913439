"""Seeds, sub-streams and saved state."""

import inspect
import json
import operator
import subprocess
import sys

import numpy as np
import pytest
import sameseed
from generated.dispatch import OBJECTS
from sameseed import Bag, Rng, Weighted, engines, stats
from support import COPIERS, refused

EVERY_ENGINE = [info.example for info in engines()]


def test_published_streams():
    rng = Rng(12345)
    assert [rng.u32() for _ in range(3)] == [235160590, 2967261163, 116171463]
    assert (rng.seed, rng.engine, rng.position) == (12345, "sfc32", 3)
    minstd = Rng(seed=23455264, engine=" MINSTD ")
    assert (minstd.raw(), minstd.engine) == (485166575, "minstd")
    assert (minstd.raw_min, minstd.raw_max) == (1, 2**31 - 2)


@pytest.mark.parametrize(
    "spellings",
    [
        [42, "42", " +42\n", np.int8(42), np.uint64(42), np.array(42), np.str_("42")],
        [-1, 2**64 - 1, "-1", np.int64(-1), np.uint64(2**64 - 1)],
        [-3494269252759342425, json.loads('"-3494269252759342425"')],
        ["caf\u00e9", "cafe\u0301", "\ufeffcaf\u00e9"],
        [b"ab", bytearray(b"ab"), memoryview(b"a-b")[::2]],
    ],
)
def test_spellings_of_one_seed(spellings):
    assert len({Rng(seed).token() for seed in spellings}) == 1


def test_different_seeds():
    seeds = [0, 42, -42, "a", "aa", "a\0", "a\0b"]
    assert len({Rng(seed).u64() for seed in seeds}) == len(seeds)


def test_an_unseeded_generator_tells_its_seed():
    assert Rng(engine="chacha20").seed is None
    rng = Rng()
    assert Rng(rng.seed) == rng != Rng(None)
    assert str(rng.seed) in repr(rng)


@pytest.mark.parametrize("seed", [1.0, True, np.True_, np.float32(1), [1], np.array([1]), Rng(1)])
def test_seeds_and_keys_of_the_wrong_type(seed):
    with pytest.raises(TypeError, match="seed must be"):
        Rng(seed)
    with pytest.raises(TypeError, match="key must be"):
        Rng(1).derive("a", seed)


@pytest.mark.parametrize("seed", [2**64, -(2**63) - 1, 10**400, "\ud800"])
def test_seeds_and_keys_that_cannot_be_expressed(seed):
    with pytest.raises(ValueError, match="seed must be"):
        Rng(seed)
    with pytest.raises(ValueError, match="key must be"):
        Rng(1).derive(seed)


@pytest.mark.parametrize("seed", ["", " ", b""])
def test_an_empty_seed(seed):
    with pytest.raises(ValueError, match="seed is empty"):
        Rng(seed)


def test_saved_state_is_not_a_seed():
    for saved in Rng(1).token(), Rng(1).serialize():
        with pytest.raises(ValueError, match="restore"):
            Rng(saved)


def test_bad_engines():
    for name in "nonesuch", "sfc32\0":
        with pytest.raises(ValueError, match=r"the engines are sfc32.*minstd"):
            Rng(1, name)
    with pytest.raises(ValueError, match="engine must be valid Unicode"):
        Rng(1, "\udc80")
    with pytest.raises(TypeError, match="engine must be a str"):
        Rng(1, None)


def test_engines():
    default = engines()[0]
    assert (default.name, default.parameters, default.recommended) == ("sfc32", "", True)
    assert all(info.range and info.period and info.name in repr(info) for info in engines())
    assert not next(info for info in engines() if info.name == "minstd").recommended


def test_derive():
    parent = Rng(1)
    child = parent.derive("a", 2)
    assert (parent.position, child.seed) == (0, None)
    parent.u64()
    assert child == parent.derive("a").derive(np.int16(2))
    assert child == Rng.restore(parent.token()).derive("a", 2)
    assert parent.derive(1) != parent.derive("1")
    assert parent.derive(-1) == parent.derive(2**64 - 1)
    with pytest.raises(TypeError, match="at least one key"):
        parent.derive()
    with pytest.raises(TypeError, match="key must be"):
        parent.derive(b"a")


@pytest.mark.parametrize("engine", EVERY_ENGINE)
def test_every_way_to_save_continues_the_stream(engine):
    rng = Rng(7, engine)
    rng.normal()
    saved = rng.serialize()
    forms = [saved, bytearray(saved), memoryview(saved), rng.token(), rng.token() + " \r\n"]
    twins = [rng.clone(), *map(Rng.restore, forms), *(copier(rng) for copier in COPIERS)]
    assert all(twin == rng and twin.fingerprint() == rng.fingerprint() for twin in twins)
    expected = rng.normal()
    assert all(twin != rng and twin.normal() == expected for twin in twins)


def test_words():
    rng = Rng(7)
    rng.u32()
    twin = Rng.from_words("sfc32", np.array(rng.words(), np.uint32))
    assert (twin.seed, twin.u64()) == (None, rng.u64())
    with pytest.raises(ValueError, match=r"words\[1\]"):
        Rng.from_words("sfc32", [1, -(2**63) - 1, 3, 4])
    with pytest.raises(TypeError, match="ordered"):
        Rng.from_words("sfc32", {1, 2, 3, 4})


@pytest.mark.parametrize(("engine", "bits"), [("sfc32", 32), ("xoshiro256++", 64)])
def test_a_negative_word_is_its_twos_complement(engine, bits):
    words = [-1, -(2 ** (bits - 1)), 3, -12345]
    expected = [word % 2**bits for word in words]
    for given in words, np.array(words, f"int{bits}"):
        assert Rng.from_words(engine, given).words() == expected


def test_damaged_state():
    saved = Rng(1).serialize()
    flipped = (int.from_bytes(saved) ^ 1 << bit for bit in range(8 * len(saved)))
    damaged = [saved[:n] for n in range(len(saved))] + [n.to_bytes(len(saved)) for n in flipped]
    for data in *damaged, Bag([1]).token(), "\ud800":
        with pytest.raises(ValueError, match="saved"):
            Rng.restore(data)
    with pytest.raises(TypeError, match="saved must be"):
        Rng.restore(5)


def test_moving():
    rng, stepped = Rng(1, "minstd"), Rng(1, "minstd")
    rng.discard(np.uint16(1000))
    stepped.raw(size=1000)
    assert rng == stepped
    for move in rng.jump, rng.long_jump:
        with refused(rng, ValueError, "no jump"):
            move()
    with refused(rng, ValueError, "n must be at least 0"):
        rng.discard(-1)


@pytest.mark.parametrize("value", [Rng(1), Bag([1])])
def test_mutable_values_are_unhashable(value):
    assert operator.eq(value, value)
    assert value != value.token()
    with pytest.raises(TypeError, match="unhashable"):
        hash(value)


def test_properties_are_read_only():
    with pytest.raises(AttributeError):
        Rng(1).seed = 2


@pytest.mark.parametrize("copier", COPIERS)
def test_copies_of_tables_and_bags(copier):
    table, bag, rng = Weighted([1, 0.5, 3]), Bag([2, 3]), Rng(1)
    bag.deal(rng)
    assert copier(table) == table != Weighted([1, 1, 1])
    twin = copier(bag)
    assert twin == bag == bag.clone() == Bag.restore(bag.serialize())
    twin.deal(rng)
    assert (twin.remaining, bag.remaining) == (3, 4)
    assert twin != bag


def test_signatures():
    assert str(inspect.signature(Rng)) == "(seed=None, engine='sfc32')"
    assert str(inspect.signature(Rng(1).exponential)) == "(*, rate=1.0, size=None, out=None)"
    assert str(inspect.signature(stats.normal_cdf)) == "(x, mean=0.0, sd=1.0)"


def test_everything_public_has_a_docstring():
    things = [getattr(module, name) for module in (sameseed, stats) for name in module.__all__]
    for kind in OBJECTS:
        things += [getattr(kind, name) for name in vars(kind) if not name.startswith("_")]
    assert [thing for thing in things if not thing.__doc__] == []


def test_numpy_is_not_imported_until_needed():
    script = """
import contextlib, sys
from sameseed import Bag, Cells, Noise, Random, Rng, Weighted, stats
rng = Rng("a").derive(1)
rng.normal(), rng.on_sphere(), rng.bytes(9), rng.shuffle([1, 2]), rng.sample("ab", 1, (1, 2))
Weighted(range(3)).sample(rng), Bag([1]).deal(rng), stats.mean((1, 2)), Random(rng).random()
Noise(rng, 9).at(1, 2), Cells(rng, 9).site(1, 2)
with contextlib.suppress(TypeError):
    rng.pick({1})
assert "numpy" not in sys.modules
rng.f64(size=1)
assert "numpy" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
