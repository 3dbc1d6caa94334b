// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Tests whether each element differs from `other`.
    ///
    /// `ne.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "ne")]
    #[doc(alias = "ne.Scalar")]
    #[inline]
    pub fn ne_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ne_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`ne_scalar`](Self::ne_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.ne_scalar(other))
    }

    /// Tests whether each element differs from the matching one of `other`, after broadcasting.
    ///
    /// `ne.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "ne.Tensor")]
    #[inline]
    pub fn ne(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ne_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`ne`](Self::ne), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne(&self, other: &Tensor) -> Tensor {
        must(self.ne(other))
    }

    /// Tests whether each element differs from `other`. In place.
    ///
    /// `ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "ne_")]
    #[doc(alias = "ne_.Scalar")]
    #[inline]
    pub fn ne_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ne__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Like [`ne_scalar_`](Self::ne_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.ne_scalar_(other))
    }

    /// Tests whether each element differs from the matching one of `other`, after broadcasting. In place.
    ///
    /// `ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "ne_.Tensor")]
    #[inline]
    pub fn ne_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ne__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`ne_`](Self::ne_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_(&mut self, other: &Tensor) -> &mut Self {
        must(self.ne_(other))
    }

    /// Tests whether each element differs from `other`. Writes to `out`.
    ///
    /// `ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ne")]
    #[doc(alias = "ne.Scalar_out")]
    #[inline]
    pub fn ne_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::ne_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`ne_scalar_out`](Self::ne_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.ne_scalar_out(other, out))
    }

    /// Tests whether each element differs from the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "ne")]
    #[doc(alias = "ne.Tensor_out")]
    #[inline]
    pub fn ne_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ne_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`ne_out`](Self::ne_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.ne_out(other, out))
    }

    /// Negates each element.
    ///
    /// `neg(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn neg(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::neg, (self.raw(),)) }
    }

    /// Like [`neg`](Self::neg), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg(&self) -> Tensor {
        must(self.neg())
    }

    /// Negates each element. In place.
    ///
    /// `neg_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn neg_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::neg_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`neg_`](Self::neg_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg_(&mut self) -> &mut Self {
        must(self.neg_())
    }

    /// Negates each element. Writes to `out`.
    ///
    /// `neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "neg")]
    #[doc(alias = "neg.out")]
    #[inline]
    pub fn neg_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::neg_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`neg_out`](Self::neg_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_neg_out(&self, out: &mut Tensor) {
        must(self.neg_out(out))
    }

    /// Negates each element. Same as `neg`.
    ///
    /// `negative(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn negative(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::negative, (self.raw(),)) }
    }

    /// Like [`negative`](Self::negative), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative(&self) -> Tensor {
        must(self.negative())
    }

    /// Negates each element. Same as `neg`. In place.
    ///
    /// `negative_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn negative_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::negative_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`negative_`](Self::negative_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative_(&mut self) -> &mut Self {
        must(self.negative_())
    }

    /// Negates each element. Same as `neg`. Writes to `out`.
    ///
    /// `negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "negative")]
    #[doc(alias = "negative.out")]
    #[inline]
    pub fn negative_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::negative_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`negative_out`](Self::negative_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_negative_out(&self, out: &mut Tensor) {
        must(self.negative_out(out))
    }

    /// Copies a nested tensor into an ordinary one, filling the gaps with `padding`. Same as `to_padded_tensor`.
    ///
    /// `nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor`, in every release.
    /// [`nested_to_padded_tensor_with`](Self::nested_to_padded_tensor_with) overrides `output_size=None`.
    #[inline]
    pub fn nested_to_padded_tensor(&self, padding: f64) -> Result<Tensor> {
        self.nested_to_padded_tensor_with(padding, identity)
    }

    /// Like [`nested_to_padded_tensor`](Self::nested_to_padded_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nested_to_padded_tensor(&self, padding: f64) -> Tensor {
        must(self.nested_to_padded_tensor(padding))
    }

    /// Like [`nested_to_padded_tensor`](Self::nested_to_padded_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn nested_to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(
            options::NestedToPaddedTensorOptions,
        ) -> options::NestedToPaddedTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::NestedToPaddedTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nested_to_padded_tensor,
                (self.raw(), padding, options.output_size.raw()),
            )
        }
    }

    /// Like [`nested_to_padded_tensor_with`](Self::nested_to_padded_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nested_to_padded_tensor_with(
        &self,
        padding: f64,
        options: impl FnOnce(
            options::NestedToPaddedTensorOptions,
        ) -> options::NestedToPaddedTensorOptions,
    ) -> Tensor {
        must(self.nested_to_padded_tensor_with(padding, options))
    }

    /// Allocates an uninitialized tensor of shape `size`, by default with the dtype and device of `self`.
    ///
    /// `new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_empty_with`](Self::new_empty_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn new_empty(&self, size: impl IntList) -> Result<Tensor> {
        self.new_empty_with(size, identity)
    }

    /// Like [`new_empty`](Self::new_empty), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty(&self, size: impl IntList) -> Tensor {
        must(self.new_empty(size))
    }

    /// Like [`new_empty`](Self::new_empty), but takes a closure that sets its options.
    #[inline]
    pub fn new_empty_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewEmptyOptions) -> options::NewEmptyOptions,
    ) -> Result<Tensor> {
        let options = options(options::NewEmptyOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_empty,
                (
                    self.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`new_empty_with`](Self::new_empty_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewEmptyOptions) -> options::NewEmptyOptions,
    ) -> Tensor {
        must(self.new_empty_with(size, options))
    }

    /// Allocates an uninitialized tensor of shape `size`, by default with the dtype and device of `self`. Writes to `out`.
    ///
    /// `new_empty.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "new_empty")]
    #[doc(alias = "new_empty.out")]
    #[inline]
    pub fn new_empty_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::new_empty_out, (self.raw(), size.ints().raw(), out.raw_mut()))
        }
    }

    /// Like [`new_empty_out`](Self::new_empty_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_empty_out(size, out))
    }

    /// Allocates an uninitialized tensor with the given `size` and `stride`, by default with the dtype and device of `self`.
    ///
    /// `new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_empty_strided_with`](Self::new_empty_strided_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn new_empty_strided(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Result<Tensor> {
        self.new_empty_strided_with(size, stride, identity)
    }

    /// Like [`new_empty_strided`](Self::new_empty_strided), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided(
        &self,
        size: impl IntList,
        stride: impl IntList,
    ) -> Tensor {
        must(self.new_empty_strided(size, stride))
    }

    /// Like [`new_empty_strided`](Self::new_empty_strided), but takes a closure that sets its options.
    #[inline]
    pub fn new_empty_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::NewEmptyStridedOptions,
        ) -> options::NewEmptyStridedOptions,
    ) -> Result<Tensor> {
        let options = options(options::NewEmptyStridedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_empty_strided,
                (
                    self.raw(),
                    size.ints().raw(),
                    stride.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`new_empty_strided_with`](Self::new_empty_strided_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided_with(
        &self,
        size: impl IntList,
        stride: impl IntList,
        options: impl FnOnce(
            options::NewEmptyStridedOptions,
        ) -> options::NewEmptyStridedOptions,
    ) -> Tensor {
        must(self.new_empty_strided_with(size, stride, options))
    }

    /// Allocates an uninitialized tensor with the given `size` and `stride`, by default with the dtype and device of `self`. Writes to `out`.
    ///
    /// `new_empty_strided.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "new_empty_strided")]
    #[doc(alias = "new_empty_strided.out")]
    #[inline]
    pub fn new_empty_strided_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_empty_strided_out,
                (self.raw(), size.ints().raw(), stride.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`new_empty_strided_out`](Self::new_empty_strided_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_empty_strided_out(
        &self,
        size: impl IntList,
        stride: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.new_empty_strided_out(size, stride, out))
    }

    /// Makes a tensor of shape `size` filled with `fill_value`, by default with the dtype and device of `self`.
    ///
    /// `new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_full_with`](Self::new_full_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn new_full(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
    ) -> Result<Tensor> {
        self.new_full_with(size, fill_value, identity)
    }

    /// Like [`new_full`](Self::new_full), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.new_full(size, fill_value))
    }

    /// Like [`new_full`](Self::new_full), but takes a closure that sets its options.
    #[inline]
    pub fn new_full_with(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::NewFullOptions) -> options::NewFullOptions,
    ) -> Result<Tensor> {
        let options = options(options::NewFullOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_full,
                (
                    self.raw(),
                    size.ints().raw(),
                    fill_value.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`new_full_with`](Self::new_full_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full_with(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::NewFullOptions) -> options::NewFullOptions,
    ) -> Tensor {
        must(self.new_full_with(size, fill_value, options))
    }

    /// Makes a tensor of shape `size` filled with `fill_value`, by default with the dtype and device of `self`. Writes to `out`.
    ///
    /// `new_full.out(Tensor self, SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "new_full")]
    #[doc(alias = "new_full.out")]
    #[inline]
    pub fn new_full_out(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_full_out,
                (self.raw(), size.ints().raw(), fill_value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`new_full_out`](Self::new_full_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_full_out(
        &self,
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.new_full_out(size, fill_value, out))
    }

    /// Makes ones of shape `size`, by default with the tensor's dtype and device.
    ///
    /// `new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_ones_with`](Self::new_ones_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn new_ones(&self, size: impl IntList) -> Result<Tensor> {
        self.new_ones_with(size, identity)
    }

    /// Like [`new_ones`](Self::new_ones), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones(&self, size: impl IntList) -> Tensor {
        must(self.new_ones(size))
    }

    /// Like [`new_ones`](Self::new_ones), but takes a closure that sets its options.
    #[inline]
    pub fn new_ones_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewOnesOptions) -> options::NewOnesOptions,
    ) -> Result<Tensor> {
        let options = options(options::NewOnesOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_ones,
                (
                    self.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`new_ones_with`](Self::new_ones_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewOnesOptions) -> options::NewOnesOptions,
    ) -> Tensor {
        must(self.new_ones_with(size, options))
    }

    /// Makes ones of shape `size`, by default with the tensor's dtype and device. Writes to `out`.
    ///
    /// `new_ones.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "new_ones")]
    #[doc(alias = "new_ones.out")]
    #[inline]
    pub fn new_ones_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::new_ones_out, (self.raw(), size.ints().raw(), out.raw_mut()))
        }
    }

    /// Like [`new_ones_out`](Self::new_ones_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_ones_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_ones_out(size, out))
    }

    /// Makes zeros of shape `size`, by default with the tensor's dtype and device.
    ///
    /// `new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`new_zeros_with`](Self::new_zeros_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn new_zeros(&self, size: impl IntList) -> Result<Tensor> {
        self.new_zeros_with(size, identity)
    }

    /// Like [`new_zeros`](Self::new_zeros), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros(&self, size: impl IntList) -> Tensor {
        must(self.new_zeros(size))
    }

    /// Like [`new_zeros`](Self::new_zeros), but takes a closure that sets its options.
    #[inline]
    pub fn new_zeros_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewZerosOptions) -> options::NewZerosOptions,
    ) -> Result<Tensor> {
        let options = options(options::NewZerosOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::new_zeros,
                (
                    self.raw(),
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`new_zeros_with`](Self::new_zeros_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros_with(
        &self,
        size: impl IntList,
        options: impl FnOnce(options::NewZerosOptions) -> options::NewZerosOptions,
    ) -> Tensor {
        must(self.new_zeros_with(size, options))
    }

    /// Makes zeros of shape `size`, by default with the tensor's dtype and device. Writes to `out`.
    ///
    /// `new_zeros.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "new_zeros")]
    #[doc(alias = "new_zeros.out")]
    #[inline]
    pub fn new_zeros_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::new_zeros_out, (self.raw(), size.ints().raw(), out.raw_mut()))
        }
    }

    /// Like [`new_zeros_out`](Self::new_zeros_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_new_zeros_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.new_zeros_out(size, out))
    }

    /// Steps each element to the adjacent representable float in the direction of `other`.
    ///
    /// `nextafter(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn nextafter(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nextafter, (self.raw(), other.raw())) }
    }

    /// Like [`nextafter`](Self::nextafter), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter(&self, other: &Tensor) -> Tensor {
        must(self.nextafter(other))
    }

    /// Steps each element to the adjacent representable float in the direction of `other`. In place.
    ///
    /// `nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn nextafter_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::nextafter_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`nextafter_`](Self::nextafter_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter_(&mut self, other: &Tensor) -> &mut Self {
        must(self.nextafter_(other))
    }

    /// Steps each element to the adjacent representable float in the direction of `other`. Writes to `out`.
    ///
    /// `nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "nextafter")]
    #[doc(alias = "nextafter.out")]
    #[inline]
    pub fn nextafter_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::nextafter_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`nextafter_out`](Self::nextafter_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nextafter_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.nextafter_out(other, out))
    }

    /// Negates the log-probability of each class in `target`, for a `[C]` or `[N, C]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    ///
    /// `nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`, in every release.
    /// [`nll_loss_with`](Self::nll_loss_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[inline]
    pub fn nll_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.nll_loss_with(target, identity)
    }

    /// Like [`nll_loss`](Self::nll_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss(target))
    }

    /// Like [`nll_loss`](Self::nll_loss), but takes a closure that sets its options.
    #[inline]
    pub fn nll_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLossOptions) -> options::NllLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::NllLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                ),
            )
        }
    }

    /// Like [`nll_loss_with`](Self::nll_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLossOptions) -> options::NllLossOptions,
    ) -> Tensor {
        must(self.nll_loss_with(target, options))
    }

    /// Negates the log-probability of each class in `target`, for a `[C]` or `[N, C]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`. Writes to `out`.
    ///
    /// `nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nll_loss_out_with`](Self::nll_loss_out_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[doc(alias = "nll_loss")]
    #[doc(alias = "nll_loss.out")]
    #[inline]
    pub fn nll_loss_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.nll_loss_out_with(target, out, identity)
    }

    /// Like [`nll_loss_out`](Self::nll_loss_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.nll_loss_out(target, out))
    }

    /// Like [`nll_loss_out`](Self::nll_loss_out), but takes a closure that sets its options.
    #[inline]
    pub fn nll_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::NllLossOutOptions) -> options::NllLossOutOptions,
    ) -> Result<()> {
        let options = options(options::NllLossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss_out,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`nll_loss_out_with`](Self::nll_loss_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::NllLossOutOptions) -> options::NllLossOutOptions,
    ) {
        must(self.nll_loss_out_with(target, out, options))
    }

    /// Negates the log-probability of each class in `target`, `[N, H, W]`, for an `[N, C, H, W]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    ///
    /// `nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`, in every release.
    /// [`nll_loss2d_with`](Self::nll_loss2d_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[inline]
    pub fn nll_loss2d(&self, target: &Tensor) -> Result<Tensor> {
        self.nll_loss2d_with(target, identity)
    }

    /// Like [`nll_loss2d`](Self::nll_loss2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss2d(target))
    }

    /// Like [`nll_loss2d`](Self::nll_loss2d), but takes a closure that sets its options.
    #[inline]
    pub fn nll_loss2d_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLoss2dOptions) -> options::NllLoss2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::NllLoss2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss2d,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                ),
            )
        }
    }

    /// Like [`nll_loss2d_with`](Self::nll_loss2d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLoss2dOptions) -> options::NllLoss2dOptions,
    ) -> Tensor {
        must(self.nll_loss2d_with(target, options))
    }

    /// Negates the log-probability of each class in `target`, `[N, H, W]`, for an `[N, C, H, W]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`. Writes to `out`.
    ///
    /// `nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`nll_loss2d_out_with`](Self::nll_loss2d_out_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[doc(alias = "nll_loss2d")]
    #[doc(alias = "nll_loss2d.out")]
    #[inline]
    pub fn nll_loss2d_out(&self, target: &Tensor, out: &mut Tensor) -> Result<()> {
        self.nll_loss2d_out_with(target, out, identity)
    }

    /// Like [`nll_loss2d_out`](Self::nll_loss2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_out(&self, target: &Tensor, out: &mut Tensor) {
        must(self.nll_loss2d_out(target, out))
    }

    /// Like [`nll_loss2d_out`](Self::nll_loss2d_out), but takes a closure that sets its options.
    #[inline]
    pub fn nll_loss2d_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NllLoss2dOutOptions,
        ) -> options::NllLoss2dOutOptions,
    ) -> Result<()> {
        let options = options(options::NllLoss2dOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss2d_out,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`nll_loss2d_out_with`](Self::nll_loss2d_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss2d_out_with(
        &self,
        target: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NllLoss2dOutOptions,
        ) -> options::NllLoss2dOutOptions,
    ) {
        must(self.nll_loss2d_out_with(target, out, options))
    }

    /// Negates the log-probability of each class in `target`, for a `[C]` or `[N, C, ..]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    ///
    /// `nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`, in every release.
    /// [`nll_loss_nd_with`](Self::nll_loss_nd_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`.
    #[inline]
    pub fn nll_loss_nd(&self, target: &Tensor) -> Result<Tensor> {
        self.nll_loss_nd_with(target, identity)
    }

    /// Like [`nll_loss_nd`](Self::nll_loss_nd), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_nd(&self, target: &Tensor) -> Tensor {
        must(self.nll_loss_nd(target))
    }

    /// Like [`nll_loss_nd`](Self::nll_loss_nd), but takes a closure that sets its options.
    #[inline]
    pub fn nll_loss_nd_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLossNdOptions) -> options::NllLossNdOptions,
    ) -> Result<Tensor> {
        let options = options(options::NllLossNdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::nll_loss_nd,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                ),
            )
        }
    }

    /// Like [`nll_loss_nd_with`](Self::nll_loss_nd_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nll_loss_nd_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(options::NllLossNdOptions) -> options::NllLossNdOptions,
    ) -> Tensor {
        must(self.nll_loss_nd_with(target, options))
    }
}
