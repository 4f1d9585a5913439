//! The laws of probability, which are methods of the generator.

use crate::Scalar::{Bool, Count, F32, F64};
use crate::*;

const PAIR: &Record =
    &Record { name: "Pair", doc: "Two numbers.", scalar: F64, fields: &["first", "second"] };
pub const POINT2: &Record =
    &Record { name: "Point2", doc: "A point in the plane.", scalar: F64, fields: &["x", "y"] };
pub const POINT3: &Record =
    &Record { name: "Point3", doc: "A point in space.", scalar: F64, fields: &["x", "y", "z"] };
const QUATERNION: &Record = &Record {
    name: "Rotation",
    doc: "A unit quaternion.",
    scalar: F64,
    fields: &["x", "y", "z", "w"],
};

const MEAN: Param = real("mean", FINITE).like(170.0);
const SD: Param = real("sd", NOT_NEGATIVE).like(8.0);
const SHAPE: Param = real("shape", POSITIVE);
const SCALE: Param = real("scale", POSITIVE).or(1.0).like(1.5);
const LO: Param = real("lo", FINITE).like(1.0);
const HI: Param = real("hi", FINITE).like(6.0);

/// Game engines' π, which is a little above the true one.
const SINGLE_PI: f64 = std::f32::consts::PI as f64;

#[rustfmt::skip]
pub fn laws() -> Vec<Call> {
    let axis = |name, example| real(name, FINITE).like(example);
    let corner = |name, example| real(name, from_to(-1e300, 1e300)).like(example);
    vec![
        law("bernoulli", &[real("p", PROBABILITY).like(0.25)], Bool,
            "True with chance `p`."),
        law("beta", &[real("a", POSITIVE).like(2.0), real("b", POSITIVE).like(5.0)], F64,
            "A beta in [0, 1], with mean `a` / (`a` + `b`)."),
        law("binomial", &[count("n").like(5.0), real("p", PROBABILITY).like(0.35)], Count,
            "The successes in `n` trials that each succeed with chance `p`.").in_lockstep(),
        law("box_muller", &[MEAN.or(0.0), SD.or(1.0)], PAIR,
            "Two independent normals, by Box and Muller's transform.")
            .ruled("abs(`mean`) + 13 `sd` is finite."),
        law("chi_square", &[real("df", from_to(1e-300, 1e300)).like(3.0)], F64,
            "The sum of the squares of `df` standard normals. `df` need not be whole."),
        law("exponential", &[real("rate", POSITIVE).or(1.0).like(2.0).by_keyword()], F64,
            "The wait for an event that comes at `rate`. Its mean is 1 / `rate`.")
            .ruled("No result may overflow, so `rate` is above about 3e-307."),
        law("gamma", &[SHAPE.like(2.0), SCALE], F64,
            "A gamma, with mean `shape` * `scale`.")
            .ruled("No result may overflow."),
        law("geometric", &[real("p", from_to(1e-14, 1.0)).like(0.2)], Count,
            "The trials up to and including the first success, each with chance `p`."),
        law("hypergeometric", &[count("successes").like(13.0), count("failures").like(39.0), count("draws").like(5.0)], Count,
            "The successes among `draws` items taken without replacement.")
            .ruled("`successes` + `failures` is from `draws` to 2^53."),
        law("in_cone", &[axis("x", 0.0), axis("y", 0.0), axis("z", 1.0), real("half_angle", from_to(0.0, SINGLE_PI)).like(0.1)], POINT3,
            "A uniform direction within `half_angle` radians of the axis (`x`, `y`, `z`), as a unit vector.")
            .ruled("The axis is not all 0, and may have any length."),
        law("in_disc", &[], POINT2, "A uniform point inside the unit circle."),
        law("in_sphere", &[], POINT3, "A uniform point inside the unit sphere."),
        law("in_triangle", &[corner("ax", 0.0), corner("ay", 0.0), corner("bx", 4.0), corner("by", 0.0), corner("cx", 0.0), corner("cy", 3.0)], POINT2,
            "A uniform point in the triangle with these three corners."),
        law("lognormal", &[real("mu", FINITE).or(0.0).like(1.0), real("sigma", NOT_NEGATIVE).or(1.0).like(0.5)], F64,
            "A number whose logarithm is normal, with mean `mu` and standard deviation `sigma`.")
            .ruled("`mu` + 13 `sigma` is at most 709.78."),
        law("negative_binomial", &[real("successes", from_to(0f64.next_up(), 1e300)).like(3.0), real("p", from_to(1e-300, 1.0)).like(0.4)], Count,
            "The failures before so many `successes`, which each have chance `p`, and need not be whole.")
            .ruled("No result may come near 2^53."),
        law("normal", &[MEAN.or(0.0), SD.or(1.0)], F64,
            "A normal with this `mean` and standard deviation `sd`.")
            .ruled("abs(`mean`) + 13 `sd` is finite."),
        law("on_circle", &[], POINT2, "A uniform point on the unit circle: a direction in the plane."),
        law("on_sphere", &[], POINT3, "A uniform point on the unit sphere: a direction in space."),
        law("pareto", &[SHAPE.like(3.0), SCALE], F64, "A number of at least `scale`, which passes x with chance (`scale` / x)^`shape`.")
            .ruled("No result may overflow, so `shape` is above about 0.05."),
        law("poisson", &[real("mean", from_to(0.0, 1e15)).like(4.0)], Count,
            "A count of independent events, where `mean` are expected.").in_lockstep(),
        law("rotation", &[], QUATERNION, "A uniform rotation in space, as a unit quaternion (x, y, z, w)."),
        law("student_t", &[real("df", from_to(0.1, 1e300)).like(5.0)], F64, "Student's t, with `df` degrees of freedom."),
        law("triangular", &[LO, real("mode", FINITE).like(2.0), HI], F64,
            "A number from `lo` to `hi` that is most likely near `mode`.")
            .ruled("`mode` is from `lo` to `hi`."),
        law("truncated_normal", &[MEAN.like(0.0), SD.like(1.0), LO.within(NUMBER).like(-1.0), HI.within(NUMBER).like(2.0)], F64,
            "A normal, given that it is from `lo` to `hi`. Either bound may be infinite.")
            .ruled("`lo` is at most `hi`, and abs(`mean`) + 40 `sd` is finite. If `sd` is 0, `mean` is within the bounds."),
        law("uniform", &[LO, HI], F64, "A uniform float in [`lo`, `hi`).")
            .ruled("`lo` is at most `hi`, and equal ends give that value."),
        law("uniform_f32", &[LO, HI].map(|end| Param { input: Input::Scalar(F32), ..end }), F32,
            "A uniform single-precision float in [`lo`, `hi`).")
            .ruled("`lo` is at most `hi`, once both are rounded to single precision."),
        law("von_mises", &[real("mean", from_to(-1e9, 1e9)).like(1.0), real("kappa", NOT_NEGATIVE).like(4.0)], F64,
            "An angle from -pi to pi that is likeliest at `mean`, and the more so as `kappa` grows."),
        law("weibull", &[SHAPE.like(1.5), SCALE], F64, "A lifetime, which passes x with chance exp(-(x / `scale`)^`shape`).")
            .ruled("No result may overflow, so `shape` is above about 0.005."),
    ]
}
