"""Python's `random`, and NumPy's legacy generator."""

import bisect
import hashlib
import itertools
import math
import re
from collections.abc import Sequence
from typing import Self

from ..engines.base import Engine, split
from ..engines.mersenne import TOP, Mt19937
from ..notation import MASK32, SPACES, single
from ..refusal import finite, not_negative, positive, require
from .base import Runtime, backward_shuffle, loaded


def keyed_words(key: list[int]) -> list[int]:
    engine = Mt19937()
    engine.seed(19650218)
    x, i = engine.state, 1
    first = [(1664525, key[t % len(key)] + t % len(key)) for t in range(max(624, len(key)))]
    for factor, added in [*first, *[(1566083941, None)] * 623]:
        p = x[i - 1] ^ x[i - 1] >> 30
        x[i] = ((x[i] ^ p * factor) + (-i if added is None else added)) & MASK32
        i += 1
        if i == 624:
            x[0], i = x[623], 1
    return [TOP, *x[1:]]


class Twister(Runtime):
    engine: Engine

    def words(self) -> list[int]:
        return self.engine.words()

    def load(self, words: list[int]) -> None:
        self.engine = loaded(Mt19937(), words)

    def random(self) -> float:
        return (2**26 * (self.engine.next() >> 5) + (self.engine.next() >> 6)) / 2**53


class Python(Twister):
    number = 1

    def __init__(self, seed: int) -> None:
        self.load(keyed_words(split(abs(seed), max(1, (seed.bit_length() + 31) // 32))))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(int.from_bytes(data + hashlib.sha512(data).digest(), "big"))

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls.from_bytes(text.encode())

    @classmethod
    def from_digits(cls, text: str) -> Self:
        digits = text.strip(SPACES)
        require(len(text.encode()) <= 10_000, "digits")
        require(bool(re.fullmatch("[+-]?([0-9]+|0[xX][0-9a-fA-F]+)", digits)), "digits")
        return cls(int(digits, 16 if "x" in digits.lower() else 10))

    def bits(self, k: int) -> int:
        return sum(self.engine.next() >> max(0, at + 32 - k) << at for at in range(0, k, 32))

    def less(self, n: int) -> int:
        while (r := self.bits(n.bit_length())) >= n:
            pass
        return r

    def getrandbits(self, k: int) -> int:
        require(0 <= k <= 64, "k")
        return self.bits(k)

    def randrange(self, stop: int) -> int:
        return self.randrange_by(0, stop, 1)

    def randrange_from(self, start: int, stop: int) -> int:
        return self.randrange_by(start, stop, 1)

    def randrange_by(self, start: int, stop: int, step: int) -> int:
        require(step != 0, "step")
        m = -((start - stop) // step)
        require(m >= 1, "empty")
        return start + step * self.less(m)

    def randint(self, a: int, b: int) -> int:
        return self.randrange_by(a, b + 1, 1)

    def uniform(self, a: float, b: float) -> float:
        finite(b - a, "finite")
        return a + (b - a) * self.random()

    def choice(self, n: int) -> int:
        return self.randrange(n)

    def choices(self, n: int, k: int) -> list[int]:
        require(n >= 1 or k == 0, "empty")
        return [min(int(self.random() * n), n - 1) for _ in range(k)]

    def choices_weighted(self, n: int, weights: Sequence[float], k: int) -> list[int]:
        require(len(weights) == n >= 1, "weights")
        sums = list(itertools.accumulate(weights))
        positive(sums[-1], "weights")
        return [search(sums, self.random() * sums[-1]) for _ in range(k)]

    def shuffle(self, n: int) -> list[int]:
        return backward_shuffle(n, self.less)

    def sample(self, n: int, k: int) -> list[int]:
        require(k <= n, "k")
        power = next(4**e for e in itertools.count() if 4**e >= 3 * k)
        if n <= 21 + (power if k > 5 else 0):
            return self.sample_from_copy(n, k)
        # A dictionary keeps its keys in order.
        chosen: dict[int, None] = {}
        while len(chosen) < k:
            chosen[self.less(n)] = None
        return list(chosen)

    def sample_from_copy(self, n: int, k: int) -> list[int]:
        items, results = list(range(n)), []
        for i in range(k):
            j = self.less(n - i)
            results.append(items[j])
            items[j] = items[n - i - 1]
        return results


def search(sums: list[float], x: float) -> int:
    """Negative weights leave the sums unsorted, so the order of the probes matters."""
    a, b = 0, len(sums) - 1
    while a < b:
        m = (a + b) // 2
        a, b = (a, m) if x < sums[m] else (m + 1, b)
    return a


def check_chances(n: int, p: Sequence[float]) -> None:
    require(len(p) == n, "each")
    for chance in p:
        not_negative(chance, "finite")
    total = [0.0, *itertools.accumulate(p)][-1]
    require(total < 2, "add")
    limit = math.sqrt(2**-23) if all(single(chance) == chance for chance in p) else 2**-26
    require(abs(total - 1) <= limit, "add")


class NumPy(Twister):
    number = 2

    def __init__(self, seed: int) -> None:
        require(0 <= seed <= MASK32, "seed")
        self.engine = Mt19937()
        self.engine.seed(seed)

    def masked(self, t: int) -> int:
        if t == 0:
            return 0
        o, mask = self.engine.next, (1 << t.bit_length()) - 1
        while (word := (o() if t <= MASK32 else 2**32 * o() + o()) & mask) > t:
            pass
        return word

    def randint(self, high: int) -> int:
        return self.randint_from(0, high)

    def randint_from(self, low: int, high: int) -> int:
        require(low < high, "high")
        return low + self.masked(high - low - 1)

    def shuffle(self, n: int) -> list[int]:
        return backward_shuffle(n, self.randint)

    def permutation(self, n: int) -> list[int]:
        return self.shuffle(n)

    def places(self, p: Sequence[float], count: int) -> list[int]:
        c = list(itertools.accumulate(p))
        quotients = [each / c[-1] for each in c]
        return [bisect.bisect_right(quotients, self.random()) for _ in range(count)]

    def choice(self, n: int) -> int:
        require(n >= 1, "empty")
        return self.masked(n - 1)

    def choice_weighted(self, n: int, p: Sequence[float]) -> int:
        return self.choice_many_weighted(n, 1, p)[0]

    def choice_many(self, n: int, size: int) -> list[int]:
        return [self.choice(n) for _ in range(size)]

    def choice_many_weighted(self, n: int, size: int, p: Sequence[float]) -> list[int]:
        check_chances(n, p)
        return self.places(p, size)

    def choice_distinct(self, n: int, size: int) -> list[int]:
        require(size <= n, "size")
        return self.permutation(n)[:size]

    def choice_distinct_weighted(self, n: int, size: int, p: Sequence[float]) -> list[int]:
        check_chances(n, p)
        require(size <= sum(chance > 0 for chance in p), "size")
        # A dictionary keeps its keys in order.
        chosen: dict[int, None] = {}
        while len(chosen) < size:
            chosen |= dict.fromkeys(self.places(p, size - len(chosen)))
            p = [0.0 if i in chosen else chance for i, chance in enumerate(p)]
        return list(chosen)
