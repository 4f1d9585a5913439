"""The model's function for each name in the golden file."""

from collections.abc import Callable
from typing import Any

from model import continuous, counts, gamma, integers, places, points, state, truncated
from model.bag import Bag
from model.dice import Dice
from model.rng import Rng
from model.weights import RunningSums, Weighted, sample_weighted

Result = float | tuple[float, ...]
Sampler = Callable[[Rng], Result]

DIRECT: list[Callable[..., Result]] = [
    Rng.raw,
    Rng.raw_fraction,
    Rng.u32,
    Rng.u64,
    Rng.f32,
    Rng.f64,
    continuous.bernoulli,
    continuous.box_muller,
    continuous.exponential,
    continuous.lognormal,
    continuous.normal,
    continuous.triangular,
    continuous.uniform,
    continuous.uniform_f32,
    counts.binomial,
    counts.geometric,
    counts.hypergeometric,
    counts.poisson,
    gamma.beta,
    gamma.gamma,
    integers.below,
    integers.between,
    points.in_disc,
    points.in_sphere,
    points.on_circle,
    points.on_sphere,
    truncated.truncated_normal,
]

PREPARED: dict[str, Callable[..., Sampler]] = {
    "bag": lambda *counts: Bag(counts).deal,
    "roll": lambda text: Dice(text).roll,
    "weighted": lambda *weights: RunningSums(weights).sample,
    "weighted_table": lambda *weights: Weighted(weights).sample,
}


def draws(rng: Rng, count: int, name: str, args: tuple[Any, ...]) -> list[float]:
    """The values of so many results, with points laid flat."""
    if name in PREPARED:
        function: Callable[..., Any] = PREPARED[name](*args)
        args = ()
    else:
        (function,) = (function for function in DIRECT if function.__name__ == name)
    results = [function(rng, *args) for _ in range(count)]
    if isinstance(results[0], tuple):
        return [value for point in results for value in point]
    return results


def bag_token(rng: Rng, deals: int, *counts: int) -> list[str]:
    bag = Bag(counts)
    for _ in range(deals):
        bag.deal(rng)
    return [state.bag_token(bag)]


def bag_restore(rng: Rng, token: str, deals: int) -> list[int]:
    bag = state.restore_bag(token)
    return [bag.deal(rng) for _ in range(deals)]


LISTS: dict[str, Callable[..., list[Any]]] = {
    "at": lambda rng, x, y, z: [places.at(rng, x, y, z)],
    "bag_restore": bag_restore,
    "bag_token": bag_token,
    "bytes": Rng.bytes,
    "grid": places.grid,
    "pick": lambda rng, n: [integers.below(rng, n)],
    "poisson_process": continuous.poisson_process,
    "sample": integers.sample,
    "sample_weighted": lambda rng, k, *weights: sample_weighted(rng, k, weights),
    "shuffle": integers.shuffle,
}
