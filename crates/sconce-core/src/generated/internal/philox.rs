// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
