//! `sameseed inspect`: what saved state holds.

use crate::input;
use crate::runtime::RUNTIMES;
use anyhow::{Context, Result};
use sameseed::compat::saved_class;
use sameseed::{Bag, Pity, Rng, SavedKind};
use std::io::Write;
use std::path::Path;

const MAX_MEBIBYTES: usize = 64;

#[derive(clap::Args)]
pub struct Arguments {
    /// A token, or a file with a token or saved bytes [default: standard input]
    #[arg(allow_hyphen_values = true, value_name = "TOKEN_OR_FILE")]
    saved: Option<String>,
}

type Fields = Vec<(&'static str, String)>;

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let fields = match arguments.saved.as_deref() {
        Some(token) if token != "-" && !Path::new(token).exists() => {
            explain(token.as_bytes()).context("the argument is not a file or a valid token")?
        }
        file => explain(&input::read(file.map(Path::new), "the saved state", MAX_MEBIBYTES)?)?,
    };
    Ok(fields.iter().try_for_each(|(name, value)| writeln!(out, "{name:12} {value}"))?)
}

fn explain(saved: &[u8]) -> Result<Fields> {
    let saved = match str::from_utf8(saved) {
        Ok(text) => input::token(text)?.as_bytes(),
        Err(_) => saved,
    };
    let kind = SavedKind::of(saved)?;
    let details = match kind {
        SavedKind::Generator => generator(Rng::restore(saved)?),
        SavedKind::Bag => bag(&Bag::restore(saved)?),
        SavedKind::Pity => pity(&Pity::restore(saved)?),
        SavedKind::Runtime => port(saved)?,
    };
    Ok([vec![("kind", kind.noun().to_owned())], details].concat())
}

fn generator(mut rng: Rng) -> Fields {
    let seed = match rng.seed() {
        None => "none".to_owned(),
        Some(seed) if seed.cast_signed() < 0 => format!("{seed} (or {})", seed.cast_signed()),
        Some(seed) => seed.to_string(),
    };
    vec![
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
        ("counts", spaced(bag.counts())),
        ("left", spaced(bag.left())),
        ("remaining", bag.remaining().to_string()),
    ]
}

fn pity(pity: &Pity) -> Fields {
    vec![
        ("misses", pity.misses().to_string()),
        ("chance", pity.chance().to_string()),
        ("rate", pity.rate().to_string()),
    ]
}

fn port(saved: &[u8]) -> Result<Fields> {
    let class = saved_class(saved)?;
    // A title may go on to name a variant, and any variant restores them all.
    let runtime = RUNTIMES.iter().find(|runtime| runtime.title.split(' ').next() == Some(class));
    (runtime.context("no runtime has it")?.restore)(saved)?;
    Ok(vec![("class", class.to_owned())])
}

fn spaced(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}
