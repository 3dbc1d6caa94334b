//! Classifies an image file with a pretrained ResNet-18.

mod model;

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use sconce::nn::functional::{InterpolateMode, interpolate};
use sconce::prelude::*;
use sconce::{StateDict, Value, hub, nn};

use model::ResNet18;

const MODEL: &str = "timm/resnet18.a1_in1k";
/// The model's own files lack the names of ImageNet's classes. This one's `config.json` has them.
const LABELS: &str = "microsoft/resnet-50";
const RESIZE: i64 = 235;
const CROP: i64 = 224;

/// Prints the five likeliest ImageNet classes of a picture.
#[derive(Parser)]
struct Args {
    /// A PNG or JPEG file.
    image: PathBuf,
    /// Saves the network's input and logits to this file.
    #[arg(long)]
    save: Option<PathBuf>,
}

/// Scales the shorter side, cuts out the middle and normalizes, as `timm` does for this model.
fn read_image(path: &Path) -> anyhow::Result<Tensor> {
    let image = image::ImageReader::open(path)?
        .with_guessed_format()?
        .decode()?
        .into_rgb8();
    let (height, width) = (i64::from(image.height()), i64::from(image.width()));
    let pixels =
        Tensor::from_vec(image.into_raw(), [1, height, width, 3])?.permute([0, 3, 1, 2])?;

    let size = [height, width].map(|side| side * RESIZE / height.min(width));
    let scaled = interpolate(&pixels, |o| {
        o.size(size).mode(InterpolateMode::Bicubic).antialias(true)
    })?;
    let [top, left] = size.map(|side| ((side - CROP) as f64 / 2.).round_ties_even() as i64);
    let middle = scaled
        .narrow(2, top, CROP)?
        .narrow(3, left, CROP)?
        .to(DType::F32)?
        / 255.;

    let mean = Tensor::from_slice_shaped(&[0.485f32, 0.456, 0.406], [3, 1, 1])?;
    let deviation = Tensor::from_slice_shaped(&[0.229f32, 0.224, 0.225], [3, 1, 1])?;
    Ok((middle - mean) / deviation)
}

fn main() -> anyhow::Result<()> {
    let Args { image, save } = Args::parse();
    let input = read_image(&image).with_context(|| format!("cannot read {}", image.display()))?;

    let mut model = nn::utils::skip_init(|| ResNet18::new(1000))?;
    model.load_state_dict(&StateDict::load(hub::weights(MODEL)?)?)?;
    model.eval();
    let logits = sconce::inference_mode(|| model.forward(&input))?;

    let config = std::fs::read(hub::file(LABELS, "config.json")?)?;
    let config: serde_json::Value = serde_json::from_slice(&config)?;
    let (chances, classes) = logits.softmax(1)?.topk(5, 1)?;
    for (chance, class) in chances
        .to_vec::<f32>()?
        .into_iter()
        .zip(classes.to_vec::<i64>()?)
    {
        let name = config["id2label"][class.to_string()]
            .as_str()
            .context("a class has no name")?;
        println!("{:5.1}%  {class:3}  {name}", 100. * chance);
    }
    if let Some(path) = save {
        sconce::save(
            Value::dict([("input", input.into()), ("logits", logits.into())]),
            path,
        )?;
    }
    Ok(())
}
