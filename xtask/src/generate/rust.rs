//! The methods of `Rng` for each law, and the C ABI of every row.

use super::NOTICE;
use super::schema::{Draw, Param, Scalar, Stat, Value, arguments, draws, list};
use super::table::{LAWS, STATS};

pub fn scalar_type(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::Count | Scalar::U64 => "u64",
        Scalar::I64 => "i64",
        Scalar::U32 => "u32",
        Scalar::F32 => "f32",
        Scalar::F64 => "f64",
    }
}

pub fn value_type(value: Value) -> String {
    match value {
        Value::One(scalar) => scalar_type(scalar).to_owned(),
        _ => format!("[f64; {}]", value.width()),
    }
}

pub fn signature(before: &[&str], params: &[Param], after: &[&str]) -> String {
    list(before, params, |param| format!("{}: {}", param.name, scalar_type(param.scalar)), after)
}

pub fn laws() -> String {
    let modules: String = LAWS.iter().map(|law| format!("mod {};\n", law.name)).collect();
    let methods: Vec<_> = LAWS.iter().map(methods).collect();
    format!(
        "//! {NOTICE}\n\n{modules}\nuse super::{{Law, fill}};\nuse crate::{{Result, Rng}};\n\nimpl Rng {{\n{}}}\n",
        methods.join("\n")
    )
}

fn methods(&Draw { name, params, value, doc }: &Draw) -> String {
    let value = value_type(value);
    let single = signature(&["&mut self"], params, &[]);
    let bulk = signature(&["&mut self"], params, &[&format!("out: &mut [{value}]")]);
    let law = format!("{name}::new({})", arguments(&[], params, &[]));
    let (draw, fill) = if params.is_empty() {
        (format!("-> {value} {{ {law}.draw(self) }}"), format!("{{ fill({law}, self, out); }}"))
    } else {
        (
            format!("-> Result<{value}> {{ Ok({law}?.draw(self)) }}"),
            format!("-> Result<()> {{ fill({law}?, self, out); Ok(()) }}"),
        )
    };
    format!(
        "/// {doc}\n#[inline]\npub fn {name}({single}) {draw}\n\n\
         /// [`{name}`](Self::{name}) in bulk.\npub fn fill_{name}({bulk}) {fill}\n"
    )
}

pub fn c_abi() -> String {
    let functions: String = draws().map(c_draw).chain(STATS.iter().map(c_stat)).collect();
    format!(
        "//! {NOTICE}\n\nuse super::pointers::*;\nuse super::sameseed_rng;\nuse super::status::*;\n\
         use crate::stats;\n{functions}"
    )
}

fn export(doc: &str, name: &str, signature: &str, result: &str, body: &str) -> String {
    format!(
        "\n/// {doc}\n#[unsafe(no_mangle)]\n\
         pub unsafe extern \"C\" fn sameseed_{name}({signature}) -> {result} {{ {body} }}\n"
    )
}

fn export_status(doc: &str, name: &str, signature: &str, statement: &str) -> String {
    let body = format!("status(|| {{ {statement}; Ok(()) }})");
    export(doc, name, signature, "sameseed_status", &body)
}

fn c_draw(&Draw { name, params, value, doc }: &Draw) -> String {
    const RNG: &str = "rng: *mut sameseed_rng";
    let is_bool = value.scalar() == Scalar::Bool;
    let item = if is_bool { "u8" } else { scalar_type(value.scalar()) };
    let out = format!("out: *mut {item}");
    let checked = if params.is_empty() { "" } else { "?" };
    let (cast, width_note) = match value.width() {
        1 => (String::new(), String::new()),
        width => (
            format!(".cast::<{}>()", value_type(value)),
            format!("\n/// Each result is {width} doubles."),
        ),
    };

    let single = if params.is_empty() && value.width() == 1 {
        export(doc, name, RNG, item, &format!("or_abort(borrow(rng)).{name}()"))
    } else {
        let convert = if is_bool { ".into()" } else { "" };
        let call =
            format!("borrow(rng)?.{name}({}){checked}{convert}", arguments(&[], params, &[]));
        export_status(
            &format!("{doc}{width_note}"),
            name,
            &signature(&[RNG], params, &[&out]),
            &format!("place(out{cast}, \"out\")?.write({call})"),
        )
    };

    let fill = |out: &str| format!("fill_{name}({}){checked}", arguments(&[], params, &[out]));
    let statement = if is_bool {
        // The empty fill refuses bad parameters before `booleans` clears the output.
        format!("borrow(rng)?.{}; borrow(rng)?.{}", fill("&mut []"), fill("booleans(out, len)?"))
    } else {
        format!("borrow(rng)?.{}", fill(&format!("array_mut(out{cast}, len, \"out\")?")))
    };
    let doc = format!("`sameseed_{name}`, `len` times.{width_note}");
    let signature = signature(&[RNG], params, &[&out, "len: usize"]);
    single + &export_status(&doc, &format!("fill_{name}"), &signature, &statement)
}

fn c_stat(stat: &Stat) -> String {
    let (name, params) = (stat.name(), stat.params());
    export_status(
        &stat.doc(),
        &format!("stats_{name}"),
        &signature(&[], &params, &["out: *mut f64"]),
        &format!("place(out, \"out\")?.write(stats::{name}({})?)", arguments(&[], &params, &[])),
    )
}

/// Lets the Rust tests call any row by name.
pub fn test_table() -> String {
    let row = |&Draw { name, params, value, .. }: &Draw| {
        let args = if params.is_empty() { "_" } else { "args" };
        let fetch = |param: &Param| {
            let index = params.iter().take_while(|other| other.name != param.name).count();
            format!("args.{}({index})", scalar_type(param.scalar))
        };
        let single = format!("rng.{name}({})", list(&[], params, fetch, &[]));
        let single = if params.is_empty() { format!("Ok({single})") } else { single };
        let fill = format!("rng.fill_{name}({})", list(&[], params, fetch, &["out"]));
        let fill = if params.is_empty() { format!("{{ {fill}; Ok(()) }}") } else { fill };
        format!(
            "Draw {{ name: \"{name}\", width: {}, is_float: {}, \
             single: |rng, {args}, n| singly(n, || {single}), \
             bulk: |rng, {args}, n| filled(n, |out| {fill}) }},\n",
            value.width(),
            matches!(value.scalar(), Scalar::F32 | Scalar::F64),
        )
    };
    let rows: String = draws().map(row).collect();
    format!(
        "//! {NOTICE}\n\nuse super::{{Draw, filled, singly}};\n\npub const TABLE: &[Draw] = &[{rows}];\n"
    )
}
