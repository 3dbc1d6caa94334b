//! Calls the operators from Rust. libtorch's own operators are the oracle.

use std::sync::Once;

use sconce::prelude::*;
use sconce::{ErrorKind, Generator, Value, func};
use sconce_probe::Probe;
use sconce_probe::probe::{self, Fault};

fn values(values: [f32; 3]) -> Result<Tensor> {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        let early = probe::grow(&Tensor::must_ones([1]));
        refused(early, ErrorKind::Unsupported, "`register`");
        probe::register::<Probe>().unwrap();
    });
    Tensor::new(values)
}

fn leaf() -> Result<Tensor> {
    values([1., -2., 3.])?.with_grad()
}

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert!(error.to_string().contains(words), "{error}");
    assert_eq!(error.kind(), kind, "{error}");
}

#[test]
fn every_form_gives_its_values() -> Result<()> {
    let (mut x, mut out) = (values([1., -2., 3.])?, Tensor::zeros([0])?);
    assert_eq!(probe::scale(&x)?.to_vec::<f32>()?, [2., -4., 6.]);
    probe::scale_out_with(&x, &mut out, |o| o.by(3.))?;
    assert_eq!(out.to_vec::<f32>()?, [3., -6., 9.]);
    let mut others = [x.clone()];
    probe::accumulate(&mut x, &mut others, &out)?;
    probe::scale_(&mut x)?;
    assert_eq!(x.to_vec::<f32>()?, [8., -16., 24.]);
    assert_eq!(others[0].to_vec::<f32>()?, [4., -8., 12.]);
    let (low, high) = probe::halves(&x)?;
    assert_eq!((low.numel(), high.to_vec::<f32>()?), (1, vec![-16., 24.]));
    // SAFETY: its kernel is a safe function.
    let by_name = unsafe { sconce::call("probe::grow", &[Value::from(&x)]) }?;
    assert!(by_name.as_tensor().unwrap().equal(&x.exp()?)?);

    let [first, second] = [7, 7].map(|seed| Generator::seeded(seed).unwrap());
    let noise = probe::noise_with(3, |o| o.generator(&first))?;
    assert!(noise.equal(&Tensor::rand_with([3], |o| o.generator(&second))?)?);
    assert_eq!(
        probe::row_sums(&Tensor::ones([4, 5])?.to(Device::Meta)?)?.shape(),
        [4]
    );
    Ok(())
}

#[test]
fn a_result_shares_nothing_with_an_argument() -> Result<()> {
    let x = leaf()?;
    let (mut same, (mut low, _)) = (probe::shift(&x)?, probe::halves(&x)?);
    same.zero_()?;
    low.zero_()?;
    assert!(x.is_leaf()? && x.to_vec::<f32>()? == [1., -2., 3.]);
    Ok(())
}

#[test]
fn a_gradient_is_right_or_an_error() -> Result<()> {
    let (x, y) = (leaf()?, leaf()?);
    let mut grown = probe::grow(&x)?.mul_scalar(1)?;
    probe::product_(&mut grown, &y)?;
    grown.sum()?.backward()?;
    assert!(x.grad().unwrap().allclose(&x.exp()?.mul(&y)?)?);
    assert!(y.grad().unwrap().allclose(&x.exp()?)?);

    let (x, unused) = (leaf()?, leaf()?);
    probe::shift_with(&x, |o| o.ignored(&unused))?
        .sum()?
        .backward()?;
    assert!(unused.grad().is_none() && x.grad().unwrap().sum()?.item::<f32>()? == 3.);
    let shifted = probe::shift_with(&x, |o| o.by(&unused))?.sum()?;
    refused(
        shifted.backward(),
        ErrorKind::NotImplemented,
        "no gradient for `by`",
    );
    refused(
        probe::leaky(&x, 0.)?.sum()?.backward(),
        ErrorKind::NotImplemented,
        "no gradient for `x`",
    );
    refused(probe::scale_(&mut leaf()?), ErrorKind::Runtime, "a leaf");
    refused(
        probe::scale_out(&x, &mut Tensor::zeros([3])?),
        ErrorKind::Runtime,
        "has no gradient",
    );

    let mut factor = values([1., 1., 1.])?;
    let product = probe::product(&x, &factor)?.sum()?;
    probe::scale_(&mut factor)?;
    refused(
        product.backward(),
        ErrorKind::Runtime,
        "modified by an inplace",
    );
    Ok(())
}

#[test]
fn transforms_and_modes_pass_through() -> Result<()> {
    let rows = Tensor::stack([values([1., -2., 3.])?, values([0., 4., -8.])?], 0)?;
    let leaked = func::vmap([&rows], |x| Ok(vec![probe::leaky(&x[0], 0.25)?]))?;
    assert_eq!(leaked[0].to_vec::<f32>()?, [1., -0.5, 3., 0., 4., -2.]);
    let slopes = func::grad(&rows, |x| probe::grow(x)?.sum())?;
    assert!(slopes.allclose(&rows.exp()?)?);
    let served = sconce::inference_mode(|| {
        let mut x = probe::shift(&rows.neg()?)?;
        probe::scale_(&mut x)?;
        x.sum()?.item::<f32>()
    });
    assert_eq!(served?, 4.);
    Ok(())
}

#[test]
fn a_fault_is_an_error_that_names_it() -> Result<()> {
    use ErrorKind::{Index, Runtime};
    let mut x = values([1., 2., 3.])?;
    for (fault, kind, words) in [
        (
            Fault::Shape,
            Runtime,
            "returned float32 [] on cpu, but its `like` says float32 [3] on cpu",
        ),
        (Fault::Dtype, Runtime, "returned int8 [3]"),
        (
            Fault::Write,
            Runtime,
            "`x` was written during `probe::misbehave`",
        ),
        (
            Fault::Panic,
            Runtime,
            "the kernel of `probe::misbehave` panicked: out of luck",
        ),
        (Fault::Value, ErrorKind::Value, "not today"),
        (Fault::Index, Index, "index 99"),
    ] {
        refused(probe::misbehave(&x, fault), kind, words);
    }
    refused(
        probe::replace(&mut x),
        Runtime,
        "put another tensor in the place of `x`",
    );
    refused(
        probe::spread(&x, [i64::MAX, 1]),
        ErrorKind::Value,
        "overflows",
    );
    refused(
        probe::row_sums(&x.sum()?),
        Runtime,
        "the rule of `probe::row_sums` panicked",
    );
    refused(probe::register::<Probe>(), Runtime, "registered already");
    assert_eq!(probe::misbehave(&x, Fault::Nothing)?.numel(), 3);
    Ok(())
}

#[test]
fn only_its_own_writes_count_against_a_kernel() -> Result<()> {
    let both = values([0.; 3])?.repeat([2, 1000])?;
    let (read, mut written) = (both.select(0, 0)?, both.select(0, 1)?);
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| (0..500).try_for_each(|_| probe::grow(&read).map(drop)));
        while !reader.is_finished() {
            written.zero_()?;
        }
        reader.join().unwrap()
    })?;
    let served = sconce::inference_mode(|| probe::misbehave(&read.neg()?, Fault::Write));
    refused(served, ErrorKind::Runtime, "`x` was written");
    Ok(())
}

#[test]
fn threads_call_them_at_once() -> Result<()> {
    let x = values([1., -2., 3.])?.repeat([40_000])?;
    let expected = x.leaky_relu_with(|o| o.negative_slope(0.5))?;
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                for _ in 0..20 {
                    assert!(probe::must_leaky(&x, 0.5).must_equal(&expected));
                    x.shallow_clone().must_mul_scalar_(1);
                }
            });
        }
    });
    Ok(())
}
