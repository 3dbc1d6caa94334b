// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Evaluates the Laguerre polynomial at each element, with the matching element of `n` as its degree.
    ///
    /// `special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_laguerre_polynomial_l(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_laguerre_polynomial_l, (self.raw(), n.raw())) }
    }

    /// Like [`special_laguerre_polynomial_l`](Self::special_laguerre_polynomial_l), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l(&self, n: &Tensor) -> Tensor {
        must(self.special_laguerre_polynomial_l(n))
    }

    /// Evaluates the Laguerre polynomial at each element, with degree `n`.
    ///
    /// `special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_laguerre_polynomial_l")]
    #[doc(alias = "special_laguerre_polynomial_l.n_scalar")]
    #[inline]
    pub fn special_laguerre_polynomial_l_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_laguerre_polynomial_l_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_laguerre_polynomial_l_scalar`](Self::special_laguerre_polynomial_l_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_laguerre_polynomial_l_scalar(n))
    }

    /// Evaluates the Laguerre polynomial at the number `x`, for each degree in `n`.
    ///
    /// `special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_laguerre_polynomial_l")]
    #[doc(alias = "special_laguerre_polynomial_l.x_scalar")]
    #[inline]
    pub fn scalar_special_laguerre_polynomial_l(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_laguerre_polynomial_l_x_scalar, (x.into().raw(), n.raw()))
        }
    }

    /// Like [`scalar_special_laguerre_polynomial_l`](Self::scalar_special_laguerre_polynomial_l), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_laguerre_polynomial_l(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_laguerre_polynomial_l(x, n))
    }

    /// Evaluates the Laguerre polynomial at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_laguerre_polynomial_l")]
    #[doc(alias = "special_laguerre_polynomial_l.n_scalar_out")]
    #[inline]
    pub fn special_laguerre_polynomial_l_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_laguerre_polynomial_l_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_laguerre_polynomial_l_scalar_out`](Self::special_laguerre_polynomial_l_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_laguerre_polynomial_l_scalar_out(n, out))
    }

    /// Evaluates the Laguerre polynomial at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_laguerre_polynomial_l")]
    #[doc(alias = "special_laguerre_polynomial_l.out")]
    #[inline]
    pub fn special_laguerre_polynomial_l_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_laguerre_polynomial_l_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_laguerre_polynomial_l_out`](Self::special_laguerre_polynomial_l_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_laguerre_polynomial_l_out(n, out))
    }

    /// Evaluates the Laguerre polynomial at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_laguerre_polynomial_l")]
    #[doc(alias = "special_laguerre_polynomial_l.x_scalar_out")]
    #[inline]
    pub fn scalar_special_laguerre_polynomial_l_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_laguerre_polynomial_l_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_laguerre_polynomial_l_out`](Self::scalar_special_laguerre_polynomial_l_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_laguerre_polynomial_l_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_laguerre_polynomial_l_out(x, n, out))
    }

    /// Evaluates the Legendre polynomial at each element, with the matching element of `n` as its degree.
    ///
    /// `special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_legendre_polynomial_p(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_legendre_polynomial_p, (self.raw(), n.raw())) }
    }

    /// Like [`special_legendre_polynomial_p`](Self::special_legendre_polynomial_p), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p(&self, n: &Tensor) -> Tensor {
        must(self.special_legendre_polynomial_p(n))
    }

    /// Evaluates the Legendre polynomial at each element, with degree `n`.
    ///
    /// `special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_legendre_polynomial_p")]
    #[doc(alias = "special_legendre_polynomial_p.n_scalar")]
    #[inline]
    pub fn special_legendre_polynomial_p_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_legendre_polynomial_p_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_legendre_polynomial_p_scalar`](Self::special_legendre_polynomial_p_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_legendre_polynomial_p_scalar(n))
    }

    /// Evaluates the Legendre polynomial at the number `x`, for each degree in `n`.
    ///
    /// `special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_legendre_polynomial_p")]
    #[doc(alias = "special_legendre_polynomial_p.x_scalar")]
    #[inline]
    pub fn scalar_special_legendre_polynomial_p(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_legendre_polynomial_p_x_scalar, (x.into().raw(), n.raw()))
        }
    }

    /// Like [`scalar_special_legendre_polynomial_p`](Self::scalar_special_legendre_polynomial_p), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_legendre_polynomial_p(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_legendre_polynomial_p(x, n))
    }

    /// Evaluates the Legendre polynomial at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_legendre_polynomial_p")]
    #[doc(alias = "special_legendre_polynomial_p.n_scalar_out")]
    #[inline]
    pub fn special_legendre_polynomial_p_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_legendre_polynomial_p_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_legendre_polynomial_p_scalar_out`](Self::special_legendre_polynomial_p_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_legendre_polynomial_p_scalar_out(n, out))
    }

    /// Evaluates the Legendre polynomial at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_legendre_polynomial_p")]
    #[doc(alias = "special_legendre_polynomial_p.out")]
    #[inline]
    pub fn special_legendre_polynomial_p_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_legendre_polynomial_p_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_legendre_polynomial_p_out`](Self::special_legendre_polynomial_p_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_legendre_polynomial_p_out(n, out))
    }

    /// Evaluates the Legendre polynomial at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_legendre_polynomial_p")]
    #[doc(alias = "special_legendre_polynomial_p.x_scalar_out")]
    #[inline]
    pub fn scalar_special_legendre_polynomial_p_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_legendre_polynomial_p_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_legendre_polynomial_p_out`](Self::scalar_special_legendre_polynomial_p_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_legendre_polynomial_p_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_legendre_polynomial_p_out(x, n, out))
    }

    /// Takes `log(1 + x)` of each element. Same as `log1p`.
    ///
    /// `special_log1p(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_log1p(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_log1p, (self.raw(),)) }
    }

    /// Like [`special_log1p`](Self::special_log1p), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log1p(&self) -> Tensor {
        must(self.special_log1p())
    }

    /// Takes `log(1 + x)` of each element. Same as `log1p`. Writes to `out`.
    ///
    /// `special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_log1p")]
    #[doc(alias = "special_log1p.out")]
    #[inline]
    pub fn special_log1p_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_log1p_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_log1p_out`](Self::special_log1p_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log1p_out(&self, out: &mut Tensor) {
        must(self.special_log1p_out(out))
    }

    /// Takes the logarithm of the standard normal distribution function of each element, staying accurate far into the lower tail.
    ///
    /// `special_log_ndtr(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_log_ndtr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_log_ndtr, (self.raw(),)) }
    }

    /// Like [`special_log_ndtr`](Self::special_log_ndtr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_ndtr(&self) -> Tensor {
        must(self.special_log_ndtr())
    }

    /// Takes the logarithm of the standard normal distribution function of each element, staying accurate far into the lower tail. Writes to `out`.
    ///
    /// `special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_log_ndtr")]
    #[doc(alias = "special_log_ndtr.out")]
    #[inline]
    pub fn special_log_ndtr_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_log_ndtr_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_log_ndtr_out`](Self::special_log_ndtr_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_ndtr_out(&self, out: &mut Tensor) {
        must(self.special_log_ndtr_out(out))
    }

    /// Takes the logarithm of the softmax along `dim`. Same as `log_softmax`.
    ///
    /// `special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`special_log_softmax_with`](Self::special_log_softmax_with) overrides `dtype=None`.
    #[inline]
    pub fn special_log_softmax(&self, dim: i64) -> Result<Tensor> {
        self.special_log_softmax_with(dim, identity)
    }

    /// Like [`special_log_softmax`](Self::special_log_softmax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_softmax(&self, dim: i64) -> Tensor {
        must(self.special_log_softmax(dim))
    }

    /// Like [`special_log_softmax`](Self::special_log_softmax), but takes a closure that sets its options.
    #[inline]
    pub fn special_log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::SpecialLogSoftmaxOptions,
        ) -> options::SpecialLogSoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(options::SpecialLogSoftmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_log_softmax, (self.raw(), dim, options.dtype.raw()))
        }
    }

    /// Like [`special_log_softmax_with`](Self::special_log_softmax_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::SpecialLogSoftmaxOptions,
        ) -> options::SpecialLogSoftmaxOptions,
    ) -> Tensor {
        must(self.special_log_softmax_with(dim, options))
    }

    /// Takes `log(x / (1 - x))` of each element. Same as `logit`.
    ///
    /// `special_logit(Tensor self, float? eps=None) -> Tensor`, in every release.
    /// [`special_logit_with`](Self::special_logit_with) overrides `eps=None`.
    #[inline]
    pub fn special_logit(&self) -> Result<Tensor> {
        self.special_logit_with(identity)
    }

    /// Like [`special_logit`](Self::special_logit), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit(&self) -> Tensor {
        must(self.special_logit())
    }

    /// Like [`special_logit`](Self::special_logit), but takes a closure that sets its options.
    #[inline]
    pub fn special_logit_with(
        &self,
        options: impl FnOnce(
            options::SpecialLogitOptions,
        ) -> options::SpecialLogitOptions,
    ) -> Result<Tensor> {
        let options = options(options::SpecialLogitOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_logit, (self.raw(), options.eps.raw())) }
    }

    /// Like [`special_logit_with`](Self::special_logit_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_with(
        &self,
        options: impl FnOnce(
            options::SpecialLogitOptions,
        ) -> options::SpecialLogitOptions,
    ) -> Tensor {
        must(self.special_logit_with(options))
    }

    /// Takes `log(x / (1 - x))` of each element. Same as `logit`. Writes to `out`.
    ///
    /// `special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`special_logit_out_with`](Self::special_logit_out_with) overrides `eps=None`.
    #[doc(alias = "special_logit")]
    #[doc(alias = "special_logit.out")]
    #[inline]
    pub fn special_logit_out(&self, out: &mut Tensor) -> Result<()> {
        self.special_logit_out_with(out, identity)
    }

    /// Like [`special_logit_out`](Self::special_logit_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_out(&self, out: &mut Tensor) {
        must(self.special_logit_out(out))
    }

    /// Like [`special_logit_out`](Self::special_logit_out), but takes a closure that sets its options.
    #[inline]
    pub fn special_logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialLogitOutOptions,
        ) -> options::SpecialLogitOutOptions,
    ) -> Result<()> {
        let options = options(options::SpecialLogitOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_logit_out, (self.raw(), options.eps.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_logit_out_with`](Self::special_logit_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialLogitOutOptions,
        ) -> options::SpecialLogitOutOptions,
    ) {
        must(self.special_logit_out_with(out, options))
    }

    /// Computes `log(sum(exp(x)))` over the dimensions `dim`. Same as `logsumexp`.
    ///
    /// `special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`special_logsumexp_with`](Self::special_logsumexp_with) overrides `keepdim=False`.
    #[inline]
    pub fn special_logsumexp(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.special_logsumexp_with(dim, identity)
    }

    /// Like [`special_logsumexp`](Self::special_logsumexp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp(&self, dim: impl IntList<1>) -> Tensor {
        must(self.special_logsumexp(dim))
    }

    /// Like [`special_logsumexp`](Self::special_logsumexp), but takes a closure that sets its options.
    #[inline]
    pub fn special_logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(
            options::SpecialLogsumexpOptions,
        ) -> options::SpecialLogsumexpOptions,
    ) -> Result<Tensor> {
        let options = options(options::SpecialLogsumexpOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_logsumexp,
                (self.raw(), dim.ints().raw(), options.keepdim),
            )
        }
    }

    /// Like [`special_logsumexp_with`](Self::special_logsumexp_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(
            options::SpecialLogsumexpOptions,
        ) -> options::SpecialLogsumexpOptions,
    ) -> Tensor {
        must(self.special_logsumexp_with(dim, options))
    }

    /// Computes `log(sum(exp(x)))` over the dimensions `dim`. Same as `logsumexp`. Writes to `out`.
    ///
    /// `special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`special_logsumexp_out_with`](Self::special_logsumexp_out_with) overrides `keepdim=False`.
    #[doc(alias = "special_logsumexp")]
    #[doc(alias = "special_logsumexp.out")]
    #[inline]
    pub fn special_logsumexp_out(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.special_logsumexp_out_with(dim, out, identity)
    }

    /// Like [`special_logsumexp_out`](Self::special_logsumexp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.special_logsumexp_out(dim, out))
    }

    /// Like [`special_logsumexp_out`](Self::special_logsumexp_out), but takes a closure that sets its options.
    #[inline]
    pub fn special_logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialLogsumexpOutOptions,
        ) -> options::SpecialLogsumexpOutOptions,
    ) -> Result<()> {
        let options = options(options::SpecialLogsumexpOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_logsumexp_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`special_logsumexp_out_with`](Self::special_logsumexp_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialLogsumexpOutOptions,
        ) -> options::SpecialLogsumexpOutOptions,
    ) {
        must(self.special_logsumexp_out_with(dim, out, options))
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element.
    ///
    /// `special_modified_bessel_i0(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_modified_bessel_i0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_modified_bessel_i0, (self.raw(),)) }
    }

    /// Like [`special_modified_bessel_i0`](Self::special_modified_bessel_i0), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i0(&self) -> Tensor {
        must(self.special_modified_bessel_i0())
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element. Writes to `out`.
    ///
    /// `special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_modified_bessel_i0")]
    #[doc(alias = "special_modified_bessel_i0.out")]
    #[inline]
    pub fn special_modified_bessel_i0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_modified_bessel_i0_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_modified_bessel_i0_out`](Self::special_modified_bessel_i0_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i0_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_i0_out(out))
    }

    /// Takes the modified Bessel function of the first kind and order 1 of each element.
    ///
    /// `special_modified_bessel_i1(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_modified_bessel_i1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_modified_bessel_i1, (self.raw(),)) }
    }

    /// Like [`special_modified_bessel_i1`](Self::special_modified_bessel_i1), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i1(&self) -> Tensor {
        must(self.special_modified_bessel_i1())
    }

    /// Takes the modified Bessel function of the first kind and order 1 of each element. Writes to `out`.
    ///
    /// `special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_modified_bessel_i1")]
    #[doc(alias = "special_modified_bessel_i1.out")]
    #[inline]
    pub fn special_modified_bessel_i1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_modified_bessel_i1_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_modified_bessel_i1_out`](Self::special_modified_bessel_i1_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i1_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_i1_out(out))
    }

    /// Takes the modified Bessel function of the second kind and order 0 of each element. Negative elements give NaN.
    ///
    /// `special_modified_bessel_k0(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_modified_bessel_k0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_modified_bessel_k0, (self.raw(),)) }
    }

    /// Like [`special_modified_bessel_k0`](Self::special_modified_bessel_k0), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k0(&self) -> Tensor {
        must(self.special_modified_bessel_k0())
    }

    /// Takes the modified Bessel function of the second kind and order 0 of each element. Negative elements give NaN. Writes to `out`.
    ///
    /// `special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_modified_bessel_k0")]
    #[doc(alias = "special_modified_bessel_k0.out")]
    #[inline]
    pub fn special_modified_bessel_k0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_modified_bessel_k0_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_modified_bessel_k0_out`](Self::special_modified_bessel_k0_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k0_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_k0_out(out))
    }

    /// Takes the modified Bessel function of the second kind and order 1 of each element. Negative elements give NaN.
    ///
    /// `special_modified_bessel_k1(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_modified_bessel_k1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_modified_bessel_k1, (self.raw(),)) }
    }

    /// Like [`special_modified_bessel_k1`](Self::special_modified_bessel_k1), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k1(&self) -> Tensor {
        must(self.special_modified_bessel_k1())
    }

    /// Takes the modified Bessel function of the second kind and order 1 of each element. Negative elements give NaN. Writes to `out`.
    ///
    /// `special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_modified_bessel_k1")]
    #[doc(alias = "special_modified_bessel_k1.out")]
    #[inline]
    pub fn special_modified_bessel_k1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_modified_bessel_k1_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_modified_bessel_k1_out`](Self::special_modified_bessel_k1_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k1_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_k1_out(out))
    }

    /// Takes the multivariate log-gamma function of dimension `p` of each element. Same as `mvlgamma`.
    ///
    /// `special_multigammaln(Tensor self, int p) -> Tensor`, in every release.
    #[inline]
    pub fn special_multigammaln(&self, p: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_multigammaln, (self.raw(), p)) }
    }

    /// Like [`special_multigammaln`](Self::special_multigammaln), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_multigammaln(&self, p: i64) -> Tensor {
        must(self.special_multigammaln(p))
    }

    /// Takes the multivariate log-gamma function of dimension `p` of each element. Same as `mvlgamma`. Writes to `out`.
    ///
    /// `special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_multigammaln")]
    #[doc(alias = "special_multigammaln.out")]
    #[inline]
    pub fn special_multigammaln_out(&self, p: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_multigammaln_out, (self.raw(), p, out.raw_mut())) }
    }

    /// Like [`special_multigammaln_out`](Self::special_multigammaln_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_multigammaln_out(&self, p: i64, out: &mut Tensor) {
        must(self.special_multigammaln_out(p, out))
    }

    /// Takes the standard normal distribution function of each element: the probability of a draw below it.
    ///
    /// `special_ndtr(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_ndtr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_ndtr, (self.raw(),)) }
    }

    /// Like [`special_ndtr`](Self::special_ndtr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtr(&self) -> Tensor {
        must(self.special_ndtr())
    }

    /// Takes the standard normal distribution function of each element: the probability of a draw below it. Writes to `out`.
    ///
    /// `special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_ndtr")]
    #[doc(alias = "special_ndtr.out")]
    #[inline]
    pub fn special_ndtr_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_ndtr_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_ndtr_out`](Self::special_ndtr_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtr_out(&self, out: &mut Tensor) {
        must(self.special_ndtr_out(out))
    }

    /// Takes the standard normal quantile of each probability, inverting `special_ndtr`.
    ///
    /// `special_ndtri(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_ndtri(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_ndtri, (self.raw(),)) }
    }

    /// Like [`special_ndtri`](Self::special_ndtri), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtri(&self) -> Tensor {
        must(self.special_ndtri())
    }

    /// Takes the standard normal quantile of each probability, inverting `special_ndtr`. Writes to `out`.
    ///
    /// `special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_ndtri")]
    #[doc(alias = "special_ndtri.out")]
    #[inline]
    pub fn special_ndtri_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_ndtri_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_ndtri_out`](Self::special_ndtri_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtri_out(&self, out: &mut Tensor) {
        must(self.special_ndtri_out(out))
    }

    /// Takes the derivative of order `n` of the digamma function at each element. Same as `polygamma`.
    ///
    /// `special_polygamma(int n, Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_polygamma(n: i64, input: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_polygamma, (n, input.raw())) }
    }

    /// Like [`special_polygamma`](Self::special_polygamma), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_polygamma(n: i64, input: &Tensor) -> Tensor {
        must(Self::special_polygamma(n, input))
    }

    /// Takes the derivative of order `n` of the digamma function at each element. Same as `polygamma`. Writes to `out`.
    ///
    /// `special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_polygamma")]
    #[doc(alias = "special_polygamma.out")]
    #[inline]
    pub fn special_polygamma_out(
        n: i64,
        input: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_polygamma_out, (n, input.raw(), out.raw_mut())) }
    }

    /// Like [`special_polygamma_out`](Self::special_polygamma_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_polygamma_out(n: i64, input: &Tensor, out: &mut Tensor) {
        must(Self::special_polygamma_out(n, input, out))
    }

    /// Takes the digamma function of each element. Same as `digamma`.
    ///
    /// `special_psi(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_psi(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_psi, (self.raw(),)) }
    }

    /// Like [`special_psi`](Self::special_psi), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_psi(&self) -> Tensor {
        must(self.special_psi())
    }

    /// Takes the digamma function of each element. Same as `digamma`. Writes to `out`.
    ///
    /// `special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_psi")]
    #[doc(alias = "special_psi.out")]
    #[inline]
    pub fn special_psi_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_psi_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_psi_out`](Self::special_psi_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_psi_out(&self, out: &mut Tensor) {
        must(self.special_psi_out(out))
    }

    /// Rounds each element to `decimals` places, halves to even. Same as `round`.
    ///
    /// `special_round(Tensor self, *, int decimals=0) -> Tensor`, in every release.
    /// [`special_round_with`](Self::special_round_with) overrides `decimals=0`.
    #[inline]
    pub fn special_round(&self) -> Result<Tensor> {
        self.special_round_with(identity)
    }

    /// Like [`special_round`](Self::special_round), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round(&self) -> Tensor {
        must(self.special_round())
    }

    /// Like [`special_round`](Self::special_round), but takes a closure that sets its options.
    #[inline]
    pub fn special_round_with(
        &self,
        options: impl FnOnce(
            options::SpecialRoundOptions,
        ) -> options::SpecialRoundOptions,
    ) -> Result<Tensor> {
        let options = options(options::SpecialRoundOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_round, (self.raw(), options.decimals)) }
    }

    /// Like [`special_round_with`](Self::special_round_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_with(
        &self,
        options: impl FnOnce(
            options::SpecialRoundOptions,
        ) -> options::SpecialRoundOptions,
    ) -> Tensor {
        must(self.special_round_with(options))
    }

    /// Rounds each element to `decimals` places, halves to even. Same as `round`. Writes to `out`.
    ///
    /// `special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`special_round_out_with`](Self::special_round_out_with) overrides `decimals=0`.
    #[doc(alias = "special_round")]
    #[doc(alias = "special_round.out")]
    #[inline]
    pub fn special_round_out(&self, out: &mut Tensor) -> Result<()> {
        self.special_round_out_with(out, identity)
    }

    /// Like [`special_round_out`](Self::special_round_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_out(&self, out: &mut Tensor) {
        must(self.special_round_out(out))
    }

    /// Like [`special_round_out`](Self::special_round_out), but takes a closure that sets its options.
    #[inline]
    pub fn special_round_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialRoundOutOptions,
        ) -> options::SpecialRoundOutOptions,
    ) -> Result<()> {
        let options = options(options::SpecialRoundOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_round_out, (self.raw(), options.decimals, out.raw_mut()))
        }
    }

    /// Like [`special_round_out_with`](Self::special_round_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SpecialRoundOutOptions,
        ) -> options::SpecialRoundOutOptions,
    ) {
        must(self.special_round_out_with(out, options))
    }

    /// Takes `exp(x) * K0(x)` of each element, where `K0` is the modified Bessel function of the second kind and order 0.
    ///
    /// `special_scaled_modified_bessel_k0(Tensor x) -> Tensor`, in every release.
    #[inline]
    pub fn special_scaled_modified_bessel_k0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_scaled_modified_bessel_k0, (self.raw(),)) }
    }

    /// Like [`special_scaled_modified_bessel_k0`](Self::special_scaled_modified_bessel_k0), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k0(&self) -> Tensor {
        must(self.special_scaled_modified_bessel_k0())
    }

    /// Takes `exp(x) * K0(x)` of each element, where `K0` is the modified Bessel function of the second kind and order 0. Writes to `out`.
    ///
    /// `special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_scaled_modified_bessel_k0")]
    #[doc(alias = "special_scaled_modified_bessel_k0.out")]
    #[inline]
    pub fn special_scaled_modified_bessel_k0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_scaled_modified_bessel_k0_out,
                (self.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_scaled_modified_bessel_k0_out`](Self::special_scaled_modified_bessel_k0_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k0_out(&self, out: &mut Tensor) {
        must(self.special_scaled_modified_bessel_k0_out(out))
    }

    /// Takes `exp(x) * K1(x)` of each element, where `K1` is the modified Bessel function of the second kind and order 1.
    ///
    /// `special_scaled_modified_bessel_k1(Tensor x) -> Tensor`, in every release.
    #[inline]
    pub fn special_scaled_modified_bessel_k1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_scaled_modified_bessel_k1, (self.raw(),)) }
    }

    /// Like [`special_scaled_modified_bessel_k1`](Self::special_scaled_modified_bessel_k1), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k1(&self) -> Tensor {
        must(self.special_scaled_modified_bessel_k1())
    }

    /// Takes `exp(x) * K1(x)` of each element, where `K1` is the modified Bessel function of the second kind and order 1. Writes to `out`.
    ///
    /// `special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_scaled_modified_bessel_k1")]
    #[doc(alias = "special_scaled_modified_bessel_k1.out")]
    #[inline]
    pub fn special_scaled_modified_bessel_k1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_scaled_modified_bessel_k1_out,
                (self.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_scaled_modified_bessel_k1_out`](Self::special_scaled_modified_bessel_k1_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k1_out(&self, out: &mut Tensor) {
        must(self.special_scaled_modified_bessel_k1_out(out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_shifted_chebyshev_polynomial_t, (self.raw(), n.raw()))
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_t`](Self::special_shifted_chebyshev_polynomial_t), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t(&self, n: &Tensor) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_t(n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the first kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_t")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_t.n_scalar")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_t_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_t_scalar`](Self::special_shifted_chebyshev_polynomial_t_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_t_scalar(n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_t")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_t.x_scalar")]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_t(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_t_x_scalar,
                (x.into().raw(), n.raw()),
            )
        }
    }

    /// Like [`scalar_special_shifted_chebyshev_polynomial_t`](Self::scalar_special_shifted_chebyshev_polynomial_t), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_t(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_t(x, n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the first kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_t")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_t.n_scalar_out")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_t_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_t_scalar_out`](Self::special_shifted_chebyshev_polynomial_t_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_t_scalar_out(n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_t")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_t.out")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_t_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_t_out`](Self::special_shifted_chebyshev_polynomial_t_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_t_out(n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_t")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_t.x_scalar_out")]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_t_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_t_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_shifted_chebyshev_polynomial_t_out`](Self::scalar_special_shifted_chebyshev_polynomial_t_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_t_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_t_out(x, n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_shifted_chebyshev_polynomial_u, (self.raw(), n.raw()))
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_u`](Self::special_shifted_chebyshev_polynomial_u), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u(&self, n: &Tensor) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_u(n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the second kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_u")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_u.n_scalar")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_u_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_u_scalar`](Self::special_shifted_chebyshev_polynomial_u_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_u_scalar(n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_u")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_u.x_scalar")]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_u(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_u_x_scalar,
                (x.into().raw(), n.raw()),
            )
        }
    }

    /// Like [`scalar_special_shifted_chebyshev_polynomial_u`](Self::scalar_special_shifted_chebyshev_polynomial_u), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_u(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_u(x, n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the second kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_u")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_u.n_scalar_out")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_u_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_u_scalar_out`](Self::special_shifted_chebyshev_polynomial_u_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_u_scalar_out(n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_u")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_u.out")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_u_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_u_out`](Self::special_shifted_chebyshev_polynomial_u_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_u_out(n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_u")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_u.x_scalar_out")]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_u_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_u_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_shifted_chebyshev_polynomial_u_out`](Self::scalar_special_shifted_chebyshev_polynomial_u_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_u_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_u_out(x, n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_shifted_chebyshev_polynomial_v, (self.raw(), n.raw()))
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_v`](Self::special_shifted_chebyshev_polynomial_v), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v(&self, n: &Tensor) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_v(n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the third kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_v")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_v.n_scalar")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_v_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_v_scalar`](Self::special_shifted_chebyshev_polynomial_v_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_v_scalar(n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_v")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_v.x_scalar")]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_v(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_v_x_scalar,
                (x.into().raw(), n.raw()),
            )
        }
    }

    /// Like [`scalar_special_shifted_chebyshev_polynomial_v`](Self::scalar_special_shifted_chebyshev_polynomial_v), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_v(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_v(x, n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the third kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_v")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_v.n_scalar_out")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_v_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_v_scalar_out`](Self::special_shifted_chebyshev_polynomial_v_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_v_scalar_out(n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_v")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_v.out")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_v_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_v_out`](Self::special_shifted_chebyshev_polynomial_v_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_v_out(n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_v")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_v.x_scalar_out")]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_v_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_v_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_shifted_chebyshev_polynomial_v_out`](Self::scalar_special_shifted_chebyshev_polynomial_v_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_v_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_v_out(x, n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_shifted_chebyshev_polynomial_w, (self.raw(), n.raw()))
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_w`](Self::special_shifted_chebyshev_polynomial_w), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w(&self, n: &Tensor) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_w(n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_w")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_w.n_scalar")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_w_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_w_scalar`](Self::special_shifted_chebyshev_polynomial_w_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_w_scalar(n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_w")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_w.x_scalar")]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_w(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_w_x_scalar,
                (x.into().raw(), n.raw()),
            )
        }
    }

    /// Like [`scalar_special_shifted_chebyshev_polynomial_w`](Self::scalar_special_shifted_chebyshev_polynomial_w), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_w(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_w(x, n))
    }

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_w")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_w.n_scalar_out")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_w_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_w_scalar_out`](Self::special_shifted_chebyshev_polynomial_w_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_w_scalar_out(n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_w")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_w.out")]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_w_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_shifted_chebyshev_polynomial_w_out`](Self::special_shifted_chebyshev_polynomial_w_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_w_out(n, out))
    }

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_shifted_chebyshev_polynomial_w")]
    #[doc(alias = "special_shifted_chebyshev_polynomial_w.x_scalar_out")]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_w_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_shifted_chebyshev_polynomial_w_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_shifted_chebyshev_polynomial_w_out`](Self::scalar_special_shifted_chebyshev_polynomial_w_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_w_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_w_out(x, n, out))
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element. Same as `sinc`.
    ///
    /// `special_sinc(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_sinc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_sinc, (self.raw(),)) }
    }

    /// Like [`special_sinc`](Self::special_sinc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_sinc(&self) -> Tensor {
        must(self.special_sinc())
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element. Same as `sinc`. Writes to `out`.
    ///
    /// `special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_sinc")]
    #[doc(alias = "special_sinc.out")]
    #[inline]
    pub fn special_sinc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_sinc_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_sinc_out`](Self::special_sinc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_sinc_out(&self, out: &mut Tensor) {
        must(self.special_sinc_out(out))
    }

    /// Exponentiates the elements and scales them to sum to 1 along `dim`. Same as `softmax`.
    ///
    /// `special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`special_softmax_with`](Self::special_softmax_with) overrides `dtype=None`.
    #[inline]
    pub fn special_softmax(&self, dim: i64) -> Result<Tensor> {
        self.special_softmax_with(dim, identity)
    }

    /// Like [`special_softmax`](Self::special_softmax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_softmax(&self, dim: i64) -> Tensor {
        must(self.special_softmax(dim))
    }

    /// Like [`special_softmax`](Self::special_softmax), but takes a closure that sets its options.
    #[inline]
    pub fn special_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::SpecialSoftmaxOptions,
        ) -> options::SpecialSoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(options::SpecialSoftmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_softmax, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Like [`special_softmax_with`](Self::special_softmax_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::SpecialSoftmaxOptions,
        ) -> options::SpecialSoftmaxOptions,
    ) -> Tensor {
        must(self.special_softmax_with(dim, options))
    }

    /// Takes `sin(x) / x` of each element, the spherical Bessel function of order 0, which is 1 at zero.
    ///
    /// `special_spherical_bessel_j0(Tensor x) -> Tensor`, in every release.
    #[inline]
    pub fn special_spherical_bessel_j0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_spherical_bessel_j0, (self.raw(),)) }
    }

    /// Like [`special_spherical_bessel_j0`](Self::special_spherical_bessel_j0), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_spherical_bessel_j0(&self) -> Tensor {
        must(self.special_spherical_bessel_j0())
    }

    /// Takes `sin(x) / x` of each element, the spherical Bessel function of order 0, which is 1 at zero. Writes to `out`.
    ///
    /// `special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_spherical_bessel_j0")]
    #[doc(alias = "special_spherical_bessel_j0.out")]
    #[inline]
    pub fn special_spherical_bessel_j0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_spherical_bessel_j0_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_spherical_bessel_j0_out`](Self::special_spherical_bessel_j0_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_spherical_bessel_j0_out(&self, out: &mut Tensor) {
        must(self.special_spherical_bessel_j0_out(out))
    }

    /// Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    ///
    /// `special_xlog1py(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn special_xlog1py(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_xlog1py, (self.raw(), other.raw())) }
    }

    /// Like [`special_xlog1py`](Self::special_xlog1py), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py(&self, other: &Tensor) -> Tensor {
        must(self.special_xlog1py(other))
    }

    /// Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    ///
    /// `special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "special_xlog1py")]
    #[doc(alias = "special_xlog1py.other_scalar")]
    #[inline]
    pub fn special_xlog1py_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlog1py_other_scalar, (self.raw(), other.into().raw()))
        }
    }

    /// Like [`special_xlog1py_scalar`](Self::special_xlog1py_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.special_xlog1py_scalar(other))
    }

    /// Multiplies a number by `log(1 + other)`, element by element. A factor of 0 gives 0, except where `other` is NaN.
    ///
    /// `special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "special_xlog1py")]
    #[doc(alias = "special_xlog1py.self_scalar")]
    #[inline]
    pub fn scalar_special_xlog1py(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlog1py_self_scalar, (input.into().raw(), other.raw()))
        }
    }

    /// Like [`scalar_special_xlog1py`](Self::scalar_special_xlog1py), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlog1py(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_xlog1py(input, other))
    }

    /// Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. Writes to `out`.
    ///
    /// `special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_xlog1py")]
    #[doc(alias = "special_xlog1py.other_scalar_out")]
    #[inline]
    pub fn special_xlog1py_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_xlog1py_other_scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_xlog1py_scalar_out`](Self::special_xlog1py_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_xlog1py_scalar_out(other, out))
    }

    /// Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. Writes to `out`.
    ///
    /// `special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_xlog1py")]
    #[doc(alias = "special_xlog1py.out")]
    #[inline]
    pub fn special_xlog1py_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlog1py_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_xlog1py_out`](Self::special_xlog1py_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_xlog1py_out(other, out))
    }

    /// Multiplies a number by `log(1 + other)`, element by element. A factor of 0 gives 0, except where `other` is NaN. Writes to `out`.
    ///
    /// `special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_xlog1py")]
    #[doc(alias = "special_xlog1py.self_scalar_out")]
    #[inline]
    pub fn scalar_special_xlog1py_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_xlog1py_self_scalar_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_xlog1py_out`](Self::scalar_special_xlog1py_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlog1py_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_xlog1py_out(input, other, out))
    }

    /// Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`.
    ///
    /// `special_xlogy(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn special_xlogy(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_xlogy, (self.raw(), other.raw())) }
    }

    /// Like [`special_xlogy`](Self::special_xlogy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy(&self, other: &Tensor) -> Tensor {
        must(self.special_xlogy(other))
    }

    /// Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`.
    ///
    /// `special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "special_xlogy")]
    #[doc(alias = "special_xlogy.other_scalar")]
    #[inline]
    pub fn special_xlogy_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlogy_other_scalar, (self.raw(), other.into().raw()))
        }
    }

    /// Like [`special_xlogy_scalar`](Self::special_xlogy_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.special_xlogy_scalar(other))
    }

    /// Multiplies a number by the logarithm of each element of `other`. Same as `xlogy`.
    ///
    /// `special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "special_xlogy")]
    #[doc(alias = "special_xlogy.self_scalar")]
    #[inline]
    pub fn scalar_special_xlogy(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlogy_self_scalar, (input.into().raw(), other.raw()))
        }
    }

    /// Like [`scalar_special_xlogy`](Self::scalar_special_xlogy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlogy(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_xlogy(input, other))
    }

    /// Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`. Writes to `out`.
    ///
    /// `special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_xlogy")]
    #[doc(alias = "special_xlogy.other_scalar_out")]
    #[inline]
    pub fn special_xlogy_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_xlogy_other_scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_xlogy_scalar_out`](Self::special_xlogy_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_xlogy_scalar_out(other, out))
    }

    /// Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`. Writes to `out`.
    ///
    /// `special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_xlogy")]
    #[doc(alias = "special_xlogy.out")]
    #[inline]
    pub fn special_xlogy_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlogy_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_xlogy_out`](Self::special_xlogy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_xlogy_out(other, out))
    }

    /// Multiplies a number by the logarithm of each element of `other`. Same as `xlogy`. Writes to `out`.
    ///
    /// `special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_xlogy")]
    #[doc(alias = "special_xlogy.self_scalar_out")]
    #[inline]
    pub fn scalar_special_xlogy_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_xlogy_self_scalar_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_xlogy_out`](Self::scalar_special_xlogy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlogy_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_xlogy_out(input, other, out))
    }

    /// Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0.
    ///
    /// `special_zeta(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn special_zeta(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_zeta, (self.raw(), other.raw())) }
    }

    /// Like [`special_zeta`](Self::special_zeta), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta(&self, other: &Tensor) -> Tensor {
        must(self.special_zeta(other))
    }

    /// Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0.
    ///
    /// `special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "special_zeta")]
    #[doc(alias = "special_zeta.other_scalar")]
    #[inline]
    pub fn special_zeta_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_zeta_other_scalar, (self.raw(), other.into().raw()))
        }
    }

    /// Like [`special_zeta_scalar`](Self::special_zeta_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.special_zeta_scalar(other))
    }

    /// Evaluates the Hurwitz zeta function for one exponent `s`: the sum of `(k + other)^-s` over all `k` from 0, element by element.
    ///
    /// `special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "special_zeta")]
    #[doc(alias = "special_zeta.self_scalar")]
    #[inline]
    pub fn scalar_special_zeta(
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_zeta_self_scalar, (input.into().raw(), other.raw()))
        }
    }

    /// Like [`scalar_special_zeta`](Self::scalar_special_zeta), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_zeta(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_special_zeta(input, other))
    }

    /// Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0. Writes to `out`.
    ///
    /// `special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_zeta")]
    #[doc(alias = "special_zeta.other_scalar_out")]
    #[inline]
    pub fn special_zeta_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_zeta_other_scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_zeta_scalar_out`](Self::special_zeta_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_zeta_scalar_out(other, out))
    }

    /// Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0. Writes to `out`.
    ///
    /// `special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_zeta")]
    #[doc(alias = "special_zeta.out")]
    #[inline]
    pub fn special_zeta_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_zeta_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`special_zeta_out`](Self::special_zeta_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_zeta_out(other, out))
    }

    /// Evaluates the Hurwitz zeta function for one exponent `s`: the sum of `(k + other)^-s` over all `k` from 0, element by element. Writes to `out`.
    ///
    /// `special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_zeta")]
    #[doc(alias = "special_zeta.self_scalar_out")]
    #[inline]
    pub fn scalar_special_zeta_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_zeta_self_scalar_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_zeta_out`](Self::scalar_special_zeta_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_zeta_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_zeta_out(input, other, out))
    }
}
