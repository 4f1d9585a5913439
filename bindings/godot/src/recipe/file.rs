//! A recipe that was loaded from a `.recipe` file, and the copies that follow it.
//!
//! Nothing ever writes to that file. A designer's seed and numbers go in a copy, which is saved as
//! any resource is, but without the text.

use crate::editable::{locked, shared};
use crate::generated::SameSeedRecipe;
use crate::prelude::*;
use godot::classes::ResourceLoader;

pub const EXTENSION: &str = "recipe";

pub fn is_a_recipe_file(path: &GString) -> bool {
    path.get_extension().to_lower() == EXTENSION
}

#[godot_api(secondary)]
impl SameSeedRecipe {
    #[func]
    fn _on_file_changed(&self) {
        changing(self.to_gd(), "SameSeedRecipe.file", || {
            // After "Save As", what was the file is a copy of it.
            self.follow(self.followed())?;
            self.take_text_of_file()
        });
    }
}

impl SameSeedRecipe {
    pub(super) fn is_a_file(&self) -> bool {
        is_a_recipe_file(&self.base().get_path())
    }

    pub fn followed(&self) -> Option<Gd<Self>> {
        shared(&self.followed).clone()
    }

    /// A copy stands for the file that it follows, so no recipe can lead back to itself.
    pub fn follow(&self, given: Option<Gd<Self>>) -> Outcome<()> {
        let file = given.map(|given| given.bind().followed().unwrap_or(given.clone()));
        if file == self.followed() {
            return Ok(());
        }
        if self.is_a_file() {
            return Err("this is a .recipe file, which cannot follow another one".into());
        }
        if file.as_ref().is_some_and(|file| !file.bind().is_a_file()) {
            return Err("file must be loaded from a .recipe file".into());
        }
        let listener = Callable::from_object_method(&self.to_gd(), "_on_file_changed");
        let old = std::mem::replace(&mut *locked(&self.followed), file.clone());
        if let Some(old) = old {
            old.upcast::<Object>().disconnect("changed", &listener);
        }
        match file {
            Some(file) => _ = file.upcast::<Object>().connect("changed", &listener),
            None => locked(&self.held.origin).clear(),
        }
        self.take_text_of_file()
    }

    fn take_text_of_file(&self) -> Outcome<()> {
        let Some(file) = self.followed() else { return Ok(()) };
        *locked(&self.held.origin) = file.get_path().to_string();
        if self.held.is_damaged() {
            return Ok(());
        }
        self.held.set("text", file.bind().held.get::<GString>("text")?)
    }

    pub fn set_own_text(&self, text: GString) -> Outcome<()> {
        if self.followed().is_some() {
            return Err("the text comes from a file: edit that file, or set file to null".into());
        }
        self.held.set("text", text)
    }

    pub fn restore_all_but_a_files_text(&self, saved: &GString) -> Outcome<()> {
        self.held.restore(saved)?;
        self.take_text_of_file()
    }

    /// Godot copies a resource by its stored properties. A file cannot store itself as `file`,
    /// since Godot would follow that for ever, so it stores this.
    pub(super) fn file_path(&self) -> Option<GString> {
        if self.is_a_file() {
            return Some(self.base().get_path());
        }
        // After "Save As", it has another path and does not yet follow its file.
        let origin = GString::from(&*shared(&self.held.origin));
        (self.followed().is_none() && !origin.is_empty()).then_some(origin)
    }

    pub(super) fn follow_path(&self, path: &GString) -> Outcome<()> {
        // Godot reloads a file by copying a fresh one over it.
        if self.is_a_file() {
            return Ok(());
        }
        let file = is_a_recipe_file(path).then(|| ResourceLoader::singleton().load(path));
        let file = file.flatten().and_then(|file| file.try_cast().ok());
        self.follow(Some(file.ok_or_else(|| format!("cannot load a recipe from '{path}'"))?))
    }

    /// What a copy stores. Its text is the file's, and would only grow stale.
    pub(super) fn saved_without_text(&self) -> Outcome<GString> {
        if self.held.is_damaged() {
            return Ok(self.held.saved()?.convert());
        }
        let mut arguments = self.held.arguments()?;
        arguments.remove("text");
        Ok(arguments.0.to_string().convert())
    }

    /// If the file is missing, the text stays empty, and so every call is an error.
    pub(super) fn restore_without_text(&self, saved: &Variant) -> Outcome<()> {
        let restored = sameseed::Recipe::open(saved).and_then(|mut arguments| {
            arguments.0["text"] = "".into();
            self.held.restore(&arguments.0.to_string().convert())
        });
        restored.inspect_err(|damage| self.held.keep_damaged(&saved.stringify(), damage))?;
        self.take_text_of_file()
    }
}
