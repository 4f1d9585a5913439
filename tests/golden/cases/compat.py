"""Other runtimes' generators: their seeds, calls and refusals."""

import sys
from math import inf, nan

from model.compat.base import signed
from model.compat.gamemaker import RUNNERS
from model.compat.godot import Godot
from model.compat.java import Java, top_of_fraction
from model.notation import MASK64, single

from ..script import Args, Case, Script

MIN32, MAX32, MIN64, MAX64 = -(2**31), 2**31 - 1, -(2**63), 2**63 - 1
BIG, BIG_SINGLE = sys.float_info.max, single(3.4028234e38)

SEEDS = [0, 1, 42, -1, -42, MAX32, MIN32, 2**32 - 1, 2**32, 2**48 + 42, MAX64, MIN64]
TEXTS = ["", "hello", " 42 ", "42", "s\u00e9ed \U0001f3b2", "se\u0301ed", "\uffff" * 9]

# A quick look at a new object of each class.
GLANCE = {
    **dict.fromkeys(("Python", "NumPy", "Seedrandom"), "random"),
    "Java": "next_int",
    "DotNet": "next",
    "Godot": "randi",
    "C": "rand",
    "UnityRandom": "value",
}

MAKERS: dict[str, list[Args]] = {
    "Python.new": [(seed,) for seed in SEEDS],
    # SHA-512 pads into another block at 112 bytes, and the key passes 624 words at 2,433.
    "Python.from_text": [(text,) for text in [*TEXTS, *("x" * n for n in (111, 112, 128, 2433))]],
    "Python.from_bytes": [(data,) for data in (b"", b"hello", b"\xff\xfe\x80", b"ab" * 1216)],
    "Python.from_digits": [
        (str(digits),)
        for digits in (
            *("0", "-0", "+42", "-42", "0042", " \t42\n", "\u300042\ufeff", "0x2a", "-0X2A"),
            *(2**32, 2**64 - 1, 2**64, -(10**40), "0x" + "0" * 20 + "1", "0x1" + "0" * 16),
            "1234567890" * 1000,
        )
    ],
    "NumPy.new": [(seed,) for seed in (0, 1, 42, 5489, 2**31, 2**32 - 1)],
    "Java.new": [(seed,) for seed in [*SEEDS, 0x5DEECE66D]],
    "Java.from_text": [(text,) for text in [*TEXTS, "Glacier", "polygenelubricants"]],
    "DotNet.new": [
        (seed,) for seed in (0, 1, 42, -42, 161803398, 161803399, 2 * 10**9, MAX32, -MAX32, MIN32)
    ],
    "Godot.new": [(seed,) for seed in SEEDS],
    # The last two start with values of 0 and 1.
    "UnityRandom.new": [(seed,) for seed in (0, 1, -1, MAX32, MIN32, 3351175, 7597963)],
    "Seedrandom.new": [
        (text,) for text in [*TEXTS, "hello.", *(("seed \u20ac" * 99)[:n] for n in (256, 257, 594))]
    ],
    "Seedrandom.from_integer": [(n,) for n in (0, 42, -42, 10**15, 2**53, -(2**53))],
    "C.new": [(seed, library) for library in ("glibc", "msvc") for seed in SEEDS],
}

WITH_NUL: dict[str, list[Args]] = {
    "Python.from_text": [("\0",), ("\0\0\0\0\0a",), ("a\0b",)],
    "Python.from_bytes": [(bytes(5),), (b"\0\xff\0",)],
    "Java.from_text": [("a\0b",)],
    "Seedrandom.new": [("\0",), ("42\0",)],
}

SHUFFLES = [(n,) for n in (0, 1, 2, 3, 10, 52, 100_000)]
FLOAT_RANGES = [(0.0, 1.0), (-2.5, 10.0), (9.0, 0.1), (3.0, 3.0), (0.0, -0.0), (-BIG / 2, BIG / 2)]
NUMPY_HIGHS = [1, 2, 6, 256, 257, 2**31, 2**32 - 1, 2**32, 2**32 + 1, 2**40 + 1, MAX64]
INT_RANGES = [(1, 7), (5, 6), (-8, 8), (-20, -3), (0, MAX32), (-1, MAX32), (MIN32, MAX32)]

CALLS: dict[str, list[Args]] = {
    "Python.random": [()],
    "Python.getrandbits": [(k,) for k in (0, 1, 5, 31, 32, 33, 53, 63, 64)],
    "Python.randrange": [(n,) for n in (1, 2, 6, 8, 2**32 - 1, 2**32, 2**53 + 1, MAX64)],
    "Python.randrange_from": [*INT_RANGES, (MIN64, 0), (MIN64, MAX64)],
    "Python.randrange_by": [
        *((0, 10, 3), (0, 9, 3), (10, 0, -3), (9, 0, -3), (0, 1, 100), (5, 0, -1), (-7, 7, 1)),
        *((MIN64, MAX64, 2), (MIN64, MAX64, MAX64), (MAX64, MIN64, -1), (MAX64, MIN64, MIN64)),
    ],
    "Python.randint": [(1, 6), (5, 5), (0, 7), (-(2**40), 2**40), (MAX64, MAX64), (MIN64, MAX64)],
    "Python.uniform": FLOAT_RANGES,
    "Python.choice": [(n,) for n in (1, 2, 5, 1000)],
    "Python.choices": [(0, 0), (5, 0), (1, 3), (6, 10), (1000, 2000)],
    "Python.choices_weighted": [
        (len(weights), weights, k)
        for weights, k in (
            *(([2.0], 2), ([1.0, 2.0], 0), ([0.1, 0.2, 0.3, 0.4], 9), ([0.0, 1.0, 0.0], 3)),
            *(([5.0, -4.0, 3.0, -2.0, 1.0, 4.0], 9), ([-1.0, 3.0], 3), ([BIG / 2] * 2, 5)),
        )
    ],
    "Python.shuffle": SHUFFLES,
    # Each pair of sizes is on either side of the change of method.
    "Python.sample": [
        *((0, 0), (5, 0), (1, 1), (10, 10), (21, 5), (22, 5), (85, 6), (86, 6), (85, 21), (86, 21)),
        *((277, 22), (278, 22), (1000, 1000), (100_000, 5000)),
    ],
    "NumPy.random": [()],
    "NumPy.randint": [(high,) for high in NUMPY_HIGHS],
    "NumPy.randint_from": [*INT_RANGES, (MIN64, MIN64 + 6), (MIN64, 1), (MIN64, MAX64)],
    "NumPy.shuffle": SHUFFLES,
    **{f"Java.next_{name}": [()] for name in ("int", "long", "float", "double", "boolean")},
    "Java.next_gaussian": [()],
    "Java.next_int_below": [(n,) for n in (1, 2, 6, 16, 2**30, 2**30 + 1, MAX32)],
    "Java.next_int_from": [*INT_RANGES, (0, 16), (-1, 2**30), (MIN32, 0), (MIN32, 1)],
    "Java.shuffle": SHUFFLES,
    "DotNet.next": [()],
    "DotNet.next_double": [()],
    "DotNet.next_below": [(n,) for n in (0, 1, 6, 100, MAX32)],
    "DotNet.next_from": [*INT_RANGES, (5, 5), (MIN32, -1), (MIN32, 0), (MIN32, MIN32)],
    "DotNet.next_bytes": [(n,) for n in (0, 1, 7, 1000)],
    "Godot.randi": [()],
    "Godot.randf": [()],
    "Godot.randi_range": [*INT_RANGES, (5, 5), (6, 1), (MAX32, MIN32), (MIN32, MAX32 - 1)],
    "Godot.randf_range": [
        *((single(a), single(b)) for a, b in FLOAT_RANGES[:-1]),
        *((-BIG_SINGLE / 2, BIG_SINGLE / 2), (2.0**24, 2.0**24 + 6)),
    ],
    "Godot.rand_weighted": [
        (weights,)
        for weights in (
            *([2.0], [0.1, 0.2, 0.3, 0.4], [0.0, 1.0, 0.0], [0.0, 0.0], [1e-60], [1e38] * 3),
            *([5.0, -4.0, 3.0, -2.0, 1.0], [-1.0, -2.0], [1.0, -1.0], [2.0**24, 1.0, 1.0]),
        )
    ],
    "GameMaker.random": [(x,) for x in (1.0, 360.0, -2.5, 0.0, BIG)],
    "GameMaker.random_range": FLOAT_RANGES,
    "GameMaker.irandom": [
        (n,) for n in (0, 1, 100, -7, MAX32, MIN32, 2**31, 2**32 + 5, 2**53, -(2**53))
    ],
    "GameMaker.irandom_range": [*INT_RANGES, (5, 5), (20, -20), (5, 2**32), (-(2**53), 2**53)],
    "GameMaker.choose": [(n,) for n in (1, 2, 5, 1000)],
    **{f"Seedrandom.{name}": [()] for name in ("random", "int32", "quick")},
    "C.rand": [()],
    "UnityRandom.value": [()],
    "UnityRandom.range_int": [*INT_RANGES, (5, 5), (6, 1), (MAX32, MIN32)],
}

STARTS: list[Args] = [
    *((kind, 42) for kind in ("Python", "NumPy", "Java", "Godot", "UnityRandom")),
    *(("DotNet", 42), ("DotNet", MAX32), ("Seedrandom", "hello.")),
    *(("GameMaker", 12345, runner) for runner in RUNNERS),
    *(("C", 42, library) for library in ("glibc", "msvc")),
]

# Seeds whose first normal has these H: both sides of every threshold in `log`.
LOG_SEEDS = {
    0xFFFFD: (1614357, 2553332, 3651051),
    0xFFFFE: (1710532, 4864162, 10282579),
    0xFFFFF: (2967308, 5987145, 6050378),
    0x00000: (418928, 2231439, 3047331),
    0x00001: (16238, 4764610, 5949365),
    0x61479: (777246, 2413792, 10533049),
    0x6147A: (1314065, 3145768, 3385917),
    0x6A09B: (66468, 748204, 7862201),
    0x6A09C: (663753, 782850, 1519951),
    0x6B851: (3957, 3202146, 3453980),
    0x6B852: (440486, 4508207, 7436747),
}

NOT_FINITE = [(nan, 1.0), (0.0, nan), (-inf, 1.0), (0.0, inf), (inf, inf)]
TOO_LARGE = [2**53 + 1, -(2**53) - 1, MAX64, MIN64]

REFUSED: dict[str, list[Args]] = {
    "Python.from_digits": [
        (text,)
        for text in (
            *("", " ", "-", "0x", "1.5", "1e3", "1_000", "1 2", "+-1", "0x-1", "0b1", "2a", "0xg"),
            *("\uff11", "1" * 10_001),
        )
    ],
    "Python.getrandbits": [(65,), (MAX32,)],
    "Python.randrange": [(0,), (-1,), (MIN64,)],
    "Python.randrange_from": [(5, 5), (6, 5), (MAX64, MIN64)],
    "Python.randrange_by": [(0, 9, 0), (5, 5, 1), (5, 5, -1), (0, 9, -1), (1, 0, 3), (0, 1, -3)],
    "Python.randint": [(6, 5), (MAX64, MIN64)],
    "Python.uniform": [*NOT_FINITE, (-BIG, BIG)],
    "Python.choice": [(0,)],
    "Python.choices": [(0, 1)],
    "Python.choices_weighted": [
        *((2, [1.0], 1), (1, [1.0, 2.0], 1), (0, [], 0), (2, [0.0, 0.0], 0), (2, [1.0, -2.0], 1)),
        *((2, weights, 1) for weights in [*NOT_FINITE, (BIG, BIG)]),
    ],
    "Python.sample": [(0, 1), (5, 6)],
    "NumPy.new": [(-1,), (2**32,), (MIN64,)],
    "NumPy.randint": [(0,), (-1,), (MIN64,)],
    "NumPy.randint_from": [(5, 5), (6, 5), (MAX64, MIN64)],
    "Java.next_int_below": [(0,), (-1,), (MIN32,)],
    "Java.next_int_from": [(5, 5), (6, 5), (MAX32, MIN32)],
    "DotNet.next_below": [(-1,), (MIN32,)],
    "DotNet.next_from": [(6, 5), (MAX32, MIN32)],
    "Godot.randf_range": [*NOT_FINITE, (-BIG_SINGLE, BIG_SINGLE)],
    "Godot.rand_weighted": [(w,) for w in [(), *NOT_FINITE, (1e39,), (3e38, 3e38, -3e38)]],
    "GameMaker.random": [(nan,), (inf,), (-inf,)],
    "GameMaker.random_range": [*NOT_FINITE, (BIG, -BIG)],
    "GameMaker.irandom": [(n,) for n in TOO_LARGE],
    "GameMaker.irandom_range": [ends for n in TOO_LARGE for ends in ((0, n), (n, 0))],
    "GameMaker.choose": [(0,)],
    "Seedrandom.from_integer": [(n,) for n in TOO_LARGE],
}

IN_BULK = ("NumPy.random", "NumPy.randint", "NumPy.randint_from")


def of_class(table: dict[str, list[Args]], kind: str) -> list[tuple[str, Args]]:
    return [(step, args) for step in table if step.startswith(f"{kind}.") for args in table[step]]


def glance(s: Script, kind: str) -> None:
    if kind == "GameMaker":
        s.step("GameMaker.random", 1.0, times=3)
    else:
        s.step(f"{kind}.{GLANCE[kind]}", times=3)


def seeds(s: Script, maker: str, rows: list[Args]) -> None:
    for args in rows:
        s.step(maker, *args)
        glance(s, maker.split(".")[0])


def calls(s: Script, kind: str, *start: object) -> None:
    s.step(f"{kind}.new", *start)
    for step, args in of_class(CALLS, kind):
        if step.endswith(("choices", "choices_weighted", "shuffle", "sample", "bytes")):
            size = args[-1]
            if size > 100:
                s.digest_of(step, *args)
            else:
                s.step(step, *args, times=2, sign="=" if size else "")
        else:
            s.step(step, *args, times=5)
            s.digest_of(step, *args, times=200 if args else 2000)
        if step in IN_BULK:
            s.fill(0, step, *args)
            s.fill(700, step, *args)
    glance(s, kind)


def refusals(s: Script, kind: str, *start: object) -> None:
    s.step(f"{kind}.new", *start)
    for step, args in of_class(REFUSED, kind):
        s.refused(step, *args, in_bulk=step in IN_BULK)
    glance(s, kind)


def million(s: Script, step: str, *args: int) -> None:
    s.step("NumPy.new", 1)
    s.fill(1_000_000, step, *args)
    glance(s, "NumPy")


def thresholds_of_log(s: Script) -> None:
    for h, found in LOG_SEEDS.items():
        for seed in found:
            assert top_of_fraction(Java(seed).point()[2]) == h
            s.step("Java.new", seed)
            s.step("Java.next_gaussian", times=2)


def series_of_log(s: Script) -> None:
    """Seeds whose first normal differs if `log` lacks its first case. OpenJDK 17 agrees."""
    for seed in (29053150392554, 128010397540929):
        s.step("Java.new", seed)
        s.step("Java.next_gaussian")


def godot_state(o: int, low: int = 0) -> int:
    """A state whose next output is o. The 27 `low` bits do not change that."""
    y = o << 27 | low
    return y ^ y >> 18 ^ y >> 36 ^ y >> 54


def godot_state_for_one() -> int:
    """A state whose `randf` rounds up to 1."""
    godot = Godot(0)
    back = pow(godot.engine.A, -1, 2**64)
    for low in range(2**27):
        state = signed((godot_state(2**32 - 1, low) - godot.engine.c) * back & MASK64, 64)
        godot.set_state(state)
        if godot.randf() == 1:
            return state
    raise AssertionError("there is none")


GODOT_STATES = [0, -1, MIN64, MAX64, *map(godot_state, (1, 2, 2**31)), godot_state_for_one()]


def godot_states(s: Script) -> None:
    s.step("Godot.new", 42)
    s.step("Godot.state")
    for state in GODOT_STATES:
        for step, *args in (
            ("Godot.randf",),
            ("Godot.randi_range", 1, 6),
            ("Godot.randf_range", -2.5, 10.0),
            ("Godot.rand_weighted", [0.0, 1.0, 2.0, 0.0]),
        ):
            s.step("Godot.set_state", state)
            s.step(step, *args)
            s.step("Godot.state")


GAMEMAKER_SEEDS = [(seed, runner) for runner in RUNNERS for seed in [*SEEDS, 9, 20078]]
REFUSING = [start for start in STARTS if of_class(REFUSED, start[0])]

CASES = [
    *(Case(f"Seeds of {maker}", seeds, (maker, rows)) for maker, rows in MAKERS.items()),
    Case("Seeds of GameMaker.new", seeds, ("GameMaker.new", GAMEMAKER_SEEDS)),
    *(Case(f"{maker} with a NUL", seeds, (maker, rows)) for maker, rows in WITH_NUL.items()),
    *(Case(f"Calls of {start[0]} from {list(start[1:])}", calls, start) for start in STARTS),
    *(
        Case(f"Refusals of {start[0]} from {list(start[1:])}", refusals, start)
        for start in REFUSING
    ),
    Case("NumPy: a million of random", million, ("NumPy.random",)),
    Case("NumPy: a million of randint", million, ("NumPy.randint", 1000)),
    Case("NumPy: a million of randint_from", million, ("NumPy.randint_from", -3, 4)),
    Case("Java: the thresholds of log", thresholds_of_log),
    Case("Java: the series of log", series_of_log),
    Case("Godot: chosen states", godot_states),
]
