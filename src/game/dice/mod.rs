//! Dice as people write them, such as `4d6dl1+2`.

mod chances;
mod odds;
mod parser;
mod pool;
mod program;
mod scanner;
mod span;

pub use pool::Die;

use crate::flat::{Lent, Owned, flat};
use crate::memory::{collected, zeroed};
use crate::rng::generator_methods;
use crate::{Error, Generator, Memory, Result, Rng};
use bytemuck::{Pod, TransparentWrapper, Zeroable, cast_slice, cast_slice_mut, checked};
use parser::parse;
use program::{Step, total};
use std::fmt;

generator_methods! {
    /// Rolls dice, in the notation of [`Dice`].
    pub fn roll(&mut self, dice: &str) -> Result<i64> {
        Ok(total(&parse(dice)?.steps, &mut &mut *self, None))
    }
}

impl<M: Memory> Rng<M> {
    /// [`roll`](Self::roll) in bulk.
    pub fn fill_roll(&mut self, dice: &str, out: &mut [i64]) -> Result<()> {
        let steps = parse(dice)?.steps;
        out.fill_with(|| total(&steps, &mut self.lent_mut(), None));
        Ok(())
    }
}

/// Dice that have been read once, with their exact odds.
///
/// | Text | Meaning |
/// |---|---|
/// | `3d6`, `d20`, `d%`, `4dF` | Dice of so many sides, of 100, and Fudge dice |
/// | `4d6kh3`, `2d20kl1`, `4d6dl1`, `4d6dh1` | Keep, or drop, the highest or the lowest |
/// | `2d6r1`, `2d6ro<3` | Reroll always, or once |
/// | `3d6!`, `3d6!!` | The highest face rolls another die, or adds another roll to its own |
/// | `10d10>=8` | Count the dice that pass. `>` is strict |
/// | `(2d6 + 3) * 2`, `d20 / 2` | Arithmetic. Division rounds down |
///
/// The limits are 1000 characters, 10,000 dice, 10^9 for any number, and brackets 16 deep.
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
#[transparent(M::Words)]
pub struct Dice<M: Memory = Owned> {
    /// A [`Head`], the steps, and then the odds or the message that says why there are none.
    pub(crate) memory: M::Words,
}

flat!(Dice, "dice");

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    len: u64,
    step_words: u64,
    min: i64,
    max: i64,
    /// 0 if there are odds.
    message_len: u64,
}

const HEAD_SIZE: usize = size_of::<Head>() / 8;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Outcome {
    total: i64,
    exactly: f64,
    at_most: f64,
}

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
    /// Reads the text, and works out its odds. If those are too costly, it still rolls.
    pub fn new(dice: &str) -> Result<Dice> {
        let parsed = parse(dice)?;
        let (mut outcomes, mut message) = (Vec::new(), String::new());
        match odds::of(&parsed.steps) {
            Ok(odds) => outcomes = with_running_sums(&odds)?,
            Err(step) => message = parsed.error_at(step, odds::TOO_COSTLY).to_string(),
        }

        let (steps, outcomes): (&[u8], &[u8]) = (cast_slice(&parsed.steps), cast_slice(&outcomes));
        let step_words = steps.len() / 8;
        let len = HEAD_SIZE + step_words + (outcomes.len() + message.len()).div_ceil(8);
        let head = Head {
            len: len as u64,
            step_words: step_words as u64,
            min: parsed.totals.least,
            max: parsed.totals.most,
            message_len: message.len() as u64,
        };
        let mut memory: Vec<u64> = zeroed(len, "dice")?;
        let mut room: &mut [u8] = cast_slice_mut(&mut memory);
        for part in [bytemuck::bytes_of(&head), steps, outcomes, message.as_bytes()] {
            room.split_off_mut(..part.len()).expect("it was counted").copy_from_slice(part);
        }
        Ok(Dice { memory: memory.into() })
    }
}

fn with_running_sums(odds: &[(i64, f64)]) -> Result<Vec<Outcome>> {
    // Dividing by their own sum makes the last exactly 1.
    let whole: f64 = odds.iter().map(|(_, chance)| chance).sum();
    let outcomes = odds.iter().scan(0.0, |sum, &(total, chance)| {
        *sum += chance;
        Some(Outcome { total, exactly: chance / whole, at_most: *sum / whole })
    });
    collected(odds.len(), outcomes, "dice")
}

impl<M: Memory> Dice<M> {
    /// The total, as [`Rng::roll`] gives it.
    pub fn roll(&self, rng: &mut impl Generator) -> i64 {
        total(self.lent().steps(), rng, None)
    }

    /// [`roll`](Self::roll) in bulk.
    pub fn fill(&self, rng: &mut Rng<impl Memory>, out: &mut [i64]) {
        let steps = self.lent().steps();
        out.fill_with(|| total(steps, &mut rng.lent_mut(), None));
    }

    /// The same roll, with each die and whether it counted.
    pub fn faces(&self, rng: &mut impl Generator) -> Roll {
        let mut dice = Vec::new();
        Roll { total: total(self.lent().steps(), rng, Some(&mut dice)), dice }
    }

    /// No total is below this.
    pub fn min(&self) -> i64 {
        self.lent().head().min
    }

    /// No total is above this. An exploding die rolls at most 128 times.
    pub fn max(&self) -> i64 {
        self.lent().head().max
    }

    /// The chance that the total is exactly `x`. It fails if the odds were too costly to work out.
    pub fn pmf(&self, x: i64) -> Result<f64> {
        let last = self.lent().last_up_to(x)?;
        Ok(last.filter(|outcome| outcome.total == x).map_or(0.0, |outcome| outcome.exactly))
    }

    /// The chance that the total is at most `x`. It fails as [`pmf`](Self::pmf) does.
    pub fn cdf(&self, x: i64) -> Result<f64> {
        Ok(self.lent().last_up_to(x)?.map_or(0.0, |outcome| outcome.at_most))
    }

    /// The mean total. It fails as [`pmf`](Self::pmf) does.
    pub fn mean(&self) -> Result<f64> {
        // Measured from the median, the terms are small, and symmetric ones all but cancel.
        let outcomes = self.lent().outcomes()?;
        let median = outcomes[outcomes.partition_point(|outcome| outcome.at_most < 0.5)].total;
        let pulls = outcomes.iter().map(|it| (it.total - median) as f64 * it.exactly);
        Ok(median as f64 + pulls.sum::<f64>())
    }

    /// The totals whose [`pmf`](Self::pmf) is above 0, in rising order. It fails as that does.
    pub fn totals(&self) -> Result<Vec<i64>> {
        let outcomes = self.lent().outcomes()?;
        collected(outcomes.len(), outcomes.iter().map(|outcome| outcome.total), "dice")
    }
}

impl Dice<Lent> {
    fn head(&self) -> &Head {
        &cast_slice(&self.memory[..HEAD_SIZE])[0]
    }

    fn steps(&self) -> &[Step] {
        checked::cast_slice(&self.memory[HEAD_SIZE..][..self.head().step_words as usize])
    }

    fn outcomes(&self) -> Result<&[Outcome]> {
        let rest = &self.memory[HEAD_SIZE + self.head().step_words as usize..];
        match self.head().message_len as usize {
            0 => Ok(cast_slice(rest)),
            len => Err(too_costly(&cast_slice(rest)[..len])),
        }
    }

    fn last_up_to(&self, x: i64) -> Result<Option<&Outcome>> {
        let outcomes = self.outcomes()?;
        Ok(outcomes[..outcomes.partition_point(|outcome| outcome.total <= x)].last())
    }
}

fn too_costly(message: &[u8]) -> Error {
    crate::error::invalid!("{}", str::from_utf8(message).expect("it was copied from text"))
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Dice").field("min", &self.min()).field("max", &self.max()).finish()
    }
}
