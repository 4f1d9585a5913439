"""Rotations, cones and triangles."""

from math import pi

from model.aiming import WIDEST
from model.notation import MASK64, down, up

from ..script import Case, Script
from .refusals import NEGATIVE, not_finite
from .samplers import BIG, Args, case
from .stuck import table_of

TRIANGLE = (0.1, -2.0, 7.3, 1.5, -3.0, 4.7)

# The first parameters of each are its everyday ones.
PARAMETERS: dict[str, list[Args]] = {
    "rotation": [()],
    "in_cone": [
        (1.0, -2.0, 3.0, 0.3),
        # Each axis both ways, which also puts z on each side of 0.
        *((sign, 0.0, 0.0, 0.5) for sign in (1.0, -1.0)),
        *((0.0, sign, 0.0, 0.5) for sign in (1.0, -1.0)),
        *((0.0, 0.0, sign, 0.5) for sign in (1.0, -1.0)),
        *((0.3, 0.7, z, 1.0) for z in (0.0, -0.0, 1e-100, -1e-100, -0.2)),
        # Each side of the seam.
        *((0.76, 0.0, z, 1.0) for z in (-0.65, -0.6501)),
        *((-7.1, 0.3, -2.2, 2.0), (1e-9, -1e-9, -1.0, 0.1)),
        # Squares that would overflow or vanish.
        *((BIG, -BIG, BIG / 3, 0.3), (1e-280, 3e-280, -2e-280, 0.3)),
        *((1.0, -2.0, 3.0, angle) for angle in (0.0, -0.0, 1e-9, 1e-100, pi / 2, 3.0)),
        *((1.0, -2.0, 3.0, angle) for angle in (down(pi), pi, up(pi), WIDEST)),
        *((0.0, 0.0, sign, 0.0) for sign in (1.0, -1.0)),
    ],
    "in_triangle": [
        TRIANGLE,
        (0.0, 0.0, 1.0, 0.0, 0.0, 1.0),
        (0.0, 0.0, 0.0, 1.0, 1.0, 0.0),
        # A line, and a point.
        (0.0, 0.0, 1.0, 1.0, 3.0, 3.0),
        (2.5, -1.0, 2.5, -1.0, 2.5, -1.0),
        (1e16, 1e16, 1e16 + 6, 1e16, 1e16, 1e16 + 6),
        (-1e300, 1e300, 1e300, -1e300, 1e300, 1e300),
        (1e300, -1e300, -1e300, 1e300, -1e300, -1e300),
        (1e-270, 0.0, 0.0, 1e-270, 2e-270, 3e-270),
    ],
}

REFUSED: dict[str, list[Args]] = {
    "in_cone": [
        *not_finite(1.0, 2.0, 3.0, 0.5),
        *((0.0, 0.0, 0.0, 0.5), (-0.0, 0.0, -0.0, 0.5)),
        *((1.0, 2.0, 3.0, angle) for angle in (NEGATIVE, up(WIDEST), 45.0)),
    ],
    "in_triangle": [
        *not_finite(*TRIANGLE),
        *(
            (*TRIANGLE[:i], far, *TRIANGLE[i + 1 :])
            for i in range(6)
            for far in (up(1e300), down(-1e300))
        ),
    ],
}


def cases(name: str, everyday: Args, *others: Args) -> list[Case]:
    return [
        # The model is quickest with one output to a `u64`.
        case("sfc64", 1_000_000, name, everyday),
        *(case(engine, 5_000, name, everyday) for engine in ("sfc32", "sfc32-wide")),
        case("minstd", 1_000, name, everyday),
        *(case("sfc32", 300, name, args) for args in others),
    ]


def stuck(s: Script, word: int) -> None:
    s.new(table_of(word), 0)
    draws = [(name, parameters[0]) for name, parameters in PARAMETERS.items()]
    for name, args in [*draws, ("in_cone", (0.0, 0.0, 1.0, pi))]:
        s.draw(1, name, *args)
        s.digest(3, name, *args)
        s.position()


def fold(s: Script) -> None:
    """v is just below, at and just above 1 - u. Above it, u + v still rounds to 1."""
    u, last_place = 2**62, 2**11
    pairs = [(u, 2**64 - u + nudge) for nudge in (-last_place, 0, last_place)]
    s.new(table_of(*(word for pair in pairs for word in pair)), 0)
    s.draw(3, "in_triangle", *TRIANGLE)
    s.digest(300, "in_triangle", *TRIANGLE)


def seam(s: Script) -> None:
    """This axis has a z of exactly -0.65 once it is scaled to length 1."""
    s.new("sfc32", 1)
    s.draw(2, "in_cone", 0.7599342076785331, 0.0, -0.65, 1.0)


def refusals(s: Script, name: str) -> None:
    s.new("sfc32", 1)
    for args in REFUSED[name]:
        s.refused(f"Rng.{name}", *args, in_bulk=True)
    s.token()


CASES = [
    *(each for name, parameters in PARAMETERS.items() for each in cases(name, *parameters)),
    *(Case(f"Aiming: stuck at {word:#x}", stuck, (word,)) for word in (0, 2**63, MASK64)),
    Case("in_triangle: each side of the fold", fold),
    Case("in_cone: an axis on the seam", seam),
    *(Case(f"Refusals of {name}", refusals, (name,)) for name in REFUSED),
]
