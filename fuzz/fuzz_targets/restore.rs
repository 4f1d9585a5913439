//! Saved state: as they come, and with a checksum that lets them in.

#![no_main]

use sameseed::{Bag, Pity, Rng};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    open(data);
    let sealed = [data, &crc32fast::hash(data).to_le_bytes()].concat();
    if let Some(saved) = open(&sealed) {
        assert_eq!(saved, sealed, "one state has one spelling");
    }
});

/// Returns what the first runtime to open `data` is saved as, once it has made its draw.
macro_rules! runtimes {
    ($data:ident: $($class:ident => $draw:expr,)+) => {$(
        if let Ok(mut opened) = sameseed::compat::$class::restore($data) {
            let (saved, draw): (_, fn(&mut sameseed::compat::$class)) = (opened.serialize(), $draw);
            draw(&mut opened);
            return Some(saved);
        }
    )+};
}

/// What the object that opens is saved as.
fn open(data: &[u8]) -> Option<Vec<u8>> {
    if let Ok(rng) = Rng::restore(data) {
        sameseed_fuzz::exercise(rng.clone());
        return Some(rng.serialize());
    }
    if let Ok(mut pity) = Pity::restore(data) {
        let saved = pity.serialize();
        pity.attempt(&mut Rng::new(1).expect("1 is a seed"));
        assert!((0.0..=1.0).contains(&pity.rate()));
        assert_eq!(Pity::restore(pity.token()).expect("a token opens"), pity);
        return Some(saved);
    }
    runtimes! { data:
        Python => |it| _ = it.randint(1, 6),
        NumPy => |it| _ = it.randint(6),
        Java => |it| _ = it.next_gaussian(),
        DotNet => |it| _ = it.next_from(i32::MIN, i32::MAX),
        Godot => |it| _ = it.randf(),
        UnityRandom => |it| _ = it.range_int(6, 1),
        GameMaker => |it| _ = it.choose(&[1, 2, 3]),
        Seedrandom => |it| _ = it.random(),
        C => |it| _ = it.rand(),
    }
    let mut bag = Bag::restore(data).ok()?;
    let (saved, mut rng) = (bag.serialize(), Rng::new(1).expect("1 is a seed"));
    for _ in 0..8 {
        let before = bag.remaining();
        bag.deal(&mut rng);
        assert!(before == 1 || bag.remaining() == before - 1);
        assert_eq!(Bag::restore(bag.token()).expect("a token opens"), bag);
    }
    Some(saved)
}
