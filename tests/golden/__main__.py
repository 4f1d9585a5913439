"""Prints the golden file: `python -m golden`, in the folder above this one."""

import multiprocessing
import sys

from .cases import CASES
from .script import Case

HEADING = "# Written by `cargo xtask golden` from tests/model. README.md gives the format.\n"

if __name__ == "__main__":
    with multiprocessing.Pool() as pool:
        sys.stdout.write("\n".join([HEADING, *pool.imap(Case.run, CASES)]))
