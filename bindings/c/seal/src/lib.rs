//! Makes the static library that Cargo builds safe to link into any program.
//!
//! Cargo's archive also defines parts of the C library, such as `cbrt`, which replace the program's
//! own, and parts of Rust's runtime, which clash with any other Rust library. A sealed archive
//! defines only names that start with `sameseed_`.

mod member;
mod native;
mod wasm;

use anyhow::{Context, Result, bail, ensure};
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use member::Member;
use object::read::archive::{self, ArchiveFile};
use std::io::Cursor;
use std::path::Path;
use xshell::Shell;

/// Writes a sealed copy of `built`. The shell has the Rust that built it on PATH.
pub fn seal(sh: &Shell, built: &Path, sealed: &Path) -> Result<()> {
    let bytes = sh.read_binary_file(built)?;
    let archive = seal_archive(sh, &bytes);
    Ok(sh
        .write_file(sealed, archive.with_context(|| format!("cannot seal {}", built.display()))?)?)
}

fn seal_archive(sh: &Shell, bytes: &[u8]) -> Result<Vec<u8>> {
    let archive = ArchiveFile::parse(bytes)?;
    let mut members = Vec::new();
    for member in archive.members() {
        let member = member?;
        members.push(Member::read(member.name(), member.data(bytes)?)?);
    }
    let (api, helpers): (Vec<_>, Vec<_>) = members.into_iter().partition(Member::defines_api);
    ensure!(!api.is_empty(), "it has none of sameseed's functions");

    let sealed = match &api[..] {
        // LTO leaves one object, and Emscripten has its own copy of each helper that it calls.
        [only] if only.is_wasm() => vec![(only.name.clone(), wasm::seal(only.bytes)?)],
        _ => native::seal(sh, api, helpers)?,
    };
    write_archive(archive.kind(), sealed)
}

fn write_archive(like: archive::ArchiveKind, members: Vec<(String, Vec<u8>)>) -> Result<Vec<u8>> {
    let kind = match like {
        archive::ArchiveKind::Gnu => ArchiveKind::Gnu,
        archive::ArchiveKind::Bsd => ArchiveKind::Darwin,
        archive::ArchiveKind::Coff => ArchiveKind::Coff,
        other => bail!("its format, {other:?}, is not supported"),
    };
    let member = |(name, bytes)| NewArchiveMember::new(bytes, &DEFAULT_OBJECT_READER, name);
    let members: Vec<_> = members.into_iter().map(member).collect();
    let mut archive = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(&mut archive, &members, kind, false, None)?;
    Ok(archive.into_inner())
}

/// Some systems put `_` before each C name, and ARM64EC puts `#`.
fn is_api(symbol: &str) -> bool {
    symbol.trim_start_matches(['_', '#']).starts_with("sameseed_")
}
