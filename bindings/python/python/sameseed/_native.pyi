from collections.abc import Iterable
from typing import Any, TypeAlias, TypeVar, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import CapsuleType

from ._generated import *

_Item = TypeVar("_Item")
_Counted: TypeAlias = float | np.integer | np.floating | np.bool_

__version__: str

def _connect(capsule: CapsuleType, rng: Rng) -> None: ...
def _engine_info(name: str) -> EngineInfo: ...
def _restore(kind: type[_Item], saved: bytes) -> _Item: ...
def checksum(running: float, value: _Counted | str | Iterable[_Counted] | NDArray[Any]) -> int:
    """Adds a value to a running checksum, which starts at 0. The result is below 2^53.

    `value` is a number, a bool, a str, or a list of numbers, which counts as its items in turn.
    Numbers count by value, so 3 and 3.0 are alike, as are 0 and -0, and all NaNs.
    """

def engines() -> list[EngineInfo]:
    """Describes every engine, the default first."""

@final
class EngineInfo:
    """A description of an engine, from `engines()`."""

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
