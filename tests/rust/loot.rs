//! What `Loot` promises when a table changes. The fit tests check its odds.

use crate::common::at_each_level;
use sameseed::{Loot, Rng};
use std::collections::{BTreeMap, HashMap};

/// Weights from even to very uneven, and some of 0.
fn entries(len: usize) -> Vec<(String, f64)> {
    let mut rng = Rng::new(len).unwrap();
    let mut weight = |index| match index % 7 {
        6 => 0.0,
        _ => rng.lognormal(0.0, (len % 4) as f64).unwrap(),
    };
    (0..len).map(|index| (format!("item {index}"), weight(index))).collect()
}

fn picks(entries: &[(String, f64)]) -> Vec<String> {
    let (loot, mut rng) = (Loot::new(entries.to_vec()).unwrap(), Rng::new(1).unwrap());
    (0..500).map(|_| loot.pick(&mut rng).to_owned()).collect()
}

#[test]
fn a_pick_is_the_first_of_a_sample_which_takes_no_short_cut() {
    at_each_level(|| {
        for len in (1..20).chain([63, 64, 65, 300]) {
            let (loot, mut rng) = (Loot::new(entries(len)).unwrap(), Rng::new(2).unwrap());
            for _ in 0..500 {
                let mut twin = rng.clone();
                assert_eq!(loot.pick(&mut rng), loot.sample(&mut twin, 1).unwrap()[0]);
                assert_eq!(rng, twin);
            }
        }
    });
}

#[test]
fn only_the_draws_of_an_entry_depend_on_it() {
    for len in 2..20 {
        let mut entries = entries(len);
        let with = picks(&entries);
        let (gone, _) = entries.swap_remove(0);
        for (with, without) in with.iter().zip(picks(&entries)) {
            assert_eq!(*with == without, *with != gone);
        }
    }
}

#[test]
fn any_map_of_any_numbers_gives_the_same_table() {
    let loot = Loot::new([("sword", 7), ("caf\u{E9}", 2)]).unwrap();
    let hashed = HashMap::from([("caf\u{E9}".to_owned(), 2f32), ("sword".to_owned(), 7.0)]);
    assert_eq!(Loot::new(&hashed).unwrap(), loot);
    assert_eq!(Loot::new(BTreeMap::from([("sword", 7u64), ("caf\u{E9}", 2)])).unwrap(), loot);
}

#[test]
fn a_refusal_names_the_entry() {
    for bad in
        [("bow", -1.0), ("bow", f64::NAN), ("bow", f64::INFINITY), ("axe", 0.0), ("bow", 0.0)]
    {
        let others = if bad == ("bow", 0.0) { vec![] } else { vec![("axe", 1.0)] };
        let error = Loot::new(others.into_iter().chain([bad])).unwrap_err();
        assert!(error.message().contains(&format!("'{}'", bad.0)), "{error}");
    }
}

#[test]
fn a_name_comes_back_as_it_was_spelled_and_draws_as_its_normal_form() {
    let spellings = ["e\u{301}pe\u{301}e", "\u{95b}\u{939}\u{930}", "bow"];
    let normal = ["\u{e9}p\u{e9}e", "\u{91c}\u{93c}\u{939}\u{930}", "bow"];
    let picks_of = |names: [&str; 3]| picks(&names.map(|name| (name.to_owned(), 1.0)));
    for (given, expected) in picks_of(spellings).iter().zip(picks_of(normal)) {
        let place = spellings.iter().position(|name| name == given).unwrap();
        assert_eq!(normal[place], expected);
    }
    let loot = Loot::new(spellings.map(|name| (name, 1))).unwrap();
    assert_eq!(loot.names(), [spellings[2], spellings[0], spellings[1]]);
    assert!(spellings.iter().chain(&normal).all(|name| loot.chance(name) == Ok(1.0 / 3.0)));
}
