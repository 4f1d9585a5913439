//! Bad input gets an error that names it, and input at a limit gets a result.

use super::*;
use sameseed::{ErrorKind, Result, Scatter};

const NOT_FINITE: [f64; 3] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY];

#[track_caller]
fn refused<T>(result: Result<T>, start: &str) {
    let error = result.err().expect("it is refused");
    assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    assert!(error.message().starts_with(start), "{error}");
}

#[test]
fn bad_options() {
    let (rng, plain) = (rng(1), NoiseOptions::default());
    for bad in NOT_FINITE.into_iter().chain([0.0, -1.0, 9e-31, 2e30]) {
        refused(Noise::new(&rng, bad, plain), "size must");
        refused(Cells::new(&rng, bad, CellsOptions::default()), "size must");
        refused(Scatter::new(&rng, bad), "radius must");
    }
    for bad in NOT_FINITE.into_iter().chain([-0.1, 1e15]) {
        refused(Noise::new(&rng, 1.0, plain.gain(bad)), "gain must");
        refused(Noise::new(&rng, 1.0, plain.lacunarity(bad)), "lacunarity must");
        refused(Noise::new(&rng, 1.0, plain.warp(bad)), "warp must");
        refused(Cells::new(&rng, 1.0, CellsOptions::default().warp(bad)), "warp must");
        refused(noise(1, 1.0, plain).quantile(bad, 2), "share must");
    }
    for bad in [0, 17, u32::MAX] {
        refused(Noise::new(&rng, 1.0, plain.octaves(bad)), "octaves must");
        refused(noise(1, 1.0, plain).quantile(0.5, bad), "dimensions must");
    }
    refused(Noise::new(&rng, 1.0, plain.lacunarity(0.99)), "lacunarity must");
    refused(Noise::new(&rng, 1.0, plain.octaves(16).lacunarity(4.01)), "lacunarity^");
}

macro_rules! check_calls {
    ($field:expr, $dirt:expr) => {
        let (field, limit, mut out) = ($field, 2f64.powi(48), [$dirt; 4]);
        for bad in NOT_FINITE.into_iter().chain([limit.next_up(), -limit.next_up()]) {
            refused(field.at(bad, 0.0), "x must");
            refused(field.at(0.0, bad), "y must");
            refused(field.at_3d(0.0, 0.0, bad), "z must");
            refused(field.fill_points(&[0.0; 4], &[0.0, 1.0, 2.0, bad], &mut out), "ys[3] must");
            refused(field.points_3d(&[0.0], &[0.0], &[bad]), "zs[0] must");
            refused(field.points_len(&[bad], &[0.0]), "xs[0] must");
        }
        for bad in NOT_FINITE.into_iter().chain([0.0, -1.0]) {
            refused(field.fill_grid(0, 0, 2, 2, bad, &mut out), "step must");
            refused(field.volume(0, 0, 0, 0, 0, 0, bad), "step must");
        }
        refused(field.points(&[0.0], &[]), "ys must be as long");
        refused(field.points_3d_len(&[0.0], &[0.0], &[0.0; 2]), "zs must be as long");
        refused(field.fill_points(&[0.0], &[0.0], &mut out), "out must");
        refused(field.fill_grid(0, 0, 5, 1, 1.0, &mut out), "out must");
        refused(field.fill_volume(0, 0, 0, 1, 1, 3, 1.0, &mut out), "out must");
        refused(field.fill_grid(1 << 48, 0, 2, 2, 1.0, &mut out), "width 2 from x0");
        refused(field.grid_len(0, 1 << 53, 1, 2, 1e-9), "height 2 from y0");
        refused(field.volume_len(0, 0, i64::MIN, 1, 1, 1, 1e-9), "depth 1 from z0");
        refused(field.grid(i64::MAX, 0, usize::MAX, 1, 1.0), "width");
        refused(field.grid(0, 0, 1 << 31, 1 << 31, 1.0), "width × height is");
        refused(field.volume(0, 0, 0, 1 << 30, 1 << 30, 1 << 30, 1.0), "width × height × depth is");
        assert_eq!(out, [$dirt; 4]);

        assert!(field.points(&[], &[]).unwrap().is_empty());
        assert!(field.grid(0, 0, 0, 1 << 30, 1.0).unwrap().is_empty());
        assert!(field.volume(0, 0, 0, 1 << 30, 1 << 30, 0, 1.0).unwrap().is_empty());
        assert_eq!(field.volume_len(0, 0, 0, 2, 3, 4, 1.0), Ok(24));
        assert_eq!(field.grid(1 << 48, 0, 1, 1, 1.0).unwrap(), [field.at(limit, 0.0).unwrap()]);
    };
}

#[test]
fn bad_calls_change_nothing() {
    check_calls!(noise(1, 4.0, NoiseOptions::default().octaves(3)), 7.0);
    check_calls!(cells(1, 1.0, 0.0), [7.0; 3]);
    let range = "ys[0] must be from -281474976710656.0 to 281474976710656.0, not inf";
    refused(cells(1, 1.0, 0.0).points(&[0.0], &[f64::INFINITY]), range);
    refused(cells(1, 1.0, 0.0).site(0.0, f64::NAN), "y must");
    refused(cells(1, 1.0, 0.0).site_3d(0.0, 0.0, 1e15), "z must");
}

#[test]
fn bad_rectangles() {
    let scatter = Scatter::new(&rng(1), 2.0).unwrap();
    for bad in NOT_FINITE.into_iter().chain([2f64.powi(39).next_up()]) {
        refused(scatter.within(bad, 0.0, 1.0, 1.0), "x0 must");
        refused(scatter.within(0.0, 0.0, 1.0, bad), "y1 must");
    }
    refused(scatter.within(1.0, 0.0, 0.0, 1.0), "x1 must be at least x0");
    refused(scatter.within(0.0, 1.0, 1.0, 0.0), "y1 must be at least y0");
    refused(scatter.within(0.0, 0.0, 19_961.0, 19_961.0), "the rectangle has too many");
    refused(scatter.within(0.0, 0.0, 1e11, 0.0), "the rectangle has too many");
}

#[test]
fn every_limit_at_once_still_gives_values_in_range() {
    for size in [1e-30, 1.0, 1e30] {
        for (kind, dimensions) in shapes() {
            let fine = options(kind).octaves(16).lacunarity(4.0);
            for (options, features) in
                [(options(kind), 48), (fine.gain(4.0), 18), (fine.gain(1e-300), 18)]
            {
                let limit = size * 2f64.powi(features);
                let cloud =
                    Cloud::within(2.0, dimensions, 300).map(|_, x| x.clamp(-1.0, 1.0) * limit);
                let field = noise(1, size, options.warp(limit));
                assert!(largest(cloud.noise(&field)) <= 1.0);
                assert!(field.quantile(0.5, dimensions as u32).unwrap().abs() < 0.1);
                let results = cloud.cells(&cells(1, size, limit));
                assert!(results.as_flattened().iter().all(|result| (0.0..1.8).contains(result)));
            }
        }
    }
}
