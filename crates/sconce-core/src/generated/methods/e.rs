// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Sums products of `tensors` as the subscripts in `equation` say, such as `ij,jk->ik`, with `...` for batch dimensions. They are contracted left to right unless `path` lists pairs of operand positions.
    ///
    /// `einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`, in every release.
    /// [`einsum_with`](Self::einsum_with) overrides `path=None`.
    #[inline]
    pub fn einsum(equation: &str, tensors: impl TensorList) -> Result<Tensor> {
        Self::einsum_with(equation, tensors, identity)
    }

    /// Like [`einsum`](Self::einsum), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_einsum(equation: &str, tensors: impl TensorList) -> Tensor {
        must(Self::einsum(equation, tensors))
    }

    /// Like [`einsum`](Self::einsum), but takes a closure that sets its options.
    #[inline]
    pub fn einsum_with(
        equation: &str,
        tensors: impl TensorList,
        options: impl FnOnce(options::EinsumOptions) -> options::EinsumOptions,
    ) -> Result<Tensor> {
        let options = options(options::EinsumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::einsum,
                (equation.raw(), tensors.tensors().raw(), options.path.raw()),
            )
        }
    }

    /// Like [`einsum_with`](Self::einsum_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_einsum_with(
        equation: &str,
        tensors: impl TensorList,
        options: impl FnOnce(options::EinsumOptions) -> options::EinsumOptions,
    ) -> Tensor {
        must(Self::einsum_with(equation, tensors, options))
    }

    /// Maps positive `x` to `scale * x`, and the rest to `scale * alpha * (exp(input_scale * x) - 1)`.
    ///
    /// `elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`, in every release.
    /// [`elu_with`](Self::elu_with) overrides `alpha=1`, `scale=1`, `input_scale=1`.
    #[inline]
    pub fn elu(&self) -> Result<Tensor> {
        self.elu_with(identity)
    }

    /// Like [`elu`](Self::elu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu(&self) -> Tensor {
        must(self.elu())
    }

    /// Like [`elu`](Self::elu), but takes a closure that sets its options.
    #[inline]
    pub fn elu_with(
        &self,
        options: impl FnOnce(options::EluOptions) -> options::EluOptions,
    ) -> Result<Tensor> {
        let options = options(options::EluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::elu,
                (
                    self.raw(),
                    options.alpha.raw(),
                    options.scale.raw(),
                    options.input_scale.raw(),
                ),
            )
        }
    }

    /// Like [`elu_with`](Self::elu_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_with(
        &self,
        options: impl FnOnce(options::EluOptions) -> options::EluOptions,
    ) -> Tensor {
        must(self.elu_with(options))
    }

    /// Maps positive `x` to `scale * x`, and the rest to `scale * alpha * (exp(input_scale * x) - 1)`. In place.
    ///
    /// `elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)`, in every release.
    /// [`elu_with_`](Self::elu_with_) overrides `alpha=1`, `scale=1`, `input_scale=1`.
    #[inline]
    pub fn elu_(&mut self) -> Result<&mut Self> {
        self.elu_with_(identity)
    }

    /// Like [`elu_`](Self::elu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_(&mut self) -> &mut Self {
        must(self.elu_())
    }

    /// Like [`elu_`](Self::elu_), but takes a closure that sets its options.
    #[inline]
    pub fn elu_with_(
        &mut self,
        options: impl FnOnce(options::EluInPlaceOptions) -> options::EluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::EluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::elu_,
                (
                    self.raw_mut(),
                    options.alpha.raw(),
                    options.scale.raw(),
                    options.input_scale.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`elu_with_`](Self::elu_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_with_(
        &mut self,
        options: impl FnOnce(options::EluInPlaceOptions) -> options::EluInPlaceOptions,
    ) -> &mut Self {
        must(self.elu_with_(options))
    }

    /// Maps positive `x` to `scale * x`, and the rest to `scale * alpha * (exp(input_scale * x) - 1)`. Writes to `out`.
    ///
    /// `elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`elu_out_with`](Self::elu_out_with) overrides `alpha=1`, `scale=1`, `input_scale=1`.
    #[doc(alias = "elu")]
    #[doc(alias = "elu.out")]
    #[inline]
    pub fn elu_out(&self, out: &mut Tensor) -> Result<()> {
        self.elu_out_with(out, identity)
    }

    /// Like [`elu_out`](Self::elu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_out(&self, out: &mut Tensor) {
        must(self.elu_out(out))
    }

    /// Like [`elu_out`](Self::elu_out), but takes a closure that sets its options.
    #[inline]
    pub fn elu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::EluOutOptions) -> options::EluOutOptions,
    ) -> Result<()> {
        let options = options(options::EluOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::elu_out,
                (
                    self.raw(),
                    options.alpha.raw(),
                    options.scale.raw(),
                    options.input_scale.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`elu_out_with`](Self::elu_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::EluOutOptions) -> options::EluOutOptions,
    ) {
        must(self.elu_out_with(out, options))
    }

    /// Looks up the rows `indices` of the tensor, a `[rows, D]` table, giving the shape of `indices` plus a last dimension `D`. Row `padding_idx` gets no gradient; -1 means no such row.
    ///
    /// `embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor`, in every release.
    /// [`embedding_with`](Self::embedding_with) overrides `padding_idx=-1`, `scale_grad_by_freq=False`, `sparse=False`.
    #[inline]
    pub fn embedding(&self, indices: &Tensor) -> Result<Tensor> {
        self.embedding_with(indices, identity)
    }

    /// Like [`embedding`](Self::embedding), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding(&self, indices: &Tensor) -> Tensor {
        must(self.embedding(indices))
    }

    /// Like [`embedding`](Self::embedding), but takes a closure that sets its options.
    #[inline]
    pub fn embedding_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(options::EmbeddingOptions) -> options::EmbeddingOptions,
    ) -> Result<Tensor> {
        let options = options(options::EmbeddingOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::embedding,
                (
                    self.raw(),
                    indices.raw(),
                    options.padding_idx,
                    options.scale_grad_by_freq,
                    options.sparse,
                ),
            )
        }
    }

    /// Like [`embedding_with`](Self::embedding_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(options::EmbeddingOptions) -> options::EmbeddingOptions,
    ) -> Tensor {
        must(self.embedding_with(indices, options))
    }

    /// Looks up the rows `indices` of the tensor, a `[rows, D]` table, giving the shape of `indices` plus a last dimension `D`. Row `padding_idx` gets no gradient; -1 means no such row. Writes to `out`.
    ///
    /// `embedding.out(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`embedding_out_with`](Self::embedding_out_with) overrides `padding_idx=-1`, `scale_grad_by_freq=False`, `sparse=False`.
    #[doc(alias = "embedding")]
    #[doc(alias = "embedding.out")]
    #[inline]
    pub fn embedding_out(&self, indices: &Tensor, out: &mut Tensor) -> Result<()> {
        self.embedding_out_with(indices, out, identity)
    }

    /// Like [`embedding_out`](Self::embedding_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_out(&self, indices: &Tensor, out: &mut Tensor) {
        must(self.embedding_out(indices, out))
    }

    /// Like [`embedding_out`](Self::embedding_out), but takes a closure that sets its options.
    #[inline]
    pub fn embedding_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::EmbeddingOutOptions,
        ) -> options::EmbeddingOutOptions,
    ) -> Result<()> {
        let options = options(options::EmbeddingOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::embedding_out,
                (
                    self.raw(),
                    indices.raw(),
                    options.padding_idx,
                    options.scale_grad_by_freq,
                    options.sparse,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`embedding_out_with`](Self::embedding_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::EmbeddingOutOptions,
        ) -> options::EmbeddingOutOptions,
    ) {
        must(self.embedding_out_with(indices, out, options))
    }

    /// Reduces the tensor's rows `indices` in bags that start at `offsets`, by `mode`: 0 sum, 1 mean or 2 max. It gives `(output, offset2bag, bag_size, max_indices)`, of which the last three serve the backward pass.
    ///
    /// `embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
    /// [`embedding_bag_with`](Self::embedding_bag_with) overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`.
    #[inline]
    pub fn embedding_bag(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        self.embedding_bag_with(indices, offsets, identity)
    }

    /// Like [`embedding_bag`](Self::embedding_bag), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.embedding_bag(indices, offsets))
    }

    /// Like [`embedding_bag`](Self::embedding_bag), but takes a closure that sets its options.
    #[inline]
    pub fn embedding_bag_with(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        options: impl FnOnce(
            options::EmbeddingBagOptions,
        ) -> options::EmbeddingBagOptions,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        let options = options(options::EmbeddingBagOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::embedding_bag,
                (
                    self.raw(),
                    indices.raw(),
                    offsets.raw(),
                    options.scale_grad_by_freq,
                    options.mode.raw(),
                    options.sparse,
                    options.per_sample_weights.raw(),
                    options.include_last_offset,
                ),
            )
        }
    }

    /// Like [`embedding_bag_with`](Self::embedding_bag_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag_with(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        options: impl FnOnce(
            options::EmbeddingBagOptions,
        ) -> options::EmbeddingBagOptions,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.embedding_bag_with(indices, offsets, options))
    }

    /// Reduces the tensor's rows `indices` in bags that start at `offsets`, by `mode` (0 sum, 1 mean, 2 max), skipping row `padding_idx`. It gives `(output, offset2bag, bag_size, max_indices)`, of which the last three serve the backward pass.
    ///
    /// `embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
    #[doc(alias = "embedding_bag")]
    #[doc(alias = "embedding_bag.padding_idx")]
    #[inline]
    pub fn embedding_bag_padding_idx(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        scale_grad_by_freq: bool,
        mode: EmbeddingBagMode,
        sparse: bool,
        per_sample_weights: impl OptionalRef<Tensor>,
        include_last_offset: bool,
        padding_idx: impl Into<Option<i64>>,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::embedding_bag_padding_idx,
                (
                    self.raw(),
                    indices.raw(),
                    offsets.raw(),
                    scale_grad_by_freq,
                    mode.raw(),
                    sparse,
                    per_sample_weights.optional().raw(),
                    include_last_offset,
                    padding_idx.into().raw(),
                ),
            )
        }
    }

    /// Like [`embedding_bag_padding_idx`](Self::embedding_bag_padding_idx), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag_padding_idx(
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        scale_grad_by_freq: bool,
        mode: EmbeddingBagMode,
        sparse: bool,
        per_sample_weights: impl OptionalRef<Tensor>,
        include_last_offset: bool,
        padding_idx: impl Into<Option<i64>>,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(
            self
                .embedding_bag_padding_idx(
                    indices,
                    offsets,
                    scale_grad_by_freq,
                    mode,
                    sparse,
                    per_sample_weights,
                    include_last_offset,
                    padding_idx,
                ),
        )
    }

    /// Scales down each row named in `indices` whose `norm_type`-norm exceeds `max_norm` to that norm. In place.
    ///
    /// `embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn embedding_renorm_(
        &mut self,
        indices: &Tensor,
        max_norm: f64,
        norm_type: f64,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::embedding_renorm_,
                (self.raw_mut(), indices.raw(), max_norm, norm_type),
            )
        }?;
        Ok(self)
    }

    /// Like [`embedding_renorm_`](Self::embedding_renorm_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_renorm_(
        &mut self,
        indices: &Tensor,
        max_norm: f64,
        norm_type: f64,
    ) -> &mut Self {
        must(self.embedding_renorm_(indices, max_norm, norm_type))
    }

    /// Allocates a tensor of shape `size` without initializing it. Write its elements before reading them.
    ///
    /// `empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`empty_with`](Self::empty_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias = "empty.memory_format")]
    #[inline]
    pub fn empty(size: impl IntList) -> Result<Tensor> {
        Self::empty_with(size, identity)
    }

    /// Like [`empty`](Self::empty), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty(size: impl IntList) -> Tensor {
        must(Self::empty(size))
    }

    /// Like [`empty`](Self::empty), but takes a closure that sets its options.
    #[inline]
    pub fn empty_with(
        size: impl IntList,
        options: impl FnOnce(options::EmptyOptions) -> options::EmptyOptions,
    ) -> Result<Tensor> {
        let options = options(options::EmptyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_memory_format,
                (
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`empty_with`](Self::empty_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_with(
        size: impl IntList,
        options: impl FnOnce(options::EmptyOptions) -> options::EmptyOptions,
    ) -> Tensor {
        must(Self::empty_with(size, options))
    }

    /// Allocates a tensor of shape `size` without initializing it. Write its elements before reading them. Writes to `out`.
    ///
    /// `empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`empty_out_with`](Self::empty_out_with) overrides `memory_format=None`.
    #[doc(alias = "empty")]
    #[doc(alias = "empty.out")]
    #[inline]
    pub fn empty_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        Self::empty_out_with(size, out, identity)
    }

    /// Like [`empty_out`](Self::empty_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_out(size: impl IntList, out: &mut Tensor) {
        must(Self::empty_out(size, out))
    }

    /// Like [`empty_out`](Self::empty_out), but takes a closure that sets its options.
    #[inline]
    pub fn empty_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::EmptyOutOptions) -> options::EmptyOutOptions,
    ) -> Result<()> {
        let options = options(options::EmptyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_out,
                (size.ints().raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`empty_out_with`](Self::empty_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::EmptyOutOptions) -> options::EmptyOutOptions,
    ) {
        must(Self::empty_out_with(size, out, options))
    }

    /// Allocates an uninitialized tensor with the shape of `self` and, by default, its dtype and device.
    ///
    /// `empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`empty_like_with`](Self::empty_like_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[inline]
    pub fn empty_like(&self) -> Result<Tensor> {
        self.empty_like_with(identity)
    }

    /// Like [`empty_like`](Self::empty_like), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like(&self) -> Tensor {
        must(self.empty_like())
    }

    /// Like [`empty_like`](Self::empty_like), but takes a closure that sets its options.
    #[inline]
    pub fn empty_like_with(
        &self,
        options: impl FnOnce(options::EmptyLikeOptions) -> options::EmptyLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::EmptyLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_like,
                (
                    self.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`empty_like_with`](Self::empty_like_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_with(
        &self,
        options: impl FnOnce(options::EmptyLikeOptions) -> options::EmptyLikeOptions,
    ) -> Tensor {
        must(self.empty_like_with(options))
    }

    /// Allocates an uninitialized tensor with the shape of `self` and, by default, its dtype and device. Writes to `out`.
    ///
    /// `empty_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`empty_like_out_with`](Self::empty_like_out_with) overrides `memory_format=None`.
    #[doc(alias = "empty_like")]
    #[doc(alias = "empty_like.out")]
    #[inline]
    pub fn empty_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.empty_like_out_with(out, identity)
    }

    /// Like [`empty_like_out`](Self::empty_like_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_out(&self, out: &mut Tensor) {
        must(self.empty_like_out(out))
    }

    /// Like [`empty_like_out`](Self::empty_like_out), but takes a closure that sets its options.
    #[inline]
    pub fn empty_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::EmptyLikeOutOptions,
        ) -> options::EmptyLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::EmptyLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_like_out,
                (self.raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`empty_like_out_with`](Self::empty_like_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::EmptyLikeOutOptions,
        ) -> options::EmptyLikeOutOptions,
    ) {
        must(self.empty_like_out_with(out, options))
    }

    /// Allocates an uninitialized dense tensor of shape `size` whose dimensions lie in memory in the order `physical_layout`, outermost first.
    ///
    /// `empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`empty_permuted_with`](Self::empty_permuted_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn empty_permuted(
        size: impl IntList,
        physical_layout: impl IntList,
    ) -> Result<Tensor> {
        Self::empty_permuted_with(size, physical_layout, identity)
    }

    /// Like [`empty_permuted`](Self::empty_permuted), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted(
        size: impl IntList,
        physical_layout: impl IntList,
    ) -> Tensor {
        must(Self::empty_permuted(size, physical_layout))
    }

    /// Like [`empty_permuted`](Self::empty_permuted), but takes a closure that sets its options.
    #[inline]
    pub fn empty_permuted_with(
        size: impl IntList,
        physical_layout: impl IntList,
        options: impl FnOnce(
            options::EmptyPermutedOptions,
        ) -> options::EmptyPermutedOptions,
    ) -> Result<Tensor> {
        let options = options(options::EmptyPermutedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_permuted,
                (
                    size.ints().raw(),
                    physical_layout.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`empty_permuted_with`](Self::empty_permuted_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted_with(
        size: impl IntList,
        physical_layout: impl IntList,
        options: impl FnOnce(
            options::EmptyPermutedOptions,
        ) -> options::EmptyPermutedOptions,
    ) -> Tensor {
        must(Self::empty_permuted_with(size, physical_layout, options))
    }

    /// Allocates an uninitialized dense tensor of shape `size` whose dimensions lie in memory in the order `physical_layout`, outermost first. Writes to `out`.
    ///
    /// `empty_permuted.out(SymInt[] size, int[] physical_layout, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "empty_permuted")]
    #[doc(alias = "empty_permuted.out")]
    #[inline]
    pub fn empty_permuted_out(
        size: impl IntList,
        physical_layout: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_permuted_out,
                (size.ints().raw(), physical_layout.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`empty_permuted_out`](Self::empty_permuted_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_permuted_out(
        size: impl IntList,
        physical_layout: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::empty_permuted_out(size, physical_layout, out))
    }

    /// Allocates an uninitialized tensor with the given `size` and `stride`, the latter counted in elements.
    ///
    /// `empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`empty_strided_with`](Self::empty_strided_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn empty_strided(size: impl IntList, stride: impl IntList) -> Result<Tensor> {
        Self::empty_strided_with(size, stride, identity)
    }

    /// Like [`empty_strided`](Self::empty_strided), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided(size: impl IntList, stride: impl IntList) -> Tensor {
        must(Self::empty_strided(size, stride))
    }

    /// Like [`empty_strided`](Self::empty_strided), but takes a closure that sets its options.
    #[inline]
    pub fn empty_strided_with(
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::EmptyStridedOptions,
        ) -> options::EmptyStridedOptions,
    ) -> Result<Tensor> {
        let options = options(options::EmptyStridedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_strided,
                (
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`empty_strided_with`](Self::empty_strided_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided_with(
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::EmptyStridedOptions,
        ) -> options::EmptyStridedOptions,
    ) -> Tensor {
        must(Self::empty_strided_with(size, stride, options))
    }

    /// Allocates an uninitialized tensor with the given `size` and `stride`, the latter counted in elements. Writes to `out`.
    ///
    /// `empty_strided.out(SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "empty_strided")]
    #[doc(alias = "empty_strided.out")]
    #[inline]
    pub fn empty_strided_out(
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::empty_strided_out,
                (size.ints().raw(), stride.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`empty_strided_out`](Self::empty_strided_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_empty_strided_out(
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::empty_strided_out(size, stride, out))
    }

    /// Tests whether each element equals `other`.
    ///
    /// `eq.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "eq")]
    #[doc(alias = "eq.Scalar")]
    #[inline]
    pub fn eq_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eq_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`eq_scalar`](Self::eq_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.eq_scalar(other))
    }

    /// Tests whether each element equals the matching one of `other`, after broadcasting.
    ///
    /// `eq.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "eq.Tensor")]
    #[inline]
    pub fn eq(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eq_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`eq`](Self::eq), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq(&self, other: &Tensor) -> Tensor {
        must(self.eq(other))
    }

    /// Tests whether each element equals `other`. In place.
    ///
    /// `eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "eq_")]
    #[doc(alias = "eq_.Scalar")]
    #[inline]
    pub fn eq_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::eq__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Like [`eq_scalar_`](Self::eq_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.eq_scalar_(other))
    }

    /// Tests whether each element equals the matching one of `other`, after broadcasting. In place.
    ///
    /// `eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "eq_.Tensor")]
    #[inline]
    pub fn eq_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::eq__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`eq_`](Self::eq_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_(&mut self, other: &Tensor) -> &mut Self {
        must(self.eq_(other))
    }

    /// Tests whether each element equals `other`. Writes to `out`.
    ///
    /// `eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "eq")]
    #[doc(alias = "eq.Scalar_out")]
    #[inline]
    pub fn eq_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::eq_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`eq_scalar_out`](Self::eq_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.eq_scalar_out(other, out))
    }

    /// Tests whether each element equals the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "eq")]
    #[doc(alias = "eq.Tensor_out")]
    #[inline]
    pub fn eq_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eq_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`eq_out`](Self::eq_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.eq_out(other, out))
    }

    /// Tells whether `other` has the same shape and elements as the tensor. NaN equals nothing, itself included.
    ///
    /// `equal(Tensor self, Tensor other) -> bool`, in every release.
    #[inline]
    pub fn equal(&self, other: &Tensor) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::equal, (self.raw(), other.raw())) }
    }

    /// Like [`equal`](Self::equal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_equal(&self, other: &Tensor) -> bool {
        must(self.equal(other))
    }

    /// Takes the error function of each element.
    ///
    /// `erf(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn erf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erf, (self.raw(),)) }
    }

    /// Like [`erf`](Self::erf), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf(&self) -> Tensor {
        must(self.erf())
    }

    /// Takes the error function of each element. In place.
    ///
    /// `erf_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn erf_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::erf_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`erf_`](Self::erf_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf_(&mut self) -> &mut Self {
        must(self.erf_())
    }

    /// Takes the error function of each element. Writes to `out`.
    ///
    /// `erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "erf")]
    #[doc(alias = "erf.out")]
    #[inline]
    pub fn erf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erf_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`erf_out`](Self::erf_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf_out(&self, out: &mut Tensor) {
        must(self.erf_out(out))
    }

    /// Takes `1 - erf(x)` of each element, staying accurate for large `x`.
    ///
    /// `erfc(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn erfc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erfc, (self.raw(),)) }
    }

    /// Like [`erfc`](Self::erfc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc(&self) -> Tensor {
        must(self.erfc())
    }

    /// Takes `1 - erf(x)` of each element, staying accurate for large `x`. In place.
    ///
    /// `erfc_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn erfc_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::erfc_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`erfc_`](Self::erfc_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc_(&mut self) -> &mut Self {
        must(self.erfc_())
    }

    /// Takes `1 - erf(x)` of each element, staying accurate for large `x`. Writes to `out`.
    ///
    /// `erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "erfc")]
    #[doc(alias = "erfc.out")]
    #[inline]
    pub fn erfc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erfc_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`erfc_out`](Self::erfc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc_out(&self, out: &mut Tensor) {
        must(self.erfc_out(out))
    }

    /// Takes the inverse error function of each element. Values outside `[-1, 1]` give NaN.
    ///
    /// `erfinv(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn erfinv(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erfinv, (self.raw(),)) }
    }

    /// Like [`erfinv`](Self::erfinv), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv(&self) -> Tensor {
        must(self.erfinv())
    }

    /// Takes the inverse error function of each element. Values outside `[-1, 1]` give NaN. In place.
    ///
    /// `erfinv_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn erfinv_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::erfinv_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`erfinv_`](Self::erfinv_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv_(&mut self) -> &mut Self {
        must(self.erfinv_())
    }

    /// Takes the inverse error function of each element. Values outside `[-1, 1]` give NaN. Writes to `out`.
    ///
    /// `erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "erfinv")]
    #[doc(alias = "erfinv.out")]
    #[inline]
    pub fn erfinv_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erfinv_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`erfinv_out`](Self::erfinv_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv_out(&self, out: &mut Tensor) {
        must(self.erfinv_out(out))
    }

    /// Raises e to the power of each element.
    ///
    /// `exp(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn exp(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::exp, (self.raw(),)) }
    }

    /// Like [`exp`](Self::exp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp(&self) -> Tensor {
        must(self.exp())
    }

    /// Raises e to the power of each element. In place.
    ///
    /// `exp_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn exp_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::exp_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`exp_`](Self::exp_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp_(&mut self) -> &mut Self {
        must(self.exp_())
    }

    /// Raises e to the power of each element. Writes to `out`.
    ///
    /// `exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "exp")]
    #[doc(alias = "exp.out")]
    #[inline]
    pub fn exp_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::exp_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`exp_out`](Self::exp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp_out(&self, out: &mut Tensor) {
        must(self.exp_out(out))
    }

    /// Raises 2 to the power of each element.
    ///
    /// `exp2(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn exp2(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::exp2, (self.raw(),)) }
    }

    /// Like [`exp2`](Self::exp2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2(&self) -> Tensor {
        must(self.exp2())
    }

    /// Raises 2 to the power of each element. In place.
    ///
    /// `exp2_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn exp2_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::exp2_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`exp2_`](Self::exp2_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2_(&mut self) -> &mut Self {
        must(self.exp2_())
    }

    /// Raises 2 to the power of each element. Writes to `out`.
    ///
    /// `exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "exp2")]
    #[doc(alias = "exp2.out")]
    #[inline]
    pub fn exp2_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::exp2_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`exp2_out`](Self::exp2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2_out(&self, out: &mut Tensor) {
        must(self.exp2_out(out))
    }

    /// Views the tensor broadcast to `size`, where -1 keeps a dimension as it is. Repeated elements share memory, so copy the result before writing to it.
    ///
    /// `expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`, in every release.
    /// [`expand_with`](Self::expand_with) overrides `implicit=False`.
    #[inline]
    pub fn expand(&self, size: impl IntList) -> Result<Tensor> {
        self.expand_with(size, identity)
    }

    /// Like [`expand`](Self::expand), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand(&self, size: impl IntList) -> Tensor {
        must(self.expand(size))
    }

    /// Like [`expand`](Self::expand), but takes a closure that sets its options.
    #[inline]
    pub fn expand_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::ExpandOptions) -> options::ExpandOptions,
    ) -> Result<Tensor> {
        let options = options(options::ExpandOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::expand, (self.raw(), size.ints().raw(), options.implicit)) }
    }

    /// Like [`expand_with`](Self::expand_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::ExpandOptions) -> options::ExpandOptions,
    ) -> Tensor {
        must(self.expand_with(size, options))
    }

    /// Views the tensor broadcast to the shape of `other`. Repeated elements share memory.
    ///
    /// `expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`, in every release.
    #[inline]
    pub fn expand_as(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::expand_as, (self.raw(), other.raw())) }
    }

    /// Like [`expand_as`](Self::expand_as), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_as(&self, other: &Tensor) -> Tensor {
        must(self.expand_as(other))
    }

    /// Copies what `expand` would view, so that the result shares no memory with the tensor.
    ///
    /// `expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`, in every release.
    /// [`expand_copy_with`](Self::expand_copy_with) overrides `implicit=False`.
    #[inline]
    pub fn expand_copy(&self, size: impl IntList) -> Result<Tensor> {
        self.expand_copy_with(size, identity)
    }

    /// Like [`expand_copy`](Self::expand_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy(&self, size: impl IntList) -> Tensor {
        must(self.expand_copy(size))
    }

    /// Like [`expand_copy`](Self::expand_copy), but takes a closure that sets its options.
    #[inline]
    pub fn expand_copy_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::ExpandCopyOptions) -> options::ExpandCopyOptions,
    ) -> Result<Tensor> {
        let options = options(options::ExpandCopyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::expand_copy, (self.raw(), size.ints().raw(), options.implicit))
        }
    }

    /// Like [`expand_copy_with`](Self::expand_copy_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::ExpandCopyOptions) -> options::ExpandCopyOptions,
    ) -> Tensor {
        must(self.expand_copy_with(size, options))
    }

    /// Copies what `expand` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `expand_copy.out(Tensor self, SymInt[] size, *, bool implicit=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`expand_copy_out_with`](Self::expand_copy_out_with) overrides `implicit=False`.
    #[doc(alias = "expand_copy")]
    #[doc(alias = "expand_copy.out")]
    #[inline]
    pub fn expand_copy_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        self.expand_copy_out_with(size, out, identity)
    }

    /// Like [`expand_copy_out`](Self::expand_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.expand_copy_out(size, out))
    }

    /// Like [`expand_copy_out`](Self::expand_copy_out), but takes a closure that sets its options.
    #[inline]
    pub fn expand_copy_out_with(
        &self,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ExpandCopyOutOptions,
        ) -> options::ExpandCopyOutOptions,
    ) -> Result<()> {
        let options = options(options::ExpandCopyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::expand_copy_out,
                (self.raw(), size.ints().raw(), options.implicit, out.raw_mut()),
            )
        }
    }

    /// Like [`expand_copy_out_with`](Self::expand_copy_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expand_copy_out_with(
        &self,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ExpandCopyOutOptions,
        ) -> options::ExpandCopyOutOptions,
    ) {
        must(self.expand_copy_out_with(size, out, options))
    }

    /// Takes `exp(x) - 1` of each element, staying accurate near zero.
    ///
    /// `expm1(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn expm1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::expm1, (self.raw(),)) }
    }

    /// Like [`expm1`](Self::expm1), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1(&self) -> Tensor {
        must(self.expm1())
    }

    /// Takes `exp(x) - 1` of each element, staying accurate near zero. In place.
    ///
    /// `expm1_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn expm1_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::expm1_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`expm1_`](Self::expm1_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1_(&mut self) -> &mut Self {
        must(self.expm1_())
    }

    /// Takes `exp(x) - 1` of each element, staying accurate near zero. Writes to `out`.
    ///
    /// `expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "expm1")]
    #[doc(alias = "expm1.out")]
    #[inline]
    pub fn expm1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::expm1_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`expm1_out`](Self::expm1_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1_out(&self, out: &mut Tensor) {
        must(self.expm1_out(out))
    }

    /// Fills the tensor with exponential draws of rate `lambd`, whose mean is `1 / lambd`. In place.
    ///
    /// `exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`exponential_with_`](Self::exponential_with_) overrides `lambd=1`, `generator=None`.
    #[inline]
    pub fn exponential_(&mut self) -> Result<&mut Self> {
        self.exponential_with_(identity)
    }

    /// Like [`exponential_`](Self::exponential_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exponential_(&mut self) -> &mut Self {
        must(self.exponential_())
    }

    /// Like [`exponential_`](Self::exponential_), but takes a closure that sets its options.
    #[inline]
    pub fn exponential_with_(
        &mut self,
        options: impl FnOnce(
            options::ExponentialInPlaceOptions,
        ) -> options::ExponentialInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::ExponentialInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::exponential_,
                (self.raw_mut(), options.lambd, options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`exponential_with_`](Self::exponential_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exponential_with_(
        &mut self,
        options: impl FnOnce(
            options::ExponentialInPlaceOptions,
        ) -> options::ExponentialInPlaceOptions,
    ) -> &mut Self {
        must(self.exponential_with_(options))
    }

    /// Makes the `n` by `n` identity matrix.
    ///
    /// `eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`eye_with`](Self::eye_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn eye(n: i64) -> Result<Tensor> {
        Self::eye_with(n, identity)
    }

    /// Like [`eye`](Self::eye), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye(n: i64) -> Tensor {
        must(Self::eye(n))
    }

    /// Like [`eye`](Self::eye), but takes a closure that sets its options.
    #[inline]
    pub fn eye_with(
        n: i64,
        options: impl FnOnce(options::EyeOptions) -> options::EyeOptions,
    ) -> Result<Tensor> {
        let options = options(options::EyeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::eye,
                (
                    n,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`eye_with`](Self::eye_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_with(
        n: i64,
        options: impl FnOnce(options::EyeOptions) -> options::EyeOptions,
    ) -> Tensor {
        must(Self::eye_with(n, options))
    }

    /// Makes an `n` by `m` matrix with ones on the main diagonal and zeros elsewhere.
    ///
    /// `eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`eye_m_with`](Self::eye_m_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "eye")]
    #[doc(alias = "eye.m")]
    #[inline]
    pub fn eye_m(n: i64, m: i64) -> Result<Tensor> {
        Self::eye_m_with(n, m, identity)
    }

    /// Like [`eye_m`](Self::eye_m), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m(n: i64, m: i64) -> Tensor {
        must(Self::eye_m(n, m))
    }

    /// Like [`eye_m`](Self::eye_m), but takes a closure that sets its options.
    #[inline]
    pub fn eye_m_with(
        n: i64,
        m: i64,
        options: impl FnOnce(options::EyeMOptions) -> options::EyeMOptions,
    ) -> Result<Tensor> {
        let options = options(options::EyeMOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::eye_m,
                (
                    n,
                    m,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`eye_m_with`](Self::eye_m_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m_with(
        n: i64,
        m: i64,
        options: impl FnOnce(options::EyeMOptions) -> options::EyeMOptions,
    ) -> Tensor {
        must(Self::eye_m_with(n, m, options))
    }

    /// Makes an `n` by `m` matrix with ones on the main diagonal and zeros elsewhere. Writes to `out`.
    ///
    /// `eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "eye")]
    #[doc(alias = "eye.m_out")]
    #[inline]
    pub fn eye_m_out(n: i64, m: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eye_m_out, (n, m, out.raw_mut())) }
    }

    /// Like [`eye_m_out`](Self::eye_m_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_m_out(n: i64, m: i64, out: &mut Tensor) {
        must(Self::eye_m_out(n, m, out))
    }

    /// Makes the `n` by `n` identity matrix. Writes to `out`.
    ///
    /// `eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "eye")]
    #[doc(alias = "eye.out")]
    #[inline]
    pub fn eye_out(n: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eye_out, (n, out.raw_mut())) }
    }

    /// Like [`eye_out`](Self::eye_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eye_out(n: i64, out: &mut Tensor) {
        must(Self::eye_out(n, out))
    }
}
