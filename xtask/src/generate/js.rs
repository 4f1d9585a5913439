//! Wrappers generated from the table.

use super::File;

pub const FILES: &[File] = &[];
