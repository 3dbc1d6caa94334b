// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `gather`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather(&self, dim: i64, index: &Tensor) -> Tensor {
        must(self.gather(dim, index))
    }

    /// Like `gather_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_with(
        &self,
        dim: i64,
        index: &Tensor,
        options: impl FnOnce(options::GatherOptions) -> options::GatherOptions,
    ) -> Tensor {
        must(self.gather_with(dim, index, options))
    }

    /// Like `gather_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_out(&self, dim: i64, index: &Tensor, out: &mut Tensor) {
        must(self.gather_out(dim, index, out))
    }

    /// Like `gather_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::GatherOutOptions) -> options::GatherOutOptions,
    ) {
        must(self.gather_out_with(dim, index, out, options))
    }

    /// Like `gcd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd(&self, other: &Tensor) -> Tensor {
        must(self.gcd(other))
    }

    /// Like `gcd_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd_(&mut self, other: &Tensor) -> &mut Self {
        must(self.gcd_(other))
    }

    /// Like `gcd_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.gcd_out(other, out))
    }

    /// Like `ge_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.ge_scalar(other))
    }

    /// Like `ge`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge(&self, other: &Tensor) -> Tensor {
        must(self.ge(other))
    }

    /// Like `ge_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.ge_scalar_(other))
    }

    /// Like `ge_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_(&mut self, other: &Tensor) -> &mut Self {
        must(self.ge_(other))
    }

    /// Like `ge_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.ge_scalar_out(other, out))
    }

    /// Like `ge_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.ge_out(other, out))
    }

    /// Like `gelu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu(&self) -> Tensor {
        must(self.gelu())
    }

    /// Like `gelu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_with(
        &self,
        options: impl FnOnce(options::GeluOptions) -> options::GeluOptions,
    ) -> Tensor {
        must(self.gelu_with(options))
    }

    /// Like `gelu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_(&mut self) -> &mut Self {
        must(self.gelu_())
    }

    /// Like `gelu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_with_(
        &mut self,
        options: impl FnOnce(options::GeluInPlaceOptions) -> options::GeluInPlaceOptions,
    ) -> &mut Self {
        must(self.gelu_with_(options))
    }

    /// Like `gelu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_out(&self, out: &mut Tensor) {
        must(self.gelu_out(out))
    }

    /// Like `gelu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::GeluOutOptions) -> options::GeluOutOptions,
    ) {
        must(self.gelu_out_with(out, options))
    }

    /// Like `geometric_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geometric_(&mut self, p: f64) -> &mut Self {
        must(self.geometric_(p))
    }

    /// Like `geometric_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geometric_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(
            options::GeometricInPlaceOptions,
        ) -> options::GeometricInPlaceOptions,
    ) -> &mut Self {
        must(self.geometric_with_(p, options))
    }

    /// Like `geqrf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geqrf(&self) -> (Tensor, Tensor) {
        must(self.geqrf())
    }

    /// Like `geqrf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geqrf_out(&self, a: &mut Tensor, tau: &mut Tensor) {
        must(self.geqrf_out(a, tau))
    }

    /// Like `ger`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ger(&self, vec2: &Tensor) -> Tensor {
        must(self.ger(vec2))
    }

    /// Like `ger_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ger_out(&self, vec2: &Tensor, out: &mut Tensor) {
        must(self.ger_out(vec2, out))
    }

    /// Like `get_device`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_get_device(&self) -> i64 {
        must(self.get_device())
    }

    /// Like `glu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_glu(&self, dim: i64) -> Tensor {
        must(self.glu(dim))
    }

    /// Like `glu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_glu_out(&self, dim: i64, out: &mut Tensor) {
        must(self.glu_out(dim, out))
    }

    /// Like `gradient_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_dims(&self, dim: impl IntList) -> Vec<Tensor> {
        must(self.gradient_dims(dim))
    }

    /// Like `gradient_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_dims_with(
        &self,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientDimsOptions,
        ) -> options::GradientDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_dims_with(dim, options))
    }

    /// Like `gradient_spacing_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacing_dims(
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_spacing_dims(spacing, dim))
    }

    /// Like `gradient_spacing_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacing_dims_with(
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientSpacingDimsOptions,
        ) -> options::GradientSpacingDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacing_dims_with(spacing, dim, options))
    }

    /// Like `gradient`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient(&self) -> Vec<Tensor> {
        must(self.gradient())
    }

    /// Like `gradient_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_with(
        &self,
        options: impl FnOnce(options::GradientOptions) -> options::GradientOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_with(options))
    }

    /// Like `gradient_spacings_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_dims(
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_dims(spacing, dim))
    }

    /// Like `gradient_spacings_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_dims_with(
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientSpacingsDimsOptions,
        ) -> options::GradientSpacingsDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_dims_with(spacing, dim, options))
    }

    /// Like `gradient_spacings`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings(&self, spacing: impl ScalarList) -> Vec<Tensor> {
        must(self.gradient_spacings(spacing))
    }

    /// Like `gradient_spacings_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_with(
        &self,
        spacing: impl ScalarList,
        options: impl FnOnce(
            options::GradientSpacingsOptions,
        ) -> options::GradientSpacingsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_with(spacing, options))
    }

    /// Like `gradient_coordinates_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_dims(
        &self,
        spacing: impl TensorList,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_dims(spacing, dim))
    }

    /// Like `gradient_coordinates_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_dims_with(
        &self,
        spacing: impl TensorList,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientCoordinatesDimsOptions,
        ) -> options::GradientCoordinatesDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_dims_with(spacing, dim, options))
    }

    /// Like `gradient_coordinates`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates(&self, spacing: impl TensorList) -> Vec<Tensor> {
        must(self.gradient_coordinates(spacing))
    }

    /// Like `gradient_coordinates_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_with(
        &self,
        spacing: impl TensorList,
        options: impl FnOnce(
            options::GradientCoordinatesOptions,
        ) -> options::GradientCoordinatesOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_with(spacing, options))
    }

    /// Like `greater_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.greater_scalar(other))
    }

    /// Like `greater`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater(&self, other: &Tensor) -> Tensor {
        must(self.greater(other))
    }

    /// Like `greater_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.greater_scalar_(other))
    }

    /// Like `greater_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_(&mut self, other: &Tensor) -> &mut Self {
        must(self.greater_(other))
    }

    /// Like `greater_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.greater_scalar_out(other, out))
    }

    /// Like `greater_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.greater_out(other, out))
    }

    /// Like `greater_equal_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.greater_equal_scalar(other))
    }

    /// Like `greater_equal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal(&self, other: &Tensor) -> Tensor {
        must(self.greater_equal(other))
    }

    /// Like `greater_equal_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.greater_equal_scalar_(other))
    }

    /// Like `greater_equal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_(&mut self, other: &Tensor) -> &mut Self {
        must(self.greater_equal_(other))
    }

    /// Like `greater_equal_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.greater_equal_scalar_out(other, out))
    }

    /// Like `greater_equal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.greater_equal_out(other, out))
    }

    /// Like `grid_sampler`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Tensor {
        must(self.grid_sampler(grid, interpolation_mode, padding_mode, align_corners))
    }

    /// Like `grid_sampler_2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler_2d(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Tensor {
        must(self.grid_sampler_2d(grid, interpolation_mode, padding_mode, align_corners))
    }

    /// Like `grid_sampler_2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler_2d_out(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(
            self
                .grid_sampler_2d_out(
                    grid,
                    interpolation_mode,
                    padding_mode,
                    align_corners,
                    out,
                ),
        )
    }

    /// Like `grid_sampler_3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler_3d(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Tensor {
        must(self.grid_sampler_3d(grid, interpolation_mode, padding_mode, align_corners))
    }

    /// Like `grid_sampler_3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler_3d_out(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(
            self
                .grid_sampler_3d_out(
                    grid,
                    interpolation_mode,
                    padding_mode,
                    align_corners,
                    out,
                ),
        )
    }

    /// Like `group_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_group_norm(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.group_norm(num_groups, weight, bias))
    }

    /// Like `group_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_group_norm_with(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::GroupNormOptions) -> options::GroupNormOptions,
    ) -> Tensor {
        must(self.group_norm_with(num_groups, weight, bias, options))
    }

    /// Like `gru_packed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_packed(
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
                .gru_packed(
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

    /// Like `gru`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru(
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
                .gru(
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

    /// Like `gru_cell`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor) -> Tensor {
        must(self.gru_cell(hx, w_ih, w_hh))
    }

    /// Like `gru_cell_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::GruCellOptions) -> options::GruCellOptions,
    ) -> Tensor {
        must(self.gru_cell_with(hx, w_ih, w_hh, options))
    }

    /// Like `gt_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.gt_scalar(other))
    }

    /// Like `gt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt(&self, other: &Tensor) -> Tensor {
        must(self.gt(other))
    }

    /// Like `gt_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.gt_scalar_(other))
    }

    /// Like `gt_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_(&mut self, other: &Tensor) -> &mut Self {
        must(self.gt_(other))
    }

    /// Like `gt_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.gt_scalar_out(other, out))
    }

    /// Like `gt_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.gt_out(other, out))
    }
}
