//! Rust expressions that call the core.

use super::member::Member;
use crate::rust_types::borrowed;
use crate::signature::Form;
use crate::text::commas;
use sameseed_api::{Class, Input, Nature, Param, Receiver};

pub fn single(member: &Member) -> String {
    form(member, &member.single, None)
}

pub fn form(member: &Member, form: &Form, out: Option<&str>) -> String {
    let arguments = member.params.iter().map(argument).chain(out.map(str::to_owned));
    let invoked = format!("{}({})", form.bound.name, commas(arguments));
    match member.receiver {
        Receiver::None => format!("sameseed::{}::{invoked}", member.class.path()),
        // The generator is already locked, or copied.
        _ if member.draws_itself() || works_on_a_copy(member) => format!("rng.{invoked}"),
        _ => on_object(member.class, &invoked),
    }
}

/// The same, as a `Result` even if it cannot fail.
pub fn result(member: &Member, called: &Form, out: Option<&str>) -> String {
    let invoked = form(member, called, out);
    if called.bound.can_refuse { invoked } else { format!("Ok({invoked})") }
}

pub fn works_on_a_copy(member: &Member) -> bool {
    member.is_grid() && member.class.nature == Nature::Saved
}

pub fn on_object(class: &Class, invoked: &str) -> String {
    match class.nature {
        Nature::Saved => format!("self.state.with(|{0}| {0}.{invoked})", class.handle_name()),
        _ => format!("self.object.{invoked}"),
    }
}

fn argument(param: &Param) -> String {
    match param.input {
        Input::Items => "item_count".to_owned(),
        Input::Key | Input::Slice(_) | Input::Bytes => format!("&{}", param.name),
        Input::Entries => format!("{}.iter().map(|(name, weight)| (name, weight))", param.name),
        Input::Values | Input::Names => borrowed(param),
        Input::Options(options) => {
            let set = |field: &Param| format!(".{0}({0})", field.name);
            let setters: String = options.fields.iter().map(set).collect();
            format!("sameseed::{}::default(){setters}", options.name)
        }
        _ => param.name.to_owned(),
    }
}
