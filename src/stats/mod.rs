//! Exact odds, and the mean and variance of data.
//!
//! Results are the same on every platform. Unlike streams they are not frozen: a later release may
//! be more accurate. A cdf is P(X ≤ x).

mod circular;
mod continuous;
mod discrete;
mod gaussian;
mod incomplete;
mod mills;
mod quadrature;
mod shaped;
mod simple;
mod summary;

pub use circular::*;
pub use continuous::*;
pub use discrete::*;
pub use gaussian::cdfs_of_scores;
pub use shaped::*;
pub use simple::*;
pub use summary::*;
