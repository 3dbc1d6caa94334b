//! Fifty steps of each optimizer and scheduler, unbroken and across a checkpoint.

use std::ops::Range;

use sconce_core::{DType, Device, Result, Tensor};
use sconce_io::{StateDict, Value};
use sconce_nn::optim::lr_scheduler::LRScheduler;
use sconce_nn::optim::{GradScaler, Optimizer};

use crate::cases;
use crate::support::{RECORDED, assert_close, python, scratch};

const HALF: usize = 25;
const STEPS: usize = 50;

/// The counterpart of `Run` in `oracle.py`.
struct Run {
    name: &'static str,
    params: Vec<Tensor>,
    optimizer: Box<dyn Optimizer>,
    schedulers: Vec<Box<dyn LRScheduler>>,
    scaler: GradScaler,
}

fn names() -> impl Iterator<Item = &'static str> {
    let runs = RECORDED["runs"].as_dict().unwrap();
    // A GPU may come with an older PyTorch, which lacks one of Muon's options.
    let is_older = sconce_core::build_info().unwrap().version < (2, 16, 0);
    assert_eq!(runs.len(), 71 - usize::from(is_older));
    runs.iter().map(|(name, _)| name.as_str().unwrap())
}

fn tensors(list: &Value) -> impl Iterator<Item = &Tensor> {
    list.as_slice()
        .unwrap()
        .iter()
        .map(|item| item.as_tensor().unwrap())
}

impl Run {
    fn new(
        name: &'static str,
        start: &Value,
        foreach: Option<bool>,
        device: Device,
    ) -> Result<Self> {
        let mut params: Vec<_> = tensors(start)
            .map(|start| start.clone().must_to(device).must_with_grad())
            .collect();
        if name == "scaler" {
            params[1] = params[1].detach()?;
        }
        let mut optimizer = cases::optimizer(name, &params, foreach)?;
        let schedulers = cases::schedulers(name, &mut optimizer)?;
        let scaler =
            GradScaler::new_with(|o| o.growth_interval(4).enabled(name.contains("scaler")))?;
        Ok(Self {
            name,
            params,
            optimizer,
            schedulers,
            scaler,
        })
    }

    fn resumed(name: &'static str, saved: &Value, device: Device) -> Result<Self> {
        let mut run = Self::new(name, &saved["params"], None, device)?;
        run.optimizer.load_state_dict(&saved["optimizer"])?;
        run.scaler.load_state_dict(&saved["scaler"])?;
        for (index, scheduler) in run.schedulers.iter_mut().enumerate() {
            scheduler.load_state_dict(&saved["schedulers"][index])?;
        }
        Ok(run)
    }

    fn loss(&self, step: usize) -> Result<Tensor> {
        let active = self.params.len() - if step % 3 == 1 { 1 } else { 2 };
        let targets = tensors(&RECORDED["runs"][self.name]["targets"]);
        let device = self.params[0].device();
        let mut loss = Tensor::zeros_with([], |o| o.dtype(DType::F64).device(device))?;
        for (param, target) in self.params[..active].iter().zip(targets) {
            let target = target.to(device)? * (0.3 * step as f64).cos();
            let error = if self.name.contains("sparse") {
                let rows = Tensor::new([step as i64 % 6, 2, step as i64 % 4])?.to(device)?;
                param.embedding_with(&rows, |o| o.sparse(true))? - target.index_select(0, &rows)?
            } else {
                param - target
            };
            loss += error.abs()?.square()?.sum()?;
        }
        let overflows = self.name.contains("scaler") && [7, 8, 30].contains(&step);
        Ok(if overflows {
            loss * f64::INFINITY
        } else {
            loss
        })
    }

    /// Takes the steps, and compares each with PyTorch's.
    fn follow(&mut self, steps: Range<usize>) -> Result<()> {
        for step in steps {
            self.optimizer.zero_grad()?;
            self.scaler.scale(&self.loss(step)?)?.backward()?;
            self.scaler.step(&mut self.optimizer)?;
            self.scaler.update()?;
            for scheduler in &mut self.schedulers {
                scheduler.step(&mut self.optimizer)?;
            }
            let found = Value::dict([
                ("params", self.values()),
                (
                    "lrs",
                    Value::list(self.optimizer.param_groups().iter().map(|group| group.lr())),
                ),
                ("scale", self.scaler.current_scale().into()),
            ]);
            let expected = &RECORDED["runs"][self.name]["steps"][step];
            assert_close(&found, expected, &format!("{}, step {step}", self.name));
        }
        Ok(())
    }

    fn values(&self) -> Value {
        Value::list(self.params.iter().map(Tensor::must_detach))
    }

    fn checkpoint(&self) -> Result<Value> {
        Ok(Value::dict([
            ("params", self.values()),
            ("optimizer", self.optimizer.state_dict()?),
            (
                "schedulers",
                Value::list(self.schedulers.iter().map(|each| each.state_dict())),
            ),
            ("scaler", self.scaler.state_dict()),
        ]))
    }
}

#[test]
fn each_kernel_follows_pytorch() -> Result<()> {
    for foreach in [None, Some(false), Some(true)] {
        for name in names() {
            Run::new(name, &RECORDED["runs"][name]["start"], foreach, Device::Cpu)?
                .follow(0..STEPS)?;
        }
    }
    Ok(())
}

#[test]
fn a_run_of_python_resumes_here() -> Result<()> {
    names().try_for_each(|name| {
        Run::resumed(name, &RECORDED["runs"][name]["half"], Device::Cpu)?.follow(HALF..STEPS)
    })
}

#[test]
fn a_checkpoint_has_pytorchs_layout_and_resumes_on_both_sides() -> Result<()> {
    let mut checkpoints = Vec::new();
    for name in names() {
        let mut run = Run::new(name, &RECORDED["runs"][name]["start"], None, Device::Cpu)?;
        run.follow(0..HALF)?;
        assert_close(&run.checkpoint()?, &RECORDED["runs"][name]["half"], name);
        checkpoints.push((name, run.checkpoint()?));
    }
    let file = scratch("checkpoints.pt");
    sconce_io::save(Value::dict(checkpoints), &file)?;
    let saved = sconce_io::load(&file)?;
    names()
        .try_for_each(|name| Run::resumed(name, &saved[name], Device::Cpu)?.follow(HALF..STEPS))?;
    python("resume", &file);
    Ok(std::fs::remove_file(file)?)
}

/// The first release wrote the files in `stored`, at the middle of these runs. They never change.
#[test]
fn what_a_release_stored_opens_whole_and_resumes() -> Result<()> {
    let folder = sconce_test::file("crates/sconce-nn/tests/training/stored");
    let runs = sconce_io::load(folder.join("runs.pt"))?;
    assert_eq!(runs.as_dict().unwrap().len(), 6);
    for name in names().filter(|name| runs.get(*name).is_some()) {
        assert_close(&runs[name], &RECORDED["runs"][name]["half"], name);
        Run::resumed(name, &runs[name], Device::Cpu)?.follow(HALF..STEPS)?;
    }
    let params = &RECORDED["runs"]["adamw"]["half"]["params"];
    let named =
        Value::dict([0, 2, 3, 5].map(|index| (format!("p.{index}"), params[index].clone())));
    for file in ["named.pt", "named.safetensors", "named.npz", "named.ot"] {
        assert_close(
            &StateDict::load(folder.join(file))?
                .into_iter()
                .collect::<StateDict>()
                .into(),
            &named,
            file,
        );
    }
    for file in ["one.npy", "one.ot"] {
        assert_close(&sconce_io::load(folder.join(file))?, &params[1], file);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn each_kernel_follows_pytorch_and_resumes_on_cuda() -> Result<()> {
    for name in names() {
        let (recorded, gpu) = (&RECORDED["runs"][name], Device::Cuda(0));
        Run::new(name, &recorded["start"], Some(false), gpu)?.follow(0..STEPS)?;
        let mut run = Run::new(name, &recorded["start"], None, gpu)?;
        run.follow(0..HALF)?;
        assert_close(&run.checkpoint()?, &recorded["half"], name);
        Run::resumed(name, &recorded["half"], gpu)?.follow(HALF..STEPS)?;
    }
    Ok(())
}
