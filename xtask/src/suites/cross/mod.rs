//! Other CPUs and operating systems. The C replay is what runs there, as it needs only the library.

pub mod cmake;
pub mod cpus;
pub mod emscripten;
pub mod others;
pub mod voxels;
