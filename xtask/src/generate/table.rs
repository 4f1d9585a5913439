//! The one table of draws. Every language's repetitive wrappers are generated from it.

use super::schema::Scalar::{Bool, Count, F32, F64, I64, U32, U64};
use super::schema::Value::{One, Pair, Point2, Point3};
use super::schema::{Draw, Stat, draw, param, stat};

/// Uniform words and floats, which `Rng` implements itself.
#[rustfmt::skip]
pub const WORDS: &[Draw] = &[
    draw("raw", &[], One(U64), "The engine's native output, as its author prints it."),
    draw("raw_fraction", &[], One(F64), "The native output over its maximum plus one."),
    draw("u32", &[], One(U32), "32 uniform bits."),
    draw("u64", &[], One(U64), "64 uniform bits."),
    draw("f32", &[], One(F32), "A multiple of 2^-24 in [0, 1)."),
    draw("f64", &[], One(F64), "A multiple of 2^-53 in [0, 1)."),
];

/// Each row has a file of its name in `src/sample/laws`, with a `new` that takes the parameters.
#[rustfmt::skip]
pub const LAWS: &[Draw] = &[
    draw("bernoulli", &[param("p", F64)], One(Bool), "True with chance `p`."),
    draw("beta", &[param("a", F64), param("b", F64)], One(F64), "A beta in [0, 1], with mean `a` / (`a` + `b`)."),
    draw("binomial", &[param("n", Count), param("p", F64)], One(Count), "The successes in `n` trials that each succeed with chance `p`."),
    draw("box_muller", &[param("mean", F64).or(0.0), param("sd", F64).or(1.0)], Pair, "Two independent normals, by Box and Muller's transform."),
    draw("exponential", &[param("rate", F64).or(1.0).by_keyword()], One(F64), "The wait for an event that comes at `rate`. Its mean is 1 / `rate`."),
    draw("gamma", &[param("shape", F64), param("scale", F64).or(1.0)], One(F64), "A gamma, with mean `shape` * `scale`."),
    draw("geometric", &[param("p", F64)], One(Count), "The trials up to and including the first success, each with chance `p`."),
    draw("hypergeometric", &[param("successes", Count), param("failures", Count), param("draws", Count)], One(Count), "The successes among `draws` items taken without replacement."),
    draw("in_disc", &[], Point2, "A uniform point inside the unit circle."),
    draw("in_sphere", &[], Point3, "A uniform point inside the unit sphere."),
    draw("lognormal", &[param("mu", F64).or(0.0), param("sigma", F64).or(1.0)], One(F64), "A number whose logarithm is normal, with mean `mu` and standard deviation `sigma`."),
    draw("normal", &[param("mean", F64).or(0.0), param("sd", F64).or(1.0)], One(F64), "A normal with this `mean` and standard deviation `sd`."),
    draw("on_circle", &[], Point2, "A uniform point on the unit circle: a direction in the plane."),
    draw("on_sphere", &[], Point3, "A uniform point on the unit sphere: a direction in space."),
    draw("poisson", &[param("mean", F64)], One(Count), "A count of independent events, where `mean` are expected."),
    draw("triangular", &[param("lo", F64), param("mode", F64), param("hi", F64)], One(F64), "A number from `lo` to `hi` that is most likely near `mode`."),
    draw("truncated_normal", &[param("mean", F64), param("sd", F64), param("lo", F64), param("hi", F64)], One(F64), "A normal, given that it is from `lo` to `hi`. Either bound may be infinite."),
    draw("uniform", &[param("lo", F64), param("hi", F64)], One(F64), "A uniform float in [`lo`, `hi`)."),
    draw("uniform_f32", &[param("lo", F32), param("hi", F32)], One(F32), "A uniform single-precision float in [`lo`, `hi`)."),
];

/// The functions of `stats` that take numbers and give one double. Each takes `x`, and then the
/// parameters of its law.
#[rustfmt::skip]
pub const STATS: &[Stat] = &[
    stat("binomial", "pmf", I64), stat("binomial", "cdf", I64),
    stat("exponential", "pdf", F64), stat("exponential", "cdf", F64),
    stat("hypergeometric", "pmf", I64), stat("hypergeometric", "cdf", I64),
    stat("lognormal", "pdf", F64), stat("lognormal", "cdf", F64),
    stat("normal", "pdf", F64), stat("normal", "cdf", F64),
    stat("poisson", "pmf", I64), stat("poisson", "cdf", I64),
    stat("truncated_normal", "pdf", F64), stat("truncated_normal", "cdf", F64),
];
