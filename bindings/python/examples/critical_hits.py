"""How many of five swings are critical? The exact odds, beside a simulation.

Swings are independent and share one chance, so their count of critical hits is binomial.
"""

import numpy as np
from sameseed import Rng, stats

SWINGS = 5
FIGHTS = 100_000


def exact_odds(chance: float) -> list[float]:
    return [stats.binomial_pmf(hits, SWINGS, chance) for hits in range(SWINGS + 1)]


def simulated_odds(rng: Rng, chance: float) -> list[float]:
    hits = rng.binomial(SWINGS, chance, size=FIGHTS)
    return [count / FIGHTS for count in np.bincount(hits, minlength=SWINGS + 1)]


if __name__ == "__main__":
    rng = Rng("critical hits")
    for chance in 0.1, 0.35:
        print(f"with a {chance:.0%} chance on each swing:")
        simulated = simulated_odds(rng, chance)
        for hits, exact in enumerate(exact_odds(chance)):
            print(f"  {hits} critical: exact {exact:7.3%}, simulated {simulated[hits]:7.3%}")
