//! `Array` and the packed arrays, behind one trait.

use crate::error::{Outcome, wrong_type};
use crate::memory::room;
use godot::meta::PackedElement;
use godot::prelude::*;

pub trait Items {
    fn len(&self) -> usize;

    fn at(&self, index: usize) -> Variant;

    /// A new array of this one's type, which holds the items at these places.
    fn chosen(&self, indices: &[u64]) -> Outcome<Variant>;
}

pub fn items_of(name: &str, array: &Variant) -> Outcome<Box<dyn Items>> {
    Ok(match array.get_type() {
        VariantType::ARRAY => Box::new(array.to::<AnyArray>()),
        VariantType::PACKED_BYTE_ARRAY => Box::new(array.to::<PackedByteArray>()),
        VariantType::PACKED_INT32_ARRAY => Box::new(array.to::<PackedInt32Array>()),
        VariantType::PACKED_INT64_ARRAY => Box::new(array.to::<PackedInt64Array>()),
        VariantType::PACKED_FLOAT32_ARRAY => Box::new(array.to::<PackedFloat32Array>()),
        VariantType::PACKED_FLOAT64_ARRAY => Box::new(array.to::<PackedFloat64Array>()),
        VariantType::PACKED_STRING_ARRAY => Box::new(array.to::<PackedStringArray>()),
        VariantType::PACKED_VECTOR2_ARRAY => Box::new(array.to::<PackedVector2Array>()),
        VariantType::PACKED_VECTOR3_ARRAY => Box::new(array.to::<PackedVector3Array>()),
        VariantType::PACKED_VECTOR4_ARRAY => Box::new(array.to::<PackedVector4Array>()),
        VariantType::PACKED_COLOR_ARRAY => Box::new(array.to::<PackedColorArray>()),
        _ => return Err(wrong_type(name, "an Array or a packed array", array)),
    })
}

/// The caller's array, which may be written.
pub struct ToShuffle(Variant);

impl ToShuffle {
    pub fn new(array: Variant) -> Outcome<ToShuffle> {
        if array.try_to::<AnyArray>().is_ok_and(|array| array.is_read_only()) {
            return Err("items is read-only: shuffle a duplicate()".into());
        }
        items_of("items", &array)?;
        Ok(ToShuffle(array))
    }

    pub fn len(&self) -> usize {
        items_of("items", &self.0).map_or(0, |items| items.len())
    }

    /// Brings item `order[i]` to place i.
    pub fn reorder(&self, order: &[u64]) -> Outcome<()> {
        if let Ok(array) = self.0.try_to::<AnyArray>() {
            self.0.call("assign", &[untyped(&array, order).to_variant()]);
            return Ok(());
        }
        let shuffled = items_of("items", &self.0)?.chosen(order)?;
        // Only through the variant does a change reach the caller's own packed array.
        self.0.call("clear", &[]);
        self.0.call("append_array", &[shuffled]);
        Ok(())
    }
}

fn untyped(array: &AnyArray, indices: &[u64]) -> VarArray {
    // Godot grows an array slowly, and from a slice it is sized at once.
    VarArray::from(&*Vec::from_iter(indices.iter().map(|&i| Items::at(array, i as usize))))
}

impl Items for AnyArray {
    fn len(&self) -> usize {
        AnyArray::len(self)
    }

    /// Null if another thread has since made the array shorter.
    fn at(&self, index: usize) -> Variant {
        self.get(index).unwrap_or_default()
    }

    fn chosen(&self, indices: &[u64]) -> Outcome<Variant> {
        // An empty slice keeps the type of the elements, which only Godot can assign to.
        let typed = self.subarray_shallow(0..0, None).to_variant();
        typed.call("assign", &[untyped(self, indices).to_variant()]);
        Ok(typed)
    }
}

impl<T: PackedElement> Items for PackedArray<T> {
    fn len(&self) -> usize {
        PackedArray::len(self)
    }

    fn at(&self, index: usize) -> Variant {
        self[index].to_variant()
    }

    fn chosen(&self, indices: &[u64]) -> Outcome<Variant> {
        let (items, mut chosen) = (self.as_slice(), room::<T>(indices.len())?);
        for (slot, &index) in chosen.as_mut_slice().iter_mut().zip(indices) {
            *slot = items[index as usize].clone();
        }
        Ok(chosen.to_variant())
    }
}
