//! Backward passes and gradients.

use sconce::ErrorKind;
use sconce::autograd::{grad, grad_with};
use sconce::prelude::*;

use crate::{fails, floats};

pub fn leaf(values: &[f32]) -> Tensor {
    Tensor::must_new(values).must_with_grad()
}

pub fn grad_of(tensor: &Tensor) -> Vec<f32> {
    floats(&tensor.grad().expect("a gradient"))
}

#[test]
fn a_kept_graph_runs_twice_and_a_freed_one_does_not() -> Result<()> {
    let mut w = leaf(&[3.]);
    let loss = (&w * &w).sum()?;
    assert!(w.grad().is_none());
    loss.backward_with(|o| o.retain_graph(true))?;
    loss.backward()?;
    assert_eq!(grad_of(&w), [12.]);
    fails(loss.backward(), ErrorKind::Runtime, &["second time"]);
    w.zero_grad()?;
    assert!(w.grad().is_none());
    Ok(())
}

#[test]
fn first_and_second_derivatives() -> Result<()> {
    let mut w = leaf(&[3.]);
    let first = grad_with([w.pow_scalar(3)?.sum()?], [&w], |o| o.create_graph(true))?;
    assert_eq!(floats(&first[0]), [27.]);
    assert_eq!(floats(&grad(&first, [&w])?[0]), [18.]);
    assert!(w.grad().is_none());

    w.pow_scalar(3)?.backward_with(|o| o.create_graph(true))?;
    let first = w.grad().unwrap();
    w.zero_grad()?;
    first.backward()?;
    assert_eq!(grad_of(&w), [18.]);
    Ok(())
}

#[test]
fn a_vector_output_needs_a_gradient_of_its_shape() -> Result<()> {
    let (w, other) = (leaf(&[1., 2.]), leaf(&[5., 6.]));
    let (y, seed) = (&w * &other, Tensor::new([1f32, 10.])?);
    fails(y.backward(), ErrorKind::Runtime, &["scalar"]);
    let larger = Tensor::ones([3, 2])?;
    fails(
        y.backward_with(|o| o.gradient(&larger)),
        ErrorKind::Runtime,
        &["[2]", "[3, 2]"],
    );
    fails(
        grad_with([&y], [&w], |o| o.grad_outputs([&seed, &seed])),
        ErrorKind::Value,
        &["2 gradients"],
    );

    let found = grad_with([&y], [&other], |o| {
        o.grad_outputs([&seed]).retain_graph(true)
    })?;
    assert_eq!(floats(&found[0]), [1., 20.]);
    y.backward_with(|o| o.gradient(&seed).inputs([&w]))?;
    assert_eq!(grad_of(&w), [5., 60.]);
    assert!(other.grad().is_none());
    Ok(())
}

#[test]
fn an_unused_input_is_an_error_or_zeros() -> Result<()> {
    let (w, unused) = (leaf(&[3.]), leaf(&[1., 1.]));
    fails(
        grad([&w * 2], [&w, &unused]),
        ErrorKind::Runtime,
        &["input 1", "materialize_grads"],
    );
    let found = grad_with([&w * 2], [&w, &unused], |o| o.materialize_grads(true))?;
    assert_eq!(
        (floats(&found[0]), floats(&found[1])),
        (vec![2.], vec![0., 0.])
    );

    let none: [&Tensor; 0] = [];
    fails(grad([&w * 2], none), ErrorKind::Value, &["no inputs"]);
    fails(grad(none, [&w]), ErrorKind::Value, &["no outputs"]);
    fails(
        (&w * 2).backward_with(|o| o.inputs(none)),
        ErrorKind::Value,
        &["empty"],
    );
    Ok(())
}

#[test]
fn only_leaves_keep_a_gradient_unless_asked() -> Result<()> {
    let w = leaf(&[3.]);
    let (plain, mut kept) = (&w * 2, &w * 3);
    kept.retain_grad()?;
    (&plain * &kept).backward()?;
    assert!(plain.grad().is_none());
    assert_eq!(grad_of(&kept), [6.]);
    assert_eq!(w.grad_fn_name()?, None);
    assert_eq!(w.exp()?.grad_fn_name()?.as_deref(), Some("ExpBackward0"));

    fails(
        Tensor::new(1)?.with_grad(),
        ErrorKind::Runtime,
        &["floating point"],
    );
    fails(
        Tensor::new(1.)?.backward(),
        ErrorKind::Runtime,
        &["does not require grad"],
    );
    Ok(())
}

#[test]
fn a_gradient_that_is_set_must_fit() -> Result<()> {
    let mut w = leaf(&[3.]);
    w.set_grad(&Tensor::new([10f32])?)?;
    (&w * 2).backward()?;
    fails(
        w.set_grad(&Tensor::ones([2])?),
        ErrorKind::Runtime,
        &["[1]", "[2]"],
    );
    fails(
        w.set_grad(&Tensor::new([1f64])?),
        ErrorKind::Runtime,
        &["float64"],
    );
    let itself = w.shallow_clone();
    fails(w.set_grad(&itself), ErrorKind::Value, &["its own"]);
    assert_eq!(grad_of(&w), [12.]);
    Ok(())
}
