"""The golden cases and the Rust tests, with the functions that each one reaches."""

import os
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

# These read the sources, or replay the whole golden file.
LEFT_OUT = ("cases::", "frozen::", "golden::", "layers::")


@dataclass(frozen=True)
class Check:
    # The number of a golden case, or the name of a test.
    name: int | str
    seconds: float
    reached: frozenset[int]


def names(program: Path, folder: Path) -> list[int | str]:
    cases = (folder / "tests/golden/golden.txt").read_text().count("\n\n")
    listing = subprocess.check_output([program, "--list", "--format=terse"], text=True)
    tests = [line.removesuffix(": test") for line in listing.splitlines()]
    return [*range(1, cases + 1), *(it for it in tests if not it.startswith(LEFT_OUT))]


def run(
    program: Path, folder: Path, name: str, seconds: float, **settings: str
) -> tuple[bool, float]:
    """Whether a test passes, and its time. A mutant that loops runs out of CPU time, and so fails."""
    limits = ["prlimit", f"--cpu={round(seconds)}", "--as=4000000000", "--core=0"]
    settings = os.environ | settings | {"RUST_BACKTRACE": "0", "RUST_MIN_STACK": str(1 << 26)}
    command = [
        "timeout",
        "--signal=KILL",
        str(20 * seconds),
        *limits,
        str(program),
        "--exact",
        name,
    ]
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=folder, env=settings, stdout=quiet, stderr=quiet)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    return process.returncode == 0, usage.ru_utime + usage.ru_stime


def measured(program: Path, folder: Path, name: int | str) -> Check:
    with tempfile.NamedTemporaryFile("r") as log:
        test = "cases::replay" if isinstance(name, int) else name
        passes, seconds = run(program, folder, test, 1000, CASES=str(name), REACHED=log.name)
        assert passes, f"{name} fails with no mutant"
        return Check(name, seconds, frozenset(map(int, log.read().split())))


def verdict(program: Path, folder: Path, checks: Iterable[Check], mutant: int) -> str:
    """Runs the quickest checks first, since most mutants fail within a few draws."""
    waiting = sorted(checks, key=lambda it: -it.seconds)
    if not waiting:
        return "not reached"
    while waiting:
        batch = [waiting.pop()]
        # To start a program for each short case would take longer than the cases do.
        while (
            waiting and len(batch) < 40 and is_short_case(batch[0]) and is_short_case(waiting[-1])
        ):
            batch.append(waiting.pop())
        test = batch[0].name if isinstance(batch[0].name, str) else "cases::replay"
        cases, seconds = " ".join(str(it.name) for it in batch), sum(it.seconds for it in batch)
        if not run(program, folder, test, 2 + 4 * seconds, CASES=cases, MUTANT=str(mutant))[0]:
            return f"caught by {test}"
    return "survived"


def is_short_case(check: Check) -> bool:
    return isinstance(check.name, int) and check.seconds < 0.1
