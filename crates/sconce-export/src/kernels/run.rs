//! Runs a layer: with its packed kernel where that gives the exported result, and else with the public operators.

use sconce_core::{DType, Device, Error, ErrorKind, Layout, Result, Shape, Tensor};

use super::weight::measure;
use super::{Activation, Geometry, Kernel, Layer, geometry};
use crate::memory::in_order;

/// oneDNN's activations turn some infinities and NaN into numbers. They are used only where no sum
/// can pass this, which leaves room for rounding below the largest float32.
const LARGEST_SUM: f64 = 1e37;

/// An argument of a layer.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub tensor: &'a Tensor,
    /// An upper bound of the elements' magnitudes. If it is finite, so is every element.
    pub bound: f64,
}

impl Operand<'_> {
    /// The same values in another dtype or shape.
    fn with(self, tensor: &Tensor) -> Operand<'_> {
        Operand {
            tensor,
            bound: self.bound,
        }
    }
}

fn is_dense(x: &Tensor) -> bool {
    x.device() == Device::Cpu && x.layout() == Layout::Strided && !x.is_nested()
}

fn convert(x: &Tensor, dtype: DType) -> Result<Tensor> {
    if x.dtype() == dtype {
        Ok(x.shallow_clone())
    } else {
        x.to(dtype)
    }
}

impl Layer {
    /// The result, with its bound.
    pub fn run(&self, x: Operand, addend: Option<Operand>) -> Result<(Tensor, f64)> {
        let operands = self.weight.operands();
        let input = convert(x.tensor, operands)?;
        let added = addend.map(|it| convert(it.tensor, operands)).transpose()?;
        if let Some(y) = self.run_simd(&input, added.as_ref())? {
            return Ok((convert(&y, self.result)?, f64::INFINITY));
        }
        // Of libtorch's kernels only the convolution adds, and then it can only end with a ReLU.
        if let Some(addend) = addend
            && (self.geometry.is_none() || self.activation.is_some_and(|it| it != Activation::Relu))
        {
            let y = Self {
                activation: None,
                ..self.clone()
            }
            .run(x, None)?
            .0;
            return Ok((
                convert(&self.finish(y, Some(addend.tensor))?, self.result)?,
                f64::INFINITY,
            ));
        }
        if let Some(line) = self.geometry.filter(|it| it.is_line) {
            let (input, added) = (
                input.unsqueeze(-2)?,
                added.map(|it| it.unsqueeze(-2)).transpose()?,
            );
            let picture = Self {
                geometry: Some(Geometry {
                    is_line: false,
                    ..line
                }),
                ..self.clone()
            };
            let (y, bound) = picture.run(
                x.with(&input),
                addend.zip(added.as_ref()).map(|it| it.0.with(it.1)),
            )?;
            return Ok((y.squeeze_dim(-2)?, bound));
        }
        let (y, bound) = match self.weight.kernel {
            Kernel::Plain => (self.plain(&input, added.as_ref())?, f64::INFINITY),
            _ => self.run_packed(
                x.with(&input),
                addend.zip(added.as_ref()).map(|it| it.0.with(it.1)),
            )?,
        };
        Ok((convert(&y, self.result)?, bound))
    }

    /// The result for an input of which nothing is known, and no addend.
    pub fn run_alone(&self, tensor: &Tensor) -> Result<Tensor> {
        Ok(self
            .run(
                Operand {
                    tensor,
                    bound: f64::INFINITY,
                },
                None,
            )?
            .0)
    }

    pub(super) fn refusal(&self, x: &Tensor) -> Error {
        let message = format!(
            "a layer with a weight of shape {:?} cannot take {x:?}",
            self.weight.shape
        );
        Error::new(ErrorKind::Value, message)
    }

    /// It fails if a packed kernel cannot take this input.
    pub(super) fn result_shape(&self, x: &Tensor) -> Result<Shape> {
        let shape = geometry::result_shape(self.geometry, &self.weight.shape, &x.shape());
        shape.filter(|_| is_dense(x)).ok_or_else(|| self.refusal(x))
    }

    fn run_packed(&self, x: Operand, addend: Option<Operand>) -> Result<(Tensor, f64)> {
        let (weight, added) = (&*self.weight, addend.map(|it| it.tensor));
        let shape = self.result_shape(x.tensor)?;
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
            x.tensor.numel() > 0 && added.is_none_or(|it| is_dense(it) && it.shape() == shape);
        if !fits || !is_safe(bound) {
            return Ok((self.plain(x.tensor, added)?, f64::INFINITY));
        }
        // The kernel that adds in a grouped convolution has no activation in bfloat16.
        let is_grouped_sum = addend.is_some() && self.geometry.is_some_and(|it| it.groups > 1);
        // oneDNN's tanh is not monotonic near 1, which a norm after it would magnify.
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
            Some(g) if g.is_transposed => x.conv_transpose2d_with(&weight.transpose(0, 1)?, |o| {
                o.bias(bias)
                    .stride(g.stride)
                    .padding(g.padding)
                    .output_padding(g.extra)
                    .dilation(g.dilation)
            }),
            Some(g) => match g.extra {
                [0, 0] => x.shallow_clone(),
                [down, across] => x.pad([0, across, 0, down])?,
            }
            .conv2d_with(weight, bias, |o| {
                o.stride(g.stride)
                    .padding(g.padding)
                    .dilation(g.dilation)
                    .groups(g.groups)
            }),
        };
        self.finish(y?, addend)
    }

    /// Adds to a product, and applies the activation, with the public operators.
    pub(super) fn finish(&self, y: Tensor, addend: Option<&Tensor>) -> Result<Tensor> {
        let mut y = addend.into_iter().try_fold(y, |y, addend| y.add(addend))?;
        // On the CPU, the GELU of infinity is NaN in a contiguous tensor, and infinite in any other.
        if self.activation == Some(Activation::Gelu { is_tanh: false }) && y.device() == Device::Cpu
        {
            y = in_order(&y, &self.order)?;
        }
        Activation::apply(self.activation, y)
    }
}
