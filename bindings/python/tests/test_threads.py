"""One generator in several threads."""

import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from sameseed import Bag, BitGenerator, Cells, Noise, Recipe, Rng, Scatter, Weighted


@pytest.fixture
def switch_interval():
    usual = sys.getswitchinterval()
    yield sys.setswitchinterval
    sys.setswitchinterval(usual)


def together(*jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        return [future.result() for future in [pool.submit(job) for job in jobs]]


def test_threads_share_out_one_stream(switch_interval):
    switch_interval(1e-6)
    rng = Rng(1)
    numpy_rng = np.random.Generator(BitGenerator(rng))
    *parts, positions = together(
        lambda: [rng.f64() for _ in range(50_000)],
        lambda: rng.f64(size=(20, 5000)).ravel(),
        lambda: np.concatenate([rng.f64(size=5000) for _ in range(40)]),
        lambda: np.concatenate([numpy_rng.random(5000) for _ in range(20)]),
        lambda: [Rng.restore(rng.token()).position for _ in range(500)],
    )
    assert positions == sorted(positions)
    drawn, alone = np.concatenate(parts), Rng(1)
    assert np.array_equal(np.sort(drawn), np.sort(alone.f64(size=450_000)))
    assert rng == alone


def test_threads_share_a_bag(switch_interval):
    switch_interval(1e-6)
    bag, shared = Bag([1, 4]), Rng(1)
    deals = together(
        lambda: [bag.deal(shared) for _ in range(50_000)],
        lambda: bag.deal(shared, size=50_000),
        lambda: bag.deal(Rng(2), out=np.zeros(50_000, np.int8)),
    )
    assert np.bincount(np.concatenate(deals)).tolist() == [30_000, 120_000]


def test_an_argument_may_use_the_generator():
    rng = Rng(1)

    class Drawn:
        def __index__(self):
            return rng.between(3, 3)

    assert rng.below(Drawn(), size=Drawn()).shape == (3,)


RECIPE = Recipe(Rng(1), "a = noise('a', x, y, size=9, octaves=8)")

FILLS = {
    "f64": lambda rng: rng.f64(size=10**5),
    "poisson": lambda rng: rng.poisson(5, size=10**5),
    "grid": lambda rng: rng.grid(0, 0, 300, 300),
    "noise": lambda rng: Noise(rng, 9).volume(0, 0, 0, 50, 50, 50),
    "cells": lambda rng: Cells(rng, 9).points(range(10**4), range(10**4)),
    "scatter": lambda rng: Scatter(rng, 1).within(0, 0, 50, 50),
    "loading a recipe": lambda rng: Recipe(rng, "a = quantile(noise('a', x, y, size=9), 0.3)"),
    "a recipe's small chunk": lambda rng: RECIPE.grid("a", 0, 0, 16, 16),
}


@pytest.mark.parametrize("fill", FILLS.values(), ids=FILLS.keys())
def test_a_large_fill_releases_the_gil(fill, switch_interval):
    rng = Rng(1)
    # An import would release the GIL too.
    fill(rng)
    go, ran = threading.Lock(), []
    go.acquire()
    other = threading.Thread(target=lambda: ran.append(go.acquire()))
    # The other thread can now run only when this one gives up the GIL of its own accord.
    switch_interval(1000)
    other.start()
    go.release()
    for _ in range(2000):
        fill(rng)
        if ran:
            break
    ran_meanwhile = bool(ran)
    other.join()
    assert ran_meanwhile


WAITERS = {
    "derive": lambda rng, bag: rng.derive(1),
    "f64": lambda rng, bag: rng.f64(),
    "small fill": lambda rng, bag: rng.poisson(3, out=bytearray(3)),
    "at": lambda rng, bag: rng.at(1, 2),
    "grid": lambda rng, bag: rng.grid(0, 0, 1, 1),
    "position": lambda rng, bag: rng.position,
    "token": lambda rng, bag: rng.token(),
    "repr": lambda rng, bag: repr(rng),
    "equal": lambda rng, bag: rng == Rng(1),
    "shuffle": lambda rng, bag: rng.shuffle([1, 2]),
    "sample": lambda rng, bag: rng.sample("ab", 1),
    "table": lambda rng, bag: Weighted([1]).sample(rng),
    "deal": lambda rng, bag: bag.deal(rng),
    "deal by another generator": lambda rng, bag: bag.deal(Rng(2)),
    "remaining": lambda rng, bag: bag.remaining,
    "equal bags": lambda rng, bag: bag == Bag([1]),
    "pickle": lambda rng, bag: pickle.dumps(bag),
    "numpy": lambda rng, bag: np.random.Generator(BitGenerator(rng)).random(),
}


def runs_beside(waiter):
    """Whether this thread runs while `waiter` is held up by a long deal."""
    rng, bag, finished = Rng(1), Bag([1, 4]), []
    holder = threading.Thread(target=lambda: bag.deal(rng, out=bytearray(10**6)))
    waiting = threading.Thread(target=lambda: finished.append(waiter(rng, bag)))
    holder.start()
    waiting.start()
    ran_meanwhile = not finished
    holder.join()
    waiting.join()
    return ran_meanwhile


@pytest.mark.parametrize("waiter", WAITERS.values(), ids=WAITERS.keys())
def test_a_waiting_thread_releases_the_gil(waiter, switch_interval):
    # An import would release the GIL too.
    waiter(Rng(1), Bag([1]))
    switch_interval(1000)
    # The waiter can come too early or too late to be held up.
    assert any(runs_beside(waiter) for _ in range(50))


def test_numpy_may_wait_within_one_of_our_calls():
    rng = Rng(1)
    numpy_rng = np.random.Generator(BitGenerator(rng))
    together(
        lambda: [rng.discard(10**6) for _ in range(50)],
        lambda: Weighted(numpy_rng.random(5000)[0] for _ in range(50)),
    )
    assert rng.position == 50 * (10**6 + 2 * 5000)


def test_comparing_both_ways_round(switch_interval):
    switch_interval(1e-6)
    a, b = Rng(1), Rng(2)
    *_, forward, backward = together(
        lambda: [a.discard(10**5) for _ in range(200)],
        lambda: [b.discard(10**5) for _ in range(200)],
        lambda: any(a == b for _ in range(2000)),
        lambda: any(b == a for _ in range(2000)),
    )
    assert not forward and not backward
