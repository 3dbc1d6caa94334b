//! Release numbers.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// A libtorch release, such as 2.16. Its patches share one set of operators.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release {
    /// The 2 of 2.16.
    pub major: u8,
    /// The 16 of 2.16.
    pub minor: u8,
}

impl Release {
    /// The release `major.minor`.
    pub const fn new(major: u8, minor: u8) -> Self {
        Self { major, minor }
    }

    /// The release of a full version, such as `2.16.0` or `2.16.0+cpu`.
    pub(crate) fn of_version(version: &str) -> Option<Self> {
        let mut parts = version.split('.');
        Some(Self::new(number(parts.next()?)?, number(parts.next()?)?))
    }
}

/// Reads a number in its one spelling: no sign, space or leading zero.
pub(crate) fn number(text: &str) -> Option<u8> {
    text.parse()
        .ok()
        .filter(|number: &u8| number.to_string() == text)
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.major, self.minor))
    }
}

impl FromStr for Release {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.split_once('.')
            .and_then(|(major, minor)| Some(Self::new(number(major)?, number(minor)?)))
            .ok_or_else(|| {
                Error::new(
                    format!("{text:?} is not a release"),
                    "write two numbers, such as 2.16",
                )
            })
    }
}
