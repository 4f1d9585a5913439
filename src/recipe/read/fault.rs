//! An error that belongs to a place in the text.

use crate::{Error, ErrorKind};

pub(in crate::recipe) type Outcome<T> = Result<T, Fault>;

pub(in crate::recipe) struct Fault {
    /// A byte of the text.
    pub at: Option<usize>,
    pub error: Error,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { at: None, error }
    }
}

impl Fault {
    /// Gives it a place, unless it has one.
    pub fn or_at(self, at: usize) -> Fault {
        Fault { at: self.at.or(Some(at)), ..self }
    }

    pub fn in_text(self, text: &str) -> Error {
        match (self.at, self.error.kind()) {
            (Some(at), kind @ ErrorKind::InvalidArgument) => {
                let (line, column) = line_and_column(text, at);
                Error::new(kind, format_args!("line {line}, column {column}: {}", self.error))
            }
            _ => self.error,
        }
    }
}

/// Both count from 1, as editors do.
pub(in crate::recipe) fn line_and_column(text: &str, at: usize) -> (usize, usize) {
    let before = &text[..at];
    let ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    let line = before.rsplit(['\n', '\r']).next().unwrap_or(before);
    (ends + 1, line.chars().filter(|&c| c != '\u{FEFF}').count() + 1)
}

/// Returns a [`Fault`] at a byte of the text.
macro_rules! fail {
    ($at:expr, $($message:tt)+) => {
        return Err($crate::recipe::read::fault::Fault {
            at: Some($at),
            error: $crate::error::invalid!($($message)+),
        })
    };
}

pub(in crate::recipe) use fail;
