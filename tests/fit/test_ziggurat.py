"""The ziggurats' wedges and tails, which few draws reach."""

import numpy as np
import pytest
from model.ziggurat import EXPONENTIAL, NORMAL
from scipy import stats

from .checks import Law, assert_fits, assert_tail
from .library import Rng

BATCH, BATCHES = 100_000, 3000


@pytest.mark.parametrize(
    ("name", "args", "law"),
    [("normal", (0.0, 1.0), stats.norm()), ("exponential", (1.0,), stats.expon())],
)
def test_bins_finer_than_the_layers(name: str, args: tuple[float, ...], law: Law) -> None:
    draws = Rng("layers").fill(20_000_000, name, *args)
    assert_fits(draws, law, draws * 1.01, bins=4000)


@pytest.mark.parametrize("sign", [1, -1])
def test_normal_tail(sign: int) -> None:
    rng, edge = Rng(f"tail {sign}", "sfc32-wide"), NORMAL.edge
    batches = (sign * rng.fill(BATCH, "normal", 0.0, 1.0) for _ in range(3 * BATCHES))
    excess = np.concatenate([batch[batch > edge] for batch in batches]) - edge
    assert_tail(np.array([len(excess)]), 3 * BATCH * BATCHES, stats.norm.sf([edge]))
    # The wrong draws are the tail's proposals, with none rejected.
    proposals = rng.fill(len(excess), "exponential", edge)
    assert_fits(excess, stats.truncnorm(edge, np.inf, loc=-edge), proposals, bins=10)


def test_exponential_tail() -> None:
    rng, edge = Rng("tail", "sfc32-wide"), EXPONENTIAL.edge
    batches = (rng.fill(BATCH, "exponential", 1.0) for _ in range(BATCHES))
    excess = np.concatenate([batch[batch > edge] for batch in batches]) - edge
    assert_tail(np.array([len(excess)]), BATCH * BATCHES, stats.expon.sf([edge]))
    assert_fits(excess, stats.expon(), excess * 1.07, bins=10)
