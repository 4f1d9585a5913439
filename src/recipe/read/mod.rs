//! From text to definitions whose code is in postfix order, with every name looked up.
//!
//! Nothing here or in `build` recurses, so no text can overflow a small stack.

pub(super) mod advice;
pub(super) mod code;
pub(super) mod fault;
pub(super) mod lex;
pub(super) mod parse;
pub(super) mod resolve;
