//! The members that one call becomes.

use super::crossing::Crossing;
use super::types::*;
use super::{block, docs};
use crate::old::Old;
use crate::text::commas;
use heck::ToLowerCamelCase;
use sameseed_api::{Call, Class, Input, Nature, Output, Param, Receiver, Scalar, Value};

/// A public member, apart from its body.
struct Member<'a> {
    class: &'a Class,
    call: &'a Call,
    doc: String,
    /// Its modifiers and its result's type.
    prefix: String,
    name: String,
    /// What the span of a bulk form holds.
    output: Option<&'static str>,
}

/// The call itself, and its overloads for other types of argument.
pub fn single(class: &Class, call: &Call) -> Vec<String> {
    let (result, body) = result_and_body(class, call);
    let doc = docs::of_call(call, &call.doc);
    if is_constructor(call) {
        let member = Member {
            class,
            call,
            doc,
            prefix: "public".into(),
            name: class_name(class),
            output: None,
        };
        let arguments = commas(call.params.iter().map(|it| argument(call, it)));
        let parameters = commas(call.params.iter().map(|it| declaration(call, it)));
        let make = block(&format!("private static ulong[] Make({parameters})"), &body);
        let own = block(&format!("{} : base(Make({arguments}))", member.head(None)), "");
        return [vec![own], member.overloads(), vec![make]].concat();
    }
    let prefix = format!("{} {result}", modifiers(class, call));
    let member = Member { class, call, doc, prefix, name: method_name(call), output: None };
    if call.is_getter {
        let head = format!("{}{} {}", member.doc, member.prefix, member.name);
        return vec![block(&head, &block("get", &body))];
    }
    member.with_body(&body)
}

/// A generic method, around a private one that deals in indices. The list is the caller's code, and
/// so is never used in a turn.
pub fn on_items(class: &Class, call: &Call) -> Vec<String> {
    let indexed = call.by_index();
    let (indices, body) = result_and_body(class, &indexed);
    let parameters = commas(indexed.params.iter().map(|it| declaration(call, it)));
    let private =
        block(&format!("private {indices} {}({parameters})", method_name(&indexed)), &body);

    let count =
        if call.output == Output::Order { "Items.Writable(items)" } else { "Items.Count(items)" };
    let arguments = [count.to_owned()].into_iter().chain(call.params[1..].iter().map(param_name));
    let drawn = format!("{}({})", method_name(&indexed), commas(arguments));
    let (result, body) = match call.output {
        Output::One(_) => ("T", format!("Items.At(items, {drawn})")),
        Output::Order => ("void", format!("Items.Reorder(items, {drawn})")),
        _ => ("T[]", format!("Items.Gather(items, {drawn})")),
    };
    let (doc, name) = (docs::of_call(call, &call.doc), method_name(call) + "<T>");
    let member =
        Member { class, call, doc, prefix: format!("public {result}"), name, output: None };
    let changed = (call.output == Output::Order).then(|| (&call.params[0], "IList<T>"));
    [vec![format!("{} => {body};", member.head(changed))], member.overloads(), vec![private]]
        .concat()
}

/// The call's bulk form, if it has one.
pub fn fill(class: &Class, call: &Call) -> Vec<String> {
    let Some((fill, value)) = call.fill.as_ref().zip(call.value()) else { return Vec::new() };
    let (name, each) = (method_name(call), items_each(class, value));
    let summary = match call.output {
        Output::Grid(_, [list]) => format!("`{name}`, into a span as long as `{list}`."),
        Output::Grid(_, sides) => {
            format!("`{name}`, row by row, into exactly `{}` results.", sides.join("` * `"))
        }
        Output::List(_) => format!("`{name}` in bulk, with the results end to end."),
        _ if each > 1 => {
            format!("`{name}` in bulk. Each result takes {each} places of the output.")
        }
        _ => format!("`{name}` in bulk."),
    };
    let member = Member {
        class,
        call,
        doc: docs::of_call(call, &summary),
        prefix: format!("{} void", modifiers(class, call)),
        name: fill_name(class, call),
        output: Some(item_type(class, value)),
    };
    member.with_body(&fill_body(class, call, &class.symbol(fill), value))
}

impl Member<'_> {
    fn with_body(&self, body: &str) -> Vec<String> {
        [vec![block(&self.head(None), body)], self.overloads()].concat()
    }

    /// What comes first in a list of parameters or arguments, if this is an extension method.
    fn extended(&self, first: &str) -> impl Iterator<Item = String> {
        is_extension(self.class, self.call).then(|| first.to_owned()).into_iter()
    }

    /// `changed` is a parameter that has another type than its own.
    fn head(&self, changed: Option<(&Param, &str)>) -> String {
        let params = &self.call.params;
        // Only the last parameters may be left out, and a span follows those of a bulk form.
        let optional = params.iter().rev().take_while(|param| default(param).is_some()).count();
        let required = params.len() - if self.output.is_some() { 0 } else { optional };
        let parameter = |(index, param): (usize, &Param)| match (changed, default(param)) {
            (Some((it, other)), _) if it == param => format!("{other} {}", param_name(param)),
            (_, Some(value)) if index >= required => {
                format!("{} = {value}", declaration(self.call, param))
            }
            _ => declaration(self.call, param),
        };
        let output = self.output.map(|item| format!("Span<{item}> output"));
        let parameters = params.iter().enumerate().map(parameter).chain(output);
        let parameters = commas(self.extended("this ref RngValue rng").chain(parameters));
        format!("{}{} {}({parameters})", self.doc, self.prefix, self.name)
    }

    fn overloads(&self) -> Vec<String> {
        let mut overloads = Vec::new();
        for param in &self.call.params {
            for (other, converted) in other_types(self.call, param) {
                let argument =
                    |it| if it == param { converted.clone() } else { argument(self.call, it) };
                let output = self.output.map(|_| "output".to_owned());
                let arguments = self.call.params.iter().map(argument).chain(output);
                let arguments = commas(self.extended("ref rng").chain(arguments));
                let head = self.head(Some((param, other)));
                overloads.push(match is_constructor(self.call) {
                    true => block(&format!("{head} : this({arguments})"), ""),
                    false => format!("{head} => {}({arguments});", self.name),
                });
            }
        }
        overloads
    }
}

fn modifiers(class: &Class, call: &Call) -> &'static str {
    match (call.receiver, &*call.name) {
        (Receiver::None, _) => "public static",
        _ if is_extension(class, call) => "public static",
        _ if class.is_rng_value() => "public readonly",
        (_, "serialize" | "token") => "public override",
        _ => "public",
    }
}

fn declaration(call: &Call, param: &Param) -> String {
    match value_modifier(call, param) {
        Some(modifier) => format!("{modifier} RngValue {}", param_name(param)),
        None => format!("{} {}", param_type(param), param_name(param)),
    }
}

fn argument(call: &Call, param: &Param) -> String {
    value_modifier(call, param).map_or(String::new(), |it| format!("{it} ")) + &param_name(param)
}

fn result_and_body(class: &Class, call: &Call) -> (String, String) {
    let (crossing, symbol) = (Crossing::new(class, call), class.symbol(&call.c_name));
    let through = |local: &str, out: &str, result: &str| {
        let work = crossing.around(&crossing.checked(&symbol, &[out]));
        format!("{local};\n{work}\nreturn {result};")
    };
    let read = |helper: &str| {
        crossing.around(&format!("return Handle.{helper}({}, Native.{symbol});", crossing.handle()))
    };
    match call.output {
        Output::Order => unreachable!("it has a form of its own"),
        Output::Nothing => ("void".into(), crossing.around(&crossing.checked(&symbol, &[]))),
        Output::One(Value::Scalar(scalar)) if call.is_direct() => {
            let result = from_native(scalar, &crossing.invoke(&symbol, &[]));
            (scalar_type(scalar).into(), crossing.around(&format!("return {result};")))
        }
        Output::One(Value::Scalar(scalar)) => {
            let local = format!("{} result", native_type(scalar));
            (scalar_type(scalar).into(), through(&local, "&result", &from_native(scalar, "result")))
        }
        Output::One(Value::Record(record)) => {
            let out = format!("({}*)&result", native_type(record.scalar));
            (record.name.into(), through(&format!("{} result", record.name), &out, "result"))
        }
        Output::Text => ("string".into(), read("ReadText")),
        Output::Bytes => ("byte[]".into(), read("Read<byte>")),
        Output::Grid(value, _) if items_each(class, value) > 1 => {
            unimplemented!("`{}` gives an array of tuples", call.name)
        }
        Output::List(value) => {
            let item = item_type(class, value);
            let taken = match value.scalar() {
                Scalar::Index => "Array.ConvertAll(Handle.Take<ulong>(&list), index => (int)index)",
                Scalar::Name => "Array.ConvertAll(Handle.Take<ulong>(&list), NameAt)",
                _ if items_each(class, value) > 1 => {
                    &format!("Handle.Take<{item}>(&list, {})", value.width())
                }
                _ => &format!("Handle.Take<{item}>(&list)"),
            };
            listed(class, call, &format!("{item}[]"), &["&list"], taken)
        }
        Output::Roll => {
            let taken = "new Roll { Total = total, Dice = Die.Take(&list) }";
            let (result, body) = listed(class, call, "Roll", &["&total", "&list"], taken);
            (result, format!("long total;\n{body}"))
        }
        Output::Grid(value, sides) => grid(class, call, item_type(class, value), sides),
        Output::Object => {
            let name = class_name(class);
            let object = format!("new {name}(Adopt(made))");
            let result = if is_constructor(call) { "Adopt(made)" } else { &object };
            (name, through("ulong* made", "&made", result))
        }
    }
}

/// The array is allocated after the call and may not fit, so a call that changes an object works on
/// a draft of it. `taken` makes the result of the `outputs`.
fn listed(
    class: &Class,
    call: &Call,
    result: &str,
    outputs: &[&str],
    taken: &str,
) -> (String, String) {
    let draws_from_rng = call
        .params
        .iter()
        .any(|param| param.input == Input::Source && value_modifier(call, param).is_none());
    let own = (call.receiver == Receiver::Exclusive && !class.is_rng_value()).then_some("own");
    let drafts: Vec<_> = own.into_iter().chain(draws_from_rng.then_some("turn")).collect();
    let crossing = match drafts.is_empty() {
        true => Crossing::new(class, call),
        false => Crossing::guarded(class, call, "Draft"),
    };
    let checked = crossing.checked(&class.symbol(&call.c_name), outputs);
    let work = crossing.around(&format!("{checked}\nresult = {taken};"));
    let committed =
        drafts.iter().fold("result".to_owned(), |it, draft| format!("{draft}.Commit({it})"));
    let body = format!("Native.sameseed_list list;\n{result} result;\n{work}\nreturn {committed};");
    (result.into(), body)
}

/// The core checks the arguments before room is found, and then the bulk form does the work.
fn grid(class: &Class, call: &Call, item: &str, sides: &[&str]) -> (String, String) {
    let crossing = Crossing::new(class, call);
    let check = crossing.checked(&class.symbol(&format!("{}_len", call.c_name)), &["&len"]);
    // The bulk form takes a turn of its own, so this one must end first.
    let check = match class.nature {
        Nature::Saved => block("", &crossing.around(&check)).trim_start().to_owned(),
        _ => crossing.around(&check),
    };
    let arguments = commas(call.params.iter().map(param_name));
    let fill = |output: &str| format!("{}({arguments}, {output});", fill_name(class, call));
    let (lengths, fill) = match sides {
        [_] => ("length".to_owned(), fill("results")),
        _ => (
            commas(sides.iter().map(|side| side.to_lower_camel_case())),
            block(
                &format!("fixed ({item}* first = results)"),
                &fill(&format!("new Span<{item}>(first, length)")),
            ),
        ),
    };
    let body = format!(
        "nuint len;\n{check}\nint length = Argument.ArrayLength(len);\n\
         var results = new {item}[{lengths}];\n{fill}\nreturn results;"
    );
    (format!("{item}[{}]", ",".repeat(sides.len() - 1)), body)
}

fn fill_body(class: &Class, call: &Call, symbol: &str, value: Value) -> String {
    let mut crossing = match call.receiver {
        // It may take long, and needs no more than a copy, so other threads need not wait.
        Receiver::Shared => Crossing::guarded(class, call, "Snapshot"),
        _ => Crossing::new(class, call),
    };
    if value.scalar() == Scalar::Index {
        return index_fill_body(call, crossing, symbol);
    }
    let (item, native) = (item_type(class, value), native_type(value.scalar()));
    let out = if item == native { "values".to_owned() } else { format!("({native}*)values") };
    let len = match items_each(class, value) {
        1 => "(nuint)output.Length".to_owned(),
        each => format!("Argument.Results(output, {each})"),
    };
    crossing.pin(item, "values", "output");
    crossing.around(&crossing.checked(symbol, &[&out, &len]))
}

/// Indices are fetched a piece at a time, and narrowed.
fn index_fill_body(call: &Call, mut crossing: Crossing, symbol: &str) -> String {
    let slice = call.params.iter().find(|it| matches!(it.input, Input::Slice(_)));
    let given = slice.map_or(String::new(), |it| format!(", {}.Length", param_name(it)));
    crossing.prepare(&format!("using var piece = Indices.PieceFor(output{given});"));
    crossing.pin("ulong", "indices", "piece.Items");
    let round = format!(
        "int count = Math.Min(output.Length, piece.Items.Length);\n{}\n\
         output = Indices.Narrow(piece.Items[..count], output);",
        crossing.checked(symbol, &["indices", "(nuint)count"])
    );
    crossing.around(&(block("do", &round) + "\nwhile (!output.IsEmpty);"))
}

fn from_native(scalar: Scalar, value: &str) -> String {
    match scalar {
        Scalar::Bool => format!("{value} != 0"),
        Scalar::Name => format!("NameAt({value})"),
        _ if scalar_type(scalar) == native_type(scalar) => value.to_owned(),
        _ => format!("({}){value}", scalar_type(scalar)),
    }
}
