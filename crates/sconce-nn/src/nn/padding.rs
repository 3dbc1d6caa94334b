//! Layers that widen the last dimensions of their input.

use sconce_core::args::IntList;
use sconce_core::{PadMode, Result, Shape, Tensor};

use super::declare::to_shape;
use super::{Forward, Module};

members!(ReflectionPad("padding" = "1"):
    ReflectionPad1d = 1, ReflectionPad2d = 2, ReflectionPad3d = 3);
members!(ReplicationPad("padding" = "1"):
    ReplicationPad1d = 1, ReplicationPad2d = 2, ReplicationPad3d = 3);
members!(CircularPad("padding" = "1"):
    CircularPad1d = 1, CircularPad2d = 2, CircularPad3d = 3);
members!(ConstantPad("padding, value" = "1, 0.5"):
    ConstantPad1d = 1, ConstantPad2d = 2, ConstantPad3d = 3);
members!(ZeroPad("padding" = "1"):
    ZeroPad1d = 1, ZeroPad2d = 2, ZeroPad3d = 3);

macro_rules! paddings {
    ($($(#[$doc:meta])+ $name:ident($mode:ident $(, $value:ident)?);)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        pub struct $name<const N: usize> {
            padding: Shape,
            $($value: f64,)?
        }

        impl<const N: usize> $name<N> {
            /// Makes one. `padding` is one number for all sides, or a pair for each dimension
            /// starting at the last: for images `[left, right, top, bottom]`.
            pub fn new(padding: impl IntList<1> $(, $value: f64)?) -> Result<Self> {
                Ok(Self { padding: sides::<N>(to_shape(padding))?, $($value)? })
            }
        }

        impl<const N: usize> Forward for $name<N> {
            fn forward(&self, x: &Tensor) -> Result<Tensor> {
                x.pad_with(&self.padding, |o| o.mode(PadMode::$mode)$(.value(self.$value))?)
            }
        }
    )+};
}

paddings! {
    /// Pads with a mirror image of the input, in which the edge is not repeated.
    ReflectionPad(Reflect);
    /// Pads by repeating the edge.
    ReplicationPad(Replicate);
    /// Pads each side with the elements at the opposite one.
    CircularPad(Circular);
    /// Pads with one value.
    ConstantPad(Constant, value);
    /// Pads with zeros.
    ZeroPad(Constant);
}

fn sides<const N: usize>(padding: Shape) -> Result<Shape> {
    ensure!(
        [1, 2 * N].contains(&padding.len()),
        "`padding` needs 1 or {} values, but is {padding}",
        2 * N
    );
    Ok(padding.iter().copied().cycle().take(2 * N).collect())
}
