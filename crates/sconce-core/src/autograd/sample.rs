//! A few of a tensor's values, to tell whether a second run has computed the same.

use crate::{DType, Device, Layout, Result, Tensor, no_grad};

const COUNT: i64 = 256;
/// The room for kernels that add up in no fixed order, as a share of the largest value.
const FINE: f64 = 1e-5;
/// In half precision, that can change a rounding.
const COARSE: f64 = 1. / 64.;

/// It is empty off the CPU, where reading would wait for the device.
#[derive(Default)]
pub(super) struct Sample {
    values: Vec<f64>,
    is_half: bool,
    /// Another number of them may round quite otherwise.
    threads: usize,
}

impl Sample {
    pub fn of(tensor: &Tensor) -> Result<Self> {
        let (count, dtype) = (tensor.numel(), tensor.dtype());
        let is_dense = tensor.layout() == Layout::Strided && !tensor.is_nested();
        if !is_dense || tensor.device() != Device::Cpu || count == 0 || dtype.itemsize() < 2 {
            return Ok(Self::default());
        }
        // A step that shares no factor with the sizes meets every row and column alike.
        let positions = (0..count.min(COUNT)).map(|step| step * 2_654_435_761 % count);
        let positions = Tensor::from_slice(&Vec::from_iter(positions))?;
        let values = no_grad(|| tensor.real()?.take(&positions)?.to(DType::F64))?;
        Ok(Self {
            values: values.to_vec()?,
            is_half: dtype.itemsize() == 2 || crate::autocast_dtype(Device::Cpu).is_some(),
            threads: crate::num_threads()?,
        })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let is_rough = self.is_half || self.threads != other.threads;
        let finite = self.values.iter().filter(|it| it.is_finite());
        let largest = finite.fold(0., |most, it| it.abs().max(most));
        let room = largest * if is_rough { COARSE } else { FINE };
        let differs = |(first, second): (&f64, &f64)| (first - second).abs() > room;
        !self.values.iter().zip(&other.values).any(differs)
    }
}
