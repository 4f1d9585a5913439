//! Random numbers that are the same, bit for bit, in Rust, C, C++, C#, Python and JavaScript, on
//! every platform and in every release.
//!
//! ```
//! use sameseed::Rng;
//!
//! let mut rng = Rng::new(12345)?;
//! assert_eq!(rng.u32(), 235160590);
//!
//! let mut loot = rng.derive("loot");
//! let saved = loot.token();
//! let gold = loot.between(10, 50)?;
//! assert_eq!(Rng::restore(saved)?.between(10, 50)?, gold);
//! # Ok::<(), sameseed::Error>(())
//! ```
//!
//! Every draw is a method of [`Rng`]. A call that returns an [`Error`] has changed neither the
//! generator nor its output.

#![warn(missing_docs)]

#[cfg(all(target_arch = "x86", not(target_feature = "sse2")))]
compile_error!("sameseed needs SSE2 on x86: the x87 unit rounds differently from every other CPU");

mod adapters;
mod checksum;
pub mod compat;
mod engine;
mod error;
#[cfg(feature = "capi")]
#[allow(unsafe_code)]
#[doc(hidden)]
pub mod ffi;
mod flat;
mod frame;
mod game;
#[cfg_attr(sameseed_js, path = "host/javascript.rs")]
mod host;
mod integer;
mod key;
pub mod math;
mod memory;
#[doc(hidden)]
pub mod picture;
mod pool;
mod recipe;
mod rng;
mod sample;
mod seed;
#[doc(hidden)]
pub mod simd;
pub mod stats;
mod text;
mod world;

pub use checksum::{ChecksumValue, checksum};
pub use engine::{DEFAULT_ENGINE, EngineInfo, engines};
pub use error::{Error, ErrorKind, Result};
pub use flat::{Memory, Owned};
#[doc(hidden)]
pub use frame::SavedKind;
pub use game::{Bag, Dice, Die, Loot, Pity, Roll, Weight};
pub use integer::{Index, Integer};
pub use key::DeriveKey;
pub use rand_core;
pub use recipe::{Names, Recipe};
pub use rng::{Generator, Keyed, Rng, RngValue};
#[doc(hidden)]
pub use sample::check_sample;
pub use sample::{MultivariateNormal, Weighted};
pub use seed::Seed;
pub use world::{
    Cells, CellsOptions, Fold, Noise, NoiseKind, NoiseOptions, Scatter, ScatterOptions,
};
