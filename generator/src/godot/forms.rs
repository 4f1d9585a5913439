//! The methods of one call: itself, and its `_array`, `_f64` and `_image` forms.

use super::method::{Method, Parameter};
use super::types::{Type, fits_a_vector};
use crate::rust_types::{borrowed, literal, scalar_type, value_type};
use crate::signature::{self, Signature};
use crate::text::{commas, names};
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{Input, Nature, Note, Output, Param, Receiver, Role, Scalar, Value};

/// The statements that make the core's arguments of Godot's, and lock the object as `this`.
#[derive(Template)]
#[template(path = "godot/opening.rs.jinja")]
pub struct Opening<'a>(pub &'a Signature, pub &'a [Param]);

/// A missing result needs no idiom here: it is null.
pub fn is_generated(call: &Signature) -> bool {
    call.is_wrapped() || call.has(Note::Optional)
}

/// GDScript's `new` can take no arguments.
pub fn method_name(call: &Signature) -> &str {
    if call.role == Role::New { "create" } else { &call.name }
}

/// Whether its vectors, which are single-precision, lose bits. It then has `_f64` forms.
pub fn is_rounded(call: &Signature) -> bool {
    let is_double = |it| matches!(it, Value::Record(record) if record.scalar == Scalar::F64);
    call.value().is_some_and(|value| is_double(value) && fits_a_vector(value))
}

/// Whether it makes an object that never changes, and so is saved as these arguments.
pub fn is_maker(call: &Signature) -> bool {
    call.is_constructor() && call.class.nature == Nature::Immutable
}

pub fn methods(call: &Signature) -> Vec<Method> {
    let name = method_name(call);
    let method = |suffix, result, summary, outcome| Method {
        name: format!("{name}{suffix}"),
        is_static: call.receiver == Receiver::None,
        is_property: call.is_getter,
        params: parameters(call),
        result,
        doc: doc(call, summary),
        body: if is_maker(call) {
            outcome
        } else {
            format!("{} {outcome}", Opening(call, &call.params))
        },
    };
    let exact = |suffix, of, outcome| {
        let summary = format!("`{name}{of}` with no rounding: a flat array of 64-bit floats.");
        method(suffix, Type::Packed(Scalar::F64.into()), summary, outcome)
    };
    let mut methods = vec![method("", Type::of_result(call), summary(call), outcome(call))];
    let Some(value) = call.value() else { return methods };
    if is_rounded(call) {
        let result = invoke(call, &call.single.bound, None);
        let outcome = match call.output {
            Output::One(_) => format!("packed(&{result})"),
            Output::List(_) => format!("packed({result}.as_flattened())"),
            _ => array(call, value, true),
        };
        methods.push(exact("_f64", "", outcome));
    }
    if call.is_draw() {
        let order = if call.is_vector() { ", one after another" } else { "" };
        let summary = format!("The values of `count` calls of `{name}`{order}.");
        let many = method("_array", Type::Packed(value), summary, array(call, value, false));
        let exact =
            is_rounded(call).then(|| exact("_array_f64", "_array", array(call, value, true)));
        methods.extend([many].into_iter().chain(exact).map(counted));
    }
    if let (Some(bulk), true) = (&call.bulk, call.is_elementwise()) {
        let repeats =
            if bulk.given.len() > 1 { " A list with one item is used for every call." } else { "" };
        let summary = format!("`{name}` for each item in turn.{repeats}");
        methods.push(Method {
            params: bulk.given.iter().map(|it| Parameter::new(it.name, Type::Variant)).collect(),
            body: format!("{} {}", Opening(call, &bulk.given), array(call, value, false)),
            ..method("_array", Type::Packed(value), summary, String::new())
        });
    }
    if let (Output::Grid(_, [height, width]), Scalar::F32) = (call.output, value.scalar()) {
        let format = format!("`Image.FORMAT_{}F`", &"RGBA"[..value.width()]);
        let summary = format!(
            "`{name}` as an image of {format}, whose channels are the results themselves. \
             It is data for a shader or a mesh. For a picture, use a `SameSeedTexture`."
        );
        let (len, pixel, fill) = (len(call), value_type(value), fill(call));
        let outcome = format!("{len}; image::<{pixel}>({width}, {height}, {fill})");
        methods.push(for_one_name(method("_image", Type::Image, summary, outcome), call));
    }
    methods
}

/// The same, with the number of results as its first parameter.
fn counted(mut method: Method) -> Method {
    method.params.insert(0, Parameter::new("count", Type::Int));
    method.body.insert_str(0, "let count: usize = fitted(\"count\", count)?;");
    method
}

/// The same, with one name where the call may take a list.
fn for_one_name(mut method: Method, call: &Signature) -> Method {
    if let Some(param) = method.params.iter_mut().find(|it| Some(it.name) == call.name_list()) {
        method.body.insert_str(0, &format!("let {} = name.to_variant();", param.name));
        *param = Parameter::new("name", Type::String);
    }
    method
}

/// What the call's own method gives, after the [`Opening`].
fn outcome(call: &Signature) -> String {
    let (class, names) = (call.class.name, names(&call.params, []));
    let result = match call.role {
        Role::Equals => format!("(*this == *{names})"),
        _ if is_maker(call) => format!("Self::make({names})?"),
        _ if takes_any_seed(call) => {
            format!("from_any_seed(&{names}, {class}::new, {class}::from_bytes)?")
        }
        _ => invoke(call, &call.single.bound, None),
    };
    match call.output {
        Output::Nothing => format!("{result}; Ok(())"),
        Output::Order => format!("let order = {result}; drop(this); items.reorder(&order)"),
        Output::One(_) if call.takes_items() => format!("Ok(items.at({result} as usize))"),
        Output::List(_) if call.takes_items() => format!("items.chosen(&{result})"),
        Output::One(_) | Output::Text => format!("Ok({result}.convert())"),
        Output::Roll => format!("shown(&mut {names}, |mut {names}| Ok({result}))"),
        Output::List(_) if Type::of_result(call) == Type::Vector2iArray => {
            format!("Ok({result}.into_iter().map(Vector2i::from_array).collect())")
        }
        Output::List(value) if !fits_a_vector(value) => format!("packed({result}.as_flattened())"),
        Output::Bytes | Output::List(_) => format!("packed(&{result})"),
        Output::Grid(value, _) => array(call, value, false),
        Output::Object => format!("Ok(Self::holding({result}))"),
    }
}

fn axes(call: &Signature) -> usize {
    call.params.iter().filter(|param| param.is_axis).count()
}

fn takes_any_seed(call: &Signature) -> bool {
    call.role == Role::New && call.class.takes_any_seed()
}

pub fn parameters(call: &Signature) -> Vec<Parameter> {
    let parameter = |param: &Param| {
        let default = match param.input {
            _ if takes_any_seed(call) => return Parameter::new(param.name, Type::Variant),
            // The first axis may hold vectors, and stand for the others.
            _ if param.is_axis && call.slices().next() != Some(param.name) => {
                return Parameter::new(param.name, Type::OptionalVariant);
            }
            Input::Values => return Parameter::new(param.name, Type::OptionalVariant),
            Input::Options(_) => Some("{}".into()),
            Input::Choice(choice) => choice.default().map(|first| format!("{first:?}")),
            _ => param.default.map(|number| literal(param, number)),
        };
        Parameter { name: param.name, of: Type::of_input(param.input), default }
    };
    call.params.iter().map(parameter).collect()
}

/// A call of the core, after the [`Opening`].
pub fn invoke(call: &Signature, method: &signature::Method, out: Option<&str>) -> String {
    let argument = |param @ &Param { name, input, .. }: &Param| match input {
        Input::Values | Input::Names => borrowed(param),
        Input::Scalar(_) | Input::Choice(_) | Input::Options(_) => name.into(),
        Input::Entries => format!("{name}.iter().map(|(name, weight)| (name, weight))"),
        Input::Items => format!("{name}.len() as u64"),
        Input::Source => format!("&mut {name}"),
        _ => format!("&{name}"),
    };
    let params = out.and(call.bulk.as_ref()).map_or(&call.params, |bulk| &bulk.given);
    let arguments = params.iter().map(argument).chain(out.map(String::from));
    call.invoke(method, "this", &arguments.collect::<Vec<_>>())
}

/// A new packed array of the bulk form's results. `is_flat` lays a record's numbers side by side.
fn array(call: &Signature, value: Value, is_flat: bool) -> String {
    let is_laid_out_alike =
        !matches!(value, Value::Record(_) | Value::Scalar(Scalar::Bool | Scalar::U32));
    let how = if is_flat || is_laid_out_alike { "overlaid" } else { "filled" };
    let item = if value == Scalar::Index.into() { "u64".into() } else { value_type(value) };
    format!("{how}::<{item}, _>({}, {})", len(call), fill(call))
}

/// How many results the bulk form writes.
fn len(call: &Signature) -> String {
    if let Some(lists) = call.lists() {
        return format!(
            "common_len(&[{}])",
            commas(lists.iter().map(|it| format!("&{}", it.name)))
        );
    }
    match (&call.length, call.slices().next().unwrap_or("this")) {
        (Some(length), _) => invoke(call, &length.bound, None),
        (None, like) if call.is_vector() => format!("count.saturating_mul({like}.len())"),
        (None, _) => "count".into(),
    }
}

/// A closure that calls the bulk form, and gives a `Result`.
fn fill(call: &Signature) -> String {
    let bound = &call.bulk.as_ref().expect("it has a bulk form").bound;
    let fill = invoke(call, &signature::Method { can_refuse: false, ..bound.clone() }, Some("out"));
    if bound.can_refuse { format!("|out| {fill}") } else { format!("|out| {{ {fill}; Ok(()) }}") }
}

/// The call's doc, and what the caller cannot tell from the types.
fn summary(call: &Signature) -> String {
    let vectors = match axes(call) {
        0 => "",
        axes => &format!(" It also takes one list of `Vector{axes}` or `Vector{axes}i`."),
    };
    let layout = match (call.output, call.value()) {
        _ if call.is_getter => "",
        (_, Some(value @ Value::Record(record))) if !fits_a_vector(value) => {
            &format!(" Each takes {} places: {}.", value.width(), commas(record.fields))
        }
        (_, Some(Value::Record(record))) if record.scalar.is_float() => {
            &format!(" It holds {}, as 32-bit floats.", commas(record.fields))
        }
        (Output::Roll, _) => " It gives `{total, dice}`, and each die is `{sides, face, counted}`.",
        (Output::One(Value::Scalar(Scalar::U64)), _) => {
            " A result of 2^63 or more is negative in GDScript."
        }
        _ => "",
    };
    let advice = is_rounded(call).then_some(" To agree with other languages, use its `_f64` form.");
    [&call.doc, vectors, layout, advice.unwrap_or_default()].concat()
}

fn doc(call: &Signature, summary: String) -> Vec<String> {
    let option = |&Param { name, doc, input, default, .. }: &Param| match input {
        Input::Choice(choice) => {
            let names = commas(choice.variants.iter().map(|(name, _)| format!("`\"{name}\"`")));
            format!("Option `{name}`: {doc} One of {names}, and by default the first.")
        }
        _ => format!("Option `{name}`: {doc} By default {}.", default.unwrap_or_default()),
    };
    let options = call.params.iter().filter(|param| matches!(param.input, Input::Options(_)));
    let options = options.flat_map(Param::fields).map(option);
    [summary].into_iter().chain(options).chain([call.limits()]).collect()
}
