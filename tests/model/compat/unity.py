"""Unity's `UnityEngine.Random`."""

from ..engines.linear import Xorshift128
from ..notation import MASK32, single
from ..refusal import require
from .base import Runtime


class UnityRandom(Runtime):
    number = 9

    def __init__(self, seed: int) -> None:
        words = [seed & MASK32]
        for _ in range(3):
            words.append((1812433253 * words[-1] + 1) & MASK32)
        self.load(words)

    def words(self) -> list[int]:
        return list(self.engine.state)

    def load(self, words: list[int]) -> None:
        require(len(words) == 4 and any(words), "impossible")
        self.engine = Xorshift128()
        self.engine.state = list(words)

    def value(self) -> float:
        return single((self.engine.next() & 0x7FFFFF) / 0x7FFFFF)

    def range_int(self, a: int, b: int) -> int:
        if a == b:
            return a
        steps = self.engine.next() % abs(b - a)
        return a + steps if a < b else a - steps
