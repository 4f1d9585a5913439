//! Seals the objects of Linux, Android, Apple's systems and Windows.
//!
//! Symbols are renamed and not made local, since that would first need a partial link, and MSVC has
//! none. A new name also keeps a linker from merging our unwinding data with another library's.

use crate::is_api;
use crate::member::Member;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The standard library's objects hold their own bitcode too, in which the old names would remain.
const BITCODE: [&str; 4] = [".llvmbc", ".llvmcmd", "__LLVM,__bitcode", "__LLVM,__cmdline"];

/// Gives the name and the new bytes of each member that is still needed.
pub fn seal(sh: &Shell, api: Vec<Member>, others: Vec<Member>) -> Result<Vec<(String, Vec<u8>)>> {
    let (imports, helpers): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| it.is_import);
    let objects = with_what_they_need(api, helpers);

    let defined = objects.iter().flat_map(|object| object.defines.iter().copied());
    let private: BTreeSet<_> = defined.filter(|name| !is_api(name)).collect();
    let renames = private.iter().map(|name| format!("{name} sameseed_private_{name}\n"));
    let scratch = sh.create_temp_dir()?;
    let (list, file) = (scratch.path().join("renames"), scratch.path().join("member.o"));
    sh.write_file(&list, renames.collect::<String>())?;

    let sh = &sh.clone();
    let (objcopy, mut sealed) = (prepare_objcopy(sh)?, Vec::new());
    for object in objects {
        sh.write_file(&file, object.bytes)?;
        let removals = BITCODE.map(|section| format!("--remove-section={section}"));
        cmd!(sh, "{objcopy} --redefine-syms={list} {removals...} {file}").quiet().run()?;
        sealed.push((object.name, sh.read_binary_file(&file)?));
    }
    sealed.extend(imports.into_iter().map(|import| (import.name, import.bytes.to_vec())));
    Ok(sealed)
}

/// Takes helpers as a linker would: each one that defines a name that is still missing.
fn with_what_they_need<'a>(
    mut taken: Vec<Member<'a>>,
    mut helpers: Vec<Member<'a>>,
) -> Vec<Member<'a>> {
    loop {
        let defined: BTreeSet<_> = taken.iter().flat_map(|it| &it.defines).collect();
        let needed: BTreeSet<_> = taken.iter().flat_map(|it| &it.needs).collect();
        let is_missing = |name| needed.contains(name) && !defined.contains(name);
        match helpers.iter().position(|helper| helper.defines.iter().any(is_missing)) {
            Some(index) => taken.push(helpers.remove(index)),
            None => return taken,
        }
    }
}

/// Rust comes with one, but some distributions leave it out of their own builds.
fn prepare_objcopy(sh: &Shell) -> Result<PathBuf> {
    let rustc = sh.var("RUSTC").unwrap_or("rustc".into());
    // Rust's does not find its own LLVM.
    let search = if cfg!(target_os = "macos") { "DYLD_LIBRARY_PATH" } else { "LD_LIBRARY_PATH" };
    sh.set_var(search, Path::new(&cmd!(sh, "{rustc} --print sysroot").read()?).join("lib"));
    let libraries = cmd!(sh, "{rustc} --print target-libdir").read()?;
    let rusts = Path::new(&libraries).with_file_name("bin").join("rust-objcopy");
    let names = [rusts, "llvm-objcopy".into(), "objcopy".into()];
    let find = |name| which::which_in(name, sh.var_os("PATH"), sh.current_dir()).ok();
    names.iter().find_map(find).context("this Rust has no rust-objcopy. Put llvm-objcopy on PATH")
}
