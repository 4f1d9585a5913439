//! The odds of a text, which are worked out when first asked for.
//!
//! A `Dice` is flat and never changes, so it cannot keep them. The process keeps the latest instead.

use super::odds;
use super::program::Step;
use crate::memory::{collected, copied};
use crate::{ErrorKind, Result};
use bytemuck::cast_slice;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MAX_KEPT: usize = 1024;

/// Room for four of the largest tables.
const MAX_KEPT_BYTES: usize = 100_000_000;

/// The latest first. Nothing allocates under this lock, since in JavaScript that may throw.
static KEPT: Mutex<Kept> = Mutex::new([const { None }; MAX_KEPT]);

type Kept = [Option<Arc<Entry>>; MAX_KEPT];

pub(super) struct Entry {
    steps: Vec<u64>,
    /// The error if they are too costly, which took as long to find.
    table: Result<Table>,
}

pub(super) struct Table {
    pub outcomes: Vec<Outcome>,
    pub mean: f64,
}

pub(super) struct Outcome {
    pub total: i64,
    pub exactly: f64,
    pub at_most: f64,
}

impl Entry {
    pub fn of(steps: &[Step]) -> Result<Arc<Entry>> {
        let key: &[u64] = cast_slice(steps);
        if let Some(entry) = bring_forward(&mut lock(), key) {
            return Ok(entry);
        }
        let table = match odds::of(steps).and_then(|odds| Table::new(&odds)) {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => return Err(error),
            table => table,
        };
        let entry = Arc::new(Entry { steps: copied(key, "dice")?, table });
        keep(&mut lock(), &entry);
        Ok(entry)
    }

    pub fn table(&self) -> Result<&Table> {
        self.table.as_ref().map_err(Clone::clone)
    }

    fn bytes(&self) -> usize {
        let outcomes = self.table.as_ref().map_or(0, |table| size_of_val(&table.outcomes[..]));
        size_of_val(&self.steps[..]) + outcomes
    }
}

fn lock() -> MutexGuard<'static, Kept> {
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn bring_forward(kept: &mut Kept, key: &[u64]) -> Option<Arc<Entry>> {
    let index = kept.iter().map_while(Option::as_ref).position(|entry| entry.steps == key)?;
    kept[..=index].rotate_right(1);
    kept[0].clone()
}

fn keep(kept: &mut Kept, entry: &Arc<Entry>) {
    // Another thread may have been working on the same.
    if bring_forward(kept, &entry.steps).is_some() {
        return;
    }
    kept.rotate_right(1);
    kept[0] = Some(Arc::clone(entry));
    let mut bytes = 0;
    for slot in kept.iter_mut().take_while(|slot| slot.is_some()) {
        bytes += slot.as_deref().map_or(0, Entry::bytes);
        slot.take_if(|_| bytes > MAX_KEPT_BYTES);
    }
}

impl Table {
    fn new(odds: &[(i64, f64)]) -> Result<Table> {
        // Dividing by their own sum makes the last exactly 1.
        let whole: f64 = odds.iter().map(|(_, chance)| chance).sum();
        let outcomes = odds.iter().scan(0.0, |sum, &(total, chance)| {
            *sum += chance;
            Some(Outcome { total, exactly: chance / whole, at_most: *sum / whole })
        });
        let outcomes = collected(odds.len(), outcomes, "dice")?;
        // Measured from the median, the terms are small, and symmetric ones all but cancel.
        let median = outcomes[outcomes.partition_point(|outcome| outcome.at_most < 0.5)].total;
        let pulls = outcomes.iter().map(|it| (it.total - median) as f64 * it.exactly);
        Ok(Table { mean: median as f64 + pulls.sum::<f64>(), outcomes })
    }

    pub fn last_up_to(&self, x: i64) -> Option<&Outcome> {
        self.outcomes[..self.outcomes.partition_point(|outcome| outcome.total <= x)].last()
    }
}
