"""Other runtimes' generators, with their own seeding, calls and quirks."""

from ._generated.compat import *
from ._generated.compat import __all__ as __all__  # noqa: PLC0414
