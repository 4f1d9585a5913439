//! Rules that hold for one engine or one family.

use super::{discarded, in_bulk, seeded, singly};
use crate::common::at_each_level;
use sameseed::{Rng, Seed, engines};

const MAX: u64 = u32::MAX as u64;

#[test]
fn lcg_equals_exact_arithmetic_for_any_modulus() {
    let mut source = Rng::new(1).unwrap();
    for bits in 2..=64 {
        let power = 1u128 << bits;
        let between = power / 2 + u128::from(source.u64()) % (power / 2);
        for m in [power / 2 + 1, between, power - 1, power].map(|m| m.max(3)) {
            let mut below = |limit: u128| u128::from(source.u64()) % limit;
            for (a, c) in [(m - 1, m - 1), (2 + below(m - 2), below(m))] {
                let mut rng =
                    Rng::with_engine((m - 1) as u64, &format!("lcg({a}, {c}, {m})")).unwrap();
                let mut x = m - 1;
                for output in singly(&mut rng, 50) {
                    x = (a * x + c) % m;
                    assert_eq!(u128::from(output), x, "{rng:?}");
                }
            }
        }
    }
}

#[test]
fn lcg_has_zero_in_its_range_unless_it_cannot_get_there() {
    for (engine, min) in [("lcg(3, 0, 20)", 1), ("lcg(3, 1, 20)", 0), ("lcg(10, 0, 20)", 0)] {
        let rng = seeded(engine);
        assert_eq!((rng.raw_min(), rng.raw_max()), (min, 19), "{engine}");
    }
    assert_eq!(singly(&mut Rng::with_engine(0, "lcg(10, 0, 20)").unwrap(), 3), [10, 0, 0]);
    assert!((0..50).all(|key| seeded("randu").derive(key).raw() % 2 == 1));
}

#[test]
fn parameters_have_one_full_name() {
    let cases = [
        (" LCG( 0xBC8F,0, 2^31 - 1 ) ", "lcg(48271, 0, 2147483647)"),
        ("lfsr(8, 4, 0, 3, 2)", "lfsr(8, 0, 2, 3, 4)"),
        ("pcg32(9223372036854775862)", "pcg32(54)"),
        ("pcg32(721347520444481703)", "pcg32"),
    ];
    for (typed, full) in cases {
        assert_eq!(seeded(typed).engine(), full);
        assert_eq!(seeded(typed), seeded(full));
    }
}

#[test]
fn raw_pcg32_state_names_its_stream() {
    let rng = Rng::from_words("pcg32", &[7, 109]).unwrap();
    assert_eq!(rng, Rng::from_words("pcg32(54)", &[7, 109]).unwrap());
    assert_eq!(rng.derive("child").engine(), "pcg32(54)");
}

#[test]
fn small_registers_take_a_valid_seed_as_their_state() {
    assert_eq!(Rng::with_engine(2463534242u32, "xorshift32").unwrap().words(), [2463534242]);
    assert_eq!(Rng::with_engine(15, "lfsr(4, 0, 1)").unwrap().words(), [15]);
}

#[test]
fn a_table_steps_before_it_reads() {
    let from = |seed: u64| singly(&mut Rng::with_engine(seed, "table(10, 20, 30)").unwrap(), 4);
    assert_eq!(from(0), [20, 30, 10, 20]);
    assert_eq!(from(5), [10, 20, 30, 10]);

    let entries: Vec<_> = (0..1024).map(|index| (index % 251).to_string()).collect();
    let longest = Rng::with_engine(1022, &format!("table({})", entries.join(", "))).unwrap();
    assert_eq!(singly(&mut Rng::restore(longest.token()).unwrap(), 3), [1023 % 251, 0, 1]);
}

#[test]
fn alea_reads_seeds_as_javascript_does() {
    let alea = |seed: Seed| Rng::with_engine(seed, "alea").unwrap();
    assert_eq!(alea((-7).into()).words(), alea("-7".into()).words());
    assert_eq!((alea(7.into()).seed(), alea("7".into()).seed()), (Some(7), None));
    assert_ne!(alea(" 7".into()).words(), alea("7".into()).words());
    assert_ne!(alea("e\u{301}".into()).words(), alea("é".into()).words());
}

#[test]
fn unseeded_chacha20_has_a_whole_key_from_the_system() {
    let [first, second] = [0; 2].map(|_| Rng::with_engine(Seed::Os, "chacha20").unwrap());
    assert_eq!(first.seed(), None);
    assert_ne!(first.words()[..4], second.words()[..4]);
    assert_ne!(first.words()[4..8], second.words()[4..8]);
}

/// A fill that runs over a carry must go on as a generator that starts after it.
#[test]
fn counters_carry_and_wrap() {
    let philox = |counter: &[u64]| Rng::from_words("philox4x32-10", &[&[1, 2], counter].concat());
    let chacha = |position: &[u64]| Rng::from_words("chacha20", &[&[3; 10], position].concat());
    at_each_level(|| {
        for back in [1, 5, 16, 37, 64, 150] {
            let (blocks, index) = (u64::div_ceil(back, 4), back.wrapping_neg() % 4);
            let (counter, position) = (MAX + 1 - blocks, MAX + 1 - back);
            let cases = [
                (philox(&[counter, 0, 0, 0, index]), philox(&[0, 1, 0, 0])),
                (philox(&[counter, MAX, MAX, 0, index]), philox(&[0, 0, 0, 1])),
                (philox(&[counter, MAX, MAX, MAX, index]), philox(&[0, 0, 0, 0])),
                (chacha(&[position, 15, 0]), chacha(&[0, 16, 0])),
                (chacha(&[position, MAX, 0]), chacha(&[0, 0, 1])),
                (chacha(&[position, MAX, 15]), chacha(&[0, 0, 0])),
            ];
            for (before, after) in cases {
                let (mut before, mut after) = (before.unwrap(), after.unwrap());
                let skipped = discarded(&before, back + 300);
                let outputs = in_bulk(&mut before, back as usize + 300);
                assert_eq!(outputs[back as usize..], singly(&mut after, 300), "{before:?}");
                assert_eq!([before.words(), skipped.words()], [after.words(), after.words()]);
            }
        }
    });
}

#[test]
fn a_skip_of_the_published_period_comes_back() {
    let periods = [
        ("xorshift32", MAX),
        ("mulberry32", 1 << 32),
        ("lfsr(64, 0, 1, 3, 4)", u64::MAX),
        ("ranecu", 2305842648436451838),
        ("randu", 1 << 29),
        ("mcg35", (1 << 35) - 32),
        ("mcg53", (1 << 53) - 112),
    ];
    for (engine, period) in periods {
        let start = seeded(engine);
        assert_eq!(discarded(&start, period).words(), start.words(), "{engine}");
        assert_ne!(discarded(&start, period / 2).words(), start.words(), "{engine}");
    }
}

#[test]
fn only_xoshiro_jumps() {
    for info in engines() {
        let (mut rng, expected) = (seeded(info.example), info.name.starts_with("xoshiro"));
        assert_eq!([rng.jump().is_ok(), rng.long_jump().is_ok()], [expected; 2], "{}", info.name);
    }
    let (start, mut jumped) = (seeded("xoshiro128**"), seeded("xoshiro128**"));
    jumped.jump().unwrap();
    assert_eq!(jumped.words(), discarded(&discarded(&start, u64::MAX), 1).words());
    assert_eq!(jumped.position(), 0);
    assert_ne!(jumped.derive(1), start.derive(1));
}
