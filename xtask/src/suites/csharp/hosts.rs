//! Tests of the binding's source under other people's tools: Unity's compiler, and a current SDK.

use crate::build::csharp::{ASSEMBLY, BINDING, reference};
use crate::build::manual::code_blocks;
use crate::build::rust;
use crate::host::files_under;
use crate::tools;
use crate::tools::dotnet::{self, Framework, Sdk};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const UNITY_LIBRARY: [&str; 4] = ["-target:library", "-langversion:9", "-unsafe", "-nullable"];

/// Builds the binding and the Unity page's samples against a mock of the engine, and runs the tests
/// that need it on Mono.
pub fn test_with_unity_mock(sh: &Shell, sdk: &Sdk) -> Result<()> {
    let (binding, folder) = (Path::new(BINDING), Path::new("target/csharp/unity-mock"));
    let (assembly, tests) = (folder.join(ASSEMBLY), folder.join("Tests.exe"));
    let (mock, mut sources): (Vec<_>, Vec<_>) =
        files_under(sh, binding.join("unity-tests"), &["cs"])?
            .into_iter()
            .partition(|path| path.ends_with("UnityEngine.cs"));

    let library = [files_under(sh, binding.join("SameSeed"), &["cs"])?, mock].concat();
    let options = [&UNITY_LIBRARY[..], &["-define:UNITY_5_3_OR_NEWER"]].concat();
    sdk.compile(sh, Framework::Standard, &assembly, &options, &library)?;

    let options = ["-target:library", "-langversion:9", &reference(&assembly)];
    let samples = unity_samples(sh, folder)?;
    sdk.compile(sh, Framework::Standard, &folder.join("Samples.dll"), &options, &samples)?;

    sources.extend(["tests/Program.cs", "tests/Check.cs"].map(|file| binding.join(file)));
    sdk.compile(sh, Framework::Standard, &tests, &["-nullable", &reference(&assembly)], &sources)?;
    sh.copy_file(rust::shared_library(sh)?, folder)?;
    let mono = dotnet::mono(sh)?;
    Ok(cmd!(sh, "{mono} {tests}").run()?)
}

/// They are marked `cs`, since a `csharp` block is a whole program.
fn unity_samples(sh: &Shell, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut samples = Vec::new();
    for code in code_blocks(&sh.read_file("docs/languages/unity.md")?, "cs") {
        let path = folder.join(format!("sample{}.cs", samples.len()));
        sh.write_file(&path, code)?;
        samples.push(path);
    }
    ensure!(!samples.is_empty(), "docs/languages/unity.md has no samples");
    Ok(samples)
}

/// Only players that link the core into the program may import from `__Internal`.
pub fn test_library_names(sh: &Shell, sdk: &Sdk) -> Result<()> {
    let imports = [Path::new(BINDING).join("SameSeed/Generated/Native.cs")];
    let assembly = Path::new("target/csharp/unity-mock/Imports.dll");
    for (symbols, is_linked) in [
        ("UNITY_IOS", true),
        ("UNITY_TVOS", true),
        ("UNITY_VISIONOS", true),
        ("UNITY_WEBGL", true),
        ("UNITY_IOS,UNITY_TVOS,UNITY_VISIONOS,UNITY_WEBGL,UNITY_EDITOR", false),
        ("UNITY_ANDROID,UNITY_STANDALONE", false),
    ] {
        let define = format!("-define:{symbols}");
        let options = [&UNITY_LIBRARY[..], &[&define]].concat();
        sdk.compile(sh, Framework::Standard, assembly, &options, &imports)?;
        let is_internal =
            String::from_utf8_lossy(&sh.read_binary_file(assembly)?).contains("__Internal");
        ensure!(is_internal == is_linked, "{symbols} imports from the wrong library");
    }
    Ok(())
}

/// Runs the manual's `dotnet pack` with SDK 10 alone, which must download reference assemblies. The
/// user's source of packages is a folder, filled from SDK 8, so that the test needs no NuGet server.
pub fn test_current_sdk(sh: &Shell, sdk: &Sdk) -> Result<()> {
    let dotnet = tools::inside(&tools::conda(sh, "dotnet-10", &["dotnet-sdk=10"])?, "dotnet")?;
    let scratch = sh.create_temp_dir()?;
    let [home, built, output] = ["home", "built", "output"].map(|name| scratch.path().join(name));
    let (feed, packs) = (sh.create_dir(scratch.path().join("feed"))?, sdk.packs());
    let source = format!(r#"<add key="feed" value="{}" />"#, feed.display());
    sh.write_file(
        home.join(".nuget/NuGet/NuGet.Config"),
        format!(
            "<configuration><packageSources><clear />{source}</packageSources></configuration>"
        ),
    )?;
    let _user = [
        sh.push_env("DOTNET_CLI_HOME", &home),
        sh.push_env("APPDATA", home.join(".nuget")),
        sh.push_env("NUGET_PACKAGES", home.join("packages")),
    ];

    let filler = "bindings/csharp/tests/feed/ReferencePacks.proj";
    cmd!(
        sh,
        "{dotnet} msbuild {filler} -verbosity:quiet -t:FillFeed -p:Packs={packs} -p:Feed={feed}"
    )
    .run()?;
    cmd!(sh, "{dotnet} pack bindings/csharp/SameSeed --output {output}")
        .args(["--verbosity", "quiet", "--artifacts-path"])
        .arg(built)
        .run()?;
    ensure!(!files_under(sh, &output, &["nupkg"])?.is_empty(), "dotnet pack wrote no package");
    Ok(())
}
