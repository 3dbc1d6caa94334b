//! What happens to a layer's sums on their way to its output.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::lanes::{Lanes, prefetch};
use crate::{Machine, Output, Unary, View};

/// The steps after a product, in their order.
#[derive(Clone, Copy, Default)]
pub struct Ending<'a> {
    /// A factor for each column.
    pub scales: Option<&'a [f32]>,
    /// A term for each column.
    pub bias: Option<&'a [f32]>,
    /// A term for each element, in contiguous rows.
    pub addend: Option<View<'a>>,
    /// The last step.
    pub activation: Unary,
}

/// The first elements of one row of the output and of the addend.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    output: *mut f32,
    addend: *const f32,
}

impl Ending<'_> {
    pub(crate) fn assert_fits(&self, output: Output) {
        let mut for_columns = self.scales.iter().chain(&self.bias);
        assert!(output.has_rows() && for_columns.all(|it| it.len() >= output.sizes[3]));
        assert!((self.addend).is_none_or(|it| it.has_rows() && it.sizes == output.sizes));
    }

    pub(crate) fn target(&self, output: Output, position: [usize; 3]) -> Target {
        Target {
            output: output.row_mut(position),
            addend: self.addend.map_or(std::ptr::null(), |it| it.row(position)),
        }
    }

    /// Starts to fetch what `write` will touch.
    pub(crate) fn prefetch(&self, targets: &[Target], columns: Range<usize>) {
        for target in targets {
            for column in columns.clone().step_by(16) {
                prefetch(target.output.wrapping_add(column));
                if self.addend.is_some() {
                    prefetch(target.addend.wrapping_add(column));
                }
            }
        }
    }

    /// Writes these columns of each target. It returns false if PyTorch may give other results.
    ///
    /// # Safety
    /// `sums` must have the columns for each, `step` apart. The targets must be of an output that fits, and no other
    /// thread may write these elements.
    pub(crate) unsafe fn write(
        &self,
        machine: &Machine,
        sums: *const f32,
        step: usize,
        targets: &[Target],
        columns: Range<usize>,
    ) -> bool {
        let (function, first) = (self.activation, columns.start);
        let [scales, bias] = [self.scales, self.bias].map(|it| Some(it?[columns.clone()].as_ptr()));
        let has_addend = self.addend.is_some();
        vectorized!(move machine, simd => for_variant!(Unary function => {
            let mut is_unsure = false;
            // SAFETY: the caller vouches for the sums and the targets, and the slices have the columns.
            unsafe {
                for_vectors!(simd, columns.len(), |at, count| {
                    let (mut scale, mut term) = (simd.splat(1.), simd.splat(-0.));
                    if let Some(scales) = scales {
                        scale = simd.load_first(scales.add(at), count);
                    }
                    if let Some(bias) = bias {
                        term = simd.load_first(bias.add(at), count);
                    }
                    let mut from = sums.add(at);
                    for target in targets {
                        let mut x = simd.load_first(from, count).mul_add(scale, term);
                        if has_addend {
                            x += simd.load_first(target.addend.add(first + at), count);
                        }
                        is_unsure |= function.is_unsure(simd, x);
                        simd.store_first(function.of(simd, x), target.output.add(first + at), count);
                        from = from.wrapping_add(step);
                    }
                });
            }
            !is_unsure
        }))
    }
}
