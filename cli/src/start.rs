//! The options that say which generator to draw from.

use crate::input;
use crate::runtime::{Port, Runtime};
use anyhow::{Result, bail, ensure};
use sameseed::{DEFAULT_ENGINE, Rng, Seed};

#[derive(clap::Args)]
pub struct Start {
    /// A name from `sameseed engines`, such as minstd or "lcg(5, 1, 8)" [default: sfc32]
    #[arg(short, long, global = true)]
    engine: Option<String>,
    /// An integer or any text [default: chosen by the system, and printed on standard error]
    #[arg(short, long, global = true, allow_negative_numbers = true)]
    seed: Option<String>,
    /// Continue from this token, which is a saved state
    #[arg(short, long, global = true)]
    token: Option<String>,
}

impl Start {
    pub fn port(&self, runtime: &Runtime) -> Result<Box<dyn Port>> {
        match (&self.engine, &self.seed, &self.token) {
            (None, Some(seed), None) => (runtime.start)(seed),
            (None, None, Some(token)) => (runtime.restore)(input::token(token)?.as_bytes()),
            _ => bail!("{} takes either --seed or --token, and no --engine", runtime.name),
        }
    }

    pub fn generator(&self) -> Result<Rng> {
        if let Some(token) = &self.token {
            // clap finds no conflict between options on either side of a sampler's name.
            let alone = self.engine.is_none() && self.seed.is_none();
            ensure!(alone, "a token holds its engine and seed: leave out --engine and --seed");
            return Ok(Rng::restore(input::token(token)?)?);
        }
        let engine = self.engine.as_deref().unwrap_or(DEFAULT_ENGINE);
        if let Some(seed) = &self.seed {
            return Ok(Rng::with_engine(seed, engine)?);
        }
        let rng = Rng::with_engine(Seed::Os, engine)?;
        match rng.seed() {
            // Signed, because that is the text which alea takes an integer for.
            Some(seed) => eprintln!("repeat with --seed {}", seed.cast_signed()),
            None => eprintln!("repeat with --token {}", rng.token()),
        }
        Ok(rng)
    }
}
