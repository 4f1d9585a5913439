//! Scalars, records, choices and options.

use crate::c_function::c_type;
use crate::rust_types::choice_path;
use crate::text::{commas, comment};
use heck::{ToShoutySnakeCase, ToSnakeCase};
use sameseed_api::{Choice, Input, Options, Param, Record, Scalar, Value, choices, classes};

/// The records that are a `std::array`, and so have no named fields.
const ARRAYS: [&str; 1] = ["Pair"];

pub fn is_array(record: &Record) -> bool {
    ARRAYS.contains(&record.name)
}

/// A scalar as the C library takes and gives it.
pub fn native_type(scalar: Scalar) -> String {
    format!("{}{}", if scalar.is_float() { "" } else { "std::" }, c_type(scalar))
}

/// An item of an array, which is laid out as the library writes it.
pub fn item_type(value: Value) -> String {
    match value {
        Value::Scalar(Scalar::Bool) => "bool".into(),
        Value::Scalar(Scalar::Name) => "std::string".into(),
        Value::Scalar(scalar) => native_type(scalar),
        Value::Record(record) => record.name.into(),
    }
}

/// A result on its own.
pub fn result_type(value: Value) -> String {
    item_type(if value == Scalar::Index.into() { Scalar::Size.into() } else { value })
}

/// What C calls a choice or a struct of options.
pub fn c_name(name: &str) -> String {
    format!("sameseed_{}", name.to_snake_case())
}

pub fn records() -> String {
    let records = sameseed_api::records(classes());
    let size = |record: &&Record| {
        let (name, scalar) = (record.name, native_type(record.scalar));
        format!("static_assert(sizeof({name}) == sizeof({scalar}[{}]));\n", record.fields.len())
    };
    format!(
        "{}\n// The library writes these as plain numbers, and bools as bytes.\n\
         {}static_assert(sizeof(bool) == 1);\n",
        records.iter().copied().map(record).collect::<String>(),
        records.iter().map(size).collect::<String>(),
    )
}

fn record(record: &Record) -> String {
    let (name, scalar) = (record.name, native_type(record.scalar));
    let definition = match is_array(record) {
        true => format!("using {name} = std::array<{scalar}, {}>", record.fields.len()),
        false => format!("struct {name} {{ {scalar} {}; }}", commas(record.fields)),
    };
    format!("\n{}{definition};\n", comment("///", [record.doc]))
}

pub fn options() -> String {
    let options = sameseed_api::options(classes());
    format!(
        "{}{}\nnamespace detail {{\n{}\n}} // namespace detail",
        choices(classes()).into_iter().map(choice).collect::<String>(),
        options.iter().copied().map(aggregate).collect::<String>(),
        options.iter().copied().map(conversion).collect::<String>(),
    )
}

fn choice(choice: &Choice) -> String {
    let variant = |(name, doc): &(&str, &str)| {
        let constant = format!("{}_{name}", c_name(choice.name)).to_shouty_snake_case();
        format!("{}{} = {constant},\n", comment("///", [doc]), name.to_snake_case())
    };
    let variants: String = choice.variants.iter().map(variant).collect();
    let definition =
        format!("\n{}enum class {} {{\n{variants}}};\n", comment("///", [choice.doc]), choice.name);
    match choice_path(choice).split_once("::") {
        Some((namespace, _)) => {
            format!("\nnamespace {namespace} {{{definition}}} // namespace {namespace}\n")
        }
        None => definition,
    }
}

/// The type of an option. An `int` goes in braces with no narrowing, and keeps its sign for `misfit`.
pub fn option_type(field: &Param) -> String {
    match field.input {
        Input::Choice(choice) => choice.name.into(),
        Input::Scalar(Scalar::U32) => "int".into(),
        Input::Scalar(scalar) => item_type(scalar.into()),
        _ => unreachable!("options are scalars and choices"),
    }
}

fn aggregate(options: &Options) -> String {
    let member = |field: &Param| {
        let default = match field.input {
            Input::Choice(choice) => format!("{}::{}", choice.name, choice.variants[0].0),
            _ => field.default.unwrap_or_default().to_string(),
        };
        let limits = field.limits.map(|limits| format!(" It is {limits}.")).unwrap_or_default();
        let doc = comment("///", [&format!("{}{limits}", field.doc)]);
        format!("{doc}{} {} = {default};\n", option_type(field), field.name)
    };
    let members: String = options.fields.iter().map(member).collect();
    format!("\n{}struct {} {{\n{members}}};\n", comment("///", [options.doc]), options.name)
}

fn conversion(options: &Options) -> String {
    let assignment = |&Param { name, input, .. }: &Param| {
        let value = match input {
            Input::Choice(_) => format!("static_cast<std::uint64_t>(options.{name})"),
            Input::Scalar(scalar) if is_integer(scalar) => {
                format!("Integer(options.{name}).as<{}>(\"{name}\")", native_type(scalar))
            }
            _ => format!("options.{name}"),
        };
        format!("native.{name} = {value};\n")
    };
    format!(
        "\ninline {native} to_c(const {} &options) {{\n{native} native{{}};\n\
         native.struct_size = sizeof native;\n{}return native;\n}}\n",
        options.name,
        options.fields.iter().map(assignment).collect::<String>(),
        native = c_name(options.name),
    )
}

pub fn is_integer(scalar: Scalar) -> bool {
    !scalar.is_float() && scalar != Scalar::Bool
}
