//! Optimizers, learning-rate schedulers and the gradient scaler, with PyTorch's defaults, numbers
//! and saved state.
//!
//! ```
//! # use sconce_core::Tensor;
//! # use sconce_nn::optim::{self, Optimizer};
//! let w = Tensor::new([1f32, -2.])?.with_grad()?;
//! let mut sgd = optim::SGD::new_with([&w], |o| o.lr(0.25))?;
//!
//! sgd.zero_grad()?;
//! w.square()?.sum()?.backward()?;
//! sgd.step()?;
//! assert_eq!(w.to_vec::<f32>()?, [0.5, -1.]);
//! # Ok::<(), sconce_core::Error>(())
//! ```

#[macro_use]
mod declare;

mod adadelta;
mod adafactor;
mod adagrad;
mod adam;
mod adamax;
mod asgd;
mod averaged;
mod engine;
mod grad_scaler;
mod lbfgs;
pub(crate) mod list;
pub mod lr_scheduler;
mod muon;
mod nadam;
mod names;
mod optimizer;
mod radam;
mod rate;
mod rmsprop;
mod rprop;
mod rule;
mod saved;
mod settings;
mod sgd;
mod sparse_adam;
mod step;

pub use adadelta::{Adadelta, AdadeltaOptions};
pub use adafactor::{Adafactor, AdafactorOptions};
pub use adagrad::{Adagrad, AdagradOptions};
pub use adam::{Adam, AdamOptions, AdamW};
pub use adamax::{Adamax, AdamaxOptions};
pub use asgd::{ASGD, ASGDOptions};
pub use averaged::{AveragedModel, AveragedModelOptions};
pub use grad_scaler::{GradScaler, GradScalerOptions};
pub use lbfgs::{LBFGS, LBFGSOptions, LineSearch};
pub use muon::{Muon, MuonOptions, MuonScaling};
pub use nadam::{NAdam, NAdamOptions};
pub use optimizer::{Optimizer, ParamGroup};
pub use radam::{RAdam, RAdamOptions};
pub use rmsprop::{RMSprop, RMSpropOptions};
pub use rprop::{Rprop, RpropOptions};
pub use sgd::{SGD, SGDOptions};
pub use sparse_adam::{SparseAdam, SparseAdamOptions};
