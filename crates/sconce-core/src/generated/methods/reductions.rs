// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Reductions
///
/// Sums, extremes and norms, over everything or along dimensions.
///
/// [`all`](#method.all)
/// [`all_dim`](#method.all_dim)
/// [`all_dims`](#method.all_dims)
/// [`amax`](#method.amax)
/// [`amin`](#method.amin)
/// [`aminmax`](#method.aminmax)
/// [`any`](#method.any)
/// [`any_dim`](#method.any_dim)
/// [`any_dims`](#method.any_dims)
/// [`argmax`](#method.argmax)
/// [`argmin`](#method.argmin)
/// [`count_nonzero`](#method.count_nonzero)
/// [`count_nonzero_dim`](#method.count_nonzero_dim)
/// [`dist`](#method.dist)
/// [`frobenius_norm`](#method.frobenius_norm)
/// [`hash_tensor`](#method.hash_tensor)
/// [`logsumexp`](#method.logsumexp)
/// [`max`](#method.max)
/// [`max_dim`](#method.max_dim)
/// [`max_other`](#method.max_other)
/// [`mean`](#method.mean)
/// [`mean_dim`](#method.mean_dim)
/// [`min`](#method.min)
/// [`min_dim`](#method.min_dim)
/// [`min_other`](#method.min_other)
/// [`nanmean`](#method.nanmean)
/// [`nansum`](#method.nansum)
/// [`norm`](#method.norm)
/// [`norm_dim`](#method.norm_dim)
/// [`norm_dim_dtype`](#method.norm_dim_dtype)
/// [`norm_dtype`](#method.norm_dtype)
/// [`norm_except_dim`](#method.norm_except_dim)
/// [`nuclear_norm`](#method.nuclear_norm)
/// [`nuclear_norm_dim`](#method.nuclear_norm_dim)
/// [`prod`](#method.prod)
/// [`prod_dim`](#method.prod_dim)
/// [`renorm`](#method.renorm)
/// [`segment_reduce`](#method.segment_reduce)
/// [`sum`](#method.sum)
/// [`sum_dim`](#method.sum_dim)
/// [`sum_to_size`](#method.sum_to_size)
/// [`trace`](#method.trace)
impl Tensor {
    /// Tests whether every element is nonzero, giving a zero-dimensional tensor. An empty tensor passes.
    ///
    /// `all(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`all_dim`](Self::all_dim), [`all_dims`](Self::all_dims).
    ///
    /// ```
    /// let x = Tensor::new([true, false])?;
    /// let y = x.all()?;
    /// assert!(!y.item::<bool>()?);
    /// ```
    #[doc(alias("must_all"))]
    #[inline]
    pub fn all(&self) -> Result<Tensor> { // other overloads: all_dim, all_dims
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::all, (self.raw(),)) }
    }

    /// Tests whether every element along `dim` is nonzero.
    ///
    /// `all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`all_dim_with`](Self::all_dim_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`all`](Self::all), [`all_dims`](Self::all_dims).
    ///
    /// ```
    /// let x = Tensor::new([[true, false], [true, true]])?;
    /// let y = x.all_dim(1)?;
    /// assert_eq!(y.to_vec::<bool>()?, [false, true]);
    /// ```
    #[doc(alias("all", "all.dim", "must_all_dim"))]
    #[inline]
    pub fn all_dim(&self, dim: i64) -> Result<Tensor> { // other overloads: all, all_dims
        self.all_dim_with(dim, identity)
    }

    /// Like [`all_dim`](Self::all_dim), but takes a closure that sets its options.
    #[doc(alias("must_all_dim_with"))]
    #[inline]
    pub fn all_dim_with( // other overloads: all, all_dims
        &self,
        dim: i64,
        options: impl FnOnce(AllDimOptions) -> AllDimOptions,
    ) -> Result<Tensor> {
        let options = options(AllDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::all_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Tests whether every element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none.
    ///
    /// `all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`all_dims_with`](Self::all_dims_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`all`](Self::all), [`all_dim`](Self::all_dim).
    #[doc(alias("all", "all.dims", "must_all_dims"))]
    #[inline]
    pub fn all_dims(&self, dim: impl OptionalIntList) -> Result<Tensor> { // other overloads: all, all_dim
        self.all_dims_with(dim, identity)
    }

    /// Like [`all_dims`](Self::all_dims), but takes a closure that sets its options.
    #[doc(alias("must_all_dims_with"))]
    #[inline]
    pub fn all_dims_with( // other overloads: all, all_dim
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(AllDimsOptions) -> AllDimsOptions,
    ) -> Result<Tensor> {
        let options = options(AllDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::all_dims,
                (self.raw(), dim.optional_ints().raw(), options.keepdim),
            )
        }
    }

    /// Tests whether every element is nonzero, giving a zero-dimensional tensor. An empty tensor passes. Writes to `out`.
    ///
    /// `all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("all", "all.all_out", "must_all_out"))]
    #[inline]
    pub fn all_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: all_dims_out, all_dim_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::all_all_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether every element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none. Writes to `out`.
    ///
    /// `all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`all_dims_out_with`](Self::all_dims_out_with) overrides `keepdim=False`.
    #[doc(alias("all", "all.dims_out", "must_all_dims_out"))]
    #[inline]
    pub fn all_dims_out( // other overloads: all_out, all_dim_out
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.all_dims_out_with(dim, out, identity)
    }

    /// Like [`all_dims_out`](Self::all_dims_out), but takes a closure that sets its options.
    #[doc(alias("must_all_dims_out_with"))]
    #[inline]
    pub fn all_dims_out_with( // other overloads: all_out, all_dim_out
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(AllDimsOutOptions) -> AllDimsOutOptions,
    ) -> Result<()> {
        let options = options(AllDimsOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::all_dims_out,
                (self.raw(), dim.optional_ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Tests whether every element along `dim` is nonzero. Writes to `out`.
    ///
    /// `all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`all_dim_out_with`](Self::all_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("all", "all.out", "must_all_dim_out"))]
    #[inline]
    pub fn all_dim_out(&self, dim: i64, out: &mut Tensor) -> Result<()> { // other overloads: all_out, all_dims_out
        self.all_dim_out_with(dim, out, identity)
    }

    /// Like [`all_dim_out`](Self::all_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_all_dim_out_with"))]
    #[inline]
    pub fn all_dim_out_with( // other overloads: all_out, all_dims_out
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(AllDimOutOptions) -> AllDimOutOptions,
    ) -> Result<()> {
        let options = options(AllDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::all_out, (self.raw(), dim, options.keepdim, out.raw_mut())) }
    }

    /// Finds the largest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly.
    ///
    /// `amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`, in every release.
    /// [`amax_with`](Self::amax_with) overrides `keepdim=False`.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.amax(0)?;
    /// assert_eq!(y.to_vec::<i64>()?, [4, 5, 6]);
    /// ```
    #[doc(alias("must_amax"))]
    #[inline]
    pub fn amax(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.amax_with(dim, identity)
    }

    /// Like [`amax`](Self::amax), but takes a closure that sets its options.
    #[doc(alias("must_amax_with"))]
    #[inline]
    pub fn amax_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(AmaxOptions) -> AmaxOptions,
    ) -> Result<Tensor> {
        let options = options(AmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::amax, (self.raw(), dim.ints().raw(), options.keepdim)) }
    }

    /// Finds the largest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly. Writes to `out`.
    ///
    /// `amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`amax_out_with`](Self::amax_out_with) overrides `keepdim=False`.
    #[doc(alias("amax", "amax.out", "must_amax_out"))]
    #[inline]
    pub fn amax_out(&self, dim: impl IntList<1>, out: &mut Tensor) -> Result<()> {
        self.amax_out_with(dim, out, identity)
    }

    /// Like [`amax_out`](Self::amax_out), but takes a closure that sets its options.
    #[doc(alias("must_amax_out_with"))]
    #[inline]
    pub fn amax_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(AmaxOutOptions) -> AmaxOutOptions,
    ) -> Result<()> {
        let options = options(AmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::amax_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Finds the smallest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly.
    ///
    /// `amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`, in every release.
    /// [`amin_with`](Self::amin_with) overrides `keepdim=False`.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.amin(0)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2, 3]);
    /// ```
    #[doc(alias("must_amin"))]
    #[inline]
    pub fn amin(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.amin_with(dim, identity)
    }

    /// Like [`amin`](Self::amin), but takes a closure that sets its options.
    #[doc(alias("must_amin_with"))]
    #[inline]
    pub fn amin_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(AminOptions) -> AminOptions,
    ) -> Result<Tensor> {
        let options = options(AminOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::amin, (self.raw(), dim.ints().raw(), options.keepdim)) }
    }

    /// Finds the smallest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly. Writes to `out`.
    ///
    /// `amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`amin_out_with`](Self::amin_out_with) overrides `keepdim=False`.
    #[doc(alias("amin", "amin.out", "must_amin_out"))]
    #[inline]
    pub fn amin_out(&self, dim: impl IntList<1>, out: &mut Tensor) -> Result<()> {
        self.amin_out_with(dim, out, identity)
    }

    /// Like [`amin_out`](Self::amin_out), but takes a closure that sets its options.
    #[doc(alias("must_amin_out_with"))]
    #[inline]
    pub fn amin_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(AminOutOptions) -> AminOutOptions,
    ) -> Result<()> {
        let options = options(AminOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::amin_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Finds `(min, max)` in one pass, along `dim` or by default over all elements.
    ///
    /// `aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)`, in every release.
    /// [`aminmax_with`](Self::aminmax_with) overrides `dim=None`, `keepdim=False`.
    #[doc(alias("must_aminmax"))]
    #[inline]
    pub fn aminmax(&self) -> Result<(Tensor, Tensor)> {
        self.aminmax_with(identity)
    }

    /// Like [`aminmax`](Self::aminmax), but takes a closure that sets its options.
    #[doc(alias("must_aminmax_with"))]
    #[inline]
    pub fn aminmax_with(
        &self,
        options: impl FnOnce(AminmaxOptions) -> AminmaxOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(AminmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::aminmax, (self.raw(), options.dim.raw(), options.keepdim)) }
    }

    /// Finds `(min, max)` in one pass, along `dim` or by default over all elements. Writes to `min`, `max`.
    ///
    /// `aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)`, in every release.
    /// [`aminmax_out_with`](Self::aminmax_out_with) overrides `dim=None`, `keepdim=False`.
    #[doc(alias("aminmax", "aminmax.out", "must_aminmax_out"))]
    #[inline]
    pub fn aminmax_out(&self, min: &mut Tensor, max: &mut Tensor) -> Result<()> {
        self.aminmax_out_with(min, max, identity)
    }

    /// Like [`aminmax_out`](Self::aminmax_out), but takes a closure that sets its options.
    #[doc(alias("must_aminmax_out_with"))]
    #[inline]
    pub fn aminmax_out_with(
        &self,
        min: &mut Tensor,
        max: &mut Tensor,
        options: impl FnOnce(AminmaxOutOptions) -> AminmaxOutOptions,
    ) -> Result<()> {
        let options = options(AminmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::aminmax_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    min.raw_mut(),
                    max.raw_mut(),
                ),
            )
        }
    }

    /// Tests whether some element is nonzero, giving a zero-dimensional tensor. An empty tensor gives false.
    ///
    /// `any(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`any_dim`](Self::any_dim), [`any_dims`](Self::any_dims).
    ///
    /// ```
    /// let x = Tensor::new([true, false])?;
    /// let y = x.any()?;
    /// assert!(y.item::<bool>()?);
    /// ```
    #[doc(alias("must_any"))]
    #[inline]
    pub fn any(&self) -> Result<Tensor> { // other overloads: any_dim, any_dims
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::any, (self.raw(),)) }
    }

    /// Tests whether some element along `dim` is nonzero.
    ///
    /// `any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`any_dim_with`](Self::any_dim_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`any`](Self::any), [`any_dims`](Self::any_dims).
    ///
    /// ```
    /// let x = Tensor::new([[true, false], [false, false]])?;
    /// let y = x.any_dim(1)?;
    /// assert_eq!(y.to_vec::<bool>()?, [true, false]);
    /// ```
    #[doc(alias("any", "any.dim", "must_any_dim"))]
    #[inline]
    pub fn any_dim(&self, dim: i64) -> Result<Tensor> { // other overloads: any, any_dims
        self.any_dim_with(dim, identity)
    }

    /// Like [`any_dim`](Self::any_dim), but takes a closure that sets its options.
    #[doc(alias("must_any_dim_with"))]
    #[inline]
    pub fn any_dim_with( // other overloads: any, any_dims
        &self,
        dim: i64,
        options: impl FnOnce(AnyDimOptions) -> AnyDimOptions,
    ) -> Result<Tensor> {
        let options = options(AnyDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::any_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Tests whether some element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none.
    ///
    /// `any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`any_dims_with`](Self::any_dims_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`any`](Self::any), [`any_dim`](Self::any_dim).
    #[doc(alias("any", "any.dims", "must_any_dims"))]
    #[inline]
    pub fn any_dims(&self, dim: impl OptionalIntList) -> Result<Tensor> { // other overloads: any, any_dim
        self.any_dims_with(dim, identity)
    }

    /// Like [`any_dims`](Self::any_dims), but takes a closure that sets its options.
    #[doc(alias("must_any_dims_with"))]
    #[inline]
    pub fn any_dims_with( // other overloads: any, any_dim
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(AnyDimsOptions) -> AnyDimsOptions,
    ) -> Result<Tensor> {
        let options = options(AnyDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::any_dims,
                (self.raw(), dim.optional_ints().raw(), options.keepdim),
            )
        }
    }

    /// Tests whether some element is nonzero, giving a zero-dimensional tensor. An empty tensor gives false. Writes to `out`.
    ///
    /// `any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("any", "any.all_out", "must_any_out"))]
    #[inline]
    pub fn any_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: any_dims_out, any_dim_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::any_all_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether some element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none. Writes to `out`.
    ///
    /// `any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`any_dims_out_with`](Self::any_dims_out_with) overrides `keepdim=False`.
    #[doc(alias("any", "any.dims_out", "must_any_dims_out"))]
    #[inline]
    pub fn any_dims_out( // other overloads: any_out, any_dim_out
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.any_dims_out_with(dim, out, identity)
    }

    /// Like [`any_dims_out`](Self::any_dims_out), but takes a closure that sets its options.
    #[doc(alias("must_any_dims_out_with"))]
    #[inline]
    pub fn any_dims_out_with( // other overloads: any_out, any_dim_out
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(AnyDimsOutOptions) -> AnyDimsOutOptions,
    ) -> Result<()> {
        let options = options(AnyDimsOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::any_dims_out,
                (self.raw(), dim.optional_ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Tests whether some element along `dim` is nonzero. Writes to `out`.
    ///
    /// `any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`any_dim_out_with`](Self::any_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("any", "any.out", "must_any_dim_out"))]
    #[inline]
    pub fn any_dim_out(&self, dim: i64, out: &mut Tensor) -> Result<()> { // other overloads: any_out, any_dims_out
        self.any_dim_out_with(dim, out, identity)
    }

    /// Like [`any_dim_out`](Self::any_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_any_dim_out_with"))]
    #[inline]
    pub fn any_dim_out_with( // other overloads: any_out, any_dims_out
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(AnyDimOutOptions) -> AnyDimOutOptions,
    ) -> Result<()> {
        let options = options(AnyDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::any_out, (self.raw(), dim, options.keepdim, out.raw_mut())) }
    }

    /// Finds the int64 index of the largest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins.
    ///
    /// `argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`argmax_with`](Self::argmax_with) overrides `keepdim=False`.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 9.], [7., 4.]])?;
    /// let y = x.argmax(1)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 0]);
    /// ```
    #[doc(alias("must_argmax"))]
    #[inline]
    pub fn argmax(&self, dim: impl Into<Option<i64>>) -> Result<Tensor> {
        self.argmax_with(dim, identity)
    }

    /// Like [`argmax`](Self::argmax), but takes a closure that sets its options.
    #[doc(alias("must_argmax_with"))]
    #[inline]
    pub fn argmax_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(ArgmaxOptions) -> ArgmaxOptions,
    ) -> Result<Tensor> {
        let options = options(ArgmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::argmax, (self.raw(), dim.into().raw(), options.keepdim)) }
    }

    /// Finds the int64 index of the largest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins. Writes to `out`.
    ///
    /// `argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`argmax_out_with`](Self::argmax_out_with) overrides `keepdim=False`.
    #[doc(alias("argmax", "argmax.out", "must_argmax_out"))]
    #[inline]
    pub fn argmax_out(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.argmax_out_with(dim, out, identity)
    }

    /// Like [`argmax_out`](Self::argmax_out), but takes a closure that sets its options.
    #[doc(alias("must_argmax_out_with"))]
    #[inline]
    pub fn argmax_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(ArgmaxOutOptions) -> ArgmaxOutOptions,
    ) -> Result<()> {
        let options = options(ArgmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::argmax_out,
                (self.raw(), dim.into().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Finds the int64 index of the smallest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins.
    ///
    /// `argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`argmin_with`](Self::argmin_with) overrides `keepdim=False`.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 9.], [7., 4.]])?;
    /// let y = x.argmin(1)?;
    /// assert_eq!(y.to_vec::<i64>()?, [0, 1]);
    /// ```
    #[doc(alias("must_argmin"))]
    #[inline]
    pub fn argmin(&self, dim: impl Into<Option<i64>>) -> Result<Tensor> {
        self.argmin_with(dim, identity)
    }

    /// Like [`argmin`](Self::argmin), but takes a closure that sets its options.
    #[doc(alias("must_argmin_with"))]
    #[inline]
    pub fn argmin_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(ArgminOptions) -> ArgminOptions,
    ) -> Result<Tensor> {
        let options = options(ArgminOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::argmin, (self.raw(), dim.into().raw(), options.keepdim)) }
    }

    /// Finds the int64 index of the smallest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins. Writes to `out`.
    ///
    /// `argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`argmin_out_with`](Self::argmin_out_with) overrides `keepdim=False`.
    #[doc(alias("argmin", "argmin.out", "must_argmin_out"))]
    #[inline]
    pub fn argmin_out(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.argmin_out_with(dim, out, identity)
    }

    /// Like [`argmin_out`](Self::argmin_out), but takes a closure that sets its options.
    #[doc(alias("must_argmin_out_with"))]
    #[inline]
    pub fn argmin_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(ArgminOutOptions) -> ArgminOutOptions,
    ) -> Result<()> {
        let options = options(ArgminOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::argmin_out,
                (self.raw(), dim.into().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Counts the nonzero elements along `dim`, or in the whole tensor by default.
    ///
    /// `count_nonzero(Tensor self, int? dim=None) -> Tensor`, in every release.
    /// [`count_nonzero_with`](Self::count_nonzero_with) overrides `dim=None`.
    ///
    /// Other overloads: [`count_nonzero_dim`](Self::count_nonzero_dim).
    ///
    /// ```
    /// let x = Tensor::new([0i64, 5, 7])?;
    /// let y = x.count_nonzero()?;
    /// assert_eq!(y.item::<i64>()?, 2);
    /// ```
    #[doc(alias("must_count_nonzero"))]
    #[inline]
    pub fn count_nonzero(&self) -> Result<Tensor> { // other overloads: count_nonzero_dim
        self.count_nonzero_with(identity)
    }

    /// Like [`count_nonzero`](Self::count_nonzero), but takes a closure that sets its options.
    #[doc(alias("must_count_nonzero_with"))]
    #[inline]
    pub fn count_nonzero_with( // other overloads: count_nonzero_dim
        &self,
        options: impl FnOnce(CountNonzeroOptions) -> CountNonzeroOptions,
    ) -> Result<Tensor> {
        let options = options(CountNonzeroOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::count_nonzero, (self.raw(), options.dim.raw())) }
    }

    /// Counts the nonzero elements over the dimensions `dim`.
    ///
    /// `count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`, in every release.
    ///
    /// Other overloads: [`count_nonzero`](Self::count_nonzero).
    #[doc(alias("count_nonzero", "count_nonzero.dim_IntList", "must_count_nonzero_dim"))]
    #[inline]
    pub fn count_nonzero_dim(&self, dim: impl IntList) -> Result<Tensor> { // other overloads: count_nonzero
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::count_nonzero_dim_IntList, (self.raw(), dim.ints().raw())) }
    }

    /// Counts the nonzero elements over the dimensions `dim`. Writes to `out`.
    ///
    /// `count_nonzero.dim_IntList_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "count_nonzero",
            "count_nonzero.dim_IntList_out",
            "must_count_nonzero_dim_out"
        )
    )]
    #[inline]
    pub fn count_nonzero_dim_out( // other overloads: count_nonzero_out
        &self,
        dim: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::count_nonzero_dim_IntList_out,
                (self.raw(), dim.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Counts the nonzero elements along `dim`, or in the whole tensor by default. Writes to `out`.
    ///
    /// `count_nonzero.out(Tensor self, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`count_nonzero_out_with`](Self::count_nonzero_out_with) overrides `dim=None`.
    #[doc(alias("count_nonzero", "count_nonzero.out", "must_count_nonzero_out"))]
    #[inline]
    pub fn count_nonzero_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: count_nonzero_dim_out
        self.count_nonzero_out_with(out, identity)
    }

    /// Like [`count_nonzero_out`](Self::count_nonzero_out), but takes a closure that sets its options.
    #[doc(alias("must_count_nonzero_out_with"))]
    #[inline]
    pub fn count_nonzero_out_with( // other overloads: count_nonzero_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(CountNonzeroOutOptions) -> CountNonzeroOutOptions,
    ) -> Result<()> {
        let options = options(CountNonzeroOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::count_nonzero_out, (self.raw(), options.dim.raw(), out.raw_mut()))
        }
    }

    /// Takes the `p`-norm of `self - other` over all elements.
    ///
    /// `dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`, in every release.
    /// [`dist_with`](Self::dist_with) overrides `p=2`.
    #[doc(alias("must_dist"))]
    #[inline]
    pub fn dist(&self, other: &Tensor) -> Result<Tensor> {
        self.dist_with(other, identity)
    }

    /// Like [`dist`](Self::dist), but takes a closure that sets its options.
    #[doc(alias("must_dist_with"))]
    #[inline]
    pub fn dist_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(DistOptions) -> DistOptions,
    ) -> Result<Tensor> {
        let options = options(DistOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dist, (self.raw(), other.raw(), options.p.raw())) }
    }

    /// Takes the `p`-norm of `self - other` over all elements. Writes to `out`.
    ///
    /// `dist.out(Tensor self, Tensor other, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`dist_out_with`](Self::dist_out_with) overrides `p=2`.
    #[doc(alias("dist", "dist.out", "must_dist_out"))]
    #[inline]
    pub fn dist_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.dist_out_with(other, out, identity)
    }

    /// Like [`dist_out`](Self::dist_out), but takes a closure that sets its options.
    #[doc(alias("must_dist_out_with"))]
    #[inline]
    pub fn dist_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(DistOutOptions) -> DistOutOptions,
    ) -> Result<()> {
        let options = options(DistOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::dist_out,
                (self.raw(), other.raw(), options.p.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the root of the summed squared magnitudes over one or two dimensions `dim`. Prefer `linalg_matrix_norm` or `linalg_vector_norm`.
    ///
    /// `frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`frobenius_norm_with`](Self::frobenius_norm_with) overrides `keepdim=False`.
    #[doc(alias("frobenius_norm.dim", "must_frobenius_norm"))]
    #[inline]
    pub fn frobenius_norm(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.frobenius_norm_with(dim, identity)
    }

    /// Like [`frobenius_norm`](Self::frobenius_norm), but takes a closure that sets its options.
    #[doc(alias("must_frobenius_norm_with"))]
    #[inline]
    pub fn frobenius_norm_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(FrobeniusNormOptions) -> FrobeniusNormOptions,
    ) -> Result<Tensor> {
        let options = options(FrobeniusNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::frobenius_norm_dim,
                (self.raw(), dim.ints().raw(), options.keepdim),
            )
        }
    }

    /// Takes the root of the summed squared magnitudes over one or two dimensions `dim`. Prefer `linalg_matrix_norm` or `linalg_vector_norm`. Writes to `out`.
    ///
    /// `frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`frobenius_norm_out_with`](Self::frobenius_norm_out_with) overrides `keepdim=False`.
    #[doc(alias("frobenius_norm", "frobenius_norm.out", "must_frobenius_norm_out"))]
    #[inline]
    pub fn frobenius_norm_out(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.frobenius_norm_out_with(dim, out, identity)
    }

    /// Like [`frobenius_norm_out`](Self::frobenius_norm_out), but takes a closure that sets its options.
    #[doc(alias("must_frobenius_norm_out_with"))]
    #[inline]
    pub fn frobenius_norm_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(FrobeniusNormOutOptions) -> FrobeniusNormOutOptions,
    ) -> Result<()> {
        let options = options(FrobeniusNormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::frobenius_norm_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Hashes the elements over the dimensions `dim`, or over all by default, to uint64. `mode` 0 combines their bits by XOR, so their order has no effect.
    ///
    /// `hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`, in every release.
    /// [`hash_tensor_with`](Self::hash_tensor_with) overrides `dim=[]`, `keepdim=False`, `mode=0`.
    #[doc(alias("must_hash_tensor"))]
    #[inline]
    pub fn hash_tensor(&self) -> Result<Tensor> {
        self.hash_tensor_with(identity)
    }

    /// Like [`hash_tensor`](Self::hash_tensor), but takes a closure that sets its options.
    #[doc(alias("must_hash_tensor_with"))]
    #[inline]
    pub fn hash_tensor_with(
        &self,
        options: impl FnOnce(HashTensorOptions) -> HashTensorOptions,
    ) -> Result<Tensor> {
        let options = options(HashTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hash_tensor,
                (self.raw(), options.dim.raw(), options.keepdim, options.mode),
            )
        }
    }

    /// Hashes the elements over the dimensions `dim`, or over all by default, to uint64. `mode` 0 combines their bits by XOR, so their order has no effect. Writes to `out`.
    ///
    /// `hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`hash_tensor_out_with`](Self::hash_tensor_out_with) overrides `dim=[]`, `keepdim=False`, `mode=0`.
    #[doc(alias("hash_tensor", "hash_tensor.out", "must_hash_tensor_out"))]
    #[inline]
    pub fn hash_tensor_out(&self, out: &mut Tensor) -> Result<()> {
        self.hash_tensor_out_with(out, identity)
    }

    /// Like [`hash_tensor_out`](Self::hash_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_hash_tensor_out_with"))]
    #[inline]
    pub fn hash_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(HashTensorOutOptions) -> HashTensorOutOptions,
    ) -> Result<()> {
        let options = options(HashTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hash_tensor_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    options.mode,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `log(sum(exp(x)))` over the dimensions `dim`, without overflow.
    ///
    /// `logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`logsumexp_with`](Self::logsumexp_with) overrides `keepdim=False`.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let y = x.logsumexp(0)?;
    /// let expected = Tensor::new(2.3133f32)?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_logsumexp"))]
    #[inline]
    pub fn logsumexp(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.logsumexp_with(dim, identity)
    }

    /// Like [`logsumexp`](Self::logsumexp), but takes a closure that sets its options.
    #[doc(alias("must_logsumexp_with"))]
    #[inline]
    pub fn logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(LogsumexpOptions) -> LogsumexpOptions,
    ) -> Result<Tensor> {
        let options = options(LogsumexpOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logsumexp, (self.raw(), dim.ints().raw(), options.keepdim)) }
    }

    /// Computes `log(sum(exp(x)))` over the dimensions `dim`, without overflow. Writes to `out`.
    ///
    /// `logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logsumexp_out_with`](Self::logsumexp_out_with) overrides `keepdim=False`.
    #[doc(alias("logsumexp", "logsumexp.out", "must_logsumexp_out"))]
    #[inline]
    pub fn logsumexp_out(&self, dim: impl IntList<1>, out: &mut Tensor) -> Result<()> {
        self.logsumexp_out_with(dim, out, identity)
    }

    /// Like [`logsumexp_out`](Self::logsumexp_out), but takes a closure that sets its options.
    #[doc(alias("must_logsumexp_out_with"))]
    #[inline]
    pub fn logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(LogsumexpOutOptions) -> LogsumexpOutOptions,
    ) -> Result<()> {
        let options = options(LogsumexpOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logsumexp_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Finds the largest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error. Python's `max(dim)` is `max_dim`, so do not drop that argument when the compiler advises it.
    ///
    /// `max(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`max_dim`](Self::max_dim), [`max_other`](Self::max_other).
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.max()?;
    /// assert_eq!(y.item::<i64>()?, 6);
    /// ```
    #[doc(alias("must_max"))]
    #[inline]
    pub fn max(&self) -> Result<Tensor> { // other overloads: max_dim, max_other
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max, (self.raw(),)) }
    }

    /// Finds the largest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins.
    ///
    /// `max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`max_dim_with`](Self::max_dim_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`max`](Self::max), [`max_other`](Self::max_other).
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 9.], [7., 4.]])?;
    /// let (values, indices) = x.max_dim(1)?;
    /// assert_eq!(values.to_vec::<f32>()?, [9., 7.]);
    /// assert_eq!(indices.to_vec::<i64>()?, [1, 0]);
    /// ```
    #[doc(alias("max", "max.dim", "must_max_dim"))]
    #[inline]
    pub fn max_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> { // other overloads: max, max_other
        self.max_dim_with(dim, identity)
    }

    /// Like [`max_dim`](Self::max_dim), but takes a closure that sets its options.
    #[doc(alias("must_max_dim_with"))]
    #[inline]
    pub fn max_dim_with( // other overloads: max, max_other
        &self,
        dim: i64,
        options: impl FnOnce(MaxDimOptions) -> MaxDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(MaxDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Takes the larger of the tensor and `other`, element by element. Same as `maximum`.
    ///
    /// `max.other(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`max`](Self::max), [`max_dim`](Self::max_dim).
    #[doc(alias("max", "max.other", "must_max_other"))]
    #[inline]
    pub fn max_other(&self, other: &Tensor) -> Result<Tensor> { // other overloads: max, max_dim
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max_other, (self.raw(), other.raw())) }
    }

    /// Finds the largest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins. Writes to `max`, `max_values`.
    ///
    /// `max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`max_dim_out_with`](Self::max_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("max", "max.dim_max", "must_max_dim_out"))]
    #[inline]
    pub fn max_dim_out( // other overloads: max_other_out, max_out
        &self,
        dim: i64,
        max: &mut Tensor,
        max_values: &mut Tensor,
    ) -> Result<()> {
        self.max_dim_out_with(dim, max, max_values, identity)
    }

    /// Like [`max_dim_out`](Self::max_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_max_dim_out_with"))]
    #[inline]
    pub fn max_dim_out_with( // other overloads: max_other_out, max_out
        &self,
        dim: i64,
        max: &mut Tensor,
        max_values: &mut Tensor,
        options: impl FnOnce(MaxDimOutOptions) -> MaxDimOutOptions,
    ) -> Result<()> {
        let options = options(MaxDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::max_dim_max,
                (self.raw(), dim, options.keepdim, max.raw_mut(), max_values.raw_mut()),
            )
        }
    }

    /// Takes the larger of the tensor and `other`, element by element. Same as `maximum`. Writes to `out`.
    ///
    /// `max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("max", "max.out", "must_max_other_out"))]
    #[inline]
    pub fn max_other_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: max_dim_out, max_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Finds the largest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error. Python's `max(dim)` is `max_dim`, so do not drop that argument when the compiler advises it. Writes to `out`.
    ///
    /// `max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("max", "max.unary_out", "must_max_out"))]
    #[inline]
    pub fn max_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: max_dim_out, max_other_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::max_unary_out, (self.raw(), out.raw_mut())) }
    }

    /// Averages all elements into a zero-dimensional tensor. An integer tensor needs a float `dtype`. Python's `mean(dim)` is `mean_dim`, so do not drop that argument when the compiler advises it.
    ///
    /// `mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`mean_with`](Self::mean_with) overrides `dtype=None`.
    ///
    /// Other overloads: [`mean_dim`](Self::mean_dim).
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let y = x.mean()?;
    /// assert_eq!(y.item::<f32>()?, 2.5);
    /// ```
    #[doc(alias("must_mean"))]
    #[inline]
    pub fn mean(&self) -> Result<Tensor> { // other overloads: mean_dim
        self.mean_with(identity)
    }

    /// Like [`mean`](Self::mean), but takes a closure that sets its options.
    #[doc(alias("must_mean_with"))]
    #[inline]
    pub fn mean_with( // other overloads: mean_dim
        &self,
        options: impl FnOnce(MeanOptions) -> MeanOptions,
    ) -> Result<Tensor> {
        let options = options(MeanOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mean, (self.raw(), options.dtype.raw())) }
    }

    /// Averages over the dimensions `dim`, or over all if it is absent or empty. An integer tensor needs a float `dtype`.
    ///
    /// `mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`mean_dim_with`](Self::mean_dim_with) overrides `keepdim=False`, `dtype=None`.
    ///
    /// Other overloads: [`mean`](Self::mean).
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let y = x.mean_dim(0)?;
    /// assert_eq!(y.to_vec::<f32>()?, [2., 3.]);
    /// ```
    #[doc(alias("mean", "mean.dim", "must_mean_dim"))]
    #[inline]
    pub fn mean_dim(&self, dim: impl OptionalIntList<1>) -> Result<Tensor> { // other overloads: mean
        self.mean_dim_with(dim, identity)
    }

    /// Like [`mean_dim`](Self::mean_dim), but takes a closure that sets its options.
    #[doc(alias("must_mean_dim_with"))]
    #[inline]
    pub fn mean_dim_with( // other overloads: mean
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(MeanDimOptions) -> MeanDimOptions,
    ) -> Result<Tensor> {
        let options = options(MeanDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mean_dim,
                (
                    self.raw(),
                    dim.optional_ints().raw(),
                    options.keepdim,
                    options.dtype.raw(),
                ),
            )
        }
    }

    /// Averages all elements into a zero-dimensional tensor. An integer tensor needs a float `dtype`. Python's `mean(dim)` is `mean_dim`, so do not drop that argument when the compiler advises it. Writes to `out`.
    ///
    /// `mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`mean_out_with`](Self::mean_out_with) overrides `dtype=None`.
    #[doc(alias("mean", "mean.dtype_out", "must_mean_out"))]
    #[inline]
    pub fn mean_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: mean_dim_out
        self.mean_out_with(out, identity)
    }

    /// Like [`mean_out`](Self::mean_out), but takes a closure that sets its options.
    #[doc(alias("must_mean_out_with"))]
    #[inline]
    pub fn mean_out_with( // other overloads: mean_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(MeanOutOptions) -> MeanOutOptions,
    ) -> Result<()> {
        let options = options(MeanOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::mean_dtype_out, (self.raw(), options.dtype.raw(), out.raw_mut()))
        }
    }

    /// Averages over the dimensions `dim`, or over all if it is absent or empty. An integer tensor needs a float `dtype`. Writes to `out`.
    ///
    /// `mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`mean_dim_out_with`](Self::mean_dim_out_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias("mean", "mean.out", "must_mean_dim_out"))]
    #[inline]
    pub fn mean_dim_out( // other overloads: mean_out
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.mean_dim_out_with(dim, out, identity)
    }

    /// Like [`mean_dim_out`](Self::mean_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_mean_dim_out_with"))]
    #[inline]
    pub fn mean_dim_out_with( // other overloads: mean_out
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(MeanDimOutOptions) -> MeanDimOutOptions,
    ) -> Result<()> {
        let options = options(MeanDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mean_out,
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

    /// Finds the smallest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error. Python's `min(dim)` is `min_dim`, so do not drop that argument when the compiler advises it.
    ///
    /// `min(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`min_dim`](Self::min_dim), [`min_other`](Self::min_other).
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.min()?;
    /// assert_eq!(y.item::<i64>()?, 1);
    /// ```
    #[doc(alias("must_min"))]
    #[inline]
    pub fn min(&self) -> Result<Tensor> { // other overloads: min_dim, min_other
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min, (self.raw(),)) }
    }

    /// Finds the smallest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins.
    ///
    /// `min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`min_dim_with`](Self::min_dim_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`min`](Self::min), [`min_other`](Self::min_other).
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 9.], [7., 4.]])?;
    /// let (values, indices) = x.min_dim(1)?;
    /// assert_eq!(values.to_vec::<f32>()?, [1., 4.]);
    /// assert_eq!(indices.to_vec::<i64>()?, [0, 1]);
    /// ```
    #[doc(alias("min", "min.dim", "must_min_dim"))]
    #[inline]
    pub fn min_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> { // other overloads: min, min_other
        self.min_dim_with(dim, identity)
    }

    /// Like [`min_dim`](Self::min_dim), but takes a closure that sets its options.
    #[doc(alias("must_min_dim_with"))]
    #[inline]
    pub fn min_dim_with( // other overloads: min, min_other
        &self,
        dim: i64,
        options: impl FnOnce(MinDimOptions) -> MinDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(MinDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Takes the smaller of the tensor and `other`, element by element. Same as `minimum`.
    ///
    /// `min.other(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`min`](Self::min), [`min_dim`](Self::min_dim).
    #[doc(alias("min", "min.other", "must_min_other"))]
    #[inline]
    pub fn min_other(&self, other: &Tensor) -> Result<Tensor> { // other overloads: min, min_dim
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min_other, (self.raw(), other.raw())) }
    }

    /// Finds the smallest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins. Writes to `min`, `min_indices`.
    ///
    /// `min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`min_dim_out_with`](Self::min_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("min", "min.dim_min", "must_min_dim_out"))]
    #[inline]
    pub fn min_dim_out( // other overloads: min_other_out, min_out
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
    ) -> Result<()> {
        self.min_dim_out_with(dim, min, min_indices, identity)
    }

    /// Like [`min_dim_out`](Self::min_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_min_dim_out_with"))]
    #[inline]
    pub fn min_dim_out_with( // other overloads: min_other_out, min_out
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
        options: impl FnOnce(MinDimOutOptions) -> MinDimOutOptions,
    ) -> Result<()> {
        let options = options(MinDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::min_dim_min,
                (self.raw(), dim, options.keepdim, min.raw_mut(), min_indices.raw_mut()),
            )
        }
    }

    /// Takes the smaller of the tensor and `other`, element by element. Same as `minimum`. Writes to `out`.
    ///
    /// `min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("min", "min.out", "must_min_other_out"))]
    #[inline]
    pub fn min_other_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: min_dim_out, min_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Finds the smallest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error. Python's `min(dim)` is `min_dim`, so do not drop that argument when the compiler advises it. Writes to `out`.
    ///
    /// `min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("min", "min.unary_out", "must_min_out"))]
    #[inline]
    pub fn min_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: min_dim_out, min_other_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::min_unary_out, (self.raw(), out.raw_mut())) }
    }

    /// Averages the elements that are not NaN over the dimensions `dim`, or over all by default.
    ///
    /// `nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`nanmean_with`](Self::nanmean_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias("must_nanmean"))]
    #[inline]
    pub fn nanmean(&self) -> Result<Tensor> {
        self.nanmean_with(identity)
    }

    /// Like [`nanmean`](Self::nanmean), but takes a closure that sets its options.
    #[doc(alias("must_nanmean_with"))]
    #[inline]
    pub fn nanmean_with(
        &self,
        options: impl FnOnce(NanmeanOptions) -> NanmeanOptions,
    ) -> Result<Tensor> {
        let options = options(NanmeanOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanmean,
                (self.raw(), options.dim.raw(), options.keepdim, options.dtype.raw()),
            )
        }
    }

    /// Averages the elements that are not NaN over the dimensions `dim`, or over all by default. Writes to `out`.
    ///
    /// `nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nanmean_out_with`](Self::nanmean_out_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias("nanmean", "nanmean.out", "must_nanmean_out"))]
    #[inline]
    pub fn nanmean_out(&self, out: &mut Tensor) -> Result<()> {
        self.nanmean_out_with(out, identity)
    }

    /// Like [`nanmean_out`](Self::nanmean_out), but takes a closure that sets its options.
    #[doc(alias("must_nanmean_out_with"))]
    #[inline]
    pub fn nanmean_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NanmeanOutOptions) -> NanmeanOutOptions,
    ) -> Result<()> {
        let options = options(NanmeanOutOptions::default());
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

    /// Sums over the dimensions `dim`, or over all by default, counting NaN as zero.
    ///
    /// `nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`nansum_with`](Self::nansum_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias("must_nansum"))]
    #[inline]
    pub fn nansum(&self) -> Result<Tensor> {
        self.nansum_with(identity)
    }

    /// Like [`nansum`](Self::nansum), but takes a closure that sets its options.
    #[doc(alias("must_nansum_with"))]
    #[inline]
    pub fn nansum_with(
        &self,
        options: impl FnOnce(NansumOptions) -> NansumOptions,
    ) -> Result<Tensor> {
        let options = options(NansumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nansum,
                (self.raw(), options.dim.raw(), options.keepdim, options.dtype.raw()),
            )
        }
    }

    /// Sums over the dimensions `dim`, or over all by default, counting NaN as zero. Writes to `out`.
    ///
    /// `nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nansum_out_with`](Self::nansum_out_with) overrides `dim=None`, `keepdim=False`, `dtype=None`.
    #[doc(alias("nansum", "nansum.out", "must_nansum_out"))]
    #[inline]
    pub fn nansum_out(&self, out: &mut Tensor) -> Result<()> {
        self.nansum_out_with(out, identity)
    }

    /// Like [`nansum_out`](Self::nansum_out), but takes a closure that sets its options.
    #[doc(alias("must_nansum_out_with"))]
    #[inline]
    pub fn nansum_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NansumOutOptions) -> NansumOutOptions,
    ) -> Result<()> {
        let options = options(NansumOutOptions::default());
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

    /// Takes the `p`-norm of all elements as one vector. Prefer `linalg_vector_norm`.
    ///
    /// `norm.Scalar(Tensor self, Scalar p=2) -> Tensor`, in every release.
    /// [`norm_with`](Self::norm_with) overrides `p=2`.
    ///
    /// Other overloads: [`norm_dim`](Self::norm_dim), [`norm_dim_dtype`](Self::norm_dim_dtype), [`norm_dtype`](Self::norm_dtype).
    #[doc(alias("norm.Scalar", "must_norm"))]
    #[inline]
    pub fn norm(&self) -> Result<Tensor> { // other overloads: norm_dim, norm_dim_dtype, norm_dtype
        self.norm_with(identity)
    }

    /// Like [`norm`](Self::norm), but takes a closure that sets its options.
    #[doc(alias("must_norm_with"))]
    #[inline]
    pub fn norm_with( // other overloads: norm_dim, norm_dim_dtype, norm_dtype
        &self,
        options: impl FnOnce(NormOptions) -> NormOptions,
    ) -> Result<Tensor> {
        let options = options(NormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::norm_Scalar, (self.raw(), options.p.raw())) }
    }

    /// Takes the vector `p`-norm over the dimensions `dim`. An absent `p` means 2.
    ///
    /// `norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`norm_dim_with`](Self::norm_dim_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`norm`](Self::norm), [`norm_dim_dtype`](Self::norm_dim_dtype), [`norm_dtype`](Self::norm_dtype).
    #[doc(alias("norm", "norm.ScalarOpt_dim", "must_norm_dim"))]
    #[inline]
    pub fn norm_dim( // other overloads: norm, norm_dim_dtype, norm_dtype
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
    ) -> Result<Tensor> {
        self.norm_dim_with(p, dim, identity)
    }

    /// Like [`norm_dim`](Self::norm_dim), but takes a closure that sets its options.
    #[doc(alias("must_norm_dim_with"))]
    #[inline]
    pub fn norm_dim_with( // other overloads: norm, norm_dim_dtype, norm_dtype
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        options: impl FnOnce(NormDimOptions) -> NormDimOptions,
    ) -> Result<Tensor> {
        let options = options(NormDimOptions::default());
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

    /// Takes the vector `p`-norm over the dimensions `dim`, computed in `dtype`. An absent `p` means 2.
    ///
    /// `norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor`, in every release.
    ///
    /// Other overloads: [`norm`](Self::norm), [`norm_dim`](Self::norm_dim), [`norm_dtype`](Self::norm_dtype).
    #[doc(alias("norm", "norm.ScalarOpt_dim_dtype", "must_norm_dim_dtype"))]
    #[inline]
    pub fn norm_dim_dtype( // other overloads: norm, norm_dim, norm_dtype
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

    /// Takes the `p`-norm of all elements as one vector, computed in `dtype`. An absent `p` means 2.
    ///
    /// `norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor`, in every release.
    ///
    /// Other overloads: [`norm`](Self::norm), [`norm_dim`](Self::norm_dim), [`norm_dim_dtype`](Self::norm_dim_dtype).
    #[doc(alias("norm", "norm.ScalarOpt_dtype", "must_norm_dtype"))]
    #[inline]
    pub fn norm_dtype(&self, p: impl OptionalScalar, dtype: DType) -> Result<Tensor> { // other overloads: norm, norm_dim, norm_dim_dtype
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::norm_ScalarOpt_dtype,
                (self.raw(), p.optional_scalar().raw(), dtype.raw()),
            )
        }
    }

    /// Takes the `p`-norm of all elements as one vector, computed in `dtype`. An absent `p` means 2. Writes to `out`.
    ///
    /// `norm.ScalarOpt_dtype_out(Tensor self, Scalar? p, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("norm", "norm.ScalarOpt_dtype_out", "must_norm_dtype_out"))]
    #[inline]
    pub fn norm_dtype_out( // other overloads: norm_out, norm_dim_dtype_out, norm_dim_out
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

    /// Takes the `p`-norm of all elements as one vector. Prefer `linalg_vector_norm`. Writes to `out`.
    ///
    /// `norm.Scalar_out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`norm_out_with`](Self::norm_out_with) overrides `p=2`.
    #[doc(alias("norm", "norm.Scalar_out", "must_norm_out"))]
    #[inline]
    pub fn norm_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: norm_dtype_out, norm_dim_dtype_out, norm_dim_out
        self.norm_out_with(out, identity)
    }

    /// Like [`norm_out`](Self::norm_out), but takes a closure that sets its options.
    #[doc(alias("must_norm_out_with"))]
    #[inline]
    pub fn norm_out_with( // other overloads: norm_dtype_out, norm_dim_dtype_out, norm_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NormOutOptions) -> NormOutOptions,
    ) -> Result<()> {
        let options = options(NormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::norm_Scalar_out, (self.raw(), options.p.raw(), out.raw_mut()))
        }
    }

    /// Takes the vector `p`-norm over the dimensions `dim`, computed in `dtype`. An absent `p` means 2. Writes to `out`.
    ///
    /// `norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("norm", "norm.dtype_out", "must_norm_dim_dtype_out"))]
    #[inline]
    pub fn norm_dim_dtype_out( // other overloads: norm_dtype_out, norm_out, norm_dim_out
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

    /// Takes the vector `p`-norm over the dimensions `dim`. An absent `p` means 2. Writes to `out`.
    ///
    /// `norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`norm_dim_out_with`](Self::norm_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("norm", "norm.out", "must_norm_dim_out"))]
    #[inline]
    pub fn norm_dim_out( // other overloads: norm_dtype_out, norm_out, norm_dim_dtype_out
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.norm_dim_out_with(p, dim, out, identity)
    }

    /// Like [`norm_dim_out`](Self::norm_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_norm_dim_out_with"))]
    #[inline]
    pub fn norm_dim_out_with( // other overloads: norm_dtype_out, norm_out, norm_dim_dtype_out
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(NormDimOutOptions) -> NormDimOutOptions,
    ) -> Result<()> {
        let options = options(NormDimOutOptions::default());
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

    /// Takes the `pow`-norm over every dimension but `dim`, leaving those at size 1. A `dim` of -1 means the norm of the whole tensor, not the last dimension.
    ///
    /// `norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`, in every release.
    /// [`norm_except_dim_with`](Self::norm_except_dim_with) overrides `pow=2`, `dim=0`.
    #[doc(alias("must_norm_except_dim"))]
    #[inline]
    pub fn norm_except_dim(&self) -> Result<Tensor> {
        self.norm_except_dim_with(identity)
    }

    /// Like [`norm_except_dim`](Self::norm_except_dim), but takes a closure that sets its options.
    #[doc(alias("must_norm_except_dim_with"))]
    #[inline]
    pub fn norm_except_dim_with(
        &self,
        options: impl FnOnce(NormExceptDimOptions) -> NormExceptDimOptions,
    ) -> Result<Tensor> {
        let options = options(NormExceptDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::norm_except_dim, (self.raw(), options.pow, options.dim)) }
    }

    /// Sums the singular values of a matrix. Prefer `linalg_matrix_norm`.
    ///
    /// `nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`, in every release.
    /// [`nuclear_norm_with`](Self::nuclear_norm_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`nuclear_norm_dim`](Self::nuclear_norm_dim).
    #[doc(alias("must_nuclear_norm"))]
    #[inline]
    pub fn nuclear_norm(&self) -> Result<Tensor> { // other overloads: nuclear_norm_dim
        self.nuclear_norm_with(identity)
    }

    /// Like [`nuclear_norm`](Self::nuclear_norm), but takes a closure that sets its options.
    #[doc(alias("must_nuclear_norm_with"))]
    #[inline]
    pub fn nuclear_norm_with( // other overloads: nuclear_norm_dim
        &self,
        options: impl FnOnce(NuclearNormOptions) -> NuclearNormOptions,
    ) -> Result<Tensor> {
        let options = options(NuclearNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nuclear_norm, (self.raw(), options.keepdim)) }
    }

    /// Sums the singular values of each matrix in the two dimensions `dim`. Prefer `linalg_matrix_norm`.
    ///
    /// `nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`nuclear_norm_dim_with`](Self::nuclear_norm_dim_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`nuclear_norm`](Self::nuclear_norm).
    #[doc(alias("nuclear_norm", "nuclear_norm.dim", "must_nuclear_norm_dim"))]
    #[inline]
    pub fn nuclear_norm_dim(&self, dim: impl IntList<2>) -> Result<Tensor> { // other overloads: nuclear_norm
        self.nuclear_norm_dim_with(dim, identity)
    }

    /// Like [`nuclear_norm_dim`](Self::nuclear_norm_dim), but takes a closure that sets its options.
    #[doc(alias("must_nuclear_norm_dim_with"))]
    #[inline]
    pub fn nuclear_norm_dim_with( // other overloads: nuclear_norm
        &self,
        dim: impl IntList<2>,
        options: impl FnOnce(NuclearNormDimOptions) -> NuclearNormDimOptions,
    ) -> Result<Tensor> {
        let options = options(NuclearNormDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::nuclear_norm_dim, (self.raw(), dim.ints().raw(), options.keepdim))
        }
    }

    /// Sums the singular values of each matrix in the two dimensions `dim`. Prefer `linalg_matrix_norm`. Writes to `out`.
    ///
    /// `nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nuclear_norm_dim_out_with`](Self::nuclear_norm_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("nuclear_norm", "nuclear_norm.dim_out", "must_nuclear_norm_dim_out"))]
    #[inline]
    pub fn nuclear_norm_dim_out( // other overloads: nuclear_norm_out
        &self,
        dim: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.nuclear_norm_dim_out_with(dim, out, identity)
    }

    /// Like [`nuclear_norm_dim_out`](Self::nuclear_norm_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_nuclear_norm_dim_out_with"))]
    #[inline]
    pub fn nuclear_norm_dim_out_with( // other overloads: nuclear_norm_out
        &self,
        dim: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(NuclearNormDimOutOptions) -> NuclearNormDimOutOptions,
    ) -> Result<()> {
        let options = options(NuclearNormDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nuclear_norm_dim_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Sums the singular values of a matrix. Prefer `linalg_matrix_norm`. Writes to `out`.
    ///
    /// `nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nuclear_norm_out_with`](Self::nuclear_norm_out_with) overrides `keepdim=False`.
    #[doc(alias("nuclear_norm", "nuclear_norm.out", "must_nuclear_norm_out"))]
    #[inline]
    pub fn nuclear_norm_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: nuclear_norm_dim_out
        self.nuclear_norm_out_with(out, identity)
    }

    /// Like [`nuclear_norm_out`](Self::nuclear_norm_out), but takes a closure that sets its options.
    #[doc(alias("must_nuclear_norm_out_with"))]
    #[inline]
    pub fn nuclear_norm_out_with( // other overloads: nuclear_norm_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NuclearNormOutOptions) -> NuclearNormOutOptions,
    ) -> Result<()> {
        let options = options(NuclearNormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::nuclear_norm_out, (self.raw(), options.keepdim, out.raw_mut()))
        }
    }

    /// Multiplies all elements into a zero-dimensional tensor. Integers and bools give int64 unless `dtype` is given.
    ///
    /// `prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`prod_with`](Self::prod_with) overrides `dtype=None`.
    ///
    /// Other overloads: [`prod_dim`](Self::prod_dim).
    ///
    /// ```
    /// let x = Tensor::new([2i64, 3, 4])?;
    /// let y = x.prod()?;
    /// assert_eq!(y.item::<i64>()?, 24);
    /// ```
    #[doc(alias("must_prod"))]
    #[inline]
    pub fn prod(&self) -> Result<Tensor> { // other overloads: prod_dim
        self.prod_with(identity)
    }

    /// Like [`prod`](Self::prod), but takes a closure that sets its options.
    #[doc(alias("must_prod_with"))]
    #[inline]
    pub fn prod_with( // other overloads: prod_dim
        &self,
        options: impl FnOnce(ProdOptions) -> ProdOptions,
    ) -> Result<Tensor> {
        let options = options(ProdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::prod, (self.raw(), options.dtype.raw())) }
    }

    /// Multiplies the elements along `dim`. Integers and bools give int64 unless `dtype` is given.
    ///
    /// `prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`prod_dim_with`](Self::prod_dim_with) overrides `keepdim=False`, `dtype=None`.
    ///
    /// Other overloads: [`prod`](Self::prod).
    #[doc(alias("prod", "prod.dim_int", "must_prod_dim"))]
    #[inline]
    pub fn prod_dim(&self, dim: i64) -> Result<Tensor> { // other overloads: prod
        self.prod_dim_with(dim, identity)
    }

    /// Like [`prod_dim`](Self::prod_dim), but takes a closure that sets its options.
    #[doc(alias("must_prod_dim_with"))]
    #[inline]
    pub fn prod_dim_with( // other overloads: prod
        &self,
        dim: i64,
        options: impl FnOnce(ProdDimOptions) -> ProdDimOptions,
    ) -> Result<Tensor> {
        let options = options(ProdDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::prod_dim_int,
                (self.raw(), dim, options.keepdim, options.dtype.raw()),
            )
        }
    }

    /// Multiplies the elements along `dim`. Integers and bools give int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`prod_dim_out_with`](Self::prod_dim_out_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias("prod", "prod.int_out", "must_prod_dim_out"))]
    #[inline]
    pub fn prod_dim_out(&self, dim: i64, out: &mut Tensor) -> Result<()> { // other overloads: prod_out
        self.prod_dim_out_with(dim, out, identity)
    }

    /// Like [`prod_dim_out`](Self::prod_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_prod_dim_out_with"))]
    #[inline]
    pub fn prod_dim_out_with( // other overloads: prod_out
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(ProdDimOutOptions) -> ProdDimOutOptions,
    ) -> Result<()> {
        let options = options(ProdDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::prod_int_out,
                (self.raw(), dim, options.keepdim, options.dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Multiplies all elements into a zero-dimensional tensor. Integers and bools give int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `prod.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`prod_out_with`](Self::prod_out_with) overrides `dtype=None`.
    #[doc(alias("prod", "prod.out", "must_prod_out"))]
    #[inline]
    pub fn prod_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: prod_dim_out
        self.prod_out_with(out, identity)
    }

    /// Like [`prod_out`](Self::prod_out), but takes a closure that sets its options.
    #[doc(alias("must_prod_out_with"))]
    #[inline]
    pub fn prod_out_with( // other overloads: prod_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(ProdOutOptions) -> ProdOutOptions,
    ) -> Result<()> {
        let options = options(ProdOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::prod_out, (self.raw(), options.dtype.raw(), out.raw_mut())) }
    }

    /// Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm` to that norm, leaving the others as they are.
    ///
    /// `renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`, in every release.
    #[doc(alias("must_renorm"))]
    #[inline]
    pub fn renorm(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::renorm, (self.raw(), p.into().raw(), dim, maxnorm.into().raw()))
        }
    }

    /// Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm` to that norm, leaving the others as they are. In place.
    ///
    /// `renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)`, in every release.
    #[doc(alias("must_renorm_"))]
    #[inline]
    pub fn renorm_(
        &mut self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::renorm_,
                (self.raw_mut(), p.into().raw(), dim, maxnorm.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm` to that norm, leaving the others as they are. Writes to `out`.
    ///
    /// `renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("renorm", "renorm.out", "must_renorm_out"))]
    #[inline]
    pub fn renorm_out(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::renorm_out,
                (self.raw(), p.into().raw(), dim, maxnorm.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Reduces consecutive runs along `axis`, marked by `lengths` or `offsets`, by `reduce`: `Sum`, `Prod`, `Mean`, `Max` or `Min`. `initial` seeds each run, and `indices` is not supported.
    ///
    /// `segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor`, in every release.
    /// [`segment_reduce_with`](Self::segment_reduce_with) overrides `lengths=None`, `indices=None`, `offsets=None`, `axis=0`, `unsafe_=False`, `initial=None`.
    #[doc(alias("must_segment_reduce"))]
    #[inline]
    pub fn segment_reduce(&self, reduce: SegmentReduction) -> Result<Tensor> {
        self.segment_reduce_with(reduce, identity)
    }

    /// Like [`segment_reduce`](Self::segment_reduce), but takes a closure that sets its options.
    #[doc(alias("must_segment_reduce_with"))]
    #[inline]
    pub fn segment_reduce_with(
        &self,
        reduce: SegmentReduction,
        options: impl FnOnce(SegmentReduceOptions) -> SegmentReduceOptions,
    ) -> Result<Tensor> {
        let options = options(SegmentReduceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::segment_reduce,
                (
                    self.raw(),
                    reduce.raw(),
                    options.lengths.raw(),
                    options.indices.raw(),
                    options.offsets.raw(),
                    options.axis,
                    options.unsafe_,
                    options.initial.raw(),
                ),
            )
        }
    }

    /// Reduces consecutive runs along `axis`, marked by `lengths` or `offsets`, by `reduce`: `Sum`, `Prod`, `Mean`, `Max` or `Min`. `initial` seeds each run, and `indices` is not supported. Writes to `out`.
    ///
    /// `segment_reduce.out(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`segment_reduce_out_with`](Self::segment_reduce_out_with) overrides `lengths=None`, `indices=None`, `offsets=None`, `axis=0`, `unsafe_=False`, `initial=None`.
    #[doc(alias("segment_reduce", "segment_reduce.out", "must_segment_reduce_out"))]
    #[inline]
    pub fn segment_reduce_out(
        &self,
        reduce: SegmentReduction,
        out: &mut Tensor,
    ) -> Result<()> {
        self.segment_reduce_out_with(reduce, out, identity)
    }

    /// Like [`segment_reduce_out`](Self::segment_reduce_out), but takes a closure that sets its options.
    #[doc(alias("must_segment_reduce_out_with"))]
    #[inline]
    pub fn segment_reduce_out_with(
        &self,
        reduce: SegmentReduction,
        out: &mut Tensor,
        options: impl FnOnce(SegmentReduceOutOptions) -> SegmentReduceOutOptions,
    ) -> Result<()> {
        let options = options(SegmentReduceOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::segment_reduce_out,
                (
                    self.raw(),
                    reduce.raw(),
                    options.lengths.raw(),
                    options.indices.raw(),
                    options.offsets.raw(),
                    options.axis,
                    options.unsafe_,
                    options.initial.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Adds up all elements into a zero-dimensional tensor. Integers and bools are summed as int64 unless `dtype` is given. Python's `sum(dim)` is `sum_dim`, so do not drop that argument when the compiler advises it.
    ///
    /// `sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`sum_with`](Self::sum_with) overrides `dtype=None`.
    ///
    /// Other overloads: [`sum_dim`](Self::sum_dim).
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let y = x.sum()?;
    /// assert_eq!(y.item::<f32>()?, 10.);
    /// ```
    #[doc(alias("must_sum"))]
    #[inline]
    pub fn sum(&self) -> Result<Tensor> { // other overloads: sum_dim
        self.sum_with(identity)
    }

    /// Like [`sum`](Self::sum), but takes a closure that sets its options.
    #[doc(alias("must_sum_with"))]
    #[inline]
    pub fn sum_with( // other overloads: sum_dim
        &self,
        options: impl FnOnce(SumOptions) -> SumOptions,
    ) -> Result<Tensor> {
        let options = options(SumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sum, (self.raw(), options.dtype.raw())) }
    }

    /// Sums over the dimensions `dim`, or over all if it is absent or empty. Integers and bools are summed as int64 unless `dtype` is given.
    ///
    /// `sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`sum_dim_with`](Self::sum_dim_with) overrides `keepdim=False`, `dtype=None`.
    ///
    /// Other overloads: [`sum`](Self::sum).
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let y = x.sum_dim_with(1, |o| o.keepdim(true))?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[3.], [7.]]);
    /// ```
    #[doc(alias("sum", "sum.dim_IntList", "must_sum_dim"))]
    #[inline]
    pub fn sum_dim(&self, dim: impl OptionalIntList<1>) -> Result<Tensor> { // other overloads: sum
        self.sum_dim_with(dim, identity)
    }

    /// Like [`sum_dim`](Self::sum_dim), but takes a closure that sets its options.
    #[doc(alias("must_sum_dim_with"))]
    #[inline]
    pub fn sum_dim_with( // other overloads: sum
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(SumDimOptions) -> SumDimOptions,
    ) -> Result<Tensor> {
        let options = options(SumDimOptions::default());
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

    /// Sums over the dimensions `dim`, or over all if it is absent or empty. Integers and bools are summed as int64 unless `dtype` is given. Writes to `out`.
    ///
    /// `sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sum_dim_out_with`](Self::sum_dim_out_with) overrides `keepdim=False`, `dtype=None`.
    #[doc(alias("sum", "sum.IntList_out", "must_sum_dim_out"))]
    #[inline]
    pub fn sum_dim_out( // other overloads: sum_out
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sum_dim_out_with(dim, out, identity)
    }

    /// Like [`sum_dim_out`](Self::sum_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_sum_dim_out_with"))]
    #[inline]
    pub fn sum_dim_out_with( // other overloads: sum_out
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(SumDimOutOptions) -> SumDimOutOptions,
    ) -> Result<()> {
        let options = options(SumDimOutOptions::default());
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

    /// Adds up all elements into a zero-dimensional tensor. Integers and bools are summed as int64 unless `dtype` is given. Python's `sum(dim)` is `sum_dim`, so do not drop that argument when the compiler advises it. Writes to `out`.
    ///
    /// `sum.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sum_out_with`](Self::sum_out_with) overrides `dtype=None`.
    #[doc(alias("sum", "sum.out", "must_sum_out"))]
    #[inline]
    pub fn sum_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: sum_dim_out
        self.sum_out_with(out, identity)
    }

    /// Like [`sum_out`](Self::sum_out), but takes a closure that sets its options.
    #[doc(alias("must_sum_out_with"))]
    #[inline]
    pub fn sum_out_with( // other overloads: sum_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SumOutOptions) -> SumOutOptions,
    ) -> Result<()> {
        let options = options(SumOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sum_out, (self.raw(), options.dtype.raw(), out.raw_mut())) }
    }

    /// Sums the tensor down to shape `size`, undoing a broadcast from that shape. It may give back the same tensor if the shape already matches.
    ///
    /// `sum_to_size(Tensor self, SymInt[] size) -> Tensor`, in every release.
    #[doc(alias("must_sum_to_size"))]
    #[inline]
    pub fn sum_to_size(&self, size: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sum_to_size, (self.raw(), size.ints().raw())) }
    }

    /// Sums the main diagonal of a 2-D tensor.
    ///
    /// `trace(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let y = x.trace()?;
    /// assert_eq!(y.item::<f32>()?, 5.);
    /// ```
    #[doc(alias("must_trace"))]
    #[inline]
    pub fn trace(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trace, (self.raw(),)) }
    }

    /// Sums the main diagonal of a 2-D tensor. Writes to `out`.
    ///
    /// `trace.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("trace", "trace.out", "must_trace_out"))]
    #[inline]
    pub fn trace_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trace_out, (self.raw(), out.raw_mut())) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `all`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all(&self) -> Tensor { // other overloads: all_dim, all_dims
        must(self.all())
    }

    /// Like `all_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim(&self, dim: i64) -> Tensor { // other overloads: all, all_dims
        must(self.all_dim(dim))
    }

    /// Like `all_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_with( // other overloads: all, all_dims
        &self,
        dim: i64,
        options: impl FnOnce(AllDimOptions) -> AllDimOptions,
    ) -> Tensor {
        must(self.all_dim_with(dim, options))
    }

    /// Like `all_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims(&self, dim: impl OptionalIntList) -> Tensor { // other overloads: all, all_dim
        must(self.all_dims(dim))
    }

    /// Like `all_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_with( // other overloads: all, all_dim
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(AllDimsOptions) -> AllDimsOptions,
    ) -> Tensor {
        must(self.all_dims_with(dim, options))
    }

    /// Like `all_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_out(&self, out: &mut Tensor) { // other overloads: all_dims_out, all_dim_out
        must(self.all_out(out))
    }

    /// Like `all_dims_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_out(&self, dim: impl OptionalIntList, out: &mut Tensor) { // other overloads: all_out, all_dim_out
        must(self.all_dims_out(dim, out))
    }

    /// Like `all_dims_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_out_with( // other overloads: all_out, all_dim_out
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(AllDimsOutOptions) -> AllDimsOutOptions,
    ) {
        must(self.all_dims_out_with(dim, out, options))
    }

    /// Like `all_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_out(&self, dim: i64, out: &mut Tensor) { // other overloads: all_out, all_dims_out
        must(self.all_dim_out(dim, out))
    }

    /// Like `all_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_out_with( // other overloads: all_out, all_dims_out
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(AllDimOutOptions) -> AllDimOutOptions,
    ) {
        must(self.all_dim_out_with(dim, out, options))
    }

    /// Like `amax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax(&self, dim: impl IntList<1>) -> Tensor {
        must(self.amax(dim))
    }

    /// Like `amax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(AmaxOptions) -> AmaxOptions,
    ) -> Tensor {
        must(self.amax_with(dim, options))
    }

    /// Like `amax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.amax_out(dim, out))
    }

    /// Like `amax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(AmaxOutOptions) -> AmaxOutOptions,
    ) {
        must(self.amax_out_with(dim, out, options))
    }

    /// Like `amin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin(&self, dim: impl IntList<1>) -> Tensor {
        must(self.amin(dim))
    }

    /// Like `amin_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(AminOptions) -> AminOptions,
    ) -> Tensor {
        must(self.amin_with(dim, options))
    }

    /// Like `amin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.amin_out(dim, out))
    }

    /// Like `amin_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(AminOutOptions) -> AminOutOptions,
    ) {
        must(self.amin_out_with(dim, out, options))
    }

    /// Like `aminmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax(&self) -> (Tensor, Tensor) {
        must(self.aminmax())
    }

    /// Like `aminmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_with(
        &self,
        options: impl FnOnce(AminmaxOptions) -> AminmaxOptions,
    ) -> (Tensor, Tensor) {
        must(self.aminmax_with(options))
    }

    /// Like `aminmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_out(&self, min: &mut Tensor, max: &mut Tensor) {
        must(self.aminmax_out(min, max))
    }

    /// Like `aminmax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_out_with(
        &self,
        min: &mut Tensor,
        max: &mut Tensor,
        options: impl FnOnce(AminmaxOutOptions) -> AminmaxOutOptions,
    ) {
        must(self.aminmax_out_with(min, max, options))
    }

    /// Like `any`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any(&self) -> Tensor { // other overloads: any_dim, any_dims
        must(self.any())
    }

    /// Like `any_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim(&self, dim: i64) -> Tensor { // other overloads: any, any_dims
        must(self.any_dim(dim))
    }

    /// Like `any_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_with( // other overloads: any, any_dims
        &self,
        dim: i64,
        options: impl FnOnce(AnyDimOptions) -> AnyDimOptions,
    ) -> Tensor {
        must(self.any_dim_with(dim, options))
    }

    /// Like `any_dims`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims(&self, dim: impl OptionalIntList) -> Tensor { // other overloads: any, any_dim
        must(self.any_dims(dim))
    }

    /// Like `any_dims_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_with( // other overloads: any, any_dim
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(AnyDimsOptions) -> AnyDimsOptions,
    ) -> Tensor {
        must(self.any_dims_with(dim, options))
    }

    /// Like `any_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_out(&self, out: &mut Tensor) { // other overloads: any_dims_out, any_dim_out
        must(self.any_out(out))
    }

    /// Like `any_dims_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_out(&self, dim: impl OptionalIntList, out: &mut Tensor) { // other overloads: any_out, any_dim_out
        must(self.any_dims_out(dim, out))
    }

    /// Like `any_dims_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_out_with( // other overloads: any_out, any_dim_out
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(AnyDimsOutOptions) -> AnyDimsOutOptions,
    ) {
        must(self.any_dims_out_with(dim, out, options))
    }

    /// Like `any_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_out(&self, dim: i64, out: &mut Tensor) { // other overloads: any_out, any_dims_out
        must(self.any_dim_out(dim, out))
    }

    /// Like `any_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_out_with( // other overloads: any_out, any_dims_out
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(AnyDimOutOptions) -> AnyDimOutOptions,
    ) {
        must(self.any_dim_out_with(dim, out, options))
    }

    /// Like `argmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax(&self, dim: impl Into<Option<i64>>) -> Tensor {
        must(self.argmax(dim))
    }

    /// Like `argmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(ArgmaxOptions) -> ArgmaxOptions,
    ) -> Tensor {
        must(self.argmax_with(dim, options))
    }

    /// Like `argmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_out(&self, dim: impl Into<Option<i64>>, out: &mut Tensor) {
        must(self.argmax_out(dim, out))
    }

    /// Like `argmax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(ArgmaxOutOptions) -> ArgmaxOutOptions,
    ) {
        must(self.argmax_out_with(dim, out, options))
    }

    /// Like `argmin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin(&self, dim: impl Into<Option<i64>>) -> Tensor {
        must(self.argmin(dim))
    }

    /// Like `argmin_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(ArgminOptions) -> ArgminOptions,
    ) -> Tensor {
        must(self.argmin_with(dim, options))
    }

    /// Like `argmin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_out(&self, dim: impl Into<Option<i64>>, out: &mut Tensor) {
        must(self.argmin_out(dim, out))
    }

    /// Like `argmin_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(ArgminOutOptions) -> ArgminOutOptions,
    ) {
        must(self.argmin_out_with(dim, out, options))
    }

    /// Like `count_nonzero`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero(&self) -> Tensor { // other overloads: count_nonzero_dim
        must(self.count_nonzero())
    }

    /// Like `count_nonzero_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_with( // other overloads: count_nonzero_dim
        &self,
        options: impl FnOnce(CountNonzeroOptions) -> CountNonzeroOptions,
    ) -> Tensor {
        must(self.count_nonzero_with(options))
    }

    /// Like `count_nonzero_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_dim(&self, dim: impl IntList) -> Tensor { // other overloads: count_nonzero
        must(self.count_nonzero_dim(dim))
    }

    /// Like `count_nonzero_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_dim_out(&self, dim: impl IntList, out: &mut Tensor) { // other overloads: count_nonzero_out
        must(self.count_nonzero_dim_out(dim, out))
    }

    /// Like `count_nonzero_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_out(&self, out: &mut Tensor) { // other overloads: count_nonzero_dim_out
        must(self.count_nonzero_out(out))
    }

    /// Like `count_nonzero_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_out_with( // other overloads: count_nonzero_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(CountNonzeroOutOptions) -> CountNonzeroOutOptions,
    ) {
        must(self.count_nonzero_out_with(out, options))
    }

    /// Like `dist`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist(&self, other: &Tensor) -> Tensor {
        must(self.dist(other))
    }

    /// Like `dist_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(DistOptions) -> DistOptions,
    ) -> Tensor {
        must(self.dist_with(other, options))
    }

    /// Like `dist_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.dist_out(other, out))
    }

    /// Like `dist_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dist_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(DistOutOptions) -> DistOutOptions,
    ) {
        must(self.dist_out_with(other, out, options))
    }

    /// Like `frobenius_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm(&self, dim: impl IntList<1>) -> Tensor {
        must(self.frobenius_norm(dim))
    }

    /// Like `frobenius_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(FrobeniusNormOptions) -> FrobeniusNormOptions,
    ) -> Tensor {
        must(self.frobenius_norm_with(dim, options))
    }

    /// Like `frobenius_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.frobenius_norm_out(dim, out))
    }

    /// Like `frobenius_norm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(FrobeniusNormOutOptions) -> FrobeniusNormOutOptions,
    ) {
        must(self.frobenius_norm_out_with(dim, out, options))
    }

    /// Like `hash_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor(&self) -> Tensor {
        must(self.hash_tensor())
    }

    /// Like `hash_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_with(
        &self,
        options: impl FnOnce(HashTensorOptions) -> HashTensorOptions,
    ) -> Tensor {
        must(self.hash_tensor_with(options))
    }

    /// Like `hash_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_out(&self, out: &mut Tensor) {
        must(self.hash_tensor_out(out))
    }

    /// Like `hash_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hash_tensor_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(HashTensorOutOptions) -> HashTensorOutOptions,
    ) {
        must(self.hash_tensor_out_with(out, options))
    }

    /// Like `logsumexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp(&self, dim: impl IntList<1>) -> Tensor {
        must(self.logsumexp(dim))
    }

    /// Like `logsumexp_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(LogsumexpOptions) -> LogsumexpOptions,
    ) -> Tensor {
        must(self.logsumexp_with(dim, options))
    }

    /// Like `logsumexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.logsumexp_out(dim, out))
    }

    /// Like `logsumexp_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(LogsumexpOutOptions) -> LogsumexpOutOptions,
    ) {
        must(self.logsumexp_out_with(dim, out, options))
    }

    /// Like `max`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max(&self) -> Tensor { // other overloads: max_dim, max_other
        must(self.max())
    }

    /// Like `max_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim(&self, dim: i64) -> (Tensor, Tensor) { // other overloads: max, max_other
        must(self.max_dim(dim))
    }

    /// Like `max_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim_with( // other overloads: max, max_other
        &self,
        dim: i64,
        options: impl FnOnce(MaxDimOptions) -> MaxDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.max_dim_with(dim, options))
    }

    /// Like `max_other`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_other(&self, other: &Tensor) -> Tensor { // other overloads: max, max_dim
        must(self.max_other(other))
    }

    /// Like `max_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim_out(&self, dim: i64, max: &mut Tensor, max_values: &mut Tensor) { // other overloads: max_other_out, max_out
        must(self.max_dim_out(dim, max, max_values))
    }

    /// Like `max_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_dim_out_with( // other overloads: max_other_out, max_out
        &self,
        dim: i64,
        max: &mut Tensor,
        max_values: &mut Tensor,
        options: impl FnOnce(MaxDimOutOptions) -> MaxDimOutOptions,
    ) {
        must(self.max_dim_out_with(dim, max, max_values, options))
    }

    /// Like `max_other_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_other_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: max_dim_out, max_out
        must(self.max_other_out(other, out))
    }

    /// Like `max_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_max_out(&self, out: &mut Tensor) { // other overloads: max_dim_out, max_other_out
        must(self.max_out(out))
    }

    /// Like `mean`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean(&self) -> Tensor { // other overloads: mean_dim
        must(self.mean())
    }

    /// Like `mean_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_with( // other overloads: mean_dim
        &self,
        options: impl FnOnce(MeanOptions) -> MeanOptions,
    ) -> Tensor {
        must(self.mean_with(options))
    }

    /// Like `mean_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim(&self, dim: impl OptionalIntList<1>) -> Tensor { // other overloads: mean
        must(self.mean_dim(dim))
    }

    /// Like `mean_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim_with( // other overloads: mean
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(MeanDimOptions) -> MeanDimOptions,
    ) -> Tensor {
        must(self.mean_dim_with(dim, options))
    }

    /// Like `mean_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_out(&self, out: &mut Tensor) { // other overloads: mean_dim_out
        must(self.mean_out(out))
    }

    /// Like `mean_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_out_with( // other overloads: mean_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(MeanOutOptions) -> MeanOutOptions,
    ) {
        must(self.mean_out_with(out, options))
    }

    /// Like `mean_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim_out(&self, dim: impl OptionalIntList<1>, out: &mut Tensor) { // other overloads: mean_out
        must(self.mean_dim_out(dim, out))
    }

    /// Like `mean_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mean_dim_out_with( // other overloads: mean_out
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(MeanDimOutOptions) -> MeanDimOutOptions,
    ) {
        must(self.mean_dim_out_with(dim, out, options))
    }

    /// Like `min`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min(&self) -> Tensor { // other overloads: min_dim, min_other
        must(self.min())
    }

    /// Like `min_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim(&self, dim: i64) -> (Tensor, Tensor) { // other overloads: min, min_other
        must(self.min_dim(dim))
    }

    /// Like `min_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_with( // other overloads: min, min_other
        &self,
        dim: i64,
        options: impl FnOnce(MinDimOptions) -> MinDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.min_dim_with(dim, options))
    }

    /// Like `min_other`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_other(&self, other: &Tensor) -> Tensor { // other overloads: min, min_dim
        must(self.min_other(other))
    }

    /// Like `min_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_out( // other overloads: min_other_out, min_out
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
    ) {
        must(self.min_dim_out(dim, min, min_indices))
    }

    /// Like `min_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_out_with( // other overloads: min_other_out, min_out
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
        options: impl FnOnce(MinDimOutOptions) -> MinDimOutOptions,
    ) {
        must(self.min_dim_out_with(dim, min, min_indices, options))
    }

    /// Like `min_other_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_other_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: min_dim_out, min_out
        must(self.min_other_out(other, out))
    }

    /// Like `min_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_out(&self, out: &mut Tensor) { // other overloads: min_dim_out, min_other_out
        must(self.min_out(out))
    }

    /// Like `nanmean`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean(&self) -> Tensor {
        must(self.nanmean())
    }

    /// Like `nanmean_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_with(
        &self,
        options: impl FnOnce(NanmeanOptions) -> NanmeanOptions,
    ) -> Tensor {
        must(self.nanmean_with(options))
    }

    /// Like `nanmean_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_out(&self, out: &mut Tensor) {
        must(self.nanmean_out(out))
    }

    /// Like `nanmean_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NanmeanOutOptions) -> NanmeanOutOptions,
    ) {
        must(self.nanmean_out_with(out, options))
    }

    /// Like `nansum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum(&self) -> Tensor {
        must(self.nansum())
    }

    /// Like `nansum_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_with(
        &self,
        options: impl FnOnce(NansumOptions) -> NansumOptions,
    ) -> Tensor {
        must(self.nansum_with(options))
    }

    /// Like `nansum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_out(&self, out: &mut Tensor) {
        must(self.nansum_out(out))
    }

    /// Like `nansum_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NansumOutOptions) -> NansumOutOptions,
    ) {
        must(self.nansum_out_with(out, options))
    }

    /// Like `norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm(&self) -> Tensor { // other overloads: norm_dim, norm_dim_dtype, norm_dtype
        must(self.norm())
    }

    /// Like `norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_with( // other overloads: norm_dim, norm_dim_dtype, norm_dtype
        &self,
        options: impl FnOnce(NormOptions) -> NormOptions,
    ) -> Tensor {
        must(self.norm_with(options))
    }

    /// Like `norm_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim(&self, p: impl OptionalScalar, dim: impl IntList<1>) -> Tensor { // other overloads: norm, norm_dim_dtype, norm_dtype
        must(self.norm_dim(p, dim))
    }

    /// Like `norm_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_with( // other overloads: norm, norm_dim_dtype, norm_dtype
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        options: impl FnOnce(NormDimOptions) -> NormDimOptions,
    ) -> Tensor {
        must(self.norm_dim_with(p, dim, options))
    }

    /// Like `norm_dim_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_dtype( // other overloads: norm, norm_dim, norm_dtype
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        keepdim: bool,
        dtype: DType,
    ) -> Tensor {
        must(self.norm_dim_dtype(p, dim, keepdim, dtype))
    }

    /// Like `norm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dtype(&self, p: impl OptionalScalar, dtype: DType) -> Tensor { // other overloads: norm, norm_dim, norm_dim_dtype
        must(self.norm_dtype(p, dtype))
    }

    /// Like `norm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dtype_out( // other overloads: norm_out, norm_dim_dtype_out, norm_dim_out
        &self,
        p: impl OptionalScalar,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.norm_dtype_out(p, dtype, out))
    }

    /// Like `norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_out(&self, out: &mut Tensor) { // other overloads: norm_dtype_out, norm_dim_dtype_out, norm_dim_out
        must(self.norm_out(out))
    }

    /// Like `norm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_out_with( // other overloads: norm_dtype_out, norm_dim_dtype_out, norm_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NormOutOptions) -> NormOutOptions,
    ) {
        must(self.norm_out_with(out, options))
    }

    /// Like `norm_dim_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_dtype_out( // other overloads: norm_dtype_out, norm_out, norm_dim_out
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        keepdim: bool,
        dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.norm_dim_dtype_out(p, dim, keepdim, dtype, out))
    }

    /// Like `norm_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_out( // other overloads: norm_dtype_out, norm_out, norm_dim_dtype_out
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.norm_dim_out(p, dim, out))
    }

    /// Like `norm_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_dim_out_with( // other overloads: norm_dtype_out, norm_out, norm_dim_dtype_out
        &self,
        p: impl OptionalScalar,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(NormDimOutOptions) -> NormDimOutOptions,
    ) {
        must(self.norm_dim_out_with(p, dim, out, options))
    }

    /// Like `norm_except_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_except_dim(&self) -> Tensor {
        must(self.norm_except_dim())
    }

    /// Like `norm_except_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_norm_except_dim_with(
        &self,
        options: impl FnOnce(NormExceptDimOptions) -> NormExceptDimOptions,
    ) -> Tensor {
        must(self.norm_except_dim_with(options))
    }

    /// Like `nuclear_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm(&self) -> Tensor { // other overloads: nuclear_norm_dim
        must(self.nuclear_norm())
    }

    /// Like `nuclear_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_with( // other overloads: nuclear_norm_dim
        &self,
        options: impl FnOnce(NuclearNormOptions) -> NuclearNormOptions,
    ) -> Tensor {
        must(self.nuclear_norm_with(options))
    }

    /// Like `nuclear_norm_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim(&self, dim: impl IntList<2>) -> Tensor { // other overloads: nuclear_norm
        must(self.nuclear_norm_dim(dim))
    }

    /// Like `nuclear_norm_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_with( // other overloads: nuclear_norm
        &self,
        dim: impl IntList<2>,
        options: impl FnOnce(NuclearNormDimOptions) -> NuclearNormDimOptions,
    ) -> Tensor {
        must(self.nuclear_norm_dim_with(dim, options))
    }

    /// Like `nuclear_norm_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_out(&self, dim: impl IntList<2>, out: &mut Tensor) { // other overloads: nuclear_norm_out
        must(self.nuclear_norm_dim_out(dim, out))
    }

    /// Like `nuclear_norm_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_dim_out_with( // other overloads: nuclear_norm_out
        &self,
        dim: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(NuclearNormDimOutOptions) -> NuclearNormDimOutOptions,
    ) {
        must(self.nuclear_norm_dim_out_with(dim, out, options))
    }

    /// Like `nuclear_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_out(&self, out: &mut Tensor) { // other overloads: nuclear_norm_dim_out
        must(self.nuclear_norm_out(out))
    }

    /// Like `nuclear_norm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nuclear_norm_out_with( // other overloads: nuclear_norm_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NuclearNormOutOptions) -> NuclearNormOutOptions,
    ) {
        must(self.nuclear_norm_out_with(out, options))
    }

    /// Like `prod`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod(&self) -> Tensor { // other overloads: prod_dim
        must(self.prod())
    }

    /// Like `prod_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_with( // other overloads: prod_dim
        &self,
        options: impl FnOnce(ProdOptions) -> ProdOptions,
    ) -> Tensor {
        must(self.prod_with(options))
    }

    /// Like `prod_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim(&self, dim: i64) -> Tensor { // other overloads: prod
        must(self.prod_dim(dim))
    }

    /// Like `prod_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_with( // other overloads: prod
        &self,
        dim: i64,
        options: impl FnOnce(ProdDimOptions) -> ProdDimOptions,
    ) -> Tensor {
        must(self.prod_dim_with(dim, options))
    }

    /// Like `prod_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_out(&self, dim: i64, out: &mut Tensor) { // other overloads: prod_out
        must(self.prod_dim_out(dim, out))
    }

    /// Like `prod_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_dim_out_with( // other overloads: prod_out
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(ProdDimOutOptions) -> ProdDimOutOptions,
    ) {
        must(self.prod_dim_out_with(dim, out, options))
    }

    /// Like `prod_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_out(&self, out: &mut Tensor) { // other overloads: prod_dim_out
        must(self.prod_out(out))
    }

    /// Like `prod_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prod_out_with( // other overloads: prod_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(ProdOutOptions) -> ProdOutOptions,
    ) {
        must(self.prod_out_with(out, options))
    }

    /// Like `renorm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> Tensor {
        must(self.renorm(p, dim, maxnorm))
    }

    /// Like `renorm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm_(
        &mut self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.renorm_(p, dim, maxnorm))
    }

    /// Like `renorm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm_out(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.renorm_out(p, dim, maxnorm, out))
    }

    /// Like `segment_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce(&self, reduce: SegmentReduction) -> Tensor {
        must(self.segment_reduce(reduce))
    }

    /// Like `segment_reduce_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_with(
        &self,
        reduce: SegmentReduction,
        options: impl FnOnce(SegmentReduceOptions) -> SegmentReduceOptions,
    ) -> Tensor {
        must(self.segment_reduce_with(reduce, options))
    }

    /// Like `segment_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_out(&self, reduce: SegmentReduction, out: &mut Tensor) {
        must(self.segment_reduce_out(reduce, out))
    }

    /// Like `segment_reduce_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_segment_reduce_out_with(
        &self,
        reduce: SegmentReduction,
        out: &mut Tensor,
        options: impl FnOnce(SegmentReduceOutOptions) -> SegmentReduceOutOptions,
    ) {
        must(self.segment_reduce_out_with(reduce, out, options))
    }

    /// Like `sum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum(&self) -> Tensor { // other overloads: sum_dim
        must(self.sum())
    }

    /// Like `sum_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_with( // other overloads: sum_dim
        &self,
        options: impl FnOnce(SumOptions) -> SumOptions,
    ) -> Tensor {
        must(self.sum_with(options))
    }

    /// Like `sum_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim(&self, dim: impl OptionalIntList<1>) -> Tensor { // other overloads: sum
        must(self.sum_dim(dim))
    }

    /// Like `sum_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_with( // other overloads: sum
        &self,
        dim: impl OptionalIntList<1>,
        options: impl FnOnce(SumDimOptions) -> SumDimOptions,
    ) -> Tensor {
        must(self.sum_dim_with(dim, options))
    }

    /// Like `sum_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_out(&self, dim: impl OptionalIntList<1>, out: &mut Tensor) { // other overloads: sum_out
        must(self.sum_dim_out(dim, out))
    }

    /// Like `sum_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_dim_out_with( // other overloads: sum_out
        &self,
        dim: impl OptionalIntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(SumDimOutOptions) -> SumDimOutOptions,
    ) {
        must(self.sum_dim_out_with(dim, out, options))
    }

    /// Like `sum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_out(&self, out: &mut Tensor) { // other overloads: sum_dim_out
        must(self.sum_out(out))
    }

    /// Like `sum_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_out_with( // other overloads: sum_dim_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SumOutOptions) -> SumOutOptions,
    ) {
        must(self.sum_out_with(out, options))
    }

    /// Like `sum_to_size`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sum_to_size(&self, size: impl IntList) -> Tensor {
        must(self.sum_to_size(size))
    }

    /// Like `trace`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trace(&self) -> Tensor {
        must(self.trace())
    }

    /// Like `trace_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trace_out(&self, out: &mut Tensor) {
        must(self.trace_out(out))
    }
}

/// The options of [`Tensor::all_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct AllDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for AllDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AllDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::all_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct AllDimsOptions {
    pub(crate) keepdim: bool,
}

impl Default for AllDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AllDimsOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::all_dims_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AllDimsOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AllDimsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AllDimsOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::all_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AllDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AllDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AllDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::amax_with`].
#[must_use]
#[non_exhaustive]
pub struct AmaxOptions {
    pub(crate) keepdim: bool,
}

impl Default for AmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AmaxOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::amax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AmaxOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AmaxOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::amin_with`].
#[must_use]
#[non_exhaustive]
pub struct AminOptions {
    pub(crate) keepdim: bool,
}

impl Default for AminOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AminOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::amin_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AminOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AminOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AminOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::aminmax_with`].
#[must_use]
#[non_exhaustive]
pub struct AminmaxOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
}

impl Default for AminmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, keepdim: false }
    }
}

impl AminmaxOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::aminmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AminmaxOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
}

impl Default for AminmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, keepdim: false }
    }
}

impl AminmaxOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::any_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct AnyDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for AnyDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AnyDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::any_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct AnyDimsOptions {
    pub(crate) keepdim: bool,
}

impl Default for AnyDimsOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AnyDimsOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::any_dims_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AnyDimsOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AnyDimsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AnyDimsOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::any_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AnyDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for AnyDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl AnyDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::argmax_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgmaxOptions {
    pub(crate) keepdim: bool,
}

impl Default for ArgmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl ArgmaxOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::argmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgmaxOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for ArgmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl ArgmaxOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::argmin_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgminOptions {
    pub(crate) keepdim: bool,
}

impl Default for ArgminOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl ArgminOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::argmin_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgminOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for ArgminOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl ArgminOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::count_nonzero_with`].
#[must_use]
#[non_exhaustive]
pub struct CountNonzeroOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for CountNonzeroOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl CountNonzeroOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::count_nonzero_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CountNonzeroOutOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for CountNonzeroOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl CountNonzeroOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::dist_with`].
#[must_use]
#[non_exhaustive]
pub struct DistOptions {
    pub(crate) p: Scalar,
}

impl Default for DistOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl DistOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// The options of [`Tensor::dist_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DistOutOptions {
    pub(crate) p: Scalar,
}

impl Default for DistOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl DistOutOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// The options of [`Tensor::frobenius_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct FrobeniusNormOptions {
    pub(crate) keepdim: bool,
}

impl Default for FrobeniusNormOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl FrobeniusNormOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::frobenius_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct FrobeniusNormOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for FrobeniusNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl FrobeniusNormOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::hash_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct HashTensorOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) mode: i64,
}

impl Default for HashTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([]),
            keepdim: false,
            mode: 0,
        }
    }
}

impl HashTensorOptions {
    /// Sets `dim`, which is `[]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }
}

/// The options of [`Tensor::hash_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HashTensorOutOptions {
    pub(crate) dim: Shape,
    pub(crate) keepdim: bool,
    pub(crate) mode: i64,
}

impl Default for HashTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: Shape::from([]),
            keepdim: false,
            mode: 0,
        }
    }
}

impl HashTensorOutOptions {
    /// Sets `dim`, which is `[]` by default.
    #[inline]
    pub fn dim(mut self, dim: impl IntList<1>) -> Self {
        self.dim = to_shape(dim.ints());
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }
}

/// The options of [`Tensor::logsumexp_with`].
#[must_use]
#[non_exhaustive]
pub struct LogsumexpOptions {
    pub(crate) keepdim: bool,
}

impl Default for LogsumexpOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl LogsumexpOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::logsumexp_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogsumexpOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for LogsumexpOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl LogsumexpOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::max_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for MaxDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MaxDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::max_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for MaxDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MaxDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::mean_with`].
#[must_use]
#[non_exhaustive]
pub struct MeanOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for MeanOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl MeanOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::mean_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct MeanDimOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for MeanDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl MeanDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::mean_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MeanOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for MeanOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl MeanOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::mean_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MeanDimOutOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for MeanDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl MeanDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::min_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct MinDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for MinDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MinDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::min_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MinDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for MinDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MinDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nanmean_with`].
#[must_use]
#[non_exhaustive]
pub struct NanmeanOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for NanmeanOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl NanmeanOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::nanmean_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanmeanOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for NanmeanOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl NanmeanOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::nansum_with`].
#[must_use]
#[non_exhaustive]
pub struct NansumOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for NansumOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl NansumOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::nansum_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NansumOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for NansumOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            dtype: None,
        }
    }
}

impl NansumOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::norm_with`].
#[must_use]
#[non_exhaustive]
pub struct NormOptions {
    pub(crate) p: Scalar,
}

impl Default for NormOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl NormOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// The options of [`Tensor::norm_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct NormDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for NormDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NormDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormOutOptions {
    pub(crate) p: Scalar,
}

impl Default for NormOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: Scalar::Int(2) }
    }
}

impl NormOutOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: impl Into<Scalar>) -> Self {
        self.p = p.into();
        self
    }
}

/// The options of [`Tensor::norm_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for NormDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NormDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::norm_except_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct NormExceptDimOptions {
    pub(crate) pow: i64,
    pub(crate) dim: i64,
}

impl Default for NormExceptDimOptions {
    #[inline]
    fn default() -> Self {
        Self { pow: 2, dim: 0 }
    }
}

impl NormExceptDimOptions {
    /// Sets `pow`, which is `2` by default.
    #[inline]
    pub fn pow(mut self, pow: i64) -> Self {
        self.pow = pow;
        self
    }

    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::nuclear_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct NuclearNormOptions {
    pub(crate) keepdim: bool,
}

impl Default for NuclearNormOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NuclearNormOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nuclear_norm_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct NuclearNormDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for NuclearNormDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NuclearNormDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nuclear_norm_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NuclearNormDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for NuclearNormDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NuclearNormDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nuclear_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NuclearNormOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for NuclearNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NuclearNormOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::prod_with`].
#[must_use]
#[non_exhaustive]
pub struct ProdOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for ProdOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl ProdOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::prod_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct ProdDimOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for ProdDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl ProdDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::prod_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ProdDimOutOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for ProdDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl ProdDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::prod_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ProdOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for ProdOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl ProdOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::segment_reduce_with`].
#[must_use]
#[non_exhaustive]
pub struct SegmentReduceOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) indices: Option<Tensor>,
    pub(crate) offsets: Option<Tensor>,
    pub(crate) axis: i64,
    pub(crate) unsafe_: bool,
    pub(crate) initial: Option<Scalar>,
}

impl Default for SegmentReduceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            indices: None,
            offsets: None,
            axis: 0,
            unsafe_: false,
            initial: None,
        }
    }
}

impl SegmentReduceOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `indices`, which is `None` by default.
    #[inline]
    pub fn indices(mut self, indices: impl OptionalRef<Tensor>) -> Self {
        self.indices = indices.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `offsets`, which is `None` by default.
    #[inline]
    pub fn offsets(mut self, offsets: impl OptionalRef<Tensor>) -> Self {
        self.offsets = offsets.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `axis`, which is `0` by default.
    #[inline]
    pub fn axis(mut self, axis: i64) -> Self {
        self.axis = axis;
        self
    }

    /// Sets `unsafe_`, which is `False` by default.
    #[inline]
    pub fn unsafe_(mut self, unsafe_: bool) -> Self {
        self.unsafe_ = unsafe_;
        self
    }

    /// Sets `initial`, which is `None` by default.
    #[inline]
    pub fn initial(mut self, initial: impl OptionalScalar) -> Self {
        self.initial = initial.optional_scalar();
        self
    }
}

/// The options of [`Tensor::segment_reduce_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SegmentReduceOutOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) indices: Option<Tensor>,
    pub(crate) offsets: Option<Tensor>,
    pub(crate) axis: i64,
    pub(crate) unsafe_: bool,
    pub(crate) initial: Option<Scalar>,
}

impl Default for SegmentReduceOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            indices: None,
            offsets: None,
            axis: 0,
            unsafe_: false,
            initial: None,
        }
    }
}

impl SegmentReduceOutOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `indices`, which is `None` by default.
    #[inline]
    pub fn indices(mut self, indices: impl OptionalRef<Tensor>) -> Self {
        self.indices = indices.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `offsets`, which is `None` by default.
    #[inline]
    pub fn offsets(mut self, offsets: impl OptionalRef<Tensor>) -> Self {
        self.offsets = offsets.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `axis`, which is `0` by default.
    #[inline]
    pub fn axis(mut self, axis: i64) -> Self {
        self.axis = axis;
        self
    }

    /// Sets `unsafe_`, which is `False` by default.
    #[inline]
    pub fn unsafe_(mut self, unsafe_: bool) -> Self {
        self.unsafe_ = unsafe_;
        self
    }

    /// Sets `initial`, which is `None` by default.
    #[inline]
    pub fn initial(mut self, initial: impl OptionalScalar) -> Self {
        self.initial = initial.optional_scalar();
        self
    }
}

/// The options of [`Tensor::sum_with`].
#[must_use]
#[non_exhaustive]
pub struct SumOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SumOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SumOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::sum_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct SumDimOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for SumDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl SumDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::sum_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SumDimOutOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for SumDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl SumDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::sum_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SumOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SumOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SumOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}
