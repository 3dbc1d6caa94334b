//! What outlives a transform: a pullback's saved tensors, and a tensor in a cache.

use std::sync::{Mutex, mpsc};

use sconce::prelude::*;
use sconce::{autograd, func, inference_mode, no_grad};

use crate::assert_fails;

const CHANGED: &str = "modified by an inplace operation";

fn ramp() -> Tensor {
    Tensor::must_new([1f32, 2., 3.])
}

fn pulled(pullback: &func::Pullback) -> Result<Vec<f32>> {
    pullback.call([Tensor::ones([3])?])?[0].to_vec()
}

type Write = fn(&Tensor) -> Result<()>;

const WRITES: [Write; 5] = [
    |it| it.shallow_clone().mul_scalar_(10).map(drop),
    |it| it.detach()?.narrow(0, 1, 2)?.mul_scalar_(10).map(drop),
    |it| it.add_out(it, &mut it.data()?).map(drop),
    |it| inference_mode(|| it.shallow_clone().mul_scalar_(10).map(drop)),
    |it| it.shallow_clone().set_data(&(it * 10)).map(drop),
];

#[test]
fn a_pullback_notices_a_write_to_what_it_needs() -> Result<()> {
    for write in WRITES {
        let x = ramp();
        let (_, pullback) = func::vjp([&x], |x| Ok(vec![x[0].square()?]))?;
        write(&x)?;
        assert_fails(pulled(&pullback), CHANGED);

        let captured = ramp();
        let directly = func::vjp([ramp()], |x| Ok(vec![x[0].mul(&captured)?]))?.1;
        let as_view = func::vjp([ramp()], |x| Ok(vec![x[0].mul(&captured.view([3])?)?]))?.1;
        let unneeded = func::vjp([ramp()], |x| Ok(vec![x[0].add(&captured)?]))?.1;
        write(&captured)?;
        assert_fails(pulled(&directly), CHANGED);
        assert_fails(pulled(&as_view), CHANGED);
        assert_eq!(pulled(&unneeded)?, [1.; 3]);

        let (outputs, pullback) = func::vjp([ramp()], |x| Ok(vec![x[0].exp()?]))?;
        write(&outputs[0])?;
        assert_fails(pulled(&pullback), CHANGED);
    }

    let mut order = Tensor::new([0i64, 0, 1])?;
    let pullback = func::vjp([ramp()], |x| Ok(vec![x[0].i(&order)?]))?.1;
    order.fill_(2)?;
    assert_fails(pulled(&pullback), CHANGED);
    Ok(())
}

#[test]
fn a_pullback_keeps_the_values_of_inference_tensors() -> Result<()> {
    inference_mode(|| {
        let (mut x, mut captured) = (ramp(), ramp());
        let pullback = func::vjp([&x], |x| Ok(vec![x[0].square()?.mul(&captured)?]))?.1;
        x.zero_()?;
        captured.zero_()?;
        assert_eq!(pulled(&pullback)?, [2., 8., 18.]);
        Ok(())
    })
}

#[test]
fn a_write_inside_counts_for_every_alias_and_only_once() -> Result<()> {
    let x = ramp();
    let twice = func::grad([&x, &x], |x| {
        let y = x[0].square()?.sum()?;
        x[1].detach()?.mul_scalar_(10)?;
        Ok(y)
    });
    assert_fails(twice, CHANGED);
    let from_outside = func::grad(&x, |inner| {
        let y = inner.square()?.sum()?;
        std::thread::scope(|scope| scope.spawn(|| WRITES[0](&x)).join().unwrap())?;
        Ok(y)
    });
    assert_fails(from_outside, CHANGED);

    // Each of three graphs saves the result of `exp_`.
    let exp = |x: &Tensor| x.try_clone()?.exp_()?.sum();
    let x = Tensor::zeros([2, 3])?.with_grad()?;
    let second = |x: &[Tensor]| func::grad(x, |x| func::grad(&x[0], exp)?.sum());
    let third = autograd::grad([func::vmap([&x], second)?[0].sum()?], [&x])?;
    assert_eq!(third[0].to_vec::<f32>()?, [1.; 6]);
    Ok(())
}

type Body<'a> = &'a (dyn Fn(&Tensor) -> Result<Tensor> + Sync);

const TRANSFORMS: [fn(Body) -> Result<Tensor>; 4] = [
    |body| Ok(func::vmap([ramp()], |x| Ok(vec![body(&x[0])?]))?.remove(0)),
    |body| func::grad(&ramp(), |x| body(x)?.sum()),
    |body| {
        let mut pair = func::jvp([ramp()], [ramp()], |x| Ok(vec![body(&x[0])?]))?;
        Ok(pair.1.remove(0))
    },
    |body| func::hessian(&ramp(), body),
];

#[test]
fn a_cached_tensor_is_an_error_in_a_later_transform() -> Result<()> {
    for transform in TRANSFORMS {
        let cache = Mutex::new(None);
        let cached = |x: &Tensor| {
            let mut cache = cache.lock().unwrap();
            Ok(cache.get_or_insert_with(|| x * 2).shallow_clone())
        };
        transform(&cached)?;
        assert_fails(transform(&cached), "escaped");
        assert_fails(transform(&|x| cached(x)?.add(x)), "escaped");
        let in_list = |x: &Tensor| Tensor::stack([x, &cached(x)?], 0);
        assert_fails(transform(&in_list), "escaped");
    }

    let mut pullback = None;
    func::vmap([Tensor::ones([2, 3])?], |x| {
        pullback = Some(func::vjp(x, |x| Ok(vec![x[0].square()?]))?.1);
        Ok(Vec::new())
    })?;
    let later = func::vmap([Tensor::ones([2, 3])?], |x| {
        pullback.as_ref().unwrap().call(x)
    });
    assert_fails(later, "escaped");
    Ok(())
}

#[test]
fn a_cached_constant_is_a_constant() -> Result<()> {
    for transform in &TRANSFORMS[1..] {
        let cache = Mutex::new(None);
        let scaled = |x: &Tensor| {
            let mut cache = cache.lock().unwrap();
            x.square()?.mul(cache.get_or_insert_with(|| ramp() * 2))
        };
        assert!(transform(&scaled)?.equal(&transform(&scaled)?)?);
    }
    let mut kept = None;
    func::grad(&ramp(), |x| kept.insert(x * 2).sum())?;
    let detached = func::grad(&ramp(), |x| x.mul(&kept.unwrap().detach()?)?.sum())?;
    assert_eq!(detached.to_vec::<f32>()?, [2., 4., 6.]);

    // A tensor of an inner derivative still varies with the inputs of the outer one.
    let outer = func::grad(&ramp(), |x| {
        let mut product = None;
        func::grad(&ramp(), |y| product.insert(x * y).sum())?;
        product.unwrap().sum()
    })?;
    assert_eq!(outer.to_vec::<f32>()?, [1., 2., 3.]);

    let pullback = no_grad(|| func::vjp([ramp(), ramp()], |x| Ok(vec![x[0].square()?])))?.1;
    let again = func::grad(&ramp(), |it| pullback.call([it])?[0].sum())?;
    assert_eq!(again.to_vec::<f32>()?, [2., 4., 6.]);
    Ok(())
}

#[test]
fn a_tensor_is_an_error_in_a_like_transform_on_another_thread() -> Result<()> {
    for transform in TRANSFORMS {
        let (sender, results) = mpsc::channel();
        transform(&|x| {
            let ours = x * 2;
            let theirs = || sender.send(transform(&|x| x.mul(&ours))).unwrap();
            std::thread::scope(|scope| drop(scope.spawn(theirs)));
            Ok(ours)
        })?;
        assert_fails(results.recv().unwrap(), "another");
    }
    Ok(())
}

#[test]
fn chunks_get_the_same_numbers_from_any_generator() -> Result<()> {
    let [own, twin] = [7, 7].map(|seed| sconce::Generator::seeded(seed).unwrap());
    let draw = |generator| Tensor::rand_with([4], |o| o.generator(generator));
    let drawn = func::vmap_with(
        [Tensor::zeros([5])?],
        |_| {
            std::thread::spawn(|| Tensor::must_rand([9]))
                .join()
                .unwrap();
            Ok(vec![draw(&own)?, Tensor::rand([4])?])
        },
        |o| o.randomness(func::Randomness::Same).chunk_size(2),
    )?;
    assert!(drawn[0].equal(&draw(&twin)?.expand([5, 4])?)?);
    assert!(drawn[1].equal(&drawn[1].i(0)?.expand([5, 4])?)?);
    assert!(draw(&own)?.equal(&draw(&twin)?)?);
    Ok(())
}
