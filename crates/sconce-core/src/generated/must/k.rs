// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `kaiser_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window(window_length: i64) -> Tensor {
        must(Self::kaiser_window(window_length))
    }

    /// Like `kaiser_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::KaiserWindowOptions,
        ) -> options::KaiserWindowOptions,
    ) -> Tensor {
        must(Self::kaiser_window_with(window_length, options))
    }

    /// Like `kaiser_window_beta`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta(
        window_length: i64,
        periodic: bool,
        beta: f64,
    ) -> Tensor {
        must(Self::kaiser_window_beta(window_length, periodic, beta))
    }

    /// Like `kaiser_window_beta_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta_with(
        window_length: i64,
        periodic: bool,
        beta: f64,
        options: impl FnOnce(
            options::KaiserWindowBetaOptions,
        ) -> options::KaiserWindowBetaOptions,
    ) -> Tensor {
        must(Self::kaiser_window_beta_with(window_length, periodic, beta, options))
    }

    /// Like `kaiser_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::kaiser_window_periodic(window_length, periodic))
    }

    /// Like `kaiser_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::KaiserWindowPeriodicOptions,
        ) -> options::KaiserWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::kaiser_window_periodic_with(window_length, periodic, options))
    }

    /// Like `kaiser_window_beta_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta_out(
        window_length: i64,
        periodic: bool,
        beta: f64,
        out: &mut Tensor,
    ) {
        must(Self::kaiser_window_beta_out(window_length, periodic, beta, out))
    }

    /// Like `kaiser_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::kaiser_window_out(window_length, out))
    }

    /// Like `kaiser_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::kaiser_window_periodic_out(window_length, periodic, out))
    }

    /// Like `kl_div`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kl_div(&self, target: &Tensor) -> Tensor {
        must(self.kl_div(target))
    }

    /// Like `kl_div_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kl_div_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::KlDivOptions) -> options::KlDivOptions,
    ) -> Tensor {
        must(self.kl_div_with(target, options))
    }

    /// Like `kron`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kron(&self, other: &Tensor) -> Tensor {
        must(self.kron(other))
    }

    /// Like `kron_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kron_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.kron_out(other, out))
    }

    /// Like `kthvalue`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue(&self, k: i64, dim: i64) -> (Tensor, Tensor) {
        must(self.kthvalue(k, dim))
    }

    /// Like `kthvalue_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(options::KthvalueOptions) -> options::KthvalueOptions,
    ) -> (Tensor, Tensor) {
        must(self.kthvalue_with(k, dim, options))
    }

    /// Like `kthvalue_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue_out(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.kthvalue_out(k, dim, values, indices))
    }

    /// Like `kthvalue_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::KthvalueOutOptions) -> options::KthvalueOutOptions,
    ) {
        must(self.kthvalue_out_with(k, dim, values, indices, options))
    }

    /// Like `l1_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_l1_loss(&self, target: &Tensor) -> Tensor {
        must(self.l1_loss(target))
    }

    /// Like `l1_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::L1LossOptions) -> options::L1LossOptions,
    ) -> Tensor {
        must(self.l1_loss_with(target, options))
    }

    /// Like `layer_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.layer_norm(normalized_shape, weight, bias))
    }

    /// Like `layer_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_layer_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::LayerNormOptions) -> options::LayerNormOptions,
    ) -> Tensor {
        must(self.layer_norm_with(normalized_shape, weight, bias, options))
    }

    /// Like `lcm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm(&self, other: &Tensor) -> Tensor {
        must(self.lcm(other))
    }

    /// Like `lcm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm_(&mut self, other: &Tensor) -> &mut Self {
        must(self.lcm_(other))
    }

    /// Like `lcm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.lcm_out(other, out))
    }

    /// Like `ldexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp(&self, other: &Tensor) -> Tensor {
        must(self.ldexp(other))
    }

    /// Like `ldexp_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp_(&mut self, other: &Tensor) -> &mut Self {
        must(self.ldexp_(other))
    }

    /// Like `ldexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.ldexp_out(other, out))
    }

    /// Like `le_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.le_scalar(other))
    }

    /// Like `le`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le(&self, other: &Tensor) -> Tensor {
        must(self.le(other))
    }

    /// Like `le_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.le_scalar_(other))
    }

    /// Like `le_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_(&mut self, other: &Tensor) -> &mut Self {
        must(self.le_(other))
    }

    /// Like `le_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.le_scalar_out(other, out))
    }

    /// Like `le_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.le_out(other, out))
    }

    /// Like `leaky_relu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu(&self) -> Tensor {
        must(self.leaky_relu())
    }

    /// Like `leaky_relu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_with(
        &self,
        options: impl FnOnce(options::LeakyReluOptions) -> options::LeakyReluOptions,
    ) -> Tensor {
        must(self.leaky_relu_with(options))
    }

    /// Like `leaky_relu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_(&mut self) -> &mut Self {
        must(self.leaky_relu_())
    }

    /// Like `leaky_relu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_with_(
        &mut self,
        options: impl FnOnce(
            options::LeakyReluInPlaceOptions,
        ) -> options::LeakyReluInPlaceOptions,
    ) -> &mut Self {
        must(self.leaky_relu_with_(options))
    }

    /// Like `leaky_relu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_out(&self, out: &mut Tensor) {
        must(self.leaky_relu_out(out))
    }

    /// Like `leaky_relu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LeakyReluOutOptions,
        ) -> options::LeakyReluOutOptions,
    ) {
        must(self.leaky_relu_out_with(out, options))
    }

    /// Like `lerp_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar(&self, end: &Tensor, weight: impl Into<Scalar>) -> Tensor {
        must(self.lerp_scalar(end, weight))
    }

    /// Like `lerp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp(&self, end: &Tensor, weight: &Tensor) -> Tensor {
        must(self.lerp(end, weight))
    }

    /// Like `lerp_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar_(
        &mut self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.lerp_scalar_(end, weight))
    }

    /// Like `lerp_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_(&mut self, end: &Tensor, weight: &Tensor) -> &mut Self {
        must(self.lerp_(end, weight))
    }

    /// Like `lerp_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar_out(
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.lerp_scalar_out(end, weight, out))
    }

    /// Like `lerp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_out(&self, end: &Tensor, weight: &Tensor, out: &mut Tensor) {
        must(self.lerp_out(end, weight, out))
    }

    /// Like `less_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.less_scalar(other))
    }

    /// Like `less`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less(&self, other: &Tensor) -> Tensor {
        must(self.less(other))
    }

    /// Like `less_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.less_scalar_(other))
    }

    /// Like `less_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_(&mut self, other: &Tensor) -> &mut Self {
        must(self.less_(other))
    }

    /// Like `less_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.less_scalar_out(other, out))
    }

    /// Like `less_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.less_out(other, out))
    }

    /// Like `less_equal_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.less_equal_scalar(other))
    }

    /// Like `less_equal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal(&self, other: &Tensor) -> Tensor {
        must(self.less_equal(other))
    }

    /// Like `less_equal_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.less_equal_scalar_(other))
    }

    /// Like `less_equal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_(&mut self, other: &Tensor) -> &mut Self {
        must(self.less_equal_(other))
    }

    /// Like `less_equal_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.less_equal_scalar_out(other, out))
    }

    /// Like `less_equal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.less_equal_out(other, out))
    }

    /// Like `lgamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma(&self) -> Tensor {
        must(self.lgamma())
    }

    /// Like `lgamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma_(&mut self) -> &mut Self {
        must(self.lgamma_())
    }

    /// Like `lgamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma_out(&self, out: &mut Tensor) {
        must(self.lgamma_out(out))
    }
}
