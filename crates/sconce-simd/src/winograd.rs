//! Winograd's convolution for windows of 3 × 3, which takes 16 products for a *square* of 2 × 2 results, and not 36.
//!
//! The weights are transformed on the way, so they take no more memory. A result is computed only from the inputs in
//! its own window, but from their differences, so one that is not finite is left to the direct kernel.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::prelude::*;

use crate::lanes::Lanes;
use crate::scratch::with_scratch;
use crate::threads::{Tasks, part};
use crate::tile::{Operation, Product, Run};
use crate::{Ending, Format, Machine, Output, Packing, View, Window};

/// The most squares of a block, and the fewest that pay for transforming the weights.
const SQUARES: Range<usize> = 36..66;
/// So many channels of the weights are transformed at a time.
const SLAB: usize = 128;

/// A convolution that [`convolve`](crate::convolve) has checked.
pub struct Winograd<'a> {
    pub machine: &'a Machine,
    pub input: View<'a>,
    pub window: Window,
    pub packing: Packing,
    pub words: &'a [f32],
    pub ending: Ending<'a>,
    pub output: Output<'a>,
}

impl Winograd<'_> {
    /// It returns false if it does not apply, or if the direct kernel may give other results.
    pub fn run(&self) -> bool {
        let (
            machine,
            Window {
                size,
                stride,
                dilation,
                ..
            },
        ) = (self.machine, self.window);
        let ([columns, .., channels], squares) =
            (self.packing.sizes, self.squares().iter().product::<usize>());
        let applies = [size, stride, dilation] == [[3; 2], [1; 2], [1; 2]]
            && self.packing.format == Format::F32
            && self.input.has_rows();
        let pays = channels.min(columns) >= 32
            && squares >= SQUARES.start
            && 3 * squares <= self.output.row_count();
        if !applies || !pays {
            return false;
        }
        let threads = machine.threads_for(squares * 16 * channels * columns / machine.lanes());
        let (mut blocks, panels) = (
            squares.div_ceil(SQUARES.end),
            columns.div_ceil(machine.panel_width()),
        );
        if panels % threads != 0 {
            blocks = blocks.next_multiple_of(threads).min(squares);
        }
        let is_sure = AtomicBool::new(true);
        machine.share(threads, blocks * panels, &|tasks| {
            is_sure.fetch_and(self.work(tasks, squares, blocks), Relaxed);
        });
        is_sure.into_inner()
    }

    /// The pictures, and their squares down and across.
    fn squares(&self) -> [usize; 3] {
        let [pictures, height, width, _] = self.output.sizes;
        [pictures, height.div_ceil(2), width.div_ceil(2)]
    }

    /// The position of a square's first result.
    fn corner(&self, square: usize) -> [usize; 3] {
        let [_, down, across] = self.squares();
        [
            square / across / down,
            square / across % down * 2,
            square % across * 2,
        ]
    }

    fn work(&self, tasks: Tasks, squares: usize, blocks: usize) -> bool {
        let (machine, [columns, .., channels]) = (self.machine, self.packing.sizes);
        let (most, padded, full) = (
            squares.div_ceil(blocks),
            machine.padded(channels),
            machine.panel_width(),
        );
        // From one of the 16 products to the next. An odd number of cache lines keeps them from displacing each other.
        let [input_step, weight_step, sum_step] =
            [most * padded, SLAB * full, most * full].map(|it| it.next_multiple_of(32) + 16);
        let (panels, mut is_sure) = (columns.div_ceil(full), true);
        let lens = [
            16 * input_step,
            4 * weight_step,
            16 * sum_step,
            4 * full,
            padded,
        ];
        with_scratch(lens, |[inputs, weights, sums, results, zeros]| {
            zeros.fill(0.);
            let (inputs, weights, sums) =
                (inputs.as_mut_ptr(), weights.as_mut_ptr(), sums.as_mut_ptr());
            let rows =
                Vec::from_iter((0..most).map(|it| inputs.wrapping_add(it * padded).cast_const()));
            let mut current = None;
            for task in tasks {
                let (block, first) = (part(squares, blocks, task / panels), task % panels * full);
                let columns = first..columns.min(first + full);
                let (width, panel) = (
                    machine.padded(columns.len()),
                    self.words[first * 9 * channels..].as_ptr(),
                );
                // SAFETY: the buffers have the sizes of a block and a panel, and only this task writes these results.
                unsafe {
                    if current.replace(block.start) != Some(block.start) {
                        vectorized!(machine, simd => for (n, square) in block.clone().enumerate() {
                            self.transform_input(simd, square, zeros, inputs.add(n * padded), input_step);
                        });
                    }
                    for channel in (0..channels).step_by(SLAB) {
                        let (len, taps, tap_step) = (
                            SLAB.min(channels - channel),
                            panel.add(channel * width),
                            channels * width,
                        );
                        let next = if channel + len < channels {
                            taps.add(len * width)
                        } else {
                            panel.add(9 * tap_step)
                        };
                        for index in 0..16 {
                            if index % 4 == 0 {
                                let transform = [
                                    transform_weights::<0>,
                                    transform_weights::<1>,
                                    transform_weights::<2>,
                                    transform_weights::<3>,
                                ];
                                transform[index / 4](
                                    machine,
                                    taps,
                                    tap_step,
                                    len * width,
                                    weights,
                                    weight_step,
                                );
                            }
                            let product = Product {
                                operation: Operation::Product(Format::F32),
                                rows: &rows[..block.len()],
                                runs: &[Run {
                                    start: index * input_step + channel,
                                    len,
                                }],
                                panel: weights.add(index % 4 * weight_step),
                                panel_step: width,
                                columns: columns.len(),
                                sums: sums.add(index * sum_step),
                                sums_step: width,
                                continues: channel > 0,
                                next: Some(next.wrapping_add(index.min(8) * tap_step)),
                            };
                            product.run(machine, None);
                        }
                    }
                    for (n, square) in block.enumerate() {
                        let results = results.as_mut_ptr();
                        is_sure &= vectorized!(machine, simd => transform_sums(simd, sums.add(n * width), sum_step, results, width));
                        is_sure &= self.write(square, results, width, columns.clone());
                    }
                }
            }
        });
        is_sure
    }

    /// Writes the 16 rows of a square, `step` apart.
    #[inline(always)]
    unsafe fn transform_input<S: Lanes>(
        &self,
        simd: S,
        square: usize,
        zeros: &[f32],
        to: *mut f32,
        step: usize,
    ) {
        let ([picture, top, left], [_, height, width, channels]) =
            (self.corner(square), self.input.sizes);
        let mut pixels = [zeros.as_ptr(); 16];
        for (n, pixel) in pixels.iter_mut().enumerate() {
            let y = (top + n / 4).wrapping_add_signed(-self.window.padding[0]);
            let x = (left + n % 4).wrapping_add_signed(-self.window.padding[1]);
            if y < height && x < width {
                *pixel = self.input.row([picture, y, x]);
            }
        }
        // SAFETY: each pixel has all channels, and the caller vouches for the padded rows.
        unsafe {
            for_vectors!(simd, channels, |at, count| {
                let mut x = [simd.splat(0.); 16];
                for (x, pixel) in x.iter_mut().zip(pixels) {
                    *x = simd.load_first(pixel.add(at), count);
                }
                for [outer, inner] in [[1, 4], [4, 1]] {
                    for n in [0, outer, 2 * outer, 3 * outer] {
                        let [a, b, c, d] = [x[n], x[n + inner], x[n + 2 * inner], x[n + 3 * inner]];
                        [x[n], x[n + inner], x[n + 2 * inner], x[n + 3 * inner]] =
                            [a - c, b + c, c - b, b - d];
                    }
                }
                for (n, x) in x.into_iter().enumerate() {
                    simd.store(x, to.add(n * step + at));
                }
            });
        }
    }

    /// Those of a square's four rows of `results` that are in the output.
    unsafe fn write(
        &self,
        square: usize,
        results: *const f32,
        step: usize,
        columns: Range<usize>,
    ) -> bool {
        let ([picture, top, left], [_, height, width, _]) =
            (self.corner(square), self.output.sizes);
        // One that is not goes to its neighbour's place, before that is written.
        let (bottom, right) = ((top + 1).min(height - 1), (left + 1).min(width - 1));
        let target = |y, x| self.ending.target(self.output, [picture, y, x]);
        let targets = [
            target(bottom, right),
            target(bottom, left),
            target(top, right),
            target(top, left),
        ];
        // SAFETY: the caller vouches for the results and the square.
        unsafe {
            self.ending
                .write(self.machine, results, step, &targets, columns)
        }
    }
}

/// One of the four mixtures of a window's three taps.
#[inline(always)]
fn mixture<S: Lanes>(_: S, index: usize, [a, b, c]: [S::f32s; 3]) -> S::f32s {
    match index {
        0 => a,
        1 => (a + c + b) * 0.5,
        2 => (a + c - b) * 0.5,
        _ => c,
    }
}

/// Writes `len` floats for each of the four products of one line, `step` apart.
unsafe fn transform_weights<const LINE: usize>(
    machine: &Machine,
    taps: *const f32,
    tap_step: usize,
    len: usize,
    to: *mut f32,
    step: usize,
) {
    vectorized!(move machine, simd => for at in (0..len).step_by(simd.lanes()) {
        // SAFETY: the caller vouches for the nine taps and the products.
        unsafe {
            let mut across = [simd.splat(0.); 3];
            for (x, mixed) in across.iter_mut().enumerate() {
                let top = taps.add(x * tap_step + at);
                *mixed = mixture(
                    simd, LINE,
                    [
                        simd.load(top),
                        simd.load(top.add(3 * tap_step)),
                        simd.load(top.add(6 * tap_step)),
                    ],
                );
            }
            for index in 0..4 {
                simd.store(mixture(simd, index, across), to.add(index * step + at));
            }
        }
    })
}

/// Writes a square's four rows of `width` results from the last to the first, and returns whether they are finite.
#[inline(always)]
unsafe fn transform_sums<S: Lanes>(
    simd: S,
    sums: *const f32,
    step: usize,
    results: *mut f32,
    width: usize,
) -> bool {
    let mut check = simd.splat(0.);
    for at in (0..width).step_by(simd.lanes()) {
        // SAFETY: the caller vouches for the 16 rows of sums, and for the results.
        unsafe {
            let [mut upper, mut lower] = [[check; 4]; 2];
            for (x, (upper, lower)) in upper.iter_mut().zip(&mut lower).enumerate() {
                let top = sums.add(x * step + at);
                let (b, c) = (simd.load(top.add(4 * step)), simd.load(top.add(8 * step)));
                (*upper, *lower) = (
                    simd.load(top) + b + c,
                    b - c - simd.load(top.add(12 * step)),
                );
            }
            for (y, [a, b, c, d]) in [upper, lower].into_iter().enumerate() {
                let (left, right) = (a + b + c, b - c - d);
                check += (left + right) * 0.;
                simd.store(left, results.add((3 - 2 * y) * width + at));
                simd.store(right, results.add((2 - 2 * y) * width + at));
            }
        }
    }
    check.reduce_sum() == 0.
}
