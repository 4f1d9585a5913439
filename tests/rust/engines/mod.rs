//! What every engine must do, and then what particular engines must do.

mod particular;
mod refusals;

use crate::common::at_each_level;
use sameseed::{Rng, Seed, engines, ffi};
use std::collections::HashSet;

/// Parameters that take other paths than each engine's example does.
const VARIANTS: &[&str] = &[
    "pcg32(54)",
    "lcg(1, 1, 2)",
    "lcg(2, 0, 3)",
    "lcg(5, 1, 20)",
    "lcg(6, 0, 20)",
    "lcg(1664525, 1013904223, 4294967296)",
    "lcg(5, 3, 4294967297)",
    "lcg(6364136223846793005, 0, 18446744073709551616)",
    "lcg(6364136223846793005, 1442695040888963407, 18446744073709551616)",
    "lcg(13891176665706064842, 7, 18446744073709551557)",
    "lfsr(2, 0)",
    "lfsr(33, 0, 32)",
    "lfsr(64, 0)",
    "lfsr(64, 0, 1, 3, 4)",
    "table(0)",
];

/// The engines whose steps have no shortcut.
const CHAOTIC: &[&str] = &["sfc32", "sfc32-wide", "sfc32-legacy", "sfc64", "jsf32"];

fn names() -> impl Iterator<Item = &'static str> {
    engines().map(|info| info.example).chain(VARIANTS.iter().copied())
}

fn seeded(engine: &str) -> Rng {
    Rng::with_engine(12345, engine).expect(engine)
}

fn singly(rng: &mut Rng, count: usize) -> Vec<u64> {
    (0..count).map(|_| rng.raw()).collect()
}

fn in_bulk(rng: &mut Rng, count: usize) -> Vec<u64> {
    let mut outputs = vec![0; count];
    // Unlike `fill_raw`, this passes the whole length on to a 32-bit engine.
    if (rng.raw_min(), rng.raw_max()) == (0, u32::MAX.into()) {
        let mut words = vec![0; count];
        rng.fill_u32(&mut words);
        outputs.iter_mut().zip(words).for_each(|(output, word)| *output = word.into());
    } else {
        rng.fill_raw(&mut outputs);
    }
    outputs
}

fn discarded(rng: &Rng, count: u64) -> Rng {
    let mut moved = rng.clone();
    moved.discard(count).unwrap();
    moved
}

/// The state is one that the engine accepts back, and its outputs are in range.
fn assert_sound(mut rng: Rng) {
    let mut restored = Rng::restore(rng.token()).unwrap_or_else(|why| panic!("{rng:?}: {why}"));
    let copied = Rng::from_words(&rng.engine(), &rng.words());
    let is_stuck = discarded(&rng, 1).words() == rng.words();
    assert_eq!(copied.is_err(), is_stuck, "{rng:?}");
    let mut copied = copied.unwrap_or_else(|_| rng.clone());
    assert_eq!(restored, rng);
    assert_eq!(copied.words(), rng.words(), "{rng:?}");
    let outputs = singly(&mut rng, 70);
    assert_eq!(singly(&mut restored, 70), outputs, "{rng:?}");
    assert_eq!(singly(&mut copied, 70), outputs, "{rng:?}");
    assert_eq!(restored, rng);
    assert!(
        outputs.iter().all(|output| (rng.raw_min()..=rng.raw_max()).contains(output)),
        "{rng:?}"
    );
}

#[test]
fn names_are_distinct_and_examples_are_full_names() {
    assert_eq!(engines().map(|info| info.name).collect::<HashSet<_>>().len(), engines().len());
    assert!(engines().all(|info| info.example.split('(').next() == Some(info.name)));
    for name in names() {
        assert_eq!(seeded(name).engine(), name);
        assert_eq!(seeded(&name.to_uppercase()), seeded(name));
    }
}

#[test]
fn state_survives_a_round_trip_at_any_position() {
    for name in names() {
        for position in [0, 1, 3, 4, 15, 16, 17, 65, 227, 623, 624, 625] {
            let mut rng = seeded(name);
            singly(&mut rng, position);
            assert_sound(rng);
        }
    }
}

#[test]
fn every_seed_works() {
    let powers = [8, 31, 32, 35, 53, 63].into_iter().map(|bits| 1u64 << bits);
    let edges = powers.flat_map(|power| [power - 1, power]);
    let moduli = [20, 2147483563, (1 << 35) - 31, (1 << 53) - 111];
    // The first makes splitmix64's first output 0, and the second makes a word of jsf32 zero.
    let cancelling = [0x61C8_8646_80B5_83EB, 0xF1EA_5EED << 32];
    let integers = edges.chain([0, 1, u64::MAX]).chain(moduli).chain(cancelling).map(Seed::Integer);
    let seeds: Vec<_> =
        integers.chain([Seed::Text("séed 🎲"), Seed::Bytes(&[0]), Seed::Os]).collect();
    for name in names() {
        for &seed in &seeds {
            assert_sound(Rng::with_engine(seed, name).expect(name));
        }
    }
}

#[test]
fn bulk_equals_single_at_each_level() {
    let boundaries = [4, 8, 16, 32, 64, 128, 227, 256, 624, 1248];
    let lengths: Vec<_> = boundaries.iter().flat_map(|&len| [len - 1, len, len + 1]).collect();
    let mut stepped = Vec::new();
    for name in names() {
        for offset in [0, 1, 15, 226] {
            let start = discarded(&seeded(name), offset);
            for &len in [0, 1].iter().chain(&lengths) {
                let mut end = start.clone();
                let outputs = singly(&mut end, len);
                stepped.push((start.clone(), outputs, end.words()));
            }
        }
    }
    at_each_level(|| {
        for (start, outputs, words) in &stepped {
            let mut rng = start.clone();
            assert_eq!(in_bulk(&mut rng, outputs.len()), *outputs, "{start:?}");
            assert_eq!(rng.words(), *words, "{start:?} and {} more", outputs.len());
        }
    });
}

/// Single draws come from blocks too, so this is what holds a vector path to the plain step.
#[test]
fn bulk_equals_fills_of_one() {
    at_each_level(|| {
        for name in names() {
            let (mut bulk, mut single) = (seeded(name), seeded(name));
            let outputs: Vec<_> = (0..1300).flat_map(|_| in_bulk(&mut single, 1)).collect();
            assert_eq!(in_bulk(&mut bulk, 1300), outputs, "{name}");
            assert_eq!(bulk, single);
        }
    });
}

fn assert_skips_equal_stepping(name: &str, counts: &[usize]) {
    let mut start = seeded(name);
    singly(&mut start, 3);
    for &count in counts {
        let (mut skipped, mut stepped) = (discarded(&start, count as u64), start.clone());
        for done in (0..count).step_by(4096) {
            in_bulk(&mut stepped, (count - done).min(4096));
        }
        assert_eq!(skipped.serialize(), stepped.serialize(), "{name} by {count}");
        assert_eq!(singly(&mut skipped, 20), singly(&mut stepped, 20), "{name} by {count}");
    }
}

#[test]
fn skips_equal_stepping() {
    // Linear engines only skip from 256 steps for each bit of state.
    for name in names() {
        assert_skips_equal_stepping(name, &[0, 1, 255, 256, 257, 621, 1021, 256 * 512 + 77]);
    }
    assert_skips_equal_stepping("mt19937", &[256 * 19937 + 77]);
}

#[test]
fn huge_skips_add_up_or_are_refused() {
    let part = 0x1234_5678_9ABC_DEF1;
    for name in names() {
        let mut start = seeded(name);
        if CHAOTIC.contains(&name) {
            let refusal = start.discard((1 << 32) + 1).unwrap_err();
            assert!(refusal.message().contains("cannot skip ahead"), "{refusal}");
            assert_eq!(start, seeded(name));
        } else {
            let mut in_parts = discarded(&discarded(&start, part), u64::MAX - part - 5);
            singly(&mut in_parts, 5);
            assert_eq!(in_parts, discarded(&start, u64::MAX));
            assert_sound(in_parts);
        }
    }
}

#[test]
fn a_child_keeps_the_engine_and_nothing_of_the_position() {
    for name in names() {
        let (fresh, mut used) = (seeded(name), seeded(name));
        used.discard(1).unwrap();
        singly(&mut used, 100);
        let mut children = HashSet::new();
        for key in 0..16 {
            let (mut child, mut twin) = (fresh.derive(key), used.derive(key));
            assert_eq!((child.engine().as_str(), child.position()), (name, 0));
            assert_eq!(child, twin);
            children.insert(child.words());
            assert_sound(child.clone());
            assert_eq!(singly(&mut child, 20), singly(&mut twin, 20), "{name}");
        }
        if fresh.raw_max() > 255 {
            assert_eq!(children.len(), 16, "{name}");
        }
    }
}

#[test]
fn a_wrong_count_of_words_is_refused() {
    for name in names() {
        for words in [vec![], [seeded(name).words(), vec![1]].concat()] {
            let refusal = Rng::from_words(name, &words).unwrap_err();
            assert!(refusal.message().contains("words must hold"), "{name}: {refusal}");
        }
    }
}

#[allow(unsafe_code)]
fn handle_size(engine: &str) -> usize {
    let (engine, mut handle) = (std::ffi::CString::new(engine).unwrap(), std::ptr::null_mut());
    // SAFETY: the name is terminated, and the handle is only used between its making and freeing.
    unsafe {
        assert_eq!(ffi::sameseed_new(engine.as_ptr(), 1, &mut handle), 0);
        let size = ffi::sameseed_size(handle);
        ffi::sameseed_free(handle);
        size
    }
}

#[test]
fn a_handle_pays_only_for_its_own_engine() {
    assert!(handle_size("sfc32") <= 512);
    assert!(handle_size("mt19937") > 2500);
    let large = engines().filter(|info| handle_size(info.example) > 640).map(|info| info.name);
    assert_eq!(large.collect::<Vec<_>>(), ["sfc32-wide", "mt19937", "table"]);
}
