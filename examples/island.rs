//! `island RECIPE SEED X0 Y0 WIDTH HEIGHT` prints a part of the map in `island.recipe`.

use sameseed::{Recipe, Result, Rng};

fn tiles(island: &Recipe, x0: i64, y0: i64, width: usize, height: usize) -> Result<Vec<u8>> {
    let mut tiles = island.grid_bytes("ground", x0, y0, width, height, 1.0)?;
    let (x1, y1) = (x0 + width as i64, y0 + height as i64);
    let spots = |name| island.within(name, x0 as f64, y0 as f64, x1 as f64, y1 as f64);
    let tile = |x: f64, y: f64| {
        (y.floor() as i64 - y0) as usize * width + (x.floor() as i64 - x0) as usize
    };
    for [x, y, _] in spots("trees")? {
        tiles[tile(x, y)] = b'T';
    }
    for [x, y, _] in spots("villages")? {
        tiles[tile(x, y)] = island.at("letter", x.floor(), y.floor(), 0.0)? as u8;
    }
    Ok(tiles)
}

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [path, seed, x0, y0, width, height] = &args[..] else {
        return Err("usage: island RECIPE SEED X0 Y0 WIDTH HEIGHT".into());
    };
    let island = Recipe::new(&Rng::new(seed)?, &std::fs::read_to_string(path)?, &[])?;
    let width = width.parse()?;
    let tiles = tiles(&island, x0.parse()?, y0.parse()?, width, height.parse()?)?;
    for row in tiles.chunks(width.max(1)) {
        println!("{}", str::from_utf8(row)?);
    }
    Ok(())
}
