"""Times bulk draws beside NumPy, Randompack and SciPy, and prints a line for each race."""

import time
import tracemalloc
from collections.abc import Callable

import numpy as np
import randompack
from sameseed import MultivariateNormal, Rng, stats
from scipy.special import ndtr

LEN = 16384
ROUNDS = 300

Work = Callable[[], object]


def nanoseconds(work: Work) -> float:
    start = time.perf_counter_ns()
    work()
    return time.perf_counter_ns() - start


def race(
    work: str,
    ours: Work,
    peer: str,
    theirs: Work,
    target: float,
    items: int = LEN,
    turns: int = ROUNDS,
) -> None:
    """Both take turns, and both allocate their result."""
    rounds = [(nanoseconds(ours) / items, nanoseconds(theirs) / items) for _ in range(turns)]
    our_best, their_best = map(min, zip(*rounds, strict=True))
    print(work, our_best, peer, their_best, target, sep="\t")


def against_randompack() -> None:
    ours, theirs = Rng(1, "sfc32-wide"), randompack.Rng()
    races: list[tuple[str, Work, Work, float]] = [
        ("f64", lambda: ours.f64(size=LEN), lambda: theirs.unif(LEN), 1.25),
        # Randompack's integers have 32 bits, so ours are given the same.
        (
            "die roll",
            lambda: ours.between(1, 6, out=np.empty(LEN, np.int32)),
            lambda: theirs.int(1, 6, size=LEN),
            3,
        ),
        ("normal", lambda: ours.normal(size=LEN), lambda: theirs.normal(LEN), 1.25),
        ("exponential", lambda: ours.exponential(size=LEN), lambda: theirs.exp(LEN), 1.5),
    ]
    for work, our_work, their_work, target in races:
        race(f"{work}, wide", our_work, "Randompack", their_work, target)


def against_numpy() -> None:
    ours, theirs = Rng(1), np.random.Generator(np.random.SFC64(1))

    def same_call(name: str, *args: float, target: float) -> None:
        our_call, their_call = getattr(ours, name), getattr(theirs, name)
        work = f"{name}({', '.join(map(str, args))})"
        race(
            work,
            lambda: our_call(*args, size=LEN),
            "NumPy",
            lambda: their_call(*args, size=LEN),
            target,
        )

    same_call("normal", 0, 1, target=3)
    same_call("poisson", 5, target=5)
    same_call("binomial", 5, 0.35, target=5)
    same_call("hypergeometric", 13, 39, 5, target=5)
    same_call("poisson", 1000, target=2)
    same_call("binomial", 1000, 0.35, target=2)
    race(
        "grid",
        lambda: ours.grid(0, 0, 128, LEN // 128),
        "NumPy random",
        lambda: theirs.random(LEN),
        1,
    )


def in_simulations() -> None:
    ours, theirs = Rng(1), np.random.Generator(np.random.SFC64(1))
    n, p, mean = (
        ours.between(0, 1000, size=LEN),
        ours.uniform(0, 0.1, size=LEN),
        ours.uniform(0, 20, size=LEN),
    )
    weights = ours.f64(size=100_000)
    shares, alphas, rows = weights / weights.sum(), [0.5, 1, 2, 4], LEN // 4
    covariance = 0.5 + 0.5 * np.eye(4)
    law = MultivariateNormal(alphas, covariance)
    races: list[tuple[str, Work, Work]] = [
        ("binomial, n and p for each", lambda: ours.binomial(n, p), lambda: theirs.binomial(n, p)),
        ("poisson, a mean for each", lambda: ours.poisson(mean), lambda: theirs.poisson(mean)),
        ("chi_square(5)", lambda: ours.chi_square(5, size=LEN), lambda: theirs.chisquare(5, LEN)),
        ("student_t(5)", lambda: ours.student_t(5, size=LEN), lambda: theirs.standard_t(5, LEN)),
        ("weibull(1.5)", lambda: ours.weibull(1.5, size=LEN), lambda: theirs.weibull(1.5, LEN)),
        ("pareto(3)", lambda: ours.pareto(3, size=LEN), lambda: theirs.pareto(3, LEN)),
        (
            "von_mises(0, 4)",
            lambda: ours.von_mises(0, 4, size=LEN),
            lambda: theirs.vonmises(0, 4, LEN),
        ),
        (
            "dirichlet of 4",
            lambda: ours.dirichlet(alphas, size=rows),
            lambda: theirs.dirichlet(alphas, rows),
        ),
        (
            "multivariate normal of 4",
            lambda: law.sample(ours, size=rows),
            lambda: theirs.multivariate_normal(alphas, covariance, rows, method="cholesky"),
        ),
    ]
    for work, our_work, their_work in races:
        race(work, our_work, "NumPy", their_work, 1.5)
    race(
        "100 of 100,000 by weight",
        lambda: ours.sample(len(shares), 100, shares),
        "NumPy",
        lambda: theirs.choice(len(shares), 100, replace=False, p=shares),
        1,
        len(shares),
    )


def against_scipy() -> None:
    xs = Rng(1).normal(size=10_000_000)
    tracemalloc.start()
    results = stats.normal_cdf(xs)
    surplus = tracemalloc.get_traced_memory()[1] - results.nbytes
    tracemalloc.stop()
    work = f"stats.normal_cdf of 10 million, with {surplus / 1e6:.0f} MB beside the result"
    race(work, lambda: stats.normal_cdf(xs), "SciPy's ndtr", lambda: ndtr(xs), 1, len(xs), turns=10)


if __name__ == "__main__":
    against_randompack()
    against_numpy()
    in_simulations()
    against_scipy()
