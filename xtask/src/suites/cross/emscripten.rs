//! The library for the web, linked as an optimised build links it.

use super::cmake::{compile, configure_consumer};
use crate::package::compile;
use crate::suites::common::replay::{C_REPLAY, build_replay, replay};
use crate::suites::cpp::consumer::expect_consumer_output;
use crate::suites::cpp::neighbours;
use crate::tools::{self, Compiler, toolchain};
use anyhow::{Result, ensure};
use xshell::Shell;

const TARGET: &str = "wasm32-unknown-emscripten";

/// Versions of Emscripten and of its optimiser, Binaryen. The first is the nearest to Unity's that
/// conda-forge has. The second comes with a Binaryen that is too old to optimise anything for it.
const VERSIONS: [(&str, &str); 2] = [("3.1.58", "117"), ("4.0.9", "121")];

pub fn test(sh: &Shell) -> Result<()> {
    toolchain::activate(sh, "rust-emscripten", &[format!("rust-std-{TARGET}")])?;
    let packaged = compile::libraries_for_tests(sh, TARGET)?.join("libsameseed.a");
    for (version, binaryen) in VERSIONS {
        let sh = &sh.clone();
        let install = |name, version| {
            tools::conda(sh, &format!("{name}-{version}"), &[&format!("{name}={version}")])
        };
        tools::add_to_path(sh, &install("emscripten", version)?.join("bin"))?;
        sh.set_var("EM_BINARYEN_ROOT", install("binaryen", binaryen)?);
        sh.set_var("EMCC_CFLAGS", "-Wno-version-check");

        let build =
            configure_consumer(sh, "emscripten", "emcmake", &["-DCMAKE_BUILD_TYPE=MinSizeRel"])?;
        compile(sh, &build, "from_c_static")?;
        // Node would take our own package.json's word that the script is an ES module.
        sh.write_file(build.join("package.json"), "{}")?;
        expect_consumer_output(sh, "node", &build.join("from_c_static.js"))?;

        let from_cmake = build.join("sameseed/lib/libsameseed.a");
        for (origin, library) in [("CMake's", &from_cmake), ("the packaged", &packaged)] {
            neighbours::defines_only_our_names(sh, "llvm-nm", library)?;
            // This links only if the library needs no WebAssembly exceptions.
            let emcc = Compiler::Named("emcc -O2 -sNODERAWFS -sALLOW_MEMORY_GROWTH");
            let program = build_replay(sh, C_REPLAY, emcc, library, "web.cjs")?;
            println!("{version}, with {origin} library: {}", replay(sh, "node", &program)?);
        }
        threads_are_refused(sh)?;
    }
    Ok(())
}

/// The C flags are known as CMake configures. Any others are known when a file is compiled.
fn threads_are_refused(sh: &Shell) -> Result<()> {
    let configure = |flags| configure_consumer(sh, "emscripten", "emcmake", &[flags]);
    let configured = configure("-DCMAKE_C_FLAGS=-pthread").map(drop);
    let compiled = compile(sh, &configure("-DCMAKE_CXX_FLAGS=-pthread")?, "from_cpp");
    for outcome in [configured, compiled] {
        let said = outcome.err().map(|error| error.to_string()).unwrap_or_default();
        ensure!(said.contains("cannot be linked with -pthread"), "with -pthread, it said: {said}");
    }
    Ok(())
}
