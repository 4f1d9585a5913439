//! Portable maths, and the checksum of a game's state.

use crate::schema::Scalar::{Count, F64, I64};
use crate::schema::*;

#[rustfmt::skip]
pub fn math() -> Class {
    let [x, y] = ["x", "y"].map(|name| real(name, FINITE));
    let (angle, ratio) = (real("x", from_to(-1e9, 1e9)), real("x", from_to(-1.0, 1.0)));
    let functions = vec![
        formula("sin", &[angle], "The sine of an angle in radians."),
        formula("cos", &[angle], "The cosine of an angle in radians."),
        formula("tan", &[angle], "The tangent of an angle in radians."),
        formula("asin", &[ratio], "The angle from -pi/2 to pi/2 whose sine is `x`."),
        formula("acos", &[ratio], "The angle from 0 to pi whose cosine is `x`."),
        formula("atan", &[x], "The angle from -pi/2 to pi/2 whose tangent is `x`."),
        formula("atan2", &[y, x],
            "The angle from -pi to pi of the point (`x`, `y`). At (0, 0) it is 0."),
        formula("exp", &[x], "e to the power `x`.").ruled("It is at most 709.782712893384."),
        formula("log", &[real("x", POSITIVE)], "The natural logarithm of `x`."),
        formula("pow", &[x, y], "`x` to the power `y`.")
            .ruled("If `x` is negative, `y` is a whole number. If `x` is 0, `y` is at least 0. The \
             result is finite."),
        formula("hypot", &[x, y], "The length of the vector (`x`, `y`).")
            .ruled("The result is finite."),
    ];
    Class {
        name: "math",
        doc: "Maths functions and a checksum that give the same bits in every language, on every \
             platform and in every release.",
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
            "The next running checksum, from a start of 0. 0 and -0 are alike, and so are all NaNs."),
        of("checksum_integer", Input::Scalar(I64), "checksum(running, integer)",
            "The same for an integer of up to 64 bits. 3 and 3.0 are alike."),
        of("checksum_text", Input::Text, "checksum(running, text)",
            "The same for text, in Unicode normal form C."),
        of("checksum_list", Input::Slice(F64), "checksum(running, list)",
            "The same for each number of a list in turn."),
    ]
}
