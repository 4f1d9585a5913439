//! The pictures of the manual's pages on recipes. Drawing them also tests each recipe there.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::Path;
use xshell::{Shell, cmd};

pub const PAGES: [&str; 4] =
    ["README.md", "docs/worlds/language.md", "docs/worlds/tutorial.md", "docs/worlds/gallery.md"];

/// Draws the picture with these options, which comes after `before` on its page. The options start
/// with a file that the page shows, or with `-` for the page's blocks so far.
pub fn draw(sh: &Shell, tool: &Path, page: &str, before: &str, options: &str) -> Result<Vec<u8>> {
    let command = cmd!(sh, "{tool} image --seed Moria").args(options.split(' '));
    let (file, _) = options.split_once(' ').context("a recipe's picture has no size")?;
    if file == "-" {
        return Ok(command.stdin(grown(before)).output()?.stdout);
    }
    let text = sh.read_file(file)?;
    ensure!(blocks(page).any(|block| block == text), "the manual's copy of {file} is stale");
    Ok(command.output()?.stdout)
}

fn blocks(page: &str) -> impl Iterator<Item = &str> {
    page.split("```recipe\n").skip(1).filter_map(|rest| rest.split("```").next())
}

/// The last line that defines each name.
fn grown(page: &str) -> String {
    let lines = blocks(page).flat_map(|block| block.split_inclusive('\n'));
    BTreeMap::from_iter(lines.map(|line| (line.split(' ').next(), line))).into_values().collect()
}
