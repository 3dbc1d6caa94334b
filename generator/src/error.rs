//! What the generator reports when it cannot go on.

use std::fmt;
use std::path::Path;

/// A `Result` whose error is the generator's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a step failed, with the remedy.
#[derive(Debug)]
pub struct Error(pub String);

impl Error {
    /// The failure to `action` the file at `path`.
    pub fn io(action: &str, path: &Path, error: &std::io::Error) -> Self {
        Self(format!("cannot {action} {}: {error}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<sconce_libtorch::Error> for Error {
    fn from(error: sconce_libtorch::Error) -> Self {
        Self(error.to_string())
    }
}
