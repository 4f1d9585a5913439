"""Maths functions that give the same bits in every language, platform and release.

Each takes numbers, or arrays that broadcast as in NumPy. NaN and infinity are errors.
"""

from ._generated.math import *
from ._generated.math import __all__ as __all__  # noqa: PLC0414
