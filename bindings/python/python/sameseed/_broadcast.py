"""Shapes, for calls that are given arrays where they take numbers. The core checks the values."""

import math
import re
from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int, ...]

# A parameter's name, its NumPy type, and its value.
Argument = tuple[str, str, Any]

# These spare the import of `numpy.ma`, which is slow.
_NEVER_MASKED = (float, int, list, np.ndarray)


def draw(method: Callable[..., Array], given: Sequence[Argument], size: Any, out: Any) -> Any:
    """`method` takes a flat array for each parameter, and gives one result for each item."""
    arrays = _arrays(given)
    point: Shape = ()
    if out is not None:
        empty = method(*(np.empty(0, np.int64) for _ in arrays))
        point = empty.shape[1:]
    shape = _shape(given, arrays, _wanted(size, out, point))
    if out is not None:
        _check_out(out, shape + point, empty.dtype)
    flat = [_flat(array, shape) for array in arrays]
    if all(array.size == 1 for array in flat):
        flat[0] = flat[0].repeat(math.prod(shape))
    try:
        result = method(*flat)
    except ValueError as error:
        raise ValueError(with_place(str(error), shape)) from None
    return placed(result, shape + result.shape[1:], out)


def tables(n: Any, weights: Any, size: Any, out: Any) -> tuple[Array, Array, Shape]:
    """A count for each result of `multinomial`, their weights end to end, and the whole shape."""
    given = [("n", "uint64", n), ("weights", "float64", weights)]
    counts, table = _arrays(given)
    if table.ndim == 0 or table.shape[-1] == 0:
        raise ValueError("weights must have a last axis that is not empty")
    sides = _shape(given, [counts, table[..., 0]], _wanted(size, out, table.shape[-1:]))
    shape = sides + table.shape[-1:]
    if out is not None:
        _check_out(out, shape, np.dtype(np.int64))
    return np.broadcast_to(counts, sides).ravel(), np.broadcast_to(table, shape).ravel(), shape


def placed(result: Array, shape: Shape, out: Any) -> Any:
    if out is None:
        return result.reshape(shape)
    out[...] = result.reshape(shape)
    return out


def columns(given: Sequence[Argument], out: Any) -> tuple[list[Array], Shape]:
    """A flat array for each argument, and their shape."""
    arrays = _arrays(given)
    shape = _shape(given, arrays, _wanted(None, out, ()))
    return [_flat(array, shape) for array in arrays], shape


def rows(values: Any, name: str) -> Any:
    """A square's rows end to end. Anything flat is left as it is."""
    array = _numbers(values, name)
    if array.ndim < 2:
        return values
    if array.shape != (len(array), len(array)):
        raise ValueError(f"{name} must be square, not of shape {array.shape}")
    return array.reshape(-1)


def _flat(array: Array, shape: Shape) -> Array:
    """An item for each place, or else a single one, which the core repeats."""
    is_ready = array.size == 1 or array.shape == shape
    return (array if is_ready else np.broadcast_to(array, shape)).ravel()


def _arrays(given: Sequence[Argument]) -> list[Array]:
    return [_converted(value, name, dtype) for name, dtype, value in given]


def _numbers(value: Any, name: str) -> Array:
    if type(value) not in _NEVER_MASKED and np.ma.is_masked(value):
        raise ValueError(f"{name} has masked values")
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"{name} must have rows of one length") from None
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be numbers of at most 64 bits, not {array.dtype.name}")
    return array


def _converted(value: Any, name: str, dtype: str) -> Array:
    """Integers of either sign become `int64`, which holds every count."""
    array = _numbers(value, name)
    if dtype == "float64":
        return array.astype(np.float64, copy=False)
    if array.dtype.kind == "b" and array.size > 0:
        raise TypeError(f"{name} must be integers, not booleans")
    least = 0 if dtype == "uint64" else -(2**63)
    if array.dtype.kind == "i" and (least < 0 or array.min(initial=0) == 0):
        return array.astype(np.int64, copy=False)
    if array.dtype.kind == "f":
        # A narrow float would round the limits.
        array = array.astype(np.promote_types(array.dtype, np.float64), copy=False)
        fits = (array == np.floor(array)) & (array >= max(least, -(2**53))) & (array <= 2**53)
        if not isinstance(value, np.ndarray) and (abs(array) >= 2**53).any():
            # NumPy has rounded any large integer that is beside a float, and pandas would again.
            array = np.asarray(value.astype(object) if hasattr(value, "astype") else value, object)
            is_integer = np.vectorize(lambda item: isinstance(item, Integral))(array)
            fits = np.where(is_integer, (array >= least) & (array < 2**63), fits)
    else:
        fits = (array >= least) & (array < 2**63)
    if not fits.all():
        index = int(np.argmin(fits))
        wanted = "a count from 0 to 2^53" if least == 0 else "a signed 64-bit integer"
        message = f"at index {index}: {name} must be {wanted}, not {array.flat[index]}"
        raise ValueError(with_place(message, array.shape))
    return array.astype(np.int64, copy=False)


def _wanted(size: Any, out: Any, point: Shape) -> Shape | None:
    if size is not None:
        sides = _converted(size, "size", "uint64")
        return tuple(sides.reshape(-1).tolist())
    return None if out is None else np.shape(out)[: np.ndim(out) - len(point)]


def _shape(given: Sequence[Argument], arrays: list[Array], wanted: Shape | None) -> Shape:
    shapes = [array.shape for array in arrays]
    try:
        # NumPy is slow to tell that only numbers stand beside one shape.
        shape = max(shapes, key=len)
        if not {(), shape}.issuperset([*shapes, wanted or ()]):
            shape = np.broadcast_shapes(*shapes, wanted or ())
        if wanted in (None, shape):
            return shape
    except ValueError:
        pass
    found = ", ".join(f"{name} {shape}" for (name, _, _), shape in zip(given, shapes, strict=True))
    target = "one shape" if wanted is None else f"the shape {wanted}"
    raise ValueError(f"the lengths of {found} do not broadcast to {target}")


def _check_out(out: Any, shape: Shape, dtype: np.dtype[Any]) -> None:
    if not isinstance(out, np.ndarray) or out.dtype != dtype:
        raise TypeError(f"out must be a NumPy array of {dtype}, when parameters are arrays")
    if out.shape != shape or not out.flags.writeable:
        raise ValueError(f"out must be writable and of shape {shape}")


def with_place(message: str, shape: Shape) -> str:
    """Gives an index along each axis, in place of a flat one."""
    found = re.match(r"at index (\d+)", message)
    if found is None or len(shape) < 2 or math.prod(shape) == 0:
        return message
    place = tuple(int(index) for index in np.unravel_index(int(found[1]), shape))
    return f"at index {place}{message[found.end() :]}"
