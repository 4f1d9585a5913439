//! The manual's site, and its list of pages.

use super::common::{browsers, lint};
use crate::build::manual::{self, READMES, SUMMARY};
use crate::host::files_under;
use crate::tools::{self, node};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    let listed: Vec<PathBuf> =
        manual::pages(sh)?.iter().map(|page| sh.current_dir().join(page)).collect();
    for page in files_under(sh, "docs", &["md"])? {
        let is_apart = page.ends_with(SUMMARY) || page.starts_with(sh.current_dir().join(READMES));
        ensure!(is_apart || listed.contains(&page), "{SUMMARY} lacks {}", page.display());
    }
    manual::build(sh)?;
    node::install_tools(sh)?;
    lint::javascript(sh, &["docs/site", "tests/manual"])?;
    let tsc = tools::located(sh, "tsc")?;
    cmd!(sh, "{tsc} --allowJs --checkJs --strict --noEmit docs/site/tabs.js").run()?;
    browsers::run_tests_in(sh, "tests/manual")
}
