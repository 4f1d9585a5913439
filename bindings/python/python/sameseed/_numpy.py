"""The adapter for `numpy.random`."""

import copy
from collections.abc import Mapping
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.random.bit_generator import ISeedSequence, ISpawnableSeedSequence
from numpy.typing import DTypeLike, NDArray

from ._native import Rng, _connect

_STATE_NAME = "sameseed"


class BitGenerator(np.random.BitGenerator):
    """A source of bits for `numpy.random.Generator` that draws from a sameseed generator.

    `seed` is a seed for the default engine, a `numpy.random.SeedSequence`, or an `Rng`, which is
    then shared and not copied. The bits are sameseed's. What NumPy's samplers make of them is up to
    NumPy, and can change with its version and the platform.

    The children of `spawn` are `rng.derive("spawn", 0)`, `rng.derive("spawn", 1)` and so on.
    """

    # Pickles name the public path.
    __module__ = "sameseed"

    def __init__(
        self, seed: Rng | ISeedSequence | SupportsIndex | str | bytes | None = None
    ) -> None:
        # Each NumPy Generator copies the address of the first Rng, so that one must stay.
        if hasattr(self, "_rng"):
            raise TypeError("a BitGenerator is initialised only once: set its state instead")
        rng = _as_rng(seed)
        sequence: Any = seed if isinstance(seed, _Sequence) else _Sequence(rng.clone())
        super().__init__(sequence)
        self._rng = rng
        _connect(self.capsule, rng)

    @property
    def rng(self) -> Rng:
        """The generator that this draws from."""
        return self._rng

    @property
    def state(self) -> Mapping[str, Any]:
        """A dict whose `"state"` is the generator's token. Assign one to go back to it."""
        with self.lock:
            return {"bit_generator": _STATE_NAME, "state": self._rng.token()}

    @state.setter
    def state(self, value: Mapping[str, Any]) -> None:
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dict, not {type(value).__name__}")
        if value.get("bit_generator") != _STATE_NAME or "state" not in value:
            raise ValueError("state must come from a sameseed.BitGenerator")
        with self.lock:
            self._rng._assign(Rng.restore(value["state"]))

    def __reduce__(self) -> tuple[Any, ...]:
        # The Rng goes as an object, so that whatever is pickled along with it still shares it.
        return type(self), (self._rng,), self.__getstate__()

    def __copy__(self) -> Self:
        """A copy runs on its own, as one of NumPy's bit generators does."""
        return copy.deepcopy(self)


class _Sequence(ISpawnableSeedSequence):
    """What NumPy and SciPy spawn from. Unlike NumPy's own, it passes the engine on to children."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.n_children_spawned = 0

    def generate_state(
        self, n_words: int, dtype: DTypeLike = np.uint32
    ) -> NDArray[np.uint32 | np.uint64]:
        source = self.rng.derive("state")
        if np.dtype(dtype) == np.uint32:
            return source.u32(size=n_words)
        if np.dtype(dtype) == np.uint64:
            return source.u64(size=n_words)
        raise ValueError(f"dtype must be uint32 or uint64, not {np.dtype(dtype)}")

    def spawn(self, n_children: int) -> list[Self]:
        if n_children < 0:
            raise ValueError(f"n_children must be at least 0, not {n_children}")
        numbers = range(self.n_children_spawned, self.n_children_spawned + n_children)
        self.n_children_spawned = numbers.stop
        return [type(self)(self.rng.derive("spawn", number)) for number in numbers]


def _as_rng(seed: Rng | ISeedSequence | SupportsIndex | str | bytes | None) -> Rng:
    if isinstance(seed, Rng):
        return seed
    if isinstance(seed, _Sequence):
        return seed.rng.clone()
    if isinstance(seed, ISeedSequence):
        return Rng(int(seed.generate_state(1, np.uint64)[0]))
    return Rng(seed)
