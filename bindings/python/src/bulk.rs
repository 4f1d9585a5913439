//! `size=` and `out=`: the array that a bulk draw or a grid fills.

use crate::argument::{Number, Object};
use crate::array::{Array, Dtype, Element, as_booleans, with_integer_type};
use crate::collection::numbers;
use crate::draw::Generator;
use crate::error::{raise, wrong_value};
use crate::rng::Rng;
use crate::shared::Shared;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyString, PyTuple};
use std::ops::RangeInclusive;

/// How many integers are drawn at a time on their way into an array of another width.
const CHUNK: usize = 1 << 14;

/// The most dimensions that NumPy or a buffer can have.
const MAX_DIMENSIONS: usize = 64;

/// One of the core's `fill_…` methods, with its parameters.
pub trait Fill<G, T>: Fn(&mut G, &mut [T]) -> sameseed::Result<()> + Sync {}

impl<G, T, F: Fn(&mut G, &mut [T]) -> sameseed::Result<()> + Sync> Fill<G, T> for F {}

/// What a draw of integers can give.
pub enum Results {
    /// An array must be able to hold all of these.
    Within(RangeInclusive<i128>),
    /// Far less than these, as a rule. An array need only hold what is in fact drawn.
    AtMost(RangeInclusive<i128>),
}

impl Results {
    pub const COUNTS: Results = Results::AtMost(0..=i64::MAX as i128);
    pub const I64: Results = Results::AtMost(i64::MIN as i128..=i64::MAX as i128);
    pub const U32: Results = Results::Within(0..=u32::MAX as i128);
    pub const U64: Results = Results::Within(0..=u64::MAX as i128);

    pub fn raw(rng: &Rng) -> Results {
        Results::Within(rng.state.with(|rng| rng.raw_min().into()..=rng.raw_max().into()))
    }
}

pub struct Bulk<'a, 'py, G> {
    py: Python<'py>,
    rng: &'a Shared<G>,
    size: Option<&'a Object<'py>>,
    out: Option<&'a Object<'py>>,
}

impl<G> Shared<G> {
    /// `None` when the caller wants a single value.
    #[inline(always)]
    pub fn bulk<'a, 'py>(
        &'a self,
        size: Option<&'a Object<'py>>,
        out: Option<&'a Object<'py>>,
    ) -> Option<Bulk<'a, 'py, G>> {
        size.or(out).map(|given| Bulk { py: given.py(), rng: self, size, out })
    }
}

impl<G: Generator> Shared<G> {
    /// One vector of `len` numbers, or many along a last axis.
    pub fn rows<'py, T: Element>(
        &self,
        py: Python<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
        len: usize,
        dtype: Dtype,
        fill: impl Fill<G, T>,
    ) -> PyResult<Object<'py>> {
        let array = match self.bulk(size, out) {
            Some(bulk) => bulk.exactly(dtype, Some(len))?,
            None => Array::new(py, &[len], dtype)?,
        };
        array.write(|out| self.draw(|rng| fill(rng, out)))
    }
}

// Out of line, so that single draws do not pay for the stack frames of these.
impl<'py, G: Generator> Bulk<'_, 'py, G> {
    #[inline(never)]
    pub fn floats<T: Element>(self, fill: impl Fill<G, T>) -> PyResult<Object<'py>> {
        let rng = self.rng;
        self.exactly(T::DTYPE, T::WIDTH)?.write(|out| rng.draw(|rng| fill(rng, out)))
    }

    #[inline(never)]
    pub fn booleans(self, fill: impl Fill<G, bool>) -> PyResult<Object<'py>> {
        let rng = self.rng;
        self.exactly(Dtype::BOOL, None)?.write(|out| {
            rng.draw(|rng| {
                // The empty fill refuses bad parameters before the output is cleared.
                fill(rng, &mut [])?;
                fill(rng, as_booleans(out))
            })
        })
    }

    /// Fills an array of any integer type that is wide enough. A new one is of type `dtype`.
    #[inline(never)]
    pub fn integers<W: Element + Default + Into<i128>>(
        self,
        dtype: Dtype,
        results: Results,
        fill: impl Fill<G, W>,
    ) -> PyResult<Object<'py>> {
        self.any_integers(dtype, results, &fill)
    }

    /// Integers below `len`.
    #[inline(never)]
    pub fn indices(self, len: usize, fill: impl Fill<G, u64>) -> PyResult<Object<'py>> {
        self.any_integers(i64::DTYPE, Results::Within(0..=len.saturating_sub(1) as i128), &fill)
    }

    /// Not generic over the draw, so that its eight conversions are compiled once for all draws.
    fn any_integers<W: Element + Default + Into<i128>>(
        self,
        dtype: Dtype,
        results: Results,
        fill: &dyn Fill<G, W>,
    ) -> PyResult<Object<'py>> {
        let (array, room) = self.integer_array(dtype)?;
        let dtype = array.dtype();
        let rehearse = match &results {
            Results::Within(range) => check_fit(dtype, range).map(|()| false)?,
            Results::AtMost(range) => check_fit(dtype, range).is_err(),
        };
        let rng = self.rng;
        if !rehearse && array.item_size() == size_of::<W>() {
            return array.write(|out| rng.draw(|rng| fill(rng, out)));
        }
        with_integer_type!(dtype, T => array.write(|out: &mut [T]| rng.with(|rng| {
            let mut wide = vec![W::default(); out.len().min(CHUNK)];
            fill(rng, &mut []).map_err(raise)?;
            if rehearse
                && let Some(misfit) = first_misfit(rng.clone(), fill, &mut wide, out.len(), &room)?
            {
                let dtype = dtype.name();
                return Err(wrong_value("out", format!("wider than {dtype} to hold {misfit}")));
            }
            for piece in out.chunks_mut(CHUNK) {
                let wide = &mut wide[..piece.len()];
                fill(rng, wide).map_err(raise)?;
                piece.iter_mut().zip(wide).for_each(|(slot, value)| *slot = (*value).into() as T);
            }
            Ok(())
        })))
    }

    fn integer_array(&self, dtype: Dtype) -> PyResult<(Array<'py>, RangeInclusive<i128>)> {
        let array = self.array(dtype, None)?;
        let room = array.dtype().integers().ok_or_else(|| array.wrong_dtype("integers"))?;
        Ok((array, room))
    }

    fn exactly(&self, dtype: Dtype, width: Option<usize>) -> PyResult<Array<'py>> {
        self.array(dtype, width)?.holding(dtype)
    }

    /// `width` is the length of a last axis that `size` leaves out: a point's coordinates.
    fn array(&self, dtype: Dtype, width: Option<usize>) -> PyResult<Array<'py>> {
        let Some(size) = self.size else {
            let array = Array::open(self.out.expect("a bulk draw has a size or an array"))?;
            return match width {
                Some(width) if array.shape().last() != Some(&width) => {
                    Err(wrong_value("out", format!("of shape (..., {width})")))
                }
                _ => Ok(array),
            };
        };
        let mut shape = shape_of(size)?;
        shape.extend(width);
        shaped(self.py, &shape, dtype, self.out)
    }
}

impl<'py> Bulk<'_, 'py, sameseed::Rng> {
    /// The core fills every integer type itself, so this needs no conversion.
    #[inline(never)]
    pub fn between(self, lo: i128, hi: i128) -> PyResult<Object<'py>> {
        let (array, _) =
            self.integer_array(if hi > i128::from(i64::MAX) { u64::DTYPE } else { i64::DTYPE })?;
        check_fit(array.dtype(), &(lo..=hi))?;
        let rng = self.rng;
        with_integer_type!(array.dtype(), T => {
            array.write(|out| rng.draw(|rng| rng.fill_between(lo as T, hi as T, out)))
        })
    }
}

/// A length, or several.
pub fn shape_of(size: &Object) -> PyResult<Vec<usize>> {
    let is_text = size.is_instance_of::<PyString>() || size.is_instance_of::<PyBytes>();
    let is_shape = !size.is_instance_of::<PyInt>() && !is_text && size.len().is_ok();
    let shape = if is_shape { numbers(size, "size")? } else { vec![usize::read(size, "size")?] };
    if shape.len() > MAX_DIMENSIONS {
        return Err(wrong_value("size", format!("of at most {MAX_DIMENSIONS} dimensions")));
    }
    Ok(shape)
}

/// The array for a grid of `T` with these sides.
pub fn grid_array<'py, T: Element>(
    py: Python<'py>,
    sides: &[usize],
    out: Option<&Object<'py>>,
) -> PyResult<Array<'py>> {
    shaped(py, &T::shape(sides), T::DTYPE, out)?.holding(T::DTYPE)
}

/// `out`, which must have this shape, or a new array if there is no `out`.
fn shaped<'py>(
    py: Python<'py>,
    shape: &[usize],
    dtype: Dtype,
    out: Option<&Object<'py>>,
) -> PyResult<Array<'py>> {
    let Some(out) = out else { return Array::new(py, shape, dtype) };
    let array = Array::open(out)?;
    if array.shape() != shape {
        let (wanted, found) = (PyTuple::new(py, shape)?, PyTuple::new(py, array.shape())?);
        return Err(wrong_value("out", format!("of shape {wanted}, not {found}")));
    }
    Ok(array)
}

pub fn check_fit(dtype: Dtype, range: &RangeInclusive<i128>) -> PyResult<()> {
    let (lo, hi) = (range.start(), range.end());
    if dtype.integers().is_some_and(|room| room.contains(lo) && room.contains(hi)) {
        return Ok(());
    }
    let dtype = dtype.name();
    Err(PyValueError::new_err(format!("out must hold {lo} to {hi}, which {dtype} cannot")))
}

/// Draws `len` values from a copy of the generator, to see whether they will all fit.
fn first_misfit<G, W: Element + Into<i128>>(
    mut rng: G,
    fill: &dyn Fill<G, W>,
    scratch: &mut [W],
    len: usize,
    room: &RangeInclusive<i128>,
) -> PyResult<Option<i128>> {
    for start in (0..len).step_by(CHUNK) {
        let values = &mut scratch[..CHUNK.min(len - start)];
        fill(&mut rng, values).map_err(raise)?;
        let misfit = values.iter().map(|&value| value.into()).find(|value| !room.contains(value));
        if misfit.is_some() {
            return Ok(misfit);
        }
    }
    Ok(None)
}
