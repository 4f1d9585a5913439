//! Replays the golden file, whose format is in `tests/golden/README.md`.

use crate::common::{Objects, Step, at_each_level, call_preferring_value, golden_steps};

#[test]
fn every_simd_level_replays_the_golden_file() {
    at_each_level(|| {
        let mut the = Objects::default();
        golden_steps().for_each(|step| step.check(&mut the));
    });
}

#[test]
fn values_replay_it_too() {
    let mut the = Objects::default();
    golden_steps().for_each(|step| Step { call: call_preferring_value, ..step }.check(&mut the));
}

#[test]
fn a_wrong_step_fails() {
    for line in include_str!("../golden/wrong.txt").lines().filter(|line| !line.starts_with('#')) {
        let mut the = Objects::default();
        Step::parse("Rng.new \"sfc32\" 12345").check(&mut the);
        assert!(
            std::panic::catch_unwind(move || Step::parse(line).check(&mut the)).is_err(),
            "{line}"
        );
    }
}
