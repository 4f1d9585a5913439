//! The C# binding's classes and plain data, and the dispatch of its replay.

mod body;
mod class;
mod data;
mod docs;
mod imports;
mod method;
mod replay;
pub mod types;

use crate::file::File;
use class::Type;
use sameseed_api::{Nature, classes, rng_value};

pub fn files() -> Vec<File> {
    let path = |name: &str| format!("bindings/csharp/SameSeed/Generated/{name}.cs");
    let mut files = vec![
        File::new(path("Native"), imports::Native),
        File::new(path("Tokens"), Type::Tokens),
        File::new(path("RngValue"), Type::Value { class: rng_value() }),
        File::new(path("RngValueDraws"), Type::Functions { class: rng_value() }),
        File::new("bindings/csharp/tests/Generated/Dispatch.cs", replay::Dispatch),
    ];
    for class in classes() {
        let is_static = class.nature == Nature::Functions;
        let source = if is_static { Type::Functions { class } } else { Type::Object { class } };
        let name = if is_static { types::class_name(class) } else { class.flat_name() };
        files.push(File::new(path(&name), source));
    }
    files.extend(data::all().map(|(name, data)| File::new(path(name), data)));
    files
}
