// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `upsample_nearest1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d(&self, output_size: impl IntList<1>) -> Tensor {
        must(self.upsample_nearest1d(output_size))
    }

    /// Like `upsample_nearest1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d_with(
        &self,
        output_size: impl IntList<1>,
        options: impl FnOnce(
            options::UpsampleNearest1dOptions,
        ) -> options::UpsampleNearest1dOptions,
    ) -> Tensor {
        must(self.upsample_nearest1d_with(output_size, options))
    }

    /// Like `upsample_nearest1d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_nearest1d_vec(output_size, scale_factors))
    }

    /// Like `upsample_nearest1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d_out(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.upsample_nearest1d_out(output_size, out))
    }

    /// Like `upsample_nearest1d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d_out_with(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleNearest1dOutOptions,
        ) -> options::UpsampleNearest1dOutOptions,
    ) {
        must(self.upsample_nearest1d_out_with(output_size, out, options))
    }

    /// Like `upsample_nearest2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d(&self, output_size: impl IntList<2>) -> Tensor {
        must(self.upsample_nearest2d(output_size))
    }

    /// Like `upsample_nearest2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_with(
        &self,
        output_size: impl IntList<2>,
        options: impl FnOnce(
            options::UpsampleNearest2dOptions,
        ) -> options::UpsampleNearest2dOptions,
    ) -> Tensor {
        must(self.upsample_nearest2d_with(output_size, options))
    }

    /// Like `upsample_nearest2d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_nearest2d_vec(output_size, scale_factors))
    }

    /// Like `upsample_nearest2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.upsample_nearest2d_out(output_size, out))
    }

    /// Like `upsample_nearest2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_out_with(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleNearest2dOutOptions,
        ) -> options::UpsampleNearest2dOutOptions,
    ) {
        must(self.upsample_nearest2d_out_with(output_size, out, options))
    }

    /// Like `upsample_nearest2d_vec_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_vec_out(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
        out: &mut Tensor,
    ) {
        must(self.upsample_nearest2d_vec_out(output_size, scale_factors, out))
    }

    /// Like `upsample_nearest3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d(&self, output_size: impl IntList<3>) -> Tensor {
        must(self.upsample_nearest3d(output_size))
    }

    /// Like `upsample_nearest3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d_with(
        &self,
        output_size: impl IntList<3>,
        options: impl FnOnce(
            options::UpsampleNearest3dOptions,
        ) -> options::UpsampleNearest3dOptions,
    ) -> Tensor {
        must(self.upsample_nearest3d_with(output_size, options))
    }

    /// Like `upsample_nearest3d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_nearest3d_vec(output_size, scale_factors))
    }

    /// Like `upsample_nearest3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
    ) {
        must(self.upsample_nearest3d_out(output_size, out))
    }

    /// Like `upsample_nearest3d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d_out_with(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleNearest3dOutOptions,
        ) -> options::UpsampleNearest3dOutOptions,
    ) {
        must(self.upsample_nearest3d_out_with(output_size, out, options))
    }

    /// Like `upsample_trilinear3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_trilinear3d(output_size, align_corners))
    }

    /// Like `upsample_trilinear3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d_with(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleTrilinear3dOptions,
        ) -> options::UpsampleTrilinear3dOptions,
    ) -> Tensor {
        must(self.upsample_trilinear3d_with(output_size, align_corners, options))
    }

    /// Like `upsample_trilinear3d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_trilinear3d_vec(output_size, align_corners, scale_factors))
    }

    /// Like `upsample_trilinear3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d_out(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_trilinear3d_out(output_size, align_corners, out))
    }

    /// Like `upsample_trilinear3d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d_out_with(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleTrilinear3dOutOptions,
        ) -> options::UpsampleTrilinear3dOutOptions,
    ) {
        must(
            self.upsample_trilinear3d_out_with(output_size, align_corners, out, options),
        )
    }
}
