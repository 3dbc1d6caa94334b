//! Data in and out, subscripts, and gradients.

use sconce::ExclusiveTensor;
use sconce::prelude::*;

fn host_data_and_autograd() -> Result<()> {
    let x = Tensor::new([[1f32, 2., 3.], [4., 5., 6.]])?;
    assert_eq!(x.i((.., -1))?.to_vec::<f32>()?, [3., 6.]);
    assert_eq!(x.i((0, ..-1))?.to_vec::<f32>()?, [1., 2.]);
    println!(
        "{}",
        (&x * 2.0 + &x)
            .to("cpu".parse::<Device>()?)?
            .to(DType::BF16)?
    );

    let mut image = ExclusiveTensor::<u8, _>::zeros([4, 4])?;
    image.as_slice_mut()[5] = 255;
    assert_eq!(image.array_view()[[1, 1]], 255);
    assert_eq!(image.into_tensor().sum()?.item::<i64>()?, 255);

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
