//! Calls oneDNN's kernels for a layer whose weight is packed.

use std::sync::{Arc, OnceLock};

use sconce_core::{DType, Error, Result, Tensor};

use super::activation::Fused;
use super::weight::{CHANNELS_LAST, row_major};
use super::{Activation, Geometry, Kernel, Layer, Weight, int8, mkldnn, rows};
use crate::memory::in_order;

/// From this many elements on, a weight's product takes longer than calling oneDNN for it.
pub const LARGE_WEIGHT: i64 = 1 << 14;

/// Whether libtorch has the kernels for such a layer, with the schemas in the ops files, and oneDNN runs them here.
pub fn has_kernel(is_linear: bool, dtype: DType) -> bool {
    static HAS: [[OnceLock<bool>; 3]; 2] = [const { [const { OnceLock::new() }; 3] }; 2];
    let position = [DType::F32, DType::BF16, DType::I8]
        .iter()
        .position(|&it| it == dtype);
    position.is_some_and(|it| {
        *HAS[usize::from(is_linear)][it].get_or_init(|| probe(is_linear, dtype).is_ok())
    })
}

fn probe(is_linear: bool, dtype: DType) -> Result<()> {
    let geometry = (!is_linear).then_some(Geometry::PIXEL);
    let (sizes, is_int8) = (vec![1; if is_linear { 2 } else { 4 }], dtype == DType::I8);
    let one = Tensor::ones_with(&sizes[..], |o| {
        o.dtype(if is_int8 { DType::F32 } else { dtype })
    })?;
    let packed = Weight::plain(one.shallow_clone()).packed(geometry, Some(&sizes), is_int8)?;
    let layer = Layer::new(
        geometry,
        Arc::new(packed.ok_or_else(|| Error::other("it was not packed"))?),
        None,
    )?;
    layer.packed(&one, None, &sizes, None)?;
    layer
        .packed(&one, (!is_linear).then_some(&one), &sizes, None)
        .map(drop)
}

impl Layer {
    /// `x` must be dense, on the CPU, of the operands' dtype and not empty, and give a result of this
    /// shape. So must an addend be, in that shape.
    pub(super) fn packed(
        &self,
        x: &Tensor,
        addend: Option<&Tensor>,
        shape: &[i64],
        activation: Option<Activation>,
    ) -> Result<Tensor> {
        let (weight, bias) = (&self.weight.tensor, self.bias.as_deref());
        let Fused {
            name,
            numbers,
            algorithm,
        } = Activation::fused(activation);
        let Some(Geometry {
            stride,
            padding,
            dilation,
            groups,
            ..
        }) = self.geometry
        else {
            let (count, features) = (rows(shape), self.weight.shape[1]);
            let padded = self
                .weight
                .rows
                .padded(count, weight.numel() >= 4 * LARGE_WEIGHT);
            let mut x = x.reshape([count, features])?;
            if padded > count {
                x = Tensor::cat([&x, &x.new_zeros([padded - count, features])?], 0)?;
            }
            let x = row_major(&x)?;
            // SAFETY: the input fits the weight, in size, layout and dtype, and so does the bias.
            let y = unsafe {
                match &self.weight.kernel {
                    Kernel::Int8(scales) => int8::linear(&x, weight, scales, bias),
                    _ => {
                        mkldnn::linear_pointwise(&x, weight, bias, name, &numbers, Some(algorithm))
                    }
                }
            }?;
            return if padded > count {
                y.narrow(0, 0, count)?
            } else {
                y
            }
            .view(shape);
        };
        let channels_last = |x| in_order(x, &CHANNELS_LAST);
        let x = channels_last(x)?;
        // SAFETY: as above, and the kernels check the geometry.
        unsafe {
            match addend.map(channels_last).transpose()? {
                None => mkldnn::convolution_pointwise(
                    &x,
                    weight,
                    bias,
                    padding,
                    stride,
                    dilation,
                    groups,
                    name,
                    &numbers,
                    Some(algorithm),
                ),
                Some(addend) => {
                    let activation = activation.map(|_| name);
                    mkldnn::convolution_pointwise_binary(
                        &x,
                        &addend,
                        weight,
                        bias,
                        padding,
                        stride,
                        dilation,
                        groups,
                        "add",
                        None,
                        activation,
                        &[],
                        None,
                    )
                }
            }
        }
    }
}
