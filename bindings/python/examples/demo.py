"""`demo.py raw ENGINE SEED COUNT` prints native outputs.

`demo.py relay TOKEN COUNT` continues a saved state, and prints its outputs and then its new token.
"""

import sys

from sameseed import Rng


def print_outputs(rng: Rng, count: str) -> None:
    for _ in range(int(count)):
        print(rng.raw())


match sys.argv[1:]:
    case ["raw", engine, seed, count]:
        print_outputs(Rng(seed, engine), count)
    case ["relay", token, count]:
        rng = Rng.restore(token)
        print_outputs(rng, count)
        print(rng.token())
    case _:
        sys.exit("usage: demo.py raw ENGINE SEED COUNT | demo.py relay TOKEN COUNT")
