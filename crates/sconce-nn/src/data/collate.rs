//! Joins samples into a batch.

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
}

impl Collate for Tensor {
    type Batch = Tensor;

    fn collate(samples: Vec<Self>) -> Result<Tensor> {
        Tensor::stack(samples, 0)
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Collate for $type {
            type Batch = Tensor;

            fn collate(samples: Vec<Self>) -> Result<Tensor> {
                Tensor::from_slice(&samples)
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
}

macro_rules! listed {
    ($($type:ty),+) => {$(
        impl Collate for $type {
            type Batch = Vec<Self>;

            fn collate(samples: Vec<Self>) -> Result<Vec<Self>> {
                Ok(samples)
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
        for (index, sample) in samples.into_iter().enumerate() {
            ensure!(
                sample.len() == width,
                "entry {index} of the batch has {} items, but entry 0 has {width}",
                sample.len()
            );
            for (column, item) in columns.iter_mut().zip(sample) {
                column.push(item);
            }
        }
        columns.into_iter().map(T::collate).collect()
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
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),+))+) => {$(
        impl<$($part: Collate),+> Collate for ($($part,)+) {
            type Batch = ($($part::Batch,)+);

            fn collate(samples: Vec<Self>) -> Result<Self::Batch> {
                let columns: ($(Vec<$part>,)+) = samples.into_iter().collect();
                Ok(($($part::collate(columns.$index)?,)+))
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
