//! GameMaker's `random_set_seed`, and the functions that follow it.

use super::items::not_empty;
use super::saved::{Saved, saved};
use crate::engine::{self, Engine};
use crate::error::require;
use crate::math::MAX_COUNT;
use crate::sample::finite;
use crate::text::named;
use crate::{Error, Integer, Result};
use bytemuck::{Pod, Zeroable, must_cast_mut};
use std::str::FromStr;

/// GameMaker after `random_set_seed(seed)`. It has only 65,536 different streams.
#[derive(Clone)]
pub struct GameMaker(pub(crate) State);

saved!(GameMaker);

/// What runs a GameMaker game. Each gives different numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameMakerRunner {
    /// Desktops and phones, from Studio 2 to 2024.14.
    #[default]
    Native,
    /// The HTML5 export, as of 2024.
    Html5,
    /// Desktops, in Studio 1.4.
    Native14,
}

impl FromStr for GameMakerRunner {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let runners =
            [("native", Self::Native), ("html5", Self::Html5), ("native-1.4", Self::Native14)];
        named("runner", name, runners)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct State {
    runner: u32,
    engine: engine::GameMaker,
}

impl State {
    /// The same words, as the engine whose shifts keep the sign.
    fn signed(&mut self) -> &mut engine::GameMakerHtml5 {
        must_cast_mut(&mut self.engine)
    }
}

impl GameMaker {
    /// Starts from an integer, of which only the low 32 bits count.
    pub fn new(seed: impl Integer, runner: GameMakerRunner) -> GameMaker {
        let mut state = State { runner: runner as u32, ..State::zeroed() };
        match runner {
            GameMakerRunner::Native => state.engine.seed(seed.widen() as u64),
            _ => state.signed().seed(seed.widen() as u64),
        }
        GameMaker(state)
    }

    /// A float from 0 to `x`.
    pub fn random(&mut self, x: f64) -> Result<f64> {
        finite("x", x)?;
        Ok(self.unit() * x)
    }

    /// A float from `a` to `b`, which may come in either order.
    pub fn random_range(&mut self, a: f64, b: f64) -> Result<f64> {
        finite("a", a)?;
        finite("b", b)?;
        finite("b - a", b - a)?;
        if a == b {
            return Ok(a);
        }
        let (low, high) = if a > b { (b, a) } else { (a, b) };
        let value = low + self.unit() * (high - low);
        if self.is_html5() {
            self.word();
        }
        Ok(value)
    }

    /// An integer from 0 to `n`, both included. `n` must be from −2^53 to 2^53.
    pub fn irandom(&mut self, n: i64) -> Result<i64> {
        let n = self.argument("n", n)?;
        if !self.is_html5() {
            return Ok(n.signum() * self.wide_below(n.abs() + 1));
        }
        let value = self.scaled(if n < 0 { n - 1 } else { n + 1 });
        self.word();
        Ok(value)
    }

    /// An integer from `a` to `b`, both included, which may come in either order.
    pub fn irandom_range(&mut self, a: i64, b: i64) -> Result<i64> {
        let (a, b) = (self.argument("a", a)?, self.argument("b", b)?);
        let count = (a - b).abs() + 1;
        Ok(a.min(b) + if self.is_html5() { self.scaled(count) } else { self.wide_below(count) })
    }

    /// One of the items.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Result<&'a T> {
        Ok(&items[self.choose_index(items.len() as u64)? as usize])
    }

    #[doc(hidden)]
    pub fn choose_index(&mut self, n: u64) -> Result<u64> {
        not_empty(n)?;
        require!(n < 1 << 31, "items must be fewer than 2^31, not {n}");
        Ok(match self.is_html5() {
            true => self.scaled(n.cast_signed()).cast_unsigned().min(n - 1),
            false => u64::from(self.word()) % n,
        })
    }

    fn is_html5(&self) -> bool {
        self.0.runner == GameMakerRunner::Html5 as u32
    }

    fn argument(&self, name: &str, value: i64) -> Result<i64> {
        let fits = value.unsigned_abs() <= MAX_COUNT;
        require!(fits, "{name} must be from -2^53 to 2^53, not {value}");
        Ok(if self.is_html5() { (value as i32).into() } else { value })
    }

    fn word(&mut self) -> u32 {
        (if self.is_html5() { self.0.signed().step() } else { self.0.engine.step() }) as u32
    }

    /// On HTML5 it can be 1.
    fn unit(&mut self) -> f64 {
        match self.is_html5() {
            true => f64::from(self.word() & 0x7FFF_FFFF) / f64::from(i32::MAX),
            false => f64::from(self.word()) / (1u64 << 32) as f64,
        }
    }

    fn scaled(&mut self, count: i64) -> i64 {
        ((self.unit() * count as f64) as i64 as i32).into()
    }

    fn wide_below(&mut self, count: i64) -> i64 {
        (i64::from(self.word()) | i64::from(self.word() & 0x7FFF_FFFF) << 32) % count
    }
}

impl Saved for GameMaker {
    fn words(&self) -> Vec<u64> {
        [vec![self.0.runner.into()], self.0.engine.words()].concat()
    }

    fn from_words(words: &[u64]) -> Option<GameMaker> {
        let &[runner @ 0..=2, ref words @ ..] = words else { return None };
        let mut state = State { runner: runner as u32, ..State::zeroed() };
        state.engine.set_words(words).ok()?;
        Some(GameMaker(state))
    }
}
