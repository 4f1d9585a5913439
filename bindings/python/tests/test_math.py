"""What the golden file cannot show of `math` and `checksum`."""

import array
import functools
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sameseed
from sameseed import checksum, math


def test_a_star_import_does_not_hide_the_standard_math():
    assert "math" not in sameseed.__all__


def test_arrays_broadcast():
    xs, ys = np.arange(1, 7).reshape(2, 3), [0.5, 2.2, -1]
    expected = [[math.pow(x, y) for x, y in zip(row, ys, strict=True)] for row in xs]
    assert math.pow(xs, ys).tolist() == expected
    assert math.pow(xs.T, 3).tolist() == (xs.T**3).tolist()
    assert math.sin([]).shape == (0,)
    assert type(math.sin(np.float32(1))) is float
    with pytest.raises(ValueError, match="do not broadcast"):
        math.hypot([1, 2], [1, 2, 3])
    with pytest.raises(TypeError, match="x must be a number"):
        math.sin("1")


def test_out_may_be_an_argument_and_an_error_leaves_it_alone():
    values = np.arange(6000.0)[::-1].reshape(2, -1).copy()
    expected = values**2
    assert math.pow(values, 2, out=values) is values
    with pytest.raises(ValueError, match=r"at index \(1, 2999\): x must be"):
        math.log(values, out=values)
    with pytest.raises(TypeError, match="out must hold float64"):
        math.sin([1, 2], out=np.zeros(2, np.float32))
    assert (values == expected).all()
    assert math.exp(0, out=np.zeros(3)).tolist() == [1, 1, 1]


def test_a_checksum_counts_numbers_by_value_in_any_kind_of_list():
    expected, grid = functools.reduce(checksum, range(6), 5), np.arange(6).reshape(2, 3)
    arrays = [grid.astype(dtype) for dtype in ("u1", "i4", ">i8", "u8", "f2", "f4", "g")]
    lists = [range(6), bytes(range(6)), array.array("f", range(6)), iter(range(6))]
    mixed = [False, np.True_, 2.0, np.float32(3), np.uint8(4), 5]
    for value in [*arrays[:-1], arrays[-1].ravel(), np.asfortranarray(grid), *lists, mixed]:
        assert checksum(5, value) == expected, value
    assert checksum(5, np.empty((0, 3))) == 5
    large = [2**53 + 1, 2**63 - 1]
    assert checksum(5, np.array(large)) == checksum(5, large) != checksum(5, map(float, large))
    assert checksum(5, np.array([2**64 - 1])) == checksum(5, 2**64 - 1) != checksum(5, -1)


@pytest.mark.parametrize(
    "value",
    [None, {1}, {1: 2}, [[1]], ["1"], 1j, Fraction(1, 3), Decimal(1), np.ma.array([1], mask=[1])],
)
def test_a_checksum_never_guesses(value):
    with pytest.raises(TypeError, match="value"):
        checksum(0, value)


def test_the_limits_of_a_checksum():
    for running, value, name in (-1, 0, "running"), (0, 2**64, "value"), (0, "\ud800", "value"):
        with pytest.raises(ValueError, match=name):
            checksum(running, value)
