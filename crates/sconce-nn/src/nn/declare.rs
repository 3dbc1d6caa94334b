//! What the layers share: macros that declare them, and small helpers for their settings.

use sconce_core::args::{IntList, OptionalRef};
use sconce_core::sharing::blank;
use sconce_core::{DType, Device, Result, Shape, Tensor};

use super::Buffer;
use super::utils::skip::is_skipping;

/// Declares a layer's `new`, which calls its `new_with` and changes no option.
macro_rules! plain_new {
    ($(#[$doc:meta])* $($argument:ident: $type:ty),*) => {
        $(#[$doc])*
        /// Makes one with PyTorch's default options.
        #[inline]
        pub fn new($($argument: $type),*) -> sconce_core::Result<Self> {
            Self::new_with($($argument,)* |options| options)
        }
    };
}

/// Like `options!`, for a layer with tensors: it adds `device` and `dtype`, and `factory()`.
macro_rules! tensor_options {
    ($(#[$meta:meta])* pub struct $name:ident $(<const $n:ident>)? { $($fields:tt)* }) => {
        options! {
            $(#[$meta])*
            pub struct $name $(<const $n>)? {
                $($fields)*
                /// Where the layer's tensors are made. The default is the CPU.
                device: sconce_core::Device = sconce_core::Device::Cpu,
                /// Their dtype. The default is `default_dtype()`.
                dtype: sconce_core::DType = sconce_core::default_dtype(),
            }
        }

        impl $(<const $n: usize>)? $name $(<$n>)? {
            #[inline]
            pub(super) fn factory(&self) -> $crate::nn::declare::Factory {
                $crate::nn::declare::Factory {
                    device: self.device,
                    dtype: self.dtype,
                }
            }
        }
    };
}

/// Declares a layer that is nothing but its options, with `new` and `new_with`.
///
/// The options that follow `buffers` are tensors in its state dict, and the block after `check`
/// may refuse a setting with `ensure!`.
macro_rules! stateless {
    (
        $(#[$meta:meta])*
        pub struct $name:ident($options:ident) { $($fields:tt)* }
        $(buffers($($buffer:ident),+))?
        $(check |$o:ident| $check:block)?
    ) => {
        options! {
            #[doc = concat!("The options of [`", stringify!($name), "`].")]
            pub struct $options { $($fields)* }
        }

        $(#[$meta])*
        #[derive(Clone, Debug)]
        pub struct $name {
            options: $options,
        }

        impl $name {
            plain_new!();

            /// Like [`new`](Self::new), with a closure that sets the options.
            pub fn new_with(
                options: impl FnOnce($options) -> $options,
            ) -> sconce_core::Result<Self> {
                let options = options($options::default());
                $(
                    let $o = &options;
                    $check
                )?
                Ok(Self { options })
            }
        }

        impl $crate::nn::Module for $name {
            #[inline]
            fn fields<'a>(&'a self, _fields: &mut $crate::nn::Fields<'a>) {
                $($(_fields.add(stringify!($buffer), &self.options.$buffer);)+)?
            }
        }
    };
}

/// Declares layers that are a function of their input alone.
macro_rules! without_options {
    ($($(#[$doc:meta])+ $name:ident: |$x:ident| $body:expr;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        #[non_exhaustive]
        pub struct $name {}

        impl $name {
            /// Makes one.
            pub fn new() -> Result<Self> {
                Ok(Self {})
            }
        }

        impl Forward for $name {
            fn forward(&self, $x: &Tensor) -> Result<Tensor> {
                $body
            }
        }
    )+};
}

/// Declares layers that are a function of their input and of the arguments of `new`. An argument
/// may be followed by the least that it can be.
macro_rules! with_arguments {
    ($($(#[$doc:meta])+ $name:ident($($argument:ident: $type:ty $(= $least:literal..)?),+): |$x:ident| $body:expr;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        pub struct $name {
            $($argument: $type,)+
        }

        impl $name {
            /// Makes one.
            #[inline]
            pub fn new($($argument: $type),+) -> Result<Self> {
                $($($crate::nn::declare::check_at_least(stringify!($argument), $argument, $least)?;)?)+
                Ok(Self { $($argument),+ })
            }
        }

        impl Forward for $name {
            #[inline]
            fn forward(&self, $x: &Tensor) -> Result<Tensor> {
                let Self { $($argument),+ } = *self;
                $body
            }
        }
    )+};
}

/// Implements `Forward` as an expression of the layer's `options` and the input.
macro_rules! forward {
    ($($name:ident $(<$n:ident>)?: |$options:pat_param, $x:ident| $body:expr;)+) => {$(
        impl $(<const $n: usize>)? $crate::nn::Forward for $name $(<$n>)? {
            #[inline]
            fn forward(
                &self,
                $x: &sconce_core::Tensor,
            ) -> sconce_core::Result<sconce_core::Tensor> {
                let $options = &self.options;
                $body
            }
        }
    )+};
}

/// Names the members of a family that is generic over its number of spatial dimensions. The strings
/// hold the arguments of `new`, and their values in each one's example.
macro_rules! members {
    ($family:ident($arguments:literal = $values:literal): $($name:ident = $n:literal),+) => {$(
        #[doc = concat!("[`", stringify!($family), "`] over ", $n, "-D input.")]
        #[doc = ""]
        #[doc = concat!("Make one with `new(", $arguments, ")`:")]
        #[doc = "```no_run"]
        #[doc = "# use sconce_nn::nn;"]
        #[doc = concat!("let layer = nn::", stringify!($name), "::new(", $values, ")?;")]
        #[doc = "# Ok::<(), sconce_core::Error>(())"]
        #[doc = "```"]
        pub type $name = $family<$n>;
    )+};
}

/// Calls the operator for `N` spatial dimensions.
macro_rules! by_rank {
    ($x:ident.[$one:ident, $two:ident, $three:ident] $arguments:tt) => {
        match N {
            1 => $x.$one $arguments,
            2 => $x.$two $arguments,
            _ => $x.$three $arguments,
        }
    };
}

/// Where and as what a layer makes its tensors.
#[derive(Clone, Copy)]
pub(super) struct Factory {
    pub device: Device,
    pub dtype: DType,
}

impl Factory {
    pub fn empty(self, shape: impl IntList) -> Result<Tensor> {
        if is_skipping() && self.device == Device::Cpu {
            return blank(shape, self.dtype);
        }
        Tensor::empty_with(shape, |o| o.device(self.device).dtype(self.dtype))
    }

    pub fn full(self, shape: impl IntList, value: f64) -> Result<Tensor> {
        Tensor::full_with(shape, value, |o| o.device(self.device).dtype(self.dtype))
    }

    /// Uniform within one over the root of `fan`, as PyTorch starts most biases.
    pub fn uniform(self, shape: impl IntList, fan: i64) -> Result<Tensor> {
        let bound = if fan > 0 {
            1. / (fan as f64).sqrt()
        } else {
            0.
        };
        let mut tensor = self.empty(shape)?;
        super::init::uniform_(&mut tensor, -bound, bound)?;
        Ok(tensor)
    }
}

pub(super) fn to_shape<const N: usize>(sizes: impl IntList<N>) -> Shape {
    Shape::from(sizes.ints().as_ref())
}

/// Checks that a setting has one value for each of `N` dimensions, and none below `least`.
pub(super) fn check_sizes<const N: usize>(name: &str, sizes: &Shape, least: i64) -> Result<()> {
    const { assert!(N >= 1 && N <= 3, "a layer has 1, 2 or 3 spatial dimensions") };
    ensure!(
        sizes.len() == N,
        "`{name}` needs 1 or {N} values, but is {sizes}"
    );
    ensure!(
        sizes.iter().all(|size| *size >= least),
        "`{name}` must be at least {least}, but is {sizes}"
    );
    Ok(())
}

#[inline]
pub(super) fn check_at_least(name: &str, value: i64, least: i64) -> Result<()> {
    ensure!(
        value >= least,
        "`{name}` must be at least {least}, but is {value}"
    );
    Ok(())
}

#[inline]
pub(super) fn check_probability(name: &str, value: f64) -> Result<()> {
    ensure!(
        (0. ..=1.).contains(&value),
        "`{name}` must be between 0 and 1, but is {value}"
    );
    Ok(())
}

#[inline]
pub(super) fn check_not_negative(name: &str, value: f64) -> Result<()> {
    ensure!(value >= 0., "`{name}` must not be negative, but is {value}");
    Ok(())
}

/// The product of two sizes, which a careless setting could overflow.
#[inline]
pub(super) fn times(a: i64, b: i64) -> i64 {
    a.saturating_mul(b)
}

/// A tensor that an option holds, without a copy.
pub(super) fn hold(tensor: impl OptionalRef<Tensor>) -> Option<Buffer> {
    tensor
        .optional()
        .map(|tensor| Buffer::setting(tensor.shallow_clone()))
}
