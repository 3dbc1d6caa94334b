//! Why a call into the shim failed.

use crate::abi::Slice;

/// What a fallible function of the shim returns: `None` on success.
pub type Status = Option<Box<Failure>>;

/// The class of a failure. All but `Load` match `FailureKind` in `shim/boundary.h`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// Any exception of no other class.
    Runtime,
    /// `c10::IndexError`.
    Index,
    /// `c10::ValueError`.
    Value,
    /// `c10::TypeError`.
    Type,
    /// `c10::NotImplementedError`.
    NotImplemented,
    /// `c10::LinAlgError`.
    LinAlg,
    /// A failed allocation.
    OutOfMemory,
    /// `c10::AcceleratorError`.
    Accelerator,
    /// `c10::DistError`.
    Distributed,
    /// This release of libtorch lacks what was asked for.
    Unsupported,
    /// libtorch or the shim could not be loaded.
    Load,
}

/// An exception that the shim caught, or the reason why it could not be called.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The class of the failure.
    pub kind: FailureKind,
    /// The cause.
    pub message: String,
    /// The tensor arguments, each on a new, indented line.
    pub arguments: String,
}

impl Failure {
    pub(crate) fn new(kind: FailureKind, message: String) -> Box<Self> {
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
        kind: FailureKind,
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
