//! The npm package.

mod module;

use crate::host::{self, NotRun};
use crate::{snapshot, tools};
use anyhow::{Context, Result, ensure};
use sameseed_generator::npm as package;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// Holds the development dependencies, so that installing the package from git pulls in none.
const TOOLS: &str = "bindings/js/tools";

/// What users load. It is committed, so that they need no Rust.
const DIST: &str = "bindings/js/dist";

/// Puts Node and npm on PATH, and returns Node.
pub fn node(sh: &Shell) -> Result<PathBuf> {
    // Vite needs Node 20.19 or 22.12, which brought this feature. Debian 12 has Node 18.
    let fit = cmd!(sh, "node --print process.features.require_module").ignore_stderr().read();
    if !fit.is_ok_and(|answer| answer == "true") || tools::find(sh, "npm").is_none() {
        let node = tools::inside(&tools::conda(sh, "npm", &["nodejs=22"])?, "node")?;
        tools::add_to_path(sh, node.parent().context("Node has no folder")?)?;
    }
    tools::located(sh, "node")
}

/// A browser's program on Debian, and where it may be on other systems.
const BROWSERS: [(&str, &str, &[&str]); 2] = [
    (
        "CHROMIUM",
        "chromium",
        &[
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            r"C:\Program Files\Google\Chrome\Application\chrome.exe",
            r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
        ],
    ),
    (
        "FIREFOX",
        "firefox",
        &[
            "/Applications/Firefox.app/Contents/MacOS/firefox",
            r"C:\Program Files\Mozilla Firefox\firefox.exe",
        ],
    ),
];

fn browser(sh: &Shell, name: &str, elsewhere: &[&str]) -> Result<PathBuf> {
    if cfg!(target_os = "linux") {
        return tools::system(sh, name);
    }
    let found = [name].iter().chain(elsewhere).find_map(|name| tools::find(sh, name));
    Ok(found.ok_or(NotRun("its tests, which need Firefox, and Chromium or Chrome"))?)
}

/// Also puts the development tools on PATH.
pub fn install_tools(sh: &Shell) -> Result<()> {
    node(sh)?;
    let modules = sh.current_dir().join(TOOLS).join("node_modules");
    tools::install_once(
        sh,
        &modules,
        &sh.read_file(format!("{TOOLS}/package-lock.json"))?,
        || {
            let _inside = sh.push_dir(TOOLS);
            let npm = tools::located(sh, "npm")?;
            Ok(cmd!(sh, "{npm} ci --ignore-scripts --no-audit --no-fund --loglevel=error").run()?)
        },
    )?;
    tools::add_to_path(sh, &modules.join(".bin"))
}

/// Runs the formatter and the linter on these folders.
pub fn lint(sh: &Shell, folders: &[&str]) -> Result<()> {
    let (prettier, eslint) = (tools::located(sh, "prettier")?, tools::located(sh, "eslint")?);
    cmd!(sh, "{prettier} --check --log-level=warn {folders...}").run()?;
    Ok(cmd!(sh, "{eslint} --max-warnings=0 --config {TOOLS}/eslint.config.js {folders...}")
        .run()?)
}

pub fn test_files(sh: &Shell, folder: &str) -> Result<Vec<PathBuf>> {
    let mut files = sh.read_dir(folder)?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    Ok(files)
}

/// Runs test files, which may drive the browsers.
pub fn run_tests(sh: &Shell, files: &[PathBuf]) -> Result<()> {
    ensure!(!files.is_empty(), "there are no test files");
    let mut command = cmd!(sh, "node --test --test-reporter=spec {files...}");
    for (variable, name, elsewhere) in BROWSERS {
        command = command.env(variable, browser(sh, name, elsewhere)?);
    }
    Ok(command.run()?)
}

pub fn test(sh: &Shell) -> Result<()> {
    install_tools(sh)?;
    lint(sh, &["bindings/js", "benches/js"])?;
    run_tests(sh, &test_files(sh, "bindings/js/tests")?)?;
    host::linux_only("the rebuild of the module, whose pinned tools are for Linux")?;
    module::check_plain_crate(sh)?;

    let (fresh, committed) = (build(sh)?, sh.current_dir().join(DIST));
    cmd!(sh, "git --no-pager diff --no-index --stat --exit-code {committed} {fresh}")
        .run()
        .with_context(|| format!("{DIST} is stale: run `cargo xtask wasm`"))
}

pub fn test_install(sh: &Shell) -> Result<()> {
    if cfg!(windows) {
        return Err(NotRun("all of it, which needs a POSIX shell").into());
    }
    install_tools(sh)?;
    let scratch = sh.create_temp_dir()?;
    sh.set_var("SAMESEED_GIT_URL", snapshot::git_url(sh, scratch.path())?);
    sh.set_var("SAMESEED_SCRATCH", scratch.path());
    run_tests(sh, &["bindings/js/tests/install.js".into()])
}

pub fn test_other_runtimes(sh: &Shell) -> Result<()> {
    install_tools(sh)?;
    for (name, package) in [("deno", "deno=2.8.0"), ("bun", "bun=1.3.11")] {
        tools::add_to_path(sh, &tools::conda(sh, name, &[package])?.join("bin"))?;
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

/// Under `target`, a program is inside the package, and so can import it by name.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let name = source.file_name().context("the program has no name")?;
    let copy = sh.create_dir("target/js/programs")?.join(name).with_extension("mjs");
    sh.copy_file(source, &copy)?;
    Ok(vec![node(sh)?.into(), copy.into()])
}

pub fn bench(sh: &Shell) -> Result<String> {
    race(sh, "single")
}

pub fn bench_bulk(sh: &Shell) -> Result<String> {
    Ok(race(sh, "bulk")? + "\n" + &race(sh, "worlds")?)
}

fn race(sh: &Shell, name: &str) -> Result<String> {
    install_tools(sh)?;
    Ok(cmd!(sh, "node benches/js/{name}.js").quiet().read()?)
}

pub fn build_module(sh: &Shell) -> Result<()> {
    install_tools(sh)?;
    let fresh = build(sh)?;
    sh.remove_path(DIST)?;
    Ok(std::fs::rename(fresh, sh.current_dir().join(DIST))?)
}

/// Builds what belongs in [`DIST`], and returns its folder. Emitting the types also checks them.
fn build(sh: &Shell) -> Result<PathBuf> {
    let out = sh.current_dir().join("target/js/dist");
    sh.remove_path(&out)?;
    cmd!(sh, "tsc --project bindings/js --outDir {out}/types").run()?;
    let library = module::Library::compile(sh)?;
    for package in package::all() {
        let (entry, binary) = (package::entry(package), package::binary(package));
        cmd!(sh, "node {TOOLS}/bundle.js {out} {entry} {binary}").run()?;
        let module = library.link(&entry, &sh.read_file(out.join(format!("{entry}.js")))?)?;
        sh.write_file(out.join(binary), module::as_javascript(&module))?;
    }
    Ok(out)
}
