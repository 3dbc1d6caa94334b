//! Cuts a tensor into a fixed number of pieces, which a pattern can name.

use crate::call::must_form;
use crate::{Error, ErrorKind, Result, Tensor};

/// # Pieces as an array
impl Tensor {
    /// Like [`chunk`](Self::chunk), but gives exactly `N` views or an error.
    ///
    /// ```
    /// let [query, key, value] = Tensor::ones([5, 12])?.chunk_array(-1)?;
    /// assert_eq!([query, key, value].map(|it| it.shape()), [[5, 4]; 3]);
    /// ```
    pub fn chunk_array<const N: usize>(&self, dim: i64) -> Result<[Tensor; N]> {
        self.exactly(self.chunk(N as i64, dim)?, dim)
    }
    must_form!(must_chunk_array = chunk_array[const N: usize](&self, dim: i64) -> [Tensor; N]);

    /// Like [`split_sizes`](Self::split_sizes), as in `let [head, rest] = x.split_array([1, 4], 0)?`.
    pub fn split_array<const N: usize>(&self, sizes: [i64; N], dim: i64) -> Result<[Tensor; N]> {
        self.exactly(self.split_with_sizes(sizes, dim)?, dim)
    }
    must_form!(must_split_array = split_array[const N: usize](&self, sizes: [i64; N], dim: i64) -> [Tensor; N]);

    /// Like [`unbind`](Self::unbind) for a dimension of size `N`, as in `let [x, y] = points.unbind_array(-1)?`.
    pub fn unbind_array<const N: usize>(&self, dim: i64) -> Result<[Tensor; N]> {
        self.exactly(self.unbind(dim)?, dim)
    }
    must_form!(must_unbind_array = unbind_array[const N: usize](&self, dim: i64) -> [Tensor; N]);

    fn exactly<const N: usize>(&self, pieces: Vec<Tensor>, dim: i64) -> Result<[Tensor; N]> {
        pieces.try_into().map_err(|pieces: Vec<_>| {
            let (count, shape) = (pieces.len(), self.shape());
            let message =
                format!("expected {N} pieces, but dimension {dim} of shape {shape} gives {count}");
            Error::new(ErrorKind::Value, message)
        })
    }
}
