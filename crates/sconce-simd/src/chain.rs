//! Several element-wise operators in one pass over memory. Each runs on a piece that stays in the first cache.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::lanes::Lanes;
use crate::scratch::with_scratch;
use crate::{Binary, Machine, Output, Unary, View};

/// The floats of a piece, and the pieces of a task.
const PIECE: usize = 512;
const PIECES: usize = 8;

/// One operator. Its operands are numbers of values: the inputs come first, and then each step's result.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// With one operand.
    Unary(Unary, usize),
    /// With two.
    Binary(Binary, [usize; 2]),
}

impl Step {
    fn operands(&self) -> &[usize] {
        match self {
            Self::Unary(_, operand) => std::slice::from_ref(operand),
            Self::Binary(_, operands) => operands,
        }
    }
}

/// Steps, of which the last gives the result.
#[derive(Clone, Debug)]
pub struct Chain {
    steps: Vec<Step>,
    /// For each value, the buffer that holds its piece.
    buffers: Vec<usize>,
}

impl Chain {
    /// The most inputs and steps together.
    pub const MOST_VALUES: usize = 64;

    /// Each step may use the inputs and the earlier steps.
    pub fn new(inputs: usize, steps: Vec<Step>) -> Self {
        assert!(!steps.is_empty() && inputs + steps.len() <= Self::MOST_VALUES);
        let mut buffers = Vec::from_iter(0..inputs);
        for (index, step) in steps.iter().enumerate() {
            assert!(step.operands().iter().all(|&it| it < buffers.len()));
            let needed = steps[index + 1..].iter().flat_map(Step::operands);
            let taken = Vec::from_iter(needed.filter_map(|&it| buffers.get(it).copied()));
            buffers.extend((0..).find(|it| !taken.contains(it)));
        }
        Self { steps, buffers }
    }

    /// Its steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// `output` must be row-major, and the inputs of its sizes. It returns false if PyTorch may give other results,
    /// or is faster.
    pub fn run(&self, machine: &Machine, inputs: &[View], output: Output) -> bool {
        let len: usize = output.sizes.iter().product();
        assert!(
            inputs.len() + self.steps.len() == self.buffers.len()
                && inputs.iter().all(|it| it.sizes == output.sizes)
        );
        assert!(Source::of(output).is_contiguous());
        let sources = Vec::from_iter(inputs.iter().copied().map(Source::of));
        // Short runs would be copied one by one, which takes longer than PyTorch's loops.
        if len > PIECE && sources.iter().any(|it| it.sizes[0] < 8) {
            return false;
        }
        let threads = machine.threads_for(len / machine.lanes() * 8 * (self.buffers.len() + 1));
        let (room, is_sure) = (
            self.buffers.iter().max().map_or(0, |it| it + 1),
            AtomicBool::new(true),
        );
        machine.share(threads, len.div_ceil(PIECE * PIECES), &|tasks| {
            with_scratch([room * PIECE], |[buffers]| {
                let (buffers, mut values) =
                    (buffers.as_mut_ptr(), [std::ptr::null(); Self::MOST_VALUES]);
                let pieces = tasks.flat_map(|task| task * PIECES..(task + 1) * PIECES);
                for start in pieces.map(|it| it * PIECE).filter(|&it| it < len) {
                    let count = PIECE.min(len - start);
                    let buffer = |value: usize| buffers.wrapping_add(self.buffers[value] * PIECE);
                    for (value, (source, input)) in sources.iter().zip(inputs).enumerate() {
                        // SAFETY: the source is the input's and has the piece, for which the buffer has room.
                        values[value] = unsafe {
                            source.read(machine, input.row([0; 3]), start, count, buffer(value))
                        };
                    }
                    for (value, step) in (inputs.len()..).zip(&self.steps) {
                        let to = match value + 1 == self.buffers.len() {
                            true => output.row_mut([0; 3]).wrapping_add(start),
                            false => buffer(value),
                        };
                        // SAFETY: earlier values are pieces of this length, and only this task writes that of the output.
                        if !unsafe { apply(machine, *step, &values, to, count) } {
                            is_sure.store(false, Relaxed);
                        }
                        values[value] = to;
                    }
                }
            })
        });
        is_sure.into_inner()
    }
}

/// `to` may be one of the operands.
unsafe fn apply(
    machine: &Machine,
    step: Step,
    values: &[*const f32],
    to: *mut f32,
    len: usize,
) -> bool {
    vectorized!(move machine, simd => {
        let mut is_unsure = false;
        // SAFETY: the caller vouches for the floats, and each vector is read before it is written.
        unsafe {
            match step {
                Step::Unary(function, operand) => {
                    let from = values[operand];
                    for_variant!(Unary function => for_vectors!(simd, len, |at, count| {
                        let x = simd.load_first(from.add(at), count);
                        is_unsure |= function.is_unsure(simd, x);
                        simd.store_first(function.of(simd, x), to.add(at), count)
                    }))
                }
                Step::Binary(function, operands) => {
                    let [a, b] = operands.map(|it| values[it]);
                    for_variant!(Binary function => for_vectors!(simd, len, |at, count| {
                        let (a, b) = (simd.load_first(a.add(at), count), simd.load_first(b.add(at), count));
                        simd.store_first(function.of(simd, a, b), to.add(at), count)
                    }))
                }
            }
        }
        !is_unsure
    })
}

/// A view's sizes and strides from the innermost, with as few dimensions as can be.
struct Source {
    sizes: [usize; 4],
    strides: [usize; 4],
}

impl Source {
    fn of<T>(view: View<T>) -> Self {
        let (mut sizes, mut strides, mut dim) = ([1; 4], [1, 0, 0, 0], 0);
        for (size, stride) in view
            .sizes
            .into_iter()
            .zip(view.strides)
            .rev()
            .filter(|it| it.0 > 1)
        {
            if sizes[dim] > 1 && stride != sizes[dim] * strides[dim] {
                dim += 1;
            }
            if sizes[dim] == 1 {
                strides[dim] = stride;
            }
            sizes[dim] *= size;
        }
        Self { sizes, strides }
    }

    fn is_contiguous(&self) -> bool {
        self.sizes[1] == 1 && self.strides[0] == 1
    }

    /// The elements from `start` on in row-major order: where they are, or else copied to `buffer`.
    unsafe fn read(
        &self,
        machine: &Machine,
        first: *const f32,
        start: usize,
        len: usize,
        buffer: *mut f32,
    ) -> *const f32 {
        if self.is_contiguous() {
            return first.wrapping_add(start);
        }
        let (mut position, mut rest, mut done) = ([0; 4], start, 0);
        for (at, size) in position.iter_mut().zip(self.sizes) {
            (*at, rest) = (rest % size, rest / size);
        }
        vectorized!(move machine, simd => loop {
            let offset: usize = position.iter().zip(self.strides).map(|(at, stride)| at * stride).sum();
            let run = (self.sizes[0] - position[0]).min(len - done);
            // SAFETY: the caller vouches for the elements and the buffer.
            unsafe {
                let (from, to) = (first.add(offset), buffer.add(done));
                match self.strides[0] {
                    1 if run == len => return from,
                    1 => for_vectors!(simd, run, |at, count| simd.store_first(simd.load_first(from.add(at), count), to.add(at), count)),
                    0 => for_vectors!(simd, run, |at, count| simd.store_first(simd.splat(*from), to.add(at), count)),
                    stride => (0..run).for_each(|at| *to.add(at) = *from.add(at * stride)),
                }
            }
            done += run;
            if done == len {
                return buffer.cast_const();
            }
            position[0] = 0;
            for (at, size) in position.iter_mut().zip(self.sizes).skip(1) {
                *at = if *at + 1 < size { *at + 1 } else { 0 };
                if *at > 0 {
                    break;
                }
            }
        })
    }
}
