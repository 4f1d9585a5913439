//! The .NET SDK and Mono.

use super::conda::{pinned, program};
use super::install::folder;
use super::path::find;
use crate::host::{self, files_under};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The `runtimeconfig.json` of a program that was compiled with no project.
const RUNTIME: &str = r#"{ "runtimeOptions": { "framework": { "name": "Microsoft.NETCore.App", "version": "8.0.0" } } }"#;

/// Version 8 of the SDK: later ones lack the reference assemblies of .NET Standard 2.1.
pub struct Sdk {
    pub dotnet: PathBuf,
    folder: PathBuf,
}

#[derive(Clone, Copy)]
pub enum Framework {
    Net8,
    Standard,
}

impl Sdk {
    /// Finds or installs the SDK, and sets the shell up for it.
    pub fn new(sh: &Shell) -> Result<Sdk> {
        for (name, value) in [
            ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
            ("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1"),
            ("DOTNET_GENERATE_ASPNET_CERTIFICATE", "0"),
            ("DOTNET_NOLOGO", "1"),
            // Nothing here needs ICU, which a bare machine may lack.
            ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
            // Build servers would outlive the task.
            ("MSBUILDDISABLENODEREUSE", "1"),
            ("UseSharedCompilation", "false"),
        ] {
            sh.set_var(name, value);
        }
        sh.set_var("DOTNET_CLI_HOME", folder(sh).join("dotnet-home"));
        if let Some(sdk) = find(sh, "dotnet").and_then(|dotnet| Sdk::of(sh, dotnet)) {
            return Ok(sdk);
        }
        let dotnet = pinned(sh, "dotnet", "dotnet-sdk=8")?;
        Sdk::of(sh, dotnet).context("the dotnet-sdk package holds no SDK 8")
    }

    fn of(sh: &Shell, dotnet: PathBuf) -> Option<Sdk> {
        let listed = cmd!(sh, "{dotnet} --list-sdks").quiet().read().ok()?;
        let (version, parent) =
            listed.lines().rfind(|line| line.starts_with("8."))?.split_once(' ')?;
        Some(Sdk { dotnet, folder: Path::new(parent.trim_matches(['[', ']'])).join(version) })
    }

    /// Runs the compiler alone, which is several times quicker than a project's build.
    pub fn compile(
        &self,
        sh: &Shell,
        framework: Framework,
        output: &Path,
        options: &[&str],
        sources: &[PathBuf],
    ) -> Result<()> {
        let (dotnet, csc) = (&self.dotnet, self.folder.join("Roslyn/bincore/csc.dll"));
        let references = self.references(sh, framework)?;
        let references = references.iter().map(|path| format!("-reference:{}", path.display()));
        sh.create_dir(output.parent().context("the output has no folder")?)?;
        if let Framework::Net8 = framework {
            sh.write_file(output.with_extension("runtimeconfig.json"), RUNTIME)?;
        }
        let common = ["-nologo", "-noconfig", "-optimize", "-warnaserror"];
        cmd!(
            sh,
            "{dotnet} {csc} {common...} {references...} {options...} -out:{output} {sources...}"
        )
        .quiet()
        .run()
        // The error would repeat every reference. The compiler has said what is wrong.
        .ok()
        .with_context(|| format!("{} did not compile", output.display()))
    }

    /// The SDK's own copy of Json.NET for the .NET Framework, which Mono can run.
    pub fn json_net(&self) -> PathBuf {
        self.folder.join("Sdks/Microsoft.NET.Sdk/tools/net472/Newtonsoft.Json.dll")
    }

    /// The folder of its reference assemblies.
    pub fn packs(&self) -> PathBuf {
        self.folder.join("../../packs")
    }

    fn references(&self, sh: &Shell, framework: Framework) -> Result<Vec<PathBuf>> {
        let (pack, target) = match framework {
            Framework::Net8 => ("Microsoft.NETCore.App.Ref", "net8.0"),
            Framework::Standard => ("NETStandard.Library.Ref", "netstandard2.1"),
        };
        let versions = sh.read_dir(self.packs().join(pack))?;
        let mut folders = versions.iter().map(|version| version.join("ref").join(target));
        let folder = folders.rfind(|folder| folder.exists());
        let folder = folder.with_context(|| format!("the SDK has no {pack} for {target}"))?;
        files_under(sh, folder, &["dll"])
    }
}

pub fn mono(sh: &Shell) -> Result<PathBuf> {
    host::linux_only("what runs on Mono")?;
    program(sh, "mono", "mono=6.12")
}
