//! Trains one network on several processes. It saves a checkpoint after each epoch, and continues
//! from one if it is there.
//!
//! ```sh
//! cargo build --release --features distributed --example distributed
//! torchrun --nproc-per-node 2 --no-python target/release/examples/distributed [EPOCHS] [CHECKPOINT]
//! ```

use std::error::Error;
use std::path::PathBuf;

use sconce::data::{DataLoader, TensorDataset};
use sconce::distributed::{self, Backend, DistributedDataParallel, DistributedSampler, ReduceOp};
use sconce::prelude::*;
use sconce::{Generator, StateDict, Value, cuda, nn, optim};

/// Over all the ranks, so that their number does not change what is learned.
const BATCH: usize = 64;

/// Points, each labelled with which of three hidden directions it lies along most.
fn points() -> Result<TensorDataset<2>> {
    let rng = Generator::seeded(0)?;
    let points = Tensor::randn_with([2048, 8], |o| o.generator(&rng))?;
    let directions = Tensor::randn_with([8, 3], |o| o.generator(&rng))?;
    let labels = points.matmul(&directions)?.abs()?.argmax(1)?;
    TensorDataset::new([points, labels])
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let epochs: usize = arguments.next().map_or(Ok(10), |text| text.parse())?;
    let path = PathBuf::from(arguments.next().unwrap_or("distributed.pt".into()));

    let (mut backend, mut device) = (Backend::Gloo, Device::Cpu);
    if Backend::Nccl.is_available() {
        let gpu = distributed::local_rank()?;
        cuda::set_device(gpu)?;
        (backend, device) = (Backend::Nccl, Device::Cuda(gpu));
    }
    let group = distributed::init_process_group_with(|o| o.backend(backend))?;
    let (rank, world_size) = (group.rank(), group.world_size());

    sconce::manual_seed(0)?;
    let mut net = nn::Sequential::new()
        .append(nn::Linear::new(8, 64)?)
        .append(nn::Tanh::new()?)
        .append(nn::Linear::new(64, 3)?);
    net.to(device)?;
    let mut sgd = optim::SGD::new_with(net.parameters(), |o| o.lr(0.1).momentum(0.9))?;

    // Every rank reads it, since each has an optimizer of its own.
    let mut done = 0;
    if path.exists() {
        let checkpoint = sconce::load(&path)?;
        let part = |key| checkpoint.get(key).ok_or(format!("there is no `{key}`"));
        net.load_state_dict(&StateDict::try_from(part("model")?)?)?;
        sgd.load_state_dict(part("optimizer")?)?;
        done = part("epoch")?.as_int().ok_or("`epoch` is no number")? as usize;
        if rank == 0 {
            println!("resuming after epoch {done}");
        }
    }

    let model = DistributedDataParallel::new(net, &group)?;
    let sampler = DistributedSampler::new(points()?, rank, world_size)?;
    for epoch in done + 1..=epochs {
        let shard = sampler.shard(epoch)?;
        let loader = DataLoader::new_with(shard, |o| o.batch_size(BATCH.div_ceil(world_size)))?;
        let mut total = Tensor::zeros_with([], |o| o.device(device))?;
        for batch in &loader {
            let [points, labels] = batch?;
            let scores = model.forward(&points.to(device)?)?;
            let loss = scores.cross_entropy_loss(&labels.to(device)?)?;
            sgd.zero_grad()?;
            loss.backward()?;
            sgd.step()?;
            total.add_(&loss.detach()?)?;
        }
        group.all_reduce_with(&mut total, |o| o.op(ReduceOp::Avg))?;

        if rank == 0 {
            let checkpoint = Value::dict([
                ("model", model.module().state_dict().into()),
                ("optimizer", sgd.state_dict()?),
                ("epoch", (epoch as i64).into()),
            ]);
            sconce::save(checkpoint, &path)?;
            let loss = total.item::<f32>()? / loader.len() as f32;
            println!("epoch {epoch}: loss {loss:.4} on {world_size} ranks over {backend}");
        }
    }
    Ok(())
}
