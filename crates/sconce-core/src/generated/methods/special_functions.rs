// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Special functions
///
/// Error, gamma and Bessel functions, and others of `torch.special`.
///
/// [`digamma`](#method.digamma)
/// [`erf`](#method.erf)
/// [`erfc`](#method.erfc)
/// [`erfinv`](#method.erfinv)
/// [`i0`](#method.i0)
/// [`igamma`](#method.igamma)
/// [`igammac`](#method.igammac)
/// [`lgamma`](#method.lgamma)
/// [`mvlgamma`](#method.mvlgamma)
/// [`polygamma`](#method.polygamma)
/// [`polygamma_`](#method.polygamma_)
/// [`special_airy_ai`](#method.special_airy_ai)
/// [`special_bessel_j0`](#method.special_bessel_j0)
/// [`special_bessel_j1`](#method.special_bessel_j1)
/// [`special_bessel_y0`](#method.special_bessel_y0)
/// [`special_bessel_y1`](#method.special_bessel_y1)
/// [`special_digamma`](#method.special_digamma)
/// [`special_entr`](#method.special_entr)
/// [`special_erf`](#method.special_erf)
/// [`special_erfc`](#method.special_erfc)
/// [`special_erfcx`](#method.special_erfcx)
/// [`special_erfinv`](#method.special_erfinv)
/// [`special_exp2`](#method.special_exp2)
/// [`special_expit`](#method.special_expit)
/// [`special_expm1`](#method.special_expm1)
/// [`special_gammainc`](#method.special_gammainc)
/// [`special_gammaincc`](#method.special_gammaincc)
/// [`special_gammaln`](#method.special_gammaln)
/// [`special_i0`](#method.special_i0)
/// [`special_i0e`](#method.special_i0e)
/// [`special_i1`](#method.special_i1)
/// [`special_i1e`](#method.special_i1e)
/// [`special_log1p`](#method.special_log1p)
/// [`special_log_ndtr`](#method.special_log_ndtr)
/// [`special_log_softmax`](#method.special_log_softmax)
/// [`special_logit`](#method.special_logit)
/// [`special_logsumexp`](#method.special_logsumexp)
/// [`special_modified_bessel_i0`](#method.special_modified_bessel_i0)
/// [`special_modified_bessel_i1`](#method.special_modified_bessel_i1)
/// [`special_modified_bessel_k0`](#method.special_modified_bessel_k0)
/// [`special_modified_bessel_k1`](#method.special_modified_bessel_k1)
/// [`special_multigammaln`](#method.special_multigammaln)
/// [`special_ndtr`](#method.special_ndtr)
/// [`special_ndtri`](#method.special_ndtri)
/// [`special_polygamma`](#method.special_polygamma)
/// [`special_psi`](#method.special_psi)
/// [`special_round`](#method.special_round)
/// [`special_scaled_modified_bessel_k0`](#method.special_scaled_modified_bessel_k0)
/// [`special_scaled_modified_bessel_k1`](#method.special_scaled_modified_bessel_k1)
/// [`special_sinc`](#method.special_sinc)
/// [`special_softmax`](#method.special_softmax)
/// [`special_spherical_bessel_j0`](#method.special_spherical_bessel_j0)
/// [`special_xlog1py`](#method.special_xlog1py)
/// [`special_xlog1py_scalar`](#method.special_xlog1py_scalar)
/// [`scalar_special_xlog1py`](#method.scalar_special_xlog1py)
/// [`special_xlogy`](#method.special_xlogy)
/// [`special_xlogy_scalar`](#method.special_xlogy_scalar)
/// [`scalar_special_xlogy`](#method.scalar_special_xlogy)
/// [`special_zeta`](#method.special_zeta)
/// [`special_zeta_scalar`](#method.special_zeta_scalar)
/// [`scalar_special_zeta`](#method.scalar_special_zeta)
impl Tensor {
    /// Takes the derivative of `lgamma` at each element.
    ///
    /// `digamma(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_digamma"))]
    #[inline]
    pub fn digamma(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::digamma, (self.raw(),)) }
    }

    /// Takes the derivative of `lgamma` at each element. In place.
    ///
    /// `digamma_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_digamma_"))]
    #[inline]
    pub fn digamma_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::digamma_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the derivative of `lgamma` at each element. Writes to `out`.
    ///
    /// `digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("digamma", "digamma.out", "must_digamma_out"))]
    #[inline]
    pub fn digamma_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::digamma_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the error function of each element.
    ///
    /// `erf(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_erf"))]
    #[inline]
    pub fn erf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erf, (self.raw(),)) }
    }

    /// Takes the error function of each element. In place.
    ///
    /// `erf_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_erf_"))]
    #[inline]
    pub fn erf_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::erf_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the error function of each element. Writes to `out`.
    ///
    /// `erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("erf", "erf.out", "must_erf_out"))]
    #[inline]
    pub fn erf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erf_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `1 - erf(x)` of each element, staying accurate for large `x`.
    ///
    /// `erfc(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_erfc"))]
    #[inline]
    pub fn erfc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erfc, (self.raw(),)) }
    }

    /// Takes `1 - erf(x)` of each element, staying accurate for large `x`. In place.
    ///
    /// `erfc_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_erfc_"))]
    #[inline]
    pub fn erfc_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::erfc_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `1 - erf(x)` of each element, staying accurate for large `x`. Writes to `out`.
    ///
    /// `erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("erfc", "erfc.out", "must_erfc_out"))]
    #[inline]
    pub fn erfc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erfc_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse error function of each element. Values outside `[-1, 1]` give NaN.
    ///
    /// `erfinv(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_erfinv"))]
    #[inline]
    pub fn erfinv(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erfinv, (self.raw(),)) }
    }

    /// Takes the inverse error function of each element. Values outside `[-1, 1]` give NaN. In place.
    ///
    /// `erfinv_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_erfinv_"))]
    #[inline]
    pub fn erfinv_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::erfinv_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse error function of each element. Values outside `[-1, 1]` give NaN. Writes to `out`.
    ///
    /// `erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("erfinv", "erfinv.out", "must_erfinv_out"))]
    #[inline]
    pub fn erfinv_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::erfinv_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element.
    ///
    /// `i0(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_i0"))]
    #[inline]
    pub fn i0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::i0, (self.raw(),)) }
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element. In place.
    ///
    /// `i0_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_i0_"))]
    #[inline]
    pub fn i0_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::i0_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element. Writes to `out`.
    ///
    /// `i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("i0", "i0.out", "must_i0_out"))]
    #[inline]
    pub fn i0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::i0_out, (self.raw(), out.raw_mut())) }
    }

    /// Evaluates the regularized lower incomplete gamma function `P(a, x)`, with `a` from the tensor and `x` from `other`.
    ///
    /// `igamma(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_igamma"))]
    #[inline]
    pub fn igamma(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::igamma, (self.raw(), other.raw())) }
    }

    /// Evaluates the regularized lower incomplete gamma function `P(a, x)`, with `a` from the tensor and `x` from `other`. In place.
    ///
    /// `igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_igamma_"))]
    #[inline]
    pub fn igamma_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::igamma_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Evaluates the regularized lower incomplete gamma function `P(a, x)`, with `a` from the tensor and `x` from `other`. Writes to `out`.
    ///
    /// `igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("igamma", "igamma.out", "must_igamma_out"))]
    #[inline]
    pub fn igamma_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::igamma_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Evaluates the regularized upper incomplete gamma function `Q(a, x)`, with `a` from the tensor and `x` from `other`.
    ///
    /// `igammac(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_igammac"))]
    #[inline]
    pub fn igammac(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::igammac, (self.raw(), other.raw())) }
    }

    /// Evaluates the regularized upper incomplete gamma function `Q(a, x)`, with `a` from the tensor and `x` from `other`. In place.
    ///
    /// `igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_igammac_"))]
    #[inline]
    pub fn igammac_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::igammac_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Evaluates the regularized upper incomplete gamma function `Q(a, x)`, with `a` from the tensor and `x` from `other`. Writes to `out`.
    ///
    /// `igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("igammac", "igammac.out", "must_igammac_out"))]
    #[inline]
    pub fn igammac_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::igammac_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes `log(abs(gamma(x)))` of each element.
    ///
    /// `lgamma(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_lgamma"))]
    #[inline]
    pub fn lgamma(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lgamma, (self.raw(),)) }
    }

    /// Takes `log(abs(gamma(x)))` of each element. In place.
    ///
    /// `lgamma_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_lgamma_"))]
    #[inline]
    pub fn lgamma_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lgamma_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `log(abs(gamma(x)))` of each element. Writes to `out`.
    ///
    /// `lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lgamma", "lgamma.out", "must_lgamma_out"))]
    #[inline]
    pub fn lgamma_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lgamma_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the logarithm of the multivariate gamma function of dimension `p` at each element. It is defined for elements above `(p - 1) / 2`.
    ///
    /// `mvlgamma(Tensor self, int p) -> Tensor`, in every release.
    #[doc(alias("must_mvlgamma"))]
    #[inline]
    pub fn mvlgamma(&self, p: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mvlgamma, (self.raw(), p)) }
    }

    /// Takes the logarithm of the multivariate gamma function of dimension `p` at each element. It is defined for elements above `(p - 1) / 2`. In place.
    ///
    /// `mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)`, in every release.
    #[doc(alias("must_mvlgamma_"))]
    #[inline]
    pub fn mvlgamma_(&mut self, p: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::mvlgamma_, (self.raw_mut(), p)) }?;
        Ok(self)
    }

    /// Takes the logarithm of the multivariate gamma function of dimension `p` at each element. It is defined for elements above `(p - 1) / 2`. Writes to `out`.
    ///
    /// `mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mvlgamma", "mvlgamma.out", "must_mvlgamma_out"))]
    #[inline]
    pub fn mvlgamma_out(&self, p: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mvlgamma_out, (self.raw(), p, out.raw_mut())) }
    }

    /// Takes the derivative of order `n` of the digamma function at each element; `n` must not be negative.
    ///
    /// `polygamma(int n, Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_polygamma"))]
    #[inline]
    pub fn polygamma(n: i64, input: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::polygamma, (n, input.raw())) }
    }

    /// Takes the derivative of order `n` of the digamma function at each element; `n` must not be negative. In place.
    ///
    /// `polygamma_(Tensor(a!) self, int n) -> Tensor(a!)`, in every release.
    #[doc(alias("must_polygamma_"))]
    #[inline]
    pub fn polygamma_(&mut self, n: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::polygamma_, (self.raw_mut(), n)) }?;
        Ok(self)
    }

    /// Takes the derivative of order `n` of the digamma function at each element; `n` must not be negative. Writes to `out`.
    ///
    /// `polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("polygamma", "polygamma.out", "must_polygamma_out"))]
    #[inline]
    pub fn polygamma_out(n: i64, input: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::polygamma_out, (n, input.raw(), out.raw_mut())) }
    }

    /// Takes the Airy function Ai of each element.
    ///
    /// `special_airy_ai(Tensor x) -> Tensor`, in every release.
    #[doc(alias("must_special_airy_ai"))]
    #[inline]
    pub fn special_airy_ai(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_airy_ai, (self.raw(),)) }
    }

    /// Takes the Airy function Ai of each element. Writes to `out`.
    ///
    /// `special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_airy_ai", "special_airy_ai.out", "must_special_airy_ai_out"))]
    #[inline]
    pub fn special_airy_ai_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_airy_ai_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the Bessel function of the first kind and order 0 of each element.
    ///
    /// `special_bessel_j0(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_bessel_j0"))]
    #[inline]
    pub fn special_bessel_j0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_j0, (self.raw(),)) }
    }

    /// Takes the Bessel function of the first kind and order 0 of each element. Writes to `out`.
    ///
    /// `special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("special_bessel_j0", "special_bessel_j0.out", "must_special_bessel_j0_out")
    )]
    #[inline]
    pub fn special_bessel_j0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_j0_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the Bessel function of the first kind and order 1 of each element.
    ///
    /// `special_bessel_j1(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_bessel_j1"))]
    #[inline]
    pub fn special_bessel_j1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_j1, (self.raw(),)) }
    }

    /// Takes the Bessel function of the first kind and order 1 of each element. Writes to `out`.
    ///
    /// `special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("special_bessel_j1", "special_bessel_j1.out", "must_special_bessel_j1_out")
    )]
    #[inline]
    pub fn special_bessel_j1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_j1_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the Bessel function of the second kind and order 0 of each element. Negative elements give NaN.
    ///
    /// `special_bessel_y0(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_bessel_y0"))]
    #[inline]
    pub fn special_bessel_y0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_y0, (self.raw(),)) }
    }

    /// Takes the Bessel function of the second kind and order 0 of each element. Negative elements give NaN. Writes to `out`.
    ///
    /// `special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("special_bessel_y0", "special_bessel_y0.out", "must_special_bessel_y0_out")
    )]
    #[inline]
    pub fn special_bessel_y0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_y0_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the Bessel function of the second kind and order 1 of each element. Negative elements give NaN.
    ///
    /// `special_bessel_y1(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_bessel_y1"))]
    #[inline]
    pub fn special_bessel_y1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_y1, (self.raw(),)) }
    }

    /// Takes the Bessel function of the second kind and order 1 of each element. Negative elements give NaN. Writes to `out`.
    ///
    /// `special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("special_bessel_y1", "special_bessel_y1.out", "must_special_bessel_y1_out")
    )]
    #[inline]
    pub fn special_bessel_y1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_y1_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the digamma function of each element. Same as `digamma`.
    ///
    /// `special_digamma(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_digamma"))]
    #[inline]
    pub fn special_digamma(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_digamma, (self.raw(),)) }
    }

    /// Takes the digamma function of each element. Same as `digamma`. Writes to `out`.
    ///
    /// `special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_digamma", "special_digamma.out", "must_special_digamma_out"))]
    #[inline]
    pub fn special_digamma_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_digamma_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `-x * log(x)` of each element, which is 0 at zero and negative infinity below it.
    ///
    /// `special_entr(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_entr"))]
    #[inline]
    pub fn special_entr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_entr, (self.raw(),)) }
    }

    /// Takes `-x * log(x)` of each element, which is 0 at zero and negative infinity below it. Writes to `out`.
    ///
    /// `special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_entr", "special_entr.out", "must_special_entr_out"))]
    #[inline]
    pub fn special_entr_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_entr_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the error function of each element. Same as `erf`.
    ///
    /// `special_erf(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_erf"))]
    #[inline]
    pub fn special_erf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erf, (self.raw(),)) }
    }

    /// Takes the error function of each element. Same as `erf`. Writes to `out`.
    ///
    /// `special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_erf", "special_erf.out", "must_special_erf_out"))]
    #[inline]
    pub fn special_erf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erf_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `1 - erf(x)` of each element. Same as `erfc`.
    ///
    /// `special_erfc(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_erfc"))]
    #[inline]
    pub fn special_erfc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfc, (self.raw(),)) }
    }

    /// Takes `1 - erf(x)` of each element. Same as `erfc`. Writes to `out`.
    ///
    /// `special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_erfc", "special_erfc.out", "must_special_erfc_out"))]
    #[inline]
    pub fn special_erfc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfc_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `exp(x^2) * erfc(x)` of each element, without underflow for large `x`.
    ///
    /// `special_erfcx(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_erfcx"))]
    #[inline]
    pub fn special_erfcx(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfcx, (self.raw(),)) }
    }

    /// Takes `exp(x^2) * erfc(x)` of each element, without underflow for large `x`. Writes to `out`.
    ///
    /// `special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_erfcx", "special_erfcx.out", "must_special_erfcx_out"))]
    #[inline]
    pub fn special_erfcx_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfcx_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse error function of each element. Same as `erfinv`.
    ///
    /// `special_erfinv(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_erfinv"))]
    #[inline]
    pub fn special_erfinv(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfinv, (self.raw(),)) }
    }

    /// Takes the inverse error function of each element. Same as `erfinv`. Writes to `out`.
    ///
    /// `special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_erfinv", "special_erfinv.out", "must_special_erfinv_out"))]
    #[inline]
    pub fn special_erfinv_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfinv_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `2^x` of each element. Same as `exp2`.
    ///
    /// `special_exp2(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_exp2"))]
    #[inline]
    pub fn special_exp2(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_exp2, (self.raw(),)) }
    }

    /// Takes `2^x` of each element. Same as `exp2`. Writes to `out`.
    ///
    /// `special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_exp2", "special_exp2.out", "must_special_exp2_out"))]
    #[inline]
    pub fn special_exp2_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_exp2_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `1 / (1 + exp(-x))` of each element. Same as `sigmoid`.
    ///
    /// `special_expit(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_expit"))]
    #[inline]
    pub fn special_expit(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_expit, (self.raw(),)) }
    }

    /// Takes `1 / (1 + exp(-x))` of each element. Same as `sigmoid`. Writes to `out`.
    ///
    /// `special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_expit", "special_expit.out", "must_special_expit_out"))]
    #[inline]
    pub fn special_expit_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_expit_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `exp(x) - 1` of each element. Same as `expm1`.
    ///
    /// `special_expm1(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_expm1"))]
    #[inline]
    pub fn special_expm1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_expm1, (self.raw(),)) }
    }

    /// Takes `exp(x) - 1` of each element. Same as `expm1`. Writes to `out`.
    ///
    /// `special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_expm1", "special_expm1.out", "must_special_expm1_out"))]
    #[inline]
    pub fn special_expm1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_expm1_out, (self.raw(), out.raw_mut())) }
    }

    /// Evaluates the regularized lower incomplete gamma function. Same as `igamma`.
    ///
    /// `special_gammainc(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_special_gammainc"))]
    #[inline]
    pub fn special_gammainc(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_gammainc, (self.raw(), other.raw())) }
    }

    /// Evaluates the regularized lower incomplete gamma function. Same as `igamma`. Writes to `out`.
    ///
    /// `special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("special_gammainc", "special_gammainc.out", "must_special_gammainc_out")
    )]
    #[inline]
    pub fn special_gammainc_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_gammainc_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Evaluates the regularized upper incomplete gamma function. Same as `igammac`.
    ///
    /// `special_gammaincc(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_special_gammaincc"))]
    #[inline]
    pub fn special_gammaincc(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_gammaincc, (self.raw(), other.raw())) }
    }

    /// Evaluates the regularized upper incomplete gamma function. Same as `igammac`. Writes to `out`.
    ///
    /// `special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("special_gammaincc", "special_gammaincc.out", "must_special_gammaincc_out")
    )]
    #[inline]
    pub fn special_gammaincc_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_gammaincc_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Takes `log(abs(gamma(x)))` of each element. Same as `lgamma`.
    ///
    /// `special_gammaln(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_gammaln"))]
    #[inline]
    pub fn special_gammaln(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_gammaln, (self.raw(),)) }
    }

    /// Takes `log(abs(gamma(x)))` of each element. Same as `lgamma`. Writes to `out`.
    ///
    /// `special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_gammaln", "special_gammaln.out", "must_special_gammaln_out"))]
    #[inline]
    pub fn special_gammaln_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_gammaln_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the modified Bessel function I0 of each element. Same as `i0`.
    ///
    /// `special_i0(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_i0"))]
    #[inline]
    pub fn special_i0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i0, (self.raw(),)) }
    }

    /// Takes the modified Bessel function I0 of each element. Same as `i0`. Writes to `out`.
    ///
    /// `special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_i0", "special_i0.out", "must_special_i0_out"))]
    #[inline]
    pub fn special_i0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i0_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `exp(-abs(x)) * i0(x)` of each element, a scaled modified Bessel function that does not overflow.
    ///
    /// `special_i0e(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_i0e"))]
    #[inline]
    pub fn special_i0e(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i0e, (self.raw(),)) }
    }

    /// Takes `exp(-abs(x)) * i0(x)` of each element, a scaled modified Bessel function that does not overflow. Writes to `out`.
    ///
    /// `special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_i0e", "special_i0e.out", "must_special_i0e_out"))]
    #[inline]
    pub fn special_i0e_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i0e_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the modified Bessel function of the first kind and order 1 of each element.
    ///
    /// `special_i1(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_i1"))]
    #[inline]
    pub fn special_i1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i1, (self.raw(),)) }
    }

    /// Takes the modified Bessel function of the first kind and order 1 of each element. Writes to `out`.
    ///
    /// `special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_i1", "special_i1.out", "must_special_i1_out"))]
    #[inline]
    pub fn special_i1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i1_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `exp(-abs(x)) * i1(x)` of each element, a scaled modified Bessel function that does not overflow.
    ///
    /// `special_i1e(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_i1e"))]
    #[inline]
    pub fn special_i1e(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i1e, (self.raw(),)) }
    }

    /// Takes `exp(-abs(x)) * i1(x)` of each element, a scaled modified Bessel function that does not overflow. Writes to `out`.
    ///
    /// `special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_i1e", "special_i1e.out", "must_special_i1e_out"))]
    #[inline]
    pub fn special_i1e_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i1e_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `log(1 + x)` of each element. Same as `log1p`.
    ///
    /// `special_log1p(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_log1p"))]
    #[inline]
    pub fn special_log1p(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_log1p, (self.raw(),)) }
    }

    /// Takes `log(1 + x)` of each element. Same as `log1p`. Writes to `out`.
    ///
    /// `special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_log1p", "special_log1p.out", "must_special_log1p_out"))]
    #[inline]
    pub fn special_log1p_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_log1p_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the logarithm of the standard normal distribution function of each element, staying accurate far into the lower tail.
    ///
    /// `special_log_ndtr(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_log_ndtr"))]
    #[inline]
    pub fn special_log_ndtr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_log_ndtr, (self.raw(),)) }
    }

    /// Takes the logarithm of the standard normal distribution function of each element, staying accurate far into the lower tail. Writes to `out`.
    ///
    /// `special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("special_log_ndtr", "special_log_ndtr.out", "must_special_log_ndtr_out")
    )]
    #[inline]
    pub fn special_log_ndtr_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_log_ndtr_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the logarithm of the softmax along `dim`. Same as `log_softmax`.
    ///
    /// `special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`special_log_softmax_with`](Self::special_log_softmax_with) overrides `dtype=None`.
    #[doc(alias("must_special_log_softmax"))]
    #[inline]
    pub fn special_log_softmax(&self, dim: i64) -> Result<Tensor> {
        self.special_log_softmax_with(dim, identity)
    }

    /// Like [`special_log_softmax`](Self::special_log_softmax), but takes a closure that sets its options.
    #[doc(alias("must_special_log_softmax_with"))]
    #[inline]
    pub fn special_log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(SpecialLogSoftmaxOptions) -> SpecialLogSoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(SpecialLogSoftmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_log_softmax, (self.raw(), dim, options.dtype.raw()))
        }
    }

    /// Takes `log(x / (1 - x))` of each element. Same as `logit`.
    ///
    /// `special_logit(Tensor self, float? eps=None) -> Tensor`, in every release.
    /// [`special_logit_with`](Self::special_logit_with) overrides `eps=None`.
    #[doc(alias("must_special_logit"))]
    #[inline]
    pub fn special_logit(&self) -> Result<Tensor> {
        self.special_logit_with(identity)
    }

    /// Like [`special_logit`](Self::special_logit), but takes a closure that sets its options.
    #[doc(alias("must_special_logit_with"))]
    #[inline]
    pub fn special_logit_with(
        &self,
        options: impl FnOnce(SpecialLogitOptions) -> SpecialLogitOptions,
    ) -> Result<Tensor> {
        let options = options(SpecialLogitOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_logit, (self.raw(), options.eps.raw())) }
    }

    /// Takes `log(x / (1 - x))` of each element. Same as `logit`. Writes to `out`.
    ///
    /// `special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`special_logit_out_with`](Self::special_logit_out_with) overrides `eps=None`.
    #[doc(alias("special_logit", "special_logit.out", "must_special_logit_out"))]
    #[inline]
    pub fn special_logit_out(&self, out: &mut Tensor) -> Result<()> {
        self.special_logit_out_with(out, identity)
    }

    /// Like [`special_logit_out`](Self::special_logit_out), but takes a closure that sets its options.
    #[doc(alias("must_special_logit_out_with"))]
    #[inline]
    pub fn special_logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SpecialLogitOutOptions) -> SpecialLogitOutOptions,
    ) -> Result<()> {
        let options = options(SpecialLogitOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_logit_out, (self.raw(), options.eps.raw(), out.raw_mut()))
        }
    }

    /// Computes `log(sum(exp(x)))` over the dimensions `dim`. Same as `logsumexp`.
    ///
    /// `special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`special_logsumexp_with`](Self::special_logsumexp_with) overrides `keepdim=False`.
    #[doc(alias("must_special_logsumexp"))]
    #[inline]
    pub fn special_logsumexp(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.special_logsumexp_with(dim, identity)
    }

    /// Like [`special_logsumexp`](Self::special_logsumexp), but takes a closure that sets its options.
    #[doc(alias("must_special_logsumexp_with"))]
    #[inline]
    pub fn special_logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(SpecialLogsumexpOptions) -> SpecialLogsumexpOptions,
    ) -> Result<Tensor> {
        let options = options(SpecialLogsumexpOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_logsumexp,
                (self.raw(), dim.ints().raw(), options.keepdim),
            )
        }
    }

    /// Computes `log(sum(exp(x)))` over the dimensions `dim`. Same as `logsumexp`. Writes to `out`.
    ///
    /// `special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`special_logsumexp_out_with`](Self::special_logsumexp_out_with) overrides `keepdim=False`.
    #[doc(
        alias("special_logsumexp", "special_logsumexp.out", "must_special_logsumexp_out")
    )]
    #[inline]
    pub fn special_logsumexp_out(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.special_logsumexp_out_with(dim, out, identity)
    }

    /// Like [`special_logsumexp_out`](Self::special_logsumexp_out), but takes a closure that sets its options.
    #[doc(alias("must_special_logsumexp_out_with"))]
    #[inline]
    pub fn special_logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(SpecialLogsumexpOutOptions) -> SpecialLogsumexpOutOptions,
    ) -> Result<()> {
        let options = options(SpecialLogsumexpOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_logsumexp_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element.
    ///
    /// `special_modified_bessel_i0(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_modified_bessel_i0"))]
    #[inline]
    pub fn special_modified_bessel_i0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_modified_bessel_i0, (self.raw(),)) }
    }

    /// Takes the modified Bessel function of the first kind and order 0 of each element. Writes to `out`.
    ///
    /// `special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_modified_bessel_i0",
            "special_modified_bessel_i0.out",
            "must_special_modified_bessel_i0_out"
        )
    )]
    #[inline]
    pub fn special_modified_bessel_i0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_modified_bessel_i0_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Takes the modified Bessel function of the first kind and order 1 of each element.
    ///
    /// `special_modified_bessel_i1(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_modified_bessel_i1"))]
    #[inline]
    pub fn special_modified_bessel_i1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_modified_bessel_i1, (self.raw(),)) }
    }

    /// Takes the modified Bessel function of the first kind and order 1 of each element. Writes to `out`.
    ///
    /// `special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_modified_bessel_i1",
            "special_modified_bessel_i1.out",
            "must_special_modified_bessel_i1_out"
        )
    )]
    #[inline]
    pub fn special_modified_bessel_i1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_modified_bessel_i1_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Takes the modified Bessel function of the second kind and order 0 of each element. Negative elements give NaN.
    ///
    /// `special_modified_bessel_k0(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_modified_bessel_k0"))]
    #[inline]
    pub fn special_modified_bessel_k0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_modified_bessel_k0, (self.raw(),)) }
    }

    /// Takes the modified Bessel function of the second kind and order 0 of each element. Negative elements give NaN. Writes to `out`.
    ///
    /// `special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_modified_bessel_k0",
            "special_modified_bessel_k0.out",
            "must_special_modified_bessel_k0_out"
        )
    )]
    #[inline]
    pub fn special_modified_bessel_k0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_modified_bessel_k0_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Takes the modified Bessel function of the second kind and order 1 of each element. Negative elements give NaN.
    ///
    /// `special_modified_bessel_k1(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_modified_bessel_k1"))]
    #[inline]
    pub fn special_modified_bessel_k1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_modified_bessel_k1, (self.raw(),)) }
    }

    /// Takes the modified Bessel function of the second kind and order 1 of each element. Negative elements give NaN. Writes to `out`.
    ///
    /// `special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_modified_bessel_k1",
            "special_modified_bessel_k1.out",
            "must_special_modified_bessel_k1_out"
        )
    )]
    #[inline]
    pub fn special_modified_bessel_k1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_modified_bessel_k1_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Takes the multivariate log-gamma function of dimension `p` of each element. Same as `mvlgamma`.
    ///
    /// `special_multigammaln(Tensor self, int p) -> Tensor`, in every release.
    #[doc(alias("must_special_multigammaln"))]
    #[inline]
    pub fn special_multigammaln(&self, p: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_multigammaln, (self.raw(), p)) }
    }

    /// Takes the multivariate log-gamma function of dimension `p` of each element. Same as `mvlgamma`. Writes to `out`.
    ///
    /// `special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_multigammaln",
            "special_multigammaln.out",
            "must_special_multigammaln_out"
        )
    )]
    #[inline]
    pub fn special_multigammaln_out(&self, p: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_multigammaln_out, (self.raw(), p, out.raw_mut())) }
    }

    /// Takes the standard normal distribution function of each element: the probability of a draw below it.
    ///
    /// `special_ndtr(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_ndtr"))]
    #[inline]
    pub fn special_ndtr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_ndtr, (self.raw(),)) }
    }

    /// Takes the standard normal distribution function of each element: the probability of a draw below it. Writes to `out`.
    ///
    /// `special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_ndtr", "special_ndtr.out", "must_special_ndtr_out"))]
    #[inline]
    pub fn special_ndtr_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_ndtr_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the standard normal quantile of each probability, inverting `special_ndtr`.
    ///
    /// `special_ndtri(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_ndtri"))]
    #[inline]
    pub fn special_ndtri(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_ndtri, (self.raw(),)) }
    }

    /// Takes the standard normal quantile of each probability, inverting `special_ndtr`. Writes to `out`.
    ///
    /// `special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_ndtri", "special_ndtri.out", "must_special_ndtri_out"))]
    #[inline]
    pub fn special_ndtri_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_ndtri_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the derivative of order `n` of the digamma function at each element. Same as `polygamma`.
    ///
    /// `special_polygamma(int n, Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_polygamma"))]
    #[inline]
    pub fn special_polygamma(n: i64, input: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_polygamma, (n, input.raw())) }
    }

    /// Takes the derivative of order `n` of the digamma function at each element. Same as `polygamma`. Writes to `out`.
    ///
    /// `special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("special_polygamma", "special_polygamma.out", "must_special_polygamma_out")
    )]
    #[inline]
    pub fn special_polygamma_out(
        n: i64,
        input: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_polygamma_out, (n, input.raw(), out.raw_mut())) }
    }

    /// Takes the digamma function of each element. Same as `digamma`.
    ///
    /// `special_psi(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_psi"))]
    #[inline]
    pub fn special_psi(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_psi, (self.raw(),)) }
    }

    /// Takes the digamma function of each element. Same as `digamma`. Writes to `out`.
    ///
    /// `special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_psi", "special_psi.out", "must_special_psi_out"))]
    #[inline]
    pub fn special_psi_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_psi_out, (self.raw(), out.raw_mut())) }
    }

    /// Rounds each element to `decimals` places, halves to even. Same as `round`.
    ///
    /// `special_round(Tensor self, *, int decimals=0) -> Tensor`, in every release.
    /// [`special_round_with`](Self::special_round_with) overrides `decimals=0`.
    #[doc(alias("must_special_round"))]
    #[inline]
    pub fn special_round(&self) -> Result<Tensor> {
        self.special_round_with(identity)
    }

    /// Like [`special_round`](Self::special_round), but takes a closure that sets its options.
    #[doc(alias("must_special_round_with"))]
    #[inline]
    pub fn special_round_with(
        &self,
        options: impl FnOnce(SpecialRoundOptions) -> SpecialRoundOptions,
    ) -> Result<Tensor> {
        let options = options(SpecialRoundOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_round, (self.raw(), options.decimals)) }
    }

    /// Rounds each element to `decimals` places, halves to even. Same as `round`. Writes to `out`.
    ///
    /// `special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`special_round_out_with`](Self::special_round_out_with) overrides `decimals=0`.
    #[doc(alias("special_round", "special_round.out", "must_special_round_out"))]
    #[inline]
    pub fn special_round_out(&self, out: &mut Tensor) -> Result<()> {
        self.special_round_out_with(out, identity)
    }

    /// Like [`special_round_out`](Self::special_round_out), but takes a closure that sets its options.
    #[doc(alias("must_special_round_out_with"))]
    #[inline]
    pub fn special_round_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SpecialRoundOutOptions) -> SpecialRoundOutOptions,
    ) -> Result<()> {
        let options = options(SpecialRoundOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_round_out, (self.raw(), options.decimals, out.raw_mut()))
        }
    }

    /// Takes `exp(x) * K0(x)` of each element, where `K0` is the modified Bessel function of the second kind and order 0.
    ///
    /// `special_scaled_modified_bessel_k0(Tensor x) -> Tensor`, in every release.
    #[doc(alias("must_special_scaled_modified_bessel_k0"))]
    #[inline]
    pub fn special_scaled_modified_bessel_k0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_scaled_modified_bessel_k0, (self.raw(),)) }
    }

    /// Takes `exp(x) * K0(x)` of each element, where `K0` is the modified Bessel function of the second kind and order 0. Writes to `out`.
    ///
    /// `special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_scaled_modified_bessel_k0",
            "special_scaled_modified_bessel_k0.out",
            "must_special_scaled_modified_bessel_k0_out"
        )
    )]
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

    /// Takes `exp(x) * K1(x)` of each element, where `K1` is the modified Bessel function of the second kind and order 1.
    ///
    /// `special_scaled_modified_bessel_k1(Tensor x) -> Tensor`, in every release.
    #[doc(alias("must_special_scaled_modified_bessel_k1"))]
    #[inline]
    pub fn special_scaled_modified_bessel_k1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_scaled_modified_bessel_k1, (self.raw(),)) }
    }

    /// Takes `exp(x) * K1(x)` of each element, where `K1` is the modified Bessel function of the second kind and order 1. Writes to `out`.
    ///
    /// `special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_scaled_modified_bessel_k1",
            "special_scaled_modified_bessel_k1.out",
            "must_special_scaled_modified_bessel_k1_out"
        )
    )]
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

    /// Takes `sin(pi * x) / (pi * x)` of each element. Same as `sinc`.
    ///
    /// `special_sinc(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_special_sinc"))]
    #[inline]
    pub fn special_sinc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_sinc, (self.raw(),)) }
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element. Same as `sinc`. Writes to `out`.
    ///
    /// `special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_sinc", "special_sinc.out", "must_special_sinc_out"))]
    #[inline]
    pub fn special_sinc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_sinc_out, (self.raw(), out.raw_mut())) }
    }

    /// Exponentiates the elements and scales them to sum to 1 along `dim`. Same as `softmax`.
    ///
    /// `special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`special_softmax_with`](Self::special_softmax_with) overrides `dtype=None`.
    #[doc(alias("must_special_softmax"))]
    #[inline]
    pub fn special_softmax(&self, dim: i64) -> Result<Tensor> {
        self.special_softmax_with(dim, identity)
    }

    /// Like [`special_softmax`](Self::special_softmax), but takes a closure that sets its options.
    #[doc(alias("must_special_softmax_with"))]
    #[inline]
    pub fn special_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(SpecialSoftmaxOptions) -> SpecialSoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(SpecialSoftmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_softmax, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Takes `sin(x) / x` of each element, the spherical Bessel function of order 0, which is 1 at zero.
    ///
    /// `special_spherical_bessel_j0(Tensor x) -> Tensor`, in every release.
    #[doc(alias("must_special_spherical_bessel_j0"))]
    #[inline]
    pub fn special_spherical_bessel_j0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_spherical_bessel_j0, (self.raw(),)) }
    }

    /// Takes `sin(x) / x` of each element, the spherical Bessel function of order 0, which is 1 at zero. Writes to `out`.
    ///
    /// `special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_spherical_bessel_j0",
            "special_spherical_bessel_j0.out",
            "must_special_spherical_bessel_j0_out"
        )
    )]
    #[inline]
    pub fn special_spherical_bessel_j0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_spherical_bessel_j0_out, (self.raw(), out.raw_mut()))
        }
    }

    /// Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    ///
    /// `special_xlog1py(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_xlog1py_scalar`](Self::special_xlog1py_scalar), [`scalar_special_xlog1py`](Self::scalar_special_xlog1py).
    #[doc(alias("must_special_xlog1py"))]
    #[inline]
    pub fn special_xlog1py(&self, other: &Tensor) -> Result<Tensor> { // other overloads: special_xlog1py_scalar, scalar_special_xlog1py
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_xlog1py, (self.raw(), other.raw())) }
    }

    /// Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    ///
    /// `special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_xlog1py`](Self::special_xlog1py), [`scalar_special_xlog1py`](Self::scalar_special_xlog1py).
    #[doc(
        alias(
            "special_xlog1py",
            "special_xlog1py.other_scalar",
            "must_special_xlog1py_scalar"
        )
    )]
    #[inline]
    pub fn special_xlog1py_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: special_xlog1py, scalar_special_xlog1py
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlog1py_other_scalar, (self.raw(), other.into().raw()))
        }
    }

    /// Multiplies a number by `log(1 + other)`, element by element. A factor of 0 gives 0, except where `other` is NaN.
    ///
    /// `special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_xlog1py`](Self::special_xlog1py), [`special_xlog1py_scalar`](Self::special_xlog1py_scalar).
    #[doc(
        alias(
            "special_xlog1py",
            "special_xlog1py.self_scalar",
            "must_scalar_special_xlog1py"
        )
    )]
    #[inline]
    pub fn scalar_special_xlog1py( // other overloads: special_xlog1py, special_xlog1py_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlog1py_self_scalar, (input.into().raw(), other.raw()))
        }
    }

    /// Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. Writes to `out`.
    ///
    /// `special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_xlog1py",
            "special_xlog1py.other_scalar_out",
            "must_special_xlog1py_scalar_out"
        )
    )]
    #[inline]
    pub fn special_xlog1py_scalar_out( // other overloads: special_xlog1py_out, scalar_special_xlog1py_out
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

    /// Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. Writes to `out`.
    ///
    /// `special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_xlog1py", "special_xlog1py.out", "must_special_xlog1py_out"))]
    #[inline]
    pub fn special_xlog1py_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: special_xlog1py_scalar_out, scalar_special_xlog1py_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlog1py_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Multiplies a number by `log(1 + other)`, element by element. A factor of 0 gives 0, except where `other` is NaN. Writes to `out`.
    ///
    /// `special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_xlog1py",
            "special_xlog1py.self_scalar_out",
            "must_scalar_special_xlog1py_out"
        )
    )]
    #[inline]
    pub fn scalar_special_xlog1py_out( // other overloads: special_xlog1py_scalar_out, special_xlog1py_out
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

    /// Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`.
    ///
    /// `special_xlogy(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_xlogy_scalar`](Self::special_xlogy_scalar), [`scalar_special_xlogy`](Self::scalar_special_xlogy).
    #[doc(alias("must_special_xlogy"))]
    #[inline]
    pub fn special_xlogy(&self, other: &Tensor) -> Result<Tensor> { // other overloads: special_xlogy_scalar, scalar_special_xlogy
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_xlogy, (self.raw(), other.raw())) }
    }

    /// Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`.
    ///
    /// `special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_xlogy`](Self::special_xlogy), [`scalar_special_xlogy`](Self::scalar_special_xlogy).
    #[doc(
        alias("special_xlogy", "special_xlogy.other_scalar", "must_special_xlogy_scalar")
    )]
    #[inline]
    pub fn special_xlogy_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: special_xlogy, scalar_special_xlogy
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlogy_other_scalar, (self.raw(), other.into().raw()))
        }
    }

    /// Multiplies a number by the logarithm of each element of `other`. Same as `xlogy`.
    ///
    /// `special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_xlogy`](Self::special_xlogy), [`special_xlogy_scalar`](Self::special_xlogy_scalar).
    #[doc(
        alias("special_xlogy", "special_xlogy.self_scalar", "must_scalar_special_xlogy")
    )]
    #[inline]
    pub fn scalar_special_xlogy( // other overloads: special_xlogy, special_xlogy_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlogy_self_scalar, (input.into().raw(), other.raw()))
        }
    }

    /// Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`. Writes to `out`.
    ///
    /// `special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_xlogy",
            "special_xlogy.other_scalar_out",
            "must_special_xlogy_scalar_out"
        )
    )]
    #[inline]
    pub fn special_xlogy_scalar_out( // other overloads: special_xlogy_out, scalar_special_xlogy_out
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

    /// Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`. Writes to `out`.
    ///
    /// `special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_xlogy", "special_xlogy.out", "must_special_xlogy_out"))]
    #[inline]
    pub fn special_xlogy_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: special_xlogy_scalar_out, scalar_special_xlogy_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_xlogy_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Multiplies a number by the logarithm of each element of `other`. Same as `xlogy`. Writes to `out`.
    ///
    /// `special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_xlogy",
            "special_xlogy.self_scalar_out",
            "must_scalar_special_xlogy_out"
        )
    )]
    #[inline]
    pub fn scalar_special_xlogy_out( // other overloads: special_xlogy_scalar_out, special_xlogy_out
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

    /// Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0.
    ///
    /// `special_zeta(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_zeta_scalar`](Self::special_zeta_scalar), [`scalar_special_zeta`](Self::scalar_special_zeta).
    #[doc(alias("must_special_zeta"))]
    #[inline]
    pub fn special_zeta(&self, other: &Tensor) -> Result<Tensor> { // other overloads: special_zeta_scalar, scalar_special_zeta
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_zeta, (self.raw(), other.raw())) }
    }

    /// Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0.
    ///
    /// `special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_zeta`](Self::special_zeta), [`scalar_special_zeta`](Self::scalar_special_zeta).
    #[doc(
        alias("special_zeta", "special_zeta.other_scalar", "must_special_zeta_scalar")
    )]
    #[inline]
    pub fn special_zeta_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: special_zeta, scalar_special_zeta
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_zeta_other_scalar, (self.raw(), other.into().raw()))
        }
    }

    /// Evaluates the Hurwitz zeta function for one exponent `s`: the sum of `(k + other)^-s` over all `k` from 0, element by element.
    ///
    /// `special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_zeta`](Self::special_zeta), [`special_zeta_scalar`](Self::special_zeta_scalar).
    #[doc(alias("special_zeta", "special_zeta.self_scalar", "must_scalar_special_zeta"))]
    #[inline]
    pub fn scalar_special_zeta( // other overloads: special_zeta, special_zeta_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_zeta_self_scalar, (input.into().raw(), other.raw()))
        }
    }

    /// Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0. Writes to `out`.
    ///
    /// `special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_zeta",
            "special_zeta.other_scalar_out",
            "must_special_zeta_scalar_out"
        )
    )]
    #[inline]
    pub fn special_zeta_scalar_out( // other overloads: special_zeta_out, scalar_special_zeta_out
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

    /// Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0. Writes to `out`.
    ///
    /// `special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("special_zeta", "special_zeta.out", "must_special_zeta_out"))]
    #[inline]
    pub fn special_zeta_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: special_zeta_scalar_out, scalar_special_zeta_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_zeta_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Evaluates the Hurwitz zeta function for one exponent `s`: the sum of `(k + other)^-s` over all `k` from 0, element by element. Writes to `out`.
    ///
    /// `special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_zeta",
            "special_zeta.self_scalar_out",
            "must_scalar_special_zeta_out"
        )
    )]
    #[inline]
    pub fn scalar_special_zeta_out( // other overloads: special_zeta_scalar_out, special_zeta_out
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
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `digamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma(&self) -> Tensor {
        must(self.digamma())
    }

    /// Like `digamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma_(&mut self) -> &mut Self {
        must(self.digamma_())
    }

    /// Like `digamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_digamma_out(&self, out: &mut Tensor) {
        must(self.digamma_out(out))
    }

    /// Like `erf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf(&self) -> Tensor {
        must(self.erf())
    }

    /// Like `erf_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf_(&mut self) -> &mut Self {
        must(self.erf_())
    }

    /// Like `erf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erf_out(&self, out: &mut Tensor) {
        must(self.erf_out(out))
    }

    /// Like `erfc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc(&self) -> Tensor {
        must(self.erfc())
    }

    /// Like `erfc_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc_(&mut self) -> &mut Self {
        must(self.erfc_())
    }

    /// Like `erfc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfc_out(&self, out: &mut Tensor) {
        must(self.erfc_out(out))
    }

    /// Like `erfinv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv(&self) -> Tensor {
        must(self.erfinv())
    }

    /// Like `erfinv_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv_(&mut self) -> &mut Self {
        must(self.erfinv_())
    }

    /// Like `erfinv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_erfinv_out(&self, out: &mut Tensor) {
        must(self.erfinv_out(out))
    }

    /// Like `i0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0(&self) -> Tensor {
        must(self.i0())
    }

    /// Like `i0_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0_(&mut self) -> &mut Self {
        must(self.i0_())
    }

    /// Like `i0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_i0_out(&self, out: &mut Tensor) {
        must(self.i0_out(out))
    }

    /// Like `igamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma(&self, other: &Tensor) -> Tensor {
        must(self.igamma(other))
    }

    /// Like `igamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma_(&mut self, other: &Tensor) -> &mut Self {
        must(self.igamma_(other))
    }

    /// Like `igamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igamma_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.igamma_out(other, out))
    }

    /// Like `igammac`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac(&self, other: &Tensor) -> Tensor {
        must(self.igammac(other))
    }

    /// Like `igammac_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac_(&mut self, other: &Tensor) -> &mut Self {
        must(self.igammac_(other))
    }

    /// Like `igammac_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_igammac_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.igammac_out(other, out))
    }

    /// Like `lgamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma(&self) -> Tensor {
        must(self.lgamma())
    }

    /// Like `lgamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma_(&mut self) -> &mut Self {
        must(self.lgamma_())
    }

    /// Like `lgamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lgamma_out(&self, out: &mut Tensor) {
        must(self.lgamma_out(out))
    }

    /// Like `mvlgamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma(&self, p: i64) -> Tensor {
        must(self.mvlgamma(p))
    }

    /// Like `mvlgamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma_(&mut self, p: i64) -> &mut Self {
        must(self.mvlgamma_(p))
    }

    /// Like `mvlgamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mvlgamma_out(&self, p: i64, out: &mut Tensor) {
        must(self.mvlgamma_out(p, out))
    }

    /// Like `polygamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma(n: i64, input: &Tensor) -> Tensor {
        must(Self::polygamma(n, input))
    }

    /// Like `polygamma_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma_(&mut self, n: i64) -> &mut Self {
        must(self.polygamma_(n))
    }

    /// Like `polygamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polygamma_out(n: i64, input: &Tensor, out: &mut Tensor) {
        must(Self::polygamma_out(n, input, out))
    }

    /// Like `special_airy_ai`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_airy_ai(&self) -> Tensor {
        must(self.special_airy_ai())
    }

    /// Like `special_airy_ai_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_airy_ai_out(&self, out: &mut Tensor) {
        must(self.special_airy_ai_out(out))
    }

    /// Like `special_bessel_j0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j0(&self) -> Tensor {
        must(self.special_bessel_j0())
    }

    /// Like `special_bessel_j0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j0_out(&self, out: &mut Tensor) {
        must(self.special_bessel_j0_out(out))
    }

    /// Like `special_bessel_j1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j1(&self) -> Tensor {
        must(self.special_bessel_j1())
    }

    /// Like `special_bessel_j1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j1_out(&self, out: &mut Tensor) {
        must(self.special_bessel_j1_out(out))
    }

    /// Like `special_bessel_y0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y0(&self) -> Tensor {
        must(self.special_bessel_y0())
    }

    /// Like `special_bessel_y0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y0_out(&self, out: &mut Tensor) {
        must(self.special_bessel_y0_out(out))
    }

    /// Like `special_bessel_y1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y1(&self) -> Tensor {
        must(self.special_bessel_y1())
    }

    /// Like `special_bessel_y1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y1_out(&self, out: &mut Tensor) {
        must(self.special_bessel_y1_out(out))
    }

    /// Like `special_digamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_digamma(&self) -> Tensor {
        must(self.special_digamma())
    }

    /// Like `special_digamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_digamma_out(&self, out: &mut Tensor) {
        must(self.special_digamma_out(out))
    }

    /// Like `special_entr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_entr(&self) -> Tensor {
        must(self.special_entr())
    }

    /// Like `special_entr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_entr_out(&self, out: &mut Tensor) {
        must(self.special_entr_out(out))
    }

    /// Like `special_erf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erf(&self) -> Tensor {
        must(self.special_erf())
    }

    /// Like `special_erf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erf_out(&self, out: &mut Tensor) {
        must(self.special_erf_out(out))
    }

    /// Like `special_erfc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfc(&self) -> Tensor {
        must(self.special_erfc())
    }

    /// Like `special_erfc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfc_out(&self, out: &mut Tensor) {
        must(self.special_erfc_out(out))
    }

    /// Like `special_erfcx`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfcx(&self) -> Tensor {
        must(self.special_erfcx())
    }

    /// Like `special_erfcx_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfcx_out(&self, out: &mut Tensor) {
        must(self.special_erfcx_out(out))
    }

    /// Like `special_erfinv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfinv(&self) -> Tensor {
        must(self.special_erfinv())
    }

    /// Like `special_erfinv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfinv_out(&self, out: &mut Tensor) {
        must(self.special_erfinv_out(out))
    }

    /// Like `special_exp2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_exp2(&self) -> Tensor {
        must(self.special_exp2())
    }

    /// Like `special_exp2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_exp2_out(&self, out: &mut Tensor) {
        must(self.special_exp2_out(out))
    }

    /// Like `special_expit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expit(&self) -> Tensor {
        must(self.special_expit())
    }

    /// Like `special_expit_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expit_out(&self, out: &mut Tensor) {
        must(self.special_expit_out(out))
    }

    /// Like `special_expm1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expm1(&self) -> Tensor {
        must(self.special_expm1())
    }

    /// Like `special_expm1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expm1_out(&self, out: &mut Tensor) {
        must(self.special_expm1_out(out))
    }

    /// Like `special_gammainc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammainc(&self, other: &Tensor) -> Tensor {
        must(self.special_gammainc(other))
    }

    /// Like `special_gammainc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammainc_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_gammainc_out(other, out))
    }

    /// Like `special_gammaincc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaincc(&self, other: &Tensor) -> Tensor {
        must(self.special_gammaincc(other))
    }

    /// Like `special_gammaincc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaincc_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_gammaincc_out(other, out))
    }

    /// Like `special_gammaln`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaln(&self) -> Tensor {
        must(self.special_gammaln())
    }

    /// Like `special_gammaln_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaln_out(&self, out: &mut Tensor) {
        must(self.special_gammaln_out(out))
    }

    /// Like `special_i0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0(&self) -> Tensor {
        must(self.special_i0())
    }

    /// Like `special_i0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0_out(&self, out: &mut Tensor) {
        must(self.special_i0_out(out))
    }

    /// Like `special_i0e`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0e(&self) -> Tensor {
        must(self.special_i0e())
    }

    /// Like `special_i0e_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0e_out(&self, out: &mut Tensor) {
        must(self.special_i0e_out(out))
    }

    /// Like `special_i1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1(&self) -> Tensor {
        must(self.special_i1())
    }

    /// Like `special_i1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1_out(&self, out: &mut Tensor) {
        must(self.special_i1_out(out))
    }

    /// Like `special_i1e`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1e(&self) -> Tensor {
        must(self.special_i1e())
    }

    /// Like `special_i1e_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1e_out(&self, out: &mut Tensor) {
        must(self.special_i1e_out(out))
    }

    /// Like `special_log1p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log1p(&self) -> Tensor {
        must(self.special_log1p())
    }

    /// Like `special_log1p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log1p_out(&self, out: &mut Tensor) {
        must(self.special_log1p_out(out))
    }

    /// Like `special_log_ndtr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_ndtr(&self) -> Tensor {
        must(self.special_log_ndtr())
    }

    /// Like `special_log_ndtr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_ndtr_out(&self, out: &mut Tensor) {
        must(self.special_log_ndtr_out(out))
    }

    /// Like `special_log_softmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_softmax(&self, dim: i64) -> Tensor {
        must(self.special_log_softmax(dim))
    }

    /// Like `special_log_softmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(SpecialLogSoftmaxOptions) -> SpecialLogSoftmaxOptions,
    ) -> Tensor {
        must(self.special_log_softmax_with(dim, options))
    }

    /// Like `special_logit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit(&self) -> Tensor {
        must(self.special_logit())
    }

    /// Like `special_logit_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_with(
        &self,
        options: impl FnOnce(SpecialLogitOptions) -> SpecialLogitOptions,
    ) -> Tensor {
        must(self.special_logit_with(options))
    }

    /// Like `special_logit_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_out(&self, out: &mut Tensor) {
        must(self.special_logit_out(out))
    }

    /// Like `special_logit_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SpecialLogitOutOptions) -> SpecialLogitOutOptions,
    ) {
        must(self.special_logit_out_with(out, options))
    }

    /// Like `special_logsumexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp(&self, dim: impl IntList<1>) -> Tensor {
        must(self.special_logsumexp(dim))
    }

    /// Like `special_logsumexp_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(SpecialLogsumexpOptions) -> SpecialLogsumexpOptions,
    ) -> Tensor {
        must(self.special_logsumexp_with(dim, options))
    }

    /// Like `special_logsumexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.special_logsumexp_out(dim, out))
    }

    /// Like `special_logsumexp_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(SpecialLogsumexpOutOptions) -> SpecialLogsumexpOutOptions,
    ) {
        must(self.special_logsumexp_out_with(dim, out, options))
    }

    /// Like `special_modified_bessel_i0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i0(&self) -> Tensor {
        must(self.special_modified_bessel_i0())
    }

    /// Like `special_modified_bessel_i0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i0_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_i0_out(out))
    }

    /// Like `special_modified_bessel_i1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i1(&self) -> Tensor {
        must(self.special_modified_bessel_i1())
    }

    /// Like `special_modified_bessel_i1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_i1_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_i1_out(out))
    }

    /// Like `special_modified_bessel_k0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k0(&self) -> Tensor {
        must(self.special_modified_bessel_k0())
    }

    /// Like `special_modified_bessel_k0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k0_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_k0_out(out))
    }

    /// Like `special_modified_bessel_k1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k1(&self) -> Tensor {
        must(self.special_modified_bessel_k1())
    }

    /// Like `special_modified_bessel_k1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_modified_bessel_k1_out(&self, out: &mut Tensor) {
        must(self.special_modified_bessel_k1_out(out))
    }

    /// Like `special_multigammaln`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_multigammaln(&self, p: i64) -> Tensor {
        must(self.special_multigammaln(p))
    }

    /// Like `special_multigammaln_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_multigammaln_out(&self, p: i64, out: &mut Tensor) {
        must(self.special_multigammaln_out(p, out))
    }

    /// Like `special_ndtr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtr(&self) -> Tensor {
        must(self.special_ndtr())
    }

    /// Like `special_ndtr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtr_out(&self, out: &mut Tensor) {
        must(self.special_ndtr_out(out))
    }

    /// Like `special_ndtri`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtri(&self) -> Tensor {
        must(self.special_ndtri())
    }

    /// Like `special_ndtri_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_ndtri_out(&self, out: &mut Tensor) {
        must(self.special_ndtri_out(out))
    }

    /// Like `special_polygamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_polygamma(n: i64, input: &Tensor) -> Tensor {
        must(Self::special_polygamma(n, input))
    }

    /// Like `special_polygamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_polygamma_out(n: i64, input: &Tensor, out: &mut Tensor) {
        must(Self::special_polygamma_out(n, input, out))
    }

    /// Like `special_psi`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_psi(&self) -> Tensor {
        must(self.special_psi())
    }

    /// Like `special_psi_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_psi_out(&self, out: &mut Tensor) {
        must(self.special_psi_out(out))
    }

    /// Like `special_round`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round(&self) -> Tensor {
        must(self.special_round())
    }

    /// Like `special_round_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_with(
        &self,
        options: impl FnOnce(SpecialRoundOptions) -> SpecialRoundOptions,
    ) -> Tensor {
        must(self.special_round_with(options))
    }

    /// Like `special_round_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_out(&self, out: &mut Tensor) {
        must(self.special_round_out(out))
    }

    /// Like `special_round_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_round_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SpecialRoundOutOptions) -> SpecialRoundOutOptions,
    ) {
        must(self.special_round_out_with(out, options))
    }

    /// Like `special_scaled_modified_bessel_k0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k0(&self) -> Tensor {
        must(self.special_scaled_modified_bessel_k0())
    }

    /// Like `special_scaled_modified_bessel_k0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k0_out(&self, out: &mut Tensor) {
        must(self.special_scaled_modified_bessel_k0_out(out))
    }

    /// Like `special_scaled_modified_bessel_k1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k1(&self) -> Tensor {
        must(self.special_scaled_modified_bessel_k1())
    }

    /// Like `special_scaled_modified_bessel_k1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_scaled_modified_bessel_k1_out(&self, out: &mut Tensor) {
        must(self.special_scaled_modified_bessel_k1_out(out))
    }

    /// Like `special_sinc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_sinc(&self) -> Tensor {
        must(self.special_sinc())
    }

    /// Like `special_sinc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_sinc_out(&self, out: &mut Tensor) {
        must(self.special_sinc_out(out))
    }

    /// Like `special_softmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_softmax(&self, dim: i64) -> Tensor {
        must(self.special_softmax(dim))
    }

    /// Like `special_softmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(SpecialSoftmaxOptions) -> SpecialSoftmaxOptions,
    ) -> Tensor {
        must(self.special_softmax_with(dim, options))
    }

    /// Like `special_spherical_bessel_j0`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_spherical_bessel_j0(&self) -> Tensor {
        must(self.special_spherical_bessel_j0())
    }

    /// Like `special_spherical_bessel_j0_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_spherical_bessel_j0_out(&self, out: &mut Tensor) {
        must(self.special_spherical_bessel_j0_out(out))
    }

    /// Like `special_xlog1py`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py(&self, other: &Tensor) -> Tensor { // other overloads: special_xlog1py_scalar, scalar_special_xlog1py
        must(self.special_xlog1py(other))
    }

    /// Like `special_xlog1py_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: special_xlog1py, scalar_special_xlog1py
        must(self.special_xlog1py_scalar(other))
    }

    /// Like `scalar_special_xlog1py`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlog1py( // other overloads: special_xlog1py, special_xlog1py_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_xlog1py(input, other))
    }

    /// Like `special_xlog1py_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_scalar_out( // other overloads: special_xlog1py_out, scalar_special_xlog1py_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_xlog1py_scalar_out(other, out))
    }

    /// Like `special_xlog1py_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlog1py_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: special_xlog1py_scalar_out, scalar_special_xlog1py_out
        must(self.special_xlog1py_out(other, out))
    }

    /// Like `scalar_special_xlog1py_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlog1py_out( // other overloads: special_xlog1py_scalar_out, special_xlog1py_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_xlog1py_out(input, other, out))
    }

    /// Like `special_xlogy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy(&self, other: &Tensor) -> Tensor { // other overloads: special_xlogy_scalar, scalar_special_xlogy
        must(self.special_xlogy(other))
    }

    /// Like `special_xlogy_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: special_xlogy, scalar_special_xlogy
        must(self.special_xlogy_scalar(other))
    }

    /// Like `scalar_special_xlogy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlogy( // other overloads: special_xlogy, special_xlogy_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_xlogy(input, other))
    }

    /// Like `special_xlogy_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_scalar_out( // other overloads: special_xlogy_out, scalar_special_xlogy_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_xlogy_scalar_out(other, out))
    }

    /// Like `special_xlogy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_xlogy_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: special_xlogy_scalar_out, scalar_special_xlogy_out
        must(self.special_xlogy_out(other, out))
    }

    /// Like `scalar_special_xlogy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_xlogy_out( // other overloads: special_xlogy_scalar_out, special_xlogy_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_xlogy_out(input, other, out))
    }

    /// Like `special_zeta`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta(&self, other: &Tensor) -> Tensor { // other overloads: special_zeta_scalar, scalar_special_zeta
        must(self.special_zeta(other))
    }

    /// Like `special_zeta_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: special_zeta, scalar_special_zeta
        must(self.special_zeta_scalar(other))
    }

    /// Like `scalar_special_zeta`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_zeta(input: impl Into<Scalar>, other: &Tensor) -> Tensor { // other overloads: special_zeta, special_zeta_scalar
        must(Self::scalar_special_zeta(input, other))
    }

    /// Like `special_zeta_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_scalar_out( // other overloads: special_zeta_out, scalar_special_zeta_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_zeta_scalar_out(other, out))
    }

    /// Like `special_zeta_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_zeta_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: special_zeta_scalar_out, scalar_special_zeta_out
        must(self.special_zeta_out(other, out))
    }

    /// Like `scalar_special_zeta_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_zeta_out( // other overloads: special_zeta_scalar_out, special_zeta_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_zeta_out(input, other, out))
    }
}

/// The options of [`Tensor::special_log_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogSoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SpecialLogSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SpecialLogSoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::special_logit_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogitOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for SpecialLogitOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl SpecialLogitOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::special_logit_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogitOutOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for SpecialLogitOutOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl SpecialLogitOutOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::special_logsumexp_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogsumexpOptions {
    pub(crate) keepdim: bool,
}

impl Default for SpecialLogsumexpOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl SpecialLogsumexpOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::special_logsumexp_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialLogsumexpOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for SpecialLogsumexpOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl SpecialLogsumexpOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The options of [`Tensor::special_round_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialRoundOptions {
    pub(crate) decimals: i64,
}

impl Default for SpecialRoundOptions {
    #[inline]
    fn default() -> Self {
        Self { decimals: 0 }
    }
}

impl SpecialRoundOptions {
    /// Sets `decimals`, which is `0` by default.
    #[inline]
    pub fn decimals(mut self, decimals: i64) -> Self {
        self.decimals = decimals;
        self
    }
}

/// The options of [`Tensor::special_round_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialRoundOutOptions {
    pub(crate) decimals: i64,
}

impl Default for SpecialRoundOutOptions {
    #[inline]
    fn default() -> Self {
        Self { decimals: 0 }
    }
}

impl SpecialRoundOutOptions {
    /// Sets `decimals`, which is `0` by default.
    #[inline]
    pub fn decimals(mut self, decimals: i64) -> Self {
        self.decimals = decimals;
        self
    }
}

/// The options of [`Tensor::special_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct SpecialSoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SpecialSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SpecialSoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}
