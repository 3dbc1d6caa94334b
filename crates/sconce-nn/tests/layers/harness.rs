//! Runs each case in Rust as `oracle.py` does in Python, and compares all that they give.

use std::path::Path;

use sconce_core::{Device, Result, Tensor, manual_seed};
use sconce_func as func;
use sconce_io::StateDict;
use sconce_nn::nn::Module;

use crate::traces;

type Run = Box<dyn Fn(&[Tensor], Device, &StateDict) -> Result<StateDict>>;

type Trace = Box<dyn Fn(&str, &[Tensor], &Path) -> Result<bool>>;

#[derive(Default)]
pub struct Cases(Vec<(String, Run)>, Vec<Trace>);

pub trait Outputs {
    fn tensors(self) -> Vec<Tensor>;
}

impl Outputs for Tensor {
    fn tensors(self) -> Vec<Tensor> {
        vec![self]
    }
}

impl Outputs for Option<Tensor> {
    fn tensors(self) -> Vec<Tensor> {
        self.into_iter().collect()
    }
}

impl Outputs for Vec<Tensor> {
    fn tensors(self) -> Vec<Tensor> {
        self
    }
}

impl<A: Outputs, B: Outputs> Outputs for (A, B) {
    fn tensors(self) -> Vec<Tensor> {
        self.0
            .tensors()
            .into_iter()
            .chain(self.1.tensors())
            .collect()
    }
}

impl Cases {
    /// `python` is the layer, its inputs and the call, in which those are `m` and `x`.
    pub fn add<M: Module + 'static, O: Outputs + 'static>(
        &mut self,
        python: [&str; 3],
        build: fn() -> Result<M>,
        call: fn(&M, &[Tensor]) -> Result<O>,
    ) {
        let call = move |layer: &M, inputs: &[Tensor]| Ok(call(layer, inputs)?.tensors());
        (self.1).push(Box::new(move |python, inputs, file| {
            traces::check(python, build, &call, inputs, file)
        }));
        self.0.push((
            python.join("\t"),
            Box::new(move |inputs, device, expected| run(build, call, inputs, device, expected)),
        ));
    }

    /// Panics with every difference, or returns how many cases and tensors agree.
    pub fn check(self, device: Device) -> Result<(usize, usize)> {
        let [cases, results] =
            ["tsv", "pt"].map(|kind| sconce_test::scratch(&format!("layers-{device}.{kind}")));
        std::fs::write(
            &cases,
            self.0
                .iter()
                .map(|(python, _)| format!("{python}\n"))
                .collect::<String>(),
        )?;
        let mut python = sconce_test::script("crates/sconce-nn/tests/layers/oracle.py");
        assert!(
            python
                .args([&cases, &results])
                .arg(
                    if sconce_test::is_simulated() {
                        Device::Cpu
                    } else {
                        device
                    }
                    .to_string()
                )
                .status()?
                .success()
        );

        let (oracle, mut faults, mut compared) = (
            StateDict::load_with(&results, |o| o.device(device))?,
            Vec::new(),
            0,
        );
        for (number, (python, run)) in self.0.iter().enumerate() {
            let (inputs, expected) = split(oracle.sub(&number.to_string()))?;
            compared += expected.len();
            if expected.is_empty() {
                println!("this release of PyTorch lacks {python}");
                continue;
            }
            match run(&inputs, device, &expected).and_then(|found| differences(&found, &expected)) {
                Ok(differences) => faults.extend(
                    differences
                        .iter()
                        .take(3)
                        .map(|text| format!("{python}: {text}")),
                ),
                Err(error) => faults.push(format!("{python}: {error}")),
            }
        }
        let transformed = oracle
            .keys()
            .filter(|key| key.ends_with("func.vmap_grad.0"))
            .count();
        assert!(
            transformed > self.0.len() / 2,
            "PyTorch transformed only {transformed} cases"
        );
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        if device == Device::Cpu {
            self.check_traces(&oracle)?;
        }
        Ok((self.0.len(), compared))
    }

    fn check_traces(&self, oracle: &StateDict) -> Result<()> {
        let (folder, mut faults, mut dynamic) =
            (sconce_test::scratch("traced-layers"), Vec::new(), 0);
        let _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir_all(&folder)?;
        for (number, ((python, _), trace)) in self.0.iter().zip(&self.1).enumerate() {
            let (inputs, _) = split(oracle.sub(&number.to_string()))?;
            let refusal = traces::REFUSED.iter().find(|it| python.contains(it.0));
            match (
                trace(python, &inputs, &folder.join(number.to_string())),
                refusal,
            ) {
                (Ok(is_dynamic), None) => dynamic += usize::from(is_dynamic),
                (Err(error), Some((_, words))) if error.to_string().contains(words) => {}
                (outcome, _) => faults.push(format!(
                    "{number} {python}: {:?}",
                    outcome.map_err(|it| it.to_string())
                )),
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        assert!(
            dynamic > self.0.len() * 2 / 3,
            "only {dynamic} have a dynamic batch"
        );
        assert!(
            sconce_test::script("tests/support/run_saved.py")
                .arg(folder)
                .status()?
                .success()
        );
        Ok(())
    }
}

fn split(case: StateDict) -> Result<(Vec<Tensor>, StateDict)> {
    let (mut inputs, mut expected) = (Vec::new(), StateDict::new());
    for (name, tensor) in case {
        match name.split('.').next() {
            Some("leaf") => inputs.push(tensor.with_grad()?),
            Some("input") => inputs.push(tensor),
            _ => drop(expected.insert(name, tensor)),
        }
    }
    Ok((inputs, expected))
}

fn run<M: Module>(
    build: fn() -> Result<M>,
    call: impl Fn(&M, &[Tensor]) -> Result<Vec<Tensor>>,
    inputs: &[Tensor],
    device: Device,
    expected: &StateDict,
) -> Result<StateDict> {
    manual_seed(0)?;
    let (mut layer, mut found) = (build()?, StateDict::new());
    layer.to(device)?;
    found.nest("initial", layer.state_dict().clone());
    for (mode, enter) in [("train", M::train as fn(&mut M)), ("eval", M::eval)] {
        enter(&mut layer);
        layer.zero_grad()?;
        inputs
            .iter()
            .try_for_each(|input| input.shallow_clone().zero_grad())?;
        manual_seed(1)?;
        let mut loss = Tensor::zeros([])?;
        for (index, output) in call(&layer, inputs)?.into_iter().enumerate() {
            if output.requires_grad() {
                loss = loss.add(
                    &output
                        .flatten(0, -1)?
                        .mul(&Tensor::arange(output.numel())?.cos()?.to(device)?)?
                        .sum()?,
                )?;
            }
            found.insert(
                format!("{mode}.output.{index}"),
                output.detach()?.to(device)?.clone(),
            );
        }
        loss.backward()?;
        let numbered = inputs
            .iter()
            .enumerate()
            .map(|(index, input)| (index.to_string(), input.shallow_clone()));
        for (name, tensor) in layer.named_parameters().into_iter().chain(numbered) {
            if let Some(grad) = tensor.grad() {
                found.insert(format!("{mode}.grad.{name}"), grad.to_dense()?.clone());
            }
        }
        found.nest(&format!("{mode}.state"), layer.state_dict().clone());
    }
    for name in ["grad", "jvp", "vmap", "vmap_grad", "jvp_grad"] {
        if expected.get(&format!("func.{name}.0")).is_some() {
            manual_seed(1)?;
            let results = transformed(name, &|inputs| call(&layer, inputs), inputs)
                .map_err(|error| error.context(name))?;
            for (index, result) in results.into_iter().enumerate() {
                found.insert(format!("func.{name}.{index}"), result);
            }
        }
    }
    Ok(found)
}

type Call<'a> = &'a dyn Fn(&[Tensor]) -> Result<Vec<Tensor>>;

fn transformed(name: &str, call: Call<'_>, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
    let leaves = Vec::from_iter(
        inputs
            .iter()
            .filter(|it| it.requires_grad())
            .map(Tensor::must_detach),
    );
    let total = |given: &[Tensor]| {
        let mut given = given.iter();
        let all = inputs.iter().map(|it| {
            if it.requires_grad() {
                given.next().unwrap()
            } else {
                it
            }
            .shallow_clone()
        });
        let outputs = call(&Vec::from_iter(all))?
            .into_iter()
            .filter(|it| it.dtype().is_floating_point());
        Ok(outputs
            .map(|it| it.must_sin().must_sum())
            .reduce(|a, b| a + b)
            .unwrap())
    };
    let (value, grad) = (
        |x: &[Tensor]| Ok(vec![total(x)?]),
        |x: &[Tensor]| func::grad(x, total),
    );
    let tangents = Vec::from_iter(leaves.iter().map(Tensor::must_cos));
    let batches = Vec::from_iter(
        leaves
            .iter()
            .map(|it| Tensor::must_stack([it, &(it / 2)], 0)),
    );
    match name {
        "grad" => grad(&leaves),
        "jvp" => Ok(func::jvp(&leaves, tangents, value)?.1),
        "vmap" => func::vmap(batches, value),
        "vmap_grad" => func::vmap(batches, grad),
        _ => Ok(func::jvp(&leaves, tangents, grad)?.1),
    }
}

fn differences(found: &StateDict, expected: &StateDict) -> Result<Vec<String>> {
    if !found.keys().eq(expected.keys()) {
        let [found, expected] = [found, expected].map(|state| state.keys().collect::<Vec<_>>());
        return Ok(vec![format!(
            "the names are {found:?}, and not {expected:?}"
        )]);
    }
    let mut differences = Vec::new();
    for ((name, a), b) in found.iter().zip(expected.values()) {
        // Initial weights are the same bits. Layers that are several ops may round in another order.
        let agree = (a.shape(), a.dtype()) == (b.shape(), b.dtype())
            && (a.equal(b)?
                || !name.starts_with("initial")
                    && a.allclose_with(b, |o| {
                        o.rtol(1e-4).atol(1e-5).equal_nan(name.starts_with("func"))
                    })?);
        differences.extend((!agree).then(|| format!("{name} differs: {a:?}, {b:?}")));
    }
    Ok(differences)
}
