//! The API itself.

mod compat;
mod games;
mod laws;
mod math;
mod recipes;
mod rng;
mod shared;
mod stats;
mod value;
mod vectors;
mod worlds;

use crate::schema::{Call, Choice, Class, Input, Options, Param, Record, Value};
use std::sync::LazyLock;

/// Every class, the generator first.
pub fn classes() -> &'static [Class] {
    static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| {
        let own = vec![
            rng::rng(),
            games::loot(),
            games::dice(),
            games::pity(),
            games::bag(),
            games::weighted(),
            vectors::multivariate_normal(),
            worlds::noise(),
            worlds::cells(),
            worlds::scatter(),
            recipes::recipe(),
            stats::stats(),
            math::math(),
        ];
        [own, compat::runtimes()].concat()
    });
    &CLASSES
}

/// The generator.
pub fn rng() -> &'static Class {
    &classes()[0]
}

/// `RngValue`, which only Rust, C, C++ and C# have, and so is not among the [`classes`]. In those
/// languages every call that takes a generator takes one of these too.
pub fn rng_value() -> &'static Class {
    static CLASS: LazyLock<Class> = LazyLock::new(value::rng_value);
    &CLASS
}

/// The records that these classes' calls give.
pub fn records<'a>(classes: impl IntoIterator<Item = &'a Class>) -> Vec<&'static Record> {
    distinct(calls(classes).filter_map(|call| match call.value()? {
        Value::Record(record) => Some(record),
        Value::Scalar(_) => None,
    }))
}

/// The options that these classes' calls take.
pub fn options<'a>(classes: impl IntoIterator<Item = &'a Class>) -> Vec<&'static Options> {
    distinct(params(classes).filter_map(|param| match param.input {
        Input::Options(options) => Some(options),
        _ => None,
    }))
}

/// The choices that these classes' calls take, as parameters or as options.
pub fn choices<'a>(classes: impl IntoIterator<Item = &'a Class>) -> Vec<&'static Choice> {
    let fields = params(classes).flat_map(Param::fields);
    distinct(fields.filter_map(|param| match param.input {
        Input::Choice(choice) => Some(choice),
        _ => None,
    }))
}

fn calls<'a>(classes: impl IntoIterator<Item = &'a Class>) -> impl Iterator<Item = &'a Call> {
    classes.into_iter().flat_map(|class| &class.calls)
}

fn params<'a>(classes: impl IntoIterator<Item = &'a Class>) -> impl Iterator<Item = &'a Param> {
    calls(classes).flat_map(|call| &call.params)
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        if !found.contains(&item) {
            found.push(item);
        }
    }
    found
}
