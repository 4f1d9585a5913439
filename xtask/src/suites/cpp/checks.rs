//! What is checked of C and C++ besides the results of the test programs.

use crate::build::cpp;
use crate::build::manual::code_blocks;
use crate::tools::{self, Compiler};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const FOLDERS: [&str; 4] = ["include", "bindings/cpp", "tests/c", "benches/cpp"];
pub const UNREAL_TESTS: &str = "bindings/cpp/tests/unreal.cpp";
const MISTAKES: &str = "bindings/cpp/tests/refused.cpp";

pub fn format(sh: &Shell) -> Result<()> {
    let clang_format = tools::clang_format(sh)?;
    let mut files = cpp::sources(sh, &FOLDERS)?;
    // The generator lays these out.
    let is_generated = |file: &PathBuf| file.parent().is_some_and(|it| it.ends_with("generated"));
    files.retain(|file| !is_generated(file) && !file.ends_with("include/sameseed.h"));
    Ok(cmd!(sh, "{clang_format} --dry-run --Werror {files...}").quiet().run()?)
}

pub fn lint(sh: &Shell) -> Result<String> {
    let cppcheck = tools::pinned(sh, "cppcheck", "cppcheck=2.20.1")?;
    let is_program = |file: &PathBuf| file.extension().is_some_and(|it| it == "c" || it == "cpp");
    let mut files = cpp::sources(sh, &["bindings/cpp", "tests/c", "benches/cpp"])?;
    files.retain(|file| is_program(file) && !file.ends_with(MISTAKES));
    cmd!(sh, "{cppcheck} --quiet --error-exitcode=1 --enable=warning,portability --inline-suppr")
        .args(["--max-configs=1", "-Iinclude", "-Itests/c"])
        .args(&files)
        .quiet()
        .run()?;
    Ok(format!("{} programs and their headers are clean", files.len()))
}

/// The headers stay quiet under warnings that many projects add.
pub fn strict_warnings(sh: &Shell) -> Result<String> {
    const STRICT: &str = "-fsyntax-only -Iinclude -Wconversion -Wsign-conversion -Wshadow -Wundef";
    let scratch = cpp::folder(sh, "strict")?;
    for (compiler, source) in [
        ("gcc -Wstrict-prototypes", "consumer/main.c"),
        ("clang -Wstrict-prototypes", "consumer/main.c"),
        ("g++ -Wold-style-cast", "consumer/main.cpp"),
        ("clang++ -Wold-style-cast", "consumer/main.cpp"),
    ] {
        let source = Path::new("bindings/cpp/tests").join(source);
        Compiler::Named(&format!("{compiler} {STRICT}"))
            .command(sh, &source, &scratch.join("unused"))?
            .run()?;
    }
    Ok("none".into())
}

pub fn mistakes_do_not_compile(sh: &Shell) -> Result<String> {
    let source = sh.read_file(MISTAKES)?;
    let command = cmd!(sh, "g++ -std=c++20 -fsyntax-only -w -Iinclude {MISTAKES}");
    let errors = command.env("LC_ALL", "C").quiet().ignore_status().read_stderr()?;
    let mut count = 0;
    for (line, number) in source.lines().zip(1..) {
        let Some((_, words)) = line.split_once("// refused: ") else { continue };
        // What the compiler says between naming this line and naming another. It quotes the source
        // after a bar, and the quotation has the words too.
        let said = errors.split(MISTAKES);
        let said = said.filter(|part| part.starts_with(&format!(":{number}:")));
        said.flat_map(str::lines)
            .find(|message| message.contains(words) && !message.contains(" | "))
            .with_context(|| format!("line {number} is not refused with \"{words}\":\n{errors}"))?;
        count += 1;
    }
    ensure!(count > 0, "{MISTAKES} marks no mistakes");
    Ok(format!("{count} do not compile"))
}

/// The manual's other samples are whole programs, and this one needs the mock.
pub fn unreal_sample_is_tested(sh: &Shell) -> Result<()> {
    let page = sh.read_file("docs/languages/unreal.md")?;
    let sample =
        code_blocks(&page, "c++").next().context("docs/languages/unreal.md has no sample")?;
    ensure!(sh.read_file(UNREAL_TESTS)?.contains(sample), "{UNREAL_TESTS} lacks the page's sample");
    Ok(())
}

/// A replay that passes means something only if a wrong file makes it fail.
pub fn replay_can_fail(sh: &Shell, replay: &Path) -> Result<()> {
    let file = replay.with_extension("txt");
    for step in sh.read_file("tests/golden/wrong.txt")?.lines().skip(1) {
        sh.write_file(&file, format!("Rng.new \"sfc32\" 12345\n{step}\n"))?;
        let output = cmd!(sh, "{replay} {file}").quiet().ignore_status().output()?;
        let complained = String::from_utf8(output.stderr)?.contains("golden file, line 2");
        ensure!(complained && !output.status.success(), "the replay accepts `{step}`");
    }
    Ok(())
}
