//! Every way of asking gives the same bits, which are those of the formulas worked out by hand.

use super::random::{self, NAMES};
use super::*;
use crate::common::at_each_level;
use sameseed::{Cells, CellsOptions, Noise, NoiseOptions, Scatter};

/// Single blocks and several, thin and ragged, with stacks along each axis.
const EXTENTS: [[usize; 3]; 12] = [
    [1, 1, 1],
    [5, 3, 2],
    [16, 8, 3],
    [17, 9, 4],
    [1, 40, 3],
    [3, 1, 50],
    [60, 1, 2],
    [32, 32, 1],
    [45, 44, 1],
    [4, 16, 90],
    [16, 70, 5],
    [70, 8, 9],
];

#[test]
fn every_path_of_random_recipes_equals_at() {
    let mut rng = world();
    for round in 0..2000 {
        let text = random::recipe(&mut rng);
        let recipe = load(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
        let [width, height, depth] = EXTENTS[round % if round % 8 == 0 { 12 } else { 7 }];
        let [x0, y0, z0] = [0; 3].map(|_| *rng.pick(&[0, -9, 40, 1_000_000_000]).unwrap());
        let step = *rng.pick(&[1.0, 1.0, 0.5, 0.1, 7.0]).unwrap();
        let (names, len) = (&NAMES[rng.between(0, 4).unwrap()..], width * height * depth);
        let axis = |start: i64, stride: usize, count: usize| {
            Vec::from_iter((0..len).map(|i| (start + (i / stride % count) as i64) as f64 * step))
        };
        let (xs, ys, zs) =
            (axis(x0, 1, width), axis(y0, width, height), axis(z0, width * height, depth));
        let context = format!(
            "{names:?} from {x0}, {y0}, {z0}, {width}×{height}×{depth} at {step} of\n{text}"
        );

        let volume = recipe.volume(names, x0, y0, z0, width, height, depth, step).unwrap();
        assert!(
            volume.iter().all(|value| value.is_finite() && value.to_bits() != 1 << 31),
            "{context}"
        );
        for _ in 0..12 {
            let (name, at) =
                (rng.between(0, names.len() - 1).unwrap(), rng.between(0, len - 1).unwrap());
            assert_eq!(
                Ok(volume[name * len + at]),
                recipe.at(names[name], xs[at], ys[at], zs[at]),
                "{context}"
            );
        }
        let (last, plane) = (&volume[volume.len() - len..], width * height);
        let bytes = Vec::from_iter(last.iter().map(|value| value.floor() as u8));
        at_each_level(|| {
            assert!(recipe.points_3d(names, &xs, &ys, &zs).unwrap() == volume, "{context}");
            assert!(
                recipe.volume_bytes("f4", x0, y0, z0, width, height, depth, step).unwrap() == bytes,
                "{context}"
            );
            let grid = recipe.grid(names, x0, y0, width, height, step);
            assert!(grid == recipe.points(names, &xs[..plane], &ys[..plane]), "{context}");
        });
    }
}

#[test]
fn sources_are_the_classes_and_arithmetic_is_that_of_doubles() {
    let text = "sea = 0.25
        land = noise('land', x, z * 2, size=70, octaves=3, warp=9) - sea
        realm = cells('realms', x, y, size=30)
        mixed = land / 3 + realm.value * realm.second - realm.x * random('ore', x, y) if x > 2 else level
        level = quantile(noise('land', x, y, size=70, octaves=3, warp=9), 0.3)
        trees = scatter('trees', radius=2, keep=land + 0.5)";
    let recipe = Recipe::new(&world(), text, &[("sea", 0.1)]).unwrap();
    let noise =
        Noise::new(&world().derive("land"), 70.0, NoiseOptions::default().octaves(3).warp(9.0))
            .unwrap();
    let cells = Cells::new(&world().derive("realms"), 30.0, CellsOptions::default()).unwrap();
    let land = |x: f64, z: f64| f64::from(noise.at(x, z * 2.0).unwrap()) - 0.1;
    let (values, level) = (
        recipe.volume("mixed", -5, -9, 3, 40, 20, 3, 1.5).unwrap(),
        noise.quantile(0.3, 2).unwrap(),
    );
    for (index, value) in values.into_iter().enumerate() {
        let [x, y, z] = [index as i64 % 40 - 5, index as i64 / 40 % 20 - 9, index as i64 / 800 + 3]
            .map(|index| index as f64 * 1.5);
        let ([_, second, own], site) =
            (cells.at(x, y).unwrap().map(f64::from), cells.site(x, y).unwrap());
        let ore = world().derive("ore").at(x.floor() as i64, y.floor() as i64, 0);
        assert_eq!(
            value,
            if x > 2.0 { (land(x, z) / 3.0 + own * second - site[0] * ore) as f32 } else { level }
        );
    }
    let mut trees = Scatter::new(&world().derive("trees"), 2.0)
        .unwrap()
        .within(0.0, 0.0, 200.0, 200.0)
        .unwrap();
    trees.retain(|&[x, _, value]| value < land(x, 0.0) + 0.5);
    assert_eq!(recipe.within("trees", 0.0, 0.0, 200.0, 200.0).unwrap(), trees);
    assert_eq!(Vec::from_iter(recipe.names()), ["land", "mixed", "level"]);
}

#[test]
fn viewers_are_told_of_scatters_and_plain_numbers() {
    let recipe = load("gap = 2.5\nwide = 2 * gap\ntrees = scatter('a', radius=wide)").unwrap();
    assert_eq!(Vec::from_iter(recipe.scatters()), [("trees", 5.0)]);
    assert_eq!(Vec::from_iter(recipe.values()), [("gap", 2.5)]);
}

#[test]
fn bands_are_those_of_the_scatter() {
    let recipe = load("trees = scatter('trees', radius=2)").unwrap();
    let trees = Scatter::new(&world().derive("trees"), 2.0).unwrap();
    let end = trees.band_end(0.0, 5.0, 3000.0, 3000.0);
    assert!(end < 3000.0);
    assert_eq!(recipe.band_end("trees", 0.0, 5.0, 3000.0, 3000.0), end);
    assert_eq!(recipe.band_end("stones", 0.0, 5.0, 3000.0, 3000.0), 3000.0);
}

#[test]
fn chunks_of_continents_in_any_order_make_the_whole() {
    let (recipe, mut rng) = (load(CONTINENTS).unwrap(), world());
    let whole = recipe.grid(["color", "height"], 0, 0, 200, 200, 4.0).unwrap();
    for _ in 0..20 {
        let [x, y, width, height] = [0; 4].map(|_| rng.between(1usize, 100).unwrap());
        for (name, whole) in ["color", "height"].into_iter().zip(whole.chunks(200 * 200)) {
            let chunk = recipe.grid(name, x as i64, y as i64, width, height, 4.0).unwrap();
            for (row, values) in chunk.chunks(width).enumerate() {
                assert_eq!(values, &whole[(y + row) * 200 + x..][..width]);
            }
        }
    }
    let chunk = || recipe.volume_bytes("block", 0, 0, -64, 16, 16, 256, 1.0);
    std::thread::scope(|scope| assert_eq!(scope.spawn(chunk).join().unwrap(), chunk()));
}

#[test]
fn the_way_that_it_was_saved_changes_nothing() {
    let saved = format!("\u{FEFF}{CONTINENTS}")
        .replace('\n', "\r\n\t ")
        .replace('-', "\u{2212}")
        .replace("(\"", "(\u{201C}")
        .replace("\",", "\u{201D},\u{A0}");
    assert_eq!(load(&saved), load(CONTINENTS));
    let fingerprint = |rng, text, values| Recipe::new(&rng, text, values).unwrap().fingerprint();
    let all = [
        fingerprint(world(), "a = 1\nb = a * x", &[]),
        fingerprint(world(), "a = 1\nb = a * y", &[]),
        fingerprint(world(), "a = 1\nb = a * x", &[("a", 2.0)]),
        fingerprint(world().derive(1), "a = 1\nb = a * x", &[]),
    ];
    assert_eq!(std::collections::BTreeSet::from(all).len(), 4);
    assert_eq!(fingerprint(world(), "# Two.\na=2.0\n\nb=a*x", &[]), all[2]);
}
