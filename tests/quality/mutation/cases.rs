//! Replays the golden cases whose numbers are in `CASES`. It is a test of the copy of the library.

use crate::common::{Objects, Step, at_each_level, call_preferring_value};

#[test]
fn replay() {
    let cases = Vec::from_iter(include_str!("../golden/golden.txt").split("\n\n"));
    for number in std::env::var("CASES").unwrap().split(' ') {
        let lines = cases[number.parse::<usize>().unwrap()].lines();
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
}
