//! Every distribution against PyTorch, and the places where sconce does better than PyTorch.

mod cases;
mod composing;
mod extremes;
mod harness;
mod refusals;

use std::sync::{Mutex, MutexGuard, PoisonError};

use sconce_core::{Result, Tensor, manual_seed};
use sconce_distributions::{Distribution, Normal, kl_divergence};

/// Seeds the global generator, and keeps it from the other tests.
fn seeded() -> MutexGuard<'static, ()> {
    static GENERATOR: Mutex<()> = Mutex::new(());
    let guard = GENERATOR.lock().unwrap_or_else(PoisonError::into_inner);
    manual_seed(0).unwrap();
    guard
}

fn t<const N: usize>(elements: [f32; N]) -> Tensor {
    Tensor::from_slice(&elements).unwrap()
}

#[test]
fn distributions_match_pytorch() -> Result<()> {
    let _generator = seeded();
    harness::compare(cases::ALL)
}

#[test]
fn a_posterior_meets_its_prior() -> Result<()> {
    let _generator = seeded();
    let (zero, one) = (Tensor::zeros([2])?, Tensor::ones([2])?);
    let (q, p) = (Normal::new(&one, &one)?, Normal::new(&zero, &one)?);
    assert_eq!(q.log_prob(&q.rsample()?)?.shape(), [2]);
    assert_eq!(kl_divergence(&q, &p)?.sum()?.item::<f64>()?, 1.);
    Ok(())
}
