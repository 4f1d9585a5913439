//! The C interface through which NumPy's samplers read a generator.

use crate::rng::Rng;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use std::ffi::c_void;

/// `bitgen_t`, from `numpy/random/bitgen.h`.
#[repr(C)]
struct Bitgen {
    state: *const c_void,
    next_uint64: unsafe extern "C" fn(*const c_void) -> u64,
    next_uint32: unsafe extern "C" fn(*const c_void) -> u32,
    next_double: unsafe extern "C" fn(*const c_void) -> f64,
    next_raw: unsafe extern "C" fn(*const c_void) -> u64,
}

macro_rules! callback {
    ($draw:ident -> $result:ty) => {{
        unsafe extern "C" fn next(state: *const c_void) -> $result {
            // SAFETY: `connect` made `state` point to an `Rng`, which its caller keeps alive.
            unsafe { &*state.cast::<Rng>() }.state.with(|rng| rng.$draw())
        }
        next
    }};
}

/// Makes the `capsule` of a NumPy bit generator draw from `rng`, which must outlive its owner.
#[pyfunction(name = "_connect")]
pub fn connect(capsule: &Bound<PyCapsule>, rng: &Bound<Rng>) -> PyResult<()> {
    let bitgen = Bitgen {
        state: std::ptr::from_ref(rng.get()).cast(),
        next_uint64: callback!(u64 -> u64),
        next_uint32: callback!(u32 -> u32),
        next_double: callback!(f64 -> f64),
        next_raw: callback!(raw -> u64),
    };
    let place = capsule.pointer_checked(Some(c"BitGenerator"))?.cast::<Bitgen>();
    // SAFETY: a capsule of this name points to a `bitgen_t`, which is for a subclass to fill in.
    unsafe { place.write(bitgen) };
    Ok(())
}
