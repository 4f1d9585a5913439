//! Forbidden states and meaningless parameters.

use super::seeded;
use sameseed::{ErrorKind, Result, Rng};

fn assert_refused(result: Result<Rng>, engine: &str, cause: &str) {
    let refusal = result.expect_err(engine);
    let family = format!("engine {}", engine.split('(').next().unwrap());
    assert_eq!(refusal.kind(), ErrorKind::InvalidArgument);
    assert!(refusal.message().starts_with(&family), "{engine}: {refusal}");
    assert!(refusal.message().contains(cause), "{engine}: {refusal}");
}

#[test]
fn meaningless_parameters_are_refused_by_name() {
    let too_long = format!("table({})", ["1"; 1025].join(","));
    let cases = [
        ("lcg", "three parameters"),
        ("lcg(5, 1)", "three parameters"),
        ("lcg(5, 1, 0)", "m must"),
        ("lcg(5, 1, 1)", "m must"),
        ("lcg(5, 1, 18446744073709551617)", "m must"),
        ("lcg(0, 1, 8)", "a must"),
        ("lcg(8, 1, 8)", "a must"),
        ("lcg(5, 8, 8)", "c must"),
        ("lcg(1, 0, 8)", "never change"),
        ("lcg(5, -1, 8)", "\"-1\" is not a whole number"),
        ("lcg(5, 1, 8", "must end with ')'"),
        ("randu(3, 0, 8)", "takes no parameters"),
        ("pcg32(1, 2)", "one parameter"),
        ("pcg32(2^64)", "stream must"),
        ("lfsr", "bits and then its taps"),
        ("lfsr(1, 0)", "bits must"),
        ("lfsr(65, 0, 1)", "bits must"),
        ("lfsr(4)", "must include 0"),
        ("lfsr(4, 1, 3)", "must include 0"),
        ("lfsr(4, 0, 4)", "below 4"),
        ("lfsr(4, 0, 1, 1)", "tap 1 is given twice"),
        ("table", "1 to 1024 entries"),
        (&too_long, "1 to 1024 entries"),
        ("table(1, 256)", "entry v1"),
    ];
    for (engine, cause) in cases {
        assert_refused(Rng::with_engine(1, engine), engine, cause);
    }
}

#[test]
fn forbidden_states_are_refused_by_name() {
    const MAX: u64 = u32::MAX as u64;
    let dead_bits = [vec![0x7FFF_FFFF], vec![0; 623]].concat();
    let cases: &[(&str, &[u64], &str)] = &[
        ("sfc32", &[1, 2, 1 << 32, 4], "words[2] must fit in 32 bits"),
        ("jsf32", &[0; 4], "repeats itself"),
        ("jsf32", &[0x7777_7777, 0x5555_5555, 0x1111_1111, 0x4444_4444], "repeats itself"),
        ("jsf32", &[0x5591_F2E3, 0x69EB_A6CD, 0x2A17_1E3D, 0x3FD4_8890], "repeats itself"),
        ("jsf32", &[0x47CB_8D56, 0xAE9B_35A7, 0x5C78_F4A8, 0x5222_40FF], "repeats itself"),
        ("pcg32", &[1, 2], "must be odd"),
        ("pcg32(54)", &[1, 111], "must be 109 for this stream"),
        ("pcg32(721347520444481703)", &[1, 111], "for this stream"),
        ("xoshiro128**", &[0; 4], "all zero"),
        ("xoshiro256++", &[0; 4], "all zero"),
        ("lehmer64", &[0; 2], "all zero"),
        ("lehmer64", &[0, 1 << 63], "repeats itself"),
        ("lehmer64", &[0, 1 << 62], "repeats itself"),
        ("randu", &[1 << 30], "repeats itself"),
        ("lcg(3, 4, 10)", &[3], "repeats itself"),
        ("lfsr(4, 0)", &[15], "repeats itself"),
        ("table(7)", &[0], "repeats itself"),
        ("sfc32", &[1, 2, (i64::from(i32::MIN) - 1).cast_unsigned(), 4], "words[2] must fit"),
        ("philox4x32-10", &[0, 0, 0, 0, 0, 0, 4], "words[6]"),
        ("chacha20", &[0; 10], "8 or 13"),
        ("chacha20", &[16; 13], "words[12]"),
        ("alea", &[0; 4], "all zero"),
        ("alea", &[MAX, MAX, MAX, 2091638], "repeats itself"),
        ("alea", &[1, 2, 3, 2091639], "the carry"),
        ("mt19937", &[0; 624], "all zero"),
        ("mt19937", &dead_bits, "all zero"),
        ("well512a", &[0; 16], "all zero"),
        ("gamemaker", &[0; 16], "all zero"),
        ("gamemaker-html5", &[0; 16], "all zero"),
        ("xorshift32", &[0], "all zero"),
        ("xorshift128", &[0; 4], "all zero"),
        ("ranecu", &[0, 1], "words[0]"),
        ("ranecu", &[1, 0], "words[1]"),
        ("ranecu", &[2147483563, 1], "words[0]"),
        ("ranecu", &[1, 2147483399], "words[1]"),
        ("minstd", &[0], "from 1 to 2147483646"),
        ("randu", &[0], "from 1 to 2147483647"),
        ("mcg35", &[(1 << 35) - 31], "from 1 to 34359738336"),
        ("lcg(5, 1, 8)", &[8], "from 0 to 7"),
        ("lfsr(4, 0, 1)", &[0], "from 1 to 15"),
        ("lfsr(4, 0, 1)", &[16], "from 1 to 15"),
        ("table(1, 2, 3)", &[3], "below 3"),
    ];
    for &(engine, words, cause) in cases {
        assert_refused(Rng::from_words(engine, words), engine, cause);
    }
}

#[test]
fn a_saved_state_that_steps_to_itself_still_opens() {
    let stuck = Rng::with_engine(1 << 30, "randu").unwrap();
    assert_eq!(Rng::restore(stuck.token()).unwrap().raw(), 1 << 30);
}

#[test]
fn a_negative_word_is_its_twos_complement_in_the_engines_size() {
    let signed = [-1, i32::MIN.into(), 3, -7i64].map(i64::cast_unsigned);
    let unsigned = [0xFFFF_FFFF, 0x8000_0000, 3, 0xFFFF_FFF9];
    assert_eq!(Rng::from_words("sfc32", &signed).unwrap().words(), unsigned);
    assert_eq!(Rng::from_words("sfc32", &signed), Rng::from_words("sfc32", &unsigned));
    assert_eq!(Rng::from_words("sfc64", &signed).unwrap().words(), signed);
}

/// Restores a state whose words have been edited, under a valid checksum.
fn restore_edited(engine: &str, edit: impl FnOnce(&mut Vec<u8>)) -> Result<Rng> {
    let mut bytes = seeded(engine).serialize();
    bytes.truncate(bytes.len() - 4);
    edit(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Rng::restore(bytes)
}

#[test]
fn saved_state_has_one_spelling() {
    let flip = |from_end: usize| {
        move |bytes: &mut Vec<u8>| *bytes.iter_mut().nth_back(from_end - 1).unwrap() ^= 2
    };
    let cut = |count: usize| move |bytes: &mut Vec<u8>| bytes.truncate(bytes.len() - count);
    assert!(restore_edited("mt19937", flip(623 * 4)).is_ok());
    let other_spellings = [
        restore_edited("mt19937", flip(624 * 4)),
        restore_edited("pcg32", flip(8)),
        restore_edited("philox4x32-10", cut(4)),
        restore_edited("chacha20", cut(5 * 4)),
    ];
    for restored in other_spellings {
        assert!(restored.unwrap_err().message().contains("no generator writes"));
    }
}
