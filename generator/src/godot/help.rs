//! The editor's help. It is read from a class's Rust source, so that the idioms have it too.

use crate::text::commas;

pub fn page(class: &str, source: &str) -> String {
    let (mut about, mut methods, mut members) = (String::new(), String::new(), String::new());
    let mut base = "";
    for (doc, item) in documented(source) {
        if item.starts_with("#[derive") {
            (about, base) = (doc, inside(item, "base = ", ")"));
        } else if item.starts_with("#[func]") {
            methods += &method(class, &doc, item);
        } else if let Some((before, after)) = item.split_once(": PhantomVar") {
            let name = before.rsplit(' ').next().unwrap_or_default();
            let kind = godot_type(class, inside(after, "<", ">"));
            members += &format!("<member name=\"{name}\" type=\"{kind}\">{doc}</member>\n");
        }
    }
    let (brief, description) = about.split_once('\n').unwrap_or((&about, ""));
    format!(
        "<class name=\"{class}\" inherits=\"{base}\">\n\
         <brief_description>{brief}</brief_description>\n<description>{description}</description>\n\
         <methods>\n{methods}</methods>\n<members>\n{members}</members>\n</class>\n"
    )
}

/// Each doc comment, and the source from its end to the next.
fn documented(source: &str) -> Vec<(String, &str)> {
    let (mut found, mut doc) = (Vec::new(), String::new());
    for piece in source.split("///").skip(1) {
        let (line, rest) = piece.split_once('\n').unwrap_or((piece, ""));
        doc += if line.is_empty() { "\n" } else { line };
        if !rest.trim().is_empty() {
            found.push((markup(&std::mem::take(&mut doc)), rest.trim()));
        }
    }
    found
}

/// What lies between the first `open` and the next `close`, or nothing.
fn inside<'a>(text: &'a str, open: &str, close: &str) -> &'a str {
    let found = text.split_once(open).and_then(|(_, rest)| rest.split_once(close));
    found.unwrap_or_default().0
}

fn method(class: &str, doc: &str, item: &str) -> String {
    let signature = inside(item, "fn ", " {");
    let (name, rest) = signature.split_once('(').unwrap_or_default();
    let (params, result) = rest.rsplit_once(')').unwrap_or_default();
    let qualifiers = if params.contains("&self") { "" } else { " qualifiers=\"static\"" };
    let result = godot_type(class, result.trim_start_matches(" -> "));
    let (mut tags, mut defaults) = (String::new(), Vec::new());
    let params = params.split(',').filter_map(|param| param.rsplit_once(": "));
    for (index, (before, kind)) in params.enumerate() {
        let (name, kind) = (before.rsplit(' ').next().unwrap_or_default(), godot_type(class, kind));
        tags += &format!("  <param index=\"{index}\" name=\"{name}\" type=\"{kind}\" />\n");
        if before.contains("#[opt") {
            let value = literal(inside(before, "default = ", ")]"));
            defaults.push(format!("[code]{name} = {value}[/code]"));
        }
    }
    // Godot reads no default from a parameter's tag.
    let defaults = if defaults.is_empty() {
        String::new()
    } else {
        format!("\nBy default, {}.", commas(defaults))
    };
    format!(
        "<method name=\"{name}\"{qualifiers}>\n  <return type=\"{result}\" />\n{tags}  \
         <description>{doc}{defaults}</description>\n</method>\n"
    )
}

fn godot_type<'a>(class: &'a str, rust: &'a str) -> &'a str {
    match rust {
        "" => "void",
        "i64" => "int",
        "f32" | "f64" => "float",
        "GString" => "String",
        "VarDictionary" | "Options" => "Dictionary",
        "Optional<Variant>" => "Variant",
        "Option<Gd<Self>>" => class,
        _ => rust.trim_start_matches("Option<Gd<").trim_end_matches('>'),
    }
}

fn literal(rust: &str) -> &str {
    match rust {
        "DEFAULT_ENGINE" => "\"sfc32\"",
        "no_options()" => "{}",
        "Optional(Variant::nil())" => "null",
        number => number,
    }
}

/// Godot's BBCode, as XML text. Each paragraph is a line.
fn markup(doc: &str) -> String {
    let escaped = doc.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.replace('[', "[lb]"),
        _ => format!("[code]{piece}[/code]"),
    };
    let text: String = escaped.split('`').enumerate().map(piece).collect();
    text.trim().replace("\n ", "\n")
}
