//! The Python package.

use super::common::snapshot;
use crate::build::python::{self, SOURCE};
use crate::tools;
use anyhow::{Result, ensure};
use std::ffi::OsStr;
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// It has no wheels for later Pythons.
const OLDEST_NUMPY: &str = "numpy==2.0.0; python_version < '3.13'";

const PYTEST: [&str; 6] = ["--quiet", "-rfEs", "-p", "no:cacheprovider", "-W", "error"];

/// The module is the only library for C that its build makes.
fn check_libraries(messages: &str) -> Result<()> {
    let mut libraries = Vec::new();
    for message in messages.lines() {
        let target = &serde_json::from_str::<serde_json::Value>(message)?["target"];
        let mut kinds = target["crate_types"].as_array().into_iter().flatten();
        if kinds.any(|kind| kind == "cdylib" || kind == "staticlib") {
            libraries.push(target["name"].clone());
        }
    }
    ensure!(libraries == ["_native"], "the Python module's build makes {libraries:?}");
    Ok(())
}

pub fn test(sh: &Shell) -> Result<()> {
    let python = python::interpreter(sh)?;
    check_libraries(&python::build(sh, &python)?)?;
    let all = ["bindings/python", "benches/python"];
    cmd!(sh, "{python} -m ruff check --no-cache {all...}").run()?;
    cmd!(sh, "{python} -m ruff format --no-cache --check {all...}").run()?;

    sh.set_var("MYPY_CACHE_DIR", sh.current_dir().join("target/mypy"));
    sh.set_var("MYPYPATH", SOURCE);
    cmd!(sh, "{python} -m mypy --strict {SOURCE}/sameseed bindings/python/examples").run()?;
    cmd!(sh, "{python} -m mypy.stubtest sameseed").run()?;

    Ok(cmd!(sh, "{python} -m pytest {PYTEST...} bindings/python/tests").run()?)
}

/// Installs from a git URL and from the wheel, each in a new environment outside the checkout.
pub fn test_install(sh: &Shell) -> Result<()> {
    let base = tools::python(sh)?;
    let scratch = sh.create_temp_dir()?;
    let url = snapshot::git_url(sh, scratch.path())?;
    let check = sh.current_dir().join("bindings/python/tests/installed.py");
    sh.change_dir(scratch.path());
    sh.set_var("PYTHONPATH", "");
    sh.set_var("CARGO_TARGET_DIR", scratch.path().join("target"));

    // Given a commit, pip caches the wheel that it builds, so the crates are compiled only once.
    let commit = cmd!(sh, "git ls-remote {url} HEAD").quiet().read()?;
    let source = format!("git+{url}@{}", commit.split('\t').next().unwrap_or_default());
    sh.set_var("PIP_CACHE_DIR", scratch.path().join("cache"));
    sh.set_var("PIP_DISABLE_PIP_VERSION_CHECK", "1");
    let install = |name: &str, requirements: &[&OsStr]| -> Result<PathBuf> {
        let python = tools::new_venv(sh, &base, &scratch.path().join(name))?;
        cmd!(sh, "{python} -m pip install --quiet --no-compile {requirements...}").run()?;
        cmd!(sh, "{python} -I {check}").run()?;
        Ok(python)
    };

    let python = install("from-git", &[source.as_ref()])?;
    cmd!(sh, "{python} -m pip wheel --quiet --no-deps --wheel-dir wheels {source}").run()?;
    let wheels = sh.read_dir("wheels")?;
    ensure!(
        matches!(&wheels[..], [wheel] if wheel.to_string_lossy().contains("-cp311-abi3-")),
        "expected one abi3 wheel, and found {wheels:?}"
    );
    install("from-wheel", &[wheels[0].as_ref(), OLDEST_NUMPY.as_ref()])?;
    Ok(())
}

/// Installs the checkout in a Python that has no GIL, where it must leave the GIL off.
pub fn test_free_threaded(sh: &Shell) -> Result<()> {
    let prefix = tools::conda(sh, "python-freethreading", &["python-freethreading=3.14.3"])?;
    let (base, venv) = (tools::inside(&prefix, "python")?, sh.create_temp_dir()?);
    let python = tools::new_venv(sh, &base, venv.path())?;
    // PyO3 is compiled for one Python, so this build must not replace the usual one.
    sh.set_var("CARGO_TARGET_DIR", sh.current_dir().join("target/free-threaded"));
    cmd!(sh, "{python} -m pip install --quiet --constraint xtask/requirements.txt . pytest")
        .run()?;

    let gil = "import sameseed, sys; print(sys._is_gil_enabled())";
    ensure!(
        cmd!(sh, "{python} -c {gil}").read()? == "False",
        "importing sameseed turns on the GIL"
    );
    let tests = ["golden", "threads"].map(|name| format!("bindings/python/tests/test_{name}.py"));
    // With no GIL to release, those tests are only a race between threads.
    let chosen = "not releases_the_gil";
    Ok(cmd!(sh, "{python} -m pytest {PYTEST...} {tests...} -k {chosen}").run()?)
}
