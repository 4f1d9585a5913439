//! Formats what the generator writes, and saves or checks it.

use crate::host;
use crate::tools::{self, node};
use anyhow::{Context, Result, ensure};
use sameseed_generator::{EMITTERS, File, Layout};
use std::collections::BTreeSet;
use xshell::{Shell, cmd};

const HEADER: &str = "include/sameseed.h";

/// The manual names these, so they are the only generated files whose paths do not say so.
const NAMED_BY_THE_MANUAL: [&str; 2] = [HEADER, "include/sameseed.hpp"];

/// Runs the named emitters, or all.
pub fn write(sh: &Shell, wanted: &[String]) -> Result<()> {
    for_each_tracked(sh, wanted, |path, text| {
        if save(sh, path, text)? {
            println!("wrote {path}");
        }
        Ok(())
    })
}

/// These are left unformatted, so that no task needs a formatter for them.
pub fn write_untracked(sh: &Shell) -> Result<()> {
    let mut files = EMITTERS.iter().flat_map(|(_, emit)| emit()).filter(|file| !file.is_tracked());
    files.try_for_each(|file| save(sh, &file.path, &file.text).map(drop))
}

/// An untouched file keeps its time, and so causes no rebuild.
fn save(sh: &Shell, path: &str, text: &str) -> Result<bool> {
    let is_new = sh.read_file(path).ok().as_deref() != Some(text);
    if is_new {
        sh.write_file(path, text)?;
    }
    Ok(is_new)
}

pub fn check(sh: &Shell) -> Result<()> {
    tools::system(sh, "git")?;
    let listed = cmd!(sh, "git ls-files --cached --others --exclude-standard").quiet().read()?;
    // The npm package's build has a check of its own.
    let is_ours = |path: &&str| says_generated(path) && !path.starts_with("bindings/js/dist/");
    let mut orphans: BTreeSet<_> = listed.lines().filter(is_ours).collect();
    for_each_tracked(sh, &[], |path, text| {
        let is_current = sh.read_file(path).is_ok_and(|found| found == text);
        ensure!(is_current, "{path} is stale: run `cargo xtask generate`");
        let is_plain = orphans.remove(path) || NAMED_BY_THE_MANUAL.contains(&path);
        ensure!(is_plain, "{path} must be tracked, with `generated` in its path");
        Ok(())
    })?;
    orphans.retain(|path| sh.path_exists(path));
    ensure!(orphans.is_empty(), "the generator does not write {orphans:?}: delete them");
    Ok(())
}

fn says_generated(path: &str) -> bool {
    path.to_lowercase().contains("generated")
}

fn for_each_tracked(
    sh: &Shell,
    wanted: &[String],
    mut take: impl FnMut(&str, &str) -> Result<()>,
) -> Result<()> {
    for (name, emit) in host::chosen(EMITTERS, wanted, "emitter")? {
        for file in emit().iter().filter(|file| file.is_tracked()) {
            take(&file.path, &formatted(sh, file)?)?;
        }
        if *name == "abi" {
            take(HEADER, &header(sh)?)?;
        }
    }
    Ok(())
}

fn formatted(sh: &Shell, File { path, text, layout }: &File) -> Result<String> {
    let sh = &sh.clone();
    let formatter = match layout {
        Layout::AsWritten => return Ok(text.clone()),
        Layout::Rustfmt => cmd!(sh, "rustfmt --edition 2024"),
        Layout::ClangFormat => {
            let clang_format = tools::clang_format(sh)?;
            cmd!(sh, "{clang_format} --assume-filename=include/x.hpp")
        }
        Layout::Prettier => {
            node::install_tools(sh)?;
            let prettier = tools::located(sh, "prettier")?;
            cmd!(sh, "{prettier} --stdin-filepath {path}")
        }
        Layout::Ruff => {
            let python = tools::python(sh)?;
            cmd!(sh, "{python} -m ruff format --no-cache --stdin-filename {path}")
        }
    };
    Ok(formatter.stdin(text).read().with_context(|| format!("formatting {path}"))? + "\n")
}

/// Has `build.rs` run cbindgen on the C ABI.
fn header(sh: &Shell) -> Result<String> {
    let check = cmd!(sh, "cargo check --quiet --locked --package sameseed --features header");
    let messages = check.arg("--message-format=json-render-diagnostics").read()?;
    let header = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        sh.read_file(format!("{}/sameseed.h", message["out_dir"].as_str()?)).ok()
    });
    header.context("build.rs wrote no header")
}
