"""Each engine's outputs, words, moves and saved state."""

from model import state
from model.rng import Rng

from ..script import Case, Script

STEPPING = ["sfc32", "sfc32-wide", "sfc32-legacy", "sfc64", "jsf32"]
SKIPPING = [
    *("minstd", "minstd0", "splitmix64", "mulberry32", "pcg32", "pcg32(54)", "xoshiro128**"),
    *("xoshiro256++", "lehmer64", "philox4x32-10", "chacha20", "alea", "mt19937", "well512a"),
    *("gamemaker", "gamemaker-html5", "xorshift32", "xorshift128", "ranecu", "randu", "mcg35"),
    "mcg53",
    "lcg(5,1,8)",
    "lcg(69621,0,2147483647)",
    "lcg(1664525,1013904223,4294967296)",
    "lcg(25214903917,11,281474976710656)",
    "lcg(6364136223846793005,1442695040888963407,18446744073709551616)",
    "lcg(13891176665706064842,12345,18446744073709551557)",
    "lfsr(4,0,1)",
    "lfsr(32,0,10,30,31)",
    "lfsr(64,0,1,3,4)",
    "table(3,141,59,26,53,58,97,93,238,46,255,0,7)",
]

# Other spellings of names, and parameters at the edges of each rule.
VARIANTS = [
    *("SFC32", "Xoshiro256++", "pcg32(0)", "pcg32(721347520444481703)", "pcg32(2^64-1)"),
    *("lcg(0x41C64E6D,12345,2^31)", "lcg(65539,0,2^31)", "lcg(1,1,2)", "lcg(6,0,1000)"),
    *("lcg(7,0,1000)", "lcg(3,0,999)", "lcg(69069,0,2^32)", "lcg(69069,1,2^32-1)"),
    *("lcg(3,0,4294967297)", "lcg(0xD1342543DE82EF95,0,2^64)", "lcg(2^64-2,2^64-2,2^64-1)"),
    *("lcg(75,74,65537)", "lcg(25173,13849,2^16)", "lfsr(2,1,0)", "lfsr(16,5,0,3,2)", "table(9)"),
]

ONES = 2**32 - 1
RAW_STATES = {
    "all zeros": ("sfc32", [0, 0, 0, 0]),
    "a counter that wraps": ("sfc32", [1, 2, 3, ONES - 5]),
    "a long counter that wraps": ("sfc64", [1, 2, 3, 2**64 - 5]),
    "a stream under the plain name": ("pcg32", [42, 109]),
    "no index": ("philox4x32-10", [1, 2, 3, 4, 5, 6]),
    "a counter that carries": ("philox4x32-10", [1, 2, ONES - 9, ONES, 5, 6, 1]),
    "a whole counter that wraps": ("philox4x32-10", [ONES, ONES, ONES - 9, ONES, ONES, ONES, 3]),
    "the key alone": ("chacha20", list(range(8))),
    "a block number that carries": ("chacha20", [*range(8), 9, 10, ONES - 100, 15, 0]),
    "a position that wraps": ("chacha20", [*range(8), 9, 10, ONES - 100, ONES, 15]),
    "low bits that are ignored": ("mt19937", [ONES, *range(623)]),
    "an even state": ("lehmer64", [2, 0]),
    "the largest carry": ("alea", [ONES, ONES, ONES - 1, 2091638]),
    "equal halves": ("ranecu", [40692, 40014]),
}


def outputs(s: Script, engine: str) -> None:
    s.new(engine, 12345)
    s.seed()
    s.draw(6, "raw")
    s.digest(1_000_000, "raw")
    s.position()
    s.fingerprint()
    for seed in (0, 2**31 - 1, 0x0123456789ABCDEF, 2**64 - 1):
        s.new(engine, seed)
        s.draw(2, "raw")


def words(s: Script, engine: str) -> None:
    s.text(engine, "words")
    s.seed()
    for draw in (["raw_fraction"], ["u32"], ["u64"], ["f32"], ["f64"]):
        s.draw(2, *draw)
        s.digest(1001, *draw)
    s.call("bytes", 11)
    s.draw(2, "normal", 0.0, 1.0)
    s.digest(1001, "normal", 0.0, 1.0)
    s.draw(3, "below", 6)
    s.digest(1001, "below", 3_000_000_000)
    s.position()
    s.fingerprint()


def moves(s: Script, engine: str, skips: bool) -> None:
    s.new(engine, 7)
    for n in (0, 1, 61, 10_007, *((10**12 + 3, 2**64 - 1) if skips else ())):
        s.discard(n)
        s.draw(2, "raw")
    s.position()
    s.fingerprint()
    for key in (-1, "loot"):
        s.derive(key)
        s.draw(2, "raw")
        s.fingerprint()
    s.seed()


def raw_state(s: Script, engine: str) -> None:
    s.words(engine, Rng.new(engine, 1).derive(1).engine.words())
    s.seed()
    s.draw(3, "raw")
    s.digest(700, "raw")
    s.token()


def saved_state(s: Script, engine: str) -> None:
    saved = Rng.new(engine, 2024)
    saved.discard(1003)
    s.restore(state.token(saved))
    s.seed()
    s.position()
    s.draw(3, "raw")
    s.digest(700, "u32")
    s.fingerprint()
    s.derive(1)
    s.draw(1, "raw")


def variant(s: Script, engine: str) -> None:
    for seed in (0, 0x0123456789ABCDEF):
        s.new(engine, seed)
        s.draw(2, "raw")
    s.digest(300, "u32")
    s.discard(10_007)
    s.token()
    s.derive(1)
    s.draw(2, "raw")


def given_state(s: Script, engine: str, state: list[int]) -> None:
    s.words(engine, state)
    s.fingerprint()
    s.draw(3, "raw")
    s.digest(1001, "raw")
    s.fingerprint()
    s.words(engine, state)
    s.discard(1004)
    s.fingerprint()
    s.derive(1)
    s.draw(1, "raw")


def jumps(s: Script, engine: str) -> None:
    s.new(engine, 12345)
    for long in (False, True, False):
        s.draw(2, "raw")
        s.jump(long)
        s.token()
    s.digest(1001, "raw")
    s.derive(1)
    s.draw(1, "raw")


def alea_text(s: Script) -> None:
    for text in ("hello.", "", " 42 ", "42", "-1", "cafe\u0301", "\U0001f3b2", "a\0b"):
        s.text("alea", text)
        s.draw(2, "raw")
        s.fingerprint()
    s.from_bytes("alea", b"hello.")
    s.token()


CASES = [
    *(
        case
        for engine in STEPPING + SKIPPING
        for case in (
            Case(f"{engine}: outputs and seeding", outputs, (engine,)),
            Case(f"{engine}: words", words, (engine,)),
            Case(f"{engine}: discard and derive", moves, (engine, engine in SKIPPING)),
            Case(f"{engine}: raw state", raw_state, (engine,)),
            Case(f"{engine}: state saved in mid-block", saved_state, (engine,)),
        )
    ),
    *(Case(f"{engine}: a variant", variant, (engine,)) for engine in VARIANTS),
    *(Case(f"{args[0]}: {title}", given_state, args) for title, args in RAW_STATES.items()),
    *(Case(f"{engine}: jumps", jumps, (engine,)) for engine in ("xoshiro128**", "xoshiro256++")),
    Case("alea: its own seeding from text", alea_text),
]
