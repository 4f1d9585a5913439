//! Classes, and what their nature gives them.

use super::call::Member;
use crate::c_function::handle_type;
use crate::old::for_value;
use crate::text::comment;
use sameseed_api::{Call, Class, Nature, Wrapping, classes, rng_value};

/// The generators' draws that need no call. Their bulk forms are generated.
const INLINE: [&str; 4] = ["u32", "u64", "f32", "f64"];

/// What the generators have by hand besides the idioms: templates, or what needs the finished class.
const BY_HAND: [&str; 5] = ["below", "between", "restore", "clone", "equals"];

/// The base of a generator, which is between its words and what is written by hand.
pub fn generator_base(class: &Class) -> String {
    let (name, prefix) = (class.name, if class.is_rng_value() { "Value" } else { "" });
    format!(
        "\n/// The members of {name} that are plain calls of the library.\n\
         class {prefix}Draws : public {prefix}Words {{\npublic:{}\n\
         protected:\nusing {prefix}Words::{prefix}Words;\n}};\n",
        members(class)
    )
}

pub fn object(class: &Class) -> String {
    let (name, handle) = (class.name, handle_type(class));
    let (sharing, exclusive_handle) = match class.nature {
        Nature::Immutable => ("It never changes, so threads may share one.", String::new()),
        _ => ("", format!("{handle} *handle() {{ return handle_.get(); }}\n")),
    };
    format!(
        "\n{}class {name} {{\npublic:{}\n\
         /// The handle, for calls to the C library. This object goes on owning it.\n\
         {exclusive_handle}const {handle} *handle() const {{ return handle_.get(); }}\n\n\
         private:\nfriend detail::Factory;\nusing Owner = detail::Handle<{handle}, {}, {}, {}>;\n\n\
         explicit {name}(Owner owner) noexcept : handle_(std::move(owner)) {{}}\n\nOwner handle_;\n}};\n",
        comment("///", [class.doc, sharing]),
        members(class),
        class.symbol("clone"),
        class.symbol("free"),
        class.symbol("size"),
    )
}

pub fn members(class: &Class) -> String {
    let calls = if class.is_rng_value() { class.calls.clone() } else { class.all_calls() };
    calls.iter().map(|call| members_for(class, call)).collect()
}

fn members_for(class: &Class, call: &Call) -> String {
    let (member, name) = (Member { class, call, generator: &classes()[0] }, class.name);
    let is_generator = class.is_rng() || class.is_rng_value();
    let doc = comment("///", [&call.doc, &call.limits()]);
    match call.name.as_str() {
        _ if matches!(call.wrapping, Wrapping::Internal | Wrapping::Idiom) => String::new(),
        call if is_generator && BY_HAND.contains(&call) => String::new(),
        call if is_generator && INLINE.contains(&call) => member.fills(),
        "clone" => format!("\n{doc}[[nodiscard]] {name} clone() const {{ return *this; }}\n"),
        "equals" => format!(
            "\n{doc}friend bool operator==(const {name} &a, const {name} &b) {{ \
             return {}(a.handle(), b.handle()) != 0; }}\n\
             friend bool operator!=(const {name} &a, const {name} &b) {{ return !(a == b); }}\n",
            class.symbol(&call.c_name)
        ),
        _ => format!("\n{doc}{}{}{}", member.single(), with_value(class, call), member.fills()),
    }
}

/// The overload that takes an `RngValue`, if the call takes a generator.
fn with_value(class: &Class, call: &Call) -> String {
    if !call.takes_generator() {
        return String::new();
    }
    let twin = Member { class, call: &for_value(call), generator: rng_value() };
    format!("\n/// The same for a generator that is a value.\n{}", twin.single())
}
