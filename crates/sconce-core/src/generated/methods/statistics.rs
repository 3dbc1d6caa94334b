// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Statistics
///
/// Spreads, quantiles, correlations and histograms.
///
/// [`bincount`](#method.bincount)
/// [`corrcoef`](#method.corrcoef)
/// [`cov`](#method.cov)
/// [`histc`](#method.histc)
/// [`histogram`](#method.histogram)
/// [`histogram_edges`](#method.histogram_edges)
/// [`histogramdd`](#method.histogramdd)
/// [`histogramdd_edges`](#method.histogramdd_edges)
/// [`histogramdd_uniform`](#method.histogramdd_uniform)
/// [`median`](#method.median)
/// [`median_dim`](#method.median_dim)
/// [`mode`](#method.mode)
/// [`nanmedian`](#method.nanmedian)
/// [`nanmedian_dim`](#method.nanmedian_dim)
/// [`nanquantile`](#method.nanquantile)
/// [`nanquantile_scalar`](#method.nanquantile_scalar)
/// [`quantile`](#method.quantile)
/// [`quantile_scalar`](#method.quantile_scalar)
/// [`std`](#method.std)
/// [`std_mean`](#method.std_mean)
/// [`var`](#method.var)
/// [`var_mean`](#method.var_mean)
impl Tensor {
    /// Counts how often each value occurs in a 1-D tensor of non-negative integers, or sums their `weights`. The result has `max + 1` entries, and at least `minlength`.
    ///
    /// `bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`, in every release.
    /// [`bincount_with`](Self::bincount_with) overrides `weights=None`, `minlength=0`.
    ///
    /// ```
    /// let x = Tensor::new([0i64, 2, 2, 3])?;
    /// let y = x.bincount()?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 0, 2, 1]);
    /// ```
    #[doc(alias("must_bincount"))]
    #[inline]
    pub fn bincount(&self) -> Result<Tensor> {
        self.bincount_with(identity)
    }

    /// Like [`bincount`](Self::bincount), but takes a closure that sets its options.
    #[doc(alias("must_bincount_with"))]
    #[inline]
    pub fn bincount_with(
        &self,
        options: impl FnOnce(BincountOptions) -> BincountOptions,
    ) -> Result<Tensor> {
        let options = options(BincountOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bincount, (self.raw(), options.weights.raw(), options.minlength))
        }
    }

    /// Counts how often each value occurs in a 1-D tensor of non-negative integers, or sums their `weights`. The result has `max + 1` entries, and at least `minlength`. Writes to `out`.
    ///
    /// `bincount.out(Tensor self, Tensor? weights=None, SymInt minlength=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`bincount_out_with`](Self::bincount_out_with) overrides `weights=None`, `minlength=0`.
    #[doc(alias("bincount", "bincount.out", "must_bincount_out"))]
    #[inline]
    pub fn bincount_out(&self, out: &mut Tensor) -> Result<()> {
        self.bincount_out_with(out, identity)
    }

    /// Like [`bincount_out`](Self::bincount_out), but takes a closure that sets its options.
    #[doc(alias("must_bincount_out_with"))]
    #[inline]
    pub fn bincount_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(BincountOutOptions) -> BincountOutOptions,
    ) -> Result<()> {
        let options = options(BincountOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bincount_out,
                (self.raw(), options.weights.raw(), options.minlength, out.raw_mut()),
            )
        }
    }

    /// Computes the matrix of Pearson correlations, with one variable a row and one observation a column.
    ///
    /// `corrcoef(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_corrcoef"))]
    #[inline]
    pub fn corrcoef(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::corrcoef, (self.raw(),)) }
    }

    /// Computes the covariance matrix, with one variable a row and one observation a column. `fweights` are integer repeat counts of the observations, and `aweights` their relative weights.
    ///
    /// `cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor`, in every release.
    /// [`cov_with`](Self::cov_with) overrides `correction=1`, `fweights=None`, `aweights=None`.
    #[doc(alias("must_cov"))]
    #[inline]
    pub fn cov(&self) -> Result<Tensor> {
        self.cov_with(identity)
    }

    /// Like [`cov`](Self::cov), but takes a closure that sets its options.
    #[doc(alias("must_cov_with"))]
    #[inline]
    pub fn cov_with(
        &self,
        options: impl FnOnce(CovOptions) -> CovOptions,
    ) -> Result<Tensor> {
        let options = options(CovOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cov,
                (
                    self.raw(),
                    options.correction,
                    options.fweights.raw(),
                    options.aweights.raw(),
                ),
            )
        }
    }

    /// Counts the elements in `bins` equal bins from `min` to `max`, ignoring those outside. If both bounds are 0, the data's own range is used.
    ///
    /// `histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`, in every release.
    /// [`histc_with`](Self::histc_with) overrides `bins=100`, `min=0`, `max=0`.
    #[doc(alias("must_histc"))]
    #[inline]
    pub fn histc(&self) -> Result<Tensor> {
        self.histc_with(identity)
    }

    /// Like [`histc`](Self::histc), but takes a closure that sets its options.
    #[doc(alias("must_histc_with"))]
    #[inline]
    pub fn histc_with(
        &self,
        options: impl FnOnce(HistcOptions) -> HistcOptions,
    ) -> Result<Tensor> {
        let options = options(HistcOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histc,
                (self.raw(), options.bins, options.min.raw(), options.max.raw()),
            )
        }
    }

    /// Counts the elements in `bins` equal bins from `min` to `max`, ignoring those outside. If both bounds are 0, the data's own range is used. Writes to `out`.
    ///
    /// `histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`histc_out_with`](Self::histc_out_with) overrides `bins=100`, `min=0`, `max=0`.
    #[doc(alias("histc", "histc.out", "must_histc_out"))]
    #[inline]
    pub fn histc_out(&self, out: &mut Tensor) -> Result<()> {
        self.histc_out_with(out, identity)
    }

    /// Like [`histc_out`](Self::histc_out), but takes a closure that sets its options.
    #[doc(alias("must_histc_out_with"))]
    #[inline]
    pub fn histc_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(HistcOutOptions) -> HistcOutOptions,
    ) -> Result<()> {
        let options = options(HistcOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histc_out,
                (
                    self.raw(),
                    options.bins,
                    options.min.raw(),
                    options.max.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Counts the elements in `bins` equal bins over `range`, by default the data's own, giving the counts and the `bins + 1` edges. With `density` the counts are scaled to integrate to 1.
    ///
    /// `histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`, in every release.
    /// [`histogram_with`](Self::histogram_with) overrides `bins=100`, `range=None`, `weight=None`, `density=False`.
    ///
    /// Other overloads: [`histogram_edges`](Self::histogram_edges).
    #[doc(alias("histogram.bin_ct", "must_histogram"))]
    #[inline]
    pub fn histogram(&self) -> Result<(Tensor, Tensor)> { // other overloads: histogram_edges
        self.histogram_with(identity)
    }

    /// Like [`histogram`](Self::histogram), but takes a closure that sets its options.
    #[doc(alias("must_histogram_with"))]
    #[inline]
    pub fn histogram_with( // other overloads: histogram_edges
        &self,
        options: impl FnOnce(HistogramOptions) -> HistogramOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(HistogramOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogram_bin_ct,
                (
                    self.raw(),
                    options.bins,
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                ),
            )
        }
    }

    /// Counts the elements between the increasing edges `bins`, giving the counts and the edges. Only the last bin includes its right edge.
    ///
    /// `histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`, in every release.
    /// [`histogram_edges_with`](Self::histogram_edges_with) overrides `weight=None`, `density=False`.
    ///
    /// Other overloads: [`histogram`](Self::histogram).
    #[doc(alias("histogram", "histogram.bins_tensor", "must_histogram_edges"))]
    #[inline]
    pub fn histogram_edges(&self, bins: &Tensor) -> Result<(Tensor, Tensor)> { // other overloads: histogram
        self.histogram_edges_with(bins, identity)
    }

    /// Like [`histogram_edges`](Self::histogram_edges), but takes a closure that sets its options.
    #[doc(alias("must_histogram_edges_with"))]
    #[inline]
    pub fn histogram_edges_with( // other overloads: histogram
        &self,
        bins: &Tensor,
        options: impl FnOnce(HistogramEdgesOptions) -> HistogramEdgesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(HistogramEdgesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogram_bins_tensor,
                (self.raw(), bins.raw(), options.weight.raw(), options.density),
            )
        }
    }

    /// Counts the elements in `bins` equal bins over `range`, by default the data's own, giving the counts and the `bins + 1` edges. With `density` the counts are scaled to integrate to 1. Writes to `hist`, `bin_edges`.
    ///
    /// `histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`, in every release.
    /// [`histogram_out_with`](Self::histogram_out_with) overrides `bins=100`, `range=None`, `weight=None`, `density=False`.
    #[doc(alias("histogram", "histogram.bin_ct_out", "must_histogram_out"))]
    #[inline]
    pub fn histogram_out( // other overloads: histogram_edges_out
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
    ) -> Result<()> {
        self.histogram_out_with(hist, bin_edges, identity)
    }

    /// Like [`histogram_out`](Self::histogram_out), but takes a closure that sets its options.
    #[doc(alias("must_histogram_out_with"))]
    #[inline]
    pub fn histogram_out_with( // other overloads: histogram_edges_out
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(HistogramOutOptions) -> HistogramOutOptions,
    ) -> Result<()> {
        let options = options(HistogramOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogram_bin_ct_out,
                (
                    self.raw(),
                    options.bins,
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                    hist.raw_mut(),
                    bin_edges.raw_mut(),
                ),
            )
        }
    }

    /// Counts the elements between the increasing edges `bins`, giving the counts and the edges. Only the last bin includes its right edge. Writes to `hist`, `bin_edges`.
    ///
    /// `histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`, in every release.
    /// [`histogram_edges_out_with`](Self::histogram_edges_out_with) overrides `weight=None`, `density=False`.
    #[doc(alias("histogram", "histogram.bins_tensor_out", "must_histogram_edges_out"))]
    #[inline]
    pub fn histogram_edges_out( // other overloads: histogram_out
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
    ) -> Result<()> {
        self.histogram_edges_out_with(bins, hist, bin_edges, identity)
    }

    /// Like [`histogram_edges_out`](Self::histogram_edges_out), but takes a closure that sets its options.
    #[doc(alias("must_histogram_edges_out_with"))]
    #[inline]
    pub fn histogram_edges_out_with( // other overloads: histogram_out
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(HistogramEdgesOutOptions) -> HistogramEdgesOutOptions,
    ) -> Result<()> {
        let options = options(HistogramEdgesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogram_bins_tensor_out,
                (
                    self.raw(),
                    bins.raw(),
                    options.weight.raw(),
                    options.density,
                    hist.raw_mut(),
                    bin_edges.raw_mut(),
                ),
            )
        }
    }

    /// Counts points of shape `[.., D]` on a grid with `bins[i]` equal bins along axis `i`, giving the counts and each axis's edges. `range` lists a low and a high bound for each axis in turn.
    ///
    /// `histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`, in every release.
    /// [`histogramdd_with`](Self::histogramdd_with) overrides `range=None`, `weight=None`, `density=False`.
    ///
    /// Other overloads: [`histogramdd_edges`](Self::histogramdd_edges), [`histogramdd_uniform`](Self::histogramdd_uniform).
    #[doc(alias("must_histogramdd"))]
    #[inline]
    pub fn histogramdd(&self, bins: impl IntList) -> Result<(Tensor, Vec<Tensor>)> { // other overloads: histogramdd_edges, histogramdd_uniform
        self.histogramdd_with(bins, identity)
    }

    /// Like [`histogramdd`](Self::histogramdd), but takes a closure that sets its options.
    #[doc(alias("must_histogramdd_with"))]
    #[inline]
    pub fn histogramdd_with( // other overloads: histogramdd_edges, histogramdd_uniform
        &self,
        bins: impl IntList,
        options: impl FnOnce(HistogramddOptions) -> HistogramddOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(HistogramddOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogramdd,
                (
                    self.raw(),
                    bins.ints().raw(),
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                ),
            )
        }
    }

    /// Counts points of shape `[.., D]` on a grid whose edges along axis `i` are `bins[i]`, giving the counts and the edges.
    ///
    /// `histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`, in every release.
    /// [`histogramdd_edges_with`](Self::histogramdd_edges_with) overrides `range=None`, `weight=None`, `density=False`.
    ///
    /// Other overloads: [`histogramdd`](Self::histogramdd), [`histogramdd_uniform`](Self::histogramdd_uniform).
    #[doc(alias("histogramdd", "histogramdd.TensorList_bins", "must_histogramdd_edges"))]
    #[inline]
    pub fn histogramdd_edges( // other overloads: histogramdd, histogramdd_uniform
        &self,
        bins: impl IntoTensorList,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        self.histogramdd_edges_with(bins, identity)
    }

    /// Like [`histogramdd_edges`](Self::histogramdd_edges), but takes a closure that sets its options.
    #[doc(alias("must_histogramdd_edges_with"))]
    #[inline]
    pub fn histogramdd_edges_with( // other overloads: histogramdd, histogramdd_uniform
        &self,
        bins: impl IntoTensorList,
        options: impl FnOnce(HistogramddEdgesOptions) -> HistogramddEdgesOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(HistogramddEdgesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogramdd_TensorList_bins,
                (
                    self.raw(),
                    bins.into_list()?.tensors().raw(),
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                ),
            )
        }
    }

    /// Counts points of shape `[.., D]` on a grid with `bins` equal bins along every axis, giving the counts and each axis's edges. `range` lists a low and a high bound for each axis in turn.
    ///
    /// `histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`, in every release.
    /// [`histogramdd_uniform_with`](Self::histogramdd_uniform_with) overrides `range=None`, `weight=None`, `density=False`.
    ///
    /// Other overloads: [`histogramdd`](Self::histogramdd), [`histogramdd_edges`](Self::histogramdd_edges).
    #[doc(alias("histogramdd", "histogramdd.int_bins", "must_histogramdd_uniform"))]
    #[inline]
    pub fn histogramdd_uniform(&self, bins: i64) -> Result<(Tensor, Vec<Tensor>)> { // other overloads: histogramdd, histogramdd_edges
        self.histogramdd_uniform_with(bins, identity)
    }

    /// Like [`histogramdd_uniform`](Self::histogramdd_uniform), but takes a closure that sets its options.
    #[doc(alias("must_histogramdd_uniform_with"))]
    #[inline]
    pub fn histogramdd_uniform_with( // other overloads: histogramdd, histogramdd_edges
        &self,
        bins: i64,
        options: impl FnOnce(HistogramddUniformOptions) -> HistogramddUniformOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(HistogramddUniformOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogramdd_int_bins,
                (
                    self.raw(),
                    bins,
                    options.range.raw(),
                    options.weight.raw(),
                    options.density,
                ),
            )
        }
    }

    /// Finds the median of all elements, taking the lower middle value of an even count. Any NaN makes the result NaN.
    ///
    /// `median(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`median_dim`](Self::median_dim).
    ///
    /// ```
    /// let x = Tensor::new([4i64, 1, 3, 2])?;
    /// let y = x.median()?;
    /// assert_eq!(y.item::<i64>()?, 2);
    /// ```
    #[doc(alias("must_median"))]
    #[inline]
    pub fn median(&self) -> Result<Tensor> { // other overloads: median_dim
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::median, (self.raw(),)) }
    }

    /// Finds the medians along `dim` as `(values, indices)`, taking the lower middle value of an even count.
    ///
    /// `median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`median_dim_with`](Self::median_dim_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`median`](Self::median).
    #[doc(alias("median", "median.dim", "must_median_dim"))]
    #[inline]
    pub fn median_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> { // other overloads: median
        self.median_dim_with(dim, identity)
    }

    /// Like [`median_dim`](Self::median_dim), but takes a closure that sets its options.
    #[doc(alias("must_median_dim_with"))]
    #[inline]
    pub fn median_dim_with( // other overloads: median
        &self,
        dim: i64,
        options: impl FnOnce(MedianDimOptions) -> MedianDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(MedianDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::median_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Finds the medians along `dim` as `(values, indices)`, taking the lower middle value of an even count. Writes to `values`, `indices`.
    ///
    /// `median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`median_dim_out_with`](Self::median_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("median", "median.dim_values", "must_median_dim_out"))]
    #[inline]
    pub fn median_dim_out( // other overloads: median_out
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.median_dim_out_with(dim, values, indices, identity)
    }

    /// Like [`median_dim_out`](Self::median_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_median_dim_out_with"))]
    #[inline]
    pub fn median_dim_out_with( // other overloads: median_out
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(MedianDimOutOptions) -> MedianDimOutOptions,
    ) -> Result<()> {
        let options = options(MedianDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::median_dim_values,
                (self.raw(), dim, options.keepdim, values.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Finds the median of all elements, taking the lower middle value of an even count. Any NaN makes the result NaN. Writes to `out`.
    ///
    /// `median.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("median", "median.out", "must_median_out"))]
    #[inline]
    pub fn median_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: median_dim_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::median_out, (self.raw(), out.raw_mut())) }
    }

    /// Finds the most frequent value along `dim` and one place where it occurs, as `(values, indices)`.
    ///
    /// `mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`mode_with`](Self::mode_with) overrides `dim=-1`, `keepdim=False`.
    #[doc(alias("must_mode"))]
    #[inline]
    pub fn mode(&self) -> Result<(Tensor, Tensor)> {
        self.mode_with(identity)
    }

    /// Like [`mode`](Self::mode), but takes a closure that sets its options.
    #[doc(alias("must_mode_with"))]
    #[inline]
    pub fn mode_with(
        &self,
        options: impl FnOnce(ModeOptions) -> ModeOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(ModeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mode, (self.raw(), options.dim, options.keepdim)) }
    }

    /// Finds the most frequent value along `dim` and one place where it occurs, as `(values, indices)`. Writes to `values`, `indices`.
    ///
    /// `mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`mode_out_with`](Self::mode_out_with) overrides `dim=-1`, `keepdim=False`.
    #[doc(alias("mode", "mode.values", "must_mode_out"))]
    #[inline]
    pub fn mode_out(&self, values: &mut Tensor, indices: &mut Tensor) -> Result<()> {
        self.mode_out_with(values, indices, identity)
    }

    /// Like [`mode_out`](Self::mode_out), but takes a closure that sets its options.
    #[doc(alias("must_mode_out_with"))]
    #[inline]
    pub fn mode_out_with(
        &self,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(ModeOutOptions) -> ModeOutOptions,
    ) -> Result<()> {
        let options = options(ModeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mode_values,
                (
                    self.raw(),
                    options.dim,
                    options.keepdim,
                    values.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Finds the median of all elements that are not NaN, taking the lower middle value of an even count.
    ///
    /// `nanmedian(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`nanmedian_dim`](Self::nanmedian_dim).
    #[doc(alias("must_nanmedian"))]
    #[inline]
    pub fn nanmedian(&self) -> Result<Tensor> { // other overloads: nanmedian_dim
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nanmedian, (self.raw(),)) }
    }

    /// Finds the medians along `dim` as `(values, indices)`, skipping NaN and taking the lower middle value of an even count.
    ///
    /// `nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`nanmedian_dim_with`](Self::nanmedian_dim_with) overrides `keepdim=False`.
    ///
    /// Other overloads: [`nanmedian`](Self::nanmedian).
    #[doc(alias("nanmedian", "nanmedian.dim", "must_nanmedian_dim"))]
    #[inline]
    pub fn nanmedian_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> { // other overloads: nanmedian
        self.nanmedian_dim_with(dim, identity)
    }

    /// Like [`nanmedian_dim`](Self::nanmedian_dim), but takes a closure that sets its options.
    #[doc(alias("must_nanmedian_dim_with"))]
    #[inline]
    pub fn nanmedian_dim_with( // other overloads: nanmedian
        &self,
        dim: i64,
        options: impl FnOnce(NanmedianDimOptions) -> NanmedianDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(NanmedianDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nanmedian_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Finds the medians along `dim` as `(values, indices)`, skipping NaN and taking the lower middle value of an even count. Writes to `values`, `indices`.
    ///
    /// `nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`nanmedian_dim_out_with`](Self::nanmedian_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("nanmedian", "nanmedian.dim_values", "must_nanmedian_dim_out"))]
    #[inline]
    pub fn nanmedian_dim_out( // other overloads: nanmedian_out
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        self.nanmedian_dim_out_with(dim, values, indices, identity)
    }

    /// Like [`nanmedian_dim_out`](Self::nanmedian_dim_out), but takes a closure that sets its options.
    #[doc(alias("must_nanmedian_dim_out_with"))]
    #[inline]
    pub fn nanmedian_dim_out_with( // other overloads: nanmedian_out
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(NanmedianDimOutOptions) -> NanmedianDimOutOptions,
    ) -> Result<()> {
        let options = options(NanmedianDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nanmedian_dim_values,
                (self.raw(), dim, options.keepdim, values.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Finds the median of all elements that are not NaN, taking the lower middle value of an even count. Writes to `out`.
    ///
    /// `nanmedian.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("nanmedian", "nanmedian.out", "must_nanmedian_out"))]
    #[inline]
    pub fn nanmedian_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: nanmedian_dim_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nanmedian_out, (self.raw(), out.raw_mut())) }
    }

    /// Computes the quantiles `q` as `quantile` does, skipping NaN. A 1-D `q` adds a leading dimension.
    ///
    /// `nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`nanquantile_with`](Self::nanquantile_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    ///
    /// Other overloads: [`nanquantile_scalar`](Self::nanquantile_scalar).
    #[doc(alias("must_nanquantile"))]
    #[inline]
    pub fn nanquantile(&self, q: &Tensor) -> Result<Tensor> { // other overloads: nanquantile_scalar
        self.nanquantile_with(q, identity)
    }

    /// Like [`nanquantile`](Self::nanquantile), but takes a closure that sets its options.
    #[doc(alias("must_nanquantile_with"))]
    #[inline]
    pub fn nanquantile_with( // other overloads: nanquantile_scalar
        &self,
        q: &Tensor,
        options: impl FnOnce(NanquantileOptions) -> NanquantileOptions,
    ) -> Result<Tensor> {
        let options = options(NanquantileOptions::default());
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

    /// Computes the quantile `q`, in `[0, 1]`, as `quantile` does, skipping NaN.
    ///
    /// `nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`nanquantile_scalar_with`](Self::nanquantile_scalar_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    ///
    /// Other overloads: [`nanquantile`](Self::nanquantile).
    #[doc(alias("nanquantile", "nanquantile.scalar", "must_nanquantile_scalar"))]
    #[inline]
    pub fn nanquantile_scalar(&self, q: f64) -> Result<Tensor> { // other overloads: nanquantile
        self.nanquantile_scalar_with(q, identity)
    }

    /// Like [`nanquantile_scalar`](Self::nanquantile_scalar), but takes a closure that sets its options.
    #[doc(alias("must_nanquantile_scalar_with"))]
    #[inline]
    pub fn nanquantile_scalar_with( // other overloads: nanquantile
        &self,
        q: f64,
        options: impl FnOnce(NanquantileScalarOptions) -> NanquantileScalarOptions,
    ) -> Result<Tensor> {
        let options = options(NanquantileScalarOptions::default());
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

    /// Computes the quantiles `q` as `quantile` does, skipping NaN. A 1-D `q` adds a leading dimension. Writes to `out`.
    ///
    /// `nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nanquantile_out_with`](Self::nanquantile_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("nanquantile", "nanquantile.out", "must_nanquantile_out"))]
    #[inline]
    pub fn nanquantile_out(&self, q: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: nanquantile_scalar_out
        self.nanquantile_out_with(q, out, identity)
    }

    /// Like [`nanquantile_out`](Self::nanquantile_out), but takes a closure that sets its options.
    #[doc(alias("must_nanquantile_out_with"))]
    #[inline]
    pub fn nanquantile_out_with( // other overloads: nanquantile_scalar_out
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(NanquantileOutOptions) -> NanquantileOutOptions,
    ) -> Result<()> {
        let options = options(NanquantileOutOptions::default());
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

    /// Computes the quantile `q`, in `[0, 1]`, as `quantile` does, skipping NaN. Writes to `out`.
    ///
    /// `nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nanquantile_scalar_out_with`](Self::nanquantile_scalar_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("nanquantile", "nanquantile.scalar_out", "must_nanquantile_scalar_out"))]
    #[inline]
    pub fn nanquantile_scalar_out(&self, q: f64, out: &mut Tensor) -> Result<()> { // other overloads: nanquantile_out
        self.nanquantile_scalar_out_with(q, out, identity)
    }

    /// Like [`nanquantile_scalar_out`](Self::nanquantile_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_nanquantile_scalar_out_with"))]
    #[inline]
    pub fn nanquantile_scalar_out_with( // other overloads: nanquantile_out
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(NanquantileScalarOutOptions) -> NanquantileScalarOutOptions,
    ) -> Result<()> {
        let options = options(NanquantileScalarOutOptions::default());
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

    /// Computes the quantiles `q`, each in `[0, 1]`, along `dim` or over all elements; a 1-D `q` adds a leading dimension. `interpolation` is `Linear`, `Lower`, `Higher`, `Nearest` or `Midpoint`.
    ///
    /// `quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`quantile_with`](Self::quantile_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    ///
    /// Other overloads: [`quantile_scalar`](Self::quantile_scalar).
    #[doc(alias("must_quantile"))]
    #[inline]
    pub fn quantile(&self, q: &Tensor) -> Result<Tensor> { // other overloads: quantile_scalar
        self.quantile_with(q, identity)
    }

    /// Like [`quantile`](Self::quantile), but takes a closure that sets its options.
    #[doc(alias("must_quantile_with"))]
    #[inline]
    pub fn quantile_with( // other overloads: quantile_scalar
        &self,
        q: &Tensor,
        options: impl FnOnce(QuantileOptions) -> QuantileOptions,
    ) -> Result<Tensor> {
        let options = options(QuantileOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantile,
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

    /// Computes the quantile `q`, in `[0, 1]`, along `dim` or over all elements. `interpolation` is `Linear`, `Lower`, `Higher`, `Nearest` or `Midpoint`.
    ///
    /// `quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`quantile_scalar_with`](Self::quantile_scalar_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    ///
    /// Other overloads: [`quantile`](Self::quantile).
    #[doc(alias("quantile", "quantile.scalar", "must_quantile_scalar"))]
    #[inline]
    pub fn quantile_scalar(&self, q: f64) -> Result<Tensor> { // other overloads: quantile
        self.quantile_scalar_with(q, identity)
    }

    /// Like [`quantile_scalar`](Self::quantile_scalar), but takes a closure that sets its options.
    #[doc(alias("must_quantile_scalar_with"))]
    #[inline]
    pub fn quantile_scalar_with( // other overloads: quantile
        &self,
        q: f64,
        options: impl FnOnce(QuantileScalarOptions) -> QuantileScalarOptions,
    ) -> Result<Tensor> {
        let options = options(QuantileScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantile_scalar,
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

    /// Computes the quantiles `q`, each in `[0, 1]`, along `dim` or over all elements; a 1-D `q` adds a leading dimension. `interpolation` is `Linear`, `Lower`, `Higher`, `Nearest` or `Midpoint`. Writes to `out`.
    ///
    /// `quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantile_out_with`](Self::quantile_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("quantile", "quantile.out", "must_quantile_out"))]
    #[inline]
    pub fn quantile_out(&self, q: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: quantile_scalar_out
        self.quantile_out_with(q, out, identity)
    }

    /// Like [`quantile_out`](Self::quantile_out), but takes a closure that sets its options.
    #[doc(alias("must_quantile_out_with"))]
    #[inline]
    pub fn quantile_out_with( // other overloads: quantile_scalar_out
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(QuantileOutOptions) -> QuantileOutOptions,
    ) -> Result<()> {
        let options = options(QuantileOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantile_out,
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

    /// Computes the quantile `q`, in `[0, 1]`, along `dim` or over all elements. `interpolation` is `Linear`, `Lower`, `Higher`, `Nearest` or `Midpoint`. Writes to `out`.
    ///
    /// `quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantile_scalar_out_with`](Self::quantile_scalar_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("quantile", "quantile.scalar_out", "must_quantile_scalar_out"))]
    #[inline]
    pub fn quantile_scalar_out(&self, q: f64, out: &mut Tensor) -> Result<()> { // other overloads: quantile_out
        self.quantile_scalar_out_with(q, out, identity)
    }

    /// Like [`quantile_scalar_out`](Self::quantile_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_quantile_scalar_out_with"))]
    #[inline]
    pub fn quantile_scalar_out_with( // other overloads: quantile_out
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(QuantileScalarOutOptions) -> QuantileScalarOutOptions,
    ) -> Result<()> {
        let options = options(QuantileScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::quantile_scalar_out,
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

    /// Computes the standard deviation over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`std_with`](Self::std_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2., 6.])?;
    /// let y = x.std()?;
    /// let expected = Tensor::new(2.6458f32)?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("std.correction", "must_std"))]
    #[inline]
    pub fn std(&self) -> Result<Tensor> {
        self.std_with(identity)
    }

    /// Like [`std`](Self::std), but takes a closure that sets its options.
    #[doc(alias("must_std_with"))]
    #[inline]
    pub fn std_with(
        &self,
        options: impl FnOnce(StdOptions) -> StdOptions,
    ) -> Result<Tensor> {
        let options = options(StdOptions::default());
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

    /// Computes the standard deviation over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1. Writes to `out`.
    ///
    /// `std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`std_out_with`](Self::std_out_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias("std", "std.correction_out", "must_std_out"))]
    #[inline]
    pub fn std_out(&self, out: &mut Tensor) -> Result<()> {
        self.std_out_with(out, identity)
    }

    /// Like [`std_out`](Self::std_out), but takes a closure that sets its options.
    #[doc(alias("must_std_out_with"))]
    #[inline]
    pub fn std_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(StdOutOptions) -> StdOutOptions,
    ) -> Result<()> {
        let options = options(StdOutOptions::default());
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

    /// Computes the standard deviation and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`, in every release.
    /// [`std_mean_with`](Self::std_mean_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias("std_mean.correction", "must_std_mean"))]
    #[inline]
    pub fn std_mean(&self) -> Result<(Tensor, Tensor)> {
        self.std_mean_with(identity)
    }

    /// Like [`std_mean`](Self::std_mean), but takes a closure that sets its options.
    #[doc(alias("must_std_mean_with"))]
    #[inline]
    pub fn std_mean_with(
        &self,
        options: impl FnOnce(StdMeanOptions) -> StdMeanOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(StdMeanOptions::default());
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

    /// Computes the standard deviation and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1. Writes to `out0`, `out1`.
    ///
    /// `std_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    /// [`std_mean_out_with`](Self::std_mean_out_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias("std_mean", "std_mean.correction_out", "must_std_mean_out"))]
    #[inline]
    pub fn std_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) -> Result<()> {
        self.std_mean_out_with(out0, out1, identity)
    }

    /// Like [`std_mean_out`](Self::std_mean_out), but takes a closure that sets its options.
    #[doc(alias("must_std_mean_out_with"))]
    #[inline]
    pub fn std_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(StdMeanOutOptions) -> StdMeanOutOptions,
    ) -> Result<()> {
        let options = options(StdMeanOutOptions::default());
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

    /// Computes the variance over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`var_with`](Self::var_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2., 6.])?;
    /// let y = x.var()?;
    /// assert_eq!(y.item::<f32>()?, 7.);
    /// ```
    #[doc(alias("var.correction", "must_var"))]
    #[inline]
    pub fn var(&self) -> Result<Tensor> {
        self.var_with(identity)
    }

    /// Like [`var`](Self::var), but takes a closure that sets its options.
    #[doc(alias("must_var_with"))]
    #[inline]
    pub fn var_with(
        &self,
        options: impl FnOnce(VarOptions) -> VarOptions,
    ) -> Result<Tensor> {
        let options = options(VarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::var_correction,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                ),
            )
        }
    }

    /// Computes the variance over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1. Writes to `out`.
    ///
    /// `var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`var_out_with`](Self::var_out_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias("var", "var.correction_out", "must_var_out"))]
    #[inline]
    pub fn var_out(&self, out: &mut Tensor) -> Result<()> {
        self.var_out_with(out, identity)
    }

    /// Like [`var_out`](Self::var_out), but takes a closure that sets its options.
    #[doc(alias("must_var_out_with"))]
    #[inline]
    pub fn var_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(VarOutOptions) -> VarOutOptions,
    ) -> Result<()> {
        let options = options(VarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::var_correction_out,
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

    /// Computes the variance and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`, in every release.
    /// [`var_mean_with`](Self::var_mean_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias("var_mean.correction", "must_var_mean"))]
    #[inline]
    pub fn var_mean(&self) -> Result<(Tensor, Tensor)> {
        self.var_mean_with(identity)
    }

    /// Like [`var_mean`](Self::var_mean), but takes a closure that sets its options.
    #[doc(alias("must_var_mean_with"))]
    #[inline]
    pub fn var_mean_with(
        &self,
        options: impl FnOnce(VarMeanOptions) -> VarMeanOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(VarMeanOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::var_mean_correction,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                ),
            )
        }
    }

    /// Computes the variance and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1. Writes to `out0`, `out1`.
    ///
    /// `var_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    /// [`var_mean_out_with`](Self::var_mean_out_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias("var_mean", "var_mean.correction_out", "must_var_mean_out"))]
    #[inline]
    pub fn var_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) -> Result<()> {
        self.var_mean_out_with(out0, out1, identity)
    }

    /// Like [`var_mean_out`](Self::var_mean_out), but takes a closure that sets its options.
    #[doc(alias("must_var_mean_out_with"))]
    #[inline]
    pub fn var_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(VarMeanOutOptions) -> VarMeanOutOptions,
    ) -> Result<()> {
        let options = options(VarMeanOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::var_mean_correction_out,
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
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `bincount`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount(&self) -> Tensor {
        must(self.bincount())
    }

    /// Like `bincount_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_with(
        &self,
        options: impl FnOnce(BincountOptions) -> BincountOptions,
    ) -> Tensor {
        must(self.bincount_with(options))
    }

    /// Like `bincount_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_out(&self, out: &mut Tensor) {
        must(self.bincount_out(out))
    }

    /// Like `bincount_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bincount_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(BincountOutOptions) -> BincountOutOptions,
    ) {
        must(self.bincount_out_with(out, options))
    }

    /// Like `corrcoef`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_corrcoef(&self) -> Tensor {
        must(self.corrcoef())
    }

    /// Like `cov`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cov(&self) -> Tensor {
        must(self.cov())
    }

    /// Like `cov_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cov_with(
        &self,
        options: impl FnOnce(CovOptions) -> CovOptions,
    ) -> Tensor {
        must(self.cov_with(options))
    }

    /// Like `histc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc(&self) -> Tensor {
        must(self.histc())
    }

    /// Like `histc_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_with(
        &self,
        options: impl FnOnce(HistcOptions) -> HistcOptions,
    ) -> Tensor {
        must(self.histc_with(options))
    }

    /// Like `histc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_out(&self, out: &mut Tensor) {
        must(self.histc_out(out))
    }

    /// Like `histc_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histc_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(HistcOutOptions) -> HistcOutOptions,
    ) {
        must(self.histc_out_with(out, options))
    }

    /// Like `histogram`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram(&self) -> (Tensor, Tensor) { // other overloads: histogram_edges
        must(self.histogram())
    }

    /// Like `histogram_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_with( // other overloads: histogram_edges
        &self,
        options: impl FnOnce(HistogramOptions) -> HistogramOptions,
    ) -> (Tensor, Tensor) {
        must(self.histogram_with(options))
    }

    /// Like `histogram_edges`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges(&self, bins: &Tensor) -> (Tensor, Tensor) { // other overloads: histogram
        must(self.histogram_edges(bins))
    }

    /// Like `histogram_edges_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_with( // other overloads: histogram
        &self,
        bins: &Tensor,
        options: impl FnOnce(HistogramEdgesOptions) -> HistogramEdgesOptions,
    ) -> (Tensor, Tensor) {
        must(self.histogram_edges_with(bins, options))
    }

    /// Like `histogram_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_out(&self, hist: &mut Tensor, bin_edges: &mut Tensor) { // other overloads: histogram_edges_out
        must(self.histogram_out(hist, bin_edges))
    }

    /// Like `histogram_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_out_with( // other overloads: histogram_edges_out
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(HistogramOutOptions) -> HistogramOutOptions,
    ) {
        must(self.histogram_out_with(hist, bin_edges, options))
    }

    /// Like `histogram_edges_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_out( // other overloads: histogram_out
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
    ) {
        must(self.histogram_edges_out(bins, hist, bin_edges))
    }

    /// Like `histogram_edges_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogram_edges_out_with( // other overloads: histogram_out
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(HistogramEdgesOutOptions) -> HistogramEdgesOutOptions,
    ) {
        must(self.histogram_edges_out_with(bins, hist, bin_edges, options))
    }

    /// Like `histogramdd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd(&self, bins: impl IntList) -> (Tensor, Vec<Tensor>) { // other overloads: histogramdd_edges, histogramdd_uniform
        must(self.histogramdd(bins))
    }

    /// Like `histogramdd_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_with( // other overloads: histogramdd_edges, histogramdd_uniform
        &self,
        bins: impl IntList,
        options: impl FnOnce(HistogramddOptions) -> HistogramddOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_with(bins, options))
    }

    /// Like `histogramdd_edges`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_edges( // other overloads: histogramdd, histogramdd_uniform
        &self,
        bins: impl IntoTensorList,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_edges(bins))
    }

    /// Like `histogramdd_edges_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_edges_with( // other overloads: histogramdd, histogramdd_uniform
        &self,
        bins: impl IntoTensorList,
        options: impl FnOnce(HistogramddEdgesOptions) -> HistogramddEdgesOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_edges_with(bins, options))
    }

    /// Like `histogramdd_uniform`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_uniform(&self, bins: i64) -> (Tensor, Vec<Tensor>) { // other overloads: histogramdd, histogramdd_edges
        must(self.histogramdd_uniform(bins))
    }

    /// Like `histogramdd_uniform_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_histogramdd_uniform_with( // other overloads: histogramdd, histogramdd_edges
        &self,
        bins: i64,
        options: impl FnOnce(HistogramddUniformOptions) -> HistogramddUniformOptions,
    ) -> (Tensor, Vec<Tensor>) {
        must(self.histogramdd_uniform_with(bins, options))
    }

    /// Like `median`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median(&self) -> Tensor { // other overloads: median_dim
        must(self.median())
    }

    /// Like `median_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim(&self, dim: i64) -> (Tensor, Tensor) { // other overloads: median
        must(self.median_dim(dim))
    }

    /// Like `median_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim_with( // other overloads: median
        &self,
        dim: i64,
        options: impl FnOnce(MedianDimOptions) -> MedianDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.median_dim_with(dim, options))
    }

    /// Like `median_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim_out( // other overloads: median_out
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.median_dim_out(dim, values, indices))
    }

    /// Like `median_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_dim_out_with( // other overloads: median_out
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(MedianDimOutOptions) -> MedianDimOutOptions,
    ) {
        must(self.median_dim_out_with(dim, values, indices, options))
    }

    /// Like `median_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_median_out(&self, out: &mut Tensor) { // other overloads: median_dim_out
        must(self.median_out(out))
    }

    /// Like `mode`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode(&self) -> (Tensor, Tensor) {
        must(self.mode())
    }

    /// Like `mode_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_with(
        &self,
        options: impl FnOnce(ModeOptions) -> ModeOptions,
    ) -> (Tensor, Tensor) {
        must(self.mode_with(options))
    }

    /// Like `mode_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_out(&self, values: &mut Tensor, indices: &mut Tensor) {
        must(self.mode_out(values, indices))
    }

    /// Like `mode_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mode_out_with(
        &self,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(ModeOutOptions) -> ModeOutOptions,
    ) {
        must(self.mode_out_with(values, indices, options))
    }

    /// Like `nanmedian`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian(&self) -> Tensor { // other overloads: nanmedian_dim
        must(self.nanmedian())
    }

    /// Like `nanmedian_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim(&self, dim: i64) -> (Tensor, Tensor) { // other overloads: nanmedian
        must(self.nanmedian_dim(dim))
    }

    /// Like `nanmedian_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_with( // other overloads: nanmedian
        &self,
        dim: i64,
        options: impl FnOnce(NanmedianDimOptions) -> NanmedianDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.nanmedian_dim_with(dim, options))
    }

    /// Like `nanmedian_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_out( // other overloads: nanmedian_out
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.nanmedian_dim_out(dim, values, indices))
    }

    /// Like `nanmedian_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_out_with( // other overloads: nanmedian_out
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(NanmedianDimOutOptions) -> NanmedianDimOutOptions,
    ) {
        must(self.nanmedian_dim_out_with(dim, values, indices, options))
    }

    /// Like `nanmedian_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_out(&self, out: &mut Tensor) { // other overloads: nanmedian_dim_out
        must(self.nanmedian_out(out))
    }

    /// Like `nanquantile`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile(&self, q: &Tensor) -> Tensor { // other overloads: nanquantile_scalar
        must(self.nanquantile(q))
    }

    /// Like `nanquantile_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_with( // other overloads: nanquantile_scalar
        &self,
        q: &Tensor,
        options: impl FnOnce(NanquantileOptions) -> NanquantileOptions,
    ) -> Tensor {
        must(self.nanquantile_with(q, options))
    }

    /// Like `nanquantile_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar(&self, q: f64) -> Tensor { // other overloads: nanquantile
        must(self.nanquantile_scalar(q))
    }

    /// Like `nanquantile_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_with( // other overloads: nanquantile
        &self,
        q: f64,
        options: impl FnOnce(NanquantileScalarOptions) -> NanquantileScalarOptions,
    ) -> Tensor {
        must(self.nanquantile_scalar_with(q, options))
    }

    /// Like `nanquantile_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_out(&self, q: &Tensor, out: &mut Tensor) { // other overloads: nanquantile_scalar_out
        must(self.nanquantile_out(q, out))
    }

    /// Like `nanquantile_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_out_with( // other overloads: nanquantile_scalar_out
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(NanquantileOutOptions) -> NanquantileOutOptions,
    ) {
        must(self.nanquantile_out_with(q, out, options))
    }

    /// Like `nanquantile_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_out(&self, q: f64, out: &mut Tensor) { // other overloads: nanquantile_out
        must(self.nanquantile_scalar_out(q, out))
    }

    /// Like `nanquantile_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_out_with( // other overloads: nanquantile_out
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(NanquantileScalarOutOptions) -> NanquantileScalarOutOptions,
    ) {
        must(self.nanquantile_scalar_out_with(q, out, options))
    }

    /// Like `quantile`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile(&self, q: &Tensor) -> Tensor { // other overloads: quantile_scalar
        must(self.quantile(q))
    }

    /// Like `quantile_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_with( // other overloads: quantile_scalar
        &self,
        q: &Tensor,
        options: impl FnOnce(QuantileOptions) -> QuantileOptions,
    ) -> Tensor {
        must(self.quantile_with(q, options))
    }

    /// Like `quantile_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar(&self, q: f64) -> Tensor { // other overloads: quantile
        must(self.quantile_scalar(q))
    }

    /// Like `quantile_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_with( // other overloads: quantile
        &self,
        q: f64,
        options: impl FnOnce(QuantileScalarOptions) -> QuantileScalarOptions,
    ) -> Tensor {
        must(self.quantile_scalar_with(q, options))
    }

    /// Like `quantile_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_out(&self, q: &Tensor, out: &mut Tensor) { // other overloads: quantile_scalar_out
        must(self.quantile_out(q, out))
    }

    /// Like `quantile_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_out_with( // other overloads: quantile_scalar_out
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(QuantileOutOptions) -> QuantileOutOptions,
    ) {
        must(self.quantile_out_with(q, out, options))
    }

    /// Like `quantile_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_out(&self, q: f64, out: &mut Tensor) { // other overloads: quantile_out
        must(self.quantile_scalar_out(q, out))
    }

    /// Like `quantile_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_quantile_scalar_out_with( // other overloads: quantile_out
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(QuantileScalarOutOptions) -> QuantileScalarOutOptions,
    ) {
        must(self.quantile_scalar_out_with(q, out, options))
    }

    /// Like `std`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std(&self) -> Tensor {
        must(self.std())
    }

    /// Like `std_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_with(
        &self,
        options: impl FnOnce(StdOptions) -> StdOptions,
    ) -> Tensor {
        must(self.std_with(options))
    }

    /// Like `std_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_out(&self, out: &mut Tensor) {
        must(self.std_out(out))
    }

    /// Like `std_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(StdOutOptions) -> StdOutOptions,
    ) {
        must(self.std_out_with(out, options))
    }

    /// Like `std_mean`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean(&self) -> (Tensor, Tensor) {
        must(self.std_mean())
    }

    /// Like `std_mean_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_with(
        &self,
        options: impl FnOnce(StdMeanOptions) -> StdMeanOptions,
    ) -> (Tensor, Tensor) {
        must(self.std_mean_with(options))
    }

    /// Like `std_mean_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) {
        must(self.std_mean_out(out0, out1))
    }

    /// Like `std_mean_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_std_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(StdMeanOutOptions) -> StdMeanOutOptions,
    ) {
        must(self.std_mean_out_with(out0, out1, options))
    }

    /// Like `var`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var(&self) -> Tensor {
        must(self.var())
    }

    /// Like `var_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_with(
        &self,
        options: impl FnOnce(VarOptions) -> VarOptions,
    ) -> Tensor {
        must(self.var_with(options))
    }

    /// Like `var_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_out(&self, out: &mut Tensor) {
        must(self.var_out(out))
    }

    /// Like `var_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(VarOutOptions) -> VarOutOptions,
    ) {
        must(self.var_out_with(out, options))
    }

    /// Like `var_mean`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean(&self) -> (Tensor, Tensor) {
        must(self.var_mean())
    }

    /// Like `var_mean_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_with(
        &self,
        options: impl FnOnce(VarMeanOptions) -> VarMeanOptions,
    ) -> (Tensor, Tensor) {
        must(self.var_mean_with(options))
    }

    /// Like `var_mean_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) {
        must(self.var_mean_out(out0, out1))
    }

    /// Like `var_mean_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(VarMeanOutOptions) -> VarMeanOutOptions,
    ) {
        must(self.var_mean_out_with(out0, out1, options))
    }
}

/// The options of [`Tensor::bincount_with`].
#[must_use]
#[non_exhaustive]
pub struct BincountOptions {
    pub(crate) weights: Option<Tensor>,
    pub(crate) minlength: i64,
}

impl Default for BincountOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weights: None,
            minlength: 0,
        }
    }
}

impl BincountOptions {
    /// Sets `weights`, which is `None` by default.
    #[inline]
    pub fn weights(mut self, weights: impl OptionalRef<Tensor>) -> Self {
        self.weights = weights.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `minlength`, which is `0` by default.
    #[inline]
    pub fn minlength(mut self, minlength: i64) -> Self {
        self.minlength = minlength;
        self
    }
}

/// The options of [`Tensor::bincount_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BincountOutOptions {
    pub(crate) weights: Option<Tensor>,
    pub(crate) minlength: i64,
}

impl Default for BincountOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weights: None,
            minlength: 0,
        }
    }
}

impl BincountOutOptions {
    /// Sets `weights`, which is `None` by default.
    #[inline]
    pub fn weights(mut self, weights: impl OptionalRef<Tensor>) -> Self {
        self.weights = weights.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `minlength`, which is `0` by default.
    #[inline]
    pub fn minlength(mut self, minlength: i64) -> Self {
        self.minlength = minlength;
        self
    }
}

/// The options of [`Tensor::cov_with`].
#[must_use]
#[non_exhaustive]
pub struct CovOptions {
    pub(crate) correction: i64,
    pub(crate) fweights: Option<Tensor>,
    pub(crate) aweights: Option<Tensor>,
}

impl Default for CovOptions {
    #[inline]
    fn default() -> Self {
        Self {
            correction: 1,
            fweights: None,
            aweights: None,
        }
    }
}

impl CovOptions {
    /// Sets `correction`, which is `1` by default.
    #[inline]
    pub fn correction(mut self, correction: i64) -> Self {
        self.correction = correction;
        self
    }

    /// Sets `fweights`, which is `None` by default.
    #[inline]
    pub fn fweights(mut self, fweights: impl OptionalRef<Tensor>) -> Self {
        self.fweights = fweights.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `aweights`, which is `None` by default.
    #[inline]
    pub fn aweights(mut self, aweights: impl OptionalRef<Tensor>) -> Self {
        self.aweights = aweights.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::histc_with`].
#[must_use]
#[non_exhaustive]
pub struct HistcOptions {
    pub(crate) bins: i64,
    pub(crate) min: Scalar,
    pub(crate) max: Scalar,
}

impl Default for HistcOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bins: 100,
            min: Scalar::Int(0),
            max: Scalar::Int(0),
        }
    }
}

impl HistcOptions {
    /// Sets `bins`, which is `100` by default.
    #[inline]
    pub fn bins(mut self, bins: i64) -> Self {
        self.bins = bins;
        self
    }

    /// Sets `min`, which is `0` by default.
    #[inline]
    pub fn min(mut self, min: impl Into<Scalar>) -> Self {
        self.min = min.into();
        self
    }

    /// Sets `max`, which is `0` by default.
    #[inline]
    pub fn max(mut self, max: impl Into<Scalar>) -> Self {
        self.max = max.into();
        self
    }
}

/// The options of [`Tensor::histc_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HistcOutOptions {
    pub(crate) bins: i64,
    pub(crate) min: Scalar,
    pub(crate) max: Scalar,
}

impl Default for HistcOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bins: 100,
            min: Scalar::Int(0),
            max: Scalar::Int(0),
        }
    }
}

impl HistcOutOptions {
    /// Sets `bins`, which is `100` by default.
    #[inline]
    pub fn bins(mut self, bins: i64) -> Self {
        self.bins = bins;
        self
    }

    /// Sets `min`, which is `0` by default.
    #[inline]
    pub fn min(mut self, min: impl Into<Scalar>) -> Self {
        self.min = min.into();
        self
    }

    /// Sets `max`, which is `0` by default.
    #[inline]
    pub fn max(mut self, max: impl Into<Scalar>) -> Self {
        self.max = max.into();
        self
    }
}

/// The options of [`Tensor::histogram_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramOptions {
    pub(crate) bins: i64,
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bins: 100,
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramOptions {
    /// Sets `bins`, which is `100` by default.
    #[inline]
    pub fn bins(mut self, bins: i64) -> Self {
        self.bins = bins;
        self
    }

    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogram_edges_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramEdgesOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramEdgesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            density: false,
        }
    }
}

impl HistogramEdgesOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogram_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramOutOptions {
    pub(crate) bins: i64,
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bins: 100,
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramOutOptions {
    /// Sets `bins`, which is `100` by default.
    #[inline]
    pub fn bins(mut self, bins: i64) -> Self {
        self.bins = bins;
        self
    }

    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogram_edges_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramEdgesOutOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramEdgesOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            weight: None,
            density: false,
        }
    }
}

impl HistogramEdgesOutOptions {
    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogramdd_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramddOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramddOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramddOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogramdd_edges_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramddEdgesOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramddEdgesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramddEdgesOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::histogramdd_uniform_with`].
#[must_use]
#[non_exhaustive]
pub struct HistogramddUniformOptions {
    pub(crate) range: Option<Vec<f64>>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) density: bool,
}

impl Default for HistogramddUniformOptions {
    #[inline]
    fn default() -> Self {
        Self {
            range: None,
            weight: None,
            density: false,
        }
    }
}

impl HistogramddUniformOptions {
    /// Sets `range`, which is `None` by default.
    #[inline]
    pub fn range(mut self, range: impl OptionalFloatList) -> Self {
        self.range = range.optional_floats().map(<[f64]>::to_vec);
        self
    }

    /// Sets `weight`, which is `None` by default.
    #[inline]
    pub fn weight(mut self, weight: impl OptionalRef<Tensor>) -> Self {
        self.weight = weight.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `density`, which is `False` by default.
    #[inline]
    pub fn density(mut self, density: bool) -> Self {
        self.density = density;
        self
    }
}

/// The options of [`Tensor::median_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct MedianDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for MedianDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MedianDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::median_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MedianDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for MedianDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl MedianDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::mode_with`].
#[must_use]
#[non_exhaustive]
pub struct ModeOptions {
    pub(crate) dim: i64,
    pub(crate) keepdim: bool,
}

impl Default for ModeOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1, keepdim: false }
    }
}

impl ModeOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::mode_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ModeOutOptions {
    pub(crate) dim: i64,
    pub(crate) keepdim: bool,
}

impl Default for ModeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1, keepdim: false }
    }
}

impl ModeOutOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nanmedian_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct NanmedianDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for NanmedianDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NanmedianDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nanmedian_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanmedianDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for NanmedianDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl NanmedianDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::nanquantile_with`].
#[must_use]
#[non_exhaustive]
pub struct NanquantileOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for NanquantileOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl NanquantileOptions {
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

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::nanquantile_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct NanquantileScalarOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for NanquantileScalarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl NanquantileScalarOptions {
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

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::nanquantile_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanquantileOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for NanquantileOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl NanquantileOutOptions {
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

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::nanquantile_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanquantileScalarOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for NanquantileScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl NanquantileScalarOutOptions {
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

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::quantile_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantileOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for QuantileOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl QuantileOptions {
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

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::quantile_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantileScalarOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for QuantileScalarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl QuantileScalarOptions {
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

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::quantile_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantileOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for QuantileOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl QuantileOutOptions {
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

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::quantile_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct QuantileScalarOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileInterpolation,
}

impl Default for QuantileScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            keepdim: false,
            interpolation: QuantileInterpolation::Linear,
        }
    }
}

impl QuantileScalarOutOptions {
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

    /// Sets `interpolation`, which is `'linear'` by default.
    #[inline]
    pub fn interpolation(mut self, interpolation: QuantileInterpolation) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The options of [`Tensor::std_with`].
#[must_use]
#[non_exhaustive]
pub struct StdOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for StdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl StdOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::std_out_with`].
#[must_use]
#[non_exhaustive]
pub struct StdOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for StdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl StdOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::std_mean_with`].
#[must_use]
#[non_exhaustive]
pub struct StdMeanOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for StdMeanOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl StdMeanOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::std_mean_out_with`].
#[must_use]
#[non_exhaustive]
pub struct StdMeanOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for StdMeanOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl StdMeanOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::var_with`].
#[must_use]
#[non_exhaustive]
pub struct VarOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for VarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl VarOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::var_out_with`].
#[must_use]
#[non_exhaustive]
pub struct VarOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for VarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl VarOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::var_mean_with`].
#[must_use]
#[non_exhaustive]
pub struct VarMeanOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for VarMeanOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl VarMeanOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::var_mean_out_with`].
#[must_use]
#[non_exhaustive]
pub struct VarMeanOutOptions {
    pub(crate) dim: Option<Shape>,
    pub(crate) correction: Option<Scalar>,
    pub(crate) keepdim: bool,
}

impl Default for VarMeanOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: None,
            correction: None,
            keepdim: false,
        }
    }
}

impl VarMeanOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl OptionalIntList<1>) -> Self {
        self.dim = dim.optional_ints().map(to_shape);
        self
    }

    /// Sets `correction`, which is `None` by default.
    #[inline]
    pub fn correction(mut self, correction: impl OptionalScalar) -> Self {
        self.correction = correction.optional_scalar();
        self
    }

    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}
