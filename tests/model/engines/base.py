"""What every engine does."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator

from .. import keys
from ..keys import Key
from ..notation import MASK32, MASK64


def take(words: Iterator[int], count: int) -> list[int]:
    return list(itertools.islice(words, count))


def split(number: int, count: int) -> list[int]:
    """Its 32-bit words, low first."""
    return [number >> 32 * i & MASK32 for i in range(count)]


def join(words: list[int]) -> int:
    return sum(word << 32 * i for i, word in enumerate(words))


class Engine(ABC):
    """By default, of 32-bit words, with no seeding of its own and no skip.

    Nothing is mended: no key is known whose expansion is an invalid state of several words.
    """

    name: str
    min = 0
    max = MASK32
    word_bytes = 4
    word_count: int
    state: list[int]

    @abstractmethod
    def next(self) -> int: ...

    def full_name(self) -> str:
        return self.name

    def load(self, words: list[int]) -> None:
        self.state = words

    def words(self) -> list[int]:
        return list(self.state)

    def seed(self, s: int) -> None:
        self.expand(keys.of_seed(s))

    def expand(self, key: Key) -> None:
        words = keys.expansion32(key) if self.word_bytes == 4 else keys.expansion64(key)
        self.load(take(words, self.word_count))

    def skip(self, n: int) -> None:
        for _ in range(n):
            self.next()

    def jump(self, long: bool) -> None:
        raise NotImplementedError(f"{self.name} has no jump")


class Engine64(Engine):
    max = MASK64
    word_bytes = 8
