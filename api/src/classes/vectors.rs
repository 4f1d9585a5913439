//! Laws whose results are vectors of any length.

use super::shared::{SOME_WEIGHT, WEIGHTS};
use crate::schema::Note::*;
use crate::schema::Scalar::{Count, F64};
use crate::schema::*;

#[rustfmt::skip]
pub fn vectors() -> Vec<Call> {
    let alphas = param("alphas", Input::Slice(F64)).within(from_to(0.0, 1e280));
    vec![
        changer("multinomial",
            &[count("n").like(100.0), WEIGHTS.like_list(&[5.0, 3.0, 2.0]).numpy("pvals")],
            "How many of `n` trials fall to each weight.")
            .gives_list(Count).filled_by("fill_multinomial").noted(Tables).ruled(SOME_WEIGHT),
        changer("dirichlet", &[alphas.like_list(&[2.0, 3.0, 4.0]).numpy("alpha")],
            "Shares that add up to 1, each with a mean in proportion to its alpha.")
            .gives_list(F64).filled_by("fill_dirichlet")
            .ruled("They are not all 0, and the others are at least 1e-280."),
    ]
}

#[rustfmt::skip]
pub fn multivariate_normal() -> Class {
    let numbers = |name| param(name, Input::Slice(F64)).within(from_to(-1e300, 1e300));
    Class {
        name: "MultivariateNormal",
        doc: "Normals with these means and covariances, which are factored once.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "multivariate_normal",
        calls: vec![
            new(&[numbers("mean").like_list(&[0.0, 0.0]), numbers("covariance").in_rows().like_list(&[1.0, 0.8, 0.8, 1.0])],
                "Factors `covariance`, which has a row for each mean, and may be singular.")
                .ruled("There are 1 to 4096 means. `covariance` is symmetric and positive \
                 semidefinite, apart from rounding."),
            reader("sample", &[SOURCE], "One number for each mean.")
                .gives_list(F64).filled_by("fill"),
            len("How many numbers a sample has."),
        ],
    }
}
