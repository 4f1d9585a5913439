//! How the C++ replay makes any call by its name in the golden file.

use super::call::fill_name;
use super::guarded;
use super::types::{c_name, is_array, item_type, option_type};
use crate::old::replayed_calls;
use crate::old::step_function;
use crate::text::commas;
use heck::ToSnakeCase;
use sameseed_api::{
    Call, Class, Input, Options, Output, Param, Receiver, Record, Wrapping, classes, options,
    records, rng_value,
};

pub fn dispatch() -> String {
    let structs = records(classes()).into_iter().filter(|record| !is_array(record));
    let givers: String = structs.map(giver).collect();
    let readers: String = options(classes()).into_iter().map(options_reader).collect();
    let body = format!(
        "#include \"idioms.hpp\"\n\n#include <map>\n{givers}{readers}{}{}",
        steps("steps", &classes()[0]),
        steps("value_steps", rng_value()),
    );
    guarded("dispatch", &body)
}

/// A function for each step that is not written by hand, and a table of them all.
fn steps(table: &str, generator: &'static Class) -> String {
    let (mut functions, mut rows) = (String::new(), String::new());
    for (class, call) in &replayed_calls(generator) {
        for name in [&call.name].into_iter().chain(&call.fill) {
            let function = step_function(class, name, generator);
            rows += &format!("{{\"{}\", {function}}},\n", class.step(name));
            if call.wrapping != Wrapping::Idiom {
                let body = body(class, call, generator, *name != call.name);
                functions += &format!("\ninline void {function}() {{\n{body}\n}}\n");
            }
        }
    }
    format!(
        "{functions}\ninline const std::map<std::string_view, void (*)()> {table}{{\n{rows}}};\n"
    )
}

fn body(class: &Class, call: &Call, generator: &Class, is_fill: bool) -> String {
    let binding = if call.output == Output::Order { "auto" } else { "const auto" };
    let local = |param: &Param| Some(format!("{binding} {} = {};\n", param.name, read(param)?));
    let locals: String = call.params.iter().filter_map(local).collect();
    let argument = |param: &Param| match param.input {
        Input::Source | Input::Key => format!("*the<{}>", generator.name),
        Input::Peer => format!("*previous<{}>", class.name),
        _ => param.name.to_owned(),
    };
    let mut arguments: Vec<_> = call.params.iter().map(argument).collect();
    let target = match call.receiver {
        Receiver::None => format!("{}::", class.name),
        _ => format!("the<{}>->", class.name),
    };
    if let (true, Some(fill), Some(value)) = (is_fill, fill_name(call), call.value()) {
        arguments.push("out.data(), out.size()".into());
        let room = format!("const auto out = read_room<{}>();", item_type(value));
        return format!("{locals}{room} {target}{fill}({}); give(out);", commas(arguments));
    }
    let result = match call.shared_name() {
        "new" => format!("{}({})", class.name, commas(arguments)),
        "equals" => format!("*the<{}> == {}", class.name, commas(arguments)),
        name => format!("{target}{name}({})", commas(arguments)),
    };
    match call.output {
        Output::Nothing => format!("{locals}{result};"),
        Output::Order => format!("{locals}{result}; give(items);"),
        Output::Object => format!("{locals}keep({result});"),
        _ => format!("{locals}give({result});"),
    }
}

/// The expression that reads a parameter's field, if it has one.
fn read(param: &Param) -> Option<String> {
    Some(match param.input {
        Input::Scalar(scalar) => format!("read_number<{}>()", item_type(scalar.into())),
        Input::Text | Input::Bytes => "read_view()".into(),
        Input::Slice(scalar) => format!("read_list<{}>()", item_type(scalar.into())),
        Input::Items => "::items(read_size())".into(),
        Input::Entries => "read_entries()".into(),
        Input::Choice(choice) => {
            format!("read_choice<{}>({}_named)", choice.name, c_name(choice.name))
        }
        Input::Options(options) => format!("read_{}()", options.name.to_snake_case()),
        Input::Source | Input::Key | Input::Peer => return None,
    })
}

fn giver(record: &Record) -> String {
    let fields: String =
        record.fields.iter().map(|field| format!("give(value.{field});\n")).collect();
    format!("\ntemplate <> inline void give(const {} &value) {{\n{fields}}}\n", record.name)
}

fn options_reader(options: &Options) -> String {
    let branch = |field: &Param| {
        let value = match field.input {
            Input::Scalar(_) => format!("read_number<{}>()", option_type(field)),
            _ => read(field).expect("an option has a field"),
        };
        format!("if (golden_same(name, \"{0}\")) {{ options.{0} = {value}; }} else ", field.name)
    };
    format!(
        "\ninline {name} read_{}() {{\n{name} options;\nwhile (const char *name = read_option()) {{\n\
         {}{{ golden_fail(\"unknown option \", name); }}\n}}\nreturn options;\n}}\n",
        options.name.to_snake_case(),
        options.fields.iter().map(branch).collect::<String>(),
        name = options.name,
    )
}
