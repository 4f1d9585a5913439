//! The pages that ship inside packages. Their readers have only the package.

use crate::build::manual::{READMES, links};
use crate::host::{self, files_under};
use crate::package::libraries::VERSION;
use crate::tools::{self, node};
use anyhow::{Result, bail, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

/// Fails unless each link of each page in an unpacked package leads to a file of that package.
/// Returns the number of pages.
pub fn check_links(sh: &Shell, package: &Path) -> Result<usize> {
    let (root, pages) = (package.canonicalize()?, files_under(sh, package, &["md"])?);
    for page in &pages {
        for link in links(&sh.read_file(page)?).filter(|link| !link.contains("://")) {
            let target = page.with_file_name(link).canonicalize();
            ensure!(
                target.is_ok_and(|it| it.starts_with(&root)),
                "{} links to {link}, which is not in its package",
                page.display()
            );
        }
    }
    Ok(pages.len())
}

/// A registry shows a package's README with no files beside it, and so does a wheel.
pub fn check_readmes(sh: &Shell) -> Result<()> {
    for page in host::files_in(sh, READMES)? {
        if let Some(link) = links(&sh.read_file(&page)?).next() {
            bail!("{} must stand alone, but links to {link}", page.display());
        }
    }
    Ok(())
}

/// The packages that npm, Cargo and maturin make. A wheel's one page is the sdist's README.
pub fn check_source_packages(sh: &Shell) -> Result<()> {
    let (cmake, python) = (tools::cmake(sh)?, tools::python(sh)?);
    node::program(sh)?;
    let (npm, scratch) = (tools::located(sh, "npm")?, sh.create_temp_dir()?);
    let out = scratch.path();
    cmd!(sh, "{npm} pack --silent --pack-destination {out}").read()?;
    cmd!(sh, "cargo package --quiet --locked --no-verify --allow-dirty --package sameseed")
        .env("CARGO_TARGET_DIR", out)
        .run()?;
    cmd!(sh, "{python} -m maturin sdist --out {out}").run()?;

    for (name, archive) in [
        ("npm", format!("sameseed-{VERSION}.tgz")),
        ("crate", format!("package/sameseed-{VERSION}.crate")),
        ("sdist", format!("sameseed-{VERSION}.tar.gz")),
    ] {
        let folder = sh.create_dir(out.join(name))?;
        let _inside = sh.push_dir(&folder);
        cmd!(sh, "{cmake} -E tar xf").arg(out.join(archive)).quiet().run()?;
        ensure!(check_links(sh, &folder)? > 0, "the package {name} has no README");
    }
    Ok(())
}
