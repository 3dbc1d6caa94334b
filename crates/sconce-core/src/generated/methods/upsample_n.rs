// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    ///
    /// `upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`, in every release.
    /// [`upsample_nearest1d_with`](Self::upsample_nearest1d_with) overrides `scales=None`.
    #[inline]
    pub fn upsample_nearest1d(&self, output_size: impl IntList<1>) -> Result<Tensor> {
        self.upsample_nearest1d_with(output_size, identity)
    }

    /// Like [`upsample_nearest1d`](Self::upsample_nearest1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d(&self, output_size: impl IntList<1>) -> Tensor {
        must(self.upsample_nearest1d(output_size))
    }

    /// Like [`upsample_nearest1d`](Self::upsample_nearest1d), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_nearest1d_with(
        &self,
        output_size: impl IntList<1>,
        options: impl FnOnce(
            options::UpsampleNearest1dOptions,
        ) -> options::UpsampleNearest1dOptions,
    ) -> Result<Tensor> {
        let options = options(options::UpsampleNearest1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest1d,
                (self.raw(), output_size.ints().raw(), options.scales.raw()),
            )
        }
    }

    /// Like [`upsample_nearest1d_with`](Self::upsample_nearest1d_with), but panics on an error.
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

    /// Resizes an `[N, C, L]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
    #[doc(alias = "upsample_nearest1d")]
    #[doc(alias = "upsample_nearest1d.vec")]
    #[inline]
    pub fn upsample_nearest1d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest1d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest1d_vec`](Self::upsample_nearest1d_vec), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_nearest1d_vec(output_size, scale_factors))
    }

    /// Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position. Writes to `out`.
    ///
    /// `upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_nearest1d_out_with`](Self::upsample_nearest1d_out_with) overrides `scales=None`.
    #[doc(alias = "upsample_nearest1d")]
    #[doc(alias = "upsample_nearest1d.out")]
    #[inline]
    pub fn upsample_nearest1d_out(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_nearest1d_out_with(output_size, out, identity)
    }

    /// Like [`upsample_nearest1d_out`](Self::upsample_nearest1d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d_out(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.upsample_nearest1d_out(output_size, out))
    }

    /// Like [`upsample_nearest1d_out`](Self::upsample_nearest1d_out), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_nearest1d_out_with(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleNearest1dOutOptions,
        ) -> options::UpsampleNearest1dOutOptions,
    ) -> Result<()> {
        let options = options(options::UpsampleNearest1dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest1d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    options.scales.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest1d_out_with`](Self::upsample_nearest1d_out_with), but panics on an error.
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

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    ///
    /// `upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_nearest2d_with`](Self::upsample_nearest2d_with) overrides `scales_h=None`, `scales_w=None`.
    #[inline]
    pub fn upsample_nearest2d(&self, output_size: impl IntList<2>) -> Result<Tensor> {
        self.upsample_nearest2d_with(output_size, identity)
    }

    /// Like [`upsample_nearest2d`](Self::upsample_nearest2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d(&self, output_size: impl IntList<2>) -> Tensor {
        must(self.upsample_nearest2d(output_size))
    }

    /// Like [`upsample_nearest2d`](Self::upsample_nearest2d), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_nearest2d_with(
        &self,
        output_size: impl IntList<2>,
        options: impl FnOnce(
            options::UpsampleNearest2dOptions,
        ) -> options::UpsampleNearest2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::UpsampleNearest2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest2d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest2d_with`](Self::upsample_nearest2d_with), but panics on an error.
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

    /// Resizes an `[N, C, H, W]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
    #[doc(alias = "upsample_nearest2d")]
    #[doc(alias = "upsample_nearest2d.vec")]
    #[inline]
    pub fn upsample_nearest2d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest2d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest2d_vec`](Self::upsample_nearest2d_vec), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_nearest2d_vec(output_size, scale_factors))
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position. Writes to `out`.
    ///
    /// `upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_nearest2d_out_with`](Self::upsample_nearest2d_out_with) overrides `scales_h=None`, `scales_w=None`.
    #[doc(alias = "upsample_nearest2d")]
    #[doc(alias = "upsample_nearest2d.out")]
    #[inline]
    pub fn upsample_nearest2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_nearest2d_out_with(output_size, out, identity)
    }

    /// Like [`upsample_nearest2d_out`](Self::upsample_nearest2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.upsample_nearest2d_out(output_size, out))
    }

    /// Like [`upsample_nearest2d_out`](Self::upsample_nearest2d_out), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_nearest2d_out_with(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleNearest2dOutOptions,
        ) -> options::UpsampleNearest2dOutOptions,
    ) -> Result<()> {
        let options = options(options::UpsampleNearest2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest2d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest2d_out_with`](Self::upsample_nearest2d_out_with), but panics on an error.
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

    /// Resizes an `[N, C, H, W]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension. Writes to `out`.
    ///
    /// `upsample_nearest2d.vec_out(Tensor input, SymInt[]? output_size, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "upsample_nearest2d")]
    #[doc(alias = "upsample_nearest2d.vec_out")]
    #[inline]
    pub fn upsample_nearest2d_vec_out(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest2d_vec_out,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    scale_factors.optional_floats().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest2d_vec_out`](Self::upsample_nearest2d_vec_out), but panics on an error.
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    ///
    /// `upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_nearest3d_with`](Self::upsample_nearest3d_with) overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
    #[inline]
    pub fn upsample_nearest3d(&self, output_size: impl IntList<3>) -> Result<Tensor> {
        self.upsample_nearest3d_with(output_size, identity)
    }

    /// Like [`upsample_nearest3d`](Self::upsample_nearest3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d(&self, output_size: impl IntList<3>) -> Tensor {
        must(self.upsample_nearest3d(output_size))
    }

    /// Like [`upsample_nearest3d`](Self::upsample_nearest3d), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_nearest3d_with(
        &self,
        output_size: impl IntList<3>,
        options: impl FnOnce(
            options::UpsampleNearest3dOptions,
        ) -> options::UpsampleNearest3dOptions,
    ) -> Result<Tensor> {
        let options = options(options::UpsampleNearest3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest3d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    options.scales_d.raw(),
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest3d_with`](Self::upsample_nearest3d_with), but panics on an error.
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
    #[doc(alias = "upsample_nearest3d")]
    #[doc(alias = "upsample_nearest3d.vec")]
    #[inline]
    pub fn upsample_nearest3d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest3d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest3d_vec`](Self::upsample_nearest3d_vec), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d_vec(
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_nearest3d_vec(output_size, scale_factors))
    }

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position. Writes to `out`.
    ///
    /// `upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_nearest3d_out_with`](Self::upsample_nearest3d_out_with) overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
    #[doc(alias = "upsample_nearest3d")]
    #[doc(alias = "upsample_nearest3d.out")]
    #[inline]
    pub fn upsample_nearest3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_nearest3d_out_with(output_size, out, identity)
    }

    /// Like [`upsample_nearest3d_out`](Self::upsample_nearest3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
    ) {
        must(self.upsample_nearest3d_out(output_size, out))
    }

    /// Like [`upsample_nearest3d_out`](Self::upsample_nearest3d_out), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_nearest3d_out_with(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleNearest3dOutOptions,
        ) -> options::UpsampleNearest3dOutOptions,
    ) -> Result<()> {
        let options = options(options::UpsampleNearest3dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest3d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    options.scales_d.raw(),
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_nearest3d_out_with`](Self::upsample_nearest3d_out_with), but panics on an error.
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by trilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    ///
    /// `upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_trilinear3d_with`](Self::upsample_trilinear3d_with) overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
    #[inline]
    pub fn upsample_trilinear3d(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
    ) -> Result<Tensor> {
        self.upsample_trilinear3d_with(output_size, align_corners, identity)
    }

    /// Like [`upsample_trilinear3d`](Self::upsample_trilinear3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_trilinear3d(output_size, align_corners))
    }

    /// Like [`upsample_trilinear3d`](Self::upsample_trilinear3d), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_trilinear3d_with(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleTrilinear3dOptions,
        ) -> options::UpsampleTrilinear3dOptions,
    ) -> Result<Tensor> {
        let options = options(options::UpsampleTrilinear3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_trilinear3d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_d.raw(),
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                ),
            )
        }
    }

    /// Like [`upsample_trilinear3d_with`](Self::upsample_trilinear3d_with), but panics on an error.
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, by trilinear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
    #[doc(alias = "upsample_trilinear3d")]
    #[doc(alias = "upsample_trilinear3d.vec")]
    #[inline]
    pub fn upsample_trilinear3d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_trilinear3d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Like [`upsample_trilinear3d_vec`](Self::upsample_trilinear3d_vec), but panics on an error.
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by trilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges. Writes to `out`.
    ///
    /// `upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_trilinear3d_out_with`](Self::upsample_trilinear3d_out_with) overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
    #[doc(alias = "upsample_trilinear3d")]
    #[doc(alias = "upsample_trilinear3d.out")]
    #[inline]
    pub fn upsample_trilinear3d_out(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_trilinear3d_out_with(output_size, align_corners, out, identity)
    }

    /// Like [`upsample_trilinear3d_out`](Self::upsample_trilinear3d_out), but panics on an error.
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

    /// Like [`upsample_trilinear3d_out`](Self::upsample_trilinear3d_out), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_trilinear3d_out_with(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleTrilinear3dOutOptions,
        ) -> options::UpsampleTrilinear3dOutOptions,
    ) -> Result<()> {
        let options = options(options::UpsampleTrilinear3dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_trilinear3d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_d.raw(),
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_trilinear3d_out_with`](Self::upsample_trilinear3d_out_with), but panics on an error.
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
