//! Some dice of one kind, with their modifiers.

use super::span::Span;
use crate::Generator;
use crate::rng::MAX_TRIES;
use crate::sample::up_to;
use bytemuck::{CheckedBitPattern, NoUninit};

/// The most rolls of one exploding die.
pub(super) const MAX_ROLLS: i64 = MAX_TRIES as i64;

pub(super) const FUDGE: Span = Span::new(-1, 1);

#[derive(Clone, Copy, PartialEq, CheckedBitPattern, NoUninit)]
#[repr(u8)]
pub(super) enum Explosion {
    None,
    /// Each further roll is a die of its own.
    Separate,
    /// Further rolls add to their die.
    Compound,
}

#[derive(Clone, Copy, CheckedBitPattern, NoUninit)]
#[repr(C)]
pub(super) struct Pool {
    pub count: i64,
    pub faces: Span,
    /// Among the faces.
    pub rerolled: Span,
    /// The values that are successes, if it counts those.
    pub passing: Span,
    /// How many values are kept, or else dropped.
    pub chosen: u16,
    pub drops_chosen: bool,
    pub keeps_highest: bool,
    pub has_keep: bool,
    pub rerolls_once: bool,
    pub counts_successes: bool,
    pub explosion: Explosion,
}

/// A face that came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Die {
    /// Its number of sides, or 0 for a Fudge die.
    pub sides: u32,
    /// What it shows.
    pub face: i32,
    /// False if it was rerolled or dropped, or is not a success where those are counted.
    pub counted: bool,
}

impl Pool {
    pub const fn plain(count: i64, faces: Span) -> Pool {
        Pool {
            count,
            faces,
            rerolled: Span::EMPTY,
            passing: Span::EMPTY,
            chosen: 0,
            drops_chosen: true,
            keeps_highest: true,
            has_keep: false,
            rerolls_once: false,
            counts_successes: false,
            explosion: Explosion::None,
        }
    }

    /// The faces on which no roll ends.
    pub fn banned(&self) -> Span {
        if self.rerolls_once { Span::EMPTY } else { self.rerolled }
    }

    pub fn can_explode(&self) -> bool {
        self.explosion != Explosion::None && !self.banned().contains(self.faces.most)
    }

    pub fn kept_of(&self, values: i64) -> i64 {
        if self.drops_chosen { values - i64::from(self.chosen) } else { self.chosen.into() }
    }

    /// What a kept value adds to the result.
    #[inline]
    pub fn score(&self, value: i64) -> i64 {
        if self.counts_successes { self.passing.contains(value).into() } else { value }
    }

    pub fn least_score(&self) -> i64 {
        if self.counts_successes { 0 } else { self.faces.least }
    }

    pub fn bounds(&self) -> Span {
        let (faces, banned) = (self.faces, self.banned());
        let rolls = |how| if self.can_explode() && self.explosion == how { MAX_ROLLS } else { 1 };
        let fewest = self.kept_of(self.count);
        let most = self.kept_of(self.count * rolls(Explosion::Separate));
        if !self.counts_successes {
            let lowest = if banned.contains(faces.least) { banned.most + 1 } else { faces.least };
            let highest = if banned.contains(faces.most) { banned.least - 1 } else { faces.most };
            return Span::new(fewest * lowest, most * highest * rolls(Explosion::Compound));
        }
        if self.can_explode() {
            return Span::new(0, most);
        }
        let passing = self.passing.within(faces).len() - self.passing.within(banned).len();
        let all_pass = passing == faces.len() - banned.len();
        Span::new(if all_pass { fewest } else { 0 }, if passing > 0 { most } else { 0 })
    }

    /// Each face that comes up is added to the log, if there is one.
    #[inline]
    pub fn roll(&self, rng: &mut impl Generator, log: Option<&mut Vec<Die>>) -> i64 {
        if self.has_keep || log.is_some() {
            return self.roll_and_choose(rng, log);
        }
        let mut result = 0;
        self.roll_values(rng, None, |value, _| result += self.score(value));
        result
    }

    fn roll_and_choose(&self, rng: &mut impl Generator, mut log: Option<&mut Vec<Die>>) -> i64 {
        let sign = if self.keeps_highest { -1 } else { 1 };
        let mut ranked = Vec::with_capacity(self.count as usize);
        // The faces of value i are between edges i and i + 1 of the log.
        let mut edges = Vec::from_iter(log.as_ref().map(|log| log.len()));
        self.roll_values(rng, log.as_deref_mut(), |value, edge| {
            ranked.push((sign * value, ranked.len() as u64));
            edges.extend(edge);
        });
        ranked.sort_unstable();

        let (kept, mut result) = (self.kept_of(ranked.len() as i64), 0);
        for (rank, (signed, index)) in (0..).zip(ranked) {
            let score = self.score(sign * signed);
            if rank < kept && (score > 0 || !self.counts_successes) {
                result += score;
            } else if let Some(log) = &mut log {
                let faces = &mut log[edges[index as usize]..edges[index as usize + 1]];
                faces.iter_mut().for_each(|die| die.counted = false);
            }
        }
        result
    }

    /// `take` gets each value, and the length of the log after its faces.
    #[inline(always)]
    fn roll_values(
        &self,
        rng: &mut impl Generator,
        mut log: Option<&mut Vec<Die>>,
        mut take: impl FnMut(i64, Option<usize>),
    ) {
        for _ in 0..self.count {
            let mut value = 0;
            for rolls in 1..=MAX_ROLLS {
                let mut face = self.faces.least + below(rng, self.faces.len());
                if self.rerolled.contains(face) {
                    self.note(&mut log, face, false);
                    face = self.reroll(rng);
                }
                self.note(&mut log, face, true);
                value += face;
                let explodes = self.explosion != Explosion::None && face == self.faces.most;
                let ends = !explodes || rolls == MAX_ROLLS;
                if ends || self.explosion == Explosion::Separate {
                    take(std::mem::take(&mut value), log.as_ref().map(|log| log.len()));
                }
                if ends {
                    break;
                }
            }
        }
    }

    #[inline(always)]
    fn note(&self, log: &mut Option<&mut Vec<Die>>, face: i64, counted: bool) {
        if let Some(log) = log {
            let sides = if self.faces == FUDGE { 0 } else { self.faces.most as u32 };
            log.push(Die { sides, face: face as i32, counted });
        }
    }

    /// It draws straight from the faces that can stand, and so takes no longer if they are few.
    fn reroll(&self, rng: &mut impl Generator) -> i64 {
        let banned = self.banned();
        let face = self.faces.least + below(rng, self.faces.len() - banned.len());
        if face >= banned.least { face + banned.len() } else { face }
    }
}

#[inline(always)]
fn below(rng: &mut impl Generator, n: i64) -> i64 {
    up_to(rng, n.cast_unsigned() - 1).cast_signed()
}
