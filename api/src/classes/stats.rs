//! Exact odds, and summaries of data.

use super::rng::parametric;
use crate::schema::Scalar::{F64, I64};
use crate::schema::*;

pub fn stats() -> Class {
    let xs = [param("xs", Input::Slice(F64)).within(FINITE)];
    let summaries = [
        function("mean", &xs, "The mean of `xs`.").ruled("There is at least one."),
        function("variance", &xs, "The variance of `xs`, with Bessel's correction.")
            .ruled("There are at least two."),
    ];
    let odds = parametric()
        .into_iter()
        .filter(|law| law.value().is_some_and(|it| it.width() == 1))
        .flat_map(odds);
    Class {
        name: "stats",
        doc: "Exact odds, and summaries of data. They are the same on every platform, but a \
             release may improve their last digits.",
        kind: Kind::Other,
        nature: Nature::Functions,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "stats",
        calls: summaries.into_iter().chain(odds).map(|call| call.gives_one(F64)).collect(),
    }
}

/// Each takes `x`, and then the parameters of its law.
fn odds(law: Call) -> [Call; 2] {
    let name = &law.name;
    let of = |kind: &str, x: Param, doc: String| {
        function(&format!("{}_{kind}", law.name), &[&[x], &law.params[..]].concat(), &doc)
    };
    let chance = |relation| format!("The chance that a draw of `{name}` is {relation} `x`.");
    if law.value().is_some_and(|value| value.scalar().is_float()) {
        let x = real("x", NUMBER);
        let density = of("pdf", x, format!("The density of `{name}` at `x`."));
        let cdf = match (name.as_str(), of("cdf", x, chance("at most"))) {
            ("normal", cdf) => cdf.noted(Note::OfScore("normal_score")),
            ("lognormal", cdf) => cdf.noted(Note::OfScore("lognormal_score")),
            (_, cdf) => cdf,
        };
        [density.ruled("A density needs a spread above 0."), cdf]
    } else {
        let x = Param { is_like_a_count: true, ..scalar("x", I64) };
        [of("pmf", x, chance("exactly")), of("cdf", x, chance("at most"))]
    }
}
