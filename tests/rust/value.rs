//! `RngValue`, beyond the streams that the golden replay checks.

use bytemuck::bytes_of;
use sameseed::rand_core::{Rng as _, SeedableRng};
use sameseed::{
    Bag, Dice, Generator, MultivariateNormal, Noise, NoiseOptions, Pity, Rng, RngValue, Weighted,
};
use std::sync::Mutex;

fn value(rng: &Rng) -> RngValue {
    rng.try_into().unwrap()
}

#[test]
fn equal_values_have_equal_bytes_however_they_were_reached() {
    assert!(size_of::<RngValue>() <= 64);
    // The engine's counter wraps in this run.
    for start in
        [Rng::new(5).unwrap(), Rng::from_words("sfc32", &[1, 2, 3, u32::MAX as u64 - 9]).unwrap()]
    {
        let (mut rng, mut stepped) = (start.clone(), value(&start));
        for _ in 0..100 {
            assert_eq!(stepped.u32(), rng.u32());
            for same in [value(&rng), RngValue::restore(rng.token()).unwrap()] {
                assert_eq!(bytes_of(&stepped), bytes_of(&same));
            }
            assert_eq!((stepped.position(), stepped.seed()), (rng.position(), rng.seed()));
        }
        assert_ne!(stepped, value(&start));
    }
}

#[test]
fn only_sfc32_becomes_a_value() {
    for engine in ["sfc32-wide", "sfc32-legacy", "pcg32"] {
        let rng = Rng::with_engine(1, engine).unwrap();
        assert!(RngValue::try_from(&rng).unwrap_err().message().contains(engine));
        assert!(RngValue::restore(rng.token()).is_err());
    }
}

#[test]
fn rand_sees_the_same_stream() {
    let (mut ours, mut theirs) = ([0; 11], [0; 11]);
    let (mut value, mut rng) = (RngValue::seed_from_u64(3), Rng::seed_from_u64(3));
    value.fill_bytes(&mut ours);
    rng.fill_bytes(&mut theirs);
    assert_eq!((ours, value.next_u64()), (theirs, rng.next_u64()));
}

#[test]
fn objects_take_a_pointer_to_either_generator() {
    let rng = Rng::new(1).unwrap();
    let (bag, locked) = (Bag::new(&[1; 50]).unwrap(), Mutex::new(rng.clone()));
    let expected = bag.clone().deal(&mut rng.clone());
    assert_eq!(bag.clone().deal(&mut locked.lock().unwrap()), expected);
    assert_eq!(bag.clone().deal(&mut Box::new(value(&rng))), expected);
    let options = NoiseOptions::default();
    assert_eq!(
        Noise::new(&std::sync::Arc::new(value(&rng)), 5.0, options),
        Noise::new(&rng, 5.0, options)
    );
}

/// What each object fills, and the objects that have changed by it.
fn fills(rng: &mut impl Generator) -> String {
    let (mut bag, mut pity) = (Bag::new(&[3, 1, 4]).unwrap(), Pity::steady(0.3, 0).unwrap());
    let normals = MultivariateNormal::new(&[1.0, 2.0], &[2.0, 1.0, 1.0, 3.0]).unwrap();
    let (mut deals, mut picks, mut totals) = ([0usize; 300], [0u64; 300], [0; 300]);
    let (mut hits, mut pairs) = ([false; 300], [0.0; 600]);
    bag.fill(rng, &mut deals);
    pity.fill(rng, &mut hits);
    Weighted::new(&[1.0, 5.0, 2.0]).unwrap().fill(rng, &mut picks);
    Dice::new("4d6!kh3").unwrap().fill(rng, &mut totals);
    assert!(normals.fill(rng, &mut [0.0; 3]).is_err());
    normals.fill(rng, &mut pairs).unwrap();
    format!("{:?}", (bag, pity, deals, hits, picks, totals, pairs))
}

#[test]
fn objects_fill_from_any_generator_that_they_draw_from() {
    let start = Rng::new(1).unwrap();
    let (mut rng, mut plain, mut boxed) = (start.clone(), value(&start), Box::new(start.clone()));
    let locked = Mutex::new(plain);
    let expected = fills(&mut rng);
    assert_eq!(fills(&mut plain), expected);
    assert_eq!(fills(&mut boxed), expected);
    assert_eq!(fills(&mut locked.lock().unwrap()), expected);
    assert_eq!([plain, value(&boxed), *locked.lock().unwrap()], [value(&rng); 3]);
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Entity {
    rng: RngValue,
    health: i64,
}

fn tick(entities: &mut [Entity], input: i64) {
    for entity in entities {
        for _ in 0..entity.rng.between(0, input).unwrap() {
            entity.health -= entity.rng.roll("1d6").unwrap();
        }
    }
}

#[test]
fn a_thousand_entities_rewind_each_frame() {
    let world = RngValue::new("match").unwrap();
    let mut straight: [Entity; 1000] =
        std::array::from_fn(|id| Entity { rng: world.derive(id), health: 1000 });
    let mut rewound = straight;
    for frame in 0..60 {
        let (guess, input, saved) = (3, frame % 3, rewound);
        tick(&mut rewound, guess);
        tick(&mut straight, input);
        assert_ne!(rewound, straight);
        rewound = saved;
        tick(&mut rewound, input);
        assert_eq!(rewound, straight);
    }
}
