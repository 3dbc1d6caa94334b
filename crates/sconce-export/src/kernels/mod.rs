//! A linear or convolutional layer with what is fused into it, and the kernels that compute it.
//!
//! The packed kernels are private to PyTorch. `mkldnn/` and `onednn/` bind them from ops files.

mod activation;
mod int8;
mod mkldnn;
mod onednn;

use std::fmt;
use std::sync::{Arc, OnceLock};

use sconce_core::{DType, Device, Error, ErrorKind, MemoryFormat, Result, Tensor};
use sconce_sys::platform::Vectors;

pub use activation::Activation;
use activation::Fused;

/// Those of a convolution.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub struct Geometry {
    pub stride: [i64; 2],
    pub padding: [i64; 2],
    pub dilation: [i64; 2],
    pub groups: i64,
}

#[derive(Clone)]
pub enum Kernel {
    /// The public operators, one after another.
    Plain,
    Packed,
    Int8(Arc<int8::Scales>),
}

#[derive(Clone)]
pub struct Layer {
    /// A linear layer has none.
    pub geometry: Option<Geometry>,
    /// In the form that the kernel takes.
    pub weight: Arc<Tensor>,
    pub bias: Option<Arc<Tensor>>,
    pub activation: Option<Activation>,
    /// Whether it must look for NaN in its arguments, which a fused activation would hide.
    pub watches: bool,
    pub kernel: Kernel,
    /// What the input is converted to, and what the result is.
    pub operands: DType,
    pub result: DType,
    /// The weight's shape before it was packed.
    pub shape: Vec<i64>,
}

impl Layer {
    pub fn new(geometry: Option<Geometry>, weight: Arc<Tensor>, bias: Option<Tensor>) -> Self {
        Self {
            geometry,
            shape: weight.shape().to_vec(),
            weight,
            bias: bias.map(Arc::new),
            activation: None,
            watches: false,
            kernel: Kernel::Plain,
            operands: DType::F32,
            result: DType::F32,
        }
    }

    /// Packs the weight for inputs like `example`. The layer stays as it is if there is no kernel for that.
    pub fn pack(&mut self, example: Option<Vec<i64>>, in_bytes: bool) -> Result<()> {
        static HAS: [OnceLock<bool>; 3] = [const { OnceLock::new() }; 3];
        let is_linear = self.geometry.is_none();
        let has = |in_bytes: bool| {
            *HAS[usize::from(is_linear) + usize::from(in_bytes)]
                .get_or_init(|| Self::probe(is_linear, in_bytes).is_ok())
        };
        if self.weight.device() != Device::Cpu || !Vectors::detect().wide || !has(false) {
            return Ok(());
        }
        if !is_finite(&self.weight)? || !self.bias.as_deref().map_or(Ok(true), is_finite)? {
            return Ok(());
        }
        self.repack(example, in_bytes && is_linear && has(true))
    }

    /// Fails unless libtorch has the kernels for such a layer, with the schemas in the ops files.
    fn probe(is_linear: bool, in_bytes: bool) -> Result<()> {
        let geometry = Geometry {
            stride: [1; 2],
            padding: [0; 2],
            dilation: [1; 2],
            groups: 1,
        };
        let sizes = vec![1; if is_linear { 2 } else { 4 }];
        let one = Arc::new(Tensor::ones_with(&sizes[..], |o| o.dtype(DType::F32))?);
        let mut layer = Self::new((!is_linear).then_some(geometry), one.clone(), None);
        layer.repack(Some(sizes), in_bytes)?;
        layer
            .run(&one, None, &mut false)
            .and(layer.run(&one, Some(&one), &mut false))
            .map(drop)
    }

    fn repack(&mut self, example: Option<Vec<i64>>, in_bytes: bool) -> Result<()> {
        let weight = self.weight.contiguous()?;
        let rows = example.as_ref().and_then(|it| {
            it.iter()
                .rev()
                .skip(1)
                .try_fold(1i64, |rows, &size| rows.checked_mul(size))
        });
        let rows = rows.unwrap_or(64).clamp(1, 1024);
        let packed = match self.geometry {
            None if in_bytes => int8::pack(&weight, rows)
                .map(|(weight, scales)| (weight, Kernel::Int8(Arc::new(scales)))),
            // SAFETY: it is a matrix of floats on the CPU.
            None => unsafe { mkldnn::reorder_linear_weight_with(&weight, |o| o.batch_size(rows)) }
                .map(|it| (it, Kernel::Packed)),
            Some(Geometry {
                stride,
                padding,
                dilation,
                groups,
            }) => {
                // The packing trusts the geometry.
                let example = example.filter(|sizes| self.result_shape(sizes).is_some());
                let Some(sizes) = example else { return Ok(()) };
                // SAFETY: it holds floats on the CPU, and fits the geometry and the sizes.
                let packed = unsafe {
                    mkldnn::reorder_convolution_weight_with(&weight, |o| {
                        o.padding(padding)
                            .stride(stride)
                            .dilation(dilation)
                            .groups(groups)
                            .input_size(&sizes[..])
                    })
                };
                packed.map(|it| (it, Kernel::Packed))
            }
        };
        let (weight, kernel) = packed?;
        (self.weight, self.kernel) = (Arc::new(weight), kernel);
        Ok(())
    }

    /// `met_nan` is whether a layer of this run has found NaN or an infinity.
    pub fn run(&self, x: &Tensor, addend: Option<&Tensor>, met_nan: &mut bool) -> Result<Tensor> {
        for argument in [x].into_iter().chain(addend).filter(|_| self.watches) {
            *met_nan |= !is_finite(argument)?;
        }
        let convert = |x: &Tensor, dtype| {
            if x.dtype() == dtype {
                Ok(x.shallow_clone())
            } else {
                x.to(dtype)
            }
        };
        let (x, addend) = (
            convert(x, self.operands)?,
            addend.map(|it| convert(it, self.operands)).transpose()?,
        );
        // The kernel for that has no activation in bfloat16.
        let is_grouped_sum = addend.is_some() && self.geometry.is_some_and(|it| it.groups > 1);
        let y = match self.kernel {
            Kernel::Plain => {
                let y = self.plain(&x, &self.weight, self.bias.as_deref())?;
                Activation::apply(
                    self.activation,
                    addend.map_or(Ok(y.shallow_clone()), |it| y.add(&it))?,
                )
            }
            _ if *met_nan || is_grouped_sum => {
                Activation::apply(self.activation, self.packed(&x, addend.as_ref(), None)?)
            }
            _ => self.packed(&x, addend.as_ref(), self.activation),
        };
        convert(&y?, self.result)
    }

    fn plain(&self, x: &Tensor, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
        match self.geometry {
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
        }
    }

    /// The result's shape, if the layer is valid and takes an input of these sizes.
    fn result_shape(&self, sizes: &[i64]) -> Option<Vec<i64>> {
        let Some(geometry) = self.geometry else {
            let (&features, rows) = sizes.split_last()?;
            return (!rows.is_empty() && features == self.shape[1])
                .then(|| [rows, &self.shape[..1]].concat());
        };
        let side = |dim: usize| {
            let [stride, padding, dilation] =
                [geometry.stride, geometry.padding, geometry.dilation]
                    .map(|it| i128::from(it[dim]));
            let spare = i128::from(sizes[dim + 2]) + 2 * padding
                - dilation * i128::from(self.shape[dim + 2] - 1)
                - 1;
            (stride > 0 && dilation > 0 && padding >= 0 && spare >= 0)
                .then(|| (spare / stride + 1).try_into().ok())?
        };
        let fits = sizes.len() == 4
            && self.shape[0].checked_rem(geometry.groups) == Some(0)
            && self.shape[1].checked_mul(geometry.groups) == Some(sizes[1]);
        fits.then(|| Some(vec![sizes[0], self.shape[0], side(0)?, side(1)?]))?
    }

    fn packed(
        &self,
        x: &Tensor,
        addend: Option<&Tensor>,
        activation: Option<Activation>,
    ) -> Result<Tensor> {
        let (weight, bias) = (&*self.weight, self.bias.as_deref());
        let Some(shape) = self
            .result_shape(&x.shape())
            .filter(|_| x.device() == Device::Cpu)
        else {
            let message = format!(
                "a layer with a weight of shape {:?} cannot take {x:?}",
                self.shape
            );
            return Err(Error::new(ErrorKind::Value, message));
        };
        if x.numel() == 0 {
            return x.new_zeros(&shape[..]);
        }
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
            // SAFETY: the input fits the weight, in size and dtype, and so does the bias.
            return unsafe {
                match &self.kernel {
                    Kernel::Int8(scales) => int8::linear(x, weight, scales, bias, activation),
                    _ => mkldnn::linear_pointwise(x, weight, bias, name, &numbers, Some(algorithm)),
                }
            };
        };
        let x = x.contiguous_with(|o| o.memory_format(MemoryFormat::ChannelsLast))?;
        // SAFETY: as above, and the kernels check the geometry and the addend's sizes.
        unsafe {
            match addend {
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
                        addend,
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

fn is_finite(x: &Tensor) -> Result<bool> {
    Ok(x.sum()?.to(DType::F32)?.item::<f32>()?.is_finite())
}

/// As in `convolution<[8, 3, 3, 3], packed float32, Relu>`.
impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.geometry.is_some() {
            "convolution"
        } else {
            "linear"
        };
        match self.kernel {
            Kernel::Plain => write!(f, "{kind}<{:?}, {}", self.shape, self.operands),
            Kernel::Packed => write!(f, "{kind}<{:?}, packed {}", self.shape, self.operands),
            Kernel::Int8(_) => write!(f, "{kind}<{:?}, packed int8", self.shape),
        }?;
        self.activation
            .iter()
            .try_for_each(|activation| write!(f, ", {activation:?}"))?;
        f.write_str(">")
    }
}
