//! Chooses a mutant at run time. It is a module of the copy of the library that holds them all.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The variable has a switch's number, then its mutant's, and so on.
static MUTANTS: LazyLock<BTreeMap<usize, usize>> = LazyLock::new(|| {
    let text = std::env::var("MUTANTS").unwrap_or_default();
    let numbers = Vec::from_iter(text.split_whitespace().map(|it| it.parse().unwrap()));
    numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
});

/// The file that lists the switches in use. It is opened once, since some tests ration memory.
static REACHED: LazyLock<Option<File>> =
    LazyLock::new(|| File::options().append(true).open(std::env::var("REACHED").ok()?).ok());

/// For each switch, 1 more than its chosen mutant, or 0 before its first use.
static CHOSEN: [AtomicU32; 1 << 14] = [const { AtomicU32::new(0) }; _];

/// The mutant that this switch is to run, or 0. Constants are always worked out with none.
#[inline(always)]
pub const fn chosen(switch: usize) -> u32 {
    const fn never(_: usize) -> u32 {
        0
    }
    std::intrinsics::const_eval_select((switch,), never, at_run_time)
}

#[inline(always)]
fn at_run_time(switch: usize) -> u32 {
    if CHOSEN[switch].load(Relaxed) == 1 { 0 } else { look_up(switch) }
}

#[cold]
#[inline(never)]
extern "C" fn look_up(switch: usize) -> u32 {
    if CHOSEN[switch].load(Relaxed) == 0 {
        if let Some(mut log) = REACHED.as_ref() {
            log.write_all(&(switch as u16).to_ne_bytes()).unwrap();
        }
        let mutant = MUTANTS.get(&switch).map_or(0, |&it| it as u32);
        CHOSEN[switch].store(mutant + 1, Relaxed);
    }
    CHOSEN[switch].load(Relaxed) - 1
}

/// The one type of a function's own iterator and of its mutants'.
pub enum Either<I: Iterator> {
    Own(I),
    Mutant(std::vec::IntoIter<I::Item>),
}

impl<I: Iterator> Iterator for Either<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        match self {
            Either::Own(items) => items.next(),
            Either::Mutant(items) => items.next(),
        }
    }
}
