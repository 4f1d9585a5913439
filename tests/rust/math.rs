//! `math` and `checksum`. Their values are in the golden file, and their accuracy in `tests/fit`.

use crate::common::at_each_level;
use sameseed::{Result, Rng, checksum, math};
use std::collections::BTreeSet;

type Single = fn(f64, f64) -> Result<f64>;
type Bulk = fn(&[f64], &[f64], &mut [f64]) -> Result<()>;

macro_rules! unary {
    ($single:ident, $bulk:ident) => {
        (stringify!($single), |x, _| math::$single(x), |xs, _, out| math::$bulk(xs, out))
    };
}

const FUNCTIONS: [(&str, Single, Bulk); 11] = [
    unary!(sin, fill_sin),
    unary!(cos, fill_cos),
    unary!(tan, fill_tan),
    unary!(asin, fill_asin),
    unary!(acos, fill_acos),
    unary!(atan, fill_atan),
    unary!(exp, fill_exp),
    unary!(log, fill_log),
    ("atan2", math::atan2, math::fill_atan2),
    ("pow", math::pow, math::fill_pow),
    ("hypot", math::hypot, math::fill_hypot),
];

/// Ordinary numbers, and then a mixture of those with special ones and with any bits at all.
fn numbers(seed: u64) -> Vec<f64> {
    let mut rng = Rng::new(seed).unwrap();
    let special = [0.0, -0.0, 0.5, 1.0, -1.0, 2.0, -3.0, 5e-324, f64::MAX, f64::INFINITY, f64::NAN];
    let number = |index| match if index < 10_000 { 0 } else { rng.u32() % 3 } {
        0 => rng.uniform(-8.0, 8.0).unwrap(),
        1 => *rng.pick(&special).unwrap(),
        _ => f64::from_bits(rng.u64()),
    };
    (0..50_000).map(number).collect()
}

fn bits(numbers: &[f64]) -> Vec<u64> {
    numbers.iter().map(|x| x.to_bits()).collect()
}

#[test]
fn bulk_equals_single_and_every_result_is_finite() {
    for (name, single, bulk) in FUNCTIONS {
        let taken = |(x, y)| Some((x, y, single(x, y).ok()?));
        let (xs, ys, expected): (Vec<_>, Vec<_>, Vec<_>) =
            numbers(1).into_iter().zip(numbers(2)).filter_map(taken).collect();
        assert!(xs.len() > 10_000 && expected.iter().all(|it| it.is_finite()), "{name}");
        at_each_level(|| {
            for len in [0, 1, 7, 255, 256, 257, xs.len()] {
                let mut out = vec![f64::NAN; len];
                bulk(&xs[..len], &ys[..len], &mut out).unwrap();
                assert!(bits(&out) == bits(&expected[..len]), "{name} of {len}");
            }
        });
    }
}

#[test]
fn a_list_of_one_item_repeats_it() {
    for (name, single, bulk) in FUNCTIONS {
        let mut out = [0.0; 600];
        bulk(&[0.7], &[1.5], &mut out).unwrap();
        assert_eq!(out, [single(0.7, 1.5).unwrap(); 600], "{name}");
    }
}

#[test]
fn a_refused_fill_names_the_place_and_writes_nothing() {
    for (name, _, bulk) in FUNCTIONS {
        let (mut xs, mut out) = ([0.7; 600], [9.0; 600]);
        let short = bulk(&xs[..599], &xs, &mut out).unwrap_err();
        assert!(
            short.message().ends_with("length (600) or a length of 1, not 599"),
            "{name}: {short}"
        );
        xs[599] = f64::NAN;
        let bad = bulk(&xs, &xs, &mut out).unwrap_err();
        assert!(bad.message().starts_with("at index 599: "), "{name}: {bad}");
        assert_eq!(out, [9.0; 600], "{name}");
    }
}

#[test]
fn symmetries_hold_to_the_bit() {
    for x in numbers(3) {
        for odd in [math::sin, math::tan, math::asin, math::atan] {
            assert_eq!(odd(-x).ok().map(f64::to_bits), odd(x).ok().map(|y| (-y).to_bits()), "{x}");
        }
        assert_eq!(math::cos(-x).ok(), math::cos(x).ok());
        assert_eq!(math::hypot(x, 0.3).ok(), math::hypot(-0.3, -x).ok());
    }
}

#[test]
fn results_are_exact_where_people_expect_it() -> Result<()> {
    use std::f64::consts::{E, FRAC_PI_2, FRAC_PI_4, PI};
    assert_eq!([math::log(1.0)?, math::sin(0.0)?, math::acos(1.0)?], [0.0; 3]);
    assert_eq!([math::exp(0.0)?, math::cos(0.0)?, math::log(E)?, math::sin(FRAC_PI_2)?], [1.0; 4]);
    assert_eq!([math::acos(-1.0)?, math::atan2(0.0, -1.0)?, math::exp(1.0)?], [PI, PI, E]);
    assert_eq!([math::asin(1.0)?, math::acos(0.0)?, math::atan2(1.0, 0.0)?], [FRAC_PI_2; 3]);
    assert_eq!([math::atan(1.0)?, math::atan2(5.0, 5.0)?], [FRAC_PI_4; 2]);
    for n in -22..=22 {
        assert_eq!(math::pow(10.0, n.into())?, format!("1e{n}").parse::<f64>().unwrap());
    }
    for base in -1000i64..=1000 {
        let powers = (0..54).map_while(|n| Some((n, base.checked_pow(n)?)));
        for (n, power) in powers.filter(|(_, power)| power.unsigned_abs() <= 1 << 53) {
            assert_eq!(math::pow(base as f64, n.into())?, power as f64);
        }
    }
    let mut power = 5e-324;
    for n in -1074..=1023 {
        assert_eq!(math::pow(2.0, n.into())?, power);
        power *= 2.0;
    }
    for x in numbers(4).into_iter().filter(|x| x.is_finite()) {
        assert_eq!([math::pow(x, 1.0)?, math::pow(x.abs(), 0.5)?], [x, x.abs().sqrt()]);
        assert_eq!(math::pow(x, 2.0).ok(), Some(x * x).filter(|it| it.is_finite()));
        assert_eq!(math::hypot(x, 0.0)?, x.abs());
    }
    let mut rng = Rng::new(5)?;
    for _ in 0..100_000 {
        let most = 1i64 << rng.between(2, 26)?;
        let (m, n) = (rng.below(most)? as f64, rng.below(most)? as f64);
        assert_eq!(math::hypot(m * m - n * n, 2.0 * m * n)?, m * m + n * n);
    }
    Ok(())
}

#[test]
fn a_checksum_counts_numbers_by_value() -> Result<()> {
    let three = checksum(7, 3.0)?;
    assert_eq!([checksum(7, 3u8)?, checksum(7, 3i64)?, checksum(7, 3f32)?], [three; 3]);
    assert_eq!([checksum(7, vec![3usize])?, checksum(7, &[3i16][..])?], [three; 2]);
    assert_eq!(checksum(7, [true, false])?, checksum(7, [1.0, -0.0])?);
    assert_eq!(checksum(7, f32::NAN)?, checksum(7, -f64::NAN)?);
    assert_eq!(checksum(7, 1u64 << 63)?, checksum(7, (1u64 << 63) as f64)?);
    assert_eq!(checksum(7, i64::MAX)?, checksum(7, i64::MAX.cast_unsigned())?);
    assert_ne!(checksum(7, -i64::MAX)?, checksum(7, (-i64::MAX).cast_unsigned())?);
    assert_ne!(checksum(7, 0.1f32)?, checksum(7, 0.1)?);
    Ok(())
}

#[test]
fn a_checksum_notices_small_changes() -> Result<()> {
    let mut seen = BTreeSet::new();
    // Every list of up to eight of these, so that order, length and signs all count.
    let items = [0.0, 1.0, -1.0, 1f64.next_up()];
    let mut sums = vec![0];
    for _ in 0..8 {
        let longer = sums.iter().flat_map(|&sum| items.map(|item| checksum(sum, item)));
        sums = longer.collect::<Result<_>>()?;
        assert!(sums.iter().all(|&sum| sum < 1 << 53 && seen.insert(sum)));
    }
    // Any one bit of a value changes each bit of the checksum about half the time.
    let mut rng = Rng::new(6)?;
    for bit in 0..64 {
        let mut flips = [0; 53];
        for _ in 0..2000 {
            let (running, value) = (rng.u64() >> 11, rng.uniform(2.0, 100.0)?);
            let other = f64::from_bits(value.to_bits() ^ 1 << bit);
            let change = checksum(running, value)? ^ checksum(running, other)?;
            flips.iter_mut().enumerate().for_each(|(at, count)| *count += change >> at & 1);
        }
        assert!(flips.iter().all(|count| (880..1120).contains(count)), "bit {bit}: {flips:?}");
    }
    Ok(())
}
