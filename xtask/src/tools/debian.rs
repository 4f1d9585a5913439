//! The programs that come from Debian's packages.

use super::path::{find, located};
use anyhow::{Result, bail, ensure};
use std::path::PathBuf;
use std::sync::Mutex;
use xshell::{Shell, cmd};

/// A program, and its package followed by any others that it is used with.
type Supply<'a> = (&'a str, &'a str);

const FOR_TESTS: &[Supply] = &[
    ("git", "git"),
    ("g++", "g++"),
    ("make", "make"),
    ("pkg-config", "pkg-config"),
    ("valgrind", "valgrind"),
    ("clang++", "clang libc++-dev libc++abi-dev"),
    ("chromium", "chromium fonts-dejavu-core"),
    ("firefox", "firefox-esr"),
    ("qemu-aarch64", "qemu-user"),
    ("qemu-i386", "qemu-user"),
    ("qemu-s390x", "qemu-user"),
    ("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu libc6-dev-arm64-cross"),
    ("i686-linux-gnu-gcc", "gcc-i686-linux-gnu libc6-dev-i386-cross"),
    ("s390x-linux-gnu-gcc", "gcc-s390x-linux-gnu libc6-dev-s390x-cross"),
];

const OTHERS: &[Supply] = &[
    ("c++", "g++"),
    ("clang", "clang"),
    ("WebKitWebDriver", "webkit2gtk-driver libegl1"),
    ("xvfb-run", "xvfb xauth"),
    ("qemu-x86_64", "qemu-user"),
    ("wine", "wine wine64"),
    ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"),
    ("x86_64-w64-mingw32-g++", "g++-mingw-w64-x86-64-win32"),
];

/// A program of the system's. On Debian it is installed if it is missing.
pub fn system(sh: &Shell, name: &str) -> Result<PathBuf> {
    install(sh, FOR_TESTS.iter().chain(OTHERS).find(|supply| supply.0 == name))?;
    located(sh, name)
}

/// A package that has no program. On Debian it is installed if it is missing.
pub fn system_package(sh: &Shell, package: &str) -> Result<()> {
    install(sh, [&(package, package)])
}

/// Installs at once all that the suites will ask for, so that none fails for it much later.
pub fn install_for_tests(sh: &Shell) -> Result<()> {
    install(sh, FOR_TESTS)
}

fn install<'a>(sh: &Shell, supplies: impl IntoIterator<Item = &'a Supply<'a>>) -> Result<()> {
    // Jobs run side by side, and apt does not.
    static APT: Mutex<()> = Mutex::new(());
    let _turn = APT.lock().expect("nothing panics under the lock");
    if !cfg!(target_os = "linux") || find(sh, "apt-get").is_none() {
        return Ok(());
    }
    let mut packages: Vec<_> = supplies.into_iter().flat_map(|it| missing(sh, it)).collect();
    packages.sort_unstable();
    packages.dedup();
    if packages.is_empty() {
        return Ok(());
    }

    let command = format!(
        "apt-get update && apt-get install --yes --no-install-recommends {}",
        packages.join(" ")
    );
    let sudo = match cmd!(sh, "id -u").quiet().read()?.as_str() {
        "0" => "",
        _ if cmd!(sh, "sudo -n true").quiet().ignore_stderr().run().is_ok() => "sudo -n",
        _ => bail!("some system packages are missing. As root, run:\n    {command}"),
    };
    println!("Installing {}", packages.join(" "));
    let mut words = sudo.split_whitespace().chain(["env", "DEBIAN_FRONTEND=noninteractive"]);
    let program = words.next().expect("there is always env");
    let output = cmd!(sh, "{program} {words...} sh -c {command}").ignore_status().output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{command}` failed:\n{errors}");
    Ok(())
}

fn missing<'a>(sh: &Shell, &(program, packages): &Supply<'a>) -> Vec<&'a str> {
    let lacks = |package: &&str| {
        let query = cmd!(sh, "dpkg-query --show --showformat='${db:Status-Status}' {package}");
        !query.ignore_stderr().read().is_ok_and(|status| status.starts_with("installed"))
    };
    let missing: Vec<_> = packages.split(' ').filter(lacks).collect();
    let is_users_own =
        find(sh, program).is_some() && missing.first().copied() == packages.split(' ').next();
    if is_users_own { Vec::new() } else { missing }
}
