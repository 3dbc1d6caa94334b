// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Computes `softmax(self @ key^T * scale + attn_mask) @ value` for queries `[.., L, E]`, with `scale` defaulting to `1 / sqrt(E)`; a bool mask is true where attention is allowed. `dropout_p` always applies, so leave it at 0 for inference.
    ///
    /// `scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor`, in every release.
    /// [`scaled_dot_product_attention_with`](Self::scaled_dot_product_attention_with) overrides `attn_mask=None`, `dropout_p=0.0`, `is_causal=False`, `scale=None`, `enable_gqa=False`.
    #[inline]
    pub fn scaled_dot_product_attention(
        &self,
        key: &Tensor,
        value: &Tensor,
    ) -> Result<Tensor> {
        self.scaled_dot_product_attention_with(key, value, identity)
    }

    /// Like [`scaled_dot_product_attention`](Self::scaled_dot_product_attention), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scaled_dot_product_attention(
        &self,
        key: &Tensor,
        value: &Tensor,
    ) -> Tensor {
        must(self.scaled_dot_product_attention(key, value))
    }

    /// Like [`scaled_dot_product_attention`](Self::scaled_dot_product_attention), but takes a closure that sets its options.
    #[inline]
    pub fn scaled_dot_product_attention_with(
        &self,
        key: &Tensor,
        value: &Tensor,
        options: impl FnOnce(
            options::ScaledDotProductAttentionOptions,
        ) -> options::ScaledDotProductAttentionOptions,
    ) -> Result<Tensor> {
        let options = options(options::ScaledDotProductAttentionOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scaled_dot_product_attention,
                (
                    self.raw(),
                    key.raw(),
                    value.raw(),
                    options.attn_mask.raw(),
                    options.dropout_p,
                    options.is_causal,
                    options.scale.raw(),
                    options.enable_gqa,
                ),
            )
        }
    }

    /// Like [`scaled_dot_product_attention_with`](Self::scaled_dot_product_attention_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scaled_dot_product_attention_with(
        &self,
        key: &Tensor,
        value: &Tensor,
        options: impl FnOnce(
            options::ScaledDotProductAttentionOptions,
        ) -> options::ScaledDotProductAttentionOptions,
    ) -> Tensor {
        must(self.scaled_dot_product_attention_with(key, value, options))
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `add` or `multiply`. Prefer the `scatter_reduce` operator, which has more modes.
    ///
    /// `scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor`, in every release.
    #[doc(alias = "scatter")]
    #[doc(alias = "scatter.reduce")]
    #[inline]
    pub fn scatter_src_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_reduce,
                (self.raw(), dim, index.raw(), src.raw(), reduce.raw()),
            )
        }
    }

    /// Like [`scatter_src_reduce`](Self::scatter_src_reduce), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> Tensor {
        must(self.scatter_src_reduce(dim, index, src, reduce))
    }

    /// Writes the elements of `src` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = src[i][j]`. Which value a repeated position gets is unspecified.
    ///
    /// `scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`, in every release.
    #[doc(alias = "scatter.src")]
    #[inline]
    pub fn scatter(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::scatter_src, (self.raw(), dim, index.raw(), src.raw())) }
    }

    /// Like [`scatter`](Self::scatter), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter(&self, dim: i64, index: &Tensor, src: &Tensor) -> Tensor {
        must(self.scatter(dim, index, src))
    }

    /// Writes `value` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = value`.
    ///
    /// `scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`, in every release.
    #[doc(alias = "scatter")]
    #[doc(alias = "scatter.value")]
    #[inline]
    pub fn scatter_value(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::scatter_value, (self.raw(), dim, index.raw(), value.into().raw()))
        }
    }

    /// Like [`scatter_value`](Self::scatter_value), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.scatter_value(dim, index, value))
    }

    /// Combines `value` into the positions along `dim` that `index` gives, by `reduce`: `add` or `multiply`.
    ///
    /// `scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor`, in every release.
    #[doc(alias = "scatter")]
    #[doc(alias = "scatter.value_reduce")]
    #[inline]
    pub fn scatter_value_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_value_reduce,
                (self.raw(), dim, index.raw(), value.into().raw(), reduce.raw()),
            )
        }
    }

    /// Like [`scatter_value_reduce`](Self::scatter_value_reduce), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> Tensor {
        must(self.scatter_value_reduce(dim, index, value, reduce))
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `add` or `multiply`. Prefer the `scatter_reduce` operator, which has more modes. In place.
    ///
    /// `scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter_")]
    #[doc(alias = "scatter_.reduce")]
    #[inline]
    pub fn scatter_src_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::scatter__reduce,
                (self.raw_mut(), dim, index.raw(), src.raw(), reduce.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`scatter_src_reduce_`](Self::scatter_src_reduce_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> &mut Self {
        must(self.scatter_src_reduce_(dim, index, src, reduce))
    }

    /// Writes the elements of `src` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = src[i][j]`. Which value a repeated position gets is unspecified. In place.
    ///
    /// `scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter_.src")]
    #[inline]
    pub fn scatter_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::scatter__src, (self.raw_mut(), dim, index.raw(), src.raw()))
        }?;
        Ok(self)
    }

    /// Like [`scatter_`](Self::scatter_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> &mut Self {
        must(self.scatter_(dim, index, src))
    }

    /// Writes `value` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = value`. In place.
    ///
    /// `scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter_")]
    #[doc(alias = "scatter_.value")]
    #[inline]
    pub fn scatter_value_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::scatter__value,
                (self.raw_mut(), dim, index.raw(), value.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`scatter_value_`](Self::scatter_value_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.scatter_value_(dim, index, value))
    }

    /// Combines `value` into the positions along `dim` that `index` gives, by `reduce`: `add` or `multiply`. In place.
    ///
    /// `scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter_")]
    #[doc(alias = "scatter_.value_reduce")]
    #[inline]
    pub fn scatter_value_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::scatter__value_reduce,
                (self.raw_mut(), dim, index.raw(), value.into().raw(), reduce.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`scatter_value_reduce_`](Self::scatter_value_reduce_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> &mut Self {
        must(self.scatter_value_reduce_(dim, index, value, reduce))
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `add` or `multiply`. Prefer the `scatter_reduce` operator, which has more modes. Writes to `out`.
    ///
    /// `scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter")]
    #[doc(alias = "scatter.reduce_out")]
    #[inline]
    pub fn scatter_src_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_reduce_out,
                (self.raw(), dim, index.raw(), src.raw(), reduce.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scatter_src_reduce_out`](Self::scatter_src_reduce_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) {
        must(self.scatter_src_reduce_out(dim, index, src, reduce, out))
    }

    /// Writes the elements of `src` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = src[i][j]`. Which value a repeated position gets is unspecified. Writes to `out`.
    ///
    /// `scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter")]
    #[doc(alias = "scatter.src_out")]
    #[inline]
    pub fn scatter_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_src_out,
                (self.raw(), dim, index.raw(), src.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scatter_out`](Self::scatter_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.scatter_out(dim, index, src, out))
    }

    /// Writes `value` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = value`. Writes to `out`.
    ///
    /// `scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter")]
    #[doc(alias = "scatter.value_out")]
    #[inline]
    pub fn scatter_value_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_value_out,
                (self.raw(), dim, index.raw(), value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scatter_value_out`](Self::scatter_value_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.scatter_value_out(dim, index, value, out))
    }

    /// Combines `value` into the positions along `dim` that `index` gives, by `reduce`: `add` or `multiply`. Writes to `out`.
    ///
    /// `scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter")]
    #[doc(alias = "scatter.value_reduce_out")]
    #[inline]
    pub fn scatter_value_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_value_reduce_out,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    value.into().raw(),
                    reduce.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`scatter_value_reduce_out`](Self::scatter_value_reduce_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) {
        must(self.scatter_value_reduce_out(dim, index, value, reduce, out))
    }

    /// Adds the elements of `src` at the positions along `dim` that `index` gives, as in `scatter`. Repeated positions accumulate.
    ///
    /// `scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`, in every release.
    #[inline]
    pub fn scatter_add(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::scatter_add, (self.raw(), dim, index.raw(), src.raw())) }
    }

    /// Like [`scatter_add`](Self::scatter_add), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add(&self, dim: i64, index: &Tensor, src: &Tensor) -> Tensor {
        must(self.scatter_add(dim, index, src))
    }

    /// Adds the elements of `src` at the positions along `dim` that `index` gives, as in `scatter`. Repeated positions accumulate. In place.
    ///
    /// `scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn scatter_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::scatter_add_, (self.raw_mut(), dim, index.raw(), src.raw()))
        }?;
        Ok(self)
    }

    /// Like [`scatter_add_`](Self::scatter_add_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> &mut Self {
        must(self.scatter_add_(dim, index, src))
    }

    /// Adds the elements of `src` at the positions along `dim` that `index` gives, as in `scatter`. Repeated positions accumulate. Writes to `out`.
    ///
    /// `scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "scatter_add")]
    #[doc(alias = "scatter_add.out")]
    #[inline]
    pub fn scatter_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_add_out,
                (self.raw(), dim, index.raw(), src.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scatter_add_out`](Self::scatter_add_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.scatter_add_out(dim, index, src, out))
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `sum`, `prod`, `mean`, `amax` or `amin`. The values already there take part unless `include_self` is false.
    ///
    /// `scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor`, in every release.
    /// [`scatter_reduce_with`](Self::scatter_reduce_with) overrides `include_self=True`.
    #[doc(alias = "scatter_reduce.two")]
    #[inline]
    pub fn scatter_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> Result<Tensor> {
        self.scatter_reduce_with(dim, index, src, reduce, identity)
    }

    /// Like [`scatter_reduce`](Self::scatter_reduce), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> Tensor {
        must(self.scatter_reduce(dim, index, src, reduce))
    }

    /// Like [`scatter_reduce`](Self::scatter_reduce), but takes a closure that sets its options.
    #[inline]
    pub fn scatter_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::ScatterReduceOptions,
        ) -> options::ScatterReduceOptions,
    ) -> Result<Tensor> {
        let options = options(options::ScatterReduceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_reduce_two,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    src.raw(),
                    reduce.raw(),
                    options.include_self,
                ),
            )
        }
    }

    /// Like [`scatter_reduce_with`](Self::scatter_reduce_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::ScatterReduceOptions,
        ) -> options::ScatterReduceOptions,
    ) -> Tensor {
        must(self.scatter_reduce_with(dim, index, src, reduce, options))
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `sum`, `prod`, `mean`, `amax` or `amin`. The values already there take part unless `include_self` is false. In place.
    ///
    /// `scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)`, in every release.
    /// [`scatter_reduce_with_`](Self::scatter_reduce_with_) overrides `include_self=True`.
    #[doc(alias = "scatter_reduce_.two")]
    #[inline]
    pub fn scatter_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> Result<&mut Self> {
        self.scatter_reduce_with_(dim, index, src, reduce, identity)
    }

    /// Like [`scatter_reduce_`](Self::scatter_reduce_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> &mut Self {
        must(self.scatter_reduce_(dim, index, src, reduce))
    }

    /// Like [`scatter_reduce_`](Self::scatter_reduce_), but takes a closure that sets its options.
    #[inline]
    pub fn scatter_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::ScatterReduceInPlaceOptions,
        ) -> options::ScatterReduceInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::ScatterReduceInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::scatter_reduce__two,
                (
                    self.raw_mut(),
                    dim,
                    index.raw(),
                    src.raw(),
                    reduce.raw(),
                    options.include_self,
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`scatter_reduce_with_`](Self::scatter_reduce_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::ScatterReduceInPlaceOptions,
        ) -> options::ScatterReduceInPlaceOptions,
    ) -> &mut Self {
        must(self.scatter_reduce_with_(dim, index, src, reduce, options))
    }

    /// Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `sum`, `prod`, `mean`, `amax` or `amin`. The values already there take part unless `include_self` is false. Writes to `out`.
    ///
    /// `scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`scatter_reduce_out_with`](Self::scatter_reduce_out_with) overrides `include_self=True`.
    #[doc(alias = "scatter_reduce")]
    #[doc(alias = "scatter_reduce.two_out")]
    #[inline]
    pub fn scatter_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) -> Result<()> {
        self.scatter_reduce_out_with(dim, index, src, reduce, out, identity)
    }

    /// Like [`scatter_reduce_out`](Self::scatter_reduce_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) {
        must(self.scatter_reduce_out(dim, index, src, reduce, out))
    }

    /// Like [`scatter_reduce_out`](Self::scatter_reduce_out), but takes a closure that sets its options.
    #[inline]
    pub fn scatter_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScatterReduceOutOptions,
        ) -> options::ScatterReduceOutOptions,
    ) -> Result<()> {
        let options = options(options::ScatterReduceOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scatter_reduce_two_out,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    src.raw(),
                    reduce.raw(),
                    options.include_self,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`scatter_reduce_out_with`](Self::scatter_reduce_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScatterReduceOutOptions,
        ) -> options::ScatterReduceOutOptions,
    ) {
        must(self.scatter_reduce_out_with(dim, index, src, reduce, out, options))
    }
}
