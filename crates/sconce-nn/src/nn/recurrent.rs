//! Recurrent layers.

use std::collections::HashSet;

use sconce_core::modes::is_higher_order;
use sconce_core::{Result, Tensor, internal, no_grad};

use super::declare::{Factory, check_at_least, check_probability, times};
use super::place::identity;
use super::unrolled::{Cell, Weights};
use super::{Fields, Module, Parameter, Training};

/// What the three layers share.
#[derive(Debug)]
pub(super) struct Stack {
    gates: i64,
    parameters: Vec<(String, Parameter)>,
    settings: Settings,
    training: Training,
}

#[derive(Clone, Copy, Debug)]
struct Settings {
    input_size: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    bias: bool,
    batch_first: bool,
    dropout: f64,
    bidirectional: bool,
}

impl Settings {
    #[inline]
    fn directions(self) -> i64 {
        1 + i64::from(self.bidirectional)
    }

    #[inline]
    fn output_size(self) -> i64 {
        if self.proj_size > 0 {
            self.proj_size
        } else {
            self.hidden_size
        }
    }
}

impl Stack {
    #[inline]
    fn new(s: Settings, gates: i64, factory: Factory) -> Result<Self> {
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
    pub(super) fn flatten(&self) {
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
    fn run<const STATES: usize>(
        &self,
        x: &Tensor,
        states: Option<[&Tensor; STATES]>,
        (cell, sizes): (Cell, [i64; STATES]),
        op: impl FnOnce(&Tensor, &[Tensor], Vec<&Tensor>) -> Result<(Tensor, [Tensor; STATES])>,
    ) -> Result<(Tensor, [Tensor; STATES])> {
        let (s, shape) = (self.settings, x.shape());
        let fits = matches!(shape.len(), 2 | 3) && shape.last() == Some(&s.input_size);
        ensure!(
            fits,
            "the input needs 2 or 3 dimensions, the last of size {}, but the shape is {shape}",
            s.input_size
        );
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
        let (output, mut last) = match is_higher_order() {
            true => self.run_unrolled(cell, &x, &initial, &parameters)?,
            false => op(&x, &initial, parameters)?,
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
        initial: &[Tensor],
        parameters: &[&Tensor],
    ) -> Result<(Tensor, [Tensor; STATES])> {
        let (s, mut last) = (self.settings, [const { Vec::new() }; STATES]);
        let steps_first = |x: &Tensor| x.transpose(0, i64::from(s.batch_first));
        let per_cell = parameters.len() / (s.num_layers * s.directions()) as usize;
        let (mut x, mut cells) = (steps_first(x)?, (0..).zip(parameters.chunks(per_cell)));
        for layer in 0..s.num_layers {
            let (mut outputs, dropout) = (Vec::new(), if layer > 0 { s.dropout } else { 0. });
            x = x.dropout(dropout, self.training.get())?;
            for (index, weights) in cells.by_ref().take(s.directions() as usize) {
                let state = Result::from_iter(initial.iter().map(|it| it.select(0, index)))?;
                let (output, state) =
                    cell.run(&x, state, Weights::listed(weights), !outputs.is_empty())?;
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

/// Calls one of libtorch's recurrent operators, which all end in the same arguments.
macro_rules! recur {
    ($stack:expr, $x:ident.$op:ident($state:expr, $parameters:ident)) => {{
        let (s, training) = ($stack.settings, $stack.training.get());
        $x.$op(
            $state,
            $parameters,
            s.bias,
            s.num_layers,
            s.dropout,
            training,
            s.bidirectional,
            s.batch_first,
        )
    }};
}

macro_rules! recurrent {
    ($(
        $(#[$doc:meta])+
        $name:ident($options:ident), gates: $gates:literal, proj_size: |$o:ident| $proj_size:expr,
        { $($fields:tt)* }
    )+) => {$(
        tensor_options! {
            #[doc = concat!("The options of [`", stringify!($name), "`].")]
            pub struct $options {
                /// How many layers are stacked. The default is 1.
                num_layers: i64 = 1,
                /// Whether it has biases, which is the default.
                bias: bool = true,
                /// Whether the input and the output, but not the states, have the batch first. Off
                /// by default.
                batch_first: bool = false,
                /// The chance of dropping an output of each layer but the last. The default is 0.
                dropout: f64 = 0.,
                /// Whether each layer also runs backwards, which doubles its output. Off by
                /// default.
                bidirectional: bool = false,
                $($fields)*
            }
        }

        $(#[$doc])+
        ///
        /// Input is `[steps, batch, input_size]`, or the same with no batch. A state is
        /// `[num_layers * directions, batch, hidden_size]`.
        #[derive(Clone, Debug)]
        pub struct $name {
            stack: Stack,
            #[allow(dead_code, reason = "only some of the layers have an option to look at later")]
            options: $options,
        }

        impl $name {
            plain_new!(input_size: i64, hidden_size: i64);

            /// Like [`new`](Self::new), with a closure that sets the options.
            pub fn new_with(
                input_size: i64,
                hidden_size: i64,
                options: impl FnOnce($options) -> $options,
            ) -> Result<Self> {
                let $o = options($options::default());
                let $options { num_layers, bias, batch_first, dropout, bidirectional, .. } = $o;
                let settings = Settings {
                    input_size,
                    hidden_size,
                    proj_size: $proj_size,
                    num_layers,
                    bias,
                    batch_first,
                    dropout,
                    bidirectional,
                };
                Ok(Self { stack: Stack::new(settings, $gates, $o.factory())?, options: $o })
            }
        }

        impl Module for $name {
            #[inline]
            fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
                for (name, parameter) in &self.stack.parameters {
                    fields.add(name, parameter);
                }
                fields.add("training", &self.stack.training);
                fields.stacks.push(&self.stack);
            }
        }
    )+};
}

/// The function that an [`RNN`] applies at each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RNNNonlinearity {
    /// The hyperbolic tangent.
    Tanh,
    /// ReLU.
    Relu,
}

impl RNNNonlinearity {
    pub(super) fn cell(self) -> Cell {
        match self {
            Self::Tanh => Cell::Tanh,
            Self::Relu => Cell::Relu,
        }
    }
}

recurrent! {
    /// A stack of plain recurrent layers.
    RNN(RNNOptions), gates: 1, proj_size: |o| 0, {
        /// The default is `Tanh`.
        nonlinearity: RNNNonlinearity = RNNNonlinearity::Tanh,
    }

    /// A stack of gated recurrent units.
    GRU(GRUOptions), gates: 3, proj_size: |o| 0, {}

    /// A stack of long short-term memory layers, whose state is a pair: the output and the cell.
    LSTM(LSTMOptions), gates: 4, proj_size: |o| o.proj_size, {
        /// If above 0, the default, each output is projected to this size.
        proj_size: i64 = 0,
    }
}

macro_rules! with_one_state {
    ($($name:ident: |$layer:ident, $x:ident, $state:ident, $parameters:ident| $cell:expr, $op:expr;)+) => {$(
        impl $name {
            /// Runs from a state of zeros. It returns the last layer's output at each step, and the
            /// last state.
            #[inline]
            pub fn forward(&self, x: &Tensor) -> Result<(Tensor, Tensor)> {
                self.run(x, None)
            }

            /// Like [`forward`](Self::forward), from `state`.
            #[inline]
            pub fn forward_from(&self, x: &Tensor, state: &Tensor) -> Result<(Tensor, Tensor)> {
                self.run(x, Some([state]))
            }

            #[inline]
            fn run(&self, x: &Tensor, state: Option<[&Tensor; 1]>) -> Result<(Tensor, Tensor)> {
                let ($layer, sizes) = (self, [self.stack.settings.hidden_size]);
                let (output, [last]) = self.stack.run(x, state, ($cell, sizes), |$x, states, $parameters| {
                    let $state = &states[0];
                    $op.map(|(output, last)| (output, [last]))
                })?;
                Ok((output, last))
            }
        }
    )+};
}

with_one_state! {
    RNN: |layer, x, state, parameters| layer.options.nonlinearity.cell(), match layer.options.nonlinearity {
        RNNNonlinearity::Tanh => recur!(layer.stack, x.rnn_tanh(state, parameters)),
        RNNNonlinearity::Relu => recur!(layer.stack, x.rnn_relu(state, parameters)),
    };
    GRU: |layer, x, state, parameters| Cell::Gru, recur!(layer.stack, x.gru(state, parameters));
}

impl LSTM {
    /// Runs from a state of zeros. It returns the last layer's output at each step, and the last
    /// state.
    #[inline]
    pub fn forward(&self, x: &Tensor) -> Result<(Tensor, (Tensor, Tensor))> {
        self.run(x, None)
    }

    /// Like [`forward`](Self::forward), from the state `(hidden, cell)`.
    #[inline]
    pub fn forward_from(
        &self,
        x: &Tensor,
        state: (&Tensor, &Tensor),
    ) -> Result<(Tensor, (Tensor, Tensor))> {
        self.run(x, Some(state.into()))
    }

    #[inline]
    fn run(&self, x: &Tensor, state: Option<[&Tensor; 2]>) -> Result<(Tensor, (Tensor, Tensor))> {
        let sizes = [
            self.stack.settings.output_size(),
            self.stack.settings.hidden_size,
        ];
        let (output, last) =
            self.stack
                .run(x, state, (Cell::Lstm, sizes), |x, states, parameters| {
                    let (output, hidden, cell) = recur!(self.stack, x.lstm(states, parameters))?;
                    Ok((output, [hidden, cell]))
                })?;
        Ok((output, last.into()))
    }
}
