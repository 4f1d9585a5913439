//! Places, dice and arrivals.

use super::pointers::*;
use super::sameseed_rng;
use super::status::*;
use crate::Rng;
use std::ffi::c_char;

/// A float in [0, 1) that belongs to a place. It draws nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_at(rng: *const sameseed_rng, x: i64, y: i64, z: i64) -> f64 {
    or_abort(borrow(rng)).at(x, y, z)
}

/// `sameseed_at` for `height` rows of `width` cells. `len` must be `width` * `height`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_grid(
    rng: *const sameseed_rng,
    x0: i64,
    y0: i64,
    width: usize,
    height: usize,
    z: i64,
    out: *mut f64,
    len: usize,
) -> sameseed_status {
    status(|| Ok(borrow(rng)?.fill_grid(x0, y0, width, height, z, array_mut(out, len, "out")?)?))
}

/// Rolls dice such as "4d6kh3+2".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_roll(
    rng: *mut sameseed_rng,
    dice: *const c_char,
    dice_len: usize,
    out: *mut i64,
) -> sameseed_status {
    status(|| {
        place(out, "out")?.write(borrow(rng)?.roll(text(dice, dice_len, "dice")?)?);
        Ok(())
    })
}

/// `sameseed_roll` in bulk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_roll(
    rng: *mut sameseed_rng,
    dice: *const c_char,
    dice_len: usize,
    out: *mut i64,
    len: usize,
) -> sameseed_status {
    status(|| {
        Ok(borrow(rng)?.fill_roll(text(dice, dice_len, "dice")?, array_mut(out, len, "out")?)?)
    })
}

/// Writes the sorted times in [0, `duration`) of events that come at `rate`. If they do not fit,
/// nothing is drawn, so a second call with room for `*needed` succeeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_poisson_process(
    rng: *mut sameseed_rng,
    rate: f64,
    duration: f64,
    out: *mut f64,
    capacity: usize,
    needed: *mut usize,
) -> sameseed_status {
    status(|| {
        let mut rng = borrow(rng)?;
        let times = room(Rng::clone(&rng).arrival_count(rate, duration)?, out, capacity, needed)?;
        rng.arrival_count(rate, duration)?;
        Ok(rng.fill_arrivals(duration, times)?)
    })
}
