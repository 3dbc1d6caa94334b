//! Linear layers, convolutions and pools. Each task is one block of pixels, times one panel.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::ending::Target;
use crate::pack::Matrix;
use crate::scratch::with_scratch;
use crate::threads::Tasks;
use crate::tile::{Operation, Product, Run};
use crate::window::{Blocks, Reader};
use crate::winograd::Winograd;
use crate::{Ending, Format, Machine, Output, Packing, View, Window, few_rows};

/// The most pixels of a block, which share one reading of the weights.
const BLOCK: usize = 256;

/// What a window's pixels are combined with.
#[derive(Clone, Copy)]
pub enum Weights<'a> {
    /// The words that this machine has packed.
    Packed(Packing, &'a [f32]),
    /// The same in float32 with one input for each output, which is the channel of its own number.
    Depthwise(Packing, &'a [f32]),
    /// A matrix with a row for each output, for a window of one pixel.
    Plain(View<'a>),
    /// None: the result is each channel's largest element.
    Largest,
}

/// Steps a window over `input`. Its dimensions, and those of `output`, are pictures, height, width and channels.
///
/// It returns false if PyTorch may give other results.
pub fn convolve<'a>(
    machine: &Machine,
    mut input: View,
    window: Window,
    weights: Weights<'a>,
    mut ending: Ending<'a>,
    mut output: Output,
) -> bool {
    let (channels, columns) = (input.sizes[3], output.sizes[3]);
    let sizes = |inputs| [columns, window.size[0], window.size[1], inputs];
    assert!(input.sizes[0] == output.sizes[0] && !window.stride.contains(&0));
    let operation = match weights {
        Weights::Packed(packing, words) => {
            assert!(packing.sizes == sizes(channels) && words.len() == packing.words(machine));
            if packing.format == Format::Int8 {
                ending.scales = Some(&words[packing.depth() * machine.padded(columns)..]);
            }
            Operation::Product(packing.format)
        }
        Weights::Depthwise(packing, words) => {
            assert!(packing.sizes == sizes(1) && words.len() == packing.words(machine));
            assert!(packing.format == Format::F32 && channels == columns);
            Operation::Depthwise
        }
        Weights::Plain(matrix) => {
            assert!(matrix.sizes == [1, 1, columns, channels] && window == Window::PIXEL);
            assert!(input.sizes[..3] == output.sizes[..3]);
            Operation::Product(Format::F32)
        }
        Weights::Largest => {
            assert!(channels == columns);
            Operation::Largest
        }
    };
    ending.assert_fits(output);
    let special = match weights {
        Weights::Plain(matrix) => few_rows::linear(machine, input, matrix, ending, output),
        Weights::Packed(packing, words) => {
            let winograd = Winograd {
                machine,
                input,
                window,
                packing,
                words,
                ending,
                output,
            };
            winograd.run().then_some(true)
        }
        _ => None,
    };
    if let Some(is_sure) = special {
        return is_sure;
    }
    // Then a block may have pixels of several lines and pictures.
    if window == Window::PIXEL
        && input.sizes[..3] == output.sizes[..3]
        && let (Some(from), Some(to)) = (input.flatten(), output.flatten())
        && let Some(addend) = (ending.addend).map_or(Some(None), |it| it.flatten().map(Some))
    {
        (input, output, ending.addend) = (from, to, addend);
    }

    let (width, taps) = (machine.panel_width(), window.size[0] * window.size[1]);
    let (pixels, panels) = (output.row_count(), columns.div_ceil(width));
    let (format, words) = match operation {
        Operation::Product(format) => (format, format.words(channels)),
        _ => (Format::F32, 1),
    };
    // Reading weights from memory takes as long as 16 rows.
    let threads = machine
        .threads_for(pixels.max(16) * (taps * words + 8) * columns.div_ceil(machine.lanes()));
    // Threads share the larger operand. Each reads all of the other.
    let shares_pixels = pixels >= 12 * threads && (pixels > columns || panels < 4 * threads);
    let (input_words, padding) = match operation {
        Operation::Product(_) => (format.input_words(words), 0.),
        Operation::Depthwise => (machine.padded(width.min(channels)), 0.),
        Operation::Largest => (machine.padded(width.min(channels)), f32::NEG_INFINITY),
    };
    // The windows of a block that is about square see the fewest pixels.
    let widest = if window.size[0] > 1 { 32 } else { BLOCK };
    let [pictures, height, across, _] = output.sizes;
    let blocks = Blocks::new(
        [pictures, height, across],
        BLOCK,
        widest,
        if shares_pixels { threads } else { 1 },
    );
    let reader = Reader::new(input, window, &blocks, format, input_words, padding);

    let is_joined = matches!(operation, Operation::Product(_)) && reader.tap_steps[1] == words;
    let (joined, mut runs) = (if is_joined { window.size[1] } else { 1 }, Vec::new());
    for y in 0..window.size[0] {
        for x in (0..window.size[1]).step_by(joined) {
            let start = y * reader.tap_steps[0] + x * reader.tap_steps[1];
            runs.extend(
                Run {
                    start,
                    len: joined * words,
                }
                .pieces(format),
            );
        }
    }
    let job = Job {
        machine,
        input,
        weights,
        operation,
        ending,
        output,
        blocks,
        reader,
        runs,
        is_sure: true.into(),
    };
    machine.share(threads, job.blocks.len() * panels, &|tasks| job.work(tasks));
    job.is_sure.into_inner()
}

struct Job<'a> {
    machine: &'a Machine,
    input: View<'a>,
    weights: Weights<'a>,
    operation: Operation,
    ending: Ending<'a>,
    output: Output<'a>,
    blocks: Blocks,
    reader: Reader,
    runs: Vec<Run>,
    is_sure: AtomicBool,
}

impl Job<'_> {
    fn work(&self, tasks: Tasks) {
        let (machine, reader) = (self.machine, &self.reader);
        let (width, columns) = (machine.panel_width(), self.output.sizes[3]);
        let (panels, pixels) = (
            columns.div_ceil(width),
            self.blocks.largest().iter().product(),
        );
        let [copy, gathered] = reader.room(machine, self.input);
        let packed = match self.weights {
            Weights::Plain(matrix) => matrix.sizes[3] * width,
            _ => 0,
        };
        with_scratch(
            [copy, gathered, packed, pixels * width],
            |[copy, gathered, packed, sums]| {
                let (mut rows, mut targets) =
                    (Vec::with_capacity(pixels), Vec::with_capacity(pixels));
                let mut current = None;
                for task in tasks {
                    let (index, first) = (task / panels, task % panels * width);
                    let columns = first..columns.min(first + width);
                    // A product reads all channels, and the others only those of the panel.
                    let channels = match self.operation {
                        Operation::Product(_) => 0..self.input.sizes[3],
                        _ => columns.clone(),
                    };
                    if current.replace((index, channels.start)) != Some((index, channels.start)) {
                        let block = self.blocks.get(index);
                        let start = reader.read(
                            machine,
                            self.input.slice(3, channels, 1),
                            &block,
                            copy,
                            gathered,
                        );
                        let ([down, across], [lines, places]) =
                            (reader.window_steps, &block.ranges);
                        rows.clear();
                        targets.clear();
                        for (line, y) in lines.clone().enumerate() {
                            rows.extend(
                                (0..places.len())
                                    .map(|x| start.wrapping_add(line * down + x * across)),
                            );
                            targets.extend(
                                places.clone().map(|x| {
                                    self.ending.target(self.output, [block.picture, y, x])
                                }),
                            );
                        }
                    }
                    // SAFETY: the reader has given the windows of this block, and no other task has it with these columns.
                    unsafe { self.multiply(&rows, &targets, columns, packed, sums) };
                }
            },
        );
    }

    /// The runs of each row must be valid, and these columns of the targets this thread's own.
    unsafe fn multiply(
        &self,
        rows: &[*const f32],
        targets: &[Target],
        columns: Range<usize>,
        packed: &mut [f32],
        sums: &mut [f32],
    ) {
        let (machine, width) = (self.machine, self.machine.padded(columns.len()));
        let sums = sums[..rows.len() * width].as_mut_ptr();
        let mut write = |rows: Range<usize>, sums| {
            self.ending.prefetch(
                &targets[rows.end..targets.len().min(rows.end + rows.len())],
                columns.clone(),
            );
            // SAFETY: the sums are those of these rows, and the caller vouches for the targets.
            if !unsafe {
                self.ending
                    .write(machine, sums, width, &targets[rows], columns.clone())
            } {
                self.is_sure.store(false, Relaxed);
            }
        };
        let panel = match self.weights {
            Weights::Packed(packing, words) | Weights::Depthwise(packing, words) => {
                words[columns.start * packing.depth()..].as_ptr()
            }
            Weights::Largest => std::ptr::null(),
            Weights::Plain(matrix) => {
                let part = Matrix {
                    first: matrix.row([0, 0, columns.start]),
                    sizes: [columns.len(), matrix.sizes[3]],
                    steps: [matrix.strides[2], matrix.strides[3]],
                };
                // SAFETY: it is a part of the matrix.
                unsafe { part.pack(machine, Format::F32, packed, &mut []) };
                packed.as_ptr()
            }
        };
        let product = Product {
            operation: self.operation,
            rows,
            runs: &self.runs,
            panel,
            panel_step: width,
            columns: columns.len(),
            sums,
            sums_step: width,
            continues: false,
            next: None,
        };
        // SAFETY: the runs cover the panel's words, and the caller vouches for the rows.
        unsafe { product.run(machine, Some(&mut write)) }
    }
}
