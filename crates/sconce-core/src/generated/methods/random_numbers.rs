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
/// [`sample_dirichlet`](#method.sample_dirichlet)
/// [`standard_gamma`](#method.standard_gamma)
/// [`uniform_`](#method.uniform_)
impl Tensor {
    /// Draws 1 with the probability that each element gives, and 0 otherwise, in the tensor's dtype.
    ///
    /// `bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`bernoulli_with`](Self::bernoulli_with) overrides `generator=None`.
    ///
    /// Other overloads: [`bernoulli_p`](Self::bernoulli_p).
    #[doc(alias("must_bernoulli"))]
    #[inline]
    pub fn bernoulli(&self) -> Result<Tensor> { // other overloads: bernoulli_p
        self.bernoulli_with(identity)
    }

    /// Like [`bernoulli`](Self::bernoulli), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_with"))]
    #[inline]
    pub fn bernoulli_with( // other overloads: bernoulli_p
        &self,
        options: impl FnOnce(BernoulliOptions) -> BernoulliOptions,
    ) -> Result<Tensor> {
        let options = options(BernoulliOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bernoulli, (self.raw(), options.generator.raw())) }
    }

    /// Draws 1 with probability `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored.
    ///
    /// `bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`bernoulli_p_with`](Self::bernoulli_p_with) overrides `generator=None`.
    ///
    /// Other overloads: [`bernoulli`](Self::bernoulli).
    #[doc(alias("bernoulli", "bernoulli.p", "must_bernoulli_p"))]
    #[inline]
    pub fn bernoulli_p(&self, p: f64) -> Result<Tensor> { // other overloads: bernoulli
        self.bernoulli_p_with(p, identity)
    }

    /// Like [`bernoulli_p`](Self::bernoulli_p), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_p_with"))]
    #[inline]
    pub fn bernoulli_p_with( // other overloads: bernoulli
        &self,
        p: f64,
        options: impl FnOnce(BernoulliPOptions) -> BernoulliPOptions,
    ) -> Result<Tensor> {
        let options = options(BernoulliPOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bernoulli_p, (self.raw(), p, options.generator.raw())) }
    }

    /// Sets each element to 1 with the matching probability in `p`, and to 0 otherwise. In place.
    ///
    /// `bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`bernoulli_tensor_with_`](Self::bernoulli_tensor_with_) overrides `generator=None`.
    ///
    /// Other overloads: [`bernoulli_`](Self::bernoulli_).
    #[doc(alias("bernoulli_", "bernoulli_.Tensor", "must_bernoulli_tensor_"))]
    #[inline]
    pub fn bernoulli_tensor_(&mut self, p: &Tensor) -> Result<&mut Self> { // other overloads: bernoulli_
        self.bernoulli_tensor_with_(p, identity)
    }

    /// Like [`bernoulli_tensor_`](Self::bernoulli_tensor_), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_tensor_with_"))]
    #[inline]
    pub fn bernoulli_tensor_with_( // other overloads: bernoulli_
        &mut self,
        p: &Tensor,
        options: impl FnOnce(
            BernoulliTensorInPlaceOptions,
        ) -> BernoulliTensorInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(BernoulliTensorInPlaceOptions::default());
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
    ///
    /// Other overloads: [`bernoulli_tensor_`](Self::bernoulli_tensor_).
    #[doc(alias("bernoulli_.float", "must_bernoulli_"))]
    #[inline]
    pub fn bernoulli_(&mut self, p: f64) -> Result<&mut Self> { // other overloads: bernoulli_tensor_
        self.bernoulli_with_(p, identity)
    }

    /// Like [`bernoulli_`](Self::bernoulli_), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_with_"))]
    #[inline]
    pub fn bernoulli_with_( // other overloads: bernoulli_tensor_
        &mut self,
        p: f64,
        options: impl FnOnce(BernoulliInPlaceOptions) -> BernoulliInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(BernoulliInPlaceOptions::default());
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
    pub fn bernoulli_p_out(&self, p: f64, out: &mut Tensor) -> Result<()> { // other overloads: bernoulli_out
        self.bernoulli_p_out_with(p, out, identity)
    }

    /// Like [`bernoulli_p_out`](Self::bernoulli_p_out), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_p_out_with"))]
    #[inline]
    pub fn bernoulli_p_out_with( // other overloads: bernoulli_out
        &self,
        p: f64,
        out: &mut Tensor,
        options: impl FnOnce(BernoulliPOutOptions) -> BernoulliPOutOptions,
    ) -> Result<()> {
        let options = options(BernoulliPOutOptions::default());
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
    pub fn bernoulli_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: bernoulli_p_out
        self.bernoulli_out_with(out, identity)
    }

    /// Like [`bernoulli_out`](Self::bernoulli_out), but takes a closure that sets its options.
    #[doc(alias("must_bernoulli_out_with"))]
    #[inline]
    pub fn bernoulli_out_with( // other overloads: bernoulli_p_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(BernoulliOutOptions) -> BernoulliOutOptions,
    ) -> Result<()> {
        let options = options(BernoulliOutOptions::default());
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
        options: impl FnOnce(BinomialOptions) -> BinomialOptions,
    ) -> Result<Tensor> {
        let options = options(BinomialOptions::default());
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
        options: impl FnOnce(BinomialOutOptions) -> BinomialOutOptions,
    ) -> Result<()> {
        let options = options(BinomialOutOptions::default());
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
        options: impl FnOnce(CauchyInPlaceOptions) -> CauchyInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(CauchyInPlaceOptions::default());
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
        options: impl FnOnce(ExponentialInPlaceOptions) -> ExponentialInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(ExponentialInPlaceOptions::default());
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
        options: impl FnOnce(GeometricInPlaceOptions) -> GeometricInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(GeometricInPlaceOptions::default());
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
        options: impl FnOnce(LogNormalInPlaceOptions) -> LogNormalInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(LogNormalInPlaceOptions::default());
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
    ///
    /// ```
    /// sconce::manual_seed(0)?;
    /// let x = Tensor::new([0.25f32, 0., 0.75])?;
    /// let y = x.multinomial_with(4, |o| o.replacement(true))?;
    /// assert_eq!(y.to_vec::<i64>()?, [2, 2, 2, 2]);
    /// ```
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
        options: impl FnOnce(MultinomialOptions) -> MultinomialOptions,
    ) -> Result<Tensor> {
        let options = options(MultinomialOptions::default());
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
        options: impl FnOnce(MultinomialOutOptions) -> MultinomialOutOptions,
    ) -> Result<()> {
        let options = options(MultinomialOutOptions::default());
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
    ///
    /// Other overloads: [`normal_scalar`](Self::normal_scalar), [`scalar_normal`](Self::scalar_normal), [`normal_size`](Self::normal_size).
    #[doc(alias("normal.Tensor_Tensor", "must_normal"))]
    #[inline]
    pub fn normal(&self, std: &Tensor) -> Result<Tensor> { // other overloads: normal_scalar, scalar_normal, normal_size
        self.normal_with(std, identity)
    }

    /// Like [`normal`](Self::normal), but takes a closure that sets its options.
    #[doc(alias("must_normal_with"))]
    #[inline]
    pub fn normal_with( // other overloads: normal_scalar, scalar_normal, normal_size
        &self,
        std: &Tensor,
        options: impl FnOnce(NormalOptions) -> NormalOptions,
    ) -> Result<Tensor> {
        let options = options(NormalOptions::default());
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
    ///
    /// Other overloads: [`normal`](Self::normal), [`scalar_normal`](Self::scalar_normal), [`normal_size`](Self::normal_size).
    #[doc(alias("normal", "normal.Tensor_float", "must_normal_scalar"))]
    #[inline]
    pub fn normal_scalar(&self, std: f64) -> Result<Tensor> { // other overloads: normal, scalar_normal, normal_size
        self.normal_scalar_with(std, identity)
    }

    /// Like [`normal_scalar`](Self::normal_scalar), but takes a closure that sets its options.
    #[doc(alias("must_normal_scalar_with"))]
    #[inline]
    pub fn normal_scalar_with( // other overloads: normal, scalar_normal, normal_size
        &self,
        std: f64,
        options: impl FnOnce(NormalScalarOptions) -> NormalScalarOptions,
    ) -> Result<Tensor> {
        let options = options(NormalScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::normal_Tensor_float, (self.raw(), std, options.generator.raw()))
        }
    }

    /// Draws one normal value around `mean` for each standard deviation in `std`.
    ///
    /// `normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`, in every release.
    /// [`scalar_normal_with`](Self::scalar_normal_with) overrides `generator=None`.
    ///
    /// Other overloads: [`normal`](Self::normal), [`normal_scalar`](Self::normal_scalar), [`normal_size`](Self::normal_size).
    #[doc(alias("normal", "normal.float_Tensor", "must_scalar_normal"))]
    #[inline]
    pub fn scalar_normal(mean: f64, std: &Tensor) -> Result<Tensor> { // other overloads: normal, normal_scalar, normal_size
        Self::scalar_normal_with(mean, std, identity)
    }

    /// Like [`scalar_normal`](Self::scalar_normal), but takes a closure that sets its options.
    #[doc(alias("must_scalar_normal_with"))]
    #[inline]
    pub fn scalar_normal_with( // other overloads: normal, normal_scalar, normal_size
        mean: f64,
        std: &Tensor,
        options: impl FnOnce(ScalarNormalOptions) -> ScalarNormalOptions,
    ) -> Result<Tensor> {
        let options = options(ScalarNormalOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::normal_float_Tensor, (mean, std.raw(), options.generator.raw()))
        }
    }

    /// Draws a tensor of shape `size` from the normal distribution with the given `mean` and standard deviation `std`.
    ///
    /// `normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`normal_size_with`](Self::normal_size_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// Other overloads: [`normal`](Self::normal), [`normal_scalar`](Self::normal_scalar), [`scalar_normal`](Self::scalar_normal).
    #[doc(alias("normal", "normal.float_float", "must_normal_size"))]
    #[inline]
    pub fn normal_size(mean: f64, std: f64, size: impl IntList) -> Result<Tensor> { // other overloads: normal, normal_scalar, scalar_normal
        Self::normal_size_with(mean, std, size, identity)
    }

    /// Like [`normal_size`](Self::normal_size), but takes a closure that sets its options.
    #[doc(alias("must_normal_size_with"))]
    #[inline]
    pub fn normal_size_with( // other overloads: normal, normal_scalar, scalar_normal
        mean: f64,
        std: f64,
        size: impl IntList,
        options: impl FnOnce(NormalSizeOptions) -> NormalSizeOptions,
    ) -> Result<Tensor> {
        let options = options(NormalSizeOptions::default());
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
        options: impl FnOnce(NormalInPlaceOptions) -> NormalInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(NormalInPlaceOptions::default());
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
    pub fn normal_out(&self, std: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: normal_scalar_out, scalar_normal_out, normal_size_out
        self.normal_out_with(std, out, identity)
    }

    /// Like [`normal_out`](Self::normal_out), but takes a closure that sets its options.
    #[doc(alias("must_normal_out_with"))]
    #[inline]
    pub fn normal_out_with( // other overloads: normal_scalar_out, scalar_normal_out, normal_size_out
        &self,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(NormalOutOptions) -> NormalOutOptions,
    ) -> Result<()> {
        let options = options(NormalOutOptions::default());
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
    pub fn normal_scalar_out(&self, std: f64, out: &mut Tensor) -> Result<()> { // other overloads: normal_out, scalar_normal_out, normal_size_out
        self.normal_scalar_out_with(std, out, identity)
    }

    /// Like [`normal_scalar_out`](Self::normal_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_normal_scalar_out_with"))]
    #[inline]
    pub fn normal_scalar_out_with( // other overloads: normal_out, scalar_normal_out, normal_size_out
        &self,
        std: f64,
        out: &mut Tensor,
        options: impl FnOnce(NormalScalarOutOptions) -> NormalScalarOutOptions,
    ) -> Result<()> {
        let options = options(NormalScalarOutOptions::default());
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
    pub fn scalar_normal_out(mean: f64, std: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: normal_out, normal_scalar_out, normal_size_out
        Self::scalar_normal_out_with(mean, std, out, identity)
    }

    /// Like [`scalar_normal_out`](Self::scalar_normal_out), but takes a closure that sets its options.
    #[doc(alias("must_scalar_normal_out_with"))]
    #[inline]
    pub fn scalar_normal_out_with( // other overloads: normal_out, normal_scalar_out, normal_size_out
        mean: f64,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(ScalarNormalOutOptions) -> ScalarNormalOutOptions,
    ) -> Result<()> {
        let options = options(ScalarNormalOutOptions::default());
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
    pub fn normal_size_out( // other overloads: normal_out, normal_scalar_out, scalar_normal_out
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
    pub fn normal_size_out_with( // other overloads: normal_out, normal_scalar_out, scalar_normal_out
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(NormalSizeOutOptions) -> NormalSizeOutOptions,
    ) -> Result<()> {
        let options = options(NormalSizeOutOptions::default());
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
        options: impl FnOnce(PoissonOptions) -> PoissonOptions,
    ) -> Result<Tensor> {
        let options = options(PoissonOptions::default());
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
        options: impl FnOnce(PoissonOutOptions) -> PoissonOutOptions,
    ) -> Result<()> {
        let options = options(PoissonOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::poisson_out, (self.raw(), options.generator.raw(), out.raw_mut()))
        }
    }

    /// Draws a tensor of shape `size` uniformly from `[0, 1)`.
    ///
    /// `rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`rand_with`](Self::rand_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// ```
    /// sconce::manual_seed(0)?;
    /// let y = Tensor::rand([2])?;
    /// let expected = Tensor::new([0.4963f32, 0.7682])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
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
        options: impl FnOnce(RandOptions) -> RandOptions,
    ) -> Result<Tensor> {
        let options = options(RandOptions::default());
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
        options: impl FnOnce(RandOutOptions) -> RandOutOptions,
    ) -> Result<()> {
        let options = options(RandOutOptions::default());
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
        options: impl FnOnce(RandLikeOptions) -> RandLikeOptions,
    ) -> Result<Tensor> {
        let options = options(RandLikeOptions::default());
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
        options: impl FnOnce(RandLikeOutOptions) -> RandLikeOutOptions,
    ) -> Result<()> {
        let options = options(RandLikeOutOptions::default());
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
    ///
    /// Other overloads: [`randint_low`](Self::randint_low).
    ///
    /// ```
    /// sconce::manual_seed(0)?;
    /// let y = Tensor::randint(10, [3])?;
    /// assert_eq!(y.to_vec::<i64>()?, [4, 9, 3]);
    /// ```
    #[doc(alias("randint.generator", "must_randint"))]
    #[inline]
    pub fn randint(high: i64, size: impl IntList) -> Result<Tensor> { // other overloads: randint_low
        Self::randint_with(high, size, identity)
    }

    /// Like [`randint`](Self::randint), but takes a closure that sets its options.
    #[doc(alias("must_randint_with"))]
    #[inline]
    pub fn randint_with( // other overloads: randint_low
        high: i64,
        size: impl IntList,
        options: impl FnOnce(RandintOptions) -> RandintOptions,
    ) -> Result<Tensor> {
        let options = options(RandintOptions::default());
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
    ///
    /// Other overloads: [`randint`](Self::randint).
    #[doc(alias("randint", "randint.low_generator", "must_randint_low"))]
    #[inline]
    pub fn randint_low(low: i64, high: i64, size: impl IntList) -> Result<Tensor> { // other overloads: randint
        Self::randint_low_with(low, high, size, identity)
    }

    /// Like [`randint_low`](Self::randint_low), but takes a closure that sets its options.
    #[doc(alias("must_randint_low_with"))]
    #[inline]
    pub fn randint_low_with( // other overloads: randint
        low: i64,
        high: i64,
        size: impl IntList,
        options: impl FnOnce(RandintLowOptions) -> RandintLowOptions,
    ) -> Result<Tensor> {
        let options = options(RandintLowOptions::default());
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
    pub fn randint_out(high: i64, size: impl IntList, out: &mut Tensor) -> Result<()> { // other overloads: randint_low_out
        Self::randint_out_with(high, size, out, identity)
    }

    /// Like [`randint_out`](Self::randint_out), but takes a closure that sets its options.
    #[doc(alias("must_randint_out_with"))]
    #[inline]
    pub fn randint_out_with( // other overloads: randint_low_out
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(RandintOutOptions) -> RandintOutOptions,
    ) -> Result<()> {
        let options = options(RandintOutOptions::default());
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
    pub fn randint_low_out( // other overloads: randint_out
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
    pub fn randint_low_out_with( // other overloads: randint_out
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(RandintLowOutOptions) -> RandintLowOutOptions,
    ) -> Result<()> {
        let options = options(RandintLowOutOptions::default());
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
    ///
    /// Other overloads: [`randint_like`](Self::randint_like), [`randint_like_low`](Self::randint_like_low).
    #[doc(
        alias(
            "randint_like",
            "randint_like.Tensor_generator",
            "must_randint_like_tensor"
        )
    )]
    #[inline]
    pub fn randint_like_tensor(&self, high: &Tensor) -> Result<Tensor> { // other overloads: randint_like, randint_like_low
        self.randint_like_tensor_with(high, identity)
    }

    /// Like [`randint_like_tensor`](Self::randint_like_tensor), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_tensor_with"))]
    #[inline]
    pub fn randint_like_tensor_with( // other overloads: randint_like, randint_like_low
        &self,
        high: &Tensor,
        options: impl FnOnce(RandintLikeTensorOptions) -> RandintLikeTensorOptions,
    ) -> Result<Tensor> {
        let options = options(RandintLikeTensorOptions::default());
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
    ///
    /// Other overloads: [`randint_like_tensor`](Self::randint_like_tensor), [`randint_like_low`](Self::randint_like_low).
    #[doc(alias("randint_like.generator", "must_randint_like"))]
    #[inline]
    pub fn randint_like(&self, high: i64) -> Result<Tensor> { // other overloads: randint_like_tensor, randint_like_low
        self.randint_like_with(high, identity)
    }

    /// Like [`randint_like`](Self::randint_like), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_with"))]
    #[inline]
    pub fn randint_like_with( // other overloads: randint_like_tensor, randint_like_low
        &self,
        high: i64,
        options: impl FnOnce(RandintLikeOptions) -> RandintLikeOptions,
    ) -> Result<Tensor> {
        let options = options(RandintLikeOptions::default());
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
    ///
    /// Other overloads: [`randint_like_tensor`](Self::randint_like_tensor), [`randint_like`](Self::randint_like).
    #[doc(
        alias(
            "randint_like",
            "randint_like.low_generator_dtype",
            "must_randint_like_low"
        )
    )]
    #[inline]
    pub fn randint_like_low(&self, low: i64, high: i64) -> Result<Tensor> { // other overloads: randint_like_tensor, randint_like
        self.randint_like_low_with(low, high, identity)
    }

    /// Like [`randint_like_low`](Self::randint_like_low), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_low_with"))]
    #[inline]
    pub fn randint_like_low_with( // other overloads: randint_like_tensor, randint_like
        &self,
        low: i64,
        high: i64,
        options: impl FnOnce(RandintLikeLowOptions) -> RandintLikeLowOptions,
    ) -> Result<Tensor> {
        let options = options(RandintLikeLowOptions::default());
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
    pub fn randint_like_tensor_out( // other overloads: randint_like_out, randint_like_low_out
        &self,
        high: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.randint_like_tensor_out_with(high, out, identity)
    }

    /// Like [`randint_like_tensor_out`](Self::randint_like_tensor_out), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_tensor_out_with"))]
    #[inline]
    pub fn randint_like_tensor_out_with( // other overloads: randint_like_out, randint_like_low_out
        &self,
        high: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(RandintLikeTensorOutOptions) -> RandintLikeTensorOutOptions,
    ) -> Result<()> {
        let options = options(RandintLikeTensorOutOptions::default());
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
    pub fn randint_like_out(&self, high: i64, out: &mut Tensor) -> Result<()> { // other overloads: randint_like_tensor_out, randint_like_low_out
        self.randint_like_out_with(high, out, identity)
    }

    /// Like [`randint_like_out`](Self::randint_like_out), but takes a closure that sets its options.
    #[doc(alias("must_randint_like_out_with"))]
    #[inline]
    pub fn randint_like_out_with( // other overloads: randint_like_tensor_out, randint_like_low_out
        &self,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(RandintLikeOutOptions) -> RandintLikeOutOptions,
    ) -> Result<()> {
        let options = options(RandintLikeOutOptions::default());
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
    pub fn randint_like_low_out( // other overloads: randint_like_tensor_out, randint_like_out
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
    pub fn randint_like_low_out_with( // other overloads: randint_like_tensor_out, randint_like_out
        &self,
        low: i64,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(RandintLikeLowOutOptions) -> RandintLikeLowOutOptions,
    ) -> Result<()> {
        let options = options(RandintLikeLowOutOptions::default());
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
    ///
    /// ```
    /// sconce::manual_seed(0)?;
    /// let y = Tensor::randn([2])?;
    /// let expected = Tensor::new([1.541f32, -0.2934])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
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
        options: impl FnOnce(RandnOptions) -> RandnOptions,
    ) -> Result<Tensor> {
        let options = options(RandnOptions::default());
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
        options: impl FnOnce(RandnOutOptions) -> RandnOutOptions,
    ) -> Result<()> {
        let options = options(RandnOutOptions::default());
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
    ///
    /// ```
    /// sconce::manual_seed(0)?;
    /// let x = Tensor::new([0f32, 0.])?;
    /// let y = x.randn_like()?;
    /// let expected = Tensor::new([1.541f32, -0.2934])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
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
        options: impl FnOnce(RandnLikeOptions) -> RandnLikeOptions,
    ) -> Result<Tensor> {
        let options = options(RandnLikeOptions::default());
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
        options: impl FnOnce(RandnLikeOutOptions) -> RandnLikeOutOptions,
    ) -> Result<()> {
        let options = options(RandnLikeOutOptions::default());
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
    ///
    /// Other overloads: [`random_from_`](Self::random_from_), [`random_to_`](Self::random_to_).
    #[doc(alias("must_random_"))]
    #[inline]
    pub fn random_(&mut self) -> Result<&mut Self> { // other overloads: random_from_, random_to_
        self.random_with_(identity)
    }

    /// Like [`random_`](Self::random_), but takes a closure that sets its options.
    #[doc(alias("must_random_with_"))]
    #[inline]
    pub fn random_with_( // other overloads: random_from_, random_to_
        &mut self,
        options: impl FnOnce(RandomInPlaceOptions) -> RandomInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(RandomInPlaceOptions::default());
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
    ///
    /// Other overloads: [`random_`](Self::random_), [`random_to_`](Self::random_to_).
    #[doc(alias("random_", "random_.from", "must_random_from_"))]
    #[inline]
    pub fn random_from_( // other overloads: random_, random_to_
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
    ) -> Result<&mut Self> {
        self.random_from_with_(from, to, identity)
    }

    /// Like [`random_from_`](Self::random_from_), but takes a closure that sets its options.
    #[doc(alias("must_random_from_with_"))]
    #[inline]
    pub fn random_from_with_( // other overloads: random_, random_to_
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
        options: impl FnOnce(RandomFromInPlaceOptions) -> RandomFromInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(RandomFromInPlaceOptions::default());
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
    ///
    /// Other overloads: [`random_`](Self::random_), [`random_from_`](Self::random_from_).
    #[doc(alias("random_", "random_.to", "must_random_to_"))]
    #[inline]
    pub fn random_to_(&mut self, to: i64) -> Result<&mut Self> { // other overloads: random_, random_from_
        self.random_to_with_(to, identity)
    }

    /// Like [`random_to_`](Self::random_to_), but takes a closure that sets its options.
    #[doc(alias("must_random_to_with_"))]
    #[inline]
    pub fn random_to_with_( // other overloads: random_, random_from_
        &mut self,
        to: i64,
        options: impl FnOnce(RandomToInPlaceOptions) -> RandomToInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(RandomToInPlaceOptions::default());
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
    ///
    /// ```
    /// sconce::manual_seed(0)?;
    /// let y = Tensor::randperm(4)?;
    /// assert_eq!(y.to_vec::<i64>()?, [0, 1, 3, 2]);
    /// ```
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
        options: impl FnOnce(RandpermOptions) -> RandpermOptions,
    ) -> Result<Tensor> {
        let options = options(RandpermOptions::default());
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
        options: impl FnOnce(RandpermOutOptions) -> RandpermOutOptions,
    ) -> Result<()> {
        let options = options(RandpermOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randperm_generator_out,
                (n, options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws from a Dirichlet distribution for each vector of concentrations along the last dimension, in float32 or float64. The result has no gradient, and is meaningless unless the concentrations are positive and finite.
    ///
    /// `_sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor`, in every release.
    /// [`sample_dirichlet_with`](Self::sample_dirichlet_with) overrides `generator=None`.
    #[doc(alias("_sample_dirichlet", "must_sample_dirichlet"))]
    #[inline]
    pub fn sample_dirichlet(&self) -> Result<Tensor> {
        self.sample_dirichlet_with(identity)
    }

    /// Like [`sample_dirichlet`](Self::sample_dirichlet), but takes a closure that sets its options.
    #[doc(alias("must_sample_dirichlet_with"))]
    #[inline]
    pub fn sample_dirichlet_with(
        &self,
        options: impl FnOnce(SampleDirichletOptions) -> SampleDirichletOptions,
    ) -> Result<Tensor> {
        let options = options(SampleDirichletOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::_sample_dirichlet, (self.raw(), options.generator.raw())) }
    }

    /// Draws from a Dirichlet distribution for each vector of concentrations along the last dimension, in float32 or float64. The result has no gradient, and is meaningless unless the concentrations are positive and finite. Writes to `out`.
    ///
    /// `_sample_dirichlet.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sample_dirichlet_out_with`](Self::sample_dirichlet_out_with) overrides `generator=None`.
    #[doc(
        alias("_sample_dirichlet", "_sample_dirichlet.out", "must_sample_dirichlet_out")
    )]
    #[inline]
    pub fn sample_dirichlet_out(&self, out: &mut Tensor) -> Result<()> {
        self.sample_dirichlet_out_with(out, identity)
    }

    /// Like [`sample_dirichlet_out`](Self::sample_dirichlet_out), but takes a closure that sets its options.
    #[doc(alias("must_sample_dirichlet_out_with"))]
    #[inline]
    pub fn sample_dirichlet_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SampleDirichletOutOptions) -> SampleDirichletOutOptions,
    ) -> Result<()> {
        let options = options(SampleDirichletOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::_sample_dirichlet_out,
                (self.raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Draws from a gamma distribution of rate 1 for each element, with that element as its concentration, which gets a gradient. The result is meaningless unless the concentration is positive.
    ///
    /// `_standard_gamma(Tensor self, Generator? generator=None) -> Tensor`, in every release.
    /// [`standard_gamma_with`](Self::standard_gamma_with) overrides `generator=None`.
    #[doc(alias("_standard_gamma", "must_standard_gamma"))]
    #[inline]
    pub fn standard_gamma(&self) -> Result<Tensor> {
        self.standard_gamma_with(identity)
    }

    /// Like [`standard_gamma`](Self::standard_gamma), but takes a closure that sets its options.
    #[doc(alias("must_standard_gamma_with"))]
    #[inline]
    pub fn standard_gamma_with(
        &self,
        options: impl FnOnce(StandardGammaOptions) -> StandardGammaOptions,
    ) -> Result<Tensor> {
        let options = options(StandardGammaOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::_standard_gamma, (self.raw(), options.generator.raw())) }
    }

    /// Draws from a gamma distribution of rate 1 for each element, with that element as its concentration, which gets a gradient. The result is meaningless unless the concentration is positive. Writes to `out`.
    ///
    /// `_standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`standard_gamma_out_with`](Self::standard_gamma_out_with) overrides `generator=None`.
    #[doc(alias("_standard_gamma", "_standard_gamma.out", "must_standard_gamma_out"))]
    #[inline]
    pub fn standard_gamma_out(&self, out: &mut Tensor) -> Result<()> {
        self.standard_gamma_out_with(out, identity)
    }

    /// Like [`standard_gamma_out`](Self::standard_gamma_out), but takes a closure that sets its options.
    #[doc(alias("must_standard_gamma_out_with"))]
    #[inline]
    pub fn standard_gamma_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(StandardGammaOutOptions) -> StandardGammaOutOptions,
    ) -> Result<()> {
        let options = options(StandardGammaOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::_standard_gamma_out,
                (self.raw(), options.generator.raw(), out.raw_mut()),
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
        options: impl FnOnce(UniformInPlaceOptions) -> UniformInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(UniformInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::uniform_, (self.raw_mut(), from, to, options.generator.raw()))
        }?;
        Ok(self)
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `bernoulli`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli(&self) -> Tensor { // other overloads: bernoulli_p
        must(self.bernoulli())
    }

    /// Like `bernoulli_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_with( // other overloads: bernoulli_p
        &self,
        options: impl FnOnce(BernoulliOptions) -> BernoulliOptions,
    ) -> Tensor {
        must(self.bernoulli_with(options))
    }

    /// Like `bernoulli_p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p(&self, p: f64) -> Tensor { // other overloads: bernoulli
        must(self.bernoulli_p(p))
    }

    /// Like `bernoulli_p_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_with( // other overloads: bernoulli
        &self,
        p: f64,
        options: impl FnOnce(BernoulliPOptions) -> BernoulliPOptions,
    ) -> Tensor {
        must(self.bernoulli_p_with(p, options))
    }

    /// Like `bernoulli_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_tensor_(&mut self, p: &Tensor) -> &mut Self { // other overloads: bernoulli_
        must(self.bernoulli_tensor_(p))
    }

    /// Like `bernoulli_tensor_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_tensor_with_( // other overloads: bernoulli_
        &mut self,
        p: &Tensor,
        options: impl FnOnce(
            BernoulliTensorInPlaceOptions,
        ) -> BernoulliTensorInPlaceOptions,
    ) -> &mut Self {
        must(self.bernoulli_tensor_with_(p, options))
    }

    /// Like `bernoulli_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_(&mut self, p: f64) -> &mut Self { // other overloads: bernoulli_tensor_
        must(self.bernoulli_(p))
    }

    /// Like `bernoulli_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_with_( // other overloads: bernoulli_tensor_
        &mut self,
        p: f64,
        options: impl FnOnce(BernoulliInPlaceOptions) -> BernoulliInPlaceOptions,
    ) -> &mut Self {
        must(self.bernoulli_with_(p, options))
    }

    /// Like `bernoulli_p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_out(&self, p: f64, out: &mut Tensor) { // other overloads: bernoulli_out
        must(self.bernoulli_p_out(p, out))
    }

    /// Like `bernoulli_p_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_p_out_with( // other overloads: bernoulli_out
        &self,
        p: f64,
        out: &mut Tensor,
        options: impl FnOnce(BernoulliPOutOptions) -> BernoulliPOutOptions,
    ) {
        must(self.bernoulli_p_out_with(p, out, options))
    }

    /// Like `bernoulli_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_out(&self, out: &mut Tensor) { // other overloads: bernoulli_p_out
        must(self.bernoulli_out(out))
    }

    /// Like `bernoulli_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bernoulli_out_with( // other overloads: bernoulli_p_out
        &self,
        out: &mut Tensor,
        options: impl FnOnce(BernoulliOutOptions) -> BernoulliOutOptions,
    ) {
        must(self.bernoulli_out_with(out, options))
    }

    /// Like `binomial`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial(&self, prob: &Tensor) -> Tensor {
        must(self.binomial(prob))
    }

    /// Like `binomial_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_with(
        &self,
        prob: &Tensor,
        options: impl FnOnce(BinomialOptions) -> BinomialOptions,
    ) -> Tensor {
        must(self.binomial_with(prob, options))
    }

    /// Like `binomial_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_out(&self, prob: &Tensor, out: &mut Tensor) {
        must(self.binomial_out(prob, out))
    }

    /// Like `binomial_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_binomial_out_with(
        &self,
        prob: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(BinomialOutOptions) -> BinomialOutOptions,
    ) {
        must(self.binomial_out_with(prob, out, options))
    }

    /// Like `cauchy_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cauchy_(&mut self) -> &mut Self {
        must(self.cauchy_())
    }

    /// Like `cauchy_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cauchy_with_(
        &mut self,
        options: impl FnOnce(CauchyInPlaceOptions) -> CauchyInPlaceOptions,
    ) -> &mut Self {
        must(self.cauchy_with_(options))
    }

    /// Like `exponential_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exponential_(&mut self) -> &mut Self {
        must(self.exponential_())
    }

    /// Like `exponential_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exponential_with_(
        &mut self,
        options: impl FnOnce(ExponentialInPlaceOptions) -> ExponentialInPlaceOptions,
    ) -> &mut Self {
        must(self.exponential_with_(options))
    }

    /// Like `geometric_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geometric_(&mut self, p: f64) -> &mut Self {
        must(self.geometric_(p))
    }

    /// Like `geometric_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_geometric_with_(
        &mut self,
        p: f64,
        options: impl FnOnce(GeometricInPlaceOptions) -> GeometricInPlaceOptions,
    ) -> &mut Self {
        must(self.geometric_with_(p, options))
    }

    /// Like `log_normal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_normal_(&mut self) -> &mut Self {
        must(self.log_normal_())
    }

    /// Like `log_normal_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_normal_with_(
        &mut self,
        options: impl FnOnce(LogNormalInPlaceOptions) -> LogNormalInPlaceOptions,
    ) -> &mut Self {
        must(self.log_normal_with_(options))
    }

    /// Like `multinomial`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial(&self, num_samples: i64) -> Tensor {
        must(self.multinomial(num_samples))
    }

    /// Like `multinomial_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_with(
        &self,
        num_samples: i64,
        options: impl FnOnce(MultinomialOptions) -> MultinomialOptions,
    ) -> Tensor {
        must(self.multinomial_with(num_samples, options))
    }

    /// Like `multinomial_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_out(&self, num_samples: i64, out: &mut Tensor) {
        must(self.multinomial_out(num_samples, out))
    }

    /// Like `multinomial_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multinomial_out_with(
        &self,
        num_samples: i64,
        out: &mut Tensor,
        options: impl FnOnce(MultinomialOutOptions) -> MultinomialOutOptions,
    ) {
        must(self.multinomial_out_with(num_samples, out, options))
    }

    /// Like `normal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal(&self, std: &Tensor) -> Tensor { // other overloads: normal_scalar, scalar_normal, normal_size
        must(self.normal(std))
    }

    /// Like `normal_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_with( // other overloads: normal_scalar, scalar_normal, normal_size
        &self,
        std: &Tensor,
        options: impl FnOnce(NormalOptions) -> NormalOptions,
    ) -> Tensor {
        must(self.normal_with(std, options))
    }

    /// Like `normal_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar(&self, std: f64) -> Tensor { // other overloads: normal, scalar_normal, normal_size
        must(self.normal_scalar(std))
    }

    /// Like `normal_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_with( // other overloads: normal, scalar_normal, normal_size
        &self,
        std: f64,
        options: impl FnOnce(NormalScalarOptions) -> NormalScalarOptions,
    ) -> Tensor {
        must(self.normal_scalar_with(std, options))
    }

    /// Like `scalar_normal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal(mean: f64, std: &Tensor) -> Tensor { // other overloads: normal, normal_scalar, normal_size
        must(Self::scalar_normal(mean, std))
    }

    /// Like `scalar_normal_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_with( // other overloads: normal, normal_scalar, normal_size
        mean: f64,
        std: &Tensor,
        options: impl FnOnce(ScalarNormalOptions) -> ScalarNormalOptions,
    ) -> Tensor {
        must(Self::scalar_normal_with(mean, std, options))
    }

    /// Like `normal_size`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size(mean: f64, std: f64, size: impl IntList) -> Tensor { // other overloads: normal, normal_scalar, scalar_normal
        must(Self::normal_size(mean, std, size))
    }

    /// Like `normal_size_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_with( // other overloads: normal, normal_scalar, scalar_normal
        mean: f64,
        std: f64,
        size: impl IntList,
        options: impl FnOnce(NormalSizeOptions) -> NormalSizeOptions,
    ) -> Tensor {
        must(Self::normal_size_with(mean, std, size, options))
    }

    /// Like `normal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_(&mut self, mean: f64, std: f64) -> &mut Self {
        must(self.normal_(mean, std))
    }

    /// Like `normal_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_with_(
        &mut self,
        mean: f64,
        std: f64,
        options: impl FnOnce(NormalInPlaceOptions) -> NormalInPlaceOptions,
    ) -> &mut Self {
        must(self.normal_with_(mean, std, options))
    }

    /// Like `normal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_out(&self, std: &Tensor, out: &mut Tensor) { // other overloads: normal_scalar_out, scalar_normal_out, normal_size_out
        must(self.normal_out(std, out))
    }

    /// Like `normal_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_out_with( // other overloads: normal_scalar_out, scalar_normal_out, normal_size_out
        &self,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(NormalOutOptions) -> NormalOutOptions,
    ) {
        must(self.normal_out_with(std, out, options))
    }

    /// Like `normal_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_out(&self, std: f64, out: &mut Tensor) { // other overloads: normal_out, scalar_normal_out, normal_size_out
        must(self.normal_scalar_out(std, out))
    }

    /// Like `normal_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_scalar_out_with( // other overloads: normal_out, scalar_normal_out, normal_size_out
        &self,
        std: f64,
        out: &mut Tensor,
        options: impl FnOnce(NormalScalarOutOptions) -> NormalScalarOutOptions,
    ) {
        must(self.normal_scalar_out_with(std, out, options))
    }

    /// Like `scalar_normal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_out(mean: f64, std: &Tensor, out: &mut Tensor) { // other overloads: normal_out, normal_scalar_out, normal_size_out
        must(Self::scalar_normal_out(mean, std, out))
    }

    /// Like `scalar_normal_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_normal_out_with( // other overloads: normal_out, normal_scalar_out, normal_size_out
        mean: f64,
        std: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(ScalarNormalOutOptions) -> ScalarNormalOutOptions,
    ) {
        must(Self::scalar_normal_out_with(mean, std, out, options))
    }

    /// Like `normal_size_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_out( // other overloads: normal_out, normal_scalar_out, scalar_normal_out
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::normal_size_out(mean, std, size, out))
    }

    /// Like `normal_size_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_normal_size_out_with( // other overloads: normal_out, normal_scalar_out, scalar_normal_out
        mean: f64,
        std: f64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(NormalSizeOutOptions) -> NormalSizeOutOptions,
    ) {
        must(Self::normal_size_out_with(mean, std, size, out, options))
    }

    /// Like `poisson`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson(&self) -> Tensor {
        must(self.poisson())
    }

    /// Like `poisson_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_with(
        &self,
        options: impl FnOnce(PoissonOptions) -> PoissonOptions,
    ) -> Tensor {
        must(self.poisson_with(options))
    }

    /// Like `poisson_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_out(&self, out: &mut Tensor) {
        must(self.poisson_out(out))
    }

    /// Like `poisson_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_poisson_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(PoissonOutOptions) -> PoissonOutOptions,
    ) {
        must(self.poisson_out_with(out, options))
    }

    /// Like `rand`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand(size: impl IntList) -> Tensor {
        must(Self::rand(size))
    }

    /// Like `rand_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_with(
        size: impl IntList,
        options: impl FnOnce(RandOptions) -> RandOptions,
    ) -> Tensor {
        must(Self::rand_with(size, options))
    }

    /// Like `rand_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_out(size: impl IntList, out: &mut Tensor) {
        must(Self::rand_out(size, out))
    }

    /// Like `rand_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(RandOutOptions) -> RandOutOptions,
    ) {
        must(Self::rand_out_with(size, out, options))
    }

    /// Like `rand_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like(&self) -> Tensor {
        must(self.rand_like())
    }

    /// Like `rand_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_with(
        &self,
        options: impl FnOnce(RandLikeOptions) -> RandLikeOptions,
    ) -> Tensor {
        must(self.rand_like_with(options))
    }

    /// Like `rand_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_out(&self, out: &mut Tensor) {
        must(self.rand_like_out(out))
    }

    /// Like `rand_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(RandLikeOutOptions) -> RandLikeOutOptions,
    ) {
        must(self.rand_like_out_with(out, options))
    }

    /// Like `randint`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint(high: i64, size: impl IntList) -> Tensor { // other overloads: randint_low
        must(Self::randint(high, size))
    }

    /// Like `randint_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_with( // other overloads: randint_low
        high: i64,
        size: impl IntList,
        options: impl FnOnce(RandintOptions) -> RandintOptions,
    ) -> Tensor {
        must(Self::randint_with(high, size, options))
    }

    /// Like `randint_low`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low(low: i64, high: i64, size: impl IntList) -> Tensor { // other overloads: randint
        must(Self::randint_low(low, high, size))
    }

    /// Like `randint_low_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low_with( // other overloads: randint
        low: i64,
        high: i64,
        size: impl IntList,
        options: impl FnOnce(RandintLowOptions) -> RandintLowOptions,
    ) -> Tensor {
        must(Self::randint_low_with(low, high, size, options))
    }

    /// Like `randint_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_out(high: i64, size: impl IntList, out: &mut Tensor) { // other overloads: randint_low_out
        must(Self::randint_out(high, size, out))
    }

    /// Like `randint_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_out_with( // other overloads: randint_low_out
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(RandintOutOptions) -> RandintOutOptions,
    ) {
        must(Self::randint_out_with(high, size, out, options))
    }

    /// Like `randint_low_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low_out( // other overloads: randint_out
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::randint_low_out(low, high, size, out))
    }

    /// Like `randint_low_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low_out_with( // other overloads: randint_out
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(RandintLowOutOptions) -> RandintLowOutOptions,
    ) {
        must(Self::randint_low_out_with(low, high, size, out, options))
    }

    /// Like `randint_like_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor(&self, high: &Tensor) -> Tensor { // other overloads: randint_like, randint_like_low
        must(self.randint_like_tensor(high))
    }

    /// Like `randint_like_tensor_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor_with( // other overloads: randint_like, randint_like_low
        &self,
        high: &Tensor,
        options: impl FnOnce(RandintLikeTensorOptions) -> RandintLikeTensorOptions,
    ) -> Tensor {
        must(self.randint_like_tensor_with(high, options))
    }

    /// Like `randint_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like(&self, high: i64) -> Tensor { // other overloads: randint_like_tensor, randint_like_low
        must(self.randint_like(high))
    }

    /// Like `randint_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_with( // other overloads: randint_like_tensor, randint_like_low
        &self,
        high: i64,
        options: impl FnOnce(RandintLikeOptions) -> RandintLikeOptions,
    ) -> Tensor {
        must(self.randint_like_with(high, options))
    }

    /// Like `randint_like_low`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low(&self, low: i64, high: i64) -> Tensor { // other overloads: randint_like_tensor, randint_like
        must(self.randint_like_low(low, high))
    }

    /// Like `randint_like_low_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low_with( // other overloads: randint_like_tensor, randint_like
        &self,
        low: i64,
        high: i64,
        options: impl FnOnce(RandintLikeLowOptions) -> RandintLikeLowOptions,
    ) -> Tensor {
        must(self.randint_like_low_with(low, high, options))
    }

    /// Like `randint_like_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor_out(&self, high: &Tensor, out: &mut Tensor) { // other overloads: randint_like_out, randint_like_low_out
        must(self.randint_like_tensor_out(high, out))
    }

    /// Like `randint_like_tensor_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor_out_with( // other overloads: randint_like_out, randint_like_low_out
        &self,
        high: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(RandintLikeTensorOutOptions) -> RandintLikeTensorOutOptions,
    ) {
        must(self.randint_like_tensor_out_with(high, out, options))
    }

    /// Like `randint_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_out(&self, high: i64, out: &mut Tensor) { // other overloads: randint_like_tensor_out, randint_like_low_out
        must(self.randint_like_out(high, out))
    }

    /// Like `randint_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_out_with( // other overloads: randint_like_tensor_out, randint_like_low_out
        &self,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(RandintLikeOutOptions) -> RandintLikeOutOptions,
    ) {
        must(self.randint_like_out_with(high, out, options))
    }

    /// Like `randint_like_low_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low_out(&self, low: i64, high: i64, out: &mut Tensor) { // other overloads: randint_like_tensor_out, randint_like_out
        must(self.randint_like_low_out(low, high, out))
    }

    /// Like `randint_like_low_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low_out_with( // other overloads: randint_like_tensor_out, randint_like_out
        &self,
        low: i64,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(RandintLikeLowOutOptions) -> RandintLikeLowOutOptions,
    ) {
        must(self.randint_like_low_out_with(low, high, out, options))
    }

    /// Like `randn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn(size: impl IntList) -> Tensor {
        must(Self::randn(size))
    }

    /// Like `randn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_with(
        size: impl IntList,
        options: impl FnOnce(RandnOptions) -> RandnOptions,
    ) -> Tensor {
        must(Self::randn_with(size, options))
    }

    /// Like `randn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_out(size: impl IntList, out: &mut Tensor) {
        must(Self::randn_out(size, out))
    }

    /// Like `randn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(RandnOutOptions) -> RandnOutOptions,
    ) {
        must(Self::randn_out_with(size, out, options))
    }

    /// Like `randn_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like(&self) -> Tensor {
        must(self.randn_like())
    }

    /// Like `randn_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like_with(
        &self,
        options: impl FnOnce(RandnLikeOptions) -> RandnLikeOptions,
    ) -> Tensor {
        must(self.randn_like_with(options))
    }

    /// Like `randn_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like_out(&self, out: &mut Tensor) {
        must(self.randn_like_out(out))
    }

    /// Like `randn_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(RandnLikeOutOptions) -> RandnLikeOutOptions,
    ) {
        must(self.randn_like_out_with(out, options))
    }

    /// Like `random_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_(&mut self) -> &mut Self { // other overloads: random_from_, random_to_
        must(self.random_())
    }

    /// Like `random_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_with_( // other overloads: random_from_, random_to_
        &mut self,
        options: impl FnOnce(RandomInPlaceOptions) -> RandomInPlaceOptions,
    ) -> &mut Self {
        must(self.random_with_(options))
    }

    /// Like `random_from_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_from_( // other overloads: random_, random_to_
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
    ) -> &mut Self {
        must(self.random_from_(from, to))
    }

    /// Like `random_from_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_from_with_( // other overloads: random_, random_to_
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
        options: impl FnOnce(RandomFromInPlaceOptions) -> RandomFromInPlaceOptions,
    ) -> &mut Self {
        must(self.random_from_with_(from, to, options))
    }

    /// Like `random_to_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_to_(&mut self, to: i64) -> &mut Self { // other overloads: random_, random_from_
        must(self.random_to_(to))
    }

    /// Like `random_to_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_to_with_( // other overloads: random_, random_from_
        &mut self,
        to: i64,
        options: impl FnOnce(RandomToInPlaceOptions) -> RandomToInPlaceOptions,
    ) -> &mut Self {
        must(self.random_to_with_(to, options))
    }

    /// Like `randperm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm(n: i64) -> Tensor {
        must(Self::randperm(n))
    }

    /// Like `randperm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_with(
        n: i64,
        options: impl FnOnce(RandpermOptions) -> RandpermOptions,
    ) -> Tensor {
        must(Self::randperm_with(n, options))
    }

    /// Like `randperm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_out(n: i64, out: &mut Tensor) {
        must(Self::randperm_out(n, out))
    }

    /// Like `randperm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(RandpermOutOptions) -> RandpermOutOptions,
    ) {
        must(Self::randperm_out_with(n, out, options))
    }

    /// Like `sample_dirichlet`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sample_dirichlet(&self) -> Tensor {
        must(self.sample_dirichlet())
    }

    /// Like `sample_dirichlet_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sample_dirichlet_with(
        &self,
        options: impl FnOnce(SampleDirichletOptions) -> SampleDirichletOptions,
    ) -> Tensor {
        must(self.sample_dirichlet_with(options))
    }

    /// Like `sample_dirichlet_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sample_dirichlet_out(&self, out: &mut Tensor) {
        must(self.sample_dirichlet_out(out))
    }

    /// Like `sample_dirichlet_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sample_dirichlet_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(SampleDirichletOutOptions) -> SampleDirichletOutOptions,
    ) {
        must(self.sample_dirichlet_out_with(out, options))
    }

    /// Like `standard_gamma`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_standard_gamma(&self) -> Tensor {
        must(self.standard_gamma())
    }

    /// Like `standard_gamma_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_standard_gamma_with(
        &self,
        options: impl FnOnce(StandardGammaOptions) -> StandardGammaOptions,
    ) -> Tensor {
        must(self.standard_gamma_with(options))
    }

    /// Like `standard_gamma_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_standard_gamma_out(&self, out: &mut Tensor) {
        must(self.standard_gamma_out(out))
    }

    /// Like `standard_gamma_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_standard_gamma_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(StandardGammaOutOptions) -> StandardGammaOutOptions,
    ) {
        must(self.standard_gamma_out_with(out, options))
    }

    /// Like `uniform_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_uniform_(&mut self, from: f64, to: f64) -> &mut Self {
        must(self.uniform_(from, to))
    }

    /// Like `uniform_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_uniform_with_(
        &mut self,
        from: f64,
        to: f64,
        options: impl FnOnce(UniformInPlaceOptions) -> UniformInPlaceOptions,
    ) -> &mut Self {
        must(self.uniform_with_(from, to, options))
    }
}

/// The options of [`Tensor::bernoulli_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_p_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliPOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliPOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliPOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_tensor_with_`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliTensorInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliTensorInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliTensorInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_with_`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_p_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliPOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliPOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliPOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::bernoulli_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BernoulliOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BernoulliOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BernoulliOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::binomial_with`].
#[must_use]
#[non_exhaustive]
pub struct BinomialOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BinomialOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BinomialOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::binomial_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BinomialOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for BinomialOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl BinomialOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::cauchy_with_`].
#[must_use]
#[non_exhaustive]
pub struct CauchyInPlaceOptions {
    pub(crate) median: f64,
    pub(crate) sigma: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for CauchyInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            median: 0.0,
            sigma: 1.0,
            generator: None,
        }
    }
}

impl CauchyInPlaceOptions {
    /// Sets `median`, which is `0` by default.
    #[inline]
    pub fn median(mut self, median: f64) -> Self {
        self.median = median;
        self
    }

    /// Sets `sigma`, which is `1` by default.
    #[inline]
    pub fn sigma(mut self, sigma: f64) -> Self {
        self.sigma = sigma;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::exponential_with_`].
#[must_use]
#[non_exhaustive]
pub struct ExponentialInPlaceOptions {
    pub(crate) lambd: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for ExponentialInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lambd: 1.0,
            generator: None,
        }
    }
}

impl ExponentialInPlaceOptions {
    /// Sets `lambd`, which is `1` by default.
    #[inline]
    pub fn lambd(mut self, lambd: f64) -> Self {
        self.lambd = lambd;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::geometric_with_`].
#[must_use]
#[non_exhaustive]
pub struct GeometricInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for GeometricInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl GeometricInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::log_normal_with_`].
#[must_use]
#[non_exhaustive]
pub struct LogNormalInPlaceOptions {
    pub(crate) mean: f64,
    pub(crate) std: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for LogNormalInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mean: 1.0,
            std: 2.0,
            generator: None,
        }
    }
}

impl LogNormalInPlaceOptions {
    /// Sets `mean`, which is `1` by default.
    #[inline]
    pub fn mean(mut self, mean: f64) -> Self {
        self.mean = mean;
        self
    }

    /// Sets `std`, which is `2` by default.
    #[inline]
    pub fn std(mut self, std: f64) -> Self {
        self.std = std;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::multinomial_with`].
#[must_use]
#[non_exhaustive]
pub struct MultinomialOptions {
    pub(crate) replacement: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for MultinomialOptions {
    #[inline]
    fn default() -> Self {
        Self {
            replacement: false,
            generator: None,
        }
    }
}

impl MultinomialOptions {
    /// Sets `replacement`, which is `False` by default.
    #[inline]
    pub fn replacement(mut self, replacement: bool) -> Self {
        self.replacement = replacement;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::multinomial_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MultinomialOutOptions {
    pub(crate) replacement: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for MultinomialOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            replacement: false,
            generator: None,
        }
    }
}

impl MultinomialOutOptions {
    /// Sets `replacement`, which is `False` by default.
    #[inline]
    pub fn replacement(mut self, replacement: bool) -> Self {
        self.replacement = replacement;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalScalarOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalScalarOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::scalar_normal_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarNormalOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for ScalarNormalOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl ScalarNormalOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_size_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalSizeOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for NormalSizeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl NormalSizeOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::normal_with_`].
#[must_use]
#[non_exhaustive]
pub struct NormalInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalScalarOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalScalarOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::scalar_normal_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarNormalOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for ScalarNormalOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl ScalarNormalOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::normal_size_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NormalSizeOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for NormalSizeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NormalSizeOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::poisson_with`].
#[must_use]
#[non_exhaustive]
pub struct PoissonOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PoissonOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PoissonOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::poisson_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PoissonOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PoissonOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PoissonOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rand_with`].
#[must_use]
#[non_exhaustive]
pub struct RandOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for RandOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl RandOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::rand_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rand_like_with`].
#[must_use]
#[non_exhaustive]
pub struct RandLikeOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandLikeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl RandLikeOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::rand_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandLikeOutOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            memory_format: None,
        }
    }
}

impl RandLikeOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::randint_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for RandintOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: Some(DType::I64),
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl RandintOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `long` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::randint_low_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintLowOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for RandintLowOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: Some(DType::I64),
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl RandintLowOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `long` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::randint_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandintOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandintOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::randint_low_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintLowOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandintLowOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandintLowOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::randint_like_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintLikeTensorOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandintLikeTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl RandintLikeTensorOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::randint_like_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintLikeOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandintLikeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl RandintLikeOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::randint_like_low_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintLikeLowOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandintLikeLowOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl RandintLikeLowOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::randint_like_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintLikeTensorOutOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandintLikeTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            memory_format: None,
        }
    }
}

impl RandintLikeTensorOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::randint_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintLikeOutOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandintLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            memory_format: None,
        }
    }
}

impl RandintLikeOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::randint_like_low_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandintLikeLowOutOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandintLikeLowOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            memory_format: None,
        }
    }
}

impl RandintLikeLowOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::randn_with`].
#[must_use]
#[non_exhaustive]
pub struct RandnOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for RandnOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl RandnOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::randn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandnOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandnOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandnOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::randn_like_with`].
#[must_use]
#[non_exhaustive]
pub struct RandnLikeOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandnLikeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl RandnLikeOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::randn_like_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandnLikeOutOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for RandnLikeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            memory_format: None,
        }
    }
}

impl RandnLikeOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::random_with_`].
#[must_use]
#[non_exhaustive]
pub struct RandomInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::random_from_with_`].
#[must_use]
#[non_exhaustive]
pub struct RandomFromInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomFromInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomFromInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::random_to_with_`].
#[must_use]
#[non_exhaustive]
pub struct RandomToInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandomToInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandomToInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::randperm_with`].
#[must_use]
#[non_exhaustive]
pub struct RandpermOptions {
    pub(crate) generator: Option<Generator>,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for RandpermOptions {
    #[inline]
    fn default() -> Self {
        Self {
            generator: None,
            dtype: Some(DType::I64),
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl RandpermOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }

    /// Sets `dtype`, which is `long` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::randperm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RandpermOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for RandpermOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl RandpermOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::sample_dirichlet_with`].
#[must_use]
#[non_exhaustive]
pub struct SampleDirichletOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for SampleDirichletOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl SampleDirichletOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::sample_dirichlet_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SampleDirichletOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for SampleDirichletOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl SampleDirichletOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::standard_gamma_with`].
#[must_use]
#[non_exhaustive]
pub struct StandardGammaOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for StandardGammaOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl StandardGammaOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::standard_gamma_out_with`].
#[must_use]
#[non_exhaustive]
pub struct StandardGammaOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for StandardGammaOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl StandardGammaOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// The options of [`Tensor::uniform_with_`].
#[must_use]
#[non_exhaustive]
pub struct UniformInPlaceOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for UniformInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl UniformInPlaceOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
