//! Why a call into the shim failed.

use crate::abi::{ErrorKind, Slice, Status};

/// An exception that the shim caught, or the reason why it could not be called.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The class of the failure.
    pub kind: ErrorKind,
    /// The cause.
    pub message: String,
    /// The tensor arguments, each on a new, indented line.
    pub arguments: String,
}

impl Failure {
    /// One with no arguments to show.
    pub fn new(kind: ErrorKind, message: String) -> Box<Self> {
        Box::new(Self {
            kind,
            message,
            arguments: String::new(),
        })
    }

    /// The shim's way to make a failure.
    ///
    /// # Safety
    /// Both slices must be valid during the call.
    pub(crate) unsafe extern "C" fn from_shim(
        kind: ErrorKind,
        message: Slice<u8>,
        arguments: Slice<u8>,
    ) -> Status {
        // SAFETY: the caller vouches for both.
        let (message, arguments) = unsafe { (message.as_slice(), arguments.as_slice()) };
        Some(Box::new(Self {
            kind,
            message: String::from_utf8_lossy(message).trim_end().to_owned(),
            arguments: String::from_utf8_lossy(arguments).into_owned(),
        }))
    }
}
