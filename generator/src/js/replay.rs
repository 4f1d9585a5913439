//! How the JavaScript replay makes any call by its name in the golden file.

use super::method::fill_name;
use super::{members, values};
use crate::npm as package;
use crate::text::commas;
use heck::ToLowerCamelCase;
use sameseed_api::{Call, Class, Input, Output, Param, Receiver, Wrapping, classes};

pub fn dispatch() -> String {
    let imports = package::all().into_iter().map(|it| {
        let names = commas(members(it).map(|class| class.name));
        format!("import {{ {names} }} from \"{}\";\n", package::specifier(it))
    });
    let rows = classes()
        .iter()
        .flat_map(|class| class.all_calls().into_iter().map(move |call| rows(class, &call)));
    format!(
        "{}import {{ floats, idioms, integers, pairs, range, rows }} from \"./idioms.js\";\n\n\
         export const CALLS = {{\n{}}};\n",
        imports.collect::<String>(),
        rows.collect::<String>(),
    )
}

fn rows(class: &Class, call: &Call) -> String {
    let fields = || call.params.iter().filter(|it| !it.is_object()).map(|it| it.name);
    let arguments = || call.params.iter().map(|param| argument(class, param));
    let row = |name: &str, more: Option<&'static str>, result: String| {
        let params = commas(["the"].into_iter().chain(fields()).chain(more));
        let result = match (call.output, call.value()) {
            (Output::Object, _) => format!("the.replace({result})"),
            (Output::Roll, _) => format!("rows({result})"),
            _ if call.gives_names() => result,
            (_, Some(value)) if value.scalar().is_float() => format!("floats({result})"),
            (Output::Bytes | Output::Order, _) | (_, Some(_)) => format!("integers({result})"),
            _ => result,
        };
        format!("\"{}\": ({params}) => {result},\n", class.step(name))
    };
    let name = call.shared_name().to_lower_camel_case();
    let owner = match call.receiver {
        Receiver::None => class.name.to_owned(),
        _ => format!("the.{}", class.name),
    };
    let single = match call.wrapping {
        Wrapping::Internal => return String::new(),
        Wrapping::Idiom => {
            let arguments = commas(["the.Rng"].into_iter().chain(fields()));
            format!("idioms.{}({arguments})", call.name.to_lower_camel_case())
        }
        _ if call.is_getter => format!("{owner}.{name}"),
        _ if name == "new" => {
            format!("new {owner}({})", commas(arguments()))
        }
        _ => format!("{owner}.{name}({})", commas(arguments())),
    };
    let fill = call.fill.as_ref().zip(call.value()).map(|(fill, value)| {
        let times = if value.width() > 1 { format!(" * {}", value.width()) } else { String::new() };
        let out = format!("new {}(count{times})", values::array(value));
        let arguments = commas(arguments().chain([out]));
        row(fill, Some("count"), format!("{owner}.{}({arguments})", fill_name(call, fill)))
    });
    row(&call.name, None, single) + &fill.unwrap_or_default()
}

fn argument(class: &Class, param: &Param) -> String {
    match param.input {
        Input::Source | Input::Key => "the.Rng".into(),
        Input::Peer => format!("the.previous.{}", class.name),
        Input::Items => format!("range({})", param.name),
        Input::Entries => format!("pairs({})", param.name),
        _ => param.name.into(),
    }
}
