//! NVIDIA GPUs. Without one, the questions are answered and the rest fails with the reason.

use std::cell::Cell;

use sconce_sys::functions;
pub use sconce_sys::functions::MemoryStats;

use crate::call::{call, library, run};
pub use crate::switches::{
    cudnn_allow_tf32, cudnn_benchmark, cudnn_deterministic, cudnn_enabled, matmul_allow_tf32,
    set_cudnn_allow_tf32, set_cudnn_benchmark, set_cudnn_deterministic, set_cudnn_enabled,
    set_matmul_allow_tf32,
};
use crate::{Device, Error, ErrorKind, Generator, Result};

/// Whether tensors can be put on a GPU. If not, [`current_device`] fails with the reason.
pub fn is_available() -> bool {
    device_count() > 0
}

/// The number of usable GPUs.
pub fn device_count() -> usize {
    count().unwrap_or(0)
}

/// The index of the GPU that [`Device::CurrentCuda`] means on this thread.
pub fn current_device() -> Result<usize> {
    count()?;
    // SAFETY: it takes no arguments, and there is a GPU.
    let index: i64 = unsafe { call(&functions::cuda_current_device, ()) }?;
    Ok(index as usize)
}

/// Makes the GPU with this index the current one of this thread.
pub fn set_device(index: usize) -> Result<()> {
    let index = index_of(Device::Cuda(index))?;
    // SAFETY: the GPU exists.
    unsafe { run(&functions::cuda_set_device, (index,)) }?;
    CHOSEN.set(Some(index as usize));
    Ok(())
}

thread_local! {
    static CHOSEN: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Follows libtorch's guard of a stream, which makes its GPU the current one and then restores the earlier.
pub(crate) struct Chosen(Option<usize>);

impl Chosen {
    pub(crate) fn until_dropped(device: Device) -> Option<Self> {
        match device {
            Device::Cuda(index) => Some(Self(CHOSEN.replace(Some(index)))),
            _ => None,
        }
    }
}

impl Drop for Chosen {
    fn drop(&mut self) {
        CHOSEN.set(self.0);
    }
}

/// The GPU that this thread has made its current one. Unlike [`current_device`], it starts no driver.
pub(crate) fn chosen_device() -> Option<usize> {
    CHOSEN.get()
}

/// Waits until a GPU has finished all its work.
pub fn synchronize(device: Device) -> Result<()> {
    index_of(device).and_then(|_| device.synchronize())
}

/// Seeds the current GPU's random numbers. As in PyTorch, it does nothing without a GPU.
pub fn manual_seed(seed: u64) -> Result<()> {
    if !is_available() {
        return Ok(());
    }
    Generator::global(Device::CurrentCuda)?.manual_seed(seed)
}

/// Seeds the random numbers of every GPU, if there are any.
pub fn manual_seed_all(seed: u64) -> Result<()> {
    (0..device_count()).try_for_each(|gpu| Generator::global(Device::Cuda(gpu))?.manual_seed(seed))
}

/// How much of a GPU's memory is in use.
#[doc(alias("memory_allocated", "memory_reserved", "mem_get_info"))]
pub fn memory_stats(device: Device) -> Result<MemoryStats> {
    let index = index_of(device)?;
    // SAFETY: the GPU exists.
    unsafe { call(&functions::cuda_memory, (index,)) }
}

/// Lowers the peaks of [`memory_stats`] to the present figures.
pub fn reset_peak_memory_stats(device: Device) -> Result<()> {
    let index = index_of(device)?;
    // SAFETY: the GPU exists.
    unsafe { run(&functions::cuda_reset_peak, (index,)) }
}

/// Returns cached memory that no tensor uses to the driver. Without a GPU there is none.
pub fn empty_cache() -> Result<()> {
    if !is_available() {
        return Ok(());
    }
    // SAFETY: it takes no arguments, and there is a GPU.
    unsafe { run(&functions::cuda_empty_cache, ()) }
}

/// The number of GPUs, or why there are none.
pub(crate) fn count() -> Result<usize> {
    if let Some(reason) = &library()?.cuda_error {
        return Err(unavailable(reason));
    }
    // SAFETY: it takes no arguments.
    match unsafe { call::<_, i64>(&functions::cuda_device_count, ()) }? {
        ..=0 => Err(unavailable("the NVIDIA driver finds no usable GPU")),
        count => Ok(count as usize),
    }
}

/// Replaces libtorch's ways of saying that its CUDA library is not loaded, which give advice for
/// Python or for a linker, with the reason why it is not.
pub(crate) fn explain(message: &str) -> Option<Error> {
    const SIGNS: [&str; 3] = [
        "without ATen_cuda library",
        "not linked with support for cuda",
        "with arguments from the 'CUDA' backend",
    ];
    SIGNS.iter().find(|&sign| message.contains(sign))?;
    sconce_sys::library()
        .ok()?
        .cuda_error
        .as_deref()
        .map(unavailable)
}

fn unavailable(reason: &str) -> Error {
    let message = format!("CUDA is not available: {reason}");
    Error::new(ErrorKind::Unsupported, message)
}

pub(crate) fn index_of(device: Device) -> Result<i64> {
    let message = match device {
        Device::CurrentCuda => return Ok(current_device()? as i64),
        Device::Cuda(index) => match count()? {
            count if index < count => return Ok(index as i64),
            count => format!("there is no {device}: the number of GPUs is {count}"),
        },
        _ => format!("{device} is not a CUDA device"),
    };
    Err(Error::new(ErrorKind::Value, message))
}
