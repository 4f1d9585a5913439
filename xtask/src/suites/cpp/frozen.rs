//! The frozen C ABI. Building `tests/c/frozen.c` shows that all that it has still holds.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

pub const FROZEN: &str = "tests/c/frozen.c";

/// Shows that it has every symbol that the library exports, or gives the lines to add.
pub fn is_complete(sh: &Shell, library: &Path) -> Result<String> {
    let (frozen, header) = (sh.read_file(FROZEN)?, sh.read_file("include/sameseed.h")?);
    let symbols = cmd!(sh, "nm --dynamic --defined-only --format=just-symbols {library}");
    let symbols = symbols.quiet().read()?;
    let new = symbols.lines().filter(|name| !frozen.contains(&format!(" {name},")));
    let lines = new.map(|name| {
        frozen_line(&header, name)
            .with_context(|| format!("{name} is exported, and is not in sameseed.h"))
    });
    let lines = lines.collect::<Result<String>>()?;
    ensure!(lines.is_empty(), "the library exports more than is frozen. Add to {FROZEN}:\n{lines}");
    Ok(format!("all {} are frozen", symbols.lines().count()))
}

fn frozen_line(header: &str, name: &str) -> Option<String> {
    let (before, after) = header.split_once(&format!("{name}("))?;
    let result = before.lines().last()?.trim();
    let params: Vec<_> =
        after.split_once(");")?.0.split_whitespace().filter(|word| *word != "struct").collect();
    Some(format!("FUNCTION({result}, {name}, {});\n", params.join(" ")))
}
