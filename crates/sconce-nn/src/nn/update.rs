//! Writes to a buffer from a `forward`, which has only a shared reference.

use std::cell::Cell;

use sconce_core::threads::{lock, with_local};
use sconce_core::trace::is_tracing;
use sconce_core::{DType, Error, ErrorKind, Result, Tensor, is_rerunning, lineage, no_grad};

use super::place::Record;
use super::{Buffer, narrowing};

thread_local! {
    static IS_UPDATING: Cell<bool> = const { Cell::new(false) };
}

impl Buffer {
    /// Gives it the values that `next` computes from its present ones. It takes `&self`, so a `forward` can call it.
    ///
    /// `next` runs without gradients, and threads that update one buffer do so one at a time. A traced program
    /// repeats the update. When activation checkpointing runs a block again, the update is left out, so
    /// a block whose result depends on the buffer must see the same values then.
    ///
    /// The write is in place. If a backward pass needs the old values, as after a `matmul` with the buffer,
    /// compute with a copy of them.
    ///
    /// ```
    /// # extern crate sconce_nn as sconce;
    /// # use sconce_core::{Result, Tensor};
    /// use sconce::nn::{self, Forward, Module};
    ///
    /// #[derive(Module)]
    /// struct Centre {
    ///     mean: nn::Buffer,
    ///     training: nn::Training,
    /// }
    ///
    /// impl Forward for Centre {
    ///     fn forward(&self, x: &Tensor) -> Result<Tensor> {
    ///         if self.training.get() {
    ///             self.mean.update(|mean| Ok(mean * 0.75 + x.mean()? * 0.25))?;
    ///         }
    ///         x.sub(&self.mean)
    ///     }
    /// }
    ///
    /// let centre = Centre { mean: nn::Buffer::new(Tensor::zeros([])?), training: Default::default() };
    /// assert_eq!(centre.forward(&Tensor::new([2f32, 6.])?)?.to_vec::<f32>()?, [1., 5.]);
    /// # Ok::<(), sconce_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the new values have another shape, are of a wider kind, as floats are for a buffer of integers, or would overflow.
    /// If `next` fails or itself calls `update`. Inside a function transform. The buffer then stays as it was.
    pub fn update(&self, next: impl FnOnce(&Tensor) -> Result<Tensor>) -> Result<()> {
        // Two threads that nested their updates in opposite orders would wait for each other forever.
        ensure!(
            !IS_UPDATING.get(),
            "`update` was called inside the closure of an `update`; call one after the other"
        );
        if is_rerunning() {
            return Ok(());
        }
        let updating = lock(&Record::of(self))
            .updating
            .get_or_insert_default()
            .clone();
        let _updating = lock(&updating);
        let values = with_local(&IS_UPDATING, true, || no_grad(|| next(self)))?;
        ensure!(
            values.shape() == self.shape(),
            "the buffer has the shape {}, but its new values have {}",
            self.shape(),
            values.shape()
        );
        let kind = |it: DType| (it.is_complex(), it.is_floating_point(), it != DType::Bool);
        ensure!(
            kind(values.dtype()) <= kind(self.dtype()),
            "the buffer is {}, so it cannot hold new values that are {}",
            self.dtype(),
            values.dtype()
        );
        // A trace cannot read values.
        if !is_tracing()
            && let Some(change) = narrowing::change(&values, self.dtype())?
        {
            let message = format!("the buffer's new value {change}");
            return Err(Error::new(ErrorKind::Value, message));
        }
        // They may be a view of the buffer, such as its transpose.
        self.write(&values.try_clone()?)
    }

    /// Copies `values` into it. The caller keeps other writers out.
    #[inline]
    pub(super) fn write(&self, values: &Tensor) -> Result<()> {
        no_grad(|| self.shallow_clone().copy_(values).map(drop))?;
        lineage::note_update(self);
        Ok(())
    }
}
