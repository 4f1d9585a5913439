"""A copy of the checkout, in which mutants are built."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .mutants import Mutant, with_switches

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

    def cargo(self, *task: str) -> list[dict[str, Any]]:
        level = "--config=profile.dev.package.sameseed.opt-level=1"
        command = ["cargo", *task, "--quiet", "--package=sameseed", "--message-format=json", level]
        settings = os.environ | SETTINGS | {"CARGO_TARGET_DIR": str(self.folder / "target")}
        done = subprocess.run(
            command, cwd=self.folder, env=settings, capture_output=True, check=False
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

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

    def add_switches(self, mutants: list[Mutant], switched: set[Mutant]) -> set[Mutant]:
        """Gives those of `switched` that do not compile, and leaves them out."""
        broken: set[Mutant] = set()
        while True:
            owners, wanted = {}, switched - broken
            for file in {it.file for it in mutants}:
                functions = {it.function for it in mutants if it.file == file and it.function}
                own = [it for it in mutants if it.file == file and it in wanted]
                text, owners[file] = with_switches(self.source(file), functions, own)
                self.write(file, text)
            messages = (it.get("message", {}) for it in self.cargo("check"))
            errors = [it for it in messages if it.get("level") == "error" and it["spans"]]
            if not errors:
                return broken
            blamed = [
                next(
                    filter(None, (owners.get(file, {}).get(line) for file, line in places(it))),
                    None,
                )
                for it in errors
            ]
            assert any(blamed), errors[0]["rendered"]
            broken.update(filter(None, blamed))
            print(f"{len(broken)} mutants do not compile", flush=True)


def places(error: dict[str, Any]) -> Iterator[tuple[str, int]]:
    """The lines that an error points to, and the calls of the macros that they are in."""
    for span in sorted(error["spans"], key=lambda it: not it["is_primary"]):
        while span:
            yield span["file_name"], span["line_start"]
            span = span["expansion"] and span["expansion"]["span"]
