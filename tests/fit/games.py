"""`Loot`, `Dice` and `Pity`, through the C ABI."""

import ctypes
from collections.abc import Mapping, Sequence
from ctypes import byref, c_char_p, c_double, c_int64, c_size_t, c_uint64, c_void_p
from typing import Any

import numpy as np

from .library import LIBRARY, Array, Rng, call, span

LIBRARY.sameseed_dice_min.restype = LIBRARY.sameseed_dice_max.restype = c_int64
LIBRARY.sameseed_pity_rate.restype = LIBRARY.sameseed_pity_chance.restype = c_double


class Entry(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("name_len", c_size_t), ("weight", c_double))


class Text(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("len", c_size_t))


class List(ctypes.Structure):
    _fields_ = (("items", ctypes.POINTER(c_uint64)), ("len", c_size_t), ("reserved", c_size_t * 2))


def utf8(text: str) -> tuple[bytes, c_size_t]:
    return text.encode(), c_size_t(len(text.encode()))


def real(name: str, *args: Any) -> float:
    out = c_double()
    call(name, *args, byref(out))
    return out.value


class Loot:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self.handle = c_void_p()
        entries = (Entry * len(weights))(*(Entry(*utf8(name), w) for name, w in weights.items()))
        call("loot_new", entries, c_size_t(len(entries)), byref(self.handle))
        self.names = np.array([self.name(index) for index in range(len(entries))])

    def __del__(self) -> None:
        LIBRARY.sameseed_loot_free(self.handle)

    def name(self, index: int) -> str:
        text = Text()
        call("loot_name", self.handle, c_uint64(index), byref(text))
        return ctypes.string_at(text.data, text.len).decode()

    def chance(self, name: str) -> float:
        return real("loot_chance", self.handle, *utf8(name))

    def picks(self, rng: Rng, size: int) -> Array:
        indices, index = [], c_uint64()
        for _ in range(size):
            call("loot_pick_id", self.handle, rng.handle, byref(index))
            indices.append(index.value)
        return self.names[indices]

    def samples(self, rng: Rng, size: int, k: int) -> Array:
        rows, out = [], List()
        for _ in range(size):
            call("loot_sample_ids", self.handle, rng.handle, c_size_t(k), byref(out))
            rows.append(out.items[: out.len])
            LIBRARY.sameseed_list_free(byref(out))
        return np.take(self.names, rows)


class Dice:
    def __init__(self, text: str) -> None:
        self.handle = c_void_p()
        call("dice_new", *utf8(text), byref(self.handle))
        self.min: int = LIBRARY.sameseed_dice_min(self.handle)
        self.max: int = LIBRARY.sameseed_dice_max(self.handle)

    def __del__(self) -> None:
        LIBRARY.sameseed_dice_free(self.handle)

    def rolls(self, rng: Rng, size: int) -> Array:
        out = np.empty(size, "i8")
        call("dice_fill", self.handle, rng.handle, *span(out))
        return out

    def pmf(self, x: int) -> float:
        return real("dice_pmf", self.handle, c_int64(x))

    def cdf(self, x: int) -> float:
        return real("dice_cdf", self.handle, c_int64(x))

    def mean(self) -> float:
        return real("dice_mean", self.handle)


class Pity:
    def __init__(self, rule: Sequence[float] | float, misses: int = 0) -> None:
        """From its chances, or from a steady rate."""
        self.handle = c_void_p()
        if isinstance(rule, Sequence):
            chances = np.array(rule, float)
            call("pity_new", *span(chances), c_uint64(misses), byref(self.handle))
        else:
            call("pity_steady", c_double(rule), c_uint64(misses), byref(self.handle))

    def __del__(self) -> None:
        LIBRARY.sameseed_pity_free(self.handle)

    def attempts(self, rng: Rng, size: int) -> Array:
        out = np.empty(size, "u1")
        call("pity_fill", self.handle, rng.handle, *span(out))
        return out

    def chance(self) -> float:
        return float(LIBRARY.sameseed_pity_chance(self.handle))

    def rate(self) -> float:
        return float(LIBRARY.sameseed_pity_rate(self.handle))
