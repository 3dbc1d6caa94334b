//! The lengths of the sequences in a padded batch, and the packing of that batch.

use std::cmp::Reverse;

use sconce_core::{Device, Result, Shape, Tensor};

/// Lengths that fit a batch: one for each sequence, from 1 to `steps`.
#[derive(Clone, Copy)]
pub(super) struct Lengths<'a> {
    lengths: &'a [i64],
    steps: i64,
    batch_first: bool,
}

impl<'a> Lengths<'a> {
    /// Checks `lengths` against an input of this shape.
    #[inline]
    pub fn new(lengths: &'a [i64], shape: &Shape, batch_first: bool) -> Result<Self> {
        ensure!(
            shape.len() == 3,
            "a padded batch needs 3 dimensions, but the shape is {shape}"
        );
        let steps = shape[usize::from(batch_first)];
        let batch = shape[usize::from(!batch_first)];
        ensure!(
            lengths.len() as i64 == batch,
            "there are {} lengths for a batch of {batch} sequences: the shape is {shape}, and \
             `batch_first` is {batch_first}",
            lengths.len()
        );
        for (index, length) in lengths.iter().enumerate() {
            ensure!(
                (1..=steps).contains(length),
                "sequence {index} has the length {length}, but a length must be from 1 to the \
                 input's {steps} steps"
            );
        }
        Ok(Self {
            lengths,
            steps,
            batch_first,
        })
    }

    #[inline]
    pub fn has_padding(&self) -> bool {
        self.lengths.iter().any(|&length| length < self.steps)
    }

    /// `[steps, batch, 1]`, which is true after the end of each sequence.
    #[inline]
    pub fn padding(self, device: Device) -> Result<Tensor> {
        let steps = Tensor::arange(self.steps)?.unsqueeze(1)?;
        let padding = steps.ge(&Tensor::from_slice(self.lengths)?)?;
        padding.unsqueeze(2)?.to(device)
    }

    /// Packs `x`, runs `op` on the packed rows, their batch sizes and the states, and pads its output.
    ///
    /// Packed rows are in the order of their steps, and within a step the longest sequence is first.
    #[inline]
    pub fn run_packed<const STATES: usize>(
        self,
        x: &Tensor,
        initial: &[Tensor],
        op: impl FnOnce(&Tensor, &Tensor, &[Tensor]) -> Result<(Tensor, [Tensor; STATES])>,
    ) -> Result<(Tensor, [Tensor; STATES])> {
        let (lengths, batch) = (self.lengths, self.lengths.len() as i64);
        let mut order = Vec::from_iter(0..batch);
        order.sort_by_key(|&sequence| Reverse(lengths[sequence as usize]));
        let mut ranks = vec![0; lengths.len()];
        for (rank, &sequence) in (0i64..).zip(&order) {
            ranks[sequence as usize] = rank;
        }
        let (mut rows, mut batch_sizes) = (Vec::new(), Vec::new());
        for step in 0..lengths.iter().copied().max().unwrap_or(0) {
            let running = order.partition_point(|&sequence| lengths[sequence as usize] > step);
            rows.extend(order[..running].iter().map(|it| step * batch + it));
            batch_sizes.push(running as i64);
        }
        // One copy takes all three to the device.
        let indices = Tensor::from_slice(&[order, ranks, rows].concat())?.to(x.device())?;
        let (order, ranks) = (
            indices.narrow(0, 0, batch)?,
            indices.narrow(0, batch, batch)?,
        );
        let rows = indices.narrow(0, 2 * batch, indices.numel() - 2 * batch)?;

        let steps_first = |x: &Tensor| x.transpose(0, i64::from(self.batch_first));
        let packed = steps_first(x)?.flatten(0, 1)?.index_select(0, &rows)?;
        let sorted =
            Result::<Vec<_>>::from_iter(initial.iter().map(|it| it.index_select(1, &order)))?;
        let (output, mut last) = op(&packed, &Tensor::from_slice(&batch_sizes)?, &sorted)?;
        for state in &mut last {
            *state = state.index_select(1, &ranks)?;
        }
        let mut padded = output.new_zeros([self.steps * batch, output.size(1)?])?;
        padded.index_copy_(0, &rows, &output)?;
        Ok((
            steps_first(&padded.unflatten(0, [self.steps, batch])?)?,
            last,
        ))
    }
}
