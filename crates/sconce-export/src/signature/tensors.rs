//! The public descriptions of the tensors that a program takes and returns.

use std::fmt;

use sconce_core::DType;

use super::Size;

macro_rules! descriptions {
    ($($(#[$doc:meta])+ $type:ident, $(#[$name:meta])+ name;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug)]
        pub struct $type {
            pub(super) name: String,
            pub(super) dtype: DType,
            pub(super) sizes: Vec<Size>,
        }

        impl $type {
            $(#[$name])+
            pub fn name(&self) -> &str {
                &self.name
            }

            /// The type of its elements.
            pub fn dtype(&self) -> DType {
                self.dtype
            }

            /// What each of its dimensions may be.
            pub fn sizes(&self) -> &[Size] {
                &self.sizes
            }
        }

        /// As in `name: int64 [s0, 128]`.
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let sizes = Vec::from_iter(self.sizes.iter().map(Size::to_string)).join(", ");
                write!(f, "{}: {} [{sizes}]", self.name, self.dtype)
            }
        }
    )+};
}

descriptions! {
    /// A tensor that a [`Program`](crate::export::Program) takes.
    Input,
    /// The argument of `forward`, with the way into its containers, as in `past[0]['keys']`.
    name;
    /// A tensor that a [`Program`](crate::export::Program) returns.
    Output,
    /// `output`, with the way into the result's containers, as in `output['logits']`.
    name;
}
