//! Lends the bytes of tensors, so that files are read and written without a second copy.

use std::io::Write;
use std::ops::Range;
use std::slice;
use std::sync::Arc;

use memmap2::MmapRaw;
use sconce_core::threads::{lock_storage, pinned};
use sconce_core::{DType, Device, Layout, Result, Tensor};
use sconce_sys::platform::advise_huge_pages;

use crate::error::unfit;

/// A new `uint8` tensor of `len` bytes on the CPU, all of which `fill` must write.
pub(crate) fn filled(len: u64, fill: impl FnOnce(&mut [u8]) -> Result<()>) -> Result<Tensor> {
    // SAFETY: `fill` only writes, and the block is dropped unless it has written all of it.
    let block = unsafe { Tensor::uninit([len as i64], DType::U8, Device::Cpu) }?;
    if len > 0 {
        // SAFETY: the block is this long, and nothing else refers to it.
        advise_huge_pages::<u8>(unsafe {
            slice::from_raw_parts_mut(block.data_ptr()?.cast(), len as usize)
        });
    }
    edited(block, fill)
}

/// Changes a `uint8` block on the CPU that this crate has made and not yet shared.
pub(crate) fn edited(block: Tensor, edit: impl FnOnce(&mut [u8]) -> Result<()>) -> Result<Tensor> {
    match block.numel() as usize {
        0 => edit(&mut [])?,
        // SAFETY: the block is contiguous, writable and this long, and nothing else refers to it.
        len => edit(unsafe { slice::from_raw_parts_mut(block.data_ptr()?.cast(), len) })?,
    }
    Ok(block)
}

/// A `uint8` tensor over a range of a private, writable mapping, which it keeps alive.
pub(crate) fn mapped(map: &Arc<MmapRaw>, range: Range<usize>) -> Result<Tensor> {
    assert!(
        range.end <= map.len(),
        "ranges are checked against the file"
    );
    // SAFETY: the range lies in the mapping, which lives as long as its owner.
    unsafe {
        let (data, shape) = (map.as_mut_ptr().add(range.start), [range.len() as i64]);
        Tensor::from_blob(
            data.cast(),
            shape,
            [1],
            DType::U8,
            Device::Cpu,
            Arc::clone(map),
        )
    }
}

/// Writes a tensor's elements in row-major order. `output` gets copies of small pieces, since another
/// thread may change the tensor.
pub(crate) fn write_elements(tensor: &Tensor, output: &mut dyn Write) -> Result<()> {
    const PIECE: usize = 256 << 10;
    let tensor = tensor.detach()?;
    if tensor.layout() != Layout::Strided || tensor.strides().is_err() {
        return Err(unfit("this format holds only dense tensors"));
    }
    let tensor = tensor.to(Device::Cpu)?;
    let tensor = tensor.resolve_conj()?.resolve_neg()?.contiguous()?;
    let len = tensor.numel() as usize * tensor.dtype().itemsize();
    if len == 0 {
        return Ok(());
    }
    let (shared, tensor) = (tensor.storage()?, pinned(&tensor)?);
    let (data, start) = (tensor.data_ptr()?, tensor.storage_offset()? as usize);
    let storage = tensor.storage()?;
    if data.is_null() || start * tensor.dtype().itemsize() + len > storage.nbytes() {
        return Err(unfit("the tensor has no data"));
    }
    let mut piece = Vec::new();
    for done in (0..len).step_by(PIECE) {
        let lock = lock_storage(&shared);
        // SAFETY: `tensor` keeps these bytes alive, and the lock keeps calls from writing to them.
        unsafe { slice::from_raw_parts(data.cast::<u8>().add(done), PIECE.min(len - done)) }
            .clone_into(&mut piece);
        drop(lock);
        output.write_all(&piece)?;
    }
    Ok(())
}
