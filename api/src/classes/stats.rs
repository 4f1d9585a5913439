//! Exact odds, and summaries of data.

use super::rng::parametric;
use crate::schema::Scalar::{F64, I64};
use crate::schema::*;

pub fn stats() -> Class {
    let xs = [param("xs", Input::Slice(F64)).within(FINITE)];
    let summaries = [
        function("mean", &xs, "Gives the mean (the average) of `xs`.")
            .ruled("There must be at least one number."),
        function(
            "variance",
            &xs,
            "Gives the sample variance of `xs`, which measures their spread. For n numbers, the \
             sum of squares is divided by n - 1 (Bessel's correction).",
        )
        .ruled("There must be at least two numbers."),
    ];
    let odds = parametric()
        .into_iter()
        .filter(|law| law.value().is_some_and(|it| it.width() == 1))
        .flat_map(odds);
    Class {
        name: "stats",
        doc: "Functions that calculate the exact odds of a distribution, and the mean and \
         variance of data. Their results are the same on every platform, but a later release may \
         improve the last digits.",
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
        let call = function(&format!("{name}_{kind}"), &[&[x], &law.params[..]].concat(), &doc);
        Call { odds_of: Some(name.clone()), ..call }
    };
    let chance = |relation| {
        format!(
            "Gives the chance that a result of `{name}` is {relation} \
        `x`."
        )
    };
    if law.value().is_some_and(|value| value.scalar().is_float()) {
        let x = real("x", NUMBER);
        let density = of(
            "pdf",
            x,
            format!(
                "Gives the density of `{name}` at `x`: how likely \
         results near `x` are."
            ),
        );
        let cdf = match (name.as_str(), of("cdf", x, chance("at most"))) {
            ("normal", cdf) => cdf.noted(Note::OfScore("normal_score")),
            ("lognormal", cdf) => cdf.noted(Note::OfScore("lognormal_score")),
            (_, cdf) => cdf,
        };
        let rule =
            "A distribution with only one possible result has no density, so that is an error.";
        [density.ruled(rule), cdf]
    } else {
        let x = Param { is_like_a_count: true, ..scalar("x", I64) };
        [of("pmf", x, chance("exactly")), of("cdf", x, chance("at most"))]
    }
}
