//! The NuGet package.

use super::sdk::Sdk;
use super::{BINDING, DEMO, check_demo, host_library};
use crate::cross;
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn pack(sh: &Shell) -> Result<()> {
    let windows = format!("-p:WindowsLibrary={}", cross::windows_dll(sh)?.display());
    let feed = sh.current_dir().join("target/nuget");
    pack_into(sh, &Sdk::new(sh)?, &feed, &[&windows])?;
    println!("wrote {}/SameSeed.{VERSION}.nupkg", feed.display());
    Ok(())
}

fn pack_into(sh: &Shell, sdk: &Sdk, feed: &Path, options: &[&str]) -> Result<()> {
    // The project would build it too, but without showing Cargo's messages.
    host_library(sh)?;
    // Packing is skipped if it finds a package that is newer than its inputs.
    sh.remove_path(feed.join(format!("SameSeed.{VERSION}.nupkg")))?;
    sdk.run(sh, "pack", &[&["SameSeed", "--output", &feed.to_string_lossy()], options].concat())
}

/// A project outside the checkout runs the demo from the package, which has this machine's library.
pub fn test(sh: &Shell, sdk: &Sdk) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let (feed, app) = (scratch.path().join("feed"), scratch.path().join("app"));
    pack_into(sh, sdk, &feed, &[])?;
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
    sh.copy_file(Path::new(BINDING).join("global.json"), &app)?;

    // NuGet caches by version, so a shared cache could answer with an older build.
    let _cache = sh.push_env("NUGET_PACKAGES", scratch.path().join("cache"));
    // Cargo points this at its own build folders.
    let _libraries = sh.push_env("LD_LIBRARY_PATH", "");
    let (dotnet, _inside) = (&sdk.dotnet, sh.push_dir(app));
    cmd!(sh, "{dotnet} build --source {feed} --output out --verbosity quiet").run()?;
    check_demo(|| cmd!(sh, "{dotnet} out/App.dll"))
}
