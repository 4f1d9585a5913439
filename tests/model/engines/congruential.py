"""Congruential generators."""

from .. import keys
from ..keys import Key
from .base import Engine


class Minstd(Engine):
    word_count = 1
    min = 1
    max = 2**31 - 2

    def __init__(self, a: int) -> None:
        self.a = a

    def seed(self, s: int) -> None:
        self.load([s % (2**31 - 1) or 1])

    def expand(self, key: Key) -> None:
        self.load([1 + next(keys.expansion64(key)) % (2**31 - 2)])

    def next(self) -> int:
        self.state[0] = x = self.a * self.state[0] % (2**31 - 1)
        return x

    def skip(self, n: int) -> None:
        self.state[0] = pow(self.a, n, 2**31 - 1) * self.state[0] % (2**31 - 1)
