//! Formats what the generator writes, and saves or checks it.

use crate::host;
use crate::tools::{self, node};
use anyhow::{Context, Result, ensure};
use sameseed_generator::{EMITTERS, File, Layout};
use xshell::{Shell, cmd};

const HEADER: &str = "include/sameseed.h";

/// Runs the named emitters, or all.
pub fn write(sh: &Shell, wanted: &[String]) -> Result<()> {
    for_each(sh, wanted, |path, text| {
        // An untouched file keeps its time, and so causes no rebuild.
        if sh.read_file(path).ok().as_deref() != Some(text) {
            sh.write_file(path, text)?;
            println!("wrote {path}");
        }
        Ok(())
    })
}

pub fn check(sh: &Shell) -> Result<()> {
    for_each(sh, &[], |path, text| {
        ensure!(sh.read_file(path)? == text, "{path} is stale: run `cargo xtask generate`");
        Ok(())
    })
}

fn for_each(sh: &Shell, wanted: &[String], take: impl Fn(&str, &str) -> Result<()>) -> Result<()> {
    for (name, emit) in host::chosen(EMITTERS, wanted, "emitter")? {
        for file in emit() {
            take(&file.path, &formatted(sh, &file)?)?;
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
