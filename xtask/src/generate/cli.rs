//! The samplers of `sameseed gen`: a subcommand for each row of the table.

use super::rust::scalar_type;
use super::schema::{Draw, Param, arguments, draws};
use super::{File, NOTICE, rustfmt};

pub const FILES: &[File] = &[("cli/src/draw/generated.rs", |sh| rustfmt(sh, rows()))];

fn rows() -> String {
    let variants: String = draws().map(variant).collect();
    let arms: String = draws().map(arm).collect();
    format!(
        "//! {NOTICE}\n\nuse super::show::Show;\nuse sameseed::{{Result, Rng}};\n\n\
         #[derive(clap::Subcommand)]\n#[command(rename_all = \"snake_case\")]\n\
         pub enum Row {{\n{variants}}}\n\n\
         impl Row {{ pub fn draw(&self, rng: &mut Rng) -> Result<String> {{\n\
         Ok(match *self {{ {arms} }}) }} }}\n"
    )
}

/// The name of a row's variant, followed by its fields in braces if it has any.
fn with_fields(draw: &Draw, fields: &str) -> String {
    let name: String =
        draw.name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    if fields.is_empty() { name } else { format!("{name} {{ {fields} }}") }
}

fn variant(draw: &Draw) -> String {
    let fields: String = draw.params.iter().map(field).collect();
    format!("/// {}\n{},\n", draw.doc.replace('`', ""), with_fields(draw, &fields))
}

fn field(param: &Param) -> String {
    let default = param.default.map_or(String::new(), |x| format!(", default_value_t = {x:?}"));
    // clap's own test for a negative number misses -inf and -.5.
    let (name, scalar) = (param.name, scalar_type(param.scalar));
    format!("\n#[arg(allow_hyphen_values = true{default})]\n{name}: {scalar},")
}

fn arm(draw: &Draw) -> String {
    let (name, arguments) = (draw.name, arguments(&[], draw.params, &[]));
    let checked = if draw.params.is_empty() { "" } else { "?" };
    format!("Self::{} => rng.{name}({arguments}){checked}.show(),\n", with_fields(draw, &arguments))
}
