//! Hooks and functions that autograd calls in Rust.

use std::sync::{Arc, Mutex};

use sconce::autograd::{BackwardContext, ForwardContext, Function, grad, grad_with};
use sconce::prelude::*;
use sconce::{Error, ErrorKind};

use crate::autograd::{grad_of, leaf};
use crate::{fails, floats};

/// A function made of two closures.
struct Custom<F, B>(F, B);

impl<F, B> Function for Custom<F, B>
where
    F: Fn(&mut ForwardContext, &[Tensor]) -> Result<Vec<Tensor>> + Send + Sync + 'static,
    B: Fn(&BackwardContext, &[Tensor]) -> Result<Vec<Option<Tensor>>> + Send + Sync + 'static,
{
    fn forward(&mut self, context: &mut ForwardContext, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        self.0(context, inputs)
    }

    fn backward(&self, context: &BackwardContext, grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        self.1(context, grads)
    }
}

fn custom(
    forward: impl Fn(&mut ForwardContext, &[Tensor]) -> Result<Vec<Tensor>> + Send + Sync + 'static,
    backward: impl Fn(&BackwardContext, &[Tensor]) -> Result<Vec<Option<Tensor>>>
    + Send
    + Sync
    + 'static,
) -> impl Function {
    Custom(forward, backward)
}

fn cube() -> impl Function {
    custom(
        |context, x| {
            assert!(!sconce::is_grad_enabled());
            context.save_for_backward(x);
            Ok(vec![x[0].pow_scalar(3)?])
        },
        |context, grads| {
            Ok(vec![Some(
                3 * &grads[0] * context.saved_tensors()[0].square()?,
            )])
        },
    )
}

#[test]
fn hooks_see_and_replace_gradients_until_removed() -> Result<()> {
    let (mut w, seen) = (leaf(&[3.]), Arc::new(Mutex::new(Vec::new())));
    let doubling = w.register_hook(|grad| Ok(Some(grad * 2)))?;
    let log = seen.clone();
    w.register_hook(move |grad| {
        log.lock().unwrap().push(grad.item::<f32>()?);
        Ok(None)
    })?;
    (&w * 5).backward()?;
    doubling.remove();
    (&w * 5).backward()?;
    assert_eq!(*seen.lock().unwrap(), [10., 5.]);
    assert_eq!(grad_of(&w), [15.]);
    drop(w);
    assert_eq!(Arc::strong_count(&seen), 1);
    Ok(())
}

#[test]
fn a_hook_can_remove_itself() -> Result<()> {
    let (mut w, handle) = (leaf(&[3.]), Arc::new(Mutex::new(None)));
    let own = handle.clone();
    *handle.lock().unwrap() = Some(w.register_hook(move |grad| {
        sconce::autograd::HookHandle::remove(own.lock().unwrap().take().unwrap());
        Ok(Some(grad * 100))
    })?);
    w.sum()?.backward()?;
    w.sum()?.backward()?;
    assert_eq!(grad_of(&w), [101.]);
    Ok(())
}

#[test]
fn a_failing_hook_fails_the_pass_with_its_own_error() -> Result<()> {
    let w = leaf(&[3.]);
    let hooked = |hook: fn(&Tensor) -> Result<Option<Tensor>>| {
        let mut y = &w * 2;
        y.must_register_hook(hook);
        y
    };
    let error = hooked(|_| Err(Error::new(ErrorKind::Io, "the disk is full")))
        .backward()
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.message()),
        (ErrorKind::Io, "the disk is full")
    );
    let error = grad([hooked(|grad| grad.select(0, 9).map(Some))], [&w]).unwrap_err();
    assert_eq!(
        (error.kind(), error.op()),
        (ErrorKind::Index, Some("select.int"))
    );
    fails(
        hooked(|_| panic!("oh {}", 1)).backward(),
        ErrorKind::Runtime,
        &["a hook panicked: oh 1"],
    );
    fails(
        hooked(|_| Tensor::ones([2]).map(Some)).backward(),
        ErrorKind::Runtime,
        &["[1]", "[2]"],
    );
    fails(
        Tensor::ones([1])?.register_hook(|_| Ok(None)),
        ErrorKind::Runtime,
        &["require"],
    );

    assert!(sconce::is_grad_enabled() && w.grad().is_none());
    hooked(|_| Ok(None)).backward()?;
    assert_eq!(grad_of(&w), [2.]);
    Ok(())
}

#[test]
fn a_function_is_differentiable_twice() -> Result<()> {
    let w = leaf(&[3.]);
    let y = cube().apply([&w])?;
    assert_eq!(y[0].to_string(), "tensor([27.], grad_fn=<RustFunction>)");
    let first = grad_with(&y, [&w], |o| o.create_graph(true))?;
    assert_eq!(floats(&first[0]), [27.]);
    assert_eq!(floats(&grad(&first, [&w])?[0]), [18.]);
    assert!(!sconce::no_grad(|| cube().apply([&w]))?[0].requires_grad());
    Ok(())
}

#[test]
fn saved_tensors_are_checked_and_freed() -> Result<()> {
    let mut x = leaf(&[3.]) * 1;
    let y = cube().apply([&x])?.remove(0);
    x += 1;
    fails(
        y.backward(),
        ErrorKind::Runtime,
        &["modified by an inplace operation"],
    );
    let y = cube().apply([leaf(&[3.])])?.remove(0);
    y.backward()?;
    fails(y.backward(), ErrorKind::Runtime, &["second time"]);

    // A saved output makes no cycle: the function goes with its outputs.
    let alive = Arc::new(());
    let held = alive.clone();
    let saves_its_output = custom(
        |context, x| {
            let y = x[0].exp()?;
            context.save_for_backward([&y]);
            Ok(vec![y])
        },
        move |_, _| Ok(vec![None; Arc::strong_count(&held) - 1]),
    );
    let y = saves_its_output.apply([leaf(&[3.])])?;
    assert_eq!(Arc::strong_count(&alive), 2);
    drop(y);
    assert_eq!(Arc::strong_count(&alive), 1);
    Ok(())
}

#[test]
fn several_inputs_and_outputs() -> Result<()> {
    let (a, b) = (leaf(&[2.]), Tensor::new([5f32])?);
    let function = custom(
        |context, x| {
            let sign = x[0].sign()?;
            context.mark_non_differentiable([&sign]);
            Ok(vec![&x[0] * &x[1], &x[0] + &x[1], sign])
        },
        |context, grads| {
            assert_eq!(
                [0, 1, 2].map(|i| context.needs_input_grad(i)),
                [true, false, false]
            );
            assert_eq!(floats(&Tensor::cat(grads, 0)?), [1., 0., 0.]);
            Ok(vec![Some(&grads[0] * 5), None])
        },
    );
    let y = function.apply([&a, &b])?;
    assert!(y[1].requires_grad() && !y[2].requires_grad());
    y[0].backward()?;
    assert_eq!(grad_of(&a), [5.]);
    Ok(())
}

#[test]
fn a_function_can_return_or_change_its_input() -> Result<()> {
    let w = leaf(&[3.]);
    let reverse = custom(
        |_, x| Ok(vec![x[0].shallow_clone()]),
        |_, grads| Ok(vec![Some(-&grads[0])]),
    );
    reverse.apply([&w])?[0].backward()?;
    assert!(w.is_leaf()?);
    assert_eq!(grad_of(&w), [-1.]);

    let double_in_place = custom(
        |context, x| {
            let mut x = x[0].shallow_clone();
            x *= 2;
            context.mark_dirty([&x]);
            Ok(vec![x])
        },
        |_, grads| Ok(vec![Some(&grads[0] * 2)]),
    );
    let x = &w * 1;
    double_in_place.apply([&x])?;
    assert_eq!(
        (floats(&x), floats(&grad([&x], [&w])?[0])),
        (vec![6.], vec![2.])
    );
    Ok(())
}

#[test]
fn a_backward_can_run_a_pass_of_its_own() -> Result<()> {
    let recomputing = custom(
        |context, x| {
            context.save_for_backward(x);
            Ok(vec![x[0].pow_scalar(3)?])
        },
        |context, grads| {
            let x = context.saved_tensors()[0].detach()?.with_grad()?;
            let y = sconce::enable_grad(|| cube().apply([&x]))?;
            Ok(vec![grad_with(&y, [&x], |o| o.grad_outputs(grads))?.pop()])
        },
    );
    let w = leaf(&[3.]);
    recomputing.apply([&w])?[0].backward()?;
    assert_eq!(grad_of(&w), [27.]);
    Ok(())
}

#[test]
fn a_failing_function_gives_an_error() {
    use ErrorKind::{Format, Runtime};
    let w = leaf(&[3.]);
    let forward = |body: fn() -> Result<Vec<Tensor>>| {
        custom(move |_, _| body(), |_, _| Ok(vec![None])).apply([&w])
    };
    fails(
        forward(|| Err(Error::new(Format, "no good"))),
        Format,
        &["no good"],
    );
    fails(
        forward(|| panic!("going in")),
        Runtime,
        &["Custom", "panicked: going in"],
    );

    let backward = |body: fn() -> Result<Vec<Option<Tensor>>>| {
        custom(|_, x| Ok(vec![&x[0] + 1]), move |_, _| body()).apply([&w])?[0].backward()
    };
    fails(
        backward(|| Err(Error::new(Format, "no good"))),
        Format,
        &["no good"],
    );
    fails(
        backward(|| std::panic::panic_any(7)),
        Runtime,
        &["panicked"],
    );
    fails(
        backward(|| Ok(vec![None, None])),
        Runtime,
        &["1 inputs", "2 gradients"],
    );
    fails(
        backward(|| Ok(vec![Some(Tensor::ones([])?)])),
        Runtime,
        &["invalid gradient"],
    );
    assert!(sconce::is_grad_enabled());
}
