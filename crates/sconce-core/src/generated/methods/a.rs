// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Takes the absolute value of each element, which for a complex one is its magnitude.
    ///
    /// `abs(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn abs(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::abs, (self.raw(),)) }
    }

    /// Like [`abs`](Self::abs), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs(&self) -> Tensor {
        must(self.abs())
    }

    /// Takes the absolute value of each element, which for a complex one is its magnitude. In place.
    ///
    /// `abs_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn abs_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::abs_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`abs_`](Self::abs_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs_(&mut self) -> &mut Self {
        must(self.abs_())
    }

    /// Takes the absolute value of each element, which for a complex one is its magnitude. Writes to `out`.
    ///
    /// `abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "abs")]
    #[doc(alias = "abs.out")]
    #[inline]
    pub fn abs_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::abs_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`abs_out`](Self::abs_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs_out(&self, out: &mut Tensor) {
        must(self.abs_out(out))
    }

    /// Takes the absolute value of each element. Same as `abs`.
    ///
    /// `absolute(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn absolute(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::absolute, (self.raw(),)) }
    }

    /// Like [`absolute`](Self::absolute), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute(&self) -> Tensor {
        must(self.absolute())
    }

    /// Takes the absolute value of each element. Same as `abs`. In place.
    ///
    /// `absolute_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn absolute_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::absolute_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`absolute_`](Self::absolute_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute_(&mut self) -> &mut Self {
        must(self.absolute_())
    }

    /// Takes the absolute value of each element. Same as `abs`. Writes to `out`.
    ///
    /// `absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "absolute")]
    #[doc(alias = "absolute.out")]
    #[inline]
    pub fn absolute_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::absolute_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`absolute_out`](Self::absolute_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute_out(&self, out: &mut Tensor) {
        must(self.absolute_out(out))
    }

    /// Takes the inverse cosine of each element, in radians. Reals outside `[-1, 1]` give NaN.
    ///
    /// `acos(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn acos(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::acos, (self.raw(),)) }
    }

    /// Like [`acos`](Self::acos), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos(&self) -> Tensor {
        must(self.acos())
    }

    /// Takes the inverse cosine of each element, in radians. Reals outside `[-1, 1]` give NaN. In place.
    ///
    /// `acos_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn acos_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::acos_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`acos_`](Self::acos_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos_(&mut self) -> &mut Self {
        must(self.acos_())
    }

    /// Takes the inverse cosine of each element, in radians. Reals outside `[-1, 1]` give NaN. Writes to `out`.
    ///
    /// `acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "acos")]
    #[doc(alias = "acos.out")]
    #[inline]
    pub fn acos_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::acos_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`acos_out`](Self::acos_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos_out(&self, out: &mut Tensor) {
        must(self.acos_out(out))
    }

    /// Takes the inverse hyperbolic cosine of each element. Reals below 1 give NaN.
    ///
    /// `acosh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn acosh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::acosh, (self.raw(),)) }
    }

    /// Like [`acosh`](Self::acosh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh(&self) -> Tensor {
        must(self.acosh())
    }

    /// Takes the inverse hyperbolic cosine of each element. Reals below 1 give NaN. In place.
    ///
    /// `acosh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn acosh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::acosh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`acosh_`](Self::acosh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh_(&mut self) -> &mut Self {
        must(self.acosh_())
    }

    /// Takes the inverse hyperbolic cosine of each element. Reals below 1 give NaN. Writes to `out`.
    ///
    /// `acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "acosh")]
    #[doc(alias = "acosh.out")]
    #[inline]
    pub fn acosh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::acosh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`acosh_out`](Self::acosh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh_out(&self, out: &mut Tensor) {
        must(self.acosh_out(out))
    }

    /// Averages an `[N, C, L]` or unbatched tensor over windows chosen so that `[L]` becomes `output_size`.
    ///
    /// `adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`, in every release.
    #[inline]
    pub fn adaptive_avg_pool1d(&self, output_size: impl IntList<1>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_avg_pool1d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Like [`adaptive_avg_pool1d`](Self::adaptive_avg_pool1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool1d(&self, output_size: impl IntList<1>) -> Tensor {
        must(self.adaptive_avg_pool1d(output_size))
    }

    /// Averages an `[N, C, L]` or unbatched tensor over windows chosen so that `[L]` becomes `output_size`. Writes to `out`.
    ///
    /// `adaptive_avg_pool1d.out(Tensor self, int[1] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "adaptive_avg_pool1d")]
    #[doc(alias = "adaptive_avg_pool1d.out")]
    #[inline]
    pub fn adaptive_avg_pool1d_out(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_avg_pool1d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`adaptive_avg_pool1d_out`](Self::adaptive_avg_pool1d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool1d_out(
        &self,
        output_size: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.adaptive_avg_pool1d_out(output_size, out))
    }

    /// Averages an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`.
    ///
    /// `adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`, in every release.
    #[inline]
    pub fn adaptive_avg_pool2d(&self, output_size: impl IntList<2>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_avg_pool2d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Like [`adaptive_avg_pool2d`](Self::adaptive_avg_pool2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool2d(&self, output_size: impl IntList<2>) -> Tensor {
        must(self.adaptive_avg_pool2d(output_size))
    }

    /// Averages an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`. Writes to `out`.
    ///
    /// `adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "adaptive_avg_pool2d")]
    #[doc(alias = "adaptive_avg_pool2d.out")]
    #[inline]
    pub fn adaptive_avg_pool2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_avg_pool2d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`adaptive_avg_pool2d_out`](Self::adaptive_avg_pool2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.adaptive_avg_pool2d_out(output_size, out))
    }

    /// Averages an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`.
    ///
    /// `adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`, in every release.
    #[inline]
    pub fn adaptive_avg_pool3d(&self, output_size: impl IntList<3>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_avg_pool3d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Like [`adaptive_avg_pool3d`](Self::adaptive_avg_pool3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool3d(&self, output_size: impl IntList<3>) -> Tensor {
        must(self.adaptive_avg_pool3d(output_size))
    }

    /// Averages an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`. Writes to `out`.
    ///
    /// `adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "adaptive_avg_pool3d")]
    #[doc(alias = "adaptive_avg_pool3d.out")]
    #[inline]
    pub fn adaptive_avg_pool3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_avg_pool3d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`adaptive_avg_pool3d_out`](Self::adaptive_avg_pool3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_avg_pool3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
    ) {
        must(self.adaptive_avg_pool3d_out(output_size, out))
    }

    /// Max-pools an `[N, C, L]` or unbatched tensor over windows chosen so that `[L]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    ///
    /// `adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`, in every release.
    #[inline]
    pub fn adaptive_max_pool1d(
        &self,
        output_size: impl IntList<1>,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_max_pool1d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Like [`adaptive_max_pool1d`](Self::adaptive_max_pool1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool1d(
        &self,
        output_size: impl IntList<1>,
    ) -> (Tensor, Tensor) {
        must(self.adaptive_max_pool1d(output_size))
    }

    /// Max-pools an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    ///
    /// `adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`, in every release.
    #[inline]
    pub fn adaptive_max_pool2d(
        &self,
        output_size: impl IntList<2>,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_max_pool2d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Like [`adaptive_max_pool2d`](Self::adaptive_max_pool2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool2d(
        &self,
        output_size: impl IntList<2>,
    ) -> (Tensor, Tensor) {
        must(self.adaptive_max_pool2d(output_size))
    }

    /// Max-pools an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel. Writes to `out`, `indices`.
    ///
    /// `adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(alias = "adaptive_max_pool2d")]
    #[doc(alias = "adaptive_max_pool2d.out")]
    #[inline]
    pub fn adaptive_max_pool2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_max_pool2d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Like [`adaptive_max_pool2d_out`](Self::adaptive_max_pool2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool2d_out(
        &self,
        output_size: impl IntList<2>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.adaptive_max_pool2d_out(output_size, out, indices))
    }

    /// Max-pools an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    ///
    /// `adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`, in every release.
    #[inline]
    pub fn adaptive_max_pool3d(
        &self,
        output_size: impl IntList<3>,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::adaptive_max_pool3d, (self.raw(), output_size.ints().raw()))
        }
    }

    /// Like [`adaptive_max_pool3d`](Self::adaptive_max_pool3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool3d(
        &self,
        output_size: impl IntList<3>,
    ) -> (Tensor, Tensor) {
        must(self.adaptive_max_pool3d(output_size))
    }

    /// Max-pools an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel. Writes to `out`, `indices`.
    ///
    /// `adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(alias = "adaptive_max_pool3d")]
    #[doc(alias = "adaptive_max_pool3d.out")]
    #[inline]
    pub fn adaptive_max_pool3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::adaptive_max_pool3d_out,
                (self.raw(), output_size.ints().raw(), out.raw_mut(), indices.raw_mut()),
            )
        }
    }

    /// Like [`adaptive_max_pool3d_out`](Self::adaptive_max_pool3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adaptive_max_pool3d_out(
        &self,
        output_size: impl IntList<3>,
        out: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.adaptive_max_pool3d_out(output_size, out, indices))
    }

    /// Adds `other`, scaled by `alpha`, to each element.
    ///
    /// `add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`add_scalar_with`](Self::add_scalar_with) overrides `alpha=1`.
    #[doc(alias = "add")]
    #[doc(alias = "add.Scalar")]
    #[inline]
    pub fn add_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.add_scalar_with(other, identity)
    }

    /// Like [`add_scalar`](Self::add_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.add_scalar(other))
    }

    /// Like [`add_scalar`](Self::add_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn add_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::AddScalarOptions) -> options::AddScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::add_Scalar, (self.raw(), other.into().raw(), options.alpha.raw()))
        }
    }

    /// Like [`add_scalar_with`](Self::add_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::AddScalarOptions) -> options::AddScalarOptions,
    ) -> Tensor {
        must(self.add_scalar_with(other, options))
    }

    /// Adds `other`, scaled by `alpha`, element by element.
    ///
    /// `add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`add_with`](Self::add_with) overrides `alpha=1`.
    #[doc(alias = "add.Tensor")]
    #[inline]
    pub fn add(&self, other: &Tensor) -> Result<Tensor> {
        self.add_with(other, identity)
    }

    /// Like [`add`](Self::add), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add(&self, other: &Tensor) -> Tensor {
        must(self.add(other))
    }

    /// Like [`add`](Self::add), but takes a closure that sets its options.
    #[inline]
    pub fn add_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::AddOptions) -> options::AddOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::add_Tensor, (self.raw(), other.raw(), options.alpha.raw())) }
    }

    /// Like [`add_with`](Self::add_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::AddOptions) -> options::AddOptions,
    ) -> Tensor {
        must(self.add_with(other, options))
    }

    /// Adds `other`, scaled by `alpha`, to each element. In place.
    ///
    /// `add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`add_scalar_with_`](Self::add_scalar_with_) overrides `alpha=1`.
    #[doc(alias = "add_")]
    #[doc(alias = "add_.Scalar")]
    #[inline]
    pub fn add_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.add_scalar_with_(other, identity)
    }

    /// Like [`add_scalar_`](Self::add_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.add_scalar_(other))
    }

    /// Like [`add_scalar_`](Self::add_scalar_), but takes a closure that sets its options.
    #[inline]
    pub fn add_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::AddScalarInPlaceOptions,
        ) -> options::AddScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::add__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`add_scalar_with_`](Self::add_scalar_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::AddScalarInPlaceOptions,
        ) -> options::AddScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.add_scalar_with_(other, options))
    }

    /// Adds `other`, scaled by `alpha`, element by element. In place.
    ///
    /// `add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`add_with_`](Self::add_with_) overrides `alpha=1`.
    #[doc(alias = "add_.Tensor")]
    #[inline]
    pub fn add_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.add_with_(other, identity)
    }

    /// Like [`add_`](Self::add_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_(&mut self, other: &Tensor) -> &mut Self {
        must(self.add_(other))
    }

    /// Like [`add_`](Self::add_), but takes a closure that sets its options.
    #[inline]
    pub fn add_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::AddInPlaceOptions) -> options::AddInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::add__Tensor, (self.raw_mut(), other.raw(), options.alpha.raw()))
        }?;
        Ok(self)
    }

    /// Like [`add_with_`](Self::add_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::AddInPlaceOptions) -> options::AddInPlaceOptions,
    ) -> &mut Self {
        must(self.add_with_(other, options))
    }

    /// Adds `other`, scaled by `alpha`, to each element. Writes to `out`.
    ///
    /// `add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`add_scalar_out_with`](Self::add_scalar_out_with) overrides `alpha=1`.
    #[doc(alias = "add")]
    #[doc(alias = "add.Scalar_out")]
    #[inline]
    pub fn add_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.add_scalar_out_with(other, out, identity)
    }

    /// Like [`add_scalar_out`](Self::add_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.add_scalar_out(other, out))
    }

    /// Like [`add_scalar_out`](Self::add_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn add_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AddScalarOutOptions,
        ) -> options::AddScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::AddScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::add_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`add_scalar_out_with`](Self::add_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AddScalarOutOptions,
        ) -> options::AddScalarOutOptions,
    ) {
        must(self.add_scalar_out_with(other, out, options))
    }

    /// Adds `other`, scaled by `alpha`, element by element. Writes to `out`.
    ///
    /// `add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`add_out_with`](Self::add_out_with) overrides `alpha=1`.
    #[doc(alias = "add")]
    #[doc(alias = "add.out")]
    #[inline]
    pub fn add_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.add_out_with(other, out, identity)
    }

    /// Like [`add_out`](Self::add_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.add_out(other, out))
    }

    /// Like [`add_out`](Self::add_out), but takes a closure that sets its options.
    #[inline]
    pub fn add_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddOutOptions) -> options::AddOutOptions,
    ) -> Result<()> {
        let options = options(options::AddOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::add_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`add_out_with`](Self::add_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddOutOptions) -> options::AddOutOptions,
    ) {
        must(self.add_out_with(other, out, options))
    }

    /// Computes `beta * self + alpha * sum(batch1 @ batch2)`, summing the matrix products over the batch into one matrix.
    ///
    /// `addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addbmm_with`](Self::addbmm_with) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn addbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
        self.addbmm_with(batch1, batch2, identity)
    }

    /// Like [`addbmm`](Self::addbmm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Tensor {
        must(self.addbmm(batch1, batch2))
    }

    /// Like [`addbmm`](Self::addbmm), but takes a closure that sets its options.
    #[inline]
    pub fn addbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(options::AddbmmOptions) -> options::AddbmmOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddbmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addbmm,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`addbmm_with`](Self::addbmm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(options::AddbmmOptions) -> options::AddbmmOptions,
    ) -> Tensor {
        must(self.addbmm_with(batch1, batch2, options))
    }

    /// Computes `beta * self + alpha * sum(batch1 @ batch2)`, summing the matrix products over the batch into one matrix. In place.
    ///
    /// `addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`addbmm_with_`](Self::addbmm_with_) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn addbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> Result<&mut Self> {
        self.addbmm_with_(batch1, batch2, identity)
    }

    /// Like [`addbmm_`](Self::addbmm_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> &mut Self {
        must(self.addbmm_(batch1, batch2))
    }

    /// Like [`addbmm_`](Self::addbmm_), but takes a closure that sets its options.
    #[inline]
    pub fn addbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(
            options::AddbmmInPlaceOptions,
        ) -> options::AddbmmInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddbmmInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addbmm_,
                (
                    self.raw_mut(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`addbmm_with_`](Self::addbmm_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(
            options::AddbmmInPlaceOptions,
        ) -> options::AddbmmInPlaceOptions,
    ) -> &mut Self {
        must(self.addbmm_with_(batch1, batch2, options))
    }

    /// Computes `beta * self + alpha * sum(batch1 @ batch2)`, summing the matrix products over the batch into one matrix. Writes to `out`.
    ///
    /// `addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addbmm_out_with`](Self::addbmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "addbmm")]
    #[doc(alias = "addbmm.out")]
    #[inline]
    pub fn addbmm_out(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addbmm_out_with(batch1, batch2, out, identity)
    }

    /// Like [`addbmm_out`](Self::addbmm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_out(&self, batch1: &Tensor, batch2: &Tensor, out: &mut Tensor) {
        must(self.addbmm_out(batch1, batch2, out))
    }

    /// Like [`addbmm_out`](Self::addbmm_out), but takes a closure that sets its options.
    #[inline]
    pub fn addbmm_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddbmmOutOptions) -> options::AddbmmOutOptions,
    ) -> Result<()> {
        let options = options(options::AddbmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addbmm_out,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`addbmm_out_with`](Self::addbmm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddbmmOutOptions) -> options::AddbmmOutOptions,
    ) {
        must(self.addbmm_out_with(batch1, batch2, out, options))
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors.
    ///
    /// `addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`, in every release.
    /// [`addcdiv_with`](Self::addcdiv_with) overrides `value=1`.
    #[inline]
    pub fn addcdiv(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        self.addcdiv_with(tensor1, tensor2, identity)
    }

    /// Like [`addcdiv`](Self::addcdiv), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv(&self, tensor1: &Tensor, tensor2: &Tensor) -> Tensor {
        must(self.addcdiv(tensor1, tensor2))
    }

    /// Like [`addcdiv`](Self::addcdiv), but takes a closure that sets its options.
    #[inline]
    pub fn addcdiv_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(options::AddcdivOptions) -> options::AddcdivOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddcdivOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcdiv,
                (self.raw(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }
    }

    /// Like [`addcdiv_with`](Self::addcdiv_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(options::AddcdivOptions) -> options::AddcdivOptions,
    ) -> Tensor {
        must(self.addcdiv_with(tensor1, tensor2, options))
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors. In place.
    ///
    /// `addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`, in every release.
    /// [`addcdiv_with_`](Self::addcdiv_with_) overrides `value=1`.
    #[inline]
    pub fn addcdiv_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> Result<&mut Self> {
        self.addcdiv_with_(tensor1, tensor2, identity)
    }

    /// Like [`addcdiv_`](Self::addcdiv_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> &mut Self {
        must(self.addcdiv_(tensor1, tensor2))
    }

    /// Like [`addcdiv_`](Self::addcdiv_), but takes a closure that sets its options.
    #[inline]
    pub fn addcdiv_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(
            options::AddcdivInPlaceOptions,
        ) -> options::AddcdivInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddcdivInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addcdiv_,
                (self.raw_mut(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`addcdiv_with_`](Self::addcdiv_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(
            options::AddcdivInPlaceOptions,
        ) -> options::AddcdivInPlaceOptions,
    ) -> &mut Self {
        must(self.addcdiv_with_(tensor1, tensor2, options))
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors. Writes to `out`.
    ///
    /// `addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addcdiv_out_with`](Self::addcdiv_out_with) overrides `value=1`.
    #[doc(alias = "addcdiv")]
    #[doc(alias = "addcdiv.out")]
    #[inline]
    pub fn addcdiv_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addcdiv_out_with(tensor1, tensor2, out, identity)
    }

    /// Like [`addcdiv_out`](Self::addcdiv_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.addcdiv_out(tensor1, tensor2, out))
    }

    /// Like [`addcdiv_out`](Self::addcdiv_out), but takes a closure that sets its options.
    #[inline]
    pub fn addcdiv_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddcdivOutOptions) -> options::AddcdivOutOptions,
    ) -> Result<()> {
        let options = options(options::AddcdivOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcdiv_out,
                (
                    self.raw(),
                    tensor1.raw(),
                    tensor2.raw(),
                    options.value.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`addcdiv_out_with`](Self::addcdiv_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddcdivOutOptions) -> options::AddcdivOutOptions,
    ) {
        must(self.addcdiv_out_with(tensor1, tensor2, out, options))
    }

    /// Adds `value * tensor1 * tensor2`, element by element.
    ///
    /// `addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`, in every release.
    /// [`addcmul_with`](Self::addcmul_with) overrides `value=1`.
    #[inline]
    pub fn addcmul(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        self.addcmul_with(tensor1, tensor2, identity)
    }

    /// Like [`addcmul`](Self::addcmul), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul(&self, tensor1: &Tensor, tensor2: &Tensor) -> Tensor {
        must(self.addcmul(tensor1, tensor2))
    }

    /// Like [`addcmul`](Self::addcmul), but takes a closure that sets its options.
    #[inline]
    pub fn addcmul_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(options::AddcmulOptions) -> options::AddcmulOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddcmulOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcmul,
                (self.raw(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }
    }

    /// Like [`addcmul_with`](Self::addcmul_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(options::AddcmulOptions) -> options::AddcmulOptions,
    ) -> Tensor {
        must(self.addcmul_with(tensor1, tensor2, options))
    }

    /// Adds `value * tensor1 * tensor2`, element by element. In place.
    ///
    /// `addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`, in every release.
    /// [`addcmul_with_`](Self::addcmul_with_) overrides `value=1`.
    #[inline]
    pub fn addcmul_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> Result<&mut Self> {
        self.addcmul_with_(tensor1, tensor2, identity)
    }

    /// Like [`addcmul_`](Self::addcmul_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> &mut Self {
        must(self.addcmul_(tensor1, tensor2))
    }

    /// Like [`addcmul_`](Self::addcmul_), but takes a closure that sets its options.
    #[inline]
    pub fn addcmul_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(
            options::AddcmulInPlaceOptions,
        ) -> options::AddcmulInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddcmulInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addcmul_,
                (self.raw_mut(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`addcmul_with_`](Self::addcmul_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(
            options::AddcmulInPlaceOptions,
        ) -> options::AddcmulInPlaceOptions,
    ) -> &mut Self {
        must(self.addcmul_with_(tensor1, tensor2, options))
    }

    /// Adds `value * tensor1 * tensor2`, element by element. Writes to `out`.
    ///
    /// `addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addcmul_out_with`](Self::addcmul_out_with) overrides `value=1`.
    #[doc(alias = "addcmul")]
    #[doc(alias = "addcmul.out")]
    #[inline]
    pub fn addcmul_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addcmul_out_with(tensor1, tensor2, out, identity)
    }

    /// Like [`addcmul_out`](Self::addcmul_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.addcmul_out(tensor1, tensor2, out))
    }

    /// Like [`addcmul_out`](Self::addcmul_out), but takes a closure that sets its options.
    #[inline]
    pub fn addcmul_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddcmulOutOptions) -> options::AddcmulOutOptions,
    ) -> Result<()> {
        let options = options(options::AddcmulOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcmul_out,
                (
                    self.raw(),
                    tensor1.raw(),
                    tensor2.raw(),
                    options.value.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`addcmul_out_with`](Self::addcmul_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddcmulOutOptions) -> options::AddcmulOutOptions,
    ) {
        must(self.addcmul_out_with(tensor1, tensor2, out, options))
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` for matrices. With a `beta` of 0, NaN and infinities in `self` are ignored.
    ///
    /// `addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addmm_with`](Self::addmm_with) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        self.addmm_with(mat1, mat2, identity)
    }

    /// Like [`addmm`](Self::addmm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor {
        must(self.addmm(mat1, mat2))
    }

    /// Like [`addmm`](Self::addmm), but takes a closure that sets its options.
    #[inline]
    pub fn addmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(options::AddmmOptions) -> options::AddmmOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmm,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`addmm_with`](Self::addmm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(options::AddmmOptions) -> options::AddmmOptions,
    ) -> Tensor {
        must(self.addmm_with(mat1, mat2, options))
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    ///
    /// `addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addmm_dtype_with`](Self::addmm_dtype_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "addmm")]
    #[doc(alias = "addmm.dtype")]
    #[inline]
    pub fn addmm_dtype(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
    ) -> Result<Tensor> {
        self.addmm_dtype_with(mat1, mat2, out_dtype, identity)
    }

    /// Like [`addmm_dtype`](Self::addmm_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
    ) -> Tensor {
        must(self.addmm_dtype(mat1, mat2, out_dtype))
    }

    /// Like [`addmm_dtype`](Self::addmm_dtype), but takes a closure that sets its options.
    #[inline]
    pub fn addmm_dtype_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(options::AddmmDtypeOptions) -> options::AddmmDtypeOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddmmDtypeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmm_dtype,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    out_dtype.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`addmm_dtype_with`](Self::addmm_dtype_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(options::AddmmDtypeOptions) -> options::AddmmDtypeOptions,
    ) -> Tensor {
        must(self.addmm_dtype_with(mat1, mat2, out_dtype, options))
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` for matrices. With a `beta` of 0, NaN and infinities in `self` are ignored. In place.
    ///
    /// `addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`addmm_with_`](Self::addmm_with_) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn addmm_(&mut self, mat1: &Tensor, mat2: &Tensor) -> Result<&mut Self> {
        self.addmm_with_(mat1, mat2, identity)
    }

    /// Like [`addmm_`](Self::addmm_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_(&mut self, mat1: &Tensor, mat2: &Tensor) -> &mut Self {
        must(self.addmm_(mat1, mat2))
    }

    /// Like [`addmm_`](Self::addmm_), but takes a closure that sets its options.
    #[inline]
    pub fn addmm_with_(
        &mut self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(
            options::AddmmInPlaceOptions,
        ) -> options::AddmmInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddmmInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addmm_,
                (
                    self.raw_mut(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`addmm_with_`](Self::addmm_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_with_(
        &mut self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(
            options::AddmmInPlaceOptions,
        ) -> options::AddmmInPlaceOptions,
    ) -> &mut Self {
        must(self.addmm_with_(mat1, mat2, options))
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel. Writes to `out`.
    ///
    /// `addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addmm_dtype_out_with`](Self::addmm_dtype_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "addmm")]
    #[doc(alias = "addmm.dtype_out")]
    #[inline]
    pub fn addmm_dtype_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addmm_dtype_out_with(mat1, mat2, out_dtype, out, identity)
    }

    /// Like [`addmm_dtype_out`](Self::addmm_dtype_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.addmm_dtype_out(mat1, mat2, out_dtype, out))
    }

    /// Like [`addmm_dtype_out`](Self::addmm_dtype_out), but takes a closure that sets its options.
    #[inline]
    pub fn addmm_dtype_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AddmmDtypeOutOptions,
        ) -> options::AddmmDtypeOutOptions,
    ) -> Result<()> {
        let options = options(options::AddmmDtypeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmm_dtype_out,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    out_dtype.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`addmm_dtype_out_with`](Self::addmm_dtype_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AddmmDtypeOutOptions,
        ) -> options::AddmmDtypeOutOptions,
    ) {
        must(self.addmm_dtype_out_with(mat1, mat2, out_dtype, out, options))
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` for matrices. With a `beta` of 0, NaN and infinities in `self` are ignored. Writes to `out`.
    ///
    /// `addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addmm_out_with`](Self::addmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "addmm")]
    #[doc(alias = "addmm.out")]
    #[inline]
    pub fn addmm_out(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addmm_out_with(mat1, mat2, out, identity)
    }

    /// Like [`addmm_out`](Self::addmm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_out(&self, mat1: &Tensor, mat2: &Tensor, out: &mut Tensor) {
        must(self.addmm_out(mat1, mat2, out))
    }

    /// Like [`addmm_out`](Self::addmm_out), but takes a closure that sets its options.
    #[inline]
    pub fn addmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddmmOutOptions) -> options::AddmmOutOptions,
    ) -> Result<()> {
        let options = options(options::AddmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmm_out,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`addmm_out_with`](Self::addmm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_out_with(
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddmmOutOptions) -> options::AddmmOutOptions,
    ) {
        must(self.addmm_out_with(mat1, mat2, out, options))
    }

    /// Computes `beta * self + alpha * (mat @ vec)` for a matrix and a vector.
    ///
    /// `addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addmv_with`](Self::addmv_with) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn addmv(&self, mat: &Tensor, vec: &Tensor) -> Result<Tensor> {
        self.addmv_with(mat, vec, identity)
    }

    /// Like [`addmv`](Self::addmv), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv(&self, mat: &Tensor, vec: &Tensor) -> Tensor {
        must(self.addmv(mat, vec))
    }

    /// Like [`addmv`](Self::addmv), but takes a closure that sets its options.
    #[inline]
    pub fn addmv_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(options::AddmvOptions) -> options::AddmvOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddmvOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmv,
                (
                    self.raw(),
                    mat.raw(),
                    vec.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`addmv_with`](Self::addmv_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(options::AddmvOptions) -> options::AddmvOptions,
    ) -> Tensor {
        must(self.addmv_with(mat, vec, options))
    }

    /// Computes `beta * self + alpha * (mat @ vec)` for a matrix and a vector. In place.
    ///
    /// `addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`addmv_with_`](Self::addmv_with_) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn addmv_(&mut self, mat: &Tensor, vec: &Tensor) -> Result<&mut Self> {
        self.addmv_with_(mat, vec, identity)
    }

    /// Like [`addmv_`](Self::addmv_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_(&mut self, mat: &Tensor, vec: &Tensor) -> &mut Self {
        must(self.addmv_(mat, vec))
    }

    /// Like [`addmv_`](Self::addmv_), but takes a closure that sets its options.
    #[inline]
    pub fn addmv_with_(
        &mut self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(
            options::AddmvInPlaceOptions,
        ) -> options::AddmvInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddmvInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addmv_,
                (
                    self.raw_mut(),
                    mat.raw(),
                    vec.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`addmv_with_`](Self::addmv_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_with_(
        &mut self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(
            options::AddmvInPlaceOptions,
        ) -> options::AddmvInPlaceOptions,
    ) -> &mut Self {
        must(self.addmv_with_(mat, vec, options))
    }

    /// Computes `beta * self + alpha * (mat @ vec)` for a matrix and a vector. Writes to `out`.
    ///
    /// `addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addmv_out_with`](Self::addmv_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "addmv")]
    #[doc(alias = "addmv.out")]
    #[inline]
    pub fn addmv_out(&self, mat: &Tensor, vec: &Tensor, out: &mut Tensor) -> Result<()> {
        self.addmv_out_with(mat, vec, out, identity)
    }

    /// Like [`addmv_out`](Self::addmv_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_out(&self, mat: &Tensor, vec: &Tensor, out: &mut Tensor) {
        must(self.addmv_out(mat, vec, out))
    }

    /// Like [`addmv_out`](Self::addmv_out), but takes a closure that sets its options.
    #[inline]
    pub fn addmv_out_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddmvOutOptions) -> options::AddmvOutOptions,
    ) -> Result<()> {
        let options = options(options::AddmvOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmv_out,
                (
                    self.raw(),
                    mat.raw(),
                    vec.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`addmv_out_with`](Self::addmv_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_out_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddmvOutOptions) -> options::AddmvOutOptions,
    ) {
        must(self.addmv_out_with(mat, vec, out, options))
    }

    /// Computes `beta * self + alpha * outer(vec1, vec2)`.
    ///
    /// `addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addr_with`](Self::addr_with) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn addr(&self, vec1: &Tensor, vec2: &Tensor) -> Result<Tensor> {
        self.addr_with(vec1, vec2, identity)
    }

    /// Like [`addr`](Self::addr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr(&self, vec1: &Tensor, vec2: &Tensor) -> Tensor {
        must(self.addr(vec1, vec2))
    }

    /// Like [`addr`](Self::addr), but takes a closure that sets its options.
    #[inline]
    pub fn addr_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(options::AddrOptions) -> options::AddrOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addr,
                (
                    self.raw(),
                    vec1.raw(),
                    vec2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Like [`addr_with`](Self::addr_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(options::AddrOptions) -> options::AddrOptions,
    ) -> Tensor {
        must(self.addr_with(vec1, vec2, options))
    }

    /// Computes `beta * self + alpha * outer(vec1, vec2)`. In place.
    ///
    /// `addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`addr_with_`](Self::addr_with_) overrides `beta=1`, `alpha=1`.
    #[inline]
    pub fn addr_(&mut self, vec1: &Tensor, vec2: &Tensor) -> Result<&mut Self> {
        self.addr_with_(vec1, vec2, identity)
    }

    /// Like [`addr_`](Self::addr_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_(&mut self, vec1: &Tensor, vec2: &Tensor) -> &mut Self {
        must(self.addr_(vec1, vec2))
    }

    /// Like [`addr_`](Self::addr_), but takes a closure that sets its options.
    #[inline]
    pub fn addr_with_(
        &mut self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(options::AddrInPlaceOptions) -> options::AddrInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddrInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addr_,
                (
                    self.raw_mut(),
                    vec1.raw(),
                    vec2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Like [`addr_with_`](Self::addr_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_with_(
        &mut self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(options::AddrInPlaceOptions) -> options::AddrInPlaceOptions,
    ) -> &mut Self {
        must(self.addr_with_(vec1, vec2, options))
    }

    /// Computes `beta * self + alpha * outer(vec1, vec2)`. Writes to `out`.
    ///
    /// `addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addr_out_with`](Self::addr_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias = "addr")]
    #[doc(alias = "addr.out")]
    #[inline]
    pub fn addr_out(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addr_out_with(vec1, vec2, out, identity)
    }

    /// Like [`addr_out`](Self::addr_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_out(&self, vec1: &Tensor, vec2: &Tensor, out: &mut Tensor) {
        must(self.addr_out(vec1, vec2, out))
    }

    /// Like [`addr_out`](Self::addr_out), but takes a closure that sets its options.
    #[inline]
    pub fn addr_out_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddrOutOptions) -> options::AddrOutOptions,
    ) -> Result<()> {
        let options = options(options::AddrOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addr_out,
                (
                    self.raw(),
                    vec1.raw(),
                    vec2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`addr_out_with`](Self::addr_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_out_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddrOutOptions) -> options::AddrOutOptions,
    ) {
        must(self.addr_out_with(vec1, vec2, out, options))
    }

    /// Views each matrix in the last two dimensions as its conjugate transpose.
    ///
    /// `adjoint(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn adjoint(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::adjoint, (self.raw(),)) }
    }

    /// Like [`adjoint`](Self::adjoint), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_adjoint(&self) -> Tensor {
        must(self.adjoint())
    }

    /// Turns affine matrices of shape `[N, 2, 3]` or `[N, 3, 4]` into a grid for `grid_sampler`. `size` is the output's shape, `[N, C, H, W]` or `[N, C, D, H, W]`.
    ///
    /// `affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`, in every release.
    #[inline]
    pub fn affine_grid_generator(
        &self,
        size: impl IntList,
        align_corners: bool,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::affine_grid_generator,
                (self.raw(), size.ints().raw(), align_corners),
            )
        }
    }

    /// Like [`affine_grid_generator`](Self::affine_grid_generator), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_affine_grid_generator(
        &self,
        size: impl IntList,
        align_corners: bool,
    ) -> Tensor {
        must(self.affine_grid_generator(size, align_corners))
    }

    /// Turns affine matrices of shape `[N, 2, 3]` or `[N, 3, 4]` into a grid for `grid_sampler`. `size` is the output's shape, `[N, C, H, W]` or `[N, C, D, H, W]`. Writes to `out`.
    ///
    /// `affine_grid_generator.out(Tensor theta, SymInt[] size, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "affine_grid_generator")]
    #[doc(alias = "affine_grid_generator.out")]
    #[inline]
    pub fn affine_grid_generator_out(
        &self,
        size: impl IntList,
        align_corners: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::affine_grid_generator_out,
                (self.raw(), size.ints().raw(), align_corners, out.raw_mut()),
            )
        }
    }

    /// Like [`affine_grid_generator_out`](Self::affine_grid_generator_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_affine_grid_generator_out(
        &self,
        size: impl IntList,
        align_corners: bool,
        out: &mut Tensor,
    ) {
        must(self.affine_grid_generator_out(size, align_corners, out))
    }

    /// Views the whole tensor unchanged: a distinct tensor that shares its data and passes gradients back to it.
    ///
    /// `alias(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn alias(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::alias, (self.raw(),)) }
    }

    /// Like [`alias`](Self::alias), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias(&self) -> Tensor {
        must(self.alias())
    }

    /// Copies what `alias` would view, so that the result shares no memory with the tensor.
    ///
    /// `alias_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn alias_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::alias_copy, (self.raw(),)) }
    }

    /// Like [`alias_copy`](Self::alias_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias_copy(&self) -> Tensor {
        must(self.alias_copy())
    }

    /// Copies what `alias` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `alias_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "alias_copy")]
    #[doc(alias = "alias_copy.out")]
    #[inline]
    pub fn alias_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::alias_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`alias_copy_out`](Self::alias_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alias_copy_out(&self, out: &mut Tensor) {
        must(self.alias_copy_out(out))
    }

    /// Tests whether every element is nonzero, giving a zero-dimensional tensor. An empty tensor passes.
    ///
    /// `all(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn all(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::all, (self.raw(),)) }
    }

    /// Like [`all`](Self::all), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all(&self) -> Tensor {
        must(self.all())
    }

    /// Tests whether every element along `dim` is nonzero.
    ///
    /// `all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`all_dim_with`](Self::all_dim_with) overrides `keepdim=False`.
    #[doc(alias = "all")]
    #[doc(alias = "all.dim")]
    #[inline]
    pub fn all_dim(&self, dim: i64) -> Result<Tensor> {
        self.all_dim_with(dim, identity)
    }

    /// Like [`all_dim`](Self::all_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim(&self, dim: i64) -> Tensor {
        must(self.all_dim(dim))
    }

    /// Like [`all_dim`](Self::all_dim), but takes a closure that sets its options.
    #[inline]
    pub fn all_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::AllDimOptions) -> options::AllDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::AllDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::all_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Like [`all_dim_with`](Self::all_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::AllDimOptions) -> options::AllDimOptions,
    ) -> Tensor {
        must(self.all_dim_with(dim, options))
    }

    /// Tests whether every element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none.
    ///
    /// `all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`all_dims_with`](Self::all_dims_with) overrides `keepdim=False`.
    #[doc(alias = "all")]
    #[doc(alias = "all.dims")]
    #[inline]
    pub fn all_dims(&self, dim: impl OptionalIntList) -> Result<Tensor> {
        self.all_dims_with(dim, identity)
    }

    /// Like [`all_dims`](Self::all_dims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims(&self, dim: impl OptionalIntList) -> Tensor {
        must(self.all_dims(dim))
    }

    /// Like [`all_dims`](Self::all_dims), but takes a closure that sets its options.
    #[inline]
    pub fn all_dims_with(
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(options::AllDimsOptions) -> options::AllDimsOptions,
    ) -> Result<Tensor> {
        let options = options(options::AllDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::all_dims,
                (self.raw(), dim.optional_ints().raw(), options.keepdim),
            )
        }
    }

    /// Like [`all_dims_with`](Self::all_dims_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_with(
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(options::AllDimsOptions) -> options::AllDimsOptions,
    ) -> Tensor {
        must(self.all_dims_with(dim, options))
    }

    /// Tests whether every element is nonzero, giving a zero-dimensional tensor. An empty tensor passes. Writes to `out`.
    ///
    /// `all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "all")]
    #[doc(alias = "all.all_out")]
    #[inline]
    pub fn all_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::all_all_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`all_out`](Self::all_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_out(&self, out: &mut Tensor) {
        must(self.all_out(out))
    }

    /// Tests whether every element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none. Writes to `out`.
    ///
    /// `all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`all_dims_out_with`](Self::all_dims_out_with) overrides `keepdim=False`.
    #[doc(alias = "all")]
    #[doc(alias = "all.dims_out")]
    #[inline]
    pub fn all_dims_out(
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.all_dims_out_with(dim, out, identity)
    }

    /// Like [`all_dims_out`](Self::all_dims_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_out(&self, dim: impl OptionalIntList, out: &mut Tensor) {
        must(self.all_dims_out(dim, out))
    }

    /// Like [`all_dims_out`](Self::all_dims_out), but takes a closure that sets its options.
    #[inline]
    pub fn all_dims_out_with(
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(options::AllDimsOutOptions) -> options::AllDimsOutOptions,
    ) -> Result<()> {
        let options = options(options::AllDimsOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::all_dims_out,
                (self.raw(), dim.optional_ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`all_dims_out_with`](Self::all_dims_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dims_out_with(
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(options::AllDimsOutOptions) -> options::AllDimsOutOptions,
    ) {
        must(self.all_dims_out_with(dim, out, options))
    }

    /// Tests whether every element along `dim` is nonzero. Writes to `out`.
    ///
    /// `all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`all_dim_out_with`](Self::all_dim_out_with) overrides `keepdim=False`.
    #[doc(alias = "all")]
    #[doc(alias = "all.out")]
    #[inline]
    pub fn all_dim_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.all_dim_out_with(dim, out, identity)
    }

    /// Like [`all_dim_out`](Self::all_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_out(&self, dim: i64, out: &mut Tensor) {
        must(self.all_dim_out(dim, out))
    }

    /// Like [`all_dim_out`](Self::all_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn all_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::AllDimOutOptions) -> options::AllDimOutOptions,
    ) -> Result<()> {
        let options = options(options::AllDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::all_out, (self.raw(), dim, options.keepdim, out.raw_mut())) }
    }

    /// Like [`all_dim_out_with`](Self::all_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_all_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::AllDimOutOptions) -> options::AllDimOutOptions,
    ) {
        must(self.all_dim_out_with(dim, out, options))
    }

    /// Tells whether `abs(self - other) <= atol + rtol * abs(other)` holds everywhere, after broadcasting. Two NaNs count as close only with `equal_nan`.
    ///
    /// `allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool`, in every release.
    /// [`allclose_with`](Self::allclose_with) overrides `rtol=1e-05`, `atol=1e-08`, `equal_nan=False`.
    #[inline]
    pub fn allclose(&self, other: &Tensor) -> Result<bool> {
        self.allclose_with(other, identity)
    }

    /// Like [`allclose`](Self::allclose), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_allclose(&self, other: &Tensor) -> bool {
        must(self.allclose(other))
    }

    /// Like [`allclose`](Self::allclose), but takes a closure that sets its options.
    #[inline]
    pub fn allclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::AllcloseOptions) -> options::AllcloseOptions,
    ) -> Result<bool> {
        let options = options(options::AllcloseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::allclose,
                (self.raw(), other.raw(), options.rtol, options.atol, options.equal_nan),
            )
        }
    }

    /// Like [`allclose_with`](Self::allclose_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_allclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::AllcloseOptions) -> options::AllcloseOptions,
    ) -> bool {
        must(self.allclose_with(other, options))
    }

    /// Drops each element with probability `p` in the way that suits `selu`, preserving zero mean and unit variance. If `train` is false, the same tensor comes back unchanged.
    ///
    /// `alpha_dropout(Tensor input, float p, bool train) -> Tensor`, in every release.
    #[inline]
    pub fn alpha_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::alpha_dropout, (self.raw(), p, train)) }
    }

    /// Like [`alpha_dropout`](Self::alpha_dropout), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alpha_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.alpha_dropout(p, train))
    }

    /// Drops each element with probability `p` in the way that suits `selu`, preserving zero mean and unit variance. If `train` is false, the same tensor comes back unchanged. In place.
    ///
    /// `alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn alpha_dropout_(&mut self, p: f64, train: bool) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::alpha_dropout_, (self.raw_mut(), p, train)) }?;
        Ok(self)
    }

    /// Like [`alpha_dropout_`](Self::alpha_dropout_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alpha_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.alpha_dropout_(p, train))
    }

    /// Finds the largest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly.
    ///
    /// `amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`, in every release.
    /// [`amax_with`](Self::amax_with) overrides `keepdim=False`.
    #[inline]
    pub fn amax(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.amax_with(dim, identity)
    }

    /// Like [`amax`](Self::amax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax(&self, dim: impl IntList<1>) -> Tensor {
        must(self.amax(dim))
    }

    /// Like [`amax`](Self::amax), but takes a closure that sets its options.
    #[inline]
    pub fn amax_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::AmaxOptions) -> options::AmaxOptions,
    ) -> Result<Tensor> {
        let options = options(options::AmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::amax, (self.raw(), dim.ints().raw(), options.keepdim)) }
    }

    /// Like [`amax_with`](Self::amax_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::AmaxOptions) -> options::AmaxOptions,
    ) -> Tensor {
        must(self.amax_with(dim, options))
    }

    /// Finds the largest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly. Writes to `out`.
    ///
    /// `amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`amax_out_with`](Self::amax_out_with) overrides `keepdim=False`.
    #[doc(alias = "amax")]
    #[doc(alias = "amax.out")]
    #[inline]
    pub fn amax_out(&self, dim: impl IntList<1>, out: &mut Tensor) -> Result<()> {
        self.amax_out_with(dim, out, identity)
    }

    /// Like [`amax_out`](Self::amax_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.amax_out(dim, out))
    }

    /// Like [`amax_out`](Self::amax_out), but takes a closure that sets its options.
    #[inline]
    pub fn amax_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::AmaxOutOptions) -> options::AmaxOutOptions,
    ) -> Result<()> {
        let options = options(options::AmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::amax_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`amax_out_with`](Self::amax_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amax_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::AmaxOutOptions) -> options::AmaxOutOptions,
    ) {
        must(self.amax_out_with(dim, out, options))
    }

    /// Finds the smallest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly.
    ///
    /// `amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`, in every release.
    /// [`amin_with`](Self::amin_with) overrides `keepdim=False`.
    #[inline]
    pub fn amin(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.amin_with(dim, identity)
    }

    /// Like [`amin`](Self::amin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin(&self, dim: impl IntList<1>) -> Tensor {
        must(self.amin(dim))
    }

    /// Like [`amin`](Self::amin), but takes a closure that sets its options.
    #[inline]
    pub fn amin_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::AminOptions) -> options::AminOptions,
    ) -> Result<Tensor> {
        let options = options(options::AminOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::amin, (self.raw(), dim.ints().raw(), options.keepdim)) }
    }

    /// Like [`amin_with`](Self::amin_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(options::AminOptions) -> options::AminOptions,
    ) -> Tensor {
        must(self.amin_with(dim, options))
    }

    /// Finds the smallest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly. Writes to `out`.
    ///
    /// `amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`amin_out_with`](Self::amin_out_with) overrides `keepdim=False`.
    #[doc(alias = "amin")]
    #[doc(alias = "amin.out")]
    #[inline]
    pub fn amin_out(&self, dim: impl IntList<1>, out: &mut Tensor) -> Result<()> {
        self.amin_out_with(dim, out, identity)
    }

    /// Like [`amin_out`](Self::amin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.amin_out(dim, out))
    }

    /// Like [`amin_out`](Self::amin_out), but takes a closure that sets its options.
    #[inline]
    pub fn amin_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::AminOutOptions) -> options::AminOutOptions,
    ) -> Result<()> {
        let options = options(options::AminOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::amin_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`amin_out_with`](Self::amin_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_amin_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(options::AminOutOptions) -> options::AminOutOptions,
    ) {
        must(self.amin_out_with(dim, out, options))
    }

    /// Finds `(min, max)` in one pass, along `dim` or by default over all elements.
    ///
    /// `aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)`, in every release.
    /// [`aminmax_with`](Self::aminmax_with) overrides `dim=None`, `keepdim=False`.
    #[inline]
    pub fn aminmax(&self) -> Result<(Tensor, Tensor)> {
        self.aminmax_with(identity)
    }

    /// Like [`aminmax`](Self::aminmax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax(&self) -> (Tensor, Tensor) {
        must(self.aminmax())
    }

    /// Like [`aminmax`](Self::aminmax), but takes a closure that sets its options.
    #[inline]
    pub fn aminmax_with(
        &self,
        options: impl FnOnce(options::AminmaxOptions) -> options::AminmaxOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::AminmaxOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::aminmax, (self.raw(), options.dim.raw(), options.keepdim)) }
    }

    /// Like [`aminmax_with`](Self::aminmax_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_with(
        &self,
        options: impl FnOnce(options::AminmaxOptions) -> options::AminmaxOptions,
    ) -> (Tensor, Tensor) {
        must(self.aminmax_with(options))
    }

    /// Finds `(min, max)` in one pass, along `dim` or by default over all elements. Writes to `min`, `max`.
    ///
    /// `aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)`, in every release.
    /// [`aminmax_out_with`](Self::aminmax_out_with) overrides `dim=None`, `keepdim=False`.
    #[doc(alias = "aminmax")]
    #[doc(alias = "aminmax.out")]
    #[inline]
    pub fn aminmax_out(&self, min: &mut Tensor, max: &mut Tensor) -> Result<()> {
        self.aminmax_out_with(min, max, identity)
    }

    /// Like [`aminmax_out`](Self::aminmax_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_out(&self, min: &mut Tensor, max: &mut Tensor) {
        must(self.aminmax_out(min, max))
    }

    /// Like [`aminmax_out`](Self::aminmax_out), but takes a closure that sets its options.
    #[inline]
    pub fn aminmax_out_with(
        &self,
        min: &mut Tensor,
        max: &mut Tensor,
        options: impl FnOnce(options::AminmaxOutOptions) -> options::AminmaxOutOptions,
    ) -> Result<()> {
        let options = options(options::AminmaxOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::aminmax_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.keepdim,
                    min.raw_mut(),
                    max.raw_mut(),
                ),
            )
        }
    }

    /// Like [`aminmax_out_with`](Self::aminmax_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_aminmax_out_with(
        &self,
        min: &mut Tensor,
        max: &mut Tensor,
        options: impl FnOnce(options::AminmaxOutOptions) -> options::AminmaxOutOptions,
    ) {
        must(self.aminmax_out_with(min, max, options))
    }

    /// Takes the bitwise AND with `other`. Same as `bitwise_and`.
    ///
    /// `__and__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "__and__")]
    #[doc(alias = "__and__.Scalar")]
    #[inline]
    pub fn and_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__and___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`and_scalar`](Self::and_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.and_scalar(other))
    }

    /// Takes the bitwise AND with `other`. Same as `bitwise_and`.
    ///
    /// `__and__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "__and__")]
    #[doc(alias = "__and__.Tensor")]
    #[inline]
    pub fn and(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__and___Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`and`](Self::and), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and(&self, other: &Tensor) -> Tensor {
        must(self.and(other))
    }

    /// Takes the bitwise AND with `other` in place. Same as `bitwise_and_`. In place.
    ///
    /// `__iand__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__iand__")]
    #[doc(alias = "__iand__.Scalar")]
    #[inline]
    pub fn and_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__iand___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`and_scalar_`](Self::and_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.and_scalar_(other))
    }

    /// Takes the bitwise AND with `other` in place. Same as `bitwise_and_`. In place.
    ///
    /// `__iand__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__iand__")]
    #[doc(alias = "__iand__.Tensor")]
    #[inline]
    pub fn and_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::__iand___Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`and_`](Self::and_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_and_(&mut self, other: &Tensor) -> &mut Self {
        must(self.and_(other))
    }

    /// Takes the phase of each element in radians. Negative reals give pi and other reals 0.
    ///
    /// `angle(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn angle(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::angle, (self.raw(),)) }
    }

    /// Like [`angle`](Self::angle), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_angle(&self) -> Tensor {
        must(self.angle())
    }

    /// Takes the phase of each element in radians. Negative reals give pi and other reals 0. Writes to `out`.
    ///
    /// `angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "angle")]
    #[doc(alias = "angle.out")]
    #[inline]
    pub fn angle_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::angle_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`angle_out`](Self::angle_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_angle_out(&self, out: &mut Tensor) {
        must(self.angle_out(out))
    }

    /// Tests whether some element is nonzero, giving a zero-dimensional tensor. An empty tensor gives false.
    ///
    /// `any(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn any(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::any, (self.raw(),)) }
    }

    /// Like [`any`](Self::any), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any(&self) -> Tensor {
        must(self.any())
    }

    /// Tests whether some element along `dim` is nonzero.
    ///
    /// `any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`any_dim_with`](Self::any_dim_with) overrides `keepdim=False`.
    #[doc(alias = "any")]
    #[doc(alias = "any.dim")]
    #[inline]
    pub fn any_dim(&self, dim: i64) -> Result<Tensor> {
        self.any_dim_with(dim, identity)
    }

    /// Like [`any_dim`](Self::any_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim(&self, dim: i64) -> Tensor {
        must(self.any_dim(dim))
    }

    /// Like [`any_dim`](Self::any_dim), but takes a closure that sets its options.
    #[inline]
    pub fn any_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::AnyDimOptions) -> options::AnyDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::AnyDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::any_dim, (self.raw(), dim, options.keepdim)) }
    }

    /// Like [`any_dim_with`](Self::any_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::AnyDimOptions) -> options::AnyDimOptions,
    ) -> Tensor {
        must(self.any_dim_with(dim, options))
    }

    /// Tests whether some element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none.
    ///
    /// `any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`any_dims_with`](Self::any_dims_with) overrides `keepdim=False`.
    #[doc(alias = "any")]
    #[doc(alias = "any.dims")]
    #[inline]
    pub fn any_dims(&self, dim: impl OptionalIntList) -> Result<Tensor> {
        self.any_dims_with(dim, identity)
    }

    /// Like [`any_dims`](Self::any_dims), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims(&self, dim: impl OptionalIntList) -> Tensor {
        must(self.any_dims(dim))
    }

    /// Like [`any_dims`](Self::any_dims), but takes a closure that sets its options.
    #[inline]
    pub fn any_dims_with(
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(options::AnyDimsOptions) -> options::AnyDimsOptions,
    ) -> Result<Tensor> {
        let options = options(options::AnyDimsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::any_dims,
                (self.raw(), dim.optional_ints().raw(), options.keepdim),
            )
        }
    }

    /// Like [`any_dims_with`](Self::any_dims_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_with(
        &self,
        dim: impl OptionalIntList,
        options: impl FnOnce(options::AnyDimsOptions) -> options::AnyDimsOptions,
    ) -> Tensor {
        must(self.any_dims_with(dim, options))
    }

    /// Tests whether some element is nonzero, giving a zero-dimensional tensor. An empty tensor gives false. Writes to `out`.
    ///
    /// `any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "any")]
    #[doc(alias = "any.all_out")]
    #[inline]
    pub fn any_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::any_all_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`any_out`](Self::any_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_out(&self, out: &mut Tensor) {
        must(self.any_out(out))
    }

    /// Tests whether some element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none. Writes to `out`.
    ///
    /// `any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`any_dims_out_with`](Self::any_dims_out_with) overrides `keepdim=False`.
    #[doc(alias = "any")]
    #[doc(alias = "any.dims_out")]
    #[inline]
    pub fn any_dims_out(
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.any_dims_out_with(dim, out, identity)
    }

    /// Like [`any_dims_out`](Self::any_dims_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_out(&self, dim: impl OptionalIntList, out: &mut Tensor) {
        must(self.any_dims_out(dim, out))
    }

    /// Like [`any_dims_out`](Self::any_dims_out), but takes a closure that sets its options.
    #[inline]
    pub fn any_dims_out_with(
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(options::AnyDimsOutOptions) -> options::AnyDimsOutOptions,
    ) -> Result<()> {
        let options = options(options::AnyDimsOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::any_dims_out,
                (self.raw(), dim.optional_ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`any_dims_out_with`](Self::any_dims_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dims_out_with(
        &self,
        dim: impl OptionalIntList,
        out: &mut Tensor,
        options: impl FnOnce(options::AnyDimsOutOptions) -> options::AnyDimsOutOptions,
    ) {
        must(self.any_dims_out_with(dim, out, options))
    }

    /// Tests whether some element along `dim` is nonzero. Writes to `out`.
    ///
    /// `any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`any_dim_out_with`](Self::any_dim_out_with) overrides `keepdim=False`.
    #[doc(alias = "any")]
    #[doc(alias = "any.out")]
    #[inline]
    pub fn any_dim_out(&self, dim: i64, out: &mut Tensor) -> Result<()> {
        self.any_dim_out_with(dim, out, identity)
    }

    /// Like [`any_dim_out`](Self::any_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_out(&self, dim: i64, out: &mut Tensor) {
        must(self.any_dim_out(dim, out))
    }

    /// Like [`any_dim_out`](Self::any_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn any_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::AnyDimOutOptions) -> options::AnyDimOutOptions,
    ) -> Result<()> {
        let options = options(options::AnyDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::any_out, (self.raw(), dim, options.keepdim, out.raw_mut())) }
    }

    /// Like [`any_dim_out_with`](Self::any_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_any_dim_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::AnyDimOutOptions) -> options::AnyDimOutOptions,
    ) {
        must(self.any_dim_out_with(dim, out, options))
    }
}
