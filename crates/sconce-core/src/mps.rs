//! Apple's GPUs, which [`Device::Mps`](crate::Device::Mps) stands for.

use sconce_sys::functions;

use crate::call::call;

/// Whether tensors can be put on [`Device::Mps`](crate::Device::Mps). It never is off macOS.
///
/// ```
/// assert!(cfg!(target_os = "macos") || !sconce::mps::is_available());
/// ```
pub fn is_available() -> bool {
    // SAFETY: it takes no arguments.
    unsafe { call(&functions::mps_is_available, ()) }.unwrap_or(false)
}
