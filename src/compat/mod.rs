//! Other runtimes' generators, with their own seeding, calls and quirks, so that a game that has
//! shipped can keep its players' seeds. For anything new, use [`Rng`](crate::Rng).
//!
//! ```
//! use sameseed::compat::{Java, Python};
//!
//! assert_eq!(Python::new(42).random(), 0.6394267984578837);
//! assert_eq!(Java::new(42).next_int(), -1170105035);
//! ```

mod c;
mod chances;
mod dotnet;
mod gamemaker;
mod godot;
mod items;
mod java;
mod numpy;
mod python;
mod saved;
mod seedrandom;
mod twister;
mod unity;

pub use c::{C, CLibrary};
pub use dotnet::DotNet;
pub use gamemaker::{GameMaker, GameMakerRunner};
pub use godot::Godot;
pub use java::Java;
pub use numpy::NumPy;
pub use python::Python;
#[doc(hidden)]
pub use saved::saved_class;
pub use seedrandom::Seedrandom;
pub use unity::UnityRandom;
