//! Automatic differentiation beyond [`Tensor::backward`](crate::Tensor::backward): gradients as
//! values, functions with a derivative of your own, activation checkpointing, and anomaly detection.

pub(crate) mod callback;
mod checkpoint;
mod function;
mod hook;
pub(crate) mod passes;
pub(crate) mod remembered;
mod sample;
mod tensor;

pub use checkpoint::{CheckpointScope, checkpoint_scope};
pub use function::{BackwardContext, ForwardContext, Function};
pub use hook::HookHandle;
pub use passes::{BackwardOptions, GradOptions, grad, grad_with};
use sconce_sys::functions;

use crate::modes::{Mode, ModeGuard};

/// Runs `work` so that a backward pass fails, naming the operator, as soon as a gradient has a NaN.
///
/// It is slow, and unlike the other modes it holds for every thread of the process.
pub fn detect_anomaly<T>(work: impl FnOnce() -> T) -> T {
    detect_anomaly_guard().around(work)
}

/// [`detect_anomaly`] until the guard is dropped.
pub fn detect_anomaly_guard() -> ModeGuard {
    ModeGuard::enter(Mode::Anomaly)
}

/// Whether any thread is in [`detect_anomaly`].
pub fn is_anomaly_enabled() -> bool {
    // SAFETY: it takes no arguments.
    (functions::mode_is_anomaly.get()).is_ok_and(|query| unsafe { query() })
}
