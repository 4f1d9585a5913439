//! One file of an archive, and the names that it shares with the others.

use crate::is_api;
use anyhow::{Context, Result};
use object::{FileKind, Object, ObjectSection, ObjectSymbol};

pub struct Member<'a> {
    pub name: String,
    pub bytes: &'a [u8],
    pub defines: Vec<&'a str>,
    pub needs: Vec<&'a str>,
    /// It only tells the linker which of Windows' DLLs has a function.
    pub is_import: bool,
}

impl<'a> Member<'a> {
    pub fn read(name: &[u8], bytes: &'a [u8]) -> Result<Member<'a>> {
        let name = String::from_utf8_lossy(name).into_owned();
        let is_import = FileKind::parse(bytes) == Ok(FileKind::CoffImport);
        let mut member = Member { name, bytes, defines: Vec::new(), needs: Vec::new(), is_import };
        if is_import {
            return Ok(member);
        }
        let file = object::File::parse(bytes).with_context(|| format!("in {}", member.name))?;
        member.is_import =
            file.sections().any(|section| section.name().is_ok_and(|it| it.starts_with(".idata$")));
        for symbol in file.symbols().filter(ObjectSymbol::is_global) {
            let list = if symbol.is_undefined() { &mut member.needs } else { &mut member.defines };
            list.push(symbol.name()?);
        }
        Ok(member)
    }

    pub fn defines_api(&self) -> bool {
        self.defines.iter().copied().any(is_api)
    }

    pub fn is_wasm(&self) -> bool {
        FileKind::parse(self.bytes) == Ok(FileKind::Wasm)
    }
}
