//! Activation checkpointing. It seeds the global generator, so the tests take turns.

use std::sync::Mutex;

use sconce::autograd::{self, checkpoint_scope};
use sconce::nn;
use sconce::prelude::*;

static TURN: Mutex<()> = Mutex::new(());

/// All that a step leaves: gradients, running statistics, and the next random number.
fn step(depth: usize, second_order: bool) -> Result<Vec<Tensor>> {
    sconce::manual_seed(0)?;
    let block = nn::Sequential::new()
        .append(nn::Linear::new(4, 4)?)
        .append(nn::BatchNorm1d::new(4)?)
        .append(nn::Dropout::new()?)
        .append(nn::Tanh::new()?);
    block.parameters()[0].register_hook(|grad| Ok(Some(grad * 3)))?;
    let (x, block) = (Tensor::randn([6, 4])?.with_grad()?, &block);
    checkpoint_scope(|scope| {
        let once =
            move |x: &[Tensor]| scope.checkpoint(x, block.parameters(), |x| block.forward(&x[0]));
        let mut y = x.sin()?;
        for _ in 0..3 {
            y = match depth {
                0 => block.forward(&y)?,
                1 => once(&[y])?,
                _ => scope.checkpoint([&y], block.parameters(), once)?,
            };
        }
        let mut loss = y.square()?.sum()?;
        if second_order {
            loss = autograd::grad_with([&loss], [&x], |o| o.create_graph(true))?[0]
                .square()?
                .sum()?;
        }
        loss.backward()
    })?;
    let grads = block
        .parameters()
        .into_iter()
        .chain([x])
        .map(|it| it.grad().unwrap());
    Ok(grads
        .chain(block.buffers())
        .chain([Tensor::rand([])?])
        .collect())
}

#[test]
fn a_step_is_the_same_with_it() -> Result<()> {
    let _turn = TURN.lock();
    for second_order in [false, true] {
        for depth in [1, 2] {
            for (n, (found, wanted)) in step(depth, second_order)?
                .iter()
                .zip(step(0, second_order)?)
                .enumerate()
            {
                assert!(
                    found.allclose_with(&wanted, |o| o.rtol(1e-3).atol(1e-4))?,
                    "{depth}, {second_order}, {n}: {found} is not {wanted}"
                );
            }
        }
    }
    Ok(())
}

#[test]
fn the_activations_are_not_kept() -> Result<()> {
    let _turn = TURN.lock();
    let x = Tensor::ones([1000])?.with_grad()?;
    let live = || sconce::memory::stats().unwrap().live_bytes;
    checkpoint_scope(|scope| {
        let before = live();
        let y = scope.checkpoint([&x], Vec::<Tensor>::new(), |x| {
            (0..50).try_fold(x[0].sin()?, |x, _| x.sin())
        })?;
        assert!(live() - before < 3 * 4000, "{}", live() - before);
        y.sum()?.backward()
    })
}

#[test]
fn what_would_give_wrong_gradients_is_an_error() -> Result<()> {
    let _turn = TURN.lock();
    let (x, w) = (Tensor::ones([2])?, Tensor::ones([2])?.with_grad()?);
    let (doubled, none) = (&w * 2, Vec::<Tensor>::new());
    let message = |result: Result<Tensor>| result.unwrap_err().to_string();
    let late = checkpoint_scope(|scope| {
        assert!(message(scope.checkpoint([&x], &none, |x| x[0].mul(&w))).contains("not among"));
        assert!(
            message(scope.checkpoint([&x], [&w], |x| x[0].mul(&doubled))).contains("not among")
        );
        assert!(
            message(scope.checkpoint([&x], [&w], |x| x[0].shallow_clone().mul_scalar_(1)?.mul(&w)))
                .contains("in place")
        );

        // `doubled` comes from `w`, and its gradient must get there once.
        let y = scope.checkpoint([&x], [&w, &doubled, &w], |_| w.mul(&doubled))?;
        assert_eq!(
            autograd::grad([y.sum()?], [&w])?[0].to_vec::<f32>()?,
            [4., 4.]
        );
        scope.checkpoint([&w], &none, |x| Ok(x[0].shallow_clone()))
    })?;
    assert!(
        late.sum()?
            .backward()
            .unwrap_err()
            .to_string()
            .contains("scope has ended")
    );
    Ok(())
}
