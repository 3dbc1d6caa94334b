// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Sorting and searching
///
/// Order, the largest few, and distinct values.
///
/// [`argsort`](#method.argsort)
/// [`argsort_stable`](#method.argsort_stable)
/// [`scalar_bucketize`](#method.scalar_bucketize)
/// [`bucketize`](#method.bucketize)
/// [`kthvalue`](#method.kthvalue)
/// [`msort`](#method.msort)
/// [`searchsorted_scalar`](#method.searchsorted_scalar)
/// [`searchsorted`](#method.searchsorted)
/// [`sort`](#method.sort)
/// [`topk`](#method.topk)
/// [`unique_consecutive`](#method.unique_consecutive)
/// [`unique_dim`](#method.unique_dim)
/// [`unique_dim_consecutive`](#method.unique_dim_consecutive)
impl Tensor {
    /// Finds the int64 indices that would sort the tensor along `dim`, ascending by default. The order of ties is unspecified.
    ///
    /// `argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`, in every release.
    /// [`argsort_with`](Self::argsort_with) overrides `descending=False`.
    ///
    /// Other overloads: [`argsort_stable`](Self::argsort_stable).
    ///
    /// ```
    /// let x = Tensor::new([3f32, 1., 2.])?;
    /// let y = x.argsort(-1)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2, 0]);
    /// ```
    #[doc(alias("must_argsort"))]
    #[inline]
    pub fn argsort(&self, dim: i64) -> Result<Tensor> { // other overloads: argsort_stable
        self.argsort_with(dim, identity)
    }

    /// Like [`argsort`](Self::argsort), but takes a closure that sets its options.
    #[doc(alias("must_argsort_with"))]
    #[inline]
    pub fn argsort_with( // other overloads: argsort_stable
        &self,
        dim: i64,
        options: impl FnOnce(ArgsortOptions) -> ArgsortOptions,
    ) -> Result<Tensor> {
        let options = options(ArgsortOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::argsort, (self.raw(), dim, options.descending)) }
    }

    /// Finds the int64 indices that would sort the tensor along `dim`, ascending by default. With `stable`, equal elements keep their order.
    ///
    /// `argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor`, in every release.
    /// [`argsort_stable_with`](Self::argsort_stable_with) overrides `descending=False`.
    ///
    /// Other overloads: [`argsort`](Self::argsort).
    #[doc(alias("argsort", "argsort.stable", "must_argsort_stable"))]
    #[inline]
    pub fn argsort_stable(&self, stable: bool, dim: i64) -> Result<Tensor> { // other overloads: argsort
        self.argsort_stable_with(stable, dim, identity)
    }

    /// Like [`argsort_stable`](Self::argsort_stable), but takes a closure that sets its options.
    #[doc(alias("must_argsort_stable_with"))]
    #[inline]
    pub fn argsort_stable_with( // other overloads: argsort
        &self,
        stable: bool,
        dim: i64,
        options: impl FnOnce(ArgsortStableOptions) -> ArgsortStableOptions,
    ) -> Result<Tensor> {
        let options = options(ArgsortStableOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::argsort_stable, (self.raw(), stable, dim, options.descending))
        }
    }

    /// Finds the int64 indices that would sort the tensor along `dim`, ascending by default. With `stable`, equal elements keep their order. Writes to `out`.
    ///
    /// `argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`argsort_stable_out_with`](Self::argsort_stable_out_with) overrides `descending=False`.
    #[doc(alias("argsort", "argsort.stable_out", "must_argsort_stable_out"))]
    #[inline]
    pub fn argsort_stable_out(
        &self,
        stable: bool,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        self.argsort_stable_out_with(stable, dim, out, identity)
    }

    /// Like [`argsort_stable_out`](Self::argsort_stable_out), but takes a closure that sets its options.
    #[doc(alias("must_argsort_stable_out_with"))]
    #[inline]
    pub fn argsort_stable_out_with(
        &self,
        stable: bool,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(ArgsortStableOutOptions) -> ArgsortStableOutOptions,
    ) -> Result<()> {
        let options = options(ArgsortStableOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::argsort_stable_out,
                (self.raw(), stable, dim, options.descending, out.raw_mut()),
            )
        }
    }

    /// Finds where a number would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`.
    ///
    /// `bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`, in every release.
    /// [`scalar_bucketize_with`](Self::scalar_bucketize_with) overrides `out_int32=False`, `right=False`.
    ///
    /// Other overloads: [`bucketize`](Self::bucketize).
    #[doc(alias("bucketize", "bucketize.Scalar", "must_scalar_bucketize"))]
    #[inline]
    pub fn scalar_bucketize( // other overloads: bucketize
        input: impl Into<Scalar>,
        boundaries: &Tensor,
    ) -> Result<Tensor> {
        Self::scalar_bucketize_with(input, boundaries, identity)
    }

    /// Like [`scalar_bucketize`](Self::scalar_bucketize), but takes a closure that sets its options.
    #[doc(alias("must_scalar_bucketize_with"))]
    #[inline]
    pub fn scalar_bucketize_with( // other overloads: bucketize
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        options: impl FnOnce(ScalarBucketizeOptions) -> ScalarBucketizeOptions,
    ) -> Result<Tensor> {
        let options = options(ScalarBucketizeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bucketize_Scalar,
                (input.into().raw(), boundaries.raw(), options.out_int32, options.right),
            )
        }
    }

    /// Finds where each element would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`.
    ///
    /// `bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`, in every release.
    /// [`bucketize_with`](Self::bucketize_with) overrides `out_int32=False`, `right=False`.
    ///
    /// Other overloads: [`scalar_bucketize`](Self::scalar_bucketize).
    #[doc(alias("bucketize.Tensor", "must_bucketize"))]
    #[inline]
    pub fn bucketize(&self, boundaries: &Tensor) -> Result<Tensor> { // other overloads: scalar_bucketize
        self.bucketize_with(boundaries, identity)
    }

    /// Like [`bucketize`](Self::bucketize), but takes a closure that sets its options.
    #[doc(alias("must_bucketize_with"))]
    #[inline]
    pub fn bucketize_with( // other overloads: scalar_bucketize
        &self,
        boundaries: &Tensor,
        options: impl FnOnce(BucketizeOptions) -> BucketizeOptions,
    ) -> Result<Tensor> {
        let options = options(BucketizeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bucketize_Tensor,
                (self.raw(), boundaries.raw(), options.out_int32, options.right),
            )
        }
    }

    /// Finds where a number would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`. Writes to `out`.
    ///
    /// `bucketize.Scalar_out(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`scalar_bucketize_out_with`](Self::scalar_bucketize_out_with) overrides `out_int32=False`, `right=False`.
    #[doc(alias("bucketize", "bucketize.Scalar_out", "must_scalar_bucketize_out"))]
    #[inline]
    pub fn scalar_bucketize_out( // other overloads: bucketize_out
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::scalar_bucketize_out_with(input, boundaries, out, identity)
    }

    /// Like [`scalar_bucketize_out`](Self::scalar_bucketize_out), but takes a closure that sets its options.
    #[doc(alias("must_scalar_bucketize_out_with"))]
    #[inline]
    pub fn scalar_bucketize_out_with( // other overloads: bucketize_out
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(ScalarBucketizeOutOptions) -> ScalarBucketizeOutOptions,
    ) -> Result<()> {
        let options = options(ScalarBucketizeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bucketize_Scalar_out,
                (
                    input.into().raw(),
                    boundaries.raw(),
                    options.out_int32,
                    options.right,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Finds where each element would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`. Writes to `out`.
    ///
    /// `bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`bucketize_out_with`](Self::bucketize_out_with) overrides `out_int32=False`, `right=False`.
    #[doc(alias("bucketize", "bucketize.Tensor_out", "must_bucketize_out"))]
    #[inline]
    pub fn bucketize_out(&self, boundaries: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: scalar_bucketize_out
        self.bucketize_out_with(boundaries, out, identity)
    }

    /// Like [`bucketize_out`](Self::bucketize_out), but takes a closure that sets its options.
    #[doc(alias("must_bucketize_out_with"))]
    #[inline]
    pub fn bucketize_out_with( // other overloads: scalar_bucketize_out
        &self,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(BucketizeOutOptions) -> BucketizeOutOptions,
    ) -> Result<()> {
        let options = options(BucketizeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bucketize_Tensor_out,
                (
                    self.raw(),
                    boundaries.raw(),
                    options.out_int32,
                    options.right,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Finds the element of rank `k` along `dim` as `(values, indices)`, where rank 1 is the smallest.
    ///
    /// `kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`kthvalue_with`](Self::kthvalue_with) overrides `keepdim=False`.
    #[doc(alias("must_kthvalue"))]
    #[inline]
    pub fn kthvalue(&self, k: i64, dim: i64) -> Result<(Tensor, Tensor)> {
        self.kthvalue_with(k, dim, identity)
    }

    /// Like [`kthvalue`](Self::kthvalue), but takes a closure that sets its options.
    #[doc(alias("must_kthvalue_with"))]
    #[inline]
    pub fn kthvalue_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(KthvalueOptions) -> KthvalueOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(KthvalueOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kthvalue, (self.raw(), k, dim, options.keepdim)) }
    }

    /// Finds the element of rank `k` along `dim` as `(values, indices)`, where rank 1 is the smallest. Writes to `values`, `indices`.
    ///
    /// `kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`kthvalue_out_with`](Self::kthvalue_out_with) overrides `keepdim=False`.
    #[doc(alias("kthvalue", "kthvalue.values", "must_kthvalue_out"))]
    #[inline]
    pub fn kthvalue_out(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.kthvalue_out_with(k, dim, values, indices, identity)
    }

    /// Like [`kthvalue_out`](Self::kthvalue_out), but takes a closure that sets its options.
    #[doc(alias("must_kthvalue_out_with"))]
    #[inline]
    pub fn kthvalue_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(KthvalueOutOptions) -> KthvalueOutOptions,
    ) -> Result<()> {
        let options = options(KthvalueOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kthvalue_values,
                (
                    self.raw(),
                    k,
                    dim,
                    options.keepdim,
                    values.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Sorts ascending along the first dimension, giving the values only.
    ///
    /// `msort(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_msort"))]
    #[inline]
    pub fn msort(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::msort, (self.raw(),)) }
    }

    /// Sorts ascending along the first dimension, giving the values only. Writes to `out`.
    ///
    /// `msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("msort", "msort.out", "must_msort_out"))]
    #[inline]
    pub fn msort_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::msort_out, (self.raw(), out.raw_mut())) }
    }

    /// Finds where a number would be inserted in the ascending 1-D tensor: before equal elements, or after them if `right` is set or `side` is `Right` instead of `Left`. `sorter` gives the sorting indices of an unsorted tensor.
    ///
    /// `searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`, in every release.
    /// [`searchsorted_scalar_with`](Self::searchsorted_scalar_with) overrides `out_int32=False`, `right=False`, `side=None`, `sorter=None`.
    ///
    /// Other overloads: [`searchsorted`](Self::searchsorted).
    #[doc(alias("searchsorted", "searchsorted.Scalar", "must_searchsorted_scalar"))]
    #[inline]
    pub fn searchsorted_scalar(&self, input: impl Into<Scalar>) -> Result<Tensor> { // other overloads: searchsorted
        self.searchsorted_scalar_with(input, identity)
    }

    /// Like [`searchsorted_scalar`](Self::searchsorted_scalar), but takes a closure that sets its options.
    #[doc(alias("must_searchsorted_scalar_with"))]
    #[inline]
    pub fn searchsorted_scalar_with( // other overloads: searchsorted
        &self,
        input: impl Into<Scalar>,
        options: impl FnOnce(SearchsortedScalarOptions) -> SearchsortedScalarOptions,
    ) -> Result<Tensor> {
        let options = options(SearchsortedScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::searchsorted_Scalar,
                (
                    self.raw(),
                    input.into().raw(),
                    options.out_int32,
                    options.right,
                    options.side.raw(),
                    options.sorter.raw(),
                ),
            )
        }
    }

    /// Finds where each given value would be inserted in the tensor's ascending last dimension: before equal elements, or after them if `right` is set or `side` is `Right` instead of `Left`. `sorter` gives the sorting indices of an unsorted tensor.
    ///
    /// `searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`, in every release.
    /// [`searchsorted_with`](Self::searchsorted_with) overrides `out_int32=False`, `right=False`, `side=None`, `sorter=None`.
    ///
    /// Other overloads: [`searchsorted_scalar`](Self::searchsorted_scalar).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 3, 5])?;
    /// let input = Tensor::new([2i64, 5])?;
    /// let y = x.searchsorted(&input)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2]);
    /// ```
    #[doc(alias("searchsorted.Tensor", "must_searchsorted"))]
    #[inline]
    pub fn searchsorted(&self, input: &Tensor) -> Result<Tensor> { // other overloads: searchsorted_scalar
        self.searchsorted_with(input, identity)
    }

    /// Like [`searchsorted`](Self::searchsorted), but takes a closure that sets its options.
    #[doc(alias("must_searchsorted_with"))]
    #[inline]
    pub fn searchsorted_with( // other overloads: searchsorted_scalar
        &self,
        input: &Tensor,
        options: impl FnOnce(SearchsortedOptions) -> SearchsortedOptions,
    ) -> Result<Tensor> {
        let options = options(SearchsortedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::searchsorted_Tensor,
                (
                    self.raw(),
                    input.raw(),
                    options.out_int32,
                    options.right,
                    options.side.raw(),
                    options.sorter.raw(),
                ),
            )
        }
    }

    /// Finds where a number would be inserted in the ascending 1-D tensor: before equal elements, or after them if `right` is set or `side` is `Right` instead of `Left`. `sorter` gives the sorting indices of an unsorted tensor. Writes to `out`.
    ///
    /// `searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`searchsorted_scalar_out_with`](Self::searchsorted_scalar_out_with) overrides `out_int32=False`, `right=False`, `side=None`, `sorter=None`.
    #[doc(
        alias("searchsorted", "searchsorted.Scalar_out", "must_searchsorted_scalar_out")
    )]
    #[inline]
    pub fn searchsorted_scalar_out( // other overloads: searchsorted_out
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.searchsorted_scalar_out_with(input, out, identity)
    }

    /// Like [`searchsorted_scalar_out`](Self::searchsorted_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_searchsorted_scalar_out_with"))]
    #[inline]
    pub fn searchsorted_scalar_out_with( // other overloads: searchsorted_out
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            SearchsortedScalarOutOptions,
        ) -> SearchsortedScalarOutOptions,
    ) -> Result<()> {
        let options = options(SearchsortedScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::searchsorted_Scalar_out,
                (
                    self.raw(),
                    input.into().raw(),
                    options.out_int32,
                    options.right,
                    options.side.raw(),
                    options.sorter.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Finds where each given value would be inserted in the tensor's ascending last dimension: before equal elements, or after them if `right` is set or `side` is `Right` instead of `Left`. `sorter` gives the sorting indices of an unsorted tensor. Writes to `out`.
    ///
    /// `searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`searchsorted_out_with`](Self::searchsorted_out_with) overrides `out_int32=False`, `right=False`, `side=None`, `sorter=None`.
    #[doc(alias("searchsorted", "searchsorted.Tensor_out", "must_searchsorted_out"))]
    #[inline]
    pub fn searchsorted_out(&self, input: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: searchsorted_scalar_out
        self.searchsorted_out_with(input, out, identity)
    }

    /// Like [`searchsorted_out`](Self::searchsorted_out), but takes a closure that sets its options.
    #[doc(alias("must_searchsorted_out_with"))]
    #[inline]
    pub fn searchsorted_out_with( // other overloads: searchsorted_scalar_out
        &self,
        input: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SearchsortedOutOptions) -> SearchsortedOutOptions,
    ) -> Result<()> {
        let options = options(SearchsortedOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::searchsorted_Tensor_out,
                (
                    self.raw(),
                    input.raw(),
                    options.out_int32,
                    options.right,
                    options.side.raw(),
                    options.sorter.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Sorts along `dim`, ascending by default and with NaN as the largest value, giving the values and their original indices. Only `stable` guarantees that equal elements keep their order.
    ///
    /// `sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`sort_with`](Self::sort_with) overrides `stable=None`, `descending=False`.
    ///
    /// ```
    /// let x = Tensor::new([3f32, 1., 2.])?;
    /// let (values, indices) = x.sort(-1)?;
    /// assert_eq!(values.to_vec::<f32>()?, [1., 2., 3.]);
    /// assert_eq!(indices.to_vec::<i64>()?, [1, 2, 0]);
    /// ```
    #[doc(alias("sort.stable", "must_sort"))]
    #[inline]
    pub fn sort(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        self.sort_with(dim, identity)
    }

    /// Like [`sort`](Self::sort), but takes a closure that sets its options.
    #[doc(alias("must_sort_with"))]
    #[inline]
    pub fn sort_with(
        &self,
        dim: i64,
        options: impl FnOnce(SortOptions) -> SortOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(SortOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sort_stable,
                (self.raw(), options.stable.raw(), dim, options.descending),
            )
        }
    }

    /// Sorts along `dim`, ascending by default and with NaN as the largest value, giving the values and their original indices. Only `stable` guarantees that equal elements keep their order. Writes to `values`, `indices`.
    ///
    /// `sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`sort_out_with`](Self::sort_out_with) overrides `stable=None`, `descending=False`.
    #[doc(alias("sort", "sort.values_stable", "must_sort_out"))]
    #[inline]
    pub fn sort_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.sort_out_with(dim, values, indices, identity)
    }

    /// Like [`sort_out`](Self::sort_out), but takes a closure that sets its options.
    #[doc(alias("must_sort_out_with"))]
    #[inline]
    pub fn sort_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(SortOutOptions) -> SortOutOptions,
    ) -> Result<()> {
        let options = options(SortOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sort_values_stable,
                (
                    self.raw(),
                    options.stable.raw(),
                    dim,
                    options.descending,
                    values.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Picks the `k` largest elements along `dim` as `(values, indices)`, or the smallest if `largest` is false. The order of ties is unspecified.
    ///
    /// `topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)`, in every release.
    /// [`topk_with`](Self::topk_with) overrides `largest=True`, `sorted=True`.
    ///
    /// ```
    /// let x = Tensor::new([3f32, 9., 5.])?;
    /// let (values, indices) = x.topk(2, -1)?;
    /// assert_eq!(values.to_vec::<f32>()?, [9., 5.]);
    /// assert_eq!(indices.to_vec::<i64>()?, [1, 2]);
    /// ```
    #[doc(alias("must_topk"))]
    #[inline]
    pub fn topk(&self, k: i64, dim: i64) -> Result<(Tensor, Tensor)> {
        self.topk_with(k, dim, identity)
    }

    /// Like [`topk`](Self::topk), but takes a closure that sets its options.
    #[doc(alias("must_topk_with"))]
    #[inline]
    pub fn topk_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(TopkOptions) -> TopkOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(TopkOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::topk, (self.raw(), k, dim, options.largest, options.sorted))
        }
    }

    /// Picks the `k` largest elements along `dim` as `(values, indices)`, or the smallest if `largest` is false. The order of ties is unspecified. Writes to `values`, `indices`.
    ///
    /// `topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`topk_out_with`](Self::topk_out_with) overrides `largest=True`, `sorted=True`.
    #[doc(alias("topk", "topk.values", "must_topk_out"))]
    #[inline]
    pub fn topk_out(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.topk_out_with(k, dim, values, indices, identity)
    }

    /// Like [`topk_out`](Self::topk_out), but takes a closure that sets its options.
    #[doc(alias("must_topk_out_with"))]
    #[inline]
    pub fn topk_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(TopkOutOptions) -> TopkOutOptions,
    ) -> Result<()> {
        let options = options(TopkOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::topk_values,
                (
                    self.raw(),
                    k,
                    dim,
                    options.largest,
                    options.sorted,
                    values.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Collapses each run of equal elements, or of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    ///
    /// `unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)`, in every release.
    /// [`unique_consecutive_with`](Self::unique_consecutive_with) overrides `return_inverse=False`, `return_counts=False`, `dim=None`.
    #[doc(alias("must_unique_consecutive"))]
    #[inline]
    pub fn unique_consecutive(&self) -> Result<(Tensor, Tensor, Tensor)> {
        self.unique_consecutive_with(identity)
    }

    /// Like [`unique_consecutive`](Self::unique_consecutive), but takes a closure that sets its options.
    #[doc(alias("must_unique_consecutive_with"))]
    #[inline]
    pub fn unique_consecutive_with(
        &self,
        options: impl FnOnce(UniqueConsecutiveOptions) -> UniqueConsecutiveOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(UniqueConsecutiveOptions::default());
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

    /// Collapses each run of equal elements, or of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `unique_consecutive.out(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    /// [`unique_consecutive_out_with`](Self::unique_consecutive_out_with) overrides `return_inverse=False`, `return_counts=False`, `dim=None`.
    #[doc(
        alias(
            "unique_consecutive",
            "unique_consecutive.out",
            "must_unique_consecutive_out"
        )
    )]
    #[inline]
    pub fn unique_consecutive_out(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) -> Result<()> {
        self.unique_consecutive_out_with(out0, out1, out2, identity)
    }

    /// Like [`unique_consecutive_out`](Self::unique_consecutive_out), but takes a closure that sets its options.
    #[doc(alias("must_unique_consecutive_out_with"))]
    #[inline]
    pub fn unique_consecutive_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(UniqueConsecutiveOutOptions) -> UniqueConsecutiveOutOptions,
    ) -> Result<()> {
        let options = options(UniqueConsecutiveOutOptions::default());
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

    /// Finds the distinct slices along `dim`, sorted, as `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    ///
    /// `unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`, in every release.
    /// [`unique_dim_with`](Self::unique_dim_with) overrides `sorted=True`, `return_inverse=False`, `return_counts=False`.
    #[doc(alias("must_unique_dim"))]
    #[inline]
    pub fn unique_dim(&self, dim: i64) -> Result<(Tensor, Tensor, Tensor)> {
        self.unique_dim_with(dim, identity)
    }

    /// Like [`unique_dim`](Self::unique_dim), but takes a closure that sets its options.
    #[doc(alias("must_unique_dim_with"))]
    #[inline]
    pub fn unique_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(UniqueDimOptions) -> UniqueDimOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(UniqueDimOptions::default());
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

    /// Finds the distinct slices along `dim`, sorted, as `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `unique_dim.out(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    /// [`unique_dim_out_with`](Self::unique_dim_out_with) overrides `sorted=True`, `return_inverse=False`, `return_counts=False`.
    #[doc(alias("unique_dim", "unique_dim.out", "must_unique_dim_out"))]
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

    /// Like [`unique_dim_out`](Self::unique_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_unique_dim_out_with"))]
    #[inline]
    pub fn unique_dim_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(UniqueDimOutOptions) -> UniqueDimOutOptions,
    ) -> Result<()> {
        let options = options(UniqueDimOutOptions::default());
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

    /// Collapses each run of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    ///
    /// `unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`, in every release.
    /// [`unique_dim_consecutive_with`](Self::unique_dim_consecutive_with) overrides `return_inverse=False`, `return_counts=False`.
    #[doc(alias("must_unique_dim_consecutive"))]
    #[inline]
    pub fn unique_dim_consecutive(&self, dim: i64) -> Result<(Tensor, Tensor, Tensor)> {
        self.unique_dim_consecutive_with(dim, identity)
    }

    /// Like [`unique_dim_consecutive`](Self::unique_dim_consecutive), but takes a closure that sets its options.
    #[doc(alias("must_unique_dim_consecutive_with"))]
    #[inline]
    pub fn unique_dim_consecutive_with(
        &self,
        dim: i64,
        options: impl FnOnce(UniqueDimConsecutiveOptions) -> UniqueDimConsecutiveOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(UniqueDimConsecutiveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::unique_dim_consecutive,
                (self.raw(), dim, options.return_inverse, options.return_counts),
            )
        }
    }

    /// Collapses each run of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `unique_dim_consecutive.out(Tensor self, int dim, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    /// [`unique_dim_consecutive_out_with`](Self::unique_dim_consecutive_out_with) overrides `return_inverse=False`, `return_counts=False`.
    #[doc(
        alias(
            "unique_dim_consecutive",
            "unique_dim_consecutive.out",
            "must_unique_dim_consecutive_out"
        )
    )]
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

    /// Like [`unique_dim_consecutive_out`](Self::unique_dim_consecutive_out), but takes a closure that sets its options.
    #[doc(alias("must_unique_dim_consecutive_out_with"))]
    #[inline]
    pub fn unique_dim_consecutive_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            UniqueDimConsecutiveOutOptions,
        ) -> UniqueDimConsecutiveOutOptions,
    ) -> Result<()> {
        let options = options(UniqueDimConsecutiveOutOptions::default());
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
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `argsort`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort(&self, dim: i64) -> Tensor { // other overloads: argsort_stable
        must(self.argsort(dim))
    }

    /// Like `argsort_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_with( // other overloads: argsort_stable
        &self,
        dim: i64,
        options: impl FnOnce(ArgsortOptions) -> ArgsortOptions,
    ) -> Tensor {
        must(self.argsort_with(dim, options))
    }

    /// Like `argsort_stable`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable(&self, stable: bool, dim: i64) -> Tensor { // other overloads: argsort
        must(self.argsort_stable(stable, dim))
    }

    /// Like `argsort_stable_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_with( // other overloads: argsort
        &self,
        stable: bool,
        dim: i64,
        options: impl FnOnce(ArgsortStableOptions) -> ArgsortStableOptions,
    ) -> Tensor {
        must(self.argsort_stable_with(stable, dim, options))
    }

    /// Like `argsort_stable_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_out(&self, stable: bool, dim: i64, out: &mut Tensor) {
        must(self.argsort_stable_out(stable, dim, out))
    }

    /// Like `argsort_stable_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_out_with(
        &self,
        stable: bool,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(ArgsortStableOutOptions) -> ArgsortStableOutOptions,
    ) {
        must(self.argsort_stable_out_with(stable, dim, out, options))
    }

    /// Like `scalar_bucketize`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize( // other overloads: bucketize
        input: impl Into<Scalar>,
        boundaries: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bucketize(input, boundaries))
    }

    /// Like `scalar_bucketize_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_with( // other overloads: bucketize
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        options: impl FnOnce(ScalarBucketizeOptions) -> ScalarBucketizeOptions,
    ) -> Tensor {
        must(Self::scalar_bucketize_with(input, boundaries, options))
    }

    /// Like `bucketize`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize(&self, boundaries: &Tensor) -> Tensor { // other overloads: scalar_bucketize
        must(self.bucketize(boundaries))
    }

    /// Like `bucketize_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_with( // other overloads: scalar_bucketize
        &self,
        boundaries: &Tensor,
        options: impl FnOnce(BucketizeOptions) -> BucketizeOptions,
    ) -> Tensor {
        must(self.bucketize_with(boundaries, options))
    }

    /// Like `scalar_bucketize_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_out( // other overloads: bucketize_out
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bucketize_out(input, boundaries, out))
    }

    /// Like `scalar_bucketize_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bucketize_out_with( // other overloads: bucketize_out
        input: impl Into<Scalar>,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(ScalarBucketizeOutOptions) -> ScalarBucketizeOutOptions,
    ) {
        must(Self::scalar_bucketize_out_with(input, boundaries, out, options))
    }

    /// Like `bucketize_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_out(&self, boundaries: &Tensor, out: &mut Tensor) { // other overloads: scalar_bucketize_out
        must(self.bucketize_out(boundaries, out))
    }

    /// Like `bucketize_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bucketize_out_with( // other overloads: scalar_bucketize_out
        &self,
        boundaries: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(BucketizeOutOptions) -> BucketizeOutOptions,
    ) {
        must(self.bucketize_out_with(boundaries, out, options))
    }

    /// Like `kthvalue`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue(&self, k: i64, dim: i64) -> (Tensor, Tensor) {
        must(self.kthvalue(k, dim))
    }

    /// Like `kthvalue_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(KthvalueOptions) -> KthvalueOptions,
    ) -> (Tensor, Tensor) {
        must(self.kthvalue_with(k, dim, options))
    }

    /// Like `kthvalue_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue_out(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.kthvalue_out(k, dim, values, indices))
    }

    /// Like `kthvalue_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(KthvalueOutOptions) -> KthvalueOutOptions,
    ) {
        must(self.kthvalue_out_with(k, dim, values, indices, options))
    }

    /// Like `msort`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_msort(&self) -> Tensor {
        must(self.msort())
    }

    /// Like `msort_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_msort_out(&self, out: &mut Tensor) {
        must(self.msort_out(out))
    }

    /// Like `searchsorted_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar(&self, input: impl Into<Scalar>) -> Tensor { // other overloads: searchsorted
        must(self.searchsorted_scalar(input))
    }

    /// Like `searchsorted_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_with( // other overloads: searchsorted
        &self,
        input: impl Into<Scalar>,
        options: impl FnOnce(SearchsortedScalarOptions) -> SearchsortedScalarOptions,
    ) -> Tensor {
        must(self.searchsorted_scalar_with(input, options))
    }

    /// Like `searchsorted`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted(&self, input: &Tensor) -> Tensor { // other overloads: searchsorted_scalar
        must(self.searchsorted(input))
    }

    /// Like `searchsorted_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_with( // other overloads: searchsorted_scalar
        &self,
        input: &Tensor,
        options: impl FnOnce(SearchsortedOptions) -> SearchsortedOptions,
    ) -> Tensor {
        must(self.searchsorted_with(input, options))
    }

    /// Like `searchsorted_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_out( // other overloads: searchsorted_out
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.searchsorted_scalar_out(input, out))
    }

    /// Like `searchsorted_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_scalar_out_with( // other overloads: searchsorted_out
        &self,
        input: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            SearchsortedScalarOutOptions,
        ) -> SearchsortedScalarOutOptions,
    ) {
        must(self.searchsorted_scalar_out_with(input, out, options))
    }

    /// Like `searchsorted_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_out(&self, input: &Tensor, out: &mut Tensor) { // other overloads: searchsorted_scalar_out
        must(self.searchsorted_out(input, out))
    }

    /// Like `searchsorted_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_searchsorted_out_with( // other overloads: searchsorted_scalar_out
        &self,
        input: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SearchsortedOutOptions) -> SearchsortedOutOptions,
    ) {
        must(self.searchsorted_out_with(input, out, options))
    }

    /// Like `sort`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.sort(dim))
    }

    /// Like `sort_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_with(
        &self,
        dim: i64,
        options: impl FnOnce(SortOptions) -> SortOptions,
    ) -> (Tensor, Tensor) {
        must(self.sort_with(dim, options))
    }

    /// Like `sort_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.sort_out(dim, values, indices))
    }

    /// Like `sort_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sort_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(SortOutOptions) -> SortOutOptions,
    ) {
        must(self.sort_out_with(dim, values, indices, options))
    }

    /// Like `topk`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk(&self, k: i64, dim: i64) -> (Tensor, Tensor) {
        must(self.topk(k, dim))
    }

    /// Like `topk_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(TopkOptions) -> TopkOptions,
    ) -> (Tensor, Tensor) {
        must(self.topk_with(k, dim, options))
    }

    /// Like `topk_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_out(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.topk_out(k, dim, values, indices))
    }

    /// Like `topk_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_topk_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(TopkOutOptions) -> TopkOutOptions,
    ) {
        must(self.topk_out_with(k, dim, values, indices, options))
    }

    /// Like `unique_consecutive`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive(&self) -> (Tensor, Tensor, Tensor) {
        must(self.unique_consecutive())
    }

    /// Like `unique_consecutive_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive_with(
        &self,
        options: impl FnOnce(UniqueConsecutiveOptions) -> UniqueConsecutiveOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_consecutive_with(options))
    }

    /// Like `unique_consecutive_out`, but panics on an error.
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

    /// Like `unique_consecutive_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_consecutive_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(UniqueConsecutiveOutOptions) -> UniqueConsecutiveOutOptions,
    ) {
        must(self.unique_consecutive_out_with(out0, out1, out2, options))
    }

    /// Like `unique_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim(&self, dim: i64) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim(dim))
    }

    /// Like `unique_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(UniqueDimOptions) -> UniqueDimOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_with(dim, options))
    }

    /// Like `unique_dim_out`, but panics on an error.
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

    /// Like `unique_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(UniqueDimOutOptions) -> UniqueDimOutOptions,
    ) {
        must(self.unique_dim_out_with(dim, out0, out1, out2, options))
    }

    /// Like `unique_dim_consecutive`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive(&self, dim: i64) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_consecutive(dim))
    }

    /// Like `unique_dim_consecutive_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive_with(
        &self,
        dim: i64,
        options: impl FnOnce(UniqueDimConsecutiveOptions) -> UniqueDimConsecutiveOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.unique_dim_consecutive_with(dim, options))
    }

    /// Like `unique_dim_consecutive_out`, but panics on an error.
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

    /// Like `unique_dim_consecutive_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_unique_dim_consecutive_out_with(
        &self,
        dim: i64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
        options: impl FnOnce(
            UniqueDimConsecutiveOutOptions,
        ) -> UniqueDimConsecutiveOutOptions,
    ) {
        must(self.unique_dim_consecutive_out_with(dim, out0, out1, out2, options))
    }
}

/// The options of [`Tensor::argsort_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgsortOptions {
    pub(crate) descending: bool,
}

impl Default for ArgsortOptions {
    #[inline]
    fn default() -> Self {
        Self { descending: false }
    }
}

impl ArgsortOptions {
    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::argsort_stable_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgsortStableOptions {
    pub(crate) descending: bool,
}

impl Default for ArgsortStableOptions {
    #[inline]
    fn default() -> Self {
        Self { descending: false }
    }
}

impl ArgsortStableOptions {
    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::argsort_stable_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ArgsortStableOutOptions {
    pub(crate) descending: bool,
}

impl Default for ArgsortStableOutOptions {
    #[inline]
    fn default() -> Self {
        Self { descending: false }
    }
}

impl ArgsortStableOutOptions {
    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::scalar_bucketize_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarBucketizeOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
}

impl Default for ScalarBucketizeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
        }
    }
}

impl ScalarBucketizeOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
}

/// The options of [`Tensor::bucketize_with`].
#[must_use]
#[non_exhaustive]
pub struct BucketizeOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
}

impl Default for BucketizeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
        }
    }
}

impl BucketizeOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
}

/// The options of [`Tensor::scalar_bucketize_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarBucketizeOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
}

impl Default for ScalarBucketizeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
        }
    }
}

impl ScalarBucketizeOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
}

/// The options of [`Tensor::bucketize_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BucketizeOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
}

impl Default for BucketizeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
        }
    }
}

impl BucketizeOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }
}

/// The options of [`Tensor::kthvalue_with`].
#[must_use]
#[non_exhaustive]
pub struct KthvalueOptions {
    pub(crate) keepdim: bool,
}

impl Default for KthvalueOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl KthvalueOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::kthvalue_out_with`].
#[must_use]
#[non_exhaustive]
pub struct KthvalueOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for KthvalueOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl KthvalueOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::searchsorted_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct SearchsortedScalarOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
    pub(crate) side: Option<Side>,
    pub(crate) sorter: Option<Tensor>,
}

impl Default for SearchsortedScalarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
            side: None,
            sorter: None,
        }
    }
}

impl SearchsortedScalarOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }

    /// Sets `side`, which is `None` by default.
    #[inline]
    pub fn side(mut self, side: impl Into<Option<Side>>) -> Self {
        self.side = side.into();
        self
    }

    /// Sets `sorter`, which is `None` by default.
    #[inline]
    pub fn sorter(mut self, sorter: impl OptionalRef<Tensor>) -> Self {
        self.sorter = sorter.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::searchsorted_with`].
#[must_use]
#[non_exhaustive]
pub struct SearchsortedOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
    pub(crate) side: Option<Side>,
    pub(crate) sorter: Option<Tensor>,
}

impl Default for SearchsortedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
            side: None,
            sorter: None,
        }
    }
}

impl SearchsortedOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }

    /// Sets `side`, which is `None` by default.
    #[inline]
    pub fn side(mut self, side: impl Into<Option<Side>>) -> Self {
        self.side = side.into();
        self
    }

    /// Sets `sorter`, which is `None` by default.
    #[inline]
    pub fn sorter(mut self, sorter: impl OptionalRef<Tensor>) -> Self {
        self.sorter = sorter.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::searchsorted_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SearchsortedScalarOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
    pub(crate) side: Option<Side>,
    pub(crate) sorter: Option<Tensor>,
}

impl Default for SearchsortedScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
            side: None,
            sorter: None,
        }
    }
}

impl SearchsortedScalarOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }

    /// Sets `side`, which is `None` by default.
    #[inline]
    pub fn side(mut self, side: impl Into<Option<Side>>) -> Self {
        self.side = side.into();
        self
    }

    /// Sets `sorter`, which is `None` by default.
    #[inline]
    pub fn sorter(mut self, sorter: impl OptionalRef<Tensor>) -> Self {
        self.sorter = sorter.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::searchsorted_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SearchsortedOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) right: bool,
    pub(crate) side: Option<Side>,
    pub(crate) sorter: Option<Tensor>,
}

impl Default for SearchsortedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            right: false,
            side: None,
            sorter: None,
        }
    }
}

impl SearchsortedOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `right`, which is `False` by default.
    #[inline]
    pub fn right(mut self, right: bool) -> Self {
        self.right = right;
        self
    }

    /// Sets `side`, which is `None` by default.
    #[inline]
    pub fn side(mut self, side: impl Into<Option<Side>>) -> Self {
        self.side = side.into();
        self
    }

    /// Sets `sorter`, which is `None` by default.
    #[inline]
    pub fn sorter(mut self, sorter: impl OptionalRef<Tensor>) -> Self {
        self.sorter = sorter.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::sort_with`].
#[must_use]
#[non_exhaustive]
pub struct SortOptions {
    pub(crate) stable: Option<bool>,
    pub(crate) descending: bool,
}

impl Default for SortOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stable: None,
            descending: false,
        }
    }
}

impl SortOptions {
    /// Sets `stable`, which is `None` by default.
    #[inline]
    pub fn stable(mut self, stable: impl Into<Option<bool>>) -> Self {
        self.stable = stable.into();
        self
    }

    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::sort_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SortOutOptions {
    pub(crate) stable: Option<bool>,
    pub(crate) descending: bool,
}

impl Default for SortOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stable: None,
            descending: false,
        }
    }
}

impl SortOutOptions {
    /// Sets `stable`, which is `None` by default.
    #[inline]
    pub fn stable(mut self, stable: impl Into<Option<bool>>) -> Self {
        self.stable = stable.into();
        self
    }

    /// Sets `descending`, which is `False` by default.
    #[inline]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The options of [`Tensor::topk_with`].
#[must_use]
#[non_exhaustive]
pub struct TopkOptions {
    pub(crate) largest: bool,
    pub(crate) sorted: bool,
}

impl Default for TopkOptions {
    #[inline]
    fn default() -> Self {
        Self {
            largest: true,
            sorted: true,
        }
    }
}

impl TopkOptions {
    /// Sets `largest`, which is `True` by default.
    #[inline]
    pub fn largest(mut self, largest: bool) -> Self {
        self.largest = largest;
        self
    }

    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }
}

/// The options of [`Tensor::topk_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TopkOutOptions {
    pub(crate) largest: bool,
    pub(crate) sorted: bool,
}

impl Default for TopkOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            largest: true,
            sorted: true,
        }
    }
}

impl TopkOutOptions {
    /// Sets `largest`, which is `True` by default.
    #[inline]
    pub fn largest(mut self, largest: bool) -> Self {
        self.largest = largest;
        self
    }

    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }
}

/// The options of [`Tensor::unique_consecutive_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueConsecutiveOptions {
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
    pub(crate) dim: Option<i64>,
}

impl Default for UniqueConsecutiveOptions {
    #[inline]
    fn default() -> Self {
        Self {
            return_inverse: false,
            return_counts: false,
            dim: None,
        }
    }
}

impl UniqueConsecutiveOptions {
    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::unique_consecutive_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueConsecutiveOutOptions {
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
    pub(crate) dim: Option<i64>,
}

impl Default for UniqueConsecutiveOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            return_inverse: false,
            return_counts: false,
            dim: None,
        }
    }
}

impl UniqueConsecutiveOutOptions {
    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }

    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::unique_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueDimOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for UniqueDimOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl UniqueDimOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// The options of [`Tensor::unique_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueDimOutOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for UniqueDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl UniqueDimOutOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// The options of [`Tensor::unique_dim_consecutive_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueDimConsecutiveOptions {
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for UniqueDimConsecutiveOptions {
    #[inline]
    fn default() -> Self {
        Self {
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl UniqueDimConsecutiveOptions {
    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// The options of [`Tensor::unique_dim_consecutive_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UniqueDimConsecutiveOutOptions {
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for UniqueDimConsecutiveOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl UniqueDimConsecutiveOutOptions {
    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}
