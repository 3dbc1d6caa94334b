// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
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

    /// Like `fractional_max_pool2d`, but panics on an error.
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

    /// Like `fractional_max_pool2d_out`, but panics on an error.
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

    /// Like `fractional_max_pool3d`, but panics on an error.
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

    /// Like `fractional_max_pool3d_out`, but panics on an error.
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

    /// Like `frexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frexp(&self) -> (Tensor, Tensor) {
        must(self.frexp())
    }

    /// Like `frexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frexp_out(&self, mantissa: &mut Tensor, exponent: &mut Tensor) {
        must(self.frexp_out(mantissa, exponent))
    }

    /// Like `frobenius_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm(&self, dim: impl IntList<1>) -> Tensor {
        must(self.frobenius_norm(dim))
    }

    /// Like `frobenius_norm_with`, but panics on an error.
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

    /// Like `frobenius_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frobenius_norm_out(&self, dim: impl IntList<1>, out: &mut Tensor) {
        must(self.frobenius_norm_out(dim, out))
    }

    /// Like `frobenius_norm_out_with`, but panics on an error.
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

    /// Like `from_file`, but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file`](Self::from_file).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file(filename: &str) -> Tensor {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file(filename)) }
    }

    /// Like `from_file_with`, but panics on an error.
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

    /// Like `from_file_out`, but panics on an error.
    ///
    /// # Safety
    /// As for [`from_file_out`](Self::from_file_out).
    #[inline]
    #[track_caller]
    pub unsafe fn must_from_file_out(filename: &str, out: &mut Tensor) {
        // SAFETY: the caller's duties are the same.
        unsafe { must(Self::from_file_out(filename, out)) }
    }

    /// Like `from_file_out_with`, but panics on an error.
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

    /// Like `full`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full(size: impl IntList, fill_value: impl Into<Scalar>) -> Tensor {
        must(Self::full(size, fill_value))
    }

    /// Like `full_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_with(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::FullOptions) -> options::FullOptions,
    ) -> Tensor {
        must(Self::full_with(size, fill_value, options))
    }

    /// Like `full_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_out(
        size: impl IntList,
        fill_value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::full_out(size, fill_value, out))
    }

    /// Like `full_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like(&self, fill_value: impl Into<Scalar>) -> Tensor {
        must(self.full_like(fill_value))
    }

    /// Like `full_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like_with(
        &self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(options::FullLikeOptions) -> options::FullLikeOptions,
    ) -> Tensor {
        must(self.full_like_with(fill_value, options))
    }

    /// Like `full_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_full_like_out(&self, fill_value: impl Into<Scalar>, out: &mut Tensor) {
        must(self.full_like_out(fill_value, out))
    }

    /// Like `full_like_out_with`, but panics on an error.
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
