//! Somebody else's Rust library, which needs its own runtime to catch a panic.

use std::panic::{catch_unwind, resume_unwind};

#[unsafe(export_name = env!("FUNCTION"))]
pub extern "C" fn catches_a_panic() -> bool {
    catch_unwind(|| resume_unwind(Box::new(()))).is_err()
}
