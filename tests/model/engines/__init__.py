"""The engines, by name."""

import re
from collections.abc import Callable

from .base import Engine
from .congruential import Minstd
from .sfc import Sfc32, Sfc32Wide

ENGINES: dict[str, Callable[..., Engine]] = {
    "sfc32": Sfc32,
    "sfc32-wide": Sfc32Wide,
    "minstd": lambda: Minstd(48271),
    "minstd0": lambda: Minstd(16807),
}


def named(name: str) -> Engine:
    """An engine that has no state yet."""
    family, *parameters = re.findall(r"[^(), ]+", name.lower())
    numbers = [int(parameter) for parameter in parameters]
    engine = ENGINES[family](*numbers)
    engine.name = f"{family}({', '.join(map(str, numbers))})" if numbers else family
    return engine
