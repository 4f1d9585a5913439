//! Recipes raise no floating-point exception, and their memory does not grow with the output.

use crate::allocator::{bytes_asked_for, rationed};
use crate::fields::rng;
use crate::random::{NAMES, recipe};
use sameseed::{ErrorKind, Recipe};

const CONTINENTS: &str = include_str!("../../../benches/continents.recipe");

/// One test, since the threads of several would take each other's memory for recipes.
#[test]
fn recipes_keep_to_what_hosts_ask() {
    only_the_first_fill_allocates();
    running_out_of_memory_is_an_error();
    #[cfg(target_arch = "x86_64")]
    no_exception_is_raised();
}

fn only_the_first_fill_allocates() {
    let (world, mut out) =
        (Recipe::new(&rng(1), CONTINENTS, &[]).unwrap(), vec![0.0; 2 * 512 * 512]);
    let mut fill = |side: usize| {
        let out = &mut out[..2 * side * side];
        bytes_asked_for(|| {
            world.fill_grid(["color", "height"], 0, 0, side, side, 1.0, out).unwrap()
        })
    };
    assert!(fill(64) > 0);
    assert_eq!(fill(512), 0);
}

fn running_out_of_memory_is_an_error() {
    let text =
        Vec::from_iter((0..3000).map(|i| format!("a{i} = x * {i} + noise('a', x, y, size=9)")))
            .join("\n");
    for most in [40_000, 150_000, 400_000, 1_000_000] {
        let error = rationed(most, 0, || Recipe::new(&rng(1), &text, &[]).err());
        assert_eq!(error.unwrap().kind(), ErrorKind::OutOfMemory);
    }
}

#[cfg(target_arch = "x86_64")]
fn no_exception_is_raised() {
    let mut rng = rng(3);
    for _ in 0..400 {
        let text = recipe(&mut rng);
        let calls = || {
            let world = Recipe::new(&rng, &text, &[]).unwrap();
            let far = world.grid(NAMES, -3, -2, 7, 5, 1e29);
            let near = world.volume(NAMES, -3, -2, -1, 7, 5, 3, 1.0);
            (
                far,
                near,
                NAMES.map(|name| world.at(name, 0.0, 1e30, -1.0)),
                world.within("dots", 0.0, 0.0, 9.0, 9.0),
            )
        };
        crate::levels::at_each_level(|| {
            assert_eq!(crate::worlds::with_control(0, &calls).1 & 0b1101, 0, "{text}")
        });
    }
}
