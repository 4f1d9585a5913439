//! The one error type.

use std::fmt;

/// The result of a call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is outside its limits. The message names it.
    InvalidArgument,
    /// Saved state is damaged, impossible or from a newer release.
    InvalidState,
    /// The operating system supplied no randomness.
    Os,
    /// There is not enough memory for an argument of this size. The message names it.
    OutOfMemory,
}

/// An error, with a message that names its cause.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<(ErrorKind, String)>);

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: fmt::Arguments) -> Self {
        Self(Box::new((kind, fmt::format(message))))
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    /// The cause, for people to read.
    pub fn message(&self) -> &str {
        &self.0.1
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}: {}", self.kind(), self.message())
    }
}

impl std::error::Error for Error {}

/// Builds an [`ErrorKind::InvalidArgument`] from a format string.
macro_rules! invalid {
    ($($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::InvalidArgument, format_args!($($message)+))
    };
}

/// Returns an [`invalid!`] error unless the condition holds. NaN fails every comparison, so write
/// the condition as what is allowed.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let allowed: bool = $condition;
        if !allowed {
            return Err($crate::error::invalid!($($message)+));
        }
    };
}

pub(crate) use {invalid, require};

#[inline]
pub(crate) fn finite(name: &str, value: f64) -> Result<()> {
    require!(value.is_finite(), "{name} must be finite, not {value:?}");
    Ok(())
}

#[inline]
pub(crate) fn positive(name: &str, value: f64) -> Result<()> {
    require!(value > 0.0 && value <= f64::MAX, "{name} must be finite and above 0, not {value:?}");
    Ok(())
}
