//! Optimizers, schedulers, the gradient scaler and data loading, against PyTorch.

mod cases;
mod data;
mod optimizers;
mod support;
mod trajectories;
