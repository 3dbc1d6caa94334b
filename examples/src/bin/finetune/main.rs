//! Gives a pretrained ResNet-18 a new last layer, and trains only that on a folder of pictures. It
//! saves a checkpoint after each epoch, and continues from one if it is there.

#[path = "../resnet/model.rs"]
mod model;
mod pictures;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use sconce::data::{DataLoader, Dataset, WeightedRandomSampler};
use sconce::optim::lr_scheduler::{CosineAnnealingLR, LRScheduler, LinearLR, SequentialLR};
use sconce::prelude::*;
use sconce::{Generator, StateDict, Value, hub, nn, optim};

use model::ResNet18;
use pictures::Pictures;

/// Fine-tunes ResNet-18 to tell your own classes of pictures apart.
#[derive(Parser)]
struct Args {
    /// It has a subfolder of PNG or JPEG files for each class.
    folder: PathBuf,
    /// The length of the whole run.
    #[arg(long, default_value_t = 5)]
    epochs: usize,
    /// The epoch to stop after, if that is not the last.
    #[arg(long)]
    stop_after: Option<usize>,
    /// The side that pictures are scaled to.
    #[arg(long, default_value_t = 224)]
    side: i64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where to save, and to resume from.
    #[arg(long, default_value = "finetuned.pt")]
    checkpoint: PathBuf,
}

fn pretrained(classes: usize) -> Result<ResNet18> {
    let mut model = nn::utils::skip_init(|| ResNet18::new(1000))?;
    model.load_state_dict(&StateDict::load(hub::weights("timm/resnet18.a1_in1k")?)?)?;
    // `freeze` stops the gradients, and `eval` keeps the batch norms' statistics as they are.
    model.freeze()?;
    model.eval();
    model.fc = nn::Linear::new(512, classes as i64)?;
    Ok(model)
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    sconce::manual_seed(args.seed)?;
    let pictures = Pictures::list(&args.folder, args.side)?;
    let (classes, count) = (pictures.classes.clone(), pictures.len());
    let sampler = WeightedRandomSampler::new(&pictures.weights(), count, true, None)?;
    let loader = DataLoader::new_with(pictures, |o| o.batch_size(16).num_workers(2))?
        .with_sampler(sampler)?;

    let mut model = pretrained(classes.len())?;
    let mut optimizer = optim::AdamW::new_with(model.fc.parameters(), |o| o.lr(0.01))?;
    let steps = loader.len() * args.epochs.max(1);
    let warm = steps.div_ceil(10);
    let mut scheduler = SequentialLR::new(&mut optimizer, move |o| {
        LinearLR::new_with(o, |o| o.total_iters(warm))
    })?
    .then(warm, move |o| {
        CosineAnnealingLR::new(o, (steps - warm).max(1))
    })?;
    // The sampler and the workers' seeds draw from it.
    let rng = Generator::global(Device::Cpu)?;

    if args.checkpoint.exists() {
        let mut resume = || {
            let saved = sconce::load(&args.checkpoint)?;
            let part = |key: &str| saved.get(key).with_context(|| format!("it has no `{key}`"));
            let names = part("classes")?
                .as_slice()
                .unwrap_or_default()
                .iter()
                .map(Value::as_str);
            ensure!(
                names.eq(classes.iter().map(|it| Some(it.as_str()))),
                "it is for other classes"
            );
            ensure!(
                part("steps")?.as_int() == Some(steps as i64),
                "it is for another number of pictures or epochs"
            );
            model.load_state_dict(&StateDict::try_from(part("model")?)?)?;
            optimizer.load_state_dict(part("optimizer")?)?;
            scheduler.load_state_dict(part("scheduler")?)?;
            Ok(rng.set_state(&Tensor::try_from(part("rng")?)?)?)
        };
        resume().with_context(|| format!("cannot resume from {}", args.checkpoint.display()))?;
    }

    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}")?;
    for epoch in scheduler.last_epoch() / loader.len() + 1
        ..=args.epochs.min(args.stop_after.unwrap_or(usize::MAX))
    {
        let (bar, mut right) = (
            ProgressBar::new(loader.len() as u64).with_style(style.clone()),
            0,
        );
        for batch in bar.wrap_iter(loader.iter()) {
            let (pictures, labels) = batch?;
            let scores = model.forward(&pictures)?;
            let loss = scores.cross_entropy_loss(&labels)?;
            optimizer.zero_grad()?;
            loss.backward()?;
            optimizer.step()?;
            scheduler.step(&mut optimizer)?;
            right += scores.argmax(1)?.eq(&labels)?.sum()?.item::<i64>()?;
            bar.set_message(format!("loss {:.3}", loss.item::<f32>()?));
        }
        bar.finish_and_clear();
        let checkpoint = Value::dict([
            ("classes", Value::list(classes.clone())),
            ("steps", steps.into()),
            ("model", model.state_dict().into()),
            ("optimizer", optimizer.state_dict()?),
            ("scheduler", scheduler.state_dict()),
            ("rng", rng.state()?.into()),
        ]);
        sconce::save(checkpoint, &args.checkpoint)?;
        println!(
            "epoch {epoch}: training accuracy {:.3}",
            right as f64 / count as f64
        );
    }
    Ok(())
}
