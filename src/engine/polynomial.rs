//! Skipping ahead where a step is linear over GF(2).
//!
//! A polynomial is the rising list of its exponents. If the step's characteristic polynomial is P,
//! n steps are the sum of k steps over the terms z^k of z^n mod P.

use super::Engine;

/// A skip costs about as much as this many steps for each bit of state.
const BREAK_EVEN: u64 = 256;

/// The polynomial whose coefficients are the bits of `words`, lowest word first.
pub(super) fn from_bits(words: &[u64]) -> Vec<u16> {
    let mut exponents = Vec::new();
    for (index, mut word) in words.iter().copied().enumerate() {
        while word != 0 {
            exponents.push(64 * index as u16 + word.trailing_zeros() as u16);
            word &= word - 1;
        }
    }
    exponents
}

/// [`Engine::skip`] for an engine whose step is invertible and linear in its `words`.
pub(super) fn skip(engine: &mut dyn Engine, characteristic: &[u16], count: u64) -> bool {
    let degree = characteristic[characteristic.len() - 1];
    let worthwhile = count >= BREAK_EVEN * u64::from(degree);
    if worthwhile {
        apply(engine, &power_of_z(count, characteristic));
    }
    worthwhile
}

/// Sets the state to the sum of those after k steps, over the terms z^k.
pub(super) fn apply(engine: &mut dyn Engine, polynomial: &[u16]) {
    let mut sum = vec![0; engine.words().len()];
    let mut steps = 0;
    for &exponent in polynomial {
        while steps < exponent {
            engine.step();
            steps += 1;
        }
        sum.iter_mut().zip(engine.words()).for_each(|(sum, word)| *sum ^= word);
    }
    engine.set_words(&sum).expect("an invertible step never reaches zero");
}

fn power_of_z(exponent: u64, modulus: &[u16]) -> Vec<u16> {
    let degree = usize::from(modulus[modulus.len() - 1]);
    let mut power = vec![0];
    for bit in (0..=exponent.ilog2()).rev() {
        // Squaring doubles each exponent, since the cross terms cancel.
        let mut bits = vec![0; 2 * degree / 64 + 2];
        for term in power {
            add_at(&mut bits, 2 * usize::from(term) + (exponent >> bit & 1) as usize, 1);
        }
        reduce(&mut bits, modulus);
        power = from_bits(&bits);
    }
    power
}

/// Long division of a polynomial with less than twice the degree of `modulus`.
fn reduce(bits: &mut [u64], modulus: &[u16]) {
    let [second, degree] = [2, 1].map(|back| usize::from(modulus[modulus.len() - back]));
    // As many leading bits can be cleared at once as the lower terms cannot reach.
    let width = (degree - second).min(64);
    for start in (0..degree.div_ceil(width)).rev().map(|piece| piece * width) {
        let (word, shift) = ((start + degree) / 64, (start + degree) % 64);
        let leading = ((u128::from(bits[word + 1]) << 64 | u128::from(bits[word])) >> shift) as u64;
        if leading != 0 {
            modulus.iter().for_each(|&term| add_at(bits, start + usize::from(term), leading));
        }
    }
}

fn add_at(bits: &mut [u64], position: usize, addend: u64) {
    let shifted = u128::from(addend) << (position % 64);
    bits[position / 64] ^= shifted as u64;
    bits[position / 64 + 1] ^= (shifted >> 64) as u64;
}
