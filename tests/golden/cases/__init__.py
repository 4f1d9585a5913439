"""Every case of the golden file, in order."""

from . import engines, lists, samplers, seeds, stuck

CASES = [*engines.CASES, *seeds.CASES, *samplers.CASES, *lists.CASES, *stuck.CASES]
