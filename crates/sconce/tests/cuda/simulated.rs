//! What only the simulated GPU can show: how many kernels and waits a call takes, a second GPU, and a
//! device without float64.

use std::ffi::CStr;

use sconce::optim::{self, GradScaler};
use sconce::prelude::*;
use sconce::{ErrorKind, Stream, cuda, nn};

use crate::streams::late;
use crate::{GPU, alone, close, counting, fails, pytorch, randn};

fn function<F>(name: &CStr) -> F {
    // SAFETY: the library is loaded, and each caller names its function's type.
    unsafe {
        let library = libc::dlopen(
            c"libtorch_cuda.so".as_ptr(),
            libc::RTLD_NOLOAD | libc::RTLD_LAZY,
        );
        let address = libc::dlsym(library, name.as_ptr());
        assert!(!address.is_null(), "this GPU is not the simulated one");
        std::mem::transmute_copy(&address)
    }
}

/// The launches and the waits of `work`.
fn cost<T>(work: impl FnOnce() -> Result<T>) -> (i64, i64) {
    let count: extern "C" fn(i32) -> i64 = function(c"simulated_count");
    let before = (count(0), count(1));
    work().unwrap();
    (count(0) - before.0, count(1) - before.1)
}

/// It has 100 parameters, each with a gradient.
fn deep() -> Result<nn::Sequential> {
    let mut model = nn::Sequential::new();
    for _ in 0..50 {
        model = model.append(nn::Linear::new_with(64, 64, |o| o.device(GPU))?);
    }
    model.forward(&randn([4, 64]))?.sum()?.backward()?;
    Ok(model)
}

/// Asserts that `work` has no wait, and no more kernels than the call in `oracle.py`.
#[track_caller]
fn assert_lean<T>(python: &str, work: impl FnOnce() -> Result<T>) {
    let (theirs, (launches, waits)) = (pytorch(python).as_int().unwrap(), cost(work));
    println!("{python}: {launches} kernels, and {theirs} in PyTorch");
    assert!(
        (1..=theirs).contains(&launches) && waits == 0,
        "and {waits} waits"
    );
}

#[test]
#[ignore = "needs the simulated GPU"]
fn a_missing_wait_gives_a_wrong_value() {
    alone(|| {
        let side = Stream::new(GPU)?;
        let mut x = Tensor::zeros_with([64], |o| o.device(GPU))?;
        let alias = x.shallow_clone();
        // Unlike `Stream::run`, it trusts that nothing is shared.
        let pending = sconce_core::run_unshared(side, || x.add_(&late(1.)?).map(drop))?;
        let early = alias.sum()?;
        pending.join()?;
        assert_eq!(
            (early.item::<f32>()?, alias.sum()?.item::<f32>()?),
            (0., 64.)
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs the simulated GPU"]
fn a_training_step_has_no_wait_and_few_kernels() {
    alone(|| {
        let model = deep()?;
        let (x, labels) = (randn([4, 64]), counting([4]));
        let mut adam = optim::AdamW::new(model.parameters())?;
        adam.step()?;
        assert_lean("Deep().kernels(Deep.train)", || {
            adam.zero_grad()?;
            model.forward(&x)?.cross_entropy_loss(&labels)?.backward()?;
            adam.step()
        });
        let clip = || nn::utils::clip_grad_norm_(model.parameters(), 1.);
        assert_lean("Deep().kernels(Deep.clip_norm)", clip);
        let clip = || nn::utils::clip_grad_value_(model.parameters(), 1.);
        assert_lean("Deep().kernels(Deep.clip_value)", clip);
        let mut average = optim::AveragedModel::new(&model)?;
        average.update_parameters(&model)?;
        assert_lean("Deep().kernels(Deep.average)", || {
            average.update_parameters(&model)
        });

        let rows = sconce::data::TensorDataset::new([Tensor::ones([9, 64])?])?;
        let loader = sconce::data::DataLoader::new_with(rows, |o| o.device(GPU))?;
        assert_eq!(cost(|| loader.iter().collect::<Result<Vec<_>>>()), (0, 0));
        Ok(())
    });
}

#[test]
#[ignore = "needs the simulated GPU"]
fn a_fused_adam_unscales_as_it_steps() {
    alone(|| {
        let run = |is_fused: bool| {
            sconce::manual_seed(0)?;
            let (model, x, mut scaler) = (deep()?, randn([4, 64]), GradScaler::new()?);
            let mut adam = optim::Adam::new_with(model.parameters(), |o| o.fused(is_fused))?;
            let mut last = (0, 0);
            for factor in [1., f64::INFINITY, 1.] {
                adam.zero_grad()?;
                scaler
                    .scale(&(model.forward(&x)?.sum()? * factor))?
                    .backward()?;
                last = cost(|| {
                    scaler
                        .step(&mut adam)
                        .map(|it| assert_eq!(it, factor == 1.))
                });
                scaler.update()?;
            }
            Result::<_>::Ok((model.parameters().remove(99), scaler.current_scale(), last))
        };
        let ((fused, scale, (launches, waits)), (plain, ..)) = (run(true)?, run(false)?);
        assert_eq!((scale, waits), (32768., 1));
        assert!(launches < 10, "{launches}");
        close("the bias", &fused, &plain, 1e-6);
        close(
            "its gradient",
            &fused.grad().unwrap(),
            &plain.grad().unwrap(),
            0.,
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs the simulated GPU"]
fn narrowing_waits_once_and_needs_room_for_one_tensor() {
    alone(|| {
        let mut model = deep()?;
        model.zero_grad()?;
        let saved = model.state_dict().clone();
        let before = cuda::memory_stats(GPU)?.allocated_bytes;
        let mut half = model.try_clone()?;
        cuda::reset_peak_memory_stats(GPU)?;
        let whole = cuda::memory_stats(GPU)?.allocated_bytes;
        assert_eq!(cost(|| half.to(DType::BF16)).1, 1);
        assert_eq!(cost(|| half.load_state_dict(&saved)).1, 1);
        // Each tensor's least and largest element take a block of 512 bytes.
        let (tensor, ends) = (64 * 64 * 4, 2 * 100 * 512);
        assert!(cuda::memory_stats(GPU)?.peak_allocated_bytes <= whole + tensor + ends);
        assert!(tensor + ends < (whole - before) / 4);
        let expected = model.parameters()[0].to(DType::BF16)?;
        close("a weight", &half.parameters()[0], &expected, 0.);
        Ok(())
    });
}

#[test]
#[ignore = "needs the simulated GPU"]
fn a_causal_mask_is_left_to_the_kernel() {
    alone(|| {
        let (layer, x) = (
            nn::MultiheadAttention::new_with(8, 2, |o| o.device(GPU))?,
            randn([5, 1, 8]),
        );
        let attend = |mask: Option<&Tensor>, is_causal| {
            let inputs = |i: nn::MultiheadAttentionInputs| i.attn_mask(mask).is_causal(is_causal);
            Result::<_>::Ok(
                layer
                    .forward_with(&x, &x, &x, |i| inputs(i).need_weights(false))?
                    .0,
            )
        };
        let mut mask = nn::functional::causal_mask(5)?.to(GPU)?;
        close(
            "causal",
            &attend(Some(&mask), true)?,
            &attend(Some(&mask), false)?,
            1e-6,
        );
        assert_eq!(
            cost(|| attend(Some(&mask), true)),
            cost(|| attend(None, true))
        );
        // A mask that hides more still counts.
        mask.set((3, 1), f64::NEG_INFINITY)?;
        close(
            "changed",
            &attend(Some(&mask), true)?,
            &attend(Some(&mask), false)?,
            1e-6,
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs the simulated GPU"]
fn a_device_needs_no_float64() {
    alone(|| {
        function::<extern "C" fn(bool)>(c"simulated_lack_float64")(true);
        fails(randn([1]).to(DType::F64), ErrorKind::Type, &["float64"]);
        let train = |device| {
            let w = Tensor::new([[1f32, 2.], [3., 4.]])?
                .to(device)?
                .with_grad()?;
            let loss = || w.square()?.sum();
            loss()?.backward()?;
            optim::Adafactor::new([&w])?.step()?;
            let stepped = w.detach()?.clone();
            optim::LBFGS::new([&w])?.step_with(loss)?;
            Tensor::cat([&stepped, &w], 0)
        };
        close("trained", &train(GPU)?, &train(Device::Cpu)?, 1e-5);

        let mut layer = nn::Linear::new_with(1, 1, |o| o.device(GPU))?;
        layer.bias = Some(nn::Parameter::new(
            Tensor::new([f32::NEG_INFINITY])?.to(GPU)?,
        )?);
        layer.to(DType::F16)?;
        assert_eq!(
            layer
                .bias
                .as_ref()
                .unwrap()
                .to_string()
                .matches("-inf")
                .count(),
            1
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs the simulated GPU"]
fn a_model_may_span_two_gpus() {
    alone(|| {
        let train = |devices: [Device; 2]| {
            sconce::manual_seed(0)?;
            let mut layers = vec![nn::Linear::new(4, 4)?, nn::Linear::new(4, 4)?];
            (layers.iter_mut().zip(devices)).try_for_each(|(layer, device)| layer.to(device))?;
            let mut sgd = optim::SGD::new_with(layers.parameters(), |o| o.lr(0.1).momentum(0.9))?;
            for _ in 0..3 {
                sgd.zero_grad()?;
                let first = || layers[0].forward(&Tensor::ones([2, 4])?.to(devices[0])?);
                let hidden = Stream::new(devices[0])?.run(first)?.join()?;
                layers[1]
                    .forward(&hidden.to(devices[1])?)?
                    .sum()?
                    .backward()?;
                nn::utils::clip_grad_norm_(layers.parameters(), 1.)?;
                nn::utils::clip_grad_value_(layers.parameters(), 0.2)?;
                sgd.step()?;
            }
            Tensor::cat([&*layers[0].weight, &layers[1].weight.to(devices[0])?], 0)
        };
        close(
            "the weights",
            &train([GPU, Device::Cuda(1)])?,
            &train([Device::Cpu; 2])?,
            1e-6,
        );
        cuda::set_device(1)?;
        assert_eq!(Device::best(), Device::Cuda(1));
        Ok(())
    });
}
