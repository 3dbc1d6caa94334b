//! Optimizers, schedulers, the gradient scaler and data loading, against PyTorch.

mod averages;
mod cases;
mod data;
mod depth;
mod failures;
mod kinds;
mod lbfgs;
mod optimizers;
mod resuming;
mod samplers;
mod schedules;
mod support;
mod trajectories;
