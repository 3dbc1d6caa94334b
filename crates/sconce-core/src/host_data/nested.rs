//! Nested arrays and vectors, as the data of a tensor.

use half::{bf16, f16};
use num_complex::Complex;

use super::reserve;
use crate::args::Sealed;
use crate::{Element, Error, ErrorKind, Result};

/// What [`Tensor::new`](crate::Tensor::new) copies: an [`Element`]; arrays, slices and vectors of
/// them, nested to any depth; an `ndarray` array; or a reference to any of these.
#[diagnostic::on_unimplemented(
    message = "a tensor cannot be made from `{Self}`",
    note = "pass a number, or nested arrays or vectors of one element type; `usize` is not one"
)]
pub trait TensorData: Sealed {
    /// The type of the innermost values.
    type Element: Element;

    /// Appends the shape, going by the first row at each depth. An empty list has no first row.
    #[doc(hidden)]
    fn measure(data: Option<&Self>, shape: &mut Vec<i64>);

    /// Checks that every row has the sizes of `shape` from `dim` on.
    #[doc(hidden)]
    fn check(&self, shape: &[i64], dim: usize) -> Result<()>;

    /// Passes on all elements in row-major order, in runs that are as long as possible.
    #[doc(hidden)]
    fn runs(&self, sink: &mut impl FnMut(&[Self::Element]));

    /// The list itself, if these are elements and not rows.
    #[doc(hidden)]
    fn as_elements(_list: &[Self]) -> Option<&[Self::Element]>
    where
        Self: Sized,
    {
        None
    }
}

/// What [`Tensor::to_list`](crate::Tensor::to_list) makes: an [`Element`] inside one `Vec` for each
/// dimension, such as `Vec<Vec<f32>>` for a matrix.
pub trait NestedVec: Sized + Sealed {
    /// The type of the innermost values.
    type Element: Element;

    #[doc(hidden)]
    const DEPTH: usize;

    /// Splits `elements` into `len` values, each of which has `shape`.
    #[doc(hidden)]
    fn split(elements: &[Self::Element], len: usize, shape: &[i64]) -> Result<Vec<Self>>;
}

macro_rules! elements {
    ($($type:ty),+) => {$(
        impl TensorData for $type {
            type Element = Self;

            fn measure(_: Option<&Self>, _: &mut Vec<i64>) {}

            fn check(&self, _: &[i64], _: usize) -> Result<()> {
                Ok(())
            }

            fn runs(&self, sink: &mut impl FnMut(&[Self])) {
                sink(&[*self]);
            }

            #[inline]
            fn as_elements(list: &[Self]) -> Option<&[Self]> {
                Some(list)
            }
        }

        impl NestedVec for $type {
            type Element = Self;
            const DEPTH: usize = 0;

            #[inline]
            fn split(elements: &[Self], len: usize, _: &[i64]) -> Result<Vec<Self>> {
                let mut list = reserve(len)?;
                list.extend_from_slice(elements);
                Ok(list)
            }
        }
    )+};
}

elements!(bool, u8, u16, u32, u64, i8, i16, i32, i64);
elements!(f16, bf16, f32, f64);
elements!(Complex<f16>, Complex<bf16>, Complex<f32>, Complex<f64>);

impl<T: NestedVec> NestedVec for Vec<T> {
    type Element = T::Element;
    const DEPTH: usize = T::DEPTH + 1;

    fn split(elements: &[T::Element], len: usize, shape: &[i64]) -> Result<Vec<Self>> {
        let each = elements.len().checked_div(len).unwrap_or(0);
        let mut rows = reserve(len)?;
        for row in 0..len {
            let elements = &elements[row * each..][..each];
            rows.push(T::split(elements, shape[0] as usize, &shape[1..])?);
        }
        Ok(rows)
    }
}

impl<T: TensorData + ?Sized> TensorData for &T {
    type Element = T::Element;

    fn measure(data: Option<&Self>, shape: &mut Vec<i64>) {
        T::measure(data.copied(), shape);
    }

    fn check(&self, shape: &[i64], dim: usize) -> Result<()> {
        T::check(self, shape, dim)
    }

    fn runs(&self, sink: &mut impl FnMut(&[T::Element])) {
        T::runs(self, sink);
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty, $len_if_absent:expr;)+) => {$(
        impl<T: TensorData, $($generics)*> TensorData for $list {
            type Element = T::Element;

            fn measure(data: Option<&Self>, shape: &mut Vec<i64>) {
                shape.push(data.map_or($len_if_absent, |list| list.len()) as i64);
                T::measure(data.and_then(|list| list.first()), shape);
            }

            fn check(&self, shape: &[i64], dim: usize) -> Result<()> {
                check_len(self.len(), shape, dim)?;
                if T::as_elements(self).is_some() {
                    return Ok(());
                }
                self.iter().try_for_each(|row| row.check(shape, dim + 1))
            }

            fn runs(&self, sink: &mut impl FnMut(&[T::Element])) {
                match T::as_elements(self) {
                    Some(elements) => sink(elements),
                    None => self.iter().for_each(|row| row.runs(sink)),
                }
            }
        }
    )+};
}

lists! {
    [const N: usize] [T; N], N;
    [] [T], 0;
    [] Vec<T>, 0;
}

pub(super) fn check_len(len: usize, shape: &[i64], dim: usize) -> Result<()> {
    let expected = shape[dim];
    if len as i64 == expected {
        return Ok(());
    }
    let message = format!(
        "the data is ragged: along dimension {dim}, the first row has length {expected} and \
         another has length {len}"
    );
    Err(Error::new(ErrorKind::Value, message))
}
