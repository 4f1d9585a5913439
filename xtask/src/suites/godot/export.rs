//! Exports a new game with Godot's own exporter, by the steps that the manual gives.

use crate::build::godot::{BINDING, addon};
use crate::build::manual::code_blocks;
use crate::host;
use crate::tools;
use crate::tools::godot_engine::{self, headless, run_cleanly};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const PAGE: &str = "docs/languages/godot.md";
const MACS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/// What `mistakes.gd` prints, in order.
const BAD_ARGUMENT: &str = "A bad argument gives -9223372036854775808.\n";
const ONLY_IN_A_RELEASE: &str = "After a wrong type, the function goes on with <null>.\n";
const NOTHING_DRAWN: &str = "The generator is at 0.\n";

/// What `resources.gd` prints after that.
const DESIGNED: &str = "The designer's world is here: true, (24.0, 16.0).\n";

pub fn test(sh: &Shell) -> Result<()> {
    host::linux_only("the exports, whose steps are for a POSIX shell and Linux's template")?;
    let (sh, page) = (&sh.clone(), &sh.read_file(PAGE)?);
    let scratch = sh.create_temp_dir()?;
    let (game, mac_template) = (&scratch.path().join("game"), scratch.path().join("macos.zip"));
    // The editor keeps away from the user's settings, but still finds their export templates.
    sh.set_var("XDG_CONFIG_HOME", scratch.path());
    sh.set_var("XDG_CACHE_HOME", scratch.path());

    host::copy_folder(sh, Path::new(BINDING).join("tests/game"), game)?;
    sh.copy_file(Path::new(BINDING).join("runner/world.recipe"), game)?;
    sh.write_file(game.join("sample.gd"), code_blocks(page, "gdscript").collect::<String>())?;
    let presets = (sh.read_file(game.join("export_presets.cfg"))?)
        .replace(
            "LINUX_TEMPLATE",
            &godot_engine::linux_template(sh).unwrap_or_default().to_string_lossy(),
        )
        .replace("MAC_TEMPLATE", &mac_template.to_string_lossy());
    sh.write_file(game.join("export_presets.cfg"), presets)?;
    write_mac_template(sh, &mac_template)?;

    follow_the_manual(sh, page, game)?;
    let sample = code_blocks(page, "text").next().context("the sample has no output")?;
    let debug = headless(sh, game, &[])?;
    expect_output(sh, debug, &[sample, BAD_ARGUMENT, NOTHING_DRAWN, DESIGNED])?;

    // A player has only what was exported.
    let shipped = scratch.path().join("shipped");
    std::fs::rename(game.join("build"), &shipped)?;
    let release = godot_engine::exported(sh, &shipped.join("game.x86_64"))?;
    expect_output(
        sh,
        release,
        &[sample, BAD_ARGUMENT, ONLY_IN_A_RELEASE, NOTHING_DRAWN, DESIGNED],
    )?;
    println!("A release export runs, made by the manual's steps.");

    export_for_macs(sh, game, &MACS)?;
    export_for_macs(sh, game, &MACS[..1])?;
    println!("An export for macOS has each library that was built.");
    Ok(())
}

/// Runs every command on the page, as it is written.
fn follow_the_manual(sh: &Shell, page: &str, game: &Path) -> Result<()> {
    let quoted = |word: &OsString| format!("'{}'", word.display());
    let godot: Vec<_> = godot_engine::command(sh)?.iter().map(quoted).collect();
    let steps =
        code_blocks(page, "sh").collect::<String>().replace("path/to/game", &quoted(&game.into()));
    let script = format!("godot() {{ {} \"$@\"; }}\n{steps}", godot.join(" "));
    run_cleanly(sh, vec!["sh".into(), "-ec".into(), script.into()]).map(drop)
}

fn expect_output(sh: &Shell, game: Vec<OsString>, parts: &[&str]) -> Result<()> {
    let game = host::command(sh, &game).args(["--headless", "--no-header", "--quit"]);
    let output = game.output()?;
    let (printed, errors) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
    ensure!(printed.ends_with(&parts.concat()), "the game printed:\n{printed}{errors}");
    for cause in ["hi must be at least lo", "cannot convert from STRING to INT"] {
        ensure!(errors.contains(cause), "the game did not report `{cause}`:\n{errors}");
    }
    Ok(())
}

/// The exporter only copies the template's files, so they can be empty.
fn write_mac_template(sh: &Shell, zip: &Path) -> Result<()> {
    let app = zip.with_file_name("macos_template.app");
    for file in ["Info.plist", "MacOS/godot_macos_release.universal"] {
        sh.write_file(app.join("Contents").join(file), "stand-in")?;
    }
    let python = tools::python(sh)?;
    Ok(cmd!(sh, "{python} -m zipfile --create {zip} {app}").quiet().run()?)
}

/// Each Mac's library is a stand-in that holds the name of its target.
fn export_for_macs(sh: &Shell, game: &Path, targets: &[&str]) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let mut libraries: Vec<(String, PathBuf)> = vec![(host::target(sh)?, addon::build(sh, None)?)];
    for &target in targets {
        let library = scratch.path().join(target).join(addon::platform(target)?.1);
        sh.write_file(&library, target)?;
        libraries.push((target.into(), library));
    }
    addon::lay_out(sh, game, &libraries)?;

    let app = scratch.path().join("game.app");
    run_cleanly(sh, headless(sh, game, &["--export-release", "macOS", &app.to_string_lossy()])?)?;
    let files = sh.read_dir(app.join("Contents/Frameworks"))?;
    let shipped = files.iter().map(|file| sh.read_file(file)).collect::<Result<Vec<_>, _>>()?;
    ensure!(shipped == targets, "of the libraries for {targets:?}, the app has {shipped:?}");
    Ok(())
}
