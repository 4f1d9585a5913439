"""The adapter for the standard library's `random`."""

import copy
import operator
import random
from typing import Any, Self, SupportsIndex

from ._native import Rng

_Seed = Rng | SupportsIndex | float | str | bytes | bytearray | None


class Random(random.Random):
    """A `random.Random` that draws from a sameseed generator.

    `x` is a seed for the default engine, or an `Rng`, which is then shared and not copied. The bits
    are sameseed's. What `gauss`, `shuffle` and the other inherited methods make of them is up to
    Python, and can change with its version.
    """

    # Pickles name the public path.
    __module__ = "sameseed"

    gauss_next: float | None

    def __init__(self, x: _Seed = None) -> None:
        self._rng = x if isinstance(x, Rng) else Rng(0)
        self.seed(x)

    @property
    def rng(self) -> Rng:
        """The generator that this draws from."""
        return self._rng

    def seed(self, a: object = None, version: int = 2) -> None:
        """Starts again on the same engine, or from the state of an `Rng`. `version` is ignored."""
        self._rng._assign(a if isinstance(a, Rng) else Rng(_as_seed(a), self._rng.engine))
        self.gauss_next = None

    def random(self) -> float:
        """A float in [0, 1): the generator's `f64`."""
        return self._rng.f64()

    def getrandbits(self, k: int, /) -> int:
        """`k` bits: the top of a `u32`, of a `u64`, or of `bytes` read as little-endian."""
        k = operator.index(k)
        if k < 0:
            raise ValueError(f"k must be at least 0, not {k}")
        if k == 0:
            return 0
        if k <= 32:
            return self._rng.u32() >> (32 - k)
        if k <= 64:
            return self._rng.u64() >> (64 - k)
        return int.from_bytes(self._rng.bytes((k + 7) // 8), "little") >> (-k % 8)

    def randbytes(self, n: int) -> bytes:
        """The generator's `bytes`."""
        return self._rng.bytes(n)

    def getstate(self) -> tuple[Any, ...]:
        """The generator's token, and the spare value that `gauss` keeps between calls."""
        return self._rng.token(), self.gauss_next

    def setstate(self, state: tuple[Any, ...]) -> None:
        """Goes back to what `getstate` gave."""
        match state:
            case (str(token), float() | None as spare):
                self._rng._assign(Rng.restore(token))
                self.gauss_next = spare
            case _:
                raise ValueError("state must come from the getstate of a sameseed.Random")

    def __reduce__(self) -> tuple[Any, ...]:
        # The Rng goes as an object, so that whatever is pickled along with it still shares it.
        return type(self), (), (self._rng, self.gauss_next)

    def __setstate__(self, state: tuple[Rng, float | None]) -> None:
        self._rng, self.gauss_next = state

    def __copy__(self) -> Self:
        """A copy is independent, like a copy of a `random.Random`."""
        return copy.deepcopy(self)


def _as_seed(a: Any) -> Any:
    """`random.Random` takes booleans, floats and integers of any size, which `Rng` refuses."""
    if isinstance(a, float):
        if not a.is_integer():
            return a.hex()
        a = int(a)
    if isinstance(a, int):
        return int(a) if -(2**63) <= a < 2**64 else hex(a)
    return a
