//! Engines against other people's implementations. `tests/vectors/README.md` describes the cases.

use crate::common::at_each_level;
use sameseed::{Rng, engines};
use std::fmt::Debug;
use std::str::FromStr;

fn cases() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("../vectors/engines.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn numbers<T: FromStr<Err: Debug>>(text: &str) -> Vec<T> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

fn raws(rng: &mut Rng, count: usize) -> Vec<u64> {
    (0..count).map(|_| rng.raw()).collect()
}

fn run(case: &str) {
    let (engine, rest) = case.split_once(" | ").unwrap();
    let mut steps = rest.split(" | ").map(|step| step.split_once(' ').unwrap_or((step, "")));
    let start = match steps.next().unwrap() {
        ("seed", seed) => Rng::with_engine(seed.parse::<i128>().unwrap() as u64, engine),
        ("text", text) => Rng::with_engine(text.trim_matches('"'), engine),
        ("words", words) => Rng::from_words(engine, &numbers(words)),
        _ => panic!("unknown start in {case}"),
    };
    let mut rng = start.expect(case);
    let mut compared = 0;
    for (step, argument) in steps {
        match step {
            "discard" => rng.discard(argument.parse().unwrap()).expect(case),
            "jump" => rng.jump().expect(case),
            "long_jump" => rng.long_jump().expect(case),
            "draw" => rng.fill_raw(&mut vec![0; argument.parse().unwrap()]),
            "outputs" => {
                let expected = numbers::<u64>(argument);
                assert_eq!(raws(&mut rng, expected.len()), expected, "{case}");
                compared += 1;
            }
            "fractions" => {
                let expected = numbers::<f64>(argument);
                let drawn: Vec<_> = expected.iter().map(|_| rng.raw_fraction()).collect();
                assert_eq!(drawn, expected, "{case}");
                compared += 1;
            }
            _ => panic!("unknown step in {case}"),
        }
    }
    assert!(compared > 0, "nothing is compared in {case}");
}

#[test]
fn every_case_passes_at_each_level() {
    at_each_level(|| assert_eq!(cases().map(run).count(), 299));
}

#[test]
fn every_engine_with_an_outside_original_has_cases() {
    let has_case = |name| cases().any(|case| case.split([' ', '(']).next() == Some(name));
    let without: Vec<_> = engines().map(|info| info.name).filter(|&name| !has_case(name)).collect();
    assert_eq!(without, ["sfc32-wide", "table"]);
}

/// manta ray's listings print the seed before the first output.
#[test]
fn the_textbook_sequences_are_as_printed() {
    let listings = [
        ("lcg(5, 1, 8)", "0 1 6 7 4 5 2 3 0 1 6 7 4 5 2 3 0 1 6 7"),
        ("lcg(5, 1, 20)", "0 1 6 11 16 1 6 11 16 1 6 11 16 1 6 11 16 1 6 11"),
        ("lfsr(4, 0, 1)", "9 12 6 11 5 10 13 14 15 7 3 1 8 4 2 9 12 6 11 5"),
    ];
    for (engine, printed) in listings {
        let printed = numbers::<u64>(printed);
        let mut rng = Rng::with_engine(printed[0], engine).unwrap();
        assert_eq!(raws(&mut rng, 19), printed[1..], "{engine}");
    }
}

#[test]
fn the_old_sfc32_is_as_printed() {
    let mut rng = Rng::with_engine(12345, "sfc32-legacy").unwrap();
    assert_eq!(raws(&mut rng, 4), [3650369721, 775372277, 764175981, 2203700667]);
}
