//! `Cells`, against a plain search of sites that are made from the specification.

use super::*;
use siphasher::sip128::SipHasher13;

fn hash(key: (u64, u64), numbers: &[u64]) -> (u64, u64) {
    let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    SipHasher13::new_with_keys(key.0, key.1).hash(&bytes).as_u64()
}

fn mix(word: u32) -> u32 {
    let word = word.wrapping_mul(0x735A_2D97);
    (word ^ word >> 15).wrapping_mul(0x21F0_AAAD)
}

/// The hash of each axis, for cells of size 1.
struct Sites(Vec<(u64, u64)>);

impl Sites {
    fn new(seed: u64, dimensions: usize) -> Sites {
        Sites::of_key(hash((0, 0), &[1, seed]), dimensions)
    }

    /// Those of the generator that `derive` makes.
    fn named(seed: u64, name: &str, dimensions: usize) -> Sites {
        let (key, numbers) = (hash((0, 0), &[1, seed]), [4, 1, name.len() as u64]);
        let bytes = [&numbers.map(u64::to_le_bytes).concat(), name.as_bytes()].concat();
        Sites::of_key(SipHasher13::new_with_keys(key.0, key.1).hash(&bytes).as_u64(), dimensions)
    }

    fn of_key(key: (u64, u64), dimensions: usize) -> Sites {
        Sites((0..dimensions as u64).map(|axis| hash(key, &[12, 0, axis])).collect())
    }

    fn offset(&self, axis: usize) -> f64 {
        f64::from(self.0[axis].1 as u32 >> 8 | 1) / 2f64.powi(24)
    }

    /// A cell's site, as measured from the cell's start, and its value.
    fn site(&self, cell: [i64; 3]) -> ([f32; 3], f32) {
        let line = |(&(keys, _), index): (&(u64, u64), i64)| {
            let seed = (index as u32).wrapping_mul(0x9E37_79B1).wrapping_add(keys as u32);
            (seed ^ seed >> 16 ^ (keys >> 32) as u32).wrapping_mul(0x21F0_AAAD)
        };
        let word = mix(self.0.iter().zip(cell).map(line).fold(0, |a, b| a ^ b));
        let bits = 32 / self.0.len() as u32;
        let part =
            |axis| (word.wrapping_shl(bits * axis) >> (32 - bits)) as f32 / (1 << bits) as f32;
        ([0, 1, 2].map(part), (mix(word) >> 8) as f32 / 2f32.powi(24))
    }

    /// The results and the nearest site, from 7 cells a side.
    fn search(&self, point: &[f64]) -> ([f32; 3], Vec<f64>) {
        let (mut home, mut place) = ([0; 3], [0.0; 3]);
        for (axis, x) in point.iter().enumerate() {
            let t = x + self.offset(axis);
            home[axis] = t.round_ties_even() as i64;
            place[axis] = (t - t.round_ties_even()) as f32 + 4.5 - 4.0;
        }
        let (mut first, mut second, mut winner) = (f32::MAX, f32::MAX, home);
        for index in 0..7i64.pow(point.len() as u32) {
            let moves = [index % 7 - 3, index / 7 % 7 - 3, index / 49 - 3];
            let cell = [home[0] + moves[0], home[1] + moves[1], home[2] + moves[2]];
            let (site, _) = self.site(cell);
            let away = |axis: usize| moves[axis] as f32 + site[axis] - place[axis];
            let squared: f32 = (0..point.len()).map(|axis| away(axis) * away(axis)).sum();
            if squared < first {
                (first, second, winner) = (squared, first, cell);
            } else {
                second = second.min(squared);
            }
        }
        let (site, value) = self.site(winner);
        let world = |axis| winner[axis] as f64 + f64::from(site[axis]) - 0.5 - self.offset(axis);
        ([first.sqrt(), second.sqrt(), value], (0..point.len()).map(world).collect())
    }
}

fn site(cells: &Cells, point: &[f64]) -> Vec<f64> {
    match *point {
        [x, y] => cells.site(x, y).unwrap().to_vec(),
        _ => cells.site_3d(point[0], point[1], point[2]).unwrap().to_vec(),
    }
}

fn check(cloud: &Cloud, results: &[[f32; 3]]) {
    let (sites, cells) = (Sites::new(1, cloud.0.len()), cells(1, 1.0, 0.0));
    for (index, &result) in results.iter().enumerate() {
        let point: Vec<f64> = cloud.0.iter().map(|xs| xs[index]).collect();
        assert_eq!((result, site(&cells, &point)), sites.search(&point), "at {point:?}");
    }
}

#[test]
fn results_are_those_of_a_wide_search() {
    for (dimensions, len) in [(2, 100_000), (3, 15_000)] {
        let cloud = Cloud::within(1e4, dimensions, len);
        check(&cloud, &cloud.cells(&cells(1, 1.0, 0.0)));
    }
}

#[test]
fn shortlists_lose_no_site() {
    let cells = cells(1, 1.0, 0.0);
    let along = |axis: u32, side: usize, len: usize, step: f64| -> Vec<f64> {
        (0..len).map(|i| (i / side.pow(axis) % side) as f64 * step).collect()
    };
    for step in [0.02, 0.07, 0.12] {
        // Singly each point is searched for, and in a grid it has a shortlist.
        let cloud = Cloud((0..2).map(|axis| along(axis, 400, 160_000, step)).collect());
        let at = |i: usize| cells.at(cloud.0[0][i], cloud.0[1][i]).unwrap();
        assert!(cells.grid(0, 0, 400, 400, step).unwrap().into_iter().eq((0..160_000).map(at)));
        let cloud = Cloud((0..3).map(|axis| along(axis, 48, 110_592, step)).collect());
        let at = |i: usize| cells.at_3d(cloud.0[0][i], cloud.0[1][i], cloud.0[2][i]).unwrap();
        let volume = cells.volume(0, 0, 0, 48, 48, 48, step).unwrap();
        assert!(volume.into_iter().eq((0..110_592).map(at)));
    }
}

#[test]
fn a_tie_goes_to_the_first_cell() {
    let cells = cells(1, 1.0, 0.0);
    let mut ties = 0;
    for x in 0..200 {
        let (a, b) =
            (cells.site(f64::from(x), 0.0).unwrap(), cells.site(f64::from(x), 1.0).unwrap());
        let middle = [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0];
        let result = cells.at(middle[0], middle[1]).unwrap();
        let cloud = Cloud(vec![vec![middle[0]], vec![middle[1]]]);
        check(&cloud, &[result]);
        assert_eq!(cloud.cells(&cells), [result]);
        ties += u32::from(result[0] == result[1]);
    }
    assert!(ties > 100, "only {ties} ties");
}

#[test]
fn distances_are_bounded_and_continuous_and_values_are_uniform() {
    for dimensions in [2, 3] {
        let (cloud, field) = (Cloud::within(1e4, dimensions, 1_000_000), cells(1, 1.0, 0.0));
        let (results, moved) = (cloud.cells(&field), cloud.moved(0, 1e-3).cells(&field));
        let mut tenths = [0.0; 10];
        for ([first, second, value], moved) in results.iter().zip(moved) {
            assert!(0.0 <= *first && first <= second && *second <= 3f32.sqrt());
            assert!((first - moved[0]).abs().max((second - moved[1]).abs()) < 1.002e-3);
            tenths[(value * 10.0) as usize] += 1e-6;
        }
        let error = largest(tenths.map(|share| share - 0.1));
        assert_below(error, 0.0015, format_args!("share of a tenth of values, {dimensions}D"));
        let others = [
            ("seeds", cloud.cells(&cells(2, 1.0, 0.0))),
            ("p and −p", cloud.map(|_, x| -x).cells(&field)),
        ];
        for (what, others) in others {
            let column = |all: &[[f32; 3]], index: usize| -> Vec<f64> {
                all.iter().map(|result| f64::from(result[index])).collect()
            };
            let figures = (0..3).map(|i| correlation(&column(&results, i), &column(&others, i)));
            assert_below(largest(figures), 0.005, format_args!("{what}, cells {dimensions}D"));
        }
    }
}

#[test]
fn a_warped_region_has_one_site_and_one_value() {
    let (warped, plain) = (cells(1, 30.0, 20.0), cells(1, 30.0, 0.0));
    let cloud = Cloud::within(100.0, 2, 5000).map(|_, x| x + 1e9);
    for (&x, &y) in cloud.0[0].iter().zip(&cloud.0[1]) {
        let site @ [site_x, site_y] = warped.site(x, y).unwrap();
        assert_eq!(plain.site(site_x, site_y).unwrap(), site);
        let [distance, _, value] = plain.at(site_x, site_y).unwrap();
        assert!(distance < 1e-6 && value == warped.at(x, y).unwrap()[2]);
    }
}

/// The value and the way from a point to each site within four cells, nearest first.
fn ranked(sites: &Sites, point: &[f64]) -> Vec<(f32, Vec<f64>)> {
    let home = |axis: usize| point.get(axis).map_or(0, |x| (x + sites.offset(axis)).round() as i64);
    let site = |index: i64| {
        let cell = [0, 1, 2].map(|axis| home(axis) + index / 9i64.pow(axis as u32) % 9 - 4);
        let (site, value) = sites.site(cell);
        let way = |axis| {
            cell[axis] as f64 + f64::from(site[axis]) - 0.5 - sites.offset(axis) - point[axis]
        };
        (value, (0..point.len()).map(way).collect::<Vec<_>>())
    };
    let mut all: Vec<_> = (0..9i64.pow(point.len() as u32)).map(site).collect();
    all.sort_by(|a, b| length(&a.1).total_cmp(&length(&b.1)));
    all
}

fn length(way: &[f64]) -> f64 {
    way.iter().map(|x| x * x).sum::<f64>().sqrt()
}

#[test]
fn parts_have_the_second_region_and_the_true_distance_to_the_border() {
    for (dimensions, len) in [(2, 5000), (3, 400)] {
        let text = format!(
            "c = cells('c', {}, size=1)\nother = c.second_value\nedge = c.edge",
            ["x", "y", "z"][..dimensions].join(",")
        );
        let recipe = sameseed::Recipe::new(&rng(1), &text, &[]).unwrap();
        let (cloud, sites) =
            (Cloud::within(1e4, dimensions, len), Sites::named(1, "c", dimensions));
        let (mut worst, mut beyond_second) = (0f64, 0);
        for index in 0..len {
            let point: Vec<f64> = cloud.0.iter().map(|xs| xs[index]).collect();
            let (all, z) = (ranked(&sites, &point), point.get(2).copied().unwrap_or(0.0));
            let part = |name| recipe.at(name, point[0], point[1], z).unwrap();
            assert_eq!(part("other"), all[1].0);
            // How far the midpoint of two sites is, along the line that joins them.
            let border = |(_, way): &(f32, Vec<f64>)| {
                let gap = differences(way, &all[0].1);
                let along = |axis: usize| (way[axis] + all[0].1[axis]) / 2.0 * gap[axis];
                (0..dimensions).map(along).sum::<f64>() / length(&gap)
            };
            let edge = all[1..].iter().map(border).fold(f64::MAX, f64::min);
            worst = worst.max((f64::from(part("edge")) - edge).abs());
            beyond_second += usize::from(edge < border(&all[1]) - 1e-3);
        }
        assert_below(worst, 2e-5, format_args!("the error of edge in {dimensions}D"));
        assert!(beyond_second > len / 20, "the nearest border is often not with the second site");
    }
}
