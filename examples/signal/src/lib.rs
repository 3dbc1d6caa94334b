//! A running average as an operator of PyTorch. `docs/rust-operators.md` walks through it.

pub mod signal;

use sconce::prelude::*;

/// The kernels of `signal.yaml`.
pub struct Cpu;

impl signal::Kernels for Cpu {
    fn smooth(x: &Tensor, decay: f64) -> Result<Tensor> {
        let (values, steps) = (x.elements::<f32>()?, x.size(-1)? as usize);
        let mut smoothed = vec![0f32; values.len()];
        sconce::parallel_chunks(&mut smoothed, steps, |row, outputs| {
            let mut level = 0.;
            for (output, value) in outputs.iter_mut().zip(&values[row * steps..]) {
                level += (1. - decay as f32) * (value - level);
                *output = level;
            }
        })?;
        Tensor::from_vec(smoothed, x.shape())
    }

    fn smooth_backward(grad: &Tensor, decay: f64) -> Result<Tensor> {
        Self::smooth(&grad.flip([-1])?, decay)?.flip([-1])
    }
}

#[cfg(feature = "python")]
#[pyo3::pymodule]
fn fast_signal(_: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
    Ok(signal::register::<Cpu>()?)
}
