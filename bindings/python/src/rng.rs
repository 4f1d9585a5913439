//! The generator: making, deriving and saving it.

use crate::argument::{Object, Optional, binary, bytes_or_text, text, word};
use crate::collection;
use crate::error::{raise, wrong_type};
use crate::memory::reserved;
use crate::pickling;
use crate::shared::Shared;
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString, PyTuple, PyType};
use sameseed::{DEFAULT_ENGINE, DeriveKey, Seed};

/// A random-number generator. The engine, the seed and the sequence of calls decide every result.
///
/// `seed` is a 64-bit integer, text or bytes. With none, the operating system chooses one, which
/// you can read from the `seed` property. The chacha20 engine gets its whole key from the system
/// instead, so it has no seed. `engines()` lists the engines.
///
/// Every draw of a number takes `size` (a length or a shape) to return a new NumPy array, or `out`
/// to fill an existing one. Both give the same values as one call for each item.
#[pyclass(frozen, module = "sameseed")]
pub struct Rng {
    pub state: Shared<sameseed::Rng>,
}

impl From<sameseed::Rng> for Rng {
    fn from(rng: sameseed::Rng) -> Rng {
        Rng { state: Shared::new(rng) }
    }
}

#[pymethods]
impl Rng {
    #[new]
    #[pyo3(
        signature = (seed = None, engine = Optional::Omitted),
        text_signature = "(seed=None, engine='sfc32')"
    )]
    fn new(seed: Option<&Object>, engine: Optional) -> PyResult<Rng> {
        let engine = match &engine {
            Optional::Omitted => DEFAULT_ENGINE,
            Optional::Given(engine) => text(engine, "engine")?,
        };
        let start = |seed: Seed| sameseed::Rng::with_engine(seed, engine).map_err(raise);
        let rng = match seed {
            None => start(Seed::Os),
            Some(seed) if is_integer(seed)? => start(Seed::Integer(word(seed, "seed")?)),
            Some(seed) if seed.is_instance_of::<PyString>() => start(text(seed, "seed")?.into()),
            Some(seed) => match binary(seed)? {
                Some(bytes) => start(Seed::Bytes(&bytes)),
                None => Err(wrong_type("seed", "an integer, a str or bytes", seed)),
            },
        };
        Ok(rng?.into())
    }

    /// Starts a generator from the exact numbers of its engine's state. There is no warm-up, so no
    /// outputs are skipped. A negative number counts as its two's complement.
    #[staticmethod]
    fn from_words(engine: &Object, words: &Object) -> PyResult<Rng> {
        let (engine, words) = (text(engine, "engine")?, collection::words(words, "words")?);
        Ok(sameseed::Rng::from_words(engine, &words).map_err(raise)?.into())
    }

    /// Continues from what `serialize` or `token` gave, in any language.
    #[classmethod]
    fn restore(_class: &Bound<PyType>, saved: &Object) -> PyResult<Rng> {
        Ok(sameseed::Rng::restore(bytes_or_text(saved, "saved")?).map_err(raise)?.into())
    }

    /// Makes a derived generator: an independent one with the same engine, named by text and
    /// integers.
    ///
    /// It takes no numbers from this generator, and earlier draws do not change the result.
    /// `derive(a, b)` equals `derive(a).derive(b)`.
    #[pyo3(signature = (*keys))]
    fn derive(&self, keys: &Bound<PyTuple>) -> PyResult<Rng> {
        let mut keys = keys.iter_borrowed();
        let first =
            keys.next().ok_or_else(|| PyTypeError::new_err("derive needs at least one key"))?;
        let first = key_name(&first)?;
        // All are read before the lock is taken, since `__index__` is the caller's code.
        let (mut rest, mut names) = (reserved(keys.len(), "keys")?, reserved(keys.len(), "keys")?);
        rest.extend(keys);
        for key in &rest {
            names.push(key_name(key)?);
        }
        Ok(self.state.with(|rng| rng.derive_path(first, names)).into())
    }

    /// The 64-bit seed that repeats this run. It is `None` after `derive` or `from_words`.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.state.with(|rng| rng.seed())
    }

    /// The whole state as bytes that every language and every later release can restore.
    fn serialize(&self) -> Vec<u8> {
        self.state.with(|rng| rng.serialize())
    }

    /// The whole state as one line of text that is safe in URLs and JSON.
    fn token(&self) -> String {
        self.state.with(|rng| rng.token())
    }

    /// The numbers of the engine's current state, in the form that `from_words` takes.
    fn words(&self) -> Vec<u64> {
        self.state.with(|rng| rng.words())
    }

    /// A separate generator that will give the same values.
    fn clone(&self) -> Rng {
        self.state.copy().into()
    }

    /// Takes on the state of `other`, for the adapters, whose hosts keep hold of one generator.
    #[pyo3(name = "_assign")]
    fn assign(&self, other: &Rng) {
        let other = other.state.copy();
        self.state.with(|rng| *rng = other);
    }

    /// Serves `pickle` and `copy` alike.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        pickling::restoring::<Rng>(py, self.serialize())
    }

    fn __eq__(&self, other: &Rng) -> bool {
        self.state == other.state
    }

    fn __repr__(&self) -> String {
        let rng = self.state.copy();
        let seed = rng.seed().map_or("None".to_owned(), |seed| seed.to_string());
        format!("<Rng engine='{}' seed={seed} position={}>", rng.engine(), rng.position())
    }
}

fn is_integer(value: &Object) -> PyResult<bool> {
    Ok(value.is_instance_of::<PyInt>()
        || !value.is_instance_of::<PyString>()
            && value.hasattr(intern!(value.py(), "__index__"))?)
}

fn key_name<'a>(key: &'a Object) -> PyResult<DeriveKey<'a>> {
    if is_integer(key)? {
        Ok(DeriveKey::Integer(word(key, "key")?))
    } else if key.is_instance_of::<PyString>() {
        Ok(DeriveKey::Text(text(key, "key")?))
    } else {
        Err(wrong_type("key", "an integer or a str", key))
    }
}
