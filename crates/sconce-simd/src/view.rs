//! Strided memory of four dimensions.

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::Range;

/// Elements that a kernel reads. A *row* is those along the last dimension.
#[derive(Clone, Copy)]
pub struct View<'a, T = f32> {
    data: *const T,
    pub(crate) sizes: [usize; 4],
    pub(crate) strides: [usize; 4],
    life: PhantomData<&'a T>,
}

/// A float that a kernel is to write.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Unwritten(MaybeUninit<f32>);

/// Elements that a kernel writes.
pub type Output<'a> = View<'a, Unwritten>;

// SAFETY: an input is only read, and the tasks of a kernel write disjoint parts of its output.
unsafe impl<T: Sync> Sync for View<'_, T> {}

impl<'a, T: Copy> View<'a, T> {
    /// # Safety
    /// No size may be zero, and each element must be valid for `'a`, and not be written by anything else. Those of
    /// an [`Output`] must be writable and distinct, and nothing but one kernel at a time may use them.
    #[inline]
    pub unsafe fn new(data: *const T, sizes: [usize; 4], strides: [usize; 4]) -> Self {
        Self {
            data,
            sizes,
            strides,
            life: PhantomData,
        }
    }

    /// Its size in each dimension.
    #[inline]
    pub fn sizes(&self) -> [usize; 4] {
        self.sizes
    }

    /// Its stride in each dimension, in elements.
    #[inline]
    pub fn strides(&self) -> [usize; 4] {
        self.strides
    }

    /// With its dimensions in this order.
    #[inline]
    pub fn permute(self, order: [usize; 4]) -> Self {
        assert!(order.iter().fold(0, |seen, dim| seen | 1 << dim) == 0b1111);
        Self {
            sizes: order.map(|dim| self.sizes[dim]),
            strides: order.map(|dim| self.strides[dim]),
            ..self
        }
    }

    /// Only every `step`th position of a range, in one dimension.
    #[inline]
    pub fn slice(mut self, dim: usize, range: Range<usize>, step: usize) -> Self {
        assert!(range.start < range.end && range.end <= self.sizes[dim]);
        self.data = self.data.wrapping_add(range.start * self.strides[dim]);
        self.sizes[dim] = range.len().div_ceil(step);
        self.strides[dim] *= step;
        self
    }

    /// With all its rows along the third dimension, if they are evenly spaced.
    #[inline]
    pub fn flatten(self) -> Option<Self> {
        let (mut count, mut step) = (1, 0);
        for dim in (0..3).rev().filter(|&dim| self.sizes[dim] > 1) {
            match count {
                1 => step = self.strides[dim],
                _ if self.strides[dim] == count * step => {}
                _ => return None,
            }
            count *= self.sizes[dim];
        }
        Some(Self {
            sizes: [1, 1, count, self.sizes[3]],
            strides: [0, 0, step, self.strides[3]],
            ..self
        })
    }

    /// Whether each row is contiguous.
    #[inline]
    pub fn has_rows(&self) -> bool {
        self.sizes[3] == 1 || self.strides[3] == 1
    }

    pub(crate) fn row_count(&self) -> usize {
        self.sizes[..3].iter().product()
    }

    /// The first element of a row.
    #[inline]
    pub(crate) fn row(&self, [i, j, k]: [usize; 3]) -> *const T {
        let [a, b, c, _] = self.strides;
        self.data.wrapping_add(i * a + j * b + k * c)
    }

    /// The positions of some rows, which are numbered in order.
    #[inline]
    pub(crate) fn positions(
        &self,
        rows: Range<usize>,
    ) -> impl Iterator<Item = [usize; 3]> + use<T> {
        let [_, height, width, _] = self.sizes;
        let mut next = [
            rows.start / width / height,
            rows.start / width % height,
            rows.start % width,
        ];
        rows.map(move |_| {
            let position @ [i, j, k] = next;
            next = match (j + 1 == height, k + 1 == width) {
                (_, false) => [i, j, k + 1],
                (false, true) => [i, j + 1, 0],
                (true, true) => [i + 1, 0, 0],
            };
            position
        })
    }
}

impl<'a> View<'a> {
    /// A matrix with rows of this length.
    #[inline]
    pub fn of_rows(floats: &'a [f32], len: usize) -> Self {
        assert!(floats.len() >= len);
        // SAFETY: the rows lie in the slice.
        unsafe {
            Self::new(
                floats.as_ptr(),
                [1, 1, floats.len() / len, len],
                [0, 0, len, 1],
            )
        }
    }

    /// Its elements, if they are one contiguous row.
    #[inline]
    pub fn as_slice(&self) -> Option<&'a [f32]> {
        // SAFETY: they are valid for `'a`.
        (self.row_count() == 1 && self.has_rows())
            .then(|| unsafe { std::slice::from_raw_parts(self.data, self.sizes[3]) })
    }
}

impl<'a> Output<'a> {
    pub(crate) fn into_rows(floats: &'a mut [f32], len: usize) -> Self {
        assert!(floats.len() >= len);
        // SAFETY: the rows lie in the slice, which is borrowed mutably, and kernels write only floats.
        unsafe {
            Self::new(
                floats.as_mut_ptr().cast(),
                [1, 1, floats.len() / len, len],
                [0, 0, len, 1],
            )
        }
    }

    #[inline]
    pub(crate) fn row_mut(&self, position: [usize; 3]) -> *mut f32 {
        self.row(position).cast_mut().cast()
    }
}

macro_rules! expand {
    ($($type:ty),+) => {$(
        impl View<'_, $type> {
            /// Broadcast to these sizes, if it can be.
            #[inline]
            pub fn expand(mut self, sizes: [usize; 4]) -> Option<Self> {
                for (dim, size) in sizes.into_iter().enumerate() {
                    match self.sizes[dim] {
                        1 if size > 0 => (self.sizes[dim], self.strides[dim]) = (size, 0),
                        own if own == size => {}
                        _ => return None,
                    }
                }
                Some(self)
            }
        }
    )+};
}

expand!(f32, u8);
