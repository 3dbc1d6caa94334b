// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Takes the modified Bessel function of the first kind and order 0 of each element.
    ///
    /// `i0(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn i0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::i0, (self.raw(),)) }
    }

    /// Like [`i0`](Self::i0), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0(&self) -> Tensor {
        must(self.i0())
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element. In place.
    ///
    /// `i0_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn i0_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::i0_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`i0_`](Self::i0_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0_(&mut self) -> &mut Self {
        must(self.i0_())
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element. Writes to `out`.
    ///
    /// `i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "i0")]
    #[doc(alias = "i0.out")]
    #[inline]
    pub fn i0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::i0_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`i0_out`](Self::i0_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0_out(&self, out: &mut Tensor) {
        must(self.i0_out(out))
    }

    /// Evaluates the regularized lower incomplete gamma function `P(a, x)`, with `a` from the tensor and `x` from `other`.
    ///
    /// `igamma(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn igamma(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::igamma, (self.raw(), other.raw())) }
    }

    /// Like [`igamma`](Self::igamma), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma(&self, other: &Tensor) -> Tensor {
        must(self.igamma(other))
    }

    /// Evaluates the regularized lower incomplete gamma function `P(a, x)`, with `a` from the tensor and `x` from `other`. In place.
    ///
    /// `igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn igamma_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::igamma_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`igamma_`](Self::igamma_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma_(&mut self, other: &Tensor) -> &mut Self {
        must(self.igamma_(other))
    }

    /// Evaluates the regularized lower incomplete gamma function `P(a, x)`, with `a` from the tensor and `x` from `other`. Writes to `out`.
    ///
    /// `igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "igamma")]
    #[doc(alias = "igamma.out")]
    #[inline]
    pub fn igamma_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::igamma_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`igamma_out`](Self::igamma_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.igamma_out(other, out))
    }

    /// Evaluates the regularized upper incomplete gamma function `Q(a, x)`, with `a` from the tensor and `x` from `other`.
    ///
    /// `igammac(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn igammac(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::igammac, (self.raw(), other.raw())) }
    }

    /// Like [`igammac`](Self::igammac), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac(&self, other: &Tensor) -> Tensor {
        must(self.igammac(other))
    }

    /// Evaluates the regularized upper incomplete gamma function `Q(a, x)`, with `a` from the tensor and `x` from `other`. In place.
    ///
    /// `igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn igammac_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::igammac_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`igammac_`](Self::igammac_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac_(&mut self, other: &Tensor) -> &mut Self {
        must(self.igammac_(other))
    }

    /// Evaluates the regularized upper incomplete gamma function `Q(a, x)`, with `a` from the tensor and `x` from `other`. Writes to `out`.
    ///
    /// `igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "igammac")]
    #[doc(alias = "igammac.out")]
    #[inline]
    pub fn igammac_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::igammac_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`igammac_out`](Self::igammac_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.igammac_out(other, out))
    }

    /// Copies each sliding `kernel_size` patch of `[N, C, H, W]` images into a column, giving `[N, C * kH * kW, patches]`.
    ///
    /// `im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`, in every release.
    #[inline]
    pub fn im2col(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::im2col,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    dilation.ints().raw(),
                    padding.ints().raw(),
                    stride.ints().raw(),
                ),
            )
        }
    }

    /// Like [`im2col`](Self::im2col), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_im2col(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Tensor {
        must(self.im2col(kernel_size, dilation, padding, stride))
    }

    /// Copies each sliding `kernel_size` patch of `[N, C, H, W]` images into a column, giving `[N, C * kH * kW, patches]`. Writes to `out`.
    ///
    /// `im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "im2col")]
    #[doc(alias = "im2col.out")]
    #[inline]
    pub fn im2col_out(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::im2col_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    dilation.ints().raw(),
                    padding.ints().raw(),
                    stride.ints().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`im2col_out`](Self::im2col_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_im2col_out(
        &self,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.im2col_out(kernel_size, dilation, padding, stride, out))
    }

    /// Views the imaginary parts of a complex tensor. It fails on a real one.
    ///
    /// `imag(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn imag(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::imag, (self.raw(),)) }
    }

    /// Like [`imag`](Self::imag), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_imag(&self) -> Tensor {
        must(self.imag())
    }

    /// Copies out the elements picked by `indices`, which are integer tensors or bool masks for successive dimensions and broadcast together. An absent entry keeps its whole dimension.
    ///
    /// `index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`, in every release.
    #[doc(alias = "index.Tensor")]
    #[inline]
    pub fn index(&self, indices: impl OptionalTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::index_Tensor, (self.raw(), indices.optional_tensors().raw()))
        }
    }

    /// Like [`index`](Self::index), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index(&self, indices: impl OptionalTensorList) -> Tensor {
        must(self.index(indices))
    }

    /// Copies out the elements picked by `indices`, which are integer tensors or bool masks for successive dimensions and broadcast together. An absent entry keeps its whole dimension. Writes to `out`.
    ///
    /// `index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "index")]
    #[doc(alias = "index.Tensor_out")]
    #[inline]
    pub fn index_out(
        &self,
        indices: impl OptionalTensorList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_Tensor_out,
                (self.raw(), indices.optional_tensors().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`index_out`](Self::index_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_out(&self, indices: impl OptionalTensorList, out: &mut Tensor) {
        must(self.index_out(indices, out))
    }

    /// Adds slice `i` of `source`, scaled by `alpha`, at position `index[i]` along `dim`. Repeated positions accumulate.
    ///
    /// `index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`index_add_with`](Self::index_add_with) overrides `alpha=1`.
    #[inline]
    pub fn index_add(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<Tensor> {
        self.index_add_with(dim, index, source, identity)
    }

    /// Like [`index_add`](Self::index_add), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add(&self, dim: i64, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.index_add(dim, index, source))
    }

    /// Like [`index_add`](Self::index_add), but takes a closure that sets its options.
    #[inline]
    pub fn index_add_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::IndexAddOptions) -> options::IndexAddOptions,
    ) -> Result<Tensor> {
        let options = options(options::IndexAddOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_add,
                (self.raw(), dim, index.raw(), source.raw(), options.alpha.raw()),
            )
        }
    }

    /// Like [`index_add_with`](Self::index_add_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(options::IndexAddOptions) -> options::IndexAddOptions,
    ) -> Tensor {
        must(self.index_add_with(dim, index, source, options))
    }

    /// Adds slice `i` of `source`, scaled by `alpha`, at position `index[i]` along `dim`. Repeated positions accumulate. In place.
    ///
    /// `index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`index_add_with_`](Self::index_add_with_) overrides `alpha=1`.
    #[inline]
    pub fn index_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<&mut Self> {
        self.index_add_with_(dim, index, source, identity)
    }

    /// Like [`index_add_`](Self::index_add_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> &mut Self {
        must(self.index_add_(dim, index, source))
    }

    /// Like [`index_add_`](Self::index_add_), but takes a closure that sets its options.
    #[inline]
    pub fn index_add_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(
            options::IndexAddInPlaceOptions,
        ) -> options::IndexAddInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::IndexAddInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_add_,
                (self.raw_mut(), dim, index.raw(), source.raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`index_add_with_`](Self::index_add_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        options: impl FnOnce(
            options::IndexAddInPlaceOptions,
        ) -> options::IndexAddInPlaceOptions,
    ) -> &mut Self {
        must(self.index_add_with_(dim, index, source, options))
    }

    /// Adds slice `i` of `source`, scaled by `alpha`, at position `index[i]` along `dim`. Repeated positions accumulate. Writes to `out`.
    ///
    /// `index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`index_add_out_with`](Self::index_add_out_with) overrides `alpha=1`.
    #[doc(alias = "index_add")]
    #[doc(alias = "index_add.out")]
    #[inline]
    pub fn index_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.index_add_out_with(dim, index, source, out, identity)
    }

    /// Like [`index_add_out`](Self::index_add_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_add_out(dim, index, source, out))
    }

    /// Like [`index_add_out`](Self::index_add_out), but takes a closure that sets its options.
    #[inline]
    pub fn index_add_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IndexAddOutOptions) -> options::IndexAddOutOptions,
    ) -> Result<()> {
        let options = options(options::IndexAddOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_add_out,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    source.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`index_add_out_with`](Self::index_add_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_add_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IndexAddOutOptions) -> options::IndexAddOutOptions,
    ) {
        must(self.index_add_out_with(dim, index, source, out, options))
    }

    /// Writes slice `i` of `source` to position `index[i]` along `dim`. Which slice a repeated position gets is unspecified.
    ///
    /// `index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor`, in every release.
    #[inline]
    pub fn index_copy(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::index_copy, (self.raw(), dim, index.raw(), source.raw())) }
    }

    /// Like [`index_copy`](Self::index_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy(&self, dim: i64, index: &Tensor, source: &Tensor) -> Tensor {
        must(self.index_copy(dim, index, source))
    }

    /// Writes slice `i` of `source` to position `index[i]` along `dim`. Which slice a repeated position gets is unspecified. In place.
    ///
    /// `index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn index_copy_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::index_copy_, (self.raw_mut(), dim, index.raw(), source.raw()))
        }?;
        Ok(self)
    }

    /// Like [`index_copy_`](Self::index_copy_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> &mut Self {
        must(self.index_copy_(dim, index, source))
    }

    /// Writes slice `i` of `source` to position `index[i]` along `dim`. Which slice a repeated position gets is unspecified. Writes to `out`.
    ///
    /// `index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "index_copy")]
    #[doc(alias = "index_copy.out")]
    #[inline]
    pub fn index_copy_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_copy_out,
                (self.raw(), dim, index.raw(), source.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`index_copy_out`](Self::index_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_copy_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_copy_out(dim, index, source, out))
    }

    /// Sets the slices at the positions `index` along `dim` to `value`.
    ///
    /// `index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`, in every release.
    #[doc(alias = "index_fill.int_Scalar")]
    #[inline]
    pub fn index_fill(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_fill_int_Scalar,
                (self.raw(), dim, index.raw(), value.into().raw()),
            )
        }
    }

    /// Like [`index_fill`](Self::index_fill), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.index_fill(dim, index, value))
    }

    /// Sets the slices at the positions `index` along `dim` to the zero-dimensional `value`.
    ///
    /// `index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor`, in every release.
    #[doc(alias = "index_fill")]
    #[doc(alias = "index_fill.int_Tensor")]
    #[inline]
    pub fn index_fill_tensor(
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_fill_int_Tensor,
                (self.raw(), dim, index.raw(), value.raw()),
            )
        }
    }

    /// Like [`index_fill_tensor`](Self::index_fill_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor(
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> Tensor {
        must(self.index_fill_tensor(dim, index, value))
    }

    /// Sets the slices at the positions `index` along `dim` to `value`. In place.
    ///
    /// `index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`, in every release.
    #[doc(alias = "index_fill_.int_Scalar")]
    #[inline]
    pub fn index_fill_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_fill__int_Scalar,
                (self.raw_mut(), dim, index.raw(), value.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`index_fill_`](Self::index_fill_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.index_fill_(dim, index, value))
    }

    /// Sets the slices at the positions `index` along `dim` to the zero-dimensional `value`. In place.
    ///
    /// `index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)`, in every release.
    #[doc(alias = "index_fill_")]
    #[doc(alias = "index_fill_.int_Tensor")]
    #[inline]
    pub fn index_fill_tensor_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_fill__int_Tensor,
                (self.raw_mut(), dim, index.raw(), value.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`index_fill_tensor_`](Self::index_fill_tensor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
    ) -> &mut Self {
        must(self.index_fill_tensor_(dim, index, value))
    }

    /// Sets the slices at the positions `index` along `dim` to `value`. Writes to `out`.
    ///
    /// `index_fill.int_Scalar_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "index_fill")]
    #[doc(alias = "index_fill.int_Scalar_out")]
    #[inline]
    pub fn index_fill_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_fill_int_Scalar_out,
                (self.raw(), dim, index.raw(), value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`index_fill_out`](Self::index_fill_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.index_fill_out(dim, index, value, out))
    }

    /// Sets the slices at the positions `index` along `dim` to the zero-dimensional `value`. Writes to `out`.
    ///
    /// `index_fill.int_Tensor_out(Tensor self, int dim, Tensor index, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "index_fill")]
    #[doc(alias = "index_fill.int_Tensor_out")]
    #[inline]
    pub fn index_fill_tensor_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_fill_int_Tensor_out,
                (self.raw(), dim, index.raw(), value.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`index_fill_tensor_out`](Self::index_fill_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_fill_tensor_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_fill_tensor_out(dim, index, value, out))
    }

    /// Writes `values`, broadcast, at the positions that `indices` pick as in `index`. With `accumulate` it adds them; without, which value a repeated position gets is unspecified.
    ///
    /// `index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`, in every release.
    /// [`index_put_with`](Self::index_put_with) overrides `accumulate=False`.
    #[inline]
    pub fn index_put(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> Result<Tensor> {
        self.index_put_with(indices, values, identity)
    }

    /// Like [`index_put`](Self::index_put), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> Tensor {
        must(self.index_put(indices, values))
    }

    /// Like [`index_put`](Self::index_put), but takes a closure that sets its options.
    #[inline]
    pub fn index_put_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(options::IndexPutOptions) -> options::IndexPutOptions,
    ) -> Result<Tensor> {
        let options = options(options::IndexPutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_put,
                (
                    self.raw(),
                    indices.optional_tensors().raw(),
                    values.raw(),
                    options.accumulate,
                ),
            )
        }
    }

    /// Like [`index_put_with`](Self::index_put_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(options::IndexPutOptions) -> options::IndexPutOptions,
    ) -> Tensor {
        must(self.index_put_with(indices, values, options))
    }

    /// Writes `values`, broadcast, at the positions that `indices` pick as in `index`. With `accumulate` it adds them; without, which value a repeated position gets is unspecified. In place.
    ///
    /// `index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)`, in every release.
    /// [`index_put_with_`](Self::index_put_with_) overrides `accumulate=False`.
    #[inline]
    pub fn index_put_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> Result<&mut Self> {
        self.index_put_with_(indices, values, identity)
    }

    /// Like [`index_put_`](Self::index_put_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
    ) -> &mut Self {
        must(self.index_put_(indices, values))
    }

    /// Like [`index_put_`](Self::index_put_), but takes a closure that sets its options.
    #[inline]
    pub fn index_put_with_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(
            options::IndexPutInPlaceOptions,
        ) -> options::IndexPutInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::IndexPutInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_put_,
                (
                    self.raw_mut(),
                    indices.optional_tensors().raw(),
                    values.raw(),
                    options.accumulate,
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`index_put_with_`](Self::index_put_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_with_(
        &mut self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        options: impl FnOnce(
            options::IndexPutInPlaceOptions,
        ) -> options::IndexPutInPlaceOptions,
    ) -> &mut Self {
        must(self.index_put_with_(indices, values, options))
    }

    /// Writes `values`, broadcast, at the positions that `indices` pick as in `index`. With `accumulate` it adds them; without, which value a repeated position gets is unspecified. Writes to `out`.
    ///
    /// `index_put.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`index_put_out_with`](Self::index_put_out_with) overrides `accumulate=False`.
    #[doc(alias = "index_put")]
    #[doc(alias = "index_put.out")]
    #[inline]
    pub fn index_put_out(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.index_put_out_with(indices, values, out, identity)
    }

    /// Like [`index_put_out`](Self::index_put_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_out(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.index_put_out(indices, values, out))
    }

    /// Like [`index_put_out`](Self::index_put_out), but takes a closure that sets its options.
    #[inline]
    pub fn index_put_out_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IndexPutOutOptions) -> options::IndexPutOutOptions,
    ) -> Result<()> {
        let options = options(options::IndexPutOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_put_out,
                (
                    self.raw(),
                    indices.optional_tensors().raw(),
                    values.raw(),
                    options.accumulate,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`index_put_out_with`](Self::index_put_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_put_out_with(
        &self,
        indices: impl OptionalTensorList,
        values: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IndexPutOutOptions) -> options::IndexPutOutOptions,
    ) {
        must(self.index_put_out_with(indices, values, out, options))
    }

    /// Combines slice `i` of `source` into position `index[i]` along `dim` by `reduce`: `prod`, `mean`, `amax` or `amin`. The values already there take part unless `include_self` is false.
    ///
    /// `index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor`, in every release.
    /// [`index_reduce_with`](Self::index_reduce_with) overrides `include_self=True`.
    #[inline]
    pub fn index_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> Result<Tensor> {
        self.index_reduce_with(dim, index, source, reduce, identity)
    }

    /// Like [`index_reduce`](Self::index_reduce), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> Tensor {
        must(self.index_reduce(dim, index, source, reduce))
    }

    /// Like [`index_reduce`](Self::index_reduce), but takes a closure that sets its options.
    #[inline]
    pub fn index_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(options::IndexReduceOptions) -> options::IndexReduceOptions,
    ) -> Result<Tensor> {
        let options = options(options::IndexReduceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_reduce,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    source.raw(),
                    reduce.raw(),
                    options.include_self,
                ),
            )
        }
    }

    /// Like [`index_reduce_with`](Self::index_reduce_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(options::IndexReduceOptions) -> options::IndexReduceOptions,
    ) -> Tensor {
        must(self.index_reduce_with(dim, index, source, reduce, options))
    }

    /// Combines slice `i` of `source` into position `index[i]` along `dim` by `reduce`: `prod`, `mean`, `amax` or `amin`. The values already there take part unless `include_self` is false. In place.
    ///
    /// `index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)`, in every release.
    /// [`index_reduce_with_`](Self::index_reduce_with_) overrides `include_self=True`.
    #[inline]
    pub fn index_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> Result<&mut Self> {
        self.index_reduce_with_(dim, index, source, reduce, identity)
    }

    /// Like [`index_reduce_`](Self::index_reduce_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
    ) -> &mut Self {
        must(self.index_reduce_(dim, index, source, reduce))
    }

    /// Like [`index_reduce_`](Self::index_reduce_), but takes a closure that sets its options.
    #[inline]
    pub fn index_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::IndexReduceInPlaceOptions,
        ) -> options::IndexReduceInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::IndexReduceInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::index_reduce_,
                (
                    self.raw_mut(),
                    dim,
                    index.raw(),
                    source.raw(),
                    reduce.raw(),
                    options.include_self,
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`index_reduce_with_`](Self::index_reduce_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::IndexReduceInPlaceOptions,
        ) -> options::IndexReduceInPlaceOptions,
    ) -> &mut Self {
        must(self.index_reduce_with_(dim, index, source, reduce, options))
    }

    /// Combines slice `i` of `source` into position `index[i]` along `dim` by `reduce`: `prod`, `mean`, `amax` or `amin`. The values already there take part unless `include_self` is false. Writes to `out`.
    ///
    /// `index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`index_reduce_out_with`](Self::index_reduce_out_with) overrides `include_self=True`.
    #[doc(alias = "index_reduce")]
    #[doc(alias = "index_reduce.out")]
    #[inline]
    pub fn index_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) -> Result<()> {
        self.index_reduce_out_with(dim, index, source, reduce, out, identity)
    }

    /// Like [`index_reduce_out`](Self::index_reduce_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) {
        must(self.index_reduce_out(dim, index, source, reduce, out))
    }

    /// Like [`index_reduce_out`](Self::index_reduce_out), but takes a closure that sets its options.
    #[inline]
    pub fn index_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::IndexReduceOutOptions,
        ) -> options::IndexReduceOutOptions,
    ) -> Result<()> {
        let options = options(options::IndexReduceOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::index_reduce_out,
                (
                    self.raw(),
                    dim,
                    index.raw(),
                    source.raw(),
                    reduce.raw(),
                    options.include_self,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`index_reduce_out_with`](Self::index_reduce_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::IndexReduceOutOptions,
        ) -> options::IndexReduceOutOptions,
    ) {
        must(self.index_reduce_out_with(dim, index, source, reduce, out, options))
    }

    /// Copies out the slices along `dim` at the positions in the 1-D `index`, which may repeat but not be negative.
    ///
    /// `index_select(Tensor self, int dim, Tensor index) -> Tensor`, in every release.
    #[inline]
    pub fn index_select(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::index_select, (self.raw(), dim, index.raw())) }
    }

    /// Like [`index_select`](Self::index_select), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_select(&self, dim: i64, index: &Tensor) -> Tensor {
        must(self.index_select(dim, index))
    }

    /// Copies out the slices along `dim` at the positions in the 1-D `index`, which may repeat but not be negative. Writes to `out`.
    ///
    /// `index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "index_select")]
    #[doc(alias = "index_select.out")]
    #[inline]
    pub fn index_select_out(
        &self,
        dim: i64,
        index: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::index_select_out, (self.raw(), dim, index.raw(), out.raw_mut()))
        }
    }

    /// Like [`index_select_out`](Self::index_select_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_index_select_out(&self, dim: i64, index: &Tensor, out: &mut Tensor) {
        must(self.index_select_out(dim, index, out))
    }

    /// Views the positions stored in a coalesced sparse COO tensor, with shape `[sparse_dim, nnz]`.
    ///
    /// `indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::indices, (self.raw(),)) }
    }

    /// Like [`indices`](Self::indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices(&self) -> Tensor {
        must(self.indices())
    }

    /// Copies what `indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `indices_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::indices_copy, (self.raw(),)) }
    }

    /// Like [`indices_copy`](Self::indices_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices_copy(&self) -> Tensor {
        must(self.indices_copy())
    }

    /// Copies what `indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "indices_copy")]
    #[doc(alias = "indices_copy.out")]
    #[inline]
    pub fn indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`indices_copy_out`](Self::indices_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_indices_copy_out(&self, out: &mut Tensor) {
        must(self.indices_copy_out(out))
    }

    /// Sums products over the last dimension of both tensors. The result has the remaining dimensions of `self`, then those of `other`.
    ///
    /// `inner(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn inner(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::inner, (self.raw(), other.raw())) }
    }

    /// Like [`inner`](Self::inner), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inner(&self, other: &Tensor) -> Tensor {
        must(self.inner(other))
    }

    /// Sums products over the last dimension of both tensors. The result has the remaining dimensions of `self`, then those of `other`. Writes to `out`.
    ///
    /// `inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "inner")]
    #[doc(alias = "inner.out")]
    #[inline]
    pub fn inner_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::inner_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`inner_out`](Self::inner_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inner_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.inner_out(other, out))
    }

    /// Normalizes each channel of each sample of an `[N, C, ..]` tensor, then applies `weight` and `bias`. With `use_input_stats` it uses the sample's statistics and updates any running ones in place; otherwise it uses the running ones.
    ///
    /// `instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor`, in every release.
    #[inline]
    pub fn instance_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        use_input_stats: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::instance_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    running_mean.raw_optional(),
                    running_var.raw_optional(),
                    use_input_stats,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
            )
        }
    }

    /// Like [`instance_norm`](Self::instance_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_instance_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        use_input_stats: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Tensor {
        must(
            self
                .instance_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    use_input_stats,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
        )
    }

    /// Copies the integers stored in a quantized tensor into an ordinary integer tensor.
    ///
    /// `int_repr(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn int_repr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::int_repr, (self.raw(),)) }
    }

    /// Like [`int_repr`](Self::int_repr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_int_repr(&self) -> Tensor {
        must(self.int_repr())
    }

    /// Copies the integers stored in a quantized tensor into an ordinary integer tensor. Writes to `out`.
    ///
    /// `int_repr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "int_repr")]
    #[doc(alias = "int_repr.out")]
    #[inline]
    pub fn int_repr_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::int_repr_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`int_repr_out`](Self::int_repr_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_int_repr_out(&self, out: &mut Tensor) {
        must(self.int_repr_out(out))
    }

    /// Inverts each square matrix. Same as `linalg_inv`.
    ///
    /// `inverse(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn inverse(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::inverse, (self.raw(),)) }
    }

    /// Like [`inverse`](Self::inverse), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inverse(&self) -> Tensor {
        must(self.inverse())
    }

    /// Inverts each square matrix. Same as `linalg_inv`. Writes to `out`.
    ///
    /// `inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "inverse")]
    #[doc(alias = "inverse.out")]
    #[inline]
    pub fn inverse_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::inverse_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`inverse_out`](Self::inverse_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inverse_out(&self, out: &mut Tensor) {
        must(self.inverse_out(out))
    }

    /// Tells whether a sparse COO tensor is marked as having sorted positions without repeats.
    ///
    /// `is_coalesced(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_coalesced(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_coalesced, (self.raw(),)) }
    }

    /// Like [`is_coalesced`](Self::is_coalesced), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_coalesced(&self) -> bool {
        must(self.is_coalesced())
    }

    /// Tells whether the dtype is a complex one.
    ///
    /// `is_complex(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_complex(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_complex, (self.raw(),)) }
    }

    /// Like [`is_complex`](Self::is_complex), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_complex(&self) -> bool {
        must(self.is_complex())
    }

    /// Tells whether a conjugation is pending on the tensor, as after `conj`.
    ///
    /// `is_conj(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_conj(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_conj, (self.raw(),)) }
    }

    /// Like [`is_conj`](Self::is_conj), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_conj(&self) -> bool {
        must(self.is_conj())
    }

    /// Gives false for every tensor; it remains for compatibility.
    ///
    /// `is_distributed(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_distributed(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_distributed, (self.raw(),)) }
    }

    /// Like [`is_distributed`](Self::is_distributed), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_distributed(&self) -> bool {
        must(self.is_distributed())
    }

    /// Tells whether the dtype is a real floating-point one.
    ///
    /// `is_floating_point(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_floating_point(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_floating_point, (self.raw(),)) }
    }

    /// Like [`is_floating_point`](Self::is_floating_point), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_floating_point(&self) -> bool {
        must(self.is_floating_point())
    }

    /// Tells whether the tensor was made in inference mode, or views one that was.
    ///
    /// `is_inference(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_inference(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_inference, (self.raw(),)) }
    }

    /// Like [`is_inference`](Self::is_inference), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_inference(&self) -> bool {
        must(self.is_inference())
    }

    /// Tells whether the tensor has no recorded operation behind it, as is true of parameters and of tensors that need no gradient.
    ///
    /// `is_leaf(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_leaf(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_leaf, (self.raw(),)) }
    }

    /// Like [`is_leaf`](Self::is_leaf), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_leaf(&self) -> bool {
        must(self.is_leaf())
    }

    /// Tells whether a negation is pending on the tensor, as on the imaginary part of a `conj` view. It says nothing of the elements' signs.
    ///
    /// `is_neg(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_neg(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_neg, (self.raw(),)) }
    }

    /// Like [`is_neg`](Self::is_neg), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_neg(&self) -> bool {
        must(self.is_neg())
    }

    /// Tells whether the tensor's only element is nonzero. It fails for any other number of elements.
    ///
    /// `is_nonzero(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_nonzero(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_nonzero, (self.raw(),)) }
    }

    /// Like [`is_nonzero`](Self::is_nonzero), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_nonzero(&self) -> bool {
        must(self.is_nonzero())
    }

    /// Tells whether the tensor lies in page-locked host memory.
    ///
    /// `is_pinned(Tensor self, Device? device=None) -> bool`, in every release.
    /// [`is_pinned_with`](Self::is_pinned_with) overrides `device=None`.
    #[inline]
    pub fn is_pinned(&self) -> Result<bool> {
        self.is_pinned_with(identity)
    }

    /// Like [`is_pinned`](Self::is_pinned), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_pinned(&self) -> bool {
        must(self.is_pinned())
    }

    /// Like [`is_pinned`](Self::is_pinned), but takes a closure that sets its options.
    #[inline]
    pub fn is_pinned_with(
        &self,
        options: impl FnOnce(options::IsPinnedOptions) -> options::IsPinnedOptions,
    ) -> Result<bool> {
        let options = options(options::IsPinnedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_pinned, (self.raw(), options.device.raw())) }
    }

    /// Like [`is_pinned_with`](Self::is_pinned_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_pinned_with(
        &self,
        options: impl FnOnce(options::IsPinnedOptions) -> options::IsPinnedOptions,
    ) -> bool {
        must(self.is_pinned_with(options))
    }

    /// Tells whether `other` has the same shape as the tensor.
    ///
    /// `is_same_size(Tensor self, Tensor other) -> bool`, in every release.
    #[inline]
    pub fn is_same_size(&self, other: &Tensor) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_same_size, (self.raw(), other.raw())) }
    }

    /// Like [`is_same_size`](Self::is_same_size), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_same_size(&self, other: &Tensor) -> bool {
        must(self.is_same_size(other))
    }

    /// Tells whether `tensor` has the same storage, offset, shape and strides as `self`.
    ///
    /// `is_set_to(Tensor self, Tensor tensor) -> bool`, in every release.
    #[inline]
    pub fn is_set_to(&self, tensor: &Tensor) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_set_to, (self.raw(), tensor.raw())) }
    }

    /// Like [`is_set_to`](Self::is_set_to), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_set_to(&self, tensor: &Tensor) -> bool {
        must(self.is_set_to(tensor))
    }

    /// Tells whether the dtype can hold negative numbers.
    ///
    /// `is_signed(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn is_signed(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_signed, (self.raw(),)) }
    }

    /// Like [`is_signed`](Self::is_signed), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_signed(&self) -> bool {
        must(self.is_signed())
    }

    /// Tells whether this libtorch can run on a Vulkan device.
    ///
    /// `is_vulkan_available() -> bool`, in every release.
    #[inline]
    pub fn is_vulkan_available() -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_vulkan_available, ()) }
    }

    /// Like [`is_vulkan_available`](Self::is_vulkan_available), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_vulkan_available() -> bool {
        must(Self::is_vulkan_available())
    }

    /// Tests `abs(self - other) <= atol + rtol * abs(other)` element by element. Two NaNs count as close only with `equal_nan`.
    ///
    /// `isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor`, in every release.
    /// [`isclose_with`](Self::isclose_with) overrides `rtol=1e-05`, `atol=1e-08`, `equal_nan=False`.
    #[inline]
    pub fn isclose(&self, other: &Tensor) -> Result<Tensor> {
        self.isclose_with(other, identity)
    }

    /// Like [`isclose`](Self::isclose), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isclose(&self, other: &Tensor) -> Tensor {
        must(self.isclose(other))
    }

    /// Like [`isclose`](Self::isclose), but takes a closure that sets its options.
    #[inline]
    pub fn isclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::IscloseOptions) -> options::IscloseOptions,
    ) -> Result<Tensor> {
        let options = options(options::IscloseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isclose,
                (self.raw(), other.raw(), options.rtol, options.atol, options.equal_nan),
            )
        }
    }

    /// Like [`isclose_with`](Self::isclose_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::IscloseOptions) -> options::IscloseOptions,
    ) -> Tensor {
        must(self.isclose_with(other, options))
    }

    /// Tests whether each element is neither NaN nor infinite.
    ///
    /// `isfinite(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn isfinite(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isfinite, (self.raw(),)) }
    }

    /// Like [`isfinite`](Self::isfinite), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isfinite(&self) -> Tensor {
        must(self.isfinite())
    }

    /// Tests whether `element` occurs in `test_elements`, giving a zero-dimensional bool tensor; `invert` flips the answer.
    ///
    /// `isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`, in every release.
    /// [`scalar_isin_with`](Self::scalar_isin_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias = "isin")]
    #[doc(alias = "isin.Scalar_Tensor")]
    #[inline]
    pub fn scalar_isin(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
    ) -> Result<Tensor> {
        Self::scalar_isin_with(element, test_elements, identity)
    }

    /// Like [`scalar_isin`](Self::scalar_isin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
    ) -> Tensor {
        must(Self::scalar_isin(element, test_elements))
    }

    /// Like [`scalar_isin`](Self::scalar_isin), but takes a closure that sets its options.
    #[inline]
    pub fn scalar_isin_with(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        options: impl FnOnce(options::ScalarIsinOptions) -> options::ScalarIsinOptions,
    ) -> Result<Tensor> {
        let options = options(options::ScalarIsinOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Scalar_Tensor,
                (
                    element.into().raw(),
                    test_elements.raw(),
                    options.assume_unique,
                    options.invert,
                ),
            )
        }
    }

    /// Like [`scalar_isin_with`](Self::scalar_isin_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_with(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        options: impl FnOnce(options::ScalarIsinOptions) -> options::ScalarIsinOptions,
    ) -> Tensor {
        must(Self::scalar_isin_with(element, test_elements, options))
    }

    /// Tests whether each element equals `test_element`; `invert` flips the answers.
    ///
    /// `isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor`, in every release.
    /// [`isin_scalar_with`](Self::isin_scalar_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias = "isin")]
    #[doc(alias = "isin.Tensor_Scalar")]
    #[inline]
    pub fn isin_scalar(&self, test_element: impl Into<Scalar>) -> Result<Tensor> {
        self.isin_scalar_with(test_element, identity)
    }

    /// Like [`isin_scalar`](Self::isin_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar(&self, test_element: impl Into<Scalar>) -> Tensor {
        must(self.isin_scalar(test_element))
    }

    /// Like [`isin_scalar`](Self::isin_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn isin_scalar_with(
        &self,
        test_element: impl Into<Scalar>,
        options: impl FnOnce(options::IsinScalarOptions) -> options::IsinScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::IsinScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Tensor_Scalar,
                (
                    self.raw(),
                    test_element.into().raw(),
                    options.assume_unique,
                    options.invert,
                ),
            )
        }
    }

    /// Like [`isin_scalar_with`](Self::isin_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_with(
        &self,
        test_element: impl Into<Scalar>,
        options: impl FnOnce(options::IsinScalarOptions) -> options::IsinScalarOptions,
    ) -> Tensor {
        must(self.isin_scalar_with(test_element, options))
    }

    /// Tests whether each element occurs anywhere in `test_elements`; `invert` flips the answers. `assume_unique` promises that neither side has duplicates.
    ///
    /// `isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`, in every release.
    /// [`isin_with`](Self::isin_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias = "isin.Tensor_Tensor")]
    #[inline]
    pub fn isin(&self, test_elements: &Tensor) -> Result<Tensor> {
        self.isin_with(test_elements, identity)
    }

    /// Like [`isin`](Self::isin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin(&self, test_elements: &Tensor) -> Tensor {
        must(self.isin(test_elements))
    }

    /// Like [`isin`](Self::isin), but takes a closure that sets its options.
    #[inline]
    pub fn isin_with(
        &self,
        test_elements: &Tensor,
        options: impl FnOnce(options::IsinOptions) -> options::IsinOptions,
    ) -> Result<Tensor> {
        let options = options(options::IsinOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Tensor_Tensor,
                (self.raw(), test_elements.raw(), options.assume_unique, options.invert),
            )
        }
    }

    /// Like [`isin_with`](Self::isin_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_with(
        &self,
        test_elements: &Tensor,
        options: impl FnOnce(options::IsinOptions) -> options::IsinOptions,
    ) -> Tensor {
        must(self.isin_with(test_elements, options))
    }

    /// Tests whether `element` occurs in `test_elements`, giving a zero-dimensional bool tensor; `invert` flips the answer. Writes to `out`.
    ///
    /// `isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`scalar_isin_out_with`](Self::scalar_isin_out_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias = "isin")]
    #[doc(alias = "isin.Scalar_Tensor_out")]
    #[inline]
    pub fn scalar_isin_out(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::scalar_isin_out_with(element, test_elements, out, identity)
    }

    /// Like [`scalar_isin_out`](Self::scalar_isin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_out(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_isin_out(element, test_elements, out))
    }

    /// Like [`scalar_isin_out`](Self::scalar_isin_out), but takes a closure that sets its options.
    #[inline]
    pub fn scalar_isin_out_with(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarIsinOutOptions,
        ) -> options::ScalarIsinOutOptions,
    ) -> Result<()> {
        let options = options(options::ScalarIsinOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Scalar_Tensor_out,
                (
                    element.into().raw(),
                    test_elements.raw(),
                    options.assume_unique,
                    options.invert,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`scalar_isin_out_with`](Self::scalar_isin_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_out_with(
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarIsinOutOptions,
        ) -> options::ScalarIsinOutOptions,
    ) {
        must(Self::scalar_isin_out_with(element, test_elements, out, options))
    }

    /// Tests whether each element equals `test_element`; `invert` flips the answers. Writes to `out`.
    ///
    /// `isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`isin_scalar_out_with`](Self::isin_scalar_out_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias = "isin")]
    #[doc(alias = "isin.Tensor_Scalar_out")]
    #[inline]
    pub fn isin_scalar_out(
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.isin_scalar_out_with(test_element, out, identity)
    }

    /// Like [`isin_scalar_out`](Self::isin_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_out(
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.isin_scalar_out(test_element, out))
    }

    /// Like [`isin_scalar_out`](Self::isin_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn isin_scalar_out_with(
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::IsinScalarOutOptions,
        ) -> options::IsinScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::IsinScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Tensor_Scalar_out,
                (
                    self.raw(),
                    test_element.into().raw(),
                    options.assume_unique,
                    options.invert,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`isin_scalar_out_with`](Self::isin_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_out_with(
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::IsinScalarOutOptions,
        ) -> options::IsinScalarOutOptions,
    ) {
        must(self.isin_scalar_out_with(test_element, out, options))
    }

    /// Tests whether each element occurs anywhere in `test_elements`; `invert` flips the answers. `assume_unique` promises that neither side has duplicates. Writes to `out`.
    ///
    /// `isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`isin_out_with`](Self::isin_out_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias = "isin")]
    #[doc(alias = "isin.Tensor_Tensor_out")]
    #[inline]
    pub fn isin_out(&self, test_elements: &Tensor, out: &mut Tensor) -> Result<()> {
        self.isin_out_with(test_elements, out, identity)
    }

    /// Like [`isin_out`](Self::isin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_out(&self, test_elements: &Tensor, out: &mut Tensor) {
        must(self.isin_out(test_elements, out))
    }

    /// Like [`isin_out`](Self::isin_out), but takes a closure that sets its options.
    #[inline]
    pub fn isin_out_with(
        &self,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IsinOutOptions) -> options::IsinOutOptions,
    ) -> Result<()> {
        let options = options(options::IsinOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Tensor_Tensor_out,
                (
                    self.raw(),
                    test_elements.raw(),
                    options.assume_unique,
                    options.invert,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`isin_out_with`](Self::isin_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_out_with(
        &self,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::IsinOutOptions) -> options::IsinOutOptions,
    ) {
        must(self.isin_out_with(test_elements, out, options))
    }

    /// Tests whether each element is an infinity of either sign.
    ///
    /// `isinf(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn isinf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isinf, (self.raw(),)) }
    }

    /// Like [`isinf`](Self::isinf), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isinf(&self) -> Tensor {
        must(self.isinf())
    }

    /// Tests whether each element is an infinity of either sign. Writes to `out`.
    ///
    /// `isinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "isinf")]
    #[doc(alias = "isinf.out")]
    #[inline]
    pub fn isinf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isinf_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`isinf_out`](Self::isinf_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isinf_out(&self, out: &mut Tensor) {
        must(self.isinf_out(out))
    }

    /// Tests whether each element is NaN.
    ///
    /// `isnan(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn isnan(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isnan, (self.raw(),)) }
    }

    /// Like [`isnan`](Self::isnan), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isnan(&self) -> Tensor {
        must(self.isnan())
    }

    /// Tests whether each element is NaN. Writes to `out`.
    ///
    /// `isnan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "isnan")]
    #[doc(alias = "isnan.out")]
    #[inline]
    pub fn isnan_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isnan_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`isnan_out`](Self::isnan_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isnan_out(&self, out: &mut Tensor) {
        must(self.isnan_out(out))
    }

    /// Tests whether each element is negative infinity.
    ///
    /// `isneginf(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn isneginf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isneginf, (self.raw(),)) }
    }

    /// Like [`isneginf`](Self::isneginf), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isneginf(&self) -> Tensor {
        must(self.isneginf())
    }

    /// Tests whether each element is negative infinity. Writes to `out`.
    ///
    /// `isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "isneginf")]
    #[doc(alias = "isneginf.out")]
    #[inline]
    pub fn isneginf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isneginf_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`isneginf_out`](Self::isneginf_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isneginf_out(&self, out: &mut Tensor) {
        must(self.isneginf_out(out))
    }

    /// Tests whether each element is positive infinity.
    ///
    /// `isposinf(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn isposinf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isposinf, (self.raw(),)) }
    }

    /// Like [`isposinf`](Self::isposinf), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isposinf(&self) -> Tensor {
        must(self.isposinf())
    }

    /// Tests whether each element is positive infinity. Writes to `out`.
    ///
    /// `isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "isposinf")]
    #[doc(alias = "isposinf.out")]
    #[inline]
    pub fn isposinf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isposinf_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`isposinf_out`](Self::isposinf_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isposinf_out(&self, out: &mut Tensor) {
        must(self.isposinf_out(out))
    }

    /// Tests whether each element has an imaginary part of zero.
    ///
    /// `isreal(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn isreal(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isreal, (self.raw(),)) }
    }

    /// Like [`isreal`](Self::isreal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isreal(&self) -> Tensor {
        must(self.isreal())
    }

    /// Rebuilds a signal from a complex `[.., frequencies, frames]` tensor by overlap-add, given the settings that `stft` used. `length` cuts or zero-pads it to that many samples.
    ///
    /// `istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor`, in every release.
    /// [`istft_with`](Self::istft_with) overrides `hop_length=None`, `win_length=None`, `window=None`, `center=True`, `normalized=False`, `onesided=None`, `length=None`, `return_complex=False`.
    #[inline]
    pub fn istft(&self, n_fft: i64) -> Result<Tensor> {
        self.istft_with(n_fft, identity)
    }

    /// Like [`istft`](Self::istft), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_istft(&self, n_fft: i64) -> Tensor {
        must(self.istft(n_fft))
    }

    /// Like [`istft`](Self::istft), but takes a closure that sets its options.
    #[inline]
    pub fn istft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(options::IstftOptions) -> options::IstftOptions,
    ) -> Result<Tensor> {
        let options = options(options::IstftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::istft,
                (
                    self.raw(),
                    n_fft,
                    options.hop_length.raw(),
                    options.win_length.raw(),
                    options.window.raw(),
                    options.center,
                    options.normalized,
                    options.onesided.raw(),
                    options.length.raw(),
                    options.return_complex,
                ),
            )
        }
    }

    /// Like [`istft_with`](Self::istft_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_istft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(options::IstftOptions) -> options::IstftOptions,
    ) -> Tensor {
        must(self.istft_with(n_fft, options))
    }

    /// Reads the value of a tensor that has exactly one element, waiting for its device if needed.
    ///
    /// `item(Tensor self) -> Scalar`, in every release.
    #[doc(alias = "item")]
    #[inline]
    pub fn item_scalar(&self) -> Result<Scalar> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::item, (self.raw(),)) }
    }

    /// Like [`item_scalar`](Self::item_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_item_scalar(&self) -> Scalar {
        must(self.item_scalar())
    }
}
