//! The playground's copy of the description: every law, and the settings of worlds.

use crate::file::File;
use askama::Template;
use sameseed_api::{Call, Class, Input, Note, Output, Package, Param, Scalar, Value, classes, rng};
use serde_json::{Value as Json, json};

#[derive(Template)]
#[template(path = "playground.js.jinja")]
struct Module {
    /// The name, the type and the value of each.
    exports: Vec<(&'static str, &'static str, Json)>,
}

pub fn files() -> Vec<File> {
    let is_law = |call: &&Call| call.is_law || call.is_vector() || call.has(Note::Plotted);
    let mut laws: Vec<_> = rng().calls.iter().filter(is_law).map(|it| draw(it, it, None)).collect();
    for class in classes() {
        let vectors = class.calls.iter().filter(|call| call.is_vector() && call.takes_source());
        laws.extend(vectors.map(|call| draw(call, &class.calls[0], Some(class))));
    }
    laws.sort_by_key(|law| law["name"].as_str().map(str::to_owned));

    let mut exports = vec![("laws", "Call[]", laws.into())];
    let named = rng().calls.iter().filter(|call| call.has(Note::InPlayground));
    exports.extend(named.map(|call| (call.name.as_str(), "Call", draw(call, call, None))));
    for class in classes().iter().filter(|class| class.package == Package::World) {
        let fields = class.calls[0].params.iter().flat_map(Param::fields);
        let settings = fields.filter(|it| !it.is_object()).map(|it| (it.name, param(it)));
        exports.push((class.name, "Record<string, Param>", settings.collect()));
    }
    vec![File::new("playground/src/generated/api.js", Module { exports })]
}

/// `set_by` is the call that takes the parameters: the draw itself, or its class's constructor.
fn draw(call: &Call, set_by: &Call, class: Option<&Class>) -> Json {
    let value = call.value().expect("a draw gives a value");
    json!({
        "name": class.map_or(call.name.as_str(), |class| class.c_name),
        "doc": class.map_or(call.doc.as_str(), |class| class.doc),
        "limits": set_by.limits(),
        "params": Vec::from_iter(set_by.params.iter().map(param)),
        "gives": type_name(value.scalar()),
        "parts": match value {
            Value::Record(record) => record.fields,
            Value::Scalar(_) => &[],
        },
        "isList": matches!(call.output, Output::List(_)),
        "isClass": class.is_some(),
        "canFail": call.fallible,
    })
}

fn param(param: &Param) -> Json {
    let mut json = json!({ "name": param.name });
    json["type"] = match param.input {
        Input::Scalar(scalar) => type_name(scalar),
        Input::Slice(_) if param.is_matrix => "matrix",
        Input::Slice(_) => "list",
        Input::Choice(choice) => {
            json["choices"] = choice.variants.iter().map(|variant| variant.0).collect();
            "choice"
        }
        _ => "text",
    }
    .into();
    if let Some(limits) = param.limits {
        // JSON has no infinity, and nor has a slider.
        json["limits"] = json!([limits.least.max(f64::MIN), limits.most.min(f64::MAX)]);
    }
    let example = [param.example.as_slice(), param.example_list].concat();
    if !example.is_empty() {
        json["example"] = example.into();
    }
    if !param.doc.is_empty() {
        json["doc"] = param.doc.into();
    }
    if param.keyword_only {
        json["byKeyword"] = true.into();
    }
    json
}

fn type_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::F32 => "f32",
        Scalar::F64 => "f64",
        Scalar::I64 | Scalar::Total => "signed",
        _ => "unsigned",
    }
}
