//! What a PyO3 function does once it has read its arguments.

use super::method::{is_draw, is_grid};
use crate::old::Old;
use crate::rust_types::scalar_type;
use crate::rust_types::value_type;
use crate::text::commas;
use sameseed_api::{Call, Class, Input, Nature, Output, Param, Receiver, Scalar, Value};

/// The generator's calls that can take long, and about how many values each draws.
const WORK: [(&str, &str); 2] = [
    ("discard", "n.try_into().unwrap_or(usize::MAX)"),
    ("poisson_process", "(rate * duration) as usize"),
];

pub fn result_type(class: &Class, call: &Call) -> String {
    let value = match call.output {
        _ if call.fill.is_some() => "Object<'py>",
        Output::Order => "()",
        _ if call.gives_names() || call.takes_items() => "Object<'py>",
        Output::List(_) | Output::Roll => "Object<'py>",
        Output::One(Value::Record(_)) => "Bound<'py, PyTuple>",
        Output::One(Value::Scalar(scalar)) => scalar_type(scalar),
        Output::Text => "String",
        Output::Nothing => "()",
        output => unimplemented!("{output:?} from {} in Python", class.step(&call.name)),
    };
    if is_plain(class, call) { value.to_owned() } else { format!("PyResult<{value}>") }
}

/// Whether nothing in it can fail.
fn is_plain(class: &Class, call: &Call) -> bool {
    let is_simple = matches!(call.output, Output::One(Value::Scalar(_)) | Output::Text);
    is_simple && call.params.is_empty() && !call.fallible && source(class, call).is_none()
}

pub fn body(class: &Class, call: &Call) -> String {
    if is_plain(class, call) {
        return invoke(class, call, &call.name, &[]);
    }
    if call.takes_items() {
        return on_items(class, call);
    }
    let (source, result) = (source(class, call), result(class, call, &call.name, &[]));
    let work = WORK.iter().find(|(name, _)| class.is_rng() && *name == call.name).map(|row| row.1);
    let raised = match source {
        Some(source) => format!("{source}.draw(|rng| {result})"),
        None if call.can_refuse(&call.name) => format!("{result}.map_err(raise)"),
        None => result.clone(),
    };
    match (call.output, source, work) {
        (Output::One(value), Some(source), _) if is_draw(call) => {
            let single = if value.width() == 1 { "single" } else { "point" };
            format!(
                "match {source}.bulk(size, out) {{\nNone => {source}.{single}(py, |rng| {result}),\n\
                 Some(bulk) => bulk.{},\n}}",
                bulk(class, call, value)
            )
        }
        (Output::List(value), Some(source), _) if is_draw(call) => {
            let len =
                call.slices().next().map_or(on_object(class, "len()"), |it| format!("{it}.len()"));
            let dtype = if value.scalar() == Scalar::Count { "i64" } else { "f64" };
            format!(
                "{source}.rows(py, size, out, {len}, {dtype}::DTYPE, |rng, out| {})",
                fill(class, call)
            )
        }
        (Output::List(value), Some(source), _) if call.each_of.is_some() => {
            let len = commas(call.slices().map(|slice| format!("{slice}.len()")));
            let array = match value.scalar() {
                Scalar::Bool => "Array::of_booleans(py, &list)",
                Scalar::Count => "Array::of_type(py, &list, i64::DTYPE)",
                _ => "Array::of(py, &list)",
            };
            format!(
                "{source}.draw_and_build(py, [{len}].iter().sum(), |rng| {result}, |list| {array})"
            )
        }
        (Output::Grid(value, sides), ..) => grid(class, call, value, sides),
        (Output::One(_), ..) if call.gives_names() => {
            format!("Ok(new_str(py, {raised}?)?.into_any())")
        }
        (Output::List(_), Some(source), _) if call.gives_names() => format!(
            "{source}.draw_and_build(py, self.object.len(), |rng| {result}, |names| new_names(py, &names))"
        ),
        (Output::List(_), None, _) if call.gives_names() => format!("new_names(py, &{raised}?)"),
        (Output::Roll, Some(source), _) => {
            format!("{source}.draw_and_build(py, 0, |rng| {result}, |roll| new_roll(py, &roll))")
        }
        (Output::List(Value::Scalar(Scalar::U8)), Some(source), _) => format!(
            "{source}.draw_and_build(py, 0, |rng| {result}, |bytes| Ok(new_bytes(py, &bytes)?.into_any()))"
        ),
        (Output::List(_), Some(source), _) => format!(
            "{source}.draw_and_build(py, {}, |rng| {result}, |list| Array::of(py, &list))",
            work.unwrap_or("usize::MAX")
        ),
        (Output::List(_), None, _) => format!("Array::of(py, &py.detach(|| {raised})?)"),
        (Output::One(Value::Record(_)), ..) => format!("PyTuple::new(py, {raised}?)"),
        (_, _, Some(work)) => format!("unlocked(py, {work}, || {raised})"),
        _ => raised,
    }
}

fn on_items(class: &Class, call: &Call) -> String {
    let helper = match call.output {
        Output::One(_) => "one_of",
        Output::Order => "reorder",
        _ => "some_of",
    };
    let indexed = call.by_index();
    let job = result(class, &indexed, &indexed.name, &[]);
    format!("self.state.{helper}(items, |rng, item_count| {job})")
}

fn draws_itself(class: &Class, call: &Call) -> bool {
    (class.is_rng() || class.is_runtime()) && call.receiver == Receiver::Exclusive
}

/// The generator that the call moves. Its lock is taken before any other.
fn source(class: &Class, call: &Call) -> Option<&'static str> {
    if draws_itself(class, call) {
        Some("self.state")
    } else {
        call.takes_source().then_some("rng.state")
    }
}

fn bulk(class: &Class, call: &Call, value: Value) -> String {
    let fill = format!("|rng, out| {}", fill(class, call));
    let integers = |dtype, results| format!("integers({dtype}::DTYPE, Results::{results}, {fill})");
    // To see whether they fit a narrow array, these are first drawn from a copy of the generator.
    let is_rehearsed =
        matches!(value.scalar(), Scalar::Count | Scalar::Size | Scalar::I64 | Scalar::Total);
    assert!(
        !is_rehearsed || draws_itself(class, call) || call.receiver != Receiver::Exclusive,
        "Python would change the object twice in {}",
        class.step(&call.name)
    );
    match value.scalar() {
        Scalar::Bool => format!("booleans({fill})"),
        Scalar::F32 | Scalar::F64 => format!("floats({fill})"),
        Scalar::Index => {
            let len = call.slices().next().map(|slice| format!("{slice}.len()"));
            format!("indices({}, {fill})", len.unwrap_or_else(|| on_object(class, "len()")))
        }
        Scalar::Count | Scalar::Size => integers("i64", "COUNTS"),
        Scalar::I64 | Scalar::Total => integers("i64", "I64"),
        other @ (Scalar::Name | Scalar::Item | Scalar::U8 | Scalar::I32) => {
            unimplemented!("{other:?} in bulk")
        }
        Scalar::U32 => integers("u32", "U32"),
        Scalar::U64 if class.is_rng() && call.name == "raw" => integers("u64", "raw(self)"),
        Scalar::U64 => integers("u64", "U64"),
    }
}

fn grid(class: &Class, call: &Call, value: Value, sides: &[&str]) -> String {
    let copy = match class.is_rng() {
        true => {
            "// On a copy, so that threads can work side by side.\nlet rng = self.state.copy();\n"
        }
        false => "",
    };
    let side = |&name: &&str| match call.slices().any(|slice| slice == name) {
        true => format!("{name}.len()"),
        false => name.to_owned(),
    };
    let apart = |name| format!("let {name} = {name}.apart_from(&array, \"{name}\")?;\n");
    format!(
        "{copy}{}.map_err(raise)?;\nlet array = grid_array::<{}>(py, &[{}], out)?;\n\
         {}array.write(|out| {}.map_err(raise))",
        invoke(class, call, &format!("{}_len", call.name), &[]),
        value_type(value),
        commas(sides.iter().map(side)),
        call.slices().map(apart).collect::<String>(),
        fill(class, call),
    )
}

fn fill(class: &Class, call: &Call) -> String {
    result(class, call, call.fill.as_ref().expect("the call has a bulk form"), &["out"])
}

/// [`invoke`], as a `Result` even if it cannot fail.
fn result(class: &Class, call: &Call, name: &str, more: &[&str]) -> String {
    let invoked = invoke(class, call, name, more);
    if call.can_refuse(name) { invoked } else { format!("Ok({invoked})") }
}

/// An expression that calls the core's `name`, which is a form of `call`.
pub fn invoke(class: &Class, call: &Call, name: &str, more: &[&str]) -> String {
    let arguments = call.params.iter().map(argument).chain(more.iter().map(|it| it.to_string()));
    let invoked = format!("{}({})", call.core_name(name), commas(arguments));
    match call.receiver {
        Receiver::None => format!("sameseed::{}::{invoked}", class.path()),
        // The generator is already locked, or copied.
        _ if draws_itself(class, call) => format!("rng.{invoked}"),
        _ if class.is_rng() && is_grid(call) => format!("rng.{invoked}"),
        _ => on_object(class, &invoked),
    }
}

pub fn on_object(class: &Class, invoked: &str) -> String {
    match class.nature {
        Nature::Saved => format!("self.state.with(|{0}| {0}.{invoked})", class.handle_name()),
        _ => format!("self.object.{invoked}"),
    }
}

fn argument(param: &Param) -> String {
    match param.input {
        Input::Key | Input::Slice(_) | Input::Bytes => format!("&{}", param.name),
        Input::Entries => format!("{}.iter().map(|(name, weight)| (name, weight))", param.name),
        Input::Options(options) => {
            let set = |field: &Param| format!(".{0}({0})", field.name);
            let setters: String = options.fields.iter().map(set).collect();
            format!("sameseed::{}::default(){setters}", options.name)
        }
        _ => param.name.to_owned(),
    }
}
