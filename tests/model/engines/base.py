"""What every engine does."""

import itertools
from abc import ABC, abstractmethod

from .. import keys
from ..keys import Key
from ..notation import MASK32


class Engine(ABC):
    name: str
    min = 0
    max = MASK32
    word_bytes = 4
    word_count: int
    state: list[int]

    @abstractmethod
    def next(self) -> int: ...

    def load(self, words: list[int]) -> None:
        self.state = words

    def words(self) -> list[int]:
        return list(self.state)

    def seed(self, s: int) -> None:
        self.expand(keys.of_seed(s))

    def expand(self, key: Key) -> None:
        words = keys.expansion32(key) if self.word_bytes == 4 else keys.expansion64(key)
        self.load(list(itertools.islice(words, self.word_count)))

    def skip(self, n: int) -> None:
        for _ in range(n):
            self.next()

    def jump(self, long: bool) -> None:
        raise NotImplementedError(f"{self.name} has no jump")
