//! Where Godot enters the library.

use crate::generated::HELP;
use crate::recipe::loader;
use godot::init::{ExtensionLibrary, InitStage, gdextension};

struct SameSeed;

#[gdextension(entry_symbol = sameseed_godot_init)]
// SAFETY: an object is only ever lent as `&self`, and what it holds is behind a lock.
unsafe impl ExtensionLibrary for SameSeed {
    fn on_stage_init(stage: InitStage) {
        match stage {
            InitStage::Scene => loader::add(),
            InitStage::Editor => load_help(),
            _ => {}
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            loader::remove();
        }
    }
}

/// The crate's own `register-docs` would print a warning in every exported game.
fn load_help() {
    for page in HELP {
        // SAFETY: this is the editor's main thread, and Godot copies so many bytes.
        unsafe {
            let load = godot::sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len);
            load(page.as_ptr().cast(), page.len() as i64);
        }
    }
}
