//! How failures cross the boundary.

use super::types::c_char;
use crate::{Error, ErrorKind};
use std::cell::RefCell;
use std::ffi::CString;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// 0 for success. After any other value, `sameseed_last_error` gives the cause.
pub type sameseed_status = i32;

/// Success.
pub const SAMESEED_OK: sameseed_status = 0;
/// An argument is outside its limits.
pub const SAMESEED_INVALID_ARGUMENT: sameseed_status = 1;
/// Saved state is damaged, impossible or from a newer release.
pub const SAMESEED_INVALID_STATE: sameseed_status = 2;
/// A pointer is null.
pub const SAMESEED_NULL_POINTER: sameseed_status = 3;
/// The capacity is less than `*needed`, which has been set.
pub const SAMESEED_BUFFER_TOO_SMALL: sameseed_status = 4;
/// The operating system supplied no randomness.
pub const SAMESEED_OS_ERROR: sameseed_status = 5;
/// A fault in the library, or a handle that two threads used at once.
pub const SAMESEED_INTERNAL_ERROR: sameseed_status = 6;
/// There is not enough memory for an argument of this size.
pub const SAMESEED_OUT_OF_MEMORY: sameseed_status = 7;

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// A status whose message has been stored.
pub(super) struct Failure(sameseed_status);

pub(super) type Outcome<T> = Result<T, Failure>;

#[cold]
pub(super) fn failure(status: sameseed_status, message: std::fmt::Arguments) -> Failure {
    let message = CString::new(message.to_string().replace('\0', "\\0")).unwrap_or_default();
    // The slot is gone while a thread ends; its destructors may still call us.
    let _ = LAST_ERROR.try_with(|slot| slot.replace(message));
    Failure(status)
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidArgument => SAMESEED_INVALID_ARGUMENT,
            ErrorKind::InvalidState => SAMESEED_INVALID_STATE,
            ErrorKind::Os => SAMESEED_OS_ERROR,
            ErrorKind::OutOfMemory => SAMESEED_OUT_OF_MEMORY,
        };
        failure(status, format_args!("{error}"))
    }
}

/// Runs the body of a function that returns a status.
#[inline(always)]
pub(super) fn status(body: impl FnOnce() -> Outcome<()>) -> sameseed_status {
    let outcome = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|_| {
        let why = format_args!("internal error: was one handle used by two threads at once?");
        Err(failure(SAMESEED_INTERNAL_ERROR, why))
    });
    outcome.map_or_else(|Failure(status)| status, |()| SAMESEED_OK)
}

/// For a function with no status: any number that it made up would look like a draw.
#[inline(always)]
pub(super) fn or_abort<T>(outcome: Outcome<T>) -> T {
    outcome.unwrap_or_else(|_| abort_with_message())
}

#[cold]
fn abort_with_message() -> ! {
    let _ = LAST_ERROR.try_with(|message| {
        std::io::stderr().write_all(&[b"sameseed: ", message.borrow().as_bytes(), b"\n"].concat())
    });
    std::process::abort()
}

/// The message of this thread's latest failure, as UTF-8. It is valid until the thread's next
/// failure, and empty before the first.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_last_error() -> *const c_char {
    LAST_ERROR.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
