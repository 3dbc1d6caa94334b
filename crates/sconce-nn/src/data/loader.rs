//! Batches from a dataset, in order or shuffled, on this thread or ahead of it.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use sconce_core::{Device, Generator, Result, Stream, Tensor};

use super::dataset::{check_index, collated};
use super::upload::{self, Tensors};
use super::workers::{Workers, draw_seed};
use super::{BatchSampler, Collate, Dataset, RandomSampler, Sampler};

options! {
    /// The options of a [`DataLoader`].
    pub struct DataLoaderOptions {
        /// The number of samples in a batch. The default is 1.
        batch_size: usize = 1,
        /// Visits the samples in a new random order in each epoch. Off by default.
        shuffle: bool = false,
        /// Leaves out a last batch that is not full. Off by default.
        drop_last: bool = false,
        /// The number of threads that prepare batches. With 0, the default, the loop's own does.
        num_workers: usize = 0,
        /// How many batches each worker may have ready. The default is 2.
        prefetch_factor: usize = 2,
        /// Where the batches' tensors go. For a GPU they are pinned, and each batch is fetched and copied
        /// while the one before is used. By default they stay where the dataset puts them.
        device: Option<Device> = None => |device: Device| Some(device),
        /// The stream that shuffling draws from, in place of the global one. It is shared, not
        /// copied, so its `state` between two epochs is what a checkpoint needs.
        generator: Option<Arc<Generator>> = None
            => |generator: &Generator| Some(Arc::new(generator.shallow_clone())),
    }
}

type Fetch<B> = dyn Fn(&[usize]) -> Result<B> + Send + Sync;

/// Serves a dataset in batches of type `B`. Each loop over `&loader` is one epoch.
///
/// The order is PyTorch's for the same seed, whatever the number of workers. A batch that fails
/// is an `Err` in its place, after which the loop may go on. A worker's panic resumes in the loop.
///
/// Workers have the modes and the current GPU of the thread that starts the epoch. Each has random
/// numbers of its own, which are new in each epoch and repeat under the same seed.
pub struct DataLoader<B> {
    fetch: Arc<Fetch<B>>,
    tensors: Tensors<B>,
    samples: usize,
    order: Order,
    options: DataLoaderOptions,
}

enum Order {
    Ascending,
    Samples(Box<dyn Sampler>),
    Batches(Box<dyn BatchSampler>),
}

impl<B: Send + 'static> DataLoader<B> {
    /// Serves the samples in order, in batches of one.
    pub fn new(dataset: impl Dataset<Item: Collate<Batch = B>> + 'static) -> Result<Self> {
        Self::new_with(dataset, |o| o)
    }

    /// [`new`](Self::new) with options, as in `|o| o.batch_size(64).shuffle(true)`.
    pub fn new_with(
        dataset: impl Dataset<Item: Collate<Batch = B>> + 'static,
        options: impl FnOnce(DataLoaderOptions) -> DataLoaderOptions,
    ) -> Result<Self> {
        fn tensors<D: Dataset<Item: Collate<Batch = B>>, B: 'static>(_: &D) -> Tensors<B> {
            let list: fn(&mut B) -> Option<Vec<&mut Tensor>> = D::Item::tensors;
            Arc::new(list)
        }
        let (options, tensors) = (options(DataLoaderOptions::default()), tensors(&dataset));
        let samples = dataset.len();
        let loader = Self::build(
            samples,
            Arc::new(move |indices| dataset.batch(indices)),
            options,
        )?;
        Ok(Self { tensors, ..loader })
    }

    /// [`new_with`](Self::new_with) with your own way to join samples, such as one that pads them.
    #[doc(alias = "collate_fn")]
    pub fn with_collate<D: Dataset + 'static>(
        dataset: D,
        collate: impl Fn(Vec<D::Item>) -> Result<B> + Send + Sync + 'static,
        options: impl FnOnce(DataLoaderOptions) -> DataLoaderOptions,
    ) -> Result<Self> {
        let options = options(DataLoaderOptions::default());
        Self::build(
            dataset.len(),
            Arc::new(move |indices| collated(&dataset, indices, &collate)),
            options,
        )
    }

    fn build(samples: usize, fetch: Arc<Fetch<B>>, options: DataLoaderOptions) -> Result<Self> {
        ensure!(options.batch_size > 0, "`batch_size` must be at least 1");
        ensure!(
            options.prefetch_factor > 0,
            "`prefetch_factor` must be at least 1"
        );
        let order = match options.shuffle {
            true => Order::Samples(Box::new(RandomSampler::new(
                samples,
                samples,
                false,
                options.generator.as_deref(),
            )?)),
            false => Order::Ascending,
        };
        Ok(Self {
            fetch,
            tensors: Arc::new(|_| None),
            samples,
            order,
            options,
        })
    }

    /// Names the tensors that the option `device` moves, in a batch of your own making, as in
    /// `|(tokens, labels)| vec![tokens, labels]`. Any other, such as one of lengths, stays where it is.
    pub fn with_tensors(
        self,
        tensors: impl Fn(&mut B) -> Vec<&mut Tensor> + Send + Sync + 'static,
    ) -> Self {
        Self {
            tensors: Arc::new(move |batch| Some(tensors(batch))),
            ..self
        }
    }

    /// Has `sampler` choose the samples of each epoch. They are batched as the options say, which must not `shuffle`.
    pub fn with_sampler(self, sampler: impl Sampler + 'static) -> Result<Self> {
        ensure!(
            !self.options.shuffle,
            "a sampler chooses the order, so `shuffle` must be off"
        );
        Ok(Self {
            order: Order::Samples(Box::new(sampler)),
            ..self
        })
    }

    /// Has `sampler` choose the batches of each epoch. The options must not set `batch_size`, `shuffle` or `drop_last`.
    pub fn with_batch_sampler(self, sampler: impl BatchSampler + 'static) -> Result<Self> {
        let DataLoaderOptions {
            batch_size,
            shuffle,
            drop_last,
            ..
        } = self.options;
        ensure!(
            batch_size == 1 && !shuffle && !drop_last,
            "a batch sampler chooses the batches, so `batch_size`, `shuffle` and `drop_last` must not be set"
        );
        Ok(Self {
            order: Order::Batches(Box::new(sampler)),
            ..self
        })
    }

    /// The number of batches in an epoch.
    pub fn len(&self) -> usize {
        match &self.order {
            Order::Ascending => self.batches_of(self.samples),
            Order::Samples(sampler) => self.batches_of(sampler.len()),
            Order::Batches(sampler) => sampler.len(),
        }
    }

    fn batches_of(&self, samples: usize) -> usize {
        let size = self.options.batch_size;
        if self.options.drop_last {
            samples / size
        } else {
            samples.div_ceil(size)
        }
    }

    /// Whether an epoch has no batches.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Starts an epoch. If that fails, the error is its only item.
    pub fn iter(&self) -> Batches<B> {
        self.start().unwrap_or_else(|error| Batches {
            source: Box::new(std::iter::once(Err(error))),
            left: 1,
        })
    }

    fn start(&self) -> Result<Batches<B>> {
        // PyTorch's loader draws this with no workers too.
        let seed = draw_seed(self.options.generator.as_deref())?;
        let stream = self.options.device.map(Stream::new).transpose()?;
        let epoch = Arc::new(self.epoch()?);
        let len = epoch.1.len() - 1;
        let every = |first: usize, stride: usize| {
            let (epoch, fetch) = (Arc::clone(&epoch), Arc::clone(&self.fetch));
            let tensors = Arc::clone(&self.tensors);
            (first..len).step_by(stride).map(move |batch| {
                let (indices, bounds) = &*epoch;
                let batch = fetch(&indices[bounds[batch]..bounds[batch + 1]])?;
                match stream {
                    Some(stream) => upload::pin(batch, &tensors, stream.device()),
                    None => Ok(batch),
                }
            })
        };
        let source: Box<dyn Iterator<Item = _> + Send> = match self.options.num_workers.min(len) {
            0 => Box::new(every(0, 1)),
            count => {
                let shares = (0..count).map(|worker| every(worker, count));
                Box::new(Workers::spawn(shares, self.options.prefetch_factor, seed)?)
            }
        };
        let source = match stream {
            Some(stream) => Box::new(upload::ahead(source, Arc::clone(&self.tensors), stream)),
            None => source,
        };
        Ok(Batches { source, left: len })
    }

    /// The positions of the samples, and where among those each batch starts and the last one ends.
    fn epoch(&self) -> Result<(Vec<usize>, Vec<usize>)> {
        let even = |indices: Vec<usize>| {
            let bound = |batch: usize| {
                indices
                    .len()
                    .min(batch.saturating_mul(self.options.batch_size))
            };
            let bounds = (0..=self.batches_of(indices.len())).map(bound).collect();
            (indices, bounds)
        };
        let (indices, bounds) = match &self.order {
            Order::Ascending => even((0..self.samples).collect()),
            Order::Samples(sampler) => even(sampler.indices()?),
            Order::Batches(sampler) => {
                let (mut indices, mut bounds) = (Vec::new(), vec![0]);
                for batch in sampler.batches()? {
                    ensure!(
                        !batch.is_empty(),
                        "the sampler's batch {} is empty",
                        bounds.len() - 1
                    );
                    indices.extend(batch);
                    bounds.push(indices.len());
                }
                (indices, bounds)
            }
        };
        let checked = indices
            .iter()
            .try_for_each(|&index| check_index(index, self.samples));
        checked.map_err(|error| error.context("the sampler"))?;
        Ok((indices, bounds))
    }
}

impl<B: Send + 'static> IntoIterator for &DataLoader<B> {
    type Item = Result<B>;
    type IntoIter = Batches<B>;

    fn into_iter(self) -> Batches<B> {
        self.iter()
    }
}

impl<B> fmt::Debug for DataLoader<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("DataLoader");
        fields
            .field("samples", &self.samples)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// One epoch of a [`DataLoader`]. Dropping it stops the workers and waits for them.
#[must_use = "iterators are lazy"]
pub struct Batches<B> {
    source: Box<dyn Iterator<Item = Result<B>> + Send>,
    left: usize,
}

impl<B> Iterator for Batches<B> {
    type Item = Result<B>;

    fn next(&mut self) -> Option<Result<B>> {
        self.left = self.left.saturating_sub(1);
        self.source.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<B> ExactSizeIterator for Batches<B> {}

impl<B> FusedIterator for Batches<B> {}

impl<B> fmt::Debug for Batches<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batches")
            .field("left", &self.left)
            .finish_non_exhaustive()
    }
}
