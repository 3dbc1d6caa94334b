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
        options: impl FnOnce(options::BincountOptions) -> options::BincountOptions,
    ) -> Result<Tensor> {
        let options = options(options::BincountOptions::default());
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
        options: impl FnOnce(options::BincountOutOptions) -> options::BincountOutOptions,
    ) -> Result<()> {
        let options = options(options::BincountOutOptions::default());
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
        options: impl FnOnce(options::CovOptions) -> options::CovOptions,
    ) -> Result<Tensor> {
        let options = options(options::CovOptions::default());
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
        options: impl FnOnce(options::HistcOptions) -> options::HistcOptions,
    ) -> Result<Tensor> {
        let options = options(options::HistcOptions::default());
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
        options: impl FnOnce(options::HistcOutOptions) -> options::HistcOutOptions,
    ) -> Result<()> {
        let options = options(options::HistcOutOptions::default());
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
    #[doc(alias("histogram.bin_ct", "must_histogram"))]
    #[inline]
    pub fn histogram(&self) -> Result<(Tensor, Tensor)> {
        self.histogram_with(identity)
    }

    /// Like [`histogram`](Self::histogram), but takes a closure that sets its options.
    #[doc(alias("must_histogram_with"))]
    #[inline]
    pub fn histogram_with(
        &self,
        options: impl FnOnce(options::HistogramOptions) -> options::HistogramOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::HistogramOptions::default());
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
    #[doc(alias("histogram", "histogram.bins_tensor", "must_histogram_edges"))]
    #[inline]
    pub fn histogram_edges(&self, bins: &Tensor) -> Result<(Tensor, Tensor)> {
        self.histogram_edges_with(bins, identity)
    }

    /// Like [`histogram_edges`](Self::histogram_edges), but takes a closure that sets its options.
    #[doc(alias("must_histogram_edges_with"))]
    #[inline]
    pub fn histogram_edges_with(
        &self,
        bins: &Tensor,
        options: impl FnOnce(
            options::HistogramEdgesOptions,
        ) -> options::HistogramEdgesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::HistogramEdgesOptions::default());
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
    pub fn histogram_out(
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
    ) -> Result<()> {
        self.histogram_out_with(hist, bin_edges, identity)
    }

    /// Like [`histogram_out`](Self::histogram_out), but takes a closure that sets its options.
    #[doc(alias("must_histogram_out_with"))]
    #[inline]
    pub fn histogram_out_with(
        &self,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(
            options::HistogramOutOptions,
        ) -> options::HistogramOutOptions,
    ) -> Result<()> {
        let options = options(options::HistogramOutOptions::default());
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
    pub fn histogram_edges_out(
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
    pub fn histogram_edges_out_with(
        &self,
        bins: &Tensor,
        hist: &mut Tensor,
        bin_edges: &mut Tensor,
        options: impl FnOnce(
            options::HistogramEdgesOutOptions,
        ) -> options::HistogramEdgesOutOptions,
    ) -> Result<()> {
        let options = options(options::HistogramEdgesOutOptions::default());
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
    #[doc(alias("must_histogramdd"))]
    #[inline]
    pub fn histogramdd(&self, bins: impl IntList) -> Result<(Tensor, Vec<Tensor>)> {
        self.histogramdd_with(bins, identity)
    }

    /// Like [`histogramdd`](Self::histogramdd), but takes a closure that sets its options.
    #[doc(alias("must_histogramdd_with"))]
    #[inline]
    pub fn histogramdd_with(
        &self,
        bins: impl IntList,
        options: impl FnOnce(options::HistogramddOptions) -> options::HistogramddOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(options::HistogramddOptions::default());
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
    #[doc(alias("histogramdd", "histogramdd.TensorList_bins", "must_histogramdd_edges"))]
    #[inline]
    pub fn histogramdd_edges(
        &self,
        bins: impl TensorList,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        self.histogramdd_edges_with(bins, identity)
    }

    /// Like [`histogramdd_edges`](Self::histogramdd_edges), but takes a closure that sets its options.
    #[doc(alias("must_histogramdd_edges_with"))]
    #[inline]
    pub fn histogramdd_edges_with(
        &self,
        bins: impl TensorList,
        options: impl FnOnce(
            options::HistogramddEdgesOptions,
        ) -> options::HistogramddEdgesOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(options::HistogramddEdgesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::histogramdd_TensorList_bins,
                (
                    self.raw(),
                    bins.tensors().raw(),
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
    #[doc(alias("histogramdd", "histogramdd.int_bins", "must_histogramdd_uniform"))]
    #[inline]
    pub fn histogramdd_uniform(&self, bins: i64) -> Result<(Tensor, Vec<Tensor>)> {
        self.histogramdd_uniform_with(bins, identity)
    }

    /// Like [`histogramdd_uniform`](Self::histogramdd_uniform), but takes a closure that sets its options.
    #[doc(alias("must_histogramdd_uniform_with"))]
    #[inline]
    pub fn histogramdd_uniform_with(
        &self,
        bins: i64,
        options: impl FnOnce(
            options::HistogramddUniformOptions,
        ) -> options::HistogramddUniformOptions,
    ) -> Result<(Tensor, Vec<Tensor>)> {
        let options = options(options::HistogramddUniformOptions::default());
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
    #[doc(alias("must_median"))]
    #[inline]
    pub fn median(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::median, (self.raw(),)) }
    }

    /// Finds the medians along `dim` as `(values, indices)`, taking the lower middle value of an even count.
    ///
    /// `median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`median_dim_with`](Self::median_dim_with) overrides `keepdim=False`.
    #[doc(alias("median", "median.dim", "must_median_dim"))]
    #[inline]
    pub fn median_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        self.median_dim_with(dim, identity)
    }

    /// Like [`median_dim`](Self::median_dim), but takes a closure that sets its options.
    #[doc(alias("must_median_dim_with"))]
    #[inline]
    pub fn median_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MedianDimOptions) -> options::MedianDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::MedianDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::median_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Finds the medians along `dim` as `(values, indices)`, taking the lower middle value of an even count. Writes to `values`, `indices`.
    ///
    /// `median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`median_dim_out_with`](Self::median_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("median", "median.dim_values", "must_median_dim_out"))]
    #[inline]
    pub fn median_dim_out(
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
    pub fn median_dim_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::MedianDimOutOptions,
        ) -> options::MedianDimOutOptions,
    ) -> Result<()> {
        let options = options(options::MedianDimOutOptions::default());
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
    pub fn median_out(&self, out: &mut Tensor) -> Result<()> {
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
        options: impl FnOnce(options::ModeOptions) -> options::ModeOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::ModeOptions::default());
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
        options: impl FnOnce(options::ModeOutOptions) -> options::ModeOutOptions,
    ) -> Result<()> {
        let options = options(options::ModeOutOptions::default());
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
    #[doc(alias("must_nanmedian"))]
    #[inline]
    pub fn nanmedian(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nanmedian, (self.raw(),)) }
    }

    /// Finds the medians along `dim` as `(values, indices)`, skipping NaN and taking the lower middle value of an even count.
    ///
    /// `nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`nanmedian_dim_with`](Self::nanmedian_dim_with) overrides `keepdim=False`.
    #[doc(alias("nanmedian", "nanmedian.dim", "must_nanmedian_dim"))]
    #[inline]
    pub fn nanmedian_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        self.nanmedian_dim_with(dim, identity)
    }

    /// Like [`nanmedian_dim`](Self::nanmedian_dim), but takes a closure that sets its options.
    #[doc(alias("must_nanmedian_dim_with"))]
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

    /// Finds the medians along `dim` as `(values, indices)`, skipping NaN and taking the lower middle value of an even count. Writes to `values`, `indices`.
    ///
    /// `nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`nanmedian_dim_out_with`](Self::nanmedian_dim_out_with) overrides `keepdim=False`.
    #[doc(alias("nanmedian", "nanmedian.dim_values", "must_nanmedian_dim_out"))]
    #[inline]
    pub fn nanmedian_dim_out(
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

    /// Finds the median of all elements that are not NaN, taking the lower middle value of an even count. Writes to `out`.
    ///
    /// `nanmedian.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("nanmedian", "nanmedian.out", "must_nanmedian_out"))]
    #[inline]
    pub fn nanmedian_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nanmedian_out, (self.raw(), out.raw_mut())) }
    }

    /// Computes the quantiles `q` as `quantile` does, skipping NaN. A 1-D `q` adds a leading dimension.
    ///
    /// `nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`nanquantile_with`](Self::nanquantile_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("must_nanquantile"))]
    #[inline]
    pub fn nanquantile(&self, q: &Tensor) -> Result<Tensor> {
        self.nanquantile_with(q, identity)
    }

    /// Like [`nanquantile`](Self::nanquantile), but takes a closure that sets its options.
    #[doc(alias("must_nanquantile_with"))]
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

    /// Computes the quantile `q`, in `[0, 1]`, as `quantile` does, skipping NaN.
    ///
    /// `nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`nanquantile_scalar_with`](Self::nanquantile_scalar_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("nanquantile", "nanquantile.scalar", "must_nanquantile_scalar"))]
    #[inline]
    pub fn nanquantile_scalar(&self, q: f64) -> Result<Tensor> {
        self.nanquantile_scalar_with(q, identity)
    }

    /// Like [`nanquantile_scalar`](Self::nanquantile_scalar), but takes a closure that sets its options.
    #[doc(alias("must_nanquantile_scalar_with"))]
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

    /// Computes the quantiles `q` as `quantile` does, skipping NaN. A 1-D `q` adds a leading dimension. Writes to `out`.
    ///
    /// `nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nanquantile_out_with`](Self::nanquantile_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("nanquantile", "nanquantile.out", "must_nanquantile_out"))]
    #[inline]
    pub fn nanquantile_out(&self, q: &Tensor, out: &mut Tensor) -> Result<()> {
        self.nanquantile_out_with(q, out, identity)
    }

    /// Like [`nanquantile_out`](Self::nanquantile_out), but takes a closure that sets its options.
    #[doc(alias("must_nanquantile_out_with"))]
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

    /// Computes the quantile `q`, in `[0, 1]`, as `quantile` does, skipping NaN. Writes to `out`.
    ///
    /// `nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nanquantile_scalar_out_with`](Self::nanquantile_scalar_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("nanquantile", "nanquantile.scalar_out", "must_nanquantile_scalar_out"))]
    #[inline]
    pub fn nanquantile_scalar_out(&self, q: f64, out: &mut Tensor) -> Result<()> {
        self.nanquantile_scalar_out_with(q, out, identity)
    }

    /// Like [`nanquantile_scalar_out`](Self::nanquantile_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_nanquantile_scalar_out_with"))]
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

    /// Computes the quantiles `q`, each in `[0, 1]`, along `dim` or over all elements; a 1-D `q` adds a leading dimension. `interpolation` is `linear`, `lower`, `higher`, `nearest` or `midpoint`.
    ///
    /// `quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`quantile_with`](Self::quantile_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("must_quantile"))]
    #[inline]
    pub fn quantile(&self, q: &Tensor) -> Result<Tensor> {
        self.quantile_with(q, identity)
    }

    /// Like [`quantile`](Self::quantile), but takes a closure that sets its options.
    #[doc(alias("must_quantile_with"))]
    #[inline]
    pub fn quantile_with(
        &self,
        q: &Tensor,
        options: impl FnOnce(options::QuantileOptions) -> options::QuantileOptions,
    ) -> Result<Tensor> {
        let options = options(options::QuantileOptions::default());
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

    /// Computes the quantile `q`, in `[0, 1]`, along `dim` or over all elements. `interpolation` is `linear`, `lower`, `higher`, `nearest` or `midpoint`.
    ///
    /// `quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`, in every release.
    /// [`quantile_scalar_with`](Self::quantile_scalar_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("quantile", "quantile.scalar", "must_quantile_scalar"))]
    #[inline]
    pub fn quantile_scalar(&self, q: f64) -> Result<Tensor> {
        self.quantile_scalar_with(q, identity)
    }

    /// Like [`quantile_scalar`](Self::quantile_scalar), but takes a closure that sets its options.
    #[doc(alias("must_quantile_scalar_with"))]
    #[inline]
    pub fn quantile_scalar_with(
        &self,
        q: f64,
        options: impl FnOnce(
            options::QuantileScalarOptions,
        ) -> options::QuantileScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::QuantileScalarOptions::default());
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

    /// Computes the quantiles `q`, each in `[0, 1]`, along `dim` or over all elements; a 1-D `q` adds a leading dimension. `interpolation` is `linear`, `lower`, `higher`, `nearest` or `midpoint`. Writes to `out`.
    ///
    /// `quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantile_out_with`](Self::quantile_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("quantile", "quantile.out", "must_quantile_out"))]
    #[inline]
    pub fn quantile_out(&self, q: &Tensor, out: &mut Tensor) -> Result<()> {
        self.quantile_out_with(q, out, identity)
    }

    /// Like [`quantile_out`](Self::quantile_out), but takes a closure that sets its options.
    #[doc(alias("must_quantile_out_with"))]
    #[inline]
    pub fn quantile_out_with(
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::QuantileOutOptions) -> options::QuantileOutOptions,
    ) -> Result<()> {
        let options = options(options::QuantileOutOptions::default());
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

    /// Computes the quantile `q`, in `[0, 1]`, along `dim` or over all elements. `interpolation` is `linear`, `lower`, `higher`, `nearest` or `midpoint`. Writes to `out`.
    ///
    /// `quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`quantile_scalar_out_with`](Self::quantile_scalar_out_with) overrides `dim=None`, `keepdim=False`, `interpolation='linear'`.
    #[doc(alias("quantile", "quantile.scalar_out", "must_quantile_scalar_out"))]
    #[inline]
    pub fn quantile_scalar_out(&self, q: f64, out: &mut Tensor) -> Result<()> {
        self.quantile_scalar_out_with(q, out, identity)
    }

    /// Like [`quantile_scalar_out`](Self::quantile_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_quantile_scalar_out_with"))]
    #[inline]
    pub fn quantile_scalar_out_with(
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::QuantileScalarOutOptions,
        ) -> options::QuantileScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::QuantileScalarOutOptions::default());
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

    /// Computes the variance over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`var_with`](Self::var_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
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
        options: impl FnOnce(options::VarOptions) -> options::VarOptions,
    ) -> Result<Tensor> {
        let options = options(options::VarOptions::default());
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
        options: impl FnOnce(options::VarOutOptions) -> options::VarOutOptions,
    ) -> Result<()> {
        let options = options(options::VarOutOptions::default());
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
        options: impl FnOnce(options::VarMeanOptions) -> options::VarMeanOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::VarMeanOptions::default());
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
        options: impl FnOnce(options::VarMeanOutOptions) -> options::VarMeanOutOptions,
    ) -> Result<()> {
        let options = options(options::VarMeanOutOptions::default());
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
