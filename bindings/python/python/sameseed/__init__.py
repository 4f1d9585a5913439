"""Random numbers that are the same, bit for bit, in every language and on every platform.

>>> from sameseed import Rng
>>> Rng(12345).u32()
235160590
"""

from typing import TYPE_CHECKING

from . import stats
from ._native import Bag, EngineInfo, Rng, Weighted, engines
from ._native import __version__ as __version__
from ._random import Random

__all__ = ["Bag", "BitGenerator", "EngineInfo", "Random", "Rng", "Weighted", "engines", "stats"]

if TYPE_CHECKING:
    from ._numpy import BitGenerator
else:

    def __getattr__(name):
        # NumPy is slow to import, and a program that draws single values never needs it.
        if name == "BitGenerator":
            from ._numpy import BitGenerator

            return BitGenerator
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
