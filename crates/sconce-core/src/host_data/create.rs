//! Makes tensors from Rust's memory.

use std::ffi::c_void;

use sconce_sys::abi::Slice;
use sconce_sys::functions::{self, Owner};

use super::TensorData;
use super::elements::MOST_COPIED;
use crate::args::{IntList, OptionalIntList};
use crate::call::{call, must, must_form, ready, run};
use crate::memory::Counted;
use crate::raw::Raw;
use crate::{DType, Device, Element, Error, ErrorKind, Result, Tensor};

/// # Data in
impl Tensor {
    /// Copies a number, nested arrays, slices or vectors, or an `ndarray` array into a CPU tensor.
    ///
    /// The dtype is that of the elements. Rust reads a bare `1.0` as `f64` and a bare `1` as `i32`,
    /// so write `1f32` and `1i64` for PyTorch's defaults. Rows of unequal length are an error.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// assert_eq!(x.shape(), [2, 2]);
    /// assert_eq!(x.dtype(), DType::F32);
    /// ```
    #[doc(alias = "tensor")]
    pub fn new<T: TensorData>(data: T) -> Result<Tensor> {
        let mut shape = Vec::new();
        T::measure(Some(&data), &mut shape);
        data.check(&shape, 0)?;
        let dtype = T::Element::DTYPE;
        // SAFETY: the data was checked to have this shape, so its runs fill the tensor.
        let tensor = unsafe { Tensor::uninit(&shape, dtype, Device::Cpu) }?;
        let mut next = tensor.data_ptr()?.cast::<T::Element>();
        let mut left = tensor.numel() as usize;
        if left > 0 {
            data.runs(&mut |run| {
                left = (left.checked_sub(run.len())).expect("the shape was checked");
                // SAFETY: the tensor is new and contiguous, and has room for the run.
                unsafe {
                    next.copy_from_nonoverlapping(run.as_ptr(), run.len());
                    next = next.add(run.len());
                }
            });
        }
        Ok(tensor)
    }
    must_form!(must_new = new(data: impl TensorData) -> Tensor);

    /// Copies `elements` into a new one-dimensional CPU tensor of their dtype.
    pub fn from_slice<E: Element>(elements: &[E]) -> Result<Tensor> {
        Self::from_bytes(as_bytes(elements), [elements.len() as i64], E::DTYPE)
    }
    must_form!(must_from_slice = from_slice[E: Element](elements: &[E]) -> Tensor);

    /// Copies `elements`, which are in row-major order, into a new CPU tensor of that `shape`.
    pub fn from_slice_shaped<E: Element>(elements: &[E], shape: impl IntList) -> Result<Tensor> {
        check_count(elements.len(), shape.ints().as_ref())?;
        Self::from_bytes(as_bytes(elements), shape, E::DTYPE)
    }
    must_form!(must_from_slice_shaped = from_slice_shaped[E: Element](elements: &[E], shape: impl IntList) -> Tensor);

    /// Copies raw elements, in row-major order and this machine's byte order, into a new CPU tensor.
    ///
    /// The bytes need no alignment. It is an error if they are more or fewer than the tensor takes.
    #[doc(alias = "frombuffer")]
    pub fn from_bytes(bytes: &[u8], shape: impl IntList, dtype: DType) -> Result<Tensor> {
        let shape = shape.ints();
        let arguments = (Slice::new(bytes), shape.raw(), dtype.raw());
        // SAFETY: `bytes` and `shape` outlive the call.
        unsafe { call(&functions::tensor_from_host, arguments) }
    }
    must_form!(must_from_bytes = from_bytes(bytes: &[u8], shape: impl IntList, dtype: DType) -> Tensor);

    /// Makes a CPU tensor of `elements`, which are in row-major order, without copying them.
    ///
    /// The vector is freed with the last tensor that uses its memory.
    ///
    /// ```
    /// let x = Tensor::from_vec(vec![1i64, 2, 3, 4], [2, 2])?;
    /// assert_eq!(x.to_list::<Vec<Vec<i64>>>()?, [[1, 2], [3, 4]]);
    /// ```
    pub fn from_vec<E: Element>(mut elements: Vec<E>, shape: impl IntList) -> Result<Tensor> {
        check_count(elements.len(), shape.ints().as_ref())?;
        let data = elements.as_mut_ptr().cast();
        let (size, owner) = (size_of_val(&elements[..]), Counted::new(elements)?);
        // SAFETY: the vector has that many elements, stays where it is, and is not used again.
        let tensor = unsafe { Self::from_blob(data, shape, None, E::DTYPE, Device::Cpu, owner) }?;
        if size > MOST_COPIED {
            // SAFETY: the tensor is new, and only it leads to the vector.
            unsafe { run(&functions::sharing_adopt, (tensor.raw(),)) }?;
        }
        Ok(tensor)
    }
    must_form!(must_from_vec = from_vec[E: Element](elements: Vec<E>, shape: impl IntList) -> Tensor);

    /// Makes a tensor over memory that something else allocated, without copying it.
    ///
    /// `strides` count elements, and `None` means row-major. `owner` is dropped, on any thread, when
    /// no tensor uses the memory any more, or at once on an error. Pass `()` if there is none. An
    /// operator that has to enlarge a CPU tensor moves it to new memory.
    ///
    /// # Safety
    /// Until `owner` is dropped, every element that `shape` and `strides` reach from `data`, and all
    /// memory between them, must be initialised memory on `device`. It must be writable if anything
    /// writes to the tensor, and nothing else may write to it while an operator uses it. Views and
    /// autograd's graph can keep the memory in use after the returned tensor is dropped.
    pub unsafe fn from_blob(
        data: *mut c_void,
        shape: impl IntList,
        strides: impl OptionalIntList,
        dtype: DType,
        device: Device,
        owner: impl Send + 'static,
    ) -> Result<Tensor> {
        let function = ready(&functions::tensor_from_blob)?;
        let (shape, strides) = (shape.ints(), strides.optional_ints());
        let (dtype, device, owner) = (dtype.raw(), device.raw(), Owner::new(owner));
        let arguments = (data, shape.raw(), strides.raw(), dtype, device, owner);
        // SAFETY: the lists outlive the call, and the caller vouches for the memory.
        unsafe { call(function, arguments) }
    }

    /// Like [`from_blob`](Self::from_blob), but panics on an error.
    ///
    /// # Safety
    /// As for [`from_blob`](Self::from_blob).
    #[track_caller]
    pub unsafe fn must_from_blob(
        data: *mut c_void,
        shape: impl IntList,
        strides: impl OptionalIntList,
        dtype: DType,
        device: Device,
        owner: impl Send + 'static,
    ) -> Tensor {
        // SAFETY: the caller's duties are the same.
        must(unsafe { Self::from_blob(data, shape, strides, dtype, device, owner) })
    }
}

fn as_bytes<E: Element>(elements: &[E]) -> &[u8] {
    // SAFETY: an `Element` has no padding.
    unsafe { std::slice::from_raw_parts(elements.as_ptr().cast(), size_of_val(elements)) }
}

fn check_count(given: usize, shape: &[i64]) -> Result<()> {
    let count = (shape.iter()).try_fold(1u128, |count, &size| {
        Some(count.saturating_mul(size.try_into().ok()?))
    });
    let message = match count {
        Some(count) if count == given as u128 => return Ok(()),
        Some(count) => format!("shape {shape:?} takes {count} elements, but {given} were given"),
        None => format!("shape {shape:?} has a negative size"),
    };
    Err(Error::new(ErrorKind::Value, message))
}
