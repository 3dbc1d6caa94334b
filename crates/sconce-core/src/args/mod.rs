//! What the operators accept for lists and optional arguments.
//!
//! You never import or implement these traits; look here to see which types an argument takes.
//! Each optional one accepts exactly one `Option` type, so that a bare `None` needs no annotation.

// The modules that `sconce-gen` has written into users' crates call the hidden methods, so those are stable.

mod ints;
pub(crate) mod iterators;
mod optional;
mod scalars;
pub(crate) mod tensors;

pub(crate) use ints::to_shape;
pub use ints::{IntList, OptionalIntList};
pub use iterators::IntoTensorList;
pub use optional::{OptionalRef, OptionalTensorMut};
pub use scalars::{OptionalFloatList, OptionalScalar, ScalarList};
pub(crate) use sealed::Sealed;
pub use tensors::{OptionalTensorList, TensorList};
pub(crate) use tensors::{raw_tensors_mut, to_tensors};

pub use crate::convert::Target;
pub use crate::host_data::{NestedVec, TensorData};

pub(crate) mod sealed {
    use crate::{Generator, Scalar, Shape, Tensor};

    /// Keeps a trait from being implemented outside sconce.
    pub trait Sealed {}

    impl<T: Sealed + ?Sized> Sealed for &T {}
    impl<T: Sealed + ?Sized> Sealed for &mut T {}
    impl<T: Sealed> Sealed for Option<T> {}
    impl<T: Sealed> Sealed for [T] {}
    impl<T: Sealed> Sealed for Vec<T> {}
    impl<T: Sealed, const N: usize> Sealed for [T; N] {}
    impl Sealed for Generator {}
    impl Sealed for Scalar {}
    impl Sealed for Shape {}
    impl Sealed for Tensor {}
    impl Sealed for String {}
    impl Sealed for isize {}
    impl Sealed for str {}
    impl Sealed for usize {}

    /// A parameter or a buffer, or a reference to one.
    pub trait HoldsTensor: Sealed {
        /// The tensor that it reads as.
        fn tensor(&self) -> &Tensor;
    }
}
