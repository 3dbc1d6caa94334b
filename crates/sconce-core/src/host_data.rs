//! Copies between tensors and Rust's memory.

use std::mem::MaybeUninit;

use sconce_sys::abi::Slice;
use sconce_sys::functions;

use crate::call::{call, must, run};
use crate::raw::Raw;
use crate::{DType, Element, Error, ErrorKind, Result, Tensor};

impl Tensor {
    /// Copies `elements` into a new one-dimensional CPU tensor of their dtype.
    pub fn from_slice<E: Element>(elements: &[E]) -> Result<Tensor> {
        let bytes = Slice {
            data: elements.as_ptr().cast(),
            len: size_of_val(elements),
        };
        let shape = [elements.len() as i64];
        // SAFETY: `elements` and `shape` outlive the call, and an `Element` has no padding.
        unsafe {
            call(
                &functions::tensor_from_host,
                (bytes, shape.raw(), E::DTYPE.raw()),
            )
        }
    }

    /// Like [`from_slice`](Self::from_slice), but panics on an error.
    #[track_caller]
    pub fn must_from_slice<E: Element>(elements: &[E]) -> Tensor {
        must(Self::from_slice(elements))
    }

    /// Copies the elements into a vector in row-major order, from any strides and any device.
    ///
    /// `E` must be the tensor's dtype: nothing is converted silently.
    pub fn to_vec<E: Element>(&self) -> Result<Vec<E>> {
        self.expect_dtype(E::DTYPE)?;
        let len = self.numel() as usize;
        let mut elements = Vec::new();
        elements.try_reserve_exact(len).map_err(|_| {
            let message = format!("cannot allocate a vector of {len} {} elements", E::DTYPE);
            Error::new(ErrorKind::OutOfMemory, message)
        })?;
        self.read_into(&mut elements.spare_capacity_mut()[..len])?;
        // SAFETY: `read_into` has initialised that many.
        unsafe { elements.set_len(len) };
        Ok(elements)
    }

    /// Like [`to_vec`](Self::to_vec), but panics on an error.
    #[track_caller]
    pub fn must_to_vec<E: Element>(&self) -> Vec<E> {
        must(self.to_vec())
    }

    /// The value of a tensor with one element.
    ///
    /// `E` must be the tensor's dtype. [`item_scalar`](Self::item_scalar) reads any dtype.
    pub fn item<E: Element>(&self) -> Result<E> {
        self.expect_dtype(E::DTYPE)?;
        if self.numel() != 1 {
            let message = format!(
                "`item` needs one element, but the shape is {}",
                self.shape()
            );
            return Err(Error::new(ErrorKind::Value, message));
        }
        let mut element = [MaybeUninit::uninit()];
        self.read_into(&mut element)?;
        // SAFETY: `read_into` has initialised it.
        Ok(unsafe { element[0].assume_init() })
    }

    /// Like [`item`](Self::item), but panics on an error.
    #[track_caller]
    pub fn must_item<E: Element>(&self) -> E {
        must(self.item())
    }

    fn expect_dtype(&self, wanted: DType) -> Result<()> {
        let found = self.dtype();
        if found == wanted {
            return Ok(());
        }
        let message = format!(
            "cannot read a {found} tensor as {wanted}; convert it first with \
             `to_dtype(DType::{wanted:?})`"
        );
        Err(Error::new(ErrorKind::Type, message))
    }

    /// Initialises all of `room`, or fails. The dtype must have been checked.
    fn read_into<E: Element>(&self, room: &mut [MaybeUninit<E>]) -> Result<()> {
        let (bytes, size) = (room.as_mut_ptr().cast::<u8>(), size_of_val(room));
        // SAFETY: `room` is writable for `size` bytes, which the shim compares with the tensor's.
        unsafe { run(&functions::tensor_to_host, (self.raw(), bytes, size)) }?;
        if E::DTYPE == DType::Bool {
            // A view of other bytes as bool may hold any value, and Rust allows only two.
            // SAFETY: the bytes were just written, and `room` is not used meanwhile.
            for byte in unsafe { std::slice::from_raw_parts_mut(bytes, size) } {
                *byte = u8::from(*byte != 0);
            }
        }
        Ok(())
    }
}
