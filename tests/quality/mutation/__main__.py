"""Changes one operator or result at a time, and lists the changes that no test notices.

To build each of the thousands of mutants would take a day. So one program has nearly all of them,
and each is run on only the checks that reach its function.
"""

import argparse
import os
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from .checkout import Copy
from .checks import Check, measured, names, verdict
from .mutants import Mutant, listed

ROOT = Path(__file__).resolve().parents[3]
FOLDER = ROOT / "target/mutants"
VERDICTS = FOLDER / "verdicts.txt"
SURVIVING = ("survived", "not reached")


def recorded() -> dict[str, str]:
    lines = VERDICTS.read_text().splitlines() if VERDICTS.exists() else []
    return dict(line.split("\t") for line in lines)


def record(mutant: Mutant, outcome: str) -> None:
    with VERDICTS.open("a") as file:
        file.write(f"{mutant.name}\t{outcome}\n")


def reaching(checks: list[Check], mutant: Mutant, mutants: list[Mutant]) -> list[Check]:
    """What only constants use is given the checks of its whole file."""
    for kin in ([mutant], [it for it in mutants if it.file == mutant.file], mutants):
        functions = {it.function.number for it in kin if it.function}
        if found := [it for it in checks if not it.reached.isdisjoint(functions)]:
            return found
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a pattern for the mutants' names")
    parser.add_argument("--again", action="store_true", help="try the survivors again")
    arguments = parser.parse_args()
    mutants, known = listed(ROOT), recorded()
    done = {name for name, it in known.items() if not (arguments.again and it in SURVIVING)}
    waiting = [it for it in mutants if it.name not in done and re.search(arguments.only, it.name)]

    copy = Copy(ROOT, FOLDER / "switched")
    switched = {it for it in waiting if it.function and not it.function.returns_impl}
    broken = copy.add_switches(mutants, switched)
    for mutant in broken:
        record(mutant, "does not compile")
    program = copy.build()
    assert program, "the tests do not compile"

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        checks = list(
            pool.map(partial(measured, program, copy.folder), names(program, copy.folder))
        )
        reached = frozenset().union(*(it.reached for it in checks))
        alone = {it for it in switched if it.function and it.function.number not in reached}

        def switch_on(mutant: Mutant) -> None:
            own = reaching(checks, mutant, mutants)
            record(mutant, verdict(program, copy.folder, own, mutant.number))

        list(pool.map(switch_on, (it for it in waiting if it in switched - broken - alone)))

    copy = Copy(ROOT, FOLDER / "plain")
    for mutant in (it for it in waiting if it not in switched or it in alone - broken):
        built = copy.build_with(mutant)
        own = reaching(checks, mutant, mutants)
        record(mutant, verdict(built, copy.folder, own, 0) if built else "does not compile")

    outcomes = {it.name: recorded().get(it.name, "not tried") for it in mutants}
    print(*(name for name, it in outcomes.items() if it in SURVIVING), sep="\n")
    print(Counter(it.split(" by ")[0] for it in outcomes.values()))


main()
