//! The recipe of continents beside the same terrain written by hand.

use crate::shapes::{Work, rng};
use crate::terrain::{self, CHUNK, LAYERS, PLACES, SIDE};
use crate::workload::turn_over;
use crate::worlds::Rival;
use sameseed::{Fold, Noise, NoiseKind, NoiseOptions, Recipe};
use std::hint::black_box;

const TEXT: &str = include_str!("../../continents.recipe");
const TURNS: usize = 20;

/// A chunk of voxels, from z = −64.
const VOXELS: [usize; 3] = [16, 16, 256];

terrain::heights_in!(f64);

fn recipe(text: &str) -> Recipe {
    Recipe::new(&rng(), text, &[]).expect("the recipe is valid")
}

fn layers() -> [Noise; 5] {
    LAYERS.map(|layer| {
        let options =
            NoiseOptions::default().octaves(layer.octaves).gain(layer.gain).warp(layer.warp);
        let options = if layer.is_ridged {
            options.kind(NoiseKind::Perlin).fold(Fold::Ridged)
        } else {
            options
        };
        Noise::new(&rng().derive(layer.name), layer.size, options).expect("the options are valid")
    })
}

pub fn grids(names: &'static [&str], side: usize) -> Work {
    let (recipe, mut out) = (recipe(TEXT), vec![0.0; names.len() * side * side]);
    Box::new(move |[x, y]| {
        recipe.fill_grid(names, x, y, side, side, 1.0, &mut out).expect("valid");
        black_box(&mut out).len() / names.len()
    })
}

/// Gives the heights of a square at a place.
fn heights_by_hand(side: usize) -> impl FnMut([i64; 2], &mut [f64]) {
    let (layers, mut grids) = (layers(), [0; 5].map(|_| vec![0.0; side * side]));
    move |[x, y], out| {
        for (layer, grid) in layers.iter().zip(&mut grids) {
            layer.fill_grid(x, y, side, side, 1.0, grid).expect("valid");
        }
        sameseed::simd::vectorized(
            #[inline(always)]
            || heights(&grids, out),
        );
    }
}

fn height_by_hand() -> Work {
    let (mut heights, mut out) = (heights_by_hand(SIDE), vec![0.0; CHUNK]);
    Box::new(move |place| {
        heights(place, &mut out);
        black_box(&mut out).len()
    })
}

fn blocks() -> impl FnMut([i64; 2], &mut [u8]) {
    let (recipe, [width, height, depth]) = (recipe(TEXT), VOXELS);
    move |[x, y], out| {
        recipe.fill_volume_bytes("block", x, y, -64, width, height, depth, 1.0, out).expect("valid")
    }
}

/// A volume cannot scale z, so it makes twice as many slices where `is_exact`. The race leaves that
/// out, and so has caves of another shape.
fn blocks_by_hand(is_exact: bool) -> impl FnMut([i64; 2], &mut [u8]) {
    let ([width, height, depth], skip) = (VOXELS, 1 + usize::from(is_exact));
    let cave = |name| {
        Noise::new(&rng().derive(name), 60.0, NoiseOptions::default().octaves(2)).expect("valid")
    };
    let (caves, mut volumes) = (
        ["caves a", "caves b"].map(cave),
        [0; 2].map(|_| vec![0.0; width * height * depth * skip]),
    );
    let (mut heights, mut grid) = (heights_by_hand(width), vec![0.0; width * height]);
    move |[x, y], out| {
        heights([x, y], &mut grid);
        for (cave, volume) in caves.iter().zip(&mut volumes) {
            cave.fill_volume(x, y, -128, width, height, depth * skip, 1.0, volume).expect("valid");
        }
        let [a, b] = volumes.each_ref().map(|volume| volume.chunks(grid.len() * skip));
        sameseed::simd::vectorized(
            #[inline(always)]
            || {
                for (((out, a), b), z) in out.chunks_mut(grid.len()).zip(a).zip(b).zip(-64..) {
                    for (((block, &a), &b), &height) in out.iter_mut().zip(a).zip(b).zip(&grid) {
                        let (z, tunnel) = (f64::from(z), f64::from(a).abs() + f64::from(b).abs());
                        let ground = if z > height - 4.0 {
                            2
                        } else if tunnel < 0.04 {
                            0
                        } else {
                            3
                        };
                        *block = if z > height { u8::from(z < 0.0) } else { ground };
                    }
                }
            },
        );
    }
}

/// It counts a chunk as `values`.
fn voxels(mut blocks: impl FnMut([i64; 2], &mut [u8]) + 'static, values: usize) -> Work {
    let mut out = vec![0; VOXELS.iter().product()];
    Box::new(move |place| {
        blocks(place, black_box(&mut out));
        values
    })
}

fn calls(at: impl Fn(f64, f64) -> f32 + 'static) -> Work {
    Box::new(move |[x, y]| {
        for x in x..x + SIDE as i64 {
            black_box(at(x as f64, y as f64));
        }
        SIDE
    })
}

/// It counts a load as `values`.
fn loads(text: String, values: usize) -> Work {
    Box::new(move |_| black_box(recipe(&text)).len().min(1) * values)
}

fn definitions(count: usize) -> Work {
    let line =
        |i| format!("h{i} = h{} + smoothstep(0, 1, noise('{i}', x, y, size={i})) * 3\n", i - 1);
    loads((1..count).map(line).collect::<String>() + "h0 = 0", count)
}

/// A race is only fair if both sides make the same terrain.
fn check() {
    let (recipe, mut heights, mut by_hand) =
        (recipe(TEXT), heights_by_hand(SIDE), vec![0.0; CHUNK]);
    let (mut ours, mut theirs, len) = (blocks(), blocks_by_hand(true), VOXELS.iter().product());
    let mut land = 0;
    for place @ [x, y] in terrain::places() {
        heights(place, &mut by_hand);
        let grid = recipe.grid("height", x, y, SIDE, SIDE, 1.0).expect("valid");
        assert!(grid.iter().zip(&by_hand).all(|(&ours, &theirs)| ours == theirs as f32));
        land += usize::from(grid[0] > 0.0);
        let [mut a, mut b] = [vec![0; len], vec![0; len]];
        ours(place, &mut a);
        theirs(place, &mut b);
        assert!(a == b);
    }
    assert!((PLACES / 3..=2 * PLACES / 3).contains(&land), "{land} chunks are land");
}

/// Prints a line for each race.
pub fn run() {
    check();
    let (mut libraries, len) = (Rival::libraries("native"), VOXELS.iter().product());
    let (world, layers) = (recipe(TEXT), layers());
    let at = calls(move |x, y| world.at("height", x, y, 0.0).expect("valid"));
    let five = calls(move |x, y| layers.iter().map(|layer| layer.at(x, y).expect("valid")).sum());
    let height = || grids(&["height"], SIDE);
    #[rustfmt::skip]
    let races: [(&str, Work, &str, Option<Work>, &str); 8] = [
        ("height, a 32² chunk", height(), "the same by hand on our grids", Some(height_by_hand()), "1"),
        ("height, a 32² chunk", height(), "quick-noise", None, "1"),
        ("height, a 32² chunk", height(), "FastNoiseLite", None, "15"),
        ("color and height, a 32² chunk", grids(&["color", "height"], SIDE), "our height alone", Some(height()), "0.5"),
        ("block, a 16×16×256 chunk", voxels(blocks(), len), "the same by hand on our volumes", Some(voxels(blocks_by_hand(false), len)), "1.5"),
        ("height, one call", at, "five calls of Noise.at", Some(five), "0.6"),
        ("loading continents", loads(TEXT.into(), 1), "a chunk of block", Some(voxels(blocks(), 1)), "1"),
        ("loading 1,000 definitions, for each", definitions(1000), "500 definitions", Some(definitions(500)), "0.8"),
    ];
    let places = terrain::places();
    for (name, mut work, peer, mut own, target) in races {
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..TURNS {
            theirs = theirs.min(match &mut own {
                Some(work) => turn_over(&places, work),
                None => libraries.turn(&format!("{peer} terrain 0")),
            });
            ours = ours.min(turn_over(&places, &mut work));
        }
        println!("Recipe {name}\t{ours}\t{peer}\t{theirs}\t{target}");
    }
}
