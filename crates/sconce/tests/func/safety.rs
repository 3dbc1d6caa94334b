//! Careless uses give a value or an error, and leave the thread as it was. They need no Python.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use sconce::autograd::{BackwardContext, ForwardContext, Function};
use sconce::prelude::*;
use sconce::{Error, func, nn};

use crate::assert_fails;

fn ramp() -> Tensor {
    Tensor::must_new([1f32, 2., 3.])
}

fn assert_untransformed() {
    let x = ramp().must_with_grad();
    x.must_square().must_sum().must_backward();
    assert_eq!(x.grad().unwrap().must_to_vec::<f32>(), [2., 4., 6.]);
    assert!(x.must_sin().storage().is_ok());
}

/// Runs `body` under each transform.
fn under_each(
    body: &dyn Fn(&Tensor) -> Result<Tensor>,
) -> [Box<dyn Fn() -> Result<Tensor> + '_>; 4] {
    let list = move |x: &[Tensor]| Ok(vec![body(&x[0])?]);
    [
        Box::new(move || Ok(func::vmap([ramp()], list)?.remove(0))),
        Box::new(move || func::grad(&ramp(), |x| body(x)?.sum())),
        Box::new(move || Ok(func::jvp([ramp()], [ramp()], list)?.1.remove(0))),
        Box::new(move || func::hessian(&ramp(), body)),
    ]
}

struct Identity;

impl Function for Identity {
    fn forward(&mut self, _: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
        Ok(x.to_vec())
    }

    fn backward(&self, _: &BackwardContext, grad: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(grad[0].clone())])
    }
}

#[test]
fn every_way_out_leaves_the_thread_as_it_was() {
    type Body<'a> = &'a dyn Fn(&Tensor) -> Result<Tensor>;
    let failing: [(Body, &str); 3] = [
        (&|_| Err(Error::other("mine")), "mine"),
        (&|x| Ok(Identity.apply([x])?.remove(0)), "custom `Function`"),
        (
            &|x| x.sum()?.backward().and(x.sin()),
            "`backward` cannot run",
        ),
    ];
    for (body, words) in failing {
        under_each(body)
            .iter()
            .for_each(|run| assert_fails(run(), words));
        assert_untransformed();
    }
    for run in under_each(&|_| resume_unwind(Box::new(()))) {
        assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
        assert_untransformed();
    }
    for run in under_each(&|x| {
        x.sin()
            .inspect(|_| std::mem::forget(sconce::inference_mode_guard()))
    }) {
        drop(run());
        assert_untransformed();
    }
}

#[test]
fn values_can_be_read_unless_they_are_batched() -> Result<()> {
    let grad = func::grad(&ramp(), |x| {
        assert_eq!((x * 2).to_vec::<f32>()?, [2., 4., 6.]);
        assert_eq!(x.t()?.sum()?.item::<f32>()?, 6.);
        assert!(x.to_string().starts_with("tensor([1., 2., 3.]"));
        assert!(
            x.storage().is_err() && x.detach()?.to_dlpack(sconce::DlPackAbi::Versioned).is_err()
        );
        let large = Tensor::from_slice(&vec![1f32; 1 << 19])?;
        assert_eq!(large.to_vec::<f32>()?.len(), 1 << 19);
        Tensor::new([1f32, 1., 1.])?.mul_(x)?.sum()
    })?;
    assert_eq!(grad.to_vec::<f32>()?, [1.; 3]);
    func::vmap([Tensor::ones([1, 1])?], |x| {
        assert_fails(x[0].to_vec::<f32>(), "whole batch");
        assert_fails(x[0].item::<f32>(), "whole batch");
        assert!(
            x[0].item_scalar().is_err()
                && x[0].data_ptr().is_err()
                && x[0].to_dlpack(sconce::DlPackAbi::Versioned).is_err()
        );
        assert!(sconce::save(&x[0], tempfile::tempdir()?.path().join("x.pt")).is_err());
        assert!(x[0].to_string().contains("float32"));
        Ok(Vec::new())
    })?;
    Ok(())
}

#[test]
fn an_escaped_tensor_is_a_value_or_an_error() -> Result<()> {
    let (mut tracked, mut batched) = (None, None);
    func::grad(&ramp(), |x| tracked.insert(x * 2).sum())?;
    let tracked = tracked.unwrap();
    assert_eq!(
        (tracked.to_vec::<f32>()?, (&tracked + 1).to_vec::<f32>()?),
        (vec![2., 4., 6.], vec![3., 5., 7.])
    );
    assert_eq!(
        func::grad(&tracked, |x| x.square()?.sum())?.to_vec::<f32>()?,
        [4., 8., 12.]
    );

    func::vmap([Tensor::ones([3, 2])?], |x| {
        Ok(vec![batched.insert(&x[0] * 2).sin()?])
    })?;
    let batched = batched.unwrap();
    assert_fails(batched.sin(), "escaped");
    assert_fails(func::grad(&batched, Tensor::sum), "escaped");
    assert_fails(func::vmap([&batched], |x| Ok(x.to_vec())), "escaped");
    assert_fails(
        func::vmap([Tensor::ones([5])?], |_| Ok(vec![batched.sin()?])),
        "escaped",
    );

    for run in under_each(&|x| std::thread::scope(|scope| scope.spawn(|| x.sin()).join().unwrap()))
    {
        assert!(run().is_err());
    }
    assert_untransformed();
    Ok(())
}

#[test]
fn the_callers_modes_and_other_threads_change_no_derivative() -> Result<()> {
    let squares = || under_each(&|x| x.square()).map(|run| run().unwrap().must_to_vec::<f32>());
    let expected = [&[1., 4., 9.][..], &[2., 4., 6.], &[2., 8., 18.]];
    for found in [
        squares(),
        sconce::no_grad(squares),
        sconce::inference_mode(squares),
    ] {
        assert_eq!(found[..3], expected);
        assert_eq!(found[3].iter().sum::<f32>(), 6.);
    }
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| (0..50).for_each(|_| assert_eq!(squares()[..3], expected)));
        }
    });
    Ok(())
}

#[test]
fn each_sample_can_have_random_numbers_of_its_own() -> Result<()> {
    let like = Tensor::zeros([8])?;
    for (randomness, are_equal) in [
        (func::Randomness::Same, true),
        (func::Randomness::Different, false),
    ] {
        let draw = |x: &[Tensor]| {
            Ok(vec![
                like.rand_like()?,
                x[0].randn_like()?,
                like.randint_like(999)?,
                x[0].randint_like_low(5, 999)?,
            ])
        };
        for drawn in func::vmap_with([Tensor::zeros([2, 8])?], draw, |o| o.randomness(randomness))?
        {
            assert_eq!(drawn.i(0)?.equal(&drawn.i(1)?)?, are_equal);
        }
    }
    Ok(())
}

#[test]
fn checks_see_through_a_transform() -> Result<()> {
    let (numbers, divisors) = (Tensor::new([4, i64::MIN])?, Tensor::new([2i64, -1])?);
    let truncated = |x: &[Tensor]| {
        Ok(vec![x[0].div_with(&x[1], |o| {
            o.rounding_mode(sconce::RoundingMode::Trunc)
        })?])
    };
    assert_fails(func::vmap([&numbers, &divisors], truncated), "overflow");
    assert_eq!(
        func::vmap([&divisors, &divisors], truncated)?[0].to_vec::<i64>()?,
        [1, 1]
    );
    Ok(())
}

#[test]
fn bad_arguments_name_the_cause() -> Result<()> {
    let same = |x: &[Tensor]| Ok(x.to_vec());
    assert_fails(func::vmap([ramp(), Tensor::ones([2])?], same), "[3, 2]");
    assert_fails(func::vmap([Tensor::ones([])?], same), "no dimension 0");
    assert_fails(
        func::vmap_with([ramp()], same, |o| o.out_dims(1)),
        "no dimension 1",
    );
    assert_fails(
        func::vmap_with([ramp()], same, |o| o.chunk_size(0)),
        "`chunk_size`",
    );
    assert_fails(
        func::vmap([ramp()], |x| Ok(vec![x[0].rand_like()?])),
        "randomness",
    );
    assert_fails(func::grad(&ramp(), Tensor::sin), "single number");
    assert_fails(func::grad(&Tensor::arange(2)?, Tensor::sum), "int64");
    assert_fails(func::jvp([ramp()], [Tensor::ones([2])?], same), "tangents");
    assert_fails(
        func::vjp([ramp()], same)?.1.call([Tensor::ones([2])?]),
        "cotangents",
    );

    let layer = nn::PReLU::new()?;
    assert_fails(
        func::with_parameters(&layer, [ramp()]),
        "`weight` has the shape [1]",
    );
    assert_fails(
        func::with_parameters(&Arc::new(layer), [Tensor::ones([1])?]),
        "`Arc`",
    );
    Ok(())
}
