//! Seeds, engine names and sub-streams.

use sameseed::rand_core::{Rng as _, SeedableRng};
use sameseed::{Rng, Seed};

fn seeded<'a>(seed: impl Into<Seed<'a>>) -> Rng {
    Rng::new(seed).unwrap()
}

#[test]
fn typed_numbers_equal_the_numbers() {
    for text in ["42", "+42", "0042", " 42\r\n", "\u{FEFF}42\u{3000}"] {
        assert_eq!(seeded(text), seeded(42));
    }
    assert_eq!(seeded("-3494269252759342425"), seeded(-3494269252759342425i64));
    assert_eq!(seeded("18446744073709551615"), seeded(-1));
    assert_eq!(seeded("-0"), seeded(0));
    assert_eq!(seeded("caf\u{E9}"), seeded("cafe\u{301}"));
}

#[test]
fn different_seeds_give_different_streams() {
    let texts = ["0", "42", "-42", "a", "aa", "A", "4 2", "18446744073709551616", "a\0"];
    let mut firsts: Vec<_> = texts.map(|text| seeded(text).u64()).into();
    firsts.push(seeded(b"42").u64());
    firsts.sort_unstable();
    assert!(firsts[0] > 0 && firsts.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_seed_repeats_the_run() {
    for rng in [seeded("Moria"), seeded(b"\xFF\x00"), Rng::from_os().unwrap()] {
        assert_eq!(seeded(rng.seed().unwrap()), rng);
    }
    assert_ne!(Rng::from_os().unwrap(), Rng::from_os().unwrap());
    assert_eq!(seeded(1).derive(1).seed(), None);
}

#[test]
fn empty_seeds_and_saved_states_are_refused() {
    for empty in [Seed::Text(""), Seed::Text(" \n"), Seed::Bytes(&[])] {
        assert_eq!(Rng::new(empty).unwrap_err().message(), "seed is empty");
    }
    let (token, bytes) = (seeded(1).token() + "\n", seeded(1).serialize());
    for saved in [Seed::Text(&token), Seed::Bytes(&bytes)] {
        assert!(Rng::new(saved).unwrap_err().message().contains("restore"));
    }
}

#[test]
fn engine_names_ignore_case_and_spaces() {
    assert_eq!(Rng::with_engine(1, " MinStd\t").unwrap().engine(), "minstd");
    assert_eq!(
        Rng::with_engine(1, "LCG ( 0x10,0 , 2^31 - 1 ) ").unwrap().engine(),
        "lcg(16, 0, 2147483647)"
    );
    let unknown = Rng::with_engine(1, "sfc33").unwrap_err();
    assert!(sameseed::engines().all(|engine| unknown.message().contains(engine.name)));
    assert!(Rng::with_engine(1, "sfc32(1)").unwrap_err().message().contains("no parameters"));
}

/// Pearson's statistic for die rolls, which is above 30 once in 60,000 fair trials.
fn unevenness(rolls: impl Iterator<Item = usize>) -> f64 {
    let mut counts = [0.0; 6];
    rolls.for_each(|roll| counts[roll] += 1.0);
    let expected = counts.iter().sum::<f64>() / 6.0;
    counts.iter().map(|count| (count - expected) * (count - expected) / expected).sum()
}

#[test]
fn first_rolls_are_even_across_small_seeds() {
    for engine in ["sfc32", "sfc32-wide", "minstd", "minstd0"] {
        let rolls =
            (1..=6000).map(|seed| Rng::with_engine(seed, engine).unwrap().below(6).unwrap());
        assert!(unevenness(rolls) < 30.0, "{engine}");
    }
}

#[test]
fn one_sub_stream_does_not_predict_another() {
    let difference = |seed| {
        let roll = |name| seeded(seed).derive(name).below(6usize).unwrap();
        (6 + roll("cards") - roll("potions")) % 6
    };
    assert!(unevenness((0..6000).map(difference)) < 30.0);
}

#[test]
fn children_depend_on_their_whole_path_and_nothing_else() {
    let (fresh, mut used) = (seeded(7), seeded(7));
    used.bytes(100).unwrap();
    assert_eq!(used.derive("a"), fresh.derive("a"));
    assert_eq!(fresh.derive(-1i8), fresh.derive(u64::MAX));
    assert_eq!(fresh.derive("\u{E9}"), fresh.derive("e\u{301}"));
    let mut firsts = [
        fresh.derive(1),
        fresh.derive("1"),
        fresh.derive(" 1"),
        fresh.derive(""),
        fresh.derive("ab"),
        fresh.derive("a").derive("b"),
        fresh.derive("b").derive("a"),
        fresh,
    ]
    .map(|mut rng| rng.u64());
    firsts.sort_unstable();
    assert!(firsts.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn rand_core_sees_the_same_stream() {
    let (mut theirs, mut ours) = (Rng::seed_from_u64(12345), seeded(12345));
    assert_eq!(theirs.next_u32(), 235160590);
    ours.u32();
    let mut bytes = [0; 7];
    theirs.fill_bytes(&mut bytes);
    assert_eq!((bytes.to_vec(), theirs.next_u64()), (ours.bytes(7).unwrap(), ours.u64()));
}

#[test]
fn a_refused_move_leaves_the_generator() {
    let mut rng = seeded(1);
    assert!(rng.discard(u64::MAX).unwrap_err().message().contains("cannot skip"));
    assert!(rng.bytes(usize::MAX).unwrap_err().message().contains("memory"));
    assert!(rng.jump().unwrap_err().message().contains("no jump"));
    assert_eq!(rng, seeded(1));
}

#[test]
fn spellings_of_one_state_have_one_key() {
    let mt_words = |first| [vec![first], vec![1; 623]].concat();
    for (engine, words) in
        [("philox4x32-10", vec![1; 6]), ("chacha20", vec![1; 8]), ("mt19937", mt_words(5))]
    {
        let rng = Rng::from_words(engine, &words).unwrap();
        assert_eq!(Rng::from_words(engine, &rng.words()), Ok(rng));
    }
    let alea = |seed: Seed| Rng::with_engine(seed, "alea").unwrap().derive("map");
    assert_eq!(alea("-42".into()), alea((-42).into()));
    assert_ne!(alea("042".into()), alea(42.into()));
}

#[test]
fn a_seed_from_the_system_can_be_shared_as_text() {
    for engine in sameseed::engines().filter(|engine| engine.name != "chacha20") {
        for _ in 0..40 {
            let mut rng = Rng::with_engine(Seed::Os, engine.example).unwrap();
            let mut shared =
                Rng::with_engine(&rng.seed().unwrap().to_string(), engine.example).unwrap();
            assert_eq!((shared.raw(), shared.derive(1)), (rng.raw(), rng.derive(1)));
        }
    }
}
