// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Rounding and clamping
///
/// Whole numbers, bounds, and the larger or smaller of two.
///
/// [`ceil`](#method.ceil)
/// [`clamp`](#method.clamp)
/// [`clamp_tensor`](#method.clamp_tensor)
/// [`clamp_max`](#method.clamp_max)
/// [`clamp_max_tensor`](#method.clamp_max_tensor)
/// [`clamp_min`](#method.clamp_min)
/// [`clamp_min_tensor`](#method.clamp_min_tensor)
/// [`clip`](#method.clip)
/// [`clip_tensor`](#method.clip_tensor)
/// [`fix`](#method.fix)
/// [`floor`](#method.floor)
/// [`fmax`](#method.fmax)
/// [`fmin`](#method.fmin)
/// [`frac`](#method.frac)
/// [`heaviside`](#method.heaviside)
/// [`maximum`](#method.maximum)
/// [`minimum`](#method.minimum)
/// [`nan_to_num`](#method.nan_to_num)
/// [`nextafter`](#method.nextafter)
/// [`round`](#method.round)
/// [`round_decimals`](#method.round_decimals)
/// [`trunc`](#method.trunc)
impl Tensor {
    /// Rounds each element up to a whole number, keeping the dtype.
    ///
    /// `ceil(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-1.5f32, 1.5])?;
    /// let y = x.ceil()?;
    /// assert_eq!(y.to_vec::<f32>()?, [-1., 2.]);
    /// ```
    #[doc(alias("must_ceil"))]
    #[inline]
    pub fn ceil(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ceil, (self.raw(),)) }
    }

    /// Rounds each element up to a whole number, keeping the dtype. In place.
    ///
    /// `ceil_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_ceil_"))]
    #[inline]
    pub fn ceil_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ceil_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Rounds each element up to a whole number, keeping the dtype. Writes to `out`.
    ///
    /// `ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("ceil", "ceil.out", "must_ceil_out"))]
    #[inline]
    pub fn ceil_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ceil_out, (self.raw(), out.raw_mut())) }
    }

    /// Limits each element to the range from `min` to `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins.
    ///
    /// `clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`, in every release.
    ///
    /// Other overloads: [`clamp_tensor`](Self::clamp_tensor).
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.clamp(0, 1)?;
    /// assert_eq!(y.to_vec::<f32>()?, [0., 0., 1.]);
    /// ```
    #[doc(alias("must_clamp"))]
    #[inline]
    pub fn clamp( // other overloads: clamp_tensor
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clamp,
                (self.raw(), min.optional_scalar().raw(), max.optional_scalar().raw()),
            )
        }
    }

    /// Limits each element to the range between the matching elements of `min` and `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins.
    ///
    /// `clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`, in every release.
    ///
    /// Other overloads: [`clamp`](Self::clamp).
    #[doc(alias("clamp", "clamp.Tensor", "must_clamp_tensor"))]
    #[inline]
    pub fn clamp_tensor( // other overloads: clamp
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clamp_Tensor,
                (self.raw(), min.optional().raw(), max.optional().raw()),
            )
        }
    }

    /// Limits each element to the range from `min` to `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins. In place.
    ///
    /// `clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`clamp_tensor_`](Self::clamp_tensor_).
    #[doc(alias("must_clamp_"))]
    #[inline]
    pub fn clamp_( // other overloads: clamp_tensor_
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::clamp_,
                (
                    self.raw_mut(),
                    min.optional_scalar().raw(),
                    max.optional_scalar().raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Limits each element to the range between the matching elements of `min` and `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins. In place.
    ///
    /// `clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`clamp_`](Self::clamp_).
    #[doc(alias("clamp_", "clamp_.Tensor", "must_clamp_tensor_"))]
    #[inline]
    pub fn clamp_tensor_( // other overloads: clamp_
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::clamp__Tensor,
                (self.raw_mut(), min.optional().raw(), max.optional().raw()),
            )
        }?;
        Ok(self)
    }

    /// Limits each element to the range between the matching elements of `min` and `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins. Writes to `out`.
    ///
    /// `clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("clamp", "clamp.Tensor_out", "must_clamp_tensor_out"))]
    #[inline]
    pub fn clamp_tensor_out( // other overloads: clamp_out
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clamp_Tensor_out,
                (self.raw(), min.optional().raw(), max.optional().raw(), out.raw_mut()),
            )
        }
    }

    /// Limits each element to the range from `min` to `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins. Writes to `out`.
    ///
    /// `clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("clamp", "clamp.out", "must_clamp_out"))]
    #[inline]
    pub fn clamp_out( // other overloads: clamp_tensor_out
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clamp_out,
                (
                    self.raw(),
                    min.optional_scalar().raw(),
                    max.optional_scalar().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Lowers each element that is above `max` to `max`.
    ///
    /// `clamp_max(Tensor self, Scalar max) -> Tensor`, in every release.
    ///
    /// Other overloads: [`clamp_max_tensor`](Self::clamp_max_tensor).
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.clamp_max(0)?;
    /// assert_eq!(y.to_vec::<f32>()?, [-1., 0., 0.]);
    /// ```
    #[doc(alias("must_clamp_max"))]
    #[inline]
    pub fn clamp_max(&self, max: impl Into<Scalar>) -> Result<Tensor> { // other overloads: clamp_max_tensor
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clamp_max, (self.raw(), max.into().raw())) }
    }

    /// Lowers each element that is above `max` to `max`.
    ///
    /// `clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`, in every release.
    ///
    /// Other overloads: [`clamp_max`](Self::clamp_max).
    #[doc(alias("clamp_max", "clamp_max.Tensor", "must_clamp_max_tensor"))]
    #[inline]
    pub fn clamp_max_tensor(&self, max: &Tensor) -> Result<Tensor> { // other overloads: clamp_max
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clamp_max_Tensor, (self.raw(), max.raw())) }
    }

    /// Lowers each element that is above `max` to `max`. In place.
    ///
    /// `clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`clamp_max_tensor_`](Self::clamp_max_tensor_).
    #[doc(alias("must_clamp_max_"))]
    #[inline]
    pub fn clamp_max_(&mut self, max: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: clamp_max_tensor_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::clamp_max_, (self.raw_mut(), max.into().raw())) }?;
        Ok(self)
    }

    /// Lowers each element that is above `max` to `max`. In place.
    ///
    /// `clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`clamp_max_`](Self::clamp_max_).
    #[doc(alias("clamp_max_", "clamp_max_.Tensor", "must_clamp_max_tensor_"))]
    #[inline]
    pub fn clamp_max_tensor_(&mut self, max: &Tensor) -> Result<&mut Self> { // other overloads: clamp_max_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::clamp_max__Tensor, (self.raw_mut(), max.raw())) }?;
        Ok(self)
    }

    /// Lowers each element that is above `max` to `max`. Writes to `out`.
    ///
    /// `clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("clamp_max", "clamp_max.Tensor_out", "must_clamp_max_tensor_out"))]
    #[inline]
    pub fn clamp_max_tensor_out(&self, max: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: clamp_max_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::clamp_max_Tensor_out, (self.raw(), max.raw(), out.raw_mut()))
        }
    }

    /// Lowers each element that is above `max` to `max`. Writes to `out`.
    ///
    /// `clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("clamp_max", "clamp_max.out", "must_clamp_max_out"))]
    #[inline]
    pub fn clamp_max_out(&self, max: impl Into<Scalar>, out: &mut Tensor) -> Result<()> { // other overloads: clamp_max_tensor_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::clamp_max_out, (self.raw(), max.into().raw(), out.raw_mut()))
        }
    }

    /// Raises each element that is below `min` to `min`.
    ///
    /// `clamp_min(Tensor self, Scalar min) -> Tensor`, in every release.
    ///
    /// Other overloads: [`clamp_min_tensor`](Self::clamp_min_tensor).
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.clamp_min(0)?;
    /// assert_eq!(y.to_vec::<f32>()?, [0., 0., 2.]);
    /// ```
    #[doc(alias("must_clamp_min"))]
    #[inline]
    pub fn clamp_min(&self, min: impl Into<Scalar>) -> Result<Tensor> { // other overloads: clamp_min_tensor
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clamp_min, (self.raw(), min.into().raw())) }
    }

    /// Raises each element that is below `min` to `min`.
    ///
    /// `clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`, in every release.
    ///
    /// Other overloads: [`clamp_min`](Self::clamp_min).
    #[doc(alias("clamp_min", "clamp_min.Tensor", "must_clamp_min_tensor"))]
    #[inline]
    pub fn clamp_min_tensor(&self, min: &Tensor) -> Result<Tensor> { // other overloads: clamp_min
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::clamp_min_Tensor, (self.raw(), min.raw())) }
    }

    /// Raises each element that is below `min` to `min`. In place.
    ///
    /// `clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`clamp_min_tensor_`](Self::clamp_min_tensor_).
    #[doc(alias("must_clamp_min_"))]
    #[inline]
    pub fn clamp_min_(&mut self, min: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: clamp_min_tensor_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::clamp_min_, (self.raw_mut(), min.into().raw())) }?;
        Ok(self)
    }

    /// Raises each element that is below `min` to `min`. In place.
    ///
    /// `clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`clamp_min_`](Self::clamp_min_).
    #[doc(alias("clamp_min_", "clamp_min_.Tensor", "must_clamp_min_tensor_"))]
    #[inline]
    pub fn clamp_min_tensor_(&mut self, min: &Tensor) -> Result<&mut Self> { // other overloads: clamp_min_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::clamp_min__Tensor, (self.raw_mut(), min.raw())) }?;
        Ok(self)
    }

    /// Raises each element that is below `min` to `min`. Writes to `out`.
    ///
    /// `clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("clamp_min", "clamp_min.Tensor_out", "must_clamp_min_tensor_out"))]
    #[inline]
    pub fn clamp_min_tensor_out(&self, min: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: clamp_min_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::clamp_min_Tensor_out, (self.raw(), min.raw(), out.raw_mut()))
        }
    }

    /// Raises each element that is below `min` to `min`. Writes to `out`.
    ///
    /// `clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("clamp_min", "clamp_min.out", "must_clamp_min_out"))]
    #[inline]
    pub fn clamp_min_out(&self, min: impl Into<Scalar>, out: &mut Tensor) -> Result<()> { // other overloads: clamp_min_tensor_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::clamp_min_out, (self.raw(), min.into().raw(), out.raw_mut()))
        }
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`.
    ///
    /// `clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`, in every release.
    ///
    /// Other overloads: [`clip_tensor`](Self::clip_tensor).
    #[doc(alias("must_clip"))]
    #[inline]
    pub fn clip( // other overloads: clip_tensor
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clip,
                (self.raw(), min.optional_scalar().raw(), max.optional_scalar().raw()),
            )
        }
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`.
    ///
    /// `clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`, in every release.
    ///
    /// Other overloads: [`clip`](Self::clip).
    #[doc(alias("clip", "clip.Tensor", "must_clip_tensor"))]
    #[inline]
    pub fn clip_tensor( // other overloads: clip
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clip_Tensor,
                (self.raw(), min.optional().raw(), max.optional().raw()),
            )
        }
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`. In place.
    ///
    /// `clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`clip_tensor_`](Self::clip_tensor_).
    #[doc(alias("must_clip_"))]
    #[inline]
    pub fn clip_( // other overloads: clip_tensor_
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::clip_,
                (
                    self.raw_mut(),
                    min.optional_scalar().raw(),
                    max.optional_scalar().raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`. In place.
    ///
    /// `clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`clip_`](Self::clip_).
    #[doc(alias("clip_", "clip_.Tensor", "must_clip_tensor_"))]
    #[inline]
    pub fn clip_tensor_( // other overloads: clip_
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::clip__Tensor,
                (self.raw_mut(), min.optional().raw(), max.optional().raw()),
            )
        }?;
        Ok(self)
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`. Writes to `out`.
    ///
    /// `clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("clip", "clip.Tensor_out", "must_clip_tensor_out"))]
    #[inline]
    pub fn clip_tensor_out( // other overloads: clip_out
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clip_Tensor_out,
                (self.raw(), min.optional().raw(), max.optional().raw(), out.raw_mut()),
            )
        }
    }

    /// Limits each element to the range from `min` to `max`. Same as `clamp`. Writes to `out`.
    ///
    /// `clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("clip", "clip.out", "must_clip_out"))]
    #[inline]
    pub fn clip_out( // other overloads: clip_tensor_out
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::clip_out,
                (
                    self.raw(),
                    min.optional_scalar().raw(),
                    max.optional_scalar().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Rounds each element towards zero. Same as `trunc`.
    ///
    /// `fix(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_fix"))]
    #[inline]
    pub fn fix(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fix, (self.raw(),)) }
    }

    /// Rounds each element towards zero. Same as `trunc`. In place.
    ///
    /// `fix_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_fix_"))]
    #[inline]
    pub fn fix_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::fix_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Rounds each element towards zero. Same as `trunc`. Writes to `out`.
    ///
    /// `fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fix", "fix.out", "must_fix_out"))]
    #[inline]
    pub fn fix_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fix_out, (self.raw(), out.raw_mut())) }
    }

    /// Rounds each element down to a whole number, keeping the dtype.
    ///
    /// `floor(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-1.5f32, 1.5])?;
    /// let y = x.floor()?;
    /// assert_eq!(y.to_vec::<f32>()?, [-2., 1.]);
    /// ```
    #[doc(alias("must_floor"))]
    #[inline]
    pub fn floor(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor, (self.raw(),)) }
    }

    /// Rounds each element down to a whole number, keeping the dtype. In place.
    ///
    /// `floor_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_floor_"))]
    #[inline]
    pub fn floor_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::floor_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Rounds each element down to a whole number, keeping the dtype. Writes to `out`.
    ///
    /// `floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("floor", "floor.out", "must_floor_out"))]
    #[inline]
    pub fn floor_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the larger of the tensor and `other`, element by element, giving NaN only where both are NaN.
    ///
    /// `fmax(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_fmax"))]
    #[inline]
    pub fn fmax(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmax, (self.raw(), other.raw())) }
    }

    /// Takes the larger of the tensor and `other`, element by element, giving NaN only where both are NaN. Writes to `out`.
    ///
    /// `fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fmax", "fmax.out", "must_fmax_out"))]
    #[inline]
    pub fn fmax_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmax_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the smaller of the tensor and `other`, element by element, giving NaN only where both are NaN.
    ///
    /// `fmin(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_fmin"))]
    #[inline]
    pub fn fmin(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmin, (self.raw(), other.raw())) }
    }

    /// Takes the smaller of the tensor and `other`, element by element, giving NaN only where both are NaN. Writes to `out`.
    ///
    /// `fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fmin", "fmin.out", "must_fmin_out"))]
    #[inline]
    pub fn fmin_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmin_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the fractional part of each element, keeping its sign.
    ///
    /// `frac(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_frac"))]
    #[inline]
    pub fn frac(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::frac, (self.raw(),)) }
    }

    /// Takes the fractional part of each element, keeping its sign. In place.
    ///
    /// `frac_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_frac_"))]
    #[inline]
    pub fn frac_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::frac_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the fractional part of each element, keeping its sign. Writes to `out`.
    ///
    /// `frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("frac", "frac.out", "must_frac_out"))]
    #[inline]
    pub fn frac_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::frac_out, (self.raw(), out.raw_mut())) }
    }

    /// Maps negative elements to 0, positive ones to 1, and zeros to the matching element of `values`.
    ///
    /// `heaviside(Tensor self, Tensor values) -> Tensor`, in every release.
    #[doc(alias("must_heaviside"))]
    #[inline]
    pub fn heaviside(&self, values: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::heaviside, (self.raw(), values.raw())) }
    }

    /// Maps negative elements to 0, positive ones to 1, and zeros to the matching element of `values`. In place.
    ///
    /// `heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)`, in every release.
    #[doc(alias("must_heaviside_"))]
    #[inline]
    pub fn heaviside_(&mut self, values: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::heaviside_, (self.raw_mut(), values.raw())) }?;
        Ok(self)
    }

    /// Maps negative elements to 0, positive ones to 1, and zeros to the matching element of `values`. Writes to `out`.
    ///
    /// `heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("heaviside", "heaviside.out", "must_heaviside_out"))]
    #[inline]
    pub fn heaviside_out(&self, values: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::heaviside_out, (self.raw(), values.raw(), out.raw_mut())) }
    }

    /// Takes the larger of the tensor and `other`, element by element. NaN in either gives NaN.
    ///
    /// `maximum(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 5])?;
    /// let other = Tensor::new([2i64, 2])?;
    /// let y = x.maximum(&other)?;
    /// assert_eq!(y.to_vec::<i64>()?, [2, 5]);
    /// ```
    #[doc(alias("must_maximum"))]
    #[inline]
    pub fn maximum(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::maximum, (self.raw(), other.raw())) }
    }

    /// Takes the larger of the tensor and `other`, element by element. NaN in either gives NaN. Writes to `out`.
    ///
    /// `maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("maximum", "maximum.out", "must_maximum_out"))]
    #[inline]
    pub fn maximum_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::maximum_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the smaller of the tensor and `other`, element by element. NaN in either gives NaN.
    ///
    /// `minimum(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 5])?;
    /// let other = Tensor::new([2i64, 2])?;
    /// let y = x.minimum(&other)?;
    /// assert_eq!(y.to_vec::<i64>()?, [1, 2]);
    /// ```
    #[doc(alias("must_minimum"))]
    #[inline]
    pub fn minimum(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::minimum, (self.raw(), other.raw())) }
    }

    /// Takes the smaller of the tensor and `other`, element by element. NaN in either gives NaN. Writes to `out`.
    ///
    /// `minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("minimum", "minimum.out", "must_minimum_out"))]
    #[inline]
    pub fn minimum_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::minimum_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Replaces NaN with `nan` and the infinities with `posinf` and `neginf`. These default to zero and the dtype's greatest and least finite values.
    ///
    /// `nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor`, in every release.
    /// [`nan_to_num_with`](Self::nan_to_num_with) overrides `nan=None`, `posinf=None`, `neginf=None`.
    ///
    /// ```
    /// let x = Tensor::new([1f32, f32::NAN])?;
    /// let y = x.nan_to_num()?;
    /// assert_eq!(y.to_vec::<f32>()?, [1., 0.]);
    /// ```
    #[doc(alias("must_nan_to_num"))]
    #[inline]
    pub fn nan_to_num(&self) -> Result<Tensor> {
        self.nan_to_num_with(identity)
    }

    /// Like [`nan_to_num`](Self::nan_to_num), but takes a closure that sets its options.
    #[doc(alias("must_nan_to_num_with"))]
    #[inline]
    pub fn nan_to_num_with(
        &self,
        options: impl FnOnce(NanToNumOptions) -> NanToNumOptions,
    ) -> Result<Tensor> {
        let options = options(NanToNumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nan_to_num,
                (
                    self.raw(),
                    options.nan.raw(),
                    options.posinf.raw(),
                    options.neginf.raw(),
                ),
            )
        }
    }

    /// Replaces NaN with `nan` and the infinities with `posinf` and `neginf`. These default to zero and the dtype's greatest and least finite values. In place.
    ///
    /// `nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)`, in every release.
    /// [`nan_to_num_with_`](Self::nan_to_num_with_) overrides `nan=None`, `posinf=None`, `neginf=None`.
    #[doc(alias("must_nan_to_num_"))]
    #[inline]
    pub fn nan_to_num_(&mut self) -> Result<&mut Self> {
        self.nan_to_num_with_(identity)
    }

    /// Like [`nan_to_num_`](Self::nan_to_num_), but takes a closure that sets its options.
    #[doc(alias("must_nan_to_num_with_"))]
    #[inline]
    pub fn nan_to_num_with_(
        &mut self,
        options: impl FnOnce(NanToNumInPlaceOptions) -> NanToNumInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(NanToNumInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::nan_to_num_,
                (
                    self.raw_mut(),
                    options.nan.raw(),
                    options.posinf.raw(),
                    options.neginf.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Replaces NaN with `nan` and the infinities with `posinf` and `neginf`. These default to zero and the dtype's greatest and least finite values. Writes to `out`.
    ///
    /// `nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nan_to_num_out_with`](Self::nan_to_num_out_with) overrides `nan=None`, `posinf=None`, `neginf=None`.
    #[doc(alias("nan_to_num", "nan_to_num.out", "must_nan_to_num_out"))]
    #[inline]
    pub fn nan_to_num_out(&self, out: &mut Tensor) -> Result<()> {
        self.nan_to_num_out_with(out, identity)
    }

    /// Like [`nan_to_num_out`](Self::nan_to_num_out), but takes a closure that sets its options.
    #[doc(alias("must_nan_to_num_out_with"))]
    #[inline]
    pub fn nan_to_num_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NanToNumOutOptions) -> NanToNumOutOptions,
    ) -> Result<()> {
        let options = options(NanToNumOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nan_to_num_out,
                (
                    self.raw(),
                    options.nan.raw(),
                    options.posinf.raw(),
                    options.neginf.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Steps each element to the adjacent representable float in the direction of `other`.
    ///
    /// `nextafter(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_nextafter"))]
    #[inline]
    pub fn nextafter(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nextafter, (self.raw(), other.raw())) }
    }

    /// Steps each element to the adjacent representable float in the direction of `other`. In place.
    ///
    /// `nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_nextafter_"))]
    #[inline]
    pub fn nextafter_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::nextafter_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Steps each element to the adjacent representable float in the direction of `other`. Writes to `out`.
    ///
    /// `nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("nextafter", "nextafter.out", "must_nextafter_out"))]
    #[inline]
    pub fn nextafter_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nextafter_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Rounds each element to the nearest whole number. Halves go to the even neighbor, unlike with Rust's `f64::round`.
    ///
    /// `round(Tensor self) -> Tensor`, in every release.
    ///
    /// Other overloads: [`round_decimals`](Self::round_decimals).
    ///
    /// ```
    /// let x = Tensor::new([0.5f32, 1.5, 2.75])?;
    /// let y = x.round()?;
    /// assert_eq!(y.to_vec::<f32>()?, [0., 2., 3.]);
    /// ```
    #[doc(alias("must_round"))]
    #[inline]
    pub fn round(&self) -> Result<Tensor> { // other overloads: round_decimals
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::round, (self.raw(),)) }
    }

    /// Rounds each element to `decimals` decimal places, halves to even. A negative count rounds to tens, hundreds and so on.
    ///
    /// `round.decimals(Tensor self, *, int decimals) -> Tensor`, in every release.
    ///
    /// Other overloads: [`round`](Self::round).
    #[doc(alias("round", "round.decimals", "must_round_decimals"))]
    #[inline]
    pub fn round_decimals(&self, decimals: i64) -> Result<Tensor> { // other overloads: round
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::round_decimals, (self.raw(), decimals)) }
    }

    /// Rounds each element to the nearest whole number. Halves go to the even neighbor, unlike with Rust's `f64::round`. In place.
    ///
    /// `round_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`round_decimals_`](Self::round_decimals_).
    #[doc(alias("must_round_"))]
    #[inline]
    pub fn round_(&mut self) -> Result<&mut Self> { // other overloads: round_decimals_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::round_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Rounds each element to `decimals` decimal places, halves to even. A negative count rounds to tens, hundreds and so on. In place.
    ///
    /// `round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`round_`](Self::round_).
    #[doc(alias("round_", "round_.decimals", "must_round_decimals_"))]
    #[inline]
    pub fn round_decimals_(&mut self, decimals: i64) -> Result<&mut Self> { // other overloads: round_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::round__decimals, (self.raw_mut(), decimals)) }?;
        Ok(self)
    }

    /// Rounds each element to `decimals` decimal places, halves to even. A negative count rounds to tens, hundreds and so on. Writes to `out`.
    ///
    /// `round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("round", "round.decimals_out", "must_round_decimals_out"))]
    #[inline]
    pub fn round_decimals_out(&self, decimals: i64, out: &mut Tensor) -> Result<()> { // other overloads: round_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::round_decimals_out, (self.raw(), decimals, out.raw_mut())) }
    }

    /// Rounds each element to the nearest whole number. Halves go to the even neighbor, unlike with Rust's `f64::round`. Writes to `out`.
    ///
    /// `round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("round", "round.out", "must_round_out"))]
    #[inline]
    pub fn round_out(&self, out: &mut Tensor) -> Result<()> { // other overloads: round_decimals_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::round_out, (self.raw(), out.raw_mut())) }
    }

    /// Rounds each element towards zero, keeping the dtype.
    ///
    /// `trunc(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_trunc"))]
    #[inline]
    pub fn trunc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trunc, (self.raw(),)) }
    }

    /// Rounds each element towards zero, keeping the dtype. In place.
    ///
    /// `trunc_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_trunc_"))]
    #[inline]
    pub fn trunc_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::trunc_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Rounds each element towards zero, keeping the dtype. Writes to `out`.
    ///
    /// `trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("trunc", "trunc.out", "must_trunc_out"))]
    #[inline]
    pub fn trunc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::trunc_out, (self.raw(), out.raw_mut())) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `ceil`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil(&self) -> Tensor {
        must(self.ceil())
    }

    /// Like `ceil_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil_(&mut self) -> &mut Self {
        must(self.ceil_())
    }

    /// Like `ceil_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ceil_out(&self, out: &mut Tensor) {
        must(self.ceil_out(out))
    }

    /// Like `clamp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp( // other overloads: clamp_tensor
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Tensor {
        must(self.clamp(min, max))
    }

    /// Like `clamp_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_tensor( // other overloads: clamp
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.clamp_tensor(min, max))
    }

    /// Like `clamp_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_( // other overloads: clamp_tensor_
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> &mut Self {
        must(self.clamp_(min, max))
    }

    /// Like `clamp_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_tensor_( // other overloads: clamp_
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> &mut Self {
        must(self.clamp_tensor_(min, max))
    }

    /// Like `clamp_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_tensor_out( // other overloads: clamp_out
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) {
        must(self.clamp_tensor_out(min, max, out))
    }

    /// Like `clamp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_out( // other overloads: clamp_tensor_out
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
        out: &mut Tensor,
    ) {
        must(self.clamp_out(min, max, out))
    }

    /// Like `clamp_max`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max(&self, max: impl Into<Scalar>) -> Tensor { // other overloads: clamp_max_tensor
        must(self.clamp_max(max))
    }

    /// Like `clamp_max_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor(&self, max: &Tensor) -> Tensor { // other overloads: clamp_max
        must(self.clamp_max_tensor(max))
    }

    /// Like `clamp_max_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_(&mut self, max: impl Into<Scalar>) -> &mut Self { // other overloads: clamp_max_tensor_
        must(self.clamp_max_(max))
    }

    /// Like `clamp_max_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor_(&mut self, max: &Tensor) -> &mut Self { // other overloads: clamp_max_
        must(self.clamp_max_tensor_(max))
    }

    /// Like `clamp_max_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_tensor_out(&self, max: &Tensor, out: &mut Tensor) { // other overloads: clamp_max_out
        must(self.clamp_max_tensor_out(max, out))
    }

    /// Like `clamp_max_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_max_out(&self, max: impl Into<Scalar>, out: &mut Tensor) { // other overloads: clamp_max_tensor_out
        must(self.clamp_max_out(max, out))
    }

    /// Like `clamp_min`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min(&self, min: impl Into<Scalar>) -> Tensor { // other overloads: clamp_min_tensor
        must(self.clamp_min(min))
    }

    /// Like `clamp_min_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor(&self, min: &Tensor) -> Tensor { // other overloads: clamp_min
        must(self.clamp_min_tensor(min))
    }

    /// Like `clamp_min_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_(&mut self, min: impl Into<Scalar>) -> &mut Self { // other overloads: clamp_min_tensor_
        must(self.clamp_min_(min))
    }

    /// Like `clamp_min_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor_(&mut self, min: &Tensor) -> &mut Self { // other overloads: clamp_min_
        must(self.clamp_min_tensor_(min))
    }

    /// Like `clamp_min_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_tensor_out(&self, min: &Tensor, out: &mut Tensor) { // other overloads: clamp_min_out
        must(self.clamp_min_tensor_out(min, out))
    }

    /// Like `clamp_min_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clamp_min_out(&self, min: impl Into<Scalar>, out: &mut Tensor) { // other overloads: clamp_min_tensor_out
        must(self.clamp_min_out(min, out))
    }

    /// Like `clip`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip( // other overloads: clip_tensor
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> Tensor {
        must(self.clip(min, max))
    }

    /// Like `clip_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_tensor( // other overloads: clip
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.clip_tensor(min, max))
    }

    /// Like `clip_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_( // other overloads: clip_tensor_
        &mut self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
    ) -> &mut Self {
        must(self.clip_(min, max))
    }

    /// Like `clip_tensor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_tensor_( // other overloads: clip_
        &mut self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
    ) -> &mut Self {
        must(self.clip_tensor_(min, max))
    }

    /// Like `clip_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_tensor_out( // other overloads: clip_out
        &self,
        min: impl OptionalRef<Tensor>,
        max: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) {
        must(self.clip_tensor_out(min, max, out))
    }

    /// Like `clip_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_clip_out( // other overloads: clip_tensor_out
        &self,
        min: impl OptionalScalar,
        max: impl OptionalScalar,
        out: &mut Tensor,
    ) {
        must(self.clip_out(min, max, out))
    }

    /// Like `fix`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix(&self) -> Tensor {
        must(self.fix())
    }

    /// Like `fix_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix_(&mut self) -> &mut Self {
        must(self.fix_())
    }

    /// Like `fix_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix_out(&self, out: &mut Tensor) {
        must(self.fix_out(out))
    }

    /// Like `floor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor(&self) -> Tensor {
        must(self.floor())
    }

    /// Like `floor_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_(&mut self) -> &mut Self {
        must(self.floor_())
    }

    /// Like `floor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_out(&self, out: &mut Tensor) {
        must(self.floor_out(out))
    }

    /// Like `fmax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmax(&self, other: &Tensor) -> Tensor {
        must(self.fmax(other))
    }

    /// Like `fmax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmax_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.fmax_out(other, out))
    }

    /// Like `fmin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmin(&self, other: &Tensor) -> Tensor {
        must(self.fmin(other))
    }

    /// Like `fmin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmin_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.fmin_out(other, out))
    }

    /// Like `frac`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frac(&self) -> Tensor {
        must(self.frac())
    }

    /// Like `frac_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frac_(&mut self) -> &mut Self {
        must(self.frac_())
    }

    /// Like `frac_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frac_out(&self, out: &mut Tensor) {
        must(self.frac_out(out))
    }

    /// Like `heaviside`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside(&self, values: &Tensor) -> Tensor {
        must(self.heaviside(values))
    }

    /// Like `heaviside_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside_(&mut self, values: &Tensor) -> &mut Self {
        must(self.heaviside_(values))
    }

    /// Like `heaviside_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_heaviside_out(&self, values: &Tensor, out: &mut Tensor) {
        must(self.heaviside_out(values, out))
    }

    /// Like `maximum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_maximum(&self, other: &Tensor) -> Tensor {
        must(self.maximum(other))
    }

    /// Like `maximum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_maximum_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.maximum_out(other, out))
    }

    /// Like `minimum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_minimum(&self, other: &Tensor) -> Tensor {
        must(self.minimum(other))
    }

    /// Like `minimum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_minimum_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.minimum_out(other, out))
    }

    /// Like `nan_to_num`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num(&self) -> Tensor {
        must(self.nan_to_num())
    }

    /// Like `nan_to_num_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_with(
        &self,
        options: impl FnOnce(NanToNumOptions) -> NanToNumOptions,
    ) -> Tensor {
        must(self.nan_to_num_with(options))
    }

    /// Like `nan_to_num_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_(&mut self) -> &mut Self {
        must(self.nan_to_num_())
    }

    /// Like `nan_to_num_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_with_(
        &mut self,
        options: impl FnOnce(NanToNumInPlaceOptions) -> NanToNumInPlaceOptions,
    ) -> &mut Self {
        must(self.nan_to_num_with_(options))
    }

    /// Like `nan_to_num_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_out(&self, out: &mut Tensor) {
        must(self.nan_to_num_out(out))
    }

    /// Like `nan_to_num_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(NanToNumOutOptions) -> NanToNumOutOptions,
    ) {
        must(self.nan_to_num_out_with(out, options))
    }

    /// Like `nextafter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter(&self, other: &Tensor) -> Tensor {
        must(self.nextafter(other))
    }

    /// Like `nextafter_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter_(&mut self, other: &Tensor) -> &mut Self {
        must(self.nextafter_(other))
    }

    /// Like `nextafter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.nextafter_out(other, out))
    }

    /// Like `round`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round(&self) -> Tensor { // other overloads: round_decimals
        must(self.round())
    }

    /// Like `round_decimals`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals(&self, decimals: i64) -> Tensor { // other overloads: round
        must(self.round_decimals(decimals))
    }

    /// Like `round_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_(&mut self) -> &mut Self { // other overloads: round_decimals_
        must(self.round_())
    }

    /// Like `round_decimals_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals_(&mut self, decimals: i64) -> &mut Self { // other overloads: round_
        must(self.round_decimals_(decimals))
    }

    /// Like `round_decimals_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals_out(&self, decimals: i64, out: &mut Tensor) { // other overloads: round_out
        must(self.round_decimals_out(decimals, out))
    }

    /// Like `round_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_out(&self, out: &mut Tensor) { // other overloads: round_decimals_out
        must(self.round_out(out))
    }

    /// Like `trunc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc(&self) -> Tensor {
        must(self.trunc())
    }

    /// Like `trunc_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc_(&mut self) -> &mut Self {
        must(self.trunc_())
    }

    /// Like `trunc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_trunc_out(&self, out: &mut Tensor) {
        must(self.trunc_out(out))
    }
}

/// The options of [`Tensor::nan_to_num_with`].
#[must_use]
#[non_exhaustive]
pub struct NanToNumOptions {
    pub(crate) nan: Option<f64>,
    pub(crate) posinf: Option<f64>,
    pub(crate) neginf: Option<f64>,
}

impl Default for NanToNumOptions {
    #[inline]
    fn default() -> Self {
        Self {
            nan: None,
            posinf: None,
            neginf: None,
        }
    }
}

impl NanToNumOptions {
    /// Sets `nan`, which is `None` by default.
    #[inline]
    pub fn nan(mut self, nan: impl Into<Option<f64>>) -> Self {
        self.nan = nan.into();
        self
    }

    /// Sets `posinf`, which is `None` by default.
    #[inline]
    pub fn posinf(mut self, posinf: impl Into<Option<f64>>) -> Self {
        self.posinf = posinf.into();
        self
    }

    /// Sets `neginf`, which is `None` by default.
    #[inline]
    pub fn neginf(mut self, neginf: impl Into<Option<f64>>) -> Self {
        self.neginf = neginf.into();
        self
    }
}

/// The options of [`Tensor::nan_to_num_with_`].
#[must_use]
#[non_exhaustive]
pub struct NanToNumInPlaceOptions {
    pub(crate) nan: Option<f64>,
    pub(crate) posinf: Option<f64>,
    pub(crate) neginf: Option<f64>,
}

impl Default for NanToNumInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            nan: None,
            posinf: None,
            neginf: None,
        }
    }
}

impl NanToNumInPlaceOptions {
    /// Sets `nan`, which is `None` by default.
    #[inline]
    pub fn nan(mut self, nan: impl Into<Option<f64>>) -> Self {
        self.nan = nan.into();
        self
    }

    /// Sets `posinf`, which is `None` by default.
    #[inline]
    pub fn posinf(mut self, posinf: impl Into<Option<f64>>) -> Self {
        self.posinf = posinf.into();
        self
    }

    /// Sets `neginf`, which is `None` by default.
    #[inline]
    pub fn neginf(mut self, neginf: impl Into<Option<f64>>) -> Self {
        self.neginf = neginf.into();
        self
    }
}

/// The options of [`Tensor::nan_to_num_out_with`].
#[must_use]
#[non_exhaustive]
pub struct NanToNumOutOptions {
    pub(crate) nan: Option<f64>,
    pub(crate) posinf: Option<f64>,
    pub(crate) neginf: Option<f64>,
}

impl Default for NanToNumOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            nan: None,
            posinf: None,
            neginf: None,
        }
    }
}

impl NanToNumOutOptions {
    /// Sets `nan`, which is `None` by default.
    #[inline]
    pub fn nan(mut self, nan: impl Into<Option<f64>>) -> Self {
        self.nan = nan.into();
        self
    }

    /// Sets `posinf`, which is `None` by default.
    #[inline]
    pub fn posinf(mut self, posinf: impl Into<Option<f64>>) -> Self {
        self.posinf = posinf.into();
        self
    }

    /// Sets `neginf`, which is `None` by default.
    #[inline]
    pub fn neginf(mut self, neginf: impl Into<Option<f64>>) -> Self {
        self.neginf = neginf.into();
        self
    }
}
