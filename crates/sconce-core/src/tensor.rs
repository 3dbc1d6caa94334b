//! The tensor handle, and the properties that are read without running an operator.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use sconce_sys::abi::{Handle, Slice, TensorMut, TensorRef, Tuple2};
use sconce_sys::{TensorLock, functions};

use crate::call::{call, must, must_form};
use crate::raw::Raw;
use crate::{DType, Device, Error, ErrorKind, Layout, MemoryFormat, Result, Shape};

/// The dtype's offset in a `TensorImpl`, shifted left by 16 bits, plus the number of dtypes; or 0 until it is known.
static DTYPE_PLACE: AtomicUsize = AtomicUsize::new(0);

/// An n-dimensional array on some device: PyTorch's `torch.Tensor`.
///
/// Each operator is a method in up to four forms. `add` returns a [`Result`], and `must_add` panics
/// instead. `add_with` and `must_add_with` take a closure that sets the arguments which have
/// defaults. `add_` works in place, and `add_out` writes to a tensor that you pass. Every operator
/// on this page has its `must_` form, though that is not listed.
///
/// A `Tensor` is a shared handle. Views share its memory, and an operator with nothing to do, such
/// as `contiguous`, may return the very same tensor. [`clone`](Clone::clone) copies the data;
/// [`shallow_clone`](Self::shallow_clone) makes another handle.
///
/// The examples assume `use sconce::prelude::*`, and a function that returns a [`Result`].
///
/// # Methods by topic
///
/// [Shape, dtype and device](#shape-dtype-and-device), [data in](#data-in), [data out](#data-out),
/// [moving](#moving), [subscripts](#subscripts), [backward passes](#backward-passes) and
/// [the gradient](#the-gradient) come first, and then libtorch's operators.
///
#[doc = include_str!("generated/topics.md")]
#[repr(transparent)]
pub struct Tensor(Handle);

// SAFETY: the count of owners is atomic, and libtorch may use and free a tensor on any thread.
unsafe impl Send for Tensor {}
// SAFETY: each call takes a lock, which keeps out the writes of other threads through any alias.
unsafe impl Sync for Tensor {}

/// # Shape, dtype and device
impl Tensor {
    /// Wraps a handle.
    ///
    /// # Safety
    /// `handle` must be a `TensorImpl*` with one count that the result may own.
    #[inline]
    pub(crate) unsafe fn from_handle(handle: Handle) -> Self {
        let tensor = Self(handle);
        crate::memory::note(&tensor);
        tensor
    }

    /// [`from_handle`](Self::from_handle) for the tracker itself.
    ///
    /// # Safety
    /// As for `from_handle`.
    pub(crate) unsafe fn untracked(handle: Handle) -> Self {
        Self(handle)
    }

    #[inline]
    pub(crate) fn handle(&self) -> Handle {
        self.0
    }

    #[inline]
    pub(crate) fn raw_mut(&mut self) -> TensorMut {
        &raw mut self.0
    }

    /// Keeps other threads from changing it, for several calls that read it.
    #[inline]
    pub(crate) fn read_lock(&self) -> TensorLock {
        // SAFETY: `self` is alive.
        unsafe { TensorLock::reading(&self.raw()) }
    }

    /// Another handle to this very tensor: data, shape and gradient are shared.
    #[inline]
    pub fn shallow_clone(&self) -> Self {
        // SAFETY: `self` is alive, and the new handle owns the added count.
        Self(unsafe { functions::tensor_retain.loaded()(self.raw()) })
    }

    /// The size of each dimension. A ragged dimension of a nested tensor is -1.
    ///
    /// ```
    /// assert_eq!(Tensor::zeros([2, 3])?.shape(), [2, 3]);
    /// ```
    #[doc(alias("size", "sizes"))]
    #[inline]
    pub fn shape(&self) -> Shape {
        TensorLock::read_unlocked(self.0, || self.inline_shape())
            .unwrap_or_else(|| self.locked_shape())
    }

    /// The sizes, if they lie in the `TensorImpl` itself, as up to five do.
    #[inline(always)]
    fn inline_shape(&self) -> Option<Shape> {
        const MOST: usize = 5;
        /// No `TensorImpl` is smaller.
        const IMPL_BYTES: usize = 160;
        // SAFETY: `self` is alive.
        let Slice { data, size } = unsafe { functions::tensor_sizes.loaded()(self.raw()) };
        let offset = data.addr().wrapping_sub(self.0.addr().get());
        (size <= MOST && offset <= IMPL_BYTES - 8 * MOST).then(|| {
            // SAFETY: it lies in the `TensorImpl`, and `read_unlocked` drops a value that was torn.
            let sizes = unsafe { data.cast::<[i64; MOST]>().read_volatile() };
            Shape::from(&sizes[..size])
        })
    }

    #[cold]
    fn locked_shape(&self) -> Shape {
        let _lock = self.read_lock();
        // SAFETY: `self` is alive.
        let sizes = unsafe { functions::tensor_sizes.loaded()(self.raw()) };
        if sizes.data.is_null() {
            return self.ragged_shape();
        }
        // SAFETY: they are copied before anything can change the tensor.
        Shape::from(unsafe { sizes.as_slice() })
    }

    fn ragged_shape(&self) -> Shape {
        // SAFETY: `self` is alive.
        let size = |dim| unsafe { functions::tensor_size.loaded()(self.raw(), dim) };
        (0..self.dim()).map(size).collect()
    }

    /// The sizes as an array, as in `let [batch, features] = x.dims()?`. It is an error if the
    /// tensor has another number of dimensions.
    ///
    /// ```
    /// let [rows, columns] = Tensor::zeros([2, 3])?.dims()?;
    /// assert_eq!((rows, columns), (2, 3));
    /// ```
    #[inline]
    pub fn dims<const N: usize>(&self) -> Result<[i64; N]> {
        let shape = self.shape();
        shape[..].try_into().map_err(|_| {
            let message = format!("expected {N} dimensions, but the shape is {shape}");
            Error::new(ErrorKind::Value, message)
        })
    }
    must_form!(must_dims = dims[const N: usize](&self) -> [i64; N]);

    /// The number of dimensions.
    #[doc(alias("ndim"))]
    #[inline]
    pub fn dim(&self) -> i64 {
        // SAFETY: `self` is alive.
        unsafe { functions::tensor_dim.loaded()(self.raw()) }
    }

    /// The number of elements.
    #[inline]
    pub fn numel(&self) -> i64 {
        // SAFETY: `self` is alive.
        unsafe { functions::tensor_numel.loaded()(self.raw()) }
    }

    /// The type of the elements.
    #[doc(alias("kind"))]
    #[inline]
    pub fn dtype(&self) -> DType {
        // It is read in place, since a call would cost more than the reading.
        let mut place = DTYPE_PLACE.load(Ordering::Relaxed);
        if place == 0 {
            place = find_dtype_place(self);
        }
        // SAFETY: `self` is alive, and the shim has given the offset of this field.
        let code = unsafe { self.0.byte_add(place >> 16).cast::<u16>().read() };
        (DType::from_code(code.into()).filter(|_| code < place as u16)).unwrap_or(DType::Unknown)
    }

    /// Where the elements are.
    #[inline]
    pub fn device(&self) -> Device {
        // SAFETY: `self` is alive.
        Device::from_abi(unsafe { functions::tensor_device.loaded()(self.raw()) })
    }

    /// How the elements are stored.
    #[inline]
    pub fn layout(&self) -> Layout {
        // SAFETY: `self` is alive.
        let code = unsafe { functions::tensor_layout.loaded()(self.raw()) };
        Layout::from_code(code).unwrap_or(Layout::Strided)
    }

    /// Whether the elements lie in row-major order with no gaps. A sparse tensor's do not.
    #[inline]
    pub fn is_contiguous(&self) -> bool {
        self.is_contiguous_in(MemoryFormat::Contiguous)
    }

    /// Whether the elements lie in the order of `memory_format` with no gaps.
    #[inline]
    pub fn is_contiguous_in(&self, memory_format: MemoryFormat) -> bool {
        let _lock = self.read_lock();
        // SAFETY: `self` is alive.
        unsafe { functions::tensor_is_contiguous.loaded()(self.raw(), memory_format.raw()) }
    }

    /// For each dimension, how many elements apart its neighbours lie in the storage. It is an
    /// error for a layout that has no strides.
    pub fn strides(&self) -> Result<Shape> {
        let _lock = self.read_lock();
        // SAFETY: `self` is alive, and the strides are copied before it can change.
        unsafe {
            let strides: Slice<i64> = call(&functions::tensor_strides, (self.raw(),))?;
            Ok(Shape::from(strides.as_slice()))
        }
    }
    must_form!(must_strides = strides(&self) -> Shape);

    /// How many elements of the storage come before this tensor's first.
    pub fn storage_offset(&self) -> Result<i64> {
        // SAFETY: `self` is alive.
        unsafe { call(&functions::tensor_storage_offset, (self.raw(),)) }
    }
    must_form!(must_storage_offset = storage_offset(&self) -> i64);
}

#[cold]
fn find_dtype_place(tensor: &Tensor) -> usize {
    // SAFETY: `tensor` is alive.
    let Tuple2(offset, count) = unsafe { functions::tensor_dtype_place.loaded()(tensor.raw()) };
    let place = (offset << 16 | count) as usize;
    DTYPE_PLACE.store(place, Ordering::Relaxed);
    place
}

impl Raw for Tensor {
    type Raw = TensorRef;

    #[inline]
    fn raw(&self) -> TensorRef {
        &raw const self.0
    }
}

impl Drop for Tensor {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: `self` owns one count, and is not used again.
        unsafe { functions::tensor_release.loaded()(self.raw_mut()) }
    }
}

/// Copies the data, as PyTorch's `clone` does. It panics where [`Tensor::try_clone`] fails, which
/// is when memory runs out.
impl Clone for Tensor {
    #[track_caller]
    fn clone(&self) -> Self {
        let copy = must(self.try_clone());
        crate::lineage::note_copy(self, &copy);
        copy
    }
}

/// One line with the dtype, the shape and the device.
impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Tensor({} {} on {})",
            self.dtype(),
            self.shape(),
            self.device()
        )
    }
}
