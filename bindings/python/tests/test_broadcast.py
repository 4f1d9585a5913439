"""Arrays where a call takes numbers."""

import math
import tracemalloc

import numpy as np
import pandas as pd
import pytest
import scipy.stats
from generated.dispatch import CALLS
from sameseed import MultivariateNormal, Rng, stats
from samples import bound
from support import refused

LAWS = [name.removesuffix("_each") for name in CALLS if name.endswith("_each")]


def test_every_law_of_numbers_broadcasts():
    assert {"Rng.between", "Rng.binomial", "Rng.in_cone", "Rng.von_mises"} <= set(LAWS)


@pytest.mark.parametrize("name", LAWS)
def test_any_parameter_can_be_an_array(name):
    for parameter in bound(name, Rng(1)).keywords:
        singles, whole = Rng(1), Rng(1)
        single, call = bound(name, singles, singles), bound(name, whole, whole)
        expected = [[single() for _ in range(3)] for _ in range(2)]
        values = call(**{parameter: np.full((2, 3), call.keywords[parameter])})
        assert np.array_equal(values, expected)
        assert whole == singles


def test_values_come_in_c_order():
    n, p = np.array([[5], [700], [0]]), np.asfortranarray(Rng(2).f64(size=(3, 4)))
    singles, whole = Rng(1), Rng(1)
    expected = [[singles.binomial(n[row, 0], x) for x in p[row]] for row in range(3)]
    values = whole.binomial(n, p)
    assert (values.tolist(), values.dtype, whole) == (expected, np.int64, singles)


def test_lists_columns_and_whole_floats_are_arrays():
    expected = Rng(1).binomial(np.array([3, 40]), 0.5).tolist()
    for n in [[3, 40], (3.0, 40.0), range(3, 41, 37), pd.Series([3, 40], index=[1, 0])]:
        assert Rng(1).binomial(n, 0.5).tolist() == expected


def test_size_and_out_widen_the_parameters():
    expected = Rng(1).normal([[0, 100]] * 3)
    assert np.array_equal(Rng(1).normal([0, 100], size=(3, 2)), expected)
    out = np.empty((3, 2))
    assert Rng(1).normal([0, 100], out=out) is out
    assert np.array_equal(out, expected)
    assert Rng(1).poisson(np.empty((0, 3))).shape == (0, 3)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda rng: rng.binomial(5, [0.5, 1.5]), ValueError, r"index 1: p\b"),
        (lambda rng: rng.poisson([[1, 2], [math.nan, 4]]), ValueError, r"index \(1, 0\): mean"),
        (lambda rng: rng.binomial([1, -1], 0.5), ValueError, r"index 1: n\b"),
        (lambda rng: rng.binomial([1, 2.5], 0.5), ValueError, r"index 1: n\b"),
        (lambda rng: rng.binomial([True], 0.5), TypeError, r"^n\b"),
        (lambda rng: rng.binomial([1, 2], None), TypeError, r"^p\b"),
        (lambda rng: rng.normal(["1"]), TypeError, "^mean"),
        (lambda rng: rng.normal([[1], [1, 2]]), ValueError, "^mean"),
        (lambda rng: rng.normal(np.ma.array([1, 2], mask=[0, 1])), ValueError, "masked"),
        (lambda rng: rng.normal([1, 2], [1, 2, 3]), ValueError, r"mean \(2,\), sd \(3,\)"),
        (lambda rng: rng.normal([1, 2], size=3), ValueError, "broadcast"),
        (lambda rng: rng.normal([1, 2], out=np.empty(2, np.float32)), TypeError, "^out"),
    ],
)
def test_a_refusal_names_its_place_and_draws_nothing(call, error, message):
    rng = Rng(1)
    with refused(rng, error, message):
        call(rng)


def test_stats_broadcasts():
    x, df = np.array([[0.5], [3.0]]), [1, 4, 9]
    assert stats.chi_square_cdf(x, df) == pytest.approx(scipy.stats.chi2.cdf(x, df), rel=1e-12)
    expected = scipy.stats.binom.pmf(range(6), 5, 0.35)
    assert stats.binomial_pmf(range(6), 5, 0.35) == pytest.approx(expected, rel=1e-12)
    with pytest.raises(ValueError, match="index 1: sd"):
        stats.normal_pdf(0, 0, [1, -1])


def test_stats_gives_each_place_what_a_single_call_gives():
    xs = np.linspace(-9, 9, 5000)
    unaligned = np.frombuffer(b"\0" + xs.tobytes(), offset=1)
    for array in xs, xs[::-3], xs.astype(">f8"), xs.astype(np.float32), unaligned, xs[:0]:
        assert stats.normal_cdf(array, 1).tolist() == [stats.normal_cdf(x, 1) for x in array]
    assert stats.lognormal_cdf(xs).tolist() == [stats.lognormal_cdf(x) for x in xs]
    assert stats.normal_cdf([-np.inf, -0.0, 0, np.inf]).tolist() == [0, 0.5, 0.5, 1]
    assert stats.between_cdf([2**62 + 1], 2**62, 2**62 + 3).tolist() == [0.5]
    assert stats.uniform_f32_cdf([0.5], 0.1, 1).tolist() == [stats.uniform_f32_cdf(0.5, 0.1, 1)]
    with pytest.raises(ValueError, match=r"index \(1, 0\): x"):
        stats.normal_cdf([[0, 1], [np.nan, 2]])


def test_stats_of_an_array_takes_no_memory_but_the_result():
    xs = np.zeros(1_000_000)
    tracemalloc.start()
    stats.normal_cdf(xs, 1, 2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert xs.nbytes <= peak < 1.1 * xs.nbytes


def test_vectors_take_up_the_last_axis():
    law = MultivariateNormal([0, 5], [[1, 0.5], [0.5, 2]])
    assert law == MultivariateNormal([0, 5], [1, 0.5, 0.5, 2])
    draws = [law.sample, lambda rng, **bulk: rng.dirichlet([1, 2], **bulk)]
    for draw in [*draws, lambda rng, **bulk: rng.multinomial(9, [1, 2], **bulk)]:
        singles = Rng(1)
        expected = [[draw(singles) for _ in range(4)] for _ in range(3)]
        assert np.array_equal(draw(Rng(1), size=(3, 4)), expected)
    with pytest.raises(ValueError, match="square"):
        MultivariateNormal([0, 5], [[1, 0.5, 0.5, 2]])


def test_multinomial_broadcasts_over_all_but_the_last_axis():
    n, weights = np.array([[4], [900]]), [[1, 2], [3, 0], [1, 1]]
    singles, whole = Rng(1), Rng(1)
    expected = [[singles.multinomial(count, row).tolist() for row in weights] for count in n[:, 0]]
    assert (whole.multinomial(n, weights).tolist(), whole) == (expected, singles)
    out = np.empty((2, 3, 2), np.int64)
    assert Rng(1).multinomial(n, pd.DataFrame(weights), out=out).tolist() == expected
    assert Rng(1).multinomial([1, 2], [1, 1], size=(4, 2)).shape == (4, 2, 2)
    with refused(whole, ValueError, r"index \(0, 1\): weights are all 0"):
        whole.multinomial(n, [[1, 2], [0, 0]])


def test_a_conditional_covariance_is_taken():
    x, seen = np.linspace(0, 1, 11), [0, 4, 9]
    prior = np.exp(-(np.subtract.outer(x, x) ** 2) / 0.1)
    posterior = prior - prior[:, seen] @ np.linalg.solve(prior[np.ix_(seen, seen)], prior[seen])
    draws = MultivariateNormal(np.zeros(11), posterior).sample(Rng(1), size=100_000)
    assert np.abs(draws[:, seen]).max() < 1e-6
    assert np.cov(draws.T) == pytest.approx(posterior, abs=0.01)


@pytest.mark.parametrize("large", [2**53 + 1, -(2**53) - 1, 2**63 - 1, np.int64(2**60 + 1)])
def test_a_large_bound_beside_a_float_is_exact(large):
    for bounds in [large, 1.0], ([[large], [np.float32(1)]]), pd.DataFrame([[large, 1.0]]):
        assert Rng(1).between(bounds, bounds).ravel().tolist() == [large, 1]


@pytest.mark.parametrize(
    "bound",
    [
        *(np.array([end], dtype) for end in (-np.inf, np.inf, np.nan) for dtype in "efdg"),
        [2**63, 1.0],
        [2**53 + 1, 0.5],
        [2**53 + 1, 1e17],
    ],
    ids=repr,
)
def test_a_bound_that_is_no_exact_integer_is_refused(bound):
    rng = Rng(1)
    with pytest.raises(ValueError, match="lo must be a signed 64-bit integer"):
        rng.between(bound, 2**63 - 1)
    assert rng == Rng(1)
