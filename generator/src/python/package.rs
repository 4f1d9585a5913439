//! The modules from which users import.

use super::member::members;
use crate::text::commas;
use askama::Template;
use sameseed_api::{Class, Kind, Nature, classes};

#[derive(Template)]
#[template(path = "python/init.py.jinja")]
pub struct Top;

/// A module that holds some of the native module's names.
#[derive(Template)]
#[template(path = "python/exports.py.jinja")]
pub struct Exports {
    pub module: &'static str,
    doc: String,
    names: Vec<&'static str>,
}

impl Exports {
    pub fn all() -> impl Iterator<Item = Exports> {
        let doc = "Other runtimes' generators, with their own seeding, calls and quirks.".into();
        let compat = Exports { module: "compat", doc, names: runtimes() };
        let namespaces = classes().iter().filter(|class| class.nature == Nature::Functions);
        let namespaces = namespaces.map(|class| Exports {
            module: class.name,
            doc: class.doc.replacen(". ", ".\n\n", 1) + "\n",
            names: sorted(members(class).map(|member| &*member.0.name)),
        });
        namespaces.chain([compat])
    }
}

impl Top {
    fn modules(&self) -> Vec<&str> {
        sorted(Exports::all().map(|it| it.module))
    }

    fn native(&self) -> Vec<&str> {
        let objects = class_names(|it| it.kind != Kind::Runtime && it.nature != Nature::Functions);
        sorted(objects.into_iter().chain(["EngineInfo", "engines"]))
    }

    fn all(&self) -> Vec<&str> {
        let by_hand = vec!["BitGenerator", "Die", "Random", "Roll"];
        sorted([self.modules(), self.native(), by_hand].concat())
    }
}

pub fn runtimes() -> Vec<&'static str> {
    class_names(|class| class.kind == Kind::Runtime)
}

pub fn at_the_top() -> Vec<&'static str> {
    class_names(|class| class.kind != Kind::Runtime)
}

fn class_names(is_wanted: impl Fn(&Class) -> bool) -> Vec<&'static str> {
    sorted(classes().iter().filter(|class| is_wanted(class)).map(|class| class.name))
}

fn sorted<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names = Vec::from_iter(names);
    names.sort_unstable();
    names
}
