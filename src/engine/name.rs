//! Engine names, such as `sfc32` and `lcg(5, 1, 8)`.

use super::{DEFAULT_ENGINE, Engine, REGISTRY, Row};
use crate::Result;
use crate::error::{invalid, require};
use crate::memory::push;
use crate::text::is_space;

const MAX_NAME_BYTES: usize = 16384;

/// The index in [`REGISTRY`], and the parameters to configure the engine with.
pub(crate) fn parse_name(text: &str) -> Result<(usize, Vec<u128>)> {
    if text == DEFAULT_ENGINE {
        return Ok((0, Vec::new()));
    }
    require!(text.len() <= MAX_NAME_BYTES, "engine name is longer than {MAX_NAME_BYTES} bytes");
    let (name, brackets) = text.split_at(text.find('(').unwrap_or(text.len()));
    let name = name.trim_matches(is_space);
    let Some(index) = REGISTRY.iter().position(|f| f.info.name.eq_ignore_ascii_case(name)) else {
        return Err(invalid!("unknown engine \"{name:.80}\"; the engines are {}", known_names()));
    };
    let row = &REGISTRY[index];
    if brackets.is_empty() {
        return Ok((index, row.preset.to_vec()));
    }
    require!(!row.info.parameters.is_empty(), "engine {} takes no parameters", row.info.name);
    let Some(list) = brackets[1..].trim_matches(is_space).strip_suffix(')') else {
        return Err(invalid!("engine {}: its parameters must end with ')'", row.info.name));
    };
    let parameter = |text: &str| {
        let text = text.trim_matches(is_space);
        parse_number(text).ok_or_else(|| {
            invalid!(
                "engine {}: parameter \"{text:.80}\" is not a whole number such as 48271, 0xFF or 2^31-1",
                row.info.name
            )
        })
    };
    let mut parameters = Vec::new();
    list.split(',').try_for_each(|text| push(&mut parameters, parameter(text)?, "engine"))?;
    Ok((index, parameters))
}

/// Decimal, hexadecimal, or a power with an optional subtrahend, as moduli are usually written.
fn parse_number(text: &str) -> Option<u128> {
    let decimal = |text: &str| text.trim_matches(is_space).parse::<u128>().ok();
    if let Some(hex) = text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        return u128::from_str_radix(hex, 16).ok();
    }
    let Some((base, rest)) = text.split_once('^') else { return decimal(text) };
    let (exponent, less) = rest.split_once('-').unwrap_or((rest, "0"));
    decimal(base)?.checked_pow(decimal(exponent)?.try_into().ok()?)?.checked_sub(decimal(less)?)
}

fn known_names() -> String {
    let names = REGISTRY.iter().map(|row| match row.info.parameters {
        "" => row.info.name.to_owned(),
        parameters => format!("{}({parameters})", row.info.name),
    });
    names.collect::<Vec<_>>().join(", ")
}

pub(crate) fn full_name(row: &Row, engine: &dyn Engine) -> String {
    let parameters: Vec<_> = engine.parameters().iter().map(u128::to_string).collect();
    if parameters.is_empty() || !row.preset.is_empty() {
        row.info.name.to_owned()
    } else {
        format!("{}({})", row.info.name, parameters.join(", "))
    }
}
