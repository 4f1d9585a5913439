//! The hypergeometric law. It counts the rarer kind among the smaller of the drawn and the left.

use crate::Result;
use crate::math::HypergeometricMass;
use crate::sample::counting::Counting;
use crate::sample::urn;

#[inline]
pub(super) fn new(
    successes: u64,
    failures: u64,
    draws: u64,
) -> Result<Counting<HypergeometricMass>> {
    urn(successes, failures, draws)?;
    let left = successes + failures - draws;
    let (origin, downward) = match (successes > failures, draws > left) {
        (false, false) => (0, false),
        (false, true) => (successes, true),
        (true, false) => (draws, true),
        (true, true) => (draws - failures, false),
    };
    let mass = HypergeometricMass {
        successes: successes.min(failures),
        failures: successes.max(failures),
        draws: draws.min(left),
    };
    Ok(Counting { mass, origin, downward })
}
