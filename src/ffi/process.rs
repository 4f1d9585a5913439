//! Arrival times, for callers that bring their own array.

use super::prelude::*;
use super::sameseed_rng;

/// `sameseed_poisson_process_list` into an array. If the times do not fit, nothing is drawn, so a
/// second call with room for `*needed` succeeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_poisson_process(
    rng: *mut sameseed_rng,
    rate: c_double,
    duration: c_double,
    out: *mut c_double,
    capacity: size_t,
    needed: *mut size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, buffer(out, capacity, needed)?) };
        rng.arrivals(rate, duration, |count| out.filled(count, 0.0)).map(drop)
    })
}
