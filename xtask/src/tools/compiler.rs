//! Commands that compile one file as C99 or C++17, with warnings as errors.

use super::debian::system;
use crate::host;
use anyhow::{Context, Result, bail};
use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

#[derive(Clone, Copy)]
pub enum Compiler<'a> {
    /// The one that the crate `cc` finds, optimising. It honours `CC`, `CXX`, `CFLAGS` and `CXXFLAGS`.
    Host,
    /// A gcc or a clang, and its flags. They are what is tested, so the environment adds none.
    Named(&'a str),
}

impl Compiler<'_> {
    /// Builds a program of the checkout against one of our libraries.
    pub fn build(self, sh: &Shell, source: &Path, library: &Path, out: &Path) -> Result<()> {
        let (command, is_msvc) = self.invocation(sh, source, out)?;
        let command = command.args(["-Iinclude", "-Itests/c"]);
        let command = match is_msvc {
            true => command.arg(library.with_extension("dll.lib")),
            false => command.arg(library).arg("-lm"),
        };
        Ok(command.run()?)
    }

    /// The command, which knows of no headers or libraries of ours.
    pub fn command<'s>(self, sh: &'s Shell, source: &Path, out: &Path) -> Result<Cmd<'s>> {
        Ok(self.invocation(sh, source, out)?.0)
    }

    /// The command, and whether it is in MSVC's style.
    fn invocation<'s>(self, sh: &'s Shell, source: &Path, out: &Path) -> Result<(Cmd<'s>, bool)> {
        let is_cpp = match source.extension().and_then(OsStr::to_str) {
            Some("c") => false,
            Some("cpp") => true,
            _ => bail!("{} is neither a .c nor a .cpp file", source.display()),
        };
        let standard = if is_cpp { "-std=c++17" } else { "-std=c99" };
        let command = match self {
            Compiler::Host => {
                let tool = host_tool(sh, is_cpp)?;
                let found = tool.to_command();
                let command =
                    sh.cmd(found.get_program()).args(found.get_args()).envs(tool.get_envs());
                if tool.is_like_msvc() {
                    // It has no mode for C99.
                    let standard = if is_cpp { "-std:c++17" } else { "-std:c11" };
                    let command =
                        command.args([standard, "-EHsc", "-utf-8", "-bigobj"]).arg(source);
                    let command = command.arg("-Fo:").arg(out.with_extension("obj"));
                    return Ok((command.arg("-Fe:").arg(out).quiet(), true));
                }
                // The manual asks this of a program whose own arithmetic has to repeat.
                command.args([standard, "-ffp-contract=off"])
            }
            Compiler::Named(words) => {
                let mut flags = words.split_whitespace();
                let name = flags.next().context("no compiler")?;
                cmd!(sh, "{name} {standard} -Wall -Wextra -Werror {flags...}")
            }
        };
        Ok((command.arg("-pedantic").arg(source).arg("-o").arg(out).quiet(), false))
    }
}

impl fmt::Display for Compiler<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Compiler::Host => "the host's compiler",
            Compiler::Named(words) => words,
        })
    }
}

fn host_tool(sh: &Shell, is_cpp: bool) -> Result<cc::Tool> {
    // Outside a build script, nothing tells `cc` of the target or the profile.
    let host = host::target(sh)?;
    let tool = cc::Build::new()
        .cargo_metadata(false)
        .cargo_warnings(false)
        .emit_rerun_if_env_changed(false)
        .host(&host)
        .target(&host)
        .opt_level(3)
        .debug(false)
        .pic(false)
        .cpp(is_cpp)
        .warnings(true)
        .extra_warnings(true)
        // The sources have not been tried against MSVC's warnings.
        .warnings_into_errors(!host.ends_with("msvc"))
        .try_get_compiler()?;
    system(sh, &tool.path().to_string_lossy())?;
    Ok(tool)
}
