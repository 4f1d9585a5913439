"""The odds of dice against icepool's exact ones, and rolls against the same."""

import itertools
from collections.abc import Callable
from typing import Any

import icepool
import numpy as np
import pytest
from icepool import d

from .checks import assert_fits, tabulated
from .games import Dice
from .library import Rng

SIZE = 200_000
TOLERANCE = 1e-9

Die = Any
"""One of icepool's."""

FUDGE = icepool.Die([-1, 0, 1])


def exploding(die: Die) -> Die:
    return die.explode(depth=127)


TEXTS: dict[str, Callable[[], Die]] = {
    "d%": lambda: d(100),
    "3d6+2": lambda: 3 @ d(6) + 2,
    "100d6": lambda: 100 @ d(6),
    "10d100": lambda: 10 @ d(100),
    "d8-2d4k-3": lambda: d(8) - d(4).highest(2) - 3,
    "2d20kh+5": lambda: d(20).highest(2) + 5,
    "4d6dl1": lambda: d(6).highest(4, 3),
    "20d10kh7": lambda: d(10).highest(20, 7),
    "30d6dh12": lambda: d(6).lowest(30, 18),
    "5d%kl2": lambda: d(100).lowest(5, 2),
    "10d10>7": lambda: 10 @ d(10).map(lambda face: int(face > 7)),
    "200d6=6": lambda: 200 @ d(6).map(lambda face: int(face == 6)),
    "4dF+1": lambda: 4 @ FUDGE + 1,
    "5dfk3": lambda: FUDGE.highest(5, 3),
    "4dfr": lambda: 4 @ FUDGE.reroll([-1], depth="inf"),
    "4dfro<1": lambda: 4 @ FUDGE.reroll([-1, 0], depth=1),
    "6df<0": lambda: 6 @ FUDGE.map(lambda face: int(face < 0)),
    "d6!": lambda: exploding(d(6)),
    "d2!": lambda: exploding(d(2)),
    "3d4!": lambda: 3 @ exploding(d(4)),
    "d8!-d6!!": lambda: exploding(d(8)) - exploding(d(6)),
    "2d6x10": lambda: (2 @ d(6)) * 10,
    "d20*d12": lambda: d(20) * d(12),
    "(d6-3)*(d8-6)": lambda: (d(6) - 3) * (d(8) - 6),
    "8d6/2": lambda: (8 @ d(6)) // 2,
    "-3d6/4": lambda: (-(3 @ d(6))) // 4,
    "-(3d6/4)": lambda: -((3 @ d(6)) // 4),
    "(d%-30)/-d6": lambda: (d(100) - 30) // -d(6),
    "d4+d6*d8-d%/d4!": lambda: d(4) + d(6) * d(8) - d(100) // exploding(d(4)),
    "(2d6)>=7": lambda: (2 @ d(6)).map(lambda total: int(total >= 7)),
    "(d20+5)>(d20+3)": lambda: icepool.map(lambda a, b: int(a + 5 > b + 3), d(20), d(20)),
    "(3d6)=d20": lambda: icepool.map(lambda a, b: int(a == b), 3 @ d(6), d(20)),
    "max(1,d4-1)": lambda: icepool.map(max, 1, d(4) - 1, star=False),
    "max(d8!,d6!)": lambda: icepool.map(max, exploding(d(8)), exploding(d(6)), star=False),
    "min(2d6,d12,9)": lambda: icepool.map(min, 2 @ d(6), d(12), 9, star=False),
    "d2ro1!": lambda: exploding(d(2).reroll([1], depth=1)),
    "2d2ro1!": lambda: 2 @ exploding(d(2).reroll([1], depth=1)),
    "2d2ro1!dl1": lambda: (
        d(2).reroll([1], depth=1).explode_to_pool(2, [2], depth=127).lowest(drop=1).sum()
    ),
    "(4d6dl1-10)/2": lambda: (d(6).highest(4, 3) - 10) // 2,
}

# Every combination of these, on 3d6.
REROLLS: dict[str, Die] = {
    "": d(6),
    "r3": d(6).reroll([3], depth="inf"),
    "r>4": d(6).reroll([5, 6], depth="inf"),
    "ro<3": d(6).reroll([1, 2], depth=1),
    "ro6": d(6).reroll([6], depth=1),
}
EXPLOSIONS = ["", "!", "!!"]
KEEPS: dict[str, Callable[[Any], Any]] = {
    "": lambda pool: pool,
    "kh2": lambda pool: pool.highest(2),
    "kl2": lambda pool: pool.lowest(2),
    # With only `drop`, icepool names the end that goes.
    "dl1": lambda pool: pool.lowest(drop=1),
    "dh1": lambda pool: pool.highest(drop=1),
}
TESTS: dict[str, Callable[[int], bool] | None] = {
    "": None,
    ">=4": lambda value: value >= 4,
    "<3": lambda value: value < 3,
}

# icepool is too slow with 127 explosions in a pool. A die makes this many with a chance below 1e-22.
DEPTH = 32
# So no chance above this is off by a part in 10^12.
LEAST_IN_POOLS = 1e-10


def combination(reroll: str, explosion: str, keep: str, test: str) -> Die:
    die = REROLLS[reroll]
    if explosion == "!":
        pool = die.explode_to_pool(3, [6], depth=DEPTH)
    else:
        pool = (die.explode([6], depth=DEPTH) if explosion else die).pool(3)
    kept, passes = KEEPS[keep](pool), TESTS[test]
    return kept.keep_outcomes(passes).size() if passes else kept.sum()


def worst_error(dice: Dice, die: Die, least: float) -> float:
    """Relative for the mean and for chances from `least` up. Smaller ones must stay small."""
    totals = range(die.min_outcome() - 1, die.max_outcome() + 2)
    ways = [die.quantity(total) for total in totals]
    exact = np.array([n / die.denominator() for n in (*ways, *itertools.accumulate(ways))])
    given = np.array([*map(dice.pmf, totals), *map(dice.cdf, totals)])
    large = exact >= least
    if given[~large].max() > 2 * least:
        return np.inf
    return float(max(*abs(given[large] / exact[large] - 1), abs(dice.mean() / die.mean() - 1)))


def assert_agrees(text: str, die: Die, least: float) -> None:
    dice = Dice(text)
    error = worst_error(dice, die, least)
    print(f"{text} is off by {error:.1e}")
    assert error < TOLERANCE
    assert dice.min <= die.min_outcome() and die.max_outcome() <= dice.max
    nudged = icepool.Die([die, die.mode()[0]], times=[10**8, 1])
    assert worst_error(dice, nudged, least) > TOLERANCE, "the check is too weak"

    totals = range(die.min_outcome(), die.max_outcome() + 1)
    law = tabulated(np.array([float(die.probability(total)) for total in totals]), totals[0])
    draws = dice.rolls(Rng(text), SIZE)
    # A faulty roller, which takes the lower of two rolls one time in ten.
    wrong = draws.copy()
    wrong[::10] = np.minimum(draws[::10], dice.rolls(Rng(f"again {text}"), SIZE // 10))
    assert_fits(draws, law, wrong, bins=20)


@pytest.mark.parametrize("text", TEXTS)
def test_text(text: str) -> None:
    assert_agrees(text, TEXTS[text](), least=1e-30)


@pytest.mark.parametrize(
    ("reroll", "explosion", "keep", "test"),
    list(itertools.product(REROLLS, EXPLOSIONS, KEEPS, TESTS)),
)
def test_modifiers(reroll: str, explosion: str, keep: str, test: str) -> None:
    die = combination(reroll, explosion, keep, test)
    # The test goes first, since it may not follow an explosion.
    assert_agrees(f"3d6{test}{reroll}{explosion}{keep}", die, LEAST_IN_POOLS)


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        *(("4d6dl1", 12.2446), ("d6!", 4.2), ("2d6r1", 8), ("2d6ro1", 7.8333), ("10d10>7", 3)),
        *(("(2d6)>=7", 0.5833), ("5d10!", 30.5556)),
    ],
)
def test_well_known_means(text: str, mean: float) -> None:
    assert round(Dice(text).mean(), 4) == mean
