// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Arithmetic
///
/// Sums, products, quotients and signs of elements.
///
/// [`abs`](#method.abs)
/// [`absolute`](#method.absolute)
/// [`add_scalar`](#method.add_scalar)
/// [`add`](#method.add)
/// [`addcdiv`](#method.addcdiv)
/// [`addcmul`](#method.addcmul)
/// [`copysign_scalar`](#method.copysign_scalar)
/// [`copysign`](#method.copysign)
/// [`div_scalar`](#method.div_scalar)
/// [`div`](#method.div)
/// [`divide_scalar`](#method.divide_scalar)
/// [`divide`](#method.divide)
/// [`floor_divide`](#method.floor_divide)
/// [`floor_divide_scalar`](#method.floor_divide_scalar)
/// [`fmod_scalar`](#method.fmod_scalar)
/// [`fmod`](#method.fmod)
/// [`gcd`](#method.gcd)
/// [`lcm`](#method.lcm)
/// [`lerp_scalar`](#method.lerp_scalar)
/// [`lerp`](#method.lerp)
/// [`mul_scalar`](#method.mul_scalar)
/// [`mul`](#method.mul)
/// [`multiply_scalar`](#method.multiply_scalar)
/// [`multiply`](#method.multiply)
/// [`neg`](#method.neg)
/// [`negative`](#method.negative)
/// [`positive`](#method.positive)
/// [`reciprocal`](#method.reciprocal)
/// [`remainder_scalar`](#method.remainder_scalar)
/// [`scalar_remainder`](#method.scalar_remainder)
/// [`remainder`](#method.remainder)
/// [`rsub_scalar`](#method.rsub_scalar)
/// [`rsub`](#method.rsub)
/// [`sgn`](#method.sgn)
/// [`sign`](#method.sign)
/// [`signbit`](#method.signbit)
/// [`sub_scalar`](#method.sub_scalar)
/// [`sub`](#method.sub)
/// [`subtract_scalar`](#method.subtract_scalar)
/// [`subtract`](#method.subtract)
/// [`true_divide_scalar`](#method.true_divide_scalar)
/// [`true_divide`](#method.true_divide)
impl Tensor {
    /// Takes the absolute value of each element, which for a complex one is its magnitude.
    ///
    /// `abs(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.abs()?;
    /// assert_eq!(y.to_vec::<f32>()?, [1., 0., 2.]);
    /// ```
    #[doc(alias("must_abs"))]
    #[inline]
    pub fn abs(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::abs, (self.raw(),)) }
    }

    /// Takes the absolute value of each element, which for a complex one is its magnitude. In place.
    ///
    /// `abs_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_abs_"))]
    #[inline]
    pub fn abs_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::abs_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the absolute value of each element, which for a complex one is its magnitude. Writes to `out`.
    ///
    /// `abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("abs", "abs.out", "must_abs_out"))]
    #[inline]
    pub fn abs_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::abs_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the absolute value of each element. Same as `abs`.
    ///
    /// `absolute(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_absolute"))]
    #[inline]
    pub fn absolute(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::absolute, (self.raw(),)) }
    }

    /// Takes the absolute value of each element. Same as `abs`. In place.
    ///
    /// `absolute_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_absolute_"))]
    #[inline]
    pub fn absolute_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::absolute_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the absolute value of each element. Same as `abs`. Writes to `out`.
    ///
    /// `absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("absolute", "absolute.out", "must_absolute_out"))]
    #[inline]
    pub fn absolute_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::absolute_out, (self.raw(), out.raw_mut())) }
    }

    /// Adds `other`, scaled by `alpha`, to each element.
    ///
    /// `add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`add_scalar_with`](Self::add_scalar_with) overrides `alpha=1`.
    ///
    /// Other overloads: [`add`](Self::add).
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let y = x.add_scalar(10)?;
    /// assert_eq!(y.to_vec::<f32>()?, [11., 12.]);
    /// ```
    #[doc(alias("add", "add.Scalar", "must_add_scalar"))]
    #[inline]
    pub fn add_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: add
        self.add_scalar_with(other, identity)
    }

    /// Like [`add_scalar`](Self::add_scalar), but takes a closure that sets its options.
    #[doc(alias("must_add_scalar_with"))]
    #[inline]
    pub fn add_scalar_with( // other overloads: add
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(AddScalarOptions) -> AddScalarOptions,
    ) -> Result<Tensor> {
        let options = options(AddScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::add_Scalar, (self.raw(), other.into().raw(), options.alpha.raw()))
        }
    }

    /// Adds `other`, scaled by `alpha`, element by element.
    ///
    /// `add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`add_with`](Self::add_with) overrides `alpha=1`.
    ///
    /// Other overloads: [`add_scalar`](Self::add_scalar).
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let other = Tensor::new([3f32, 4.])?;
    /// let y = x.add_with(&other, |o| o.alpha(2))?;
    /// assert_eq!(y.to_vec::<f32>()?, [7., 10.]);
    /// ```
    #[doc(alias("add.Tensor", "must_add"))]
    #[inline]
    pub fn add(&self, other: &Tensor) -> Result<Tensor> { // other overloads: add_scalar
        self.add_with(other, identity)
    }

    /// Like [`add`](Self::add), but takes a closure that sets its options.
    #[doc(alias("must_add_with"))]
    #[inline]
    pub fn add_with( // other overloads: add_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(AddOptions) -> AddOptions,
    ) -> Result<Tensor> {
        let options = options(AddOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::add_Tensor, (self.raw(), other.raw(), options.alpha.raw())) }
    }

    /// Adds `other`, scaled by `alpha`, to each element. In place.
    ///
    /// `add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`add_scalar_with_`](Self::add_scalar_with_) overrides `alpha=1`.
    ///
    /// Other overloads: [`add_`](Self::add_).
    #[doc(alias("add_", "add_.Scalar", "must_add_scalar_"))]
    #[inline]
    pub fn add_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: add_
        self.add_scalar_with_(other, identity)
    }

    /// Like [`add_scalar_`](Self::add_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_add_scalar_with_"))]
    #[inline]
    pub fn add_scalar_with_( // other overloads: add_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(AddScalarInPlaceOptions) -> AddScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AddScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::add__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Adds `other`, scaled by `alpha`, element by element. In place.
    ///
    /// `add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`add_with_`](Self::add_with_) overrides `alpha=1`.
    ///
    /// Other overloads: [`add_scalar_`](Self::add_scalar_).
    #[doc(alias("add_.Tensor", "must_add_"))]
    #[inline]
    pub fn add_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: add_scalar_
        self.add_with_(other, identity)
    }

    /// Like [`add_`](Self::add_), but takes a closure that sets its options.
    #[doc(alias("must_add_with_"))]
    #[inline]
    pub fn add_with_( // other overloads: add_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(AddInPlaceOptions) -> AddInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AddInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::add__Tensor, (self.raw_mut(), other.raw(), options.alpha.raw()))
        }?;
        Ok(self)
    }

    /// Adds `other`, scaled by `alpha`, to each element. Writes to `out`.
    ///
    /// `add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`add_scalar_out_with`](Self::add_scalar_out_with) overrides `alpha=1`.
    #[doc(alias("add", "add.Scalar_out", "must_add_scalar_out"))]
    #[inline]
    pub fn add_scalar_out( // other overloads: add_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.add_scalar_out_with(other, out, identity)
    }

    /// Like [`add_scalar_out`](Self::add_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_add_scalar_out_with"))]
    #[inline]
    pub fn add_scalar_out_with( // other overloads: add_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(AddScalarOutOptions) -> AddScalarOutOptions,
    ) -> Result<()> {
        let options = options(AddScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::add_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Adds `other`, scaled by `alpha`, element by element. Writes to `out`.
    ///
    /// `add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`add_out_with`](Self::add_out_with) overrides `alpha=1`.
    #[doc(alias("add", "add.out", "must_add_out"))]
    #[inline]
    pub fn add_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: add_scalar_out
        self.add_out_with(other, out, identity)
    }

    /// Like [`add_out`](Self::add_out), but takes a closure that sets its options.
    #[doc(alias("must_add_out_with"))]
    #[inline]
    pub fn add_out_with( // other overloads: add_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddOutOptions) -> AddOutOptions,
    ) -> Result<()> {
        let options = options(AddOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::add_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors.
    ///
    /// `addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`, in every release.
    /// [`addcdiv_with`](Self::addcdiv_with) overrides `value=1`.
    #[doc(alias("must_addcdiv"))]
    #[inline]
    pub fn addcdiv(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        self.addcdiv_with(tensor1, tensor2, identity)
    }

    /// Like [`addcdiv`](Self::addcdiv), but takes a closure that sets its options.
    #[doc(alias("must_addcdiv_with"))]
    #[inline]
    pub fn addcdiv_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(AddcdivOptions) -> AddcdivOptions,
    ) -> Result<Tensor> {
        let options = options(AddcdivOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcdiv,
                (self.raw(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors. In place.
    ///
    /// `addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`, in every release.
    /// [`addcdiv_with_`](Self::addcdiv_with_) overrides `value=1`.
    #[doc(alias("must_addcdiv_"))]
    #[inline]
    pub fn addcdiv_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> Result<&mut Self> {
        self.addcdiv_with_(tensor1, tensor2, identity)
    }

    /// Like [`addcdiv_`](Self::addcdiv_), but takes a closure that sets its options.
    #[doc(alias("must_addcdiv_with_"))]
    #[inline]
    pub fn addcdiv_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(AddcdivInPlaceOptions) -> AddcdivInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AddcdivInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addcdiv_,
                (self.raw_mut(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }?;
        Ok(self)
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors. Writes to `out`.
    ///
    /// `addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addcdiv_out_with`](Self::addcdiv_out_with) overrides `value=1`.
    #[doc(alias("addcdiv", "addcdiv.out", "must_addcdiv_out"))]
    #[inline]
    pub fn addcdiv_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addcdiv_out_with(tensor1, tensor2, out, identity)
    }

    /// Like [`addcdiv_out`](Self::addcdiv_out), but takes a closure that sets its options.
    #[doc(alias("must_addcdiv_out_with"))]
    #[inline]
    pub fn addcdiv_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddcdivOutOptions) -> AddcdivOutOptions,
    ) -> Result<()> {
        let options = options(AddcdivOutOptions::default());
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

    /// Adds `value * tensor1 * tensor2`, element by element.
    ///
    /// `addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`, in every release.
    /// [`addcmul_with`](Self::addcmul_with) overrides `value=1`.
    #[doc(alias("must_addcmul"))]
    #[inline]
    pub fn addcmul(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        self.addcmul_with(tensor1, tensor2, identity)
    }

    /// Like [`addcmul`](Self::addcmul), but takes a closure that sets its options.
    #[doc(alias("must_addcmul_with"))]
    #[inline]
    pub fn addcmul_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(AddcmulOptions) -> AddcmulOptions,
    ) -> Result<Tensor> {
        let options = options(AddcmulOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcmul,
                (self.raw(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }
    }

    /// Adds `value * tensor1 * tensor2`, element by element. In place.
    ///
    /// `addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`, in every release.
    /// [`addcmul_with_`](Self::addcmul_with_) overrides `value=1`.
    #[doc(alias("must_addcmul_"))]
    #[inline]
    pub fn addcmul_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> Result<&mut Self> {
        self.addcmul_with_(tensor1, tensor2, identity)
    }

    /// Like [`addcmul_`](Self::addcmul_), but takes a closure that sets its options.
    #[doc(alias("must_addcmul_with_"))]
    #[inline]
    pub fn addcmul_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(AddcmulInPlaceOptions) -> AddcmulInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AddcmulInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addcmul_,
                (self.raw_mut(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }?;
        Ok(self)
    }

    /// Adds `value * tensor1 * tensor2`, element by element. Writes to `out`.
    ///
    /// `addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addcmul_out_with`](Self::addcmul_out_with) overrides `value=1`.
    #[doc(alias("addcmul", "addcmul.out", "must_addcmul_out"))]
    #[inline]
    pub fn addcmul_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addcmul_out_with(tensor1, tensor2, out, identity)
    }

    /// Like [`addcmul_out`](Self::addcmul_out), but takes a closure that sets its options.
    #[doc(alias("must_addcmul_out_with"))]
    #[inline]
    pub fn addcmul_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddcmulOutOptions) -> AddcmulOutOptions,
    ) -> Result<()> {
        let options = options(AddcmulOutOptions::default());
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

    /// Gives each element the sign of `other`, keeping its magnitude.
    ///
    /// `copysign.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`copysign`](Self::copysign).
    #[doc(alias("copysign", "copysign.Scalar", "must_copysign_scalar"))]
    #[inline]
    pub fn copysign_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: copysign
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Gives each element the sign of `other`, keeping its magnitude.
    ///
    /// `copysign.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`copysign_scalar`](Self::copysign_scalar).
    #[doc(alias("copysign.Tensor", "must_copysign"))]
    #[inline]
    pub fn copysign(&self, other: &Tensor) -> Result<Tensor> { // other overloads: copysign_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_Tensor, (self.raw(), other.raw())) }
    }

    /// Gives each element the sign of `other`, keeping its magnitude. In place.
    ///
    /// `copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`copysign_`](Self::copysign_).
    #[doc(alias("copysign_", "copysign_.Scalar", "must_copysign_scalar_"))]
    #[inline]
    pub fn copysign_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: copysign_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::copysign__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Gives each element the sign of `other`, keeping its magnitude. In place.
    ///
    /// `copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`copysign_scalar_`](Self::copysign_scalar_).
    #[doc(alias("copysign_.Tensor", "must_copysign_"))]
    #[inline]
    pub fn copysign_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: copysign_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::copysign__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Gives each element the sign of `other`, keeping its magnitude. Writes to `out`.
    ///
    /// `copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("copysign", "copysign.Scalar_out", "must_copysign_scalar_out"))]
    #[inline]
    pub fn copysign_scalar_out( // other overloads: copysign_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::copysign_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Gives each element the sign of `other`, keeping its magnitude. Writes to `out`.
    ///
    /// `copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("copysign", "copysign.out", "must_copysign_out"))]
    #[inline]
    pub fn copysign_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: copysign_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `Trunc` (towards zero) or `Floor` (downwards).
    ///
    /// `div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`div_scalar_with`](Self::div_scalar_with) overrides `rounding_mode=None`.
    ///
    /// Other overloads: [`div`](Self::div).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.div_scalar(4)?;
    /// assert_eq!(y.to_vec::<f32>()?, [0.25, 0.5]);
    /// ```
    #[doc(alias("div", "div.Scalar_mode", "must_div_scalar"))]
    #[inline]
    pub fn div_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: div
        self.div_scalar_with(other, identity)
    }

    /// Like [`div_scalar`](Self::div_scalar), but takes a closure that sets its options.
    #[doc(alias("must_div_scalar_with"))]
    #[inline]
    pub fn div_scalar_with( // other overloads: div
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(DivScalarOptions) -> DivScalarOptions,
    ) -> Result<Tensor> {
        let options = options(DivScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Scalar_mode,
                (self.raw(), other.into().raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `Trunc` (towards zero) or `Floor` (downwards).
    ///
    /// `div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`div_with`](Self::div_with) overrides `rounding_mode=None`.
    ///
    /// Other overloads: [`div_scalar`](Self::div_scalar).
    ///
    /// ```
    /// let x = Tensor::new([7i64, -7])?;
    /// let other = Tensor::new([2i64, 2])?;
    /// let y = x.div_with(&other, |o| o.rounding_mode(sconce::RoundingMode::Floor))?;
    /// assert_eq!(y.to_vec::<i64>()?, [3, -4]);
    /// ```
    #[doc(alias("div.Tensor_mode", "must_div"))]
    #[inline]
    pub fn div(&self, other: &Tensor) -> Result<Tensor> { // other overloads: div_scalar
        self.div_with(other, identity)
    }

    /// Like [`div`](Self::div), but takes a closure that sets its options.
    #[doc(alias("must_div_with"))]
    #[inline]
    pub fn div_with( // other overloads: div_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(DivOptions) -> DivOptions,
    ) -> Result<Tensor> {
        let options = options(DivOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Tensor_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `Trunc` (towards zero) or `Floor` (downwards). In place.
    ///
    /// `div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`div_scalar_with_`](Self::div_scalar_with_) overrides `rounding_mode=None`.
    ///
    /// Other overloads: [`div_`](Self::div_).
    #[doc(alias("div_", "div_.Scalar_mode", "must_div_scalar_"))]
    #[inline]
    pub fn div_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: div_
        self.div_scalar_with_(other, identity)
    }

    /// Like [`div_scalar_`](Self::div_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_div_scalar_with_"))]
    #[inline]
    pub fn div_scalar_with_( // other overloads: div_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(DivScalarInPlaceOptions) -> DivScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(DivScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::div__Scalar_mode,
                (self.raw_mut(), other.into().raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `Trunc` (towards zero) or `Floor` (downwards). In place.
    ///
    /// `div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`div_with_`](Self::div_with_) overrides `rounding_mode=None`.
    ///
    /// Other overloads: [`div_scalar_`](Self::div_scalar_).
    #[doc(alias("div_.Tensor_mode", "must_div_"))]
    #[inline]
    pub fn div_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: div_scalar_
        self.div_with_(other, identity)
    }

    /// Like [`div_`](Self::div_), but takes a closure that sets its options.
    #[doc(alias("must_div_with_"))]
    #[inline]
    pub fn div_with_( // other overloads: div_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(DivInPlaceOptions) -> DivInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(DivInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::div__Tensor_mode,
                (self.raw_mut(), other.raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `Trunc` (towards zero) or `Floor` (downwards). Writes to `out`.
    ///
    /// `div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`div_scalar_out_with`](Self::div_scalar_out_with) overrides `rounding_mode=None`.
    #[doc(alias("div", "div.Scalar_mode_out", "must_div_scalar_out"))]
    #[inline]
    pub fn div_scalar_out( // other overloads: div_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.div_scalar_out_with(other, out, identity)
    }

    /// Like [`div_scalar_out`](Self::div_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_div_scalar_out_with"))]
    #[inline]
    pub fn div_scalar_out_with( // other overloads: div_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(DivScalarOutOptions) -> DivScalarOutOptions,
    ) -> Result<()> {
        let options = options(DivScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Scalar_mode_out,
                (
                    self.raw(),
                    other.into().raw(),
                    options.rounding_mode.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `Trunc` (towards zero) or `Floor` (downwards). Writes to `out`.
    ///
    /// `div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`div_out_with`](Self::div_out_with) overrides `rounding_mode=None`.
    #[doc(alias("div", "div.out_mode", "must_div_out"))]
    #[inline]
    pub fn div_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: div_scalar_out
        self.div_out_with(other, out, identity)
    }

    /// Like [`div_out`](Self::div_out), but takes a closure that sets its options.
    #[doc(alias("must_div_out_with"))]
    #[inline]
    pub fn div_out_with( // other overloads: div_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(DivOutOptions) -> DivOutOptions,
    ) -> Result<()> {
        let options = options(DivOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_out_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw(), out.raw_mut()),
            )
        }
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `Trunc` or `Floor`. Same as `div`.
    ///
    /// `divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`divide_scalar_with`](Self::divide_scalar_with) overrides `rounding_mode=None`.
    ///
    /// Other overloads: [`divide`](Self::divide).
    #[doc(alias("divide", "divide.Scalar_mode", "must_divide_scalar"))]
    #[inline]
    pub fn divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: divide
        self.divide_scalar_with(other, identity)
    }

    /// Like [`divide_scalar`](Self::divide_scalar), but takes a closure that sets its options.
    #[doc(alias("must_divide_scalar_with"))]
    #[inline]
    pub fn divide_scalar_with( // other overloads: divide
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(DivideScalarOptions) -> DivideScalarOptions,
    ) -> Result<Tensor> {
        let options = options(DivideScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_Scalar_mode,
                (self.raw(), other.into().raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `Trunc` or `Floor`. Same as `div`.
    ///
    /// `divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`divide_with`](Self::divide_with) overrides `rounding_mode=None`.
    ///
    /// Other overloads: [`divide_scalar`](Self::divide_scalar).
    #[doc(alias("divide.Tensor_mode", "must_divide"))]
    #[inline]
    pub fn divide(&self, other: &Tensor) -> Result<Tensor> { // other overloads: divide_scalar
        self.divide_with(other, identity)
    }

    /// Like [`divide`](Self::divide), but takes a closure that sets its options.
    #[doc(alias("must_divide_with"))]
    #[inline]
    pub fn divide_with( // other overloads: divide_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(DivideOptions) -> DivideOptions,
    ) -> Result<Tensor> {
        let options = options(DivideOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_Tensor_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `Trunc` or `Floor`. Same as `div`. In place.
    ///
    /// `divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`divide_scalar_with_`](Self::divide_scalar_with_) overrides `rounding_mode=None`.
    ///
    /// Other overloads: [`divide_`](Self::divide_).
    #[doc(alias("divide_", "divide_.Scalar_mode", "must_divide_scalar_"))]
    #[inline]
    pub fn divide_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: divide_
        self.divide_scalar_with_(other, identity)
    }

    /// Like [`divide_scalar_`](Self::divide_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_divide_scalar_with_"))]
    #[inline]
    pub fn divide_scalar_with_( // other overloads: divide_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(DivideScalarInPlaceOptions) -> DivideScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(DivideScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::divide__Scalar_mode,
                (self.raw_mut(), other.into().raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `Trunc` or `Floor`. Same as `div`. In place.
    ///
    /// `divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`divide_with_`](Self::divide_with_) overrides `rounding_mode=None`.
    ///
    /// Other overloads: [`divide_scalar_`](Self::divide_scalar_).
    #[doc(alias("divide_.Tensor_mode", "must_divide_"))]
    #[inline]
    pub fn divide_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: divide_scalar_
        self.divide_with_(other, identity)
    }

    /// Like [`divide_`](Self::divide_), but takes a closure that sets its options.
    #[doc(alias("must_divide_with_"))]
    #[inline]
    pub fn divide_with_( // other overloads: divide_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(DivideInPlaceOptions) -> DivideInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(DivideInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::divide__Tensor_mode,
                (self.raw_mut(), other.raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `Trunc` or `Floor`. Same as `div`. Writes to `out`.
    ///
    /// `divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`divide_out_with`](Self::divide_out_with) overrides `rounding_mode=None`.
    #[doc(alias("divide", "divide.out_mode", "must_divide_out"))]
    #[inline]
    pub fn divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.divide_out_with(other, out, identity)
    }

    /// Like [`divide_out`](Self::divide_out), but takes a closure that sets its options.
    #[doc(alias("must_divide_out_with"))]
    #[inline]
    pub fn divide_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(DivideOutOptions) -> DivideOutOptions,
    ) -> Result<()> {
        let options = options(DivideOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_out_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw(), out.raw_mut()),
            )
        }
    }

    /// Divides each element by `other` and rounds towards negative infinity.
    ///
    /// `floor_divide(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`floor_divide_scalar`](Self::floor_divide_scalar).
    #[doc(alias("must_floor_divide"))]
    #[inline]
    pub fn floor_divide(&self, other: &Tensor) -> Result<Tensor> { // other overloads: floor_divide_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide, (self.raw(), other.raw())) }
    }

    /// Divides each element by `other` and rounds towards negative infinity.
    ///
    /// `floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`floor_divide`](Self::floor_divide).
    #[doc(alias("floor_divide", "floor_divide.Scalar", "must_floor_divide_scalar"))]
    #[inline]
    pub fn floor_divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: floor_divide
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Divides each element by `other` and rounds towards negative infinity. In place.
    ///
    /// `floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`floor_divide_`](Self::floor_divide_).
    #[doc(alias("floor_divide_", "floor_divide_.Scalar", "must_floor_divide_scalar_"))]
    #[inline]
    pub fn floor_divide_scalar_( // other overloads: floor_divide_
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::floor_divide__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Divides each element by `other` and rounds towards negative infinity. In place.
    ///
    /// `floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`floor_divide_scalar_`](Self::floor_divide_scalar_).
    #[doc(alias("floor_divide_.Tensor", "must_floor_divide_"))]
    #[inline]
    pub fn floor_divide_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: floor_divide_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::floor_divide__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Divides each element by `other` and rounds towards negative infinity. Writes to `out`.
    ///
    /// `floor_divide.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("floor_divide", "floor_divide.Scalar_out", "must_floor_divide_scalar_out")
    )]
    #[inline]
    pub fn floor_divide_scalar_out( // other overloads: floor_divide_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::floor_divide_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Divides each element by `other` and rounds towards negative infinity. Writes to `out`.
    ///
    /// `floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("floor_divide", "floor_divide.out", "must_floor_divide_out"))]
    #[inline]
    pub fn floor_divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: floor_divide_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`.
    ///
    /// `fmod.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`fmod`](Self::fmod).
    #[doc(alias("fmod", "fmod.Scalar", "must_fmod_scalar"))]
    #[inline]
    pub fn fmod_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: fmod
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`.
    ///
    /// `fmod.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`fmod_scalar`](Self::fmod_scalar).
    #[doc(alias("fmod.Tensor", "must_fmod"))]
    #[inline]
    pub fn fmod(&self, other: &Tensor) -> Result<Tensor> { // other overloads: fmod_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Tensor, (self.raw(), other.raw())) }
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. In place.
    ///
    /// `fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`fmod_`](Self::fmod_).
    #[doc(alias("fmod_", "fmod_.Scalar", "must_fmod_scalar_"))]
    #[inline]
    pub fn fmod_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: fmod_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::fmod__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. In place.
    ///
    /// `fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`fmod_scalar_`](Self::fmod_scalar_).
    #[doc(alias("fmod_.Tensor", "must_fmod_"))]
    #[inline]
    pub fn fmod_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: fmod_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::fmod__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. Writes to `out`.
    ///
    /// `fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fmod", "fmod.Scalar_out", "must_fmod_scalar_out"))]
    #[inline]
    pub fn fmod_scalar_out( // other overloads: fmod_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::fmod_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. Writes to `out`.
    ///
    /// `fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fmod", "fmod.Tensor_out", "must_fmod_out"))]
    #[inline]
    pub fn fmod_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: fmod_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors.
    ///
    /// `gcd(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_gcd"))]
    #[inline]
    pub fn gcd(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gcd, (self.raw(), other.raw())) }
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors. In place.
    ///
    /// `gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_gcd_"))]
    #[inline]
    pub fn gcd_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::gcd_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors. Writes to `out`.
    ///
    /// `gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("gcd", "gcd.out", "must_gcd_out"))]
    #[inline]
    pub fn gcd_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gcd_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors.
    ///
    /// `lcm(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_lcm"))]
    #[inline]
    pub fn lcm(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lcm, (self.raw(), other.raw())) }
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors. In place.
    ///
    /// `lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_lcm_"))]
    #[inline]
    pub fn lcm_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lcm_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors. Writes to `out`.
    ///
    /// `lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lcm", "lcm.out", "must_lcm_out"))]
    #[inline]
    pub fn lcm_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lcm_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`.
    ///
    /// `lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`, in every release.
    ///
    /// Other overloads: [`lerp`](Self::lerp).
    #[doc(alias("lerp", "lerp.Scalar", "must_lerp_scalar"))]
    #[inline]
    pub fn lerp_scalar( // other overloads: lerp
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lerp_Scalar, (self.raw(), end.raw(), weight.into().raw())) }
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`.
    ///
    /// `lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`, in every release.
    ///
    /// Other overloads: [`lerp_scalar`](Self::lerp_scalar).
    ///
    /// ```
    /// let x = Tensor::new([0f32, 10.])?;
    /// let end = Tensor::new([4f32, 20.])?;
    /// let weight = Tensor::new(0.5f32)?;
    /// let y = x.lerp(&end, &weight)?;
    /// assert_eq!(y.to_vec::<f32>()?, [2., 15.]);
    /// ```
    #[doc(alias("lerp.Tensor", "must_lerp"))]
    #[inline]
    pub fn lerp(&self, end: &Tensor, weight: &Tensor) -> Result<Tensor> { // other overloads: lerp_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lerp_Tensor, (self.raw(), end.raw(), weight.raw())) }
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. In place.
    ///
    /// `lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`lerp_`](Self::lerp_).
    #[doc(alias("lerp_", "lerp_.Scalar", "must_lerp_scalar_"))]
    #[inline]
    pub fn lerp_scalar_( // other overloads: lerp_
        &mut self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::lerp__Scalar, (self.raw_mut(), end.raw(), weight.into().raw()))
        }?;
        Ok(self)
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. In place.
    ///
    /// `lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`lerp_scalar_`](Self::lerp_scalar_).
    #[doc(alias("lerp_.Tensor", "must_lerp_"))]
    #[inline]
    pub fn lerp_(&mut self, end: &Tensor, weight: &Tensor) -> Result<&mut Self> { // other overloads: lerp_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::lerp__Tensor, (self.raw_mut(), end.raw(), weight.raw()))
        }?;
        Ok(self)
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. Writes to `out`.
    ///
    /// `lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lerp", "lerp.Scalar_out", "must_lerp_scalar_out"))]
    #[inline]
    pub fn lerp_scalar_out( // other overloads: lerp_out
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lerp_Scalar_out,
                (self.raw(), end.raw(), weight.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. Writes to `out`.
    ///
    /// `lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lerp", "lerp.Tensor_out", "must_lerp_out"))]
    #[inline]
    pub fn lerp_out( // other overloads: lerp_scalar_out
        &self,
        end: &Tensor,
        weight: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lerp_Tensor_out,
                (self.raw(), end.raw(), weight.raw(), out.raw_mut()),
            )
        }
    }

    /// Multiplies each element by `other`.
    ///
    /// `mul.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`mul`](Self::mul).
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let y = x.mul_scalar(10)?;
    /// assert_eq!(y.to_vec::<f32>()?, [10., 20.]);
    /// ```
    #[doc(alias("mul", "mul.Scalar", "must_mul_scalar"))]
    #[inline]
    pub fn mul_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: mul
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Multiplies by `other`, element by element.
    ///
    /// `mul.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`mul_scalar`](Self::mul_scalar).
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let other = Tensor::new([3f32, 4.])?;
    /// let y = x.mul(&other)?;
    /// assert_eq!(y.to_vec::<f32>()?, [3., 8.]);
    /// ```
    #[doc(alias("mul.Tensor", "must_mul"))]
    #[inline]
    pub fn mul(&self, other: &Tensor) -> Result<Tensor> { // other overloads: mul_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_Tensor, (self.raw(), other.raw())) }
    }

    /// Multiplies each element by `other`. In place.
    ///
    /// `mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`mul_`](Self::mul_).
    #[doc(alias("mul_", "mul_.Scalar", "must_mul_scalar_"))]
    #[inline]
    pub fn mul_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: mul_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::mul__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Multiplies by `other`, element by element. In place.
    ///
    /// `mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`mul_scalar_`](Self::mul_scalar_).
    #[doc(alias("mul_.Tensor", "must_mul_"))]
    #[inline]
    pub fn mul_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: mul_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::mul__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Multiplies each element by `other`. Writes to `out`.
    ///
    /// `mul.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mul", "mul.Scalar_out", "must_mul_scalar_out"))]
    #[inline]
    pub fn mul_scalar_out( // other overloads: mul_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::mul_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Multiplies by `other`, element by element. Writes to `out`.
    ///
    /// `mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mul", "mul.out", "must_mul_out"))]
    #[inline]
    pub fn mul_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: mul_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Multiplies each element by `other`. Same as `mul`.
    ///
    /// `multiply.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`multiply`](Self::multiply).
    #[doc(alias("multiply", "multiply.Scalar", "must_multiply_scalar"))]
    #[inline]
    pub fn multiply_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: multiply
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Multiplies each element by `other`. Same as `mul`.
    ///
    /// `multiply.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`multiply_scalar`](Self::multiply_scalar).
    #[doc(alias("multiply.Tensor", "must_multiply"))]
    #[inline]
    pub fn multiply(&self, other: &Tensor) -> Result<Tensor> { // other overloads: multiply_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_Tensor, (self.raw(), other.raw())) }
    }

    /// Multiplies each element by `other`. Same as `mul`. In place.
    ///
    /// `multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`multiply_`](Self::multiply_).
    #[doc(alias("multiply_", "multiply_.Scalar", "must_multiply_scalar_"))]
    #[inline]
    pub fn multiply_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: multiply_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::multiply__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Multiplies each element by `other`. Same as `mul`. In place.
    ///
    /// `multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`multiply_scalar_`](Self::multiply_scalar_).
    #[doc(alias("multiply_.Tensor", "must_multiply_"))]
    #[inline]
    pub fn multiply_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: multiply_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::multiply__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Multiplies each element by `other`. Same as `mul`. Writes to `out`.
    ///
    /// `multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("multiply", "multiply.out", "must_multiply_out"))]
    #[inline]
    pub fn multiply_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Negates each element.
    ///
    /// `neg(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, -2])?;
    /// let y = x.neg()?;
    /// assert_eq!(y.to_vec::<i64>()?, [-1, 2]);
    /// ```
    #[doc(alias("must_neg"))]
    #[inline]
    pub fn neg(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::neg, (self.raw(),)) }
    }

    /// Negates each element. In place.
    ///
    /// `neg_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_neg_"))]
    #[inline]
    pub fn neg_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::neg_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Negates each element. Writes to `out`.
    ///
    /// `neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("neg", "neg.out", "must_neg_out"))]
    #[inline]
    pub fn neg_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::neg_out, (self.raw(), out.raw_mut())) }
    }

    /// Negates each element. Same as `neg`.
    ///
    /// `negative(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_negative"))]
    #[inline]
    pub fn negative(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::negative, (self.raw(),)) }
    }

    /// Negates each element. Same as `neg`. In place.
    ///
    /// `negative_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_negative_"))]
    #[inline]
    pub fn negative_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::negative_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Negates each element. Same as `neg`. Writes to `out`.
    ///
    /// `negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("negative", "negative.out", "must_negative_out"))]
    #[inline]
    pub fn negative_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::negative_out, (self.raw(), out.raw_mut())) }
    }

    /// Gives back the same tensor, as a unary plus would. It refuses bool tensors.
    ///
    /// `positive(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_positive"))]
    #[inline]
    pub fn positive(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::positive, (self.raw(),)) }
    }

    /// Takes `1 / x` of each element. Integer inputs give floats.
    ///
    /// `reciprocal(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([2f32, 4.])?;
    /// let y = x.reciprocal()?;
    /// assert_eq!(y.to_vec::<f32>()?, [0.5, 0.25]);
    /// ```
    #[doc(alias("must_reciprocal"))]
    #[inline]
    pub fn reciprocal(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reciprocal, (self.raw(),)) }
    }

    /// Takes `1 / x` of each element. Integer inputs give floats. In place.
    ///
    /// `reciprocal_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_reciprocal_"))]
    #[inline]
    pub fn reciprocal_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::reciprocal_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `1 / x` of each element. Integer inputs give floats. Writes to `out`.
    ///
    /// `reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("reciprocal", "reciprocal.out", "must_reciprocal_out"))]
    #[inline]
    pub fn reciprocal_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reciprocal_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`.
    ///
    /// `remainder.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_remainder`](Self::scalar_remainder), [`remainder`](Self::remainder).
    ///
    /// ```
    /// let x = Tensor::new([7i64, -7])?;
    /// let y = x.remainder_scalar(3)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2]);
    /// ```
    #[doc(alias("remainder", "remainder.Scalar", "must_remainder_scalar"))]
    #[inline]
    pub fn remainder_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_remainder, remainder
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes a number modulo each element of `other`. The result has the sign of the divisor.
    ///
    /// `remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`remainder_scalar`](Self::remainder_scalar), [`remainder`](Self::remainder).
    #[doc(alias("remainder", "remainder.Scalar_Tensor", "must_scalar_remainder"))]
    #[inline]
    pub fn scalar_remainder(input: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> { // other overloads: remainder_scalar, remainder
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Scalar_Tensor, (input.into().raw(), other.raw())) }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`.
    ///
    /// `remainder.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`remainder_scalar`](Self::remainder_scalar), [`scalar_remainder`](Self::scalar_remainder).
    #[doc(alias("remainder.Tensor", "must_remainder"))]
    #[inline]
    pub fn remainder(&self, other: &Tensor) -> Result<Tensor> { // other overloads: remainder_scalar, scalar_remainder
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Tensor, (self.raw(), other.raw())) }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. In place.
    ///
    /// `remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`remainder_`](Self::remainder_).
    #[doc(alias("remainder_", "remainder_.Scalar", "must_remainder_scalar_"))]
    #[inline]
    pub fn remainder_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: remainder_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::remainder__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. In place.
    ///
    /// `remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`remainder_scalar_`](Self::remainder_scalar_).
    #[doc(alias("remainder_.Tensor", "must_remainder_"))]
    #[inline]
    pub fn remainder_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: remainder_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::remainder__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Takes a number modulo each element of `other`. The result has the sign of the divisor. Writes to `out`.
    ///
    /// `remainder.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("remainder", "remainder.Scalar_Tensor_out", "must_scalar_remainder_out")
    )]
    #[inline]
    pub fn scalar_remainder_out( // other overloads: remainder_scalar_out, remainder_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::remainder_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. Writes to `out`.
    ///
    /// `remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("remainder", "remainder.Scalar_out", "must_remainder_scalar_out"))]
    #[inline]
    pub fn remainder_scalar_out( // other overloads: scalar_remainder_out, remainder_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::remainder_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. Writes to `out`.
    ///
    /// `remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("remainder", "remainder.Tensor_out", "must_remainder_out"))]
    #[inline]
    pub fn remainder_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: scalar_remainder_out, remainder_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::remainder_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`.
    ///
    /// `rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`rsub_scalar_with`](Self::rsub_scalar_with) overrides `alpha=1`.
    ///
    /// Other overloads: [`rsub`](Self::rsub).
    #[doc(alias("rsub", "rsub.Scalar", "must_rsub_scalar"))]
    #[inline]
    pub fn rsub_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: rsub
        self.rsub_scalar_with(other, identity)
    }

    /// Like [`rsub_scalar`](Self::rsub_scalar), but takes a closure that sets its options.
    #[doc(alias("must_rsub_scalar_with"))]
    #[inline]
    pub fn rsub_scalar_with( // other overloads: rsub
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(RsubScalarOptions) -> RsubScalarOptions,
    ) -> Result<Tensor> {
        let options = options(RsubScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Scalar,
                (self.raw(), other.into().raw(), options.alpha.raw()),
            )
        }
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`.
    ///
    /// `rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`rsub_with`](Self::rsub_with) overrides `alpha=1`.
    ///
    /// Other overloads: [`rsub_scalar`](Self::rsub_scalar).
    #[doc(alias("rsub.Tensor", "must_rsub"))]
    #[inline]
    pub fn rsub(&self, other: &Tensor) -> Result<Tensor> { // other overloads: rsub_scalar
        self.rsub_with(other, identity)
    }

    /// Like [`rsub`](Self::rsub), but takes a closure that sets its options.
    #[doc(alias("must_rsub_with"))]
    #[inline]
    pub fn rsub_with( // other overloads: rsub_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(RsubOptions) -> RsubOptions,
    ) -> Result<Tensor> {
        let options = options(RsubOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::rsub_Tensor, (self.raw(), other.raw(), options.alpha.raw()))
        }
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`. Writes to `out`.
    ///
    /// `rsub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rsub_scalar_out_with`](Self::rsub_scalar_out_with) overrides `alpha=1`.
    #[doc(alias("rsub", "rsub.Scalar_out", "must_rsub_scalar_out"))]
    #[inline]
    pub fn rsub_scalar_out( // other overloads: rsub_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.rsub_scalar_out_with(other, out, identity)
    }

    /// Like [`rsub_scalar_out`](Self::rsub_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_rsub_scalar_out_with"))]
    #[inline]
    pub fn rsub_scalar_out_with( // other overloads: rsub_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(RsubScalarOutOptions) -> RsubScalarOutOptions,
    ) -> Result<()> {
        let options = options(RsubScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`. Writes to `out`.
    ///
    /// `rsub.Tensor_out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rsub_out_with`](Self::rsub_out_with) overrides `alpha=1`.
    #[doc(alias("rsub", "rsub.Tensor_out", "must_rsub_out"))]
    #[inline]
    pub fn rsub_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: rsub_scalar_out
        self.rsub_out_with(other, out, identity)
    }

    /// Like [`rsub_out`](Self::rsub_out), but takes a closure that sets its options.
    #[doc(alias("must_rsub_out_with"))]
    #[inline]
    pub fn rsub_out_with( // other overloads: rsub_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(RsubOutOptions) -> RsubOutOptions,
    ) -> Result<()> {
        let options = options(RsubOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Tensor_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers.
    ///
    /// `sgn(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_sgn"))]
    #[inline]
    pub fn sgn(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sgn, (self.raw(),)) }
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers. In place.
    ///
    /// `sgn_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sgn_"))]
    #[inline]
    pub fn sgn_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sgn_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers. Writes to `out`.
    ///
    /// `sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sgn", "sgn.out", "must_sgn_out"))]
    #[inline]
    pub fn sgn_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sgn_out, (self.raw(), out.raw_mut())) }
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0.
    ///
    /// `sign(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.sign()?;
    /// assert_eq!(y.to_vec::<f32>()?, [-1., 0., 1.]);
    /// ```
    #[doc(alias("must_sign"))]
    #[inline]
    pub fn sign(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sign, (self.raw(),)) }
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0. In place.
    ///
    /// `sign_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sign_"))]
    #[inline]
    pub fn sign_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sign_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0. Writes to `out`.
    ///
    /// `sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sign", "sign.out", "must_sign_out"))]
    #[inline]
    pub fn sign_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sign_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether each element has its sign bit set, as negative zero does.
    ///
    /// `signbit(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_signbit"))]
    #[inline]
    pub fn signbit(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::signbit, (self.raw(),)) }
    }

    /// Tests whether each element has its sign bit set, as negative zero does. Writes to `out`.
    ///
    /// `signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("signbit", "signbit.out", "must_signbit_out"))]
    #[inline]
    pub fn signbit_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::signbit_out, (self.raw(), out.raw_mut())) }
    }

    /// Subtracts `other`, scaled by `alpha`, from each element.
    ///
    /// `sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sub_scalar_with`](Self::sub_scalar_with) overrides `alpha=1`.
    ///
    /// Other overloads: [`sub`](Self::sub).
    ///
    /// ```
    /// let x = Tensor::new([5f32, 6.])?;
    /// let y = x.sub_scalar(1)?;
    /// assert_eq!(y.to_vec::<f32>()?, [4., 5.]);
    /// ```
    #[doc(alias("sub", "sub.Scalar", "must_sub_scalar"))]
    #[inline]
    pub fn sub_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: sub
        self.sub_scalar_with(other, identity)
    }

    /// Like [`sub_scalar`](Self::sub_scalar), but takes a closure that sets its options.
    #[doc(alias("must_sub_scalar_with"))]
    #[inline]
    pub fn sub_scalar_with( // other overloads: sub
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(SubScalarOptions) -> SubScalarOptions,
    ) -> Result<Tensor> {
        let options = options(SubScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::sub_Scalar, (self.raw(), other.into().raw(), options.alpha.raw()))
        }
    }

    /// Subtracts `other`, scaled by `alpha`, element by element.
    ///
    /// `sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sub_with`](Self::sub_with) overrides `alpha=1`.
    ///
    /// Other overloads: [`sub_scalar`](Self::sub_scalar).
    ///
    /// ```
    /// let x = Tensor::new([5f32, 5.])?;
    /// let other = Tensor::new([1f32, 2.])?;
    /// let y = x.sub(&other)?;
    /// assert_eq!(y.to_vec::<f32>()?, [4., 3.]);
    /// ```
    #[doc(alias("sub.Tensor", "must_sub"))]
    #[inline]
    pub fn sub(&self, other: &Tensor) -> Result<Tensor> { // other overloads: sub_scalar
        self.sub_with(other, identity)
    }

    /// Like [`sub`](Self::sub), but takes a closure that sets its options.
    #[doc(alias("must_sub_with"))]
    #[inline]
    pub fn sub_with( // other overloads: sub_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(SubOptions) -> SubOptions,
    ) -> Result<Tensor> {
        let options = options(SubOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sub_Tensor, (self.raw(), other.raw(), options.alpha.raw())) }
    }

    /// Subtracts `other`, scaled by `alpha`, from each element. In place.
    ///
    /// `sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`sub_scalar_with_`](Self::sub_scalar_with_) overrides `alpha=1`.
    ///
    /// Other overloads: [`sub_`](Self::sub_).
    #[doc(alias("sub_", "sub_.Scalar", "must_sub_scalar_"))]
    #[inline]
    pub fn sub_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: sub_
        self.sub_scalar_with_(other, identity)
    }

    /// Like [`sub_scalar_`](Self::sub_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_sub_scalar_with_"))]
    #[inline]
    pub fn sub_scalar_with_( // other overloads: sub_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(SubScalarInPlaceOptions) -> SubScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(SubScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::sub__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Subtracts `other`, scaled by `alpha`, element by element. In place.
    ///
    /// `sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`sub_with_`](Self::sub_with_) overrides `alpha=1`.
    ///
    /// Other overloads: [`sub_scalar_`](Self::sub_scalar_).
    #[doc(alias("sub_.Tensor", "must_sub_"))]
    #[inline]
    pub fn sub_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: sub_scalar_
        self.sub_with_(other, identity)
    }

    /// Like [`sub_`](Self::sub_), but takes a closure that sets its options.
    #[doc(alias("must_sub_with_"))]
    #[inline]
    pub fn sub_with_( // other overloads: sub_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(SubInPlaceOptions) -> SubInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(SubInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::sub__Tensor, (self.raw_mut(), other.raw(), options.alpha.raw()))
        }?;
        Ok(self)
    }

    /// Subtracts `other`, scaled by `alpha`, from each element. Writes to `out`.
    ///
    /// `sub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sub_scalar_out_with`](Self::sub_scalar_out_with) overrides `alpha=1`.
    #[doc(alias("sub", "sub.Scalar_out", "must_sub_scalar_out"))]
    #[inline]
    pub fn sub_scalar_out( // other overloads: sub_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sub_scalar_out_with(other, out, identity)
    }

    /// Like [`sub_scalar_out`](Self::sub_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_sub_scalar_out_with"))]
    #[inline]
    pub fn sub_scalar_out_with( // other overloads: sub_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(SubScalarOutOptions) -> SubScalarOutOptions,
    ) -> Result<()> {
        let options = options(SubScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sub_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Subtracts `other`, scaled by `alpha`, element by element. Writes to `out`.
    ///
    /// `sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sub_out_with`](Self::sub_out_with) overrides `alpha=1`.
    #[doc(alias("sub", "sub.out", "must_sub_out"))]
    #[inline]
    pub fn sub_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: sub_scalar_out
        self.sub_out_with(other, out, identity)
    }

    /// Like [`sub_out`](Self::sub_out), but takes a closure that sets its options.
    #[doc(alias("must_sub_out_with"))]
    #[inline]
    pub fn sub_out_with( // other overloads: sub_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SubOutOptions) -> SubOutOptions,
    ) -> Result<()> {
        let options = options(SubOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sub_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`.
    ///
    /// `subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`subtract_scalar_with`](Self::subtract_scalar_with) overrides `alpha=1`.
    ///
    /// Other overloads: [`subtract`](Self::subtract).
    #[doc(alias("subtract", "subtract.Scalar", "must_subtract_scalar"))]
    #[inline]
    pub fn subtract_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: subtract
        self.subtract_scalar_with(other, identity)
    }

    /// Like [`subtract_scalar`](Self::subtract_scalar), but takes a closure that sets its options.
    #[doc(alias("must_subtract_scalar_with"))]
    #[inline]
    pub fn subtract_scalar_with( // other overloads: subtract
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(SubtractScalarOptions) -> SubtractScalarOptions,
    ) -> Result<Tensor> {
        let options = options(SubtractScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::subtract_Scalar,
                (self.raw(), other.into().raw(), options.alpha.raw()),
            )
        }
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`.
    ///
    /// `subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`subtract_with`](Self::subtract_with) overrides `alpha=1`.
    ///
    /// Other overloads: [`subtract_scalar`](Self::subtract_scalar).
    #[doc(alias("subtract.Tensor", "must_subtract"))]
    #[inline]
    pub fn subtract(&self, other: &Tensor) -> Result<Tensor> { // other overloads: subtract_scalar
        self.subtract_with(other, identity)
    }

    /// Like [`subtract`](Self::subtract), but takes a closure that sets its options.
    #[doc(alias("must_subtract_with"))]
    #[inline]
    pub fn subtract_with( // other overloads: subtract_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(SubtractOptions) -> SubtractOptions,
    ) -> Result<Tensor> {
        let options = options(SubtractOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::subtract_Tensor, (self.raw(), other.raw(), options.alpha.raw()))
        }
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. In place.
    ///
    /// `subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`subtract_scalar_with_`](Self::subtract_scalar_with_) overrides `alpha=1`.
    ///
    /// Other overloads: [`subtract_`](Self::subtract_).
    #[doc(alias("subtract_", "subtract_.Scalar", "must_subtract_scalar_"))]
    #[inline]
    pub fn subtract_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: subtract_
        self.subtract_scalar_with_(other, identity)
    }

    /// Like [`subtract_scalar_`](Self::subtract_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_subtract_scalar_with_"))]
    #[inline]
    pub fn subtract_scalar_with_( // other overloads: subtract_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            SubtractScalarInPlaceOptions,
        ) -> SubtractScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(SubtractScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::subtract__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. In place.
    ///
    /// `subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`subtract_with_`](Self::subtract_with_) overrides `alpha=1`.
    ///
    /// Other overloads: [`subtract_scalar_`](Self::subtract_scalar_).
    #[doc(alias("subtract_.Tensor", "must_subtract_"))]
    #[inline]
    pub fn subtract_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: subtract_scalar_
        self.subtract_with_(other, identity)
    }

    /// Like [`subtract_`](Self::subtract_), but takes a closure that sets its options.
    #[doc(alias("must_subtract_with_"))]
    #[inline]
    pub fn subtract_with_( // other overloads: subtract_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(SubtractInPlaceOptions) -> SubtractInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(SubtractInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::subtract__Tensor,
                (self.raw_mut(), other.raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. Writes to `out`.
    ///
    /// `subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`subtract_out_with`](Self::subtract_out_with) overrides `alpha=1`.
    #[doc(alias("subtract", "subtract.out", "must_subtract_out"))]
    #[inline]
    pub fn subtract_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.subtract_out_with(other, out, identity)
    }

    /// Like [`subtract_out`](Self::subtract_out), but takes a closure that sets its options.
    #[doc(alias("must_subtract_out_with"))]
    #[inline]
    pub fn subtract_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SubtractOutOptions) -> SubtractOutOptions,
    ) -> Result<()> {
        let options = options(SubtractOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::subtract_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode.
    ///
    /// `true_divide.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`true_divide`](Self::true_divide).
    #[doc(alias("true_divide", "true_divide.Scalar", "must_true_divide_scalar"))]
    #[inline]
    pub fn true_divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: true_divide
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode.
    ///
    /// `true_divide.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`true_divide_scalar`](Self::true_divide_scalar).
    #[doc(alias("true_divide.Tensor", "must_true_divide"))]
    #[inline]
    pub fn true_divide(&self, other: &Tensor) -> Result<Tensor> { // other overloads: true_divide_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_Tensor, (self.raw(), other.raw())) }
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. In place.
    ///
    /// `true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`true_divide_`](Self::true_divide_).
    #[doc(alias("true_divide_", "true_divide_.Scalar", "must_true_divide_scalar_"))]
    #[inline]
    pub fn true_divide_scalar_( // other overloads: true_divide_
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::true_divide__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. In place.
    ///
    /// `true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`true_divide_scalar_`](Self::true_divide_scalar_).
    #[doc(alias("true_divide_.Tensor", "must_true_divide_"))]
    #[inline]
    pub fn true_divide_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: true_divide_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::true_divide__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. Writes to `out`.
    ///
    /// `true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("true_divide", "true_divide.out", "must_true_divide_out"))]
    #[inline]
    pub fn true_divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_out, (self.raw(), other.raw(), out.raw_mut())) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `abs`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs(&self) -> Tensor {
        must(self.abs())
    }

    /// Like `abs_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs_(&mut self) -> &mut Self {
        must(self.abs_())
    }

    /// Like `abs_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_abs_out(&self, out: &mut Tensor) {
        must(self.abs_out(out))
    }

    /// Like `absolute`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute(&self) -> Tensor {
        must(self.absolute())
    }

    /// Like `absolute_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute_(&mut self) -> &mut Self {
        must(self.absolute_())
    }

    /// Like `absolute_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_absolute_out(&self, out: &mut Tensor) {
        must(self.absolute_out(out))
    }

    /// Like `add_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: add
        must(self.add_scalar(other))
    }

    /// Like `add_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_with( // other overloads: add
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(AddScalarOptions) -> AddScalarOptions,
    ) -> Tensor {
        must(self.add_scalar_with(other, options))
    }

    /// Like `add`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add(&self, other: &Tensor) -> Tensor { // other overloads: add_scalar
        must(self.add(other))
    }

    /// Like `add_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_with( // other overloads: add_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(AddOptions) -> AddOptions,
    ) -> Tensor {
        must(self.add_with(other, options))
    }

    /// Like `add_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: add_
        must(self.add_scalar_(other))
    }

    /// Like `add_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_with_( // other overloads: add_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(AddScalarInPlaceOptions) -> AddScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.add_scalar_with_(other, options))
    }

    /// Like `add_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_(&mut self, other: &Tensor) -> &mut Self { // other overloads: add_scalar_
        must(self.add_(other))
    }

    /// Like `add_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_with_( // other overloads: add_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(AddInPlaceOptions) -> AddInPlaceOptions,
    ) -> &mut Self {
        must(self.add_with_(other, options))
    }

    /// Like `add_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: add_out
        must(self.add_scalar_out(other, out))
    }

    /// Like `add_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_scalar_out_with( // other overloads: add_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(AddScalarOutOptions) -> AddScalarOutOptions,
    ) {
        must(self.add_scalar_out_with(other, out, options))
    }

    /// Like `add_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: add_scalar_out
        must(self.add_out(other, out))
    }

    /// Like `add_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_add_out_with( // other overloads: add_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddOutOptions) -> AddOutOptions,
    ) {
        must(self.add_out_with(other, out, options))
    }

    /// Like `addcdiv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv(&self, tensor1: &Tensor, tensor2: &Tensor) -> Tensor {
        must(self.addcdiv(tensor1, tensor2))
    }

    /// Like `addcdiv_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(AddcdivOptions) -> AddcdivOptions,
    ) -> Tensor {
        must(self.addcdiv_with(tensor1, tensor2, options))
    }

    /// Like `addcdiv_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> &mut Self {
        must(self.addcdiv_(tensor1, tensor2))
    }

    /// Like `addcdiv_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(AddcdivInPlaceOptions) -> AddcdivInPlaceOptions,
    ) -> &mut Self {
        must(self.addcdiv_with_(tensor1, tensor2, options))
    }

    /// Like `addcdiv_out`, but panics on an error.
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

    /// Like `addcdiv_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcdiv_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddcdivOutOptions) -> AddcdivOutOptions,
    ) {
        must(self.addcdiv_out_with(tensor1, tensor2, out, options))
    }

    /// Like `addcmul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul(&self, tensor1: &Tensor, tensor2: &Tensor) -> Tensor {
        must(self.addcmul(tensor1, tensor2))
    }

    /// Like `addcmul_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(AddcmulOptions) -> AddcmulOptions,
    ) -> Tensor {
        must(self.addcmul_with(tensor1, tensor2, options))
    }

    /// Like `addcmul_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> &mut Self {
        must(self.addcmul_(tensor1, tensor2))
    }

    /// Like `addcmul_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(AddcmulInPlaceOptions) -> AddcmulInPlaceOptions,
    ) -> &mut Self {
        must(self.addcmul_with_(tensor1, tensor2, options))
    }

    /// Like `addcmul_out`, but panics on an error.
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

    /// Like `addcmul_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addcmul_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddcmulOutOptions) -> AddcmulOutOptions,
    ) {
        must(self.addcmul_out_with(tensor1, tensor2, out, options))
    }

    /// Like `copysign_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: copysign
        must(self.copysign_scalar(other))
    }

    /// Like `copysign`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign(&self, other: &Tensor) -> Tensor { // other overloads: copysign_scalar
        must(self.copysign(other))
    }

    /// Like `copysign_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: copysign_
        must(self.copysign_scalar_(other))
    }

    /// Like `copysign_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_(&mut self, other: &Tensor) -> &mut Self { // other overloads: copysign_scalar_
        must(self.copysign_(other))
    }

    /// Like `copysign_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: copysign_out
        must(self.copysign_scalar_out(other, out))
    }

    /// Like `copysign_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: copysign_scalar_out
        must(self.copysign_out(other, out))
    }

    /// Like `div_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: div
        must(self.div_scalar(other))
    }

    /// Like `div_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_with( // other overloads: div
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(DivScalarOptions) -> DivScalarOptions,
    ) -> Tensor {
        must(self.div_scalar_with(other, options))
    }

    /// Like `div`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div(&self, other: &Tensor) -> Tensor { // other overloads: div_scalar
        must(self.div(other))
    }

    /// Like `div_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_with( // other overloads: div_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(DivOptions) -> DivOptions,
    ) -> Tensor {
        must(self.div_with(other, options))
    }

    /// Like `div_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: div_
        must(self.div_scalar_(other))
    }

    /// Like `div_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_with_( // other overloads: div_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(DivScalarInPlaceOptions) -> DivScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.div_scalar_with_(other, options))
    }

    /// Like `div_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_(&mut self, other: &Tensor) -> &mut Self { // other overloads: div_scalar_
        must(self.div_(other))
    }

    /// Like `div_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_with_( // other overloads: div_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(DivInPlaceOptions) -> DivInPlaceOptions,
    ) -> &mut Self {
        must(self.div_with_(other, options))
    }

    /// Like `div_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: div_out
        must(self.div_scalar_out(other, out))
    }

    /// Like `div_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_scalar_out_with( // other overloads: div_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(DivScalarOutOptions) -> DivScalarOutOptions,
    ) {
        must(self.div_scalar_out_with(other, out, options))
    }

    /// Like `div_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: div_scalar_out
        must(self.div_out(other, out))
    }

    /// Like `div_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_div_out_with( // other overloads: div_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(DivOutOptions) -> DivOutOptions,
    ) {
        must(self.div_out_with(other, out, options))
    }

    /// Like `divide_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: divide
        must(self.divide_scalar(other))
    }

    /// Like `divide_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_with( // other overloads: divide
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(DivideScalarOptions) -> DivideScalarOptions,
    ) -> Tensor {
        must(self.divide_scalar_with(other, options))
    }

    /// Like `divide`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide(&self, other: &Tensor) -> Tensor { // other overloads: divide_scalar
        must(self.divide(other))
    }

    /// Like `divide_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_with( // other overloads: divide_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(DivideOptions) -> DivideOptions,
    ) -> Tensor {
        must(self.divide_with(other, options))
    }

    /// Like `divide_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: divide_
        must(self.divide_scalar_(other))
    }

    /// Like `divide_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_scalar_with_( // other overloads: divide_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(DivideScalarInPlaceOptions) -> DivideScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.divide_scalar_with_(other, options))
    }

    /// Like `divide_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_(&mut self, other: &Tensor) -> &mut Self { // other overloads: divide_scalar_
        must(self.divide_(other))
    }

    /// Like `divide_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_with_( // other overloads: divide_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(DivideInPlaceOptions) -> DivideInPlaceOptions,
    ) -> &mut Self {
        must(self.divide_with_(other, options))
    }

    /// Like `divide_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.divide_out(other, out))
    }

    /// Like `divide_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_divide_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(DivideOutOptions) -> DivideOutOptions,
    ) {
        must(self.divide_out_with(other, out, options))
    }

    /// Like `floor_divide`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide(&self, other: &Tensor) -> Tensor { // other overloads: floor_divide_scalar
        must(self.floor_divide(other))
    }

    /// Like `floor_divide_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: floor_divide
        must(self.floor_divide_scalar(other))
    }

    /// Like `floor_divide_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: floor_divide_
        must(self.floor_divide_scalar_(other))
    }

    /// Like `floor_divide_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_(&mut self, other: &Tensor) -> &mut Self { // other overloads: floor_divide_scalar_
        must(self.floor_divide_(other))
    }

    /// Like `floor_divide_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar_out( // other overloads: floor_divide_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.floor_divide_scalar_out(other, out))
    }

    /// Like `floor_divide_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: floor_divide_scalar_out
        must(self.floor_divide_out(other, out))
    }

    /// Like `fmod_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: fmod
        must(self.fmod_scalar(other))
    }

    /// Like `fmod`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod(&self, other: &Tensor) -> Tensor { // other overloads: fmod_scalar
        must(self.fmod(other))
    }

    /// Like `fmod_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: fmod_
        must(self.fmod_scalar_(other))
    }

    /// Like `fmod_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_(&mut self, other: &Tensor) -> &mut Self { // other overloads: fmod_scalar_
        must(self.fmod_(other))
    }

    /// Like `fmod_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: fmod_out
        must(self.fmod_scalar_out(other, out))
    }

    /// Like `fmod_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: fmod_scalar_out
        must(self.fmod_out(other, out))
    }

    /// Like `gcd`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd(&self, other: &Tensor) -> Tensor {
        must(self.gcd(other))
    }

    /// Like `gcd_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd_(&mut self, other: &Tensor) -> &mut Self {
        must(self.gcd_(other))
    }

    /// Like `gcd_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gcd_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.gcd_out(other, out))
    }

    /// Like `lcm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm(&self, other: &Tensor) -> Tensor {
        must(self.lcm(other))
    }

    /// Like `lcm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm_(&mut self, other: &Tensor) -> &mut Self {
        must(self.lcm_(other))
    }

    /// Like `lcm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lcm_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.lcm_out(other, out))
    }

    /// Like `lerp_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar(&self, end: &Tensor, weight: impl Into<Scalar>) -> Tensor { // other overloads: lerp
        must(self.lerp_scalar(end, weight))
    }

    /// Like `lerp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp(&self, end: &Tensor, weight: &Tensor) -> Tensor { // other overloads: lerp_scalar
        must(self.lerp(end, weight))
    }

    /// Like `lerp_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar_( // other overloads: lerp_
        &mut self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.lerp_scalar_(end, weight))
    }

    /// Like `lerp_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_(&mut self, end: &Tensor, weight: &Tensor) -> &mut Self { // other overloads: lerp_scalar_
        must(self.lerp_(end, weight))
    }

    /// Like `lerp_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_scalar_out( // other overloads: lerp_out
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.lerp_scalar_out(end, weight, out))
    }

    /// Like `lerp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lerp_out(&self, end: &Tensor, weight: &Tensor, out: &mut Tensor) { // other overloads: lerp_scalar_out
        must(self.lerp_out(end, weight, out))
    }

    /// Like `mul_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: mul
        must(self.mul_scalar(other))
    }

    /// Like `mul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul(&self, other: &Tensor) -> Tensor { // other overloads: mul_scalar
        must(self.mul(other))
    }

    /// Like `mul_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: mul_
        must(self.mul_scalar_(other))
    }

    /// Like `mul_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_(&mut self, other: &Tensor) -> &mut Self { // other overloads: mul_scalar_
        must(self.mul_(other))
    }

    /// Like `mul_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: mul_out
        must(self.mul_scalar_out(other, out))
    }

    /// Like `mul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mul_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: mul_scalar_out
        must(self.mul_out(other, out))
    }

    /// Like `multiply_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: multiply
        must(self.multiply_scalar(other))
    }

    /// Like `multiply`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply(&self, other: &Tensor) -> Tensor { // other overloads: multiply_scalar
        must(self.multiply(other))
    }

    /// Like `multiply_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: multiply_
        must(self.multiply_scalar_(other))
    }

    /// Like `multiply_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_(&mut self, other: &Tensor) -> &mut Self { // other overloads: multiply_scalar_
        must(self.multiply_(other))
    }

    /// Like `multiply_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_multiply_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.multiply_out(other, out))
    }

    /// Like `neg`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg(&self) -> Tensor {
        must(self.neg())
    }

    /// Like `neg_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg_(&mut self) -> &mut Self {
        must(self.neg_())
    }

    /// Like `neg_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg_out(&self, out: &mut Tensor) {
        must(self.neg_out(out))
    }

    /// Like `negative`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative(&self) -> Tensor {
        must(self.negative())
    }

    /// Like `negative_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative_(&mut self) -> &mut Self {
        must(self.negative_())
    }

    /// Like `negative_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative_out(&self, out: &mut Tensor) {
        must(self.negative_out(out))
    }

    /// Like `positive`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_positive(&self) -> Tensor {
        must(self.positive())
    }

    /// Like `reciprocal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal(&self) -> Tensor {
        must(self.reciprocal())
    }

    /// Like `reciprocal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal_(&mut self) -> &mut Self {
        must(self.reciprocal_())
    }

    /// Like `reciprocal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal_out(&self, out: &mut Tensor) {
        must(self.reciprocal_out(out))
    }

    /// Like `remainder_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: scalar_remainder, remainder
        must(self.remainder_scalar(other))
    }

    /// Like `scalar_remainder`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_remainder(input: impl Into<Scalar>, other: &Tensor) -> Tensor { // other overloads: remainder_scalar, remainder
        must(Self::scalar_remainder(input, other))
    }

    /// Like `remainder`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder(&self, other: &Tensor) -> Tensor { // other overloads: remainder_scalar, scalar_remainder
        must(self.remainder(other))
    }

    /// Like `remainder_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: remainder_
        must(self.remainder_scalar_(other))
    }

    /// Like `remainder_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_(&mut self, other: &Tensor) -> &mut Self { // other overloads: remainder_scalar_
        must(self.remainder_(other))
    }

    /// Like `scalar_remainder_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_remainder_out( // other overloads: remainder_scalar_out, remainder_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_remainder_out(input, other, out))
    }

    /// Like `remainder_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: scalar_remainder_out, remainder_out
        must(self.remainder_scalar_out(other, out))
    }

    /// Like `remainder_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: scalar_remainder_out, remainder_scalar_out
        must(self.remainder_out(other, out))
    }

    /// Like `rsub_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: rsub
        must(self.rsub_scalar(other))
    }

    /// Like `rsub_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_with( // other overloads: rsub
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(RsubScalarOptions) -> RsubScalarOptions,
    ) -> Tensor {
        must(self.rsub_scalar_with(other, options))
    }

    /// Like `rsub`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub(&self, other: &Tensor) -> Tensor { // other overloads: rsub_scalar
        must(self.rsub(other))
    }

    /// Like `rsub_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_with( // other overloads: rsub_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(RsubOptions) -> RsubOptions,
    ) -> Tensor {
        must(self.rsub_with(other, options))
    }

    /// Like `rsub_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: rsub_out
        must(self.rsub_scalar_out(other, out))
    }

    /// Like `rsub_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_out_with( // other overloads: rsub_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(RsubScalarOutOptions) -> RsubScalarOutOptions,
    ) {
        must(self.rsub_scalar_out_with(other, out, options))
    }

    /// Like `rsub_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: rsub_scalar_out
        must(self.rsub_out(other, out))
    }

    /// Like `rsub_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_out_with( // other overloads: rsub_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(RsubOutOptions) -> RsubOutOptions,
    ) {
        must(self.rsub_out_with(other, out, options))
    }

    /// Like `sgn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn(&self) -> Tensor {
        must(self.sgn())
    }

    /// Like `sgn_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn_(&mut self) -> &mut Self {
        must(self.sgn_())
    }

    /// Like `sgn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sgn_out(&self, out: &mut Tensor) {
        must(self.sgn_out(out))
    }

    /// Like `sign`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign(&self) -> Tensor {
        must(self.sign())
    }

    /// Like `sign_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign_(&mut self) -> &mut Self {
        must(self.sign_())
    }

    /// Like `sign_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sign_out(&self, out: &mut Tensor) {
        must(self.sign_out(out))
    }

    /// Like `signbit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_signbit(&self) -> Tensor {
        must(self.signbit())
    }

    /// Like `signbit_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_signbit_out(&self, out: &mut Tensor) {
        must(self.signbit_out(out))
    }

    /// Like `sub_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: sub
        must(self.sub_scalar(other))
    }

    /// Like `sub_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_with( // other overloads: sub
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(SubScalarOptions) -> SubScalarOptions,
    ) -> Tensor {
        must(self.sub_scalar_with(other, options))
    }

    /// Like `sub`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub(&self, other: &Tensor) -> Tensor { // other overloads: sub_scalar
        must(self.sub(other))
    }

    /// Like `sub_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_with( // other overloads: sub_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(SubOptions) -> SubOptions,
    ) -> Tensor {
        must(self.sub_with(other, options))
    }

    /// Like `sub_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: sub_
        must(self.sub_scalar_(other))
    }

    /// Like `sub_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_with_( // other overloads: sub_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(SubScalarInPlaceOptions) -> SubScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.sub_scalar_with_(other, options))
    }

    /// Like `sub_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_(&mut self, other: &Tensor) -> &mut Self { // other overloads: sub_scalar_
        must(self.sub_(other))
    }

    /// Like `sub_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_with_( // other overloads: sub_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(SubInPlaceOptions) -> SubInPlaceOptions,
    ) -> &mut Self {
        must(self.sub_with_(other, options))
    }

    /// Like `sub_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: sub_out
        must(self.sub_scalar_out(other, out))
    }

    /// Like `sub_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_scalar_out_with( // other overloads: sub_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(SubScalarOutOptions) -> SubScalarOutOptions,
    ) {
        must(self.sub_scalar_out_with(other, out, options))
    }

    /// Like `sub_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: sub_scalar_out
        must(self.sub_out(other, out))
    }

    /// Like `sub_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sub_out_with( // other overloads: sub_scalar_out
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SubOutOptions) -> SubOutOptions,
    ) {
        must(self.sub_out_with(other, out, options))
    }

    /// Like `subtract_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: subtract
        must(self.subtract_scalar(other))
    }

    /// Like `subtract_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_with( // other overloads: subtract
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(SubtractScalarOptions) -> SubtractScalarOptions,
    ) -> Tensor {
        must(self.subtract_scalar_with(other, options))
    }

    /// Like `subtract`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract(&self, other: &Tensor) -> Tensor { // other overloads: subtract_scalar
        must(self.subtract(other))
    }

    /// Like `subtract_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_with( // other overloads: subtract_scalar
        &self,
        other: &Tensor,
        options: impl FnOnce(SubtractOptions) -> SubtractOptions,
    ) -> Tensor {
        must(self.subtract_with(other, options))
    }

    /// Like `subtract_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: subtract_
        must(self.subtract_scalar_(other))
    }

    /// Like `subtract_scalar_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_scalar_with_( // other overloads: subtract_
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            SubtractScalarInPlaceOptions,
        ) -> SubtractScalarInPlaceOptions,
    ) -> &mut Self {
        must(self.subtract_scalar_with_(other, options))
    }

    /// Like `subtract_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_(&mut self, other: &Tensor) -> &mut Self { // other overloads: subtract_scalar_
        must(self.subtract_(other))
    }

    /// Like `subtract_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_with_( // other overloads: subtract_scalar_
        &mut self,
        other: &Tensor,
        options: impl FnOnce(SubtractInPlaceOptions) -> SubtractInPlaceOptions,
    ) -> &mut Self {
        must(self.subtract_with_(other, options))
    }

    /// Like `subtract_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.subtract_out(other, out))
    }

    /// Like `subtract_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_subtract_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(SubtractOutOptions) -> SubtractOutOptions,
    ) {
        must(self.subtract_out_with(other, out, options))
    }

    /// Like `true_divide_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: true_divide
        must(self.true_divide_scalar(other))
    }

    /// Like `true_divide`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide(&self, other: &Tensor) -> Tensor { // other overloads: true_divide_scalar
        must(self.true_divide(other))
    }

    /// Like `true_divide_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: true_divide_
        must(self.true_divide_scalar_(other))
    }

    /// Like `true_divide_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_(&mut self, other: &Tensor) -> &mut Self { // other overloads: true_divide_scalar_
        must(self.true_divide_(other))
    }

    /// Like `true_divide_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_true_divide_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.true_divide_out(other, out))
    }
}

/// The options of [`Tensor::add_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct AddScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_with`].
#[must_use]
#[non_exhaustive]
pub struct AddOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddScalarInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddScalarInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddScalarOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddScalarOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::add_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for AddOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl AddOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addcdiv_with`].
#[must_use]
#[non_exhaustive]
pub struct AddcdivOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcdivOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcdivOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcdiv_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddcdivInPlaceOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcdivInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcdivInPlaceOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcdiv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddcdivOutOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcdivOutOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcdivOutOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcmul_with`].
#[must_use]
#[non_exhaustive]
pub struct AddcmulOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcmulOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcmulOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcmul_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddcmulInPlaceOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcmulInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcmulInPlaceOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::addcmul_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddcmulOutOptions {
    pub(crate) value: Scalar,
}

impl Default for AddcmulOutOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl AddcmulOutOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// The options of [`Tensor::div_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct DivScalarOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivScalarOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_with`].
#[must_use]
#[non_exhaustive]
pub struct DivOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct DivScalarInPlaceOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivScalarInPlaceOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_with_`].
#[must_use]
#[non_exhaustive]
pub struct DivInPlaceOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivInPlaceOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DivScalarOutOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivScalarOutOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::div_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DivOutOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivOutOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivOutOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct DivideScalarOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideScalarOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_with`].
#[must_use]
#[non_exhaustive]
pub struct DivideOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct DivideScalarInPlaceOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideScalarInPlaceOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_with_`].
#[must_use]
#[non_exhaustive]
pub struct DivideInPlaceOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideInPlaceOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::divide_out_with`].
#[must_use]
#[non_exhaustive]
pub struct DivideOutOptions {
    pub(crate) rounding_mode: Option<RoundingMode>,
}

impl Default for DivideOutOptions {
    #[inline]
    fn default() -> Self {
        Self { rounding_mode: None }
    }
}

impl DivideOutOptions {
    /// Sets `rounding_mode`, which is `None` by default.
    #[inline]
    pub fn rounding_mode(
        mut self,
        rounding_mode: impl Into<Option<RoundingMode>>,
    ) -> Self {
        self.rounding_mode = rounding_mode.into();
        self
    }
}

/// The options of [`Tensor::rsub_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct RsubScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for RsubScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl RsubScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::rsub_with`].
#[must_use]
#[non_exhaustive]
pub struct RsubOptions {
    pub(crate) alpha: Scalar,
}

impl Default for RsubOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl RsubOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::rsub_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RsubScalarOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for RsubScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl RsubScalarOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::rsub_out_with`].
#[must_use]
#[non_exhaustive]
pub struct RsubOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for RsubOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl RsubOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct SubScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_with`].
#[must_use]
#[non_exhaustive]
pub struct SubOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct SubScalarInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubScalarInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_with_`].
#[must_use]
#[non_exhaustive]
pub struct SubInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SubScalarOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubScalarOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::sub_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SubOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct SubtractScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_with`].
#[must_use]
#[non_exhaustive]
pub struct SubtractOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct SubtractScalarInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractScalarInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_with_`].
#[must_use]
#[non_exhaustive]
pub struct SubtractInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::subtract_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SubtractOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for SubtractOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl SubtractOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}
