//! The npm package.

use super::common::{browsers, lint, snapshot};
use crate::build::js::{self, DIST};
use crate::build::wasm::TARGET;
use crate::host::{self, NotRun};
use crate::tools::{self, node, toolchain};
use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    node::install_tools(sh)?;
    lint::javascript(sh, &["bindings/js", "benches/js"])?;
    browsers::run_tests_in(sh, "bindings/js/tests")?;
    host::linux_only("the rebuild of the module, whose pinned tools are for Linux")?;
    check_plain_crate(sh)?;

    let (fresh, committed) = (js::build(sh)?, sh.current_dir().join(DIST));
    cmd!(sh, "git --no-pager diff --no-index --stat --exit-code {committed} {fresh}")
        .run()
        .with_context(|| format!("{DIST} is stale: run `cargo xtask wasm`"))
}

pub fn test_install(sh: &Shell) -> Result<()> {
    if cfg!(windows) {
        return Err(NotRun("all of it, which needs a POSIX shell").into());
    }
    node::install_tools(sh)?;
    let scratch = sh.create_temp_dir()?;
    sh.set_var("SAMESEED_GIT_URL", snapshot::git_url(sh, scratch.path())?);
    sh.set_var("SAMESEED_SCRATCH", scratch.path());
    browsers::run_tests(sh, &["bindings/js/tests/install.js".into()])
}

pub fn test_other_runtimes(sh: &Shell) -> Result<()> {
    node::install_tools(sh)?;
    for (name, package) in [("deno", "deno=2.8.0"), ("bun", "bun=1.3.11")] {
        tools::conda_on_path(sh, name, &[package])?;
    }
    tools::system(sh, "WebKitWebDriver")?;
    // WebKitGTK has no headless mode.
    let screen = tools::system(sh, "xvfb-run")?;
    let scratch = sh.create_temp_dir()?;
    sh.set_var("SAMESEED_SCRATCH", scratch.path());
    // Neither looks for a newer release of itself, or reports a crash.
    sh.set_var("DENO_NO_UPDATE_CHECK", "1");
    sh.set_var("DO_NOT_TRACK", "1");
    let test = ["--test", "--test-reporter=spec", "bindings/js/tests/runtimes.js"];
    Ok(cmd!(sh, "{screen} --auto-servernum node {test...}").run()?)
}

/// Checks that a Rust program for the browser, with wasm-bindgen or without, can use the crate too.
fn check_plain_crate(sh: &Shell) -> Result<()> {
    let sh = &sh.clone();
    toolchain::activate_usual(sh)?;
    for features in ["--features=", "--features=wasm_js"] {
        cmd!(sh, "cargo check --quiet --locked --package sameseed --target {TARGET} {features}")
            .run()?;
    }
    Ok(())
}
