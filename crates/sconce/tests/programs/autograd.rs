//! A backward pass gives the gradient of its forward pass, or an error.

use std::sync::Arc;

use sconce::autograd::{self, BackwardContext, ForwardContext, Function};
use sconce::prelude::*;
use sconce::{DlPackAbi, ErrorKind, GridInterpolation, GridPadding, nn, no_grad, optim};

use crate::{fails, floats, leaf};

const CHANGED: &str = "modified by an inplace operation";

#[test]
fn a_write_through_any_alias_is_noticed() -> Result<()> {
    let aliases: [fn(&Tensor) -> Result<Tensor>; 6] = [
        |x| x.data(),
        |x| Tensor::from_dlpack(x.detach()?.to_dlpack(DlPackAbi::Versioned)?),
        |x| {
            Ok(Tensor::zeros([0])?
                .set_source_(&x.detach()?)?
                .shallow_clone())
        },
        |x| {
            Ok(Tensor::zeros([0])?
                .set_storage_(&x.storage()?)?
                .shallow_clone())
        },
        |x| {
            Ok(Tensor::zeros([0])?
                .set_storage_strided_(&x.storage()?, 0, [1])?
                .shallow_clone())
        },
        |x| {
            let mut alias = Tensor::zeros([0])?;
            alias.set_data(x).map(|()| alias)
        },
    ];
    for alias in aliases {
        let x = leaf(&[3.]);
        let mut alias = alias(&x)?;
        (&x * &x).sum()?.backward()?;
        assert_eq!(floats(&x.grad().unwrap()), [6.]);
        let y = (&x * &x).sum()?;
        alias.fill_(100)?;
        fails(y.backward(), ErrorKind::Runtime, CHANGED);
    }
    Ok(())
}

#[test]
fn new_data_is_noticed() -> Result<()> {
    let mut x = leaf(&[3.]);
    let y = (&x * &x).sum()?;
    x.set_data(&Tensor::new([100f32])?)?;
    fails(y.backward(), ErrorKind::Runtime, CHANGED);

    let mut linear = nn::Linear::new(2, 1)?;
    let input = leaf(&[1., 2.]);
    let y = linear.forward(&input)?.sum()?;
    linear.to(DType::F32)?;
    y.backward_with(|o| o.retain_graph(true))?;
    linear.to(DType::F64)?;
    assert!(y.backward().is_err());
    Ok(())
}

#[test]
fn a_write_that_fails_half_way_is_noticed_and_one_that_is_refused_is_not() -> Result<()> {
    let (x, mut factors) = (leaf(&[1., 1.]), Tensor::new([2f32, 3.])?);
    let y = (&x * &factors).sum()?;
    assert!(factors.add_(&Tensor::ones([3])?).is_err());
    y.backward_with(|o| o.retain_graph(true))?;
    assert_eq!(floats(&x.grad().unwrap()), [2., 3.]);
    assert!(factors.index_fill_(0, &Tensor::new([0i64, 9])?, 7).is_err());
    fails(y.backward(), ErrorKind::Runtime, CHANGED);
    Ok(())
}

#[test]
fn later_statistics_do_not_reach_an_earlier_batch_norm() -> Result<()> {
    let mut norm = nn::BatchNorm1d::new_with(1, |o| o.eps(0.))?;
    norm.eval();
    let x = Tensor::ones([2, 1])?.with_grad()?;
    let y = norm.forward(&x)?.sum()?;
    norm.train();
    no_grad(|| norm.forward(&Tensor::new([[-50f32], [50.]])?))?;
    y.backward()?;
    assert_eq!(floats(&x.grad().unwrap()), [1., 1.]);
    Ok(())
}

#[test]
fn a_gradient_of_zeros_is_an_ordinary_tensor() -> Result<()> {
    let mut x = leaf(&[1., -2.]);
    x.register_hook(|grad| grad.shallow_clone().mul_scalar_(2).map(|_| None))?;
    let y = leaf(&[1., -2.]);
    for x in [&x, &y] {
        x.sgn()?.sum()?.backward()?;
        optim::Adam::new([x])?.step()?;
        nn::utils::clip_grad_norm_([x], 1.)?;
        assert_eq!(floats(x), [1., -2.]);
        assert_eq!(floats(x.grad().unwrap().add_scalar_(1)?), [1., 1.]);
    }
    let mut grad = autograd::grad([y.sgn()?.sum()?], [&y])?.remove(0);
    assert_eq!(floats(grad.add_scalar_(1)?), [1., 1.]);
    Ok(())
}

/// The identity, which keeps its input or its output, and a token that shows whether it lives.
struct Keep {
    keeps_output: bool,
    kept: Option<Tensor>,
    _token: Arc<()>,
}

impl Function for Keep {
    fn forward(&mut self, context: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
        let y = x[0].try_clone()?;
        context.save_for_backward([&x[0], &y]);
        self.kept = Some(if self.keeps_output { &y } else { &x[0] }.shallow_clone());
        Ok(vec![y])
    }

    fn backward(&self, _: &BackwardContext, grad: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(grad[0].shallow_clone())])
    }
}

#[test]
fn a_long_chain_of_functions_is_freed() -> Result<()> {
    for keeps_output in [false, true] {
        let (token, x) = (Arc::new(()), leaf(&[1.]));
        let mut y = x.shallow_clone();
        for _ in 0..100_000 {
            let (kept, _token) = (None, Arc::clone(&token));
            y = Keep {
                keeps_output,
                kept,
                _token,
            }
            .apply([y])?
            .remove(0);
        }
        y.backward_with(|o| o.retain_graph(true))?;
        assert_eq!(floats(&x.grad().unwrap()), [1.]);
        drop(y);
        assert_eq!(Arc::strong_count(&token), 1);
    }
    Ok(())
}

#[test]
fn a_long_chain_of_hooks_is_freed() -> Result<()> {
    let (token, mut last) = (Arc::new(()), leaf(&[1.]));
    for _ in 0..100_000 {
        let held = (
            std::mem::replace(&mut last, leaf(&[1.])),
            Arc::clone(&token),
        );
        last.register_hook(move |_| {
            Ok(Some(held.0.shallow_clone()).filter(|_| Arc::strong_count(&held.1) > 0))
        })?;
    }
    drop(last);
    assert_eq!(Arc::strong_count(&token), 1);
    Ok(())
}

#[test]
fn hooks_run_in_order_however_many_were_removed() -> Result<()> {
    let mut x = leaf(&[1.]);
    x.register_hook(|grad| grad.add_scalar(1).map(Some))?;
    for _ in 0..100 {
        x.register_hook(|grad| grad.zeros_like().map(Some))?
            .remove();
    }
    x.register_hook(|grad| grad.mul_scalar(10).map(Some))?;
    x.sum()?.backward()?;
    assert_eq!(floats(&x.grad().unwrap()), [20.]);
    Ok(())
}

#[test]
fn a_grid_is_refused_only_where_its_backward_pass_would_crash() -> Result<()> {
    let gradient = |position: f32, mode, padding| {
        let image = Tensor::ones([1, 1, 2, 4])?.with_grad()?;
        let grid = Tensor::full([1, 1, 1, 2], position)?;
        image
            .grid_sampler(&grid, mode, padding, false)?
            .sum()?
            .backward()?;
        Ok(floats(&image.grad().unwrap()))
    };
    let (bilinear, last) = (
        GridInterpolation::Bilinear,
        [0., 0., 0., 0., 0., 0., 0., 1.],
    );
    assert_eq!(
        gradient(f32::INFINITY, bilinear, GridPadding::Border)?,
        last
    );
    assert_eq!(
        gradient(
            f32::INFINITY,
            GridInterpolation::Nearest,
            GridPadding::Border
        )?,
        last
    );
    fails(
        gradient(f32::NAN, bilinear, GridPadding::Border),
        ErrorKind::Value,
        "NaN",
    );
    for position in [f32::INFINITY, 3e38] {
        fails(
            gradient(position, bilinear, GridPadding::Reflection),
            ErrorKind::Value,
            "infinite",
        );
    }
    Ok(())
}
