"""The changes that cargo-mutants proposes, and sources that have them."""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MUTATED = ("checksum.rs", "game/**", "math/**", "recipe/**", "sample/**", "world/**")

# A script prints this table, and a test of its own compares the two.
LEFT_OUT = "src/math/kernel/constants.rs"


@dataclass(frozen=True)
class Function:
    number: int
    body: range
    # Each closure has a type of its own, so such a function cannot have a second body.
    returns_impl: bool


@dataclass(frozen=True)
class Mutant:
    number: int
    name: str
    file: str
    span: range
    replacement: str
    function: Function | None

    def applied(self, source: str, part: range) -> str:
        before, after = source[part.start : self.span.start], source[self.span.stop : part.stop]
        return f"{before} {self.replacement} {after}"


def listed(root: Path) -> list[Mutant]:
    files = [f"--file=src/{pattern}" for pattern in MUTATED]
    command = ["cargo", "mutants", "--list", "--json", f"--exclude={LEFT_OUT}", *files]
    functions: dict[tuple[str, int], Function] = {}
    mutants = []
    for number, found in enumerate(json.loads(subprocess.check_output(command, cwd=root)), 1):
        file, function = found["file"], None
        source = (root / file).read_text()
        if found["function"]:
            whole = offsets(source, found["function"]["span"])
            opening = re.compile(r"\bfn \w+.*?\{\n", re.DOTALL).search(source, whole.start)
            assert opening, "rustfmt ends a signature with its line"
            returns_impl = "impl" in found["function"]["return_type"]
            new = Function(len(functions), range(opening.end(), whole.stop - 1), returns_impl)
            function = functions.setdefault((file, whole.start), new)
        span = offsets(source, found["span"])
        mutants.append(Mutant(number, found["name"], file, span, found["replacement"], function))
    return mutants


def offsets(source: str, span: dict[str, Any]) -> range:
    lines = source.split("\n")
    places = (span["start"], span["end"])
    return range(
        *(sum(len(it) + 1 for it in lines[: at["line"] - 1]) + at["column"] - 1 for at in places)
    )


def with_switches(
    source: str, functions: Iterable[Function], mutants: Iterable[Mutant]
) -> tuple[str, dict[int, Mutant]]:
    """Each function first asks which of its mutants to run. Also gives the mutant on each line."""
    own = defaultdict(list)
    for mutant in sorted(mutants, key=lambda it: it.number):
        own[mutant.function].append(mutant)
    pieces: list[tuple[str, Mutant | None]] = []
    copied = 0
    for function in sorted(functions, key=lambda it: it.body.start):
        pieces.append((source[copied : function.body.start], None))
        copied = function.body.start
        pieces.append((f"match crate::switch::chosen({function.number}) {{\n", None))
        for mutant in own[function]:
            body = mutant.applied(source, function.body)
            pieces.append((f"{mutant.number} => return {{\n{body}\n}},\n", mutant))
        pieces.append(("_ => {} }\n", None))
    pieces.append((source[copied:], None))
    lines = enumerate((it for text, it in pieces for _ in range(text.count("\n"))), 1)
    return "".join(text for text, _ in pieces), {line: it for line, it in lines if it}
