//! The parts of the npm package. Each has a script and a WebAssembly module of its own.

use sameseed_api::{Package, classes};

/// The script that exports two parts as `sameseed/world`, and has no module.
pub const WORLD_INDEX: &str = "world-index";

pub fn all() -> Vec<Package> {
    let mut packages = Vec::new();
    for class in classes() {
        if !packages.contains(&class.package) {
            packages.push(class.package);
        }
    }
    packages
}

/// The name of its script, without `.js`.
pub fn entry(package: Package) -> String {
    match package {
        Package::Main => "sameseed".into(),
        _ => format!("{package:?}").to_lowercase(),
    }
}

/// What users import.
pub fn specifier(package: Package) -> String {
    match package {
        Package::Main => entry(package),
        Package::Recipes => specifier(Package::World),
        _ => format!("sameseed/{}", entry(package)),
    }
}

/// The file that holds its module.
pub fn binary(package: Package) -> String {
    match package {
        Package::Main => "binary.js".into(),
        _ => format!("{}-binary.js", entry(package)),
    }
}
