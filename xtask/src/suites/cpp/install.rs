//! Uses the library from outside the checkout, in each way that a C or C++ project can.

use super::consumer::{CONSUMER, expect_consumer_output};
use super::{neighbours, targets};
use crate::build::notices;
use crate::suites::common::snapshot;
use crate::tools::Compiler::Host;
use crate::{host, tools};
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

const SONAME: &str = "[libsameseed.so.0]";

pub fn test(sh: &Shell) -> Result<()> {
    host::linux_only("all of it, which needs Linux, for readelf and a static C library")?;
    let cmake = tools::cmake(sh)?;
    tools::system(sh, "make")?;
    tools::system(sh, "pkg-config")?;
    targets::follow_the_compiler(sh, &cmake)?;
    let scratch = sh.create_temp_dir()?;
    let scratch = scratch.path();
    let url = snapshot::git_url(sh, scratch)?;
    host::copy_folder(sh, CONSUMER, &scratch.join("consumer"))?;
    let checkout = &sh.clone();
    let _outside = sh.push_dir(scratch);

    build_consumer(sh, &cmake, "FetchContent", &url, &[], false)?;
    let fetched = scratch.join("FetchContent-false/_deps");
    println!("{}", neighbours::test(checkout, &fetched.join("sameseed-build/lib/libsameseed.a"))?);
    neighbours::unwinding_survives_sealing(checkout)?;

    // The other ways use the sources and the Cargo folder that it left, and so compile no Rust.
    let source = fetched.join("sameseed-src").display().to_string();
    let reuse = format!("-DSAMESEED_CARGO_DIR={}", fetched.join("sameseed-build/cargo").display());
    build_consumer(sh, &cmake, "add_subdirectory", &source, &[&reuse], true)?;

    let install = [
        cmd!(sh, "{cmake} -S {source} -B library -DCMAKE_INSTALL_LIBDIR=lib {reuse}"),
        cmd!(sh, "{cmake} --build library"),
        cmd!(sh, "{cmake} --install library --prefix first-prefix"),
    ];
    install.into_iter().try_for_each(|step| step.ignore_stdout().run())?;
    // What is installed must need neither its sources nor its first address.
    let prefix = scratch.join("moved prefix");
    std::fs::rename(scratch.join("first-prefix"), &prefix)?;
    neighbours::defines_only_our_names(sh, "nm", &prefix.join("lib/libsameseed.a"))?;
    let has_notices = prefix.join("share/doc/sameseed").join(notices::FILE).exists();
    ensure!(has_notices, "{} was not installed", notices::FILE);
    sh.remove_path(fetched)?;
    sh.remove_path("library")?;
    for shared in [false, true] {
        build_consumer(sh, &cmake, "find_package", &prefix.display().to_string(), &[], shared)?;
    }
    // pkg-config's output is split at spaces.
    std::fs::rename(prefix, scratch.join("prefix"))?;
    use_pkg_config(sh, &scratch.join("prefix/lib"))
}

fn build_consumer(
    sh: &Shell,
    cmake: &Path,
    way: &str,
    from: &str,
    options: &[&str],
    shared: bool,
) -> Result<()> {
    let build = sh.current_dir().join(format!("{way}-{shared}"));
    // The header needs C++17, and the target has to raise an older standard to it.
    cmd!(sh, "{cmake} -S consumer -B {build} -DCMAKE_CXX_STANDARD=14 -DWAY={way} -DFROM={from}")
        .args(["-DCMAKE_BUILD_TYPE=Release", &format!("-DBUILD_SHARED_LIBS={shared}")])
        .args(options)
        .ignore_stdout()
        .run()?;
    cmd!(sh, "{cmake} --build {build}").ignore_stdout().run()?;
    expect_main_job(sh, &build.join("from_cpp"), shared)?;
    expect_main_job(sh, &build.join("from_c_static"), false)?;
    expect_main_job(sh, &build.join("from_c_shared"), true)
}

fn use_pkg_config(sh: &Shell, lib: &Path) -> Result<()> {
    let _search = sh.push_env("PKG_CONFIG_PATH", lib.join("pkgconfig"));
    let _load = sh.push_env("LD_LIBRARY_PATH", lib);
    let program = sh.current_dir().join("by-pkg-config");

    let flags = cmd!(sh, "pkg-config --cflags --libs sameseed").read()?;
    Host.command(sh, "consumer/main.cpp".as_ref(), &program)?
        .args(flags.split_whitespace())
        .run()?;
    expect_main_job(sh, &program, true)?;

    let flags = cmd!(sh, "pkg-config --static --cflags --libs sameseed").read()?;
    let compile = Host.command(sh, "consumer/main.c".as_ref(), &program)?;
    compile.args(["-static", "-Wl,--gc-sections"]).args(flags.split_whitespace()).run()?;
    expect_main_job(sh, &program, false)
}

fn expect_main_job(sh: &Shell, program: &Path, shared: bool) -> Result<()> {
    let name = program.display();
    expect_consumer_output(sh, "", program)?;
    let needs = cmd!(sh, "readelf --dynamic {program}").quiet().read()?;
    let linked = if shared { needs.contains(SONAME) } else { !needs.contains("libsameseed") };
    ensure!(linked, "{name} is linked to the wrong library:\n{needs}");
    Ok(())
}
