//! Starts `editor/plugin.gd`, which a user would otherwise have to enable.
//!
//! The inspector's part is in GDScript, as the crate binds `Control` only along with every class.

use godot::classes::{EditorPlugin, Engine, GDScript, IEditorPlugin};
use godot::prelude::*;

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct SameSeedEditorPlugin;

#[godot_api]
impl IEditorPlugin for SameSeedEditorPlugin {
    #[func(gd_self)]
    fn enter_tree(this: Gd<Self>) {
        // Godot itself reports a script that is missing.
        let script =
            folder().and_then(|it| try_load::<GDScript>(&it.path_join("editor/plugin.gd")).ok());
        if let Some(mut script) = script {
            this.upcast::<EditorPlugin>().add_child(&script.instantiate(&[]).to::<Gd<Node>>());
        }
    }
}

/// A user may have moved the add-on.
fn folder() -> Option<GString> {
    let mut manager = Engine::singleton().get_singleton("GDExtensionManager")?;
    let manifests: PackedStringArray = manager.call("get_loaded_extensions", &[]).to();
    let ours = manifests.as_slice().iter().find(|path| path.get_file() == "sameseed.gdextension");
    ours.map(GString::get_base_dir)
}
