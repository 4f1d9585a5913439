//! `cargo xtask package`: libraries for any target, and packages of them that need no Rust.

mod archive;
mod build;
mod libraries;
mod nuget;
mod suite;
mod target;
mod unity;
mod unreal;

pub use suite::{test, test_other_builds, use_nuget};

use crate::{godot, host, tools};
use anyhow::{Result, ensure};
use libraries::Libraries;
use std::path::{Path, PathBuf};
use target::Target;
use xshell::{Shell, cmd};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LIBRARIES: &str = "target/libraries";
const PACKAGES: &str = "target/package";

#[derive(clap::Args)]
pub struct Options {
    /// Any of c, nuget, unity, unreal and godot [default: all]
    packages: Vec<String>,
    /// Rust's name for a target to build for [default: this machine]
    #[arg(long = "target", value_name = "TARGET", value_delimiter = ',')]
    targets: Vec<String>,
    /// Only lays out the libraries that are in target/libraries
    #[arg(long, conflicts_with_all = ["targets", "no_layout"])]
    no_build: bool,
    /// Only builds libraries, into target/libraries
    #[arg(long)]
    no_layout: bool,
}

/// Fills a folder that does not exist, if any library suits it, and returns the targets that did.
type LayOut = fn(&Shell, &Libraries, &Path) -> Result<Vec<String>>;

const FORMATS: &[(&str, LayOut)] = &[
    ("c", archive::lay_out),
    ("nuget", nuget::lay_out),
    ("unity", unity::lay_out),
    ("unreal", unreal::lay_out),
    ("godot", lay_out_godot),
];

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let formats = crate::chosen(FORMATS, &options.packages, "package")?;
    let wants = |name| formats.iter().any(|format| format.0 == name);
    let libraries = Libraries::at(sh, LIBRARIES);
    let names = match &options.targets[..] {
        [] if !options.no_build => &[host::target(sh)?],
        names => names,
    };
    let known = cmd!(sh, "rustc --print target-list").read()?;
    for name in names {
        ensure!(known.lines().any(|it| it == name), "`rustc --print target-list` has no {name}");
    }
    for name in names {
        build::libraries(sh, Target(name), &libraries, wants("godot"))?;
    }
    if options.no_layout {
        return Ok(());
    }

    libraries.check(sh)?;
    for (name, lay_out) in formats {
        let folder = Path::new(PACKAGES).join(name);
        sh.remove_path(&folder)?;
        match &lay_out(sh, &libraries, &sh.current_dir().join(&folder))?[..] {
            [] => println!("There is no library for the package {name}."),
            targets => println!("wrote {}, for {}", folder.display(), targets.join(", ")),
        }
    }
    Ok(())
}

fn lay_out_godot(sh: &Shell, libraries: &Libraries, folder: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for target in libraries.targets(sh)? {
        let name = godot::addon::platform(&target).map(|(_, name)| name).ok();
        let library = name.and_then(|name| libraries.file(Target(&target), name));
        found.extend(library.map(|library| (target, library)));
    }
    if !found.is_empty() {
        godot::addon::lay_out(sh, folder, &found)?;
    }
    Ok(found.into_iter().map(|(target, _)| target).collect())
}

/// Builds a target's libraries as they are packaged, and returns their folder.
pub fn libraries_for_tests(sh: &Shell, target: &str) -> Result<PathBuf> {
    let libraries = Libraries::at(sh, "target/package-test");
    build::libraries(sh, Target(target), &libraries, false)?;
    Ok(libraries.folder(Target(target)))
}

/// Builds the wheel for this machine, and returns its folder.
pub fn wheel(sh: &Shell) -> Result<PathBuf> {
    let (python, host) = (tools::python(sh)?, host::target(sh)?);
    let folder = sh.current_dir().join(PACKAGES).join("python");
    sh.remove_path(&folder)?;
    let sh = &sh.clone();
    build::set_linker(sh, Target(&host))?;
    cmd!(sh, "{python} -m maturin build --target {host} --interpreter {python} --out {folder}")
        .run()?;
    Ok(folder)
}
