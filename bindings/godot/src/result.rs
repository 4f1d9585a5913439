//! From the core's values to Godot's.

use crate::error::Outcome;
use crate::memory::{check_room, room, zeroed};
use bytemuck::{Pod, Zeroable};
use godot::meta::PackedElement;
use godot::prelude::*;
use sameseed::{Die, Rng, Roll};

/// More than Godot takes for a dictionary of three entries.
const BYTES_A_DIE: usize = 1024;

/// A result of the core's, which Godot holds as a `G`.
pub trait Value<G> {
    fn convert(self) -> G;
}

macro_rules! values {
    ($($type:ty => $godot:ty: $convert:expr,)*) => {$(
        impl Value<$godot> for $type {
            #[inline]
            fn convert(self) -> $godot {
                $convert(self)
            }
        }
    )*};
}

values! {
    bool => bool: bool::from,
    bool => u8: u8::from,
    u8 => u8: u8::from,
    i32 => i64: i64::from,
    u32 => i64: i64::from,
    u64 => i64: u64::cast_signed,
    usize => i64: |x| x as i64,
    i64 => i64: i64::from,
    f32 => f32: f32::from,
    f32 => f64: f64::from,
    f64 => f64: f64::from,
    [i32; 2] => Vector2i: Vector2i::from_array,
    [f32; 3] => Vector3: Vector3::from_array,
    [f64; 2] => Vector2: |[x, y]: Self| Vector2::new(x as f32, y as f32),
    [f64; 3] => Vector3: |[x, y, z]: Self| Vector3::new(x as f32, y as f32, z as f32),
    [f64; 4] => Vector4: |parts: Self| Vector4::from_array(parts.map(|part| part as f32)),
    [f64; 4] => Quaternion: |[x, y, z, w]: Self| Quaternion::new(x as f32, y as f32, z as f32, w as f32),
    // As UTF-8, Godot would drop a byte-order mark that came first.
    &str => GString: |text: Self| GString::from(&text.chars().collect::<Vec<_>>()[..]),
    String => GString: |text| GString::from(&text),
    Option<u64> => Variant: |x: Self| x.map_or(Variant::nil(), |x| x.cast_signed().to_variant()),
}

/// It rolls a copy of the generator, so that nothing is drawn if there is no room for the dice.
pub fn shown(
    rng: &mut Rng,
    roll: impl FnOnce(&mut Rng) -> Outcome<Roll>,
) -> Outcome<VarDictionary> {
    let mut copy = rng.clone();
    let Roll { total, dice, .. } = roll(&mut copy)?;
    check_room(dice.len(), BYTES_A_DIE)?;
    *rng = copy;
    let die = |Die { sides, face, counted, .. }| {
        vdict! { "sides" => sides, "face" => face, "counted" => counted }
    };
    Ok(vdict! { "total" => total, "dice" => &dice.into_iter().map(die).collect::<Array<_>>() })
}

fn converted<T: Value<G> + Copy, G: PackedElement>(
    values: &[T],
    mut array: PackedArray<G>,
) -> PackedArray<G> {
    array.as_mut_slice().iter_mut().zip(values).for_each(|(slot, value)| *slot = value.convert());
    array
}

pub fn packed<T: Value<G> + Copy, G: PackedElement>(values: &[T]) -> Outcome<PackedArray<G>> {
    Ok(converted(values, room(values.len())?))
}

/// An array of `len` results, which are converted one by one. Room is found before any is drawn.
pub fn filled<T: Value<G> + Copy + Zeroable, G: PackedElement>(
    len: usize,
    fill: impl FnOnce(&mut [T]) -> sameseed::Result<()>,
) -> Outcome<PackedArray<G>> {
    let (mut values, array) = (zeroed(len)?, room(len)?);
    fill(&mut values)?;
    Ok(converted(&values, array))
}

/// An array in whose own memory `len` results are written, each over one or more of its items.
pub fn overlaid<T: Pod, G: PackedElement + Pod>(
    len: usize,
    fill: impl FnOnce(&mut [T]) -> sameseed::Result<()>,
) -> Outcome<PackedArray<G>> {
    let mut array = room(len.saturating_mul(size_of::<T>() / size_of::<G>()))?;
    // An empty array has no memory, and so is not aligned for `T`.
    fill(if len == 0 { &mut [] } else { bytemuck::cast_slice_mut(array.as_mut_slice()) })?;
    Ok(array)
}
