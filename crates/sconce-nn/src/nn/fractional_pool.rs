//! Max pooling by a factor that need not be a whole number.

use sconce_core::args::IntList;
use sconce_core::{Result, Shape, Tensor};

use super::declare::{check_sizes, to_shape};
use super::{Forward, Module};

members!(FractionalMaxPool("kernel_size, output_size" = "2, 7"):
    FractionalMaxPool2d = 2, FractionalMaxPool3d = 3);

/// Takes the largest value of windows whose steps are random, in evaluation too.
#[derive(Clone, Debug, Module)]
pub struct FractionalMaxPool<const N: usize> {
    kernel_size: Shape,
    #[module(skip)]
    output: Output<N>,
}

#[derive(Clone, Debug)]
enum Output<const N: usize> {
    Size(Shape),
    Ratio([f64; N]),
}

impl<const N: usize> FractionalMaxPool<N> {
    /// Makes one whose result has the spatial size `output_size`.
    pub fn new(kernel_size: impl IntList<N>, output_size: impl IntList<N>) -> Result<Self> {
        let output_size = to_shape(output_size);
        check_sizes::<N>("output_size", &output_size, 1)?;
        Self::build(to_shape(kernel_size), Output::Size(output_size))
    }

    /// Makes one whose result has these fractions of the input's spatial size, rounded down.
    pub fn with_ratio(kernel_size: impl IntList<N>, output_ratio: [f64; N]) -> Result<Self> {
        ensure!(
            output_ratio.iter().all(|&it| 0. < it && it < 1.),
            "`output_ratio` must be above 0 and below 1, but is {output_ratio:?}"
        );
        Self::build(to_shape(kernel_size), Output::Ratio(output_ratio))
    }

    fn build(kernel_size: Shape, output: Output<N>) -> Result<Self> {
        const { assert!(N > 1, "fractional pooling has 2 or 3 spatial dimensions") };
        check_sizes::<N>("kernel_size", &kernel_size, 1)?;
        Ok(Self {
            kernel_size,
            output,
        })
    }

    /// Also returns where each value was.
    pub fn forward_with_indices(&self, x: &Tensor) -> Result<(Tensor, Tensor)> {
        let shape = x.shape();
        ensure!(
            (N + 1..=N + 2).contains(&shape.len()),
            "FractionalMaxPool{N}d needs {} or {} dimensions, but the shape is {shape}",
            N + 1,
            N + 2
        );
        let (leading, spatial) = shape.split_at(shape.len() - N);
        let size = match &self.output {
            Output::Size(size) => size.clone(),
            Output::Ratio(ratios) => spatial
                .iter()
                .zip(ratios)
                .map(|(&size, ratio)| (size as f64 * ratio) as i64)
                .collect(),
        };
        let draws = [
            if leading.len() == 2 { leading[0] } else { 1 },
            leading[leading.len() - 1],
            N as i64,
        ];
        let draws = Tensor::rand_with(draws, |o| o.dtype(x.dtype()).device(x.device()))?;
        match N {
            2 => x.fractional_max_pool2d(&self.kernel_size, size, &draws),
            _ => x.fractional_max_pool3d(&self.kernel_size, size, &draws),
        }
    }
}

impl<const N: usize> Forward for FractionalMaxPool<N> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        Ok(self.forward_with_indices(x)?.0)
    }
}
