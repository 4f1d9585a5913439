//! Runs Windows programs on Linux.

use crate::cpp::{self, Compiler};
use crate::tools;
use anyhow::Result;
use xshell::{Shell, cmd};

/// After this, `wine` runs programs that were built for Rust's ordinary Windows target.
pub fn prepare(sh: &Shell) -> Result<()> {
    tools::system(sh, "wine")?;
    tools::system(sh, "x86_64-w64-mingw32-gcc")?;
    let dlls = cpp::folder(sh, "wine")?;
    sh.set_var("WINEPREFIX", tools::folder(sh).join("wine"));
    sh.set_var("WINEPATH", &dlls);
    sh.set_var("WINEDEBUG", "-all");
    // Wine would otherwise offer to download its .NET and its browser.
    sh.set_var("WINEDLLOVERRIDES", "mscoree,mshtml=");

    let source = "xtask/src/cross/bcryptprimitives.c".as_ref();
    Compiler::Named("x86_64-w64-mingw32-gcc -shared")
        .command(sh, source, &dlls.join("bcryptprimitives.dll"))?
        .run()?;
    Ok(cmd!(sh, "wine cmd /c exit").quiet().run()?)
}
