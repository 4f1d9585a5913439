//! The body of a method: how its object and arguments reach the core, and its result comes back.

use super::types::*;
use crate::signature::{Form, Signature};
use crate::text::commas;
use askama::Template;
use heck::ToLowerCamelCase;
use sameseed_api::{Input, Kind, Nature, Output, Param, Receiver, Role, Scalar, Value};

#[derive(Template)]
#[template(path = "csharp/body.cs.jinja")]
pub struct Body<'a> {
    call: &'a Signature,
    /// The form whose C function it calls.
    form: &'a Form,
    is_bulk: bool,
    /// Its list of names, if it takes one.
    list: Option<&'static str>,
    output: Output,
    crossing: Crossing,
}

/// The statements around the native call.
#[derive(Default)]
struct Crossing {
    /// These may run the caller's code, and so come before any turn.
    preparations: Vec<String>,
    /// Counts that are checked in place, since Burst allows no string but the literal of a `throw`.
    counts: Vec<String>,
    turns: Vec<String>,
    /// Whether what changes is a draft, since the result is allocated later and may not fit.
    uses_drafts: bool,
    drafts: Vec<&'static str>,
    /// The type that each points at, and its declaration.
    pins: Vec<(&'static str, String)>,
    arguments: Vec<String>,
    /// These run only if the call succeeds.
    conclusions: Vec<String>,
}

impl<'a> Body<'a> {
    pub fn new(
        call: &'a Signature,
        form: &'a Form,
        is_bulk: bool,
        list: Option<&'static str>,
    ) -> Body<'a> {
        let output = if call.takes_items() { form.output } else { call.output };
        let uses_drafts = !is_bulk && matches!(output, Output::List(_) | Output::Roll);
        let mut crossing = Crossing { uses_drafts, ..Crossing::default() };
        let (is_value, handle) = (call.class.kind == Kind::Value, call.class.handle_name());
        match (call.receiver, call.class.nature) {
            (Receiver::None, _) => {}
            _ if is_extension(call) => crossing.copy("value", "rng", true),
            _ if is_value => crossing.copy("value", "this", false),
            (Receiver::Exclusive, _) => crossing.lend_to_change(handle, "own", "this"),
            // It may take long, and needs no more than a copy, so other threads need not wait.
            (_, Nature::Saved) if is_bulk => crossing.lend(handle, "own", "Snapshot", "this"),
            (_, Nature::Saved) => crossing.lend(handle, "own", "ReadingTurn", "this"),
            _ => crossing.pass_pinned("ulong", handle, "Memory"),
        }
        for param in &form.params {
            let name = param_name(param);
            if value_modifier(form, param).is_some() {
                crossing.copy("source", &name, param.input == Input::Source);
            } else if is_value && param.input == Input::Scalar(Scalar::Count) {
                crossing.arguments.push(format!("(ulong){name}"));
                crossing.counts.push(name);
            } else {
                crossing.pass(param);
            }
        }
        if is_bulk {
            crossing.pin_output(call);
        }
        // The core checks a grid's arguments before room is found, and the bulk form does the work.
        let form = call.length.as_ref().filter(|_| !is_bulk).unwrap_or(form);
        Body { call, form, is_bulk, list, output, crossing }
    }

    /// The native call, with `outputs` as its last arguments.
    fn native(&self, outputs: &str) -> String {
        let arguments = self.crossing.arguments.iter().map(String::as_str).chain([outputs]);
        format!("Native.{}({})", self.form.c.symbol, commas(arguments.filter(|it| !it.is_empty())))
    }

    /// The length of each axis of a grid with these sides.
    fn lengths(&self, sides: &[&str]) -> Vec<String> {
        let length = |side: &str| match self.call.slices().chain(self.list).any(|it| it == side) {
            true => side.to_lower_camel_case() + ".Length",
            false => side.to_lower_camel_case(),
        };
        self.list.iter().chain(sides).map(|side| length(side)).collect()
    }

    /// Where a bulk form writes, and how many results.
    fn room(&self) -> String {
        let native = native_type(value_of(self.call).scalar());
        let cast = if bulk_item(self.call) == native { "" } else { &format!("({native}*)") };
        match items_each(self.call) {
            1 => format!("{cast}values, (nuint)output.Length"),
            each => format!("{cast}values, Argument.Results(output, {each})"),
        }
    }

    /// The result that is made of the core's `list`.
    fn taken(&self) -> String {
        let Output::List(value) = self.output else {
            return "new Roll { Total = total, Dice = Die.Take(&list) }".into();
        };
        let item = item_type(self.call.class, value);
        let converted = |by| format!("Array.ConvertAll(Handle.Take<ulong>(&list), {by})");
        match (value.scalar(), items_each(self.call)) {
            (Scalar::Index, _) => converted("index => (int)index"),
            (Scalar::Name, _) => converted("NameAt"),
            (_, 1) => format!("Handle.Take<{item}>(&list)"),
            (_, each) => format!("Handle.Take<{item}>(&list, {each})"),
        }
    }
}

impl Crossing {
    fn pass(&mut self, param: &Param) {
        let name = param_name(param);
        let named = format!("{name}, nameof({name})");
        let rng = format!("Argument.NotNull({named})");
        match param.input {
            Input::Scalar(scalar) => self.arguments.push(to_native(scalar, &name, &name)),
            Input::Choice(_) => self.arguments.push(format!("(ulong){name}")),
            Input::Text => {
                let utf8 = format!("{named}, stackalloc byte[Argument.ShortText]");
                self.preparations.push(format!("Span<byte> {name}Utf8 = Argument.Utf8({utf8});"));
                self.pass_array("byte", &name, &format!("{name}Utf8"));
            }
            Input::Bytes => self.pass_array("byte", &name, &name),
            Input::Slice(Scalar::Count) => {
                self.preparations
                    .push(format!("ulong[] {name}Unsigned = Argument.Counts({named});"));
                self.pass_array("ulong", &name, &format!("{name}Unsigned"));
            }
            Input::Slice(scalar) => self.pass_array(native_type(scalar), &name, &name),
            Input::Options(options) => {
                let given = format!("{name} ?? new {}()", options.name);
                self.preparations.push(format!("var settings = ({given}).ToNative();"));
                self.arguments.push("&settings".into());
            }
            Input::Entries => self
                .pass_rows("Native.sameseed_entry", format!("var packed = new Entries({named});")),
            Input::Values => {
                let given = format!("{name} ?? Array.Empty<(string, double)>(), nameof({name})");
                self.pass_rows(
                    "Native.sameseed_entry",
                    format!("var packed = new Entries({given});"),
                );
            }
            Input::Names => self.pass_rows(
                "Native.sameseed_text",
                format!("using var packed = new NameList({named});"),
            ),
            Input::Source => self.lend_to_change("source", "turn", &rng),
            Input::Key => self.lend("source", "turn", "ReadingTurn", &rng),
            Input::Peer | Input::Items => unreachable!("their calls have forms of their own"),
        }
    }

    fn pin_output(&mut self, call: &Signature) {
        if value_of(call).scalar() != Scalar::Index {
            return self.pins.push((bulk_item(call), "values = output".into()));
        }
        let slice = call.slices().next().map(|name| name.to_lower_camel_case());
        let given = slice.map(|name| format!(", {name}.Length")).unwrap_or_default();
        self.preparations.push(format!("using var piece = Indices.PieceFor(output{given});"));
        self.pins.push(("ulong", "indices = piece.Items".into()));
    }

    /// The core is shown a copy of an `RngValue`.
    fn copy(&mut self, local: &str, value: &str, is_changed: bool) {
        self.preparations.push(format!("{value}.CopyTo(out RngValue {local});"));
        self.arguments.push(format!("(ulong*)&{local}"));
        self.conclusions.extend(is_changed.then(|| format!("{value}.CatchUpWith({local});")));
    }

    fn lend_to_change(&mut self, pointer: &str, local: &'static str, object: &str) {
        self.drafts.extend(self.uses_drafts.then_some(local));
        self.lend(pointer, local, if self.uses_drafts { "Draft" } else { "Turn" }, object);
    }

    /// `guard` is the type that lends the memory of a saved object.
    fn lend(&mut self, pointer: &str, local: &str, guard: &str, object: &str) {
        self.turns.push(format!("using var {local} = new {guard}({object});"));
        self.pass_pinned("ulong", pointer, local);
    }

    fn pass_pinned(&mut self, item: &'static str, pointer: &str, target: &str) {
        self.pins.push((item, format!("{pointer} = {target}")));
        self.arguments.push(pointer.to_owned());
    }

    /// Passes structs that point at text. `packing` is the statement that makes `packed` of them.
    fn pass_rows(&mut self, row: &'static str, packing: String) {
        self.preparations.push(packing);
        self.pins.push(("byte", "utf8 = packed.Text".into()));
        self.pass_pinned(row, "rows", "packed.PointingAt(utf8)");
        self.arguments.push("(nuint)packed.Count".into());
    }

    fn pass_array(&mut self, item: &'static str, name: &str, array: &str) {
        self.pass_pinned(item, &format!("{name}Data"), array);
        self.arguments.push(format!("(nuint){array}.Length"));
    }

    /// The declarations of each `fixed` statement, which takes pointers of one type.
    fn fixed(&self) -> impl Iterator<Item = String> {
        let alike = self.pins.chunk_by(|a, b| a.0 == b.0);
        alike.map(|pins| format!("{}* {}", pins[0].0, commas(pins.iter().map(|(_, pin)| pin))))
    }

    fn committed(&self) -> String {
        self.drafts.iter().fold("result".into(), |it, draft| format!("{draft}.Commit({it})"))
    }
}
