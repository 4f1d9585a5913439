//! How the C and C++ replays call each row.

use super::{c_type, is_float, value_type};
use crate::generate::schema::{Draw, Param, arguments, draws};

/// A local variable for each parameter, read from the step's arguments.
fn locals(params: &[Param]) -> String {
    let local = |(index, param): (usize, &Param)| {
        let read = if is_float(param.scalar) { "golden_real" } else { "golden_integer" };
        let (kind, name) = (c_type(param.scalar), param.name);
        format!("const {kind} {name} = {read}(golden_at(args, {index}));\n")
    };
    let locals: String = params.iter().enumerate().map(local).collect();
    format!("golden_expect_count(args, {});\n{locals}", params.len())
}

pub fn c() -> String {
    let rows: String = draws()
        .map(|draw| {
            let (name, value) = (draw.name, draw.value);
            let kind = c_type(value.scalar()).trim_end_matches("_t").to_uppercase();
            let (width, params) = (value.width(), draw.params.len());
            format!("{{\"{name}\", draw_{name}, KIND_{kind}, {width}, {params}}},\n")
        })
        .collect();
    let functions: String = draws().map(c_function).collect();
    format!(
        "#ifndef ROWS_H\n#define ROWS_H\n\n#include \"row.h\"\n{functions}\n\
         static const struct row table_rows[] = {{\n{rows}}};\n\n#endif\n"
    )
}

fn c_function(&Draw { name, params, value, .. }: &Draw) -> String {
    let place = match value.width() {
        1 => "&values[i]".into(),
        width => format!("&values[{width} * i]"),
    };
    let single = if params.is_empty() && value.width() == 1 {
        format!("values[i] = sameseed_{name}(rng);")
    } else {
        format!("TRY(sameseed_{name}({}));", arguments(&["rng"], params, &[&place]))
    };
    format!(
        "\nstatic sameseed_status draw_{name}(sameseed_rng *rng, golden_list args, void *out, \
         size_t len, bool bulk) {{\n{}{} *values = out;\n\
         if (bulk) {{ return sameseed_fill_{name}({}); }}\n\
         for (size_t i = 0; i < len; i++) {{ {single} }}\nreturn SAMESEED_OK;\n}}\n",
        locals(params),
        c_type(value.scalar()),
        arguments(&["rng"], params, &["values", "len"]),
    )
}

pub fn cpp() -> String {
    let branches: String = draws().map(cpp_branch).collect();
    format!(
        "#ifndef ROWS_HPP\n#define ROWS_HPP\n\n#include \"request.hpp\"\n\n\
         /// Replays a row of the table of draws, or returns false if there is no such row.\n\
         inline bool replay_row(sameseed::Rng &rng, const Request &request) {{\n\
         using namespace sameseed;\nconst golden_list args = request.args;\n\
         {branches}{{ return false; }}\nreturn true;\n}}\n\n#endif\n"
    )
}

fn cpp_branch(&Draw { name, params, value, .. }: &Draw) -> String {
    format!(
        "if (request.name == \"{name}\") {{\n{}request.replay<{}>(\
         [&] {{ return rng.{name}({}); }}, \
         [&](auto *out, auto len) {{ rng.fill_{name}({}); }});\n}} else ",
        locals(params),
        value_type(value),
        arguments(&[], params, &[]),
        arguments(&[], params, &["out", "len"]),
    )
}
