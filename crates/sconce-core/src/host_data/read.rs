//! Copies a tensor's elements to Rust's memory.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use sconce_sys::functions;

use super::{NestedVec, reserve};
use crate::args::IntList;
use crate::call::{call, must_form, run};
use crate::raw::Raw;
use crate::{DType, Device, Element, Error, ErrorKind, Result, Tensor};

/// # Data out
impl Tensor {
    /// Copies the elements into a vector in row-major order, from any strides and any device.
    ///
    /// `E` is the tensor's dtype, or a type that holds all its values, as `f64` holds those of `F32`. A read that
    /// could lose anything is an error.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2], [3, 4]])?;
    /// assert_eq!(x.t()?.to_vec::<i64>()?, [1, 3, 2, 4]);
    /// ```
    pub fn to_vec<E: Element>(&self) -> Result<Vec<E>> {
        let _lock = self.read_lock();
        if self.dtype() != E::DTYPE {
            return widened(self, E::DTYPE)?.to_vec();
        }
        read_vec(self, self.numel() as usize)
    }
    must_form!(must_to_vec = to_vec[E: Element](&self) -> Vec<E>);

    /// Copies the elements into nested vectors, as in `x.to_list::<Vec<Vec<f32>>>()`.
    ///
    /// The type has one `Vec` for each dimension, and elements as for [`to_vec`](Self::to_vec).
    #[doc(alias = "tolist")]
    pub fn to_list<T: NestedVec>(&self) -> Result<T> {
        let _lock = self.read_lock();
        let shape = self.shape();
        if shape.len() != T::DEPTH {
            let depth = T::DEPTH;
            let message = format!("expected {depth} dimensions, but the shape is {shape}");
            return Err(Error::new(ErrorKind::Value, message));
        }
        Ok(T::split(&self.to_vec()?, 1, &shape)?.swap_remove(0))
    }
    must_form!(must_to_list = to_list[T: NestedVec](&self) -> T);

    /// Copies the bytes of the elements, of any dtype but the quantized ones, in row-major order.
    /// It is the inverse of [`from_bytes`](Self::from_bytes).
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let _lock = self.read_lock();
        let size = (self.numel() as usize).saturating_mul(self.dtype().itemsize());
        read_vec(self, size)
    }
    must_form!(must_to_bytes = to_bytes(&self) -> Vec<u8>);

    /// Copies the elements in row-major order to `destination`, which must be exactly as long.
    pub fn copy_to_slice<E: Element>(&self, destination: &mut [E]) -> Result<()> {
        let _lock = self.read_lock();
        if self.dtype() != E::DTYPE {
            return widened(self, E::DTYPE)?.copy_to_slice(destination);
        }
        let (count, room) = (self.numel(), destination.len());
        if count as usize != room {
            let message = format!("the tensor has {count} elements, but the slice has {room}");
            return Err(Error::new(ErrorKind::Value, message));
        }
        // SAFETY: the slice is writable for its length.
        let read = unsafe { read_into(self, destination.as_mut_ptr(), room) };
        if read.is_err() {
            // SAFETY: the slice was initialised before, and only whole bytes were written since.
            unsafe { make_valid(destination.as_mut_ptr(), room) };
        }
        read
    }
    must_form!(must_copy_to_slice = copy_to_slice[E: Element](&self, destination: &mut [E]));

    /// The value of a tensor with one element.
    ///
    /// `E` is as for [`to_vec`](Self::to_vec). [`item_scalar`](Self::item_scalar) reads any dtype.
    ///
    /// ```
    /// assert_eq!(Tensor::new([1f32, 2.])?.sum()?.item::<f32>()?, 3.);
    /// ```
    pub fn item<E: Element>(&self) -> Result<E> {
        let _lock = self.read_lock();
        if self.numel() != 1 {
            let shape = self.shape();
            let message = format!("`item` needs one element, but the shape is {shape}");
            return Err(Error::new(ErrorKind::Value, message));
        }
        if self.dtype() != E::DTYPE {
            return widened(self, E::DTYPE)?.item();
        }
        let mut element = MaybeUninit::uninit();
        // SAFETY: there is room for one element, which a successful read initialises.
        unsafe {
            read_into(self, element.as_mut_ptr(), 1)?;
            Ok(element.assume_init())
        }
    }
    must_form!(must_item = item[E: Element](&self) -> E);

    /// The element at `index`, which has a position for each dimension. Negative ones count from the
    /// end. To read many elements, [`to_vec`](Self::to_vec) is far quicker.
    pub fn item_at<E: Element>(&self, index: impl IntList) -> Result<E> {
        let (index, shape) = (index.ints(), self.shape());
        let index = index.as_ref();
        let fits = |(at, &size): (&i64, &i64)| (-size..size).contains(at);
        if index.len() != shape.len() || !index.iter().zip(&shape).all(fits) {
            let message = format!("{index:?} is not the index of an element in shape {shape}");
            return Err(Error::new(ErrorKind::Index, message));
        }
        (index.iter())
            .try_fold(self.shallow_clone(), |rest, &at| rest.select(0, at))?
            .item()
    }
    must_form!(must_item_at = item_at[E: Element](&self, index: impl IntList) -> E);

    /// The address of the first element, on the tensor's device. It may be null if there is none.
    ///
    /// The other elements lie at the [`strides`](Self::strides), and a lazy conjugate or negation is
    /// not applied to them. The address is valid until the storage is dropped or resized, which any
    /// alias can cause.
    pub fn data_ptr(&self) -> Result<*mut c_void> {
        // SAFETY: `self` outlives the call.
        unsafe { call(&functions::tensor_data_ptr, (self.raw(),)) }
    }
    must_form!(must_data_ptr = data_ptr(&self) -> *mut c_void);
}

/// A copy on the CPU with another dtype, unless that could lose anything.
fn widened(tensor: &Tensor, wanted: DType) -> Result<Tensor> {
    if !wanted.holds(tensor.dtype()) {
        expect_dtype(tensor, wanted)?;
    }
    // Not every device has every dtype.
    tensor.detach()?.to(Device::Cpu)?.to(wanted)
}

pub(super) fn expect_dtype(tensor: &Tensor, wanted: DType) -> Result<()> {
    let found = tensor.dtype();
    if found == wanted {
        return Ok(());
    }
    let remedy = if found.is_quantized() {
        "`dequantize` or `int_repr`".to_owned()
    } else {
        format!("`to(DType::{wanted:?})`")
    };
    let message =
        format!("cannot read a {found} tensor as {wanted}; convert it first with {remedy}");
    Err(Error::new(ErrorKind::Type, message))
}

pub(super) fn read_vec<E: Element>(tensor: &Tensor, len: usize) -> Result<Vec<E>> {
    let mut elements = reserve(len)?;
    sconce_sys::platform::advise_huge_pages(elements.spare_capacity_mut());
    // SAFETY: there is room for `len` elements, which a successful read initialises.
    unsafe {
        read_into(tensor, elements.as_mut_ptr(), len)?;
        elements.set_len(len);
    }
    Ok(elements)
}

/// Initialises `len` values with the tensor's bytes, or fails if those are more or fewer.
///
/// # Safety
/// `room` must be writable for `len` values.
pub(super) unsafe fn read_into<E: Element>(
    tensor: &Tensor,
    room: *mut E,
    len: usize,
) -> Result<()> {
    let arguments = (tensor.raw(), room.cast(), len * size_of::<E>());
    // SAFETY: the caller vouches for the room, and the shim fills all of it or fails.
    unsafe {
        run(&functions::tensor_to_host, arguments)?;
        make_valid(room, len);
    }
    Ok(())
}

/// A view of other bytes as bool may hold any value, and Rust allows only two.
///
/// # Safety
/// `values` must point to `len` values whose bytes are initialised and that nothing else uses.
unsafe fn make_valid<E: Element>(values: *mut E, len: usize) {
    if E::DTYPE == DType::Bool {
        // SAFETY: the caller vouches for the bytes.
        for byte in unsafe { std::slice::from_raw_parts_mut(values.cast::<u8>(), len) } {
            *byte = u8::from(*byte != 0);
        }
    }
}
