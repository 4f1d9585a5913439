//! Arrays whose size the caller chooses. Rust's own would abort the game when memory runs out.

use crate::error::{Outcome, Refusal};
use bytemuck::Zeroable;
use godot::meta::PackedElement;
use godot::prelude::*;

/// Much of Godot counts the items of an array in 32 bits.
const MAX_LEN: usize = i32::MAX as usize;

fn too_large(len: usize) -> Refusal {
    format!("an array of {len} items is too large for memory").into()
}

fn within_limit(len: usize) -> Outcome<usize> {
    if len > MAX_LEN {
        return Err(format!("an array may have at most 2^31 - 1 items, not {len}").into());
    }
    Ok(len)
}

pub fn zeroed<T: Zeroable>(len: usize) -> Outcome<Vec<T>> {
    bytemuck::try_zeroed_vec(within_limit(len)?).map_err(|()| too_large(len))
}

pub fn room<G: PackedElement>(len: usize) -> Outcome<PackedArray<G>> {
    let mut array = PackedArray::new();
    array.resize(within_limit(len)?);
    if array.len() == len { Ok(array) } else { Err(too_large(len)) }
}

/// An empty vector with room for `len` items.
pub fn reserved<T>(len: usize) -> Outcome<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| too_large(len))?;
    Ok(items)
}

/// The items, or the first error among them. They know how many they are.
pub fn collected<T>(items: impl Iterator<Item = Outcome<T>>) -> Outcome<Vec<T>> {
    let mut all = reserved(items.size_hint().0)?;
    for item in items {
        all.push(item?);
    }
    Ok(all)
}

/// For memory that Godot or a library is about to ask for, since they stop the game if there is none.
pub fn check_room(len: usize, bytes_each: usize) -> Outcome<()> {
    let room = reserved::<u8>(len.saturating_mul(bytes_each)).map_err(|_| too_large(len))?;
    std::hint::black_box(room);
    Ok(())
}
