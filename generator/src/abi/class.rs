//! The C functions of one class.

use super::export::{Export, head};
use super::settings::chosen;
use crate::c_function::{CFunction, c_type, handle_type};
use crate::rust_types::choice_path;
use crate::signature::{Form, Signature, signatures};
use crate::text::{commas, comment};
use askama::Template;
use sameseed_api::{Class, Input, Kind, Nature, Note, Output, Param, Role, Scalar, Value};

#[derive(Template)]
#[template(path = "abi/class.rs.jinja")]
pub struct Module {
    class: &'static Class,
    has_handle: bool,
}

impl Module {
    pub fn of(class: &'static Class) -> Module {
        Module { class, has_handle: class.nature != Nature::Functions && class.kind != Kind::Value }
    }

    /// Its type, and the choices that its calls take.
    fn imports(&self) -> String {
        let params = self.class.calls.iter().flat_map(|call| &call.params);
        let choices = params.filter_map(|param| match param.input {
            Input::Choice(choice) => Some(choice_path(choice)),
            _ => None,
        });
        commas([self.class.path()].into_iter().chain(choices))
    }

    fn doc(&self) -> String {
        let is_shared = self.class.nature == Nature::Immutable;
        comment("///", [self.class.doc, if is_shared { "Threads may share one." } else { "" }])
    }

    fn cloner(&self) -> &CFunction {
        let clone = signatures(self.class).iter().find(|call| call.role == Role::Clone);
        &clone.expect("every handle has one").single.c
    }

    fn exports(&self) -> Vec<Export> {
        let calls = signatures(self.class).iter();
        let calls = calls.filter(|call| !call.is_idiom() && call.role != Role::Clone);
        let name = self.class.has_names().then(|| {
            let doc = "The name that an id stands for. It has a zero byte after it, and lasts as \
                       long as the handle.";
            let body = format!("out.write({}.name(id)?.into()); Ok(())", self.class.handle_name());
            Export::new(&[doc], &CFunction::name(self.class), body)
        });
        calls.flat_map(exports).chain(name).collect()
    }
}

fn exports(call: &Signature) -> Vec<Export> {
    let (symbol, layout) = (&call.single.c.symbol, layout(call.single.output));
    let (doc, limits) = (summary(call), call.limits());
    let mut exports = Vec::new();
    if let (Some(bulk), Some(length)) = (&call.bulk, &call.length) {
        let doc = format!("{doc} `len` must be what `{}` gives.", length.c.symbol);
        exports.push(fill(call, bulk, &[&doc, &limits, &layout]));
        let doc = format!(
            "Checks the arguments of `{}`, and gives its number of results.",
            bulk.c.symbol
        );
        exports.push(single(call, length, &[&doc]));
    } else {
        let mut export = single(call, &call.single, &[&doc, &limits, &layout]);
        export.shortcut = (call.has(Note::Shortcut) && call.class.kind == Kind::Generator)
            .then(|| call.name.clone());
        let doc = match call.output {
            _ if call.is_elementwise() => call.elementwise_doc(symbol),
            Output::List(_) => format!("`{symbol}`, until its results fill `len` numbers exactly."),
            _ => format!("`{symbol}`, `len` times."),
        };
        exports.push(export);
        exports.extend(call.bulk.as_ref().map(|bulk| fill(call, bulk, &[&doc, &layout])));
    }
    let doc = format!("`{symbol}` for a `sameseed_rng_value`.");
    exports.extend(call.with_value.as_ref().map(|form| single(call, form, &[&doc, &layout])));
    exports
}

fn summary(call: &Signature) -> String {
    let by_index = match call.output {
        _ if call.gives_names() => {
            let mut inputs = call.class.calls.iter().flat_map(|it| &it.params).map(|it| it.input);
            let is_sorted = inputs.any(|input| input == Input::Entries);
            let warning = if is_sorted { " An id is not the index of an entry." } else { "" };
            &format!(
                " It gives the id of a name, which you can pass to `{}`.{warning}",
                CFunction::name(call.class).symbol
            )
        }
        Output::Order => " It gives the old index of the item for each place.",
        _ if call.takes_items() => " It gives an item's index, not the item.",
        _ => "",
    };
    call.doc.clone() + by_index
}

/// What C callers cannot tell from the type of `out`.
fn layout(output: Output) -> String {
    match output {
        Output::Roll => "Each result in `out` is a `sameseed_die`.".into(),
        Output::One(Value::Record(record))
        | Output::List(Value::Record(record))
        | Output::Grid(Value::Record(record), _) => {
            let (width, scalar) = (record.fields.len(), c_type(record.scalar));
            format!("Each result is {width} of `{scalar}`: {}.", commas(record.fields))
        }
        Output::List(value) => format!("Each result is a `{}`.", c_type(value.scalar())),
        _ => String::new(),
    }
}

fn single(call: &Signature, form: &Form, doc: &[&str]) -> Export {
    let result = match call.role {
        Role::Equals => format!("({} == other)", call.class.handle_name()),
        _ => invoke(call, form, None),
    };
    let result = match form.output {
        Output::One(Value::Scalar(Scalar::Bool)) | Output::List(_) => result + ".into()",
        Output::One(Value::Scalar(Scalar::Index)) => result + " as u64",
        _ => result,
    };
    let body = match form.output {
        _ if form.c.is_direct() => result,
        Output::Nothing => format!("{result}; Ok(())"),
        Output::Text => format!("out.write_text(&{result})"),
        Output::Bytes => format!("out.write(&{result})"),
        Output::Roll => format!(
            "let roll = {result}; total.write(roll.total); out.write(dice_list(roll.dice)); Ok(())"
        ),
        Output::Object => format!("out.write(create({result})); Ok(())"),
        _ => format!("out.write({result}); Ok(())"),
    };
    Export::new(doc, &form.c, body)
}

fn fill(call: &Signature, form: &Form, doc: &[&str]) -> Export {
    let into = |out| invoke(call, form, Some(out));
    let body = match call.value() == Some(Scalar::Bool.into()) {
        // The empty fill refuses bad parameters before `booleans` clears the output.
        true => format!("{}; {}; Ok(())", into("&mut []"), into("booleans(out)")),
        false => format!("{}; Ok(())", into("out")),
    };
    Export::new(doc, &form.c, body)
}

fn invoke(call: &Signature, form: &Form, out: Option<&str>) -> String {
    let argument = |&Param { name, input, .. }: &Param| match input {
        Input::Choice(choice) => chosen(choice, name, name),
        Input::Options(_) => format!("{name}.settings()?"),
        // A lent generator has no size, but a reference to it has.
        Input::Source if out.is_none() => format!("&mut {{ {name} }}"),
        Input::Key | Input::Values => format!("&{name}"),
        Input::Names => format!("{name}.as_slice()"),
        Input::Slice(_) if call.is_elementwise() => format!("&{name}"),
        _ => name.to_owned(),
    };
    let arguments: Vec<_> = form.params.iter().map(argument).chain(out.map(String::from)).collect();
    call.invoke(&form.exported, call.class.handle_name(), &arguments)
}
