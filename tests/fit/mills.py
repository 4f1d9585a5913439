"""Derives the polynomial for Mills's ratio, and prints it as src/stats/mills.rs."""

from mpmath import mp

from .constants import Fit, Real, as_rust, polynomial

MIDDLE = 5


def scaled_ratio(t: Real) -> Real:
    z = MIDDLE * (1 + t) / (1 - t)
    return (z + MIDDLE) * mp.ncdf(-z) / mp.npdf(z)


FIT = Fit(
    f"Mills's ratio at z ≥ 0 is P(t) / (z + {MIDDLE}), where t = (z − {MIDDLE}) / (z + {MIDDLE}).",
    *(23, -1, 1),
    whole=scaled_ratio,
    head=lambda t: 0,
    factor=lambda t: 1,
)


def source() -> str:
    with mp.workprec(300):
        return as_rust({"MILLS": (FIT.doc, polynomial(FIT))}, "mills")


if __name__ == "__main__":
    print(source(), end="")
