//! Classes, and what serializers need of each.

use super::types::{class_name, is_extension, is_generator, namespace, with_value};
use super::{block, docs, method, source};
use sameseed_api::{Call, Class, Nature, Wrapping, classes, rng_value};

/// A generator's single draws that seldom or never call the core, and so are written by hand.
const INLINE: [&str; 6] = ["u32", "u64", "f32", "f64", "below", "between"];

/// `System.Text.Json` does not look at a base class's attribute, so each class has its own.
const CONVERTER: &str = "#if NET8_0_OR_GREATER\n\
    [System.Text.Json.Serialization.JsonConverter(typeof(TokenJsonConverter))]\n#endif\n";

pub fn class(class: &Class) -> String {
    let mut members: Vec<_> = class.all_calls().iter().flat_map(|it| members(class, it)).collect();
    if class.nature != Nature::Functions {
        members.extend(adoption(class));
    }
    if class.has_names() {
        members.extend(name_cache(class));
    }
    // Fields come first, and private methods last.
    members.sort_by_key(|it| (!is_field(it), it.starts_with("private")));
    let has_list = members.iter().any(|it| it.contains("List<") || it.contains("IEnumerable<"));
    let usings = ["System", "System.Collections.Generic"];
    source(&usings[..1 + usize::from(has_list)], namespace(class), &head(class), &members)
}

fn is_field(member: &str) -> bool {
    member.starts_with("private") && !member.contains('(')
}

pub fn value() -> String {
    let (class, name) = (rng_value(), rng_value().name);
    let members = [value_members(false), from_token(name)].concat();
    let head =
        format!("{}{CONVERTER}public unsafe partial struct {name}", docs::summary(class.doc));
    source(&["System"], "SameSeed", &head, &members)
}

pub fn value_draws() -> String {
    let summary = docs::summary(
        "The draws of an `RngValue`. They take it by reference, so one from a readonly field, a property or another hidden copy does not compile.",
    );
    let head = format!("{summary}public static unsafe partial class RngValueDraws");
    source(&["System"], "SameSeed", &head, &value_members(true))
}

fn value_members(are_extensions: bool) -> Vec<String> {
    let class = rng_value();
    let calls = class.calls.iter().filter(|call| is_extension(class, call) == are_extensions);
    calls.flat_map(|call| members(class, call)).collect()
}

pub fn restorers() -> String {
    let saved = classes().iter().filter(|class| class.nature == Nature::Saved);
    let rows: String =
        saved.map(|class| format!("[typeof({0})] = {0}.Restore,\n", class_name(class))).collect();
    let field = "// Listed and not found by reflection, so that trimming a program cannot remove them.\n\
        private static readonly Dictionary<Type, Func<string, object>> Restorers = new()";
    let usings = ["System", "System.Collections.Generic", "SameSeed.Compat"];
    source(
        &usings,
        "SameSeed",
        "internal static partial class Tokens",
        &[block(field, &rows) + ";"],
    )
}

fn head(class: &Class) -> String {
    let (name, summary) = (class_name(class), docs::summary(class.doc));
    let (kind, base, remarks) = match class.nature {
        Nature::Functions => return format!("{summary}public static unsafe class {name}"),
        Nature::Saved if class.is_rng() => ("partial class", "RngBase", ""),
        Nature::Saved => ("class", "SavedObject", ""),
        Nature::Immutable => (
            "class",
            "FlatObject",
            "/// <remarks>It never changes, so threads may share it.</remarks>\n",
        ),
    };
    format!(
        "{summary}{remarks}{CONVERTER}public sealed unsafe {kind} {name} : {base}, IEquatable<{name}>"
    )
}

fn members(class: &Class, call: &Call) -> Vec<String> {
    let (name, summary) = (class_name(class), docs::summary(&call.doc));
    match (call.wrapping, &*call.name) {
        (Wrapping::Internal | Wrapping::Idiom, _) => Vec::new(),
        (_, "clone") => {
            let clone = format!("{summary}public {name} Clone() => new(CopyMemory());");
            if class.nature == Nature::Saved { vec![clone, copy_from(&name)] } else { vec![clone] }
        }
        (_, "equals") => {
            vec![format!("{summary}public bool Equals({name}? other) => base.Equals(other);")]
        }
        (_, "restore") => [method::single(class, call), from_token(&name)].concat(),
        (_, draw) if is_generator(class) && INLINE.contains(&draw) => method::fill(class, call),
        (_, "new") if class.takes_any_seed() => {
            [method::single(class, call), seeders(&name)].concat()
        }
        _ if call.takes_items() => method::on_items(class, call),
        _ if call.takes_generator() => {
            let singles = [call, &with_value(call)].map(|form| method::single(class, form));
            [singles.concat(), method::fill(class, call)].concat()
        }
        _ => [method::single(class, call), method::fill(class, call)].concat(),
    }
}

fn seeders(name: &str) -> Vec<String> {
    let seeder = |(kind, given): (&str, &str)| {
        let summary = docs::summary(&format!("As `From{kind}`."));
        block(&format!("{summary}public {name}({given} seed) : this(From{kind}(seed).Memory)"), "")
    };
    let refusal = format!(
        "{}[Obsolete(\"A char could be text or an integer: pass a string or an int.\", error: true)]\n\
         public {name}(char seed) : this(0) => throw new NotSupportedException();",
        docs::summary(
            "Refused, because C# would take a character for an integer and Python for text."
        )
    );
    vec![seeder(("Text", "string")), seeder(("Bytes", "ReadOnlySpan<byte>")), refusal]
}

fn copy_from(name: &str) -> String {
    let summary = docs::summary(
        "Takes the state of another. It allocates nothing if the two are of one engine or size.",
    );
    format!(
        "{summary}public void CopyFrom({name} source) => CopyMemoryFrom(Argument.NotNull(source, nameof(source)));"
    )
}

fn from_token(name: &str) -> Vec<String> {
    vec![
        format!(
            "{}public static {name} Restore(string token) => \
             Restore(Argument.Utf8(token, nameof(token), stackalloc byte[Argument.ShortText]));",
            docs::summary("Continues from what `Token` gave. White space in it is ignored.")
        ),
        format!(
            "{}[Obsolete(\"Call Restore.\", error: true)]\n\
             public static explicit operator {name}(string token) => Restore(token);",
            docs::summary(
                "For Json.NET alone, which drops the reason for a bad token unless a cast throws it."
            )
        ),
    ]
}

/// Each name becomes a string once, so that a draw makes no garbage.
fn name_cache(class: &Class) -> [String; 2] {
    let read = format!("Entries.Names(Memory, Count, Native.{})", class.symbol("name"));
    [
        "private string[]? names;".into(),
        format!("private string NameAt(ulong index) => (names ??= {read})[index];"),
    ]
}

/// The private members that move a new handle into an object.
fn adoption(class: &Class) -> Vec<String> {
    let (size, free) = (class.symbol("size"), class.symbol("free"));
    let constructor = format!("private {}(ulong[] memory) : base(memory)", class_name(class));
    vec![
        format!(
            "private static readonly Handle.Size SizeOfHandle = Native.{size};\n\
             private static readonly Handle.Free FreeHandle = Native.{free};"
        ),
        block(&constructor, if class.is_rng() { "LoadCursor();" } else { "" }),
        "private static ulong[] Adopt(ulong* made) => Handle.Adopt(made, SizeOfHandle, FreeHandle);"
            .into(),
    ]
}
