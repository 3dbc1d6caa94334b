//! Lets parameters and buffers stand in a list of tensors, and for an optional one.

use sconce_core::{HoldsTensor, Sealed, Tensor};

use super::{Buffer, Parameter};

impl Sealed for Parameter {}
impl Sealed for Buffer {}

macro_rules! holders {
    ($($type:ty),+) => {$(
        impl HoldsTensor for $type {
            #[inline]
            fn tensor(&self) -> &Tensor {
                self
            }
        }
    )+};
}

holders!(Parameter, &Parameter, Buffer, &Buffer);
