"""Sums of folded octaves, and their quantiles."""

import itertools
import math
import operator
from collections import Counter
from collections.abc import Sequence

from .field import Field
from .lattice import FittedLattice, Single, require_within
from .notation import single
from .octaves import KINDS, norm
from .refusal import require
from .rng import Rng

# For each fold: B, and what A is multiplied by.
FOLDS = {"none": (0, 0), "ridged": (-1, 2), "billow": (1, -2)}


def powers(ratio: float, count: int) -> list[float]:
    return list(itertools.accumulate([ratio] * (count - 1), operator.mul, initial=1.0))


class Noise(Field[float]):
    result_bytes = 4

    def __init__(
        self,
        rng: Rng,
        size: float,
        kind: str = "smooth",
        octaves: int = 1,
        gain: float = 0.5,
        lacunarity: float = 2.0,
        fold: str = "none",
        warp: float = 0.0,
        period_x: float = 0.0,
        period_y: float = 0.0,
        period_z: float = 0.0,
    ) -> None:
        require(kind in KINDS, "kind")
        require(fold in FOLDS, "fold")
        require_within("octaves", octaves, 1, 16)
        require_within("gain", gain, 0, 4)
        require_within("lacunarity", lacunarity, 1, 1024)
        ls, ws = powers(lacunarity, octaves), powers(gain, octaves)
        require_within("lacunarity", ls[-1], 1, 2**30)
        super().__init__(rng.key, size, ls[-1], warp, [period_x, period_y, period_z])
        require(kind != "simplex" or not any(self.periods), "simplex")
        *_, t = itertools.accumulate(ws)
        self.kind, self.fold = kind, fold
        self.lattices = [
            FittedLattice(rng.key, 10, i, KINDS[kind][1] / size * finer, self.periods)
            for i, finer in enumerate(ls)
        ]
        self.amplitudes = [Single(math.floor(w / t * 2.0**24) / 2.0**24) for w in ws]
        # Each takes seconds, so it is kept, by its number of dimensions.
        self.histograms: dict[int, Counter[int]] = {}

    def unwarped(self, point: Sequence[float]) -> float:
        octave, _, _, k = KINDS[self.kind]
        base, factor = FOLDS[self.fold]
        value, n = Single(base), norm(self.kind, len(point))
        for lattice, a in zip(self.lattices, self.amplitudes, strict=True):
            if self.fold == "none":
                value += octave(lattice, point, a * n)
            else:
                c = Single(1) - abs(octave(lattice, point, n * k))
                value += (c * c) * (c * c) * (a * factor)
        return float(value)

    def quantile(self, share: float, dimensions: int = 2) -> float:
        require_within("share", share, 0, 1)
        require_within("dimensions", dimensions, 2, 3)
        if share in (0, 1):
            return -1.0 if share == 0 else 1.0
        if dimensions not in self.histograms:
            self.histograms[dimensions] = self.histogram(dimensions)
        rank = share * 32768
        for j in range(1024):
            count = self.histograms[dimensions][j]
            if rank < count:
                return single((j + rank / count) / 512 - 1)
            rank -= count
        return 1.0

    def histogram(self, dimensions: int) -> Counter[int]:
        source = Rng.from_words("splitmix64", [0])
        side = self.size * 4096
        points = ([source.f64() * side for _ in range(dimensions)] for _ in range(32768))
        values = (self.unwarped(self.reduced(point)) for point in points)
        return Counter(math.floor((value + 1) * 512) for value in values)
