// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Counts from 0 up to but excluding `end`, in steps of 1. An integer `end` gives int64 by default.
    ///
    /// `arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`arange_with`](Self::arange_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn arange(end: impl Into<Scalar>) -> Result<Tensor> {
        Self::arange_with(end, identity)
    }

    /// Like [`arange`](Self::arange), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange(end: impl Into<Scalar>) -> Tensor {
        must(Self::arange(end))
    }

    /// Like [`arange`](Self::arange), but takes a closure that sets its options.
    #[inline]
    pub fn arange_with(
        end: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeOptions) -> options::ArangeOptions,
    ) -> Result<Tensor> {
        let options = options(options::ArangeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::arange,
                (
                    end.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`arange_with`](Self::arange_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_with(
        end: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeOptions) -> options::ArangeOptions,
    ) -> Tensor {
        must(Self::arange_with(end, options))
    }

    /// Counts from `start` up to but excluding `end`, in steps of 1. Integer bounds give int64 by default.
    ///
    /// `arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`arange_start_with`](Self::arange_start_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "arange")]
    #[doc(alias = "arange.start")]
    #[inline]
    pub fn arange_start(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
    ) -> Result<Tensor> {
        Self::arange_start_with(start, end, identity)
    }

    /// Like [`arange_start`](Self::arange_start), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_start(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::arange_start(start, end))
    }

    /// Like [`arange_start`](Self::arange_start), but takes a closure that sets its options.
    #[inline]
    pub fn arange_start_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeStartOptions) -> options::ArangeStartOptions,
    ) -> Result<Tensor> {
        let options = options(options::ArangeStartOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::arange_start,
                (
                    start.into().raw(),
                    end.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`arange_start_with`](Self::arange_start_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_start_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeStartOptions) -> options::ArangeStartOptions,
    ) -> Tensor {
        must(Self::arange_start_with(start, end, options))
    }

    /// Counts from `start` towards `end`, which is excluded, in steps of `step`. The default dtype is int64 if all three are integers.
    ///
    /// `arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`arange_step_with`](Self::arange_step_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "arange")]
    #[doc(alias = "arange.start_step")]
    #[inline]
    pub fn arange_step(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Result<Tensor> {
        Self::arange_step_with(start, end, step, identity)
    }

    /// Like [`arange_step`](Self::arange_step), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::arange_step(start, end, step))
    }

    /// Like [`arange_step`](Self::arange_step), but takes a closure that sets its options.
    #[inline]
    pub fn arange_step_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeStepOptions) -> options::ArangeStepOptions,
    ) -> Result<Tensor> {
        let options = options(options::ArangeStepOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::arange_start_step,
                (
                    start.into().raw(),
                    end.into().raw(),
                    step.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`arange_step_with`](Self::arange_step_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(options::ArangeStepOptions) -> options::ArangeStepOptions,
    ) -> Tensor {
        must(Self::arange_step_with(start, end, step, options))
    }

    /// Counts from 0 up to but excluding `end`, in steps of 1. An integer `end` gives int64 by default. Writes to `out`.
    ///
    /// `arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arange")]
    #[doc(alias = "arange.out")]
    #[inline]
    pub fn arange_out(end: impl Into<Scalar>, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arange_out, (end.into().raw(), out.raw_mut())) }
    }

    /// Like [`arange_out`](Self::arange_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_out(end: impl Into<Scalar>, out: &mut Tensor) {
        must(Self::arange_out(end, out))
    }

    /// Counts from `start` towards `end`, which is excluded, in steps of `step`. The default dtype is int64 if all three are integers. Writes to `out`.
    ///
    /// `arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arange")]
    #[doc(alias = "arange.start_out")]
    #[inline]
    pub fn arange_step_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::arange_start_out,
                (start.into().raw(), end.into().raw(), step.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`arange_step_out`](Self::arange_step_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arange_step_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::arange_step_out(start, end, step, out))
    }

    /// Takes the inverse cosine of each element. Same as `acos`.
    ///
    /// `arccos(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn arccos(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arccos, (self.raw(),)) }
    }

    /// Like [`arccos`](Self::arccos), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos(&self) -> Tensor {
        must(self.arccos())
    }

    /// Takes the inverse cosine of each element. Same as `acos`. In place.
    ///
    /// `arccos_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn arccos_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arccos_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`arccos_`](Self::arccos_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos_(&mut self) -> &mut Self {
        must(self.arccos_())
    }

    /// Takes the inverse cosine of each element. Same as `acos`. Writes to `out`.
    ///
    /// `arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arccos")]
    #[doc(alias = "arccos.out")]
    #[inline]
    pub fn arccos_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arccos_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`arccos_out`](Self::arccos_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos_out(&self, out: &mut Tensor) {
        must(self.arccos_out(out))
    }

    /// Takes the inverse hyperbolic cosine of each element. Same as `acosh`.
    ///
    /// `arccosh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn arccosh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arccosh, (self.raw(),)) }
    }

    /// Like [`arccosh`](Self::arccosh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh(&self) -> Tensor {
        must(self.arccosh())
    }

    /// Takes the inverse hyperbolic cosine of each element. Same as `acosh`. In place.
    ///
    /// `arccosh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn arccosh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arccosh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`arccosh_`](Self::arccosh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh_(&mut self) -> &mut Self {
        must(self.arccosh_())
    }

    /// Takes the inverse hyperbolic cosine of each element. Same as `acosh`. Writes to `out`.
    ///
    /// `arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arccosh")]
    #[doc(alias = "arccosh.out")]
    #[inline]
    pub fn arccosh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arccosh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`arccosh_out`](Self::arccosh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh_out(&self, out: &mut Tensor) {
        must(self.arccosh_out(out))
    }

    /// Takes the inverse sine of each element. Same as `asin`.
    ///
    /// `arcsin(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn arcsin(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arcsin, (self.raw(),)) }
    }

    /// Like [`arcsin`](Self::arcsin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin(&self) -> Tensor {
        must(self.arcsin())
    }

    /// Takes the inverse sine of each element. Same as `asin`. In place.
    ///
    /// `arcsin_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn arcsin_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arcsin_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`arcsin_`](Self::arcsin_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin_(&mut self) -> &mut Self {
        must(self.arcsin_())
    }

    /// Takes the inverse sine of each element. Same as `asin`. Writes to `out`.
    ///
    /// `arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arcsin")]
    #[doc(alias = "arcsin.out")]
    #[inline]
    pub fn arcsin_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arcsin_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`arcsin_out`](Self::arcsin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin_out(&self, out: &mut Tensor) {
        must(self.arcsin_out(out))
    }

    /// Takes the inverse hyperbolic sine of each element. Same as `asinh`.
    ///
    /// `arcsinh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn arcsinh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arcsinh, (self.raw(),)) }
    }

    /// Like [`arcsinh`](Self::arcsinh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh(&self) -> Tensor {
        must(self.arcsinh())
    }

    /// Takes the inverse hyperbolic sine of each element. Same as `asinh`. In place.
    ///
    /// `arcsinh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn arcsinh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arcsinh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`arcsinh_`](Self::arcsinh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh_(&mut self) -> &mut Self {
        must(self.arcsinh_())
    }

    /// Takes the inverse hyperbolic sine of each element. Same as `asinh`. Writes to `out`.
    ///
    /// `arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arcsinh")]
    #[doc(alias = "arcsinh.out")]
    #[inline]
    pub fn arcsinh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arcsinh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`arcsinh_out`](Self::arcsinh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh_out(&self, out: &mut Tensor) {
        must(self.arcsinh_out(out))
    }

    /// Takes the inverse tangent of each element. Same as `atan`.
    ///
    /// `arctan(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn arctan(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctan, (self.raw(),)) }
    }

    /// Like [`arctan`](Self::arctan), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan(&self) -> Tensor {
        must(self.arctan())
    }

    /// Takes the inverse tangent of each element. Same as `atan`. In place.
    ///
    /// `arctan_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn arctan_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arctan_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`arctan_`](Self::arctan_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan_(&mut self) -> &mut Self {
        must(self.arctan_())
    }

    /// Takes the inverse tangent of each element. Same as `atan`. Writes to `out`.
    ///
    /// `arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arctan")]
    #[doc(alias = "arctan.out")]
    #[inline]
    pub fn arctan_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctan_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`arctan_out`](Self::arctan_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan_out(&self, out: &mut Tensor) {
        must(self.arctan_out(out))
    }

    /// Finds the angle of each point whose y is in the tensor and whose x is in `other`. Same as `atan2`.
    ///
    /// `arctan2(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn arctan2(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctan2, (self.raw(), other.raw())) }
    }

    /// Like [`arctan2`](Self::arctan2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2(&self, other: &Tensor) -> Tensor {
        must(self.arctan2(other))
    }

    /// Finds the angle of each point whose y is in the tensor and whose x is in `other`. Same as `atan2`. In place.
    ///
    /// `arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn arctan2_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arctan2_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`arctan2_`](Self::arctan2_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2_(&mut self, other: &Tensor) -> &mut Self {
        must(self.arctan2_(other))
    }

    /// Finds the angle of each point whose y is in the tensor and whose x is in `other`. Same as `atan2`. Writes to `out`.
    ///
    /// `arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arctan2")]
    #[doc(alias = "arctan2.out")]
    #[inline]
    pub fn arctan2_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctan2_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`arctan2_out`](Self::arctan2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.arctan2_out(other, out))
    }

    /// Takes the inverse hyperbolic tangent of each element. Same as `atanh`.
    ///
    /// `arctanh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn arctanh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctanh, (self.raw(),)) }
    }

    /// Like [`arctanh`](Self::arctanh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh(&self) -> Tensor {
        must(self.arctanh())
    }

    /// Takes the inverse hyperbolic tangent of each element. Same as `atanh`. In place.
    ///
    /// `arctanh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn arctanh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arctanh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`arctanh_`](Self::arctanh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh_(&mut self) -> &mut Self {
        must(self.arctanh_())
    }

    /// Takes the inverse hyperbolic tangent of each element. Same as `atanh`. Writes to `out`.
    ///
    /// `arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "arctanh")]
    #[doc(alias = "arctanh.out")]
    #[inline]
    pub fn arctanh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctanh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`arctanh_out`](Self::arctanh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh_out(&self, out: &mut Tensor) {
        must(self.arctanh_out(out))
    }

    /// Finds the int64 index of the largest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins.
    ///
    /// `argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`argmax_with`](Self::argmax_with) overrides `keepdim=False`.
    #[inline]
    pub fn argmax(&self, dim: impl Into<Option<i64>>) -> Result<Tensor> {
        self.argmax_with(dim, identity)
    }

    /// Like [`argmax`](Self::argmax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax(&self, dim: impl Into<Option<i64>>) -> Tensor {
        must(self.argmax(dim))
    }

    /// Like [`argmax`](Self::argmax), but takes a closure that sets its options.
    #[inline]
    pub fn argmax_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(options::ArgmaxOptions) -> options::ArgmaxOptions,
    ) -> Result<Tensor> {
        let options = options(options::ArgmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::argmax, (self.raw(), dim.into().raw(), options.keepdim)) }
    }

    /// Like [`argmax_with`](Self::argmax_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(options::ArgmaxOptions) -> options::ArgmaxOptions,
    ) -> Tensor {
        must(self.argmax_with(dim, options))
    }

    /// Finds the int64 index of the largest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins. Writes to `out`.
    ///
    /// `argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`argmax_out_with`](Self::argmax_out_with) overrides `keepdim=False`.
    #[doc(alias = "argmax")]
    #[doc(alias = "argmax.out")]
    #[inline]
    pub fn argmax_out(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.argmax_out_with(dim, out, identity)
    }

    /// Like [`argmax_out`](Self::argmax_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_out(&self, dim: impl Into<Option<i64>>, out: &mut Tensor) {
        must(self.argmax_out(dim, out))
    }

    /// Like [`argmax_out`](Self::argmax_out), but takes a closure that sets its options.
    #[inline]
    pub fn argmax_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(options::ArgmaxOutOptions) -> options::ArgmaxOutOptions,
    ) -> Result<()> {
        let options = options(options::ArgmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::argmax_out,
                (self.raw(), dim.into().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`argmax_out_with`](Self::argmax_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmax_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(options::ArgmaxOutOptions) -> options::ArgmaxOutOptions,
    ) {
        must(self.argmax_out_with(dim, out, options))
    }

    /// Finds the int64 index of the smallest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins.
    ///
    /// `argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`argmin_with`](Self::argmin_with) overrides `keepdim=False`.
    #[inline]
    pub fn argmin(&self, dim: impl Into<Option<i64>>) -> Result<Tensor> {
        self.argmin_with(dim, identity)
    }

    /// Like [`argmin`](Self::argmin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin(&self, dim: impl Into<Option<i64>>) -> Tensor {
        must(self.argmin(dim))
    }

    /// Like [`argmin`](Self::argmin), but takes a closure that sets its options.
    #[inline]
    pub fn argmin_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(options::ArgminOptions) -> options::ArgminOptions,
    ) -> Result<Tensor> {
        let options = options(options::ArgminOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::argmin, (self.raw(), dim.into().raw(), options.keepdim)) }
    }

    /// Like [`argmin_with`](Self::argmin_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(options::ArgminOptions) -> options::ArgminOptions,
    ) -> Tensor {
        must(self.argmin_with(dim, options))
    }

    /// Finds the int64 index of the smallest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins. Writes to `out`.
    ///
    /// `argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`argmin_out_with`](Self::argmin_out_with) overrides `keepdim=False`.
    #[doc(alias = "argmin")]
    #[doc(alias = "argmin.out")]
    #[inline]
    pub fn argmin_out(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.argmin_out_with(dim, out, identity)
    }

    /// Like [`argmin_out`](Self::argmin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_out(&self, dim: impl Into<Option<i64>>, out: &mut Tensor) {
        must(self.argmin_out(dim, out))
    }

    /// Like [`argmin_out`](Self::argmin_out), but takes a closure that sets its options.
    #[inline]
    pub fn argmin_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(options::ArgminOutOptions) -> options::ArgminOutOptions,
    ) -> Result<()> {
        let options = options(options::ArgminOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::argmin_out,
                (self.raw(), dim.into().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`argmin_out_with`](Self::argmin_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argmin_out_with(
        &self,
        dim: impl Into<Option<i64>>,
        out: &mut Tensor,
        options: impl FnOnce(options::ArgminOutOptions) -> options::ArgminOutOptions,
    ) {
        must(self.argmin_out_with(dim, out, options))
    }

    /// Finds the int64 indices that would sort the tensor along `dim`, ascending by default. The order of ties is unspecified.
    ///
    /// `argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`, in every release.
    /// [`argsort_with`](Self::argsort_with) overrides `descending=False`.
    #[inline]
    pub fn argsort(&self, dim: i64) -> Result<Tensor> {
        self.argsort_with(dim, identity)
    }

    /// Like [`argsort`](Self::argsort), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort(&self, dim: i64) -> Tensor {
        must(self.argsort(dim))
    }

    /// Like [`argsort`](Self::argsort), but takes a closure that sets its options.
    #[inline]
    pub fn argsort_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::ArgsortOptions) -> options::ArgsortOptions,
    ) -> Result<Tensor> {
        let options = options(options::ArgsortOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::argsort, (self.raw(), dim, options.descending)) }
    }

    /// Like [`argsort_with`](Self::argsort_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::ArgsortOptions) -> options::ArgsortOptions,
    ) -> Tensor {
        must(self.argsort_with(dim, options))
    }

    /// Finds the int64 indices that would sort the tensor along `dim`, ascending by default. With `stable`, equal elements keep their order.
    ///
    /// `argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor`, in every release.
    /// [`argsort_stable_with`](Self::argsort_stable_with) overrides `descending=False`.
    #[doc(alias = "argsort")]
    #[doc(alias = "argsort.stable")]
    #[inline]
    pub fn argsort_stable(&self, stable: bool, dim: i64) -> Result<Tensor> {
        self.argsort_stable_with(stable, dim, identity)
    }

    /// Like [`argsort_stable`](Self::argsort_stable), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable(&self, stable: bool, dim: i64) -> Tensor {
        must(self.argsort_stable(stable, dim))
    }

    /// Like [`argsort_stable`](Self::argsort_stable), but takes a closure that sets its options.
    #[inline]
    pub fn argsort_stable_with(
        &self,
        stable: bool,
        dim: i64,
        options: impl FnOnce(
            options::ArgsortStableOptions,
        ) -> options::ArgsortStableOptions,
    ) -> Result<Tensor> {
        let options = options(options::ArgsortStableOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::argsort_stable, (self.raw(), stable, dim, options.descending))
        }
    }

    /// Like [`argsort_stable_with`](Self::argsort_stable_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_with(
        &self,
        stable: bool,
        dim: i64,
        options: impl FnOnce(
            options::ArgsortStableOptions,
        ) -> options::ArgsortStableOptions,
    ) -> Tensor {
        must(self.argsort_stable_with(stable, dim, options))
    }

    /// Finds the int64 indices that would sort the tensor along `dim`, ascending by default. With `stable`, equal elements keep their order. Writes to `out`.
    ///
    /// `argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`argsort_stable_out_with`](Self::argsort_stable_out_with) overrides `descending=False`.
    #[doc(alias = "argsort")]
    #[doc(alias = "argsort.stable_out")]
    #[inline]
    pub fn argsort_stable_out(
        &self,
        stable: bool,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        self.argsort_stable_out_with(stable, dim, out, identity)
    }

    /// Like [`argsort_stable_out`](Self::argsort_stable_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_out(&self, stable: bool, dim: i64, out: &mut Tensor) {
        must(self.argsort_stable_out(stable, dim, out))
    }

    /// Like [`argsort_stable_out`](Self::argsort_stable_out), but takes a closure that sets its options.
    #[inline]
    pub fn argsort_stable_out_with(
        &self,
        stable: bool,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ArgsortStableOutOptions,
        ) -> options::ArgsortStableOutOptions,
    ) -> Result<()> {
        let options = options(options::ArgsortStableOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::argsort_stable_out,
                (self.raw(), stable, dim, options.descending, out.raw_mut()),
            )
        }
    }

    /// Like [`argsort_stable_out_with`](Self::argsort_stable_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argsort_stable_out_with(
        &self,
        stable: bool,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ArgsortStableOutOptions,
        ) -> options::ArgsortStableOutOptions,
    ) {
        must(self.argsort_stable_out_with(stable, dim, out, options))
    }

    /// Lists the positions of the nonzero elements, one a row. Same as `nonzero`.
    ///
    /// `argwhere(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn argwhere(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::argwhere, (self.raw(),)) }
    }

    /// Like [`argwhere`](Self::argwhere), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_argwhere(&self) -> Tensor {
        must(self.argwhere())
    }

    /// Views the tensor's storage with any `size`, `stride` and `storage_offset`, counted in elements. The offset is from the start of the storage and defaults to the tensor's own.
    ///
    /// `as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)`, in every release.
    /// [`as_strided_with`](Self::as_strided_with) overrides `storage_offset=None`.
    #[inline]
    pub fn as_strided(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<Tensor> {
        self.as_strided_with(size, stride, identity)
    }

    /// Like [`as_strided`](Self::as_strided), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided(&self, size: impl IntList, stride: impl IntList) -> Tensor {
        must(self.as_strided(size, stride))
    }

    /// Like [`as_strided`](Self::as_strided), but takes a closure that sets its options.
    #[inline]
    pub fn as_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(options::AsStridedOptions) -> options::AsStridedOptions,
    ) -> Result<Tensor> {
        let options = options(options::AsStridedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided,
                (
                    self.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                ),
            )
        }
    }

    /// Like [`as_strided_with`](Self::as_strided_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(options::AsStridedOptions) -> options::AsStridedOptions,
    ) -> Tensor {
        must(self.as_strided_with(size, stride, options))
    }

    /// Replaces the tensor's own `size`, `stride` and `storage_offset`, counted in elements, keeping its storage. In place.
    ///
    /// `as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)`, in every release.
    /// [`as_strided_with_`](Self::as_strided_with_) overrides `storage_offset=None`.
    #[inline]
    pub fn as_strided_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<&mut Self> {
        self.as_strided_with_(size, stride, identity)
    }

    /// Like [`as_strided_`](Self::as_strided_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
    ) -> &mut Self {
        must(self.as_strided_(size, stride))
    }

    /// Like [`as_strided_`](Self::as_strided_), but takes a closure that sets its options.
    #[inline]
    pub fn as_strided_with_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedInPlaceOptions,
        ) -> options::AsStridedInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AsStridedInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::as_strided_,
                (
                    self.raw_mut(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`as_strided_with_`](Self::as_strided_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_with_(
        &mut self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedInPlaceOptions,
        ) -> options::AsStridedInPlaceOptions,
    ) -> &mut Self {
        must(self.as_strided_with_(size, stride, options))
    }

    /// Copies what `as_strided` would view, so that the result shares no memory with the tensor.
    ///
    /// `as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`, in every release.
    /// [`as_strided_copy_with`](Self::as_strided_copy_with) overrides `storage_offset=None`.
    #[inline]
    pub fn as_strided_copy(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<Tensor> {
        self.as_strided_copy_with(size, stride, identity)
    }

    /// Like [`as_strided_copy`](Self::as_strided_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.as_strided_copy(size, stride))
    }

    /// Like [`as_strided_copy`](Self::as_strided_copy), but takes a closure that sets its options.
    #[inline]
    pub fn as_strided_copy_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedCopyOptions,
        ) -> options::AsStridedCopyOptions,
    ) -> Result<Tensor> {
        let options = options(options::AsStridedCopyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided_copy,
                (
                    self.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                ),
            )
        }
    }

    /// Like [`as_strided_copy_with`](Self::as_strided_copy_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedCopyOptions,
        ) -> options::AsStridedCopyOptions,
    ) -> Tensor {
        must(self.as_strided_copy_with(size, stride, options))
    }

    /// Copies what `as_strided` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `as_strided_copy.out(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`as_strided_copy_out_with`](Self::as_strided_copy_out_with) overrides `storage_offset=None`.
    #[doc(alias = "as_strided_copy")]
    #[doc(alias = "as_strided_copy.out")]
    #[inline]
    pub fn as_strided_copy_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.as_strided_copy_out_with(size, stride, out, identity)
    }

    /// Like [`as_strided_copy_out`](Self::as_strided_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.as_strided_copy_out(size, stride, out))
    }

    /// Like [`as_strided_copy_out`](Self::as_strided_copy_out), but takes a closure that sets its options.
    #[inline]
    pub fn as_strided_copy_out_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AsStridedCopyOutOptions,
        ) -> options::AsStridedCopyOutOptions,
    ) -> Result<()> {
        let options = options(options::AsStridedCopyOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided_copy_out,
                (
                    self.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`as_strided_copy_out_with`](Self::as_strided_copy_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_copy_out_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AsStridedCopyOutOptions,
        ) -> options::AsStridedCopyOutOptions,
    ) {
        must(self.as_strided_copy_out_with(size, stride, out, options))
    }

    /// Copies the tensor with `src` in place of the part that `as_strided` would view with the same arguments.
    ///
    /// `as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`, in every release.
    /// [`as_strided_scatter_with`](Self::as_strided_scatter_with) overrides `storage_offset=None`.
    #[inline]
    pub fn as_strided_scatter(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<Tensor> {
        self.as_strided_scatter_with(src, size, stride, identity)
    }

    /// Like [`as_strided_scatter`](Self::as_strided_scatter), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.as_strided_scatter(src, size, stride))
    }

    /// Like [`as_strided_scatter`](Self::as_strided_scatter), but takes a closure that sets its options.
    #[inline]
    pub fn as_strided_scatter_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedScatterOptions,
        ) -> options::AsStridedScatterOptions,
    ) -> Result<Tensor> {
        let options = options(options::AsStridedScatterOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided_scatter,
                (
                    self.raw(),
                    src.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                ),
            )
        }
    }

    /// Like [`as_strided_scatter_with`](Self::as_strided_scatter_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::AsStridedScatterOptions,
        ) -> options::AsStridedScatterOptions,
    ) -> Tensor {
        must(self.as_strided_scatter_with(src, size, stride, options))
    }

    /// Copies the tensor with `src` in place of the part that `as_strided` would view with the same arguments. Writes to `out`.
    ///
    /// `as_strided_scatter.out(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`as_strided_scatter_out_with`](Self::as_strided_scatter_out_with) overrides `storage_offset=None`.
    #[doc(alias = "as_strided_scatter")]
    #[doc(alias = "as_strided_scatter.out")]
    #[inline]
    pub fn as_strided_scatter_out(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.as_strided_scatter_out_with(src, size, stride, out, identity)
    }

    /// Like [`as_strided_scatter_out`](Self::as_strided_scatter_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_out(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.as_strided_scatter_out(src, size, stride, out))
    }

    /// Like [`as_strided_scatter_out`](Self::as_strided_scatter_out), but takes a closure that sets its options.
    #[inline]
    pub fn as_strided_scatter_out_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AsStridedScatterOutOptions,
        ) -> options::AsStridedScatterOutOptions,
    ) -> Result<()> {
        let options = options(options::AsStridedScatterOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::as_strided_scatter_out,
                (
                    self.raw(),
                    src.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.storage_offset.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`as_strided_scatter_out_with`](Self::as_strided_scatter_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_as_strided_scatter_out_with(
        &self,
        src: &Tensor,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AsStridedScatterOutOptions,
        ) -> options::AsStridedScatterOutOptions,
    ) {
        must(self.as_strided_scatter_out_with(src, size, stride, out, options))
    }

    /// Takes the inverse sine of each element, in radians. Reals outside `[-1, 1]` give NaN.
    ///
    /// `asin(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn asin(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::asin, (self.raw(),)) }
    }

    /// Like [`asin`](Self::asin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin(&self) -> Tensor {
        must(self.asin())
    }

    /// Takes the inverse sine of each element, in radians. Reals outside `[-1, 1]` give NaN. In place.
    ///
    /// `asin_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn asin_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::asin_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`asin_`](Self::asin_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin_(&mut self) -> &mut Self {
        must(self.asin_())
    }

    /// Takes the inverse sine of each element, in radians. Reals outside `[-1, 1]` give NaN. Writes to `out`.
    ///
    /// `asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "asin")]
    #[doc(alias = "asin.out")]
    #[inline]
    pub fn asin_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::asin_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`asin_out`](Self::asin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin_out(&self, out: &mut Tensor) {
        must(self.asin_out(out))
    }

    /// Takes the inverse hyperbolic sine of each element.
    ///
    /// `asinh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn asinh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::asinh, (self.raw(),)) }
    }

    /// Like [`asinh`](Self::asinh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh(&self) -> Tensor {
        must(self.asinh())
    }

    /// Takes the inverse hyperbolic sine of each element. In place.
    ///
    /// `asinh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn asinh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::asinh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`asinh_`](Self::asinh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh_(&mut self) -> &mut Self {
        must(self.asinh_())
    }

    /// Takes the inverse hyperbolic sine of each element. Writes to `out`.
    ///
    /// `asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "asinh")]
    #[doc(alias = "asinh.out")]
    #[inline]
    pub fn asinh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::asinh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`asinh_out`](Self::asinh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh_out(&self, out: &mut Tensor) {
        must(self.asinh_out(out))
    }

    /// Takes the inverse tangent of each element, in radians.
    ///
    /// `atan(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn atan(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atan, (self.raw(),)) }
    }

    /// Like [`atan`](Self::atan), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan(&self) -> Tensor {
        must(self.atan())
    }

    /// Takes the inverse tangent of each element, in radians. In place.
    ///
    /// `atan_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn atan_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::atan_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`atan_`](Self::atan_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan_(&mut self) -> &mut Self {
        must(self.atan_())
    }

    /// Takes the inverse tangent of each element, in radians. Writes to `out`.
    ///
    /// `atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "atan")]
    #[doc(alias = "atan.out")]
    #[inline]
    pub fn atan_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atan_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`atan_out`](Self::atan_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan_out(&self, out: &mut Tensor) {
        must(self.atan_out(out))
    }

    /// Finds the angle in `[-pi, pi]` of each point whose y is in the tensor and whose x is in `other`.
    ///
    /// `atan2(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn atan2(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atan2, (self.raw(), other.raw())) }
    }

    /// Like [`atan2`](Self::atan2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2(&self, other: &Tensor) -> Tensor {
        must(self.atan2(other))
    }

    /// Finds the angle in `[-pi, pi]` of each point whose y is in the tensor and whose x is in `other`. In place.
    ///
    /// `atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn atan2_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::atan2_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`atan2_`](Self::atan2_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2_(&mut self, other: &Tensor) -> &mut Self {
        must(self.atan2_(other))
    }

    /// Finds the angle in `[-pi, pi]` of each point whose y is in the tensor and whose x is in `other`. Writes to `out`.
    ///
    /// `atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "atan2")]
    #[doc(alias = "atan2.out")]
    #[inline]
    pub fn atan2_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atan2_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`atan2_out`](Self::atan2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.atan2_out(other, out))
    }

    /// Takes the inverse hyperbolic tangent of each element. Reals outside `[-1, 1]` give NaN.
    ///
    /// `atanh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn atanh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atanh, (self.raw(),)) }
    }

    /// Like [`atanh`](Self::atanh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh(&self) -> Tensor {
        must(self.atanh())
    }

    /// Takes the inverse hyperbolic tangent of each element. Reals outside `[-1, 1]` give NaN. In place.
    ///
    /// `atanh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn atanh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::atanh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`atanh_`](Self::atanh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh_(&mut self) -> &mut Self {
        must(self.atanh_())
    }

    /// Takes the inverse hyperbolic tangent of each element. Reals outside `[-1, 1]` give NaN. Writes to `out`.
    ///
    /// `atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "atanh")]
    #[doc(alias = "atanh.out")]
    #[inline]
    pub fn atanh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atanh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`atanh_out`](Self::atanh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh_out(&self, out: &mut Tensor) {
        must(self.atanh_out(out))
    }

    /// Views a zero-dimensional tensor as shape `[1]`. Any other comes back as it is.
    ///
    /// `atleast_1d(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn atleast_1d(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_1d, (self.raw(),)) }
    }

    /// Like [`atleast_1d`](Self::atleast_1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_1d(&self) -> Tensor {
        must(self.atleast_1d())
    }

    /// Applies `atleast_1d` to each of `tensors`, giving views or the tensors themselves.
    ///
    /// `atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`, in every release.
    #[doc(alias = "atleast_1d")]
    #[doc(alias = "atleast_1d.Sequence")]
    #[inline]
    pub fn atleast_1d_list(tensors: impl TensorList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_1d_Sequence, (tensors.tensors().raw(),)) }
    }

    /// Like [`atleast_1d_list`](Self::atleast_1d_list), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_1d_list(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::atleast_1d_list(tensors))
    }

    /// Views a zero-dimensional tensor as `[1, 1]` and `[N]` as `[1, N]`. Any other comes back as it is.
    ///
    /// `atleast_2d(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn atleast_2d(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_2d, (self.raw(),)) }
    }

    /// Like [`atleast_2d`](Self::atleast_2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_2d(&self) -> Tensor {
        must(self.atleast_2d())
    }

    /// Applies `atleast_2d` to each of `tensors`, giving views or the tensors themselves.
    ///
    /// `atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`, in every release.
    #[doc(alias = "atleast_2d")]
    #[doc(alias = "atleast_2d.Sequence")]
    #[inline]
    pub fn atleast_2d_list(tensors: impl TensorList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_2d_Sequence, (tensors.tensors().raw(),)) }
    }

    /// Like [`atleast_2d_list`](Self::atleast_2d_list), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_2d_list(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::atleast_2d_list(tensors))
    }

    /// Views a zero-dimensional tensor as `[1, 1, 1]`, `[N]` as `[1, N, 1]` and `[M, N]` as `[M, N, 1]`. Any other comes back as it is.
    ///
    /// `atleast_3d(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn atleast_3d(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_3d, (self.raw(),)) }
    }

    /// Like [`atleast_3d`](Self::atleast_3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_3d(&self) -> Tensor {
        must(self.atleast_3d())
    }

    /// Applies `atleast_3d` to each of `tensors`, giving views or the tensors themselves.
    ///
    /// `atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`, in every release.
    #[doc(alias = "atleast_3d")]
    #[doc(alias = "atleast_3d.Sequence")]
    #[inline]
    pub fn atleast_3d_list(tensors: impl TensorList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atleast_3d_Sequence, (tensors.tensors().raw(),)) }
    }

    /// Like [`atleast_3d_list`](Self::atleast_3d_list), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atleast_3d_list(tensors: impl TensorList) -> Vec<Tensor> {
        must(Self::atleast_3d_list(tensors))
    }

    /// Averages each `kernel_size` window of an `[N, C, L]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    ///
    /// `avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor`, in every release.
    /// [`avg_pool1d_with`](Self::avg_pool1d_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`.
    #[inline]
    pub fn avg_pool1d(&self, kernel_size: impl IntList<1>) -> Result<Tensor> {
        self.avg_pool1d_with(kernel_size, identity)
    }

    /// Like [`avg_pool1d`](Self::avg_pool1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d(&self, kernel_size: impl IntList<1>) -> Tensor {
        must(self.avg_pool1d(kernel_size))
    }

    /// Like [`avg_pool1d`](Self::avg_pool1d), but takes a closure that sets its options.
    #[inline]
    pub fn avg_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(options::AvgPool1dOptions) -> options::AvgPool1dOptions,
    ) -> Result<Tensor> {
        let options = options(options::AvgPool1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool1d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                ),
            )
        }
    }

    /// Like [`avg_pool1d_with`](Self::avg_pool1d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_with(
        &self,
        kernel_size: impl IntList<1>,
        options: impl FnOnce(options::AvgPool1dOptions) -> options::AvgPool1dOptions,
    ) -> Tensor {
        must(self.avg_pool1d_with(kernel_size, options))
    }

    /// Averages each `kernel_size` window of an `[N, C, L]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false. Writes to `out`.
    ///
    /// `avg_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`avg_pool1d_out_with`](Self::avg_pool1d_out_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`.
    #[doc(alias = "avg_pool1d")]
    #[doc(alias = "avg_pool1d.out")]
    #[inline]
    pub fn avg_pool1d_out(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.avg_pool1d_out_with(kernel_size, out, identity)
    }

    /// Like [`avg_pool1d_out`](Self::avg_pool1d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_out(&self, kernel_size: impl IntList<1>, out: &mut Tensor) {
        must(self.avg_pool1d_out(kernel_size, out))
    }

    /// Like [`avg_pool1d_out`](Self::avg_pool1d_out), but takes a closure that sets its options.
    #[inline]
    pub fn avg_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool1dOutOptions,
        ) -> options::AvgPool1dOutOptions,
    ) -> Result<()> {
        let options = options(options::AvgPool1dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool1d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`avg_pool1d_out_with`](Self::avg_pool1d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool1d_out_with(
        &self,
        kernel_size: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool1dOutOptions,
        ) -> options::AvgPool1dOutOptions,
    ) {
        must(self.avg_pool1d_out_with(kernel_size, out, options))
    }

    /// Averages each `kernel_size` window of an `[N, C, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    ///
    /// `avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`, in every release.
    /// [`avg_pool2d_with`](Self::avg_pool2d_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`, `divisor_override=None`.
    #[inline]
    pub fn avg_pool2d(&self, kernel_size: impl IntList<2>) -> Result<Tensor> {
        self.avg_pool2d_with(kernel_size, identity)
    }

    /// Like [`avg_pool2d`](Self::avg_pool2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d(&self, kernel_size: impl IntList<2>) -> Tensor {
        must(self.avg_pool2d(kernel_size))
    }

    /// Like [`avg_pool2d`](Self::avg_pool2d), but takes a closure that sets its options.
    #[inline]
    pub fn avg_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(options::AvgPool2dOptions) -> options::AvgPool2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::AvgPool2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool2d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    options.divisor_override.raw(),
                ),
            )
        }
    }

    /// Like [`avg_pool2d_with`](Self::avg_pool2d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_with(
        &self,
        kernel_size: impl IntList<2>,
        options: impl FnOnce(options::AvgPool2dOptions) -> options::AvgPool2dOptions,
    ) -> Tensor {
        must(self.avg_pool2d_with(kernel_size, options))
    }

    /// Averages each `kernel_size` window of an `[N, C, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false. Writes to `out`.
    ///
    /// `avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`avg_pool2d_out_with`](Self::avg_pool2d_out_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`, `divisor_override=None`.
    #[doc(alias = "avg_pool2d")]
    #[doc(alias = "avg_pool2d.out")]
    #[inline]
    pub fn avg_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.avg_pool2d_out_with(kernel_size, out, identity)
    }

    /// Like [`avg_pool2d_out`](Self::avg_pool2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_out(&self, kernel_size: impl IntList<2>, out: &mut Tensor) {
        must(self.avg_pool2d_out(kernel_size, out))
    }

    /// Like [`avg_pool2d_out`](Self::avg_pool2d_out), but takes a closure that sets its options.
    #[inline]
    pub fn avg_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool2dOutOptions,
        ) -> options::AvgPool2dOutOptions,
    ) -> Result<()> {
        let options = options(options::AvgPool2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool2d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    options.divisor_override.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`avg_pool2d_out_with`](Self::avg_pool2d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool2d_out_with(
        &self,
        kernel_size: impl IntList<2>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool2dOutOptions,
        ) -> options::AvgPool2dOutOptions,
    ) {
        must(self.avg_pool2d_out_with(kernel_size, out, options))
    }

    /// Averages each `kernel_size` window of an `[N, C, D, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    ///
    /// `avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`, in every release.
    /// [`avg_pool3d_with`](Self::avg_pool3d_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`, `divisor_override=None`.
    #[inline]
    pub fn avg_pool3d(&self, kernel_size: impl IntList<3>) -> Result<Tensor> {
        self.avg_pool3d_with(kernel_size, identity)
    }

    /// Like [`avg_pool3d`](Self::avg_pool3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d(&self, kernel_size: impl IntList<3>) -> Tensor {
        must(self.avg_pool3d(kernel_size))
    }

    /// Like [`avg_pool3d`](Self::avg_pool3d), but takes a closure that sets its options.
    #[inline]
    pub fn avg_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(options::AvgPool3dOptions) -> options::AvgPool3dOptions,
    ) -> Result<Tensor> {
        let options = options(options::AvgPool3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool3d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    options.divisor_override.raw(),
                ),
            )
        }
    }

    /// Like [`avg_pool3d_with`](Self::avg_pool3d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_with(
        &self,
        kernel_size: impl IntList<3>,
        options: impl FnOnce(options::AvgPool3dOptions) -> options::AvgPool3dOptions,
    ) -> Tensor {
        must(self.avg_pool3d_with(kernel_size, options))
    }

    /// Averages each `kernel_size` window of an `[N, C, D, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false. Writes to `out`.
    ///
    /// `avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`avg_pool3d_out_with`](Self::avg_pool3d_out_with) overrides `stride=[]`, `padding=0`, `ceil_mode=False`, `count_include_pad=True`, `divisor_override=None`.
    #[doc(alias = "avg_pool3d")]
    #[doc(alias = "avg_pool3d.out")]
    #[inline]
    pub fn avg_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.avg_pool3d_out_with(kernel_size, out, identity)
    }

    /// Like [`avg_pool3d_out`](Self::avg_pool3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_out(&self, kernel_size: impl IntList<3>, out: &mut Tensor) {
        must(self.avg_pool3d_out(kernel_size, out))
    }

    /// Like [`avg_pool3d_out`](Self::avg_pool3d_out), but takes a closure that sets its options.
    #[inline]
    pub fn avg_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool3dOutOptions,
        ) -> options::AvgPool3dOutOptions,
    ) -> Result<()> {
        let options = options(options::AvgPool3dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::avg_pool3d_out,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.ceil_mode,
                    options.count_include_pad,
                    options.divisor_override.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`avg_pool3d_out_with`](Self::avg_pool3d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_avg_pool3d_out_with(
        &self,
        kernel_size: impl IntList<3>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AvgPool3dOutOptions,
        ) -> options::AvgPool3dOutOptions,
    ) {
        must(self.avg_pool3d_out_with(kernel_size, out, options))
    }
}
