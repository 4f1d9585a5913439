//! Runs Windows programs on Linux.

use super::compiler::Compiler;
use super::debian::system;
use super::install::folder;
use anyhow::Result;
use xshell::{Shell, cmd};

/// After this, `wine` runs programs that were built for Rust's ordinary Windows target.
pub fn prepare(sh: &Shell) -> Result<()> {
    system(sh, "wine")?;
    system(sh, "x86_64-w64-mingw32-gcc")?;
    let dlls = sh.create_dir("target/cpp/wine")?;
    sh.set_var("WINEPREFIX", folder(sh).join("wine"));
    sh.set_var("WINEPATH", &dlls);
    sh.set_var("WINEDEBUG", "-all");
    // Wine would otherwise offer to download its .NET and its browser.
    sh.set_var("WINEDLLOVERRIDES", "mscoree,mshtml=");

    let source = "xtask/src/tools/wine/bcryptprimitives.c".as_ref();
    Compiler::Named("x86_64-w64-mingw32-gcc -shared")
        .command(sh, source, &dlls.join("bcryptprimitives.dll"))?
        .run()?;
    Ok(cmd!(sh, "wine cmd /c exit").quiet().run()?)
}
