"""Changes one operator or result at a time, and lists the changes that no test notices.

To build each of the thousands of mutants would take days. So one program has nearly all of them,
and each is run on only the checks that reach it.
"""

import argparse
import os
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .checkout import Copy
from .checks import Check
from .hunt import SLOW, hunt
from .mutants import Mutant, listed
from .switches import Switch, switches
from .verdicts import BROKEN, SURVIVED, UNREACHED, Verdicts

ROOT = Path(__file__).resolve().parents[3]
FOLDER = ROOT / "target/mutants"
WORKERS = os.cpu_count() or 1


def try_switched(own: dict[str, list[Switch]], verdicts: Verdicts) -> list[Check]:
    """Gives the checks, quickest first."""
    copy = Copy(ROOT, FOLDER / "switched")
    for mutant in copy.add(own):
        verdicts.record(mutant, BROKEN)
    build, every = copy.build(), [it for file in own.values() for it in file]
    assert build, "the tests do not compile"
    with ThreadPoolExecutor(WORKERS) as pool:
        checks = sorted(pool.map(build.measured, build.checks()), key=lambda it: it.seconds)
        hunts = pool.map(lambda check: hunt(build, check, every, verdicts), checks)
        for check, _ in zip(checks, hunts, strict=True):
            print(
                f"{check} takes {check.seconds:.2f} s, and leaves {len(verdicts.waiting)}",
                flush=True,
            )
    reached = frozenset().union(*(it.reached for it in checks))
    for switch in every:
        for mutant in verdicts.waiting.intersection(switch.choices):
            if switch.number in reached:
                verdicts.record(mutant, SURVIVED)
            elif not switch.is_in_const_fn:
                verdicts.record(mutant, UNREACHED)
    return checks


def try_unswitched(
    left: list[Mutant], own: dict[str, list[Switch]], checks: list[Check], verdicts: Verdicts
) -> None:
    """Builds each mutant alone, and runs the quick checks that reach its file."""
    waiting, quick = iter(left), [it for it in checks if it.seconds <= SLOW]

    def work(worker: int) -> None:
        copy = Copy(ROOT, FOLDER / f"plain-{worker}")
        for mutant in waiting:
            if not (build := copy.build_with(mutant)):
                verdicts.record(mutant, BROKEN)
                continue
            numbers = {it.number for it in own[mutant.file]}
            reaching = [it for it in quick if not it.reached.isdisjoint(numbers)] or quick
            failing = next((it for it in reaching if not build.passes(it, {})), None)
            verdicts.record(mutant, f"caught by {failing}" if failing else SURVIVED)

    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(work, range(WORKERS)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a pattern for the mutants' names")
    parser.add_argument("--again", action="store_true", help="try the survivors again")
    arguments = parser.parse_args()
    mutants = listed(ROOT)
    wanted = [it for it in mutants if re.search(arguments.only, it.name)]
    verdicts = Verdicts(FOLDER / "verdicts.txt", wanted, arguments.again)

    files = sorted({it.file for it in mutants})
    own = {file: switches(ROOT / file, [it for it in mutants if it.file == file]) for file in files}
    checks = try_switched(own, verdicts)
    try_unswitched([it for it in mutants if it in verdicts.waiting], own, checks, verdicts)

    outcomes = {it.name: verdicts.by_name[it.name] for it in wanted}
    print(*(name for name, it in outcomes.items() if it in (SURVIVED, UNREACHED)), sep="\n")
    print(Counter(it.split(" by ")[0] for it in outcomes.values()))


main()
