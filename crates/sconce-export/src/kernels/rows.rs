//! Keeps the number of shapes that a linear layer gives oneDNN small.
//!
//! oneDNN takes 2 ms to compile a kernel for each number of rows. It keeps 0.7 MB for that, and half as
//! much again for each further thread, in caches that nothing can empty.

use std::sync::atomic::{AtomicI64, Ordering};

/// The first few row counts that a layer has seen and that are not round. They get no padding, and most servers use no others.
#[derive(Default)]
pub struct RowCounts([AtomicI64; 4]);

impl RowCounts {
    /// How many rows to compute in place of `rows`. A large layer wastes at most an eighth from 128 rows on.
    pub fn padded(&self, rows: i64, is_large: bool) -> i64 {
        let power = (rows as u64).next_power_of_two() as i64;
        let step = if is_large || power > 1024 {
            (power / 16).max(16)
        } else {
            power
        };
        let round = ((rows + step - 1) / step * step).min(power);
        let takes = |slot: &AtomicI64| {
            let found = slot.compare_exchange(0, rows, Ordering::Relaxed, Ordering::Relaxed);
            found.err().is_none_or(|other| other == rows)
        };
        if round != rows && self.0.iter().any(takes) {
            rows
        } else {
            round
        }
    }
}
