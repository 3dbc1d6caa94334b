// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Orthogonal polynomials
///
/// Chebyshev, Hermite, Laguerre and Legendre polynomials.
///
/// [`special_chebyshev_polynomial_t`](#method.special_chebyshev_polynomial_t)
/// [`special_chebyshev_polynomial_t_scalar`](#method.special_chebyshev_polynomial_t_scalar)
/// [`scalar_special_chebyshev_polynomial_t`](#method.scalar_special_chebyshev_polynomial_t)
/// [`special_chebyshev_polynomial_u`](#method.special_chebyshev_polynomial_u)
/// [`special_chebyshev_polynomial_u_scalar`](#method.special_chebyshev_polynomial_u_scalar)
/// [`scalar_special_chebyshev_polynomial_u`](#method.scalar_special_chebyshev_polynomial_u)
/// [`special_chebyshev_polynomial_v`](#method.special_chebyshev_polynomial_v)
/// [`special_chebyshev_polynomial_v_scalar`](#method.special_chebyshev_polynomial_v_scalar)
/// [`scalar_special_chebyshev_polynomial_v`](#method.scalar_special_chebyshev_polynomial_v)
/// [`special_chebyshev_polynomial_w`](#method.special_chebyshev_polynomial_w)
/// [`special_chebyshev_polynomial_w_scalar`](#method.special_chebyshev_polynomial_w_scalar)
/// [`scalar_special_chebyshev_polynomial_w`](#method.scalar_special_chebyshev_polynomial_w)
/// [`special_hermite_polynomial_h`](#method.special_hermite_polynomial_h)
/// [`special_hermite_polynomial_h_scalar`](#method.special_hermite_polynomial_h_scalar)
/// [`scalar_special_hermite_polynomial_h`](#method.scalar_special_hermite_polynomial_h)
/// [`special_hermite_polynomial_he`](#method.special_hermite_polynomial_he)
/// [`special_hermite_polynomial_he_scalar`](#method.special_hermite_polynomial_he_scalar)
/// [`scalar_special_hermite_polynomial_he`](#method.scalar_special_hermite_polynomial_he)
/// [`special_laguerre_polynomial_l`](#method.special_laguerre_polynomial_l)
/// [`special_laguerre_polynomial_l_scalar`](#method.special_laguerre_polynomial_l_scalar)
/// [`scalar_special_laguerre_polynomial_l`](#method.scalar_special_laguerre_polynomial_l)
/// [`special_legendre_polynomial_p`](#method.special_legendre_polynomial_p)
/// [`special_legendre_polynomial_p_scalar`](#method.special_legendre_polynomial_p_scalar)
/// [`scalar_special_legendre_polynomial_p`](#method.scalar_special_legendre_polynomial_p)
/// [`special_shifted_chebyshev_polynomial_t`](#method.special_shifted_chebyshev_polynomial_t)
/// [`special_shifted_chebyshev_polynomial_t_scalar`](#method.special_shifted_chebyshev_polynomial_t_scalar)
/// [`scalar_special_shifted_chebyshev_polynomial_t`](#method.scalar_special_shifted_chebyshev_polynomial_t)
/// [`special_shifted_chebyshev_polynomial_u`](#method.special_shifted_chebyshev_polynomial_u)
/// [`special_shifted_chebyshev_polynomial_u_scalar`](#method.special_shifted_chebyshev_polynomial_u_scalar)
/// [`scalar_special_shifted_chebyshev_polynomial_u`](#method.scalar_special_shifted_chebyshev_polynomial_u)
/// [`special_shifted_chebyshev_polynomial_v`](#method.special_shifted_chebyshev_polynomial_v)
/// [`special_shifted_chebyshev_polynomial_v_scalar`](#method.special_shifted_chebyshev_polynomial_v_scalar)
/// [`scalar_special_shifted_chebyshev_polynomial_v`](#method.scalar_special_shifted_chebyshev_polynomial_v)
/// [`special_shifted_chebyshev_polynomial_w`](#method.special_shifted_chebyshev_polynomial_w)
/// [`special_shifted_chebyshev_polynomial_w_scalar`](#method.special_shifted_chebyshev_polynomial_w_scalar)
/// [`scalar_special_shifted_chebyshev_polynomial_w`](#method.scalar_special_shifted_chebyshev_polynomial_w)
impl Tensor {
    /// Evaluates the Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree.
    ///
    /// `special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_t_scalar`](Self::special_chebyshev_polynomial_t_scalar), [`scalar_special_chebyshev_polynomial_t`](Self::scalar_special_chebyshev_polynomial_t).
    #[doc(alias("must_special_chebyshev_polynomial_t"))]
    #[inline]
    pub fn special_chebyshev_polynomial_t(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_chebyshev_polynomial_t_scalar, scalar_special_chebyshev_polynomial_t
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_chebyshev_polynomial_t, (self.raw(), n.raw())) }
    }

    /// Evaluates the Chebyshev polynomial of the first kind at each element, with degree `n`.
    ///
    /// `special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_t`](Self::special_chebyshev_polynomial_t), [`scalar_special_chebyshev_polynomial_t`](Self::scalar_special_chebyshev_polynomial_t).
    #[doc(
        alias(
            "special_chebyshev_polynomial_t",
            "special_chebyshev_polynomial_t.n_scalar",
            "must_special_chebyshev_polynomial_t_scalar"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_t_scalar( // other overloads: special_chebyshev_polynomial_t, scalar_special_chebyshev_polynomial_t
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

    /// Evaluates the Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`.
    ///
    /// `special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_t`](Self::special_chebyshev_polynomial_t), [`special_chebyshev_polynomial_t_scalar`](Self::special_chebyshev_polynomial_t_scalar).
    #[doc(
        alias(
            "special_chebyshev_polynomial_t",
            "special_chebyshev_polynomial_t.x_scalar",
            "must_scalar_special_chebyshev_polynomial_t"
        )
    )]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_t( // other overloads: special_chebyshev_polynomial_t, special_chebyshev_polynomial_t_scalar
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

    /// Evaluates the Chebyshev polynomial of the first kind at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_t",
            "special_chebyshev_polynomial_t.n_scalar_out",
            "must_special_chebyshev_polynomial_t_scalar_out"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_t_scalar_out( // other overloads: special_chebyshev_polynomial_t_out, scalar_special_chebyshev_polynomial_t_out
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

    /// Evaluates the Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_t",
            "special_chebyshev_polynomial_t.out",
            "must_special_chebyshev_polynomial_t_out"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_t_out( // other overloads: special_chebyshev_polynomial_t_scalar_out, scalar_special_chebyshev_polynomial_t_out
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

    /// Evaluates the Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_t",
            "special_chebyshev_polynomial_t.x_scalar_out",
            "must_scalar_special_chebyshev_polynomial_t_out"
        )
    )]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_t_out( // other overloads: special_chebyshev_polynomial_t_scalar_out, special_chebyshev_polynomial_t_out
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

    /// Evaluates the Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree.
    ///
    /// `special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_u_scalar`](Self::special_chebyshev_polynomial_u_scalar), [`scalar_special_chebyshev_polynomial_u`](Self::scalar_special_chebyshev_polynomial_u).
    #[doc(alias("must_special_chebyshev_polynomial_u"))]
    #[inline]
    pub fn special_chebyshev_polynomial_u(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_chebyshev_polynomial_u_scalar, scalar_special_chebyshev_polynomial_u
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_chebyshev_polynomial_u, (self.raw(), n.raw())) }
    }

    /// Evaluates the Chebyshev polynomial of the second kind at each element, with degree `n`.
    ///
    /// `special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_u`](Self::special_chebyshev_polynomial_u), [`scalar_special_chebyshev_polynomial_u`](Self::scalar_special_chebyshev_polynomial_u).
    #[doc(
        alias(
            "special_chebyshev_polynomial_u",
            "special_chebyshev_polynomial_u.n_scalar",
            "must_special_chebyshev_polynomial_u_scalar"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_u_scalar( // other overloads: special_chebyshev_polynomial_u, scalar_special_chebyshev_polynomial_u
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

    /// Evaluates the Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`.
    ///
    /// `special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_u`](Self::special_chebyshev_polynomial_u), [`special_chebyshev_polynomial_u_scalar`](Self::special_chebyshev_polynomial_u_scalar).
    #[doc(
        alias(
            "special_chebyshev_polynomial_u",
            "special_chebyshev_polynomial_u.x_scalar",
            "must_scalar_special_chebyshev_polynomial_u"
        )
    )]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_u( // other overloads: special_chebyshev_polynomial_u, special_chebyshev_polynomial_u_scalar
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

    /// Evaluates the Chebyshev polynomial of the second kind at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_u",
            "special_chebyshev_polynomial_u.n_scalar_out",
            "must_special_chebyshev_polynomial_u_scalar_out"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_u_scalar_out( // other overloads: special_chebyshev_polynomial_u_out, scalar_special_chebyshev_polynomial_u_out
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

    /// Evaluates the Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_u",
            "special_chebyshev_polynomial_u.out",
            "must_special_chebyshev_polynomial_u_out"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_u_out( // other overloads: special_chebyshev_polynomial_u_scalar_out, scalar_special_chebyshev_polynomial_u_out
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

    /// Evaluates the Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_u",
            "special_chebyshev_polynomial_u.x_scalar_out",
            "must_scalar_special_chebyshev_polynomial_u_out"
        )
    )]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_u_out( // other overloads: special_chebyshev_polynomial_u_scalar_out, special_chebyshev_polynomial_u_out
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

    /// Evaluates the Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree.
    ///
    /// `special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_v_scalar`](Self::special_chebyshev_polynomial_v_scalar), [`scalar_special_chebyshev_polynomial_v`](Self::scalar_special_chebyshev_polynomial_v).
    #[doc(alias("must_special_chebyshev_polynomial_v"))]
    #[inline]
    pub fn special_chebyshev_polynomial_v(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_chebyshev_polynomial_v_scalar, scalar_special_chebyshev_polynomial_v
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_chebyshev_polynomial_v, (self.raw(), n.raw())) }
    }

    /// Evaluates the Chebyshev polynomial of the third kind at each element, with degree `n`.
    ///
    /// `special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_v`](Self::special_chebyshev_polynomial_v), [`scalar_special_chebyshev_polynomial_v`](Self::scalar_special_chebyshev_polynomial_v).
    #[doc(
        alias(
            "special_chebyshev_polynomial_v",
            "special_chebyshev_polynomial_v.n_scalar",
            "must_special_chebyshev_polynomial_v_scalar"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_v_scalar( // other overloads: special_chebyshev_polynomial_v, scalar_special_chebyshev_polynomial_v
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

    /// Evaluates the Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`.
    ///
    /// `special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_v`](Self::special_chebyshev_polynomial_v), [`special_chebyshev_polynomial_v_scalar`](Self::special_chebyshev_polynomial_v_scalar).
    #[doc(
        alias(
            "special_chebyshev_polynomial_v",
            "special_chebyshev_polynomial_v.x_scalar",
            "must_scalar_special_chebyshev_polynomial_v"
        )
    )]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_v( // other overloads: special_chebyshev_polynomial_v, special_chebyshev_polynomial_v_scalar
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

    /// Evaluates the Chebyshev polynomial of the third kind at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_v",
            "special_chebyshev_polynomial_v.n_scalar_out",
            "must_special_chebyshev_polynomial_v_scalar_out"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_v_scalar_out( // other overloads: special_chebyshev_polynomial_v_out, scalar_special_chebyshev_polynomial_v_out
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

    /// Evaluates the Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_v",
            "special_chebyshev_polynomial_v.out",
            "must_special_chebyshev_polynomial_v_out"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_v_out( // other overloads: special_chebyshev_polynomial_v_scalar_out, scalar_special_chebyshev_polynomial_v_out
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

    /// Evaluates the Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_v",
            "special_chebyshev_polynomial_v.x_scalar_out",
            "must_scalar_special_chebyshev_polynomial_v_out"
        )
    )]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_v_out( // other overloads: special_chebyshev_polynomial_v_scalar_out, special_chebyshev_polynomial_v_out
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

    /// Evaluates the Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree.
    ///
    /// `special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_w_scalar`](Self::special_chebyshev_polynomial_w_scalar), [`scalar_special_chebyshev_polynomial_w`](Self::scalar_special_chebyshev_polynomial_w).
    #[doc(alias("must_special_chebyshev_polynomial_w"))]
    #[inline]
    pub fn special_chebyshev_polynomial_w(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_chebyshev_polynomial_w_scalar, scalar_special_chebyshev_polynomial_w
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_chebyshev_polynomial_w, (self.raw(), n.raw())) }
    }

    /// Evaluates the Chebyshev polynomial of the fourth kind at each element, with degree `n`.
    ///
    /// `special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_w`](Self::special_chebyshev_polynomial_w), [`scalar_special_chebyshev_polynomial_w`](Self::scalar_special_chebyshev_polynomial_w).
    #[doc(
        alias(
            "special_chebyshev_polynomial_w",
            "special_chebyshev_polynomial_w.n_scalar",
            "must_special_chebyshev_polynomial_w_scalar"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_w_scalar( // other overloads: special_chebyshev_polynomial_w, scalar_special_chebyshev_polynomial_w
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

    /// Evaluates the Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`.
    ///
    /// `special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_chebyshev_polynomial_w`](Self::special_chebyshev_polynomial_w), [`special_chebyshev_polynomial_w_scalar`](Self::special_chebyshev_polynomial_w_scalar).
    #[doc(
        alias(
            "special_chebyshev_polynomial_w",
            "special_chebyshev_polynomial_w.x_scalar",
            "must_scalar_special_chebyshev_polynomial_w"
        )
    )]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_w( // other overloads: special_chebyshev_polynomial_w, special_chebyshev_polynomial_w_scalar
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

    /// Evaluates the Chebyshev polynomial of the fourth kind at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_w",
            "special_chebyshev_polynomial_w.n_scalar_out",
            "must_special_chebyshev_polynomial_w_scalar_out"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_w_scalar_out( // other overloads: special_chebyshev_polynomial_w_out, scalar_special_chebyshev_polynomial_w_out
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

    /// Evaluates the Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_w",
            "special_chebyshev_polynomial_w.out",
            "must_special_chebyshev_polynomial_w_out"
        )
    )]
    #[inline]
    pub fn special_chebyshev_polynomial_w_out( // other overloads: special_chebyshev_polynomial_w_scalar_out, scalar_special_chebyshev_polynomial_w_out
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

    /// Evaluates the Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_chebyshev_polynomial_w",
            "special_chebyshev_polynomial_w.x_scalar_out",
            "must_scalar_special_chebyshev_polynomial_w_out"
        )
    )]
    #[inline]
    pub fn scalar_special_chebyshev_polynomial_w_out( // other overloads: special_chebyshev_polynomial_w_scalar_out, special_chebyshev_polynomial_w_out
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

    /// Evaluates the physicists' Hermite polynomial at each element, with the matching element of `n` as its degree.
    ///
    /// `special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_hermite_polynomial_h_scalar`](Self::special_hermite_polynomial_h_scalar), [`scalar_special_hermite_polynomial_h`](Self::scalar_special_hermite_polynomial_h).
    #[doc(alias("must_special_hermite_polynomial_h"))]
    #[inline]
    pub fn special_hermite_polynomial_h(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_hermite_polynomial_h_scalar, scalar_special_hermite_polynomial_h
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_hermite_polynomial_h, (self.raw(), n.raw())) }
    }

    /// Evaluates the physicists' Hermite polynomial at each element, with degree `n`.
    ///
    /// `special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_hermite_polynomial_h`](Self::special_hermite_polynomial_h), [`scalar_special_hermite_polynomial_h`](Self::scalar_special_hermite_polynomial_h).
    #[doc(
        alias(
            "special_hermite_polynomial_h",
            "special_hermite_polynomial_h.n_scalar",
            "must_special_hermite_polynomial_h_scalar"
        )
    )]
    #[inline]
    pub fn special_hermite_polynomial_h_scalar( // other overloads: special_hermite_polynomial_h, scalar_special_hermite_polynomial_h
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

    /// Evaluates the physicists' Hermite polynomial at the number `x`, for each degree in `n`.
    ///
    /// `special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_hermite_polynomial_h`](Self::special_hermite_polynomial_h), [`special_hermite_polynomial_h_scalar`](Self::special_hermite_polynomial_h_scalar).
    #[doc(
        alias(
            "special_hermite_polynomial_h",
            "special_hermite_polynomial_h.x_scalar",
            "must_scalar_special_hermite_polynomial_h"
        )
    )]
    #[inline]
    pub fn scalar_special_hermite_polynomial_h( // other overloads: special_hermite_polynomial_h, special_hermite_polynomial_h_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_hermite_polynomial_h_x_scalar, (x.into().raw(), n.raw()))
        }
    }

    /// Evaluates the physicists' Hermite polynomial at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_hermite_polynomial_h",
            "special_hermite_polynomial_h.n_scalar_out",
            "must_special_hermite_polynomial_h_scalar_out"
        )
    )]
    #[inline]
    pub fn special_hermite_polynomial_h_scalar_out( // other overloads: special_hermite_polynomial_h_out, scalar_special_hermite_polynomial_h_out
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

    /// Evaluates the physicists' Hermite polynomial at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_hermite_polynomial_h",
            "special_hermite_polynomial_h.out",
            "must_special_hermite_polynomial_h_out"
        )
    )]
    #[inline]
    pub fn special_hermite_polynomial_h_out( // other overloads: special_hermite_polynomial_h_scalar_out, scalar_special_hermite_polynomial_h_out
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

    /// Evaluates the physicists' Hermite polynomial at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_hermite_polynomial_h",
            "special_hermite_polynomial_h.x_scalar_out",
            "must_scalar_special_hermite_polynomial_h_out"
        )
    )]
    #[inline]
    pub fn scalar_special_hermite_polynomial_h_out( // other overloads: special_hermite_polynomial_h_scalar_out, special_hermite_polynomial_h_out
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

    /// Evaluates the probabilists' Hermite polynomial at each element, with the matching element of `n` as its degree.
    ///
    /// `special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_hermite_polynomial_he_scalar`](Self::special_hermite_polynomial_he_scalar), [`scalar_special_hermite_polynomial_he`](Self::scalar_special_hermite_polynomial_he).
    #[doc(alias("must_special_hermite_polynomial_he"))]
    #[inline]
    pub fn special_hermite_polynomial_he(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_hermite_polynomial_he_scalar, scalar_special_hermite_polynomial_he
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_hermite_polynomial_he, (self.raw(), n.raw())) }
    }

    /// Evaluates the probabilists' Hermite polynomial at each element, with degree `n`.
    ///
    /// `special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_hermite_polynomial_he`](Self::special_hermite_polynomial_he), [`scalar_special_hermite_polynomial_he`](Self::scalar_special_hermite_polynomial_he).
    #[doc(
        alias(
            "special_hermite_polynomial_he",
            "special_hermite_polynomial_he.n_scalar",
            "must_special_hermite_polynomial_he_scalar"
        )
    )]
    #[inline]
    pub fn special_hermite_polynomial_he_scalar( // other overloads: special_hermite_polynomial_he, scalar_special_hermite_polynomial_he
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

    /// Evaluates the probabilists' Hermite polynomial at the number `x`, for each degree in `n`.
    ///
    /// `special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_hermite_polynomial_he`](Self::special_hermite_polynomial_he), [`special_hermite_polynomial_he_scalar`](Self::special_hermite_polynomial_he_scalar).
    #[doc(
        alias(
            "special_hermite_polynomial_he",
            "special_hermite_polynomial_he.x_scalar",
            "must_scalar_special_hermite_polynomial_he"
        )
    )]
    #[inline]
    pub fn scalar_special_hermite_polynomial_he( // other overloads: special_hermite_polynomial_he, special_hermite_polynomial_he_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_hermite_polynomial_he_x_scalar, (x.into().raw(), n.raw()))
        }
    }

    /// Evaluates the probabilists' Hermite polynomial at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_hermite_polynomial_he",
            "special_hermite_polynomial_he.n_scalar_out",
            "must_special_hermite_polynomial_he_scalar_out"
        )
    )]
    #[inline]
    pub fn special_hermite_polynomial_he_scalar_out( // other overloads: special_hermite_polynomial_he_out, scalar_special_hermite_polynomial_he_out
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

    /// Evaluates the probabilists' Hermite polynomial at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_hermite_polynomial_he",
            "special_hermite_polynomial_he.out",
            "must_special_hermite_polynomial_he_out"
        )
    )]
    #[inline]
    pub fn special_hermite_polynomial_he_out( // other overloads: special_hermite_polynomial_he_scalar_out, scalar_special_hermite_polynomial_he_out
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

    /// Evaluates the probabilists' Hermite polynomial at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_hermite_polynomial_he",
            "special_hermite_polynomial_he.x_scalar_out",
            "must_scalar_special_hermite_polynomial_he_out"
        )
    )]
    #[inline]
    pub fn scalar_special_hermite_polynomial_he_out( // other overloads: special_hermite_polynomial_he_scalar_out, special_hermite_polynomial_he_out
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

    /// Evaluates the Laguerre polynomial at each element, with the matching element of `n` as its degree.
    ///
    /// `special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_laguerre_polynomial_l_scalar`](Self::special_laguerre_polynomial_l_scalar), [`scalar_special_laguerre_polynomial_l`](Self::scalar_special_laguerre_polynomial_l).
    #[doc(alias("must_special_laguerre_polynomial_l"))]
    #[inline]
    pub fn special_laguerre_polynomial_l(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_laguerre_polynomial_l_scalar, scalar_special_laguerre_polynomial_l
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_laguerre_polynomial_l, (self.raw(), n.raw())) }
    }

    /// Evaluates the Laguerre polynomial at each element, with degree `n`.
    ///
    /// `special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_laguerre_polynomial_l`](Self::special_laguerre_polynomial_l), [`scalar_special_laguerre_polynomial_l`](Self::scalar_special_laguerre_polynomial_l).
    #[doc(
        alias(
            "special_laguerre_polynomial_l",
            "special_laguerre_polynomial_l.n_scalar",
            "must_special_laguerre_polynomial_l_scalar"
        )
    )]
    #[inline]
    pub fn special_laguerre_polynomial_l_scalar( // other overloads: special_laguerre_polynomial_l, scalar_special_laguerre_polynomial_l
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

    /// Evaluates the Laguerre polynomial at the number `x`, for each degree in `n`.
    ///
    /// `special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_laguerre_polynomial_l`](Self::special_laguerre_polynomial_l), [`special_laguerre_polynomial_l_scalar`](Self::special_laguerre_polynomial_l_scalar).
    #[doc(
        alias(
            "special_laguerre_polynomial_l",
            "special_laguerre_polynomial_l.x_scalar",
            "must_scalar_special_laguerre_polynomial_l"
        )
    )]
    #[inline]
    pub fn scalar_special_laguerre_polynomial_l( // other overloads: special_laguerre_polynomial_l, special_laguerre_polynomial_l_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_laguerre_polynomial_l_x_scalar, (x.into().raw(), n.raw()))
        }
    }

    /// Evaluates the Laguerre polynomial at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_laguerre_polynomial_l",
            "special_laguerre_polynomial_l.n_scalar_out",
            "must_special_laguerre_polynomial_l_scalar_out"
        )
    )]
    #[inline]
    pub fn special_laguerre_polynomial_l_scalar_out( // other overloads: special_laguerre_polynomial_l_out, scalar_special_laguerre_polynomial_l_out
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

    /// Evaluates the Laguerre polynomial at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_laguerre_polynomial_l",
            "special_laguerre_polynomial_l.out",
            "must_special_laguerre_polynomial_l_out"
        )
    )]
    #[inline]
    pub fn special_laguerre_polynomial_l_out( // other overloads: special_laguerre_polynomial_l_scalar_out, scalar_special_laguerre_polynomial_l_out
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

    /// Evaluates the Laguerre polynomial at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_laguerre_polynomial_l",
            "special_laguerre_polynomial_l.x_scalar_out",
            "must_scalar_special_laguerre_polynomial_l_out"
        )
    )]
    #[inline]
    pub fn scalar_special_laguerre_polynomial_l_out( // other overloads: special_laguerre_polynomial_l_scalar_out, special_laguerre_polynomial_l_out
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

    /// Evaluates the Legendre polynomial at each element, with the matching element of `n` as its degree.
    ///
    /// `special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_legendre_polynomial_p_scalar`](Self::special_legendre_polynomial_p_scalar), [`scalar_special_legendre_polynomial_p`](Self::scalar_special_legendre_polynomial_p).
    #[doc(alias("must_special_legendre_polynomial_p"))]
    #[inline]
    pub fn special_legendre_polynomial_p(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_legendre_polynomial_p_scalar, scalar_special_legendre_polynomial_p
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::special_legendre_polynomial_p, (self.raw(), n.raw())) }
    }

    /// Evaluates the Legendre polynomial at each element, with degree `n`.
    ///
    /// `special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_legendre_polynomial_p`](Self::special_legendre_polynomial_p), [`scalar_special_legendre_polynomial_p`](Self::scalar_special_legendre_polynomial_p).
    #[doc(
        alias(
            "special_legendre_polynomial_p",
            "special_legendre_polynomial_p.n_scalar",
            "must_special_legendre_polynomial_p_scalar"
        )
    )]
    #[inline]
    pub fn special_legendre_polynomial_p_scalar( // other overloads: special_legendre_polynomial_p, scalar_special_legendre_polynomial_p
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

    /// Evaluates the Legendre polynomial at the number `x`, for each degree in `n`.
    ///
    /// `special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_legendre_polynomial_p`](Self::special_legendre_polynomial_p), [`special_legendre_polynomial_p_scalar`](Self::special_legendre_polynomial_p_scalar).
    #[doc(
        alias(
            "special_legendre_polynomial_p",
            "special_legendre_polynomial_p.x_scalar",
            "must_scalar_special_legendre_polynomial_p"
        )
    )]
    #[inline]
    pub fn scalar_special_legendre_polynomial_p( // other overloads: special_legendre_polynomial_p, special_legendre_polynomial_p_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_legendre_polynomial_p_x_scalar, (x.into().raw(), n.raw()))
        }
    }

    /// Evaluates the Legendre polynomial at each element, with degree `n`. Writes to `out`.
    ///
    /// `special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_legendre_polynomial_p",
            "special_legendre_polynomial_p.n_scalar_out",
            "must_special_legendre_polynomial_p_scalar_out"
        )
    )]
    #[inline]
    pub fn special_legendre_polynomial_p_scalar_out( // other overloads: special_legendre_polynomial_p_out, scalar_special_legendre_polynomial_p_out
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

    /// Evaluates the Legendre polynomial at each element, with the matching element of `n` as its degree. Writes to `out`.
    ///
    /// `special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_legendre_polynomial_p",
            "special_legendre_polynomial_p.out",
            "must_special_legendre_polynomial_p_out"
        )
    )]
    #[inline]
    pub fn special_legendre_polynomial_p_out( // other overloads: special_legendre_polynomial_p_scalar_out, scalar_special_legendre_polynomial_p_out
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

    /// Evaluates the Legendre polynomial at the number `x`, for each degree in `n`. Writes to `out`.
    ///
    /// `special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_legendre_polynomial_p",
            "special_legendre_polynomial_p.x_scalar_out",
            "must_scalar_special_legendre_polynomial_p_out"
        )
    )]
    #[inline]
    pub fn scalar_special_legendre_polynomial_p_out( // other overloads: special_legendre_polynomial_p_scalar_out, special_legendre_polynomial_p_out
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

    /// Evaluates the shifted Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_t_scalar`](Self::special_shifted_chebyshev_polynomial_t_scalar), [`scalar_special_shifted_chebyshev_polynomial_t`](Self::scalar_special_shifted_chebyshev_polynomial_t).
    #[doc(alias("must_special_shifted_chebyshev_polynomial_t"))]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_shifted_chebyshev_polynomial_t_scalar, scalar_special_shifted_chebyshev_polynomial_t
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_shifted_chebyshev_polynomial_t, (self.raw(), n.raw()))
        }
    }

    /// Evaluates the shifted Chebyshev polynomial of the first kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_t`](Self::special_shifted_chebyshev_polynomial_t), [`scalar_special_shifted_chebyshev_polynomial_t`](Self::scalar_special_shifted_chebyshev_polynomial_t).
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_t",
            "special_shifted_chebyshev_polynomial_t.n_scalar",
            "must_special_shifted_chebyshev_polynomial_t_scalar"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_scalar( // other overloads: special_shifted_chebyshev_polynomial_t, scalar_special_shifted_chebyshev_polynomial_t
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

    /// Evaluates the shifted Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_t`](Self::special_shifted_chebyshev_polynomial_t), [`special_shifted_chebyshev_polynomial_t_scalar`](Self::special_shifted_chebyshev_polynomial_t_scalar).
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_t",
            "special_shifted_chebyshev_polynomial_t.x_scalar",
            "must_scalar_special_shifted_chebyshev_polynomial_t"
        )
    )]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_t( // other overloads: special_shifted_chebyshev_polynomial_t, special_shifted_chebyshev_polynomial_t_scalar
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

    /// Evaluates the shifted Chebyshev polynomial of the first kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_t",
            "special_shifted_chebyshev_polynomial_t.n_scalar_out",
            "must_special_shifted_chebyshev_polynomial_t_scalar_out"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_scalar_out( // other overloads: special_shifted_chebyshev_polynomial_t_out, scalar_special_shifted_chebyshev_polynomial_t_out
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

    /// Evaluates the shifted Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_t",
            "special_shifted_chebyshev_polynomial_t.out",
            "must_special_shifted_chebyshev_polynomial_t_out"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_out( // other overloads: special_shifted_chebyshev_polynomial_t_scalar_out, scalar_special_shifted_chebyshev_polynomial_t_out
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

    /// Evaluates the shifted Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_t",
            "special_shifted_chebyshev_polynomial_t.x_scalar_out",
            "must_scalar_special_shifted_chebyshev_polynomial_t_out"
        )
    )]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_t_out( // other overloads: special_shifted_chebyshev_polynomial_t_scalar_out, special_shifted_chebyshev_polynomial_t_out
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

    /// Evaluates the shifted Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_u_scalar`](Self::special_shifted_chebyshev_polynomial_u_scalar), [`scalar_special_shifted_chebyshev_polynomial_u`](Self::scalar_special_shifted_chebyshev_polynomial_u).
    #[doc(alias("must_special_shifted_chebyshev_polynomial_u"))]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_shifted_chebyshev_polynomial_u_scalar, scalar_special_shifted_chebyshev_polynomial_u
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_shifted_chebyshev_polynomial_u, (self.raw(), n.raw()))
        }
    }

    /// Evaluates the shifted Chebyshev polynomial of the second kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_u`](Self::special_shifted_chebyshev_polynomial_u), [`scalar_special_shifted_chebyshev_polynomial_u`](Self::scalar_special_shifted_chebyshev_polynomial_u).
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_u",
            "special_shifted_chebyshev_polynomial_u.n_scalar",
            "must_special_shifted_chebyshev_polynomial_u_scalar"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_scalar( // other overloads: special_shifted_chebyshev_polynomial_u, scalar_special_shifted_chebyshev_polynomial_u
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

    /// Evaluates the shifted Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_u`](Self::special_shifted_chebyshev_polynomial_u), [`special_shifted_chebyshev_polynomial_u_scalar`](Self::special_shifted_chebyshev_polynomial_u_scalar).
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_u",
            "special_shifted_chebyshev_polynomial_u.x_scalar",
            "must_scalar_special_shifted_chebyshev_polynomial_u"
        )
    )]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_u( // other overloads: special_shifted_chebyshev_polynomial_u, special_shifted_chebyshev_polynomial_u_scalar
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

    /// Evaluates the shifted Chebyshev polynomial of the second kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_u",
            "special_shifted_chebyshev_polynomial_u.n_scalar_out",
            "must_special_shifted_chebyshev_polynomial_u_scalar_out"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_scalar_out( // other overloads: special_shifted_chebyshev_polynomial_u_out, scalar_special_shifted_chebyshev_polynomial_u_out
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

    /// Evaluates the shifted Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_u",
            "special_shifted_chebyshev_polynomial_u.out",
            "must_special_shifted_chebyshev_polynomial_u_out"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_out( // other overloads: special_shifted_chebyshev_polynomial_u_scalar_out, scalar_special_shifted_chebyshev_polynomial_u_out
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

    /// Evaluates the shifted Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_u",
            "special_shifted_chebyshev_polynomial_u.x_scalar_out",
            "must_scalar_special_shifted_chebyshev_polynomial_u_out"
        )
    )]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_u_out( // other overloads: special_shifted_chebyshev_polynomial_u_scalar_out, special_shifted_chebyshev_polynomial_u_out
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

    /// Evaluates the shifted Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_v_scalar`](Self::special_shifted_chebyshev_polynomial_v_scalar), [`scalar_special_shifted_chebyshev_polynomial_v`](Self::scalar_special_shifted_chebyshev_polynomial_v).
    #[doc(alias("must_special_shifted_chebyshev_polynomial_v"))]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_shifted_chebyshev_polynomial_v_scalar, scalar_special_shifted_chebyshev_polynomial_v
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_shifted_chebyshev_polynomial_v, (self.raw(), n.raw()))
        }
    }

    /// Evaluates the shifted Chebyshev polynomial of the third kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_v`](Self::special_shifted_chebyshev_polynomial_v), [`scalar_special_shifted_chebyshev_polynomial_v`](Self::scalar_special_shifted_chebyshev_polynomial_v).
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_v",
            "special_shifted_chebyshev_polynomial_v.n_scalar",
            "must_special_shifted_chebyshev_polynomial_v_scalar"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_scalar( // other overloads: special_shifted_chebyshev_polynomial_v, scalar_special_shifted_chebyshev_polynomial_v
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

    /// Evaluates the shifted Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_v`](Self::special_shifted_chebyshev_polynomial_v), [`special_shifted_chebyshev_polynomial_v_scalar`](Self::special_shifted_chebyshev_polynomial_v_scalar).
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_v",
            "special_shifted_chebyshev_polynomial_v.x_scalar",
            "must_scalar_special_shifted_chebyshev_polynomial_v"
        )
    )]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_v( // other overloads: special_shifted_chebyshev_polynomial_v, special_shifted_chebyshev_polynomial_v_scalar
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

    /// Evaluates the shifted Chebyshev polynomial of the third kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_v",
            "special_shifted_chebyshev_polynomial_v.n_scalar_out",
            "must_special_shifted_chebyshev_polynomial_v_scalar_out"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_scalar_out( // other overloads: special_shifted_chebyshev_polynomial_v_out, scalar_special_shifted_chebyshev_polynomial_v_out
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

    /// Evaluates the shifted Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_v",
            "special_shifted_chebyshev_polynomial_v.out",
            "must_special_shifted_chebyshev_polynomial_v_out"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_out( // other overloads: special_shifted_chebyshev_polynomial_v_scalar_out, scalar_special_shifted_chebyshev_polynomial_v_out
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

    /// Evaluates the shifted Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_v",
            "special_shifted_chebyshev_polynomial_v.x_scalar_out",
            "must_scalar_special_shifted_chebyshev_polynomial_v_out"
        )
    )]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_v_out( // other overloads: special_shifted_chebyshev_polynomial_v_scalar_out, special_shifted_chebyshev_polynomial_v_out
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

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_w_scalar`](Self::special_shifted_chebyshev_polynomial_w_scalar), [`scalar_special_shifted_chebyshev_polynomial_w`](Self::scalar_special_shifted_chebyshev_polynomial_w).
    #[doc(alias("must_special_shifted_chebyshev_polynomial_w"))]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w(&self, n: &Tensor) -> Result<Tensor> { // other overloads: special_shifted_chebyshev_polynomial_w_scalar, scalar_special_shifted_chebyshev_polynomial_w
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::special_shifted_chebyshev_polynomial_w, (self.raw(), n.raw()))
        }
    }

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_w`](Self::special_shifted_chebyshev_polynomial_w), [`scalar_special_shifted_chebyshev_polynomial_w`](Self::scalar_special_shifted_chebyshev_polynomial_w).
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_w",
            "special_shifted_chebyshev_polynomial_w.n_scalar",
            "must_special_shifted_chebyshev_polynomial_w_scalar"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_scalar( // other overloads: special_shifted_chebyshev_polynomial_w, scalar_special_shifted_chebyshev_polynomial_w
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

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`, in every release.
    ///
    /// Other overloads: [`special_shifted_chebyshev_polynomial_w`](Self::special_shifted_chebyshev_polynomial_w), [`special_shifted_chebyshev_polynomial_w_scalar`](Self::special_shifted_chebyshev_polynomial_w_scalar).
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_w",
            "special_shifted_chebyshev_polynomial_w.x_scalar",
            "must_scalar_special_shifted_chebyshev_polynomial_w"
        )
    )]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_w( // other overloads: special_shifted_chebyshev_polynomial_w, special_shifted_chebyshev_polynomial_w_scalar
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

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_w",
            "special_shifted_chebyshev_polynomial_w.n_scalar_out",
            "must_special_shifted_chebyshev_polynomial_w_scalar_out"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_scalar_out( // other overloads: special_shifted_chebyshev_polynomial_w_out, scalar_special_shifted_chebyshev_polynomial_w_out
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

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_w",
            "special_shifted_chebyshev_polynomial_w.out",
            "must_special_shifted_chebyshev_polynomial_w_out"
        )
    )]
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_out( // other overloads: special_shifted_chebyshev_polynomial_w_scalar_out, scalar_special_shifted_chebyshev_polynomial_w_out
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

    /// Evaluates the shifted Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`. Writes to `out`.
    ///
    /// `special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "special_shifted_chebyshev_polynomial_w",
            "special_shifted_chebyshev_polynomial_w.x_scalar_out",
            "must_scalar_special_shifted_chebyshev_polynomial_w_out"
        )
    )]
    #[inline]
    pub fn scalar_special_shifted_chebyshev_polynomial_w_out( // other overloads: special_shifted_chebyshev_polynomial_w_scalar_out, special_shifted_chebyshev_polynomial_w_out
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
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `special_chebyshev_polynomial_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t(&self, n: &Tensor) -> Tensor { // other overloads: special_chebyshev_polynomial_t_scalar, scalar_special_chebyshev_polynomial_t
        must(self.special_chebyshev_polynomial_t(n))
    }

    /// Like `special_chebyshev_polynomial_t_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_scalar( // other overloads: special_chebyshev_polynomial_t, scalar_special_chebyshev_polynomial_t
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_t_scalar(n))
    }

    /// Like `scalar_special_chebyshev_polynomial_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_t( // other overloads: special_chebyshev_polynomial_t, special_chebyshev_polynomial_t_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_t(x, n))
    }

    /// Like `special_chebyshev_polynomial_t_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_scalar_out( // other overloads: special_chebyshev_polynomial_t_out, scalar_special_chebyshev_polynomial_t_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_t_scalar_out(n, out))
    }

    /// Like `special_chebyshev_polynomial_t_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_t_out(&self, n: &Tensor, out: &mut Tensor) { // other overloads: special_chebyshev_polynomial_t_scalar_out, scalar_special_chebyshev_polynomial_t_out
        must(self.special_chebyshev_polynomial_t_out(n, out))
    }

    /// Like `scalar_special_chebyshev_polynomial_t_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_t_out( // other overloads: special_chebyshev_polynomial_t_scalar_out, special_chebyshev_polynomial_t_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_t_out(x, n, out))
    }

    /// Like `special_chebyshev_polynomial_u`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u(&self, n: &Tensor) -> Tensor { // other overloads: special_chebyshev_polynomial_u_scalar, scalar_special_chebyshev_polynomial_u
        must(self.special_chebyshev_polynomial_u(n))
    }

    /// Like `special_chebyshev_polynomial_u_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_scalar( // other overloads: special_chebyshev_polynomial_u, scalar_special_chebyshev_polynomial_u
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_u_scalar(n))
    }

    /// Like `scalar_special_chebyshev_polynomial_u`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_u( // other overloads: special_chebyshev_polynomial_u, special_chebyshev_polynomial_u_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_u(x, n))
    }

    /// Like `special_chebyshev_polynomial_u_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_scalar_out( // other overloads: special_chebyshev_polynomial_u_out, scalar_special_chebyshev_polynomial_u_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_u_scalar_out(n, out))
    }

    /// Like `special_chebyshev_polynomial_u_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_u_out(&self, n: &Tensor, out: &mut Tensor) { // other overloads: special_chebyshev_polynomial_u_scalar_out, scalar_special_chebyshev_polynomial_u_out
        must(self.special_chebyshev_polynomial_u_out(n, out))
    }

    /// Like `scalar_special_chebyshev_polynomial_u_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_u_out( // other overloads: special_chebyshev_polynomial_u_scalar_out, special_chebyshev_polynomial_u_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_u_out(x, n, out))
    }

    /// Like `special_chebyshev_polynomial_v`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v(&self, n: &Tensor) -> Tensor { // other overloads: special_chebyshev_polynomial_v_scalar, scalar_special_chebyshev_polynomial_v
        must(self.special_chebyshev_polynomial_v(n))
    }

    /// Like `special_chebyshev_polynomial_v_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_scalar( // other overloads: special_chebyshev_polynomial_v, scalar_special_chebyshev_polynomial_v
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_v_scalar(n))
    }

    /// Like `scalar_special_chebyshev_polynomial_v`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_v( // other overloads: special_chebyshev_polynomial_v, special_chebyshev_polynomial_v_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_v(x, n))
    }

    /// Like `special_chebyshev_polynomial_v_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_scalar_out( // other overloads: special_chebyshev_polynomial_v_out, scalar_special_chebyshev_polynomial_v_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_v_scalar_out(n, out))
    }

    /// Like `special_chebyshev_polynomial_v_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_v_out(&self, n: &Tensor, out: &mut Tensor) { // other overloads: special_chebyshev_polynomial_v_scalar_out, scalar_special_chebyshev_polynomial_v_out
        must(self.special_chebyshev_polynomial_v_out(n, out))
    }

    /// Like `scalar_special_chebyshev_polynomial_v_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_v_out( // other overloads: special_chebyshev_polynomial_v_scalar_out, special_chebyshev_polynomial_v_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_v_out(x, n, out))
    }

    /// Like `special_chebyshev_polynomial_w`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w(&self, n: &Tensor) -> Tensor { // other overloads: special_chebyshev_polynomial_w_scalar, scalar_special_chebyshev_polynomial_w
        must(self.special_chebyshev_polynomial_w(n))
    }

    /// Like `special_chebyshev_polynomial_w_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_scalar( // other overloads: special_chebyshev_polynomial_w, scalar_special_chebyshev_polynomial_w
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_chebyshev_polynomial_w_scalar(n))
    }

    /// Like `scalar_special_chebyshev_polynomial_w`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_w( // other overloads: special_chebyshev_polynomial_w, special_chebyshev_polynomial_w_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_chebyshev_polynomial_w(x, n))
    }

    /// Like `special_chebyshev_polynomial_w_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_scalar_out( // other overloads: special_chebyshev_polynomial_w_out, scalar_special_chebyshev_polynomial_w_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_chebyshev_polynomial_w_scalar_out(n, out))
    }

    /// Like `special_chebyshev_polynomial_w_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_chebyshev_polynomial_w_out(&self, n: &Tensor, out: &mut Tensor) { // other overloads: special_chebyshev_polynomial_w_scalar_out, scalar_special_chebyshev_polynomial_w_out
        must(self.special_chebyshev_polynomial_w_out(n, out))
    }

    /// Like `scalar_special_chebyshev_polynomial_w_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_chebyshev_polynomial_w_out( // other overloads: special_chebyshev_polynomial_w_scalar_out, special_chebyshev_polynomial_w_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_chebyshev_polynomial_w_out(x, n, out))
    }

    /// Like `special_hermite_polynomial_h`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h(&self, n: &Tensor) -> Tensor { // other overloads: special_hermite_polynomial_h_scalar, scalar_special_hermite_polynomial_h
        must(self.special_hermite_polynomial_h(n))
    }

    /// Like `special_hermite_polynomial_h_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_scalar( // other overloads: special_hermite_polynomial_h, scalar_special_hermite_polynomial_h
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_hermite_polynomial_h_scalar(n))
    }

    /// Like `scalar_special_hermite_polynomial_h`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_h( // other overloads: special_hermite_polynomial_h, special_hermite_polynomial_h_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_hermite_polynomial_h(x, n))
    }

    /// Like `special_hermite_polynomial_h_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_scalar_out( // other overloads: special_hermite_polynomial_h_out, scalar_special_hermite_polynomial_h_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_hermite_polynomial_h_scalar_out(n, out))
    }

    /// Like `special_hermite_polynomial_h_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_h_out(&self, n: &Tensor, out: &mut Tensor) { // other overloads: special_hermite_polynomial_h_scalar_out, scalar_special_hermite_polynomial_h_out
        must(self.special_hermite_polynomial_h_out(n, out))
    }

    /// Like `scalar_special_hermite_polynomial_h_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_h_out( // other overloads: special_hermite_polynomial_h_scalar_out, special_hermite_polynomial_h_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_hermite_polynomial_h_out(x, n, out))
    }

    /// Like `special_hermite_polynomial_he`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he(&self, n: &Tensor) -> Tensor { // other overloads: special_hermite_polynomial_he_scalar, scalar_special_hermite_polynomial_he
        must(self.special_hermite_polynomial_he(n))
    }

    /// Like `special_hermite_polynomial_he_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_scalar( // other overloads: special_hermite_polynomial_he, scalar_special_hermite_polynomial_he
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_hermite_polynomial_he_scalar(n))
    }

    /// Like `scalar_special_hermite_polynomial_he`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_he( // other overloads: special_hermite_polynomial_he, special_hermite_polynomial_he_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_hermite_polynomial_he(x, n))
    }

    /// Like `special_hermite_polynomial_he_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_scalar_out( // other overloads: special_hermite_polynomial_he_out, scalar_special_hermite_polynomial_he_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_hermite_polynomial_he_scalar_out(n, out))
    }

    /// Like `special_hermite_polynomial_he_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_hermite_polynomial_he_out(&self, n: &Tensor, out: &mut Tensor) { // other overloads: special_hermite_polynomial_he_scalar_out, scalar_special_hermite_polynomial_he_out
        must(self.special_hermite_polynomial_he_out(n, out))
    }

    /// Like `scalar_special_hermite_polynomial_he_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_hermite_polynomial_he_out( // other overloads: special_hermite_polynomial_he_scalar_out, special_hermite_polynomial_he_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_hermite_polynomial_he_out(x, n, out))
    }

    /// Like `special_laguerre_polynomial_l`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l(&self, n: &Tensor) -> Tensor { // other overloads: special_laguerre_polynomial_l_scalar, scalar_special_laguerre_polynomial_l
        must(self.special_laguerre_polynomial_l(n))
    }

    /// Like `special_laguerre_polynomial_l_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_scalar( // other overloads: special_laguerre_polynomial_l, scalar_special_laguerre_polynomial_l
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_laguerre_polynomial_l_scalar(n))
    }

    /// Like `scalar_special_laguerre_polynomial_l`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_laguerre_polynomial_l( // other overloads: special_laguerre_polynomial_l, special_laguerre_polynomial_l_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_laguerre_polynomial_l(x, n))
    }

    /// Like `special_laguerre_polynomial_l_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_scalar_out( // other overloads: special_laguerre_polynomial_l_out, scalar_special_laguerre_polynomial_l_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_laguerre_polynomial_l_scalar_out(n, out))
    }

    /// Like `special_laguerre_polynomial_l_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_laguerre_polynomial_l_out(&self, n: &Tensor, out: &mut Tensor) { // other overloads: special_laguerre_polynomial_l_scalar_out, scalar_special_laguerre_polynomial_l_out
        must(self.special_laguerre_polynomial_l_out(n, out))
    }

    /// Like `scalar_special_laguerre_polynomial_l_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_laguerre_polynomial_l_out( // other overloads: special_laguerre_polynomial_l_scalar_out, special_laguerre_polynomial_l_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_laguerre_polynomial_l_out(x, n, out))
    }

    /// Like `special_legendre_polynomial_p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p(&self, n: &Tensor) -> Tensor { // other overloads: special_legendre_polynomial_p_scalar, scalar_special_legendre_polynomial_p
        must(self.special_legendre_polynomial_p(n))
    }

    /// Like `special_legendre_polynomial_p_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_scalar( // other overloads: special_legendre_polynomial_p, scalar_special_legendre_polynomial_p
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_legendre_polynomial_p_scalar(n))
    }

    /// Like `scalar_special_legendre_polynomial_p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_legendre_polynomial_p( // other overloads: special_legendre_polynomial_p, special_legendre_polynomial_p_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_legendre_polynomial_p(x, n))
    }

    /// Like `special_legendre_polynomial_p_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_scalar_out( // other overloads: special_legendre_polynomial_p_out, scalar_special_legendre_polynomial_p_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_legendre_polynomial_p_scalar_out(n, out))
    }

    /// Like `special_legendre_polynomial_p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_legendre_polynomial_p_out(&self, n: &Tensor, out: &mut Tensor) { // other overloads: special_legendre_polynomial_p_scalar_out, scalar_special_legendre_polynomial_p_out
        must(self.special_legendre_polynomial_p_out(n, out))
    }

    /// Like `scalar_special_legendre_polynomial_p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_legendre_polynomial_p_out( // other overloads: special_legendre_polynomial_p_scalar_out, special_legendre_polynomial_p_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_legendre_polynomial_p_out(x, n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t(&self, n: &Tensor) -> Tensor { // other overloads: special_shifted_chebyshev_polynomial_t_scalar, scalar_special_shifted_chebyshev_polynomial_t
        must(self.special_shifted_chebyshev_polynomial_t(n))
    }

    /// Like `special_shifted_chebyshev_polynomial_t_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_scalar( // other overloads: special_shifted_chebyshev_polynomial_t, scalar_special_shifted_chebyshev_polynomial_t
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_t_scalar(n))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_t( // other overloads: special_shifted_chebyshev_polynomial_t, special_shifted_chebyshev_polynomial_t_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_t(x, n))
    }

    /// Like `special_shifted_chebyshev_polynomial_t_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_scalar_out( // other overloads: special_shifted_chebyshev_polynomial_t_out, scalar_special_shifted_chebyshev_polynomial_t_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_t_scalar_out(n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_t_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_t_out( // other overloads: special_shifted_chebyshev_polynomial_t_scalar_out, scalar_special_shifted_chebyshev_polynomial_t_out
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_t_out(n, out))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_t_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_t_out( // other overloads: special_shifted_chebyshev_polynomial_t_scalar_out, special_shifted_chebyshev_polynomial_t_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_t_out(x, n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_u`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u(&self, n: &Tensor) -> Tensor { // other overloads: special_shifted_chebyshev_polynomial_u_scalar, scalar_special_shifted_chebyshev_polynomial_u
        must(self.special_shifted_chebyshev_polynomial_u(n))
    }

    /// Like `special_shifted_chebyshev_polynomial_u_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_scalar( // other overloads: special_shifted_chebyshev_polynomial_u, scalar_special_shifted_chebyshev_polynomial_u
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_u_scalar(n))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_u`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_u( // other overloads: special_shifted_chebyshev_polynomial_u, special_shifted_chebyshev_polynomial_u_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_u(x, n))
    }

    /// Like `special_shifted_chebyshev_polynomial_u_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_scalar_out( // other overloads: special_shifted_chebyshev_polynomial_u_out, scalar_special_shifted_chebyshev_polynomial_u_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_u_scalar_out(n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_u_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_u_out( // other overloads: special_shifted_chebyshev_polynomial_u_scalar_out, scalar_special_shifted_chebyshev_polynomial_u_out
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_u_out(n, out))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_u_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_u_out( // other overloads: special_shifted_chebyshev_polynomial_u_scalar_out, special_shifted_chebyshev_polynomial_u_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_u_out(x, n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_v`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v(&self, n: &Tensor) -> Tensor { // other overloads: special_shifted_chebyshev_polynomial_v_scalar, scalar_special_shifted_chebyshev_polynomial_v
        must(self.special_shifted_chebyshev_polynomial_v(n))
    }

    /// Like `special_shifted_chebyshev_polynomial_v_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_scalar( // other overloads: special_shifted_chebyshev_polynomial_v, scalar_special_shifted_chebyshev_polynomial_v
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_v_scalar(n))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_v`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_v( // other overloads: special_shifted_chebyshev_polynomial_v, special_shifted_chebyshev_polynomial_v_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_v(x, n))
    }

    /// Like `special_shifted_chebyshev_polynomial_v_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_scalar_out( // other overloads: special_shifted_chebyshev_polynomial_v_out, scalar_special_shifted_chebyshev_polynomial_v_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_v_scalar_out(n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_v_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_v_out( // other overloads: special_shifted_chebyshev_polynomial_v_scalar_out, scalar_special_shifted_chebyshev_polynomial_v_out
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_v_out(n, out))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_v_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_v_out( // other overloads: special_shifted_chebyshev_polynomial_v_scalar_out, special_shifted_chebyshev_polynomial_v_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_v_out(x, n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_w`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w(&self, n: &Tensor) -> Tensor { // other overloads: special_shifted_chebyshev_polynomial_w_scalar, scalar_special_shifted_chebyshev_polynomial_w
        must(self.special_shifted_chebyshev_polynomial_w(n))
    }

    /// Like `special_shifted_chebyshev_polynomial_w_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_scalar( // other overloads: special_shifted_chebyshev_polynomial_w, scalar_special_shifted_chebyshev_polynomial_w
        &self,
        n: impl Into<Scalar>,
    ) -> Tensor {
        must(self.special_shifted_chebyshev_polynomial_w_scalar(n))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_w`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_w( // other overloads: special_shifted_chebyshev_polynomial_w, special_shifted_chebyshev_polynomial_w_scalar
        x: impl Into<Scalar>,
        n: &Tensor,
    ) -> Tensor {
        must(Self::scalar_special_shifted_chebyshev_polynomial_w(x, n))
    }

    /// Like `special_shifted_chebyshev_polynomial_w_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_scalar_out( // other overloads: special_shifted_chebyshev_polynomial_w_out, scalar_special_shifted_chebyshev_polynomial_w_out
        &self,
        n: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_w_scalar_out(n, out))
    }

    /// Like `special_shifted_chebyshev_polynomial_w_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_special_shifted_chebyshev_polynomial_w_out( // other overloads: special_shifted_chebyshev_polynomial_w_scalar_out, scalar_special_shifted_chebyshev_polynomial_w_out
        &self,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.special_shifted_chebyshev_polynomial_w_out(n, out))
    }

    /// Like `scalar_special_shifted_chebyshev_polynomial_w_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_special_shifted_chebyshev_polynomial_w_out( // other overloads: special_shifted_chebyshev_polynomial_w_scalar_out, special_shifted_chebyshev_polynomial_w_out
        x: impl Into<Scalar>,
        n: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_special_shifted_chebyshev_polynomial_w_out(x, n, out))
    }
}
