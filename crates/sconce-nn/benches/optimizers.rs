//! Times a step with the fused kernels against one without, on small parameters and on large ones.

use std::time::{Duration, Instant};

use sconce_core::{Result, Tensor};
use sconce_nn::optim::{Adagrad, AdamW, Optimizer, SGD};

/// The best of many steps, taken in turns so that both meet the same noise.
fn speed_up<O: Optimizer>(make: impl Fn(bool) -> Result<O>) -> Result<f64> {
    let mut runs = [(make(false)?, Duration::MAX), (make(true)?, Duration::MAX)];
    for _ in 0..30 {
        for (optimizer, best) in &mut runs {
            let start = Instant::now();
            optimizer.step()?;
            *best = start.elapsed().min(*best);
        }
    }
    Ok(runs[0].1.div_duration_f64(runs[1].1))
}

fn main() -> Result<()> {
    sconce_core::set_num_threads(1)?;
    for (count, len) in [(200, 256), (8, 1 << 20)] {
        let mut params = Vec::new();
        for _ in 0..count {
            let mut param = Tensor::randn([len])?.with_grad()?;
            param.set_grad(&Tensor::randn([len])?)?;
            params.push(param);
        }
        println!(
            "{count} parameters of {len} elements: SGD {:.1}x, AdamW {:.1}x, Adagrad {:.1}x",
            speed_up(|fused| SGD::new_with(&params, |o| o.momentum(0.9).fused(fused)))?,
            speed_up(|fused| AdamW::new_with(&params, |o| o.fused(fused)))?,
            speed_up(|fused| Adagrad::new_with(&params, |o| o.fused(fused)))?,
        );
    }
    Ok(())
}
