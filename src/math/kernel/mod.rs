//! The arithmetic of the public functions, with no checks and no branches.
//!
//! Inside its domain, each gives a finite result within 1 ulp, and raises no flag for an invalid
//! operation, a division by zero or an overflow. Outside it, each gives some number or NaN.
//!
//! A `plain_` form gives the same bits sooner, for arguments that are far from any extreme.

mod circular;
#[rustfmt::skip]
mod constants;
mod exponential;
mod hypot;
mod inverse;
mod parts;

pub(crate) use {circular::*, exponential::*, hypot::*, inverse::*, parts::estrin};

/// How many values a bulk form works on at a time.
pub(crate) const CHUNK: usize = 256;
