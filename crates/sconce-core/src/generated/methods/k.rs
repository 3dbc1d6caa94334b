// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Makes a periodic Kaiser window of `window_length` points with a beta of 12, as suits `stft`.
    ///
    /// `kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_with`](Self::kaiser_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn kaiser_window(window_length: i64) -> Result<Tensor> {
        Self::kaiser_window_with(window_length, identity)
    }

    /// Like [`kaiser_window`](Self::kaiser_window), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window(window_length: i64) -> Tensor {
        must(Self::kaiser_window(window_length))
    }

    /// Like [`kaiser_window`](Self::kaiser_window), but takes a closure that sets its options.
    #[inline]
    pub fn kaiser_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::KaiserWindowOptions,
        ) -> options::KaiserWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::KaiserWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window,
                (
                    window_length,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`kaiser_window_with`](Self::kaiser_window_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::KaiserWindowOptions,
        ) -> options::KaiserWindowOptions,
    ) -> Tensor {
        must(Self::kaiser_window_with(window_length, options))
    }

    /// Makes a Kaiser window of `window_length` points, narrower for a larger `beta`. It is symmetric unless `periodic` is set.
    ///
    /// `kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_beta_with`](Self::kaiser_window_beta_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "kaiser_window")]
    #[doc(alias = "kaiser_window.beta")]
    #[inline]
    pub fn kaiser_window_beta(
        window_length: i64,
        periodic: bool,
        beta: f64,
    ) -> Result<Tensor> {
        Self::kaiser_window_beta_with(window_length, periodic, beta, identity)
    }

    /// Like [`kaiser_window_beta`](Self::kaiser_window_beta), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta(
        window_length: i64,
        periodic: bool,
        beta: f64,
    ) -> Tensor {
        must(Self::kaiser_window_beta(window_length, periodic, beta))
    }

    /// Like [`kaiser_window_beta`](Self::kaiser_window_beta), but takes a closure that sets its options.
    #[inline]
    pub fn kaiser_window_beta_with(
        window_length: i64,
        periodic: bool,
        beta: f64,
        options: impl FnOnce(
            options::KaiserWindowBetaOptions,
        ) -> options::KaiserWindowBetaOptions,
    ) -> Result<Tensor> {
        let options = options(options::KaiserWindowBetaOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_beta,
                (
                    window_length,
                    periodic,
                    beta,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`kaiser_window_beta_with`](Self::kaiser_window_beta_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta_with(
        window_length: i64,
        periodic: bool,
        beta: f64,
        options: impl FnOnce(
            options::KaiserWindowBetaOptions,
        ) -> options::KaiserWindowBetaOptions,
    ) -> Tensor {
        must(Self::kaiser_window_beta_with(window_length, periodic, beta, options))
    }

    /// Makes a Kaiser window of `window_length` points with a beta of 12. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_periodic_with`](Self::kaiser_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "kaiser_window")]
    #[doc(alias = "kaiser_window.periodic")]
    #[inline]
    pub fn kaiser_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::kaiser_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`kaiser_window_periodic`](Self::kaiser_window_periodic), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic(window_length: i64, periodic: bool) -> Tensor {
        must(Self::kaiser_window_periodic(window_length, periodic))
    }

    /// Like [`kaiser_window_periodic`](Self::kaiser_window_periodic), but takes a closure that sets its options.
    #[inline]
    pub fn kaiser_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::KaiserWindowPeriodicOptions,
        ) -> options::KaiserWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::KaiserWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_periodic,
                (
                    window_length,
                    periodic,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`kaiser_window_periodic_with`](Self::kaiser_window_periodic_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::KaiserWindowPeriodicOptions,
        ) -> options::KaiserWindowPeriodicOptions,
    ) -> Tensor {
        must(Self::kaiser_window_periodic_with(window_length, periodic, options))
    }

    /// Makes a Kaiser window of `window_length` points, narrower for a larger `beta`. It is symmetric unless `periodic` is set. Writes to `out`.
    ///
    /// `kaiser_window.beta_out(int window_length, bool periodic, float beta, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "kaiser_window")]
    #[doc(alias = "kaiser_window.beta_out")]
    #[inline]
    pub fn kaiser_window_beta_out(
        window_length: i64,
        periodic: bool,
        beta: f64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_beta_out,
                (window_length, periodic, beta, out.raw_mut()),
            )
        }
    }

    /// Like [`kaiser_window_beta_out`](Self::kaiser_window_beta_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_beta_out(
        window_length: i64,
        periodic: bool,
        beta: f64,
        out: &mut Tensor,
    ) {
        must(Self::kaiser_window_beta_out(window_length, periodic, beta, out))
    }

    /// Makes a periodic Kaiser window of `window_length` points with a beta of 12, as suits `stft`. Writes to `out`.
    ///
    /// `kaiser_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "kaiser_window")]
    #[doc(alias = "kaiser_window.out")]
    #[inline]
    pub fn kaiser_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kaiser_window_out, (window_length, out.raw_mut())) }
    }

    /// Like [`kaiser_window_out`](Self::kaiser_window_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_out(window_length: i64, out: &mut Tensor) {
        must(Self::kaiser_window_out(window_length, out))
    }

    /// Makes a Kaiser window of `window_length` points with a beta of 12. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `kaiser_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "kaiser_window")]
    #[doc(alias = "kaiser_window.periodic_out")]
    #[inline]
    pub fn kaiser_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Like [`kaiser_window_periodic_out`](Self::kaiser_window_periodic_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kaiser_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) {
        must(Self::kaiser_window_periodic_out(window_length, periodic, out))
    }

    /// Computes `target * (log(target) - self)` for a tensor of log-probabilities; with `log_target`, `target` is given as logarithms too. The mean is over all elements, so for the true divergence sum and divide by the batch size.
    ///
    /// `kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor`, in every release.
    /// [`kl_div_with`](Self::kl_div_with) overrides `reduction=Mean`, `log_target=False`.
    #[inline]
    pub fn kl_div(&self, target: &Tensor) -> Result<Tensor> {
        self.kl_div_with(target, identity)
    }

    /// Like [`kl_div`](Self::kl_div), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kl_div(&self, target: &Tensor) -> Tensor {
        must(self.kl_div(target))
    }

    /// Like [`kl_div`](Self::kl_div), but takes a closure that sets its options.
    #[inline]
    pub fn kl_div_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::KlDivOptions) -> options::KlDivOptions,
    ) -> Result<Tensor> {
        let options = options(options::KlDivOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kl_div,
                (self.raw(), target.raw(), options.reduction.raw(), options.log_target),
            )
        }
    }

    /// Like [`kl_div_with`](Self::kl_div_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kl_div_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::KlDivOptions) -> options::KlDivOptions,
    ) -> Tensor {
        must(self.kl_div_with(target, options))
    }

    /// Takes the Kronecker product: a block for each element, holding `other` scaled by it.
    ///
    /// `kron(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn kron(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kron, (self.raw(), other.raw())) }
    }

    /// Like [`kron`](Self::kron), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kron(&self, other: &Tensor) -> Tensor {
        must(self.kron(other))
    }

    /// Takes the Kronecker product: a block for each element, holding `other` scaled by it. Writes to `out`.
    ///
    /// `kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "kron")]
    #[doc(alias = "kron.out")]
    #[inline]
    pub fn kron_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kron_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`kron_out`](Self::kron_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kron_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.kron_out(other, out))
    }

    /// Finds the element of rank `k` along `dim` as `(values, indices)`, where rank 1 is the smallest.
    ///
    /// `kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`, in every release.
    /// [`kthvalue_with`](Self::kthvalue_with) overrides `keepdim=False`.
    #[inline]
    pub fn kthvalue(&self, k: i64, dim: i64) -> Result<(Tensor, Tensor)> {
        self.kthvalue_with(k, dim, identity)
    }

    /// Like [`kthvalue`](Self::kthvalue), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue(&self, k: i64, dim: i64) -> (Tensor, Tensor) {
        must(self.kthvalue(k, dim))
    }

    /// Like [`kthvalue`](Self::kthvalue), but takes a closure that sets its options.
    #[inline]
    pub fn kthvalue_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(options::KthvalueOptions) -> options::KthvalueOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::KthvalueOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kthvalue, (self.raw(), k, dim, options.keepdim)) }
    }

    /// Like [`kthvalue_with`](Self::kthvalue_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue_with(
        &self,
        k: i64,
        dim: i64,
        options: impl FnOnce(options::KthvalueOptions) -> options::KthvalueOptions,
    ) -> (Tensor, Tensor) {
        must(self.kthvalue_with(k, dim, options))
    }

    /// Finds the element of rank `k` along `dim` as `(values, indices)`, where rank 1 is the smallest. Writes to `values`, `indices`.
    ///
    /// `kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`, in every release.
    /// [`kthvalue_out_with`](Self::kthvalue_out_with) overrides `keepdim=False`.
    #[doc(alias = "kthvalue")]
    #[doc(alias = "kthvalue.values")]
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

    /// Like [`kthvalue_out`](Self::kthvalue_out), but panics on an error.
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

    /// Like [`kthvalue_out`](Self::kthvalue_out), but takes a closure that sets its options.
    #[inline]
    pub fn kthvalue_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::KthvalueOutOptions) -> options::KthvalueOutOptions,
    ) -> Result<()> {
        let options = options(options::KthvalueOutOptions::default());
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

    /// Like [`kthvalue_out_with`](Self::kthvalue_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kthvalue_out_with(
        &self,
        k: i64,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(options::KthvalueOutOptions) -> options::KthvalueOutOptions,
    ) {
        must(self.kthvalue_out_with(k, dim, values, indices, options))
    }

    /// Measures the absolute difference from `target`, averaged over all elements by default.
    ///
    /// `l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`, in every release.
    /// [`l1_loss_with`](Self::l1_loss_with) overrides `reduction=Mean`.
    #[inline]
    pub fn l1_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.l1_loss_with(target, identity)
    }

    /// Like [`l1_loss`](Self::l1_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_l1_loss(&self, target: &Tensor) -> Tensor {
        must(self.l1_loss(target))
    }

    /// Like [`l1_loss`](Self::l1_loss), but takes a closure that sets its options.
    #[inline]
    pub fn l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::L1LossOptions) -> options::L1LossOptions,
    ) -> Result<Tensor> {
        let options = options(options::L1LossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::l1_loss, (self.raw(), target.raw(), options.reduction.raw()))
        }
    }

    /// Like [`l1_loss_with`](Self::l1_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_l1_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::L1LossOptions) -> options::L1LossOptions,
    ) -> Tensor {
        must(self.l1_loss_with(target, options))
    }

    /// Normalizes to zero mean and unit variance over the trailing dimensions, which must equal `normalized_shape`, then applies `weight` and `bias` of that shape.
    ///
    /// `layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`, in every release.
    /// [`layer_norm_with`](Self::layer_norm_with) overrides `eps=1e-05`, `cudnn_enable=True`.
    #[inline]
    pub fn layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.layer_norm_with(normalized_shape, weight, bias, identity)
    }

    /// Like [`layer_norm`](Self::layer_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.layer_norm(normalized_shape, weight, bias))
    }

    /// Like [`layer_norm`](Self::layer_norm), but takes a closure that sets its options.
    #[inline]
    pub fn layer_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::LayerNormOptions) -> options::LayerNormOptions,
    ) -> Result<Tensor> {
        let options = options(options::LayerNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::layer_norm,
                (
                    self.raw(),
                    normalized_shape.ints().raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    options.eps,
                    options.cudnn_enable,
                ),
            )
        }
    }

    /// Like [`layer_norm_with`](Self::layer_norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_layer_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::LayerNormOptions) -> options::LayerNormOptions,
    ) -> Tensor {
        must(self.layer_norm_with(normalized_shape, weight, bias, options))
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors.
    ///
    /// `lcm(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn lcm(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lcm, (self.raw(), other.raw())) }
    }

    /// Like [`lcm`](Self::lcm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm(&self, other: &Tensor) -> Tensor {
        must(self.lcm(other))
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors. In place.
    ///
    /// `lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn lcm_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lcm_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`lcm_`](Self::lcm_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm_(&mut self, other: &Tensor) -> &mut Self {
        must(self.lcm_(other))
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors. Writes to `out`.
    ///
    /// `lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "lcm")]
    #[doc(alias = "lcm.out")]
    #[inline]
    pub fn lcm_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lcm_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`lcm_out`](Self::lcm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.lcm_out(other, out))
    }

    /// Multiplies each element by 2 to the power `other`.
    ///
    /// `ldexp.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "ldexp.Tensor")]
    #[inline]
    pub fn ldexp(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ldexp_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`ldexp`](Self::ldexp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp(&self, other: &Tensor) -> Tensor {
        must(self.ldexp(other))
    }

    /// Multiplies each element by 2 to the power `other`. In place.
    ///
    /// `ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn ldexp_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ldexp_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`ldexp_`](Self::ldexp_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp_(&mut self, other: &Tensor) -> &mut Self {
        must(self.ldexp_(other))
    }

    /// Multiplies each element by 2 to the power `other`. Writes to `out`.
    ///
    /// `ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ldexp")]
    #[doc(alias = "ldexp.out")]
    #[inline]
    pub fn ldexp_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ldexp_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`ldexp_out`](Self::ldexp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.ldexp_out(other, out))
    }

    /// Tests whether each element is at most `other`.
    ///
    /// `le.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "le")]
    #[doc(alias = "le.Scalar")]
    #[inline]
    pub fn le_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::le_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`le_scalar`](Self::le_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.le_scalar(other))
    }

    /// Tests whether each element is at most the matching one of `other`, after broadcasting.
    ///
    /// `le.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "le.Tensor")]
    #[inline]
    pub fn le(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::le_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`le`](Self::le), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le(&self, other: &Tensor) -> Tensor {
        must(self.le(other))
    }

    /// Tests whether each element is at most `other`. In place.
    ///
    /// `le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "le_")]
    #[doc(alias = "le_.Scalar")]
    #[inline]
    pub fn le_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::le__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Like [`le_scalar_`](Self::le_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.le_scalar_(other))
    }

    /// Tests whether each element is at most the matching one of `other`, after broadcasting. In place.
    ///
    /// `le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "le_.Tensor")]
    #[inline]
    pub fn le_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::le__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`le_`](Self::le_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_(&mut self, other: &Tensor) -> &mut Self {
        must(self.le_(other))
    }

    /// Tests whether each element is at most `other`. Writes to `out`.
    ///
    /// `le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "le")]
    #[doc(alias = "le.Scalar_out")]
    #[inline]
    pub fn le_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::le_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`le_scalar_out`](Self::le_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.le_scalar_out(other, out))
    }

    /// Tests whether each element is at most the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "le")]
    #[doc(alias = "le.Tensor_out")]
    #[inline]
    pub fn le_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::le_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`le_out`](Self::le_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.le_out(other, out))
    }

    /// Multiplies each negative element by `negative_slope`, leaving the rest.
    ///
    /// `leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`, in every release.
    /// [`leaky_relu_with`](Self::leaky_relu_with) overrides `negative_slope=0.01`.
    #[inline]
    pub fn leaky_relu(&self) -> Result<Tensor> {
        self.leaky_relu_with(identity)
    }

    /// Like [`leaky_relu`](Self::leaky_relu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu(&self) -> Tensor {
        must(self.leaky_relu())
    }

    /// Like [`leaky_relu`](Self::leaky_relu), but takes a closure that sets its options.
    #[inline]
    pub fn leaky_relu_with(
        &self,
        options: impl FnOnce(options::LeakyReluOptions) -> options::LeakyReluOptions,
    ) -> Result<Tensor> {
        let options = options(options::LeakyReluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::leaky_relu, (self.raw(), options.negative_slope.raw())) }
    }

    /// Like [`leaky_relu_with`](Self::leaky_relu_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_with(
        &self,
        options: impl FnOnce(options::LeakyReluOptions) -> options::LeakyReluOptions,
    ) -> Tensor {
        must(self.leaky_relu_with(options))
    }

    /// Multiplies each negative element by `negative_slope`, leaving the rest. In place.
    ///
    /// `leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)`, in every release.
    /// [`leaky_relu_with_`](Self::leaky_relu_with_) overrides `negative_slope=0.01`.
    #[inline]
    pub fn leaky_relu_(&mut self) -> Result<&mut Self> {
        self.leaky_relu_with_(identity)
    }

    /// Like [`leaky_relu_`](Self::leaky_relu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_(&mut self) -> &mut Self {
        must(self.leaky_relu_())
    }

    /// Like [`leaky_relu_`](Self::leaky_relu_), but takes a closure that sets its options.
    #[inline]
    pub fn leaky_relu_with_(
        &mut self,
        options: impl FnOnce(
            options::LeakyReluInPlaceOptions,
        ) -> options::LeakyReluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::LeakyReluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::leaky_relu_, (self.raw_mut(), options.negative_slope.raw()))
        }?;
        Ok(self)
    }

    /// Like [`leaky_relu_with_`](Self::leaky_relu_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_with_(
        &mut self,
        options: impl FnOnce(
            options::LeakyReluInPlaceOptions,
        ) -> options::LeakyReluInPlaceOptions,
    ) -> &mut Self {
        must(self.leaky_relu_with_(options))
    }

    /// Multiplies each negative element by `negative_slope`, leaving the rest. Writes to `out`.
    ///
    /// `leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`leaky_relu_out_with`](Self::leaky_relu_out_with) overrides `negative_slope=0.01`.
    #[doc(alias = "leaky_relu")]
    #[doc(alias = "leaky_relu.out")]
    #[inline]
    pub fn leaky_relu_out(&self, out: &mut Tensor) -> Result<()> {
        self.leaky_relu_out_with(out, identity)
    }

    /// Like [`leaky_relu_out`](Self::leaky_relu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_out(&self, out: &mut Tensor) {
        must(self.leaky_relu_out(out))
    }

    /// Like [`leaky_relu_out`](Self::leaky_relu_out), but takes a closure that sets its options.
    #[inline]
    pub fn leaky_relu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LeakyReluOutOptions,
        ) -> options::LeakyReluOutOptions,
    ) -> Result<()> {
        let options = options(options::LeakyReluOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::leaky_relu_out,
                (self.raw(), options.negative_slope.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`leaky_relu_out_with`](Self::leaky_relu_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LeakyReluOutOptions,
        ) -> options::LeakyReluOutOptions,
    ) {
        must(self.leaky_relu_out_with(out, options))
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`.
    ///
    /// `lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`, in every release.
    #[doc(alias = "lerp")]
    #[doc(alias = "lerp.Scalar")]
    #[inline]
    pub fn lerp_scalar(
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lerp_Scalar, (self.raw(), end.raw(), weight.into().raw())) }
    }

    /// Like [`lerp_scalar`](Self::lerp_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar(&self, end: &Tensor, weight: impl Into<Scalar>) -> Tensor {
        must(self.lerp_scalar(end, weight))
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`.
    ///
    /// `lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`, in every release.
    #[doc(alias = "lerp.Tensor")]
    #[inline]
    pub fn lerp(&self, end: &Tensor, weight: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lerp_Tensor, (self.raw(), end.raw(), weight.raw())) }
    }

    /// Like [`lerp`](Self::lerp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp(&self, end: &Tensor, weight: &Tensor) -> Tensor {
        must(self.lerp(end, weight))
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. In place.
    ///
    /// `lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)`, in every release.
    #[doc(alias = "lerp_")]
    #[doc(alias = "lerp_.Scalar")]
    #[inline]
    pub fn lerp_scalar_(
        &mut self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::lerp__Scalar, (self.raw_mut(), end.raw(), weight.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`lerp_scalar_`](Self::lerp_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar_(
        &mut self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.lerp_scalar_(end, weight))
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. In place.
    ///
    /// `lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)`, in every release.
    #[doc(alias = "lerp_.Tensor")]
    #[inline]
    pub fn lerp_(&mut self, end: &Tensor, weight: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::lerp__Tensor, (self.raw_mut(), end.raw(), weight.raw()))
        }?;
        Ok(self)
    }

    /// Like [`lerp_`](Self::lerp_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_(&mut self, end: &Tensor, weight: &Tensor) -> &mut Self {
        must(self.lerp_(end, weight))
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. Writes to `out`.
    ///
    /// `lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "lerp")]
    #[doc(alias = "lerp.Scalar_out")]
    #[inline]
    pub fn lerp_scalar_out(
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lerp_Scalar_out,
                (self.raw(), end.raw(), weight.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`lerp_scalar_out`](Self::lerp_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar_out(
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.lerp_scalar_out(end, weight, out))
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. Writes to `out`.
    ///
    /// `lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "lerp")]
    #[doc(alias = "lerp.Tensor_out")]
    #[inline]
    pub fn lerp_out(
        &self,
        end: &Tensor,
        weight: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lerp_Tensor_out,
                (self.raw(), end.raw(), weight.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`lerp_out`](Self::lerp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_out(&self, end: &Tensor, weight: &Tensor, out: &mut Tensor) {
        must(self.lerp_out(end, weight, out))
    }

    /// Tests whether each element is less than `other`. Same as `lt`.
    ///
    /// `less.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "less")]
    #[doc(alias = "less.Scalar")]
    #[inline]
    pub fn less_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`less_scalar`](Self::less_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.less_scalar(other))
    }

    /// Tests whether each element is less than `other`. Same as `lt`.
    ///
    /// `less.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "less.Tensor")]
    #[inline]
    pub fn less(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`less`](Self::less), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less(&self, other: &Tensor) -> Tensor {
        must(self.less(other))
    }

    /// Tests whether each element is less than `other`. Same as `lt`. In place.
    ///
    /// `less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "less_")]
    #[doc(alias = "less_.Scalar")]
    #[inline]
    pub fn less_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::less__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`less_scalar_`](Self::less_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.less_scalar_(other))
    }

    /// Tests whether each element is less than `other`. Same as `lt`. In place.
    ///
    /// `less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "less_.Tensor")]
    #[inline]
    pub fn less_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::less__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`less_`](Self::less_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_(&mut self, other: &Tensor) -> &mut Self {
        must(self.less_(other))
    }

    /// Tests whether each element is less than `other`. Same as `lt`. Writes to `out`.
    ///
    /// `less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "less")]
    #[doc(alias = "less.Scalar_out")]
    #[inline]
    pub fn less_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::less_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`less_scalar_out`](Self::less_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.less_scalar_out(other, out))
    }

    /// Tests whether each element is less than `other`. Same as `lt`. Writes to `out`.
    ///
    /// `less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "less")]
    #[doc(alias = "less.Tensor_out")]
    #[inline]
    pub fn less_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`less_out`](Self::less_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.less_out(other, out))
    }

    /// Tests whether each element is at most `other`. Same as `le`.
    ///
    /// `less_equal.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "less_equal")]
    #[doc(alias = "less_equal.Scalar")]
    #[inline]
    pub fn less_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_equal_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`less_equal_scalar`](Self::less_equal_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.less_equal_scalar(other))
    }

    /// Tests whether each element is at most `other`. Same as `le`.
    ///
    /// `less_equal.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "less_equal.Tensor")]
    #[inline]
    pub fn less_equal(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_equal_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`less_equal`](Self::less_equal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal(&self, other: &Tensor) -> Tensor {
        must(self.less_equal(other))
    }

    /// Tests whether each element is at most `other`. Same as `le`. In place.
    ///
    /// `less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "less_equal_")]
    #[doc(alias = "less_equal_.Scalar")]
    #[inline]
    pub fn less_equal_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::less_equal__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`less_equal_scalar_`](Self::less_equal_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.less_equal_scalar_(other))
    }

    /// Tests whether each element is at most `other`. Same as `le`. In place.
    ///
    /// `less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "less_equal_.Tensor")]
    #[inline]
    pub fn less_equal_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::less_equal__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`less_equal_`](Self::less_equal_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_(&mut self, other: &Tensor) -> &mut Self {
        must(self.less_equal_(other))
    }

    /// Tests whether each element is at most `other`. Same as `le`. Writes to `out`.
    ///
    /// `less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "less_equal")]
    #[doc(alias = "less_equal.Scalar_out")]
    #[inline]
    pub fn less_equal_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::less_equal_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`less_equal_scalar_out`](Self::less_equal_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.less_equal_scalar_out(other, out))
    }

    /// Tests whether each element is at most `other`. Same as `le`. Writes to `out`.
    ///
    /// `less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "less_equal")]
    #[doc(alias = "less_equal.Tensor_out")]
    #[inline]
    pub fn less_equal_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::less_equal_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`less_equal_out`](Self::less_equal_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.less_equal_out(other, out))
    }

    /// Takes `log(abs(gamma(x)))` of each element.
    ///
    /// `lgamma(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn lgamma(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lgamma, (self.raw(),)) }
    }

    /// Like [`lgamma`](Self::lgamma), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma(&self) -> Tensor {
        must(self.lgamma())
    }

    /// Takes `log(abs(gamma(x)))` of each element. In place.
    ///
    /// `lgamma_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn lgamma_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lgamma_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`lgamma_`](Self::lgamma_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma_(&mut self) -> &mut Self {
        must(self.lgamma_())
    }

    /// Takes `log(abs(gamma(x)))` of each element. Writes to `out`.
    ///
    /// `lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "lgamma")]
    #[doc(alias = "lgamma.out")]
    #[inline]
    pub fn lgamma_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lgamma_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`lgamma_out`](Self::lgamma_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma_out(&self, out: &mut Tensor) {
        must(self.lgamma_out(out))
    }
}
