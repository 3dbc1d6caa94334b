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
        options: impl FnOnce(options::CeluOptions) -> options::CeluOptions,
    ) -> Result<Tensor> {
        let options = options(options::CeluOptions::default());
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
        options: impl FnOnce(options::CeluInPlaceOptions) -> options::CeluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::CeluInPlaceOptions::default());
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
        options: impl FnOnce(options::CeluOutOptions) -> options::CeluOutOptions,
    ) -> Result<()> {
        let options = options(options::CeluOutOptions::default());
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
        options: impl FnOnce(options::EluOptions) -> options::EluOptions,
    ) -> Result<Tensor> {
        let options = options(options::EluOptions::default());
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
        options: impl FnOnce(options::EluInPlaceOptions) -> options::EluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::EluInPlaceOptions::default());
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
        options: impl FnOnce(options::EluOutOptions) -> options::EluOutOptions,
    ) -> Result<()> {
        let options = options(options::EluOutOptions::default());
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

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `none` for the exact form or `tanh` for the tanh estimate.
    ///
    /// `gelu(Tensor self, *, str approximate='none') -> Tensor`, in every release.
    /// [`gelu_with`](Self::gelu_with) overrides `approximate='none'`.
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
        options: impl FnOnce(options::GeluOptions) -> options::GeluOptions,
    ) -> Result<Tensor> {
        let options = options(options::GeluOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gelu, (self.raw(), options.approximate.raw())) }
    }

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `none` for the exact form or `tanh` for the tanh estimate. In place.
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
        options: impl FnOnce(options::GeluInPlaceOptions) -> options::GeluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::GeluInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::gelu_, (self.raw_mut(), options.approximate.raw()))
        }?;
        Ok(self)
    }

    /// Multiplies each element by the standard normal distribution function at it. `approximate` is `none` for the exact form or `tanh` for the tanh estimate. Writes to `out`.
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
        options: impl FnOnce(options::GeluOutOptions) -> options::GeluOutOptions,
    ) -> Result<()> {
        let options = options(options::GeluOutOptions::default());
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
        options: impl FnOnce(options::HardshrinkOptions) -> options::HardshrinkOptions,
    ) -> Result<Tensor> {
        let options = options(options::HardshrinkOptions::default());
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
        options: impl FnOnce(
            options::HardshrinkOutOptions,
        ) -> options::HardshrinkOutOptions,
    ) -> Result<()> {
        let options = options(options::HardshrinkOutOptions::default());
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
        options: impl FnOnce(options::HardtanhOptions) -> options::HardtanhOptions,
    ) -> Result<Tensor> {
        let options = options(options::HardtanhOptions::default());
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
        options: impl FnOnce(
            options::HardtanhInPlaceOptions,
        ) -> options::HardtanhInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::HardtanhInPlaceOptions::default());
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
        options: impl FnOnce(options::HardtanhOutOptions) -> options::HardtanhOutOptions,
    ) -> Result<()> {
        let options = options(options::HardtanhOutOptions::default());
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
        options: impl FnOnce(options::LeakyReluOptions) -> options::LeakyReluOptions,
    ) -> Result<Tensor> {
        let options = options(options::LeakyReluOptions::default());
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
        options: impl FnOnce(options::LogSoftmaxOptions) -> options::LogSoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(options::LogSoftmaxOptions::default());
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
        options: impl FnOnce(
            options::LogSoftmaxOutOptions,
        ) -> options::LogSoftmaxOutOptions,
    ) -> Result<()> {
        let options = options(options::LogSoftmaxOutOptions::default());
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
        options: impl FnOnce(options::RreluOptions) -> options::RreluOptions,
    ) -> Result<Tensor> {
        let options = options(options::RreluOptions::default());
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
        options: impl FnOnce(
            options::RreluInPlaceOptions,
        ) -> options::RreluInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RreluInPlaceOptions::default());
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
        options: impl FnOnce(
            options::RreluWithNoiseOptions,
        ) -> options::RreluWithNoiseOptions,
    ) -> Result<Tensor> {
        let options = options(options::RreluWithNoiseOptions::default());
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
            options::RreluWithNoiseInPlaceOptions,
        ) -> options::RreluWithNoiseInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RreluWithNoiseInPlaceOptions::default());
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
        options: impl FnOnce(
            options::RreluWithNoiseOutOptions,
        ) -> options::RreluWithNoiseOutOptions,
    ) -> Result<()> {
        let options = options(options::RreluWithNoiseOutOptions::default());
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
        options: impl FnOnce(options::SoftmaxOptions) -> options::SoftmaxOptions,
    ) -> Result<Tensor> {
        let options = options(options::SoftmaxOptions::default());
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
        options: impl FnOnce(options::SoftmaxOutOptions) -> options::SoftmaxOutOptions,
    ) -> Result<()> {
        let options = options(options::SoftmaxOutOptions::default());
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
        options: impl FnOnce(options::SoftplusOptions) -> options::SoftplusOptions,
    ) -> Result<Tensor> {
        let options = options(options::SoftplusOptions::default());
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
        options: impl FnOnce(options::SoftplusOutOptions) -> options::SoftplusOutOptions,
    ) -> Result<()> {
        let options = options(options::SoftplusOutOptions::default());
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
        options: impl FnOnce(options::SoftshrinkOptions) -> options::SoftshrinkOptions,
    ) -> Result<Tensor> {
        let options = options(options::SoftshrinkOptions::default());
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
        options: impl FnOnce(
            options::SoftshrinkOutOptions,
        ) -> options::SoftshrinkOutOptions,
    ) -> Result<()> {
        let options = options(options::SoftshrinkOutOptions::default());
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
