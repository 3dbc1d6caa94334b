//! Recurrent steps in plain operators. The fused kernels lack forward-mode and second derivatives.

use sconce_core::{Result, Tensor};

/// What a cell does with its gates.
#[derive(Clone, Copy)]
pub(super) enum Cell {
    Tanh,
    Relu,
    Gru,
    Lstm,
}

/// One cell's parameters. Each pair is for the input and for the state.
#[derive(Clone, Copy)]
pub(super) struct Weights<'a> {
    pub matrices: [&'a Tensor; 2],
    pub biases: [Option<&'a Tensor>; 2],
    pub projection: Option<&'a Tensor>,
}

impl<'a> Weights<'a> {
    /// From PyTorch's order: two matrices, two biases or none, and a projection or none.
    pub fn listed(all: &[&'a Tensor]) -> Self {
        Self {
            matrices: [all[0], all[1]],
            biases: [2, 3].map(|index| (all.len() >= 4).then(|| all[index])),
            projection: (all.len() % 2 == 1).then(|| all[all.len() - 1]),
        }
    }
}

impl Cell {
    /// The state after one step on `x`. Its first tensor is the output.
    pub fn step(self, x: &Tensor, state: &[Tensor], weights: Weights) -> Result<Vec<Tensor>> {
        let fresh = x.linear(weights.matrices[0], weights.biases[0])?;
        let kept = state[0].linear(weights.matrices[1], weights.biases[1])?;
        Ok(match self {
            Self::Tanh => vec![fresh.add(&kept)?.tanh()?],
            Self::Relu => vec![fresh.add(&kept)?.relu()?],
            Self::Gru => {
                let (fresh, kept) = (fresh.chunk(3, -1)?, kept.chunk(3, -1)?);
                let gate = |index: usize| fresh[index].add(&kept[index])?.sigmoid();
                let candidate = fresh[2].add(&gate(0)?.mul(&kept[2])?)?.tanh()?;
                vec![state[0].sub(&candidate)?.mul(&gate(1)?)?.add(&candidate)?]
            }
            Self::Lstm => {
                let gates = fresh.add(&kept)?.chunk(4, -1)?;
                let added = gates[0].sigmoid()?.mul(&gates[2].tanh()?)?;
                let cell = gates[1].sigmoid()?.mul(&state[1])?.add(&added)?;
                let output = gates[3].sigmoid()?.mul(&cell.tanh()?)?;
                match weights.projection {
                    None => vec![output, cell],
                    Some(projection) => vec![output.linear(projection, None)?, cell],
                }
            }
        })
    }

    /// The outputs and the last state of a run over `x`, which has the steps first.
    ///
    /// Where `padding` is true, a sequence keeps its state and its output is zero.
    #[inline]
    pub fn run(
        self,
        x: &Tensor,
        padding: Option<&Tensor>,
        mut state: Vec<Tensor>,
        weights: Weights,
        is_reversed: bool,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let zero_padding = |x: Tensor| match padding {
            Some(padding) => x.masked_fill(padding, 0),
            None => Ok(x),
        };
        // A NaN in the padding would reach the weights' gradients even if its step were discarded.
        let mut steps = zero_padding(x.shallow_clone())?.unbind(0)?;
        for count in 0..steps.len() {
            let index = if is_reversed {
                steps.len() - 1 - count
            } else {
                count
            };
            let mut next = self.step(&steps[index], &state, weights)?;
            if let Some(padding) = padding {
                let is_padding = padding.select(0, index as i64)?;
                for (next, kept) in next.iter_mut().zip(&state) {
                    *next = is_padding.where_cond(kept, next)?;
                }
            }
            state = next;
            steps[index] = state[0].shallow_clone();
        }
        Ok((zero_padding(Tensor::stack(steps, 0)?)?, state))
    }
}
