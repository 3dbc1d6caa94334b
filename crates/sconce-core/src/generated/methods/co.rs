// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Sorts a sparse COO tensor's positions and sums the values of repeated ones. A tensor already coalesced comes back as it is.
    ///
    /// `coalesce(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn coalesce(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::coalesce, (self.raw(),)) }
    }

    /// Like [`coalesce`](Self::coalesce), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_coalesce(&self) -> Tensor {
        must(self.coalesce())
    }

    /// Assembles the columns of a `[N, C * kH * kW, patches]` tensor into images of height and width `output_size`, summing where patches overlap.
    ///
    /// `col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`, in every release.
    #[inline]
    pub fn col2im(
        &self,
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::col2im,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    kernel_size.ints().raw(),
                    dilation.ints().raw(),
                    padding.ints().raw(),
                    stride.ints().raw(),
                ),
            )
        }
    }

    /// Like [`col2im`](Self::col2im), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col2im(
        &self,
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
    ) -> Tensor {
        must(self.col2im(output_size, kernel_size, dilation, padding, stride))
    }

    /// Assembles the columns of a `[N, C * kH * kW, patches]` tensor into images of height and width `output_size`, summing where patches overlap. Writes to `out`.
    ///
    /// `col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "col2im")]
    #[doc(alias = "col2im.out")]
    #[inline]
    pub fn col2im_out(
        &self,
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::col2im_out,
                (
                    self.raw(),
                    output_size.ints().raw(),
                    kernel_size.ints().raw(),
                    dilation.ints().raw(),
                    padding.ints().raw(),
                    stride.ints().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`col2im_out`](Self::col2im_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col2im_out(
        &self,
        output_size: impl IntList<2>,
        kernel_size: impl IntList<2>,
        dilation: impl IntList<2>,
        padding: impl IntList<2>,
        stride: impl IntList<2>,
        out: &mut Tensor,
    ) {
        must(self.col2im_out(output_size, kernel_size, dilation, padding, stride, out))
    }

    /// Views the column of each element or block stored in a CSR or BSR tensor.
    ///
    /// `col_indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn col_indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::col_indices, (self.raw(),)) }
    }

    /// Like [`col_indices`](Self::col_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices(&self) -> Tensor {
        must(self.col_indices())
    }

    /// Copies what `col_indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `col_indices_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn col_indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::col_indices_copy, (self.raw(),)) }
    }

    /// Like [`col_indices_copy`](Self::col_indices_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices_copy(&self) -> Tensor {
        must(self.col_indices_copy())
    }

    /// Copies what `col_indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `col_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "col_indices_copy")]
    #[doc(alias = "col_indices_copy.out")]
    #[inline]
    pub fn col_indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::col_indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`col_indices_copy_out`](Self::col_indices_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_col_indices_copy_out(&self, out: &mut Tensor) {
        must(self.col_indices_copy_out(out))
    }

    /// Joins `tensors` along dimension 1, treating 1-D ones as columns.
    ///
    /// `column_stack(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn column_stack(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::column_stack, (tensors.tensors().raw(),)) }
    }

    /// Like [`column_stack`](Self::column_stack), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_column_stack(tensors: impl TensorList) -> Tensor {
        must(Self::column_stack(tensors))
    }

    /// Joins `tensors` along dimension 1, treating 1-D ones as columns. Writes to `out`.
    ///
    /// `column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "column_stack")]
    #[doc(alias = "column_stack.out")]
    #[inline]
    pub fn column_stack_out(tensors: impl TensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::column_stack_out, (tensors.tensors().raw(), out.raw_mut())) }
    }

    /// Like [`column_stack_out`](Self::column_stack_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_column_stack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::column_stack_out(tensors, out))
    }

    /// Lists every choice of `r` elements from a 1-D tensor, one a row. `with_replacement` lets an element be chosen more than once.
    ///
    /// `combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`, in every release.
    /// [`combinations_with`](Self::combinations_with) overrides `r=2`, `with_replacement=False`.
    #[inline]
    pub fn combinations(&self) -> Result<Tensor> {
        self.combinations_with(identity)
    }

    /// Like [`combinations`](Self::combinations), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_combinations(&self) -> Tensor {
        must(self.combinations())
    }

    /// Like [`combinations`](Self::combinations), but takes a closure that sets its options.
    #[inline]
    pub fn combinations_with(
        &self,
        options: impl FnOnce(
            options::CombinationsOptions,
        ) -> options::CombinationsOptions,
    ) -> Result<Tensor> {
        let options = options(options::CombinationsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::combinations, (self.raw(), options.r, options.with_replacement))
        }
    }

    /// Like [`combinations_with`](Self::combinations_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_combinations_with(
        &self,
        options: impl FnOnce(
            options::CombinationsOptions,
        ) -> options::CombinationsOptions,
    ) -> Tensor {
        must(self.combinations_with(options))
    }

    /// Builds complex numbers from the tensor as real parts and `imag` as imaginary parts. Both must have the same float dtype.
    ///
    /// `complex(Tensor real, Tensor imag) -> Tensor`, in every release.
    #[inline]
    pub fn complex(&self, imag: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::complex, (self.raw(), imag.raw())) }
    }

    /// Like [`complex`](Self::complex), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_complex(&self, imag: &Tensor) -> Tensor {
        must(self.complex(imag))
    }

    /// Builds complex numbers from the tensor as real parts and `imag` as imaginary parts. Both must have the same float dtype. Writes to `out`.
    ///
    /// `complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "complex")]
    #[doc(alias = "complex.out")]
    #[inline]
    pub fn complex_out(&self, imag: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::complex_out, (self.raw(), imag.raw(), out.raw_mut())) }
    }

    /// Like [`complex_out`](Self::complex_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_complex_out(&self, imag: &Tensor, out: &mut Tensor) {
        must(self.complex_out(imag, out))
    }

    /// Joins `tensors` along the existing dimension `dim`. Same as `cat`.
    ///
    /// `concat(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
    #[inline]
    pub fn concat(tensors: impl TensorList, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::concat, (tensors.tensors().raw(), dim)) }
    }

    /// Like [`concat`](Self::concat), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concat(tensors: impl TensorList, dim: i64) -> Tensor {
        must(Self::concat(tensors, dim))
    }

    /// Joins `tensors` along the existing dimension `dim`. Same as `cat`. Writes to `out`.
    ///
    /// `concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "concat")]
    #[doc(alias = "concat.out")]
    #[inline]
    pub fn concat_out(
        tensors: impl TensorList,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::concat_out, (tensors.tensors().raw(), dim, out.raw_mut())) }
    }

    /// Like [`concat_out`](Self::concat_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concat_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) {
        must(Self::concat_out(tensors, dim, out))
    }

    /// Joins `tensors` along the existing dimension `dim`. Same as `cat`.
    ///
    /// `concatenate(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
    #[inline]
    pub fn concatenate(tensors: impl TensorList, dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::concatenate, (tensors.tensors().raw(), dim)) }
    }

    /// Like [`concatenate`](Self::concatenate), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concatenate(tensors: impl TensorList, dim: i64) -> Tensor {
        must(Self::concatenate(tensors, dim))
    }

    /// Joins `tensors` along the existing dimension `dim`. Same as `cat`. Writes to `out`.
    ///
    /// `concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "concatenate")]
    #[doc(alias = "concatenate.out")]
    #[inline]
    pub fn concatenate_out(
        tensors: impl TensorList,
        dim: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::concatenate_out, (tensors.tensors().raw(), dim, out.raw_mut()))
        }
    }

    /// Like [`concatenate_out`](Self::concatenate_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_concatenate_out(tensors: impl TensorList, dim: i64, out: &mut Tensor) {
        must(Self::concatenate_out(tensors, dim, out))
    }

    /// Views the tensor as its complex conjugate by setting a flag, without touching the data. A real tensor comes back as it is.
    ///
    /// `conj(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn conj(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::conj, (self.raw(),)) }
    }

    /// Like [`conj`](Self::conj), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj(&self) -> Tensor {
        must(self.conj())
    }

    /// Negates the imaginary part of each element in memory, where `conj` only sets a flag. A real tensor comes back as it is.
    ///
    /// `conj_physical(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn conj_physical(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::conj_physical, (self.raw(),)) }
    }

    /// Like [`conj_physical`](Self::conj_physical), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical(&self) -> Tensor {
        must(self.conj_physical())
    }

    /// Negates the imaginary part of each element in memory, where `conj` only sets a flag. A real tensor comes back as it is. In place.
    ///
    /// `conj_physical_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn conj_physical_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::conj_physical_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`conj_physical_`](Self::conj_physical_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical_(&mut self) -> &mut Self {
        must(self.conj_physical_())
    }

    /// Negates the imaginary part of each element in memory, where `conj` only sets a flag. A real tensor comes back as it is. Writes to `out`.
    ///
    /// `conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "conj_physical")]
    #[doc(alias = "conj_physical.out")]
    #[inline]
    pub fn conj_physical_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::conj_physical_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`conj_physical_out`](Self::conj_physical_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conj_physical_out(&self, out: &mut Tensor) {
        must(self.conj_physical_out(out))
    }

    /// Pads with `value` by the (before, after) pairs in `pad`, last dimension first, as in `[left, right, top, bottom]`. Negative amounts crop.
    ///
    /// `constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`, in every release.
    /// [`constant_pad_nd_with`](Self::constant_pad_nd_with) overrides `value=0`.
    #[inline]
    pub fn constant_pad_nd(&self, pad: impl IntList) -> Result<Tensor> {
        self.constant_pad_nd_with(pad, identity)
    }

    /// Like [`constant_pad_nd`](Self::constant_pad_nd), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_constant_pad_nd(&self, pad: impl IntList) -> Tensor {
        must(self.constant_pad_nd(pad))
    }

    /// Like [`constant_pad_nd`](Self::constant_pad_nd), but takes a closure that sets its options.
    #[inline]
    pub fn constant_pad_nd_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(
            options::ConstantPadNdOptions,
        ) -> options::ConstantPadNdOptions,
    ) -> Result<Tensor> {
        let options = options(options::ConstantPadNdOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::constant_pad_nd,
                (self.raw(), pad.ints().raw(), options.value.raw()),
            )
        }
    }

    /// Like [`constant_pad_nd_with`](Self::constant_pad_nd_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_constant_pad_nd_with(
        &self,
        pad: impl IntList,
        options: impl FnOnce(
            options::ConstantPadNdOptions,
        ) -> options::ConstantPadNdOptions,
    ) -> Tensor {
        must(self.constant_pad_nd_with(pad, options))
    }

    /// Pads with `value` by the (before, after) pairs in `pad`, last dimension first, as in `[left, right, top, bottom]`. Negative amounts crop. Writes to `out`.
    ///
    /// `constant_pad_nd.out(Tensor self, SymInt[] pad, Scalar value=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`constant_pad_nd_out_with`](Self::constant_pad_nd_out_with) overrides `value=0`.
    #[doc(alias = "constant_pad_nd")]
    #[doc(alias = "constant_pad_nd.out")]
    #[inline]
    pub fn constant_pad_nd_out(
        &self,
        pad: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        self.constant_pad_nd_out_with(pad, out, identity)
    }

    /// Like [`constant_pad_nd_out`](Self::constant_pad_nd_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_constant_pad_nd_out(&self, pad: impl IntList, out: &mut Tensor) {
        must(self.constant_pad_nd_out(pad, out))
    }

    /// Like [`constant_pad_nd_out`](Self::constant_pad_nd_out), but takes a closure that sets its options.
    #[inline]
    pub fn constant_pad_nd_out_with(
        &self,
        pad: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ConstantPadNdOutOptions,
        ) -> options::ConstantPadNdOutOptions,
    ) -> Result<()> {
        let options = options(options::ConstantPadNdOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::constant_pad_nd_out,
                (self.raw(), pad.ints().raw(), options.value.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`constant_pad_nd_out_with`](Self::constant_pad_nd_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_constant_pad_nd_out_with(
        &self,
        pad: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ConstantPadNdOutOptions,
        ) -> options::ConstantPadNdOutOptions,
    ) {
        must(self.constant_pad_nd_out_with(pad, out, options))
    }

    /// Lays the data out densely in `memory_format`, by default row-major. It gives back the same tensor if that already holds, else a copy.
    ///
    /// `contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)`, in every release.
    /// [`contiguous_with`](Self::contiguous_with) overrides `memory_format=contiguous_format`.
    #[inline]
    pub fn contiguous(&self) -> Result<Tensor> {
        self.contiguous_with(identity)
    }

    /// Like [`contiguous`](Self::contiguous), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_contiguous(&self) -> Tensor {
        must(self.contiguous())
    }

    /// Like [`contiguous`](Self::contiguous), but takes a closure that sets its options.
    #[inline]
    pub fn contiguous_with(
        &self,
        options: impl FnOnce(options::ContiguousOptions) -> options::ContiguousOptions,
    ) -> Result<Tensor> {
        let options = options(options::ContiguousOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::contiguous, (self.raw(), options.memory_format.raw())) }
    }

    /// Like [`contiguous_with`](Self::contiguous_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_contiguous_with(
        &self,
        options: impl FnOnce(options::ContiguousOptions) -> options::ContiguousOptions,
    ) -> Tensor {
        must(self.contiguous_with(options))
    }

    /// Cross-correlates an `[N, C, L]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, k]`, and adds `bias`. `padding` adds zeros on both sides.
    ///
    /// `conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv1d_with`](Self::conv1d_with) overrides `stride=1`, `padding=0`, `dilation=1`, `groups=1`.
    #[inline]
    pub fn conv1d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.conv1d_with(weight, bias, identity)
    }

    /// Like [`conv1d`](Self::conv1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv1d(weight, bias))
    }

    /// Like [`conv1d`](Self::conv1d), but takes a closure that sets its options.
    #[inline]
    pub fn conv1d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv1dOptions) -> options::Conv1dOptions,
    ) -> Result<Tensor> {
        let options = options(options::Conv1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv1d,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Like [`conv1d_with`](Self::conv1d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv1dOptions) -> options::Conv1dOptions,
    ) -> Tensor {
        must(self.conv1d_with(weight, bias, options))
    }

    /// Cross-correlates an `[N, C, L]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, k]`, and adds `bias`. `padding` is `valid` (none) or `same` (keeps the size, and needs a stride of 1).
    ///
    /// `conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv1d_padding_with`](Self::conv1d_padding_with) overrides `stride=1`, `dilation=1`, `groups=1`.
    #[doc(alias = "conv1d")]
    #[doc(alias = "conv1d.padding")]
    #[inline]
    pub fn conv1d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Result<Tensor> {
        self.conv1d_padding_with(weight, bias, padding, identity)
    }

    /// Like [`conv1d_padding`](Self::conv1d_padding), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Tensor {
        must(self.conv1d_padding(weight, bias, padding))
    }

    /// Like [`conv1d_padding`](Self::conv1d_padding), but takes a closure that sets its options.
    #[inline]
    pub fn conv1d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv1dPaddingOptions,
        ) -> options::Conv1dPaddingOptions,
    ) -> Result<Tensor> {
        let options = options(options::Conv1dPaddingOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv1d_padding,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Like [`conv1d_padding_with`](Self::conv1d_padding_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv1d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv1dPaddingOptions,
        ) -> options::Conv1dPaddingOptions,
    ) -> Tensor {
        must(self.conv1d_padding_with(weight, bias, padding, options))
    }

    /// Cross-correlates an `[N, C, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kH, kW]`, and adds `bias`. `padding` adds zeros on both sides.
    ///
    /// `conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv2d_with`](Self::conv2d_with) overrides `stride=1`, `padding=0`, `dilation=1`, `groups=1`.
    #[inline]
    pub fn conv2d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.conv2d_with(weight, bias, identity)
    }

    /// Like [`conv2d`](Self::conv2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv2d(weight, bias))
    }

    /// Like [`conv2d`](Self::conv2d), but takes a closure that sets its options.
    #[inline]
    pub fn conv2d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv2dOptions) -> options::Conv2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::Conv2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv2d,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Like [`conv2d_with`](Self::conv2d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv2dOptions) -> options::Conv2dOptions,
    ) -> Tensor {
        must(self.conv2d_with(weight, bias, options))
    }

    /// Cross-correlates an `[N, C, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kH, kW]`, and adds `bias`. `padding` is `valid` (none) or `same` (keeps the size, and needs a stride of 1).
    ///
    /// `conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv2d_padding_with`](Self::conv2d_padding_with) overrides `stride=1`, `dilation=1`, `groups=1`.
    #[doc(alias = "conv2d")]
    #[doc(alias = "conv2d.padding")]
    #[inline]
    pub fn conv2d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Result<Tensor> {
        self.conv2d_padding_with(weight, bias, padding, identity)
    }

    /// Like [`conv2d_padding`](Self::conv2d_padding), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Tensor {
        must(self.conv2d_padding(weight, bias, padding))
    }

    /// Like [`conv2d_padding`](Self::conv2d_padding), but takes a closure that sets its options.
    #[inline]
    pub fn conv2d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv2dPaddingOptions,
        ) -> options::Conv2dPaddingOptions,
    ) -> Result<Tensor> {
        let options = options(options::Conv2dPaddingOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv2d_padding,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Like [`conv2d_padding_with`](Self::conv2d_padding_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv2d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv2dPaddingOptions,
        ) -> options::Conv2dPaddingOptions,
    ) -> Tensor {
        must(self.conv2d_padding_with(weight, bias, padding, options))
    }

    /// Cross-correlates an `[N, C, D, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kD, kH, kW]`, and adds `bias`. `padding` adds zeros on both sides.
    ///
    /// `conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv3d_with`](Self::conv3d_with) overrides `stride=1`, `padding=0`, `dilation=1`, `groups=1`.
    #[inline]
    pub fn conv3d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.conv3d_with(weight, bias, identity)
    }

    /// Like [`conv3d`](Self::conv3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.conv3d(weight, bias))
    }

    /// Like [`conv3d`](Self::conv3d), but takes a closure that sets its options.
    #[inline]
    pub fn conv3d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv3dOptions) -> options::Conv3dOptions,
    ) -> Result<Tensor> {
        let options = options(options::Conv3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv3d,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Like [`conv3d_with`](Self::conv3d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(options::Conv3dOptions) -> options::Conv3dOptions,
    ) -> Tensor {
        must(self.conv3d_with(weight, bias, options))
    }

    /// Cross-correlates an `[N, C, D, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kD, kH, kW]`, and adds `bias`. `padding` is `valid` (none) or `same` (keeps the size, and needs a stride of 1).
    ///
    /// `conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`, in every release.
    /// [`conv3d_padding_with`](Self::conv3d_padding_with) overrides `stride=1`, `dilation=1`, `groups=1`.
    #[doc(alias = "conv3d")]
    #[doc(alias = "conv3d.padding")]
    #[inline]
    pub fn conv3d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Result<Tensor> {
        self.conv3d_padding_with(weight, bias, padding, identity)
    }

    /// Like [`conv3d_padding`](Self::conv3d_padding), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d_padding(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
    ) -> Tensor {
        must(self.conv3d_padding(weight, bias, padding))
    }

    /// Like [`conv3d_padding`](Self::conv3d_padding), but takes a closure that sets its options.
    #[inline]
    pub fn conv3d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv3dPaddingOptions,
        ) -> options::Conv3dPaddingOptions,
    ) -> Result<Tensor> {
        let options = options(options::Conv3dPaddingOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv3d_padding,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    options.stride.raw(),
                    padding.raw(),
                    options.dilation.raw(),
                    options.groups,
                ),
            )
        }
    }

    /// Like [`conv3d_padding_with`](Self::conv3d_padding_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv3d_padding_with(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        padding: ConvPadding,
        options: impl FnOnce(
            options::Conv3dPaddingOptions,
        ) -> options::Conv3dPaddingOptions,
    ) -> Tensor {
        must(self.conv3d_padding_with(weight, bias, padding, options))
    }

    /// Convolves a `[time, batch, in_channels]` tensor over time with `weight` of shape `[kernel, in_channels, out_channels]`, after adding `pad` zeros at both ends.
    ///
    /// `conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor`, in every release.
    /// [`conv_tbc_with`](Self::conv_tbc_with) overrides `pad=0`.
    #[inline]
    pub fn conv_tbc(&self, weight: &Tensor, bias: &Tensor) -> Result<Tensor> {
        self.conv_tbc_with(weight, bias, identity)
    }

    /// Like [`conv_tbc`](Self::conv_tbc), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_tbc(&self, weight: &Tensor, bias: &Tensor) -> Tensor {
        must(self.conv_tbc(weight, bias))
    }

    /// Like [`conv_tbc`](Self::conv_tbc), but takes a closure that sets its options.
    #[inline]
    pub fn conv_tbc_with(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        options: impl FnOnce(options::ConvTbcOptions) -> options::ConvTbcOptions,
    ) -> Result<Tensor> {
        let options = options(options::ConvTbcOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::conv_tbc, (self.raw(), weight.raw(), bias.raw(), options.pad))
        }
    }

    /// Like [`conv_tbc_with`](Self::conv_tbc_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_tbc_with(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        options: impl FnOnce(options::ConvTbcOptions) -> options::ConvTbcOptions,
    ) -> Tensor {
        must(self.conv_tbc_with(weight, bias, options))
    }

    /// Convolves a `[time, batch, in_channels]` tensor over time with `weight` of shape `[kernel, in_channels, out_channels]`, after adding `pad` zeros at both ends. Writes to `out`.
    ///
    /// `conv_tbc.out(Tensor self, Tensor weight, Tensor bias, int pad=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`conv_tbc_out_with`](Self::conv_tbc_out_with) overrides `pad=0`.
    #[doc(alias = "conv_tbc")]
    #[doc(alias = "conv_tbc.out")]
    #[inline]
    pub fn conv_tbc_out(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.conv_tbc_out_with(weight, bias, out, identity)
    }

    /// Like [`conv_tbc_out`](Self::conv_tbc_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_tbc_out(&self, weight: &Tensor, bias: &Tensor, out: &mut Tensor) {
        must(self.conv_tbc_out(weight, bias, out))
    }

    /// Like [`conv_tbc_out`](Self::conv_tbc_out), but takes a closure that sets its options.
    #[inline]
    pub fn conv_tbc_out_with(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::ConvTbcOutOptions) -> options::ConvTbcOutOptions,
    ) -> Result<()> {
        let options = options(options::ConvTbcOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv_tbc_out,
                (self.raw(), weight.raw(), bias.raw(), options.pad, out.raw_mut()),
            )
        }
    }

    /// Like [`conv_tbc_out_with`](Self::conv_tbc_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_tbc_out_with(
        &self,
        weight: &Tensor,
        bias: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::ConvTbcOutOptions) -> options::ConvTbcOutOptions,
    ) {
        must(self.conv_tbc_out_with(weight, bias, out, options))
    }

    /// Applies a transposed convolution to an `[N, C, L]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, k]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    ///
    /// `conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor`, in every release.
    /// [`conv_transpose1d_with`](Self::conv_transpose1d_with) overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `groups=1`, `dilation=1`.
    #[inline]
    pub fn conv_transpose1d(&self, weight: &Tensor) -> Result<Tensor> {
        self.conv_transpose1d_with(weight, identity)
    }

    /// Like [`conv_transpose1d`](Self::conv_transpose1d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose1d(&self, weight: &Tensor) -> Tensor {
        must(self.conv_transpose1d(weight))
    }

    /// Like [`conv_transpose1d`](Self::conv_transpose1d), but takes a closure that sets its options.
    #[inline]
    pub fn conv_transpose1d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose1dOptions,
        ) -> options::ConvTranspose1dOptions,
    ) -> Result<Tensor> {
        let options = options(options::ConvTranspose1dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv_transpose1d,
                (
                    self.raw(),
                    weight.raw(),
                    options.bias.raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.output_padding.raw(),
                    options.groups,
                    options.dilation.raw(),
                ),
            )
        }
    }

    /// Like [`conv_transpose1d_with`](Self::conv_transpose1d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose1d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose1dOptions,
        ) -> options::ConvTranspose1dOptions,
    ) -> Tensor {
        must(self.conv_transpose1d_with(weight, options))
    }

    /// Applies a transposed convolution to an `[N, C, H, W]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, kH, kW]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    ///
    /// `conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor`, in every release.
    /// [`conv_transpose2d_with`](Self::conv_transpose2d_with) overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `groups=1`, `dilation=1`.
    #[doc(alias = "conv_transpose2d.input")]
    #[inline]
    pub fn conv_transpose2d(&self, weight: &Tensor) -> Result<Tensor> {
        self.conv_transpose2d_with(weight, identity)
    }

    /// Like [`conv_transpose2d`](Self::conv_transpose2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose2d(&self, weight: &Tensor) -> Tensor {
        must(self.conv_transpose2d(weight))
    }

    /// Like [`conv_transpose2d`](Self::conv_transpose2d), but takes a closure that sets its options.
    #[inline]
    pub fn conv_transpose2d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose2dOptions,
        ) -> options::ConvTranspose2dOptions,
    ) -> Result<Tensor> {
        let options = options(options::ConvTranspose2dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv_transpose2d_input,
                (
                    self.raw(),
                    weight.raw(),
                    options.bias.raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.output_padding.raw(),
                    options.groups,
                    options.dilation.raw(),
                ),
            )
        }
    }

    /// Like [`conv_transpose2d_with`](Self::conv_transpose2d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose2d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose2dOptions,
        ) -> options::ConvTranspose2dOptions,
    ) -> Tensor {
        must(self.conv_transpose2d_with(weight, options))
    }

    /// Applies a transposed convolution to an `[N, C, D, H, W]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, kD, kH, kW]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    ///
    /// `conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor`, in every release.
    /// [`conv_transpose3d_with`](Self::conv_transpose3d_with) overrides `bias=None`, `stride=1`, `padding=0`, `output_padding=0`, `groups=1`, `dilation=1`.
    #[doc(alias = "conv_transpose3d.input")]
    #[inline]
    pub fn conv_transpose3d(&self, weight: &Tensor) -> Result<Tensor> {
        self.conv_transpose3d_with(weight, identity)
    }

    /// Like [`conv_transpose3d`](Self::conv_transpose3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose3d(&self, weight: &Tensor) -> Tensor {
        must(self.conv_transpose3d(weight))
    }

    /// Like [`conv_transpose3d`](Self::conv_transpose3d), but takes a closure that sets its options.
    #[inline]
    pub fn conv_transpose3d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose3dOptions,
        ) -> options::ConvTranspose3dOptions,
    ) -> Result<Tensor> {
        let options = options(options::ConvTranspose3dOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::conv_transpose3d_input,
                (
                    self.raw(),
                    weight.raw(),
                    options.bias.raw(),
                    options.stride.raw(),
                    options.padding.raw(),
                    options.output_padding.raw(),
                    options.groups,
                    options.dilation.raw(),
                ),
            )
        }
    }

    /// Like [`conv_transpose3d_with`](Self::conv_transpose3d_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_conv_transpose3d_with(
        &self,
        weight: &Tensor,
        options: impl FnOnce(
            options::ConvTranspose3dOptions,
        ) -> options::ConvTranspose3dOptions,
    ) -> Tensor {
        must(self.conv_transpose3d_with(weight, options))
    }

    /// Runs a convolution over one to three spatial dimensions, as the rank of `weight` implies, or its transpose if `transposed` is set. `output_padding` matters only for the transpose.
    ///
    /// `convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`, in every release.
    #[inline]
    pub fn convolution(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        stride: impl IntList,
        padding: impl IntList,
        dilation: impl IntList,
        transposed: bool,
        output_padding: impl IntList,
        groups: i64,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::convolution,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    stride.ints().raw(),
                    padding.ints().raw(),
                    dilation.ints().raw(),
                    transposed,
                    output_padding.ints().raw(),
                    groups,
                ),
            )
        }
    }

    /// Like [`convolution`](Self::convolution), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_convolution(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        stride: impl IntList,
        padding: impl IntList,
        dilation: impl IntList,
        transposed: bool,
        output_padding: impl IntList,
        groups: i64,
    ) -> Tensor {
        must(
            self
                .convolution(
                    weight,
                    bias,
                    stride,
                    padding,
                    dilation,
                    transposed,
                    output_padding,
                    groups,
                ),
        )
    }

    /// Runs a convolution over one to three spatial dimensions, as the rank of `weight` implies, or its transpose if `transposed` is set. `output_padding` matters only for the transpose. Writes to `out`.
    ///
    /// `convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "convolution")]
    #[doc(alias = "convolution.out")]
    #[inline]
    pub fn convolution_out(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        stride: impl IntList,
        padding: impl IntList,
        dilation: impl IntList,
        transposed: bool,
        output_padding: impl IntList,
        groups: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::convolution_out,
                (
                    self.raw(),
                    weight.raw(),
                    bias.optional().raw(),
                    stride.ints().raw(),
                    padding.ints().raw(),
                    dilation.ints().raw(),
                    transposed,
                    output_padding.ints().raw(),
                    groups,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`convolution_out`](Self::convolution_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_convolution_out(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        stride: impl IntList,
        padding: impl IntList,
        dilation: impl IntList,
        transposed: bool,
        output_padding: impl IntList,
        groups: i64,
        out: &mut Tensor,
    ) {
        must(
            self
                .convolution_out(
                    weight,
                    bias,
                    stride,
                    padding,
                    dilation,
                    transposed,
                    output_padding,
                    groups,
                    out,
                ),
        )
    }

    /// Overwrites the tensor with `src`, broadcasting it and converting its dtype and device as needed. In place.
    ///
    /// `copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`, in every release.
    /// [`copy_with_`](Self::copy_with_) overrides `non_blocking=False`.
    #[inline]
    pub fn copy_(&mut self, src: &Tensor) -> Result<&mut Self> {
        self.copy_with_(src, identity)
    }

    /// Like [`copy_`](Self::copy_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copy_(&mut self, src: &Tensor) -> &mut Self {
        must(self.copy_(src))
    }

    /// Like [`copy_`](Self::copy_), but takes a closure that sets its options.
    #[inline]
    pub fn copy_with_(
        &mut self,
        src: &Tensor,
        options: impl FnOnce(options::CopyInPlaceOptions) -> options::CopyInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::CopyInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::copy_, (self.raw_mut(), src.raw(), options.non_blocking))
        }?;
        Ok(self)
    }

    /// Like [`copy_with_`](Self::copy_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copy_with_(
        &mut self,
        src: &Tensor,
        options: impl FnOnce(options::CopyInPlaceOptions) -> options::CopyInPlaceOptions,
    ) -> &mut Self {
        must(self.copy_with_(src, options))
    }

    /// Gives each element the sign of `other`, keeping its magnitude.
    ///
    /// `copysign.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "copysign")]
    #[doc(alias = "copysign.Scalar")]
    #[inline]
    pub fn copysign_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`copysign_scalar`](Self::copysign_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.copysign_scalar(other))
    }

    /// Gives each element the sign of `other`, keeping its magnitude.
    ///
    /// `copysign.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "copysign.Tensor")]
    #[inline]
    pub fn copysign(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`copysign`](Self::copysign), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign(&self, other: &Tensor) -> Tensor {
        must(self.copysign(other))
    }

    /// Gives each element the sign of `other`, keeping its magnitude. In place.
    ///
    /// `copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "copysign_")]
    #[doc(alias = "copysign_.Scalar")]
    #[inline]
    pub fn copysign_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::copysign__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`copysign_scalar_`](Self::copysign_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.copysign_scalar_(other))
    }

    /// Gives each element the sign of `other`, keeping its magnitude. In place.
    ///
    /// `copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "copysign_.Tensor")]
    #[inline]
    pub fn copysign_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::copysign__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`copysign_`](Self::copysign_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_(&mut self, other: &Tensor) -> &mut Self {
        must(self.copysign_(other))
    }

    /// Gives each element the sign of `other`, keeping its magnitude. Writes to `out`.
    ///
    /// `copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "copysign")]
    #[doc(alias = "copysign.Scalar_out")]
    #[inline]
    pub fn copysign_scalar_out(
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

    /// Like [`copysign_scalar_out`](Self::copysign_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.copysign_scalar_out(other, out))
    }

    /// Gives each element the sign of `other`, keeping its magnitude. Writes to `out`.
    ///
    /// `copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "copysign")]
    #[doc(alias = "copysign.out")]
    #[inline]
    pub fn copysign_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`copysign_out`](Self::copysign_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_copysign_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.copysign_out(other, out))
    }

    /// Computes the matrix of Pearson correlations, with one variable a row and one observation a column.
    ///
    /// `corrcoef(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn corrcoef(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::corrcoef, (self.raw(),)) }
    }

    /// Like [`corrcoef`](Self::corrcoef), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_corrcoef(&self) -> Tensor {
        must(self.corrcoef())
    }

    /// Takes the cosine of each element, given in radians.
    ///
    /// `cos(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn cos(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cos, (self.raw(),)) }
    }

    /// Like [`cos`](Self::cos), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos(&self) -> Tensor {
        must(self.cos())
    }

    /// Takes the cosine of each element, given in radians. In place.
    ///
    /// `cos_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn cos_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::cos_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`cos_`](Self::cos_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos_(&mut self) -> &mut Self {
        must(self.cos_())
    }

    /// Takes the cosine of each element, given in radians. Writes to `out`.
    ///
    /// `cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "cos")]
    #[doc(alias = "cos.out")]
    #[inline]
    pub fn cos_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cos_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`cos_out`](Self::cos_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos_out(&self, out: &mut Tensor) {
        must(self.cos_out(out))
    }

    /// Takes the hyperbolic cosine of each element.
    ///
    /// `cosh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn cosh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cosh, (self.raw(),)) }
    }

    /// Like [`cosh`](Self::cosh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh(&self) -> Tensor {
        must(self.cosh())
    }

    /// Takes the hyperbolic cosine of each element. In place.
    ///
    /// `cosh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn cosh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::cosh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`cosh_`](Self::cosh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh_(&mut self) -> &mut Self {
        must(self.cosh_())
    }

    /// Takes the hyperbolic cosine of each element. Writes to `out`.
    ///
    /// `cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "cosh")]
    #[doc(alias = "cosh.out")]
    #[inline]
    pub fn cosh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cosh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`cosh_out`](Self::cosh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh_out(&self, out: &mut Tensor) {
        must(self.cosh_out(out))
    }

    /// Scores the cosine `c` between each row and that of `input2` as `1 - c` where `target` is 1, and as `max(0, c - margin)` where it is -1.
    ///
    /// `cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`, in every release.
    /// [`cosine_embedding_loss_with`](Self::cosine_embedding_loss_with) overrides `margin=0.0`, `reduction=Mean`.
    #[inline]
    pub fn cosine_embedding_loss(
        &self,
        input2: &Tensor,
        target: &Tensor,
    ) -> Result<Tensor> {
        self.cosine_embedding_loss_with(input2, target, identity)
    }

    /// Like [`cosine_embedding_loss`](Self::cosine_embedding_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_embedding_loss(
        &self,
        input2: &Tensor,
        target: &Tensor,
    ) -> Tensor {
        must(self.cosine_embedding_loss(input2, target))
    }

    /// Like [`cosine_embedding_loss`](Self::cosine_embedding_loss), but takes a closure that sets its options.
    #[inline]
    pub fn cosine_embedding_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(
            options::CosineEmbeddingLossOptions,
        ) -> options::CosineEmbeddingLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::CosineEmbeddingLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cosine_embedding_loss,
                (
                    self.raw(),
                    input2.raw(),
                    target.raw(),
                    options.margin,
                    options.reduction.raw(),
                ),
            )
        }
    }

    /// Like [`cosine_embedding_loss_with`](Self::cosine_embedding_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_embedding_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: impl FnOnce(
            options::CosineEmbeddingLossOptions,
        ) -> options::CosineEmbeddingLossOptions,
    ) -> Tensor {
        must(self.cosine_embedding_loss_with(input2, target, options))
    }

    /// Takes the cosine of the angle between the tensor and `x2` along `dim`, which is removed. Norms below `eps` count as `eps`.
    ///
    /// `cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`, in every release.
    /// [`cosine_similarity_with`](Self::cosine_similarity_with) overrides `dim=1`, `eps=1e-08`.
    #[inline]
    pub fn cosine_similarity(&self, x2: &Tensor) -> Result<Tensor> {
        self.cosine_similarity_with(x2, identity)
    }

    /// Like [`cosine_similarity`](Self::cosine_similarity), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_similarity(&self, x2: &Tensor) -> Tensor {
        must(self.cosine_similarity(x2))
    }

    /// Like [`cosine_similarity`](Self::cosine_similarity), but takes a closure that sets its options.
    #[inline]
    pub fn cosine_similarity_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(
            options::CosineSimilarityOptions,
        ) -> options::CosineSimilarityOptions,
    ) -> Result<Tensor> {
        let options = options(options::CosineSimilarityOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cosine_similarity,
                (self.raw(), x2.raw(), options.dim, options.eps),
            )
        }
    }

    /// Like [`cosine_similarity_with`](Self::cosine_similarity_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosine_similarity_with(
        &self,
        x2: &Tensor,
        options: impl FnOnce(
            options::CosineSimilarityOptions,
        ) -> options::CosineSimilarityOptions,
    ) -> Tensor {
        must(self.cosine_similarity_with(x2, options))
    }

    /// Counts the nonzero elements along `dim`, or in the whole tensor by default.
    ///
    /// `count_nonzero(Tensor self, int? dim=None) -> Tensor`, in every release.
    /// [`count_nonzero_with`](Self::count_nonzero_with) overrides `dim=None`.
    #[inline]
    pub fn count_nonzero(&self) -> Result<Tensor> {
        self.count_nonzero_with(identity)
    }

    /// Like [`count_nonzero`](Self::count_nonzero), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero(&self) -> Tensor {
        must(self.count_nonzero())
    }

    /// Like [`count_nonzero`](Self::count_nonzero), but takes a closure that sets its options.
    #[inline]
    pub fn count_nonzero_with(
        &self,
        options: impl FnOnce(
            options::CountNonzeroOptions,
        ) -> options::CountNonzeroOptions,
    ) -> Result<Tensor> {
        let options = options(options::CountNonzeroOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::count_nonzero, (self.raw(), options.dim.raw())) }
    }

    /// Like [`count_nonzero_with`](Self::count_nonzero_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_with(
        &self,
        options: impl FnOnce(
            options::CountNonzeroOptions,
        ) -> options::CountNonzeroOptions,
    ) -> Tensor {
        must(self.count_nonzero_with(options))
    }

    /// Counts the nonzero elements over the dimensions `dim`.
    ///
    /// `count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`, in every release.
    #[doc(alias = "count_nonzero")]
    #[doc(alias = "count_nonzero.dim_IntList")]
    #[inline]
    pub fn count_nonzero_dim(&self, dim: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::count_nonzero_dim_IntList, (self.raw(), dim.ints().raw())) }
    }

    /// Like [`count_nonzero_dim`](Self::count_nonzero_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_dim(&self, dim: impl IntList) -> Tensor {
        must(self.count_nonzero_dim(dim))
    }

    /// Counts the nonzero elements over the dimensions `dim`. Writes to `out`.
    ///
    /// `count_nonzero.dim_IntList_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "count_nonzero")]
    #[doc(alias = "count_nonzero.dim_IntList_out")]
    #[inline]
    pub fn count_nonzero_dim_out(
        &self,
        dim: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::count_nonzero_dim_IntList_out,
                (self.raw(), dim.ints().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`count_nonzero_dim_out`](Self::count_nonzero_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_dim_out(&self, dim: impl IntList, out: &mut Tensor) {
        must(self.count_nonzero_dim_out(dim, out))
    }

    /// Counts the nonzero elements along `dim`, or in the whole tensor by default. Writes to `out`.
    ///
    /// `count_nonzero.out(Tensor self, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`count_nonzero_out_with`](Self::count_nonzero_out_with) overrides `dim=None`.
    #[doc(alias = "count_nonzero")]
    #[doc(alias = "count_nonzero.out")]
    #[inline]
    pub fn count_nonzero_out(&self, out: &mut Tensor) -> Result<()> {
        self.count_nonzero_out_with(out, identity)
    }

    /// Like [`count_nonzero_out`](Self::count_nonzero_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_out(&self, out: &mut Tensor) {
        must(self.count_nonzero_out(out))
    }

    /// Like [`count_nonzero_out`](Self::count_nonzero_out), but takes a closure that sets its options.
    #[inline]
    pub fn count_nonzero_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::CountNonzeroOutOptions,
        ) -> options::CountNonzeroOutOptions,
    ) -> Result<()> {
        let options = options(options::CountNonzeroOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::count_nonzero_out, (self.raw(), options.dim.raw(), out.raw_mut()))
        }
    }

    /// Like [`count_nonzero_out_with`](Self::count_nonzero_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_count_nonzero_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::CountNonzeroOutOptions,
        ) -> options::CountNonzeroOutOptions,
    ) {
        must(self.count_nonzero_out_with(out, options))
    }

    /// Computes the covariance matrix, with one variable a row and one observation a column. `fweights` are integer repeat counts of the observations, and `aweights` their relative weights.
    ///
    /// `cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor`, in every release.
    /// [`cov_with`](Self::cov_with) overrides `correction=1`, `fweights=None`, `aweights=None`.
    #[inline]
    pub fn cov(&self) -> Result<Tensor> {
        self.cov_with(identity)
    }

    /// Like [`cov`](Self::cov), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cov(&self) -> Tensor {
        must(self.cov())
    }

    /// Like [`cov`](Self::cov), but takes a closure that sets its options.
    #[inline]
    pub fn cov_with(
        &self,
        options: impl FnOnce(options::CovOptions) -> options::CovOptions,
    ) -> Result<Tensor> {
        let options = options(options::CovOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cov,
                (
                    self.raw(),
                    options.correction,
                    options.fweights.raw(),
                    options.aweights.raw(),
                ),
            )
        }
    }

    /// Like [`cov_with`](Self::cov_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cov_with(
        &self,
        options: impl FnOnce(options::CovOptions) -> options::CovOptions,
    ) -> Tensor {
        must(self.cov_with(options))
    }

    /// Takes the cross product of 3-vectors along `dim`. By default that is the first dimension of size 3, where `linalg_cross` uses the last dimension.
    ///
    /// `cross(Tensor self, Tensor other, int? dim=None) -> Tensor`, in every release.
    /// [`cross_with`](Self::cross_with) overrides `dim=None`.
    #[inline]
    pub fn cross(&self, other: &Tensor) -> Result<Tensor> {
        self.cross_with(other, identity)
    }

    /// Like [`cross`](Self::cross), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross(&self, other: &Tensor) -> Tensor {
        must(self.cross(other))
    }

    /// Like [`cross`](Self::cross), but takes a closure that sets its options.
    #[inline]
    pub fn cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::CrossOptions) -> options::CrossOptions,
    ) -> Result<Tensor> {
        let options = options(options::CrossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cross, (self.raw(), other.raw(), options.dim.raw())) }
    }

    /// Like [`cross_with`](Self::cross_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::CrossOptions) -> options::CrossOptions,
    ) -> Tensor {
        must(self.cross_with(other, options))
    }

    /// Takes the cross product of 3-vectors along `dim`. By default that is the first dimension of size 3, where `linalg_cross` uses the last dimension. Writes to `out`.
    ///
    /// `cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cross_out_with`](Self::cross_out_with) overrides `dim=None`.
    #[doc(alias = "cross")]
    #[doc(alias = "cross.out")]
    #[inline]
    pub fn cross_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.cross_out_with(other, out, identity)
    }

    /// Like [`cross_out`](Self::cross_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.cross_out(other, out))
    }

    /// Like [`cross_out`](Self::cross_out), but takes a closure that sets its options.
    #[inline]
    pub fn cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::CrossOutOptions) -> options::CrossOutOptions,
    ) -> Result<()> {
        let options = options(options::CrossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cross_out,
                (self.raw(), other.raw(), options.dim.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`cross_out_with`](Self::cross_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::CrossOutOptions) -> options::CrossOutOptions,
    ) {
        must(self.cross_out_with(other, out, options))
    }

    /// Measures the cross entropy of raw logits, `[C]` or `[N, C, ..]`, against `target`: int64 class indices without the `C` dimension, or probabilities of the same shape. Indices equal to `ignore_index` do not count, and `weight` scales each class.
    ///
    /// `cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`, in every release.
    /// [`cross_entropy_loss_with`](Self::cross_entropy_loss_with) overrides `weight=None`, `reduction=Mean`, `ignore_index=-100`, `label_smoothing=0.0`.
    #[inline]
    pub fn cross_entropy_loss(&self, target: &Tensor) -> Result<Tensor> {
        self.cross_entropy_loss_with(target, identity)
    }

    /// Like [`cross_entropy_loss`](Self::cross_entropy_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_entropy_loss(&self, target: &Tensor) -> Tensor {
        must(self.cross_entropy_loss(target))
    }

    /// Like [`cross_entropy_loss`](Self::cross_entropy_loss), but takes a closure that sets its options.
    #[inline]
    pub fn cross_entropy_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::CrossEntropyLossOptions,
        ) -> options::CrossEntropyLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::CrossEntropyLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cross_entropy_loss,
                (
                    self.raw(),
                    target.raw(),
                    options.weight.raw(),
                    options.reduction.raw(),
                    options.ignore_index,
                    options.label_smoothing,
                ),
            )
        }
    }

    /// Like [`cross_entropy_loss_with`](Self::cross_entropy_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_entropy_loss_with(
        &self,
        target: &Tensor,
        options: impl FnOnce(
            options::CrossEntropyLossOptions,
        ) -> options::CrossEntropyLossOptions,
    ) -> Tensor {
        must(self.cross_entropy_loss_with(target, options))
    }

    /// Views the row offsets of a CSR or BSR tensor: row `i` holds the stored elements from offset `i` up to offset `i + 1`.
    ///
    /// `crow_indices(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn crow_indices(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::crow_indices, (self.raw(),)) }
    }

    /// Like [`crow_indices`](Self::crow_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices(&self) -> Tensor {
        must(self.crow_indices())
    }

    /// Copies what `crow_indices` would view, so that the result shares no memory with the tensor.
    ///
    /// `crow_indices_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn crow_indices_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::crow_indices_copy, (self.raw(),)) }
    }

    /// Like [`crow_indices_copy`](Self::crow_indices_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices_copy(&self) -> Tensor {
        must(self.crow_indices_copy())
    }

    /// Copies what `crow_indices` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `crow_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "crow_indices_copy")]
    #[doc(alias = "crow_indices_copy.out")]
    #[inline]
    pub fn crow_indices_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::crow_indices_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`crow_indices_copy_out`](Self::crow_indices_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_crow_indices_copy_out(&self, out: &mut Tensor) {
        must(self.crow_indices_copy_out(out))
    }

    /// Measures the connectionist temporal classification loss of `[T, N, C]` log-probabilities against `targets`, padded to `[N, S]` or concatenated. The mean first divides each loss by its target length, and `zero_infinity` zeroes infinite losses.
    ///
    /// `ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`, in every release.
    /// [`ctc_loss_ints_with`](Self::ctc_loss_ints_with) overrides `blank=0`, `reduction=Mean`, `zero_infinity=False`.
    #[doc(alias = "ctc_loss")]
    #[doc(alias = "ctc_loss.IntList")]
    #[inline]
    pub fn ctc_loss_ints(
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
    ) -> Result<Tensor> {
        self.ctc_loss_ints_with(targets, input_lengths, target_lengths, identity)
    }

    /// Like [`ctc_loss_ints`](Self::ctc_loss_ints), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_ints(
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
    ) -> Tensor {
        must(self.ctc_loss_ints(targets, input_lengths, target_lengths))
    }

    /// Like [`ctc_loss_ints`](Self::ctc_loss_ints), but takes a closure that sets its options.
    #[inline]
    pub fn ctc_loss_ints_with(
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
        options: impl FnOnce(options::CtcLossIntsOptions) -> options::CtcLossIntsOptions,
    ) -> Result<Tensor> {
        let options = options(options::CtcLossIntsOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ctc_loss_IntList,
                (
                    self.raw(),
                    targets.raw(),
                    input_lengths.ints().raw(),
                    target_lengths.ints().raw(),
                    options.blank,
                    options.reduction.raw(),
                    options.zero_infinity,
                ),
            )
        }
    }

    /// Like [`ctc_loss_ints_with`](Self::ctc_loss_ints_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_ints_with(
        &self,
        targets: &Tensor,
        input_lengths: impl IntList,
        target_lengths: impl IntList,
        options: impl FnOnce(options::CtcLossIntsOptions) -> options::CtcLossIntsOptions,
    ) -> Tensor {
        must(self.ctc_loss_ints_with(targets, input_lengths, target_lengths, options))
    }

    /// Measures the connectionist temporal classification loss of `[T, N, C]` log-probabilities against `targets`, padded to `[N, S]` or concatenated. The mean first divides each loss by its target length, and `zero_infinity` zeroes infinite losses.
    ///
    /// `ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`, in every release.
    /// [`ctc_loss_with`](Self::ctc_loss_with) overrides `blank=0`, `reduction=Mean`, `zero_infinity=False`.
    #[doc(alias = "ctc_loss.Tensor")]
    #[inline]
    pub fn ctc_loss(
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
    ) -> Result<Tensor> {
        self.ctc_loss_with(targets, input_lengths, target_lengths, identity)
    }

    /// Like [`ctc_loss`](Self::ctc_loss), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss(
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
    ) -> Tensor {
        must(self.ctc_loss(targets, input_lengths, target_lengths))
    }

    /// Like [`ctc_loss`](Self::ctc_loss), but takes a closure that sets its options.
    #[inline]
    pub fn ctc_loss_with(
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
        options: impl FnOnce(options::CtcLossOptions) -> options::CtcLossOptions,
    ) -> Result<Tensor> {
        let options = options(options::CtcLossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::ctc_loss_Tensor,
                (
                    self.raw(),
                    targets.raw(),
                    input_lengths.raw(),
                    target_lengths.raw(),
                    options.blank,
                    options.reduction.raw(),
                    options.zero_infinity,
                ),
            )
        }
    }

    /// Like [`ctc_loss_with`](Self::ctc_loss_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ctc_loss_with(
        &self,
        targets: &Tensor,
        input_lengths: &Tensor,
        target_lengths: &Tensor,
        options: impl FnOnce(options::CtcLossOptions) -> options::CtcLossOptions,
    ) -> Tensor {
        must(self.ctc_loss_with(targets, input_lengths, target_lengths, options))
    }
}
