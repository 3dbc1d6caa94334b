//! One program for a GPU and for the CPU: a loader that brings its batches there, and a second stream.

use sconce::Stream;
use sconce::data::{DataLoader, TensorDataset};
use sconce::prelude::*;

fn main() -> Result<()> {
    let device = Device::best();
    let rows = TensorDataset::new([Tensor::ones([8, 4])?])?;
    let loader = DataLoader::new_with(rows, |o| o.batch_size(4).device(device))?;
    let (side, mut total) = (Stream::new(device)?, 0.);
    for batch in &loader {
        let [x] = batch?;
        assert_eq!(x.device(), device);
        let product = side.run(|| x.matmul(&x))?;
        let sum = x.sum()?;
        total += product.join()?.sum()?.add(&sum)?.item::<f32>()?;
    }
    assert_eq!(total, 160.);
    println!("It ran on {device}.");
    Ok(())
}
