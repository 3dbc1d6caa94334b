//! Cuts a picture's output into blocks, and gives each block the input that its windows see.

use std::ops::Range;

use crate::format::{Rows, encode};
use crate::pack::Matrix;
use crate::threads::part;
use crate::{Format, Machine, View};

/// How a window steps over a picture, down and across. The output's size says how far.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Window {
    /// Its pixels.
    pub size: [usize; 2],
    /// From one window to the next.
    pub stride: [usize; 2],
    /// From one of its pixels to the next.
    pub dilation: [usize; 2],
    /// How far before the picture the first window starts.
    pub padding: [isize; 2],
}

impl Window {
    /// That of a linear layer.
    pub const PIXEL: Self = Self {
        size: [1; 2],
        stride: [1; 2],
        dilation: [1; 2],
        padding: [0; 2],
    };

    /// From the first pixel of so many windows to their last.
    fn extent(&self, dim: usize, count: usize) -> usize {
        (count - 1) * self.stride[dim] + (self.size[dim] - 1) * self.dilation[dim] + 1
    }
}

/// A rectangle of one picture's output.
pub(crate) struct Block {
    pub picture: usize,
    pub ranges: [Range<usize>; 2],
}

pub(crate) struct Blocks {
    sizes: [usize; 3],
    counts: [usize; 2],
}

impl Blocks {
    /// They have at most `most` pixels, and `widest` across. If they are few, `threads` get equally many.
    pub fn new(
        sizes @ [pictures, height, width]: [usize; 3],
        most: usize,
        widest: usize,
        threads: usize,
    ) -> Self {
        let across = width.div_ceil(most.min(widest));
        let mut counts = [height.div_ceil(most / width.div_ceil(across)), across];
        let total = pictures * counts[0] * counts[1];
        if total < 8 * threads && total % threads != 0 {
            let dim = usize::from(height < threads);
            counts[dim] = counts[dim].next_multiple_of(threads).min(sizes[dim + 1]);
        }
        Self { sizes, counts }
    }

    pub fn len(&self) -> usize {
        self.sizes[0] * self.counts[0] * self.counts[1]
    }

    pub fn largest(&self) -> [usize; 2] {
        [0, 1].map(|dim| self.sizes[dim + 1].div_ceil(self.counts[dim]))
    }

    pub fn get(&self, index: usize) -> Block {
        let [down, across] = self.counts;
        Block {
            picture: index / across / down,
            ranges: [
                part(self.sizes[1], down, index / across % down),
                part(self.sizes[2], across, index % across),
            ],
        }
    }
}

/// Gives a block's windows their words: in the input itself, or in a padded and converted copy.
pub(crate) struct Reader {
    window: Window,
    format: Format,
    /// Of one pixel.
    words: usize,
    padding: f32,
    /// Unless the input is read in place.
    copy: Option<[Axis; 2]>,
    /// From one window to the next, in words.
    pub window_steps: [usize; 2],
    /// From one pixel of a window to the next.
    pub tap_steps: [usize; 2],
}

/// One dimension of the copy.
#[derive(Clone, Copy)]
struct Axis {
    windows: usize,
    len: usize,
    /// Whether the windows leave so many pixels out that the copy has only theirs: the first of each, then the second.
    is_spread: bool,
}

/// Pixels along one axis, which follow each other in the copy.
struct Span {
    to: usize,
    from: isize,
    step: usize,
    len: usize,
}

impl Span {
    /// Those that are in a picture of this size.
    fn inside(&self, size: usize) -> Range<usize> {
        let before = |edge: isize| {
            ((edge - self.from).max(0) as usize)
                .div_ceil(self.step)
                .min(self.len)
        };
        before(0)..before(size as isize)
    }

    fn source(&self, index: usize) -> usize {
        self.from.wrapping_add_unsigned(index * self.step) as usize
    }
}

impl Reader {
    /// Each pixel is read as so many words, and one outside the picture has `padding` in each.
    pub fn new(
        input: View,
        window: Window,
        blocks: &Blocks,
        format: Format,
        words: usize,
        padding: f32,
    ) -> Self {
        let stays_inside = |dim| {
            window.padding[dim] == 0
                && window.extent(dim, blocks.sizes[dim + 1]) <= input.sizes[dim + 1]
        };
        let is_ready =
            format == Format::F32 && input.has_rows() && input.sizes[3].is_multiple_of(words);
        let copy = (!(is_ready && stays_inside(0) && stays_inside(1))).then(|| {
            [0, 1].map(|dim| {
                let windows = blocks.largest()[dim];
                let (dense, spread) = (window.extent(dim, windows), windows * window.size[dim]);
                Axis {
                    windows,
                    len: dense.min(spread),
                    is_spread: spread < dense,
                }
            })
        });
        let steps = copy.map_or([input.strides[1], input.strides[2]], |it| {
            [it[1].len * words, words]
        });
        let [down, across] = [0, 1].map(|dim| match copy.map(|it| it[dim]) {
            Some(Axis {
                windows,
                is_spread: true,
                ..
            }) => (steps[dim], steps[dim] * windows),
            _ => (
                steps[dim] * window.stride[dim],
                steps[dim] * window.dilation[dim],
            ),
        });
        Self {
            window,
            format,
            words,
            padding,
            copy,
            window_steps: [down.0, across.0],
            tap_steps: [down.1, across.1],
        }
    }

    /// The lengths of the buffers that `read` needs.
    pub fn room(&self, machine: &Machine, input: View) -> [usize; 2] {
        self.copy.map_or([0; 2], |[down, across]| {
            let gathered = if input.has_rows() {
                0
            } else {
                across.len * machine.padded(input.sizes[3])
            };
            [down.len * across.len * self.words, gathered]
        })
    }

    /// The first word of the block's first window. `input` is the one that it was made for, or some of its channels.
    pub fn read(
        &self,
        machine: &Machine,
        input: View,
        block: &Block,
        copy: &mut [f32],
        gathered: &mut [f32],
    ) -> *const f32 {
        let Some(axes) = self.copy else {
            let [y, x] = [0, 1].map(|dim| block.ranges[dim].start * self.window.stride[dim]);
            return input.row([block.picture, y, x]);
        };
        let ([_, height, width, channels], words) = (input.sizes, self.words);
        for across in self.spans(1, axes[1], block) {
            let columns = across.inside(width);
            for down in self.spans(0, axes[0], block) {
                let lines = down.inside(height);
                for line in 0..down.len {
                    let to = &mut copy[((down.to + line) * axes[1].len + across.to) * words..]
                        [..across.len * words];
                    if !lines.contains(&line) || columns.is_empty() {
                        to.fill(self.padding);
                        continue;
                    }
                    to[..columns.start * words].fill(self.padding);
                    to[columns.end * words..].fill(self.padding);
                    let mut pixels = Rows {
                        first: input.row([
                            block.picture,
                            down.source(line),
                            across.source(columns.start),
                        ]),
                        step: input.strides[2] * across.step,
                        count: columns.len(),
                        len: channels,
                    };
                    // SAFETY: the pixels are inside the picture.
                    unsafe {
                        if !input.has_rows() {
                            pixels = self.gather(machine, pixels, input.strides[3], gathered);
                        }
                        encode(
                            machine,
                            self.format,
                            pixels,
                            words,
                            &mut to[columns.start * words..],
                        );
                    }
                }
            }
        }
        copy.as_ptr()
    }

    /// Gives pixels whose channels are `step` apart contiguous rows. They must be valid.
    unsafe fn gather(&self, machine: &Machine, pixels: Rows, step: usize, to: &mut [f32]) -> Rows {
        let Rows {
            first, count, len, ..
        } = pixels;
        // Colours are too few for vectors. With the length of their words, all pixels are then encoded as one row.
        if len <= 4 && self.words <= 4 {
            let width = if self.format == Format::BF16 {
                2 * self.words
            } else {
                self.words
            };
            let to = &mut to[..count * width];
            to.fill(0.);
            for channel in 0..len {
                for (pixel, to) in to.chunks_exact_mut(width).enumerate() {
                    // SAFETY: the caller vouches for the pixels.
                    to[channel] = unsafe { *first.add(pixel * pixels.step + channel * step) };
                }
            }
            return Rows {
                first: to.as_ptr(),
                step: width,
                count,
                len: width,
            };
        }
        let matrix = Matrix {
            first,
            sizes: [len, count],
            steps: [step, pixels.step],
        };
        // SAFETY: as above.
        unsafe { matrix.pack(machine, Format::F32, to, &mut []) };
        Rows {
            first: to.as_ptr(),
            step: machine.padded(len),
            ..pixels
        }
    }

    fn spans(&self, dim: usize, axis: Axis, block: &Block) -> impl Iterator<Item = Span> + use<> {
        let (window, range) = (self.window, block.ranges[dim].clone());
        let from = (range.start * window.stride[dim]) as isize - window.padding[dim];
        let (count, step, len) = match axis.is_spread {
            true => (window.size[dim], window.stride[dim], range.len()),
            false => (1, 1, window.extent(dim, range.len())),
        };
        (0..count).map(move |tap| Span {
            to: tap * axis.windows,
            from: from + (tap * window.dilation[dim]) as isize,
            step,
            len,
        })
    }
}
