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
            "Use this to split `n` things at random, such as coins among chests. Each thing \
             picks an index by weight, and the result has the count for each index.")
            .gives_list(Count).filled_by("fill_multinomial").noted(Tables).ruled(SOME_WEIGHT),
        changer("dirichlet", &[alphas.like_list(&[2.0, 3.0, 4.0]).numpy("alpha")],
            "Use this for random shares that add up to 1, such as a mix of ores. The mean of \
             each share is in proportion to its number in `alphas`.")
            .gives_list(F64).filled_by("fill_dirichlet")
            .ruled("At least one must be above 0, and those that are must be at least 1e-280."),
    ]
}

#[rustfmt::skip]
pub fn multivariate_normal() -> Class {
    let numbers = |name| param(name, Input::Slice(F64)).within(from_to(-1e300, 1e300));
    Class {
        name: "MultivariateNormal",
        doc: "Normal values that are correlated, such as height and weight. The covariance \
         matrix says how they vary together. It is prepared once, for many draws.",
        kind: Kind::Other,
        nature: Nature::Immutable,
        has_fixed_size: false,
        package: Package::Main,
        c_name: "multivariate_normal",
        calls: vec![
            new(&[numbers("mean").like_list(&[0.0, 0.0]), numbers("covariance").in_rows().like_list(&[1.0, 0.8, 0.8, 1.0])],
                "Makes the distribution from its means and covariances. `covariance` has a row \
                 for each mean, and can be singular.")
                .ruled("There must be 1 to 4096 means. `covariance` must be symmetric and \
                 positive semidefinite, apart from rounding errors."),
            reader("sample", &[SOURCE], "Draws one number for each mean.")
                .gives_list(F64).filled_by("fill"),
            len("The number of values that `sample` gives."),
        ],
    }
}
