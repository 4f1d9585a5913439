"""Quantiles at the awkward places of a noise's histogram."""

from ..script import Case, Script

SAMPLES = 32768


def gaps(s: Script) -> None:
    """Each share uses up the bins so far, and the tail has empty ones after them."""
    s.new("sfc32", 3)
    s.step("Noise.new", 50.0, {"kind": "perlin"})
    for rank in (1, 2, 3, SAMPLES - 2, SAMPLES - 1):
        s.step("Noise.quantile", rank / SAMPLES, 2)


def highest(s: Script) -> None:
    """With this seed, one sample is exactly 1."""
    s.new("sfc32", 358)
    s.step("Noise.new", 50.0, {"kind": "perlin", "fold": "ridged"})
    assert s.step("Noise.quantile", 1 - 0.5 / SAMPLES, 2) == [1]
    s.step("Noise.quantile", 1 - 1.5 / SAMPLES, 2)


CASES = [
    Case("Quantiles between empty bins", gaps),
    Case("Quantiles of a noise that reaches 1", highest),
]
