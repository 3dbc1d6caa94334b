// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Views the real parts of a complex tensor. A real tensor comes back as it is.
    ///
    /// `real(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn real(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::real, (self.raw(),)) }
    }

    /// Like [`real`](Self::real), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_real(&self) -> Tensor {
        must(self.real())
    }

    /// Takes `1 / x` of each element. Integer inputs give floats.
    ///
    /// `reciprocal(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn reciprocal(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reciprocal, (self.raw(),)) }
    }

    /// Like [`reciprocal`](Self::reciprocal), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal(&self) -> Tensor {
        must(self.reciprocal())
    }

    /// Takes `1 / x` of each element. Integer inputs give floats. In place.
    ///
    /// `reciprocal_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn reciprocal_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::reciprocal_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`reciprocal_`](Self::reciprocal_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal_(&mut self) -> &mut Self {
        must(self.reciprocal_())
    }

    /// Takes `1 / x` of each element. Integer inputs give floats. Writes to `out`.
    ///
    /// `reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "reciprocal")]
    #[doc(alias = "reciprocal.out")]
    #[inline]
    pub fn reciprocal_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reciprocal_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`reciprocal_out`](Self::reciprocal_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reciprocal_out(&self, out: &mut Tensor) {
        must(self.reciprocal_out(out))
    }

    /// Pads the last dimension by `[left, right]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    ///
    /// `reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`, in every release.
    #[inline]
    pub fn reflection_pad1d(&self, padding: impl IntList<2>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reflection_pad1d, (self.raw(), padding.ints().raw())) }
    }

    /// Like [`reflection_pad1d`](Self::reflection_pad1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad1d(&self, padding: impl IntList<2>) -> Tensor {
        must(self.reflection_pad1d(padding))
    }

    /// Pads the last dimension by `[left, right]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension. Writes to `out`.
    ///
    /// `reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "reflection_pad1d")]
    #[doc(alias = "reflection_pad1d.out")]
    #[inline]
    pub fn reflection_pad1d_out(
        &self,
        padding: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::reflection_pad1d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`reflection_pad1d_out`](Self::reflection_pad1d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad1d_out(&self, padding: impl IntList<2>, out: &mut Tensor) {
        must(self.reflection_pad1d_out(padding, out))
    }

    /// Pads the last two dimensions by `[left, right, top, bottom]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    ///
    /// `reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`, in every release.
    #[inline]
    pub fn reflection_pad2d(&self, padding: impl IntList<4>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reflection_pad2d, (self.raw(), padding.ints().raw())) }
    }

    /// Like [`reflection_pad2d`](Self::reflection_pad2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad2d(&self, padding: impl IntList<4>) -> Tensor {
        must(self.reflection_pad2d(padding))
    }

    /// Pads the last two dimensions by `[left, right, top, bottom]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension. Writes to `out`.
    ///
    /// `reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "reflection_pad2d")]
    #[doc(alias = "reflection_pad2d.out")]
    #[inline]
    pub fn reflection_pad2d_out(
        &self,
        padding: impl IntList<4>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::reflection_pad2d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`reflection_pad2d_out`](Self::reflection_pad2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad2d_out(&self, padding: impl IntList<4>, out: &mut Tensor) {
        must(self.reflection_pad2d_out(padding, out))
    }

    /// Pads the last three dimensions by `[left, right, top, bottom, front, back]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    ///
    /// `reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`, in every release.
    #[inline]
    pub fn reflection_pad3d(&self, padding: impl IntList<6>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reflection_pad3d, (self.raw(), padding.ints().raw())) }
    }

    /// Like [`reflection_pad3d`](Self::reflection_pad3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad3d(&self, padding: impl IntList<6>) -> Tensor {
        must(self.reflection_pad3d(padding))
    }

    /// Pads the last three dimensions by `[left, right, top, bottom, front, back]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension. Writes to `out`.
    ///
    /// `reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "reflection_pad3d")]
    #[doc(alias = "reflection_pad3d.out")]
    #[inline]
    pub fn reflection_pad3d_out(
        &self,
        padding: impl IntList<6>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::reflection_pad3d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`reflection_pad3d_out`](Self::reflection_pad3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reflection_pad3d_out(&self, padding: impl IntList<6>, out: &mut Tensor) {
        must(self.reflection_pad3d_out(padding, out))
    }

    /// Replaces each negative element with zero.
    ///
    /// `relu(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn relu(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::relu, (self.raw(),)) }
    }

    /// Like [`relu`](Self::relu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu(&self) -> Tensor {
        must(self.relu())
    }

    /// Replaces each negative element with zero. In place.
    ///
    /// `relu_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn relu_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::relu_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`relu_`](Self::relu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu_(&mut self) -> &mut Self {
        must(self.relu_())
    }

    /// Replaces each negative element with zero. Writes to `out`.
    ///
    /// `relu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "relu")]
    #[doc(alias = "relu.out")]
    #[inline]
    pub fn relu_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::relu_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`relu_out`](Self::relu_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu_out(&self, out: &mut Tensor) {
        must(self.relu_out(out))
    }

    /// Limits each element to `[0, 6]`.
    ///
    /// `relu6(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn relu6(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::relu6, (self.raw(),)) }
    }

    /// Like [`relu6`](Self::relu6), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu6(&self) -> Tensor {
        must(self.relu6())
    }

    /// Limits each element to `[0, 6]`. In place.
    ///
    /// `relu6_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn relu6_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::relu6_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`relu6_`](Self::relu6_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_relu6_(&mut self) -> &mut Self {
        must(self.relu6_())
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`.
    ///
    /// `remainder.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "remainder")]
    #[doc(alias = "remainder.Scalar")]
    #[inline]
    pub fn remainder_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`remainder_scalar`](Self::remainder_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.remainder_scalar(other))
    }

    /// Takes a number modulo each element of `other`. The result has the sign of the divisor.
    ///
    /// `remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "remainder")]
    #[doc(alias = "remainder.Scalar_Tensor")]
    #[inline]
    pub fn scalar_remainder(input: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Scalar_Tensor, (input.into().raw(), other.raw())) }
    }

    /// Like [`scalar_remainder`](Self::scalar_remainder), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_remainder(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_remainder(input, other))
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`.
    ///
    /// `remainder.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "remainder.Tensor")]
    #[inline]
    pub fn remainder(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`remainder`](Self::remainder), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder(&self, other: &Tensor) -> Tensor {
        must(self.remainder(other))
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. In place.
    ///
    /// `remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "remainder_")]
    #[doc(alias = "remainder_.Scalar")]
    #[inline]
    pub fn remainder_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::remainder__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`remainder_scalar_`](Self::remainder_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.remainder_scalar_(other))
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. In place.
    ///
    /// `remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "remainder_.Tensor")]
    #[inline]
    pub fn remainder_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::remainder__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`remainder_`](Self::remainder_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_(&mut self, other: &Tensor) -> &mut Self {
        must(self.remainder_(other))
    }

    /// Takes a number modulo each element of `other`. The result has the sign of the divisor. Writes to `out`.
    ///
    /// `remainder.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "remainder")]
    #[doc(alias = "remainder.Scalar_Tensor_out")]
    #[inline]
    pub fn scalar_remainder_out(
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

    /// Like [`scalar_remainder_out`](Self::scalar_remainder_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_remainder_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_remainder_out(input, other, out))
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. Writes to `out`.
    ///
    /// `remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "remainder")]
    #[doc(alias = "remainder.Scalar_out")]
    #[inline]
    pub fn remainder_scalar_out(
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

    /// Like [`remainder_scalar_out`](Self::remainder_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.remainder_scalar_out(other, out))
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. Writes to `out`.
    ///
    /// `remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "remainder")]
    #[doc(alias = "remainder.Tensor_out")]
    #[inline]
    pub fn remainder_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::remainder_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`remainder_out`](Self::remainder_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_remainder_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.remainder_out(other, out))
    }

    /// Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm` to that norm, leaving the others as they are.
    ///
    /// `renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`, in every release.
    #[inline]
    pub fn renorm(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::renorm, (self.raw(), p.into().raw(), dim, maxnorm.into().raw()))
        }
    }

    /// Like [`renorm`](Self::renorm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> Tensor {
        must(self.renorm(p, dim, maxnorm))
    }

    /// Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm` to that norm, leaving the others as they are. In place.
    ///
    /// `renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn renorm_(
        &mut self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::renorm_,
                (self.raw_mut(), p.into().raw(), dim, maxnorm.into().raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`renorm_`](Self::renorm_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm_(
        &mut self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.renorm_(p, dim, maxnorm))
    }

    /// Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm` to that norm, leaving the others as they are. Writes to `out`.
    ///
    /// `renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "renorm")]
    #[doc(alias = "renorm.out")]
    #[inline]
    pub fn renorm_out(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::renorm_out,
                (self.raw(), p.into().raw(), dim, maxnorm.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`renorm_out`](Self::renorm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_renorm_out(
        &self,
        p: impl Into<Scalar>,
        dim: i64,
        maxnorm: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.renorm_out(p, dim, maxnorm, out))
    }

    /// Copies the whole tensor `repeats[i]` times along each dimension `i`. `repeats` needs an entry for every dimension, and extra ones add leading dimensions.
    ///
    /// `repeat(Tensor self, SymInt[] repeats) -> Tensor`, in every release.
    #[inline]
    pub fn repeat(&self, repeats: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::repeat, (self.raw(), repeats.ints().raw())) }
    }

    /// Like [`repeat`](Self::repeat), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat(&self, repeats: impl IntList) -> Tensor {
        must(self.repeat(repeats))
    }

    /// Copies the whole tensor `repeats[i]` times along each dimension `i`. `repeats` needs an entry for every dimension, and extra ones add leading dimensions. Writes to `out`.
    ///
    /// `repeat.out(Tensor self, SymInt[] repeats, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "repeat")]
    #[doc(alias = "repeat.out")]
    #[inline]
    pub fn repeat_out(&self, repeats: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::repeat_out, (self.raw(), repeats.ints().raw(), out.raw_mut()))
        }
    }

    /// Like [`repeat_out`](Self::repeat_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_out(&self, repeats: impl IntList, out: &mut Tensor) {
        must(self.repeat_out(repeats, out))
    }

    /// Lists each index `i` as many times as element `i` of the 1-D tensor says, so `[2, 1]` gives `[0, 0, 1]`.
    ///
    /// `repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`, in every release.
    /// [`repeat_interleave_indices_with`](Self::repeat_interleave_indices_with) overrides `output_size=None`.
    #[doc(alias = "repeat_interleave")]
    #[doc(alias = "repeat_interleave.Tensor")]
    #[inline]
    pub fn repeat_interleave_indices(&self) -> Result<Tensor> {
        self.repeat_interleave_indices_with(identity)
    }

    /// Like [`repeat_interleave_indices`](Self::repeat_interleave_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices(&self) -> Tensor {
        must(self.repeat_interleave_indices())
    }

    /// Like [`repeat_interleave_indices`](Self::repeat_interleave_indices), but takes a closure that sets its options.
    #[inline]
    pub fn repeat_interleave_indices_with(
        &self,
        options: impl FnOnce(
            options::RepeatInterleaveIndicesOptions,
        ) -> options::RepeatInterleaveIndicesOptions,
    ) -> Result<Tensor> {
        let options = options(options::RepeatInterleaveIndicesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::repeat_interleave_Tensor, (self.raw(), options.output_size.raw()))
        }
    }

    /// Like [`repeat_interleave_indices_with`](Self::repeat_interleave_indices_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_with(
        &self,
        options: impl FnOnce(
            options::RepeatInterleaveIndicesOptions,
        ) -> options::RepeatInterleaveIndicesOptions,
    ) -> Tensor {
        must(self.repeat_interleave_indices_with(options))
    }

    /// Repeats element `i` along `dim` `repeats[i]` times in a row, flattening first if `dim` is absent. Passing the total as `output_size` saves a device synchronization.
    ///
    /// `repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`, in every release.
    /// [`repeat_interleave_tensor_with`](Self::repeat_interleave_tensor_with) overrides `output_size=None`.
    #[doc(alias = "repeat_interleave")]
    #[doc(alias = "repeat_interleave.self_Tensor")]
    #[inline]
    pub fn repeat_interleave_tensor(
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.repeat_interleave_tensor_with(repeats, dim, identity)
    }

    /// Like [`repeat_interleave_tensor`](Self::repeat_interleave_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_tensor(
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.repeat_interleave_tensor(repeats, dim))
    }

    /// Like [`repeat_interleave_tensor`](Self::repeat_interleave_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn repeat_interleave_tensor_with(
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RepeatInterleaveTensorOptions,
        ) -> options::RepeatInterleaveTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::RepeatInterleaveTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::repeat_interleave_self_Tensor,
                (self.raw(), repeats.raw(), dim.into().raw(), options.output_size.raw()),
            )
        }
    }

    /// Like [`repeat_interleave_tensor_with`](Self::repeat_interleave_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_tensor_with(
        &self,
        repeats: &Tensor,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RepeatInterleaveTensorOptions,
        ) -> options::RepeatInterleaveTensorOptions,
    ) -> Tensor {
        must(self.repeat_interleave_tensor_with(repeats, dim, options))
    }

    /// Repeats each element `repeats` times in a row along `dim`. Without `dim`, the tensor is flattened first.
    ///
    /// `repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`, in every release.
    /// [`repeat_interleave_with`](Self::repeat_interleave_with) overrides `output_size=None`.
    #[doc(alias = "repeat_interleave.self_int")]
    #[inline]
    pub fn repeat_interleave(
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
    ) -> Result<Tensor> {
        self.repeat_interleave_with(repeats, dim, identity)
    }

    /// Like [`repeat_interleave`](Self::repeat_interleave), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave(
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        must(self.repeat_interleave(repeats, dim))
    }

    /// Like [`repeat_interleave`](Self::repeat_interleave), but takes a closure that sets its options.
    #[inline]
    pub fn repeat_interleave_with(
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RepeatInterleaveOptions,
        ) -> options::RepeatInterleaveOptions,
    ) -> Result<Tensor> {
        let options = options(options::RepeatInterleaveOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::repeat_interleave_self_int,
                (self.raw(), repeats, dim.into().raw(), options.output_size.raw()),
            )
        }
    }

    /// Like [`repeat_interleave_with`](Self::repeat_interleave_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_with(
        &self,
        repeats: i64,
        dim: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RepeatInterleaveOptions,
        ) -> options::RepeatInterleaveOptions,
    ) -> Tensor {
        must(self.repeat_interleave_with(repeats, dim, options))
    }

    /// Lists each index `i` as many times as element `i` of the 1-D tensor says, so `[2, 1]` gives `[0, 0, 1]`. Writes to `out`.
    ///
    /// `repeat_interleave.Tensor_out(Tensor repeats, *, SymInt? output_size=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`repeat_interleave_indices_out_with`](Self::repeat_interleave_indices_out_with) overrides `output_size=None`.
    #[doc(alias = "repeat_interleave")]
    #[doc(alias = "repeat_interleave.Tensor_out")]
    #[inline]
    pub fn repeat_interleave_indices_out(&self, out: &mut Tensor) -> Result<()> {
        self.repeat_interleave_indices_out_with(out, identity)
    }

    /// Like [`repeat_interleave_indices_out`](Self::repeat_interleave_indices_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_out(&self, out: &mut Tensor) {
        must(self.repeat_interleave_indices_out(out))
    }

    /// Like [`repeat_interleave_indices_out`](Self::repeat_interleave_indices_out), but takes a closure that sets its options.
    #[inline]
    pub fn repeat_interleave_indices_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RepeatInterleaveIndicesOutOptions,
        ) -> options::RepeatInterleaveIndicesOutOptions,
    ) -> Result<()> {
        let options = options(options::RepeatInterleaveIndicesOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::repeat_interleave_Tensor_out,
                (self.raw(), options.output_size.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`repeat_interleave_indices_out_with`](Self::repeat_interleave_indices_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_repeat_interleave_indices_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RepeatInterleaveIndicesOutOptions,
        ) -> options::RepeatInterleaveIndicesOutOptions,
    ) {
        must(self.repeat_interleave_indices_out_with(out, options))
    }

    /// Pads the last dimension by `[left, right]`, repeating the edge elements.
    ///
    /// `replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor`, in every release.
    #[inline]
    pub fn replication_pad1d(&self, padding: impl IntList<2>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::replication_pad1d, (self.raw(), padding.ints().raw())) }
    }

    /// Like [`replication_pad1d`](Self::replication_pad1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad1d(&self, padding: impl IntList<2>) -> Tensor {
        must(self.replication_pad1d(padding))
    }

    /// Pads the last dimension by `[left, right]`, repeating the edge elements. Writes to `out`.
    ///
    /// `replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "replication_pad1d")]
    #[doc(alias = "replication_pad1d.out")]
    #[inline]
    pub fn replication_pad1d_out(
        &self,
        padding: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::replication_pad1d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`replication_pad1d_out`](Self::replication_pad1d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad1d_out(
        &self,
        padding: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.replication_pad1d_out(padding, out))
    }

    /// Pads the last two dimensions by `[left, right, top, bottom]`, repeating the edge elements.
    ///
    /// `replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor`, in every release.
    #[inline]
    pub fn replication_pad2d(&self, padding: impl IntList<4>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::replication_pad2d, (self.raw(), padding.ints().raw())) }
    }

    /// Like [`replication_pad2d`](Self::replication_pad2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad2d(&self, padding: impl IntList<4>) -> Tensor {
        must(self.replication_pad2d(padding))
    }

    /// Pads the last two dimensions by `[left, right, top, bottom]`, repeating the edge elements. Writes to `out`.
    ///
    /// `replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "replication_pad2d")]
    #[doc(alias = "replication_pad2d.out")]
    #[inline]
    pub fn replication_pad2d_out(
        &self,
        padding: impl IntList<4>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::replication_pad2d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`replication_pad2d_out`](Self::replication_pad2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad2d_out(
        &self,
        padding: impl IntList<4>,
        out: &mut Tensor,
    ) {
        must(self.replication_pad2d_out(padding, out))
    }

    /// Pads the last three dimensions by `[left, right, top, bottom, front, back]`, repeating the edge elements.
    ///
    /// `replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor`, in every release.
    #[inline]
    pub fn replication_pad3d(&self, padding: impl IntList<6>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::replication_pad3d, (self.raw(), padding.ints().raw())) }
    }

    /// Like [`replication_pad3d`](Self::replication_pad3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad3d(&self, padding: impl IntList<6>) -> Tensor {
        must(self.replication_pad3d(padding))
    }

    /// Pads the last three dimensions by `[left, right, top, bottom, front, back]`, repeating the edge elements. Writes to `out`.
    ///
    /// `replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "replication_pad3d")]
    #[doc(alias = "replication_pad3d.out")]
    #[inline]
    pub fn replication_pad3d_out(
        &self,
        padding: impl IntList<6>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::replication_pad3d_out,
                (self.raw(), padding.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`replication_pad3d_out`](Self::replication_pad3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_replication_pad3d_out(
        &self,
        padding: impl IntList<6>,
        out: &mut Tensor,
    ) {
        must(self.replication_pad3d_out(padding, out))
    }

    /// Sets whether autograd records operations on the tensor. Only float and complex tensors can turn it on, and only leaves can turn it off. In place.
    ///
    /// `requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)`, in every release.
    /// [`requires_grad_with_`](Self::requires_grad_with_) overrides `requires_grad=True`.
    #[inline]
    pub fn requires_grad_(&mut self) -> Result<&mut Self> {
        self.requires_grad_with_(identity)
    }

    /// Like [`requires_grad_`](Self::requires_grad_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_requires_grad_(&mut self) -> &mut Self {
        must(self.requires_grad_())
    }

    /// Like [`requires_grad_`](Self::requires_grad_), but takes a closure that sets its options.
    #[inline]
    pub fn requires_grad_with_(
        &mut self,
        options: impl FnOnce(
            options::RequiresGradInPlaceOptions,
        ) -> options::RequiresGradInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RequiresGradInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::requires_grad_, (self.raw_mut(), options.requires_grad))
        }?;
        Ok(self)
    }

    /// Like [`requires_grad_with_`](Self::requires_grad_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_requires_grad_with_(
        &mut self,
        options: impl FnOnce(
            options::RequiresGradInPlaceOptions,
        ) -> options::RequiresGradInPlaceOptions,
    ) -> &mut Self {
        must(self.requires_grad_with_(options))
    }

    /// Arranges the elements, in row-major order, into `shape`, in which one entry may be -1 to be inferred. The result is a view if the strides allow it, else a copy.
    ///
    /// `reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`, in every release.
    #[inline]
    pub fn reshape(&self, shape: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reshape, (self.raw(), shape.ints().raw())) }
    }

    /// Like [`reshape`](Self::reshape), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reshape(&self, shape: impl IntList) -> Tensor {
        must(self.reshape(shape))
    }

    /// Arranges the elements into the shape of `other`. The result is a view if the strides allow it, else a copy.
    ///
    /// `reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`, in every release.
    #[inline]
    pub fn reshape_as(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reshape_as, (self.raw(), other.raw())) }
    }

    /// Like [`reshape_as`](Self::reshape_as), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_reshape_as(&self, other: &Tensor) -> Tensor {
        must(self.reshape_as(other))
    }

    /// Changes the tensor's shape to `size`, growing its storage if needed. The storage is reread contiguously whatever the old strides were, and added elements are uninitialized. In place.
    ///
    /// `resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)`, in every release.
    /// [`resize_with_`](Self::resize_with_) overrides `memory_format=None`.
    #[inline]
    pub fn resize_(&mut self, size: impl IntList) -> Result<&mut Self> {
        self.resize_with_(size, identity)
    }

    /// Like [`resize_`](Self::resize_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_(&mut self, size: impl IntList) -> &mut Self {
        must(self.resize_(size))
    }

    /// Like [`resize_`](Self::resize_), but takes a closure that sets its options.
    #[inline]
    pub fn resize_with_(
        &mut self,
        size: impl IntList,
        options: impl FnOnce(
            options::ResizeInPlaceOptions,
        ) -> options::ResizeInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::ResizeInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::resize_,
                (self.raw_mut(), size.ints().raw(), options.memory_format.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`resize_with_`](Self::resize_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_with_(
        &mut self,
        size: impl IntList,
        options: impl FnOnce(
            options::ResizeInPlaceOptions,
        ) -> options::ResizeInPlaceOptions,
    ) -> &mut Self {
        must(self.resize_with_(size, options))
    }

    /// Changes the tensor's shape to that of `the_template`, as `resize_` does. Added elements are uninitialized. In place.
    ///
    /// `resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)`, in every release.
    /// [`resize_as_with_`](Self::resize_as_with_) overrides `memory_format=None`.
    #[inline]
    pub fn resize_as_(&mut self, the_template: &Tensor) -> Result<&mut Self> {
        self.resize_as_with_(the_template, identity)
    }

    /// Like [`resize_as_`](Self::resize_as_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_(&mut self, the_template: &Tensor) -> &mut Self {
        must(self.resize_as_(the_template))
    }

    /// Like [`resize_as_`](Self::resize_as_), but takes a closure that sets its options.
    #[inline]
    pub fn resize_as_with_(
        &mut self,
        the_template: &Tensor,
        options: impl FnOnce(
            options::ResizeAsInPlaceOptions,
        ) -> options::ResizeAsInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::ResizeAsInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::resize_as_,
                (self.raw_mut(), the_template.raw(), options.memory_format.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`resize_as_with_`](Self::resize_as_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_with_(
        &mut self,
        the_template: &Tensor,
        options: impl FnOnce(
            options::ResizeAsInPlaceOptions,
        ) -> options::ResizeAsInPlaceOptions,
    ) -> &mut Self {
        must(self.resize_as_with_(the_template, options))
    }

    /// Gives a sparse tensor the shape and the numbers of sparse and dense dimensions of the sparse `the_template`. In place.
    ///
    /// `resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn resize_as_sparse_(&mut self, the_template: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::resize_as_sparse_, (self.raw_mut(), the_template.raw()))
        }?;
        Ok(self)
    }

    /// Like [`resize_as_sparse_`](Self::resize_as_sparse_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resize_as_sparse_(&mut self, the_template: &Tensor) -> &mut Self {
        must(self.resize_as_sparse_(the_template))
    }

    /// Applies a pending conjugation to a copy of the data. A tensor with none pending comes back as it is.
    ///
    /// `resolve_conj(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn resolve_conj(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::resolve_conj, (self.raw(),)) }
    }

    /// Like [`resolve_conj`](Self::resolve_conj), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resolve_conj(&self) -> Tensor {
        must(self.resolve_conj())
    }

    /// Applies a pending negation to a copy of the data. A tensor with none pending comes back as it is.
    ///
    /// `resolve_neg(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn resolve_neg(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::resolve_neg, (self.raw(),)) }
    }

    /// Like [`resolve_neg`](Self::resolve_neg), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_resolve_neg(&self) -> Tensor {
        must(self.resolve_neg())
    }

    /// Finds the dtype to which arithmetic between the tensor and `other` promotes.
    ///
    /// `result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType`, in every release.
    #[doc(alias = "result_type")]
    #[doc(alias = "result_type.Scalar")]
    #[inline]
    pub fn result_type_scalar(&self, other: impl Into<Scalar>) -> Result<DType> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::result_type_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`result_type_scalar`](Self::result_type_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type_scalar(&self, other: impl Into<Scalar>) -> DType {
        must(self.result_type_scalar(other))
    }

    /// Finds the dtype to which arithmetic between `scalar1` and `scalar2` promotes.
    ///
    /// `result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType`, in every release.
    #[doc(alias = "result_type")]
    #[doc(alias = "result_type.Scalar_Scalar")]
    #[inline]
    pub fn result_type_scalars(
        scalar1: impl Into<Scalar>,
        scalar2: impl Into<Scalar>,
    ) -> Result<DType> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::result_type_Scalar_Scalar,
                (scalar1.into().raw(), scalar2.into().raw()),
            )
        }
    }

    /// Like [`result_type_scalars`](Self::result_type_scalars), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type_scalars(
        scalar1: impl Into<Scalar>,
        scalar2: impl Into<Scalar>,
    ) -> DType {
        must(Self::result_type_scalars(scalar1, scalar2))
    }

    /// Finds the dtype to which arithmetic between `scalar` and `tensor` promotes.
    ///
    /// `result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType`, in every release.
    #[doc(alias = "result_type")]
    #[doc(alias = "result_type.Scalar_Tensor")]
    #[inline]
    pub fn scalar_result_type(
        scalar: impl Into<Scalar>,
        tensor: &Tensor,
    ) -> Result<DType> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::result_type_Scalar_Tensor, (scalar.into().raw(), tensor.raw()))
        }
    }

    /// Like [`scalar_result_type`](Self::scalar_result_type), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_result_type(scalar: impl Into<Scalar>, tensor: &Tensor) -> DType {
        must(Self::scalar_result_type(scalar, tensor))
    }

    /// Finds the dtype to which arithmetic between the tensor and `other` promotes.
    ///
    /// `result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType`, in every release.
    #[doc(alias = "result_type.Tensor")]
    #[inline]
    pub fn result_type(&self, other: &Tensor) -> Result<DType> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::result_type_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`result_type`](Self::result_type), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type(&self, other: &Tensor) -> DType {
        must(self.result_type(other))
    }

    /// Makes backward passes store the gradient of this tensor although it is not a leaf.
    ///
    /// `retain_grad(Tensor(a!) self) -> ()`, in every release.
    #[inline]
    pub fn retain_grad(&mut self) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::retain_grad, (self.raw_mut(),)) }
    }

    /// Like [`retain_grad`](Self::retain_grad), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_retain_grad(&mut self) {
        must(self.retain_grad())
    }

    /// Tells whether the tensor is a non-leaf that stores its gradient, as set by `retain_grad`.
    ///
    /// `retains_grad(Tensor self) -> bool`, in every release.
    #[inline]
    pub fn retains_grad(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::retains_grad, (self.raw(),)) }
    }

    /// Like [`retains_grad`](Self::retains_grad), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_retains_grad(&self) -> bool {
        must(self.retains_grad())
    }

    /// Divides by `sqrt(mean(x^2) + eps)` over the trailing dimensions `normalized_shape`, then multiplies by `weight`. An absent `eps` means the machine epsilon of the dtype used to compute.
    ///
    /// `rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor`, in every release.
    /// [`rms_norm_with`](Self::rms_norm_with) overrides `eps=None`.
    #[inline]
    pub fn rms_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.rms_norm_with(normalized_shape, weight, identity)
    }

    /// Like [`rms_norm`](Self::rms_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rms_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.rms_norm(normalized_shape, weight))
    }

    /// Like [`rms_norm`](Self::rms_norm), but takes a closure that sets its options.
    #[inline]
    pub fn rms_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::RmsNormOptions) -> options::RmsNormOptions,
    ) -> Result<Tensor> {
        let options = options(options::RmsNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rms_norm,
                (
                    self.raw(),
                    normalized_shape.ints().raw(),
                    weight.optional().raw(),
                    options.eps.raw(),
                ),
            )
        }
    }

    /// Like [`rms_norm_with`](Self::rms_norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rms_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::RmsNormOptions) -> options::RmsNormOptions,
    ) -> Tensor {
        must(self.rms_norm_with(normalized_shape, weight, options))
    }

    /// Runs a plain RNN with ReLU over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    ///
    /// `rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`, in every release.
    #[doc(alias = "rnn_relu")]
    #[doc(alias = "rnn_relu.data")]
    #[inline]
    pub fn rnn_relu_packed(
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_relu_data,
                (
                    self.raw(),
                    batch_sizes.raw(),
                    hx.raw(),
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

    /// Like [`rnn_relu_packed`](Self::rnn_relu_packed), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_packed(
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_relu_packed(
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

    /// Runs a plain RNN with ReLU over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    ///
    /// `rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`, in every release.
    #[doc(alias = "rnn_relu.input")]
    #[inline]
    pub fn rnn_relu(
        &self,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_relu_input,
                (
                    self.raw(),
                    hx.raw(),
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

    /// Like [`rnn_relu`](Self::rnn_relu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu(
        &self,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_relu(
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

    /// Advances a plain RNN one step, computing `relu(self @ w_ih^T + b_ih + hx @ w_hh^T + b_hh)`.
    ///
    /// `rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`, in every release.
    /// [`rnn_relu_cell_with`](Self::rnn_relu_cell_with) overrides `b_ih=None`, `b_hh=None`.
    #[inline]
    pub fn rnn_relu_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Result<Tensor> {
        self.rnn_relu_cell_with(hx, w_ih, w_hh, identity)
    }

    /// Like [`rnn_relu_cell`](Self::rnn_relu_cell), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Tensor {
        must(self.rnn_relu_cell(hx, w_ih, w_hh))
    }

    /// Like [`rnn_relu_cell`](Self::rnn_relu_cell), but takes a closure that sets its options.
    #[inline]
    pub fn rnn_relu_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::RnnReluCellOptions) -> options::RnnReluCellOptions,
    ) -> Result<Tensor> {
        let options = options(options::RnnReluCellOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_relu_cell,
                (
                    self.raw(),
                    hx.raw(),
                    w_ih.raw(),
                    w_hh.raw(),
                    options.b_ih.raw(),
                    options.b_hh.raw(),
                ),
            )
        }
    }

    /// Like [`rnn_relu_cell_with`](Self::rnn_relu_cell_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::RnnReluCellOptions) -> options::RnnReluCellOptions,
    ) -> Tensor {
        must(self.rnn_relu_cell_with(hx, w_ih, w_hh, options))
    }

    /// Runs a plain RNN with tanh over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    ///
    /// `rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`, in every release.
    #[doc(alias = "rnn_tanh")]
    #[doc(alias = "rnn_tanh.data")]
    #[inline]
    pub fn rnn_tanh_packed(
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_tanh_data,
                (
                    self.raw(),
                    batch_sizes.raw(),
                    hx.raw(),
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

    /// Like [`rnn_tanh_packed`](Self::rnn_tanh_packed), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_packed(
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_tanh_packed(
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

    /// Runs a plain RNN with tanh over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    ///
    /// `rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`, in every release.
    #[doc(alias = "rnn_tanh.input")]
    #[inline]
    pub fn rnn_tanh(
        &self,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_tanh_input,
                (
                    self.raw(),
                    hx.raw(),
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

    /// Like [`rnn_tanh`](Self::rnn_tanh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh(
        &self,
        hx: &Tensor,
        params: impl TensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_tanh(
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

    /// Advances a plain RNN one step, computing `tanh(self @ w_ih^T + b_ih + hx @ w_hh^T + b_hh)`.
    ///
    /// `rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`, in every release.
    /// [`rnn_tanh_cell_with`](Self::rnn_tanh_cell_with) overrides `b_ih=None`, `b_hh=None`.
    #[inline]
    pub fn rnn_tanh_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Result<Tensor> {
        self.rnn_tanh_cell_with(hx, w_ih, w_hh, identity)
    }

    /// Like [`rnn_tanh_cell`](Self::rnn_tanh_cell), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Tensor {
        must(self.rnn_tanh_cell(hx, w_ih, w_hh))
    }

    /// Like [`rnn_tanh_cell`](Self::rnn_tanh_cell), but takes a closure that sets its options.
    #[inline]
    pub fn rnn_tanh_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::RnnTanhCellOptions) -> options::RnnTanhCellOptions,
    ) -> Result<Tensor> {
        let options = options(options::RnnTanhCellOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_tanh_cell,
                (
                    self.raw(),
                    hx.raw(),
                    w_ih.raw(),
                    w_hh.raw(),
                    options.b_ih.raw(),
                    options.b_hh.raw(),
                ),
            )
        }
    }

    /// Like [`rnn_tanh_cell_with`](Self::rnn_tanh_cell_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(options::RnnTanhCellOptions) -> options::RnnTanhCellOptions,
    ) -> Tensor {
        must(self.rnn_tanh_cell_with(hx, w_ih, w_hh, options))
    }

    /// Shifts elements towards higher indices by `shifts` along `dims`, wrapping around at the end. With empty `dims` it rolls the flattened tensor and restores the shape.
    ///
    /// `roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`, in every release.
    #[inline]
    pub fn roll(
        &self,
        shifts: impl IntList<1>,
        dims: impl IntList<1>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::roll, (self.raw(), shifts.ints().raw(), dims.ints().raw())) }
    }

    /// Like [`roll`](Self::roll), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_roll(&self, shifts: impl IntList<1>, dims: impl IntList<1>) -> Tensor {
        must(self.roll(shifts, dims))
    }

    /// Shifts elements towards higher indices by `shifts` along `dims`, wrapping around at the end. With empty `dims` it rolls the flattened tensor and restores the shape. Writes to `out`.
    ///
    /// `roll.out(Tensor self, SymInt[1] shifts, int[1] dims=[], *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "roll")]
    #[doc(alias = "roll.out")]
    #[inline]
    pub fn roll_out(
        &self,
        shifts: impl IntList<1>,
        dims: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::roll_out,
                (self.raw(), shifts.ints().raw(), dims.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`roll_out`](Self::roll_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_roll_out(
        &self,
        shifts: impl IntList<1>,
        dims: impl IntList<1>,
        out: &mut Tensor,
    ) {
        must(self.roll_out(shifts, dims, out))
    }

    /// Rotates by `k` quarter turns in the plane of the two `dims`, counterclockwise for a matrix by default. The result is a copy.
    ///
    /// `rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`, in every release.
    /// [`rot90_with`](Self::rot90_with) overrides `k=1`, `dims=[0,1]`.
    #[inline]
    pub fn rot90(&self) -> Result<Tensor> {
        self.rot90_with(identity)
    }

    /// Like [`rot90`](Self::rot90), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90(&self) -> Tensor {
        must(self.rot90())
    }

    /// Like [`rot90`](Self::rot90), but takes a closure that sets its options.
    #[inline]
    pub fn rot90_with(
        &self,
        options: impl FnOnce(options::Rot90Options) -> options::Rot90Options,
    ) -> Result<Tensor> {
        let options = options(options::Rot90Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rot90, (self.raw(), options.k, options.dims.raw())) }
    }

    /// Like [`rot90_with`](Self::rot90_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_with(
        &self,
        options: impl FnOnce(options::Rot90Options) -> options::Rot90Options,
    ) -> Tensor {
        must(self.rot90_with(options))
    }

    /// Rotates by `k` quarter turns in the plane of the two `dims`, counterclockwise for a matrix by default. The result is a copy. Writes to `out`.
    ///
    /// `rot90.out(Tensor self, int k=1, int[] dims=[0,1], *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rot90_out_with`](Self::rot90_out_with) overrides `k=1`, `dims=[0,1]`.
    #[doc(alias = "rot90")]
    #[doc(alias = "rot90.out")]
    #[inline]
    pub fn rot90_out(&self, out: &mut Tensor) -> Result<()> {
        self.rot90_out_with(out, identity)
    }

    /// Like [`rot90_out`](Self::rot90_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_out(&self, out: &mut Tensor) {
        must(self.rot90_out(out))
    }

    /// Like [`rot90_out`](Self::rot90_out), but takes a closure that sets its options.
    #[inline]
    pub fn rot90_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::Rot90OutOptions) -> options::Rot90OutOptions,
    ) -> Result<()> {
        let options = options(options::Rot90OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rot90_out,
                (self.raw(), options.k, options.dims.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`rot90_out_with`](Self::rot90_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rot90_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::Rot90OutOptions) -> options::Rot90OutOptions,
    ) {
        must(self.rot90_out_with(out, options))
    }

    /// Rounds each element to the nearest whole number. Halves go to the even neighbor, unlike with Rust's `f64::round`.
    ///
    /// `round(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn round(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::round, (self.raw(),)) }
    }

    /// Like [`round`](Self::round), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round(&self) -> Tensor {
        must(self.round())
    }

    /// Rounds each element to `decimals` decimal places, halves to even. A negative count rounds to tens, hundreds and so on.
    ///
    /// `round.decimals(Tensor self, *, int decimals) -> Tensor`, in every release.
    #[doc(alias = "round")]
    #[doc(alias = "round.decimals")]
    #[inline]
    pub fn round_decimals(&self, decimals: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::round_decimals, (self.raw(), decimals)) }
    }

    /// Like [`round_decimals`](Self::round_decimals), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals(&self, decimals: i64) -> Tensor {
        must(self.round_decimals(decimals))
    }

    /// Rounds each element to the nearest whole number. Halves go to the even neighbor, unlike with Rust's `f64::round`. In place.
    ///
    /// `round_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn round_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::round_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`round_`](Self::round_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_(&mut self) -> &mut Self {
        must(self.round_())
    }

    /// Rounds each element to `decimals` decimal places, halves to even. A negative count rounds to tens, hundreds and so on. In place.
    ///
    /// `round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)`, in every release.
    #[doc(alias = "round_")]
    #[doc(alias = "round_.decimals")]
    #[inline]
    pub fn round_decimals_(&mut self, decimals: i64) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::round__decimals, (self.raw_mut(), decimals)) }?;
        Ok(self)
    }

    /// Like [`round_decimals_`](Self::round_decimals_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals_(&mut self, decimals: i64) -> &mut Self {
        must(self.round_decimals_(decimals))
    }

    /// Rounds each element to `decimals` decimal places, halves to even. A negative count rounds to tens, hundreds and so on. Writes to `out`.
    ///
    /// `round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "round")]
    #[doc(alias = "round.decimals_out")]
    #[inline]
    pub fn round_decimals_out(&self, decimals: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::round_decimals_out, (self.raw(), decimals, out.raw_mut())) }
    }

    /// Like [`round_decimals_out`](Self::round_decimals_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_decimals_out(&self, decimals: i64, out: &mut Tensor) {
        must(self.round_decimals_out(decimals, out))
    }

    /// Rounds each element to the nearest whole number. Halves go to the even neighbor, unlike with Rust's `f64::round`. Writes to `out`.
    ///
    /// `round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "round")]
    #[doc(alias = "round.out")]
    #[inline]
    pub fn round_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::round_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`round_out`](Self::round_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_round_out(&self, out: &mut Tensor) {
        must(self.round_out(out))
    }

    /// Views the row of each element or block stored in a CSC or BSC tensor.
    ///
    /// `row_indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn row_indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_indices, (self.raw(),)) }
    }

    /// Like [`row_indices`](Self::row_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices(&self) -> Tensor {
        must(self.row_indices())
    }

    /// Copies what `row_indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `row_indices_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn row_indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_indices_copy, (self.raw(),)) }
    }

    /// Like [`row_indices_copy`](Self::row_indices_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices_copy(&self) -> Tensor {
        must(self.row_indices_copy())
    }

    /// Copies what `row_indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `row_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "row_indices_copy")]
    #[doc(alias = "row_indices_copy.out")]
    #[inline]
    pub fn row_indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`row_indices_copy_out`](Self::row_indices_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_indices_copy_out(&self, out: &mut Tensor) {
        must(self.row_indices_copy_out(out))
    }

    /// Joins `tensors` along dimension 0, treating 1-D ones as rows. Same as `vstack`.
    ///
    /// `row_stack(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn row_stack(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_stack, (tensors.tensors().raw(),)) }
    }

    /// Like [`row_stack`](Self::row_stack), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_stack(tensors: impl TensorList) -> Tensor {
        must(Self::row_stack(tensors))
    }

    /// Joins `tensors` along dimension 0, treating 1-D ones as rows. Same as `vstack`. Writes to `out`.
    ///
    /// `row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "row_stack")]
    #[doc(alias = "row_stack.out")]
    #[inline]
    pub fn row_stack_out(tensors: impl TensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::row_stack_out, (tensors.tensors().raw(), out.raw_mut())) }
    }

    /// Like [`row_stack_out`](Self::row_stack_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_row_stack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::row_stack_out(tensors, out))
    }

    /// Multiplies each negative element by a slope drawn uniformly between `lower` and `upper` if `training` is set, and otherwise by their average.
    ///
    /// `rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`, in every release.
    /// [`rrelu_with`](Self::rrelu_with) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[inline]
    pub fn rrelu(&self) -> Result<Tensor> {
        self.rrelu_with(identity)
    }

    /// Like [`rrelu`](Self::rrelu), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu(&self) -> Tensor {
        must(self.rrelu())
    }

    /// Like [`rrelu`](Self::rrelu), but takes a closure that sets its options.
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

    /// Like [`rrelu_with`](Self::rrelu_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with(
        &self,
        options: impl FnOnce(options::RreluOptions) -> options::RreluOptions,
    ) -> Tensor {
        must(self.rrelu_with(options))
    }

    /// Multiplies each negative element by a slope drawn uniformly between `lower` and `upper` if `training` is set, and otherwise by their average. In place.
    ///
    /// `rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`rrelu_with_`](Self::rrelu_with_) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[inline]
    pub fn rrelu_(&mut self) -> Result<&mut Self> {
        self.rrelu_with_(identity)
    }

    /// Like [`rrelu_`](Self::rrelu_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_(&mut self) -> &mut Self {
        must(self.rrelu_())
    }

    /// Like [`rrelu_`](Self::rrelu_), but takes a closure that sets its options.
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

    /// Like [`rrelu_with_`](Self::rrelu_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_(
        &mut self,
        options: impl FnOnce(
            options::RreluInPlaceOptions,
        ) -> options::RreluInPlaceOptions,
    ) -> &mut Self {
        must(self.rrelu_with_(options))
    }

    /// Applies `rrelu` and, if `training` is set, writes the factor used for each element into `noise`.
    ///
    /// `rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`, in every release.
    /// [`rrelu_with_noise_with`](Self::rrelu_with_noise_with) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[inline]
    pub fn rrelu_with_noise(&self, noise: &mut Tensor) -> Result<Tensor> {
        self.rrelu_with_noise_with(noise, identity)
    }

    /// Like [`rrelu_with_noise`](Self::rrelu_with_noise), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise(&self, noise: &mut Tensor) -> Tensor {
        must(self.rrelu_with_noise(noise))
    }

    /// Like [`rrelu_with_noise`](Self::rrelu_with_noise), but takes a closure that sets its options.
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

    /// Like [`rrelu_with_noise_with`](Self::rrelu_with_noise_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_with(
        &self,
        noise: &mut Tensor,
        options: impl FnOnce(
            options::RreluWithNoiseOptions,
        ) -> options::RreluWithNoiseOptions,
    ) -> Tensor {
        must(self.rrelu_with_noise_with(noise, options))
    }

    /// Applies `rrelu` and, if `training` is set, writes the factor used for each element into `noise`. In place.
    ///
    /// `rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`rrelu_with_noise_with_`](Self::rrelu_with_noise_with_) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[inline]
    pub fn rrelu_with_noise_(&mut self, noise: &mut Tensor) -> Result<&mut Self> {
        self.rrelu_with_noise_with_(noise, identity)
    }

    /// Like [`rrelu_with_noise_`](Self::rrelu_with_noise_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_(&mut self, noise: &mut Tensor) -> &mut Self {
        must(self.rrelu_with_noise_(noise))
    }

    /// Like [`rrelu_with_noise_`](Self::rrelu_with_noise_), but takes a closure that sets its options.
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

    /// Like [`rrelu_with_noise_with_`](Self::rrelu_with_noise_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_with_(
        &mut self,
        noise: &mut Tensor,
        options: impl FnOnce(
            options::RreluWithNoiseInPlaceOptions,
        ) -> options::RreluWithNoiseInPlaceOptions,
    ) -> &mut Self {
        must(self.rrelu_with_noise_with_(noise, options))
    }

    /// Applies `rrelu` and, if `training` is set, writes the factor used for each element into `noise`. Writes to `out`.
    ///
    /// `rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rrelu_with_noise_out_with`](Self::rrelu_with_noise_out_with) overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
    #[doc(alias = "rrelu_with_noise")]
    #[doc(alias = "rrelu_with_noise.out")]
    #[inline]
    pub fn rrelu_with_noise_out(
        &self,
        noise: &mut Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.rrelu_with_noise_out_with(noise, out, identity)
    }

    /// Like [`rrelu_with_noise_out`](Self::rrelu_with_noise_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_out(&self, noise: &mut Tensor, out: &mut Tensor) {
        must(self.rrelu_with_noise_out(noise, out))
    }

    /// Like [`rrelu_with_noise_out`](Self::rrelu_with_noise_out), but takes a closure that sets its options.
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

    /// Like [`rrelu_with_noise_out_with`](Self::rrelu_with_noise_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rrelu_with_noise_out_with(
        &self,
        noise: &mut Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RreluWithNoiseOutOptions,
        ) -> options::RreluWithNoiseOutOptions,
    ) {
        must(self.rrelu_with_noise_out_with(noise, out, options))
    }

    /// Shifts each element right by `other` bits. Same as `bitwise_right_shift`.
    ///
    /// `__rshift__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "__rshift__")]
    #[doc(alias = "__rshift__.Scalar")]
    #[inline]
    pub fn rshift_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__rshift___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`rshift_scalar`](Self::rshift_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.rshift_scalar(other))
    }

    /// Shifts each element right by `other` bits. Same as `bitwise_right_shift`.
    ///
    /// `__rshift__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "__rshift__")]
    #[doc(alias = "__rshift__.Tensor")]
    #[inline]
    pub fn rshift(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__rshift___Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`rshift`](Self::rshift), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift(&self, other: &Tensor) -> Tensor {
        must(self.rshift(other))
    }

    /// Shifts each element right by `other` bits in place. Same as `bitwise_right_shift_`. In place.
    ///
    /// `__irshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__irshift__")]
    #[doc(alias = "__irshift__.Scalar")]
    #[inline]
    pub fn rshift_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__irshift___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`rshift_scalar_`](Self::rshift_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.rshift_scalar_(other))
    }

    /// Shifts each element right by `other` bits in place. Same as `bitwise_right_shift_`. In place.
    ///
    /// `__irshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__irshift__")]
    #[doc(alias = "__irshift__.Tensor")]
    #[inline]
    pub fn rshift_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__irshift___Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`rshift_`](Self::rshift_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_(&mut self, other: &Tensor) -> &mut Self {
        must(self.rshift_(other))
    }

    /// Shifts each element right by `other` bits. Same as `bitwise_right_shift`. Writes to `out`.
    ///
    /// `__rshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "__rshift__")]
    #[doc(alias = "__rshift__.Scalar_out")]
    #[inline]
    pub fn rshift_scalar_out(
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

    /// Like [`rshift_scalar_out`](Self::rshift_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.rshift_scalar_out(other, out))
    }

    /// Shifts each element right by `other` bits. Same as `bitwise_right_shift`. Writes to `out`.
    ///
    /// `__rshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "__rshift__")]
    #[doc(alias = "__rshift__.Tensor_out")]
    #[inline]
    pub fn rshift_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::__rshift___Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Like [`rshift_out`](Self::rshift_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rshift_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.rshift_out(other, out))
    }

    /// Takes `1 / sqrt(x)` of each element.
    ///
    /// `rsqrt(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn rsqrt(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rsqrt, (self.raw(),)) }
    }

    /// Like [`rsqrt`](Self::rsqrt), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt(&self) -> Tensor {
        must(self.rsqrt())
    }

    /// Takes `1 / sqrt(x)` of each element. In place.
    ///
    /// `rsqrt_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn rsqrt_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::rsqrt_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`rsqrt_`](Self::rsqrt_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt_(&mut self) -> &mut Self {
        must(self.rsqrt_())
    }

    /// Takes `1 / sqrt(x)` of each element. Writes to `out`.
    ///
    /// `rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "rsqrt")]
    #[doc(alias = "rsqrt.out")]
    #[inline]
    pub fn rsqrt_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rsqrt_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`rsqrt_out`](Self::rsqrt_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt_out(&self, out: &mut Tensor) {
        must(self.rsqrt_out(out))
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`.
    ///
    /// `rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`rsub_scalar_with`](Self::rsub_scalar_with) overrides `alpha=1`.
    #[doc(alias = "rsub")]
    #[doc(alias = "rsub.Scalar")]
    #[inline]
    pub fn rsub_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.rsub_scalar_with(other, identity)
    }

    /// Like [`rsub_scalar`](Self::rsub_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.rsub_scalar(other))
    }

    /// Like [`rsub_scalar`](Self::rsub_scalar), but takes a closure that sets its options.
    #[inline]
    pub fn rsub_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::RsubScalarOptions) -> options::RsubScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::RsubScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Scalar,
                (self.raw(), other.into().raw(), options.alpha.raw()),
            )
        }
    }

    /// Like [`rsub_scalar_with`](Self::rsub_scalar_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::RsubScalarOptions) -> options::RsubScalarOptions,
    ) -> Tensor {
        must(self.rsub_scalar_with(other, options))
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`.
    ///
    /// `rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`rsub_with`](Self::rsub_with) overrides `alpha=1`.
    #[doc(alias = "rsub.Tensor")]
    #[inline]
    pub fn rsub(&self, other: &Tensor) -> Result<Tensor> {
        self.rsub_with(other, identity)
    }

    /// Like [`rsub`](Self::rsub), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub(&self, other: &Tensor) -> Tensor {
        must(self.rsub(other))
    }

    /// Like [`rsub`](Self::rsub), but takes a closure that sets its options.
    #[inline]
    pub fn rsub_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::RsubOptions) -> options::RsubOptions,
    ) -> Result<Tensor> {
        let options = options(options::RsubOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::rsub_Tensor, (self.raw(), other.raw(), options.alpha.raw()))
        }
    }

    /// Like [`rsub_with`](Self::rsub_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::RsubOptions) -> options::RsubOptions,
    ) -> Tensor {
        must(self.rsub_with(other, options))
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`. Writes to `out`.
    ///
    /// `rsub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rsub_scalar_out_with`](Self::rsub_scalar_out_with) overrides `alpha=1`.
    #[doc(alias = "rsub")]
    #[doc(alias = "rsub.Scalar_out")]
    #[inline]
    pub fn rsub_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.rsub_scalar_out_with(other, out, identity)
    }

    /// Like [`rsub_scalar_out`](Self::rsub_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.rsub_scalar_out(other, out))
    }

    /// Like [`rsub_scalar_out`](Self::rsub_scalar_out), but takes a closure that sets its options.
    #[inline]
    pub fn rsub_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RsubScalarOutOptions,
        ) -> options::RsubScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::RsubScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`rsub_scalar_out_with`](Self::rsub_scalar_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RsubScalarOutOptions,
        ) -> options::RsubScalarOutOptions,
    ) {
        must(self.rsub_scalar_out_with(other, out, options))
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`. Writes to `out`.
    ///
    /// `rsub.Tensor_out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rsub_out_with`](Self::rsub_out_with) overrides `alpha=1`.
    #[doc(alias = "rsub")]
    #[doc(alias = "rsub.Tensor_out")]
    #[inline]
    pub fn rsub_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.rsub_out_with(other, out, identity)
    }

    /// Like [`rsub_out`](Self::rsub_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.rsub_out(other, out))
    }

    /// Like [`rsub_out`](Self::rsub_out), but takes a closure that sets its options.
    #[inline]
    pub fn rsub_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::RsubOutOptions) -> options::RsubOutOptions,
    ) -> Result<()> {
        let options = options(options::RsubOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Tensor_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`rsub_out_with`](Self::rsub_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsub_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::RsubOutOptions) -> options::RsubOutOptions,
    ) {
        must(self.rsub_out_with(other, out, options))
    }
}
