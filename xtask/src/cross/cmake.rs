//! The CMake project under other compilers. None of them is told Rust's name for its target.

use super::toolchain::{self, toolchain};
use super::{build_replay, replay, wine};
use crate::cpp::{self, C_REPLAY, Compiler};
use crate::tools;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const PROGRAMS: [&str; 3] = ["from_cpp", "from_c_static", "from_c_shared"];

pub fn with_mingw(sh: &Shell) -> Result<String> {
    tools::system(sh, "x86_64-w64-mingw32-g++")?;
    wine::prepare(sh)?;
    let options = [
        "-DCMAKE_SYSTEM_NAME=Windows",
        "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc",
        "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++",
        // MinGW's own DLLs are not where Wine looks.
        "-DCMAKE_EXE_LINKER_FLAGS=-static-libgcc -static-libstdc++",
    ];
    let build = build_consumer(sh, "mingw", &options)?;
    sh.copy_file(build.join("sameseed/lib/sameseed.dll"), &build)?;
    for program in PROGRAMS {
        cpp::expect_consumer_output(sh, "wine", &build.join(program).with_extension("exe"))?;
    }
    Ok("C++, static C and shared C run under Wine".into())
}

pub fn with_m32(sh: &Shell) -> Result<String> {
    // Debian's package that links the kernel's headers for -m32 would remove its cross compilers.
    const FLAGS: &str = "-m32 -idirafter /usr/i686-linux-gnu/include";
    let library = cmd!(sh, "g++ -m32 -print-file-name=libstdc++.a").quiet().read()?;
    ensure!(
        library.contains("/32/"),
        "g++ has no 32-bit libraries. On Debian 12, run:\n    \
         apt-get install --no-install-recommends g++-12-multilib"
    );
    let options = ["C", "CXX"].map(|language| format!("-DCMAKE_{language}_FLAGS={FLAGS}"));
    let build = build_consumer(sh, "m32", &options.each_ref().map(String::as_str))?;
    for program in PROGRAMS {
        cpp::expect_consumer_output(sh, "", &build.join(program))?;
    }
    Ok("C++, static C and shared C run".into())
}

pub fn replay_under_emscripten(sh: &Shell) -> Result<String> {
    let cmake = tools::program(sh, "cmake", &["cmake"])?;
    toolchain::activate(sh, "rust-emscripten", &["rust-std-wasm32-unknown-emscripten"])?;
    tools::add_to_path(sh, &tools::conda(sh, "emscripten", &["emscripten=4.0.9"])?.join("bin"))?;
    let (build, cargo) = fresh_build(sh, "emscripten")?;
    cmd!(sh, "emcmake {cmake} -S . -B {build} {cargo}").quiet().ignore_stdout().run()?;
    compile(sh, &cmake, &build)?;

    // This links only if the library needs no WebAssembly exceptions.
    let emcc = Compiler::Named("emcc -O1 -sASSERTIONS -sNODERAWFS -sALLOW_MEMORY_GROWTH");
    let program = build_replay(sh, C_REPLAY, emcc, &build.join("lib/libsameseed.a"), "web.cjs")?;
    replay(sh, "node", &program)
}

/// Builds a user's project, for a target whose standard library has to be built too.
fn build_consumer(sh: &Shell, name: &str, options: &[&str]) -> Result<PathBuf> {
    let cmake = tools::program(sh, "cmake", &["cmake"])?;
    toolchain(sh)?;
    sh.set_var("RUSTC_BOOTSTRAP", "1");
    sh.set_var("CARGO_UNSTABLE_BUILD_STD", "std,panic_unwind");
    // This is a test of linking. The replays run optimised code on these CPUs.
    sh.set_var("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    let ((build, cargo), root) = (fresh_build(sh, name)?, sh.current_dir());
    cmd!(sh, "{cmake} -S bindings/cpp/tests/consumer -B {build} {cargo} {options...}")
        .args(["-DWAY=add_subdirectory", &format!("-DFROM={}", root.display())])
        .quiet()
        .ignore_stdout()
        .run()?;
    compile(sh, &cmake, &build)?;
    Ok(build)
}

/// An empty folder for CMake, and the option that keeps Cargo's work from one run to the next.
fn fresh_build(sh: &Shell, name: &str) -> Result<(PathBuf, String)> {
    let folder = cpp::folder(sh, "cmake")?.join(name);
    sh.remove_path(folder.join("build"))?;
    Ok((folder.join("build"), format!("-DSAMESEED_CARGO_DIR={}", folder.join("cargo").display())))
}

fn compile(sh: &Shell, cmake: &Path, build: &Path) -> Result<()> {
    let compile = cmd!(sh, "{cmake} --build {build}").env("CARGO_TERM_QUIET", "true");
    Ok(compile.quiet().ignore_stdout().run()?)
}
