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

/// A rank, and how many values have it.
pub(super) type Ranked = [i64; 2];

/// A face that came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Die {
    /// Its number of sides, or 0 for a Fudge die.
    pub sides: u32,
    /// What it shows.
    pub face: i32,
    /// False if it was rerolled or dropped, or if the dice count successes and it is not one.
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

    /// The most rolls of one die that explodes in this way.
    fn most_rolls(&self, how: Explosion) -> i64 {
        if self.can_explode() && self.explosion == how { MAX_ROLLS } else { 1 }
    }

    pub fn most_kept(&self) -> i64 {
        self.kept_of(self.count * self.most_rolls(Explosion::Separate))
    }

    /// The bounds of one value.
    fn values(&self) -> Span {
        let (faces, banned) = (self.faces, self.banned());
        let lowest = if banned.contains(faces.least) { banned.most + 1 } else { faces.least };
        let highest = if banned.contains(faces.most) { banned.least - 1 } else { faces.most };
        Span::new(lowest, highest * self.most_rolls(Explosion::Compound))
    }

    /// True if every value passes the test, and false if none does.
    pub fn foregone_test(&self) -> Option<bool> {
        let is_compound = self.most_rolls(Explosion::Compound) > 1;
        let (values, banned) =
            (self.values(), if is_compound { Span::EMPTY } else { self.banned() });
        let among =
            |span: Span| values.within(span).len() - values.within(span).within(banned).len();
        let passing = among(self.passing);
        (passing == 0 || passing == among(values)).then_some(passing > 0)
    }

    pub fn bounds(&self) -> Span {
        let (fewest, most) = (self.kept_of(self.count), self.most_kept());
        if !self.counts_successes {
            return Span::new(fewest * self.values().least, most * self.values().most);
        }
        match self.foregone_test().filter(|_| !self.can_explode()) {
            Some(all_pass) => Span::only(if all_pass { most } else { 0 }),
            None => Span::new(0, most),
        }
    }

    pub fn may_roll_again(&self) -> bool {
        self.can_explode() || self.rerolled.len() > 0
    }

    /// How long the `room` of [`roll`](Self::roll) must be.
    #[inline]
    pub fn room(&self) -> usize {
        if self.has_keep { self.count as usize + 1 } else { 0 }
    }

    /// Rolls, and gives the number of faces that came up.
    pub fn count_faces(&self, rng: &mut impl Generator) -> usize {
        let mut faces = 0;
        self.roll_values(rng, |_, _| faces += 1, |_, _| ());
        faces
    }

    /// Each face that comes up is added to the log, if there is one.
    #[inline]
    pub fn roll(
        &self,
        rng: &mut impl Generator,
        room: &mut [Ranked],
        log: Option<&mut Vec<Die>>,
    ) -> i64 {
        let Some(log) = log else { return self.roll_and_keep(rng, room, |_, _| ()).0 };
        let (first, sides) =
            (log.len(), if self.faces == FUDGE { 0 } else { self.faces.most as u32 });
        let note = |face, counted| log.push(Die { sides, face: face as i32, counted });
        let (result, last_kept) = self.roll_and_keep(rng, room, note);
        self.mark(&mut log[first..], last_kept);
        result
    }

    /// Values that are kept first have the lowest ranks. The rank of a rank is its value.
    #[inline(always)]
    fn rank(&self, value: i64) -> i64 {
        if self.keeps_highest { -value } else { value }
    }

    /// Gives the result, and the last rank that is kept with how many of it are.
    #[inline(always)]
    fn roll_and_keep(
        &self,
        rng: &mut impl Generator,
        room: &mut [Ranked],
        note: impl FnMut(i64, bool),
    ) -> (i64, Ranked) {
        let mut result = 0;
        if !self.has_keep {
            self.roll_values(rng, note, |value, _| result += self.score(value));
            return (result, [i64::MAX, 0]);
        }
        // Values that exploded are all alike, so they share one place.
        let (mut len, mut exploded) = (0, 0);
        self.roll_values(rng, note, |value, is_last| match is_last {
            true => (room[len], len) = ([self.rank(value), 1], len + 1),
            false => exploded += 1,
        });
        room[len] = [self.rank(self.faces.most), exploded];
        let ranked = &mut room[..len + usize::from(exploded > 0)];
        ranked.sort_unstable_by_key(|&[rank, _]| rank);

        let (mut left, mut last) = (self.kept_of(self.count + exploded), [i64::MIN, 0]);
        for &[rank, alike] in &*ranked {
            let kept = alike.min(left);
            if kept == 0 {
                break;
            }
            result += kept * self.score(self.rank(rank));
            last = [rank, if rank == last[0] { last[1] + kept } else { kept }];
            left -= kept;
        }
        (result, last)
    }

    /// Clears `counted` on the faces of each value that was dropped, or failed the test.
    fn mark(&self, log: &mut [Die], [last_rank, mut ties]: Ranked) {
        let (mut start, mut value, mut rolls) = (0, 0, 0);
        for end in 0..log.len() {
            let Die { face, counted: true, .. } = log[end] else { continue };
            (value, rolls) = (value + i64::from(face), rolls + 1);
            if i64::from(face) == self.faces.most && rolls < self.most_rolls(Explosion::Compound) {
                continue;
            }
            let rank = self.rank(value);
            ties -= i64::from(rank == last_rank);
            let is_kept = rank < last_rank || rank == last_rank && ties >= 0;
            let counts = is_kept && (!self.counts_successes || self.passing.contains(value));
            log[start..=end].iter_mut().for_each(|die| die.counted &= counts);
            (start, value, rolls) = (end + 1, 0, 0);
        }
    }

    /// `note` gets each face, and whether it stands. `take` gets each value, and whether it is the
    /// last of its die.
    #[inline(always)]
    fn roll_values(
        &self,
        rng: &mut impl Generator,
        mut note: impl FnMut(i64, bool),
        mut take: impl FnMut(i64, bool),
    ) {
        if self.explosion == Explosion::None && self.rerolled.len() == 0 {
            return (0..self.count).for_each(|_| {
                let face = self.faces.least + below(rng, self.faces.len());
                note(face, true);
                take(face, true);
            });
        }
        for _ in 0..self.count {
            let mut value = 0;
            for rolls in 1..=MAX_ROLLS {
                let mut face = self.faces.least + below(rng, self.faces.len());
                if self.rerolled.contains(face) {
                    note(face, false);
                    face = self.reroll(rng);
                }
                note(face, true);
                value += face;
                let explodes = self.explosion != Explosion::None && face == self.faces.most;
                let ends = !explodes || rolls == MAX_ROLLS;
                if ends || self.explosion == Explosion::Separate {
                    take(std::mem::take(&mut value), ends);
                }
                if ends {
                    break;
                }
            }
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
