"""Random numbers that are the same, bit for bit, in every language and on every platform.

>>> from sameseed import Rng
>>> Rng(12345).u32()
235160590
"""

from typing import TYPE_CHECKING

from . import compat, stats
from . import math as math  # Not in `__all__`, where it would hide Python's own.
from ._dice import Die, Roll
from ._generated.classes import *
from ._generated.classes import __all__ as __all__
from ._native import EngineInfo, checksum, engines
from ._native import __version__ as __version__
from ._random import Random

# Type checkers follow `+=`, and not a list that is built in one expression.
__all__ = list(__all__)
__all__ += ["BitGenerator", "Die", "EngineInfo", "Random", "Roll"]
__all__ += ["checksum", "compat", "engines", "stats"]

if TYPE_CHECKING:
    from ._numpy import BitGenerator
else:

    def __getattr__(name):
        # NumPy is slow to import, and a program that draws single values never needs it.
        if name == "BitGenerator":
            from ._numpy import BitGenerator

            return BitGenerator
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
