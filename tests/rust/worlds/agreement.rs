//! Every way of asking for a point gives the same bits, at every SIMD level.

use super::*;
use crate::common::at_each_level;
use bytemuck::cast_slice;

/// An origin, an extent and a step. A grid leaves out z.
type Region = ([i64; 3], [usize; 3], f64);

/// Sizes on both sides of each buffer's, and steps from far below a cell to far above.
const REGIONS: [Region; 16] = [
    ([0, 0, 0], [1, 1, 1], 1.0),
    ([-16, 32, -3], [16, 16, 5], 1.0),
    ([-7, -9, 100], [17, 33, 3], 0.1),
    ([5, -70, -1], [3, 131, 2], 0.7),
    ([-40, 2, -40], [70, 2, 3], 3.0),
    ([-300, 0, 0], [300, 1, 1], 0.01),
    ([-300, 0, 0], [513, 34, 1], 0.5),
    ([1, 2, -30], [2, 3, 70], 1.3),
    ([-3, -30, 8], [5, 66, 4], 47.0),
    ([-9, -9, -2], [18, 18, 4], 11.0),
    ([-2, -2, -2], [5, 5, 5], 20.0 * (1u64 << 31) as f64),
    // Each row is a hair over 2^32 cells from the last.
    ([0, 999, 0], [2, 40, 2], 85_899_345_920.001),
    ([1_000_000_000, -1_000_000_000_000, 77], [33, 9, 2], 1.0),
    ([(1 << 53) - 19, -(1 << 53), 0], [20, 6, 2], 1e-4),
    // At size 20, these cross 2^32 cells of the first and the last octave of each kind.
    ([(20 << 32) - 20, -(20 << 32) - 20, (20 << 32) - 20], [35, 26, 22], 1.0),
    ([(2 << 32) - 4, (8 << 32) - 6, -(2 << 32) - 3], [9, 12, 6], 1.0),
];

fn cloud((origin, extent, step): Region, dimensions: usize) -> Cloud {
    let strides = [1, extent[0], extent[0] * extent[1]];
    let axis = |axis: usize| {
        let coordinate = |i| (origin[axis] + (i / strides[axis] % extent[axis]) as i64) as f64;
        (0..extent[..dimensions].iter().product()).map(|i| coordinate(i) * step).collect()
    };
    Cloud((0..dimensions).map(axis).collect())
}

/// Checks a field's bulk calls against its single ones, and gives the bits.
macro_rules! agreed_bits {
    ($field:expr, $regions:expr, $dirt:expr) => {{
        let (field, mut all) = ($field, Vec::<u32>::new());
        for region @ ([x0, y0, z0], [width, height, depth], step) in $regions {
            let mut check = |singles: Vec<_>, bulk: [Vec<_>; 2]| {
                for bulk in bulk {
                    let same = cast_slice::<_, u32>(&bulk) == cast_slice::<_, u32>(&singles);
                    assert!(same, "{field:?} on {region:?}");
                }
                all.extend(cast_slice::<_, u32>(&singles));
            };
            let [xs, ys] = &cloud(region, 2).0[..] else { unreachable!() };
            let mut grid = vec![$dirt; xs.len()];
            field.fill_grid(x0, y0, width, height, step, &mut grid).unwrap();
            let singles = (0..xs.len()).map(|i| field.at(xs[i], ys[i]).unwrap()).collect();
            check(singles, [grid, field.points(xs, ys).unwrap()]);

            let [xs, ys, zs] = &cloud(region, 3).0[..] else { unreachable!() };
            let mut points = vec![$dirt; xs.len()];
            field.fill_points_3d(xs, ys, zs, &mut points).unwrap();
            let singles = (0..xs.len()).map(|i| field.at_3d(xs[i], ys[i], zs[i]).unwrap());
            let volume = field.volume(x0, y0, z0, width, height, depth, step).unwrap();
            check(singles.collect(), [volume, points]);
        }
        all
    }};
}

fn same_at_each_level<T: PartialEq>(results: impl Fn() -> T) {
    let mut first = None;
    at_each_level(|| assert!(*first.get_or_insert_with(&results) == results()));
}

fn noises() -> impl Iterator<Item = Noise> {
    KINDS.into_iter().flat_map(|kind| {
        let base = options(kind).octaves(3);
        let many = base.octaves(16).lacunarity(1.1).gain(0.9).fold(Fold::Billow);
        let all = [base, base.octaves(1).warp(9.0), base.fold(Fold::Ridged).lacunarity(2.7), many];
        all.map(|options| noise(3, 20.0, options))
    })
}

#[test]
fn noise_agrees_with_itself() {
    for noise in noises() {
        same_at_each_level(|| agreed_bits!(&noise, REGIONS, f32::NAN));
    }
}

#[test]
fn cells_agree_with_themselves() {
    for cells in [cells(3, 20.0, 0.0), cells(4, 20.0, 9.0), cells(5, 7.0, 0.0)] {
        same_at_each_level(|| agreed_bits!(&cells, REGIONS, [f32::NAN; 3]));
    }
}

/// Each is narrow on some axes, but has more pillars along its longest than there is room for.
#[test]
fn wide_bundles_of_pillars_equal_at() {
    let noise = noise(3, 20.0, options(NoiseKind::Perlin));
    let regions = [[5, 20, 65], [36, 9, 10]].map(|extent| ([-3, -9, -7], extent, 1.0));
    same_at_each_level(|| agreed_bits!(&noise, regions, f32::NAN));
}

/// The boxes are as wide and as high as a table of nodes can be, and grow past its depth.
#[test]
fn points_at_opposite_corners_of_a_box_equal_at() {
    for (kind, width, height) in [(NoiseKind::Smooth, 20.0, 11.0), (NoiseKind::Perlin, 22.0, 13.0)]
    {
        // A cell is one unit wide.
        let noise = noise(3, cells_a_feature(kind), options(kind));
        at_each_level(|| {
            for depth in (0..80).map(f64::from) {
                let [xs, ys, zs] =
                    [width, height, depth].map(|far| [[0.0; 512], [far; 512]].concat());
                let corners = [noise.at_3d(0.0, 0.0, 0.0), noise.at_3d(width, height, depth)];
                let expected = corners.map(|value| [value.unwrap(); 512]).concat();
                assert!(noise.points_3d(&xs, &ys, &zs).unwrap() == expected, "{kind:?}, {depth}");
            }
        });
    }
}

/// Each call skews the spare lanes of its last vector. If the next kept them, they would overflow.
#[test]
fn a_call_leaves_nothing_behind_for_the_next() {
    let noise = noise(3, 20.0, options(NoiseKind::Simplex).warp(9.0));
    let [xs, ys, zs] = &cloud(([40, 50, 60], [13, 5, 2], 1.0), 3).0[..] else { unreachable!() };
    let singles = Vec::from_iter((0..xs.len()).map(|i| noise.at_3d(xs[i], ys[i], zs[i]).unwrap()));
    at_each_level(|| {
        for call in 0..1100 {
            assert!(noise.points_3d(xs, ys, zs).unwrap() == singles, "call {call}");
        }
    });
}

#[test]
fn one_point_and_a_list_are_refused_with_the_same_range() {
    let noise = noise(3, 1.0, NoiseOptions::default());
    let range = "must be from -281474976710656.0 to 281474976710656.0, not 1e20";
    assert_eq!(noise.at(1e20, 0.0).unwrap_err().message(), format!("x {range}"));
    assert_eq!(noise.points(&[1e20], &[0.0]).unwrap_err().message(), format!("xs[0] {range}"));
}

/// From `lo` to `hi`, with each order of magnitude as likely.
fn any_size(rng: &mut Rng, lo: f64, hi: f64) -> f64 {
    rng.uniform(lo.ln(), hi.ln()).unwrap().exp()
}

/// Thin, ragged and whole shapes, near the origin and far out, from far below a cell to far above.
fn any_region(rng: &mut Rng, size: f64) -> Region {
    let mut extent = [0; 3].map(|_| any_size(rng, 1.0, 200.0) as usize);
    while extent.iter().product::<usize>() > 8000 {
        let axis = rng.between(0usize, 2).unwrap();
        extent[axis] = extent[axis].div_ceil(2);
    }
    let reach = any_size(rng, 1.0, 1e6) as i64;
    let step =
        size * if rng.f64() < 0.8 { any_size(rng, 3e-3, 0.2) } else { any_size(rng, 1e-6, 50.0) };
    ([0; 3].map(|_| rng.between(-reach, reach).unwrap()), extent, step)
}

/// A warp and three periods, each of which is often 0.
fn any_space(rng: &mut Rng, size: f64) -> [f64; 4] {
    [(0.01, 8.0), (2.0, 300.0), (2.0, 300.0), (2.0, 300.0)]
        .map(|(lo, hi)| if rng.f64() < 0.4 { size * any_size(rng, lo, hi).max(lo) } else { 0.0 })
}

#[test]
fn every_path_of_any_noise_equals_at() {
    let mut rng = rng(25);
    for seed in 0..180 {
        let (size, kind) = (any_size(&mut rng, 1e-3, 1e4), KINDS[seed % 3]);
        let [warp, x, y, z] = any_space(&mut rng, size);
        let mut options = options(kind).fold(FOLDS[seed / 3 % 3]).warp(warp).gain(rng.f64());
        options.octaves = any_size(&mut rng, 1.0, 17.0) as u32;
        options.lacunarity = rng.uniform(1.0, if options.octaves > 8 { 2.1 } else { 4.0 }).unwrap();
        if kind != NoiseKind::Simplex {
            options = options.period_x(x).period_y(y).period_z(z);
        }
        let (noise, region) = (noise(seed as u64, size, options), any_region(&mut rng, size));
        same_at_each_level(|| agreed_bits!(&noise, [region], f32::NAN));
    }
}

#[test]
fn every_path_of_any_cells_equals_at() {
    let mut rng = rng(26);
    for _ in 0..100 {
        let size = any_size(&mut rng, 1e-3, 1e4);
        let [warp, x, y, z] = any_space(&mut rng, size);
        let options = CellsOptions::default().warp(warp).period_x(x).period_y(y).period_z(z);
        let cells = Cells::new(&rng.derive(size.to_bits()), size, options).unwrap();
        let region = any_region(&mut rng, size);
        same_at_each_level(|| agreed_bits!(&cells, [region], [f32::NAN; 3]));
    }
}

#[test]
fn quantiles_sites_and_scatter_are_the_same_at_each_level() {
    let (noise, cells) = (noise(1, 9.0, options(NoiseKind::Simplex)), cells(1, 9.0, 2.0));
    let scatter = sameseed::Scatter::new(&rng(1), 1.0).unwrap();
    same_at_each_level(|| {
        let sites = (0..500).map(|i| cells.site_3d(f64::from(i), 3.0, -f64::from(i)));
        let points = scatter.within(-60.0, -3.3, 47.0, 100.0);
        (noise.quantile(0.3, 2), sites.collect::<Vec<_>>(), points)
    });
}

#[test]
fn overlapping_chunks_in_any_order_make_the_whole() {
    let mut rng = rng(8);
    for noise in noises() {
        let whole = noise.grid(-50, -50, 100, 100, 0.1).unwrap();
        for _ in 0..30 {
            let [x, y, width, height] = [0; 4].map(|_| rng.between(1usize, 50).unwrap());
            let chunk = noise.grid(x as i64 - 50, y as i64 - 50, width, height, 0.1).unwrap();
            for (row, values) in chunk.chunks(width).enumerate() {
                assert_eq!(values, &whole[(y + row) * 100 + x..][..width], "{noise:?}");
            }
        }
    }
}

#[test]
fn objects_read_only_the_key_and_threads_share_them() {
    let (mut used, options) = (Rng::with_engine(5, "pcg32").unwrap(), NoiseOptions::default());
    used.u64();
    let shared = Noise::new(&used, 8.0, options).unwrap();
    assert_eq!(shared, noise(5, 8.0, options));
    assert_ne!(shared, Noise::new(&used.derive("other"), 8.0, options).unwrap());
    let chunk = || shared.grid(0, 0, 32, 32, 1.0);
    std::thread::scope(|scope| assert_eq!(scope.spawn(chunk).join().unwrap(), chunk()));
}

/// There are more of them than there is scratch memory for, so some must wait their turn.
#[test]
fn many_threads_make_the_same_chunks_as_one() {
    let noise = noise(5, 8.0, NoiseOptions::default().octaves(4).warp(3.0));
    let chunk = |index: i64| noise.grid(300 * index, 0, 300, 300, 1.0).unwrap();
    let (start, expected) = (std::sync::Barrier::new(100), Vec::from_iter((0..4).map(chunk)));
    std::thread::scope(|scope| {
        for index in 0..100 {
            let (start, expected) = (&start, &expected[index % 4]);
            scope.spawn(move || {
                start.wait();
                assert!(chunk(index as i64 % 4) == *expected);
            });
        }
    });
}
