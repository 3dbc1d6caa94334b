//! A tensor with no aliases, whose memory Rust can therefore borrow.

use std::fmt;
use std::ptr::NonNull;

use ndarray::{ArrayView, ArrayViewMut, Dimension, IntoDimension};

use super::array::{dim_of, shape_of, unfit};
use super::read::{expect_dtype, read_into};
use crate::{Device, Element, Result, Tensor};

/// The sole owner of a contiguous CPU tensor of `E`, which lends its memory as a slice or an array.
///
/// A [`Tensor`] cannot lend, because an alias could change or free the memory meanwhile. This type
/// never gives out an alias: fill it, then call [`into_tensor`](Self::into_tensor), which is free.
/// `D` is an `ndarray` dimension, and is inferred from the shape.
///
/// ```
/// use sconce::ExclusiveTensor;
///
/// let mut image = ExclusiveTensor::<u8, _>::zeros([4, 4])?;
/// image.array_view_mut()[[1, 1]] = 255;
/// assert_eq!(image.as_slice()[5], 255);
/// assert_eq!(image.into_tensor().sum()?.item::<i64>()?, 255);
/// ```
#[cfg(feature = "ndarray")] // For the label in the API reference.
pub struct ExclusiveTensor<E: Element, D: Dimension> {
    tensor: Tensor,
    /// The tensor's memory, which nothing else can reach.
    elements: NonNull<[E]>,
    dim: D,
}

// SAFETY: it owns the elements as a `Vec` would, and `E` and `D` are `Send`.
unsafe impl<E: Element, D: Dimension> Send for ExclusiveTensor<E, D> {}
// SAFETY: a shared reference allows only reads, and `E` and `D` are `Sync`.
unsafe impl<E: Element, D: Dimension> Sync for ExclusiveTensor<E, D> {}

impl<E: Element, D: Dimension> ExclusiveTensor<E, D> {
    /// Makes one that is filled with zeros.
    pub fn zeros(shape: impl IntoDimension<Dim = D>) -> Result<Self> {
        let made = Self::uninit(shape.into_dimension())?;
        // SAFETY: the memory is its own, and zero bytes are the zero of every `Element`.
        unsafe {
            made.elements
                .cast::<E>()
                .write_bytes(0, made.elements.len())
        };
        Ok(made)
    }

    /// Makes one that is filled with ones.
    pub fn ones(shape: impl IntoDimension<Dim = D>) -> Result<Self> {
        let one = Tensor::new(true)?.to(E::DTYPE)?.item()?;
        let mut made = Self::zeros(shape)?;
        made.as_slice_mut().fill(one);
        Ok(made)
    }

    /// Copies a tensor of any strides and any device, without its gradient.
    ///
    /// # Errors
    /// If its dtype is not `E`, or its number of dimensions not that of `D`.
    pub fn try_copy_from(tensor: &Tensor) -> Result<Self> {
        let _lock = tensor.read_lock();
        expect_dtype(tensor, E::DTYPE)?;
        let made = Self::uninit(dim_of(&tensor.shape())?)?;
        // SAFETY: the memory is its own, and has room for that many.
        unsafe { read_into::<E>(tensor, made.elements.cast().as_ptr(), made.elements.len()) }?;
        Ok(made)
    }

    /// The elements must be written before the result is handed out.
    fn uninit(dim: D) -> Result<Self> {
        let shape = shape_of(dim.slice());
        // Even for an empty array, `ndarray` needs the product of the other sizes to fit.
        (dim.slice().iter())
            .try_fold(1isize, |count, &size| {
                count.checked_mul(size.max(1).try_into().ok()?)
            })
            .ok_or_else(|| unfit(&shape, "it is too large"))?;
        // SAFETY: each caller writes all the elements before it hands the result out.
        let tensor = unsafe { Tensor::uninit(shape, E::DTYPE, Device::Cpu) }?;
        let first = NonNull::new(tensor.data_ptr()?.cast()).unwrap_or(NonNull::dangling());
        Ok(Self {
            tensor,
            elements: NonNull::slice_from_raw_parts(first, dim.size()),
            dim,
        })
    }

    /// The size of each dimension.
    pub fn shape(&self) -> &[usize] {
        self.dim.slice()
    }

    /// The elements in row-major order.
    pub fn as_slice(&self) -> &[E] {
        // SAFETY: they are initialised, and can be written only through `&mut self`.
        unsafe { self.elements.as_ref() }
    }

    /// The elements in row-major order, for writing.
    pub fn as_slice_mut(&mut self) -> &mut [E] {
        // SAFETY: they are initialised, and can be reached only through `self`.
        unsafe { self.elements.as_mut() }
    }

    /// The elements as an array.
    pub fn array_view(&self) -> ArrayView<'_, E, D> {
        ArrayView::from_shape(self.dim.clone(), self.as_slice()).expect("the shape was checked")
    }

    /// The elements as an array, for writing.
    pub fn array_view_mut(&mut self) -> ArrayViewMut<'_, E, D> {
        ArrayViewMut::from_shape(self.dim.clone(), self.as_slice_mut())
            .expect("the shape was checked")
    }

    /// Copies the elements into a new tensor.
    pub fn to_tensor(&self) -> Result<Tensor> {
        Tensor::from_slice_shaped(self.as_slice(), self.tensor.shape())
    }

    /// Gives up the exclusive ownership, without a copy.
    pub fn into_tensor(self) -> Tensor {
        self.tensor
    }
}

impl<E: Element, D: Dimension> From<ExclusiveTensor<E, D>> for Tensor {
    fn from(exclusive: ExclusiveTensor<E, D>) -> Self {
        exclusive.into_tensor()
    }
}

impl<E: Element, D: Dimension> fmt::Debug for ExclusiveTensor<E, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ExclusiveTensor({} {:?})", E::DTYPE, self.shape())
    }
}
