//! The a, c and m of x ← (a·x + c) mod m, from consecutive outputs.
//!
//! Differences of outputs obey t′ ≡ a·t, so m divides every t·t″ − t′². Those products reach 130
//! bits, hence the big integers.

use super::finding::Solution;
use num_bigint::BigInt;
use num_integer::Integer;

/// Later outputs are left to the caller to check.
const MAX_OUTPUTS: usize = 64;

/// Any four numbers fit some LCG.
const FREE_OUTPUTS: usize = 4;

/// With more room than this between the outputs and the multiple of m, more outputs are needed.
const MAX_COFACTOR: u128 = 4096;

/// The LCG that gives these outputs, if exactly one modulus allows it.
pub fn recover(outputs: &[u64]) -> Option<Solution> {
    let outputs = &outputs[..outputs.len().min(MAX_OUTPUTS)];
    if outputs.len() <= FREE_OUTPUTS {
        return None;
    }
    let steps: Vec<_> = outputs.windows(2).map(|pair| BigInt::from(pair[1]) - pair[0]).collect();
    let least = u128::from(*outputs.iter().max()?) + 1;
    let multiple = multiple_of_modulus(&steps, least)?;
    if multiple / least > MAX_COFACTOR {
        return None;
    }
    let cofactors = (1..=multiple / least).filter(|cofactor| multiple % cofactor == 0);
    let moduli = cofactors.map(|cofactor| multiple / cofactor).filter(|&m| m <= 1 << 64);
    let mut fits = moduli.filter_map(|m| with_modulus(outputs, &steps, m));
    fits.next().filter(|_| fits.next().is_none())
}

fn multiple_of_modulus(steps: &[BigInt], least: u128) -> Option<u128> {
    let mut multiple = BigInt::ZERO;
    for t in steps.windows(3) {
        multiple = multiple.gcd(&(&t[0] * &t[2] - &t[1] * &t[1]));
        if multiple != BigInt::ZERO && multiple < BigInt::from(least) {
            return None;
        }
    }
    // A factor of all the steps is in each product twice, and m needs it at most once.
    let common = steps.iter().fold(BigInt::ZERO, |common, step| common.gcd(step));
    multiple.checked_div(&common)?.try_into().ok()
}

fn with_modulus(outputs: &[u64], steps: &[BigInt], modulus: u128) -> Option<Solution> {
    let m = BigInt::from(modulus);
    let (first, second) = (BigInt::from(outputs[0]), BigInt::from(outputs[1]));
    let (a, spacing) = solve(steps.windows(2).map(|t| (t[0].clone(), t[1].clone())), &m)?;

    // Each a + k·spacing has its c. The least is the one that people choose: 0, where it can be.
    let (c, c_spacing) = ((&second - &a * &first).mod_floor(&m), &spacing * &first);
    let least_c = c.mod_floor(&c_spacing.gcd(&m));
    let (k, _) = solve([(c_spacing, c - &least_c)].into_iter(), &m)?;
    let a = (a + k * &spacing).mod_floor(&m);

    let follows = |pair: &[u64]| (&a * pair[0] + &least_c) % &m == pair[1].into();
    if !outputs.windows(2).all(follows) {
        return None;
    }
    // The outputs can take only `spacing` different values.
    let spacing = u128::try_from(spacing).ok()?;
    Some(Solution {
        engine: format!("lcg({a}, {least_c}, {m})"),
        caveat: (spacing != modulus)
            .then_some("Other values of a and c give them too. This c is the smallest."),
        doubt: outputs[FREE_OUTPUTS..].iter().map(|_| 1.0 / spacing as f64).product(),
    })
}

/// The least x that can satisfy x·factor ≡ product (mod m) for all pairs, and the spacing of the
/// others. If the pairs contradict each other, x may satisfy only some.
fn solve(pairs: impl Iterator<Item = (BigInt, BigInt)>, m: &BigInt) -> Option<(BigInt, BigInt)> {
    // Euclid's algorithm on the factors, with the products carried along.
    let (divisor, product) = pairs.fold((m.clone(), BigInt::ZERO), |(divisor, sum), (f, p)| {
        let bezout = divisor.extended_gcd(&f.mod_floor(m));
        (bezout.gcd, (bezout.x * sum + bezout.y * p).mod_floor(m))
    });
    product.is_multiple_of(&divisor).then(|| (product / &divisor, m / divisor))
}
