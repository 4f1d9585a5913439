//! Names, on their way into an object and out of it.

use super::pointers::{array, text};
use super::status::Outcome;
use super::types::{c_char, c_double, size_t};
use crate::memory::reserved;

/// A name and its number.
#[repr(C)]
pub struct sameseed_entry {
    /// UTF-8, which need not end with a zero byte.
    pub name: *const c_char,
    /// Its length in bytes.
    pub name_len: size_t,
    /// Its weight in a table, or its value in a recipe.
    pub weight: c_double,
}

/// Text and its length. It has no terminator, unless the call says so.
#[repr(C)]
pub struct sameseed_text {
    /// UTF-8.
    pub data: *const c_char,
    /// The length in bytes.
    pub len: size_t,
}

impl From<&str> for sameseed_text {
    fn from(text: &str) -> Self {
        Self { data: text.as_ptr().cast(), len: text.len() }
    }
}

/// The array and each of its names keep the header's rules for pointers.
pub(super) unsafe fn read_entries<'a>(
    data: *const sameseed_entry,
    len: usize,
    name: &str,
) -> Outcome<Vec<(&'a str, f64)>> {
    // SAFETY: the caller vouches for the array.
    let given = unsafe { array(data, len, name) }?;
    let mut entries = reserved(len, name)?;
    for entry in given {
        // SAFETY: the caller vouches for each name.
        let name = unsafe { text(entry.name, entry.name_len, "an entry's name") }?;
        entries.push((name, entry.weight));
    }
    Ok(entries)
}

/// The array and each of its texts keep the header's rules for pointers.
pub(super) unsafe fn read_names<'a>(
    data: *const sameseed_text,
    len: usize,
    name: &str,
) -> Outcome<Vec<&'a str>> {
    // SAFETY: the caller vouches for the array.
    let given = unsafe { array(data, len, name) }?;
    let mut names = reserved(len, name)?;
    for item in given {
        // SAFETY: the caller vouches for each text.
        names.push(unsafe { text(item.data, item.len, "a name") }?);
    }
    Ok(names)
}
