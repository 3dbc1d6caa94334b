//! The error type.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::fmt;

use sconce_sys::{Failure, FailureKind};

/// A `Result` whose error is an [`Error`] unless another is named.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The class of an [`Error`]. Most match the exception that PyTorch raises for the same call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// What libtorch does not classify, such as mismatched shapes: Python's `RuntimeError`.
    Runtime,
    /// An index or a dimension is out of range: `IndexError`.
    Index,
    /// An argument has a value that is not allowed: `ValueError`.
    Value,
    /// An argument has the wrong type or dtype: `TypeError`.
    Type,
    /// No kernel exists for this dtype, layout or device: `NotImplementedError`.
    NotImplemented,
    /// A matrix is singular or otherwise unfit for a decomposition: `torch.linalg.LinAlgError`.
    LinAlg,
    /// Memory for a tensor could not be allocated. The program can go on.
    OutOfMemory,
    /// A GPU or its driver failed: `torch.AcceleratorError`.
    Accelerator,
    /// Communication between processes failed: `torch.distributed.DistError`.
    Distributed,
    /// The libtorch in use lacks the operator, the argument or the feature.
    Unsupported,
    /// libtorch could not be found or loaded.
    Load,
    /// Reading or writing a file failed.
    Io,
    /// A file's content is damaged, or not in a format that can be read.
    Format,
}

/// Why a call failed.
///
/// It prints as the operator's name, libtorch's message, and a line for each tensor argument with
/// its dtype, shape and device. `Debug`, which `unwrap` and a failing `main` print, adds the
/// [`backtrace`](Self::backtrace).
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    op: Option<&'static str>,
    message: String,
    arguments: String,
    backtrace: Backtrace,
}

impl Error {
    /// Makes an error of your own, as for a `forward` that rejects its input.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            op: None,
            message: message.into(),
            arguments: String::new(),
            backtrace: Backtrace::capture(),
        }))
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// PyTorch's name for the overload that failed, such as `add.Tensor`.
    pub fn op(&self) -> Option<&str> {
        self.0.op
    }

    /// The cause alone, without the operator and its arguments.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The calls that led to the error. It is captured only if `RUST_BACKTRACE` or
    /// `RUST_LIB_BACKTRACE` asks for it.
    pub fn backtrace(&self) -> &Backtrace {
        &self.0.backtrace
    }

    #[cold]
    #[allow(clippy::boxed_local, reason = "keeps the move out of every caller")]
    pub(crate) fn from_failure(op: Option<&'static str>, failure: Box<Failure>) -> Self {
        if let Some(error) = crate::cuda::explain(&failure.message) {
            return error.in_op(op);
        }
        let kind = match failure.kind {
            FailureKind::Runtime => ErrorKind::Runtime,
            FailureKind::Index => ErrorKind::Index,
            FailureKind::Value => ErrorKind::Value,
            FailureKind::Type => ErrorKind::Type,
            FailureKind::NotImplemented => ErrorKind::NotImplemented,
            FailureKind::LinAlg => ErrorKind::LinAlg,
            FailureKind::OutOfMemory => ErrorKind::OutOfMemory,
            FailureKind::Accelerator => ErrorKind::Accelerator,
            FailureKind::Distributed => ErrorKind::Distributed,
            FailureKind::Unsupported => ErrorKind::Unsupported,
            FailureKind::Load => ErrorKind::Load,
        };
        Self(Box::new(Details {
            kind,
            // A missing libtorch is no fault of the op that happened to come first.
            op: op.filter(|_| kind != ErrorKind::Load),
            message: failure.message,
            arguments: failure.arguments,
            backtrace: Backtrace::capture(),
        }))
    }

    #[cold]
    pub(crate) fn in_op(mut self, op: Option<&'static str>) -> Self {
        self.0.op = op;
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(op) = self.0.op {
            write!(f, "{op}: ")?;
        }
        write!(f, "{}{}", self.0.message, self.0.arguments)
    }
}

/// Reads like `Display`, because this is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{:?}] {self}", self.0.kind)?;
        if self.0.backtrace.status() == BacktraceStatus::Captured {
            write!(f, "\n\nbacktrace:\n{}", self.0.backtrace)?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(ErrorKind::Io, error.to_string())
    }
}
