//! Runs a kernel on one set of arguments or on lists of them, once they are in its domain.

use super::kernel::CHUNK;
use crate::Result;
use crate::error::{invalid, require};
use crate::simd::vectorized;
use std::array::from_fn;

/// A function of one or two numbers.
pub(super) trait Function<const N: usize> {
    /// What its bulk form calls them.
    const LISTS: [&str; N];

    /// Whether `plain` is other code than `kernel`.
    const HAS_PLAIN_FORM: bool = false;

    fn check(arguments: [f64; N]) -> Result<()>;

    fn kernel(arguments: [f64; N]) -> f64;

    /// Whether the arguments are in the domain, and suit `plain`. It has no branches.
    fn is_plain(arguments: [f64; N]) -> bool;

    #[inline(always)]
    fn plain(arguments: [f64; N]) -> f64 {
        Self::kernel(arguments)
    }

    #[inline(always)]
    fn plain_chunk(lists: [&[f64]; N], out: &mut [f64]) {
        for (result, arguments) in out.iter_mut().zip(rows(lists)) {
            *result = Self::plain(arguments);
        }
    }

    #[cold]
    #[inline(never)]
    fn rare(arguments: [f64; N]) -> Result<f64> {
        Self::check(arguments).map(|()| Self::kernel(arguments))
    }

    #[inline(always)]
    fn single(arguments: [f64; N]) -> Result<f64> {
        if Self::is_plain(arguments) { Ok(Self::plain(arguments)) } else { Self::rare(arguments) }
    }

    /// It counts, since a loop that may stop early is not vectorised.
    #[inline(always)]
    fn are_plain(lists: [&[f64]; N]) -> bool {
        let mut others = 0;
        for arguments in rows(lists) {
            others += usize::from(!Self::is_plain(arguments));
        }
        others == 0
    }

    #[inline(never)]
    fn check_chunk(lists: [&[f64]; N], start: usize) -> Result<()> {
        for (index, arguments) in (start..).zip(rows(lists)) {
            if !Self::is_plain(arguments) {
                Self::check(arguments).map_err(|why| invalid!("at index {index}: {why}"))?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn fill(lists: [&[f64]; N], out: &mut [f64]) -> Result<()> {
        // Made in place, since a copy would double the stack that it takes.
        let mut lists = Lists { lists, repeats: [None; N], len: out.len() };
        lists.repeat_short(Self::LISTS)?;
        vectorized(
            #[inline(always)]
            || {
                let mut all_are_plain = true;
                for start in (0..out.len()).step_by(CHUNK) {
                    if !Self::are_plain(lists.chunk(start)) {
                        Self::check_chunk(lists.chunk(start), start)?;
                        all_are_plain = false;
                    }
                }
                for (index, out) in out.chunks_mut(CHUNK).enumerate() {
                    let chunk = lists.chunk(index * CHUNK);
                    if !Self::HAS_PLAIN_FORM || all_are_plain || Self::are_plain(chunk) {
                        Self::plain_chunk(chunk, out);
                    } else {
                        for (result, arguments) in out.iter_mut().zip(rows(chunk)) {
                            *result = Self::kernel(arguments);
                        }
                    }
                }
                Ok(())
            },
        )
    }
}

/// The arguments for each result.
#[inline(always)]
fn rows<const N: usize>(lists: [&[f64]; N]) -> impl Iterator<Item = [f64; N]> {
    const { assert!(N <= 2) };
    lists[0].iter().zip(lists[N - 1]).map(|(&first, &last)| from_fn(|at| [first, last][at]))
}

/// Lists that each stand for `len` items.
struct Lists<'a, const N: usize> {
    lists: [&'a [f64]; N],
    /// Copies of the only item of a list that repeats it.
    repeats: [Option<[f64; CHUNK]>; N],
    len: usize,
}

impl<const N: usize> Lists<'_, N> {
    #[inline(always)]
    fn repeat_short(&mut self, names: [&str; N]) -> Result<()> {
        for ((name, list), repeat) in names.into_iter().zip(self.lists).zip(&mut self.repeats) {
            let (given, len) = (list.len(), self.len);
            if given != len {
                require!(
                    given == 1,
                    "{name} must have the output's length ({len}) or a length of 1, not {given}"
                );
                *repeat = Some([list[0]; CHUNK]);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn chunk(&self, start: usize) -> [&[f64]; N] {
        let len = CHUNK.min(self.len - start);
        from_fn(|at| match &self.repeats[at] {
            Some(copies) => &copies[..len],
            None => &self.lists[at][start..][..len],
        })
    }
}

/// Defines a public function and its bulk form, on the kernel of the same name.
macro_rules! function {
    (
        $(#[$doc:meta])*
        $name:ident($($x:ident),+), $fill:ident($($xs:ident),+);
        check: $check:expr;
        is_plain: $is_plain:expr;
        $(plain: $plain:ident $(, $plain_chunk:ident)?;)?
    ) => {
        $(#[$doc])*
        #[inline]
        pub fn $name($($x: f64),+) -> Result<f64> {
            <$name::This as super::checked::Function<_>>::single([$($x),+])
        }

        #[doc = concat!("[`", stringify!($name), "`] for each place of `out`.")]
        pub fn $fill($($xs: &[f64],)+ out: &mut [f64]) -> Result<()> {
            <$name::This as super::checked::Function<_>>::fill([$($xs),+], out)
        }

        mod $name {
            use super::*;

            const N: usize = [$(stringify!($x)),+].len();

            pub struct This;

            impl crate::math::checked::Function<N> for This {
                const LISTS: [&str; N] = [$(stringify!($xs)),+];

                fn check([$($x),+]: [f64; N]) -> Result<()> {
                    $check
                }

                #[inline(always)]
                fn kernel([$($x),+]: [f64; N]) -> f64 {
                    kernel::$name($($x),+)
                }

                #[inline(always)]
                fn is_plain([$($x),+]: [f64; N]) -> bool {
                    $is_plain
                }

                $(
                    const HAS_PLAIN_FORM: bool = true;

                    #[inline(always)]
                    fn plain(arguments: [f64; N]) -> f64 {
                        kernel::$plain(arguments)
                    }

                    $(
                        #[inline(always)]
                        fn plain_chunk(lists: [&[f64]; N], out: &mut [f64]) {
                            kernel::$plain_chunk(lists, out)
                        }
                    )?
                )?
            }
        }
    };
}

pub(super) use function;
