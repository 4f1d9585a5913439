//! Seals an object for Emscripten. No objcopy can change its symbols.
//!
//! The format is in `Linking.md`, of WebAssembly's tool conventions.

use crate::is_api;
use anyhow::Result;
use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{BinaryReader, CustomSectionReader, KnownCustom, Linking, Parser, Payload};
use wasmparser::{SymbolFlags, SymbolInfo};

/// Emscripten turns each feature of an object into an option for its optimiser, which before 3.1.74
/// does not know these. They are parts of `bulk-memory` and `reference-types`, which stay.
const NEW_FEATURES: [&str; 2] = ["bulk-memory-opt", "call-indirect-overlong"];

pub fn seal(object: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(object) {
        let payload = payload?;
        if let Payload::CustomSection(section) = &payload {
            let data = match section.name() {
                "linking" => with_only_the_api_global(section)?,
                "target_features" => without_new_features(section.data())?,
                _ => section.data().to_vec(),
            };
            module.section(&CustomSection { name: section.name().into(), data: data.into() });
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &object[range] });
        }
    }
    Ok(module.finish())
}

fn with_only_the_api_global(section: &CustomSectionReader) -> Result<Vec<u8>> {
    let mut data = section.data().to_vec();
    let KnownCustom::Linking(subsections) = section.as_known() else {
        anyhow::bail!("its linking section is of an unknown version");
    };
    for subsection in subsections {
        let Linking::SymbolTable(symbols) = subsection? else { continue };
        for symbol in symbols.into_iter_with_offsets() {
            let (offset, symbol) = symbol?;
            if defined_name(symbol).is_some_and(|name| !is_api(name)) {
                // The symbol's flags follow the byte of its kind, with their lowest bits first.
                let flags = &mut data[offset - section.data_offset() + 1];
                *flags &= !(SymbolFlags::BINDING_WEAK.bits() as u8);
                *flags |= SymbolFlags::BINDING_LOCAL.bits() as u8;
            }
        }
    }
    Ok(data)
}

fn defined_name(symbol: SymbolInfo<'_>) -> Option<&str> {
    match symbol {
        SymbolInfo::Func { flags, name, .. } if !flags.contains(SymbolFlags::UNDEFINED) => name,
        SymbolInfo::Data { name, symbol: Some(_), .. } => Some(name),
        _ => None,
    }
}

fn without_new_features(section: &[u8]) -> Result<Vec<u8>> {
    let mut reader = BinaryReader::new(section, 0);
    let mut kept = Vec::new();
    for _ in 0..reader.read_var_u32()? {
        let (sign, name) = (reader.read_u8()?, reader.read_string()?);
        if !NEW_FEATURES.contains(&name) {
            kept.push((sign, name));
        }
    }
    let mut data = Vec::new();
    kept.len().encode(&mut data);
    for (sign, name) in kept {
        data.push(sign);
        name.encode(&mut data);
    }
    Ok(data)
}
