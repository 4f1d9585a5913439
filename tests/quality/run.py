#!/usr/bin/env python3
"""Runs TestU01 on sameseed's streams, and prints a row of a Markdown table for each.

TestU01's full reports go to target/quality.
"""

import argparse
import os
import re
import resource
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TARGET = ROOT / "target"
REPORTS = TARGET / "quality"
TESTU01 = Path(os.environ.get("SAMESEED_TOOLS", ROOT / ".tools")) / "testu01"
BATTERY = REPORTS / "battery"
SAMESEED = str(TARGET / "release/sameseed")
FEED = str(TARGET / "release/examples/feed")

# Some tests never end on a generator with a tiny period.
CPU_SECONDS = {"SmallCrush": 60, "Crush": 6 * 3600}


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def build() -> None:
    cargo = ["cargo", "build", "--quiet", "--release", "--locked", "--package", "sameseed-cli"]
    subprocess.run([*cargo, "--bins", "--examples", "--target-dir", TARGET], check=True, cwd=ROOT)
    usr = TESTU01 / "usr"
    if not usr.exists():
        subprocess.run([HERE / "install-testu01", TESTU01], check=True)
    machine = output("cc", "-print-multiarch").strip()
    headers = [f"-isystem{usr}/include/{folder}" for folder in ("", "testu01", machine)]
    libraries = [f"{usr}/lib/{machine}/libtestu01{part}.a" for part in ("", "probdist", "mylib")]
    REPORTS.mkdir(parents=True, exist_ok=True)
    flags = ["-O2", "-Wall", "-Wextra", "-Werror", "-o", str(BATTERY)]
    output("cc", *flags, *headers, str(HERE / "battery.c"), *libraries, "-lm")


def all_names(kind: str) -> list[str]:
    return output(*([FEED] if kind == "feed" else [SAMESEED, "engines", "--names"])).splitlines()


def source(kind: str, name: str, seed: str) -> list[str]:
    if kind == "feed":
        return [FEED, name, seed]
    stream = [SAMESEED, "stream", "--engine", name, "--seed", seed]
    return [*stream, "--raw"] if kind == "raw" else stream


def run_battery(battery: list[str], command: list[str], report: Path) -> str:
    limit = CPU_SECONDS[battery[0]]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as words,
        report.open("w") as out,
        subprocess.Popen([BATTERY, *battery], stdin=words.stdout, stdout=out) as tests,
    ):
        resource.prlimit(tests.pid, resource.RLIMIT_CPU, (limit, limit))
    if tests.returncode != 0:
        return f"did not finish (status {tests.returncode}; the limit is {limit} s of CPU)"
    return verdict(report.read_text())


def verdict(report: str) -> str:
    summary = report[report.index("Summary results of") :]
    total = re.findall(r"Number of statistics: +(\d+)", summary)[0]
    if "All tests were passed" in summary:
        return f"passed all {total}"
    rows = re.findall(r"^ *\d+  (\S.*?)  +(\S.*?) *$", summary, re.MULTILINE)
    tests = ", ".join(f"{test} (p = {' '.join(p.split())})" for test, p in rows)
    return f"{len(rows)} of {total} outside [0.001, 0.999]: {tests}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "kind",
        choices=["raw", "words", "feed"],
        help="an engine's own outputs, its uniform words, or a feed of cli/examples/feed.rs",
    )
    parser.add_argument("names", nargs="*", help="engines or feeds (default: all)")
    parser.add_argument("--battery", choices=CPU_SECONDS, default="SmallCrush")
    parser.add_argument("--seed", default="12345")
    parser.add_argument("--test", help="run only the Crush test of this number, five times")
    options = parser.parse_args()

    battery = [options.battery, *([options.test] if options.test else [])]
    build()
    for name in options.names or all_names(options.kind):
        label = re.sub(r"[^\w+]+", "-", " ".join([*battery, options.kind, name, options.seed]))
        command = source(options.kind, name, options.seed)
        result = run_battery(battery, command, REPORTS / f"{label}.txt")
        print(f"| `{name}` | {result} |", flush=True)


if __name__ == "__main__":
    main()
