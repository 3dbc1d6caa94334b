// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `abs`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs(&self) -> Tensor {
        must(self.abs())
    }

    /// Like `abs_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs_(&mut self) -> &mut Self {
        must(self.abs_())
    }

    /// Like `abs_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs_out(&self, out: &mut Tensor) {
        must(self.abs_out(out))
    }

    /// Like `absolute`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute(&self) -> Tensor {
        must(self.absolute())
    }

    /// Like `absolute_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute_(&mut self) -> &mut Self {
        must(self.absolute_())
    }

    /// Like `absolute_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute_out(&self, out: &mut Tensor) {
        must(self.absolute_out(out))
    }

    /// Like `acos`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos(&self) -> Tensor {
        must(self.acos())
    }

    /// Like `acos_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos_(&mut self) -> &mut Self {
        must(self.acos_())
    }

    /// Like `acos_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos_out(&self, out: &mut Tensor) {
        must(self.acos_out(out))
    }

    /// Like `acosh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh(&self) -> Tensor {
        must(self.acosh())
    }

    /// Like `acosh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh_(&mut self) -> &mut Self {
        must(self.acosh_())
    }

    /// Like `acosh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh_out(&self, out: &mut Tensor) {
        must(self.acosh_out(out))
    }

    /// Like `adaptive_avg_pool1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool1d(&self, output_size: impl IntList<1>) -> Tensor {
        must(self.adaptive_avg_pool1d(output_size))
    }

    /// Like `adaptive_avg_pool1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool1d_out(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.adaptive_avg_pool1d_out(output_size, out))
    }

    /// Like `adaptive_avg_pool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool2d(&self, output_size: impl IntList<2>) -> Tensor {
        must(self.adaptive_avg_pool2d(output_size))
    }

    /// Like `adaptive_avg_pool2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.adaptive_avg_pool2d_out(output_size, out))
    }

    /// Like `adaptive_avg_pool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool3d(&self, output_size: impl IntList<3>) -> Tensor {
        must(self.adaptive_avg_pool3d(output_size))
    }

    /// Like `adaptive_avg_pool3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
    ) {
        must(self.adaptive_avg_pool3d_out(output_size, out))
    }

    /// Like `adaptive_max_pool1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool1d(
        &self,
        output_size: impl IntList<1>,
    ) -> (Tensor, Tensor) {
        must(self.adaptive_max_pool1d(output_size))
    }

    /// Like `adaptive_max_pool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool2d(
        &self,
        output_size: impl IntList<2>,
    ) -> (Tensor, Tensor) {
        must(self.adaptive_max_pool2d(output_size))
    }

    /// Like `adaptive_max_pool2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.adaptive_max_pool2d_out(output_size, out, indices))
    }

    /// Like `adaptive_max_pool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool3d(
        &self,
        output_size: impl IntList<3>,
    ) -> (Tensor, Tensor) {
        must(self.adaptive_max_pool3d(output_size))
    }

    /// Like `adaptive_max_pool3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.adaptive_max_pool3d_out(output_size, out, indices))
    }

    /// Like `add_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.add_scalar(other))
    }

    /// Like `add_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::AddScalarOptions) -> options::AddScalarOptions,
    ) -> Tensor {
        must(self.add_scalar_with(other, options))
    }

    /// Like `add`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add(&self, other: &Tensor) -> Tensor {
        must(self.add(other))
    }

    /// Like `add_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::AddOptions) -> options::AddOptions,
    ) -> Tensor {
        must(self.add_with(other, options))
    }

    /// Like `add_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.add_scalar_(other))
    }

    /// Like `add_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::AddScalarInPlaceOptions,
        ) -> options::AddScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.add_scalar_with_(other, options))
    }

    /// Like `add_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_(&mut self, other: &Tensor) -> &mut Self {
        must(self.add_(other))
    }

    /// Like `add_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::AddInPlaceOptions) -> options::AddInPlaceOptions,
    ) -> &mut Self {
        must(self.add_with_(other, options))
    }

    /// Like `add_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.add_scalar_out(other, out))
    }

    /// Like `add_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AddScalarOutOptions,
        ) -> options::AddScalarOutOptions,
    ) {
        must(self.add_scalar_out_with(other, out, options))
    }

    /// Like `add_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.add_out(other, out))
    }

    /// Like `add_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddOutOptions) -> options::AddOutOptions,
    ) {
        must(self.add_out_with(other, out, options))
    }

    /// Like `addbmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Tensor {
        must(self.addbmm(batch1, batch2))
    }

    /// Like `addbmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(options::AddbmmOptions) -> options::AddbmmOptions,
    ) -> Tensor {
        must(self.addbmm_with(batch1, batch2, options))
    }

    /// Like `addbmm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> &mut Self {
        must(self.addbmm_(batch1, batch2))
    }

    /// Like `addbmm_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(
            options::AddbmmInPlaceOptions,
        ) -> options::AddbmmInPlaceOptions,
    ) -> &mut Self {
        must(self.addbmm_with_(batch1, batch2, options))
    }

    /// Like `addbmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_out(&self, batch1: &Tensor, batch2: &Tensor, out: &mut Tensor) {
        must(self.addbmm_out(batch1, batch2, out))
    }

    /// Like `addbmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddbmmOutOptions) -> options::AddbmmOutOptions,
    ) {
        must(self.addbmm_out_with(batch1, batch2, out, options))
    }

    /// Like `addcdiv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv(&self, tensor1: &Tensor, tensor2: &Tensor) -> Tensor {
        must(self.addcdiv(tensor1, tensor2))
    }

    /// Like `addcdiv_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(options::AddcdivOptions) -> options::AddcdivOptions,
    ) -> Tensor {
        must(self.addcdiv_with(tensor1, tensor2, options))
    }

    /// Like `addcdiv_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> &mut Self {
        must(self.addcdiv_(tensor1, tensor2))
    }

    /// Like `addcdiv_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(
            options::AddcdivInPlaceOptions,
        ) -> options::AddcdivInPlaceOptions,
    ) -> &mut Self {
        must(self.addcdiv_with_(tensor1, tensor2, options))
    }

    /// Like `addcdiv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.addcdiv_out(tensor1, tensor2, out))
    }

    /// Like `addcdiv_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddcdivOutOptions) -> options::AddcdivOutOptions,
    ) {
        must(self.addcdiv_out_with(tensor1, tensor2, out, options))
    }

    /// Like `addcmul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul(&self, tensor1: &Tensor, tensor2: &Tensor) -> Tensor {
        must(self.addcmul(tensor1, tensor2))
    }

    /// Like `addcmul_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(options::AddcmulOptions) -> options::AddcmulOptions,
    ) -> Tensor {
        must(self.addcmul_with(tensor1, tensor2, options))
    }

    /// Like `addcmul_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> &mut Self {
        must(self.addcmul_(tensor1, tensor2))
    }

    /// Like `addcmul_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(
            options::AddcmulInPlaceOptions,
        ) -> options::AddcmulInPlaceOptions,
    ) -> &mut Self {
        must(self.addcmul_with_(tensor1, tensor2, options))
    }

    /// Like `addcmul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.addcmul_out(tensor1, tensor2, out))
    }

    /// Like `addcmul_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddcmulOutOptions) -> options::AddcmulOutOptions,
    ) {
        must(self.addcmul_out_with(tensor1, tensor2, out, options))
    }

    /// Like `addmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor {
        must(self.addmm(mat1, mat2))
    }

    /// Like `addmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(options::AddmmOptions) -> options::AddmmOptions,
    ) -> Tensor {
        must(self.addmm_with(mat1, mat2, options))
    }

    /// Like `addmm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
    ) -> Tensor {
        must(self.addmm_dtype(mat1, mat2, out_dtype))
    }

    /// Like `addmm_dtype_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(options::AddmmDtypeOptions) -> options::AddmmDtypeOptions,
    ) -> Tensor {
        must(self.addmm_dtype_with(mat1, mat2, out_dtype, options))
    }

    /// Like `addmm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_(&mut self, mat1: &Tensor, mat2: &Tensor) -> &mut Self {
        must(self.addmm_(mat1, mat2))
    }

    /// Like `addmm_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_with_(
        &mut self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(
            options::AddmmInPlaceOptions,
        ) -> options::AddmmInPlaceOptions,
    ) -> &mut Self {
        must(self.addmm_with_(mat1, mat2, options))
    }

    /// Like `addmm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.addmm_dtype_out(mat1, mat2, out_dtype, out))
    }

    /// Like `addmm_dtype_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AddmmDtypeOutOptions,
        ) -> options::AddmmDtypeOutOptions,
    ) {
        must(self.addmm_dtype_out_with(mat1, mat2, out_dtype, out, options))
    }

    /// Like `addmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_out(&self, mat1: &Tensor, mat2: &Tensor, out: &mut Tensor) {
        must(self.addmm_out(mat1, mat2, out))
    }

    /// Like `addmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddmmOutOptions) -> options::AddmmOutOptions,
    ) {
        must(self.addmm_out_with(mat1, mat2, out, options))
    }

    /// Like `addmv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv(&self, mat: &Tensor, vec: &Tensor) -> Tensor {
        must(self.addmv(mat, vec))
    }

    /// Like `addmv_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(options::AddmvOptions) -> options::AddmvOptions,
    ) -> Tensor {
        must(self.addmv_with(mat, vec, options))
    }

    /// Like `addmv_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_(&mut self, mat: &Tensor, vec: &Tensor) -> &mut Self {
        must(self.addmv_(mat, vec))
    }

    /// Like `addmv_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_with_(
        &mut self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(
            options::AddmvInPlaceOptions,
        ) -> options::AddmvInPlaceOptions,
    ) -> &mut Self {
        must(self.addmv_with_(mat, vec, options))
    }

    /// Like `addmv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_out(&self, mat: &Tensor, vec: &Tensor, out: &mut Tensor) {
        must(self.addmv_out(mat, vec, out))
    }

    /// Like `addmv_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_out_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddmvOutOptions) -> options::AddmvOutOptions,
    ) {
        must(self.addmv_out_with(mat, vec, out, options))
    }

    /// Like `addr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr(&self, vec1: &Tensor, vec2: &Tensor) -> Tensor {
        must(self.addr(vec1, vec2))
    }

    /// Like `addr_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(options::AddrOptions) -> options::AddrOptions,
    ) -> Tensor {
        must(self.addr_with(vec1, vec2, options))
    }

    /// Like `addr_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_(&mut self, vec1: &Tensor, vec2: &Tensor) -> &mut Self {
        must(self.addr_(vec1, vec2))
    }

    /// Like `addr_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_with_(
        &mut self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(options::AddrInPlaceOptions) -> options::AddrInPlaceOptions,
    ) -> &mut Self {
        must(self.addr_with_(vec1, vec2, options))
    }

    /// Like `addr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_out(&self, vec1: &Tensor, vec2: &Tensor, out: &mut Tensor) {
        must(self.addr_out(vec1, vec2, out))
    }

    /// Like `addr_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_out_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddrOutOptions) -> options::AddrOutOptions,
    ) {
        must(self.addr_out_with(vec1, vec2, out, options))
    }

    /// Like `adjoint`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adjoint(&self) -> Tensor {
        must(self.adjoint())
    }

    /// Like `affine_grid_generator`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_affine_grid_generator(
        &self,
        size: impl IntList,
        align_corners: bool,
    ) -> Tensor {
        must(self.affine_grid_generator(size, align_corners))
    }

    /// Like `affine_grid_generator_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_affine_grid_generator_out(
        &self,
        size: impl IntList,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.affine_grid_generator_out(size, align_corners, out))
    }

    /// Like `alias`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias(&self) -> Tensor {
        must(self.alias())
    }

    /// Like `alias_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias_copy(&self) -> Tensor {
        must(self.alias_copy())
    }

    /// Like `alias_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias_copy_out(&self, out: &mut Tensor) {
        must(self.alias_copy_out(out))
    }

    /// Like `all`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all(&self) -> Tensor {
        must(self.all())
    }

    /// Like `all_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim(&self, dim: i64) -> Tensor {
        must(self.all_dim(dim))
    }

    /// Like `all_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::AllDimOptions) -> options::AllDimOptions,
    ) -> Tensor {
        must(self.all_dim_with(dim, options))
    }

    /// Like `all_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims(&self, dim: impl OptionalIntList) -> Tensor {
        must(self.all_dims(dim))
    }

    /// Like `all_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_with(
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(options::AllDimsOptions) -> options::AllDimsOptions,
    ) -> Tensor {
        must(self.all_dims_with(dim, options))
    }

    /// Like `all_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_out(&self, out: &mut Tensor) {
        must(self.all_out(out))
    }

    /// Like `all_dims_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_out(&self, dim: impl OptionalIntList, out: &mut Tensor) {
        must(self.all_dims_out(dim, out))
    }

    /// Like `all_dims_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_out_with(
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(options::AllDimsOutOptions) -> options::AllDimsOutOptions,
    ) {
        must(self.all_dims_out_with(dim, out, options))
    }

    /// Like `all_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_out(&self, dim: i64, out: &mut Tensor) {
        must(self.all_dim_out(dim, out))
    }

    /// Like `all_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::AllDimOutOptions) -> options::AllDimOutOptions,
    ) {
        must(self.all_dim_out_with(dim, out, options))
    }

    /// Like `allclose`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_allclose(&self, other: &Tensor) -> bool {
        must(self.allclose(other))
    }

    /// Like `allclose_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_allclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::AllcloseOptions) -> options::AllcloseOptions,
    ) -> bool {
        must(self.allclose_with(other, options))
    }

    /// Like `alpha_dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alpha_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.alpha_dropout(p, train))
    }

    /// Like `alpha_dropout_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alpha_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.alpha_dropout_(p, train))
    }

    /// Like `amax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax(&self, dim: impl IntList<1>) -> Tensor {
        must(self.amax(dim))
    }

    /// Like `amax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::AmaxOptions) -> options::AmaxOptions,
    ) -> Tensor {
        must(self.amax_with(dim, options))
    }

    /// Like `amax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.amax_out(dim, out))
    }

    /// Like `amax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::AmaxOutOptions) -> options::AmaxOutOptions,
    ) {
        must(self.amax_out_with(dim, out, options))
    }

    /// Like `amin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin(&self, dim: impl IntList<1>) -> Tensor {
        must(self.amin(dim))
    }

    /// Like `amin_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::AminOptions) -> options::AminOptions,
    ) -> Tensor {
        must(self.amin_with(dim, options))
    }

    /// Like `amin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.amin_out(dim, out))
    }

    /// Like `amin_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::AminOutOptions) -> options::AminOutOptions,
    ) {
        must(self.amin_out_with(dim, out, options))
    }

    /// Like `aminmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax(&self) -> (Tensor, Tensor) {
        must(self.aminmax())
    }

    /// Like `aminmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_with(
        &self,
        options: impl FnOnce(options::AminmaxOptions) -> options::AminmaxOptions,
    ) -> (Tensor, Tensor) {
        must(self.aminmax_with(options))
    }

    /// Like `aminmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_out(&self, min: &mut Tensor, max: &mut Tensor) {
        must(self.aminmax_out(min, max))
    }

    /// Like `aminmax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_out_with(
        &self,
        min: &mut Tensor,
        max: &mut Tensor,
        options: impl FnOnce(options::AminmaxOutOptions) -> options::AminmaxOutOptions,
    ) {
        must(self.aminmax_out_with(min, max, options))
    }

    /// Like `and_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.and_scalar(other))
    }

    /// Like `and`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and(&self, other: &Tensor) -> Tensor {
        must(self.and(other))
    }

    /// Like `and_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.and_scalar_(other))
    }

    /// Like `and_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_(&mut self, other: &Tensor) -> &mut Self {
        must(self.and_(other))
    }

    /// Like `angle`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_angle(&self) -> Tensor {
        must(self.angle())
    }

    /// Like `angle_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_angle_out(&self, out: &mut Tensor) {
        must(self.angle_out(out))
    }

    /// Like `any`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any(&self) -> Tensor {
        must(self.any())
    }

    /// Like `any_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim(&self, dim: i64) -> Tensor {
        must(self.any_dim(dim))
    }

    /// Like `any_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::AnyDimOptions) -> options::AnyDimOptions,
    ) -> Tensor {
        must(self.any_dim_with(dim, options))
    }

    /// Like `any_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims(&self, dim: impl OptionalIntList) -> Tensor {
        must(self.any_dims(dim))
    }

    /// Like `any_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_with(
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(options::AnyDimsOptions) -> options::AnyDimsOptions,
    ) -> Tensor {
        must(self.any_dims_with(dim, options))
    }

    /// Like `any_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_out(&self, out: &mut Tensor) {
        must(self.any_out(out))
    }

    /// Like `any_dims_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_out(&self, dim: impl OptionalIntList, out: &mut Tensor) {
        must(self.any_dims_out(dim, out))
    }

    /// Like `any_dims_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_out_with(
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(options::AnyDimsOutOptions) -> options::AnyDimsOutOptions,
    ) {
        must(self.any_dims_out_with(dim, out, options))
    }

    /// Like `any_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_out(&self, dim: i64, out: &mut Tensor) {
        must(self.any_dim_out(dim, out))
    }

    /// Like `any_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::AnyDimOutOptions) -> options::AnyDimOutOptions,
    ) {
        must(self.any_dim_out_with(dim, out, options))
    }
}
