//! Checkpoints, TorchScript and compiled packages.

use sconce::prelude::*;
use sconce::{StateDict, aoti, jit};

use crate::{GPU, alone, close, counting, pytorch, scratch, tensor};

#[test]
#[ignore = "needs a GPU"]
fn checkpoints_pass_to_and_from_python() {
    alone(|| {
        let on_cpu = StateDict::try_from(pytorch("assorted()"))?;
        let on_gpu = StateDict::load_with(scratch("answer.pt"), |o| o.device(GPU))?;
        let mapped = StateDict::load_with(scratch("answer.pt"), |o| {
            // SAFETY: nothing writes to the file meanwhile.
            unsafe { o.mmap(true) }.device(GPU)
        })?;
        close(
            "whole",
            &counting([3, 4]).to(DType::F32)?,
            &on_cpu["whole"],
            0.,
        );
        for (name, expected) in &on_cpu {
            assert_eq!(
                (expected.device(), expected.layout()),
                (Device::Cpu, on_gpu[name].layout())
            );
            close(name, &on_gpu[name], expected, 0.);
            close(name, &mapped[name], expected, 0.);
        }
        assert_eq!(on_gpu["view"].storage()?, on_gpu["whole"].storage()?);

        on_gpu.save(scratch("ours.pt"))?;
        let compare =
            "torch.testing.assert_close(torch.load('ours.pt', 'cuda'), assorted(), rtol=0, atol=0)";
        assert!(pytorch(compare).is_none());
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn every_format_saves_from_and_loads_onto_the_gpu() {
    alone(|| {
        let x = counting([3, 4]).to(DType::F16)?;
        let state = StateDict::from_iter([("view", x.t()?.i(1..)?), ("mask", x.gt_scalar(4)?)]);
        for name in ["a.pt", "a.safetensors", "a.npz", "a.ot"] {
            state.save(scratch(name))?;
            let loaded = StateDict::load_with(scratch(name), |o| o.device(Device::CurrentCuda))?;
            for (key, expected) in &state {
                close(name, &loaded[key], expected, 0.);
            }
        }
        sconce::save(&x, scratch("a.npy"))?;
        close(
            "a.npy",
            tensor(&sconce::load_with(scratch("a.npy"), |o| o.device(GPU))?),
            &x,
            0.,
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn torchscript_runs_and_trains() {
    alone(|| {
        let case = pytorch("script()");
        let (x, expected) = (tensor(&case[0]), tensor(&case[1]));
        let module = jit::Module::load(scratch("script.pt"), GPU)?;
        // Later calls run a kernel that the interpreter has fused and compiled.
        for _ in 0..5 {
            let y = module.forward(&[x.to(GPU)?.into()])?;
            close("forward", tensor(&y), expected, 1e-5);
            tensor(&y).sum()?.backward()?;
        }
        assert_eq!(
            module.named_parameters()?["linear.bias"]
                .grad()
                .unwrap()
                .device(),
            GPU
        );
        module.save(scratch("again.pt"))?;
        let y = jit::Module::load(scratch("again.pt"), Device::Cpu)?.forward(&[x.into()])?;
        close("on the CPU", &tensor(&y).to(GPU)?, expected, 1e-5);
        let mut moved = jit::Module::load(scratch("again.pt"), Device::Cpu)?;
        let bias = moved.named_parameters()?["linear.bias"].shallow_clone();
        moved.to(GPU)?;
        assert_eq!(bias.device(), GPU);
        close(
            "moved",
            tensor(&moved.forward(&[x.to(GPU)?.into()])?),
            expected,
            1e-5,
        );
        // SAFETY: it is a public operator, which checks these arguments.
        let sum = unsafe { sconce::call("aten::add", &[x.to(GPU)?.into(), 1.into()]) }?;
        close("by name", tensor(&sum), &(x + 1), 0.);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_compiled_package_runs() {
    alone(|| {
        let case = pytorch("package()");
        let x = tensor(&case[0]);
        // SAFETY: the oracle has just compiled it, and no other thread uses the environment.
        let model = unsafe { aoti::Model::load(scratch("net.pt2")) }?;
        for _ in 0..3 {
            close("run", &model.run([&x.to(GPU)?])?[0], tensor(&case[1]), 1e-5);
        }
        assert!(model.run([&x.i(1..)?.to(GPU)?]).is_err());
        assert!(model.run([x]).is_err());
        close(
            "after errors",
            &model.run([&x.to(GPU)?])?[0],
            tensor(&case[1]),
            1e-5,
        );
        Ok(())
    });
}
