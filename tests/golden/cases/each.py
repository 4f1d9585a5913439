"""`NAME_each`, with a list for each parameter."""

from math import nan

from model.notation import MASK64, up

from ..script import Args, Case, Script
from . import aiming, samplers, simulation
from .samplers import BIG32, seed_for
from .stuck import table_of

# The single calls' own parameters, so that one list crosses every switch of its law.
ROWS = samplers.PARAMETERS | aiming.PARAMETERS | simulation.PARAMETERS

# The laws, each with arguments that it refuses.
BAD: dict[str, Args] = {
    "between": (1, 0),
    "bernoulli": (1.5,),
    "beta": (0.0, 1.0),
    "binomial": (5, 1.5),
    "box_muller": (0.0, -1.0),
    "chi_square": (0.0,),
    "exponential": (0.0,),
    "gamma": (0.0, 1.0),
    "geometric": (0.0,),
    "hypergeometric": (5, 7, 13),
    "in_cone": (1.0, 2.0, 3.0, 45.0),
    "in_triangle": (0.0, 0.0, 1.0, nan, 0.0, 1.0),
    "lognormal": (0.0, -1.0),
    "negative_binomial": (0.0, 0.5),
    "normal": (0.0, -1.0),
    "pareto": (2.0, 0.0),
    "poisson": (-1.0,),
    "student_t": (0.05,),
    "triangular": (1.0, 4.0, 3.0),
    "truncated_normal": (0.0, -1.0, -1.0, 1.0),
    "uniform": (1.0, 0.0),
    "uniform_f32": (1.0, 0.0),
    "von_mises": (0.0, -1.0),
    "weibull": (2.0, 0.0),
}


def columns(*rows: Args) -> list[Args]:
    return list(zip(*rows, strict=True))


def draws(s: Script, name: str) -> None:
    step, everyday = f"Rng.{name}_each", ROWS[name][0]
    s.new("sfc32", seed_for(step))
    s.step(step, *columns(everyday))
    s.step(step, *columns(*ROWS[name]))
    # Each list in turn is the only one that is long, and then the only one that is empty.
    for i in range(len(everyday)):
        for length, sign in (3, "="), (0, ""):
            lists = [[x] * (length if j == i else 1) for j, x in enumerate(everyday)]
            s.step(step, *lists, sign=sign)
    s.step(step, *([] for _ in everyday), sign="")
    s.position()
    for engine in ("sfc32-wide", "minstd"):
        s.new(engine, seed_for(step))
        s.digest_of(step, *columns(*ROWS[name][:4]), times=20)
        s.position()


def refusals(s: Script, name: str) -> None:
    step, good = f"Rng.{name}_each", ROWS[name][0]
    s.new("sfc32", 1)
    for lists in columns(BAD[name], good), columns(good, good, BAD[name]):
        s.refused(step, *lists)
        s.write(step, tuple(lists), "!", "index")
    if len(good) > 1:
        for length in (0, 3):
            s.refused(step, *columns(good[:-1], good[:-1]), [good[-1]] * length)
    s.token()


def repeated_items(s: Script) -> None:
    s.new("sfc32", 1)
    s.step("Rng.normal_each", [0.0, 100.0, -7.5], [2.0])
    s.step("Rng.binomial_each", [100], [0.1, 0.5, 0.9])
    s.step("Rng.triangular_each", [0.0, 1.0], [2.0], [3.0, 9.0])
    s.refused("Rng.between_each", [1, 2, 7], [6])
    s.position()


def rounded_to_single(s: Script) -> None:
    step = "Rng.uniform_f32_each"
    s.new("sfc32", 1)
    s.step(step, [0.1, -0.7], [0.3, 7.1], times=5)
    # These are refused as doubles, or out of range, until they are rounded.
    s.step(step, [up(0.1), 0.0], [0.1, up(BIG32)])
    s.refused(step, [0.0, 0.0], [1.0, 1e39])
    s.position()


def largest_uniform(s: Script) -> None:
    """Some of these laws have chances whose rounded sum is no more than U."""
    s.new(table_of(MASK64), 0)
    s.step("Rng.binomial_each", *columns(*((n, p) for n in range(1, 7) for p in (0.1, 0.3, 0.5))))


CASES = [
    *(Case(f"{name}_each", draws, (name,)) for name in BAD),
    *(Case(f"Refusals of {name}_each", refusals, (name,)) for name in BAD),
    Case("Lists of one item beside longer ones", repeated_items),
    Case("uniform_f32_each: rounding of its lists", rounded_to_single),
    Case("binomial_each: the largest uniform", largest_uniform),
]
