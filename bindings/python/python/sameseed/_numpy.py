"""The adapter for `numpy.random`."""

import copy
from collections.abc import Mapping
from typing import Any, Self, SupportsIndex, cast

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

    Spawning draws from the generator: each spawned one is `rng.derive("spawn", rng.u64())`. So the
    token or `state` alone decides all that are spawned later.
    """

    # Pickles name the public path.
    __module__ = "sameseed"

    def __init__(
        self, seed: Rng | ISeedSequence | SupportsIndex | str | bytes | None = None
    ) -> None:
        # Each NumPy Generator draws from the Rng of the first capsule, so that one must stay.
        if self.capsule is not None:
            raise TypeError("a BitGenerator is initialised only once: set its state instead")
        rng = _as_rng(seed)
        sequence: Any = _Sequence(rng)
        super().__init__(sequence)
        _connect(self.capsule, rng)
        # A serialiser that walks `vars` must meet the Rng, or it would save nothing and succeed.
        self._rng = rng

    @property
    def rng(self) -> Rng:
        """The generator that this draws from."""
        # Unlike `_rng`, NumPy's `seed_seq` cannot be replaced, so it stays with the capsule.
        return cast(_Sequence, self.seed_seq).rng

    @property
    def state(self) -> Mapping[str, Any]:
        """A dict whose `"state"` is the generator's token. Assign one to go back to it."""
        with self.lock:
            return {"bit_generator": _STATE_NAME, "state": self.rng.token()}

    @state.setter
    def state(self, value: Mapping[str, Any]) -> None:
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dict, not {type(value).__name__}")
        if value.get("bit_generator") != _STATE_NAME or "state" not in value:
            raise ValueError("state must come from a sameseed.BitGenerator")
        with self.lock:
            self.rng._assign(Rng.restore(value["state"]))

    def __reduce__(self) -> tuple[Any, ...]:
        # The Rng goes as an object, so that whatever is pickled along with it still shares it.
        return type(self), (self.rng,)

    def __setstate__(self, state: Any) -> None:
        # NumPy's would also take the seed sequence beside the state, and spawn from another Rng.
        self.state = state[0] if isinstance(state, tuple) else state

    def __copy__(self) -> Self:
        """A copy is independent, like a copy of one of NumPy's bit generators."""
        return copy.deepcopy(self)


class _Sequence(ISpawnableSeedSequence):
    """What NumPy and SciPy spawn from. Its whole state is `rng`, whose engine children keep."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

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
        keys = self.rng.u64(size=n_children)
        return [type(self)(self.rng.derive("spawn", key)) for key in keys]


def _as_rng(seed: Rng | ISeedSequence | SupportsIndex | str | bytes | None) -> Rng:
    if isinstance(seed, Rng):
        return seed
    if isinstance(seed, _Sequence):
        return seed.rng.clone()
    if isinstance(seed, ISeedSequence):
        return Rng(int(seed.generate_state(1, np.uint64)[0]))
    return Rng(seed)
