//! The order in which a loader visits its samples.

use sconce_core::args::OptionalRef;
use sconce_core::{Generator, Result, Tensor};

use super::subset::{permutation, to_indices};
use super::workers::draw_seed;

/// Chooses the samples of each epoch, for [`DataLoader::with_sampler`](super::DataLoader::with_sampler).
///
/// A `Vec<usize>` is one that gives the same order each time.
#[allow(clippy::len_without_is_empty, reason = "only a loader asks")]
pub trait Sampler: Send + Sync {
    /// The number of samples in an epoch.
    fn len(&self) -> usize;

    /// Their positions in the dataset. It is called as each epoch starts, on the thread that starts it.
    fn indices(&self) -> Result<Vec<usize>>;
}

/// Chooses whole batches, such as those of texts with like lengths, for
/// [`DataLoader::with_batch_sampler`](super::DataLoader::with_batch_sampler).
///
/// A `Vec<Vec<usize>>` is one that gives the same batches each time.
#[allow(clippy::len_without_is_empty, reason = "only a loader asks")]
pub trait BatchSampler: Send + Sync {
    /// The number of batches in an epoch.
    fn len(&self) -> usize;

    /// The positions of each one's samples. It is called as each epoch starts, on the thread that starts it.
    fn batches(&self) -> Result<Vec<Vec<usize>>>;
}

impl Sampler for Vec<usize> {
    fn len(&self) -> usize {
        Vec::len(self)
    }

    fn indices(&self) -> Result<Vec<usize>> {
        Ok(self.clone())
    }
}

impl BatchSampler for Vec<Vec<usize>> {
    fn len(&self) -> usize {
        Vec::len(self)
    }

    fn batches(&self) -> Result<Vec<Vec<usize>>> {
        Ok(self.clone())
    }
}

fn share(generator: impl OptionalRef<Generator>) -> Option<Generator> {
    generator.optional().map(Generator::shallow_clone)
}

/// Draws `num_samples` of a dataset's samples in each epoch, all equally likely.
#[derive(Debug)]
pub struct RandomSampler {
    dataset_len: usize,
    num_samples: usize,
    replacement: bool,
    generator: Option<Generator>,
}

impl RandomSampler {
    /// For a dataset of `len` samples. Without `replacement`, none comes again before all have come.
    /// With `None` for the generator it draws from the global one.
    pub fn new(
        len: usize,
        num_samples: usize,
        replacement: bool,
        generator: impl OptionalRef<Generator>,
    ) -> Result<Self> {
        ensure!(
            len > 0 || num_samples == 0,
            "an empty dataset has no samples to draw"
        );
        ensure!(
            i64::try_from(len.max(num_samples)).is_ok(),
            "{} samples are too many",
            len.max(num_samples)
        );
        Ok(Self {
            dataset_len: len,
            num_samples,
            replacement,
            generator: share(generator),
        })
    }
}

impl Sampler for RandomSampler {
    fn len(&self) -> usize {
        self.num_samples
    }

    /// Draws just what PyTorch draws, needed or not, so that later epochs and dropout masks match too.
    fn indices(&self) -> Result<Vec<usize>> {
        let generator = match &self.generator {
            Some(generator) => generator.shallow_clone(),
            None => Generator::seeded(draw_seed(None)?)?,
        };
        if self.replacement && self.dataset_len > 0 {
            return to_indices(&Tensor::randint_with(
                self.dataset_len as i64,
                [self.num_samples as i64],
                |o| o.generator(&generator),
            )?);
        }
        let mut indices = Vec::new();
        let rounds = self.num_samples.div_ceil(self.dataset_len.max(1));
        let has_spare_round =
            self.generator.is_some() && self.num_samples.is_multiple_of(self.dataset_len);
        for _ in 0..rounds + usize::from(has_spare_round) {
            indices.extend(permutation(self.dataset_len, Some(&generator))?);
        }
        indices.truncate(self.num_samples);
        Ok(indices)
    }
}

/// Visits the samples at given positions, in a new order in each epoch.
#[derive(Debug)]
pub struct SubsetRandomSampler {
    indices: Vec<usize>,
    generator: Option<Generator>,
}

impl SubsetRandomSampler {
    /// With `None` for the generator it draws from the global one.
    pub fn new(
        indices: impl IntoIterator<Item = usize>,
        generator: impl OptionalRef<Generator>,
    ) -> Self {
        Self {
            indices: indices.into_iter().collect(),
            generator: share(generator),
        }
    }
}

impl Sampler for SubsetRandomSampler {
    fn len(&self) -> usize {
        self.indices.len()
    }

    fn indices(&self) -> Result<Vec<usize>> {
        let order = permutation(self.indices.len(), self.generator.as_ref())?;
        Ok(order.into_iter().map(|place| self.indices[place]).collect())
    }
}

/// Draws `num_samples` samples in each epoch, each as likely as its weight says.
#[derive(Debug)]
pub struct WeightedRandomSampler {
    weights: Tensor,
    num_samples: usize,
    replacement: bool,
    generator: Option<Generator>,
}

impl WeightedRandomSampler {
    /// `weights` has one for each sample, and not for each class. They need not add up to 1, and
    /// there may be up to 2^24. With `None` for the generator it draws from the global one.
    pub fn new(
        weights: &[f64],
        num_samples: usize,
        replacement: bool,
        generator: impl OptionalRef<Generator>,
    ) -> Result<Self> {
        ensure!(
            weights.len() <= 1 << 24,
            "there may be up to 2^24 weights, but there are {}",
            weights.len()
        );
        for (index, weight) in weights.iter().enumerate() {
            ensure!(
                (0. ..f64::INFINITY).contains(weight),
                "weight {index} must be finite and not negative, but is {weight}"
            );
        }
        let likely = weights.iter().filter(|&&weight| weight > 0.).count();
        ensure!(
            likely > 0 && num_samples > 0,
            "a sampler needs a weight above 0, and `num_samples` of at least 1"
        );
        ensure!(
            replacement || num_samples <= likely,
            "{num_samples} samples cannot be drawn without `replacement` from the {likely} whose weight is above 0"
        );
        Ok(Self {
            weights: Tensor::from_slice(weights)?,
            num_samples,
            replacement,
            generator: share(generator),
        })
    }
}

impl Sampler for WeightedRandomSampler {
    fn len(&self) -> usize {
        self.num_samples
    }

    fn indices(&self) -> Result<Vec<usize>> {
        let count = self.num_samples.try_into().unwrap_or(i64::MAX);
        to_indices(&self.weights.multinomial_with(count, |o| {
            o.replacement(self.replacement)
                .generator(self.generator.as_ref())
        })?)
    }
}
