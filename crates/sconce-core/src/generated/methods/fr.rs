// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Takes the fractional part of each element, keeping its sign.
    ///
    /// `frac(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn frac(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::frac, (self.raw(),)) }
    }

    /// Like [`frac`](Self::frac), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frac(&self) -> Tensor {
        must(self.frac())
    }

    /// Takes the fractional part of each element, keeping its sign. In place.
    ///
    /// `frac_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn frac_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::frac_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`frac_`](Self::frac_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frac_(&mut self) -> &mut Self {
        must(self.frac_())
    }

    /// Takes the fractional part of each element, keeping its sign. Writes to `out`.
    ///
    /// `frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "frac")]
    #[doc(alias = "frac.out")]
    #[inline]
    pub fn frac_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::frac_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`frac_out`](Self::frac_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frac_out(&self, out: &mut Tensor) {
        must(self.frac_out(out))
    }

    /// Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 2]` in `[0, 1)`, places the windows.
    ///
    /// `fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)`, in every release.
    #[inline]
    pub fn fractional_max_pool2d(
        &self,
        kernel_size: impl IntList<2>,
        output_size: impl IntList<2>,
        random_samples: &Tensor,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fractional_max_pool2d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    output_size.ints().raw(),
                    random_samples.raw(),
                ),
            )
        }
    }

    /// Like [`fractional_max_pool2d`](Self::fractional_max_pool2d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fractional_max_pool2d(
        &self,
        kernel_size: impl IntList<2>,
        output_size: impl IntList<2>,
        random_samples: &Tensor,
    ) -> (Tensor, Tensor) {
        must(self.fractional_max_pool2d(kernel_size, output_size, random_samples))
    }

    /// Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 2]` in `[0, 1)`, places the windows. Writes to `output`, `indices`.
    ///
    /// `fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(alias = "fractional_max_pool2d")]
    #[doc(alias = "fractional_max_pool2d.output")]
    #[inline]
    pub fn fractional_max_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        output_size: impl IntList<2>,
        random_samples: &Tensor,
        output: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fractional_max_pool2d_output,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    output_size.ints().raw(),
                    random_samples.raw(),
                    output.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fractional_max_pool2d_out`](Self::fractional_max_pool2d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fractional_max_pool2d_out(
        &self,
        kernel_size: impl IntList<2>,
        output_size: impl IntList<2>,
        random_samples: &Tensor,
        output: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(
            self
                .fractional_max_pool2d_out(
                    kernel_size,
                    output_size,
                    random_samples,
                    output,
                    indices,
                ),
        )
    }

    /// Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 3]` in `[0, 1)`, places the windows.
    ///
    /// `fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)`, in every release.
    #[inline]
    pub fn fractional_max_pool3d(
        &self,
        kernel_size: impl IntList<3>,
        output_size: impl IntList<3>,
        random_samples: &Tensor,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fractional_max_pool3d,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    output_size.ints().raw(),
                    random_samples.raw(),
                ),
            )
        }
    }

    /// Like [`fractional_max_pool3d`](Self::fractional_max_pool3d), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fractional_max_pool3d(
        &self,
        kernel_size: impl IntList<3>,
        output_size: impl IntList<3>,
        random_samples: &Tensor,
    ) -> (Tensor, Tensor) {
        must(self.fractional_max_pool3d(kernel_size, output_size, random_samples))
    }

    /// Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 3]` in `[0, 1)`, places the windows. Writes to `output`, `indices`.
    ///
    /// `fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(alias = "fractional_max_pool3d")]
    #[doc(alias = "fractional_max_pool3d.output")]
    #[inline]
    pub fn fractional_max_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        output_size: impl IntList<3>,
        random_samples: &Tensor,
        output: &mut Tensor,
        indices: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fractional_max_pool3d_output,
                (
                    self.raw(),
                    kernel_size.ints().raw(),
                    output_size.ints().raw(),
                    random_samples.raw(),
                    output.raw_mut(),
                    indices.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fractional_max_pool3d_out`](Self::fractional_max_pool3d_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fractional_max_pool3d_out(
        &self,
        kernel_size: impl IntList<3>,
        output_size: impl IntList<3>,
        random_samples: &Tensor,
        output: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(
            self
                .fractional_max_pool3d_out(
                    kernel_size,
                    output_size,
                    random_samples,
                    output,
                    indices,
                ),
        )
    }

    /// Splits each float into `(mantissa, exponent)` with `x = mantissa * 2^exponent`. Exponents are int32, and nonzero finite mantissas have a magnitude in `[0.5, 1)`.
    ///
    /// `frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`, in every release.
    #[doc(alias = "frexp.Tensor")]
    #[inline]
    pub fn frexp(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::frexp_Tensor, (self.raw(),)) }
    }

    /// Like [`frexp`](Self::frexp), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frexp(&self) -> (Tensor, Tensor) {
        must(self.frexp())
    }

    /// Splits each float into `(mantissa, exponent)` with `x = mantissa * 2^exponent`. Exponents are int32, and nonzero finite mantissas have a magnitude in `[0.5, 1)`. Writes to `mantissa`, `exponent`.
    ///
    /// `frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)`, in every release.
    #[doc(alias = "frexp")]
    #[doc(alias = "frexp.Tensor_out")]
    #[inline]
    pub fn frexp_out(&self, mantissa: &mut Tensor, exponent: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::frexp_Tensor_out,
                (self.raw(), mantissa.raw_mut(), exponent.raw_mut()),
            )
        }
    }

    /// Like [`frexp_out`](Self::frexp_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frexp_out(&self, mantissa: &mut Tensor, exponent: &mut Tensor) {
        must(self.frexp_out(mantissa, exponent))
    }

    /// Takes the root of the summed squared magnitudes over one or two dimensions `dim`. Prefer `linalg_matrix_norm` or `linalg_vector_norm`.
    ///
    /// `frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`, in every release.
    /// [`frobenius_norm_with`](Self::frobenius_norm_with) overrides `keepdim=False`.
    #[doc(alias = "frobenius_norm.dim")]
    #[inline]
    pub fn frobenius_norm(&self, dim: impl IntList<1>) -> Result<Tensor> {
        self.frobenius_norm_with(dim, identity)
    }

    /// Like [`frobenius_norm`](Self::frobenius_norm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm(&self, dim: impl IntList<1>) -> Tensor {
        must(self.frobenius_norm(dim))
    }

    /// Like [`frobenius_norm`](Self::frobenius_norm), but takes a closure that sets its options.
    #[inline]
    pub fn frobenius_norm_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(
            options::FrobeniusNormOptions,
        ) -> options::FrobeniusNormOptions,
    ) -> Result<Tensor> {
        let options = options(options::FrobeniusNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::frobenius_norm_dim,
                (self.raw(), dim.ints().raw(), options.keepdim),
            )
        }
    }

    /// Like [`frobenius_norm_with`](Self::frobenius_norm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm_with(
        &self,
        dim: impl IntList<1>,
        options: impl FnOnce(
            options::FrobeniusNormOptions,
        ) -> options::FrobeniusNormOptions,
    ) -> Tensor {
        must(self.frobenius_norm_with(dim, options))
    }

    /// Takes the root of the summed squared magnitudes over one or two dimensions `dim`. Prefer `linalg_matrix_norm` or `linalg_vector_norm`. Writes to `out`.
    ///
    /// `frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`frobenius_norm_out_with`](Self::frobenius_norm_out_with) overrides `keepdim=False`.
    #[doc(alias = "frobenius_norm")]
    #[doc(alias = "frobenius_norm.out")]
    #[inline]
    pub fn frobenius_norm_out(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.frobenius_norm_out_with(dim, out, identity)
    }

    /// Like [`frobenius_norm_out`](Self::frobenius_norm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.frobenius_norm_out(dim, out))
    }

    /// Like [`frobenius_norm_out`](Self::frobenius_norm_out), but takes a closure that sets its options.
    #[inline]
    pub fn frobenius_norm_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FrobeniusNormOutOptions,
        ) -> options::FrobeniusNormOutOptions,
    ) -> Result<()> {
        let options = options(options::FrobeniusNormOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::frobenius_norm_out,
                (self.raw(), dim.ints().raw(), options.keepdim, out.raw_mut()),
            )
        }
    }

    /// Like [`frobenius_norm_out_with`](Self::frobenius_norm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm_out_with(
        &self,
        dim: impl IntList<1>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FrobeniusNormOutOptions,
        ) -> options::FrobeniusNormOutOptions,
    ) {
        must(self.frobenius_norm_out_with(dim, out, options))
    }

    /// Maps `size` elements of the raw file `filename` into memory as a 1-D CPU tensor. Writes reach the file only if `shared` is true.
    ///
    /// `from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`from_file_with`](Self::from_file_with) overrides `shared=None`, `size=0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    ///
    /// # Safety
    /// The file is mapped into memory, so nothing may shorten or change it while the tensor or a view of it is alive.
    #[inline]
    pub unsafe fn from_file(filename: &str) -> Result<Tensor> {
        // SAFETY: the caller's duties are the same.
        unsafe { Self::from_file_with(filename, identity) }
    }

    /// Like [`from_file`](Self::from_file), but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file`](Self::from_file).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file(filename: &str) -> Tensor {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file(filename)) }
    }

    /// Like [`from_file`](Self::from_file), but takes a closure that sets its options.
    ///
    /// # Safety
    /// As for [`from_file`](Self::from_file).
    #[inline]
    pub unsafe fn from_file_with(
        filename: &str,
        options: impl FnOnce(options::FromFileOptions) -> options::FromFileOptions,
    ) -> Result<Tensor> {
        let options = options(options::FromFileOptions::default());
        // SAFETY: each pointer outlives the call, and the caller vouches for the values.
        unsafe {
            call(
                &ops::from_file,
                (
                    filename.raw(),
                    options.shared.raw(),
                    options.size.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`from_file_with`](Self::from_file_with), but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file`](Self::from_file).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file_with(
        filename: &str,
        options: impl FnOnce(options::FromFileOptions) -> options::FromFileOptions,
    ) -> Tensor {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file_with(filename, options)) }
    }

    /// Maps `size` elements of the raw file `filename` into memory as a 1-D CPU tensor. Writes reach the file only if `shared` is true. Writes to `out`.
    ///
    /// `from_file.out(str filename, bool? shared=None, int? size=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`from_file_out_with`](Self::from_file_out_with) overrides `shared=None`, `size=0`.
    ///
    /// # Safety
    /// The file is mapped into memory, so nothing may shorten or change it while the tensor or a view of it is alive.
    #[doc(alias = "from_file")]
    #[doc(alias = "from_file.out")]
    #[inline]
    pub unsafe fn from_file_out(filename: &str, out: &mut Tensor) -> Result<()> {
        // SAFETY: the caller's duties are the same.
        unsafe { Self::from_file_out_with(filename, out, identity) }
    }

    /// Like [`from_file_out`](Self::from_file_out), but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file_out`](Self::from_file_out).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file_out(filename: &str, out: &mut Tensor) {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file_out(filename, out)) }
    }

    /// Like [`from_file_out`](Self::from_file_out), but takes a closure that sets its options.
    ///
    /// # Safety
    /// As for [`from_file_out`](Self::from_file_out).
    #[inline]
    pub unsafe fn from_file_out_with(
        filename: &str,
        out: &mut Tensor,
        options: impl FnOnce(options::FromFileOutOptions) -> options::FromFileOutOptions,
    ) -> Result<()> {
        let options = options(options::FromFileOutOptions::default());
        // SAFETY: each pointer outlives the call, and the caller vouches for the values.
        unsafe {
            call(
                &ops::from_file_out,
                (filename.raw(), options.shared.raw(), options.size.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`from_file_out_with`](Self::from_file_out_with), but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file_out`](Self::from_file_out).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file_out_with(
        filename: &str,
        out: &mut Tensor,
        options: impl FnOnce(options::FromFileOutOptions) -> options::FromFileOutOptions,
    ) {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file_out_with(filename, out, options)) }
    }

    /// Makes a tensor of shape `size` filled with `fill_value`. Unless `dtype` is given, the kind of that value (bool, integer, float or complex) decides the dtype.
    ///
    /// `full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`full_with`](Self::full_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn full(size: impl IntList, fill_value: impl Into<Scalar>) -> Result<Tensor> {
        Self::full_with(size, fill_value, identity)
    }

    /// Like [`full`](Self::full), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full(size: impl IntList, fill_value: impl Into<Scalar>) -> Tensor {
        must(Self::full(size, fill_value))
    }

    /// Like [`full`](Self::full), but takes a closure that sets its options.
    #[inline]
    pub fn full_with(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::FullOptions) -> options::FullOptions,
    ) -> Result<Tensor> {
        let options = options(options::FullOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::full,
                (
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

    /// Like [`full_with`](Self::full_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_with(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::FullOptions) -> options::FullOptions,
    ) -> Tensor {
        must(Self::full_with(size, fill_value, options))
    }

    /// Makes a tensor of shape `size` filled with `fill_value`. Unless `dtype` is given, the kind of that value (bool, integer, float or complex) decides the dtype. Writes to `out`.
    ///
    /// `full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "full")]
    #[doc(alias = "full.out")]
    #[inline]
    pub fn full_out(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::full_out,
                (size.ints().raw(), fill_value.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`full_out`](Self::full_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_out(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::full_out(size, fill_value, out))
    }

    /// Repeats `fill_value` in the shape of the tensor, by default with its dtype and device.
    ///
    /// `full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`full_like_with`](Self::full_like_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[inline]
    pub fn full_like(&self, fill_value: impl Into<Scalar>) -> Result<Tensor> {
        self.full_like_with(fill_value, identity)
    }

    /// Like [`full_like`](Self::full_like), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like(&self, fill_value: impl Into<Scalar>) -> Tensor {
        must(self.full_like(fill_value))
    }

    /// Like [`full_like`](Self::full_like), but takes a closure that sets its options.
    #[inline]
    pub fn full_like_with(
        &self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::FullLikeOptions) -> options::FullLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::FullLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::full_like,
                (
                    self.raw(),
                    fill_value.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`full_like_with`](Self::full_like_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like_with(
        &self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::FullLikeOptions) -> options::FullLikeOptions,
    ) -> Tensor {
        must(self.full_like_with(fill_value, options))
    }

    /// Repeats `fill_value` in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `full_like.out(Tensor self, Scalar fill_value, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`full_like_out_with`](Self::full_like_out_with) overrides `memory_format=None`.
    #[doc(alias = "full_like")]
    #[doc(alias = "full_like.out")]
    #[inline]
    pub fn full_like_out(
        &self,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.full_like_out_with(fill_value, out, identity)
    }

    /// Like [`full_like_out`](Self::full_like_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like_out(&self, fill_value: impl Into<Scalar>, out: &mut Tensor) {
        must(self.full_like_out(fill_value, out))
    }

    /// Like [`full_like_out`](Self::full_like_out), but takes a closure that sets its options.
    #[inline]
    pub fn full_like_out_with(
        &self,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(options::FullLikeOutOptions) -> options::FullLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::FullLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::full_like_out,
                (
                    self.raw(),
                    fill_value.into().raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`full_like_out_with`](Self::full_like_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like_out_with(
        &self,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(options::FullLikeOutOptions) -> options::FullLikeOutOptions,
    ) {
        must(self.full_like_out_with(fill_value, out, options))
    }
}
