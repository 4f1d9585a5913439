//! The pictures of the manual's pages on worlds and recipes.

use super::{island, manual, recipe_pictures, rust};
use crate::host::Program;
use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

const PAGES: [&str; 3] =
    ["docs/worlds/noise.md", "docs/worlds/wrapping.md", "docs/worlds/regions.md"];

/// What every picture's command starts with. The rest is the picture's alternative text.
const COMMON: [&str; 7] = ["image", "--seed", "7", "--width", "160", "--height", "160"];

const ISLAND: [&str; 5] = ["Moria", "1170", "1340", "280", "150"];
const TILE_PIXELS: usize = 3;

/// The island example's characters, and their colours.
const PALETTE: [(&str, [u8; 3]); 9] = [
    ("~", [43, 92, 148]),
    (".", [226, 208, 150]),
    (",", [126, 176, 92]),
    ("'", [160, 182, 96]),
    ("`", [104, 164, 116]),
    (";", [172, 164, 104]),
    ("^", [236, 236, 232]),
    ("T", [40, 98, 58]),
    ("ABCD", [196, 48, 40]),
];

pub fn write(sh: &Shell) -> Result<()> {
    pictures(sh)?.into_iter().try_for_each(|(path, png)| Ok(sh.write_file(path, png)?))
}

pub fn check(sh: &Shell) -> Result<()> {
    for (path, png) in pictures(sh)? {
        ensure!(sh.read_binary_file(&path)? == png, "{path} is stale: run `cargo xtask pictures`");
    }
    Ok(())
}

fn pictures(sh: &Shell) -> Result<Vec<(String, Vec<u8>)>> {
    cmd!(sh, "cargo build --quiet --locked --package sameseed-cli").run()?;
    let tool = &sh.current_dir().join("target/debug/sameseed");
    let mut pictures = Vec::new();
    for name in PAGES.into_iter().chain(recipe_pictures::PAGES) {
        let page = sh.read_file(name)?;
        for (start, mark) in page.match_indices("![") {
            let (before, link) = page.split_at(start + mark.len());
            let (options, rest) = link.split_once("](").context("a picture has no path")?;
            let (path, _) = rest.split_once(')').context("a picture's path has no end")?;
            let path = manual::resolve(name, path);
            let png = if path == "docs/images/island.png" {
                island()?
            } else if path.starts_with("docs/images/recipes/") {
                recipe_pictures::draw(sh, tool, &page, before, options)?
            } else {
                cmd!(sh, "{tool} {COMMON...}").args(options.split(' ')).output()?.stdout
            };
            pictures.push((path, png));
        }
    }
    Ok(pictures)
}

fn island() -> Result<Vec<u8>> {
    let program = Program::build(rust::program, "examples/island.rs")?;
    let map = island::run(&ISLAND, |args| program.run(args))?;
    let colour = |tile: char| {
        PALETTE.iter().position(|(tiles, _)| tiles.contains(tile)).map(|index| index as u8)
    };
    let mut rows = Vec::new();
    for line in map.lines() {
        let row: Option<Vec<u8>> =
            line.chars().flat_map(|tile| [colour(tile); TILE_PIXELS]).collect();
        rows.extend(std::iter::repeat_n(row.context("a tile has no colour")?, TILE_PIXELS));
    }
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, rows[0].len() as u32, rows.len() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(PALETTE.map(|(_, colour)| colour).concat());
    encoder.write_header()?.write_image_data(&rows.concat())?;
    Ok(png)
}
