//! Each transform, alone and nested, against `torch.func`.

use sconce::func::{self, Randomness};
use sconce::prelude::*;
use sconce::{autograd, nn};

fn mixed(x: &[Tensor]) -> Result<Tensor> {
    (&x[0] * &x[1]).tanh()?.matmul(&x[1])
}

fn cases() -> Result<Vec<Vec<Tensor>>> {
    let (a, b) = (
        Tensor::arange(6.)?.view([2, 3])?.cos()?,
        Tensor::arange(3.)?.sin()? + 2,
    );
    let labels = Tensor::new([2i64, 0])?;
    sconce::manual_seed(0)?;
    let (first, mut last) = (nn::Linear::new(3, 3)?, nn::Linear::new(3, 3)?);
    last.weight = first.weight.tied();
    let net = nn::Sequential::new()
        .append(first)
        .append(nn::LayerNorm::new([3])?)
        .append(last);

    let of_b = |b: &Tensor| mixed(&[a.shallow_clone(), b.shallow_clone()]);
    let noisy = |randomness, size| {
        sconce::manual_seed(0)?;
        func::vmap_with(
            [&b],
            |x| Ok(vec![&x[0] + Tensor::rand([2])?]),
            |o| o.randomness(randomness).chunk_size(size),
        )
    };
    let noise = [Randomness::Same, Randomness::Different].map(|it| [noisy(it, 3), noisy(it, 2)]);
    let (value, pullback) = func::vjp([&a, &b], |x| Ok(vec![mixed(x)?]))?;
    let pulled = [pullback.call(&value)?, pullback.call([&value[0] * 2])?];
    let (values, slopes) = func::jvp([&a, &b], [&a * 2, &b * 3], |x| Ok(vec![mixed(x)?]))?;
    let second = func::grad_and_value(&b, |b| func::grad(b, |b| of_b(b)?.sum())?.square()?.sum())?;
    Ok(vec![
        func::vmap_with(
            [&a, &b],
            |x| Ok(vec![&x[0] * &x[1], b.new_ones([2])?]),
            |o| o.in_dims([-1, 0]).out_dims([1, 0]).chunk_size(2),
        )?,
        func::vmap([&a], |row| func::vmap([&b], |x| Ok(vec![&row[0] * &x[0]])))?,
        noise
            .into_iter()
            .flatten()
            .flat_map(Result::unwrap)
            .collect(),
        func::grad([&a, &b, &b], |x| mixed(x)?.sum())?,
        vec![second.0, second.1],
        value
            .into_iter()
            .chain(pulled.into_iter().flatten())
            .collect(),
        values.into_iter().chain(slopes).collect(),
        func::jacrev_with([&a, &b], mixed, |o| o.chunk_size(1))?,
        func::jacfwd([&a, &b], mixed)?,
        vec![func::hessian(&b, of_b)?],
        vec![func::jacfwd(&b, |b| func::jacfwd(b, of_b))?],
        vec![func::hessian(&a, |a| {
            net.forward(a)?.cross_entropy_loss(&labels)
        })?],
        func::vmap([&a, &labels], |sample| {
            func::grad(net.parameters(), |it| {
                func::with_parameters(&net, it)?
                    .forward(&sample[0])?
                    .cross_entropy_loss(&sample[1])
            })
        })?,
        autograd::grad(
            [func::jacrev(&b, |b| net.forward(b))?.square()?.sum()?],
            &net.parameters()[..1],
        )?,
    ])
}

#[test]
fn they_equal_torch_func() -> Result<()> {
    let file = tempfile::NamedTempFile::with_prefix("func")?;
    assert!(
        sconce_test::script("crates/sconce/tests/func/oracle.py")
            .arg(file.path())
            .status()?
            .success()
    );
    let (expected, found) = (sconce::load(file.path())?, cases()?);
    assert_eq!(found.len(), expected.as_slice().unwrap().len());
    for (n, case) in found.iter().enumerate() {
        assert_eq!(
            case.len(),
            expected[n].as_slice().unwrap().len(),
            "case {n}"
        );
        for (m, found) in case.iter().enumerate() {
            let wanted = Tensor::try_from(&expected[n][m])?;
            assert!(
                found.shape() == wanted.shape()
                    && found.allclose_with(&wanted, |o| o.rtol(1e-4).atol(1e-5))?,
                "case {n}: {found} is not {wanted}"
            );
        }
    }
    Ok(())
}
