//! Rotary position embeddings, as `transformers` writes them.

use crate::lanes::Lanes;
use crate::threads::part;
use crate::{Machine, Output, View};

/// The rows of a task.
const TASK: usize = 128;

/// Writes `x * cos + cat(-second, first) * sin`, where `first` and `second` are the halves of each row of `x`.
///
/// All have the same sizes, and contiguous rows of an even length.
pub fn rotate(machine: &Machine, inputs @ [x, cos, sin]: [View; 3], output: Output) {
    let (rows, half) = (x.row_count(), x.sizes[3] / 2);
    assert!(
        inputs
            .iter()
            .all(|it| it.sizes == output.sizes && it.has_rows())
    );
    assert!(output.has_rows() && output.sizes[3] == 2 * half);
    let (count, threads) = (
        rows.div_ceil(TASK),
        machine.threads_for(rows * half.div_ceil(machine.lanes()) * 32),
    );
    machine.share(threads, count, &|tasks| for task in tasks {
        vectorized!(machine, simd => for position in x.positions(part(rows, count, task)) {
            let (x, cos, sin, to) = (x.row(position), cos.row(position), sin.row(position), output.row_mut(position));
            // SAFETY: all are rows of two halves, and only this task writes that of the output.
            unsafe {
                for_vectors!(simd, half, |at, count| for (own, other, sign) in [(at, half + at, -1.), (half + at, at, 1.)] {
                    let turned = simd.load_first(x.add(other), count) * sign * simd.load_first(sin.add(own), count);
                    let kept = simd.load_first(x.add(own), count) * simd.load_first(cos.add(own), count);
                    simd.store_first(kept + turned, to.add(own), count)
                });
            }
        })
    });
}
