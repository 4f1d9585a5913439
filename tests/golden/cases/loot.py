"""Loot tables."""

from math import inf, nan

from model import keys, loot
from model.notation import MASK64, down, up
from model.rng import Rng

from ..script import Args, Case, Script
from .refusals import NEGATIVE
from .samplers import seed_for
from .stuck import table_of

CHEST = ("sword", 60.0, "bow", 25.0, "wand", 10.0, "cursed", 0.0, "ring", 4.5, "crown", 0.5)
# In this order by UTF-8, but not by UTF-16.
WIDE_NAMES = ("\uff5e", "\U0001f5e1")


def equally(*names: str) -> Args:
    return tuple(field for name in names for field in (name, 1.0))


TABLES: dict[str, Args] = {
    "one entry": ("only", 3.0),
    "one weight above 0": ("a", 0.0, "b", 2.0, "c", -0.0),
    "names that are not trimmed or folded": equally("a", "", " ", "a ", " a", "A", "ab", "10", "9"),
    "names that look like fields": equally('"', "%41", "[", "]", "*", "=", "a b", "\n", "1"),
    "names beyond ASCII": equally(
        *reversed(WIDE_NAMES), "z", "\u5263", "\xe9", "\ufeffa", "\ufb01"
    ),
    # NFC moves the first two to after "f".
    "names that NFC changes": equally("e\u0301", "\u212b", "f", "\u1112\u1161\u11ab", "\u0958"),
    "names around the hash's block": equally(*("n" * size for size in (7, 8, 9, 15, 16, 17, 300))),
    "the least weights": ("a", 1e-250, "b", 2e-250, "c", up(1e-250)),
    "the greatest weights": ("a", 1e250, "b", 5e249, "c", down(1e250)),
    "the least and the greatest weight": ("a", 1e-250, "b", 1e250, "c", 1.0),
    "a sum that depends on the order": ("c", 1.0, "b", 1.0, "a", 2.0**53, "d", 2.0),
    "many entries": tuple(x for i in range(70) for x in (f"item {i}", float(i * i % 17))),
}

REFUSED: list[Args] = [
    *((), ("a", 0.0), ("a", 0.0, "b", -0.0)),
    *(("a", 1.0, "b", bad) for bad in (nan, inf, -inf, -1.0, NEGATIVE, down(1e-250), up(1e250))),
    *(equally("a", "a"), equally("", ""), equally("a", "b", "a"), ("a", 1.0, "a", 0.0)),
    *(equally("\xe9", "e\u0301"), equally("\u212b", "z", "\xc5")),
]


def table(s: Script, engine: str, entries: Args) -> None:
    s.new(engine, seed_for(ascii(entries)))
    s.step("Loot.new", entries)
    s.step("Loot.len")
    s.step("Loot.names")
    for name in entries[:20:2]:
        s.step("Loot.chance", name)
    s.step("Loot.pick", times=60)
    s.position()
    most = sum(weight > 0 for weight in entries[1::2])
    for k in sorted({1, min(2, most), (most + 1) // 2, most}):
        s.step("Loot.sample", k, times=3)
    s.step("Loot.sample", 0, sign="")
    s.position()
    s.refused("Loot.sample", most + 1)
    s.position()


def edits(s: Script) -> None:
    """The same draws from a table, reordered, with an item more, and with one fewer."""
    for entries in (CHEST, CHEST[4:] + CHEST[:4], (*CHEST, "axe", 20.0), CHEST[2:]):
        s.new("sfc32", 1)
        s.step("Loot.new", entries)
        s.step("Loot.pick", times=60)


def ties(s: Script, first: str, second: str) -> None:
    """Weights that give two names the very same time, and the nearest that do not."""
    for seed in range(8):
        r = Rng.new("sfc32", seed).u64()
        target, key = loot.time(r, keys.of_item(first), 3.0), keys.of_item(second)
        lighter = heavier = loot.time(r, key, 1.0) / target
        while loot.time(r, key, lighter) <= target:
            lighter = down(lighter)
        while loot.time(r, key, heavier) >= target:
            heavier = up(heavier)
        for weight in sorted({lighter, up(lighter), down(heavier), heavier}):
            s.step("Loot.new", (second, weight, first, 3.0))
            s.new("sfc32", seed)
            s.step("Loot.pick")
            s.new("sfc32", seed)
            s.step("Loot.sample", 2)


def unshift(w: int, shift: int) -> int:
    """Undoes `w ^ w >> shift`, for a shift above 21."""
    return w ^ w >> shift ^ w >> 2 * shift


def word_for(name: str, mixed: int) -> int:
    """The r that this name mixes into that word."""
    k0, k1 = keys.of_item(name)
    w = unshift(mixed, 31) * pow(loot.SECOND_MULTIPLIER, -1, 2**64) & MASK64
    w = unshift(w ^ k1, 27) * pow(loot.FIRST_MULTIPLIER, -1, 2**64) & MASK64
    return (unshift(w, 30) - k0) & MASK64


def extreme_times(s: Script) -> None:
    """The least and the greatest time of "a", against rivals that only just win and lose."""
    for mixed in (0, MASK64):
        r = word_for("a", mixed)
        s.new(table_of(r), 0)
        even = loot.time(r, keys.of_item("b"), 1.0) / loot.time(r, keys.of_item("a"), 1.0)
        for factor in (1 - 1e-14, 1 + 1e-14):
            s.step("Loot.new", ("a", 1.0, "b", even * factor))
            s.step("Loot.pick")
        for weight in (1e-250, 1e250):
            s.step("Loot.new", ("a", weight, "b", weight, "never", 0.0))
            s.step("Loot.sample", 2)


def early_ties(s: Script) -> None:
    """Both times are below 1e-8, where a bound on one is as near to it as rounding."""
    s.new(table_of(0x8D2D27DC5CCD528E), 0)
    for weight in (31030.138736855723, 31030.138736855726, 31030.13873685573):
        s.step("Loot.new", ("a", 41.0, "b", weight))
        s.step("Loot.pick")


def seventeen(s: Script) -> None:
    """Found by search. Read as a place, the low bits of every bound are beyond the table."""
    weights = (5, 17, 7, 5, 1, 5, 1, 17, 1, 3, 1, 3, 1, 3, 7, 1, 3)
    s.new("sfc32", 0)
    s.step("Loot.new", tuple(x for i, w in enumerate(weights) for x in (chr(97 + i), float(w))))
    s.step("Loot.pick", times=8)


def stuck(s: Script) -> None:
    s.step("Loot.new", CHEST)
    for word in (0, MASK64):
        s.new(table_of(word), 0)
        s.step("Loot.pick", times=2)
        s.step("Loot.sample", 5)
        s.position()


def copies(s: Script) -> None:
    s.new("sfc32", 1)
    s.step("Loot.new", ("\xe9", 1.0, "b", 0.0))
    s.step("Loot.clone")
    s.step("Loot.pick")
    s.step("Loot.equals")
    for entries in (
        ("b", -0.0, "e\u0301", 1.0),
        ("b", 0.0, "\xe9", 2.0),
        ("c", 0.0, "\xe9", 2.0),
        ("\xe9", 2.0),
    ):
        s.step("Loot.new", entries)
        s.step("Loot.equals")


def several_texts(s: Script) -> None:
    """The right form of a line in wrong.txt, which has no table to pick from."""
    s.new("sfc32", 12345)
    s.step("Rng.engine", times=2)


def refusals(s: Script) -> None:
    s.new("sfc32", 1)
    s.step("Loot.new", CHEST)
    for entries in REFUSED:
        s.refused("Loot.new", entries)
    for name in ("", "Sword", "sword ", "swor", "swords", "zither"):
        s.refused("Loot.chance", name)
    for k in (6, 7, 2**31 - 1):
        s.refused("Loot.sample", k)
    s.token()


CASES = [
    *(
        Case(f"Loot on {engine}", table, (engine, CHEST))
        for engine in ("sfc32", "sfc32-wide", "minstd", "xoshiro256++")
    ),
    *(Case(f"Loot: {title}", table, ("sfc32", entries)) for title, entries in TABLES.items()),
    Case("Loot: edits to a table", edits),
    Case("Loot: ties", ties, ("bow", "sword")),
    Case("Loot: ties beyond ASCII", ties, WIDE_NAMES),
    Case("Loot: the least and the greatest time", extreme_times),
    Case("Loot: ties of very early times", early_ties),
    Case("Loot: seventeen entries", seventeen),
    Case("Loot: stuck engines", stuck),
    Case("Loot and its copy", copies),
    Case("Several texts as results", several_texts),
    Case("Refusals of Loot", refusals),
    # Last, since some languages cannot hold such text.
    Case("Loot: names with a NUL", table, ("sfc32", equally("a\0b", "a", "a\0", "a\0c", "\0"))),
]
