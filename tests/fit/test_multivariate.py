"""The multivariate normal, through coordinates that are independent normals if it is right."""

import numpy as np
import pytest
from scipy import linalg, stats

from .checks import assert_fits, assert_uniform
from .library import Array, Rng

SIZE = 400_000

CORRELATIONS = np.array([[1.0, 0.8, -0.3], [0.8, 1.0, 0.1], [-0.3, 0.1, 1.0]])


def assert_standard(scores: Array) -> None:
    """Each row is a draw. The joint check has room for three of its coordinates."""
    d = scores.shape[1]
    some = scores.T[sorted({0, d // 2, d - 1})]
    assert_uniform(list(stats.norm.cdf(some)), list(stats.norm.cdf(some * 1.025)))
    squares = (scores**2).sum(axis=1)
    assert_fits(squares, stats.chi2(d), squares * 1.035)


def whitened(draws: Array, covariance: Array, rank: int) -> Array:
    variances, axes = linalg.eigh(covariance)
    return np.asarray(draws @ (axes[:, -rank:] / np.sqrt(variances[-rank:])))


@pytest.mark.parametrize("sds", [[2.0, 0.5, 7.0], [1e-140, 1e149, 1.0]], ids=str)
def test_scales(sds: list[float]) -> None:
    mean = np.array([3.0, -100.0, 0.0]) * sds
    draws = Rng(str(sds)).multivariate_normal(SIZE, mean, CORRELATIONS * np.outer(sds, sds))
    assert_standard(whitened((draws - mean) / sds, CORRELATIONS, 3))


def test_a_thin_direction_is_kept() -> None:
    covariance = np.array([[1.0, 1 - 1e-11], [1 - 1e-11, 1.0]])
    draws = Rng("thin").multivariate_normal(SIZE, np.zeros(2), covariance)
    assert_standard(whitened(draws, covariance, 2))


def mixture(d: int, rank: int, seed: int = 0) -> Array:
    return np.random.default_rng([d, rank, seed]).normal(size=(d, rank))


def stray(draws: Array, mix: Array) -> float:
    """The furthest that a draw is from the subspace, in standard deviations."""
    sds = np.linalg.norm(mix, axis=1)
    return float(np.abs((draws / sds) @ linalg.null_space(mix.T / sds)).max())


# Rounding to single precision adds variances of about 1e-7, whose root is 3e-4.
STRAY = {"f8": 1e-12, "f4": 1e-2}


@pytest.mark.parametrize(
    ("mix", "precision"),
    [
        (np.array([[1.0, 2.0], [3.0, -1.0], [4.0, 1.0], [-2.0, -4.0]]), "f8"),
        (mixture(12, 5), "f8"),
        (mixture(12, 5), "f4"),
    ],
    ids=["exact", "double", "single"],
)
def test_singular(mix: Array, precision: str) -> None:
    d, rank = mix.shape
    covariance = mix @ mix.T
    rng = Rng(f"singular {d} {precision}")
    draws = rng.multivariate_normal(SIZE, np.zeros(d), covariance.astype(precision))
    assert stray(draws, mix) < STRAY[precision]
    assert_standard(whitened(draws, covariance, rank))
    jitter = np.diag(np.diag(covariance)) * {"f8": 1e-11, "f4": 1e-4}[precision]
    jittered = rng.multivariate_normal(1000, np.zeros(d), covariance + jitter)
    assert stray(jittered, mix) > STRAY[precision], "the check is too weak"


@pytest.mark.parametrize("precision", STRAY)
@pytest.mark.parametrize(("d", "rank"), [(2, 1), (3, 2), (10, 9), (20, 3), (60, 30)])
def test_rounding_is_never_refused(d: int, rank: int, precision: str) -> None:
    for seed in range(30):
        mix = mixture(d, rank, seed) * np.logspace(-8, 8, d)[:, None]
        draws = Rng(str(seed)).multivariate_normal(50, np.zeros(d), (mix @ mix.T).astype(precision))
        assert stray(draws, mix) < STRAY[precision]


def test_no_variance_gives_the_mean() -> None:
    draws = Rng("constant").multivariate_normal(SIZE, np.array([0.1, 5.0]), np.diag([0.0, 4.0]))
    assert (draws[:, 0] == 0.1).all()
    assert_fits(draws[:, 1], stats.norm(5, 2), draws[:, 1] + 0.07)


@pytest.mark.parametrize("d", [2, 3, 10, 40])
def test_refusals_at_any_scale(d: int) -> None:
    def draw(correlations: Array) -> None:
        sds = np.logspace(-100, 100, d)
        Rng("refusals").multivariate_normal(1, np.zeros(d), correlations * np.outer(sds, sds))

    for seed in range(10):
        mix = mixture(d, d - 1, seed)
        mix /= np.linalg.norm(mix, axis=1)[:, None]
        sound, flat = mix @ mix.T, linalg.null_space(mix.T)
        draw(sound)
        with pytest.raises(ValueError, match="semidefinite"):
            draw(sound - 1e-5 * flat @ flat.T)
        with pytest.raises(ValueError, match="symmetric"):
            draw(sound + 1e-5 * np.eye(d, k=d - 1))


def posterior(seed: int, jitter: float) -> Array:
    """A Gaussian process's, at 100 points."""
    r = np.random.default_rng(seed)
    seen, asked, reach = (
        r.uniform(-5, 5, r.integers(3, 30)),
        np.linspace(-5, 5, 100),
        r.uniform(1, 3),
    )

    def kernel(a: Array, b: Array) -> Array:
        return np.asarray(np.exp(-0.5 * (np.subtract.outer(a, b) / reach) ** 2))

    known = kernel(seen, seen) + 1e-6 * np.eye(len(seen))
    explained = kernel(asked, seen) @ np.linalg.solve(known, kernel(seen, asked))
    return np.asarray(kernel(asked, asked) - explained + jitter * np.eye(100))


@pytest.mark.parametrize("jitter", [1e-10, 0.0])
def test_posteriors_that_numpy_takes(jitter: float) -> None:
    for seed in range(30):
        covariance = posterior(seed, jitter)
        np.random.default_rng(0).multivariate_normal(np.zeros(100), covariance, check_valid="raise")
        draws = Rng(str(seed)).multivariate_normal(5000, np.zeros(100), covariance)
        sds = np.sqrt(np.diag(covariance))
        # An entry's standard error is at most 0.02.
        assert np.abs((np.cov(draws.T) - covariance) / np.outer(sds, sds)).max() < 0.11


@pytest.mark.parametrize("constant", [0.0, -1e-25])
@pytest.mark.parametrize("link", [0.0, 500.0])
def test_a_small_variance_is_kept_or_refused(link: float, constant: float) -> None:
    rows = [[4e10, link, 0, 0], [link, 1e-4, 0, 0], [0, 5e-5, 1e-4, 0], [0, 0, 0, constant]]
    with pytest.raises(ValueError, match="symmetric"):
        Rng("small").multivariate_normal(1, np.zeros(4), np.array(rows))
    draws = Rng("small").multivariate_normal(SIZE, np.zeros(4), np.array(rows) * 1e-8)
    assert draws.std(axis=0) == pytest.approx([20, 1e-6, 1e-6, 0], rel=0.01, abs=0)


@pytest.mark.parametrize(("link", "constant"), [(1e-3, 0.0), (0.0, -1e-8), (0.0, -1e-6)])
def test_a_variance_that_could_be_rounding_is_kept(link: float, constant: float) -> None:
    rows = [[4e10, link, link, 0], [link, 1e-4, 0, 0], [link, 5e-5, 1e-4, 0], [0, 0, 0, constant]]
    draws = Rng("small").multivariate_normal(SIZE, np.zeros(4), np.array(rows))
    assert draws.std(axis=0) == pytest.approx([2e5, 0.01, 0.01, 0], rel=0.01, abs=0)


def test_too_many_dimensions() -> None:
    with pytest.raises(ValueError, match="4096"):
        Rng("many").multivariate_normal(1, np.zeros(4097), np.zeros((4097, 4097)))
