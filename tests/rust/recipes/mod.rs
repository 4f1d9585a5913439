//! `Recipe`. The golden file checks its arithmetic against the model.

mod agreement;
mod errors;
mod limits;
mod random;

use sameseed::{Recipe, Result, Rng};

const CONTINENTS: &str = include_str!("../../../benches/continents.recipe");

fn world() -> Rng {
    Rng::new(7).unwrap()
}

fn load(text: &str) -> Result<Recipe> {
    Recipe::new(&world(), text, &[])
}
