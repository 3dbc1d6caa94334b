// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_pack_padded_sequence`.
///
/// `_pack_padded_sequence(Tensor input, Tensor lengths, bool batch_first) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pack_padded_sequence(
    input: &Tensor,
    lengths: &Tensor,
    batch_first: bool,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_pack_padded_sequence, (input.raw(), lengths.raw(), batch_first))
    }
}

/// Like `_pack_padded_sequence`, but panics on an error.
///
/// # Safety
/// As for [`_pack_padded_sequence()`].
#[inline]
#[track_caller]
pub unsafe fn must__pack_padded_sequence(
    input: &Tensor,
    lengths: &Tensor,
    batch_first: bool,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pack_padded_sequence(input, lengths, batch_first)) }
}

/// Runs PyTorch's `_pack_padded_sequence.out`. Writes to `out0`, `out1`.
///
/// `_pack_padded_sequence.out(Tensor input, Tensor lengths, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_pack_padded_sequence", "_pack_padded_sequence.out"))]
#[inline]
pub unsafe fn _pack_padded_sequence_out(
    input: &Tensor,
    lengths: &Tensor,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_pack_padded_sequence_out,
            (input.raw(), lengths.raw(), batch_first, out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `_pack_padded_sequence_out`, but panics on an error.
///
/// # Safety
/// As for [`_pack_padded_sequence_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pack_padded_sequence_out(
    input: &Tensor,
    lengths: &Tensor,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pack_padded_sequence_out(input, lengths, batch_first, out0, out1)) }
}

/// Runs PyTorch's `_pack_padded_sequence_backward`.
///
/// `_pack_padded_sequence_backward(Tensor grad, SymInt[] input_size, Tensor batch_sizes, bool batch_first) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pack_padded_sequence_backward(
    grad: &Tensor,
    input_size: impl IntList,
    batch_sizes: &Tensor,
    batch_first: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_pack_padded_sequence_backward,
            (grad.raw(), input_size.ints().raw(), batch_sizes.raw(), batch_first),
        )
    }
}

/// Like `_pack_padded_sequence_backward`, but panics on an error.
///
/// # Safety
/// As for [`_pack_padded_sequence_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__pack_padded_sequence_backward(
    grad: &Tensor,
    input_size: impl IntList,
    batch_sizes: &Tensor,
    batch_first: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_pack_padded_sequence_backward(grad, input_size, batch_sizes, batch_first))
    }
}

/// Runs PyTorch's `_pad_circular`.
///
/// `_pad_circular(Tensor self, SymInt[] pad) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pad_circular(input: &Tensor, pad: impl IntList) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_pad_circular, (input.raw(), pad.ints().raw())) }
}

/// Like `_pad_circular`, but panics on an error.
///
/// # Safety
/// As for [`_pad_circular()`].
#[inline]
#[track_caller]
pub unsafe fn must__pad_circular(input: &Tensor, pad: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pad_circular(input, pad)) }
}

/// Runs PyTorch's `_pad_enum`.
///
/// `_pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor`, in every release.
/// [`_pad_enum_with()`] overrides `value=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pad_enum(input: &Tensor, pad: impl IntList, mode: i64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pad_enum_with(input, pad, mode, identity) }
}

/// Like `_pad_enum`, but panics on an error.
///
/// # Safety
/// As for [`_pad_enum()`].
#[inline]
#[track_caller]
pub unsafe fn must__pad_enum(input: &Tensor, pad: impl IntList, mode: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pad_enum(input, pad, mode)) }
}

/// Like [`_pad_enum()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pad_enum()`].
#[inline]
pub unsafe fn _pad_enum_with(
    input: &Tensor,
    pad: impl IntList,
    mode: i64,
    options: impl FnOnce(PrivatePadEnumOptions) -> PrivatePadEnumOptions,
) -> Result<Tensor> {
    let options = options(PrivatePadEnumOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_pad_enum, (input.raw(), pad.ints().raw(), mode, options.value.raw()))
    }
}

/// Like `_pad_enum_with`, but panics on an error.
///
/// # Safety
/// As for [`_pad_enum()`].
#[inline]
#[track_caller]
pub unsafe fn must__pad_enum_with(
    input: &Tensor,
    pad: impl IntList,
    mode: i64,
    options: impl FnOnce(PrivatePadEnumOptions) -> PrivatePadEnumOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pad_enum_with(input, pad, mode, options)) }
}

/// The options of [`_pad_enum_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePadEnumOptions {
    pub(crate) value: Option<f64>,
}

impl Default for PrivatePadEnumOptions {
    #[inline]
    fn default() -> Self {
        Self { value: None }
    }
}

impl PrivatePadEnumOptions {
    /// Sets `value`, which is `None` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Option<f64>>) -> Self {
        self.value = value.into();
        self
    }
}

/// Runs PyTorch's `_pad_packed_sequence`.
///
/// `_pad_packed_sequence(Tensor data, Tensor batch_sizes, bool batch_first, Scalar padding_value, int total_length) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pad_packed_sequence(
    data: &Tensor,
    batch_sizes: &Tensor,
    batch_first: bool,
    padding_value: impl Into<Scalar>,
    total_length: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_pad_packed_sequence,
            (
                data.raw(),
                batch_sizes.raw(),
                batch_first,
                padding_value.into().raw(),
                total_length,
            ),
        )
    }
}

/// Like `_pad_packed_sequence`, but panics on an error.
///
/// # Safety
/// As for [`_pad_packed_sequence()`].
#[inline]
#[track_caller]
pub unsafe fn must__pad_packed_sequence(
    data: &Tensor,
    batch_sizes: &Tensor,
    batch_first: bool,
    padding_value: impl Into<Scalar>,
    total_length: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _pad_packed_sequence(
                data,
                batch_sizes,
                batch_first,
                padding_value,
                total_length,
            ),
        )
    }
}

/// Runs PyTorch's `_padded_dense_to_jagged_forward`.
///
/// `_padded_dense_to_jagged_forward(Tensor dense, Tensor[] offsets, SymInt? total_L=None) -> Tensor`, in every release.
/// [`_padded_dense_to_jagged_forward_with()`] overrides `total_l=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _padded_dense_to_jagged_forward(
    dense: &Tensor,
    offsets: impl TensorList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _padded_dense_to_jagged_forward_with(dense, offsets, identity) }
}

/// Like `_padded_dense_to_jagged_forward`, but panics on an error.
///
/// # Safety
/// As for [`_padded_dense_to_jagged_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__padded_dense_to_jagged_forward(
    dense: &Tensor,
    offsets: impl TensorList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_padded_dense_to_jagged_forward(dense, offsets)) }
}

/// Like [`_padded_dense_to_jagged_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_padded_dense_to_jagged_forward()`].
#[inline]
pub unsafe fn _padded_dense_to_jagged_forward_with(
    dense: &Tensor,
    offsets: impl TensorList,
    options: impl FnOnce(
        PrivatePaddedDenseToJaggedForwardOptions,
    ) -> PrivatePaddedDenseToJaggedForwardOptions,
) -> Result<Tensor> {
    let options = options(PrivatePaddedDenseToJaggedForwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_padded_dense_to_jagged_forward,
            (dense.raw(), offsets.tensors().raw(), options.total_l.raw()),
        )
    }
}

/// Like `_padded_dense_to_jagged_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_padded_dense_to_jagged_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__padded_dense_to_jagged_forward_with(
    dense: &Tensor,
    offsets: impl TensorList,
    options: impl FnOnce(
        PrivatePaddedDenseToJaggedForwardOptions,
    ) -> PrivatePaddedDenseToJaggedForwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_padded_dense_to_jagged_forward_with(dense, offsets, options)) }
}

/// The options of [`_padded_dense_to_jagged_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePaddedDenseToJaggedForwardOptions {
    pub(crate) total_l: Option<i64>,
}

impl Default for PrivatePaddedDenseToJaggedForwardOptions {
    #[inline]
    fn default() -> Self {
        Self { total_l: None }
    }
}

impl PrivatePaddedDenseToJaggedForwardOptions {
    /// Sets `total_l`, which is `None` by default.
    #[inline]
    pub fn total_l(mut self, total_l: impl Into<Option<i64>>) -> Self {
        self.total_l = total_l.into();
        self
    }
}

/// Runs PyTorch's `_pdist_backward`.
///
/// `_pdist_backward(Tensor grad_output, Tensor self, float p, Tensor pdist) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pdist_backward(
    grad_output: &Tensor,
    input: &Tensor,
    p: f64,
    pdist: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_pdist_backward, (grad_output.raw(), input.raw(), p, pdist.raw()))
    }
}

/// Like `_pdist_backward`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_backward(
    grad_output: &Tensor,
    input: &Tensor,
    p: f64,
    pdist: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_backward(grad_output, input, p, pdist)) }
}

/// Runs PyTorch's `_pdist_backward.out`. Writes to `out`.
///
/// `_pdist_backward.out(Tensor grad_output, Tensor self, float p, Tensor pdist, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_pdist_backward", "_pdist_backward.out"))]
#[inline]
pub unsafe fn _pdist_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    p: f64,
    pdist: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_pdist_backward_out,
            (grad_output.raw(), input.raw(), p, pdist.raw(), out.raw_mut()),
        )
    }
}

/// Like `_pdist_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    p: f64,
    pdist: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_backward_out(grad_output, input, p, pdist, out)) }
}

/// Runs PyTorch's `_pdist_forward`.
///
/// `_pdist_forward(Tensor self, float p=2) -> Tensor`, in every release.
/// [`_pdist_forward_with()`] overrides `p=2`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pdist_forward(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pdist_forward_with(input, identity) }
}

/// Like `_pdist_forward`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_forward(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_forward(input)) }
}

/// Like [`_pdist_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pdist_forward()`].
#[inline]
pub unsafe fn _pdist_forward_with(
    input: &Tensor,
    options: impl FnOnce(PrivatePdistForwardOptions) -> PrivatePdistForwardOptions,
) -> Result<Tensor> {
    let options = options(PrivatePdistForwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_pdist_forward, (input.raw(), options.p)) }
}

/// Like `_pdist_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_forward_with(
    input: &Tensor,
    options: impl FnOnce(PrivatePdistForwardOptions) -> PrivatePdistForwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_forward_with(input, options)) }
}

/// The options of [`_pdist_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePdistForwardOptions {
    pub(crate) p: f64,
}

impl Default for PrivatePdistForwardOptions {
    #[inline]
    fn default() -> Self {
        Self { p: 2.0 }
    }
}

impl PrivatePdistForwardOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
}

/// Runs PyTorch's `_pdist_forward.out`. Writes to `out`.
///
/// `_pdist_forward.out(Tensor self, float p=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_pdist_forward_out_with()`] overrides `p=2`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_pdist_forward", "_pdist_forward.out"))]
#[inline]
pub unsafe fn _pdist_forward_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pdist_forward_out_with(input, out, identity) }
}

/// Like `_pdist_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_forward_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_forward_out(input, out)) }
}

/// Like [`_pdist_forward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pdist_forward_out()`].
#[inline]
pub unsafe fn _pdist_forward_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePdistForwardOutOptions) -> PrivatePdistForwardOutOptions,
) -> Result<()> {
    let options = options(PrivatePdistForwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_pdist_forward_out, (input.raw(), options.p, out.raw_mut())) }
}

/// Like `_pdist_forward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_forward_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePdistForwardOutOptions) -> PrivatePdistForwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_forward_out_with(input, out, options)) }
}

/// The options of [`_pdist_forward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePdistForwardOutOptions {
    pub(crate) p: f64,
}

impl Default for PrivatePdistForwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: 2.0 }
    }
}

impl PrivatePdistForwardOutOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
}

/// Runs PyTorch's `_philox_key_fold_in`.
///
/// `_philox_key_fold_in(Tensor key, int data) -> Tensor`, since libtorch 2.12.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _philox_key_fold_in(key: &Tensor, data: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_philox_key_fold_in, (key.raw(), data)) }
}

/// Like `_philox_key_fold_in`, but panics on an error.
///
/// # Safety
/// As for [`_philox_key_fold_in()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_key_fold_in(key: &Tensor, data: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_key_fold_in(key, data)) }
}

/// Runs PyTorch's `_philox_key_fold_in.Tensor`.
///
/// `_philox_key_fold_in.Tensor(Tensor key, Tensor data) -> Tensor`, since libtorch 2.14.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_philox_key_fold_in", "_philox_key_fold_in.Tensor"))]
#[inline]
pub unsafe fn _philox_key_fold_in_tensor(key: &Tensor, data: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_philox_key_fold_in_Tensor, (key.raw(), data.raw())) }
}

/// Like `_philox_key_fold_in_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_philox_key_fold_in_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_key_fold_in_tensor(key: &Tensor, data: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_key_fold_in_tensor(key, data)) }
}

/// Runs PyTorch's `_philox_key_split`.
///
/// `_philox_key_split(Tensor key, int num_splits) -> Tensor`, since libtorch 2.12.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _philox_key_split(key: &Tensor, num_splits: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_philox_key_split, (key.raw(), num_splits)) }
}

/// Like `_philox_key_split`, but panics on an error.
///
/// # Safety
/// As for [`_philox_key_split()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_key_split(key: &Tensor, num_splits: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_key_split(key, num_splits)) }
}

/// Runs PyTorch's `_philox_normal`.
///
/// `_philox_normal(Tensor self, Tensor key, float mean=0, float std=1) -> Tensor`, since libtorch 2.12.
/// [`_philox_normal_with()`] overrides `mean=0`, `std=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _philox_normal(input: &Tensor, key: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_normal_with(input, key, identity) }
}

/// Like `_philox_normal`, but panics on an error.
///
/// # Safety
/// As for [`_philox_normal()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_normal(input: &Tensor, key: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_normal(input, key)) }
}

/// Like [`_philox_normal()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_normal()`].
#[inline]
pub unsafe fn _philox_normal_with(
    input: &Tensor,
    key: &Tensor,
    options: impl FnOnce(PrivatePhiloxNormalOptions) -> PrivatePhiloxNormalOptions,
) -> Result<Tensor> {
    let options = options(PrivatePhiloxNormalOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_philox_normal, (input.raw(), key.raw(), options.mean, options.std))
    }
}

/// Like `_philox_normal_with`, but panics on an error.
///
/// # Safety
/// As for [`_philox_normal()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_normal_with(
    input: &Tensor,
    key: &Tensor,
    options: impl FnOnce(PrivatePhiloxNormalOptions) -> PrivatePhiloxNormalOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_normal_with(input, key, options)) }
}

/// The options of [`_philox_normal_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxNormalOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
}

impl Default for PrivatePhiloxNormalOptions {
    #[inline]
    fn default() -> Self {
        Self { mean: 0.0, std: 1.0 }
    }
}

impl PrivatePhiloxNormalOptions {
    /// Sets `mean`, which is `0` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `1` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }
}

/// Runs PyTorch's `_philox_normal_`. In place.
///
/// `_philox_normal_(Tensor(a!) self, Tensor key, float mean=0, float std=1) -> Tensor(a!)`, since libtorch 2.12.
/// [`_philox_normal_with_()`] overrides `mean=0`, `std=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _philox_normal_(input: &mut Tensor, key: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_normal_with_(input, key, identity) }
}

/// Like `_philox_normal_`, but panics on an error.
///
/// # Safety
/// As for [`_philox_normal_()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_normal_(input: &mut Tensor, key: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_normal_(input, key)) }
}

/// Like [`_philox_normal_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_normal_()`].
#[inline]
pub unsafe fn _philox_normal_with_(
    input: &mut Tensor,
    key: &Tensor,
    options: impl FnOnce(
        PrivatePhiloxNormalInPlaceOptions,
    ) -> PrivatePhiloxNormalInPlaceOptions,
) -> Result<()> {
    let options = options(PrivatePhiloxNormalInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_normal_,
            (input.raw_mut(), key.raw(), options.mean, options.std),
        )
    }
}

/// Like `_philox_normal_with_`, but panics on an error.
///
/// # Safety
/// As for [`_philox_normal_()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_normal_with_(
    input: &mut Tensor,
    key: &Tensor,
    options: impl FnOnce(
        PrivatePhiloxNormalInPlaceOptions,
    ) -> PrivatePhiloxNormalInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_normal_with_(input, key, options)) }
}

/// The options of [`_philox_normal_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxNormalInPlaceOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
}

impl Default for PrivatePhiloxNormalInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { mean: 0.0, std: 1.0 }
    }
}

impl PrivatePhiloxNormalInPlaceOptions {
    /// Sets `mean`, which is `0` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `1` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }
}

/// Runs PyTorch's `_philox_normal.out`. Writes to `out`.
///
/// `_philox_normal.out(Tensor self, Tensor key, float mean=0, float std=1, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.12.
/// [`_philox_normal_out_with()`] overrides `mean=0`, `std=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_philox_normal", "_philox_normal.out"))]
#[inline]
pub unsafe fn _philox_normal_out(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_normal_out_with(input, key, out, identity) }
}

/// Like `_philox_normal_out`, but panics on an error.
///
/// # Safety
/// As for [`_philox_normal_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_normal_out(input: &Tensor, key: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_normal_out(input, key, out)) }
}

/// Like [`_philox_normal_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_normal_out()`].
#[inline]
pub unsafe fn _philox_normal_out_with(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePhiloxNormalOutOptions) -> PrivatePhiloxNormalOutOptions,
) -> Result<()> {
    let options = options(PrivatePhiloxNormalOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_normal_out,
            (input.raw(), key.raw(), options.mean, options.std, out.raw_mut()),
        )
    }
}

/// Like `_philox_normal_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_philox_normal_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_normal_out_with(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePhiloxNormalOutOptions) -> PrivatePhiloxNormalOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_normal_out_with(input, key, out, options)) }
}

/// The options of [`_philox_normal_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxNormalOutOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
}

impl Default for PrivatePhiloxNormalOutOptions {
    #[inline]
    fn default() -> Self {
        Self { mean: 0.0, std: 1.0 }
    }
}

impl PrivatePhiloxNormalOutOptions {
    /// Sets `mean`, which is `0` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `1` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }
}

/// Runs PyTorch's `_philox_randint`.
///
/// `_philox_randint(Tensor self, Tensor key, int? low=None, int? high=None) -> Tensor`, since libtorch 2.15.
/// [`_philox_randint_with()`] overrides `low=None`, `high=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _philox_randint(input: &Tensor, key: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_randint_with(input, key, identity) }
}

/// Like `_philox_randint`, but panics on an error.
///
/// # Safety
/// As for [`_philox_randint()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_randint(input: &Tensor, key: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_randint(input, key)) }
}

/// Like [`_philox_randint()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_randint()`].
#[inline]
pub unsafe fn _philox_randint_with(
    input: &Tensor,
    key: &Tensor,
    options: impl FnOnce(PrivatePhiloxRandintOptions) -> PrivatePhiloxRandintOptions,
) -> Result<Tensor> {
    let options = options(PrivatePhiloxRandintOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_randint,
            (input.raw(), key.raw(), options.low.raw(), options.high.raw()),
        )
    }
}

/// Like `_philox_randint_with`, but panics on an error.
///
/// # Safety
/// As for [`_philox_randint()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_randint_with(
    input: &Tensor,
    key: &Tensor,
    options: impl FnOnce(PrivatePhiloxRandintOptions) -> PrivatePhiloxRandintOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_randint_with(input, key, options)) }
}

/// The options of [`_philox_randint_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxRandintOptions {
    pub(crate) low: Option<i64>,
    pub(crate) high: Option<i64>,
}

impl Default for PrivatePhiloxRandintOptions {
    #[inline]
    fn default() -> Self {
        Self { low: None, high: None }
    }
}

impl PrivatePhiloxRandintOptions {
    /// Sets `low`, which is `None` by default.
    #[inline]
    pub fn low(mut self, low: impl Into<Option<i64>>) -> Self {
        self.low = low.into();
        self
    }

    /// Sets `high`, which is `None` by default.
    #[inline]
    pub fn high(mut self, high: impl Into<Option<i64>>) -> Self {
        self.high = high.into();
        self
    }
}

/// Runs PyTorch's `_philox_randint_`. In place.
///
/// `_philox_randint_(Tensor(a!) self, Tensor key, int? low=None, int? high=None) -> Tensor(a!)`, since libtorch 2.15.
/// [`_philox_randint_with_()`] overrides `low=None`, `high=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _philox_randint_(input: &mut Tensor, key: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_randint_with_(input, key, identity) }
}

/// Like `_philox_randint_`, but panics on an error.
///
/// # Safety
/// As for [`_philox_randint_()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_randint_(input: &mut Tensor, key: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_randint_(input, key)) }
}

/// Like [`_philox_randint_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_randint_()`].
#[inline]
pub unsafe fn _philox_randint_with_(
    input: &mut Tensor,
    key: &Tensor,
    options: impl FnOnce(
        PrivatePhiloxRandintInPlaceOptions,
    ) -> PrivatePhiloxRandintInPlaceOptions,
) -> Result<()> {
    let options = options(PrivatePhiloxRandintInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_randint_,
            (input.raw_mut(), key.raw(), options.low.raw(), options.high.raw()),
        )
    }
}

/// Like `_philox_randint_with_`, but panics on an error.
///
/// # Safety
/// As for [`_philox_randint_()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_randint_with_(
    input: &mut Tensor,
    key: &Tensor,
    options: impl FnOnce(
        PrivatePhiloxRandintInPlaceOptions,
    ) -> PrivatePhiloxRandintInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_randint_with_(input, key, options)) }
}

/// The options of [`_philox_randint_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxRandintInPlaceOptions {
    pub(crate) low: Option<i64>,
    pub(crate) high: Option<i64>,
}

impl Default for PrivatePhiloxRandintInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { low: None, high: None }
    }
}

impl PrivatePhiloxRandintInPlaceOptions {
    /// Sets `low`, which is `None` by default.
    #[inline]
    pub fn low(mut self, low: impl Into<Option<i64>>) -> Self {
        self.low = low.into();
        self
    }

    /// Sets `high`, which is `None` by default.
    #[inline]
    pub fn high(mut self, high: impl Into<Option<i64>>) -> Self {
        self.high = high.into();
        self
    }
}

/// Runs PyTorch's `_philox_randint.out`. Writes to `out`.
///
/// `_philox_randint.out(Tensor self, Tensor key, int? low=None, int? high=None, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.15.
/// [`_philox_randint_out_with()`] overrides `low=None`, `high=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_philox_randint", "_philox_randint.out"))]
#[inline]
pub unsafe fn _philox_randint_out(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_randint_out_with(input, key, out, identity) }
}

/// Like `_philox_randint_out`, but panics on an error.
///
/// # Safety
/// As for [`_philox_randint_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_randint_out(input: &Tensor, key: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_randint_out(input, key, out)) }
}

/// Like [`_philox_randint_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_randint_out()`].
#[inline]
pub unsafe fn _philox_randint_out_with(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivatePhiloxRandintOutOptions,
    ) -> PrivatePhiloxRandintOutOptions,
) -> Result<()> {
    let options = options(PrivatePhiloxRandintOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_randint_out,
            (
                input.raw(),
                key.raw(),
                options.low.raw(),
                options.high.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_philox_randint_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_philox_randint_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_randint_out_with(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivatePhiloxRandintOutOptions,
    ) -> PrivatePhiloxRandintOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_randint_out_with(input, key, out, options)) }
}

/// The options of [`_philox_randint_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxRandintOutOptions {
    pub(crate) low: Option<i64>,
    pub(crate) high: Option<i64>,
}

impl Default for PrivatePhiloxRandintOutOptions {
    #[inline]
    fn default() -> Self {
        Self { low: None, high: None }
    }
}

impl PrivatePhiloxRandintOutOptions {
    /// Sets `low`, which is `None` by default.
    #[inline]
    pub fn low(mut self, low: impl Into<Option<i64>>) -> Self {
        self.low = low.into();
        self
    }

    /// Sets `high`, which is `None` by default.
    #[inline]
    pub fn high(mut self, high: impl Into<Option<i64>>) -> Self {
        self.high = high.into();
        self
    }
}

/// Runs PyTorch's `_philox_uniform`.
///
/// `_philox_uniform(Tensor self, Tensor key, float low=0, float high=1) -> Tensor`, since libtorch 2.12.
/// [`_philox_uniform_with()`] overrides `low=0`, `high=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _philox_uniform(input: &Tensor, key: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_uniform_with(input, key, identity) }
}

/// Like `_philox_uniform`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform(input: &Tensor, key: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform(input, key)) }
}

/// Like [`_philox_uniform()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_uniform()`].
#[inline]
pub unsafe fn _philox_uniform_with(
    input: &Tensor,
    key: &Tensor,
    options: impl FnOnce(PrivatePhiloxUniformOptions) -> PrivatePhiloxUniformOptions,
) -> Result<Tensor> {
    let options = options(PrivatePhiloxUniformOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_philox_uniform, (input.raw(), key.raw(), options.low, options.high))
    }
}

/// Like `_philox_uniform_with`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform_with(
    input: &Tensor,
    key: &Tensor,
    options: impl FnOnce(PrivatePhiloxUniformOptions) -> PrivatePhiloxUniformOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform_with(input, key, options)) }
}

/// The options of [`_philox_uniform_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxUniformOptions {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Default for PrivatePhiloxUniformOptions {
    #[inline]
    fn default() -> Self {
        Self { low: 0.0, high: 1.0 }
    }
}

impl PrivatePhiloxUniformOptions {
    /// Sets `low`, which is `0` by default.
    #[inline]
    pub fn low(mut self, low: f64) -> Self {
        self.low = low;
        self
    }

    /// Sets `high`, which is `1` by default.
    #[inline]
    pub fn high(mut self, high: f64) -> Self {
        self.high = high;
        self
    }
}

/// Runs PyTorch's `_philox_uniform.Tensor`.
///
/// `_philox_uniform.Tensor(Tensor self, Tensor key, Tensor low, Tensor high) -> Tensor`, since libtorch 2.16.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_philox_uniform", "_philox_uniform.Tensor"))]
#[inline]
pub unsafe fn _philox_uniform_tensor(
    input: &Tensor,
    key: &Tensor,
    low: &Tensor,
    high: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_uniform_Tensor,
            (input.raw(), key.raw(), low.raw(), high.raw()),
        )
    }
}

/// Like `_philox_uniform_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform_tensor(
    input: &Tensor,
    key: &Tensor,
    low: &Tensor,
    high: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform_tensor(input, key, low, high)) }
}

/// Runs PyTorch's `_philox_uniform_`. In place.
///
/// `_philox_uniform_(Tensor(a!) self, Tensor key, float low=0, float high=1) -> Tensor(a!)`, since libtorch 2.12.
/// [`_philox_uniform_with_()`] overrides `low=0`, `high=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _philox_uniform_(input: &mut Tensor, key: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_uniform_with_(input, key, identity) }
}

/// Like `_philox_uniform_`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform_()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform_(input: &mut Tensor, key: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform_(input, key)) }
}

/// Like [`_philox_uniform_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_uniform_()`].
#[inline]
pub unsafe fn _philox_uniform_with_(
    input: &mut Tensor,
    key: &Tensor,
    options: impl FnOnce(
        PrivatePhiloxUniformInPlaceOptions,
    ) -> PrivatePhiloxUniformInPlaceOptions,
) -> Result<()> {
    let options = options(PrivatePhiloxUniformInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_uniform_,
            (input.raw_mut(), key.raw(), options.low, options.high),
        )
    }
}

/// Like `_philox_uniform_with_`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform_()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform_with_(
    input: &mut Tensor,
    key: &Tensor,
    options: impl FnOnce(
        PrivatePhiloxUniformInPlaceOptions,
    ) -> PrivatePhiloxUniformInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform_with_(input, key, options)) }
}

/// The options of [`_philox_uniform_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxUniformInPlaceOptions {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Default for PrivatePhiloxUniformInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { low: 0.0, high: 1.0 }
    }
}

impl PrivatePhiloxUniformInPlaceOptions {
    /// Sets `low`, which is `0` by default.
    #[inline]
    pub fn low(mut self, low: f64) -> Self {
        self.low = low;
        self
    }

    /// Sets `high`, which is `1` by default.
    #[inline]
    pub fn high(mut self, high: f64) -> Self {
        self.high = high;
        self
    }
}

/// Runs PyTorch's `_philox_uniform_.Tensor`. In place.
///
/// `_philox_uniform_.Tensor(Tensor(a!) self, Tensor key, Tensor low, Tensor high) -> Tensor(a!)`, since libtorch 2.16.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_philox_uniform_", "_philox_uniform_.Tensor"))]
#[inline]
pub unsafe fn _philox_uniform_tensor_(
    input: &mut Tensor,
    key: &Tensor,
    low: &Tensor,
    high: &Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_uniform__Tensor,
            (input.raw_mut(), key.raw(), low.raw(), high.raw()),
        )
    }
}

/// Like `_philox_uniform_tensor_`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform_tensor_()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform_tensor_(
    input: &mut Tensor,
    key: &Tensor,
    low: &Tensor,
    high: &Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform_tensor_(input, key, low, high)) }
}

/// Runs PyTorch's `_philox_uniform.Tensor_out`. Writes to `out`.
///
/// `_philox_uniform.Tensor_out(Tensor self, Tensor key, Tensor low, Tensor high, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.16.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_philox_uniform", "_philox_uniform.Tensor_out"))]
#[inline]
pub unsafe fn _philox_uniform_tensor_out(
    input: &Tensor,
    key: &Tensor,
    low: &Tensor,
    high: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_uniform_Tensor_out,
            (input.raw(), key.raw(), low.raw(), high.raw(), out.raw_mut()),
        )
    }
}

/// Like `_philox_uniform_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform_tensor_out(
    input: &Tensor,
    key: &Tensor,
    low: &Tensor,
    high: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform_tensor_out(input, key, low, high, out)) }
}

/// Runs PyTorch's `_philox_uniform.out`. Writes to `out`.
///
/// `_philox_uniform.out(Tensor self, Tensor key, float low=0, float high=1, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.12.
/// [`_philox_uniform_out_with()`] overrides `low=0`, `high=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_philox_uniform", "_philox_uniform.out"))]
#[inline]
pub unsafe fn _philox_uniform_out(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _philox_uniform_out_with(input, key, out, identity) }
}

/// Like `_philox_uniform_out`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform_out(input: &Tensor, key: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform_out(input, key, out)) }
}

/// Like [`_philox_uniform_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_philox_uniform_out()`].
#[inline]
pub unsafe fn _philox_uniform_out_with(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivatePhiloxUniformOutOptions,
    ) -> PrivatePhiloxUniformOutOptions,
) -> Result<()> {
    let options = options(PrivatePhiloxUniformOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_philox_uniform_out,
            (input.raw(), key.raw(), options.low, options.high, out.raw_mut()),
        )
    }
}

/// Like `_philox_uniform_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_philox_uniform_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__philox_uniform_out_with(
    input: &Tensor,
    key: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivatePhiloxUniformOutOptions,
    ) -> PrivatePhiloxUniformOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_philox_uniform_out_with(input, key, out, options)) }
}

/// The options of [`_philox_uniform_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePhiloxUniformOutOptions {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Default for PrivatePhiloxUniformOutOptions {
    #[inline]
    fn default() -> Self {
        Self { low: 0.0, high: 1.0 }
    }
}

impl PrivatePhiloxUniformOutOptions {
    /// Sets `low`, which is `0` by default.
    #[inline]
    pub fn low(mut self, low: f64) -> Self {
        self.low = low;
        self
    }

    /// Sets `high`, which is `1` by default.
    #[inline]
    pub fn high(mut self, high: f64) -> Self {
        self.high = high;
        self
    }
}

/// Runs PyTorch's `_pin_memory`.
///
/// `_pin_memory(Tensor self, Device? device=None) -> Tensor`, in every release.
/// [`_pin_memory_with()`] overrides `device=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pin_memory(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pin_memory_with(input, identity) }
}

/// Like `_pin_memory`, but panics on an error.
///
/// # Safety
/// As for [`_pin_memory()`].
#[inline]
#[track_caller]
pub unsafe fn must__pin_memory(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pin_memory(input)) }
}

/// Like [`_pin_memory()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pin_memory()`].
#[inline]
pub unsafe fn _pin_memory_with(
    input: &Tensor,
    options: impl FnOnce(PrivatePinMemoryOptions) -> PrivatePinMemoryOptions,
) -> Result<Tensor> {
    let options = options(PrivatePinMemoryOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_pin_memory, (input.raw(), options.device.raw())) }
}

/// Like `_pin_memory_with`, but panics on an error.
///
/// # Safety
/// As for [`_pin_memory()`].
#[inline]
#[track_caller]
pub unsafe fn must__pin_memory_with(
    input: &Tensor,
    options: impl FnOnce(PrivatePinMemoryOptions) -> PrivatePinMemoryOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pin_memory_with(input, options)) }
}

/// The options of [`_pin_memory_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePinMemoryOptions {
    pub(crate) device: Option<Device>,
}

impl Default for PrivatePinMemoryOptions {
    #[inline]
    fn default() -> Self {
        Self { device: None }
    }
}

impl PrivatePinMemoryOptions {
    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Runs PyTorch's `_pin_memory.out`. Writes to `out`.
///
/// `_pin_memory.out(Tensor self, Device? device=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_pin_memory_out_with()`] overrides `device=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_pin_memory", "_pin_memory.out"))]
#[inline]
pub unsafe fn _pin_memory_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pin_memory_out_with(input, out, identity) }
}

/// Like `_pin_memory_out`, but panics on an error.
///
/// # Safety
/// As for [`_pin_memory_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pin_memory_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pin_memory_out(input, out)) }
}

/// Like [`_pin_memory_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pin_memory_out()`].
#[inline]
pub unsafe fn _pin_memory_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePinMemoryOutOptions) -> PrivatePinMemoryOutOptions,
) -> Result<()> {
    let options = options(PrivatePinMemoryOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_pin_memory_out, (input.raw(), options.device.raw(), out.raw_mut()))
    }
}

/// Like `_pin_memory_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_pin_memory_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pin_memory_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePinMemoryOutOptions) -> PrivatePinMemoryOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pin_memory_out_with(input, out, options)) }
}

/// The options of [`_pin_memory_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePinMemoryOutOptions {
    pub(crate) device: Option<Device>,
}

impl Default for PrivatePinMemoryOutOptions {
    #[inline]
    fn default() -> Self {
        Self { device: None }
    }
}

impl PrivatePinMemoryOutOptions {
    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// Runs PyTorch's `_prelu_kernel`.
///
/// `_prelu_kernel(Tensor self, Tensor weight) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _prelu_kernel(input: &Tensor, weight: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_prelu_kernel, (input.raw(), weight.raw())) }
}

/// Like `_prelu_kernel`, but panics on an error.
///
/// # Safety
/// As for [`_prelu_kernel()`].
#[inline]
#[track_caller]
pub unsafe fn must__prelu_kernel(input: &Tensor, weight: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_prelu_kernel(input, weight)) }
}

/// Runs PyTorch's `_prelu_kernel_backward`.
///
/// `_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _prelu_kernel_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_prelu_kernel_backward,
            (grad_output.raw(), input.raw(), weight.raw()),
        )
    }
}

/// Like `_prelu_kernel_backward`, but panics on an error.
///
/// # Safety
/// As for [`_prelu_kernel_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__prelu_kernel_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_prelu_kernel_backward(grad_output, input, weight)) }
}

/// Runs PyTorch's `_print`.
///
/// `_print(str s) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _print(s: &str) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_print, (s.raw(),)) }
}

/// Like `_print`, but panics on an error.
///
/// # Safety
/// As for [`_print()`].
#[inline]
#[track_caller]
pub unsafe fn must__print(s: &str) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_print(s)) }
}

/// Runs PyTorch's `_propagate_xla_data`.
///
/// `_propagate_xla_data(Tensor input, Tensor output) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _propagate_xla_data(input: &Tensor, output: &Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_propagate_xla_data, (input.raw(), output.raw())) }
}

/// Like `_propagate_xla_data`, but panics on an error.
///
/// # Safety
/// As for [`_propagate_xla_data()`].
#[inline]
#[track_caller]
pub unsafe fn must__propagate_xla_data(input: &Tensor, output: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_propagate_xla_data(input, output)) }
}

/// Runs PyTorch's `_quantize_tensor`.
///
/// `_quantize_tensor(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]`, since libtorch 2.16.
/// [`_quantize_tensor_with()`] overrides `scaling_type_use_square_block_size=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _quantize_tensor(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _quantize_tensor_with(
            input,
            dim,
            scaling_type,
            qdata_dtype,
            scaling_algorithm,
            swizzle_type,
            identity,
        )
    }
}

/// Like `_quantize_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_quantize_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__quantize_tensor(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _quantize_tensor(
                input,
                dim,
                scaling_type,
                qdata_dtype,
                scaling_algorithm,
                swizzle_type,
            ),
        )
    }
}

/// Like [`_quantize_tensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_quantize_tensor()`].
#[inline]
pub unsafe fn _quantize_tensor_with(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
    options: impl FnOnce(PrivateQuantizeTensorOptions) -> PrivateQuantizeTensorOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateQuantizeTensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_quantize_tensor,
            (
                input.raw(),
                dim.ints().raw(),
                scaling_type,
                qdata_dtype.raw(),
                scaling_algorithm,
                swizzle_type,
                options.scaling_type_use_square_block_size,
            ),
        )
    }
}

/// Like `_quantize_tensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_quantize_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__quantize_tensor_with(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
    options: impl FnOnce(PrivateQuantizeTensorOptions) -> PrivateQuantizeTensorOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _quantize_tensor_with(
                input,
                dim,
                scaling_type,
                qdata_dtype,
                scaling_algorithm,
                swizzle_type,
                options,
            ),
        )
    }
}

/// The options of [`_quantize_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateQuantizeTensorOptions {
    pub(crate) scaling_type_use_square_block_size: bool,
}

impl Default for PrivateQuantizeTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scaling_type_use_square_block_size: false,
        }
    }
}

impl PrivateQuantizeTensorOptions {
    /// Sets `scaling_type_use_square_block_size`, which is `False` by default.
    #[inline]
    pub fn scaling_type_use_square_block_size(
        mut self,
        scaling_type_use_square_block_size: bool,
    ) -> Self {
        self.scaling_type_use_square_block_size = scaling_type_use_square_block_size;
        self
    }
}

/// Runs PyTorch's `_quantize_tensor_dual`.
///
/// `_quantize_tensor_dual(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]`, since libtorch 2.16.
/// [`_quantize_tensor_dual_with()`] overrides `scaling_type_use_square_block_size=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _quantize_tensor_dual(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _quantize_tensor_dual_with(
            input,
            dim,
            scaling_type,
            qdata_dtype,
            scaling_algorithm,
            swizzle_type,
            identity,
        )
    }
}

/// Like `_quantize_tensor_dual`, but panics on an error.
///
/// # Safety
/// As for [`_quantize_tensor_dual()`].
#[inline]
#[track_caller]
pub unsafe fn must__quantize_tensor_dual(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _quantize_tensor_dual(
                input,
                dim,
                scaling_type,
                qdata_dtype,
                scaling_algorithm,
                swizzle_type,
            ),
        )
    }
}

/// Like [`_quantize_tensor_dual()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_quantize_tensor_dual()`].
#[inline]
pub unsafe fn _quantize_tensor_dual_with(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
    options: impl FnOnce(
        PrivateQuantizeTensorDualOptions,
    ) -> PrivateQuantizeTensorDualOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateQuantizeTensorDualOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_quantize_tensor_dual,
            (
                input.raw(),
                dim.ints().raw(),
                scaling_type,
                qdata_dtype.raw(),
                scaling_algorithm,
                swizzle_type,
                options.scaling_type_use_square_block_size,
            ),
        )
    }
}

/// Like `_quantize_tensor_dual_with`, but panics on an error.
///
/// # Safety
/// As for [`_quantize_tensor_dual()`].
#[inline]
#[track_caller]
pub unsafe fn must__quantize_tensor_dual_with(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
    options: impl FnOnce(
        PrivateQuantizeTensorDualOptions,
    ) -> PrivateQuantizeTensorDualOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _quantize_tensor_dual_with(
                input,
                dim,
                scaling_type,
                qdata_dtype,
                scaling_algorithm,
                swizzle_type,
                options,
            ),
        )
    }
}

/// The options of [`_quantize_tensor_dual_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateQuantizeTensorDualOptions {
    pub(crate) scaling_type_use_square_block_size: bool,
}

impl Default for PrivateQuantizeTensorDualOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scaling_type_use_square_block_size: false,
        }
    }
}

impl PrivateQuantizeTensorDualOptions {
    /// Sets `scaling_type_use_square_block_size`, which is `False` by default.
    #[inline]
    pub fn scaling_type_use_square_block_size(
        mut self,
        scaling_type_use_square_block_size: bool,
    ) -> Self {
        self.scaling_type_use_square_block_size = scaling_type_use_square_block_size;
        self
    }
}

/// Runs `gru_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
///
/// `quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn quantized_gru_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::quantized_gru_cell,
            (
                input.raw(),
                hx.raw(),
                w_ih.raw(),
                w_hh.raw(),
                b_ih.raw(),
                b_hh.raw(),
                packed_ih.raw(),
                packed_hh.raw(),
                col_offsets_ih.raw(),
                col_offsets_hh.raw(),
                scale_ih.into().raw(),
                scale_hh.into().raw(),
                zero_point_ih.into().raw(),
                zero_point_hh.into().raw(),
            ),
        )
    }
}

/// Like `quantized_gru_cell`, but panics on an error.
///
/// # Safety
/// As for [`quantized_gru_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must_quantized_gru_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            quantized_gru_cell(
                input,
                hx,
                w_ih,
                w_hh,
                b_ih,
                b_hh,
                packed_ih,
                packed_hh,
                col_offsets_ih,
                col_offsets_hh,
                scale_ih,
                scale_hh,
                zero_point_ih,
                zero_point_hh,
            ),
        )
    }
}

/// Runs `lstm_cell` with int8 weights packed for FBGEMM, giving the next `(h, c)` in floats.
///
/// `quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn quantized_lstm_cell(
    input: &Tensor,
    hx: impl TensorList,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::quantized_lstm_cell,
            (
                input.raw(),
                hx.tensors().raw(),
                w_ih.raw(),
                w_hh.raw(),
                b_ih.raw(),
                b_hh.raw(),
                packed_ih.raw(),
                packed_hh.raw(),
                col_offsets_ih.raw(),
                col_offsets_hh.raw(),
                scale_ih.into().raw(),
                scale_hh.into().raw(),
                zero_point_ih.into().raw(),
                zero_point_hh.into().raw(),
            ),
        )
    }
}

/// Like `quantized_lstm_cell`, but panics on an error.
///
/// # Safety
/// As for [`quantized_lstm_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must_quantized_lstm_cell(
    input: &Tensor,
    hx: impl TensorList,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            quantized_lstm_cell(
                input,
                hx,
                w_ih,
                w_hh,
                b_ih,
                b_hh,
                packed_ih,
                packed_hh,
                col_offsets_ih,
                col_offsets_hh,
                scale_ih,
                scale_hh,
                zero_point_ih,
                zero_point_hh,
            ),
        )
    }
}

/// Runs `rnn_relu_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
///
/// `quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn quantized_rnn_relu_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::quantized_rnn_relu_cell,
            (
                input.raw(),
                hx.raw(),
                w_ih.raw(),
                w_hh.raw(),
                b_ih.raw(),
                b_hh.raw(),
                packed_ih.raw(),
                packed_hh.raw(),
                col_offsets_ih.raw(),
                col_offsets_hh.raw(),
                scale_ih.into().raw(),
                scale_hh.into().raw(),
                zero_point_ih.into().raw(),
                zero_point_hh.into().raw(),
            ),
        )
    }
}

/// Like `quantized_rnn_relu_cell`, but panics on an error.
///
/// # Safety
/// As for [`quantized_rnn_relu_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must_quantized_rnn_relu_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            quantized_rnn_relu_cell(
                input,
                hx,
                w_ih,
                w_hh,
                b_ih,
                b_hh,
                packed_ih,
                packed_hh,
                col_offsets_ih,
                col_offsets_hh,
                scale_ih,
                scale_hh,
                zero_point_ih,
                zero_point_hh,
            ),
        )
    }
}

/// Runs `rnn_tanh_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
///
/// `quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn quantized_rnn_tanh_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::quantized_rnn_tanh_cell,
            (
                input.raw(),
                hx.raw(),
                w_ih.raw(),
                w_hh.raw(),
                b_ih.raw(),
                b_hh.raw(),
                packed_ih.raw(),
                packed_hh.raw(),
                col_offsets_ih.raw(),
                col_offsets_hh.raw(),
                scale_ih.into().raw(),
                scale_hh.into().raw(),
                zero_point_ih.into().raw(),
                zero_point_hh.into().raw(),
            ),
        )
    }
}

/// Like `quantized_rnn_tanh_cell`, but panics on an error.
///
/// # Safety
/// As for [`quantized_rnn_tanh_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must_quantized_rnn_tanh_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            quantized_rnn_tanh_cell(
                input,
                hx,
                w_ih,
                w_hh,
                b_ih,
                b_hh,
                packed_ih,
                packed_hh,
                col_offsets_ih,
                col_offsets_hh,
                scale_ih,
                scale_hh,
                zero_point_ih,
                zero_point_hh,
            ),
        )
    }
}
