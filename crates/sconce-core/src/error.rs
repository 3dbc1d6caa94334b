//! The error type.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::fmt;
use std::panic::AssertUnwindSafe;

use sconce_sys::{ErrorKind, Failure};

/// A `Result` whose error is an [`Error`] unless another is named.
pub type Result<T, E = Error> = std::result::Result<T, E>;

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
    /// It is only ever read.
    source: Option<AssertUnwindSafe<Box<dyn std::error::Error + Send + Sync>>>,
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
            source: None,
        }))
    }

    /// Wraps another crate's error, as in `image::open(path).map_err(Error::other)?`. It has that
    /// error's message, keeps it as its [`source`](std::error::Error::source), and is of the kind `Runtime`.
    pub fn other(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        let source = error.into();
        let mut error = Self::new(ErrorKind::Runtime, source.to_string());
        error.0.source = Some(AssertUnwindSafe(source));
        error
    }

    /// The same error, of another kind.
    #[must_use]
    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// Puts `what` before its text, as in `cat.png: the file is cut short`. The kind and the source stay.
    #[must_use]
    pub fn context(mut self, what: impl fmt::Display) -> Self {
        self.0.message = format!("{what}: {self}");
        (self.0.op, self.0.arguments) = (None, String::new());
        self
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
        let message = &failure.message;
        if let Some(mut error) = crate::cuda::explain(message).or(crate::mps::explain(message)) {
            error.0.arguments = failure.arguments;
            return error.in_op(op);
        }
        Self(Box::new(Details {
            kind: failure.kind,
            // A missing libtorch is no fault of the op that happened to come first.
            op: op.filter(|_| failure.kind != ErrorKind::Load),
            message: with_switch(failure.message),
            arguments: failure.arguments,
            backtrace: Backtrace::capture(),
            source: None,
        }))
    }

    #[cold]
    pub(crate) fn in_op(mut self, op: Option<&'static str>) -> Self {
        self.0.op = op;
        self
    }
}

/// Adds the switch that avoids the kernel, to the message of one that cannot do what another can.
fn with_switch(message: String) -> String {
    const SWITCHES: [(&str, &str); 4] = [
        (
            "derivative for aten::_scaled_dot_product_",
            "the fused kernels of attention have no second derivative; call \
             `sconce::set_attention_kernels(&[AttentionKernel::Math])` before the forward pass",
        ),
        (
            "derivative for '_cudnn_rnn_backward'",
            "cuDNN's recurrent layers have no second derivative; call \
             `sconce::cuda::set_cudnn_enabled(false)` before the forward pass",
        ),
        (
            "derivative for aten::mkldnn_",
            "call `sconce::set_onednn_enabled(false)` before the forward pass",
        ),
        (
            "could not create a primitive",
            "oneDNN compiles its kernels at run time, which a process that may not make memory \
             executable cannot; `sconce::set_onednn_enabled(false)` turns it off",
        ),
    ];
    match SWITCHES.iter().find(|(sign, _)| message.contains(sign)) {
        Some((_, help)) => format!("{message}\nhelp: {help}"),
        None => message,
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

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&***self.0.source.as_ref()?)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(ErrorKind::Io, error.to_string())
    }
}
