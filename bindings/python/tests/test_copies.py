"""Every object under the usual serialisers, copiers and comparers."""

import copy
import dataclasses
import json
import pickle
from functools import partial

import pytest
import sameseed.compat
import samples
import yaml
from sameseed import BitGenerator, Random, Rng, Weighted, engines
from support import COPIERS, ROOT


def drawn(count):
    rng = Rng(1, "minstd")
    rng.discard(count)
    return rng


# How to make different objects of each class, and what shows their whole state.
KINDS = {
    **{kind: (partial(samples.used, kind), lambda made: made) for kind in samples.KINDS},
    "EngineInfo": (lambda n: engines()[n], lambda info: info),
    "Random": (lambda n: Random(drawn(n)), Random.getstate),
    "BitGenerator": (lambda n: BitGenerator(drawn(n)), lambda bits: bits.state),
}
every_kind = pytest.mark.parametrize(("make", "state"), KINDS.values(), ids=KINDS.keys())


def through_asdict(value):
    return dataclasses.asdict(dataclasses.make_dataclass("Game", ["field"])(value))["field"]


def through_yaml(value):
    return yaml.unsafe_load(yaml.dump(value))


@every_kind
@pytest.mark.parametrize("copier", [*COPIERS, through_asdict, through_yaml])
def test_a_copy_is_whole(make, state, copier):
    original = make(1)
    twin = copier(original)
    assert type(twin) is type(original)
    assert state(twin) == state(original) == state(make(1)) != state(make(2))
    assert twin != make(2)


@pytest.mark.parametrize("kind", samples.KINDS)
def test_a_pickle_holds_every_argument(kind):
    for variant in range(len(samples.ARGUMENTS[f"{kind}.new"])):
        original = samples.made(kind, Rng(1).derive(variant), variant)
        twin = pickle.loads(pickle.dumps(original))
        assert (twin, repr(twin)) == (original.clone(), repr(original))
        assert repr(twin).startswith((f"<{kind} ", f"<{kind}>"))


@every_kind
@pytest.mark.parametrize("default", [None, vars])
def test_json_refuses(make, state, default):
    with pytest.raises(TypeError):
        json.dumps(make(1), default=default)


def test_equal_objects_hash_alike_or_not_at_all():
    assert hash(copy.copy(engines()[1])) == hash(engines()[1])
    assert Weighted([1, 2]) == Weighted([2.0, 4.0])
    with pytest.raises(TypeError, match="unhashable"):
        hash(Weighted([1, 2]))


def test_a_pickle_from_the_first_release():
    """Of a `BitGenerator` that had spawned twice, and then drawn once."""
    bits = pickle.loads((ROOT / "tests/released/bit-generator-0.1.0.pickle").read_bytes())
    twin = drawn(1)
    assert bits.rng == twin
    assert bits.spawn(1)[0].rng == twin.derive("spawn", twin.u64())
    assert bits.rng == twin


def test_the_pickles_of_each_release():
    """Each is a dict from the text of an expression to what it gave in that release."""
    names, kinds = vars(sameseed) | vars(sameseed.compat), set()
    for release in ("0.2.0", "0.3.0"):
        saved = pickle.loads((ROOT / f"tests/released/objects-{release}.pickle").read_bytes())
        for expression, loaded in saved.items():
            assert loaded == eval(expression, names), expression
            kinds.add(type(loaded).__name__)
    assert kinds >= set(samples.KINDS)
