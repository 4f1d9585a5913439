//! Where JavaScript ends each band of a `within`, whose whole list its module should not hold.

use super::generated::{sameseed_recipe, sameseed_scatter};
use super::prelude::*;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_scatter_band_end(
    scatter: *const sameseed_scatter,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
) -> f64 {
    // SAFETY: the caller keeps the header's rules for pointers.
    or_abort(unsafe { lend(scatter) }).band_end(x0, y0, x1, y1)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_recipe_band_end(
    recipe: *const sameseed_recipe,
    name: *const c_char,
    name_len: size_t,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
) -> f64 {
    // SAFETY: the caller keeps the header's rules for pointers.
    let (recipe, name) =
        unsafe { (or_abort(lend(recipe)), or_abort(text(name, name_len, "name"))) };
    recipe.band_end(name, x0, y0, x1, y1)
}
