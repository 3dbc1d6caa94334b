// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Takes the Airy function Ai of each element.
    ///
    /// `special_airy_ai(Tensor x) -> Tensor`, in every release.
    #[inline]
    pub fn special_airy_ai(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_airy_ai, (self.raw(),)) }
    }

    /// Like [`special_airy_ai`](Self::special_airy_ai), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_airy_ai(&self) -> Tensor {
        must(self.special_airy_ai())
    }

    /// Takes the Airy function Ai of each element. Writes to `out`.
    ///
    /// `special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_airy_ai")]
    #[doc(alias = "special_airy_ai.out")]
    #[inline]
    pub fn special_airy_ai_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_airy_ai_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_airy_ai_out`](Self::special_airy_ai_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_airy_ai_out(&self, out: &mut Tensor) {
        must(self.special_airy_ai_out(out))
    }

    /// Takes the Bessel function of the first kind and order 0 of each element.
    ///
    /// `special_bessel_j0(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_bessel_j0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_j0, (self.raw(),)) }
    }

    /// Like [`special_bessel_j0`](Self::special_bessel_j0), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j0(&self) -> Tensor {
        must(self.special_bessel_j0())
    }

    /// Takes the Bessel function of the first kind and order 0 of each element. Writes to `out`.
    ///
    /// `special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_bessel_j0")]
    #[doc(alias = "special_bessel_j0.out")]
    #[inline]
    pub fn special_bessel_j0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_j0_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_bessel_j0_out`](Self::special_bessel_j0_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j0_out(&self, out: &mut Tensor) {
        must(self.special_bessel_j0_out(out))
    }

    /// Takes the Bessel function of the first kind and order 1 of each element.
    ///
    /// `special_bessel_j1(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_bessel_j1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_j1, (self.raw(),)) }
    }

    /// Like [`special_bessel_j1`](Self::special_bessel_j1), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j1(&self) -> Tensor {
        must(self.special_bessel_j1())
    }

    /// Takes the Bessel function of the first kind and order 1 of each element. Writes to `out`.
    ///
    /// `special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_bessel_j1")]
    #[doc(alias = "special_bessel_j1.out")]
    #[inline]
    pub fn special_bessel_j1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_j1_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_bessel_j1_out`](Self::special_bessel_j1_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_j1_out(&self, out: &mut Tensor) {
        must(self.special_bessel_j1_out(out))
    }

    /// Takes the Bessel function of the second kind and order 0 of each element. Negative elements give NaN.
    ///
    /// `special_bessel_y0(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_bessel_y0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_y0, (self.raw(),)) }
    }

    /// Like [`special_bessel_y0`](Self::special_bessel_y0), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y0(&self) -> Tensor {
        must(self.special_bessel_y0())
    }

    /// Takes the Bessel function of the second kind and order 0 of each element. Negative elements give NaN. Writes to `out`.
    ///
    /// `special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_bessel_y0")]
    #[doc(alias = "special_bessel_y0.out")]
    #[inline]
    pub fn special_bessel_y0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_y0_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_bessel_y0_out`](Self::special_bessel_y0_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y0_out(&self, out: &mut Tensor) {
        must(self.special_bessel_y0_out(out))
    }

    /// Takes the Bessel function of the second kind and order 1 of each element. Negative elements give NaN.
    ///
    /// `special_bessel_y1(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_bessel_y1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_y1, (self.raw(),)) }
    }

    /// Like [`special_bessel_y1`](Self::special_bessel_y1), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y1(&self) -> Tensor {
        must(self.special_bessel_y1())
    }

    /// Takes the Bessel function of the second kind and order 1 of each element. Negative elements give NaN. Writes to `out`.
    ///
    /// `special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_bessel_y1")]
    #[doc(alias = "special_bessel_y1.out")]
    #[inline]
    pub fn special_bessel_y1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_bessel_y1_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_bessel_y1_out`](Self::special_bessel_y1_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_bessel_y1_out(&self, out: &mut Tensor) {
        must(self.special_bessel_y1_out(out))
    }

    /// Evaluates the Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree.
    ///
    /// `special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_chebyshev_polynomial_t(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_chebyshev_polynomial_t, (self.raw(), n.raw())) }
    }

    /// Like [`special_chebyshev_polynomial_t`](Self::special_chebyshev_polynomial_t), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t(&self, n: &Tensor) -> Tensor {
        must(self.special_chebyshev_polynomial_t(n))
    }

    /// Evaluates the Chebyshev polynomial of the first kind at each element, with degree `n`.
    ///
    /// `special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_t")]
    #[doc(alias = "special_chebyshev_polynomial_t.n_scalar")]
    #[inline]
    pub fn special_chebyshev_polynomial_t_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_t_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_t_scalar`](Self::special_chebyshev_polynomial_t_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_t_scalar(n))
    }

    /// Evaluates the Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`.
    ///
    /// `special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_t")]
    #[doc(alias = "special_chebyshev_polynomial_t.x_scalar")]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_t(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_t_x_scalar,
                (x.into().raw(), n.raw()),
            )
        }
    }

    /// Like [`scalar_special_chebyshev_polynomial_t`](Self::scalar_special_chebyshev_polynomial_t), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_t(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_t(x, n))
    }

    /// Evaluates the Chebyshev polynomial of the first kind at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_t")]
    #[doc(alias = "special_chebyshev_polynomial_t.n_scalar_out")]
    #[inline]
    pub fn special_chebyshev_polynomial_t_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_t_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_t_scalar_out`](Self::special_chebyshev_polynomial_t_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_t_scalar_out(n, out))
    }

    /// Evaluates the Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_t")]
    #[doc(alias = "special_chebyshev_polynomial_t.out")]
    #[inline]
    pub fn special_chebyshev_polynomial_t_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_t_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_t_out`](Self::special_chebyshev_polynomial_t_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_chebyshev_polynomial_t_out(n, out))
    }

    /// Evaluates the Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_t")]
    #[doc(alias = "special_chebyshev_polynomial_t.x_scalar_out")]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_t_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_t_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_chebyshev_polynomial_t_out`](Self::scalar_special_chebyshev_polynomial_t_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_t_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_t_out(x, n, out))
    }

    /// Evaluates the Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree.
    ///
    /// `special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_chebyshev_polynomial_u(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_chebyshev_polynomial_u, (self.raw(), n.raw())) }
    }

    /// Like [`special_chebyshev_polynomial_u`](Self::special_chebyshev_polynomial_u), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u(&self, n: &Tensor) -> Tensor {
        must(self.special_chebyshev_polynomial_u(n))
    }

    /// Evaluates the Chebyshev polynomial of the second kind at each element, with degree `n`.
    ///
    /// `special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_u")]
    #[doc(alias = "special_chebyshev_polynomial_u.n_scalar")]
    #[inline]
    pub fn special_chebyshev_polynomial_u_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_u_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_u_scalar`](Self::special_chebyshev_polynomial_u_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_u_scalar(n))
    }

    /// Evaluates the Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`.
    ///
    /// `special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_u")]
    #[doc(alias = "special_chebyshev_polynomial_u.x_scalar")]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_u(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_u_x_scalar,
                (x.into().raw(), n.raw()),
            )
        }
    }

    /// Like [`scalar_special_chebyshev_polynomial_u`](Self::scalar_special_chebyshev_polynomial_u), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_u(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_u(x, n))
    }

    /// Evaluates the Chebyshev polynomial of the second kind at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_u")]
    #[doc(alias = "special_chebyshev_polynomial_u.n_scalar_out")]
    #[inline]
    pub fn special_chebyshev_polynomial_u_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_u_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_u_scalar_out`](Self::special_chebyshev_polynomial_u_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_u_scalar_out(n, out))
    }

    /// Evaluates the Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_u")]
    #[doc(alias = "special_chebyshev_polynomial_u.out")]
    #[inline]
    pub fn special_chebyshev_polynomial_u_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_u_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_u_out`](Self::special_chebyshev_polynomial_u_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_chebyshev_polynomial_u_out(n, out))
    }

    /// Evaluates the Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_u")]
    #[doc(alias = "special_chebyshev_polynomial_u.x_scalar_out")]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_u_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_u_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_chebyshev_polynomial_u_out`](Self::scalar_special_chebyshev_polynomial_u_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_u_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_u_out(x, n, out))
    }

    /// Evaluates the Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree.
    ///
    /// `special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_chebyshev_polynomial_v(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_chebyshev_polynomial_v, (self.raw(), n.raw())) }
    }

    /// Like [`special_chebyshev_polynomial_v`](Self::special_chebyshev_polynomial_v), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v(&self, n: &Tensor) -> Tensor {
        must(self.special_chebyshev_polynomial_v(n))
    }

    /// Evaluates the Chebyshev polynomial of the third kind at each element, with degree `n`.
    ///
    /// `special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_v")]
    #[doc(alias = "special_chebyshev_polynomial_v.n_scalar")]
    #[inline]
    pub fn special_chebyshev_polynomial_v_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_v_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_v_scalar`](Self::special_chebyshev_polynomial_v_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_v_scalar(n))
    }

    /// Evaluates the Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`.
    ///
    /// `special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_v")]
    #[doc(alias = "special_chebyshev_polynomial_v.x_scalar")]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_v(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_v_x_scalar,
                (x.into().raw(), n.raw()),
            )
        }
    }

    /// Like [`scalar_special_chebyshev_polynomial_v`](Self::scalar_special_chebyshev_polynomial_v), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_v(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_v(x, n))
    }

    /// Evaluates the Chebyshev polynomial of the third kind at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_v")]
    #[doc(alias = "special_chebyshev_polynomial_v.n_scalar_out")]
    #[inline]
    pub fn special_chebyshev_polynomial_v_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_v_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_v_scalar_out`](Self::special_chebyshev_polynomial_v_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_v_scalar_out(n, out))
    }

    /// Evaluates the Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_v")]
    #[doc(alias = "special_chebyshev_polynomial_v.out")]
    #[inline]
    pub fn special_chebyshev_polynomial_v_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_v_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_v_out`](Self::special_chebyshev_polynomial_v_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_chebyshev_polynomial_v_out(n, out))
    }

    /// Evaluates the Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_v")]
    #[doc(alias = "special_chebyshev_polynomial_v.x_scalar_out")]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_v_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_v_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_chebyshev_polynomial_v_out`](Self::scalar_special_chebyshev_polynomial_v_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_v_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_v_out(x, n, out))
    }

    /// Evaluates the Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree.
    ///
    /// `special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_chebyshev_polynomial_w(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_chebyshev_polynomial_w, (self.raw(), n.raw())) }
    }

    /// Like [`special_chebyshev_polynomial_w`](Self::special_chebyshev_polynomial_w), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w(&self, n: &Tensor) -> Tensor {
        must(self.special_chebyshev_polynomial_w(n))
    }

    /// Evaluates the Chebyshev polynomial of the fourth kind at each element, with degree `n`.
    ///
    /// `special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_w")]
    #[doc(alias = "special_chebyshev_polynomial_w.n_scalar")]
    #[inline]
    pub fn special_chebyshev_polynomial_w_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_w_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_w_scalar`](Self::special_chebyshev_polynomial_w_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_w_scalar(n))
    }

    /// Evaluates the Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`.
    ///
    /// `special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_w")]
    #[doc(alias = "special_chebyshev_polynomial_w.x_scalar")]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_w(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_w_x_scalar,
                (x.into().raw(), n.raw()),
            )
        }
    }

    /// Like [`scalar_special_chebyshev_polynomial_w`](Self::scalar_special_chebyshev_polynomial_w), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_w(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_w(x, n))
    }

    /// Evaluates the Chebyshev polynomial of the fourth kind at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_w")]
    #[doc(alias = "special_chebyshev_polynomial_w.n_scalar_out")]
    #[inline]
    pub fn special_chebyshev_polynomial_w_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_w_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_w_scalar_out`](Self::special_chebyshev_polynomial_w_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_w_scalar_out(n, out))
    }

    /// Evaluates the Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_w")]
    #[doc(alias = "special_chebyshev_polynomial_w.out")]
    #[inline]
    pub fn special_chebyshev_polynomial_w_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_w_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_chebyshev_polynomial_w_out`](Self::special_chebyshev_polynomial_w_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_chebyshev_polynomial_w_out(n, out))
    }

    /// Evaluates the Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_chebyshev_polynomial_w")]
    #[doc(alias = "special_chebyshev_polynomial_w.x_scalar_out")]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_w_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_chebyshev_polynomial_w_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_chebyshev_polynomial_w_out`](Self::scalar_special_chebyshev_polynomial_w_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_w_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_w_out(x, n, out))
    }

    /// Takes the digamma function of each element. Same as `digamma`.
    ///
    /// `special_digamma(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_digamma(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_digamma, (self.raw(),)) }
    }

    /// Like [`special_digamma`](Self::special_digamma), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_digamma(&self) -> Tensor {
        must(self.special_digamma())
    }

    /// Takes the digamma function of each element. Same as `digamma`. Writes to `out`.
    ///
    /// `special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_digamma")]
    #[doc(alias = "special_digamma.out")]
    #[inline]
    pub fn special_digamma_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_digamma_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_digamma_out`](Self::special_digamma_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_digamma_out(&self, out: &mut Tensor) {
        must(self.special_digamma_out(out))
    }

    /// Takes `-x * log(x)` of each element, which is 0 at zero and negative infinity below it.
    ///
    /// `special_entr(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_entr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_entr, (self.raw(),)) }
    }

    /// Like [`special_entr`](Self::special_entr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_entr(&self) -> Tensor {
        must(self.special_entr())
    }

    /// Takes `-x * log(x)` of each element, which is 0 at zero and negative infinity below it. Writes to `out`.
    ///
    /// `special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_entr")]
    #[doc(alias = "special_entr.out")]
    #[inline]
    pub fn special_entr_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_entr_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_entr_out`](Self::special_entr_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_entr_out(&self, out: &mut Tensor) {
        must(self.special_entr_out(out))
    }

    /// Takes the error function of each element. Same as `erf`.
    ///
    /// `special_erf(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_erf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erf, (self.raw(),)) }
    }

    /// Like [`special_erf`](Self::special_erf), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erf(&self) -> Tensor {
        must(self.special_erf())
    }

    /// Takes the error function of each element. Same as `erf`. Writes to `out`.
    ///
    /// `special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_erf")]
    #[doc(alias = "special_erf.out")]
    #[inline]
    pub fn special_erf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erf_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_erf_out`](Self::special_erf_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erf_out(&self, out: &mut Tensor) {
        must(self.special_erf_out(out))
    }

    /// Takes `1 - erf(x)` of each element. Same as `erfc`.
    ///
    /// `special_erfc(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_erfc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfc, (self.raw(),)) }
    }

    /// Like [`special_erfc`](Self::special_erfc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfc(&self) -> Tensor {
        must(self.special_erfc())
    }

    /// Takes `1 - erf(x)` of each element. Same as `erfc`. Writes to `out`.
    ///
    /// `special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_erfc")]
    #[doc(alias = "special_erfc.out")]
    #[inline]
    pub fn special_erfc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfc_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_erfc_out`](Self::special_erfc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfc_out(&self, out: &mut Tensor) {
        must(self.special_erfc_out(out))
    }

    /// Takes `exp(x^2) * erfc(x)` of each element, without underflow for large `x`.
    ///
    /// `special_erfcx(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_erfcx(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfcx, (self.raw(),)) }
    }

    /// Like [`special_erfcx`](Self::special_erfcx), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfcx(&self) -> Tensor {
        must(self.special_erfcx())
    }

    /// Takes `exp(x^2) * erfc(x)` of each element, without underflow for large `x`. Writes to `out`.
    ///
    /// `special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_erfcx")]
    #[doc(alias = "special_erfcx.out")]
    #[inline]
    pub fn special_erfcx_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfcx_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_erfcx_out`](Self::special_erfcx_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfcx_out(&self, out: &mut Tensor) {
        must(self.special_erfcx_out(out))
    }

    /// Takes the inverse error function of each element. Same as `erfinv`.
    ///
    /// `special_erfinv(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_erfinv(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfinv, (self.raw(),)) }
    }

    /// Like [`special_erfinv`](Self::special_erfinv), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfinv(&self) -> Tensor {
        must(self.special_erfinv())
    }

    /// Takes the inverse error function of each element. Same as `erfinv`. Writes to `out`.
    ///
    /// `special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_erfinv")]
    #[doc(alias = "special_erfinv.out")]
    #[inline]
    pub fn special_erfinv_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_erfinv_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_erfinv_out`](Self::special_erfinv_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_erfinv_out(&self, out: &mut Tensor) {
        must(self.special_erfinv_out(out))
    }

    /// Takes `2^x` of each element. Same as `exp2`.
    ///
    /// `special_exp2(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_exp2(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_exp2, (self.raw(),)) }
    }

    /// Like [`special_exp2`](Self::special_exp2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_exp2(&self) -> Tensor {
        must(self.special_exp2())
    }

    /// Takes `2^x` of each element. Same as `exp2`. Writes to `out`.
    ///
    /// `special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_exp2")]
    #[doc(alias = "special_exp2.out")]
    #[inline]
    pub fn special_exp2_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_exp2_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_exp2_out`](Self::special_exp2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_exp2_out(&self, out: &mut Tensor) {
        must(self.special_exp2_out(out))
    }

    /// Takes `1 / (1 + exp(-x))` of each element. Same as `sigmoid`.
    ///
    /// `special_expit(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_expit(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_expit, (self.raw(),)) }
    }

    /// Like [`special_expit`](Self::special_expit), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expit(&self) -> Tensor {
        must(self.special_expit())
    }

    /// Takes `1 / (1 + exp(-x))` of each element. Same as `sigmoid`. Writes to `out`.
    ///
    /// `special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_expit")]
    #[doc(alias = "special_expit.out")]
    #[inline]
    pub fn special_expit_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_expit_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_expit_out`](Self::special_expit_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expit_out(&self, out: &mut Tensor) {
        must(self.special_expit_out(out))
    }

    /// Takes `exp(x) - 1` of each element. Same as `expm1`.
    ///
    /// `special_expm1(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_expm1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_expm1, (self.raw(),)) }
    }

    /// Like [`special_expm1`](Self::special_expm1), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expm1(&self) -> Tensor {
        must(self.special_expm1())
    }

    /// Takes `exp(x) - 1` of each element. Same as `expm1`. Writes to `out`.
    ///
    /// `special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_expm1")]
    #[doc(alias = "special_expm1.out")]
    #[inline]
    pub fn special_expm1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_expm1_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_expm1_out`](Self::special_expm1_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_expm1_out(&self, out: &mut Tensor) {
        must(self.special_expm1_out(out))
    }

    /// Evaluates the regularized lower incomplete gamma function. Same as `igamma`.
    ///
    /// `special_gammainc(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn special_gammainc(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_gammainc, (self.raw(), other.raw())) }
    }

    /// Like [`special_gammainc`](Self::special_gammainc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammainc(&self, other: &Tensor) -> Tensor {
        must(self.special_gammainc(other))
    }

    /// Evaluates the regularized lower incomplete gamma function. Same as `igamma`. Writes to `out`.
    ///
    /// `special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_gammainc")]
    #[doc(alias = "special_gammainc.out")]
    #[inline]
    pub fn special_gammainc_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_gammainc_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_gammainc_out`](Self::special_gammainc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammainc_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_gammainc_out(other, out))
    }

    /// Evaluates the regularized upper incomplete gamma function. Same as `igammac`.
    ///
    /// `special_gammaincc(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn special_gammaincc(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_gammaincc, (self.raw(), other.raw())) }
    }

    /// Like [`special_gammaincc`](Self::special_gammaincc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaincc(&self, other: &Tensor) -> Tensor {
        must(self.special_gammaincc(other))
    }

    /// Evaluates the regularized upper incomplete gamma function. Same as `igammac`. Writes to `out`.
    ///
    /// `special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_gammaincc")]
    #[doc(alias = "special_gammaincc.out")]
    #[inline]
    pub fn special_gammaincc_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_gammaincc_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`special_gammaincc_out`](Self::special_gammaincc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaincc_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.special_gammaincc_out(other, out))
    }

    /// Takes `log(abs(gamma(x)))` of each element. Same as `lgamma`.
    ///
    /// `special_gammaln(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_gammaln(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_gammaln, (self.raw(),)) }
    }

    /// Like [`special_gammaln`](Self::special_gammaln), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaln(&self) -> Tensor {
        must(self.special_gammaln())
    }

    /// Takes `log(abs(gamma(x)))` of each element. Same as `lgamma`. Writes to `out`.
    ///
    /// `special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_gammaln")]
    #[doc(alias = "special_gammaln.out")]
    #[inline]
    pub fn special_gammaln_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_gammaln_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_gammaln_out`](Self::special_gammaln_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_gammaln_out(&self, out: &mut Tensor) {
        must(self.special_gammaln_out(out))
    }

    /// Evaluates the physicists' Hermite polynomial at each element, with the matching element of `n` as its degree.
    ///
    /// `special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_hermite_polynomial_h(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_hermite_polynomial_h, (self.raw(), n.raw())) }
    }

    /// Like [`special_hermite_polynomial_h`](Self::special_hermite_polynomial_h), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h(&self, n: &Tensor) -> Tensor {
        must(self.special_hermite_polynomial_h(n))
    }

    /// Evaluates the physicists' Hermite polynomial at each element, with degree `n`.
    ///
    /// `special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_hermite_polynomial_h")]
    #[doc(alias = "special_hermite_polynomial_h.n_scalar")]
    #[inline]
    pub fn special_hermite_polynomial_h_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_hermite_polynomial_h_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_hermite_polynomial_h_scalar`](Self::special_hermite_polynomial_h_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_hermite_polynomial_h_scalar(n))
    }

    /// Evaluates the physicists' Hermite polynomial at the number `x`, for each degree in `n`.
    ///
    /// `special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_hermite_polynomial_h")]
    #[doc(alias = "special_hermite_polynomial_h.x_scalar")]
    #[inline]
    pub fn scalar_special_hermite_polynomial_h(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_hermite_polynomial_h_x_scalar, (x.into().raw(), n.raw()))
        }
    }

    /// Like [`scalar_special_hermite_polynomial_h`](Self::scalar_special_hermite_polynomial_h), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_h(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_hermite_polynomial_h(x, n))
    }

    /// Evaluates the physicists' Hermite polynomial at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_hermite_polynomial_h")]
    #[doc(alias = "special_hermite_polynomial_h.n_scalar_out")]
    #[inline]
    pub fn special_hermite_polynomial_h_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_hermite_polynomial_h_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_hermite_polynomial_h_scalar_out`](Self::special_hermite_polynomial_h_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_hermite_polynomial_h_scalar_out(n, out))
    }

    /// Evaluates the physicists' Hermite polynomial at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_hermite_polynomial_h")]
    #[doc(alias = "special_hermite_polynomial_h.out")]
    #[inline]
    pub fn special_hermite_polynomial_h_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_hermite_polynomial_h_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_hermite_polynomial_h_out`](Self::special_hermite_polynomial_h_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_hermite_polynomial_h_out(n, out))
    }

    /// Evaluates the physicists' Hermite polynomial at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_hermite_polynomial_h")]
    #[doc(alias = "special_hermite_polynomial_h.x_scalar_out")]
    #[inline]
    pub fn scalar_special_hermite_polynomial_h_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_hermite_polynomial_h_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_hermite_polynomial_h_out`](Self::scalar_special_hermite_polynomial_h_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_h_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_hermite_polynomial_h_out(x, n, out))
    }

    /// Evaluates the probabilists' Hermite polynomial at each element, with the matching element of `n` as its degree.
    ///
    /// `special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor`, in every release.
    #[inline]
    pub fn special_hermite_polynomial_he(&self, n: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_hermite_polynomial_he, (self.raw(), n.raw())) }
    }

    /// Like [`special_hermite_polynomial_he`](Self::special_hermite_polynomial_he), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he(&self, n: &Tensor) -> Tensor {
        must(self.special_hermite_polynomial_he(n))
    }

    /// Evaluates the probabilists' Hermite polynomial at each element, with degree `n`.
    ///
    /// `special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    #[doc(alias = "special_hermite_polynomial_he")]
    #[doc(alias = "special_hermite_polynomial_he.n_scalar")]
    #[inline]
    pub fn special_hermite_polynomial_he_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_hermite_polynomial_he_n_scalar,
                (self.raw(), n.into().raw()),
            )
        }
    }

    /// Like [`special_hermite_polynomial_he_scalar`](Self::special_hermite_polynomial_he_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_scalar(
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_hermite_polynomial_he_scalar(n))
    }

    /// Evaluates the probabilists' Hermite polynomial at the number `x`, for each degree in `n`.
    ///
    /// `special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    #[doc(alias = "special_hermite_polynomial_he")]
    #[doc(alias = "special_hermite_polynomial_he.x_scalar")]
    #[inline]
    pub fn scalar_special_hermite_polynomial_he(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_hermite_polynomial_he_x_scalar, (x.into().raw(), n.raw()))
        }
    }

    /// Like [`scalar_special_hermite_polynomial_he`](Self::scalar_special_hermite_polynomial_he), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_he(
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_hermite_polynomial_he(x, n))
    }

    /// Evaluates the probabilists' Hermite polynomial at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_hermite_polynomial_he")]
    #[doc(alias = "special_hermite_polynomial_he.n_scalar_out")]
    #[inline]
    pub fn special_hermite_polynomial_he_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_hermite_polynomial_he_n_scalar_out,
                (self.raw(), n.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_hermite_polynomial_he_scalar_out`](Self::special_hermite_polynomial_he_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_scalar_out(
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_hermite_polynomial_he_scalar_out(n, out))
    }

    /// Evaluates the probabilists' Hermite polynomial at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_hermite_polynomial_he")]
    #[doc(alias = "special_hermite_polynomial_he.out")]
    #[inline]
    pub fn special_hermite_polynomial_he_out(
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_hermite_polynomial_he_out,
                (self.raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`special_hermite_polynomial_he_out`](Self::special_hermite_polynomial_he_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_out(&self, n: &Tensor, out: &mut Tensor) {
        must(self.special_hermite_polynomial_he_out(n, out))
    }

    /// Evaluates the probabilists' Hermite polynomial at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_hermite_polynomial_he")]
    #[doc(alias = "special_hermite_polynomial_he.x_scalar_out")]
    #[inline]
    pub fn scalar_special_hermite_polynomial_he_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::special_hermite_polynomial_he_x_scalar_out,
                (x.into().raw(), n.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`scalar_special_hermite_polynomial_he_out`](Self::scalar_special_hermite_polynomial_he_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_he_out(
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_hermite_polynomial_he_out(x, n, out))
    }

    /// Takes the modified Bessel function I0 of each element. Same as `i0`.
    ///
    /// `special_i0(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_i0(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i0, (self.raw(),)) }
    }

    /// Like [`special_i0`](Self::special_i0), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0(&self) -> Tensor {
        must(self.special_i0())
    }

    /// Takes the modified Bessel function I0 of each element. Same as `i0`. Writes to `out`.
    ///
    /// `special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_i0")]
    #[doc(alias = "special_i0.out")]
    #[inline]
    pub fn special_i0_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i0_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_i0_out`](Self::special_i0_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0_out(&self, out: &mut Tensor) {
        must(self.special_i0_out(out))
    }

    /// Takes `exp(-abs(x)) * i0(x)` of each element, a scaled modified Bessel function that does not overflow.
    ///
    /// `special_i0e(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_i0e(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i0e, (self.raw(),)) }
    }

    /// Like [`special_i0e`](Self::special_i0e), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0e(&self) -> Tensor {
        must(self.special_i0e())
    }

    /// Takes `exp(-abs(x)) * i0(x)` of each element, a scaled modified Bessel function that does not overflow. Writes to `out`.
    ///
    /// `special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_i0e")]
    #[doc(alias = "special_i0e.out")]
    #[inline]
    pub fn special_i0e_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i0e_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_i0e_out`](Self::special_i0e_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i0e_out(&self, out: &mut Tensor) {
        must(self.special_i0e_out(out))
    }

    /// Takes the modified Bessel function of the first kind and order 1 of each element.
    ///
    /// `special_i1(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_i1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i1, (self.raw(),)) }
    }

    /// Like [`special_i1`](Self::special_i1), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1(&self) -> Tensor {
        must(self.special_i1())
    }

    /// Takes the modified Bessel function of the first kind and order 1 of each element. Writes to `out`.
    ///
    /// `special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_i1")]
    #[doc(alias = "special_i1.out")]
    #[inline]
    pub fn special_i1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i1_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_i1_out`](Self::special_i1_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1_out(&self, out: &mut Tensor) {
        must(self.special_i1_out(out))
    }

    /// Takes `exp(-abs(x)) * i1(x)` of each element, a scaled modified Bessel function that does not overflow.
    ///
    /// `special_i1e(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn special_i1e(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i1e, (self.raw(),)) }
    }

    /// Like [`special_i1e`](Self::special_i1e), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1e(&self) -> Tensor {
        must(self.special_i1e())
    }

    /// Takes `exp(-abs(x)) * i1(x)` of each element, a scaled modified Bessel function that does not overflow. Writes to `out`.
    ///
    /// `special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "special_i1e")]
    #[doc(alias = "special_i1e.out")]
    #[inline]
    pub fn special_i1e_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_i1e_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`special_i1e_out`](Self::special_i1e_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_i1e_out(&self, out: &mut Tensor) {
        must(self.special_i1e_out(out))
    }
}
