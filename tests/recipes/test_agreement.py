"""The bulk calls, `at` and the model give the same bits, and the same texts are errors."""

import itertools
import random
import re
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import sameseed
from model.recipe import Recipe
from model.refusal import Refused
from model.rng import Rng

from .writer import Writer

ROOT = Path(__file__).parents[2]
BATCHES, BATCH = 12, 250

ORIGINS = [0, -1, -3, -7, 40, 10**9, -(2**40)]
STEPS = [1.0, 1.0, 1.0, 0.5, 0.1, 3.0, 1e9]
EXTENTS = [(5, 4, 3), (17, 3, 2), (2, 19, 2), (3, 2, 18), (70, 2, 1), (1, 1, 1), (9, 9, 1)]
# These take longer, so one recipe in 50 gets them.
LARGE_EXTENTS = [(300, 20, 1), (70, 70, 1), (18, 17, 19), (2, 3, 700)]


def assert_same(ours: Any, theirs: Any, what: str) -> None:
    assert np.asarray(ours, "f4").tobytes() == np.asarray(theirs, "f4").tobytes(), what


def compare(text: str, choices: random.Random, values: dict[str, float], places: int) -> None:
    core = sameseed.Recipe(sameseed.Rng(7), text, values)
    model = Recipe(Rng.new("sfc32", 7), text, values.items())
    names = model.names
    assert (list(core.names), core.fingerprint()) == (names, model.fingerprint()), text

    origin = (choices.choice(ORIGINS), choices.choice(ORIGINS), choices.choice(ORIGINS))
    step = choices.choice(STEPS)
    extent = choices.choice(LARGE_EXTENTS if choices.random() < 0.02 else EXTENTS)
    what = f"{text}\nwith {values}, from {origin} for {extent} by {step}"
    axes = [[float(i) * step for i in range(a, a + n)] for a, n in zip(origin, extent, strict=True)]
    points = [point[::-1] for point in itertools.product(*axes[::-1])]
    singly = np.array([[core.at(name, *point) for point in points] for name in names], "f4")
    xs, ys, zs = np.array(points).T.copy()
    assert_same(core.volume(names, *origin, *extent, step), singly, what)
    assert_same(core.points(names, xs, ys, zs), singly, what)

    name, area = choices.choice(names), extent[0] * extent[1]
    own, flat = singly[names.index(name)], [core.at(name, x, y) for x, y, _ in points[:area]]
    assert_same(core.volume(name, *origin, *extent, step), own, what)
    assert_same(core.volume_bytes(name, *origin, *extent, step), own.clip(0, 255) // 1, what)
    assert_same(core.grid(name, *origin[:2], *extent[:2], step), flat, what)
    assert_same(core.points(name, xs[:area], ys[:area]), flat, what)

    for index in choices.choices(range(len(points)), k=places):
        assert_same(singly[:, index], [model.at(each, *points[index]) for each in names], what)
    if choices.random() < 0.03:
        for each in model.scatters:
            kept = core.within(each, -2, 0, 2, 3).tolist()
            assert kept == [list(point) for point in model.within(each, -2, 0, 2, 3)], what


@pytest.mark.parametrize("batch", range(BATCHES))
def test_random_recipes(batch: int) -> None:
    for seed in range(batch * BATCH, (batch + 1) * BATCH):
        values = {"knob": seed / 1000} if seed % 4 == 0 else {}
        compare(Writer(seed).recipe(), random.Random(seed), values, places=2)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("examples/recipes/*.recipe")), ids=lambda it: it.stem
)
def test_the_gallery(path: Path) -> None:
    for seed in range(3):
        compare(path.read_text("utf-8"), random.Random(seed), {}, places=2)


def test_damaged_recipes_are_errors_for_both_or_neither() -> None:
    errors, count = 0, 2000
    for seed in range(count):
        choices = random.Random(seed)
        lines = (line for line in Writer(seed).recipe().split("\n") if "quantile" not in line)
        tokens = re.findall(r'"\w+"|[\w.]+|\n|\S\*?=?', "\n".join(lines))
        at, other = choices.randrange(len(tokens)), choices.choice(tokens)
        tokens[at : at + choices.choice([0, 1, 1, 1, 2])] = choices.choice([[], [other], [other]])
        text = " ".join(tokens)
        try:
            expected = Recipe(Rng.new("sfc32", 7), text).fingerprint()
        except Refused:
            errors += 1
            with pytest.raises(ValueError, match=r"^line \d+, column \d+: "):
                sameseed.Recipe(sameseed.Rng(7), text)
                pytest.fail(f"only the model refuses:\n{text}")
        else:
            assert sameseed.Recipe(sameseed.Rng(7), text).fingerprint() == expected, text
    assert 0.05 < errors / count < 0.95
