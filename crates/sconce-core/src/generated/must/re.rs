// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `real`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_real(&self) -> Tensor {
        must(self.real())
    }

    /// Like `reciprocal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal(&self) -> Tensor {
        must(self.reciprocal())
    }

    /// Like `reciprocal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal_(&mut self) -> &mut Self {
        must(self.reciprocal_())
    }

    /// Like `reciprocal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal_out(&self, out: &mut Tensor) {
        must(self.reciprocal_out(out))
    }

    /// Like `reflection_pad1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad1d(&self, padding: impl IntList<2>) -> Tensor {
        must(self.reflection_pad1d(padding))
    }

    /// Like `reflection_pad1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad1d_out(&self, padding: impl IntList<2>, out: &mut Tensor) {
        must(self.reflection_pad1d_out(padding, out))
    }

    /// Like `reflection_pad2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad2d(&self, padding: impl IntList<4>) -> Tensor {
        must(self.reflection_pad2d(padding))
    }

    /// Like `reflection_pad2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad2d_out(&self, padding: impl IntList<4>, out: &mut Tensor) {
        must(self.reflection_pad2d_out(padding, out))
    }

    /// Like `reflection_pad3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad3d(&self, padding: impl IntList<6>) -> Tensor {
        must(self.reflection_pad3d(padding))
    }

    /// Like `reflection_pad3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad3d_out(&self, padding: impl IntList<6>, out: &mut Tensor) {
        must(self.reflection_pad3d_out(padding, out))
    }

    /// Like `relu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu(&self) -> Tensor {
        must(self.relu())
    }

    /// Like `relu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu_(&mut self) -> &mut Self {
        must(self.relu_())
    }

    /// Like `relu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu_out(&self, out: &mut Tensor) {
        must(self.relu_out(out))
    }

    /// Like `relu6`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu6(&self) -> Tensor {
        must(self.relu6())
    }

    /// Like `relu6_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu6_(&mut self) -> &mut Self {
        must(self.relu6_())
    }

    /// Like `remainder_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.remainder_scalar(other))
    }

    /// Like `scalar_remainder`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_remainder(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_remainder(input, other))
    }

    /// Like `remainder`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder(&self, other: &Tensor) -> Tensor {
        must(self.remainder(other))
    }

    /// Like `remainder_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.remainder_scalar_(other))
    }

    /// Like `remainder_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_(&mut self, other: &Tensor) -> &mut Self {
        must(self.remainder_(other))
    }

    /// Like `scalar_remainder_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_remainder_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_remainder_out(input, other, out))
    }

    /// Like `remainder_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.remainder_scalar_out(other, out))
    }

    /// Like `remainder_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.remainder_out(other, out))
    }

    /// Like `renorm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> Tensor {
        must(self.renorm(p, dim, maxnorm))
    }

    /// Like `renorm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm_(
        &mut self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.renorm_(p, dim, maxnorm))
    }

    /// Like `renorm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm_out(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.renorm_out(p, dim, maxnorm, out))
    }

    /// Like `repeat`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat(&self, repeats: impl IntList) -> Tensor {
        must(self.repeat(repeats))
    }

    /// Like `repeat_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_out(&self, repeats: impl IntList, out: &mut Tensor) {
        must(self.repeat_out(repeats, out))
    }

    /// Like `repeat_interleave_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices(&self) -> Tensor {
        must(self.repeat_interleave_indices())
    }

    /// Like `repeat_interleave_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_with(
        &self,
        options: impl FnOnce(
            options::RepeatInterleaveIndicesOptions,
        ) -> options::RepeatInterleaveIndicesOptions,
    ) -> Tensor {
        must(self.repeat_interleave_indices_with(options))
    }

    /// Like `repeat_interleave_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_tensor(
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.repeat_interleave_tensor(repeats, dim))
    }

    /// Like `repeat_interleave_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_tensor_with(
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RepeatInterleaveTensorOptions,
        ) -> options::RepeatInterleaveTensorOptions,
    ) -> Tensor {
        must(self.repeat_interleave_tensor_with(repeats, dim, options))
    }

    /// Like `repeat_interleave`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave(
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.repeat_interleave(repeats, dim))
    }

    /// Like `repeat_interleave_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_with(
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RepeatInterleaveOptions,
        ) -> options::RepeatInterleaveOptions,
    ) -> Tensor {
        must(self.repeat_interleave_with(repeats, dim, options))
    }

    /// Like `repeat_interleave_indices_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_out(&self, out: &mut Tensor) {
        must(self.repeat_interleave_indices_out(out))
    }

    /// Like `repeat_interleave_indices_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RepeatInterleaveIndicesOutOptions,
        ) -> options::RepeatInterleaveIndicesOutOptions,
    ) {
        must(self.repeat_interleave_indices_out_with(out, options))
    }

    /// Like `replication_pad1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad1d(&self, padding: impl IntList<2>) -> Tensor {
        must(self.replication_pad1d(padding))
    }

    /// Like `replication_pad1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad1d_out(
        &self,
        padding: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.replication_pad1d_out(padding, out))
    }

    /// Like `replication_pad2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad2d(&self, padding: impl IntList<4>) -> Tensor {
        must(self.replication_pad2d(padding))
    }

    /// Like `replication_pad2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad2d_out(
        &self,
        padding: impl IntList<4>,
        out: &mut Tensor,
    ) {
        must(self.replication_pad2d_out(padding, out))
    }

    /// Like `replication_pad3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad3d(&self, padding: impl IntList<6>) -> Tensor {
        must(self.replication_pad3d(padding))
    }

    /// Like `replication_pad3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad3d_out(
        &self,
        padding: impl IntList<6>,
        out: &mut Tensor,
    ) {
        must(self.replication_pad3d_out(padding, out))
    }

    /// Like `requires_grad_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_requires_grad_(&mut self) -> &mut Self {
        must(self.requires_grad_())
    }

    /// Like `requires_grad_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_requires_grad_with_(
        &mut self,
        options: impl FnOnce(
            options::RequiresGradInPlaceOptions,
        ) -> options::RequiresGradInPlaceOptions,
    ) -> &mut Self {
        must(self.requires_grad_with_(options))
    }

    /// Like `reshape`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reshape(&self, shape: impl IntList) -> Tensor {
        must(self.reshape(shape))
    }

    /// Like `reshape_as`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reshape_as(&self, other: &Tensor) -> Tensor {
        must(self.reshape_as(other))
    }

    /// Like `resize_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_(&mut self, size: impl IntList) -> &mut Self {
        must(self.resize_(size))
    }

    /// Like `resize_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_with_(
        &mut self,
        size: impl IntList,
        options: impl FnOnce(
            options::ResizeInPlaceOptions,
        ) -> options::ResizeInPlaceOptions,
    ) -> &mut Self {
        must(self.resize_with_(size, options))
    }

    /// Like `resize_as_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_(&mut self, the_template: &Tensor) -> &mut Self {
        must(self.resize_as_(the_template))
    }

    /// Like `resize_as_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_with_(
        &mut self,
        the_template: &Tensor,
        options: impl FnOnce(
            options::ResizeAsInPlaceOptions,
        ) -> options::ResizeAsInPlaceOptions,
    ) -> &mut Self {
        must(self.resize_as_with_(the_template, options))
    }

    /// Like `resize_as_sparse_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_sparse_(&mut self, the_template: &Tensor) -> &mut Self {
        must(self.resize_as_sparse_(the_template))
    }

    /// Like `resolve_conj`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resolve_conj(&self) -> Tensor {
        must(self.resolve_conj())
    }

    /// Like `resolve_neg`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resolve_neg(&self) -> Tensor {
        must(self.resolve_neg())
    }

    /// Like `result_type_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type_scalar(&self, other: impl Into<Scalar>) -> DType {
        must(self.result_type_scalar(other))
    }

    /// Like `result_type_scalars`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type_scalars(
        scalar1: impl Into<Scalar>,
        scalar2: impl Into<Scalar>,
    ) -> DType {
        must(Self::result_type_scalars(scalar1, scalar2))
    }

    /// Like `scalar_result_type`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_result_type(scalar: impl Into<Scalar>, tensor: &Tensor) -> DType {
        must(Self::scalar_result_type(scalar, tensor))
    }

    /// Like `result_type`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type(&self, other: &Tensor) -> DType {
        must(self.result_type(other))
    }

    /// Like `retain_grad`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_retain_grad(&mut self) {
        must(self.retain_grad())
    }

    /// Like `retains_grad`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_retains_grad(&self) -> bool {
        must(self.retains_grad())
    }

    /// Like `rms_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rms_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.rms_norm(normalized_shape, weight))
    }

    /// Like `rms_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rms_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::RmsNormOptions) -> options::RmsNormOptions,
    ) -> Tensor {
        must(self.rms_norm_with(normalized_shape, weight, options))
    }

    /// Like `rnn_relu_packed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_packed(
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_relu_packed(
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

    /// Like `rnn_relu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu(
        &self,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_relu(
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

    /// Like `rnn_relu_cell`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Tensor {
        must(self.rnn_relu_cell(hx, w_ih, w_hh))
    }

    /// Like `rnn_relu_cell_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::RnnReluCellOptions) -> options::RnnReluCellOptions,
    ) -> Tensor {
        must(self.rnn_relu_cell_with(hx, w_ih, w_hh, options))
    }

    /// Like `rnn_tanh_packed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_packed(
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_tanh_packed(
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

    /// Like `rnn_tanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh(
        &self,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_tanh(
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

    /// Like `rnn_tanh_cell`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Tensor {
        must(self.rnn_tanh_cell(hx, w_ih, w_hh))
    }

    /// Like `rnn_tanh_cell_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::RnnTanhCellOptions) -> options::RnnTanhCellOptions,
    ) -> Tensor {
        must(self.rnn_tanh_cell_with(hx, w_ih, w_hh, options))
    }

    /// Like `roll`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_roll(&self, shifts: impl IntList<1>, dims: impl IntList<1>) -> Tensor {
        must(self.roll(shifts, dims))
    }

    /// Like `roll_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_roll_out(
        &self,
        shifts: impl IntList<1>,
        dims: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.roll_out(shifts, dims, out))
    }

    /// Like `rot90`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90(&self) -> Tensor {
        must(self.rot90())
    }

    /// Like `rot90_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_with(
        &self,
        options: impl FnOnce(options::Rot90Options) -> options::Rot90Options,
    ) -> Tensor {
        must(self.rot90_with(options))
    }

    /// Like `rot90_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_out(&self, out: &mut Tensor) {
        must(self.rot90_out(out))
    }

    /// Like `rot90_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::Rot90OutOptions) -> options::Rot90OutOptions,
    ) {
        must(self.rot90_out_with(out, options))
    }

    /// Like `round`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round(&self) -> Tensor {
        must(self.round())
    }

    /// Like `round_decimals`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals(&self, decimals: i64) -> Tensor {
        must(self.round_decimals(decimals))
    }

    /// Like `round_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_(&mut self) -> &mut Self {
        must(self.round_())
    }

    /// Like `round_decimals_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals_(&mut self, decimals: i64) -> &mut Self {
        must(self.round_decimals_(decimals))
    }

    /// Like `round_decimals_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals_out(&self, decimals: i64, out: &mut Tensor) {
        must(self.round_decimals_out(decimals, out))
    }

    /// Like `round_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_out(&self, out: &mut Tensor) {
        must(self.round_out(out))
    }

    /// Like `row_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices(&self) -> Tensor {
        must(self.row_indices())
    }

    /// Like `row_indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices_copy(&self) -> Tensor {
        must(self.row_indices_copy())
    }

    /// Like `row_indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices_copy_out(&self, out: &mut Tensor) {
        must(self.row_indices_copy_out(out))
    }

    /// Like `row_stack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_stack(tensors: impl TensorList) -> Tensor {
        must(Self::row_stack(tensors))
    }

    /// Like `row_stack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_stack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::row_stack_out(tensors, out))
    }

    /// Like `rrelu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu(&self) -> Tensor {
        must(self.rrelu())
    }

    /// Like `rrelu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with(
        &self,
        options: impl FnOnce(options::RreluOptions) -> options::RreluOptions,
    ) -> Tensor {
        must(self.rrelu_with(options))
    }

    /// Like `rrelu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_(&mut self) -> &mut Self {
        must(self.rrelu_())
    }

    /// Like `rrelu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_(
        &mut self,
        options: impl FnOnce(
            options::RreluInPlaceOptions,
        ) -> options::RreluInPlaceOptions,
    ) -> &mut Self {
        must(self.rrelu_with_(options))
    }

    /// Like `rrelu_with_noise`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise(&self, noise: &mut Tensor) -> Tensor {
        must(self.rrelu_with_noise(noise))
    }

    /// Like `rrelu_with_noise_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_with(
        &self,
        noise: &mut Tensor,
        options: impl FnOnce(
            options::RreluWithNoiseOptions,
        ) -> options::RreluWithNoiseOptions,
    ) -> Tensor {
        must(self.rrelu_with_noise_with(noise, options))
    }

    /// Like `rrelu_with_noise_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_(&mut self, noise: &mut Tensor) -> &mut Self {
        must(self.rrelu_with_noise_(noise))
    }

    /// Like `rrelu_with_noise_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_with_(
        &mut self,
        noise: &mut Tensor,
        options: impl FnOnce(
            options::RreluWithNoiseInPlaceOptions,
        ) -> options::RreluWithNoiseInPlaceOptions,
    ) -> &mut Self {
        must(self.rrelu_with_noise_with_(noise, options))
    }

    /// Like `rrelu_with_noise_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_out(&self, noise: &mut Tensor, out: &mut Tensor) {
        must(self.rrelu_with_noise_out(noise, out))
    }

    /// Like `rrelu_with_noise_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_out_with(
        &self,
        noise: &mut Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RreluWithNoiseOutOptions,
        ) -> options::RreluWithNoiseOutOptions,
    ) {
        must(self.rrelu_with_noise_out_with(noise, out, options))
    }

    /// Like `rshift_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.rshift_scalar(other))
    }

    /// Like `rshift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift(&self, other: &Tensor) -> Tensor {
        must(self.rshift(other))
    }

    /// Like `rshift_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.rshift_scalar_(other))
    }

    /// Like `rshift_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_(&mut self, other: &Tensor) -> &mut Self {
        must(self.rshift_(other))
    }

    /// Like `rshift_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.rshift_scalar_out(other, out))
    }

    /// Like `rshift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.rshift_out(other, out))
    }

    /// Like `rsqrt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt(&self) -> Tensor {
        must(self.rsqrt())
    }

    /// Like `rsqrt_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt_(&mut self) -> &mut Self {
        must(self.rsqrt_())
    }

    /// Like `rsqrt_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt_out(&self, out: &mut Tensor) {
        must(self.rsqrt_out(out))
    }

    /// Like `rsub_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.rsub_scalar(other))
    }

    /// Like `rsub_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::RsubScalarOptions) -> options::RsubScalarOptions,
    ) -> Tensor {
        must(self.rsub_scalar_with(other, options))
    }

    /// Like `rsub`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub(&self, other: &Tensor) -> Tensor {
        must(self.rsub(other))
    }

    /// Like `rsub_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::RsubOptions) -> options::RsubOptions,
    ) -> Tensor {
        must(self.rsub_with(other, options))
    }

    /// Like `rsub_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.rsub_scalar_out(other, out))
    }

    /// Like `rsub_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RsubScalarOutOptions,
        ) -> options::RsubScalarOutOptions,
    ) {
        must(self.rsub_scalar_out_with(other, out, options))
    }

    /// Like `rsub_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.rsub_out(other, out))
    }

    /// Like `rsub_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::RsubOutOptions) -> options::RsubOutOptions,
    ) {
        must(self.rsub_out_with(other, out, options))
    }
}
