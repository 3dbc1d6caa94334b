//! Memory that a thread keeps from one kernel to the next.

use std::cell::Cell;

const LINE: usize = 16;
/// More floats than this are freed after their use.
const MOST_KEPT: usize = 1 << 21;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Line([f32; LINE]);

thread_local!(static KEPT: Cell<Vec<Line>> = const { Cell::new(Vec::new()) });

/// Calls `work` with buffers of these lengths, which start at cache lines and hold any numbers.
pub fn with_scratch<const N: usize>(lens: [usize; N], work: impl FnOnce([&mut [f32]; N])) {
    let count = lens.iter().map(|len| len.div_ceil(LINE)).sum();
    let mut lines = KEPT.try_with(Cell::take).unwrap_or_default();
    if lines.len() < count {
        lines = vec![Line([0.; LINE]); count];
    }
    // SAFETY: lines are floats without padding.
    let mut rest =
        unsafe { std::slice::from_raw_parts_mut(lines.as_mut_ptr().cast(), count * LINE) };
    work(lens.map(|len| {
        let buffer;
        (buffer, rest) = std::mem::take(&mut rest).split_at_mut(len.next_multiple_of(LINE));
        &mut buffer[..len]
    }));
    if lines.len() * LINE <= MOST_KEPT {
        // It fails only while the thread ends.
        let _ = KEPT.try_with(|kept| kept.set(lines));
    }
}
