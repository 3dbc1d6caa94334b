// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Lists the positions of the `N` nonzero elements as an int64 tensor of shape `[N, ndim]`, in row-major order.
    ///
    /// `nonzero(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn nonzero(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nonzero, (self.raw(),)) }
    }

    /// Like [`nonzero`](Self::nonzero), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero(&self) -> Tensor {
        must(self.nonzero())
    }

    /// Lists the positions of the `N` nonzero elements as an int64 tensor of shape `[N, ndim]`, in row-major order. Writes to `out`.
    ///
    /// `nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "nonzero")]
    #[doc(alias = "nonzero.out")]
    #[inline]
    pub fn nonzero_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nonzero_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`nonzero_out`](Self::nonzero_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_out(&self, out: &mut Tensor) {
        must(self.nonzero_out(out))
    }

    /// Finds the positions of the nonzero elements as one 1-D int64 tensor for each dimension.
    ///
    /// `nonzero_numpy(Tensor self) -> Tensor[]`, in every release.
    #[inline]
    pub fn nonzero_numpy(&self) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nonzero_numpy, (self.raw(),)) }
    }

    /// Like [`nonzero_numpy`](Self::nonzero_numpy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_numpy(&self) -> Vec<Tensor> {
        must(self.nonzero_numpy())
    }

    /// Lists the positions of the nonzero elements in exactly `size` rows, dropping the excess or padding with `fill_value`.
    ///
    /// `nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`, in every release.
    /// [`nonzero_static_with`](Self::nonzero_static_with) overrides `fill_value=-1`.
    #[inline]
    pub fn nonzero_static(&self, size: i64) -> Result<Tensor> {
        self.nonzero_static_with(size, identity)
    }

    /// Like [`nonzero_static`](Self::nonzero_static), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static(&self, size: i64) -> Tensor {
        must(self.nonzero_static(size))
    }

    /// Like [`nonzero_static`](Self::nonzero_static), but takes a closure that sets its options.
    #[inline]
    pub fn nonzero_static_with(
        &self,
        size: i64,
        options: impl FnOnce(
            options::NonzeroStaticOptions,
        ) -> options::NonzeroStaticOptions,
    ) -> Result<Tensor> {
        let options = options(options::NonzeroStaticOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nonzero_static, (self.raw(), size, options.fill_value)) }
    }

    /// Like [`nonzero_static_with`](Self::nonzero_static_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_with(
        &self,
        size: i64,
        options: impl FnOnce(
            options::NonzeroStaticOptions,
        ) -> options::NonzeroStaticOptions,
    ) -> Tensor {
        must(self.nonzero_static_with(size, options))
    }

    /// Lists the positions of the nonzero elements in exactly `size` rows, dropping the excess or padding with `fill_value`. Writes to `out`.
    ///
    /// `nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nonzero_static_out_with`](Self::nonzero_static_out_with) overrides `fill_value=-1`.
    #[doc(alias = "nonzero_static")]
    #[doc(alias = "nonzero_static.out")]
    #[inline]
    pub fn nonzero_static_out(&self, size: i64, out: &mut Tensor) -> Result<()> {
        self.nonzero_static_out_with(size, out, identity)
    }

    /// Like [`nonzero_static_out`](Self::nonzero_static_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_out(&self, size: i64, out: &mut Tensor) {
        must(self.nonzero_static_out(size, out))
    }

    /// Like [`nonzero_static_out`](Self::nonzero_static_out), but takes a closure that sets its options.
    #[inline]
    pub fn nonzero_static_out_with(
        &self,
        size: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NonzeroStaticOutOptions,
        ) -> options::NonzeroStaticOutOptions,
    ) -> Result<()> {
        let options = options(options::NonzeroStaticOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nonzero_static_out,
                (self.raw(), size, options.fill_value, out.raw_mut()),
            )
        }
    }

    /// Like [`nonzero_static_out_with`](Self::nonzero_static_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nonzero_static_out_with(
        &self,
        size: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NonzeroStaticOutOptions,
        ) -> options::NonzeroStaticOutOptions,
    ) {
        must(self.nonzero_static_out_with(size, out, options))
    }

    /// Takes the `p`-norm of all elements as one vector. Prefer `linalg_vector_norm`.
    ///
    /// `norm.Scalar(Tensor self, Scalar p=2) -> Tensor`, in every release.
    /// [`norm_with`](Self::norm_with) overrides `p=2`.
    #[doc(alias = "norm.Scalar")]
    #[inline]
    pub fn norm(&self) -> Result<Tensor> {
        self.norm_with(identity)
    }

    /// Like [`norm`](Self::norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm(&self) -> Tensor {
        must(self.norm())
    }

    /// Like [`norm`](Self::norm), but takes a closure that sets its options.
    #[inline]
    pub fn norm_with(
        &self,
        options: impl FnOnce(options::NormOptions) -> options::NormOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::norm_Scalar, (self.raw(), options.p.raw())) }
    }

    /// Like [`norm_with`](Self::norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_with(
        &self,
        options: impl FnOnce(options::NormOptions) -> options::NormOptions,
    ) -> Tensor {
        must(self.norm_with(options))
    }

    /// Takes the vector `p`-norm over the dimensions `dim`. An absent `p` means 2.
    ///
    /// `norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`norm_dim_with`](Self::norm_dim_with) overrides `keepdim=False`.
    #[doc(alias = "norm")]
    #[doc(alias = "norm.ScalarOpt_dim")]
    #[inline]
    pub fn norm_dim(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
    ) -> Result<Tensor> {
        self.norm_dim_with(p, dim, identity)
    }

    /// Like [`norm_dim`](Self::norm_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim(&self, p: impl OptionalScalar, dim: impl IntList<1>) -> Tensor {
        must(self.norm_dim(p, dim))
    }

    /// Like [`norm_dim`](Self::norm_dim), but takes a closure that sets its options.
    #[inline]
    pub fn norm_dim_with(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        options: impl FnOnce(options::NormDimOptions) -> options::NormDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::norm_ScalarOpt_dim,
                (
                    self.raw(),
                    p.optional_scalar().raw(),
                    dim.ints().raw(),
                    options.keepdim,
                ),
            )
        }
    }

    /// Like [`norm_dim_with`](Self::norm_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_with(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        options: impl FnOnce(options::NormDimOptions) -> options::NormDimOptions,
    ) -> Tensor {
        must(self.norm_dim_with(p, dim, options))
    }

    /// Takes the vector `p`-norm over the dimensions `dim`, computed in `dtype`. An absent `p` means 2.
    ///
    /// `norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor`, in every release.
    #[doc(alias = "norm")]
    #[doc(alias = "norm.ScalarOpt_dim_dtype")]
    #[inline]
    pub fn norm_dim_dtype(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        keepdim: bool,
        dtype: DType,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::norm_ScalarOpt_dim_dtype,
                (
                    self.raw(),
                    p.optional_scalar().raw(),
                    dim.ints().raw(),
                    keepdim,
                    dtype.raw(),
                ),
            )
        }
    }

    /// Like [`norm_dim_dtype`](Self::norm_dim_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_dtype(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        keepdim: bool,
        dtype: DType,
    ) -> Tensor {
        must(self.norm_dim_dtype(p, dim, keepdim, dtype))
    }

    /// Takes the `p`-norm of all elements as one vector, computed in `dtype`. An absent `p` means 2.
    ///
    /// `norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor`, in every release.
    #[doc(alias = "norm")]
    #[doc(alias = "norm.ScalarOpt_dtype")]
    #[inline]
    pub fn norm_dtype(&self, p: impl OptionalScalar, dtype: DType) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::norm_ScalarOpt_dtype,
                (self.raw(), p.optional_scalar().raw(), dtype.raw()),
            )
        }
    }

    /// Like [`norm_dtype`](Self::norm_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dtype(&self, p: impl OptionalScalar, dtype: DType) -> Tensor {
        must(self.norm_dtype(p, dtype))
    }

    /// Takes the `p`-norm of all elements as one vector, computed in `dtype`. An absent `p` means 2. Writes to `out`.
    ///
    /// `norm.ScalarOpt_dtype_out(Tensor self, Scalar? p, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "norm")]
    #[doc(alias = "norm.ScalarOpt_dtype_out")]
    #[inline]
    pub fn norm_dtype_out(
        &self,
        p: impl OptionalScalar,
        dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::norm_ScalarOpt_dtype_out,
                (self.raw(), p.optional_scalar().raw(), dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`norm_dtype_out`](Self::norm_dtype_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dtype_out(
        &self,
        p: impl OptionalScalar,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.norm_dtype_out(p, dtype, out))
    }

    /// Takes the `p`-norm of all elements as one vector. Prefer `linalg_vector_norm`. Writes to `out`.
    ///
    /// `norm.Scalar_out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`norm_out_with`](Self::norm_out_with) overrides `p=2`.
    #[doc(alias = "norm")]
    #[doc(alias = "norm.Scalar_out")]
    #[inline]
    pub fn norm_out(&self, out: &mut Tensor) -> Result<()> {
        self.norm_out_with(out, identity)
    }

    /// Like [`norm_out`](Self::norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_out(&self, out: &mut Tensor) {
        must(self.norm_out(out))
    }

    /// Like [`norm_out`](Self::norm_out), but takes a closure that sets its options.
    #[inline]
    pub fn norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NormOutOptions) -> options::NormOutOptions,
    ) -> Result<()> {
        let options = options(options::NormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::norm_Scalar_out, (self.raw(), options.p.raw(), out.raw_mut()))
        }
    }

    /// Like [`norm_out_with`](Self::norm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NormOutOptions) -> options::NormOutOptions,
    ) {
        must(self.norm_out_with(out, options))
    }

    /// Takes the vector `p`-norm over the dimensions `dim`, computed in `dtype`. An absent `p` means 2. Writes to `out`.
    ///
    /// `norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "norm")]
    #[doc(alias = "norm.dtype_out")]
    #[inline]
    pub fn norm_dim_dtype_out(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        keepdim: bool,
        dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::norm_dtype_out,
                (
                    self.raw(),
                    p.optional_scalar().raw(),
                    dim.ints().raw(),
                    keepdim,
                    dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`norm_dim_dtype_out`](Self::norm_dim_dtype_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_dtype_out(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        keepdim: bool,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.norm_dim_dtype_out(p, dim, keepdim, dtype, out))
    }

    /// Takes the vector `p`-norm over the dimensions `dim`. An absent `p` means 2. Writes to `out`.
    ///
    /// `norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`norm_dim_out_with`](Self::norm_dim_out_with) overrides `keepdim=False`.
    #[doc(alias = "norm")]
    #[doc(alias = "norm.out")]
    #[inline]
    pub fn norm_dim_out(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.norm_dim_out_with(p, dim, out, identity)
    }

    /// Like [`norm_dim_out`](Self::norm_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_out(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.norm_dim_out(p, dim, out))
    }

    /// Like [`norm_dim_out`](Self::norm_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn norm_dim_out_with(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::NormDimOutOptions) -> options::NormDimOutOptions,
    ) -> Result<()> {
        let options = options(options::NormDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::norm_out,
                (
                    self.raw(),
                    p.optional_scalar().raw(),
                    dim.ints().raw(),
                    options.keepdim,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`norm_dim_out_with`](Self::norm_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_out_with(
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::NormDimOutOptions) -> options::NormDimOutOptions,
    ) {
        must(self.norm_dim_out_with(p, dim, out, options))
    }

    /// Takes the `pow`-norm over every dimension but `dim`, leaving those at size 1. A `dim` of -1 means the norm of the whole tensor, not the last dimension.
    ///
    /// `norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`, in every release.
    /// [`norm_except_dim_with`](Self::norm_except_dim_with) overrides `pow=2`, `dim=0`.
    #[inline]
    pub fn norm_except_dim(&self) -> Result<Tensor> {
        self.norm_except_dim_with(identity)
    }

    /// Like [`norm_except_dim`](Self::norm_except_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_except_dim(&self) -> Tensor {
        must(self.norm_except_dim())
    }

    /// Like [`norm_except_dim`](Self::norm_except_dim), but takes a closure that sets its options.
    #[inline]
    pub fn norm_except_dim_with(
        &self,
        options: impl FnOnce(
            options::NormExceptDimOptions,
        ) -> options::NormExceptDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormExceptDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::norm_except_dim, (self.raw(), options.pow, options.dim)) }
    }

    /// Like [`norm_except_dim_with`](Self::norm_except_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_except_dim_with(
        &self,
        options: impl FnOnce(
            options::NormExceptDimOptions,
        ) -> options::NormExceptDimOptions,
    ) -> Tensor {
        must(self.norm_except_dim_with(options))
    }

    /// Draws one normal value for each element, with that element as its mean and the matching one of `std` as its standard deviation.
    ///
    /// `normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`normal_with`](Self::normal_with) overrides `generator=None`.
    #[doc(alias = "normal.Tensor_Tensor")]
    #[inline]
    pub fn normal(&self, std: &Tensor) -> Result<Tensor> {
        self.normal_with(std, identity)
    }

    /// Like [`normal`](Self::normal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal(&self, std: &Tensor) -> Tensor {
        must(self.normal(std))
    }

    /// Like [`normal`](Self::normal), but takes a closure that sets its options.
    #[inline]
    pub fn normal_with(
        &self,
        std: &Tensor,
        options: impl FnOnce(options::NormalOptions) -> options::NormalOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_Tensor_Tensor,
                (self.raw(), std.raw(), options.generator.raw()),
            )
        }
    }

    /// Like [`normal_with`](Self::normal_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_with(
        &self,
        std: &Tensor,
        options: impl FnOnce(options::NormalOptions) -> options::NormalOptions,
    ) -> Tensor {
        must(self.normal_with(std, options))
    }

    /// Draws one normal value for each element, with that element as its mean and `std` as its standard deviation.
    ///
    /// `normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`normal_scalar_with`](Self::normal_scalar_with) overrides `generator=None`.
    #[doc(alias = "normal")]
    #[doc(alias = "normal.Tensor_float")]
    #[inline]
    pub fn normal_scalar(&self, std: f64) -> Result<Tensor> {
        self.normal_scalar_with(std, identity)
    }

    /// Like [`normal_scalar`](Self::normal_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar(&self, std: f64) -> Tensor {
        must(self.normal_scalar(std))
    }

    /// Like [`normal_scalar`](Self::normal_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn normal_scalar_with(
        &self,
        std: f64,
        options: impl FnOnce(
            options::NormalScalarOptions,
        ) -> options::NormalScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormalScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::normal_Tensor_float, (self.raw(), std, options.generator.raw()))
        }
    }

    /// Like [`normal_scalar_with`](Self::normal_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_with(
        &self,
        std: f64,
        options: impl FnOnce(
            options::NormalScalarOptions,
        ) -> options::NormalScalarOptions,
    ) -> Tensor {
        must(self.normal_scalar_with(std, options))
    }

    /// Draws one normal value around `mean` for each standard deviation in `std`.
    ///
    /// `normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`scalar_normal_with`](Self::scalar_normal_with) overrides `generator=None`.
    #[doc(alias = "normal")]
    #[doc(alias = "normal.float_Tensor")]
    #[inline]
    pub fn scalar_normal(mean: f64, std: &Tensor) -> Result<Tensor> {
        Self::scalar_normal_with(mean, std, identity)
    }

    /// Like [`scalar_normal`](Self::scalar_normal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal(mean: f64, std: &Tensor) -> Tensor {
        must(Self::scalar_normal(mean, std))
    }

    /// Like [`scalar_normal`](Self::scalar_normal), but takes a closure that sets its options.
    #[inline]
    pub fn scalar_normal_with(
        mean: f64,
        std: &Tensor,
        options: impl FnOnce(
            options::ScalarNormalOptions,
        ) -> options::ScalarNormalOptions,
    ) -> Result<Tensor> {
        let options = options(options::ScalarNormalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::normal_float_Tensor, (mean, std.raw(), options.generator.raw()))
        }
    }

    /// Like [`scalar_normal_with`](Self::scalar_normal_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_with(
        mean: f64,
        std: &Tensor,
        options: impl FnOnce(
            options::ScalarNormalOptions,
        ) -> options::ScalarNormalOptions,
    ) -> Tensor {
        must(Self::scalar_normal_with(mean, std, options))
    }

    /// Draws a tensor of shape `size` from the normal distribution with the given `mean` and standard deviation `std`.
    ///
    /// `normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`normal_size_with`](Self::normal_size_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "normal")]
    #[doc(alias = "normal.float_float")]
    #[inline]
    pub fn normal_size(mean: f64, std: f64, size: impl IntList) -> Result<Tensor> {
        Self::normal_size_with(mean, std, size, identity)
    }

    /// Like [`normal_size`](Self::normal_size), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size(mean: f64, std: f64, size: impl IntList) -> Tensor {
        must(Self::normal_size(mean, std, size))
    }

    /// Like [`normal_size`](Self::normal_size), but takes a closure that sets its options.
    #[inline]
    pub fn normal_size_with(
        mean: f64,
        std: f64,
        size: impl IntList,
        options: impl FnOnce(options::NormalSizeOptions) -> options::NormalSizeOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormalSizeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_float_float,
                (
                    mean,
                    std,
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`normal_size_with`](Self::normal_size_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_with(
        mean: f64,
        std: f64,
        size: impl IntList,
        options: impl FnOnce(options::NormalSizeOptions) -> options::NormalSizeOptions,
    ) -> Tensor {
        must(Self::normal_size_with(mean, std, size, options))
    }

    /// Fills the tensor with normal draws of the given `mean` and standard deviation `std`. In place.
    ///
    /// `normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`normal_with_`](Self::normal_with_) overrides `generator=None`.
    #[inline]
    pub fn normal_(&mut self, mean: f64, std: f64) -> Result<&mut Self> {
        self.normal_with_(mean, std, identity)
    }

    /// Like [`normal_`](Self::normal_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_(&mut self, mean: f64, std: f64) -> &mut Self {
        must(self.normal_(mean, std))
    }

    /// Like [`normal_`](Self::normal_), but takes a closure that sets its options.
    #[inline]
    pub fn normal_with_(
        &mut self,
        mean: f64,
        std: f64,
        options: impl FnOnce(
            options::NormalInPlaceOptions,
        ) -> options::NormalInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::NormalInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::normal_, (self.raw_mut(), mean, std, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Like [`normal_with_`](Self::normal_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_with_(
        &mut self,
        mean: f64,
        std: f64,
        options: impl FnOnce(
            options::NormalInPlaceOptions,
        ) -> options::NormalInPlaceOptions,
    ) -> &mut Self {
        must(self.normal_with_(mean, std, options))
    }

    /// Draws one normal value for each element, with that element as its mean and the matching one of `std` as its standard deviation. Writes to `out`.
    ///
    /// `normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`normal_out_with`](Self::normal_out_with) overrides `generator=None`.
    #[doc(alias = "normal")]
    #[doc(alias = "normal.Tensor_Tensor_out")]
    #[inline]
    pub fn normal_out(&self, std: &Tensor, out: &mut Tensor) -> Result<()> {
        self.normal_out_with(std, out, identity)
    }

    /// Like [`normal_out`](Self::normal_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_out(&self, std: &Tensor, out: &mut Tensor) {
        must(self.normal_out(std, out))
    }

    /// Like [`normal_out`](Self::normal_out), but takes a closure that sets its options.
    #[inline]
    pub fn normal_out_with(
        &self,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::NormalOutOptions) -> options::NormalOutOptions,
    ) -> Result<()> {
        let options = options(options::NormalOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_Tensor_Tensor_out,
                (self.raw(), std.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`normal_out_with`](Self::normal_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_out_with(
        &self,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::NormalOutOptions) -> options::NormalOutOptions,
    ) {
        must(self.normal_out_with(std, out, options))
    }

    /// Draws one normal value for each element, with that element as its mean and `std` as its standard deviation. Writes to `out`.
    ///
    /// `normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`normal_scalar_out_with`](Self::normal_scalar_out_with) overrides `generator=None`.
    #[doc(alias = "normal")]
    #[doc(alias = "normal.Tensor_float_out")]
    #[inline]
    pub fn normal_scalar_out(&self, std: f64, out: &mut Tensor) -> Result<()> {
        self.normal_scalar_out_with(std, out, identity)
    }

    /// Like [`normal_scalar_out`](Self::normal_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_out(&self, std: f64, out: &mut Tensor) {
        must(self.normal_scalar_out(std, out))
    }

    /// Like [`normal_scalar_out`](Self::normal_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn normal_scalar_out_with(
        &self,
        std: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NormalScalarOutOptions,
        ) -> options::NormalScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::NormalScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_Tensor_float_out,
                (self.raw(), std, options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`normal_scalar_out_with`](Self::normal_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_out_with(
        &self,
        std: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NormalScalarOutOptions,
        ) -> options::NormalScalarOutOptions,
    ) {
        must(self.normal_scalar_out_with(std, out, options))
    }

    /// Draws one normal value around `mean` for each standard deviation in `std`. Writes to `out`.
    ///
    /// `normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`scalar_normal_out_with`](Self::scalar_normal_out_with) overrides `generator=None`.
    #[doc(alias = "normal")]
    #[doc(alias = "normal.float_Tensor_out")]
    #[inline]
    pub fn scalar_normal_out(mean: f64, std: &Tensor, out: &mut Tensor) -> Result<()> {
        Self::scalar_normal_out_with(mean, std, out, identity)
    }

    /// Like [`scalar_normal_out`](Self::scalar_normal_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_out(mean: f64, std: &Tensor, out: &mut Tensor) {
        must(Self::scalar_normal_out(mean, std, out))
    }

    /// Like [`scalar_normal_out`](Self::scalar_normal_out), but takes a closure that sets its options.
    #[inline]
    pub fn scalar_normal_out_with(
        mean: f64,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarNormalOutOptions,
        ) -> options::ScalarNormalOutOptions,
    ) -> Result<()> {
        let options = options(options::ScalarNormalOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_float_Tensor_out,
                (mean, std.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_normal_out_with`](Self::scalar_normal_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_out_with(
        mean: f64,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarNormalOutOptions,
        ) -> options::ScalarNormalOutOptions,
    ) {
        must(Self::scalar_normal_out_with(mean, std, out, options))
    }

    /// Draws a tensor of shape `size` from the normal distribution with the given `mean` and standard deviation `std`. Writes to `out`.
    ///
    /// `normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`normal_size_out_with`](Self::normal_size_out_with) overrides `generator=None`.
    #[doc(alias = "normal")]
    #[doc(alias = "normal.float_float_out")]
    #[inline]
    pub fn normal_size_out(
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::normal_size_out_with(mean, std, size, out, identity)
    }

    /// Like [`normal_size_out`](Self::normal_size_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_out(
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::normal_size_out(mean, std, size, out))
    }

    /// Like [`normal_size_out`](Self::normal_size_out), but takes a closure that sets its options.
    #[inline]
    pub fn normal_size_out_with(
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NormalSizeOutOptions,
        ) -> options::NormalSizeOutOptions,
    ) -> Result<()> {
        let options = options(options::NormalSizeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_float_float_out,
                (mean, std, size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`normal_size_out_with`](Self::normal_size_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_out_with(
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NormalSizeOutOptions,
        ) -> options::NormalSizeOutOptions,
    ) {
        must(Self::normal_size_out_with(mean, std, size, out, options))
    }

    /// Tests whether each element differs from `other`. Same as `ne`.
    ///
    /// `not_equal.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "not_equal")]
    #[doc(alias = "not_equal.Scalar")]
    #[inline]
    pub fn not_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::not_equal_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`not_equal_scalar`](Self::not_equal_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.not_equal_scalar(other))
    }

    /// Tests whether each element differs from `other`. Same as `ne`.
    ///
    /// `not_equal.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "not_equal.Tensor")]
    #[inline]
    pub fn not_equal(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::not_equal_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`not_equal`](Self::not_equal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal(&self, other: &Tensor) -> Tensor {
        must(self.not_equal(other))
    }

    /// Tests whether each element differs from `other`. Same as `ne`. In place.
    ///
    /// `not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "not_equal_")]
    #[doc(alias = "not_equal_.Scalar")]
    #[inline]
    pub fn not_equal_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::not_equal__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`not_equal_scalar_`](Self::not_equal_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.not_equal_scalar_(other))
    }

    /// Tests whether each element differs from `other`. Same as `ne`. In place.
    ///
    /// `not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "not_equal_.Tensor")]
    #[inline]
    pub fn not_equal_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::not_equal__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`not_equal_`](Self::not_equal_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_(&mut self, other: &Tensor) -> &mut Self {
        must(self.not_equal_(other))
    }

    /// Tests whether each element differs from `other`. Same as `ne`. Writes to `out`.
    ///
    /// `not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "not_equal")]
    #[doc(alias = "not_equal.Scalar_out")]
    #[inline]
    pub fn not_equal_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::not_equal_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`not_equal_scalar_out`](Self::not_equal_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.not_equal_scalar_out(other, out))
    }

    /// Tests whether each element differs from `other`. Same as `ne`. Writes to `out`.
    ///
    /// `not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "not_equal")]
    #[doc(alias = "not_equal.Tensor_out")]
    #[inline]
    pub fn not_equal_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::not_equal_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`not_equal_out`](Self::not_equal_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.not_equal_out(other, out))
    }

    /// Sums the singular values of a matrix. Prefer `linalg_matrix_norm`.
    ///
    /// `nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`, in every release.
    /// [`nuclear_norm_with`](Self::nuclear_norm_with) overrides `keepdim=False`.
    #[inline]
    pub fn nuclear_norm(&self) -> Result<Tensor> {
        self.nuclear_norm_with(identity)
    }

    /// Like [`nuclear_norm`](Self::nuclear_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm(&self) -> Tensor {
        must(self.nuclear_norm())
    }

    /// Like [`nuclear_norm`](Self::nuclear_norm), but takes a closure that sets its options.
    #[inline]
    pub fn nuclear_norm_with(
        &self,
        options: impl FnOnce(options::NuclearNormOptions) -> options::NuclearNormOptions,
    ) -> Result<Tensor> {
        let options = options(options::NuclearNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nuclear_norm, (self.raw(), options.keepdim)) }
    }

    /// Like [`nuclear_norm_with`](Self::nuclear_norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_with(
        &self,
        options: impl FnOnce(options::NuclearNormOptions) -> options::NuclearNormOptions,
    ) -> Tensor {
        must(self.nuclear_norm_with(options))
    }

    /// Sums the singular values of each matrix in the two dimensions `dim`. Prefer `linalg_matrix_norm`.
    ///
    /// `nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`nuclear_norm_dim_with`](Self::nuclear_norm_dim_with) overrides `keepdim=False`.
    #[doc(alias = "nuclear_norm")]
    #[doc(alias = "nuclear_norm.dim")]
    #[inline]
    pub fn nuclear_norm_dim(&self, dim: impl IntList<2>) -> Result<Tensor> {
        self.nuclear_norm_dim_with(dim, identity)
    }

    /// Like [`nuclear_norm_dim`](Self::nuclear_norm_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim(&self, dim: impl IntList<2>) -> Tensor {
        must(self.nuclear_norm_dim(dim))
    }

    /// Like [`nuclear_norm_dim`](Self::nuclear_norm_dim), but takes a closure that sets its options.
    #[inline]
    pub fn nuclear_norm_dim_with(
        &self,
        dim: impl IntList<2>,
        options: impl FnOnce(
            options::NuclearNormDimOptions,
        ) -> options::NuclearNormDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::NuclearNormDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::nuclear_norm_dim, (self.raw(), dim.ints().raw(), options.keepdim))
        }
    }

    /// Like [`nuclear_norm_dim_with`](Self::nuclear_norm_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_with(
        &self,
        dim: impl IntList<2>,
        options: impl FnOnce(
            options::NuclearNormDimOptions,
        ) -> options::NuclearNormDimOptions,
    ) -> Tensor {
        must(self.nuclear_norm_dim_with(dim, options))
    }

    /// Sums the singular values of each matrix in the two dimensions `dim`. Prefer `linalg_matrix_norm`. Writes to `out`.
    ///
    /// `nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nuclear_norm_dim_out_with`](Self::nuclear_norm_dim_out_with) overrides `keepdim=False`.
    #[doc(alias = "nuclear_norm")]
    #[doc(alias = "nuclear_norm.dim_out")]
    #[inline]
    pub fn nuclear_norm_dim_out(
        &self,
        dim: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.nuclear_norm_dim_out_with(dim, out, identity)
    }

    /// Like [`nuclear_norm_dim_out`](Self::nuclear_norm_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_out(&self, dim: impl IntList<2>, out: &mut Tensor) {
        must(self.nuclear_norm_dim_out(dim, out))
    }

    /// Like [`nuclear_norm_dim_out`](Self::nuclear_norm_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn nuclear_norm_dim_out_with(
        &self,
        dim: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NuclearNormDimOutOptions,
        ) -> options::NuclearNormDimOutOptions,
    ) -> Result<()> {
        let options = options(options::NuclearNormDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nuclear_norm_dim_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`nuclear_norm_dim_out_with`](Self::nuclear_norm_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_out_with(
        &self,
        dim: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NuclearNormDimOutOptions,
        ) -> options::NuclearNormDimOutOptions,
    ) {
        must(self.nuclear_norm_dim_out_with(dim, out, options))
    }

    /// Sums the singular values of a matrix. Prefer `linalg_matrix_norm`. Writes to `out`.
    ///
    /// `nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nuclear_norm_out_with`](Self::nuclear_norm_out_with) overrides `keepdim=False`.
    #[doc(alias = "nuclear_norm")]
    #[doc(alias = "nuclear_norm.out")]
    #[inline]
    pub fn nuclear_norm_out(&self, out: &mut Tensor) -> Result<()> {
        self.nuclear_norm_out_with(out, identity)
    }

    /// Like [`nuclear_norm_out`](Self::nuclear_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_out(&self, out: &mut Tensor) {
        must(self.nuclear_norm_out(out))
    }

    /// Like [`nuclear_norm_out`](Self::nuclear_norm_out), but takes a closure that sets its options.
    #[inline]
    pub fn nuclear_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NuclearNormOutOptions,
        ) -> options::NuclearNormOutOptions,
    ) -> Result<()> {
        let options = options(options::NuclearNormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::nuclear_norm_out, (self.raw(), options.keepdim, out.raw_mut()))
        }
    }

    /// Like [`nuclear_norm_out_with`](Self::nuclear_norm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NuclearNormOutOptions,
        ) -> options::NuclearNormOutOptions,
    ) {
        must(self.nuclear_norm_out_with(out, options))
    }

    /// Views the tensor with its dimensions in reverse order. It is meant for matrices; use `permute` for other ranks.
    ///
    /// `numpy_T(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias = "numpy_T")]
    #[inline]
    pub fn numpy_t(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::numpy_T, (self.raw(),)) }
    }

    /// Like [`numpy_t`](Self::numpy_t), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_numpy_t(&self) -> Tensor {
        must(self.numpy_t())
    }

    /// Encodes int64 class indices as int64 rows of zeros with a single one, in a new last dimension of size `num_classes`. With -1, that size is the largest index plus one.
    ///
    /// `one_hot(Tensor self, int num_classes=-1) -> Tensor`, in every release.
    #[inline]
    pub fn one_hot(&self, num_classes: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::one_hot, (self.raw(), num_classes)) }
    }

    /// Like [`one_hot`](Self::one_hot), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_one_hot(&self, num_classes: i64) -> Tensor {
        must(self.one_hot(num_classes))
    }

    /// Makes a tensor of shape `size` filled with ones.
    ///
    /// `ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`ones_with`](Self::ones_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn ones(size: impl IntList) -> Result<Tensor> {
        Self::ones_with(size, identity)
    }

    /// Like [`ones`](Self::ones), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones(size: impl IntList) -> Tensor {
        must(Self::ones(size))
    }

    /// Like [`ones`](Self::ones), but takes a closure that sets its options.
    #[inline]
    pub fn ones_with(
        size: impl IntList,
        options: impl FnOnce(options::OnesOptions) -> options::OnesOptions,
    ) -> Result<Tensor> {
        let options = options(options::OnesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ones,
                (
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`ones_with`](Self::ones_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_with(
        size: impl IntList,
        options: impl FnOnce(options::OnesOptions) -> options::OnesOptions,
    ) -> Tensor {
        must(Self::ones_with(size, options))
    }

    /// Makes a tensor of shape `size` filled with ones. Writes to `out`.
    ///
    /// `ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ones")]
    #[doc(alias = "ones.out")]
    #[inline]
    pub fn ones_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ones_out, (size.ints().raw(), out.raw_mut())) }
    }

    /// Like [`ones_out`](Self::ones_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_out(size: impl IntList, out: &mut Tensor) {
        must(Self::ones_out(size, out))
    }

    /// Makes ones in the shape of the tensor, by default with its dtype and device.
    ///
    /// `ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`ones_like_with`](Self::ones_like_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[inline]
    pub fn ones_like(&self) -> Result<Tensor> {
        self.ones_like_with(identity)
    }

    /// Like [`ones_like`](Self::ones_like), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like(&self) -> Tensor {
        must(self.ones_like())
    }

    /// Like [`ones_like`](Self::ones_like), but takes a closure that sets its options.
    #[inline]
    pub fn ones_like_with(
        &self,
        options: impl FnOnce(options::OnesLikeOptions) -> options::OnesLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::OnesLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ones_like,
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

    /// Like [`ones_like_with`](Self::ones_like_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_with(
        &self,
        options: impl FnOnce(options::OnesLikeOptions) -> options::OnesLikeOptions,
    ) -> Tensor {
        must(self.ones_like_with(options))
    }

    /// Makes ones in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `ones_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`ones_like_out_with`](Self::ones_like_out_with) overrides `memory_format=None`.
    #[doc(alias = "ones_like")]
    #[doc(alias = "ones_like.out")]
    #[inline]
    pub fn ones_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.ones_like_out_with(out, identity)
    }

    /// Like [`ones_like_out`](Self::ones_like_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_out(&self, out: &mut Tensor) {
        must(self.ones_like_out(out))
    }

    /// Like [`ones_like_out`](Self::ones_like_out), but takes a closure that sets its options.
    #[inline]
    pub fn ones_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::OnesLikeOutOptions) -> options::OnesLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::OnesLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ones_like_out,
                (self.raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`ones_like_out_with`](Self::ones_like_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ones_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::OnesLikeOutOptions) -> options::OnesLikeOutOptions,
    ) {
        must(self.ones_like_out_with(out, options))
    }

    /// Takes the bitwise OR with `other`. Same as `bitwise_or`.
    ///
    /// `__or__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "__or__")]
    #[doc(alias = "__or__.Scalar")]
    #[inline]
    pub fn or_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__or___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`or_scalar`](Self::or_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.or_scalar(other))
    }

    /// Takes the bitwise OR with `other`. Same as `bitwise_or`.
    ///
    /// `__or__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "__or__")]
    #[doc(alias = "__or__.Tensor")]
    #[inline]
    pub fn or(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__or___Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`or`](Self::or), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or(&self, other: &Tensor) -> Tensor {
        must(self.or(other))
    }

    /// Takes the bitwise OR with `other` in place. Same as `bitwise_or_`. In place.
    ///
    /// `__ior__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__ior__")]
    #[doc(alias = "__ior__.Scalar")]
    #[inline]
    pub fn or_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__ior___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`or_scalar_`](Self::or_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.or_scalar_(other))
    }

    /// Takes the bitwise OR with `other` in place. Same as `bitwise_or_`. In place.
    ///
    /// `__ior__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__ior__")]
    #[doc(alias = "__ior__.Tensor")]
    #[inline]
    pub fn or_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::__ior___Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`or_`](Self::or_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_(&mut self, other: &Tensor) -> &mut Self {
        must(self.or_(other))
    }

    /// Builds `Q` from Householder vectors and their scales `input2`. Same as `linalg_householder_product`.
    ///
    /// `orgqr(Tensor self, Tensor input2) -> Tensor`, in every release.
    #[inline]
    pub fn orgqr(&self, input2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::orgqr, (self.raw(), input2.raw())) }
    }

    /// Like [`orgqr`](Self::orgqr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_orgqr(&self, input2: &Tensor) -> Tensor {
        must(self.orgqr(input2))
    }

    /// Builds `Q` from Householder vectors and their scales `input2`. Same as `linalg_householder_product`. Writes to `out`.
    ///
    /// `orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "orgqr")]
    #[doc(alias = "orgqr.out")]
    #[inline]
    pub fn orgqr_out(&self, input2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::orgqr_out, (self.raw(), input2.raw(), out.raw_mut())) }
    }

    /// Like [`orgqr_out`](Self::orgqr_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_orgqr_out(&self, input2: &Tensor, out: &mut Tensor) {
        must(self.orgqr_out(input2, out))
    }

    /// Multiplies `input3` by the `Q` whose Householder vectors are the tensor and whose scales are `input2`. `Q` stands on the left unless `left` is false, and `transpose` uses its conjugate transpose.
    ///
    /// `ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor`, in every release.
    /// [`ormqr_with`](Self::ormqr_with) overrides `left=True`, `transpose=False`.
    #[inline]
    pub fn ormqr(&self, input2: &Tensor, input3: &Tensor) -> Result<Tensor> {
        self.ormqr_with(input2, input3, identity)
    }

    /// Like [`ormqr`](Self::ormqr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ormqr(&self, input2: &Tensor, input3: &Tensor) -> Tensor {
        must(self.ormqr(input2, input3))
    }

    /// Like [`ormqr`](Self::ormqr), but takes a closure that sets its options.
    #[inline]
    pub fn ormqr_with(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        options: impl FnOnce(options::OrmqrOptions) -> options::OrmqrOptions,
    ) -> Result<Tensor> {
        let options = options(options::OrmqrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ormqr,
                (self.raw(), input2.raw(), input3.raw(), options.left, options.transpose),
            )
        }
    }

    /// Like [`ormqr_with`](Self::ormqr_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ormqr_with(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        options: impl FnOnce(options::OrmqrOptions) -> options::OrmqrOptions,
    ) -> Tensor {
        must(self.ormqr_with(input2, input3, options))
    }

    /// Multiplies `input3` by the `Q` whose Householder vectors are the tensor and whose scales are `input2`. `Q` stands on the left unless `left` is false, and `transpose` uses its conjugate transpose. Writes to `out`.
    ///
    /// `ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`ormqr_out_with`](Self::ormqr_out_with) overrides `left=True`, `transpose=False`.
    #[doc(alias = "ormqr")]
    #[doc(alias = "ormqr.out")]
    #[inline]
    pub fn ormqr_out(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.ormqr_out_with(input2, input3, out, identity)
    }

    /// Like [`ormqr_out`](Self::ormqr_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ormqr_out(&self, input2: &Tensor, input3: &Tensor, out: &mut Tensor) {
        must(self.ormqr_out(input2, input3, out))
    }

    /// Like [`ormqr_out`](Self::ormqr_out), but takes a closure that sets its options.
    #[inline]
    pub fn ormqr_out_with(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::OrmqrOutOptions) -> options::OrmqrOutOptions,
    ) -> Result<()> {
        let options = options(options::OrmqrOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ormqr_out,
                (
                    self.raw(),
                    input2.raw(),
                    input3.raw(),
                    options.left,
                    options.transpose,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`ormqr_out_with`](Self::ormqr_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ormqr_out_with(
        &self,
        input2: &Tensor,
        input3: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::OrmqrOutOptions) -> options::OrmqrOutOptions,
    ) {
        must(self.ormqr_out_with(input2, input3, out, options))
    }

    /// Multiplies every element of a vector of length `n` by every one of `vec2`, of length `m`, giving `[n, m]`.
    ///
    /// `outer(Tensor self, Tensor vec2) -> Tensor`, in every release.
    #[inline]
    pub fn outer(&self, vec2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::outer, (self.raw(), vec2.raw())) }
    }

    /// Like [`outer`](Self::outer), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_outer(&self, vec2: &Tensor) -> Tensor {
        must(self.outer(vec2))
    }

    /// Multiplies every element of a vector of length `n` by every one of `vec2`, of length `m`, giving `[n, m]`. Writes to `out`.
    ///
    /// `outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "outer")]
    #[doc(alias = "outer.out")]
    #[inline]
    pub fn outer_out(&self, vec2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::outer_out, (self.raw(), vec2.raw(), out.raw_mut())) }
    }

    /// Like [`outer_out`](Self::outer_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_outer_out(&self, vec2: &Tensor, out: &mut Tensor) {
        must(self.outer_out(vec2, out))
    }

    /// Tells which output of its autograd node the tensor is, counting from 0.
    ///
    /// `output_nr(Tensor self) -> int`, in every release.
    #[inline]
    pub fn output_nr(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::output_nr, (self.raw(),)) }
    }

    /// Like [`output_nr`](Self::output_nr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_output_nr(&self) -> i64 {
        must(self.output_nr())
    }
}
