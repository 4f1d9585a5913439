//! Runs Godot 4: the one on PATH, or else Debian's package of it.

use super::debian::{system, system_package};
use super::install::{folder, install_once};
use super::path::find;
use crate::host::{self, NotRun};
use anyhow::{Context, Result, ensure};
use std::env::consts::ARCH;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const FOLDER: &str = "godot-sid";
const PACKAGES: [&str; 2] = ["godot", "godot-template-release"];

/// OpenGL in software.
const SCREEN_PACKAGES: &str = "libgl1 libgl1-mesa-dri";

const MISSING: &str = "godot is missing. Put Godot 4.5 or later on PATH: only on Debian can this \
                       command fetch it.";

/// The command that starts Godot.
pub fn command(sh: &Shell) -> Result<Vec<OsString>> {
    if let Some(godot) = find(sh, "godot") {
        return Ok(vec![godot.into()]);
    }
    if !cfg!(target_os = "linux") {
        return Err(NotRun("what needs Godot 4.5 or later as `godot` on PATH").into());
    }
    let folder = folder(sh).join(FOLDER);
    install_once(sh, &folder, &PACKAGES.join(" "), || unpack(sh, &folder))?;
    with_its_libraries(sh, &loader(sh)?, &unpacked(sh).join("bin/godot"))
}

/// The template for a release on Linux. A Godot on PATH has none here, and uses its own.
pub fn linux_template(sh: &Shell) -> Option<PathBuf> {
    find(sh, "godot").is_none().then(|| unpacked(sh).join("bin/godot-template-release"))
}

/// The command that starts a game that was exported for Linux.
pub fn exported(sh: &Shell, game: &Path) -> Result<Vec<OsString>> {
    if linux_template(sh).is_none() {
        return Ok(vec![game.into()]);
    }
    // A game looks for its files beside the running program, which will be the loader.
    let beside = game.with_extension("loader");
    sh.copy_file(loader(sh)?, &beside)?;
    with_its_libraries(sh, &beside, game)
}

/// Debian's Godot needs a newer C library than the system's, so that library's loader starts it.
fn with_its_libraries(sh: &Shell, loader: &Path, program: &Path) -> Result<Vec<OsString>> {
    let path = std::env::join_paths([libraries(sh).join("pulseaudio"), libraries(sh)])?;
    Ok(vec![loader.into(), "--library-path".into(), path, program.into()])
}

fn loader(sh: &Shell) -> Result<PathBuf> {
    let is_loader = |name: &str| name.starts_with("ld-linux");
    (sh.read_dir(libraries(sh))?.into_iter())
        .find(|path| path.file_name().is_some_and(|name| is_loader(&name.to_string_lossy())))
        .context("Godot's packages have no loader")
}

fn libraries(sh: &Shell) -> PathBuf {
    unpacked(sh).join(format!("lib/{ARCH}-linux-gnu"))
}

fn unpacked(sh: &Shell) -> PathBuf {
    folder(sh).join(FOLDER).join("root/usr")
}

/// Only Debian's unstable suite has Godot 4. With its own lists, apt leaves the system alone.
fn unpack(sh: &Shell, folder: &Path) -> Result<()> {
    let keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
    let source = format!("deb [signed-by={keyring}] {} sid main\n", archive(sh).context(MISSING)?);
    sh.write_file(folder.join("sources.list"), source)?;
    sh.write_file(folder.join("status"), "")?;
    sh.create_dir(folder.join("lists/partial"))?;
    sh.create_dir(folder.join("cache/archives/partial"))?;
    let places = [
        ("Etc::sourcelist", "sources.list"),
        ("Etc::sourceparts", "none"),
        ("State::lists", "lists"),
        ("State::status", "status"),
        ("Cache", "cache"),
    ];
    let options =
        &places.map(|(key, name)| format!("-oDir::{key}={}", folder.join(name).display()));
    cmd!(sh, "apt-get -qq {options...} update").run()?;
    cmd!(sh, "apt-get -qq {options...} install --download-only --no-install-recommends")
        .args(PACKAGES)
        .run()?;
    for file in sh.read_dir(folder.join("cache/archives"))? {
        if file.extension().is_some_and(|extension| extension == "deb") {
            cmd!(sh, "dpkg-deb --extract {file} {folder}/root").quiet().run()?;
        }
    }
    sh.remove_path(folder.join("cache"))?;
    Ok(sh.remove_path(folder.join("lists"))?)
}

/// The address from which this machine gets its own release of Debian. It needs no `apt-get update`.
fn archive(sh: &Shell) -> Result<String> {
    let system = sh.read_file("/etc/os-release")?;
    let field = |name| system.lines().find_map(|line| line.strip_prefix(name));
    let release = (field("ID=").filter(|&id| id == "debian").and(field("VERSION_CODENAME=")))
        .context("this is not Debian")?;
    let format = "$(RELEASE) $(COMPONENT) $(REPO_URI)";
    let sources = cmd!(sh, "apt-get indextargets --no-release-info --format {format}").read()?;
    let wanted = format!("{release} main ");
    let addresses = sources.lines().filter_map(|line| line.strip_prefix(&wanted));
    // Another vendor may name its suites as Debian does.
    let address = addresses.min_by_key(|address| !address.ends_with("/debian/"));
    Ok(address.with_context(|| format!("apt has no source for {release}"))?.to_owned())
}

pub fn headless(sh: &Shell, project: &Path, more: &[&str]) -> Result<Vec<OsString>> {
    let mut command = command(sh)?;
    command.extend(["--headless".into(), "--no-header".into(), "--path".into(), project.into()]);
    command.extend(more.iter().map(OsString::from));
    Ok(command)
}

/// The same with a real renderer, on a virtual screen.
pub fn on_a_screen(sh: &Shell, project: &Path, more: &[&str]) -> Result<Vec<OsString>> {
    host::linux_only("what needs a virtual screen")?;
    system_package(sh, SCREEN_PACKAGES)?;
    let mut command = vec![system(sh, "xvfb-run")?.into()];
    command.extend(["--auto-servernum", "--server-args=-screen 0 1400x900x24"].map(OsString::from));
    command.extend(self::command(sh)?);
    let options = "--display-driver x11 --rendering-method gl_compatibility --audio-driver Dummy";
    command.extend(options.split(' ').chain(["--no-header", "--path"]).map(OsString::from));
    command.push(project.into());
    command.extend(more.iter().map(OsString::from));
    Ok(command)
}

/// On Linux, this keeps the editor from the user's own settings and its cache of help.
pub fn keep_settings_in(sh: &Shell, folder: &Path) {
    for variable in ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        sh.set_var(variable, folder);
    }
}

/// Returns what a command prints, if Godot reports no error.
pub fn run_cleanly(sh: &Shell, command: Vec<OsString>) -> Result<String> {
    let output = host::command(sh, &command).ignore_status().output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    let is_clean = output.status.success() && !errors.contains("ERROR");
    ensure!(is_clean, "Godot ended with {}, and reported:\n{errors}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
