//! The PyO3 function of a method, as far as reading its arguments.

use super::body::{body, result_type};
use super::method::{Method, fields, is_grid, placed};
use super::signature::{Parameter, default, listed};
use super::{habits, runtimes};
use crate::rust_types::scalar_type;
use crate::text::{commas, comment};
use sameseed_api::{Call, Class, Input, Nature, Param, Receiver, Scalar};

pub fn wrapper(method: &Method) -> String {
    let Method { class, call, .. } = method;
    let statements = match method.longer[..] {
        [] => {
            habits::guards(method)
                + &broadcast(method)
                + &conversions_in(class, call)
                + &result_of(method)
        }
        _ => overloads(method),
    };
    let (kind, name) = match call.receiver {
        _ if method.is_len() => ("", "__len__"),
        _ if call.is_getter => ("#[getter]\n", &*call.name),
        Receiver::None => ("#[pyfunction]\npub ", &*call.name),
        _ => ("", &*method.name()),
    };
    let result =
        if method.broadcasts() { "PyResult<Object<'py>>".into() } else { result_type(class, call) };
    docstring(method) + &function(method, kind, name, &result, &statements)
}

/// Hands a call with an array among its numbers to the package's `_broadcast`.
fn broadcast(method: &Method) -> String {
    let Method { class, call, .. } = method;
    if call.name == "multinomial" {
        return "if crate::multinomial::has_tables(n, weights)? {\n\
                return crate::multinomial::draw_each(self, n, weights, size, out);\n}\n"
            .into();
    }
    if !method.broadcasts() {
        return String::new();
    }
    let given = |param: &Param| match param.default {
        Some(_) => format!("{}.given()", param.name),
        None => format!("Some({})", param.name),
    };
    let described = |param: &Param| {
        let kind = match param.input {
            Input::Scalar(scalar) if scalar.is_float() => "float64",
            Input::Scalar(Scalar::I64) => "int64",
            _ => "uint64",
        };
        format!("(\"{}\", \"{kind}\", {:?})", param.name, param.default.unwrap_or_default())
    };
    let described = commas(call.params.iter().map(described));
    let work = match class.is_rng() {
        true => {
            format!("draw_each(this, \"_{}_each\", &[{described}], &given, size, out)", call.name)
        }
        false => format!("evaluate_each(py, \"{}\", &[{described}], &given)", call.name),
    };
    format!(
        "let given = [{}];\nif has_array(&given)? {{ return {work}; }}\n",
        commas(call.params.iter().map(given))
    )
}

fn result_of(method: &Method) -> String {
    let body = body(method.class, method.call);
    match (method.broadcasts(), method.class.is_rng()) {
        (true, true) => body.replace("self.state", "this.get().state"),
        (true, false) => format!("new_float(py, {body}?)"),
        _ => body,
    }
}

/// The `x` of a count's odds is a count, or negative.
fn conversions_in(class: &Class, call: &Call) -> String {
    let conversions = conversions(call);
    match class.nature {
        Nature::Functions => conversions.replace("i64::read(x,", "whole(x,"),
        _ => runtimes::guarded(class, call, conversions),
    }
}

/// Chooses a call by the arguments that were given.
fn overloads(method: &Method) -> String {
    let extras: Vec<_> = method.extras().map(|extra| extra.name).collect();
    let arm = |(given, call): (usize, &Call)| {
        let pattern =
            |(index, name)| if index < given { format!("Some({name})") } else { "None".into() };
        let renamed = placed(call).zip(placed(method.longest())).filter(|(a, b)| a.name != b.name);
        let renamed: String =
            renamed.map(|(a, b)| format!("let {} = {};\n", a.name, b.name)).collect();
        let patterns = commas(extras.iter().enumerate().map(pattern));
        format!(
            "[{patterns}] => {{ {renamed}{}{} }}\n",
            conversions_in(method.class, call),
            body(method.class, call)
        )
    };
    let mut arms: String = method.forms().enumerate().map(arm).collect();
    if let [first, second] = extras[..] {
        arms +=
            &format!("[None, Some(_)] => Err(PyTypeError::new_err(\"{second} needs {first}\")),\n");
    }
    format!("match [{}] {{\n{arms}}}", commas(&extras))
}

pub fn conversions(call: &Call) -> String {
    fields(call).map(|param| conversion(call, param)).collect()
}

pub fn docstring(method: &Method) -> String {
    comment("///", method.doc().iter().map(String::as_str).collect::<Vec<_>>())
}

/// `kind` is an attribute, and may end in a visibility.
pub fn function(method: &Method, kind: &str, name: &str, result: &str, statements: &str) -> String {
    let call = method.call;
    let accepted = habits::accepted(method);
    let lifetime = if result.contains("'py") { "<'py>" } else { "" };
    let receiver = (call.receiver != Receiver::None)
        .then(|| if method.broadcasts() { "this: &Bound<'py, Rng>" } else { "&self" }.to_owned());
    let uses_py = statements.split(|c: char| !c.is_alphanumeric()).any(|word| word == "py");
    let py = uses_py.then(|| format!("py: Python{lifetime}"));
    let declared = accepted.iter().map(|parameter| declaration(parameter, lifetime));
    let (attribute, visibility) = kind.split_at(kind.rfind('\n').map_or(0, |end| end + 1));
    format!(
        "{attribute}{}{visibility}fn {name}{lifetime}({}) -> {result} {{\n{statements}\n}}\n",
        signatures(method, &accepted),
        commas(receiver.into_iter().chain(py).chain(declared)),
    )
}

fn is_optional(parameter: &Parameter) -> bool {
    parameter.default.is_some() && !parameter.takes_none()
}

/// PyO3 cannot print an `Optional`'s default, so such a signature is also given as text.
fn signatures(method: &Method, accepted: &[Parameter]) -> String {
    if accepted.iter().all(|it| it.default.is_none() && !it.keyword_only) {
        return String::new();
    }
    let plain = |it: &Parameter| it.defaulted(it.name);
    let for_pyo3 = |it: &Parameter| match is_optional(it) {
        true => format!("{}=Optional::Omitted", it.name),
        false => plain(it),
    };
    let signature = listed(None, accepted, for_pyo3).replace('=', " = ");
    let mut attributes = format!("#[pyo3(signature = ({signature}))]\n");
    if accepted.iter().any(is_optional) {
        let receiver = (method.call.receiver != Receiver::None).then_some("$self");
        let text = listed(receiver, &method.parameters(), plain);
        attributes += &format!("#[pyo3(text_signature = \"({text})\")]\n");
    }
    attributes
}

fn declaration(parameter: &Parameter, lifetime: &str) -> String {
    let rust_type = match parameter {
        _ if parameter.annotation == "Rng" => "&Rng".to_owned(),
        _ if parameter.takes_none() => format!("Option<&Object{lifetime}>"),
        _ if is_optional(parameter) => format!("Optional{}", lifetime.replace('<', "<'_, ")),
        _ => format!("&Object{lifetime}"),
    };
    format!("{}: {rust_type}", parameter.name)
}

/// The statement that makes a Rust value of an argument.
fn conversion(call: &Call, param: &Param) -> String {
    let name = param.name;
    let read = |function: &str| format!("{function}({name}, \"{name}\")?");
    let value = match (param.input, default(param)) {
        (Input::Source | Input::Items, _) => return String::new(),
        (Input::Key, _) => format!("{name}.state.copy()"),
        (Input::Choice(_), Some(_)) => format!("{name}.choice(\"{name}\")?"),
        (Input::Choice(_), None) => read("text") + ".parse().map_err(raise)?",
        (Input::Bytes, _) => read("bytes_or_text"),
        (Input::Scalar(_), Some(default)) => format!("{name}.or({default}, \"{name}\")?"),
        (Input::Scalar(scalar), None) => read(&format!("{}::read", scalar_type(scalar))),
        _ if param.is_matrix => read("matrix"),
        (Input::Slice(Scalar::F64), _) if is_grid(call) => read("lent_floats"),
        (Input::Slice(Scalar::F64), _) => read("floats"),
        (Input::Slice(Scalar::I64), _) => read("integers::<i64>"),
        (Input::Slice(_), _) => read("integers"),
        (Input::Text, _) => read("text"),
        (Input::Entries, _) => read("read_entries"),
        (input, _) => unimplemented!("{input:?} in Python"),
    };
    format!("let {name} = {value};\n")
}
