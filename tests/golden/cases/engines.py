"""Each engine's outputs, words, moves and saved state."""

from model import state
from model.rng import Rng

from ..script import Case, Script

# With whether it can skip.
ENGINES = {
    "sfc32": False,
    "sfc32-wide": False,
    "minstd": True,
    "minstd0": True,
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


CASES = [
    case
    for engine, skips in ENGINES.items()
    for case in (
        Case(f"{engine}: outputs and seeding", outputs, (engine,)),
        Case(f"{engine}: words", words, (engine,)),
        Case(f"{engine}: discard and derive", moves, (engine, skips)),
        Case(f"{engine}: raw state", raw_state, (engine,)),
        Case(f"{engine}: state saved in mid-block", saved_state, (engine,)),
    )
]
