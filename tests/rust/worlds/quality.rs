//! The statistics of `Noise`, and the faults that other libraries have.

use super::*;
use std::f64::consts::TAU;

const MILLION: usize = 1_000_000;

#[test]
fn the_mean_is_zero_and_the_range_is_kept() {
    for (kind, dimensions) in shapes() {
        let values =
            Cloud::within(1e5, dimensions, 2 * MILLION).noise(&noise(1, 1.0, options(kind)));
        assert_below(mean(&values), 0.002, format_args!("mean, {kind:?} {dimensions}D"));
        assert_below(largest(values), 1.0, format_args!("largest, {kind:?} {dimensions}D"));
    }
}

#[test]
fn folds_and_sums_keep_the_range_and_folds_use_it() {
    for (kind, dimensions) in shapes() {
        let cloud = Cloud::within(1e5, dimensions, 50_000);
        for options in
            [options(kind), options(kind).octaves(3).gain(0.01), options(kind).octaves(5)]
        {
            let [plain, ridged, billow] =
                FOLDS.map(|fold| cloud.noise(&noise(1, 1.0, options.fold(fold))));
            assert!(largest(plain) <= 1.0 && largest(ridged.clone()) <= 1.0);
            assert!(ridged.iter().zip(&billow).all(|(ridged, billow)| *ridged == -billow));
            assert!(mean(&ridged).abs() < 0.2 && deviation(&ridged) > 0.28, "{options:?}");
        }
    }
}

#[test]
fn seeds_octaves_and_mirror_images_do_not_correlate() {
    for (kind, dimensions) in shapes() {
        let cloud = Cloud::within(1e4, dimensions, MILLION);
        let field = noise(1, 1.0, options(kind));
        let values = cloud.noise(&field);
        // At a gain of 1, two octaves are half of each. At one frequency, only keys part them.
        let both = cloud.noise(&noise(1, 1.0, options(kind).octaves(2).gain(1.0).lacunarity(1.0)));
        let others = [
            ("seeds", cloud.noise(&noise(2, 1.0, options(kind)))),
            ("octaves", both.iter().zip(&values).map(|(both, first)| 2.0 * both - first).collect()),
            ("p and −p", cloud.map(|_, x| -x).noise(&field)),
        ];
        for (what, other) in others {
            let figure = correlation(&values, &other);
            assert_below(figure, 0.005, format_args!("{what}, {kind:?} {dimensions}D"));
        }
    }
}

/// Noise at the same place in each cell shows the lattice's hash. Only signs are compared, which
/// is quick enough for all two million pairs.
#[test]
fn no_two_rows_or_columns_of_a_lattice_correlate() {
    const SIDE: usize = 2048;
    // At a step of four cells, no two points of smooth noise share a node.
    let sparse = noise(1, 2.5, options(NoiseKind::Smooth)).grid(0, 0, SIDE, SIDE, 4.0).unwrap();
    let dense = noise(1, 1.0, options(NoiseKind::Perlin)).grid(0, 0, SIDE, SIDE, 1.0).unwrap();
    for (values, gap) in [(sparse, 1), (dense, 2)] {
        for (what, along, across) in [("rows", 1, SIDE), ("columns", SIDE, 1)] {
            let signs = |line: usize| -> [u64; SIDE / 64] {
                let bit = |i: usize| u64::from(values[line * across + i * along] > 0.0) << (i % 64);
                std::array::from_fn(|word| (64 * word..64 * word + 64).map(bit).sum())
            };
            let lines: Vec<_> = (0..SIDE).map(signs).collect();
            let mut excesses = Vec::new();
            for (index, a) in lines.iter().enumerate() {
                for b in lines.iter().skip(index + gap) {
                    let unlike: u32 = (0..SIDE / 64).map(|i| (a[i] ^ b[i]).count_ones()).sum();
                    excesses.push(f64::from(unlike) - SIDE as f64 / 2.0);
                }
            }
            let sigma = deviation(&excesses);
            assert_below(largest(excesses) / sigma, 6.0, format_args!("sigmas of {what}"));
        }
    }
}

#[test]
fn slopes_favour_no_direction() {
    for (kind, dimensions) in shapes() {
        let (cloud, field) =
            (Cloud::within(1e4, dimensions, MILLION), noise(1, 1.0, options(kind)));
        let values = cloud.noise(&field);
        let slope = |axis| differences(&cloud.moved(axis, 1e-3).noise(&field), &values);
        let mut bins = [0u32; 36];
        for (dx, dy) in slope(0).into_iter().zip(slope(dimensions - 1)) {
            bins[((dy.atan2(dx) / TAU + 0.5) * 36.0) as usize % 36] += 1;
        }
        let ratio = f64::from(*bins.iter().max().unwrap()) / f64::from(*bins.iter().min().unwrap());
        let limit = if kind == NoiseKind::Smooth { 1.06 } else { 1.3 };
        assert_below(ratio, limit, format_args!("slope directions, {kind:?} {dimensions}D"));
    }
}

fn second_differences(field: &Noise, cloud: &Cloud, axis: usize, step: f64) -> Vec<f64> {
    let [before, here, after] = [-step, 0.0, step].map(|by| cloud.moved(axis, by).noise(field));
    differences(&differences(&after, &here), &differences(&here, &before))
}

#[test]
fn the_field_has_no_steps() {
    for (kind, dimensions) in shapes() {
        let field = noise(1, cells_a_feature(kind), options(kind));
        // Some forty of these straddle a border between cells, for each axis.
        let cloud = Cloud::within(1e3, dimensions, 200_000);
        let all = (0..dimensions).flat_map(|axis| second_differences(&field, &cloud, axis, 1e-4));
        assert_below(largest(all), 2e-5, format_args!("second difference, {kind:?} {dimensions}D"));
    }
}

#[test]
fn it_is_as_smooth_far_out_as_at_the_origin() {
    for (kind, dimensions) in shapes() {
        let field = noise(1, 64.0, options(kind).octaves(5).warp(10.0));
        let roughness = |centre: f64| {
            let cloud = Cloud::within(1e4, dimensions, 10_000).map(|_, x| x.round() + centre);
            deviation(&second_differences(&field, &cloud, 0, 1.0))
        };
        for far in [1e7, 1e9, -1e12] {
            let change = roughness(far) / roughness(0.0) - 1.0;
            assert_below(change, 0.3, format_args!("roughness at {far:e}, {kind:?} {dimensions}D"));
            let row = field.grid(far as i64, far as i64, 256, 1, 1.0).unwrap();
            assert!(row.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

#[test]
fn the_origin_and_whole_coordinates_are_ordinary() {
    for (kind, dimensions) in shapes() {
        let usual = Cloud::within(1e4, dimensions, 10_000).noise(&noise(1, 1.0, options(kind)));
        for place in [0.0, 1.0, -12.0] {
            let point = Cloud(vec![vec![place]; dimensions]);
            let at = |seed| point.noise(&noise(seed, 1.0, options(kind)))[0];
            let values: Vec<_> = (0..2000).map(at).collect();
            let change = deviation(&values) / deviation(&usual) - 1.0;
            assert_below(change, 0.06, format_args!("spread at {place}, {kind:?} {dimensions}D"));
        }
    }
}

#[test]
fn each_kind_crosses_zero_about_once_a_size() {
    for (kind, dimensions) in shapes() {
        let (cloud, field) =
            (Cloud::within(1e6, dimensions, 200_000), noise(1, 50.0, options(kind)));
        let pairs = cloud.noise(&field).into_iter().zip(cloud.moved(0, 2.5).noise(&field));
        let crossings = pairs.filter(|(a, b)| a * b < 0.0).count() as f64 / 10_000.0;
        assert_below(crossings - 0.9, 0.1, format_args!("crossings − 0.9, {kind:?} {dimensions}D"));
    }
}

#[test]
fn quantiles_give_the_share_asked_for() {
    let mut errors = Vec::new();
    for (kind, dimensions) in shapes() {
        let cloud = Cloud::within(1e6, dimensions, 60_000);
        for fold in FOLDS {
            let plain = options(kind).fold(fold);
            let odd = plain.octaves(3).gain(1.5).lacunarity(1.0).warp(40.0);
            for options in [plain, plain.octaves(5), odd] {
                let field = noise(errors.len() as u64, 30.0, options);
                let values = cloud.noise(&field);
                for share in [0.0, 0.02, 0.3, 0.5, 0.9, 1.0] {
                    let level = f64::from(field.quantile(share, dimensions as u32).unwrap());
                    let below = values.iter().filter(|&&value| value < level).count();
                    errors.push(below as f64 / values.len() as f64 - share);
                }
            }
        }
    }
    assert_below(largest(errors), 0.015, format_args!("error of a quantile"));
}

#[test]
fn a_warp_moves_points_by_a_quarter_of_its_reach_and_never_further_than_it() {
    // The distance to the nearest site changes by the part of the move that is towards it.
    let cloud = Cloud::within(1e5, 2, 100_000);
    let nearest = |warp| -> Vec<f64> {
        let results = cloud.cells(&cells(1, 100.0, warp));
        results.into_iter().map(|result| f64::from(result[0]) * 100.0).collect()
    };
    let moves = differences(&nearest(2.0), &nearest(0.0));
    assert_below(deviation(&moves) / 2.0 - 0.25, 0.03, format_args!("usual bend − 0.25"));
    assert!(largest(moves) <= 2.0 * 2f64.sqrt());
}
