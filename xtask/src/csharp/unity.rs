//! The folder that Unity's package manager takes.

use super::sdk::{self, Framework, Sdk};
use super::{ASSEMBLY, DEMO, check_demo, host_library, reference};
use crate::cross;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

const NAME: &str = "com.sameseed.sameseed";
const LINUX_PLUGINS: &str = "Plugins/Linux/x86_64";
const WINDOWS_PLUGINS: &str = "Plugins/Windows/x86_64";

/// Unity refuses an assembly that has the name of a plugin, whatever the case.
const ASMDEF: &str = r#"{
  "name": "SameSeed.Managed",
  "rootNamespace": "SameSeed",
  "allowUnsafeCode": true,
  "noEngineReferences": true
}
"#;

pub fn unity(sh: &Shell) -> Result<()> {
    let package = sh.current_dir().join("target/unity").join(NAME);
    lay_out(sh, &package, Some(&cross::windows_dll(sh)?))?;
    println!("wrote {}", package.display());
    Ok(())
}

fn lay_out(sh: &Shell, package: &Path, windows_dll: Option<&Path>) -> Result<()> {
    let is_linux_x64 = cfg!(all(target_os = "linux", target_arch = "x86_64"));
    ensure!(is_linux_x64, "the Unity package takes this machine's library as its x86-64 Linux one");
    let copy = |file: &Path, folder: &Path| -> Result<()> {
        Ok(sh.copy_file(file, sh.create_dir(package.join(folder))?)?)
    };
    sh.remove_path(package)?;
    sh.write_file(package.join("package.json"), manifest())?;
    sh.write_file(package.join("Runtime/SameSeed.Managed.asmdef"), ASMDEF)?;
    sh.write_file(package.join("Runtime/csc.rsp"), "-nullable:enable\n")?;
    let sources = sh.current_dir().join("bindings/csharp/SameSeed");
    for source in sdk::files(sh, &sources, "cs")? {
        let folder = source.strip_prefix(&sources)?.parent().context("a source has no folder")?;
        copy(&source, &Path::new("Runtime").join(folder))?;
    }
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        copy(Path::new(licence), Path::new(""))?;
    }
    copy(&host_library(sh)?, Path::new(LINUX_PLUGINS))?;
    if let Some(dll) = windows_dll {
        copy(dll, Path::new(WINDOWS_PLUGINS))?;
    }
    write_metas(sh, package, package)
}

fn manifest() -> String {
    format!(
        r#"{{
  "name": "{NAME}",
  "version": "{}",
  "displayName": "SameSeed",
  "description": "Random numbers that are the same, bit for bit, in every language and on every platform.",
  "unity": "2021.2",
  "license": "MIT OR Apache-2.0"
}}
"#,
        env!("CARGO_PKG_VERSION")
    )
}

/// Unity cannot write these in a package from git or an archive, and ignores what lacks one.
fn write_metas(sh: &Shell, package: &Path, folder: &Path) -> Result<()> {
    for path in sh.read_dir(folder)? {
        let inner = path.strip_prefix(package)?;
        // A hash of the path, so that an update keeps every reference.
        let name = format!("{NAME}/{}", inner.display());
        let hash = cmd!(sh, "git hash-object --stdin").quiet().stdin(name).read()?;
        let importer = if path.is_dir() {
            write_metas(sh, package, &path)?;
            "folderAsset: yes\n".to_owned()
        } else if inner.starts_with(LINUX_PLUGINS) {
            plugin_importer("Linux", "Linux64")
        } else if inner.starts_with(WINDOWS_PLUGINS) {
            plugin_importer("Windows", "Win64")
        } else {
            String::new()
        };
        let meta = format!("fileFormatVersion: 2\nguid: {}\n{importer}", &hash[..32]);
        sh.write_file(path.with_added_extension("meta"), meta)?;
    }
    Ok(())
}

/// Turns a library on for one system's editor and players, and off for all others.
fn plugin_importer(editor_os: &str, player: &str) -> String {
    format!(
        "\
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: {editor_os}
  - first:
      Standalone: {player}
    second:
      enabled: 1
      settings:
        CPU: x86_64
"
    )
}

/// Compiles the package's sources as Unity does, for a desktop and for iOS, and runs them on Mono.
pub fn test(sh: &Shell, sdk: &Sdk) -> Result<()> {
    let (scratch, mono) = (sh.create_temp_dir()?, sdk::mono(sh)?);
    let (package, game) = (scratch.path().join(NAME), scratch.path().join("game"));
    lay_out(sh, &package, None)?;
    let (assembly, demo) = (game.join(ASSEMBLY), game.join("demo.exe"));
    let compile_for = |platform: &str| {
        let settings = format!("@{}", package.join("Runtime/csc.rsp").display());
        let define = format!("-define:{platform}");
        let options = ["-target:library", "-langversion:9", "-unsafe", &settings, &define];
        sdk.compile(sh, Framework::Standard, &assembly, &options, &sdk::files(sh, &package, "cs")?)
    };
    let plugins = package.join(LINUX_PLUGINS);

    compile_for("UNITY_STANDALONE_LINUX")?;
    sdk.compile(sh, Framework::Standard, &demo, &[&reference(&assembly)], &[DEMO.into()])?;
    check_demo(|| cmd!(sh, "{mono} {demo}").env("LD_LIBRARY_PATH", &plugins))?;

    // Preloading puts the core in the program itself, where `__Internal` looks. No search finds it.
    compile_for("UNITY_IOS")?;
    let linked = scratch.path().join("linked.so");
    sh.copy_file(plugins.join("libsameseed.so"), &linked)?;
    check_demo(|| cmd!(sh, "{mono} {demo}").env("LD_LIBRARY_PATH", "").env("LD_PRELOAD", &linked))
}
