//! `Buffer::update` counts each call once, and changes nothing when it fails.

use sconce::nn::Buffer;
use sconce_core::autograd::checkpoint_scope;
use sconce_core::{Result, Tensor};

use crate::{assert_refused, floats};

#[test]
fn threads_lose_no_update() -> Result<()> {
    let count = Buffer::new(Tensor::new(0i64)?);
    let add = || (0..500).try_for_each(|_| count.update(|it| it.add_scalar(1)));
    std::thread::scope(|scope| {
        let threads = [(); 4].map(|()| scope.spawn(add));
        threads.into_iter().try_for_each(|it| it.join().unwrap())
    })?;
    assert_eq!(count.item::<i64>()?, 2000);
    Ok(())
}

#[test]
fn a_checkpoint_updates_once_and_records_no_gradient() -> Result<()> {
    let (sum, x) = (
        Buffer::new(Tensor::zeros([2])?),
        Tensor::ones([2])?.with_grad()?,
    );
    let block = |x: &[Tensor]| {
        sum.update(|sum| sum.add(&x[0]))
            .and_then(|()| x[0].square())
    };
    checkpoint_scope(|scope| {
        scope
            .checkpoint([&x], Vec::<Tensor>::new(), block)?
            .sum()?
            .backward()
    })?;
    assert_eq!(floats(&sum), [1., 1.]);
    assert!(!sum.requires_grad());
    Ok(())
}

#[test]
fn a_refused_update_changes_nothing() -> Result<()> {
    let count = Buffer::new(Tensor::new([1i64, 2])?);
    assert_refused(count.update(Tensor::sum), &["[2]", "[]"]);
    assert_refused(count.update(|it| it.mul_scalar(0.5)), &["int64", "float32"]);
    let nested = |it: &Tensor| count.update(Tensor::neg).and_then(|()| it.neg());
    assert_refused(count.update(nested), &["inside the closure"]);
    let transformed = sconce_func::grad([Tensor::ones([])?], |x| {
        count.update(Tensor::neg).and_then(|()| x[0].sum())
    });
    assert!(transformed.is_err());
    assert_eq!(count.to_vec::<i64>()?, [1, 2]);
    Ok(())
}

#[test]
fn an_update_may_be_a_view_but_may_not_overflow() -> Result<()> {
    let bytes = Buffer::new(Tensor::new([[1u8, 2], [3, 4]])?);
    bytes.update(Tensor::t)?;
    assert_refused(
        bytes.update(|_| Tensor::full([2, 2], 300)),
        &["300", "uint8"],
    );
    assert_eq!(bytes.to_vec::<u8>()?, [1, 3, 2, 4]);
    let half = Buffer::new(Tensor::new(sconce_core::f16::ONE)?);
    assert_refused(half.update(|_| Tensor::new(1e6f32)), &["inf"]);
    Ok(())
}
