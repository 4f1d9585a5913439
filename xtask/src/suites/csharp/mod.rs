//! The C# binding.

pub mod consumer;
mod hosts;

use crate::build::csharp::{self, ASSEMBLY, BINDING, reference};
use crate::build::rust;
use crate::host::files_under;
use crate::tools::dotnet::{self, Framework, Sdk};
use anyhow::Result;
use consumer::use_nuget;
use std::path::Path;
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    let sdk = Sdk::new(sh)?;
    let dotnet = &sdk.dotnet;
    let golden = "tests/golden";
    let library = rust::shared_library(sh)?;

    // Each build runs the analyzers and the rules of style.
    csharp::run_sdk(sh, &sdk, "build", &["SameSeed"])?;
    csharp::run_sdk(sh, &sdk, "build", &["tests", "--no-dependencies"])?;
    cmd!(sh, "{dotnet} target/csharp/bin/Tests/release/Tests.dll {golden}").run()?;

    let (mono, folder) = (dotnet::mono(sh)?, Path::new("target/csharp/mono"));
    let assembly = Path::new("target/csharp/bin/SameSeed/release_netstandard2.1").join(ASSEMBLY);
    let (tests, sources) =
        (folder.join("Tests.exe"), files_under(sh, "bindings/csharp/tests", &["cs"])?);
    let options = ["-nullable", &reference(&assembly), &reference(&sdk.json_net())];
    sdk.compile(sh, Framework::Standard, &tests, &options, &sources)?;
    for file in [assembly, library, sdk.json_net()] {
        sh.copy_file(file, folder)?;
    }
    cmd!(sh, "{mono} {tests} {golden}").run()?;
    hosts::test_with_unity_mock(sh, &sdk)?;

    let mut programs = files_under(sh, "bindings/csharp/examples", &["cs"])?;
    programs.extend(files_under(sh, "benches/csharp", &["cs"])?);
    for program in programs {
        let source = format!("-p:Source={}", program.display());
        csharp::run_sdk(sh, &sdk, "build", &["examples", "--no-dependencies", &source])?;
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
    rust::shared_library(sh)?;
    let feed = scratch.path().join("feed");
    csharp::run_sdk(sh, &sdk, "pack", &["SameSeed", "--output", &feed.to_string_lossy()])?;
    use_nuget(sh, &sdk, &feed)?;
    hosts::test_library_names(sh, &sdk)?;
    hosts::test_current_sdk(sh, &sdk)
}
