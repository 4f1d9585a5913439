//! Periods: copies have the same bits, and the seam is like any other place.

use super::scatter::closest;
use super::*;
use sameseed::{Scatter, ScatterOptions};

fn with_periods(options: NoiseOptions, [x, y, z]: [f64; 3]) -> NoiseOptions {
    options.period_x(x).period_y(y).period_z(z)
}

fn any_options(rng: &mut Rng, size: f64) -> NoiseOptions {
    options(*rng.pick(&KINDS[..2]).unwrap())
        .octaves(rng.between(1, 8).unwrap() as u32)
        .gain(rng.uniform(0.2, 1.0).unwrap())
        .lacunarity(rng.uniform(1.0, 3.5).unwrap())
        .fold(*rng.pick(&FOLDS).unwrap())
        .warp(size * rng.pick(&[0.0, 0.4, 1000.0]).unwrap())
}

/// Everything that the two fields say of a point.
fn sample(noise: &Noise, cells: &Cells, [x, y, z]: [f64; 3]) -> impl PartialEq + std::fmt::Debug {
    let values = [noise.at(x, y), noise.at_3d(x, y, z)].map(|value| value.unwrap().to_bits());
    let results = [cells.at(x, y).unwrap(), cells.at_3d(x, y, z).unwrap()];
    let sites = (cells.site(x, y).unwrap(), cells.site_3d(x, y, z).unwrap());
    (values, results, sites, cells.region(x, y).unwrap())
}

#[test]
fn a_point_and_its_copies_have_the_same_bits() {
    let mut rng = rng(1);
    for seed in 0..400 {
        let size = rng.uniform(0.1, 50.0).unwrap();
        let periods = [0; 3].map(|_| size * 2f64.powf(rng.uniform(1.001, 9.0).unwrap()));
        let options = with_periods(any_options(&mut rng, size), periods);
        let (noise, cells) =
            (noise(seed, size, options), wrapping_cells(seed, size, options.warp, periods));
        for _ in 0..20 {
            // A remainder is exact, so these are true copies although no period is a round number.
            let far = periods.map(|period| period * rng.uniform(-1e6, 1e6).unwrap());
            let near = [0, 1, 2].map(|axis| far[axis] % periods[axis]);
            assert_eq!(sample(&noise, &cells, far), sample(&noise, &cells, near), "{options:?}");
            let between = [near[0] + periods[0] / 2.0, near[1], near[2]];
            assert_ne!(sample(&noise, &cells, between), sample(&noise, &cells, near));
        }
    }
}

#[test]
fn a_chunk_and_its_copies_have_the_same_bits() {
    let mut rng = rng(2);
    for seed in 0..100 {
        let size = rng.uniform(2.0, 12.0).unwrap();
        let periods = [0; 3].map(|_| rng.between(24, 90).unwrap());
        let lengths = periods.map(|period| period as f64);
        let options = with_periods(any_options(&mut rng, size), lengths);
        let (noise, cells) =
            (noise(seed, size, options), wrapping_cells(seed, size, options.warp, lengths));
        let chunks = |[x, y, z]: [i64; 3]| {
            let grids = (noise.grid(x, y, 40, 30, 1.0), cells.grid(x, y, 40, 30, 1.0));
            let volumes =
                (noise.volume(x, y, z, 17, 9, 9, 1.0), cells.volume(x, y, z, 17, 9, 9, 1.0));
            (grids.0.unwrap(), grids.1.unwrap(), volumes.0.unwrap(), volumes.1.unwrap())
        };
        let copy = periods.map(|period| period * rng.between(-99_999, 99_999).unwrap() - 5);
        assert!(chunks([-5; 3]) == chunks(copy), "{options:?}");
    }
}

const SIZE: f64 = 16.0;
const PERIOD: f64 = 4.0 * SIZE;

/// The spread of the values and of their second differences, at 16 places that go along one period.
fn profile<F: Fn(f64, f64) -> f64>(field: impl Fn(u64) -> F) -> Vec<[f64; 2]> {
    const STEP: f64 = SIZE / 64.0;
    let mut places = vec![[Vec::new(), Vec::new()]; 16];
    for field in (0..1000).map(field) {
        for (place, [values, bends]) in places.iter_mut().enumerate() {
            for row in 0..10 {
                let (x, y) = (PERIOD * place as f64 / 16.0, f64::from(row) * 3.3 * SIZE);
                let [before, at, after] = [x - STEP, x, x + STEP].map(|x| field(x, y));
                values.push(at);
                bends.push((before - 2.0 * at + after).abs());
            }
        }
    }
    places.iter().map(|[values, bends]| [deviation(values), mean(bends)]).collect()
}

/// For each part of a profile, the most that it differs anywhere from that of the endless field.
fn departures(found: &[[f64; 2]], endless: &[[f64; 2]]) -> [f64; 2] {
    [0, 1].map(|part| {
        let usual = mean(&Vec::from_iter(endless.iter().map(|place| place[part])));
        largest(found.iter().map(|place| place[part] / usual - 1.0))
    })
}

/// `field` takes a seed and a period. Three wrong ways to wrap show that the check can fail.
fn check_seam<F: Fn(f64, f64) -> f64>(name: &str, field: impl Fn(u64, f64) -> F) {
    const LIMITS: [f64; 2] = [0.05, 0.2];
    let endless = profile(|seed| field(seed, 0.0));
    let [spread, bend] = departures(&profile(|seed| field(seed, PERIOD)), &endless);
    assert_below(spread, LIMITS[0], format_args!("{name}: change of spread"));
    assert_below(bend, LIMITS[1], format_args!("{name}: change of second differences"));

    let by_hand = |wrap: fn(&F, f64, f64) -> f64| {
        let wrapped = |seed| {
            let field = field(seed, 0.0);
            move |x: f64, y| wrap(&field, x.rem_euclid(PERIOD), y)
        };
        departures(&profile(wrapped), &endless)
    };
    let [_, cut] = by_hand(|field, x, y| field(x, y));
    let [_, mirrored] = by_hand(|field, x, y| field(x.min(PERIOD - x), y));
    let [blended, _] = by_hand(|field, x, y| {
        field(x, y) * (1.0 - x / PERIOD) + field(x - PERIOD, y) * (x / PERIOD)
    });
    println!("{name}, by hand: cut {cut:.2}, mirrored {mirrored:.2}, blended {blended:.2}");
    assert!(
        cut > LIMITS[1] && mirrored > LIMITS[1] && blended > LIMITS[0],
        "the check is too weak"
    );
}

#[test]
fn the_seam_of_noise_is_like_any_other_place() {
    for (name, options) in [
        ("smooth", options(NoiseKind::Smooth)),
        ("Perlin", options(NoiseKind::Perlin)),
        ("warped octaves", options(NoiseKind::Smooth).octaves(3).lacunarity(1.9).warp(SIZE / 2.0)),
    ] {
        check_seam(name, |seed, period| {
            let noise = noise(seed, SIZE, options.period_x(period));
            move |x, y| noise.at(x, y).unwrap().into()
        });
    }
}

#[test]
fn the_seam_of_cells_is_like_any_other_place() {
    check_seam("cells", |seed, period| {
        let cells = wrapping_cells(seed, SIZE, SIZE / 4.0, [0.0, period, 0.0]);
        move |x, y| cells.at(y, x).unwrap()[0].into()
    });
}

fn scatter(seed: u64, radius: f64, [x, y]: [f64; 2]) -> Scatter {
    let options = ScatterOptions::default().period_x(x).period_y(y);
    Scatter::with_options(&rng(seed), radius, options).unwrap()
}

/// Some bindings compare objects by their bytes.
#[test]
fn a_period_of_minus_zero_is_kept_as_zero() {
    let cells = wrapping_cells(1, 10.0, 0.0, [-0.0, 40.0, 0.0]);
    for text in [format!("{cells:?}"), format!("{:?}", scatter(1, 10.0, [-0.0, 40.0]))] {
        assert!(text.contains("period_x: 0.0, period_y: 40.0"), "{text}");
    }
}

#[test]
fn scattered_points_keep_their_distance_across_every_seam() {
    let (mut rng, mut least) = (rng(3), f64::MAX);
    for seed in 0..3000 {
        let radius = 2f64.powf(rng.uniform(-20.0, 20.0).unwrap());
        // Just above a whole number of cells, a period is stretched the least, and so is tightest.
        let most = if seed % 4 == 0 { 36.0 } else { 4.0 };
        let periods = [0; 2].map(|_| {
            let cells = 2f64.powf(rng.uniform(1.6, most).unwrap()).floor();
            let more = if seed % 3 == 0 { rng.uniform(-0.17, 1.0).unwrap() } else { 1e-9 };
            (cells + more) * (4096.0 / 5792.0) * radius
        });
        let limit = radius * 2f64.powi(36);
        let [x, y] = periods.map(|period| {
            let seam = (rng.uniform(-limit, limit).unwrap() / period).trunc() * period;
            seam.clamp(9.0 * radius - limit, limit - 9.0 * radius) - 8.0 * radius
        });
        let points =
            scatter(seed, radius, periods).within(x, y, x + 16.0 * radius, y + 16.0 * radius);
        least = least.min(closest(&points.unwrap(), 1.1 * radius) / radius);
    }
    println!("least distance, in radii: {least}");
    assert!((1.0..1.0003).contains(&least));
}

#[test]
fn scattered_copies_are_whole_periods_apart() {
    for (radius, periods) in [(1.0, [2.0, 3.0]), (0.37, [41.0, 7.0]), (7.7, [1000.0, 1001.0])] {
        let (scatter, [width, height]) = (scatter(4, radius, periods), periods);
        let first = scatter.within(0.0, 0.0, width, height).unwrap();
        let last = (radius * 2f64.powi(36) / width.max(height)).floor() - 1.0;
        for turns in [-last, -1.0, 1.0, 12_345.0, last] {
            let (left, top) = (turns * width, -turns * height);
            let copies = scatter.within(left, top, left + width, top + height).unwrap();
            let moved = Vec::from_iter(copies.iter().map(|&[x, y, it]| [x - left, y - top, it]));
            assert!(!first.is_empty() && moved == first, "radius {radius}, {turns} periods away");
        }
    }
}

#[test]
fn the_seam_of_scatter_is_as_dense_as_any_other_place() {
    const WIDTH: f64 = 10.0;
    const HEIGHT: f64 = 100_000.0;
    // The most that a strip of half a radius differs from the usual density.
    let departure = |points: &[[f64; 3]]| {
        let mut strips = [0.0; 2 * WIDTH as usize];
        points.iter().for_each(|point| strips[(2.0 * point[0]) as usize] += 2.0 / HEIGHT);
        largest(strips.map(|density| density / 0.565 - 1.0))
    };
    let strip = |periods| scatter(5, 1.0, periods).within(0.0, 0.0, WIDTH, HEIGHT).unwrap();
    assert_below(departure(&strip([WIDTH, 0.0])), 0.04, format_args!("change of density"));

    // By hand, the two sides crowd each other. Thinning one of them then leaves a gap.
    let endless = strip([0.0; 2]);
    let rolled = Vec::from_iter(endless.iter().map(|&[x, y, it]| [(x + 5.0) % WIDTH, y, it]));
    assert!(closest(&rolled, 1.0) < 0.5);
    let is_clear = |&&[x, y, _]: &&[f64; 3]| {
        let near = endless[endless.partition_point(|other| other[1] < y - 1.0)..].iter();
        let mut near = near.take_while(|other| other[1] < y + 1.0);
        near.all(|other| (other[0] + WIDTH - x).hypot(other[1] - y) >= 1.0)
    };
    let thinned = Vec::from_iter(endless.iter().filter(is_clear).copied());
    assert!(departure(&thinned) > 0.04, "the check is too weak");
}
