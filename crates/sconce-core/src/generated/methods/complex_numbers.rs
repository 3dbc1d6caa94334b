// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Complex numbers
///
/// Their parts, conjugates and angles.
///
/// [`angle`](#method.angle)
/// [`complex`](#method.complex)
/// [`conj`](#method.conj)
/// [`conj_physical`](#method.conj_physical)
/// [`imag`](#method.imag)
/// [`polar`](#method.polar)
/// [`real`](#method.real)
/// [`resolve_conj`](#method.resolve_conj)
/// [`resolve_neg`](#method.resolve_neg)
/// [`view_as_complex`](#method.view_as_complex)
/// [`view_as_real`](#method.view_as_real)
impl Tensor {
    /// Takes the phase of each element in radians. Negative reals give pi and other reals 0.
    ///
    /// `angle(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_angle"))]
    #[inline]
    pub fn angle(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::angle, (self.raw(),)) }
    }

    /// Takes the phase of each element in radians. Negative reals give pi and other reals 0. Writes to `out`.
    ///
    /// `angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("angle", "angle.out", "must_angle_out"))]
    #[inline]
    pub fn angle_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::angle_out, (self.raw(), out.raw_mut())) }
    }

    /// Builds complex numbers from the tensor as real parts and `imag` as imaginary parts. Both must have the same float dtype.
    ///
    /// `complex(Tensor real, Tensor imag) -> Tensor`, in every release.
    #[doc(alias("must_complex"))]
    #[inline]
    pub fn complex(&self, imag: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::complex, (self.raw(), imag.raw())) }
    }

    /// Builds complex numbers from the tensor as real parts and `imag` as imaginary parts. Both must have the same float dtype. Writes to `out`.
    ///
    /// `complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("complex", "complex.out", "must_complex_out"))]
    #[inline]
    pub fn complex_out(&self, imag: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::complex_out, (self.raw(), imag.raw(), out.raw_mut())) }
    }

    /// Views the tensor as its complex conjugate by setting a flag, without touching the data. A real tensor comes back as it is.
    ///
    /// `conj(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_conj"))]
    #[inline]
    pub fn conj(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::conj, (self.raw(),)) }
    }

    /// Negates the imaginary part of each element in memory, where `conj` only sets a flag. A real tensor comes back as it is.
    ///
    /// `conj_physical(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_conj_physical"))]
    #[inline]
    pub fn conj_physical(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::conj_physical, (self.raw(),)) }
    }

    /// Negates the imaginary part of each element in memory, where `conj` only sets a flag. A real tensor comes back as it is. In place.
    ///
    /// `conj_physical_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_conj_physical_"))]
    #[inline]
    pub fn conj_physical_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::conj_physical_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Negates the imaginary part of each element in memory, where `conj` only sets a flag. A real tensor comes back as it is. Writes to `out`.
    ///
    /// `conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("conj_physical", "conj_physical.out", "must_conj_physical_out"))]
    #[inline]
    pub fn conj_physical_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::conj_physical_out, (self.raw(), out.raw_mut())) }
    }

    /// Views the imaginary parts of a complex tensor. It fails on a real one.
    ///
    /// `imag(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_imag"))]
    #[inline]
    pub fn imag(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::imag, (self.raw(),)) }
    }

    /// Builds complex numbers from the tensor as magnitudes and `angle` as phases in radians.
    ///
    /// `polar(Tensor abs, Tensor angle) -> Tensor`, in every release.
    #[doc(alias("must_polar"))]
    #[inline]
    pub fn polar(&self, angle: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::polar, (self.raw(), angle.raw())) }
    }

    /// Builds complex numbers from the tensor as magnitudes and `angle` as phases in radians. Writes to `out`.
    ///
    /// `polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("polar", "polar.out", "must_polar_out"))]
    #[inline]
    pub fn polar_out(&self, angle: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::polar_out, (self.raw(), angle.raw(), out.raw_mut())) }
    }

    /// Views the real parts of a complex tensor. A real tensor comes back as it is.
    ///
    /// `real(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_real"))]
    #[inline]
    pub fn real(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::real, (self.raw(),)) }
    }

    /// Applies a pending conjugation to a copy of the data. A tensor with none pending comes back as it is.
    ///
    /// `resolve_conj(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_resolve_conj"))]
    #[inline]
    pub fn resolve_conj(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::resolve_conj, (self.raw(),)) }
    }

    /// Applies a pending negation to a copy of the data. A tensor with none pending comes back as it is.
    ///
    /// `resolve_neg(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_resolve_neg"))]
    #[inline]
    pub fn resolve_neg(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::resolve_neg, (self.raw(),)) }
    }

    /// Views pairs of floats as complex numbers, dropping the last dimension, which must have size 2 and stride 1.
    ///
    /// `view_as_complex(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_view_as_complex"))]
    #[inline]
    pub fn view_as_complex(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_complex, (self.raw(),)) }
    }

    /// Views a complex tensor as floats, with an added last dimension of size 2 for the real and imaginary parts.
    ///
    /// `view_as_real(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_view_as_real"))]
    #[inline]
    pub fn view_as_real(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_real, (self.raw(),)) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `angle`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_angle(&self) -> Tensor {
        must(self.angle())
    }

    /// Like `angle_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_angle_out(&self, out: &mut Tensor) {
        must(self.angle_out(out))
    }

    /// Like `complex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_complex(&self, imag: &Tensor) -> Tensor {
        must(self.complex(imag))
    }

    /// Like `complex_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_complex_out(&self, imag: &Tensor, out: &mut Tensor) {
        must(self.complex_out(imag, out))
    }

    /// Like `conj`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj(&self) -> Tensor {
        must(self.conj())
    }

    /// Like `conj_physical`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical(&self) -> Tensor {
        must(self.conj_physical())
    }

    /// Like `conj_physical_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical_(&mut self) -> &mut Self {
        must(self.conj_physical_())
    }

    /// Like `conj_physical_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical_out(&self, out: &mut Tensor) {
        must(self.conj_physical_out(out))
    }

    /// Like `imag`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_imag(&self) -> Tensor {
        must(self.imag())
    }

    /// Like `polar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polar(&self, angle: &Tensor) -> Tensor {
        must(self.polar(angle))
    }

    /// Like `polar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_polar_out(&self, angle: &Tensor, out: &mut Tensor) {
        must(self.polar_out(angle, out))
    }

    /// Like `real`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_real(&self) -> Tensor {
        must(self.real())
    }

    /// Like `resolve_conj`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resolve_conj(&self) -> Tensor {
        must(self.resolve_conj())
    }

    /// Like `resolve_neg`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resolve_neg(&self) -> Tensor {
        must(self.resolve_neg())
    }

    /// Like `view_as_complex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex(&self) -> Tensor {
        must(self.view_as_complex())
    }

    /// Like `view_as_real`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real(&self) -> Tensor {
        must(self.view_as_real())
    }
}
