//! How the replay makes any call by its name in the golden file, through typed GDScript.

use super::{generated_calls, godot_name, method_name, types};
use crate::file::File;
use crate::text::commas;
use heck::ToSnakeCase;
use sameseed_api::{Call, Class, Input, Nature, Output, Param, Receiver, classes};

pub fn dispatch() -> File {
    let objects = classes().iter().filter(|class| class.nature != Nature::Functions);
    let local = |class: &Class| {
        let (slot, name) = (slot(class), godot_name(class));
        format!("\tvar {slot}: {name} = the.get(\"{}\")\n", class.name)
    };
    let arms = |class| generated_calls(class).into_iter().map(move |call| arms(class, &call));
    let text = format!(
        "const Fields = preload(\"../fields.gd\")\nconst Results = preload(\"../results.gd\")\n\n\n\
         static func run(step_name: String, the: Dictionary, previous: Dictionary, args: Fields) -> Variant:\n\
         {}\tmatch step_name:\n{}\t\t_:\n\t\t\tpush_error(\"there is no such step\")\n\treturn null\n",
        objects.map(local).collect::<String>(),
        classes().iter().flat_map(arms).collect::<String>(),
    );
    File::new("bindings/godot/tests/generated/dispatch.gd", text)
}

fn slot(class: &Class) -> String {
    format!("the_{}", class.name.to_snake_case())
}

fn arms(class: &Class, call: &Call) -> String {
    let locals: Vec<_> = call.params.iter().filter_map(local).collect();
    let arm = |name: &str, last: &[String]| {
        let lines: String =
            locals.iter().chain(last).map(|line| format!("\t\t\t{line}\n")).collect();
        format!("\t\t\"{}\":\n{lines}", class.step(name))
    };
    let single = statement(class, call, method_name(call), None);
    let fill = call.fill.as_ref().map(|name| {
        let width = call
            .slices()
            .next()
            .map_or(format!("{}.len", slot(class)), |it| format!("{it}.size()"));
        let per = if call.is_vector() { format!(" / maxi(1, {width})") } else { String::new() };
        let count = format!("var count := args.integer(){per}");
        arm(
            name,
            &match call.output {
                // A grid is always a new array, so its length is not passed.
                Output::Grid(..) => ["args.integer()".into(), single.clone()],
                _ => {
                    [count, statement(class, call, &format!("{}_array", call.name), Some("count"))]
                }
            },
        )
    });
    arm(&call.name, &[single]) + &fill.unwrap_or_default()
}

fn statement(class: &Class, call: &Call, name: &str, count: Option<&str>) -> String {
    // With `copy`, the call leaves the current objects as they are.
    let invoke = |name: &str, copy: &str| {
        let argument = |param: &Param| match param.input {
            Input::Source => format!("the_rng{copy}"),
            Input::Key => "the_rng".into(),
            Input::Peer => format!("previous[\"{}\"]", class.name),
            _ => param.name.into(),
        };
        let arguments =
            commas(count.map(String::from).into_iter().chain(call.params.iter().map(argument)));
        let receiver = match call.receiver {
            Receiver::None => godot_name(class),
            Receiver::Shared => slot(class),
            Receiver::Exclusive => slot(class) + copy,
        };
        if call.is_getter {
            format!("{receiver}.{name}")
        } else {
            format!("{receiver}.{name}({arguments})")
        }
    };
    if call.output == Output::Nothing {
        invoke(name, "")
    } else if call.output == Output::Order {
        format!("{}\n\t\t\treturn items", invoke(name, ""))
    } else if call.value().is_some_and(types::is_rounded) {
        let (vectors, exact) = (invoke(name, ".clone()"), invoke(&format!("{name}_f64"), ""));
        format!("return Results.alike({vectors}, {exact})")
    } else {
        format!("return {}", invoke(name, ""))
    }
}

fn local(param: &Param) -> Option<String> {
    let reader = match param.input {
        Input::Scalar(scalar) if scalar.is_float() => "real",
        Input::Scalar(_) => "integer",
        Input::Text | Input::Choice(_) => "text",
        Input::Bytes => "bytes",
        Input::Slice(_) => "list",
        Input::Items => return Some(format!("var {} := range(args.integer())", param.name)),
        Input::Entries => "pairs",
        Input::Options(_) => "options",
        Input::Source | Input::Key | Input::Peer => return None,
    };
    Some(format!("var {} := args.{reader}()", param.name))
}
