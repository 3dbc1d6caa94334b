//! Data in and out, subscripts, and gradients.

use sconce::prelude::*;

fn host_data_and_autograd() -> Result<()> {
    let x = Tensor::new([[1f32, 2., 3.], [4., 5., 6.]])?;
    assert_eq!(x.i((.., -1))?.to_vec::<f32>()?, [3., 6.]);
    assert_eq!(x.i((0, ..-1))?.to_vec::<f32>()?, [1., 2.]);
    println!(
        "{:?}",
        (&x * 2.0 + &x)
            .to("cpu".parse::<Device>()?)?
            .to(DType::BF16)?
    );

    let w = Tensor::ones([3])?.with_grad()?;
    x.matmul(&w)?.sum()?.backward()?;
    assert_eq!(
        w.grad().expect("set by backward").to_vec::<f32>()?,
        [5., 7., 9.]
    );
    assert!(!sconce::no_grad(|| w.exp())?.requires_grad());
    Ok(())
}

fn main() -> Result<()> {
    host_data_and_autograd()?;
    println!("host_data_and_autograd: ok");
    Ok(())
}
