//! Making generators: from seeds, from raw state and from other generators.

use super::{HEAD_SIZE, LentRng, Rng};
use crate::engine::{REGISTRY, parse_name};
use crate::error::{invalid, require};
use crate::key::{Domain, Key};
use crate::memory::collected;
use crate::seed::os_random;
use crate::{DEFAULT_ENGINE, DeriveKey, Memory, Result, Seed};
use std::hint::black_box;
use std::iter::repeat_n;

impl Rng {
    /// Starts the default engine from an integer, text or bytes.
    pub fn new<'a>(seed: impl Into<Seed<'a>>) -> Result<Rng> {
        Rng::with_engine(seed, DEFAULT_ENGINE)
    }

    /// Starts the named engine, such as `"minstd"` or `"lcg(5, 1, 8)"`.
    pub fn with_engine<'a>(seed: impl Into<Seed<'a>>, engine: &str) -> Result<Rng> {
        Rng::configured(engine)?.seeded(seed.into())
    }

    /// Starts the default engine from a seed that the operating system chooses. Read it with
    /// [`seed`](Self::seed). For another engine, pass [`Seed::Os`] to
    /// [`with_engine`](Self::with_engine).
    pub fn from_os() -> Result<Rng> {
        Rng::new(Seed::Os)
    }

    /// Starts a generator from `words`, the exact numbers of its engine's state. There is no
    /// warm-up, so no outputs are skipped. A negative number, cast to `u64`, counts as its two's
    /// complement in the size that the engine uses. A state that only repeats itself is an error.
    pub fn from_words(engine: &str, words: &[u64]) -> Result<Rng> {
        let rng = Rng::configured(engine)?;
        let is_narrow = rng.source().word_bytes() == 4;
        let narrowed = |&word: &u64| match i32::try_from(word.cast_signed()) {
            Ok(word) if is_narrow => word.cast_unsigned().into(),
            _ => word,
        };
        let rng = rng.with_words(&collected(words.len(), words.iter().map(narrowed), "words")?)?;
        // Here and not in the engines, because seeding can make such a state, and its save must open.
        let mut stepped = rng.clone();
        stepped.raw();
        let (moves, name) = (stepped.words() != rng.words(), rng.row().info.name);
        require!(moves, "engine {name}: words must not be a state that only repeats itself");
        Ok(rng)
    }

    pub(super) fn configured(name: &str) -> Result<Rng> {
        let (index, parameters) = parse_name(name)?;
        let row = &REGISTRY[index];
        let size = HEAD_SIZE + 2 * row.size;
        // A visible 0 would make this a `calloc`, which passes by glibc's cache of small blocks.
        let memory = Vec::from_iter(repeat_n(black_box(0), size));
        let mut rng: Rng = Rng { memory: memory.into() };
        rng.head_mut().size = size as u32;
        rng.head_mut().row = index as u32;
        let configured = rng.source_mut().configure(&parameters);
        configured.map_err(|why| invalid!("engine {}: {why}", row.info.name))?;
        rng.head_mut().range = rng.source().range();
        Ok(rng)
    }

    fn seeded(mut self, seed: Seed) -> Result<Rng> {
        seed.refuse_saved_state()?;
        if let Seed::Text(text) = seed
            && self.source_mut().seed_text(text)
        {
            self.start(Key::of_untouched_text(text), None, 0);
            return Ok(self);
        }
        if let (Seed::Os, Some(count)) = (seed, self.source().os_words()) {
            let words: Result<Vec<_>> = (0..count).map(|_| Ok(os_random()? >> 32)).collect();
            return self.with_words(&words?);
        }
        let seed = seed.to_integer()?;
        self.source_mut().seed(seed);
        self.start(Key::of_seed(seed), Some(seed), 0);
        Ok(self)
    }

    pub(super) fn with_words(mut self, words: &[u64]) -> Result<Rng> {
        let name = self.row().info.name;
        self.source_mut().set_words(words).map_err(|why| invalid!("engine {name}: {why}"))?;
        // As read back, since some engines take one state in several spellings.
        self.start(Key::ROOT.hash(Domain::Words, &self.source().words(), &[]), None, 0);
        Ok(self)
    }

    /// Completes a generator whose engine has just been given its state.
    pub(super) fn start(&mut self, key: Key, seed: Option<u64>, position: u64) {
        let head = self.head_mut();
        head.key = key;
        head.has_seed = seed.is_some().into();
        head.seed = seed.unwrap_or(0);
        head.produced = position;
        head.drop_block();
    }
}

impl<M: Memory> Rng<M> {
    /// Makes a derived generator: an independent one with the same engine, named by text or an
    /// integer. It takes no numbers from this generator, and earlier draws do not change the
    /// result. For several keys, call it again on the result.
    #[must_use]
    pub fn derive<'a>(&self, key: impl Into<DeriveKey<'a>>) -> Rng {
        self.lent().child(self.key().child(key.into()))
    }

    /// What chained calls of [`derive`](Self::derive) give, with no generator made on the way.
    /// Bindings call it, since their `derive` takes several keys.
    #[doc(hidden)]
    pub fn derive_path<'a>(
        &self,
        first: DeriveKey<'a>,
        rest: impl IntoIterator<Item = DeriveKey<'a>>,
    ) -> Rng {
        self.lent().child(rest.into_iter().fold(self.key().child(first), Key::child))
    }
}

impl LentRng {
    fn child(&self, key: Key) -> Rng {
        let mut child = self.copy();
        child.source_mut().expand(key);
        child.start(key, None, 0);
        child
    }
}
