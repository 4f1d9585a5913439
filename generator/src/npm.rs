//! The entry points of the npm package. Each has a script and a WebAssembly module of its own.

use heck::ToLowerCamelCase;
use sameseed_api::{Class, Kind, Package, classes};

/// The script that exports two of them as `sameseed/world`, and has no module.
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

/// The name under which that file exports the code that only this class needs, if that is split off.
pub fn part(class: &Class) -> Option<String> {
    let is_split = class.package == Package::Main && class.kind != Kind::Generator;
    is_split.then(|| format!("{}Part", class.name.to_lower_camel_case()))
}

/// Each part of a package, and how its C functions start.
pub fn parts(package: Package) -> Vec<(String, String)> {
    let members = classes().iter().filter(|class| class.package == package);
    members.filter_map(|class| Some((part(class)?, class.symbol("")))).collect()
}
