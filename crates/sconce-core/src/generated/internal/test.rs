// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_test_ambiguous_defaults.a`.
///
/// `_test_ambiguous_defaults.a(Tensor dummy, int a=1, int b=1) -> Tensor`, in every release.
/// [`_test_ambiguous_defaults_a_with()`] overrides `a=1`, `b=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_test_ambiguous_defaults", "_test_ambiguous_defaults.a"))]
#[inline]
pub unsafe fn _test_ambiguous_defaults_a(dummy: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _test_ambiguous_defaults_a_with(dummy, identity) }
}

/// Like `_test_ambiguous_defaults_a`, but panics on an error.
///
/// # Safety
/// As for [`_test_ambiguous_defaults_a()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_ambiguous_defaults_a(dummy: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_ambiguous_defaults_a(dummy)) }
}

/// Like [`_test_ambiguous_defaults_a()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_test_ambiguous_defaults_a()`].
#[inline]
pub unsafe fn _test_ambiguous_defaults_a_with(
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateTestAmbiguousDefaultsAOptions,
    ) -> PrivateTestAmbiguousDefaultsAOptions,
) -> Result<Tensor> {
    let options = options(PrivateTestAmbiguousDefaultsAOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_test_ambiguous_defaults_a, (dummy.raw(), options.a, options.b))
    }
}

/// Like `_test_ambiguous_defaults_a_with`, but panics on an error.
///
/// # Safety
/// As for [`_test_ambiguous_defaults_a()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_ambiguous_defaults_a_with(
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateTestAmbiguousDefaultsAOptions,
    ) -> PrivateTestAmbiguousDefaultsAOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_ambiguous_defaults_a_with(dummy, options)) }
}

/// The options of [`_test_ambiguous_defaults_a_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTestAmbiguousDefaultsAOptions {
    pub(crate) a: i64,
    pub(crate) b: i64,
}

impl Default for PrivateTestAmbiguousDefaultsAOptions {
    #[inline]
    fn default() -> Self {
        Self { a: 1, b: 1 }
    }
}

impl PrivateTestAmbiguousDefaultsAOptions {
    /// Sets `a`, which is `1` by default.
    #[inline]
    pub fn a(mut self, a: i64) -> Self {
        self.a = a;
        self
    }

    /// Sets `b`, which is `1` by default.
    #[inline]
    pub fn b(mut self, b: i64) -> Self {
        self.b = b;
        self
    }
}

/// Runs PyTorch's `_test_ambiguous_defaults.b`.
///
/// `_test_ambiguous_defaults.b(Tensor dummy, int a=2, str b="2") -> Tensor`, in every release.
/// [`_test_ambiguous_defaults_b_with()`] overrides `a=2`, `b="2"`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_test_ambiguous_defaults", "_test_ambiguous_defaults.b"))]
#[inline]
pub unsafe fn _test_ambiguous_defaults_b(dummy: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _test_ambiguous_defaults_b_with(dummy, identity) }
}

/// Like `_test_ambiguous_defaults_b`, but panics on an error.
///
/// # Safety
/// As for [`_test_ambiguous_defaults_b()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_ambiguous_defaults_b(dummy: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_ambiguous_defaults_b(dummy)) }
}

/// Like [`_test_ambiguous_defaults_b()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_test_ambiguous_defaults_b()`].
#[inline]
pub unsafe fn _test_ambiguous_defaults_b_with(
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateTestAmbiguousDefaultsBOptions,
    ) -> PrivateTestAmbiguousDefaultsBOptions,
) -> Result<Tensor> {
    let options = options(PrivateTestAmbiguousDefaultsBOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_test_ambiguous_defaults_b, (dummy.raw(), options.a, options.b.raw()))
    }
}

/// Like `_test_ambiguous_defaults_b_with`, but panics on an error.
///
/// # Safety
/// As for [`_test_ambiguous_defaults_b()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_ambiguous_defaults_b_with(
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateTestAmbiguousDefaultsBOptions,
    ) -> PrivateTestAmbiguousDefaultsBOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_ambiguous_defaults_b_with(dummy, options)) }
}

/// The options of [`_test_ambiguous_defaults_b_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTestAmbiguousDefaultsBOptions {
    pub(crate) a: i64,
    pub(crate) b: Cow<'static, str>,
}

impl Default for PrivateTestAmbiguousDefaultsBOptions {
    #[inline]
    fn default() -> Self {
        Self {
            a: 2,
            b: Cow::Borrowed("2"),
        }
    }
}

impl PrivateTestAmbiguousDefaultsBOptions {
    /// Sets `a`, which is `2` by default.
    #[inline]
    pub fn a(mut self, a: i64) -> Self {
        self.a = a;
        self
    }

    /// Sets `b`, which is `"2"` by default.
    #[inline]
    pub fn b(mut self, b: &str) -> Self {
        self.b = Cow::Owned(b.to_owned());
        self
    }
}

/// Runs PyTorch's `_test_autograd_multiple_dispatch.fullcoverage`.
///
/// `_test_autograd_multiple_dispatch.fullcoverage(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_test_autograd_multiple_dispatch",
        "_test_autograd_multiple_dispatch.fullcoverage"
    )
)]
#[inline]
pub unsafe fn _test_autograd_multiple_dispatch_fullcoverage(
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_test_autograd_multiple_dispatch_fullcoverage, (input.raw(),)) }
}

/// Like `_test_autograd_multiple_dispatch_fullcoverage`, but panics on an error.
///
/// # Safety
/// As for [`_test_autograd_multiple_dispatch_fullcoverage()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_autograd_multiple_dispatch_fullcoverage(
    input: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_autograd_multiple_dispatch_fullcoverage(input)) }
}

/// Runs PyTorch's `_test_autograd_multiple_dispatch.ntonly`.
///
/// `_test_autograd_multiple_dispatch.ntonly(Tensor self, bool b) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("_test_autograd_multiple_dispatch", "_test_autograd_multiple_dispatch.ntonly")
)]
#[inline]
pub unsafe fn _test_autograd_multiple_dispatch_ntonly(
    input: &Tensor,
    b: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_test_autograd_multiple_dispatch_ntonly, (input.raw(), b)) }
}

/// Like `_test_autograd_multiple_dispatch_ntonly`, but panics on an error.
///
/// # Safety
/// As for [`_test_autograd_multiple_dispatch_ntonly()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_autograd_multiple_dispatch_ntonly(
    input: &Tensor,
    b: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_autograd_multiple_dispatch_ntonly(input, b)) }
}

/// Runs PyTorch's `_test_autograd_multiple_dispatch.fullcoverage_out`. Writes to `out`.
///
/// `_test_autograd_multiple_dispatch.fullcoverage_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_test_autograd_multiple_dispatch",
        "_test_autograd_multiple_dispatch.fullcoverage_out"
    )
)]
#[inline]
pub unsafe fn _test_autograd_multiple_dispatch_fullcoverage_out(
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_autograd_multiple_dispatch_fullcoverage_out,
            (input.raw(), out.raw_mut()),
        )
    }
}

/// Like `_test_autograd_multiple_dispatch_fullcoverage_out`, but panics on an error.
///
/// # Safety
/// As for [`_test_autograd_multiple_dispatch_fullcoverage_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_autograd_multiple_dispatch_fullcoverage_out(
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_autograd_multiple_dispatch_fullcoverage_out(input, out)) }
}

/// Runs PyTorch's `_test_autograd_multiple_dispatch_view`.
///
/// `_test_autograd_multiple_dispatch_view(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_autograd_multiple_dispatch_view(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_test_autograd_multiple_dispatch_view, (input.raw(),)) }
}

/// Like `_test_autograd_multiple_dispatch_view`, but panics on an error.
///
/// # Safety
/// As for [`_test_autograd_multiple_dispatch_view()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_autograd_multiple_dispatch_view(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_autograd_multiple_dispatch_view(input)) }
}

/// Runs PyTorch's `_test_autograd_multiple_dispatch_view_copy`.
///
/// `_test_autograd_multiple_dispatch_view_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_autograd_multiple_dispatch_view_copy(
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_test_autograd_multiple_dispatch_view_copy, (input.raw(),)) }
}

/// Like `_test_autograd_multiple_dispatch_view_copy`, but panics on an error.
///
/// # Safety
/// As for [`_test_autograd_multiple_dispatch_view_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_autograd_multiple_dispatch_view_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_autograd_multiple_dispatch_view_copy(input)) }
}

/// Runs PyTorch's `_test_autograd_multiple_dispatch_view_copy.out`. Writes to `out`.
///
/// `_test_autograd_multiple_dispatch_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_test_autograd_multiple_dispatch_view_copy",
        "_test_autograd_multiple_dispatch_view_copy.out"
    )
)]
#[inline]
pub unsafe fn _test_autograd_multiple_dispatch_view_copy_out(
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_autograd_multiple_dispatch_view_copy_out,
            (input.raw(), out.raw_mut()),
        )
    }
}

/// Like `_test_autograd_multiple_dispatch_view_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_test_autograd_multiple_dispatch_view_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_autograd_multiple_dispatch_view_copy_out(
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_autograd_multiple_dispatch_view_copy_out(input, out)) }
}

/// Runs PyTorch's `_test_check_tensor`.
///
/// `_test_check_tensor(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_check_tensor(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_test_check_tensor, (input.raw(),)) }
}

/// Like `_test_check_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_test_check_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_check_tensor(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_check_tensor(input)) }
}

/// Runs PyTorch's `_test_functorch_fallback`.
///
/// `_test_functorch_fallback(Tensor self, Tensor other) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_functorch_fallback(
    input: &Tensor,
    other: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_test_functorch_fallback, (input.raw(), other.raw())) }
}

/// Like `_test_functorch_fallback`, but panics on an error.
///
/// # Safety
/// As for [`_test_functorch_fallback()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_functorch_fallback(input: &Tensor, other: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_functorch_fallback(input, other)) }
}

/// Runs PyTorch's `_test_functorch_fallback.out`. Writes to `out`.
///
/// `_test_functorch_fallback.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_test_functorch_fallback", "_test_functorch_fallback.out"))]
#[inline]
pub unsafe fn _test_functorch_fallback_out(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_functorch_fallback_out,
            (input.raw(), other.raw(), out.raw_mut()),
        )
    }
}

/// Like `_test_functorch_fallback_out`, but panics on an error.
///
/// # Safety
/// As for [`_test_functorch_fallback_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_functorch_fallback_out(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_functorch_fallback_out(input, other, out)) }
}

/// Runs PyTorch's `_test_optional_filled_intlist`.
///
/// `_test_optional_filled_intlist(Tensor values, int[2]? addends) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_optional_filled_intlist(
    values: &Tensor,
    addends: impl OptionalIntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_optional_filled_intlist,
            (values.raw(), addends.optional_ints().raw()),
        )
    }
}

/// Like `_test_optional_filled_intlist`, but panics on an error.
///
/// # Safety
/// As for [`_test_optional_filled_intlist()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_optional_filled_intlist(
    values: &Tensor,
    addends: impl OptionalIntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_optional_filled_intlist(values, addends)) }
}

/// Runs PyTorch's `_test_optional_filled_intlist.out`. Writes to `out`.
///
/// `_test_optional_filled_intlist.out(Tensor values, int[2]? addends, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_test_optional_filled_intlist", "_test_optional_filled_intlist.out"))]
#[inline]
pub unsafe fn _test_optional_filled_intlist_out(
    values: &Tensor,
    addends: impl OptionalIntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_optional_filled_intlist_out,
            (values.raw(), addends.optional_ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `_test_optional_filled_intlist_out`, but panics on an error.
///
/// # Safety
/// As for [`_test_optional_filled_intlist_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_optional_filled_intlist_out(
    values: &Tensor,
    addends: impl OptionalIntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_optional_filled_intlist_out(values, addends, out)) }
}

/// Runs PyTorch's `_test_optional_floatlist`.
///
/// `_test_optional_floatlist(Tensor values, float[]? addends) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_optional_floatlist(
    values: &Tensor,
    addends: impl OptionalFloatList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_optional_floatlist,
            (values.raw(), addends.optional_floats().raw()),
        )
    }
}

/// Like `_test_optional_floatlist`, but panics on an error.
///
/// # Safety
/// As for [`_test_optional_floatlist()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_optional_floatlist(
    values: &Tensor,
    addends: impl OptionalFloatList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_optional_floatlist(values, addends)) }
}

/// Runs PyTorch's `_test_optional_floatlist.out`. Writes to `out`.
///
/// `_test_optional_floatlist.out(Tensor values, float[]? addends, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_test_optional_floatlist", "_test_optional_floatlist.out"))]
#[inline]
pub unsafe fn _test_optional_floatlist_out(
    values: &Tensor,
    addends: impl OptionalFloatList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_optional_floatlist_out,
            (values.raw(), addends.optional_floats().raw(), out.raw_mut()),
        )
    }
}

/// Like `_test_optional_floatlist_out`, but panics on an error.
///
/// # Safety
/// As for [`_test_optional_floatlist_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_optional_floatlist_out(
    values: &Tensor,
    addends: impl OptionalFloatList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_optional_floatlist_out(values, addends, out)) }
}

/// Runs PyTorch's `_test_optional_intlist`.
///
/// `_test_optional_intlist(Tensor values, int[]? addends) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_optional_intlist(
    values: &Tensor,
    addends: impl OptionalIntList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_test_optional_intlist, (values.raw(), addends.optional_ints().raw()))
    }
}

/// Like `_test_optional_intlist`, but panics on an error.
///
/// # Safety
/// As for [`_test_optional_intlist()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_optional_intlist(
    values: &Tensor,
    addends: impl OptionalIntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_optional_intlist(values, addends)) }
}

/// Runs PyTorch's `_test_optional_intlist.out`. Writes to `out`.
///
/// `_test_optional_intlist.out(Tensor values, int[]? addends, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_test_optional_intlist", "_test_optional_intlist.out"))]
#[inline]
pub unsafe fn _test_optional_intlist_out(
    values: &Tensor,
    addends: impl OptionalIntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_optional_intlist_out,
            (values.raw(), addends.optional_ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `_test_optional_intlist_out`, but panics on an error.
///
/// # Safety
/// As for [`_test_optional_intlist_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_optional_intlist_out(
    values: &Tensor,
    addends: impl OptionalIntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_optional_intlist_out(values, addends, out)) }
}

/// Runs PyTorch's `_test_parallel_materialize`.
///
/// `_test_parallel_materialize(Tensor self, int num_parallel, bool skip_first=False) -> Tensor`, in every release.
/// [`_test_parallel_materialize_with()`] overrides `skip_first=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_parallel_materialize(
    input: &Tensor,
    num_parallel: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _test_parallel_materialize_with(input, num_parallel, identity) }
}

/// Like `_test_parallel_materialize`, but panics on an error.
///
/// # Safety
/// As for [`_test_parallel_materialize()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_parallel_materialize(
    input: &Tensor,
    num_parallel: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_parallel_materialize(input, num_parallel)) }
}

/// Like [`_test_parallel_materialize()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_test_parallel_materialize()`].
#[inline]
pub unsafe fn _test_parallel_materialize_with(
    input: &Tensor,
    num_parallel: i64,
    options: impl FnOnce(
        PrivateTestParallelMaterializeOptions,
    ) -> PrivateTestParallelMaterializeOptions,
) -> Result<Tensor> {
    let options = options(PrivateTestParallelMaterializeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_parallel_materialize,
            (input.raw(), num_parallel, options.skip_first),
        )
    }
}

/// Like `_test_parallel_materialize_with`, but panics on an error.
///
/// # Safety
/// As for [`_test_parallel_materialize()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_parallel_materialize_with(
    input: &Tensor,
    num_parallel: i64,
    options: impl FnOnce(
        PrivateTestParallelMaterializeOptions,
    ) -> PrivateTestParallelMaterializeOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_parallel_materialize_with(input, num_parallel, options)) }
}

/// The options of [`_test_parallel_materialize_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTestParallelMaterializeOptions {
    pub(crate) skip_first: bool,
}

impl Default for PrivateTestParallelMaterializeOptions {
    #[inline]
    fn default() -> Self {
        Self { skip_first: false }
    }
}

impl PrivateTestParallelMaterializeOptions {
    /// Sets `skip_first`, which is `False` by default.
    #[inline]
    pub fn skip_first(mut self, skip_first: bool) -> Self {
        self.skip_first = skip_first;
        self
    }
}

/// Runs PyTorch's `_test_serialization_subcmul`.
///
/// `_test_serialization_subcmul(Tensor self, Tensor other, Scalar alpha=1) -> Tensor`, in every release.
/// [`_test_serialization_subcmul_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_serialization_subcmul(
    input: &Tensor,
    other: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _test_serialization_subcmul_with(input, other, identity) }
}

/// Like `_test_serialization_subcmul`, but panics on an error.
///
/// # Safety
/// As for [`_test_serialization_subcmul()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_serialization_subcmul(
    input: &Tensor,
    other: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_serialization_subcmul(input, other)) }
}

/// Like [`_test_serialization_subcmul()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_test_serialization_subcmul()`].
#[inline]
pub unsafe fn _test_serialization_subcmul_with(
    input: &Tensor,
    other: &Tensor,
    options: impl FnOnce(
        PrivateTestSerializationSubcmulOptions,
    ) -> PrivateTestSerializationSubcmulOptions,
) -> Result<Tensor> {
    let options = options(PrivateTestSerializationSubcmulOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_test_serialization_subcmul,
            (input.raw(), other.raw(), options.alpha.raw()),
        )
    }
}

/// Like `_test_serialization_subcmul_with`, but panics on an error.
///
/// # Safety
/// As for [`_test_serialization_subcmul()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_serialization_subcmul_with(
    input: &Tensor,
    other: &Tensor,
    options: impl FnOnce(
        PrivateTestSerializationSubcmulOptions,
    ) -> PrivateTestSerializationSubcmulOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_serialization_subcmul_with(input, other, options)) }
}

/// The options of [`_test_serialization_subcmul_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTestSerializationSubcmulOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateTestSerializationSubcmulOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateTestSerializationSubcmulOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_test_string_default`.
///
/// `_test_string_default(Tensor dummy, str a="\"'\\", str b='"\'\\') -> Tensor`, in every release.
/// [`_test_string_default_with()`] overrides `a="\"'\\"`, `b='"\'\\'`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_string_default(dummy: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _test_string_default_with(dummy, identity) }
}

/// Like `_test_string_default`, but panics on an error.
///
/// # Safety
/// As for [`_test_string_default()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_string_default(dummy: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_string_default(dummy)) }
}

/// Like [`_test_string_default()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_test_string_default()`].
#[inline]
pub unsafe fn _test_string_default_with(
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateTestStringDefaultOptions,
    ) -> PrivateTestStringDefaultOptions,
) -> Result<Tensor> {
    let options = options(PrivateTestStringDefaultOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_test_string_default, (dummy.raw(), options.a.raw(), options.b.raw()))
    }
}

/// Like `_test_string_default_with`, but panics on an error.
///
/// # Safety
/// As for [`_test_string_default()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_string_default_with(
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateTestStringDefaultOptions,
    ) -> PrivateTestStringDefaultOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_string_default_with(dummy, options)) }
}

/// The options of [`_test_string_default_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTestStringDefaultOptions {
    pub(crate) a: Cow<'static, str>,
    pub(crate) b: Cow<'static, str>,
}

impl Default for PrivateTestStringDefaultOptions {
    #[inline]
    fn default() -> Self {
        Self {
            a: Cow::Borrowed("\"'\\"),
            b: Cow::Borrowed("\"'\\"),
        }
    }
}

impl PrivateTestStringDefaultOptions {
    /// Sets `a`, which is `"\"'\\"` by default.
    #[inline]
    pub fn a(mut self, a: &str) -> Self {
        self.a = Cow::Owned(a.to_owned());
        self
    }

    /// Sets `b`, which is `'"\'\\'` by default.
    #[inline]
    pub fn b(mut self, b: &str) -> Self {
        self.b = Cow::Owned(b.to_owned());
        self
    }
}

/// Runs PyTorch's `_test_warn_in_autograd`.
///
/// `_test_warn_in_autograd(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _test_warn_in_autograd(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_test_warn_in_autograd, (input.raw(),)) }
}

/// Like `_test_warn_in_autograd`, but panics on an error.
///
/// # Safety
/// As for [`_test_warn_in_autograd()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_warn_in_autograd(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_warn_in_autograd(input)) }
}

/// Runs PyTorch's `_test_warn_in_autograd.out`. Writes to `out`.
///
/// `_test_warn_in_autograd.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_test_warn_in_autograd", "_test_warn_in_autograd.out"))]
#[inline]
pub unsafe fn _test_warn_in_autograd_out(
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_test_warn_in_autograd_out, (input.raw(), out.raw_mut())) }
}

/// Like `_test_warn_in_autograd_out`, but panics on an error.
///
/// # Safety
/// As for [`_test_warn_in_autograd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__test_warn_in_autograd_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_test_warn_in_autograd_out(input, out)) }
}
