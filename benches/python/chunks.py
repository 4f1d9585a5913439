"""What benches/rust/chunks.rs does, in Python."""

import sys
from pathlib import Path
from time import perf_counter_ns

import numpy as np
from sameseed import Recipe, Rng

CHUNKS = 64 * 32

if __name__ == "__main__":
    world = Recipe(Rng("Moria"), Path(sys.argv[1]).read_text("utf-8"))
    x0, y0 = map(int, sys.argv[2:4])
    blocks, spent = np.empty((256, 16, 16), np.uint8), 0
    with Path(sys.argv[4]).open("wb") as out:
        for chunk in range(CHUNKS):
            x, y, start = x0 + chunk % 64 * 64, y0 + chunk // 64 * 64, perf_counter_ns()
            world.volume_bytes("block", x, y, -64, 16, 16, 256, out=blocks)
            spent += perf_counter_ns() - start
            out.write(blocks)
    print(spent / CHUNKS / blocks.size)
