//! `math` beside the `libm` crate, one value a call, and in bulk beside a loop over the platform's own.

#![allow(clippy::disallowed_methods, reason = "they are the peers")]

use crate::{LEN, race};
use sameseed::{Rng, math};
use std::f64::consts::TAU;
use std::hint::black_box;
use std::ops::Range;

/// Each argument comes with the range that a game would take it from.
macro_rules! races {
    ($name:ident, $fill:ident, $platform:ident, $($x:ident: $range:expr),+) => {{
        $(let $x = spread(stringify!($x), $range);)+
        race(
            [concat!(stringify!($name), ", singly"), "libm crate", "1"],
            |out| each(out, |at| math::$name($($x[at]),+).expect("it is in the domain")),
            |out| each(out, |at| libm::$name($($x[at]),+)),
        );
        race(
            [concat!(stringify!($name), ", in bulk"), "the platform's", "3"],
            |out| math::$fill($(&$x,)+ out).expect("they are in the domain"),
            |out| each(out, |at| f64::$platform($($x[at]),+)),
        );
    }};
}

fn spread(seed: &str, range: Range<f64>) -> Vec<f64> {
    let (mut rng, mut values) = (Rng::new(seed).expect("it is a seed"), vec![0.0; LEN]);
    rng.fill_uniform(range.start, range.end, &mut values).expect("the range is valid");
    black_box(values)
}

#[inline(always)]
fn each(out: &mut [f64], function: impl Fn(usize) -> f64) {
    out.iter_mut().enumerate().for_each(|(at, result)| *result = function(at));
}

pub fn run() {
    races!(sin, fill_sin, sin, x: -TAU..TAU);
    races!(cos, fill_cos, cos, x: -TAU..TAU);
    races!(tan, fill_tan, tan, x: -TAU..TAU);
    races!(asin, fill_asin, asin, x: -1.0..1.0);
    races!(acos, fill_acos, acos, x: -1.0..1.0);
    races!(atan, fill_atan, atan, x: -4.0..4.0);
    races!(atan2, fill_atan2, atan2, y: -100.0..100.0, x: -100.0..100.0);
    races!(exp, fill_exp, exp, x: -10.0..10.0);
    races!(log, fill_log, ln, x: 0.001..100.0);
    races!(pow, fill_pow, powf, x: 0.001..100.0, y: -4.0..4.0);
    races!(hypot, fill_hypot, hypot, x: -100.0..100.0, y: -100.0..100.0);
}
