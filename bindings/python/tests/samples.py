"""Objects and calls of every kind, with arguments that the golden file shows to be valid."""

from generated.dispatch import CALLS, FILLS, OBJECTS
from golden import STEPS, Objects
from sameseed import Rng

KINDS = {kind.__name__: kind for kind in OBJECTS}
DRAWS = list(FILLS.values())


def _valid_arguments():
    valid, latest, suited = {name: [] for name in CALLS}, {}, {}
    for step in STEPS:
        if step.sign == "!" or step.name not in CALLS:
            continue
        if step.arguments not in valid[step.name]:
            valid[step.name].append(step.arguments)
        latest[step.name] = valid[step.name].index(step.arguments)
        suited.setdefault(step.name, latest.get(step.name.partition(".")[0] + ".new", 0))
    return valid, suited


# Each call's different lists of arguments, and the variant of its object that the first list suits.
ARGUMENTS, SUITED = _valid_arguments()


def made(kind, rng, variant=0):
    new = f"{kind}.new"
    return CALLS[new](Objects(rng), *ARGUMENTS[new][variant])()


def bound(name, rng, *objects):
    """A `partial` that makes the named call, on a new object unless one is given."""
    kind = name.partition(".")[0]
    new = [made(kind, rng, SUITED[name])] if kind in KINDS and not objects else []
    return CALLS[name](Objects(*new, *objects, rng), *ARGUMENTS[name][0])


def used(kind, variant):
    """An object that is not as it was made, if drawing changes it."""
    rng = Rng(1)
    result = made(kind, rng, variant)
    for draw in DRAWS:
        if draw.startswith(f"{kind}."):
            bound(draw, result if kind == "Rng" else rng, result)()
    return result
