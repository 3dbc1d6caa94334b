//! Converts between tensors and `ndarray`'s arrays.

use ndarray::{Array, ArrayBase, Data, Dimension, RawData};

use super::TensorData;
use super::nested::check_len;
use crate::args::Sealed;
use crate::call::must_form;
use crate::memory::Counted;
use crate::{Device, Element, Error, ErrorKind, Result, Shape, Tensor};

impl<S: RawData, D> Sealed for ArrayBase<S, D> {}

#[cfg(feature = "ndarray")] // For the label in the API reference.
impl<E: Element, S: Data<Elem = E>, D: Dimension> TensorData for ArrayBase<S, D> {
    type Element = E;

    fn measure(data: Option<&Self>, shape: &mut Vec<i64>) {
        match data {
            Some(array) => shape.extend(&shape_of(array.shape())),
            None => shape.extend(std::iter::repeat_n(0, D::NDIM.unwrap_or(0))),
        }
    }

    fn check(&self, shape: &[i64], dim: usize) -> Result<()> {
        let (first, found) = (shape.len() - dim, self.ndim());
        if found != first {
            let message = format!(
                "the data is ragged: the first array has {first} dimensions and another has {found}"
            );
            return Err(Error::new(ErrorKind::Value, message));
        }
        (self.shape().iter().zip(dim..)).try_for_each(|(&len, dim)| check_len(len, shape, dim))
    }

    fn runs(&self, sink: &mut impl FnMut(&[E])) {
        match self.as_slice() {
            Some(elements) => sink(elements),
            None => self.iter().for_each(|&element| sink(&[element])),
        }
    }
}

/// # Arrays of `ndarray`
#[cfg(feature = "ndarray")] // For the label in the API reference.
impl Tensor {
    /// Makes a CPU tensor that takes over the array's memory, with the array's strides.
    ///
    /// Only an array with a reversed axis is copied, since a tensor's strides cannot be negative. To
    /// copy an array or a view, pass it to [`new`](Self::new).
    #[doc(alias = "from_numpy")]
    pub fn from_array<E: Element, D: Dimension>(array: Array<E, D>) -> Result<Tensor> {
        if array.is_empty() || array.strides().iter().any(|&stride| stride < 0) {
            return Self::new(array);
        }
        let shape = shape_of(array.shape());
        let strides: Shape = array.strides().iter().map(|&step| step as i64).collect();
        let (mut elements, first) = array.into_raw_vec_and_offset();
        let data = elements.as_mut_ptr().wrapping_add(first.unwrap_or(0));
        let owner = Counted::new(elements)?;
        // SAFETY: the array's elements lie in the vector, which stays in place and is not used again.
        unsafe { Self::from_blob(data.cast(), shape, strides, E::DTYPE, Device::Cpu, owner) }
    }
    must_form!(must_from_array = from_array[E: Element, D: Dimension](array: Array<E, D>) -> Tensor);

    /// Copies the elements into a row-major array, as in `let a: Array2<f32> = x.to_array()?`.
    ///
    /// `E` is as for [`to_vec`](Self::to_vec), and `D` is the number of dimensions or `IxDyn`.
    #[doc(alias = "numpy")]
    pub fn to_array<E: Element, D: Dimension>(&self) -> Result<Array<E, D>> {
        let dim: D = dim_of(&self.shape())?;
        Array::from_shape_vec(dim, self.to_vec()?).map_err(|error| unfit(&self.shape(), error))
    }
    must_form!(must_to_array = to_array[E: Element, D: Dimension](&self) -> Array<E, D>);
}

/// A size beyond `i64` stays too large, and does not turn negative.
pub(super) fn shape_of(sizes: &[usize]) -> Shape {
    let wide = |&size| i64::try_from(size).unwrap_or(i64::MAX);
    sizes.iter().map(wide).collect()
}

pub(super) fn dim_of<D: Dimension>(shape: &Shape) -> Result<D> {
    if let Some(wanted) = D::NDIM.filter(|&wanted| wanted != shape.len()) {
        let message = format!("expected {wanted} dimensions, but the shape is {shape}");
        return Err(Error::new(ErrorKind::Value, message));
    }
    let mut dim = D::zeros(shape.len());
    for (axis, &size) in shape.iter().enumerate() {
        dim[axis] = usize::try_from(size).map_err(|_| unfit(shape, "a dimension is ragged"))?;
    }
    Ok(dim)
}

pub(super) fn unfit(shape: &Shape, why: impl std::fmt::Display) -> Error {
    let message = format!("no array can have the shape {shape}: {why}");
    Error::new(ErrorKind::Value, message)
}
