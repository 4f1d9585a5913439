//! The race behind `Loot`: each runner takes an exponential time, hashed from one word and its own key.

use crate::key::Key;
use crate::math::{at_most, ln, mix64};
use crate::sample::open_unit;
use crate::simd::vectorized;
use bytemuck::{Pod, Zeroable};

pub(super) const LANES: usize = 8;

/// The pace of one that never finishes. Even its bound is above every real time.
const IDLE: f64 = 1e300;

/// Leaves a bound far more room than rounding needs.
const SHORT_OF_1: f64 = 1.0 - 1e-9;

/// So many runners, laid out for SIMD.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Heat {
    offsets: [u64; LANES],
    tweaks: [u64; LANES],
    /// One over the weight.
    paces: [f64; LANES],
}

impl Heat {
    pub const EMPTY: Heat = Heat { offsets: [0; LANES], tweaks: [0; LANES], paces: [IDLE; LANES] };

    pub fn enter(&mut self, lane: usize, key: Key, weight: f64) {
        [self.offsets[lane], self.tweaks[lane]] = key.0;
        if weight > 0.0 {
            self.paces[lane] = 1.0 / weight;
        }
    }

    #[inline(always)]
    fn luck(&self, lane: usize, word: u64) -> f64 {
        open_unit(mix64(word.wrapping_add(self.offsets[lane]), self.tweaks[lane]) >> 12)
    }

    /// No more than the time, since u + u²/2 ≤ −ln(1 − u), and far quicker to find.
    #[inline(always)]
    fn bound(&self, lane: usize, word: u64) -> f64 {
        let luck = self.luck(lane, word);
        (luck * self.paces[lane]) * (SHORT_OF_1 + 0.5 * luck)
    }

    /// By −ln(1 − u) ≤ (u − u²/2) / (1 − u).
    #[inline(always)]
    fn surely_beats(&self, lane: usize, word: u64, time: f64) -> bool {
        let luck = self.luck(lane, word);
        (luck * self.paces[lane]) * (1.0 - 0.5 * luck) < time * ((1.0 - luck) * SHORT_OF_1)
    }

    fn time(&self, lane: usize, word: u64) -> f64 {
        -ln(1.0 - self.luck(lane, word)) * self.paces[lane]
    }
}

pub(super) fn time(heats: &[Heat], runner: usize, word: u64) -> f64 {
    heats[runner / LANES].time(runner % LANES, word)
}

/// The first runner with the least time. Mostly that takes no logarithm.
pub(super) fn winner(heats: &[Heat], word: u64) -> usize {
    let (favourite, next_bound) = vectorized(
        #[inline(always)]
        move || least_bounds(heats, word),
    );
    if heats[favourite / LANES].surely_beats(favourite % LANES, word, next_bound) {
        return favourite;
    }
    let mut best = (time(heats, favourite, word), favourite);
    if next_bound <= best.0 {
        for runner in 0..heats.len() * LANES {
            if heats[runner / LANES].bound(runner % LANES, word) <= best.0 {
                best = at_most((time(heats, runner, word), runner), best);
            }
        }
    }
    best.1
}

/// A runner with about the least bound, and a bound on the times of all others.
#[inline(always)]
fn least_bounds(heats: &[Heat], word: u64) -> (usize, f64) {
    // The runner rides in the low bits of its bound, so that a minimum carries it along.
    let mask = (heats.len() * LANES).next_power_of_two() as u64 - 1;
    let later = |a: f64, b: f64| if a > b { a } else { b };
    let (mut firsts, mut seconds) = ([f64::MAX; LANES], [f64::MAX; LANES]);
    for (index, heat) in heats.iter().enumerate() {
        for lane in 0..LANES {
            let runner = (index * LANES + lane) as u64;
            let bound = f64::from_bits(heat.bound(lane, word).to_bits() & !mask | runner);
            seconds[lane] = at_most(seconds[lane], later(firsts[lane], bound));
            firsts[lane] = at_most(firsts[lane], bound);
        }
    }
    for half in [4, 2, 1] {
        for lane in 0..half {
            let (a, b) = (firsts[lane], firsts[lane + half]);
            seconds[lane] = at_most(at_most(seconds[lane], seconds[lane + half]), later(a, b));
            firsts[lane] = at_most(a, b);
        }
    }
    ((firsts[0].to_bits() & mask) as usize, f64::from_bits(seconds[0].to_bits() & !mask))
}
