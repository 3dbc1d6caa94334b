//! Callbacks and modes. On a GPU, backward passes run on a thread of libtorch's.

use std::thread;

use sconce::autograd::{self, BackwardContext, ForwardContext, Function};
use sconce::prelude::*;
use sconce::{Error, ErrorKind, cuda};

use crate::{GPU, alone, fails, randn};

fn leaf(value: f32) -> Result<Tensor> {
    Tensor::new([value])?.to(GPU)?.with_grad()
}

/// Its backward pass starts another, as checkpointing does.
struct Cube;

impl Function for Cube {
    fn forward(&mut self, context: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
        context.save_for_backward(x);
        Ok(vec![x[0].pow_scalar(3)?])
    }

    fn backward(&self, context: &BackwardContext, grad: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        let x = context.saved_tensors()[0].detach()?.with_grad()?;
        sconce::enable_grad(|| x.pow_scalar(3)?.mul(&grad[0])?.sum())?.backward()?;
        Ok(vec![x.grad()])
    }
}

#[test]
#[ignore = "needs a GPU"]
fn hooks_and_functions_run_on_the_device_thread() {
    alone(|| {
        let (mut w, caller) = (leaf(3.)?, thread::current().id());
        w.register_hook(move |grad| {
            assert_ne!(thread::current().id(), caller);
            Ok(Some(grad * 2))
        })?;
        Cube.apply([&w])?[0].sum()?.backward()?;
        assert_eq!(w.grad().unwrap().to_vec::<f32>()?, [54.]);
        drop(w);
        assert_eq!(cuda::memory_stats(GPU)?.allocated_bytes, 0);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn errors_and_panics_come_back_from_the_device_thread() {
    alone(|| {
        let mut w = leaf(3.)?;
        let hook = w.register_hook(|_| Err(Error::new(ErrorKind::Io, "from the hook")))?;
        fails(
            w.exp()?.sum()?.backward(),
            ErrorKind::Io,
            &["from the hook"],
        );
        hook.remove();
        let hook = w.register_hook(|_| panic!("in the hook"))?;
        fails(
            w.exp()?.sum()?.backward(),
            ErrorKind::Runtime,
            &["in the hook"],
        );
        hook.remove();
        w.square()?.sum()?.backward()?;
        assert_eq!(w.grad().unwrap().to_vec::<f32>()?, [6.]);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn gradients_cross_devices_and_have_gradients() {
    alone(|| {
        let w = Tensor::new([3f32])?.with_grad()?;
        let y = w.to(GPU)?.pow_scalar(3)?.to(Device::Cpu)?.sum()?;
        let first = autograd::grad_with([&y], [&w], |o| o.create_graph(true))?;
        let second = autograd::grad([first[0].sum()?], [&w])?;
        assert_eq!(
            (first[0].item::<f32>()?, second[0].item::<f32>()?),
            (27., 18.)
        );
        assert_eq!(second[0].device(), Device::Cpu);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn modes_apply_on_the_gpu() {
    alone(|| {
        let (w, host) = (randn([8, 8]).with_grad()?, Tensor::ones([8, 8])?);
        for dtype in [DType::F16, DType::BF16] {
            let loss = sconce::autocast(GPU, dtype, || {
                let y = w.matmul(&w)?;
                assert_eq!((y.dtype(), y.softmax(0)?.dtype()), (dtype, DType::F32));
                assert_eq!(host.matmul(&host)?.dtype(), DType::F32);
                assert_eq!(
                    sconce::no_autocast(GPU, || w.matmul(&w))?.dtype(),
                    DType::F32
                );
                y.sum()
            })?;
            loss.backward()?;
        }
        assert_eq!(
            (w.grad().unwrap().dtype(), w.matmul(&w)?.dtype()),
            (DType::F32, DType::F32)
        );
        assert!(!sconce::no_grad(|| w.exp())?.requires_grad());
        assert!(sconce::inference_mode(|| w.exp())?.is_inference()?);
        assert!(!sconce::inference_mode(|| w.t())?.is_inference()?);
        Ok(())
    });
}
