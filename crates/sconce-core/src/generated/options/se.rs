// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::searchsorted_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct SearchsortedScalarOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
    pub(crate) side: Option<Side>,
    pub(crate) sorter: Option<Tensor>,
}

impl Default for SearchsortedScalarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
            side: None,
            sorter: None,
        }
    }
}

impl SearchsortedScalarOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }

    /// Sets `side`, which is `None` by default.
    #[inline]
    pub fn side(mut self, side: impl Into<Option<Side>>) -> Self {
        self.side = side.into();
        self
    }

    /// Sets `sorter`, which is `None` by default.
    #[inline]
    pub fn sorter(mut self, sorter: impl OptionalRef<Tensor>) -> Self {
        self.sorter = sorter.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::searchsorted_with`].
#[must_use]
#[non_exhaustive]
pub struct SearchsortedOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
    pub(crate) side: Option<Side>,
    pub(crate) sorter: Option<Tensor>,
}

impl Default for SearchsortedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
            side: None,
            sorter: None,
        }
    }
}

impl SearchsortedOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }

    /// Sets `side`, which is `None` by default.
    #[inline]
    pub fn side(mut self, side: impl Into<Option<Side>>) -> Self {
        self.side = side.into();
        self
    }

    /// Sets `sorter`, which is `None` by default.
    #[inline]
    pub fn sorter(mut self, sorter: impl OptionalRef<Tensor>) -> Self {
        self.sorter = sorter.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::searchsorted_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SearchsortedScalarOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
    pub(crate) side: Option<Side>,
    pub(crate) sorter: Option<Tensor>,
}

impl Default for SearchsortedScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
            side: None,
            sorter: None,
        }
    }
}

impl SearchsortedScalarOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }

    /// Sets `side`, which is `None` by default.
    #[inline]
    pub fn side(mut self, side: impl Into<Option<Side>>) -> Self {
        self.side = side.into();
        self
    }

    /// Sets `sorter`, which is `None` by default.
    #[inline]
    pub fn sorter(mut self, sorter: impl OptionalRef<Tensor>) -> Self {
        self.sorter = sorter.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::searchsorted_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SearchsortedOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
    pub(crate) side: Option<Side>,
    pub(crate) sorter: Option<Tensor>,
}

impl Default for SearchsortedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
            side: None,
            sorter: None,
        }
    }
}

impl SearchsortedOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }

    /// Sets `side`, which is `None` by default.
    #[inline]
    pub fn side(mut self, side: impl Into<Option<Side>>) -> Self {
        self.side = side.into();
        self
    }

    /// Sets `sorter`, which is `None` by default.
    #[inline]
    pub fn sorter(mut self, sorter: impl OptionalRef<Tensor>) -> Self {
        self.sorter = sorter.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::segment_reduce_with`].
#[must_use]
#[non_exhaustive]
pub struct SegmentReduceOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) indices: Option<Tensor>,
    pub(crate) offsets: Option<Tensor>,
    pub(crate) axis: i64,
    pub(crate) unsafe_: bool,
    pub(crate) initial: Option<Scalar>,
}

impl Default for SegmentReduceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            indices: None,
            offsets: None,
            axis: 0,
            unsafe_: false,
            initial: None,
        }
    }
}

impl SegmentReduceOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `indices`, which is `None` by default.
    #[inline]
    pub fn indices(mut self, indices: impl OptionalRef<Tensor>) -> Self {
        self.indices = indices.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `offsets`, which is `None` by default.
    #[inline]
    pub fn offsets(mut self, offsets: impl OptionalRef<Tensor>) -> Self {
        self.offsets = offsets.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `axis`, which is `0` by default.
    #[inline]
    pub fn axis(mut self, axis: i64) -> Self {
        self.axis = axis;
        self
    }

    /// Sets `unsafe_`, which is `False` by default.
    #[inline]
    pub fn unsafe_(mut self, unsafe_: bool) -> Self {
        self.unsafe_ = unsafe_;
        self
    }

    /// Sets `initial`, which is `None` by default.
    #[inline]
    pub fn initial(mut self, initial: impl OptionalScalar) -> Self {
        self.initial = initial.optional_scalar();
        self
    }
}

/// The options of [`Tensor::segment_reduce_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SegmentReduceOutOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) indices: Option<Tensor>,
    pub(crate) offsets: Option<Tensor>,
    pub(crate) axis: i64,
    pub(crate) unsafe_: bool,
    pub(crate) initial: Option<Scalar>,
}

impl Default for SegmentReduceOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            indices: None,
            offsets: None,
            axis: 0,
            unsafe_: false,
            initial: None,
        }
    }
}

impl SegmentReduceOutOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `indices`, which is `None` by default.
    #[inline]
    pub fn indices(mut self, indices: impl OptionalRef<Tensor>) -> Self {
        self.indices = indices.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `offsets`, which is `None` by default.
    #[inline]
    pub fn offsets(mut self, offsets: impl OptionalRef<Tensor>) -> Self {
        self.offsets = offsets.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `axis`, which is `0` by default.
    #[inline]
    pub fn axis(mut self, axis: i64) -> Self {
        self.axis = axis;
        self
    }

    /// Sets `unsafe_`, which is `False` by default.
    #[inline]
    pub fn unsafe_(mut self, unsafe_: bool) -> Self {
        self.unsafe_ = unsafe_;
        self
    }

    /// Sets `initial`, which is `None` by default.
    #[inline]
    pub fn initial(mut self, initial: impl OptionalScalar) -> Self {
        self.initial = initial.optional_scalar();
        self
    }
}

/// The options of [`Tensor::set_storage_strided_with_`].
#[must_use]
#[non_exhaustive]
pub struct SetStorageStridedInPlaceOptions {
    pub(crate) stride: Shape,
}

impl Default for SetStorageStridedInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { stride: Shape::from([]) }
    }
}

impl SetStorageStridedInPlaceOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// The options of [`Tensor::set_source_strided_with_`].
#[must_use]
#[non_exhaustive]
pub struct SetSourceStridedInPlaceOptions {
    pub(crate) stride: Shape,
}

impl Default for SetSourceStridedInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { stride: Shape::from([]) }
    }
}

impl SetSourceStridedInPlaceOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// The options of [`Tensor::slice_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceOptions {
    pub(crate) step: i64,
}

impl Default for SliceOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}

/// The options of [`Tensor::slice_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceCopyOptions {
    pub(crate) step: i64,
}

impl Default for SliceCopyOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceCopyOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}

/// The options of [`Tensor::slice_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceCopyOutOptions {
    pub(crate) step: i64,
}

impl Default for SliceCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceCopyOutOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}

/// The options of [`Tensor::slice_scatter_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceScatterOptions {
    pub(crate) step: i64,
}

impl Default for SliceScatterOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceScatterOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}

/// The options of [`Tensor::slice_scatter_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceScatterOutOptions {
    pub(crate) step: i64,
}

impl Default for SliceScatterOutOptions {
    #[inline]
    fn default() -> Self {
        Self { step: 1 }
    }
}

impl SliceScatterOutOptions {
    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}
