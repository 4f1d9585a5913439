//! `RngValue`, beyond the streams that the golden replay checks.

use bytemuck::bytes_of;
use rand_core::{Rng as _, SeedableRng};
use sameseed::{Bag, Noise, NoiseOptions, Rng, RngValue};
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
