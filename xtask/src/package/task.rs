//! `cargo xtask package`.

use super::libraries::{Libraries, PACKAGES};
use super::target::Target;
use super::{archive, compile, godot, nuget, unity, unreal};
use crate::host;
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

const LIBRARIES: &str = "target/libraries";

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

pub const FORMATS: &[(&str, LayOut)] = &[
    ("c", archive::lay_out),
    ("nuget", nuget::lay_out),
    ("unity", unity::lay_out),
    ("unreal", unreal::lay_out),
    ("godot", godot::lay_out),
];

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let formats = host::chosen(FORMATS, &options.packages, "package")?;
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
        compile::libraries(sh, Target(name), &libraries, wants("godot"))?;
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
