"""The check values in the specification of recipes are the model's, and its precedence is Python's."""

import itertools
import re
from pathlib import Path

import pytest

from .notation import single
from .recipe import Recipe
from .rng import Rng

SPEC = (Path(__file__).parents[2] / "docs/spec/recipes.md").read_text("utf-8")
ROWS = re.findall(r"^\| `(.*)` \| (.*) \| (.*) \|$", SPEC.split("## Check values")[1], re.MULTILINE)


def loaded(expression: str) -> Recipe:
    return Recipe(Rng.new("sfc32", 12345), f"v = {expression}")


def test_check_values() -> None:
    assert len(ROWS) == 9
    for expression, value, fingerprint in ROWS:
        recipe = loaded(expression)
        assert recipe.at("v", 3, -4, 5) == single(float(value.replace("\u2212", "-"))), expression
        assert recipe.fingerprint() == int(fingerprint), expression


@pytest.mark.parametrize("start", ["", "-", "not "])
def test_precedence(start: str) -> None:
    for first, second in itertools.product(["+", "-", "*", "/", "%", "**", "<", "=="], repeat=2):
        expression = f"{start}7 {first} 4 {second} 2"
        assert loaded(expression).at("v", 0, 0) == single(eval(expression)), expression
