//! From noise or cells to grey pixels, row by row.

use anyhow::{Result, ensure};
use sameseed::picture::{View, grey};
use sameseed::{Cells, Noise};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum CellPart {
    /// The region's own value
    Value,
    /// The distance to the nearest site
    Nearest,
    /// The distance to the second nearest site
    Second,
    /// The second distance minus the first, which is 0 on a border
    Border,
    /// The region in the middle in white, its neighbours in light grey, and each site as a dot
    Neighbours,
}

pub fn noise(view: &View, noise: &Noise, z0: Option<i64>, stretch: bool) -> Result<Vec<u8>> {
    let &View { x0, y0, width, height, step } = view;
    let (values, dimensions) = match z0 {
        None => (noise.grid(x0, y0, width, height, step)?, 2),
        Some(z0) => (noise.volume(x0, y0, z0, width, height, 1, step)?, 3),
    };
    let margin = if stretch { 0.001 } else { 0.0 };
    let ends = [noise.quantile(margin, dimensions)?, noise.quantile(1.0 - margin, dimensions)?];
    Ok(values.into_iter().map(|value| grey(value, ends)).collect())
}

pub fn cells(
    view: &View,
    cells: &Cells,
    size: f64,
    z0: Option<i64>,
    part: CellPart,
) -> Result<Vec<u8>> {
    let &View { x0, y0, width, height, step } = view;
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
        mark_neighbours(view, cells, size, &mut greys)?;
    }
    Ok(greys)
}

/// Each neighbour is a little darker than the one before it, which shows their order.
fn mark_neighbours(view: &View, cells: &Cells, size: f64, greys: &mut [u8]) -> Result<()> {
    let &View { x0, y0, width, height, step } = view;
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
    Ok(view.dots(greys, size / 16.0, |[x0, y0, x1, y1]| {
        Ok(cells.sites(x0, y0, x1, y1)?.into_iter().map(|[_, _, x, y, _]| (x, y, 0)))
    })?)
}
