//! The C++ functions of one form of a call.

use super::param::{declared, default, misfits, passed};
use super::types::{is_integer, item_type, native_type, result_type};
use crate::c_function::CFunction;
use crate::signature::{Form, Signature};
use crate::text::{commas, names};
use askama::Template;
use sameseed_api::{Input, Nature, Output, Receiver, Role, Scalar, Value};

/// It prints as a form that returns its result. `members.hpp.jinja` writes the bulk forms.
#[derive(Template)]
#[template(path = "cpp/function.hpp.jinja")]
pub struct Function<'a> {
    call: &'a Signature,
    form: &'a Form,
}

impl<'a> Function<'a> {
    pub fn new(call: &'a Signature, form: &'a Form) -> Function<'a> {
        Function { call, form }
    }

    /// What it is given may come from a player, and a game may have no exceptions to catch.
    fn has_try_form(&self) -> bool {
        let takes_text = self.call.params.iter().any(|param| param.input == Input::Text);
        (takes_text && matches!(self.call.output, Output::One(_)))
            || self.call.output == Output::Object
    }

    /// What comes before its parameters.
    pub fn start(&self, result: &str, name: &str) -> String {
        let storage = match self.call.receiver {
            Receiver::None if self.call.class.nature == Nature::Functions => "inline ",
            Receiver::None => "static ",
            _ => "",
        };
        // <windows.h> has macros of these names.
        let name = if ["min", "max"].contains(&name) { &format!("({name})") } else { name };
        format!("{storage}{result} {name}")
    }

    /// What comes after them.
    pub fn end(&self) -> &str {
        if self.call.receiver == Receiver::Shared { " const" } else { "" }
    }

    fn declarations(&self) -> impl Iterator<Item = String> {
        self.call.params.iter().map(|it| declared(self.call.class, self.form, it) + &default(it))
    }

    fn parameters(&self) -> String {
        commas(self.declarations())
    }

    /// The parameters of a bulk form have no defaults, since its output follows them.
    pub fn before_output(&self) -> String {
        self.form.given.iter().map(|it| declared(self.call.class, self.form, it) + ", ").collect()
    }

    /// If a constructor's first parameter may be a list in braces, its items and the view of them.
    fn braced(&self) -> Option<(&str, &str)> {
        match self.call.params.first()?.input {
            Input::Slice(scalar) if is_integer(scalar) => Some(("Integer", "Integers")),
            Input::Slice(_) if self.call.slices().count() == 1 => Some(("double", "Reals")),
            Input::Entries => Some(("Entry", "Entries")),
            _ => None,
        }
    }

    /// Its parameters, with a list in braces for the first.
    fn listing(&self, item: &str) -> String {
        let list = format!("std::initializer_list<{item}> {}", self.call.params[0].name);
        commas([list].into_iter().chain(self.declarations().skip(1)))
    }

    /// Its arguments, with the first converted to this type.
    fn converting(&self, to: &str) -> String {
        let (first, rest) = self.call.params.split_first().expect("it takes a list");
        commas([&*format!("{to}({})", first.name)].into_iter().chain(rest.iter().map(|it| it.name)))
    }

    /// What the array of a bulk form may hold.
    pub fn item_types(&self) -> Vec<String> {
        let bytes = (self.value() == Scalar::Bool.into()).then(|| native_type(Scalar::Bool));
        [item_type(self.value())].into_iter().chain(bytes).collect()
    }

    pub fn manner(&self) -> &str {
        match self.call.output {
            Output::Grid(..) => "into an array of exactly its length",
            Output::List(_) => "in bulk, with one result after another",
            _ => "in bulk",
        }
    }

    /// One integer type has several names, so a pointer to any of them will do.
    pub fn pointer_type(&self, item: &str) -> String {
        match is_integer(self.value().scalar()) {
            true => format!("detail::Pointer<{item}> "),
            false => format!("{item} *"),
        }
    }

    /// The address of an `item`, as the C library takes it.
    pub fn pointer(&self, item: &str, address: &str) -> String {
        match native_type(self.value().scalar()) {
            native if native == item => address.into(),
            native => format!("reinterpret_cast<{native} *>({address})"),
        }
    }

    fn value(&self) -> Value {
        self.call.value().expect("it gives values")
    }

    /// The result, where one expression can give it.
    fn expression(&self) -> String {
        let index = self.through("result_of<std::uint64_t>");
        let indices = self.through("list_of<std::uint64_t>");
        let name = CFunction::name(self.call.class).symbol;
        match self.call.output {
            Output::One(Value::Scalar(scalar)) => {
                let native = match self.form.c.is_direct() {
                    true => self.invoke(&[]),
                    false => self.through(&format!("result_of<{}>", native_type(scalar))),
                };
                match scalar {
                    Scalar::Item => format!("detail::item_at(items, {index})"),
                    Scalar::Name => format!("detail::name_of({name}, handle(), {index})"),
                    Scalar::Bool => format!("{native} != 0"),
                    Scalar::Index => format!("static_cast<std::size_t>({native})"),
                    _ => native,
                }
            }
            Output::List(value) => self.or_unchanged(match value.scalar() {
                Scalar::Item => format!("detail::gather(items, {indices})"),
                Scalar::Name => format!("detail::names_of({name}, handle(), {indices})"),
                _ => self.through(&format!("list_of<{}>", item_type(value))),
            }),
            Output::Order => format!("detail::reorder(items, {})", self.or_unchanged(indices)),
            Output::Roll => self.or_unchanged(self.through("roll_of")),
            Output::Text => self.through("text_of"),
            Output::Bytes => self.through("buffer_of<std::uint8_t>"),
            _ => unreachable!("the template has statements for the others"),
        }
    }

    /// The `Result` of its `try_` form.
    fn tried(&self) -> String {
        let result = result_type(self.call);
        self.through(&match self.call.output {
            Output::Object => format!("Factory::make<{result}>"),
            Output::One(Value::Scalar(it)) => {
                format!("try_result_of<{result}, {}>", native_type(it))
            }
            _ => unimplemented!("a try_ form that gives {result}"),
        })
    }

    /// An expression that allocates after it draws, with each object that it changes put back if
    /// that throws.
    fn or_unchanged(&self, expression: String) -> String {
        let sources = self.call.params.iter().filter(|param| param.input == Input::Source);
        let receiver = (self.call.receiver == Receiver::Exclusive).then_some("*this");
        let changed = receiver.into_iter().chain(sources.map(|param| param.name));
        changed.fold(expression, |inner, object| {
            format!("detail::or_unchanged({object}, [&] {{ return {inner}; }})")
        })
    }

    fn arguments(&self) -> impl Iterator<Item = String> {
        let receiver = (self.call.receiver != Receiver::None).then(|| "handle()".to_owned());
        receiver.into_iter().chain(self.form.given.iter().map(passed))
    }

    /// A call of its C function, with the places for its results last.
    pub fn invoke(&self, results: &[String]) -> String {
        format!("{}({})", self.form.c.symbol, commas(self.arguments().chain(results.to_vec())))
    }

    /// The same through a helper of `handle.hpp`, which supplies the place for the result.
    fn through(&self, helper: &str) -> String {
        let arguments = [self.form.c.symbol.clone()].into_iter().chain(self.arguments());
        format!("detail::{helper}({})", commas(arguments))
    }
}
