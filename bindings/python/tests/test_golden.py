"""Replays the golden file."""

import pytest
from generated.dispatch import CALLS, FILLS, GRID_FILLS, LIST_FILLS, ROW_FILLS
from golden import STEPS, Objects, Step, steps
from sameseed import Rng


def test_every_step():
    the = Objects()
    for step in STEPS:
        try:
            step.check(the)
        except Exception as error:
            error.add_note(f"at the step: {step.line[:200]}")
            raise


def test_every_call_has_a_step():
    assert {*CALLS, *FILLS, *ROW_FILLS, *GRID_FILLS, *LIST_FILLS} == {step.name for step in STEPS}


@pytest.mark.parametrize("step", steps("wrong.txt"), ids=lambda step: step.line)
def test_a_wrong_step_fails(step):
    Step("Rng.u32 * 2 = 235160590 2967261163").check(Objects(Rng(12345)))
    with pytest.raises((AssertionError, KeyError, TypeError, ValueError)):
        step.check(Objects(Rng(12345)))
