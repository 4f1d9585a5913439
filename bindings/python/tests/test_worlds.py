"""`Noise`, `Cells` and `Scatter`."""

import array
import inspect
import math
import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from sameseed import Cells, Noise, Rng, Scatter
from support import refused

NOISE, CELLS = Noise(Rng(1), 20, octaves=3, warp=4), Cells(Rng(1), 7, warp=2)
every_field = pytest.mark.parametrize("field", [NOISE, CELLS], ids=["Noise", "Cells"])


def last_axis(field):
    return (3,) if field is CELLS else ()


@every_field
def test_arrays_hold_the_single_values_in_rows(field):
    grid = field.grid(-2, 10, 5, 3, step=0.5)
    assert (grid.shape, grid.dtype) == ((3, 5, *last_axis(field)), np.float32)
    expected = [[field.at(x / 2, y / 2) for x in range(-2, 3)] for y in range(10, 13)]
    assert np.array_equal(grid, expected)

    volume = field.volume(-2, 10, 7, 5, 3, 2)
    assert volume.shape == (2, 3, 5, *last_axis(field))
    z, y, x = (axis.ravel() for axis in np.mgrid[7:9, 10:13, -2:3])
    assert np.array_equal(volume.reshape(30, *last_axis(field)), field.points(x, y, z))
    assert np.array_equal(field.points(x, y, z), list(map(field.at, x, y, z)))
    assert np.array_equal(field.points(x, y), list(map(field.at, x, y)))
    assert field.at(0.5, 2) == field.at(0.5, 2, None) != field.at(0.5, 2, 0)


@every_field
def test_empty_results_keep_their_shape(field):
    assert field.grid(0, 0, 0, 4).shape == (4, 0, *last_axis(field))
    assert field.points([], np.zeros(0)).shape == (0, *last_axis(field))
    assert Scatter(Rng(1), 1).within(0, 0, 0, 0).shape == (0, 3)


def test_single_results_are_plain_python_values():
    assert type(NOISE.at(1, 2)) is type(NOISE.quantile(0.3)) is float
    records = [CELLS.at(1, 2), CELLS.site(1, 2), CELLS.site(1, 2, 3)]
    assert [(type(record), len(record)) for record in records] == [(tuple, n) for n in (3, 2, 3)]


def test_scattered_points():
    points = Scatter(Rng(1), 2).within(-10, 0, 30, 20)
    assert (points.dtype, points.shape[1], len(points) > 50) == (np.float64, 3, True)
    assert ((points >= [-10, 0, 0]) & (points < [30, 20, 1])).all()


def test_regions():
    cells = Cells(Rng(1), 5)
    name, site = cells.region(-1e13, 3e12), cells.site(-1e13, 3e12)
    assert [type(part) for part in name] == [int, int]
    rows = cells.sites(*site, site[0] + 0.01, site[1] + 0.01)
    assert rows.tolist() == [[*name, *site, cells.at(*site)[2]]]
    assert cells.sites(0, 0, 0, 0).shape == (0, 5)
    neighbours = cells.neighbours(*name)
    assert (neighbours.dtype, neighbours.shape[1]) == (np.int32, 2)
    assert list(name) in cells.neighbours(*neighbours[0]).tolist()
    assert Rng(1).derive(*neighbours[0]) == Rng(1).derive(*neighbours[0].tolist())


@pytest.mark.parametrize("kind", [Noise, Cells, Scatter])
def test_a_pickle_keeps_the_periods(kind):
    world = kind(Rng(1), 5, period_x=20, period_y=30)
    assert pickle.loads(pickle.dumps(world)) == world != kind(Rng(1), 5, period_x=20)


@every_field
def test_writing_into_the_callers_array(field):
    whole = np.zeros((3, 4, 5, *last_axis(field)), np.float32)
    out = whole[1]
    assert field.grid(0, 0, 5, 4, out=out) is out
    assert np.array_equal(out, field.grid(0, 0, 5, 4))
    assert not whole[::2].any()


@every_field
def test_an_unfit_array_is_refused(field):
    good = np.zeros((4, 5, *last_axis(field)), np.float32)
    for out, error, message in [
        (good.astype(float), TypeError, "out must hold float32, not float64"),
        (good.ravel(), ValueError, r"out must be of shape \(4, 5"),
        (good[::-1], ValueError, "contiguous"),
        (good.tolist(), TypeError, "out must be"),
    ]:
        with pytest.raises(error, match=message):
            field.grid(0, 0, 5, 4, out=out)
    with pytest.raises(ValueError, match="step"):
        field.grid(0, 0, 5, 4, 0, out=good)
    assert not good.any()


def test_out_spares_the_memory_of_a_result():
    out = np.empty((500, 500), np.float32)
    tracemalloc.start()
    NOISE.grid(0, 0, 500, 500, out=out)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1000


@pytest.mark.parametrize(
    "xs",
    [
        (1, 2, 3),
        iter([1, 2, 3]),
        np.array([1, 2, 3]),
        np.array([1, 2, 3], ">f8"),
        np.array([1, 2, 3], np.float32),
        np.array([3.0, 9, 2, 9, 1])[::-2],
        np.frombuffer(b"\0" + np.array([1.0, 2, 3]).tobytes(), offset=1),
        np.frombuffer(np.array([1.0, 2, 3]).tobytes()),
        array.array("d", [1, 2, 3]),
        pd.Series([1.0, 2, 3], index=[7, 8, 9]),
    ],
)
def test_points_in_any_ordered_form(xs):
    assert NOISE.points(xs, [4, 5, 6]).tolist() == [NOISE.at(x, x + 3) for x in (1, 2, 3)]


@pytest.mark.parametrize("axis", range(3))
def test_out_may_share_memory_with_the_points(axis):
    axes = [Rng(seed).uniform(0, 99, size=5000) for seed in range(3)]
    expected = NOISE.points(*axes)
    assert np.array_equal(NOISE.points(*axes, out=axes[axis].view(np.float32)[5000:]), expected)


@every_field
def test_threads_fill_the_chunks_of_one_world(field):
    chunks = np.empty((8, 64, 128, *last_axis(field)), np.float32)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: field.grid(0, 64 * n, 128, 64, out=chunks[n]), range(8)))
    assert np.array_equal(np.concatenate(chunks), field.grid(0, 0, 128, 512))


@pytest.mark.parametrize("kind", [Noise, Cells, Scatter])
def test_an_object_keeps_the_key_and_not_the_generator(kind):
    rng = Rng(1)
    world = kind(rng, 5)
    assert rng == Rng(1)
    rng.u32()
    assert world == kind(rng, 5)
    rng._assign(Rng(2))
    assert pickle.loads(pickle.dumps(world)) == world != kind(rng, 5)


def test_options():
    assert str(inspect.signature(Noise)) == (
        "(rng, size, kind='smooth', octaves=1, gain=0.5, lacunarity=2.0, fold='none', warp=0.0, "
        "period_x=0.0, period_y=0.0, period_z=0.0)"
    )
    assert Noise(Rng(1), 9) == Noise(Rng(1), 9, "smooth", 1, 0.5, 2, "none", 0)
    assert repr(Noise(Rng(1), 9, " Perlin", fold="billow")) == (
        "<Noise size=9.0 kind='perlin' octaves=1 gain=0.5 lacunarity=2.0 fold='billow' warp=0.0 "
        "period_x=0.0 period_y=0.0 period_z=0.0>"
    )


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda rng: Noise(1, 9), TypeError, "Rng"),
        (lambda rng: Noise(rng, 0), ValueError, "size must be from"),
        (lambda rng: Noise(rng, 9, kind="value"), ValueError, "one of smooth, perlin, simplex"),
        (lambda rng: Noise(rng, 9, fold=None), TypeError, "fold must be a str"),
        (lambda rng: Noise(rng, 9, octaves=2.0), TypeError, "octaves must be an integer"),
        (lambda rng: Noise(rng, 9, octaves=2**32 + 1), ValueError, "octaves is too large"),
        (lambda rng: Cells(rng, 9, octaves=2), TypeError, "octaves"),
        (lambda rng: NOISE.grid(0.5, 0, 1, 1), TypeError, "x0 must be an integer"),
        (lambda rng: NOISE.grid(0, 0, 2**40, 2**40), ValueError, "too large"),
        (lambda rng: NOISE.grid(0, 0, 2**28, 2**28), MemoryError, "allocate"),
        (lambda rng: NOISE.points([1, 2], [1]), ValueError, "ys must be as long as xs"),
        (lambda rng: NOISE.points([1], np.array([math.nan])), ValueError, r"ys\[0\]"),
        (lambda rng: NOISE.points(np.ones((2, 2)), [1, 2]), TypeError, "xs must be an ordered"),
        (lambda rng: NOISE.points({1, 2}, [1, 2]), TypeError, "xs must be an ordered"),
        (lambda rng: Scatter(rng, 1).within(0, 0, 1e6, 1e6), ValueError, "too many points"),
    ],
)
def test_bad_input(call, error, message):
    rng = Rng(1)
    with refused(rng, error, message):
        call(rng)
