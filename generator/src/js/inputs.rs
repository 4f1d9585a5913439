//! How a call's arguments are checked, and handed to the module.

use crate::c_function::CFunction;
use crate::signature::{Form, Signature};
use crate::text::commas;
use askama::Template;
use heck::ToShoutySnakeCase;
use sameseed_api::{Choice, Input, Nature, Output, Package, Param, Receiver, Scalar};

/// It prints as the statements that come before the call.
#[derive(Template)]
#[template(path = "js/inputs.js.jinja")]
pub struct Inputs {
    call: &'static Signature,
    pub params: Vec<Param>,
}

impl Inputs {
    pub fn of(call: &'static Signature, form: &Form) -> Inputs {
        // The generated code has functions of these names.
        let renamed = |&param: &Param| match param.name {
            "low" => Param { name: "lo", ..param },
            "high" => Param { name: "hi", ..param },
            _ => param,
        };
        Inputs { call, params: form.given.iter().map(renamed).collect() }
    }

    /// The integers that a 64-bit result lies between. It is a number if they all are.
    pub fn bounds(&self) -> Vec<&'static str> {
        let wide = match self.call.output {
            _ if self.call.value() != Some(Scalar::I64.into()) => return Vec::new(),
            Output::One(_) => Input::Scalar(Scalar::I64),
            _ if self.call.each_of.is_some() => Input::Slice(Scalar::I64),
            _ => return Vec::new(),
        };
        self.params.iter().filter(|param| param.input == wide).map(|param| param.name).collect()
    }

    /// A call of the module that checks each scalar, with `more` after the arguments.
    pub fn invoke(&self, symbol: &str, more: &str) -> String {
        self.call_with(symbol, more, |param| self.argument(param))
    }

    /// A later call for a grid, with `band`'s origin and side changed to those of one band.
    pub fn invoke_again(&self, symbol: &str, band: Option<(&str, &str)>) -> String {
        self.call_with(symbol, "output.pointer, chunks.results", |param| {
            let name = param.name;
            match (param.input, band) {
                (_, Some((origin, _))) if name == origin => "low(first), high(first)".into(),
                (_, Some((_, side))) if name == side => "chunks.count".into(),
                (Input::Scalar(Scalar::F32 | Scalar::F64), _) => name.into(),
                (Input::Scalar(Scalar::U32 | Scalar::Size), _) => format!("Number({name})"),
                (Input::Scalar(_), _) => format!("low({name}), high({name})"),
                _ => self.argument(param),
            }
        })
    }

    fn call_with(&self, symbol: &str, more: &str, argument: impl Fn(&Param) -> String) -> String {
        let receiver = match self.params.iter().find(|param| self.is_handle(param)) {
            _ if self.call.receiver == Receiver::None => None,
            Some(other) => Some(format!("this.#handle.addressWith({}Handle)", other.name)),
            None => Some("this.#handle.address()".into()),
        };
        let arguments = self.params.iter().map(argument).chain([more.into()]);
        format!("core.{symbol}({})", commas(receiver.into_iter().chain(arguments)))
    }

    fn argument(&self, param: &Param) -> String {
        let name = param.name;
        let area = self.copied().take_while(|&other| other != param).count();
        match param.input {
            Input::Scalar(
                scalar @ (Scalar::F32 | Scalar::F64 | Scalar::I32 | Scalar::U32 | Scalar::Size),
            ) => checked(name, &scalar),
            Input::Scalar(scalar) => format!("low({}), high({name})", checked(name, &scalar)),
            Input::Choice(_) => format!("{name}Number, 0"),
            Input::Items => "count, 0".into(),
            Input::Text | Input::Bytes | Input::Names => {
                format!("inputs[{area}].pointer, {name}Length")
            }
            Input::Slice(_) => format!("inputs[{area}].pointer, {name}Array.length"),
            Input::Entries | Input::Values => format!("inputs[{area}].pointer, pairs.length"),
            _ if !self.is_handle(param) => format!("inputs[{area}].pointer"),
            _ if self.call.receiver == Receiver::None => format!("{name}Handle.address()"),
            _ => format!("{name}Handle.pointer"),
        }
    }

    /// Whether it is an object in this package's module. A generator of another's is copied.
    fn is_handle(&self, param: &Param) -> bool {
        let is_main = self.call.class.package == Package::Main;
        assert!(is_main || param.input != Input::Source, "a copy cannot be drawn from");
        param.is_object() && (is_main || param.input == Input::Peer)
    }

    /// The parameters that are written to the module's memory, each to an area of its own.
    fn copied(&self) -> impl Iterator<Item = &Param> {
        let is_number = |input| matches!(input, Input::Scalar(_) | Input::Choice(_) | Input::Items);
        self.params.iter().filter(move |param| !is_number(param.input) && !self.is_handle(param))
    }

    /// The expression that checks a slice, and gives it as a typed array.
    fn checked_slice(&self, &Param { name, input, is_matrix, .. }: &Param) -> String {
        let is_saved = self.call.class.nature == Nature::Saved && self.call.is_constructor();
        let limit = if is_saved { ", MAX_SAVED_ITEMS" } else { "" };
        match input {
            _ if is_matrix => format!("matrix({name}, \"{name}\")"),
            Input::Slice(Scalar::I64) => format!("integers({name}, \"{name}\", signed)"),
            Input::Slice(Scalar::F64) => format!("floats({name}, \"{name}\"{limit})"),
            Input::Slice(Scalar::Count) => format!("integers({name}, \"{name}\", unsigned{limit})"),
            _ => unimplemented!("JavaScript has no check for the items of {name}"),
        }
    }
}

pub fn default(param: &Param) -> Option<String> {
    match param.input {
        Input::Options(_) | Input::Values => Some("{}".into()),
        Input::Choice(choice) => Some(format!("\"{}\"", choice.default()?)),
        _ => param.default.map(|number| number.to_string()),
    }
}

/// The expression that checks a scalar, and gives it back.
pub fn checked(name: &str, scalar: &Scalar) -> String {
    let check = match scalar {
        Scalar::F32 | Scalar::F64 => "float",
        Scalar::I64 | Scalar::Total => "signed",
        Scalar::U64 | Scalar::Count | Scalar::Index => "unsigned",
        Scalar::U32 | Scalar::Size => "arraySize",
        Scalar::I32 => "signed32",
        _ => unimplemented!("JavaScript has no check for the type of {name}"),
    };
    format!("{check}({name}, \"{name}\")")
}

/// The expression that gives the number of the variant which a variable names.
pub fn parsed(name: &str, choice: &Choice) -> String {
    format!("variant({name}, \"{name}\", core.{})", CFunction::named(choice).symbol)
}
