"""The golden cases and the Rust tests, with the switches that each one reaches."""

import os
import subprocess
import tempfile
from array import array
from dataclasses import dataclass, replace
from pathlib import Path

LEFT_OUT = (
    # These read the sources, or replay the whole golden file.
    *("cases::", "frozen::", "golden::", "layers::"),
    # These notice the switches, which allocate once and change what the compiler computes early.
    *("recipes::recipes_keep_to_what_hosts_ask", "worlds::only_results_take_memory"),
)

REPLAY = "cases::replay"

# Unoptimised frames are large, and a test with 100 threads must fit in the limit on memory.
SETTINGS = {"RUST_MIN_STACK": str(1 << 24), "MALLOC_ARENA_MAX": "1", "RUST_BACKTRACE": "0"}


@dataclass(frozen=True)
class Check:
    target: str
    test: str
    # The number of the golden case, if the test is `REPLAY`.
    case: int = 0
    seconds: float = 100
    reached: frozenset[int] = frozenset()

    def __str__(self) -> str:
        return f"golden case {self.case}" if self.case else self.test


@dataclass(frozen=True)
class Build:
    # The program of each of Cargo's test targets.
    programs: dict[str, str]
    folder: Path

    def checks(self) -> list[Check]:
        cases = (self.folder / "tests/golden/golden.txt").read_text().count("\n\n")
        own = [Check(target, it) for target in self.programs for it in self.tests(target)]
        return own + [Check("rust", REPLAY, number) for number in range(1, cases + 1)]

    def tests(self, target: str) -> list[str]:
        command = [self.programs[target], "--list", "--format=terse"]
        lines = subprocess.check_output(command, text=True).splitlines()
        return [it.removesuffix(": test") for it in lines if not it.startswith(LEFT_OUT)]

    def measured(self, check: Check) -> Check:
        with tempfile.NamedTemporaryFile() as log:
            passes, seconds = self.run(check, {"REACHED": log.name})
            assert passes, f"{check} fails with no mutant"
            return replace(check, seconds=seconds, reached=frozenset(array("H", log.read())))

    def passes(self, check: Check, chosen: dict[int, int]) -> bool:
        """`chosen` has a mutant's number for each switch that is on."""
        numbers = " ".join(f"{switch} {mutant}" for switch, mutant in chosen.items())
        # A group that is stopped too early is only split, so it need not be given much time.
        deadline = 0.1 + 4 * check.seconds if len(chosen) > 1 else 0
        return self.run(check, {"MUTANTS": numbers}, deadline)[0]

    def run(
        self, check: Check, settings: dict[str, str], deadline: float = 0
    ) -> tuple[bool, float]:
        """Whether it passes, and its time. A mutant that loops runs out of time, and so fails."""
        seconds = round(1.5 + 8 * check.seconds)
        limits = ["prlimit", f"--cpu={seconds}", "--as=4000000000", "--core=0"]
        command = ["timeout", "--signal=KILL", str(deadline or 20 * seconds), *limits]
        process = subprocess.Popen(
            [*command, self.programs[check.target], "--exact", check.test],
            cwd=self.folder,
            env=os.environ | SETTINGS | settings | {"CASE": str(check.case)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        return process.returncode == 0, usage.ru_utime + usage.ru_stime
