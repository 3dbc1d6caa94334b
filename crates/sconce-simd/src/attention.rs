//! Scaled dot-product attention, for a block of queries at a time, whose scores stay in the cache.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::few_rows::dots;
use crate::format::{Rows, encode, halves};
use crate::lanes::Lanes;
use crate::math::exp_of_negative;
use crate::pack::{Matrix, panels};
use crate::scratch::with_scratch;
use crate::threads::{Tasks, part};
use crate::tile::{Operation, Product, Run};
use crate::{Format, Machine, Output, View};

/// The most queries of a block.
const BLOCK: usize = 24;
/// For up to so many queries, packing their keys and values would take longer than using them.
const FEW_QUERIES: usize = 8;

/// Which keys each query sees. A view has the sizes of the scores, and contiguous rows.
#[derive(Clone, Copy)]
pub enum Mask<'a> {
    /// All.
    None,
    /// Those up to its own number.
    Causal,
    /// Those whose byte is not zero.
    Visible(View<'a, u8>),
    /// All, with a term added to each score.
    Added(View<'a>),
}

/// Its views have the dimensions batch, heads, positions and features, and contiguous rows.
#[derive(Clone, Copy)]
pub struct Attention<'a> {
    /// Its heads are a multiple of the keys'. Neighbours share one of those.
    pub query: View<'a>,
    /// Those after the last that any query sees are not read.
    pub key: View<'a>,
    /// One for each key.
    pub value: View<'a>,
    /// A query that sees no key gets zeros.
    pub mask: Mask<'a>,
    /// The factor of the scores.
    pub scale: f32,
    /// That of both products, for many queries. It is not bytes.
    pub format: Format,
}

impl Attention<'_> {
    /// Whether its views fit each other and this output.
    pub fn fits(&self, output: Output) -> bool {
        let ([batch, heads, queries, features], [_, key_heads, keys, _]) =
            (self.query.sizes, self.key.sizes);
        let (values, scores) = (self.value.sizes[3], [batch, heads, queries, keys]);
        let mask_fits = match self.mask {
            Mask::None | Mask::Causal => true,
            Mask::Visible(mask) => mask.sizes == scores && mask.has_rows(),
            Mask::Added(mask) => mask.sizes == scores && mask.has_rows(),
        };
        mask_fits
            && heads % key_heads == 0
            && self.key.sizes == [batch, key_heads, keys, features]
            && self.value.sizes == [batch, key_heads, keys, values]
            && output.sizes == [batch, heads, queries, values]
            && [self.query, self.key, self.value]
                .iter()
                .all(View::has_rows)
            && output.has_rows()
    }

    /// It returns false if a score or a result is not finite, since PyTorch may then give other results, and
    /// for very few keys, where that is faster.
    pub fn run(&self, machine: &Machine, output: Output) -> bool {
        assert!(self.fits(output) && self.format != Format::Int8);
        let [batch, key_heads, keys, features] = self.key.sizes;
        let (group, values) = (self.query.sizes[1] / key_heads, self.value.sizes[3]);
        let rows = group * self.query.sizes[2];
        if keys < 4 && rows > 8 * BLOCK {
            return false;
        }
        let packs = rows > FEW_QUERIES || values % machine.lanes() != 0;
        let job = Job {
            machine,
            attention: self,
            output,
            group,
            rows,
            blocks: rows.div_ceil(BLOCK),
            packs,
            format: if packs { self.format } else { Format::F32 },
            is_finite: true.into(),
        };
        let work =
            batch * key_heads * rows.max(16) * keys * (features + values + 24) / machine.lanes();
        machine.share(
            machine.threads_for(work),
            batch * key_heads * job.blocks,
            &|tasks| job.work(tasks),
        );
        job.is_finite.into_inner()
    }
}

/// The queries that share one head of keys are its *rows*: those at the first position, then those at the second.
struct Job<'a> {
    machine: &'a Machine,
    attention: &'a Attention<'a>,
    output: Output<'a>,
    /// How many heads of queries share one of keys.
    group: usize,
    rows: usize,
    blocks: usize,
    packs: bool,
    format: Format,
    is_finite: AtomicBool,
}

/// One head's keys and values, as far as its queries see them.
struct Head<'a> {
    /// Its number in the batch, and among the heads.
    place: [usize; 2],
    len: usize,
    keys: &'a mut [f32],
    values: &'a mut [f32],
}

impl Job<'_> {
    fn work(&self, tasks: Tasks) {
        let Attention { key, value, .. } = self.attention;
        let (machine, format, [_, heads, keys, features]) = (self.machine, self.format, key.sizes);
        let (block, words, values) = (
            self.rows.min(BLOCK),
            format.words(features),
            machine.padded(value.sizes[3]),
        );
        // An odd number of cache lines, so that the rows' scores do not displace each other.
        let step = keys.next_multiple_of(32) + 16;
        let [packed_keys, packed_values] =
            [machine.padded(keys) * words, format.words(keys) * values]
                .map(|it| it * usize::from(self.packs));
        let lens = [
            packed_keys,
            packed_values,
            block * words,
            block * step,
            block * values,
        ];
        with_scratch(lens, |[keys, packed_values, queries, scores, sums]| {
            let mut head = Head {
                place: [usize::MAX; 2],
                len: 0,
                keys,
                values: packed_values,
            };
            let (mut rows, mut factors) = (Vec::with_capacity(block), [0.; BLOCK]);
            for task in tasks {
                let place = [task / self.blocks / heads, task / self.blocks % heads];
                if self.packs && head.place != place {
                    self.pack(&mut head, place);
                }
                head.place = place;
                rows.clear();
                rows.extend(self.rows(place, part(self.rows, self.blocks, task % self.blocks)));
                let len = rows.iter().map(|it| it.1).max().unwrap_or(1);
                // SAFETY: the buffers have the sizes of a block, and only this task writes its rows of the output.
                let is_finite = unsafe {
                    self.scores(&head, &rows, len, queries, scores, step);
                    vectorized!(machine, simd => for (n, &(position, seen)) in rows.iter().enumerate() {
                        factors[n] = self.softmax(simd, position, seen, len, scores[n * step..][..step].as_mut_ptr());
                    });
                    self.mix(&head, rows.len(), len, scores, step, sums);
                    vectorized!(machine, simd => {
                        let mut check = simd.splat(0.);
                        for (n, &(position, _)) in rows.iter().enumerate() {
                            let (from, to) = (sums[n * values..].as_ptr(), self.output.row_mut(position));
                            for_vectors!(simd, value.sizes[3], |at, count| {
                                let x = simd.load_first(from.add(at), count) * factors[n];
                                check += x * 0.;
                                simd.store_first(x, to.add(at), count)
                            });
                        }
                        check.reduce_sum() == 0.
                    })
                };
                if !is_finite {
                    self.is_finite.store(false, Relaxed);
                }
            }
        });
    }

    /// For each of a head's rows, its position in the queries, and how many keys hold all that it sees.
    fn rows(
        &self,
        [batch, head]: [usize; 2],
        rows: Range<usize>,
    ) -> impl Iterator<Item = ([usize; 3], usize)> {
        let keys = self.attention.key.sizes[2];
        rows.map(move |row| {
            let position = [
                batch,
                head * self.group + row % self.group,
                row / self.group,
            ];
            let seen = match self.attention.mask {
                Mask::None | Mask::Added(_) => keys,
                Mask::Causal => keys.min(position[2] + 1),
                Mask::Visible(mask) => {
                    // SAFETY: it is a row of the mask.
                    let bytes = unsafe { std::slice::from_raw_parts(mask.row(position), keys) };
                    let hidden = bytes
                        .as_rchunks::<16>()
                        .1
                        .iter()
                        .rev()
                        .take_while(|&&it| it == [0; 16]);
                    let rest = &bytes[..keys - 16 * hidden.count()];
                    rest.iter()
                        .rposition(|&it| it != 0)
                        .map_or(1, |last| last + 1)
                }
            };
            (position, seen)
        })
    }

    fn pack(&self, head: &mut Head, place @ [batch, number]: [usize; 2]) {
        let (machine, format, Attention { key, value, .. }) =
            (self.machine, self.format, self.attention);
        let mut seen = self.rows(place, 0..self.rows).map(|it| it.1);
        head.len = seen
            .try_fold(1, |most, it| (it < key.sizes[2]).then_some(it.max(most)))
            .unwrap_or(key.sizes[2]);
        for panel in panels(machine, head.len) {
            let matrix = Matrix {
                first: key.row([batch, number, panel.start]),
                sizes: [panel.len(), key.sizes[3]],
                steps: [key.strides[2], 1],
            };
            // SAFETY: it is a part of the keys.
            unsafe {
                matrix.pack(
                    machine,
                    format,
                    &mut head.keys[panel.start * format.words(key.sizes[3])..],
                    &mut [],
                )
            };
        }
        for panel in panels(machine, value.sizes[3]) {
            let matrix = Matrix {
                first: value.row([batch, number, 0]).wrapping_add(panel.start),
                sizes: [panel.len(), head.len],
                steps: [1, value.strides[2]],
            };
            // SAFETY: it is a part of the values.
            unsafe {
                matrix.pack(
                    machine,
                    format,
                    &mut head.values[panel.start * format.words(head.len)..],
                    &mut [],
                )
            };
        }
    }

    /// The rows' products with the first `len` keys, which the head must have.
    unsafe fn scores(
        &self,
        head: &Head,
        rows: &[([usize; 3], usize)],
        len: usize,
        queries: &mut [f32],
        scores: &mut [f32],
        step: usize,
    ) {
        let (machine, format, Attention { query, key, .. }) =
            (self.machine, self.format, self.attention);
        let (features, words) = (key.sizes[3], format.words(key.sizes[3]));
        let mut pointers = [std::ptr::null(); BLOCK];
        for ((pointer, row), copy) in pointers.iter_mut().zip(rows).zip(queries.chunks_mut(words)) {
            let row = Rows {
                first: query.row(row.0),
                step: 0,
                count: 1,
                len: features,
            };
            // SAFETY: it is a row of the queries.
            unsafe { encode(machine, format, row, words, copy) };
            *pointer = copy.as_ptr();
        }
        let (rows, scores) = (&pointers[..rows.len()], scores.as_mut_ptr());
        if !self.packs {
            let keys = Rows {
                first: key.row([head.place[0], head.place[1], 0]),
                step: key.strides[2],
                count: len,
                len: features,
            };
            // SAFETY: the queries are as long as the keys, and the scores are padded.
            return unsafe { dots(machine, rows, keys, scores, step) };
        }
        let runs = Vec::from_iter(
            Run {
                start: 0,
                len: words,
            }
            .pieces(format),
        );
        for panel in panels(machine, head.len).take_while(|it| it.start < len) {
            let product = Product {
                operation: Operation::Product(format),
                rows,
                runs: &runs,
                panel: head.keys[panel.start * words..].as_ptr(),
                panel_step: machine.padded(panel.len()),
                columns: panel.end.min(len) - panel.start,
                sums: scores.wrapping_add(panel.start),
                sums_step: step,
                continues: false,
                next: None,
            };
            // SAFETY: as above.
            unsafe { product.run(machine, None) };
        }
    }

    /// Turns the first `seen` scores of a row into the words of `len` weights, and returns what makes their sum one.
    /// That is NaN if a score is not finite. There must be room for two vectors more than `len - 1` floats fill.
    #[inline(always)]
    unsafe fn softmax<S: Lanes>(
        &self,
        simd: S,
        position: [usize; 3],
        seen: usize,
        len: usize,
        scores: *mut f32,
    ) -> f32 {
        let (Attention { mask, scale, .. }, lanes) = (*self.attention, simd.lanes());
        let (zero, hidden) = (simd.splat(0.), simd.splat(f32::NEG_INFINITY));
        let (mut check, mut largest, mut sum) = (zero, hidden, zero);
        // SAFETY: the caller vouches for the scores, and the mask has an element for each.
        unsafe {
            for_vectors!(simd, seen, |at, count| {
                let mut x = simd.load_first(scores.add(at), count) * scale;
                check += x * 0.;
                match mask {
                    Mask::None | Mask::Causal => {}
                    Mask::Added(mask) => x += simd.load_first(mask.row(position).add(at), count),
                    Mask::Visible(mask) => {
                        let mut bytes = [0; 16];
                        mask.row(position)
                            .add(at)
                            .copy_to_nonoverlapping(bytes.as_mut_ptr(), count);
                        let visible = u8x16::simd_from(simd, bytes).simd_ne(0).to_bitmask();
                        x = S::mask32s::from_bitmask(simd, visible).select(x, hidden);
                    }
                }
                x = simd.first(count).select(x, hidden);
                largest = largest.max(x);
                simd.store(x, scores.add(at));
            });
            for at in (seen.next_multiple_of(lanes)..len.next_multiple_of(2 * lanes)).step_by(lanes)
            {
                simd.store(hidden, scores.add(at));
            }
            let largest = largest.reduce_max().max(f32::MIN);
            for at in (0..len).step_by(2 * lanes) {
                let low = exp_of_negative(simd, simd.load(scores.add(at)) - largest);
                let high = exp_of_negative(simd, simd.load(scores.add(at + lanes)) - largest);
                sum += low + high;
                if self.format == Format::F32 {
                    simd.store(low, scores.add(at));
                    simd.store(high, scores.add(at + lanes));
                } else {
                    let (even, odd) = low.deinterleave(high);
                    simd.store(halves(simd, even, odd), scores.add(at / 2));
                }
            }
        }
        match (sum + check).reduce_sum() {
            0. => 0.,
            sum => sum.recip(),
        }
    }

    /// Adds up the first `len` values with each row's weights, into padded rows of `sums`.
    unsafe fn mix(
        &self,
        head: &Head,
        count: usize,
        len: usize,
        weights: &[f32],
        step: usize,
        sums: &mut [f32],
    ) {
        let (machine, format, value) = (self.machine, self.format, self.attention.value);
        let rows: [_; BLOCK] = std::array::from_fn(|n| weights.as_ptr().wrapping_add(n * step));
        let runs = Vec::from_iter(
            Run {
                start: 0,
                len: format.words(len),
            }
            .pieces(format),
        );
        for columns in panels(machine, value.sizes[3]) {
            let (panel, panel_step) = match self.packs {
                true => (
                    head.values[columns.start * format.words(head.len)..].as_ptr(),
                    machine.padded(columns.len()),
                ),
                false => (
                    value
                        .row([head.place[0], head.place[1], 0])
                        .wrapping_add(columns.start),
                    value.strides[2],
                ),
            };
            let product = Product {
                operation: Operation::Product(format),
                rows: &rows[..count],
                runs: &runs,
                panel,
                panel_step,
                columns: columns.len(),
                sums: sums[columns.start..].as_mut_ptr(),
                sums_step: machine.padded(value.sizes[3]),
                continues: false,
                next: None,
            };
            // SAFETY: the caller vouches for the weights and the sums. Values that are not packed fill whole vectors.
            unsafe { product.run(machine, None) };
        }
    }
}
