// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `baddbmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Tensor {
        must(self.baddbmm(batch1, batch2))
    }

    /// Like `baddbmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(options::BaddbmmOptions) -> options::BaddbmmOptions,
    ) -> Tensor {
        must(self.baddbmm_with(batch1, batch2, options))
    }

    /// Like `baddbmm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
    ) -> Tensor {
        must(self.baddbmm_dtype(batch1, batch2, out_dtype))
    }

    /// Like `baddbmm_dtype_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(
            options::BaddbmmDtypeOptions,
        ) -> options::BaddbmmDtypeOptions,
    ) -> Tensor {
        must(self.baddbmm_dtype_with(batch1, batch2, out_dtype, options))
    }

    /// Like `baddbmm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> &mut Self {
        must(self.baddbmm_(batch1, batch2))
    }

    /// Like `baddbmm_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(
            options::BaddbmmInPlaceOptions,
        ) -> options::BaddbmmInPlaceOptions,
    ) -> &mut Self {
        must(self.baddbmm_with_(batch1, batch2, options))
    }

    /// Like `baddbmm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_out(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.baddbmm_dtype_out(batch1, batch2, out_dtype, out))
    }

    /// Like `baddbmm_dtype_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BaddbmmDtypeOutOptions,
        ) -> options::BaddbmmDtypeOutOptions,
    ) {
        must(self.baddbmm_dtype_out_with(batch1, batch2, out_dtype, out, options))
    }

    /// Like `baddbmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_out(&self, batch1: &Tensor, batch2: &Tensor, out: &mut Tensor) {
        must(self.baddbmm_out(batch1, batch2, out))
    }

    /// Like `baddbmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::BaddbmmOutOptions) -> options::BaddbmmOutOptions,
    ) {
        must(self.baddbmm_out_with(batch1, batch2, out, options))
    }

    /// Like `bartlett_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window(window_length: i64) -> Tensor {
        must(Self::bartlett_window(window_length))
    }

    /// Like `bartlett_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::BartlettWindowOptions,
        ) -> options::BartlettWindowOptions,
    ) -> Tensor {
        must(Self::bartlett_window_with(window_length, options))
    }

    /// Like `bartlett_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::bartlett_window_periodic(window_length, periodic))
    }

    /// Like `bartlett_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::BartlettWindowPeriodicOptions,
        ) -> options::BartlettWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::bartlett_window_periodic_with(window_length, periodic, options))
    }

    /// Like `bartlett_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::bartlett_window_out(window_length, out))
    }

    /// Like `bartlett_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bartlett_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::bartlett_window_periodic_out(window_length, periodic, out))
    }

    /// Like `batch_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Tensor {
        must(
            self
                .batch_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
        )
    }

    /// Like `bernoulli`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli(&self) -> Tensor {
        must(self.bernoulli())
    }

    /// Like `bernoulli_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_with(
        &self,
        options: impl FnOnce(options::BernoulliOptions) -> options::BernoulliOptions,
    ) -> Tensor {
        must(self.bernoulli_with(options))
    }

    /// Like `bernoulli_p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p(&self, p: f64) -> Tensor {
        must(self.bernoulli_p(p))
    }

    /// Like `bernoulli_p_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_with(
        &self,
        p: f64,
        options: impl FnOnce(options::BernoulliPOptions) -> options::BernoulliPOptions,
    ) -> Tensor {
        must(self.bernoulli_p_with(p, options))
    }

    /// Like `bernoulli_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_tensor_(&mut self, p: &Tensor) -> &mut Self {
        must(self.bernoulli_tensor_(p))
    }

    /// Like `bernoulli_tensor_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_tensor_with_(
        &mut self,
        p: &Tensor,
        options: impl FnOnce(
            options::BernoulliTensorInPlaceOptions,
        ) -> options::BernoulliTensorInPlaceOptions,
    ) -> &mut Self {
        must(self.bernoulli_tensor_with_(p, options))
    }

    /// Like `bernoulli_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_(&mut self, p: f64) -> &mut Self {
        must(self.bernoulli_(p))
    }

    /// Like `bernoulli_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(
            options::BernoulliInPlaceOptions,
        ) -> options::BernoulliInPlaceOptions,
    ) -> &mut Self {
        must(self.bernoulli_with_(p, options))
    }

    /// Like `bernoulli_p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_out(&self, p: f64, out: &mut Tensor) {
        must(self.bernoulli_p_out(p, out))
    }

    /// Like `bernoulli_p_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_out_with(
        &self,
        p: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BernoulliPOutOptions,
        ) -> options::BernoulliPOutOptions,
    ) {
        must(self.bernoulli_p_out_with(p, out, options))
    }

    /// Like `bernoulli_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_out(&self, out: &mut Tensor) {
        must(self.bernoulli_out(out))
    }

    /// Like `bernoulli_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BernoulliOutOptions,
        ) -> options::BernoulliOutOptions,
    ) {
        must(self.bernoulli_out_with(out, options))
    }
}
