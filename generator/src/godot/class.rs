//! The Rust module of one class.

use super::method::{maker, methods, result_type};
use super::{generated_calls, godot_name};
use crate::text::{commas, comment};
use heck::ToSnakeCase;
use sameseed_api::{Call, Class, Input, Nature, Options, Param, Scalar, options};

pub fn module(class: &Class) -> String {
    let (name, core, calls) = (godot_name(class), class.name, generated_calls(class));
    let methods: String = calls.iter().map(|call| methods(class, call)).collect();
    let (doc, imports) =
        (class.doc, format!("use crate::prelude::*;\nuse sameseed::{};", class.path()));
    let State { note, held, helpers, accessors, read, load } = match class.nature {
        Nature::Saved => saved(core),
        Nature::Immutable => immutable(class, &name),
        Nature::Functions => {
            return format!(
                "{imports}\n\n{}#[derive(GodotClass)]\n#[class(no_init, base = RefCounted)]\n\
                 pub struct {name};\n\n#[godot_api]\nimpl {name} {{{methods}}}\n",
                comment("///", [doc])
            );
        }
    };
    let properties: String = calls.iter().filter(|call| call.is_getter).map(getter).collect();
    let readers: String = options([class]).into_iter().map(options_reader).collect();
    let doc = comment("///", [doc, &format!("Make one with `create`, not `new`. {note}")]);
    format!(
        "{imports}\n\n{doc}#[derive(Default, GodotClass)]\n#[class(init, tool, base = Resource)]\n\
         pub struct {name} {{\npub held: Held<{held}>,\n{properties}\
         /// What a saved resource holds. It is empty after `new`.\n\
         #[export]\n#[var(get, set)]\nsaved: PhantomVar<GString>,\n}}\n\n\
         impl {name} {{\npub fn holding(value: {held}) -> Option<Gd<Self>> {{\n\
         Some(Gd::from_object(Self {{ held: Held::new(value), ..Self::default() }}))\n}}\n{helpers}}}\n\n\
         #[godot_api]\nimpl IResource for {name} {{\nfn to_string(&self) -> GString {{ {read} }}\n}}\n\n\
         #[godot_api]\nimpl {name} {{{methods}{accessors}\n\
         #[func]\nfn get_saved(&self) -> GString {{\n\
         if self.held.is_empty() {{ GString::new() }} else {{ {read} }}\n}}\n\n\
         #[func]\nfn set_saved(&self, saved: GString) {{\n\
         if !(saved.is_empty() && self.held.is_empty()) {{\n\
         answer(\"{name}.saved\", || self.held.set(THIS, {load}?));\n}}\n}}\n}}\n{readers}"
    )
}

fn getter(call: &Call) -> String {
    let (doc, name) = (comment("///", [&call.doc]), &call.name);
    format!("{doc}#[var(get, no_set)]\n{name}: PhantomVar<{}>,\n", result_type(call))
}

/// What Godot's serialisers see of an object. Resources store `saved`, and JSON stores its text.
struct State {
    note: &'static str,
    /// The type of what it holds.
    held: String,
    helpers: String,
    accessors: String,
    /// Expressions that give `saved`, and that make what it holds from that.
    read: String,
    load: String,
}

fn saved(core: &str) -> State {
    State {
        note: "As text, and so in JSON, it is its `token`.",
        held: core.into(),
        helpers: String::new(),
        accessors: String::new(),
        read: "self.token()".into(),
        load: format!("{core}::restore(saved.to_string())"),
    }
}

fn immutable(class: &Class, name: &str) -> State {
    State {
        note: "It never changes, so threads may share it. As text, and so in JSON, it is its `saved`.",
        held: format!("Made<{}>", class.name),
        helpers: maker(class),
        accessors: format!(
            "\n/// Makes it again from its `saved`.\n///\n/// On an error it gives `null`.\n\
             #[func]\nfn restore(saved: Variant) -> Option<Gd<Self>> {{\n\
             answer(\"{name}.restore\", || Ok(Self::holding(Self::load(&saved)?)))\n}}\n"
        ),
        read: format!("answer(\"{name}.saved\", || Ok(self.held.read(THIS)?.saved().convert()))"),
        load: "Self::load(&saved.to_variant())".into(),
    }
}

fn options_reader(options: &Options) -> String {
    let arm = |&Param { name, input, .. }: &Param| {
        let value = match input {
            Input::Choice(_) => format!("text(\"{name}\", &value)?.parse()?"),
            Input::Scalar(Scalar::F64) => format!("real(\"{name}\", &value)?"),
            _ => format!("integer(\"{name}\", &value)?"),
        };
        format!("\"{name}\" => options.{name} = {value},\n")
    };
    format!(
        "\nfn {}(given: &Options) -> Outcome<sameseed::{name}> {{\n\
         let mut options = sameseed::{name}::default();\nfor (key, value) in &given.0 {{\n\
         match text(\"an option's name\", &key)?.as_str() {{\n{}\
         name => return Err(unknown_option(name, \"{}\")),\n}}\n}}\nOk(options)\n}}\n",
        options.name.to_snake_case(),
        options.fields.iter().map(arm).collect::<String>(),
        commas(options.fields.iter().map(|field| field.name)),
        name = options.name,
    )
}
