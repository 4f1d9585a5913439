//! `sameseed inspect`: what a saved generator or bag holds.

use crate::input;
use anyhow::Result;
use sameseed::{Bag, Rng};
use std::io::Write;

const MAX_MEBIBYTES: usize = 64;

#[derive(clap::Args)]
pub struct Arguments {
    /// A generator's or a bag's token [default: a token or saved bytes on standard input]
    #[arg(allow_hyphen_values = true)]
    token: Option<String>,
}

type Fields = Vec<(&'static str, String)>;

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let saved = match &arguments.token {
        Some(token) => token.clone().into_bytes(),
        None => input::read("the saved state", MAX_MEBIBYTES)?,
    };
    let fields = match Rng::restore(&saved) {
        Err(error) if error.message().contains("holds a bag") => bag(&Bag::restore(&saved)?),
        restored => generator(restored?),
    };
    Ok(fields.iter().try_for_each(|(name, value)| writeln!(out, "{name:12} {value}"))?)
}

fn generator(mut rng: Rng) -> Fields {
    let seed = match rng.seed() {
        None => "none".to_owned(),
        Some(seed) if seed.cast_signed() < 0 => format!("{seed} (or {})", seed.cast_signed()),
        Some(seed) => seed.to_string(),
    };
    vec![
        ("kind", "generator".to_owned()),
        ("engine", rng.engine()),
        ("seed", seed),
        ("position", rng.position().to_string()),
        ("fingerprint", rng.fingerprint().to_string()),
        ("words", spaced(rng.words())),
        ("next raw", spaced([rng.raw(), rng.raw(), rng.raw()])),
    ]
}

fn bag(bag: &Bag) -> Fields {
    vec![
        ("kind", "bag".to_owned()),
        ("counts", spaced(bag.counts())),
        ("left", spaced(bag.left())),
        ("remaining", bag.remaining().to_string()),
    ]
}

fn spaced(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}
