//! The C++ functions of one call.

use super::param::{declared, default, misfits, passed};
use super::types::{is_integer, item_type, native_type, result_type};
use crate::old::Old;
use crate::text::{commas, names};
use sameseed_api::{Call, Class, Input, Nature, Output, Param, Receiver, Scalar, Value};

/// The name of a call's bulk form, which it shares with that of the call that it overloads.
pub fn fill_name(call: &Call) -> Option<String> {
    Some(call.fill.as_ref()?.replace(&call.name, call.shared_name()))
}

pub struct Member<'a> {
    pub class: &'a Class,
    pub call: &'a Call,
    /// The class that the call takes, if it takes a generator.
    pub generator: &'a Class,
}

impl Member<'_> {
    pub fn single(&self) -> String {
        let Member { call, .. } = self;
        let name = call.shared_name();
        if call.takes_items() {
            return self.on_items();
        }
        // What it is given may come from a player, and a game may have no exceptions to catch.
        let takes_text = call.params.iter().any(|param| param.input == Input::Text);
        if call.output != Output::Object && !takes_text {
            return self.function(&self.result(), name, &self.signature(), &self.body());
        }
        let value = format!("try_{name}({}).value()", names(&call.params, []));
        let plain = match name {
            "new" => self.constructors(&value),
            _ => {
                self.function(&self.result(), name, &self.signature(), &format!("return {value};"))
            }
        };
        format!("{plain}\n{}", self.try_form())
    }

    fn on_items(&self) -> String {
        let (call, signature) = (self.call, self.signature());
        let indices = self.through("list_of<std::uint64_t>", &call.c_name);
        let (result, expression) = match call.output {
            Output::One(_) => {
                let index = self.through("result_of<std::uint64_t>", &call.c_name);
                ("detail::Item<Items>", format!("detail::item_at(items, {index})"))
            }
            Output::Order => {
                ("void", format!("detail::reorder(items, {})", self.or_unchanged(indices)))
            }
            _ => (
                "std::vector<detail::Item<Items>>",
                self.or_unchanged(format!("detail::gather(items, {indices})")),
            ),
        };
        let (name, body) = (call.shared_name(), format!("return {expression};"));
        let mut text =
            format!("template <class Items> {}", self.function(result, name, &signature, &body));
        if let Output::One(_) = call.output {
            let rest = &call.params[1..];
            let list = "std::initializer_list<T> items".to_owned();
            let signature =
                commas([list].into_iter().chain(rest.iter().map(|it| self.declared(it))));
            let arguments =
                ["std::vector<T>(items)"].into_iter().chain(rest.iter().map(|it| it.name));
            text += "template <class T> ";
            text += &self.function(
                "T",
                name,
                &signature,
                &format!("return {name}({});", commas(arguments)),
            );
        }
        text
    }

    pub fn fills(&self) -> String {
        let Member { call, .. } = self;
        let (Some(fill), Some(value)) = (&call.fill, call.value()) else { return String::new() };
        let doc = match call.output {
            Output::Grid(..) => "into an array of exactly its length",
            Output::List(_) => "in bulk, with the results end to end",
            _ => "in bulk",
        };
        let mut text = format!(
            "\n/// {}() {doc}.\n{}",
            call.shared_name(),
            self.fill(fill, value, &item_type(value))
        );
        if value == Scalar::Bool.into() {
            text +=
                "\n/// The same as bytes of 0 and 1, since a std::vector<bool> is not an array.\n";
            text += &self.fill(fill, value, &native_type(Scalar::Bool));
        }
        text
    }

    fn fill(&self, c_name: &str, value: Value, item: &str) -> String {
        let name = fill_name(self.call).expect("it has a bulk form");
        let overload = |out: String, body: String| {
            let params =
                self.call.params.iter().map(|param| declared(self.class, self.generator, param));
            self.function("void", &name, &commas(params.chain([out])), &body)
        };
        let fill = self.invoke(c_name, &[&pointer(value, item, "out.data()"), "out.size()"]);
        let forward = format!("{name}({});", names(&self.call.params, ["{out, len}"]));
        // One integer type has several names.
        let start = match is_integer(value.scalar()) {
            true => format!("detail::Pointer<{item}> "),
            false => format!("{item} *"),
        };
        overload(format!("Span<{item}> out"), format!("detail::expect_ok({fill});"))
            + &overload(format!("{start}out, Integer len"), forward)
    }

    fn constructors(&self, value: &str) -> String {
        let class = self.class.name;
        let plain = format!("explicit {class}({}) : {class}({value}) {{}}\n", self.signature());
        if self.class.takes_any_seed() {
            return format!("{plain}explicit {class}(Text seed) : {class}(from_text(seed)) {{}}\n");
        }
        let (Param { name, input, .. }, rest) = self.call.params.split_first().expect("it has one");
        let (item, view) = match input {
            Input::Slice(scalar) if is_integer(*scalar) => ("Integer", "Integers"),
            Input::Slice(_) if self.call.slices().count() == 1 => ("double", "Reals"),
            Input::Entries => ("Entry", "Entries"),
            _ => return plain,
        };
        let (list, view) =
            (format!("std::initializer_list<{item}> {name}"), format!("{view}({name})"));
        let declarations =
            commas([list].into_iter().chain(rest.iter().map(|it| self.declared(it))));
        let arguments = commas([&*view].into_iter().chain(rest.iter().map(|it| it.name)));
        format!("{plain}{class}({declarations}) : {class}({arguments}) {{}}\n")
    }

    fn try_form(&self) -> String {
        let (call, plain) = (self.call, self.result());
        let guard = |misfit| {
            format!("if (const auto failure = {misfit}) {{ return Result<{plain}>(*failure); }}\n")
        };
        let guards: String = call.params.iter().flat_map(misfits).map(guard).collect();
        let body = match call.output {
            Output::Object => format!(
                "return {};",
                self.through(&format!("Factory::make<{plain}>"), &call.c_name)
            ),
            Output::One(Value::Scalar(scalar)) => {
                let helper = format!("try_result_of<{plain}, {}>", native_type(scalar));
                format!("return {};", self.through(&helper, &call.c_name))
            }
            _ => unimplemented!("a try_ form of {}, which gives no object or scalar", call.name),
        };
        let name = format!("try_{}", call.shared_name());
        self.function(&format!("Result<{plain}>"), &name, &self.signature(), &(guards + &body))
    }

    fn body(&self) -> String {
        let (call, result) = (self.call, self.result());
        let fetch = |helper: &str| self.through(helper, &call.c_name);
        let expression = match call.output {
            Output::Nothing => {
                return format!("detail::expect_ok({});", self.invoke(&call.c_name, &[]));
            }
            Output::One(value @ Value::Record(_)) => {
                let invocation = self.invoke(&call.c_name, &[&pointer(value, &result, "&out")]);
                return format!("{result} out{{}}; detail::expect_ok({invocation}); return out;");
            }
            Output::Grid(..) => {
                let len = self.through("result_of<std::size_t>", &format!("{}_len", call.c_name));
                let fill = fill_name(call).expect("a grid has a bulk form");
                return format!(
                    "{result} out({len}); {fill}({}); return out;",
                    names(&call.params, ["out"])
                );
            }
            Output::One(_) if call.gives_names() => {
                self.spelled("name_of", &fetch("result_of<std::uint64_t>"))
            }
            Output::List(_) if call.gives_names() => {
                self.or_unchanged(self.spelled("names_of", &fetch("list_of<std::uint64_t>")))
            }
            Output::One(Value::Scalar(scalar)) => {
                let native = match call.is_direct() {
                    true => self.invoke(&call.c_name, &[]),
                    false => fetch(&format!("result_of<{}>", native_type(scalar))),
                };
                match scalar {
                    Scalar::Bool => format!("{native} != 0"),
                    Scalar::Index => format!("static_cast<{result}>({native})"),
                    _ => native,
                }
            }
            Output::Text => fetch("text_of"),
            Output::Bytes => fetch("buffer_of<std::uint8_t>"),
            Output::List(value) => {
                self.or_unchanged(fetch(&format!("list_of<{}>", item_type(value))))
            }
            Output::Roll => self.or_unchanged(fetch("roll_of")),
            Output::Object | Output::Order => unreachable!("these have forms of their own"),
        };
        format!("return {expression};")
    }

    fn result(&self) -> String {
        match self.call.output {
            Output::Nothing | Output::Order => "void".into(),
            Output::One(value) => result_type(value),
            Output::Text => "std::string".into(),
            Output::Bytes => "std::vector<std::uint8_t>".into(),
            Output::List(value) | Output::Grid(value, _) => {
                format!("std::vector<{}>", item_type(value))
            }
            Output::Roll => "Roll".into(),
            Output::Object => self.class.name.into(),
        }
    }

    fn signature(&self) -> String {
        commas(self.call.params.iter().map(|param| self.declared(param)))
    }

    fn declared(&self, param: &Param) -> String {
        declared(self.class, self.generator, param) + &default(param)
    }

    fn function(&self, result: &str, name: &str, signature: &str, body: &str) -> String {
        let (before, after) = match self.call.receiver {
            Receiver::None if self.class.nature == Nature::Functions => ("inline ", ""),
            Receiver::None => ("static ", ""),
            Receiver::Shared => ("", " const"),
            Receiver::Exclusive => ("", ""),
        };
        // <windows.h> has macros of these names.
        let name = if ["min", "max"].contains(&name) { &format!("({name})") } else { name };
        format!("{before}{result} {name}({signature}){after} {{ {body} }}\n")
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

    /// The text of the name, or the names, with these indices.
    fn spelled(&self, helper: &str, indices: &str) -> String {
        format!("detail::{helper}({}, handle(), {indices})", self.class.symbol("name"))
    }

    fn arguments(&self) -> impl Iterator<Item = String> {
        let receiver = (self.call.receiver != Receiver::None).then(|| "handle()".to_owned());
        receiver.into_iter().chain(self.call.params.iter().map(passed))
    }

    /// A call of a C function, with `more` arguments after its own.
    fn invoke(&self, c_name: &str, more: &[&str]) -> String {
        let arguments = self.arguments().chain(more.iter().map(|it| it.to_string()));
        format!("{}({})", self.class.symbol(c_name), commas(arguments))
    }

    /// The same through a helper of `handle.hpp`, which supplies the place for the result.
    fn through(&self, helper: &str, c_name: &str) -> String {
        let arguments = [self.class.symbol(c_name)].into_iter().chain(self.arguments());
        format!("detail::{helper}({})", commas(arguments))
    }
}

/// A pointer to `item`s, as the C library takes it.
fn pointer(value: Value, item: &str, address: &str) -> String {
    match native_type(value.scalar()) {
        native if native == item => address.into(),
        native => format!("reinterpret_cast<{native} *>({address})"),
    }
}
