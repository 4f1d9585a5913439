//! Portable maths, and the checksum of a game's state.

use crate::schema::Scalar::{Count, F64, I64};
use crate::schema::*;

#[rustfmt::skip]
pub fn math() -> Class {
    let [x, y] = ["x", "y"].map(|name| real(name, FINITE));
    let (angle, ratio) = (real("x", from_to(-1e9, 1e9)), real("x", from_to(-1.0, 1.0)));
    let functions = vec![
        formula("sin", &[angle], "Gives the sine of an angle in radians."),
        formula("cos", &[angle], "Gives the cosine of an angle in radians."),
        formula("tan", &[angle], "Gives the tangent of an angle in radians."),
        formula("asin", &[ratio], "Gives the angle from -pi/2 to pi/2 whose sine is `x`."),
        formula("acos", &[ratio], "Gives the angle from 0 to pi whose cosine is `x`."),
        formula("atan", &[x], "Gives the angle from -pi/2 to pi/2 whose tangent is `x`."),
        formula("atan2", &[y, x],
            "Gives the angle of the point (`x`, `y`), from -pi to pi. At (0, 0) it gives 0."),
        formula("exp", &[x],
            "Gives e to the power `x`.").ruled("`x` must be at most 709.782712893384."),
        formula("log", &[real("x", POSITIVE)], "Gives the natural logarithm of `x`."),
        formula("pow", &[x, y], "Gives `x` to the power `y`.")
            .ruled("If `x` is negative, `y` must be a whole number. If `x` is 0, `y` must be at \
             least 0. The result must be finite."),
        formula("hypot", &[x, y], "Gives the length of the vector (`x`, `y`).")
            .ruled("The result must be finite."),
    ];
    Class {
        name: "math",
        doc: "Maths functions and a checksum for games that must stay in sync. They give exactly \
         the same results in every language, on every platform and in every release.",
        kind: Kind::Other,
        nature: Nature::Functions,
        has_fixed_size: false,
        package: Package::Math,
        c_name: "math",
        calls: [functions, checksums()].concat(),
    }
}

fn formula(name: &str, params: &[Param], doc: &str) -> Call {
    let call = function(name, params, doc).gives_one(F64).filled_by(&format!("fill_{name}"));
    call.noted(Note::Elementwise(match params {
        [_] => &["xs"],
        [Param { name: "y", .. }, _] => &["ys", "xs"],
        _ => &["xs", "ys"],
    }))
}

#[rustfmt::skip]
fn checksums() -> Vec<Call> {
    let running = scalar("running", Count).within(from_to(0.0, ((1u64 << 53) - 1) as f64));
    let of = |name, value, spelling, doc| {
        function(name, &[running, param("value", value)], doc).gives_one(Count).idiom(spelling)
    };
    vec![
        of("checksum", Input::Scalar(F64), "checksum(running, float)",
            "Adds a float to a checksum, and gives the new checksum. Pass 0 as `running` at \
             first, and then the previous result. 0 and -0 count as the same value, and so do \
             all NaNs."),
        of("checksum_integer", Input::Scalar(I64), "checksum(running, integer)",
            "Adds an integer of up to 64 bits to a checksum. 3 and 3.0 count as the same value."),
        of("checksum_text", Input::Text, "checksum(running, text)",
            "Adds text to a checksum. The text is read in Unicode normal form C, so all ways to \
             store an accented letter are equal."),
        of("checksum_list", Input::Slice(F64), "checksum(running, list)",
            "Adds each number of a list to a checksum, in order."),
    ]
}
