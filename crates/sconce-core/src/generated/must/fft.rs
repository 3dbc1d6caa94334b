// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `fft_fft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft(&self) -> Tensor {
        must(self.fft_fft())
    }

    /// Like `fft_fft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_with(
        &self,
        options: impl FnOnce(options::FftFftOptions) -> options::FftFftOptions,
    ) -> Tensor {
        must(self.fft_fft_with(options))
    }

    /// Like `fft_fft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_out(&self, out: &mut Tensor) {
        must(self.fft_fft_out(out))
    }

    /// Like `fft_fft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFftOutOptions) -> options::FftFftOutOptions,
    ) {
        must(self.fft_fft_out_with(out, options))
    }

    /// Like `fft_fft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2(&self) -> Tensor {
        must(self.fft_fft2())
    }

    /// Like `fft_fft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_with(
        &self,
        options: impl FnOnce(options::FftFft2Options) -> options::FftFft2Options,
    ) -> Tensor {
        must(self.fft_fft2_with(options))
    }

    /// Like `fft_fft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_out(&self, out: &mut Tensor) {
        must(self.fft_fft2_out(out))
    }

    /// Like `fft_fft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFft2OutOptions) -> options::FftFft2OutOptions,
    ) {
        must(self.fft_fft2_out_with(out, options))
    }

    /// Like `fft_fftfreq`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq(n: i64) -> Tensor {
        must(Self::fft_fftfreq(n))
    }

    /// Like `fft_fftfreq_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_with(
        n: i64,
        options: impl FnOnce(options::FftFftfreqOptions) -> options::FftFftfreqOptions,
    ) -> Tensor {
        must(Self::fft_fftfreq_with(n, options))
    }

    /// Like `fft_fftfreq_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_out(n: i64, out: &mut Tensor) {
        must(Self::fft_fftfreq_out(n, out))
    }

    /// Like `fft_fftfreq_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftFftfreqOutOptions,
        ) -> options::FftFftfreqOutOptions,
    ) {
        must(Self::fft_fftfreq_out_with(n, out, options))
    }

    /// Like `fft_fftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn(&self) -> Tensor {
        must(self.fft_fftn())
    }

    /// Like `fft_fftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_with(
        &self,
        options: impl FnOnce(options::FftFftnOptions) -> options::FftFftnOptions,
    ) -> Tensor {
        must(self.fft_fftn_with(options))
    }

    /// Like `fft_fftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_out(&self, out: &mut Tensor) {
        must(self.fft_fftn_out(out))
    }

    /// Like `fft_fftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFftnOutOptions) -> options::FftFftnOutOptions,
    ) {
        must(self.fft_fftn_out_with(out, options))
    }

    /// Like `fft_fftshift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftshift(&self) -> Tensor {
        must(self.fft_fftshift())
    }

    /// Like `fft_fftshift_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftshift_with(
        &self,
        options: impl FnOnce(options::FftFftshiftOptions) -> options::FftFftshiftOptions,
    ) -> Tensor {
        must(self.fft_fftshift_with(options))
    }

    /// Like `fft_hfft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft(&self) -> Tensor {
        must(self.fft_hfft())
    }

    /// Like `fft_hfft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_with(
        &self,
        options: impl FnOnce(options::FftHfftOptions) -> options::FftHfftOptions,
    ) -> Tensor {
        must(self.fft_hfft_with(options))
    }

    /// Like `fft_hfft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_out(&self, out: &mut Tensor) {
        must(self.fft_hfft_out(out))
    }

    /// Like `fft_hfft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfftOutOptions) -> options::FftHfftOutOptions,
    ) {
        must(self.fft_hfft_out_with(out, options))
    }

    /// Like `fft_hfft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2(&self) -> Tensor {
        must(self.fft_hfft2())
    }

    /// Like `fft_hfft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_with(
        &self,
        options: impl FnOnce(options::FftHfft2Options) -> options::FftHfft2Options,
    ) -> Tensor {
        must(self.fft_hfft2_with(options))
    }

    /// Like `fft_hfft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_out(&self, out: &mut Tensor) {
        must(self.fft_hfft2_out(out))
    }

    /// Like `fft_hfft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfft2OutOptions) -> options::FftHfft2OutOptions,
    ) {
        must(self.fft_hfft2_out_with(out, options))
    }

    /// Like `fft_hfftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn(&self) -> Tensor {
        must(self.fft_hfftn())
    }

    /// Like `fft_hfftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_with(
        &self,
        options: impl FnOnce(options::FftHfftnOptions) -> options::FftHfftnOptions,
    ) -> Tensor {
        must(self.fft_hfftn_with(options))
    }

    /// Like `fft_hfftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_out(&self, out: &mut Tensor) {
        must(self.fft_hfftn_out(out))
    }

    /// Like `fft_hfftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfftnOutOptions) -> options::FftHfftnOutOptions,
    ) {
        must(self.fft_hfftn_out_with(out, options))
    }

    /// Like `fft_ifft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft(&self) -> Tensor {
        must(self.fft_ifft())
    }

    /// Like `fft_ifft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_with(
        &self,
        options: impl FnOnce(options::FftIfftOptions) -> options::FftIfftOptions,
    ) -> Tensor {
        must(self.fft_ifft_with(options))
    }

    /// Like `fft_ifft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_out(&self, out: &mut Tensor) {
        must(self.fft_ifft_out(out))
    }

    /// Like `fft_ifft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfftOutOptions) -> options::FftIfftOutOptions,
    ) {
        must(self.fft_ifft_out_with(out, options))
    }

    /// Like `fft_ifft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2(&self) -> Tensor {
        must(self.fft_ifft2())
    }

    /// Like `fft_ifft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_with(
        &self,
        options: impl FnOnce(options::FftIfft2Options) -> options::FftIfft2Options,
    ) -> Tensor {
        must(self.fft_ifft2_with(options))
    }

    /// Like `fft_ifft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_out(&self, out: &mut Tensor) {
        must(self.fft_ifft2_out(out))
    }

    /// Like `fft_ifft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfft2OutOptions) -> options::FftIfft2OutOptions,
    ) {
        must(self.fft_ifft2_out_with(out, options))
    }

    /// Like `fft_ifftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn(&self) -> Tensor {
        must(self.fft_ifftn())
    }

    /// Like `fft_ifftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_with(
        &self,
        options: impl FnOnce(options::FftIfftnOptions) -> options::FftIfftnOptions,
    ) -> Tensor {
        must(self.fft_ifftn_with(options))
    }

    /// Like `fft_ifftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_out(&self, out: &mut Tensor) {
        must(self.fft_ifftn_out(out))
    }

    /// Like `fft_ifftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfftnOutOptions) -> options::FftIfftnOutOptions,
    ) {
        must(self.fft_ifftn_out_with(out, options))
    }

    /// Like `fft_ifftshift`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftshift(&self) -> Tensor {
        must(self.fft_ifftshift())
    }

    /// Like `fft_ifftshift_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftshift_with(
        &self,
        options: impl FnOnce(
            options::FftIfftshiftOptions,
        ) -> options::FftIfftshiftOptions,
    ) -> Tensor {
        must(self.fft_ifftshift_with(options))
    }

    /// Like `fft_ihfft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft(&self) -> Tensor {
        must(self.fft_ihfft())
    }

    /// Like `fft_ihfft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_with(
        &self,
        options: impl FnOnce(options::FftIhfftOptions) -> options::FftIhfftOptions,
    ) -> Tensor {
        must(self.fft_ihfft_with(options))
    }

    /// Like `fft_ihfft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_out(&self, out: &mut Tensor) {
        must(self.fft_ihfft_out(out))
    }

    /// Like `fft_ihfft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIhfftOutOptions) -> options::FftIhfftOutOptions,
    ) {
        must(self.fft_ihfft_out_with(out, options))
    }

    /// Like `fft_ihfft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2(&self) -> Tensor {
        must(self.fft_ihfft2())
    }

    /// Like `fft_ihfft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_with(
        &self,
        options: impl FnOnce(options::FftIhfft2Options) -> options::FftIhfft2Options,
    ) -> Tensor {
        must(self.fft_ihfft2_with(options))
    }

    /// Like `fft_ihfft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_out(&self, out: &mut Tensor) {
        must(self.fft_ihfft2_out(out))
    }

    /// Like `fft_ihfft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIhfft2OutOptions,
        ) -> options::FftIhfft2OutOptions,
    ) {
        must(self.fft_ihfft2_out_with(out, options))
    }

    /// Like `fft_ihfftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn(&self) -> Tensor {
        must(self.fft_ihfftn())
    }

    /// Like `fft_ihfftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_with(
        &self,
        options: impl FnOnce(options::FftIhfftnOptions) -> options::FftIhfftnOptions,
    ) -> Tensor {
        must(self.fft_ihfftn_with(options))
    }

    /// Like `fft_ihfftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_out(&self, out: &mut Tensor) {
        must(self.fft_ihfftn_out(out))
    }

    /// Like `fft_ihfftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIhfftnOutOptions,
        ) -> options::FftIhfftnOutOptions,
    ) {
        must(self.fft_ihfftn_out_with(out, options))
    }

    /// Like `fft_irfft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft(&self) -> Tensor {
        must(self.fft_irfft())
    }

    /// Like `fft_irfft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_with(
        &self,
        options: impl FnOnce(options::FftIrfftOptions) -> options::FftIrfftOptions,
    ) -> Tensor {
        must(self.fft_irfft_with(options))
    }

    /// Like `fft_irfft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_out(&self, out: &mut Tensor) {
        must(self.fft_irfft_out(out))
    }

    /// Like `fft_irfft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIrfftOutOptions) -> options::FftIrfftOutOptions,
    ) {
        must(self.fft_irfft_out_with(out, options))
    }

    /// Like `fft_irfft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2(&self) -> Tensor {
        must(self.fft_irfft2())
    }

    /// Like `fft_irfft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_with(
        &self,
        options: impl FnOnce(options::FftIrfft2Options) -> options::FftIrfft2Options,
    ) -> Tensor {
        must(self.fft_irfft2_with(options))
    }

    /// Like `fft_irfft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_out(&self, out: &mut Tensor) {
        must(self.fft_irfft2_out(out))
    }

    /// Like `fft_irfft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIrfft2OutOptions,
        ) -> options::FftIrfft2OutOptions,
    ) {
        must(self.fft_irfft2_out_with(out, options))
    }

    /// Like `fft_irfftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn(&self) -> Tensor {
        must(self.fft_irfftn())
    }

    /// Like `fft_irfftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_with(
        &self,
        options: impl FnOnce(options::FftIrfftnOptions) -> options::FftIrfftnOptions,
    ) -> Tensor {
        must(self.fft_irfftn_with(options))
    }

    /// Like `fft_irfftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_out(&self, out: &mut Tensor) {
        must(self.fft_irfftn_out(out))
    }

    /// Like `fft_irfftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIrfftnOutOptions,
        ) -> options::FftIrfftnOutOptions,
    ) {
        must(self.fft_irfftn_out_with(out, options))
    }

    /// Like `fft_rfft`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft(&self) -> Tensor {
        must(self.fft_rfft())
    }

    /// Like `fft_rfft_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_with(
        &self,
        options: impl FnOnce(options::FftRfftOptions) -> options::FftRfftOptions,
    ) -> Tensor {
        must(self.fft_rfft_with(options))
    }

    /// Like `fft_rfft_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_out(&self, out: &mut Tensor) {
        must(self.fft_rfft_out(out))
    }

    /// Like `fft_rfft_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfftOutOptions) -> options::FftRfftOutOptions,
    ) {
        must(self.fft_rfft_out_with(out, options))
    }

    /// Like `fft_rfft2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2(&self) -> Tensor {
        must(self.fft_rfft2())
    }

    /// Like `fft_rfft2_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_with(
        &self,
        options: impl FnOnce(options::FftRfft2Options) -> options::FftRfft2Options,
    ) -> Tensor {
        must(self.fft_rfft2_with(options))
    }

    /// Like `fft_rfft2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_out(&self, out: &mut Tensor) {
        must(self.fft_rfft2_out(out))
    }

    /// Like `fft_rfft2_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfft2OutOptions) -> options::FftRfft2OutOptions,
    ) {
        must(self.fft_rfft2_out_with(out, options))
    }

    /// Like `fft_rfftfreq`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq(n: i64) -> Tensor {
        must(Self::fft_rfftfreq(n))
    }

    /// Like `fft_rfftfreq_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_with(
        n: i64,
        options: impl FnOnce(options::FftRfftfreqOptions) -> options::FftRfftfreqOptions,
    ) -> Tensor {
        must(Self::fft_rfftfreq_with(n, options))
    }

    /// Like `fft_rfftfreq_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_out(n: i64, out: &mut Tensor) {
        must(Self::fft_rfftfreq_out(n, out))
    }

    /// Like `fft_rfftfreq_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftRfftfreqOutOptions,
        ) -> options::FftRfftfreqOutOptions,
    ) {
        must(Self::fft_rfftfreq_out_with(n, out, options))
    }

    /// Like `fft_rfftn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn(&self) -> Tensor {
        must(self.fft_rfftn())
    }

    /// Like `fft_rfftn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_with(
        &self,
        options: impl FnOnce(options::FftRfftnOptions) -> options::FftRfftnOptions,
    ) -> Tensor {
        must(self.fft_rfftn_with(options))
    }

    /// Like `fft_rfftn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_out(&self, out: &mut Tensor) {
        must(self.fft_rfftn_out(out))
    }

    /// Like `fft_rfftn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfftnOutOptions) -> options::FftRfftnOutOptions,
    ) {
        must(self.fft_rfftn_out_with(out, options))
    }
}
