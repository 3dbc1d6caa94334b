// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `scalar_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_tensor(s: impl Into<Scalar>) -> Tensor {
        must(Self::scalar_tensor(s))
    }

    /// Like `scalar_tensor_with`, but panics on an error.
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

    /// Like `scalar_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_tensor_out(s: impl Into<Scalar>, out: &mut Tensor) {
        must(Self::scalar_tensor_out(s, out))
    }
}
