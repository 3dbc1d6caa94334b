//! Modules, optimizers, mixed precision and data. `sconce-nn` has a test on the GPU for every layer
//! and every optimizer.

use sconce::data::{DataLoader, TensorDataset};
use sconce::optim::{self, GradScaler};
use sconce::prelude::*;
use sconce::{Generator, MemoryFormat, StateDict, Value, cuda, nn};

use crate::{GPU, alone, close, counting, pytorch, randn, scratch, tensor};

fn model() -> Result<nn::Sequential> {
    Ok(nn::Sequential::new()
        .append(nn::Conv2d::new(2, 4, 3)?)
        .append(nn::BatchNorm2d::new(4)?)
        .append(nn::ReLU::new()?)
        .append(nn::Dropout::new()?)
        .append(nn::Flatten::new()?)
        .append(nn::Linear::new(64, 3)?))
}

/// The counterpart of `Run` in `oracle.py`.
struct Run {
    model: nn::Sequential,
    adam: optim::AdamW,
    scaler: GradScaler,
}

impl Run {
    fn new(checkpoint: Option<&Value>) -> Result<Self> {
        cuda::set_cudnn_deterministic(true)?;
        sconce::manual_seed(0)?;
        let mut model = model()?;
        let mut adam = optim::AdamW::new_with(model.parameters(), |o| o.lr(1e-2).eps(1e-3))?;
        // The first steps overflow at this scale.
        let mut scaler = GradScaler::new_with(|o| o.init_scale(2f64.powi(20)).growth_interval(3))?;
        if let Some(saved) = checkpoint {
            model.load_state_dict(&StateDict::try_from(&saved["model"])?)?;
            adam.load_state_dict(&saved["adam"])?;
            scaler.load_state_dict(&saved["scaler"])?;
            Generator::global(GPU)?.set_state(tensor(&saved["random"]))?;
        }
        // The optimizer and its state must follow.
        model.to(GPU)?;
        Ok(Self {
            model,
            adam,
            scaler,
        })
    }

    fn train(mut self, steps: usize) -> Result<Value> {
        for _ in 0..steps {
            self.adam.zero_grad()?;
            let loss = sconce::autocast(GPU, DType::F16, || {
                self.model
                    .forward(&randn([8, 2, 6, 6]))?
                    .cross_entropy_loss(&(counting([8]) % 3))
            })?;
            self.scaler.scale(&loss)?.backward()?;
            self.scaler.unscale(&self.adam)?;
            nn::utils::clip_grad_norm_(self.model.parameters(), 1.)?;
            self.scaler.step(&mut self.adam)?;
            self.scaler.update()?;
        }
        Ok(Value::dict([
            ("model", self.model.state_dict().into()),
            ("adam", self.adam.state_dict()?),
            ("scaler", self.scaler.state_dict()),
            ("random", Generator::global(GPU)?.state()?.into()),
        ]))
    }
}

#[test]
#[ignore = "needs a GPU"]
fn mixed_precision_follows_pytorch_and_resumes_on_both_sides() {
    alone(|| {
        sconce::save(Run::new(None)?.train(10)?, scratch("half.pt"))?;
        let theirs = pytorch("Run().train(10), Run().train(20), Run('half.pt').train(10)");
        let (whole, resumed) = (
            Run::new(None)?.train(20)?,
            Run::new(Some(&theirs[0]))?.train(10)?,
        );
        let steps = tensor(&whole["adam"]["state"][0]["step"]).item::<f32>()?;
        assert!(10. < steps && steps < 20., "{steps} steps were taken");
        for (what, ours, theirs) in [
            ("unbroken", &whole, &theirs[1]),
            ("resumed here", &resumed, &theirs[1]),
            ("resumed there", &whole, &theirs[2]),
        ] {
            assert_eq!(
                ours["scaler"]["scale"].as_float(),
                theirs["scaler"]["scale"].as_float()
            );
            for (key, expected) in &StateDict::try_from(&theirs["model"])? {
                close(
                    &format!("{what}, {key}"),
                    tensor(&ours["model"][key]),
                    expected,
                    1e-3,
                );
            }
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn fused_optimizers_give_the_numbers_of_pytorch() {
    alone(|| {
        type Make = fn(&[Tensor]) -> Result<Box<dyn Optimizer>>;
        let cases: [(&str, Make); 4] = [
            ("SGD(p, 0.1, 0.9, fused=True)", |p| {
                Ok(Box::new(optim::SGD::new_with(p, |o| {
                    o.lr(0.1).momentum(0.9).fused(true)
                })?))
            }),
            ("Adam(p, 0.1, amsgrad=True, fused=True)", |p| {
                Ok(Box::new(optim::Adam::new_with(p, |o| {
                    o.lr(0.1).amsgrad(true).fused(true)
                })?))
            }),
            ("AdamW(p, 0.1, fused=True)", |p| {
                Ok(Box::new(optim::AdamW::new_with(p, |o| {
                    o.lr(0.1).fused(true)
                })?))
            }),
            ("Adagrad(p, 0.1)", |p| {
                Ok(Box::new(optim::Adagrad::new_with(p, |o| {
                    o.lr(0.1).fused(true)
                })?))
            }),
        ];
        let calls = cases.map(|(python, _)| format!("descend(lambda p: torch.optim.{python})"));
        let theirs = pytorch(&calls.join(", "));
        for (case, (python, make)) in cases.into_iter().enumerate() {
            sconce::manual_seed(0)?;
            let params = [
                randn([100_000]),
                randn([3, 5]).to(DType::F64)?,
                randn([7]).to(DType::BF16)?,
                randn([4, 3, 2, 2]).to(MemoryFormat::ChannelsLast)?,
                randn([4, 3, 1, 1]).to(MemoryFormat::ChannelsLast)?,
            ]
            .map(Tensor::must_with_grad);
            let mut optimizer = make(&params)?;
            for _ in 0..5 {
                optimizer.zero_grad()?;
                params
                    .iter()
                    .try_for_each(|param| param.square()?.sum()?.backward())?;
                optimizer.step()?;
            }
            for (index, param) in params.iter().enumerate() {
                let tolerance = if param.dtype() == DType::BF16 {
                    2e-2
                } else {
                    1e-5
                };
                close(python, param, tensor(&theirs[case][index]), tolerance);
            }
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn modules_move_with_their_gradients_and_start_on_the_gpu() {
    alone(|| {
        let (mut net, x) = (model()?, Tensor::randn([8, 2, 6, 6])?);
        net.eval();
        let expected = net.forward(&x)?;
        expected.sum()?.backward()?;
        let handle = net.parameters().swap_remove(0);
        net.to(((GPU, DType::F64), MemoryFormat::ChannelsLast))?;
        assert_eq!(
            (handle.device(), handle.grad().unwrap().device()),
            (GPU, GPU)
        );
        assert!(net.buffers().iter().all(Tensor::is_cuda));
        let y = net.try_clone()?.forward(&x.to((GPU, DType::F64))?)?;
        close("moved", &y.to(DType::F32)?, &expected, 1e-5);
        net.to((Device::Cpu, DType::F32))?;
        assert!(
            net.forward(&x)?
                .allclose_with(&expected, |o| o.atol(1e-5))?
        );

        sconce::manual_seed(0)?;
        let layer = nn::Linear::new_with(5, 3, |o| o.device(GPU))?;
        let theirs = pytorch("seeded(0, lambda: nn.Linear(5, 3, device=DEVICE).weight)");
        close("initial", &layer.weight, tensor(&theirs), 0.);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn recurrent_weights_are_one_block() {
    alone(|| {
        let is_flat = |layer: &dyn Module| {
            let params = layer.parameters();
            params
                .iter()
                .all(|it| it.must_storage() == params[0].must_storage())
        };
        let mut moved = vec![nn::LSTM::new_with(3, 4, |o| {
            o.num_layers(2).bidirectional(true).proj_size(2)
        })?];
        let (x, mut sgd) = (randn([5, 2, 3]), optim::SGD::new(moved.parameters())?);
        let expected = moved[0].forward(&x.to(Device::Cpu)?)?.0;
        for dtype in [DType::F64, DType::F32, DType::F16, DType::BF16] {
            moved.to((GPU, dtype))?;
            let (copy, x) = (moved.try_clone()?, x.to(dtype)?);
            assert!(is_flat(&moved) && is_flat(&copy), "{dtype}");
            close(
                "a copy",
                &copy[0].forward(&x)?.0.to(DType::F32)?,
                &expected,
                2e-2,
            );
            moved[0].forward(&x)?.0.mean()?.backward()?;
            sgd.step()?;
            moved.load_state_dict(&copy.state_dict())?;
            assert!(is_flat(&moved), "{dtype}");
        }
        moved.state_dict().save(scratch("flat.safetensors"))?;
        let gru = nn::GRU::new_with(3, 4, |o| o.bias(false).device(GPU))?;
        let rnn = nn::RNN::new_with(3, 4, |o| {
            o.nonlinearity(nn::RNNNonlinearity::Relu).device(GPU)
        })?;
        assert!(is_flat(&gru) && is_flat(&rnn));
        assert_eq!(gru.forward(&x)?.0.shape(), rnn.forward(&x)?.0.shape());
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn workers_pin_batches_or_take_them_from_the_gpu() {
    alone(|| {
        let pin = |rows: Vec<[Tensor; 1]>| {
            Tensor::stack(Vec::from_iter(rows.into_iter().flatten()), 0)?.pin_memory()
        };
        let dataset = TensorDataset::new([Tensor::arange(100)?])?;
        let pinning = DataLoader::with_collate(dataset, pin, |o| o.batch_size(8).num_workers(3))?;
        let mut batches = Vec::new();
        for batch in &pinning {
            let batch = batch?;
            assert!(batch.is_pinned()?);
            batches.push(batch.to_with(GPU, |o| o.non_blocking(true))?);
        }
        close("pinned", &Tensor::cat(batches, 0)?, &counting([100]), 0.);

        let dataset = TensorDataset::new([counting([100])])?;
        let resident =
            DataLoader::new_with(dataset, |o| o.batch_size(8).shuffle(true).num_workers(3))?;
        let batches: Vec<_> = resident.iter().flat_map(Result::unwrap).collect();
        close(
            "resident",
            &Tensor::cat(batches, 0)?.sort(0)?.0,
            &counting([100]),
            0.,
        );
        Ok(())
    });
}
