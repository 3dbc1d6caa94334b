//! Fills tensors as `torch.nn.init` does, drawing the same numbers under the same seed.
//!
//! Each function works in place, and is not recorded by autograd.

use std::sync::Arc;

use sconce_core::lineage;
use sconce_core::{Result, Tensor, no_grad};

use super::utils::skip;

/// Gives the tensor all its values.
fn set(tensor: &mut Tensor, fill: impl FnOnce(&mut Tensor) -> Result<()>) -> Result<()> {
    no_grad(|| fill(tensor))?;
    lineage::note_update(tensor);
    skip::forget(tensor);
    Ok(())
}

/// Gives it random values, now or, under `skip_init`, when they turn out to be needed.
pub(super) fn draw(
    tensor: &mut Tensor,
    fill: impl Fn(&mut Tensor) -> Result<()> + Send + Sync + 'static,
) -> Result<()> {
    if tensor.numel() == 0 {
        return Ok(());
    }
    // Nothing would later find a view of a part, such as one gate's rows.
    let bytes = tensor.numel() as usize * tensor.dtype().itemsize();
    if skip::is_skipping()
        && tensor
            .storage()
            .is_ok_and(|storage| storage.nbytes() == bytes)
    {
        skip::defer(tensor, Arc::new(fill));
        return Ok(());
    }
    set(tensor, fill)
}

/// The function that follows a layer, which decides how large its weights should start.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Nonlinearity {
    /// None.
    Linear,
    /// The logistic function.
    Sigmoid,
    /// The hyperbolic tangent.
    Tanh,
    /// ReLU.
    Relu,
    /// Leaky ReLU with this slope below zero.
    LeakyRelu(f64),
    /// SELU.
    Selu,
}

/// Which of a weight's sides the variance is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FanMode {
    /// The inputs, which keeps it in the forward pass.
    FanIn,
    /// The outputs, which keeps it in the backward pass.
    FanOut,
}

/// The factor that makes up for a nonlinearity's effect on the standard deviation.
pub fn calculate_gain(nonlinearity: Nonlinearity) -> f64 {
    match nonlinearity {
        Nonlinearity::Linear | Nonlinearity::Sigmoid => 1.,
        Nonlinearity::Tanh => 5. / 3.,
        Nonlinearity::Relu => 2f64.sqrt(),
        Nonlinearity::LeakyRelu(slope) => (2. / (1. + slope * slope)).sqrt(),
        Nonlinearity::Selu => 0.75,
    }
}

/// How many inputs feed each output of a weight, and how many outputs each input feeds.
pub(super) fn fans(weight: &Tensor) -> Result<(i64, i64)> {
    let shape = weight.shape();
    ensure!(
        shape.len() >= 2,
        "a weight needs at least 2 dimensions, but the shape is {shape}"
    );
    let field: i64 = shape[2..].iter().product();
    Ok((shape[1] * field, shape[0] * field))
}

/// Sets every element to `value`.
pub fn constant_(tensor: &mut Tensor, value: f64) -> Result<()> {
    set(tensor, |tensor| tensor.fill_(value).map(drop))
}

/// Sets every element to 0.
pub fn zeros_(tensor: &mut Tensor) -> Result<()> {
    constant_(tensor, 0.)
}

/// Sets every element to 1.
pub fn ones_(tensor: &mut Tensor) -> Result<()> {
    constant_(tensor, 1.)
}

/// Makes a matrix the identity, as far as its shape allows.
pub fn eye_(tensor: &mut Tensor) -> Result<()> {
    let [rows, columns] = tensor.dims()?;
    set(tensor, |tensor| {
        tensor.copy_(&Tensor::eye_m(rows, columns)?).map(drop)
    })
}

/// Draws uniformly from `low` to `high`.
pub fn uniform_(tensor: &mut Tensor, low: f64, high: f64) -> Result<()> {
    draw(tensor, move |tensor| tensor.uniform_(low, high).map(drop))
}

/// Draws from a normal distribution.
pub fn normal_(tensor: &mut Tensor, mean: f64, std: f64) -> Result<()> {
    draw(tensor, move |tensor| tensor.normal_(mean, std).map(drop))
}

fn xavier_std(tensor: &Tensor, gain: f64) -> Result<f64> {
    let (fan_in, fan_out) = fans(tensor)?;
    Ok(gain * (2. / (fan_in + fan_out) as f64).sqrt())
}

/// Draws uniformly, with a variance that suits both the inputs and the outputs. PyTorch's default
/// `gain` is 1.
pub fn xavier_uniform_(tensor: &mut Tensor, gain: f64) -> Result<()> {
    let bound = 3f64.sqrt() * xavier_std(tensor, gain)?;
    uniform_(tensor, -bound, bound)
}

/// Like [`xavier_uniform_`], from a normal distribution.
pub fn xavier_normal_(tensor: &mut Tensor, gain: f64) -> Result<()> {
    normal_(tensor, 0., xavier_std(tensor, gain)?)
}

fn kaiming_std(tensor: &Tensor, mode: FanMode, nonlinearity: Nonlinearity) -> Result<f64> {
    let (fan_in, fan_out) = fans(tensor)?;
    let fan = if mode == FanMode::FanIn {
        fan_in
    } else {
        fan_out
    };
    Ok(calculate_gain(nonlinearity) / (fan as f64).sqrt())
}

/// Draws uniformly, with a variance that suits one side and a nonlinearity. PyTorch's defaults are
/// `FanIn` and `Relu`.
pub fn kaiming_uniform_(
    tensor: &mut Tensor,
    mode: FanMode,
    nonlinearity: Nonlinearity,
) -> Result<()> {
    let bound = 3f64.sqrt() * kaiming_std(tensor, mode, nonlinearity)?;
    uniform_(tensor, -bound, bound)
}

/// Like [`kaiming_uniform_`], from a normal distribution.
pub fn kaiming_normal_(
    tensor: &mut Tensor,
    mode: FanMode,
    nonlinearity: Nonlinearity,
) -> Result<()> {
    normal_(tensor, 0., kaiming_std(tensor, mode, nonlinearity)?)
}

/// Draws a matrix with orthonormal rows or columns, times `gain`. Dimensions after the first are
/// taken as one.
pub fn orthogonal_(tensor: &mut Tensor, gain: f64) -> Result<()> {
    let (columns, _) = fans(tensor)?;
    let rows = tensor.size(0)?;
    draw(tensor, move |tensor| {
        let mut random = tensor.new_empty([rows, columns])?;
        random.normal_(0., 1.)?;
        let upright = |matrix: Tensor| {
            if rows < columns {
                matrix.t()
            } else {
                Ok(matrix)
            }
        };
        let (q, r) = upright(random)?.linalg_qr()?;
        // QR's own choice of signs would favour some matrices.
        let q = upright(q.mul(&r.diagonal()?.sign()?)?)?;
        let values = q.mul_scalar(gain)?.reshape(tensor.shape())?;
        tensor.copy_(&values).map(drop)
    })
}
