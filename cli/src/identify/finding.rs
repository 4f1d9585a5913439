//! A generator that explains some of the numbers, and how far to trust it.

use super::number::{Number, Output};
use sameseed::Rng;

/// The largest chance of a coincidence at which a generator is named, and at which it is suggested.
const SURE: f64 = 1e-6;
const LIKELY: f64 = 1e-2;

pub struct Finding {
    pub engine: String,
    /// Sentences on how the numbers came from it.
    pub details: Vec<String>,
    /// How many numbers agree, from the first.
    pub matched: usize,
    /// The chance that the search would find as good a match in unrelated numbers.
    pub doubt: f64,
}

impl Finding {
    pub fn is_sure(&self) -> bool {
        self.doubt <= SURE
    }

    pub fn is_likely(&self) -> bool {
        self.doubt <= LIKELY
    }
}

/// The name of a draw, and the draw.
pub type Draw = (&'static str, fn(&mut Rng) -> Output);

pub const RAW: Draw = ("raw", |rng| Output::Integer(rng.raw()));
pub const RAW_FRACTION: Draw = ("raw_fraction", |rng| Output::Fraction(rng.raw_fraction()));

/// How many of the numbers, from the first, are what the generator gives next.
pub fn agreeing(numbers: &[Number], mut rng: Rng, (_, draw): Draw) -> usize {
    numbers.iter().take_while(|number| number.matches(draw(&mut rng))).count()
}
