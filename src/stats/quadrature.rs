//! Numerical integration of smooth functions.

/// The positive half of the 8-point Gauss–Legendre rule, as nodes and weights.
const RULE: [(f64, f64); 4] = [
    (0.18343464249564978, 0.36268378337836166),
    (0.525532409916329, 0.3137066458778869),
    (0.7966664774136267, 0.22238103445337443),
    (0.9602898564975362, 0.10122853629037706),
];

/// The mean of `f` from `start` over `width`, in which it may change by a factor of about e².
pub(super) fn average(start: f64, width: f64, f: impl Fn(f64) -> f64) -> f64 {
    let pair = |&(node, weight): &(f64, f64)| {
        weight * (f(start + width * (0.5 - node / 2.0)) + f(start + width * (0.5 + node / 2.0)))
    };
    RULE.iter().map(pair).sum::<f64>() / 2.0
}

/// The area under a falling `f` from 0 to `end`, in panels of `width`, until the rest is negligible.
pub(super) fn outward(width: f64, end: f64, f: impl Fn(f64) -> f64) -> f64 {
    let (mut start, mut total) = (0.0, 0.0);
    loop {
        let width = width.min(end - start);
        let panel = width * average(start, width, &f);
        (start, total) = (start + width, total + panel);
        if panel <= total * 1e-19 || total.is_nan() {
            return total;
        }
    }
}
