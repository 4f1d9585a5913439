//! Places and bags.

use crate::common::at_each_level;
use sameseed::{Bag, Pity, Rng};

fn rng() -> Rng {
    Rng::new(6).unwrap()
}

#[test]
fn a_grid_is_at_cell_by_cell() {
    let rng = rng();
    at_each_level(|| {
        for (x0, y0, width) in
            [(0, 0, 0), (-3, -1, 7), (i64::MAX - 32, i64::MAX - 2, 33), (i64::MIN, 5, 64)]
        {
            let cells = (0..3).flat_map(|y| (0..width).map(move |x| (x0 + x, y0 + y)));
            let expected: Vec<_> = cells.map(|(x, y)| rng.at(x, y, -9)).collect();
            assert_eq!(rng.grid(x0, y0, width as usize, 3, -9), Ok(expected));
        }
    });
}

#[test]
fn a_grid_that_cannot_exist_is_refused() {
    assert!(rng().grid(i64::MAX, 0, 2, 1, 0).unwrap_err().message().starts_with("width"));
    assert!(rng().grid(0, i64::MAX, 1, 2, 0).unwrap_err().message().starts_with("height"));
    assert!(rng().grid(0, 0, 1 << 31, 1 << 31, 0).unwrap_err().message().contains("too many"));
    assert!(
        rng().fill_grid(0, 0, 2, 2, 0, &mut [0.0; 5]).unwrap_err().message().starts_with("out")
    );
}

#[test]
fn places_do_not_depend_on_draws() {
    let mut used = rng();
    used.u64();
    assert_eq!(used.at(1, 2, 3), rng().at(1, 2, 3));
}

#[test]
fn related_places_are_not_correlated() {
    let (here, next_seed) = (rng(), Rng::new(7).unwrap());
    type Field<'a> = &'a dyn Fn(i64, i64) -> f64;
    let relatives: [(&str, Field); 10] = [
        ("right", &|x, y| here.at(x + 1, y, 0)),
        ("far right", &|x, y| here.at(x + (1 << 32), y, 0)),
        ("below", &|x, y| here.at(x, y + 1, 0)),
        ("diagonal", &|x, y| here.at(x + 1, y + 1, 0)),
        ("behind", &|x, y| here.at(x, y, 1)),
        ("mirrored", &|x, y| here.at(-x, y, 0)),
        ("opposite", &|x, y| here.at(-x, -y, 0)),
        ("x and y swapped", &|x, y| here.at(y, x, 0)),
        ("y and z swapped", &|x, y| here.at(x, 0, y)),
        ("next seed", &|x, y| next_seed.at(x, y, 0)),
    ];
    for (name, relative) in relatives {
        let places = (1..=400).flat_map(|x| (401..=800).map(move |y| (x, y)));
        let sum: f64 = places.map(|(x, y)| (here.at(x, y, 0) - 0.5) * (relative(x, y) - 0.5)).sum();
        let standard_errors = 12.0 * sum / 400.0;
        assert!(standard_errors.abs() < 4.5, "{name}: {standard_errors}");
    }
}

#[test]
fn a_bag_deals_its_counts_in_every_round_across_a_save() {
    let mut rng = rng();
    for len in 1..20 {
        let counts: Vec<u64> = (1..=len).map(|item| item % 4).collect();
        let mut bag = Bag::new(&counts).unwrap();
        for _round in 0..3 {
            let mut dealt = vec![0; counts.len()];
            for _ in 0..bag.remaining() {
                let restored = Bag::restore(bag.token()).unwrap().deal(&mut rng.clone());
                assert_eq!(bag.deal(&mut rng), restored);
                dealt[restored] += 1;
            }
            assert_eq!(dealt, counts);
        }
    }
}

#[test]
fn an_empty_or_endless_bag_is_refused() {
    for counts in [&[][..], &[0, 0], &[1 << 53, 1], &[u64::MAX, 2]] {
        assert!(Bag::new(counts).unwrap_err().message().starts_with("counts"));
    }
}

#[test]
fn a_curve_that_passes_one_is_told_how_to_cap_it() {
    let curve = (1..=90).map(|n| 0.006 + 0.06 * f64::from((n - 73).max(0)));
    let refusal = Pity::new(&Vec::from_iter(curve.clone()), 0).unwrap_err();
    assert!(refusal.message().contains("min(1, chance)"), "{refusal}");
    assert!(Pity::new(&Vec::from_iter(curve.map(|chance| chance.min(1.0))), 0).is_ok());
}
