//! The few races that users choose a library by, and their chart.

use super::race::Race;
use anyhow::{Result, ensure};
use std::fmt::Write;

/// The work and the peer as a benchmark prints them, and then in the words of the manual.
#[rustfmt::skip]
const HEADLINES: [[&str; 4]; 12] = [
    ["Recipe height, a 32² chunk", "FastNoiseLite", "A terrain chunk, from a recipe", "FastNoiseLite"],
    ["Recipe height, a 32² chunk", "quick-noise", "A terrain chunk, from a recipe", "quick-noise"],
    ["smooth, a 256² grid, Avx2", "FastNoiseLite", "A grid of noise", "FastNoiseLite"],
    ["Godot image of noise, 512²", "FastNoiseLite.get_image", "An image of noise in Godot", "FastNoiseLite.get_image"],
    ["C++ between", "std::uniform_int_distribution", "One die roll in C++", "std::mt19937"],
    ["C# Between", "seeded Random.Next(1, 7)", "One die roll in C#", "Random, with a seed"],
    ["C# F64", "unseeded Random.NextDouble", "One float in C#", "Random, with no seed"],
    ["JavaScript between", "a die made from alea", "One die roll in JavaScript", "alea"],
    ["GDScript between", "RandomNumberGenerator.randi_range", "One die roll in GDScript", "RandomNumberGenerator"],
    ["Python between", "random.randint", "One die roll in Python", "random.randint"],
    ["normal(0, 1)", "NumPy", "An array of normal numbers in Python", "NumPy"],
    ["sin, singly", "libm crate", "One portable sine", "libm"],
];

pub fn has(race: &Race) -> bool {
    HEADLINES.iter().any(|[work, peer, ..]| race.work == *work && race.peer == *peer)
}

/// Those races, in order and under their new names.
pub fn among(races: &[Race]) -> Result<Vec<Race>> {
    let found = HEADLINES.iter().filter_map(|&[old_work, old_peer, work, peer]| {
        let race = races.iter().find(|race| race.work == old_work && race.peer == old_peer)?;
        Some(Race { work: work.into(), peer: peer.into(), ..*race })
    });
    let found = Vec::from_iter(found);
    ensure!(found.len() == HEADLINES.len(), "a race of the headlines has changed its name");
    Ok(found)
}

/// Bars of speed over the peer's on a logarithmic axis.
#[allow(clippy::disallowed_methods, reason = "a picture decides no stream")]
pub fn chart(races: &[Race]) -> Result<String> {
    let x = |ratio: f64| (470.0 + 48.0 * ratio.log2()).round();
    let (height, even) = (26 * races.len() + 48, x(1.0));
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 820 {height}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='white'/>\n\
         <text x='{even}' y='20' text-anchor='middle' font-weight='bold'>← sameseed is slower | sameseed is faster →</text>\n\
         <path d='M{even} 30V{height}' stroke='#888'/>\n"
    );
    for (row, race @ Race { work, peer, .. }) in races.iter().enumerate() {
        let (top, ratio, end) = (38 + 26 * row, race.ratio(), x(race.ratio()));
        let (line, left, width) = (top + 13, end.min(even), (end - even).abs().max(1.0));
        let colour = if race.is_slower() { "#d9822b" } else { "#3572a5" };
        writeln!(
            svg,
            "<text x='10' y='{line}'>{work} <tspan fill='#666'>vs {peer}</tspan></text>\n\
             <rect x='{left}' y='{top}' width='{width}' height='17' fill='{colour}'/>\n\
             <text x='{}' y='{line}'>{ratio:.2}×</text>",
            end.max(even) + 6.0
        )?;
    }
    Ok(svg + "</svg>\n")
}
