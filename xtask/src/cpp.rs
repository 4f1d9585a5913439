//! C and C++.

mod checks;
mod compiler;
mod frozen;
mod install;
pub mod neighbours;
mod targets;

use crate::jobs::{in_parallel, job};
use crate::{host, rust, tools};
use anyhow::{Result, ensure};
use compiler::Compiler::{Host, Named};
use frozen::FROZEN;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell};

pub use compiler::Compiler;
pub use install::{expect_consumer_output, test_install};

pub const GOLDEN: &str = "tests/golden/golden.txt";
pub const C_REPLAY: &str = "tests/c/replay.c";
pub const HOSTS: &str = "tests/c/hosts.c";
pub const CPP_REPLAY: &str = "bindings/cpp/tests/replay.cpp";
pub const CONSUMER: &str = "bindings/cpp/tests/consumer";
const NULLS: &str = "tests/c/nulls.c";
const C_TESTS: &str = "tests/c/abi.c";
const CPP_TESTS: &str = "bindings/cpp/tests/api.cpp";
const WORLD_TESTS: &str = "bindings/cpp/tests/worlds.cpp";
const VALUE_TESTS: &str = "bindings/cpp/tests/value.cpp";
const UNREAL_TESTS: &str = "bindings/cpp/tests/unreal.cpp";
const GAME_TESTS: &str = "bindings/cpp/tests/game.cpp";

const VALGRIND: &str = "valgrind --quiet --error-exitcode=1 --leak-check=full \
                        --child-silent-after-fork=yes";

/// The source, the compiler with its flags, and what runs the program.
#[rustfmt::skip]
const RUNS: &[(&str, Compiler, &str)] = &[
    (CPP_TESTS, Named("g++ -fsanitize=address,undefined -fno-sanitize-recover=all"), ""),
    (CPP_TESTS, Named("g++ -std=c++20"), ""),
    (CPP_TESTS, Named("clang++ -stdlib=libc++ -std=c++20"), ""),
    (CPP_REPLAY, Named("g++ -O3 -march=native -ffast-math"), ""),
    (CPP_REPLAY, Named("clang++ -stdlib=libc++ -O3 -march=native -ffast-math"), ""),
    (CPP_REPLAY, Named("g++ -O0"), ""),
    (CPP_REPLAY, Named("clang++ -stdlib=libc++ -O0"), ""),
    (C_REPLAY, Named("gcc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all"), ""),
    (WORLD_TESTS, Host, ""),
    (WORLD_TESTS, Named("clang++ -stdlib=libc++ -std=c++20"), ""),
    (VALUE_TESTS, Host, ""),
    (VALUE_TESTS, Named("clang++ -stdlib=libc++ -std=c++20"), ""),
    ("bindings/cpp/tests/memory.cpp", Named("g++"), ""),
    (UNREAL_TESTS, Named("g++ -fno-exceptions -fno-rtti -fsanitize=address"), ""),
    (UNREAL_TESTS, Named("clang++ -stdlib=libc++ -std=c++20 -fno-exceptions -fno-rtti -Wshadow -Wundef"), ""),
    (HOSTS, Host, ""),
    (NULLS, Host, ""),
    ("tests/c/memory.c", Host, ""),
    (FROZEN, Named("gcc -std=c11"), ""),
    // Valgrind sees inside the Rust library too, which the sanitizers do not.
    (C_TESTS, Named("clang -pthread"), VALGRIND),
    (C_TESTS, Named("gcc -pthread -fsanitize=address,undefined -fno-sanitize-recover=all"), ""),
    (GAME_TESTS, Named("g++ -fno-exceptions -fno-rtti"), VALGRIND),
    (GAME_TESTS, Named("clang++ -stdlib=libc++ -fno-exceptions -fno-rtti"), ""),
];

pub fn test(sh: &Shell) -> Result<()> {
    host::linux_only("all of it, which needs Linux, for g++, valgrind and GNU nm. See `replay`")?;
    tools::system(sh, "g++")?;
    tools::system(sh, "clang++")?;
    tools::system(sh, "valgrind")?;
    let library = &shared_library(sh)?;
    checks::format(sh)?;
    checks::unreal_sample_is_tested(sh)?;
    let runs = RUNS.iter().enumerate().map(|(index, &(source, compiler, runner))| {
        job(format!("{source} with {compiler}"), move |sh| {
            let program = folder(sh, "tests")?.join(index.to_string());
            compiler.build(sh, source.as_ref(), library, &program)?;
            let golden = [C_REPLAY, CPP_REPLAY, HOSTS, NULLS].contains(&source).then_some(GOLDEN);
            let report = run_with(sh, runner, &program).args(golden).read()?;
            if golden.is_some() {
                checks::replay_can_fail(sh, &program)?;
            }
            Ok(report)
        })
    });
    let others = [
        job("exports", |sh| frozen::is_complete(sh, library)),
        job("cppcheck", checks::lint),
        job("strict warnings", checks::strict_warnings),
        job("mistakes", checks::mistakes_do_not_compile),
    ];
    in_parallel(sh, others.into_iter().chain(runs).collect())
}

/// Builds a C or C++ program against the shared library, and returns the command that runs it.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let library = shared_library(sh)?;
    // The name changes with anything that is compiled in, so a program that exists is current.
    let mut hasher = DefaultHasher::new();
    let command = Host.command(sh, source, "".as_ref())?.to_string();
    (command, &library, sh.read_file(source)?).hash(&mut hasher);
    for header in sources(sh, &["include"])? {
        sh.read_file(header)?.hash(&mut hasher);
    }
    let program = folder(sh, "programs")?.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !program.exists() {
        Host.build(sh, source, &library, &program)?;
    }
    Ok(vec![program.into()])
}

pub fn bench(sh: &Shell) -> Result<String> {
    let command = program(sh, "benches/cpp/calls.cpp".as_ref())?;
    Ok(sh.cmd(&command[0]).quiet().read()?)
}

/// Always the same release, because each one formats a little differently.
pub fn clang_format(sh: &Shell) -> Result<PathBuf> {
    tools::inside(&tools::conda(sh, "clang-format", &["clang-format=22.1.6"])?, "clang-format")
}

/// The command that runs `program` under `runner`, which may be empty.
pub fn run_with<'a>(sh: &'a Shell, runner: &str, program: &Path) -> Cmd<'a> {
    let mut words: Vec<OsString> = runner.split_whitespace().map(Into::into).collect();
    words.push(program.into());
    sh.cmd(&words[0]).args(&words[1..]).quiet()
}

/// Cargo gives it no soname, so a program that links it by this path also loads it from there.
pub fn shared_library(sh: &Shell) -> Result<PathBuf> {
    Ok(rust::library(sh)?.join(format!("{DLL_PREFIX}sameseed{DLL_SUFFIX}")))
}

pub fn folder(sh: &Shell, name: &str) -> Result<PathBuf> {
    Ok(sh.create_dir(Path::new("target/cpp").join(name))?)
}

/// The C and C++ files in these folders and below.
fn sources(sh: &Shell, folders: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>> {
    let mut pending: Vec<_> = folders.iter().map(|name| sh.current_dir().join(name)).collect();
    let mut files = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(sh.read_dir(path)?);
        } else if path
            .extension()
            .is_some_and(|it| ["c", "h", "cpp", "hpp"].map(Some).contains(&it.to_str()))
        {
            files.push(path);
        }
    }
    ensure!(!files.is_empty(), "there are no C or C++ files");
    Ok(files)
}
