//! What the tool and the Godot add-on share to draw worlds. No stream depends on it.

use crate::error::require;
use crate::{Recipe, Result, Scatter};

pub type Rgb = [u8; 3];

/// For each scatter in turn: dark green, red, yellow, violet and black.
const DOTS: [Rgb; 5] = [[28, 74, 44], [200, 48, 40], [250, 204, 60], [124, 72, 190], [20, 20, 20]];

/// In pixels. Dots of the largest size get a white rim.
const LARGEST_DOT: f64 = 2.5;

/// The brightness of a slope that faces away from the light, where flat ground has 1.
const SHADOW: f64 = 0.4;

/// Pixels at the places of a grid.
pub struct View {
    pub x0: i64,
    pub y0: i64,
    pub width: usize,
    pub height: usize,
    pub step: f64,
}

impl View {
    /// Dots on black, each as bright as its value.
    pub fn scatter(&self, scatter: &Scatter) -> Result<Vec<u8>> {
        let (step, radius) = (self.step, scatter.radius());
        require!(
            step > 0.0 && step <= radius,
            "step must be above 0 and at most radius, not {step:?}"
        );
        let mut greys = vec![0; self.width * self.height];
        self.dots(&mut greys, radius / 4.0, |[x0, y0, x1, y1]| {
            let points = scatter.within(x0, y0, x1, y1)?.into_iter();
            Ok(points.map(|[x, y, value]| (x, y, grey(value as f32, [-0.5, 1.0]))))
        })?;
        Ok(greys)
    }

    /// Whether the points of a scatter with this radius are too close together to draw.
    pub fn is_too_dense(&self, radius: f64) -> bool {
        radius < self.step
    }

    /// Draws each scatter of a recipe that is not too dense.
    pub fn mark_scatters(&self, recipe: &Recipe, pixels: &mut [Rgb]) -> Result<()> {
        let scatters = recipe.scatters().zip(DOTS.into_iter().cycle());
        for ((name, radius), colour) in scatters.filter(|(it, _)| !self.is_too_dense(it.1)) {
            let size = (radius / 3.0).min(LARGEST_DOT * self.step);
            let rim = (size == LARGEST_DOT * self.step).then_some((size + self.step, [255; 3]));
            for (size, colour) in rim.into_iter().chain([(size, colour)]) {
                self.dots(pixels, size, |[x0, y0, x1, y1]| {
                    let points = recipe.within(name, x0, y0, x1, y1)?;
                    Ok(points.into_iter().map(|[x, y, _]| (x, y, colour)))
                })?;
            }
        }
        Ok(())
    }

    /// Draws a dot of this radius for each x, y and pixel that `within` finds in a rectangle.
    pub fn dots<Pixel: Copy, Dots: Iterator<Item = (f64, f64, Pixel)>>(
        &self,
        pixels: &mut [Pixel],
        radius: f64,
        within: impl FnOnce([f64; 4]) -> Result<Dots>,
    ) -> Result<()> {
        let &View { x0, y0, width, height, step } = self;
        // In pixels. A dot always covers its own pixel's middle.
        let (left, top, reach) = (x0 as f64, y0 as f64, (radius / step).max(0.71));
        let (right, bottom) = (left + width as f64, top + height as f64);
        let rectangle =
            [left - reach, top - reach, right + reach, bottom + reach].map(|x| x * step);
        for (x, y, pixel) in within(rectangle)? {
            let (x, y) = (x / step - left, y / step - top);
            let around = |middle: f64, len: usize| {
                (middle - reach) as usize..((middle + reach + 1.0) as usize).min(len)
            };
            for (row, column) in
                around(y, height).flat_map(|row| around(x, width).map(move |column| (row, column)))
            {
                let (across, down) = (column as f64 + 0.5 - x, row as f64 + 0.5 - y);
                if across * across + down * down <= reach * reach {
                    pixels[row * width + column] = pixel;
                }
            }
        }
        Ok(())
    }
}

/// Whether a grid can read this name: a plain number is the same at every place.
pub fn defines(recipe: &Recipe, name: &str) -> bool {
    recipe.names().chain(recipe.values().map(|(name, _)| name)).any(|own| own == name)
}

/// Black at `black`, and white at `white`.
pub fn grey(value: f32, [black, white]: [f32; 2]) -> u8 {
    ((value - black) / (white - black) * 256.0) as u8
}

/// The least value and the greatest.
pub fn extremes(values: &[f32]) -> [f32; 2] {
    let widened = |[least, most]: [f32; 2], &value| [least.min(value), most.max(value)];
    values.iter().fold([f32::MAX, f32::MIN], widened)
}

/// Each value as 0xRRGGBB.
pub fn unshaded(colours: &[f32]) -> Vec<Rgb> {
    colours.iter().map(|&colour| lit(colour, 1.0)).collect()
}

/// `values` is a grid of colours and then one of heights, each `width` wide. They have a margin of
/// one pixel, which the result lacks. `flipped` says that the last row will be shown first.
pub fn shaded(values: &[f32], width: usize, step: f64, flipped: bool) -> Vec<Rgb> {
    let (colours, heights) = values.split_at(values.len() / 2);
    let pixel = |at: usize| {
        let rise =
            |by: usize| (f64::from(heights[at + by]) - f64::from(heights[at - by])) / (2.0 * step);
        lit(colours[at], brightness(rise(1), if flipped { -rise(width) } else { rise(width) }))
    };
    let rows = (1..colours.len() / width - 1).map(|row| row * width);
    rows.flat_map(|start| start + 1..start + width - 1).map(pixel).collect()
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
