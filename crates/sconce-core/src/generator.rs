//! Sources of random numbers.

use std::fmt;

use sconce_sys::{abi, functions};

use crate::call::{call, run};
use crate::raw::Raw;
use crate::{Device, Result, Tensor};

/// Seeds the global generator of every device, so that random operators give the numbers that they
/// give after `torch.manual_seed(seed)`. All threads share those generators, except that each
/// worker of a `DataLoader` has its own.
pub fn manual_seed(seed: u64) -> Result<()> {
    // SAFETY: the only argument is a number.
    unsafe { run(&functions::manual_seed, (seed,)) }
}

/// A stream of random numbers of its own: PyTorch's `torch.Generator`.
///
/// Random operators take one as the option `generator`, and advance it.
pub struct Generator(abi::Generator);

// SAFETY: the count of owners is atomic, and libtorch locks a generator while it draws from it.
unsafe impl Send for Generator {}
// SAFETY: as for `Send`.
unsafe impl Sync for Generator {}

impl Generator {
    /// # Safety
    /// `handle` must be a `GeneratorImpl*` with one count that the result may own.
    pub(crate) unsafe fn from_handle(handle: abi::Generator) -> Self {
        Self(handle)
    }

    /// Makes a CPU generator that gives the numbers of `torch.Generator().manual_seed(seed)`.
    pub fn seeded(seed: u64) -> Result<Self> {
        Self::seeded_on(Device::Cpu, seed)
    }

    /// Like [`seeded`](Self::seeded), for the random operators of `device`.
    pub fn seeded_on(device: Device, seed: u64) -> Result<Self> {
        let device = device.existing()?;
        // SAFETY: the arguments are plain values.
        unsafe { call(&functions::generator_seeded, (device.raw(), seed)) }.map(Self)
    }

    /// A handle to the generator that the operators of `device` use when they are given none.
    #[doc(alias("default_generator", "get_rng_state", "set_rng_state"))]
    pub fn global(device: Device) -> Result<Self> {
        let device = device.existing()?;
        // SAFETY: the argument is a plain value.
        unsafe { call(&functions::generator_global, (device.raw(),)) }.map(Self)
    }

    /// Starts the stream again from `seed`.
    pub fn manual_seed(&self, seed: u64) -> Result<()> {
        // SAFETY: `self` keeps the generator alive.
        unsafe { run(&functions::generator_set_seed, (self.0, seed)) }
    }

    /// The seed that the stream last started from.
    pub fn initial_seed(&self) -> Result<u64> {
        // SAFETY: `self` keeps the generator alive.
        unsafe { call(&functions::generator_seed, (self.0,)) }
    }

    /// Copies the position in the stream into a `U8` tensor, in the form that PyTorch uses.
    #[doc(alias = "get_state")]
    pub fn state(&self) -> Result<Tensor> {
        // SAFETY: `self` keeps the generator alive.
        unsafe { call(&functions::generator_state, (self.0,)) }
    }

    /// Returns to a position that [`state`](Self::state) or PyTorch saved.
    pub fn set_state(&self, state: &Tensor) -> Result<()> {
        // A checkpoint may have been loaded onto a GPU.
        let state = state.to(Device::Cpu)?;
        // SAFETY: both outlive the call.
        unsafe { run(&functions::generator_set_state, (self.0, state.raw())) }
    }

    /// The device whose operators can draw from it.
    pub fn device(&self) -> Device {
        // SAFETY: `self` keeps the generator alive.
        Device::from_abi(unsafe { functions::generator_device.loaded()(self.0) })
    }

    /// Another handle to the same stream.
    pub fn shallow_clone(&self) -> Self {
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
