//! The help of the methods that `bindings/godot/src` writes by hand.

use super::method::{Method, Parameter};
use super::types::Type::{self, Int, OptionalVariant, Packed, This, Variant};
use sameseed_api::Scalar::{I64, U8};

#[rustfmt::skip]
pub fn of_the_generator() -> Vec<Method> {
    let method = |name: &str, params: &[&Parameter], result, doc: &[&str]| Method {
        name: name.into(), is_static: false, is_property: false, result, body: String::new(),
        params: params.iter().map(|&it| it.clone()).collect(),
        doc: doc.iter().map(|&it| it.into()).collect(),
    };
    let constructor =
        |name, params: &[_], doc| Method { is_static: true, ..method(name, params, This, &[doc]) };
    let [seed, words, key, items] =
        &["seed", "words", "key", "items"].map(|name| Parameter::new(name, Variant));
    let [n, k] = &["n", "k"].map(|name| Parameter::new(name, Int));
    let weights = &Parameter::new("weights", OptionalVariant);
    let engine = &Parameter::new("engine", Type::String);
    let any_engine = &Parameter { default: Some("\"sfc32\"".into()), ..engine.clone() };
    vec![
        constructor("create", &[seed, any_engine],
            "Starts an engine from an int, from text as a player types it, or from a \
             `PackedByteArray`."),
        constructor("from_os", &[any_engine],
            "Starts an engine from a seed that the operating system chooses. Read it from `seed`."),
        constructor("from_words", &[engine, words],
            "Starts a generator from an array of ints, the exact numbers of its engine's state. \
             There is no warm-up, so no outputs are skipped."),
        method("derive", &[key], This,
            &["Makes the derived generator that an int or text names. It takes no numbers from \
               this generator. For several keys, call it again on the result.",
              "A whole float counts as its int, and `Vector2i(x, y)` as `derive(x).derive(y)`. So \
               do a `Vector3i` and a `Vector4i`."]),
        method("words", &[], Packed(I64.into()),
            &["The numbers of the engine's state, in the form that `from_words` takes."]),
        method("bytes", &[n], Packed(U8.into()),
            &["`n` random bytes. They are cut from 32-bit or 64-bit numbers, and any unused bytes \
               of the last one are dropped."]),
        method("pick", &[items], Variant,
            &["One of the items of an `Array` or a packed array, which is not empty."]),
        method("shuffle", &[items], Type::Void,
            &["Puts an `Array` or a packed array in a random order."]),
        method("sample", &[items, k, weights], Variant,
            &["`k` different items of an `Array` or a packed array, in a new one of the same type. \
               They are the first `k` of a shuffle or, with an array of `weights`, each picked by \
               weight from those still left."]),
        method("sample_indices", &[n, k], Packed(I64.into()),
            &["`k` different ints from 0 to `n` - 1: the first `k` of a shuffle. Its time depends \
               on `k` alone."]),
    ]
}

#[rustfmt::skip]
pub fn checksum() -> Method {
    Method {
        name: "checksum".into(), is_static: true, is_property: false, result: Int, body: String::new(),
        params: vec![Parameter::new("running", Int), Parameter::new("value", Variant)],
        doc: vec![
            "Adds a value to a running checksum, which starts at 0. `value` is a number, a bool, \
             a String, or an array of numbers, which counts as its items in turn.".into(),
            "3 and 3.0 are alike, as are 0 and -0, and all NaNs.".into(),
        ],
    }
}
