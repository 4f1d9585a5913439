//! Picks rows of a table by the names on the command line.

use anyhow::{Result, bail};

/// The rows of `table` that are named, or all if none is.
pub fn chosen<'a, T>(
    table: &'a [(&str, T)],
    wanted: &[String],
    noun: &str,
) -> Result<Vec<&'a (&'a str, T)>> {
    let names: Vec<_> = table.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no {noun} {unknown}; there are {}", names.join(", "));
    }
    let is_wanted = |name| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name);
    Ok(table.iter().filter(|(name, _)| is_wanted(name)).collect())
}
