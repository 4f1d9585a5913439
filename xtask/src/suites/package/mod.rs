//! Uses the packages as their users would, with no Rust.

mod pages;
mod stand_ins;
mod unreal_mock;

use super::common::replay::HOSTS;
use super::cpp::consumer::{CONSUMER, expect_consumer_output, expect_consumer_outputs};
use super::cpp::neighbours;
use super::csharp::consumer::{DEMO, check_demo, use_nuget};
use crate::build::csharp::{ASSEMBLY, reference};
use crate::build::golden::GOLDEN;
use crate::host::{self, files_under, run_with};
use crate::package::libraries::Libraries;
use crate::package::target::Target;
use crate::package::{archive, compile, nuget, unity, unreal, wheel};
use crate::tools::dotnet::{self, Framework, Sdk};
use crate::tools::{self, Compiler};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use unreal_mock::unreal_rules;
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    pages::check_readmes(sh)?;
    pages::check_source_packages(sh)?;

    let (sdk, host) = (&Sdk::new(sh)?, &host::target(sh)?);
    let libraries = &Libraries::at(sh, "target/package-test");
    sh.remove_path("target/package-test")?;
    compile::libraries(sh, Target(host), libraries, false)?;
    stand_ins::test(sh, sdk)?;

    let scratch = sh.create_temp_dir()?;
    let folder = |name: &str| scratch.path().join(name);
    nuget::lay_out(sh, libraries, &folder("nuget"))?;
    use_nuget(sh, sdk, &folder("nuget"))?;
    host::linux_only("the programs built from the C, Unreal and Unity packages")?;
    archive::lay_out(sh, libraries, &folder("c"))?;
    use_archive(sh, Target(host), &folder("c"))?;
    let unpacked = folder("c").join(archive::name(Target(host)));
    println!("{}", neighbours::test(sh, &unpacked.join("lib/libsameseed.a"))?);
    unreal::lay_out(sh, libraries, &folder("unreal"))?;
    use_unreal(sh, sdk, &folder("unreal"))?;
    unity::lay_out(sh, libraries, &folder("unity"))?;
    use_unity(sh, sdk, &folder("unity"))
}

/// The builds that are too slow for every test run.
pub fn test_other_builds(sh: &Shell) -> Result<()> {
    let target = Target("aarch64-unknown-linux-gnu");
    let folder = compile::libraries_for_tests(sh, target.0)?;
    let gcc = Compiler::Named("aarch64-linux-gnu-gcc -O2");
    tools::system(sh, "qemu-aarch64")?;
    sh.copy_file(folder.join(target.shared_name()), folder.join(target.soname()))?;
    neighbours::defines_only_our_names(
        sh,
        "aarch64-linux-gnu-nm",
        &folder.join(target.static_name()),
    )?;
    for library in [&target.soname(), target.static_name()] {
        let program = folder.join("replay");
        gcc.build(sh, HOSTS.as_ref(), &folder.join(library), &program)?;
        let replay = run_with(sh, "qemu-aarch64 -L /usr/aarch64-linux-gnu", &program).arg(GOLDEN);
        println!("{library}: {}", replay.env("LD_LIBRARY_PATH", &folder).read()?);
    }

    let (wheels, venv) = (sh.read_dir(wheel::build(sh)?)?, sh.create_temp_dir()?);
    // A wheel has several platform tags, in any order.
    let tags = ["-abi3-", "manylinux_2_17_"];
    let is_portable = |wheel: &PathBuf| tags.iter().all(|it| wheel.to_string_lossy().contains(it));
    ensure!(matches!(&wheels[..], [wheel] if is_portable(wheel)), "the wheels are {wheels:?}");
    let python = tools::new_venv(sh, &tools::python(sh)?, venv.path())?;
    cmd!(sh, "{python} -m pip install --quiet --no-compile {wheels...}").run()?;
    Ok(cmd!(sh, "{python} -I bindings/python/tests/installed.py").run()?)
}

fn use_archive(sh: &Shell, target: Target, folder: &Path) -> Result<()> {
    let cmake = tools::cmake(sh)?;
    tools::system(sh, "make")?;
    tools::system(sh, "pkg-config")?;
    let sh = &tools::without_rust(sh)?;
    let root = sh.current_dir();
    let (consumer, name) = (root.join(CONSUMER), archive::name(target));
    let (prefix, _inside) = (folder.join(&name), sh.push_dir(folder));
    cmd!(sh, "{cmake} -E tar xf {name}.zip").quiet().run()?;
    cmd!(sh, "{cmake} -S {consumer} -B build -DWAY=find_package -DFROM={prefix}").read()?;
    cmd!(sh, "{cmake} --build build").read()?;
    expect_consumer_outputs(sh, "", &folder.join("build"), "")?;

    // The shipped library is built apart from the one that the other suites test.
    sh.set_var("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig"));
    sh.set_var("LD_LIBRARY_PATH", prefix.join("lib"));
    let flags = cmd!(sh, "pkg-config --cflags --libs sameseed").read()?;
    let (source, golden) = (root.join(HOSTS), root.join(GOLDEN));
    cmd!(sh, "cc -pthread {source} -o replay -lm").args(flags.split_whitespace()).quiet().run()?;
    println!("Its shared library: {}", cmd!(sh, "{folder}/replay {golden}").read()?);
    cmd!(
        sh,
        "cc -pthread {source} -o replay -I{prefix}/include {prefix}/lib/libsameseed.a -lm -ldl"
    )
    .quiet()
    .run()?;
    println!("Its static library: {}", cmd!(sh, "{folder}/replay {golden}").read()?);
    Ok(())
}

/// Compiles the package's sources as Unity does, for a desktop and for iOS, and runs them on Mono.
fn use_unity(sh: &Shell, sdk: &Sdk, folder: &Path) -> Result<()> {
    let (package, game, mono) = (folder.join(unity::NAME), folder.join("game"), dotnet::mono(sh)?);
    let (assembly, demo) = (game.join(ASSEMBLY), game.join("demo.exe"));
    let compile_for = |platform: &str| {
        let settings = format!("@{}", package.join("Runtime/csc.rsp").display());
        let define = format!("-define:{platform}");
        let options = ["-target:library", "-langversion:9", "-unsafe", &settings, &define];
        sdk.compile(
            sh,
            Framework::Standard,
            &assembly,
            &options,
            &files_under(sh, &package, &["cs"])?,
        )
    };
    let plugins = package.join("Plugins/Linux/x86_64");

    compile_for("UNITY_STANDALONE_LINUX")?;
    sdk.compile(sh, Framework::Standard, &demo, &[&reference(&assembly)], &[DEMO.into()])?;
    check_demo(|| cmd!(sh, "{mono} {demo}").env("LD_LIBRARY_PATH", &plugins))?;

    // Preloading puts the core in the program itself, where `__Internal` looks. No search finds it.
    compile_for("UNITY_IOS")?;
    let linked = folder.join("linked.so");
    sh.copy_file(plugins.join("libsameseed.so"), &linked)?;
    check_demo(|| cmd!(sh, "{mono} {demo}").env("LD_LIBRARY_PATH", "").env("LD_PRELOAD", &linked))
}

fn use_unreal(sh: &Shell, sdk: &Sdk, folder: &Path) -> Result<()> {
    let (program, flags) = (folder.join("game"), unreal_rules(sh, sdk, folder)?("Linux x64")?);
    let source = Path::new(CONSUMER).join("main.cpp");
    Compiler::Host
        .command(sh, &source, &program)?
        .arg("-pthread")
        .args(flags.lines())
        .arg("-ldl")
        .run()?;
    expect_consumer_output(sh, "", &program)
}
