//! Chooses a mutant at run time. It is a module of the copy of the library that holds them all.

use std::io::Write;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// For each function, 1 more than its chosen mutant, or 0 before its first call.
static CHOSEN: [AtomicU32; 1 << 13] = [const { AtomicU32::new(0) }; _];

/// The mutant that this function is to run, or 0. Constants are always worked out with none.
#[inline(always)]
pub const fn chosen(function: usize) -> u32 {
    const fn never(_: usize) -> u32 {
        0
    }
    std::intrinsics::const_eval_select((function,), never, at_run_time)
}

#[inline(always)]
fn at_run_time(function: usize) -> u32 {
    CHOSEN[function].load(Relaxed).checked_sub(1).unwrap_or_else(|| first_call(function))
}

#[cold]
fn first_call(function: usize) -> u32 {
    if let Ok(log) = std::env::var("REACHED") {
        let mut log = std::fs::File::options().append(true).open(log).unwrap();
        log.write_all(format!("{function}\n").as_bytes()).unwrap();
    }
    let mutant = std::env::var("MUTANT").map_or(0, |number| number.parse().unwrap());
    CHOSEN[function].store(mutant + 1, Relaxed);
    mutant
}
