//! An engine's name, and on a second line its seed.

#![no_main]

use sameseed::Rng;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let (name, seed) = text.split_once('\n').unwrap_or((&text, "0"));
    let Ok(rng) = Rng::with_engine(seed, name) else {
        assert!(Rng::new(seed).is_err() || Rng::with_engine(1, name).is_err(), "every seed works");
        return;
    };
    assert_eq!(Rng::with_engine(seed, &rng.engine()).expect("a full name is a name"), rng);
    sameseed_fuzz::exercise(rng);
});
