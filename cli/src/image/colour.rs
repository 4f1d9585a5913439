//! A recipe's `color`, shaded by its `height`, with its scatters on top.

use super::slice::{Slice, defines};
use anyhow::Result;
use sameseed::Recipe;

type Rgb = [u8; 3];

/// For each scatter in turn: dark green, red, yellow, violet and black.
const DOTS: [Rgb; 5] = [[28, 74, 44], [200, 48, 40], [250, 204, 60], [124, 72, 190], [20, 20, 20]];

/// In pixels. Dots of the largest size get a white rim.
const LARGEST_DOT: f64 = 2.5;

/// The brightness of a slope that faces away from the light, where flat ground has 1.
const SHADOW: f64 = 0.4;

/// `flipped` says that the rows will be shown from the last to the first.
pub fn draw(recipe: &Recipe, slice: &Slice, flipped: bool) -> Result<Vec<Rgb>> {
    let mut scatters = Vec::new();
    for ((name, radius), colour) in recipe.scatters().zip(DOTS.into_iter().cycle()) {
        if radius >= slice.step {
            scatters.push((name, (radius / 3.0).min(LARGEST_DOT * slice.step), colour));
        } else if slice.view().is_some() {
            eprintln!("{name} is too dense to draw: use a --step of at most {radius:?}");
        }
    }
    slice.by_bands(|band| {
        let mut pixels = ground(recipe, &band, flipped)?;
        let Some(view) = band.view() else { return Ok(pixels) };
        for &(name, size, colour) in &scatters {
            let rim = (size == LARGEST_DOT * view.step).then_some((size + view.step, [255; 3]));
            for (size, colour) in rim.into_iter().chain([(size, colour)]) {
                view.dots(&mut pixels, size, |[x0, y0, x1, y1]| {
                    let points = recipe.within(name, x0, y0, x1, y1)?;
                    Ok(points.into_iter().map(|[x, y, _]| (x, y, colour)))
                })?;
            }
        }
        Ok(pixels)
    })
}

fn ground(recipe: &Recipe, band: &Slice, flipped: bool) -> Result<Vec<Rgb>> {
    if !defines(recipe, "height") {
        return Ok(band.read(recipe, &["color"])?.into_iter().map(|it| lit(it, 1.0)).collect());
    }
    let wider = band.with_margin();
    let (values, width) = (wider.read(recipe, &["color", "height"])?, wider.width);
    let (colours, heights) = values.split_at(width * wider.height);
    let pixel = |at: usize| {
        let rise = |by: usize| {
            (f64::from(heights[at + by]) - f64::from(heights[at - by])) / (2.0 * band.step)
        };
        lit(colours[at], brightness(rise(1), if flipped { -rise(width) } else { rise(width) }))
    };
    let rows = (1..=band.height).map(|row| row * width + 1);
    Ok(rows.flat_map(|start| start..start + band.width).map(pixel).collect())
}

/// For ground that rises so steeply to the right and downwards. The light is at the top left, 45° up.
fn brightness(across: f64, down: f64) -> f64 {
    let towards_light = (across + down) * std::f64::consts::FRAC_1_SQRT_2;
    let facing = (1.0 + towards_light) / (1.0 + across * across + down * down).sqrt();
    SHADOW + (1.0 - SHADOW) * facing.max(0.0)
}

fn lit(colour: f32, brightness: f64) -> Rgb {
    let [_, channels @ ..] = (colour as u32).min(0xff_ffff).to_be_bytes();
    channels.map(|channel| (f64::from(channel) * brightness + 0.5) as u8)
}
