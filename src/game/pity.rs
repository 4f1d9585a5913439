//! A chance that rises with each miss.

use crate::error::require;
use crate::flat::{Owned, Private, flat};
use crate::frame::{self, Reader, SavedKind, as_impossible, impossible};
use crate::math::{MAX_COUNT, at_most};
use crate::memory::collected;
use crate::rng::unit_f64;
use crate::sample::count;
use crate::{Generator, Memory, Result};
use bytemuck::{TransparentWrapper, cast_slice};
use std::fmt;

/// The work of finding a step grows as 1 / rate.
const LEAST_RATE: f64 = 1e-5;

/// Below the step of that rate.
const LEAST_STEP: f64 = 1e-10;

/// A chance that depends on the misses since the last success, so that bad luck ends.
///
/// ```
/// # use sameseed::{Pity, Rng};
/// let (mut rng, mut critical) = (Rng::new(7)?, Pity::steady(0.25, 0)?);
/// assert!((0..12).any(|_| critical.attempt(&mut rng)));
///
/// // A patch keeps the player's misses.
/// let critical = Pity::new(&[0.1, 0.3, 1.0], critical.misses())?;
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
#[transparent(Private<M::Words>)]
pub struct Pity<M: Memory = Owned> {
    /// Its own length, and then its saved body: the misses, whether it is steady, and its step or
    /// its chances.
    pub(crate) memory: Private<M::Words>,
}

flat!(Pity, "pity");

const MISSES: usize = 1;
const IS_STEADY: usize = 2;
const HEAD_SIZE: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Chances<'a> {
    Listed(&'a [f64]),
    Steady { step: f64 },
}

impl Chances<'_> {
    #[inline]
    fn after(self, misses: u64) -> f64 {
        match self {
            Chances::Listed(chances) => chances[misses.min(chances.len() as u64 - 1) as usize],
            Chances::Steady { step } => at_most((misses + 1).cast_signed() as f64 * step, 1.0),
        }
    }

    /// One over the mean number of tries that a success takes.
    fn rate(self) -> f64 {
        // A list may go on with a tiny chance, and so give weight to a rare run of misses.
        let (negligible, last) = match self {
            Chances::Listed(chances) => (1e-200, chances.len() as u64 - 1),
            Chances::Steady { .. } => (1e-18, u64::MAX),
        };
        let (mut tries, mut alive, mut misses) = (0.0, 1.0, 0);
        while alive >= negligible {
            let chance = self.after(misses);
            if misses == last {
                return chance / (chance * tries + alive);
            }
            (tries, alive, misses) = (tries + alive, alive * (1.0 - chance), misses + 1);
        }
        1.0 / tries
    }
}

impl Pity {
    /// `chances[i]` is the chance after i misses in a row, and the last one applies from then on.
    /// `misses` is the number of misses so far, which is 0 for a new player.
    pub fn new(chances: &[f64], misses: u64) -> Result<Pity> {
        require!(!chances.is_empty(), "chances is empty");
        for (index, chance) in chances.iter().enumerate() {
            let advice = match *chance > 1.0 {
                true => ". To stop a rising chance at 1, pass min(1, chance). For 25%, pass 0.25",
                false => "",
            };
            let allowed = (0.0..=1.0).contains(chance);
            require!(allowed, "chances[{index}] must be from 0 to 1, not {chance:?}{advice}");
        }
        Pity::holding(misses, false, chances)
    }

    /// The chance rises by a constant with each miss, so that successes come at `rate` in the
    /// long run. `rate` is from 1e-5 to 1.
    pub fn steady(rate: f64, misses: u64) -> Result<Pity> {
        require!((LEAST_RATE..=1.0).contains(&rate), "rate must be from 1e-5 to 1, not {rate:?}");
        let (mut low, mut high) = (0.0, rate);
        loop {
            let step = (low + high) / 2.0;
            if step == low || step == high {
                return Pity::holding(misses, true, &[high]);
            }
            *if (Chances::Steady { step }).rate() <= rate { &mut low } else { &mut high } = step;
        }
    }

    /// Continues from what [`serialize`](Self::serialize) or [`token`](Self::token) gave.
    pub fn restore(saved: impl AsRef<[u8]>) -> Result<Pity> {
        let body = Reader(&frame::open(SavedKind::Pity, saved.as_ref())?).numbers(8)?;
        let [misses, is_steady, ref numbers @ ..] = body[..] else {
            return Err(impossible("a field is missing"));
        };
        let pity = match (is_steady, cast_slice(numbers)) {
            (0, chances) => Pity::new(chances, misses),
            (1, &[step @ LEAST_STEP..=1.0]) => Pity::holding(misses, true, &[step]),
            _ => return Err(impossible("it has neither a list of chances nor a step")),
        };
        let pity = pity.map_err(as_impossible)?;
        if pity.body() == body { Ok(pity) } else { Err(impossible("a chance is -0")) }
    }

    fn holding(misses: u64, is_steady: bool, numbers: &[f64]) -> Result<Pity> {
        count("misses", misses)?;
        let len = HEAD_SIZE + numbers.len();
        // Adding 0 turns −0 into 0, so that equal objects have equal tokens.
        let bits = numbers.iter().map(|number| (number + 0.0).to_bits());
        let words = [len as u64, misses, is_steady.into()].into_iter().chain(bits);
        Ok(Pity { memory: collected(len, words, "chances")?.into() })
    }
}

impl<M: Memory> Pity<M> {
    /// Whether this try succeeds. It takes one `u64`, even when the result is certain.
    #[inline]
    pub fn attempt(&mut self, rng: &mut impl Generator) -> bool {
        let succeeds = unit_f64(rng.word64()) < self.chance();
        self.memory[MISSES] = if succeeds { 0 } else { MAX_COUNT.min(self.misses() + 1) };
        succeeds
    }

    /// [`attempt`](Self::attempt) in bulk.
    pub fn fill(&mut self, mut rng: &mut (impl Generator + ?Sized), out: &mut [bool]) {
        out.fill_with(|| self.attempt(&mut rng));
    }

    /// The misses in a row so far.
    #[inline]
    pub fn misses(&self) -> u64 {
        self.memory[MISSES]
    }

    /// The chance that the next try succeeds.
    #[inline]
    pub fn chance(&self) -> f64 {
        self.chances().after(self.misses())
    }

    /// The share of tries that succeed in the long run.
    pub fn rate(&self) -> f64 {
        self.chances().rate()
    }

    frame::saving_methods!();

    #[doc(hidden)]
    pub fn try_serialize(&self) -> Result<Vec<u8>> {
        let body = self.body();
        let bytes = body.iter().map(|word| word.to_le_bytes());
        frame::seal(SavedKind::Pity, 8 * body.len(), bytes)
    }

    fn body(&self) -> &[u64] {
        &self.memory[MISSES..]
    }

    #[inline]
    fn chances(&self) -> Chances<'_> {
        let memory = &*self.memory;
        let numbers = cast_slice(&memory[HEAD_SIZE..]);
        match memory[IS_STEADY] {
            0 => Chances::Listed(numbers),
            _ => Chances::Steady { step: numbers[0] },
        }
    }
}

impl fmt::Debug for Pity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (misses, chances) = (self.misses(), self.chances());
        f.debug_struct("Pity").field("misses", &misses).field("chances", &chances).finish()
    }
}
