// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Splits the tensor into one view for each index along `dim`, each without that dimension.
    ///
    /// `unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`, in every release.
    #[doc(alias = "unbind.int")]
    #[inline]
    pub fn unbind(&self, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unbind_int, (self.raw(), dim)) }
    }

    /// Like [`unbind`](Self::unbind), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind(&self, dim: i64) -> Vec<Tensor> {
        must(self.unbind(dim))
    }

    /// Splits as `unbind` does, but into copies that share no memory with the tensor.
    ///
    /// `unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`, in every release.
    #[doc(alias = "unbind_copy.int")]
    #[inline]
    pub fn unbind_copy(&self, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unbind_copy_int, (self.raw(), dim)) }
    }

    /// Like [`unbind_copy`](Self::unbind_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind_copy(&self, dim: i64) -> Vec<Tensor> {
        must(self.unbind_copy(dim))
    }

    /// Splits as `unbind` does, but into copies that share no memory with the tensor. Writes to `out`.
    ///
    /// `unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(alias = "unbind_copy")]
    #[doc(alias = "unbind_copy.int_out")]
    #[inline]
    pub fn unbind_copy_out(&self, dim: i64, out: &mut [Tensor]) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::unbind_copy_int_out, (self.raw(), dim, raw_tensors_mut(out)))
        }
    }

    /// Like [`unbind_copy_out`](Self::unbind_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unbind_copy_out(&self, dim: i64, out: &mut [Tensor]) {
        must(self.unbind_copy_out(dim, out))
    }

    /// Views dimension `dim` as several with the given `sizes`, of which one may be -1 to be inferred.
    ///
    /// `unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`, in every release.
    #[doc(alias = "unflatten.int")]
    #[inline]
    pub fn unflatten(&self, dim: i64, sizes: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unflatten_int, (self.raw(), dim, sizes.ints().raw())) }
    }

    /// Like [`unflatten`](Self::unflatten), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unflatten(&self, dim: i64, sizes: impl IntList) -> Tensor {
        must(self.unflatten(dim, sizes))
    }

    /// Cuts a 1-D tensor into views shaped like each of `tensors`, undoing `flatten_dense_tensors`.
    ///
    /// `unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]`, in every release.
    #[inline]
    pub fn unflatten_dense_tensors(
        &self,
        tensors: impl TensorList,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::unflatten_dense_tensors, (self.raw(), tensors.tensors().raw()))
        }
    }

    /// Like [`unflatten_dense_tensors`](Self::unflatten_dense_tensors), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unflatten_dense_tensors(&self, tensors: impl TensorList) -> Vec<Tensor> {
        must(self.unflatten_dense_tensors(tensors))
    }

    /// Views every window of `size` elements along `dimension`, `step` apart. That dimension then counts the windows, and a new last one runs within each.
    ///
    /// `unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`, in every release.
    #[inline]
    pub fn unfold(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unfold, (self.raw(), dimension, size, step)) }
    }

    /// Like [`unfold`](Self::unfold), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold(&self, dimension: i64, size: i64, step: i64) -> Tensor {
        must(self.unfold(dimension, size, step))
    }

    /// Copies what `unfold` would view, so that the result shares no memory with the tensor.
    ///
    /// `unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor`, in every release.
    #[inline]
    pub fn unfold_copy(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unfold_copy, (self.raw(), dimension, size, step)) }
    }

    /// Like [`unfold_copy`](Self::unfold_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold_copy(&self, dimension: i64, size: i64, step: i64) -> Tensor {
        must(self.unfold_copy(dimension, size, step))
    }

    /// Copies what `unfold` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `unfold_copy.out(Tensor self, int dimension, int size, int step, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "unfold_copy")]
    #[doc(alias = "unfold_copy.out")]
    #[inline]
    pub fn unfold_copy_out(
        &self,
        dimension: i64,
        size: i64,
        step: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unfold_copy_out,
                (self.raw(), dimension, size, step, out.raw_mut()),
            )
        }
    }

    /// Like [`unfold_copy_out`](Self::unfold_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unfold_copy_out(
        &self,
        dimension: i64,
        size: i64,
        step: i64,
        out: &mut Tensor,
    ) {
        must(self.unfold_copy_out(dimension, size, step, out))
    }

    /// Fills the tensor with uniform draws from `[from, to)`. In place.
    ///
    /// `uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`uniform_with_`](Self::uniform_with_) overrides `generator=None`.
    #[inline]
    pub fn uniform_(&mut self, from: f64, to: f64) -> Result<&mut Self> {
        self.uniform_with_(from, to, identity)
    }

    /// Like [`uniform_`](Self::uniform_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_uniform_(&mut self, from: f64, to: f64) -> &mut Self {
        must(self.uniform_(from, to))
    }

    /// Like [`uniform_`](Self::uniform_), but takes a closure that sets its options.
    #[inline]
    pub fn uniform_with_(
        &mut self,
        from: f64,
        to: f64,
        options: impl FnOnce(
            options::UniformInPlaceOptions,
        ) -> options::UniformInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::UniformInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::uniform_, (self.raw_mut(), from, to, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Like [`uniform_with_`](Self::uniform_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_uniform_with_(
        &mut self,
        from: f64,
        to: f64,
        options: impl FnOnce(
            options::UniformInPlaceOptions,
        ) -> options::UniformInPlaceOptions,
    ) -> &mut Self {
        must(self.uniform_with_(from, to, options))
    }

    /// Collapses each run of equal elements, or of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    ///
    /// `unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)`, in every release.
    /// [`unique_consecutive_with`](Self::unique_consecutive_with) overrides `return_inverse=False`, `return_counts=False`, `dim=None`.
    #[inline]
    pub fn unique_consecutive(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.unique_consecutive_with(identity)
    }

    /// Like [`unique_consecutive`](Self::unique_consecutive), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive(&self) -> (Tensor, Tensor, Tensor) {
        must(self.unique_consecutive())
    }

    /// Like [`unique_consecutive`](Self::unique_consecutive), but takes a closure that sets its options.
    #[inline]
    pub fn unique_consecutive_with(
        &self,
        options: impl FnOnce(
            options::UniqueConsecutiveOptions,
        ) -> options::UniqueConsecutiveOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::UniqueConsecutiveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unique_consecutive,
                (
                    self.raw(),
                    options.return_inverse,
                    options.return_counts,
                    options.dim.raw(),
                ),
            )
        }
    }

    /// Like [`unique_consecutive_with`](Self::unique_consecutive_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive_with(
        &self,
        options: impl FnOnce(
            options::UniqueConsecutiveOptions,
        ) -> options::UniqueConsecutiveOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_consecutive_with(options))
    }

    /// Collapses each run of equal elements, or of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `unique_consecutive.out(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    /// [`unique_consecutive_out_with`](Self::unique_consecutive_out_with) overrides `return_inverse=False`, `return_counts=False`, `dim=None`.
    #[doc(alias = "unique_consecutive")]
    #[doc(alias = "unique_consecutive.out")]
    #[inline]
    pub fn unique_consecutive_out(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) -> Result<()> {
        self.unique_consecutive_out_with(out0, out1, out2, identity)
    }

    /// Like [`unique_consecutive_out`](Self::unique_consecutive_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive_out(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(self.unique_consecutive_out(out0, out1, out2))
    }

    /// Like [`unique_consecutive_out`](Self::unique_consecutive_out), but takes a closure that sets its options.
    #[inline]
    pub fn unique_consecutive_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueConsecutiveOutOptions,
        ) -> options::UniqueConsecutiveOutOptions,
    ) -> Result<()> {
        let options = options(options::UniqueConsecutiveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unique_consecutive_out,
                (
                    self.raw(),
                    options.return_inverse,
                    options.return_counts,
                    options.dim.raw(),
                    out0.raw_mut(),
                    out1.raw_mut(),
                    out2.raw_mut(),
                ),
            )
        }
    }

    /// Like [`unique_consecutive_out_with`](Self::unique_consecutive_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueConsecutiveOutOptions,
        ) -> options::UniqueConsecutiveOutOptions,
    ) {
        must(self.unique_consecutive_out_with(out0, out1, out2, options))
    }

    /// Finds the distinct slices along `dim`, sorted, as `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    ///
    /// `unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`, in every release.
    /// [`unique_dim_with`](Self::unique_dim_with) overrides `sorted=True`, `return_inverse=False`, `return_counts=False`.
    #[inline]
    pub fn unique_dim(&self, dim: i64) -> Result<(Tensor, Tensor, Tensor)> {
        self.unique_dim_with(dim, identity)
    }

    /// Like [`unique_dim`](Self::unique_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim(&self, dim: i64) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim(dim))
    }

    /// Like [`unique_dim`](Self::unique_dim), but takes a closure that sets its options.
    #[inline]
    pub fn unique_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::UniqueDimOptions) -> options::UniqueDimOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::UniqueDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unique_dim,
                (
                    self.raw(),
                    dim,
                    options.sorted,
                    options.return_inverse,
                    options.return_counts,
                ),
            )
        }
    }

    /// Like [`unique_dim_with`](Self::unique_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::UniqueDimOptions) -> options::UniqueDimOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_with(dim, options))
    }

    /// Finds the distinct slices along `dim`, sorted, as `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `unique_dim.out(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    /// [`unique_dim_out_with`](Self::unique_dim_out_with) overrides `sorted=True`, `return_inverse=False`, `return_counts=False`.
    #[doc(alias = "unique_dim")]
    #[doc(alias = "unique_dim.out")]
    #[inline]
    pub fn unique_dim_out(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) -> Result<()> {
        self.unique_dim_out_with(dim, out0, out1, out2, identity)
    }

    /// Like [`unique_dim_out`](Self::unique_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_out(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(self.unique_dim_out(dim, out0, out1, out2))
    }

    /// Like [`unique_dim_out`](Self::unique_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn unique_dim_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueDimOutOptions,
        ) -> options::UniqueDimOutOptions,
    ) -> Result<()> {
        let options = options(options::UniqueDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unique_dim_out,
                (
                    self.raw(),
                    dim,
                    options.sorted,
                    options.return_inverse,
                    options.return_counts,
                    out0.raw_mut(),
                    out1.raw_mut(),
                    out2.raw_mut(),
                ),
            )
        }
    }

    /// Like [`unique_dim_out_with`](Self::unique_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueDimOutOptions,
        ) -> options::UniqueDimOutOptions,
    ) {
        must(self.unique_dim_out_with(dim, out0, out1, out2, options))
    }

    /// Collapses each run of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    ///
    /// `unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`, in every release.
    /// [`unique_dim_consecutive_with`](Self::unique_dim_consecutive_with) overrides `return_inverse=False`, `return_counts=False`.
    #[inline]
    pub fn unique_dim_consecutive(&self, dim: i64) -> Result<(Tensor, Tensor, Tensor)> {
        self.unique_dim_consecutive_with(dim, identity)
    }

    /// Like [`unique_dim_consecutive`](Self::unique_dim_consecutive), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive(&self, dim: i64) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_consecutive(dim))
    }

    /// Like [`unique_dim_consecutive`](Self::unique_dim_consecutive), but takes a closure that sets its options.
    #[inline]
    pub fn unique_dim_consecutive_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::UniqueDimConsecutiveOptions,
        ) -> options::UniqueDimConsecutiveOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::UniqueDimConsecutiveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unique_dim_consecutive,
                (self.raw(), dim, options.return_inverse, options.return_counts),
            )
        }
    }

    /// Like [`unique_dim_consecutive_with`](Self::unique_dim_consecutive_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::UniqueDimConsecutiveOptions,
        ) -> options::UniqueDimConsecutiveOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_consecutive_with(dim, options))
    }

    /// Collapses each run of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `unique_dim_consecutive.out(Tensor self, int dim, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    /// [`unique_dim_consecutive_out_with`](Self::unique_dim_consecutive_out_with) overrides `return_inverse=False`, `return_counts=False`.
    #[doc(alias = "unique_dim_consecutive")]
    #[doc(alias = "unique_dim_consecutive.out")]
    #[inline]
    pub fn unique_dim_consecutive_out(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) -> Result<()> {
        self.unique_dim_consecutive_out_with(dim, out0, out1, out2, identity)
    }

    /// Like [`unique_dim_consecutive_out`](Self::unique_dim_consecutive_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive_out(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(self.unique_dim_consecutive_out(dim, out0, out1, out2))
    }

    /// Like [`unique_dim_consecutive_out`](Self::unique_dim_consecutive_out), but takes a closure that sets its options.
    #[inline]
    pub fn unique_dim_consecutive_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueDimConsecutiveOutOptions,
        ) -> options::UniqueDimConsecutiveOutOptions,
    ) -> Result<()> {
        let options = options(options::UniqueDimConsecutiveOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unique_dim_consecutive_out,
                (
                    self.raw(),
                    dim,
                    options.return_inverse,
                    options.return_counts,
                    out0.raw_mut(),
                    out1.raw_mut(),
                    out2.raw_mut(),
                ),
            )
        }
    }

    /// Like [`unique_dim_consecutive_out_with`](Self::unique_dim_consecutive_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            options::UniqueDimConsecutiveOutOptions,
        ) -> options::UniqueDimConsecutiveOutOptions,
    ) {
        must(self.unique_dim_consecutive_out_with(dim, out0, out1, out2, options))
    }

    /// Views the tensor with a new dimension of size 1 at position `dim`; -1 puts it last.
    ///
    /// `unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`, in every release.
    #[inline]
    pub fn unsqueeze(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unsqueeze, (self.raw(), dim)) }
    }

    /// Like [`unsqueeze`](Self::unsqueeze), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze(&self, dim: i64) -> Tensor {
        must(self.unsqueeze(dim))
    }

    /// Inserts a dimension of size 1 at position `dim` of the tensor's own shape; -1 puts it last. In place.
    ///
    /// `unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn unsqueeze_(&mut self, dim: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::unsqueeze_, (self.raw_mut(), dim)) }?;
        Ok(self)
    }

    /// Like [`unsqueeze_`](Self::unsqueeze_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_(&mut self, dim: i64) -> &mut Self {
        must(self.unsqueeze_(dim))
    }

    /// Copies what `unsqueeze` would view, so that the result shares no memory with the tensor.
    ///
    /// `unsqueeze_copy(Tensor self, int dim) -> Tensor`, in every release.
    #[inline]
    pub fn unsqueeze_copy(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unsqueeze_copy, (self.raw(), dim)) }
    }

    /// Like [`unsqueeze_copy`](Self::unsqueeze_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_copy(&self, dim: i64) -> Tensor {
        must(self.unsqueeze_copy(dim))
    }

    /// Copies what `unsqueeze` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `unsqueeze_copy.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "unsqueeze_copy")]
    #[doc(alias = "unsqueeze_copy.out")]
    #[inline]
    pub fn unsqueeze_copy_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::unsqueeze_copy_out, (self.raw(), dim, out.raw_mut())) }
    }

    /// Like [`unsqueeze_copy_out`](Self::unsqueeze_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unsqueeze_copy_out(&self, dim: i64, out: &mut Tensor) {
        must(self.unsqueeze_copy_out(dim, out))
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bicubic interpolation, which may overshoot the input's range. `align_corners` lines up the centers of the end elements instead of their outer edges.
    ///
    /// `upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_bicubic2d_with`](Self::upsample_bicubic2d_with) overrides `scales_h=None`, `scales_w=None`.
    #[inline]
    pub fn upsample_bicubic2d(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Result<Tensor> {
        self.upsample_bicubic2d_with(output_size, align_corners, identity)
    }

    /// Like [`upsample_bicubic2d`](Self::upsample_bicubic2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_bicubic2d(output_size, align_corners))
    }

    /// Like [`upsample_bicubic2d`](Self::upsample_bicubic2d), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_bicubic2d_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleBicubic2dOptions,
        ) -> options::UpsampleBicubic2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::UpsampleBicubic2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bicubic2d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                ),
            )
        }
    }

    /// Like [`upsample_bicubic2d_with`](Self::upsample_bicubic2d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleBicubic2dOptions,
        ) -> options::UpsampleBicubic2dOptions,
    ) -> Tensor {
        must(self.upsample_bicubic2d_with(output_size, align_corners, options))
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, by bicubic interpolation, which may overshoot the input's range. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
    #[doc(alias = "upsample_bicubic2d")]
    #[doc(alias = "upsample_bicubic2d.vec")]
    #[inline]
    pub fn upsample_bicubic2d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bicubic2d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Like [`upsample_bicubic2d_vec`](Self::upsample_bicubic2d_vec), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_bicubic2d_vec(output_size, align_corners, scale_factors))
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bicubic interpolation, which may overshoot the input's range. `align_corners` lines up the centers of the end elements instead of their outer edges. Writes to `out`.
    ///
    /// `upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_bicubic2d_out_with`](Self::upsample_bicubic2d_out_with) overrides `scales_h=None`, `scales_w=None`.
    #[doc(alias = "upsample_bicubic2d")]
    #[doc(alias = "upsample_bicubic2d.out")]
    #[inline]
    pub fn upsample_bicubic2d_out(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_bicubic2d_out_with(output_size, align_corners, out, identity)
    }

    /// Like [`upsample_bicubic2d_out`](Self::upsample_bicubic2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_out(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_bicubic2d_out(output_size, align_corners, out))
    }

    /// Like [`upsample_bicubic2d_out`](Self::upsample_bicubic2d_out), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_bicubic2d_out_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleBicubic2dOutOptions,
        ) -> options::UpsampleBicubic2dOutOptions,
    ) -> Result<()> {
        let options = options(options::UpsampleBicubic2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bicubic2d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_bicubic2d_out_with`](Self::upsample_bicubic2d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bicubic2d_out_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleBicubic2dOutOptions,
        ) -> options::UpsampleBicubic2dOutOptions,
    ) {
        must(self.upsample_bicubic2d_out_with(output_size, align_corners, out, options))
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    ///
    /// `upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`, in every release.
    /// [`upsample_bilinear2d_with`](Self::upsample_bilinear2d_with) overrides `scales_h=None`, `scales_w=None`.
    #[inline]
    pub fn upsample_bilinear2d(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Result<Tensor> {
        self.upsample_bilinear2d_with(output_size, align_corners, identity)
    }

    /// Like [`upsample_bilinear2d`](Self::upsample_bilinear2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_bilinear2d(output_size, align_corners))
    }

    /// Like [`upsample_bilinear2d`](Self::upsample_bilinear2d), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_bilinear2d_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleBilinear2dOptions,
        ) -> options::UpsampleBilinear2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::UpsampleBilinear2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bilinear2d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                ),
            )
        }
    }

    /// Like [`upsample_bilinear2d_with`](Self::upsample_bilinear2d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleBilinear2dOptions,
        ) -> options::UpsampleBilinear2dOptions,
    ) -> Tensor {
        must(self.upsample_bilinear2d_with(output_size, align_corners, options))
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, by bilinear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
    #[doc(alias = "upsample_bilinear2d")]
    #[doc(alias = "upsample_bilinear2d.vec")]
    #[inline]
    pub fn upsample_bilinear2d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bilinear2d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Like [`upsample_bilinear2d_vec`](Self::upsample_bilinear2d_vec), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_bilinear2d_vec(output_size, align_corners, scale_factors))
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges. Writes to `out`.
    ///
    /// `upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_bilinear2d_out_with`](Self::upsample_bilinear2d_out_with) overrides `scales_h=None`, `scales_w=None`.
    #[doc(alias = "upsample_bilinear2d")]
    #[doc(alias = "upsample_bilinear2d.out")]
    #[inline]
    pub fn upsample_bilinear2d_out(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_bilinear2d_out_with(output_size, align_corners, out, identity)
    }

    /// Like [`upsample_bilinear2d_out`](Self::upsample_bilinear2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_out(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_bilinear2d_out(output_size, align_corners, out))
    }

    /// Like [`upsample_bilinear2d_out`](Self::upsample_bilinear2d_out), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_bilinear2d_out_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleBilinear2dOutOptions,
        ) -> options::UpsampleBilinear2dOutOptions,
    ) -> Result<()> {
        let options = options(options::UpsampleBilinear2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bilinear2d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales_h.raw(),
                    options.scales_w.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_bilinear2d_out_with`](Self::upsample_bilinear2d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_out_with(
        &self,
        output_size: impl IntList<2>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleBilinear2dOutOptions,
        ) -> options::UpsampleBilinear2dOutOptions,
    ) {
        must(self.upsample_bilinear2d_out_with(output_size, align_corners, out, options))
    }

    /// Resizes an `[N, C, H, W]` tensor, up or down, by bilinear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension. Writes to `out`.
    ///
    /// `upsample_bilinear2d.vec_out(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "upsample_bilinear2d")]
    #[doc(alias = "upsample_bilinear2d.vec_out")]
    #[inline]
    pub fn upsample_bilinear2d_vec_out(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_bilinear2d_vec_out,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_bilinear2d_vec_out`](Self::upsample_bilinear2d_vec_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_bilinear2d_vec_out(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
        out: &mut Tensor,
    ) {
        must(
            self
                .upsample_bilinear2d_vec_out(
                    output_size,
                    align_corners,
                    scale_factors,
                    out,
                ),
        )
    }

    /// Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by linear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    ///
    /// `upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor`, in every release.
    /// [`upsample_linear1d_with`](Self::upsample_linear1d_with) overrides `scales=None`.
    #[inline]
    pub fn upsample_linear1d(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
    ) -> Result<Tensor> {
        self.upsample_linear1d_with(output_size, align_corners, identity)
    }

    /// Like [`upsample_linear1d`](Self::upsample_linear1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
    ) -> Tensor {
        must(self.upsample_linear1d(output_size, align_corners))
    }

    /// Like [`upsample_linear1d`](Self::upsample_linear1d), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_linear1d_with(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleLinear1dOptions,
        ) -> options::UpsampleLinear1dOptions,
    ) -> Result<Tensor> {
        let options = options(options::UpsampleLinear1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_linear1d,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales.raw(),
                ),
            )
        }
    }

    /// Like [`upsample_linear1d_with`](Self::upsample_linear1d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_with(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        options: impl FnOnce(
            options::UpsampleLinear1dOptions,
        ) -> options::UpsampleLinear1dOptions,
    ) -> Tensor {
        must(self.upsample_linear1d_with(output_size, align_corners, options))
    }

    /// Resizes an `[N, C, L]` tensor, up or down, by linear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    ///
    /// `upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`, in every release.
    #[doc(alias = "upsample_linear1d")]
    #[doc(alias = "upsample_linear1d.vec")]
    #[inline]
    pub fn upsample_linear1d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_linear1d_vec,
                (
                    self.raw(),
                    output_size.optional_ints().raw(),
                    align_corners,
                    scale_factors.optional_floats().raw(),
                ),
            )
        }
    }

    /// Like [`upsample_linear1d_vec`](Self::upsample_linear1d_vec), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_vec(
        &self,
        output_size: impl OptionalIntList,
        align_corners: bool,
        scale_factors: impl OptionalFloatList,
    ) -> Tensor {
        must(self.upsample_linear1d_vec(output_size, align_corners, scale_factors))
    }

    /// Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by linear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges. Writes to `out`.
    ///
    /// `upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`upsample_linear1d_out_with`](Self::upsample_linear1d_out_with) overrides `scales=None`.
    #[doc(alias = "upsample_linear1d")]
    #[doc(alias = "upsample_linear1d.out")]
    #[inline]
    pub fn upsample_linear1d_out(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        self.upsample_linear1d_out_with(output_size, align_corners, out, identity)
    }

    /// Like [`upsample_linear1d_out`](Self::upsample_linear1d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_out(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.upsample_linear1d_out(output_size, align_corners, out))
    }

    /// Like [`upsample_linear1d_out`](Self::upsample_linear1d_out), but takes a closure that sets its options.
    #[inline]
    pub fn upsample_linear1d_out_with(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleLinear1dOutOptions,
        ) -> options::UpsampleLinear1dOutOptions,
    ) -> Result<()> {
        let options = options(options::UpsampleLinear1dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::upsample_linear1d_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    align_corners,
                    options.scales.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`upsample_linear1d_out_with`](Self::upsample_linear1d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_upsample_linear1d_out_with(
        &self,
        output_size: impl IntList<1>,
        align_corners: bool,
        out: &mut Tensor,
        options: impl FnOnce(
            options::UpsampleLinear1dOutOptions,
        ) -> options::UpsampleLinear1dOutOptions,
    ) {
        must(self.upsample_linear1d_out_with(output_size, align_corners, out, options))
    }
}
