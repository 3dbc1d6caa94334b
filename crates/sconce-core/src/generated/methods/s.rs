// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Makes a zero-dimensional tensor holding `s`. It has the default float dtype unless told otherwise, even for an integer `s`.
    ///
    /// `scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`scalar_tensor_with`](Self::scalar_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn scalar_tensor(s: impl Into<Scalar>) -> Result<Tensor> {
        Self::scalar_tensor_with(s, identity)
    }

    /// Like [`scalar_tensor`](Self::scalar_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_tensor(s: impl Into<Scalar>) -> Tensor {
        must(Self::scalar_tensor(s))
    }

    /// Like [`scalar_tensor`](Self::scalar_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn scalar_tensor_with(
        s: impl Into<Scalar>,
        options: impl FnOnce(
            options::ScalarTensorOptions,
        ) -> options::ScalarTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::ScalarTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scalar_tensor,
                (
                    s.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`scalar_tensor_with`](Self::scalar_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_tensor_with(
        s: impl Into<Scalar>,
        options: impl FnOnce(
            options::ScalarTensorOptions,
        ) -> options::ScalarTensorOptions,
    ) -> Tensor {
        must(Self::scalar_tensor_with(s, options))
    }

    /// Makes a zero-dimensional tensor holding `s`. It has the default float dtype unless told otherwise, even for an integer `s`. Writes to `out`.
    ///
    /// `scalar_tensor.out(Scalar s, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "scalar_tensor")]
    #[doc(alias = "scalar_tensor.out")]
    #[inline]
    pub fn scalar_tensor_out(s: impl Into<Scalar>, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::scalar_tensor_out, (s.into().raw(), out.raw_mut())) }
    }

    /// Like [`scalar_tensor_out`](Self::scalar_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_tensor_out(s: impl Into<Scalar>, out: &mut Tensor) {
        must(Self::scalar_tensor_out(s, out))
    }
}
