//! Starts `editor/plugin.gd`, which a user would otherwise have to enable.
//!
//! The inspector's part is in GDScript, as the crate binds `Control` only along with every class.

use godot::classes::{EditorPlugin, Engine, GDScript};
use godot::prelude::*;

/// The editor makes one as it starts. It has no `enter_tree`, since the crate would then borrow it
/// mutably, which our cell never allows.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct SameSeedEditorPlugin {
    // `base` is the argument of the constructor that the crate writes.
    #[init(val = start_script(base.to_init_gd()))]
    _script: Option<Gd<Node>>,
}

/// Godot itself reports a script that is missing.
fn start_script(mut plugin: Gd<EditorPlugin>) -> Option<Gd<Node>> {
    let mut script = try_load::<GDScript>(&folder()?.path_join("editor/plugin.gd")).ok()?;
    let child: Gd<Node> = script.instantiate(&[]).to();
    plugin.add_child(&child);
    Some(child)
}

/// A user may have moved the add-on.
fn folder() -> Option<GString> {
    let mut manager = Engine::singleton().get_singleton("GDExtensionManager")?;
    let manifests: PackedStringArray = manager.call("get_loaded_extensions", &[]).to();
    let ours = manifests.as_slice().iter().find(|path| path.get_file() == "sameseed.gdextension");
    ours.map(GString::get_base_dir)
}
