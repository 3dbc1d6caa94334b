//! Joins samples into a batch.

use std::fmt;
use std::path::PathBuf;

use sconce_core::{Complex, Error, ErrorKind, Result, Tensor, bf16, f16};

/// A sample that can be joined with others of its type, as PyTorch's `default_collate` does.
///
/// Tensors are stacked, numbers become a tensor of their own dtype (`I64` for `usize`), strings and
/// paths a `Vec`, and tuples, arrays and vectors are joined position by position.
pub trait Collate: Sized {
    /// What many samples become.
    type Batch;

    /// Joins one or more samples.
    fn collate(samples: Vec<Self>) -> Result<Self::Batch>;

    /// The tensors in a batch, which a loader with a `device` moves there. Unless a type says where they
    /// are, such a loader fails.
    fn tensors(_batch: &mut Self::Batch) -> Option<Vec<&mut Tensor>> {
        None
    }
}

/// An entry of a batch that cannot be joined with the first.
#[derive(Debug)]
pub(super) struct Mismatch {
    pub entry: usize,
    pub entries: usize,
    pub own: String,
    pub first: String,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "entry {} of the batch has {}, but entry 0 has {}",
            self.entry, self.own, self.first
        )
    }
}

impl std::error::Error for Mismatch {}

fn check_alike<T, K: PartialEq>(
    samples: &[T],
    key: impl Fn(&T) -> K,
    text: impl Fn(K) -> String,
) -> Result<()> {
    samples
        .iter()
        .position(|it| key(it) != key(&samples[0]))
        .map_or(Ok(()), |entry| {
            let [own, first] = [entry, 0].map(|it| text(key(&samples[it])));
            Err(Error::other(Mismatch {
                entry,
                entries: samples.len(),
                own,
                first,
            })
            .with_kind(ErrorKind::Value))
        })
}

impl Collate for Tensor {
    type Batch = Tensor;

    fn collate(samples: Vec<Self>) -> Result<Tensor> {
        Tensor::stack(&samples, 0).or_else(|error| {
            check_alike(&samples, Tensor::shape, |it| format!("the shape {it}"))
                .map_err(|it| it.with_kind(error.kind()))?;
            Err(error)
        })
    }

    fn tensors(batch: &mut Tensor) -> Option<Vec<&mut Tensor>> {
        Some(vec![batch])
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Collate for $type {
            type Batch = Tensor;

            fn collate(samples: Vec<Self>) -> Result<Tensor> {
                Tensor::from_slice(&samples)
            }

            fn tensors(batch: &mut Tensor) -> Option<Vec<&mut Tensor>> {
                Some(vec![batch])
            }
        }
    )+};
}

numbers!(
    bool,
    u8,
    u16,
    u32,
    u64,
    i8,
    i16,
    i32,
    i64,
    f16,
    bf16,
    f32,
    f64,
    Complex<f32>,
    Complex<f64>
);

impl Collate for usize {
    type Batch = Tensor;

    fn collate(samples: Vec<Self>) -> Result<Tensor> {
        let too_large = |n| Error::new(ErrorKind::Value, format!("{n} does not fit in int64"));
        let signed = samples
            .into_iter()
            .map(|n| i64::try_from(n).map_err(|_| too_large(n)));
        i64::collate(signed.collect::<Result<_>>()?)
    }

    fn tensors(batch: &mut Tensor) -> Option<Vec<&mut Tensor>> {
        Some(vec![batch])
    }
}

macro_rules! listed {
    ($($type:ty),+) => {$(
        impl Collate for $type {
            type Batch = Vec<Self>;

            fn collate(samples: Vec<Self>) -> Result<Vec<Self>> {
                Ok(samples)
            }

            fn tensors(_: &mut Vec<Self>) -> Option<Vec<&mut Tensor>> {
                Some(Vec::new())
            }
        }
    )+};
}

listed!(String, &str, PathBuf);

impl<T: Collate> Collate for Vec<T> {
    type Batch = Vec<T::Batch>;

    fn collate(samples: Vec<Self>) -> Result<Self::Batch> {
        let width = samples.first().map_or(0, Vec::len);
        let mut columns: Vec<_> = (0..width)
            .map(|_| Vec::with_capacity(samples.len()))
            .collect();
        check_alike(&samples, Vec::len, |it| format!("{it} items"))?;
        for sample in samples {
            for (column, item) in columns.iter_mut().zip(sample) {
                column.push(item);
            }
        }
        columns.into_iter().map(T::collate).collect()
    }

    fn tensors(batch: &mut Self::Batch) -> Option<Vec<&mut Tensor>> {
        joined(batch.iter_mut().map(T::tensors))
    }
}

impl<T: Collate, const N: usize> Collate for [T; N] {
    type Batch = [T::Batch; N];

    fn collate(samples: Vec<Self>) -> Result<Self::Batch> {
        let columns = Vec::collate(samples.into_iter().map(Vec::from).collect())?;
        columns
            .try_into()
            .map_err(|_| Error::new(ErrorKind::Value, "a batch needs at least one sample"))
    }

    fn tensors(batch: &mut Self::Batch) -> Option<Vec<&mut Tensor>> {
        joined(batch.iter_mut().map(T::tensors))
    }
}

fn joined<T>(parts: impl IntoIterator<Item = Option<Vec<T>>>) -> Option<Vec<T>> {
    let parts: Vec<_> = parts.into_iter().collect::<Option<_>>()?;
    Some(parts.into_iter().flatten().collect())
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),+))+) => {$(
        impl<$($part: Collate),+> Collate for ($($part,)+) {
            type Batch = ($($part::Batch,)+);

            fn collate(samples: Vec<Self>) -> Result<Self::Batch> {
                let columns: ($(Vec<$part>,)+) = samples.into_iter().collect();
                Ok(($($part::collate(columns.$index)?,)+))
            }

            fn tensors(batch: &mut Self::Batch) -> Option<Vec<&mut Tensor>> {
                joined([$($part::tensors(&mut batch.$index)),+])
            }
        }
    )+};
}

tuples! {
    (A 0)
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}
