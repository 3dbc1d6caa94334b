//! The kernels that stand for a few operators of float32, and have no weights of their own.

use std::cmp::Reverse;
use std::fmt;

use sconce_core::simd::machine;
use sconce_core::{DType, Result, Tensor};
use sconce_simd::{
    Attention, Chain, Ending, Format, Mask, Norm, Output, Step, Unary, View, Weights,
    channel_means, convolve, rotate,
};

use super::views::{CHANNELS_LAST, Order4, Reading, padded, written};
use crate::kernels::Geometry;

/// Each says which operands it takes.
#[derive(Clone)]
pub enum Routine {
    /// So many inputs.
    Chain(Chain, usize),
    /// An input, a gain and a shift. It normalises the last dimension.
    Norm { centers: bool, eps: f32 },
    /// The same.
    GroupNorm {
        groups: usize,
        eps: f32,
        activation: Unary,
    },
    /// Pictures.
    ChannelMeans,
    /// Pictures. It has the window's size.
    MaxPool(Geometry, [i64; 2]),
    /// An input, and the cosines and sines of its rotary position embedding.
    Rotary,
    /// Queries, keys, values and a mask.
    Attention {
        scale: Option<f32>,
        is_causal: bool,
        format: Format,
    },
}

/// How a routine's result is laid out.
#[derive(Clone, Copy)]
pub struct Order {
    /// That of the export.
    pub(crate) dims: Order4,
    rank: usize,
    /// Whether its consumers take any. Then it is that of an operand.
    pub is_free: bool,
}

impl Order {
    /// Nothing for more than four dimensions.
    pub fn new(dims: &[i64]) -> Option<Self> {
        let missing = 4usize.checked_sub(dims.len())?;
        Some(Self {
            dims: std::array::from_fn(|at| {
                at.checked_sub(missing)
                    .map_or(at, |at| dims[at] as usize + missing)
            }),
            rank: dims.len(),
            is_free: false,
        })
    }

    fn like(self, operand: Option<&View>) -> Order4 {
        let mut dims = self.dims;
        if let Some(operand) = operand.filter(|_| self.is_free) {
            let (sizes, strides) = (operand.sizes(), operand.strides());
            dims[4 - self.rank..].sort_by_key(|&dim| (Reverse(strides[dim]), sizes[dim] == 1));
        }
        dims
    }
}

/// What a kernel that does not apply to its operands gives.
macro_rules! or_decline {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return Ok(None),
        }
    };
}

impl Routine {
    pub fn operands(&self) -> usize {
        match self {
            Self::Chain(_, inputs) => *inputs,
            Self::Norm { .. } | Self::GroupNorm { .. } | Self::Rotary => 3,
            Self::ChannelMeans | Self::MaxPool(..) => 1,
            Self::Attention { .. } => 4,
        }
    }

    /// What the profiler calls it.
    fn name(&self) -> &'static str {
        match self {
            Self::Chain(..) => "sconce::pointwise",
            Self::Norm { centers: true, .. } => "sconce::layer_norm",
            Self::Norm { centers: false, .. } => "sconce::rms_norm",
            Self::GroupNorm { .. } => "sconce::group_norm",
            Self::ChannelMeans => "sconce::channel_means",
            Self::MaxPool(..) => "sconce::max_pool",
            Self::Rotary => "sconce::rotary",
            Self::Attention { .. } => "sconce::attention",
        }
    }

    /// Nothing if an operand is empty or unusual or does not fit, or if PyTorch may give another result.
    pub fn run(&self, operands: &[Option<&Tensor>], order: Order) -> Result<Option<Tensor>> {
        let (machine, reading) = (or_decline!(machine()), Reading::new(operands));
        let x = or_decline!(reading.floats(0));
        // A `squeeze` drops a dynamic dimension of size 1, which the export did not foresee.
        let rank = operands.iter().flatten().map(|it| it.dim() as usize).max();
        if rank
            != Some(if let Self::ChannelMeans = self {
                4
            } else {
                order.rank
            })
        {
            return Ok(None);
        }
        let write = |sizes, dims, kernel: &dyn Fn(Output) -> bool| {
            written(self.name(), sizes, order.rank, dims, kernel)
        };
        let norm = |eps, len| {
            let [gain, shift] = [reading.row(1)?, reading.row(2)?];
            gain.iter()
                .chain(&shift)
                .all(|it| it.len() == len)
                .then_some(Norm { eps, gain, shift })
        };
        let pixels = Some(x.permute(CHANNELS_LAST)).filter(View::has_rows);
        match *self {
            Self::Chain(ref chain, count) => {
                let mut inputs: Vec<_> =
                    or_decline!((0..count).map(|it| reading.floats(it)).collect());
                let sizes = std::array::from_fn(|dim| {
                    inputs.iter().fold(1, |size, it| it.sizes()[dim].max(size))
                });
                let is_whole = |it: &&View| {
                    (0..4)
                        .all(|dim| sizes[dim] == 1 || it.sizes()[dim] > 1 && it.strides()[dim] > 0)
                };
                let dims = order.like(inputs.iter().find(is_whole));
                for input in &mut inputs {
                    *input = or_decline!(input.expand(sizes)).permute(dims);
                }
                write(sizes, dims, &|output| {
                    chain.run(machine, &inputs, output.permute(dims))
                })
            }
            Self::Norm { centers, eps } => {
                let norm = or_decline!(norm(eps, x.sizes()[3]).filter(|_| x.has_rows()));
                write(x.sizes(), order.like(Some(&x)), &|output| {
                    output.has_rows() && norm.rows(machine, centers, x, output)
                })
            }
            Self::GroupNorm {
                groups,
                eps,
                activation,
            } => {
                let (pixels, channels) = (or_decline!(pixels), x.sizes()[1]);
                let norm = or_decline!(norm(eps, channels).filter(|_| channels % groups == 0));
                write(x.sizes(), order.like(Some(&x)), &|output| {
                    let output = output.permute(CHANNELS_LAST);
                    output.has_rows() && norm.groups(machine, groups, activation, pixels, output)
                })
            }
            Self::Rotary => {
                let factor = |position| reading.floats(position)?.expand(x.sizes());
                let inputs = [x, or_decline!(factor(1)), or_decline!(factor(2))];
                write(x.sizes(), order.like(Some(&x)), &|output| {
                    let fits = inputs.iter().all(View::has_rows)
                        && output.has_rows()
                        && x.sizes()[3] % 2 == 0;
                    fits.then(|| rotate(machine, inputs, output)).is_some()
                })
            }
            Self::ChannelMeans => {
                let (pixels, [pictures, channels, ..]) = (or_decline!(pixels), x.sizes());
                let (sizes, dims) = match order.rank {
                    4 => ([pictures, channels, 1, 1], CHANNELS_LAST),
                    _ => ([1, 1, pictures, channels], [2, 0, 1, 3]),
                };
                write(sizes, order.dims, &|output| {
                    channel_means(machine, pixels, output.permute(dims))
                })
            }
            Self::MaxPool(geometry, size) => {
                let (pixels, [pictures, channels, height, width]) =
                    (or_decline!(pixels), x.sizes().map(|it| it as i64));
                let [height, width] = or_decline!(geometry.sides(size, [height, width]));
                let sizes = or_decline!(padded(&[pictures, channels, height, width], 1));
                write(sizes, order.like(Some(&x)), &|output| {
                    let (output, window) = (output.permute(CHANNELS_LAST), geometry.window(size));
                    output.has_rows()
                        && convolve(
                            machine,
                            pixels,
                            window,
                            Weights::Largest,
                            Ending::default(),
                            output,
                        )
                })
            }
            Self::Attention {
                scale,
                is_causal,
                format,
            } => {
                let (key, value) = (
                    or_decline!(reading.floats(1)),
                    or_decline!(reading.floats(2)),
                );
                let [batch, heads, queries, features] = x.sizes();
                let scores = [batch, heads, queries, key.sizes()[2]];
                let mask = match (operands[3], reading.view::<u8>(3, DType::Bool)) {
                    (None, _) if is_causal => Mask::Causal,
                    (None, _) => Mask::None,
                    (_, Some(mask)) => Mask::Visible(or_decline!(mask.expand(scores))),
                    (_, None) => Mask::Added(or_decline!(
                        reading.floats(3).and_then(|it| it.expand(scores))
                    )),
                };
                let scale = scale.unwrap_or((features as f64).sqrt().recip() as f32);
                let attention = Attention {
                    query: x,
                    key,
                    value,
                    mask,
                    scale,
                    format,
                };
                write(
                    [batch, heads, queries, value.sizes()[3]],
                    order.like(Some(&x)),
                    &|output| attention.fits(output) && attention.run(machine, output),
                )
            }
        }
    }
}

/// As in `sconce::pointwise<Silu, Mul>`.
impl fmt::Display for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        let Self::Chain(chain, _) = self else {
            return Ok(());
        };
        let name = |step: &Step| match step {
            Step::Unary(function, _) => format!("{function:?}"),
            Step::Binary(function, _) => format!("{function:?}"),
        };
        write!(
            f,
            "<{}>",
            Vec::from_iter(chain.steps().iter().map(name)).join(", ")
        )
    }
}
