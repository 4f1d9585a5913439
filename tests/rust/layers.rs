//! Imports point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may use those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["error", "integer", "simd", "host", "pool"],
    &["memory"],
    &["text"],
    &["flat", "frame", "key", "math"],
    &["seed", "engine", "checksum"],
    &["rng"],
    &["sample"],
    &["game", "world", "stats", "compat"],
    &["recipe"],
    &["adapters", "ffi", "picture"],
];

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The first word of each path that starts with `prefix`, or is in braces after it.
fn used<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let first_word =
        |path: &'a str| path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(first_word).filter(|word| !word.is_empty()).collect()
}

/// A file's source, less its comments and its tests.
fn code(path: &Path) -> String {
    let source = fs::read_to_string(path).unwrap();
    let lines = source.lines().take_while(|&line| line != "#[cfg(test)]");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_module_of_the_core_uses_only_lower_layers() {
    let root = code("src/lib.rs".as_ref());
    let exports = root.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next());
    let exports: Vec<_> = exports.filter_map(|path| path.split_once("::")).collect();
    // The module that a name at the crate's root comes from.
    let home = |name: &str| {
        let exported = |names: &str| used(&format!("::{names}"), "::").contains(&name);
        let export = exports.iter().find(|(_, names)| exported(names));
        export.map_or(name, |(module, _)| module).to_owned()
    };
    let layer = |module: &str| {
        let row = LAYERS.iter().position(|row| row.contains(&module));
        row.unwrap_or_else(|| panic!("{module} has no layer"))
    };
    for file in files("src".into()).into_iter().filter(|file| !file.ends_with("lib.rs")) {
        let top = file.strip_prefix("src").unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        for other in used(&code(&file), "crate::").into_iter().map(home) {
            let is_allowed = other == module || layer(&other) < layer(module);
            assert!(is_allowed, "{} uses {other}", file.display());
        }
    }
}
