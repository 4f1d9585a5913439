//! The search with no seed, for generators whose output is their whole state.

use super::finding::{Draw, Finding, RAW, RAW_FRACTION, agreeing};
use super::number::{Number, chance};
use super::{known, lcg};
use sameseed::Rng;
use std::sync::LazyLock;

/// Each known engine whose last output is its state, and its largest output.
static TRANSPARENT: LazyLock<Vec<(&str, u64)>> = LazyLock::new(|| {
    let transparent = |name| {
        let mut rng = Rng::with_engine(1, name).ok()?;
        (0..8).all(|_| [rng.raw()] == *rng.words()).then_some((name, rng.raw_max()))
    };
    known::names().into_iter().filter_map(transparent).collect()
});

/// Tries the known engines, each started from the first number.
pub fn find_known(numbers: &[Number]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for &(engine, max) in &*TRANSPARENT {
        let states = states(&numbers[0], max);
        let tries = (TRANSPARENT.len() * states.len()) as f64;
        let runs = states.into_iter().filter_map(|(state, draw)| run(engine, state, draw, numbers));
        if let Some(mut finding) = runs.max_by_key(|finding| finding.matched) {
            // The first number is given, and so is any repeat of it.
            let given = numbers.iter().take_while(|n| n.value == numbers[0].value).count();
            finding.doubt = tries * chance(&numbers[given.min(finding.matched)..finding.matched]);
            findings.push(finding);
        }
    }
    findings
}

/// Works out an LCG's parameters.
pub fn recover(numbers: &[Number]) -> Option<Finding> {
    let (lcg, first, draw) = match unsigned(numbers) {
        Some(outputs) => (lcg::recover(&outputs)?, outputs[0], RAW),
        None => (1..=53).map(|bits| 1 << bits).chain([(1 << 31) - 1]).find_map(|modulus| {
            let outputs = numerators(numbers, modulus)?;
            let lcg = lcg::recover(&outputs).filter(|lcg| lcg.m == modulus.into())?;
            Some((lcg, outputs[0], RAW_FRACTION))
        })?,
    };
    let mut finding = run(&format!("lcg({}, {}, {})", lcg.a, lcg.c, lcg.m), first, draw, numbers)?;
    finding.doubt = lcg.doubt;
    if lcg.has_twins {
        finding.details.push("Other values of a and c give them too. This c is the least.".into());
    }
    Some(finding)
}

/// Follows an engine from the state that it is in after the first number.
fn run(engine: &str, state: u64, draw: Draw, numbers: &[Number]) -> Option<Finding> {
    let rng = Rng::from_words(engine, &[state]).ok()?;
    let details = vec![format!("They are {} draws. The first leaves the state {state}.", draw.0)];
    let matched = 1 + agreeing(&numbers[1..], rng, draw);
    Some(Finding { engine: engine.to_owned(), details, matched, doubt: 1.0 })
}

/// The outputs, up to `max`, that could have been printed as this number.
fn states(number: &Number, max: u64) -> Vec<(u64, Draw)> {
    let mut states = Vec::new();
    if let Some(integer) = number.integer {
        let is_narrow = integer < 0 && max <= u32::MAX.into();
        states.push((if is_narrow { (integer as u32).into() } else { integer as u64 }, RAW));
        states.retain(|_| (i64::MIN.into()..=u64::MAX.into()).contains(&integer));
    }
    if (0.0..1.0).contains(&number.value) {
        // Rounding, and ports that divide by one less, move it a little.
        let nearest = (number.value * (max as f64 + 1.0)).round() as u64;
        let near = nearest.saturating_sub(2)..=nearest.saturating_add(2);
        states.extend(near.map(|state| (state, RAW_FRACTION)));
    }
    states
}

/// The numbers as unsigned words, if all are whole and of one width.
fn unsigned(numbers: &[Number]) -> Option<Vec<u64>> {
    let each = |word: fn(i128) -> Option<u64>| -> Option<Vec<u64>> {
        numbers.iter().map(|number| word(number.integer?)).collect()
    };
    each(|n| n.try_into().ok())
        .or_else(|| each(|n| Some(i32::try_from(n).ok()?.cast_unsigned().into())))
        .or_else(|| each(|n| Some(i64::try_from(n).ok()?.cast_unsigned())))
}

/// The numerators of the numbers, if all are fractions of `modulus`.
fn numerators(numbers: &[Number], modulus: u64) -> Option<Vec<u64>> {
    let numerator = |number: &Number| {
        let nearest = (number.value * modulus as f64).round();
        let fits = (0.0..1.0).contains(&number.value) && number.is_near(nearest / modulus as f64);
        fits.then_some(nearest as u64)
    };
    numbers.iter().take(lcg::MAX_OUTPUTS).map(numerator).collect()
}
