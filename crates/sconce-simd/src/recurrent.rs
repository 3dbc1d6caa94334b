//! One direction of one recurrent layer.

use std::sync::Mutex;

use crate::lanes::Lanes;
use crate::threads::part;
use crate::{Ending, Machine, Output, Unary, View, Weights, Window, convolve};

/// What a step makes of its gates, as in PyTorch's layers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    /// `LSTM`, without a projection.
    Lstm,
    /// `GRU`.
    Gru,
    /// `RNN`, with its function.
    Simple(Unary),
}

impl Cell {
    /// How many gates it has for each feature of its state.
    pub fn gates(self) -> usize {
        match self {
            Self::Lstm => 4,
            Self::Gru => 3,
            Self::Simple(_) => 1,
        }
    }
}

/// The part of a recurrent layer that must go step by step.
pub struct Recurrence<'a> {
    /// Its kind.
    pub cell: Cell,
    /// What the state adds to the gates.
    pub weights: Weights<'a>,
    /// It is added to that product.
    pub bias: Option<&'a [f32]>,
    /// Whether it starts with the last step.
    pub is_reversed: bool,
}

impl Recurrence<'_> {
    /// `gates` has what the inputs add to them. It and `output` have the dimensions 1, steps, batch and features.
    /// The state and an LSTM's `memory` have a row for each of the batch, and are updated.
    pub fn run(
        &self,
        machine: &Machine,
        gates: View,
        state: &mut [f32],
        memory: &mut [f32],
        output: Output,
    ) {
        let [_, steps, batch, size] = output.sizes;
        let width = self.cell.gates() * size;
        assert!(gates.sizes == [1, steps, batch, width] && gates.has_rows() && output.has_rows());
        assert!(state.len() == batch * size && memory.len() == state.len());
        // Threads that have sequences of their own need not wait for each other after each step.
        let count = machine
            .threads_for(steps * batch * size * width / machine.lanes())
            .min(batch / 4)
            .max(1);
        let inner = if count > 1 { &machine.alone() } else { machine };
        let (mut state, mut memory) = (state, memory);
        let parts = Vec::from_iter((0..count).map(|index| {
            let len = part(batch, count, index).len() * size;
            Mutex::new(state.split_off_mut(..len).zip(memory.split_off_mut(..len)))
        }));
        machine.share(count, count, &|tasks| for task in tasks {
            let rows = part(batch, count, task);
            let own = parts[task].lock().ok().and_then(|mut it| it.take());
            let (state, memory) = own.expect("each task is done once");
            let mut products = vec![0.; rows.len() * width];
            let ending = Ending { bias: self.bias, ..Ending::default() };
            for step in (0..steps).map(|it| if self.is_reversed { steps - 1 - it } else { it }) {
                let (from, to) = (View::of_rows(state, size), Output::into_rows(&mut products, width));
                convolve(inner, from, Window::PIXEL, self.weights, ending, to);
                vectorized!(machine, simd => for (n, row) in rows.clone().enumerate() {
                    let (state, memory) = (&mut state[n * size..][..size], &mut memory[n * size..][..size]);
                    // SAFETY: both are rows with all gates, and only this task writes that of the output.
                    unsafe {
                        self.update(simd, [gates.row([0, step, row]), products[n * width..].as_ptr()], state, memory);
                        (output.row_mut([0, step, row])).copy_from_nonoverlapping(state.as_ptr(), size);
                    }
                });
            }
        });
    }

    /// `terms` are the inputs' and the state's parts of the gates.
    #[inline(always)]
    unsafe fn update<S: Lanes>(
        &self,
        simd: S,
        terms: [*const f32; 2],
        state: &mut [f32],
        memory: &mut [f32],
    ) {
        let (size, state, memory) = (state.len(), state.as_mut_ptr(), memory.as_mut_ptr());
        // SAFETY: the caller vouches for the gates, and the memory is as long as the state.
        unsafe {
            for_vectors!(simd, size, |at, count| {
                macro_rules! term {
                    ($term:literal, $gate:literal) => {
                        simd.load_first(terms[$term].add(at).add($gate * size), count)
                    };
                }
                macro_rules! gate {
                    ($function:expr, $gate:literal) => {
                        $function.of(simd, term!(0, $gate) + term!(1, $gate))
                    };
                }
                let new = match self.cell {
                    Cell::Simple(function) => gate!(function, 0),
                    Cell::Lstm => {
                        let kept =
                            gate!(Unary::Sigmoid, 1) * simd.load_first(memory.add(at), count);
                        let cell = kept + gate!(Unary::Sigmoid, 0) * gate!(Unary::Tanh, 2);
                        simd.store_first(cell, memory.add(at), count);
                        gate!(Unary::Sigmoid, 3) * Unary::Tanh.of(simd, cell)
                    }
                    Cell::Gru => {
                        let fresh = Unary::Tanh
                            .of(simd, term!(0, 2) + gate!(Unary::Sigmoid, 0) * term!(1, 2));
                        (simd.load_first(state.add(at), count) - fresh) * gate!(Unary::Sigmoid, 1)
                            + fresh
                    }
                };
                simd.store_first(new, state.add(at), count)
            });
        }
    }
}
