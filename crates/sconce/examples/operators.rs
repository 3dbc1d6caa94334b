//! Operators in their `Result`, `must_`, `_with` and in-place forms.

use sconce::prelude::*;
use sconce::{ErrorKind, Generator, Reduction};

fn operators() -> Result<()> {
    let x = Tensor::from_slice(&[1f32, 2., 3., 4., 5., 6.])?.reshape([2, 3])?;
    let y = Tensor::ones([2, 3])?;
    assert_eq!(x.shape(), [2, 3]);
    let [rows, columns] = x.dims()?;
    assert_eq!(rows * columns, x.numel());
    assert_eq!((x.dtype(), x.device()), (DType::F32, Device::Cpu));

    assert_eq!(x.add(&y)?.sum()?.item::<f32>()?, 27.);
    assert_eq!(x.add_with(&y, |o| o.alpha(2))?.sum()?.item::<f32>()?, 33.);
    assert_eq!(
        x.must_mul_scalar(2).must_sum_dim(1).to_vec::<f32>()?,
        [12., 30.]
    );
    let (_values, indices) = x.max_dim(1)?;
    assert_eq!(indices.to_vec::<i64>()?, [2, 2]);
    assert_eq!(Tensor::cat([&x, &y], 1)?.shape(), [2, 6]);

    let mut z = Tensor::zeros_with([2], |o| o.dtype(DType::F64))?;
    z.add_scalar_(1.5)?.neg_()?;
    assert_eq!(z.to_vec::<f64>()?, [-1.5, -1.5]);

    let rng = Generator::seeded(7)?;
    Tensor::randn_with([4], |o| o.generator(&rng))?.clamp(0, None)?;
    x.mse_loss_with(&y, |o| o.reduction(Reduction::Sum))?;

    let error = x.select(0, 9).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Index);
    Ok(())
}

fn main() -> Result<()> {
    operators()?;
    println!("operators: ok");
    Ok(())
}
