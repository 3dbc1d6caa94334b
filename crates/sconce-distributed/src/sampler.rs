//! Deals a dataset out among the ranks.

use std::sync::Arc;

use sconce_core::{Generator, Result, Tensor};
use sconce_nn::data::{Dataset, Subset};

/// The options of a [`DistributedSampler`]. They must be the same on every rank.
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct DistributedSamplerOptions {
    shuffle: bool,
    seed: u64,
    drop_last: bool,
}

impl Default for DistributedSamplerOptions {
    fn default() -> Self {
        Self {
            shuffle: true,
            seed: 0,
            drop_last: false,
        }
    }
}

impl DistributedSamplerOptions {
    /// Deals in a new random order in each epoch. On by default.
    pub fn shuffle(mut self, shuffle: bool) -> Self {
        self.shuffle = shuffle;
        self
    }

    /// With the epoch, it decides that order. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Evens out the shards by leaving out the last samples, and not by repeating the first. Off by
    /// default.
    pub fn drop_last(mut self, drop_last: bool) -> Self {
        self.drop_last = drop_last;
        self
    }
}

/// Gives a rank its shard of a dataset in each epoch: the samples that PyTorch's sampler gives.
/// All ranks' shards are equally long.
///
/// ```
/// # use sconce_distributed::DistributedSampler;
/// # use sconce_core::Tensor;
/// # use sconce_nn::data::{DataLoader, TensorDataset};
/// let dataset = TensorDataset::new([Tensor::arange(7)?])?;
/// let (rank, world_size) = (1, 2);
/// let sampler = DistributedSampler::new_with(dataset, rank, world_size, |o| o.shuffle(false))?;
/// for batch in &DataLoader::new_with(sampler.shard(0)?, |o| o.batch_size(4))? {
///     assert_eq!(batch?[0].to_vec::<i64>()?, [1, 3, 5, 0]);
/// }
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Debug)]
pub struct DistributedSampler<D> {
    dataset: Arc<D>,
    rank: usize,
    world_size: usize,
    options: DistributedSamplerOptions,
}

impl<D: Dataset> DistributedSampler<D> {
    /// For rank `rank` of `world_size`.
    pub fn new(dataset: D, rank: usize, world_size: usize) -> Result<Self> {
        Self::new_with(dataset, rank, world_size, |o| o)
    }

    /// [`new`](Self::new) with options, as in `|o| o.seed(7)`.
    pub fn new_with(
        dataset: D,
        rank: usize,
        world_size: usize,
        options: impl FnOnce(DistributedSamplerOptions) -> DistributedSamplerOptions,
    ) -> Result<Self> {
        ensure!(
            rank < world_size,
            Value,
            "there can be no rank {rank} in a world of size {world_size}"
        );
        Ok(Self {
            dataset: Arc::new(dataset),
            rank,
            world_size,
            options: options(DistributedSamplerOptions::default()),
        })
    }

    /// The number of samples in a shard.
    pub fn len(&self) -> usize {
        if self.options.drop_last {
            self.dataset.len() / self.world_size
        } else {
            self.dataset.len().div_ceil(self.world_size)
        }
    }

    /// Whether a shard has no samples.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// This rank's samples for an epoch, to give to a `DataLoader` that does not shuffle.
    #[doc(alias = "set_epoch")]
    pub fn shard(&self, epoch: usize) -> Result<Subset<Arc<D>>> {
        let total = self.dataset.len();
        let order = if self.options.shuffle {
            let generator = Generator::seeded(self.options.seed.wrapping_add(epoch as u64))?;
            Some(
                Tensor::randperm_with(total as i64, |o| o.generator(&generator))?
                    .to_vec::<i64>()?,
            )
        } else {
            None
        };
        let places = (0..self.len()).map(|step| step * self.world_size + self.rank);
        let indices = places.map(|place| match &order {
            Some(order) => order[place % total] as usize,
            None => place % total,
        });
        Subset::new(Arc::clone(&self.dataset), indices)
    }
}
