//! Lists of numbers, parted by spaces or by commas.

use anyhow::{Context, Result, ensure};
use std::str::FromStr;

pub fn list<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    name: &str,
    words: &[String],
) -> Result<Vec<T>> {
    let text = words.join(" ");
    let groups = || {
        text.split_whitespace()
            .map(|group| group.trim_matches(','))
            .filter(|group| !group.is_empty())
    };
    ensure!(
        groups().count() == 1 || !groups().any(|group| group.contains(',')),
        "{name} is ambiguous: a comma in '{text}' could be between two numbers or inside one. \
         Separate all numbers with spaces, or all with commas, and write fractions with a point"
    );
    let number = |item: &str| item.parse().with_context(|| format!("{name} cannot hold '{item}'"));
    groups().flat_map(|group| group.split(',')).map(number).collect()
}
