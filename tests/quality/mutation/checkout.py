"""A copy of the checkout, in which mutants are built."""

import json
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .checks import Build
from .mutants import Mutant
from .switches import Switch, rewritten

# What the compiler or Cargo reports, as JSON.
Message = dict[str, Any]

HERE = Path(__file__).resolve().parent

SETTINGS = {
    "RUSTC_BOOTSTRAP": "1",
    # Other lints stay on, since one of them stops a constant that loops for ever.
    "RUSTFLAGS": "-Awarnings -Aarithmetic_overflow -Aunconditional_panic"
    " --cfg disable_dispatch_sse4_2",
    "CARGO_INCREMENTAL": "1",
    "CARGO_PROFILE_DEV_DEBUG": "false",
}


class Copy:
    def __init__(self, root: Path, folder: Path) -> None:
        self.root, self.folder = root, folder
        features = b"#![feature(const_eval_select, core_intrinsics)]\n"
        added = {
            "src/lib.rs": features + self.source("src/lib.rs") + b"mod switch;\n",
            "tests/rust/main.rs": self.source("tests/rust/main.rs") + b"mod cases;\n",
        }
        for file in subprocess.check_output(["git", "ls-files"], cwd=root, text=True).splitlines():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            self.write(file, added.get(file) or self.source(file))
        self.write("tests/rust/cases.rs", (HERE / "cases.rs").read_bytes())
        (folder / "src/switch.rs").write_bytes((HERE / "switch.rs").read_bytes())

    def source(self, file: str) -> bytes:
        return (self.root / file).read_bytes()

    def write(self, file: str, text: bytes) -> None:
        # With the switches in it, the inlined code takes more memory than a compiler can have.
        (self.folder / file).write_bytes(text.replace(b"#[inline(always)]", b"#[inline]"))

    def cargo(self, *task: str) -> list[Message]:
        level = "--config=profile.dev.package.sameseed.opt-level=1"
        command = ["cargo", *task, "--package=sameseed", "--features=capi", level]
        command += ["--quiet", "--message-format=json"]
        settings = os.environ | SETTINGS | {"CARGO_TARGET_DIR": str(self.folder / "target")}
        done = subprocess.run(
            command, cwd=self.folder, env=settings, capture_output=True, check=False
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    def build(self) -> Build | None:
        """The tests, if they compile."""
        messages = self.cargo("test", "--no-run", "--test=rust", "--test=hosts")
        programs = {
            it["target"]["name"]: it["executable"] for it in messages if it.get("executable")
        }
        return Build(programs, self.folder) if messages[-1]["success"] else None

    def build_with(self, mutant: Mutant) -> Build | None:
        source = self.source(mutant.file)
        self.write(mutant.file, mutant.applied(source))
        build = self.build()
        self.write(mutant.file, source)
        return build

    def add(self, switches: dict[str, list[Switch]]) -> Iterator[Mutant]:
        """Gives the mutants that do not compile, and takes them out of their switches."""
        while True:
            owners = {}
            for file, own in switches.items():
                text, owners[file] = rewritten(self.source(file), own)
                self.write(file, text)
            messages = (it.get("message", {}) for it in self.cargo("check"))
            errors = [it for it in messages if it.get("level") == "error" and it["spans"]]
            if not errors:
                return
            suspects = ([owners.get(file, {}).get(line) for file, line in at(it)] for it in errors)
            blamed = {next(filter(None, it)) for it in suspects if any(it)}
            assert blamed, "".join(it["rendered"] for it in errors)
            for mutant in blamed:
                for switch in switches[mutant.file]:
                    switch.choices.pop(mutant, None)
                yield mutant


def at(error: Message) -> Iterator[tuple[str, int]]:
    """The lines that an error points to, and the calls of the macros that they are in."""
    for span in sorted(error["spans"], key=lambda it: not it["is_primary"]):
        while span:
            yield span["file_name"], span["line_start"]
            span = span["expansion"] and span["expansion"]["span"]
