"""What the golden file cannot show of `Recipe` in Python."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from sameseed import Recipe, Rng

TEXT = """
sea = 1
height = x + 10 * y + 100 * z - sea
depth = -height
hills = noise("hills", x, y, size=20)
"""
WORLD = Recipe(Rng(1), TEXT)


@pytest.mark.parametrize(
    ("call", "places", "shape"),
    [
        (WORLD.points, ([3, 4], [2, 2]), (2,)),
        (WORLD.points, ([3, 4], [2, 2], [1, 1]), (2,)),
        (WORLD.grid, (3, 2, 4, 3), (3, 4)),
        (WORLD.volume, (3, 2, 1, 4, 3, 5), (5, 3, 4)),
    ],
)
def test_a_list_of_names_adds_a_first_axis(call, places, shape):
    one = call("height", *places)
    assert (one.shape, one.dtype) == (shape, np.float32)
    assert call(["height"], *places).shape == (1, *shape)
    out = np.empty((2, *shape), np.float32)
    assert call(("height", "depth"), *places, out=out) is out
    assert np.array_equal(out, [one, -one])


def test_bytes_have_the_axes_of_floats():
    blocks = WORLD.volume_bytes("height", 0, 0, 0, 2, 1, 4)
    assert (blocks.shape, blocks.dtype) == ((4, 1, 2), np.uint8)
    assert bytes(blocks) == bytes([0, 0, 99, 100, 199, 200, 255, 255])


def test_values_are_copied_from_a_mapping_or_pairs():
    values = {"sea": 5}
    raised = Recipe(Rng(1), TEXT, values)
    values["sea"] = 6
    assert (raised.at("height", 3, 2), raised.at("height", 3, 2, z=1)) == (18, 118)
    assert pickle.loads(pickle.dumps(raised)) == Recipe(Rng(1), TEXT, values=[("sea", 5)])
    assert raised != Recipe(Rng(1), TEXT, None) == WORLD


def test_what_it_shows():
    assert WORLD.names == ["height", "depth", "hills"]
    assert repr(WORLD) == f"<Recipe fingerprint={WORLD.fingerprint()}>"


def test_threads_share_one():
    with ThreadPoolExecutor(4) as pool:
        strips = list(pool.map(lambda y: WORLD.grid("hills", 0, y, 256, 8), range(0, 256, 8)))
    assert np.array_equal(np.concatenate(strips), WORLD.grid("hills", 0, 0, 256, 256))


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (ValueError, "line 2, column 5: ", lambda: Recipe(Rng(1), "a = 1\nb = c")),
        (TypeError, "text must be a str", lambda: Recipe(Rng(1), b"a = 1")),
        (TypeError, "the value of 'sea'", lambda: Recipe(Rng(1), TEXT, {"sea": "5"})),
        (TypeError, "names to values", lambda: Recipe(Rng(1), TEXT, 5)),
        (TypeError, "a str or a list", lambda: WORLD.grid({"height", "depth"}, 0, 0, 1, 1)),
        (TypeError, "each name must be a str", lambda: WORLD.grid(["height", 1], 0, 0, 1, 1)),
        (TypeError, "name must be a str", lambda: WORLD.grid_bytes(["height"], 0, 0, 1, 1)),
        (ValueError, "of shape", lambda: WORLD.grid(["height"], 0, 0, 1, 1, out=np.empty((1, 1)))),
    ],
)
def test_errors_name_the_cause(error, words, call):
    with pytest.raises(error, match=words):
        call()
