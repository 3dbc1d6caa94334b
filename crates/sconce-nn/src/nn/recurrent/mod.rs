//! Recurrent layers.

mod lengths;
pub(super) mod stack;

use sconce_core::args::IntList;
use sconce_core::{Result, Tensor};

use self::stack::{Settings, Stack};
use super::unrolled::Cell;
use super::{Fields, Module};

/// Calls one of libtorch's recurrent operators, or its packed form if there are batch sizes.
macro_rules! recur {
    ($stack:expr, $x:ident.[$op:ident, $packed:ident]($batch_sizes:ident, $state:expr, $parameters:ident)) => {{
        let (s, training) = ($stack.settings, $stack.training.get());
        let (bias, layers, dropout, both) = (s.bias, s.num_layers, s.dropout, s.bidirectional);
        match $batch_sizes {
            None => $x.$op(
                $state,
                $parameters,
                bias,
                layers,
                dropout,
                training,
                both,
                s.batch_first,
            ),
            Some(sizes) => $x.$packed(
                sizes,
                $state,
                $parameters,
                bias,
                layers,
                dropout,
                training,
                both,
            ),
        }
    }};
}

/// Declares the ways to call a layer, which all go through its `run`.
macro_rules! forwards {
    ($(#[$state_doc:meta])+ from $from:ty, to $to:ty) => {
        /// Runs from a state of zeros. It returns the last layer's output at each step, and the
        /// last state.
        #[inline]
        pub fn forward(&self, x: &Tensor) -> Result<(Tensor, $to)> {
            self.run(x, None, None)
        }

        $(#[$state_doc])+
        #[inline]
        pub fn forward_from(&self, x: &Tensor, state: $from) -> Result<(Tensor, $to)> {
            self.run(x, None, Some(state))
        }

        /// Like [`forward`](Self::forward), for a batch of sequences that are padded at their ends.
        /// `lengths` has the number of real steps in each, in any order.
        ///
        /// The output has as many steps as `x`, with zeros after the end of each sequence. The last
        /// state is the one at that end. The padding may hold anything, even NaN.
        ///
        /// It does the work of PyTorch's `pack_padded_sequence` with `enforce_sorted=False` and of
        /// `pad_packed_sequence` with `total_length`. In a traced program the lengths are fixed.
        ///
        /// # Errors
        /// Unless there is one length for each sequence, from 1 to the number of steps.
        #[doc(alias("pack_padded_sequence", "pad_packed_sequence", "PackedSequence"))]
        pub fn forward_padded(&self, x: &Tensor, lengths: impl IntList) -> Result<(Tensor, $to)> {
            self.run(x, Some(lengths.ints().as_ref()), None)
        }

        /// Like [`forward_padded`](Self::forward_padded), from `state`, whose batch is in the order of `x`.
        pub fn forward_padded_from(
            &self,
            x: &Tensor,
            lengths: impl IntList,
            state: $from,
        ) -> Result<(Tensor, $to)> {
            self.run(x, Some(lengths.ints().as_ref()), Some(state))
        }
    };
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
    ///
    /// ```
    /// # use sconce_core::Tensor;
    /// # use sconce_nn::nn;
    /// // Two sequences, of 2 and of 4 steps.
    /// let (y, _state) = nn::LSTM::new(3, 5)?.forward_padded(&Tensor::ones([4, 2, 3])?, [2, 4])?;
    /// assert_eq!(y.i((2.., 0))?.abs()?.sum()?.item::<f32>()?, 0.);
    /// # Ok::<(), sconce_core::Error>(())
    /// ```
    LSTM(LSTMOptions), gates: 4, proj_size: |o| o.proj_size, {
        /// If above 0, the default, each output is projected to this size.
        proj_size: i64 = 0,
    }
}

macro_rules! with_one_state {
    ($($name:ident: |$layer:ident, $x:ident, $batch_sizes:ident, $state:ident, $parameters:ident| $cell:expr, $op:expr;)+) => {$(
        impl $name {
            forwards! {
                /// Like [`forward`](Self::forward), from `state`.
                from &Tensor, to Tensor
            }

            #[inline]
            fn run(&self, x: &Tensor, lengths: Option<&[i64]>, state: Option<&Tensor>) -> Result<(Tensor, Tensor)> {
                let ($layer, sizes, state) = (self, [self.stack.settings.hidden_size], state.map(|it| [it]));
                let (output, [last]) = self.stack.run(x, lengths, state, ($cell, sizes), |$x, $batch_sizes, states, $parameters| {
                    let $state = &states[0];
                    $op.map(|(output, last)| (output, [last]))
                })?;
                Ok((output, last))
            }
        }
    )+};
}

with_one_state! {
    RNN: |layer, x, batch_sizes, state, parameters| layer.options.nonlinearity.cell(), match layer.options.nonlinearity {
        RNNNonlinearity::Tanh => recur!(layer.stack, x.[rnn_tanh, rnn_tanh_packed](batch_sizes, state, parameters)),
        RNNNonlinearity::Relu => recur!(layer.stack, x.[rnn_relu, rnn_relu_packed](batch_sizes, state, parameters)),
    };
    GRU: |layer, x, batch_sizes, state, parameters| Cell::Gru,
        recur!(layer.stack, x.[gru, gru_packed](batch_sizes, state, parameters));
}

impl LSTM {
    forwards! {
        /// Like [`forward`](Self::forward), from the state `(hidden, cell)`.
        from (&Tensor, &Tensor), to (Tensor, Tensor)
    }

    #[inline]
    fn run(
        &self,
        x: &Tensor,
        lengths: Option<&[i64]>,
        state: Option<(&Tensor, &Tensor)>,
    ) -> Result<(Tensor, (Tensor, Tensor))> {
        let (stack, state) = (&self.stack, state.map(Into::into));
        let sizes = [stack.settings.output_size(), stack.settings.hidden_size];
        let (output, last) = stack.run(
            x,
            lengths,
            state,
            (Cell::Lstm, sizes),
            |x, batch_sizes, states, parameters| {
                let (output, hidden, cell) =
                    recur!(stack, x.[lstm, lstm_packed](batch_sizes, states, parameters))?;
                Ok((output, [hidden, cell]))
            },
        )?;
        Ok((output, last.into()))
    }
}
