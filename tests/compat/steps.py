"""The steps that each class is asked to make."""

from collections.abc import Callable

from golden.cases.compat import GODOT_STATES, LOG_SEEDS, MAKERS
from golden.cases.compat_choices import SINGLE_SEEDS
from golden.script import Args
from golden.spelling import spell

from .arguments import Arguments

Table = dict[str, Callable[[Arguments], Args]]


def plain(kind: str, *names: str) -> Table:
    return {f"{kind}.{name}": lambda _: () for name in names}


STARTS: Table = {
    "Python.new": lambda a: (a.signed(64),),
    "Python.from_text": lambda a: (a.text(),),
    "Python.from_bytes": lambda a: (a.randbytes(a.length()),),
    "Python.from_digits": lambda a: (a.digits(),),
    "NumPy.new": lambda a: (a.bound(33) + (a.random() < 0.2),),
    "Java.new": lambda a: (a.signed(64),),
    "Java.from_text": lambda a: (a.text(),),
    "DotNet.new": lambda a: (a.signed(32),),
    "Godot.new": lambda a: (a.signed(64),),
    "Godot.set_state": lambda a: (a.choice([a.signed(64), a.choice(GODOT_STATES)]),),
    "Seedrandom.new": lambda a: (a.text(),),
    "Seedrandom.from_integer": lambda a: (a.signed(54),),
    "C.new": lambda a: (a.signed(a.choice([32, 64])), "glibc"),
}

# Mono lacks what .NET 6 and 8 added.
NOT_IN_MONO: Table = {
    **plain("DotNet", "next_single", "next_int64"),
    "DotNet.next_int64_below": lambda a: (a.bound(64),),
    "DotNet.next_int64_from": lambda a: a.ends(64),
    "DotNet.shuffle": lambda a: (a.size(),),
    "DotNet.get_items": lambda a: (a.size(), a.size()),
}

CALLS: Table = {
    **plain("Python", "random"),
    "Python.getrandbits": lambda a: (a.randint(0, 64),),
    "Python.randrange": lambda a: (a.bound(64),),
    "Python.randrange_from": lambda a: a.ends(64),
    "Python.randrange_by": Arguments.stride,
    "Python.randint": lambda a: a.ends(64),
    "Python.uniform": lambda a: (a.real(), a.real()),
    "Python.choice": lambda a: (a.size(),),
    # With no items CPython draws before it throws, and a refusal here never draws.
    "Python.choices": lambda a: (1 + a.size(), a.randrange(6)),
    "Python.choices_weighted": Arguments.weighted_choices,
    "Python.shuffle": lambda a: (a.size(),),
    "Python.sample": Arguments.sample_sizes,
    **plain("NumPy", "random"),
    "NumPy.fill_random": lambda a: (a.size(),),
    "NumPy.randint": lambda a: (a.bound(64),),
    # With no results to give, NumPy does not check the range, so these are never empty.
    "NumPy.fill_randint": lambda a: (max(1, a.bound(64)), a.size()),
    "NumPy.randint_from": lambda a: a.ends(64),
    "NumPy.fill_randint_from": lambda a: (min(-1, a.signed(64)), max(0, a.signed(64)), a.size()),
    "NumPy.shuffle": lambda a: (a.size(),),
    "NumPy.permutation": lambda a: (a.size(),),
    "NumPy.choice": lambda a: (a.size(),),
    "NumPy.choice_weighted": Arguments.chances,
    "NumPy.choice_many": lambda a: (a.size(), a.size()),
    "NumPy.choice_many_weighted": Arguments.sized_chances,
    "NumPy.choice_distinct": lambda a: (a.size(), a.randrange(8)),
    "NumPy.choice_distinct_weighted": Arguments.sized_chances,
    **plain("Java", "next_int", "next_long", "next_float", "next_double", "next_boolean"),
    **plain("Java", "next_gaussian"),
    "Java.next_int_below": lambda a: (a.bound(32),),
    "Java.next_int_from": lambda a: a.ends(32),
    "Java.next_long_below": lambda a: (a.bound(64),),
    "Java.next_long_from": lambda a: a.ends(64),
    "Java.next_bytes": lambda a: (a.size(),),
    "Java.shuffle": lambda a: (a.size(),),
    **plain("DotNet", "next", "next_double"),
    "DotNet.next_below": lambda a: (a.bound(32),),
    "DotNet.next_from": lambda a: a.ends(32),
    "DotNet.next_bytes": lambda a: (a.size(),),
    **NOT_IN_MONO,
    **plain("Godot", "randi", "randf", "state"),
    "Godot.randi_range": lambda a: a.ends(32)[:: a.choice([1, -1])],
    "Godot.randf_range": lambda a: (a.single(), a.single()),
    "Godot.rand_weighted": lambda a: (a.weights(),),
    **plain("Seedrandom", "random", "int32", "quick"),
    **plain("C", "rand"),
}


def rare(kind: str) -> list[Args]:
    """Steps that chance would not find. The first makes an object."""
    rows: list[Args] = []
    if kind == "Java":
        for seed in (seed for seeds in LOG_SEEDS.values() for seed in seeds):
            rows += [("Java.new", seed), ("Java.next_gaussian",), ("Java.next_gaussian",)]
    first_call = next(step for step in CALLS if step.startswith(f"{kind}."))
    for args in MAKERS[f"{kind}.new"]:
        if "msvc" not in args:
            rows += [(f"{kind}.new", *args), (first_call,)]
    if kind == "DotNet":
        for seed in SINGLE_SEEDS:
            rows += [("DotNet.new", seed), ("DotNet.next_single",), ("DotNet.next",)]
    if kind == "Godot":
        for state in GODOT_STATES:
            for call in (("Godot.randf",), ("Godot.rand_weighted", [0.0, 1.0, 2.0, 0.0])):
                rows += [("Godot.set_state", state), call, ("Godot.state",)]
    return rows


def steps(runtime: str, count: int) -> list[str]:
    """A runtime has the name of its class, except for Mono."""
    kind, lacks = ("DotNet", NOT_IN_MONO) if runtime == "Mono" else (runtime, {})
    a, rows = Arguments(kind), [row for row in rare(kind) if row[0] not in lacks]
    starts, calls = (
        [step for step in table if step.startswith(f"{kind}.") and step not in lacks]
        for table in (STARTS, CALLS)
    )
    table = STARTS | CALLS
    while len(rows) < count:
        # Short runs try many seeds, and long ones go round the largest state.
        run = [a.choice(starts), *a.choices(calls, k=2000 if a.random() < 0.01 else 30)]
        rows += [(step, *table[step](a)) for step in run]
    return [" ".join([step, *map(spell, args)]) for step, *args in rows[:count]]
