//! The generator that is a plain value.

use super::rng::rng;
use crate::schema::*;

pub fn rng_value() -> Class {
    let mut calls = rng().all_calls();
    calls.retain(|call| call.is_draw() || call.has(Note::InValue));
    // Any call refuses a value that is all zeros, and a refusal allocates.
    calls.iter_mut().for_each(|call| call.notes.retain(|&note| note != Note::Short));
    Class {
        name: "RngValue",
        doc: "A generator that is a plain value, for game state that you copy, rewind or \
         checksum. Its engine is sfc32. It gives the same numbers, fingerprint and token as an \
         `Rng` in the same state.",
        kind: Kind::Value,
        nature: Nature::Saved,
        has_fixed_size: true,
        package: Package::Main,
        c_name: "rng_value",
        calls: calls.into_iter().map(|call| call.without_fill().noted(Note::CStatus)).collect(),
    }
}
