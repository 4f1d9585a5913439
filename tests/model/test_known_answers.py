"""The model against numbers from other people's implementations."""

from pathlib import Path

import pytest

from .rng import Rng
from .siphash import siphash128

VECTORS = Path(__file__).parents[1] / "vectors/engines.txt"
CASES = [line for line in VECTORS.read_text("utf-8").splitlines() if line and line[0] != "#"]


def test_siphash() -> None:
    """The first SipHash-1-3 vector, as the siphasher crate's tests give it."""
    halves = siphash128((0x0706050403020100, 0x0F0E0D0C0B0A0908), b"")
    digest = b"".join(half.to_bytes(8, "little") for half in halves)
    assert digest.hex() == "e77ebcb22788a5befd62db6add303001"


def started(engine: str, start: str) -> Rng:
    how, value = start.split(" ", 1)
    if how == "seed":
        return Rng.new(engine, int(value) % 2**64)
    if how == "text":
        return Rng.from_text(engine, value[1:-1])
    return Rng.from_words(engine, [int(word) for word in value.split()])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[:60])
def test_engine(case: str) -> None:
    engine, start, *steps = case.split(" | ")
    rng = started(engine, start)
    for step in steps:
        match step.split():
            case ["discard", n]:
                rng.discard(int(n))
            case ["draw", n]:
                for _ in range(int(n)):
                    rng.raw()
            case ["jump" | "long_jump" as jump]:
                rng.jump(long=jump == "long_jump")
            case ["outputs", *values]:
                assert [rng.raw() for _ in values] == [int(value) for value in values]
            case ["fractions", *values]:
                assert [rng.raw_fraction() for _ in values] == [float(value) for value in values]
            case _:
                pytest.fail(f"unknown step: {step}")
