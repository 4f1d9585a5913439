//! The built libraries, in a folder for each target. They may have come from other machines.

use super::target::Target;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use xshell::Shell;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
pub const PACKAGES: &str = "target/package";

const HEADER: &str = "include/sameseed.h";

pub struct Libraries(PathBuf);

impl Libraries {
    pub fn at(sh: &Shell, root: impl AsRef<Path>) -> Libraries {
        Libraries(sh.current_dir().join(root))
    }

    pub fn folder(&self, target: Target) -> PathBuf {
        self.0.join(target.0)
    }

    /// Empties a target's folder, but for the header that its libraries are about to be built for.
    pub fn start(&self, sh: &Shell, target: Target) -> Result<PathBuf> {
        sh.remove_path(self.folder(target))?;
        let folder = sh.create_dir(self.folder(target))?;
        sh.copy_file(HEADER, &folder)?;
        Ok(folder)
    }

    pub fn targets(&self, sh: &Shell) -> Result<Vec<String>> {
        let mut folders = sh.read_dir(sh.create_dir(&self.0)?)?;
        folders.retain(|path| path.is_dir());
        let names = folders.iter().filter_map(|path| path.file_name());
        Ok(names.map(|name| name.to_string_lossy().into_owned()).collect())
    }

    pub fn file(&self, target: Target, name: &str) -> Option<PathBuf> {
        Some(self.folder(target).join(name)).filter(|path| path.exists())
    }

    /// Copies each target's library, if it is built, to its place under `root`, and returns those
    /// targets. `name` picks which of a target's libraries that is.
    pub fn place<'a>(
        &self,
        sh: &Shell,
        places: &[(&'a str, &str)],
        name: fn(Target<'a>) -> &'static str,
        root: &Path,
    ) -> Result<Vec<String>> {
        let mut targets = Vec::new();
        for &(target, place) in places {
            if let Some(library) = self.file(Target(target), name(Target(target))) {
                sh.copy_file(library, sh.create_dir(root.join(place))?)?;
                targets.push(target.to_owned());
            }
        }
        Ok(targets)
    }

    /// A library that was left by another commit may lack functions that the packages call.
    pub fn check(&self, sh: &Shell) -> Result<()> {
        let (targets, header) = (self.targets(sh)?, sh.read_file(HEADER)?);
        ensure!(!targets.is_empty(), "{} has no libraries", self.0.display());
        for target in &targets {
            let folder = self.folder(Target(target));
            ensure!(
                sh.read_file(folder.join("sameseed.h")).is_ok_and(|theirs| theirs == header),
                "{} was not built for this {HEADER}. Build it again, or delete it.",
                folder.display()
            );
        }
        Ok(())
    }
}
