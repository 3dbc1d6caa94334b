//! Convolutions over 1, 2 or 3 spatial dimensions.

use sconce_core::args::IntList;
use sconce_core::{ConvPadding, PadMode, Result, Shape, Tensor};

use super::declare::{check_at_least, check_sizes, times, to_shape};
use super::linear::weight_and_bias;
use super::{Field, Fields, Forward, Module, Parameter};

members!(Conv("in_channels, out_channels, kernel_size" = "3, 16, 5"):
    Conv1d = 1, Conv2d = 2, Conv3d = 3);
members!(ConvTranspose("in_channels, out_channels, kernel_size" = "3, 16, 5"):
    ConvTranspose1d = 1, ConvTranspose2d = 2, ConvTranspose3d = 3);

tensor_options! {
    /// The options of [`Conv`]. A size is one number, or one for each spatial dimension.
    pub struct ConvOptions<const N> {
        /// The step between windows. The default is 1.
        stride: Shape = [1; N].into() => |stride: impl IntList<N>| to_shape(stride),
        /// What is added on both sides. The default is 0.
        padding: Shape = [0; N].into() => |padding: impl IntList<N>| to_shape(padding),
        /// Whether to pad so that the size stays, as PyTorch's `padding="same"`. Off by default.
        padding_same: bool = false,
        /// What the padding holds. The default, `Constant`, is zeros.
        padding_mode: PadMode = PadMode::Constant,
        /// The step between the elements of a window. The default is 1.
        dilation: Shape = [1; N].into() => |dilation: impl IntList<N>| to_shape(dilation),
        /// Into how many independent groups the channels are split. The default is 1.
        groups: i64 = 1,
        /// Whether it adds a learned bias, which is the default.
        bias: bool = true,
    }
}

/// Convolves `[batch, in_channels, ..]`, or the same with no batch, to `out_channels` channels.
#[derive(Clone, Debug, Module)]
pub struct Conv<const N: usize> {
    /// `[out_channels, in_channels / groups, ..kernel_size]`
    pub weight: Parameter,
    /// `[out_channels]`
    pub bias: Option<Parameter>,
    #[module(skip)]
    options: ConvOptions<N>,
}

impl<const N: usize> Conv<N> {
    plain_new!(in_channels: i64, out_channels: i64, kernel_size: impl IntList<N>);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        in_channels: i64,
        out_channels: i64,
        kernel_size: impl IntList<N>,
        options: impl FnOnce(ConvOptions<N>) -> ConvOptions<N>,
    ) -> Result<Self> {
        let (kernel, o) = (to_shape(kernel_size), options(ConvOptions::default()));
        check::<N>(
            [in_channels, out_channels],
            o.groups,
            [&kernel, &o.stride, &o.dilation],
            &o.padding,
        )?;
        if o.padding_same {
            ensure!(
                o.stride == [1; N],
                "`padding_same` needs a stride of 1, but it is {}",
                o.stride
            );
            ensure!(
                o.padding == [0; N],
                "`padding_same` and `padding` cannot both be set"
            );
        }
        let shape = [&[out_channels, in_channels / o.groups], &kernel[..]].concat();
        let (weight, bias) = weight_and_bias(o.factory(), shape, o.bias.then_some(out_channels))?;
        Ok(Self {
            weight,
            bias,
            options: o,
        })
    }

    /// The padding before and after each dimension, the last first, as `pad` takes it.
    fn explicit_padding(&self) -> Shape {
        let (o, shape) = (&self.options, self.weight.shape());
        let sides = shape
            .iter()
            .rev()
            .zip(o.dilation.iter().rev().zip(o.padding.iter().rev()));
        let sides = sides.flat_map(|(kernel, (&dilation, &padding))| {
            let total = times(dilation, kernel - 1);
            if o.padding_same {
                [total / 2, total - total / 2]
            } else {
                [padding; 2]
            }
        });
        sides.collect()
    }
}

impl<const N: usize> Forward for Conv<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let (o, weight, bias) = (&self.options, &*self.weight, self.bias.as_deref());
        let convolve = |x: &Tensor, padding: &[i64]| {
            by_rank!(x.[conv1d_with, conv2d_with, conv3d_with](weight, bias, |c| {
                c.stride(&o.stride).padding(padding).dilation(&o.dilation).groups(o.groups)
            }))
        };
        if o.padding_mode != PadMode::Constant {
            convolve(
                &x.pad_with(self.explicit_padding(), |p| p.mode(o.padding_mode))?,
                &[0; N],
            )
        } else if o.padding_same {
            by_rank!(x.[conv1d_padding_with, conv2d_padding_with, conv3d_padding_with](
                weight, bias, ConvPadding::Same, |c| c.dilation(&o.dilation).groups(o.groups)
            ))
        } else {
            convolve(x, &o.padding)
        }
    }
}

tensor_options! {
    /// The options of [`ConvTranspose`]. A size is one number, or one for each spatial dimension.
    pub struct ConvTransposeOptions<const N> {
        /// The step between the places that inputs spread to. The default is 1.
        stride: Shape = [1; N].into() => |stride: impl IntList<N>| to_shape(stride),
        /// What is cut from both sides of the output. The default is 0.
        padding: Shape = [0; N].into() => |padding: impl IntList<N>| to_shape(padding),
        /// What is added to the end of the output. The default is 0.
        output_padding: Shape = [0; N].into() => |padding: impl IntList<N>| to_shape(padding),
        /// The step between the elements of a window. The default is 1.
        dilation: Shape = [1; N].into() => |dilation: impl IntList<N>| to_shape(dilation),
        /// Into how many independent groups the channels are split. The default is 1.
        groups: i64 = 1,
        /// Whether it adds a learned bias, which is the default.
        bias: bool = true,
    }
}

/// The transpose of [`Conv`], which a stride makes enlarge its input. As in PyTorch, it pads only
/// with zeros.
#[derive(Clone, Debug, Module)]
pub struct ConvTranspose<const N: usize> {
    /// `[in_channels, out_channels / groups, ..kernel_size]`
    pub weight: Parameter,
    /// `[out_channels]`
    pub bias: Option<Parameter>,
    #[module(skip)]
    options: ConvTransposeOptions<N>,
    outputs: OutputsSecond,
}

impl<const N: usize> ConvTranspose<N> {
    plain_new!(in_channels: i64, out_channels: i64, kernel_size: impl IntList<N>);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        in_channels: i64,
        out_channels: i64,
        kernel_size: impl IntList<N>,
        options: impl FnOnce(ConvTransposeOptions<N>) -> ConvTransposeOptions<N>,
    ) -> Result<Self> {
        let (kernel, o) = (
            to_shape(kernel_size),
            options(ConvTransposeOptions::default()),
        );
        check::<N>(
            [in_channels, out_channels],
            o.groups,
            [&kernel, &o.stride, &o.dilation],
            &o.padding,
        )?;
        check_sizes::<N>("output_padding", &o.output_padding, 0)?;
        ensure!(
            (0..N).all(|dim| o.output_padding[dim] < o.stride[dim].max(o.dilation[dim])),
            "`output_padding` must be below the stride or the dilation, but is {}",
            o.output_padding
        );
        let shape = [&[in_channels, out_channels / o.groups], &kernel[..]].concat();
        let (weight, bias) = weight_and_bias(o.factory(), shape, o.bias.then_some(out_channels))?;
        Ok(Self {
            weight,
            bias,
            options: o,
            outputs: OutputsSecond,
        })
    }

    /// Applies the layer so that its output has the spatial size `output_size`, which may also be a whole shape.
    ///
    /// A convolution with a stride maps several sizes to one, and this chooses among them in place of `output_padding`.
    ///
    /// # Errors
    /// If it is none of those sizes. The error gives their range.
    pub fn forward_sized(&self, x: &Tensor, output_size: impl IntList<N>) -> Result<Tensor> {
        let (o, shape, wanted) = (&self.options, x.shape(), to_shape(output_size));
        ensure!(
            shape.len() == N + 1 || shape.len() == N + 2,
            "ConvTranspose{N}d needs {} or {} dimensions, but the shape is {shape}",
            N + 1,
            N + 2
        );
        ensure!(
            wanted.len() == N || wanted.len() == shape.len(),
            "`output_size` needs {N} or {} values, but is {wanted}",
            shape.len()
        );
        let (sizes, wanted) = (&shape[shape.len() - N..], &wanted[wanted.len() - N..]);
        let (mut least, mut most, mut padding) = ([0; N], [0; N], [0; N]);
        for dim in 0..N {
            let window = times(o.dilation[dim], self.weight.size(dim as i64 + 2)? - 1);
            let spread = times(o.stride[dim], sizes[dim] - 1).saturating_add(window);
            least[dim] = spread.saturating_sub(times(2, o.padding[dim]) - 1);
            most[dim] = least[dim].saturating_add(o.stride[dim] - 1);
            padding[dim] = wanted[dim].saturating_sub(least[dim]);
        }
        ensure!(
            (0..N).all(|dim| (least[dim]..=most[dim]).contains(&wanted[dim])),
            "`output_size` must be from {least:?} to {most:?} for an input of size {sizes:?}, but is {wanted:?}"
        );
        self.convolve(x, &padding)
    }

    fn convolve(&self, x: &Tensor, output_padding: &[i64]) -> Result<Tensor> {
        let (o, w) = (&self.options, &*self.weight);
        by_rank!(x.[conv_transpose1d_with, conv_transpose2d_with, conv_transpose3d_with](w, |c| {
            let c = c.bias(self.bias.as_deref()).stride(&o.stride).dilation(&o.dilation);
            c.padding(&o.padding).output_padding(output_padding).groups(o.groups)
        }))
    }
}

impl<const N: usize> Forward for ConvTranspose<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.convolve(x, &self.options.output_padding)
    }
}

/// Marks a layer whose weight has its outputs along dimension 1, for a spectral norm's default.
#[derive(Clone, Debug)]
struct OutputsSecond;

impl Field for OutputsSecond {
    #[inline]
    fn add_to<'a>(&'a self, _name: &str, fields: &mut Fields<'a>) {
        fields.output_dim = 1;
    }
}

fn check<const N: usize>(
    channels: [i64; 2],
    groups: i64,
    steps: [&Shape; 3],
    padding: &Shape,
) -> Result<()> {
    check_at_least("groups", groups, 1)?;
    for (name, count) in ["in_channels", "out_channels"].into_iter().zip(channels) {
        check_at_least(name, count, 0)?;
        ensure!(
            count % groups == 0,
            "`{name}` is {count}, which is not divisible by {groups} groups"
        );
    }
    for (name, sizes) in ["kernel_size", "stride", "dilation"].into_iter().zip(steps) {
        check_sizes::<N>(name, sizes, 1)?;
    }
    check_sizes::<N>("padding", padding, 0)
}
