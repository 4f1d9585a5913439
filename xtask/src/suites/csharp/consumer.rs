//! The demo, built as a user's program.

use crate::package::libraries::VERSION;
use crate::tools;
use crate::tools::dotnet::Sdk;
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

pub const DEMO: &str = "bindings/csharp/examples/demo.cs";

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

/// A project beside the feed runs the demo from the package.
pub fn use_nuget(sh: &Shell, sdk: &Sdk, feed: &Path) -> Result<()> {
    let sh = &tools::without_rust(sh)?;
    let app = feed.with_file_name("app");
    sh.write_file(
        app.join("App.csproj"),
        format!(
            r#"<Project Sdk="Microsoft.NET.Sdk">
                 <PropertyGroup><OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework></PropertyGroup>
                 <ItemGroup><PackageReference Include="SameSeed" Version="{VERSION}" /></ItemGroup>
               </Project>"#
        ),
    )?;
    sh.copy_file(DEMO, &app)?;
    sh.copy_file("bindings/csharp/global.json", &app)?;

    // NuGet caches by version, so a shared cache could answer with an older build.
    sh.set_var("NUGET_PACKAGES", feed.with_file_name("cache"));
    let (dotnet, _inside) = (&sdk.dotnet, sh.push_dir(app));
    cmd!(sh, "{dotnet} build --source {feed} --output out --verbosity quiet").run()?;
    check_demo(|| cmd!(sh, "{dotnet} out/App.dll"))
}
