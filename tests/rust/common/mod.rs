//! Makes any call of the description by name, with its arguments spelled as in the golden file.

mod args;
#[path = "../generated/dispatch.rs"]
mod dispatch;
mod draw;
mod idioms;
mod levels;
mod slot;
mod step;
mod value;
mod values;

pub use args::Args;
pub use dispatch::{Objects, call};
pub use draw::{Draw, draw, draws};
pub use levels::at_each_level;
pub use slot::Slot;
pub use step::{Step, golden_steps};
pub use value::call_preferring_value;
pub use values::Values;

/// The fields of each line of a data file, without comments and empty lines.
pub fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split(' ').collect())
}

/// The fields before and after the `=` of a row.
pub fn sides<'a>(row: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let mut sides = row.splitn(2, |&field| field == "=");
    (sides.next().unwrap(), sides.next().unwrap_or_default())
}
