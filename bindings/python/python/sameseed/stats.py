"""Exact odds, and summaries of data.

They are the same on every platform, but a release may improve their last digits.
"""

from ._generated.stats import *
from ._generated.stats import __all__ as __all__  # noqa: PLC0414
