//! The list of engines. An engine joins the library, and every shared test, by a row here.

use super::{Engine, minstd, sfc, sfc_wide};
use bytemuck::{Pod, cast_slice, cast_slice_mut, from_bytes, from_bytes_mut};

/// The engine that a generator has unless another is named.
pub const DEFAULT_ENGINE: &str = "sfc32";

const GOOD: bool = true;
const WEAK: bool = false;

/// The default comes first.
#[rustfmt::skip]
pub(crate) static FAMILIES: &[Family] = &[
    row::<sfc::Sfc32>("sfc32", "0 to 2^32 - 1", "about 2^127", GOOD),
    row::<sfc_wide::Sfc32Wide>("sfc32-wide", "0 to 2^32 - 1", "about 2^127 a lane", GOOD),
    row::<minstd::Minstd<48271>>("minstd", "1 to 2^31 - 2", "2^31 - 2", WEAK),
    row::<minstd::Minstd<16807>>("minstd0", "1 to 2^31 - 2", "2^31 - 2", WEAK),
];

/// What [`engines`] tells of an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EngineInfo {
    /// The name, without parameters: `lcg`.
    pub name: &'static str,
    /// The parameters that go in brackets after the name, or nothing: `a, c, m`.
    pub parameters: &'static str,
    /// A full name that can be used as it is: `lcg(5, 1, 8)`.
    pub example: &'static str,
    /// The range of `raw`, in words.
    pub range: &'static str,
    /// The period, in words.
    pub period: &'static str,
    /// Whether it is fit for new work. The rest are for compatibility or teaching.
    pub recommended: bool,
}

/// Describes every engine, the default first.
pub fn engines() -> impl ExactSizeIterator<Item = &'static EngineInfo> {
    FAMILIES.iter().map(|family| &family.info)
}

pub(crate) struct Family {
    pub info: EngineInfo,
    /// The parameters of a name that stands for one member of a family.
    pub preset: &'static [u128],
    /// The size of the engine in units of `u64`.
    pub size: usize,
    pub view: fn(&[u64]) -> &dyn Engine,
    pub view_mut: fn(&mut [u64]) -> &mut dyn Engine,
}

const fn row<E: Engine + Pod>(
    name: &'static str,
    range: &'static str,
    period: &'static str,
    recommended: bool,
) -> Family {
    assert!(align_of::<E>() <= align_of::<u64>());
    Family {
        info: EngineInfo { name, parameters: "", example: name, range, period, recommended },
        preset: &[],
        size: size_of::<E>().div_ceil(8),
        view: |memory| from_bytes::<E>(&cast_slice(memory)[..size_of::<E>()]),
        view_mut: |memory| from_bytes_mut::<E>(&mut cast_slice_mut(memory)[..size_of::<E>()]),
    }
}
