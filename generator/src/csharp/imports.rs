//! The P/Invoke declarations, translated from the C header so that the two cannot drift.

use super::{SERIALIZABLE, source};
use crate::c_function::handle_type;
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
use sameseed_api::{Call, Class, classes, rng_value};

/// Calls that take a few words at most. Those that refuse nothing need not tell the garbage collector
/// that they run. A refusal allocates its message, and so may wait for a lock, which that forbids.
const SHORT_CALLS: [&str; 7] = ["at", "position", "raw", "raw_fraction", "sample", "u32", "u64"];

const LIBRARY: &str = "\
// These platforms allow no shared libraries of an app's own, so the core is linked into the program.
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
private const string Library = \"__Internal\";
#else
private const string Library = \"sameseed\";
#endif";

const SHORT: &str = "#if NET8_0_OR_GREATER\n[SuppressGCTransition]\n#endif\n";

const IMPORT: &str =
    "DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true";

/// A second name for a function, for callers whose bounds it cannot refuse.
fn between_ordered() -> String {
    format!(
        "{SHORT}[{IMPORT}, EntryPoint = nameof(sameseed_between_u64))]\n\
         public static extern int BetweenOrdered(ulong* rng, ulong lo, ulong hi, ulong* output);"
    )
}

pub fn from_header(header: &str) -> Result<String> {
    let mut members = vec![LIBRARY.to_owned(), constants(header), between_ordered()];
    let is_code =
        |line: &&str| !line.trim_start().starts_with(['#', '/']) && !line.contains("extern \"C\"");
    let mut statement = String::new();
    for line in header.lines().filter(is_code) {
        statement += line.trim();
        if statement.ends_with(';') && statement.contains('{') == statement.contains('}') {
            members.extend(translate(&statement)?);
            statement.clear();
        }
    }
    let usings = ["System.Runtime.InteropServices"];
    Ok(source(&usings, "SameSeed", "internal static unsafe class Native", &members))
}

fn constants(header: &str) -> String {
    let defines = header.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(' '));
    let defines = defines.filter(|(_, value)| !value.contains('{'));
    let lines = defines.map(|(name, value)| format!("public const int {name} = {value};"));
    lines.collect::<Vec<_>>().join("\n")
}

fn translate(statement: &str) -> Result<Option<String>> {
    if let Some((head, rest)) = statement.split_once('{') {
        let name = head.trim_start_matches("typedef struct ").trim();
        let (fields, _) = rest.split_once('}').ok_or("no closing brace")?;
        let fields: String = fields.split_terminator(';').map(field).collect::<Result<_>>()?;
        let mark = if name == handle_type(rng_value()) { SERIALIZABLE } else { "" };
        Ok(Some(format!(
            "{mark}[StructLayout(LayoutKind.Sequential)]\npublic struct {name}\n{{\n{fields}}}"
        )))
    } else if let Some((head, parameters)) = statement.split_once('(') {
        function(head, parameters.trim_end_matches(");")).map(Some)
    } else {
        // The typedefs of handles and of the status, which `declaration` knows.
        Ok(None)
    }
}

fn field(c: &str) -> Result<String> {
    let field = declaration(c)?;
    Ok(match field.trim_end_matches(']').split_once('[') {
        None => format!("    public {field};\n"),
        // C# has no fixed buffers of this type.
        Some((name, len)) if name.starts_with("nuint") => {
            (0..len.parse()?).map(|index: u8| format!("    public {name}{index};\n")).collect()
        }
        Some(_) => format!("    public fixed {field};\n"),
    })
}

fn is_short(symbol: &str) -> bool {
    let is_listed = |call: &&Call| {
        SHORT_CALLS.contains(&&*call.name)
            && !call.fallible
            && !matches!(call.output, sameseed_api::Output::List(_))
    };
    let has_it = |class: &Class| {
        class.calls.iter().filter(is_listed).any(|call| class.symbol(&call.c_name) == symbol)
    };
    classes().iter().any(has_it)
}

fn function(head: &str, parameters: &str) -> Result<String> {
    let head = declaration(head)?;
    let parameters = parameters.split(',').filter(|&parameter| parameter != "void");
    let parameters = parameters.map(declaration).collect::<Result<Vec<_>>>()?.join(", ");
    let is_short = head.rsplit(' ').next().is_some_and(is_short);
    let short = if is_short { SHORT } else { "" };
    Ok(format!("{short}[{IMPORT})]\npublic static extern {head}({parameters});"))
}

/// A type and a name, such as `const struct sameseed_rng *rng`.
fn declaration(c: &str) -> Result<String> {
    let words = c.split([' ', '*']).filter(|word| !["", "const", "struct"].contains(word));
    let [c_type, name] = words.collect::<Vec<_>>()[..] else { panic!("cannot read `{c}`") };
    let csharp_type = match c_type {
        "char" | "uint8_t" => "byte",
        "int32_t" | "sameseed_status" => "int",
        "uint32_t" => "uint",
        "int64_t" => "long",
        "uint64_t" => "ulong",
        "size_t" => "nuint",
        // The binding keeps each handle's memory in a `ulong[]`, and passes a value in the same way.
        handle
            if classes().iter().chain([rng_value()]).any(|class| handle_type(class) == handle) =>
        {
            "ulong"
        }
        same if ["void", "float", "double"].contains(&same) || same.starts_with("sameseed_") => {
            same
        }
        _ => panic!("`{c_type}` has no C# type here"),
    };
    let name = if name == "out" { "output" } else { name };
    Ok(format!("{csharp_type}{} {name}", "*".repeat(c.matches('*').count())))
}
