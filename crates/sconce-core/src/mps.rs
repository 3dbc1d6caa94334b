//! Apple's GPUs, which [`Device::Mps`](crate::Device::Mps) stands for.

use sconce_sys::functions;

use crate::call::call;
use crate::{Error, ErrorKind};

/// Whether tensors can be put on [`Device::Mps`](crate::Device::Mps). It never is off macOS.
///
/// ```
/// assert!(cfg!(target_os = "macos") || !sconce::mps::is_available());
/// ```
pub fn is_available() -> bool {
    // SAFETY: it takes no arguments.
    unsafe { call(&functions::mps_is_available, ()) }.unwrap_or(false)
}

/// Replaces libtorch's ways of saying that there is no such GPU, one of which lists all its backends.
pub(crate) fn explain(message: &str) -> Option<Error> {
    let signs = ["support for mps", "from the 'MPS' backend"];
    let is_missing = signs.iter().any(|sign| message.contains(sign)) && !is_available();
    is_missing.then(|| Error::new(ErrorKind::Unsupported, "Apple's GPU is not available"))
}
