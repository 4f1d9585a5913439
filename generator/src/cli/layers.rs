//! The options of `sameseed image`: the parameters of each simple object of a world.

use super::arguments::{field_type, help};
use crate::signature::{Signature, replayed};
use crate::text::commas;
use askama::Template;
use sameseed_api::{Choice, Input, KEY, Package, Param};

#[derive(Template)]
#[template(path = "cli/layers.rs.jinja")]
pub struct Module {
    layers: Vec<&'static Signature>,
}

impl Module {
    pub fn new() -> Module {
        let is_layer = |call: &&Signature| {
            let is_keyed = call.params.first() == Some(&KEY);
            call.is_wrapped() && is_keyed && call.class.package == Package::World
        };
        Module { layers: replayed().filter(is_layer).collect() }
    }
}

fn settings(new: &Signature) -> impl Iterator<Item = &Param> {
    new.params[1..].iter().flat_map(Param::fields)
}

fn variants(choice: &Choice) -> String {
    commas(choice.variants.iter().map(|(name, _)| name))
}

fn usual(param: &Param) -> f64 {
    param.default.or(param.example).expect("a layer has examples")
}
