// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `coalesce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_coalesce(&self) -> Tensor {
        must(self.coalesce())
    }

    /// Like `col2im`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col2im(
        &self,
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Tensor {
        must(self.col2im(output_size, kernel_size, dilation, padding, stride))
    }

    /// Like `col2im_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col2im_out(
        &self,
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.col2im_out(output_size, kernel_size, dilation, padding, stride, out))
    }

    /// Like `col_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices(&self) -> Tensor {
        must(self.col_indices())
    }

    /// Like `col_indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices_copy(&self) -> Tensor {
        must(self.col_indices_copy())
    }

    /// Like `col_indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices_copy_out(&self, out: &mut Tensor) {
        must(self.col_indices_copy_out(out))
    }

    /// Like `column_stack`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_column_stack(tensors: impl TensorList) -> Tensor {
        must(Self::column_stack(tensors))
    }

    /// Like `column_stack_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_column_stack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::column_stack_out(tensors, out))
    }

    /// Like `combinations`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_combinations(&self) -> Tensor {
        must(self.combinations())
    }

    /// Like `combinations_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_combinations_with(
        &self,
        options: impl FnOnce(
            options::CombinationsOptions,
        ) -> options::CombinationsOptions,
    ) -> Tensor {
        must(self.combinations_with(options))
    }

    /// Like `complex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_complex(&self, imag: &Tensor) -> Tensor {
        must(self.complex(imag))
    }

    /// Like `complex_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_complex_out(&self, imag: &Tensor, out: &mut Tensor) {
        must(self.complex_out(imag, out))
    }

    /// Like `concat`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concat(tensors: impl TensorList, dim: i64) -> Tensor {
        must(Self::concat(tensors, dim))
    }

    /// Like `concat_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concat_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) {
        must(Self::concat_out(tensors, dim, out))
    }

    /// Like `concatenate`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concatenate(tensors: impl TensorList, dim: i64) -> Tensor {
        must(Self::concatenate(tensors, dim))
    }

    /// Like `concatenate_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concatenate_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) {
        must(Self::concatenate_out(tensors, dim, out))
    }

    /// Like `conj`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj(&self) -> Tensor {
        must(self.conj())
    }

    /// Like `conj_physical`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical(&self) -> Tensor {
        must(self.conj_physical())
    }

    /// Like `conj_physical_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical_(&mut self) -> &mut Self {
        must(self.conj_physical_())
    }

    /// Like `conj_physical_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical_out(&self, out: &mut Tensor) {
        must(self.conj_physical_out(out))
    }

    /// Like `constant_pad_nd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_constant_pad_nd(&self, pad: impl IntList) -> Tensor {
        must(self.constant_pad_nd(pad))
    }

    /// Like `constant_pad_nd_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_constant_pad_nd_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(
            options::ConstantPadNdOptions,
        ) -> options::ConstantPadNdOptions,
    ) -> Tensor {
        must(self.constant_pad_nd_with(pad, options))
    }

    /// Like `constant_pad_nd_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_constant_pad_nd_out(&self, pad: impl IntList, out: &mut Tensor) {
        must(self.constant_pad_nd_out(pad, out))
    }

    /// Like `constant_pad_nd_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_constant_pad_nd_out_with(
        &self,
        pad: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ConstantPadNdOutOptions,
        ) -> options::ConstantPadNdOutOptions,
    ) {
        must(self.constant_pad_nd_out_with(pad, out, options))
    }

    /// Like `contiguous`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_contiguous(&self) -> Tensor {
        must(self.contiguous())
    }

    /// Like `contiguous_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_contiguous_with(
        &self,
        options: impl FnOnce(options::ContiguousOptions) -> options::ContiguousOptions,
    ) -> Tensor {
        must(self.contiguous_with(options))
    }

    /// Like `conv1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv1d(weight, bias))
    }

    /// Like `conv1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv1dOptions) -> options::Conv1dOptions,
    ) -> Tensor {
        must(self.conv1d_with(weight, bias, options))
    }

    /// Like `conv1d_padding`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Tensor {
        must(self.conv1d_padding(weight, bias, padding))
    }

    /// Like `conv1d_padding_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv1dPaddingOptions,
        ) -> options::Conv1dPaddingOptions,
    ) -> Tensor {
        must(self.conv1d_padding_with(weight, bias, padding, options))
    }

    /// Like `conv2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv2d(weight, bias))
    }

    /// Like `conv2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv2dOptions) -> options::Conv2dOptions,
    ) -> Tensor {
        must(self.conv2d_with(weight, bias, options))
    }

    /// Like `conv2d_padding`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Tensor {
        must(self.conv2d_padding(weight, bias, padding))
    }

    /// Like `conv2d_padding_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv2dPaddingOptions,
        ) -> options::Conv2dPaddingOptions,
    ) -> Tensor {
        must(self.conv2d_padding_with(weight, bias, padding, options))
    }

    /// Like `conv3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv3d(weight, bias))
    }

    /// Like `conv3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv3dOptions) -> options::Conv3dOptions,
    ) -> Tensor {
        must(self.conv3d_with(weight, bias, options))
    }

    /// Like `conv3d_padding`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Tensor {
        must(self.conv3d_padding(weight, bias, padding))
    }

    /// Like `conv3d_padding_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv3dPaddingOptions,
        ) -> options::Conv3dPaddingOptions,
    ) -> Tensor {
        must(self.conv3d_padding_with(weight, bias, padding, options))
    }

    /// Like `conv_tbc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_tbc(&self, weight: &Tensor, bias: &Tensor) -> Tensor {
        must(self.conv_tbc(weight, bias))
    }

    /// Like `conv_tbc_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_tbc_with(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        options: impl FnOnce(options::ConvTbcOptions) -> options::ConvTbcOptions,
    ) -> Tensor {
        must(self.conv_tbc_with(weight, bias, options))
    }

    /// Like `conv_tbc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_tbc_out(&self, weight: &Tensor, bias: &Tensor, out: &mut Tensor) {
        must(self.conv_tbc_out(weight, bias, out))
    }

    /// Like `conv_tbc_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_tbc_out_with(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::ConvTbcOutOptions) -> options::ConvTbcOutOptions,
    ) {
        must(self.conv_tbc_out_with(weight, bias, out, options))
    }

    /// Like `conv_transpose1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose1d(&self, weight: &Tensor) -> Tensor {
        must(self.conv_transpose1d(weight))
    }

    /// Like `conv_transpose1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose1d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose1dOptions,
        ) -> options::ConvTranspose1dOptions,
    ) -> Tensor {
        must(self.conv_transpose1d_with(weight, options))
    }

    /// Like `conv_transpose2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose2d(&self, weight: &Tensor) -> Tensor {
        must(self.conv_transpose2d(weight))
    }

    /// Like `conv_transpose2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose2d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose2dOptions,
        ) -> options::ConvTranspose2dOptions,
    ) -> Tensor {
        must(self.conv_transpose2d_with(weight, options))
    }

    /// Like `conv_transpose3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose3d(&self, weight: &Tensor) -> Tensor {
        must(self.conv_transpose3d(weight))
    }

    /// Like `conv_transpose3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose3d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose3dOptions,
        ) -> options::ConvTranspose3dOptions,
    ) -> Tensor {
        must(self.conv_transpose3d_with(weight, options))
    }

    /// Like `convolution`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_convolution(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        stride: impl IntList,
        padding: impl IntList,
        dilation: impl IntList,
        transposed: bool,
        output_padding: impl IntList,
        groups: i64,
    ) -> Tensor {
        must(
            self
                .convolution(
                    weight,
                    bias,
                    stride,
                    padding,
                    dilation,
                    transposed,
                    output_padding,
                    groups,
                ),
        )
    }

    /// Like `convolution_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_convolution_out(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        stride: impl IntList,
        padding: impl IntList,
        dilation: impl IntList,
        transposed: bool,
        output_padding: impl IntList,
        groups: i64,
        out: &mut Tensor,
    ) {
        must(
            self
                .convolution_out(
                    weight,
                    bias,
                    stride,
                    padding,
                    dilation,
                    transposed,
                    output_padding,
                    groups,
                    out,
                ),
        )
    }

    /// Like `copy_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copy_(&mut self, src: &Tensor) -> &mut Self {
        must(self.copy_(src))
    }

    /// Like `copy_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copy_with_(
        &mut self,
        src: &Tensor,
        options: impl FnOnce(options::CopyInPlaceOptions) -> options::CopyInPlaceOptions,
    ) -> &mut Self {
        must(self.copy_with_(src, options))
    }

    /// Like `copysign_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.copysign_scalar(other))
    }

    /// Like `copysign`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign(&self, other: &Tensor) -> Tensor {
        must(self.copysign(other))
    }

    /// Like `copysign_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.copysign_scalar_(other))
    }

    /// Like `copysign_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_(&mut self, other: &Tensor) -> &mut Self {
        must(self.copysign_(other))
    }

    /// Like `copysign_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.copysign_scalar_out(other, out))
    }

    /// Like `copysign_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.copysign_out(other, out))
    }

    /// Like `corrcoef`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_corrcoef(&self) -> Tensor {
        must(self.corrcoef())
    }

    /// Like `cos`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos(&self) -> Tensor {
        must(self.cos())
    }

    /// Like `cos_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos_(&mut self) -> &mut Self {
        must(self.cos_())
    }

    /// Like `cos_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos_out(&self, out: &mut Tensor) {
        must(self.cos_out(out))
    }

    /// Like `cosh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh(&self) -> Tensor {
        must(self.cosh())
    }

    /// Like `cosh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh_(&mut self) -> &mut Self {
        must(self.cosh_())
    }

    /// Like `cosh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh_out(&self, out: &mut Tensor) {
        must(self.cosh_out(out))
    }

    /// Like `cosine_embedding_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_embedding_loss(
        &self,
        input2: &Tensor,
        target: &Tensor,
    ) -> Tensor {
        must(self.cosine_embedding_loss(input2, target))
    }

    /// Like `cosine_embedding_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_embedding_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(
            options::CosineEmbeddingLossOptions,
        ) -> options::CosineEmbeddingLossOptions,
    ) -> Tensor {
        must(self.cosine_embedding_loss_with(input2, target, options))
    }

    /// Like `cosine_similarity`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_similarity(&self, x2: &Tensor) -> Tensor {
        must(self.cosine_similarity(x2))
    }

    /// Like `cosine_similarity_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_similarity_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(
            options::CosineSimilarityOptions,
        ) -> options::CosineSimilarityOptions,
    ) -> Tensor {
        must(self.cosine_similarity_with(x2, options))
    }

    /// Like `count_nonzero`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero(&self) -> Tensor {
        must(self.count_nonzero())
    }

    /// Like `count_nonzero_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_with(
        &self,
        options: impl FnOnce(
            options::CountNonzeroOptions,
        ) -> options::CountNonzeroOptions,
    ) -> Tensor {
        must(self.count_nonzero_with(options))
    }

    /// Like `count_nonzero_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_dim(&self, dim: impl IntList) -> Tensor {
        must(self.count_nonzero_dim(dim))
    }

    /// Like `count_nonzero_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_dim_out(&self, dim: impl IntList, out: &mut Tensor) {
        must(self.count_nonzero_dim_out(dim, out))
    }

    /// Like `count_nonzero_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_out(&self, out: &mut Tensor) {
        must(self.count_nonzero_out(out))
    }

    /// Like `count_nonzero_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::CountNonzeroOutOptions,
        ) -> options::CountNonzeroOutOptions,
    ) {
        must(self.count_nonzero_out_with(out, options))
    }

    /// Like `cov`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cov(&self) -> Tensor {
        must(self.cov())
    }

    /// Like `cov_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cov_with(
        &self,
        options: impl FnOnce(options::CovOptions) -> options::CovOptions,
    ) -> Tensor {
        must(self.cov_with(options))
    }

    /// Like `cross`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross(&self, other: &Tensor) -> Tensor {
        must(self.cross(other))
    }

    /// Like `cross_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::CrossOptions) -> options::CrossOptions,
    ) -> Tensor {
        must(self.cross_with(other, options))
    }

    /// Like `cross_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.cross_out(other, out))
    }

    /// Like `cross_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::CrossOutOptions) -> options::CrossOutOptions,
    ) {
        must(self.cross_out_with(other, out, options))
    }

    /// Like `cross_entropy_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_entropy_loss(&self, target: &Tensor) -> Tensor {
        must(self.cross_entropy_loss(target))
    }

    /// Like `cross_entropy_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_entropy_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::CrossEntropyLossOptions,
        ) -> options::CrossEntropyLossOptions,
    ) -> Tensor {
        must(self.cross_entropy_loss_with(target, options))
    }

    /// Like `crow_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices(&self) -> Tensor {
        must(self.crow_indices())
    }

    /// Like `crow_indices_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices_copy(&self) -> Tensor {
        must(self.crow_indices_copy())
    }

    /// Like `crow_indices_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices_copy_out(&self, out: &mut Tensor) {
        must(self.crow_indices_copy_out(out))
    }

    /// Like `ctc_loss_ints`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_ints(
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
    ) -> Tensor {
        must(self.ctc_loss_ints(targets, input_lengths, target_lengths))
    }

    /// Like `ctc_loss_ints_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_ints_with(
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
        options: impl FnOnce(options::CtcLossIntsOptions) -> options::CtcLossIntsOptions,
    ) -> Tensor {
        must(self.ctc_loss_ints_with(targets, input_lengths, target_lengths, options))
    }

    /// Like `ctc_loss`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss(
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
    ) -> Tensor {
        must(self.ctc_loss(targets, input_lengths, target_lengths))
    }

    /// Like `ctc_loss_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_with(
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
        options: impl FnOnce(options::CtcLossOptions) -> options::CtcLossOptions,
    ) -> Tensor {
        must(self.ctc_loss_with(targets, input_lengths, target_lengths, options))
    }
}
