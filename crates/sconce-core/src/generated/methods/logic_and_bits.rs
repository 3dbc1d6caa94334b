// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Logic and bits
///
/// Boolean and bitwise operators, and shifts.
///
/// [`and_scalar`](#method.and_scalar)
/// [`and`](#method.and)
/// [`bitwise_and_scalar`](#method.bitwise_and_scalar)
/// [`scalar_bitwise_and`](#method.scalar_bitwise_and)
/// [`bitwise_and`](#method.bitwise_and)
/// [`scalar_bitwise_left_shift`](#method.scalar_bitwise_left_shift)
/// [`bitwise_left_shift`](#method.bitwise_left_shift)
/// [`bitwise_left_shift_scalar`](#method.bitwise_left_shift_scalar)
/// [`bitwise_not`](#method.bitwise_not)
/// [`bitwise_or_scalar`](#method.bitwise_or_scalar)
/// [`scalar_bitwise_or`](#method.scalar_bitwise_or)
/// [`bitwise_or`](#method.bitwise_or)
/// [`scalar_bitwise_right_shift`](#method.scalar_bitwise_right_shift)
/// [`bitwise_right_shift`](#method.bitwise_right_shift)
/// [`bitwise_right_shift_scalar`](#method.bitwise_right_shift_scalar)
/// [`bitwise_xor_scalar`](#method.bitwise_xor_scalar)
/// [`scalar_bitwise_xor`](#method.scalar_bitwise_xor)
/// [`bitwise_xor`](#method.bitwise_xor)
/// [`logical_and`](#method.logical_and)
/// [`logical_not`](#method.logical_not)
/// [`logical_or`](#method.logical_or)
/// [`logical_xor`](#method.logical_xor)
/// [`lshift_scalar`](#method.lshift_scalar)
/// [`lshift`](#method.lshift)
/// [`or_scalar`](#method.or_scalar)
/// [`or`](#method.or)
/// [`rshift_scalar`](#method.rshift_scalar)
/// [`rshift`](#method.rshift)
/// [`xor_scalar`](#method.xor_scalar)
/// [`xor`](#method.xor)
impl Tensor {
    /// Takes the bitwise AND with `other`. Same as `bitwise_and`.
    ///
    /// `__and__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`and`](Self::and).
    #[doc(alias("__and__", "__and__.Scalar", "must_and_scalar"))]
    #[inline]
    pub fn and_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: and
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__and___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes the bitwise AND with `other`. Same as `bitwise_and`.
    ///
    /// `__and__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`and_scalar`](Self::and_scalar).
    #[doc(alias("__and__", "__and__.Tensor", "must_and"))]
    #[inline]
    pub fn and(&self, other: &Tensor) -> Result<Tensor> { // other overloads: and_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__and___Tensor, (self.raw(), other.raw())) }
    }

    /// Takes the bitwise AND with `other` in place. Same as `bitwise_and_`. In place.
    ///
    /// `__iand__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`and_`](Self::and_).
    #[doc(alias("__iand__", "__iand__.Scalar", "must_and_scalar_"))]
    #[inline]
    pub fn and_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: and_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__iand___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise AND with `other` in place. Same as `bitwise_and_`. In place.
    ///
    /// `__iand__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`and_scalar_`](Self::and_scalar_).
    #[doc(alias("__iand__", "__iand__.Tensor", "must_and_"))]
    #[inline]
    pub fn and_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: and_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::__iand___Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Takes the bitwise AND of each integer or bool element with `other`.
    ///
    /// `bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_bitwise_and`](Self::scalar_bitwise_and), [`bitwise_and`](Self::bitwise_and).
    #[doc(alias("bitwise_and", "bitwise_and.Scalar", "must_bitwise_and_scalar"))]
    #[inline]
    pub fn bitwise_and_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_bitwise_and, bitwise_and
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_and_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes the bitwise AND of a number with each integer or bool element of `other`.
    ///
    /// `bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bitwise_and_scalar`](Self::bitwise_and_scalar), [`bitwise_and`](Self::bitwise_and).
    #[doc(alias("bitwise_and", "bitwise_and.Scalar_Tensor", "must_scalar_bitwise_and"))]
    #[inline]
    pub fn scalar_bitwise_and( // other overloads: bitwise_and_scalar, bitwise_and
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_and_Scalar_Tensor, (input.into().raw(), other.raw()))
        }
    }

    /// Takes the bitwise AND of each integer or bool element with `other`.
    ///
    /// `bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bitwise_and_scalar`](Self::bitwise_and_scalar), [`scalar_bitwise_and`](Self::scalar_bitwise_and).
    #[doc(alias("bitwise_and.Tensor", "must_bitwise_and"))]
    #[inline]
    pub fn bitwise_and(&self, other: &Tensor) -> Result<Tensor> { // other overloads: bitwise_and_scalar, scalar_bitwise_and
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_and_Tensor, (self.raw(), other.raw())) }
    }

    /// Takes the bitwise AND of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_and_`](Self::bitwise_and_).
    #[doc(alias("bitwise_and_", "bitwise_and_.Scalar", "must_bitwise_and_scalar_"))]
    #[inline]
    pub fn bitwise_and_scalar_( // other overloads: bitwise_and_
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_and__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise AND of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_and_scalar_`](Self::bitwise_and_scalar_).
    #[doc(alias("bitwise_and_.Tensor", "must_bitwise_and_"))]
    #[inline]
    pub fn bitwise_and_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: bitwise_and_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_and__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise AND of a number with each integer or bool element of `other`. Writes to `out`.
    ///
    /// `bitwise_and.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bitwise_and",
            "bitwise_and.Scalar_Tensor_out",
            "must_scalar_bitwise_and_out"
        )
    )]
    #[inline]
    pub fn scalar_bitwise_and_out( // other overloads: bitwise_and_scalar_out, bitwise_and_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_and_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the bitwise AND of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bitwise_and", "bitwise_and.Scalar_out", "must_bitwise_and_scalar_out"))]
    #[inline]
    pub fn bitwise_and_scalar_out( // other overloads: scalar_bitwise_and_out, bitwise_and_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_and_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the bitwise AND of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bitwise_and", "bitwise_and.Tensor_out", "must_bitwise_and_out"))]
    #[inline]
    pub fn bitwise_and_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: scalar_bitwise_and_out, bitwise_and_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_and_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Shifts an integer left by each bit count in `other`.
    ///
    /// `bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bitwise_left_shift`](Self::bitwise_left_shift), [`bitwise_left_shift_scalar`](Self::bitwise_left_shift_scalar).
    #[doc(
        alias(
            "bitwise_left_shift",
            "bitwise_left_shift.Scalar_Tensor",
            "must_scalar_bitwise_left_shift"
        )
    )]
    #[inline]
    pub fn scalar_bitwise_left_shift( // other overloads: bitwise_left_shift, bitwise_left_shift_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Scalar_Tensor,
                (input.into().raw(), other.raw()),
            )
        }
    }

    /// Shifts each integer element left by `other` bits.
    ///
    /// `bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_bitwise_left_shift`](Self::scalar_bitwise_left_shift), [`bitwise_left_shift_scalar`](Self::bitwise_left_shift_scalar).
    #[doc(alias("bitwise_left_shift.Tensor", "must_bitwise_left_shift"))]
    #[inline]
    pub fn bitwise_left_shift(&self, other: &Tensor) -> Result<Tensor> { // other overloads: scalar_bitwise_left_shift, bitwise_left_shift_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_left_shift_Tensor, (self.raw(), other.raw())) }
    }

    /// Shifts each integer element left by `other` bits.
    ///
    /// `bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_bitwise_left_shift`](Self::scalar_bitwise_left_shift), [`bitwise_left_shift`](Self::bitwise_left_shift).
    #[doc(
        alias(
            "bitwise_left_shift",
            "bitwise_left_shift.Tensor_Scalar",
            "must_bitwise_left_shift_scalar"
        )
    )]
    #[inline]
    pub fn bitwise_left_shift_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_bitwise_left_shift, bitwise_left_shift
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Tensor_Scalar,
                (self.raw(), other.into().raw()),
            )
        }
    }

    /// Shifts each integer element left by `other` bits. In place.
    ///
    /// `bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_left_shift_scalar_`](Self::bitwise_left_shift_scalar_).
    #[doc(alias("bitwise_left_shift_.Tensor", "must_bitwise_left_shift_"))]
    #[inline]
    pub fn bitwise_left_shift_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: bitwise_left_shift_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_left_shift__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Shifts each integer element left by `other` bits. In place.
    ///
    /// `bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_left_shift_`](Self::bitwise_left_shift_).
    #[doc(
        alias(
            "bitwise_left_shift_",
            "bitwise_left_shift_.Tensor_Scalar",
            "must_bitwise_left_shift_scalar_"
        )
    )]
    #[inline]
    pub fn bitwise_left_shift_scalar_( // other overloads: bitwise_left_shift_
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::bitwise_left_shift__Tensor_Scalar,
                (self.raw_mut(), other.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Shifts an integer left by each bit count in `other`. Writes to `out`.
    ///
    /// `bitwise_left_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bitwise_left_shift",
            "bitwise_left_shift.Scalar_Tensor_out",
            "must_scalar_bitwise_left_shift_out"
        )
    )]
    #[inline]
    pub fn scalar_bitwise_left_shift_out( // other overloads: bitwise_left_shift_scalar_out, bitwise_left_shift_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Shifts each integer element left by `other` bits. Writes to `out`.
    ///
    /// `bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bitwise_left_shift",
            "bitwise_left_shift.Tensor_Scalar_out",
            "must_bitwise_left_shift_scalar_out"
        )
    )]
    #[inline]
    pub fn bitwise_left_shift_scalar_out( // other overloads: scalar_bitwise_left_shift_out, bitwise_left_shift_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Tensor_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Shifts each integer element left by `other` bits. Writes to `out`.
    ///
    /// `bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bitwise_left_shift",
            "bitwise_left_shift.Tensor_out",
            "must_bitwise_left_shift_out"
        )
    )]
    #[inline]
    pub fn bitwise_left_shift_out( // other overloads: scalar_bitwise_left_shift_out, bitwise_left_shift_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_left_shift_Tensor_out,
                (self.raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Flips every bit of each integer element, or negates each bool.
    ///
    /// `bitwise_not(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_bitwise_not"))]
    #[inline]
    pub fn bitwise_not(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_not, (self.raw(),)) }
    }

    /// Flips every bit of each integer element, or negates each bool. In place.
    ///
    /// `bitwise_not_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_bitwise_not_"))]
    #[inline]
    pub fn bitwise_not_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::bitwise_not_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Flips every bit of each integer element, or negates each bool. Writes to `out`.
    ///
    /// `bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bitwise_not", "bitwise_not.out", "must_bitwise_not_out"))]
    #[inline]
    pub fn bitwise_not_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_not_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the bitwise OR of each integer or bool element with `other`.
    ///
    /// `bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_bitwise_or`](Self::scalar_bitwise_or), [`bitwise_or`](Self::bitwise_or).
    #[doc(alias("bitwise_or", "bitwise_or.Scalar", "must_bitwise_or_scalar"))]
    #[inline]
    pub fn bitwise_or_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_bitwise_or, bitwise_or
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_or_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes the bitwise OR of a number with each integer or bool element of `other`.
    ///
    /// `bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bitwise_or_scalar`](Self::bitwise_or_scalar), [`bitwise_or`](Self::bitwise_or).
    #[doc(alias("bitwise_or", "bitwise_or.Scalar_Tensor", "must_scalar_bitwise_or"))]
    #[inline]
    pub fn scalar_bitwise_or( // other overloads: bitwise_or_scalar, bitwise_or
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_or_Scalar_Tensor, (input.into().raw(), other.raw()))
        }
    }

    /// Takes the bitwise OR of each integer or bool element with `other`.
    ///
    /// `bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bitwise_or_scalar`](Self::bitwise_or_scalar), [`scalar_bitwise_or`](Self::scalar_bitwise_or).
    #[doc(alias("bitwise_or.Tensor", "must_bitwise_or"))]
    #[inline]
    pub fn bitwise_or(&self, other: &Tensor) -> Result<Tensor> { // other overloads: bitwise_or_scalar, scalar_bitwise_or
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_or_Tensor, (self.raw(), other.raw())) }
    }

    /// Takes the bitwise OR of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_or_`](Self::bitwise_or_).
    #[doc(alias("bitwise_or_", "bitwise_or_.Scalar", "must_bitwise_or_scalar_"))]
    #[inline]
    pub fn bitwise_or_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: bitwise_or_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_or__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise OR of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_or_scalar_`](Self::bitwise_or_scalar_).
    #[doc(alias("bitwise_or_.Tensor", "must_bitwise_or_"))]
    #[inline]
    pub fn bitwise_or_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: bitwise_or_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_or__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise OR of a number with each integer or bool element of `other`. Writes to `out`.
    ///
    /// `bitwise_or.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("bitwise_or", "bitwise_or.Scalar_Tensor_out", "must_scalar_bitwise_or_out")
    )]
    #[inline]
    pub fn scalar_bitwise_or_out( // other overloads: bitwise_or_scalar_out, bitwise_or_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_or_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the bitwise OR of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bitwise_or", "bitwise_or.Scalar_out", "must_bitwise_or_scalar_out"))]
    #[inline]
    pub fn bitwise_or_scalar_out( // other overloads: scalar_bitwise_or_out, bitwise_or_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_or_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the bitwise OR of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bitwise_or", "bitwise_or.Tensor_out", "must_bitwise_or_out"))]
    #[inline]
    pub fn bitwise_or_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: scalar_bitwise_or_out, bitwise_or_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_or_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Shifts an integer right by each bit count in `other`. Signed values keep their sign.
    ///
    /// `bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bitwise_right_shift`](Self::bitwise_right_shift), [`bitwise_right_shift_scalar`](Self::bitwise_right_shift_scalar).
    #[doc(
        alias(
            "bitwise_right_shift",
            "bitwise_right_shift.Scalar_Tensor",
            "must_scalar_bitwise_right_shift"
        )
    )]
    #[inline]
    pub fn scalar_bitwise_right_shift( // other overloads: bitwise_right_shift, bitwise_right_shift_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Scalar_Tensor,
                (input.into().raw(), other.raw()),
            )
        }
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign.
    ///
    /// `bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_bitwise_right_shift`](Self::scalar_bitwise_right_shift), [`bitwise_right_shift_scalar`](Self::bitwise_right_shift_scalar).
    #[doc(alias("bitwise_right_shift.Tensor", "must_bitwise_right_shift"))]
    #[inline]
    pub fn bitwise_right_shift(&self, other: &Tensor) -> Result<Tensor> { // other overloads: scalar_bitwise_right_shift, bitwise_right_shift_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_right_shift_Tensor, (self.raw(), other.raw())) }
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign.
    ///
    /// `bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_bitwise_right_shift`](Self::scalar_bitwise_right_shift), [`bitwise_right_shift`](Self::bitwise_right_shift).
    #[doc(
        alias(
            "bitwise_right_shift",
            "bitwise_right_shift.Tensor_Scalar",
            "must_bitwise_right_shift_scalar"
        )
    )]
    #[inline]
    pub fn bitwise_right_shift_scalar( // other overloads: scalar_bitwise_right_shift, bitwise_right_shift
        &self,
        other: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Tensor_Scalar,
                (self.raw(), other.into().raw()),
            )
        }
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign. In place.
    ///
    /// `bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_right_shift_scalar_`](Self::bitwise_right_shift_scalar_).
    #[doc(alias("bitwise_right_shift_.Tensor", "must_bitwise_right_shift_"))]
    #[inline]
    pub fn bitwise_right_shift_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: bitwise_right_shift_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_right_shift__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign. In place.
    ///
    /// `bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_right_shift_`](Self::bitwise_right_shift_).
    #[doc(
        alias(
            "bitwise_right_shift_",
            "bitwise_right_shift_.Tensor_Scalar",
            "must_bitwise_right_shift_scalar_"
        )
    )]
    #[inline]
    pub fn bitwise_right_shift_scalar_( // other overloads: bitwise_right_shift_
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::bitwise_right_shift__Tensor_Scalar,
                (self.raw_mut(), other.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Shifts an integer right by each bit count in `other`. Signed values keep their sign. Writes to `out`.
    ///
    /// `bitwise_right_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bitwise_right_shift",
            "bitwise_right_shift.Scalar_Tensor_out",
            "must_scalar_bitwise_right_shift_out"
        )
    )]
    #[inline]
    pub fn scalar_bitwise_right_shift_out( // other overloads: bitwise_right_shift_scalar_out, bitwise_right_shift_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign. Writes to `out`.
    ///
    /// `bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bitwise_right_shift",
            "bitwise_right_shift.Tensor_Scalar_out",
            "must_bitwise_right_shift_scalar_out"
        )
    )]
    #[inline]
    pub fn bitwise_right_shift_scalar_out( // other overloads: scalar_bitwise_right_shift_out, bitwise_right_shift_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Tensor_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Shifts each integer element right by `other` bits. Signed values keep their sign. Writes to `out`.
    ///
    /// `bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bitwise_right_shift",
            "bitwise_right_shift.Tensor_out",
            "must_bitwise_right_shift_out"
        )
    )]
    #[inline]
    pub fn bitwise_right_shift_out( // other overloads: scalar_bitwise_right_shift_out, bitwise_right_shift_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_right_shift_Tensor_out,
                (self.raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`.
    ///
    /// `bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_bitwise_xor`](Self::scalar_bitwise_xor), [`bitwise_xor`](Self::bitwise_xor).
    #[doc(alias("bitwise_xor", "bitwise_xor.Scalar", "must_bitwise_xor_scalar"))]
    #[inline]
    pub fn bitwise_xor_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_bitwise_xor, bitwise_xor
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_xor_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes the bitwise XOR of a number with each integer or bool element of `other`.
    ///
    /// `bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bitwise_xor_scalar`](Self::bitwise_xor_scalar), [`bitwise_xor`](Self::bitwise_xor).
    #[doc(alias("bitwise_xor", "bitwise_xor.Scalar_Tensor", "must_scalar_bitwise_xor"))]
    #[inline]
    pub fn scalar_bitwise_xor( // other overloads: bitwise_xor_scalar, bitwise_xor
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_xor_Scalar_Tensor, (input.into().raw(), other.raw()))
        }
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`.
    ///
    /// `bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bitwise_xor_scalar`](Self::bitwise_xor_scalar), [`scalar_bitwise_xor`](Self::scalar_bitwise_xor).
    #[doc(alias("bitwise_xor.Tensor", "must_bitwise_xor"))]
    #[inline]
    pub fn bitwise_xor(&self, other: &Tensor) -> Result<Tensor> { // other overloads: bitwise_xor_scalar, scalar_bitwise_xor
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bitwise_xor_Tensor, (self.raw(), other.raw())) }
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_xor_`](Self::bitwise_xor_).
    #[doc(alias("bitwise_xor_", "bitwise_xor_.Scalar", "must_bitwise_xor_scalar_"))]
    #[inline]
    pub fn bitwise_xor_scalar_( // other overloads: bitwise_xor_
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_xor__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`. In place.
    ///
    /// `bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`bitwise_xor_scalar_`](Self::bitwise_xor_scalar_).
    #[doc(alias("bitwise_xor_.Tensor", "must_bitwise_xor_"))]
    #[inline]
    pub fn bitwise_xor_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: bitwise_xor_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bitwise_xor__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise XOR of a number with each integer or bool element of `other`. Writes to `out`.
    ///
    /// `bitwise_xor.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bitwise_xor",
            "bitwise_xor.Scalar_Tensor_out",
            "must_scalar_bitwise_xor_out"
        )
    )]
    #[inline]
    pub fn scalar_bitwise_xor_out( // other overloads: bitwise_xor_scalar_out, bitwise_xor_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_xor_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bitwise_xor", "bitwise_xor.Scalar_out", "must_bitwise_xor_scalar_out"))]
    #[inline]
    pub fn bitwise_xor_scalar_out( // other overloads: scalar_bitwise_xor_out, bitwise_xor_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bitwise_xor_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the bitwise XOR of each integer or bool element with `other`. Writes to `out`.
    ///
    /// `bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bitwise_xor", "bitwise_xor.Tensor_out", "must_bitwise_xor_out"))]
    #[inline]
    pub fn bitwise_xor_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: scalar_bitwise_xor_out, bitwise_xor_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::bitwise_xor_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Tests whether both the tensor and `other` are nonzero, element by element.
    ///
    /// `logical_and(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([true, true])?;
    /// let other = Tensor::new([true, false])?;
    /// let y = x.logical_and(&other)?;
    /// assert_eq!(y.to_vec::<bool>()?, [true, false]);
    /// ```
    #[doc(alias("must_logical_and"))]
    #[inline]
    pub fn logical_and(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_and, (self.raw(), other.raw())) }
    }

    /// Tests whether both the tensor and `other` are nonzero, element by element. In place.
    ///
    /// `logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_logical_and_"))]
    #[inline]
    pub fn logical_and_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logical_and_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether both the tensor and `other` are nonzero, element by element. Writes to `out`.
    ///
    /// `logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("logical_and", "logical_and.out", "must_logical_and_out"))]
    #[inline]
    pub fn logical_and_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_and_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tests whether each element is zero or false.
    ///
    /// `logical_not(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([true, false])?;
    /// let y = x.logical_not()?;
    /// assert_eq!(y.to_vec::<bool>()?, [false, true]);
    /// ```
    #[doc(alias("must_logical_not"))]
    #[inline]
    pub fn logical_not(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_not, (self.raw(),)) }
    }

    /// Tests whether each element is zero or false. In place.
    ///
    /// `logical_not_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_logical_not_"))]
    #[inline]
    pub fn logical_not_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logical_not_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Tests whether each element is zero or false. Writes to `out`.
    ///
    /// `logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("logical_not", "logical_not.out", "must_logical_not_out"))]
    #[inline]
    pub fn logical_not_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_not_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether the tensor or `other` is nonzero, element by element.
    ///
    /// `logical_or(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([true, false])?;
    /// let other = Tensor::new([false, false])?;
    /// let y = x.logical_or(&other)?;
    /// assert_eq!(y.to_vec::<bool>()?, [true, false]);
    /// ```
    #[doc(alias("must_logical_or"))]
    #[inline]
    pub fn logical_or(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_or, (self.raw(), other.raw())) }
    }

    /// Tests whether the tensor or `other` is nonzero, element by element. In place.
    ///
    /// `logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_logical_or_"))]
    #[inline]
    pub fn logical_or_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logical_or_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether the tensor or `other` is nonzero, element by element. Writes to `out`.
    ///
    /// `logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("logical_or", "logical_or.out", "must_logical_or_out"))]
    #[inline]
    pub fn logical_or_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_or_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tests whether exactly one of the tensor and `other` is nonzero, element by element.
    ///
    /// `logical_xor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_logical_xor"))]
    #[inline]
    pub fn logical_xor(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_xor, (self.raw(), other.raw())) }
    }

    /// Tests whether exactly one of the tensor and `other` is nonzero, element by element. In place.
    ///
    /// `logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_logical_xor_"))]
    #[inline]
    pub fn logical_xor_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logical_xor_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether exactly one of the tensor and `other` is nonzero, element by element. Writes to `out`.
    ///
    /// `logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("logical_xor", "logical_xor.out", "must_logical_xor_out"))]
    #[inline]
    pub fn logical_xor_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_xor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Shifts each element left by `other` bits. Same as `bitwise_left_shift`.
    ///
    /// `__lshift__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`lshift`](Self::lshift).
    #[doc(alias("__lshift__", "__lshift__.Scalar", "must_lshift_scalar"))]
    #[inline]
    pub fn lshift_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: lshift
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__lshift___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Shifts each element left by `other` bits. Same as `bitwise_left_shift`.
    ///
    /// `__lshift__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`lshift_scalar`](Self::lshift_scalar).
    #[doc(alias("__lshift__", "__lshift__.Tensor", "must_lshift"))]
    #[inline]
    pub fn lshift(&self, other: &Tensor) -> Result<Tensor> { // other overloads: lshift_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__lshift___Tensor, (self.raw(), other.raw())) }
    }

    /// Shifts each element left by `other` bits in place. Same as `bitwise_left_shift_`. In place.
    ///
    /// `__ilshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`lshift_`](Self::lshift_).
    #[doc(alias("__ilshift__", "__ilshift__.Scalar", "must_lshift_scalar_"))]
    #[inline]
    pub fn lshift_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: lshift_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__ilshift___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Shifts each element left by `other` bits in place. Same as `bitwise_left_shift_`. In place.
    ///
    /// `__ilshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`lshift_scalar_`](Self::lshift_scalar_).
    #[doc(alias("__ilshift__", "__ilshift__.Tensor", "must_lshift_"))]
    #[inline]
    pub fn lshift_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: lshift_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__ilshift___Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Shifts each element left by `other` bits. Same as `bitwise_left_shift`. Writes to `out`.
    ///
    /// `__lshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("__lshift__", "__lshift__.Scalar_out", "must_lshift_scalar_out"))]
    #[inline]
    pub fn lshift_scalar_out( // other overloads: lshift_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::__lshift___Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Shifts each element left by `other` bits. Same as `bitwise_left_shift`. Writes to `out`.
    ///
    /// `__lshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("__lshift__", "__lshift__.Tensor_out", "must_lshift_out"))]
    #[inline]
    pub fn lshift_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: lshift_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::__lshift___Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Takes the bitwise OR with `other`. Same as `bitwise_or`.
    ///
    /// `__or__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`or`](Self::or).
    #[doc(alias("__or__", "__or__.Scalar", "must_or_scalar"))]
    #[inline]
    pub fn or_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: or
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__or___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes the bitwise OR with `other`. Same as `bitwise_or`.
    ///
    /// `__or__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`or_scalar`](Self::or_scalar).
    #[doc(alias("__or__", "__or__.Tensor", "must_or"))]
    #[inline]
    pub fn or(&self, other: &Tensor) -> Result<Tensor> { // other overloads: or_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__or___Tensor, (self.raw(), other.raw())) }
    }

    /// Takes the bitwise OR with `other` in place. Same as `bitwise_or_`. In place.
    ///
    /// `__ior__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`or_`](Self::or_).
    #[doc(alias("__ior__", "__ior__.Scalar", "must_or_scalar_"))]
    #[inline]
    pub fn or_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: or_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__ior___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise OR with `other` in place. Same as `bitwise_or_`. In place.
    ///
    /// `__ior__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`or_scalar_`](Self::or_scalar_).
    #[doc(alias("__ior__", "__ior__.Tensor", "must_or_"))]
    #[inline]
    pub fn or_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: or_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::__ior___Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Shifts each element right by `other` bits. Same as `bitwise_right_shift`.
    ///
    /// `__rshift__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`rshift`](Self::rshift).
    #[doc(alias("__rshift__", "__rshift__.Scalar", "must_rshift_scalar"))]
    #[inline]
    pub fn rshift_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: rshift
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__rshift___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Shifts each element right by `other` bits. Same as `bitwise_right_shift`.
    ///
    /// `__rshift__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`rshift_scalar`](Self::rshift_scalar).
    #[doc(alias("__rshift__", "__rshift__.Tensor", "must_rshift"))]
    #[inline]
    pub fn rshift(&self, other: &Tensor) -> Result<Tensor> { // other overloads: rshift_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__rshift___Tensor, (self.raw(), other.raw())) }
    }

    /// Shifts each element right by `other` bits in place. Same as `bitwise_right_shift_`. In place.
    ///
    /// `__irshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`rshift_`](Self::rshift_).
    #[doc(alias("__irshift__", "__irshift__.Scalar", "must_rshift_scalar_"))]
    #[inline]
    pub fn rshift_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: rshift_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__irshift___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Shifts each element right by `other` bits in place. Same as `bitwise_right_shift_`. In place.
    ///
    /// `__irshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`rshift_scalar_`](Self::rshift_scalar_).
    #[doc(alias("__irshift__", "__irshift__.Tensor", "must_rshift_"))]
    #[inline]
    pub fn rshift_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: rshift_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__irshift___Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Shifts each element right by `other` bits. Same as `bitwise_right_shift`. Writes to `out`.
    ///
    /// `__rshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("__rshift__", "__rshift__.Scalar_out", "must_rshift_scalar_out"))]
    #[inline]
    pub fn rshift_scalar_out( // other overloads: rshift_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::__rshift___Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Shifts each element right by `other` bits. Same as `bitwise_right_shift`. Writes to `out`.
    ///
    /// `__rshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("__rshift__", "__rshift__.Tensor_out", "must_rshift_out"))]
    #[inline]
    pub fn rshift_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: rshift_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::__rshift___Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Takes the bitwise XOR with `other`. Same as `bitwise_xor`.
    ///
    /// `__xor__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`xor`](Self::xor).
    #[doc(alias("__xor__", "__xor__.Scalar", "must_xor_scalar"))]
    #[inline]
    pub fn xor_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: xor
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__xor___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes the bitwise XOR with `other`. Same as `bitwise_xor`.
    ///
    /// `__xor__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`xor_scalar`](Self::xor_scalar).
    #[doc(alias("__xor__", "__xor__.Tensor", "must_xor"))]
    #[inline]
    pub fn xor(&self, other: &Tensor) -> Result<Tensor> { // other overloads: xor_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__xor___Tensor, (self.raw(), other.raw())) }
    }

    /// Takes the bitwise XOR with `other` in place. Same as `bitwise_xor_`. In place.
    ///
    /// `__ixor__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`xor_`](Self::xor_).
    #[doc(alias("__ixor__", "__ixor__.Scalar", "must_xor_scalar_"))]
    #[inline]
    pub fn xor_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: xor_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__ixor___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes the bitwise XOR with `other` in place. Same as `bitwise_xor_`. In place.
    ///
    /// `__ixor__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`xor_scalar_`](Self::xor_scalar_).
    #[doc(alias("__ixor__", "__ixor__.Tensor", "must_xor_"))]
    #[inline]
    pub fn xor_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: xor_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::__ixor___Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `and_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: and
        must(self.and_scalar(other))
    }

    /// Like `and`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and(&self, other: &Tensor) -> Tensor { // other overloads: and_scalar
        must(self.and(other))
    }

    /// Like `and_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: and_
        must(self.and_scalar_(other))
    }

    /// Like `and_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_(&mut self, other: &Tensor) -> &mut Self { // other overloads: and_scalar_
        must(self.and_(other))
    }

    /// Like `bitwise_and_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: scalar_bitwise_and, bitwise_and
        must(self.bitwise_and_scalar(other))
    }

    /// Like `scalar_bitwise_and`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_and(input: impl Into<Scalar>, other: &Tensor) -> Tensor { // other overloads: bitwise_and_scalar, bitwise_and
        must(Self::scalar_bitwise_and(input, other))
    }

    /// Like `bitwise_and`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and(&self, other: &Tensor) -> Tensor { // other overloads: bitwise_and_scalar, scalar_bitwise_and
        must(self.bitwise_and(other))
    }

    /// Like `bitwise_and_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: bitwise_and_
        must(self.bitwise_and_scalar_(other))
    }

    /// Like `bitwise_and_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_(&mut self, other: &Tensor) -> &mut Self { // other overloads: bitwise_and_scalar_
        must(self.bitwise_and_(other))
    }

    /// Like `scalar_bitwise_and_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_and_out( // other overloads: bitwise_and_scalar_out, bitwise_and_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_and_out(input, other, out))
    }

    /// Like `bitwise_and_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_scalar_out( // other overloads: scalar_bitwise_and_out, bitwise_and_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_and_scalar_out(other, out))
    }

    /// Like `bitwise_and_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_and_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: scalar_bitwise_and_out, bitwise_and_scalar_out
        must(self.bitwise_and_out(other, out))
    }

    /// Like `scalar_bitwise_left_shift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_left_shift( // other overloads: bitwise_left_shift, bitwise_left_shift_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bitwise_left_shift(input, other))
    }

    /// Like `bitwise_left_shift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift(&self, other: &Tensor) -> Tensor { // other overloads: scalar_bitwise_left_shift, bitwise_left_shift_scalar
        must(self.bitwise_left_shift(other))
    }

    /// Like `bitwise_left_shift_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: scalar_bitwise_left_shift, bitwise_left_shift
        must(self.bitwise_left_shift_scalar(other))
    }

    /// Like `bitwise_left_shift_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_(&mut self, other: &Tensor) -> &mut Self { // other overloads: bitwise_left_shift_scalar_
        must(self.bitwise_left_shift_(other))
    }

    /// Like `bitwise_left_shift_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar_( // other overloads: bitwise_left_shift_
        &mut self,
        other: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.bitwise_left_shift_scalar_(other))
    }

    /// Like `scalar_bitwise_left_shift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_left_shift_out( // other overloads: bitwise_left_shift_scalar_out, bitwise_left_shift_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_left_shift_out(input, other, out))
    }

    /// Like `bitwise_left_shift_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_scalar_out( // other overloads: scalar_bitwise_left_shift_out, bitwise_left_shift_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_left_shift_scalar_out(other, out))
    }

    /// Like `bitwise_left_shift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_left_shift_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: scalar_bitwise_left_shift_out, bitwise_left_shift_scalar_out
        must(self.bitwise_left_shift_out(other, out))
    }

    /// Like `bitwise_not`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not(&self) -> Tensor {
        must(self.bitwise_not())
    }

    /// Like `bitwise_not_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not_(&mut self) -> &mut Self {
        must(self.bitwise_not_())
    }

    /// Like `bitwise_not_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_not_out(&self, out: &mut Tensor) {
        must(self.bitwise_not_out(out))
    }

    /// Like `bitwise_or_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: scalar_bitwise_or, bitwise_or
        must(self.bitwise_or_scalar(other))
    }

    /// Like `scalar_bitwise_or`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_or(input: impl Into<Scalar>, other: &Tensor) -> Tensor { // other overloads: bitwise_or_scalar, bitwise_or
        must(Self::scalar_bitwise_or(input, other))
    }

    /// Like `bitwise_or`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or(&self, other: &Tensor) -> Tensor { // other overloads: bitwise_or_scalar, scalar_bitwise_or
        must(self.bitwise_or(other))
    }

    /// Like `bitwise_or_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: bitwise_or_
        must(self.bitwise_or_scalar_(other))
    }

    /// Like `bitwise_or_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_(&mut self, other: &Tensor) -> &mut Self { // other overloads: bitwise_or_scalar_
        must(self.bitwise_or_(other))
    }

    /// Like `scalar_bitwise_or_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_or_out( // other overloads: bitwise_or_scalar_out, bitwise_or_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_or_out(input, other, out))
    }

    /// Like `bitwise_or_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_scalar_out( // other overloads: scalar_bitwise_or_out, bitwise_or_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_or_scalar_out(other, out))
    }

    /// Like `bitwise_or_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_or_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: scalar_bitwise_or_out, bitwise_or_scalar_out
        must(self.bitwise_or_out(other, out))
    }

    /// Like `scalar_bitwise_right_shift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_right_shift( // other overloads: bitwise_right_shift, bitwise_right_shift_scalar
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(Self::scalar_bitwise_right_shift(input, other))
    }

    /// Like `bitwise_right_shift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift(&self, other: &Tensor) -> Tensor { // other overloads: scalar_bitwise_right_shift, bitwise_right_shift_scalar
        must(self.bitwise_right_shift(other))
    }

    /// Like `bitwise_right_shift_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: scalar_bitwise_right_shift, bitwise_right_shift
        must(self.bitwise_right_shift_scalar(other))
    }

    /// Like `bitwise_right_shift_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_(&mut self, other: &Tensor) -> &mut Self { // other overloads: bitwise_right_shift_scalar_
        must(self.bitwise_right_shift_(other))
    }

    /// Like `bitwise_right_shift_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar_( // other overloads: bitwise_right_shift_
        &mut self,
        other: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.bitwise_right_shift_scalar_(other))
    }

    /// Like `scalar_bitwise_right_shift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_right_shift_out( // other overloads: bitwise_right_shift_scalar_out, bitwise_right_shift_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_right_shift_out(input, other, out))
    }

    /// Like `bitwise_right_shift_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_scalar_out( // other overloads: scalar_bitwise_right_shift_out, bitwise_right_shift_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_right_shift_scalar_out(other, out))
    }

    /// Like `bitwise_right_shift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_right_shift_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: scalar_bitwise_right_shift_out, bitwise_right_shift_scalar_out
        must(self.bitwise_right_shift_out(other, out))
    }

    /// Like `bitwise_xor_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: scalar_bitwise_xor, bitwise_xor
        must(self.bitwise_xor_scalar(other))
    }

    /// Like `scalar_bitwise_xor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_xor(input: impl Into<Scalar>, other: &Tensor) -> Tensor { // other overloads: bitwise_xor_scalar, bitwise_xor
        must(Self::scalar_bitwise_xor(input, other))
    }

    /// Like `bitwise_xor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor(&self, other: &Tensor) -> Tensor { // other overloads: bitwise_xor_scalar, scalar_bitwise_xor
        must(self.bitwise_xor(other))
    }

    /// Like `bitwise_xor_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: bitwise_xor_
        must(self.bitwise_xor_scalar_(other))
    }

    /// Like `bitwise_xor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_(&mut self, other: &Tensor) -> &mut Self { // other overloads: bitwise_xor_scalar_
        must(self.bitwise_xor_(other))
    }

    /// Like `scalar_bitwise_xor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_bitwise_xor_out( // other overloads: bitwise_xor_scalar_out, bitwise_xor_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_bitwise_xor_out(input, other, out))
    }

    /// Like `bitwise_xor_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_scalar_out( // other overloads: scalar_bitwise_xor_out, bitwise_xor_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.bitwise_xor_scalar_out(other, out))
    }

    /// Like `bitwise_xor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bitwise_xor_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: scalar_bitwise_xor_out, bitwise_xor_scalar_out
        must(self.bitwise_xor_out(other, out))
    }

    /// Like `logical_and`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and(&self, other: &Tensor) -> Tensor {
        must(self.logical_and(other))
    }

    /// Like `logical_and_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_and_(other))
    }

    /// Like `logical_and_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_and_out(other, out))
    }

    /// Like `logical_not`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not(&self) -> Tensor {
        must(self.logical_not())
    }

    /// Like `logical_not_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not_(&mut self) -> &mut Self {
        must(self.logical_not_())
    }

    /// Like `logical_not_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not_out(&self, out: &mut Tensor) {
        must(self.logical_not_out(out))
    }

    /// Like `logical_or`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or(&self, other: &Tensor) -> Tensor {
        must(self.logical_or(other))
    }

    /// Like `logical_or_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_or_(other))
    }

    /// Like `logical_or_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_or_out(other, out))
    }

    /// Like `logical_xor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor(&self, other: &Tensor) -> Tensor {
        must(self.logical_xor(other))
    }

    /// Like `logical_xor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_xor_(other))
    }

    /// Like `logical_xor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_xor_out(other, out))
    }

    /// Like `lshift_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: lshift
        must(self.lshift_scalar(other))
    }

    /// Like `lshift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift(&self, other: &Tensor) -> Tensor { // other overloads: lshift_scalar
        must(self.lshift(other))
    }

    /// Like `lshift_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: lshift_
        must(self.lshift_scalar_(other))
    }

    /// Like `lshift_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_(&mut self, other: &Tensor) -> &mut Self { // other overloads: lshift_scalar_
        must(self.lshift_(other))
    }

    /// Like `lshift_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: lshift_out
        must(self.lshift_scalar_out(other, out))
    }

    /// Like `lshift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: lshift_scalar_out
        must(self.lshift_out(other, out))
    }

    /// Like `or_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: or
        must(self.or_scalar(other))
    }

    /// Like `or`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or(&self, other: &Tensor) -> Tensor { // other overloads: or_scalar
        must(self.or(other))
    }

    /// Like `or_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: or_
        must(self.or_scalar_(other))
    }

    /// Like `or_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_or_(&mut self, other: &Tensor) -> &mut Self { // other overloads: or_scalar_
        must(self.or_(other))
    }

    /// Like `rshift_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: rshift
        must(self.rshift_scalar(other))
    }

    /// Like `rshift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift(&self, other: &Tensor) -> Tensor { // other overloads: rshift_scalar
        must(self.rshift(other))
    }

    /// Like `rshift_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: rshift_
        must(self.rshift_scalar_(other))
    }

    /// Like `rshift_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_(&mut self, other: &Tensor) -> &mut Self { // other overloads: rshift_scalar_
        must(self.rshift_(other))
    }

    /// Like `rshift_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: rshift_out
        must(self.rshift_scalar_out(other, out))
    }

    /// Like `rshift_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: rshift_scalar_out
        must(self.rshift_out(other, out))
    }

    /// Like `xor_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: xor
        must(self.xor_scalar(other))
    }

    /// Like `xor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor(&self, other: &Tensor) -> Tensor { // other overloads: xor_scalar
        must(self.xor(other))
    }

    /// Like `xor_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: xor_
        must(self.xor_scalar_(other))
    }

    /// Like `xor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_(&mut self, other: &Tensor) -> &mut Self { // other overloads: xor_scalar_
        must(self.xor_(other))
    }
}
