//! From Godot's values to the core's.

use crate::error::{Fallback, Outcome, Refusal, wrong_type};
use crate::items::items_of;
use crate::memory::{collected, reserved};
use godot::meta::conv::ByValue;
use godot::meta::error::ConvertError;
use godot::meta::shape::GodotShape;
use godot::meta::{GodotImmutable, GodotType};
use godot::obj::bounds::DeclUser;
use godot::obj::{Bounds, GdRef};
use godot::prelude::*;
use godot::register::property::SimpleVar;
use std::fmt::Display;

/// What errors call a method's own object.
pub const THIS: &str = "this object";

pub fn given<'a, T>(name: &str, object: &'a Option<Gd<T>>) -> Outcome<GdRef<'a, T>>
where
    T: GodotClass + Bounds<Declarer = DeclUser>,
{
    Ok(object.as_ref().ok_or_else(|| format!("{name} is null"))?.bind())
}

/// An `int` as one of the core's types of integer.
#[inline]
pub fn fitted<T: TryFrom<i64>>(name: impl Display, value: i64) -> Outcome<T> {
    let why =
        if value < 0 && T::try_from(-1).is_err() { "must not be negative" } else { "is too large" };
    T::try_from(value).map_err(|_| format!("{name} {why}: it is {value}").into())
}

/// JSON reads every number as a float, so a whole one will do if it cannot have lost a bit.
pub fn integer<T: TryFrom<i64>>(name: impl Display, value: &Variant) -> Outcome<T> {
    match value.get_type() {
        VariantType::INT => fitted(name, value.to()),
        VariantType::FLOAT => match value.to::<f64>() {
            x if x.fract() == 0.0 && x.abs() < (1u64 << 53) as f64 => fitted(name, x as i64),
            x => Err(format!("{name} must be an int, not {x:?}").into()),
        },
        _ => Err(wrong_type(name, "an int", value)),
    }
}

/// An int, or a float that stands for one, if the value is either.
pub fn as_integer(name: &str, value: &Variant) -> Outcome<Option<i64>> {
    let is_number = matches!(value.get_type(), VariantType::INT | VariantType::FLOAT);
    is_number.then(|| integer(name, value)).transpose()
}

/// The components of a `Vector2i`, a `Vector3i` or a `Vector4i`.
pub fn as_integer_vector(value: &Variant) -> Option<Vec<i32>> {
    match value.get_type() {
        VariantType::VECTOR2I => Some(value.to::<Vector2i>().to_array().into()),
        VariantType::VECTOR3I => Some(value.to::<Vector3i>().to_array().into()),
        VariantType::VECTOR4I => Some(value.to::<Vector4i>().to_array().into()),
        _ => None,
    }
}

pub fn real(name: impl Display, value: &Variant) -> Outcome<f64> {
    match value.get_type() {
        VariantType::INT => Ok(value.to::<i64>() as f64),
        VariantType::FLOAT => Ok(value.to()),
        _ => Err(wrong_type(name, "a number", value)),
    }
}

pub fn as_text(value: &Variant) -> Option<String> {
    let is_text = matches!(value.get_type(), VariantType::STRING | VariantType::STRING_NAME);
    is_text.then(|| value.stringify().to_string())
}

/// Not `try_to`, which makes a packed array of any value.
pub fn as_bytes(value: &Variant) -> Option<PackedByteArray> {
    (value.get_type() == VariantType::PACKED_BYTE_ARRAY).then(|| value.to())
}

pub fn text(name: impl Display, value: &Variant) -> Outcome<String> {
    as_text(value).ok_or_else(|| wrong_type(name, "a String", value))
}

/// Bytes, or the UTF-8 of text.
pub fn bytes(name: &str, value: &Variant) -> Outcome<Vec<u8>> {
    match as_bytes(value) {
        Some(bytes) => collected(bytes.as_slice().iter().map(|&byte| Ok(byte))),
        None => {
            let text = as_text(value).map(String::into_bytes);
            text.ok_or_else(|| wrong_type(name, "a String or a PackedByteArray", value))
        }
    }
}

pub fn from_any_seed<T>(
    seed: &Variant,
    from_integer: fn(i64) -> T,
    from_bytes: fn(&[u8]) -> sameseed::Result<T>,
) -> Outcome<T> {
    match (as_integer("seed", seed)?, as_text(seed), as_bytes(seed)) {
        (Some(number), ..) => Ok(from_integer(number)),
        (_, Some(text), _) => Ok(from_bytes(text.as_bytes())?),
        (.., Some(bytes)) => Ok(from_bytes(bytes.as_slice())?),
        _ => Err(wrong_type("seed", "an int, a String or a PackedByteArray", seed)),
    }
}

pub fn integers<T: TryFrom<i64>>(name: &str, array: &Variant) -> Outcome<Vec<T>> {
    let items = items_of(name, array)?;
    collected((0..items.len()).map(|i| integer(format_args!("{name}[{i}]"), &items.at(i))))
}

pub fn reals(name: &str, array: &Variant) -> Outcome<Vec<f64>> {
    if array.get_type() == VariantType::PACKED_FLOAT64_ARRAY {
        return collected(array.to::<PackedFloat64Array>().as_slice().iter().map(|&x| Ok(x)));
    }
    let items = items_of(name, array)?;
    collected((0..items.len()).map(|i| real(format_args!("{name}[{i}]"), &items.at(i))))
}

/// How many results lists stand for, if a list of one item repeats it. The core checks that they agree.
pub fn common_len(lists: &[&[f64]]) -> usize {
    lists.iter().map(|list| list.len()).find(|&len| len != 1).unwrap_or(1)
}

/// The coordinates of points: a list for each axis, or else one list of vectors and then nulls.
pub fn axes<const N: usize>(given: [(&str, &Variant); N]) -> Outcome<[Vec<f64>; N]> {
    let ((name, first), mut axes) = (given[0], [const { Vec::new() }; N]);
    if given[1..].iter().any(|(_, list)| !list.is_nil()) {
        for (axis, (name, list)) in axes.iter_mut().zip(given) {
            *axis = reals(name, list)?;
        }
        return Ok(axes);
    }
    let points = items_of(name, first)?;
    for axis in &mut axes {
        *axis = reserved(points.len())?;
    }
    for index in 0..points.len() {
        let point = points.at(index);
        let parts = match (N, point.get_type()) {
            (2, VariantType::VECTOR2) => widened(point.to::<Vector2>().to_array()),
            (2, VariantType::VECTOR2I) => widened(point.to::<Vector2i>().to_array()),
            (3, VariantType::VECTOR3) => widened(point.to::<Vector3>().to_array()),
            (3, VariantType::VECTOR3I) => widened(point.to::<Vector3i>().to_array()),
            _ => {
                let wanted = format!("a Vector{N} when it is the only list");
                return Err(wrong_type(format_args!("{name}[{index}]"), &wanted, &point));
            }
        };
        axes.iter_mut().zip(parts).for_each(|(axis, part)| axis.push(part));
    }
    Ok(axes)
}

fn widened<T: Into<f64> + Copy, const N: usize>(parts: [T; N]) -> [f64; 3] {
    std::array::from_fn(|axis| parts.get(axis).map_or(0.0, |&part| part.into()))
}

/// A name, or an array of them.
pub fn one_or_more_names(name: &str, given: &Variant) -> Outcome<Vec<String>> {
    if let Some(one) = as_text(given) {
        return Ok(vec![one]);
    }
    let wrong = |_| wrong_type(name, "a String or an array of them", given);
    let items = items_of(name, given).map_err(wrong)?;
    collected((0..items.len()).map(|i| text(format_args!("{name}[{i}]"), &items.at(i))))
}

/// A `Dictionary`, or an `Array` of `[name, number]`. `noun` is what errors call each number.
pub fn named_numbers(name: &str, table: &Variant, noun: &str) -> Outcome<Vec<(String, f64)>> {
    let entry = |key: Variant, number: Variant| {
        let key = text("an entry's name", &key)?;
        let number = real(format_args!("the {noun} of '{key:.80}'"), &number)?;
        Ok((key, number))
    };
    let refusal = |value: &Variant| wrong_type(name, "a Dictionary, or an Array of pairs", value);
    if let Ok(dictionary) = table.try_to::<AnyDictionary>() {
        return collected(dictionary.iter_shared().map(|(key, number)| entry(key, number)));
    }
    let pairs = table.try_to::<AnyArray>().map_err(|_| refusal(table))?;
    let pair = |pair: Variant| match pair.try_to::<AnyArray>() {
        Ok(pair) if pair.len() == 2 => entry(pair.at(0), pair.at(1)),
        _ => Err(refusal(&pair)),
    };
    collected(pairs.iter_shared().map(pair))
}

/// A square's rows, or its numbers end to end.
pub fn matrix(name: &str, array: &Variant) -> Outcome<Vec<f64>> {
    let rows = items_of(name, array)?;
    if rows.len() == 0 || items_of(name, &rows.at(0)).is_err() {
        return reals(name, array);
    }
    let mut all = reserved(rows.len().saturating_mul(rows.len()))?;
    for index in 0..rows.len() {
        let row = reals(&format!("{name}[{index}]"), &rows.at(index))?;
        if row.len() != rows.len() {
            return Err(
                format!("{name} must be square, but row {index} has the wrong length").into()
            );
        }
        all.extend(row);
    }
    Ok(all)
}

pub fn unknown_option(name: &str, known: &str) -> Refusal {
    format!("there is no option '{name:.40}': there are {known}").into()
}

/// Lets a dictionary or a variant have a default, which the crate allows only to immutable types.
#[derive(Clone, Debug)]
pub struct Optional<T>(pub T);

pub type Options = Optional<AnyDictionary>;

/// The crate has no property that takes both typed and untyped dictionaries, so this is one.
pub type Table = Optional<AnyDictionary>;

impl SimpleVar for Table {}

impl Fallback for Table {
    fn fallback() -> Table {
        no_options()
    }
}

pub fn no_options() -> Options {
    Optional(VarDictionary::new().upcast_any_dictionary())
}

#[allow(unsafe_code)]
// SAFETY: the only defaults are null and an empty dictionary, and no method changes or keeps one.
unsafe impl<T: GodotType> GodotImmutable for Optional<T> {}

impl<T: GodotType> GodotConvert for Optional<T> {
    type Via = T;

    fn godot_shape() -> GodotShape {
        T::godot_shape()
    }
}

impl<T: GodotType + Clone> ToGodot for Optional<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> T {
        self.0.clone()
    }
}

impl<T: GodotType> FromGodot for Optional<T> {
    fn try_from_godot(via: T) -> Result<Self, ConvertError> {
        Ok(Optional(via))
    }
}
