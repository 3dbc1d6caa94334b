//! Runs the model that `train.py` has exported, with no Python.

use fast_signal::{Cpu, signal};
use sconce::export::Program;
use sconce::prelude::*;

fn main() -> Result<()> {
    signal::register::<Cpu>()?;
    let program = Program::load("denoiser.pt2", Device::Cpu)?.into_optimized()?;
    let clean = (Tensor::rand([100, 1, 1])? * 6 + Tensor::arange(64.)? / 8).sin()?;
    let noisy = &clean + clean.randn_like()? / 2;
    let error = |x: &Tensor| x.mse_loss(&clean)?.item::<f32>();
    let (before, after) = (error(&noisy)?, error(&program.run([&noisy])?[0])?);
    println!("error {before:.2} before, and {after:.2} after");
    Ok(())
}
