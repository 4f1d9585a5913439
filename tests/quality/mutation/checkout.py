"""A copy of the checkout, in which mutants are built."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from .mutants import Mutant, with_switches

# What the compiler or Cargo reports, as JSON.
Message = dict[str, Any]

HERE = Path(__file__).resolve().parent

SETTINGS = {
    "RUSTC_BOOTSTRAP": "1",
    "RUSTFLAGS": "--cap-lints=allow --cfg disable_dispatch_sse4_2 --cfg disable_dispatch_avx512",
    "CARGO_INCREMENTAL": "1",
    "CARGO_PROFILE_DEV_DEBUG": "false",
    "CARGO_PROFILE_DEV_OPT_LEVEL": "1",
}


class Copy:
    def __init__(self, root: Path, folder: Path) -> None:
        self.root, self.folder = root, folder
        for file in subprocess.check_output(["git", "ls-files"], cwd=root, text=True).splitlines():
            if (root / file).suffix == ".rs":
                self.write(file, self.source(file))
            else:
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(root / file, folder / file)
        features = "#![feature(const_eval_select, core_intrinsics)]\n"
        self.write("src/lib.rs", features + self.source("src/lib.rs") + "mod switch;\n")
        self.write("tests/rust/main.rs", self.source("tests/rust/main.rs") + "mod cases;\n")
        self.write("src/switch.rs", (HERE / "switch.rs").read_text())
        self.write("tests/rust/cases.rs", (HERE / "cases.rs").read_text())

    def source(self, file: str) -> str:
        return (self.root / file).read_text()

    def write(self, file: str, text: str) -> None:
        # Forced inlining would copy each mutant into every mutant of each of its callers.
        text = text if file == "src/switch.rs" else text.replace("#[inline(always)]", "#[inline]")
        path = self.folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.read_text() != text:
            path.write_text(text)

    def run(self, command: list[str]) -> subprocess.CompletedProcess[bytes]:
        settings = os.environ | SETTINGS | {"CARGO_TARGET_DIR": str(self.folder / "target")}
        return subprocess.run(
            command, cwd=self.folder, env=settings, capture_output=True, check=False
        )

    def cargo(self, *task: str) -> list[Message]:
        level = "--config=profile.dev.package.sameseed.opt-level=1"
        command = ["cargo", *task, "--quiet", "--package=sameseed", "--message-format=json", level]
        return [json.loads(line) for line in self.run(command).stdout.splitlines()]

    def build(self) -> Path | None:
        """The program that has the tests, if it compiles."""
        messages = self.cargo("test", "--no-run", "--test=rust")
        return next((Path(it["executable"]) for it in messages if it.get("executable")), None)

    def build_with(self, mutant: Mutant) -> Path | None:
        source = self.source(mutant.file)
        self.write(mutant.file, mutant.applied(source, range(len(source))))
        program = self.build()
        self.write(mutant.file, source)
        return program

    def add_switches(self, mutants: list[Mutant], wanted: set[Mutant]) -> set[Mutant]:
        """Gives those of `wanted` that do not compile, and leaves them out."""
        left, owners = set(wanted), {}

        def rewrite(file: str) -> None:
            own = [it for it in mutants if it.file == file]
            functions = {it.function for it in own if it.function}
            text, owners[file] = with_switches(self.source(file), functions, left & set(own))
            self.write(file, text)

        def weed_out(diagnose: Callable[[], list[Message]]) -> None:
            while errors := [it for it in diagnose() if it.get("level") == "error" and it["spans"]]:
                suspects = (
                    [owners.get(file, {}).get(line) for file, line in places(it)] for it in errors
                )
                blamed = {next(filter(None, it)) for it in suspects if any(it)}
                assert blamed, errors[0]["rendered"]
                left.difference_update(blamed)
                for file in {it.file for it in blamed}:
                    rewrite(file)

        # The compiler stops at the first mistake of syntax, so it is quicker to parse files singly.
        for file in {it.file for it in mutants}:
            rewrite(file)
            weed_out(partial(self.parse, file))
        weed_out(lambda: [it.get("message", {}) for it in self.cargo("check")])
        return wanted - left

    def parse(self, file: str) -> list[Message]:
        command = [
            "rustc",
            "--edition=2024",
            "-Zparse-crate-root-only",
            "--error-format=json",
            file,
        ]
        return [json.loads(line) for line in self.run(command).stderr.splitlines()]


def places(error: Message) -> Iterator[tuple[str, int]]:
    """The lines that an error points to, and the calls of the macros that they are in."""
    for span in sorted(error["spans"], key=lambda it: not it["is_primary"]):
        while span:
            yield span["file_name"], span["line_start"]
            span = span["expansion"] and span["expansion"]["span"]
