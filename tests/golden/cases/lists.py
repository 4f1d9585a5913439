"""The calls that give a list."""

from ..script import Case, Script
from .samplers import BIG, MANY_WEIGHTS, Args, seed_for

PARAMETERS: dict[str, list[Args]] = {
    "bytes": [(n,) for n in (0, 1, 3, 4, 5, 8, 9, 300)],
    "pick": [(1,), (2,), (52,), (1000,)],
    "shuffle": [(0,), (1,), (2,), (3,), (52,), (300,)],
    "sample": [
        *((0, 0), (1, 1), (5, 0), (5, 4), (5, 5), (52, 5), (100, 90), (2000, 100)),
        *((2**32 + 2, 5), (10**12, 5), (2**53 - 1, 3)),
    ],
    "sample_weighted": [
        (0, 1.0, 2.0),
        (1, 5.0),
        (2, 60.0, 25.0, 10.0, 4.5, 0.5),
        (3, 0.0, 1.0, 0.0, 2.0, 3.0),
        (4, 1e-280, BIG, 1.0, BIG),
        (25, *MANY_WEIGHTS),
    ],
    "poisson_process": [
        *((2.5, 4.0), (0.0, 10.0), (3.0, 0.0), (1e-9, 1.0), (12.0, 8.0)),
        *((5e-280, 1e280), (5e270, 1e-270)),
    ],
    "at": [
        *((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, -1, -1), (2**32, -(2**32), 7)),
        *((2**63 - 1, -(2**63), 2**63 - 1), (-(2**63), 2**63 - 1, -(2**63))),
    ],
    "grid": [
        *((0, 0, 1, 1, 0), (-2, -1, 4, 3, 5), (0, 0, 0, 3, 0), (0, 0, 3, 0, 0)),
        *((-17, 10**12, 35, 2, -1), (2**63 - 3, 2**63 - 2, 3, 2, 0), (-(2**63), -(2**63), 3, 2, 0)),
    ],
}


def lists(s: Script, name: str) -> None:
    s.new("sfc32", seed_for(name))
    for args in PARAMETERS[name]:
        s.call(name, *args)
        s.position()


def rejecting_sample(s: Script) -> None:
    """Three words in ten are rejected, in a sample so long that its words are fetched ahead."""
    s.new("sfc32", 1)
    s.digest_of("Rng.sample", 3_000_000_000, 300)
    s.position()


def places_of_children(s: Script) -> None:
    s.new("minstd", 1)
    s.call("at", 3, 4, 5)
    s.discard(10)
    s.call("at", 3, 4, 5)
    s.derive("terrain")
    s.call("at", 3, 4, 5)


def saved_bag(s: Script, deals: int, *counts: int) -> None:
    s.new("sfc32", deals)
    s.step("Bag.new", counts)
    s.step("Bag.deal", times=deals, sign="")
    s.step("Bag.restore", *s.step("Bag.token"))
    s.step("Bag.deal", times=20)
    s.position()


CASES = [
    *(Case(name, lists, (name,)) for name in PARAMETERS),
    Case("A long sample that rejects many words", rejecting_sample),
    Case("Places depend on the key alone", places_of_children),
    Case("A bag saved when new", saved_bag, (0, 3, 1, 2)),
    Case("A bag saved in mid-round", saved_bag, (4, 3, 0, 1, 5)),
    Case("A bag saved as a round ends", saved_bag, (6, 3, 1, 2)),
    Case("A huge bag saved in mid-round", saved_bag, (9, 2**40, 1, 2**41)),
]
