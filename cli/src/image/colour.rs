//! A recipe's `color`, shaded by its `height`, with its scatters on top.

use super::slice::Slice;
use anyhow::Result;
use sameseed::Recipe;
use sameseed::picture::{Rgb, defines, shaded, unshaded};

/// `flipped` says that the rows will be shown from the last to the first.
pub fn draw(recipe: &Recipe, slice: &Slice, flipped: bool) -> Result<Vec<Rgb>> {
    for (name, radius) in recipe.scatters() {
        if slice.view().is_some_and(|view| view.is_too_dense(radius)) {
            eprintln!("{name} is too dense to draw: use a --step of at most {radius:?}");
        }
    }
    slice.by_bands(|band| {
        let mut pixels = ground(recipe, &band, flipped)?;
        if let Some(view) = band.view() {
            view.mark_scatters(recipe, &mut pixels)?;
        }
        Ok(pixels)
    })
}

fn ground(recipe: &Recipe, band: &Slice, flipped: bool) -> Result<Vec<Rgb>> {
    if !defines(recipe, "height") {
        return Ok(unshaded(&band.read(recipe, &["color"])?));
    }
    let wider = band.with_margin();
    Ok(shaded(&wider.read(recipe, &["color", "height"])?, wider.width, band.step, flipped))
}
