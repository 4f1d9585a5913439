//! How a call's object and arguments reach the core.

use super::block;
use super::types::{is_extension, native_type, param_name, value_modifier};
use crate::text::commas;
use sameseed_api::{Call, Class, Input, Nature, Param, Receiver, Scalar};

/// The statements around one native call.
#[derive(Default)]
pub struct Crossing {
    /// These may run the caller's code, and so come before any turn.
    preparations: Vec<String>,
    turns: Vec<String>,
    /// The type that each points at, and its declaration.
    pins: Vec<(&'static str, String)>,
    arguments: Vec<String>,
    /// These run only if the call succeeds.
    conclusions: Vec<String>,
}

impl Crossing {
    pub fn new(class: &Class, call: &Call) -> Crossing {
        let guard = if call.receiver == Receiver::Exclusive { "Turn" } else { "ReadingTurn" };
        Crossing::guarded(class, call, guard)
    }

    /// `guard` is the type that lends the memory of a saved object. A `Draft` lends a generator's too.
    pub fn guarded(class: &Class, call: &Call, guard: &str) -> Crossing {
        let mut crossing = Crossing::default();
        match (call.receiver, class.nature) {
            (Receiver::None, _) => {}
            _ if is_extension(class, call) => crossing.copy("value", "rng", true),
            _ if class.is_rng_value() => crossing.copy("value", "this", false),
            (_, Nature::Saved) => crossing.lend(class.handle_name(), "own", guard, "this"),
            _ => crossing.pass_pinned("ulong", class.handle_name(), "Memory"),
        }
        for param in &call.params {
            match (value_modifier(call, param), param.input) {
                (Some(_), input) => {
                    crossing.copy("source", &param_name(param), input == Input::Source);
                }
                (_, Input::Scalar(Scalar::Count)) if class.is_rng_value() => {
                    crossing.pass_count_for_burst(&param_name(param));
                }
                (_, Input::Source) if guard == "Draft" => crossing.lend_rng(param, guard),
                _ => crossing.pass(param),
            }
        }
        crossing
    }

    pub fn prepare(&mut self, statement: &str) {
        self.preparations.push(statement.to_owned());
    }

    pub fn pin(&mut self, item: &'static str, pointer: &str, target: &str) {
        self.pins.push((item, format!("{pointer} = {target}")));
    }

    /// The native call, with `outputs` as its last arguments.
    pub fn invoke(&self, symbol: &str, outputs: &[&str]) -> String {
        let arguments = self.arguments.iter().map(String::as_str).chain(outputs.iter().copied());
        format!("Native.{symbol}({})", commas(arguments))
    }

    pub fn handle(&self) -> &str {
        &self.arguments[0]
    }

    pub fn checked(&self, symbol: &str, outputs: &[&str]) -> String {
        format!("Status.Check({});", self.invoke(symbol, outputs))
    }

    /// Runs `work` while the arguments are good.
    pub fn around(&self, work: &str) -> String {
        let fixed = |alike: &[(&str, String)]| {
            format!("fixed ({}* {})", alike[0].0, commas(alike.iter().map(|(_, pin)| pin)))
        };
        let pins: Vec<_> = self.pins.chunk_by(|a, b| a.0 == b.0).map(fixed).collect();
        let work = if pins.is_empty() { work.to_owned() } else { block(&pins.join("\n"), work) };
        [&self.preparations[..], &self.turns, &[work], &self.conclusions].concat().join("\n")
    }

    fn pass(&mut self, param: &Param) {
        let name = param_name(param);
        match param.input {
            Input::Scalar(scalar) => self.arguments.push(to_native(scalar, &name, &name)),
            Input::Choice(_) => self.arguments.push(format!("(ulong){name}")),
            Input::Text => {
                self.prepare(&format!(
                    "Span<byte> {name}Utf8 = \
                     Argument.Utf8({name}, nameof({name}), stackalloc byte[Argument.ShortText]);"
                ));
                self.pass_array("byte", &name, &format!("{name}Utf8"));
            }
            Input::Bytes => self.pass_array("byte", &name, &name),
            Input::Slice(Scalar::Count) => {
                self.prepare(&format!(
                    "ulong[] {name}Unsigned = Argument.Counts({name}, nameof({name}));"
                ));
                self.pass_array("ulong", &name, &format!("{name}Unsigned"));
            }
            Input::Slice(scalar) => self.pass_array(native_type(scalar), &name, &name),
            Input::Options(options) => {
                let defaults = format!("new {}()", options.name);
                self.prepare(&format!("var settings = ({name} ?? {defaults}).ToNative();"));
                self.arguments.push("&settings".into());
            }
            Input::Entries => {
                self.prepare(&format!("var packed = new Entries({name}, nameof({name}));"));
                self.pin("byte", "text", "packed.Text");
                self.pass_pinned("Native.sameseed_entry", "rows", "packed.PointingAt(text)");
                self.arguments.push("(nuint)packed.Count".into());
            }
            Input::Source => self.lend_rng(param, "Turn"),
            Input::Key => self.lend_rng(param, "ReadingTurn"),
            Input::Peer | Input::Items => unreachable!("their calls have forms of their own"),
        }
    }

    /// Burst allows no string but the literal of a `throw`.
    fn pass_count_for_burst(&mut self, name: &str) {
        let refusal = format!("throw new ArgumentException(\"{name} must not be negative\");");
        self.prepare(&block(&format!("if ({name} < 0)"), &refusal));
        self.arguments.push(format!("(ulong){name}"));
    }

    /// The core needs an `RngValue` aligned, which one in a packed struct is not.
    fn copy(&mut self, local: &str, value: &str, is_changed: bool) {
        self.prepare(&format!("RngValue {local} = {value};"));
        self.arguments.push(format!("(ulong*)&{local}"));
        self.conclusions.extend(is_changed.then(|| format!("{value} = {local};")));
    }

    fn lend_rng(&mut self, param: &Param, guard: &str) {
        let rng = format!("Argument.NotNull({0}, nameof({0}))", param_name(param));
        self.lend("source", "turn", guard, &rng);
    }

    fn lend(&mut self, pointer: &str, local: &str, guard: &str, object: &str) {
        self.turns.push(format!("using var {local} = new {guard}({object});"));
        self.pass_pinned("ulong", pointer, local);
    }

    fn pass_pinned(&mut self, item: &'static str, pointer: &str, target: &str) {
        self.pin(item, pointer, target);
        self.arguments.push(pointer.to_owned());
    }

    fn pass_array(&mut self, item: &'static str, name: &str, array: &str) {
        self.pass_pinned(item, &format!("{name}Data"), array);
        self.arguments.push(format!("(nuint){array}.Length"));
    }
}

/// `name` is what a refusal calls the value.
pub fn to_native(scalar: Scalar, value: &str, name: &str) -> String {
    let name = if name == value { format!("nameof({name})") } else { format!("\"{name}\"") };
    let count = format!("Argument.Count({value}, {name})");
    match scalar {
        Scalar::Bool => format!("Convert.ToByte({value})"),
        Scalar::Count | Scalar::Index => count,
        Scalar::U32 | Scalar::Size => format!("({}){count}", native_type(scalar)),
        _ => value.to_owned(),
    }
}
