"""The noises, cells and scatters that a recipe names."""

import functools
import inspect
import math
from typing import Any

from . import places
from .cells import Cells
from .keys import Key, of_child
from .noise import Noise
from .notation import SPACES
from .recipe_arithmetic import within
from .recipe_text import well_formed
from .refusal import require
from .rng import Rng
from .scatter import Scatter

CLASSES = {"noise": Noise, "cells": Cells, "scatter": Scatter}
PARTS = ["nearest", "second", "value", "second_value", "edge", "x", "y", "z"]

Options = dict[str, float | str]


def with_key(key: Key) -> Rng:
    """A source reads only the key of its generator."""
    rng = Rng.new("sfc32", 0)
    rng.key = key
    return rng


@functools.cache
def made(source: str, key: Key, **options: float | str) -> Any:
    """Recipes share these, since a noise takes seconds to find its quantiles."""
    return CLASSES[source](with_key(key), **options)


def completed(source: str, given: Options) -> Options:
    _, *parameters = inspect.signature(CLASSES[source]).parameters.values()
    options = {each.name: each.default for each in parameters}
    for name, value in given.items():
        require(name in options, name)
        well_formed(isinstance(value, str) == (name in ("kind", "fold")))
        if isinstance(value, str):
            require(value.strip(SPACES).isascii(), name)
            options[name] = value.strip(SPACES).lower()
        elif name == "octaves":
            require(value.is_integer(), name)
            options[name] = int(value)
        else:
            options[name] = value
    require(parameters[0].name in given, parameters[0].name)
    return options


class Sources:
    def __init__(self, key: Key) -> None:
        self.key = key
        self.keys: set[Key] = set()
        self.options: dict[tuple[str, Key], Options] = {}

    def derived(self, name: str) -> Key:
        key = of_child(self.key, name)
        self.keys.add(key)
        require(len(self.keys) <= 2000, "sources")
        return key

    def make(self, source: str, name: str, given: Options) -> Any:
        key, options = self.derived(name), completed(source, given)
        result = made(source, key, **options)
        require(self.options.setdefault((source, key), options) == options, name)
        return result


def noise_at(noise: Noise, *point: float) -> float:
    return noise.at(*(within(x, noise.limit) for x in point))


def part_at(cells: Cells, part: str, *point: float) -> float:
    kept = [within(x, cells.limit) for x in point]
    if part in ("x", "y", "z"):
        return cells.site(*kept)["xyz".index(part)]
    if part == "second_value":
        return cells.second_value(*kept)
    return cells.edge(*kept) if part == "edge" else cells.at(*kept)[PARTS.index(part)]


def random_at(rng: Rng, a: float, b: float, c: float = 0.0) -> float:
    x, y, z = (math.floor(within(each, 2.0**53)) for each in (a, b, c))
    return places.at(rng, x, y, z)
