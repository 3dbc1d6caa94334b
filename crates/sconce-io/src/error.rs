//! Errors about files.

use std::path::Path;

use sconce_core::{Error, ErrorKind};

/// The content of a file is at fault.
pub fn bad(why: impl Into<String>) -> Error {
    Error::new(ErrorKind::Format, why)
}

/// A format cannot hold what is to be saved.
pub(crate) fn unfit(why: impl Into<String>) -> Error {
    Error::new(ErrorKind::Type, why)
}

/// Says which file could not be loaded or saved.
pub fn cannot(verb: &str, path: &Path) -> impl Fn(Error) -> Error {
    within(format!("cannot {verb} {}", path.display()))
}

/// Puts `place` before an error's text.
pub fn within(place: String) -> impl Fn(Error) -> Error {
    move |error| match error.kind() {
        // A missing libtorch is no fault of the file.
        ErrorKind::Load => error,
        kind => Error::new(kind, format!("{place}: {error}")),
    }
}

/// Blames the file for what libtorch found wrong with its content.
pub(crate) fn damaged(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Runtime | ErrorKind::Value | ErrorKind::Index | ErrorKind::Type => {
            bad(error.message())
        }
        _ => error,
    }
}
