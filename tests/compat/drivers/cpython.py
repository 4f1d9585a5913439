"""Answers steps with CPython's `random`, or with NumPy's `RandomState`."""

import platform
import random
import struct
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes

import numpy as np

python, numpy = random.Random(), np.random.RandomState()


def shuffled(shuffle: Callable[[list[int]], None], n: int) -> list[int]:
    items = list(range(n))
    shuffle(items)
    return items


def randint(*ends: int, size: int | None = None) -> Any:
    # The default type has 32 bits on some machines.
    return numpy.randint(*ends, size=size, dtype=np.int64)  # type: ignore[call-overload]


def choice(n: int, size: int | None, replace: bool, p: tuple[float, ...]) -> Any:
    """Chances that fit singles are passed as singles, whose sum NumPy allows more error."""
    doubles = np.array(p)
    singles = doubles.astype(np.float32)
    return numpy.choice(n, size, replace, singles if (singles == doubles).all() else doubles)


CALLS: dict[str, Callable[..., Any]] = {
    "Python.new": python.seed,
    "Python.from_text": lambda data: python.seed(data.decode()),
    "Python.from_bytes": python.seed,
    "Python.from_digits": lambda data: python.seed(int(data, 0)),
    "Python.random": python.random,
    "Python.getrandbits": python.getrandbits,
    "Python.randrange": python.randrange,
    "Python.randrange_from": python.randrange,
    "Python.randrange_by": python.randrange,
    "Python.randint": python.randint,
    "Python.uniform": python.uniform,
    "Python.choice": lambda n: python.choice(range(n)),
    "Python.choices": lambda n, k: python.choices(range(n), k=k),
    "Python.choices_weighted": lambda n, *rest: python.choices(range(n), rest[:-1], k=rest[-1]),
    "Python.shuffle": lambda n: shuffled(python.shuffle, n),
    "Python.sample": lambda n, k: python.sample(range(n), k),
    "NumPy.new": numpy.seed,
    "NumPy.random": numpy.random,
    "NumPy.fill_random": numpy.random,
    "NumPy.randint": randint,
    "NumPy.fill_randint": lambda high, size: randint(high, size=size),
    "NumPy.randint_from": randint,
    "NumPy.fill_randint_from": lambda low, high, size: randint(low, high, size=size),
    "NumPy.shuffle": lambda n: shuffled(numpy.shuffle, n),
    "NumPy.permutation": numpy.permutation,
    "NumPy.choice": numpy.choice,
    "NumPy.choice_weighted": lambda n, *p: choice(n, None, True, p),
    "NumPy.choice_many": numpy.choice,
    "NumPy.choice_many_weighted": lambda n, size, *p: choice(n, size, True, p),
    "NumPy.choice_distinct": lambda n, size: numpy.choice(n, size, replace=False),
    "NumPy.choice_distinct_weighted": lambda n, size, *p: choice(n, size, False, p),
}


def read(field: str) -> Any:
    if field.startswith('"'):
        return unquote_to_bytes(field[1:-1])
    return struct.unpack(">d", bytes.fromhex(field[2:]))[0] if field[:2] == "0x" else int(field)


def spell(value: object) -> str:
    if isinstance(value, list | np.ndarray):
        return " ".join(map(spell, value))
    if isinstance(value, float):
        return "0x" + struct.pack(">d", value).hex()
    return "" if value is None else str(value)


def answer(name: str, *fields: str) -> str:
    args = [read(field) for field in fields if field not in ("[", "]")]
    try:
        return spell(CALLS[name](*args))
    except (ValueError, IndexError):
        return "!"


if __name__ == "__main__":
    steps = Path(sys.argv[1]).read_text().splitlines()
    interpreter = f"{platform.python_implementation()} {platform.python_version()}"
    print(f"NumPy {np.__version__}" if steps[0].startswith("NumPy") else interpreter)
    print("\n".join(answer(*step.split()) for step in steps))
