//! Lends the bytes of tensors, so that files are read and written without a second copy.

use std::ops::Range;
use std::slice;
use std::sync::Arc;

use memmap2::MmapRaw;
use sconce_core::{DType, Device, Layout, Result, Tensor};

use crate::error::unfit;

/// A new `uint8` tensor of `len` bytes on the CPU, all of which `fill` must write.
pub(crate) fn filled(len: u64, fill: impl FnOnce(&mut [u8]) -> Result<()>) -> Result<Tensor> {
    // SAFETY: `fill` only writes, and the block is dropped unless it has written all of it.
    let block = unsafe { Tensor::uninit([len as i64], DType::U8, Device::Cpu) }?;
    edited(block, |bytes| {
        ask_for_huge_pages(bytes);
        fill(bytes)
    })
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

/// Faulting in 4 KiB at a time takes longer than the reading does.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(bytes: &mut [u8]) {
    const HUGE: usize = 2 << 20;
    let advise = |pages: &mut [u8], advice| {
        // SAFETY: the pages are ours, and the advice changes none of their content.
        unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), advice) };
    };
    let skip = bytes.as_ptr().align_offset(HUGE).min(bytes.len());
    let (is_large, aligned) = (bytes.len() >= 8 * HUGE, &mut bytes[skip..]);
    let mut len = aligned.len() / HUGE * HUGE;
    // The pool packs nothing behind a large block, so a huge page for its last bytes would add up to
    // an eighth. Once a small page is there, the rest of them are small too.
    if let Some(first) = aligned.get_mut(len..len + 1).filter(|_| is_large) {
        advise(first, libc::MADV_NOHUGEPAGE);
        first[0] = 0;
        len += 1;
    }
    if len > 0 {
        advise(&mut aligned[..len], libc::MADV_HUGEPAGE);
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: &mut [u8]) {}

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
    if tensor.layout() != Layout::Strided || tensor.strides().is_err() {
        return Err(unfit("this format holds only dense tensors"));
    }
    let tensor = tensor.detach()?.to(Device::Cpu)?;
    let tensor = tensor.resolve_conj()?.resolve_neg()?.contiguous()?;
    let len = tensor.numel() as usize * tensor.dtype().itemsize();
    if len == 0 {
        return read(&[]);
    }
    let (data, start) = (tensor.data_ptr()?, tensor.storage_offset()? as usize);
    if data.is_null() || start * tensor.dtype().itemsize() + len > tensor.storage()?.nbytes() {
        return Err(unfit("the tensor has no data"));
    }
    // SAFETY: `tensor` keeps these bytes alive. As with any operator, it is up to the user that no
    // other thread writes to them meanwhile.
    read(unsafe { slice::from_raw_parts(data.cast(), len) })
}
