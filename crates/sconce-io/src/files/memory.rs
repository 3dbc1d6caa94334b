//! Lends the bytes of tensors, so that files are read and written without a second copy.

use std::ops::Range;
use std::slice;
use std::sync::Arc;

use memmap2::MmapRaw;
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

/// Lends a tensor's elements in row-major order. They are copied only if they do not lie so.
pub(crate) fn with_elements(tensor: &Tensor, read: impl FnOnce(&[u8]) -> Result<()>) -> Result<()> {
    let tensor = tensor.detach()?;
    if tensor.layout() != Layout::Strided || tensor.strides().is_err() {
        return Err(unfit("this format holds only dense tensors"));
    }
    let tensor = tensor.to(Device::Cpu)?;
    let tensor = tensor.resolve_conj()?.resolve_neg()?.contiguous()?;
    let len = tensor.numel() as usize * tensor.dtype().itemsize();
    if len == 0 {
        return read(&[]);
    }
    let tensor = sconce_core::__private::pinned(&tensor)?;
    let (data, start) = (tensor.data_ptr()?, tensor.storage_offset()? as usize);
    if data.is_null() || start * tensor.dtype().itemsize() + len > tensor.storage()?.nbytes() {
        return Err(unfit("the tensor has no data"));
    }
    // SAFETY: `tensor` keeps these bytes alive. Any value of them is valid, and `unchanged` fails
    // the save if another thread writes to them meanwhile.
    read(unsafe { slice::from_raw_parts(data.cast(), len) })
}
