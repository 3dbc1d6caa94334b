//! Layers that reduce each window of `[batch, channels, ..]`, or of the same with no batch, to one
//! value.

use sconce_core::args::IntList;
use sconce_core::{Result, Shape, Tensor};

use super::declare::{check_sizes, times, to_shape};
use super::{Forward, Module};

members!(MaxPool("kernel_size" = "2"):
    MaxPool1d = 1, MaxPool2d = 2, MaxPool3d = 3);
members!(AvgPool("kernel_size" = "2"):
    AvgPool1d = 1, AvgPool2d = 2, AvgPool3d = 3);
members!(LPPool("norm_type, kernel_size" = "2., 2"):
    LPPool1d = 1, LPPool2d = 2, LPPool3d = 3);
members!(MaxUnpool("kernel_size" = "2"):
    MaxUnpool1d = 1, MaxUnpool2d = 2, MaxUnpool3d = 3);
members!(AdaptiveMaxPool("output_size" = "7"):
    AdaptiveMaxPool1d = 1, AdaptiveMaxPool2d = 2, AdaptiveMaxPool3d = 3);
members!(AdaptiveAvgPool("output_size" = "7"):
    AdaptiveAvgPool1d = 1, AdaptiveAvgPool2d = 2, AdaptiveAvgPool3d = 3);

/// Declares a layer with a window, whose stride is the window's size unless it is set.
macro_rules! windowed {
    (
        $(#[$doc:meta])+
        pub struct $name:ident($($argument:ident: $type:ty)?), $options:ident { $($fields:tt)* }
        check |$layer:ident| $check:block
    ) => {
        options! {
            #[doc = concat!(
                "The options of [`", stringify!($name),
                "`]. A size is one number, or one for each spatial dimension."
            )]
            pub struct $options<const N> {
                /// The step between windows. The default is the window's size.
                stride: Shape = Shape::default() => |stride: impl IntList<N>| to_shape(stride),
                $($fields)*
            }
        }

        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        pub struct $name<const N: usize> {
            $($argument: $type,)?
            kernel_size: Shape,
            #[module(skip)]
            options: $options<N>,
        }

        impl<const N: usize> $name<N> {
            plain_new!($($argument: $type,)? kernel_size: impl IntList<N>);

            /// Like [`new`](Self::new), with a closure that sets the options.
            pub fn new_with(
                $($argument: $type,)?
                kernel_size: impl IntList<N>,
                options: impl FnOnce($options<N>) -> $options<N>,
            ) -> Result<Self> {
                let (kernel_size, mut options) =
                    (to_shape(kernel_size), options($options::default()));
                if options.stride.is_empty() {
                    options.stride = kernel_size.clone();
                }
                check_sizes::<N>("kernel_size", &kernel_size, 1)?;
                check_sizes::<N>("stride", &options.stride, 1)?;
                let $layer = Self { $($argument,)? kernel_size, options };
                $check
                Ok($layer)
            }
        }
    };
}

fn check_padding<const N: usize>(padding: &Shape, kernel_size: &Shape) -> Result<()> {
    check_sizes::<N>("padding", padding, 0)?;
    let fits = padding
        .iter()
        .zip(kernel_size)
        .all(|(padding, kernel)| *padding <= kernel / 2);
    ensure!(
        fits,
        "`padding` is {padding}, which is over half of the window {kernel_size}"
    );
    Ok(())
}

windowed! {
    /// Takes the largest value of each window.
    pub struct MaxPool(), MaxPoolOptions {
        /// What is added on both sides, and never chosen. The default is 0.
        padding: Shape = [0; N].into() => |padding: impl IntList<N>| to_shape(padding),
        /// The step between the elements of a window. The default is 1.
        dilation: Shape = [1; N].into() => |dilation: impl IntList<N>| to_shape(dilation),
        /// Whether a last window may hang over the edge. Off by default.
        ceil_mode: bool = false,
    }
    check |layer| {
        check_sizes::<N>("dilation", &layer.options.dilation, 1)?;
        check_padding::<N>(&layer.options.padding, &layer.kernel_size)?;
    }
}

impl<const N: usize> MaxPool<N> {
    /// Also returns where each value was, which [`MaxUnpool`] takes.
    pub fn forward_with_indices(&self, x: &Tensor) -> Result<(Tensor, Tensor)> {
        let o = &self.options;
        by_rank!(x.[
            max_pool1d_with_indices_with, max_pool2d_with_indices_with, max_pool3d_with_indices_with
        ](
            &self.kernel_size,
            |c| c.stride(&o.stride).padding(&o.padding).dilation(&o.dilation).ceil_mode(o.ceil_mode)
        ))
    }
}

impl<const N: usize> Forward for MaxPool<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let o = &self.options;
        by_rank!(x.[max_pool1d_with, max_pool2d_with, max_pool3d_with](&self.kernel_size, |c| {
            c.stride(&o.stride).padding(&o.padding).dilation(&o.dilation).ceil_mode(o.ceil_mode)
        }))
    }
}

windowed! {
    /// Takes the mean of each window.
    pub struct AvgPool(), AvgPoolOptions {
        /// The zeros on both sides. The default is 0.
        padding: Shape = [0; N].into() => |padding: impl IntList<N>| to_shape(padding),
        /// Whether a last window may hang over the edge. Off by default.
        ceil_mode: bool = false,
        /// Whether the padding counts towards the mean, which is the default.
        count_include_pad: bool = true,
        /// What to divide each sum by instead of its count. Not for one spatial dimension.
        divisor_override: Option<i64> = None => |divisor: i64| Some(divisor),
    }
    check |layer| {
        let divisor = layer.options.divisor_override;
        ensure!(divisor != Some(0), "`divisor_override` must not be 0");
        ensure!(N > 1 || divisor.is_none(), "AvgPool1d has no `divisor_override`");
        check_padding::<N>(&layer.options.padding, &layer.kernel_size)?;
    }
}

impl<const N: usize> Forward for AvgPool<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        average(x, &self.kernel_size, &self.options)
    }
}

fn average<const N: usize>(x: &Tensor, kernel: &Shape, o: &AvgPoolOptions<N>) -> Result<Tensor> {
    macro_rules! set {
        ($c:ident) => {
            $c.stride(&o.stride)
                .padding(&o.padding)
                .ceil_mode(o.ceil_mode)
                .count_include_pad(o.count_include_pad)
        };
    }
    match N {
        1 => x.avg_pool1d_with(kernel, |c| set!(c)),
        2 => x.avg_pool2d_with(kernel, |c| set!(c).divisor_override(o.divisor_override)),
        _ => x.avg_pool3d_with(kernel, |c| set!(c).divisor_override(o.divisor_override)),
    }
}

windowed! {
    /// Sums the `norm_type`-th powers in each window, and takes that root of the sum.
    pub struct LPPool(norm_type: f64), LPPoolOptions {
        /// Whether a last window may hang over the edge. Off by default.
        ceil_mode: bool = false,
    }
    check |layer| {
        let power = layer.norm_type;
        ensure!(
            power != 0. && power.is_finite(),
            "`norm_type` must be finite and not 0, but is {power}"
        );
    }
}

impl<const N: usize> Forward for LPPool<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let window = AvgPoolOptions::<N>::default()
            .stride(&self.options.stride)
            .ceil_mode(self.options.ceil_mode);
        let mean = average(&x.pow_scalar(self.norm_type)?, &self.kernel_size, &window)?;
        // This equals the mean, but its gradient at zero is zero, where the root's is infinite.
        let mean = mean.sign()?.mul(&mean.abs()?.relu()?)?;
        mean.mul_scalar(self.kernel_size.iter().copied().fold(1, times))?
            .pow_scalar(1. / self.norm_type)
    }
}

windowed! {
    /// Puts the values of a [`MaxPool`] back where they were, with zeros between them.
    pub struct MaxUnpool(), MaxUnpoolOptions {
        /// The padding that the pool had. The default is 0.
        padding: Shape = [0; N].into() => |padding: impl IntList<N>| to_shape(padding),
    }
    check |layer| {
        check_sizes::<N>("padding", &layer.options.padding, 0)?;
    }
}

impl<const N: usize> MaxUnpool<N> {
    /// Applies the layer, for the smallest input that the pool could have had.
    pub fn forward(&self, x: &Tensor, indices: &Tensor) -> Result<Tensor> {
        self.forward_sized(x, indices, self.smallest_size(x)?)
    }

    fn smallest_size(&self, x: &Tensor) -> Result<Shape> {
        let (o, shape) = (&self.options, x.shape());
        ensure!(
            shape.len() > N,
            "MaxUnpool{N}d needs over {N} dimensions, but the shape is {shape}"
        );
        let size = |dim: usize| {
            let span = times(shape[shape.len() - N + dim] - 1, o.stride[dim]);
            span.saturating_add(self.kernel_size[dim])
                .saturating_sub(times(2, o.padding[dim]))
        };
        Ok((0..N).map(size).collect())
    }

    /// Applies the layer, for a pool whose input had the shape or the spatial size `output_size`.
    pub fn forward_sized(
        &self,
        x: &Tensor,
        indices: &Tensor,
        output_size: impl IntList<N>,
    ) -> Result<Tensor> {
        let (o, size) = (&self.options, to_shape(output_size));
        let size = Shape::from(&size[size.len().saturating_sub(N)..]);
        check_sizes::<N>("output_size", &size, 0)?;
        let usual = self.smallest_size(x)?;
        ensure!(
            (0..N).all(|dim| size[dim].abs_diff(usual[dim]) < o.stride[dim].unsigned_abs()),
            "no input of the size {size} pools to the shape {}; `output_size` must differ from {usual} by less than the stride",
            x.shape()
        );
        match N {
            1 => x
                .unsqueeze(-1)?
                .max_unpool2d(&indices.unsqueeze(-1)?, [size[0], 1])?
                .squeeze_dim(-1),
            2 => x.max_unpool2d(indices, size),
            _ => x.max_unpool3d(indices, size, &o.stride, &o.padding),
        }
    }
}

macro_rules! adaptive {
    ($($(#[$doc:meta])+ $name:ident;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        pub struct $name<const N: usize> {
            output_size: Shape,
        }

        impl<const N: usize> $name<N> {
            /// Makes one. A size of -1 keeps the input's, as `None` does in PyTorch.
            pub fn new(output_size: impl IntList<N>) -> Result<Self> {
                let output_size = to_shape(output_size);
                check_sizes::<N>("output_size", &output_size, -1)?;
                Ok(Self { output_size })
            }
        }
    )+};
}

adaptive! {
    /// Takes the largest values of windows that are sized to give `output_size`.
    AdaptiveMaxPool;
    /// Takes the means of windows that are sized to give `output_size`.
    AdaptiveAvgPool;
}

fn resolved(output_size: &Shape, x: &Tensor) -> Result<Shape> {
    let dims = -(output_size.len() as i64)..0;
    output_size
        .iter()
        .zip(dims)
        .map(|(&size, dim)| if size < 0 { x.size(dim) } else { Ok(size) })
        .collect()
}

impl<const N: usize> AdaptiveMaxPool<N> {
    /// Also returns where each value was.
    pub fn forward_with_indices(&self, x: &Tensor) -> Result<(Tensor, Tensor)> {
        let size = resolved(&self.output_size, x)?;
        by_rank!(x.[adaptive_max_pool1d, adaptive_max_pool2d, adaptive_max_pool3d](size))
    }
}

impl<const N: usize> Forward for AdaptiveMaxPool<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        Ok(self.forward_with_indices(x)?.0)
    }
}

impl<const N: usize> Forward for AdaptiveAvgPool<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let size = resolved(&self.output_size, x)?;
        by_rank!(x.[adaptive_avg_pool1d, adaptive_avg_pool2d, adaptive_avg_pool3d](size))
    }
}
