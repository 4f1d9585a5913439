//! The WebAssembly modules: small, and the same bytes wherever they are built.

use crate::host;
use crate::tools::{self, toolchain};
use anyhow::{Result, ensure};
use serde_json::json;
use std::collections::BTreeSet;
use xshell::{Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";

const NOTICE: &str = "// Built by `cargo xtask wasm`. Do not edit.";

const FLAGS: &[&str] = &[
    "--cfg=sameseed_js",
    "-Ctarget-feature=+simd128",
    // Loops are vectorised, but code is inlined and unrolled as sparingly as in a build for size.
    "-Cllvm-args=-inline-threshold=20 -inlinehint-threshold=50",
    "-Cllvm-args=-unroll-runtime=false -unroll-allow-partial=false",
    // With no panic messages and no locations, no path of this machine gets into the module.
    "-Zunstable-options",
    "-Cpanic=immediate-abort",
    "-Zlocation-detail=none",
];

const LINKER_FLAGS: &[&str] = &[
    "--no-entry",
    "-O2",
    // Data follows the stack, and addresses below 2^20 take a byte less.
    "--stack-first",
    "-zstack-size=262144",
    "--export=__stack_pointer",
    "--export=__set_temp_ret",
    // Each part adds its functions.
    "--growable-table",
];

/// Each 64-bit argument and result becomes two halves, since a BigInt is slow to make, and garbage.
const IN_HALVES: [&str; 2] =
    ["--legalize-js-interface", "--pass-arg=legalize-js-interface-exported-helpers"];

/// What the module needs of a host, beyond the first WebAssembly.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-simd",
];

/// The whole C ABI, compiled once. The shell is in its folder, with the linker and Binaryen on PATH.
pub struct Library(Shell);

impl Library {
    pub fn compile(sh: &Shell) -> Result<Library> {
        let sh = sh.clone();
        tools::conda_on_path(&sh, "binaryen", &["binaryen=121"])?;
        toolchain::activate_usual(&sh)?;
        cmd!(sh, "cargo build --quiet --locked --package sameseed-wasm --profile wasm")
            .args(["--target", TARGET, "-Zbuild-std=std,panic_abort"])
            .arg("-Zbuild-std-features=optimize_for_size")
            .env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f"))
            .env("RUSTC_BOOTSTRAP", "1")
            .run()?;
        toolchain::add_llvm_to_path(&sh)?;
        sh.change_dir(host::cargo_folder(&sh)?.join(TARGET).join("wasm"));
        Ok(Library(sh))
    }

    /// A module with only the functions that `script` names, and the code and data that they reach.
    /// The result is a script that exports it, and each of `parts` under its name.
    pub fn link(&self, name: &str, script: &str, parts: &[(String, String)]) -> Result<String> {
        let Library(sh) = self;
        let words = script.split(|c: char| !c.is_alphanumeric() && c != '_');
        let symbols: BTreeSet<_> = words.filter(|word| word.starts_with("sameseed_")).collect();
        cmd!(sh, "rust-lld -flavor wasm libsameseed_wasm.a {LINKER_FLAGS...} -o {name}.wasm")
            .args(symbols.iter().map(|symbol| format!("--export={symbol}")))
            .quiet()
            .run()?;
        cmd!(sh, "wasm-opt {name}.wasm {IN_HALVES...} --low-memory-unused --gufa -Oz -Oz")
            .args(["--strip-debug", "--strip-producers", "--strip-target-features"])
            .args(["-o", "small.wasm"])
            .run()?;
        if !parts.is_empty() {
            self.split(&symbols, parts)?;
        }
        // Merged last, because the optimiser would see that its frame is never used.
        sh.write_file("enter.wat", enter())?;
        cmd!(sh, "wasm-merge small.wasm core enter.wat enter -o module.wasm {FEATURES...}")
            // The table has empty places for the parts.
            .arg("--enable-reference-types")
            .run()?;
        let module = sh.read_binary_file("module.wasm")?;
        ensure!(!String::from_utf8_lossy(&module).contains("src/"), "the module holds a path");
        let mut text = format!("{NOTICE}\nexport default \"{}\";\n", as_text(&module));
        for (part, _) in parts {
            let code = as_text(&sh.read_binary_file(format!("{part}.wasm"))?);
            text += &format!("export const {part} = \"{code}\";\n");
        }
        Ok(text)
    }

    /// Moves what only the exports with a part's prefix can reach from `small.wasm` to that part.
    fn split(&self, symbols: &BTreeSet<&str>, parts: &[(String, String)]) -> Result<()> {
        let (Library(sh), mut manifest) = (self, String::new());
        for (part, prefix) in parts {
            let others = symbols.iter().filter(|symbol| !symbol.starts_with(prefix));
            let root = |name| json!({ "name": name, "export": name, "root": true });
            let roots = Vec::from_iter(others.chain(&["__set_temp_ret"]).map(root));
            sh.write_file("roots.json", serde_json::to_string(&roots)?)?;
            let report =
                cmd!(sh, "wasm-metadce small.wasm -f roots.json -o rest.wasm {FEATURES...}");
            let report = report.quiet().read()?;
            let unused = report.lines().filter_map(|line| line.strip_prefix("unused: func$"));
            manifest += &format!("{part}\n{}\n\n", Vec::from_iter(unused).join("\n"));
        }
        sh.write_file("parts.txt", manifest)?;
        let split =
            cmd!(sh, "wasm-split --multi-split small.wasm --manifest parts.txt {FEATURES...}");
        Ok(split.args(["--out-prefix", "./", "-o", "small.wasm"]).run()?)
    }
}

/// The function that JavaScript calls before any other, which Rust cannot express.
///
/// It sets the pointer of the stack in memory, which an exception leaves where it was. And its frame
/// on the host's stack has room for the 16 kB of results of a call that it never makes. So if that
/// stack is nearly full, it overflows here, and not halfway through changing an object or the heap.
fn enter() -> String {
    const RESULTS: usize = 1000;
    let results = " v128".repeat(RESULTS);
    format!(
        r#"(module
            (import "core" "__stack_pointer" (global $stack (mut i32)))
            (func $large (result{results}) (call $large))
            (func (export "enter") (param $top i32)
                (if (i32.eqz (local.get $top)) (then (tuple.drop {RESULTS} (call $large))))
                (global.set $stack (local.get $top))))"#
    )
}

/// A string of ASCII, which reads the same in any charset. Under gzip it is smaller than base64.
///
/// Each byte is a character. After `^` that has 128 added, and after `_` it stands for itself.
fn as_text(module: &[u8]) -> String {
    let mut text = String::new();
    for &byte in module {
        match byte {
            128.. => text.push('^'),
            b'^' | b'_' => text.push('_'),
            _ => {}
        }
        match byte % 128 {
            low @ (b'"' | b'\\' | b'\n' | b'\r') => text.extend(low.escape_ascii().map(char::from)),
            low => text.push(low.into()),
        }
    }
    text
}
