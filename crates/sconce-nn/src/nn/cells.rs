//! One step of a recurrent layer.

use sconce_core::modes::is_higher_order;
use sconce_core::{Result, Tensor};

use super::declare::{check_at_least, times};
use super::unrolled::{Cell, Weights};
use super::{Module, Parameter, RNNNonlinearity};

macro_rules! cells {
    ($($(#[$doc:meta])+ $name:ident($options:ident), gates: $gates:literal { $($(#[$about:meta])+ $field:ident: $type:ty = $default:expr,)? })+) => {$(
        tensor_options! {
            #[doc = concat!("The options of [`", stringify!($name), "`].")]
            pub struct $options {
                /// Whether it has biases, which is the default.
                bias: bool = true,
                $($(#[$about])+ $field: $type = $default,)?
            }
        }

        $(#[$doc])+
        ///
        /// Input is `[batch, input_size]`, and a state is `[batch, hidden_size]`; or both have no batch.
        #[derive(Clone, Debug, Module)]
        #[non_exhaustive]
        pub struct $name {
            #[doc = concat!("`[", $gates, " * hidden_size, input_size]`")]
            pub weight_ih: Parameter,
            #[doc = concat!("`[", $gates, " * hidden_size, hidden_size]`")]
            pub weight_hh: Parameter,
            /// What is added to the product with `weight_ih`.
            pub bias_ih: Option<Parameter>,
            /// What is added to the product with `weight_hh`.
            pub bias_hh: Option<Parameter>,
            $(#[module(skip)] $field: $type,)?
        }

        impl $name {
            plain_new!(input_size: i64, hidden_size: i64);

            /// Like [`new`](Self::new), with a closure that sets the options.
            pub fn new_with(input_size: i64, hidden_size: i64, options: impl FnOnce($options) -> $options) -> Result<Self> {
                check_at_least("input_size", input_size, 1)?;
                check_at_least("hidden_size", hidden_size, 1)?;
                let (o, rows) = (options($options::default()), times($gates, hidden_size));
                let draw = |shape: &[i64]| Parameter::new(o.factory().uniform(shape, hidden_size)?);
                Ok(Self {
                    weight_ih: draw(&[rows, input_size])?,
                    weight_hh: draw(&[rows, hidden_size])?,
                    bias_ih: o.bias.then(|| draw(&[rows])).transpose()?,
                    bias_hh: o.bias.then(|| draw(&[rows])).transpose()?,
                    $($field: o.$field,)?
                })
            }

            #[inline]
            fn zeros(&self, x: &Tensor) -> Result<Tensor> {
                x.new_zeros(state_shape(x, &self.weight_hh)?)
            }

            #[inline]
            fn weights(&self) -> Weights<'_> {
                Weights {
                    matrices: [&self.weight_ih, &self.weight_hh],
                    biases: [self.bias_ih.as_deref(), self.bias_hh.as_deref()],
                    projection: None,
                }
            }
        }
    )+};
}

cells! {
    /// One step of an [`RNN`](super::RNN).
    RNNCell(RNNCellOptions), gates: 1 {
        /// The default is `Tanh`.
        nonlinearity: RNNNonlinearity = RNNNonlinearity::Tanh,
    }
    /// One step of a [`GRU`](super::GRU).
    GRUCell(GRUCellOptions), gates: 3 {}
    /// One step of an [`LSTM`](super::LSTM), whose state is a pair: the output and the cell.
    LSTMCell(LSTMCellOptions), gates: 4 {}
}

#[inline]
fn state_shape(x: &Tensor, weight_hh: &Tensor) -> Result<Vec<i64>> {
    let mut shape = x.shape().to_vec();
    ensure!(
        matches!(shape.len(), 1 | 2),
        "a cell's input needs 1 or 2 dimensions, but the shape is {shape:?}"
    );
    shape.pop();
    shape.push(weight_hh.size(1)?);
    Ok(shape)
}

/// Checks the states, and runs `op` on a batch.
fn step<const STATES: usize>(
    x: &Tensor,
    states: [&Tensor; STATES],
    (cell, weights): (Cell, Weights),
    op: impl FnOnce(&Tensor, &[Tensor]) -> Result<[Tensor; STATES]>,
) -> Result<[Tensor; STATES]> {
    let (wanted, is_batched) = (state_shape(x, weights.matrices[1])?, x.dim() == 2);
    let batched = |it: &Tensor| {
        if is_batched {
            Ok(it.shallow_clone())
        } else {
            it.unsqueeze(0)
        }
    };
    let checked = states.iter().map(|state| {
        ensure!(
            state.shape() == wanted,
            "a state must have the shape {wanted:?}, but has {}",
            state.shape()
        );
        batched(state)
    });
    let (x, states) = (batched(x)?, checked.collect::<Result<Vec<_>>>()?);
    let mut next = if is_higher_order() {
        let next = cell.step(&x, &states, weights)?;
        std::array::from_fn(|index| next[index].shallow_clone())
    } else {
        op(&x, &states)?
    };
    for state in next.iter_mut().filter(|_| !is_batched) {
        *state = state.squeeze_dim(0)?;
    }
    Ok(next)
}

/// Calls one of libtorch's operators for a cell, which all end in the same arguments.
macro_rules! recur {
    ($cell:ident, $x:ident.$op:ident($state:expr)) => {
        $x.$op($state, &$cell.weight_ih, &$cell.weight_hh, |o| {
            o.b_ih($cell.bias_ih.as_deref())
                .b_hh($cell.bias_hh.as_deref())
        })
    };
}

macro_rules! with_one_state {
    ($($name:ident: |$cell:ident, $x:ident, $state:ident| $kind:expr, $op:expr;)+) => {$(
        impl $name {
            /// Takes a step from a state of zeros, and returns the next state.
            #[inline]
            pub fn forward(&self, x: &Tensor) -> Result<Tensor> {
                self.forward_from(x, &self.zeros(x)?)
            }

            /// Like [`forward`](Self::forward), from `state`.
            #[inline]
            pub fn forward_from(&self, x: &Tensor, state: &Tensor) -> Result<Tensor> {
                let $cell = self;
                let [next] = step(x, [state], ($kind, self.weights()), |$x, $state| Ok([$op?]))?;
                Ok(next)
            }
        }
    )+};
}

with_one_state! {
    RNNCell: |cell, x, state| cell.nonlinearity.cell(), match cell.nonlinearity {
        RNNNonlinearity::Tanh => recur!(cell, x.rnn_tanh_cell_with(&state[0])),
        RNNNonlinearity::Relu => recur!(cell, x.rnn_relu_cell_with(&state[0])),
    };
    GRUCell: |cell, x, state| Cell::Gru, recur!(cell, x.gru_cell_with(&state[0]));
}

impl LSTMCell {
    /// Takes a step from a state of zeros, and returns the next state.
    #[inline]
    pub fn forward(&self, x: &Tensor) -> Result<(Tensor, Tensor)> {
        let zeros = self.zeros(x)?;
        self.forward_from(x, (&zeros, &zeros))
    }

    /// Like [`forward`](Self::forward), from the state `(hidden, cell)`.
    #[inline]
    pub fn forward_from(&self, x: &Tensor, state: (&Tensor, &Tensor)) -> Result<(Tensor, Tensor)> {
        let op =
            |x: &Tensor, states: &[Tensor]| recur!(self, x.lstm_cell_with(states)).map(Into::into);
        step(x, state.into(), (Cell::Lstm, self.weights()), op).map(Into::into)
    }
}
