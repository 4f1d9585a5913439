//! The C++ headers, and the dispatch of the C++ replay.

mod call;
mod class;
mod param;
mod replay;
mod types;

use crate::file::File;
use heck::{ToShoutySnakeCase, ToSnakeCase};
use sameseed_api::{Class, Nature, Output, choices, classes, options, rng_value};

const RULES: &str = "\
// sameseed for C++17: the same numbers from the same seed, in every language and on every platform.
//
// Errors   A bad argument throws std::invalid_argument, and changes neither generator nor output.
//          Without exceptions it aborts with the same message. The try_ forms return a Result.
// Moves    An object that was moved from is empty, unless it is an RngValue. It can be copied,
//          assigned to and destroyed, and any other use is a std::logic_error.
// Floats   These headers do no arithmetic that rounds, so your compiler's flags change no result.
// Threads  An object belongs to one thread at a time, except for its const functions.
";

pub fn files() -> Vec<File> {
    let shared = [
        header("records", &["<array>"], "sameseed", &types::records()),
        header("options", &["\"integer.hpp\""], "sameseed", &types::options()),
        ("include/sameseed.hpp".into(), umbrella()),
        ("bindings/cpp/tests/dispatch.hpp".into(), replay::dispatch()),
    ];
    let sources = all_classes().map(class_header).chain(shared);
    sources.map(|(path, source)| File::new(path, source)).collect()
}

fn all_classes() -> impl Iterator<Item = &'static Class> {
    classes().iter().chain([rng_value()])
}

fn stem(class: &Class) -> String {
    if class.is_runtime() { class.c_name.to_owned() } else { class.name.to_snake_case() }
}

fn class_header(class: &Class) -> (String, String) {
    let name = stem(class);
    let base = match class.nature {
        _ if class.is_rng() || class.is_rng_value() => {
            ["\"records.hpp\"", "\"views.hpp\"", "\"words.hpp\""].as_slice()
        }
        Nature::Functions => &["\"handle.hpp\"", "\"records.hpp\"", "\"views.hpp\""],
        _ if class.is_runtime() => &["\"handle.hpp\"", "\"views.hpp\""],
        _ => &["\"rng_value.hpp\""],
    };
    let mut includes = base.to_vec();
    let has_settings = !options([class]).is_empty() || !choices([class]).is_empty();
    includes.extend(has_settings.then_some("\"options.hpp\""));
    includes.extend(class.has_names().then_some("\"names.hpp\""));
    let has_rolls = class.calls.iter().any(|call| call.output == Output::Roll);
    includes.extend(has_rolls.then_some("\"roll.hpp\""));
    if class.is_rng() {
        header("draws", &includes, "sameseed::detail", &class::generator_base(class))
    } else if class.is_rng_value() {
        header("value_draws", &includes, "sameseed::detail", &class::generator_base(class))
    } else if class.nature == Nature::Functions {
        header(&name, &includes, &format!("sameseed::{name}"), &class::members(class))
    } else {
        let namespace = if class.is_runtime() { "sameseed::compat" } else { "sameseed" };
        header(&name, &includes, namespace, &class::object(class))
    }
}

fn header(name: &str, includes: &[&str], namespace: &str, body: &str) -> (String, String) {
    let includes: String = includes.iter().map(|file| format!("#include {file}\n")).collect();
    let body =
        format!("{includes}\nnamespace {namespace} {{\n{body}\n}} // namespace {namespace}\n");
    (format!("include/sameseed/{name}.hpp"), guarded(&format!("sameseed_{name}"), &body))
}

fn umbrella() -> String {
    let names = all_classes().map(stem).chain(["engines".into()]);
    let includes: String =
        names.map(|name| format!("#include \"sameseed/{name}.hpp\"\n")).collect();
    format!("{RULES}\n{}", guarded("sameseed", &includes))
}

fn guarded(name: &str, body: &str) -> String {
    format!("#ifndef {0}_HPP\n#define {0}_HPP\n\n{body}\n#endif\n", name.to_shouty_snake_case())
}
