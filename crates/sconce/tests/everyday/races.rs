//! One thread changes a tensor that another is using. A fault here ends the process, or hangs it.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::{panic, thread};

use sconce::autograd::{BackwardContext, ForwardContext, Function};
use sconce::prelude::*;
use sconce::{nn, optim};

/// Runs `main` so many times, while another thread repeats `other`.
fn race(
    rounds: i64,
    mut main: impl FnMut(i64) -> Result<()>,
    mut other: impl FnMut(i64) -> Result<()> + Send,
) -> Result<()> {
    let is_over = &AtomicBool::new(false);
    let (started, start) = mpsc::channel();
    thread::scope(|scope| {
        let other = scope.spawn(move || {
            other(0)?;
            started.send(()).unwrap();
            let mut rounds = (1..).take_while(|_| !is_over.load(Relaxed));
            rounds.try_for_each(other)
        });
        start.recv().ok();
        let work = panic::AssertUnwindSafe(|| (0..rounds).try_for_each(&mut main));
        let outcome = panic::catch_unwind(work);
        is_over.store(true, Relaxed);
        other.join().unwrap().and(outcome.unwrap())
    })
}

/// A step, whose backward pass may find that another thread has changed the weights.
fn trainer(model: &nn::Sequential, x: Tensor) -> Result<impl FnMut(i64) -> Result<()>> {
    let mut sgd = optim::SGD::new_with(model.parameters(), |o| o.lr(0.001))?;
    Ok(move |_| {
        sgd.zero_grad()?;
        if let Err(error) = model.forward(&x)?.square()?.mean()?.backward() {
            assert!(error.message().contains("inplace operation"), "{error}");
        }
        sgd.step()
    })
}

fn read_norms(model: &impl Module) -> Result<()> {
    for grad in model.parameters().iter().filter_map(Tensor::grad) {
        assert!(grad.to_dense()?.norm()?.item::<f32>()?.is_finite());
    }
    Ok(())
}

fn mlp() -> Result<nn::Sequential> {
    let model = nn::Sequential::new().append(nn::Linear::new(8, 8)?);
    Ok(model.append(nn::Linear::new(8, 2)?))
}

#[test]
fn the_norms_of_gradients_are_read_during_training() -> Result<()> {
    let model = mlp()?;
    race(2000, trainer(&model, Tensor::ones([4, 8])?)?, |_| {
        read_norms(&model)
    })
}

#[test]
fn sparse_gradients_are_read_while_they_add_up() -> Result<()> {
    let table = nn::Embedding::new_with(50, 4, |o| o.sparse(true))?;
    let add = |round: i64| {
        table
            .forward(&Tensor::new([round % 50])?)?
            .sum()?
            .backward()
    };
    race(500, add, |_| read_norms(&table))?;
    let total = table.weight.grad().unwrap().to_dense()?;
    assert_eq!(total.to_vec::<f32>()?, [10.; 200]);
    Ok(())
}

#[test]
fn two_threads_train_one_model() -> Result<()> {
    let model = mlp()?;
    let [first, second] = [1, 2].map(|rows| trainer(&model, Tensor::must_ones([rows, 8])));
    race(2000, first?, second?)?;
    read_norms(&model)
}

#[test]
fn a_forward_pass_has_the_weight_from_before_or_after_set_data() -> Result<()> {
    let layer = nn::Linear::new_with(256, 256, |o| o.bias(false))?;
    let x = Tensor::ones([4, 256])?;
    let forward = |_| {
        let y = layer.forward(&x)?.to_vec::<f32>()?;
        assert!(y == [256.; 1024] || y == [512.; 1024]);
        Ok(())
    };
    race(1000, forward, |round| {
        let values = Tensor::full([256, 256], 1. + (round % 2) as f64)?;
        layer.weight.shallow_clone().set_data(&values).map(drop)
    })
}

#[test]
fn a_sum_goes_on_while_an_alias_is_resized_and_written() -> Result<()> {
    let shared = Tensor::ones([1000])?;
    let (mut alias, mut same) = (shared.detach()?, shared.shallow_clone());
    let sum = |_| {
        let total = shared.sum()?.item::<f32>()?;
        assert!([0., 1000., 3000.].contains(&total), "{total}");
        Ok(())
    };
    race(3000, sum, |round| {
        alias.resize_([1000 + 16 * round.min(100_000)])?;
        let half = Tensor::full([1000 + round % 2 * 2000], 0.5)?;
        same.resize_([0])?;
        half.add_out(&half, &mut same).map(drop)
    })
}

#[test]
fn a_shape_is_never_half_changed() -> Result<()> {
    let shared = Tensor::ones([1, 2, 3, 4, 5, 6])?;
    let mut same = shared.shallow_clone();
    let check = |_| {
        let shape = shared.shape();
        assert!(shape == [1, 2, 3, 4, 5, 6] || shape == [2, 3, 4, 5, 6]);
        Ok(())
    };
    race(20_000, check, |_| same.squeeze_()?.unsqueeze_(0).map(drop))
}

#[test]
fn indices_are_not_rewritten_between_their_check_and_their_use() -> Result<()> {
    let (table, indices) = (
        Tensor::ones([4, 64])?,
        Tensor::zeros([2000])?.to(DType::I64)?,
    );
    let mut same = indices.shallow_clone();
    let select = |_| {
        match table.index_select(0, &indices) {
            Ok(rows) => assert_eq!(rows.sum()?.item::<f32>()?, 128_000.),
            Err(error) => assert!(error.message().contains("out of range"), "{error}"),
        }
        Ok(())
    };
    race(1000, select, |round| {
        same.fill_((round % 2) << 40).map(drop)
    })
}

#[test]
fn a_writer_in_a_loop_starves_no_reader() -> Result<()> {
    let (shared, ones) = (Tensor::zeros([200, 200])?, Tensor::ones([200, 200])?);
    let mut same = shared.shallow_clone();
    let read = |_| {
        let copy = shared.try_clone()?;
        assert!(copy.max()?.equal(&copy.min()?)?);
        Ok(())
    };
    race(100, read, |_| same.addmm_(&ones, &ones).map(drop))
}

/// Waits for another thread, whose call has to wait for every backward pass.
fn resize_on_a_thread(tensor: &Tensor) -> Result<()> {
    let grow = || tensor.detach()?.resize_([tensor.numel() + 1]).map(drop);
    thread::scope(|scope| scope.spawn(grow).join().unwrap())
}

struct Doubling(Tensor);

impl Function for Doubling {
    fn forward(&mut self, _: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
        resize_on_a_thread(&x[0])?;
        Ok(vec![x[0].mul_scalar(2)?])
    }

    fn backward(&self, _: &BackwardContext, grad: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        resize_on_a_thread(&self.0)?;
        Ok(vec![Some(grad[0].mul_scalar(2)?)])
    }
}

#[test]
fn callbacks_may_wait_for_other_threads_while_two_passes_share_a_graph() -> Result<()> {
    let (mut x, other) = (Tensor::ones([3])?.with_grad()?, Tensor::ones([3])?);
    let held = other.shallow_clone();
    x.register_hook(move |_| resize_on_a_thread(&held).map(|()| None))?;
    let loss = Doubling(other).apply([&x])?[0].sum()?;
    let passes = || (0..100).try_for_each(|_| loss.backward_with(|o| o.retain_graph(true)));
    thread::scope(|scope| {
        let second = scope.spawn(passes);
        passes().and(second.join().unwrap())
    })?;
    assert_eq!(x.grad().unwrap().to_vec::<f32>()?, [400.; 3]);
    Ok(())
}

#[test]
fn a_value_that_a_call_drops_may_wait_for_other_threads() -> Result<()> {
    struct Waits(Tensor, mpsc::Sender<()>);

    impl Drop for Waits {
        fn drop(&mut self) {
            resize_on_a_thread(&self.0).unwrap();
            self.1.send(()).unwrap();
        }
    }

    let (x, (dropped, drops)) = (Tensor::ones([3])?.with_grad()?, mpsc::channel());
    let (mut y, waits) = (x.sin()?, Waits(x.detach()?, dropped));
    y.register_hook(move |_| {
        let _kept = &waits;
        Ok(None)
    })?;
    let mut z = y.mul_scalar(2)?;
    drop(y);
    let _shared = z.shallow_clone();
    assert!(drops.try_recv().is_err());
    z.detach_()?;
    drops.try_recv().unwrap();
    Ok(())
}

#[test]
fn nothing_else_has_the_scales_of_a_quantized_tensor() -> Result<()> {
    let (mut scales, mut zeros) = (Tensor::new([1., 2.])?, Tensor::new([0i64, 0])?);
    let x = Tensor::new([4f32, 4.])?.quantize_per_channel(&scales, &zeros, 0, DType::QU8)?;
    scales.zero_()?;
    zeros.fill_(1)?;
    x.q_per_channel_scales()?.zero_()?;
    x.q_per_channel_zero_points()?.fill_(1)?;
    assert_eq!(x.dequantize()?.to_vec::<f32>()?, [4., 4.]);
    Ok(())
}

struct AddInPlace;

impl Function for AddInPlace {
    fn forward(&mut self, context: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
        context.mark_dirty(&x[..1]);
        Ok(vec![x[0].shallow_clone().add_(&x[1])?.shallow_clone()])
    }

    fn backward(&self, _: &BackwardContext, grad: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(grad[0].clone()), Some(grad[0].clone())])
    }
}

#[test]
fn a_graph_fails_at_a_leaf_that_has_become_another() -> Result<()> {
    let changes: [fn(&mut Tensor) -> Result<()>; 2] = [
        |x| x.set_data(&Tensor::new([1f64])?).map(drop),
        |x| {
            let other = Tensor::ones([1])?.with_grad()?;
            AddInPlace.apply([&*x.detach_()?, &other]).map(drop)
        },
    ];
    for change in changes {
        let mut x = Tensor::ones([1])?.with_grad()?;
        let loss = x.sum()?;
        change(&mut x)?;
        let error = loss.backward().unwrap_err();
        assert!(
            error.message().contains("since the forward pass"),
            "{error}"
        );
    }
    Ok(())
}

#[test]
fn exported_memory_is_freed_once_when_two_threads_let_go_of_it() {
    let pair = || {
        let own = Tensor::must_ones([4]);
        (own.to_dlpack(sconce::DlPackAbi::Versioned).unwrap(), own)
    };
    let (exports, tensors): (Vec<_>, Vec<_>) = (0..100_000).map(|_| pair()).unzip();
    // Each thread waits for the other before each drop, unless that one has lost its core.
    fn in_step<T>(items: Vec<T>, own: &AtomicUsize, other: &AtomicUsize) {
        for item in items {
            let turn = own.fetch_add(1, Relaxed);
            (0..2000).find(|_| other.load(Relaxed) > turn);
            drop(item);
        }
    }
    let [first, second] = [0, 0].map(AtomicUsize::new);
    thread::scope(|scope| {
        scope.spawn(|| in_step(exports, &first, &second));
        in_step(tensors, &second, &first);
    });
    // A block that was freed twice would be given out twice.
    let fresh = Vec::from_iter((0..200_000).map(|_| Tensor::must_ones([4])));
    let places = HashSet::<_>::from_iter(fresh.iter().map(|it| it.data_ptr().unwrap()));
    assert_eq!(places.len(), fresh.len());
}
