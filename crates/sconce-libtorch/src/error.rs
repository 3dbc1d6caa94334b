//! The crate's error: a cause and a remedy.

use std::path::Path;
use std::{fmt, io};

/// The result of everything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The remedy that is open to everyone whose download cannot work.
pub(crate) const SET_LIBTORCH: &str = "set LIBTORCH to a wheel's `torch` folder, an unpacked \
    libtorch archive, or a conda prefix or virtualenv that holds PyTorch";

/// Why a libtorch could not be found, fetched or read. It displays the cause, then the remedy.
#[derive(Debug, Clone)]
pub struct Error {
    cause: String,
    remedy: String,
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            remedy: remedy.into(),
        }
    }

    /// Puts `context` before the cause.
    pub(crate) fn within(self, context: &str) -> Self {
        Self {
            cause: format!("{context}: {}", self.cause),
            ..self
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nhelp: {}", self.cause, self.remedy)
    }
}

impl std::error::Error for Error {}

/// Turns an I/O error on a file of the cache into an [`Error`].
pub(crate) trait InCache<T> {
    fn or_cannot(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T> InCache<T> for io::Result<T> {
    fn or_cannot(self, verb: &str, path: &Path) -> Result<T> {
        let remedy =
            "make the cache writable, with 2 GB free, or set XDG_CACHE_HOME to a folder that is";
        self.map_err(|error| {
            Error::new(format!("cannot {verb} {}: {error}", path.display()), remedy)
        })
    }
}
