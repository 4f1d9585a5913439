//! The lists of names that the package's public modules export.

use super::member::members;
use crate::signature::objects;
use askama::Template;
use sameseed_api::{Kind, Nature, classes};

/// It gives the stubs a module to describe.
#[derive(Template)]
#[template(path = "python/init.py.jinja")]
pub struct Init;

#[derive(Template)]
#[template(path = "python/exports.py.jinja")]
pub struct Exports {
    pub module: &'static str,
    names: Vec<&'static str>,
}

pub fn exports() -> impl Iterator<Item = Exports> {
    let (runtimes, own): (Vec<_>, _) = objects().partition(|class| class.kind == Kind::Runtime);
    let of_objects = [("classes", own), ("compat", runtimes)]
        .map(|(module, all)| Exports::new(module, all.iter().map(|class| class.name)));
    let namespaces = classes().iter().filter(|class| class.nature == Nature::Functions);
    namespaces
        .map(|class| Exports::new(class.name, members(class).map(|member| &*member.0.name)))
        .chain(of_objects)
}

impl Exports {
    fn new(module: &'static str, names: impl Iterator<Item = &'static str>) -> Exports {
        let mut names = Vec::from_iter(names);
        names.sort_unstable();
        Exports { module, names }
    }
}
