"""The check values in the specification are the model's."""

import re
import struct
import zlib
from pathlib import Path

import pytest

from . import elementary, keys, mass
from .ziggurat import EXPONENTIAL, NORMAL

SPEC = (Path(__file__).parents[2] / "docs/spec/overview.md").read_text("utf-8")
TABLE = SPEC.split("\n## Check values\n")[1].split("|---|---|\n")[1].strip()
NAMES = {
    "H": keys.hashed,
    "ROOT": keys.ROOT,
    "ln": elementary.ln,
    "ln1p": elementary.ln1p,
    "exp": elementary.exp,
    "sincos": elementary.sincos,
    "S": mass.stirling,
    "T": mass.log_term,
    "WZ": NORMAL.widths,
    "WX": EXPONENTIAL.widths,
    "crc": lambda widths: zlib.crc32(struct.pack("<1025d", *widths)),
}


def spell(value: float) -> str:
    return struct.pack(">d", value).hex().upper() if isinstance(value, float) else f"{value:X}"


@pytest.mark.parametrize("row", TABLE.splitlines())
def test_check_value(row: str) -> None:
    expression, expected = re.findall("`(.*?)`", row)
    values = eval(expression, dict(NAMES))
    assert " ".join(map(spell, values if isinstance(values, tuple) else [values])) == expected
