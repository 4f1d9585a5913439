//! Writes a stream that cuts across generators or places, for the batteries in `tests/quality`.
//! Games use numbers in these orders, and a test of one engine's outputs says nothing of them.
//!
//! `feed NAME [SEED]` writes 32-bit little-endian words for ever. `feed` alone lists the names.

use sameseed::{Result, Rng};
use std::io::{self, Write};

/// Gives the word at each index, which is asked for once and in order.
type Words = Box<dyn FnMut(i64) -> Result<u32>>;

/// A name, and how to make the feed from a seed.
type Feed = (&'static str, fn(i64) -> Result<Words>);

/// A name, and the coordinates of each step.
type Path = (&'static str, fn(i64) -> [i64; 3]);

const CHILDREN: i64 = 256;

const FEEDS: &[Feed] = &[
    ("children-integer", |seed| interleaved(seed, |parent, i| parent.derive(i))),
    ("children-text", |seed| interleaved(seed, |parent, i| parent.derive(&format!("room {i}")))),
    ("first-child-integer", |seed| of_parent(seed, |parent, i| parent.derive(i).u32())),
    ("first-child-text", |seed| {
        of_parent(seed, |parent, i| parent.derive(&format!("room {i}")).u32())
    }),
    ("first-seed-integer", |seed| Ok(Box::new(move |i| Ok(Rng::new(run(seed) + i)?.u32())))),
    ("first-seed-text", |seed| {
        Ok(Box::new(move |i| Ok(Rng::new(&format!("world {}", run(seed) + i))?.u32())))
    }),
    ("at-seeds", |seed| Ok(Box::new(move |i| Ok(high(Rng::new(run(seed) + i)?.at(0, 0, 0)))))),
];

const PATHS: &[Path] = &[
    ("row", |i| [i, 0, 0]),
    ("column", |i| [0, i, 0]),
    ("diagonal", |i| [i, i, 0]),
    ("antidiagonal", |i| [i, -i, 0]),
    ("z", |i| [0, 0, i]),
    ("raster", |i| [i % 16 - 8, i / 16, 0]),
];

/// Where a run of consecutive seeds starts, so that the runs of two seeds do not overlap.
fn run(seed: i64) -> i64 {
    seed << 32
}

fn interleaved(seed: i64, child: fn(&Rng, i64) -> Rng) -> Result<Words> {
    let parent = Rng::new(seed)?;
    let mut children: Vec<_> = (0..CHILDREN).map(|i| child(&parent, i)).collect();
    Ok(Box::new(move |i| Ok(children[(i % CHILDREN) as usize].u32())))
}

fn of_parent(seed: i64, word: impl Fn(&Rng, i64) -> u32 + 'static) -> Result<Words> {
    let parent = Rng::new(seed)?;
    Ok(Box::new(move |i| Ok(word(&parent, i))))
}

fn high(value: f64) -> u32 {
    (value * (1u64 << 32) as f64) as u32
}

fn low(value: f64) -> u32 {
    (value * (1u64 << 53) as f64) as u64 as u32
}

fn feeds(seed: i64) -> Result<Vec<(String, Words)>> {
    let mut feeds = Vec::new();
    for (name, make) in FEEDS {
        feeds.push((name.to_string(), make(seed)?));
    }
    for &(name, path) in PATHS {
        for (half, bits) in [("high", high as fn(f64) -> u32), ("low", low)] {
            let words = of_parent(seed, move |rng, i| {
                let [x, y, z] = path(i);
                bits(rng.at(x, y, z))
            });
            feeds.push((format!("at-{name}-{half}"), words?));
        }
    }
    Ok(feeds)
}

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let wanted = arguments.next();
    let feeds = feeds(arguments.next().map_or(Ok(0), |seed| seed.parse())?)?;
    let Some(wanted) = wanted else {
        feeds.iter().for_each(|(name, _)| println!("{name}"));
        return Ok(());
    };
    let (_, mut word) = (feeds.into_iter().find(|(name, _)| *name == wanted))
        .ok_or_else(|| format!("there is no feed {wanted}"))?;

    let (mut out, mut block) = (io::stdout().lock(), [[0; 4]; 16384]);
    for start in (0..).step_by(block.len()) {
        for (slot, index) in block.iter_mut().zip(start..) {
            *slot = word(index)?.to_le_bytes();
        }
        match out.write_all(block.as_flattened()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}
