"""Estimates pi on Dask, with the same result for any number of workers.

Each task derives its stream from its own number, and never from the worker that happens to run it.
"""

from dask.delayed import delayed
from sameseed import Rng

TASKS = 16
DARTS = 250_000


def darts_in_circle(run: Rng, task: int) -> int:
    x, y = run.derive(task).f64(size=(2, DARTS))
    return int((x * x + y * y < 1).sum())


def estimate_pi(seed: int, workers: int, scheduler: str = "threads") -> float:
    run = Rng(seed)
    tasks = [delayed(darts_in_circle)(run, task) for task in range(TASKS)]
    hits: int = delayed(sum)(tasks).compute(scheduler=scheduler, num_workers=workers)
    return 4 * hits / (TASKS * DARTS)


if __name__ == "__main__":
    for workers in 1, 4:
        print(f"workers: {workers}, pi: {estimate_pi(2024, workers)}")
