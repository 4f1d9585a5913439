//! The C functions of one call.

use super::{abi_type, handle_type, settings};
use crate::generate::rust::{invoke, value_type};
use crate::generate::text::{commas, comment};
use sameseed_api::{
    Call, Class, Input, Output, Param, Receiver, Scalar, Value, classes, rng_value,
};

pub const SAFETY: &str = "// SAFETY: the caller keeps the header's rules for pointers.\n";

/// One parameter of the Rust call, as C passes it.
#[derive(Clone)]
struct Crossing {
    name: &'static str,
    declaration: String,
    /// The unsafe call that makes a reference of it, if it is a pointer.
    conversion: Option<String>,
}

fn pointer(name: &'static str, declaration: String, conversion: String) -> Crossing {
    Crossing { name, declaration, conversion: Some(conversion) }
}

pub fn export(doc: &[&str], symbol: &str, signature: &str, body: &str) -> String {
    let doc = comment("///", doc);
    format!(
        "\n{doc}#[unsafe(no_mangle)]\npub unsafe extern \"C\" fn {symbol}{signature} {{\n{body}\n}}\n"
    )
}

pub fn functions(class: &Class, call: &Call) -> String {
    let mut indexed = call.by_index();
    indexed.doc = documented(class, call);
    let call = &indexed;
    let function = Function::new(class, call, &classes()[0]);
    let mut functions = match (call.output, &call.fill) {
        (Output::Grid(value, _), Some(fill)) => function.fill(fill, value) + &function.len(fill),
        (Output::One(value) | Output::List(value), Some(fill)) => {
            function.single() + &function.fill(fill, value)
        }
        _ => function.single(),
    };
    if call.takes_generator() {
        functions += &Function::new(class, &for_value(class, call), rng_value()).single();
    }
    functions
}

fn documented(class: &Class, call: &Call) -> String {
    let by_index = match call.output {
        _ if call.gives_names() => &format!(
            " A name comes as its id, for `{}`. An id is not a place among the entries.",
            class.symbol("name")
        ),
        Output::Order => " It gives the old index of the item for each place.",
        _ if call.takes_items() => " An item comes as its index.",
        _ => "",
    };
    call.doc.clone() + by_index
}

pub fn name_function(class: &Class) -> String {
    let id = sameseed_api::scalar("id", Scalar::U64);
    let doc = "The name that an id stands for. It has a zero byte after it, and lasts as long as \
               the handle.";
    let call = sameseed_api::reader("name", &[id], doc);
    let function = Function::new(class, &call, &classes()[0]);
    let body = format!("out.write({}.into()); Ok(())", function.invoke("name", &[]));
    let out = vec![place("sameseed_text", "out")];
    function.with_status(&[&call.doc], &class.symbol("name"), out, &body)
}

/// The form of a call that takes an `RngValue` for its generator.
pub fn for_value(class: &Class, call: &Call) -> Call {
    let mut twin = call.clone().named_in_c(&format!("{}_with_value", call.c_name)).ruled("");
    twin.doc = format!("`{}` for a generator that is a value.", class.symbol(&call.c_name));
    twin.params.iter_mut().for_each(|param| param.limits = None);
    twin
}

fn handle(name: &'static str, class: &Class, is_exclusive: bool) -> Crossing {
    let (access, suffix) = if is_exclusive { ("mut", "_mut") } else { ("const", "") };
    let lend = if class.is_rng_value() { "lend_value" } else { "lend" };
    let declaration = format!("{name}: *{access} {}", handle_type(class));
    pointer(name, declaration, format!("{lend}{suffix}({name})"))
}

fn input(class: &Class, generator: &Class, &Param { name, input, .. }: &Param) -> Crossing {
    let with_len = |item: &str, read: &str| {
        let declaration = format!("{name}: *const {item}, {name}_len: size_t");
        pointer(name, declaration, format!("{read}({name}, {name}_len, \"{name}\")"))
    };
    let by_value =
        |c_type| Crossing { name, declaration: format!("{name}: {c_type}"), conversion: None };
    match input {
        Input::Scalar(scalar) => by_value(abi_type(scalar)),
        Input::Choice(_) => by_value("u64"),
        Input::Text => with_len("c_char", "text"),
        Input::Bytes => with_len("u8", "array"),
        Input::Slice(scalar) => with_len(abi_type(scalar), "array"),
        Input::Items => unreachable!("C passes only their number"),
        Input::Entries => with_len("sameseed_entry", "read_entries"),
        Input::Options(options) => {
            let declaration = format!("{name}: *const {}", settings::c_name(options.name));
            pointer(name, declaration, format!("read_options({name})"))
        }
        Input::Source => handle(name, generator, true),
        Input::Key => handle(name, generator, false),
        Input::Peer => handle(name, class, false),
    }
}

/// `out` as the Rust type that it points at.
fn typed_out(value: Value) -> String {
    match value {
        Value::Scalar(_) => "out".into(),
        Value::Record(_) => format!("out.cast::<{}>()", value_type(value)),
    }
}

fn place(c_type: &str, typed: &str) -> Crossing {
    named_place("out", c_type, typed)
}

fn named_place(name: &'static str, c_type: &str, typed: &str) -> Crossing {
    pointer(name, format!("{name}: *mut {c_type}"), format!("place({typed}, \"{name}\")"))
}

fn buffer(item: &str) -> Crossing {
    let declaration = format!("out: *mut {item}, capacity: size_t, needed: *mut size_t");
    pointer("out", declaration, "buffer(out, capacity, needed)".into())
}

/// What C callers cannot tell from the type of `out`.
fn layout(output: Output) -> String {
    let scalars = |value: Value| super::c_type(value.scalar());
    match output {
        Output::Roll => "Each result in `out` is a `sameseed_die`.".into(),
        Output::One(value @ Value::Record(record))
        | Output::List(value @ Value::Record(record))
        | Output::Grid(value @ Value::Record(record), _) => {
            format!(
                "Each result is {} of `{}`: {}.",
                value.width(),
                scalars(value),
                commas(record.fields)
            )
        }
        Output::List(value) => format!("Each result is a `{}`.", scalars(value)),
        _ => String::new(),
    }
}

struct Function<'a> {
    class: &'a Class,
    call: &'a Call,
    inputs: Vec<Crossing>,
}

impl<'a> Function<'a> {
    fn new(class: &'a Class, call: &'a Call, generator: &Class) -> Self {
        let is_exclusive = call.receiver == Receiver::Exclusive;
        let receiver = (call.receiver != Receiver::None)
            .then(|| handle(class.handle_name(), class, is_exclusive));
        let params = call.params.iter().map(|param| input(class, generator, param));
        Function { class, call, inputs: receiver.into_iter().chain(params).collect() }
    }

    fn single(&self) -> String {
        let Function { class, call, .. } = self;
        let result = match (call.name.as_str(), call.output) {
            ("equals", _) => format!("({} == other)", class.handle_name()),
            // A generator is small, and any other object may be too large to copy.
            (name @ ("serialize" | "token"), _) if !class.is_rng() && !class.is_rng_value() => {
                self.invoke(&format!("try_{name}"), &[]) + "?"
            }
            (name, _) => self.invoke(name, &[]),
        };
        let result = match call.output {
            Output::One(Value::Scalar(Scalar::Bool)) | Output::List(_) => result + ".into()",
            Output::One(Value::Scalar(Scalar::Index)) => result + " as u64",
            _ => result,
        };
        let (doc, symbol) =
            ([&*call.doc, &call.limits(), &layout(call.output)], class.symbol(&call.c_name));
        let write = |result: &str| format!("out.write({result}); Ok(())");
        let (out, body) = match call.output {
            Output::One(value) if call.is_direct() => {
                let signature =
                    format!("({}) -> {}", declarations(&self.inputs), abi_type(value.scalar()));
                let references = references(&self.inputs, |it| format!("or_abort({it})"));
                return export(&doc, &symbol, &signature, &(references + &result));
            }
            Output::Nothing => (vec![], format!("{result}; Ok(())")),
            Output::One(value) => {
                (vec![place(abi_type(value.scalar()), &typed_out(value))], write(&result))
            }
            Output::Text => (vec![buffer("c_char")], format!("out.write_text(&{result})")),
            Output::Bytes => (vec![buffer("u8")], format!("out.write(&{result})")),
            Output::List(_) => (vec![place("sameseed_list", "out")], write(&result)),
            Output::Roll => (
                vec![named_place("total", "i64", "total"), place("sameseed_list", "out")],
                format!(
                    "let roll = {result}; total.write(roll.total); {}",
                    write("dice_list(roll.dice)")
                ),
            ),
            Output::Object => (
                vec![place(&format!("*mut {}", handle_type(class)), "out")],
                write(&format!("create({result})")),
            ),
            Output::Grid(..) | Output::Order => unreachable!("C has these in another form"),
        };
        self.with_status(&doc, &symbol, out, &body)
    }

    fn fill(&self, name: &str, value: Value) -> String {
        let Function { class, call, .. } = self;
        let declaration = format!("out: *mut {}, len: size_t", abi_type(value.scalar()));
        let out =
            pointer("out", declaration, format!("array_mut({}, len, \"out\")", typed_out(value)));
        let fill = if value.scalar() == Scalar::Bool {
            // The empty fill refuses bad parameters before `booleans` clears the output.
            format!(
                "{}; {}",
                self.invoke(name, &["&mut []"]),
                self.invoke(name, &["booleans(out)"])
            )
        } else {
            self.invoke(name, &["out"])
        };
        let doc = match call.output {
            Output::Grid(..) => {
                let len = class.symbol(&format!("{}_len", call.c_name));
                [format!("{} `len` must be what `{len}` gives.", call.doc), call.limits()]
            }
            Output::List(_) => {
                let single = class.symbol(&call.c_name);
                [
                    format!("`{single}`, until its results fill `len` numbers exactly."),
                    String::new(),
                ]
            }
            _ => [format!("`{}`, `len` times.", class.symbol(&call.c_name)), String::new()],
        };
        let doc = [&*doc[0], &doc[1], &layout(call.output)];
        self.with_status(&doc, &class.symbol(name), vec![out], &format!("{fill}; Ok(())"))
    }

    fn len(&self, fill: &str) -> String {
        let name = format!("{}_len", self.call.c_name);
        let doc = format!(
            "Checks the arguments of `{}`, and gives its number of results.",
            self.class.symbol(fill)
        );
        let body =
            format!("out.write({}); Ok(())", self.invoke(&format!("{}_len", self.call.name), &[]));
        self.with_status(&[&doc], &self.class.symbol(&name), vec![place("size_t", "out")], &body)
    }

    fn invoke(&self, name: &str, more: &[&str]) -> String {
        let argument = |param: &Param| match param.input {
            Input::Choice(choice) => settings::chosen(choice, param.name, param.name),
            Input::Options(_) => format!("{}.settings()?", param.name),
            // A lent generator has no size, but a reference to it has.
            Input::Source if more.is_empty() => format!("&mut {{ {} }}", param.name),
            Input::Key => format!("&{}", param.name),
            _ => param.name.to_owned(),
        };
        let arguments: Vec<_> = self
            .call
            .params
            .iter()
            .map(argument)
            .chain(more.iter().map(|it| it.to_string()))
            .collect();
        invoke(self.class, self.call, name, self.class.handle_name(), &arguments)
    }

    fn with_status(&self, doc: &[&str], symbol: &str, out: Vec<Crossing>, body: &str) -> String {
        let crossings: Vec<_> = self.inputs.iter().cloned().chain(out).collect();
        let signature = format!("({}) -> sameseed_status", declarations(&crossings));
        let references = references(&crossings, |it| format!("{it}?"));
        let mut body = format!("status(|| {{\n{references}{body}\n}})");
        if symbol == "sameseed_normal" {
            body = after_shortcut("normal", &signature, &crossings, &body);
        }
        export(doc, symbol, &signature, &body)
    }
}

/// Tries a function of `src/ffi/shortcut.rs` before `body`, which must not be inlined beside it.
fn after_shortcut(name: &str, signature: &str, crossings: &[Crossing], body: &str) -> String {
    let arguments = commas(crossings.iter().map(|crossing| crossing.name));
    format!(
        "#[inline(never)]\nunsafe extern \"C\" fn in_full{signature} {{\n{body}\n}}\n{SAFETY}\
         unsafe {{ crate::ffi::shortcut::{name}({arguments}).unwrap_or_else(|| in_full({arguments})) }}"
    )
}

fn declarations(crossings: &[Crossing]) -> String {
    commas(crossings.iter().map(|crossing| &crossing.declaration))
}

/// The statement that makes references of the pointers, each of which `checked` takes out of its result.
fn references(crossings: &[Crossing], checked: fn(&str) -> String) -> String {
    let converted =
        crossings.iter().filter_map(|it| Some((it.name, checked(it.conversion.as_ref()?))));
    let (names, values): (Vec<_>, Vec<_>) = converted.unzip();
    let (open, close) = if names.len() > 1 { ("(", ")") } else { ("", "") };
    format!(
        "{SAFETY}let {open}{}{close} = unsafe {{ {open}{}{close} }};\n",
        commas(names),
        commas(values)
    )
}
