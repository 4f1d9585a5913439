"""One generator in several threads."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from sameseed import Bag, BitGenerator, Rng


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


@pytest.mark.parametrize("fill", ["f64", "poisson", "grid"])
def test_a_large_fill_releases_the_gil(fill, switch_interval):
    rng, out = Rng(1), np.zeros((1000, 1000), int if fill == "poisson" else float)
    arguments = {"f64": (), "poisson": (5,), "grid": (0, 0, 1000, 1000)}[fill]
    go, ran = threading.Lock(), []
    go.acquire()
    other = threading.Thread(target=lambda: ran.append(go.acquire()))
    # The other thread can now run only when this one gives up the GIL of its own accord.
    switch_interval(1000)
    other.start()
    go.release()
    for _ in range(2000):
        getattr(rng, fill)(*arguments, out=out)
        if ran:
            break
    ran_meanwhile = bool(ran)
    other.join()
    assert ran_meanwhile
