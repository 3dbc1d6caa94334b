//! Autocast's copies of weights. They are counted in the process's memory, so the tests run one at a time.

use std::sync::Mutex;

use sconce::autograd::{self, BackwardContext, ForwardContext, Function, checkpoint_scope};
use sconce::prelude::*;
use sconce::{ModeGuard, autocast, inference_mode, no_autocast, no_grad, optim};

static SERIAL: Mutex<()> = Mutex::new(());

const WIDTH: i64 = 256;
/// The bytes of one cast weight.
const COPY: f64 = (WIDTH * WIDTH * 2) as f64;

fn bfloat16() -> Result<ModeGuard> {
    sconce::autocast_guard(Device::Cpu, DType::BF16)
}

/// Tells how many copies' worth of memory has been added since this call.
fn counter() -> impl Fn() -> i64 + Copy {
    let live = || sconce::memory::stats().unwrap().live_bytes as f64;
    let before = live();
    move || ((live() - before) / COPY).round() as i64
}

fn fifty_products(weight: &Tensor) -> Result<Tensor> {
    let x = Tensor::ones([1, WIDTH])?.with_grad()?;
    (0..50).try_fold(x, |x, _| x.mm(weight))
}

fn scalar(value: f32) -> Result<Tensor> {
    Tensor::new([[value]])?.with_grad()
}

/// The weight as autocast sees it.
fn seen(weight: &Tensor) -> Result<f32> {
    let product = Tensor::ones([1, 1])?.mm(weight)?;
    assert_eq!(Some(product.dtype()), sconce::autocast_dtype(Device::Cpu));
    let is_recorded = weight.requires_grad() && sconce::is_grad_enabled();
    assert_eq!(product.requires_grad(), is_recorded);
    product.to(DType::F32)?.item()
}

#[test]
fn a_weight_is_cast_once_and_the_copy_ends_with_the_outermost_autocast() -> Result<()> {
    let _serial = SERIAL.lock();
    let weight = Tensor::eye(WIDTH)?.with_grad()?;
    let copies = counter();
    let outer = bfloat16()?;
    let first = fifty_products(&weight)?;
    let second = autocast(Device::Cpu, DType::BF16, || fifty_products(&weight))?;
    assert_eq!(copies(), 1);
    drop((first, second));
    assert_eq!(copies(), 1);
    drop(outer);
    assert_eq!(copies(), 0);
    Ok(())
}

#[test]
fn dropped_weights_do_not_pile_up() -> Result<()> {
    let _serial = SERIAL.lock();
    let (copies, _guard) = (counter(), bfloat16()?);
    for _ in 0..40 {
        Tensor::ones([1, WIDTH])?.mm(&Tensor::eye(WIDTH)?.with_grad()?)?;
    }
    // The last weight itself, and its copy.
    assert_eq!(copies(), 3);
    Ok(())
}

#[test]
fn every_change_of_a_weight_shows() -> Result<()> {
    let _serial = SERIAL.lock();
    let changes: [fn(&mut Tensor) -> Result<()>; 8] = [
        |w| no_grad(|| w.add_scalar_(1).map(drop)),
        |w| w.detach()?.view([1])?.add_scalar_(1).map(drop),
        |w| w.data()?.add_scalar_(1).map(drop),
        |w| inference_mode(|| w.detach()?.add_scalar_(1).map(drop)),
        |w| {
            w.detach()?
                .add_out(&Tensor::ones([])?, &mut w.detach()?)
                .map(drop)
        },
        |w| w.set_data(&(w.detach()? + 1)).map(drop),
        |w| {
            let next = w.item::<f32>()? + 1.;
            w.set_data(&Tensor::zeros([1, 1])?)?;
            w.set_data(&Tensor::new([[next]])?).map(drop)
        },
        |w| {
            w.neg()?.sum()?.backward()?;
            let mut sgd = optim::SGD::new_with([&*w], |o| o.lr(1.))?;
            sgd.step()?;
            sgd.zero_grad()
        },
    ];
    let _guard = bfloat16()?;
    for (n, change) in changes.into_iter().enumerate() {
        let mut weight = scalar(1.)?;
        for wanted in [1., 2., 3.] {
            assert_eq!(seen(&weight)?, wanted, "change {n}");
            change(&mut weight)?;
        }
    }
    let mut weight = scalar(1.)?;
    seen(&weight)?;
    std::thread::scope(|scope| scope.spawn(|| changes[0](&mut weight)).join().unwrap())?;
    assert_eq!(seen(&weight)?, 2.);
    Ok(())
}

#[test]
fn a_copy_serves_only_its_own_modes() -> Result<()> {
    let _serial = SERIAL.lock();
    // float16 holds it, and bfloat16 does not.
    let (mut weight, _guard) = (scalar(257.)?, bfloat16()?);
    for _ in 0..2 {
        assert_eq!(inference_mode(|| seen(&weight))?, 256.);
        assert_eq!(no_grad(|| seen(&weight))?, 256.);
        assert_eq!(seen(&weight)?, 256.);
        assert_eq!(autocast(Device::Cpu, DType::F16, || seen(&weight))?, 257.);
        for requires_grad in [false, true] {
            weight.requires_grad_with_(|o| o.requires_grad(requires_grad))?;
            assert_eq!(seen(&weight)?, 256.);
        }
    }
    Ok(())
}

#[test]
fn the_programs_own_casts_are_new_tensors() -> Result<()> {
    let _serial = SERIAL.lock();
    let (weight, _guard) = (scalar(1.)?, bfloat16()?);
    let shared = weight.shallow_clone();
    let are_apart = move || {
        let [mut a, b] = [shared.to(DType::BF16)?, shared.to(DType::BF16)?];
        assert_eq!((a.zero_()?.sum()? + b).to(DType::F32)?.item::<f32>()?, 1.);
        Ok(())
    };
    seen(&weight)?;
    are_apart()?;
    no_autocast(Device::Cpu, &are_apart)?;
    let mut other = scalar(1.)?;
    other.register_hook(move |_| are_apart().map(|()| None))?;
    other.sin()?.backward()
}

#[test]
fn many_backward_passes_go_through_one_copy() -> Result<()> {
    let _serial = SERIAL.lock();
    let (weight, _guard) = (scalar(3.)?, bfloat16()?);
    for wanted in [6., 12., 18.] {
        weight.mm(&weight)?.backward()?;
        assert_eq!(weight.grad().unwrap().item::<f32>()?, wanted);
    }
    Ok(())
}

#[test]
fn reruns_and_custom_functions_cast_once_too() -> Result<()> {
    struct Repeats(Tensor);

    impl Function for Repeats {
        fn forward(&mut self, _: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
            Ok(x.to_vec())
        }

        fn backward(&self, _: &BackwardContext, grad: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
            let copies = counter();
            let _graph = sconce::enable_grad(|| fifty_products(&self.0))?;
            assert_eq!(copies(), 1);
            Ok(vec![Some(grad[0].clone())])
        }
    }

    let _serial = SERIAL.lock();
    let weight = Tensor::eye(WIDTH)?.with_grad()?;
    let (x, left) = (Tensor::ones([1, WIDTH])?.with_grad()?, counter());
    let block = |x: &[Tensor]| {
        let copies = counter();
        let y = (0..50).try_fold(x[0].shallow_clone(), |x, _| x.mm(&weight))?;
        assert_eq!(copies(), 1);
        Ok(y)
    };
    checkpoint_scope(|scope| {
        let y = autocast(Device::Cpu, DType::BF16, || {
            let y = scope.checkpoint([&x], [&weight], block)?;
            Repeats(weight.shallow_clone()).apply([&y])
        })?;
        autograd::grad([y[0].sum()?], [&x])
    })?;
    assert_eq!(left(), 0);
    Ok(())
}
