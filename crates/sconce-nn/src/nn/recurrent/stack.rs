//! The parameters of a recurrent layer, and a run through them.

use std::collections::HashSet;

use sconce_core::modes::{is_higher_order, is_in_transform};
use sconce_core::{Result, Tensor, internal, no_grad};

use super::lengths::Lengths;
use crate::nn::declare::{Factory, check_at_least, check_probability, times};
use crate::nn::place::identity;
use crate::nn::unrolled::{Cell, Weights};
use crate::nn::{Parameter, Training};

/// What the three layers share.
#[derive(Debug)]
pub(in crate::nn) struct Stack {
    gates: i64,
    pub(super) parameters: Vec<(String, Parameter)>,
    pub(super) settings: Settings,
    pub(super) training: Training,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub input_size: i64,
    pub hidden_size: i64,
    pub proj_size: i64,
    pub num_layers: i64,
    pub bias: bool,
    pub batch_first: bool,
    pub dropout: f64,
    pub bidirectional: bool,
}

impl Settings {
    #[inline]
    fn directions(self) -> i64 {
        1 + i64::from(self.bidirectional)
    }

    #[inline]
    pub fn output_size(self) -> i64 {
        if self.proj_size > 0 {
            self.proj_size
        } else {
            self.hidden_size
        }
    }
}

impl Stack {
    #[inline]
    pub(super) fn new(s: Settings, gates: i64, factory: Factory) -> Result<Self> {
        check_at_least("input_size", s.input_size, 1)?;
        check_at_least("hidden_size", s.hidden_size, 1)?;
        check_at_least("num_layers", s.num_layers, 1)?;
        check_probability("dropout", s.dropout)?;
        ensure!(
            (0..s.hidden_size).contains(&s.proj_size),
            "`proj_size` must be below `hidden_size`, but is {}",
            s.proj_size
        );
        let (rows, mut parameters) = (times(gates, s.hidden_size), Vec::new());
        for layer in 0..s.num_layers {
            let inputs = if layer == 0 {
                s.input_size
            } else {
                times(s.output_size(), s.directions())
            };
            for direction in &["", "_reverse"][..s.directions() as usize] {
                for (name, shape, wanted) in [
                    ("weight_ih", &[rows, inputs][..], true),
                    ("weight_hh", &[rows, s.output_size()], true),
                    ("bias_ih", &[rows], s.bias),
                    ("bias_hh", &[rows], s.bias),
                    ("weight_hr", &[s.proj_size, s.hidden_size], s.proj_size > 0),
                ] {
                    if wanted {
                        let parameter = Parameter::new(factory.uniform(shape, s.hidden_size)?)?;
                        parameters.push((format!("{name}_l{layer}{direction}"), parameter));
                    }
                }
            }
        }
        let stack = Self {
            gates,
            parameters,
            settings: s,
            training: Training::default(),
        };
        stack.flatten();
        Ok(stack)
    }

    /// Moves the parameters of a layer on a GPU into one block in cuDNN's order. Without that cuDNN
    /// copies them in each call and warns, but gives the same results, so a failure is no error.
    #[inline]
    pub fn flatten(&self) {
        let tensors: Vec<&Tensor> = self.parameters.iter().map(|(_, it)| &**it).collect();
        let (first, s, mut seen) = (tensors[0], self.settings, HashSet::new());
        let fits = |tensor: &&Tensor| {
            (tensor.dtype(), tensor.device()) == (first.dtype(), first.device())
                && seen.insert(identity(tensor))
        };
        if !first.is_cuda() || !tensors.iter().all(fits) {
            return;
        }
        // cuDNN's `cudnnRNNMode_t`. Tanh and ReLU layers are laid out alike.
        let mode = match self.gates {
            4 => 2,
            3 => 3,
            _ => 1,
        };
        let per_cell = tensors.len() as i64 / (s.num_layers * s.directions());
        // SAFETY: these are distinct tensors of one dtype on one GPU, as many as the settings imply
        // and in cuDNN's order. The kernel checks their sizes as it copies them.
        let _ = no_grad(|| unsafe {
            if !internal::cudnn_is_acceptable(first)? {
                return Ok(());
            }
            internal::_cudnn_rnn_flatten_weight(
                &tensors[..],
                per_cell,
                s.input_size,
                mode,
                s.hidden_size,
                s.proj_size,
                s.num_layers,
                s.batch_first,
                s.bidirectional,
            )
            .map(drop)
        });
    }

    /// Checks the input and the states, which have `sizes`, and runs `op` on a batch of them.
    ///
    /// `op` gets the input, its batch sizes if it is packed, the states and the parameters.
    pub(super) fn run<const STATES: usize>(
        &self,
        x: &Tensor,
        lengths: Option<&[i64]>,
        states: Option<[&Tensor; STATES]>,
        (cell, sizes): (Cell, [i64; STATES]),
        op: impl FnOnce(
            &Tensor,
            Option<&Tensor>,
            &[Tensor],
            Vec<&Tensor>,
        ) -> Result<(Tensor, [Tensor; STATES])>,
    ) -> Result<(Tensor, [Tensor; STATES])> {
        let (s, shape) = (self.settings, x.shape());
        let fits = matches!(shape.len(), 2 | 3) && shape.last() == Some(&s.input_size);
        ensure!(
            fits,
            "the input needs 2 or 3 dimensions, the last of size {}, but the shape is {shape}",
            s.input_size
        );
        let lengths = lengths.map(|it| Lengths::new(it, &shape, s.batch_first));
        let lengths = lengths.transpose()?.filter(Lengths::has_padding);
        let (batch_dim, is_batched) = (i64::from(!s.batch_first), shape.len() == 3);
        let x = if is_batched {
            x.shallow_clone()
        } else {
            x.unsqueeze(batch_dim)?
        };
        let (layers, batch) = (s.num_layers * s.directions(), x.size(batch_dim)?);
        let mut initial = Vec::new();
        for (index, size) in sizes.into_iter().enumerate() {
            let wanted: &[i64] = if is_batched {
                &[layers, batch, size]
            } else {
                &[layers, size]
            };
            let state = states.map_or_else(
                || x.new_zeros(wanted),
                |states| Ok(states[index].shallow_clone()),
            )?;
            ensure!(
                state.shape() == wanted,
                "a state must have the shape {wanted:?}, but has {}",
                state.shape()
            );
            initial.push(if is_batched {
                state
            } else {
                state.unsqueeze(1)?
            });
        }
        let parameters = Vec::from_iter(self.parameters.iter().map(|(_, tensor)| &**tensor));
        let (output, mut last) = match lengths {
            // The packed operators read their batch sizes from memory, which a transform's tensors lack.
            _ if is_higher_order() || lengths.is_some() && is_in_transform() => {
                self.run_unrolled(cell, &x, lengths, &initial, &parameters)?
            }
            Some(lengths) => lengths.run_packed(&x, &initial, |x, batch_sizes, initial| {
                op(x, Some(batch_sizes), initial, parameters)
            })?,
            None => op(&x, None, &initial, parameters)?,
        };
        if is_batched {
            return Ok((output, last));
        }
        for state in &mut last {
            *state = state.squeeze_dim(1)?;
        }
        Ok((output.squeeze_dim(batch_dim)?, last))
    }

    /// What libtorch's operator does, step by step.
    fn run_unrolled<const STATES: usize>(
        &self,
        cell: Cell,
        x: &Tensor,
        lengths: Option<Lengths>,
        initial: &[Tensor],
        parameters: &[&Tensor],
    ) -> Result<(Tensor, [Tensor; STATES])> {
        let (s, mut last) = (self.settings, [const { Vec::new() }; STATES]);
        let steps_first = |x: &Tensor| x.transpose(0, i64::from(s.batch_first));
        let per_cell = parameters.len() / (s.num_layers * s.directions()) as usize;
        let (mut x, mut cells) = (steps_first(x)?, (0..).zip(parameters.chunks(per_cell)));
        let padding = lengths.map(|it| it.padding(x.device())).transpose()?;
        for layer in 0..s.num_layers {
            let (mut outputs, dropout) = (Vec::new(), if layer > 0 { s.dropout } else { 0. });
            x = x.dropout(dropout, self.training.get())?;
            for (index, weights) in cells.by_ref().take(s.directions() as usize) {
                let state = Result::from_iter(initial.iter().map(|it| it.select(0, index)))?;
                let (weights, is_reversed) = (Weights::listed(weights), !outputs.is_empty());
                let (output, state) =
                    cell.run(&x, padding.as_ref(), state, weights, is_reversed)?;
                outputs.push(output);
                (last.iter_mut().zip(state)).for_each(|(all, one)| all.push(one));
            }
            x = Tensor::cat(outputs, -1)?;
        }
        let mut stacked = std::array::from_fn(|_| x.shallow_clone());
        for (state, all) in stacked.iter_mut().zip(last) {
            *state = Tensor::stack(all, 0)?;
        }
        Ok((steps_first(&x)?, stacked))
    }
}

impl Clone for Stack {
    #[inline]
    fn clone(&self) -> Self {
        let copy = Self {
            parameters: self.parameters.clone(),
            training: self.training.clone(),
            ..*self
        };
        // A `try_clone` that has run out of memory hands back the originals, which others may be using.
        let is_new =
            |(new, old): (&(_, Parameter), &(_, Parameter))| identity(&new.1) != identity(&old.1);
        if copy.parameters.iter().zip(&self.parameters).all(is_new) {
            copy.flatten();
        }
        copy
    }
}
