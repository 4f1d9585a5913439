# A number is `ArrayLike` too, and the first overload that fits is the right one.
# mypy: disable-error-code="overload-overlap"

import builtins
from collections.abc import Iterable, MutableSequence, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import (
    Any,
    ClassVar,
    Literal,
    Protocol,
    Self,
    SupportsFloat,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    final,
    overload,
)

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Buffer, CapsuleType

from ._dice import Roll

class _HasItems(Protocol):
    def items(self) -> Iterable[tuple[Any, SupportsFloat]]: ...

_Entries: TypeAlias = _HasItems | Iterable[tuple[str, SupportsFloat]]
_Bytes: TypeAlias = bytes | bytearray | memoryview
_Count: TypeAlias = SupportsIndex | float
_Number: TypeAlias = float | Fraction | Decimal | np.integer | np.floating
_Numbers: TypeAlias = _Number | ArrayLike
_Size: TypeAlias = _Count | Sequence[_Count]
_Weights: TypeAlias = Iterable[SupportsFloat] | None
_Item = TypeVar("_Item")
_Scalar = TypeVar("_Scalar", bound=np.generic)
_Out = TypeVar("_Out", bound=NDArray[Any] | Buffer)

__version__: str

def _connect(capsule: CapsuleType, rng: Rng) -> None: ...
def _engine_info(name: str) -> EngineInfo: ...
def _restore(kind: type[_Item], saved: bytes) -> _Item: ...
def engines() -> list[EngineInfo]:
    """Describes every engine, the default first."""

@final
class EngineInfo:
    """What `engines()` tells of an engine."""

    @property
    def name(self) -> str: ...
    @property
    def parameters(self) -> str: ...
    @property
    def example(self) -> str: ...
    @property
    def range(self) -> str: ...
    @property
    def period(self) -> str: ...
    @property
    def recommended(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Rng:
    """A generator. The engine, the seed and the sequence of calls decide every result."""

    def __new__(
        cls, seed: SupportsIndex | str | _Bytes | None = None, engine: str = "sfc32"
    ) -> Self: ...
    def _assign(self, other: Rng) -> None: ...
    @staticmethod
    def from_words(engine: str, words: Iterable[SupportsIndex]) -> Rng:
        """Sets an engine's raw state, with no warm-up. A negative word is its two's complement."""

    def derive(self, *keys: SupportsIndex | str) -> Rng:
        """A child generator, named by text and integers. It draws nothing."""

    @property
    def seed(self) -> int | None:
        """The 64-bit seed that repeats this run, or `None` for raw and derived state."""

    def words(self) -> list[int]:
        """The engine's raw state at this position, as `from_words` takes it."""

    def bytes(self, n: SupportsIndex) -> builtins.bytes:
        """`n` uniform bytes."""

    @overload
    def pick(
        self, items: Sequence[_Item], *, size: None = None, weights: _Weights = None
    ) -> _Item:
        """One of `items`, by weight if any are given, or `size` of them with repeats."""

    @overload
    def pick(self, items: Any, *, size: _Size | None = None, weights: _Weights = None) -> Any: ...
    def shuffle(self, items: MutableSequence[Any] | NDArray[Any]) -> None:
        """Puts a mutable sequence, or the rows of a NumPy array, in a random order."""

    @overload
    def permutation(self, items: Sequence[_Item]) -> list[_Item]:
        """A shuffled copy of `items`, or an array of the integers below a count."""

    @overload
    def permutation(self, items: Any) -> Any: ...
    @overload
    def sample(self, items: Sequence[_Item], k: _Count, weights: _Weights = None) -> list[_Item]:
        """`k` members from different places of `items`."""

    @overload
    def sample(
        self, items: NDArray[_Scalar], k: _Count, weights: _Weights = None
    ) -> NDArray[_Scalar]: ...
    @overload
    def sample(self, items: Any, k: _Count, weights: _Weights = None) -> Any: ...
