// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Running sums and differences
///
/// Cumulative operators, numerical derivatives and integrals.
///
/// [`cummax`](#method.cummax)
/// [`cummin`](#method.cummin)
/// [`cumprod`](#method.cumprod)
/// [`cumsum`](#method.cumsum)
/// [`cumulative_trapezoid`](#method.cumulative_trapezoid)
/// [`cumulative_trapezoid_x`](#method.cumulative_trapezoid_x)
/// [`diff`](#method.diff)
/// [`gradient_dims`](#method.gradient_dims)
/// [`gradient_spacing_dims`](#method.gradient_spacing_dims)
/// [`gradient`](#method.gradient)
/// [`gradient_spacings_dims`](#method.gradient_spacings_dims)
/// [`gradient_spacings`](#method.gradient_spacings)
/// [`gradient_coordinates_dims`](#method.gradient_coordinates_dims)
/// [`gradient_coordinates`](#method.gradient_coordinates)
/// [`logcumsumexp`](#method.logcumsumexp)
/// [`trapezoid`](#method.trapezoid)
/// [`trapezoid_x`](#method.trapezoid_x)
/// [`trapz`](#method.trapz)
/// [`trapz_x`](#method.trapz_x)
impl Tensor {
    /// Computes the running maximum along `dim` and where each was found, as `(values, indices)`.
    ///
    /// `cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)`, in every release.
    #[doc(alias("must_cummax"))]
    #[inline]
    pub fn cummax(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cummax, (self.raw(), dim)) }
    }

    /// Computes the running maximum along `dim` and where each was found, as `(values, indices)`. Writes to `values`, `indices`.
    ///
    /// `cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    #[doc(alias("cummax", "cummax.out", "must_cummax_out"))]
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

    /// Computes the running minimum along `dim` and where each was found, as `(values, indices)`.
    ///
    /// `cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)`, in every release.
    #[doc(alias("must_cummin"))]
    #[inline]
    pub fn cummin(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cummin, (self.raw(), dim)) }
    }

    /// Computes the running minimum along `dim` and where each was found, as `(values, indices)`. Writes to `values`, `indices`.
    ///
    /// `cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    #[doc(alias("cummin", "cummin.out", "must_cummin_out"))]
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

    /// Computes running products along `dim`. Integers and bools are multiplied as int64 unless `dtype` is given.
    ///
    /// `cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`cumprod_with`](Self::cumprod_with) overrides `dtype=None`.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.cumprod(0)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2, 6]);
    /// ```
    #[doc(alias("must_cumprod"))]
    #[inline]
    pub fn cumprod(&self, dim: i64) -> Result<Tensor> {
        self.cumprod_with(dim, identity)
    }

    /// Like [`cumprod`](Self::cumprod), but takes a closure that sets its options.
    #[doc(alias("must_cumprod_with"))]
    #[inline]
    pub fn cumprod_with(
        &self,
        dim: i64,
        options: impl FnOnce(CumprodOptions) -> CumprodOptions,
    ) -> Result<Tensor> {
        let options = options(CumprodOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cumprod, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Computes running products along `dim`. Integers and bools are multiplied as int64 unless `dtype` is given. In place.
    ///
    /// `cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`, in every release.
    /// [`cumprod_with_`](Self::cumprod_with_) overrides `dtype=None`.
    #[doc(alias("must_cumprod_"))]
    #[inline]
    pub fn cumprod_(&mut self, dim: i64) -> Result<&mut Self> {
        self.cumprod_with_(dim, identity)
    }

    /// Like [`cumprod_`](Self::cumprod_), but takes a closure that sets its options.
    #[doc(alias("must_cumprod_with_"))]
    #[inline]
    pub fn cumprod_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(CumprodInPlaceOptions) -> CumprodInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(CumprodInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::cumprod_, (self.raw_mut(), dim, options.dtype.raw()))
        }?;
        Ok(self)
    }

    /// Computes running products along `dim`. Integers and bools are multiplied as int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cumprod_out_with`](Self::cumprod_out_with) overrides `dtype=None`.
    #[doc(alias("cumprod", "cumprod.out", "must_cumprod_out"))]
    #[inline]
    pub fn cumprod_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.cumprod_out_with(dim, out, identity)
    }

    /// Like [`cumprod_out`](Self::cumprod_out), but takes a closure that sets its options.
    #[doc(alias("must_cumprod_out_with"))]
    #[inline]
    pub fn cumprod_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(CumprodOutOptions) -> CumprodOutOptions,
    ) -> Result<()> {
        let options = options(CumprodOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cumprod_out,
                (self.raw(), dim, options.dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Computes running sums along `dim`. Integers and bools are summed as int64 unless `dtype` is given.
    ///
    /// `cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`cumsum_with`](Self::cumsum_with) overrides `dtype=None`.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.cumsum(0)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 3, 6]);
    /// ```
    #[doc(alias("must_cumsum"))]
    #[inline]
    pub fn cumsum(&self, dim: i64) -> Result<Tensor> {
        self.cumsum_with(dim, identity)
    }

    /// Like [`cumsum`](Self::cumsum), but takes a closure that sets its options.
    #[doc(alias("must_cumsum_with"))]
    #[inline]
    pub fn cumsum_with(
        &self,
        dim: i64,
        options: impl FnOnce(CumsumOptions) -> CumsumOptions,
    ) -> Result<Tensor> {
        let options = options(CumsumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cumsum, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Computes running sums along `dim`. Integers and bools are summed as int64 unless `dtype` is given. In place.
    ///
    /// `cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`, in every release.
    /// [`cumsum_with_`](Self::cumsum_with_) overrides `dtype=None`.
    #[doc(alias("must_cumsum_"))]
    #[inline]
    pub fn cumsum_(&mut self, dim: i64) -> Result<&mut Self> {
        self.cumsum_with_(dim, identity)
    }

    /// Like [`cumsum_`](Self::cumsum_), but takes a closure that sets its options.
    #[doc(alias("must_cumsum_with_"))]
    #[inline]
    pub fn cumsum_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(CumsumInPlaceOptions) -> CumsumInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(CumsumInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::cumsum_, (self.raw_mut(), dim, options.dtype.raw()))
        }?;
        Ok(self)
    }

    /// Computes running sums along `dim`. Integers and bools are summed as int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cumsum_out_with`](Self::cumsum_out_with) overrides `dtype=None`.
    #[doc(alias("cumsum", "cumsum.out", "must_cumsum_out"))]
    #[inline]
    pub fn cumsum_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.cumsum_out_with(dim, out, identity)
    }

    /// Like [`cumsum_out`](Self::cumsum_out), but takes a closure that sets its options.
    #[doc(alias("must_cumsum_out_with"))]
    #[inline]
    pub fn cumsum_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(CumsumOutOptions) -> CumsumOutOptions,
    ) -> Result<()> {
        let options = options(CumsumOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::cumsum_out, (self.raw(), dim, options.dtype.raw(), out.raw_mut()))
        }
    }

    /// Computes the running trapezoid-rule integral along `dim` with the samples `dx` apart. That dimension gets shorter by one.
    ///
    /// `cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`, in every release.
    /// [`cumulative_trapezoid_with`](Self::cumulative_trapezoid_with) overrides `dx=1`, `dim=-1`.
    ///
    /// Other overloads: [`cumulative_trapezoid_x`](Self::cumulative_trapezoid_x).
    #[doc(alias("cumulative_trapezoid.dx", "must_cumulative_trapezoid"))]
    #[inline]
    pub fn cumulative_trapezoid(&self) -> Result<Tensor> { // other overloads: cumulative_trapezoid_x
        self.cumulative_trapezoid_with(identity)
    }

    /// Like [`cumulative_trapezoid`](Self::cumulative_trapezoid), but takes a closure that sets its options.
    #[doc(alias("must_cumulative_trapezoid_with"))]
    #[inline]
    pub fn cumulative_trapezoid_with( // other overloads: cumulative_trapezoid_x
        &self,
        options: impl FnOnce(CumulativeTrapezoidOptions) -> CumulativeTrapezoidOptions,
    ) -> Result<Tensor> {
        let options = options(CumulativeTrapezoidOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cumulative_trapezoid_dx,
                (self.raw(), options.dx.raw(), options.dim),
            )
        }
    }

    /// Computes the running trapezoid-rule integral along `dim` over the positions `x`. That dimension gets shorter by one.
    ///
    /// `cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`, in every release.
    /// [`cumulative_trapezoid_x_with`](Self::cumulative_trapezoid_x_with) overrides `dim=-1`.
    ///
    /// Other overloads: [`cumulative_trapezoid`](Self::cumulative_trapezoid).
    #[doc(
        alias(
            "cumulative_trapezoid",
            "cumulative_trapezoid.x",
            "must_cumulative_trapezoid_x"
        )
    )]
    #[inline]
    pub fn cumulative_trapezoid_x(&self, x: &Tensor) -> Result<Tensor> { // other overloads: cumulative_trapezoid
        self.cumulative_trapezoid_x_with(x, identity)
    }

    /// Like [`cumulative_trapezoid_x`](Self::cumulative_trapezoid_x), but takes a closure that sets its options.
    #[doc(alias("must_cumulative_trapezoid_x_with"))]
    #[inline]
    pub fn cumulative_trapezoid_x_with( // other overloads: cumulative_trapezoid
        &self,
        x: &Tensor,
        options: impl FnOnce(CumulativeTrapezoidXOptions) -> CumulativeTrapezoidXOptions,
    ) -> Result<Tensor> {
        let options = options(CumulativeTrapezoidXOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cumulative_trapezoid_x, (self.raw(), x.raw(), options.dim)) }
    }

    /// Subtracts each element from its successor along `dim`, `n` times over, shortening that dimension by `n`. `prepend` and `append` are joined on first.
    ///
    /// `diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor`, in every release.
    /// [`diff_with`](Self::diff_with) overrides `n=1`, `dim=-1`, `prepend=None`, `append=None`.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 4, 9])?;
    /// let y = x.diff()?;
    /// assert_eq!(y.to_vec::<i64>()?, [3, 5]);
    /// ```
    #[doc(alias("must_diff"))]
    #[inline]
    pub fn diff(&self) -> Result<Tensor> {
        self.diff_with(identity)
    }

    /// Like [`diff`](Self::diff), but takes a closure that sets its options.
    #[doc(alias("must_diff_with"))]
    #[inline]
    pub fn diff_with(
        &self,
        options: impl FnOnce(DiffOptions) -> DiffOptions,
    ) -> Result<Tensor> {
        let options = options(DiffOptions::default());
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

    /// Subtracts each element from its successor along `dim`, `n` times over, shortening that dimension by `n`. `prepend` and `append` are joined on first. Writes to `out`.
    ///
    /// `diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`diff_out_with`](Self::diff_out_with) overrides `n=1`, `dim=-1`, `prepend=None`, `append=None`.
    #[doc(alias("diff", "diff.out", "must_diff_out"))]
    #[inline]
    pub fn diff_out(&self, out: &mut Tensor) -> Result<()> {
        self.diff_out_with(out, identity)
    }

    /// Like [`diff_out`](Self::diff_out), but takes a closure that sets its options.
    #[doc(alias("must_diff_out_with"))]
    #[inline]
    pub fn diff_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(DiffOutOptions) -> DiffOutOptions,
    ) -> Result<()> {
        let options = options(DiffOutOptions::default());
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

    /// Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie 1 apart; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_dims_with`](Self::gradient_dims_with) overrides `edge_order=1`.
    ///
    /// Other overloads: [`gradient_spacing_dims`](Self::gradient_spacing_dims), [`gradient`](Self::gradient), [`gradient_spacings_dims`](Self::gradient_spacings_dims), [`gradient_spacings`](Self::gradient_spacings), [`gradient_coordinates_dims`](Self::gradient_coordinates_dims), [`gradient_coordinates`](Self::gradient_coordinates).
    #[doc(alias("gradient", "gradient.array", "must_gradient_dims"))]
    #[inline]
    pub fn gradient_dims(&self, dim: impl IntList) -> Result<Vec<Tensor>> { // other overloads: gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        self.gradient_dims_with(dim, identity)
    }

    /// Like [`gradient_dims`](Self::gradient_dims), but takes a closure that sets its options.
    #[doc(alias("must_gradient_dims_with"))]
    #[inline]
    pub fn gradient_dims_with( // other overloads: gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        dim: impl IntList,
        options: impl FnOnce(GradientDimsOptions) -> GradientDimsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(GradientDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_array,
                (self.raw(), dim.ints().raw(), options.edge_order),
            )
        }
    }

    /// Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie `spacing` apart; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_spacing_dims_with`](Self::gradient_spacing_dims_with) overrides `edge_order=1`.
    ///
    /// Other overloads: [`gradient_dims`](Self::gradient_dims), [`gradient`](Self::gradient), [`gradient_spacings_dims`](Self::gradient_spacings_dims), [`gradient_spacings`](Self::gradient_spacings), [`gradient_coordinates_dims`](Self::gradient_coordinates_dims), [`gradient_coordinates`](Self::gradient_coordinates).
    #[doc(alias("gradient", "gradient.scalararray", "must_gradient_spacing_dims"))]
    #[inline]
    pub fn gradient_spacing_dims( // other overloads: gradient_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
    ) -> Result<Vec<Tensor>> {
        self.gradient_spacing_dims_with(spacing, dim, identity)
    }

    /// Like [`gradient_spacing_dims`](Self::gradient_spacing_dims), but takes a closure that sets its options.
    #[doc(alias("must_gradient_spacing_dims_with"))]
    #[inline]
    pub fn gradient_spacing_dims_with( // other overloads: gradient_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
        options: impl FnOnce(GradientSpacingDimsOptions) -> GradientSpacingDimsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(GradientSpacingDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_scalararray,
                (self.raw(), spacing.into().raw(), dim.ints().raw(), options.edge_order),
            )
        }
    }

    /// Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie `spacing` apart, by default 1; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_with`](Self::gradient_with) overrides `spacing=None`, `dim=None`, `edge_order=1`.
    ///
    /// Other overloads: [`gradient_dims`](Self::gradient_dims), [`gradient_spacing_dims`](Self::gradient_spacing_dims), [`gradient_spacings_dims`](Self::gradient_spacings_dims), [`gradient_spacings`](Self::gradient_spacings), [`gradient_coordinates_dims`](Self::gradient_coordinates_dims), [`gradient_coordinates`](Self::gradient_coordinates).
    #[doc(alias("gradient.scalarint", "must_gradient"))]
    #[inline]
    pub fn gradient(&self) -> Result<Vec<Tensor>> { // other overloads: gradient_dims, gradient_spacing_dims, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        self.gradient_with(identity)
    }

    /// Like [`gradient`](Self::gradient), but takes a closure that sets its options.
    #[doc(alias("must_gradient_with"))]
    #[inline]
    pub fn gradient_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        options: impl FnOnce(GradientOptions) -> GradientOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(GradientOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_scalarint,
                (
                    self.raw(),
                    options.spacing.raw(),
                    options.dim.raw(),
                    options.edge_order,
                ),
            )
        }
    }

    /// Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie apart by the matching entry of `spacing`; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_spacings_dims_with`](Self::gradient_spacings_dims_with) overrides `edge_order=1`.
    ///
    /// Other overloads: [`gradient_dims`](Self::gradient_dims), [`gradient_spacing_dims`](Self::gradient_spacing_dims), [`gradient`](Self::gradient), [`gradient_spacings`](Self::gradient_spacings), [`gradient_coordinates_dims`](Self::gradient_coordinates_dims), [`gradient_coordinates`](Self::gradient_coordinates).
    #[doc(alias("gradient", "gradient.scalarrayarray", "must_gradient_spacings_dims"))]
    #[inline]
    pub fn gradient_spacings_dims( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
    ) -> Result<Vec<Tensor>> {
        self.gradient_spacings_dims_with(spacing, dim, identity)
    }

    /// Like [`gradient_spacings_dims`](Self::gradient_spacings_dims), but takes a closure that sets its options.
    #[doc(alias("must_gradient_spacings_dims_with"))]
    #[inline]
    pub fn gradient_spacings_dims_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
        options: impl FnOnce(GradientSpacingsDimsOptions) -> GradientSpacingsDimsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(GradientSpacingsDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_scalarrayarray,
                (
                    self.raw(),
                    spacing.scalars().raw(),
                    dim.ints().raw(),
                    options.edge_order,
                ),
            )
        }
    }

    /// Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie apart by one entry of `spacing` for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_spacings_with`](Self::gradient_spacings_with) overrides `dim=None`, `edge_order=1`.
    ///
    /// Other overloads: [`gradient_dims`](Self::gradient_dims), [`gradient_spacing_dims`](Self::gradient_spacing_dims), [`gradient`](Self::gradient), [`gradient_spacings_dims`](Self::gradient_spacings_dims), [`gradient_coordinates_dims`](Self::gradient_coordinates_dims), [`gradient_coordinates`](Self::gradient_coordinates).
    #[doc(alias("gradient", "gradient.scalarrayint", "must_gradient_spacings"))]
    #[inline]
    pub fn gradient_spacings(&self, spacing: impl ScalarList) -> Result<Vec<Tensor>> { // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_coordinates_dims, gradient_coordinates
        self.gradient_spacings_with(spacing, identity)
    }

    /// Like [`gradient_spacings`](Self::gradient_spacings), but takes a closure that sets its options.
    #[doc(alias("must_gradient_spacings_with"))]
    #[inline]
    pub fn gradient_spacings_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl ScalarList,
        options: impl FnOnce(GradientSpacingsOptions) -> GradientSpacingsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(GradientSpacingsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_scalarrayint,
                (
                    self.raw(),
                    spacing.scalars().raw(),
                    options.dim.raw(),
                    options.edge_order,
                ),
            )
        }
    }

    /// Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie at the coordinates in `spacing`, one vector for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_coordinates_dims_with`](Self::gradient_coordinates_dims_with) overrides `edge_order=1`.
    ///
    /// Other overloads: [`gradient_dims`](Self::gradient_dims), [`gradient_spacing_dims`](Self::gradient_spacing_dims), [`gradient`](Self::gradient), [`gradient_spacings_dims`](Self::gradient_spacings_dims), [`gradient_spacings`](Self::gradient_spacings), [`gradient_coordinates`](Self::gradient_coordinates).
    #[doc(alias("gradient", "gradient.tensorarray", "must_gradient_coordinates_dims"))]
    #[inline]
    pub fn gradient_coordinates_dims( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates
        &self,
        spacing: impl IntoTensorList,
        dim: impl IntList,
    ) -> Result<Vec<Tensor>> {
        self.gradient_coordinates_dims_with(spacing, dim, identity)
    }

    /// Like [`gradient_coordinates_dims`](Self::gradient_coordinates_dims), but takes a closure that sets its options.
    #[doc(alias("must_gradient_coordinates_dims_with"))]
    #[inline]
    pub fn gradient_coordinates_dims_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates
        &self,
        spacing: impl IntoTensorList,
        dim: impl IntList,
        options: impl FnOnce(
            GradientCoordinatesDimsOptions,
        ) -> GradientCoordinatesDimsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(GradientCoordinatesDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_tensorarray,
                (
                    self.raw(),
                    spacing.into_list()?.tensors().raw(),
                    dim.ints().raw(),
                    options.edge_order,
                ),
            )
        }
    }

    /// Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie at the coordinates in `spacing`, one vector for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_coordinates_with`](Self::gradient_coordinates_with) overrides `dim=None`, `edge_order=1`.
    ///
    /// Other overloads: [`gradient_dims`](Self::gradient_dims), [`gradient_spacing_dims`](Self::gradient_spacing_dims), [`gradient`](Self::gradient), [`gradient_spacings_dims`](Self::gradient_spacings_dims), [`gradient_spacings`](Self::gradient_spacings), [`gradient_coordinates_dims`](Self::gradient_coordinates_dims).
    #[doc(alias("gradient", "gradient.tensorarrayint", "must_gradient_coordinates"))]
    #[inline]
    pub fn gradient_coordinates( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims
        &self,
        spacing: impl IntoTensorList,
    ) -> Result<Vec<Tensor>> {
        self.gradient_coordinates_with(spacing, identity)
    }

    /// Like [`gradient_coordinates`](Self::gradient_coordinates), but takes a closure that sets its options.
    #[doc(alias("must_gradient_coordinates_with"))]
    #[inline]
    pub fn gradient_coordinates_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims
        &self,
        spacing: impl IntoTensorList,
        options: impl FnOnce(GradientCoordinatesOptions) -> GradientCoordinatesOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(GradientCoordinatesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_tensorarrayint,
                (
                    self.raw(),
                    spacing.into_list()?.tensors().raw(),
                    options.dim.raw(),
                    options.edge_order,
                ),
            )
        }
    }

    /// Computes `log(cumsum(exp(x)))` along `dim`, without overflow.
    ///
    /// `logcumsumexp(Tensor self, int dim) -> Tensor`, in every release.
    #[doc(alias("must_logcumsumexp"))]
    #[inline]
    pub fn logcumsumexp(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logcumsumexp, (self.raw(), dim)) }
    }

    /// Computes `log(cumsum(exp(x)))` along `dim`, without overflow. Writes to `out`.
    ///
    /// `logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("logcumsumexp", "logcumsumexp.out", "must_logcumsumexp_out"))]
    #[inline]
    pub fn logcumsumexp_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logcumsumexp_out, (self.raw(), dim, out.raw_mut())) }
    }

    /// Integrates along `dim` by the trapezoid rule, with the samples `dx` apart.
    ///
    /// `trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`, in every release.
    /// [`trapezoid_with`](Self::trapezoid_with) overrides `dx=1`, `dim=-1`.
    ///
    /// Other overloads: [`trapezoid_x`](Self::trapezoid_x).
    #[doc(alias("trapezoid.dx", "must_trapezoid"))]
    #[inline]
    pub fn trapezoid(&self) -> Result<Tensor> { // other overloads: trapezoid_x
        self.trapezoid_with(identity)
    }

    /// Like [`trapezoid`](Self::trapezoid), but takes a closure that sets its options.
    #[doc(alias("must_trapezoid_with"))]
    #[inline]
    pub fn trapezoid_with( // other overloads: trapezoid_x
        &self,
        options: impl FnOnce(TrapezoidOptions) -> TrapezoidOptions,
    ) -> Result<Tensor> {
        let options = options(TrapezoidOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trapezoid_dx, (self.raw(), options.dx.raw(), options.dim)) }
    }

    /// Integrates along `dim` by the trapezoid rule, with the samples taken at the positions `x`.
    ///
    /// `trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`, in every release.
    /// [`trapezoid_x_with`](Self::trapezoid_x_with) overrides `dim=-1`.
    ///
    /// Other overloads: [`trapezoid`](Self::trapezoid).
    #[doc(alias("trapezoid", "trapezoid.x", "must_trapezoid_x"))]
    #[inline]
    pub fn trapezoid_x(&self, x: &Tensor) -> Result<Tensor> { // other overloads: trapezoid
        self.trapezoid_x_with(x, identity)
    }

    /// Like [`trapezoid_x`](Self::trapezoid_x), but takes a closure that sets its options.
    #[doc(alias("must_trapezoid_x_with"))]
    #[inline]
    pub fn trapezoid_x_with( // other overloads: trapezoid
        &self,
        x: &Tensor,
        options: impl FnOnce(TrapezoidXOptions) -> TrapezoidXOptions,
    ) -> Result<Tensor> {
        let options = options(TrapezoidXOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trapezoid_x, (self.raw(), x.raw(), options.dim)) }
    }

    /// Integrates along `dim` with the samples `dx` apart. Same as `trapezoid`.
    ///
    /// `trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor`, in every release.
    /// [`trapz_with`](Self::trapz_with) overrides `dx=1`, `dim=-1`.
    ///
    /// Other overloads: [`trapz_x`](Self::trapz_x).
    #[doc(alias("trapz.dx", "must_trapz"))]
    #[inline]
    pub fn trapz(&self) -> Result<Tensor> { // other overloads: trapz_x
        self.trapz_with(identity)
    }

    /// Like [`trapz`](Self::trapz), but takes a closure that sets its options.
    #[doc(alias("must_trapz_with"))]
    #[inline]
    pub fn trapz_with( // other overloads: trapz_x
        &self,
        options: impl FnOnce(TrapzOptions) -> TrapzOptions,
    ) -> Result<Tensor> {
        let options = options(TrapzOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trapz_dx, (self.raw(), options.dx, options.dim)) }
    }

    /// Integrates along `dim` over the positions `x`. Same as `trapezoid`.
    ///
    /// `trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`, in every release.
    /// [`trapz_x_with`](Self::trapz_x_with) overrides `dim=-1`.
    ///
    /// Other overloads: [`trapz`](Self::trapz).
    #[doc(alias("trapz", "trapz.x", "must_trapz_x"))]
    #[inline]
    pub fn trapz_x(&self, x: &Tensor) -> Result<Tensor> { // other overloads: trapz
        self.trapz_x_with(x, identity)
    }

    /// Like [`trapz_x`](Self::trapz_x), but takes a closure that sets its options.
    #[doc(alias("must_trapz_x_with"))]
    #[inline]
    pub fn trapz_x_with( // other overloads: trapz
        &self,
        x: &Tensor,
        options: impl FnOnce(TrapzXOptions) -> TrapzXOptions,
    ) -> Result<Tensor> {
        let options = options(TrapzXOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trapz_x, (self.raw(), x.raw(), options.dim)) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `cummax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummax(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.cummax(dim))
    }

    /// Like `cummax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummax_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.cummax_out(dim, values, indices))
    }

    /// Like `cummin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummin(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.cummin(dim))
    }

    /// Like `cummin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummin_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.cummin_out(dim, values, indices))
    }

    /// Like `cumprod`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod(&self, dim: i64) -> Tensor {
        must(self.cumprod(dim))
    }

    /// Like `cumprod_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_with(
        &self,
        dim: i64,
        options: impl FnOnce(CumprodOptions) -> CumprodOptions,
    ) -> Tensor {
        must(self.cumprod_with(dim, options))
    }

    /// Like `cumprod_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_(&mut self, dim: i64) -> &mut Self {
        must(self.cumprod_(dim))
    }

    /// Like `cumprod_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(CumprodInPlaceOptions) -> CumprodInPlaceOptions,
    ) -> &mut Self {
        must(self.cumprod_with_(dim, options))
    }

    /// Like `cumprod_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_out(&self, dim: i64, out: &mut Tensor) {
        must(self.cumprod_out(dim, out))
    }

    /// Like `cumprod_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(CumprodOutOptions) -> CumprodOutOptions,
    ) {
        must(self.cumprod_out_with(dim, out, options))
    }

    /// Like `cumsum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum(&self, dim: i64) -> Tensor {
        must(self.cumsum(dim))
    }

    /// Like `cumsum_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_with(
        &self,
        dim: i64,
        options: impl FnOnce(CumsumOptions) -> CumsumOptions,
    ) -> Tensor {
        must(self.cumsum_with(dim, options))
    }

    /// Like `cumsum_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_(&mut self, dim: i64) -> &mut Self {
        must(self.cumsum_(dim))
    }

    /// Like `cumsum_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(CumsumInPlaceOptions) -> CumsumInPlaceOptions,
    ) -> &mut Self {
        must(self.cumsum_with_(dim, options))
    }

    /// Like `cumsum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_out(&self, dim: i64, out: &mut Tensor) {
        must(self.cumsum_out(dim, out))
    }

    /// Like `cumsum_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(CumsumOutOptions) -> CumsumOutOptions,
    ) {
        must(self.cumsum_out_with(dim, out, options))
    }

    /// Like `cumulative_trapezoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid(&self) -> Tensor { // other overloads: cumulative_trapezoid_x
        must(self.cumulative_trapezoid())
    }

    /// Like `cumulative_trapezoid_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_with( // other overloads: cumulative_trapezoid_x
        &self,
        options: impl FnOnce(CumulativeTrapezoidOptions) -> CumulativeTrapezoidOptions,
    ) -> Tensor {
        must(self.cumulative_trapezoid_with(options))
    }

    /// Like `cumulative_trapezoid_x`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_x(&self, x: &Tensor) -> Tensor { // other overloads: cumulative_trapezoid
        must(self.cumulative_trapezoid_x(x))
    }

    /// Like `cumulative_trapezoid_x_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_x_with( // other overloads: cumulative_trapezoid
        &self,
        x: &Tensor,
        options: impl FnOnce(CumulativeTrapezoidXOptions) -> CumulativeTrapezoidXOptions,
    ) -> Tensor {
        must(self.cumulative_trapezoid_x_with(x, options))
    }

    /// Like `diff`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff(&self) -> Tensor {
        must(self.diff())
    }

    /// Like `diff_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_with(
        &self,
        options: impl FnOnce(DiffOptions) -> DiffOptions,
    ) -> Tensor {
        must(self.diff_with(options))
    }

    /// Like `diff_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_out(&self, out: &mut Tensor) {
        must(self.diff_out(out))
    }

    /// Like `diff_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_diff_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(DiffOutOptions) -> DiffOutOptions,
    ) {
        must(self.diff_out_with(out, options))
    }

    /// Like `gradient_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_dims(&self, dim: impl IntList) -> Vec<Tensor> { // other overloads: gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        must(self.gradient_dims(dim))
    }

    /// Like `gradient_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_dims_with( // other overloads: gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        dim: impl IntList,
        options: impl FnOnce(GradientDimsOptions) -> GradientDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_dims_with(dim, options))
    }

    /// Like `gradient_spacing_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacing_dims( // other overloads: gradient_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_spacing_dims(spacing, dim))
    }

    /// Like `gradient_spacing_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacing_dims_with( // other overloads: gradient_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
        options: impl FnOnce(GradientSpacingDimsOptions) -> GradientSpacingDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacing_dims_with(spacing, dim, options))
    }

    /// Like `gradient`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient(&self) -> Vec<Tensor> { // other overloads: gradient_dims, gradient_spacing_dims, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        must(self.gradient())
    }

    /// Like `gradient_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        options: impl FnOnce(GradientOptions) -> GradientOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_with(options))
    }

    /// Like `gradient_spacings_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_dims( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_dims(spacing, dim))
    }

    /// Like `gradient_spacings_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_dims_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
        options: impl FnOnce(GradientSpacingsDimsOptions) -> GradientSpacingsDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_dims_with(spacing, dim, options))
    }

    /// Like `gradient_spacings`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings(&self, spacing: impl ScalarList) -> Vec<Tensor> { // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_coordinates_dims, gradient_coordinates
        must(self.gradient_spacings(spacing))
    }

    /// Like `gradient_spacings_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_coordinates_dims, gradient_coordinates
        &self,
        spacing: impl ScalarList,
        options: impl FnOnce(GradientSpacingsOptions) -> GradientSpacingsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_with(spacing, options))
    }

    /// Like `gradient_coordinates_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_dims( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates
        &self,
        spacing: impl IntoTensorList,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_dims(spacing, dim))
    }

    /// Like `gradient_coordinates_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_dims_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates
        &self,
        spacing: impl IntoTensorList,
        dim: impl IntList,
        options: impl FnOnce(
            GradientCoordinatesDimsOptions,
        ) -> GradientCoordinatesDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_dims_with(spacing, dim, options))
    }

    /// Like `gradient_coordinates`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims
        &self,
        spacing: impl IntoTensorList,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates(spacing))
    }

    /// Like `gradient_coordinates_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_with( // other overloads: gradient_dims, gradient_spacing_dims, gradient, gradient_spacings_dims, gradient_spacings, gradient_coordinates_dims
        &self,
        spacing: impl IntoTensorList,
        options: impl FnOnce(GradientCoordinatesOptions) -> GradientCoordinatesOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_with(spacing, options))
    }

    /// Like `logcumsumexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logcumsumexp(&self, dim: i64) -> Tensor {
        must(self.logcumsumexp(dim))
    }

    /// Like `logcumsumexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logcumsumexp_out(&self, dim: i64, out: &mut Tensor) {
        must(self.logcumsumexp_out(dim, out))
    }

    /// Like `trapezoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid(&self) -> Tensor { // other overloads: trapezoid_x
        must(self.trapezoid())
    }

    /// Like `trapezoid_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_with( // other overloads: trapezoid_x
        &self,
        options: impl FnOnce(TrapezoidOptions) -> TrapezoidOptions,
    ) -> Tensor {
        must(self.trapezoid_with(options))
    }

    /// Like `trapezoid_x`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_x(&self, x: &Tensor) -> Tensor { // other overloads: trapezoid
        must(self.trapezoid_x(x))
    }

    /// Like `trapezoid_x_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapezoid_x_with( // other overloads: trapezoid
        &self,
        x: &Tensor,
        options: impl FnOnce(TrapezoidXOptions) -> TrapezoidXOptions,
    ) -> Tensor {
        must(self.trapezoid_x_with(x, options))
    }

    /// Like `trapz`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz(&self) -> Tensor { // other overloads: trapz_x
        must(self.trapz())
    }

    /// Like `trapz_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_with( // other overloads: trapz_x
        &self,
        options: impl FnOnce(TrapzOptions) -> TrapzOptions,
    ) -> Tensor {
        must(self.trapz_with(options))
    }

    /// Like `trapz_x`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_x(&self, x: &Tensor) -> Tensor { // other overloads: trapz
        must(self.trapz_x(x))
    }

    /// Like `trapz_x_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trapz_x_with( // other overloads: trapz
        &self,
        x: &Tensor,
        options: impl FnOnce(TrapzXOptions) -> TrapzXOptions,
    ) -> Tensor {
        must(self.trapz_x_with(x, options))
    }
}

/// The options of [`Tensor::cumprod_with`].
#[must_use]
#[non_exhaustive]
pub struct CumprodOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumprodOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumprodOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumprod_with_`].
#[must_use]
#[non_exhaustive]
pub struct CumprodInPlaceOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumprodInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumprodInPlaceOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumprod_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CumprodOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumprodOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumprodOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumsum_with`].
#[must_use]
#[non_exhaustive]
pub struct CumsumOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumsumOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumsumOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumsum_with_`].
#[must_use]
#[non_exhaustive]
pub struct CumsumInPlaceOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumsumInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumsumInPlaceOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumsum_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CumsumOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for CumsumOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl CumsumOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::cumulative_trapezoid_with`].
#[must_use]
#[non_exhaustive]
pub struct CumulativeTrapezoidOptions {
    pub(crate) dx: Scalar,
    pub(crate) dim: i64,
}

impl Default for CumulativeTrapezoidOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dx: Scalar::Int(1),
            dim: -1,
        }
    }
}

impl CumulativeTrapezoidOptions {
    /// Sets `dx`, which is `1` by default.
    #[inline]
    pub fn dx(mut self, dx: impl Into<Scalar>) -> Self {
        self.dx = dx.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::cumulative_trapezoid_x_with`].
#[must_use]
#[non_exhaustive]
pub struct CumulativeTrapezoidXOptions {
    pub(crate) dim: i64,
}

impl Default for CumulativeTrapezoidXOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl CumulativeTrapezoidXOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::diff_with`].
#[must_use]
#[non_exhaustive]
pub struct DiffOptions {
    pub(crate) n: i64,
    pub(crate) dim: i64,
    pub(crate) prepend: Option<Tensor>,
    pub(crate) append: Option<Tensor>,
}

impl Default for DiffOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: 1,
            dim: -1,
            prepend: None,
            append: None,
        }
    }
}

impl DiffOptions {
    /// Sets `n`, which is `1` by default.
    #[inline]
    pub fn n(mut self, n: i64) -> Self {
        self.n = n;
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `prepend`, which is `None` by default.
    #[inline]
    pub fn prepend(mut self, prepend: impl OptionalRef<Tensor>) -> Self {
        self.prepend = prepend.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `append`, which is `None` by default.
    #[inline]
    pub fn append(mut self, append: impl OptionalRef<Tensor>) -> Self {
        self.append = append.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::diff_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DiffOutOptions {
    pub(crate) n: i64,
    pub(crate) dim: i64,
    pub(crate) prepend: Option<Tensor>,
    pub(crate) append: Option<Tensor>,
}

impl Default for DiffOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            n: 1,
            dim: -1,
            prepend: None,
            append: None,
        }
    }
}

impl DiffOutOptions {
    /// Sets `n`, which is `1` by default.
    #[inline]
    pub fn n(mut self, n: i64) -> Self {
        self.n = n;
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `prepend`, which is `None` by default.
    #[inline]
    pub fn prepend(mut self, prepend: impl OptionalRef<Tensor>) -> Self {
        self.prepend = prepend.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `append`, which is `None` by default.
    #[inline]
    pub fn append(mut self, append: impl OptionalRef<Tensor>) -> Self {
        self.append = append.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::gradient_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientDimsOptions {
    pub(crate) edge_order: i64,
}

impl Default for GradientDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { edge_order: 1 }
    }
}

impl GradientDimsOptions {
    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_spacing_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientSpacingDimsOptions {
    pub(crate) edge_order: i64,
}

impl Default for GradientSpacingDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { edge_order: 1 }
    }
}

impl GradientSpacingDimsOptions {
    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientOptions {
    pub(crate) spacing: Option<Scalar>,
    pub(crate) dim: Option<i64>,
    pub(crate) edge_order: i64,
}

impl Default for GradientOptions {
    #[inline]
    fn default() -> Self {
        Self {
            spacing: None,
            dim: None,
            edge_order: 1,
        }
    }
}

impl GradientOptions {
    /// Sets `spacing`, which is `None` by default.
    #[inline]
    pub fn spacing(mut self, spacing: impl OptionalScalar) -> Self {
        self.spacing = spacing.optional_scalar();
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_spacings_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientSpacingsDimsOptions {
    pub(crate) edge_order: i64,
}

impl Default for GradientSpacingsDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { edge_order: 1 }
    }
}

impl GradientSpacingsDimsOptions {
    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_spacings_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientSpacingsOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) edge_order: i64,
}

impl Default for GradientSpacingsOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, edge_order: 1 }
    }
}

impl GradientSpacingsOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_coordinates_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientCoordinatesDimsOptions {
    pub(crate) edge_order: i64,
}

impl Default for GradientCoordinatesDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { edge_order: 1 }
    }
}

impl GradientCoordinatesDimsOptions {
    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::gradient_coordinates_with`].
#[must_use]
#[non_exhaustive]
pub struct GradientCoordinatesOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) edge_order: i64,
}

impl Default for GradientCoordinatesOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, edge_order: 1 }
    }
}

impl GradientCoordinatesOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `edge_order`, which is `1` by default.
    #[inline]
    pub fn edge_order(mut self, edge_order: i64) -> Self {
        self.edge_order = edge_order;
        self
    }
}

/// The options of [`Tensor::trapezoid_with`].
#[must_use]
#[non_exhaustive]
pub struct TrapezoidOptions {
    pub(crate) dx: Scalar,
    pub(crate) dim: i64,
}

impl Default for TrapezoidOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dx: Scalar::Int(1),
            dim: -1,
        }
    }
}

impl TrapezoidOptions {
    /// Sets `dx`, which is `1` by default.
    #[inline]
    pub fn dx(mut self, dx: impl Into<Scalar>) -> Self {
        self.dx = dx.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::trapezoid_x_with`].
#[must_use]
#[non_exhaustive]
pub struct TrapezoidXOptions {
    pub(crate) dim: i64,
}

impl Default for TrapezoidXOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl TrapezoidXOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::trapz_with`].
#[must_use]
#[non_exhaustive]
pub struct TrapzOptions {
    pub(crate) dx: f64,
    pub(crate) dim: i64,
}

impl Default for TrapzOptions {
    #[inline]
    fn default() -> Self {
        Self { dx: 1.0, dim: -1 }
    }
}

impl TrapzOptions {
    /// Sets `dx`, which is `1` by default.
    #[inline]
    pub fn dx(mut self, dx: f64) -> Self {
        self.dx = dx;
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::trapz_x_with`].
#[must_use]
#[non_exhaustive]
pub struct TrapzXOptions {
    pub(crate) dim: i64,
}

impl Default for TrapzXOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl TrapzXOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}
