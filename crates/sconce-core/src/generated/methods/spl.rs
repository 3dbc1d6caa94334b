// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Splits the tensor along `dim` into views of length `split_size`, the last perhaps shorter.
    ///
    /// `split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`, in every release.
    #[doc(alias = "split.Tensor")]
    #[inline]
    pub fn split(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::split_Tensor, (self.raw(), split_size, dim)) }
    }

    /// Like [`split`](Self::split), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split(&self, split_size: i64, dim: i64) -> Vec<Tensor> {
        must(self.split(split_size, dim))
    }

    /// Splits the tensor along `dim` into views with the lengths in `split_size`, which must add up to that dimension's size.
    ///
    /// `split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`, in every release.
    #[doc(alias = "split")]
    #[doc(alias = "split.sizes")]
    #[inline]
    pub fn split_sizes(
        &self,
        split_size: impl IntList,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::split_sizes, (self.raw(), split_size.ints().raw(), dim)) }
    }

    /// Like [`split_sizes`](Self::split_sizes), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_sizes(&self, split_size: impl IntList, dim: i64) -> Vec<Tensor> {
        must(self.split_sizes(split_size, dim))
    }

    /// Splits as `split` does, but into copies that share no memory with the tensor.
    ///
    /// `split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`, in every release.
    #[doc(alias = "split_copy.Tensor")]
    #[inline]
    pub fn split_copy(&self, split_size: i64, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::split_copy_Tensor, (self.raw(), split_size, dim)) }
    }

    /// Like [`split_copy`](Self::split_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_copy(&self, split_size: i64, dim: i64) -> Vec<Tensor> {
        must(self.split_copy(split_size, dim))
    }

    /// Splits as `split` does, but into copies that share no memory with the tensor. Writes to `out`.
    ///
    /// `split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(alias = "split_copy")]
    #[doc(alias = "split_copy.Tensor_out")]
    #[inline]
    pub fn split_copy_out(
        &self,
        split_size: i64,
        dim: i64,
        out: &mut [Tensor],
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::split_copy_Tensor_out,
                (self.raw(), split_size, dim, raw_tensors_mut(out)),
            )
        }
    }

    /// Like [`split_copy_out`](Self::split_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_copy_out(&self, split_size: i64, dim: i64, out: &mut [Tensor]) {
        must(self.split_copy_out(split_size, dim, out))
    }

    /// Splits the tensor along `dim` into views with the lengths in `split_sizes`, which must add up to that dimension's size.
    ///
    /// `split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]`, in every release.
    #[inline]
    pub fn split_with_sizes(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::split_with_sizes, (self.raw(), split_sizes.ints().raw(), dim))
        }
    }

    /// Like [`split_with_sizes`](Self::split_with_sizes), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.split_with_sizes(split_sizes, dim))
    }

    /// Splits as `split_with_sizes` does, but into copies that share no memory with the tensor.
    ///
    /// `split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`, in every release.
    #[inline]
    pub fn split_with_sizes_copy(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::split_with_sizes_copy,
                (self.raw(), split_sizes.ints().raw(), dim),
            )
        }
    }

    /// Like [`split_with_sizes_copy`](Self::split_with_sizes_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes_copy(
        &self,
        split_sizes: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.split_with_sizes_copy(split_sizes, dim))
    }

    /// Splits as `split_with_sizes` does, but into copies that share no memory with the tensor. Writes to `out`.
    ///
    /// `split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
    #[doc(alias = "split_with_sizes_copy")]
    #[doc(alias = "split_with_sizes_copy.out")]
    #[inline]
    pub fn split_with_sizes_copy_out(
        &self,
        split_sizes: impl IntList,
        dim: i64,
        out: &mut [Tensor],
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::split_with_sizes_copy_out,
                (self.raw(), split_sizes.ints().raw(), dim, raw_tensors_mut(out)),
            )
        }
    }

    /// Like [`split_with_sizes_copy_out`](Self::split_with_sizes_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_split_with_sizes_copy_out(
        &self,
        split_sizes: impl IntList,
        dim: i64,
        out: &mut [Tensor],
    ) {
        must(self.split_with_sizes_copy_out(split_sizes, dim, out))
    }

    /// Takes the square root of each element. Negative reals give NaN.
    ///
    /// `sqrt(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn sqrt(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sqrt, (self.raw(),)) }
    }

    /// Like [`sqrt`](Self::sqrt), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt(&self) -> Tensor {
        must(self.sqrt())
    }

    /// Takes the square root of each element. Negative reals give NaN. In place.
    ///
    /// `sqrt_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn sqrt_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sqrt_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`sqrt_`](Self::sqrt_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt_(&mut self) -> &mut Self {
        must(self.sqrt_())
    }

    /// Takes the square root of each element. Negative reals give NaN. Writes to `out`.
    ///
    /// `sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "sqrt")]
    #[doc(alias = "sqrt.out")]
    #[inline]
    pub fn sqrt_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sqrt_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`sqrt_out`](Self::sqrt_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt_out(&self, out: &mut Tensor) {
        must(self.sqrt_out(out))
    }

    /// Multiplies each element by itself.
    ///
    /// `square(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn square(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::square, (self.raw(),)) }
    }

    /// Like [`square`](Self::square), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square(&self) -> Tensor {
        must(self.square())
    }

    /// Multiplies each element by itself. In place.
    ///
    /// `square_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn square_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::square_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`square_`](Self::square_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square_(&mut self) -> &mut Self {
        must(self.square_())
    }

    /// Multiplies each element by itself. Writes to `out`.
    ///
    /// `square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "square")]
    #[doc(alias = "square.out")]
    #[inline]
    pub fn square_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::square_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`square_out`](Self::square_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square_out(&self, out: &mut Tensor) {
        must(self.square_out(out))
    }

    /// Views the tensor without any of its dimensions of size 1.
    ///
    /// `squeeze(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn squeeze(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze, (self.raw(),)) }
    }

    /// Like [`squeeze`](Self::squeeze), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze(&self) -> Tensor {
        must(self.squeeze())
    }

    /// Views the tensor without dimension `dim` if that has size 1, and with its shape unchanged otherwise.
    ///
    /// `squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`, in every release.
    #[doc(alias = "squeeze")]
    #[doc(alias = "squeeze.dim")]
    #[inline]
    pub fn squeeze_dim(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_dim, (self.raw(), dim)) }
    }

    /// Like [`squeeze_dim`](Self::squeeze_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dim(&self, dim: i64) -> Tensor {
        must(self.squeeze_dim(dim))
    }

    /// Views the tensor without those of the dimensions `dim` that have size 1.
    ///
    /// `squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`, in every release.
    #[doc(alias = "squeeze")]
    #[doc(alias = "squeeze.dims")]
    #[inline]
    pub fn squeeze_dims(&self, dim: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_dims, (self.raw(), dim.ints().raw())) }
    }

    /// Like [`squeeze_dims`](Self::squeeze_dims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dims(&self, dim: impl IntList) -> Tensor {
        must(self.squeeze_dims(dim))
    }

    /// Drops every dimension of size 1 from the tensor's own shape. In place.
    ///
    /// `squeeze_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn squeeze_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::squeeze_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`squeeze_`](Self::squeeze_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_(&mut self) -> &mut Self {
        must(self.squeeze_())
    }

    /// Drops dimension `dim` from the tensor's own shape if it has size 1. In place.
    ///
    /// `squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)`, in every release.
    #[doc(alias = "squeeze_")]
    #[doc(alias = "squeeze_.dim")]
    #[inline]
    pub fn squeeze_dim_(&mut self, dim: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::squeeze__dim, (self.raw_mut(), dim)) }?;
        Ok(self)
    }

    /// Like [`squeeze_dim_`](Self::squeeze_dim_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dim_(&mut self, dim: i64) -> &mut Self {
        must(self.squeeze_dim_(dim))
    }

    /// Drops those of the dimensions `dim` that have size 1 from the tensor's own shape. In place.
    ///
    /// `squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)`, in every release.
    #[doc(alias = "squeeze_")]
    #[doc(alias = "squeeze_.dims")]
    #[inline]
    pub fn squeeze_dims_(&mut self, dim: impl IntList) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::squeeze__dims, (self.raw_mut(), dim.ints().raw()))
        }?;
        Ok(self)
    }

    /// Like [`squeeze_dims_`](Self::squeeze_dims_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_dims_(&mut self, dim: impl IntList) -> &mut Self {
        must(self.squeeze_dims_(dim))
    }

    /// Copies what `squeeze` would view, so that the result shares no memory with the tensor.
    ///
    /// `squeeze_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn squeeze_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy, (self.raw(),)) }
    }

    /// Like [`squeeze_copy`](Self::squeeze_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy(&self) -> Tensor {
        must(self.squeeze_copy())
    }

    /// Copies the tensor without dimension `dim` if that has size 1.
    ///
    /// `squeeze_copy.dim(Tensor self, int dim) -> Tensor`, in every release.
    #[doc(alias = "squeeze_copy")]
    #[doc(alias = "squeeze_copy.dim")]
    #[inline]
    pub fn squeeze_copy_dim(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy_dim, (self.raw(), dim)) }
    }

    /// Like [`squeeze_copy_dim`](Self::squeeze_copy_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dim(&self, dim: i64) -> Tensor {
        must(self.squeeze_copy_dim(dim))
    }

    /// Copies the tensor without those of the dimensions `dim` that have size 1.
    ///
    /// `squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`, in every release.
    #[doc(alias = "squeeze_copy")]
    #[doc(alias = "squeeze_copy.dims")]
    #[inline]
    pub fn squeeze_copy_dims(&self, dim: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy_dims, (self.raw(), dim.ints().raw())) }
    }

    /// Like [`squeeze_copy_dims`](Self::squeeze_copy_dims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dims(&self, dim: impl IntList) -> Tensor {
        must(self.squeeze_copy_dims(dim))
    }

    /// Copies the tensor without dimension `dim` if that has size 1. Writes to `out`.
    ///
    /// `squeeze_copy.dim_out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "squeeze_copy")]
    #[doc(alias = "squeeze_copy.dim_out")]
    #[inline]
    pub fn squeeze_copy_dim_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy_dim_out, (self.raw(), dim, out.raw_mut())) }
    }

    /// Like [`squeeze_copy_dim_out`](Self::squeeze_copy_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dim_out(&self, dim: i64, out: &mut Tensor) {
        must(self.squeeze_copy_dim_out(dim, out))
    }

    /// Copies the tensor without those of the dimensions `dim` that have size 1. Writes to `out`.
    ///
    /// `squeeze_copy.dims_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "squeeze_copy")]
    #[doc(alias = "squeeze_copy.dims_out")]
    #[inline]
    pub fn squeeze_copy_dims_out(
        &self,
        dim: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::squeeze_copy_dims_out,
                (self.raw(), dim.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`squeeze_copy_dims_out`](Self::squeeze_copy_dims_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_dims_out(&self, dim: impl IntList, out: &mut Tensor) {
        must(self.squeeze_copy_dims_out(dim, out))
    }

    /// Copies what `squeeze` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `squeeze_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "squeeze_copy")]
    #[doc(alias = "squeeze_copy.out")]
    #[inline]
    pub fn squeeze_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::squeeze_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`squeeze_copy_out`](Self::squeeze_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_squeeze_copy_out(&self, out: &mut Tensor) {
        must(self.squeeze_copy_out(out))
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)`, where `mat2` is dense and the rest, result included, are sparse COO.
    ///
    /// `sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sspaddmm_with`](Self::sspaddmm_with) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn sspaddmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        self.sspaddmm_with(mat1, mat2, identity)
    }

    /// Like [`sspaddmm`](Self::sspaddmm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor {
        must(self.sspaddmm(mat1, mat2))
    }

    /// Like [`sspaddmm`](Self::sspaddmm), but takes a closure that sets its options.
    #[inline]
    pub fn sspaddmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(options::SspaddmmOptions) -> options::SspaddmmOptions,
    ) -> Result<Tensor> {
        let options = options(options::SspaddmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sspaddmm,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`sspaddmm_with`](Self::sspaddmm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(options::SspaddmmOptions) -> options::SspaddmmOptions,
    ) -> Tensor {
        must(self.sspaddmm_with(mat1, mat2, options))
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)`, where `mat2` is dense and the rest, result included, are sparse COO. Writes to `out`.
    ///
    /// `sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sspaddmm_out_with`](Self::sspaddmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "sspaddmm")]
    #[doc(alias = "sspaddmm.out")]
    #[inline]
    pub fn sspaddmm_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sspaddmm_out_with(mat1, mat2, out, identity)
    }

    /// Like [`sspaddmm_out`](Self::sspaddmm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_out(&self, mat1: &Tensor, mat2: &Tensor, out: &mut Tensor) {
        must(self.sspaddmm_out(mat1, mat2, out))
    }

    /// Like [`sspaddmm_out`](Self::sspaddmm_out), but takes a closure that sets its options.
    #[inline]
    pub fn sspaddmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SspaddmmOutOptions) -> options::SspaddmmOutOptions,
    ) -> Result<()> {
        let options = options(options::SspaddmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sspaddmm_out,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`sspaddmm_out_with`](Self::sspaddmm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sspaddmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SspaddmmOutOptions) -> options::SspaddmmOutOptions,
    ) {
        must(self.sspaddmm_out_with(mat1, mat2, out, options))
    }

    /// Joins `tensors`, all of one shape, along a new dimension at position `dim`.
    ///
    /// `stack(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
    #[inline]
    pub fn stack(tensors: impl TensorList, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::stack, (tensors.tensors().raw(), dim)) }
    }

    /// Like [`stack`](Self::stack), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stack(tensors: impl TensorList, dim: i64) -> Tensor {
        must(Self::stack(tensors, dim))
    }

    /// Joins `tensors`, all of one shape, along a new dimension at position `dim`. Writes to `out`.
    ///
    /// `stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "stack")]
    #[doc(alias = "stack.out")]
    #[inline]
    pub fn stack_out(
        tensors: impl TensorList,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::stack_out, (tensors.tensors().raw(), dim, out.raw_mut())) }
    }

    /// Like [`stack_out`](Self::stack_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stack_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) {
        must(Self::stack_out(tensors, dim, out))
    }

    /// Computes the standard deviation over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`std_with`](Self::std_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias = "std.correction")]
    #[inline]
    pub fn std(&self) -> Result<Tensor> {
        self.std_with(identity)
    }

    /// Like [`std`](Self::std), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std(&self) -> Tensor {
        must(self.std())
    }

    /// Like [`std`](Self::std), but takes a closure that sets its options.
    #[inline]
    pub fn std_with(
        &self,
        options: impl FnOnce(options::StdOptions) -> options::StdOptions,
    ) -> Result<Tensor> {
        let options = options(options::StdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::std_correction,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                ),
            )
        }
    }

    /// Like [`std_with`](Self::std_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_with(
        &self,
        options: impl FnOnce(options::StdOptions) -> options::StdOptions,
    ) -> Tensor {
        must(self.std_with(options))
    }

    /// Computes the standard deviation over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1. Writes to `out`.
    ///
    /// `std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`std_out_with`](Self::std_out_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias = "std")]
    #[doc(alias = "std.correction_out")]
    #[inline]
    pub fn std_out(&self, out: &mut Tensor) -> Result<()> {
        self.std_out_with(out, identity)
    }

    /// Like [`std_out`](Self::std_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_out(&self, out: &mut Tensor) {
        must(self.std_out(out))
    }

    /// Like [`std_out`](Self::std_out), but takes a closure that sets its options.
    #[inline]
    pub fn std_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::StdOutOptions) -> options::StdOutOptions,
    ) -> Result<()> {
        let options = options(options::StdOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::std_correction_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`std_out_with`](Self::std_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::StdOutOptions) -> options::StdOutOptions,
    ) {
        must(self.std_out_with(out, options))
    }

    /// Computes the standard deviation and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`, in every release.
    /// [`std_mean_with`](Self::std_mean_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias = "std_mean.correction")]
    #[inline]
    pub fn std_mean(&self) -> Result<(Tensor, Tensor)> {
        self.std_mean_with(identity)
    }

    /// Like [`std_mean`](Self::std_mean), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean(&self) -> (Tensor, Tensor) {
        must(self.std_mean())
    }

    /// Like [`std_mean`](Self::std_mean), but takes a closure that sets its options.
    #[inline]
    pub fn std_mean_with(
        &self,
        options: impl FnOnce(options::StdMeanOptions) -> options::StdMeanOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::StdMeanOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::std_mean_correction,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                ),
            )
        }
    }

    /// Like [`std_mean_with`](Self::std_mean_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_with(
        &self,
        options: impl FnOnce(options::StdMeanOptions) -> options::StdMeanOptions,
    ) -> (Tensor, Tensor) {
        must(self.std_mean_with(options))
    }

    /// Computes the standard deviation and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1. Writes to `out0`, `out1`.
    ///
    /// `std_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    /// [`std_mean_out_with`](Self::std_mean_out_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias = "std_mean")]
    #[doc(alias = "std_mean.correction_out")]
    #[inline]
    pub fn std_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) -> Result<()> {
        self.std_mean_out_with(out0, out1, identity)
    }

    /// Like [`std_mean_out`](Self::std_mean_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) {
        must(self.std_mean_out(out0, out1))
    }

    /// Like [`std_mean_out`](Self::std_mean_out), but takes a closure that sets its options.
    #[inline]
    pub fn std_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(options::StdMeanOutOptions) -> options::StdMeanOutOptions,
    ) -> Result<()> {
        let options = options(options::StdMeanOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::std_mean_correction_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                    out0.raw_mut(),
                    out1.raw_mut(),
                ),
            )
        }
    }

    /// Like [`std_mean_out_with`](Self::std_mean_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(options::StdMeanOutOptions) -> options::StdMeanOutOptions,
    ) {
        must(self.std_mean_out_with(out0, out1, options))
    }

    /// Takes Fourier transforms of frames `hop_length` apart (by default `n_fft / 4`), giving `[.., frequencies, frames]`; real input needs `return_complex` to be set. The default `window` is rectangular, and `center` pads both ends by `n_fft / 2` using `pad_mode`.
    ///
    /// `stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`, in every release.
    /// [`stft_with`](Self::stft_with) overrides `hop_length=None`, `win_length=None`, `window=None`, `center=True`, `pad_mode="reflect"`, `normalized=False`, `onesided=None`, `return_complex=None`, `align_to_window=None`.
    #[doc(alias = "stft.center")]
    #[inline]
    pub fn stft(&self, n_fft: i64) -> Result<Tensor> {
        self.stft_with(n_fft, identity)
    }

    /// Like [`stft`](Self::stft), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stft(&self, n_fft: i64) -> Tensor {
        must(self.stft(n_fft))
    }

    /// Like [`stft`](Self::stft), but takes a closure that sets its options.
    #[inline]
    pub fn stft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(options::StftOptions) -> options::StftOptions,
    ) -> Result<Tensor> {
        let options = options(options::StftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::stft_center,
                (
                    self.raw(),
                    n_fft,
                    options.hop_length.raw(),
                    options.win_length.raw(),
                    options.window.raw(),
                    options.center,
                    options.pad_mode.raw(),
                    options.normalized,
                    options.onesided.raw(),
                    options.return_complex.raw(),
                    options.align_to_window.raw(),
                ),
            )
        }
    }

    /// Like [`stft_with`](Self::stft_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(options::StftOptions) -> options::StftOptions,
    ) -> Tensor {
        must(self.stft_with(n_fft, options))
    }

    /// Gives the distance in storage, in elements, between neighbors along `dim`.
    ///
    /// `stride.int(Tensor self, int dim) -> int`, in every release.
    #[doc(alias = "stride.int")]
    #[inline]
    pub fn stride(&self, dim: i64) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::stride_int, (self.raw(), dim)) }
    }

    /// Like [`stride`](Self::stride), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stride(&self, dim: i64) -> i64 {
        must(self.stride(dim))
    }

    /// Subtracts `other`, scaled by `alpha`, from each element.
    ///
    /// `sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sub_scalar_with`](Self::sub_scalar_with) overrides `alpha=1`.
    #[doc(alias = "sub")]
    #[doc(alias = "sub.Scalar")]
    #[inline]
    pub fn sub_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.sub_scalar_with(other, identity)
    }

    /// Like [`sub_scalar`](Self::sub_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.sub_scalar(other))
    }

    /// Like [`sub_scalar`](Self::sub_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn sub_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::SubScalarOptions) -> options::SubScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::SubScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::sub_Scalar, (self.raw(), other.into().raw(), options.alpha.raw()))
        }
    }

    /// Like [`sub_scalar_with`](Self::sub_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::SubScalarOptions) -> options::SubScalarOptions,
    ) -> Tensor {
        must(self.sub_scalar_with(other, options))
    }

    /// Subtracts `other`, scaled by `alpha`, element by element.
    ///
    /// `sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sub_with`](Self::sub_with) overrides `alpha=1`.
    #[doc(alias = "sub.Tensor")]
    #[inline]
    pub fn sub(&self, other: &Tensor) -> Result<Tensor> {
        self.sub_with(other, identity)
    }

    /// Like [`sub`](Self::sub), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub(&self, other: &Tensor) -> Tensor {
        must(self.sub(other))
    }

    /// Like [`sub`](Self::sub), but takes a closure that sets its options.
    #[inline]
    pub fn sub_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::SubOptions) -> options::SubOptions,
    ) -> Result<Tensor> {
        let options = options(options::SubOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sub_Tensor, (self.raw(), other.raw(), options.alpha.raw())) }
    }

    /// Like [`sub_with`](Self::sub_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::SubOptions) -> options::SubOptions,
    ) -> Tensor {
        must(self.sub_with(other, options))
    }

    /// Subtracts `other`, scaled by `alpha`, from each element. In place.
    ///
    /// `sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`sub_scalar_with_`](Self::sub_scalar_with_) overrides `alpha=1`.
    #[doc(alias = "sub_")]
    #[doc(alias = "sub_.Scalar")]
    #[inline]
    pub fn sub_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.sub_scalar_with_(other, identity)
    }

    /// Like [`sub_scalar_`](Self::sub_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.sub_scalar_(other))
    }

    /// Like [`sub_scalar_`](Self::sub_scalar_), but takes a closure that sets its options.
    #[inline]
    pub fn sub_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubScalarInPlaceOptions,
        ) -> options::SubScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SubScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::sub__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`sub_scalar_with_`](Self::sub_scalar_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubScalarInPlaceOptions,
        ) -> options::SubScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.sub_scalar_with_(other, options))
    }

    /// Subtracts `other`, scaled by `alpha`, element by element. In place.
    ///
    /// `sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`sub_with_`](Self::sub_with_) overrides `alpha=1`.
    #[doc(alias = "sub_.Tensor")]
    #[inline]
    pub fn sub_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.sub_with_(other, identity)
    }

    /// Like [`sub_`](Self::sub_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_(&mut self, other: &Tensor) -> &mut Self {
        must(self.sub_(other))
    }

    /// Like [`sub_`](Self::sub_), but takes a closure that sets its options.
    #[inline]
    pub fn sub_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::SubInPlaceOptions) -> options::SubInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SubInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::sub__Tensor, (self.raw_mut(), other.raw(), options.alpha.raw()))
        }?;
        Ok(self)
    }

    /// Like [`sub_with_`](Self::sub_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::SubInPlaceOptions) -> options::SubInPlaceOptions,
    ) -> &mut Self {
        must(self.sub_with_(other, options))
    }

    /// Subtracts `other`, scaled by `alpha`, from each element. Writes to `out`.
    ///
    /// `sub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sub_scalar_out_with`](Self::sub_scalar_out_with) overrides `alpha=1`.
    #[doc(alias = "sub")]
    #[doc(alias = "sub.Scalar_out")]
    #[inline]
    pub fn sub_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sub_scalar_out_with(other, out, identity)
    }

    /// Like [`sub_scalar_out`](Self::sub_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.sub_scalar_out(other, out))
    }

    /// Like [`sub_scalar_out`](Self::sub_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn sub_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SubScalarOutOptions,
        ) -> options::SubScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::SubScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sub_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`sub_scalar_out_with`](Self::sub_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SubScalarOutOptions,
        ) -> options::SubScalarOutOptions,
    ) {
        must(self.sub_scalar_out_with(other, out, options))
    }

    /// Subtracts `other`, scaled by `alpha`, element by element. Writes to `out`.
    ///
    /// `sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sub_out_with`](Self::sub_out_with) overrides `alpha=1`.
    #[doc(alias = "sub")]
    #[doc(alias = "sub.out")]
    #[inline]
    pub fn sub_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.sub_out_with(other, out, identity)
    }

    /// Like [`sub_out`](Self::sub_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.sub_out(other, out))
    }

    /// Like [`sub_out`](Self::sub_out), but takes a closure that sets its options.
    #[inline]
    pub fn sub_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SubOutOptions) -> options::SubOutOptions,
    ) -> Result<()> {
        let options = options(options::SubOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sub_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`sub_out_with`](Self::sub_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SubOutOptions) -> options::SubOutOptions,
    ) {
        must(self.sub_out_with(other, out, options))
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`.
    ///
    /// `subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`subtract_scalar_with`](Self::subtract_scalar_with) overrides `alpha=1`.
    #[doc(alias = "subtract")]
    #[doc(alias = "subtract.Scalar")]
    #[inline]
    pub fn subtract_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.subtract_scalar_with(other, identity)
    }

    /// Like [`subtract_scalar`](Self::subtract_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.subtract_scalar(other))
    }

    /// Like [`subtract_scalar`](Self::subtract_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn subtract_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubtractScalarOptions,
        ) -> options::SubtractScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::SubtractScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::subtract_Scalar,
                (self.raw(), other.into().raw(), options.alpha.raw()),
            )
        }
    }

    /// Like [`subtract_scalar_with`](Self::subtract_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubtractScalarOptions,
        ) -> options::SubtractScalarOptions,
    ) -> Tensor {
        must(self.subtract_scalar_with(other, options))
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`.
    ///
    /// `subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`subtract_with`](Self::subtract_with) overrides `alpha=1`.
    #[doc(alias = "subtract.Tensor")]
    #[inline]
    pub fn subtract(&self, other: &Tensor) -> Result<Tensor> {
        self.subtract_with(other, identity)
    }

    /// Like [`subtract`](Self::subtract), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract(&self, other: &Tensor) -> Tensor {
        must(self.subtract(other))
    }

    /// Like [`subtract`](Self::subtract), but takes a closure that sets its options.
    #[inline]
    pub fn subtract_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::SubtractOptions) -> options::SubtractOptions,
    ) -> Result<Tensor> {
        let options = options(options::SubtractOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::subtract_Tensor, (self.raw(), other.raw(), options.alpha.raw()))
        }
    }

    /// Like [`subtract_with`](Self::subtract_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::SubtractOptions) -> options::SubtractOptions,
    ) -> Tensor {
        must(self.subtract_with(other, options))
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. In place.
    ///
    /// `subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`subtract_scalar_with_`](Self::subtract_scalar_with_) overrides `alpha=1`.
    #[doc(alias = "subtract_")]
    #[doc(alias = "subtract_.Scalar")]
    #[inline]
    pub fn subtract_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.subtract_scalar_with_(other, identity)
    }

    /// Like [`subtract_scalar_`](Self::subtract_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.subtract_scalar_(other))
    }

    /// Like [`subtract_scalar_`](Self::subtract_scalar_), but takes a closure that sets its options.
    #[inline]
    pub fn subtract_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubtractScalarInPlaceOptions,
        ) -> options::SubtractScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SubtractScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::subtract__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`subtract_scalar_with_`](Self::subtract_scalar_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubtractScalarInPlaceOptions,
        ) -> options::SubtractScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.subtract_scalar_with_(other, options))
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. In place.
    ///
    /// `subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`subtract_with_`](Self::subtract_with_) overrides `alpha=1`.
    #[doc(alias = "subtract_.Tensor")]
    #[inline]
    pub fn subtract_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.subtract_with_(other, identity)
    }

    /// Like [`subtract_`](Self::subtract_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_(&mut self, other: &Tensor) -> &mut Self {
        must(self.subtract_(other))
    }

    /// Like [`subtract_`](Self::subtract_), but takes a closure that sets its options.
    #[inline]
    pub fn subtract_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(
            options::SubtractInPlaceOptions,
        ) -> options::SubtractInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SubtractInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::subtract__Tensor,
                (self.raw_mut(), other.raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`subtract_with_`](Self::subtract_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(
            options::SubtractInPlaceOptions,
        ) -> options::SubtractInPlaceOptions,
    ) -> &mut Self {
        must(self.subtract_with_(other, options))
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. Writes to `out`.
    ///
    /// `subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`subtract_out_with`](Self::subtract_out_with) overrides `alpha=1`.
    #[doc(alias = "subtract")]
    #[doc(alias = "subtract.out")]
    #[inline]
    pub fn subtract_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.subtract_out_with(other, out, identity)
    }

    /// Like [`subtract_out`](Self::subtract_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.subtract_out(other, out))
    }

    /// Like [`subtract_out`](Self::subtract_out), but takes a closure that sets its options.
    #[inline]
    pub fn subtract_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SubtractOutOptions) -> options::SubtractOutOptions,
    ) -> Result<()> {
        let options = options(options::SubtractOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::subtract_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`subtract_out_with`](Self::subtract_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SubtractOutOptions) -> options::SubtractOutOptions,
    ) {
        must(self.subtract_out_with(other, out, options))
    }

    /// Adds up all elements into a zero-dimensional tensor. Integers and bools are summed as int64 unless `dtype` is given.
    ///
    /// `sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`sum_with`](Self::sum_with) overrides `dtype=None`.
    #[inline]
    pub fn sum(&self) -> Result<Tensor> {
        self.sum_with(identity)
    }

    /// Like [`sum`](Self::sum), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum(&self) -> Tensor {
        must(self.sum())
    }

    /// Like [`sum`](Self::sum), but takes a closure that sets its options.
    #[inline]
    pub fn sum_with(
        &self,
        options: impl FnOnce(options::SumOptions) -> options::SumOptions,
    ) -> Result<Tensor> {
        let options = options(options::SumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sum, (self.raw(), options.dtype.raw())) }
    }

    /// Like [`sum_with`](Self::sum_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_with(
        &self,
        options: impl FnOnce(options::SumOptions) -> options::SumOptions,
    ) -> Tensor {
        must(self.sum_with(options))
    }

    /// Sums over the dimensions `dim`, or over all if it is absent or empty. Integers and bools are summed as int64 unless `dtype` is given.
    ///
    /// `sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`sum_dim_with`](Self::sum_dim_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias = "sum")]
    #[doc(alias = "sum.dim_IntList")]
    #[inline]
    pub fn sum_dim(&self, dim: impl OptionalIntList<1>) -> Result<Tensor> {
        self.sum_dim_with(dim, identity)
    }

    /// Like [`sum_dim`](Self::sum_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim(&self, dim: impl OptionalIntList<1>) -> Tensor {
        must(self.sum_dim(dim))
    }

    /// Like [`sum_dim`](Self::sum_dim), but takes a closure that sets its options.
    #[inline]
    pub fn sum_dim_with(
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(options::SumDimOptions) -> options::SumDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::SumDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sum_dim_IntList,
                (
                    self.raw(),
                    dim.optional_ints().raw(),
                    options.keepdim,
                    options.dtype.raw(),
                ),
            )
        }
    }

    /// Like [`sum_dim_with`](Self::sum_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_with(
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(options::SumDimOptions) -> options::SumDimOptions,
    ) -> Tensor {
        must(self.sum_dim_with(dim, options))
    }

    /// Sums over the dimensions `dim`, or over all if it is absent or empty. Integers and bools are summed as int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sum_dim_out_with`](Self::sum_dim_out_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias = "sum")]
    #[doc(alias = "sum.IntList_out")]
    #[inline]
    pub fn sum_dim_out(
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sum_dim_out_with(dim, out, identity)
    }

    /// Like [`sum_dim_out`](Self::sum_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_out(&self, dim: impl OptionalIntList<1>, out: &mut Tensor) {
        must(self.sum_dim_out(dim, out))
    }

    /// Like [`sum_dim_out`](Self::sum_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn sum_dim_out_with(
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::SumDimOutOptions) -> options::SumDimOutOptions,
    ) -> Result<()> {
        let options = options(options::SumDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sum_IntList_out,
                (
                    self.raw(),
                    dim.optional_ints().raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`sum_dim_out_with`](Self::sum_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_out_with(
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::SumDimOutOptions) -> options::SumDimOutOptions,
    ) {
        must(self.sum_dim_out_with(dim, out, options))
    }

    /// Adds up all elements into a zero-dimensional tensor. Integers and bools are summed as int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `sum.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sum_out_with`](Self::sum_out_with) overrides `dtype=None`.
    #[doc(alias = "sum")]
    #[doc(alias = "sum.out")]
    #[inline]
    pub fn sum_out(&self, out: &mut Tensor) -> Result<()> {
        self.sum_out_with(out, identity)
    }

    /// Like [`sum_out`](Self::sum_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_out(&self, out: &mut Tensor) {
        must(self.sum_out(out))
    }

    /// Like [`sum_out`](Self::sum_out), but takes a closure that sets its options.
    #[inline]
    pub fn sum_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::SumOutOptions) -> options::SumOutOptions,
    ) -> Result<()> {
        let options = options(options::SumOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sum_out, (self.raw(), options.dtype.raw(), out.raw_mut())) }
    }

    /// Like [`sum_out_with`](Self::sum_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::SumOutOptions) -> options::SumOutOptions,
    ) {
        must(self.sum_out_with(out, options))
    }

    /// Sums the tensor down to shape `size`, undoing a broadcast from that shape. It may give back the same tensor if the shape already matches.
    ///
    /// `sum_to_size(Tensor self, SymInt[] size) -> Tensor`, in every release.
    #[inline]
    pub fn sum_to_size(&self, size: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sum_to_size, (self.raw(), size.ints().raw())) }
    }

    /// Like [`sum_to_size`](Self::sum_to_size), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_to_size(&self, size: impl IntList) -> Tensor {
        must(self.sum_to_size(size))
    }

    /// Factors each matrix as `U @ diag(S) @ V^H`, giving `(U, S, V)`. Unlike `linalg_svd`, which is preferred, it gives `V` rather than `V^H` and is reduced by default.
    ///
    /// `svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)`, in every release.
    /// [`svd_with`](Self::svd_with) overrides `some=True`, `compute_uv=True`.
    #[inline]
    pub fn svd(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.svd_with(identity)
    }

    /// Like [`svd`](Self::svd), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd(&self) -> (Tensor, Tensor, Tensor) {
        must(self.svd())
    }

    /// Like [`svd`](Self::svd), but takes a closure that sets its options.
    #[inline]
    pub fn svd_with(
        &self,
        options: impl FnOnce(options::SvdOptions) -> options::SvdOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::SvdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::svd, (self.raw(), options.some, options.compute_uv)) }
    }

    /// Like [`svd_with`](Self::svd_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_with(
        &self,
        options: impl FnOnce(options::SvdOptions) -> options::SvdOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.svd_with(options))
    }

    /// Factors each matrix as `U @ diag(S) @ V^H`, giving `(U, S, V)`. Unlike `linalg_svd`, which is preferred, it gives `V` rather than `V^H` and is reduced by default. Writes to `u`, `s`, `v`.
    ///
    /// `svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)`, in every release.
    /// [`svd_out_with`](Self::svd_out_with) overrides `some=True`, `compute_uv=True`.
    #[doc(alias = "svd")]
    #[doc(alias = "svd.U")]
    #[inline]
    pub fn svd_out(&self, u: &mut Tensor, s: &mut Tensor, v: &mut Tensor) -> Result<()> {
        self.svd_out_with(u, s, v, identity)
    }

    /// Like [`svd_out`](Self::svd_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_out(&self, u: &mut Tensor, s: &mut Tensor, v: &mut Tensor) {
        must(self.svd_out(u, s, v))
    }

    /// Like [`svd_out`](Self::svd_out), but takes a closure that sets its options.
    #[inline]
    pub fn svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        v: &mut Tensor,
        options: impl FnOnce(options::SvdOutOptions) -> options::SvdOutOptions,
    ) -> Result<()> {
        let options = options(options::SvdOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::svd_U,
                (
                    self.raw(),
                    options.some,
                    options.compute_uv,
                    u.raw_mut(),
                    s.raw_mut(),
                    v.raw_mut(),
                ),
            )
        }
    }

    /// Like [`svd_out_with`](Self::svd_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_svd_out_with(
        &self,
        u: &mut Tensor,
        s: &mut Tensor,
        v: &mut Tensor,
        options: impl FnOnce(options::SvdOutOptions) -> options::SvdOutOptions,
    ) {
        must(self.svd_out_with(u, s, v, options))
    }

    /// Views the tensor with `axis0` and `axis1` swapped. Same as `transpose`.
    ///
    /// `swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)`, in every release.
    #[inline]
    pub fn swapaxes(&self, axis0: i64, axis1: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::swapaxes, (self.raw(), axis0, axis1)) }
    }

    /// Like [`swapaxes`](Self::swapaxes), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapaxes(&self, axis0: i64, axis1: i64) -> Tensor {
        must(self.swapaxes(axis0, axis1))
    }

    /// Swaps the tensor's own dimensions `axis0` and `axis1`. Same as `transpose_`. In place.
    ///
    /// `swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn swapaxes_(&mut self, axis0: i64, axis1: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::swapaxes_, (self.raw_mut(), axis0, axis1)) }?;
        Ok(self)
    }

    /// Like [`swapaxes_`](Self::swapaxes_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapaxes_(&mut self, axis0: i64, axis1: i64) -> &mut Self {
        must(self.swapaxes_(axis0, axis1))
    }

    /// Views the tensor with `dim0` and `dim1` swapped. Same as `transpose`.
    ///
    /// `swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`, in every release.
    #[inline]
    pub fn swapdims(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::swapdims, (self.raw(), dim0, dim1)) }
    }

    /// Like [`swapdims`](Self::swapdims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapdims(&self, dim0: i64, dim1: i64) -> Tensor {
        must(self.swapdims(dim0, dim1))
    }

    /// Swaps the tensor's own dimensions `dim0` and `dim1`. Same as `transpose_`. In place.
    ///
    /// `swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn swapdims_(&mut self, dim0: i64, dim1: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::swapdims_, (self.raw_mut(), dim0, dim1)) }?;
        Ok(self)
    }

    /// Like [`swapdims_`](Self::swapdims_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_swapdims_(&mut self, dim0: i64, dim1: i64) -> &mut Self {
        must(self.swapdims_(dim0, dim1))
    }
}
