//! The arguments for one parameter of a function, as they lie in an array.

use crate::argument::Object;
use pyo3::buffer::PyUntypedBuffer;
use pyo3::prelude::*;
use std::ops::Deref;

/// An item of an array of `float64` or `int64`. Its parameter says which.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Cell([u8; 8]);

impl Cell {
    pub fn f64(self) -> f64 {
        f64::from_ne_bytes(self.0)
    }

    /// One that is too large becomes infinite, which the core refuses.
    pub fn f32(self) -> f32 {
        self.f64() as f32
    }

    pub fn i64(self) -> i64 {
        i64::from_ne_bytes(self.0)
    }

    pub fn u64(self) -> u64 {
        u64::from_ne_bytes(self.0)
    }
}

pub struct Column(PyUntypedBuffer);

impl Column {
    /// `array` is one that `broadcast::columns` gave.
    pub fn of(array: &Object) -> PyResult<Column> {
        let buffer = PyUntypedBuffer::get(array)?;
        assert!(buffer.is_c_contiguous() && buffer.item_size() == size_of::<Cell>());
        Ok(Column(buffer))
    }
}

impl Deref for Column {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        match self.0.item_count() {
            0 => &[],
            // SAFETY: the buffer keeps so many items in place until it is dropped, and any 8 bytes
            // at any address are a `Cell`. The caller must keep other threads from writing.
            len => unsafe { std::slice::from_raw_parts(self.0.buf_ptr().cast(), len) },
        }
    }
}
