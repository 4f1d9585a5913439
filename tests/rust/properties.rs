//! Seeded properties that hold for every engine and every sampler.

use crate::common::{Draw, at_each_level, draw, draws};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sameseed::{Rng, engines};
use std::f64::consts::PI;

/// A call, and the least and the greatest value that it may give.
type Case = (&'static str, f64, f64);

const MAX: f64 = f64::MAX;

/// Every draw, on each of its paths.
#[rustfmt::skip]
const CASES: &[Case] = &[
    ("raw", 0.0, MAX), ("raw_fraction", 0.0, 1f64.next_down()), ("u32", 0.0, 4294967295.0), ("u64", 0.0, MAX),
    ("f32", 0.0, 1f64.next_down()), ("f64", 0.0, 1f64.next_down()),
    ("below 1", 0.0, 0.0), ("below 2147483649", 0.0, 2147483648.0), ("below 4294967296", 0.0, 4294967295.0),
    ("below 9223372036854775809", 0.0, 9.3e18), ("between 1 6", 1.0, 6.0),
    ("uniform -1 3", -1.0, 3f64.next_down()), ("uniform_f32 -1 3", -1.0, 3f64.next_down()), ("bernoulli 0.3", 0.0, 1.0),
    ("normal 0 1", -13.0, 13.0), ("box_muller 0 1", -13.0, 13.0), ("lognormal 0 1", 1e-6, 1e6),
    ("truncated_normal 0 1 -2 2", -2.0, 2.0), ("truncated_normal 0 1 -1 1", -1.0, 1.0),
    ("truncated_normal 0 1 3 inf", 3.0, 43.0), ("truncated_normal 0 1 -3.1 -3", -3.1, -3.0),
    ("exponential 2", 0.0, 24.0), ("geometric 0.2", 1.0, 200.0), ("triangular 1 2 5", 1.0, 5.0),
    ("gamma 0.3 2", 0.0, 500.0), ("gamma 7 2", 0.0, 500.0), ("beta 2 3", 0.0, 1.0), ("beta 0.2 3", 0.0, 1.0),
    ("poisson 0", 0.0, 0.0), ("poisson 15.9", 0.0, 100.0), ("poisson 16", 0.0, 300.0), ("poisson 1e9", 9e8, 11e8),
    ("binomial 5 0.35", 0.0, 5.0), ("binomial 64 0.5", 0.0, 64.0), ("binomial 1000 0.9", 0.0, 1000.0),
    ("hypergeometric 13 39 5", 0.0, 5.0), ("hypergeometric 900 500 1000", 500.0, 900.0),
    ("in_disc", -1.0, 1.0), ("on_circle", -1.0, 1.0), ("in_sphere", -1.0, 1.0), ("on_sphere", -1.0, 1.0),
    ("weighted 0 1 2 0", 1.0, 2.0), ("weighted_table 0 1 2 0", 1.0, 2.0), ("bag 0 2 3 0", 1.0, 2.0), ("roll 4d6kh3+2", 5.0, 20.0),
    ("dice (3d6r1!dl1-4dF)*2/3", 0.0, 1600.0), ("pity [ 0.1 0.5 ] 3", 0.0, 1.0),
    ("rotation", -1.0, 1.0), ("in_cone 1 -2 3 2", -1.000001, 1.000001), ("in_triangle 0 0 4 0 0 3", 0.0, 4.0),
    ("chi_square 0.5", 0.0, 500.0), ("chi_square 9", 0.0, 500.0), ("student_t 1.5", -MAX, MAX), ("student_t 30", -MAX, MAX),
    ("weibull 1.5 2", 0.0, 24.0), ("pareto 3 2", 2.0, 5e5), ("von_mises 3 0.2", -PI, PI), ("von_mises -9 50", -PI, PI),
    ("negative_binomial 2.5 0.4", 0.0, 2000.0),
];

fn run(rng: &mut Rng, call: &str, count: usize, in_bulk: bool) -> Vec<u64> {
    let fields: Vec<_> = call.split(' ').collect();
    let draw = draw(fields[0]);
    (if in_bulk { Draw::bulk } else { Draw::single })(draw, rng, &fields[1..], count).unwrap()
}

#[test]
fn every_draw_has_a_case() {
    for draw in draws() {
        assert!(
            CASES.iter().any(|case| case.0.split(' ').next() == Some(draw.name)),
            "{}",
            draw.name
        );
    }
}

#[test]
fn bulk_equals_single_around_every_boundary() {
    let lengths = [1, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096].map(|n| [n - 1, n, n + 1]);
    at_each_level(|| {
        for engine in ["sfc32", "sfc32-wide", "minstd", "xoshiro256++"] {
            for (call, ..) in CASES {
                let mut single = Rng::with_engine(*call, engine).unwrap();
                let mut bulk = single.clone();
                for &len in lengths.as_flattened() {
                    let same =
                        run(&mut single, call, len, false) == run(&mut bulk, call, len, true);
                    assert!(same && single == bulk, "{len} of {call} on {engine}");
                }
            }
        }
    });
}

#[test]
fn counts_with_parameters_for_each_are_single_draws() {
    let mut source = Rng::new(1).unwrap();
    let mut near = |sizes: &[f64]| source.pick(sizes).unwrap() * source.f64();
    let ns: Vec<_> = (0..5003).map(|_| near(&[3.0, 70.0, 1e3, 9e15]) as u64).collect();
    let ps: Vec<_> = ns.iter().map(|_| near(&[0.0, 1e-15, 0.05, 1.0, 3.0]).min(1.0)).collect();
    let means: Vec<_> = ns.iter().map(|_| near(&[0.0, 1e-300, 2.0, 20.0, 1e9])).collect();
    at_each_level(|| {
        // The tables give the least and the greatest uniform, which reach the end of each sum.
        for engine in ["sfc32", "sfc32-wide", "table(0)", "table(255)"] {
            let mut single = Rng::with_engine(0, engine).unwrap();
            let mut each = single.clone();
            let expected = ns.iter().zip(&ps).map(|(&n, &p)| single.binomial(n, p).unwrap());
            assert!(expected.eq(each.binomial_each(&ns, &ps).unwrap()), "{engine}");
            let expected = means.iter().map(|&mean| single.poisson(mean).unwrap());
            assert!(expected.eq(each.poisson_each(&means).unwrap()), "{engine}");
            assert_eq!(single, each);
        }
    });
}

/// The orders are the model's. The golden file cannot hold them, since some replays flush to zero.
#[test]
fn subnormal_weights_keep_their_order() {
    let weights = [5e-324, 1e-323, 1e-315, 2e-315, 1e-308, 2e-308, 3e-308];
    let (mut rng, mut order) = (Rng::new(1).unwrap(), [0u64; 7]);
    for expected in
        [[5, 6, 4, 3, 2, 1, 0], [6, 5, 4, 3, 2, 1, 0], [4, 5, 6, 3, 2, 1, 0], [6, 5, 4, 3, 2, 1, 0]]
    {
        rng.sample_weighted_indices(&weights, &mut order).unwrap();
        assert_eq!(order, expected);
    }
}

#[test]
fn stuck_and_tiny_engines_give_values_in_the_support() {
    // The last two are stuck on outputs that become no word, and on the largest 64-bit word.
    let stuck = [
        ("table(0)", 0),
        ("table(255)", 0),
        ("table(0, 255, 128, 7)", 0),
        ("lcg(5, 1, 20)", 0),
        ("lcg(1, 1, 2)", 0),
        ("lcg(2, 1, 3221225473)", 3221225472),
        ("lcg(2, 1, 2^64)", u64::MAX),
    ];
    for (engine, seed) in stuck {
        let mut rng = Rng::with_engine(seed, engine).unwrap();
        for &(call, lo, hi) in CASES {
            let is_float = draw(call.split(' ').next().unwrap()).is_float;
            for bits in [run(&mut rng, call, 2, false), run(&mut rng, call, 3, true)].concat() {
                let value = if is_float { f64::from_bits(bits) } else { bits as f64 };
                assert!((lo..=hi).contains(&value), "{call} on {engine} gave {value}");
            }
        }
        let times = rng.poisson_process(3.0, 10.0).unwrap();
        assert!(times.is_sorted() && times.iter().all(|time| (0.0..10.0).contains(time)));
        let mut deck: Vec<_> = (0..100).collect();
        rng.shuffle(&mut deck);
        deck.sort_unstable();
        assert!(deck.into_iter().eq(0..100));
        let mut picks = rng.sample_weighted(&[0, 1, 2], 2, &[1.0, 0.0, 1.0]).unwrap();
        picks.sort_unstable();
        assert_eq!(picks, [&0, &2]);
    }
}

/// A draw, the kinds of its parameters (`f` for a float, `n` for an integer), and a test that
/// passes only arguments that it must take. The golden file has the exact limits.
type Domain = (&'static str, &'static str, fn(&[f64]) -> bool);

/// Whether no sum of these, or small multiple, can overflow.
fn modest(values: &[f64]) -> bool {
    values.iter().all(|value| value.abs() <= 1e300)
}

fn are_weights(values: &[f64]) -> bool {
    values.iter().all(|value| (0.0..=MAX).contains(value)) && values.iter().sum::<f64>() > 0.0
}

#[rustfmt::skip]
const DOMAINS: &[Domain] = &[
    ("below", "n", |x| x[0] >= 1.0),
    ("between", "nn", |x| x[0] <= x[1]),
    ("uniform", "ff", |x| [-MAX, x[0], x[1], MAX].is_sorted()),
    ("uniform_f32", "ff", |x| [-1e38, x[0], x[1], 1e38].is_sorted()),
    ("bernoulli", "f", |x| (0.0..=1.0).contains(&x[0])),
    ("normal", "ff", |x| modest(x) && x[1] >= 0.0),
    ("box_muller", "ff", |x| modest(x) && x[1] >= 0.0),
    ("lognormal", "ff", |x| (-1e300..=600.0).contains(&x[0]) && (0.0..=8.0).contains(&x[1])),
    ("truncated_normal", "ffff", |x| modest(&x[..2]) && x[1] > 0.0 && x[2] <= x[3] && x[2] <= 1e300 && x[3] >= -1e300),
    ("exponential", "f", |x| (1e-300..=MAX).contains(&x[0])),
    ("geometric", "f", |x| (1e-14..=1.0).contains(&x[0])),
    ("triangular", "fff", |x| [-MAX, x[0], x[1], x[2], MAX].is_sorted()),
    ("gamma", "ff", |x| x[0] > 0.0 && x[1] > 0.0 && modest(&[x[1], x[0] * x[1]])),
    ("beta", "ff", |x| x.iter().all(|&shape| shape > 0.0 && shape <= MAX)),
    ("poisson", "f", |x| (0.0..=1e15).contains(&x[0])),
    ("binomial", "nf", |x| x[0] < 9e15 && (0.0..=1.0).contains(&x[1])),
    ("hypergeometric", "nnn", |x| [x[2], x[0] + x[1], 9e15].is_sorted()),
    ("chi_square", "f", |x| (1e-300..=1e300).contains(&x[0])),
    ("student_t", "f", |x| (0.1..=1e300).contains(&x[0])),
    ("weibull", "ff", |x| (0.5..=MAX).contains(&x[0]) && x[1] > 0.0 && x[1] <= 1e300),
    ("pareto", "ff", |x| (0.5..=MAX).contains(&x[0]) && x[1] > 0.0 && x[1] <= 1e200),
    ("von_mises", "ff", |x| x[0].abs() <= 1e9 && (0.0..=MAX).contains(&x[1])),
    ("negative_binomial", "ff", |x| x[0] > 0.0 && x[0] <= 2.0 && (1e-9..=1.0).contains(&x[1])),
    ("in_cone", "foff", |x| x[0].abs() <= MAX && x[2].abs() <= MAX && (0.0..=3.0).contains(&x[3])),
    ("in_triangle", "fofofo", |x| x.iter().all(|corner| corner.abs() <= 1e300)),
    ("weighted", "ff", are_weights),
    ("weighted_table", "ff", are_weights),
    ("bag", "nn", |x| (1.0..9e15).contains(&(x[0] + x[1]))),
];

/// Every list of awkward arguments of these kinds: floats, integers, or just a one.
fn awkward_arguments(kinds: &str) -> Vec<Vec<&'static str>> {
    const FLOATS: &str = "0 5e-324 1e-308 1e-300 1e-16 1e-9 0.5 1 2 1e15 1e154 1e300 4e306 \
        1.7976931348623157e308 inf NaN -0 -5e-324 -1 -1e15 -1e300 -1.7976931348623157e308 -inf";
    const INTEGERS: &str = "0 1 2 33 1000 4294967296 4000000000000000 9223372036854775807";
    kinds.chars().fold(vec![vec![]], |lists, kind| {
        let fields = match kind {
            'f' => FLOATS,
            'n' => INTEGERS,
            _ => "1",
        };
        fields
            .split(' ')
            .flat_map(|field| lists.iter().map(move |list| [list, &[field][..]].concat()))
            .collect()
    })
}

#[test]
fn every_draw_with_numeric_parameters_has_a_domain() {
    for (name, _) in CASES.iter().filter_map(|case| case.0.split_once(' ')) {
        let gives_no_floats = ["roll", "dice", "pity"].contains(&name);
        assert!(gives_no_floats || DOMAINS.iter().any(|domain| domain.0 == name), "{name}");
    }
}

#[test]
fn laws_take_their_whole_domain_and_never_give_nan_or_infinity() {
    let mut rng = Rng::new(1).unwrap();
    for &(name, kinds, must_take) in DOMAINS {
        let (draw, lists) = (draw(name), awkward_arguments(kinds));
        let is_taken = |fields: &Vec<&str>| {
            must_take(&fields.iter().map(|field| field.parse().unwrap()).collect::<Vec<f64>>())
        };
        assert!(lists.iter().any(is_taken), "{name}");
        for fields in lists {
            match draw.single(&mut rng, &fields, 8) {
                Ok(bits) => {
                    let finite = bits.into_iter().all(|bits| f64::from_bits(bits).is_finite());
                    assert!(finite || !draw.is_float, "{name} of {fields:?}");
                }
                Err(why) => assert!(!is_taken(&fields), "{name} of {fields:?}: {why}"),
            }
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Draw { call: &'static str, count: usize, in_bulk: bool },
    Discard(u64),
    Clone,
    RestoreBytes,
    RestoreToken,
}

fn step() -> impl Strategy<Value = Step> {
    let count = prop_oneof![0..10usize, 0..400usize];
    prop_oneof![
        6 => (select(CASES), count, any::<bool>())
            .prop_map(|((call, ..), count, in_bulk)| Step::Draw { call, count, in_bulk }),
        1 => (0..1500u64).prop_map(Step::Discard),
        2 => select(vec![Step::Clone, Step::RestoreBytes, Step::RestoreToken]),
    ]
}

fn engine() -> impl Strategy<Value = &'static str> {
    select(engines().map(|engine| engine.example).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mix_of_calls_equals_plain_single_draws(
        engine in engine(),
        seed: u64,
        steps in prop::collection::vec(step(), 1..12),
    ) {
        let mut plain = Rng::with_engine(seed, engine).unwrap();
        let mut mixed = plain.clone();
        for step in steps {
            match step {
                Step::Draw { call, count, in_bulk } => prop_assert_eq!(
                    run(&mut mixed, call, count, in_bulk),
                    run(&mut plain, call, count, false)
                ),
                Step::Discard(count) => {
                    mixed.discard(count).unwrap();
                    run(&mut plain, "raw", count as usize, false);
                }
                Step::Clone => mixed = mixed.clone(),
                Step::RestoreBytes => mixed = Rng::restore(mixed.serialize()).unwrap(),
                Step::RestoreToken => mixed = Rng::restore(mixed.token()).unwrap(),
            }
            prop_assert_eq!(mixed.serialize(), plain.serialize());
        }
        prop_assert_eq!(mixed.derive("child"), Rng::with_engine(seed, engine).unwrap().derive("child"));
    }

    #[test]
    fn dice_within_the_limits_roll_within_their_range(
        seed: u64,
        count in 0..=10_000i64,
        sides in 1..=1_000_000_000i64,
        modifier in -1_000_000_000..=1_000_000_000i64,
    ) {
        let total = Rng::new(seed).unwrap().roll(&format!("{count}d{sides}+{modifier}")).unwrap();
        prop_assert!((count..=count * sides).contains(&(total - modifier)));
    }

    /// The golden file holds no subnormals, and only weights can bring one to `ln`.
    #[test]
    fn subnormal_weights_race_as_their_multiples_do(seed: u64) {
        let weights = [1.0, 2.0, 3.0, 5.0, 8.0, 13.0, 21.0];
        let order = |unit: f64| {
            let mut order = [0usize; 7];
            let mut rng = Rng::new(seed).unwrap();
            rng.sample_weighted_indices(&weights.map(|weight| weight * unit), &mut order).unwrap();
            order
        };
        prop_assert_eq!(order(f64::MIN_POSITIVE / 8.0), order(1.0));
        prop_assert_eq!(order(5e-324), order(1.0));
    }

    #[test]
    fn the_integer_type_never_changes_the_stream(seed: u64, lo in 0..100u8, hi in 100..=127u8) {
        let rng = Rng::new(seed).unwrap();
        let expected = rng.clone().between(lo, hi).unwrap();
        prop_assert_eq!(rng.clone().between(lo as i8, hi as i8), Ok(expected as i8));
        prop_assert_eq!(rng.clone().between(i64::from(lo), hi.into()), Ok(expected.into()));
        prop_assert_eq!(rng.clone().below(usize::from(hi - lo) + 1), Ok((expected - lo).into()));
    }

    #[test]
    fn a_sample_is_the_start_of_a_shuffle(seed: u64, len in 0..300usize, share in 0..=10usize) {
        let rng = Rng::new(seed).unwrap();
        let items: Vec<_> = (0..len).map(|item| item.to_string()).collect();
        let mut shuffled: Vec<_> = items.iter().collect();
        rng.clone().shuffle(&mut shuffled);
        let k = len * share / 10;
        prop_assert_eq!(rng.clone().sample(&items, k).unwrap(), &shuffled[..k]);
    }
}
