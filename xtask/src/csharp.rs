//! The C# binding.

mod hosts;
pub mod sdk;

use crate::rust;
use anyhow::{Context, Result, ensure};
use sdk::{Framework, Sdk};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use xshell::{Cmd, Shell, cmd};

const BINDING: &str = "bindings/csharp";
pub const DEMO: &str = "bindings/csharp/examples/demo.cs";
const BENCH: &str = "benches/csharp/single.cs";
pub const ASSEMBLY: &str = "SameSeed.Managed.dll";

pub fn test(sh: &Shell) -> Result<()> {
    let sdk = Sdk::new(sh)?;
    let dotnet = &sdk.dotnet;
    let golden = "tests/golden";
    let library = host_library(sh)?;

    // Each build runs the analyzers and the rules of style.
    sdk.run(sh, "build", &["SameSeed"])?;
    sdk.run(sh, "build", &["tests", "--no-dependencies"])?;
    cmd!(sh, "{dotnet} target/csharp/bin/Tests/release/Tests.dll {golden}").run()?;

    let (mono, folder) = (sdk::mono(sh)?, Path::new("target/csharp/mono"));
    let assembly = Path::new("target/csharp/bin/SameSeed/release_netstandard2.1").join(ASSEMBLY);
    let (tests, sources) =
        (folder.join("Tests.exe"), sdk::files(sh, "bindings/csharp/tests", "cs")?);
    let options = ["-nullable", &reference(&assembly), &reference(&sdk.json_net())];
    sdk.compile(sh, Framework::Standard, &tests, &options, &sources)?;
    for file in [assembly, library, sdk.json_net()] {
        sh.copy_file(file, folder)?;
    }
    cmd!(sh, "{mono} {tests} {golden}").run()?;
    hosts::test_with_unity_mock(sh, &sdk)?;

    let mut programs = sdk::files(sh, "bindings/csharp/examples", "cs")?;
    programs.push(sh.current_dir().join(BENCH));
    for program in programs {
        let source = format!("-p:Source={}", program.display());
        sdk.run(sh, "build", &["examples", "--no-dependencies", &source])?;
    }
    for folder in [BINDING, "benches/csharp"] {
        cmd!(sh, "{dotnet} format whitespace {folder} --folder --verify-no-changes").run()?;
    }
    Ok(())
}

pub fn test_install(sh: &Shell) -> Result<()> {
    let sdk = Sdk::new(sh)?;
    let scratch = sh.create_temp_dir()?;
    // The project would build it too, but without showing Cargo's messages.
    host_library(sh)?;
    let feed = scratch.path().join("feed");
    sdk.run(sh, "pack", &["SameSeed", "--output", &feed.to_string_lossy()])?;
    crate::package::use_nuget(sh, &sdk, &feed)?;
    hosts::test_library_names(sh, &sdk)?;
    hosts::test_current_sdk(sh, &sdk)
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
        sh.copy_file(host_library(sh)?, &folder)?;
        sdk.run(sh, "build", &["SameSeed", "--framework", "net8.0"])?;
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
        let (version, sources) = match is_in("target") && !is_in(crate::docs::RELEASED) {
            true => ("-langversion:9", vec![source.to_owned()]),
            false => ("-langversion:default", vec![source.to_owned(), usings]),
        };
        let options = ["-nullable", version, &reference(&assembly)];
        sdk.compile(sh, Framework::Net8, &program, &options, &sources)
            .with_context(|| format!("in {}", source.display()))?;
        sh.write_file(program.with_extension("runtimeconfig.json"), sdk::RUNTIME)?;
    }
    Ok(vec![sdk.dotnet.into(), program.into()])
}

pub fn bench(sh: &Shell) -> Result<String> {
    let command = program(sh, Path::new(BENCH))?;
    let run = |kind| sh.cmd(&command[0]).args(&command[1..]).arg(kind).read();
    Ok(run("seeded")? + "\n" + &run("unseeded")?)
}

fn host_library(sh: &Shell) -> Result<PathBuf> {
    Ok(rust::library(sh)?.join(format!("{DLL_PREFIX}sameseed{DLL_SUFFIX}")))
}

pub fn reference(assembly: &Path) -> String {
    format!("-reference:{}", assembly.display())
}

/// Checks a build of the demo against the outputs that sfc32's author and C++ give.
pub fn check_demo<'a>(demo: impl Fn() -> Cmd<'a>) -> Result<()> {
    for (args, expected) in [
        (["raw", "sfc32", "12345", "3"], "235160590\n2967261163\n116171463"),
        (["raw", "minstd", "23455264", "1"], "485166575"),
    ] {
        let printed = demo().args(args).read()?;
        ensure!(printed == expected, "demo {} printed {printed:?}", args.join(" "));
    }
    Ok(())
}
