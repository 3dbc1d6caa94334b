//! Layers that rearrange or resample their input.

use sconce_core::args::IntList;
use sconce_core::{Result, Shape, Tensor};

use super::declare::{check_sizes, to_shape};
use super::functional::{InterpolateOptions, interpolate};
use super::{Forward, Module};

stateless! {
    /// Merges a run of dimensions into one; by default all but the batch.
    pub struct Flatten(FlattenOptions) {
        /// The first of them. The default is 1.
        start_dim: i64 = 1,
        /// The last of them. The default is -1.
        end_dim: i64 = -1,
    }
}

forward!(Flatten: |o, x| x.flatten(o.start_dim, o.end_dim););

/// Splits one dimension into several.
#[derive(Clone, Debug, Module)]
pub struct Unflatten {
    dim: i64,
    sizes: Shape,
}

impl Unflatten {
    /// Makes one that splits `dim` into `sizes`, of which one may be -1 for whatever is left.
    pub fn new(dim: i64, sizes: impl IntList) -> Result<Self> {
        let sizes = to_shape(sizes);
        let is_valid =
            sizes.iter().all(|&it| it >= -1) && sizes.iter().filter(|&&it| it < 0).count() < 2;
        ensure!(
            is_valid && !sizes.is_empty(),
            "`sizes` needs one or more sizes, of which at most one is -1, but is {sizes}"
        );
        Ok(Self { dim, sizes })
    }
}

impl Forward for Unflatten {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        x.unflatten(self.dim, &self.sizes)
    }
}

with_arguments! {
    /// Makes an image `upscale_factor` times as high and as wide, out of its channels.
    PixelShuffle(upscale_factor: i64 = 1..): |x| x.pixel_shuffle(upscale_factor);
    /// Undoes a [`PixelShuffle`].
    PixelUnshuffle(downscale_factor: i64 = 1..): |x| x.pixel_unshuffle(downscale_factor);
    /// Cuts the channels into `groups`, and interleaves those.
    ChannelShuffle(groups: i64 = 1..): |x| x.channel_shuffle(groups);
}

options! {
    /// The options of [`Fold`] and [`Unfold`]. A size is one number or two.
    pub struct FoldOptions {
        /// The step between the elements of a window. The default is 1.
        dilation: Shape = [1; 2].into() => |dilation: impl IntList<2>| to_shape(dilation),
        /// The zeros on both sides of the image. The default is 0.
        padding: Shape = [0; 2].into() => |padding: impl IntList<2>| to_shape(padding),
        /// The step between windows. The default is 1.
        stride: Shape = [1; 2].into() => |stride: impl IntList<2>| to_shape(stride),
    }
}

/// Cuts `[batch, channels, height, width]` into windows: `[batch, channels * window, windows]`.
#[derive(Clone, Debug, Module)]
pub struct Unfold {
    kernel_size: Shape,
    #[module(skip)]
    options: FoldOptions,
}

impl Unfold {
    plain_new!(kernel_size: impl IntList<2>);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        kernel_size: impl IntList<2>,
        options: impl FnOnce(FoldOptions) -> FoldOptions,
    ) -> Result<Self> {
        let (kernel_size, options) = (to_shape(kernel_size), options(FoldOptions::default()));
        check_sizes::<2>("kernel_size", &kernel_size, 1)?;
        check_sizes::<2>("dilation", &options.dilation, 1)?;
        check_sizes::<2>("padding", &options.padding, 0)?;
        check_sizes::<2>("stride", &options.stride, 1)?;
        Ok(Self {
            kernel_size,
            options,
        })
    }
}

impl Forward for Unfold {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let o = &self.options;
        x.im2col(&self.kernel_size, &o.dilation, &o.padding, &o.stride)
    }
}

/// Puts the windows of [`Unfold`] back into an image of `output_size`, adding where they overlap.
#[derive(Clone, Debug, Module)]
pub struct Fold {
    output_size: Shape,
    #[module(skip)]
    windows: Unfold,
}

impl Fold {
    plain_new!(output_size: impl IntList<2>, kernel_size: impl IntList<2>);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(FoldOptions) -> FoldOptions,
    ) -> Result<Self> {
        let (output_size, windows) = (
            to_shape(output_size),
            Unfold::new_with(kernel_size, options)?,
        );
        check_sizes::<2>("output_size", &output_size, 1)?;
        Ok(Self {
            output_size,
            windows,
        })
    }
}

impl Forward for Fold {
    #[inline]
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let Unfold {
            kernel_size,
            options: o,
        } = &self.windows;
        x.col2im(
            &self.output_size,
            kernel_size,
            &o.dilation,
            &o.padding,
            &o.stride,
        )
    }
}

/// Resizes the spatial dimensions of `[batch, channels, ..]` with [`interpolate`].
#[derive(Clone, Debug, Module)]
pub struct Upsample {
    #[module(skip)]
    options: InterpolateOptions,
}

impl Upsample {
    /// Makes one that repeats the nearest element `scale_factor` times along each dimension.
    #[inline]
    pub fn new(scale_factor: f64) -> Result<Self> {
        Self::new_with(|o| o.scale_factor(scale_factor))
    }

    /// Makes one from a closure, which must set either a size or a scale.
    pub fn new_with(
        options: impl FnOnce(InterpolateOptions) -> InterpolateOptions,
    ) -> Result<Self> {
        let options = options(InterpolateOptions::default());
        options.check()?;
        Ok(Self { options })
    }
}

forward!(Upsample: |o, x| interpolate(x, |_| o.clone()););
