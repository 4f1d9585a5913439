//! A flat slice of a recipe's space, read a band of rows at a time.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sameseed::Recipe;
use sameseed::picture::View;

const BAND_ROWS: usize = 64;

/// The axis that runs across the picture, and then the one that runs down it.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Plane {
    Xy,
    Xz,
    Yz,
    Zy,
}

impl Plane {
    fn axes(self) -> [usize; 2] {
        match self {
            Plane::Xy => [0, 1],
            Plane::Xz => [0, 2],
            Plane::Yz => [1, 2],
            Plane::Zy => [2, 1],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Slice {
    pub plane: Plane,
    /// The first index on x, y and z.
    pub origin: [i64; 3],
    pub width: usize,
    pub height: usize,
    pub step: f64,
}

impl Slice {
    /// The values of each name in turn, row by row.
    pub fn read(&self, recipe: &Recipe, names: &[&str]) -> Result<Vec<f32>> {
        let &Slice { origin: [x0, y0, z0], width, height, step, .. } = self;
        let ([across, down], mut extent) = (self.plane.axes(), [1; 3]);
        (extent[across], extent[down]) = (width, height);
        let values = recipe.volume(names, x0, y0, z0, extent[0], extent[1], extent[2], step)?;
        if across < down {
            return Ok(values);
        }
        // A volume runs along the lower axis first.
        let transposed = values.chunks(width * height).flat_map(|field| {
            (0..height).flat_map(move |row| field.iter().copied().skip(row).step_by(height))
        });
        Ok(transposed.collect())
    }

    /// The same, with one more pixel on each side.
    pub fn with_margin(&self) -> Slice {
        Slice { width: self.width + 2, height: self.height + 2, ..self.moved(-1, -1) }
    }

    /// The same pixels, if the plane is that of x and y.
    pub fn view(&self) -> Option<View> {
        let &Slice { plane, origin: [x0, y0, _], width, height, step } = self;
        (plane == Plane::Xy).then_some(View { x0, y0, width, height, step })
    }

    /// Joins the pixels of each band, and shows a terminal how far it has come.
    pub fn by_bands<T>(&self, pixels: impl Fn(Slice) -> Result<Vec<T>>) -> Result<Vec<T>> {
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
        let progress = ProgressBar::new(self.height as u64);
        let progress = progress.with_style(style).with_finish(ProgressFinish::AndClear);
        let mut all = Vec::with_capacity(self.width * self.height);
        for row in (0..self.height).step_by(BAND_ROWS) {
            let height = BAND_ROWS.min(self.height - row);
            all.extend(pixels(Slice { height, ..self.moved(0, row as i64) })?);
            progress.inc(height as u64);
        }
        Ok(all)
    }

    fn moved(mut self, columns: i64, rows: i64) -> Slice {
        for (axis, by) in self.plane.axes().into_iter().zip([columns, rows]) {
            // The core refuses an index long before this saturates.
            self.origin[axis] = self.origin[axis].saturating_add(by);
        }
        self
    }
}
