//! Lays weights out in the order in which a product reads them.
//!
//! A *panel* has the weights of a few outputs, or *columns*: a word of each for the first inputs, a word of each for
//! the next, and so on. Panels follow each other. The last may be narrower, but is whole vectors wide.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::format::{GROUP, halves};
use crate::lanes::{Lanes, MOST_LANES};
use crate::machine::Bytes;
use crate::math::ROUNDING;
use crate::{Format, Machine, View};

/// How some weights are packed.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Packing {
    /// Bytes are only for a window of one pixel.
    pub format: Format,
    /// The outputs, the window's height and width, and the inputs at each of its pixels.
    pub sizes: [usize; 4],
}

impl Packing {
    /// How many words the weights take.
    pub fn words(&self, machine: &Machine) -> usize {
        // The columns' scales come last.
        (self.depth() + usize::from(self.format == Format::Int8)) * machine.padded(self.sizes[0])
    }

    /// The words of one column.
    pub(crate) fn depth(&self) -> usize {
        self.sizes[1] * self.sizes[2] * self.format.words(self.sizes[3])
    }

    /// Writes the weights to `words`. For bytes they must be finite.
    pub fn pack(&self, machine: &Machine, weights: View, words: &mut [f32]) {
        let [columns, height, width, inputs] = self.sizes;
        assert!(weights.sizes == self.sizes && words.len() == self.words(machine));
        assert!(self.format != Format::Int8 || height * width == 1);
        let (mut words, scales) = words.split_at_mut(self.depth() * machine.padded(columns));
        for panel in panels(machine, columns) {
            let scales = scales.get_mut(panel.start..).unwrap_or_default();
            for tap in 0..height * width {
                let matrix = Matrix {
                    first: weights.row([panel.start, tap / width, tap % width]),
                    sizes: [panel.len(), inputs],
                    steps: [weights.strides[0], weights.strides[3]],
                };
                let own;
                (own, words) =
                    words.split_at_mut(self.format.words(inputs) * machine.padded(panel.len()));
                // SAFETY: the matrix is a part of the view.
                unsafe { matrix.pack(machine, self.format, own, scales) };
            }
        }
    }
}

/// The columns of each panel.
pub(crate) fn panels(
    machine: &Machine,
    columns: usize,
) -> impl Iterator<Item = Range<usize>> + use<> {
    let width = machine.panel_width();
    (0..columns)
        .step_by(width)
        .map(move |first| first..columns.min(first + width))
}

/// Strided floats. Its sizes and steps are those of the columns, and then those of their inputs.
#[derive(Clone, Copy)]
pub(crate) struct Matrix {
    pub first: *const f32,
    pub sizes: [usize; 2],
    pub steps: [usize; 2],
}

impl Matrix {
    /// Writes it as one panel, however wide. `scales` is only for bytes.
    ///
    /// # Safety
    /// Its floats must be valid.
    pub unsafe fn pack(
        &self,
        machine: &Machine,
        format: Format,
        words: &mut [f32],
        scales: &mut [f32],
    ) {
        let width = machine.padded(self.sizes[0]);
        let words = words[..format.words(self.sizes[1]) * width].as_mut_ptr();
        let offset = if machine.bytes == Some(Bytes::Offset) {
            0x8080_8080
        } else {
            0
        };
        vectorized!(move machine, simd => for column in (0..width).step_by(simd.lanes()) {
            // SAFETY: the caller vouches for the floats, and these columns of the panel are in `words`.
            unsafe {
                let to = words.add(column);
                match format {
                    Format::Int8 => self.pack_bytes(simd, column, offset, to, width).store_slice(&mut scales[column..][..simd.lanes()]),
                    _ => self.pack_floats(simd, column, format, to, width),
                }
            }
        })
    }

    #[inline(always)]
    unsafe fn pack_floats<S: Lanes>(
        &self,
        simd: S,
        column: usize,
        format: Format,
        to: *mut f32,
        width: usize,
    ) {
        for input in (0..self.sizes[1]).step_by(simd.lanes()) {
            let count = simd.lanes().min(self.sizes[1] - input);
            // SAFETY: the caller vouches for the floats and the panel.
            unsafe {
                let square = self.square(simd, column, input);
                match format {
                    Format::F32 => {
                        for (n, &floats) in square[..count].iter().enumerate() {
                            simd.store(floats, to.add((input + n) * width));
                        }
                    }
                    _ => {
                        for n in (0..count).step_by(2) {
                            simd.store(
                                halves(simd, square[n], square[n + 1]),
                                to.add((input + n) / 2 * width),
                            );
                        }
                    }
                }
            }
        }
    }

    /// It returns the columns' scales.
    #[inline(always)]
    unsafe fn pack_bytes<S: Lanes>(
        &self,
        simd: S,
        column: usize,
        offset: u32,
        to: *mut f32,
        width: usize,
    ) -> S::f32s {
        let starts = (0..self.sizes[1].next_multiple_of(GROUP)).step_by(simd.lanes());
        let mut largest = simd.splat(1e-35);
        for input in starts.clone() {
            // SAFETY: the caller vouches for the floats.
            for floats in unsafe { self.square(simd, column, input) } {
                largest = largest.max(floats.abs());
            }
        }
        let factors = simd.splat(127.) / largest;
        for input in starts {
            // SAFETY: as above.
            let square = unsafe { self.square(simd, column, input) };
            for first in (0..simd.lanes()).step_by(4) {
                let mut word = S::u32s::splat(simd, offset);
                for n in 0..4 {
                    word ^= (square[first + n].mul_add(factors, ROUNDING).to_bits() & 0xff)
                        << (8 * n as u32);
                }
                // SAFETY: the caller vouches for the panel, which has whole groups.
                unsafe {
                    simd.store(
                        S::f32s::from_bits(word),
                        to.add((input + first) / 4 * width),
                    )
                };
            }
        }
        largest / 127.
    }

    /// For as many inputs as a vector has lanes, a vector of columns. What lies outside the matrix is zero.
    #[inline(always)]
    unsafe fn square<S: Lanes>(
        &self,
        simd: S,
        column: usize,
        input: usize,
    ) -> [S::f32s; MOST_LANES] {
        let lanes = simd.lanes();
        let (columns, inputs) = (self.sizes[0] - column, self.sizes[1].saturating_sub(input));
        let first = (self.first).wrapping_add(column * self.steps[0] + input * self.steps[1]);
        let mut square = [simd.splat(0.); MOST_LANES];
        // SAFETY: only floats of the matrix are read, for which the caller vouches.
        unsafe {
            match self.steps {
                [1, step] => {
                    for (n, vector) in square[..lanes.min(inputs)].iter_mut().enumerate() {
                        *vector = simd.load_first(first.add(n * step), columns);
                    }
                }
                [step, 1] => {
                    for (n, vector) in square[..lanes].iter_mut().enumerate() {
                        if n < columns {
                            *vector = simd.load_first(first.wrapping_add(n * step), inputs);
                        }
                    }
                    // So many perfect shuffles transpose it.
                    for _ in 0..lanes.ilog2() {
                        let old = square;
                        for n in 0..lanes / 2 {
                            (square[2 * n], square[2 * n + 1]) =
                                old[n].interleave(old[n + lanes / 2]);
                        }
                    }
                }
                [column_step, step] => {
                    for (n, vector) in square[..lanes.min(inputs)].iter_mut().enumerate() {
                        for lane in 0..lanes.min(columns) {
                            vector[lane] = *first.add(lane * column_step + n * step);
                        }
                    }
                }
            }
        }
        square
    }
}
