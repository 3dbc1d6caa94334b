// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Computes the running maximum along `dim` and where each was found, as `(values, indices)`.
    ///
    /// `cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)`, in every release.
    #[inline]
    pub fn cummax(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cummax, (self.raw(), dim)) }
    }

    /// Like [`cummax`](Self::cummax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummax(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.cummax(dim))
    }

    /// Computes the running maximum along `dim` and where each was found, as `(values, indices)`. Writes to `values`, `indices`.
    ///
    /// `cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    #[doc(alias = "cummax")]
    #[doc(alias = "cummax.out")]
    #[inline]
    pub fn cummax_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cummax_out,
                (self.raw(), dim, values.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Like [`cummax_out`](Self::cummax_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummax_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.cummax_out(dim, values, indices))
    }

    /// Computes the running minimum along `dim` and where each was found, as `(values, indices)`.
    ///
    /// `cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)`, in every release.
    #[inline]
    pub fn cummin(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cummin, (self.raw(), dim)) }
    }

    /// Like [`cummin`](Self::cummin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummin(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.cummin(dim))
    }

    /// Computes the running minimum along `dim` and where each was found, as `(values, indices)`. Writes to `values`, `indices`.
    ///
    /// `cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    #[doc(alias = "cummin")]
    #[doc(alias = "cummin.out")]
    #[inline]
    pub fn cummin_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cummin_out,
                (self.raw(), dim, values.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Like [`cummin_out`](Self::cummin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummin_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.cummin_out(dim, values, indices))
    }

    /// Computes running products along `dim`. Integers and bools are multiplied as int64 unless `dtype` is given.
    ///
    /// `cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`cumprod_with`](Self::cumprod_with) overrides `dtype=None`.
    #[inline]
    pub fn cumprod(&self, dim: i64) -> Result<Tensor> {
        self.cumprod_with(dim, identity)
    }

    /// Like [`cumprod`](Self::cumprod), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod(&self, dim: i64) -> Tensor {
        must(self.cumprod(dim))
    }

    /// Like [`cumprod`](Self::cumprod), but takes a closure that sets its options.
    #[inline]
    pub fn cumprod_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::CumprodOptions) -> options::CumprodOptions,
    ) -> Result<Tensor> {
        let options = options(options::CumprodOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cumprod, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Like [`cumprod_with`](Self::cumprod_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::CumprodOptions) -> options::CumprodOptions,
    ) -> Tensor {
        must(self.cumprod_with(dim, options))
    }

    /// Computes running products along `dim`. Integers and bools are multiplied as int64 unless `dtype` is given. In place.
    ///
    /// `cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`, in every release.
    /// [`cumprod_with_`](Self::cumprod_with_) overrides `dtype=None`.
    #[inline]
    pub fn cumprod_(&mut self, dim: i64) -> Result<&mut Self> {
        self.cumprod_with_(dim, identity)
    }

    /// Like [`cumprod_`](Self::cumprod_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_(&mut self, dim: i64) -> &mut Self {
        must(self.cumprod_(dim))
    }

    /// Like [`cumprod_`](Self::cumprod_), but takes a closure that sets its options.
    #[inline]
    pub fn cumprod_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(
            options::CumprodInPlaceOptions,
        ) -> options::CumprodInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::CumprodInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::cumprod_, (self.raw_mut(), dim, options.dtype.raw()))
        }?;
        Ok(self)
    }

    /// Like [`cumprod_with_`](Self::cumprod_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(
            options::CumprodInPlaceOptions,
        ) -> options::CumprodInPlaceOptions,
    ) -> &mut Self {
        must(self.cumprod_with_(dim, options))
    }

    /// Computes running products along `dim`. Integers and bools are multiplied as int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cumprod_out_with`](Self::cumprod_out_with) overrides `dtype=None`.
    #[doc(alias = "cumprod")]
    #[doc(alias = "cumprod.out")]
    #[inline]
    pub fn cumprod_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.cumprod_out_with(dim, out, identity)
    }

    /// Like [`cumprod_out`](Self::cumprod_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_out(&self, dim: i64, out: &mut Tensor) {
        must(self.cumprod_out(dim, out))
    }

    /// Like [`cumprod_out`](Self::cumprod_out), but takes a closure that sets its options.
    #[inline]
    pub fn cumprod_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::CumprodOutOptions) -> options::CumprodOutOptions,
    ) -> Result<()> {
        let options = options(options::CumprodOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cumprod_out,
                (self.raw(), dim, options.dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`cumprod_out_with`](Self::cumprod_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::CumprodOutOptions) -> options::CumprodOutOptions,
    ) {
        must(self.cumprod_out_with(dim, out, options))
    }

    /// Computes running sums along `dim`. Integers and bools are summed as int64 unless `dtype` is given.
    ///
    /// `cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`cumsum_with`](Self::cumsum_with) overrides `dtype=None`.
    #[inline]
    pub fn cumsum(&self, dim: i64) -> Result<Tensor> {
        self.cumsum_with(dim, identity)
    }

    /// Like [`cumsum`](Self::cumsum), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum(&self, dim: i64) -> Tensor {
        must(self.cumsum(dim))
    }

    /// Like [`cumsum`](Self::cumsum), but takes a closure that sets its options.
    #[inline]
    pub fn cumsum_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::CumsumOptions) -> options::CumsumOptions,
    ) -> Result<Tensor> {
        let options = options(options::CumsumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cumsum, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Like [`cumsum_with`](Self::cumsum_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::CumsumOptions) -> options::CumsumOptions,
    ) -> Tensor {
        must(self.cumsum_with(dim, options))
    }

    /// Computes running sums along `dim`. Integers and bools are summed as int64 unless `dtype` is given. In place.
    ///
    /// `cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`, in every release.
    /// [`cumsum_with_`](Self::cumsum_with_) overrides `dtype=None`.
    #[inline]
    pub fn cumsum_(&mut self, dim: i64) -> Result<&mut Self> {
        self.cumsum_with_(dim, identity)
    }

    /// Like [`cumsum_`](Self::cumsum_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_(&mut self, dim: i64) -> &mut Self {
        must(self.cumsum_(dim))
    }

    /// Like [`cumsum_`](Self::cumsum_), but takes a closure that sets its options.
    #[inline]
    pub fn cumsum_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(
            options::CumsumInPlaceOptions,
        ) -> options::CumsumInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::CumsumInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::cumsum_, (self.raw_mut(), dim, options.dtype.raw()))
        }?;
        Ok(self)
    }

    /// Like [`cumsum_with_`](Self::cumsum_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(
            options::CumsumInPlaceOptions,
        ) -> options::CumsumInPlaceOptions,
    ) -> &mut Self {
        must(self.cumsum_with_(dim, options))
    }

    /// Computes running sums along `dim`. Integers and bools are summed as int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cumsum_out_with`](Self::cumsum_out_with) overrides `dtype=None`.
    #[doc(alias = "cumsum")]
    #[doc(alias = "cumsum.out")]
    #[inline]
    pub fn cumsum_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.cumsum_out_with(dim, out, identity)
    }

    /// Like [`cumsum_out`](Self::cumsum_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_out(&self, dim: i64, out: &mut Tensor) {
        must(self.cumsum_out(dim, out))
    }

    /// Like [`cumsum_out`](Self::cumsum_out), but takes a closure that sets its options.
    #[inline]
    pub fn cumsum_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::CumsumOutOptions) -> options::CumsumOutOptions,
    ) -> Result<()> {
        let options = options(options::CumsumOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::cumsum_out, (self.raw(), dim, options.dtype.raw(), out.raw_mut()))
        }
    }

    /// Like [`cumsum_out_with`](Self::cumsum_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::CumsumOutOptions) -> options::CumsumOutOptions,
    ) {
        must(self.cumsum_out_with(dim, out, options))
    }

    /// Computes the running trapezoid-rule integral along `dim` with the samples `dx` apart. That dimension gets shorter by one.
    ///
    /// `cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`, in every release.
    /// [`cumulative_trapezoid_with`](Self::cumulative_trapezoid_with) overrides `dx=1`, `dim=-1`.
    #[doc(alias = "cumulative_trapezoid.dx")]
    #[inline]
    pub fn cumulative_trapezoid(&self) -> Result<Tensor> {
        self.cumulative_trapezoid_with(identity)
    }

    /// Like [`cumulative_trapezoid`](Self::cumulative_trapezoid), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid(&self) -> Tensor {
        must(self.cumulative_trapezoid())
    }

    /// Like [`cumulative_trapezoid`](Self::cumulative_trapezoid), but takes a closure that sets its options.
    #[inline]
    pub fn cumulative_trapezoid_with(
        &self,
        options: impl FnOnce(
            options::CumulativeTrapezoidOptions,
        ) -> options::CumulativeTrapezoidOptions,
    ) -> Result<Tensor> {
        let options = options(options::CumulativeTrapezoidOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cumulative_trapezoid_dx,
                (self.raw(), options.dx.raw(), options.dim),
            )
        }
    }

    /// Like [`cumulative_trapezoid_with`](Self::cumulative_trapezoid_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_with(
        &self,
        options: impl FnOnce(
            options::CumulativeTrapezoidOptions,
        ) -> options::CumulativeTrapezoidOptions,
    ) -> Tensor {
        must(self.cumulative_trapezoid_with(options))
    }

    /// Computes the running trapezoid-rule integral along `dim` over the positions `x`. That dimension gets shorter by one.
    ///
    /// `cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`, in every release.
    /// [`cumulative_trapezoid_x_with`](Self::cumulative_trapezoid_x_with) overrides `dim=-1`.
    #[doc(alias = "cumulative_trapezoid")]
    #[doc(alias = "cumulative_trapezoid.x")]
    #[inline]
    pub fn cumulative_trapezoid_x(&self, x: &Tensor) -> Result<Tensor> {
        self.cumulative_trapezoid_x_with(x, identity)
    }

    /// Like [`cumulative_trapezoid_x`](Self::cumulative_trapezoid_x), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_x(&self, x: &Tensor) -> Tensor {
        must(self.cumulative_trapezoid_x(x))
    }

    /// Like [`cumulative_trapezoid_x`](Self::cumulative_trapezoid_x), but takes a closure that sets its options.
    #[inline]
    pub fn cumulative_trapezoid_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(
            options::CumulativeTrapezoidXOptions,
        ) -> options::CumulativeTrapezoidXOptions,
    ) -> Result<Tensor> {
        let options = options(options::CumulativeTrapezoidXOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cumulative_trapezoid_x, (self.raw(), x.raw(), options.dim)) }
    }

    /// Like [`cumulative_trapezoid_x_with`](Self::cumulative_trapezoid_x_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(
            options::CumulativeTrapezoidXOptions,
        ) -> options::CumulativeTrapezoidXOptions,
    ) -> Tensor {
        must(self.cumulative_trapezoid_x_with(x, options))
    }
}
