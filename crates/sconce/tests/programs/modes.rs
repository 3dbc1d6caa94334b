//! A mode holds within its own scope, and changes nothing else.

use std::sync::mpsc::{Sender, channel};
use std::thread;

use sconce::autograd::{BackwardContext, ForwardContext, Function};
use sconce::prelude::*;
use sconce::{autocast, autocast_dtype, autocast_guard, is_grad_enabled, no_grad, optim};

use crate::{floats, leaf};

#[test]
fn training_converges_under_one_autocast_guard() -> Result<()> {
    let (x, weight) = (Tensor::eye(2)?, Tensor::zeros([2, 2])?.with_grad()?);
    let mut sgd = optim::SGD::new_with([&weight], |o| o.lr(0.25))?;
    let _guard = autocast_guard(Device::Cpu, DType::BF16)?;
    // A cast that is made here must not serve where gradients are recorded.
    no_grad(|| x.mm(&weight))?;
    for _ in 0..20 {
        sgd.zero_grad()?;
        (x.mm(&weight)? - 3).square()?.sum()?.backward()?;
        sgd.step()?;
    }
    assert!(
        floats(&weight)
            .iter()
            .all(|value| (value - 3.).abs() < 0.02)
    );
    Ok(())
}

#[test]
fn a_backward_pass_has_the_precision_of_its_forward_pass() -> Result<()> {
    let (x, weight) = (
        Tensor::new([[1.001f32]])?,
        Tensor::ones([1, 1])?.with_grad()?,
    );
    let y = x.mm(&weight)?.sum()?;
    autocast(Device::Cpu, DType::BF16, || y.backward())?;
    assert_eq!(floats(&weight.grad().unwrap()), [1.001]);

    struct Probe(Sender<Option<DType>>);

    impl Function for Probe {
        fn forward(&mut self, _: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
            Ok(vec![x[0].try_clone()?])
        }

        fn backward(&self, _: &BackwardContext, _: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
            self.0.send(autocast_dtype(Device::Cpu)).unwrap();
            Ok(vec![None])
        }
    }

    let (sender, seen) = channel();
    let y = autocast(Device::Cpu, DType::BF16, || {
        Probe(sender).apply([leaf(&[1.])])
    })?;
    y[0].backward()?;
    assert_eq!(seen.try_recv(), Ok(Some(DType::BF16)));
    Ok(())
}

#[test]
fn modes_work_while_a_thread_ends() {
    struct Last(Sender<[bool; 2]>);

    impl Drop for Last {
        fn drop(&mut self) {
            self.0
                .send([no_grad(is_grad_enabled), is_grad_enabled()])
                .unwrap();
        }
    }

    thread_local! {
        static LAST: std::cell::OnceCell<Last> = const { std::cell::OnceCell::new() };
    }
    let (sender, seen) = channel();
    // Made before the first mode, it is dropped after whatever the modes keep.
    thread::spawn(|| {
        LAST.with(|last| drop(last.set(Last(sender))));
        no_grad(|| ());
    });
    assert_eq!(seen.recv(), Ok([false, true]));
}

#[test]
fn each_guard_ends_its_own_mode_in_any_order() -> Result<()> {
    let state = || {
        (
            is_grad_enabled(),
            autocast_dtype(Device::Cpu).is_some(),
            sconce::is_inference_mode_enabled(),
        )
    };
    for order in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        let mut guards = [
            sconce::no_grad_guard(),
            autocast_guard(Device::Cpu, DType::BF16)?,
            sconce::inference_mode_guard(),
        ]
        .map(Some);
        for index in order {
            guards[index] = None;
            let [no_grad, autocast, inference] = guards.each_ref().map(Option::is_some);
            assert_eq!(
                state(),
                (!no_grad && !inference, autocast, inference),
                "{order:?}"
            );
        }
    }
    Ok(())
}
