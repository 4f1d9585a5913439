//! Uses the packages as their users would, with no Rust.

mod stand_ins;

use super::libraries::Libraries;
use super::target::Target;
use super::{VERSION, archive, build, libraries_for_tests, nuget, unity, unreal, wheel};
use crate::cpp::{self, CONSUMER, Compiler, GOLDEN, HOSTS, expect_consumer_output, neighbours};
use crate::csharp::sdk::{self, Framework, Sdk};
use crate::csharp::{ASSEMBLY, DEMO, check_demo, reference};
use crate::{host, tools};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    let (sdk, host) = (&Sdk::new(sh)?, &host::target(sh)?);
    let libraries = &Libraries::at(sh, "target/package-test");
    sh.remove_path("target/package-test")?;
    build::libraries(sh, Target(host), libraries, false)?;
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
    let folder = libraries_for_tests(sh, target.0)?;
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
        let replay =
            cpp::run_with(sh, "qemu-aarch64 -L /usr/aarch64-linux-gnu", &program).arg(GOLDEN);
        println!("{library}: {}", replay.env("LD_LIBRARY_PATH", &folder).read()?);
    }

    let (wheels, venv) = (sh.read_dir(wheel(sh)?)?, sh.create_temp_dir()?);
    // A wheel has several platform tags, in any order.
    let tags = ["-abi3-", "manylinux_2_17_"];
    let is_portable = |wheel: &PathBuf| tags.iter().all(|it| wheel.to_string_lossy().contains(it));
    ensure!(matches!(&wheels[..], [wheel] if is_portable(wheel)), "the wheels are {wheels:?}");
    let (base, python) = (tools::python(sh)?, tools::python_of(venv.path()));
    cmd!(sh, "{base} -m venv").arg(venv.path()).run()?;
    cmd!(sh, "{python} -m pip install --quiet --no-compile {wheels...}").run()?;
    Ok(cmd!(sh, "{python} -I bindings/python/tests/installed.py").run()?)
}

/// A shell whose PATH has no Rust, and that does not look for libraries where Cargo builds them.
fn without_rust(sh: &Shell) -> Result<Shell> {
    let sh = sh.clone();
    let has_rust = |folder: &PathBuf| which::which_in("rustc", Some(folder), folder).is_ok();
    let path = sh.var_os("PATH").unwrap_or_default();
    // A distribution's own Rust is beside the C compiler, and so has to stay.
    let folders = env::split_paths(&path).filter(|it| !has_rust(it) || it.join("cc").exists());
    sh.set_var("PATH", env::join_paths(folders)?);
    sh.set_var("LD_LIBRARY_PATH", "");
    Ok(sh)
}

fn use_archive(sh: &Shell, target: Target, folder: &Path) -> Result<()> {
    let cmake = tools::program(sh, "cmake", &["cmake"])?;
    tools::system(sh, "make")?;
    tools::system(sh, "pkg-config")?;
    let sh = &without_rust(sh)?;
    let root = sh.current_dir();
    let (consumer, name) = (root.join(CONSUMER), archive::name(target));
    let (prefix, _inside) = (folder.join(&name), sh.push_dir(folder));
    cmd!(sh, "{cmake} -E tar xf {name}.zip").quiet().run()?;
    cmd!(sh, "{cmake} -S {consumer} -B build -DWAY=find_package -DFROM={prefix}").read()?;
    cmd!(sh, "{cmake} --build build").read()?;
    for program in ["from_cpp", "from_c_static", "from_c_shared"] {
        expect_consumer_output(sh, "", &folder.join("build").join(program))?;
    }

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

/// A project beside the feed runs the demo from the package.
pub fn use_nuget(sh: &Shell, sdk: &Sdk, feed: &Path) -> Result<()> {
    let sh = &without_rust(sh)?;
    let app = feed.with_file_name("app");
    sh.write_file(
        app.join("App.csproj"),
        format!(
            r#"<Project Sdk="Microsoft.NET.Sdk">
                 <PropertyGroup><OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework></PropertyGroup>
                 <ItemGroup><PackageReference Include="SameSeed" Version="{VERSION}" /></ItemGroup>
               </Project>"#
        ),
    )?;
    sh.copy_file(DEMO, &app)?;
    sh.copy_file("bindings/csharp/global.json", &app)?;

    // NuGet caches by version, so a shared cache could answer with an older build.
    sh.set_var("NUGET_PACKAGES", feed.with_file_name("cache"));
    let (dotnet, _inside) = (&sdk.dotnet, sh.push_dir(app));
    cmd!(sh, "{dotnet} build --source {feed} --output out --verbosity quiet").run()?;
    check_demo(|| cmd!(sh, "{dotnet} out/App.dll"))
}

/// Compiles the package's sources as Unity does, for a desktop and for iOS, and runs them on Mono.
fn use_unity(sh: &Shell, sdk: &Sdk, folder: &Path) -> Result<()> {
    let (package, game, mono) = (folder.join(unity::NAME), folder.join("game"), sdk::mono(sh)?);
    let (assembly, demo) = (game.join(ASSEMBLY), game.join("demo.exe"));
    let compile_for = |platform: &str| {
        let settings = format!("@{}", package.join("Runtime/csc.rsp").display());
        let define = format!("-define:{platform}");
        let options = ["-target:library", "-langversion:9", "-unsafe", &settings, &define];
        sdk.compile(sh, Framework::Standard, &assembly, &options, &sdk::files(sh, &package, "cs")?)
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

/// What the module's rules give a compiler, under a mock, for a platform and its architectures.
fn unreal_rules(sh: &Shell, sdk: &Sdk, folder: &Path) -> Result<impl Fn(&str) -> Result<String>> {
    let (module, tool) = (folder.join("SameSeed"), folder.join("BuildTool.dll"));
    let sources = [module.join("SameSeed.Build.cs"), "bindings/unreal/tests/BuildTool.cs".into()];
    sdk.compile(sh, Framework::Net8, &tool, &[], &sources)?;
    sh.write_file(tool.with_extension("runtimeconfig.json"), sdk::RUNTIME)?;
    Ok(move |target: &str| {
        let command = sh.cmd(&sdk.dotnet).args([&tool, &module]).args(target.split(' '));
        command.ignore_stderr().read().with_context(|| format!("the rules refuse {target}"))
    })
}
