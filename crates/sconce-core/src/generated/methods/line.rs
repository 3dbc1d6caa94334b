// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Computes `self @ weight^T + bias` over the last dimension, with `weight` of shape `[out_features, in_features]`.
    ///
    /// `linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`, in every release.
    #[inline]
    pub fn linear(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linear, (self.raw(), weight.raw(), bias.optional().raw())) }
    }

    /// Like [`linear`](Self::linear), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linear(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.linear(weight, bias))
    }

    /// Computes `self @ weight^T + bias` over the last dimension, with `weight` of shape `[out_features, in_features]`. Writes to `out`.
    ///
    /// `linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linear")]
    #[doc(alias = "linear.out")]
    #[inline]
    pub fn linear_out(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linear_out,
                (self.raw(), weight.raw(), bias.optional().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`linear_out`](Self::linear_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linear_out(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) {
        must(self.linear_out(weight, bias, out))
    }

    /// Spaces `steps` values evenly from `start` to `end`, both included.
    ///
    /// `linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`linspace_with`](Self::linspace_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn linspace(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Result<Tensor> {
        Self::linspace_with(start, end, steps, identity)
    }

    /// Like [`linspace`](Self::linspace), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(Self::linspace(start, end, steps))
    }

    /// Like [`linspace`](Self::linspace), but takes a closure that sets its options.
    #[inline]
    pub fn linspace_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(options::LinspaceOptions) -> options::LinspaceOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinspaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace,
                (
                    start.into().raw(),
                    end.into().raw(),
                    steps,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`linspace_with`](Self::linspace_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(options::LinspaceOptions) -> options::LinspaceOptions,
    ) -> Tensor {
        must(Self::linspace_with(start, end, steps, options))
    }

    /// Spaces `steps` values evenly from `start` to the zero-dimensional `end`, both included.
    ///
    /// `linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`linspace_tensor_end_with`](Self::linspace_tensor_end_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "linspace")]
    #[doc(alias = "linspace.Scalar_Tensor")]
    #[inline]
    pub fn linspace_tensor_end(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Result<Tensor> {
        Self::linspace_tensor_end_with(start, end, steps, identity)
    }

    /// Like [`linspace_tensor_end`](Self::linspace_tensor_end), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Tensor {
        must(Self::linspace_tensor_end(start, end, steps))
    }

    /// Like [`linspace_tensor_end`](Self::linspace_tensor_end), but takes a closure that sets its options.
    #[inline]
    pub fn linspace_tensor_end_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorEndOptions,
        ) -> options::LinspaceTensorEndOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinspaceTensorEndOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Scalar_Tensor,
                (
                    start.into().raw(),
                    end.raw(),
                    steps,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`linspace_tensor_end_with`](Self::linspace_tensor_end_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorEndOptions,
        ) -> options::LinspaceTensorEndOptions,
    ) -> Tensor {
        must(Self::linspace_tensor_end_with(start, end, steps, options))
    }

    /// Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included.
    ///
    /// `linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`linspace_tensor_start_with`](Self::linspace_tensor_start_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "linspace")]
    #[doc(alias = "linspace.Tensor_Scalar")]
    #[inline]
    pub fn linspace_tensor_start(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Result<Tensor> {
        self.linspace_tensor_start_with(end, steps, identity)
    }

    /// Like [`linspace_tensor_start`](Self::linspace_tensor_start), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(self.linspace_tensor_start(end, steps))
    }

    /// Like [`linspace_tensor_start`](Self::linspace_tensor_start), but takes a closure that sets its options.
    #[inline]
    pub fn linspace_tensor_start_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorStartOptions,
        ) -> options::LinspaceTensorStartOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinspaceTensorStartOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Tensor_Scalar,
                (
                    self.raw(),
                    end.into().raw(),
                    steps,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`linspace_tensor_start_with`](Self::linspace_tensor_start_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorStartOptions,
        ) -> options::LinspaceTensorStartOptions,
    ) -> Tensor {
        must(self.linspace_tensor_start_with(end, steps, options))
    }

    /// Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included.
    ///
    /// `linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`linspace_tensor_with`](Self::linspace_tensor_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "linspace")]
    #[doc(alias = "linspace.Tensor_Tensor")]
    #[inline]
    pub fn linspace_tensor(&self, end: &Tensor, steps: i64) -> Result<Tensor> {
        self.linspace_tensor_with(end, steps, identity)
    }

    /// Like [`linspace_tensor`](Self::linspace_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor(&self, end: &Tensor, steps: i64) -> Tensor {
        must(self.linspace_tensor(end, steps))
    }

    /// Like [`linspace_tensor`](Self::linspace_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn linspace_tensor_with(
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorOptions,
        ) -> options::LinspaceTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::LinspaceTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Tensor_Tensor,
                (
                    self.raw(),
                    end.raw(),
                    steps,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`linspace_tensor_with`](Self::linspace_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_with(
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LinspaceTensorOptions,
        ) -> options::LinspaceTensorOptions,
    ) -> Tensor {
        must(self.linspace_tensor_with(end, steps, options))
    }

    /// Spaces `steps` values evenly from `start` to the zero-dimensional `end`, both included. Writes to `out`.
    ///
    /// `linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linspace")]
    #[doc(alias = "linspace.Scalar_Tensor_out")]
    #[inline]
    pub fn linspace_tensor_end_out(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Scalar_Tensor_out,
                (start.into().raw(), end.raw(), steps, out.raw_mut()),
            )
        }
    }

    /// Like [`linspace_tensor_end_out`](Self::linspace_tensor_end_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_end_out(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::linspace_tensor_end_out(start, end, steps, out))
    }

    /// Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included. Writes to `out`.
    ///
    /// `linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linspace")]
    #[doc(alias = "linspace.Tensor_Scalar_out")]
    #[inline]
    pub fn linspace_tensor_start_out(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Tensor_Scalar_out,
                (self.raw(), end.into().raw(), steps, out.raw_mut()),
            )
        }
    }

    /// Like [`linspace_tensor_start_out`](Self::linspace_tensor_start_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_start_out(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(self.linspace_tensor_start_out(end, steps, out))
    }

    /// Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included. Writes to `out`.
    ///
    /// `linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linspace")]
    #[doc(alias = "linspace.Tensor_Tensor_out")]
    #[inline]
    pub fn linspace_tensor_out(
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_Tensor_Tensor_out,
                (self.raw(), end.raw(), steps, out.raw_mut()),
            )
        }
    }

    /// Like [`linspace_tensor_out`](Self::linspace_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_tensor_out(&self, end: &Tensor, steps: i64, out: &mut Tensor) {
        must(self.linspace_tensor_out(end, steps, out))
    }

    /// Spaces `steps` values evenly from `start` to `end`, both included. Writes to `out`.
    ///
    /// `linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "linspace")]
    #[doc(alias = "linspace.out")]
    #[inline]
    pub fn linspace_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linspace_out,
                (start.into().raw(), end.into().raw(), steps, out.raw_mut()),
            )
        }
    }

    /// Like [`linspace_out`](Self::linspace_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linspace_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::linspace_out(start, end, steps, out))
    }

    /// Takes the natural logarithm of each element.
    ///
    /// `log(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn log(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log, (self.raw(),)) }
    }

    /// Like [`log`](Self::log), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log(&self) -> Tensor {
        must(self.log())
    }

    /// Takes the natural logarithm of each element. In place.
    ///
    /// `log_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn log_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::log_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`log_`](Self::log_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_(&mut self) -> &mut Self {
        must(self.log_())
    }

    /// Takes the natural logarithm of each element. Writes to `out`.
    ///
    /// `log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "log")]
    #[doc(alias = "log.out")]
    #[inline]
    pub fn log_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`log_out`](Self::log_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_out(&self, out: &mut Tensor) {
        must(self.log_out(out))
    }

    /// Takes the base-10 logarithm of each element.
    ///
    /// `log10(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn log10(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log10, (self.raw(),)) }
    }

    /// Like [`log10`](Self::log10), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10(&self) -> Tensor {
        must(self.log10())
    }

    /// Takes the base-10 logarithm of each element. In place.
    ///
    /// `log10_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn log10_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::log10_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`log10_`](Self::log10_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10_(&mut self) -> &mut Self {
        must(self.log10_())
    }

    /// Takes the base-10 logarithm of each element. Writes to `out`.
    ///
    /// `log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "log10")]
    #[doc(alias = "log10.out")]
    #[inline]
    pub fn log10_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log10_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`log10_out`](Self::log10_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10_out(&self, out: &mut Tensor) {
        must(self.log10_out(out))
    }

    /// Takes `log(1 + x)` of each element, staying accurate near zero.
    ///
    /// `log1p(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn log1p(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log1p, (self.raw(),)) }
    }

    /// Like [`log1p`](Self::log1p), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p(&self) -> Tensor {
        must(self.log1p())
    }

    /// Takes `log(1 + x)` of each element, staying accurate near zero. In place.
    ///
    /// `log1p_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn log1p_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::log1p_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`log1p_`](Self::log1p_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p_(&mut self) -> &mut Self {
        must(self.log1p_())
    }

    /// Takes `log(1 + x)` of each element, staying accurate near zero. Writes to `out`.
    ///
    /// `log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "log1p")]
    #[doc(alias = "log1p.out")]
    #[inline]
    pub fn log1p_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log1p_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`log1p_out`](Self::log1p_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p_out(&self, out: &mut Tensor) {
        must(self.log1p_out(out))
    }

    /// Takes the base-2 logarithm of each element.
    ///
    /// `log2(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn log2(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log2, (self.raw(),)) }
    }

    /// Like [`log2`](Self::log2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2(&self) -> Tensor {
        must(self.log2())
    }

    /// Takes the base-2 logarithm of each element. In place.
    ///
    /// `log2_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn log2_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::log2_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`log2_`](Self::log2_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2_(&mut self) -> &mut Self {
        must(self.log2_())
    }

    /// Takes the base-2 logarithm of each element. Writes to `out`.
    ///
    /// `log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "log2")]
    #[doc(alias = "log2.out")]
    #[inline]
    pub fn log2_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log2_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`log2_out`](Self::log2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2_out(&self, out: &mut Tensor) {
        must(self.log2_out(out))
    }

    /// Fills the tensor with draws whose logarithm is normal with the given `mean` and `std`. These default to 1 and 2, not 0 and 1. In place.
    ///
    /// `log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`log_normal_with_`](Self::log_normal_with_) overrides `mean=1`, `std=2`, `generator=None`.
    #[inline]
    pub fn log_normal_(&mut self) -> Result<&mut Self> {
        self.log_normal_with_(identity)
    }

    /// Like [`log_normal_`](Self::log_normal_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_normal_(&mut self) -> &mut Self {
        must(self.log_normal_())
    }

    /// Like [`log_normal_`](Self::log_normal_), but takes a closure that sets its options.
    #[inline]
    pub fn log_normal_with_(
        &mut self,
        options: impl FnOnce(
            options::LogNormalInPlaceOptions,
        ) -> options::LogNormalInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::LogNormalInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::log_normal_,
                (self.raw_mut(), options.mean, options.std, options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`log_normal_with_`](Self::log_normal_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_normal_with_(
        &mut self,
        options: impl FnOnce(
            options::LogNormalInPlaceOptions,
        ) -> options::LogNormalInPlaceOptions,
    ) -> &mut Self {
        must(self.log_normal_with_(options))
    }

    /// Takes `log(sigmoid(x))` of each element, staying accurate for very negative `x`.
    ///
    /// `log_sigmoid(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn log_sigmoid(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log_sigmoid, (self.raw(),)) }
    }

    /// Like [`log_sigmoid`](Self::log_sigmoid), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_sigmoid(&self) -> Tensor {
        must(self.log_sigmoid())
    }

    /// Takes `log(sigmoid(x))` of each element, staying accurate for very negative `x`. Writes to `out`.
    ///
    /// `log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "log_sigmoid")]
    #[doc(alias = "log_sigmoid.out")]
    #[inline]
    pub fn log_sigmoid_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log_sigmoid_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`log_sigmoid_out`](Self::log_sigmoid_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_sigmoid_out(&self, out: &mut Tensor) {
        must(self.log_sigmoid_out(out))
    }

    /// Takes the logarithm of the softmax along `dim`, more stably than the two steps apart. With `dtype`, the tensor is converted first.
    ///
    /// `log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
    /// [`log_softmax_with`](Self::log_softmax_with) overrides `dtype=None`.
    #[doc(alias = "log_softmax.int")]
    #[inline]
    pub fn log_softmax(&self, dim: i64) -> Result<Tensor> {
        self.log_softmax_with(dim, identity)
    }

    /// Like [`log_softmax`](Self::log_softmax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax(&self, dim: i64) -> Tensor {
        must(self.log_softmax(dim))
    }

    /// Like [`log_softmax`](Self::log_softmax), but takes a closure that sets its options.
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

    /// Like [`log_softmax_with`](Self::log_softmax_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::LogSoftmaxOptions) -> options::LogSoftmaxOptions,
    ) -> Tensor {
        must(self.log_softmax_with(dim, options))
    }

    /// Takes the logarithm of the softmax along `dim`, more stably than the two steps apart. With `dtype`, the tensor is converted first. Writes to `out`.
    ///
    /// `log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`log_softmax_out_with`](Self::log_softmax_out_with) overrides `dtype=None`.
    #[doc(alias = "log_softmax")]
    #[doc(alias = "log_softmax.int_out")]
    #[inline]
    pub fn log_softmax_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.log_softmax_out_with(dim, out, identity)
    }

    /// Like [`log_softmax_out`](Self::log_softmax_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_out(&self, dim: i64, out: &mut Tensor) {
        must(self.log_softmax_out(dim, out))
    }

    /// Like [`log_softmax_out`](Self::log_softmax_out), but takes a closure that sets its options.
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

    /// Like [`log_softmax_out_with`](Self::log_softmax_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_softmax_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogSoftmaxOutOptions,
        ) -> options::LogSoftmaxOutOptions,
    ) {
        must(self.log_softmax_out_with(dim, out, options))
    }

    /// Computes `log(exp(self) + exp(other))` element by element, without overflow.
    ///
    /// `logaddexp(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn logaddexp(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logaddexp, (self.raw(), other.raw())) }
    }

    /// Like [`logaddexp`](Self::logaddexp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp(&self, other: &Tensor) -> Tensor {
        must(self.logaddexp(other))
    }

    /// Computes `log(exp(self) + exp(other))` element by element, without overflow. Writes to `out`.
    ///
    /// `logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "logaddexp")]
    #[doc(alias = "logaddexp.out")]
    #[inline]
    pub fn logaddexp_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logaddexp_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`logaddexp_out`](Self::logaddexp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logaddexp_out(other, out))
    }

    /// Computes `log2(2^self + 2^other)` element by element, without overflow.
    ///
    /// `logaddexp2(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn logaddexp2(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logaddexp2, (self.raw(), other.raw())) }
    }

    /// Like [`logaddexp2`](Self::logaddexp2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp2(&self, other: &Tensor) -> Tensor {
        must(self.logaddexp2(other))
    }

    /// Computes `log2(2^self + 2^other)` element by element, without overflow. Writes to `out`.
    ///
    /// `logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "logaddexp2")]
    #[doc(alias = "logaddexp2.out")]
    #[inline]
    pub fn logaddexp2_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logaddexp2_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`logaddexp2_out`](Self::logaddexp2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logaddexp2_out(other, out))
    }

    /// Computes `log(cumsum(exp(x)))` along `dim`, without overflow.
    ///
    /// `logcumsumexp(Tensor self, int dim) -> Tensor`, in every release.
    #[inline]
    pub fn logcumsumexp(&self, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logcumsumexp, (self.raw(), dim)) }
    }

    /// Like [`logcumsumexp`](Self::logcumsumexp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logcumsumexp(&self, dim: i64) -> Tensor {
        must(self.logcumsumexp(dim))
    }

    /// Computes `log(cumsum(exp(x)))` along `dim`, without overflow. Writes to `out`.
    ///
    /// `logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "logcumsumexp")]
    #[doc(alias = "logcumsumexp.out")]
    #[inline]
    pub fn logcumsumexp_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logcumsumexp_out, (self.raw(), dim, out.raw_mut())) }
    }

    /// Like [`logcumsumexp_out`](Self::logcumsumexp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logcumsumexp_out(&self, dim: i64, out: &mut Tensor) {
        must(self.logcumsumexp_out(dim, out))
    }

    /// Computes the logarithm of each square matrix's determinant, which is NaN if that is negative.
    ///
    /// `logdet(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn logdet(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logdet, (self.raw(),)) }
    }

    /// Like [`logdet`](Self::logdet), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logdet(&self) -> Tensor {
        must(self.logdet())
    }

    /// Tests whether both the tensor and `other` are nonzero, element by element.
    ///
    /// `logical_and(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn logical_and(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_and, (self.raw(), other.raw())) }
    }

    /// Like [`logical_and`](Self::logical_and), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and(&self, other: &Tensor) -> Tensor {
        must(self.logical_and(other))
    }

    /// Tests whether both the tensor and `other` are nonzero, element by element. In place.
    ///
    /// `logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn logical_and_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logical_and_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`logical_and_`](Self::logical_and_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_and_(other))
    }

    /// Tests whether both the tensor and `other` are nonzero, element by element. Writes to `out`.
    ///
    /// `logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "logical_and")]
    #[doc(alias = "logical_and.out")]
    #[inline]
    pub fn logical_and_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_and_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`logical_and_out`](Self::logical_and_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_and_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_and_out(other, out))
    }

    /// Tests whether each element is zero or false.
    ///
    /// `logical_not(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn logical_not(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_not, (self.raw(),)) }
    }

    /// Like [`logical_not`](Self::logical_not), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not(&self) -> Tensor {
        must(self.logical_not())
    }

    /// Tests whether each element is zero or false. In place.
    ///
    /// `logical_not_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn logical_not_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logical_not_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`logical_not_`](Self::logical_not_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not_(&mut self) -> &mut Self {
        must(self.logical_not_())
    }

    /// Tests whether each element is zero or false. Writes to `out`.
    ///
    /// `logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "logical_not")]
    #[doc(alias = "logical_not.out")]
    #[inline]
    pub fn logical_not_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_not_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`logical_not_out`](Self::logical_not_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_not_out(&self, out: &mut Tensor) {
        must(self.logical_not_out(out))
    }

    /// Tests whether the tensor or `other` is nonzero, element by element.
    ///
    /// `logical_or(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn logical_or(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_or, (self.raw(), other.raw())) }
    }

    /// Like [`logical_or`](Self::logical_or), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or(&self, other: &Tensor) -> Tensor {
        must(self.logical_or(other))
    }

    /// Tests whether the tensor or `other` is nonzero, element by element. In place.
    ///
    /// `logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn logical_or_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logical_or_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`logical_or_`](Self::logical_or_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_or_(other))
    }

    /// Tests whether the tensor or `other` is nonzero, element by element. Writes to `out`.
    ///
    /// `logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "logical_or")]
    #[doc(alias = "logical_or.out")]
    #[inline]
    pub fn logical_or_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_or_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`logical_or_out`](Self::logical_or_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_or_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_or_out(other, out))
    }

    /// Tests whether exactly one of the tensor and `other` is nonzero, element by element.
    ///
    /// `logical_xor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn logical_xor(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_xor, (self.raw(), other.raw())) }
    }

    /// Like [`logical_xor`](Self::logical_xor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor(&self, other: &Tensor) -> Tensor {
        must(self.logical_xor(other))
    }

    /// Tests whether exactly one of the tensor and `other` is nonzero, element by element. In place.
    ///
    /// `logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn logical_xor_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logical_xor_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`logical_xor_`](Self::logical_xor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor_(&mut self, other: &Tensor) -> &mut Self {
        must(self.logical_xor_(other))
    }

    /// Tests whether exactly one of the tensor and `other` is nonzero, element by element. Writes to `out`.
    ///
    /// `logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "logical_xor")]
    #[doc(alias = "logical_xor.out")]
    #[inline]
    pub fn logical_xor_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logical_xor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`logical_xor_out`](Self::logical_xor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logical_xor_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logical_xor_out(other, out))
    }

    /// Takes `log(x / (1 - x))` of each element, the inverse of `sigmoid`. With `eps`, elements are first clamped to `[eps, 1 - eps]`.
    ///
    /// `logit(Tensor self, float? eps=None) -> Tensor`, in every release.
    /// [`logit_with`](Self::logit_with) overrides `eps=None`.
    #[inline]
    pub fn logit(&self) -> Result<Tensor> {
        self.logit_with(identity)
    }

    /// Like [`logit`](Self::logit), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit(&self) -> Tensor {
        must(self.logit())
    }

    /// Like [`logit`](Self::logit), but takes a closure that sets its options.
    #[inline]
    pub fn logit_with(
        &self,
        options: impl FnOnce(options::LogitOptions) -> options::LogitOptions,
    ) -> Result<Tensor> {
        let options = options(options::LogitOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logit, (self.raw(), options.eps.raw())) }
    }

    /// Like [`logit_with`](Self::logit_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_with(
        &self,
        options: impl FnOnce(options::LogitOptions) -> options::LogitOptions,
    ) -> Tensor {
        must(self.logit_with(options))
    }

    /// Takes `log(x / (1 - x))` of each element, the inverse of `sigmoid`. With `eps`, elements are first clamped to `[eps, 1 - eps]`. In place.
    ///
    /// `logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)`, in every release.
    /// [`logit_with_`](Self::logit_with_) overrides `eps=None`.
    #[inline]
    pub fn logit_(&mut self) -> Result<&mut Self> {
        self.logit_with_(identity)
    }

    /// Like [`logit_`](Self::logit_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_(&mut self) -> &mut Self {
        must(self.logit_())
    }

    /// Like [`logit_`](Self::logit_), but takes a closure that sets its options.
    #[inline]
    pub fn logit_with_(
        &mut self,
        options: impl FnOnce(
            options::LogitInPlaceOptions,
        ) -> options::LogitInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::LogitInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logit_, (self.raw_mut(), options.eps.raw())) }?;
        Ok(self)
    }

    /// Like [`logit_with_`](Self::logit_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_with_(
        &mut self,
        options: impl FnOnce(
            options::LogitInPlaceOptions,
        ) -> options::LogitInPlaceOptions,
    ) -> &mut Self {
        must(self.logit_with_(options))
    }

    /// Takes `log(x / (1 - x))` of each element, the inverse of `sigmoid`. With `eps`, elements are first clamped to `[eps, 1 - eps]`. Writes to `out`.
    ///
    /// `logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logit_out_with`](Self::logit_out_with) overrides `eps=None`.
    #[doc(alias = "logit")]
    #[doc(alias = "logit.out")]
    #[inline]
    pub fn logit_out(&self, out: &mut Tensor) -> Result<()> {
        self.logit_out_with(out, identity)
    }

    /// Like [`logit_out`](Self::logit_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_out(&self, out: &mut Tensor) {
        must(self.logit_out(out))
    }

    /// Like [`logit_out`](Self::logit_out), but takes a closure that sets its options.
    #[inline]
    pub fn logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::LogitOutOptions) -> options::LogitOutOptions,
    ) -> Result<()> {
        let options = options(options::LogitOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logit_out, (self.raw(), options.eps.raw(), out.raw_mut())) }
    }

    /// Like [`logit_out_with`](Self::logit_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::LogitOutOptions) -> options::LogitOutOptions,
    ) {
        must(self.logit_out_with(out, options))
    }

    /// Raises `base` to `steps` exponents spaced evenly from `start` to `end`, both included.
    ///
    /// `logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`logspace_with`](Self::logspace_with) overrides `base=10.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn logspace(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Result<Tensor> {
        Self::logspace_with(start, end, steps, identity)
    }

    /// Like [`logspace`](Self::logspace), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(Self::logspace(start, end, steps))
    }

    /// Like [`logspace`](Self::logspace), but takes a closure that sets its options.
    #[inline]
    pub fn logspace_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(options::LogspaceOptions) -> options::LogspaceOptions,
    ) -> Result<Tensor> {
        let options = options(options::LogspaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace,
                (
                    start.into().raw(),
                    end.into().raw(),
                    steps,
                    options.base,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`logspace_with`](Self::logspace_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(options::LogspaceOptions) -> options::LogspaceOptions,
    ) -> Tensor {
        must(Self::logspace_with(start, end, steps, options))
    }

    /// Raises `base` to `steps` exponents spaced evenly from `start` to the zero-dimensional `end`, both included.
    ///
    /// `logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`logspace_tensor_end_with`](Self::logspace_tensor_end_with) overrides `base=10.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "logspace")]
    #[doc(alias = "logspace.Scalar_Tensor")]
    #[inline]
    pub fn logspace_tensor_end(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Result<Tensor> {
        Self::logspace_tensor_end_with(start, end, steps, identity)
    }

    /// Like [`logspace_tensor_end`](Self::logspace_tensor_end), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
    ) -> Tensor {
        must(Self::logspace_tensor_end(start, end, steps))
    }

    /// Like [`logspace_tensor_end`](Self::logspace_tensor_end), but takes a closure that sets its options.
    #[inline]
    pub fn logspace_tensor_end_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorEndOptions,
        ) -> options::LogspaceTensorEndOptions,
    ) -> Result<Tensor> {
        let options = options(options::LogspaceTensorEndOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Scalar_Tensor,
                (
                    start.into().raw(),
                    end.raw(),
                    steps,
                    options.base,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`logspace_tensor_end_with`](Self::logspace_tensor_end_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorEndOptions,
        ) -> options::LogspaceTensorEndOptions,
    ) -> Tensor {
        must(Self::logspace_tensor_end_with(start, end, steps, options))
    }

    /// Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included.
    ///
    /// `logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`logspace_tensor_start_with`](Self::logspace_tensor_start_with) overrides `base=10.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "logspace")]
    #[doc(alias = "logspace.Tensor_Scalar")]
    #[inline]
    pub fn logspace_tensor_start(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Result<Tensor> {
        self.logspace_tensor_start_with(end, steps, identity)
    }

    /// Like [`logspace_tensor_start`](Self::logspace_tensor_start), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
    ) -> Tensor {
        must(self.logspace_tensor_start(end, steps))
    }

    /// Like [`logspace_tensor_start`](Self::logspace_tensor_start), but takes a closure that sets its options.
    #[inline]
    pub fn logspace_tensor_start_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorStartOptions,
        ) -> options::LogspaceTensorStartOptions,
    ) -> Result<Tensor> {
        let options = options(options::LogspaceTensorStartOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Tensor_Scalar,
                (
                    self.raw(),
                    end.into().raw(),
                    steps,
                    options.base,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`logspace_tensor_start_with`](Self::logspace_tensor_start_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorStartOptions,
        ) -> options::LogspaceTensorStartOptions,
    ) -> Tensor {
        must(self.logspace_tensor_start_with(end, steps, options))
    }

    /// Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included.
    ///
    /// `logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`logspace_tensor_with`](Self::logspace_tensor_with) overrides `base=10.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "logspace")]
    #[doc(alias = "logspace.Tensor_Tensor")]
    #[inline]
    pub fn logspace_tensor(&self, end: &Tensor, steps: i64) -> Result<Tensor> {
        self.logspace_tensor_with(end, steps, identity)
    }

    /// Like [`logspace_tensor`](Self::logspace_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor(&self, end: &Tensor, steps: i64) -> Tensor {
        must(self.logspace_tensor(end, steps))
    }

    /// Like [`logspace_tensor`](Self::logspace_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn logspace_tensor_with(
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorOptions,
        ) -> options::LogspaceTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::LogspaceTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Tensor_Tensor,
                (
                    self.raw(),
                    end.raw(),
                    steps,
                    options.base,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`logspace_tensor_with`](Self::logspace_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_with(
        &self,
        end: &Tensor,
        steps: i64,
        options: impl FnOnce(
            options::LogspaceTensorOptions,
        ) -> options::LogspaceTensorOptions,
    ) -> Tensor {
        must(self.logspace_tensor_with(end, steps, options))
    }

    /// Raises `base` to `steps` exponents spaced evenly from `start` to the zero-dimensional `end`, both included. Writes to `out`.
    ///
    /// `logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logspace_tensor_end_out_with`](Self::logspace_tensor_end_out_with) overrides `base=10.0`.
    #[doc(alias = "logspace")]
    #[doc(alias = "logspace.Scalar_Tensor_out")]
    #[inline]
    pub fn logspace_tensor_end_out(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::logspace_tensor_end_out_with(start, end, steps, out, identity)
    }

    /// Like [`logspace_tensor_end_out`](Self::logspace_tensor_end_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_out(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::logspace_tensor_end_out(start, end, steps, out))
    }

    /// Like [`logspace_tensor_end_out`](Self::logspace_tensor_end_out), but takes a closure that sets its options.
    #[inline]
    pub fn logspace_tensor_end_out_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorEndOutOptions,
        ) -> options::LogspaceTensorEndOutOptions,
    ) -> Result<()> {
        let options = options(options::LogspaceTensorEndOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Scalar_Tensor_out,
                (start.into().raw(), end.raw(), steps, options.base, out.raw_mut()),
            )
        }
    }

    /// Like [`logspace_tensor_end_out_with`](Self::logspace_tensor_end_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_end_out_with(
        start: impl Into<Scalar>,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorEndOutOptions,
        ) -> options::LogspaceTensorEndOutOptions,
    ) {
        must(Self::logspace_tensor_end_out_with(start, end, steps, out, options))
    }

    /// Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included. Writes to `out`.
    ///
    /// `logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logspace_tensor_start_out_with`](Self::logspace_tensor_start_out_with) overrides `base=10.0`.
    #[doc(alias = "logspace")]
    #[doc(alias = "logspace.Tensor_Scalar_out")]
    #[inline]
    pub fn logspace_tensor_start_out(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        self.logspace_tensor_start_out_with(end, steps, out, identity)
    }

    /// Like [`logspace_tensor_start_out`](Self::logspace_tensor_start_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_out(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(self.logspace_tensor_start_out(end, steps, out))
    }

    /// Like [`logspace_tensor_start_out`](Self::logspace_tensor_start_out), but takes a closure that sets its options.
    #[inline]
    pub fn logspace_tensor_start_out_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorStartOutOptions,
        ) -> options::LogspaceTensorStartOutOptions,
    ) -> Result<()> {
        let options = options(options::LogspaceTensorStartOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Tensor_Scalar_out,
                (self.raw(), end.into().raw(), steps, options.base, out.raw_mut()),
            )
        }
    }

    /// Like [`logspace_tensor_start_out_with`](Self::logspace_tensor_start_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_start_out_with(
        &self,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorStartOutOptions,
        ) -> options::LogspaceTensorStartOutOptions,
    ) {
        must(self.logspace_tensor_start_out_with(end, steps, out, options))
    }

    /// Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included. Writes to `out`.
    ///
    /// `logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logspace_tensor_out_with`](Self::logspace_tensor_out_with) overrides `base=10.0`.
    #[doc(alias = "logspace")]
    #[doc(alias = "logspace.Tensor_Tensor_out")]
    #[inline]
    pub fn logspace_tensor_out(
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        self.logspace_tensor_out_with(end, steps, out, identity)
    }

    /// Like [`logspace_tensor_out`](Self::logspace_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_out(&self, end: &Tensor, steps: i64, out: &mut Tensor) {
        must(self.logspace_tensor_out(end, steps, out))
    }

    /// Like [`logspace_tensor_out`](Self::logspace_tensor_out), but takes a closure that sets its options.
    #[inline]
    pub fn logspace_tensor_out_with(
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorOutOptions,
        ) -> options::LogspaceTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::LogspaceTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_Tensor_Tensor_out,
                (self.raw(), end.raw(), steps, options.base, out.raw_mut()),
            )
        }
    }

    /// Like [`logspace_tensor_out_with`](Self::logspace_tensor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_tensor_out_with(
        &self,
        end: &Tensor,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogspaceTensorOutOptions,
        ) -> options::LogspaceTensorOutOptions,
    ) {
        must(self.logspace_tensor_out_with(end, steps, out, options))
    }

    /// Raises `base` to `steps` exponents spaced evenly from `start` to `end`, both included. Writes to `out`.
    ///
    /// `logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logspace_out_with`](Self::logspace_out_with) overrides `base=10.0`.
    #[doc(alias = "logspace")]
    #[doc(alias = "logspace.out")]
    #[inline]
    pub fn logspace_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::logspace_out_with(start, end, steps, out, identity)
    }

    /// Like [`logspace_out`](Self::logspace_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
    ) {
        must(Self::logspace_out(start, end, steps, out))
    }

    /// Like [`logspace_out`](Self::logspace_out), but takes a closure that sets its options.
    #[inline]
    pub fn logspace_out_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::LogspaceOutOptions) -> options::LogspaceOutOptions,
    ) -> Result<()> {
        let options = options(options::LogspaceOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logspace_out,
                (
                    start.into().raw(),
                    end.into().raw(),
                    steps,
                    options.base,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`logspace_out_with`](Self::logspace_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logspace_out_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        steps: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::LogspaceOutOptions) -> options::LogspaceOutOptions,
    ) {
        must(Self::logspace_out_with(start, end, steps, out, options))
    }

    /// Computes `log(sum(exp(x)))` over the dimensions `dim`, without overflow.
    ///
    /// `logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`logsumexp_with`](Self::logsumexp_with) overrides `keepdim=False`.
    #[inline]
    pub fn logsumexp(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.logsumexp_with(dim, identity)
    }

    /// Like [`logsumexp`](Self::logsumexp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp(&self, dim: impl IntList<1>) -> Tensor {
        must(self.logsumexp(dim))
    }

    /// Like [`logsumexp`](Self::logsumexp), but takes a closure that sets its options.
    #[inline]
    pub fn logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::LogsumexpOptions) -> options::LogsumexpOptions,
    ) -> Result<Tensor> {
        let options = options(options::LogsumexpOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logsumexp, (self.raw(), dim.ints().raw(), options.keepdim)) }
    }

    /// Like [`logsumexp_with`](Self::logsumexp_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::LogsumexpOptions) -> options::LogsumexpOptions,
    ) -> Tensor {
        must(self.logsumexp_with(dim, options))
    }

    /// Computes `log(sum(exp(x)))` over the dimensions `dim`, without overflow. Writes to `out`.
    ///
    /// `logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logsumexp_out_with`](Self::logsumexp_out_with) overrides `keepdim=False`.
    #[doc(alias = "logsumexp")]
    #[doc(alias = "logsumexp.out")]
    #[inline]
    pub fn logsumexp_out(&self, dim: impl IntList<1>, out: &mut Tensor) -> Result<()> {
        self.logsumexp_out_with(dim, out, identity)
    }

    /// Like [`logsumexp_out`](Self::logsumexp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.logsumexp_out(dim, out))
    }

    /// Like [`logsumexp_out`](Self::logsumexp_out), but takes a closure that sets its options.
    #[inline]
    pub fn logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogsumexpOutOptions,
        ) -> options::LogsumexpOutOptions,
    ) -> Result<()> {
        let options = options(options::LogsumexpOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::logsumexp_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`logsumexp_out_with`](Self::logsumexp_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logsumexp_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::LogsumexpOutOptions,
        ) -> options::LogsumexpOutOptions,
    ) {
        must(self.logsumexp_out_with(dim, out, options))
    }

    /// Shifts each element left by `other` bits. Same as `bitwise_left_shift`.
    ///
    /// `__lshift__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "__lshift__")]
    #[doc(alias = "__lshift__.Scalar")]
    #[inline]
    pub fn lshift_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__lshift___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`lshift_scalar`](Self::lshift_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.lshift_scalar(other))
    }

    /// Shifts each element left by `other` bits. Same as `bitwise_left_shift`.
    ///
    /// `__lshift__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "__lshift__")]
    #[doc(alias = "__lshift__.Tensor")]
    #[inline]
    pub fn lshift(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__lshift___Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`lshift`](Self::lshift), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift(&self, other: &Tensor) -> Tensor {
        must(self.lshift(other))
    }

    /// Shifts each element left by `other` bits in place. Same as `bitwise_left_shift_`. In place.
    ///
    /// `__ilshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__ilshift__")]
    #[doc(alias = "__ilshift__.Scalar")]
    #[inline]
    pub fn lshift_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__ilshift___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`lshift_scalar_`](Self::lshift_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.lshift_scalar_(other))
    }

    /// Shifts each element left by `other` bits in place. Same as `bitwise_left_shift_`. In place.
    ///
    /// `__ilshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__ilshift__")]
    #[doc(alias = "__ilshift__.Tensor")]
    #[inline]
    pub fn lshift_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__ilshift___Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`lshift_`](Self::lshift_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_(&mut self, other: &Tensor) -> &mut Self {
        must(self.lshift_(other))
    }

    /// Shifts each element left by `other` bits. Same as `bitwise_left_shift`. Writes to `out`.
    ///
    /// `__lshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "__lshift__")]
    #[doc(alias = "__lshift__.Scalar_out")]
    #[inline]
    pub fn lshift_scalar_out(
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

    /// Like [`lshift_scalar_out`](Self::lshift_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.lshift_scalar_out(other, out))
    }

    /// Shifts each element left by `other` bits. Same as `bitwise_left_shift`. Writes to `out`.
    ///
    /// `__lshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "__lshift__")]
    #[doc(alias = "__lshift__.Tensor_out")]
    #[inline]
    pub fn lshift_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::__lshift___Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`lshift_out`](Self::lshift_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lshift_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.lshift_out(other, out))
    }

    /// Runs an LSTM over packed sequences with `batch_sizes` rows at each step, from the states `hx = [h0, c0]`. It gives `(output, h_n, c_n)`, with the output packed alike.
    ///
    /// `lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)`, in every release.
    #[doc(alias = "lstm")]
    #[doc(alias = "lstm.data")]
    #[inline]
    pub fn lstm_packed(
        &self,
        batch_sizes: &Tensor,
        hx: impl TensorList,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lstm_data,
                (
                    self.raw(),
                    batch_sizes.raw(),
                    hx.tensors().raw(),
                    params.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
            )
        }
    }

    /// Like [`lstm_packed`](Self::lstm_packed), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_packed(
        &self,
        batch_sizes: &Tensor,
        hx: impl TensorList,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .lstm_packed(
                    batch_sizes,
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
        )
    }

    /// Runs an LSTM over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the states `hx = [h0, c0]`, giving `(output, h_n, c_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    ///
    /// `lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)`, in every release.
    #[doc(alias = "lstm.input")]
    #[inline]
    pub fn lstm(
        &self,
        hx: impl TensorList,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lstm_input,
                (
                    self.raw(),
                    hx.tensors().raw(),
                    params.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
            )
        }
    }

    /// Like [`lstm`](Self::lstm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm(
        &self,
        hx: impl TensorList,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .lstm(
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
        )
    }

    /// Advances an LSTM one step from the states `hx = [h, c]`, giving the next `(h, c)`. The weights stack the input, forget, cell and output gates, in that order.
    ///
    /// `lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)`, in every release.
    /// [`lstm_cell_with`](Self::lstm_cell_with) overrides `b_ih=None`, `b_hh=None`.
    #[inline]
    pub fn lstm_cell(
        &self,
        hx: impl TensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Result<(Tensor, Tensor)> {
        self.lstm_cell_with(hx, w_ih, w_hh, identity)
    }

    /// Like [`lstm_cell`](Self::lstm_cell), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_cell(
        &self,
        hx: impl TensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> (Tensor, Tensor) {
        must(self.lstm_cell(hx, w_ih, w_hh))
    }

    /// Like [`lstm_cell`](Self::lstm_cell), but takes a closure that sets its options.
    #[inline]
    pub fn lstm_cell_with(
        &self,
        hx: impl TensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::LstmCellOptions) -> options::LstmCellOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::LstmCellOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lstm_cell,
                (
                    self.raw(),
                    hx.tensors().raw(),
                    w_ih.raw(),
                    w_hh.raw(),
                    options.b_ih.raw(),
                    options.b_hh.raw(),
                ),
            )
        }
    }

    /// Like [`lstm_cell_with`](Self::lstm_cell_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_cell_with(
        &self,
        hx: impl TensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::LstmCellOptions) -> options::LstmCellOptions,
    ) -> (Tensor, Tensor) {
        must(self.lstm_cell_with(hx, w_ih, w_hh, options))
    }

    /// Tests whether each element is less than `other`.
    ///
    /// `lt.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "lt")]
    #[doc(alias = "lt.Scalar")]
    #[inline]
    pub fn lt_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lt_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`lt_scalar`](Self::lt_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.lt_scalar(other))
    }

    /// Tests whether each element is less than the matching one of `other`, after broadcasting.
    ///
    /// `lt.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "lt.Tensor")]
    #[inline]
    pub fn lt(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lt_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`lt`](Self::lt), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt(&self, other: &Tensor) -> Tensor {
        must(self.lt(other))
    }

    /// Tests whether each element is less than `other`. In place.
    ///
    /// `lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "lt_")]
    #[doc(alias = "lt_.Scalar")]
    #[inline]
    pub fn lt_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lt__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Like [`lt_scalar_`](Self::lt_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.lt_scalar_(other))
    }

    /// Tests whether each element is less than the matching one of `other`, after broadcasting. In place.
    ///
    /// `lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "lt_.Tensor")]
    #[inline]
    pub fn lt_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lt__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`lt_`](Self::lt_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_(&mut self, other: &Tensor) -> &mut Self {
        must(self.lt_(other))
    }

    /// Tests whether each element is less than `other`. Writes to `out`.
    ///
    /// `lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "lt")]
    #[doc(alias = "lt.Scalar_out")]
    #[inline]
    pub fn lt_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::lt_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`lt_scalar_out`](Self::lt_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.lt_scalar_out(other, out))
    }

    /// Tests whether each element is less than the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "lt")]
    #[doc(alias = "lt.Tensor_out")]
    #[inline]
    pub fn lt_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lt_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`lt_out`](Self::lt_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.lt_out(other, out))
    }

    /// Solves `A @ X = self`, given the packed factorization `lu_data` and `lu_pivots` of `A`. Prefer `linalg_lu_solve`.
    ///
    /// `lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor`, in every release.
    #[inline]
    pub fn lu_solve(&self, lu_data: &Tensor, lu_pivots: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lu_solve, (self.raw(), lu_data.raw(), lu_pivots.raw())) }
    }

    /// Like [`lu_solve`](Self::lu_solve), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_solve(&self, lu_data: &Tensor, lu_pivots: &Tensor) -> Tensor {
        must(self.lu_solve(lu_data, lu_pivots))
    }

    /// Solves `A @ X = self`, given the packed factorization `lu_data` and `lu_pivots` of `A`. Prefer `linalg_lu_solve`. Writes to `out`.
    ///
    /// `lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "lu_solve")]
    #[doc(alias = "lu_solve.out")]
    #[inline]
    pub fn lu_solve_out(
        &self,
        lu_data: &Tensor,
        lu_pivots: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lu_solve_out,
                (self.raw(), lu_data.raw(), lu_pivots.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`lu_solve_out`](Self::lu_solve_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_solve_out(
        &self,
        lu_data: &Tensor,
        lu_pivots: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.lu_solve_out(lu_data, lu_pivots, out))
    }

    /// Expands a packed LU factorization and its `lu_pivots` into the matrices `(P, L, U)`. `P` is empty without `unpack_pivots`, and `L` and `U` without `unpack_data`.
    ///
    /// `lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)`, in every release.
    /// [`lu_unpack_with`](Self::lu_unpack_with) overrides `unpack_data=True`, `unpack_pivots=True`.
    #[inline]
    pub fn lu_unpack(&self, lu_pivots: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        self.lu_unpack_with(lu_pivots, identity)
    }

    /// Like [`lu_unpack`](Self::lu_unpack), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack(&self, lu_pivots: &Tensor) -> (Tensor, Tensor, Tensor) {
        must(self.lu_unpack(lu_pivots))
    }

    /// Like [`lu_unpack`](Self::lu_unpack), but takes a closure that sets its options.
    #[inline]
    pub fn lu_unpack_with(
        &self,
        lu_pivots: &Tensor,
        options: impl FnOnce(options::LuUnpackOptions) -> options::LuUnpackOptions,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let options = options(options::LuUnpackOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lu_unpack,
                (self.raw(), lu_pivots.raw(), options.unpack_data, options.unpack_pivots),
            )
        }
    }

    /// Like [`lu_unpack_with`](Self::lu_unpack_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_with(
        &self,
        lu_pivots: &Tensor,
        options: impl FnOnce(options::LuUnpackOptions) -> options::LuUnpackOptions,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.lu_unpack_with(lu_pivots, options))
    }

    /// Expands a packed LU factorization and its `lu_pivots` into the matrices `(P, L, U)`. `P` is empty without `unpack_pivots`, and `L` and `U` without `unpack_data`. Writes to `p`, `l`, `u`.
    ///
    /// `lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`, in every release.
    /// [`lu_unpack_out_with`](Self::lu_unpack_out_with) overrides `unpack_data=True`, `unpack_pivots=True`.
    #[doc(alias = "lu_unpack")]
    #[doc(alias = "lu_unpack.out")]
    #[inline]
    pub fn lu_unpack_out(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
    ) -> Result<()> {
        self.lu_unpack_out_with(lu_pivots, p, l, u, identity)
    }

    /// Like [`lu_unpack_out`](Self::lu_unpack_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_out(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
    ) {
        must(self.lu_unpack_out(lu_pivots, p, l, u))
    }

    /// Like [`lu_unpack_out`](Self::lu_unpack_out), but takes a closure that sets its options.
    #[inline]
    pub fn lu_unpack_out_with(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(options::LuUnpackOutOptions) -> options::LuUnpackOutOptions,
    ) -> Result<()> {
        let options = options(options::LuUnpackOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lu_unpack_out,
                (
                    self.raw(),
                    lu_pivots.raw(),
                    options.unpack_data,
                    options.unpack_pivots,
                    p.raw_mut(),
                    l.raw_mut(),
                    u.raw_mut(),
                ),
            )
        }
    }

    /// Like [`lu_unpack_out_with`](Self::lu_unpack_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lu_unpack_out_with(
        &self,
        lu_pivots: &Tensor,
        p: &mut Tensor,
        l: &mut Tensor,
        u: &mut Tensor,
        options: impl FnOnce(options::LuUnpackOutOptions) -> options::LuUnpackOutOptions,
    ) {
        must(self.lu_unpack_out_with(lu_pivots, p, l, u, options))
    }
}
