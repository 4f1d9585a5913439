//! The folder that Unity's package manager takes.

use super::libraries::{Libraries, VERSION};
use super::target::{System, Target};
use crate::build::notices;
use crate::host::files_under;
use crate::tools;
use anyhow::{Context, Result};
use std::path::Path;
use xshell::{Shell, cmd};

pub const NAME: &str = "com.sameseed.sameseed";

/// Unity refuses an assembly that has the name of a plugin, whatever the case.
const ASMDEF: &str = r#"{
  "name": "SameSeed.Managed",
  "rootNamespace": "SameSeed",
  "allowUnsafeCode": true
}
"#;

/// A target and its folder under `Plugins`; then Unity's names for its player, its CPU and the
/// system whose editor loads it, if one does.
type Plugin = (&'static str, &'static str, &'static str, &'static str, Option<&'static str>);

/// A later row replaces an earlier one's library.
#[rustfmt::skip]
const PLUGINS: [Plugin; 14] = [
    ("x86_64-unknown-linux-gnu",  "Linux/x86_64",        "Standalone: Linux64",      "x86_64", Some("Linux")),
    ("x86_64-pc-windows-gnu",     "Windows/x86_64",      "Standalone: Win64",        "x86_64", Some("Windows")),
    ("x86_64-pc-windows-msvc",    "Windows/x86_64",      "Standalone: Win64",        "x86_64", Some("Windows")),
    ("aarch64-pc-windows-msvc",   "Windows/ARM64",       "Standalone: Win64",        "ARM64",  Some("Windows")),
    ("i686-pc-windows-msvc",      "Windows/x86",         "Standalone: Win",          "x86",    None),
    ("x86_64-apple-darwin",       "macOS/x86_64",        "Standalone: OSXUniversal", "x86_64", Some("OSX")),
    ("aarch64-apple-darwin",      "macOS/ARM64",         "Standalone: OSXUniversal", "ARM64",  Some("OSX")),
    ("aarch64-linux-android",     "Android/arm64-v8a",   "Android: Android",         "ARM64",  None),
    ("armv7-linux-androideabi",   "Android/armeabi-v7a", "Android: Android",         "ARMv7",  None),
    ("x86_64-linux-android",      "Android/x86_64",      "Android: Android",         "X86_64", None),
    ("aarch64-apple-ios",         "iOS",                 "iPhone: iOS",              "ARM64",  None),
    ("aarch64-apple-tvos",        "tvOS",                "tvOS: tvOS",               "ARM64",  None),
    ("aarch64-apple-visionos",    "visionOS",            "VisionOS: VisionOS",       "ARM64",  None),
    ("wasm32-unknown-emscripten", "WebGL",               "WebGL: WebGL",             "AnyCPU", None),
];

pub fn lay_out(sh: &Shell, libraries: &Libraries, folder: &Path) -> Result<Vec<String>> {
    let (package, places) = (&folder.join(NAME), PLUGINS.map(|plugin| (plugin.0, plugin.1)));
    let file = |target: Target| match target.system() {
        System::Ios | System::Web => target.static_name(),
        _ => target.shared_name(),
    };
    let targets = libraries.place(sh, &places, file, &package.join("Plugins"))?;
    if targets.is_empty() {
        return Ok(targets);
    }
    notices::copy_with_licences(sh, notices::CORE, package)?;
    sh.write_file(package.join("package.json"), manifest())?;
    sh.write_file(package.join("Runtime/SameSeed.Managed.asmdef"), ASMDEF)?;
    sh.write_file(package.join("Runtime/csc.rsp"), "-nullable:enable\n")?;
    let sources = sh.current_dir().join("bindings/csharp/SameSeed");
    for source in files_under(sh, &sources, &["cs"])? {
        let copy = package.join("Runtime").join(source.strip_prefix(&sources)?);
        sh.write_file(copy, sh.read_file(source)?)?;
    }
    tools::system(sh, "git")?;
    write_metas(sh, package, NAME)?;
    Ok(targets)
}

fn manifest() -> String {
    format!(
        r#"{{
  "name": "{NAME}",
  "version": "{VERSION}",
  "displayName": "SameSeed",
  "description": "Random numbers that are the same, bit for bit, in every language and on every platform.",
  "unity": "2021.2",
  "license": "(MIT OR Apache-2.0) AND Unicode-3.0"
}}
"#
    )
}

/// Unity cannot write these in a package from git or an archive, and ignores what lacks one.
/// `address` is the folder's path from the package's name on, with slashes on any host.
fn write_metas(sh: &Shell, folder: &Path, address: &str) -> Result<()> {
    let plugin = PLUGINS.iter().find(|plugin| address == format!("{NAME}/Plugins/{}", plugin.1));
    for path in sh.read_dir(folder)? {
        let inner = format!("{address}/{}", path.file_name().context("no name")?.display());
        // A hash of the address, so that an update keeps every reference.
        let hash = cmd!(sh, "git hash-object --stdin").stdin(&inner).read()?;
        let mut meta = format!("fileFormatVersion: 2\nguid: {}\n", &hash[..32]);
        if path.is_dir() {
            write_metas(sh, &path, &inner)?;
            meta += "folderAsset: yes\n";
        } else if let Some(plugin) = plugin {
            meta += &importer(plugin);
        }
        sh.write_file(path.with_added_extension("meta"), meta)?;
    }
    Ok(())
}

/// Turns a library on for its own editor and player, and off for all others.
fn importer(&(target, _, player, cpu, editor): &Plugin) -> String {
    let in_editor = u8::from(editor.is_some());
    let (editor_cpu, os) = editor.map_or(("AnyCPU", "AnyOS"), |os| (cpu, os));
    // An older Unity has no such player, and may take the library for a second copy of x64's.
    let constraints =
        if target == "aarch64-pc-windows-msvc" { "UNITY_2023_1_OR_NEWER" } else { "" };
    format!(
        "\
PluginImporter:
  serializedVersion: 2
  defineConstraints: [{constraints}]
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: {in_editor}
      settings:
        CPU: {editor_cpu}
        DefaultValueInitialized: true
        OS: {os}
  - first:
      {player}
    second:
      enabled: 1
      settings:
        CPU: {cpu}
"
    )
}
