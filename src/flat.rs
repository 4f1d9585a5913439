//! Objects as flat memory with no pointers, which a host can keep in an array of its own.
//!
//! Such an object is to its [`Lent`] form as `String` is to `str`. Methods are written for both,
//! and the lent form has no size, so none of them can move, replace or free a host's memory.

use bytemuck::TransparentWrapper;
use std::ops::{Deref, DerefMut};

/// Whose memory an object is in. In Rust it is always the object's own, which is the default.
pub trait Memory: Sealed {
    #[doc(hidden)]
    type Words: AsRef<[u64]> + AsMut<[u64]> + ?Sized;
}

/// The object owns its memory.
#[derive(Clone, PartialEq, Eq)]
pub enum Owned {}

/// A caller of the C ABI lends the memory.
#[derive(PartialEq, Eq)]
pub enum Lent {}

impl Memory for Owned {
    type Words = Box<[u64]>;
}

impl Memory for Lent {
    type Words = [u64];
}

pub trait Sealed {}
impl Sealed for Owned {}
impl Sealed for Lent {}

/// An object's words. The cast between them and the object goes through this type, which no other
/// crate can name or infer. So no other crate can pass off its own words as an object:
///
/// ```compile_fail
/// let _: sameseed::Rng = bytemuck::TransparentWrapper::wrap(Box::<[u64]>::from([0]));
/// ```
///
/// Nor can it pass off one object as another:
///
/// ```compile_fail
/// use bytemuck::TransparentWrapper as Cast;
/// let _: sameseed::Rng = Cast::wrap(Cast::peel(sameseed::Bag::new(&[1]).unwrap()));
/// ```
#[derive(Clone, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
pub(crate) struct Private<W: ?Sized>(pub W);

impl From<Vec<u64>> for Private<Box<[u64]>> {
    fn from(words: Vec<u64>) -> Self {
        Private(words.into())
    }
}

impl<W: AsRef<[u64]> + ?Sized> Deref for Private<W> {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        self.0.as_ref()
    }
}

impl<W: AsRef<[u64]> + AsMut<[u64]> + ?Sized> DerefMut for Private<W> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        self.0.as_mut()
    }
}

/// Gives its views and copies to a `TransparentWrapper` of `memory: Private<M::Words>`.
///
/// Long methods belong on the lent form, under a short generic one. They are then compiled once,
/// and with this crate's optimisation and not the caller's.
macro_rules! flat {
    ($object:ident, $noun:literal) => {
        #[allow(dead_code, reason = "not every object changes, or has long methods")]
        impl<M: $crate::Memory> $object<M> {
            #[inline(always)]
            pub(crate) fn lent(&self) -> &$object<$crate::flat::Lent> {
                TransparentWrapper::wrap_ref(Private::wrap_ref(&*self.memory))
            }

            #[inline(always)]
            pub(crate) fn lent_mut(&mut self) -> &mut $object<$crate::flat::Lent> {
                TransparentWrapper::wrap_mut(Private::wrap_mut(&mut *self.memory))
            }

            /// For bindings, whose hosts expect an error when memory runs out.
            #[doc(hidden)]
            pub fn try_clone(&self) -> $crate::Result<$object> {
                Ok($object { memory: $crate::memory::copied(&self.memory, $noun)?.into() })
            }
        }
    };
}

pub(crate) use flat;
