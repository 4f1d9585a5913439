//! The mean and variance of data.

use super::pointers::*;
use super::status::*;
use crate::stats;

/// The mean of `xs`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_stats_mean(
    xs: *const f64,
    len: usize,
    out: *mut f64,
) -> sameseed_status {
    status(|| {
        place(out, "out")?.write(stats::mean(array(xs, len, "xs")?)?);
        Ok(())
    })
}

/// The variance of `xs`, with Bessel's correction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_stats_variance(
    xs: *const f64,
    len: usize,
    out: *mut f64,
) -> sameseed_status {
    status(|| {
        place(out, "out")?.write(stats::variance(array(xs, len, "xs")?)?);
        Ok(())
    })
}
