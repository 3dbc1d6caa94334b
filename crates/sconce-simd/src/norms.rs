//! Normalisations, and the means of a picture's channels.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::prelude::*;

use crate::lanes::Lanes;
use crate::threads::part;
use crate::{Ending, Machine, Output, Unary, View};

/// The floats of a task, about.
const TASK: usize = 1 << 13;
/// So many pixels are summed in float32, and their sums in float64.
const CHUNK: usize = 256;

/// Divides by the deviation, and then applies a gain and a shift for each element of a row.
#[derive(Clone, Copy)]
pub struct Norm<'a> {
    /// It is added to the variance.
    pub eps: f32,
    /// Ones, if there is none.
    pub gain: Option<&'a [f32]>,
    /// Zeros, if there is none.
    pub shift: Option<&'a [f32]>,
}

impl Norm<'_> {
    fn assert_fits(&self, input: View, output: Output) {
        assert!(input.sizes == output.sizes && input.has_rows() && output.has_rows());
        assert!(
            self.gain
                .iter()
                .chain(&self.shift)
                .all(|it| it.len() == input.sizes[3])
        );
    }

    /// Normalises each row: as a layer norm if it `centers`, and else by the root of its mean square.
    ///
    /// It returns false if PyTorch may give other results.
    pub fn rows(&self, machine: &Machine, centers: bool, input: View, output: Output) -> bool {
        self.assert_fits(input, output);
        let is_finite = AtomicBool::new(true);
        let (rows, len) = (input.row_count(), input.sizes[3]);
        let count = (rows * len).div_ceil(TASK).min(rows);
        let threads = machine.threads_for(rows * (len / machine.lanes() + 4) * 24);
        machine.share(threads, count, &|tasks| for task in tasks {
            vectorized!(machine, simd => for position in input.positions(part(rows, count, task)) {
                // SAFETY: both are rows of this length, and only this task writes that of the output.
                if !unsafe { self.row(simd, centers, input.row(position), output.row_mut(position), len) } {
                    is_finite.store(false, Relaxed);
                }
            })
        });
        is_finite.into_inner()
    }

    /// It returns whether the variance is finite.
    #[inline(always)]
    unsafe fn row<S: Lanes>(
        self,
        simd: S,
        centers: bool,
        from: *const f32,
        to: *mut f32,
        len: usize,
    ) -> bool {
        let (zero, mut mean) = (simd.splat(0.), 0.);
        // SAFETY: the caller vouches for the rows, and the gain and the shift are as long.
        unsafe {
            if centers {
                // The differences from one element keep their digits where all are alike.
                let mut sum = zero;
                for_vectors!(simd, len, |at, count| sum += simd
                    .first(count)
                    .select(simd.load_first(from.add(at), count) - *from, zero));
                mean = *from + sum.reduce_sum() / len as f32;
            }
            let mut squares = zero;
            for_vectors!(simd, len, |at, count| {
                let x = simd
                    .first(count)
                    .select(simd.load_first(from.add(at), count) - mean, zero);
                squares += x * x;
            });
            let variance = squares.reduce_sum() / len as f32;
            let factor = (variance + self.eps).sqrt().recip();
            for_vectors!(simd, len, |at, count| {
                let mut x = (simd.load_first(from.add(at), count) - mean) * factor;
                if let Some(gain) = self.gain {
                    x *= simd.load_first(gain.as_ptr().add(at), count);
                }
                if let Some(shift) = self.shift {
                    x += simd.load_first(shift.as_ptr().add(at), count);
                }
                simd.store_first(x, to.add(at), count)
            });
            variance.is_finite()
        }
    }

    /// A group norm of pictures whose rows are their pixels. It returns false if PyTorch may give other results.
    pub fn groups(
        &self,
        machine: &Machine,
        groups: usize,
        activation: Unary,
        input: View,
        output: Output,
    ) -> bool {
        self.assert_fits(input, output);
        let channels = input.sizes[3];
        assert!(channels.is_multiple_of(groups));
        let (size, mut scales, mut bias) = (channels / groups, Vec::new(), Vec::new());
        for (index, group) in moments(machine, input).chunks(size).enumerate() {
            let mean = group.iter().map(|it| it.mean).sum::<f64>() / size as f64;
            let variance = group
                .iter()
                .map(|it| it.variance + (it.mean - mean).powi(2))
                .sum::<f64>()
                / size as f64;
            if !(variance as f32).is_finite() {
                return false;
            }
            let factor = (variance + f64::from(self.eps)).sqrt().recip();
            for channel in (index % groups * size..).take(size) {
                let scale = (factor * self.gain.map_or(1., |it| f64::from(it[channel]))) as f32;
                scales.push(scale);
                bias.push(
                    (self.shift.map_or(0., |it| f64::from(it[channel])) - mean * f64::from(scale))
                        as f32,
                );
            }
        }
        let ([pictures, height, width, _], is_sure) = (input.sizes, AtomicBool::new(true));
        let threads =
            machine.threads_for(input.row_count() * channels.div_ceil(machine.lanes()) * 32);
        let pieces = (width * channels).div_ceil(TASK).min(width);
        machine.share(threads, pictures * height * pieces, &|tasks| {
            let mut targets = Vec::new();
            for task in tasks {
                let (picture, y) = (task / pieces / height, task / pieces % height);
                let ending = Ending {
                    scales: Some(&scales[picture * channels..]),
                    bias: Some(&bias[picture * channels..]),
                    addend: None,
                    activation,
                };
                let pixels = part(width, pieces, task % pieces);
                let first = input.row([picture, y, pixels.start]);
                targets.clear();
                targets.extend(pixels.map(|x| ending.target(output, [picture, y, x])));
                // SAFETY: the input has these pixels, which only this task writes.
                if !unsafe { ending.write(machine, first, input.strides[2], &targets, 0..channels) }
                {
                    is_sure.store(false, Relaxed);
                }
            }
        });
        is_sure.into_inner()
    }
}

/// Writes each picture's mean pixel. It returns false if PyTorch may give other results.
pub fn channel_means(machine: &Machine, input: View, output: Output) -> bool {
    let [pictures, .., channels] = input.sizes;
    assert!(input.has_rows() && output.sizes == [pictures, 1, 1, channels]);
    let moments = moments(machine, input);
    for (picture, moments) in moments.chunks(channels).enumerate() {
        let to = output.row_mut([picture, 0, 0]);
        for (channel, moments) in moments.iter().enumerate() {
            // SAFETY: it is an element of the output.
            unsafe { *to.add(channel * output.strides[3]) = moments.mean as f32 };
        }
    }
    moments.iter().all(|it| it.mean.is_finite())
}

#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f64,
    variance: f64,
}

/// For each picture, those of each channel. They are not finite if an element is not.
fn moments(machine: &Machine, input: View) -> Vec<Moments> {
    let [pictures, height, width, channels] = input.sizes;
    let (pixels, padded) = (height * width, machine.padded(channels));
    let chunks = pixels.div_ceil(CHUNK);
    // For each chunk, the sums of the differences from its first pixel, and then the sums of their squares.
    let found = vec![OnceLock::new(); pictures * chunks];
    let threads = machine.threads_for(pictures * pixels * padded / machine.lanes() * 12);
    machine.share(threads, found.len(), &|tasks| {
        for task in tasks {
            let (first, chunk) = (task / chunks * pixels, part(pixels, chunks, task % chunks));
            let rows = Vec::from_iter(
                input
                    .positions(first + chunk.start..first + chunk.end)
                    .map(|it| input.row(it)),
            );
            let mut results = vec![0.; 3 * padded];
            // SAFETY: the rows are the input's.
            vectorized!(machine, simd => unsafe {
                for_vectors!(simd, channels, |at, count| {
                    let base = simd.load_first(rows[0].add(at), count);
                    let (mut sums, mut squares) = (simd.splat(0.), simd.splat(0.));
                    for row in &rows {
                        let x = simd.load_first(row.add(at), count) - base;
                        (sums, squares) = (sums + x, squares + x * x);
                    }
                    for (results, vector) in results.chunks_mut(padded).zip([base, sums, squares]) {
                        vector.store_slice(&mut results[at..][..simd.lanes()]);
                    }
                })
            });
            let _ = found[task].set((rows.len() as f64, results));
        }
    });
    let mut all = vec![Moments::default(); pictures * channels];
    for (all, found) in all.chunks_mut(channels).zip(found.chunks(chunks)) {
        // Until the end, they hold the same two sums, from the picture's first pixel.
        let found = Vec::from_iter(found.iter().filter_map(OnceLock::get));
        let origin = &found[0].1;
        for (count, results) in &found {
            for (channel, total) in all.iter_mut().enumerate() {
                let [base, sum, squares] =
                    [0, 1, 2].map(|it| f64::from(results[it * padded + channel]));
                let base = base - f64::from(origin[channel]);
                total.mean += sum + count * base;
                total.variance += squares + base * (2. * sum + count * base);
            }
        }
        for (total, &origin) in all.iter_mut().zip(origin) {
            let mean = total.mean / pixels as f64;
            *total = Moments {
                mean: mean + f64::from(origin),
                variance: total.variance / pixels as f64 - mean * mean,
            };
        }
    }
    all
}
