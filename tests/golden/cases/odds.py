"""`stats` for the laws that `objects` leaves out."""

from ..script import Args, Case, Script

# Bad arguments, and then good ones.
ODDS: dict[str, list[Args]] = {
    "bernoulli": [(1, 1.5), (0, 0.35), (1, 0.35)],
    "between": [(2, 5, 1), (2, -3, 9), (-2, -3, 9)],
    "geometric": [(3, 0.0), (3, 0.2), (1, 0.2)],
    "negative_binomial": [(3, 0.0, 0.4), (3, 2.5, 0.4), (0, 0.5, 0.4)],
    "uniform": [(0.5, 2.0, 1.0), (0.7, -2.5, 7.1)],
    "uniform_f32": [(0.5, 2.0, 1.0), (0.75, -2.5, 7.25)],
    "triangular": [(2.0, 1.0, 11.0, 10.0), (2.0, 1.0, 3.0, 10.0), (6.5, 1.0, 3.0, 10.0)],
    "gamma": [(2.0, 0.0, 1.5), (2.0, 2.5, 1.5), (9.0, 2.5, 1.5), (0.3, 0.5, 2.0)],
    "chi_square": [(2.0, 0.0), (2.0, 5.0), (3.84, 1.0)],
    "beta": [(0.3, 0.0, 5.0), (0.2, 2.0, 5.5), (0.8, 0.5, 0.7)],
    "student_t": [(1.0, 0.0), (2.1, 7.0), (-1.3, 0.5)],
    "weibull": [(2.0, 0.0, 3.0), (2.0, 1.5, 3.0), (4.0, 0.5, 3.0)],
    "pareto": [(4.0, 0.0, 3.0), (4.0, 1.16, 3.0)],
    "von_mises": [(1.0, 0.5, -1.0), (1.0, 0.5, 2.0), (-2.5, 3.0, 4.0), (0.3, 7.0, 0.2)],
}


def odds(s: Script, law: str) -> None:
    bad, *good = ODDS[law]
    for kind in ("pmf" if isinstance(bad[0], int) else "pdf", "cdf"):
        for args in good:
            s.step(f"stats.{law}_{kind}", *args, sign="~")
        s.refused(f"stats.{law}_{kind}", *bad)


def other_turns(s: Script) -> None:
    for args in (4.0, 4.0, 10.0), (-7.5, 0.5, 2.0), (100.0, -3.0, 1.0):
        s.step("stats.von_mises_pdf", *args, sign="~")


CASES = [
    *(Case(f"Odds of {law}", odds, (law,)) for law in ODDS),
    Case("The density of von_mises on other turns", other_turns),
]
