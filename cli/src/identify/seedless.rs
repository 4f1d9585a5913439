//! The search with no seed, for generators that output their state.

use super::agreement::Agreement;
use super::finding::{Draw, Finding, RAW, RAW_FRACTION, Solution, outputs};
use super::number::{Number, Output, chance};
use super::{known, lcg, lfsr};
use sameseed::Rng;
use std::sync::LazyLock;

/// How many numbers a solver sees: enough for a register of 64 bits. The rest only have to agree.
const PROBE: usize = 128;

/// An engine that outputs its state.
struct Transparent {
    engine: &'static str,
    /// How many outputs it takes to show the state.
    span: usize,
    max: u64,
}

static TRANSPARENT: LazyLock<Vec<Transparent>> = LazyLock::new(|| {
    let transparent = |engine| {
        let mut rng = Rng::with_engine(1, engine).ok()?;
        let (span, max) = (rng.words().len(), rng.raw_max());
        let shows_state = |_| {
            let shown: Vec<_> = (0..span).map(|_| rng.raw()).collect();
            words_after(engine, &shown) == rng.words()
        };
        (0..8).all(shows_state).then_some(Transparent { engine, span, max })
    };
    known::names().into_iter().filter_map(transparent).collect()
});

/// The state of an engine that has just output it.
fn words_after(engine: &str, shown: &[u64]) -> Vec<u64> {
    match (engine, shown) {
        // Alea hides its carry, which is the high half of the sum whose low half is the output.
        ("alea", &[oldest, a, b, newest]) => {
            let product = 2091639 * u64::from(oldest as u32);
            let carry = (newest as u32).wrapping_sub(product as u32);
            vec![a, b, newest, (product + u64::from(carry)) >> 32]
        }
        _ => shown.to_vec(),
    }
}

/// Tries the known engines, each started from the first numbers.
pub fn find_known(numbers: &[Number]) -> Vec<Finding> {
    let find = |&Transparent { engine, span, max }| {
        let starts = starts(numbers.get(..span)?, max);
        let runs = starts.iter().filter_map(|(shown, draw)| run(engine, shown, *draw, numbers));
        let (_, mut finding) = runs.max_by_key(|(rank, _)| *rank)?;
        // The state is given, and so is any repeat of its last number.
        let rest = numbers.get(span..finding.matched)?;
        let repeats = rest.iter().take_while(|n| n.value == numbers[span - 1].value).count();
        finding.doubt = (TRANSPARENT.len() * starts.len()) as f64 * chance(&rest[repeats..]);
        Some(finding)
    };
    TRANSPARENT.iter().filter_map(find).collect()
}

/// Works out the parameters of an LCG or a shift register.
pub fn recover(numbers: &[Number]) -> Vec<Finding> {
    let probe = &numbers[..numbers.len().min(PROBE)];
    let recover = |solve: fn(&[u64]) -> Option<Solution>| {
        let follow = |outputs: Vec<u64>, draw| {
            let Solution { engine, caveat, doubt } = solve(&outputs)?;
            let (_, mut finding) = run(&engine, &outputs[..1], draw, numbers)?;
            finding.details.extend(caveat.map(String::from));
            (finding.matched > 1).then_some(Finding { doubt, ..finding })
        };
        match unsigned(probe) {
            Some(outputs) => follow(outputs, RAW),
            None => ((1..=53).map(|bits| 1 << bits).chain([(1 << 31) - 1]))
                .find_map(|modulus| follow(numerators(probe, modulus)?, RAW_FRACTION)),
        }
    };
    [lcg::recover, lfsr::recover].into_iter().filter_map(recover).collect()
}

/// What to tell when nothing is found.
pub fn advice() -> Vec<String> {
    vec![
        "Without --seed, only generators that output their state can be found,".into(),
        "and only from raw or raw_fraction draws with all their digits.".into(),
    ]
}

/// Follows an engine from the state that its first outputs show, and ranks the agreement.
fn run(
    engine: &str,
    shown: &[u64],
    draw: Draw,
    numbers: &[Number],
) -> Option<([usize; 3], Finding)> {
    let rng = Rng::from_words(engine, &words_after(engine, shown)).ok()?;
    let state: Vec<_> = rng.words().iter().map(u64::to_string).collect();
    let size = rng.raw_max() as f64 + 1.0;
    let first = shown.iter().map(|&word| match draw.0 == RAW.0 {
        true => Output::Integer(word),
        false => Output::Fraction(word as f64 / size),
    });
    let agreement = Agreement::new(numbers, first.chain(outputs(rng, draw)));

    let mut details = agreement.claim(&format!("{} draws", draw.0));
    details.push(match shown.len() {
        1 => format!("The first leaves the state {}.", state[0]),
        span => format!("The first {span} leave the state {}.", state.join(" ")),
    });
    let matched = agreement.matched();
    Some((
        agreement.rank(),
        Finding {
            engine: engine.to_owned(),
            details,
            matched,
            doubt: 1.0,
            has_all_digits: agreement.has_all_digits(),
        },
    ))
}

/// The sequences of outputs, up to `max`, that could have been printed as these numbers.
fn starts(numbers: &[Number], max: u64) -> Vec<(Vec<u64>, Draw)> {
    let word = |number: &Number| match number.integer? {
        integer @ 0.. => integer.try_into().ok(),
        negative if max <= u64::from(u32::MAX) => signed_32(negative),
        negative => signed_64(negative),
    };
    let words: Option<Vec<_>> = numbers.iter().map(word).collect();
    let mut starts: Vec<_> = words.map(|words| (words, RAW)).into_iter().collect();
    // A state of several rounded words can be nearly right, and would then seem to part from them.
    let is_precise = |number: &Number| numbers.len() == 1 || number.tolerance * max as f64 <= 1.0;
    if numbers.iter().all(|number| (0.0..=1.0).contains(&number.value) && is_precise(number)) {
        // Rounding moves a wide output a little, and some ports divide by one less.
        for nudge in -2..=2 {
            for size in [max as f64 + 1.0, max as f64] {
                let word =
                    |n: &Number| ((n.value * size).round() as u64).saturating_add_signed(nudge);
                starts.push((numbers.iter().map(word).collect(), RAW_FRACTION));
            }
        }
    }
    starts.dedup_by(|(a, a_draw), (b, b_draw)| (a, a_draw.0) == (b, b_draw.0));
    starts
}

/// The numbers as unsigned words, if all are whole and of one width.
fn unsigned(numbers: &[Number]) -> Option<Vec<u64>> {
    let each = |word: fn(i128) -> Option<u64>| -> Option<Vec<u64>> {
        numbers.iter().map(|number| word(number.integer?)).collect()
    };
    each(|n| n.try_into().ok()).or_else(|| each(signed_32)).or_else(|| each(signed_64))
}

fn signed_32(integer: i128) -> Option<u64> {
    Some(i32::try_from(integer).ok()?.cast_unsigned().into())
}

fn signed_64(integer: i128) -> Option<u64> {
    Some(i64::try_from(integer).ok()?.cast_unsigned())
}

/// The numerators of the numbers, if all are fractions of `modulus`.
fn numerators(numbers: &[Number], modulus: u64) -> Option<Vec<u64>> {
    let numerator = |number: &Number| {
        let nearest = (number.value * modulus as f64).round();
        let is_near = number.is_printed_from(Output::Fraction(nearest / modulus as f64));
        ((0.0..1.0).contains(&number.value) && is_near).then_some(nearest as u64)
    };
    numbers.iter().map(numerator).collect()
}
