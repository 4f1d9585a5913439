"""Run in a fresh environment, to show that an installed package is whole and does its main job."""

import pickle
import sys
from importlib import metadata, resources
from pathlib import Path

import numpy as np
import sameseed
from sameseed import Rng, stats

assert Path(sameseed.__file__).is_relative_to(sys.prefix)
assert sameseed.__version__ == metadata.version("sameseed")
for name in "py.typed", "_native.pyi", "_generated/__init__.pyi":
    assert (resources.files("sameseed") / name).is_file(), name
assert "THIRD-PARTY-NOTICES.txt" in {file.name for file in metadata.files("sameseed")}

rng = Rng(12345)
assert rng.u32() == 235160590
for restored in Rng.restore(rng.token()), pickle.loads(pickle.dumps(rng)):
    assert restored.u32(size=2).tolist() == [2967261163, 116171463]
assert Rng(23455264, "minstd").raw() == 485166575
assert sameseed.BitGenerator(12345).random_raw() == 235160590
assert stats.mean([1, 2]) == 1.5
for takes_an_integer in Rng, rng.derive, rng.below:
    try:
        takes_an_integer(np.True_)
    except TypeError:
        continue
    raise AssertionError(f"{takes_an_integer} took a boolean")
print(f"sameseed {sameseed.__version__} works in {sys.prefix}, with NumPy {np.__version__}")
