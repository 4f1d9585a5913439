//! The terms in which the API is described.

mod call;
mod class;
mod limits;
mod note;
mod param;
mod value;

pub use {call::*, class::*, limits::*, note::*, param::*, value::*};
