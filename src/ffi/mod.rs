//! The C ABI. `include/sameseed.h` is generated from it, and starts with the rules for pointers
//! that make every function here safe to call.

#![allow(non_camel_case_types, clippy::missing_safety_doc)]
// Each function body is one conversion of the caller's pointers, under those same rules.
#![allow(unsafe_op_in_unsafe_fn)]

mod bag;
mod choices;
mod engines;
mod games;
mod generated;
mod generator;
mod integers;
mod pointers;
mod status;
mod summary;
mod weighted;

pub use {
    bag::*, choices::*, engines::*, games::*, generated::*, generator::*, integers::*, status::*,
    summary::*, weighted::*,
};
