//! What function transforms and layers need of autograd beyond its public API.

use sconce_sys::functions;

pub use crate::autograd::checkpoint::is_rerunning;
pub use crate::autograd::passes::optional_gradients;
use crate::call::ready;

/// Whether this thread is inside `vmap`, `grad` or `jvp`.
pub fn is_in_transform() -> bool {
    // SAFETY: it is loaded, and takes nothing.
    ready(&functions::transforms_are_active).is_ok_and(|it| unsafe { it.loaded()() })
}
