"""Doty-Humphrey's small fast counting generators."""

from collections import deque

from .. import keys
from ..keys import Key
from ..notation import MASK32
from .base import Engine


class Sfc32(Engine):
    word_count = 4

    def seed(self, s: int) -> None:
        self.load([0, s & MASK32, s >> 32, 1])
        self.skip(12)

    def next(self) -> int:
        a, b, c, n = self.state
        t = (a + b + n) & MASK32
        self.state = [
            b ^ b >> 9,
            9 * c & MASK32,
            ((c << 21 | c >> 11) + t) & MASK32,
            (n + 1) & MASK32,
        ]
        return t


class Sfc32Wide(Engine):
    word_count = 128

    def load(self, words: list[int]) -> None:
        self.lanes = deque(Sfc32() for _ in range(32))
        for i, lane in enumerate(self.lanes):
            lane.load(words[4 * i : 4 * i + 4])

    def words(self) -> list[int]:
        return [word for lane in self.lanes for word in lane.words()]

    def expand(self, key: Key) -> None:
        self.load([word for i in range(32) for word in keys.lane(key, i)])

    def next(self) -> int:
        self.lanes.rotate(-1)
        return self.lanes[-1].next()
