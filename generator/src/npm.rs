//! The parts of the npm package. Each has a script and a WebAssembly module of its own.

use sameseed_api::{Package, classes};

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

/// The part whose entry point exports it: itself, or one that a bundler can keep without it.
pub fn home(package: Package) -> Package {
    if package == Package::Recipes { Package::World } else { package }
}

/// What users import.
pub fn specifier(package: Package) -> String {
    match home(package) {
        Package::Main => entry(package),
        home => format!("sameseed/{}", entry(home)),
    }
}

/// The file that holds its module.
pub fn binary(package: Package) -> String {
    match package {
        Package::Main => "binary.js".into(),
        _ => format!("{}-binary.js", entry(package)),
    }
}
