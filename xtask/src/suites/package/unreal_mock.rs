//! Runs the Unreal module's rules without Unreal.

use crate::tools::dotnet::{Framework, Sdk};
use anyhow::{Context, Result};
use std::path::Path;
use xshell::Shell;

/// What the module's rules give a compiler, under a mock, for a platform and its architectures.
pub fn unreal_rules(
    sh: &Shell,
    sdk: &Sdk,
    folder: &Path,
) -> Result<impl Fn(&str) -> Result<String>> {
    let (module, tool) = (folder.join("SameSeed"), folder.join("BuildTool.dll"));
    let sources = [module.join("SameSeed.Build.cs"), "bindings/unreal/tests/BuildTool.cs".into()];
    sdk.compile(sh, Framework::Net8, &tool, &[], &sources)?;
    Ok(move |target: &str| {
        let command = sh.cmd(&sdk.dotnet).args([&tool, &module]).args(target.split(' '));
        command.ignore_stderr().read().with_context(|| format!("the rules refuse {target}"))
    })
}
