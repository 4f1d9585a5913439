//! The methods of one call: itself, and its `_array`, `_f64` and `_image` forms.

use super::{SEED, godot_name, method_name, types};
use crate::old::Old;
use crate::old::invoke;
use crate::rust_types::scalar_type;
use crate::rust_types::value_type;
use crate::text::{commas, comment, names};
use heck::ToSnakeCase;
use sameseed_api::{Call, Class, Input, Nature, Output, Param, Receiver, Scalar, Value};

const DOUBLES: &str = "PackedFloat64Array";

#[derive(Clone)]
struct Form {
    name: String,
    doc: String,
    /// Whether its first parameter is the number of results.
    is_counted: bool,
    result: String,
    /// An expression of an `Outcome`, once the arguments are converted.
    body: String,
}

pub fn methods(class: &Class, call: &Call) -> String {
    forms(class, call).iter().map(|form| method(class, call, form)).collect()
}

/// The functions that make an object which never changes: from arguments, and from its saved form.
pub fn maker(class: &Class) -> String {
    let (core, new) =
        (class.name, class.calls.iter().find(|call| call.is_constructor()).expect("it has one"));
    let each = |spell: fn(&Param) -> String| new.params.iter().map(spell).collect::<Vec<_>>();
    let copies = each(|&Param { name, input, .. }| match input {
        Input::Options(_) => format!("let saved_{name} = options_json(&{name});"),
        _ => String::new(),
    });
    let kept = each(|&Param { name, input, .. }| match input {
        Input::Key => format!("let {name} = {name}.clone();"),
        _ => String::new(),
    });
    let fields = each(|&Param { name, input, .. }| match input {
        Input::Key => format!("\"{name}\": {name}.token()"),
        Input::Options(_) => format!("\"{name}\": saved_{name}"),
        _ => format!("\"{name}\": {name}"),
    });
    let loaded = each(|&Param { name, input, .. }| match input {
        Input::Key => format!("SameSeedRng::holding(saved.generator(\"{name}\")?)"),
        _ => format!("saved.get(\"{name}\")?"),
    });
    format!(
        "\nfn make({}) -> Outcome<Made<{core}>> {{\n{}{}\nlet object = {};\n{}\n\
         Ok(Made::new(object, move || json!({{\"class\": \"{core}\", {}}})))\n}}\n\n\
         fn load(saved: &Variant) -> Outcome<Made<{core}>> {{\n\
         let saved = Arguments::open(saved, \"{core}\", &[{}])?;\nSelf::make({})\n}}\n",
        commas(each(|param| format!("{}: {}", param.name, godot_type(param)))),
        copies.concat(),
        conversions(new, &new.params.iter().collect::<Vec<_>>()),
        invoke(class, new, &new.name, "", &each(argument)),
        kept.concat(),
        commas(fields),
        commas(each(|param| format!("{:?}", param.name))),
        commas(loaded),
    )
}

/// Whether [`maker`] has its body.
fn is_made(class: &Class, call: &Call) -> bool {
    class.nature == Nature::Immutable && call.is_constructor()
}

pub fn result_type(call: &Call) -> String {
    match call.output {
        _ if call.name == SEED => "Variant".into(),
        Output::Nothing | Output::Order => String::new(),
        Output::One(value) => types::single(value),
        Output::Text => "GString".into(),
        Output::Bytes => "PackedByteArray".into(),
        Output::List(value) | Output::Grid(value, _) => types::array(value),
        Output::Roll => "VarDictionary".into(),
        Output::Object => "Option<Gd<Self>>".into(),
    }
}

fn forms(class: &Class, call: &Call) -> Vec<Form> {
    let of_core = &if call.takes_items() { call.by_index() } else { call.clone() };
    let core = |name: &str, more: &[&str]| {
        let arguments = call.params.iter().map(argument).chain(more.iter().map(|&it| it.into()));
        invoke(class, of_core, name, "this", &arguments.collect::<Vec<_>>())
    };
    let result = match call.name.as_str() {
        "equals" => "(*this == *other)".into(),
        // A generator is small, and any other object may be too large to copy.
        name @ ("serialize" | "token") if !class.is_rng() => {
            core(&format!("try_{name}"), &[]) + "?"
        }
        "clone" if class.nature == Nature::Saved => core("try_clone", &[]) + "?",
        _ if is_made(class, call) => format!("Self::make({})?", names(&call.params, [])),
        "new" if class.takes_any_seed() => {
            format!("from_any_seed(&seed, {0}::new, {0}::from_bytes)?", class.name)
        }
        _ => core(&of_core.name, &[]),
    };
    let fill = core(call.fill.as_deref().unwrap_or_default(), &["out"]);
    let fill = match fill.strip_suffix('?') {
        Some(fill) => format!("|out| {fill}"),
        None => format!("|out| {{ {fill}; Ok(()) }}"),
    };
    // `is_flat` lays the numbers of a record side by side.
    let array = |value: Value, len: &str, is_flat: bool| {
        let how = if is_flat || types::has_same_layout(value) { "overlaid" } else { "filled" };
        let is_index = value == Scalar::Index.into();
        let item = if is_index { "u64".into() } else { value_type(value) };
        format!("{how}::<{item}, _>({len}, {fill})")
    };
    let grid_len = core(&format!("{}_len", call.name), &[]);

    let name = method_name(call);
    let plain = Form {
        name: if call.is_getter { format!("get_{name}") } else { name.into() },
        doc: [call.doc.clone(), layout(call)].join(" "),
        is_counted: false,
        result: result_type(call),
        body: match call.output {
            Output::Nothing => format!("{result}; Ok(())"),
            Output::Order => format!("let order = {result}; drop(this); items.reorder(&order)"),
            Output::One(_) if call.takes_items() => format!("Ok(items.at({result} as usize))"),
            Output::List(_) if call.takes_items() => format!("items.chosen(&{result})"),
            Output::One(_) | Output::Text | Output::Roll => format!("Ok({result}.convert())"),
            Output::Bytes | Output::List(_) => format!("packed(&{result})"),
            Output::Grid(value, _) => array(value, &grid_len, false),
            Output::Object => format!("Ok(Self::holding({result}))"),
        },
    };
    let mut forms = vec![plain.clone()];
    let add_exact = |forms: &mut Vec<Form>, body: String| {
        if let (Some(form), true) = (forms.last(), call.value().is_some_and(types::is_rounded)) {
            let doc =
                format!("`{}` with every bit: its numbers side by side, as doubles.", form.name);
            let name = format!("{}_f64", form.name);
            forms.push(Form { name, doc, result: DOUBLES.into(), body, ..form.clone() });
        }
    };
    match call.output {
        Output::One(value) => {
            add_exact(&mut forms, format!("packed(&{result})"));
            if call.fill.is_some() {
                forms.push(Form {
                    name: format!("{name}_array"),
                    doc: format!("The values of `count` calls of `{name}`."),
                    is_counted: true,
                    result: types::array(value),
                    body: array(value, "count", false),
                });
                add_exact(&mut forms, array(value, "count", true));
            }
        }
        Output::List(value) if call.is_vector() => {
            let len =
                call.slices().next().map_or("this.len()".into(), |slice| format!("{slice}.len()"));
            forms.push(Form {
                name: format!("{name}_array"),
                doc: format!("The values of `count` calls of `{name}`, end to end."),
                is_counted: true,
                result: types::array(value),
                body: array(value, &format!("count.saturating_mul({len})"), false),
            });
        }
        Output::List(_) => add_exact(&mut forms, format!("packed({result}.as_flattened())")),
        Output::Grid(value, sides) => {
            add_exact(&mut forms, array(value, &grid_len, true));
            if let ([height, width], Scalar::F32) = (sides, value.scalar()) {
                let format = format!("`Image.FORMAT_{}F`", &"RGBA"[..value.width()]);
                forms.push(Form {
                    name: format!("{name}_image"),
                    doc: format!("`{name}` as an image of {format}, whose channels are the results themselves."),
                    result: "Image".into(),
                    body: format!("{grid_len}; image::<{}>({width}, {height}, {fill})", value_type(value)),
                    ..plain
                });
            }
        }
        _ => {}
    }
    forms
}

/// What the caller cannot tell from the types.
fn layout(call: &Call) -> String {
    let vectors = match call.params.iter().filter(|param| param.is_axis).count() {
        0 => String::new(),
        axes => format!("It also takes one list of `Vector{axes}` or `Vector{axes}i`. "),
    };
    vectors
        + &match call.output {
            Output::One(Value::Record(record))
            | Output::List(Value::Record(record))
            | Output::Grid(Value::Record(record), _) => {
                let advice = match record.scalar {
                    Scalar::F64 => " To agree with other languages, use its `_f64` form.",
                    _ => "",
                };
                format!("It holds {}, in single precision.{advice}", commas(record.fields))
            }
            Output::Roll => {
                "It gives `{total, dice}`, and each die is `{sides, face, counted}`.".into()
            }
            Output::One(Value::Scalar(Scalar::U64)) => "From 2^63 up, it reads as negative.".into(),
            _ => String::new(),
        }
}

fn method(
    class: &Class,
    call: &Call,
    Form { name, doc, is_counted, result, body }: &Form,
) -> String {
    let count = is_counted.then_some(sameseed_api::scalar("count", Scalar::Size));
    let params: Vec<_> = count.iter().chain(&call.params).collect();
    let (receiver, this) = match call.receiver {
        Receiver::None => (None, ""),
        Receiver::Shared => (Some("&self".into()), "let this = self.held.read(THIS)?;"),
        Receiver::Exclusive => (Some("&self".into()), "let mut this = self.held.write(THIS)?;"),
    };
    let mut declarations =
        commas(receiver.into_iter().chain(params.iter().map(|it| declaration(call, it))));
    if call.name == "new" && class.takes_any_seed() {
        declarations = "seed: Variant".into();
    }
    let conversions = if is_made(class, call) { String::new() } else { conversions(call, &params) };

    let (arrow, refused) = match result.as_str() {
        "" => ("", String::new()),
        _ => ("->", format!("On an error it gives {}.", types::fallback(result))),
    };
    let options = call.params.iter().filter(|param| matches!(param.input, Input::Options(_)));
    let options: Vec<_> = options.flat_map(Param::fields).map(option_doc).collect();
    let limits = call.limits();
    let paragraphs = [doc].into_iter().chain(&options).chain([&limits, &refused]);
    let paragraphs: Vec<_> = paragraphs.map(|text| text.trim_end()).collect();
    // A getter's help is its property's.
    let (doc, shown) = if call.is_getter {
        (String::new(), &call.name)
    } else {
        (comment("///", &paragraphs), name)
    };
    format!(
        "\n{doc}#[func]\nfn {name}({declarations}) {arrow} {result} {{\n\
         answer(\"{}.{shown}\", || {{ {conversions} {this} {body} }})\n}}\n",
        godot_name(class)
    )
}

fn option_doc(field: &Param) -> String {
    let Param { name, doc, .. } = field;
    match field.input {
        Input::Choice(choice) => {
            let names = commas(choice.variants.iter().map(|(name, _)| format!("`\"{name}\"`")));
            format!("Option `{name}`: {doc} One of {names}, and by default the first.")
        }
        _ => format!("Option `{name}`: {doc} By default {}.", field.default.unwrap_or_default()),
    }
}

fn godot_type(param: &Param) -> &'static str {
    match param.input {
        Input::Scalar(scalar @ (Scalar::Bool | Scalar::F32 | Scalar::F64)) => scalar_type(scalar),
        Input::Scalar(_) => "i64",
        Input::Text | Input::Choice(_) => "GString",
        // A packed array's type would have Godot turn whatever an `Array` holds into numbers.
        Input::Bytes | Input::Slice(_) | Input::Entries | Input::Items => "Variant",
        Input::Options(_) => "Options",
        Input::Source | Input::Key => "Option<Gd<SameSeedRng>>",
        Input::Peer => "Option<Gd<Self>>",
    }
}

fn declaration(call: &Call, param: &Param) -> String {
    // The first axis may hold vectors, and stand for the others.
    if param.is_axis && call.slices().next() != Some(param.name) {
        return format!(
            "#[opt(default = Optional(Variant::nil()))] {}: Optional<Variant>",
            param.name
        );
    }
    let default = match (param.input, param.default) {
        (Input::Options(_), _) => Some("no_options()".into()),
        (Input::Choice(choice), _) => choice.default().map(|first| format!("{first:?}")),
        (Input::Scalar(scalar), Some(number)) if scalar.is_float() => Some(format!("{number:?}")),
        (_, number) => number.map(|number| number.to_string()),
    };
    let default = default.map(|value| format!("#[opt(default = {value})] ")).unwrap_or_default();
    format!("{default}{}: {}", param.name, godot_type(param))
}

fn conversions(call: &Call, params: &[&Param]) -> String {
    let (axes, others): (Vec<&Param>, Vec<_>) = params.iter().partition(|param| param.is_axis);
    let others: String = others.iter().filter_map(|param| conversion(call, param)).collect();
    let given = axes.iter().enumerate().map(|(index, Param { name, .. })| {
        format!("(\"{name}\", &{name}{})", if index == 0 { "" } else { ".0" })
    });
    match axes.is_empty() {
        true => others,
        false => format!(
            "let [{}] = axes([{}])?;{others}",
            commas(axes.iter().map(|it| it.name)),
            commas(given)
        ),
    }
}

/// The statements that make the core's argument of Godot's, if it needs any.
fn conversion(call: &Call, &Param { name, input, is_matrix, .. }: &Param) -> Option<String> {
    let by = |function: &str| format!("let {name} = {function}(\"{name}\", &{name})?;");
    Some(match input {
        Input::Scalar(Scalar::Bool | Scalar::I64 | Scalar::Total | Scalar::F32 | Scalar::F64) => {
            return None;
        }
        Input::Scalar(scalar) => {
            format!("let {name}: {} = fitted(\"{name}\", {name})?;", scalar_type(scalar))
        }
        Input::Text => format!("let {name} = {name}.to_string();"),
        Input::Choice(_) => format!("let {name} = {name}.to_string().parse()?;"),
        _ if is_matrix => by("matrix"),
        Input::Bytes => by("bytes"),
        Input::Items if call.output == Output::Order => {
            format!("let {name} = ToShuffle::new({name})?;")
        }
        Input::Items => by("items_of"),
        Input::Entries => by("named_weights"),
        Input::Slice(Scalar::I64) => by("integers::<i64>"),
        Input::Slice(scalar) => by(if scalar.is_float() { "reals" } else { "integers" }),
        Input::Options(options) => {
            format!("let {name} = {}(&{name})?;", options.name.to_snake_case())
        }
        Input::Source => by("given") + &format!("let mut {name} = {name}.held.write(\"{name}\")?;"),
        Input::Key | Input::Peer => {
            by("given") + &format!("let {name} = {name}.held.read(\"{name}\")?;")
        }
    })
}

fn argument(&Param { name, input, .. }: &Param) -> String {
    match input {
        Input::Scalar(_) | Input::Choice(_) | Input::Options(_) => name.into(),
        Input::Entries => format!("{name}.iter().map(|(name, weight)| (name, weight))"),
        Input::Items => format!("{name}.len() as u64"),
        Input::Source => format!("&mut {name}"),
        _ => format!("&{name}"),
    }
}
