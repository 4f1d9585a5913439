//! Hidden parameters that catch what people who are used to NumPy pass, so that the error can give our
//! spelling. `*args` and `**kwargs` would too, but slow every call.

use super::method::{Method, is_draw};
use super::signature::Parameter;
use crate::text::commas;

/// A call, one of NumPy's or SciPy's keywords for it, and what to write instead.
const KEYWORDS: &[(&str, &str, &str)] = &[
    ("dirichlet", "alpha", "alphas="),
    ("exponential", "scale", "rate=1/scale"),
    ("exponential_cdf", "scale", "rate=1/scale"),
    ("exponential_pdf", "scale", "rate=1/scale"),
    ("hypergeometric", "ngood", "successes="),
    ("hypergeometric", "nbad", "failures="),
    ("hypergeometric", "nsample", "draws="),
    ("lognormal", "mean", "mu="),
    ("multinomial", "pvals", "weights="),
    ("negative_binomial", "n", "successes="),
    ("normal", "loc", "mean="),
    ("normal", "scale", "sd="),
    ("pareto", "a", "shape=, and subtract 1 for NumPy's law"),
    ("poisson", "lam", "mean="),
    ("triangular", "left", "lo="),
    ("triangular", "right", "hi="),
    ("truncated_normal", "loc", "mean="),
    ("truncated_normal", "scale", "sd="),
    ("uniform", "low", "lo="),
    ("uniform", "high", "hi="),
    ("von_mises", "mu", "mean="),
    ("weibull", "a", "shape="),
];

fn has_habits(method: &Method) -> bool {
    method.class.is_rng() && is_draw(method.call) || has_rate(method)
}

fn has_rate(method: &Method) -> bool {
    method.call.params.iter().any(|param| param.name == "rate" && param.keyword_only)
}

fn keywords(method: &Method) -> impl Iterator<Item = (&'static str, &'static str)> {
    KEYWORDS.iter().filter(|row| row.0 == method.call.name).map(|row| (row.1, row.2))
}

/// What follows the last parameter in NumPy, and what to write instead.
fn strays(method: &Method) -> Vec<(&'static str, &'static str)> {
    let scale =
        ("stray_scale", "rate must be given by name, and is not NumPy's scale: pass rate=1/scale");
    let size = ("stray_size", "there is an argument too many. If it is the size, pass size=");
    has_rate(method)
        .then_some(scale)
        .into_iter()
        .chain(is_draw(method.call).then_some(size))
        .collect()
}

/// A parameter that must be given is checked by hand, so that a keyword for it is caught first.
fn is_checked_by_hand(method: &Method, parameter: &Parameter) -> bool {
    parameter.default.is_none() && keywords(method).count() > 0
}

/// The parameters, with the hidden ones.
pub fn accepted(method: &Method) -> Vec<Parameter> {
    let mut parameters = method.parameters();
    if !has_habits(method) {
        return parameters;
    }
    let optional = |it: Parameter| Parameter { default: Some("...".into()), ..it };
    for parameter in parameters.iter_mut().filter(|it| is_checked_by_hand(method, it)) {
        *parameter = optional(parameter.clone());
    }
    let hidden =
        |name, keyword_only| optional(Parameter { keyword_only, ..Parameter::keyword(name, "") });
    parameters.extend(strays(method).into_iter().map(|(name, _)| hidden(name, false)));
    parameters.extend(keywords(method).map(|(name, _)| hidden(name, true)));
    parameters.sort_by_key(|parameter| parameter.keyword_only);
    parameters
}

/// The statements that refuse the hidden parameters, and ask for those that must be given.
pub fn guards(method: &Method) -> String {
    if !has_habits(method) {
        return String::new();
    }
    let keywords = keywords(method)
        .map(|(name, ours)| (name, format!("{name}= is NumPy's spelling: pass {ours}")));
    let refused =
        keywords.chain(strays(method).into_iter().map(|(name, why)| (name, why.to_owned())));
    let refused = commas(refused.map(|(name, why)| format!("({name}, {why:?})")));
    let required = method.parameters().into_iter().filter(|it| is_checked_by_hand(method, it));
    let required = required
        .map(|Parameter { name, .. }| format!("let {name} = {name}.required(\"{name}\")?;\n"));
    format!("refuse_habits([{refused}])?;\n") + &required.collect::<String>()
}
