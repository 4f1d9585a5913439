//! State that release 0.1.0 saved opens, and continues as it did there.

use crate::common::{rows, sides};
use sameseed::{Bag, Rng};

#[test]
fn the_saves_of_the_first_release_continue() {
    let (mut rng, mut opened) = (Rng::new(0).unwrap(), 0);
    for row in rows(include_str!("../released/saves-0.1.0.txt")) {
        let (call, expected) = sides(&row);
        let number = |text: &str| text.parse::<u64>().unwrap();
        let values = match *call {
            ["new", engine, seed] => {
                rng = Rng::with_engine(number(seed), engine).unwrap();
                continue;
            }
            ["restore", token] => {
                (rng, opened) = (Rng::restore(token).unwrap(), opened + 1);
                assert_eq!(rng.token(), token);
                continue;
            }
            ["derive", key] => {
                rng = rng.derive(number(key));
                continue;
            }
            ["call", "bag_token", deals, ref counts @ ..] => {
                let mut bag =
                    Bag::new(&Vec::from_iter(counts.iter().map(|it| number(it)))).unwrap();
                (0..number(deals)).for_each(|_| _ = bag.deal(&mut rng));
                assert_eq!([bag.token()], expected);
                continue;
            }
            ["call", "bag_restore", token, deals] => {
                let mut bag = Bag::restore(token).unwrap();
                opened += 1;
                (0..number(deals)).map(|_| bag.deal(&mut rng) as u64).collect()
            }
            ["seed"] => Vec::from_iter(rng.seed()),
            ["position"] => vec![rng.position()],
            ["fingerprint"] => vec![rng.fingerprint().into()],
            ["draw", "raw"] => expected.iter().map(|_| rng.raw()).collect(),
            ["digest", count, "u32"] => {
                let words = (0..number(count)).flat_map(|_| u64::from(rng.u32()).to_le_bytes());
                vec![crc32fast::hash(&Vec::from_iter(words)).into()]
            }
            _ => panic!("an unknown step: {row:?}"),
        };
        let expected = expected.iter().filter(|&&it| it != "none").map(|it| number(it));
        assert_eq!(values, Vec::from_iter(expected), "{row:?}");
    }
    assert_eq!(opened, 41);
}
