// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `linear`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linear(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.linear(weight, bias))
    }

    /// Like `linear_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linear_out(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) {
        must(self.linear_out(weight, bias, out))
    }

    /// Like `linspace`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(Self::linspace(start, end, steps))
    }

    /// Like `linspace_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(options::LinspaceOptions) -> options::LinspaceOptions,
    ) -> Tensor {
        must(Self::linspace_with(start, end, steps, options))
    }

    /// Like `linspace_tensor_end`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Tensor {
        must(Self::linspace_tensor_end(start, end, steps))
    }

    /// Like `linspace_tensor_end_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorEndOptions,
        ) -> options::LinspaceTensorEndOptions,
    ) -> Tensor {
        must(Self::linspace_tensor_end_with(start, end, steps, options))
    }

    /// Like `linspace_tensor_start`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(self.linspace_tensor_start(end, steps))
    }

    /// Like `linspace_tensor_start_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorStartOptions,
        ) -> options::LinspaceTensorStartOptions,
    ) -> Tensor {
        must(self.linspace_tensor_start_with(end, steps, options))
    }

    /// Like `linspace_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor(&self, end: &Tensor, steps: i64) -> Tensor {
        must(self.linspace_tensor(end, steps))
    }

    /// Like `linspace_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_with(
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorOptions,
        ) -> options::LinspaceTensorOptions,
    ) -> Tensor {
        must(self.linspace_tensor_with(end, steps, options))
    }

    /// Like `linspace_tensor_end_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end_out(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::linspace_tensor_end_out(start, end, steps, out))
    }

    /// Like `linspace_tensor_start_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start_out(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(self.linspace_tensor_start_out(end, steps, out))
    }

    /// Like `linspace_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_out(&self, end: &Tensor, steps: i64, out: &mut Tensor) {
        must(self.linspace_tensor_out(end, steps, out))
    }

    /// Like `linspace_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::linspace_out(start, end, steps, out))
    }

    /// Like `log`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log(&self) -> Tensor {
        must(self.log())
    }

    /// Like `log_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_(&mut self) -> &mut Self {
        must(self.log_())
    }

    /// Like `log_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_out(&self, out: &mut Tensor) {
        must(self.log_out(out))
    }

    /// Like `log10`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10(&self) -> Tensor {
        must(self.log10())
    }

    /// Like `log10_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10_(&mut self) -> &mut Self {
        must(self.log10_())
    }

    /// Like `log10_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10_out(&self, out: &mut Tensor) {
        must(self.log10_out(out))
    }

    /// Like `log1p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p(&self) -> Tensor {
        must(self.log1p())
    }

    /// Like `log1p_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p_(&mut self) -> &mut Self {
        must(self.log1p_())
    }

    /// Like `log1p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p_out(&self, out: &mut Tensor) {
        must(self.log1p_out(out))
    }

    /// Like `log2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2(&self) -> Tensor {
        must(self.log2())
    }

    /// Like `log2_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2_(&mut self) -> &mut Self {
        must(self.log2_())
    }

    /// Like `log2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2_out(&self, out: &mut Tensor) {
        must(self.log2_out(out))
    }

    /// Like `log_normal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_normal_(&mut self) -> &mut Self {
        must(self.log_normal_())
    }

    /// Like `log_normal_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_normal_with_(
        &mut self,
        options: impl FnOnce(
            options::LogNormalInPlaceOptions,
        ) -> options::LogNormalInPlaceOptions,
    ) -> &mut Self {
        must(self.log_normal_with_(options))
    }

    /// Like `log_sigmoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_sigmoid(&self) -> Tensor {
        must(self.log_sigmoid())
    }

    /// Like `log_sigmoid_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_sigmoid_out(&self, out: &mut Tensor) {
        must(self.log_sigmoid_out(out))
    }

    /// Like `log_softmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax(&self, dim: i64) -> Tensor {
        must(self.log_softmax(dim))
    }

    /// Like `log_softmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::LogSoftmaxOptions) -> options::LogSoftmaxOptions,
    ) -> Tensor {
        must(self.log_softmax_with(dim, options))
    }

    /// Like `log_softmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_out(&self, dim: i64, out: &mut Tensor) {
        must(self.log_softmax_out(dim, out))
    }

    /// Like `log_softmax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogSoftmaxOutOptions,
        ) -> options::LogSoftmaxOutOptions,
    ) {
        must(self.log_softmax_out_with(dim, out, options))
    }

    /// Like `logaddexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp(&self, other: &Tensor) -> Tensor {
        must(self.logaddexp(other))
    }

    /// Like `logaddexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logaddexp_out(other, out))
    }

    /// Like `logaddexp2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp2(&self, other: &Tensor) -> Tensor {
        must(self.logaddexp2(other))
    }

    /// Like `logaddexp2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logaddexp2_out(other, out))
    }

    /// Like `logcumsumexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logcumsumexp(&self, dim: i64) -> Tensor {
        must(self.logcumsumexp(dim))
    }

    /// Like `logcumsumexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logcumsumexp_out(&self, dim: i64, out: &mut Tensor) {
        must(self.logcumsumexp_out(dim, out))
    }

    /// Like `logdet`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logdet(&self) -> Tensor {
        must(self.logdet())
    }

    /// Like `logical_and`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and(&self, other: &Tensor) -> Tensor {
        must(self.logical_and(other))
    }

    /// Like `logical_and_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_and_(other))
    }

    /// Like `logical_and_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_and_out(other, out))
    }

    /// Like `logical_not`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not(&self) -> Tensor {
        must(self.logical_not())
    }

    /// Like `logical_not_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not_(&mut self) -> &mut Self {
        must(self.logical_not_())
    }

    /// Like `logical_not_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not_out(&self, out: &mut Tensor) {
        must(self.logical_not_out(out))
    }

    /// Like `logical_or`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or(&self, other: &Tensor) -> Tensor {
        must(self.logical_or(other))
    }

    /// Like `logical_or_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_or_(other))
    }

    /// Like `logical_or_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_or_out(other, out))
    }

    /// Like `logical_xor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor(&self, other: &Tensor) -> Tensor {
        must(self.logical_xor(other))
    }

    /// Like `logical_xor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_xor_(other))
    }

    /// Like `logical_xor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_xor_out(other, out))
    }

    /// Like `logit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit(&self) -> Tensor {
        must(self.logit())
    }

    /// Like `logit_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_with(
        &self,
        options: impl FnOnce(options::LogitOptions) -> options::LogitOptions,
    ) -> Tensor {
        must(self.logit_with(options))
    }

    /// Like `logit_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_(&mut self) -> &mut Self {
        must(self.logit_())
    }

    /// Like `logit_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_with_(
        &mut self,
        options: impl FnOnce(
            options::LogitInPlaceOptions,
        ) -> options::LogitInPlaceOptions,
    ) -> &mut Self {
        must(self.logit_with_(options))
    }

    /// Like `logit_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_out(&self, out: &mut Tensor) {
        must(self.logit_out(out))
    }

    /// Like `logit_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::LogitOutOptions) -> options::LogitOutOptions,
    ) {
        must(self.logit_out_with(out, options))
    }

    /// Like `logspace`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(Self::logspace(start, end, steps))
    }

    /// Like `logspace_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(options::LogspaceOptions) -> options::LogspaceOptions,
    ) -> Tensor {
        must(Self::logspace_with(start, end, steps, options))
    }

    /// Like `logspace_tensor_end`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Tensor {
        must(Self::logspace_tensor_end(start, end, steps))
    }

    /// Like `logspace_tensor_end_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorEndOptions,
        ) -> options::LogspaceTensorEndOptions,
    ) -> Tensor {
        must(Self::logspace_tensor_end_with(start, end, steps, options))
    }

    /// Like `logspace_tensor_start`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(self.logspace_tensor_start(end, steps))
    }

    /// Like `logspace_tensor_start_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorStartOptions,
        ) -> options::LogspaceTensorStartOptions,
    ) -> Tensor {
        must(self.logspace_tensor_start_with(end, steps, options))
    }

    /// Like `logspace_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor(&self, end: &Tensor, steps: i64) -> Tensor {
        must(self.logspace_tensor(end, steps))
    }

    /// Like `logspace_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_with(
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorOptions,
        ) -> options::LogspaceTensorOptions,
    ) -> Tensor {
        must(self.logspace_tensor_with(end, steps, options))
    }

    /// Like `logspace_tensor_end_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_out(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::logspace_tensor_end_out(start, end, steps, out))
    }

    /// Like `logspace_tensor_end_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_out_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorEndOutOptions,
        ) -> options::LogspaceTensorEndOutOptions,
    ) {
        must(Self::logspace_tensor_end_out_with(start, end, steps, out, options))
    }

    /// Like `logspace_tensor_start_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_out(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(self.logspace_tensor_start_out(end, steps, out))
    }

    /// Like `logspace_tensor_start_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_out_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorStartOutOptions,
        ) -> options::LogspaceTensorStartOutOptions,
    ) {
        must(self.logspace_tensor_start_out_with(end, steps, out, options))
    }

    /// Like `logspace_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_out(&self, end: &Tensor, steps: i64, out: &mut Tensor) {
        must(self.logspace_tensor_out(end, steps, out))
    }

    /// Like `logspace_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_out_with(
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorOutOptions,
        ) -> options::LogspaceTensorOutOptions,
    ) {
        must(self.logspace_tensor_out_with(end, steps, out, options))
    }

    /// Like `logspace_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::logspace_out(start, end, steps, out))
    }

    /// Like `logspace_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_out_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::LogspaceOutOptions) -> options::LogspaceOutOptions,
    ) {
        must(Self::logspace_out_with(start, end, steps, out, options))
    }

    /// Like `logsumexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp(&self, dim: impl IntList<1>) -> Tensor {
        must(self.logsumexp(dim))
    }

    /// Like `logsumexp_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::LogsumexpOptions) -> options::LogsumexpOptions,
    ) -> Tensor {
        must(self.logsumexp_with(dim, options))
    }

    /// Like `logsumexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.logsumexp_out(dim, out))
    }

    /// Like `logsumexp_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogsumexpOutOptions,
        ) -> options::LogsumexpOutOptions,
    ) {
        must(self.logsumexp_out_with(dim, out, options))
    }

    /// Like `lshift_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.lshift_scalar(other))
    }

    /// Like `lshift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift(&self, other: &Tensor) -> Tensor {
        must(self.lshift(other))
    }

    /// Like `lshift_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.lshift_scalar_(other))
    }

    /// Like `lshift_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_(&mut self, other: &Tensor) -> &mut Self {
        must(self.lshift_(other))
    }

    /// Like `lshift_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.lshift_scalar_out(other, out))
    }

    /// Like `lshift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.lshift_out(other, out))
    }

    /// Like `lstm_packed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_packed(
        &self,
        batch_sizes: &Tensor,
        hx: impl TensorList,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .lstm_packed(
                    batch_sizes,
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
        )
    }

    /// Like `lstm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm(
        &self,
        hx: impl TensorList,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .lstm(
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
        )
    }

    /// Like `lstm_cell`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_cell(
        &self,
        hx: impl TensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> (Tensor, Tensor) {
        must(self.lstm_cell(hx, w_ih, w_hh))
    }

    /// Like `lstm_cell_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_cell_with(
        &self,
        hx: impl TensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::LstmCellOptions) -> options::LstmCellOptions,
    ) -> (Tensor, Tensor) {
        must(self.lstm_cell_with(hx, w_ih, w_hh, options))
    }

    /// Like `lt_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.lt_scalar(other))
    }

    /// Like `lt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt(&self, other: &Tensor) -> Tensor {
        must(self.lt(other))
    }

    /// Like `lt_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.lt_scalar_(other))
    }

    /// Like `lt_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_(&mut self, other: &Tensor) -> &mut Self {
        must(self.lt_(other))
    }

    /// Like `lt_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.lt_scalar_out(other, out))
    }

    /// Like `lt_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.lt_out(other, out))
    }

    /// Like `lu_solve`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_solve(&self, lu_data: &Tensor, lu_pivots: &Tensor) -> Tensor {
        must(self.lu_solve(lu_data, lu_pivots))
    }

    /// Like `lu_solve_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_solve_out(
        &self,
        lu_data: &Tensor,
        lu_pivots: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.lu_solve_out(lu_data, lu_pivots, out))
    }

    /// Like `lu_unpack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack(&self, lu_pivots: &Tensor) -> (Tensor, Tensor, Tensor) {
        must(self.lu_unpack(lu_pivots))
    }

    /// Like `lu_unpack_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_with(
        &self,
        lu_pivots: &Tensor,
        options: impl FnOnce(options::LuUnpackOptions) -> options::LuUnpackOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.lu_unpack_with(lu_pivots, options))
    }

    /// Like `lu_unpack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_out(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
    ) {
        must(self.lu_unpack_out(lu_pivots, p, l, u))
    }

    /// Like `lu_unpack_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_out_with(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(options::LuUnpackOutOptions) -> options::LuUnpackOutOptions,
    ) {
        must(self.lu_unpack_out_with(lu_pivots, p, l, u, options))
    }
}
