"""A seeded `System.Random`."""

from ..notation import MASK32, single
from ..refusal import require
from .base import Runtime, signed

B = 2**31 - 1
MAX_ITEMS = 2**31 - 57


def minus(x: int, y: int) -> int:
    difference = signed(x - y, 32)
    return difference + B if difference < 0 else difference


class DotNet(Runtime):
    number = 4

    def __init__(self, seed: int) -> None:
        j, k = 161803398 - min(abs(seed), B), 1
        t = {55: j}
        for i in range(1, 55):
            t[21 * i % 55] = k
            j, k = k, minus(j, k)
        for i in [*range(1, 56)] * 4:
            t[i] = minus(t[i], t[1 + (i + 30) % 55])
        # In place of p, the words turn, so that the next step replaces the first.
        self.t = [t[i] for i in range(1, 56)]

    def words(self) -> list[int]:
        return [word & MASK32 for word in self.t]

    def load(self, words: list[int]) -> None:
        require(len(words) == 55, "impossible")
        self.t = [signed(word, 32) for word in words]

    def next(self) -> int:
        r = min(minus(self.t[0], self.t[21]), B - 1)
        self.t = [*self.t[1:], r]
        return r

    def next_double(self) -> float:
        return self.next() * (1 / B)

    def next_below(self, max_value: int) -> int:
        require(max_value >= 0, "max_value")
        return int(self.next_double() * max_value)

    def next_from(self, min_value: int, max_value: int) -> int:
        m = max_value - min_value
        require(m >= 0, "min_value")
        u = self.next_double() if m <= B else self.wide_unit()
        return signed(min_value + int(u * m), 32)

    def wide_unit(self) -> float:
        r1, r2 = self.next(), self.next()
        return ((r1 if r2 % 2 else -r1) + 2147483646) / 4294967293

    def next_bytes(self, n: int) -> list[int]:
        return [self.next() % 256 for _ in range(n)]

    def next_single(self) -> float:
        while (x := single(self.next_double())) >= 1:
            pass
        return x

    def top(self, k: int) -> int:
        low, middle, high = (self.next_below(2**bits) for bits in (22, 22, 20))
        return low + 2**22 * middle + 2**44 * high >> 64 - k

    def next_int64(self) -> int:
        while (r := self.top(63)) >= 2**63 - 1:
            pass
        return r

    def next_int64_below(self, max_value: int) -> int:
        require(max_value >= 0, "max_value")
        return self.next_int64_from(0, max_value)

    def next_int64_from(self, min_value: int, max_value: int) -> int:
        m = max_value - min_value
        require(m >= 0, "min_value")
        if m <= 1:
            return min_value
        while (r := self.top((m - 1).bit_length())) >= m:
            pass
        return min_value + r

    def shuffle(self, n: int) -> list[int]:
        require(n <= MAX_ITEMS, "items")
        items = list(range(n))
        for i in range(n - 1):
            j = self.next_from(i, n)
            items[i], items[j] = items[j], items[i]
        return items

    def get_items(self, n: int, length: int) -> list[int]:
        require(n >= 1, "empty")
        require(n <= MAX_ITEMS, "items")
        return [self.next_below(n) for _ in range(length)]
