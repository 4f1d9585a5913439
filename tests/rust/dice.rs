//! Dice. The fit tests compare their odds with another library's.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sameseed::{Dice, Rng, math};

fn rng() -> Rng {
    Rng::new(6).unwrap()
}

#[test]
fn dice_are_the_faces_that_between_gives() {
    let mut faces = [0i64; 4];
    rng().fill_between(1, 6, &mut faces).unwrap();
    let (sum, first) = (faces.iter().sum::<i64>(), faces[0]);
    faces.sort_unstable();
    for (spellings, expected) in [
        (&["4d6kh3+2", " 4 D 6 KH 3 + 2\n", "2+4d6k3", "+4d6kh3\u{A0}+2"][..], sum - faces[0] + 2),
        (&["4d6kl", "4d6kl1"], faces[0]),
        (
            &["4d6-10", "2d6+2d6 \u{2212} 10", "-10+4d6", "4d6 + -10", "4d6-+10", "-10--4d6"],
            sum - 10,
        ),
        (&["d6", "1d6", "0d8+d6"], first),
        (&["d%", "1d100"], rng().between(1, 100).unwrap()),
    ] {
        assert!(spellings.iter().all(|dice| rng().roll(dice) == Ok(expected)), "{spellings:?}");
    }
}

#[test]
fn a_dice_error_points_at_its_character_and_draws_nothing() {
    for (dice, character) in [
        ("", 1),
        ("2d", 3),
        ("2d6 + x", 7),
        ("2d6 3", 5),
        ("1 0d6", 3),
        ("2d0", 3),
        ("2d6kh3", 6),
        ("2d6+++1", 6),
        ("--1", 2),
        ("d6+10000d6", 4),
        ("99999999999999999999999d6", 1),
        ("d1000000001", 2),
        ("2 + d1!", 5),
        ("d6r<6!", 1),
        ("d6r<7", 1),
        ("10 / (d6 - 1)", 4),
        ("d1000000000 * d1000000000", 13),
        ("(((((((((((((((((1)))))))))))))))))", 17),
        ("(d6", 4),
        ("d20 + 5 >= 15", 9),
        ("10d10!>=8", 6),
        ("4d6kh3dl1", 7),
        ("8d6 d4", 5),
        ("d20 + d4 >= 15", 7),
        ("d20>=10+5", 1),
        ("4dFr+1", 5),
    ] {
        let mut used = rng();
        let message = used.roll(dice).unwrap_err().to_string();
        assert!(message.contains(&format!("at character {character}:")), "{message}");
        assert_eq!(message.lines().last().unwrap().len(), 2 + character);
        assert_eq!(used, rng());
    }
    assert!(rng().roll(&"1+".repeat(501)).unwrap_err().message().contains("1000 characters"));
}

#[test]
fn an_error_shows_how_to_write_each_reading() {
    for (dice, readings) in [
        ("2d6>=7", ["(2d6)>=7", "10d10>=8"]),
        ("3d6 <= 12", ["(3d6)<=12", "10d10>=8"]),
        ("4d6>=15dl1", ["(4d6dl1)>=15", "10d10>=8"]),
        ("d20+d4>=15", ["(d20+d4)>=15", "(10d10>=8)+2"]),
        ("10d10!>=8", ["10d10>=8!", "(2d6!)>=8"]),
        ("(2d6)>=7+1", ["(2d6)>=(7+1)", "((2d6)>=7)+1"]),
        ("5d10x10", ["5d10!", "5d10*10"]),
        ("1-4", ["d4", "1+-4"]),
        ("10 \u{2013} 20", ["(d11+9)", "10+-20"]),
        ("0-3", ["(d4-1)", "0+-3"]),
        ("d20d", ["d20+d6", "2d20kl"]),
        ("4d6d4", ["4d6+d4", "4d6dl4"]),
    ] {
        let message = rng().roll(dice).unwrap_err().to_string();
        for reading in readings {
            assert!(message.lines().next().unwrap().contains(reading), "{message}");
            assert!(rng().roll(reading).is_ok(), "{reading}");
        }
    }
}

#[test]
fn threads_share_odds_while_others_push_them_out() {
    std::thread::scope(|threads| {
        for thread in 0..3 {
            threads.spawn(move || {
                for sides in (1..1500).map(|step| 1 + (step + thread * 400) % 1500) {
                    let dice = Dice::new(&format!("d{sides}")).unwrap();
                    assert!((dice.pmf(sides).unwrap() * sides as f64 - 1.0).abs() < 1e-12);
                }
            });
        }
    });
}

#[test]
fn dice_whose_odds_are_too_costly_still_roll() {
    for text in [
        "1 + 10000d1000000000",
        "5000d100kh2500",
        "d9999*d9999",
        "d5000+d5000",
        // Just over 10^6 totals, far apart.
        "d1001*1000000+d1000",
        // Each part alone is within the limits.
        "max(20d50000!kh1, 20d50000!kh1, 20d50000!kh1)",
    ] {
        let dice = Dice::new(text).unwrap();
        assert_eq!(Ok(dice.roll(&mut rng())), rng().roll(text));
        let message = dice.mean().unwrap_err().to_string();
        assert!(message.contains("too much work") && message.contains("10^8 steps"), "{message}");
    }
}

#[test]
fn large_and_sparse_dice_have_odds() {
    for (text, mean) in [
        ("1000d6", 3500.0),
        ("10000d6kh3", 18.0),
        ("100d6!", 420.0),
        ("100d100", 5050.0),
        ("d1000000", 500_000.5),
        ("d6 * 1000000000 + d6", 3_500_000_003.5),
        ("max(d100000, d100000)", 66_667.166_665),
        ("(d100000) > d100000", 0.499_995),
        ("100d2ro1!kh3", 6.0),
    ] {
        let found = Dice::new(text).unwrap().mean().unwrap();
        assert!((found / mean - 1.0).abs() < 1e-12, "{text}: {found}");
    }
}

#[test]
fn the_best_of_many_large_dice_has_odds() {
    for (count, sides) in [(20.0, 100_000), (10_000.0, 200_000)] {
        let at_most = |face| math::pow(f64::from(face) / f64::from(sides), count).unwrap();
        let mean: f64 = (0..sides).map(|face| 1.0 - at_most(face)).sum();
        let found = Dice::new(&format!("{count}d{sides}kh1")).unwrap().mean().unwrap();
        assert!((found / mean - 1.0).abs() < 1e-9, "{count}: {found}");
    }
}

#[test]
fn a_reroll_that_no_face_meets_changes_nothing() {
    for text in ["4d6r0", "4d6r7", "4d6r>9"] {
        assert_eq!(Dice::new(text), Dice::new("4d6"), "{text}");
    }
}

fn texts() -> impl Strategy<Value = String> {
    let pool = [
        &["", "0", "2", "4"][..],
        &["d1", "d2", "d6", "dF"],
        &["", "", "r", "ro<3", "r>4", "r2"],
        &["", "", "!", "!!"],
        &["", "", "k", "kl2", "d", "dh2", "k0"],
        &["", "", "", ">=2", "<3", "=6"],
    ];
    let pool = pool.map(|parts| select(parts.to_vec())).prop_map(|parts| parts.concat());
    (pool.clone(), select(vec!["+", "-", "*", "/", "*-", "/-", ">=", "=", "max", "min"]), pool)
        .prop_map(|(a, sign, b)| match sign {
            "max" | "min" => format!("{sign}({a}, {b})"),
            _ => format!("({a}) {sign} (({b}) + 1)"),
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        max_global_rejects: 100_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_form_rolls_alike_and_within_its_odds(text in texts()) {
        prop_assume!(rng().roll(&text).is_ok());
        let dice = Dice::new(&text).unwrap();
        let (mut plain, mut prepared, mut shown) = (rng(), rng(), rng());
        for _ in 0..20 {
            let total = plain.roll(&text).unwrap();
            prop_assert_eq!((dice.roll(&mut prepared), dice.faces(&mut shown).total), (total, total));
            prop_assert!((dice.min()..=dice.max()).contains(&total));
            prop_assert!(dice.pmf(total).unwrap() > 0.0);
        }
        prop_assert!(plain == prepared && plain == shown);
        prop_assert_eq!((dice.cdf(dice.min() - 1), dice.cdf(dice.max())), (Ok(0.0), Ok(1.0)));
    }
}
