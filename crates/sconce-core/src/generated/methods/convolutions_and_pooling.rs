// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Convolutions and pooling
///
/// Operators that slide a window.
///
/// [`adaptive_avg_pool1d`](#method.adaptive_avg_pool1d)
/// [`adaptive_avg_pool2d`](#method.adaptive_avg_pool2d)
/// [`adaptive_avg_pool3d`](#method.adaptive_avg_pool3d)
/// [`adaptive_max_pool1d`](#method.adaptive_max_pool1d)
/// [`adaptive_max_pool2d`](#method.adaptive_max_pool2d)
/// [`adaptive_max_pool3d`](#method.adaptive_max_pool3d)
/// [`avg_pool1d`](#method.avg_pool1d)
/// [`avg_pool2d`](#method.avg_pool2d)
/// [`avg_pool3d`](#method.avg_pool3d)
/// [`col2im`](#method.col2im)
/// [`conv1d`](#method.conv1d)
/// [`conv1d_padding`](#method.conv1d_padding)
/// [`conv2d`](#method.conv2d)
/// [`conv2d_padding`](#method.conv2d_padding)
/// [`conv3d`](#method.conv3d)
/// [`conv3d_padding`](#method.conv3d_padding)
/// [`conv_tbc`](#method.conv_tbc)
/// [`conv_transpose1d`](#method.conv_transpose1d)
/// [`conv_transpose2d`](#method.conv_transpose2d)
/// [`conv_transpose3d`](#method.conv_transpose3d)
/// [`convolution`](#method.convolution)
/// [`fractional_max_pool2d`](#method.fractional_max_pool2d)
/// [`fractional_max_pool3d`](#method.fractional_max_pool3d)
/// [`im2col`](#method.im2col)
/// [`max_pool1d`](#method.max_pool1d)
/// [`max_pool1d_with_indices`](#method.max_pool1d_with_indices)
/// [`max_pool2d`](#method.max_pool2d)
/// [`max_pool2d_with_indices`](#method.max_pool2d_with_indices)
/// [`max_pool3d`](#method.max_pool3d)
/// [`max_pool3d_with_indices`](#method.max_pool3d_with_indices)
/// [`max_unpool2d`](#method.max_unpool2d)
/// [`max_unpool3d`](#method.max_unpool3d)
impl Tensor {
    /// Averages an `[N, C, L]` or unbatched tensor over windows chosen so that `[L]` becomes `output_size`.
    ///
    /// `adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`, in every release.
    #[doc(alias("must_adaptive_avg_pool1d"))]
    #[inline]
    pub fn adaptive_avg_pool1d(&self, output_size: impl IntList<1>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_avg_pool1d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Averages an `[N, C, L]` or unbatched tensor over windows chosen so that `[L]` becomes `output_size`. Writes to `out`.
    ///
    /// `adaptive_avg_pool1d.out(Tensor self, int[1] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "adaptive_avg_pool1d",
            "adaptive_avg_pool1d.out",
            "must_adaptive_avg_pool1d_out"
        )
    )]
    #[inline]
    pub fn adaptive_avg_pool1d_out(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_avg_pool1d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Averages an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`.
    ///
    /// `adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[[1f32, 2., 3., 4.], [5., 6., 7., 8.]]])?;
    /// let y = x.adaptive_avg_pool2d(1)?;
    /// assert_eq!(y.shape(), [1, 1, 1]);
    /// assert_eq!(y.to_vec::<f32>()?, [4.5]);
    /// ```
    #[doc(alias("must_adaptive_avg_pool2d"))]
    #[inline]
    pub fn adaptive_avg_pool2d(&self, output_size: impl IntList<2>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_avg_pool2d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Averages an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`. Writes to `out`.
    ///
    /// `adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "adaptive_avg_pool2d",
            "adaptive_avg_pool2d.out",
            "must_adaptive_avg_pool2d_out"
        )
    )]
    #[inline]
    pub fn adaptive_avg_pool2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_avg_pool2d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Averages an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`.
    ///
    /// `adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`, in every release.
    #[doc(alias("must_adaptive_avg_pool3d"))]
    #[inline]
    pub fn adaptive_avg_pool3d(&self, output_size: impl IntList<3>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_avg_pool3d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Averages an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`. Writes to `out`.
    ///
    /// `adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "adaptive_avg_pool3d",
            "adaptive_avg_pool3d.out",
            "must_adaptive_avg_pool3d_out"
        )
    )]
    #[inline]
    pub fn adaptive_avg_pool3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_avg_pool3d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Max-pools an `[N, C, L]` or unbatched tensor over windows chosen so that `[L]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    ///
    /// `adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`, in every release.
    #[doc(alias("must_adaptive_max_pool1d"))]
    #[inline]
    pub fn adaptive_max_pool1d(
        &self,
        output_size: impl IntList<1>,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_max_pool1d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Max-pools an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    ///
    /// `adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`, in every release.
    #[doc(alias("must_adaptive_max_pool2d"))]
    #[inline]
    pub fn adaptive_max_pool2d(
        &self,
        output_size: impl IntList<2>,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_max_pool2d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Max-pools an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel. Writes to `out`, `indices`.
    ///
    /// `adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(
        alias(
            "adaptive_max_pool2d",
            "adaptive_max_pool2d.out",
            "must_adaptive_max_pool2d_out"
        )
    )]
    #[inline]
    pub fn adaptive_max_pool2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_max_pool2d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Max-pools an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    ///
    /// `adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`, in every release.
    #[doc(alias("must_adaptive_max_pool3d"))]
    #[inline]
    pub fn adaptive_max_pool3d(
        &self,
        output_size: impl IntList<3>,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_max_pool3d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Max-pools an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel. Writes to `out`, `indices`.
    ///
    /// `adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(
        alias(
            "adaptive_max_pool3d",
            "adaptive_max_pool3d.out",
            "must_adaptive_max_pool3d_out"
        )
    )]
    #[inline]
    pub fn adaptive_max_pool3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_max_pool3d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Averages each `kernel_size` window of an `[N, C, L]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    ///
    /// `avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor`, in every release.
    /// [`avg_pool1d_with`](Self::avg_pool1d_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`.
    #[doc(alias("must_avg_pool1d"))]
    #[inline]
    pub fn avg_pool1d(&self, kernel_size: impl IntList<1>) -> Result<Tensor> {
        self.avg_pool1d_with(kernel_size, identity)
    }

    /// Like [`avg_pool1d`](Self::avg_pool1d), but takes a closure that sets its options.
    #[doc(alias("must_avg_pool1d_with"))]
    #[inline]
    pub fn avg_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(AvgPool1dOptions) -> AvgPool1dOptions,
    ) -> Result<Tensor> {
        let options = options(AvgPool1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool1d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                ),
            )
        }
    }

    /// Averages each `kernel_size` window of an `[N, C, L]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false. Writes to `out`.
    ///
    /// `avg_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`avg_pool1d_out_with`](Self::avg_pool1d_out_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`.
    #[doc(alias("avg_pool1d", "avg_pool1d.out", "must_avg_pool1d_out"))]
    #[inline]
    pub fn avg_pool1d_out(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.avg_pool1d_out_with(kernel_size, out, identity)
    }

    /// Like [`avg_pool1d_out`](Self::avg_pool1d_out), but takes a closure that sets its options.
    #[doc(alias("must_avg_pool1d_out_with"))]
    #[inline]
    pub fn avg_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(AvgPool1dOutOptions) -> AvgPool1dOutOptions,
    ) -> Result<()> {
        let options = options(AvgPool1dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool1d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Averages each `kernel_size` window of an `[N, C, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    ///
    /// `avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`, in every release.
    /// [`avg_pool2d_with`](Self::avg_pool2d_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`, `divisor_override=None`.
    ///
    /// ```
    /// let x = Tensor::new([[[1f32, 2., 3., 4.], [5., 6., 7., 8.]]])?;
    /// let y = x.avg_pool2d(2)?;
    /// assert_eq!(y.shape(), [1, 1, 2]);
    /// assert_eq!(y.to_vec::<f32>()?, [3.5, 5.5]);
    /// ```
    #[doc(alias("must_avg_pool2d"))]
    #[inline]
    pub fn avg_pool2d(&self, kernel_size: impl IntList<2>) -> Result<Tensor> {
        self.avg_pool2d_with(kernel_size, identity)
    }

    /// Like [`avg_pool2d`](Self::avg_pool2d), but takes a closure that sets its options.
    #[doc(alias("must_avg_pool2d_with"))]
    #[inline]
    pub fn avg_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(AvgPool2dOptions) -> AvgPool2dOptions,
    ) -> Result<Tensor> {
        let options = options(AvgPool2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool2d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    options.divisor_override.raw(),
                ),
            )
        }
    }

    /// Averages each `kernel_size` window of an `[N, C, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false. Writes to `out`.
    ///
    /// `avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`avg_pool2d_out_with`](Self::avg_pool2d_out_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`, `divisor_override=None`.
    #[doc(alias("avg_pool2d", "avg_pool2d.out", "must_avg_pool2d_out"))]
    #[inline]
    pub fn avg_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.avg_pool2d_out_with(kernel_size, out, identity)
    }

    /// Like [`avg_pool2d_out`](Self::avg_pool2d_out), but takes a closure that sets its options.
    #[doc(alias("must_avg_pool2d_out_with"))]
    #[inline]
    pub fn avg_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(AvgPool2dOutOptions) -> AvgPool2dOutOptions,
    ) -> Result<()> {
        let options = options(AvgPool2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool2d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    options.divisor_override.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Averages each `kernel_size` window of an `[N, C, D, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    ///
    /// `avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`, in every release.
    /// [`avg_pool3d_with`](Self::avg_pool3d_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`, `divisor_override=None`.
    #[doc(alias("must_avg_pool3d"))]
    #[inline]
    pub fn avg_pool3d(&self, kernel_size: impl IntList<3>) -> Result<Tensor> {
        self.avg_pool3d_with(kernel_size, identity)
    }

    /// Like [`avg_pool3d`](Self::avg_pool3d), but takes a closure that sets its options.
    #[doc(alias("must_avg_pool3d_with"))]
    #[inline]
    pub fn avg_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(AvgPool3dOptions) -> AvgPool3dOptions,
    ) -> Result<Tensor> {
        let options = options(AvgPool3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool3d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    options.divisor_override.raw(),
                ),
            )
        }
    }

    /// Averages each `kernel_size` window of an `[N, C, D, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false. Writes to `out`.
    ///
    /// `avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`avg_pool3d_out_with`](Self::avg_pool3d_out_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`, `divisor_override=None`.
    #[doc(alias("avg_pool3d", "avg_pool3d.out", "must_avg_pool3d_out"))]
    #[inline]
    pub fn avg_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.avg_pool3d_out_with(kernel_size, out, identity)
    }

    /// Like [`avg_pool3d_out`](Self::avg_pool3d_out), but takes a closure that sets its options.
    #[doc(alias("must_avg_pool3d_out_with"))]
    #[inline]
    pub fn avg_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(AvgPool3dOutOptions) -> AvgPool3dOutOptions,
    ) -> Result<()> {
        let options = options(AvgPool3dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool3d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    options.divisor_override.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Assembles the columns of a `[N, C * kH * kW, patches]` tensor into images of height and width `output_size`, summing where patches overlap.
    ///
    /// `col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`, in every release.
    #[doc(alias("must_col2im"))]
    #[inline]
    pub fn col2im(
        &self,
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::col2im,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    kernel_size.ints().raw(),
                    dilation.ints().raw(),
                    padding.ints().raw(),
                    stride.ints().raw(),
                ),
            )
        }
    }

    /// Assembles the columns of a `[N, C * kH * kW, patches]` tensor into images of height and width `output_size`, summing where patches overlap. Writes to `out`.
    ///
    /// `col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("col2im", "col2im.out", "must_col2im_out"))]
    #[inline]
    pub fn col2im_out(
        &self,
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::col2im_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    kernel_size.ints().raw(),
                    dilation.ints().raw(),
                    padding.ints().raw(),
                    stride.ints().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Cross-correlates an `[N, C, L]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, k]`, and adds `bias`. `padding` adds zeros on both sides.
    ///
    /// `conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv1d_with`](Self::conv1d_with) overrides `stride=1`, `padding=0`, `dilation=1`, `groups=1`.
    ///
    /// Other overloads: [`conv1d_padding`](Self::conv1d_padding).
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2., 4.]])?;
    /// let weight = Tensor::new([[[1f32, -1.]]])?;
    /// let y = x.conv1d(&weight, None)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[-1., -2.]]);
    /// ```
    #[doc(alias("must_conv1d"))]
    #[inline]
    pub fn conv1d( // other overloads: conv1d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.conv1d_with(weight, bias, identity)
    }

    /// Like [`conv1d`](Self::conv1d), but takes a closure that sets its options.
    #[doc(alias("must_conv1d_with"))]
    #[inline]
    pub fn conv1d_with( // other overloads: conv1d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(Conv1dOptions) -> Conv1dOptions,
    ) -> Result<Tensor> {
        let options = options(Conv1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv1d,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Cross-correlates an `[N, C, L]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, k]`, and adds `bias`. `padding` is `Valid` (none) or `Same` (keeps the size, and needs a stride of 1).
    ///
    /// `conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv1d_padding_with`](Self::conv1d_padding_with) overrides `stride=1`, `dilation=1`, `groups=1`.
    ///
    /// Other overloads: [`conv1d`](Self::conv1d).
    #[doc(alias("conv1d", "conv1d.padding", "must_conv1d_padding"))]
    #[inline]
    pub fn conv1d_padding( // other overloads: conv1d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Result<Tensor> {
        self.conv1d_padding_with(weight, bias, padding, identity)
    }

    /// Like [`conv1d_padding`](Self::conv1d_padding), but takes a closure that sets its options.
    #[doc(alias("must_conv1d_padding_with"))]
    #[inline]
    pub fn conv1d_padding_with( // other overloads: conv1d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(Conv1dPaddingOptions) -> Conv1dPaddingOptions,
    ) -> Result<Tensor> {
        let options = options(Conv1dPaddingOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv1d_padding,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Cross-correlates an `[N, C, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kH, kW]`, and adds `bias`. `padding` adds zeros on both sides.
    ///
    /// `conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv2d_with`](Self::conv2d_with) overrides `stride=1`, `padding=0`, `dilation=1`, `groups=1`.
    ///
    /// Other overloads: [`conv2d_padding`](Self::conv2d_padding).
    ///
    /// ```
    /// let x = Tensor::new([[[1f32, 2., 3., 4.], [5., 6., 7., 8.]]])?;
    /// let weight = Tensor::new([[[[1f32, 0.], [0., 1.]]]])?;
    /// let y = x.conv2d_with(&weight, None, |o| o.stride(2))?;
    /// assert_eq!(y.shape(), [1, 1, 2]);
    /// assert_eq!(y.to_vec::<f32>()?, [7., 11.]);
    /// ```
    #[doc(alias("must_conv2d"))]
    #[inline]
    pub fn conv2d( // other overloads: conv2d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.conv2d_with(weight, bias, identity)
    }

    /// Like [`conv2d`](Self::conv2d), but takes a closure that sets its options.
    #[doc(alias("must_conv2d_with"))]
    #[inline]
    pub fn conv2d_with( // other overloads: conv2d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(Conv2dOptions) -> Conv2dOptions,
    ) -> Result<Tensor> {
        let options = options(Conv2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv2d,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Cross-correlates an `[N, C, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kH, kW]`, and adds `bias`. `padding` is `Valid` (none) or `Same` (keeps the size, and needs a stride of 1).
    ///
    /// `conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv2d_padding_with`](Self::conv2d_padding_with) overrides `stride=1`, `dilation=1`, `groups=1`.
    ///
    /// Other overloads: [`conv2d`](Self::conv2d).
    #[doc(alias("conv2d", "conv2d.padding", "must_conv2d_padding"))]
    #[inline]
    pub fn conv2d_padding( // other overloads: conv2d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Result<Tensor> {
        self.conv2d_padding_with(weight, bias, padding, identity)
    }

    /// Like [`conv2d_padding`](Self::conv2d_padding), but takes a closure that sets its options.
    #[doc(alias("must_conv2d_padding_with"))]
    #[inline]
    pub fn conv2d_padding_with( // other overloads: conv2d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(Conv2dPaddingOptions) -> Conv2dPaddingOptions,
    ) -> Result<Tensor> {
        let options = options(Conv2dPaddingOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv2d_padding,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Cross-correlates an `[N, C, D, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kD, kH, kW]`, and adds `bias`. `padding` adds zeros on both sides.
    ///
    /// `conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv3d_with`](Self::conv3d_with) overrides `stride=1`, `padding=0`, `dilation=1`, `groups=1`.
    ///
    /// Other overloads: [`conv3d_padding`](Self::conv3d_padding).
    #[doc(alias("must_conv3d"))]
    #[inline]
    pub fn conv3d( // other overloads: conv3d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.conv3d_with(weight, bias, identity)
    }

    /// Like [`conv3d`](Self::conv3d), but takes a closure that sets its options.
    #[doc(alias("must_conv3d_with"))]
    #[inline]
    pub fn conv3d_with( // other overloads: conv3d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(Conv3dOptions) -> Conv3dOptions,
    ) -> Result<Tensor> {
        let options = options(Conv3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv3d,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Cross-correlates an `[N, C, D, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kD, kH, kW]`, and adds `bias`. `padding` is `Valid` (none) or `Same` (keeps the size, and needs a stride of 1).
    ///
    /// `conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv3d_padding_with`](Self::conv3d_padding_with) overrides `stride=1`, `dilation=1`, `groups=1`.
    ///
    /// Other overloads: [`conv3d`](Self::conv3d).
    #[doc(alias("conv3d", "conv3d.padding", "must_conv3d_padding"))]
    #[inline]
    pub fn conv3d_padding( // other overloads: conv3d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Result<Tensor> {
        self.conv3d_padding_with(weight, bias, padding, identity)
    }

    /// Like [`conv3d_padding`](Self::conv3d_padding), but takes a closure that sets its options.
    #[doc(alias("must_conv3d_padding_with"))]
    #[inline]
    pub fn conv3d_padding_with( // other overloads: conv3d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(Conv3dPaddingOptions) -> Conv3dPaddingOptions,
    ) -> Result<Tensor> {
        let options = options(Conv3dPaddingOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv3d_padding,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Convolves a `[time, batch, in_channels]` tensor over time with `weight` of shape `[kernel, in_channels, out_channels]`, after adding `pad` zeros at both ends.
    ///
    /// `conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor`, in every release.
    /// [`conv_tbc_with`](Self::conv_tbc_with) overrides `pad=0`.
    #[doc(alias("must_conv_tbc"))]
    #[inline]
    pub fn conv_tbc(&self, weight: &Tensor, bias: &Tensor) -> Result<Tensor> {
        self.conv_tbc_with(weight, bias, identity)
    }

    /// Like [`conv_tbc`](Self::conv_tbc), but takes a closure that sets its options.
    #[doc(alias("must_conv_tbc_with"))]
    #[inline]
    pub fn conv_tbc_with(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        options: impl FnOnce(ConvTbcOptions) -> ConvTbcOptions,
    ) -> Result<Tensor> {
        let options = options(ConvTbcOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::conv_tbc, (self.raw(), weight.raw(), bias.raw(), options.pad))
        }
    }

    /// Convolves a `[time, batch, in_channels]` tensor over time with `weight` of shape `[kernel, in_channels, out_channels]`, after adding `pad` zeros at both ends. Writes to `out`.
    ///
    /// `conv_tbc.out(Tensor self, Tensor weight, Tensor bias, int pad=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`conv_tbc_out_with`](Self::conv_tbc_out_with) overrides `pad=0`.
    #[doc(alias("conv_tbc", "conv_tbc.out", "must_conv_tbc_out"))]
    #[inline]
    pub fn conv_tbc_out(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.conv_tbc_out_with(weight, bias, out, identity)
    }

    /// Like [`conv_tbc_out`](Self::conv_tbc_out), but takes a closure that sets its options.
    #[doc(alias("must_conv_tbc_out_with"))]
    #[inline]
    pub fn conv_tbc_out_with(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(ConvTbcOutOptions) -> ConvTbcOutOptions,
    ) -> Result<()> {
        let options = options(ConvTbcOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv_tbc_out,
                (self.raw(), weight.raw(), bias.raw(), options.pad, out.raw_mut()),
            )
        }
    }

    /// Applies a transposed convolution to an `[N, C, L]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, k]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    ///
    /// `conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor`, in every release.
    /// [`conv_transpose1d_with`](Self::conv_transpose1d_with) overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `groups=1`, `dilation=1`.
    #[doc(alias("must_conv_transpose1d"))]
    #[inline]
    pub fn conv_transpose1d(&self, weight: &Tensor) -> Result<Tensor> {
        self.conv_transpose1d_with(weight, identity)
    }

    /// Like [`conv_transpose1d`](Self::conv_transpose1d), but takes a closure that sets its options.
    #[doc(alias("must_conv_transpose1d_with"))]
    #[inline]
    pub fn conv_transpose1d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(ConvTranspose1dOptions) -> ConvTranspose1dOptions,
    ) -> Result<Tensor> {
        let options = options(ConvTranspose1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv_transpose1d,
                (
                    self.raw(),
                    weight.raw(),
                    options.bias.raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.output_padding.raw(),
                    options.groups,
                    options.dilation.raw(),
                ),
            )
        }
    }

    /// Applies a transposed convolution to an `[N, C, H, W]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, kH, kW]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    ///
    /// `conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor`, in every release.
    /// [`conv_transpose2d_with`](Self::conv_transpose2d_with) overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `groups=1`, `dilation=1`.
    #[doc(alias("conv_transpose2d.input", "must_conv_transpose2d"))]
    #[inline]
    pub fn conv_transpose2d(&self, weight: &Tensor) -> Result<Tensor> {
        self.conv_transpose2d_with(weight, identity)
    }

    /// Like [`conv_transpose2d`](Self::conv_transpose2d), but takes a closure that sets its options.
    #[doc(alias("must_conv_transpose2d_with"))]
    #[inline]
    pub fn conv_transpose2d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(ConvTranspose2dOptions) -> ConvTranspose2dOptions,
    ) -> Result<Tensor> {
        let options = options(ConvTranspose2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv_transpose2d_input,
                (
                    self.raw(),
                    weight.raw(),
                    options.bias.raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.output_padding.raw(),
                    options.groups,
                    options.dilation.raw(),
                ),
            )
        }
    }

    /// Applies a transposed convolution to an `[N, C, D, H, W]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, kD, kH, kW]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    ///
    /// `conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor`, in every release.
    /// [`conv_transpose3d_with`](Self::conv_transpose3d_with) overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `groups=1`, `dilation=1`.
    #[doc(alias("conv_transpose3d.input", "must_conv_transpose3d"))]
    #[inline]
    pub fn conv_transpose3d(&self, weight: &Tensor) -> Result<Tensor> {
        self.conv_transpose3d_with(weight, identity)
    }

    /// Like [`conv_transpose3d`](Self::conv_transpose3d), but takes a closure that sets its options.
    #[doc(alias("must_conv_transpose3d_with"))]
    #[inline]
    pub fn conv_transpose3d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(ConvTranspose3dOptions) -> ConvTranspose3dOptions,
    ) -> Result<Tensor> {
        let options = options(ConvTranspose3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv_transpose3d_input,
                (
                    self.raw(),
                    weight.raw(),
                    options.bias.raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.output_padding.raw(),
                    options.groups,
                    options.dilation.raw(),
                ),
            )
        }
    }

    /// Runs a convolution over one to three spatial dimensions, as the rank of `weight` implies, or its transpose if `transposed` is set. `output_padding` matters only for the transpose.
    ///
    /// `convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`, in every release.
    #[doc(alias("must_convolution"))]
    #[inline]
    pub fn convolution(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        stride: impl IntList,
        padding: impl IntList,
        dilation: impl IntList,
        transposed: bool,
        output_padding: impl IntList,
        groups: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::convolution,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    stride.ints().raw(),
                    padding.ints().raw(),
                    dilation.ints().raw(),
                    transposed,
                    output_padding.ints().raw(),
                    groups,
                ),
            )
        }
    }

    /// Runs a convolution over one to three spatial dimensions, as the rank of `weight` implies, or its transpose if `transposed` is set. `output_padding` matters only for the transpose. Writes to `out`.
    ///
    /// `convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("convolution", "convolution.out", "must_convolution_out"))]
    #[inline]
    pub fn convolution_out(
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
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::convolution_out,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    stride.ints().raw(),
                    padding.ints().raw(),
                    dilation.ints().raw(),
                    transposed,
                    output_padding.ints().raw(),
                    groups,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 2]` in `[0, 1)`, places the windows.
    ///
    /// `fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)`, in every release.
    #[doc(alias("must_fractional_max_pool2d"))]
    #[inline]
    pub fn fractional_max_pool2d(
        &self,
        kernel_size: impl IntList<2>,
        output_size: impl IntList<2>,
        random_samples: &Tensor,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fractional_max_pool2d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    output_size.ints().raw(),
                    random_samples.raw(),
                ),
            )
        }
    }

    /// Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 2]` in `[0, 1)`, places the windows. Writes to `output`, `indices`.
    ///
    /// `fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(
        alias(
            "fractional_max_pool2d",
            "fractional_max_pool2d.output",
            "must_fractional_max_pool2d_out"
        )
    )]
    #[inline]
    pub fn fractional_max_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        output_size: impl IntList<2>,
        random_samples: &Tensor,
        output: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fractional_max_pool2d_output,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    output_size.ints().raw(),
                    random_samples.raw(),
                    output.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 3]` in `[0, 1)`, places the windows.
    ///
    /// `fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)`, in every release.
    #[doc(alias("must_fractional_max_pool3d"))]
    #[inline]
    pub fn fractional_max_pool3d(
        &self,
        kernel_size: impl IntList<3>,
        output_size: impl IntList<3>,
        random_samples: &Tensor,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fractional_max_pool3d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    output_size.ints().raw(),
                    random_samples.raw(),
                ),
            )
        }
    }

    /// Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 3]` in `[0, 1)`, places the windows. Writes to `output`, `indices`.
    ///
    /// `fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(
        alias(
            "fractional_max_pool3d",
            "fractional_max_pool3d.output",
            "must_fractional_max_pool3d_out"
        )
    )]
    #[inline]
    pub fn fractional_max_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        output_size: impl IntList<3>,
        random_samples: &Tensor,
        output: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fractional_max_pool3d_output,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    output_size.ints().raw(),
                    random_samples.raw(),
                    output.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Copies each sliding `kernel_size` patch of `[N, C, H, W]` images into a column, giving `[N, C * kH * kW, patches]`.
    ///
    /// `im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`, in every release.
    #[doc(alias("must_im2col"))]
    #[inline]
    pub fn im2col(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::im2col,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    dilation.ints().raw(),
                    padding.ints().raw(),
                    stride.ints().raw(),
                ),
            )
        }
    }

    /// Copies each sliding `kernel_size` patch of `[N, C, H, W]` images into a column, giving `[N, C * kH * kW, patches]`. Writes to `out`.
    ///
    /// `im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("im2col", "im2col.out", "must_im2col_out"))]
    #[inline]
    pub fn im2col_out(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::im2col_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    dilation.ints().raw(),
                    padding.ints().raw(),
                    stride.ints().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the maximum of each `kernel_size` window of an `[N, C, L]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    ///
    /// `max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`max_pool1d_with`](Self::max_pool1d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias("must_max_pool1d"))]
    #[inline]
    pub fn max_pool1d(&self, kernel_size: impl IntList<1>) -> Result<Tensor> {
        self.max_pool1d_with(kernel_size, identity)
    }

    /// Like [`max_pool1d`](Self::max_pool1d), but takes a closure that sets its options.
    #[doc(alias("must_max_pool1d_with"))]
    #[inline]
    pub fn max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(MaxPool1dOptions) -> MaxPool1dOptions,
    ) -> Result<Tensor> {
        let options = options(MaxPool1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool1d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Pools as `max_pool1d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    ///
    /// `max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`, in every release.
    /// [`max_pool1d_with_indices_with`](Self::max_pool1d_with_indices_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias("must_max_pool1d_with_indices"))]
    #[inline]
    pub fn max_pool1d_with_indices(
        &self,
        kernel_size: impl IntList<1>,
    ) -> Result<(Tensor, Tensor)> {
        self.max_pool1d_with_indices_with(kernel_size, identity)
    }

    /// Like [`max_pool1d_with_indices`](Self::max_pool1d_with_indices), but takes a closure that sets its options.
    #[doc(alias("must_max_pool1d_with_indices_with"))]
    #[inline]
    pub fn max_pool1d_with_indices_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(MaxPool1dWithIndicesOptions) -> MaxPool1dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(MaxPool1dWithIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool1d_with_indices,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Takes the maximum of each `kernel_size` window of an `[N, C, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    ///
    /// `max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`max_pool2d_with`](Self::max_pool2d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    ///
    /// ```
    /// let x = Tensor::new([[[1f32, 2., 3., 4.], [5., 6., 7., 8.]]])?;
    /// let y = x.max_pool2d(2)?;
    /// assert_eq!(y.shape(), [1, 1, 2]);
    /// assert_eq!(y.to_vec::<f32>()?, [6., 8.]);
    /// ```
    #[doc(alias("must_max_pool2d"))]
    #[inline]
    pub fn max_pool2d(&self, kernel_size: impl IntList<2>) -> Result<Tensor> {
        self.max_pool2d_with(kernel_size, identity)
    }

    /// Like [`max_pool2d`](Self::max_pool2d), but takes a closure that sets its options.
    #[doc(alias("must_max_pool2d_with"))]
    #[inline]
    pub fn max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(MaxPool2dOptions) -> MaxPool2dOptions,
    ) -> Result<Tensor> {
        let options = options(MaxPool2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool2d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Pools as `max_pool2d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    ///
    /// `max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`, in every release.
    /// [`max_pool2d_with_indices_with`](Self::max_pool2d_with_indices_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias("must_max_pool2d_with_indices"))]
    #[inline]
    pub fn max_pool2d_with_indices(
        &self,
        kernel_size: impl IntList<2>,
    ) -> Result<(Tensor, Tensor)> {
        self.max_pool2d_with_indices_with(kernel_size, identity)
    }

    /// Like [`max_pool2d_with_indices`](Self::max_pool2d_with_indices), but takes a closure that sets its options.
    #[doc(alias("must_max_pool2d_with_indices_with"))]
    #[inline]
    pub fn max_pool2d_with_indices_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(MaxPool2dWithIndicesOptions) -> MaxPool2dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(MaxPool2dWithIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool2d_with_indices,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Pools as `max_pool2d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`. Writes to `out`, `indices`.
    ///
    /// `max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    /// [`max_pool2d_with_indices_out_with`](Self::max_pool2d_with_indices_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(
        alias(
            "max_pool2d_with_indices",
            "max_pool2d_with_indices.out",
            "must_max_pool2d_with_indices_out"
        )
    )]
    #[inline]
    pub fn max_pool2d_with_indices_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.max_pool2d_with_indices_out_with(kernel_size, out, indices, identity)
    }

    /// Like [`max_pool2d_with_indices_out`](Self::max_pool2d_with_indices_out), but takes a closure that sets its options.
    #[doc(alias("must_max_pool2d_with_indices_out_with"))]
    #[inline]
    pub fn max_pool2d_with_indices_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            MaxPool2dWithIndicesOutOptions,
        ) -> MaxPool2dWithIndicesOutOptions,
    ) -> Result<()> {
        let options = options(MaxPool2dWithIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool2d_with_indices_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Takes the maximum of each `kernel_size` window of an `[N, C, D, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    ///
    /// `max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
    /// [`max_pool3d_with`](Self::max_pool3d_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias("must_max_pool3d"))]
    #[inline]
    pub fn max_pool3d(&self, kernel_size: impl IntList<3>) -> Result<Tensor> {
        self.max_pool3d_with(kernel_size, identity)
    }

    /// Like [`max_pool3d`](Self::max_pool3d), but takes a closure that sets its options.
    #[doc(alias("must_max_pool3d_with"))]
    #[inline]
    pub fn max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(MaxPool3dOptions) -> MaxPool3dOptions,
    ) -> Result<Tensor> {
        let options = options(MaxPool3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool3d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Pools as `max_pool3d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    ///
    /// `max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`, in every release.
    /// [`max_pool3d_with_indices_with`](Self::max_pool3d_with_indices_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(alias("must_max_pool3d_with_indices"))]
    #[inline]
    pub fn max_pool3d_with_indices(
        &self,
        kernel_size: impl IntList<3>,
    ) -> Result<(Tensor, Tensor)> {
        self.max_pool3d_with_indices_with(kernel_size, identity)
    }

    /// Like [`max_pool3d_with_indices`](Self::max_pool3d_with_indices), but takes a closure that sets its options.
    #[doc(alias("must_max_pool3d_with_indices_with"))]
    #[inline]
    pub fn max_pool3d_with_indices_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(MaxPool3dWithIndicesOptions) -> MaxPool3dWithIndicesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(MaxPool3dWithIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool3d_with_indices,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                ),
            )
        }
    }

    /// Pools as `max_pool3d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`. Writes to `out`, `indices`.
    ///
    /// `max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    /// [`max_pool3d_with_indices_out_with`](Self::max_pool3d_with_indices_out_with) overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
    #[doc(
        alias(
            "max_pool3d_with_indices",
            "max_pool3d_with_indices.out",
            "must_max_pool3d_with_indices_out"
        )
    )]
    #[inline]
    pub fn max_pool3d_with_indices_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.max_pool3d_with_indices_out_with(kernel_size, out, indices, identity)
    }

    /// Like [`max_pool3d_with_indices_out`](Self::max_pool3d_with_indices_out), but takes a closure that sets its options.
    #[doc(alias("must_max_pool3d_with_indices_out_with"))]
    #[inline]
    pub fn max_pool3d_with_indices_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            MaxPool3dWithIndicesOutOptions,
        ) -> MaxPool3dWithIndicesOutOptions,
    ) -> Result<()> {
        let options = options(MaxPool3dWithIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_pool3d_with_indices_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.ceil_mode,
                    out.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Writes each element at its position in `indices`, as given by max pooling, in planes of `output_size` that are zero elsewhere.
    ///
    /// `max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor`, in every release.
    #[doc(alias("must_max_unpool2d"))]
    #[inline]
    pub fn max_unpool2d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_unpool2d,
                (self.raw(), indices.raw(), output_size.ints().raw()),
            )
        }
    }

    /// Writes each element at its position in `indices`, as given by max pooling, in planes of `output_size` that are zero elsewhere. Writes to `out`.
    ///
    /// `max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("max_unpool2d", "max_unpool2d.out", "must_max_unpool2d_out"))]
    #[inline]
    pub fn max_unpool2d_out(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_unpool2d_out,
                (self.raw(), indices.raw(), output_size.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Writes each element at its position in `indices`, as given by max pooling, in volumes of `output_size` that are zero elsewhere.
    ///
    /// `max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor`, in every release.
    #[doc(alias("must_max_unpool3d"))]
    #[inline]
    pub fn max_unpool3d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<3>,
        stride: impl IntList<3>,
        padding: impl IntList<3>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_unpool3d,
                (
                    self.raw(),
                    indices.raw(),
                    output_size.ints().raw(),
                    stride.ints().raw(),
                    padding.ints().raw(),
                ),
            )
        }
    }

    /// Writes each element at its position in `indices`, as given by max pooling, in volumes of `output_size` that are zero elsewhere. Writes to `out`.
    ///
    /// `max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("max_unpool3d", "max_unpool3d.out", "must_max_unpool3d_out"))]
    #[inline]
    pub fn max_unpool3d_out(
        &self,
        indices: &Tensor,
        output_size: impl IntList<3>,
        stride: impl IntList<3>,
        padding: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_unpool3d_out,
                (
                    self.raw(),
                    indices.raw(),
                    output_size.ints().raw(),
                    stride.ints().raw(),
                    padding.ints().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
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

    /// Like `avg_pool1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d(&self, kernel_size: impl IntList<1>) -> Tensor {
        must(self.avg_pool1d(kernel_size))
    }

    /// Like `avg_pool1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(AvgPool1dOptions) -> AvgPool1dOptions,
    ) -> Tensor {
        must(self.avg_pool1d_with(kernel_size, options))
    }

    /// Like `avg_pool1d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_out(&self, kernel_size: impl IntList<1>, out: &mut Tensor) {
        must(self.avg_pool1d_out(kernel_size, out))
    }

    /// Like `avg_pool1d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(AvgPool1dOutOptions) -> AvgPool1dOutOptions,
    ) {
        must(self.avg_pool1d_out_with(kernel_size, out, options))
    }

    /// Like `avg_pool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d(&self, kernel_size: impl IntList<2>) -> Tensor {
        must(self.avg_pool2d(kernel_size))
    }

    /// Like `avg_pool2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(AvgPool2dOptions) -> AvgPool2dOptions,
    ) -> Tensor {
        must(self.avg_pool2d_with(kernel_size, options))
    }

    /// Like `avg_pool2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_out(&self, kernel_size: impl IntList<2>, out: &mut Tensor) {
        must(self.avg_pool2d_out(kernel_size, out))
    }

    /// Like `avg_pool2d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(AvgPool2dOutOptions) -> AvgPool2dOutOptions,
    ) {
        must(self.avg_pool2d_out_with(kernel_size, out, options))
    }

    /// Like `avg_pool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d(&self, kernel_size: impl IntList<3>) -> Tensor {
        must(self.avg_pool3d(kernel_size))
    }

    /// Like `avg_pool3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(AvgPool3dOptions) -> AvgPool3dOptions,
    ) -> Tensor {
        must(self.avg_pool3d_with(kernel_size, options))
    }

    /// Like `avg_pool3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_out(&self, kernel_size: impl IntList<3>, out: &mut Tensor) {
        must(self.avg_pool3d_out(kernel_size, out))
    }

    /// Like `avg_pool3d_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(AvgPool3dOutOptions) -> AvgPool3dOutOptions,
    ) {
        must(self.avg_pool3d_out_with(kernel_size, out, options))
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

    /// Like `conv1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d( // other overloads: conv1d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv1d(weight, bias))
    }

    /// Like `conv1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d_with( // other overloads: conv1d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(Conv1dOptions) -> Conv1dOptions,
    ) -> Tensor {
        must(self.conv1d_with(weight, bias, options))
    }

    /// Like `conv1d_padding`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d_padding( // other overloads: conv1d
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
    pub fn must_conv1d_padding_with( // other overloads: conv1d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(Conv1dPaddingOptions) -> Conv1dPaddingOptions,
    ) -> Tensor {
        must(self.conv1d_padding_with(weight, bias, padding, options))
    }

    /// Like `conv2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d( // other overloads: conv2d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv2d(weight, bias))
    }

    /// Like `conv2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d_with( // other overloads: conv2d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(Conv2dOptions) -> Conv2dOptions,
    ) -> Tensor {
        must(self.conv2d_with(weight, bias, options))
    }

    /// Like `conv2d_padding`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d_padding( // other overloads: conv2d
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
    pub fn must_conv2d_padding_with( // other overloads: conv2d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(Conv2dPaddingOptions) -> Conv2dPaddingOptions,
    ) -> Tensor {
        must(self.conv2d_padding_with(weight, bias, padding, options))
    }

    /// Like `conv3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d( // other overloads: conv3d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv3d(weight, bias))
    }

    /// Like `conv3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d_with( // other overloads: conv3d_padding
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(Conv3dOptions) -> Conv3dOptions,
    ) -> Tensor {
        must(self.conv3d_with(weight, bias, options))
    }

    /// Like `conv3d_padding`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d_padding( // other overloads: conv3d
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
    pub fn must_conv3d_padding_with( // other overloads: conv3d
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(Conv3dPaddingOptions) -> Conv3dPaddingOptions,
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
        options: impl FnOnce(ConvTbcOptions) -> ConvTbcOptions,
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
        options: impl FnOnce(ConvTbcOutOptions) -> ConvTbcOutOptions,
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
        options: impl FnOnce(ConvTranspose1dOptions) -> ConvTranspose1dOptions,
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
        options: impl FnOnce(ConvTranspose2dOptions) -> ConvTranspose2dOptions,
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
        options: impl FnOnce(ConvTranspose3dOptions) -> ConvTranspose3dOptions,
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

    /// Like `fractional_max_pool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fractional_max_pool2d(
        &self,
        kernel_size: impl IntList<2>,
        output_size: impl IntList<2>,
        random_samples: &Tensor,
    ) -> (Tensor, Tensor) {
        must(self.fractional_max_pool2d(kernel_size, output_size, random_samples))
    }

    /// Like `fractional_max_pool2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fractional_max_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        output_size: impl IntList<2>,
        random_samples: &Tensor,
        output: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(
            self
                .fractional_max_pool2d_out(
                    kernel_size,
                    output_size,
                    random_samples,
                    output,
                    indices,
                ),
        )
    }

    /// Like `fractional_max_pool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fractional_max_pool3d(
        &self,
        kernel_size: impl IntList<3>,
        output_size: impl IntList<3>,
        random_samples: &Tensor,
    ) -> (Tensor, Tensor) {
        must(self.fractional_max_pool3d(kernel_size, output_size, random_samples))
    }

    /// Like `fractional_max_pool3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fractional_max_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        output_size: impl IntList<3>,
        random_samples: &Tensor,
        output: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(
            self
                .fractional_max_pool3d_out(
                    kernel_size,
                    output_size,
                    random_samples,
                    output,
                    indices,
                ),
        )
    }

    /// Like `im2col`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_im2col(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Tensor {
        must(self.im2col(kernel_size, dilation, padding, stride))
    }

    /// Like `im2col_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_im2col_out(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.im2col_out(kernel_size, dilation, padding, stride, out))
    }

    /// Like `max_pool1d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d(&self, kernel_size: impl IntList<1>) -> Tensor {
        must(self.max_pool1d(kernel_size))
    }

    /// Like `max_pool1d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(MaxPool1dOptions) -> MaxPool1dOptions,
    ) -> Tensor {
        must(self.max_pool1d_with(kernel_size, options))
    }

    /// Like `max_pool1d_with_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d_with_indices(
        &self,
        kernel_size: impl IntList<1>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool1d_with_indices(kernel_size))
    }

    /// Like `max_pool1d_with_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool1d_with_indices_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(MaxPool1dWithIndicesOptions) -> MaxPool1dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_pool1d_with_indices_with(kernel_size, options))
    }

    /// Like `max_pool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d(&self, kernel_size: impl IntList<2>) -> Tensor {
        must(self.max_pool2d(kernel_size))
    }

    /// Like `max_pool2d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(MaxPool2dOptions) -> MaxPool2dOptions,
    ) -> Tensor {
        must(self.max_pool2d_with(kernel_size, options))
    }

    /// Like `max_pool2d_with_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices(
        &self,
        kernel_size: impl IntList<2>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool2d_with_indices(kernel_size))
    }

    /// Like `max_pool2d_with_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(MaxPool2dWithIndicesOptions) -> MaxPool2dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_pool2d_with_indices_with(kernel_size, options))
    }

    /// Like `max_pool2d_with_indices_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.max_pool2d_with_indices_out(kernel_size, out, indices))
    }

    /// Like `max_pool2d_with_indices_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool2d_with_indices_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            MaxPool2dWithIndicesOutOptions,
        ) -> MaxPool2dWithIndicesOutOptions,
    ) {
        must(self.max_pool2d_with_indices_out_with(kernel_size, out, indices, options))
    }

    /// Like `max_pool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d(&self, kernel_size: impl IntList<3>) -> Tensor {
        must(self.max_pool3d(kernel_size))
    }

    /// Like `max_pool3d_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(MaxPool3dOptions) -> MaxPool3dOptions,
    ) -> Tensor {
        must(self.max_pool3d_with(kernel_size, options))
    }

    /// Like `max_pool3d_with_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices(
        &self,
        kernel_size: impl IntList<3>,
    ) -> (Tensor, Tensor) {
        must(self.max_pool3d_with_indices(kernel_size))
    }

    /// Like `max_pool3d_with_indices_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(MaxPool3dWithIndicesOptions) -> MaxPool3dWithIndicesOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_pool3d_with_indices_with(kernel_size, options))
    }

    /// Like `max_pool3d_with_indices_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.max_pool3d_with_indices_out(kernel_size, out, indices))
    }

    /// Like `max_pool3d_with_indices_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_pool3d_with_indices_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            MaxPool3dWithIndicesOutOptions,
        ) -> MaxPool3dWithIndicesOutOptions,
    ) {
        must(self.max_pool3d_with_indices_out_with(kernel_size, out, indices, options))
    }

    /// Like `max_unpool2d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool2d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
    ) -> Tensor {
        must(self.max_unpool2d(indices, output_size))
    }

    /// Like `max_unpool2d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool2d_out(
        &self,
        indices: &Tensor,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.max_unpool2d_out(indices, output_size, out))
    }

    /// Like `max_unpool3d`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool3d(
        &self,
        indices: &Tensor,
        output_size: impl IntList<3>,
        stride: impl IntList<3>,
        padding: impl IntList<3>,
    ) -> Tensor {
        must(self.max_unpool3d(indices, output_size, stride, padding))
    }

    /// Like `max_unpool3d_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_unpool3d_out(
        &self,
        indices: &Tensor,
        output_size: impl IntList<3>,
        stride: impl IntList<3>,
        padding: impl IntList<3>,
        out: &mut Tensor,
    ) {
        must(self.max_unpool3d_out(indices, output_size, stride, padding, out))
    }
}

/// The options of [`Tensor::avg_pool1d_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool1dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
}

impl Default for AvgPool1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            ceil_mode: false,
            count_include_pad: true,
        }
    }
}

impl AvgPool1dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }
}

/// The options of [`Tensor::avg_pool1d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool1dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
}

impl Default for AvgPool1dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            ceil_mode: false,
            count_include_pad: true,
        }
    }
}

impl AvgPool1dOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }
}

/// The options of [`Tensor::avg_pool2d_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}

impl Default for AvgPool2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
        }
    }
}

impl AvgPool2dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }

    /// Sets `divisor_override`, which is `None` by default.
    #[inline]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The options of [`Tensor::avg_pool2d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool2dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}

impl Default for AvgPool2dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
        }
    }
}

impl AvgPool2dOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }

    /// Sets `divisor_override`, which is `None` by default.
    #[inline]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The options of [`Tensor::avg_pool3d_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}

impl Default for AvgPool3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
        }
    }
}

impl AvgPool3dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }

    /// Sets `divisor_override`, which is `None` by default.
    #[inline]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The options of [`Tensor::avg_pool3d_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AvgPool3dOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) ceil_mode: bool,
    pub(crate) count_include_pad: bool,
    pub(crate) divisor_override: Option<i64>,
}

impl Default for AvgPool3dOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            ceil_mode: false,
            count_include_pad: true,
            divisor_override: None,
        }
    }
}

impl AvgPool3dOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }

    /// Sets `count_include_pad`, which is `True` by default.
    #[inline]
    pub fn count_include_pad(mut self, count_include_pad: bool) -> Self {
        self.count_include_pad = count_include_pad;
        self
    }

    /// Sets `divisor_override`, which is `None` by default.
    #[inline]
    pub fn divisor_override(mut self, divisor_override: impl Into<Option<i64>>) -> Self {
        self.divisor_override = divisor_override.into();
        self
    }
}

/// The options of [`Tensor::conv1d_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv1dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1]),
            padding: Shape::from([0]),
            dilation: Shape::from([1]),
            groups: 1,
        }
    }
}

impl Conv1dOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv1d_padding_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv1dPaddingOptions {
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv1dPaddingOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1]),
            dilation: Shape::from([1]),
            groups: 1,
        }
    }
}

impl Conv1dPaddingOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv2d_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            groups: 1,
        }
    }
}

impl Conv2dOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv2d_padding_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv2dPaddingOptions {
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv2dPaddingOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1]),
            dilation: Shape::from([1, 1]),
            groups: 1,
        }
    }
}

impl Conv2dPaddingOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv3d_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            groups: 1,
        }
    }
}

impl Conv3dOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv3d_padding_with`].
#[must_use]
#[non_exhaustive]
pub struct Conv3dPaddingOptions {
    pub(crate) stride: Shape,
    pub(crate) dilation: Shape,
    pub(crate) groups: i64,
}

impl Default for Conv3dPaddingOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1, 1]),
            dilation: Shape::from([1, 1, 1]),
            groups: 1,
        }
    }
}

impl Conv3dPaddingOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }
}

/// The options of [`Tensor::conv_tbc_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTbcOptions {
    pub(crate) pad: i64,
}

impl Default for ConvTbcOptions {
    #[inline]
    fn default() -> Self {
        Self { pad: 0 }
    }
}

impl ConvTbcOptions {
    /// Sets `pad`, which is `0` by default.
    #[inline]
    pub fn pad(mut self, pad: i64) -> Self {
        self.pad = pad;
        self
    }
}

/// The options of [`Tensor::conv_tbc_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTbcOutOptions {
    pub(crate) pad: i64,
}

impl Default for ConvTbcOutOptions {
    #[inline]
    fn default() -> Self {
        Self { pad: 0 }
    }
}

impl ConvTbcOutOptions {
    /// Sets `pad`, which is `0` by default.
    #[inline]
    pub fn pad(mut self, pad: i64) -> Self {
        self.pad = pad;
        self
    }
}

/// The options of [`Tensor::conv_transpose1d_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTranspose1dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) groups: i64,
    pub(crate) dilation: Shape,
}

impl Default for ConvTranspose1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1]),
            padding: Shape::from([0]),
            output_padding: Shape::from([0]),
            groups: 1,
            dilation: Shape::from([1]),
        }
    }
}

impl ConvTranspose1dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<1>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// The options of [`Tensor::conv_transpose2d_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTranspose2dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) groups: i64,
    pub(crate) dilation: Shape,
}

impl Default for ConvTranspose2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1]),
            padding: Shape::from([0, 0]),
            output_padding: Shape::from([0, 0]),
            groups: 1,
            dilation: Shape::from([1, 1]),
        }
    }
}

impl ConvTranspose2dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<2>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// The options of [`Tensor::conv_transpose3d_with`].
#[must_use]
#[non_exhaustive]
pub struct ConvTranspose3dOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) output_padding: Shape,
    pub(crate) groups: i64,
    pub(crate) dilation: Shape,
}

impl Default for ConvTranspose3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            stride: Shape::from([1, 1, 1]),
            padding: Shape::from([0, 0, 0]),
            output_padding: Shape::from([0, 0, 0]),
            groups: 1,
            dilation: Shape::from([1, 1, 1]),
        }
    }
}

impl ConvTranspose3dOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `output_padding`, which is `0` by default.
    #[inline]
    pub fn output_padding(mut self, output_padding: impl IntList<3>) -> Self {
        self.output_padding = to_shape(output_padding.ints());
        self
    }

    /// Sets `groups`, which is `1` by default.
    #[inline]
    pub fn groups(mut self, groups: i64) -> Self {
        self.groups = groups;
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }
}

/// The options of [`Tensor::max_pool1d_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool1dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool1dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            dilation: Shape::from([1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool1dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool1d_with_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool1dWithIndicesOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool1dWithIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0]),
            dilation: Shape::from([1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool1dWithIndicesOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<1>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<1>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<1>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool2d_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool2d_with_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dWithIndicesOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dWithIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dWithIndicesOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool2d_with_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dWithIndicesOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dWithIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dWithIndicesOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool3d_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool3dOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool3dOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool3dOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool3d_with_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool3dWithIndicesOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool3dWithIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool3dWithIndicesOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// The options of [`Tensor::max_pool3d_with_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool3dWithIndicesOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool3dWithIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0, 0]),
            dilation: Shape::from([1, 1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool3dWithIndicesOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<3>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<3>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<3>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}
