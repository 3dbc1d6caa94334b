//! Learning-rate schedulers. They borrow the optimizer for each call and do not hold it.
//!
//! ```
//! # use sconce_core::Tensor;
//! # use sconce_nn::optim::SGD;
//! # use sconce_nn as sconce;
//! use sconce::optim::lr_scheduler::{ExponentialLR, LRScheduler};
//!
//! # let w = Tensor::ones([1])?.with_grad()?;
//! let mut sgd = SGD::new_with([&w], |o| o.lr(1.))?;
//! let mut decay = ExponentialLR::new(&mut sgd, 0.5)?;
//! for _epoch in 0..3 {
//!     decay.step(&mut sgd)?;
//! }
//! assert_eq!(decay.last_lr(), [0.125]);
//! # Ok::<(), sconce_core::Error>(())
//! ```
//!
//! Most change the rate that they find, so several can drive one optimizer. [`LambdaLR`],
//! [`OneCycleLR`], [`CyclicLR`] and [`CosineAnnealingWarmRestarts`] replace it. To run one after
//! another, use [`SequentialLR`].
//!
//! A group that is added later joins a scheduler at its current epoch, with its own rate as the base.
//! That is an error for a scheduler that takes rates [`PerGroup`].

#[macro_use]
mod schedule;

mod anneal;
mod closures;
mod composed;
mod curves;
mod cyclic;
mod one_cycle;
mod plateau;
mod restarts;
mod steps;
mod swa;

use sconce_core::Result;
use sconce_io::Value;

pub use anneal::{Anneal, PerGroup};
pub use closures::{LambdaLR, MultiplicativeLR};
pub use composed::{ChainedScheduler, SequentialLR};
pub use curves::{
    CosineAnnealingLR, CosineAnnealingLROptions, ExponentialLR, LinearLR, LinearLROptions,
    PolynomialLR, PolynomialLROptions,
};
pub use cyclic::{CyclicLR, CyclicLROptions, CyclicMode, ScaleMode};
pub use one_cycle::{OneCycleLR, OneCycleLROptions};
pub use plateau::{PlateauMode, ReduceLROnPlateau, ReduceLROnPlateauOptions, ThresholdMode};
pub use restarts::{CosineAnnealingWarmRestarts, CosineAnnealingWarmRestartsOptions};
pub use steps::{ConstantLR, ConstantLROptions, MultiStepLR, StepLR, StepLROptions};
pub use swa::{SWALR, SWALROptions};

use super::Optimizer;

/// Changes an optimizer's learning rates as training goes on.
pub trait LRScheduler {
    /// Counts one epoch, or whatever unit you call it in, and sets each group's next rate.
    fn step(&mut self, optimizer: &mut dyn Optimizer) -> Result<()>;

    /// The rates that it last set, one for each group.
    #[doc(alias = "get_last_lr")]
    fn last_lr(&self) -> &[f64];

    /// The number of steps so far.
    fn last_epoch(&self) -> usize;

    /// The settings and the position, in the layout of PyTorch's `state_dict()`. Closures are left out.
    fn state_dict(&self) -> Value;

    /// Takes up what [`state_dict`](Self::state_dict) or PyTorch saved. After an error nothing has
    /// changed.
    ///
    /// It restores the optimizer's rates too. Making the scheduler, loading this and loading the
    /// optimizer's state give the same rates in any order.
    fn load_state_dict(&mut self, state: &Value) -> Result<()>;
}
