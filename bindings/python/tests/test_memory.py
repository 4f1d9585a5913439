"""Running out of memory, in a child process with little address space to spare."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and RLIMIT_AS")

SCRIPT = """
import array, copy, itertools, pickle, resource
import numpy as np
from sameseed import Bag, Dice, Loot, Noise, Rng, Scatter, Weighted, stats

N = 10**6
rng, before = Rng(1), Rng(1)
{prepare}
with open("/proc/self/statm") as statm:
    used = int(statm.read().split()[0]) * resource.getpagesize()
_, hard = resource.getrlimit(resource.RLIMIT_AS)

# Each allocation of the call is in turn the one that fails.
for spare in range(2, 200, 4):
    resource.setrlimit(resource.RLIMIT_AS, (used + spare * 10**6, hard))
    try:
        {call}
        break
    except MemoryError:
        assert rng == before
        print("MemoryError")
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (hard, hard))
else:
    raise AssertionError("the call never succeeded")
"""

BAG = "bag = Bag(np.ones(N, int))"
CASES = [
    ("weights = np.ones(N)", "Weighted(weights)"),
    ("weights = np.ones(N)", "rng.weighted(weights, size=2)"),
    ("weights = np.ones(N)", "rng.sample(range(N), N // 4, weights)"),
    ("table = Weighted(np.ones(N))", "copy.copy(table)"),
    ("", "stats.mean(itertools.repeat(1.0, N))"),
    ("", "Bag(range(N))"),
    (BAG, "bag.clone()"),
    (BAG, "bag.serialize()"),
    (BAG, "bag.token()"),
    (BAG, "pickle.dumps(bag)"),
    (f"{BAG}; saved = bag.token()", "Bag.restore(saved)"),
    ("seed = 'é' * 4 * N", "Rng(seed)"),
    ("", "rng.sample(range(10**12), N // 2)"),
    ("items = np.ones((N, 2))", "rng.sample(items, N)"),
    ("items = np.ones((N, 2))", "rng.shuffle(items)"),
    ("items = array.array('d', bytes(4 * N))", "rng.shuffle(items)"),
    ("", "rng.poisson_process(1, N)"),
    ("", "rng.bytes(10 * N)"),
    ("", "Dice('d1000000').pmf(1)"),
    ("dice = Dice('10000d2ro1!kh1')", "dice.faces(rng.clone())"),
    ("loot = Loot((str(i), 1) for i in range(N // 4))", "loot.names()"),
    ("loot = Loot((str(i), 1) for i in range(N // 5))", "pickle.dumps(loot)"),
    ("", "Noise(rng, 9).points(range(N), range(N))"),
    ("", "Scatter(rng, 1).within(0, 0, 500, 500)"),
]


@pytest.fixture
def failures(monkeypatch):
    """Tells how many times a call ran out of memory before it had enough."""
    # Or glibc would keep what was freed, and lend it again within the limit.
    monkeypatch.setenv("MALLOC_MMAP_THRESHOLD_", "65536")

    def run(prepare, call):
        script = SCRIPT.format(prepare=prepare, call=call)
        child = subprocess.run(
            [sys.executable, "-c", script], check=False, capture_output=True, text=True
        )
        assert (child.returncode, child.stderr) == (0, "")
        return child.stdout.count("MemoryError")

    return run


@pytest.mark.parametrize(("prepare", "call"), CASES)
def test_a_lack_of_memory_is_an_error_that_draws_nothing(prepare, call, failures):
    assert failures(prepare, call) > 0


def test_points_that_lie_in_a_row_are_not_copied(failures):
    prepare = "xs, ys, out = np.ones(N), array.array('d', bytes(8 * N)), np.empty(N, 'f')"
    assert failures(prepare, "Noise(rng, 9).points(xs, ys, out=out)") == 0
    assert failures(prepare, "Noise(rng, 9).points(xs[::-1], ys, out=out)") > 0
