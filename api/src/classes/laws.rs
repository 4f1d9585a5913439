//! The laws of probability, which are methods of the generator.

use crate::schema::Note::*;
use crate::schema::Scalar::{Bool, Count, F32, F64};
use crate::schema::*;

const PAIR: &Record =
    &Record { shape: Shape::Array, ..record("Pair", F64, &["first", "second"], "Two numbers.") };
pub const POINT2: &Record = &record("Point2", F64, &["x", "y"], "A point in 2D.");
pub const POINT3: &Record = &record("Point3", F64, &["x", "y", "z"], "A point in 3D.");
const QUATERNION: &Record = &Record {
    shape: Shape::Quaternion,
    ..record(
        "Rotation",
        F64,
        &["x", "y", "z", "w"],
        "A rotation in 3D, as a quaternion of length 1.",
    )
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
    let rate = real("rate", POSITIVE).or(1.0).like(2.0).by_keyword();
    let rate = Param { in_numpy: Some(("scale", "1/scale")), ..rate };
    let tail = Param { in_numpy: Some(("a", ", and subtract 1 for NumPy's distribution")), ..SHAPE };
    let (mean, sd) = (MEAN.numpy("loc"), SD.numpy("scale"));
    vec![
        law("bernoulli", &[real("p", PROBABILITY).like(0.25)], Bool,
            "Use this for something that happens or not, such as a critical hit. It gives true \
             with chance `p`.")
            .noted(Inline(&[Language::CSharp])).like(&[0.0]),
        law("beta", &[real("a", POSITIVE).like(2.0), real("b", POSITIVE).like(5.0)], F64,
            "Use this for an uncertain proportion, such as the quality of an item. The result is \
             from 0 to 1, and its mean is `a` / (`a` + `b`).")
            .like(&[0.4571806893142014]),
        law("binomial", &[count("n").like(5.0), real("p", PROBABILITY).like(0.35)], Count,
            "Use this to count successes, such as the critical hits in `n` attacks. Each of the \
             `n` tries succeeds with chance `p`.")
            .noted(Lockstep).like(&[2.0]),
        law("box_muller", &[MEAN.or(0.0), SD.or(1.0)], PAIR,
            "Use this for two independent `normal` values at once. They are made with the \
             Box-Muller transform.")
            .ruled("abs(`mean`) + 13 * `sd` must be finite.")
            .like(&[162.1184818963331, 175.91070548972232]),
        law("chi_square", &[real("df", from_to(1e-300, 1e300)).like(3.0)], F64,
            "Use this in statistics, for a sum of squared normal values. It adds the squares of \
             `df` values with mean 0 and standard deviation 1. `df` does not have to be a whole \
             number.")
            .like(&[6.797052082252421]),
        law("exponential", &[rate], F64,
            "Use this for the time until the next random event, such as a spawn. On average, \
             `rate` events happen in one unit of time, so the mean wait is 1 / `rate`.")
            .ruled("Every possible result must fit in a 64-bit float, so `rate` must be above \
             about 3e-307.")
            .like(&[0.8330148399905901]),
        law("gamma", &[SHAPE.like(2.0), SCALE], F64,
            "Use this for the time until several random events have happened. `shape` is the \
             number of events, and does not have to be whole. `scale` is the mean time for one. \
             The mean result is `shape` * `scale`.")
            .ruled("Every possible result must fit in a 64-bit float.").like(&[6.264208136329638]),
        law("geometric", &[real("p", from_to(1e-14, 1.0)).like(0.2)], Count,
            "Use this for the tries until a success, such as the kills until an item drops. Each \
             try succeeds with chance `p`. The count includes the successful try.")
            .like(&[4.0]),
        law("hypergeometric", &[count("successes").like(13.0).numpy("ngood"),
            count("failures").like(39.0).numpy("nbad"), count("draws").like(5.0).numpy("nsample")],
            Count,
            "Use this to count cards of one kind in a hand. The deck has `successes` cards of \
             that kind and `failures` others. `draws` cards are taken, and none is put back.")
            .ruled("`successes` + `failures` must be at least `draws`, and at most 2^53.")
            .like(&[1.0]),
        law("in_cone", &[axis("x", 0.0), axis("y", 0.0), axis("z", 1.0),
            real("half_angle", from_to(0.0, SINGLE_PI)).like(0.1)], POINT3,
            "Use this for a shot that spreads around its aim. It gives a vector of length 1 \
             within `half_angle` radians of the axis (`x`, `y`, `z`). All such directions are \
             equally likely.")
            .ruled("The axis can have any length but 0.")
            .like(&[-0.05470366220570225, 0.04102474069769962, 0.9976595010282672]),
        law("in_disc", &[], POINT2,
            "Use this for a position inside a circle. The radius is 1, the centre is (0, 0), and \
             all points are equally likely.")
            .like(&[-0.06301985474492766, -0.2048215701177718]),
        law("in_sphere", &[], POINT3,
            "Use this for a position inside a sphere. The radius is 1, the centre is (0, 0, 0), \
             and all points are equally likely.")
            .like(&[-0.06301985474492766, -0.2048215701177718, -0.056376122689406616]),
        law("in_triangle", &[corner("ax", 0.0), corner("ay", 0.0), corner("bx", 4.0),
            corner("by", 0.0), corner("cx", 0.0), corner("cy", 3.0)], POINT2,
            "Use this for a position inside a triangle. The arguments are its three corners, and \
             all points are equally likely.")
            .like(&[1.8739602905101442, 1.1927676448233422]),
        law("lognormal", &[real("mu", FINITE).or(0.0).like(1.0).numpy("mean"),
            real("sigma", NOT_NEGATIVE).or(1.0).like(0.5)], F64,
            "Use this for positive sizes that are sometimes very large, such as incomes or \
             towns. The logarithm of the result is normal, with mean `mu` and standard deviation \
             `sigma`.")
            .ruled("`mu` + 13 * `sigma` must be at most 709.78.").like(&[5.439689365820499]),
        law("negative_binomial",
            &[real("successes", from_to(0f64.next_up(), 1e300)).like(3.0).numpy("n"),
            real("p", from_to(1e-300, 1.0)).like(0.4)], Count,
            "Use this to count the failures before a number of successes. Each try succeeds with \
             chance `p`. `successes` does not have to be a whole number.")
            .ruled("It is an error if a result could come near 2^53.").like(&[8.0]),
        law("normal", &[mean.or(0.0), sd.or(1.0)], F64,
            "Use this for values that cluster around an average, such as heights. This is the \
             bell curve. `sd` is the standard deviation: about 68% of results are within `sd` of \
             `mean`.")
            .ruled("abs(`mean`) + 13 * `sd` must be finite.")
            .noted(Shortcut).like(&[181.09955131785992]),
        law("on_circle", &[], POINT2,
            "Use this for a direction in 2D. It gives a vector of length 1, and all directions \
             are equally likely.")
            .like(&[-0.9804653565235947, 0.1966918520352592]),
        law("on_sphere", &[], POINT3,
            "Use this for a direction in 3D. It gives a vector of length 1, and all directions \
             are equally likely.")
            .like(&[-0.7984308775917852, 0.5987792845581249, -0.06301985474492766]),
        law("pareto", &[tail.like(3.0), SCALE], F64,
            "Use this for many small values and a few huge ones, such as treasure. The result is \
             at least `scale`. It is above x with chance (`scale` / x)^`shape`.")
            .ruled("Every possible result must fit in a 64-bit float, so `shape` must be above \
             about 0.05.")
            .like(&[1.9313358180025215]),
        law("poisson", &[real("mean", from_to(0.0, 1e15)).like(4.0).numpy("lam")], Count,
            "Use this to count independent events, such as the monsters in a room. The average \
             count is `mean`.")
            .noted(Lockstep).like(&[4.0]),
        law("rotation", &[], QUATERNION,
            "Use this for an orientation in 3D. It gives a quaternion (x, y, z, w) of length 1, \
             and all orientations are equally likely.")
            .like(&[-0.58325320248191, 0.43740785220096357, -0.6737561738870054,
                 0.12059307930673106]),
        law("student_t", &[real("df", from_to(0.1, 1e300)).like(5.0)], F64,
            "Use this for errors that are usually small and sometimes very large. This is \
             Student's t distribution with `df` degrees of freedom. A smaller `df` gives more \
             extreme results.")
            .like(&[1.4471364914419402]),
        law("triangular", &[LO.numpy("left"), real("mode", FINITE).like(2.0), HI.numpy("right")],
            F64,
            "Use this for a best guess between two bounds. The result is from `lo` to `hi`, and \
             is most likely near `mode`.")
            .ruled("`mode` must be from `lo` to `hi`.").like(&[2.739601474137053]),
        law("truncated_normal", &[mean.like(0.0), sd.like(1.0), LO.within(NUMBER).like(-1.0),
            HI.within(NUMBER).like(2.0)], F64,
            "Use this for a `normal` value that must stay from `lo` to `hi`. Unlike clamping, it \
             does not pile up results on the bounds. Either bound can be infinite.")
            .ruled("`lo` must be at most `hi`, and abs(`mean`) + 40 * `sd` must be finite. If \
             `sd` is 0, `mean` must be from `lo` to `hi`.")
            .like(&[1.3874439147324906]),
        law("uniform", &[LO.numpy("low"), HI.numpy("high")], F64,
            "Use this for any value in a range, all equally likely. The result is at least `lo` \
             and below `hi`.")
            .ruled("`lo` must be at most `hi`. If they are equal, the result is that value.")
            .like(&[3.3424503631376803]),
        law("uniform_f32", &[LO, HI].map(|end| Param { input: Input::Scalar(F32), ..end }), F32,
            "Use this in place of `uniform` when you need a 32-bit float. The result is at least \
             `lo` and below `hi`.")
            .ruled("`lo` must be at most `hi`, after both are rounded to 32-bit floats.")
            .like(&[3.3424501419067383]),
        law("von_mises", &[real("mean", from_to(-1e9, 1e9)).like(1.0).numpy("mu"),
            real("kappa", NOT_NEGATIVE).like(4.0)], F64,
            "Use this for an angle that is usually near `mean`, such as the wind's direction. \
             The result is from -pi to pi. A larger `kappa` keeps it closer to `mean`.")
            .noted(About(Topic::Directions)).like(&[1.1039316951990055]),
        law("weibull", &[SHAPE.like(1.5).numpy("a"), SCALE], F64,
            "Use this for lifetimes, such as the time until a tool breaks. The result is above x \
             with chance exp(-(x / `scale`)^`shape`).")
            .ruled("Every possible result must fit in a 64-bit float, so `shape` must be above \
             about 0.005.")
            .like(&[1.2472758882492814]),
    ]
}
