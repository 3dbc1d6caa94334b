// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Padding and resampling
///
/// Wider borders, other resolutions, and shuffled pixels.
///
/// [`affine_grid_generator`](#method.affine_grid_generator)
/// [`channel_shuffle`](#method.channel_shuffle)
/// [`constant_pad_nd`](#method.constant_pad_nd)
/// [`grid_sampler`](#method.grid_sampler)
/// [`grid_sampler_2d`](#method.grid_sampler_2d)
/// [`grid_sampler_3d`](#method.grid_sampler_3d)
/// [`pad`](#method.pad)
/// [`pad_sequence`](#method.pad_sequence)
/// [`pixel_shuffle`](#method.pixel_shuffle)
/// [`pixel_unshuffle`](#method.pixel_unshuffle)
/// [`reflection_pad1d`](#method.reflection_pad1d)
/// [`reflection_pad2d`](#method.reflection_pad2d)
/// [`reflection_pad3d`](#method.reflection_pad3d)
/// [`replication_pad1d`](#method.replication_pad1d)
/// [`replication_pad2d`](#method.replication_pad2d)
/// [`replication_pad3d`](#method.replication_pad3d)
/// [`upsample_bicubic2d`](#method.upsample_bicubic2d)
/// [`upsample_bicubic2d_vec`](#method.upsample_bicubic2d_vec)
/// [`upsample_bilinear2d`](#method.upsample_bilinear2d)
/// [`upsample_bilinear2d_vec`](#method.upsample_bilinear2d_vec)
/// [`upsample_linear1d`](#method.upsample_linear1d)
/// [`upsample_linear1d_vec`](#method.upsample_linear1d_vec)
/// [`upsample_nearest1d`](#method.upsample_nearest1d)
/// [`upsample_nearest1d_vec`](#method.upsample_nearest1d_vec)
/// [`upsample_nearest2d`](#method.upsample_nearest2d)
/// [`upsample_nearest2d_vec`](#method.upsample_nearest2d_vec)
/// [`upsample_nearest3d`](#method.upsample_nearest3d)
/// [`upsample_nearest3d_vec`](#method.upsample_nearest3d_vec)
/// [`upsample_trilinear3d`](#method.upsample_trilinear3d)
/// [`upsample_trilinear3d_vec`](#method.upsample_trilinear3d_vec)
impl Tensor {
    /// Turns affine matrices of shape `[N, 2, 3]` or `[N, 3, 4]` into a grid for `grid_sampler`. `size` is the output's shape, `[N, C, H, W]` or `[N, C, D, H, W]`.
    ///
    /// `affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`, in every release.
    #[doc(alias("must_affine_grid_generator"))]
    #[inline]
    pub fn affine_grid_generator(
        &self,
        size: impl IntList,
        align_corners: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::affine_grid_generator,
                (self.raw(), size.ints().raw(), align_corners),
            )
        }
    }

    /// Turns affine matrices of shape `[N, 2, 3]` or `[N, 3, 4]` into a grid for `grid_sampler`. `size` is the output's shape, `[N, C, H, W]` or `[N, C, D, H, W]`. Writes to `out`.
    ///
    /// `affine_grid_generator.out(Tensor theta, SymInt[] size, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "affine_grid_generator",
            "affine_grid_generator.out",
            "must_affine_grid_generator_out"
        )
    )]
    #[inline]
    pub fn affine_grid_generator_out(
        &self,
        size: impl IntList,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::affine_grid_generator_out,
                (self.raw(), size.ints().raw(), align_corners, out.raw_mut()),
            )
        }
    }

    /// Splits the channels of an `[N, C, ..]` tensor into `groups` equal groups and interleaves them. Nothing is random.
    ///
    /// `channel_shuffle(Tensor self, SymInt groups) -> Tensor`, in every release.
    #[doc(alias("must_channel_shuffle"))]
    #[inline]
    pub fn channel_shuffle(&self, groups: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::channel_shuffle, (self.raw(), groups)) }
    }

    /// Splits the channels of an `[N, C, ..]` tensor into `groups` equal groups and interleaves them. Nothing is random. Writes to `out`.
    ///
    /// `channel_shuffle.out(Tensor self, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("channel_shuffle", "channel_shuffle.out", "must_channel_shuffle_out"))]
    #[inline]
    pub fn channel_shuffle_out(&self, groups: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::channel_shuffle_out, (self.raw(), groups, out.raw_mut())) }
    }

    /// Pads with `value` by the (before, after) pairs in `pad`, last dimension first, as in `[left, right, top, bottom]`. Negative amounts crop.
    ///
    /// `constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`, in every release.
    /// [`constant_pad_nd_with`](Self::constant_pad_nd_with) overrides `value=0`.
    #[doc(alias("must_constant_pad_nd"))]
    #[inline]
    pub fn constant_pad_nd(&self, pad: impl IntList) -> Result<Tensor> {
        self.constant_pad_nd_with(pad, identity)
    }

    /// Like [`constant_pad_nd`](Self::constant_pad_nd), but takes a closure that sets its options.
    #[doc(alias("must_constant_pad_nd_with"))]
    #[inline]
    pub fn constant_pad_nd_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(ConstantPadNdOptions) -> ConstantPadNdOptions,
    ) -> Result<Tensor> {
        let options = options(ConstantPadNdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::constant_pad_nd,
                (self.raw(), pad.ints().raw(), options.value.raw()),
            )
        }
    }

    /// Pads with `value` by the (before, after) pairs in `pad`, last dimension first, as in `[left, right, top, bottom]`. Negative amounts crop. Writes to `out`.
    ///
    /// `constant_pad_nd.out(Tensor self, SymInt[] pad, Scalar value=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`constant_pad_nd_out_with`](Self::constant_pad_nd_out_with) overrides `value=0`.
    #[doc(alias("constant_pad_nd", "constant_pad_nd.out", "must_constant_pad_nd_out"))]
    #[inline]
    pub fn constant_pad_nd_out(
        &self,
        pad: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.constant_pad_nd_out_with(pad, out, identity)
    }

    /// Like [`constant_pad_nd_out`](Self::constant_pad_nd_out), but takes a closure that sets its options.
    #[doc(alias("must_constant_pad_nd_out_with"))]
    #[inline]
    pub fn constant_pad_nd_out_with(
        &self,
        pad: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(ConstantPadNdOutOptions) -> ConstantPadNdOutOptions,
    ) -> Result<()> {
        let options = options(ConstantPadNdOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::constant_pad_nd_out,
                (self.raw(), pad.ints().raw(), options.value.raw(), out.raw_mut()),
            )
        }
    }

    /// Samples a 4-D or 5-D tensor at the points in `grid`, given x first and scaled to `[-1, 1]`. `padding_mode` says what a point outside reads. `GridInterpolation::Bicubic` needs a 4-D tensor.
    ///
    /// `grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`, in every release.
    #[doc(alias("must_grid_sampler"))]
    #[inline]
    pub fn grid_sampler(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                ),
            )
        }
    }

    /// Samples `[N, C, H, W]` images at the (x, y) points in `grid`, `[N, H_out, W_out, 2]`, scaled to `[-1, 1]`. `padding_mode` says what a point outside reads.
    ///
    /// `grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`, in every release.
    #[doc(alias("must_grid_sampler_2d"))]
    #[inline]
    pub fn grid_sampler_2d(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler_2d,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                ),
            )
        }
    }

    /// Samples `[N, C, H, W]` images at the (x, y) points in `grid`, `[N, H_out, W_out, 2]`, scaled to `[-1, 1]`. `padding_mode` says what a point outside reads. Writes to `out`.
    ///
    /// `grid_sampler_2d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("grid_sampler_2d", "grid_sampler_2d.out", "must_grid_sampler_2d_out"))]
    #[inline]
    pub fn grid_sampler_2d_out(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler_2d_out,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Samples `[N, C, D, H, W]` volumes at the (x, y, z) points in `grid`, `[N, D_out, H_out, W_out, 3]`, scaled to `[-1, 1]`. `padding_mode` says what a point outside reads.
    ///
    /// `grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`, in every release.
    #[doc(alias("must_grid_sampler_3d"))]
    #[inline]
    pub fn grid_sampler_3d(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler_3d,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                ),
            )
        }
    }

    /// Samples `[N, C, D, H, W]` volumes at the (x, y, z) points in `grid`, `[N, D_out, H_out, W_out, 3]`, scaled to `[-1, 1]`. `padding_mode` says what a point outside reads. Writes to `out`.
    ///
    /// `grid_sampler_3d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("grid_sampler_3d", "grid_sampler_3d.out", "must_grid_sampler_3d_out"))]
    #[inline]
    pub fn grid_sampler_3d_out(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler_3d_out,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Pads by the (before, after) pairs in `pad`, last dimension first, as in `[left, right, top, bottom]`. `mode` is `Constant` (with `value`, by default 0), `Reflect`, `Replicate` or `Circular`.
    ///
    /// `pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`, in every release.
    /// [`pad_with`](Self::pad_with) overrides `mode="constant"`, `value=None`.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2., 3.]])?;
    /// let y = x.pad_with([1, 2], |o| o.mode(sconce::PadMode::Reflect))?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[2., 1., 2., 3., 2., 1.]]);
    /// ```
    #[doc(alias("must_pad"))]
    #[inline]
    pub fn pad(&self, pad: impl IntList) -> Result<Tensor> {
        self.pad_with(pad, identity)
    }

    /// Like [`pad`](Self::pad), but takes a closure that sets its options.
    #[doc(alias("must_pad_with"))]
    #[inline]
    pub fn pad_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(PadOptions) -> PadOptions,
    ) -> Result<Tensor> {
        let options = options(PadOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pad,
                (self.raw(), pad.ints().raw(), options.mode.raw(), options.value.raw()),
            )
        }
    }

    /// Stacks `sequences` of different lengths into `[longest, batch, ..]`, or `[batch, longest, ..]` with `batch_first`. `padding_value` fills the gap on `padding_side`, `Right` or `Left`.
    ///
    /// `pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor`, in every release.
    /// [`pad_sequence_with`](Self::pad_sequence_with) overrides `batch_first=False`, `padding_value=0.0`, `padding_side="right"`.
    #[doc(alias("must_pad_sequence"))]
    #[inline]
    pub fn pad_sequence(sequences: impl IntoTensorList) -> Result<Tensor> {
        Self::pad_sequence_with(sequences, identity)
    }

    /// Like [`pad_sequence`](Self::pad_sequence), but takes a closure that sets its options.
    #[doc(alias("must_pad_sequence_with"))]
    #[inline]
    pub fn pad_sequence_with(
        sequences: impl IntoTensorList,
        options: impl FnOnce(PadSequenceOptions) -> PadSequenceOptions,
    ) -> Result<Tensor> {
        let options = options(PadSequenceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pad_sequence,
                (
                    sequences.into_list()?.tensors().raw(),
                    options.batch_first,
                    options.padding_value,
                    options.padding_side.raw(),
                ),
            )
        }
    }

    /// Moves channels into space, turning `[.., C * r * r, H, W]` into `[.., C, H * r, W * r]`, where `r` is `upscale_factor`.
    ///
    /// `pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`, in every release.
    #[doc(alias("must_pixel_shuffle"))]
    #[inline]
    pub fn pixel_shuffle(&self, upscale_factor: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pixel_shuffle, (self.raw(), upscale_factor)) }
    }

    /// Moves channels into space, turning `[.., C * r * r, H, W]` into `[.., C, H * r, W * r]`, where `r` is `upscale_factor`. Writes to `out`.
    ///
    /// `pixel_shuffle.out(Tensor self, int upscale_factor, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("pixel_shuffle", "pixel_shuffle.out", "must_pixel_shuffle_out"))]
    #[inline]
    pub fn pixel_shuffle_out(
        &self,
        upscale_factor: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::pixel_shuffle_out, (self.raw(), upscale_factor, out.raw_mut()))
        }
    }

    /// Moves space into channels, turning `[.., C, H * r, W * r]` into `[.., C * r * r, H, W]`, where `r` is `downscale_factor`.
    ///
    /// `pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`, in every release.
    #[doc(alias("must_pixel_unshuffle"))]
    #[inline]
    pub fn pixel_unshuffle(&self, downscale_factor: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pixel_unshuffle, (self.raw(), downscale_factor)) }
    }

    /// Moves space into channels, turning `[.., C, H * r, W * r]` into `[.., C * r * r, H, W]`, where `r` is `downscale_factor`. Writes to `out`.
    ///
    /// `pixel_unshuffle.out(Tensor self, int downscale_factor, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("pixel_unshuffle", "pixel_unshuffle.out", "must_pixel_unshuffle_out"))]
    #[inline]
    pub fn pixel_unshuffle_out(
        &self,
        downscale_factor: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pixel_unshuffle_out,
                (self.raw(), downscale_factor, out.raw_mut()),
            )
        }
    }

    /// Pads the last dimension by `[left, right]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    ///
    /// `reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`, in every release.
    #[doc(alias("must_reflection_pad1d"))]
    #[inline]
    pub fn reflection_pad1d(&self, padding: impl IntList<2>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reflection_pad1d, (self.raw(), padding.ints().raw())) }
    }

    /// Pads the last dimension by `[left, right]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension. Writes to `out`.
    ///
    /// `reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("reflection_pad1d", "reflection_pad1d.out", "must_reflection_pad1d_out")
    )]
    #[inline]
    pub fn reflection_pad1d_out(
        &self,
        padding: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::reflection_pad1d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Pads the last two dimensions by `[left, right, top, bottom]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    ///
    /// `reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`, in every release.
    #[doc(alias("must_reflection_pad2d"))]
    #[inline]
    pub fn reflection_pad2d(&self, padding: impl IntList<4>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reflection_pad2d, (self.raw(), padding.ints().raw())) }
    }

    /// Pads the last two dimensions by `[left, right, top, bottom]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension. Writes to `out`.
    ///
    /// `reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("reflection_pad2d", "reflection_pad2d.out", "must_reflection_pad2d_out")
    )]
    #[inline]
    pub fn reflection_pad2d_out(
        &self,
        padding: impl IntList<4>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::reflection_pad2d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Pads the last three dimensions by `[left, right, top, bottom, front, back]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    ///
    /// `reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`, in every release.
    #[doc(alias("must_reflection_pad3d"))]
    #[inline]
    pub fn reflection_pad3d(&self, padding: impl IntList<6>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reflection_pad3d, (self.raw(), padding.ints().raw())) }
    }

    /// Pads the last three dimensions by `[left, right, top, bottom, front, back]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension. Writes to `out`.
    ///
    /// `reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("reflection_pad3d", "reflection_pad3d.out", "must_reflection_pad3d_out")
    )]
    #[inline]
    pub fn reflection_pad3d_out(
        &self,
        padding: impl IntList<6>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::reflection_pad3d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Pads the last dimension by `[left, right]`, repeating the edge elements.
    ///
    /// `replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor`, in every release.
    #[doc(alias("must_replication_pad1d"))]
    #[inline]
    pub fn replication_pad1d(&self, padding: impl IntList<2>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::replication_pad1d, (self.raw(), padding.ints().raw())) }
    }

    /// Pads the last dimension by `[left, right]`, repeating the edge elements. Writes to `out`.
    ///
    /// `replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("replication_pad1d", "replication_pad1d.out", "must_replication_pad1d_out")
    )]
    #[inline]
    pub fn replication_pad1d_out(
        &self,
        padding: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::replication_pad1d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Pads the last two dimensions by `[left, right, top, bottom]`, repeating the edge elements.
    ///
    /// `replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor`, in every release.
    #[doc(alias("must_replication_pad2d"))]
    #[inline]
    pub fn replication_pad2d(&self, padding: impl IntList<4>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::replication_pad2d, (self.raw(), padding.ints().raw())) }
    }

    /// Pads the last two dimensions by `[left, right, top, bottom]`, repeating the edge elements. Writes to `out`.
    ///
    /// `replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("replication_pad2d", "replication_pad2d.out", "must_replication_pad2d_out")
    )]
    #[inline]
    pub fn replication_pad2d_out(
        &self,
        padding: impl IntList<4>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::replication_pad2d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Pads the last three dimensions by `[left, right, top, bottom, front, back]`, repeating the edge elements.
    ///
    /// `replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor`, in every release.
    #[doc(alias("must_replication_pad3d"))]
    #[inline]
    pub fn replication_pad3d(&self, padding: impl IntList<6>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::replication_pad3d, (self.raw(), padding.ints().raw())) }
    }

    /// Pads the last three dimensions by `[left, right, top, bottom, front, back]`, repeating the edge elements. Writes to `out`.
    ///
    /// `replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("replication_pad3d", "replication_pad3d.out", "must_replication_pad3d_out")
    )]
    #[inline]
    pub fn replication_pad3d_out(
        &self,
        padding: impl IntList<6>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::replication_pad3d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bicubic interpolation, which may overshoot the input's range. `align_corners` lines up the centers of the end elements instead of their outer edges.
    ///
    /// `upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_bicubic2d_with`](Self::upsample_bicubic2d_with) overrides `scales_h=None`, `scales_w=None`.
    ///
    /// Other overloads: [`upsample_bicubic2d_vec`](Self::upsample_bicubic2d_vec).
    #[doc(alias("must_upsample_bicubic2d"))]
    #[inline]
    pub fn upsample_bicubic2d( // other overloads: upsample_bicubic2d_vec
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Result<Tensor> {
        self.upsample_bicubic2d_with(output_size, align_corners, identity)
    }

    /// Like [`upsample_bicubic2d`](Self::upsample_bicubic2d), but takes a closure that sets its options.
    #[doc(alias("must_upsample_bicubic2d_with"))]
    #[inline]
    pub fn upsample_bicubic2d_with( // other overloads: upsample_bicubic2d_vec
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(UpsampleBicubic2dOptions) -> UpsampleBicubic2dOptions,
    ) -> Result<Tensor> {
        let options = options(UpsampleBicubic2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bicubic2d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, by bicubic interpolation, which may overshoot the input's range. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
    ///
    /// Other overloads: [`upsample_bicubic2d`](Self::upsample_bicubic2d).
    #[doc(
        alias(
            "upsample_bicubic2d",
            "upsample_bicubic2d.vec",
            "must_upsample_bicubic2d_vec"
        )
    )]
    #[inline]
    pub fn upsample_bicubic2d_vec( // other overloads: upsample_bicubic2d
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bicubic2d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bicubic interpolation, which may overshoot the input's range. `align_corners` lines up the centers of the end elements instead of their outer edges. Writes to `out`.
    ///
    /// `upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_bicubic2d_out_with`](Self::upsample_bicubic2d_out_with) overrides `scales_h=None`, `scales_w=None`.
    #[doc(
        alias(
            "upsample_bicubic2d",
            "upsample_bicubic2d.out",
            "must_upsample_bicubic2d_out"
        )
    )]
    #[inline]
    pub fn upsample_bicubic2d_out(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_bicubic2d_out_with(output_size, align_corners, out, identity)
    }

    /// Like [`upsample_bicubic2d_out`](Self::upsample_bicubic2d_out), but takes a closure that sets its options.
    #[doc(alias("must_upsample_bicubic2d_out_with"))]
    #[inline]
    pub fn upsample_bicubic2d_out_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(UpsampleBicubic2dOutOptions) -> UpsampleBicubic2dOutOptions,
    ) -> Result<()> {
        let options = options(UpsampleBicubic2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bicubic2d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    ///
    /// `upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_bilinear2d_with`](Self::upsample_bilinear2d_with) overrides `scales_h=None`, `scales_w=None`.
    ///
    /// Other overloads: [`upsample_bilinear2d_vec`](Self::upsample_bilinear2d_vec).
    #[doc(alias("must_upsample_bilinear2d"))]
    #[inline]
    pub fn upsample_bilinear2d( // other overloads: upsample_bilinear2d_vec
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Result<Tensor> {
        self.upsample_bilinear2d_with(output_size, align_corners, identity)
    }

    /// Like [`upsample_bilinear2d`](Self::upsample_bilinear2d), but takes a closure that sets its options.
    #[doc(alias("must_upsample_bilinear2d_with"))]
    #[inline]
    pub fn upsample_bilinear2d_with( // other overloads: upsample_bilinear2d_vec
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(UpsampleBilinear2dOptions) -> UpsampleBilinear2dOptions,
    ) -> Result<Tensor> {
        let options = options(UpsampleBilinear2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bilinear2d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, by bilinear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
    ///
    /// Other overloads: [`upsample_bilinear2d`](Self::upsample_bilinear2d).
    #[doc(
        alias(
            "upsample_bilinear2d",
            "upsample_bilinear2d.vec",
            "must_upsample_bilinear2d_vec"
        )
    )]
    #[inline]
    pub fn upsample_bilinear2d_vec( // other overloads: upsample_bilinear2d
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bilinear2d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges. Writes to `out`.
    ///
    /// `upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_bilinear2d_out_with`](Self::upsample_bilinear2d_out_with) overrides `scales_h=None`, `scales_w=None`.
    #[doc(
        alias(
            "upsample_bilinear2d",
            "upsample_bilinear2d.out",
            "must_upsample_bilinear2d_out"
        )
    )]
    #[inline]
    pub fn upsample_bilinear2d_out( // other overloads: upsample_bilinear2d_vec_out
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_bilinear2d_out_with(output_size, align_corners, out, identity)
    }

    /// Like [`upsample_bilinear2d_out`](Self::upsample_bilinear2d_out), but takes a closure that sets its options.
    #[doc(alias("must_upsample_bilinear2d_out_with"))]
    #[inline]
    pub fn upsample_bilinear2d_out_with( // other overloads: upsample_bilinear2d_vec_out
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            UpsampleBilinear2dOutOptions,
        ) -> UpsampleBilinear2dOutOptions,
    ) -> Result<()> {
        let options = options(UpsampleBilinear2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bilinear2d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, by bilinear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension. Writes to `out`.
    ///
    /// `upsample_bilinear2d.vec_out(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "upsample_bilinear2d",
            "upsample_bilinear2d.vec_out",
            "must_upsample_bilinear2d_vec_out"
        )
    )]
    #[inline]
    pub fn upsample_bilinear2d_vec_out( // other overloads: upsample_bilinear2d_out
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bilinear2d_vec_out,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by linear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    ///
    /// `upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor`, in every release.
    /// [`upsample_linear1d_with`](Self::upsample_linear1d_with) overrides `scales=None`.
    ///
    /// Other overloads: [`upsample_linear1d_vec`](Self::upsample_linear1d_vec).
    #[doc(alias("must_upsample_linear1d"))]
    #[inline]
    pub fn upsample_linear1d( // other overloads: upsample_linear1d_vec
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
    ) -> Result<Tensor> {
        self.upsample_linear1d_with(output_size, align_corners, identity)
    }

    /// Like [`upsample_linear1d`](Self::upsample_linear1d), but takes a closure that sets its options.
    #[doc(alias("must_upsample_linear1d_with"))]
    #[inline]
    pub fn upsample_linear1d_with( // other overloads: upsample_linear1d_vec
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        options: impl FnOnce(UpsampleLinear1dOptions) -> UpsampleLinear1dOptions,
    ) -> Result<Tensor> {
        let options = options(UpsampleLinear1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_linear1d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales.raw(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, L]` tensor, up or down, by linear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
    ///
    /// Other overloads: [`upsample_linear1d`](Self::upsample_linear1d).
    #[doc(
        alias("upsample_linear1d", "upsample_linear1d.vec", "must_upsample_linear1d_vec")
    )]
    #[inline]
    pub fn upsample_linear1d_vec( // other overloads: upsample_linear1d
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_linear1d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by linear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges. Writes to `out`.
    ///
    /// `upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_linear1d_out_with`](Self::upsample_linear1d_out_with) overrides `scales=None`.
    #[doc(
        alias("upsample_linear1d", "upsample_linear1d.out", "must_upsample_linear1d_out")
    )]
    #[inline]
    pub fn upsample_linear1d_out(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_linear1d_out_with(output_size, align_corners, out, identity)
    }

    /// Like [`upsample_linear1d_out`](Self::upsample_linear1d_out), but takes a closure that sets its options.
    #[doc(alias("must_upsample_linear1d_out_with"))]
    #[inline]
    pub fn upsample_linear1d_out_with(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(UpsampleLinear1dOutOptions) -> UpsampleLinear1dOutOptions,
    ) -> Result<()> {
        let options = options(UpsampleLinear1dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_linear1d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    ///
    /// `upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`, in every release.
    /// [`upsample_nearest1d_with`](Self::upsample_nearest1d_with) overrides `scales=None`.
    ///
    /// Other overloads: [`upsample_nearest1d_vec`](Self::upsample_nearest1d_vec).
    #[doc(alias("must_upsample_nearest1d"))]
    #[inline]
    pub fn upsample_nearest1d(&self, output_size: impl IntList<1>) -> Result<Tensor> { // other overloads: upsample_nearest1d_vec
        self.upsample_nearest1d_with(output_size, identity)
    }

    /// Like [`upsample_nearest1d`](Self::upsample_nearest1d), but takes a closure that sets its options.
    #[doc(alias("must_upsample_nearest1d_with"))]
    #[inline]
    pub fn upsample_nearest1d_with( // other overloads: upsample_nearest1d_vec
        &self,
        output_size: impl IntList<1>,
        options: impl FnOnce(UpsampleNearest1dOptions) -> UpsampleNearest1dOptions,
    ) -> Result<Tensor> {
        let options = options(UpsampleNearest1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_nearest1d,
                (self.raw(), output_size.ints().raw(), options.scales.raw()),
            )
        }
    }

    /// Resizes an `[N, C, L]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
    ///
    /// Other overloads: [`upsample_nearest1d`](Self::upsample_nearest1d).
    #[doc(
        alias(
            "upsample_nearest1d",
            "upsample_nearest1d.vec",
            "must_upsample_nearest1d_vec"
        )
    )]
    #[inline]
    pub fn upsample_nearest1d_vec( // other overloads: upsample_nearest1d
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

    /// Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position. Writes to `out`.
    ///
    /// `upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_nearest1d_out_with`](Self::upsample_nearest1d_out_with) overrides `scales=None`.
    #[doc(
        alias(
            "upsample_nearest1d",
            "upsample_nearest1d.out",
            "must_upsample_nearest1d_out"
        )
    )]
    #[inline]
    pub fn upsample_nearest1d_out(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_nearest1d_out_with(output_size, out, identity)
    }

    /// Like [`upsample_nearest1d_out`](Self::upsample_nearest1d_out), but takes a closure that sets its options.
    #[doc(alias("must_upsample_nearest1d_out_with"))]
    #[inline]
    pub fn upsample_nearest1d_out_with(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(UpsampleNearest1dOutOptions) -> UpsampleNearest1dOutOptions,
    ) -> Result<()> {
        let options = options(UpsampleNearest1dOutOptions::default());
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

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    ///
    /// `upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_nearest2d_with`](Self::upsample_nearest2d_with) overrides `scales_h=None`, `scales_w=None`.
    ///
    /// Other overloads: [`upsample_nearest2d_vec`](Self::upsample_nearest2d_vec).
    #[doc(alias("must_upsample_nearest2d"))]
    #[inline]
    pub fn upsample_nearest2d(&self, output_size: impl IntList<2>) -> Result<Tensor> { // other overloads: upsample_nearest2d_vec
        self.upsample_nearest2d_with(output_size, identity)
    }

    /// Like [`upsample_nearest2d`](Self::upsample_nearest2d), but takes a closure that sets its options.
    #[doc(alias("must_upsample_nearest2d_with"))]
    #[inline]
    pub fn upsample_nearest2d_with( // other overloads: upsample_nearest2d_vec
        &self,
        output_size: impl IntList<2>,
        options: impl FnOnce(UpsampleNearest2dOptions) -> UpsampleNearest2dOptions,
    ) -> Result<Tensor> {
        let options = options(UpsampleNearest2dOptions::default());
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

    /// Resizes an `[N, C, H, W]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
    ///
    /// Other overloads: [`upsample_nearest2d`](Self::upsample_nearest2d).
    #[doc(
        alias(
            "upsample_nearest2d",
            "upsample_nearest2d.vec",
            "must_upsample_nearest2d_vec"
        )
    )]
    #[inline]
    pub fn upsample_nearest2d_vec( // other overloads: upsample_nearest2d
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

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position. Writes to `out`.
    ///
    /// `upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_nearest2d_out_with`](Self::upsample_nearest2d_out_with) overrides `scales_h=None`, `scales_w=None`.
    #[doc(
        alias(
            "upsample_nearest2d",
            "upsample_nearest2d.out",
            "must_upsample_nearest2d_out"
        )
    )]
    #[inline]
    pub fn upsample_nearest2d_out( // other overloads: upsample_nearest2d_vec_out
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_nearest2d_out_with(output_size, out, identity)
    }

    /// Like [`upsample_nearest2d_out`](Self::upsample_nearest2d_out), but takes a closure that sets its options.
    #[doc(alias("must_upsample_nearest2d_out_with"))]
    #[inline]
    pub fn upsample_nearest2d_out_with( // other overloads: upsample_nearest2d_vec_out
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(UpsampleNearest2dOutOptions) -> UpsampleNearest2dOutOptions,
    ) -> Result<()> {
        let options = options(UpsampleNearest2dOutOptions::default());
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

    /// Resizes an `[N, C, H, W]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension. Writes to `out`.
    ///
    /// `upsample_nearest2d.vec_out(Tensor input, SymInt[]? output_size, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "upsample_nearest2d",
            "upsample_nearest2d.vec_out",
            "must_upsample_nearest2d_vec_out"
        )
    )]
    #[inline]
    pub fn upsample_nearest2d_vec_out( // other overloads: upsample_nearest2d_out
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    ///
    /// `upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_nearest3d_with`](Self::upsample_nearest3d_with) overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
    ///
    /// Other overloads: [`upsample_nearest3d_vec`](Self::upsample_nearest3d_vec).
    #[doc(alias("must_upsample_nearest3d"))]
    #[inline]
    pub fn upsample_nearest3d(&self, output_size: impl IntList<3>) -> Result<Tensor> { // other overloads: upsample_nearest3d_vec
        self.upsample_nearest3d_with(output_size, identity)
    }

    /// Like [`upsample_nearest3d`](Self::upsample_nearest3d), but takes a closure that sets its options.
    #[doc(alias("must_upsample_nearest3d_with"))]
    #[inline]
    pub fn upsample_nearest3d_with( // other overloads: upsample_nearest3d_vec
        &self,
        output_size: impl IntList<3>,
        options: impl FnOnce(UpsampleNearest3dOptions) -> UpsampleNearest3dOptions,
    ) -> Result<Tensor> {
        let options = options(UpsampleNearest3dOptions::default());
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`, in every release.
    ///
    /// Other overloads: [`upsample_nearest3d`](Self::upsample_nearest3d).
    #[doc(
        alias(
            "upsample_nearest3d",
            "upsample_nearest3d.vec",
            "must_upsample_nearest3d_vec"
        )
    )]
    #[inline]
    pub fn upsample_nearest3d_vec( // other overloads: upsample_nearest3d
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position. Writes to `out`.
    ///
    /// `upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_nearest3d_out_with`](Self::upsample_nearest3d_out_with) overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
    #[doc(
        alias(
            "upsample_nearest3d",
            "upsample_nearest3d.out",
            "must_upsample_nearest3d_out"
        )
    )]
    #[inline]
    pub fn upsample_nearest3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_nearest3d_out_with(output_size, out, identity)
    }

    /// Like [`upsample_nearest3d_out`](Self::upsample_nearest3d_out), but takes a closure that sets its options.
    #[doc(alias("must_upsample_nearest3d_out_with"))]
    #[inline]
    pub fn upsample_nearest3d_out_with(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(UpsampleNearest3dOutOptions) -> UpsampleNearest3dOutOptions,
    ) -> Result<()> {
        let options = options(UpsampleNearest3dOutOptions::default());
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by trilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    ///
    /// `upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_trilinear3d_with`](Self::upsample_trilinear3d_with) overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
    ///
    /// Other overloads: [`upsample_trilinear3d_vec`](Self::upsample_trilinear3d_vec).
    #[doc(alias("must_upsample_trilinear3d"))]
    #[inline]
    pub fn upsample_trilinear3d( // other overloads: upsample_trilinear3d_vec
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
    ) -> Result<Tensor> {
        self.upsample_trilinear3d_with(output_size, align_corners, identity)
    }

    /// Like [`upsample_trilinear3d`](Self::upsample_trilinear3d), but takes a closure that sets its options.
    #[doc(alias("must_upsample_trilinear3d_with"))]
    #[inline]
    pub fn upsample_trilinear3d_with( // other overloads: upsample_trilinear3d_vec
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        options: impl FnOnce(UpsampleTrilinear3dOptions) -> UpsampleTrilinear3dOptions,
    ) -> Result<Tensor> {
        let options = options(UpsampleTrilinear3dOptions::default());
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, by trilinear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
    ///
    /// Other overloads: [`upsample_trilinear3d`](Self::upsample_trilinear3d).
    #[doc(
        alias(
            "upsample_trilinear3d",
            "upsample_trilinear3d.vec",
            "must_upsample_trilinear3d_vec"
        )
    )]
    #[inline]
    pub fn upsample_trilinear3d_vec( // other overloads: upsample_trilinear3d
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

    /// Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by trilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges. Writes to `out`.
    ///
    /// `upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_trilinear3d_out_with`](Self::upsample_trilinear3d_out_with) overrides `scales_d=None`, `scales_h=None`, `scales_w=None`.
    #[doc(
        alias(
            "upsample_trilinear3d",
            "upsample_trilinear3d.out",
            "must_upsample_trilinear3d_out"
        )
    )]
    #[inline]
    pub fn upsample_trilinear3d_out(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_trilinear3d_out_with(output_size, align_corners, out, identity)
    }

    /// Like [`upsample_trilinear3d_out`](Self::upsample_trilinear3d_out), but takes a closure that sets its options.
    #[doc(alias("must_upsample_trilinear3d_out_with"))]
    #[inline]
    pub fn upsample_trilinear3d_out_with(
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            UpsampleTrilinear3dOutOptions,
        ) -> UpsampleTrilinear3dOutOptions,
    ) -> Result<()> {
        let options = options(UpsampleTrilinear3dOutOptions::default());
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
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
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

    /// Like `channel_shuffle`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_channel_shuffle(&self, groups: i64) -> Tensor {
        must(self.channel_shuffle(groups))
    }

    /// Like `channel_shuffle_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_channel_shuffle_out(&self, groups: i64, out: &mut Tensor) {
        must(self.channel_shuffle_out(groups, out))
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
        options: impl FnOnce(ConstantPadNdOptions) -> ConstantPadNdOptions,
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
        options: impl FnOnce(ConstantPadNdOutOptions) -> ConstantPadNdOutOptions,
    ) {
        must(self.constant_pad_nd_out_with(pad, out, options))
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

    /// Like `pad`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad(&self, pad: impl IntList) -> Tensor {
        must(self.pad(pad))
    }

    /// Like `pad_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(PadOptions) -> PadOptions,
    ) -> Tensor {
        must(self.pad_with(pad, options))
    }

    /// Like `pad_sequence`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_sequence(sequences: impl IntoTensorList) -> Tensor {
        must(Self::pad_sequence(sequences))
    }

    /// Like `pad_sequence_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pad_sequence_with(
        sequences: impl IntoTensorList,
        options: impl FnOnce(PadSequenceOptions) -> PadSequenceOptions,
    ) -> Tensor {
        must(Self::pad_sequence_with(sequences, options))
    }

    /// Like `pixel_shuffle`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_shuffle(&self, upscale_factor: i64) -> Tensor {
        must(self.pixel_shuffle(upscale_factor))
    }

    /// Like `pixel_shuffle_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_shuffle_out(&self, upscale_factor: i64, out: &mut Tensor) {
        must(self.pixel_shuffle_out(upscale_factor, out))
    }

    /// Like `pixel_unshuffle`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_unshuffle(&self, downscale_factor: i64) -> Tensor {
        must(self.pixel_unshuffle(downscale_factor))
    }

    /// Like `pixel_unshuffle_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pixel_unshuffle_out(&self, downscale_factor: i64, out: &mut Tensor) {
        must(self.pixel_unshuffle_out(downscale_factor, out))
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

    /// Like `upsample_bicubic2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d( // other overloads: upsample_bicubic2d_vec
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_bicubic2d(output_size, align_corners))
    }

    /// Like `upsample_bicubic2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_with( // other overloads: upsample_bicubic2d_vec
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(UpsampleBicubic2dOptions) -> UpsampleBicubic2dOptions,
    ) -> Tensor {
        must(self.upsample_bicubic2d_with(output_size, align_corners, options))
    }

    /// Like `upsample_bicubic2d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_vec( // other overloads: upsample_bicubic2d
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_bicubic2d_vec(output_size, align_corners, scale_factors))
    }

    /// Like `upsample_bicubic2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_out(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_bicubic2d_out(output_size, align_corners, out))
    }

    /// Like `upsample_bicubic2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_out_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(UpsampleBicubic2dOutOptions) -> UpsampleBicubic2dOutOptions,
    ) {
        must(self.upsample_bicubic2d_out_with(output_size, align_corners, out, options))
    }

    /// Like `upsample_bilinear2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d( // other overloads: upsample_bilinear2d_vec
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_bilinear2d(output_size, align_corners))
    }

    /// Like `upsample_bilinear2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_with( // other overloads: upsample_bilinear2d_vec
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(UpsampleBilinear2dOptions) -> UpsampleBilinear2dOptions,
    ) -> Tensor {
        must(self.upsample_bilinear2d_with(output_size, align_corners, options))
    }

    /// Like `upsample_bilinear2d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_vec( // other overloads: upsample_bilinear2d
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_bilinear2d_vec(output_size, align_corners, scale_factors))
    }

    /// Like `upsample_bilinear2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_out( // other overloads: upsample_bilinear2d_vec_out
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_bilinear2d_out(output_size, align_corners, out))
    }

    /// Like `upsample_bilinear2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_out_with( // other overloads: upsample_bilinear2d_vec_out
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            UpsampleBilinear2dOutOptions,
        ) -> UpsampleBilinear2dOutOptions,
    ) {
        must(self.upsample_bilinear2d_out_with(output_size, align_corners, out, options))
    }

    /// Like `upsample_bilinear2d_vec_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_vec_out( // other overloads: upsample_bilinear2d_out
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
        out: &mut Tensor,
    ) {
        must(
            self
                .upsample_bilinear2d_vec_out(
                    output_size,
                    align_corners,
                    scale_factors,
                    out,
                ),
        )
    }

    /// Like `upsample_linear1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d( // other overloads: upsample_linear1d_vec
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_linear1d(output_size, align_corners))
    }

    /// Like `upsample_linear1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_with( // other overloads: upsample_linear1d_vec
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        options: impl FnOnce(UpsampleLinear1dOptions) -> UpsampleLinear1dOptions,
    ) -> Tensor {
        must(self.upsample_linear1d_with(output_size, align_corners, options))
    }

    /// Like `upsample_linear1d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_vec( // other overloads: upsample_linear1d
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_linear1d_vec(output_size, align_corners, scale_factors))
    }

    /// Like `upsample_linear1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_out(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_linear1d_out(output_size, align_corners, out))
    }

    /// Like `upsample_linear1d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_out_with(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(UpsampleLinear1dOutOptions) -> UpsampleLinear1dOutOptions,
    ) {
        must(self.upsample_linear1d_out_with(output_size, align_corners, out, options))
    }

    /// Like `upsample_nearest1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d(&self, output_size: impl IntList<1>) -> Tensor { // other overloads: upsample_nearest1d_vec
        must(self.upsample_nearest1d(output_size))
    }

    /// Like `upsample_nearest1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d_with( // other overloads: upsample_nearest1d_vec
        &self,
        output_size: impl IntList<1>,
        options: impl FnOnce(UpsampleNearest1dOptions) -> UpsampleNearest1dOptions,
    ) -> Tensor {
        must(self.upsample_nearest1d_with(output_size, options))
    }

    /// Like `upsample_nearest1d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest1d_vec( // other overloads: upsample_nearest1d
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
        options: impl FnOnce(UpsampleNearest1dOutOptions) -> UpsampleNearest1dOutOptions,
    ) {
        must(self.upsample_nearest1d_out_with(output_size, out, options))
    }

    /// Like `upsample_nearest2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d(&self, output_size: impl IntList<2>) -> Tensor { // other overloads: upsample_nearest2d_vec
        must(self.upsample_nearest2d(output_size))
    }

    /// Like `upsample_nearest2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_with( // other overloads: upsample_nearest2d_vec
        &self,
        output_size: impl IntList<2>,
        options: impl FnOnce(UpsampleNearest2dOptions) -> UpsampleNearest2dOptions,
    ) -> Tensor {
        must(self.upsample_nearest2d_with(output_size, options))
    }

    /// Like `upsample_nearest2d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_vec( // other overloads: upsample_nearest2d
        &self,
        output_size: impl OptionalIntList,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_nearest2d_vec(output_size, scale_factors))
    }

    /// Like `upsample_nearest2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_out( // other overloads: upsample_nearest2d_vec_out
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.upsample_nearest2d_out(output_size, out))
    }

    /// Like `upsample_nearest2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_out_with( // other overloads: upsample_nearest2d_vec_out
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(UpsampleNearest2dOutOptions) -> UpsampleNearest2dOutOptions,
    ) {
        must(self.upsample_nearest2d_out_with(output_size, out, options))
    }

    /// Like `upsample_nearest2d_vec_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest2d_vec_out( // other overloads: upsample_nearest2d_out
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
    pub fn must_upsample_nearest3d(&self, output_size: impl IntList<3>) -> Tensor { // other overloads: upsample_nearest3d_vec
        must(self.upsample_nearest3d(output_size))
    }

    /// Like `upsample_nearest3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d_with( // other overloads: upsample_nearest3d_vec
        &self,
        output_size: impl IntList<3>,
        options: impl FnOnce(UpsampleNearest3dOptions) -> UpsampleNearest3dOptions,
    ) -> Tensor {
        must(self.upsample_nearest3d_with(output_size, options))
    }

    /// Like `upsample_nearest3d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_nearest3d_vec( // other overloads: upsample_nearest3d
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
        options: impl FnOnce(UpsampleNearest3dOutOptions) -> UpsampleNearest3dOutOptions,
    ) {
        must(self.upsample_nearest3d_out_with(output_size, out, options))
    }

    /// Like `upsample_trilinear3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d( // other overloads: upsample_trilinear3d_vec
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_trilinear3d(output_size, align_corners))
    }

    /// Like `upsample_trilinear3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d_with( // other overloads: upsample_trilinear3d_vec
        &self,
        output_size: impl IntList<3>,
        align_corners: bool,
        options: impl FnOnce(UpsampleTrilinear3dOptions) -> UpsampleTrilinear3dOptions,
    ) -> Tensor {
        must(self.upsample_trilinear3d_with(output_size, align_corners, options))
    }

    /// Like `upsample_trilinear3d_vec`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_trilinear3d_vec( // other overloads: upsample_trilinear3d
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
            UpsampleTrilinear3dOutOptions,
        ) -> UpsampleTrilinear3dOutOptions,
    ) {
        must(
            self.upsample_trilinear3d_out_with(output_size, align_corners, out, options),
        )
    }
}

/// The options of [`Tensor::constant_pad_nd_with`].
#[must_use]
#[non_exhaustive]
pub struct ConstantPadNdOptions {
    pub(crate) value: Scalar,
}

impl Default for ConstantPadNdOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(0) }
    }
}

impl ConstantPadNdOptions {
    /// Sets `value`, which is `0` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::constant_pad_nd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ConstantPadNdOutOptions {
    pub(crate) value: Scalar,
}

impl Default for ConstantPadNdOutOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(0) }
    }
}

impl ConstantPadNdOutOptions {
    /// Sets `value`, which is `0` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::pad_with`].
#[must_use]
#[non_exhaustive]
pub struct PadOptions {
    pub(crate) mode: PadMode,
    pub(crate) value: Option<f64>,
}

impl Default for PadOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mode: PadMode::Constant,
            value: None,
        }
    }
}

impl PadOptions {
    /// Sets `mode`, which is `"constant"` by default.
    #[inline]
    pub fn mode(mut self, mode: PadMode) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `value`, which is `None` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Option<f64>>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::pad_sequence_with`].
#[must_use]
#[non_exhaustive]
pub struct PadSequenceOptions {
    pub(crate) batch_first: bool,
    pub(crate) padding_value: f64,
    pub(crate) padding_side: Side,
}

impl Default for PadSequenceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            batch_first: false,
            padding_value: 0.0,
            padding_side: Side::Right,
        }
    }
}

impl PadSequenceOptions {
    /// Sets `batch_first`, which is `False` by default.
    #[inline]
    pub fn batch_first(mut self, batch_first: bool) -> Self {
        self.batch_first = batch_first;
        self
    }

    /// Sets `padding_value`, which is `0.0` by default.
    #[inline]
    pub fn padding_value(mut self, padding_value: f64) -> Self {
        self.padding_value = padding_value;
        self
    }

    /// Sets `padding_side`, which is `"right"` by default.
    #[inline]
    pub fn padding_side(mut self, padding_side: Side) -> Self {
        self.padding_side = padding_side;
        self
    }
}

/// The options of [`Tensor::upsample_bicubic2d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBicubic2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBicubic2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBicubic2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_bicubic2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBicubic2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBicubic2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBicubic2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_bilinear2d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBilinear2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBilinear2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBilinear2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_bilinear2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleBilinear2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleBilinear2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleBilinear2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_linear1d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleLinear1dOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleLinear1dOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleLinear1dOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// The options of [`Tensor::upsample_linear1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleLinear1dOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleLinear1dOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleLinear1dOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest1d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest1dOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleNearest1dOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleNearest1dOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest1dOutOptions {
    pub(crate) scales: Option<f64>,
}

impl Default for UpsampleNearest1dOutOptions {
    #[inline]
    fn default() -> Self {
        Self { scales: None }
    }
}

impl UpsampleNearest1dOutOptions {
    /// Sets `scales`, which is `None` by default.
    #[inline]
    pub fn scales(mut self, scales: impl Into<Option<f64>>) -> Self {
        self.scales = scales.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest2d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest2dOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest2dOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest2dOutOptions {
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest2dOutOptions {
    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest3d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest3dOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest3dOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_nearest3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleNearest3dOutOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleNearest3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleNearest3dOutOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_trilinear3d_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleTrilinear3dOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleTrilinear3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleTrilinear3dOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}

/// The options of [`Tensor::upsample_trilinear3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UpsampleTrilinear3dOutOptions {
    pub(crate) scales_d: Option<f64>,
    pub(crate) scales_h: Option<f64>,
    pub(crate) scales_w: Option<f64>,
}

impl Default for UpsampleTrilinear3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scales_d: None,
            scales_h: None,
            scales_w: None,
        }
    }
}

impl UpsampleTrilinear3dOutOptions {
    /// Sets `scales_d`, which is `None` by default.
    #[inline]
    pub fn scales_d(mut self, scales_d: impl Into<Option<f64>>) -> Self {
        self.scales_d = scales_d.into();
        self
    }

    /// Sets `scales_h`, which is `None` by default.
    #[inline]
    pub fn scales_h(mut self, scales_h: impl Into<Option<f64>>) -> Self {
        self.scales_h = scales_h.into();
        self
    }

    /// Sets `scales_w`, which is `None` by default.
    #[inline]
    pub fn scales_w(mut self, scales_w: impl Into<Option<f64>>) -> Self {
        self.scales_w = scales_w.into();
        self
    }
}
