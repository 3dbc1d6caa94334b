//! Trains a small convolutional network to tell four shapes apart in noisy pictures that it draws
//! itself. It saves a checkpoint after each epoch, and continues from one if it is there.

mod model;

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use sconce::data::{DataLoader, Dataset, random_split};
use sconce::optim::lr_scheduler::{ExponentialLR, LRScheduler};
use sconce::prelude::*;
use sconce::{Generator, StateDict, Value, optim};

use model::{CLASSES, Net};

/// Trains a small CNN on generated pictures of shapes.
#[derive(Parser)]
struct Args {
    /// The epoch to stop after.
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// Where to save, and to resume from.
    #[arg(long, default_value = "shapes.pt")]
    checkpoint: PathBuf,
}

const SIDE: i64 = 16;

/// Discs, frames, crosses and diagonal crosses, at random places.
struct Shapes;

impl Dataset for Shapes {
    type Item = (Tensor, i64);

    fn len(&self) -> usize {
        2400
    }

    fn get(&self, index: usize) -> Result<(Tensor, i64)> {
        // With a generator of its own, a picture is the same on whichever thread draws it.
        let rng = Generator::seeded(index as u64)?;
        let centre = Tensor::randint_with(SIDE - 8, [2], |o| o.generator(&rng))?.to_vec::<i64>()?;
        let label = index as i64 % CLASSES;
        let pixel = |at: i64| {
            let (x, y) = (
                (at % SIDE - 4 - centre[0]).abs(),
                (at / SIDE - 4 - centre[1]).abs(),
            );
            let is_inked = match label {
                0 => x * x + y * y <= 10,
                1 => x.max(y) == 3,
                2 => x.max(y) <= 3 && x.min(y) == 0,
                _ => x <= 3 && x == y,
            };
            f32::from(is_inked)
        };
        let picture = Tensor::from_vec((0..SIDE * SIDE).map(pixel).collect(), [1, SIDE, SIDE])?;
        let noise = Tensor::randn_with([1, SIDE, SIDE], |o| o.generator(&rng))?;
        Ok((picture + noise * 0.4, label))
    }
}

type Loader = DataLoader<(Tensor, Tensor)>;

/// All that a checkpoint must hold for training to go on as if it had never stopped.
struct Trainer {
    net: Net,
    optimizer: optim::AdamW,
    scheduler: ExponentialLR,
    /// Shuffling and dropout draw from it.
    rng: Generator,
}

impl Trainer {
    fn new() -> Result<Self> {
        let net = Net::new()?;
        let mut optimizer = optim::AdamW::new_with(net.parameters(), |o| o.lr(0.01))?;
        let scheduler = ExponentialLR::new(&mut optimizer, 0.7)?;
        Ok(Self {
            net,
            optimizer,
            scheduler,
            rng: Generator::global(Device::Cpu)?,
        })
    }

    fn save(&self, path: &Path) -> Result<()> {
        let checkpoint = Value::dict([
            ("model", self.net.state_dict().into()),
            ("optimizer", self.optimizer.state_dict()?),
            ("scheduler", self.scheduler.state_dict()),
            ("rng", self.rng.state()?.into()),
        ]);
        sconce::save(checkpoint, path)
    }

    fn resume(&mut self, path: &Path) -> anyhow::Result<()> {
        let checkpoint = sconce::load(path)?;
        let part = |key: &str| {
            checkpoint
                .get(key)
                .with_context(|| format!("it has no `{key}`"))
        };
        self.net
            .load_state_dict(&StateDict::try_from(part("model")?)?)?;
        self.optimizer.load_state_dict(part("optimizer")?)?;
        self.scheduler.load_state_dict(part("scheduler")?)?;
        Ok(self
            .rng
            .set_state(part("rng")?.as_tensor().context("`rng` is no tensor")?)?)
    }

    /// Returns the mean loss.
    fn train_epoch(&mut self, loader: &Loader, bar: &ProgressBar) -> Result<f32> {
        self.net.train();
        let mut total = 0.;
        for batch in bar.wrap_iter(loader.iter()) {
            let (pictures, labels) = batch?;
            let loss = self.net.forward(&pictures)?.cross_entropy_loss(&labels)?;
            self.optimizer.zero_grad()?;
            loss.backward()?;
            self.optimizer.step()?;
            let loss = loss.item::<f32>()?;
            bar.set_message(format!("loss {loss:.3}"));
            total += loss;
        }
        self.scheduler.step(&mut self.optimizer)?;
        Ok(total / loader.len() as f32)
    }

    fn accuracy(&mut self, loader: &Loader) -> Result<f64> {
        self.net.eval();
        let _guard = sconce::no_grad_guard();
        let (mut right, mut seen) = (0, 0);
        for batch in loader {
            let (pictures, labels) = batch?;
            right += self
                .net
                .forward(&pictures)?
                .argmax(1)?
                .eq(&labels)?
                .sum()?
                .item::<i64>()?;
            seen += labels.numel();
        }
        Ok(right as f64 / seen as f64)
    }
}

fn main() -> anyhow::Result<()> {
    let Args { epochs, checkpoint } = Args::parse();
    sconce::manual_seed(0)?;
    let [train, test] = random_split(Shapes, [2000, 400], None)?;
    let train = DataLoader::new_with(train, |o| o.batch_size(32).shuffle(true).num_workers(1))?;
    let test = DataLoader::new_with(test, |o| o.batch_size(200))?;

    let mut trainer = Trainer::new()?;
    if checkpoint.exists() {
        let context = || format!("cannot resume from {}", checkpoint.display());
        trainer.resume(&checkpoint).with_context(context)?;
        println!("resuming after epoch {}", trainer.scheduler.last_epoch());
    }
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}")?;
    for epoch in trainer.scheduler.last_epoch() + 1..=epochs {
        let bar = ProgressBar::new(train.len() as u64).with_style(style.clone());
        let loss = trainer.train_epoch(&train, &bar)?;
        bar.finish_and_clear();
        let accuracy = trainer.accuracy(&test)?;
        trainer.save(&checkpoint)?;
        println!("epoch {epoch}: loss {loss:.4}, accuracy {accuracy:.3}");
    }
    Ok(())
}
