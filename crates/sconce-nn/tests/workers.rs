//! What a loader's workers draw, and under which modes. It needs the global generator to itself.

use sconce_core::{
    DType, Device, Generator, Result, Tensor, autocast, autocast_dtype, is_grad_enabled,
    manual_seed, no_grad,
};
use sconce_nn::data::{DataLoader, Dataset, Pipe};

/// Eight samples, made by a function.
struct Made(fn() -> Result<Tensor>);

impl Dataset for Made {
    type Item = Tensor;

    fn len(&self) -> usize {
        8
    }

    fn get(&self, _: usize) -> Result<Tensor> {
        self.0()
    }
}

/// It draws through factories, through an op that takes no generator, and in place.
fn augmented() -> Result<Tensor> {
    let noise = Tensor::rand([16])? + Tensor::randn([16])? + Tensor::randperm(16)?;
    Ok(noise.dropout(0.5, true)? + Tensor::zeros([16])?.uniform_(0., 1.)?.shallow_clone())
}

/// Each sample of two epochs, and after each what the loop itself draws.
fn run<I: Iterator<Item = Result<Tensor>>>(epoch: impl Fn() -> Result<I>) -> Result<Vec<Vec<f32>>> {
    manual_seed(0)?;
    let mut seen = Vec::new();
    for _ in 0..2 {
        for batch in epoch()? {
            seen.extend([batch?.to_vec()?, Tensor::rand([16])?.to_vec()?]);
        }
    }
    Ok(seen)
}

fn assert_repeats_and_varies<I: Iterator<Item = Result<Tensor>>>(
    epoch: impl Fn() -> Result<I>,
) -> Result<()> {
    let first = run(&epoch)?;
    assert_eq!(first.len(), 32);
    for _ in 0..10 {
        assert_eq!(run(&epoch)?, first);
    }
    for (index, draw) in first.iter().enumerate() {
        assert!(!first[..index].contains(draw), "draw {index} is a repeat");
    }
    Ok(())
}

#[test]
fn workers_have_their_own_random_numbers_and_the_loops_modes() -> Result<()> {
    let loader = |get| DataLoader::new_with(Made(get), |o| o.num_workers(2));
    let augmenting = loader(augmented)?;
    assert_repeats_and_varies(|| Ok(augmenting.iter()))?;
    assert_repeats_and_varies(|| (0..8).map(|_| augmented()).prefetched(2))?;

    // As in PyTorch, worker `i` is seeded with `i` more than the number that the epoch draws first.
    manual_seed(5)?;
    let base = Tensor::zeros_with([], |o| o.dtype(DType::I64))?
        .random_()?
        .item::<i64>()?;
    manual_seed(5)?;
    for (worker, batch) in (0..2).zip(&loader(|| Tensor::rand([4]))?) {
        let generator = Generator::seeded(base as u64 + worker)?;
        let expected = Tensor::rand_with([4], |o| o.generator(&generator))?;
        assert_eq!(batch?.to_vec::<f32>()?, expected.to_vec::<f32>()?);
    }

    // Seeding in a worker is its own affair.
    let seeding = loader(|| manual_seed(1).and_then(|()| Tensor::rand([4])))?;
    let batches: Vec<Vec<f32>> = seeding
        .iter()
        .map(|it| it?.to_vec())
        .collect::<Result<_>>()?;
    assert!(batches.iter().all(|batch| *batch == batches[0]));
    assert_eq!(Generator::global(Device::Cpu)?.initial_seed()?, 5);

    let modes = loader(|| Tensor::new([is_grad_enabled(), autocast_dtype(Device::Cpu).is_some()]))?;
    let first = || modes.iter().next().unwrap()?.to_vec::<bool>();
    assert_eq!(first()?, [true, false]);
    assert_eq!(
        no_grad(|| autocast(Device::Cpu, DType::BF16, first))?,
        [false, true]
    );
    Ok(())
}
