//! A whole `LSTM`, `GRU` or `RNN`.

use std::fmt;

use sconce_core::simd::machine;
use sconce_core::{Error, ErrorKind, Result, Tensor};
use sconce_simd::{Cell, Output, Recurrence};

use super::views::{Order4, ROW_MAJOR, Reading, written};
use crate::kernels::Layer;

#[derive(Clone)]
pub struct Recurrent {
    pub cell: Cell,
    /// For each layer and each direction, the product of its input and that of its state.
    pub layers: Vec<Layer>,
    pub directions: usize,
    pub is_batch_first: bool,
    /// That of the output in the export. Its features are innermost.
    pub order: Order4,
}

impl Recurrent {
    /// The output, and the last of each of `states`, which an LSTM has two of.
    pub fn run(&self, x: &Tensor, states: &[&Tensor]) -> Result<Vec<Tensor>> {
        let ([first, second, _], size) = (x.dims()?, self.layers[1].weight.shape[1]);
        let (batch, steps) = if self.is_batch_first {
            (first, second)
        } else {
            (second, first)
        };
        let shape = [self.layers.len() as i64 / 2, batch, size];
        let refusal = || {
            let message = format!(
                "a recurrent layer with states of shape {shape:?} cannot take {x:?} and {states:?}"
            );
            Error::new(ErrorKind::Value, message)
        };
        if steps == 0 || states.iter().any(|it| it.shape() != shape) {
            return Err(refusal());
        }
        let sizes = [
            1,
            first as usize,
            second as usize,
            self.directions * size as usize,
        ];
        let mut values = [states[0].to_vec()?, states[states.len() - 1].to_vec()?];
        let mut x = x.shallow_clone();
        if batch == 0 {
            x = x.new_zeros([first, second, sizes[3] as i64])?;
        } else {
            let [state, memory] = values
                .each_mut()
                .map(|it| it.chunks_mut((batch * size) as usize));
            let mut parts = state.zip(memory);
            for layer in self.layers.chunks(2 * self.directions) {
                let gates = layer.iter().step_by(2).map(|it| it.run_alone(&x));
                let gates = gates.collect::<Result<Vec<_>>>()?;
                let y = written("sconce::recurrent", sizes, 3, self.order, |output| {
                    (parts.by_ref().take(self.directions).enumerate()).all(|(direction, part)| {
                        self.recur(
                            &layer[2 * direction + 1],
                            direction,
                            &gates[direction],
                            part,
                            output,
                        )
                        .is_some()
                    })
                });
                x = y?.ok_or_else(refusal)?;
            }
        }
        let last = values[..states.len()]
            .iter()
            .map(|it| Tensor::from_slice(it)?.view(shape));
        std::iter::once(Ok(x)).chain(last).collect()
    }

    fn recur(
        &self,
        layer: &Layer,
        direction: usize,
        gates: &Tensor,
        (state, memory): (&mut [f32], &mut [f32]),
        output: Output,
    ) -> Option<()> {
        let (machine, size) = (machine()?, layer.weight.shape[1] as usize);
        let tensors = [
            Some(gates),
            Some(&layer.weight.tensor),
            layer.bias.as_deref(),
        ];
        let reading = Reading::new(&tensors);
        let recurrence = Recurrence {
            cell: self.cell,
            weights: layer.simd_weights(machine, &reading, 1, 0)?,
            bias: reading.row(2)?,
            is_reversed: direction == 1,
        };
        let dims = if self.is_batch_first {
            [0, 2, 1, 3]
        } else {
            ROW_MAJOR
        };
        let output = output
            .permute(dims)
            .slice(3, direction * size..(direction + 1) * size, 1);
        recurrence.run(
            machine,
            reading.floats(0)?.permute(dims),
            state,
            memory,
            output,
        );
        Some(())
    }
}

/// As in `Gru<linear<..>, linear<..>>`.
impl fmt::Display for Recurrent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layers = Vec::from_iter(self.layers.iter().map(Layer::to_string));
        write!(f, "{:?}<{}>", self.cell, layers.join(", "))
    }
}
