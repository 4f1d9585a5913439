//! A running checksum of a game's state. Its help is in `generator/src/godot/idioms.rs`.

use crate::generated::SameSeedMath;
use crate::prelude::*;
use sameseed::checksum;

#[godot_api(secondary)]
impl SameSeedMath {
    #[func]
    fn checksum(running: i64, value: Variant) -> i64 {
        answer(
            "SameSeedMath.checksum",
            || Ok(added(fitted("running", running)?, &value)?.convert()),
        )
    }
}

fn added(running: u64, value: &Variant) -> Outcome<u64> {
    if let Some(text) = as_text(value) {
        return Ok(checksum(running, text)?);
    }
    Ok(match value.get_type() {
        VariantType::PACKED_BYTE_ARRAY => {
            checksum(running, value.to::<PackedByteArray>().as_slice())
        }
        VariantType::PACKED_INT32_ARRAY => {
            checksum(running, value.to::<PackedInt32Array>().as_slice())
        }
        VariantType::PACKED_INT64_ARRAY => {
            checksum(running, value.to::<PackedInt64Array>().as_slice())
        }
        VariantType::PACKED_FLOAT32_ARRAY => {
            checksum(running, value.to::<PackedFloat32Array>().as_slice())
        }
        VariantType::PACKED_FLOAT64_ARRAY => {
            checksum(running, value.to::<PackedFloat64Array>().as_slice())
        }
        VariantType::ARRAY => return added_in_turn(running, &value.to()),
        _ => with_number(running, value).ok_or_else(|| {
            wrong_type("value", "a number, a String or an array of numbers", value)
        })?,
    }?)
}

fn added_in_turn(running: u64, items: &AnyArray) -> Outcome<u64> {
    // The core has to see a bad `running` even when there is no item.
    let mut sum = checksum(running, [0u8; 0])?;
    for (index, item) in items.iter_shared().enumerate() {
        let refusal = || wrong_type(format_args!("value[{index}]"), "a number", &item);
        sum = with_number(sum, &item).ok_or_else(refusal)??;
    }
    Ok(sum)
}

fn with_number(running: u64, value: &Variant) -> Option<sameseed::Result<u64>> {
    match value.get_type() {
        VariantType::BOOL => Some(checksum(running, value.to::<bool>())),
        VariantType::INT => Some(checksum(running, value.to::<i64>())),
        VariantType::FLOAT => Some(checksum(running, value.to::<f64>())),
        _ => None,
    }
}
