//! No law escapes the statistical tests in `tests/fit`, which are too slow to run from here.

use sameseed_api::classes;
use std::fs;

/// The lines after the one that starts with `opening`, up to the next statement at the margin.
fn block<'a>(source: &'a str, opening: &str) -> impl Iterator<Item = &'a str> {
    let rest = source.lines().skip_while(move |line| !line.starts_with(opening)).skip(1);
    rest.take_while(|line| line.is_empty() || line.starts_with([' ', ')'])).map(str::trim_start)
}

/// Whether the test of this name judges draws against a distribution.
fn judges(source: &str, test: &str) -> bool {
    block(source, &format!("def test_{test}("))
        .any(|line| line.starts_with("assert_fits(") || line.starts_with("assert_uniform("))
}

/// A law needs a row in a table that a test judges row by row, or a test of its own name.
fn fits(source: &str, law: &str) -> bool {
    let name = format!("\"{law}\"");
    let is_row = |line: &str| line.trim_start_matches(['*', '(']).starts_with(&name);
    let in_table = |table, test| block(source, table).any(is_row) && judges(source, test);
    let is_drawn = source.contains(&format!(".fill(SIZE, {name}"));
    in_table("CASES", "law") || in_table("SHAPES", "points") || is_drawn && judges(source, law)
}

#[test]
fn every_law_has_a_fit_test() {
    let files = fs::read_dir("tests/fit").unwrap().map(|entry| entry.unwrap().path());
    let tests =
        files.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("test_"));
    let sources: Vec<_> = tests.map(|path| fs::read_to_string(path).unwrap()).collect();
    let laws = classes().iter().flat_map(|class| &class.calls).filter(|call| call.is_law);
    let (tested, untested): (Vec<_>, Vec<_>) =
        laws.map(|law| &law.name).partition(|law| sources.iter().any(|source| fits(source, law)));
    assert!(untested.is_empty(), "add rows to CASES in tests/fit/test_laws.py for {untested:?}");
    assert!(!tested.is_empty());
}

#[test]
fn a_law_that_is_only_named_or_only_drawn_has_no_fit_test() {
    let source = r#"
ODDS = [
    ("named", (1.0,)),
]
CASES = [
    ("listed", (1.0,), (1.1,)),
    # ("disabled", (1.0,), (1.1,)),
]
def test_law(name):
    assert_fits(rng.fill(SIZE, name), LAWS[name])
def test_drawn():
    assert rng.fill(SIZE, "drawn").all()
def test_undrawn():
    assert_fits(stat("undrawn"), law)
def test_judged():
    assert_fits(rng.fill(SIZE, "judged"), law)
"#;
    let laws = ["named", "listed", "disabled", "drawn", "undrawn", "judged"];
    assert_eq!(
        Vec::from_iter(laws.into_iter().filter(|law| fits(source, law))),
        ["listed", "judged"]
    );
}
