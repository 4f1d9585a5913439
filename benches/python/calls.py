"""Times one value per call, beside the standard library.

Prints a line for each row: the work, our nanoseconds, the peer, its nanoseconds, the target ratio.
Its argument is the path of the native module of 0.1.0.
"""

import random
import sys
from importlib.util import module_from_spec, spec_from_file_location
from timeit import Timer
from typing import Any

from sameseed import Loot, Rng

ROUNDS = 100
ROUND_SECONDS = 0.002

ROWS = [
    ("f64", "rng.f64()", "random.random", "peer.random()", 0.8),
    ("between", "rng.between(1, 6)", "random.randint", "peer.randint(1, 6)", 5),
    ("normal", "rng.normal(0.0, 1.0)", "random.gauss", "peer.gauss(0.0, 1.0)", 5),
    ("normal", "rng.normal(0.0, 1.0)", "ours in 0.1.0", "released.normal(0.0, 1.0)", 1),
    ("new generator and a draw", "Rng(1).f64()", "random.Random", "Random(1).random()", 10),
    ("derive and a draw", "rng.derive(1).f64()", "random.Random", "Random(1).random()", 10),
    ("Loot.pick of 50", "loot.pick(rng)", "our weighted", "rng.weighted(weights)", 1),
]

WEIGHTS = [100 / rank for rank in range(1, 51)]
LOOT = Loot({f"item {index}": weight for index, weight in enumerate(WEIGHTS)})


def released_generator(path: str) -> Any:
    spec = spec_from_file_location("released._native", path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is not a module")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.Rng(1)


def best_nanoseconds(released: Any, *statements: str) -> list[float]:
    """Takes the statements in turn, so that all of them meet the same conditions."""
    names = {"rng": Rng(1), "peer": random.Random(1), "Rng": Rng, "Random": random.Random}
    names |= {"loot": LOOT, "weights": WEIGHTS, "released": released}
    timers = [Timer(statement, globals=names) for statement in statements]
    counts = [max(100, int(ROUND_SECONDS * 1000 / timer.timeit(1000))) for timer in timers]
    rounds = [
        [timer.timeit(count) / count for timer, count in zip(timers, counts, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [1e9 * min(seconds) for seconds in zip(*rounds, strict=True)]


if __name__ == "__main__":
    released = released_generator(sys.argv[1])
    for work, ours, peer_name, peer, target in ROWS:
        our_time, peer_time = best_nanoseconds(released, ours, peer)
        print(f"Python {work}\t{our_time:.1f}\t{peer_name}\t{peer_time:.1f}\t{target}")
