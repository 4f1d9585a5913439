//! Named weights, whose draws survive a change to the table.

use super::race::{self, Heat, LANES};
use crate::error::{invalid, require};
use crate::flat::{Lent, Owned, Private, flat};
use crate::key::{Domain, Key};
use crate::memory::{collected, granted, push, reserved, zeroed};
use crate::text::normal_form;
use crate::{Generator, Memory, Result};
use bytemuck::{Pod, TransparentWrapper, Zeroable, cast_slice, cast_slice_mut};
use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

/// Within these no time overflows or is subnormal, so a weight need not be scaled by the others.
const WEIGHTS: RangeInclusive<f64> = 1e-250..=1e250;

/// A table of names and weights, for game data that changes between releases.
///
/// The order of the entries never matters. Adding one changes only the draws that now give it, and
/// removing one changes only the draws that gave it.
///
/// ```
/// # use sameseed::{Loot, Rng};
/// let chest = Loot::new([("sword", 7), ("bow", 2), ("crown", 1)])?;
/// assert_eq!(chest.chance("bow")?, 0.2);
/// println!("{}", chest.pick(&mut Rng::new("chest 1")?));
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
#[transparent(Private<M::Words>)]
pub struct Loot<M: Memory = Owned> {
    /// Its own length, the number of entries and their total weight. Then the heats, the rows, and
    /// the names: each normal form, and the caller's spelling if that differs, with a zero byte
    /// after each for C.
    pub(crate) memory: Private<M::Words>,
}

flat!(Loot, "table");

const HEAD_SIZE: usize = 3;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Row {
    weight: f64,
    name: Place,
    normal: Place,
}

/// Where text is among the names.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Place {
    start: u64,
    len: u64,
}

struct Entry<'a> {
    name: &'a str,
    normal: Cow<'a, str>,
    weight: f64,
}

impl Entry<'_> {
    /// The caller's spelling, if it is not the normal form.
    fn spelling(&self) -> Option<&str> {
        matches!(&self.normal, Cow::Owned(normal) if normal != self.name).then_some(self.name)
    }
}

/// A number, or a reference to one, that can be the weight of an entry of [`Loot`].
pub trait Weight: Copy {
    /// The nearest 64-bit float.
    fn to_f64(self) -> f64;
}

macro_rules! weights {
    ($($type:ty)*) => {$(
        impl Weight for $type {
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

weights!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64);

impl<W: Weight> Weight for &W {
    fn to_f64(self) -> f64 {
        (*self).to_f64()
    }
}

impl Loot {
    /// Takes a map, or pairs in any order. Names come back as they are spelled here, and must differ
    /// in Unicode normal form C. A weight is 0, or from 1e-250 to 1e250, and not all are 0.
    pub fn new(entries: impl IntoIterator<Item = (impl AsRef<str>, impl Weight)>) -> Result<Loot> {
        let entries = entries.into_iter();
        let mut given = reserved(entries.size_hint().0, "entries")?;
        for (name, weight) in entries {
            push(&mut given, (name, weight.to_f64()), "entries")?;
        }
        Loot::holding(&mut given.iter().map(|(name, weight)| (name.as_ref(), *weight)))
    }

    fn holding(given: &mut dyn ExactSizeIterator<Item = (&str, f64)>) -> Result<Loot> {
        let mut entries = reserved(given.len(), "entries")?;
        for (name, weight) in given {
            // Adding 0 turns −0 into 0, so that equal tables have equal memory.
            entries.push(Entry {
                name,
                normal: normal_form(name, "entries")?,
                weight: weight + 0.0,
            });
        }
        entries.sort_unstable_by(|a, b| a.normal.cmp(&b.normal));
        check(&entries)?;

        let [heat_words, row_words] = section_sizes(entries.len());
        let bytes = |it: &Entry| it.normal.len() + it.spelling().map_or(1, |name| name.len() + 2);
        let name_bytes: usize = entries.iter().map(bytes).sum();
        let len = HEAD_SIZE + heat_words + row_words + name_bytes.div_ceil(8);
        let mut memory: Vec<u64> = zeroed(len, "entries")?;
        let total: f64 = entries.iter().map(|entry| entry.weight).sum();
        memory[..HEAD_SIZE].copy_from_slice(&[len as u64, entries.len() as u64, total.to_bits()]);

        let (heats, rest) = memory[HEAD_SIZE..].split_at_mut(heat_words);
        let (rows, names) = rest.split_at_mut(row_words);
        let (heats, rows, names): (&mut [Heat], &mut [Row], &mut [u8]) =
            (cast_slice_mut(heats), cast_slice_mut(rows), cast_slice_mut(names));
        heats.fill(Heat::EMPTY);
        let mut start = 0;
        let mut write = |text: &str| {
            let place = Place { start: start as u64, len: text.len() as u64 };
            names[start..][..text.len()].copy_from_slice(text.as_bytes());
            start += text.len() + 1;
            place
        };
        for (index, entry @ &Entry { ref normal, weight, .. }) in entries.iter().enumerate() {
            let key = Key::ROOT.hash(Domain::Loot, &[], normal.as_bytes());
            heats[index / LANES].enter(index % LANES, key, weight);
            let normal = write(normal);
            rows[index] = Row { weight, name: entry.spelling().map_or(normal, &mut write), normal };
        }
        Ok(Loot { memory: memory.into() })
    }
}

fn check(sorted: &[Entry]) -> Result<()> {
    require!(!sorted.is_empty(), "entries is empty");
    for Entry { normal: name, weight, .. } in sorted {
        require!(
            *weight == 0.0 || WEIGHTS.contains(weight),
            "the weight of '{name:.80}' must be 0 or from 1e-250 to 1e250, not {weight:?}"
        );
    }
    for pair in sorted.windows(2) {
        let name = &pair[0].normal;
        require!(*name != pair[1].normal, "entries has the name '{name:.80}' twice");
    }
    require!(
        sorted.iter().any(|entry| entry.weight > 0.0),
        "entries must have a weight above 0, but those of '{:.80}' and any others are all 0",
        sorted[0].normal
    );
    Ok(())
}

/// The words that the heats and the rows take.
fn section_sizes(entries: usize) -> [usize; 2] {
    [entries.div_ceil(LANES) * (size_of::<Heat>() / 8), entries * (size_of::<Row>() / 8)]
}

impl<M: Memory> Loot<M> {
    /// A name, picked by weight. Twice the weight means twice the chance. It always takes one `u64`
    /// from the generator.
    #[inline]
    pub fn pick(&self, rng: &mut impl Generator) -> &str {
        self.lent().name_at(self.pick_index(rng) as usize)
    }

    /// `k` different names, each picked by weight from those still left. The first is what
    /// [`pick`](Self::pick) would give, and it too takes one `u64`.
    pub fn sample(&self, rng: &mut impl Generator, k: usize) -> Result<Vec<&str>> {
        self.first(rng, k, |index| self.lent().name_at(index))
    }

    /// The chance that [`pick`](Self::pick) gives this name, which must be in the table.
    pub fn chance(&self, name: &str) -> Result<f64> {
        let (loot, wanted) = (self.lent(), normal_form(name, "name")?);
        let found = loot.rows().binary_search_by(|row| loot.text_at(row.normal).cmp(&*wanted));
        let index = found.map_err(|_| invalid!("the table has no name '{name:.80}'"))?;
        Ok(loot.rows()[index].weight / f64::from_bits(loot.memory[2]))
    }

    /// Every name, sorted by its UTF-8 bytes in Unicode normal form C.
    pub fn names(&self) -> Vec<&str> {
        granted(self.try_names())
    }

    /// Every name and its weight, in the same order.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (&str, f64)> {
        let loot = self.lent();
        loot.rows().iter().map(|row| (loot.text_at(row.name), row.weight))
    }

    /// How many entries it has.
    #[allow(clippy::len_without_is_empty, reason = "it is never empty")]
    #[inline]
    pub fn len(&self) -> usize {
        self.memory[1] as usize
    }

    #[doc(hidden)]
    pub fn try_names(&self) -> Result<Vec<&str>> {
        collected(self.len(), self.entries().map(|(name, _)| name), "table")
    }

    // For the C ABI, across which a name goes as its index.

    #[doc(hidden)]
    #[inline]
    pub fn pick_index(&self, rng: &mut impl Generator) -> u64 {
        race::winner(self.lent().heats(), rng.word64()) as u64
    }

    #[doc(hidden)]
    pub fn sample_indices(&self, rng: &mut impl Generator, k: usize) -> Result<Vec<u64>> {
        self.first(rng, k, |index| index as u64)
    }

    #[doc(hidden)]
    pub fn names_indices(&self) -> Result<Vec<u64>> {
        collected(self.len(), 0..self.len() as u64, "table")
    }

    #[doc(hidden)]
    pub fn name(&self, id: u64) -> Result<&str> {
        require!(id < self.len() as u64, "id must be below {}, not {id}", self.len());
        Ok(self.lent().name_at(id as usize))
    }

    fn first<T>(
        &self,
        rng: &mut impl Generator,
        k: usize,
        result: impl Fn(usize) -> T,
    ) -> Result<Vec<T>> {
        // All room is found before anything is drawn.
        let mut runners = self.lent().runners(k)?;
        let mut results = reserved(k, "k")?;
        self.lent().rank(&mut runners, k, rng.word64());
        results.extend(runners[..k].iter().map(|&(_, index)| result(index as usize)));
        Ok(results)
    }
}

/// The bits of a time, which sort as it does, and whose it is.
type Runner = (i64, u64);

impl Loot<Lent> {
    fn runners(&self, k: usize) -> Result<Vec<Runner>> {
        let running = (0..self.len()).filter(|&index| self.rows()[index].weight > 0.0);
        let runners = collected(self.len(), running.map(|index| (0, index as u64)), "table")?;
        let count = runners.len();
        require!(k <= count, "k must be at most the number of weights above 0, {count}, not {k}");
        Ok(runners)
    }

    /// Brings the first `k` to finish to the front, in order.
    fn rank(&self, runners: &mut [Runner], k: usize, word: u64) {
        for (time, index) in runners.iter_mut() {
            *time = race::time(self.heats(), *index as usize, word).to_bits().cast_signed();
        }
        if k < runners.len() {
            runners.select_nth_unstable(k);
        }
        runners[..k].sort_unstable();
    }

    #[inline]
    fn heats(&self) -> &[Heat] {
        cast_slice(&self.memory[HEAD_SIZE..][..section_sizes(self.len())[0]])
    }

    fn rows(&self) -> &[Row] {
        let [heat_words, row_words] = section_sizes(self.len());
        cast_slice(&self.memory[HEAD_SIZE + heat_words..][..row_words])
    }

    fn name_at(&self, index: usize) -> &str {
        self.text_at(self.rows()[index].name)
    }

    fn text_at(&self, place: Place) -> &str {
        let [heat_words, row_words] = section_sizes(self.len());
        let names: &[u8] = cast_slice(&self.memory[HEAD_SIZE + heat_words + row_words..]);
        let name = &names[place.start as usize..][..place.len as usize];
        str::from_utf8(name).expect("it was copied from text")
    }
}

impl fmt::Debug for Loot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Loot ")?;
        f.debug_map().entries(self.entries()).finish()
    }
}
