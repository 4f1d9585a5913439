//! The clock and the inputs of benches/generated/calls.rs. xtask/src/bench/calls.rs has the method.

use sameseed::Result;
use std::time::Instant;

pub struct Timer {
    start: Instant,
    count: u32,
    spent: f64,
    best: f64,
}

impl Timer {
    /// Ends a round, and gives the number of calls in the next.
    pub fn next_round(&mut self) -> Option<u32> {
        let took = self.start.elapsed().as_nanos() as f64;
        if self.count > 0 {
            self.spent += took;
            self.best = self.best.min(took / f64::from(self.count));
        }
        self.count = if took < 2e5 { 2 * self.count } else { self.count }.max(1);
        self.start = Instant::now();
        (self.spent < 5e6).then_some(self.count)
    }
}

pub fn time_all(cases: &[(&str, fn(&mut Timer) -> Result<()>)]) -> Result<()> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    for _pass in 0..5 {
        for (label, run) in cases.iter().filter(|(label, _)| label.contains(&wanted)) {
            let mut timer = Timer { start: Instant::now(), count: 0, spent: 0.0, best: f64::MAX };
            run(&mut timer)?;
            println!("{label}\t{:.2}", timer.best);
        }
    }
    Ok(())
}

pub fn repeated<T: Copy>(numbers: &[T], len: usize) -> Vec<T> {
    numbers.iter().copied().cycle().take(len).collect()
}

pub fn entries(len: u32) -> Vec<(String, f64)> {
    (0..len).map(|i| (format!("item {i}"), f64::from(1 + i % 7))).collect()
}
