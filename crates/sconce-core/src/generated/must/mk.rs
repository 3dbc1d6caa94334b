// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `mm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm(&self, mat2: &Tensor) -> Tensor {
        must(self.mm(mat2))
    }

    /// Like `mm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Tensor {
        must(self.mm_dtype(mat2, out_dtype))
    }

    /// Like `mm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_dtype_out(&self, mat2: &Tensor, out_dtype: DType, out: &mut Tensor) {
        must(self.mm_dtype_out(mat2, out_dtype, out))
    }

    /// Like `mm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_out(&self, mat2: &Tensor, out: &mut Tensor) {
        must(self.mm_out(mat2, out))
    }

    /// Like `mode`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode(&self) -> (Tensor, Tensor) {
        must(self.mode())
    }

    /// Like `mode_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_with(
        &self,
        options: impl FnOnce(options::ModeOptions) -> options::ModeOptions,
    ) -> (Tensor, Tensor) {
        must(self.mode_with(options))
    }

    /// Like `mode_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_out(&self, values: &mut Tensor, indices: &mut Tensor) {
        must(self.mode_out(values, indices))
    }

    /// Like `mode_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_out_with(
        &self,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::ModeOutOptions) -> options::ModeOutOptions,
    ) {
        must(self.mode_out_with(values, indices, options))
    }

    /// Like `moveaxis`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_moveaxis(&self, source: i64, destination: i64) -> Tensor {
        must(self.moveaxis(source, destination))
    }

    /// Like `moveaxis_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_moveaxis_list(
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Tensor {
        must(self.moveaxis_list(source, destination))
    }

    /// Like `movedim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_movedim(&self, source: i64, destination: i64) -> Tensor {
        must(self.movedim(source, destination))
    }

    /// Like `movedim_list`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_movedim_list(
        &self,
        source: impl IntList,
        destination: impl IntList,
    ) -> Tensor {
        must(self.movedim_list(source, destination))
    }

    /// Like `mse_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss(&self, target: &Tensor) -> Tensor {
        must(self.mse_loss(target))
    }

    /// Like `mse_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::MseLossOptions) -> options::MseLossOptions,
    ) -> Tensor {
        must(self.mse_loss_with(target, options))
    }

    /// Like `mse_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.mse_loss_out(target, out))
    }

    /// Like `mse_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mse_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::MseLossOutOptions) -> options::MseLossOutOptions,
    ) {
        must(self.mse_loss_out_with(target, out, options))
    }

    /// Like `msort`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_msort(&self) -> Tensor {
        must(self.msort())
    }

    /// Like `msort_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_msort_out(&self, out: &mut Tensor) {
        must(self.msort_out(out))
    }

    /// Like `mt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mt(&self) -> Tensor {
        must(self.mt())
    }

    /// Like `mul_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.mul_scalar(other))
    }

    /// Like `mul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul(&self, other: &Tensor) -> Tensor {
        must(self.mul(other))
    }

    /// Like `mul_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.mul_scalar_(other))
    }

    /// Like `mul_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_(&mut self, other: &Tensor) -> &mut Self {
        must(self.mul_(other))
    }

    /// Like `mul_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.mul_scalar_out(other, out))
    }

    /// Like `mul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.mul_out(other, out))
    }

    /// Like `multi_margin_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.multi_margin_loss(target))
    }

    /// Like `multi_margin_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::MultiMarginLossOptions,
        ) -> options::MultiMarginLossOptions,
    ) -> Tensor {
        must(self.multi_margin_loss_with(target, options))
    }

    /// Like `multi_margin_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.multi_margin_loss_out(target, out))
    }

    /// Like `multi_margin_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multi_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultiMarginLossOutOptions,
        ) -> options::MultiMarginLossOutOptions,
    ) {
        must(self.multi_margin_loss_out_with(target, out, options))
    }

    /// Like `multilabel_margin_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss(&self, target: &Tensor) -> Tensor {
        must(self.multilabel_margin_loss(target))
    }

    /// Like `multilabel_margin_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::MultilabelMarginLossOptions,
        ) -> options::MultilabelMarginLossOptions,
    ) -> Tensor {
        must(self.multilabel_margin_loss_with(target, options))
    }

    /// Like `multilabel_margin_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.multilabel_margin_loss_out(target, out))
    }

    /// Like `multilabel_margin_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multilabel_margin_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultilabelMarginLossOutOptions,
        ) -> options::MultilabelMarginLossOutOptions,
    ) {
        must(self.multilabel_margin_loss_out_with(target, out, options))
    }

    /// Like `multinomial`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial(&self, num_samples: i64) -> Tensor {
        must(self.multinomial(num_samples))
    }

    /// Like `multinomial_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_with(
        &self,
        num_samples: i64,
        options: impl FnOnce(options::MultinomialOptions) -> options::MultinomialOptions,
    ) -> Tensor {
        must(self.multinomial_with(num_samples, options))
    }

    /// Like `multinomial_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_out(&self, num_samples: i64, out: &mut Tensor) {
        must(self.multinomial_out(num_samples, out))
    }

    /// Like `multinomial_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_out_with(
        &self,
        num_samples: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultinomialOutOptions,
        ) -> options::MultinomialOutOptions,
    ) {
        must(self.multinomial_out_with(num_samples, out, options))
    }

    /// Like `multiply_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.multiply_scalar(other))
    }

    /// Like `multiply`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply(&self, other: &Tensor) -> Tensor {
        must(self.multiply(other))
    }

    /// Like `multiply_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.multiply_scalar_(other))
    }

    /// Like `multiply_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_(&mut self, other: &Tensor) -> &mut Self {
        must(self.multiply_(other))
    }

    /// Like `multiply_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.multiply_out(other, out))
    }

    /// Like `mv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mv(&self, vec: &Tensor) -> Tensor {
        must(self.mv(vec))
    }

    /// Like `mv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mv_out(&self, vec: &Tensor, out: &mut Tensor) {
        must(self.mv_out(vec, out))
    }

    /// Like `mvlgamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma(&self, p: i64) -> Tensor {
        must(self.mvlgamma(p))
    }

    /// Like `mvlgamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma_(&mut self, p: i64) -> &mut Self {
        must(self.mvlgamma_(p))
    }

    /// Like `mvlgamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma_out(&self, p: i64, out: &mut Tensor) {
        must(self.mvlgamma_out(p, out))
    }
}
