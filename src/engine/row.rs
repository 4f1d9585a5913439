//! A row of the registry: what is told of an engine, and how its memory is read.

use super::Engine;
use bytemuck::{Pod, cast_slice, cast_slice_mut, from_bytes, from_bytes_mut};

/// A description of an engine, from [`engines`](crate::engines).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EngineInfo {
    /// The name, without parameters: `lcg`.
    pub name: &'static str,
    /// The parameters that go in brackets after the name, or nothing: `a, c, m`.
    pub parameters: &'static str,
    /// A full name that can be used as it is: `lcg(5, 1, 8)`.
    pub example: &'static str,
    /// The range of `raw`, as text for people to read.
    pub range: &'static str,
    /// The period, as text for people to read.
    pub period: &'static str,
    /// Whether it is recommended for new projects. The others are for compatibility or teaching.
    pub recommended: bool,
}

pub(crate) struct Row {
    pub info: EngineInfo,
    /// The parameters of a name that stands for one member of a family.
    pub preset: &'static [u128],
    /// The size of the engine in units of `u64`.
    pub size: usize,
    pub view: fn(&[u64]) -> &dyn Engine,
    pub view_mut: fn(&mut [u64]) -> &mut dyn Engine,
}

pub(super) const fn row<E: Engine + Pod>(
    name: &'static str,
    range: &'static str,
    period: &'static str,
    recommended: bool,
) -> Row {
    assert!(align_of::<E>() <= align_of::<u64>());
    Row {
        info: EngineInfo { name, parameters: "", example: name, range, period, recommended },
        preset: &[],
        size: size_of::<E>().div_ceil(8),
        view: |memory| from_bytes::<E>(&cast_slice(memory)[..size_of::<E>()]),
        view_mut: |memory| from_bytes_mut::<E>(&mut cast_slice_mut(memory)[..size_of::<E>()]),
    }
}

impl Row {
    /// Lets the name take parameters. The example is spelled as a full name.
    pub(super) const fn takes(mut self, parameters: &'static str, example: &'static str) -> Self {
        self.info.parameters = parameters;
        self.info.example = example;
        self
    }

    /// Makes the name stand for these parameters.
    pub(super) const fn preset(mut self, parameters: &'static [u128]) -> Self {
        self.preset = parameters;
        self
    }
}
