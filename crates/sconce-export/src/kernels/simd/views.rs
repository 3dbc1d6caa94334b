//! Tensors as the kernels see them, with four dimensions.

use std::ffi::c_void;

use sconce_core::call::call;
use sconce_core::raw::Raw;
use sconce_core::threads::lock_tensors;
use sconce_core::{DType, Element, Result, Tensor};
use sconce_simd::{Output, View};
use sconce_sys::abi::Slice;
use sconce_sys::{TensorLock, functions};

/// The dimensions from the outermost in memory to the innermost.
pub type Order4 = [usize; 4];

pub const ROW_MAJOR: Order4 = [0, 1, 2, 3];
pub const CHANNELS_LAST: Order4 = [0, 2, 3, 1];

/// Tensors that no other thread writes meanwhile.
pub struct Reading<'a> {
    tensors: &'a [Option<&'a Tensor>],
    _lock: TensorLock,
}

impl<'a> Reading<'a> {
    pub fn new(tensors: &'a [Option<&'a Tensor>]) -> Self {
        Self {
            tensors,
            _lock: lock_tensors([], tensors.iter().flatten().copied()),
        }
    }

    pub fn floats(&self, position: usize) -> Option<View<'_>> {
        self.view(position, DType::F32)
    }

    /// It is `Some(None)` if there is no such tensor, and `None` if that is no contiguous row of floats.
    pub fn row(&self, position: usize) -> Option<Option<&[f32]>> {
        match self.tensors.get(position) {
            Some(Some(_)) => self.floats(position)?.as_slice().map(Some),
            _ => Some(None),
        }
    }

    /// A tensor of this dtype, whose elements are as large as a `T`, if it is [`plain`].
    pub fn view<T: Element>(&self, position: usize, dtype: DType) -> Option<View<'_, T>> {
        assert_eq!(dtype.itemsize(), size_of::<T>());
        let tensor = (*self.tensors.get(position)?).filter(|it| it.dtype() == dtype)?;
        // SAFETY: the tensor is locked, and its elements are as large as a `T`, for which any bits are valid here.
        unsafe { plain(tensor) }
    }
}

/// The elements of a dense tensor on the CPU, which has some and at most four dimensions. Leading ones are added.
///
/// # Safety
/// They must be valid `T`s, and the tensor must stay as it is while the view is used.
unsafe fn plain<T: Copy>(tensor: &Tensor) -> Option<View<'_, T>> {
    let [mut sizes, mut strides] = [(); 2].map(|()| Slice::new(&[]));
    // SAFETY: the tensor is alive, and nothing changes it.
    unsafe {
        let data =
            functions::tensor_plain_data.loaded()(tensor.raw(), &raw mut sizes, &raw mut strides)
                .cast::<T>();
        if data.is_null() || !data.is_aligned() {
            return None;
        }
        Some(View::new(
            data,
            padded(sizes.as_slice(), 1)?,
            padded(strides.as_slice(), 0)?,
        ))
    }
}

/// At most four numbers, after as many times `filler` as make four.
pub fn padded(numbers: &[i64], filler: usize) -> Option<[usize; 4]> {
    let missing = 4usize.checked_sub(numbers.len())?;
    Some(std::array::from_fn(|dim| {
        dim.checked_sub(missing)
            .map_or(filler, |dim| numbers[dim] as usize)
    }))
}

/// A new tensor of floats with the last `rank` of these sizes, if `kernel` returns true. It must then have written all.
///
/// The profiler lists the work under `name`.
pub fn written(
    name: &str,
    sizes: [usize; 4],
    rank: usize,
    order: Order4,
    kernel: impl FnOnce(Output) -> bool,
) -> Result<Option<Tensor>> {
    let (sizes, mut strides, mut stride) = (sizes.map(|it| it as i64), [0; 4], 1i64);
    for dim in order.into_iter().rev() {
        (strides[dim], stride) = (stride, stride.saturating_mul(sizes[dim]));
    }
    let _range = Range::start(name);
    let arguments = (sizes[4 - rank..].raw(), strides[4 - rank..].raw());
    // SAFETY: both outlive the call, and the tensor is handed out only when it is written.
    let tensor: Tensor = unsafe { call(&functions::tensor_uninit_floats, arguments) }?;
    // SAFETY: it has floats, which are distinct, and nothing else can reach it.
    let is_written = unsafe { plain(&tensor) }.is_some_and(kernel);
    Ok(is_written.then_some(tensor))
}

struct Range(*mut c_void);

impl Range {
    fn start(name: &str) -> Self {
        // SAFETY: the shim copies the name.
        Self(unsafe { functions::range_start.loaded()(name.raw()) })
    }
}

impl Drop for Range {
    fn drop(&mut self) {
        // SAFETY: it is from `range_start` on this thread, and is not used again.
        unsafe { functions::range_end.loaded()(self.0) }
    }
}
