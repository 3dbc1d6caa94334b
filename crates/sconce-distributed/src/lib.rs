//! Training on many processes and machines, over libtorch's Gloo and NCCL.
//!
//! It is `sconce::distributed`, with the feature `distributed`. Each process is a *rank* of a
//! [`ProcessGroup`], and trains a copy of the model on its own share of each batch.
//!
//! ```no_run
//! # use sconce_core::Tensor;
//! # use sconce_distributed as distributed;
//! # use sconce_nn::nn::{self, Forward, Module};
//! # use sconce_nn::optim::{self, Optimizer};
//! // Under `torchrun --nproc-per-node 2 --no-python PROGRAM`.
//! let group = distributed::init_process_group()?;
//! let model = distributed::DistributedDataParallel::new(nn::Linear::new(8, 1)?, &group)?;
//! let mut sgd = optim::SGD::new(model.parameters())?;
//!
//! model.forward(&Tensor::randn([32, 8])?)?.square()?.mean()?.backward()?;
//! // Every rank has the same gradients now.
//! sgd.step()?;
//! # Ok::<(), sconce_core::Error>(())
//! ```
//!
//! The ranks neither authenticate each other nor encrypt what they send. Use a trusted network.

/// Returns an error of the given kind, with a formatted message, unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $kind:ident, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            let message = format!($($message)+);
            return Err(sconce_core::Error::new(sconce_core::ErrorKind::$kind, message));
        }
    };
}

mod address;
mod ffi;
mod group;
mod init;
mod jobs;
mod link;
mod parallel;
mod reduce;
mod replica;
mod route;
mod sampler;
mod tensors;
mod work;

pub use group::ProcessGroup;
pub use init::{Backend, InitOptions, init_process_group, init_process_group_with, local_rank};
pub use parallel::{DistributedDataParallel, DistributedDataParallelOptions, Outputs};
pub use reduce::{ReduceOp, ReduceOptions};
pub use sampler::{DistributedSampler, DistributedSamplerOptions};
pub use work::Work;
