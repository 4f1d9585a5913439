//! The native module's type stubs.

use super::class::BY_HAND;
use super::method::{Method, is_array, is_draw, methods};
use super::runtimes::NUMPY_STUBS;
use super::signature::{Parameter, listed};
use crate::text::{commas, comment};
use sameseed_api::{Call, Class, Nature, Output, Receiver, Scalar, Value, classes};

/// What the binding has by hand. It ends in the generator's class, which goes on from there.
const START: &str = include_str!("start.pyi");

pub fn stub() -> String {
    classes().iter().fold(START.to_owned(), |stub, class| stub + &class_stub(class))
}

fn class_stub(class: &Class) -> String {
    let members: String =
        methods(class).filter(|it| it.call.each_of.is_none()).map(|it| method_stub(&it)).collect();
    if class.nature == Nature::Functions {
        return members;
    }
    let header = methods(class)
        .find(Method::is_constructor)
        .map(|new| format!("@final\nclass {}:\n{}", class.name, docstring(&new.doc())));
    let standard: String = class.standard_calls().iter().map(|it| standard(class, it)).collect();
    let by_hand = if class.name == "NumPy" { NUMPY_STUBS } else { "" };
    let body = format!(
        "{members}{by_hand}{standard}__hash__: ClassVar[None]  # type: ignore[assignment]\n"
    );
    header.unwrap_or_default() + &textwrap::indent(&body, "    ")
}

fn standard(class: &Class, call: &Call) -> String {
    let start = match &*call.name {
        "equals" => return "def __eq__(self, other: object, /) -> bool: ...\n".to_owned(),
        "clone" if class.nature == Nature::Immutable => {
            return "def clone(self) -> Self: ...\n".to_owned();
        }
        "restore" => "@classmethod\ndef restore(cls, saved: str | _Bytes)".to_owned(),
        name => format!("def {name}(self)"),
    };
    format!("{start} -> {}:\n{}", result(call), docstring(std::slice::from_ref(&call.doc)))
}

fn method_stub(method: &Method) -> String {
    let call = method.call;
    let (decorator, name, receiver) = match call.receiver {
        _ if method.is_constructor() => ("", "__new__", Some("cls")),
        _ if method.is_len() => ("", "__len__", Some("self")),
        _ if call.is_getter => ("@property\n", &*call.name, Some("self")),
        _ if call.is_constructor() => ("@staticmethod\n", &*call.name, None),
        Receiver::None => ("", &*call.name, None),
        _ => ("", &*call.name, Some("self")),
    };
    let overloads = overloads(method);
    let decorator = if overloads.len() > 1 { "@overload\n" } else { decorator };
    let mut doc = (!method.is_constructor()).then(|| format!("\n{}", docstring(&method.doc())));
    let write = |(parameters, result): (Vec<Parameter>, String)| {
        let annotated = |it: &Parameter| it.defaulted(&format!("{}: {}", it.name, it.annotation));
        let parameters = listed(receiver, &parameters, annotated);
        let body = doc.take().unwrap_or_else(|| " ...\n".to_owned());
        format!("{decorator}def {name}({parameters}) -> {result}:{body}")
    };
    overloads.into_iter().map(write).collect()
}

/// Each way to call it, and what that gives.
fn overloads(method: &Method) -> Vec<(Vec<Parameter>, String)> {
    let mut overloads = Vec::new();
    for (count, call) in method.forms().enumerate() {
        let extras: Vec<_> = method.extras().take(count).map(|extra| extra.name).collect();
        let mut add = |given: Option<&str>, result: String| {
            let narrow = |it: Parameter| match it.name {
                "seed" if method.is_constructor() && method.class.takes_any_seed() => {
                    Parameter { annotation: format!("{} | str | _Bytes", it.annotation), ..it }
                }
                "items" if call.output == Output::Order => {
                    Parameter { annotation: "MutableSequence[Any] | NDArray[Any]".into(), ..it }
                }
                // An array has `__float__` too, so that would not tell it from a number.
                _ if takes_arrays(method) && !it.takes_none() => {
                    let annotation = if given == Some("out") { "_Numbers" } else { "_Number" };
                    Parameter { annotation: annotation.into(), ..it }
                }
                _ if !it.takes_none() => it,
                name if given == Some(name) || extras.contains(&name) => {
                    Parameter { default: None, ..it }
                }
                "size" if given == Some("out") => {
                    Parameter { annotation: format!("{} | None", it.annotation), ..it }
                }
                _ => Parameter { annotation: "None".to_owned(), ..it },
            };
            overloads.push((method.parameters().into_iter().map(narrow).collect(), result));
        };
        let is_static = call.is_constructor() && !method.is_constructor();
        add(None, if is_static { method.class.name.to_owned() } else { result(call) });
        if is_draw(call) {
            let is_by_hand = method.class.is_rng() && BY_HAND.contains(&&*call.name);
            let either = is_by_hand.then(|| "NDArray[np.int64 | np.uint64]".to_owned());
            add(Some("size"), either.unwrap_or_else(|| array(call)));
        }
        if call.fill.is_some() {
            add(Some("out"), "_Out".to_owned());
        }
    }
    if takes_arrays(method) || method.call.name == "multinomial" {
        let widened = |it: Parameter| match it.name {
            "size" => Parameter { annotation: "_Size | None".into(), ..it },
            "out" => Parameter { annotation: "None".into(), ..it },
            _ => Parameter { annotation: "_Numbers".into(), ..it },
        };
        overloads
            .push((method.parameters().into_iter().map(widened).collect(), "NDArray[Any]".into()));
    }
    overloads
}

fn takes_arrays(method: &Method) -> bool {
    method.broadcasts() || method.class.is_rng() && method.call.name == "below"
}

fn result(call: &Call) -> String {
    let number = |scalar: Scalar| match scalar {
        Scalar::Bool => "bool",
        Scalar::F32 | Scalar::F64 => "float",
        Scalar::Name => "str",
        Scalar::Item => "_Item",
        _ => "int",
    };
    match call.output {
        Output::Nothing | Output::Order => "None".to_owned(),
        Output::One(Value::Scalar(scalar)) => number(scalar).to_owned(),
        Output::One(value) => {
            format!("tuple[{}]", commas(vec![number(value.scalar()); value.width()]))
        }
        Output::Text => "str".to_owned(),
        // The generator has a method called `bytes`.
        Output::Bytes | Output::List(Value::Scalar(Scalar::U8)) => "builtins.bytes".to_owned(),
        Output::List(value) if !is_array(value) => format!("list[{}]", number(value.scalar())),
        Output::Roll => "Roll".to_owned(),
        Output::List(_) | Output::Grid(..) => array(call),
        Output::Object => "Self".to_owned(),
    }
}

fn array(call: &Call) -> String {
    let dtype = match call.value().expect("an array holds values").scalar() {
        Scalar::Bool => "bool_",
        Scalar::Count | Scalar::Size | Scalar::Index | Scalar::I64 | Scalar::Total => "int64",
        Scalar::I32 => "int32",
        Scalar::Name | Scalar::Item | Scalar::U8 => unreachable!("these are in no array"),
        Scalar::U32 => "uint32",
        Scalar::U64 => "uint64",
        Scalar::F32 => "float32",
        Scalar::F64 => "float64",
    };
    format!("NDArray[np.{dtype}]")
}

fn docstring(paragraphs: &[String]) -> String {
    let text = comment("   ", paragraphs.iter().map(String::as_str).collect::<Vec<_>>());
    let end = if text.lines().count() > 1 { "\n    " } else { "" };
    format!("    \"\"\"{}{end}\"\"\"\n", text.trim())
}
