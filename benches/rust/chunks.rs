//! `chunks RECIPE X0 Y0 OUT` writes the blocks of 64 by 32 voxel chunks, and prints the
//! nanoseconds that each block took to make.

use sameseed::{Recipe, Rng};
use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, Instant};

const CHUNKS: i64 = 64 * 32;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [path, x0, y0, out] = &args[..] else {
        return Err("usage: chunks RECIPE X0 Y0 OUT".into());
    };
    let world = Recipe::new(&Rng::new("Moria")?, &fs::read_to_string(path)?, &[])?;
    let (x0, y0, mut out): (i64, i64, _) = (x0.parse()?, y0.parse()?, File::create(out)?);
    let (mut blocks, mut spent) = (vec![0; 16 * 16 * 256], Duration::ZERO);
    for chunk in 0..CHUNKS {
        // They are spread out, so as to cover both land and sea.
        let (x, y, start) = (x0 + chunk % 64 * 64, y0 + chunk / 64 * 64, Instant::now());
        world.fill_volume_bytes("block", x, y, -64, 16, 16, 256, 1.0, &mut blocks)?;
        spent += start.elapsed();
        out.write_all(&blocks)?;
    }
    println!("{}", spent.as_nanos() as f64 / (CHUNKS as f64 * blocks.len() as f64));
    Ok(())
}
