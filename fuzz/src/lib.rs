//! What must hold for any generator, however it was made.

use sameseed::Rng;

pub fn exercise(mut rng: Rng) {
    let mut twin = Rng::restore(rng.token()).expect("a token opens");
    assert_eq!(rng, twin);

    let mut outputs = [0; 70];
    twin.fill_raw(&mut outputs);
    for output in outputs {
        assert_eq!(rng.raw(), output);
        assert!(
            (rng.raw_min()..=rng.raw_max()).contains(&output),
            "{output} is outside the range of {rng:?}"
        );
    }
    assert_eq!(rng, twin);

    let mut skipped = rng.clone();
    skipped.discard(300).expect("a short skip is allowed");
    twin.fill_raw(&mut [0; 300]);
    assert_eq!(skipped, twin);

    for mut rng in [rng.derive(1), rng] {
        assert!((0.0..1.0).contains(&rng.f64()));
        assert!((0.0..1.0).contains(&rng.raw_fraction()));
        assert!((1..=6).contains(&rng.between(1, 6).expect("the range is valid")));
        assert!(rng.normal(0.0, 1.0).expect("the law is valid").is_finite());
        assert_eq!(Rng::restore(rng.serialize()).expect("a saved state opens"), rng);
    }
}
