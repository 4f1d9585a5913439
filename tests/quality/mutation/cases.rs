//! Replays the golden case whose number is in `CASE`. It is a test of the copy of the library.

use crate::common::{Objects, Step, at_each_level, call_preferring_value};

#[test]
fn replay() {
    let number = std::env::var("CASE").unwrap().parse().unwrap();
    let lines = include_str!("../golden/golden.txt").split("\n\n").nth(number).unwrap().lines();
    let steps = Vec::from_iter(lines.filter(|line| !line.starts_with('#')).map(Step::parse));
    at_each_level(|| {
        let mut the = Objects::default();
        steps.iter().for_each(|step| step.check(&mut the));
    });
    let mut the = Objects::default();
    for step in steps {
        Step { call: call_preferring_value, ..step }.check(&mut the);
    }
}
