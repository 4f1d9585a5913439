//! The maths functions, on any doubles.

#![no_main]
#![allow(clippy::disallowed_methods, reason = "ours are compared with the platform's")]

use sameseed::Result;
use sameseed::math::*;

type Single = fn(f64, f64) -> Result<f64>;
type Bulk = fn(&[f64], &[f64], &mut [f64]) -> Result<()>;

/// Each function singly, in bulk, and as the platform has it.
type Forms = (Single, Bulk, fn(f64, f64) -> f64);

macro_rules! of_one {
    ($single:ident, $bulk:ident, $theirs:ident) => {
        (|x, _| $single(x), |xs, _, out| $bulk(xs, out), |x, _| x.$theirs())
    };
}

const FUNCTIONS: [Forms; 11] = [
    of_one!(sin, fill_sin, sin),
    of_one!(cos, fill_cos, cos),
    of_one!(tan, fill_tan, tan),
    of_one!(asin, fill_asin, asin),
    of_one!(acos, fill_acos, acos),
    of_one!(atan, fill_atan, atan),
    of_one!(exp, fill_exp, exp),
    of_one!(log, fill_log, ln),
    (atan2, fill_atan2, f64::atan2),
    (pow, fill_pow, f64::powf),
    (hypot, fill_hypot, f64::hypot),
];

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(f64, f64)>)| {
    let (single, bulk, theirs) = FUNCTIONS[usize::from(input.0) % FUNCTIONS.len()];
    let (xs, ys): (Vec<_>, Vec<_>) = input.1.iter().copied().unzip();
    let mut out = vec![7.0; xs.len()];
    let filled = bulk(&xs, &ys, &mut out);
    let singles = Vec::from_iter(input.1.iter().map(|&(x, y)| single(x, y)));
    assert_eq!(filled.is_ok(), singles.iter().all(Result::is_ok));
    for ((&(x, y), ours), written) in input.1.iter().zip(singles).zip(out) {
        let Ok(ours) = ours else { continue };
        assert_eq!(written.to_bits(), if filled.is_ok() { ours } else { 7.0 }.to_bits());
        // Each of the two is within 1 ulp of the truth.
        let apart = ours.to_bits().abs_diff(theirs(x, y).to_bits());
        assert!(ours.is_finite() && apart <= 2, "{ours:e} at {x:e}, {y:e} is {apart} ulp away");
    }
});
