//! NumPy arrays, and other buffers of numbers, as slices. NumPy is imported only to make an array.

use crate::argument::Object;
use crate::error::{wrong_type, wrong_value};
use pyo3::buffer::{ElementType, PyUntypedBuffer};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;
use std::ops::{Range, RangeInclusive};

/// From this many values up, a fill lets other Python threads run.
const LARGE: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub struct Dtype(ElementType);

/// A number for which every pattern of bits is valid, or a record of such numbers.
pub trait Element: Copy + Send {
    const DTYPE: Dtype;
    /// The length of the last axis that a record takes up.
    const WIDTH: Option<usize> = None;

    /// The shape of an array of these that has these sides.
    fn shape(sides: &[usize]) -> Vec<usize> {
        sides.iter().copied().chain(Self::WIDTH).collect()
    }
}

impl<T: Element, const N: usize> Element for [T; N] {
    const DTYPE: Dtype = T::DTYPE;
    const WIDTH: Option<usize> = Some(N);
}

macro_rules! elements {
    ($kind:ident: $($type:ty)*) => {$(
        impl Element for $type {
            const DTYPE: Dtype = Dtype(ElementType::$kind { bytes: size_of::<$type>() });
        }
    )*};
}

elements!(SignedInteger: i8 i16 i32 i64);
elements!(UnsignedInteger: u8 u16 u32 u64);
elements!(Float: f32 f64);

impl Dtype {
    pub const BOOL: Dtype = Dtype(ElementType::Bool);

    /// NumPy's name for it.
    pub fn name(self) -> String {
        match self.0 {
            ElementType::SignedInteger { bytes } => format!("int{}", 8 * bytes),
            ElementType::UnsignedInteger { bytes } => format!("uint{}", 8 * bytes),
            ElementType::Float { bytes } => format!("float{}", 8 * bytes),
            ElementType::Bool => "bool".to_owned(),
            ElementType::Unknown => "another type".to_owned(),
        }
    }

    /// NumPy's object for it, which is kept since NumPy is slow to read a name.
    fn in_numpy(self, py: Python<'_>) -> PyResult<&'static Py<PyAny>> {
        static KNOWN: [[PyOnceLock<Py<PyAny>>; 4]; 4] =
            [const { [const { PyOnceLock::new() }; 4] }; 4];
        let (kind, bytes) = match self.0 {
            ElementType::SignedInteger { bytes } => (0, bytes),
            ElementType::UnsignedInteger { bytes } => (1, bytes),
            ElementType::Float { bytes } => (2, bytes),
            ElementType::Bool => (3, 1),
            ElementType::Unknown => unreachable!("new arrays are of our own types"),
        };
        KNOWN[kind][bytes.ilog2() as usize].get_or_try_init(py, || {
            Ok(py.import("numpy")?.call_method1("dtype", (self.name(),))?.unbind())
        })
    }

    /// The values that it can hold, if it is an integer type.
    pub fn integers(self) -> Option<RangeInclusive<i128>> {
        match self.0 {
            ElementType::SignedInteger { bytes } => {
                Some(-1 << (8 * bytes - 1)..=(1 << (8 * bytes - 1)) - 1)
            }
            ElementType::UnsignedInteger { bytes } => Some(0..=(1 << (8 * bytes)) - 1),
            _ => None,
        }
    }
}

/// Evaluates `$body` with `$alias` as the Rust type of an integer `$dtype`.
macro_rules! with_integer_type {
    ($dtype:expr, $alias:ident => $body:expr) => {
        with_integer_type!($dtype, $alias => $body, i8 i16 i32 i64 u8 u16 u32 u64)
    };
    ($dtype:expr, $alias:ident => $body:expr, $($type:ty)*) => {
        match $dtype {
            $(<$type as $crate::array::Element>::DTYPE => {
                type $alias = $type;
                $body
            })*
            _ => unreachable!("the array was checked to hold integers"),
        }
    };
}

pub(crate) use with_integer_type;

/// Writable, aligned, C-contiguous memory in the machine's byte order.
pub struct Array<'py> {
    object: Object<'py>,
    buffer: PyUntypedBuffer,
}

impl<'py> Array<'py> {
    /// A NumPy array whose values are yet to be written.
    pub fn new(py: Python<'py>, shape: &[usize], dtype: Dtype) -> PyResult<Self> {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let empty = EMPTY.import(py, "numpy", "empty")?;
        let object = empty.call1((PyTuple::new(py, shape)?, dtype.in_numpy(py)?))?;
        // PyO3 takes no buffer of zero dimensions.
        let view = if shape.is_empty() { object.call_method0("ravel")? } else { object.clone() };
        Ok(Array { buffer: PyUntypedBuffer::get(&view)?, object })
    }

    /// A NumPy array of these values.
    pub fn of<T: Element + Sync>(py: Python<'py>, values: &[T]) -> PyResult<Object<'py>> {
        Array::of_type(py, values, T::DTYPE)
    }

    /// The same bits as another type of their size.
    pub fn of_type<T: Element + Sync>(
        py: Python<'py>,
        values: &[T],
        dtype: Dtype,
    ) -> PyResult<Object<'py>> {
        Array::new(py, &T::shape(&[values.len()]), dtype)?.write(|out| {
            out.copy_from_slice(values);
            Ok(())
        })
    }

    pub fn of_booleans(py: Python<'py>, values: &[bool]) -> PyResult<Object<'py>> {
        Array::new(py, &[values.len()], Dtype::BOOL)?.write(|out| {
            as_booleans(out).copy_from_slice(values);
            Ok(())
        })
    }

    /// The caller's own array.
    pub fn open(out: &Object<'py>) -> PyResult<Self> {
        let buffer = PyUntypedBuffer::get(out).map_err(|cause| {
            let error = wrong_type("out", "an array of numbers with at least one dimension", out);
            error.set_cause(out.py(), Some(cause));
            error
        })?;
        let array = Array { object: out.clone(), buffer };
        let buffer = &array.buffer;
        if array.dtype().0 == ElementType::Unknown {
            return Err(array.wrong_dtype("floats, integers or booleans"));
        }
        let unmet = [
            (buffer.readonly(), "writable"),
            (!buffer.is_c_contiguous(), "C-contiguous"),
            (is_byte_swapped(buffer), "in this machine's byte order"),
            (!is_aligned(buffer), "aligned"),
        ];
        match unmet.into_iter().find(|&(unmet, _)| unmet) {
            Some((_, wanted)) => Err(wrong_value("out", wanted)),
            None => Ok(array),
        }
    }

    pub fn dtype(&self) -> Dtype {
        Dtype(ElementType::from_format(self.buffer.format()))
    }

    pub fn shape(&self) -> &[usize] {
        self.buffer.shape()
    }

    pub fn item_size(&self) -> usize {
        self.buffer.item_size()
    }

    pub fn addresses(&self) -> Range<usize> {
        addresses(&self.buffer)
    }

    pub fn holding(self, dtype: Dtype) -> PyResult<Self> {
        if self.dtype() == dtype { Ok(self) } else { Err(self.wrong_dtype(&dtype.name())) }
    }

    pub fn wrong_dtype(&self, wanted: &str) -> PyErr {
        PyTypeError::new_err(format!("out must hold {wanted}, not {}", self.dtype().name()))
    }

    /// Lends the memory to `job` as any type of the right size, and then gives the array back.
    pub fn write<T: Element>(
        self,
        job: impl FnOnce(&mut [T]) -> PyResult<()> + Send,
    ) -> PyResult<Object<'py>> {
        self.write_costly(1, job)
    }

    /// The same for values that each take as long as `cost` draws.
    pub fn write_costly<T: Element>(
        self,
        cost: usize,
        job: impl FnOnce(&mut [T]) -> PyResult<()> + Send,
    ) -> PyResult<Object<'py>> {
        assert_eq!(size_of::<T>(), self.item_size() * T::WIDTH.unwrap_or(1));
        let values = match self.buffer.len_bytes() / size_of::<T>() {
            0 => &mut [],
            // SAFETY: the buffer holds `len` aligned, writable items of this size in a row, and
            // keeps them in place until it is dropped. Any bits are a valid `T`. As with NumPy's own
            // functions, the caller must keep other threads off the array until the call returns.
            len => unsafe { std::slice::from_raw_parts_mut(self.buffer.buf_ptr().cast(), len) },
        };
        unlocked(self.object.py(), values.len().saturating_mul(cost), || job(values))?;
        Ok(self.object)
    }
}

/// Runs a job on `len` values, without the GIL if they are many.
pub fn unlocked<R: Send>(py: Python, len: usize, job: impl FnOnce() -> R + Send) -> R {
    if len < LARGE { job() } else { py.detach(job) }
}

/// Clears bytes, which may hold anything, so that they can be used as booleans.
pub fn as_booleans(bytes: &mut [u8]) -> &mut [bool] {
    bytes.fill(0);
    // SAFETY: a `bool` is one byte, and 0 is `false`.
    unsafe { std::slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), bytes.len()) }
}

/// Where a contiguous buffer lies.
pub fn addresses(buffer: &PyUntypedBuffer) -> Range<usize> {
    let start = buffer.buf_ptr().addr();
    start..start + buffer.len_bytes()
}

/// PyO3's typed buffers take big-endian data for native on a little-endian machine.
pub fn is_byte_swapped(buffer: &PyUntypedBuffer) -> bool {
    let foreign: &[u8] = if cfg!(target_endian = "little") { b">!" } else { b"<" };
    buffer.format().to_bytes().first().is_some_and(|order| foreign.contains(order))
}

fn is_aligned(buffer: &PyUntypedBuffer) -> bool {
    buffer.len_bytes() == 0 || buffer.buf_ptr().addr().is_multiple_of(buffer.item_size())
}
