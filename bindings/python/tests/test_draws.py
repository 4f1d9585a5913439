"""Single draws, their arguments, and `stats`."""

import inspect
import math
import sqlite3
import statistics
from collections import Counter, UserDict
from contextlib import closing
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from generated.dispatch import CALLS
from sameseed import Bag, Rng, Weighted, stats
from samples import DRAWS, bound
from support import refused

NUMERIC = [
    (name, parameter, type(value))
    for name in CALLS
    for parameter, value in bound(name, Rng(1)).keywords.items()
    # Python's own seed may be text, or an integer of any size.
    if type(value) in (int, float) and name != "Python.new"
]


def test_results_are_plain_python_values():
    rng = Rng(1)
    results = [rng.bernoulli(0.5), rng.poisson(3), rng.f32(), rng.in_disc(), rng.bytes(2)]
    assert list(map(type, results)) == [bool, int, float, tuple, bytes]


def test_defaults():
    assert Rng(1).normal() == Rng(1).normal(0, 1) == Rng(1).normal(sd=1)
    assert Rng(1).gamma(2) == Rng(1).gamma(2, 1)
    assert Rng(1).at(3, 4) == Rng(1).at(3, 4, 0) != Rng(1).at(3, 4, z=1)


def test_rate_must_be_named():
    assert Rng(1).exponential(rate=4) == Rng(1).exponential() / 4
    rng = Rng(1)
    for call in (
        lambda: rng.exponential(2.0),
        lambda: rng.exponential(2.0, 10),
        lambda: rng.exponential(scale=2.0, size=10),
        lambda: stats.exponential_pdf(1, 2.0),
        lambda: stats.exponential_cdf(1, scale=2.0),
    ):
        with refused(rng, TypeError, "rate=1/scale"):
            call()


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("below", [2**64], r"n must be from 1 to 2\^64 - 1"),
        ("below", [-(2**64)], r"n must be from 1 to 2\^64 - 1"),
        ("below", [0], "n must be at least 1, not 0"),
        ("binomial", [2**64, 0.5], "n is too large for 64 bits"),
        ("binomial", [np.int8(-1), 0.5], "n must be at least 0"),
        ("bytes", [2**63], "n is too large for a length"),
        ("bytes", [-(2**64)], "n must be at least 0"),
        ("poisson", [10**400], "mean is too far from 0 for a float"),
        ("uniform_f32", [0, 1e39], "hi is too far from 0 for a float32"),
    ],
)
def test_an_overflow_promises_no_range_that_is_refused(name, arguments, message):
    rng = Rng(1)
    with refused(rng, ValueError, f"^{message}$"):
        getattr(rng, name)(*arguments)


@pytest.mark.parametrize(("name", "parameter", "kind"), NUMERIC)
def test_a_bad_argument_is_named(name, parameter, kind):
    rng = Rng(1)
    call = bound(name, rng)
    cases = [("1", TypeError), (10**400, ValueError)]
    if inspect.signature(call.func).parameters[parameter].default is not None:
        cases += [(None, TypeError)]
    if kind is float:
        cases += [(math.nan, ValueError), (1j, TypeError)]
    else:
        cases += [(1.5, TypeError), (True, TypeError), (np.True_, TypeError), (2**64, ValueError)]
        cases += [(-1, ValueError)] if name in DRAWS and name != "Rng.between" else []
    for bulk in [{}, {"size": 0}, {"size": 3}] if name in DRAWS else [{}]:
        for value, error in cases:
            with refused(rng, error, rf"\b{parameter}\b"):
                call(**bulk, **{parameter: value})


def test_other_kinds_of_number():
    assert Rng(1).binomial(np.uint8(50), np.float32(0.25)) == Rng(1).binomial(50, 0.25)
    assert Rng(1).normal(Fraction(1, 2), np.int64(2)) == Rng(1).normal(0.5, 2.0)
    assert Rng(1).between(np.int8(-5), np.uint64(900)) == Rng(1).between(-5, 900)


@pytest.mark.parametrize(("lo", "dtype"), [(-(2**63), np.int64), (0, np.uint64)])
def test_the_whole_of_a_64_bit_range(lo, dtype):
    words, singles, hi = Rng(1), Rng(1), lo + 2**64 - 1
    expected = [lo + words.u64() for _ in range(100)]
    assert [singles.between(lo, hi) for _ in range(100)] == expected
    values = Rng(1).between(lo, hi, size=100)
    assert (values.dtype, values.tolist()) == (dtype, expected)


@pytest.mark.parametrize("size", [None, 2])
@pytest.mark.parametrize(("lo", "hi"), [(5, 4), (2**63, 1), (-1, 2**63), (2**63, -1), (0, -1)])
def test_impossible_ranges(lo, hi, size):
    rng = Rng(1)
    with refused(rng, ValueError, f"hi must.* {lo} to {hi}"):
        rng.between(lo, hi, size=size)


@pytest.mark.parametrize(
    "weights",
    [
        (1, 0, 3),
        {"a": 1, "b": 0, "c": 3}.values(),
        np.array([1.0, 0, 3]),
        np.array([1, 0, 3], ">f8"),
        np.array([1, 0, 3], np.float32),
        np.array([1, 0, 3], np.int8),
        np.array([3.0, 9, 0, 9, 1])[::-2],
        np.array([1, 0, 3], object),
        pd.Series([1, 0, 3], index=[7, 8, 9]),
        memoryview(bytes([1, 0, 3])),
    ],
)
def test_weights_in_any_ordered_form(weights):
    assert Weighted(weights) == Weighted([1.0, 0.0, 3.0])
    assert (
        Rng(1).weighted(weights, size=50).tolist() == Rng(1).weighted([1, 0, 3], size=50).tolist()
    )
    assert stats.mean(weights) == 4 / 3


@pytest.mark.parametrize(
    ("weights", "error"),
    [
        ([], ValueError),
        ([0, 0], ValueError),
        ([1, -1], ValueError),
        ([1, math.inf], ValueError),
        ({1, 2}, TypeError),
        ({1: 2}, TypeError),
        ({1: 2}.keys(), TypeError),
        ("12", TypeError),
        (5, TypeError),
        (np.ones((2, 2)), TypeError),
        (range(2**60), MemoryError),
        (range(2**64), MemoryError),
    ],
)
def test_bad_weights(weights, error):
    rng = Rng(1)
    for use in rng.weighted, Weighted:
        with refused(rng, error, "weights"):
            use(weights)


def test_a_row_of_a_database_yields_its_values():
    with closing(sqlite3.connect(":memory:")) as database:
        database.row_factory = sqlite3.Row
        assert stats.mean(database.execute("select 1, 0, 5").fetchone()) == 2


class Labelled:
    """Yields labels, and is of no standard class."""

    def __init__(self, **attributes):
        vars(self).update(attributes)

    def __iter__(self):
        return iter([1, 2, 3, 4])

    def __len__(self):
        return 4


@pytest.mark.parametrize(
    "values",
    [
        pd.DataFrame([[100, 0, 0, 0]]),
        Counter([1, 2, 3, 4]),
        UserDict.fromkeys([1, 2, 3, 4]),
        Labelled(keys=lambda: [1, 2, 3, 4]),
        Labelled(shape=(1, 4)),
        np.ones((4, 1), int),
        memoryview(bytes(4)).cast("B", (2, 2)),
    ],
    ids=lambda values: type(values).__name__,
)
def test_what_does_not_yield_its_values_is_refused(values):
    rng = Rng(1)
    for use in (
        rng.weighted,
        Weighted,
        Bag,
        stats.mean,
        stats.variance,
        lambda values: rng.sample("abcd", 1, values),
        lambda values: rng.f64(size=values),
        lambda values: Rng.from_words("sfc32", values),
    ):
        with refused(rng, TypeError, f"one-dimensional .*, not {type(values).__name__}"):
            use(values)


@pytest.mark.filterwarnings("ignore:Warning. converting a masked element")
def test_a_masked_value_is_not_read_as_data():
    with pytest.raises(ValueError, match=r"xs\[1\]"):
        stats.mean(np.ma.array([1.0, 2.0], mask=[False, True]))


def test_a_bag_deals_whole_rounds():
    rng, bag = Rng(1), Bag(np.array([2, 0, 3], np.uint8))
    assert np.sort(bag.deal(rng, size=(4, 5))).tolist() == [[0, 0, 2, 2, 2]] * 4
    for counts, error in ([0], ValueError), ([1, -1], ValueError), ([1.5], TypeError):
        with pytest.raises(error, match="counts"):
            Bag(counts)
    with pytest.raises(TypeError, match="Rng"):
        bag.deal(None)


def test_a_negative_modifier():
    assert Rng(1).roll("1d6 + -1") == Rng(1).roll(f"1d6+{-1}") == Rng(1).between(1, 6) - 1


def test_a_dice_error_points_at_the_character():
    rng = Rng(1)
    with refused(rng, ValueError, r"character 4.*\n  2d6y\n     \^"):
        rng.roll("2d6y")
    with refused(rng, TypeError, "dice must be a str"):
        rng.roll(6)


def test_stats():
    assert stats.binomial_pmf(2, 5, 0.35) == pytest.approx(10 * 0.35**2 * 0.65**3)
    assert stats.poisson_cdf(-1, mean=2) == 0
    assert stats.normal_cdf(1.5) == pytest.approx(statistics.NormalDist().cdf(1.5))
    assert stats.exponential_pdf(1, rate=2) == pytest.approx(2 * math.exp(-2))
    data = [1e9 + 4, 1e9 + 7, 1e9 + 13, 1e9 + 16]
    assert (stats.mean(iter(data)), stats.variance(np.array(data))) == (1e9 + 10, 30)
    with pytest.raises(TypeError, match="x must be an integer"):
        stats.binomial_pmf(1.5, 5, 0.35)
    with pytest.raises(ValueError, match="p must be"):
        stats.binomial_pmf(1, 5, 35)
