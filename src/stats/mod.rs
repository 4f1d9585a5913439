//! Exact odds, and the mean and variance of data.
//!
//! Results are the same on every platform. Unlike random numbers, they can change: a later release
//! may be more accurate. A `cdf` function gives the chance of a value that is at most `x`.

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
