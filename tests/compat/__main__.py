"""`python -m compat RUNTIME FILE DRIVER…` writes what a runtime answers, in the golden format."""

import subprocess
import sys
from pathlib import Path

from .steps import steps

COUNT = 100_000

# Where a runtime throws, the library must refuse with this word.
WORDS = {
    **{f"Python.{name}": "empty" for name in ("randrange", "randrange_from", "randrange_by")},
    **{f"Python.{name}": "empty" for name in ("randint", "choice")},
    "Python.choices_weighted": "weights",
    "Python.sample": "k",
    "NumPy.new": "seed",
    "NumPy.randint": "high",
    "NumPy.randint_from": "high",
    "NumPy.choice": "empty",
    "NumPy.choice_many": "empty",
    "NumPy.choice_distinct": "size",
    **{f"NumPy.choice{form}_weighted": "p" for form in ("", "_many", "_distinct")},
    **{f"Java.next_{it}_{form}": "bound" for it in ("int", "long") for form in ("below", "from")},
    "DotNet.next_below": "max_value",
    "DotNet.next_from": "min_value",
    "DotNet.next_int64_below": "max_value",
    "DotNet.next_int64_from": "min_value",
    "DotNet.get_items": "empty",
}


def answered(step: str, answer: str) -> str:
    if answer == "!":
        return f"{step} ! {WORDS[step.split()[0]]}"
    return f"{step} = {answer}" if answer else step


def main(runtime: str, file: str, *driver: str) -> None:
    asked, questions = steps(runtime, COUNT), Path(file).with_suffix(".steps")
    questions.write_text("".join(f"{step}\n" for step in asked), newline="\n")
    printed = subprocess.run([*driver, questions], check=True, stdout=subprocess.PIPE, text=True)
    version, *answers = printed.stdout.splitlines()
    lines = [answered(step, answer) for step, answer in zip(asked, answers, strict=True)]
    if sum(" = " in line for line in lines) < 0.8 * COUNT:
        sys.exit(f"{version} gave too few results")
    Path(file).write_text("".join(f"{line}\n" for line in lines), newline="\n")
    print(version)


if __name__ == "__main__":
    main(*sys.argv[1:])
