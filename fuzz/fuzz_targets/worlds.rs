//! Noise, cells and scatters, with any options and in any shape.

#![no_main]

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use sameseed::simd::{self, Width};
use sameseed::*;

/// Most doubles are absurdly large or small, so half of these are of a usual size.
#[derive(Arbitrary, Clone, Copy, Debug)]
enum Number {
    Usual(u16),
    Any(f64),
}

impl Number {
    fn get(self) -> f64 {
        match self {
            Number::Usual(count) => f64::from(count) / 64.0,
            Number::Any(number) => number,
        }
    }
}

#[derive(Arbitrary, Debug)]
struct Input {
    class: u8,
    is_wide: bool,
    shape: [u8; 3],
    size: Number,
    step: Number,
    origin: [(i32, u8); 3],
    octaves: u8,
    gain: Option<Number>,
    lacunarity: Option<Number>,
    warp: Option<Number>,
    periods: [Option<Number>; 3],
}

fn or(number: Option<Number>, default: f64) -> f64 {
    number.map_or(default, Number::get)
}

/// A grid, a volume and a list of points have the bits of single calls.
macro_rules! check_field {
    ($field:expr, $input:expr) => {{
        let (field, step) = ($field, $input.step.get());
        let [x0, y0, z0] = $input.origin.map(|(start, shift)| i64::from(start) << (shift % 24));
        let [width, height, depth] = $input.shape.map(usize::from);
        let (width, height, depth) = (width % 80, height % 80, depth % 20);
        let place = |i: usize| {
            let steps = [i % width, i / width % height, i / width / height].map(|it| it as i64);
            [x0 + steps[0], y0 + steps[1], z0 + steps[2]].map(|index| index as f64 * step)
        };
        if let Ok(grid) = field.grid(x0, y0, width, height, step) {
            let [xs, ys] =
                [0, 1].map(|axis| Vec::from_iter((0..grid.len()).map(|i| place(i)[axis])));
            assert_eq!(field.points(&xs, &ys).as_ref(), Ok(&grid));
            for i in (0..grid.len()).step_by(grid.len() / 40 + 1) {
                assert_eq!(field.at(xs[i], ys[i]), Ok(grid[i]));
            }
        }
        let depth = depth.min(4096 / (width * height).max(1));
        if let Ok(volume) = field.volume(x0, y0, z0, width, height, depth, step) {
            for i in (0..volume.len()).step_by(volume.len() / 40 + 1) {
                let [x, y, z] = place(i);
                assert_eq!(field.at_3d(x, y, z), Ok(volume[i]));
            }
        }
    }};
}

fn check(input: &Input) -> Result<()> {
    let (rng, size, class) = (Rng::new(1)?, input.size.get(), usize::from(input.class));
    let ([px, py, pz], warp) = (input.periods.map(|it| or(it, 0.0)), or(input.warp, 0.0));
    let [x, y, _] = input.origin.map(|(start, shift)| (i64::from(start) << (shift % 24)) as f64);
    let (right, bottom) = (x + f64::from(input.shape[0] % 9) * size, y + 3.0 * size);
    match class % 5 {
        kind @ 0..3 => {
            let options = NoiseOptions::default()
                .kind([NoiseKind::Smooth, NoiseKind::Perlin, NoiseKind::Simplex][kind])
                .fold([Fold::None, Fold::Ridged, Fold::Billow][class / 5 % 3])
                .octaves(u32::from(input.octaves % 17))
                .gain(or(input.gain, 0.5))
                .lacunarity(or(input.lacunarity, 2.0));
            let options = options.warp(warp).period_x(px).period_y(py).period_z(pz);
            check_field!(Noise::new(&rng, size, options)?, input);
        }
        3 => {
            let options = CellsOptions::default().warp(warp).period_x(px).period_y(py).period_z(pz);
            let cells = Cells::new(&rng, size, options)?;
            check_field!(&cells, input);
            let [a, b] = cells.region(x, y)?;
            for [c, d] in cells.neighbours(a, b) {
                assert!(cells.neighbours(c, d).contains(&[a, b]));
            }
            cells.sites(x, y, right, bottom)?;
        }
        _ => {
            let options = ScatterOptions::default().period_x(px).period_y(py);
            let scatter = Scatter::with_options(&rng, size, options)?;
            let (whole, middle) = (scatter.within(x, y, right, bottom)?, y + size);
            let halves =
                [scatter.within(x, y, right, middle)?, scatter.within(x, middle, right, bottom)?];
            assert_eq!(whole.len(), halves[0].len() + halves[1].len());
            assert!(halves.concat().iter().all(|point| whole.contains(point)));
        }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    simd::limit(if input.is_wide { Width::Avx512 } else { Width::Baseline });
    // An error is a right answer to a bad argument.
    _ = check(&input);
});
