//! What to tell someone who has mistyped a name, or has the habits of another language.

/// Longer signs come before those that they start with.
const SIGNS: [(&str, &str); 22] = [
    ("//", "start a comment with #, and write floor(a / b) to divide and round down"),
    ("/*", "start each line of a comment with #"),
    ("^", "write a ** b for a power"),
    ("?", "write a if test else b"),
    (":=", "write = to define a name"),
    (":", "write name = value to define a name, and a if test else b to choose"),
    ("&", "write 'and'"),
    ("|", "write 'or', or abs(v) for an absolute value"),
    ("===", "write =="),
    ("=>", "write >= to compare, and name(a, b) = value to define a function"),
    ("=<", "write <="),
    ("<>", "write !="),
    ("~=", "write !="),
    (";", "put each definition on a line of its own, with no ; at its end"),
    ("\\", "put brackets around an expression to continue it on the next line"),
    ("×", "write *"),
    ("÷", "write /"),
    ("≤", "write <="),
    ("≥", "write >="),
    ("≠", "write !="),
    ("[", "only round brackets are used"),
    ("{", "only round brackets are used"),
];

/// The foreign sign that `text` starts with, and our spelling.
pub(super) fn foreign_sign(text: &str) -> Option<(&'static str, &'static str)> {
    let is_not = text.starts_with('!') && !text.starts_with("!=");
    let not = is_not.then_some(("!", "write 'not'"));
    not.or_else(|| SIGNS.into_iter().find(|(sign, _)| text.starts_with(sign)))
}

/// Our spelling of a name from another language.
pub(super) fn foreign_name(name: &str) -> Option<&'static str> {
    Some(match name {
        "true" | "True" => "write 1",
        "false" | "False" => "write 0",
        "mix" | "lerpf" => "write lerp(a, b, t)",
        "saturate" | "clamp01" => "write clamp(v, 0, 1)",
        "fract" | "frac" => "write v - floor(v)",
        "mod" | "fmod" | "fposmod" => "write a % b",
        "ln" => "write log(v)",
        "int" | "trunc" => "write floor(v) to round down",
        "tau" | "TAU" => "write 2 * pi",
        "perlin" | "simplex" => "write noise(\"name\", x, y, size=100, kind=\"perlin\")",
        "voronoi" | "worley" => "write cells(\"name\", x, y, size=100)",
        _ => return None,
    })
}

/// Only so many letters of a name are compared.
const LONGEST: usize = 24;

/// A question about the candidate that is nearest to a mistyped name, or nothing if none is near.
pub(in crate::recipe) fn suggestion<'a>(
    name: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> String {
    let nearest =
        candidates.map(|candidate| (edits(name, candidate), candidate)).min_by_key(|it| it.0);
    let len = name.len().min(LONGEST);
    match nearest {
        Some((edits, nearest)) if edits <= len.div_ceil(3) && edits < len => {
            format!(". Did you mean '{nearest:.40}'?")
        }
        _ => String::new(),
    }
}

/// Levenshtein's distance, of the first letters and in any case.
fn edits(a: &str, b: &str) -> usize {
    let mut row: [usize; LONGEST + 1] = std::array::from_fn(|index| index);
    for a in a.bytes().take(LONGEST) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, b) in b.bytes().take(LONGEST).enumerate() {
            let changed = diagonal + usize::from(!a.eq_ignore_ascii_case(&b));
            diagonal = row[index + 1];
            row[index + 1] = changed.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[b.len().min(LONGEST)]
}
