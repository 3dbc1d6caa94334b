// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Replaces NaN with `nan` and the infinities with `posinf` and `neginf`. These default to zero and the dtype's greatest and least finite values.
    ///
    /// `nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor`, in every release.
    /// [`nan_to_num_with`](Self::nan_to_num_with) overrides `nan=None`, `posinf=None`, `neginf=None`.
    #[inline]
    pub fn nan_to_num(&self) -> Result<Tensor> {
        self.nan_to_num_with(identity)
    }

    /// Like [`nan_to_num`](Self::nan_to_num), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num(&self) -> Tensor {
        must(self.nan_to_num())
    }

    /// Like [`nan_to_num`](Self::nan_to_num), but takes a closure that sets its options.
    #[inline]
    pub fn nan_to_num_with(
        &self,
        options: impl FnOnce(options::NanToNumOptions) -> options::NanToNumOptions,
    ) -> Result<Tensor> {
        let options = options(options::NanToNumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nan_to_num,
                (
                    self.raw(),
                    options.nan.raw(),
                    options.posinf.raw(),
                    options.neginf.raw(),
                ),
            )
        }
    }

    /// Like [`nan_to_num_with`](Self::nan_to_num_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_with(
        &self,
        options: impl FnOnce(options::NanToNumOptions) -> options::NanToNumOptions,
    ) -> Tensor {
        must(self.nan_to_num_with(options))
    }

    /// Replaces NaN with `nan` and the infinities with `posinf` and `neginf`. These default to zero and the dtype's greatest and least finite values. In place.
    ///
    /// `nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)`, in every release.
    /// [`nan_to_num_with_`](Self::nan_to_num_with_) overrides `nan=None`, `posinf=None`, `neginf=None`.
    #[inline]
    pub fn nan_to_num_(&mut self) -> Result<&mut Self> {
        self.nan_to_num_with_(identity)
    }

    /// Like [`nan_to_num_`](Self::nan_to_num_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_(&mut self) -> &mut Self {
        must(self.nan_to_num_())
    }

    /// Like [`nan_to_num_`](Self::nan_to_num_), but takes a closure that sets its options.
    #[inline]
    pub fn nan_to_num_with_(
        &mut self,
        options: impl FnOnce(
            options::NanToNumInPlaceOptions,
        ) -> options::NanToNumInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::NanToNumInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::nan_to_num_,
                (
                    self.raw_mut(),
                    options.nan.raw(),
                    options.posinf.raw(),
                    options.neginf.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`nan_to_num_with_`](Self::nan_to_num_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_with_(
        &mut self,
        options: impl FnOnce(
            options::NanToNumInPlaceOptions,
        ) -> options::NanToNumInPlaceOptions,
    ) -> &mut Self {
        must(self.nan_to_num_with_(options))
    }

    /// Replaces NaN with `nan` and the infinities with `posinf` and `neginf`. These default to zero and the dtype's greatest and least finite values. Writes to `out`.
    ///
    /// `nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nan_to_num_out_with`](Self::nan_to_num_out_with) overrides `nan=None`, `posinf=None`, `neginf=None`.
    #[doc(alias = "nan_to_num")]
    #[doc(alias = "nan_to_num.out")]
    #[inline]
    pub fn nan_to_num_out(&self, out: &mut Tensor) -> Result<()> {
        self.nan_to_num_out_with(out, identity)
    }

    /// Like [`nan_to_num_out`](Self::nan_to_num_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_out(&self, out: &mut Tensor) {
        must(self.nan_to_num_out(out))
    }

    /// Like [`nan_to_num_out`](Self::nan_to_num_out), but takes a closure that sets its options.
    #[inline]
    pub fn nan_to_num_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NanToNumOutOptions) -> options::NanToNumOutOptions,
    ) -> Result<()> {
        let options = options(options::NanToNumOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nan_to_num_out,
                (
                    self.raw(),
                    options.nan.raw(),
                    options.posinf.raw(),
                    options.neginf.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`nan_to_num_out_with`](Self::nan_to_num_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NanToNumOutOptions) -> options::NanToNumOutOptions,
    ) {
        must(self.nan_to_num_out_with(out, options))
    }

    /// Averages the elements that are not NaN over the dimensions `dim`, or over all by default.
    ///
    /// `nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`nanmean_with`](Self::nanmean_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[inline]
    pub fn nanmean(&self) -> Result<Tensor> {
        self.nanmean_with(identity)
    }

    /// Like [`nanmean`](Self::nanmean), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean(&self) -> Tensor {
        must(self.nanmean())
    }

    /// Like [`nanmean`](Self::nanmean), but takes a closure that sets its options.
    #[inline]
    pub fn nanmean_with(
        &self,
        options: impl FnOnce(options::NanmeanOptions) -> options::NanmeanOptions,
    ) -> Result<Tensor> {
        let options = options(options::NanmeanOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanmean,
                (self.raw(), options.dim.raw(), options.keepdim, options.dtype.raw()),
            )
        }
    }

    /// Like [`nanmean_with`](Self::nanmean_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_with(
        &self,
        options: impl FnOnce(options::NanmeanOptions) -> options::NanmeanOptions,
    ) -> Tensor {
        must(self.nanmean_with(options))
    }

    /// Averages the elements that are not NaN over the dimensions `dim`, or over all by default. Writes to `out`.
    ///
    /// `nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nanmean_out_with`](Self::nanmean_out_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "nanmean")]
    #[doc(alias = "nanmean.out")]
    #[inline]
    pub fn nanmean_out(&self, out: &mut Tensor) -> Result<()> {
        self.nanmean_out_with(out, identity)
    }

    /// Like [`nanmean_out`](Self::nanmean_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_out(&self, out: &mut Tensor) {
        must(self.nanmean_out(out))
    }

    /// Like [`nanmean_out`](Self::nanmean_out), but takes a closure that sets its options.
    #[inline]
    pub fn nanmean_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NanmeanOutOptions) -> options::NanmeanOutOptions,
    ) -> Result<()> {
        let options = options(options::NanmeanOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanmean_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`nanmean_out_with`](Self::nanmean_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NanmeanOutOptions) -> options::NanmeanOutOptions,
    ) {
        must(self.nanmean_out_with(out, options))
    }

    /// Finds the median of all elements that are not NaN, taking the lower middle value of an even count.
    ///
    /// `nanmedian(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn nanmedian(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nanmedian, (self.raw(),)) }
    }

    /// Like [`nanmedian`](Self::nanmedian), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian(&self) -> Tensor {
        must(self.nanmedian())
    }

    /// Finds the medians along `dim` as `(values, indices)`, skipping NaN and taking the lower middle value of an even count.
    ///
    /// `nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`nanmedian_dim_with`](Self::nanmedian_dim_with) overrides `keepdim=False`.
    #[doc(alias = "nanmedian")]
    #[doc(alias = "nanmedian.dim")]
    #[inline]
    pub fn nanmedian_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        self.nanmedian_dim_with(dim, identity)
    }

    /// Like [`nanmedian_dim`](Self::nanmedian_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.nanmedian_dim(dim))
    }

    /// Like [`nanmedian_dim`](Self::nanmedian_dim), but takes a closure that sets its options.
    #[inline]
    pub fn nanmedian_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::NanmedianDimOptions,
        ) -> options::NanmedianDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::NanmedianDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nanmedian_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Like [`nanmedian_dim_with`](Self::nanmedian_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::NanmedianDimOptions,
        ) -> options::NanmedianDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.nanmedian_dim_with(dim, options))
    }

    /// Finds the medians along `dim` as `(values, indices)`, skipping NaN and taking the lower middle value of an even count. Writes to `values`, `indices`.
    ///
    /// `nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`nanmedian_dim_out_with`](Self::nanmedian_dim_out_with) overrides `keepdim=False`.
    #[doc(alias = "nanmedian")]
    #[doc(alias = "nanmedian.dim_values")]
    #[inline]
    pub fn nanmedian_dim_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.nanmedian_dim_out_with(dim, values, indices, identity)
    }

    /// Like [`nanmedian_dim_out`](Self::nanmedian_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.nanmedian_dim_out(dim, values, indices))
    }

    /// Like [`nanmedian_dim_out`](Self::nanmedian_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn nanmedian_dim_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::NanmedianDimOutOptions,
        ) -> options::NanmedianDimOutOptions,
    ) -> Result<()> {
        let options = options(options::NanmedianDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanmedian_dim_values,
                (self.raw(), dim, options.keepdim, values.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Like [`nanmedian_dim_out_with`](Self::nanmedian_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::NanmedianDimOutOptions,
        ) -> options::NanmedianDimOutOptions,
    ) {
        must(self.nanmedian_dim_out_with(dim, values, indices, options))
    }

    /// Finds the median of all elements that are not NaN, taking the lower middle value of an even count. Writes to `out`.
    ///
    /// `nanmedian.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "nanmedian")]
    #[doc(alias = "nanmedian.out")]
    #[inline]
    pub fn nanmedian_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nanmedian_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`nanmedian_out`](Self::nanmedian_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_out(&self, out: &mut Tensor) {
        must(self.nanmedian_out(out))
    }

    /// Computes the quantiles `q` as `quantile` does, skipping NaN. A 1-D `q` adds a leading dimension.
    ///
    /// `nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`nanquantile_with`](Self::nanquantile_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[inline]
    pub fn nanquantile(&self, q: &Tensor) -> Result<Tensor> {
        self.nanquantile_with(q, identity)
    }

    /// Like [`nanquantile`](Self::nanquantile), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile(&self, q: &Tensor) -> Tensor {
        must(self.nanquantile(q))
    }

    /// Like [`nanquantile`](Self::nanquantile), but takes a closure that sets its options.
    #[inline]
    pub fn nanquantile_with(
        &self,
        q: &Tensor,
        options: impl FnOnce(options::NanquantileOptions) -> options::NanquantileOptions,
    ) -> Result<Tensor> {
        let options = options(options::NanquantileOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanquantile,
                (
                    self.raw(),
                    q.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.interpolation.raw(),
                ),
            )
        }
    }

    /// Like [`nanquantile_with`](Self::nanquantile_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_with(
        &self,
        q: &Tensor,
        options: impl FnOnce(options::NanquantileOptions) -> options::NanquantileOptions,
    ) -> Tensor {
        must(self.nanquantile_with(q, options))
    }

    /// Computes the quantile `q`, in `[0, 1]`, as `quantile` does, skipping NaN.
    ///
    /// `nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`nanquantile_scalar_with`](Self::nanquantile_scalar_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias = "nanquantile")]
    #[doc(alias = "nanquantile.scalar")]
    #[inline]
    pub fn nanquantile_scalar(&self, q: f64) -> Result<Tensor> {
        self.nanquantile_scalar_with(q, identity)
    }

    /// Like [`nanquantile_scalar`](Self::nanquantile_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar(&self, q: f64) -> Tensor {
        must(self.nanquantile_scalar(q))
    }

    /// Like [`nanquantile_scalar`](Self::nanquantile_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn nanquantile_scalar_with(
        &self,
        q: f64,
        options: impl FnOnce(
            options::NanquantileScalarOptions,
        ) -> options::NanquantileScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::NanquantileScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanquantile_scalar,
                (
                    self.raw(),
                    q,
                    options.dim.raw(),
                    options.keepdim,
                    options.interpolation.raw(),
                ),
            )
        }
    }

    /// Like [`nanquantile_scalar_with`](Self::nanquantile_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_with(
        &self,
        q: f64,
        options: impl FnOnce(
            options::NanquantileScalarOptions,
        ) -> options::NanquantileScalarOptions,
    ) -> Tensor {
        must(self.nanquantile_scalar_with(q, options))
    }

    /// Computes the quantiles `q` as `quantile` does, skipping NaN. A 1-D `q` adds a leading dimension. Writes to `out`.
    ///
    /// `nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nanquantile_out_with`](Self::nanquantile_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias = "nanquantile")]
    #[doc(alias = "nanquantile.out")]
    #[inline]
    pub fn nanquantile_out(&self, q: &Tensor, out: &mut Tensor) -> Result<()> {
        self.nanquantile_out_with(q, out, identity)
    }

    /// Like [`nanquantile_out`](Self::nanquantile_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_out(&self, q: &Tensor, out: &mut Tensor) {
        must(self.nanquantile_out(q, out))
    }

    /// Like [`nanquantile_out`](Self::nanquantile_out), but takes a closure that sets its options.
    #[inline]
    pub fn nanquantile_out_with(
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NanquantileOutOptions,
        ) -> options::NanquantileOutOptions,
    ) -> Result<()> {
        let options = options(options::NanquantileOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanquantile_out,
                (
                    self.raw(),
                    q.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.interpolation.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`nanquantile_out_with`](Self::nanquantile_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_out_with(
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NanquantileOutOptions,
        ) -> options::NanquantileOutOptions,
    ) {
        must(self.nanquantile_out_with(q, out, options))
    }

    /// Computes the quantile `q`, in `[0, 1]`, as `quantile` does, skipping NaN. Writes to `out`.
    ///
    /// `nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nanquantile_scalar_out_with`](Self::nanquantile_scalar_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias = "nanquantile")]
    #[doc(alias = "nanquantile.scalar_out")]
    #[inline]
    pub fn nanquantile_scalar_out(&self, q: f64, out: &mut Tensor) -> Result<()> {
        self.nanquantile_scalar_out_with(q, out, identity)
    }

    /// Like [`nanquantile_scalar_out`](Self::nanquantile_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_out(&self, q: f64, out: &mut Tensor) {
        must(self.nanquantile_scalar_out(q, out))
    }

    /// Like [`nanquantile_scalar_out`](Self::nanquantile_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn nanquantile_scalar_out_with(
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NanquantileScalarOutOptions,
        ) -> options::NanquantileScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::NanquantileScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanquantile_scalar_out,
                (
                    self.raw(),
                    q,
                    options.dim.raw(),
                    options.keepdim,
                    options.interpolation.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`nanquantile_scalar_out_with`](Self::nanquantile_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_out_with(
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NanquantileScalarOutOptions,
        ) -> options::NanquantileScalarOutOptions,
    ) {
        must(self.nanquantile_scalar_out_with(q, out, options))
    }

    /// Sums over the dimensions `dim`, or over all by default, counting NaN as zero.
    ///
    /// `nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`nansum_with`](Self::nansum_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[inline]
    pub fn nansum(&self) -> Result<Tensor> {
        self.nansum_with(identity)
    }

    /// Like [`nansum`](Self::nansum), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum(&self) -> Tensor {
        must(self.nansum())
    }

    /// Like [`nansum`](Self::nansum), but takes a closure that sets its options.
    #[inline]
    pub fn nansum_with(
        &self,
        options: impl FnOnce(options::NansumOptions) -> options::NansumOptions,
    ) -> Result<Tensor> {
        let options = options(options::NansumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nansum,
                (self.raw(), options.dim.raw(), options.keepdim, options.dtype.raw()),
            )
        }
    }

    /// Like [`nansum_with`](Self::nansum_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_with(
        &self,
        options: impl FnOnce(options::NansumOptions) -> options::NansumOptions,
    ) -> Tensor {
        must(self.nansum_with(options))
    }

    /// Sums over the dimensions `dim`, or over all by default, counting NaN as zero. Writes to `out`.
    ///
    /// `nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nansum_out_with`](Self::nansum_out_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias = "nansum")]
    #[doc(alias = "nansum.out")]
    #[inline]
    pub fn nansum_out(&self, out: &mut Tensor) -> Result<()> {
        self.nansum_out_with(out, identity)
    }

    /// Like [`nansum_out`](Self::nansum_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_out(&self, out: &mut Tensor) {
        must(self.nansum_out(out))
    }

    /// Like [`nansum_out`](Self::nansum_out), but takes a closure that sets its options.
    #[inline]
    pub fn nansum_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NansumOutOptions) -> options::NansumOutOptions,
    ) -> Result<()> {
        let options = options(options::NansumOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nansum_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.dtype.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`nansum_out_with`](Self::nansum_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NansumOutOptions) -> options::NansumOutOptions,
    ) {
        must(self.nansum_out_with(out, options))
    }

    /// Views `length` consecutive positions along `dim`, beginning at `start`. Unlike `slice`, it fails if they run out of range.
    ///
    /// `narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)`, in every release.
    #[inline]
    pub fn narrow(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::narrow, (self.raw(), dim, start, length)) }
    }

    /// Like [`narrow`](Self::narrow), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow(&self, dim: i64, start: i64, length: i64) -> Tensor {
        must(self.narrow(dim, start, length))
    }

    /// Views `length` consecutive positions along `dim`, beginning at the zero-dimensional integer `start`.
    ///
    /// `narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)`, in every release.
    #[doc(alias = "narrow")]
    #[doc(alias = "narrow.Tensor")]
    #[inline]
    pub fn narrow_tensor(
        &self,
        dim: i64,
        start: &Tensor,
        length: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::narrow_Tensor, (self.raw(), dim, start.raw(), length)) }
    }

    /// Like [`narrow_tensor`](Self::narrow_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_tensor(&self, dim: i64, start: &Tensor, length: i64) -> Tensor {
        must(self.narrow_tensor(dim, start, length))
    }

    /// Copies what `narrow` would view, so that the result shares no memory with the tensor.
    ///
    /// `narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor`, in every release.
    #[inline]
    pub fn narrow_copy(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::narrow_copy, (self.raw(), dim, start, length)) }
    }

    /// Like [`narrow_copy`](Self::narrow_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_copy(&self, dim: i64, start: i64, length: i64) -> Tensor {
        must(self.narrow_copy(dim, start, length))
    }

    /// Copies what `narrow` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "narrow_copy")]
    #[doc(alias = "narrow_copy.out")]
    #[inline]
    pub fn narrow_copy_out(
        &self,
        dim: i64,
        start: i64,
        length: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::narrow_copy_out, (self.raw(), dim, start, length, out.raw_mut()))
        }
    }

    /// Like [`narrow_copy_out`](Self::narrow_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_copy_out(
        &self,
        dim: i64,
        start: i64,
        length: i64,
        out: &mut Tensor,
    ) {
        must(self.narrow_copy_out(dim, start, length, out))
    }

    /// Applies `batch_norm`, giving `(output, mean, invstd)`. The last two are the batch's statistics and are meaningful only with `training`.
    ///
    /// `native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
    #[inline]
    pub fn native_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_batch_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    running_mean.raw_optional(),
                    running_var.raw_optional(),
                    training,
                    momentum,
                    eps,
                ),
            )
        }
    }

    /// Like [`native_batch_norm`](Self::native_batch_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .native_batch_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                ),
        )
    }

    /// Applies `batch_norm`, giving `(output, mean, invstd)`. The last two are the batch's statistics and are meaningful only with `training`. Writes to `out`, `save_mean`, `save_invstd`.
    ///
    /// `native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    #[doc(alias = "native_batch_norm")]
    #[doc(alias = "native_batch_norm.out")]
    #[inline]
    pub fn native_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        out: &mut Tensor,
        save_mean: &mut Tensor,
        save_invstd: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_batch_norm_out,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    running_mean.raw_optional(),
                    running_var.raw_optional(),
                    training,
                    momentum,
                    eps,
                    out.raw_mut(),
                    save_mean.raw_mut(),
                    save_invstd.raw_mut(),
                ),
            )
        }
    }

    /// Like [`native_batch_norm_out`](Self::native_batch_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        out: &mut Tensor,
        save_mean: &mut Tensor,
        save_invstd: &mut Tensor,
    ) {
        must(
            self
                .native_batch_norm_out(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                    out,
                    save_mean,
                    save_invstd,
                ),
        )
    }

    /// Applies dropout with probability `p`, giving the result and a bool mask of the kept elements. An absent `train` counts as true.
    ///
    /// `native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)`, in every release.
    #[inline]
    pub fn native_dropout(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::native_dropout, (self.raw(), p, train.into().raw())) }
    }

    /// Like [`native_dropout`](Self::native_dropout), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_dropout(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
    ) -> (Tensor, Tensor) {
        must(self.native_dropout(p, train))
    }

    /// Applies dropout with probability `p`, giving the result and a bool mask of the kept elements. An absent `train` counts as true. Writes to `out0`, `out1`.
    ///
    /// `native_dropout.out(Tensor input, float p, bool? train, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(alias = "native_dropout")]
    #[doc(alias = "native_dropout.out")]
    #[inline]
    pub fn native_dropout_out(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_dropout_out,
                (self.raw(), p, train.into().raw(), out0.raw_mut(), out1.raw_mut()),
            )
        }
    }

    /// Like [`native_dropout_out`](Self::native_dropout_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_dropout_out(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) {
        must(self.native_dropout_out(p, train, out0, out1))
    }

    /// Applies `group_norm` to `n` samples of `c` channels, giving `(output, mean, rstd)`. The statistics have shape `[n, group]`.
    ///
    /// `native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
    #[inline]
    pub fn native_group_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_group_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    n,
                    c,
                    hx_w,
                    group,
                    eps,
                ),
            )
        }
    }

    /// Like [`native_group_norm`](Self::native_group_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_group_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.native_group_norm(weight, bias, n, c, hx_w, group, eps))
    }

    /// Applies `group_norm` to `n` samples of `c` channels, giving `(output, mean, rstd)`. The statistics have shape `[n, group]`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `native_group_norm.out(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    #[doc(alias = "native_group_norm")]
    #[doc(alias = "native_group_norm.out")]
    #[inline]
    pub fn native_group_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_group_norm_out,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    n,
                    c,
                    hx_w,
                    group,
                    eps,
                    out0.raw_mut(),
                    out1.raw_mut(),
                    out2.raw_mut(),
                ),
            )
        }
    }

    /// Like [`native_group_norm_out`](Self::native_group_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_group_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(
            self
                .native_group_norm_out(
                    weight,
                    bias,
                    n,
                    c,
                    hx_w,
                    group,
                    eps,
                    out0,
                    out1,
                    out2,
                ),
        )
    }

    /// Applies `layer_norm`, giving `(output, mean, rstd)`, where `rstd` is `1 / sqrt(variance + eps)`.
    ///
    /// `native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
    #[inline]
    pub fn native_layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_layer_norm,
                (
                    self.raw(),
                    normalized_shape.ints().raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    eps,
                ),
            )
        }
    }

    /// Like [`native_layer_norm`](Self::native_layer_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.native_layer_norm(normalized_shape, weight, bias, eps))
    }

    /// Applies `layer_norm`, giving `(output, mean, rstd)`, where `rstd` is `1 / sqrt(variance + eps)`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `native_layer_norm.out(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    #[doc(alias = "native_layer_norm")]
    #[doc(alias = "native_layer_norm.out")]
    #[inline]
    pub fn native_layer_norm_out(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_layer_norm_out,
                (
                    self.raw(),
                    normalized_shape.ints().raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    eps,
                    out0.raw_mut(),
                    out1.raw_mut(),
                    out2.raw_mut(),
                ),
            )
        }
    }

    /// Like [`native_layer_norm_out`](Self::native_layer_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_layer_norm_out(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(
            self
                .native_layer_norm_out(
                    normalized_shape,
                    weight,
                    bias,
                    eps,
                    out0,
                    out1,
                    out2,
                ),
        )
    }
}
