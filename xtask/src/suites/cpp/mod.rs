//! C and C++.

mod checks;
pub mod consumer;
mod frozen;
pub mod install;
pub mod neighbours;
mod targets;

use super::common::replay::{C_REPLAY, CPP_REPLAY, HOSTS};
use crate::build::golden::GOLDEN;
use crate::build::{cpp, rust};
use crate::host::{self, in_parallel, job, run_with};
use crate::tools::{self, Compiler};
use Compiler::{Host, Named};
use anyhow::Result;
use checks::UNREAL_TESTS;
use frozen::FROZEN;
use xshell::Shell;

const NULLS: &str = "tests/c/nulls.c";
const C_TESTS: &str = "tests/c/abi.c";
const CPP_TESTS: &str = "bindings/cpp/tests/api.cpp";
const WORLD_TESTS: &str = "bindings/cpp/tests/worlds.cpp";
const RECIPE_TESTS: &str = "bindings/cpp/tests/recipes.cpp";
const VALUE_TESTS: &str = "bindings/cpp/tests/value.cpp";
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
    (RECIPE_TESTS, Named("g++ -fsanitize=address,undefined -fno-sanitize-recover=all"), ""),
    (RECIPE_TESTS, Named("clang++ -stdlib=libc++ -std=c++20"), ""),
    ("tests/c/recipes.c", Host, ""),
    (VALUE_TESTS, Host, ""),
    (VALUE_TESTS, Named("clang++ -stdlib=libc++ -std=c++20"), ""),
    ("bindings/cpp/tests/memory.cpp", Named("g++"), ""),
    (UNREAL_TESTS, Named("g++ -fno-exceptions -fno-rtti -fsanitize=address"), ""),
    (UNREAL_TESTS, Named("clang++ -stdlib=libc++ -std=c++20 -fno-exceptions -fno-rtti -Wshadow -Wundef"), ""),
    (HOSTS, Host, ""),
    (NULLS, Host, ""),
    ("tests/c/math.c", Host, ""),
    ("bindings/cpp/tests/math.cpp", Host, ""),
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
    let library = &rust::shared_library(sh)?;
    checks::format(sh)?;
    checks::unreal_sample_is_tested(sh)?;
    let runs = RUNS.iter().enumerate().map(|(index, &(source, compiler, runner))| {
        job(format!("{source} with {compiler}"), move |sh| {
            let program = cpp::folder(sh, "tests")?.join(index.to_string());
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
