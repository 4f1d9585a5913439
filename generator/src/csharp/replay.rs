//! How the C# replay makes any call by its name in the golden file, and samples of plain data.

use super::types::*;
use super::{block, indented, source};
use crate::old::value_calls;
use crate::text::commas;
use heck::ToUpperCamelCase;
use sameseed_api::{
    Call, Class, Input, Options, Output, Param, Receiver, Record, Scalar, Wrapping, classes,
    options, records,
};

pub fn dispatch() -> String {
    let mut cases = String::new();
    for class in classes() {
        for call in class.all_calls().iter().filter(|call| call.wrapping != Wrapping::Internal) {
            cases += &cases_of(class, call);
        }
    }
    cases += "default: throw new FormatException($\"unknown step {step}\");";
    let call = block(
        "public static object? Call(string step, Objects the, Fields args)",
        &format!("Array output;\n{}", block("switch (step)", &cases)),
    );
    let mut members = vec![makers(), call, call_with_value(), numbers()];
    members.extend(options(classes()).into_iter().map(options_reader));
    source(
        &["System", "SameSeed.Compat"],
        "SameSeed.Tests",
        "internal static class Dispatch",
        &members,
    )
}

fn call_with_value() -> String {
    let case = |(class, call): &(&Class, Call)| match call.takes_generator() {
        true => cases_of(class, &with_value(call)),
        false => cases_of(class, call),
    };
    let cases = value_calls().iter().map(case).collect::<String>() + "default: return null;";
    block(
        "/// <summary>Gives null if the step has no form for values.</summary>\n\
         public static object? CallWithValue(string step, ref RngValue value, Objects the, Fields args)",
        &block("switch (step)", &cases),
    )
}

fn cases_of(class: &Class, call: &Call) -> String {
    let case = |name: &str, body: String| format!("case \"{}\": {body}\n", class.step(name));
    if call.wrapping == Wrapping::Idiom {
        let idiom = call.name.to_upper_camel_case();
        return case(&call.name, format!("return Idioms.{idiom}(the, args);"));
    }
    let name = class_name(class);
    let target = match call.receiver {
        Receiver::None => name.clone(),
        _ if class.is_rng_value() => "value".into(),
        _ => format!("the.Current<{name}>()"),
    };
    let argument = |param| match value_modifier(call, param) {
        Some(modifier) => format!("{modifier} value"),
        None => read(&name, param),
    };
    let mut arguments: Vec<_> = call.params.iter().map(argument).collect();
    let result = match method_name(call) {
        _ if is_constructor(call) => format!("new {name}({})", commas(&arguments)),
        property if call.is_getter => format!("{target}.{property}"),
        method => format!("{target}.{method}({})", commas(&arguments)),
    };
    let single = match call.output {
        Output::Nothing => format!("{result}; return null;"),
        Output::Order => format!("{result}; return args.LatestItems;"),
        _ => format!("return {result};"),
    };
    let fill = call.fill.as_ref().zip(call.value()).map(|(fill, value)| {
        let (item, each) = (item_type(class, value), items_each(class, value));
        arguments.push(format!("args.Room<{item}>({each}, out output)"));
        let method = fill_name(class, call);
        case(fill, format!("{target}.{method}({}); return output;", commas(&arguments)))
    });
    case(&call.name, single) + &fill.unwrap_or_default()
}

fn read(class_name: &str, param: &Param) -> String {
    match param.input {
        Input::Scalar(scalar) => format!("args.{}()", input_type(scalar).to_upper_camel_case()),
        Input::Text => "args.Text()".into(),
        Input::Bytes => "args.Bytes()".into(),
        Input::Slice(item) => {
            format!("args.List(args.{})", scalar_type(item).to_upper_camel_case())
        }
        Input::Items => "args.Items()".into(),
        Input::Entries => "args.List(() => (args.Text(), args.Double()))".into(),
        Input::Choice(choice) => format!("args.Choice<{}>()", choice.name),
        Input::Options(options) => format!("Read{}(args)", options.name),
        Input::Source | Input::Key => "the.Current<Rng>()".into(),
        Input::Peer => format!("the.Previous<{class_name}>()"),
    }
}

fn options_reader(&Options { name, fields, .. }: &Options) -> String {
    let arm = |field: &Param| {
        let (property, value) = (field.name.to_upper_camel_case(), read(name, field));
        format!("\"{}\" => options with {{ {property} = {value} }},\n", field.name)
    };
    let arms = fields.iter().map(arm).collect::<String>()
        + "_ => throw new FormatException($\"unknown option {name}\"),";
    let each = block("options = name switch", &arms) + ";";
    let each = block("while (args.Option() is string name)", &each);
    block(
        &format!("private static {name} Read{name}(Fields args)"),
        &format!("var options = new {name}();\n{each}\nreturn options;"),
    )
}

fn numbers() -> String {
    let arm = |record: &Record| {
        let fields = record.fields.iter().map(|it| format!("it.{}", it.to_upper_camel_case()));
        format!("{} it => new[] {{ {} }},\n", record.name, commas(fields))
    };
    let arms = records(classes()).into_iter().map(arm).collect::<String>()
        + "_ => throw new FormatException($\"{record} is not a result\"),";
    block("public static Array Numbers(object record) => record switch", &arms) + ";"
}

fn makers() -> String {
    let record = |record: &Record| {
        let values = (0..record.fields.len()).map(|index| format!("n + {index}"));
        format!("n => new {}({}),\n", record.name, commas(values))
    };
    let setting = |field: &Param| match field.input {
        Input::Scalar(Scalar::Bool) => format!("{} = n == 1", field.name.to_upper_camel_case()),
        _ => format!("{} = ({})n", field.name.to_upper_camel_case(), param_type(field)),
    };
    let settings = |it: &Options| {
        format!("n => new {} {{ {} }},\n", it.name, commas(it.fields.iter().map(setting)))
    };
    let rows: String = (records(classes()).into_iter().map(record))
        .chain(options(classes()).into_iter().map(settings))
        .collect();
    format!(
        "/// <summary>For each type of plain data, a value that differs for 0 and 1.</summary>\n\
         public static readonly Func<int, object>[] PlainData =\n[\n{}];",
        indented(&rows)
    )
}
