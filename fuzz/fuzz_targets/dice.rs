//! Dice notation.

#![no_main]

use sameseed::Rng;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let dice = String::from_utf8_lossy(data);
    let start = Rng::new(1).expect("1 is a seed");
    let (mut single, mut bulk, mut totals) = (start.clone(), start.clone(), [0]);
    let filled = bulk.fill_roll(&dice.to_ascii_uppercase(), &mut totals);
    match single.roll(&dice) {
        Ok(total) => assert_eq!((filled, totals, bulk), (Ok(()), [total], single)),
        Err(_) => assert!(filled.is_err() && single == start && bulk == start),
    }
});
