//! Dice as people write them, such as `4d6dl1+2`.

mod chances;
mod modifiers;
mod odds;
mod parser;
mod pool;
mod program;
mod scanner;
mod span;
mod table;

pub use pool::Die;

use crate::flat::{Owned, Private, flat};
use crate::memory::{collected, granted};
use crate::rng::generator_methods;
use crate::{Generator, Memory, Result, Rng};
use bytemuck::{TransparentWrapper, cast_slice, checked};
use parser::{Parsed, parse};
use program::Step;
use std::fmt;
use table::Entry;

generator_methods! {
    /// Rolls dice, in the notation of [`Dice`].
    pub fn roll(&mut self, dice: &str) -> Result<i64> {
        roll(&parse(dice)?.steps, &mut &mut *self)
    }
}

impl<M: Memory> Rng<M> {
    /// [`roll`](Self::roll) in bulk.
    pub fn fill_roll(&mut self, dice: &str, out: &mut [i64]) -> Result<()> {
        program::fill(&parse(dice)?.steps, &mut self.lent_mut(), out)
    }
}

#[inline]
fn roll(steps: &[Step], rng: &mut impl Generator) -> Result<i64> {
    let mut total = [0];
    program::fill(steps, rng, &mut total).map(|()| total[0])
}

/// Dice that have been read once, with their exact odds.
///
/// | Text | Meaning |
/// |---|---|
/// | `3d6`, `d20`, `d%`, `4dF` | Dice with that many sides, with 100 sides, and Fudge dice |
/// | `4d6kh3`, `2d20kl1`, `4d6dl1`, `4d6dh1` | Keep, or drop, the highest or the lowest |
/// | `2d6r1`, `2d6ro<3` | Reroll always, or once |
/// | `3d6!`, `3d6!!` | The highest face rolls another die, or adds another roll to its own |
/// | `10d10>=8` | Count the dice that pass. `>` is strict |
/// | `(2d6 + 3) * 2`, `d20 / 2` | Arithmetic. Division rounds down |
/// | `(2d6)>=7` | 1 if the total in brackets passes, and otherwise 0 |
/// | `max(1, d4-1)`, `min(d20, d20)` | The greatest, or the least, of two or more totals |
///
/// The odds are calculated when you first ask for them, and the process keeps the latest 100 MB of
/// them. The limits are 1000 characters, 10,000 dice, 10^9 for any number, and brackets 16 deep.
///
/// ```
/// # use sameseed::{Dice, Rng};
/// let ability = Dice::new("4d6dl1")?;
/// assert_eq!((ability.min(), ability.max()), (3, 18));
/// assert!((ability.pmf(18)? - 21.0 / 1296.0).abs() < 1e-15);
/// assert_eq!(ability.roll(&mut Rng::new(1)?), Rng::new(1)?.roll("4d6kh3")?);
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
#[transparent(Private<M::Words>)]
pub struct Dice<M: Memory = Owned> {
    /// Its own length, the least and the most total, and then the steps.
    pub(crate) memory: Private<M::Words>,
}

flat!(Dice, "dice");

const HEAD_SIZE: usize = 3;

/// A roll, die by die.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// What [`Dice::roll`] would have given.
    pub total: i64,
    /// Each face that came up, in order, rerolled and dropped ones included.
    pub dice: Vec<Die>,
}

impl Dice {
    /// Reads the text.
    pub fn new(dice: &str) -> Result<Dice> {
        let Parsed { steps, totals } = parse(dice)?;
        let steps: &[u64] = cast_slice(&steps);
        let len = HEAD_SIZE + steps.len();
        let head = [len as u64, totals.least.cast_unsigned(), totals.most.cast_unsigned()];
        Ok(Dice { memory: collected(len, head.iter().chain(steps).copied(), "dice")?.into() })
    }
}

impl<M: Memory> Dice<M> {
    /// The total, as [`Rng::roll`] gives it.
    pub fn roll(&self, rng: &mut impl Generator) -> i64 {
        granted(self.try_roll(rng))
    }

    /// [`roll`](Self::roll) in bulk.
    pub fn fill(&self, rng: &mut (impl Generator + ?Sized), out: &mut [i64]) {
        granted(self.try_fill(rng, out));
    }

    /// The same roll, with each die and whether it counted.
    pub fn faces(&self, rng: &mut impl Generator) -> Roll {
        granted(self.try_faces(rng))
    }

    /// No total is below this.
    pub fn min(&self) -> i64 {
        self.memory[1].cast_signed()
    }

    /// No total is above this. An exploding die rolls at most 128 times.
    pub fn max(&self) -> i64 {
        self.memory[2].cast_signed()
    }

    /// The chance that the total is exactly `x`. It fails if the odds take too much work to
    /// calculate.
    pub fn pmf(&self, x: i64) -> Result<f64> {
        let odds = Entry::of(self.steps())?;
        let found = odds.table()?.last_up_to(x).filter(|outcome| outcome.total == x);
        Ok(found.map_or(0.0, |outcome| outcome.exactly))
    }

    /// The chance that the total is at most `x`. It fails if [`pmf`](Self::pmf) would.
    pub fn cdf(&self, x: i64) -> Result<f64> {
        Ok(Entry::of(self.steps())?.table()?.last_up_to(x).map_or(0.0, |outcome| outcome.at_most))
    }

    /// The mean total. It fails if [`pmf`](Self::pmf) would.
    pub fn mean(&self) -> Result<f64> {
        Ok(Entry::of(self.steps())?.table()?.mean)
    }

    /// The totals whose [`pmf`](Self::pmf) is above 0, from lowest to highest. It fails if `pmf`
    /// would.
    pub fn totals(&self) -> Result<Vec<i64>> {
        let odds = Entry::of(self.steps())?;
        let outcomes = &odds.table()?.outcomes;
        collected(outcomes.len(), outcomes.iter().map(|outcome| outcome.total), "dice")
    }

    // For bindings, whose hosts expect an error when memory runs out.

    #[doc(hidden)]
    pub fn try_roll(&self, rng: &mut impl Generator) -> Result<i64> {
        roll(self.steps(), rng)
    }

    #[doc(hidden)]
    pub fn try_fill(&self, mut rng: &mut (impl Generator + ?Sized), out: &mut [i64]) -> Result<()> {
        // The lent form saves each word a trip through the pointers to it.
        match rng.with_blocks() {
            Some(mut rng) => program::fill(self.steps(), &mut rng, out),
            None => program::fill(self.steps(), &mut rng, out),
        }
    }

    #[doc(hidden)]
    pub fn try_faces(&self, rng: &mut impl Generator) -> Result<Roll> {
        program::show(self.steps(), rng).map(|(total, dice)| Roll { total, dice })
    }

    fn steps(&self) -> &[Step] {
        checked::cast_slice(&self.memory[HEAD_SIZE..])
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Dice").field("min", &self.min()).field("max", &self.max()).finish()
    }
}
