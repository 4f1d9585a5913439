"""On each kind of argument, `compat` does what CPython or NumPy does, or refuses and says why."""

import array
import copy
import random
from collections import deque
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from sameseed.compat import DotNet, GameMaker, NumPy, Python

RUNTIMES = {Python: random.Random, NumPy: np.random.RandomState}

NUMBERS = [10, 20, 30, 40, 50]
ROWS = np.arange(10).reshape(5, 2)
RECORDS = np.array([(n, n / 2) for n in NUMBERS], dtype="i8,f8")
MASKED = np.ma.array(NUMBERS, mask=[0, 1, 0, 0, 1])
HARD = np.ma.array(NUMBERS, mask=[0, 1, 0, 0, 1], hard_mask=True)
SERIES = pd.Series(NUMBERS)
RELABELLED = pd.Series(NUMBERS, index=[3, 1, 4, 0, 2])
P = [0.1, 0.0, 0.2, 0.3, 0.4]


def described(value):
    """Its type and its contents, in a form that `==` compares."""
    if isinstance(value, np.ndarray):
        return type(value), value.dtype, value.shape, value.tolist()
    if isinstance(value, list):
        return [described(item) for item in value]
    return type(value), repr(value)


def shuffled(rng, items):
    items = copy.deepcopy(items)
    rng.shuffle(items)
    return items


def check_same(kind, call):
    ours, theirs = kind(7), RUNTIMES[kind](7)
    for _ in range(20):
        assert described(call(ours)) == described(call(theirs))
    assert ours.random() == theirs.random()


def check_refused(kind, call, cause):
    ours = kind(7)
    with pytest.raises((TypeError, ValueError), match=cause):
        call(ours)
    assert ours == kind(7)


def outcome(call, rng):
    try:
        return [described(call(rng)) for _ in range(20)]
    except (TypeError, ValueError) as error:
        return error


@pytest.mark.parametrize(
    "items",
    [
        *(NUMBERS, "a\U0001f3b2c", b"abc", range(9, 0, -2), deque(NUMBERS), np.array(NUMBERS)),
        *(ROWS, MASKED, SERIES, SERIES.set_axis([0, 1, 2, 3, 4]), pd.Index(NUMBERS)),
    ],
)
def test_python_chooses_as_cpython_does(items):
    check_same(Python, lambda it: it.choice(items))
    check_same(Python, lambda it: it.choices(items, k=3))
    check_same(Python, lambda it: it.choices(items, range(1, len(items) + 1), k=3))


@pytest.mark.parametrize("items", [RELABELLED, SERIES[::-1], SERIES[1:]])
def test_a_series_with_labels_is_refused(items):
    check_refused(Python, lambda it: it.choice(items), "by label")
    check_refused(Python, lambda it: it.choices(items), "by label")
    check_refused(Python, lambda it: it.choices(items, [1] * len(items)), "by label")


def test_the_advice_for_a_series_gives_cpythons_results():
    by_label = [RELABELLED[i] for i in range(len(RELABELLED))]
    assert Python(7).choices(by_label, k=20) == random.Random(7).choices(RELABELLED, k=20)


@pytest.mark.parametrize("items", [np.array(NUMBERS), SERIES, 5])
def test_python_samples_only_sequences(items):
    assert isinstance(outcome(lambda it: it.sample(items, 2), random.Random(7)), TypeError)
    check_refused(Python, lambda it: it.sample(items, 2), "sequence")


def test_a_number_is_not_items_where_it_is_not_in_the_runtime():
    check_refused(Python, lambda it: it.choice(5), r"range\(n\)")
    check_refused(Python, lambda it: it.choices(5, k=2), r"range\(n\)")
    check_refused(GameMaker, lambda it: it.choose(5), r"range\(n\)")
    check_refused(DotNet, lambda it: it.get_items(5, 2), r"range\(n\)")


@pytest.mark.parametrize(
    "weights",
    [
        *(P, np.array(P), np.uint8(NUMBERS), np.int32(NUMBERS), [True, False, True, True, False]),
        *(pd.Series(P, dtype="float32"), array.array("f", P), RELABELLED),
        *([2**70] * 5, [1, 0.5, 2**60, 1, 1e18], [np.int8(100), 0.5, np.int8(100), 1, 1]),
    ],
)
def test_weights_that_cpython_adds_as_doubles_would(weights):
    check_same(Python, lambda it: it.choices("abcde", weights, k=50))


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        (np.float32(P), "not float32"),
        (np.float16(P), "not float16"),
        ([0.1, 0.2, np.float32(0.3), 0.1, 0.1], r"weights\[2\] .* not float32"),
        (np.array([True, False, True, True, False]), "not bool"),
        ([Fraction(1, 3)] * 5, "not Fraction"),
        ([Decimal(1)] * 5, "not Decimal"),
        (np.uint8([200, 100, 1, 1, 1]), "overflows"),
        ([2**53, 1, 1, -(2**53), 1], "beyond 2"),
    ],
)
@pytest.mark.filterwarnings("ignore:overflow")
def test_other_weights_are_refused(weights, cause):
    check_refused(Python, lambda it: it.choices("abcde", weights), cause)


@pytest.mark.parametrize(
    "ends", [(1, 6), (0, 2**63 - 1), (np.int8(9), np.int8(-9)), (np.float64(0.1), 2**60 + 1)]
)
def test_ends_that_cpython_subtracts_as_doubles_would(ends):
    check_same(Python, lambda it: float(it.uniform(*ends)))


@pytest.mark.parametrize(
    ("ends", "cause"),
    [
        ((np.float32(0.1), 1.0), "a must .* not float32"),
        ((0, np.float16(3)), "b must .* not float16"),
        ((Fraction(1, 3), Fraction(4, 5)), "not Fraction"),
        ((np.uint8(5), np.uint8(3)), "overflows"),
        ((2**53 + 1, 2**53 + 7), "beyond 2"),
    ],
)
@pytest.mark.filterwarnings("ignore:overflow")
def test_other_ends_are_refused(ends, cause):
    def draw(rng, a, b):
        return [float(rng.uniform(a, b)) for _ in range(20)]

    assert draw(random.Random(7), *ends) != draw(Python(7), *map(float, ends))
    check_refused(Python, lambda it: it.uniform(*ends), cause)


@pytest.mark.parametrize("kind", RUNTIMES)
@pytest.mark.parametrize(
    "items", [NUMBERS, deque(NUMBERS), bytearray(b"abcde"), np.array(NUMBERS), MASKED, np.empty(0)]
)
def test_shuffles_are_the_runtimes(kind, items):
    check_same(kind, lambda it: shuffled(it, items))


@pytest.mark.parametrize("items", [ROWS, RECORDS, RECORDS.view(np.recarray), np.empty((5, 0))])
def test_numpy_shuffles_rows_and_python_refuses_them(items):
    check_same(NumPy, lambda it: shuffled(it, items))
    check_refused(Python, lambda it: shuffled(it, items), "rows or records")


@pytest.mark.parametrize("kind", RUNTIMES)
def test_a_hard_mask_is_refused(kind):
    assert shuffled(RUNTIMES[kind](7), HARD).count() < HARD.count()
    check_refused(kind, lambda it: shuffled(it, HARD), "hard mask")


@pytest.mark.parametrize("dtype", ["int32", "uint32", "int64", "uint64"])
def test_out_is_numpys_dtype(dtype):
    top = min(np.iinfo(dtype).max + 1, 2**63 - 1)
    for ends in ((6,), (1, 7), (0, top), (np.iinfo(dtype).min, top)):
        out = NumPy(7).randint(*ends, out=np.empty(50, dtype))
        assert np.array_equal(out, np.random.RandomState(7).randint(*ends, size=50, dtype=dtype))


@pytest.mark.parametrize("dtype", ["int8", "uint8", "int16", "uint16", "bool"])
def test_an_out_with_another_sequence_is_refused(dtype):
    wide = NumPy(7).randint(2, size=50)
    assert not np.array_equal(np.random.RandomState(7).randint(2, size=50, dtype=dtype), wide)
    check_refused(NumPy, lambda it: it.randint(2, out=np.empty(50, dtype)), "smaller types")
    check_refused(NumPy, lambda it: it.randint(0, 2, out=np.empty(50, dtype)), "smaller types")


@pytest.mark.parametrize(("ends", "dtype"), [((2**31 + 1,), "int32"), ((-1, 10**9), "uint64")])
def test_an_out_must_hold_the_whole_range(ends, dtype):
    theirs = outcome(lambda it: it.randint(*ends, size=1, dtype=dtype), np.random.RandomState(7))
    assert isinstance(theirs, ValueError)
    check_refused(NumPy, lambda it: it.randint(*ends, out=np.empty(1, dtype)), "must hold")


ARRAY_LIKES = [5, np.int8(5), NUMBERS, tuple("abcde"), [1, 2.5, "c", 4, 5], range(5), MASKED]


@pytest.mark.parametrize("a", [*ARRAY_LIKES, RELABELLED, RECORDS, [None, 1, "a", {}, 2.5]])
@pytest.mark.parametrize("size", [None, 0, 3, (), (2, 2)])
@pytest.mark.parametrize("replace", [True, False])
@pytest.mark.parametrize("p", [None, P, np.float32(P), pd.Series(P, index=[3, 1, 4, 0, 2])])
def test_numpy_chooses_as_numpy_does(a, size, replace, p):
    check_same(NumPy, lambda it: it.choice(a, size, replace, p))


@pytest.mark.parametrize(
    "x",
    [*ARRAY_LIKES, 0, [], RELABELLED, ROWS, ROWS.tolist(), pd.DataFrame(ROWS), np.empty((5, 0))],
)
def test_numpy_permutes_as_numpy_does(x):
    check_same(NumPy, lambda it: it.permutation(x))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda it: it.choice("abc"), "not str"),
        (lambda it: it.choice({1, 2}), "not set"),
        (lambda it: it.choice(5.0), "not float"),
        (lambda it: it.choice(-1), "at least 0"),
        (lambda it: it.choice([]), "empty"),
        (lambda it: it.choice(ROWS), "one dimension"),
        (lambda it: it.choice(3, p=[1, 2, 3]), "add up to 1"),
        (lambda it: it.choice(3, 4, replace=False), "size must be at most"),
        (lambda it: it.choice(5, 5, replace=False, p=P), "above 0"),
    ],
)
def test_what_numpy_refuses_to_choose_from_is_refused(call, cause):
    assert isinstance(outcome(call, np.random.RandomState(7)), ValueError)
    check_refused(NumPy, call, cause)
