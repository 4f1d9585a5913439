"""Other runtimes' choices among items, and their 64-bit ranges."""

from math import inf, nan

from model.notation import single

from ..script import Args, Case, Script
from .compat import BIG, INT_RANGES, MAX32, MAX64, MIN64, SHUFFLES, glance, of_class
from .compat_saves import restore

LONG_BOUNDS = [1, 2, 6, 16, 2**32 + 1, 2**62, 2**62 + 1, MAX64]
LONG_RANGES = [*INT_RANGES, (-1, 2**62), (0, MAX64), (MIN64, 0), (MIN64, 1), (MIN64, MAX64)]

# The last four add up to 1 only within what is allowed: of doubles, and then of singles.
CHANCES = [
    *([1.0], [0.1, 0.2, 0.3, 0.4], [0.0, 1.0, 0.0], [0.0, 0.5, -0.0, 0.5], [1 / 70] * 70),
    *([0.97, 0.01, 0.01, 0.01], [1.0, 1e-100, 1e-200], [2.0**-k for k in (*range(1, 40), 39)]),
    *([0.3, 0.7 + 1.4e-8], [0.3, 0.7 - 1.4e-8], [single(1 / 3)] * 3, [0.5, single(0.5003)]),
]

BAD_CHANCES = [
    *((2, [1.0]), (1, [0.5, 0.5]), (0, []), (2, [0.0, 0.0]), (2, [1.0, 2.0]), (2, [BIG, BIG])),
    *((2, [1.5, -0.5]), (2, [nan, 1.0]), (2, [0.0, inf])),
    *((2, [0.3, 0.7 + 1.6e-8]), (2, [0.3, 0.7 - 1.6e-8]), (2, [0.5, single(0.5004)])),
]

DRAWS: dict[str, list[Args]] = {
    "NumPy.choice": [(n,) for n in (1, 2, 5, 256, 257)],
    "NumPy.choice_weighted": [(len(p), p) for p in CHANCES],
    "Java.next_long_below": [(n,) for n in LONG_BOUNDS],
    "Java.next_long_from": LONG_RANGES,
    "DotNet.next_single": [()],
    "DotNet.next_int64": [()],
    "DotNet.next_int64_below": [(n,) for n in (0, *LONG_BOUNDS)],
    "DotNet.next_int64_from": [*LONG_RANGES, (5, 5), (MIN64, MIN64)],
}

LISTS: dict[str, list[Args]] = {
    "NumPy.permutation": SHUFFLES,
    "NumPy.choice_many": [(0, 0), (5, 0), (1, 3), (6, 10), (1000, 2000)],
    "NumPy.choice_many_weighted": [(1, 0, [1.0]), *((len(p), 9, p) for p in CHANCES)],
    "NumPy.choice_distinct": [(0, 0), (5, 0), (1, 1), (10, 3), (10, 10), (100_000, 5000)],
    "NumPy.choice_distinct_weighted": [
        (len(p), size, p) for p in CHANCES for size in sorted({0, 1, sum(x > 0 for x in p)})
    ],
    "Java.next_bytes": [(n,) for n in (0, 1, 3, 4, 5, 8, 1001)],
    "DotNet.shuffle": SHUFFLES,
    "DotNet.get_items": [(5, 0), (1, 3), (4, 10), (6, 10), (256, 600), (1000, 2000)],
}

REFUSED: dict[str, list[Args]] = {
    "NumPy.choice": [(0,)],
    "NumPy.choice_weighted": [*BAD_CHANCES],
    "NumPy.choice_many": [(0, 1)],
    "NumPy.choice_many_weighted": [(n, size, p) for n, p in BAD_CHANCES for size in (0, 1)],
    "NumPy.choice_distinct": [(0, 1), (5, 6)],
    "NumPy.choice_distinct_weighted": [
        *((n, 1, p) for n, p in BAD_CHANCES),
        *((2, 3, [0.5, 0.5]), (3, 3, [0.5, 0.0, 0.5])),
    ],
    "Java.next_long_below": [(0,), (-1,), (MIN64,)],
    "Java.next_long_from": [(5, 5), (6, 5), (MAX64, MIN64)],
    "DotNet.next_int64_below": [(-1,), (MIN64,)],
    "DotNet.next_int64_from": [(6, 5), (MAX64, MIN64)],
    "DotNet.get_items": [(0, 0), (0, 1)],
}

# Their first double is 1, 63 and 64 steps short of 1. The first two round up to it as singles.
SINGLE_SEEDS = (24917099, 298945991, 649734142)


def calls(s: Script, kind: str, seed: int) -> None:
    s.step(f"{kind}.new", seed)
    for step, args in of_class(DRAWS, kind):
        s.step(step, *args, times=5)
        s.digest_of(step, *args, times=200 if args else 2000)
    for step, args in of_class(LISTS, kind):
        size = [arg for arg in args if isinstance(arg, int)][-1]
        if size > 100:
            s.digest_of(step, *args)
        else:
            s.step(step, *args, times=2, sign="=" if size else "")
    glance(s, kind)


def refusals(s: Script, kind: str) -> None:
    s.step(f"{kind}.new", 42)
    for step, args in of_class(REFUSED, kind):
        s.refused(step, *args)
    glance(s, kind)


def top_of_the_range(s: Script) -> None:
    for seed in SINGLE_SEEDS:
        s.step("DotNet.new", seed)
        s.step("DotNet.next_single", times=2)
    # Three steps of the greatest result make a word of all ones.
    restore(s, "DotNet", *[MAX32 - 1] * 3, *range(10**9, 10**9 + 18), 0, 0, 0, *range(31))
    s.step("DotNet.next_int64", times=2)


STARTS = [("NumPy", 42), ("Java", 42), ("DotNet", 42), ("DotNet", MAX32)]

CASES = [
    *(Case(f"Choices of {kind} from {seed}", calls, (kind, seed)) for kind, seed in STARTS),
    *(Case(f"Refused choices of {kind}", refusals, (kind,)) for kind in dict(STARTS)),
    Case("DotNet: the top of the range is drawn again", top_of_the_range),
]
