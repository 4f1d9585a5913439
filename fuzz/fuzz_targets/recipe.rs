//! The text of a recipe, and every way of evaluating it.

#![no_main]

use sameseed::{Recipe, Rng};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let recipe = match Recipe::new(&Rng::new(1).expect("1 is a seed"), text, &[]) {
        Ok(recipe) => recipe,
        Err(error) => return assert!(error.message().starts_with("line "), "{error}"),
    };
    let names = Vec::from_iter(recipe.names().take(8));
    // The text's length chooses the shape, so the fuzzer varies that too.
    let [width, height, depth] = [[5, 4, 2], [16, 3, 3], [1, 9, 1], [2, 2, 21]][text.len() % 4];
    let (step, len) = ([1.0, 0.5, 1e28][text.len() % 3], width * height * depth);
    if let Ok(volume) = recipe.volume(&names, -2, -1, -1, width, height, depth, step) {
        for (name, values) in names.iter().zip(volume.chunks(len)) {
            assert!(values.iter().all(|value| value.is_finite() && value.to_bits() != 1 << 31));
            for index in [0, len / 3, len - 1] {
                let [x, y, z] = [index % width, index / width % height, index / width / height];
                let [x, y, z] = [x as f64 - 2.0, y as f64 - 1.0, z as f64 - 1.0].map(|i| i * step);
                assert_eq!(recipe.at(name, x, y, z), Ok(values[index]));
            }
        }
    } else {
        assert!(names.is_empty());
    }
    for (name, radius) in recipe.scatters().take(2).filter(|(_, radius)| *radius < 1e29) {
        recipe.within(name, 0.0, 0.0, 3.0 * radius, 3.0 * radius).expect("it is a small square");
    }
});
