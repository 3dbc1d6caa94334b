//! A linear layer on a few rows whose weight is not packed. It reads the weight once, in the order of its memory.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::prelude::*;

use crate::format::Rows;
use crate::lanes::{Lanes, prefetch};
use crate::pack::panels;
use crate::scratch::with_scratch;
use crate::tile::{Operation, Product, Run};
use crate::{Ending, Format, Machine, Output, View};

/// For more rows than this, packing the weight on the way pays.
const MOST_ROWS: usize = 24;
/// The sums of a task have at most so many columns, which stay in the first cache.
const WIDEST: usize = 4096;
/// Where the weights of one input lie together, those of so many inputs are read side by side.
const STREAMS: usize = 16;
/// The inputs of one task of [`by_blocks`].
const BLOCK: usize = 128;

/// What [`convolve`](crate::convolve) returns for a window of one pixel and a plain `matrix`, unless this does not apply.
pub fn linear(
    machine: &Machine,
    input: View,
    matrix: View,
    ending: Ending,
    output: Output,
) -> Option<bool> {
    let (count, [.., columns, inputs]) = (input.row_count(), matrix.sizes);
    let has_whole_vectors = matrix.strides[2] == 1 && columns % machine.lanes() == 0;
    // Adding up the lanes of a short row would take longer than multiplying it.
    let suits = if matrix.has_rows() {
        inputs >= 32
    } else {
        has_whole_vectors
    };
    if count > MOST_ROWS || !input.has_rows() || !suits {
        return None;
    }
    let threads = machine.threads_for(count.max(16) * inputs * columns / machine.lanes());
    let has_blocks = inputs >= 4 * BLOCK && inputs % 4 == 0 && columns <= WIDEST;
    if count < 4 && has_blocks && !matrix.has_rows() {
        return Some(by_blocks(machine, threads, input, matrix, ending, output));
    }
    // The columns of a task.
    let width = if matrix.has_rows() {
        1
    } else {
        columns.div_ceil(threads).min(WIDEST)
    }
    .next_multiple_of(machine.panel_width());
    let is_sure = AtomicBool::new(true);
    machine.share(threads, columns.div_ceil(width), &|tasks| {
        with_scratch([count * width], |[sums]| {
            let (rows, sums) = (
                Vec::from_iter(input.positions(0..count).map(|it| input.row(it))),
                sums.as_mut_ptr(),
            );
            let targets = Vec::from_iter(
                input
                    .positions(0..count)
                    .map(|it| ending.target(output, it)),
            );
            for columns in tasks.map(|task| task * width..columns.min((task + 1) * width)) {
                let part = matrix.slice(2, columns.clone(), 1);
                // SAFETY: the rows are as long as the matrix's, the sums are padded, and only this task has these columns.
                unsafe {
                    if matrix.has_rows() {
                        let weights = Rows {
                            first: part.row([0; 3]),
                            step: part.strides[2],
                            count: columns.len(),
                            len: inputs,
                        };
                        dots(machine, &rows, weights, sums, width);
                    } else {
                        by_inputs(machine, &rows, part, sums, width);
                    }
                    if !ending.write(machine, sums, width, &targets, columns) {
                        is_sure.store(false, Relaxed);
                    }
                }
            }
        })
    });
    Some(is_sure.into_inner())
}

/// Gives each task a block of inputs, whose weights lie together, and then adds up the blocks' sums.
///
/// For under four rows, [`by_inputs`] takes half as long again: it reads short pieces from many places.
fn by_blocks(
    machine: &Machine,
    threads: usize,
    input: View,
    matrix: View,
    ending: Ending,
    output: Output,
) -> bool {
    let (count, [.., columns, inputs]) = (input.row_count(), matrix.sizes);
    let step = matrix.strides[3];
    let blocks = vec![OnceLock::new(); inputs.div_ceil(BLOCK)];
    machine.share(threads, blocks.len(), &|tasks| {
        for task in tasks {
            let mut sums = vec![0.; count * columns];
            for start in (task * BLOCK..inputs.min((task + 1) * BLOCK)).step_by(4) {
                let weights = matrix.row([0; 3]).wrapping_add(start * step);
                for (position, sums) in input.positions(0..count).zip(sums.chunks_mut(columns)) {
                    // SAFETY: the inputs come in fours, and each has a weight for every column.
                    unsafe {
                        let four = input.row(position).add(start).cast::<[f32; 4]>().read();
                        add_products(machine, four, weights, step, sums);
                    }
                }
            }
            blocks[task].get_or_init(|| sums);
        }
    });
    let mut blocks = blocks.into_iter().filter_map(OnceLock::into_inner);
    let mut sums = blocks.next().expect("there are inputs");
    for block in blocks {
        std::iter::zip(&mut sums, block).for_each(|(sum, term)| *sum += term);
    }
    let targets = Vec::from_iter((input.positions(0..count)).map(|it| ending.target(output, it)));
    // SAFETY: the sums have every column of each row, and the other threads have ended.
    unsafe { ending.write(machine, sums.as_ptr(), columns, &targets, 0..columns) }
}

/// Adds each of four inputs times its weights to `sums`.
///
/// # Safety
/// From `weights` on, and `step` apart, there must be four rows that are as long as `sums`.
unsafe fn add_products(
    machine: &Machine,
    inputs: [f32; 4],
    weights: *const f32,
    step: usize,
    sums: &mut [f32],
) {
    let (len, sums) = (sums.len(), sums.as_mut_ptr());
    // SAFETY: the caller vouches for the weights.
    vectorized!(move machine, simd => unsafe {
        for_vectors!(simd, len, |at, count| {
            let mut sum = simd.load_first(sums.add(at), count);
            for (row, input) in inputs.into_iter().enumerate() {
                let weights = weights.add(row * step + at);
                sum = simd.load_first(weights, count).mul_add(input, sum);
                prefetch(weights.wrapping_add(4 * step));
            }
            simd.store_first(sum, sums.add(at), count);
        });
    })
}

/// [`dots`] for a matrix whose columns follow each other in memory, and fill whole vectors.
unsafe fn by_inputs(
    machine: &Machine,
    rows: &[*const f32],
    matrix: View,
    sums: *mut f32,
    sums_step: usize,
) {
    let ([.., columns, inputs], panel_step) = (matrix.sizes, matrix.strides[3]);
    for start in (0..inputs).step_by(STREAMS) {
        for panel in panels(machine, columns) {
            let product = Product {
                operation: Operation::Product(Format::F32),
                rows,
                runs: &[Run {
                    start,
                    len: STREAMS.min(inputs - start),
                }],
                panel: matrix
                    .row([0, 0, panel.start])
                    .wrapping_add(start * panel_step),
                panel_step,
                columns: panel.len(),
                sums: sums.wrapping_add(panel.start),
                sums_step,
                continues: start > 0,
                next: None,
            };
            // SAFETY: the caller vouches for the rows and the sums, and the panel is a part of the matrix.
            unsafe { product.run(machine, None) };
        }
    }
}

/// The product of each of a few rows with each of `columns`, which are not packed.
///
/// # Safety
/// All rows must be valid and equally long. There must be room for each one's sums, padded to a multiple of four.
pub unsafe fn dots(
    machine: &Machine,
    rows: &[*const f32],
    columns: Rows,
    sums: *mut f32,
    sums_step: usize,
) {
    vectorized!(move machine, simd => for column in (0..columns.count).step_by(4) {
        let four = [0, 1, 2, 3].map(|n| columns.first.wrapping_add((column + n).min(columns.count - 1) * columns.step));
        for (index, rows) in rows.chunks(3).enumerate() {
            // SAFETY: the caller vouches for the rows and the sums.
            unsafe {
                let to = sums.add(3 * index * sums_step + column);
                match *rows {
                    [a] => dot_tile(simd, [a], four, columns, to, sums_step),
                    [a, b] => dot_tile(simd, [a, b], four, columns, to, sums_step),
                    _ => dot_tile(simd, [rows[0], rows[1], rows[2]], four, columns, to, sums_step),
                }
            }
        }
    })
}

#[inline(always)]
#[allow(
    clippy::needless_range_loop,
    reason = "these loops are unrolled into registers"
)]
unsafe fn dot_tile<S: Lanes, const ROWS: usize>(
    simd: S,
    rows: [*const f32; ROWS],
    four: [*const f32; 4],
    columns: Rows,
    to: *mut f32,
    step: usize,
) {
    let mut sums = [[simd.splat(0.); 4]; ROWS];
    // SAFETY: the caller vouches for the rows and the sums.
    unsafe {
        for_vectors!(simd, columns.len, |at, count| for column in 0..4 {
            let weights = simd.load_first(four[column].add(at), count);
            prefetch(four[column].wrapping_add(4 * columns.step + at));
            for row in 0..ROWS {
                sums[row][column] =
                    weights.mul_add(simd.load_first(rows[row].add(at), count), sums[row][column]);
            }
        });
        for row in 0..ROWS {
            for column in 0..4 {
                *to.add(row * step + column) = sums[row][column].reduce_sum();
            }
        }
    }
}
