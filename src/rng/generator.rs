//! What `Rng` and `RngValue` have in common, so that objects take either.

use super::{LentRng, Rng, RngValue};
use crate::Memory;
use crate::key::Key;
use std::ops::{Deref, DerefMut};

/// What an object can draw from: an [`Rng`], an [`RngValue`], or a pointer to one.
pub trait Generator: Words {}

impl<G: Words + ?Sized> Generator for G {}

/// What an object can read a key from: an [`Rng`], an [`RngValue`], or a pointer to one.
pub trait Keyed: HasKey {}

impl<G: HasKey + ?Sized> Keyed for G {}

// Other crates cannot name these two, and so cannot implement those.

pub trait Words {
    fn word32(&mut self) -> u32;
    fn word64(&mut self) -> u64;
    /// A generator that will give the same words.
    fn twin(&self) -> Rng;
    /// The generator itself, if it makes its words in blocks, and so is quicker in bulk.
    fn with_blocks(&mut self) -> Option<&mut LentRng>;
}

pub trait HasKey {
    fn stream_key(&self) -> Key;
}

macro_rules! generators {
    ($([$($generics:tt)*] $type:ty: $twin:expr, $with_blocks:expr;)+) => {$(
        impl<$($generics)*> Words for $type {
            #[inline(always)]
            fn word32(&mut self) -> u32 {
                self.u32()
            }

            #[inline(always)]
            fn word64(&mut self) -> u64 {
                self.u64()
            }

            fn twin(&self) -> Rng {
                $twin(self)
            }

            #[inline(always)]
            fn with_blocks(&mut self) -> Option<&mut LentRng> {
                $with_blocks(self)
            }
        }

        impl<$($generics)*> HasKey for $type {
            fn stream_key(&self) -> Key {
                self.key()
            }
        }
    )+};
}

generators! {
    [M: Memory] Rng<M>: Rng::copy, |rng| Some(Rng::lent_mut(rng));
    [] RngValue: |value: &Self| Rng::from(*value), |_| None;
}

impl<P: DerefMut<Target: Words>> Words for P {
    #[inline(always)]
    fn word32(&mut self) -> u32 {
        (**self).word32()
    }

    #[inline(always)]
    fn word64(&mut self) -> u64 {
        (**self).word64()
    }

    fn twin(&self) -> Rng {
        (**self).twin()
    }

    #[inline(always)]
    fn with_blocks(&mut self) -> Option<&mut LentRng> {
        (**self).with_blocks()
    }
}

impl<P: Deref<Target: HasKey>> HasKey for P {
    fn stream_key(&self) -> Key {
        (**self).stream_key()
    }
}

/// Gives these methods to both `Rng` and `RngValue`. In them, `&mut { self }` is a [`Generator`].
macro_rules! generator_methods {
    ($($method:item)+) => {
        impl<M: $crate::Memory> $crate::Rng<M> {
            $($method)+
        }

        impl $crate::RngValue {
            $($method)+
        }
    };
}

pub(crate) use generator_methods;

/// For a recipe, whose sources have keys and no generators.
impl HasKey for Key {
    fn stream_key(&self) -> Key {
        *self
    }
}
