//! Tests of the `sameseed` command.

mod claims;
mod draw;
mod identify;
mod image;
mod inspect;
mod odds;
mod pasting;
mod recipes;
mod runtimes;
mod seedless;
mod stream;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// PractRand's sfc32 from seed 12345.
const SFC32: [u32; 10] = [
    235160590, 2967261163, 116171463, 2882324903, 362604721, 4227106926, 1933307004, 1608300071,
    2256615412, 2701957640,
];

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sameseed"));
    command.args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut child = command(arguments).spawn().unwrap();
    // The command may refuse before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// Runs a command whose last argument is a file with these contents.
fn run_on_file(arguments: &str, name: &str, contents: impl AsRef<[u8]>) -> Output {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, contents).unwrap();
    command(arguments).arg(path).output().unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

#[track_caller]
fn stdout(arguments: &str) -> String {
    let output = run(arguments, "");
    assert_eq!((output.status.code(), text(&output.stderr).as_str()), (Some(0), ""));
    text(&output.stdout)
}

#[track_caller]
fn assert_refused(arguments: &str, input: impl AsRef<[u8]>, cause: &str) {
    let output = run(arguments, input);
    assert_eq!((output.status.code(), text(&output.stdout).as_str()), (Some(2), ""), "{arguments}");
    assert_has(&text(&output.stderr), cause);
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

fn lines<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(|value| value.to_string() + "\n").collect()
}

#[test]
fn engines_lists_every_engine() {
    let table = stdout("engines");
    assert_eq!(table.lines().count(), 1 + sameseed::engines().len());
    for (line, engine) in table.lines().skip(1).zip(sameseed::engines()) {
        assert!(line.starts_with(engine.name) && line.contains(engine.period), "{line}");
        assert_eq!(line.ends_with("recommended"), engine.recommended, "{line}");
    }
    assert_eq!(stdout("engines --names"), lines(sameseed::engines().map(|e| e.example)));
}
