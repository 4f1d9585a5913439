//! The Godot add-on's classes, their help in the editor, and the replay's dispatch.

mod class;
mod help;
mod method;
mod replay;
mod types;

use crate::file::File;
use crate::text::commas;
use heck::{ToSnakeCase, ToUpperCamelCase};
use sameseed_api::{Call, Class, Wrapping, classes};

const GENERATED: &str = "bindings/godot/src/generated";
const RNG_IDIOMS: &str = "bindings/godot/src/rng.rs";

/// The one idiom of the generator's that is generated here. It is null where Rust has `None`.
const SEED: &str = "seed";

pub fn files() -> Vec<File> {
    let mut files = vec![replay::dispatch()];
    let (mut modules, mut pages) = (String::new(), Vec::new());
    for class in classes() {
        let (module, name) = (class.flat_name().to_snake_case(), godot_name(class));
        let file = File::new(format!("{GENERATED}/{module}.rs"), class::module(class));
        let temporary = std::env::temp_dir().join(format!("sameseed-{}.rs", std::process::id()));
        std::fs::write(&temporary, &file.text).unwrap();
        let mut rustfmt = std::process::Command::new("rustfmt");
        rustfmt
            .args(["--edition=2024", "--config-path=rustfmt.toml"])
            .arg(&temporary)
            .status()
            .unwrap();
        let source = std::fs::read_to_string(temporary).unwrap();
        let idioms = std::fs::read_to_string(RNG_IDIOMS).unwrap();
        let idioms = if class.is_rng() { idioms } else { String::new() };
        let help = help::page(&name, &(idioms + &source));
        files.extend([File::new(format!("{GENERATED}/{module}.xml"), help), file]);
        modules += &format!("mod {module};\n");
        pages.push(format!("include_str!(\"{module}.xml\")"));
    }
    let index = format!(
        "#![allow(clippy::too_many_arguments, reason = \"every language has the same parameters\")]\n\n\
         {modules}\npub use rng::SameSeedRng;\n\npub const HELP: &[&str] = &[{}];\n",
        commas(pages)
    );
    files.push(File::new(format!("{GENERATED}/mod.rs"), &index));
    files
}

/// Godot has one namespace, for its own classes and the user's.
fn godot_name(class: &Class) -> String {
    format!("SameSeed{}", class.flat_name().to_upper_camel_case())
}

/// GDScript's `new` can take no arguments.
fn method_name(call: &Call) -> &str {
    if call.name == "new" { "create" } else { &call.name }
}

fn generated_calls(class: &Class) -> Vec<Call> {
    let is_generated = |call: &Call| match call.wrapping {
        Wrapping::Generated => true,
        Wrapping::Idiom => call.name == SEED,
        Wrapping::Internal => false,
    };
    class.all_calls().into_iter().filter(is_generated).collect()
}
