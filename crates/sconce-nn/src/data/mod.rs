//! Datasets, and loading them in batches.
//!
//! ```
//! # use sconce_core::Tensor;
//! # use sconce_nn::data::{DataLoader, TensorDataset};
//! let dataset = TensorDataset::new([Tensor::zeros([10, 3])?, Tensor::arange(10)?])?;
//! let loader = DataLoader::new_with(dataset, |o| o.batch_size(4).shuffle(true).drop_last(true))?;
//! assert_eq!(loader.len(), 2);
//! for batch in &loader {
//!     let [inputs, labels] = batch?;
//!     assert_eq!(inputs.shape(), [4, 3]);
//!     assert_eq!(labels.shape(), [4]);
//! }
//! # Ok::<(), sconce_core::Error>(())
//! ```
//!
//! A source without positions, such as a stream of records, is an iterator of results. [`Pipe`]
//! shuffles, batches and prefetches those.

mod collate;
mod dataset;
mod files;
mod loader;
mod pipe;
mod sampler;
mod subset;
mod upload;
mod workers;

pub use collate::Collate;
pub use dataset::{Dataset, TensorDataset};
pub use files::{ListFilesOptions, list_files, list_files_with, open_files};
pub use loader::{Batches, DataLoader, DataLoaderOptions};
pub use pipe::Pipe;
pub use sampler::{
    BatchSampler, RandomSampler, Sampler, SubsetRandomSampler, WeightedRandomSampler,
};
pub use subset::{Subset, random_split, random_split_fractions};
