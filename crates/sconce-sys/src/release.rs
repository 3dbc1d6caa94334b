//! The release of libtorch that this build is for, and the releases that have an op.

use crate::generated::releases::RELEASES;
use crate::{ErrorKind, Failure};

/// The major and minor version of the libtorch that the shim was compiled against.
pub const RELEASE: (u8, u8) = (
    number(env!("SCONCE_RELEASE_MAJOR")),
    number(env!("SCONCE_RELEASE_MINOR")),
);

const fn number(digits: &str) -> u8 {
    match u8::from_str_radix(digits, 10) {
        Ok(number) => number,
        Err(_) => panic!("the build script sets a number"),
    }
}

/// Consecutive releases.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    first: (u8, u8),
    last: (u8, u8),
}

impl Span {
    /// Every release.
    pub const ALL: Self = Self {
        first: (0, 0),
        last: (u8::MAX, u8::MAX),
    };

    /// Leaves out the releases before this one.
    pub const fn since(mut self, major: u8, minor: u8) -> Self {
        self.first = (major, minor);
        self
    }

    /// Leaves out the releases after this one.
    pub const fn until(mut self, major: u8, minor: u8) -> Self {
        self.last = (major, minor);
        self
    }

    fn contains(self, release: (u8, u8)) -> bool {
        (self.first..=self.last).contains(&release)
    }
}

/// Checks that this build's release is in one of `spans`.
///
/// # Errors
/// `Unsupported`, saying that the release lacks `what` and which releases have it.
#[inline]
pub fn require(spans: &[Span], what: &str) -> Result<(), Box<Failure>> {
    if spans.iter().any(|span| span.contains(RELEASE)) {
        Ok(())
    } else {
        Err(unsupported(spans, what))
    }
}

#[cold]
fn unsupported(spans: &[Span], what: &str) -> Box<Failure> {
    let having: Vec<String> = RELEASES
        .iter()
        .filter(|&&(major, minor, _)| spans.iter().any(|span| span.contains((major, minor))))
        .map(|(major, minor, _)| format!("{major}.{minor}"))
        .collect();
    let (major, minor) = RELEASE;
    Failure::new(
        ErrorKind::Unsupported,
        format!(
            "libtorch {major}.{minor} does not have {what}; it is in {}",
            having.join(", ")
        ),
    )
}
