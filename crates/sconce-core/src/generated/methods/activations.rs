// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Activations
///
/// Nonlinearities, and the softmax.
///
/// [`celu`](#method.celu)
/// [`elu`](#method.elu)
/// [`gelu`](#method.gelu)
/// [`glu`](#method.glu)
/// [`hardshrink`](#method.hardshrink)
/// [`hardsigmoid`](#method.hardsigmoid)
/// [`hardswish`](#method.hardswish)
/// [`hardtanh`](#method.hardtanh)
/// [`leaky_relu`](#method.leaky_relu)
/// [`log_sigmoid`](#method.log_sigmoid)
/// [`log_softmax`](#method.log_softmax)
/// [`mish`](#method.mish)
/// [`prelu`](#method.prelu)
/// [`relu`](#method.relu)
/// [`relu6`](#method.relu6)
/// [`rrelu`](#method.rrelu)
/// [`rrelu_with_noise`](#method.rrelu_with_noise)
/// [`selu`](#method.selu)
/// [`sigmoid`](#method.sigmoid)
/// [`silu`](#method.silu)
/// [`softmax`](#method.softmax)
/// [`softplus`](#method.softplus)
/// [`softshrink`](#method.softshrink)
/// [`threshold`](#method.threshold)
impl Tensor {
    /// Leaves positive elements and maps the rest to `alpha * (exp(x / alpha) - 1)`.
    ///
    /// `celu(Tensor self, Scalar alpha=1.0) -> Tensor`, in every release.
    /// [`celu_with`](Self::celu_with) overrides `alpha=1.0`.
    #[doc(alias("must_celu"))]
    #[inline]
    pub fn celu(&self) -> Result<Tensor> {
        self.celu_with(identity)
    }

    /// Like [`celu`](Self::celu), but takes a closure that sets its options.
    #[doc(alias("must_celu_with"))]
    #[inline]
    pub fn celu_with(
        &self,
        options: impl FnOnce(CeluOptions) -> CeluOptions,
    ) -> Result<Tensor> {
        let options = options(CeluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::celu, (self.raw(), options.alpha.raw())) }
    }

    /// Leaves positive elements and maps the rest to `alpha * (exp(x / alpha) - 1)`. In place.
    ///
    /// `celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)`, in every release.
    /// [`celu_with_`](Self::celu_with_) overrides `alpha=1.0`.
    #[doc(alias("must_celu_"))]
    #[inline]
    pub fn celu_(&mut self) -> Result<&mut Self> {
        self.celu_with_(identity)
    }

    /// Like [`celu_`](Self::celu_), but takes a closure that sets its options.
    #[doc(alias("must_celu_with_"))]
    #[inline]
    pub fn celu_with_(
        &mut self,
        options: impl FnOnce(CeluInPlaceOptions) -> CeluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(CeluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::celu_, (self.raw_mut(), options.alpha.raw())) }?;
        Ok(self)
    }

    /// Leaves positive elements and maps the rest to `alpha * (exp(x / alpha) - 1)`. Writes to `out`.
    ///
    /// `celu.out(Tensor self, Scalar alpha=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`celu_out_with`](Self::celu_out_with) overrides `alpha=1.0`.
    #[doc(alias("celu", "celu.out", "must_celu_out"))]
    #[inline]
    pub fn celu_out(&self, out: &mut Tensor) -> Result<()> {
        self.celu_out_with(out, identity)
    }

    /// Like [`celu_out`](Self::celu_out), but takes a closure that sets its options.
    #[doc(alias("must_celu_out_with"))]
    #[inline]
    pub fn celu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(CeluOutOptions) -> CeluOutOptions,
    ) -> Result<()> {
        let options = options(CeluOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::celu_out, (self.raw(), options.alpha.raw(), out.raw_mut())) }
    }

    /// Maps positive `x` to `scale * x`, and the rest to `scale * alpha * (exp(input_scale * x) - 1)`.
    ///
    /// `elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`, in every release.
    /// [`elu_with`](Self::elu_with) overrides `alpha=1`, `scale=1`, `input_scale=1`.
    #[doc(alias("must_elu"))]
    #[inline]
    pub fn elu(&self) -> Result<Tensor> {
        self.elu_with(identity)
    }

    /// Like [`elu`](Self::elu), but takes a closure that sets its options.
    #[doc(alias("must_elu_with"))]
    #[inline]
    pub fn elu_with(
        &self,
        options: impl FnOnce(EluOptions) -> EluOptions,
    ) -> Result<Tensor> {
        let options = options(EluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::elu,
                (
                    self.raw(),
                    options.alpha.raw(),
                    options.scale.raw(),
                    options.input_scale.raw(),
                ),
            )
        }
    }

    /// Maps positive `x` to `scale * x`, and the rest to `scale * alpha * (exp(input_scale * x) - 1)`. In place.
    ///
    /// `elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)`, in every release.
    /// [`elu_with_`](Self::elu_with_) overrides `alpha=1`, `scale=1`, `input_scale=1`.
    #[doc(alias("must_elu_"))]
    #[inline]
    pub fn elu_(&mut self) -> Result<&mut Self> {
        self.elu_with_(identity)
    }

    /// Like [`elu_`](Self::elu_), but takes a closure that sets its options.
    #[doc(alias("must_elu_with_"))]
    #[inline]
    pub fn elu_with_(
        &mut self,
        options: impl FnOnce(EluInPlaceOptions) -> EluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(EluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::elu_,
                (
                    self.raw_mut(),
                    options.alpha.raw(),
                    options.scale.raw(),
                    options.input_scale.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Maps positive `x` to `scale * x`, and the rest to `scale * alpha * (exp(input_scale * x) - 1)`. Writes to `out`.
    ///
    /// `elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`elu_out_with`](Self::elu_out_with) overrides `alpha=1`, `scale=1`, `input_scale=1`.
    #[doc(alias("elu", "elu.out", "must_elu_out"))]
    #[inline]
    pub fn elu_out(&self, out: &mut Tensor) -> Result<()> {
        self.elu_out_with(out, identity)
    }

    /// Like [`elu_out`](Self::elu_out), but takes a closure that sets its options.
    #[doc(alias("must_elu_out_with"))]
    #[inline]
    pub fn elu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(EluOutOptions) -> EluOutOptions,
    ) -> Result<()> {
        let options = options(EluOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::elu_out,
                (
                    self.raw(),
                    options.alpha.raw(),
                    options.scale.raw(),
                    options.input_scale.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `None` for the exact form or `Tanh` for the tanh estimate.
    ///
    /// `gelu(Tensor self, *, str approximate='none') -> Tensor`, in every release.
    /// [`gelu_with`](Self::gelu_with) overrides `approximate='none'`.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.gelu()?;
    /// let expected = Tensor::new([-0.1587f32, 0., 1.9545])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_gelu"))]
    #[inline]
    pub fn gelu(&self) -> Result<Tensor> {
        self.gelu_with(identity)
    }

    /// Like [`gelu`](Self::gelu), but takes a closure that sets its options.
    #[doc(alias("must_gelu_with"))]
    #[inline]
    pub fn gelu_with(
        &self,
        options: impl FnOnce(GeluOptions) -> GeluOptions,
    ) -> Result<Tensor> {
        let options = options(GeluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gelu, (self.raw(), options.approximate.raw())) }
    }

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `None` for the exact form or `Tanh` for the tanh estimate. In place.
    ///
    /// `gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)`, in every release.
    /// [`gelu_with_`](Self::gelu_with_) overrides `approximate='none'`.
    #[doc(alias("must_gelu_"))]
    #[inline]
    pub fn gelu_(&mut self) -> Result<&mut Self> {
        self.gelu_with_(identity)
    }

    /// Like [`gelu_`](Self::gelu_), but takes a closure that sets its options.
    #[doc(alias("must_gelu_with_"))]
    #[inline]
    pub fn gelu_with_(
        &mut self,
        options: impl FnOnce(GeluInPlaceOptions) -> GeluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(GeluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::gelu_, (self.raw_mut(), options.approximate.raw()))
        }?;
        Ok(self)
    }

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `None` for the exact form or `Tanh` for the tanh estimate. Writes to `out`.
    ///
    /// `gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`gelu_out_with`](Self::gelu_out_with) overrides `approximate='none'`.
    #[doc(alias("gelu", "gelu.out", "must_gelu_out"))]
    #[inline]
    pub fn gelu_out(&self, out: &mut Tensor) -> Result<()> {
        self.gelu_out_with(out, identity)
    }

    /// Like [`gelu_out`](Self::gelu_out), but takes a closure that sets its options.
    #[doc(alias("must_gelu_out_with"))]
    #[inline]
    pub fn gelu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(GeluOutOptions) -> GeluOutOptions,
    ) -> Result<()> {
        let options = options(GeluOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::gelu_out, (self.raw(), options.approximate.raw(), out.raw_mut()))
        }
    }

    /// Splits the tensor along `dim` into halves `a` and `b` and computes `a * sigmoid(b)`. That dimension must have an even size.
    ///
    /// `glu(Tensor self, int dim=-1) -> Tensor`, in every release.
    #[doc(alias("must_glu"))]
    #[inline]
    pub fn glu(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::glu, (self.raw(), dim)) }
    }

    /// Splits the tensor along `dim` into halves `a` and `b` and computes `a * sigmoid(b)`. That dimension must have an even size. Writes to `out`.
    ///
    /// `glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("glu", "glu.out", "must_glu_out"))]
    #[inline]
    pub fn glu_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::glu_out, (self.raw(), dim, out.raw_mut())) }
    }

    /// Zeroes each element whose magnitude is at most `lambd`, leaving the rest.
    ///
    /// `hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`, in every release.
    /// [`hardshrink_with`](Self::hardshrink_with) overrides `lambd=0.5`.
    #[doc(alias("must_hardshrink"))]
    #[inline]
    pub fn hardshrink(&self) -> Result<Tensor> {
        self.hardshrink_with(identity)
    }

    /// Like [`hardshrink`](Self::hardshrink), but takes a closure that sets its options.
    #[doc(alias("must_hardshrink_with"))]
    #[inline]
    pub fn hardshrink_with(
        &self,
        options: impl FnOnce(HardshrinkOptions) -> HardshrinkOptions,
    ) -> Result<Tensor> {
        let options = options(HardshrinkOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardshrink, (self.raw(), options.lambd.raw())) }
    }

    /// Zeroes each element whose magnitude is at most `lambd`, leaving the rest. Writes to `out`.
    ///
    /// `hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`hardshrink_out_with`](Self::hardshrink_out_with) overrides `lambd=0.5`.
    #[doc(alias("hardshrink", "hardshrink.out", "must_hardshrink_out"))]
    #[inline]
    pub fn hardshrink_out(&self, out: &mut Tensor) -> Result<()> {
        self.hardshrink_out_with(out, identity)
    }

    /// Like [`hardshrink_out`](Self::hardshrink_out), but takes a closure that sets its options.
    #[doc(alias("must_hardshrink_out_with"))]
    #[inline]
    pub fn hardshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(HardshrinkOutOptions) -> HardshrinkOutOptions,
    ) -> Result<()> {
        let options = options(HardshrinkOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::hardshrink_out, (self.raw(), options.lambd.raw(), out.raw_mut()))
        }
    }

    /// Takes `x / 6 + 1 / 2` of each element, limited to `[0, 1]`.
    ///
    /// `hardsigmoid(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_hardsigmoid"))]
    #[inline]
    pub fn hardsigmoid(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardsigmoid, (self.raw(),)) }
    }

    /// Takes `x / 6 + 1 / 2` of each element, limited to `[0, 1]`. In place.
    ///
    /// `hardsigmoid_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_hardsigmoid_"))]
    #[inline]
    pub fn hardsigmoid_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::hardsigmoid_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `x / 6 + 1 / 2` of each element, limited to `[0, 1]`. Writes to `out`.
    ///
    /// `hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hardsigmoid", "hardsigmoid.out", "must_hardsigmoid_out"))]
    #[inline]
    pub fn hardsigmoid_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardsigmoid_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `x * hardsigmoid(x)` of each element.
    ///
    /// `hardswish(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_hardswish"))]
    #[inline]
    pub fn hardswish(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardswish, (self.raw(),)) }
    }

    /// Takes `x * hardsigmoid(x)` of each element. In place.
    ///
    /// `hardswish_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_hardswish_"))]
    #[inline]
    pub fn hardswish_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::hardswish_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `x * hardsigmoid(x)` of each element. Writes to `out`.
    ///
    /// `hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hardswish", "hardswish.out", "must_hardswish_out"))]
    #[inline]
    pub fn hardswish_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hardswish_out, (self.raw(), out.raw_mut())) }
    }

    /// Limits each element to the range from `min_val` to `max_val`.
    ///
    /// `hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`, in every release.
    /// [`hardtanh_with`](Self::hardtanh_with) overrides `min_val=-1`, `max_val=1`.
    #[doc(alias("must_hardtanh"))]
    #[inline]
    pub fn hardtanh(&self) -> Result<Tensor> {
        self.hardtanh_with(identity)
    }

    /// Like [`hardtanh`](Self::hardtanh), but takes a closure that sets its options.
    #[doc(alias("must_hardtanh_with"))]
    #[inline]
    pub fn hardtanh_with(
        &self,
        options: impl FnOnce(HardtanhOptions) -> HardtanhOptions,
    ) -> Result<Tensor> {
        let options = options(HardtanhOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hardtanh,
                (self.raw(), options.min_val.raw(), options.max_val.raw()),
            )
        }
    }

    /// Limits each element to the range from `min_val` to `max_val`. In place.
    ///
    /// `hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)`, in every release.
    /// [`hardtanh_with_`](Self::hardtanh_with_) overrides `min_val=-1`, `max_val=1`.
    #[doc(alias("must_hardtanh_"))]
    #[inline]
    pub fn hardtanh_(&mut self) -> Result<&mut Self> {
        self.hardtanh_with_(identity)
    }

    /// Like [`hardtanh_`](Self::hardtanh_), but takes a closure that sets its options.
    #[doc(alias("must_hardtanh_with_"))]
    #[inline]
    pub fn hardtanh_with_(
        &mut self,
        options: impl FnOnce(HardtanhInPlaceOptions) -> HardtanhInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(HardtanhInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::hardtanh_,
                (self.raw_mut(), options.min_val.raw(), options.max_val.raw()),
            )
        }?;
        Ok(self)
    }

    /// Limits each element to the range from `min_val` to `max_val`. Writes to `out`.
    ///
    /// `hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`hardtanh_out_with`](Self::hardtanh_out_with) overrides `min_val=-1`, `max_val=1`.
    #[doc(alias("hardtanh", "hardtanh.out", "must_hardtanh_out"))]
    #[inline]
    pub fn hardtanh_out(&self, out: &mut Tensor) -> Result<()> {
        self.hardtanh_out_with(out, identity)
    }

    /// Like [`hardtanh_out`](Self::hardtanh_out), but takes a closure that sets its options.
    #[doc(alias("must_hardtanh_out_with"))]
    #[inline]
    pub fn hardtanh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(HardtanhOutOptions) -> HardtanhOutOptions,
    ) -> Result<()> {
        let options = options(HardtanhOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hardtanh_out,
                (self.raw(), options.min_val.raw(), options.max_val.raw(), out.raw_mut()),
            )
        }
    }

    /// Multiplies each negative element by `negative_slope`, leaving the rest.
    ///
    /// `leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`, in every release.
    /// [`leaky_relu_with`](Self::leaky_relu_with) overrides `negative_slope=0.01`.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.leaky_relu_with(|o| o.negative_slope(0.25))?;
    /// assert_eq!(y.to_vec::<f32>()?, [-0.25, 0., 2.]);
    /// ```
    #[doc(alias("must_leaky_relu"))]
    #[inline]
    pub fn leaky_relu(&self) -> Result<Tensor> {
        self.leaky_relu_with(identity)
    }

    /// Like [`leaky_relu`](Self::leaky_relu), but takes a closure that sets its options.
    #[doc(alias("must_leaky_relu_with"))]
    #[inline]
    pub fn leaky_relu_with(
        &self,
        options: impl FnOnce(LeakyReluOptions) -> LeakyReluOptions,
    ) -> Result<Tensor> {
        let options = options(LeakyReluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::leaky_relu, (self.raw(), options.negative_slope.raw())) }
    }

    /// Multiplies each negative element by `negative_slope`, leaving the rest. In place.
    ///
    /// `leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)`, in every release.
    /// [`leaky_relu_with_`](Self::leaky_relu_with_) overrides `negative_slope=0.01`.
    #[doc(alias("must_leaky_relu_"))]
    #[inline]
    pub fn leaky_relu_(&mut self) -> Result<&mut Self> {
        self.leaky_relu_with_(identity)
    }

    /// Like [`leaky_relu_`](Self::leaky_relu_), but takes a closure that sets its options.
    #[doc(alias("must_leaky_relu_with_"))]
    #[inline]
    pub fn leaky_relu_with_(
        &mut self,
        options: impl FnOnce(LeakyReluInPlaceOptions) -> LeakyReluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(LeakyReluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::leaky_relu_, (self.raw_mut(), options.negative_slope.raw()))
        }?;
        Ok(self)
    }

    /// Multiplies each negative element by `negative_slope`, leaving the rest. Writes to `out`.
    ///
    /// `leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`leaky_relu_out_with`](Self::leaky_relu_out_with) overrides `negative_slope=0.01`.
    #[doc(alias("leaky_relu", "leaky_relu.out", "must_leaky_relu_out"))]
    #[inline]
    pub fn leaky_relu_out(&self, out: &mut Tensor) -> Result<()> {
        self.leaky_relu_out_with(out, identity)
    }

    /// Like [`leaky_relu_out`](Self::leaky_relu_out), but takes a closure that sets its options.
    #[doc(alias("must_leaky_relu_out_with"))]
    #[inline]
    pub fn leaky_relu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LeakyReluOutOptions) -> LeakyReluOutOptions,
    ) -> Result<()> {
        let options = options(LeakyReluOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::leaky_relu_out,
                (self.raw(), options.negative_slope.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes `log(sigmoid(x))` of each element, staying accurate for very negative `x`.
    ///
    /// `log_sigmoid(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_log_sigmoid"))]
    #[inline]
    pub fn log_sigmoid(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log_sigmoid, (self.raw(),)) }
    }

    /// Takes `log(sigmoid(x))` of each element, staying accurate for very negative `x`. Writes to `out`.
    ///
    /// `log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("log_sigmoid", "log_sigmoid.out", "must_log_sigmoid_out"))]
    #[inline]
    pub fn log_sigmoid_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log_sigmoid_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the logarithm of the softmax along `dim`, more stably than the two steps apart. With `dtype`, the tensor is converted first.
    ///
    /// `log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`log_softmax_with`](Self::log_softmax_with) overrides `dtype=None`.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let y = x.log_softmax(0)?;
    /// let expected = Tensor::new([-1.3133f32, -0.3133])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("log_softmax.int", "must_log_softmax"))]
    #[inline]
    pub fn log_softmax(&self, dim: i64) -> Result<Tensor> {
        self.log_softmax_with(dim, identity)
    }

    /// Like [`log_softmax`](Self::log_softmax), but takes a closure that sets its options.
    #[doc(alias("must_log_softmax_with"))]
    #[inline]
    pub fn log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(LogSoftmaxOptions) -> LogSoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(LogSoftmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log_softmax_int, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Takes the logarithm of the softmax along `dim`, more stably than the two steps apart. With `dtype`, the tensor is converted first. Writes to `out`.
    ///
    /// `log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`log_softmax_out_with`](Self::log_softmax_out_with) overrides `dtype=None`.
    #[doc(alias("log_softmax", "log_softmax.int_out", "must_log_softmax_out"))]
    #[inline]
    pub fn log_softmax_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.log_softmax_out_with(dim, out, identity)
    }

    /// Like [`log_softmax_out`](Self::log_softmax_out), but takes a closure that sets its options.
    #[doc(alias("must_log_softmax_out_with"))]
    #[inline]
    pub fn log_softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(LogSoftmaxOutOptions) -> LogSoftmaxOutOptions,
    ) -> Result<()> {
        let options = options(LogSoftmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::log_softmax_int_out,
                (self.raw(), dim, options.dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes `x * tanh(softplus(x))` of each element.
    ///
    /// `mish(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_mish"))]
    #[inline]
    pub fn mish(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mish, (self.raw(),)) }
    }

    /// Takes `x * tanh(softplus(x))` of each element. In place.
    ///
    /// `mish_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_mish_"))]
    #[inline]
    pub fn mish_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::mish_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `x * tanh(softplus(x))` of each element. Writes to `out`.
    ///
    /// `mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mish", "mish.out", "must_mish_out"))]
    #[inline]
    pub fn mish_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mish_out, (self.raw(), out.raw_mut())) }
    }

    /// Multiplies each negative element by a slope from `weight`, which holds one value, or one for each channel in dimension 1.
    ///
    /// `prelu(Tensor self, Tensor weight) -> Tensor`, in every release.
    #[doc(alias("must_prelu"))]
    #[inline]
    pub fn prelu(&self, weight: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::prelu, (self.raw(), weight.raw())) }
    }

    /// Replaces each negative element with zero.
    ///
    /// `relu(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.relu()?;
    /// assert_eq!(y.to_vec::<f32>()?, [0., 0., 2.]);
    /// ```
    #[doc(alias("must_relu"))]
    #[inline]
    pub fn relu(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::relu, (self.raw(),)) }
    }

    /// Replaces each negative element with zero. In place.
    ///
    /// `relu_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_relu_"))]
    #[inline]
    pub fn relu_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::relu_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Replaces each negative element with zero. Writes to `out`.
    ///
    /// `relu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("relu", "relu.out", "must_relu_out"))]
    #[inline]
    pub fn relu_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::relu_out, (self.raw(), out.raw_mut())) }
    }

    /// Limits each element to `[0, 6]`.
    ///
    /// `relu6(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_relu6"))]
    #[inline]
    pub fn relu6(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::relu6, (self.raw(),)) }
    }

    /// Limits each element to `[0, 6]`. In place.
    ///
    /// `relu6_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_relu6_"))]
    #[inline]
    pub fn relu6_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::relu6_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Multiplies each negative element by a slope drawn uniformly between `lower` and `upper` if `training` is set, and otherwise by their average.
    ///
    /// `rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`, in every release.
    /// [`rrelu_with`](Self::rrelu_with) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[doc(alias("must_rrelu"))]
    #[inline]
    pub fn rrelu(&self) -> Result<Tensor> {
        self.rrelu_with(identity)
    }

    /// Like [`rrelu`](Self::rrelu), but takes a closure that sets its options.
    #[doc(alias("must_rrelu_with"))]
    #[inline]
    pub fn rrelu_with(
        &self,
        options: impl FnOnce(RreluOptions) -> RreluOptions,
    ) -> Result<Tensor> {
        let options = options(RreluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rrelu,
                (
                    self.raw(),
                    options.lower.raw(),
                    options.upper.raw(),
                    options.training,
                    options.generator.raw(),
                ),
            )
        }
    }

    /// Multiplies each negative element by a slope drawn uniformly between `lower` and `upper` if `training` is set, and otherwise by their average. In place.
    ///
    /// `rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`rrelu_with_`](Self::rrelu_with_) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[doc(alias("must_rrelu_"))]
    #[inline]
    pub fn rrelu_(&mut self) -> Result<&mut Self> {
        self.rrelu_with_(identity)
    }

    /// Like [`rrelu_`](Self::rrelu_), but takes a closure that sets its options.
    #[doc(alias("must_rrelu_with_"))]
    #[inline]
    pub fn rrelu_with_(
        &mut self,
        options: impl FnOnce(RreluInPlaceOptions) -> RreluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(RreluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::rrelu_,
                (
                    self.raw_mut(),
                    options.lower.raw(),
                    options.upper.raw(),
                    options.training,
                    options.generator.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Applies `rrelu` and, if `training` is set, writes the factor used for each element into `noise`.
    ///
    /// `rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`, in every release.
    /// [`rrelu_with_noise_with`](Self::rrelu_with_noise_with) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[doc(alias("must_rrelu_with_noise"))]
    #[inline]
    pub fn rrelu_with_noise(&self, noise: &mut Tensor) -> Result<Tensor> {
        self.rrelu_with_noise_with(noise, identity)
    }

    /// Like [`rrelu_with_noise`](Self::rrelu_with_noise), but takes a closure that sets its options.
    #[doc(alias("must_rrelu_with_noise_with"))]
    #[inline]
    pub fn rrelu_with_noise_with(
        &self,
        noise: &mut Tensor,
        options: impl FnOnce(RreluWithNoiseOptions) -> RreluWithNoiseOptions,
    ) -> Result<Tensor> {
        let options = options(RreluWithNoiseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rrelu_with_noise,
                (
                    self.raw(),
                    noise.raw_mut(),
                    options.lower.raw(),
                    options.upper.raw(),
                    options.training,
                    options.generator.raw(),
                ),
            )
        }
    }

    /// Applies `rrelu` and, if `training` is set, writes the factor used for each element into `noise`. In place.
    ///
    /// `rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`rrelu_with_noise_with_`](Self::rrelu_with_noise_with_) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[doc(alias("must_rrelu_with_noise_"))]
    #[inline]
    pub fn rrelu_with_noise_(&mut self, noise: &mut Tensor) -> Result<&mut Self> {
        self.rrelu_with_noise_with_(noise, identity)
    }

    /// Like [`rrelu_with_noise_`](Self::rrelu_with_noise_), but takes a closure that sets its options.
    #[doc(alias("must_rrelu_with_noise_with_"))]
    #[inline]
    pub fn rrelu_with_noise_with_(
        &mut self,
        noise: &mut Tensor,
        options: impl FnOnce(
            RreluWithNoiseInPlaceOptions,
        ) -> RreluWithNoiseInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(RreluWithNoiseInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::rrelu_with_noise_,
                (
                    self.raw_mut(),
                    noise.raw_mut(),
                    options.lower.raw(),
                    options.upper.raw(),
                    options.training,
                    options.generator.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Applies `rrelu` and, if `training` is set, writes the factor used for each element into `noise`. Writes to `out`.
    ///
    /// `rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rrelu_with_noise_out_with`](Self::rrelu_with_noise_out_with) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[doc(
        alias("rrelu_with_noise", "rrelu_with_noise.out", "must_rrelu_with_noise_out")
    )]
    #[inline]
    pub fn rrelu_with_noise_out(
        &self,
        noise: &mut Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.rrelu_with_noise_out_with(noise, out, identity)
    }

    /// Like [`rrelu_with_noise_out`](Self::rrelu_with_noise_out), but takes a closure that sets its options.
    #[doc(alias("must_rrelu_with_noise_out_with"))]
    #[inline]
    pub fn rrelu_with_noise_out_with(
        &self,
        noise: &mut Tensor,
        out: &mut Tensor,
        options: impl FnOnce(RreluWithNoiseOutOptions) -> RreluWithNoiseOutOptions,
    ) -> Result<()> {
        let options = options(RreluWithNoiseOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rrelu_with_noise_out,
                (
                    self.raw(),
                    noise.raw_mut(),
                    options.lower.raw(),
                    options.upper.raw(),
                    options.training,
                    options.generator.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Applies `elu` with the self-normalizing constants, an alpha of about 1.6733 and a scale of about 1.0507.
    ///
    /// `selu(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_selu"))]
    #[inline]
    pub fn selu(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::selu, (self.raw(),)) }
    }

    /// Applies `elu` with the self-normalizing constants, an alpha of about 1.6733 and a scale of about 1.0507. In place.
    ///
    /// `selu_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_selu_"))]
    #[inline]
    pub fn selu_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::selu_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `1 / (1 + exp(-x))` of each element.
    ///
    /// `sigmoid(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.sigmoid()?;
    /// let expected = Tensor::new([0.2689f32, 0.5, 0.8808])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_sigmoid"))]
    #[inline]
    pub fn sigmoid(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sigmoid, (self.raw(),)) }
    }

    /// Takes `1 / (1 + exp(-x))` of each element. In place.
    ///
    /// `sigmoid_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sigmoid_"))]
    #[inline]
    pub fn sigmoid_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sigmoid_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `1 / (1 + exp(-x))` of each element. Writes to `out`.
    ///
    /// `sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sigmoid", "sigmoid.out", "must_sigmoid_out"))]
    #[inline]
    pub fn sigmoid_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sigmoid_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `x * sigmoid(x)` of each element, also known as swish.
    ///
    /// `silu(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.silu()?;
    /// let expected = Tensor::new([-0.2689f32, 0., 1.7616])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_silu"))]
    #[inline]
    pub fn silu(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::silu, (self.raw(),)) }
    }

    /// Takes `x * sigmoid(x)` of each element, also known as swish. In place.
    ///
    /// `silu_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_silu_"))]
    #[inline]
    pub fn silu_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::silu_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `x * sigmoid(x)` of each element, also known as swish. Writes to `out`.
    ///
    /// `silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("silu", "silu.out", "must_silu_out"))]
    #[inline]
    pub fn silu_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::silu_out, (self.raw(), out.raw_mut())) }
    }

    /// Exponentiates the elements and scales them to sum to 1 along `dim`. With `dtype`, the tensor is converted first.
    ///
    /// `softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`softmax_with`](Self::softmax_with) overrides `dtype=None`.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let y = x.softmax(-1)?;
    /// let expected = Tensor::new([0.2689f32, 0.7311])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("softmax.int", "must_softmax"))]
    #[inline]
    pub fn softmax(&self, dim: i64) -> Result<Tensor> {
        self.softmax_with(dim, identity)
    }

    /// Like [`softmax`](Self::softmax), but takes a closure that sets its options.
    #[doc(alias("must_softmax_with"))]
    #[inline]
    pub fn softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(SoftmaxOptions) -> SoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(SoftmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::softmax_int, (self.raw(), dim, options.dtype.raw())) }
    }

    /// Exponentiates the elements and scales them to sum to 1 along `dim`. With `dtype`, the tensor is converted first. Writes to `out`.
    ///
    /// `softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`softmax_out_with`](Self::softmax_out_with) overrides `dtype=None`.
    #[doc(alias("softmax", "softmax.int_out", "must_softmax_out"))]
    #[inline]
    pub fn softmax_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.softmax_out_with(dim, out, identity)
    }

    /// Like [`softmax_out`](Self::softmax_out), but takes a closure that sets its options.
    #[doc(alias("must_softmax_out_with"))]
    #[inline]
    pub fn softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(SoftmaxOutOptions) -> SoftmaxOutOptions,
    ) -> Result<()> {
        let options = options(SoftmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::softmax_int_out,
                (self.raw(), dim, options.dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes `log(1 + exp(beta * x)) / beta` of each element, or just `x` where `beta * x` exceeds `threshold`.
    ///
    /// `softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`, in every release.
    /// [`softplus_with`](Self::softplus_with) overrides `beta=1`, `threshold=20`.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.softplus()?;
    /// let expected = Tensor::new([0.3133f32, 0.6931, 2.1269])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_softplus"))]
    #[inline]
    pub fn softplus(&self) -> Result<Tensor> {
        self.softplus_with(identity)
    }

    /// Like [`softplus`](Self::softplus), but takes a closure that sets its options.
    #[doc(alias("must_softplus_with"))]
    #[inline]
    pub fn softplus_with(
        &self,
        options: impl FnOnce(SoftplusOptions) -> SoftplusOptions,
    ) -> Result<Tensor> {
        let options = options(SoftplusOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::softplus,
                (self.raw(), options.beta.raw(), options.threshold.raw()),
            )
        }
    }

    /// Takes `log(1 + exp(beta * x)) / beta` of each element, or just `x` where `beta * x` exceeds `threshold`. Writes to `out`.
    ///
    /// `softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`softplus_out_with`](Self::softplus_out_with) overrides `beta=1`, `threshold=20`.
    #[doc(alias("softplus", "softplus.out", "must_softplus_out"))]
    #[inline]
    pub fn softplus_out(&self, out: &mut Tensor) -> Result<()> {
        self.softplus_out_with(out, identity)
    }

    /// Like [`softplus_out`](Self::softplus_out), but takes a closure that sets its options.
    #[doc(alias("must_softplus_out_with"))]
    #[inline]
    pub fn softplus_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SoftplusOutOptions) -> SoftplusOutOptions,
    ) -> Result<()> {
        let options = options(SoftplusOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::softplus_out,
                (self.raw(), options.beta.raw(), options.threshold.raw(), out.raw_mut()),
            )
        }
    }

    /// Moves each element towards zero by `lambd`, stopping at zero.
    ///
    /// `softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`, in every release.
    /// [`softshrink_with`](Self::softshrink_with) overrides `lambd=0.5`.
    #[doc(alias("must_softshrink"))]
    #[inline]
    pub fn softshrink(&self) -> Result<Tensor> {
        self.softshrink_with(identity)
    }

    /// Like [`softshrink`](Self::softshrink), but takes a closure that sets its options.
    #[doc(alias("must_softshrink_with"))]
    #[inline]
    pub fn softshrink_with(
        &self,
        options: impl FnOnce(SoftshrinkOptions) -> SoftshrinkOptions,
    ) -> Result<Tensor> {
        let options = options(SoftshrinkOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::softshrink, (self.raw(), options.lambd.raw())) }
    }

    /// Moves each element towards zero by `lambd`, stopping at zero. Writes to `out`.
    ///
    /// `softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`softshrink_out_with`](Self::softshrink_out_with) overrides `lambd=0.5`.
    #[doc(alias("softshrink", "softshrink.out", "must_softshrink_out"))]
    #[inline]
    pub fn softshrink_out(&self, out: &mut Tensor) -> Result<()> {
        self.softshrink_out_with(out, identity)
    }

    /// Like [`softshrink_out`](Self::softshrink_out), but takes a closure that sets its options.
    #[doc(alias("must_softshrink_out_with"))]
    #[inline]
    pub fn softshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SoftshrinkOutOptions) -> SoftshrinkOutOptions,
    ) -> Result<()> {
        let options = options(SoftshrinkOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::softshrink_out, (self.raw(), options.lambd.raw(), out.raw_mut()))
        }
    }

    /// Replaces each element that is at most `threshold` with `value`.
    ///
    /// `threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`, in every release.
    #[doc(alias("must_threshold"))]
    #[inline]
    pub fn threshold(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::threshold,
                (self.raw(), threshold.into().raw(), value.into().raw()),
            )
        }
    }

    /// Replaces each element that is at most `threshold` with `value`. In place.
    ///
    /// `threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)`, in every release.
    #[doc(alias("must_threshold_"))]
    #[inline]
    pub fn threshold_(
        &mut self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::threshold_,
                (self.raw_mut(), threshold.into().raw(), value.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Replaces each element that is at most `threshold` with `value`. Writes to `out`.
    ///
    /// `threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("threshold", "threshold.out", "must_threshold_out"))]
    #[inline]
    pub fn threshold_out(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::threshold_out,
                (self.raw(), threshold.into().raw(), value.into().raw(), out.raw_mut()),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `celu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu(&self) -> Tensor {
        must(self.celu())
    }

    /// Like `celu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_with(
        &self,
        options: impl FnOnce(CeluOptions) -> CeluOptions,
    ) -> Tensor {
        must(self.celu_with(options))
    }

    /// Like `celu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_(&mut self) -> &mut Self {
        must(self.celu_())
    }

    /// Like `celu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_with_(
        &mut self,
        options: impl FnOnce(CeluInPlaceOptions) -> CeluInPlaceOptions,
    ) -> &mut Self {
        must(self.celu_with_(options))
    }

    /// Like `celu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_out(&self, out: &mut Tensor) {
        must(self.celu_out(out))
    }

    /// Like `celu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_celu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(CeluOutOptions) -> CeluOutOptions,
    ) {
        must(self.celu_out_with(out, options))
    }

    /// Like `elu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu(&self) -> Tensor {
        must(self.elu())
    }

    /// Like `elu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_with(
        &self,
        options: impl FnOnce(EluOptions) -> EluOptions,
    ) -> Tensor {
        must(self.elu_with(options))
    }

    /// Like `elu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_(&mut self) -> &mut Self {
        must(self.elu_())
    }

    /// Like `elu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_with_(
        &mut self,
        options: impl FnOnce(EluInPlaceOptions) -> EluInPlaceOptions,
    ) -> &mut Self {
        must(self.elu_with_(options))
    }

    /// Like `elu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_out(&self, out: &mut Tensor) {
        must(self.elu_out(out))
    }

    /// Like `elu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_elu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(EluOutOptions) -> EluOutOptions,
    ) {
        must(self.elu_out_with(out, options))
    }

    /// Like `gelu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu(&self) -> Tensor {
        must(self.gelu())
    }

    /// Like `gelu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_with(
        &self,
        options: impl FnOnce(GeluOptions) -> GeluOptions,
    ) -> Tensor {
        must(self.gelu_with(options))
    }

    /// Like `gelu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_(&mut self) -> &mut Self {
        must(self.gelu_())
    }

    /// Like `gelu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_with_(
        &mut self,
        options: impl FnOnce(GeluInPlaceOptions) -> GeluInPlaceOptions,
    ) -> &mut Self {
        must(self.gelu_with_(options))
    }

    /// Like `gelu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_out(&self, out: &mut Tensor) {
        must(self.gelu_out(out))
    }

    /// Like `gelu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gelu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(GeluOutOptions) -> GeluOutOptions,
    ) {
        must(self.gelu_out_with(out, options))
    }

    /// Like `glu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_glu(&self, dim: i64) -> Tensor {
        must(self.glu(dim))
    }

    /// Like `glu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_glu_out(&self, dim: i64, out: &mut Tensor) {
        must(self.glu_out(dim, out))
    }

    /// Like `hardshrink`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink(&self) -> Tensor {
        must(self.hardshrink())
    }

    /// Like `hardshrink_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_with(
        &self,
        options: impl FnOnce(HardshrinkOptions) -> HardshrinkOptions,
    ) -> Tensor {
        must(self.hardshrink_with(options))
    }

    /// Like `hardshrink_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_out(&self, out: &mut Tensor) {
        must(self.hardshrink_out(out))
    }

    /// Like `hardshrink_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(HardshrinkOutOptions) -> HardshrinkOutOptions,
    ) {
        must(self.hardshrink_out_with(out, options))
    }

    /// Like `hardsigmoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid(&self) -> Tensor {
        must(self.hardsigmoid())
    }

    /// Like `hardsigmoid_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid_(&mut self) -> &mut Self {
        must(self.hardsigmoid_())
    }

    /// Like `hardsigmoid_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardsigmoid_out(&self, out: &mut Tensor) {
        must(self.hardsigmoid_out(out))
    }

    /// Like `hardswish`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish(&self) -> Tensor {
        must(self.hardswish())
    }

    /// Like `hardswish_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish_(&mut self) -> &mut Self {
        must(self.hardswish_())
    }

    /// Like `hardswish_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardswish_out(&self, out: &mut Tensor) {
        must(self.hardswish_out(out))
    }

    /// Like `hardtanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh(&self) -> Tensor {
        must(self.hardtanh())
    }

    /// Like `hardtanh_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_with(
        &self,
        options: impl FnOnce(HardtanhOptions) -> HardtanhOptions,
    ) -> Tensor {
        must(self.hardtanh_with(options))
    }

    /// Like `hardtanh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_(&mut self) -> &mut Self {
        must(self.hardtanh_())
    }

    /// Like `hardtanh_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_with_(
        &mut self,
        options: impl FnOnce(HardtanhInPlaceOptions) -> HardtanhInPlaceOptions,
    ) -> &mut Self {
        must(self.hardtanh_with_(options))
    }

    /// Like `hardtanh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_out(&self, out: &mut Tensor) {
        must(self.hardtanh_out(out))
    }

    /// Like `hardtanh_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hardtanh_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(HardtanhOutOptions) -> HardtanhOutOptions,
    ) {
        must(self.hardtanh_out_with(out, options))
    }

    /// Like `leaky_relu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu(&self) -> Tensor {
        must(self.leaky_relu())
    }

    /// Like `leaky_relu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_with(
        &self,
        options: impl FnOnce(LeakyReluOptions) -> LeakyReluOptions,
    ) -> Tensor {
        must(self.leaky_relu_with(options))
    }

    /// Like `leaky_relu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_(&mut self) -> &mut Self {
        must(self.leaky_relu_())
    }

    /// Like `leaky_relu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_with_(
        &mut self,
        options: impl FnOnce(LeakyReluInPlaceOptions) -> LeakyReluInPlaceOptions,
    ) -> &mut Self {
        must(self.leaky_relu_with_(options))
    }

    /// Like `leaky_relu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_out(&self, out: &mut Tensor) {
        must(self.leaky_relu_out(out))
    }

    /// Like `leaky_relu_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_leaky_relu_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LeakyReluOutOptions) -> LeakyReluOutOptions,
    ) {
        must(self.leaky_relu_out_with(out, options))
    }

    /// Like `log_sigmoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_sigmoid(&self) -> Tensor {
        must(self.log_sigmoid())
    }

    /// Like `log_sigmoid_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_sigmoid_out(&self, out: &mut Tensor) {
        must(self.log_sigmoid_out(out))
    }

    /// Like `log_softmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax(&self, dim: i64) -> Tensor {
        must(self.log_softmax(dim))
    }

    /// Like `log_softmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(LogSoftmaxOptions) -> LogSoftmaxOptions,
    ) -> Tensor {
        must(self.log_softmax_with(dim, options))
    }

    /// Like `log_softmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_out(&self, dim: i64, out: &mut Tensor) {
        must(self.log_softmax_out(dim, out))
    }

    /// Like `log_softmax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(LogSoftmaxOutOptions) -> LogSoftmaxOutOptions,
    ) {
        must(self.log_softmax_out_with(dim, out, options))
    }

    /// Like `mish`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish(&self) -> Tensor {
        must(self.mish())
    }

    /// Like `mish_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish_(&mut self) -> &mut Self {
        must(self.mish_())
    }

    /// Like `mish_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish_out(&self, out: &mut Tensor) {
        must(self.mish_out(out))
    }

    /// Like `prelu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_prelu(&self, weight: &Tensor) -> Tensor {
        must(self.prelu(weight))
    }

    /// Like `relu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu(&self) -> Tensor {
        must(self.relu())
    }

    /// Like `relu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu_(&mut self) -> &mut Self {
        must(self.relu_())
    }

    /// Like `relu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu_out(&self, out: &mut Tensor) {
        must(self.relu_out(out))
    }

    /// Like `relu6`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu6(&self) -> Tensor {
        must(self.relu6())
    }

    /// Like `relu6_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu6_(&mut self) -> &mut Self {
        must(self.relu6_())
    }

    /// Like `rrelu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu(&self) -> Tensor {
        must(self.rrelu())
    }

    /// Like `rrelu_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with(
        &self,
        options: impl FnOnce(RreluOptions) -> RreluOptions,
    ) -> Tensor {
        must(self.rrelu_with(options))
    }

    /// Like `rrelu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_(&mut self) -> &mut Self {
        must(self.rrelu_())
    }

    /// Like `rrelu_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_(
        &mut self,
        options: impl FnOnce(RreluInPlaceOptions) -> RreluInPlaceOptions,
    ) -> &mut Self {
        must(self.rrelu_with_(options))
    }

    /// Like `rrelu_with_noise`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise(&self, noise: &mut Tensor) -> Tensor {
        must(self.rrelu_with_noise(noise))
    }

    /// Like `rrelu_with_noise_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_with(
        &self,
        noise: &mut Tensor,
        options: impl FnOnce(RreluWithNoiseOptions) -> RreluWithNoiseOptions,
    ) -> Tensor {
        must(self.rrelu_with_noise_with(noise, options))
    }

    /// Like `rrelu_with_noise_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_(&mut self, noise: &mut Tensor) -> &mut Self {
        must(self.rrelu_with_noise_(noise))
    }

    /// Like `rrelu_with_noise_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_with_(
        &mut self,
        noise: &mut Tensor,
        options: impl FnOnce(
            RreluWithNoiseInPlaceOptions,
        ) -> RreluWithNoiseInPlaceOptions,
    ) -> &mut Self {
        must(self.rrelu_with_noise_with_(noise, options))
    }

    /// Like `rrelu_with_noise_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_out(&self, noise: &mut Tensor, out: &mut Tensor) {
        must(self.rrelu_with_noise_out(noise, out))
    }

    /// Like `rrelu_with_noise_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_out_with(
        &self,
        noise: &mut Tensor,
        out: &mut Tensor,
        options: impl FnOnce(RreluWithNoiseOutOptions) -> RreluWithNoiseOutOptions,
    ) {
        must(self.rrelu_with_noise_out_with(noise, out, options))
    }

    /// Like `selu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_selu(&self) -> Tensor {
        must(self.selu())
    }

    /// Like `selu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_selu_(&mut self) -> &mut Self {
        must(self.selu_())
    }

    /// Like `sigmoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid(&self) -> Tensor {
        must(self.sigmoid())
    }

    /// Like `sigmoid_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid_(&mut self) -> &mut Self {
        must(self.sigmoid_())
    }

    /// Like `sigmoid_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sigmoid_out(&self, out: &mut Tensor) {
        must(self.sigmoid_out(out))
    }

    /// Like `silu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu(&self) -> Tensor {
        must(self.silu())
    }

    /// Like `silu_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu_(&mut self) -> &mut Self {
        must(self.silu_())
    }

    /// Like `silu_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_silu_out(&self, out: &mut Tensor) {
        must(self.silu_out(out))
    }

    /// Like `softmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax(&self, dim: i64) -> Tensor {
        must(self.softmax(dim))
    }

    /// Like `softmax_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(SoftmaxOptions) -> SoftmaxOptions,
    ) -> Tensor {
        must(self.softmax_with(dim, options))
    }

    /// Like `softmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_out(&self, dim: i64, out: &mut Tensor) {
        must(self.softmax_out(dim, out))
    }

    /// Like `softmax_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(SoftmaxOutOptions) -> SoftmaxOutOptions,
    ) {
        must(self.softmax_out_with(dim, out, options))
    }

    /// Like `softplus`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus(&self) -> Tensor {
        must(self.softplus())
    }

    /// Like `softplus_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_with(
        &self,
        options: impl FnOnce(SoftplusOptions) -> SoftplusOptions,
    ) -> Tensor {
        must(self.softplus_with(options))
    }

    /// Like `softplus_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_out(&self, out: &mut Tensor) {
        must(self.softplus_out(out))
    }

    /// Like `softplus_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softplus_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SoftplusOutOptions) -> SoftplusOutOptions,
    ) {
        must(self.softplus_out_with(out, options))
    }

    /// Like `softshrink`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink(&self) -> Tensor {
        must(self.softshrink())
    }

    /// Like `softshrink_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_with(
        &self,
        options: impl FnOnce(SoftshrinkOptions) -> SoftshrinkOptions,
    ) -> Tensor {
        must(self.softshrink_with(options))
    }

    /// Like `softshrink_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_out(&self, out: &mut Tensor) {
        must(self.softshrink_out(out))
    }

    /// Like `softshrink_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_softshrink_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SoftshrinkOutOptions) -> SoftshrinkOutOptions,
    ) {
        must(self.softshrink_out_with(out, options))
    }

    /// Like `threshold`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.threshold(threshold, value))
    }

    /// Like `threshold_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold_(
        &mut self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.threshold_(threshold, value))
    }

    /// Like `threshold_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_threshold_out(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.threshold_out(threshold, value, out))
    }
}

/// The options of [`Tensor::celu_with`].
#[must_use]
#[non_exhaustive]
pub struct CeluOptions {
    pub(crate) alpha: Scalar,
}

impl Default for CeluOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Float(1.0) }
    }
}

impl CeluOptions {
    /// Sets `alpha`, which is `1.0` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::celu_with_`].
#[must_use]
#[non_exhaustive]
pub struct CeluInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for CeluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Float(1.0) }
    }
}

impl CeluInPlaceOptions {
    /// Sets `alpha`, which is `1.0` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::celu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CeluOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for CeluOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Float(1.0) }
    }
}

impl CeluOutOptions {
    /// Sets `alpha`, which is `1.0` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::elu_with`].
#[must_use]
#[non_exhaustive]
pub struct EluOptions {
    pub(crate) alpha: Scalar,
    pub(crate) scale: Scalar,
    pub(crate) input_scale: Scalar,
}

impl Default for EluOptions {
    #[inline]
    fn default() -> Self {
        Self {
            alpha: Scalar::Int(1),
            scale: Scalar::Int(1),
            input_scale: Scalar::Int(1),
        }
    }
}

impl EluOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Scalar>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `input_scale`, which is `1` by default.
    #[inline]
    pub fn input_scale(mut self, input_scale: impl Into<Scalar>) -> Self {
        self.input_scale = input_scale.into();
        self
    }
}

/// The options of [`Tensor::elu_with_`].
#[must_use]
#[non_exhaustive]
pub struct EluInPlaceOptions {
    pub(crate) alpha: Scalar,
    pub(crate) scale: Scalar,
    pub(crate) input_scale: Scalar,
}

impl Default for EluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            alpha: Scalar::Int(1),
            scale: Scalar::Int(1),
            input_scale: Scalar::Int(1),
        }
    }
}

impl EluInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Scalar>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `input_scale`, which is `1` by default.
    #[inline]
    pub fn input_scale(mut self, input_scale: impl Into<Scalar>) -> Self {
        self.input_scale = input_scale.into();
        self
    }
}

/// The options of [`Tensor::elu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EluOutOptions {
    pub(crate) alpha: Scalar,
    pub(crate) scale: Scalar,
    pub(crate) input_scale: Scalar,
}

impl Default for EluOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            alpha: Scalar::Int(1),
            scale: Scalar::Int(1),
            input_scale: Scalar::Int(1),
        }
    }
}

impl EluOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Scalar>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `input_scale`, which is `1` by default.
    #[inline]
    pub fn input_scale(mut self, input_scale: impl Into<Scalar>) -> Self {
        self.input_scale = input_scale.into();
        self
    }
}

/// The options of [`Tensor::gelu_with`].
#[must_use]
#[non_exhaustive]
pub struct GeluOptions {
    pub(crate) approximate: GeluApproximation,
}

impl Default for GeluOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: GeluApproximation::None,
        }
    }
}

impl GeluOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: GeluApproximation) -> Self {
        self.approximate = approximate;
        self
    }
}

/// The options of [`Tensor::gelu_with_`].
#[must_use]
#[non_exhaustive]
pub struct GeluInPlaceOptions {
    pub(crate) approximate: GeluApproximation,
}

impl Default for GeluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: GeluApproximation::None,
        }
    }
}

impl GeluInPlaceOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: GeluApproximation) -> Self {
        self.approximate = approximate;
        self
    }
}

/// The options of [`Tensor::gelu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct GeluOutOptions {
    pub(crate) approximate: GeluApproximation,
}

impl Default for GeluOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: GeluApproximation::None,
        }
    }
}

impl GeluOutOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: GeluApproximation) -> Self {
        self.approximate = approximate;
        self
    }
}

/// The options of [`Tensor::hardshrink_with`].
#[must_use]
#[non_exhaustive]
pub struct HardshrinkOptions {
    pub(crate) lambd: Scalar,
}

impl Default for HardshrinkOptions {
    #[inline]
    fn default() -> Self {
        Self { lambd: Scalar::Float(0.5) }
    }
}

impl HardshrinkOptions {
    /// Sets `lambd`, which is `0.5` by default.
    #[inline]
    pub fn lambd(mut self, lambd: impl Into<Scalar>) -> Self {
        self.lambd = lambd.into();
        self
    }
}

/// The options of [`Tensor::hardshrink_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HardshrinkOutOptions {
    pub(crate) lambd: Scalar,
}

impl Default for HardshrinkOutOptions {
    #[inline]
    fn default() -> Self {
        Self { lambd: Scalar::Float(0.5) }
    }
}

impl HardshrinkOutOptions {
    /// Sets `lambd`, which is `0.5` by default.
    #[inline]
    pub fn lambd(mut self, lambd: impl Into<Scalar>) -> Self {
        self.lambd = lambd.into();
        self
    }
}

/// The options of [`Tensor::hardtanh_with`].
#[must_use]
#[non_exhaustive]
pub struct HardtanhOptions {
    pub(crate) min_val: Scalar,
    pub(crate) max_val: Scalar,
}

impl Default for HardtanhOptions {
    #[inline]
    fn default() -> Self {
        Self {
            min_val: Scalar::Int(-1),
            max_val: Scalar::Int(1),
        }
    }
}

impl HardtanhOptions {
    /// Sets `min_val`, which is `-1` by default.
    #[inline]
    pub fn min_val(mut self, min_val: impl Into<Scalar>) -> Self {
        self.min_val = min_val.into();
        self
    }

    /// Sets `max_val`, which is `1` by default.
    #[inline]
    pub fn max_val(mut self, max_val: impl Into<Scalar>) -> Self {
        self.max_val = max_val.into();
        self
    }
}

/// The options of [`Tensor::hardtanh_with_`].
#[must_use]
#[non_exhaustive]
pub struct HardtanhInPlaceOptions {
    pub(crate) min_val: Scalar,
    pub(crate) max_val: Scalar,
}

impl Default for HardtanhInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            min_val: Scalar::Int(-1),
            max_val: Scalar::Int(1),
        }
    }
}

impl HardtanhInPlaceOptions {
    /// Sets `min_val`, which is `-1` by default.
    #[inline]
    pub fn min_val(mut self, min_val: impl Into<Scalar>) -> Self {
        self.min_val = min_val.into();
        self
    }

    /// Sets `max_val`, which is `1` by default.
    #[inline]
    pub fn max_val(mut self, max_val: impl Into<Scalar>) -> Self {
        self.max_val = max_val.into();
        self
    }
}

/// The options of [`Tensor::hardtanh_out_with`].
#[must_use]
#[non_exhaustive]
pub struct HardtanhOutOptions {
    pub(crate) min_val: Scalar,
    pub(crate) max_val: Scalar,
}

impl Default for HardtanhOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            min_val: Scalar::Int(-1),
            max_val: Scalar::Int(1),
        }
    }
}

impl HardtanhOutOptions {
    /// Sets `min_val`, which is `-1` by default.
    #[inline]
    pub fn min_val(mut self, min_val: impl Into<Scalar>) -> Self {
        self.min_val = min_val.into();
        self
    }

    /// Sets `max_val`, which is `1` by default.
    #[inline]
    pub fn max_val(mut self, max_val: impl Into<Scalar>) -> Self {
        self.max_val = max_val.into();
        self
    }
}

/// The options of [`Tensor::leaky_relu_with`].
#[must_use]
#[non_exhaustive]
pub struct LeakyReluOptions {
    pub(crate) negative_slope: Scalar,
}

impl Default for LeakyReluOptions {
    #[inline]
    fn default() -> Self {
        Self {
            negative_slope: Scalar::Float(0.01),
        }
    }
}

impl LeakyReluOptions {
    /// Sets `negative_slope`, which is `0.01` by default.
    #[inline]
    pub fn negative_slope(mut self, negative_slope: impl Into<Scalar>) -> Self {
        self.negative_slope = negative_slope.into();
        self
    }
}

/// The options of [`Tensor::leaky_relu_with_`].
#[must_use]
#[non_exhaustive]
pub struct LeakyReluInPlaceOptions {
    pub(crate) negative_slope: Scalar,
}

impl Default for LeakyReluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            negative_slope: Scalar::Float(0.01),
        }
    }
}

impl LeakyReluInPlaceOptions {
    /// Sets `negative_slope`, which is `0.01` by default.
    #[inline]
    pub fn negative_slope(mut self, negative_slope: impl Into<Scalar>) -> Self {
        self.negative_slope = negative_slope.into();
        self
    }
}

/// The options of [`Tensor::leaky_relu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LeakyReluOutOptions {
    pub(crate) negative_slope: Scalar,
}

impl Default for LeakyReluOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            negative_slope: Scalar::Float(0.01),
        }
    }
}

impl LeakyReluOutOptions {
    /// Sets `negative_slope`, which is `0.01` by default.
    #[inline]
    pub fn negative_slope(mut self, negative_slope: impl Into<Scalar>) -> Self {
        self.negative_slope = negative_slope.into();
        self
    }
}

/// The options of [`Tensor::log_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct LogSoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for LogSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl LogSoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::log_softmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogSoftmaxOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for LogSoftmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl LogSoftmaxOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::rrelu_with`].
#[must_use]
#[non_exhaustive]
pub struct RreluOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rrelu_with_`].
#[must_use]
#[non_exhaustive]
pub struct RreluInPlaceOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluInPlaceOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rrelu_with_noise_with`].
#[must_use]
#[non_exhaustive]
pub struct RreluWithNoiseOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluWithNoiseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluWithNoiseOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rrelu_with_noise_with_`].
#[must_use]
#[non_exhaustive]
pub struct RreluWithNoiseInPlaceOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluWithNoiseInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluWithNoiseInPlaceOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rrelu_with_noise_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RreluWithNoiseOutOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluWithNoiseOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluWithNoiseOutOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::softmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftmaxOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for SoftmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl SoftmaxOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::softplus_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftplusOptions {
    pub(crate) beta: Scalar,
    pub(crate) threshold: Scalar,
}

impl Default for SoftplusOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            threshold: Scalar::Int(20),
        }
    }
}

impl SoftplusOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `threshold`, which is `20` by default.
    #[inline]
    pub fn threshold(mut self, threshold: impl Into<Scalar>) -> Self {
        self.threshold = threshold.into();
        self
    }
}

/// The options of [`Tensor::softplus_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftplusOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) threshold: Scalar,
}

impl Default for SoftplusOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            threshold: Scalar::Int(20),
        }
    }
}

impl SoftplusOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `threshold`, which is `20` by default.
    #[inline]
    pub fn threshold(mut self, threshold: impl Into<Scalar>) -> Self {
        self.threshold = threshold.into();
        self
    }
}

/// The options of [`Tensor::softshrink_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftshrinkOptions {
    pub(crate) lambd: Scalar,
}

impl Default for SoftshrinkOptions {
    #[inline]
    fn default() -> Self {
        Self { lambd: Scalar::Float(0.5) }
    }
}

impl SoftshrinkOptions {
    /// Sets `lambd`, which is `0.5` by default.
    #[inline]
    pub fn lambd(mut self, lambd: impl Into<Scalar>) -> Self {
        self.lambd = lambd.into();
        self
    }
}

/// The options of [`Tensor::softshrink_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SoftshrinkOutOptions {
    pub(crate) lambd: Scalar,
}

impl Default for SoftshrinkOutOptions {
    #[inline]
    fn default() -> Self {
        Self { lambd: Scalar::Float(0.5) }
    }
}

impl SoftshrinkOutOptions {
    /// Sets `lambd`, which is `0.5` by default.
    #[inline]
    pub fn lambd(mut self, lambd: impl Into<Scalar>) -> Self {
        self.lambd = lambd.into();
        self
    }
}
