"""Times bulk draws beside NumPy and Randompack, and prints a line for each race."""

import time
from collections.abc import Callable

import numpy as np
import randompack
from sameseed import Rng

LEN = 16384
ROUNDS = 300

Work = Callable[[], object]


def nanoseconds_each(work: Work) -> float:
    start = time.perf_counter_ns()
    work()
    return (time.perf_counter_ns() - start) / LEN


def race(work: str, ours: Work, peer: str, theirs: Work, target: float) -> None:
    """Both take turns, and both allocate their result."""
    rounds = [(nanoseconds_each(ours), nanoseconds_each(theirs)) for _ in range(ROUNDS)]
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


if __name__ == "__main__":
    against_randompack()
    against_numpy()
