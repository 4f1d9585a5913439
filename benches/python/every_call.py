"""Times what benches/generated/calls.py lists. xtask/src/bench/calls.rs has the method."""

import runpy
import sys
from pathlib import Path
from timeit import Timer

import numpy
import sameseed
from sameseed import compat, math, stats


def entries(count: int) -> dict[str, int]:
    return {f"item {i}": 1 + i % 7 for i in range(count)}


def nanoseconds_each(setup: str, statement: str) -> float:
    names = vars(sameseed) | vars(compat)
    names |= {"entries": entries, "math": math, "numpy": numpy, "stats": stats}
    exec(setup, names)  # noqa: S102 It is our own generated code, as the timed statement is.
    timer = Timer(statement, globals=names)
    best, count, spent = float("inf"), 1, 0.0
    while spent < 5e6:
        took = 1e9 * timer.timeit(count)
        spent += took
        best = min(best, took / count)
        count *= 2 if took < 2e5 else 1
    return best


if __name__ == "__main__":
    cases = runpy.run_path(str(Path(__file__).parents[1] / "generated/calls.py"))["CASES"]
    for _ in range(5):
        for label, case in cases.items():
            if "".join(sys.argv[1:]) in label:
                print(f"{label}\t{nanoseconds_each(*case):.2f}")
