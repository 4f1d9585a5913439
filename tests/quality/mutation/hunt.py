"""Finds the mutants that a check catches."""

from itertools import zip_longest

from .checks import Build, Check
from .mutants import Mutant
from .switches import Switch
from .verdicts import Verdicts

# A check that takes more seconds than this gets many mutants at once, since most of them pass.
# One of them may then hide another, which is wrongly listed as a survivor.
SLOW = 0.5


def hunt(build: Build, check: Check, switches: list[Switch], verdicts: Verdicts) -> None:

    def narrow_down(group: list[tuple[int, Mutant]], is_failing: bool = False) -> bool:
        """Whether the group passes. Only a mutant that fails alone is caught."""
        group = [(switch, it) for switch, it in group if it in verdicts.waiting]
        chosen = {switch: it.number for switch, it in group}
        is_known = is_failing and len(group) > 1
        if not group or (not is_known and build.passes(check, chosen)):
            return True
        if len(group) == 1:
            verdicts.record(group[0][1], f"caught by {check}")
        else:
            half = len(group) // 2
            narrow_down(group[half:], is_failing=narrow_down(group[:half]))
        return False

    reached = (it for it in switches if it.number in check.reached)
    alive = ([(own.number, it) for it in own.choices if it in verdicts.waiting] for own in reached)
    for one_of_each_switch in zip_longest(*alive):
        group = [it for it in one_of_each_switch if it]
        for part in [group] if check.seconds > SLOW else [[it] for it in group]:
            narrow_down(part)
