//! A few of a tensor's values, to tell whether a second run has computed the same.

use crate::{DType, Device, Layout, Result, Tensor, no_grad};

const COUNT: i64 = 256;
/// Other thread counts round otherwise, and in bfloat16 that shows.
const TOLERANCE: f64 = 1. / 32.;

/// It is empty off the CPU, where reading would wait for the device.
pub(super) struct Sample(Vec<f64>);

impl Sample {
    pub fn of(tensor: &Tensor) -> Result<Self> {
        let (count, dtype) = (tensor.numel(), tensor.dtype());
        let is_dense = tensor.layout() == Layout::Strided && !tensor.is_nested();
        if !is_dense || tensor.device() != Device::Cpu || count == 0 || dtype.itemsize() < 2 {
            return Ok(Self(Vec::new()));
        }
        // A step that shares no factor with the sizes meets every row and column alike.
        let positions = (0..count.min(COUNT)).map(|step| step * 2_654_435_761 % count);
        let positions = Tensor::from_slice(&Vec::from_iter(positions))?;
        let values = no_grad(|| tensor.real()?.take(&positions)?.to(DType::F64))?;
        values.to_vec().map(Self)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let finite = self.0.iter().filter(|it| it.is_finite());
        let room = TOLERANCE * finite.fold(0., |most, it| it.abs().max(most));
        let differs = |(first, second): (&f64, &f64)| (first - second).abs() > room;
        !self.0.iter().zip(&other.0).any(differs)
    }
}
