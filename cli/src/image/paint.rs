//! From a layer to grey pixels, row by row.

use anyhow::{Result, ensure};
use sameseed::{Cells, Noise, Scatter};

pub struct View {
    pub x0: i64,
    pub y0: i64,
    pub width: usize,
    pub height: usize,
    pub step: f64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum CellPart {
    /// The region's own value
    Value,
    /// The distance to the nearest site
    Nearest,
    /// The distance to the second nearest site
    Second,
    /// The second distance less the first, which is 0 on a border
    Border,
    /// The region in the middle in white, its neighbours in light grey, and each site as a dot
    Neighbours,
}

/// Black at `black`, and white at `white`.
fn grey(value: f32, [black, white]: [f32; 2]) -> u8 {
    ((value - black) / (white - black) * 256.0) as u8
}

impl View {
    pub fn noise(&self, noise: &Noise, z0: Option<i64>, stretch: bool) -> Result<Vec<u8>> {
        let &View { x0, y0, width, height, step } = self;
        let (values, dimensions) = match z0 {
            None => (noise.grid(x0, y0, width, height, step)?, 2),
            Some(z0) => (noise.volume(x0, y0, z0, width, height, 1, step)?, 3),
        };
        let margin = if stretch { 0.001 } else { 0.0 };
        let ends = [noise.quantile(margin, dimensions)?, noise.quantile(1.0 - margin, dimensions)?];
        Ok(values.into_iter().map(|value| grey(value, ends)).collect())
    }

    pub fn cells(
        &self,
        cells: &Cells,
        size: f64,
        z0: Option<i64>,
        part: CellPart,
    ) -> Result<Vec<u8>> {
        let &View { x0, y0, width, height, step } = self;
        let samples = match z0 {
            None => cells.grid(x0, y0, width, height, step)?,
            Some(z0) => cells.volume(x0, y0, z0, width, height, 1, step)?,
        };
        let shown = |[nearest, second, value]: [f32; 3]| match part {
            CellPart::Value => value,
            CellPart::Nearest => nearest,
            CellPart::Second => second,
            CellPart::Border => second - nearest,
            // Dark, to leave room for the regions that are marked.
            CellPart::Neighbours => 0.2 + 0.25 * value,
        };
        let mut greys = Vec::from_iter(samples.into_iter().map(|it| grey(shown(it), [0.0, 1.0])));
        if let CellPart::Neighbours = part {
            ensure!(z0.is_none(), "only two-dimensional regions have neighbours: leave out --z0");
            self.mark_neighbours(cells, size, &mut greys)?;
        }
        Ok(greys)
    }

    /// Each neighbour is a little darker than the one before it, which shows their order.
    fn mark_neighbours(&self, cells: &Cells, size: f64, greys: &mut [u8]) -> Result<()> {
        let &View { x0, y0, width, height, step } = self;
        let region = |column: usize, row: usize| {
            cells.region((x0 + column as i64) as f64 * step, (y0 + row as i64) as f64 * step)
        };
        let middle @ [i, j] = region(width / 2, height / 2)?;
        let neighbours = cells.neighbours(i, j);
        for (index, pixel) in greys.iter_mut().enumerate() {
            let name = region(index % width, index / width)?;
            if name == middle {
                *pixel = u8::MAX;
            } else if let Some(place) = neighbours.iter().position(|&other| other == name) {
                *pixel = grey(place as f32 / neighbours.len() as f32, [3.0, -0.5]);
            }
        }
        self.dots(greys, size / 16.0, |[x0, y0, x1, y1]| {
            Ok(cells.sites(x0, y0, x1, y1)?.into_iter().map(|[_, _, x, y, _]| (x, y, 0)))
        })
    }

    pub fn scatter(&self, scatter: &Scatter, radius: f64) -> Result<Vec<u8>> {
        let &View { width, height, step, .. } = self;
        ensure!(
            step > 0.0 && step <= radius,
            "step must be above 0 and at most radius, not {step:?}"
        );
        let mut greys = vec![0; width * height];
        self.dots(&mut greys, radius / 4.0, |[x0, y0, x1, y1]| {
            let points = scatter.within(x0, y0, x1, y1)?.into_iter();
            Ok(points.map(|[x, y, value]| (x, y, grey(value as f32, [-0.5, 1.0]))))
        })?;
        Ok(greys)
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
