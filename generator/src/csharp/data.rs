//! Records, choices and options: plain data, which serializers take as it is.

use super::crossing::to_native;
use super::types::{default, param_name, param_type, scalar_type};
use super::{SERIALIZABLE, block, docs, source};
use crate::rust_types::choice_path;
use crate::text::commas;
use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use sameseed_api::{Choice, Input, Options, Param, Record, Scalar};

pub fn record(record: &Record) -> String {
    let (name, item) = (record.name, scalar_type(record.scalar));
    let properties: Vec<_> = record.fields.iter().map(|it| it.to_upper_camel_case()).collect();
    let locals: Vec<_> = record.fields.iter().map(|it| it.to_lower_camel_case()).collect();
    let each =
        |names: &[String], prefix: &str| commas(names.iter().map(|it| prefix.to_owned() + it));
    let (own, given) = (commas(&properties), commas(&locals));
    let shown = commas(properties.iter().map(|it| format!("{{{it}}}")));

    let mut members = vec![format!(
        "[SerializeField] private {item} {given};\n\n\
         /// <summary>Holds these values.</summary>\npublic {name}({}) => ({}) = ({given});",
        each(&locals, &format!("{item} ")),
        each(&locals, "this."),
    )];
    // Without `init`, serializers would load zeros and report nothing.
    members.extend(properties.iter().zip(&locals).map(|(property, field)| {
        let field = if field == "value" { "this.@value" } else { field };
        format!(
            "/// <summary>See <see cref=\"{name}\"/>.</summary>\n\
             public {item} {property} {{ readonly get => {field}; init => {field} = value; }}"
        )
    }));
    members.push(format!(
        "/// <summary>The values in order.</summary>\n\
         public static implicit operator ({tuple})({name} it) => ({its});\n\n\
         /// <summary>Whether the two hold the same values.</summary>\n\
         public static bool operator ==({name} a, {name} b) => a.Equals(b);\n\n\
         /// <summary>Whether the two hold different values.</summary>\n\
         public static bool operator !=({name} a, {name} b) => !a.Equals(b);\n\n\
         /// <summary>Gives the values in order.</summary>\n\
         public readonly void Deconstruct({outs}) => ({given}) = ({own});\n\n\
         /// <inheritdoc/>\npublic readonly bool Equals({name} other) => ({own}).Equals(({others}));\n\n\
         /// <inheritdoc/>\npublic override readonly bool Equals(object? obj) => obj is {name} other && Equals(other);\n\n\
         /// <inheritdoc/>\npublic override readonly int GetHashCode() => ({own}).GetHashCode();\n\n\
         /// <inheritdoc/>\npublic override readonly string ToString() => FormattableString.Invariant($\"({shown})\");",
        tuple = each(&properties, &format!("{item} ")),
        its = each(&properties, "it."),
        outs = each(&locals, &format!("out {item} ")),
        others = each(&properties, "other."),
    ));
    let head = format!(
        "{}{SERIALIZABLE}[StructLayout(LayoutKind.Sequential)]\npublic struct {name} : IEquatable<{name}>",
        docs::summary(record.doc)
    );
    source(
        &["System", "System.Runtime.InteropServices", "UnityEngine"],
        "SameSeed",
        &head,
        &members,
    )
}

pub fn choice(choice: &Choice) -> String {
    let variant = |(name, doc): &(&str, &str)| {
        format!("{}{},", docs::summary(doc), name.to_upper_camel_case())
    };
    let head = format!("{}public enum {}", docs::summary(choice.doc), choice.name);
    let namespace = if choice_path(choice).contains("::") { "SameSeed.Compat" } else { "SameSeed" };
    source(&[], namespace, &head, &choice.variants.iter().map(variant).collect::<Vec<_>>())
}

/// A class with initialisers can gain a property without breaking a compiled caller.
pub fn options(options: &Options) -> String {
    let native = format!("Native.sameseed_{}", options.name.to_snake_case());
    let fields: String = options.fields.iter().map(native_field).collect();
    let conversion = block(
        &format!("internal unsafe {native} ToNative() => new()"),
        &format!("struct_size = (ulong)sizeof({native}),\n{fields}"),
    );
    let stored = Vec::from_iter(options.fields.iter().map(stored_field)).join("\n");
    let properties = options.fields.iter().map(property);
    let members: Vec<_> =
        [stored].into_iter().chain(properties).chain([conversion + ";"]).collect();
    let summary = docs::summary(options.doc);
    let head = format!("{summary}{SERIALIZABLE}public sealed record {}", options.name);
    source(&["UnityEngine"], "SameSeed", &head, &members)
}

fn stored_field(field: &Param) -> String {
    // The analyzers object to an initialiser that changes nothing.
    let value = default(field).filter(|_| field.default.unwrap_or_default() != 0.0);
    let initialiser = value.map_or(String::new(), |value| format!(" = {value}"));
    format!("[SerializeField] private {} {}{initialiser};", param_type(field), param_name(field))
}

fn property(field: &Param) -> String {
    let value = default(field).expect("each option has a default");
    let limits = field.limits.map_or(String::new(), |limits| format!(" It is {limits}."));
    let doc = docs::summary(&format!("{}{limits} The default is `{value}`.", field.doc));
    let (name, stored) = (field.name.to_upper_camel_case(), param_name(field));
    format!(
        "{doc}public {} {name} {{ get => {stored}; init => {stored} = value; }}",
        param_type(field)
    )
}

/// Each field is a `double` or a `ulong`.
fn native_field(field: &Param) -> String {
    let property = field.name.to_upper_camel_case();
    let value = match field.input {
        Input::Scalar(Scalar::Bool) => format!("{property} ? 1UL : 0"),
        Input::Scalar(Scalar::I64) | Input::Choice(_) => format!("(ulong){property}"),
        Input::Scalar(scalar) => to_native(scalar, &property, field.name),
        _ => unreachable!("options are scalars and choices"),
    };
    format!("{} = {value},\n", field.name)
}
