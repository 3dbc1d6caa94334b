//! Optimizers, schedulers, the gradient scaler and data loading, against PyTorch.

mod cases;
mod data;
mod failures;
mod optimizers;
mod resuming;
mod support;
mod trajectories;
