//! The laws of probability, which are methods of the generator.

use crate::schema::Note::*;
use crate::schema::Scalar::{Bool, Count, F32, F64};
use crate::schema::*;

const PAIR: &Record =
    &Record { shape: Shape::Array, ..record("Pair", F64, &["first", "second"], "Two numbers.") };
pub const POINT2: &Record = &record("Point2", F64, &["x", "y"], "A point in the plane.");
pub const POINT3: &Record = &record("Point3", F64, &["x", "y", "z"], "A point in space.");
const QUATERNION: &Record = &Record {
    shape: Shape::Quaternion,
    ..record("Rotation", F64, &["x", "y", "z", "w"], "A unit quaternion.")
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
    let tail = Param { in_numpy: Some(("a", ", and subtract 1 for NumPy's law")), ..SHAPE };
    let (mean, sd) = (MEAN.numpy("loc"), SD.numpy("scale"));
    vec![
        law("bernoulli", &[real("p", PROBABILITY).like(0.25)], Bool, "True with chance `p`.")
            .noted(Inline(&[Language::CSharp])).like(&[0.0]),
        law("beta", &[real("a", POSITIVE).like(2.0), real("b", POSITIVE).like(5.0)], F64,
            "A beta in [0, 1], with mean `a` / (`a` + `b`).")
            .like(&[0.4571806893142014]),
        law("binomial", &[count("n").like(5.0), real("p", PROBABILITY).like(0.35)], Count,
            "The successes in `n` trials that each succeed with chance `p`.")
            .noted(Lockstep).like(&[2.0]),
        law("box_muller", &[MEAN.or(0.0), SD.or(1.0)], PAIR,
            "Two independent normals, by Box and Muller's transform.")
            .ruled("abs(`mean`) + 13 `sd` is finite.")
            .like(&[162.1184818963331, 175.91070548972232]),
        law("chi_square", &[real("df", from_to(1e-300, 1e300)).like(3.0)], F64,
            "The sum of the squares of `df` standard normals. `df` need not be whole.")
            .like(&[6.797052082252421]),
        law("exponential", &[rate], F64,
            "The wait for an event that comes at `rate`. Its mean is 1 / `rate`.")
            .ruled("No result may overflow, so `rate` is above about 3e-307.")
            .like(&[0.8330148399905901]),
        law("gamma", &[SHAPE.like(2.0), SCALE], F64, "A gamma, with mean `shape` * `scale`.")
            .ruled("No result may overflow.").like(&[6.264208136329638]),
        law("geometric", &[real("p", from_to(1e-14, 1.0)).like(0.2)], Count,
            "The trials up to and including the first success, each with chance `p`.")
            .like(&[4.0]),
        law("hypergeometric", &[count("successes").like(13.0).numpy("ngood"),
            count("failures").like(39.0).numpy("nbad"), count("draws").like(5.0).numpy("nsample")],
            Count, "The successes among `draws` items taken without replacement.")
            .ruled("`successes` + `failures` is from `draws` to 2^53.").like(&[1.0]),
        law("in_cone", &[axis("x", 0.0), axis("y", 0.0), axis("z", 1.0),
            real("half_angle", from_to(0.0, SINGLE_PI)).like(0.1)], POINT3,
            "A uniform direction within `half_angle` radians of the axis (`x`, `y`, `z`), as a \
             unit vector.")
            .ruled("The axis is not all 0, and may have any length.")
            .like(&[-0.05470366220570225, 0.04102474069769962, 0.9976595010282672]),
        law("in_disc", &[], POINT2, "A uniform point inside the unit circle.")
            .like(&[-0.06301985474492766, -0.2048215701177718]),
        law("in_sphere", &[], POINT3, "A uniform point inside the unit sphere.")
            .like(&[-0.06301985474492766, -0.2048215701177718, -0.056376122689406616]),
        law("in_triangle", &[corner("ax", 0.0), corner("ay", 0.0), corner("bx", 4.0),
            corner("by", 0.0), corner("cx", 0.0), corner("cy", 3.0)], POINT2,
            "A uniform point in the triangle with these three corners.")
            .like(&[1.8739602905101442, 1.1927676448233422]),
        law("lognormal", &[real("mu", FINITE).or(0.0).like(1.0).numpy("mean"),
            real("sigma", NOT_NEGATIVE).or(1.0).like(0.5)], F64,
            "A number whose logarithm is normal, with mean `mu` and standard deviation `sigma`.")
            .ruled("`mu` + 13 `sigma` is at most 709.78.").like(&[5.439689365820499]),
        law("negative_binomial",
            &[real("successes", from_to(0f64.next_up(), 1e300)).like(3.0).numpy("n"),
            real("p", from_to(1e-300, 1.0)).like(0.4)], Count,
            "The failures before so many `successes`, which each have chance `p`, and need not be \
             whole.")
            .ruled("No result may come near 2^53.").like(&[8.0]),
        law("normal", &[mean.or(0.0), sd.or(1.0)], F64,
            "A normal with this `mean` and standard deviation `sd`.")
            .ruled("abs(`mean`) + 13 `sd` is finite.").noted(Shortcut).like(&[181.09955131785992]),
        law("on_circle", &[], POINT2,
            "A uniform point on the unit circle: a direction in the plane.")
            .like(&[-0.9804653565235947, 0.1966918520352592]),
        law("on_sphere", &[], POINT3, "A uniform point on the unit sphere: a direction in space.")
            .like(&[-0.7984308775917852, 0.5987792845581249, -0.06301985474492766]),
        law("pareto", &[tail.like(3.0), SCALE], F64,
            "A number of at least `scale`, which passes x with chance (`scale` / x)^`shape`.")
            .ruled("No result may overflow, so `shape` is above about 0.05.")
            .like(&[1.9313358180025215]),
        law("poisson", &[real("mean", from_to(0.0, 1e15)).like(4.0).numpy("lam")], Count,
            "A count of independent events, where `mean` are expected.")
            .noted(Lockstep).like(&[4.0]),
        law("rotation", &[], QUATERNION,
            "A uniform rotation in space, as a unit quaternion (x, y, z, w).")
            .like(&[-0.58325320248191, 0.43740785220096357, -0.6737561738870054,
                 0.12059307930673106]),
        law("student_t", &[real("df", from_to(0.1, 1e300)).like(5.0)], F64,
            "Student's t, with `df` degrees of freedom.")
            .like(&[1.4471364914419402]),
        law("triangular", &[LO.numpy("left"), real("mode", FINITE).like(2.0), HI.numpy("right")],
            F64, "A number from `lo` to `hi` that is most likely near `mode`.")
            .ruled("`mode` is from `lo` to `hi`.").like(&[2.739601474137053]),
        law("truncated_normal", &[mean.like(0.0), sd.like(1.0), LO.within(NUMBER).like(-1.0),
            HI.within(NUMBER).like(2.0)], F64,
            "A normal, given that it is from `lo` to `hi`. Either bound may be infinite.")
            .ruled("`lo` is at most `hi`, and abs(`mean`) + 40 `sd` is finite. If `sd` is 0, \
             `mean` is within the bounds.")
            .like(&[1.3874439147324906]),
        law("uniform", &[LO.numpy("low"), HI.numpy("high")], F64,
            "A uniform float in [`lo`, `hi`).")
            .ruled("`lo` is at most `hi`, and equal ends give that value.")
            .like(&[3.3424503631376803]),
        law("uniform_f32", &[LO, HI].map(|end| Param { input: Input::Scalar(F32), ..end }), F32,
            "A uniform single-precision float in [`lo`, `hi`).")
            .ruled("`lo` is at most `hi`, once both are rounded to single precision.")
            .like(&[3.3424501419067383]),
        law("von_mises", &[real("mean", from_to(-1e9, 1e9)).like(1.0).numpy("mu"),
            real("kappa", NOT_NEGATIVE).like(4.0)], F64,
            "An angle from -pi to pi that is likeliest at `mean`, and the more so as `kappa` \
             grows.")
            .like(&[1.1039316951990055]),
        law("weibull", &[SHAPE.like(1.5).numpy("a"), SCALE], F64,
            "A lifetime, which passes x with chance exp(-(x / `scale`)^`shape`).")
            .ruled("No result may overflow, so `shape` is above about 0.005.")
            .like(&[1.2472758882492814]),
    ]
}
