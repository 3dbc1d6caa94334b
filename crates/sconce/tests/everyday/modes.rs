//! `no_grad`, inference mode and autocast.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sconce::prelude::*;
use sconce::{ErrorKind, autocast, enable_grad, inference_mode, no_grad};

use crate::autograd::leaf;
use crate::fails;

/// Whether a product is recorded, whether it is an inference tensor, and its dtype.
fn observed(w: &Tensor) -> (bool, bool, DType) {
    let y = w.must_matmul(w);
    let seen = (y.requires_grad(), y.must_is_inference(), y.dtype());
    let cast = sconce::autocast_dtype(Device::Cpu).unwrap_or(DType::F32);
    assert_eq!(
        seen,
        (
            sconce::is_grad_enabled(),
            sconce::is_inference_mode_enabled(),
            cast
        )
    );
    seen
}

const PLAIN: (bool, bool, DType) = (true, false, DType::F32);

fn matrix() -> Tensor {
    Tensor::must_ones([2, 2]).must_with_grad()
}

#[test]
fn modes_apply_and_nest() -> Result<()> {
    let w = matrix();
    assert_eq!(no_grad(|| observed(&w)), (false, false, DType::F32));
    assert_eq!(no_grad(|| enable_grad(|| observed(&w))), PLAIN);
    assert_eq!(inference_mode(|| observed(&w)), (false, true, DType::F32));
    autocast(Device::Cpu, DType::BF16, || {
        assert_eq!(observed(&w), (true, false, DType::BF16));
        assert_eq!(
            sconce::no_autocast(Device::Cpu, || Ok(observed(&w)))?,
            PLAIN
        );
        assert_eq!(
            autocast(Device::Cpu, DType::F16, || Ok(observed(&w)))?.2,
            DType::F16
        );
        assert_eq!(observed(&w).2, DType::BF16);
        Ok(())
    })?;
    assert_eq!(observed(&w), PLAIN);
    Ok(())
}

#[test]
fn the_earlier_mode_is_back_after_a_panic_or_an_early_return() {
    type Work<'a> = &'a dyn Fn() -> Result<()>;
    let modes: [fn(Work) -> Result<()>; 6] = [
        |work| no_grad(work),
        |work| inference_mode(work),
        |work| autocast(Device::Cpu, DType::BF16, work),
        |work| (sconce::no_grad_guard(), work()).1,
        |work| (sconce::inference_mode_guard(), work()).1,
        |work| (sconce::autocast_guard(Device::Cpu, DType::BF16)?, work()).1,
    ];
    let w = matrix();
    for mode in modes {
        let failing = || {
            assert_ne!(observed(&w), PLAIN);
            w.select(0, 9).map(drop)
        };
        fails(mode(&failing), ErrorKind::Index, &[]);
        assert_eq!(observed(&w), PLAIN);
        assert!(catch_unwind(AssertUnwindSafe(|| mode(&|| panic!("inside")))).is_err());
        assert_eq!(observed(&w), PLAIN);
    }
}

#[test]
fn guards_dropped_out_of_order_or_leaked_leave_no_mode_behind() -> Result<()> {
    let w = matrix();
    let outer = sconce::autocast_guard(Device::Cpu, DType::BF16)?;
    let inner = sconce::inference_mode_guard();
    drop(outer);
    assert!(sconce::is_inference_mode_enabled());
    drop(inner);
    assert_eq!(observed(&w), PLAIN);

    no_grad(|| std::mem::forget(sconce::inference_mode_guard()));
    assert_eq!(observed(&w), PLAIN);
    let escaped = no_grad(sconce::enable_grad_guard);
    let _later = sconce::no_grad_guard();
    drop(escaped);
    assert!(!observed(&w).0);
    Ok(())
}

#[test]
fn modes_belong_to_a_thread() {
    let w = matrix();
    let elsewhere = no_grad(|| std::thread::scope(|scope| scope.spawn(|| observed(&w)).join()));
    assert_eq!(elsewhere.unwrap(), PLAIN);
}

#[test]
fn autocast_forgets_its_casts_of_weights() -> Result<()> {
    let mut w = leaf(&[2.]).view([1, 1])?.detach()?.with_grad()?;
    let square = |w: &Tensor| {
        autocast(Device::Cpu, DType::BF16, || {
            w.matmul(w)?.to(DType::F32)?.item::<f32>()
        })
    };
    assert_eq!(square(&w)?, 4.);
    no_grad(|| w += 1);
    assert_eq!(square(&w)?, 9.);
    Ok(())
}

#[test]
fn autocast_is_for_one_type_of_device() -> Result<()> {
    autocast(Device::Cuda(0), DType::F16, || {
        assert_eq!(
            sconce::autocast_dtype(Device::CurrentCuda),
            Some(DType::F16)
        );
        assert_eq!(observed(&matrix()), PLAIN);
        Ok(())
    })?;
    assert_eq!(sconce::autocast_dtype(Device::CurrentCuda), None);
    fails(
        sconce::autocast_guard(Device::Cpu, DType::F64),
        ErrorKind::Value,
        &["float64"],
    );
    fails(
        sconce::autocast_guard(Device::Meta, DType::F16),
        ErrorKind::Runtime,
        &["autocast"],
    );
    Ok(())
}
