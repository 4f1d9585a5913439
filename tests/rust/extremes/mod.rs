//! Samplers and `stats` at extreme parameters, and faults that other libraries have shipped.

use crate::common::{Draw, Objects, Step, draw, rows, sides};
use sameseed::{ErrorKind, Rng, Weighted, stats};

const DRAWS: usize = 50_000;

fn rng() -> Rng {
    Rng::new(2024).unwrap()
}

/// Values less `origin`, subtracted exactly for integers, and over `unit`.
fn offsets(bits: &[u64], is_float: bool, origin: &str, unit: f64) -> Vec<f64> {
    let float: f64 = origin.parse().unwrap();
    if is_float {
        return bits
            .iter()
            .map(|&x| (f64::from_bits(x) / 2.0 - float / 2.0) / unit * 2.0)
            .collect();
    }
    let (whole, fraction) = origin.split_once('.').unwrap_or((origin, "0"));
    let (whole, fraction): (i128, f64) =
        (whole.parse().unwrap(), format!("0.{fraction}").parse().unwrap());
    bits.iter()
        .map(|&x| ((i128::from(x as i64) - whole) as f64 - fraction.copysign(float)) / unit)
        .collect()
}

fn assert_moments(bits: &[u64], is_float: bool, mean: &str, sd: f64, case: &str) {
    let scores = offsets(bits, is_float, mean, sd);
    let n = scores.len() as f64;
    let moment = |f: fn(f64) -> f64| scores.iter().copied().map(f).sum::<f64>() / n;
    let (first, second, fourth) = (moment(|z| z), moment(|z| z * z), moment(|z| z * z * z * z));
    let mean: f64 = mean.parse().unwrap();
    assert!(
        first.abs() <= 6.0 / n.sqrt() + (mean.next_up() - mean) / sd,
        "mean of {case}: {first}"
    );
    let allowed = 6.0 * ((fourth - second * second).max(0.0) / n).sqrt() + 0.005;
    assert!((second - first * first - 1.0).abs() <= allowed, "variance of {case}: {second}");
}

fn assert_within(bits: &[u64], is_float: bool, bounds: [&str; 2], case: &str) {
    let inside = |&x: &u64| match is_float {
        true => {
            (bounds[0].parse().unwrap()..=bounds[1].parse().unwrap()).contains(&f64::from_bits(x))
        }
        false => (bounds[0].parse().unwrap()..=bounds[1].parse().unwrap()).contains(&(x as i64)),
    };
    assert!(bits.iter().all(inside), "{case}");
}

#[test]
fn extreme_parameters_give_the_exact_law_or_name_the_bad_argument() {
    for row in rows(include_str!("extremes.txt")) {
        let (call, expected) = sides(&row);
        let (case, args) = (row.join(" "), &call[1..]);
        let names =
            if call[0] == "weighted" { &["weighted", "weighted_table"] } else { &call[..1] };
        for draw in names.iter().map(|name| draw(name)) {
            for form in [Draw::single, Draw::bulk] {
                let mut used = rng();
                match (form(draw, &mut used, args, DRAWS), expected) {
                    (Err(error), ["error", name]) => {
                        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
                        assert_eq!(error.message().split([' ', '[']).next(), Some(*name), "{case}");
                        assert_eq!(used, rng(), "{case} moved the generator");
                    }
                    (Ok(bits), ["always", x]) => assert_within(&bits, draw.is_float, [x, x], &case),
                    (Ok(bits), ["within", lo, hi]) => {
                        assert_within(&bits, draw.is_float, [lo, hi], &case)
                    }
                    (Ok(bits), ["moments", mean, sd]) => {
                        assert_moments(&bits, draw.is_float, mean, sd.parse().unwrap(), &case);
                    }
                    (result, _) => panic!("{case} gave {:?}", result.map(|bits| bits[0])),
                }
            }
        }
    }
}

#[test]
fn densities_match_mpmath() {
    for row in rows(include_str!("densities.txt")) {
        let line = format!("stats.{}", row.join(" ").replace(" = ", " ~ "));
        Step::parse(&line).check(&mut Objects::default());
    }
}

#[test]
fn mean_and_variance_survive_offsets_and_extreme_sizes() {
    let offset = [1e15 + 4.0, 1e15 + 7.0, 1e15 + 13.0, 1e15 + 16.0];
    assert_eq!((stats::mean(&offset), stats::variance(&offset)), (Ok(1e15 + 10.0), Ok(30.0)));
    assert_eq!((stats::mean(&[0.1; 7]), stats::variance(&[0.1; 7])), (Ok(0.1), Ok(0.0)));
    assert_eq!(stats::mean(&[f64::MAX; 3]), Ok(f64::MAX));
    assert_eq!(stats::mean(&[1e100, 3.0, -1e100]), Ok(1.0));
    for refused in [&[1.0][..], &[1.0, f64::NAN], &[f64::MAX, f64::MIN]] {
        assert!(stats::variance(refused).unwrap_err().message().starts_with("xs"));
    }
    assert!(stats::mean(&[]).is_err());
}

#[test]
fn huge_counts_keep_their_low_bits() {
    for call in [
        &["poisson", "1e15"][..],
        &["binomial", "9007199254740992", "0.5"],
        &["hypergeometric", "4503599627370496", "4503599627370496", "4503599627370496"],
        &["geometric", "1e-14"],
        &["between", "-9223372036854775808", "9223372036854775807"],
    ] {
        let values = draw(call[0]).bulk(&mut rng(), &call[1..], DRAWS).unwrap();
        let low_bits: Vec<_> = values.iter().map(|value| value & 1).collect();
        assert_moments(&low_bits, false, "0.5", 0.5, call[0]);
    }
}

#[test]
fn a_weeks_seconds_as_a_poisson_mean_does_not_underflow() {
    let values = draw("poisson").single(&mut rng(), &["604800"], DRAWS).unwrap();
    assert_moments(&values, false, "604800", 604_800f64.sqrt(), "poisson");
}

#[test]
fn the_smallest_normal_chance_gives_no_successes() {
    assert_eq!(rng().binomial(1 << 31, f64::MIN_POSITIVE), Ok(0));
}

#[test]
fn a_uniform_stays_below_its_top() {
    let mut rng = rng();
    assert!((0..1000).all(|_| rng.uniform(1e16, 1e16 + 2.0) == Ok(1e16)));
    assert!((0..1000).all(|_| rng.uniform_f32(1.0, 1f32.next_up()) == Ok(1.0)));
}

/// A generator whose next `u64` is `word`. An sfc32 state (a, b, 0, n) first outputs a + b + n, and
/// then, if b is 0, n + 1.
fn about_to_give(word: u64) -> Rng {
    let counter = (word as u32).wrapping_sub(1);
    let a = ((word >> 32) as u32).wrapping_sub(counter);
    let rng = Rng::from_words("sfc32", &[a.into(), 0, 0, counter.into()]).unwrap();
    assert_eq!(rng.clone().u64(), word);
    rng
}

#[test]
fn the_smallest_and_largest_draws_pick_a_positive_weight() {
    for weights in [&[0.0, 1.0][..], &[1.0, 0.0], &[0.0, 0.1, 0.2, 0.7, 0.0], &[0.0, 5e-324, 0.0]] {
        for word in [0, u64::MAX] {
            assert!(weights[about_to_give(word).weighted(weights).unwrap()] > 0.0);
            assert!(
                weights[Weighted::new(weights).unwrap().sample(&mut about_to_give(word))] > 0.0
            );
        }
    }
}

#[test]
fn the_smallest_and_largest_draws_give_finite_numbers() {
    for word in [0, u64::MAX] {
        assert!(about_to_give(word).box_muller(0.0, 1.0).unwrap().iter().all(|x| x.is_finite()));
        assert!(about_to_give(word).exponential(1.0).unwrap().is_normal());
        assert_eq!(about_to_give(word).normal(3.0, 0.0), Ok(3.0));
        assert!(about_to_give(word).poisson(5.0).unwrap() < 50);
    }
}

#[test]
fn tiny_weights_are_sampled_as_their_rescaled_selves() {
    let items = [0, 1, 2, 3];
    let (mut tiny, mut plain) = (rng(), rng());
    for _ in 0..1000 {
        assert_eq!(
            tiny.sample_weighted(&items, 3, &[5e-324, 1e-323, 1.5e-323, 2e-323]),
            plain.sample_weighted(&items, 3, &[1.0, 2.0, 3.0, 4.0])
        );
    }
}

#[test]
fn the_few_floats_of_a_coarse_range_are_equally_likely() {
    for lo in [1e6f32, -1e6] {
        let (mut values, mut counts) = (vec![0.0; 160_000], [0; 16]);
        rng().fill_uniform_f32(lo, lo + 1.0, &mut values).unwrap();
        values.iter().for_each(|x| counts[((x - lo) * 16.0) as usize] += 1);
        assert!(counts.iter().all(|count| (9500..10500).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_sliver_of_a_very_wide_normal_is_flat() {
    let args = &["0", "1e300", "0", "1e-30"];
    let values = draw("truncated_normal").single(&mut rng(), args, DRAWS).unwrap();
    assert_moments(&values, true, "5e-31", 1e-30 / 12f64.sqrt(), "a sliver");
}

#[test]
fn an_alpha_of_zero_overwrites_what_the_array_held() {
    let (alphas, mut shares) = ([2.0, 0.0, 0.5], [9.0; 3]);
    rng().fill_dirichlet(&alphas, &mut shares).unwrap();
    assert_eq!(rng().dirichlet(&alphas), Ok(shares.to_vec()));
    assert_eq!(shares[1], 0.0);
}

#[test]
fn disabling_a_weight_leaves_the_order_of_the_others() {
    let mut all = rng().sample_weighted(&[0, 1, 2, 3, 4], 5, &[1.0; 5]).unwrap();
    all.retain(|&&item| item != 1);
    assert_eq!(rng().sample_weighted(&[0, 1, 2, 3, 4], 4, &[1.0, 0.0, 1.0, 1.0, 1.0]), Ok(all));
}
