//! The checkout as a repository that package managers can install from.

use crate::tools;
use anyhow::Result;
use std::path::{MAIN_SEPARATOR, Path};
use xshell::{Shell, cmd};

/// A `file://` URL of a repository that holds the tracked files as they are now, for installing from.
pub fn git_url(sh: &Shell, scratch: &Path) -> Result<String> {
    tools::system(sh, "git")?;
    let repository = scratch.join("sameseed");
    for file in
        cmd!(sh, "git ls-files --cached --others --exclude-standard").quiet().read()?.lines()
    {
        if sh.path_exists(file) {
            sh.create_dir(repository.join(file).parent().unwrap_or(&repository))?;
            sh.copy_file(file, repository.join(file))?;
        }
    }
    let _inside = sh.push_dir(&repository);
    let author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
    cmd!(sh, "git init --quiet --initial-branch=main").quiet().run()?;
    cmd!(sh, "git add --all").quiet().run()?;
    cmd!(sh, "git {author...} commit --quiet --no-gpg-sign --message=Snapshot").quiet().run()?;
    // On Windows, a path starts with its drive.
    let path = repository.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    Ok(format!("file:///{}", path.trim_start_matches('/')))
}
