//! A rank of `distributed.py`, which says what it does. `distributed_rank.py` is its counterpart.

use std::io;
use std::time::Instant;

use sconce::distributed::{self, DistributedDataParallel};
use sconce::prelude::*;
use sconce::{nn, optim};

fn main() -> Result<()> {
    let number = |text: String| text.parse::<i64>().expect("a number");
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [width, depth, normed] = [1, 2, 3].map(|at| number(arguments[at].clone()));
    let group = distributed::init_process_group_with(|o| o.init_method(&arguments[0]))?;

    sconce::manual_seed(group.rank() as u64)?;
    let mut net = nn::Sequential::new();
    for _ in 0..depth {
        net = net.append(nn::Linear::new(width, width)?);
        if normed == 1 {
            net = net.append(nn::BatchNorm1d::new(width)?);
        }
        net = net.append(nn::Tanh::new()?);
    }
    let (x, y) = (Tensor::randn([32, width])?, Tensor::randn([32, width])?);
    let model = DistributedDataParallel::new(net, &group)?;
    let mut sgd = optim::SGD::new_with(model.parameters(), |o| o.lr(0.1))?;

    for line in io::stdin().lines() {
        let steps = number(line?);
        group.barrier()?;
        let started = Instant::now();
        for _ in 0..steps {
            sgd.zero_grad()?;
            model.forward(&x)?.mse_loss(&y)?.backward()?;
            sgd.step()?;
        }
        let mut answer = vec![started.elapsed().as_secs_f64()];
        for parameter in model.parameters() {
            let first = parameter.flatten(0, -1)?.narrow(0, 0, 64)?;
            answer.extend(first.to(DType::F64)?.to_vec::<f64>()?);
        }
        println!("{answer:?}");
    }
    Ok(())
}
