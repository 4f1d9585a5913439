//! The list of engines.

use super::prelude::*;
use crate::engines;
use crate::error::invalid;

/// A description of an engine, from `sameseed_describe_engine`. Its text lasts as long as the
/// library.
#[repr(C)]
pub struct sameseed_engine_info {
    /// The name, without parameters.
    pub name: sameseed_text,
    /// The parameters that go in brackets after the name, or nothing.
    pub parameters: sameseed_text,
    /// A full name that can be used as it is.
    pub example: sameseed_text,
    /// The range of `sameseed_raw`, as text for people to read.
    pub range: sameseed_text,
    /// The period, as text for people to read.
    pub period: sameseed_text,
    /// 1 if it is recommended for new projects, and 0 if it is for compatibility or teaching.
    pub recommended: u8,
}

/// How many engines there are.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_engine_count() -> size_t {
    engines().len()
}

/// Describes an engine. Index 0 is the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_describe_engine(
    index: size_t,
    out: *mut sameseed_engine_info,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let out = unsafe { place(out, "out") }?;
        let count = engines().len();
        let info = engines()
            .nth(index)
            .ok_or_else(|| invalid!("index must be below {count}, not {index}"))?;
        out.write(sameseed_engine_info {
            name: info.name.into(),
            parameters: info.parameters.into(),
            example: info.example.into(),
            range: info.range.into(),
            period: info.period.into(),
            recommended: info.recommended.into(),
        });
        Ok(())
    })
}
