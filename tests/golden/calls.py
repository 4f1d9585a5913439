"""The model's answer to each step of the golden file.

A class of the model needs only a place in OBJECTS, if its calls have the description's names. One
that takes a generator calls that parameter `rng`, and options arrive as keywords.
"""

import copy
import functools
import inspect
import json
from collections.abc import Callable, Sequence
from typing import Any

from model import (
    aiming,
    angles,
    continuous,
    counts,
    envelope,
    gamma,
    integers,
    odds,
    places,
    points,
    portable,
    shares,
    state,
    tails,
)
from model.bag import Bag
from model.cells import Cells
from model.checksum import checksum
from model.compat import RUNTIMES
from model.compat.base import Runtime
from model.dice import Dice
from model.each import each
from model.loot import Loot
from model.multivariate import MultivariateNormal
from model.noise import Noise
from model.pity import Pity
from model.recipe import Recipe
from model.rng import Rng
from model.scatter import Scatter
from model.truncated import truncated_normal
from model.weights import RunningSums, Weighted, sample_weighted

OBJECTS = [
    Rng,
    Weighted,
    Bag,
    Noise,
    Cells,
    Scatter,
    Recipe,
    Loot,
    Dice,
    Pity,
    MultivariateNormal,
    *RUNTIMES,
]
NAMESPACES = {"stats": odds, "math": portable}
CLASSES: dict[str, Any] = NAMESPACES | {kind.__name__: kind for kind in OBJECTS}

# Bulk forms that are not named `fill_` and then their single form.
FILLS = {"Weighted.sample": "Weighted.fill", "Bag.deal": "Bag.fill"}
FILLS |= {"Dice.roll": "Dice.fill", "Pity.attempt": "Pity.fill"}
FILLS |= {"MultivariateNormal.sample": "MultivariateNormal.fill"}

# The generator's calls that the model has as functions.
FUNCTIONS: list[Callable[..., Any]] = [
    *(continuous.bernoulli, continuous.box_muller, continuous.exponential, continuous.lognormal),
    *(continuous.normal, continuous.poisson_process, continuous.triangular, continuous.uniform),
    *(continuous.uniform_f32, truncated_normal, gamma.beta, gamma.gamma, sample_weighted),
    *(counts.binomial, counts.geometric, counts.hypergeometric, counts.poisson),
    *(integers.below, integers.between, integers.pick, integers.sample, integers.shuffle),
    *(points.in_disc, points.in_sphere, points.on_circle, points.on_sphere),
    *(aiming.in_cone, aiming.in_triangle, aiming.rotation),
    *(gamma.chi_square, tails.student_t, tails.weibull, tails.pareto, angles.von_mises),
    *(counts.negative_binomial, shares.multinomial, shares.dirichlet),
    *(places.at, places.grid, state.fingerprint, state.token),
]

dice = functools.cache(Dice)
running_sums = functools.cache(RunningSums)

# Each takes the current object of its class first, unless it makes one.
OTHERS: dict[str, Callable[..., Any]] = {
    **{f"Rng.{function.__name__}": function for function in FUNCTIONS},
    **{f"Rng.{law.__name__}_each": functools.partial(each, law) for law in FUNCTIONS},
    "Rng.derive_text": Rng.derive,
    "Rng.engine": lambda rng: rng.engine.full_name(),
    "Rng.raw_min": lambda rng: rng.engine.min,
    "Rng.raw_max": lambda rng: rng.engine.max,
    "Rng.words": lambda rng: rng.engine.words(),
    "Rng.jump": lambda rng: rng.jump(long=False),
    "Rng.long_jump": lambda rng: rng.jump(long=True),
    "Rng.serialize": lambda rng: list(envelope.decode(state.token(rng))),
    "Rng.roll": lambda rng, text: dice(text).roll(rng),
    "Rng.weighted": lambda rng, weights: running_sums(weights).sample(rng),
    "Weighted.len": lambda table: len(table.aliases),
    "Bag.remaining": lambda bag: sum(bag.left),
    "Bag.token": state.bag_token,
    "Bag.serialize": lambda bag: list(envelope.decode(state.bag_token(bag))),
    "Loot.len": lambda loot: len(loot.names),
    "Pity.token": state.pity_token,
    "Pity.serialize": lambda pity: list(envelope.decode(state.pity_token(pity))),
}


def as_token(saved: str | bytes) -> str:
    return envelope.encode(saved) if isinstance(saved, bytes) else saved


def pairs(fields: Sequence[Any]) -> list[tuple[Any, Any]]:
    return list(zip(fields[::2], fields[1::2], strict=True))


def filled(function: Callable[..., float], *args: Any) -> list[float]:
    return portable.fill(function, args[:-1], args[-1])


# These take no current object.
MAKERS: dict[str, Callable[..., Any]] = {
    "Rng.new": Rng.new,
    "Rng.from_text": Rng.from_text,
    "Rng.from_bytes": Rng.from_bytes,
    "Rng.from_words": Rng.from_words,
    # A case may not look at anything that depends on the seed.
    "Rng.from_os": lambda engine: Rng.new(engine, 1),
    "Rng.restore": lambda saved: state.restore(as_token(saved)),
    "Bag.restore": lambda saved: state.restore_bag(as_token(saved)),
    "Loot.new": lambda fields: Loot(pairs(fields)),
    **{f"math.checksum{form}": checksum for form in ("", "_integer", "_text", "_list")},
    **{f"math.fill_{f.__name__}": functools.partial(filled, f) for f in portable.FUNCTIONS},
    "Pity.steady": Pity.steady,
    "Pity.restore": lambda saved: state.restore_pity(as_token(saved)),
}


class Objects:
    """The current object of each class, and the one before it."""

    def __init__(self) -> None:
        self.current: dict[str, Any] = dict(NAMESPACES)
        self.previous: dict[str, Any] = {}

    def prepare(self, step: str, args: tuple[Any, ...]) -> Callable[[], Any]:
        """The call with its arguments bound, so that a million of it are quick."""
        kind, name = step.split(".")
        if step in MAKERS:
            return functools.partial(MAKERS[step], *args)
        if step == "Recipe.new":
            return self.bind(Recipe, (args[0], pairs(args[1])))
        if name in ("new", "with_options"):
            return self.bind(CLASSES[kind], args)
        if CLASSES[kind] in RUNTIMES and name == "restore":
            return lambda: CLASSES[kind].restore(as_token(*args))
        if CLASSES[kind] in RUNTIMES and name.startswith("from_"):
            return self.bind(getattr(CLASSES[kind], name), args)
        own = self.current[kind]
        if step in OTHERS:
            return functools.partial(OTHERS[step], own, *args)
        if name == "clone":
            return lambda: copy.deepcopy(own)
        if name == "equals":
            return lambda: whole(own) == whole(self.previous[kind])
        member = getattr(own, name.removesuffix("_3d"))
        return self.bind(member, args) if callable(member) else lambda: member

    def bind(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Callable[[], Any]:
        if "rng" in inspect.signature(function).parameters:
            args = (self.current["Rng"], *args)
        if args and isinstance(args[-1], dict):
            return functools.partial(function, *args[:-1], **args[-1])
        return functools.partial(function, *args)

    def keep(self, step: str, result: object) -> bool:
        """Makes the result the current object of the step's class, if it is one."""
        kind = step.split(".")[0]
        if type(result) is not CLASSES[kind]:
            return False
        self.previous[kind], self.current[kind] = self.current.get(kind), result
        return True


def whole(model: object) -> object:
    """What two objects must share to be equal."""
    if isinstance(model, Dice):
        # Cases do not compare two spellings of one roll.
        return model.text
    if isinstance(model, Recipe):
        return model.fingerprint()
    if isinstance(model, Runtime):
        return model.token()
    return state.token(model) if isinstance(model, Rng) else json.dumps(model, default=vars)


def fill_of(step: str) -> str:
    return FILLS.get(step, step.replace(".", ".fill_"))
