//! Sources of random numbers.

use std::fmt;

use sconce_sys::{abi, functions};

use crate::Result;
use crate::call::call;
use crate::raw::Raw;

/// A stream of random numbers of its own: PyTorch's `torch.Generator`.
///
/// Random operators take one as the option `generator`, and advance it.
pub struct Generator(abi::Generator);

// SAFETY: the count of owners is atomic, and libtorch locks a generator while it draws from it.
unsafe impl Send for Generator {}
// SAFETY: as for `Send`.
unsafe impl Sync for Generator {}

impl Generator {
    /// Makes a CPU generator that gives the numbers of `torch.Generator().manual_seed(seed)`.
    pub fn seeded(seed: u64) -> Result<Self> {
        // SAFETY: the only argument is a number.
        unsafe { call(&functions::generator_seeded, (seed,)) }.map(Self)
    }

    /// Another handle to the same stream.
    pub(crate) fn shallow_clone(&self) -> Self {
        // SAFETY: `self` keeps the generator alive, and the new handle owns the added count.
        unsafe { functions::generator_retain.loaded()(self.0) };
        Self(self.0)
    }
}

impl Drop for Generator {
    fn drop(&mut self) {
        // SAFETY: `self` owns one count, and is not used again.
        unsafe { functions::generator_release.loaded()(self.0) }
    }
}

impl Raw for Generator {
    type Raw = abi::Generator;

    #[inline]
    fn raw(&self) -> abi::Generator {
        self.0
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").finish_non_exhaustive()
    }
}
