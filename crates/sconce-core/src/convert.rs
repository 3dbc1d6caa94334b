//! Moves a tensor to another device, dtype or memory format.

use crate::args::Sealed;
use crate::call::must_form;
use crate::options::ToDtypeLayoutOptions;
use crate::{DType, Device, MemoryFormat, Result, Tensor};

/// What [`Tensor::to`] takes: a [`Device`], a [`DType`], a [`MemoryFormat`], or a pair of them.
#[diagnostic::on_unimplemented(
    message = "a tensor cannot be converted to `{Self}`",
    note = "pass a `Device`, a `DType`, a `MemoryFormat` or a pair such as `(device, dtype)`"
)]
pub trait Target: Copy + Sealed {
    #[doc(hidden)]
    fn aim(self, options: ToDtypeLayoutOptions) -> ToDtypeLayoutOptions;
}

macro_rules! targets {
    ($($type:ty => $setter:ident,)+) => {$(
        impl Sealed for $type {}

        impl Target for $type {
            #[inline]
            fn aim(self, options: ToDtypeLayoutOptions) -> ToDtypeLayoutOptions {
                options.$setter(self)
            }
        }
    )+};
}

targets! {
    Device => device,
    DType => dtype,
    MemoryFormat => memory_format,
}

impl<A: Target, B: Target> Sealed for (A, B) {}

impl<A: Target, B: Target> Target for (A, B) {
    #[inline]
    fn aim(self, options: ToDtypeLayoutOptions) -> ToDtypeLayoutOptions {
        self.1.aim(self.0.aim(options))
    }
}

/// # Moving
impl Tensor {
    /// Converts to a device, a dtype or a memory format, or to two at once, as in
    /// `x.to((Device::Cuda(0), DType::F16))`.
    ///
    /// If nothing has to change, the result is this very tensor and not a copy.
    ///
    /// ```
    /// let x = Tensor::new([1.5f32, -2.5])?;
    /// assert_eq!(x.to(DType::I64)?.to_vec::<i64>()?, [1, -2]);
    /// ```
    #[doc(alias(
        "float",
        "double",
        "half",
        "bfloat16",
        "long",
        "int",
        "bool",
        "cpu",
        "cuda",
        "type",
        "to_kind",
        "to_device"
    ))]
    #[inline]
    pub fn to(&self, target: impl Target) -> Result<Tensor> {
        self.to_dtype_layout_with(|o| target.aim(o))
    }
    must_form!(must_to = to(&self, target: impl Target) -> Tensor);

    /// Like [`to`](Self::to), with a closure that sets `non_blocking` or `copy`.
    #[inline]
    pub fn to_with(
        &self,
        target: impl Target,
        options: impl FnOnce(ToDtypeLayoutOptions) -> ToDtypeLayoutOptions,
    ) -> Result<Tensor> {
        self.to_dtype_layout_with(|o| options(target.aim(o)))
    }
    must_form!(must_to_with = to_with(
        &self, target: impl Target, options: impl FnOnce(ToDtypeLayoutOptions) -> ToDtypeLayoutOptions
    ) -> Tensor);
}
