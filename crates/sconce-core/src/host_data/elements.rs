//! Lends a tensor's elements as a slice.

use std::ffi::c_void;
use std::fmt;
use std::ops::Deref;

use sconce_sys::functions;

use super::read::{expect_dtype, read_vec};
use crate::call::{call, must_form};
use crate::raw::Raw;
use crate::{DType, Device, Element, Error, ErrorKind, Result, Tensor};

/// A copy of so many bytes costs less than sharing them.
pub(super) const MOST_COPIED: usize = 4096;

/// A tensor's elements in row-major order, from [`Tensor::elements`]. It reads as a slice.
pub struct Elements<E: Element>(Source<E>);

enum Source<E> {
    Copied(Vec<E>),
    Lent {
        elements: *const [E],
        share: *mut c_void,
    },
}

// SAFETY: nothing writes the elements, which are plain values, and any thread may release the share.
unsafe impl<E: Element> Send for Elements<E> {}
// SAFETY: as for `Send`.
unsafe impl<E: Element> Sync for Elements<E> {}

/// # Elements as a slice
impl Tensor {
    /// The elements of a CPU tensor in row-major order. `E` must be its dtype.
    ///
    /// They keep their present values: a write to the tensor meanwhile, through any alias, moves the tensor to a
    /// copy. A contiguous tensor lends its memory, unless it is tiny, is `bool`, or shares that memory with NumPy,
    /// DLPack or a file. The others are copied, as all are before libtorch 2.13, and while another thread runs a
    /// backward pass or a script.
    ///
    /// ```
    /// let mut x = Tensor::new([1f32, 2., 3.])?;
    /// let elements = x.elements::<f32>()?;
    /// x.zero_()?;
    /// assert_eq!(elements.iter().sum::<f32>(), 6.);
    /// ```
    pub fn elements<E: Element>(&self) -> Result<Elements<E>> {
        let _lock = self.read_lock();
        expect_dtype(self, E::DTYPE)?;
        if self.device() != Device::Cpu {
            let device = self.device();
            let message = format!(
                "`elements` needs a tensor on the CPU, but this is on {device}; move it with `to`"
            );
            return Err(Error::new(ErrorKind::Value, message));
        }
        let len = self.numel() as usize;
        // A view of other bytes as bool may hold values that Rust does not allow.
        if len.saturating_mul(size_of::<E>()) > MOST_COPIED && E::DTYPE != DType::Bool {
            // SAFETY: `self` outlives the call.
            let (first, share): (*mut c_void, *mut c_void) =
                unsafe { call(&functions::sharing_lend, (self.raw(), align_of::<E>())) }?;
            if !share.is_null() {
                let elements = std::ptr::slice_from_raw_parts(first.cast(), len);
                return Ok(Elements(Source::Lent { elements, share }));
            }
        }
        Ok(Elements(Source::Copied(read_vec(self, len)?)))
    }
    must_form!(must_elements = elements[E: Element](&self) -> Elements<E>);
}

impl<E: Element> Deref for Elements<E> {
    type Target = [E];

    #[inline]
    fn deref(&self) -> &[E] {
        match &self.0 {
            Source::Copied(elements) => elements,
            // SAFETY: the share keeps them alive, and has writers go to a copy.
            Source::Lent { elements, .. } => unsafe { &**elements },
        }
    }
}

impl<E: Element> Drop for Elements<E> {
    #[inline]
    fn drop(&mut self) {
        if let Source::Lent { share, .. } = self.0 {
            // SAFETY: `self` owns the share, and is not used again.
            unsafe { functions::sharing_release.loaded()(share) }
        }
    }
}

impl<E: Element> fmt::Debug for Elements<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Elements({} × {})", self.len(), E::DTYPE)
    }
}
