//! What a layer consists of.

use std::fmt;
use std::sync::Arc;

use sconce_core::{DType, Result, Tensor};

use super::weight::{measure, row_major};
use super::{Activation, Geometry, Weight};

#[derive(Clone)]
pub struct Layer {
    /// `None` for a linear layer.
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
    /// Whether it is a part of a recurrent layer, whose kernel reads no weight of oneDNN's.
    pub is_recurrent: bool,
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
            is_recurrent: false,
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
        if self.weight.is_packed() {
            self.bias_bound = self.bias.as_deref().map_or(Ok(0.), measure)?;
        }
        Ok(())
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
        let packed = if self.weight.is_packed() {
            "packed "
        } else {
            ""
        };
        write!(
            f,
            "{kind}<{:?}, {packed}{}",
            self.weight.shape,
            self.weight.dtype()
        )?;
        self.activation
            .iter()
            .try_for_each(|activation| write!(f, ", {activation:?}"))?;
        f.write_str(">")
    }
}
