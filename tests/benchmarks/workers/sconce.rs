//! The benchmarks' work, done with sconce. `python.py` says what each is.

mod bound;
#[allow(dead_code, reason = "the weights are random here")]
#[path = "../../../examples/src/bin/gpt2/model.rs"]
mod gpt2;
mod protocol;
#[path = "../../../examples/src/bin/resnet/model.rs"]
mod resnet;

use std::hint::black_box;

use protocol::{Work, flag};
use sconce::distributions::{Bernoulli, Distribution, Independent, Normal, kl_divergence};
use sconce::prelude::*;
use sconce::{MemoryFormat, func, nn, optim};

const LARGE: i64 = 1 << 24;
const PROMPT: i64 = 16;
const TOKENS: usize = 16;

fn device() -> Device {
    if flag("cuda") {
        Device::Cuda(0)
    } else {
        Device::Cpu
    }
}

fn random(shape: &[i64]) -> Result<Tensor> {
    Tensor::randn(shape)?.to(device())
}

fn labels(count: i64) -> Result<Tensor> {
    Tensor::arange(count)?.remainder_scalar(10)?.to(device())
}

fn total(tensor: &Tensor) -> f64 {
    let mean = tensor.must_detach().must_abs().must_mean();
    mean.must_item::<f32>().into()
}

fn tensor_work(mut step: impl FnMut() -> Result<Tensor> + 'static) -> Work {
    Work::checked(move || step().unwrap(), total)
}

fn seeded<M: Module>(mut model: M) -> Result<M> {
    sconce::manual_seed(0)?;
    let mut parameters = model.named_parameters();
    parameters.sort_by(|a, b| a.0.cmp(&b.0));
    for (name, parameter) in parameters {
        match parameter.dim() {
            1 => parameter.detach()?.fill_(name.ends_with("weight"))?,
            _ => parameter.detach()?.normal_(0., 0.02)?,
        };
    }
    model.to(device())?;
    if flag("channels-last") {
        model.to(MemoryFormat::ChannelsLast)?;
    }
    Ok(model)
}

fn training(
    model: impl Forward + 'static,
    mut optimizer: impl Optimizer + 'static,
    input: Tensor,
) -> Result<Work> {
    let labels = labels(input.shape()[0])?;
    Ok(tensor_work(move || {
        optimizer.zero_grad()?;
        let loss = model.forward(&input)?.cross_entropy_loss(&labels)?;
        loss.backward()?;
        optimizer.step()?;
        Ok(loss)
    }))
}

fn mlp() -> Result<nn::Sequential> {
    let model = nn::Sequential::new()
        .append(nn::Linear::new(64, 128)?)
        .append(nn::ReLU::new()?)
        .append(nn::Linear::new(128, 128)?)
        .append(nn::ReLU::new()?)
        .append(nn::Linear::new(128, 10)?);
    seeded(model)
}

fn vae(batch: i64, pixels: i64, hidden: i64, latent: i64) -> Result<Work> {
    let network = |inputs, outputs| {
        let layers = nn::Sequential::new()
            .append(nn::Linear::new(inputs, hidden)?)
            .append(nn::ReLU::new()?)
            .append(nn::Linear::new(hidden, outputs)?);
        seeded(layers)
    };
    let (encoder, decoder) = (network(pixels, 2 * latent)?, network(latent, pixels)?);
    let mut adamw = optim::AdamW::new(
        encoder
            .parameters()
            .into_iter()
            .chain(decoder.parameters())
            .collect::<Vec<_>>(),
    )?;
    let first_weight = encoder.parameters().remove(0);
    let images = random(&[batch, pixels])?.gt_scalar(0)?.to(DType::F32)?;
    let zeros = images.new_zeros([latent])?;
    let prior = Independent::new(Normal::new(&zeros, &zeros.ones_like()?)?, 1)?;
    Ok(tensor_work(move || {
        adamw.zero_grad()?;
        let halves = encoder.forward(&images)?.chunk(2, -1)?;
        let posterior = Independent::new(Normal::new(&halves[0], &halves[1].exp()?)?, 1)?;
        let logits = decoder.forward(&posterior.rsample()?)?;
        let likelihood = Independent::new(Bernoulli::from_logits(&logits)?, 1)?;
        let losses = kl_divergence(&posterior, &prior)?.sub(&likelihood.log_prob(&images)?)?;
        losses.mean()?.backward()?;
        adamw.step()?;
        Ok(first_weight.grad().unwrap())
    }))
}

fn model_work(name: &str) -> Result<Work> {
    match name {
        "resnet_inference" => {
            let mut model = seeded(resnet::ResNet18::new(1000)?)?;
            model.eval();
            let images = random(&[16, 3, 224, 224])?;
            Ok(tensor_work(move || {
                sconce::inference_mode(|| model.forward(&images))
            }))
        }
        "resnet_training" => {
            let model = seeded(resnet::ResNet18::new(1000)?)?;
            let sgd = optim::SGD::new_with(model.parameters(), |o| o.lr(0.001).momentum(0.9))?;
            training(model, sgd, random(&[16, 3, 224, 224])?)
        }
        "mlp_training" => {
            let model = mlp()?;
            let adamw = optim::AdamW::new(model.parameters())?;
            training(model, adamw, random(&[32, 64])?)
        }
        "vae_training" => vae(32, 64, 128, 8),
        "vae_mnist_training" => vae(128, 784, 400, 20),
        "sample_gradients" => {
            let (model, batch) = (mlp()?, [random(&[256, 64])?, labels(256)?]);
            let parameters = Vec::from_iter(model.parameters().iter().map(Tensor::must_detach));
            Ok(tensor_work(move || {
                let loss = |it: &[Tensor], x: &[Tensor]| {
                    func::with_parameters(&model, it)?
                        .forward(&x[0])?
                        .cross_entropy_loss(&x[1])
                };
                Ok(func::vmap(&batch, |x| func::grad(&parameters, |it| loss(it, x)))?.remove(0))
            }))
        }
        "jacobian" => {
            let (model, x) = (mlp()?, random(&[16, 64])?);
            Ok(tensor_work(move || func::jacrev(&x, |x| model.forward(x))))
        }
        "autocast_forward" | "autocast_training" => {
            let (layer, start) = (seeded(nn::Linear::new(512, 512)?)?, random(&[8, 512])?);
            let trains = name == "autocast_training";
            Ok(tensor_work(move || {
                let x = sconce::autocast(device(), DType::BF16, || {
                    (0..50).try_fold(start.shallow_clone(), |x, _| {
                        layer.forward(&x)?.tanh()?.add(&start)
                    })
                })?;
                if trains {
                    x.sum()?.backward()?;
                }
                Ok(x)
            }))
        }
        "minilm_training" => {
            let mut model = nn::Sequential::new().append(nn::Embedding::new(30522, 384)?);
            for _ in 0..6 {
                model = model.append(nn::TransformerEncoderLayer::new_with(384, 12, |o| {
                    let o = o.dim_feedforward(1536).dropout(0.).batch_first(true);
                    o.activation(nn::TransformerActivation::Gelu)
                })?);
            }
            let model = model
                .append(nn::Flatten::new()?)
                .append(nn::Linear::new(128 * 384, 10)?);
            let model = seeded(model)?;
            let adamw = optim::AdamW::new_with(model.parameters(), |o| o.lr(1e-6))?;
            training(
                model,
                adamw,
                Tensor::arange(1024)?.view([8, 128])?.to(device())?,
            )
        }
        "gpt2_decoding" => {
            let model = seeded(gpt2::Gpt2::unloaded()?)?;
            Ok(tensor_work(move || {
                let _guard = sconce::inference_mode_guard();
                let mut cache = gpt2::Cache::new(PROMPT as usize + TOKENS, device())?;
                let mut logits = model.forward(&Vec::from_iter(0..PROMPT), &mut cache)?;
                for _ in 1..TOKENS {
                    logits = model.forward(&[logits.argmax(0)?.item()?], &mut cache)?;
                }
                Ok(logits)
            }))
        }
        _ => panic!("there is no work `{name}`"),
    }
}

/// Tensors of 1 KB to 64 MB, with ever new sizes and lifetimes. Another thread drops them.
fn churn() -> Work {
    let (discard, discarded) = std::sync::mpsc::sync_channel::<Option<Tensor>>(0);
    std::thread::spawn(move || discarded.into_iter().for_each(drop));
    let mut kept: [Option<Tensor>; 32] = Default::default();
    Work::new(0., move || {
        let draw = || Tensor::must_rand([]).must_item::<f32>();
        let tensor = Tensor::must_ones([2f32.powf(8. + 16. * draw()) as i64]);
        let replaced = kept[(32. * draw()) as usize].replace(tensor);
        discard.send(replaced).unwrap();
    })
}

/// `linear_ROWS_INPUTS_OUTPUTS`, or `bmm_BATCH_ROWS_INPUTS_OUTPUTS`.
fn product(name: &str) -> Result<Work> {
    match Vec::from_iter(name.split('_').filter_map(|it| it.parse().ok()))[..] {
        [rows, inputs, outputs] => {
            let (x, layer) = (
                random(&[rows, inputs])?,
                seeded(nn::Linear::new(inputs, outputs)?)?,
            );
            Ok(tensor_work(move || sconce::no_grad(|| layer.forward(&x))))
        }
        [batch, rows, inputs, outputs] => {
            let (a, b) = (
                random(&[batch, rows, inputs])?,
                random(&[batch, inputs, outputs])?,
            );
            Ok(tensor_work(move || a.bmm(&b)))
        }
        _ => panic!("there is no work `{name}`"),
    }
}

/// Four threads each give one MLP 250 requests of one row.
fn readers() -> Result<Work> {
    let (model, x) = (mlp()?, random(&[1, 64])?);
    Ok(tensor_work(move || {
        let serve = || {
            let _guard = sconce::inference_mode_guard();
            (1..250).try_fold(model.forward(&x)?, |_, _| model.forward(&x))
        };
        let answers = std::thread::scope(|scope| {
            [(); 4]
                .map(|()| scope.spawn(serve))
                .map(|it| it.join().unwrap())
        });
        answers.into_iter().next().unwrap()
    }))
}

fn prepare(name: &str) -> Result<Work> {
    sconce::manual_seed(0)?;
    let (mut a, b) = (random(&[4, 4])?, random(&[4, 4])?);
    if let Some(name) = name.strip_prefix("busy_") {
        let other = move || {
            drop(
                a.must_select(0, 0)
                    .must_copy_(&b.must_sum_dim(0))
                    .must_neg(),
            )
        };
        return Ok(prepare(name)?.beside(other));
    }
    Ok(match name {
        "start" => Work::new(total(&a), || ()),
        "add" => tensor_work(move || a.add(&b)),
        "mul_scalar" => tensor_work(move || a.mul_scalar(2.)),
        "mul" if flag("bound") => tensor_work(move || bound::mul(&a, &b)),
        "mul" => tensor_work(move || a.mul(&b)),
        "sum_dim" if flag("bound") => tensor_work(move || bound::sum_dim(&a, 1)),
        "sum_dim" => tensor_work(move || a.sum_dim(1)),
        "add_" if flag("bound") => {
            Work::new(total(a.add_(&b)?), move || bound::must_add_(&mut a, &b))
        }
        "add_" => Work::new(total(a.add_(&b)?), move || a.add_(&b).map(drop).unwrap()),
        "add_to_view" => {
            let (mut row, other) = (a.select(0, 0)?, b.select(0, 0)?);
            Work::new(total(&a), move || {
                row.add_(&other).map(|_| a.dim()).unwrap()
            })
        }
        "readers" => readers()?,
        "view" => tensor_work(move || a.view([16])),
        "matmul" => tensor_work(move || a.matmul(&b)),
        "cat" => {
            let parts: Vec<_> = (0..16).map(|_| a.clone()).collect();
            tensor_work(move || Tensor::cat(&parts, 0))
        }
        "unbind" => Work::checked(move || a.must_unbind(0), |rows| total(&rows[3])),
        "shape" => Work::checked(move || black_box(&a).shape(), |shape| shape[1] as f64),
        "numel" => Work::checked(move || black_box(&a).numel(), |&count| count as f64),
        "dtype" => Work::checked(
            move || black_box(&a).dtype(),
            |&dtype| f64::from(dtype == DType::F32),
        ),
        "failure" => {
            let misfit = random(&[3, 3])?;
            Work::checked(move || a.add(&misfit), |sum| f64::from(sum.is_err()))
        }
        "from_slice" => {
            let values = Tensor::randn([LARGE])?.to_vec::<f32>()?;
            let device = device();
            tensor_work(move || Tensor::from_slice(&values)?.to(device))
        }
        "to_vec" => {
            let x = random(&[LARGE])?;
            Work::checked(move || x.must_to_vec::<f32>(), |values| values[9].into())
        }
        "chain" => {
            let (x, y) = (random(&[LARGE])?, random(&[LARGE])?);
            tensor_work(move || x.mul(&y)?.add(&x)?.relu()?.mul_scalar(0.5)?.sub(&y))
        }
        "churn" => churn(),
        _ if name.starts_with("linear_") || name.starts_with("bmm_") => product(name)?,
        _ => model_work(name)?,
    })
}

fn main() {
    if flag("fastest") {
        sconce::set_matmul_backend(sconce::MatmulBackend::Fastest).unwrap();
    }
    let is_cuda = flag("cuda");
    let synchronize = || {
        if is_cuda {
            sconce::cuda::synchronize(Device::Cuda(0)).unwrap();
        }
    };
    protocol::serve(|name| prepare(name).unwrap(), synchronize);
}
