//! The generator's idioms. Their help in the editor is in `generator/src/godot/idioms.rs`.

use crate::generated::SameSeedRng;
use crate::memory::zeroed;
use crate::prelude::*;
use sameseed::{DEFAULT_ENGINE, Rng, Seed, check_sample};

#[godot_api(secondary)]
impl SameSeedRng {
    #[func]
    fn create(seed: Variant, #[opt(default = DEFAULT_ENGINE)] engine: GString) -> Option<Gd<Self>> {
        answer("SameSeedRng.create", || {
            let engine = engine.to_string();
            Ok(Self::holding(if let Some(text) = as_text(&seed) {
                Rng::with_engine(&text, &engine)?
            } else if let Some(number) = as_integer("seed", &seed)? {
                Rng::with_engine(number, &engine)?
            } else if let Some(bytes) = as_bytes(&seed) {
                Rng::with_engine(bytes.as_slice(), &engine)?
            } else {
                return Err(wrong_type("seed", "an int, a String or a PackedByteArray", &seed));
            }))
        })
    }

    #[func]
    fn from_os(#[opt(default = DEFAULT_ENGINE)] engine: GString) -> Option<Gd<Self>> {
        answer("SameSeedRng.from_os", || {
            Ok(Self::holding(Rng::with_engine(Seed::Os, &engine.to_string())?))
        })
    }

    #[func]
    fn from_words(engine: GString, words: Variant) -> Option<Gd<Self>> {
        answer("SameSeedRng.from_words", || {
            let words = integers::<i64>("words", &words)?;
            Ok(Self::holding(Rng::from_words(&engine.to_string(), bytemuck::cast_slice(&words))?))
        })
    }

    #[func]
    fn derive(&self, key: Variant) -> Option<Gd<Self>> {
        answer("SameSeedRng.derive", || {
            let rng = self.held.read(THIS)?;
            Ok(Self::holding(if let Some(text) = as_text(&key) {
                rng.derive(&text)
            } else if let Some(number) = as_integer("key", &key)? {
                rng.derive(number)
            } else if let Some(parts) = as_integer_vector(&key) {
                rng.derive_path(parts[0].into(), parts[1..].iter().map(|&part| part.into()))
            } else {
                return Err(wrong_type("key", "an int, a String or a vector of ints", &key));
            }))
        })
    }

    #[func]
    fn words(&self) -> PackedInt64Array {
        answer("SameSeedRng.words", || packed(&self.held.read(THIS)?.words()))
    }

    #[func]
    fn bytes(&self, n: i64) -> PackedByteArray {
        answer("SameSeedRng.bytes", || {
            let mut rng = self.held.write(THIS)?;
            overlaid(fitted("n", n)?, |out| {
                rng.fill_bytes(out);
                Ok(())
            })
        })
    }

    #[func]
    fn pick(&self, items: Variant) -> Variant {
        answer("SameSeedRng.pick", || {
            let items = items_of("items", &items)?;
            Ok(items.at(self.held.write(THIS)?.pick_index(items.len() as u64)? as usize))
        })
    }

    #[func]
    fn shuffle(&self, items: Variant) {
        answer("SameSeedRng.shuffle", || {
            let items = ToShuffle::new(items)?;
            items.reorder(&self.indices(items.len() as u64, items.len())?)
        })
    }

    #[func]
    fn sample(
        &self,
        items: Variant,
        k: i64,
        #[opt(default = Optional(Variant::nil()))] weights: Optional<Variant>,
    ) -> Variant {
        answer("SameSeedRng.sample", || {
            let (items, k) = (items_of("items", &items)?, fitted("k", k)?);
            items.chosen(&if weights.0.is_nil() {
                self.indices(items.len() as u64, k)?
            } else {
                self.weighted_indices(items.len(), k, &reals("weights", &weights.0)?)?
            })
        })
    }

    #[func]
    fn sample_indices(&self, n: i64, k: i64) -> PackedInt64Array {
        answer("SameSeedRng.sample_indices", || {
            packed(&self.indices(fitted("n", n)?, fitted("k", k)?)?)
        })
    }
}

impl SameSeedRng {
    fn indices(&self, n: u64, k: usize) -> Outcome<Vec<u64>> {
        check_sample(n, k as u64, n)?;
        let mut indices = zeroed(k)?;
        self.held.write(THIS)?.sample_indices(n, &mut indices)?;
        Ok(indices)
    }

    fn weighted_indices(&self, n: usize, k: usize, weights: &[f64]) -> Outcome<Vec<u64>> {
        check_sample(n as u64, k as u64, weights.len() as u64)?;
        let mut indices = zeroed(k)?;
        self.held.write(THIS)?.sample_weighted_indices(weights, &mut indices)?;
        Ok(indices)
    }
}
