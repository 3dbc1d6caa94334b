//! The numbers that products are computed from.
//!
//! Every format is handled in *words* of 32 bits, which are typed as floats and hold one, two or four factors.

use fearless_simd::prelude::*;

use crate::Machine;
use crate::lanes::Lanes;
use crate::machine::Bytes;
use crate::math::ROUNDING;

/// What the factors of a product are rounded to. Sums are float32.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Format {
    /// Nothing.
    F32,
    /// bfloat16.
    BF16,
    /// Bytes, with a scale for each output's weights, and for each 32 inputs.
    Int8,
}

/// So many inputs share a scale. A language model has a few huge ones, which would drown the rest of a whole row.
pub(crate) const GROUP: usize = 32;
pub(crate) const GROUP_WORDS: usize = GROUP / 4;
/// Before a group's bytes come its scale, and the integer that its sums start from.
pub(crate) const GROUP_HEAD: usize = 2;

impl Format {
    /// The words of so many weights.
    pub(crate) fn words(self, weights: usize) -> usize {
        match self {
            Self::F32 => weights,
            Self::BF16 => weights.div_ceil(2),
            Self::Int8 => weights.div_ceil(GROUP) * GROUP_WORDS,
        }
    }

    /// The words of the inputs that go with so many words of weights.
    pub(crate) fn input_words(self, words: usize) -> usize {
        match self {
            Self::Int8 => words / GROUP_WORDS * (GROUP_HEAD + GROUP_WORDS),
            _ => words,
        }
    }
}

/// Contiguous rows at even distances.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub first: *const f32,
    pub step: usize,
    pub count: usize,
    pub len: usize,
}

/// Writes each row as inputs in `format`, padded with zeros to `words`, one after another.
///
/// # Safety
/// The rows must be valid.
pub(crate) unsafe fn encode(
    machine: &Machine,
    format: Format,
    mut rows: Rows,
    mut words: usize,
    to: &mut [f32],
) {
    let to = to[..rows.count * words].as_mut_ptr();
    assert!(words >= format.input_words(format.words(rows.len)));
    let per_word = if format == Format::F32 { 1 } else { 2 };
    if format != Format::Int8 && rows.step == rows.len && words * per_word == rows.len {
        (words, rows.len, rows.count) = (words * rows.count, rows.len * rows.count, 1);
    }
    vectorized!(move machine, simd => for row in 0..rows.count {
        // SAFETY: the caller vouches for the rows, and `to` has room for the words of each.
        unsafe {
            let (from, to) = (rows.first.add(row * rows.step), to.add(row * words));
            let left = |at: usize| rows.len.saturating_sub(at);
            match format {
                Format::F32 => for_vectors!(simd, words, |at, count| {
                    simd.store_first(simd.load_first(from.wrapping_add(at), left(at)), to.add(at), count)
                }),
                Format::BF16 => for_vectors!(simd, words, |at, count| {
                    let (low, high) = (2 * at, 2 * at + simd.lanes());
                    let first = simd.load_first(from.wrapping_add(low), left(low));
                    let (even, odd) = first.deinterleave(simd.load_first(from.wrapping_add(high), left(high)));
                    simd.store_first(halves(simd, even, odd), to.add(at), count)
                }),
                Format::Int8 => for group in 0..rows.len.div_ceil(GROUP) {
                    let mut floats = [0.; GROUP];
                    for at in (0..GROUP).step_by(simd.lanes()) {
                        let start = group * GROUP + at;
                        simd.store(simd.load_first(from.wrapping_add(start), left(start)), &raw mut floats[at]);
                    }
                    to.cast::<Group>().add(group).write(Group::of(&floats, machine.bytes == Some(Bytes::Offset)));
                },
            }
        }
    })
}

/// Words with two bfloat16s each.
#[inline(always)]
pub(crate) fn halves<S: Lanes>(simd: S, low: S::f32s, high: S::f32s) -> S::f32s {
    S::f32s::from_bits(rounded(simd, low) >> 16 | rounded(simd, high) & 0xffff_0000)
}

#[inline(always)]
fn rounded<S: Lanes>(simd: S, x: S::f32s) -> S::u32s {
    x.is_nan()
        .select(simd.splat(f32::NAN).to_bits(), x.to_bits() + 0x8000)
}

#[repr(C)]
struct Group {
    scale: f32,
    start: i32,
    bytes: [i8; GROUP],
}

impl Group {
    /// The scale is NaN if an input is not finite.
    #[inline(always)]
    fn of(floats: &[f32; GROUP], has_offset: bool) -> Self {
        // Magnitudes are in the order of their bits, with NaN last. The least keeps the reciprocal finite.
        let mut largest = 1e-35f32.to_bits();
        for x in floats {
            largest = largest.max(x.abs().to_bits());
        }
        let largest = f32::from_bits(largest);
        let (factor, mut bytes, mut sum) = (127. / largest, [0; GROUP], 0);
        for (byte, x) in bytes.iter_mut().zip(floats) {
            *byte = x.mul_add(factor, ROUNDING).to_bits() as i8;
            sum += i32::from(*byte);
        }
        Self {
            scale: if largest.is_finite() {
                largest * (1. / 127.)
            } else {
                f32::NAN
            },
            start: if has_offset { -128 * sum } else { 0 },
            bytes,
        }
    }
}
