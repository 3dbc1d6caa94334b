// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `hamming_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window(window_length: i64) -> Tensor {
        must(Self::hamming_window(window_length))
    }

    /// Like `hamming_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::HammingWindowOptions,
        ) -> options::HammingWindowOptions,
    ) -> Tensor {
        must(Self::hamming_window_with(window_length, options))
    }

    /// Like `hamming_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::hamming_window_periodic(window_length, periodic))
    }

    /// Like `hamming_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::HammingWindowPeriodicOptions,
        ) -> options::HammingWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::hamming_window_periodic_with(window_length, periodic, options))
    }

    /// Like `hamming_window_periodic_alpha`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha(
        window_length: i64,
        periodic: bool,
        alpha: f64,
    ) -> Tensor {
        must(Self::hamming_window_periodic_alpha(window_length, periodic, alpha))
    }

    /// Like `hamming_window_periodic_alpha_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_with(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        options: impl FnOnce(
            options::HammingWindowPeriodicAlphaOptions,
        ) -> options::HammingWindowPeriodicAlphaOptions,
    ) -> Tensor {
        must(
            Self::hamming_window_periodic_alpha_with(
                window_length,
                periodic,
                alpha,
                options,
            ),
        )
    }

    /// Like `hamming_window_periodic_alpha_beta`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
    ) -> Tensor {
        must(
            Self::hamming_window_periodic_alpha_beta(
                window_length,
                periodic,
                alpha,
                beta,
            ),
        )
    }

    /// Like `hamming_window_periodic_alpha_beta_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta_with(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        options: impl FnOnce(
            options::HammingWindowPeriodicAlphaBetaOptions,
        ) -> options::HammingWindowPeriodicAlphaBetaOptions,
    ) -> Tensor {
        must(
            Self::hamming_window_periodic_alpha_beta_with(
                window_length,
                periodic,
                alpha,
                beta,
                options,
            ),
        )
    }

    /// Like `hamming_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::hamming_window_out(window_length, out))
    }

    /// Like `hamming_window_periodic_alpha_beta_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_beta_out(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        out: &mut Tensor,
    ) {
        must(
            Self::hamming_window_periodic_alpha_beta_out(
                window_length,
                periodic,
                alpha,
                beta,
                out,
            ),
        )
    }

    /// Like `hamming_window_periodic_alpha_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_alpha_out(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        out: &mut Tensor,
    ) {
        must(
            Self::hamming_window_periodic_alpha_out(window_length, periodic, alpha, out),
        )
    }

    /// Like `hamming_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hamming_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::hamming_window_periodic_out(window_length, periodic, out))
    }

    /// Like `hann_window`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window(window_length: i64) -> Tensor {
        must(Self::hann_window(window_length))
    }

    /// Like `hann_window_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_with(
        window_length: i64,
        options: impl FnOnce(options::HannWindowOptions) -> options::HannWindowOptions,
    ) -> Tensor {
        must(Self::hann_window_with(window_length, options))
    }

    /// Like `hann_window_periodic`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::hann_window_periodic(window_length, periodic))
    }

    /// Like `hann_window_periodic_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::HannWindowPeriodicOptions,
        ) -> options::HannWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::hann_window_periodic_with(window_length, periodic, options))
    }

    /// Like `hann_window_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::hann_window_out(window_length, out))
    }

    /// Like `hann_window_periodic_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hann_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::hann_window_periodic_out(window_length, periodic, out))
    }

    /// Like `hardshrink`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink(&self) -> Tensor {
        must(self.hardshrink())
    }

    /// Like `hardshrink_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_with(
        &self,
        options: impl FnOnce(options::HardshrinkOptions) -> options::HardshrinkOptions,
    ) -> Tensor {
        must(self.hardshrink_with(options))
    }

    /// Like `hardshrink_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_out(&self, out: &mut Tensor) {
        must(self.hardshrink_out(out))
    }

    /// Like `hardshrink_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HardshrinkOutOptions,
        ) -> options::HardshrinkOutOptions,
    ) {
        must(self.hardshrink_out_with(out, options))
    }

    /// Like `hardsigmoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid(&self) -> Tensor {
        must(self.hardsigmoid())
    }

    /// Like `hardsigmoid_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid_(&mut self) -> &mut Self {
        must(self.hardsigmoid_())
    }

    /// Like `hardsigmoid_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid_out(&self, out: &mut Tensor) {
        must(self.hardsigmoid_out(out))
    }

    /// Like `hardswish`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish(&self) -> Tensor {
        must(self.hardswish())
    }

    /// Like `hardswish_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish_(&mut self) -> &mut Self {
        must(self.hardswish_())
    }

    /// Like `hardswish_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish_out(&self, out: &mut Tensor) {
        must(self.hardswish_out(out))
    }

    /// Like `hardtanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh(&self) -> Tensor {
        must(self.hardtanh())
    }

    /// Like `hardtanh_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_with(
        &self,
        options: impl FnOnce(options::HardtanhOptions) -> options::HardtanhOptions,
    ) -> Tensor {
        must(self.hardtanh_with(options))
    }

    /// Like `hardtanh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_(&mut self) -> &mut Self {
        must(self.hardtanh_())
    }

    /// Like `hardtanh_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_with_(
        &mut self,
        options: impl FnOnce(
            options::HardtanhInPlaceOptions,
        ) -> options::HardtanhInPlaceOptions,
    ) -> &mut Self {
        must(self.hardtanh_with_(options))
    }

    /// Like `hardtanh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_out(&self, out: &mut Tensor) {
        must(self.hardtanh_out(out))
    }

    /// Like `hardtanh_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::HardtanhOutOptions) -> options::HardtanhOutOptions,
    ) {
        must(self.hardtanh_out_with(out, options))
    }

    /// Like `hash_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor(&self) -> Tensor {
        must(self.hash_tensor())
    }

    /// Like `hash_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_with(
        &self,
        options: impl FnOnce(options::HashTensorOptions) -> options::HashTensorOptions,
    ) -> Tensor {
        must(self.hash_tensor_with(options))
    }

    /// Like `hash_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_out(&self, out: &mut Tensor) {
        must(self.hash_tensor_out(out))
    }

    /// Like `hash_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HashTensorOutOptions,
        ) -> options::HashTensorOutOptions,
    ) {
        must(self.hash_tensor_out_with(out, options))
    }

    /// Like `heaviside`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside(&self, values: &Tensor) -> Tensor {
        must(self.heaviside(values))
    }

    /// Like `heaviside_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside_(&mut self, values: &Tensor) -> &mut Self {
        must(self.heaviside_(values))
    }

    /// Like `heaviside_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside_out(&self, values: &Tensor, out: &mut Tensor) {
        must(self.heaviside_out(values, out))
    }

    /// Like `hinge_embedding_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hinge_embedding_loss(&self, target: &Tensor) -> Tensor {
        must(self.hinge_embedding_loss(target))
    }

    /// Like `hinge_embedding_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hinge_embedding_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::HingeEmbeddingLossOptions,
        ) -> options::HingeEmbeddingLossOptions,
    ) -> Tensor {
        must(self.hinge_embedding_loss_with(target, options))
    }

    /// Like `histc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc(&self) -> Tensor {
        must(self.histc())
    }

    /// Like `histc_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_with(
        &self,
        options: impl FnOnce(options::HistcOptions) -> options::HistcOptions,
    ) -> Tensor {
        must(self.histc_with(options))
    }

    /// Like `histc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_out(&self, out: &mut Tensor) {
        must(self.histc_out(out))
    }

    /// Like `histc_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::HistcOutOptions) -> options::HistcOutOptions,
    ) {
        must(self.histc_out_with(out, options))
    }

    /// Like `histogram`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram(&self) -> (Tensor, Tensor) {
        must(self.histogram())
    }

    /// Like `histogram_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_with(
        &self,
        options: impl FnOnce(options::HistogramOptions) -> options::HistogramOptions,
    ) -> (Tensor, Tensor) {
        must(self.histogram_with(options))
    }

    /// Like `histogram_edges`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges(&self, bins: &Tensor) -> (Tensor, Tensor) {
        must(self.histogram_edges(bins))
    }

    /// Like `histogram_edges_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_with(
        &self,
        bins: &Tensor,
        options: impl FnOnce(
            options::HistogramEdgesOptions,
        ) -> options::HistogramEdgesOptions,
    ) -> (Tensor, Tensor) {
        must(self.histogram_edges_with(bins, options))
    }

    /// Like `histogram_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_out(&self, hist: &mut Tensor, bin_edges: &mut Tensor) {
        must(self.histogram_out(hist, bin_edges))
    }

    /// Like `histogram_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_out_with(
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(
            options::HistogramOutOptions,
        ) -> options::HistogramOutOptions,
    ) {
        must(self.histogram_out_with(hist, bin_edges, options))
    }

    /// Like `histogram_edges_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_out(
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
    ) {
        must(self.histogram_edges_out(bins, hist, bin_edges))
    }

    /// Like `histogram_edges_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_out_with(
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(
            options::HistogramEdgesOutOptions,
        ) -> options::HistogramEdgesOutOptions,
    ) {
        must(self.histogram_edges_out_with(bins, hist, bin_edges, options))
    }

    /// Like `histogramdd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd(&self, bins: impl IntList) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd(bins))
    }

    /// Like `histogramdd_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_with(
        &self,
        bins: impl IntList,
        options: impl FnOnce(options::HistogramddOptions) -> options::HistogramddOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_with(bins, options))
    }

    /// Like `histogramdd_edges`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_edges(
        &self,
        bins: impl TensorList,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_edges(bins))
    }

    /// Like `histogramdd_edges_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_edges_with(
        &self,
        bins: impl TensorList,
        options: impl FnOnce(
            options::HistogramddEdgesOptions,
        ) -> options::HistogramddEdgesOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_edges_with(bins, options))
    }

    /// Like `histogramdd_uniform`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_uniform(&self, bins: i64) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_uniform(bins))
    }

    /// Like `histogramdd_uniform_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_uniform_with(
        &self,
        bins: i64,
        options: impl FnOnce(
            options::HistogramddUniformOptions,
        ) -> options::HistogramddUniformOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_uniform_with(bins, options))
    }

    /// Like `hsplit_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> {
        must(self.hsplit_indices(indices))
    }

    /// Like `hsplit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hsplit(&self, sections: i64) -> Vec<Tensor> {
        must(self.hsplit(sections))
    }

    /// Like `hspmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hspmm(&self, mat2: &Tensor) -> Tensor {
        must(self.hspmm(mat2))
    }

    /// Like `hspmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hspmm_out(&self, mat2: &Tensor, out: &mut Tensor) {
        must(self.hspmm_out(mat2, out))
    }

    /// Like `hstack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hstack(tensors: impl TensorList) -> Tensor {
        must(Self::hstack(tensors))
    }

    /// Like `hstack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hstack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::hstack_out(tensors, out))
    }

    /// Like `huber_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss(&self, target: &Tensor) -> Tensor {
        must(self.huber_loss(target))
    }

    /// Like `huber_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::HuberLossOptions) -> options::HuberLossOptions,
    ) -> Tensor {
        must(self.huber_loss_with(target, options))
    }

    /// Like `huber_loss_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.huber_loss_out(target, out))
    }

    /// Like `huber_loss_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_huber_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::HuberLossOutOptions,
        ) -> options::HuberLossOutOptions,
    ) {
        must(self.huber_loss_out_with(target, out, options))
    }

    /// Like `hypot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot(&self, other: &Tensor) -> Tensor {
        must(self.hypot(other))
    }

    /// Like `hypot_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot_(&mut self, other: &Tensor) -> &mut Self {
        must(self.hypot_(other))
    }

    /// Like `hypot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.hypot_out(other, out))
    }
}
