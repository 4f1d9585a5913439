"""Draws on each side of the comparisons that samplers make. They pin both sides to the last bit."""

import math
import sys
from collections.abc import Callable
from math import inf
from typing import Any

from model import counts, gamma
from model.notation import MASK64, open_unit
from model.rng import Rng
from model.weights import Weighted
from model.ziggurat import EXPONENTIAL, NORMAL, Ziggurat

from ..script import Case, Script
from .samplers import Args, spelled
from .stuck import table_of
from .tape import AFTER, Tape, first

LOW_52 = 2**52 - 1
SOME_WORDS = tuple(AFTER[:4])

LAWS: dict[str, Callable[..., counts.Law]] = {
    "poisson": counts.poisson_law,
    "binomial": counts.binomial_law,
    "hypergeometric": counts.hypergeometric_law,
}
ZIGGURATS: dict[str, Ziggurat] = {"normal": NORMAL, "exponential": EXPONENTIAL}


def steps(tape: Tape, *values: int) -> None:
    """Where a law of one word reaches each value."""
    for value in values:
        tape.straddle_value(value)


def columns(tape: Tape) -> None:
    """Each threshold of a `Weighted`."""
    thresholds = Weighted([float(weight) for weight in tape.args]).thresholds
    for column, threshold in enumerate(thresholds):
        word = -(-(column << 64 | threshold) // len(thresholds))
        if threshold:
            tape.add(word - 1)
            tape.add(word)


def peak(tape: Tape) -> None:
    """U is exactly f, where the two sides of the triangle round differently."""
    lo, mode, hi = map(float, tape.args)
    word = int((mode - lo) / (hi - lo) * 2**64)
    tape.add(word - 1)
    tape.add(word)


def count_under_hat(tape: Tape, law: counts.Law, k: int) -> None:
    """Where the proposals of k start, and the v from which it is rejected."""
    low = first(lambda low: law.proposal(open_unit(low) - 0.5) >= k, 0, LOW_52)
    tape.add(low - 1, 0)
    tape.add(low, 0)
    if k <= law.max:
        tape.straddle_try(lambda v: [v & ~LOW_52 | low, (v & LOW_52) << 12])


def hat(tape: Tape, *offsets: int) -> None:
    """Counts that are given by their distance from M."""
    law = LAWS[tape.name](*tape.args)
    for offset in offsets:
        count_under_hat(tape, law, math.floor(law.mean) + offset)


def layer_ends(tape: Tape, *layers: int) -> None:
    """Where each layer stops being under the curve for sure."""
    for i in layers:
        tape.straddle_last_word(lo=i << 54 | 2**51, hi=i << 54 | LOW_52)


def summit(tape: Tape, *across: int) -> None:
    """No place in the top layer is under the curve for sure, however near to 0."""
    for bits in across:
        tape.add(1023 << 54 | bits)


def wedges(tape: Tape, *layers: int) -> None:
    """The curve, half way across the wedge of each layer."""
    ziggurat = ZIGGURATS[tape.name]
    for i in layers:
        tape.straddle_last_word(word_for(ziggurat, i, sum(ziggurat.widths[i : i + 2]) / 2))
    tape.add(word_for(ziggurat, 1023, 1e-17))


def tail(tape: Tape, *words: int) -> None:
    for word in words:
        tape.straddle_last_word(LOW_52, word)


def word_for(ziggurat: Ziggurat, i: int, x: float) -> int:
    """The first word of layer i whose place is at least x."""
    return i << 54 | first(lambda b: ziggurat.across(b) * ziggurat.widths[i] >= x, 0, LOW_52)


def after_normals(tape: Tape, *normals: float) -> None:
    for x in normals:
        tape.straddle_last_word(word_for(NORMAL, 1, x))


def after_words(tape: Tape, *words: int) -> None:
    """The second word of a try, after each of these first words."""
    for word in words:
        tape.straddle_last_word(word)


def bars(tape: Tape, *words: int) -> None:
    """The exponential of a try, from one narrow layer, after each of these first words."""
    for word in words:
        tape.straddle_last_word(word, lo=1000 << 54, hi=1000 << 54 | 15 << 48)


def rim(tape: Tape, *words: int) -> None:
    for word in words:
        tape.straddle_last_word(word, lo=2**63)


EDGES: list[tuple[Callable[..., None], str, Args, tuple[Any, ...]]] = [
    (steps, "bernoulli", (0.75,), (1,)),
    (steps, "weighted", (1.0, 1.0, 2.0), (1, 2)),
    (steps, "weighted", (0.1, 0.2, 0.3, 0.7), (1, 2, 3)),
    (columns, "weighted_table", (0.1, 0.2, 1e-9, 0.7), ()),
    # Rounding leaves a short column with no tall one, and two weights are the largest.
    (columns, "weighted_table", (0.1, 0.2, 0.2), ()),
    (peak, "triangular", (0.1, 0.55, 1.0), ()),
    (steps, "geometric", (0.3,), (2, 3, 20)),
    (steps, "poisson", (4.0,), (1, 2, 5, 9, 25)),
    (steps, "binomial", (30, 0.3), (1, 5, 9, 14)),
    (steps, "hypergeometric", (13, 39, 5), (1, 2, 3, 5)),
    # S from its table and its series, and T on each side of its switch and exactly on it.
    (hat, "poisson", (16.0,), (-16, -15, -6, -1, 0, 1, 3, 4, 15)),
    (hat, "poisson", (90.0,), (-17, -16, 19, 20)),
    (hat, "poisson", (9000.5,), (-300, 0, 500)),
    (hat, "poisson", (450.01,), (-81, 99, 100)),
    (hat, "poisson", (1e15,), (-(10**7), 6 * 10**7)),
    (hat, "binomial", (64, 0.5), (-20, 3, 32, 33)),
    (hat, "binomial", (1000, 0.3), (-30, 2, 25)),
    (hat, "binomial", (2**53 - 1, 0.3), (-(10**8), 10**7, 7 * 10**7)),
    (hat, "binomial", (7654321987654321, 0.123), (-(10**7), 5 * 10**7)),
    (hat, "hypergeometric", (300, 700, 200), (-15, -2, 1, 12)),
    (hat, "hypergeometric", (3 * 10**15 + 1, 5 * 10**15, 10**15 + 7), (-(10**7), 3 * 10**7)),
    (layer_ends, "normal", (0.0, 1.0), (0, 1, 2, 3, 500, 1022)),
    (layer_ends, "exponential", (1.0,), (0, 1, 2, 3, 500)),
    (summit, "normal", (0.0, 1.0), (2**51 - 1, 2**51)),
    (summit, "exponential", (1.0,), (0, 1)),
    (wedges, "normal", (0.0, 1.0), (1, 500, 1023)),
    (wedges, "exponential", (1.0,), (1, 500, 1023)),
    (after_normals, "gamma", (1.7e6, 1.0), (-3.8, 3.8)),
    (after_words, "truncated_normal", (0.1, 0.7, 2.3, 2.45), SOME_WORDS),
    # The chance to accept is within 1e-8 of 1.
    (after_normals, "gamma", (2.0, 1.0), (-0.003, 0.003)),
    # In each of these, the two sides are exactly equal for at least one draw.
    (tail, "normal", (0.0, 1.0), (*SOME_WORDS, 2 << 48)),
    (after_normals, "gamma", (1.0, 1.0), (-2.25, -2.0, -1.7, -1.0, 0.5, 1.5, 2.5, 3.0, 3.5)),
    (after_words, "truncated_normal", (0.1, 0.7, -0.3, 1.3), (*SOME_WORDS, 255 << 56)),
    (after_words, "truncated_normal", (0.1, 0.7, 0.3, inf), (*SOME_WORDS, 7 << 56)),
    (rim, "in_disc", (), SOME_WORDS),
    (bars, "von_mises", (0.0, 0.25), (104 << 56, 164 << 56)),
]


def edges(
    s: Script, choose: Callable[..., None], name: str, args: Args, where: tuple[Any, ...]
) -> None:
    tape = Tape(name, args)
    choose(tape, *where)
    tape.play(s)


def switch_of_rest(s: Script) -> None:
    word = word_for(NORMAL, 1, 3.0)
    x = NORMAL.across(word & LOW_52 | 1) * NORMAL.widths[1]
    # The first shape for which c * x is no more than 0.001, in steps of one double.
    shape = first(lambda n: gamma.constants(n / 2**33)[1] * x <= 0.001, 2**52, 2**53) / 2**33
    assert gamma.constants(shape)[1] * x == 0.001
    edges(s, after_normals, "gamma", (shape, 1.0), (3.0,))


def time_of_zero(s: Script) -> None:
    s.new("sfc32", 1)
    s.call("sample_weighted", 2, Rng.new("sfc32", 1).wait(), 1e-9)


def shortest_waits(s: Script) -> None:
    """The last weight wins each race, in which 1 - V is as near to the wait as rounding."""
    shortest, next_shortest = MASK64, MASK64 - 2**12
    for words, weights in [
        ((shortest,), (1.0, 1.0, 1 + 1e-12)),
        # A wait over this weight is too small for a double.
        ((next_shortest, next_shortest, shortest), (sys.float_info.max,) * 3),
        # A weight of 0 loses even with the shortest wait against the longest.
        ((shortest, 0), (0.0, sys.float_info.min)),
    ]:
        s.new(table_of(*words), 0)
        s.call("sample_weighted", 1, *weights)


def late_winners(s: Script) -> None:
    """Weights far below 1, so that even the earliest time is long."""
    s.new("sfc32", 1)
    s.step("Rng.sample_weighted", 3, [0.001] * 12, times=3)


def single_normals(s: Script) -> None:
    """The C ABI has a short cut for words that are already made. Not every call may take it."""
    s.new("sfc32", 1)
    s.step("Rng.u64")
    s.refused("Rng.normal", 0.0, -1.0)
    s.digest_of("Rng.normal", 0.5, 2.0, times=2000)
    s.position()


CASES = [
    *(Case(f"Edges of {spelled(*row[1:3])}: {row[0].__name__}", edges, row) for row in EDGES),
    Case("Edges of gamma: t is exactly 0.001", switch_of_rest),
    Case("Edges of sample_weighted: a time of exactly 0", time_of_zero),
    Case("Edges of sample_weighted: the shortest waits", shortest_waits),
    Case("Edges of sample_weighted: the winners are late", late_winners),
    Case("Edges of normal: single draws from words that are ready", single_normals),
]
