//! The layouts for every platform. Each library is a stand-in that holds its own target and name.

use super::pages;
use super::unreal_mock::unreal_rules;
use crate::build::notices;
use crate::package::libraries::{Libraries, VERSION};
use crate::package::target::Target;
use crate::package::task::FORMATS;
use crate::package::{archive, unity};
use crate::tools;
use crate::tools::dotnet::Sdk;
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

const ELF: &str = "libsameseed.a libsameseed.so libsameseed_godot.so";
const MSVC: &str = "sameseed.lib sameseed.dll sameseed.dll.lib sameseed_godot.dll";
const MAC: &str = "libsameseed.a libsameseed.dylib libsameseed_godot.dylib";

/// The files that Cargo makes for each target.
const BUILT: [(&str, &str); 16] = [
    ("x86_64-unknown-linux-gnu", ELF),
    ("aarch64-unknown-linux-gnu", ELF),
    ("aarch64-linux-android", ELF),
    ("armv7-linux-androideabi", ELF),
    ("x86_64-linux-android", ELF),
    ("x86_64-pc-windows-gnu", "libsameseed.a sameseed.dll libsameseed.dll.a sameseed_godot.dll"),
    ("x86_64-pc-windows-msvc", MSVC),
    ("i686-pc-windows-msvc", MSVC),
    ("aarch64-pc-windows-msvc", MSVC),
    ("x86_64-apple-darwin", MAC),
    ("aarch64-apple-darwin", MAC),
    ("aarch64-apple-ios", "libsameseed.a libsameseed_godot.dylib"),
    ("aarch64-apple-ios-sim", "libsameseed.a"),
    ("aarch64-apple-tvos", "libsameseed.a"),
    ("aarch64-apple-visionos", "libsameseed.a"),
    ("wasm32-unknown-emscripten", "libsameseed.a"),
];

/// Every library of every package, and the stand-in that it must be.
const EXPECTED: &str = include_str!("layout.txt");

pub fn test(sh: &Shell, sdk: &Sdk) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let (libraries, root) =
        (Libraries::at(sh, scratch.path().join("built")), scratch.path().join("out"));
    for (target, files) in BUILT {
        let folder = libraries.start(sh, Target(target))?;
        for file in files.split(' ') {
            sh.write_file(folder.join(file), format!("stand-in {target}/{file}"))?;
        }
    }
    libraries.check(sh)?;
    for (name, lay_out) in FORMATS {
        lay_out(sh, &libraries, &root.join(name))?;
    }

    let cmake = tools::cmake(sh)?;
    let zips = BUILT.map(|(target, _)| (format!("c/{}.zip", archive::name(Target(target))), "c"));
    for (zip, folder) in
        zips.into_iter().chain([(format!("nuget/SameSeed.{VERSION}.nupkg"), "nuget")])
    {
        let _inside = sh.push_dir(root.join(folder));
        cmd!(sh, "{cmake} -E tar xf").arg(root.join(zip)).quiet().run()?;
    }
    let found = listing(sh, &root, "")?.replace(&format!("sameseed-{VERSION}-"), "");
    ensure!(found == EXPECTED, "the packages differ from layout.txt. They have:\n{found}");
    check_notices(sh, &root)?;
    for (name, _) in FORMATS {
        pages::check_links(sh, &root.join(name))?;
    }
    check_unity(sh, &root.join("unity").join(unity::NAME))?;
    check_unreal(sh, sdk, &root.join("unreal"))?;

    sh.write_file(libraries.folder(Target(BUILT[0].0)).join("sameseed.h"), "an older header")?;
    ensure!(libraries.check(sh).is_err(), "a library of another commit was taken");
    println!(
        "{} libraries of {} targets are where they belong.",
        found.lines().count(),
        BUILT.len()
    );
    Ok(())
}

fn listing(sh: &Shell, folder: &Path, address: &str) -> Result<String> {
    let mut lines = String::new();
    for path in sh.read_dir(folder)? {
        let inner = format!("{address}{}", path.strip_prefix(folder)?.display());
        if path.is_dir() {
            lines += &listing(sh, &path, &format!("{inner}/"))?;
        } else if let Some(origin) = sh.read_binary_file(path)?.strip_prefix(b"stand-in ") {
            lines += &format!("{inner} <- {}\n", str::from_utf8(origin)?);
        }
    }
    Ok(lines)
}

fn check_notices(sh: &Shell, root: &Path) -> Result<()> {
    for (package, notices) in [
        (format!("c/{}", archive::name(Target(BUILT[0].0))), notices::CORE),
        ("godot/addons/sameseed".into(), notices::GODOT),
        ("nuget".into(), notices::CORE),
        (format!("unity/{}", unity::NAME), notices::CORE),
        ("unreal/SameSeed".into(), notices::CORE),
    ] {
        let carried = sh.read_file(root.join(&package).join(notices::FILE))?;
        ensure!(carried == sh.read_file(notices)?, "{package} has other notices than {notices}");
    }
    Ok(())
}

fn check_unity(sh: &Shell, package: &Path) -> Result<()> {
    let python = tools::python(sh)?;
    let script = "xtask/src/suites/package/unity_metas.py";
    Ok(cmd!(sh, "{python} {script} {package}").quiet().run()?)
}

fn check_unreal(sh: &Shell, sdk: &Sdk, folder: &Path) -> Result<()> {
    let rules = unreal_rules(sh, sdk, folder)?;
    for (target, expected) in [
        ("Win64 x64", "stand-in x86_64-pc-windows-msvc/sameseed.lib"),
        ("IOS arm64", "stand-in aarch64-apple-ios/libsameseed.a"),
        (
            "Mac arm64 x64",
            "stand-in aarch64-apple-darwin/libsameseed.a, stand-in x86_64-apple-darwin/libsameseed.a",
        ),
    ] {
        let flags = rules(target)?;
        let linked: Vec<_> = flags.lines().filter_map(|flag| sh.read_file(flag).ok()).collect();
        ensure!(linked.join(", ") == expected, "for {target}, Unreal links {linked:?}");
    }
    ensure!(rules("TVOS arm64").is_err(), "the rules take a platform that has no library");
    Ok(())
}
