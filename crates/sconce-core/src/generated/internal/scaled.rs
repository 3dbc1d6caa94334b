// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_scaled_addmm`.
///
/// `_scaled_addmm(Tensor self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False) -> Tensor`, since libtorch 2.15.
/// [`_scaled_addmm_with()`] overrides `contraction_dim=[]`, `beta=1`, `alpha=1`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_addmm(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_addmm_with(
            input,
            mat1,
            mat2,
            scale_a,
            recipe_a,
            swizzle_a,
            scale_b,
            recipe_b,
            swizzle_b,
            identity,
        )
    }
}

/// Like `_scaled_addmm`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_addmm()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_addmm(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_addmm(
                input,
                mat1,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
            ),
        )
    }
}

/// Like [`_scaled_addmm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_addmm()`].
#[inline]
pub unsafe fn _scaled_addmm_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    options: impl FnOnce(PrivateScaledAddmmOptions) -> PrivateScaledAddmmOptions,
) -> Result<Tensor> {
    let options = options(PrivateScaledAddmmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_addmm,
            (
                input.raw(),
                mat1.raw(),
                mat2.raw(),
                scale_a.into_list()?.tensors().raw(),
                recipe_a.ints().raw(),
                swizzle_a.ints().raw(),
                scale_b.into_list()?.tensors().raw(),
                recipe_b.ints().raw(),
                swizzle_b.ints().raw(),
                options.contraction_dim.raw(),
                options.beta.raw(),
                options.alpha.raw(),
                options.use_fast_accum,
            ),
        )
    }
}

/// Like `_scaled_addmm_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_addmm()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_addmm_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    options: impl FnOnce(PrivateScaledAddmmOptions) -> PrivateScaledAddmmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_addmm_with(
                input,
                mat1,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_addmm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledAddmmOptions {
    pub(crate) contraction_dim: Shape,
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledAddmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            contraction_dim: Shape::from([]),
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledAddmmOptions {
    /// Sets `contraction_dim`, which is `[]` by default.
    #[inline]
    pub fn contraction_dim(mut self, contraction_dim: impl IntList) -> Self {
        self.contraction_dim = to_shape(contraction_dim.ints());
        self
    }

    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_addmm_`. In place.
///
/// `_scaled_addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False) -> Tensor(a!)`, since libtorch 2.15.
/// [`_scaled_addmm_with_()`] overrides `contraction_dim=[]`, `beta=1`, `alpha=1`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_addmm_(
    input: &mut Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_addmm_with_(
            input,
            mat1,
            mat2,
            scale_a,
            recipe_a,
            swizzle_a,
            scale_b,
            recipe_b,
            swizzle_b,
            identity,
        )
    }
}

/// Like `_scaled_addmm_`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_addmm_()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_addmm_(
    input: &mut Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_addmm_(
                input,
                mat1,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
            ),
        )
    }
}

/// Like [`_scaled_addmm_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_addmm_()`].
#[inline]
pub unsafe fn _scaled_addmm_with_(
    input: &mut Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    options: impl FnOnce(
        PrivateScaledAddmmInPlaceOptions,
    ) -> PrivateScaledAddmmInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateScaledAddmmInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_addmm_,
            (
                input.raw_mut(),
                mat1.raw(),
                mat2.raw(),
                scale_a.into_list()?.tensors().raw(),
                recipe_a.ints().raw(),
                swizzle_a.ints().raw(),
                scale_b.into_list()?.tensors().raw(),
                recipe_b.ints().raw(),
                swizzle_b.ints().raw(),
                options.contraction_dim.raw(),
                options.beta.raw(),
                options.alpha.raw(),
                options.use_fast_accum,
            ),
        )
    }
}

/// Like `_scaled_addmm_with_`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_addmm_()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_addmm_with_(
    input: &mut Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    options: impl FnOnce(
        PrivateScaledAddmmInPlaceOptions,
    ) -> PrivateScaledAddmmInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_addmm_with_(
                input,
                mat1,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_addmm_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledAddmmInPlaceOptions {
    pub(crate) contraction_dim: Shape,
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledAddmmInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            contraction_dim: Shape::from([]),
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledAddmmInPlaceOptions {
    /// Sets `contraction_dim`, which is `[]` by default.
    #[inline]
    pub fn contraction_dim(mut self, contraction_dim: impl IntList) -> Self {
        self.contraction_dim = to_shape(contraction_dim.ints());
        self
    }

    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_addmm.out`. Writes to `out`.
///
/// `_scaled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.15.
/// [`_scaled_addmm_out_with()`] overrides `contraction_dim=[]`, `beta=1`, `alpha=1`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_scaled_addmm", "_scaled_addmm.out"))]
#[inline]
pub unsafe fn _scaled_addmm_out(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_addmm_out_with(
            input,
            mat1,
            mat2,
            scale_a,
            recipe_a,
            swizzle_a,
            scale_b,
            recipe_b,
            swizzle_b,
            out,
            identity,
        )
    }
}

/// Like `_scaled_addmm_out`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_addmm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_addmm_out(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_addmm_out(
                input,
                mat1,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                out,
            ),
        )
    }
}

/// Like [`_scaled_addmm_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_addmm_out()`].
#[inline]
pub unsafe fn _scaled_addmm_out_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateScaledAddmmOutOptions) -> PrivateScaledAddmmOutOptions,
) -> Result<()> {
    let options = options(PrivateScaledAddmmOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_addmm_out,
            (
                input.raw(),
                mat1.raw(),
                mat2.raw(),
                scale_a.into_list()?.tensors().raw(),
                recipe_a.ints().raw(),
                swizzle_a.ints().raw(),
                scale_b.into_list()?.tensors().raw(),
                recipe_b.ints().raw(),
                swizzle_b.ints().raw(),
                options.contraction_dim.raw(),
                options.beta.raw(),
                options.alpha.raw(),
                options.use_fast_accum,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_scaled_addmm_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_addmm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_addmm_out_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateScaledAddmmOutOptions) -> PrivateScaledAddmmOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_addmm_out_with(
                input,
                mat1,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_addmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledAddmmOutOptions {
    pub(crate) contraction_dim: Shape,
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledAddmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            contraction_dim: Shape::from([]),
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledAddmmOutOptions {
    /// Sets `contraction_dim`, which is `[]` by default.
    #[inline]
    pub fn contraction_dim(mut self, contraction_dim: impl IntList) -> Self {
        self.contraction_dim = to_shape(contraction_dim.ints());
        self
    }

    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_attention_math`.
///
/// `_scaled_dot_product_attention_math(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)`, in every release.
/// [`_scaled_dot_product_attention_math_with()`] overrides `attn_mask=None`, `dropout_p=0.0`, `is_causal=False`, `dropout_mask=None`, `scale=None`, `enable_gqa=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_attention_math(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _scaled_dot_product_attention_math_with(query, key, value, identity) }
}

/// Like `_scaled_dot_product_attention_math`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_attention_math()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_attention_math(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_dot_product_attention_math(query, key, value)) }
}

/// Like [`_scaled_dot_product_attention_math()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_attention_math()`].
#[inline]
pub unsafe fn _scaled_dot_product_attention_math_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductAttentionMathOptions,
    ) -> PrivateScaledDotProductAttentionMathOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateScaledDotProductAttentionMathOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_attention_math,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                options.attn_mask.raw(),
                options.dropout_p,
                options.is_causal,
                options.dropout_mask.raw(),
                options.scale.raw(),
                options.enable_gqa,
            ),
        )
    }
}

/// Like `_scaled_dot_product_attention_math_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_attention_math()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_attention_math_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductAttentionMathOptions,
    ) -> PrivateScaledDotProductAttentionMathOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_dot_product_attention_math_with(query, key, value, options)) }
}

/// The options of [`_scaled_dot_product_attention_math_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductAttentionMathOptions {
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) dropout_mask: Option<Tensor>,
    pub(crate) scale: Option<f64>,
    pub(crate) enable_gqa: bool,
}

impl Default for PrivateScaledDotProductAttentionMathOptions {
    #[inline]
    fn default() -> Self {
        Self {
            attn_mask: None,
            dropout_p: 0.0,
            is_causal: false,
            dropout_mask: None,
            scale: None,
            enable_gqa: false,
        }
    }
}

impl PrivateScaledDotProductAttentionMathOptions {
    /// Sets `attn_mask`, which is `None` by default.
    #[inline]
    pub fn attn_mask(mut self, attn_mask: impl OptionalRef<Tensor>) -> Self {
        self.attn_mask = attn_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `dropout_mask`, which is `None` by default.
    #[inline]
    pub fn dropout_mask(mut self, dropout_mask: impl OptionalRef<Tensor>) -> Self {
        self.dropout_mask = dropout_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `enable_gqa`, which is `False` by default.
    #[inline]
    pub fn enable_gqa(mut self, enable_gqa: bool) -> Self {
        self.enable_gqa = enable_gqa;
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_attention_math_for_mps`.
///
/// `_scaled_dot_product_attention_math_for_mps(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)`, in every release.
/// [`_scaled_dot_product_attention_math_for_mps_with()`] overrides `attn_mask=None`, `dropout_p=0.0`, `is_causal=False`, `dropout_mask=None`, `scale=None`, `enable_gqa=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_attention_math_for_mps(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_attention_math_for_mps_with(query, key, value, identity)
    }
}

/// Like `_scaled_dot_product_attention_math_for_mps`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_attention_math_for_mps()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_attention_math_for_mps(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_dot_product_attention_math_for_mps(query, key, value)) }
}

/// Like [`_scaled_dot_product_attention_math_for_mps()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_attention_math_for_mps()`].
#[inline]
pub unsafe fn _scaled_dot_product_attention_math_for_mps_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductAttentionMathForMpsOptions,
    ) -> PrivateScaledDotProductAttentionMathForMpsOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateScaledDotProductAttentionMathForMpsOptions::default());
    require(
        &ops::_scaled_dot_product_attention_math_for_mps,
        options.enable_gqa_is_set,
        "the argument `enable_gqa`",
        &[Span::ALL.since(2, 12)],
    )?;
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_attention_math_for_mps,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                options.attn_mask.raw(),
                options.dropout_p,
                options.is_causal,
                options.dropout_mask.raw(),
                options.scale.raw(),
                options.enable_gqa,
            ),
        )
    }
}

/// Like `_scaled_dot_product_attention_math_for_mps_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_attention_math_for_mps()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_attention_math_for_mps_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductAttentionMathForMpsOptions,
    ) -> PrivateScaledDotProductAttentionMathForMpsOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_scaled_dot_product_attention_math_for_mps_with(query, key, value, options))
    }
}

/// The options of [`_scaled_dot_product_attention_math_for_mps_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductAttentionMathForMpsOptions {
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) dropout_mask: Option<Tensor>,
    pub(crate) scale: Option<f64>,
    pub(crate) enable_gqa: bool,
    pub(crate) enable_gqa_is_set: bool,
}

impl Default for PrivateScaledDotProductAttentionMathForMpsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            attn_mask: None,
            dropout_p: 0.0,
            is_causal: false,
            dropout_mask: None,
            scale: None,
            enable_gqa: false,
            enable_gqa_is_set: false,
        }
    }
}

impl PrivateScaledDotProductAttentionMathForMpsOptions {
    /// Sets `attn_mask`, which is `None` by default.
    #[inline]
    pub fn attn_mask(mut self, attn_mask: impl OptionalRef<Tensor>) -> Self {
        self.attn_mask = attn_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `dropout_mask`, which is `None` by default.
    #[inline]
    pub fn dropout_mask(mut self, dropout_mask: impl OptionalRef<Tensor>) -> Self {
        self.dropout_mask = dropout_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `enable_gqa`, which is `False` by default. Only since libtorch 2.12.
    #[inline]
    pub fn enable_gqa(mut self, enable_gqa: bool) -> Self {
        self.enable_gqa = enable_gqa;
        self.enable_gqa_is_set = true;
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_cudnn_attention`.
///
/// `_scaled_dot_product_cudnn_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)`, in every release.
/// [`_scaled_dot_product_cudnn_attention_with()`] overrides `dropout_p=0.0`, `is_causal=False`, `return_debug_mask=False`, `scale=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_cudnn_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    compute_log_sumexp: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_cudnn_attention_with(
            query,
            key,
            value,
            attn_bias,
            compute_log_sumexp,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_cudnn_attention`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_cudnn_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_cudnn_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    compute_log_sumexp: bool,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_cudnn_attention(
                query,
                key,
                value,
                attn_bias,
                compute_log_sumexp,
            ),
        )
    }
}

/// Like [`_scaled_dot_product_cudnn_attention()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_cudnn_attention()`].
#[inline]
pub unsafe fn _scaled_dot_product_cudnn_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    compute_log_sumexp: bool,
    options: impl FnOnce(
        PrivateScaledDotProductCudnnAttentionOptions,
    ) -> PrivateScaledDotProductCudnnAttentionOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    let options = options(PrivateScaledDotProductCudnnAttentionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_cudnn_attention,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                attn_bias.optional().raw(),
                compute_log_sumexp,
                options.dropout_p,
                options.is_causal,
                options.return_debug_mask,
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_cudnn_attention_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_cudnn_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_cudnn_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    compute_log_sumexp: bool,
    options: impl FnOnce(
        PrivateScaledDotProductCudnnAttentionOptions,
    ) -> PrivateScaledDotProductCudnnAttentionOptions,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_cudnn_attention_with(
                query,
                key,
                value,
                attn_bias,
                compute_log_sumexp,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_cudnn_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductCudnnAttentionOptions {
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) return_debug_mask: bool,
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductCudnnAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dropout_p: 0.0,
            is_causal: false,
            return_debug_mask: false,
            scale: None,
        }
    }
}

impl PrivateScaledDotProductCudnnAttentionOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `return_debug_mask`, which is `False` by default.
    #[inline]
    pub fn return_debug_mask(mut self, return_debug_mask: bool) -> Self {
        self.return_debug_mask = return_debug_mask;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_cudnn_attention_backward`.
///
/// `_scaled_dot_product_cudnn_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, Tensor attn_bias, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, *, float? scale=None) -> (Tensor, Tensor, Tensor)`, in every release.
/// [`_scaled_dot_product_cudnn_attention_backward_with()`] overrides `scale=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_cudnn_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    attn_bias: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_cudnn_attention_backward_with(
            grad_out,
            query,
            key,
            value,
            out,
            logsumexp,
            philox_seed,
            philox_offset,
            attn_bias,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            dropout_p,
            is_causal,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_cudnn_attention_backward`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_cudnn_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_cudnn_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    attn_bias: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_cudnn_attention_backward(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                philox_seed,
                philox_offset,
                attn_bias,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
            ),
        )
    }
}

/// Like [`_scaled_dot_product_cudnn_attention_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_cudnn_attention_backward()`].
#[inline]
pub unsafe fn _scaled_dot_product_cudnn_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    attn_bias: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    options: impl FnOnce(
        PrivateScaledDotProductCudnnAttentionBackwardOptions,
    ) -> PrivateScaledDotProductCudnnAttentionBackwardOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(
        PrivateScaledDotProductCudnnAttentionBackwardOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_cudnn_attention_backward,
            (
                grad_out.raw(),
                query.raw(),
                key.raw(),
                value.raw(),
                out.raw(),
                logsumexp.raw(),
                philox_seed.raw(),
                philox_offset.raw(),
                attn_bias.raw(),
                cum_seq_q.raw(),
                cum_seq_k.raw(),
                max_q,
                max_k,
                dropout_p,
                is_causal,
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_cudnn_attention_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_cudnn_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_cudnn_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    attn_bias: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    options: impl FnOnce(
        PrivateScaledDotProductCudnnAttentionBackwardOptions,
    ) -> PrivateScaledDotProductCudnnAttentionBackwardOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_cudnn_attention_backward_with(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                philox_seed,
                philox_offset,
                attn_bias,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_cudnn_attention_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductCudnnAttentionBackwardOptions {
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductCudnnAttentionBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { scale: None }
    }
}

impl PrivateScaledDotProductCudnnAttentionBackwardOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_efficient_attention`.
///
/// `_scaled_dot_product_efficient_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, *, float? scale=None) -> (Tensor output, Tensor log_sumexp, Tensor philox_seed, Tensor philox_offset)`, in every release.
/// [`_scaled_dot_product_efficient_attention_with()`] overrides `dropout_p=0.0`, `is_causal=False`, `scale=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_efficient_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    compute_log_sumexp: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_efficient_attention_with(
            query,
            key,
            value,
            attn_bias,
            compute_log_sumexp,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_efficient_attention`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_efficient_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_efficient_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    compute_log_sumexp: bool,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_efficient_attention(
                query,
                key,
                value,
                attn_bias,
                compute_log_sumexp,
            ),
        )
    }
}

/// Like [`_scaled_dot_product_efficient_attention()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_efficient_attention()`].
#[inline]
pub unsafe fn _scaled_dot_product_efficient_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    compute_log_sumexp: bool,
    options: impl FnOnce(
        PrivateScaledDotProductEfficientAttentionOptions,
    ) -> PrivateScaledDotProductEfficientAttentionOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateScaledDotProductEfficientAttentionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_efficient_attention,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                attn_bias.optional().raw(),
                compute_log_sumexp,
                options.dropout_p,
                options.is_causal,
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_efficient_attention_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_efficient_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_efficient_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    compute_log_sumexp: bool,
    options: impl FnOnce(
        PrivateScaledDotProductEfficientAttentionOptions,
    ) -> PrivateScaledDotProductEfficientAttentionOptions,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_efficient_attention_with(
                query,
                key,
                value,
                attn_bias,
                compute_log_sumexp,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_efficient_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductEfficientAttentionOptions {
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductEfficientAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dropout_p: 0.0,
            is_causal: false,
            scale: None,
        }
    }
}

impl PrivateScaledDotProductEfficientAttentionOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_efficient_attention_backward`.
///
/// `_scaled_dot_product_efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor attn_bias, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, float dropout_p, bool[4] grad_input_mask, bool is_causal=False, *, float? scale=None) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
/// [`_scaled_dot_product_efficient_attention_backward_with()`] overrides `is_causal=False`, `scale=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_efficient_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    dropout_p: f64,
    grad_input_mask: [bool; 4],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_efficient_attention_backward_with(
            grad_out,
            query,
            key,
            value,
            attn_bias,
            out,
            logsumexp,
            philox_seed,
            philox_offset,
            dropout_p,
            grad_input_mask,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_efficient_attention_backward`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_efficient_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_efficient_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    dropout_p: f64,
    grad_input_mask: [bool; 4],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_efficient_attention_backward(
                grad_out,
                query,
                key,
                value,
                attn_bias,
                out,
                logsumexp,
                philox_seed,
                philox_offset,
                dropout_p,
                grad_input_mask,
            ),
        )
    }
}

/// Like [`_scaled_dot_product_efficient_attention_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_efficient_attention_backward()`].
#[inline]
pub unsafe fn _scaled_dot_product_efficient_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    dropout_p: f64,
    grad_input_mask: [bool; 4],
    options: impl FnOnce(
        PrivateScaledDotProductEfficientAttentionBackwardOptions,
    ) -> PrivateScaledDotProductEfficientAttentionBackwardOptions,
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    let options = options(
        PrivateScaledDotProductEfficientAttentionBackwardOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_efficient_attention_backward,
            (
                grad_out.raw(),
                query.raw(),
                key.raw(),
                value.raw(),
                attn_bias.raw(),
                out.raw(),
                logsumexp.raw(),
                philox_seed.raw(),
                philox_offset.raw(),
                dropout_p,
                grad_input_mask.raw(),
                options.is_causal,
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_efficient_attention_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_efficient_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_efficient_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    dropout_p: f64,
    grad_input_mask: [bool; 4],
    options: impl FnOnce(
        PrivateScaledDotProductEfficientAttentionBackwardOptions,
    ) -> PrivateScaledDotProductEfficientAttentionBackwardOptions,
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_efficient_attention_backward_with(
                grad_out,
                query,
                key,
                value,
                attn_bias,
                out,
                logsumexp,
                philox_seed,
                philox_offset,
                dropout_p,
                grad_input_mask,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_efficient_attention_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductEfficientAttentionBackwardOptions {
    pub(crate) is_causal: bool,
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductEfficientAttentionBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            is_causal: false,
            scale: None,
        }
    }
}

impl PrivateScaledDotProductEfficientAttentionBackwardOptions {
    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_flash_attention`.
///
/// `_scaled_dot_product_flash_attention(Tensor query, Tensor key, Tensor value, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`, in every release.
/// [`_scaled_dot_product_flash_attention_with()`] overrides `dropout_p=0.0`, `is_causal=False`, `return_debug_mask=False`, `scale=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _scaled_dot_product_flash_attention_with(query, key, value, identity) }
}

/// Like `_scaled_dot_product_flash_attention`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_dot_product_flash_attention(query, key, value)) }
}

/// Like [`_scaled_dot_product_flash_attention()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention()`].
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionOptions,
    ) -> PrivateScaledDotProductFlashAttentionOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    let options = options(PrivateScaledDotProductFlashAttentionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_flash_attention,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                options.dropout_p,
                options.is_causal,
                options.return_debug_mask,
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_flash_attention_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionOptions,
    ) -> PrivateScaledDotProductFlashAttentionOptions,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_dot_product_flash_attention_with(query, key, value, options)) }
}

/// The options of [`_scaled_dot_product_flash_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductFlashAttentionOptions {
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) return_debug_mask: bool,
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductFlashAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dropout_p: 0.0,
            is_causal: false,
            return_debug_mask: false,
            scale: None,
        }
    }
}

impl PrivateScaledDotProductFlashAttentionOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `return_debug_mask`, which is `False` by default.
    #[inline]
    pub fn return_debug_mask(mut self, return_debug_mask: bool) -> Self {
        self.return_debug_mask = return_debug_mask;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_flash_attention.quantized`.
///
/// `_scaled_dot_product_flash_attention.quantized(Tensor query, Tensor key, Tensor value, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`, in every release.
/// [`_scaled_dot_product_flash_attention_quantized_with()`] overrides `dropout_p=0.0`, `is_causal=False`, `return_debug_mask=False`, `scale=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_scaled_dot_product_flash_attention",
        "_scaled_dot_product_flash_attention.quantized"
    )
)]
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_quantized(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    q_descale: impl OptionalRef<Tensor>,
    k_descale: impl OptionalRef<Tensor>,
    v_descale: impl OptionalRef<Tensor>,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_flash_attention_quantized_with(
            query,
            key,
            value,
            q_descale,
            k_descale,
            v_descale,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_flash_attention_quantized`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_quantized(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    q_descale: impl OptionalRef<Tensor>,
    k_descale: impl OptionalRef<Tensor>,
    v_descale: impl OptionalRef<Tensor>,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_flash_attention_quantized(
                query,
                key,
                value,
                q_descale,
                k_descale,
                v_descale,
            ),
        )
    }
}

/// Like [`_scaled_dot_product_flash_attention_quantized()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_quantized()`].
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_quantized_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    q_descale: impl OptionalRef<Tensor>,
    k_descale: impl OptionalRef<Tensor>,
    v_descale: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionQuantizedOptions,
    ) -> PrivateScaledDotProductFlashAttentionQuantizedOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    let options = options(
        PrivateScaledDotProductFlashAttentionQuantizedOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_flash_attention_quantized,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                q_descale.optional().raw(),
                k_descale.optional().raw(),
                v_descale.optional().raw(),
                options.dropout_p,
                options.is_causal,
                options.return_debug_mask,
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_flash_attention_quantized_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_quantized_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    q_descale: impl OptionalRef<Tensor>,
    k_descale: impl OptionalRef<Tensor>,
    v_descale: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionQuantizedOptions,
    ) -> PrivateScaledDotProductFlashAttentionQuantizedOptions,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_flash_attention_quantized_with(
                query,
                key,
                value,
                q_descale,
                k_descale,
                v_descale,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_flash_attention_quantized_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductFlashAttentionQuantizedOptions {
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) return_debug_mask: bool,
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductFlashAttentionQuantizedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dropout_p: 0.0,
            is_causal: false,
            return_debug_mask: false,
            scale: None,
        }
    }
}

impl PrivateScaledDotProductFlashAttentionQuantizedOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `return_debug_mask`, which is `False` by default.
    #[inline]
    pub fn return_debug_mask(mut self, return_debug_mask: bool) -> Self {
        self.return_debug_mask = return_debug_mask;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_flash_attention_backward`.
///
/// `_scaled_dot_product_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor philox_seed, Tensor philox_offset, *, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)`, in every release.
/// [`_scaled_dot_product_flash_attention_backward_with()`] overrides `scale=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_flash_attention_backward_with(
            grad_out,
            query,
            key,
            value,
            out,
            logsumexp,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            dropout_p,
            is_causal,
            philox_seed,
            philox_offset,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_flash_attention_backward`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_flash_attention_backward(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                philox_seed,
                philox_offset,
            ),
        )
    }
}

/// Like [`_scaled_dot_product_flash_attention_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_backward()`].
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionBackwardOptions,
    ) -> PrivateScaledDotProductFlashAttentionBackwardOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(
        PrivateScaledDotProductFlashAttentionBackwardOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_flash_attention_backward,
            (
                grad_out.raw(),
                query.raw(),
                key.raw(),
                value.raw(),
                out.raw(),
                logsumexp.raw(),
                cum_seq_q.raw(),
                cum_seq_k.raw(),
                max_q,
                max_k,
                dropout_p,
                is_causal,
                philox_seed.raw(),
                philox_offset.raw(),
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_flash_attention_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionBackwardOptions,
    ) -> PrivateScaledDotProductFlashAttentionBackwardOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_flash_attention_backward_with(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                philox_seed,
                philox_offset,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_flash_attention_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductFlashAttentionBackwardOptions {
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductFlashAttentionBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { scale: None }
    }
}

impl PrivateScaledDotProductFlashAttentionBackwardOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_flash_attention_for_cpu`.
///
/// `_scaled_dot_product_flash_attention_for_cpu(Tensor query, Tensor key, Tensor value, float dropout_p=0.0, bool is_causal=False, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor output, Tensor logsumexp)`, in every release.
/// [`_scaled_dot_product_flash_attention_for_cpu_with()`] overrides `dropout_p=0.0`, `is_causal=False`, `attn_mask=None`, `scale=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_for_cpu(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_flash_attention_for_cpu_with(query, key, value, identity)
    }
}

/// Like `_scaled_dot_product_flash_attention_for_cpu`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_for_cpu()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_for_cpu(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_dot_product_flash_attention_for_cpu(query, key, value)) }
}

/// Like [`_scaled_dot_product_flash_attention_for_cpu()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_for_cpu()`].
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_for_cpu_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionForCpuOptions,
    ) -> PrivateScaledDotProductFlashAttentionForCpuOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateScaledDotProductFlashAttentionForCpuOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_flash_attention_for_cpu,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                options.dropout_p,
                options.is_causal,
                options.attn_mask.raw(),
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_flash_attention_for_cpu_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_for_cpu()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_for_cpu_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionForCpuOptions,
    ) -> PrivateScaledDotProductFlashAttentionForCpuOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_flash_attention_for_cpu_with(query, key, value, options),
        )
    }
}

/// The options of [`_scaled_dot_product_flash_attention_for_cpu_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductFlashAttentionForCpuOptions {
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductFlashAttentionForCpuOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dropout_p: 0.0,
            is_causal: false,
            attn_mask: None,
            scale: None,
        }
    }
}

impl PrivateScaledDotProductFlashAttentionForCpuOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `attn_mask`, which is `None` by default.
    #[inline]
    pub fn attn_mask(mut self, attn_mask: impl OptionalRef<Tensor>) -> Self {
        self.attn_mask = attn_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_flash_attention_for_cpu_backward`.
///
/// `_scaled_dot_product_flash_attention_for_cpu_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, float dropout_p, bool is_causal, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)`, in every release.
/// [`_scaled_dot_product_flash_attention_for_cpu_backward_with()`] overrides `attn_mask=None`, `scale=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_for_cpu_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    dropout_p: f64,
    is_causal: bool,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_flash_attention_for_cpu_backward_with(
            grad_out,
            query,
            key,
            value,
            out,
            logsumexp,
            dropout_p,
            is_causal,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_flash_attention_for_cpu_backward`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_for_cpu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_for_cpu_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    dropout_p: f64,
    is_causal: bool,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_flash_attention_for_cpu_backward(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                dropout_p,
                is_causal,
            ),
        )
    }
}

/// Like [`_scaled_dot_product_flash_attention_for_cpu_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_for_cpu_backward()`].
#[inline]
pub unsafe fn _scaled_dot_product_flash_attention_for_cpu_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    dropout_p: f64,
    is_causal: bool,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionForCpuBackwardOptions,
    ) -> PrivateScaledDotProductFlashAttentionForCpuBackwardOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(
        PrivateScaledDotProductFlashAttentionForCpuBackwardOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_flash_attention_for_cpu_backward,
            (
                grad_out.raw(),
                query.raw(),
                key.raw(),
                value.raw(),
                out.raw(),
                logsumexp.raw(),
                dropout_p,
                is_causal,
                options.attn_mask.raw(),
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_flash_attention_for_cpu_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_flash_attention_for_cpu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_flash_attention_for_cpu_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    dropout_p: f64,
    is_causal: bool,
    options: impl FnOnce(
        PrivateScaledDotProductFlashAttentionForCpuBackwardOptions,
    ) -> PrivateScaledDotProductFlashAttentionForCpuBackwardOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_flash_attention_for_cpu_backward_with(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                dropout_p,
                is_causal,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_flash_attention_for_cpu_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductFlashAttentionForCpuBackwardOptions {
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductFlashAttentionForCpuBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            attn_mask: None,
            scale: None,
        }
    }
}

impl PrivateScaledDotProductFlashAttentionForCpuBackwardOptions {
    /// Sets `attn_mask`, which is `None` by default.
    #[inline]
    pub fn attn_mask(mut self, attn_mask: impl OptionalRef<Tensor>) -> Self {
        self.attn_mask = attn_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_fused_attention_overrideable`.
///
/// `_scaled_dot_product_fused_attention_overrideable(Tensor query, Tensor key, Tensor value, Tensor? attn_bias=None, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)`, in every release.
/// [`_scaled_dot_product_fused_attention_overrideable_with()`] overrides `attn_bias=None`, `dropout_p=0.0`, `is_causal=False`, `return_debug_mask=False`, `scale=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_fused_attention_overrideable(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_fused_attention_overrideable_with(
            query,
            key,
            value,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_fused_attention_overrideable`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_fused_attention_overrideable()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_fused_attention_overrideable(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_dot_product_fused_attention_overrideable(query, key, value)) }
}

/// Like [`_scaled_dot_product_fused_attention_overrideable()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_fused_attention_overrideable()`].
#[inline]
pub unsafe fn _scaled_dot_product_fused_attention_overrideable_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFusedAttentionOverrideableOptions,
    ) -> PrivateScaledDotProductFusedAttentionOverrideableOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    let options = options(
        PrivateScaledDotProductFusedAttentionOverrideableOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_fused_attention_overrideable,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                options.attn_bias.raw(),
                options.dropout_p,
                options.is_causal,
                options.return_debug_mask,
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_fused_attention_overrideable_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_fused_attention_overrideable()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_fused_attention_overrideable_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFusedAttentionOverrideableOptions,
    ) -> PrivateScaledDotProductFusedAttentionOverrideableOptions,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_fused_attention_overrideable_with(
                query,
                key,
                value,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_fused_attention_overrideable_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductFusedAttentionOverrideableOptions {
    pub(crate) attn_bias: Option<Tensor>,
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) return_debug_mask: bool,
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductFusedAttentionOverrideableOptions {
    #[inline]
    fn default() -> Self {
        Self {
            attn_bias: None,
            dropout_p: 0.0,
            is_causal: false,
            return_debug_mask: false,
            scale: None,
        }
    }
}

impl PrivateScaledDotProductFusedAttentionOverrideableOptions {
    /// Sets `attn_bias`, which is `None` by default.
    #[inline]
    pub fn attn_bias(mut self, attn_bias: impl OptionalRef<Tensor>) -> Self {
        self.attn_bias = attn_bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `return_debug_mask`, which is `False` by default.
    #[inline]
    pub fn return_debug_mask(mut self, return_debug_mask: bool) -> Self {
        self.return_debug_mask = return_debug_mask;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_dot_product_fused_attention_overrideable_backward`.
///
/// `_scaled_dot_product_fused_attention_overrideable_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor attn_bias, bool[4] grad_input_mask, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor philox_seed, Tensor philox_offset, *, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value, Tensor grad_attn_bias)`, in every release.
/// [`_scaled_dot_product_fused_attention_overrideable_backward_with()`] overrides `scale=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_dot_product_fused_attention_overrideable_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: &Tensor,
    grad_input_mask: [bool; 4],
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_dot_product_fused_attention_overrideable_backward_with(
            grad_out,
            query,
            key,
            value,
            attn_bias,
            grad_input_mask,
            out,
            logsumexp,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            dropout_p,
            is_causal,
            philox_seed,
            philox_offset,
            identity,
        )
    }
}

/// Like `_scaled_dot_product_fused_attention_overrideable_backward`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_fused_attention_overrideable_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_fused_attention_overrideable_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: &Tensor,
    grad_input_mask: [bool; 4],
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_fused_attention_overrideable_backward(
                grad_out,
                query,
                key,
                value,
                attn_bias,
                grad_input_mask,
                out,
                logsumexp,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                philox_seed,
                philox_offset,
            ),
        )
    }
}

/// Like [`_scaled_dot_product_fused_attention_overrideable_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_dot_product_fused_attention_overrideable_backward()`].
#[inline]
pub unsafe fn _scaled_dot_product_fused_attention_overrideable_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: &Tensor,
    grad_input_mask: [bool; 4],
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFusedAttentionOverrideableBackwardOptions,
    ) -> PrivateScaledDotProductFusedAttentionOverrideableBackwardOptions,
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    let options = options(
        PrivateScaledDotProductFusedAttentionOverrideableBackwardOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_dot_product_fused_attention_overrideable_backward,
            (
                grad_out.raw(),
                query.raw(),
                key.raw(),
                value.raw(),
                attn_bias.raw(),
                grad_input_mask.raw(),
                out.raw(),
                logsumexp.raw(),
                cum_seq_q.raw(),
                cum_seq_k.raw(),
                max_q,
                max_k,
                dropout_p,
                is_causal,
                philox_seed.raw(),
                philox_offset.raw(),
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_scaled_dot_product_fused_attention_overrideable_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_dot_product_fused_attention_overrideable_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_dot_product_fused_attention_overrideable_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: &Tensor,
    grad_input_mask: [bool; 4],
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    options: impl FnOnce(
        PrivateScaledDotProductFusedAttentionOverrideableBackwardOptions,
    ) -> PrivateScaledDotProductFusedAttentionOverrideableBackwardOptions,
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_dot_product_fused_attention_overrideable_backward_with(
                grad_out,
                query,
                key,
                value,
                attn_bias,
                grad_input_mask,
                out,
                logsumexp,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                philox_seed,
                philox_offset,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_dot_product_fused_attention_overrideable_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledDotProductFusedAttentionOverrideableBackwardOptions {
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateScaledDotProductFusedAttentionOverrideableBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { scale: None }
    }
}

impl PrivateScaledDotProductFusedAttentionOverrideableBackwardOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_scaled_grouped_mm`.
///
/// `_scaled_grouped_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? offs=None, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor`, in every release.
/// [`_scaled_grouped_mm_with()`] overrides `offs=None`, `bias=None`, `scale_result=None`, `out_dtype=None`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_grouped_mm(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _scaled_grouped_mm_with(input, mat2, scale_a, scale_b, identity) }
}

/// Like `_scaled_grouped_mm`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_grouped_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_grouped_mm(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_grouped_mm(input, mat2, scale_a, scale_b)) }
}

/// Like [`_scaled_grouped_mm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_grouped_mm()`].
#[inline]
pub unsafe fn _scaled_grouped_mm_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
    options: impl FnOnce(PrivateScaledGroupedMmOptions) -> PrivateScaledGroupedMmOptions,
) -> Result<Tensor> {
    let options = options(PrivateScaledGroupedMmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_grouped_mm,
            (
                input.raw(),
                mat2.raw(),
                scale_a.raw(),
                scale_b.raw(),
                options.offs.raw(),
                options.bias.raw(),
                options.scale_result.raw(),
                options.out_dtype.raw(),
                options.use_fast_accum,
            ),
        )
    }
}

/// Like `_scaled_grouped_mm_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_grouped_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_grouped_mm_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
    options: impl FnOnce(PrivateScaledGroupedMmOptions) -> PrivateScaledGroupedMmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_grouped_mm_with(input, mat2, scale_a, scale_b, options)) }
}

/// The options of [`_scaled_grouped_mm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledGroupedMmOptions {
    pub(crate) offs: Option<Tensor>,
    pub(crate) bias: Option<Tensor>,
    pub(crate) scale_result: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledGroupedMmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offs: None,
            bias: None,
            scale_result: None,
            out_dtype: None,
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledGroupedMmOptions {
    /// Sets `offs`, which is `None` by default.
    #[inline]
    pub fn offs(mut self, offs: impl OptionalRef<Tensor>) -> Self {
        self.offs = offs.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `scale_result`, which is `None` by default.
    #[inline]
    pub fn scale_result(mut self, scale_result: impl OptionalRef<Tensor>) -> Self {
        self.scale_result = scale_result.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_grouped_mm_v2`.
///
/// `_scaled_grouped_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor`, in every release.
/// [`_scaled_grouped_mm_v2_with()`] overrides `offs=None`, `bias=None`, `out_dtype=None`, `contraction_dim=[]`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_grouped_mm_v2(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_grouped_mm_v2_with(
            input,
            mat2,
            scale_a,
            recipe_a,
            swizzle_a,
            scale_b,
            recipe_b,
            swizzle_b,
            identity,
        )
    }
}

/// Like `_scaled_grouped_mm_v2`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_grouped_mm_v2()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_grouped_mm_v2(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_grouped_mm_v2(
                input,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
            ),
        )
    }
}

/// Like [`_scaled_grouped_mm_v2()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_grouped_mm_v2()`].
#[inline]
pub unsafe fn _scaled_grouped_mm_v2_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    options: impl FnOnce(
        PrivateScaledGroupedMmV2Options,
    ) -> PrivateScaledGroupedMmV2Options,
) -> Result<Tensor> {
    let options = options(PrivateScaledGroupedMmV2Options::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_grouped_mm_v2,
            (
                input.raw(),
                mat2.raw(),
                scale_a.into_list()?.tensors().raw(),
                recipe_a.ints().raw(),
                swizzle_a.ints().raw(),
                scale_b.into_list()?.tensors().raw(),
                recipe_b.ints().raw(),
                swizzle_b.ints().raw(),
                options.offs.raw(),
                options.bias.raw(),
                options.out_dtype.raw(),
                options.contraction_dim.raw(),
                options.use_fast_accum,
            ),
        )
    }
}

/// Like `_scaled_grouped_mm_v2_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_grouped_mm_v2()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_grouped_mm_v2_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    options: impl FnOnce(
        PrivateScaledGroupedMmV2Options,
    ) -> PrivateScaledGroupedMmV2Options,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_grouped_mm_v2_with(
                input,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_grouped_mm_v2_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledGroupedMmV2Options {
    pub(crate) offs: Option<Tensor>,
    pub(crate) bias: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
    pub(crate) contraction_dim: Shape,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledGroupedMmV2Options {
    #[inline]
    fn default() -> Self {
        Self {
            offs: None,
            bias: None,
            out_dtype: None,
            contraction_dim: Shape::from([]),
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledGroupedMmV2Options {
    /// Sets `offs`, which is `None` by default.
    #[inline]
    pub fn offs(mut self, offs: impl OptionalRef<Tensor>) -> Self {
        self.offs = offs.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }

    /// Sets `contraction_dim`, which is `[]` by default.
    #[inline]
    pub fn contraction_dim(mut self, contraction_dim: impl IntList) -> Self {
        self.contraction_dim = to_shape(contraction_dim.ints());
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_grouped_mm_v2.out`. Writes to `out`.
///
/// `_scaled_grouped_mm_v2.out(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, int[] contraction_dim=[], bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)`, since libtorch 2.14.
/// [`_scaled_grouped_mm_v2_out_with()`] overrides `offs=None`, `bias=None`, `out_dtype=None`, `contraction_dim=[]`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_scaled_grouped_mm_v2", "_scaled_grouped_mm_v2.out"))]
#[inline]
pub unsafe fn _scaled_grouped_mm_v2_out(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_grouped_mm_v2_out_with(
            input,
            mat2,
            scale_a,
            recipe_a,
            swizzle_a,
            scale_b,
            recipe_b,
            swizzle_b,
            out,
            identity,
        )
    }
}

/// Like `_scaled_grouped_mm_v2_out`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_grouped_mm_v2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_grouped_mm_v2_out(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_grouped_mm_v2_out(
                input,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                out,
            ),
        )
    }
}

/// Like [`_scaled_grouped_mm_v2_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_grouped_mm_v2_out()`].
#[inline]
pub unsafe fn _scaled_grouped_mm_v2_out_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateScaledGroupedMmV2OutOptions,
    ) -> PrivateScaledGroupedMmV2OutOptions,
) -> Result<()> {
    let options = options(PrivateScaledGroupedMmV2OutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_grouped_mm_v2_out,
            (
                input.raw(),
                mat2.raw(),
                scale_a.into_list()?.tensors().raw(),
                recipe_a.ints().raw(),
                swizzle_a.ints().raw(),
                scale_b.into_list()?.tensors().raw(),
                recipe_b.ints().raw(),
                swizzle_b.ints().raw(),
                options.offs.raw(),
                options.bias.raw(),
                options.out_dtype.raw(),
                options.contraction_dim.raw(),
                options.use_fast_accum,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_scaled_grouped_mm_v2_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_grouped_mm_v2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_grouped_mm_v2_out_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateScaledGroupedMmV2OutOptions,
    ) -> PrivateScaledGroupedMmV2OutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_grouped_mm_v2_out_with(
                input,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_grouped_mm_v2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledGroupedMmV2OutOptions {
    pub(crate) offs: Option<Tensor>,
    pub(crate) bias: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
    pub(crate) contraction_dim: Shape,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledGroupedMmV2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offs: None,
            bias: None,
            out_dtype: None,
            contraction_dim: Shape::from([]),
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledGroupedMmV2OutOptions {
    /// Sets `offs`, which is `None` by default.
    #[inline]
    pub fn offs(mut self, offs: impl OptionalRef<Tensor>) -> Self {
        self.offs = offs.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }

    /// Sets `contraction_dim`, which is `[]` by default.
    #[inline]
    pub fn contraction_dim(mut self, contraction_dim: impl IntList) -> Self {
        self.contraction_dim = to_shape(contraction_dim.ints());
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_mm`.
///
/// `_scaled_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor`, in every release.
/// [`_scaled_mm_with()`] overrides `bias=None`, `scale_result=None`, `out_dtype=None`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_mm(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _scaled_mm_with(input, mat2, scale_a, scale_b, identity) }
}

/// Like `_scaled_mm`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_mm(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_mm(input, mat2, scale_a, scale_b)) }
}

/// Like [`_scaled_mm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_mm()`].
#[inline]
pub unsafe fn _scaled_mm_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
    options: impl FnOnce(PrivateScaledMmOptions) -> PrivateScaledMmOptions,
) -> Result<Tensor> {
    let options = options(PrivateScaledMmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_mm,
            (
                input.raw(),
                mat2.raw(),
                scale_a.raw(),
                scale_b.raw(),
                options.bias.raw(),
                options.scale_result.raw(),
                options.out_dtype.raw(),
                options.use_fast_accum,
            ),
        )
    }
}

/// Like `_scaled_mm_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_mm_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
    options: impl FnOnce(PrivateScaledMmOptions) -> PrivateScaledMmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_mm_with(input, mat2, scale_a, scale_b, options)) }
}

/// The options of [`_scaled_mm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledMmOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) scale_result: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledMmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            scale_result: None,
            out_dtype: None,
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledMmOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `scale_result`, which is `None` by default.
    #[inline]
    pub fn scale_result(mut self, scale_result: impl OptionalRef<Tensor>) -> Self {
        self.scale_result = scale_result.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_mm.out`. Writes to `out`.
///
/// `_scaled_mm.out(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_scaled_mm_out_with()`] overrides `bias=None`, `scale_result=None`, `out_dtype=None`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_scaled_mm", "_scaled_mm.out"))]
#[inline]
pub unsafe fn _scaled_mm_out(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _scaled_mm_out_with(input, mat2, scale_a, scale_b, out, identity) }
}

/// Like `_scaled_mm_out`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_mm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_mm_out(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_mm_out(input, mat2, scale_a, scale_b, out)) }
}

/// Like [`_scaled_mm_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_mm_out()`].
#[inline]
pub unsafe fn _scaled_mm_out_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateScaledMmOutOptions) -> PrivateScaledMmOutOptions,
) -> Result<()> {
    let options = options(PrivateScaledMmOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_mm_out,
            (
                input.raw(),
                mat2.raw(),
                scale_a.raw(),
                scale_b.raw(),
                options.bias.raw(),
                options.scale_result.raw(),
                options.out_dtype.raw(),
                options.use_fast_accum,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_scaled_mm_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_mm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_mm_out_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: &Tensor,
    scale_b: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateScaledMmOutOptions) -> PrivateScaledMmOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scaled_mm_out_with(input, mat2, scale_a, scale_b, out, options)) }
}

/// The options of [`_scaled_mm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledMmOutOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) scale_result: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledMmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            scale_result: None,
            out_dtype: None,
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledMmOutOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `scale_result`, which is `None` by default.
    #[inline]
    pub fn scale_result(mut self, scale_result: impl OptionalRef<Tensor>) -> Self {
        self.scale_result = scale_result.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_mm_v2`.
///
/// `_scaled_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor`, in every release.
/// [`_scaled_mm_v2_with()`] overrides `contraction_dim=[]`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _scaled_mm_v2(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    bias: impl OptionalRef<Tensor>,
    out_dtype: impl Into<Option<DType>>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_mm_v2_with(
            input,
            mat2,
            scale_a,
            recipe_a,
            swizzle_a,
            scale_b,
            recipe_b,
            swizzle_b,
            bias,
            out_dtype,
            identity,
        )
    }
}

/// Like `_scaled_mm_v2`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_mm_v2()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_mm_v2(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    bias: impl OptionalRef<Tensor>,
    out_dtype: impl Into<Option<DType>>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_mm_v2(
                input,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                bias,
                out_dtype,
            ),
        )
    }
}

/// Like [`_scaled_mm_v2()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_mm_v2()`].
#[inline]
pub unsafe fn _scaled_mm_v2_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    bias: impl OptionalRef<Tensor>,
    out_dtype: impl Into<Option<DType>>,
    options: impl FnOnce(PrivateScaledMmV2Options) -> PrivateScaledMmV2Options,
) -> Result<Tensor> {
    let options = options(PrivateScaledMmV2Options::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_mm_v2,
            (
                input.raw(),
                mat2.raw(),
                scale_a.into_list()?.tensors().raw(),
                recipe_a.ints().raw(),
                swizzle_a.ints().raw(),
                scale_b.into_list()?.tensors().raw(),
                recipe_b.ints().raw(),
                swizzle_b.ints().raw(),
                bias.optional().raw(),
                out_dtype.into().raw(),
                options.contraction_dim.raw(),
                options.use_fast_accum,
            ),
        )
    }
}

/// Like `_scaled_mm_v2_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_mm_v2()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_mm_v2_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    bias: impl OptionalRef<Tensor>,
    out_dtype: impl Into<Option<DType>>,
    options: impl FnOnce(PrivateScaledMmV2Options) -> PrivateScaledMmV2Options,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_mm_v2_with(
                input,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                bias,
                out_dtype,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_mm_v2_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledMmV2Options {
    pub(crate) contraction_dim: Shape,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledMmV2Options {
    #[inline]
    fn default() -> Self {
        Self {
            contraction_dim: Shape::from([]),
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledMmV2Options {
    /// Sets `contraction_dim`, which is `[]` by default.
    #[inline]
    pub fn contraction_dim(mut self, contraction_dim: impl IntList) -> Self {
        self.contraction_dim = to_shape(contraction_dim.ints());
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}

/// Runs PyTorch's `_scaled_mm_v2.out`. Writes to `out`.
///
/// `_scaled_mm_v2.out(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_scaled_mm_v2_out_with()`] overrides `contraction_dim=[]`, `use_fast_accum=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_scaled_mm_v2", "_scaled_mm_v2.out"))]
#[inline]
pub unsafe fn _scaled_mm_v2_out(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    bias: impl OptionalRef<Tensor>,
    out_dtype: impl Into<Option<DType>>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _scaled_mm_v2_out_with(
            input,
            mat2,
            scale_a,
            recipe_a,
            swizzle_a,
            scale_b,
            recipe_b,
            swizzle_b,
            bias,
            out_dtype,
            out,
            identity,
        )
    }
}

/// Like `_scaled_mm_v2_out`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_mm_v2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_mm_v2_out(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    bias: impl OptionalRef<Tensor>,
    out_dtype: impl Into<Option<DType>>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_mm_v2_out(
                input,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                bias,
                out_dtype,
                out,
            ),
        )
    }
}

/// Like [`_scaled_mm_v2_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_scaled_mm_v2_out()`].
#[inline]
pub unsafe fn _scaled_mm_v2_out_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    bias: impl OptionalRef<Tensor>,
    out_dtype: impl Into<Option<DType>>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateScaledMmV2OutOptions) -> PrivateScaledMmV2OutOptions,
) -> Result<()> {
    let options = options(PrivateScaledMmV2OutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_scaled_mm_v2_out,
            (
                input.raw(),
                mat2.raw(),
                scale_a.into_list()?.tensors().raw(),
                recipe_a.ints().raw(),
                swizzle_a.ints().raw(),
                scale_b.into_list()?.tensors().raw(),
                recipe_b.ints().raw(),
                swizzle_b.ints().raw(),
                bias.optional().raw(),
                out_dtype.into().raw(),
                options.contraction_dim.raw(),
                options.use_fast_accum,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_scaled_mm_v2_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_scaled_mm_v2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__scaled_mm_v2_out_with(
    input: &Tensor,
    mat2: &Tensor,
    scale_a: impl IntoTensorList,
    recipe_a: impl IntList,
    swizzle_a: impl IntList,
    scale_b: impl IntoTensorList,
    recipe_b: impl IntList,
    swizzle_b: impl IntList,
    bias: impl OptionalRef<Tensor>,
    out_dtype: impl Into<Option<DType>>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateScaledMmV2OutOptions) -> PrivateScaledMmV2OutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _scaled_mm_v2_out_with(
                input,
                mat2,
                scale_a,
                recipe_a,
                swizzle_a,
                scale_b,
                recipe_b,
                swizzle_b,
                bias,
                out_dtype,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_scaled_mm_v2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateScaledMmV2OutOptions {
    pub(crate) contraction_dim: Shape,
    pub(crate) use_fast_accum: bool,
}

impl Default for PrivateScaledMmV2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            contraction_dim: Shape::from([]),
            use_fast_accum: false,
        }
    }
}

impl PrivateScaledMmV2OutOptions {
    /// Sets `contraction_dim`, which is `[]` by default.
    #[inline]
    pub fn contraction_dim(mut self, contraction_dim: impl IntList) -> Self {
        self.contraction_dim = to_shape(contraction_dim.ints());
        self
    }

    /// Sets `use_fast_accum`, which is `False` by default.
    #[inline]
    pub fn use_fast_accum(mut self, use_fast_accum: bool) -> Self {
        self.use_fast_accum = use_fast_accum;
        self
    }
}
