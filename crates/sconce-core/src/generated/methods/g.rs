// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Picks one element along `dim` for each entry of `index`, whose shape the result takes. For a matrix and `dim` 1, `result[i][j] = self[i][index[i][j]]`.
    ///
    /// `gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`, in every release.
    /// [`gather_with`](Self::gather_with) overrides `sparse_grad=False`.
    #[inline]
    pub fn gather(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        self.gather_with(dim, index, identity)
    }

    /// Like [`gather`](Self::gather), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather(&self, dim: i64, index: &Tensor) -> Tensor {
        must(self.gather(dim, index))
    }

    /// Like [`gather`](Self::gather), but takes a closure that sets its options.
    #[inline]
    pub fn gather_with(
        &self,
        dim: i64,
        index: &Tensor,
        options: impl FnOnce(options::GatherOptions) -> options::GatherOptions,
    ) -> Result<Tensor> {
        let options = options(options::GatherOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::gather, (self.raw(), dim, index.raw(), options.sparse_grad))
        }
    }

    /// Like [`gather_with`](Self::gather_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_with(
        &self,
        dim: i64,
        index: &Tensor,
        options: impl FnOnce(options::GatherOptions) -> options::GatherOptions,
    ) -> Tensor {
        must(self.gather_with(dim, index, options))
    }

    /// Picks one element along `dim` for each entry of `index`, whose shape the result takes. For a matrix and `dim` 1, `result[i][j] = self[i][index[i][j]]`. Writes to `out`.
    ///
    /// `gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`gather_out_with`](Self::gather_out_with) overrides `sparse_grad=False`.
    #[doc(alias = "gather")]
    #[doc(alias = "gather.out")]
    #[inline]
    pub fn gather_out(&self, dim: i64, index: &Tensor, out: &mut Tensor) -> Result<()> {
        self.gather_out_with(dim, index, out, identity)
    }

    /// Like [`gather_out`](Self::gather_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_out(&self, dim: i64, index: &Tensor, out: &mut Tensor) {
        must(self.gather_out(dim, index, out))
    }

    /// Like [`gather_out`](Self::gather_out), but takes a closure that sets its options.
    #[inline]
    pub fn gather_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::GatherOutOptions) -> options::GatherOutOptions,
    ) -> Result<()> {
        let options = options(options::GatherOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gather_out,
                (self.raw(), dim, index.raw(), options.sparse_grad, out.raw_mut()),
            )
        }
    }

    /// Like [`gather_out_with`](Self::gather_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gather_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::GatherOutOptions) -> options::GatherOutOptions,
    ) {
        must(self.gather_out_with(dim, index, out, options))
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors.
    ///
    /// `gcd(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn gcd(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gcd, (self.raw(), other.raw())) }
    }

    /// Like [`gcd`](Self::gcd), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd(&self, other: &Tensor) -> Tensor {
        must(self.gcd(other))
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors. In place.
    ///
    /// `gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn gcd_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::gcd_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`gcd_`](Self::gcd_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd_(&mut self, other: &Tensor) -> &mut Self {
        must(self.gcd_(other))
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors. Writes to `out`.
    ///
    /// `gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "gcd")]
    #[doc(alias = "gcd.out")]
    #[inline]
    pub fn gcd_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gcd_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`gcd_out`](Self::gcd_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.gcd_out(other, out))
    }

    /// Tests whether each element is at least `other`.
    ///
    /// `ge.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "ge")]
    #[doc(alias = "ge.Scalar")]
    #[inline]
    pub fn ge_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ge_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`ge_scalar`](Self::ge_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.ge_scalar(other))
    }

    /// Tests whether each element is at least the matching one of `other`, after broadcasting.
    ///
    /// `ge.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "ge.Tensor")]
    #[inline]
    pub fn ge(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ge_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`ge`](Self::ge), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge(&self, other: &Tensor) -> Tensor {
        must(self.ge(other))
    }

    /// Tests whether each element is at least `other`. In place.
    ///
    /// `ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "ge_")]
    #[doc(alias = "ge_.Scalar")]
    #[inline]
    pub fn ge_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ge__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Like [`ge_scalar_`](Self::ge_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.ge_scalar_(other))
    }

    /// Tests whether each element is at least the matching one of `other`, after broadcasting. In place.
    ///
    /// `ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "ge_.Tensor")]
    #[inline]
    pub fn ge_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ge__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`ge_`](Self::ge_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_(&mut self, other: &Tensor) -> &mut Self {
        must(self.ge_(other))
    }

    /// Tests whether each element is at least `other`. Writes to `out`.
    ///
    /// `ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ge")]
    #[doc(alias = "ge.Scalar_out")]
    #[inline]
    pub fn ge_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::ge_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`ge_scalar_out`](Self::ge_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.ge_scalar_out(other, out))
    }

    /// Tests whether each element is at least the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ge")]
    #[doc(alias = "ge.Tensor_out")]
    #[inline]
    pub fn ge_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ge_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`ge_out`](Self::ge_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.ge_out(other, out))
    }

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `none` for the exact form or `tanh` for the tanh estimate.
    ///
    /// `gelu(Tensor self, *, str approximate='none') -> Tensor`, in every release.
    /// [`gelu_with`](Self::gelu_with) overrides `approximate='none'`.
    #[inline]
    pub fn gelu(&self) -> Result<Tensor> {
        self.gelu_with(identity)
    }

    /// Like [`gelu`](Self::gelu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu(&self) -> Tensor {
        must(self.gelu())
    }

    /// Like [`gelu`](Self::gelu), but takes a closure that sets its options.
    #[inline]
    pub fn gelu_with(
        &self,
        options: impl FnOnce(options::GeluOptions) -> options::GeluOptions,
    ) -> Result<Tensor> {
        let options = options(options::GeluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gelu, (self.raw(), options.approximate.raw())) }
    }

    /// Like [`gelu_with`](Self::gelu_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_with(
        &self,
        options: impl FnOnce(options::GeluOptions) -> options::GeluOptions,
    ) -> Tensor {
        must(self.gelu_with(options))
    }

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `none` for the exact form or `tanh` for the tanh estimate. In place.
    ///
    /// `gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)`, in every release.
    /// [`gelu_with_`](Self::gelu_with_) overrides `approximate='none'`.
    #[inline]
    pub fn gelu_(&mut self) -> Result<&mut Self> {
        self.gelu_with_(identity)
    }

    /// Like [`gelu_`](Self::gelu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_(&mut self) -> &mut Self {
        must(self.gelu_())
    }

    /// Like [`gelu_`](Self::gelu_), but takes a closure that sets its options.
    #[inline]
    pub fn gelu_with_(
        &mut self,
        options: impl FnOnce(options::GeluInPlaceOptions) -> options::GeluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::GeluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::gelu_, (self.raw_mut(), options.approximate.raw()))
        }?;
        Ok(self)
    }

    /// Like [`gelu_with_`](Self::gelu_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_with_(
        &mut self,
        options: impl FnOnce(options::GeluInPlaceOptions) -> options::GeluInPlaceOptions,
    ) -> &mut Self {
        must(self.gelu_with_(options))
    }

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `none` for the exact form or `tanh` for the tanh estimate. Writes to `out`.
    ///
    /// `gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`gelu_out_with`](Self::gelu_out_with) overrides `approximate='none'`.
    #[doc(alias = "gelu")]
    #[doc(alias = "gelu.out")]
    #[inline]
    pub fn gelu_out(&self, out: &mut Tensor) -> Result<()> {
        self.gelu_out_with(out, identity)
    }

    /// Like [`gelu_out`](Self::gelu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_out(&self, out: &mut Tensor) {
        must(self.gelu_out(out))
    }

    /// Like [`gelu_out`](Self::gelu_out), but takes a closure that sets its options.
    #[inline]
    pub fn gelu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::GeluOutOptions) -> options::GeluOutOptions,
    ) -> Result<()> {
        let options = options(options::GeluOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::gelu_out, (self.raw(), options.approximate.raw(), out.raw_mut()))
        }
    }

    /// Like [`gelu_out_with`](Self::gelu_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::GeluOutOptions) -> options::GeluOutOptions,
    ) {
        must(self.gelu_out_with(out, options))
    }

    /// Fills the tensor with counts of trials up to and including the first success, each of probability `p`. The counts start at 1. In place.
    ///
    /// `geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`geometric_with_`](Self::geometric_with_) overrides `generator=None`.
    #[inline]
    pub fn geometric_(&mut self, p: f64) -> Result<&mut Self> {
        self.geometric_with_(p, identity)
    }

    /// Like [`geometric_`](Self::geometric_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geometric_(&mut self, p: f64) -> &mut Self {
        must(self.geometric_(p))
    }

    /// Like [`geometric_`](Self::geometric_), but takes a closure that sets its options.
    #[inline]
    pub fn geometric_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(
            options::GeometricInPlaceOptions,
        ) -> options::GeometricInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::GeometricInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::geometric_, (self.raw_mut(), p, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Like [`geometric_with_`](Self::geometric_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geometric_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(
            options::GeometricInPlaceOptions,
        ) -> options::GeometricInPlaceOptions,
    ) -> &mut Self {
        must(self.geometric_with_(p, options))
    }

    /// Computes a QR factorization in packed form, as `(a, tau)`: `a` holds `R` on and above the diagonal and Householder vectors below it, and `tau` their scales.
    ///
    /// `geqrf(Tensor self) -> (Tensor a, Tensor tau)`, in every release.
    #[inline]
    pub fn geqrf(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::geqrf, (self.raw(),)) }
    }

    /// Like [`geqrf`](Self::geqrf), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geqrf(&self) -> (Tensor, Tensor) {
        must(self.geqrf())
    }

    /// Computes a QR factorization in packed form, as `(a, tau)`: `a` holds `R` on and above the diagonal and Householder vectors below it, and `tau` their scales. Writes to `a`, `tau`.
    ///
    /// `geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)`, in every release.
    #[doc(alias = "geqrf")]
    #[doc(alias = "geqrf.a")]
    #[inline]
    pub fn geqrf_out(&self, a: &mut Tensor, tau: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::geqrf_a, (self.raw(), a.raw_mut(), tau.raw_mut())) }
    }

    /// Like [`geqrf_out`](Self::geqrf_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geqrf_out(&self, a: &mut Tensor, tau: &mut Tensor) {
        must(self.geqrf_out(a, tau))
    }

    /// Takes the outer product with `vec2`. Same as `outer`.
    ///
    /// `ger(Tensor self, Tensor vec2) -> Tensor`, in every release.
    #[inline]
    pub fn ger(&self, vec2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ger, (self.raw(), vec2.raw())) }
    }

    /// Like [`ger`](Self::ger), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ger(&self, vec2: &Tensor) -> Tensor {
        must(self.ger(vec2))
    }

    /// Takes the outer product with `vec2`. Same as `outer`. Writes to `out`.
    ///
    /// `ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ger")]
    #[doc(alias = "ger.out")]
    #[inline]
    pub fn ger_out(&self, vec2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ger_out, (self.raw(), vec2.raw(), out.raw_mut())) }
    }

    /// Like [`ger_out`](Self::ger_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ger_out(&self, vec2: &Tensor, out: &mut Tensor) {
        must(self.ger_out(vec2, out))
    }

    /// Gives the index of the tensor's device, or -1 for the CPU.
    ///
    /// `get_device(Tensor self) -> int`, since libtorch 2.12.
    #[inline]
    pub fn get_device(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::get_device, (self.raw(),)) }
    }

    /// Like [`get_device`](Self::get_device), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_get_device(&self) -> i64 {
        must(self.get_device())
    }

    /// Splits the tensor along `dim` into halves `a` and `b` and computes `a * sigmoid(b)`. That dimension must have an even size.
    ///
    /// `glu(Tensor self, int dim=-1) -> Tensor`, in every release.
    #[inline]
    pub fn glu(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::glu, (self.raw(), dim)) }
    }

    /// Like [`glu`](Self::glu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_glu(&self, dim: i64) -> Tensor {
        must(self.glu(dim))
    }

    /// Splits the tensor along `dim` into halves `a` and `b` and computes `a * sigmoid(b)`. That dimension must have an even size. Writes to `out`.
    ///
    /// `glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "glu")]
    #[doc(alias = "glu.out")]
    #[inline]
    pub fn glu_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::glu_out, (self.raw(), dim, out.raw_mut())) }
    }

    /// Like [`glu_out`](Self::glu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_glu_out(&self, dim: i64, out: &mut Tensor) {
        must(self.glu_out(dim, out))
    }

    /// Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie 1 apart; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_dims_with`](Self::gradient_dims_with) overrides `edge_order=1`.
    #[doc(alias = "gradient")]
    #[doc(alias = "gradient.array")]
    #[inline]
    pub fn gradient_dims(&self, dim: impl IntList) -> Result<Vec<Tensor>> {
        self.gradient_dims_with(dim, identity)
    }

    /// Like [`gradient_dims`](Self::gradient_dims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_dims(&self, dim: impl IntList) -> Vec<Tensor> {
        must(self.gradient_dims(dim))
    }

    /// Like [`gradient_dims`](Self::gradient_dims), but takes a closure that sets its options.
    #[inline]
    pub fn gradient_dims_with(
        &self,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientDimsOptions,
        ) -> options::GradientDimsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(options::GradientDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_array,
                (self.raw(), dim.ints().raw(), options.edge_order),
            )
        }
    }

    /// Like [`gradient_dims_with`](Self::gradient_dims_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_dims_with(
        &self,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientDimsOptions,
        ) -> options::GradientDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_dims_with(dim, options))
    }

    /// Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie `spacing` apart; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_spacing_dims_with`](Self::gradient_spacing_dims_with) overrides `edge_order=1`.
    #[doc(alias = "gradient")]
    #[doc(alias = "gradient.scalararray")]
    #[inline]
    pub fn gradient_spacing_dims(
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
    ) -> Result<Vec<Tensor>> {
        self.gradient_spacing_dims_with(spacing, dim, identity)
    }

    /// Like [`gradient_spacing_dims`](Self::gradient_spacing_dims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacing_dims(
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_spacing_dims(spacing, dim))
    }

    /// Like [`gradient_spacing_dims`](Self::gradient_spacing_dims), but takes a closure that sets its options.
    #[inline]
    pub fn gradient_spacing_dims_with(
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientSpacingDimsOptions,
        ) -> options::GradientSpacingDimsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(options::GradientSpacingDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_scalararray,
                (self.raw(), spacing.into().raw(), dim.ints().raw(), options.edge_order),
            )
        }
    }

    /// Like [`gradient_spacing_dims_with`](Self::gradient_spacing_dims_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacing_dims_with(
        &self,
        spacing: impl Into<Scalar>,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientSpacingDimsOptions,
        ) -> options::GradientSpacingDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacing_dims_with(spacing, dim, options))
    }

    /// Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie `spacing` apart, by default 1; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_with`](Self::gradient_with) overrides `spacing=None`, `dim=None`, `edge_order=1`.
    #[doc(alias = "gradient.scalarint")]
    #[inline]
    pub fn gradient(&self) -> Result<Vec<Tensor>> {
        self.gradient_with(identity)
    }

    /// Like [`gradient`](Self::gradient), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient(&self) -> Vec<Tensor> {
        must(self.gradient())
    }

    /// Like [`gradient`](Self::gradient), but takes a closure that sets its options.
    #[inline]
    pub fn gradient_with(
        &self,
        options: impl FnOnce(options::GradientOptions) -> options::GradientOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(options::GradientOptions::default());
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

    /// Like [`gradient_with`](Self::gradient_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_with(
        &self,
        options: impl FnOnce(options::GradientOptions) -> options::GradientOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_with(options))
    }

    /// Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie apart by the matching entry of `spacing`; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_spacings_dims_with`](Self::gradient_spacings_dims_with) overrides `edge_order=1`.
    #[doc(alias = "gradient")]
    #[doc(alias = "gradient.scalarrayarray")]
    #[inline]
    pub fn gradient_spacings_dims(
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
    ) -> Result<Vec<Tensor>> {
        self.gradient_spacings_dims_with(spacing, dim, identity)
    }

    /// Like [`gradient_spacings_dims`](Self::gradient_spacings_dims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_dims(
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_dims(spacing, dim))
    }

    /// Like [`gradient_spacings_dims`](Self::gradient_spacings_dims), but takes a closure that sets its options.
    #[inline]
    pub fn gradient_spacings_dims_with(
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientSpacingsDimsOptions,
        ) -> options::GradientSpacingsDimsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(options::GradientSpacingsDimsOptions::default());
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

    /// Like [`gradient_spacings_dims_with`](Self::gradient_spacings_dims_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_dims_with(
        &self,
        spacing: impl ScalarList,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientSpacingsDimsOptions,
        ) -> options::GradientSpacingsDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_dims_with(spacing, dim, options))
    }

    /// Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie apart by one entry of `spacing` for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_spacings_with`](Self::gradient_spacings_with) overrides `dim=None`, `edge_order=1`.
    #[doc(alias = "gradient")]
    #[doc(alias = "gradient.scalarrayint")]
    #[inline]
    pub fn gradient_spacings(&self, spacing: impl ScalarList) -> Result<Vec<Tensor>> {
        self.gradient_spacings_with(spacing, identity)
    }

    /// Like [`gradient_spacings`](Self::gradient_spacings), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings(&self, spacing: impl ScalarList) -> Vec<Tensor> {
        must(self.gradient_spacings(spacing))
    }

    /// Like [`gradient_spacings`](Self::gradient_spacings), but takes a closure that sets its options.
    #[inline]
    pub fn gradient_spacings_with(
        &self,
        spacing: impl ScalarList,
        options: impl FnOnce(
            options::GradientSpacingsOptions,
        ) -> options::GradientSpacingsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(options::GradientSpacingsOptions::default());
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

    /// Like [`gradient_spacings_with`](Self::gradient_spacings_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_spacings_with(
        &self,
        spacing: impl ScalarList,
        options: impl FnOnce(
            options::GradientSpacingsOptions,
        ) -> options::GradientSpacingsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_spacings_with(spacing, options))
    }

    /// Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie at the coordinates in `spacing`, one vector for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_coordinates_dims_with`](Self::gradient_coordinates_dims_with) overrides `edge_order=1`.
    #[doc(alias = "gradient")]
    #[doc(alias = "gradient.tensorarray")]
    #[inline]
    pub fn gradient_coordinates_dims(
        &self,
        spacing: impl TensorList,
        dim: impl IntList,
    ) -> Result<Vec<Tensor>> {
        self.gradient_coordinates_dims_with(spacing, dim, identity)
    }

    /// Like [`gradient_coordinates_dims`](Self::gradient_coordinates_dims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_dims(
        &self,
        spacing: impl TensorList,
        dim: impl IntList,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_dims(spacing, dim))
    }

    /// Like [`gradient_coordinates_dims`](Self::gradient_coordinates_dims), but takes a closure that sets its options.
    #[inline]
    pub fn gradient_coordinates_dims_with(
        &self,
        spacing: impl TensorList,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientCoordinatesDimsOptions,
        ) -> options::GradientCoordinatesDimsOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(options::GradientCoordinatesDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_tensorarray,
                (
                    self.raw(),
                    spacing.tensors().raw(),
                    dim.ints().raw(),
                    options.edge_order,
                ),
            )
        }
    }

    /// Like [`gradient_coordinates_dims_with`](Self::gradient_coordinates_dims_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_dims_with(
        &self,
        spacing: impl TensorList,
        dim: impl IntList,
        options: impl FnOnce(
            options::GradientCoordinatesDimsOptions,
        ) -> options::GradientCoordinatesDimsOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_dims_with(spacing, dim, options))
    }

    /// Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie at the coordinates in `spacing`, one vector for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    ///
    /// `gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`, in every release.
    /// [`gradient_coordinates_with`](Self::gradient_coordinates_with) overrides `dim=None`, `edge_order=1`.
    #[doc(alias = "gradient")]
    #[doc(alias = "gradient.tensorarrayint")]
    #[inline]
    pub fn gradient_coordinates(&self, spacing: impl TensorList) -> Result<Vec<Tensor>> {
        self.gradient_coordinates_with(spacing, identity)
    }

    /// Like [`gradient_coordinates`](Self::gradient_coordinates), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates(&self, spacing: impl TensorList) -> Vec<Tensor> {
        must(self.gradient_coordinates(spacing))
    }

    /// Like [`gradient_coordinates`](Self::gradient_coordinates), but takes a closure that sets its options.
    #[inline]
    pub fn gradient_coordinates_with(
        &self,
        spacing: impl TensorList,
        options: impl FnOnce(
            options::GradientCoordinatesOptions,
        ) -> options::GradientCoordinatesOptions,
    ) -> Result<Vec<Tensor>> {
        let options = options(options::GradientCoordinatesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gradient_tensorarrayint,
                (
                    self.raw(),
                    spacing.tensors().raw(),
                    options.dim.raw(),
                    options.edge_order,
                ),
            )
        }
    }

    /// Like [`gradient_coordinates_with`](Self::gradient_coordinates_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gradient_coordinates_with(
        &self,
        spacing: impl TensorList,
        options: impl FnOnce(
            options::GradientCoordinatesOptions,
        ) -> options::GradientCoordinatesOptions,
    ) -> Vec<Tensor> {
        must(self.gradient_coordinates_with(spacing, options))
    }

    /// Tests whether each element is greater than `other`. Same as `gt`.
    ///
    /// `greater.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "greater")]
    #[doc(alias = "greater.Scalar")]
    #[inline]
    pub fn greater_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::greater_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`greater_scalar`](Self::greater_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.greater_scalar(other))
    }

    /// Tests whether each element is greater than `other`. Same as `gt`.
    ///
    /// `greater.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "greater.Tensor")]
    #[inline]
    pub fn greater(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::greater_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`greater`](Self::greater), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater(&self, other: &Tensor) -> Tensor {
        must(self.greater(other))
    }

    /// Tests whether each element is greater than `other`. Same as `gt`. In place.
    ///
    /// `greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "greater_")]
    #[doc(alias = "greater_.Scalar")]
    #[inline]
    pub fn greater_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::greater__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`greater_scalar_`](Self::greater_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.greater_scalar_(other))
    }

    /// Tests whether each element is greater than `other`. Same as `gt`. In place.
    ///
    /// `greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "greater_.Tensor")]
    #[inline]
    pub fn greater_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::greater__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`greater_`](Self::greater_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_(&mut self, other: &Tensor) -> &mut Self {
        must(self.greater_(other))
    }

    /// Tests whether each element is greater than `other`. Same as `gt`. Writes to `out`.
    ///
    /// `greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "greater")]
    #[doc(alias = "greater.Scalar_out")]
    #[inline]
    pub fn greater_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::greater_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`greater_scalar_out`](Self::greater_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.greater_scalar_out(other, out))
    }

    /// Tests whether each element is greater than `other`. Same as `gt`. Writes to `out`.
    ///
    /// `greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "greater")]
    #[doc(alias = "greater.Tensor_out")]
    #[inline]
    pub fn greater_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::greater_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`greater_out`](Self::greater_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.greater_out(other, out))
    }

    /// Tests whether each element is at least `other`. Same as `ge`.
    ///
    /// `greater_equal.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "greater_equal")]
    #[doc(alias = "greater_equal.Scalar")]
    #[inline]
    pub fn greater_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::greater_equal_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`greater_equal_scalar`](Self::greater_equal_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.greater_equal_scalar(other))
    }

    /// Tests whether each element is at least `other`. Same as `ge`.
    ///
    /// `greater_equal.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "greater_equal.Tensor")]
    #[inline]
    pub fn greater_equal(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::greater_equal_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`greater_equal`](Self::greater_equal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal(&self, other: &Tensor) -> Tensor {
        must(self.greater_equal(other))
    }

    /// Tests whether each element is at least `other`. Same as `ge`. In place.
    ///
    /// `greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "greater_equal_")]
    #[doc(alias = "greater_equal_.Scalar")]
    #[inline]
    pub fn greater_equal_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::greater_equal__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`greater_equal_scalar_`](Self::greater_equal_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.greater_equal_scalar_(other))
    }

    /// Tests whether each element is at least `other`. Same as `ge`. In place.
    ///
    /// `greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "greater_equal_.Tensor")]
    #[inline]
    pub fn greater_equal_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::greater_equal__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`greater_equal_`](Self::greater_equal_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_(&mut self, other: &Tensor) -> &mut Self {
        must(self.greater_equal_(other))
    }

    /// Tests whether each element is at least `other`. Same as `ge`. Writes to `out`.
    ///
    /// `greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "greater_equal")]
    #[doc(alias = "greater_equal.Scalar_out")]
    #[inline]
    pub fn greater_equal_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::greater_equal_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`greater_equal_scalar_out`](Self::greater_equal_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.greater_equal_scalar_out(other, out))
    }

    /// Tests whether each element is at least `other`. Same as `ge`. Writes to `out`.
    ///
    /// `greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "greater_equal")]
    #[doc(alias = "greater_equal.Tensor_out")]
    #[inline]
    pub fn greater_equal_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::greater_equal_Tensor_out,
                (self.raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`greater_equal_out`](Self::greater_equal_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.greater_equal_out(other, out))
    }

    /// Samples a 4-D or 5-D tensor at the points in `grid`, given x first and scaled to `[-1, 1]`. `interpolation_mode` is 0 linear, 1 nearest or 2 cubic, and `padding_mode` is 0 zeros, 1 border or 2 reflection.
    ///
    /// `grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`, in every release.
    #[inline]
    pub fn grid_sampler(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                ),
            )
        }
    }

    /// Like [`grid_sampler`](Self::grid_sampler), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Tensor {
        must(self.grid_sampler(grid, interpolation_mode, padding_mode, align_corners))
    }

    /// Samples `[N, C, H, W]` images at the (x, y) points in `grid`, `[N, H_out, W_out, 2]`, scaled to `[-1, 1]`. `interpolation_mode` is 0 bilinear, 1 nearest or 2 bicubic, and `padding_mode` is 0 zeros, 1 border or 2 reflection.
    ///
    /// `grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`, in every release.
    #[inline]
    pub fn grid_sampler_2d(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler_2d,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                ),
            )
        }
    }

    /// Like [`grid_sampler_2d`](Self::grid_sampler_2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler_2d(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Tensor {
        must(self.grid_sampler_2d(grid, interpolation_mode, padding_mode, align_corners))
    }

    /// Samples `[N, C, H, W]` images at the (x, y) points in `grid`, `[N, H_out, W_out, 2]`, scaled to `[-1, 1]`. `interpolation_mode` is 0 bilinear, 1 nearest or 2 bicubic, and `padding_mode` is 0 zeros, 1 border or 2 reflection. Writes to `out`.
    ///
    /// `grid_sampler_2d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "grid_sampler_2d")]
    #[doc(alias = "grid_sampler_2d.out")]
    #[inline]
    pub fn grid_sampler_2d_out(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler_2d_out,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`grid_sampler_2d_out`](Self::grid_sampler_2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler_2d_out(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(
            self
                .grid_sampler_2d_out(
                    grid,
                    interpolation_mode,
                    padding_mode,
                    align_corners,
                    out,
                ),
        )
    }

    /// Samples `[N, C, D, H, W]` volumes at the (x, y, z) points in `grid`, `[N, D_out, H_out, W_out, 3]`, scaled to `[-1, 1]`. The modes are numbered as for `grid_sampler`.
    ///
    /// `grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`, in every release.
    #[inline]
    pub fn grid_sampler_3d(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler_3d,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                ),
            )
        }
    }

    /// Like [`grid_sampler_3d`](Self::grid_sampler_3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler_3d(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
    ) -> Tensor {
        must(self.grid_sampler_3d(grid, interpolation_mode, padding_mode, align_corners))
    }

    /// Samples `[N, C, D, H, W]` volumes at the (x, y, z) points in `grid`, `[N, D_out, H_out, W_out, 3]`, scaled to `[-1, 1]`. The modes are numbered as for `grid_sampler`. Writes to `out`.
    ///
    /// `grid_sampler_3d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "grid_sampler_3d")]
    #[doc(alias = "grid_sampler_3d.out")]
    #[inline]
    pub fn grid_sampler_3d_out(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::grid_sampler_3d_out,
                (
                    self.raw(),
                    grid.raw(),
                    interpolation_mode.raw(),
                    padding_mode.raw(),
                    align_corners,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`grid_sampler_3d_out`](Self::grid_sampler_3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_grid_sampler_3d_out(
        &self,
        grid: &Tensor,
        interpolation_mode: GridInterpolation,
        padding_mode: GridPadding,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(
            self
                .grid_sampler_3d_out(
                    grid,
                    interpolation_mode,
                    padding_mode,
                    align_corners,
                    out,
                ),
        )
    }

    /// Normalizes each sample of an `[N, C, ..]` tensor within `num_groups` equal groups of channels, then applies the per-channel `weight` and `bias`.
    ///
    /// `group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor`, in every release.
    /// [`group_norm_with`](Self::group_norm_with) overrides `eps=1e-05`, `cudnn_enabled=True`.
    #[inline]
    pub fn group_norm(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.group_norm_with(num_groups, weight, bias, identity)
    }

    /// Like [`group_norm`](Self::group_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_group_norm(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.group_norm(num_groups, weight, bias))
    }

    /// Like [`group_norm`](Self::group_norm), but takes a closure that sets its options.
    #[inline]
    pub fn group_norm_with(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::GroupNormOptions) -> options::GroupNormOptions,
    ) -> Result<Tensor> {
        let options = options(options::GroupNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::group_norm,
                (
                    self.raw(),
                    num_groups,
                    weight.optional().raw(),
                    bias.optional().raw(),
                    options.eps,
                    options.cudnn_enabled,
                ),
            )
        }
    }

    /// Like [`group_norm_with`](Self::group_norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_group_norm_with(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::GroupNormOptions) -> options::GroupNormOptions,
    ) -> Tensor {
        must(self.group_norm_with(num_groups, weight, bias, options))
    }

    /// Runs a GRU over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    ///
    /// `gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`, in every release.
    #[doc(alias = "gru")]
    #[doc(alias = "gru.data")]
    #[inline]
    pub fn gru_packed(
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gru_data,
                (
                    self.raw(),
                    batch_sizes.raw(),
                    hx.raw(),
                    params.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
            )
        }
    }

    /// Like [`gru_packed`](Self::gru_packed), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_packed(
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .gru_packed(
                    batch_sizes,
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
        )
    }

    /// Runs a GRU over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    ///
    /// `gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`, in every release.
    #[doc(alias = "gru.input")]
    #[inline]
    pub fn gru(
        &self,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gru_input,
                (
                    self.raw(),
                    hx.raw(),
                    params.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
            )
        }
    }

    /// Like [`gru`](Self::gru), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru(
        &self,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .gru(
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
        )
    }

    /// Advances a GRU one step from the state `hx`, giving the next state. The weights stack the reset, update and new gates, in that order.
    ///
    /// `gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`, in every release.
    /// [`gru_cell_with`](Self::gru_cell_with) overrides `b_ih=None`, `b_hh=None`.
    #[inline]
    pub fn gru_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor) -> Result<Tensor> {
        self.gru_cell_with(hx, w_ih, w_hh, identity)
    }

    /// Like [`gru_cell`](Self::gru_cell), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor) -> Tensor {
        must(self.gru_cell(hx, w_ih, w_hh))
    }

    /// Like [`gru_cell`](Self::gru_cell), but takes a closure that sets its options.
    #[inline]
    pub fn gru_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::GruCellOptions) -> options::GruCellOptions,
    ) -> Result<Tensor> {
        let options = options(options::GruCellOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gru_cell,
                (
                    self.raw(),
                    hx.raw(),
                    w_ih.raw(),
                    w_hh.raw(),
                    options.b_ih.raw(),
                    options.b_hh.raw(),
                ),
            )
        }
    }

    /// Like [`gru_cell_with`](Self::gru_cell_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::GruCellOptions) -> options::GruCellOptions,
    ) -> Tensor {
        must(self.gru_cell_with(hx, w_ih, w_hh, options))
    }

    /// Tests whether each element is greater than `other`.
    ///
    /// `gt.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "gt")]
    #[doc(alias = "gt.Scalar")]
    #[inline]
    pub fn gt_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gt_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`gt_scalar`](Self::gt_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.gt_scalar(other))
    }

    /// Tests whether each element is greater than the matching one of `other`, after broadcasting.
    ///
    /// `gt.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "gt.Tensor")]
    #[inline]
    pub fn gt(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gt_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`gt`](Self::gt), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt(&self, other: &Tensor) -> Tensor {
        must(self.gt(other))
    }

    /// Tests whether each element is greater than `other`. In place.
    ///
    /// `gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "gt_")]
    #[doc(alias = "gt_.Scalar")]
    #[inline]
    pub fn gt_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::gt__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Like [`gt_scalar_`](Self::gt_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.gt_scalar_(other))
    }

    /// Tests whether each element is greater than the matching one of `other`, after broadcasting. In place.
    ///
    /// `gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "gt_.Tensor")]
    #[inline]
    pub fn gt_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::gt__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`gt_`](Self::gt_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_(&mut self, other: &Tensor) -> &mut Self {
        must(self.gt_(other))
    }

    /// Tests whether each element is greater than `other`. Writes to `out`.
    ///
    /// `gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "gt")]
    #[doc(alias = "gt.Scalar_out")]
    #[inline]
    pub fn gt_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::gt_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`gt_scalar_out`](Self::gt_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.gt_scalar_out(other, out))
    }

    /// Tests whether each element is greater than the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "gt")]
    #[doc(alias = "gt.Tensor_out")]
    #[inline]
    pub fn gt_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gt_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`gt_out`](Self::gt_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.gt_out(other, out))
    }
}
