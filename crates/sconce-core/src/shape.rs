//! A short list of integers that needs no allocation.

use std::fmt;
use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

const INLINE: usize = 6;

/// The sizes of a tensor's dimensions. It reads as a slice, and operators take it as a list.
///
/// It is a copy, so it stays as it is when the tensor changes. Up to six sizes are stored inline.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Shape(SmallVec<[i64; INLINE]>);

impl Shape {
    /// Makes one from lengths, as in `Tensor::zeros(Shape::of([batch.len(), 3]))`.
    pub fn of(lengths: impl IntoIterator<Item = usize>) -> Self {
        lengths
            .into_iter()
            .map(|it| it.try_into().unwrap_or(i64::MAX))
            .collect()
    }
}

impl Deref for Shape {
    type Target = [i64];

    #[inline]
    fn deref(&self) -> &[i64] {
        &self.0
    }
}

impl DerefMut for Shape {
    #[inline]
    fn deref_mut(&mut self) -> &mut [i64] {
        &mut self.0
    }
}

impl AsRef<[i64]> for Shape {
    #[inline]
    fn as_ref(&self) -> &[i64] {
        self
    }
}

impl From<&[i64]> for Shape {
    #[inline]
    fn from(sizes: &[i64]) -> Self {
        if sizes.len() > INLINE {
            return Self(sizes.into());
        }
        // A copy of fixed length is a few moves, where one of any length calls `memcpy`.
        let padded = std::array::from_fn(|dim| sizes.get(dim).copied().unwrap_or(0));
        Self(SmallVec::from_buf_and_len(padded, sizes.len()))
    }
}

impl<const N: usize> From<[i64; N]> for Shape {
    #[inline]
    fn from(sizes: [i64; N]) -> Self {
        Self::from(sizes.as_slice())
    }
}

impl From<Vec<i64>> for Shape {
    fn from(sizes: Vec<i64>) -> Self {
        Self(sizes.into())
    }
}

impl FromIterator<i64> for Shape {
    fn from_iter<I: IntoIterator<Item = i64>>(sizes: I) -> Self {
        Self(sizes.into_iter().collect())
    }
}

impl From<Shape> for Vec<i64> {
    fn from(shape: Shape) -> Self {
        shape.0.into_vec()
    }
}

impl IntoIterator for Shape {
    type Item = i64;
    type IntoIter = std::vec::IntoIter<i64>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from(self).into_iter()
    }
}

impl<'a> IntoIterator for &'a Shape {
    type Item = &'a i64;
    type IntoIter = std::slice::Iter<'a, i64>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

macro_rules! comparisons {
    ($([$($generics:tt)*] $list:ty;)+) => {$(
        impl<$($generics)*> PartialEq<$list> for Shape {
            #[inline]
            fn eq(&self, other: &$list) -> bool {
                self[..] == other[..]
            }
        }
    )+};
}

comparisons! {
    [const N: usize] [i64; N];
    [] [i64];
    [] &[i64];
    [] Vec<i64>;
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", &self[..])
    }
}

/// Prints as `[2, 3]`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
