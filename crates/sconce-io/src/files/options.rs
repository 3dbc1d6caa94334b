//! How a file is read.

use sconce_core::Device;

/// The options of [`load_with`](crate::load_with) and
/// [`StateDict::load_with`](crate::StateDict::load_with).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct LoadOptions {
    pub(crate) device: Device,
    pub(crate) mmap: bool,
    pub(crate) max_unpacked: Option<u64>,
    pub(crate) skips_checksums: bool,
}

impl LoadOptions {
    /// Where the tensors go. The default is the CPU, wherever they were when they were saved.
    /// [`Device::Meta`] gives the names and shapes of dense tensors without reading their data.
    pub fn device(mut self, device: Device) -> Self {
        self.device = device;
        self
    }

    /// Maps the file, so that each page is read when it is first used. Writing to a tensor does
    /// not change the file. Compressed or misaligned tensors are read at once all the same.
    /// Checksums are not verified.
    ///
    /// # Safety
    /// Nothing may write to the file or shorten it while one of the tensors lives. Deleting it is
    /// fine, and so is replacing it as [`save`](crate::save) does.
    pub unsafe fn mmap(mut self, mmap: bool) -> Self {
        self.mmap = mmap;
        self
    }

    /// How many bytes a zip archive may unpack to. The default is 100 times its size plus 256 MiB.
    pub fn max_unpacked(mut self, bytes: u64) -> Self {
        self.max_unpacked = Some(bytes);
        self
    }

    /// Whether a member of a zip archive whose checksum is wrong is an error, which is the default.
    /// `torch.load` does not check.
    pub fn verify_checksums(mut self, verify: bool) -> Self {
        self.skips_checksums = !verify;
        self
    }
}
