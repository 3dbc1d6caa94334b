// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Views the tensor's data outside autograd. Unlike with `detach`, backward passes cannot notice writes made through the result.
    ///
    /// `data(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn data(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::data, (self.raw(),)) }
    }

    /// Like [`data`](Self::data), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_data(&self) -> Tensor {
        must(self.data())
    }

    /// Converts each element from degrees to radians.
    ///
    /// `deg2rad(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn deg2rad(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::deg2rad, (self.raw(),)) }
    }

    /// Like [`deg2rad`](Self::deg2rad), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad(&self) -> Tensor {
        must(self.deg2rad())
    }

    /// Converts each element from degrees to radians. In place.
    ///
    /// `deg2rad_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn deg2rad_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::deg2rad_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`deg2rad_`](Self::deg2rad_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad_(&mut self) -> &mut Self {
        must(self.deg2rad_())
    }

    /// Converts each element from degrees to radians. Writes to `out`.
    ///
    /// `deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "deg2rad")]
    #[doc(alias = "deg2rad.out")]
    #[inline]
    pub fn deg2rad_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::deg2rad_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`deg2rad_out`](Self::deg2rad_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad_out(&self, out: &mut Tensor) {
        must(self.deg2rad_out(out))
    }

    /// Counts the trailing dimensions that a sparse tensor stores densely, which for a strided tensor is all of them.
    ///
    /// `dense_dim(Tensor self) -> int`, in every release.
    #[inline]
    pub fn dense_dim(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dense_dim, (self.raw(),)) }
    }

    /// Like [`dense_dim`](Self::dense_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dense_dim(&self) -> i64 {
        must(self.dense_dim())
    }

    /// Converts a quantized tensor to float32, computing `(q - zero_point) * scale`.
    ///
    /// `dequantize.self(Tensor self) -> Tensor`, in every release.
    #[doc(alias = "dequantize.self")]
    #[inline]
    pub fn dequantize(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dequantize_self, (self.raw(),)) }
    }

    /// Like [`dequantize`](Self::dequantize), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize(&self) -> Tensor {
        must(self.dequantize())
    }

    /// Converts each of the quantized `tensors` to float32.
    ///
    /// `dequantize.tensors(Tensor[] tensors) -> Tensor[]`, in every release.
    #[doc(alias = "dequantize")]
    #[doc(alias = "dequantize.tensors")]
    #[inline]
    pub fn dequantize_list(tensors: impl TensorList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dequantize_tensors, (tensors.tensors().raw(),)) }
    }

    /// Like [`dequantize_list`](Self::dequantize_list), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_list(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::dequantize_list(tensors))
    }

    /// Converts a quantized tensor to float32, computing `(q - zero_point) * scale`. Writes to `out`.
    ///
    /// `dequantize.self_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "dequantize")]
    #[doc(alias = "dequantize.self_out")]
    #[inline]
    pub fn dequantize_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dequantize_self_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`dequantize_out`](Self::dequantize_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_out(&self, out: &mut Tensor) {
        must(self.dequantize_out(out))
    }

    /// Converts each of the quantized `tensors` to float32. Writes to `out`.
    ///
    /// `dequantize.tensors_out(Tensor[] tensors, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(alias = "dequantize")]
    #[doc(alias = "dequantize.tensors_out")]
    #[inline]
    pub fn dequantize_list_out(
        tensors: impl TensorList,
        out: &mut [Tensor],
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::dequantize_tensors_out,
                (tensors.tensors().raw(), raw_tensors_mut(out)),
            )
        }
    }

    /// Like [`dequantize_list_out`](Self::dequantize_list_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dequantize_list_out(tensors: impl TensorList, out: &mut [Tensor]) {
        must(Self::dequantize_list_out(tensors, out))
    }

    /// Computes the determinant of each square matrix. Same as `linalg_det`.
    ///
    /// `det(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn det(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::det, (self.raw(),)) }
    }

    /// Like [`det`](Self::det), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_det(&self) -> Tensor {
        must(self.det())
    }

    /// Views the tensor cut off from the autograd graph. The data is still shared, so writes to either show in both.
    ///
    /// `detach(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn detach(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::detach, (self.raw(),)) }
    }

    /// Like [`detach`](Self::detach), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach(&self) -> Tensor {
        must(self.detach())
    }

    /// Cuts the tensor itself off from the autograd graph, making it a leaf that needs no gradient. It fails on a view. In place.
    ///
    /// `detach_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn detach_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::detach_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`detach_`](Self::detach_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_(&mut self) -> &mut Self {
        must(self.detach_())
    }

    /// Copies the data that `detach` would share.
    ///
    /// `detach_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn detach_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::detach_copy, (self.raw(),)) }
    }

    /// Like [`detach_copy`](Self::detach_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_copy(&self) -> Tensor {
        must(self.detach_copy())
    }

    /// Copies the data that `detach` would share. Writes to `out`.
    ///
    /// `detach_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "detach_copy")]
    #[doc(alias = "detach_copy.out")]
    #[inline]
    pub fn detach_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::detach_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`detach_copy_out`](Self::detach_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_detach_copy_out(&self, out: &mut Tensor) {
        must(self.detach_copy_out(out))
    }

    /// Builds a matrix with a 1-D tensor on its diagonal, or copies out the diagonal of a 2-D one. A positive `diagonal` lies above the main one.
    ///
    /// `diag(Tensor self, int diagonal=0) -> Tensor`, in every release.
    /// [`diag_with`](Self::diag_with) overrides `diagonal=0`.
    #[inline]
    pub fn diag(&self) -> Result<Tensor> {
        self.diag_with(identity)
    }

    /// Like [`diag`](Self::diag), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag(&self) -> Tensor {
        must(self.diag())
    }

    /// Like [`diag`](Self::diag), but takes a closure that sets its options.
    #[inline]
    pub fn diag_with(
        &self,
        options: impl FnOnce(options::DiagOptions) -> options::DiagOptions,
    ) -> Result<Tensor> {
        let options = options(options::DiagOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::diag, (self.raw(), options.diagonal)) }
    }

    /// Like [`diag_with`](Self::diag_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_with(
        &self,
        options: impl FnOnce(options::DiagOptions) -> options::DiagOptions,
    ) -> Tensor {
        must(self.diag_with(options))
    }

    /// Builds a matrix with a 1-D tensor on its diagonal, or copies out the diagonal of a 2-D one. A positive `diagonal` lies above the main one. Writes to `out`.
    ///
    /// `diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diag_out_with`](Self::diag_out_with) overrides `diagonal=0`.
    #[doc(alias = "diag")]
    #[doc(alias = "diag.out")]
    #[inline]
    pub fn diag_out(&self, out: &mut Tensor) -> Result<()> {
        self.diag_out_with(out, identity)
    }

    /// Like [`diag_out`](Self::diag_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_out(&self, out: &mut Tensor) {
        must(self.diag_out(out))
    }

    /// Like [`diag_out`](Self::diag_out), but takes a closure that sets its options.
    #[inline]
    pub fn diag_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::DiagOutOptions) -> options::DiagOutOptions,
    ) -> Result<()> {
        let options = options(options::DiagOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::diag_out, (self.raw(), options.diagonal, out.raw_mut())) }
    }

    /// Like [`diag_out_with`](Self::diag_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::DiagOutOptions) -> options::DiagOutOptions,
    ) {
        must(self.diag_out_with(out, options))
    }

    /// Turns each vector in the last dimension into diagonal `offset` of a square matrix that spans `dim1` and `dim2` of the result.
    ///
    /// `diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`, in every release.
    /// [`diag_embed_with`](Self::diag_embed_with) overrides `offset=0`, `dim1=-2`, `dim2=-1`.
    #[inline]
    pub fn diag_embed(&self) -> Result<Tensor> {
        self.diag_embed_with(identity)
    }

    /// Like [`diag_embed`](Self::diag_embed), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed(&self) -> Tensor {
        must(self.diag_embed())
    }

    /// Like [`diag_embed`](Self::diag_embed), but takes a closure that sets its options.
    #[inline]
    pub fn diag_embed_with(
        &self,
        options: impl FnOnce(options::DiagEmbedOptions) -> options::DiagEmbedOptions,
    ) -> Result<Tensor> {
        let options = options(options::DiagEmbedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diag_embed,
                (self.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Like [`diag_embed_with`](Self::diag_embed_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_with(
        &self,
        options: impl FnOnce(options::DiagEmbedOptions) -> options::DiagEmbedOptions,
    ) -> Tensor {
        must(self.diag_embed_with(options))
    }

    /// Turns each vector in the last dimension into diagonal `offset` of a square matrix that spans `dim1` and `dim2` of the result. Writes to `out`.
    ///
    /// `diag_embed.out(Tensor self, int offset=0, int dim1=-2, int dim2=-1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diag_embed_out_with`](Self::diag_embed_out_with) overrides `offset=0`, `dim1=-2`, `dim2=-1`.
    #[doc(alias = "diag_embed")]
    #[doc(alias = "diag_embed.out")]
    #[inline]
    pub fn diag_embed_out(&self, out: &mut Tensor) -> Result<()> {
        self.diag_embed_out_with(out, identity)
    }

    /// Like [`diag_embed_out`](Self::diag_embed_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_out(&self, out: &mut Tensor) {
        must(self.diag_embed_out(out))
    }

    /// Like [`diag_embed_out`](Self::diag_embed_out), but takes a closure that sets its options.
    #[inline]
    pub fn diag_embed_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagEmbedOutOptions,
        ) -> options::DiagEmbedOutOptions,
    ) -> Result<()> {
        let options = options(options::DiagEmbedOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diag_embed_out,
                (self.raw(), options.offset, options.dim1, options.dim2, out.raw_mut()),
            )
        }
    }

    /// Like [`diag_embed_out_with`](Self::diag_embed_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diag_embed_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagEmbedOutOptions,
        ) -> options::DiagEmbedOutOptions,
    ) {
        must(self.diag_embed_out_with(out, options))
    }

    /// Builds a square matrix with the flattened tensor on diagonal `offset` and zeros elsewhere.
    ///
    /// `diagflat(Tensor self, int offset=0) -> Tensor`, in every release.
    /// [`diagflat_with`](Self::diagflat_with) overrides `offset=0`.
    #[inline]
    pub fn diagflat(&self) -> Result<Tensor> {
        self.diagflat_with(identity)
    }

    /// Like [`diagflat`](Self::diagflat), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagflat(&self) -> Tensor {
        must(self.diagflat())
    }

    /// Like [`diagflat`](Self::diagflat), but takes a closure that sets its options.
    #[inline]
    pub fn diagflat_with(
        &self,
        options: impl FnOnce(options::DiagflatOptions) -> options::DiagflatOptions,
    ) -> Result<Tensor> {
        let options = options(options::DiagflatOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::diagflat, (self.raw(), options.offset)) }
    }

    /// Like [`diagflat_with`](Self::diagflat_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagflat_with(
        &self,
        options: impl FnOnce(options::DiagflatOptions) -> options::DiagflatOptions,
    ) -> Tensor {
        must(self.diagflat_with(options))
    }

    /// Views diagonal `offset` of the matrices in `dim1` and `dim2`, by default the first two dimensions, as a new last dimension. A positive offset lies above the main diagonal.
    ///
    /// `diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`, in every release.
    /// [`diagonal_with`](Self::diagonal_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[inline]
    pub fn diagonal(&self) -> Result<Tensor> {
        self.diagonal_with(identity)
    }

    /// Like [`diagonal`](Self::diagonal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal(&self) -> Tensor {
        must(self.diagonal())
    }

    /// Like [`diagonal`](Self::diagonal), but takes a closure that sets its options.
    #[inline]
    pub fn diagonal_with(
        &self,
        options: impl FnOnce(options::DiagonalOptions) -> options::DiagonalOptions,
    ) -> Result<Tensor> {
        let options = options(options::DiagonalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal,
                (self.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Like [`diagonal_with`](Self::diagonal_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_with(
        &self,
        options: impl FnOnce(options::DiagonalOptions) -> options::DiagonalOptions,
    ) -> Tensor {
        must(self.diagonal_with(options))
    }

    /// Copies what `diagonal` would view, so that the result shares no memory with the tensor.
    ///
    /// `diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`, in every release.
    /// [`diagonal_copy_with`](Self::diagonal_copy_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[inline]
    pub fn diagonal_copy(&self) -> Result<Tensor> {
        self.diagonal_copy_with(identity)
    }

    /// Like [`diagonal_copy`](Self::diagonal_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy(&self) -> Tensor {
        must(self.diagonal_copy())
    }

    /// Like [`diagonal_copy`](Self::diagonal_copy), but takes a closure that sets its options.
    #[inline]
    pub fn diagonal_copy_with(
        &self,
        options: impl FnOnce(
            options::DiagonalCopyOptions,
        ) -> options::DiagonalCopyOptions,
    ) -> Result<Tensor> {
        let options = options(options::DiagonalCopyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal_copy,
                (self.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Like [`diagonal_copy_with`](Self::diagonal_copy_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_with(
        &self,
        options: impl FnOnce(
            options::DiagonalCopyOptions,
        ) -> options::DiagonalCopyOptions,
    ) -> Tensor {
        must(self.diagonal_copy_with(options))
    }

    /// Copies what `diagonal` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `diagonal_copy.out(Tensor self, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diagonal_copy_out_with`](Self::diagonal_copy_out_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[doc(alias = "diagonal_copy")]
    #[doc(alias = "diagonal_copy.out")]
    #[inline]
    pub fn diagonal_copy_out(&self, out: &mut Tensor) -> Result<()> {
        self.diagonal_copy_out_with(out, identity)
    }

    /// Like [`diagonal_copy_out`](Self::diagonal_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_out(&self, out: &mut Tensor) {
        must(self.diagonal_copy_out(out))
    }

    /// Like [`diagonal_copy_out`](Self::diagonal_copy_out), but takes a closure that sets its options.
    #[inline]
    pub fn diagonal_copy_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagonalCopyOutOptions,
        ) -> options::DiagonalCopyOutOptions,
    ) -> Result<()> {
        let options = options(options::DiagonalCopyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal_copy_out,
                (self.raw(), options.offset, options.dim1, options.dim2, out.raw_mut()),
            )
        }
    }

    /// Like [`diagonal_copy_out_with`](Self::diagonal_copy_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_copy_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagonalCopyOutOptions,
        ) -> options::DiagonalCopyOutOptions,
    ) {
        must(self.diagonal_copy_out_with(out, options))
    }

    /// Copies the tensor with `src` in place of diagonal `offset` of `dim1` and `dim2`.
    ///
    /// `diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor`, in every release.
    /// [`diagonal_scatter_with`](Self::diagonal_scatter_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[inline]
    pub fn diagonal_scatter(&self, src: &Tensor) -> Result<Tensor> {
        self.diagonal_scatter_with(src, identity)
    }

    /// Like [`diagonal_scatter`](Self::diagonal_scatter), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter(&self, src: &Tensor) -> Tensor {
        must(self.diagonal_scatter(src))
    }

    /// Like [`diagonal_scatter`](Self::diagonal_scatter), but takes a closure that sets its options.
    #[inline]
    pub fn diagonal_scatter_with(
        &self,
        src: &Tensor,
        options: impl FnOnce(
            options::DiagonalScatterOptions,
        ) -> options::DiagonalScatterOptions,
    ) -> Result<Tensor> {
        let options = options(options::DiagonalScatterOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal_scatter,
                (self.raw(), src.raw(), options.offset, options.dim1, options.dim2),
            )
        }
    }

    /// Like [`diagonal_scatter_with`](Self::diagonal_scatter_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_with(
        &self,
        src: &Tensor,
        options: impl FnOnce(
            options::DiagonalScatterOptions,
        ) -> options::DiagonalScatterOptions,
    ) -> Tensor {
        must(self.diagonal_scatter_with(src, options))
    }

    /// Copies the tensor with `src` in place of diagonal `offset` of `dim1` and `dim2`. Writes to `out`.
    ///
    /// `diagonal_scatter.out(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diagonal_scatter_out_with`](Self::diagonal_scatter_out_with) overrides `offset=0`, `dim1=0`, `dim2=1`.
    #[doc(alias = "diagonal_scatter")]
    #[doc(alias = "diagonal_scatter.out")]
    #[inline]
    pub fn diagonal_scatter_out(&self, src: &Tensor, out: &mut Tensor) -> Result<()> {
        self.diagonal_scatter_out_with(src, out, identity)
    }

    /// Like [`diagonal_scatter_out`](Self::diagonal_scatter_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_out(&self, src: &Tensor, out: &mut Tensor) {
        must(self.diagonal_scatter_out(src, out))
    }

    /// Like [`diagonal_scatter_out`](Self::diagonal_scatter_out), but takes a closure that sets its options.
    #[inline]
    pub fn diagonal_scatter_out_with(
        &self,
        src: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagonalScatterOutOptions,
        ) -> options::DiagonalScatterOutOptions,
    ) -> Result<()> {
        let options = options(options::DiagonalScatterOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diagonal_scatter_out,
                (
                    self.raw(),
                    src.raw(),
                    options.offset,
                    options.dim1,
                    options.dim2,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`diagonal_scatter_out_with`](Self::diagonal_scatter_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diagonal_scatter_out_with(
        &self,
        src: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DiagonalScatterOutOptions,
        ) -> options::DiagonalScatterOutOptions,
    ) {
        must(self.diagonal_scatter_out_with(src, out, options))
    }

    /// Subtracts each element from its successor along `dim`, `n` times over, shortening that dimension by `n`. `prepend` and `append` are joined on first.
    ///
    /// `diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor`, in every release.
    /// [`diff_with`](Self::diff_with) overrides `n=1`, `dim=-1`, `prepend=None`, `append=None`.
    #[inline]
    pub fn diff(&self) -> Result<Tensor> {
        self.diff_with(identity)
    }

    /// Like [`diff`](Self::diff), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff(&self) -> Tensor {
        must(self.diff())
    }

    /// Like [`diff`](Self::diff), but takes a closure that sets its options.
    #[inline]
    pub fn diff_with(
        &self,
        options: impl FnOnce(options::DiffOptions) -> options::DiffOptions,
    ) -> Result<Tensor> {
        let options = options(options::DiffOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diff,
                (
                    self.raw(),
                    options.n,
                    options.dim,
                    options.prepend.raw(),
                    options.append.raw(),
                ),
            )
        }
    }

    /// Like [`diff_with`](Self::diff_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_with(
        &self,
        options: impl FnOnce(options::DiffOptions) -> options::DiffOptions,
    ) -> Tensor {
        must(self.diff_with(options))
    }

    /// Subtracts each element from its successor along `dim`, `n` times over, shortening that dimension by `n`. `prepend` and `append` are joined on first. Writes to `out`.
    ///
    /// `diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diff_out_with`](Self::diff_out_with) overrides `n=1`, `dim=-1`, `prepend=None`, `append=None`.
    #[doc(alias = "diff")]
    #[doc(alias = "diff.out")]
    #[inline]
    pub fn diff_out(&self, out: &mut Tensor) -> Result<()> {
        self.diff_out_with(out, identity)
    }

    /// Like [`diff_out`](Self::diff_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_out(&self, out: &mut Tensor) {
        must(self.diff_out(out))
    }

    /// Like [`diff_out`](Self::diff_out), but takes a closure that sets its options.
    #[inline]
    pub fn diff_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::DiffOutOptions) -> options::DiffOutOptions,
    ) -> Result<()> {
        let options = options(options::DiffOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::diff_out,
                (
                    self.raw(),
                    options.n,
                    options.dim,
                    options.prepend.raw(),
                    options.append.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`diff_out_with`](Self::diff_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::DiffOutOptions) -> options::DiffOutOptions,
    ) {
        must(self.diff_out_with(out, options))
    }

    /// Takes the derivative of `lgamma` at each element.
    ///
    /// `digamma(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn digamma(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::digamma, (self.raw(),)) }
    }

    /// Like [`digamma`](Self::digamma), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma(&self) -> Tensor {
        must(self.digamma())
    }

    /// Takes the derivative of `lgamma` at each element. In place.
    ///
    /// `digamma_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn digamma_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::digamma_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`digamma_`](Self::digamma_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma_(&mut self) -> &mut Self {
        must(self.digamma_())
    }

    /// Takes the derivative of `lgamma` at each element. Writes to `out`.
    ///
    /// `digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "digamma")]
    #[doc(alias = "digamma.out")]
    #[inline]
    pub fn digamma_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::digamma_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`digamma_out`](Self::digamma_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma_out(&self, out: &mut Tensor) {
        must(self.digamma_out(out))
    }

    /// Takes the `p`-norm of `self - other` over all elements.
    ///
    /// `dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`, in every release.
    /// [`dist_with`](Self::dist_with) overrides `p=2`.
    #[inline]
    pub fn dist(&self, other: &Tensor) -> Result<Tensor> {
        self.dist_with(other, identity)
    }

    /// Like [`dist`](Self::dist), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist(&self, other: &Tensor) -> Tensor {
        must(self.dist(other))
    }

    /// Like [`dist`](Self::dist), but takes a closure that sets its options.
    #[inline]
    pub fn dist_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DistOptions) -> options::DistOptions,
    ) -> Result<Tensor> {
        let options = options(options::DistOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dist, (self.raw(), other.raw(), options.p.raw())) }
    }

    /// Like [`dist_with`](Self::dist_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DistOptions) -> options::DistOptions,
    ) -> Tensor {
        must(self.dist_with(other, options))
    }

    /// Takes the `p`-norm of `self - other` over all elements. Writes to `out`.
    ///
    /// `dist.out(Tensor self, Tensor other, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`dist_out_with`](Self::dist_out_with) overrides `p=2`.
    #[doc(alias = "dist")]
    #[doc(alias = "dist.out")]
    #[inline]
    pub fn dist_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.dist_out_with(other, out, identity)
    }

    /// Like [`dist_out`](Self::dist_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.dist_out(other, out))
    }

    /// Like [`dist_out`](Self::dist_out), but takes a closure that sets its options.
    #[inline]
    pub fn dist_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DistOutOptions) -> options::DistOutOptions,
    ) -> Result<()> {
        let options = options(options::DistOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::dist_out,
                (self.raw(), other.raw(), options.p.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`dist_out_with`](Self::dist_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DistOutOptions) -> options::DistOutOptions,
    ) {
        must(self.dist_out_with(other, out, options))
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards).
    ///
    /// `div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`div_scalar_with`](Self::div_scalar_with) overrides `rounding_mode=None`.
    #[doc(alias = "div")]
    #[doc(alias = "div.Scalar_mode")]
    #[inline]
    pub fn div_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.div_scalar_with(other, identity)
    }

    /// Like [`div_scalar`](Self::div_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.div_scalar(other))
    }

    /// Like [`div_scalar`](Self::div_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn div_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::DivScalarOptions) -> options::DivScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::DivScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Scalar_mode,
                (self.raw(), other.into().raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Like [`div_scalar_with`](Self::div_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::DivScalarOptions) -> options::DivScalarOptions,
    ) -> Tensor {
        must(self.div_scalar_with(other, options))
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards).
    ///
    /// `div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`div_with`](Self::div_with) overrides `rounding_mode=None`.
    #[doc(alias = "div.Tensor_mode")]
    #[inline]
    pub fn div(&self, other: &Tensor) -> Result<Tensor> {
        self.div_with(other, identity)
    }

    /// Like [`div`](Self::div), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div(&self, other: &Tensor) -> Tensor {
        must(self.div(other))
    }

    /// Like [`div`](Self::div), but takes a closure that sets its options.
    #[inline]
    pub fn div_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DivOptions) -> options::DivOptions,
    ) -> Result<Tensor> {
        let options = options(options::DivOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Tensor_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Like [`div_with`](Self::div_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DivOptions) -> options::DivOptions,
    ) -> Tensor {
        must(self.div_with(other, options))
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards). In place.
    ///
    /// `div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`div_scalar_with_`](Self::div_scalar_with_) overrides `rounding_mode=None`.
    #[doc(alias = "div_")]
    #[doc(alias = "div_.Scalar_mode")]
    #[inline]
    pub fn div_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.div_scalar_with_(other, identity)
    }

    /// Like [`div_scalar_`](Self::div_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.div_scalar_(other))
    }

    /// Like [`div_scalar_`](Self::div_scalar_), but takes a closure that sets its options.
    #[inline]
    pub fn div_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivScalarInPlaceOptions,
        ) -> options::DivScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::DivScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::div__Scalar_mode,
                (self.raw_mut(), other.into().raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`div_scalar_with_`](Self::div_scalar_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivScalarInPlaceOptions,
        ) -> options::DivScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.div_scalar_with_(other, options))
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards). In place.
    ///
    /// `div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`div_with_`](Self::div_with_) overrides `rounding_mode=None`.
    #[doc(alias = "div_.Tensor_mode")]
    #[inline]
    pub fn div_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.div_with_(other, identity)
    }

    /// Like [`div_`](Self::div_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_(&mut self, other: &Tensor) -> &mut Self {
        must(self.div_(other))
    }

    /// Like [`div_`](Self::div_), but takes a closure that sets its options.
    #[inline]
    pub fn div_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::DivInPlaceOptions) -> options::DivInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::DivInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::div__Tensor_mode,
                (self.raw_mut(), other.raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`div_with_`](Self::div_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::DivInPlaceOptions) -> options::DivInPlaceOptions,
    ) -> &mut Self {
        must(self.div_with_(other, options))
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards). Writes to `out`.
    ///
    /// `div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`div_scalar_out_with`](Self::div_scalar_out_with) overrides `rounding_mode=None`.
    #[doc(alias = "div")]
    #[doc(alias = "div.Scalar_mode_out")]
    #[inline]
    pub fn div_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.div_scalar_out_with(other, out, identity)
    }

    /// Like [`div_scalar_out`](Self::div_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.div_scalar_out(other, out))
    }

    /// Like [`div_scalar_out`](Self::div_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn div_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DivScalarOutOptions,
        ) -> options::DivScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::DivScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Scalar_mode_out,
                (
                    self.raw(),
                    other.into().raw(),
                    options.rounding_mode.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`div_scalar_out_with`](Self::div_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DivScalarOutOptions,
        ) -> options::DivScalarOutOptions,
    ) {
        must(self.div_scalar_out_with(other, out, options))
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards). Writes to `out`.
    ///
    /// `div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`div_out_with`](Self::div_out_with) overrides `rounding_mode=None`.
    #[doc(alias = "div")]
    #[doc(alias = "div.out_mode")]
    #[inline]
    pub fn div_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.div_out_with(other, out, identity)
    }

    /// Like [`div_out`](Self::div_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.div_out(other, out))
    }

    /// Like [`div_out`](Self::div_out), but takes a closure that sets its options.
    #[inline]
    pub fn div_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DivOutOptions) -> options::DivOutOptions,
    ) -> Result<()> {
        let options = options(options::DivOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_out_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`div_out_with`](Self::div_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DivOutOptions) -> options::DivOutOptions,
    ) {
        must(self.div_out_with(other, out, options))
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`.
    ///
    /// `divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`divide_scalar_with`](Self::divide_scalar_with) overrides `rounding_mode=None`.
    #[doc(alias = "divide")]
    #[doc(alias = "divide.Scalar_mode")]
    #[inline]
    pub fn divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.divide_scalar_with(other, identity)
    }

    /// Like [`divide_scalar`](Self::divide_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.divide_scalar(other))
    }

    /// Like [`divide_scalar`](Self::divide_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn divide_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivideScalarOptions,
        ) -> options::DivideScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::DivideScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_Scalar_mode,
                (self.raw(), other.into().raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Like [`divide_scalar_with`](Self::divide_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivideScalarOptions,
        ) -> options::DivideScalarOptions,
    ) -> Tensor {
        must(self.divide_scalar_with(other, options))
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`.
    ///
    /// `divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`divide_with`](Self::divide_with) overrides `rounding_mode=None`.
    #[doc(alias = "divide.Tensor_mode")]
    #[inline]
    pub fn divide(&self, other: &Tensor) -> Result<Tensor> {
        self.divide_with(other, identity)
    }

    /// Like [`divide`](Self::divide), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide(&self, other: &Tensor) -> Tensor {
        must(self.divide(other))
    }

    /// Like [`divide`](Self::divide), but takes a closure that sets its options.
    #[inline]
    pub fn divide_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DivideOptions) -> options::DivideOptions,
    ) -> Result<Tensor> {
        let options = options(options::DivideOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_Tensor_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Like [`divide_with`](Self::divide_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DivideOptions) -> options::DivideOptions,
    ) -> Tensor {
        must(self.divide_with(other, options))
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`. In place.
    ///
    /// `divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`divide_scalar_with_`](Self::divide_scalar_with_) overrides `rounding_mode=None`.
    #[doc(alias = "divide_")]
    #[doc(alias = "divide_.Scalar_mode")]
    #[inline]
    pub fn divide_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.divide_scalar_with_(other, identity)
    }

    /// Like [`divide_scalar_`](Self::divide_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.divide_scalar_(other))
    }

    /// Like [`divide_scalar_`](Self::divide_scalar_), but takes a closure that sets its options.
    #[inline]
    pub fn divide_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivideScalarInPlaceOptions,
        ) -> options::DivideScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::DivideScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::divide__Scalar_mode,
                (self.raw_mut(), other.into().raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`divide_scalar_with_`](Self::divide_scalar_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivideScalarInPlaceOptions,
        ) -> options::DivideScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.divide_scalar_with_(other, options))
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`. In place.
    ///
    /// `divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`divide_with_`](Self::divide_with_) overrides `rounding_mode=None`.
    #[doc(alias = "divide_.Tensor_mode")]
    #[inline]
    pub fn divide_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.divide_with_(other, identity)
    }

    /// Like [`divide_`](Self::divide_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_(&mut self, other: &Tensor) -> &mut Self {
        must(self.divide_(other))
    }

    /// Like [`divide_`](Self::divide_), but takes a closure that sets its options.
    #[inline]
    pub fn divide_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(
            options::DivideInPlaceOptions,
        ) -> options::DivideInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::DivideInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::divide__Tensor_mode,
                (self.raw_mut(), other.raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`divide_with_`](Self::divide_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(
            options::DivideInPlaceOptions,
        ) -> options::DivideInPlaceOptions,
    ) -> &mut Self {
        must(self.divide_with_(other, options))
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`. Writes to `out`.
    ///
    /// `divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`divide_out_with`](Self::divide_out_with) overrides `rounding_mode=None`.
    #[doc(alias = "divide")]
    #[doc(alias = "divide.out_mode")]
    #[inline]
    pub fn divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.divide_out_with(other, out, identity)
    }

    /// Like [`divide_out`](Self::divide_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.divide_out(other, out))
    }

    /// Like [`divide_out`](Self::divide_out), but takes a closure that sets its options.
    #[inline]
    pub fn divide_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DivideOutOptions) -> options::DivideOutOptions,
    ) -> Result<()> {
        let options = options(options::DivideOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_out_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`divide_out_with`](Self::divide_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DivideOutOptions) -> options::DivideOutOptions,
    ) {
        must(self.divide_out_with(other, out, options))
    }

    /// Takes the dot product of two 1-D tensors of equal length, conjugating neither.
    ///
    /// `dot(Tensor self, Tensor tensor) -> Tensor`, in every release.
    #[inline]
    pub fn dot(&self, tensor: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dot, (self.raw(), tensor.raw())) }
    }

    /// Like [`dot`](Self::dot), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dot(&self, tensor: &Tensor) -> Tensor {
        must(self.dot(tensor))
    }

    /// Takes the dot product of two 1-D tensors of equal length, conjugating neither. Writes to `out`.
    ///
    /// `dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "dot")]
    #[doc(alias = "dot.out")]
    #[inline]
    pub fn dot_out(&self, tensor: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dot_out, (self.raw(), tensor.raw(), out.raw_mut())) }
    }

    /// Like [`dot_out`](Self::dot_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dot_out(&self, tensor: &Tensor, out: &mut Tensor) {
        must(self.dot_out(tensor, out))
    }

    /// Zeroes each element with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged.
    ///
    /// `dropout(Tensor input, float p, bool train) -> Tensor`, in every release.
    #[inline]
    pub fn dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dropout, (self.raw(), p, train)) }
    }

    /// Like [`dropout`](Self::dropout), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.dropout(p, train))
    }

    /// Zeroes each element with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged. In place.
    ///
    /// `dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn dropout_(&mut self, p: f64, train: bool) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::dropout_, (self.raw_mut(), p, train)) }?;
        Ok(self)
    }

    /// Like [`dropout_`](Self::dropout_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.dropout_(p, train))
    }

    /// Cuts the tensor into views before each of `indices` along dimension 2.
    ///
    /// `dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`, in every release.
    #[doc(alias = "dsplit")]
    #[doc(alias = "dsplit.array")]
    #[inline]
    pub fn dsplit_indices(&self, indices: impl IntList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dsplit_array, (self.raw(), indices.ints().raw())) }
    }

    /// Like [`dsplit_indices`](Self::dsplit_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> {
        must(self.dsplit_indices(indices))
    }

    /// Splits the tensor into `sections` equal views along dimension 2. The size must divide evenly.
    ///
    /// `dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`, in every release.
    #[doc(alias = "dsplit.int")]
    #[inline]
    pub fn dsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dsplit_int, (self.raw(), sections)) }
    }

    /// Like [`dsplit`](Self::dsplit), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dsplit(&self, sections: i64) -> Vec<Tensor> {
        must(self.dsplit(sections))
    }

    /// Joins `tensors` along dimension 2, after reshaping each as `atleast_3d` does.
    ///
    /// `dstack(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn dstack(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dstack, (tensors.tensors().raw(),)) }
    }

    /// Like [`dstack`](Self::dstack), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dstack(tensors: impl TensorList) -> Tensor {
        must(Self::dstack(tensors))
    }

    /// Joins `tensors` along dimension 2, after reshaping each as `atleast_3d` does. Writes to `out`.
    ///
    /// `dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "dstack")]
    #[doc(alias = "dstack.out")]
    #[inline]
    pub fn dstack_out(tensors: impl TensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dstack_out, (tensors.tensors().raw(), out.raw_mut())) }
    }

    /// Like [`dstack_out`](Self::dstack_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dstack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::dstack_out(tensors, out))
    }
}
