//! Skipping ahead where a step is x ← a·x + c mod m.

/// The modulus 2^128. Cut the result short for any smaller power of two.
pub(super) const WRAPPING: u128 = 0;

/// x after `count` steps. The modulus is [`WRAPPING`] or below 2^119, and the rest are below it.
pub(super) fn skip(mut x: u128, mut a: u128, mut c: u128, modulus: u128, mut count: u64) -> u128 {
    while count > 0 {
        if count & 1 == 1 {
            x = multiply_add(a, x, c, modulus);
        }
        (a, c) = (multiply_add(a, a, 0, modulus), multiply_add(a, c, c, modulus));
        count >>= 1;
    }
    x
}

fn multiply_add(x: u128, y: u128, z: u128, modulus: u128) -> u128 {
    if modulus == WRAPPING {
        return x.wrapping_mul(y).wrapping_add(z);
    }
    let product = if modulus <= 1 << 64 {
        x * y
    } else {
        // A byte at a time, so that nothing overflows.
        let digits = x.to_be_bytes().into_iter().map(u128::from);
        digits.fold(0, |high, digit| ((high << 8) + digit * y) % modulus)
    };
    (product + z) % modulus
}
