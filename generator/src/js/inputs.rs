//! How a call's arguments are checked, and handed to the module.

use super::settings;
use crate::text::commas;
use sameseed_api::{Call, Class, Input, Nature, Output, Package, Param, Receiver, Scalar};

pub fn param_type(class: &Class, param: &Param) -> &'static str {
    match param.input {
        Input::Scalar(scalar) if scalar.is_float() => "number",
        Input::Scalar(_) => "Integer",
        Input::Text => "string",
        Input::Bytes => "string | Uint8Array",
        _ if param.is_matrix => "Numbers | readonly Numbers[]",
        Input::Slice(Scalar::F64) => "Numbers",
        Input::Slice(_) => "readonly Integer[] | IntegerArray",
        Input::Items => "ArrayLike<T>",
        Input::Entries => "Entries",
        Input::Choice(choice) => choice.name,
        Input::Options(options) => options.name,
        Input::Source | Input::Key => "Rng",
        Input::Peer => class.name,
    }
}

pub fn default(param: &Param) -> Option<String> {
    match param.input {
        Input::Options(_) => Some("{}".into()),
        Input::Choice(choice) => Some(format!("\"{}\"", choice.default()?)),
        _ => param.default.map(|number| number.to_string()),
    }
}

pub fn declaration(param: &Param) -> String {
    default(param).map_or(param.name.into(), |default| format!("{} = {default}", param.name))
}

/// The expression that checks a scalar, and gives it back.
pub fn checked(name: &str, scalar: Scalar) -> String {
    let check = match scalar {
        Scalar::F32 | Scalar::F64 => "float",
        Scalar::I64 | Scalar::Total => "signed",
        Scalar::U64 | Scalar::Count | Scalar::Index => "unsigned",
        Scalar::U32 | Scalar::Size => "arraySize",
        Scalar::I32 => "signed32",
        Scalar::Bool | Scalar::U8 | Scalar::Name | Scalar::Item => {
            unimplemented!("JavaScript has no check for the type of {name}")
        }
    };
    format!("{check}({name}, \"{name}\")")
}

/// What the module is given for one parameter.
struct Argument {
    name: &'static str,
    first_use: String,
    once_checked: String,
}

#[derive(Default)]
pub struct Inputs {
    /// The statements that come before the call.
    pub preparation: String,
    /// Those that write to the module's memory. They come last, as reading an argument may run the
    /// caller's code, which may call us.
    puts: Vec<String>,
    receiver: Option<String>,
    arguments: Vec<Argument>,
}

impl Inputs {
    pub fn of(class: &Class, call: &Call) -> Inputs {
        let receiver = (call.receiver != Receiver::None).then(|| "this.#handle.address()".into());
        let mut inputs = Inputs { receiver, ..Inputs::default() };
        for param in &call.params {
            let first_use = inputs.pass(class, call, param);
            let name = param.name;
            let once_checked = match param.input {
                Input::Scalar(Scalar::F32 | Scalar::F64) => name.into(),
                Input::Scalar(Scalar::U32 | Scalar::Size) => format!("Number({name})"),
                Input::Scalar(_) => format!("low({name}), high({name})"),
                _ => first_use.clone(),
            };
            inputs.arguments.push(Argument { name, first_use, once_checked });
        }
        inputs.preparation += &inputs.puts.concat();
        inputs
    }

    pub fn invoke(&self, symbol: &str, more: &[&str]) -> String {
        self.call(symbol, self.arguments.iter().map(|it| &*it.first_use), more)
    }

    /// A later call, in which `changes` stand in for the parameters that they name.
    pub fn invoke_again(&self, symbol: &str, changes: &[(&str, &str)], more: &[&str]) -> String {
        let arguments = self.arguments.iter().map(|it| {
            changes.iter().find(|change| change.0 == it.name).map_or(&*it.once_checked, |it| it.1)
        });
        self.call(symbol, arguments, more)
    }

    fn call<'a>(
        &'a self,
        symbol: &str,
        own: impl Iterator<Item = &'a str>,
        more: &[&'a str],
    ) -> String {
        let all = self.receiver.as_deref().into_iter().chain(own).chain(more.iter().copied());
        format!("core.{symbol}({})", commas(all))
    }

    fn pass(
        &mut self,
        class: &Class,
        call: &Call,
        &Param { name, input, is_matrix, .. }: &Param,
    ) -> String {
        let is_main = class.package == Package::Main;
        match input {
            Input::Scalar(
                scalar @ (Scalar::F32 | Scalar::F64 | Scalar::I32 | Scalar::U32 | Scalar::Size),
            ) => checked(name, scalar),
            Input::Scalar(scalar) => format!("low({}), high({name})", checked(name, scalar)),
            Input::Text => self.text(name, "putText"),
            Input::Bytes => self.text(name, "putTextOrBytes"),
            Input::Slice(scalar) => {
                let is_saved = class.nature == Nature::Saved && call.is_constructor();
                let limit = if is_saved { ", MAX_SAVED_ITEMS" } else { "" };
                let array = match scalar {
                    _ if is_matrix => format!("matrix({name}, \"{name}\")"),
                    Scalar::I64 => format!("integers({name}, \"{name}\", signed)"),
                    Scalar::F64 => format!("floats({name}, \"{name}\"{limit})"),
                    Scalar::Count => format!("integers({name}, \"{name}\", unsigned{limit})"),
                    _ => unimplemented!("JavaScript has no check for the items of {name}"),
                };
                format!("{}, {name}Array.length", self.array(name, &array))
            }
            Input::Items => {
                let count =
                    if call.output == Output::Order { "writableCount" } else { "itemCount" };
                self.preparation += &format!("const count = {count}({name});\n");
                "count, 0".into()
            }
            Input::Choice(choice) => {
                self.preparation +=
                    &format!("const {name}Number = {};\n", settings::parsed(name, choice));
                format!("low({name}Number), 0")
            }
            Input::Entries => {
                let area = format!("inputs[{}]", self.puts.len());
                self.preparation += &format!("const pairs = pairsOf({name}, \"{name}\");\n");
                self.puts.push(format!("putEntries({area}, pairs);\n"));
                format!("{area}.pointer, pairs.length")
            }
            Input::Options(options) => {
                self.array(name, &format!("{}({name})", settings::packer_name(options)))
            }
            Input::Key if !is_main => self.array(name, &format!("bytesOfRng({name})")),
            Input::Key | Input::Source if is_main => {
                self.handle(name, &format!("handleOf({name})"))
            }
            Input::Peer => {
                self.preparation += &format!(
                    "if (!(#handle in Object({name}))) throw wrongType(\"{name}\", \"a {}\", {name});\n",
                    class.name
                );
                self.handle(name, &format!("{name}.#handle"))
            }
            _ => unimplemented!("JavaScript cannot pass {name} to {}", class.name),
        }
    }

    fn text(&mut self, name: &str, put: &str) -> String {
        let area = format!("inputs[{}]", self.puts.len());
        self.puts.push(format!("const {name}Length = {area}.{put}({name}, \"{name}\");\n"));
        format!("{area}.pointer, {name}Length")
    }

    fn array(&mut self, name: &str, array: &str) -> String {
        let area = format!("inputs[{}]", self.puts.len());
        self.preparation += &format!("const {name}Array = {array};\n");
        self.puts.push(format!("{area}.put({name}Array);\n"));
        format!("{area}.pointer")
    }

    fn handle(&mut self, name: &str, handle: &str) -> String {
        self.preparation += &format!("const {name}Handle = {handle};\n");
        let Some(receiver) = &mut self.receiver else { return format!("{name}Handle.address()") };
        *receiver = format!("this.#handle.addressWith({name}Handle)");
        format!("{name}Handle.pointer")
    }
}
