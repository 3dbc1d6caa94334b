//! A linear or convolutional layer with what is fused into it, and the kernels that compute it.
//!
//! The packed kernels are private to PyTorch. `mkldnn/` and `onednn/` bind them from ops files.

mod activation;
mod geometry;
mod int8;
mod mkldnn;
mod onednn;
mod rows;
mod weight;

use std::fmt;
use std::sync::{Arc, OnceLock};

use sconce_core::{DType, Device, Error, ErrorKind, Layout, Result, Tensor};

use crate::memory::in_order;
pub use activation::Activation;
use activation::Fused;
pub use geometry::{Geometry, rows};
pub use int8::MOST_FEATURES as MOST_INT8_FEATURES;
use weight::{CHANNELS_LAST, row_major};
pub use weight::{Kernel, Weight};

/// oneDNN's activations turn some infinities and NaN into numbers. They are used only where no sum
/// can pass this, which leaves room for rounding below the largest float32.
const LARGEST_SUM: f64 = 1e37;

/// From this many elements on, a weight's product takes longer than calling oneDNN for it.
pub const LARGE_WEIGHT: i64 = 1 << 14;

#[derive(Clone)]
pub struct Layer {
    /// A linear layer has none.
    pub geometry: Option<Geometry>,
    pub weight: Arc<Weight>,
    /// It is contiguous, has the dtype of the operands, and shares no memory with a constant.
    pub bias: Option<Arc<Tensor>>,
    /// No element of the bias is larger. It is only known for a packed layer.
    pub bias_bound: f64,
    pub activation: Option<Activation>,
    pub result: DType,
    /// The order in memory of the activation's argument in the export. If it is empty, row-major.
    pub order: Vec<i64>,
    /// Whether nothing writes to the result, so that its bound holds for later layers.
    pub result_stays: bool,
}

/// An argument of a layer.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub tensor: &'a Tensor,
    /// If it is finite, so is every element, and none is larger.
    pub bound: f64,
}

/// A bound for the tensor, which is not finite if an element is not.
fn measure(tensor: &Tensor) -> Result<f64> {
    // This norm is far quicker than the largest magnitude. The squares of tiny elements vanish in it.
    Ok(tensor.linalg_vector_norm()?.to(DType::F64)?.item::<f64>()? + 1.)
}

/// Whether every element is, and is far from overflowing. A tensor without data counts as finite.
pub fn is_finite(tensor: &Tensor) -> bool {
    measure(tensor).ok().is_none_or(f64::is_finite)
}

fn convert(x: &Tensor, dtype: DType) -> Result<Tensor> {
    if x.dtype() == dtype {
        Ok(x.shallow_clone())
    } else {
        x.to(dtype)
    }
}

impl Layer {
    pub fn new(
        geometry: Option<Geometry>,
        weight: Arc<Weight>,
        bias: Option<&Tensor>,
    ) -> Result<Self> {
        let mut this = Self {
            geometry,
            result: weight.operands(),
            weight,
            bias: None,
            bias_bound: f64::INFINITY,
            activation: None,
            order: Vec::new(),
            result_stays: false,
        };
        this.set_bias(bias)?;
        Ok(this)
    }

    fn set_bias(&mut self, bias: Option<&Tensor>) -> Result<()> {
        let copy =
            |bias: &Tensor| row_major(&bias.to_with(self.weight.operands(), |o| o.copy(true))?);
        self.bias = bias.map(copy).transpose()?.map(Arc::new);
        Ok(())
    }

    /// Takes another form of its weight.
    pub fn set_weight(&mut self, weight: Arc<Weight>) -> Result<()> {
        self.weight = weight;
        self.set_bias(self.bias.clone().as_deref())?;
        if !matches!(self.weight.kernel, Kernel::Plain) {
            self.bias_bound = self.bias.as_deref().map_or(Ok(0.), measure)?;
        }
        Ok(())
    }

    /// Whether libtorch has the kernels for such a layer, with the schemas in the ops files, and oneDNN runs them here.
    pub fn has_kernel(is_linear: bool, dtype: DType) -> bool {
        static HAS: [[OnceLock<bool>; 3]; 2] = [const { [const { OnceLock::new() }; 3] }; 2];
        let position = [DType::F32, DType::BF16, DType::I8]
            .iter()
            .position(|&it| it == dtype);
        position.is_some_and(|it| {
            *HAS[usize::from(is_linear)][it].get_or_init(|| Self::probe(is_linear, dtype).is_ok())
        })
    }

    fn probe(is_linear: bool, dtype: DType) -> Result<()> {
        let geometry = (!is_linear).then_some(Geometry {
            stride: [1; 2],
            padding: [0; 2],
            dilation: [1; 2],
            groups: 1,
        });
        let (sizes, is_int8) = (vec![1; if is_linear { 2 } else { 4 }], dtype == DType::I8);
        let one = Tensor::ones_with(&sizes[..], |o| {
            o.dtype(if is_int8 { DType::F32 } else { dtype })
        })?;
        let packed = Weight::plain(one.shallow_clone()).packed(geometry, Some(&sizes), is_int8)?;
        let layer = Self::new(
            geometry,
            Arc::new(packed.ok_or_else(|| Error::other("it was not packed"))?),
            None,
        )?;
        layer.packed(&one, None, &sizes, None)?;
        layer
            .packed(&one, (!is_linear).then_some(&one), &sizes, None)
            .map(drop)
    }

    /// The result, with its bound.
    pub fn run(&self, x: Operand, addend: Option<Operand>) -> Result<(Tensor, f64)> {
        let operands = self.weight.operands();
        let input = convert(x.tensor, operands)?;
        let added = addend.map(|it| convert(it.tensor, operands)).transpose()?;
        let (y, bound) = match self.weight.kernel {
            Kernel::Plain => (self.plain(&input, added.as_ref())?, f64::INFINITY),
            _ => self.run_packed(
                Operand {
                    tensor: &input,
                    ..x
                },
                addend
                    .zip(added.as_ref())
                    .map(|(it, tensor)| Operand { tensor, ..it }),
            )?,
        };
        Ok((convert(&y, self.result)?, bound))
    }

    fn run_packed(&self, x: Operand, addend: Option<Operand>) -> Result<(Tensor, f64)> {
        let is_dense = |it: &Tensor| {
            it.device() == Device::Cpu && it.layout() == Layout::Strided && !it.is_nested()
        };
        let (weight, added) = (&*self.weight, addend.map(|it| it.tensor));
        let shape = geometry::result_shape(self.geometry, &weight.shape, &x.tensor.shape());
        let Some(shape) = shape.filter(|_| is_dense(x.tensor)) else {
            let message = format!(
                "a layer with a weight of shape {:?} cannot take {:?}",
                weight.shape, x.tensor
            );
            return Err(Error::new(ErrorKind::Value, message));
        };
        if let Kernel::Int8(_) = weight.kernel {
            let y = match x.tensor.numel() {
                0 => x.tensor.new_zeros(&shape[..])?,
                _ => self.packed(x.tensor, None, &shape, None)?,
            };
            return Ok((Activation::apply(self.activation, y)?, f64::INFINITY));
        }

        let sum =
            |x: f64, addend: Option<f64>| x * weight.gain + self.bias_bound + addend.unwrap_or(0.);
        let mut bound = sum(x.bound, addend.map(|it| it.bound));
        let is_safe = |bound: f64| self.activation.is_none() || bound < LARGEST_SUM;
        if !is_safe(bound) {
            // A bound that many layers have handed on is far too high.
            let renewed = |it: Operand, gain| {
                if it.bound * gain < LARGEST_SUM / 4. {
                    Ok(it.bound)
                } else {
                    measure(it.tensor)
                }
            };
            bound = sum(
                renewed(x, weight.gain)?,
                addend.map(|it| renewed(it, 1.)).transpose()?,
            );
        }
        let fits =
            x.tensor.numel() > 0 && added.is_none_or(|it| is_dense(it) && it.shape()[..] == shape);
        if !fits || !is_safe(bound) {
            return Ok((self.plain(x.tensor, added)?, f64::INFINITY));
        }
        // The kernel for that has no activation in bfloat16.
        let is_grouped_sum = addend.is_some() && self.geometry.is_some_and(|it| it.groups > 1);
        // oneDNN's tanh wavers near 1, which a norm after it would magnify.
        let y = match is_grouped_sum || self.activation == Some(Activation::Tanh) {
            true => {
                Activation::apply(self.activation, self.packed(x.tensor, added, &shape, None)?)?
            }
            false => self.packed(x.tensor, added, &shape, self.activation)?,
        };
        let bound = self.activation.map_or(bound, |it| it.bound(bound));
        Ok((
            y,
            if bound < LARGEST_SUM {
                bound
            } else {
                f64::INFINITY
            },
        ))
    }

    /// With the public operators. It unpacks a packed weight first.
    fn plain(&self, x: &Tensor, addend: Option<&Tensor>) -> Result<Tensor> {
        let (weight, bias) = (&self.weight.tensor, self.bias.as_deref());
        let unpacked = (weight.layout() != Layout::Strided)
            .then(|| weight.to_dense())
            .transpose()?;
        let weight = unpacked.as_ref().unwrap_or(weight);
        let y = match self.geometry {
            None => x.linear(weight, bias),
            Some(Geometry {
                stride,
                padding,
                dilation,
                groups,
            }) => x.conv2d_with(weight, bias, |o| {
                o.stride(stride)
                    .padding(padding)
                    .dilation(dilation)
                    .groups(groups)
            }),
        };
        let mut y = addend.into_iter().try_fold(y?, |y, addend| y.add(addend))?;
        // On the CPU, the GELU of infinity is NaN in a contiguous tensor, and infinite in any other.
        if self.activation == Some(Activation::Gelu { is_tanh: false }) && y.device() == Device::Cpu
        {
            y = in_order(&y, &self.order)?;
        }
        Activation::apply(self.activation, y)
    }

    /// `x` must be dense, on the CPU, of the operands' dtype and not empty, and give a result of this
    /// shape. So must an addend be, in that shape.
    fn packed(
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

/// As in `convolution<[8, 3, 3, 3], packed float32, Relu>`.
impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.geometry.is_some() {
            "convolution"
        } else {
            "linear"
        };
        let packed = if let Kernel::Plain = self.weight.kernel {
            ""
        } else {
            "packed "
        };
        write!(
            f,
            "{kind}<{:?}, {packed}{}",
            self.weight.shape,
            self.weight.tensor.dtype()
        )?;
        self.activation
            .iter()
            .try_for_each(|activation| write!(f, ", {activation:?}"))?;
        f.write_str(">")
    }
}
