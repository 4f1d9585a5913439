//! Exact odds, and the mean and variance of data.
//!
//! Results are the same on every platform. Unlike streams they are not frozen: a later release may
//! be more accurate. A cdf is P(X ≤ x).

mod continuous;
mod discrete;
mod gaussian;
mod quadrature;
mod summary;

pub use continuous::*;
pub use discrete::*;
pub use summary::*;
