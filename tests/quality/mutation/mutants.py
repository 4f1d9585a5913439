"""The changes that cargo-mutants proposes."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MUTATED = ("checksum.rs", "game/**", "math/**", "recipe/**", "sample/**", "world/**")

# A script prints this table, and a test of its own compares the two.
LEFT_OUT = "src/math/kernel/constants.rs"


@dataclass(frozen=True)
class Mutant:
    number: int
    name: str
    genre: str
    file: str
    # In bytes.
    span: range
    replacement: str

    def applied(self, source: bytes) -> bytes:
        before, after = source[: self.span.start], source[self.span.stop :]
        return b" ".join([before, self.replacement.encode(), after])


def listed(root: Path) -> list[Mutant]:
    files = [f"--file=src/{pattern}" for pattern in MUTATED]
    command = ["cargo", "mutants", "--list", "--json", f"--exclude={LEFT_OUT}", *files]
    return [
        Mutant(number, it["name"], it["genre"], it["file"], span(root, it), it["replacement"])
        for number, it in enumerate(json.loads(subprocess.check_output(command, cwd=root)), 1)
    ]


def span(root: Path, found: dict[str, Any]) -> range:
    lines = (root / found["file"]).read_text().splitlines(keepends=True)

    def offset(line: int, column: int) -> int:
        return len(("".join(lines[: line - 1]) + lines[line - 1][: column - 1]).encode())

    return range(offset(**found["span"]["start"]), offset(**found["span"]["end"]))
