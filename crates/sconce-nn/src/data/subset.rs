//! Parts of a dataset.

use std::sync::Arc;

use sconce_core::args::OptionalRef;
use sconce_core::{Generator, Result, Tensor};

use super::dataset::check_index;
use super::{Collate, Dataset};

/// Some samples of another dataset, in a given order.
#[derive(Debug)]
pub struct Subset<D> {
    dataset: Arc<D>,
    indices: Vec<usize>,
}

impl<D: Dataset> Subset<D> {
    /// The samples at `indices`. To take several subsets of one dataset, pass clones of an `Arc`.
    pub fn new(dataset: D, indices: impl IntoIterator<Item = usize>) -> Result<Self> {
        let checked = |index| check_index(index, dataset.len()).map(|()| index);
        let indices = indices.into_iter().map(checked).collect::<Result<_>>()?;
        Ok(Self {
            dataset: Arc::new(dataset),
            indices,
        })
    }

    /// The whole dataset.
    pub fn dataset(&self) -> &D {
        &self.dataset
    }

    /// The positions of its samples in the whole dataset.
    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    fn locate(&self, index: usize) -> Result<usize> {
        check_index(index, self.indices.len()).map(|()| self.indices[index])
    }
}

impl<D> Clone for Subset<D> {
    fn clone(&self) -> Self {
        Self {
            dataset: Arc::clone(&self.dataset),
            indices: self.indices.clone(),
        }
    }
}

impl<D: Dataset> Dataset for Subset<D> {
    type Item = D::Item;

    fn len(&self) -> usize {
        self.indices.len()
    }

    fn get(&self, index: usize) -> Result<D::Item> {
        self.dataset.get(self.locate(index)?)
    }

    fn batch(&self, indices: &[usize]) -> Result<<D::Item as Collate>::Batch>
    where
        D::Item: Collate,
    {
        let located: Result<Vec<_>> = indices.iter().map(|&index| self.locate(index)).collect();
        D::batch(&self.dataset, &located?)
    }
}

pub(super) fn permutation(len: usize, generator: Option<&Generator>) -> Result<Vec<usize>> {
    to_indices(&Tensor::randperm_with(len as i64, |o| {
        o.generator(generator)
    })?)
}

pub(super) fn to_indices(positions: &Tensor) -> Result<Vec<usize>> {
    Ok(positions
        .to_vec::<i64>()?
        .into_iter()
        .map(|index| index as usize)
        .collect())
}

/// Deals the samples out at random into parts of the given lengths, which must add up to the
/// dataset's. With `None` for the generator it draws from the global one.
pub fn random_split<D: Dataset, const N: usize>(
    dataset: D,
    lengths: [usize; N],
    generator: impl OptionalRef<Generator>,
) -> Result<[Subset<D>; N]> {
    let len = dataset.len();
    ensure!(
        lengths.into_iter().try_fold(0, usize::checked_add) == Some(len),
        "the lengths {lengths:?} do not add up to the dataset's {len} samples"
    );
    let mut order = permutation(len, generator.optional())?.into_iter();
    let dataset = Arc::new(dataset);
    Ok(lengths.map(|length| Subset {
        dataset: Arc::clone(&dataset),
        indices: order.by_ref().take(length).collect(),
    }))
}

/// [`random_split`] by fractions that add up to 1. The first parts get what rounding leaves over.
pub fn random_split_fractions<D: Dataset, const N: usize>(
    dataset: D,
    fractions: [f64; N],
    generator: impl OptionalRef<Generator>,
) -> Result<[Subset<D>; N]> {
    let total: f64 = fractions.iter().sum();
    ensure!(
        (total - 1.).abs() < 1e-9 && fractions.iter().all(|&fraction| fraction >= 0.),
        "the fractions {fractions:?} must add up to 1, and none may be negative"
    );
    let mut lengths = fractions.map(|fraction| (dataset.len() as f64 * fraction) as usize);
    for extra in 0..dataset.len().saturating_sub(lengths.iter().sum()) {
        lengths[extra % N] += 1;
    }
    random_split(dataset, lengths, generator)
}
