//! Builds the C# binding, and C# programs.

use super::manual::RELEASED;
use super::rust;
use crate::tools::dotnet::{Framework, Sdk};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use xshell::{Shell, cmd};

pub const BINDING: &str = "bindings/csharp";
pub const ASSEMBLY: &str = "SameSeed.Managed.dll";

/// Runs a command of the SDK in the binding's folder, where `global.json` picks its version.
pub fn run_sdk(sh: &Shell, sdk: &Sdk, command: &str, args: &[&str]) -> Result<()> {
    let (dotnet, _inside) = (&sdk.dotnet, sh.push_dir(BINDING));
    let options = ["--configuration", "Release", "--verbosity", "quiet"];
    // Not in the projects, since a user's later SDK has new warnings, and needs its sources.
    let ours = ["-p:TreatWarningsAsErrors=true", "-p:RestoreSources=."];
    Ok(cmd!(sh, "{dotnet} {command} {args...} {options...} {ours...}").run()?)
}

/// Builds a program of top-level statements as a new console project would. A sample that a task
/// has cut from the manual or the playground is built as C# 9, which is all that Unity takes.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    const USINGS: &str = "global using System; global using System.Collections.Generic; \
        global using System.IO; global using System.Linq; global using System.Threading; \
        global using System.Threading.Tasks;";
    static BINDING_IS_BUILT: AtomicBool = AtomicBool::new(false);

    let sdk = Sdk::new(sh)?;
    let folder = sh.current_dir().join("target/csharp/programs");
    let (assembly, usings) = (folder.join(ASSEMBLY), folder.join("usings.cs"));
    if !BINDING_IS_BUILT.load(Ordering::Relaxed) {
        sh.remove_path(&folder)?;
        sh.write_file(&usings, USINGS)?;
        sh.copy_file(rust::shared_library(sh)?, &folder)?;
        run_sdk(sh, &sdk, "build", &["SameSeed", "--framework", "net8.0"])?;
        sh.copy_file(
            Path::new("target/csharp/bin/SameSeed/release_net8.0").join(ASSEMBLY),
            &folder,
        )?;
        BINDING_IS_BUILT.store(true, Ordering::Relaxed);
    }

    let mut hasher = DefaultHasher::new();
    sh.read_file(source)?.hash(&mut hasher);
    let program = folder.join(format!("program-{:x}.dll", hasher.finish()));
    if !program.exists() {
        let is_in = |folder| source.starts_with(sh.current_dir().join(folder));
        let (version, sources) = match is_in("target") && !is_in(RELEASED) {
            true => ("-langversion:9", vec![source.to_owned()]),
            false => ("-langversion:default", vec![source.to_owned(), usings]),
        };
        let options = ["-nullable", version, &reference(&assembly)];
        sdk.compile(sh, Framework::Net8, &program, &options, &sources)
            .with_context(|| format!("in {}", source.display()))?;
    }
    Ok(vec![sdk.dotnet.into(), program.into()])
}

pub fn reference(assembly: &Path) -> String {
    format!("-reference:{}", assembly.display())
}
