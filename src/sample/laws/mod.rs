//! A file for each law. The methods that draw from them are generated.

pub(super) mod bernoulli;
pub(super) mod beta;
pub(super) mod binomial;
pub(super) mod box_muller;
pub(super) mod chi_square;
pub(super) mod exponential;
pub(super) mod gamma;
pub(super) mod geometric;
pub(super) mod hypergeometric;
pub(super) mod in_cone;
pub(super) mod in_disc;
pub(super) mod in_sphere;
pub(super) mod in_triangle;
pub(super) mod lognormal;
pub(super) mod negative_binomial;
pub(super) mod normal;
pub(super) mod on_circle;
pub(super) mod on_sphere;
pub(super) mod pareto;
pub(super) mod poisson;
pub(super) mod rotation;
pub(super) mod student_t;
pub(super) mod triangular;
pub(super) mod truncated_normal;
pub(super) mod uniform;
pub(super) mod uniform_f32;
pub(super) mod von_mises;
pub(super) mod weibull;

mod generated;
