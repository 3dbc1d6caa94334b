//! Collections of samples with positions.

use std::sync::Arc;

use sconce_core::{Error, ErrorKind, Layout, Result, Tensor};

use super::Collate;
use super::collate::Mismatch;

/// Samples that can be fetched by position, from any thread.
pub trait Dataset: Send + Sync {
    /// One sample, such as `(Tensor, i64)`.
    type Item;

    /// The number of samples.
    fn len(&self) -> usize;

    /// Whether it has no samples.
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The sample at `index`, which a loader keeps below [`len`](Self::len).
    fn get(&self, index: usize) -> Result<Self::Item>;

    /// The samples at `indices`, collated. Override it if they can be fetched quicker together.
    fn batch(&self, indices: &[usize]) -> Result<<Self::Item as Collate>::Batch>
    where
        Self::Item: Collate,
    {
        collated(self, indices, Collate::collate)
    }
}

/// Fetches samples and joins them. An error says which failed, by their positions in the dataset.
pub(super) fn collated<D: Dataset + ?Sized, B>(
    dataset: &D,
    indices: &[usize],
    collate: impl FnOnce(Vec<D::Item>) -> Result<B>,
) -> Result<B> {
    let fetch = |&index: &usize| {
        dataset
            .get(index)
            .map_err(|error| error.context(format_args!("sample {index}")))
    };
    collate(indices.iter().map(fetch).collect::<Result<_>>()?)
        .map_err(|error| locate(error, indices))
}

fn locate(error: Error, indices: &[usize]) -> Error {
    let mismatch = std::error::Error::source(&error).and_then(|it| it.downcast_ref::<Mismatch>());
    match mismatch.filter(|it| it.entries == indices.len()) {
        Some(Mismatch {
            entry, own, first, ..
        }) => {
            let message = format!(
                "sample {} has {own}, but sample {} has {first}; to pad them, use `with_collate`",
                indices[*entry], indices[0]
            );
            Error::new(error.kind(), message)
        }
        None => error.context(format_args!("the batch of samples {indices:?}")),
    }
}

pub(super) fn check_index(index: usize, len: usize) -> Result<()> {
    if index >= len {
        let message = format!("index {index} is out of range for a dataset of {len} samples");
        return Err(Error::new(ErrorKind::Index, message));
    }
    Ok(())
}

impl<D: Dataset + ?Sized> Dataset for Arc<D> {
    type Item = D::Item;

    fn len(&self) -> usize {
        D::len(self)
    }

    fn get(&self, index: usize) -> Result<D::Item> {
        D::get(self, index)
    }

    fn batch(&self, indices: &[usize]) -> Result<<D::Item as Collate>::Batch>
    where
        D::Item: Collate,
    {
        D::batch(self, indices)
    }
}

/// `N` tensors whose rows belong together. A sample has one row of each.
#[derive(Debug)]
pub struct TensorDataset<const N: usize> {
    tensors: [Tensor; N],
    len: usize,
}

impl<const N: usize> TensorDataset<N> {
    /// Takes tensors whose first dimensions have the same size.
    pub fn new(tensors: [Tensor; N]) -> Result<Self> {
        let shapes = tensors.each_ref().map(Tensor::shape);
        let rows = shapes.first().and_then(|shape| shape.first());
        ensure!(
            rows.is_some() && shapes.iter().all(|shape| shape.first() == rows),
            "a dataset needs tensors with the same first dimension, but the shapes are {shapes:?}"
        );
        Ok(Self {
            len: shapes[0][0] as usize,
            tensors,
        })
    }

    /// The tensors that it was made of.
    pub fn tensors(&self) -> &[Tensor; N] {
        &self.tensors
    }

    fn each(&self, take: impl Fn(&Tensor) -> Result<Tensor>) -> Result<[Tensor; N]> {
        let mut taken = self.tensors.each_ref().map(Tensor::shallow_clone);
        for tensor in &mut taken {
            *tensor = take(tensor)?;
        }
        Ok(taken)
    }
}

impl<const N: usize> Dataset for TensorDataset<N> {
    type Item = [Tensor; N];

    fn len(&self) -> usize {
        self.len
    }

    fn get(&self, index: usize) -> Result<[Tensor; N]> {
        check_index(index, self.len)?;
        self.each(|tensor| tensor.select(0, index as i64))
    }

    fn batch(&self, indices: &[usize]) -> Result<<Self::Item as Collate>::Batch> {
        if self
            .tensors
            .iter()
            .any(|tensor| tensor.layout() != Layout::Strided)
        {
            return collated(self, indices, Collate::collate);
        }
        indices
            .iter()
            .try_for_each(|&index| check_index(index, self.len))?;
        let rows = usize::collate(indices.to_vec())?;
        self.each(|tensor| tensor.index_select(0, &rows.to(tensor.device())?))
    }
}
