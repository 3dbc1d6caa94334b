// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Random numbers
///
/// Tensors drawn from a distribution.
///
/// [`bernoulli`](#method.bernoulli)
/// [`bernoulli_p`](#method.bernoulli_p)
/// [`bernoulli_tensor_`](#method.bernoulli_tensor_)
/// [`bernoulli_`](#method.bernoulli_)
/// [`binomial`](#method.binomial)
/// [`cauchy_`](#method.cauchy_)
/// [`exponential_`](#method.exponential_)
/// [`geometric_`](#method.geometric_)
/// [`log_normal_`](#method.log_normal_)
/// [`multinomial`](#method.multinomial)
/// [`normal`](#method.normal)
/// [`normal_scalar`](#method.normal_scalar)
/// [`scalar_normal`](#method.scalar_normal)
/// [`normal_size`](#method.normal_size)
/// [`normal_`](#method.normal_)
/// [`poisson`](#method.poisson)
/// [`rand`](#method.rand)
/// [`rand_like`](#method.rand_like)
/// [`randint`](#method.randint)
/// [`randint_low`](#method.randint_low)
/// [`randint_like_tensor`](#method.randint_like_tensor)
/// [`randint_like`](#method.randint_like)
/// [`randint_like_low`](#method.randint_like_low)
/// [`randn`](#method.randn)
/// [`randn_like`](#method.randn_like)
/// [`random_`](#method.random_)
/// [`random_from_`](#method.random_from_)
/// [`random_to_`](#method.random_to_)
/// [`randperm`](#method.randperm)
/// [`uniform_`](#method.uniform_)
impl Tensor {
    /// Draws 1 with the probability that each element gives, and 0 otherwise, in the tensor's dtype.
    ///
    /// `bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`bernoulli_with`](Self::bernoulli_with) overrides `generator=None`.
    #[doc(alias("must_bernoulli"))]
    #[inline]
    pub fn bernoulli(&self) -> Result<Tensor> {
        self.bernoulli_with(identity)
    }

    /// Like [`bernoulli`](Self::bernoulli), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_with"))]
    #[inline]
    pub fn bernoulli_with(
        &self,
        options: impl FnOnce(options::BernoulliOptions) -> options::BernoulliOptions,
    ) -> Result<Tensor> {
        let options = options(options::BernoulliOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bernoulli, (self.raw(), options.generator.raw())) }
    }

    /// Draws 1 with probability `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored.
    ///
    /// `bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`bernoulli_p_with`](Self::bernoulli_p_with) overrides `generator=None`.
    #[doc(alias("bernoulli", "bernoulli.p", "must_bernoulli_p"))]
    #[inline]
    pub fn bernoulli_p(&self, p: f64) -> Result<Tensor> {
        self.bernoulli_p_with(p, identity)
    }

    /// Like [`bernoulli_p`](Self::bernoulli_p), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_p_with"))]
    #[inline]
    pub fn bernoulli_p_with(
        &self,
        p: f64,
        options: impl FnOnce(options::BernoulliPOptions) -> options::BernoulliPOptions,
    ) -> Result<Tensor> {
        let options = options(options::BernoulliPOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bernoulli_p, (self.raw(), p, options.generator.raw())) }
    }

    /// Sets each element to 1 with the matching probability in `p`, and to 0 otherwise. In place.
    ///
    /// `bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`bernoulli_tensor_with_`](Self::bernoulli_tensor_with_) overrides `generator=None`.
    #[doc(alias("bernoulli_", "bernoulli_.Tensor", "must_bernoulli_tensor_"))]
    #[inline]
    pub fn bernoulli_tensor_(&mut self, p: &Tensor) -> Result<&mut Self> {
        self.bernoulli_tensor_with_(p, identity)
    }

    /// Like [`bernoulli_tensor_`](Self::bernoulli_tensor_), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_tensor_with_"))]
    #[inline]
    pub fn bernoulli_tensor_with_(
        &mut self,
        p: &Tensor,
        options: impl FnOnce(
            options::BernoulliTensorInPlaceOptions,
        ) -> options::BernoulliTensorInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::BernoulliTensorInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::bernoulli__Tensor,
                (self.raw_mut(), p.raw(), options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Sets each element to 1 with probability `p`, and to 0 otherwise. In place.
    ///
    /// `bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`bernoulli_with_`](Self::bernoulli_with_) overrides `generator=None`.
    #[doc(alias("bernoulli_.float", "must_bernoulli_"))]
    #[inline]
    pub fn bernoulli_(&mut self, p: f64) -> Result<&mut Self> {
        self.bernoulli_with_(p, identity)
    }

    /// Like [`bernoulli_`](Self::bernoulli_), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_with_"))]
    #[inline]
    pub fn bernoulli_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(
            options::BernoulliInPlaceOptions,
        ) -> options::BernoulliInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::BernoulliInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::bernoulli__float, (self.raw_mut(), p, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Draws 1 with probability `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored. Writes to `out`.
    ///
    /// `bernoulli.float_out(Tensor self, float p=0.5, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`bernoulli_p_out_with`](Self::bernoulli_p_out_with) overrides `generator=None`.
    #[doc(alias("bernoulli", "bernoulli.float_out", "must_bernoulli_p_out"))]
    #[inline]
    pub fn bernoulli_p_out(&self, p: f64, out: &mut Tensor) -> Result<()> {
        self.bernoulli_p_out_with(p, out, identity)
    }

    /// Like [`bernoulli_p_out`](Self::bernoulli_p_out), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_p_out_with"))]
    #[inline]
    pub fn bernoulli_p_out_with(
        &self,
        p: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BernoulliPOutOptions,
        ) -> options::BernoulliPOutOptions,
    ) -> Result<()> {
        let options = options(options::BernoulliPOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bernoulli_float_out,
                (self.raw(), p, options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws 1 with the probability that each element gives, and 0 otherwise, in the tensor's dtype. Writes to `out`.
    ///
    /// `bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`bernoulli_out_with`](Self::bernoulli_out_with) overrides `generator=None`.
    #[doc(alias("bernoulli", "bernoulli.out", "must_bernoulli_out"))]
    #[inline]
    pub fn bernoulli_out(&self, out: &mut Tensor) -> Result<()> {
        self.bernoulli_out_with(out, identity)
    }

    /// Like [`bernoulli_out`](Self::bernoulli_out), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_out_with"))]
    #[inline]
    pub fn bernoulli_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::BernoulliOutOptions,
        ) -> options::BernoulliOutOptions,
    ) -> Result<()> {
        let options = options(options::BernoulliOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bernoulli_out,
                (self.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws a number of successes for each element, with that element as the count of trials and `prob` as their probability. Both are float tensors.
    ///
    /// `binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`, in every release.
    /// [`binomial_with`](Self::binomial_with) overrides `generator=None`.
    #[doc(alias("must_binomial"))]
    #[inline]
    pub fn binomial(&self, prob: &Tensor) -> Result<Tensor> {
        self.binomial_with(prob, identity)
    }

    /// Like [`binomial`](Self::binomial), but takes a closure that sets its options.
    #[doc(alias("must_binomial_with"))]
    #[inline]
    pub fn binomial_with(
        &self,
        prob: &Tensor,
        options: impl FnOnce(options::BinomialOptions) -> options::BinomialOptions,
    ) -> Result<Tensor> {
        let options = options(options::BinomialOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::binomial, (self.raw(), prob.raw(), options.generator.raw()))
        }
    }

    /// Draws a number of successes for each element, with that element as the count of trials and `prob` as their probability. Both are float tensors. Writes to `out`.
    ///
    /// `binomial.out(Tensor count, Tensor prob, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`binomial_out_with`](Self::binomial_out_with) overrides `generator=None`.
    #[doc(alias("binomial", "binomial.out", "must_binomial_out"))]
    #[inline]
    pub fn binomial_out(&self, prob: &Tensor, out: &mut Tensor) -> Result<()> {
        self.binomial_out_with(prob, out, identity)
    }

    /// Like [`binomial_out`](Self::binomial_out), but takes a closure that sets its options.
    #[doc(alias("must_binomial_out_with"))]
    #[inline]
    pub fn binomial_out_with(
        &self,
        prob: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::BinomialOutOptions) -> options::BinomialOutOptions,
    ) -> Result<()> {
        let options = options(options::BinomialOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::binomial_out,
                (self.raw(), prob.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Fills the tensor with Cauchy draws centered on `median`, with scale `sigma`. In place.
    ///
    /// `cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`cauchy_with_`](Self::cauchy_with_) overrides `median=0`, `sigma=1`, `generator=None`.
    #[doc(alias("must_cauchy_"))]
    #[inline]
    pub fn cauchy_(&mut self) -> Result<&mut Self> {
        self.cauchy_with_(identity)
    }

    /// Like [`cauchy_`](Self::cauchy_), but takes a closure that sets its options.
    #[doc(alias("must_cauchy_with_"))]
    #[inline]
    pub fn cauchy_with_(
        &mut self,
        options: impl FnOnce(
            options::CauchyInPlaceOptions,
        ) -> options::CauchyInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::CauchyInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::cauchy_,
                (self.raw_mut(), options.median, options.sigma, options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Fills the tensor with exponential draws of rate `lambd`, whose mean is `1 / lambd`. In place.
    ///
    /// `exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`exponential_with_`](Self::exponential_with_) overrides `lambd=1`, `generator=None`.
    #[doc(alias("must_exponential_"))]
    #[inline]
    pub fn exponential_(&mut self) -> Result<&mut Self> {
        self.exponential_with_(identity)
    }

    /// Like [`exponential_`](Self::exponential_), but takes a closure that sets its options.
    #[doc(alias("must_exponential_with_"))]
    #[inline]
    pub fn exponential_with_(
        &mut self,
        options: impl FnOnce(
            options::ExponentialInPlaceOptions,
        ) -> options::ExponentialInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::ExponentialInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::exponential_,
                (self.raw_mut(), options.lambd, options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Fills the tensor with counts of trials up to and including the first success, each of probability `p`. The counts start at 1. In place.
    ///
    /// `geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`geometric_with_`](Self::geometric_with_) overrides `generator=None`.
    #[doc(alias("must_geometric_"))]
    #[inline]
    pub fn geometric_(&mut self, p: f64) -> Result<&mut Self> {
        self.geometric_with_(p, identity)
    }

    /// Like [`geometric_`](Self::geometric_), but takes a closure that sets its options.
    #[doc(alias("must_geometric_with_"))]
    #[inline]
    pub fn geometric_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(
            options::GeometricInPlaceOptions,
        ) -> options::GeometricInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::GeometricInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::geometric_, (self.raw_mut(), p, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Fills the tensor with draws whose logarithm is normal with the given `mean` and `std`. These default to 1 and 2, not 0 and 1. In place.
    ///
    /// `log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`log_normal_with_`](Self::log_normal_with_) overrides `mean=1`, `std=2`, `generator=None`.
    #[doc(alias("must_log_normal_"))]
    #[inline]
    pub fn log_normal_(&mut self) -> Result<&mut Self> {
        self.log_normal_with_(identity)
    }

    /// Like [`log_normal_`](Self::log_normal_), but takes a closure that sets its options.
    #[doc(alias("must_log_normal_with_"))]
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

    /// Draws `num_samples` int64 indices from a vector of non-negative weights, or from each row of a matrix; the weights need not sum to 1. No index repeats within a row unless `replacement` is set.
    ///
    /// `multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`multinomial_with`](Self::multinomial_with) overrides `replacement=False`, `generator=None`.
    #[doc(alias("must_multinomial"))]
    #[inline]
    pub fn multinomial(&self, num_samples: i64) -> Result<Tensor> {
        self.multinomial_with(num_samples, identity)
    }

    /// Like [`multinomial`](Self::multinomial), but takes a closure that sets its options.
    #[doc(alias("must_multinomial_with"))]
    #[inline]
    pub fn multinomial_with(
        &self,
        num_samples: i64,
        options: impl FnOnce(options::MultinomialOptions) -> options::MultinomialOptions,
    ) -> Result<Tensor> {
        let options = options(options::MultinomialOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multinomial,
                (self.raw(), num_samples, options.replacement, options.generator.raw()),
            )
        }
    }

    /// Draws `num_samples` int64 indices from a vector of non-negative weights, or from each row of a matrix; the weights need not sum to 1. No index repeats within a row unless `replacement` is set. Writes to `out`.
    ///
    /// `multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`multinomial_out_with`](Self::multinomial_out_with) overrides `replacement=False`, `generator=None`.
    #[doc(alias("multinomial", "multinomial.out", "must_multinomial_out"))]
    #[inline]
    pub fn multinomial_out(&self, num_samples: i64, out: &mut Tensor) -> Result<()> {
        self.multinomial_out_with(num_samples, out, identity)
    }

    /// Like [`multinomial_out`](Self::multinomial_out), but takes a closure that sets its options.
    #[doc(alias("must_multinomial_out_with"))]
    #[inline]
    pub fn multinomial_out_with(
        &self,
        num_samples: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::MultinomialOutOptions,
        ) -> options::MultinomialOutOptions,
    ) -> Result<()> {
        let options = options(options::MultinomialOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::multinomial_out,
                (
                    self.raw(),
                    num_samples,
                    options.replacement,
                    options.generator.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Draws one normal value for each element, with that element as its mean and the matching one of `std` as its standard deviation.
    ///
    /// `normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`normal_with`](Self::normal_with) overrides `generator=None`.
    #[doc(alias("normal.Tensor_Tensor", "must_normal"))]
    #[inline]
    pub fn normal(&self, std: &Tensor) -> Result<Tensor> {
        self.normal_with(std, identity)
    }

    /// Like [`normal`](Self::normal), but takes a closure that sets its options.
    #[doc(alias("must_normal_with"))]
    #[inline]
    pub fn normal_with(
        &self,
        std: &Tensor,
        options: impl FnOnce(options::NormalOptions) -> options::NormalOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_Tensor_Tensor,
                (self.raw(), std.raw(), options.generator.raw()),
            )
        }
    }

    /// Draws one normal value for each element, with that element as its mean and `std` as its standard deviation.
    ///
    /// `normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`normal_scalar_with`](Self::normal_scalar_with) overrides `generator=None`.
    #[doc(alias("normal", "normal.Tensor_float", "must_normal_scalar"))]
    #[inline]
    pub fn normal_scalar(&self, std: f64) -> Result<Tensor> {
        self.normal_scalar_with(std, identity)
    }

    /// Like [`normal_scalar`](Self::normal_scalar), but takes a closure that sets its options.
    #[doc(alias("must_normal_scalar_with"))]
    #[inline]
    pub fn normal_scalar_with(
        &self,
        std: f64,
        options: impl FnOnce(
            options::NormalScalarOptions,
        ) -> options::NormalScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormalScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::normal_Tensor_float, (self.raw(), std, options.generator.raw()))
        }
    }

    /// Draws one normal value around `mean` for each standard deviation in `std`.
    ///
    /// `normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`scalar_normal_with`](Self::scalar_normal_with) overrides `generator=None`.
    #[doc(alias("normal", "normal.float_Tensor", "must_scalar_normal"))]
    #[inline]
    pub fn scalar_normal(mean: f64, std: &Tensor) -> Result<Tensor> {
        Self::scalar_normal_with(mean, std, identity)
    }

    /// Like [`scalar_normal`](Self::scalar_normal), but takes a closure that sets its options.
    #[doc(alias("must_scalar_normal_with"))]
    #[inline]
    pub fn scalar_normal_with(
        mean: f64,
        std: &Tensor,
        options: impl FnOnce(
            options::ScalarNormalOptions,
        ) -> options::ScalarNormalOptions,
    ) -> Result<Tensor> {
        let options = options(options::ScalarNormalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::normal_float_Tensor, (mean, std.raw(), options.generator.raw()))
        }
    }

    /// Draws a tensor of shape `size` from the normal distribution with the given `mean` and standard deviation `std`.
    ///
    /// `normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`normal_size_with`](Self::normal_size_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("normal", "normal.float_float", "must_normal_size"))]
    #[inline]
    pub fn normal_size(mean: f64, std: f64, size: impl IntList) -> Result<Tensor> {
        Self::normal_size_with(mean, std, size, identity)
    }

    /// Like [`normal_size`](Self::normal_size), but takes a closure that sets its options.
    #[doc(alias("must_normal_size_with"))]
    #[inline]
    pub fn normal_size_with(
        mean: f64,
        std: f64,
        size: impl IntList,
        options: impl FnOnce(options::NormalSizeOptions) -> options::NormalSizeOptions,
    ) -> Result<Tensor> {
        let options = options(options::NormalSizeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_float_float,
                (
                    mean,
                    std,
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Fills the tensor with normal draws of the given `mean` and standard deviation `std`. In place.
    ///
    /// `normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`normal_with_`](Self::normal_with_) overrides `generator=None`.
    #[doc(alias("must_normal_"))]
    #[inline]
    pub fn normal_(&mut self, mean: f64, std: f64) -> Result<&mut Self> {
        self.normal_with_(mean, std, identity)
    }

    /// Like [`normal_`](Self::normal_), but takes a closure that sets its options.
    #[doc(alias("must_normal_with_"))]
    #[inline]
    pub fn normal_with_(
        &mut self,
        mean: f64,
        std: f64,
        options: impl FnOnce(
            options::NormalInPlaceOptions,
        ) -> options::NormalInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::NormalInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::normal_, (self.raw_mut(), mean, std, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Draws one normal value for each element, with that element as its mean and the matching one of `std` as its standard deviation. Writes to `out`.
    ///
    /// `normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`normal_out_with`](Self::normal_out_with) overrides `generator=None`.
    #[doc(alias("normal", "normal.Tensor_Tensor_out", "must_normal_out"))]
    #[inline]
    pub fn normal_out(&self, std: &Tensor, out: &mut Tensor) -> Result<()> {
        self.normal_out_with(std, out, identity)
    }

    /// Like [`normal_out`](Self::normal_out), but takes a closure that sets its options.
    #[doc(alias("must_normal_out_with"))]
    #[inline]
    pub fn normal_out_with(
        &self,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::NormalOutOptions) -> options::NormalOutOptions,
    ) -> Result<()> {
        let options = options(options::NormalOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_Tensor_Tensor_out,
                (self.raw(), std.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws one normal value for each element, with that element as its mean and `std` as its standard deviation. Writes to `out`.
    ///
    /// `normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`normal_scalar_out_with`](Self::normal_scalar_out_with) overrides `generator=None`.
    #[doc(alias("normal", "normal.Tensor_float_out", "must_normal_scalar_out"))]
    #[inline]
    pub fn normal_scalar_out(&self, std: f64, out: &mut Tensor) -> Result<()> {
        self.normal_scalar_out_with(std, out, identity)
    }

    /// Like [`normal_scalar_out`](Self::normal_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_normal_scalar_out_with"))]
    #[inline]
    pub fn normal_scalar_out_with(
        &self,
        std: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NormalScalarOutOptions,
        ) -> options::NormalScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::NormalScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_Tensor_float_out,
                (self.raw(), std, options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws one normal value around `mean` for each standard deviation in `std`. Writes to `out`.
    ///
    /// `normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`scalar_normal_out_with`](Self::scalar_normal_out_with) overrides `generator=None`.
    #[doc(alias("normal", "normal.float_Tensor_out", "must_scalar_normal_out"))]
    #[inline]
    pub fn scalar_normal_out(mean: f64, std: &Tensor, out: &mut Tensor) -> Result<()> {
        Self::scalar_normal_out_with(mean, std, out, identity)
    }

    /// Like [`scalar_normal_out`](Self::scalar_normal_out), but takes a closure that sets its options.
    #[doc(alias("must_scalar_normal_out_with"))]
    #[inline]
    pub fn scalar_normal_out_with(
        mean: f64,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScalarNormalOutOptions,
        ) -> options::ScalarNormalOutOptions,
    ) -> Result<()> {
        let options = options(options::ScalarNormalOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_float_Tensor_out,
                (mean, std.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws a tensor of shape `size` from the normal distribution with the given `mean` and standard deviation `std`. Writes to `out`.
    ///
    /// `normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`normal_size_out_with`](Self::normal_size_out_with) overrides `generator=None`.
    #[doc(alias("normal", "normal.float_float_out", "must_normal_size_out"))]
    #[inline]
    pub fn normal_size_out(
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::normal_size_out_with(mean, std, size, out, identity)
    }

    /// Like [`normal_size_out`](Self::normal_size_out), but takes a closure that sets its options.
    #[doc(alias("must_normal_size_out_with"))]
    #[inline]
    pub fn normal_size_out_with(
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NormalSizeOutOptions,
        ) -> options::NormalSizeOutOptions,
    ) -> Result<()> {
        let options = options(options::NormalSizeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::normal_float_float_out,
                (mean, std, size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws a Poisson count for each element, with that element as its rate, in the tensor's float dtype.
    ///
    /// `poisson(Tensor self, Generator? generator=None) -> Tensor`, in every release.
    /// [`poisson_with`](Self::poisson_with) overrides `generator=None`.
    #[doc(alias("must_poisson"))]
    #[inline]
    pub fn poisson(&self) -> Result<Tensor> {
        self.poisson_with(identity)
    }

    /// Like [`poisson`](Self::poisson), but takes a closure that sets its options.
    #[doc(alias("must_poisson_with"))]
    #[inline]
    pub fn poisson_with(
        &self,
        options: impl FnOnce(options::PoissonOptions) -> options::PoissonOptions,
    ) -> Result<Tensor> {
        let options = options(options::PoissonOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::poisson, (self.raw(), options.generator.raw())) }
    }

    /// Draws a Poisson count for each element, with that element as its rate, in the tensor's float dtype. Writes to `out`.
    ///
    /// `poisson.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`poisson_out_with`](Self::poisson_out_with) overrides `generator=None`.
    #[doc(alias("poisson", "poisson.out", "must_poisson_out"))]
    #[inline]
    pub fn poisson_out(&self, out: &mut Tensor) -> Result<()> {
        self.poisson_out_with(out, identity)
    }

    /// Like [`poisson_out`](Self::poisson_out), but takes a closure that sets its options.
    #[doc(alias("must_poisson_out_with"))]
    #[inline]
    pub fn poisson_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::PoissonOutOptions) -> options::PoissonOutOptions,
    ) -> Result<()> {
        let options = options(options::PoissonOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::poisson_out, (self.raw(), options.generator.raw(), out.raw_mut()))
        }
    }

    /// Draws a tensor of shape `size` uniformly from `[0, 1)`.
    ///
    /// `rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`rand_with`](Self::rand_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("rand.generator", "must_rand"))]
    #[inline]
    pub fn rand(size: impl IntList) -> Result<Tensor> {
        Self::rand_with(size, identity)
    }

    /// Like [`rand`](Self::rand), but takes a closure that sets its options.
    #[doc(alias("must_rand_with"))]
    #[inline]
    pub fn rand_with(
        size: impl IntList,
        options: impl FnOnce(options::RandOptions) -> options::RandOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rand_generator,
                (
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Draws a tensor of shape `size` uniformly from `[0, 1)`. Writes to `out`.
    ///
    /// `rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rand_out_with`](Self::rand_out_with) overrides `generator=None`.
    #[doc(alias("rand", "rand.generator_out", "must_rand_out"))]
    #[inline]
    pub fn rand_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        Self::rand_out_with(size, out, identity)
    }

    /// Like [`rand_out`](Self::rand_out), but takes a closure that sets its options.
    #[doc(alias("must_rand_out_with"))]
    #[inline]
    pub fn rand_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandOutOptions) -> options::RandOutOptions,
    ) -> Result<()> {
        let options = options(options::RandOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rand_generator_out,
                (size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws uniformly from `[0, 1)` in the shape of the tensor, by default with its dtype and device.
    ///
    /// `rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`rand_like_with`](Self::rand_like_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias("rand_like.generator", "must_rand_like"))]
    #[inline]
    pub fn rand_like(&self) -> Result<Tensor> {
        self.rand_like_with(identity)
    }

    /// Like [`rand_like`](Self::rand_like), but takes a closure that sets its options.
    #[doc(alias("must_rand_like_with"))]
    #[inline]
    pub fn rand_like_with(
        &self,
        options: impl FnOnce(options::RandLikeOptions) -> options::RandLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rand_like_generator,
                (
                    self.raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Draws uniformly from `[0, 1)` in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `rand_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rand_like_out_with`](Self::rand_like_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(alias("rand_like", "rand_like.generator_out", "must_rand_like_out"))]
    #[inline]
    pub fn rand_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.rand_like_out_with(out, identity)
    }

    /// Like [`rand_like_out`](Self::rand_like_out), but takes a closure that sets its options.
    #[doc(alias("must_rand_like_out_with"))]
    #[inline]
    pub fn rand_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::RandLikeOutOptions) -> options::RandLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::RandLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rand_like_generator_out,
                (
                    self.raw(),
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Draws a tensor of shape `size` uniformly from the integers in `[0, high)`, as int64 by default.
    ///
    /// `randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`randint_with`](Self::randint_with) overrides `generator=None`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("randint.generator", "must_randint"))]
    #[inline]
    pub fn randint(high: i64, size: impl IntList) -> Result<Tensor> {
        Self::randint_with(high, size, identity)
    }

    /// Like [`randint`](Self::randint), but takes a closure that sets its options.
    #[doc(alias("must_randint_with"))]
    #[inline]
    pub fn randint_with(
        high: i64,
        size: impl IntList,
        options: impl FnOnce(options::RandintOptions) -> options::RandintOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_generator,
                (
                    high,
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Draws a tensor of shape `size` uniformly from the integers in `[low, high)`, as int64 by default.
    ///
    /// `randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`randint_low_with`](Self::randint_low_with) overrides `generator=None`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("randint", "randint.low_generator", "must_randint_low"))]
    #[inline]
    pub fn randint_low(low: i64, high: i64, size: impl IntList) -> Result<Tensor> {
        Self::randint_low_with(low, high, size, identity)
    }

    /// Like [`randint_low`](Self::randint_low), but takes a closure that sets its options.
    #[doc(alias("must_randint_low_with"))]
    #[inline]
    pub fn randint_low_with(
        low: i64,
        high: i64,
        size: impl IntList,
        options: impl FnOnce(options::RandintLowOptions) -> options::RandintLowOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintLowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_low_generator,
                (
                    low,
                    high,
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Draws a tensor of shape `size` uniformly from the integers in `[0, high)`, as int64 by default. Writes to `out`.
    ///
    /// `randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_out_with`](Self::randint_out_with) overrides `generator=None`.
    #[doc(alias("randint", "randint.generator_out", "must_randint_out"))]
    #[inline]
    pub fn randint_out(high: i64, size: impl IntList, out: &mut Tensor) -> Result<()> {
        Self::randint_out_with(high, size, out, identity)
    }

    /// Like [`randint_out`](Self::randint_out), but takes a closure that sets its options.
    #[doc(alias("must_randint_out_with"))]
    #[inline]
    pub fn randint_out_with(
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandintOutOptions) -> options::RandintOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_generator_out,
                (high, size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws a tensor of shape `size` uniformly from the integers in `[low, high)`, as int64 by default. Writes to `out`.
    ///
    /// `randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_low_out_with`](Self::randint_low_out_with) overrides `generator=None`.
    #[doc(alias("randint", "randint.low_generator_out", "must_randint_low_out"))]
    #[inline]
    pub fn randint_low_out(
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::randint_low_out_with(low, high, size, out, identity)
    }

    /// Like [`randint_low_out`](Self::randint_low_out), but takes a closure that sets its options.
    #[doc(alias("must_randint_low_out_with"))]
    #[inline]
    pub fn randint_low_out_with(
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLowOutOptions,
        ) -> options::RandintLowOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintLowOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_low_generator_out,
                (low, high, size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws integers uniformly from `[0, high)` in the shape and, by default, the dtype of the tensor. `high` must be a zero-dimensional CPU tensor.
    ///
    /// `randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`randint_like_tensor_with`](Self::randint_like_tensor_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(
        alias(
            "randint_like",
            "randint_like.Tensor_generator",
            "must_randint_like_tensor"
        )
    )]
    #[inline]
    pub fn randint_like_tensor(&self, high: &Tensor) -> Result<Tensor> {
        self.randint_like_tensor_with(high, identity)
    }

    /// Like [`randint_like_tensor`](Self::randint_like_tensor), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_tensor_with"))]
    #[inline]
    pub fn randint_like_tensor_with(
        &self,
        high: &Tensor,
        options: impl FnOnce(
            options::RandintLikeTensorOptions,
        ) -> options::RandintLikeTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintLikeTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_Tensor_generator,
                (
                    self.raw(),
                    high.raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Draws integers uniformly from `[0, high)` in the shape of the tensor. By default they take its dtype, even a float one.
    ///
    /// `randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`randint_like_with`](Self::randint_like_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias("randint_like.generator", "must_randint_like"))]
    #[inline]
    pub fn randint_like(&self, high: i64) -> Result<Tensor> {
        self.randint_like_with(high, identity)
    }

    /// Like [`randint_like`](Self::randint_like), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_with"))]
    #[inline]
    pub fn randint_like_with(
        &self,
        high: i64,
        options: impl FnOnce(options::RandintLikeOptions) -> options::RandintLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_generator,
                (
                    self.raw(),
                    high,
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Draws integers uniformly from `[low, high)` in the shape of the tensor. By default they take its dtype, even a float one.
    ///
    /// `randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`randint_like_low_with`](Self::randint_like_low_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(
        alias(
            "randint_like",
            "randint_like.low_generator_dtype",
            "must_randint_like_low"
        )
    )]
    #[inline]
    pub fn randint_like_low(&self, low: i64, high: i64) -> Result<Tensor> {
        self.randint_like_low_with(low, high, identity)
    }

    /// Like [`randint_like_low`](Self::randint_like_low), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_low_with"))]
    #[inline]
    pub fn randint_like_low_with(
        &self,
        low: i64,
        high: i64,
        options: impl FnOnce(
            options::RandintLikeLowOptions,
        ) -> options::RandintLikeLowOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintLikeLowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_low_generator_dtype,
                (
                    self.raw(),
                    low,
                    high,
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Draws integers uniformly from `[0, high)` in the shape and, by default, the dtype of the tensor. `high` must be a zero-dimensional CPU tensor. Writes to `out`.
    ///
    /// `randint_like.Tensor_generator_out(Tensor self, Tensor high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_like_tensor_out_with`](Self::randint_like_tensor_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(
        alias(
            "randint_like",
            "randint_like.Tensor_generator_out",
            "must_randint_like_tensor_out"
        )
    )]
    #[inline]
    pub fn randint_like_tensor_out(
        &self,
        high: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.randint_like_tensor_out_with(high, out, identity)
    }

    /// Like [`randint_like_tensor_out`](Self::randint_like_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_tensor_out_with"))]
    #[inline]
    pub fn randint_like_tensor_out_with(
        &self,
        high: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeTensorOutOptions,
        ) -> options::RandintLikeTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintLikeTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_Tensor_generator_out,
                (
                    self.raw(),
                    high.raw(),
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Draws integers uniformly from `[0, high)` in the shape of the tensor. By default they take its dtype, even a float one. Writes to `out`.
    ///
    /// `randint_like.generator_out(Tensor self, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_like_out_with`](Self::randint_like_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(alias("randint_like", "randint_like.generator_out", "must_randint_like_out"))]
    #[inline]
    pub fn randint_like_out(&self, high: i64, out: &mut Tensor) -> Result<()> {
        self.randint_like_out_with(high, out, identity)
    }

    /// Like [`randint_like_out`](Self::randint_like_out), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_out_with"))]
    #[inline]
    pub fn randint_like_out_with(
        &self,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeOutOptions,
        ) -> options::RandintLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_generator_out,
                (
                    self.raw(),
                    high,
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Draws integers uniformly from `[low, high)` in the shape of the tensor. By default they take its dtype, even a float one. Writes to `out`.
    ///
    /// `randint_like.low_generator_dtype_out(Tensor self, SymInt low, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_like_low_out_with`](Self::randint_like_low_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(
        alias(
            "randint_like",
            "randint_like.low_generator_dtype_out",
            "must_randint_like_low_out"
        )
    )]
    #[inline]
    pub fn randint_like_low_out(
        &self,
        low: i64,
        high: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        self.randint_like_low_out_with(low, high, out, identity)
    }

    /// Like [`randint_like_low_out`](Self::randint_like_low_out), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_low_out_with"))]
    #[inline]
    pub fn randint_like_low_out_with(
        &self,
        low: i64,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeLowOutOptions,
        ) -> options::RandintLikeLowOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintLikeLowOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_low_generator_dtype_out,
                (
                    self.raw(),
                    low,
                    high,
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Draws a tensor of shape `size` from the normal distribution with mean 0 and variance 1.
    ///
    /// `randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`randn_with`](Self::randn_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("randn.generator", "must_randn"))]
    #[inline]
    pub fn randn(size: impl IntList) -> Result<Tensor> {
        Self::randn_with(size, identity)
    }

    /// Like [`randn`](Self::randn), but takes a closure that sets its options.
    #[doc(alias("must_randn_with"))]
    #[inline]
    pub fn randn_with(
        size: impl IntList,
        options: impl FnOnce(options::RandnOptions) -> options::RandnOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randn_generator,
                (
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Draws a tensor of shape `size` from the normal distribution with mean 0 and variance 1. Writes to `out`.
    ///
    /// `randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randn_out_with`](Self::randn_out_with) overrides `generator=None`.
    #[doc(alias("randn", "randn.generator_out", "must_randn_out"))]
    #[inline]
    pub fn randn_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        Self::randn_out_with(size, out, identity)
    }

    /// Like [`randn_out`](Self::randn_out), but takes a closure that sets its options.
    #[doc(alias("must_randn_out_with"))]
    #[inline]
    pub fn randn_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandnOutOptions) -> options::RandnOutOptions,
    ) -> Result<()> {
        let options = options(options::RandnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randn_generator_out,
                (size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws standard normal values in the shape of the tensor, by default with its dtype and device.
    ///
    /// `randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`randn_like_with`](Self::randn_like_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias("randn_like.generator", "must_randn_like"))]
    #[inline]
    pub fn randn_like(&self) -> Result<Tensor> {
        self.randn_like_with(identity)
    }

    /// Like [`randn_like`](Self::randn_like), but takes a closure that sets its options.
    #[doc(alias("must_randn_like_with"))]
    #[inline]
    pub fn randn_like_with(
        &self,
        options: impl FnOnce(options::RandnLikeOptions) -> options::RandnLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandnLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randn_like_generator,
                (
                    self.raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Draws standard normal values in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `randn_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randn_like_out_with`](Self::randn_like_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(alias("randn_like", "randn_like.generator_out", "must_randn_like_out"))]
    #[inline]
    pub fn randn_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.randn_like_out_with(out, identity)
    }

    /// Like [`randn_like_out`](Self::randn_like_out), but takes a closure that sets its options.
    #[doc(alias("must_randn_like_out_with"))]
    #[inline]
    pub fn randn_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandnLikeOutOptions,
        ) -> options::RandnLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::RandnLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randn_like_generator_out,
                (
                    self.raw(),
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Fills the tensor with uniform random integers from 0 to the dtype's maximum, inclusive. For a float dtype the top is 2 to the power of its significand bits. In place.
    ///
    /// `random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`random_with_`](Self::random_with_) overrides `generator=None`.
    #[doc(alias("must_random_"))]
    #[inline]
    pub fn random_(&mut self) -> Result<&mut Self> {
        self.random_with_(identity)
    }

    /// Like [`random_`](Self::random_), but takes a closure that sets its options.
    #[doc(alias("must_random_with_"))]
    #[inline]
    pub fn random_with_(
        &mut self,
        options: impl FnOnce(
            options::RandomInPlaceOptions,
        ) -> options::RandomInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RandomInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::random_, (self.raw_mut(), options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Fills the tensor with integers drawn uniformly from `[from, to)`. Without `to`, the range runs as far as the dtype holds every integer. In place.
    ///
    /// `random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`random_from_with_`](Self::random_from_with_) overrides `generator=None`.
    #[doc(alias("random_", "random_.from", "must_random_from_"))]
    #[inline]
    pub fn random_from_(
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
    ) -> Result<&mut Self> {
        self.random_from_with_(from, to, identity)
    }

    /// Like [`random_from_`](Self::random_from_), but takes a closure that sets its options.
    #[doc(alias("must_random_from_with_"))]
    #[inline]
    pub fn random_from_with_(
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RandomFromInPlaceOptions,
        ) -> options::RandomFromInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RandomFromInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::random__from,
                (self.raw_mut(), from, to.into().raw(), options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Fills the tensor with integers drawn uniformly from `[0, to)`. In place.
    ///
    /// `random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`random_to_with_`](Self::random_to_with_) overrides `generator=None`.
    #[doc(alias("random_", "random_.to", "must_random_to_"))]
    #[inline]
    pub fn random_to_(&mut self, to: i64) -> Result<&mut Self> {
        self.random_to_with_(to, identity)
    }

    /// Like [`random_to_`](Self::random_to_), but takes a closure that sets its options.
    #[doc(alias("must_random_to_with_"))]
    #[inline]
    pub fn random_to_with_(
        &mut self,
        to: i64,
        options: impl FnOnce(
            options::RandomToInPlaceOptions,
        ) -> options::RandomToInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RandomToInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::random__to, (self.raw_mut(), to, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Shuffles the integers from 0 to `n - 1` into a 1-D tensor, int64 by default.
    ///
    /// `randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`randperm_with`](Self::randperm_with) overrides `generator=None`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("randperm.generator", "must_randperm"))]
    #[inline]
    pub fn randperm(n: i64) -> Result<Tensor> {
        Self::randperm_with(n, identity)
    }

    /// Like [`randperm`](Self::randperm), but takes a closure that sets its options.
    #[doc(alias("must_randperm_with"))]
    #[inline]
    pub fn randperm_with(
        n: i64,
        options: impl FnOnce(options::RandpermOptions) -> options::RandpermOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandpermOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randperm_generator,
                (
                    n,
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Shuffles the integers from 0 to `n - 1` into a 1-D tensor, int64 by default. Writes to `out`.
    ///
    /// `randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randperm_out_with`](Self::randperm_out_with) overrides `generator=None`.
    #[doc(alias("randperm", "randperm.generator_out", "must_randperm_out"))]
    #[inline]
    pub fn randperm_out(n: i64, out: &mut Tensor) -> Result<()> {
        Self::randperm_out_with(n, out, identity)
    }

    /// Like [`randperm_out`](Self::randperm_out), but takes a closure that sets its options.
    #[doc(alias("must_randperm_out_with"))]
    #[inline]
    pub fn randperm_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::RandpermOutOptions) -> options::RandpermOutOptions,
    ) -> Result<()> {
        let options = options(options::RandpermOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randperm_generator_out,
                (n, options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Fills the tensor with uniform draws from `[from, to)`. In place.
    ///
    /// `uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`uniform_with_`](Self::uniform_with_) overrides `generator=None`.
    #[doc(alias("must_uniform_"))]
    #[inline]
    pub fn uniform_(&mut self, from: f64, to: f64) -> Result<&mut Self> {
        self.uniform_with_(from, to, identity)
    }

    /// Like [`uniform_`](Self::uniform_), but takes a closure that sets its options.
    #[doc(alias("must_uniform_with_"))]
    #[inline]
    pub fn uniform_with_(
        &mut self,
        from: f64,
        to: f64,
        options: impl FnOnce(
            options::UniformInPlaceOptions,
        ) -> options::UniformInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::UniformInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::uniform_, (self.raw_mut(), from, to, options.generator.raw()))
        }?;
        Ok(self)
    }
}
